/* Judging an order to move, enter or overrun: the whole way of each stack, and what it costs. */
#include "core/rules/asl/asl.h"

MESSAGE(nobody, PHASE, N_("No unit of this order by {group} is in play."));
MESSAGE(no_enemy, PHASE, N_("There is no enemy in {hex} for {team} to attack."));
MESSAGE(no_target, PHASE, N_("{team} has no enemy to attack."));
MESSAGE(astray, PHASE, N_("The path does not begin next to {team}, which is in {hex}."));
MESSAGE(too_far, COST, N_("{team} would spend {half}, which is more than it has."));
MESSAGE(may_move, COST, N_("{team} may move to {hex}."));
MESSAGE(costs_mf, COST, N_("It costs {half} MF."));
MESSAGE(costs_mp, VEHICLE_ENTRY, N_("It costs {half} MP."));
MESSAGE(cost_unknown, COST, N_("A cost on the way has not been entered, and was left at zero."));
MESSAGE(bog_due, BOG, N_("A Bog check is due on the way."));

/* The Locations from the stack's own to its order's end. */
static bool way_of(const BayBoard *board, const BayOrder *order, int start, int target, BayWay *way)
{
    const bool joins = bay_order_way(board, order, start, way) ||
                       (order->n_path > 0 && bay_hex_ground(order->path[0]) == bay_hex_ground(start));
    if (order->kind != ASL_ORDER_MOVE && (way->count == 1 || bay_way_end(way) != target))
        way->hexes[way->count++] = target;
    /* A move to where it stands is for getting off, or down. */
    if (way->count == 1)
        way->hexes[way->count++] = start;
    return joins;
}

static void add_detail(BayIntent *intent, BayRemark remark)
{
    if (remark.message != NULL && intent->n_details < BAY_DETAILS_MAX)
        intent->details[intent->n_details++] = remark;
}

/* Of one unit's whole way. If it is sound, `own` says what will happen, and `halves` what it costs. */
static BayRefusal judge_way(const BayBoard *board, AslStep step, const BayWay *way, BayIntent *own,
                            int *halves)
{
    const int mount = asl_counter(board, step.unit, ASL_MOUNT);
    const bool driven =
        asl_kind(board, step.unit) >= ASL_KIND_GUN || mount == ASL_ON_MOTORCYCLE || mount == ASL_ON_SIDECAR;
    const bool starts_up = asl_is_vehicle(board, step.unit) && !asl_is_rolling(board, step.unit) &&
                           way->hexes[0] != way->hexes[1];
    AslCost cost = {starts_up ? 2 : 0};
    AslEntry told = {BAY_NO_REFUSAL, SAY(may_move, .team = step.unit, .hex = bay_way_end(way)),
                     BAY_NO_REMARK};
    step.from = way->hexes[0];
    step.to = way->hexes[1];
    step.last = way->count == 2;
    BayRefusal refusal = asl_judge_mover(board, &step);
    for (int i = 1; i < way->count && !refusal.hard; i++) {
        step = (AslStep){step.order,        step.stack,    step.phase,         step.unit,
                         way->hexes[i - 1], way->hexes[i], i + 1 == way->count};
        const AslEntry entry = asl_judge_step(board, &step);
        refusal = entry.refusal.hard || refusal.why.message == NULL ? entry.refusal : refusal;
        cost = (AslCost){cost.halves + entry.cost.halves, .unknown = cost.unknown || entry.cost.unknown,
                         .bogs = cost.bogs || entry.cost.bogs};
        told = entry.verdict.message != NULL ? entry : told;
    }
    const int total = cost.halves + asl_read(board, step.unit)->spent;
    const bool overrun = step.order->kind == ASL_ORDER_OVERRUN;
    /* Anybody may advance one hex, or make a Minimum Move of one. */
    const bool least =
        way->count == 2 && !overrun && (total == cost.halves || step.phase != ASL_PHASE_MOVEMENT);
    if (refusal.why.message == NULL && !least && asl_allotment(board, &step) > 0 &&
        total > 2 * asl_allotment(board, &step))
        refusal = BAR(too_far, .team = step.unit, .n = total);
    *own = (BayIntent){true, .remark = told.verdict, .way = bay_way_path(board->scenario, way)};
    *halves = cost.halves;
    if (cost.halves > 0)
        add_detail(own, BAY_REMARK(driven ? &costs_mp : &costs_mf, .team = step.unit, .n = cost.halves));
    add_detail(own, told.check);
    add_detail(own, BAY_REMARK(cost.bogs ? &bog_due : NULL, .team = step.unit));
    add_detail(own, BAY_REMARK(cost.unknown ? &cost_unknown : NULL, .team = step.unit));
    return refusal;
}

