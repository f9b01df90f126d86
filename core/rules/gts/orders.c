/* Each order in turn: who may carry it out, moving along its path, and ordinary fire. */
#include "core/rules/gts/gts.h"

MESSAGE(nobody, ASSAULT, N_("No unit of this order by {group} is in play."));
MESSAGE(no_target, ASSAULT, N_("{team} has no enemy to attack."));
MESSAGE(empty, ASSAULT, N_("There is no enemy in {hex} for {team} to attack."));
MESSAGE(too_far_to_assault, ASSAULT, N_("{team} is {length} from {hex}, and must be next to it to assault."));
MESSAGE(is_suppressed, ASSAULT, N_("{team} may not assault while it is suppressed."));
MESSAGE(is_entrenched, ASSAULT, N_("{team} may not assault while it is entrenched."));
MESSAGE(is_dug_in, ASSAULT, N_("{team} may not assault while it is in an improved position."));
MESSAGE(is_delayed, ASSAULT, N_("{team} may not assault while it is delayed."));
MESSAGE(is_barraged, BARRAGE, N_("{team} may not assault from under a heavy barrage."));
MESSAGE(is_indirect, ASSAULT, N_("{team} may not assault: mortars and artillery never do."));
MESSAGE(is_unfit, ASSAULT,
        N_("{team} may not assault: that takes a step, an assault rating and ordinary movement."));
MESSAGE(is_crowded, STACKING, N_("{team} may not assault from an overstacked hex."));
MESSAGE(unarmed, FIRE, N_("{team} has no fire rating."));
MESSAGE(silenced, STATUS, N_("{team} may not fire while it is suppressed."));
MESSAGE(too_far, RANGE, N_("{hex} is {length} from {team}, whose range is now {limit}."));
MESSAGE(unseen, SIGHT, N_("{team} cannot see {hex}."));
MESSAGE(will_fire, FIRE, N_("{team} fires at {hex}."));
MESSAGE(astray, MOVE, N_("The path does not begin next to {team}, which is in {hex}."));
MESSAGE(apart, MOVE, N_("{team} is not in {hex} with the rest of the order. Give it an order of its own."));
MESSAGE(held, MOVE, N_("{team} may not move into {hex}: the enemy holds it."));
MESSAGE(fixed, MOVE, N_("{team} cannot move: it is suppressed, or has no ordinary movement rating."));
MESSAGE(no_room, STACKING, N_("{team} would overstack {hex}."));
MESSAGE(will_move, MOVE, N_("{team} moves to {hex}, unless fire stops it."));
MESSAGE(no_costs, MOVE, N_("Movement costs are not in our sources, and were left at zero."));
MESSAGE(moves, MOVE, N_("{team} moves to {hex}."));
MESSAGE(stops, MOVE, N_("{team} is suppressed, and stops in {hex}."));
MESSAGE(climbs_out, MOVE, N_("{team} leaves its entrenchment."));

static BayRefusal judge_target(const BayBoard *board, int unit, int target)
{
    if (target == BAY_NO_HEX)
        return (BayRefusal){SAY(no_target, .team = unit), true};
    return bay_enemy_holds(board, target, bay_board_side(board, unit))
               ? BAY_NO_REFUSAL
               : (BayRefusal){SAY(empty, .team = unit, .hex = target), true};
}

/* One that has only come into the hex has not dug in there. */
static bool mans_a_position(const BayBoard *board, int unit)
{
    return gts_is_under(board, unit, GTS_IMPROVED_POSITION) &&
           bay_board_hex(board, unit) == bay_team_hex(board->scenario, board->world->start, unit);
}

BayRefusal gts_judge_assaulter(const BayBoard *board, int unit, int target)
{
    const BayRefusal aimless = judge_target(board, unit, target);
    if (aimless.why.message != NULL)
        return aimless;
    const int range = bay_board_range(board, unit, target);
    const BaySet itself = bay_set_of(unit);
    BayRemark why = BAY_REMARK(NULL, .team = unit, .hex = target, .length = range * BAY_HEX_WIDTH);
    if (range != 1)
        why.message = &too_far_to_assault;
    else if (bay_board_is(board, unit, GTS_SUPPRESSED))
        why.message = &is_suppressed;
    else if (bay_board_is(board, unit, GTS_ENTRENCHED))
        why.message = &is_entrenched;
    else if (mans_a_position(board, unit))
        why.message = &is_dug_in;
    else if (bay_board_is(board, unit, GTS_DELAY_1) || bay_board_is(board, unit, GTS_DELAY_2))
        why.message = &is_delayed;
    else if (gts_is_under(board, unit, GTS_HEAVY_BARRAGE))
        why.message = &is_barraged;
    else if (gts_is_mortar_or_artillery(board, unit))
        why.message = &is_indirect;
    else if (gts_condition(board, unit).steps == 0 || !gts_has_rating(board, unit, GTS_STAT_ASSAULT) ||
             bay_board_has(board, unit, GTS_IMMOBILE))
        why.message = &is_unfit;
    else if (gts_would_overstack(board, &itself, bay_board_hex(board, unit)))
        why.message = &is_crowded;
    return (BayRefusal){why, why.message == &too_far_to_assault || why.message == &is_suppressed};
}

