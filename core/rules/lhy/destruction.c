/* Vehicle destruction attempts. */
#include "core/rules/lhy/lhy.h"

#define ELITE_VALUE 3

MESSAGE(which, VEHICLE_DESTRUCTION, N_("Which vehicle does {side} try to destroy?"));
MESSAGE(tries, VEHICLE_DESTRUCTION,
        N_("{team} tries to destroy {other}, at {modifier}, and needs a total of {against}."));
MESSAGE(fails, VEHICLE_DESTRUCTION,
        N_("The attempt on {other}, at {modifier}, totals {total}: under {against}, so it fails."));
MESSAGE(succeeds, VEHICLE_DESTRUCTION,
        N_("The attempt on {other}, at {modifier}, totals {total}, and succeeds."));
MESSAGE(destroyed, VEHICLE_DESTRUCTION, N_("{team} is destroyed."));
MESSAGE(unknown_by, VEHICLE_DESTRUCTION,
        N_("The modifier for an attempt by {team} has not been entered, and was left at zero."));
MESSAGE(unknown_on, VEHICLE_DESTRUCTION,
        N_("The modifier against {team}, as a shocked or open vehicle, has not been entered, and was left at "
           "zero."));

typedef struct {
    int by, on; /* `on` is BAY_NONE if there is no attempt */
    BayRoll roll;
} Attempt;

static void add(const BayBoard *board, BayRoll *roll, bool applies, int option, const char *why)
{
    bay_roll_add_bonus(roll, applies ? bay_board_option(board, option) : 0, why);
}

static int option_for(int kind)
{
    static const int options[] = {[LHY_SQUAD] = LHY_OPTION_DESTROY_SQUAD,
                                  [LHY_SECTION] = LHY_OPTION_DESTROY_SECTION,
                                  [LHY_MG] = LHY_OPTION_DESTROY_MG};
    return kind <= LHY_MG ? options[kind] : LHY_OPTION_DESTROY_OTHER;
}

static BayRoll own_part(const BayBoard *board, int unit)
{
    const int kind = lhy_kind(board, unit);
    const bool guide = bay_board_option(board, LHY_OPTION_EDITION) == 0;
    BayRoll roll = {LHY_ROLL_DESTRUCTION, .against = bay_board_option(board, LHY_OPTION_DESTROY_NEEDS),
                    .totalled = true};
    add(board, &roll, lhy_is_combat(board, unit), option_for(kind),
        kind == LHY_SQUAD ? N_("squad") : board->scenario->teams[unit].name);
    add(board, &roll, bay_board_has(board, unit, LHY_PANZERFAUST) && (kind == LHY_SQUAD || kind == LHY_MG),
        guide ? LHY_OPTION_DESTROY_PANZERFAUST : LHY_OPTION_DESTROY_PANZERFAUST_31, N_("Panzerfaust"));
    add(board, &roll, !guide && kind == LHY_SQUAD && lhy_assault_value(board, unit) >= ELITE_VALUE,
        LHY_OPTION_DESTROY_ELITE, N_("assault value 3"));
    return roll;
}

static int best_hunter(const BayBoard *board, const BaySet *ready)
{
    int best = BAY_NONE;
    BAY_SET_FOREACH (unit, ready) {
        if (lhy_is_combat(board, unit) &&
            (best == BAY_NONE || own_part(board, unit).bonus > own_part(board, best).bonus))
            best = unit;
    }
    return best != BAY_NONE ? best : lhy_find_kind(board, ready, LHY_LATW);
}

static bool is_by_cover(const BayBoard *board, int hex)
{
    bool cover = bay_hex_has(board, hex, LHY_TERRAIN_COVER);
    for (int side = 0; side < 6; side++) {
        const int next = bay_hex_neighbour(board->grid, hex, side);
        cover |= next != BAY_NO_HEX && bay_hex_has(board, next, LHY_TERRAIN_COVER);
    }
    return cover;
}

static void note_unknowns(BayRun *run, const Attempt *attempt, int flamethrower)
{
    const BayBoard board = bay_board(run);
    const int kind = lhy_kind(&board, attempt->by);
    if (kind != LHY_SQUAD && kind != LHY_LATW && !bay_board_entered(&board, option_for(kind)))
        bay_note(run, SAY(unknown_by, .team = attempt->by));
    if (flamethrower != BAY_NONE && !bay_board_entered(&board, LHY_OPTION_DESTROY_FLAMETHROWER))
        bay_note(run, SAY(unknown_by, .team = flamethrower));
    if ((bay_board_is(&board, attempt->on, LHY_SHOCKED) &&
         !bay_board_entered(&board, LHY_OPTION_DESTROY_SHOCKED)) ||
        (bay_board_has(&board, attempt->on, LHY_OPEN_TOPPED) &&
         !bay_board_entered(&board, LHY_OPTION_DESTROY_OPEN)))
        bay_note(run, SAY(unknown_on, .team = attempt->on));
}