static bool may_go(BayRun *run, const AslStep *step, const BayWay *way, bool joins, BayIntent *intent,
                   int *halves)
{
    const BayBoard board = bay_board(run);
    BayIntent own = {.remark = BAY_NO_REMARK};
    BayRefusal refusal = BAY_NO_REFUSAL;
    if (step->order->kind != ASL_ORDER_MOVE &&
        !asl_is_held(&board, step->to, bay_board_side(&board, step->unit)) && step->phase != ASL_PHASE_ROUT)
        refusal = FORBID(no_enemy, .team = step->unit, .hex = step->to);
    else
        refusal = joins ? judge_way(&board, *step, way, &own, halves)
                        : FORBID(astray, .team = step->unit, .hex = step->from);
    if (!bay_may_go_on(run, step->order, intent, refusal))
        return false;
    if (refusal.why.message != NULL || own.remark.message == NULL)
        own.remark = SAY(may_move, .team = step->unit, .hex = bay_way_end(way));
    if (intent->legal)
        return true;
    own.left_out = intent->left_out;
    own.overrulable = intent->overrulable;
    *intent = own;
    bay_note(run, own.remark);
    for (int i = 0; i < own.n_details; i++)
        bay_note(run, own.details[i]);
    return true;
}

/* In a forecast each unit `pays` for its whole way at once; in play it pays step by step. */
BaySet asl_take_stack(BayRun *run, const BayOrder *order, int target, BaySet *left, BayWay *way,
                      BayIntent *intent, bool pays)
{
    const BayBoard board = bay_board(run);
    const int first = bay_set_next(left, 0);
    const int start = bay_board_hex(&board, first);
    const bool driven = asl_kind(&board, first) >= ASL_KIND_VEHICLE;
    BaySet stack = {0};
    BaySet going = {0};
    BAY_SET_FOREACH (unit, left) {
        if (bay_set_has(left, asl_carrier(&board, unit)) && asl_carrier(&board, unit) != first)
            continue;
        if (unit == first ||
            (!driven && asl_kind(&board, unit) < ASL_KIND_VEHICLE && bay_board_hex(&board, unit) == start))
            bay_set_add(&stack, unit);
    }
    const BaySet aboard = asl_aboard(&board, first);
    bay_set_remove_all(left, &stack);
    bay_set_remove_all(left, &aboard);
    if (bay_set_is_empty(&stack))
        bay_set_remove(left, first);
    if (order->kind != ASL_ORDER_MOVE && target == BAY_NO_HEX) {
        bay_leave_out(run, intent, SAY(no_target, .team = first), false);
        return going;
    }
    const bool joins = way_of(&board, order, start, target, way);
    BAY_SET_FOREACH (unit, &stack) {
        int halves = 0;
        if (!may_go(run, &(AslStep){order, &stack, asl_phase_of(&board, order), unit, start, target}, way,
                    joins, intent, &halves))
            continue;
        bay_set_add(&going, unit);
        if (pays)
            asl_unit(run, unit)->spent = (uint16_t)MIN(asl_unit(run, unit)->spent + halves, 999);
    }
    return going;
}

void asl_plan_move(BayRun *run, const BayOrder *order, BayIntent *intent)
{
    const BayBoard board = bay_board(run);
    BaySet left = bay_order_teams(&board, order);
    const int first = bay_set_next(&left, 0);
    if (first == BAY_NONE) {
        bay_leave_out(run, intent, SAY(nobody, .group = bay_order_group(run->scenario, order)), false);
        return;
    }
    const int target =
        order->kind != ASL_ORDER_MOVE
            ? bay_order_target(&board, order, 0, bay_board_side(&board, first), bay_board_hex(&board, first))
            : BAY_NO_HEX;
    if (asl_turn(run)->attacker == BAY_NONE)
        asl_turn(run)->attacker = bay_board_side(&board, first);
    while (!bay_set_is_empty(&left)) {
        BayWay way = {1};
        const BaySet going = asl_take_stack(run, order, target, &left, &way, intent, true);
        BAY_SET_FOREACH (unit, &going) {
            bay_state_move(
                run->state, unit,
                bay_hex_pose(&run->scenario->map, bay_way_end(&way), run->state->teams[unit].pose.facing));
            asl_unit(run, unit)->from = way.hexes[way.count - 2];
            asl_unit(run, unit)->flags |=
                asl_phase_of(&board, order) == ASL_PHASE_ADVANCE ? ASL_ADVANCED : ASL_HAS_MOVED;
            asl_unit(run, unit)->flags |= bay_has(order->traits, ASL_BY_WAVE) ? ASL_IN_WAVE : 0;
        }
    }
}

BayIntent asl_foresee_entry(BayRun *run, int unit, int place, int kind)
{
    const BayOrder order = {kind, run->scenario->teams[unit].id, .hexes = &place, .n_hexes = 1};
    BayIntent intent = {.left_out = BAY_NO_REMARK};
    BaySet left = bay_set_of(unit);
    BayWay way;
    asl_take_stack(run, &order, place, &left, &way, &intent, false);
    return intent;
}