BayRefusal gts_judge_fire(const BayBoard *board, int unit, int target)
{
    const BayRefusal aimless = judge_target(board, unit, target);
    if (aimless.why.message != NULL)
        return aimless;
    BayRemark why = BAY_REMARK(NULL, .team = unit, .hex = target,
                               .length = bay_board_range(board, unit, target) * BAY_HEX_WIDTH,
                               .limit = gts_range(board, unit) * BAY_HEX_WIDTH);
    if (!gts_has_rating(board, unit, GTS_STAT_FIRE))
        why.message = &unarmed;
    else if (bay_board_is(board, unit, GTS_SUPPRESSED))
        why.message = &silenced;
    else if (why.length > why.limit)
        why.message = &too_far;
    else if (!bay_sees_hex(board, unit, target))
        why.message = &unseen;
    return (BayRefusal){why, why.message == &unarmed};
}

/* An assault's path may name its target too. */
static int path_length(const BayRun *run, const BayOrder *order)
{
    const bool into_target = order->kind == GTS_ORDER_ASSAULT && order->n_path > 0 &&
                             order->path[order->n_path - 1] == gts_action(run)->hex;
    return order->n_path - into_target;
}

/* All go from the hex of the first that can. */
static BayRefusal judge_move(const BayRun *run, int unit, const BayOrder *order, const BaySet *going,
                             BayWay *way)
{
    const BayBoard board = bay_board(run);
    const int side = bay_board_side(&board, unit);
    const int start = bay_board_hex(&board, unit);
    const int first = bay_set_next(going, 0);
    if (first != BAY_NONE && bay_board_hex(&board, first) != start)
        return (BayRefusal){SAY(apart, .team = unit, .hex = bay_board_hex(&board, first)), true};
    const bool joins = bay_order_way(&board, order, start, way);
    way->count -= order->n_path - path_length(run, order);
    if (!joins || way->count < 2)
        return (BayRefusal){SAY(astray, .team = unit, .hex = start), true};
    for (int i = 1; i < way->count; i++) {
        if (bay_enemy_holds(&board, way->hexes[i], side))
            return (BayRefusal){SAY(held, .team = unit, .hex = way->hexes[i]), true};
    }
    if (bay_board_is(&board, unit, GTS_SUPPRESSED) || bay_board_has(&board, unit, GTS_IMMOBILE))
        return (BayRefusal){SAY(fixed, .team = unit), bay_board_is(&board, unit, GTS_SUPPRESSED)};
    BaySet arriving = *going;
    bay_set_add(&arriving, unit);
    const bool crowded = gts_would_overstack(&board, &arriving, bay_way_end(way));
    return crowded ? (BayRefusal){SAY(no_room, .team = unit, .hex = bay_way_end(way))} : BAY_NO_REFUSAL;
}

static int begin_move(BayRun *run, const BayOrder *order, const BaySet *units, BayIntent *intent)
{
    BaySet going = {0};
    BAY_SET_FOREACH (unit, units) {
        BayWay way = {1};
        if (!bay_may_go_on(run, order, intent, judge_move(run, unit, order, &going, &way)))
            continue;
        bay_intend(intent, run->scenario, SAY(will_move, .team = unit, .hex = bay_way_end(&way)), &way);
        gts_action(run)->step = path_length(run, order) - (way.count - 1);
        bay_set_add(&going, unit);
    }
    gts_flag_all(run, &going, GTS_ACTS);
    if (intent->way.count > 2)
        bay_note(run, SAY(no_costs, .n = 0));
    return GTS_STAGE_MOVE;
}

static int begin_fire(BayRun *run, const BayOrder *order, const BaySet *units, BayIntent *intent)
{
    const BayBoard board = bay_board(run);
    const int target = gts_action(run)->hex;
    BAY_SET_FOREACH (unit, units) {
        if (!bay_may_go_on(run, order, intent, gts_judge_fire(&board, unit, target)))
            continue;
        bay_intend(intent, run->scenario, SAY(will_fire, .team = unit, .hex = target),
                   &(BayWay){2, {bay_board_hex(&board, unit), target}});
        gts_unit(run, unit)->flags |= GTS_DUE;
    }
    return GTS_STAGE_FIRE;
}

