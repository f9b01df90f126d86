/* The activation cycle: each order in turn, as an action or a reaction. No die is rolled in it. */
#include "core/rules/lhy/lhy.h"

MESSAGE(nobody, ACTIVATION, N_("No unit of this order by {group} is in play."));
MESSAGE(has_acted, ACTIVATION, N_("{team} has acted already in this turn."));
MESSAGE(saw_nothing, ACTIVATION, N_("{team} may not react: it has seen no enemy act in this cycle."));
MESSAGE(reacts, ACTIVATION, N_("{side} reacts."));
MESSAGE(new_cycle, ACTIVATION, N_("{side} begins a new activation cycle."));

bool lhy_is_reacting(const BayBoard *board, int side)
{
    const LhyTurn *turn = lhy_read_turn(board);
    return turn->active != BAY_NONE && (turn->reacting != 0 || turn->active != side);
}

BayRefusal lhy_judge_acting(const BayBoard *board, int unit)
{
    if (lhy_flag(board, unit, LHY_ACTED))
        return (BayRefusal){SAY(has_acted, .team = unit)};
    if (lhy_is_reacting(board, bay_board_side(board, unit)) && !lhy_flag(board, unit, LHY_SAW_ACTION))
        return (BayRefusal){SAY(saw_nothing, .team = unit)};
    return BAY_NO_REFUSAL;
}

void lhy_act(BayRun *run, int unit, const BayWay *way)
{
    const BayBoard board = bay_board(run);
    lhy_set_flag(run, unit, LHY_ACTED, true);
    for (int other = 0; other < run->scenario->n_teams; other++) {
        if (bay_board_side(&board, other) == bay_board_side(&board, unit) || !bay_in_play(run->state, other))
            continue;
        for (int i = 0; i < way->count && !lhy_flag(&board, other, LHY_SAW_ACTION); i++)
            lhy_set_flag(run, other, LHY_SAW_ACTION, bay_sees_hex(&board, other, way->hexes[i]));
    }
}

/* `index` is the order's place in the scenario, or BAY_NONE for one that is only being tried. */
static BayIntent carry_out(BayRun *run, const BayOrder *order, int index)
{
    const BayBoard board = bay_board(run);
    LhyTurn *turn = lhy_turn(run);
    const int group = bay_order_group(run->scenario, order);
    const int side = run->scenario->groups[group].side;
    const BaySet units = bay_order_teams(&board, order);
    BayIntent intent = {.left_out = BAY_NO_REMARK};
    if (!turn->begun && turn->cycle > 0 && side == turn->active)
        bay_note(run, SAY(new_cycle, .group = group));
    else if (lhy_is_reacting(&board, side) && turn->side != side)
        bay_note(run, SAY(reacts, .group = group));
    turn->side = side;
    if (bay_set_is_empty(&units))
        bay_leave_out(run, &intent, SAY(nobody, .group = group), false);
    else if (order->kind == LHY_ORDER_FIRE)
        lhy_order_fire(run, order, &intent);
    else
        (order->kind == LHY_ORDER_ASSAULT ? lhy_order_assault : lhy_order_move)(run, order, index, &intent);
    if (intent.legal) {
        turn->reacting = lhy_is_reacting(&board, side);
        turn->active = turn->active != BAY_NONE ? turn->active : side;
        turn->begun = 1;
    }
    return intent;
}

static bool ends_the_cycle(const BayRun *run, const BayOrder *order)
{
    return bay_has(order->traits, LHY_NEW_CYCLE) && lhy_turn(run)->begun != 0;
}

BayIntent lhy_plan(BayRun *run, const BayOrder *order)
{
    if (ends_the_cycle(run, order))
        lhy_stage_adjustment(run);
    return carry_out(run, order, BAY_NONE);
}

int lhy_stage_activation(BayRun *run)
{
    LhyTurn *turn = lhy_turn(run);
    run->state->round = 1;
    for (; turn->next_order < run->scenario->n_orders; turn->next_order++) {
        const BayOrder *order = &run->scenario->orders[turn->next_order];
        if (ends_the_cycle(run, order))
            break;
        carry_out(run, order, turn->next_order);
    }
    return LHY_STAGE_ADJUSTMENT;
}
