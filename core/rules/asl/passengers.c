/* Getting off: unloading, bailing out, gliders and parachutes. */
#include "core/rules/asl/asl.h"

MESSAGE(unloads, UNLOADING, N_("{team} unloads in {hex}."));
MESSAGE(busy, UNLOADING, N_("{team} has added its firepower to an overrun, and may not unload."));
MESSAGE(bails, BAILING_OUT, N_("{team} bails out in {hex}, and takes a morale check."));
MESSAGE(shaken, BAILING_OUT, N_("{team} may not fire again this turn."));
MESSAGE(thrown, BAILING_OUT, N_("{team} is thrown from the saddle."));
MESSAGE(sent_back, UNLOADING_FORTIFIED, N_("The building is fortified, so {team} is forced back to {hex}."));
MESSAGE(nowhere, UNLOADING_FORTIFIED,
        N_("The building is fortified, and {team} has nowhere to be forced back to."));
MESSAGE(trapped, BROKEN_PASSENGERS,
        N_("{team} is broken, its vehicle has no crew to keep it aboard, and the enemy is there: it is "
           "eliminated."));
MESSAGE(out_of_glider, GLIDERS, N_("{team} is placed beside its glider, and may fire."));
MESSAGE(out_of_harness, PARACHUTES_ADVANCE, N_("{team} is rid of its parachute, and acts as usual."));
MESSAGE(lands_among, PARACHUTES, N_("{team} has landed among the enemy, who must fire."));
MESSAGE(marked, PARACHUTES, N_("{team} is marked for Close Combat."));

static void bail_out(BayRun *run, int unit)
{
    const BayBoard board = bay_board(run);
    asl_get_off(run, SAY(bails, .team = unit, .hex = bay_board_hex(&board, unit)));
    bay_change(run, SAY(shaken, .team = unit, .quiet = true), ASL_MARK, ASL_MARK_PREP);
    asl_unit(run, unit)->check = ASL_MORALE_CHECK;
}

bool asl_shed_riders(BayRun *run, int vehicle)
{
    const BayBoard board = bay_board(run);
    const BaySet aboard = asl_aboard(&board, vehicle);
    const BaySet riders = asl_only(&board, &aboard, asl_is_rider);
    BAY_SET_FOREACH (unit, &riders)
        bail_out(run, unit);
    return !bay_set_is_empty(&riders);
}

static void turn_away(BayRun *run, int unit, int back)
{
    const BayBoard board = bay_board(run);
    const AslHolders holders = asl_holders(&board, back, bay_board_side(&board, unit));
    if (back == BAY_NO_HEX || !bay_set_is_empty(&holders.known) ||
        asl_step_cost(run->scenario, bay_board_hex(&board, unit), back, ASL_AS_INFANTRY, 4, false).closed)
        asl_eliminate(run, SAY(nowhere, .team = unit));
    else
        asl_step_to(run, SAY(sent_back, .team = unit), back);
}

void asl_unload(BayRun *run, int vehicle, bool bails_out)
{
    const BayBoard board = bay_board(run);
    const int place = bay_board_hex(&board, vehicle);
    const BaySet aboard = asl_aboard(&board, vehicle);
    const bool held = asl_is_held(&board, place, bay_board_side(&board, vehicle));
    const bool barred = held && asl_counter(&board, vehicle, ASL_BYPASS) != 0 &&
                        asl_lies_in(run->scenario, place, ASL_FORTIFIED);
    BaySet landed = {0};
    BAY_SET_FOREACH (unit, &aboard) {
        if (!asl_is_personnel(&board, unit) || (bails_out && !asl_is_rider(&board, unit)))
            continue;
        if (!bails_out && asl_flag(&board, unit, ASL_OVERRAN)) {
            bay_note(run, SAY(busy, .team = unit));
            continue;
        }
        if (bails_out)
            bail_out(run, unit);
        else
            asl_get_off(run, SAY(unloads, .team = unit, .hex = place));
        asl_unit(run, unit)->flags |= ASL_HAS_MOVED;
        asl_unit(run, unit)->from = BAY_NO_HEX;
        if (barred)
            turn_away(run, unit, asl_unit(run, vehicle)->from);
        else
            bay_set_add(&landed, unit);
    }
    asl_clear_flags(run, ASL_GOES | ASL_REACTED);
    asl_flag_all(run, &landed, ASL_GOES | (asl_is_afv(&board, vehicle) || bails_out ? ASL_SHELTERED : 0));
    asl_unit(run, vehicle)->flags |= ASL_GOES;
    NEXT(run, TASK(CHECKS, 0, .n = 0), TASK(REPLY, place, .n = 0), TASK(POINT_BLANK, place, .n = 0));
}

