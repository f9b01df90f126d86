/* Marker adjustment: the units that have paused go in, or call it off. */
#include "core/rules/lhy/lhy.h"

MESSAGE(ask_all, FEINT, N_("Do the units pausing in {hex} call off their assault on {goal}?"));
MESSAGE(ask_one, FEINT, N_("Does {team} call off its assault on {goal}?"));
MESSAGE(ask_after, FEINT, N_("Do the feinting units in {hex} withdraw, or try to stay?"));
MESSAGE(ask_vehicle, FEINT, N_("Does {team} reverse, or stay in {hex}?"));
MESSAGE(shelled, FEINT, N_("Mortar fire has fallen on {goal}, so the units pausing for it must feint."));
MESSAGE(unescorted, FEINT, N_("No combat unit goes on to {goal}, so {team} cannot."));
MESSAGE(feints, FEINT, N_("{team} feints, and does not enter {goal}."));
MESSAGE(try_stay, FEINT, N_("The feinting units in {hex} try to stay, and need {needs}."));
MESSAGE(stay, FEINT, N_("The feinting units stay in {hex}, needing {needs}."));
MESSAGE(must_go, FEINT, N_("The feinting units in {hex} fail to stay, needing {needs}."));
MESSAGE(withdraws, FEINT, N_("{team} withdraws to {hex}."));
MESSAGE(arrow_off, ASSAULT_PAUSE, N_("The assault arrow comes off {team}."));
MESSAGE(goes_in, ASSAULT_PAUSE, N_("{team} ends its pause, and enters {hex}."));

/* The first unit that pauses, and all that pause with it for the same hex. */
static BaySet next_stack(const BayBoard *board)
{
    BaySet stack = {0};
    int first = BAY_NONE;
    for (int unit = 0; unit < board->scenario->n_teams; unit++) {
        if (!bay_board_is(board, unit, LHY_PAUSING))
            continue;
        first = first != BAY_NONE ? first : unit;
        if (bay_board_hex(board, unit) == bay_board_hex(board, first) &&
            lhy_read_unit(board, unit)->target == lhy_read_unit(board, first)->target)
            bay_set_add(&stack, unit);
    }
    return stack;
}

/* The remark names the stack's hex and its goal. */
static BaySet choose_feinters(BayRun *run, const BaySet *stack, BayRemark remark)
{
    const BayBoard board = bay_board(run);
    const int side = run->scenario->groups[remark.group].side;
    if (bay_hex_piece(run->scenario, remark.goal, BAY_NONE, LHY_MORTAR_IMPACT) != BAY_NONE) {
        remark.message = &shelled;
        bay_note(run, remark);
        return *stack;
    }
    BaySet free = {0};
    BAY_SET_FOREACH (unit, stack) {
        if (!bay_board_is(&board, unit, LHY_HEROIC))
            bay_set_add(&free, unit);
    }
    BaySet yes_or_no = bay_set_of(LHY_FEINT_NO);
    bay_set_add(&yes_or_no, LHY_FEINT_YES);
    BaySet options = yes_or_no;
    if (bay_set_count(&free) > 1)
        bay_set_add(&options, LHY_FEINT_SOME);
    const int answer = bay_set_is_empty(&free)
                           ? LHY_FEINT_NO
                           : bay_choose(run, LHY_ASK_FEINT, side, remark, &options, LHY_FEINT_NO);
    BAY_SET_FOREACH (unit, &free) {
        const int own = answer == LHY_FEINT_SOME ? bay_choose(run, LHY_ASK_FEINT, side,
                                                              SAY(ask_one, .team = unit, .goal = remark.goal),
                                                              &yes_or_no, LHY_FEINT_NO)
                                                 : answer;
        if (own == LHY_FEINT_NO)
            bay_set_remove(&free, unit);
    }
    return free;
}

static bool foot_stay(BayRun *run, const BaySet *feinters, BayRemark remark)
{
    const BayBoard board = bay_board(run);
    const int best = lhy_steadiest(&board, feinters, lhy_is_foot);
    const int side = run->scenario->groups[remark.group].side;
    remark.message = &ask_after;
    if (best == BAY_NONE || bay_choose_word(run, LHY_ASK_AFTER_FEINT, side, remark, LHY_STAY) != LHY_STAY)
        return false;
    return bay_test(run, side,
                    (BayRoll){LHY_ROLL_COHESION, .needs = lhy_cohesion(&board, best), .at_most = true},
                    SAY(try_stay, .team = best, .hex = remark.hex), &stay, &must_go);
}

static void call_off(BayRun *run, const BaySet *feinters, BayRemark remark)
{
    const BayBoard board = bay_board(run);
    const int side = run->scenario->groups[remark.group].side;
    BAY_SET_FOREACH (unit, feinters)
        bay_set_status(run, SAY(feints, .team = unit, .goal = remark.goal), LHY_PAUSING, false);
    const bool stayed = foot_stay(run, feinters, remark);
    BAY_SET_FOREACH (unit, feinters) {
        const int back = lhy_unit(run, unit)->from;
        const bool stays =
            lhy_is_foot(&board, unit)
                ? stayed
                : bay_choose_word(run, LHY_ASK_AFTER_FEINT, side,
                                  SAY(ask_vehicle, .team = unit, .hex = remark.hex), LHY_STAY) == LHY_STAY;
        if (!stays && !bay_enemy_holds(&board, back, side))
            bay_step_to(run, SAY(withdraws, .team = unit), back);
    }
}

static void adjust(BayRun *run, const BaySet *stack)
{
    const BayBoard board = bay_board(run);
    const int first = bay_set_next(stack, 0);
    const BayRemark remark = SAY(ask_all, .group = run->scenario->teams[first].group,
                                 .hex = bay_board_hex(&board, first), .goal = lhy_unit(run, first)->target);
    BaySet feinters = choose_feinters(run, stack, remark);
    BaySet going = *stack;
    bay_set_remove_all(&going, &feinters);
    const BaySet there = bay_friends_in(&board, remark.goal, bay_board_side(&board, first));
    const bool escorted = bay_set_is_empty(&feinters) ||
                          lhy_find(&board, &going, lhy_is_combat) != BAY_NONE ||
                          lhy_find(&board, &there, lhy_is_combat) != BAY_NONE;
    BAY_SET_FOREACH (unit, &going) {
        if (!escorted) {
            bay_note(run, SAY(unescorted, .team = unit, .goal = remark.goal));
            bay_set_add(&feinters, unit);
            continue;
        }
        bay_set_status(run, SAY(arrow_off, .team = unit, .quiet = true), LHY_PAUSING, false);
        lhy_enter(run, SAY(goes_in, .team = unit), &(BayWay){2, {remark.hex, remark.goal}},
                  lhy_unit(run, unit)->order);
    }
    call_off(run, &feinters, remark);
}

int lhy_stage_adjustment(BayRun *run)
{
    const BayBoard board = bay_board(run);
    LhyTurn *turn = lhy_turn(run);
    for (BaySet stack = next_stack(&board); !bay_set_is_empty(&stack); stack = next_stack(&board))
        adjust(run, &stack);
    for (int unit = 0; unit < run->scenario->n_teams; unit++)
        lhy_set_flag(run, unit, LHY_SAW_ACTION | LHY_MOVED, false);
    turn->cycle++;
    turn->begun = turn->reacting = 0;
    if (turn->next_order < run->scenario->n_orders)
        return LHY_STAGE_ACTIVATION;
    turn->next_order = 0;
    return LHY_STAGE_FIRE;
}