static Attempt prepare(BayRun *run, bool attackers)
{
    const BayBoard board = bay_board(run);
    const BaySet enemies = lhy_fighters(&board, !attackers);
    BaySet ready = lhy_fighters(&board, attackers);
    BaySet vehicles = {0};
    BAY_SET_FOREACH (unit, &ready) {
        if (!lhy_in_good_order(&board, unit))
            bay_set_remove(&ready, unit);
    }
    BAY_SET_FOREACH (unit, &enemies) {
        if (lhy_is_vehicle(&board, unit))
            bay_set_add(&vehicles, unit);
    }
    Attempt attempt = {best_hunter(&board, &ready), BAY_NONE};
    if (attempt.by == BAY_NONE || bay_set_is_empty(&vehicles) ||
        lhy_turn(run)->row == (attackers ? LHY_ATTACKER_ROUTED : LHY_DEFENDER_ROUTED))
        return attempt;
    attempt.on = MAX(lhy_find_kind(&board, &vehicles, LHY_AFV), bay_set_next(&vehicles, 0));
    if (bay_set_count(&vehicles) > 1)
        attempt.on = bay_choose(run, LHY_ASK_VEHICLE, bay_board_side(&board, attempt.by),
                                SAY(which, .team = attempt.by), &vehicles, attempt.on);
    BayRoll *roll = &attempt.roll;
    const int flamethrower = lhy_find_kind(&board, &ready, LHY_FLAMETHROWER);
    *roll = own_part(&board, attempt.by);
    add(&board, roll, lhy_find_kind(&board, &ready, LHY_LATW) != BAY_NONE, LHY_OPTION_DESTROY_LATW,
        N_("LATW"));
    add(&board, roll, flamethrower != BAY_NONE, LHY_OPTION_DESTROY_FLAMETHROWER, N_("flamethrower"));
    add(&board, roll,
        lhy_find(&board, &enemies, lhy_is_infantry) == BAY_NONE && is_by_cover(&board, lhy_turn(run)->hex),
        LHY_OPTION_DESTROY_UNSUPPORTED, N_("unsupported near cover"));
    add(&board, roll, bay_board_is(&board, attempt.on, LHY_MOTION), LHY_OPTION_DESTROY_MOTION,
        N_("in motion"));
    add(&board, roll, bay_board_is(&board, attempt.on, LHY_SHOCKED), LHY_OPTION_DESTROY_SHOCKED,
        N_("shocked"));
    add(&board, roll, bay_board_has(&board, attempt.on, LHY_OPEN_TOPPED), LHY_OPTION_DESTROY_OPEN,
        N_("open-topped"));
    bay_roll_add_bonus(roll, MIN(bay_board_option(&board, LHY_OPTION_DESTROY_LIMIT) - roll->bonus, 0),
                       N_("over the limit"));
    roll->needs = roll->against - roll->bonus;
    for (int face = 1; face <= BAY_SIDES_MAX; face++)
        roll->rows[face - 1] = face >= roll->needs;
    note_unknowns(run, &attempt, flamethrower);
    return attempt;
}

/* Both sides try, whatever becomes of the other's attempt. The attacker rolls first. */
int lhy_stage_destruction(BayRun *run)
{
    static const BayRow rows[] = {{"failed", &fails}, {"destroyed", &succeeds}};
    Attempt attempts[2];
    attempts[0] = prepare(run, true);
    attempts[1] = prepare(run, false);
    for (int i = 0; i < 2; i++) {
        const Attempt *attempt = &attempts[i];
        if (attempt->on != BAY_NONE &&
            bay_roll_on_table(run, run->scenario->teams[attempt->by].side, attempt->roll,
                              SAY(tries, .team = attempt->by, .other = attempt->on, .cue = BAY_CUE_STRIKE),
                              rows) != 0)
            lhy_eliminate(run, SAY(destroyed, .team = attempt->on));
    }
    return LHY_STAGE_RETREAT;
}
