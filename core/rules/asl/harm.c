/* What becomes of units: casualties, wounds, wrecks, and the loss of concealment. */
#include "core/rules/asl/asl.h"

MESSAGE(put_on_map, DETECTION, N_("{team} is put on the map."));
MESSAGE(revealed, DETECTION, N_("{team} loses its concealment."));
MESSAGE(unmasked, COMBAT_CONCEALMENT, N_("{team} loses its concealment."));
MESSAGE(was_dummy, DETECTION, N_("{team} was a dummy, and is removed."));
MESSAGE(killed, CASUALTY, N_("{team} is eliminated."));
MESSAGE(taken, CAPTURE, N_("{team} is captured."));
MESSAGE(half_taken, CAPTURE, N_("Half of {team} is captured."));
MESSAGE(unguarded, CAPTURE, N_("Nobody is left to take {team} prisoner."));
MESSAGE(halved, CASUALTY, N_("{team} is reduced to a half-squad."));
MESSAGE(half_unknown, CASUALTY,
        N_("What {team} has as a half-squad has not been entered, so its firepower is halved."));
MESSAGE(wound, CASUALTY, N_("{team} is hit, and survives on {number} or less."));
MESSAGE(wounded, CASUALTY, N_("{team} survives, needing {number} or less."));
MESSAGE(mortal, CASUALTY, N_("{team} is mortally wounded, needing {number} or less."));
MESSAGE(is_wounded, CASUALTY, N_("{team} is wounded."));
MESSAGE(breaks, MORALE, N_("{team} breaks."));
MESSAGE(crew_hit, FIRE_VEHICLES, N_("The crew of {team} is stunned."));
MESSAGE(burns, TO_KILL, N_("{team} is burning."));
MESSAGE(dies_aboard, COMBAT_PRC, N_("{team} is eliminated with its vehicle."));
MESSAGE(ask_survival, SURVIVAL,
        N_("Does {team} survive the wreck of its vehicle? Roll for it by your own counter."));
MESSAGE(by_your_word, SURVIVAL,
        N_("Bayonet does not have the vehicle's survival number, and takes your word for {team}."));
MESSAGE(scrambles, SURVIVAL, N_("{team} rolls for survival against {number}, at {modifier}."));
MESSAGE(gets_clear, SURVIVAL, N_("{team} makes its survival roll: {total} against {number}, at {modifier}."));
MESSAGE(is_caught, SURVIVAL, N_("{team} fails its survival roll: {total} against {number}, at {modifier}."));
MESSAGE(crew_scrambles, SURVIVAL,
        N_("The crew of {team} rolls for survival against {number}, at {modifier}."));
MESSAGE(
    crew_gets_clear, SURVIVAL,
    N_("The crew of {team} survives: {total} against {number}, at {modifier}. Its counter is left to you."));
MESSAGE(crew_is_caught, SURVIVAL, N_("The crew of {team} is lost: {total} against {number}, at {modifier}."));
MESSAGE(survives, SURVIVAL, N_("{team} gets out of the wreck."));
MESSAGE(perishes, SURVIVAL, N_("{team} does not survive."));
MESSAGE(on_its_feet, UNLOADING, N_("{team} is on its feet."));

void asl_doom(const BayRun *run, int unit, AslHarm harm)
{
    AslUnit *own = asl_unit(run, unit);
    /* Twice Reduced, a squad is gone. */
    const bool twice = harm == ASL_HARM_REDUCE && own->harm == ASL_HARM_REDUCE;
    own->harm = (uint8_t)(twice ? ASL_HARM_KILL : MAX(harm, own->harm));
}

void asl_eliminate(BayRun *run, BayRemark remark)
{
    bay_set_status(run, remark, BAY_DESTROYED, true);
}

void asl_reveal(BayRun *run, int unit)
{
    if (run->scenario->teams[unit].is.kind == ASL_KIND_DUMMY) {
        asl_eliminate(run, SAY(was_dummy, .team = unit));
        return;
    }
    bay_set_status(run, SAY(put_on_map, .team = unit, .quiet = true), ASL_HIDDEN, false);
    const bool fights = (asl_unit(run, unit)->flags & ASL_FIGHTS) != 0;
    bay_set_status(run, BAY_REMARK(fights ? &unmasked : &revealed, .team = unit), ASL_CONCEALED, false);
}

void asl_get_off(BayRun *run, BayRemark remark)
{
    const BayBoard board = bay_board(run);
    if (asl_is_rider(&board, remark.team))
        bay_change(run, SAY(on_its_feet, .team = remark.team, .quiet = true), ASL_POSITION, ASL_AT_GROUND);
    bay_dismount(run, remark);
}

