/* The agenda of tasks, and the orders in turn. */
#include "core/rules/asl/asl.h"

#define ASL_STAGE_HERE BAY_NONE

static const struct {
    int stage;
    void (*run)(BayRun *run, AslTask task);
} tasks[] = {
#define ASL_TASK_ROW(name, stage, function) {ASL_STAGE_##stage, asl_do_##function},
    ASL_TASKS(ASL_TASK_ROW)
#undef ASL_TASK_ROW
};

void asl_next(BayRun *run, const AslTask *list, size_t count)
{
    AslTurn *turn = asl_turn(run);
    g_assert(turn->n_tasks + (int)count <= ASL_AGENDA_MAX);
    while (count-- > 0) {
        AslTask *task = &turn->agenda[turn->n_tasks++];
        *task = list[count];
        task->stage = (uint8_t)(tasks[task->type].stage != ASL_STAGE_HERE ? tasks[task->type].stage
                                                                          : run->state->stage);
    }
}

int asl_stage(BayRun *run)
{
    AslTurn *turn = asl_turn(run);
    const uint64_t rolled = run->dice_rolled;
    run->state->round = 1;
    do {
        const AslTask task = turn->agenda[--turn->n_tasks];
        turn->agenda[turn->n_tasks] = (AslTask){0};
        tasks[task.type].run(run, task);
    } while (turn->n_tasks > 0 && turn->agenda[turn->n_tasks - 1].stage == run->state->stage &&
             run->dice_rolled == rolled && !run->muted);
    return turn->n_tasks > 0 ? turn->agenda[turn->n_tasks - 1].stage : BAY_STAGE_END;
}

int asl_order_side(const BayScenario *scenario, const BayOrder *order)
{
    return scenario->groups[bay_order_group(scenario, order)].side;
}

/* The side that first moves; or else the first to fire, unless that is Defensive Fire. */
static int attacker_in(const BayScenario *scenario)
{
    for (int i = 0; i < scenario->n_orders; i++) {
        if (scenario->orders[i].kind != ASL_ORDER_FIRE)
            return asl_order_side(scenario, &scenario->orders[i]);
    }
    if (scenario->n_orders == 0)
        return BAY_NONE;
    const int first = asl_order_side(scenario, &scenario->orders[0]);
    return (int)scenario->options[ASL_OPTION_PHASE].number == ASL_PHASE_DEFENSIVE_FIRE ? first == 0 : first;
}

void asl_start(const BayWorld *world, BayState *state)
{
    const BayScenario *scenario = world->scenario;
    BayRun run = bay_run(world, state, NULL, NULL, NULL);
    const BayBoard board = bay_board(&run);
    asl_turn(&run)->attacker = attacker_in(scenario);
    for (int unit = 0; unit < scenario->n_teams; unit++) {
        asl_unit(&run, unit)->from = BAY_NO_HEX;
        if (asl_kind(&board, unit) == ASL_KIND_DUMMY)
            state->teams[unit].status |= bay_bit(ASL_CONCEALED);
    }
    for (int order = 0; order < scenario->n_orders; order++)
        asl_order(&run, order)->place = BAY_NO_HEX;
    state->stage = scenario->n_orders > 0 ? ASL_STAGE_ORDERS : BAY_STAGE_END;
    if (scenario->n_orders > 0)
        NEXT(&run, TASK(BEGIN, 0, .n = 0), TASK(ORDER, 0, .n = 0), TASK(FIGHTS, 0, .n = 0));
}

/* As it was set up, so that an order keeps its phase while it is carried out. */
static bool can_advance(const BayBoard *board, int unit)
{
    const BayTeamState *start = &board->world->start->teams[unit];
    return asl_kind(board, unit) < ASL_KIND_GUN && !bay_has(start->status, ASL_BERSERK) &&
           (start->counters[ASL_MOUNT] == ASL_ON_FOOT || start->counters[ASL_MOUNT] == ASL_ON_SKIS);
}

int asl_phase_of(const BayBoard *board, const BayOrder *order)
{
    const int stated = bay_board_option(board, ASL_OPTION_PHASE);
    if (stated != ASL_PHASE_BY_ORDER)
        return stated;
    if (order->kind == ASL_ORDER_FIRE) {
        const int attacker = asl_read_turn(board)->attacker;
        return attacker == BAY_NONE || asl_order_side(board->scenario, order) == attacker
                   ? ASL_PHASE_PREP_FIRE
                   : ASL_PHASE_DEFENSIVE_FIRE;
    }
    const uint32_t moving = bay_bit(ASL_BY_BYPASS) | bay_bit(ASL_BY_WAVE) | bay_bit(ASL_BY_CHARGE) |
                            bay_bit(ASL_BY_UNLOAD) | bay_bit(ASL_BY_DISMOUNT) | bay_bit(ASL_BY_ASSAULT_MOVE);
    if (order->kind != ASL_ORDER_ASSAULT || order->n_path > 0 || (order->traits & moving) != 0)
        return ASL_PHASE_MOVEMENT;
    const BaySet units = bay_scenario_teams_in(board->scenario, order->by);
    return asl_find(board, &units, can_advance) == BAY_NONE ? ASL_PHASE_MOVEMENT : ASL_PHASE_ADVANCE;
}

const BayOrder *asl_order_in_hand(const BayBoard *board)
{
    return &board->scenario->orders[asl_read_turn(board)->order];
}

BayIntent asl_plan(BayRun *run, const BayOrder *order)
{
    BayIntent intent = {.left_out = BAY_NO_REMARK};
    (order->kind == ASL_ORDER_FIRE ? asl_plan_fire : asl_plan_move)(run, order, &intent);
    return intent;
}

void asl_do_order(BayRun *run, AslTask task)
{
    const BayBoard board = bay_board(run);
    asl_turn(run)->order = asl_turn(run)->step = 0;
    if (task.n == run->scenario->n_orders)
        return;
    const BayOrder *order = &run->scenario->orders[task.n];
    const BaySet units = bay_order_teams(&board, order);
    const int first = bay_set_next(&units, 0);
    AslOrder *record = asl_order(run, task.n);
    NEXT(run, TASK(ORDER, 0, .n = (int16_t)(task.n + 1)));
    if (record->done != 0)
        return;
    asl_turn(run)->order = task.n;
    if (order->kind != ASL_ORDER_MOVE && first != BAY_NONE)
        record->place = bay_order_target(&board, order, 0, asl_order_side(run->scenario, order),
                                         bay_board_hex(&board, first));
    if (order->kind == ASL_ORDER_FIRE) {
        NEXT(run, TASK(FIRE_ORDER, record->place, .other = task.n));
        return;
    }
    asl_flag_all(run, &units, ASL_WAITS);
    if (order->kind == ASL_ORDER_OVERRUN)
        NEXT(run, TASK(CONCLUDE, record->place, .n = task.n));
    NEXT(run, TASK(STACK, record->place, .n = 0));
}

bool asl_ask(BayRun *run, int question, int side, BayRemark prompt, bool usual)
{
    return bay_choose_word(run, question, side, prompt, usual ? 1 : 0) != 0;
}