static int begin(BayRun *run, const BayOrder *order, BayIntent *intent)
{
    const BayBoard board = bay_board(run);
    GtsAction *action = gts_action(run);
    const BaySet units = bay_order_teams(&board, order);
    const int group = bay_order_group(run->scenario, order);
    const int first = bay_set_next(&units, 0);
    *action = (GtsAction){action->order, run->scenario->groups[group].side, group, BAY_NO_HEX,
                          .outcome = BAY_NO_ASSAULT};
    gts_clear_flag(run, G_MAXUINT);
    run->state->round = 1;
    if (first == BAY_NONE) {
        bay_leave_out(run, intent, SAY(nobody, .group = group), false);
        return order->kind == GTS_ORDER_ASSAULT ? GTS_STAGE_OUTCOME : GTS_STAGE_FIRE;
    }
    if (order->kind != GTS_ORDER_MOVE)
        action->hex = bay_order_target(&board, order, 0, action->side,
                                       order->n_path > 0 ? order->path[order->n_path - 1]
                                                         : bay_board_hex(&board, first));
    if (order->kind == GTS_ORDER_FIRE)
        return begin_fire(run, order, &units, intent);
    if (path_length(run, order) > 0)
        return begin_move(run, order, &units, intent);
    gts_flag_all(run, &units, GTS_ACTS);
    return gts_launch(run, intent, order);
}

void gts_step_to(BayRun *run, BayRemark remark, int hex)
{
    bay_set_status(run, SAY(climbs_out, .team = remark.team, .quiet = true), GTS_ENTRENCHED, false);
    bay_step_to(run, remark, hex);
}

BayIntent gts_plan(BayRun *run, const BayOrder *order)
{
    const BayBoard board = bay_board(run);
    BayIntent intent = {.left_out = BAY_NO_REMARK};
    if (begin(run, order, &intent) != GTS_STAGE_MOVE || !intent.legal)
        return intent;
    const BaySet movers = gts_flagged(&board, GTS_ACTS);
    BAY_SET_FOREACH (unit, &movers)
        gts_step_to(run, SAY(moves, .team = unit), order->path[path_length(run, order) - 1]);
    if (order->kind != GTS_ORDER_ASSAULT)
        return intent;
    BayPath way = intent.way;
    intent.legal = false;
    gts_launch(run, &intent, order);
    if (intent.legal)
        way.points[way.count++] = intent.way.points[1];
    intent.way = way;
    return intent;
}

int gts_next_order(const BayRun *run)
{
    return ++gts_action(run)->order < run->scenario->n_orders ? GTS_STAGE_ORDER : BAY_STAGE_END;
}

int gts_stage_order(BayRun *run)
{
    BayIntent intent = {.left_out = BAY_NO_REMARK};
    return begin(run, &run->scenario->orders[gts_action(run)->order], &intent);
}

int gts_stage_move(BayRun *run)
{
    const BayBoard board = bay_board(run);
    GtsAction *action = gts_action(run);
    const BayOrder *order = &run->scenario->orders[action->order];
    const BaySet started = gts_flagged(&board, GTS_ACTS);
    BAY_SET_FOREACH (unit, &started) {
        if (bay_board_is(&board, unit, GTS_SUPPRESSED)) {
            bay_note(run, SAY(stops, .team = unit, .hex = bay_board_hex(&board, unit)));
            gts_unit(run, unit)->flags = 0;
        }
    }
    const BaySet movers = gts_flagged(&board, GTS_ACTS);
    if (bay_set_is_empty(&movers) || action->step == path_length(run, order)) {
        BayIntent intent = {.left_out = BAY_NO_REMARK};
        const bool stopped = bay_set_is_empty(&movers) && action->fired_on != 0;
        const bool aimed = action->hex != BAY_NO_HEX && bay_enemy_holds(&board, action->hex, action->side);
        action->outcome = stopped && aimed ? BAY_REPULSED : BAY_NO_ASSAULT;
        return order->kind == GTS_ORDER_ASSAULT ? gts_launch(run, &intent, order) : gts_next_order(run);
    }
    action->fired_on = action->fired_on == 0;
    if (action->fired_on != 0)
        return gts_draw_fire(run, bay_board_hex(&board, bay_set_next(&movers, 0)), action->side, GTS_AT_MOVE);
    BAY_SET_FOREACH (unit, &movers)
        gts_step_to(run, SAY(moves, .team = unit), order->path[action->step]);
    action->step++;
    return GTS_STAGE_MOVE;
}

int gts_stage_fire(BayRun *run)
{
    const BayBoard board = bay_board(run);
    const int unit = gts_next_due(run);
    if (unit == BAY_NONE)
        return gts_next_order(run);
    const BaySet targets = bay_enemies_in(&board, gts_action(run)->hex, gts_action(run)->side);
    if (bay_set_is_empty(&targets))
        return GTS_STAGE_FIRE;
    GtsShot shot = {unit, gts_choose_target(run, unit, &targets), GTS_STAT_FIRE, GTS_ORDINARY,
                    gts_condition(&board, unit)};
    shot.company = gts_company_check(run, unit, shot.condition);
    gts_shoot(run, &shot);
    return GTS_STAGE_FIRE;
}