static bool has_survival_number(const BayBoard *board, int vehicle)
{
    return bay_board_stat(board, vehicle, ASL_STAT_SURVIVAL)->text != NULL;
}

/* For the crew, `unit` is the vehicle itself. */
static bool gets_out(BayRun *run, int vehicle, int unit)
{
    const BayBoard board = bay_board(run);
    BayRoll roll = {ASL_ROLL_SURVIVAL, .needs = asl_stat(&board, vehicle, ASL_STAT_SURVIVAL), .paired = true};
    bay_roll_add_bonus(&roll, bay_board_is(&board, unit, ASL_BROKEN), N_("broken"));
    bay_roll_add_bonus(&roll, asl_is_dazed(&board, unit), N_("shocked or stunned"));
    if (unit == vehicle)
        return asl_test(run, roll, SAY(crew_scrambles, .team = unit), &crew_gets_clear, &crew_is_caught);
    if (has_survival_number(&board, vehicle))
        return asl_test(run, roll, SAY(scrambles, .team = unit), &gets_clear, &is_caught);
    bay_note(run, SAY(by_your_word, .team = unit));
    return asl_ask(run, ASL_ASK_SURVIVAL, bay_board_side(&board, unit), SAY(ask_survival, .team = unit),
                   false);
}

void asl_wreck(BayRun *run, BayRemark remark, bool burning, bool trapped)
{
    const BayBoard board = bay_board(run);
    const BaySet aboard = asl_aboard(&board, remark.team);
    asl_eliminate(run, remark);
    bay_set_status(run, SAY(burns, .team = remark.team), ASL_BURNING, burning);
    if (!trapped && !burning && asl_has_crew(&board, remark.team) && has_survival_number(&board, remark.team))
        gets_out(run, remark.team, remark.team);
    BAY_SET_FOREACH (unit, &aboard) {
        if (trapped || burning || !asl_is_personnel(&board, unit)) {
            asl_eliminate(run, SAY(dies_aboard, .team = unit));
            continue;
        }
        if (gets_out(run, remark.team, unit))
            asl_get_off(run, SAY(survives, .team = unit));
        else
            asl_eliminate(run, SAY(perishes, .team = unit));
    }
}

void asl_immobilise(BayRun *run, BayRemark remark)
{
    const bool was = bay_has(run->state->teams[remark.team].status, ASL_IMMOBILE);
    bay_set_status(run, remark, ASL_IMMOBILE, true);
    remark.quiet = true;
    if (!was)
        bay_set_status(run, remark, ASL_NEWLY_IMMOBILE, true);
    bay_set_status(run, remark, ASL_MOTION, false);
    bay_set_status(run, remark, ASL_NON_STOPPED, false);
}

void asl_spoil(BayRun *run, BayRemark remark)
{
    asl_unit(run, remark.team)->spoiled |= (uint16_t)bay_bit(remark.weapon);
    bay_note(run, remark);
}

static bool keeps_apart(const BayBoard *board, int unit)
{
    return asl_is_cavalry(board, unit) || asl_is_motorcyclist(board, unit) || asl_is_rider(board, unit);
}

/* Those whom a leader's fall shakes: its companions of a lower morale. */
static void shake_followers(const BayRun *run, int leader, AslCheck check)
{
    const BayBoard board = bay_board(run);
    const BaySet friends = asl_companions(&board, leader);
    if (asl_kind(&board, leader) != ASL_KIND_LEADER || asl_flag(&board, leader, ASL_FIGHTS) ||
        keeps_apart(&board, leader))
        return;
    BAY_SET_FOREACH (unit, &friends) {
        AslUnit *own = asl_unit(run, unit);
        if (unit == leader || !asl_is_personnel(&board, unit) || keeps_apart(&board, unit) ||
            asl_carrier(&board, unit) != asl_carrier(&board, leader) ||
            asl_morale(&board, unit) >= asl_morale(&board, leader) || check < own->leader_check ||
            asl_kind(&board, unit) == ASL_KIND_HERO || bay_board_is(&board, unit, ASL_BERSERK))
            continue;
        own->leader_check = (uint8_t)check;
        own->leader_drm = (int8_t)MAX(-asl_leadership(&board, leader), 0);
    }
}

static void slay(BayRun *run, int unit)
{
    shake_followers(run, unit, ASL_MORALE_CHECK);
    asl_eliminate(run, SAY(killed, .team = unit));
}

