/* The Bog check of a vehicle that has entered difficult ground. */
#include "core/rules/asl/asl.h"

MESSAGE(check, BOG, N_("{team} takes a Bog check, and gets through on {number} or less, at {modifier}."));
MESSAGE(passes, BOG, N_("{team} passes its Bog check: {total} against {number}, at {modifier}."));
MESSAGE(fails, BOG, N_("{team} fails its Bog check: {total} against {number}, at {modifier}."));
MESSAGE(ask, BOG, N_("{team} takes a Bog check in {hex}. Roll it by your own chart: does it bog?"));
MESSAGE(told, BOG,
        N_("Bayonet does not have the Bog modifiers of jungle and bamboo, and takes your word for {team}."));
MESSAGE(bogs, BOG, N_("{team} bogs."));

static BayRoll bog_check(const BayBoard *board, int unit, int place)
{
    const BayScenario *scenario = board->scenario;
    const bool tracked = bay_board_has(board, unit, ASL_TRACKED);
    const bool woods = asl_lies_in(scenario, place, ASL_WOODS);
    const bool obstacle = woods || asl_lies_in(scenario, place, ASL_GRAVEYARD) ||
                          asl_in_building(scenario, place) || asl_in_rubble(scenario, place);
    BayRoll roll = {ASL_ROLL_BOG, .needs = 11, .paired = true};
    bay_roll_add_bonus(&roll,
                       1 + bay_board_has(board, unit, ASL_HIGH_PRESSURE) -
                           bay_board_has(board, unit, ASL_LOW_PRESSURE),
                       N_("ground pressure"));
    bay_roll_add_bonus(&roll, !tracked, N_("not fully tracked"));
    bay_roll_add_bonus(&roll,
                       !tracked && !bay_board_has(board, unit, ASL_HALFTRACK) && !asl_is_afv(board, unit),
                       N_("truck"));
    bay_roll_add_bonus(&roll,
                       woods && asl_level(scenario, place) > asl_level(scenario, asl_read(board, unit)->from),
                       N_("uphill into woods"));
    bay_roll_add_bonus(&roll, asl_lies_in(scenario, place, ASL_WIRE) ? 2 : 0, N_("wire"));
    if (tracked && obstacle && asl_counter(board, unit, ASL_BYPASS) == 0)
        bay_roll_add_bonus(&roll, asl_lies_in(scenario, place, ASL_STONE_BUILDING) ? 4 : 3,
                           N_("entering at half its MP"));
    return roll;
}

void asl_do_bog(BayRun *run, AslTask task)
{
    const BayBoard board = bay_board(run);
    const int unit = task.unit;
    const bool unknown = asl_lies_in(run->scenario, task.place, ASL_JUNGLE) ||
                         asl_lies_in(run->scenario, task.place, ASL_BAMBOO);
    if (unknown)
        bay_note(run, SAY(told, .team = unit));
    if (unknown
            ? asl_ask(run, ASL_ASK_BOG, bay_board_side(&board, unit),
                      SAY(ask, .team = unit, .hex = task.place), false)
            : !asl_test(run, bog_check(&board, unit, task.place), SAY(check, .team = unit), &passes, &fails))
        asl_immobilise(run, SAY(bogs, .team = unit));
}