/* Riders that are pinned or broken must, and so must broken cavalry and motorcyclists. */
void asl_do_bail_out(BayRun *run, G_GNUC_UNUSED AslTask task)
{
    const BayBoard board = bay_board(run);
    bool any = false;
    for (int unit = 0; unit < run->scenario->n_teams; unit++) {
        const int mount = asl_counter(&board, unit, ASL_MOUNT);
        const int carrier = asl_carrier(&board, unit);
        const bool broken = bay_board_is(&board, unit, ASL_BROKEN);
        if (!bay_in_play(run->state, unit) || !(broken || bay_board_is(&board, unit, ASL_PINNED)))
            continue;
        if (broken && (mount == ASL_ON_HORSE || mount == ASL_ON_MOTORCYCLE || mount == ASL_ON_SIDECAR)) {
            bay_change(run, SAY(thrown, .team = unit), ASL_MOUNT, ASL_ON_FOOT);
            asl_unit(run, unit)->check = ASL_MORALE_CHECK;
            any = true;
        } else if (asl_is_rider(&board, unit)) {
            bail_out(run, unit);
            any = true;
        } else if (broken && carrier != BAY_NONE && bay_board_is(&board, carrier, ASL_ABANDONED) &&
                   asl_is_held(&board, bay_board_hex(&board, unit), bay_board_side(&board, unit))) {
            asl_eliminate(run, SAY(trapped, .team = unit));
        }
    }
    if (any)
        NEXT(run, TASK(CHECKS, 0, .n = 0));
}

/* What the phase itself brings about, before any order. */
void asl_do_begin(BayRun *run, G_GNUC_UNUSED AslTask task)
{
    const BayBoard board = bay_board(run);
    const int phase = asl_phase_of(&board, &run->scenario->orders[0]);
    for (int unit = 0; unit < run->scenario->n_teams; unit++) {
        const int carrier = asl_carrier(&board, unit);
        if (!bay_in_play(run->state, unit))
            continue;
        if (phase >= ASL_PHASE_ADVANCING_FIRE && carrier != BAY_NONE &&
            asl_kind(&board, carrier) == ASL_KIND_GLIDER && asl_is_personnel(&board, unit) &&
            asl_kind(&board, unit) != ASL_KIND_CREW)
            asl_get_off(run, SAY(out_of_glider, .team = unit));
        if (phase >= ASL_PHASE_ADVANCE && asl_counter(&board, unit, ASL_POSITION) == ASL_AT_PARACHUTE)
            bay_change(run, SAY(out_of_harness, .team = unit), ASL_POSITION, ASL_AT_GROUND);
    }
    if (phase == ASL_PHASE_DEFENSIVE_FIRE)
        NEXT(run, TASK(PARACHUTES, 0, .unit = 0));
    if (phase == ASL_PHASE_ROUT)
        NEXT(run, TASK(BAIL_OUT, 0, .n = 0));
}

/* Location by Location, from the unit `unit` on. */
void asl_do_parachutes(BayRun *run, AslTask task)
{
    const BayBoard board = bay_board(run);
    for (int first = task.unit; first < run->scenario->n_teams; first++) {
        if (asl_counter(&board, first, ASL_POSITION) != ASL_AT_PARACHUTE || !bay_in_play(run->state, first) ||
            bay_board_is(&board, first, ASL_CC))
            continue;
        const int place = bay_board_hex(&board, first);
        const BaySet friends = asl_side_in(&board, place, bay_board_side(&board, first), true);
        BaySet firers = asl_side_in(&board, place, bay_board_side(&board, first), false);
        firers = asl_only(&board, &firers, asl_may_fire_point_blank);
        if (bay_set_is_empty(&firers))
            continue;
        bay_note(run, SAY(lands_among, .team = first));
        BAY_SET_FOREACH (unit, &friends) {
            if (asl_counter(&board, unit, ASL_POSITION) == ASL_AT_PARACHUTE)
                bay_set_status(run, SAY(marked, .team = unit, .quiet = true), ASL_CC, true);
        }
        asl_flag_all(run, &firers, ASL_FIRES);
        NEXT(run, TASK(SMALL_ARMS, place, .n = ASL_FINAL_FIRE),
             TASK(PARACHUTES, 0, .unit = (int16_t)(first + 1)));
        return;
    }
}