static void reduce(BayRun *run, int unit)
{
    const BayBoard board = bay_board(run);
    if (asl_is_smc(&board, unit)) {
        asl_unit(run, unit)->harm = ASL_HARM_WOUND;
    } else if (asl_is_squad(&board, unit)) {
        bay_set_status(run, SAY(halved, .team = unit), ASL_REDUCED, true);
        if (bay_board_stat(&board, unit, ASL_STAT_HALF_FIREPOWER)->text == NULL)
            bay_note(run, SAY(half_unknown, .team = unit, .quiet = true));
    } else {
        slay(run, unit);
    }
}

void asl_break(BayRun *run, int unit)
{
    shake_followers(run, unit, ASL_PIN_CHECK);
    bay_set_status(run, SAY(breaks, .team = unit, .quiet = true), ASL_PINNED, false);
    bay_set_status(run, SAY(breaks, .team = unit), ASL_BROKEN, true);
}

static void roll_for_wound(BayRun *run, int unit, bool bad)
{
    const bool again = bay_has(run->state->teams[unit].status, ASL_WOUNDED);
    BayRoll roll = {ASL_ROLL_WOUND, .needs = 4};
    bay_roll_add_bonus(&roll, again || bad, again ? N_("already wounded") : N_("an Original 12"));
    if (asl_test(run, roll, SAY(wound, .team = unit), &wounded, &mortal))
        bay_set_status(run, SAY(is_wounded, .team = unit), ASL_WOUNDED, true);
    else
        slay(run, unit);
}

static void stun(BayRun *run, int unit)
{
    bay_set_status(run, SAY(crew_hit, .team = unit), ASL_STUNNED, true);
    bay_set_status(run, SAY(crew_hit, .team = unit, .quiet = true), ASL_MOTION, false);
    bay_set_status(run, SAY(crew_hit, .team = unit, .quiet = true), ASL_NON_STOPPED, false);
}

static bool can_guard(const BayBoard *board, int unit)
{
    return asl_is_personnel(board, unit) && !bay_board_is(board, unit, ASL_BERSERK) &&
           asl_read(board, unit)->harm < ASL_HARM_CAPTURE;
}

static void capture(BayRun *run, int unit, bool whole)
{
    const BayBoard board = bay_board(run);
    const BaySet enemies =
        asl_side_in(&board, bay_board_hex(&board, unit), bay_board_side(&board, unit), false);
    if (asl_find(&board, &enemies, can_guard) == BAY_NONE)
        bay_note(run, SAY(unguarded, .team = unit));
    else
        bay_set_status(run, BAY_REMARK(whole ? &taken : &half_taken, .team = unit),
                       whole ? BAY_CAPTURED : ASL_REDUCED, true);
}

static void apply(BayRun *run, int unit, AslHarm harm)
{
    const BayBoard board = bay_board(run);
    asl_reveal(run, unit);
    if (harm == ASL_HARM_REVEAL || !bay_in_play(run->state, unit))
        return;
    /* A casualty does not get away, and has still given up its attack. */
    if (harm >= ASL_HARM_REDUCE && asl_flag(&board, unit, ASL_WITHDRAWS))
        asl_unit(run, unit)->flags = (asl_unit(run, unit)->flags & ~(uint32_t)ASL_WITHDRAWS) | ASL_HAS_STRUCK;
    if (asl_is_vehicle(&board, unit))
        stun(run, unit);
    else if (harm == ASL_HARM_BREAK && asl_can_break(&board, unit))
        asl_break(run, unit);
    else if (harm == ASL_HARM_BREAK || harm == ASL_HARM_REDUCE)
        reduce(run, unit);
    else if (harm == ASL_HARM_SEIZE || harm == ASL_HARM_CAPTURE)
        capture(run, unit, harm == ASL_HARM_CAPTURE || !asl_is_squad(&board, unit));
    else
        slay(run, unit);
}

static bool is_wound(int harm)
{
    return harm == ASL_HARM_WOUND || harm == ASL_HARM_BAD_WOUND;
}

void asl_do_harm(BayRun *run, AslTask task)
{
    int hit = BAY_NONE;
    for (int unit = 0; unit < run->scenario->n_teams; unit++) {
        AslUnit *own = asl_unit(run, unit);
        const AslHarm harm = (AslHarm)own->harm;
        if (!is_wound(harm) || !bay_in_play(run->state, unit))
            own->harm = ASL_UNHARMED;
        if (harm != ASL_UNHARMED && !is_wound(harm) && bay_in_play(run->state, unit))
            apply(run, unit, harm);
        hit = is_wound(own->harm) && hit == BAY_NONE ? unit : hit;
    }
    if (hit == BAY_NONE)
        return;
    const bool bad = asl_unit(run, hit)->harm == ASL_HARM_BAD_WOUND;
    asl_unit(run, hit)->harm = ASL_UNHARMED;
    NEXT(run, task);
    roll_for_wound(run, hit, bad);
}
