#include "core/hexmap/board.h"

static BaySet teams_in(const BayBoard *board, int hex, int side, bool friends)
{
    const BayVec centre = bay_hex_centre(board->grid, hex);
    BaySet teams = {0};
    for (int team = 0; team < board->scenario->n_teams; team++) {
        const BayVec offset = bay_sub(board->state->teams[team].pose.at, centre);
        if (bay_dot(offset, offset) < 1 && bay_in_play(board->state, team) &&
            (bay_board_side(board, team) == side) == friends)
            bay_set_add(&teams, team);
    }
    return teams;
}

BaySet bay_friends_in(const BayBoard *board, int hex, int side)
{
    return teams_in(board, hex, side, true);
}

BaySet bay_enemies_in(const BayBoard *board, int hex, int side)
{
    return teams_in(board, hex, side, false);
}

bool bay_enemy_holds(const BayBoard *board, int hex, int side)
{
    const BaySet enemies = bay_enemies_in(board, hex, side);
    return !bay_set_is_empty(&enemies);
}

bool bay_hex_has(const BayBoard *board, int hex, int field)
{
    BAY_FEATURE_FOREACH (feature, board->scenario, hex) {
        if (feature->side == BAY_NONE && bay_feature_value(board, feature, field) != 0)
            return true;
    }
    return false;
}

BayPath bay_way_path(const BayScenario *scenario, const BayWay *way)
{
    BayPath path = {MAX(way->count, 2)};
    for (int i = 0; i < path.count; i++)
        path.points[i] = bay_hex_pose(&scenario->map, way->hexes[MIN(i, way->count - 1)], 0).at;
    return path;
}

static BayWay way_of(const BayScenario *scenario, const BayPath *path)
{
    BayWay way = {0};
    for (int i = 0; i < path->count; i++) {
        const int hex = bay_hex_of_pose(&scenario->map, path->points[i]);
        if (i == 0 || hex != bay_way_end(&way))
            way.hexes[way.count++] = hex;
    }
    return way;
}

bool bay_order_way(const BayBoard *board, const BayOrder *order, int start, BayWay *way)
{
    *way = (BayWay){1, {start}};
    /* A team that stands on the path already joins it there. */
    int first = 0;
    for (int i = 0; i < order->n_path && !bay_hex_adjoins(board->grid, start, order->path[0]); i++)
        first = order->path[i] == start ? i + 1 : first;
    for (int i = first; i < order->n_path; i++)
        way->hexes[way->count++] = order->path[i];
    return way->count == 1 || bay_hex_adjoins(board->grid, start, way->hexes[1]);
}

int bay_order_target(const BayBoard *board, const BayOrder *order, int index, int side, int from)
{
    if (index < order->n_hexes)
        return order->hexes[index];
    if (index > order->n_hexes || (order->on == NULL && index > 0))
        return BAY_NO_HEX;
    const BaySet named = bay_scenario_teams_in(board->scenario, order->on);
    int nearest = BAY_NO_HEX;
    for (int team = 0; team < board->scenario->n_teams; team++) {
        if (bay_in_play(board->state, team) && bay_board_side(board, team) != side &&
            (order->on == NULL || bay_set_has(&named, team)) &&
            (nearest == BAY_NO_HEX ||
             bay_board_range(board, team, from) < bay_hex_range(board->grid, nearest, from)))
            nearest = bay_board_hex(board, team);
    }
    return nearest;
}

BaySet bay_order_teams(const BayBoard *board, const BayOrder *order)
{
    BaySet teams = bay_scenario_teams_in(board->scenario, order->by);
    BAY_SET_FOREACH (team, &teams) {
        if (!bay_in_play(board->state, team))
            bay_set_remove(&teams, team);
    }
    return teams;
}

int bay_order_group(const BayScenario *scenario, const BayOrder *order)
{
    g_autoptr(GArray) groups = bay_scenario_groups_in(scenario, order->by);
    return g_array_index(groups, int, 0);
}

static BayMove move_along(const BayRun *run, int team, const BayWay *way)
{
    return (BayMove){bay_hex_pose(&run->scenario->map, bay_way_end(way), run->state->teams[team].pose.facing),
                     bay_way_path(run->scenario, way)};
}

void bay_go(BayRun *run, BayRemark remark, const BayWay *way)
{
    const BayMove move = move_along(run, remark.team, way);
    remark.hex = bay_way_end(way);
    bay_move(run, remark, &move);
}

void bay_step_to(BayRun *run, BayRemark remark, int hex)
{
    bay_go(run, remark, &(BayWay){2, {bay_team_hex(run->scenario, run->state, remark.team), hex}});
}

void bay_dismount(BayRun *run, BayRemark remark)
{
    if (run->state->teams[remark.team].carrier == BAY_NONE)
        return;
    BayEvent event = bay_event(BAY_EVENT_MOVE, remark);
    event.move = bay_stay(run->state, remark.team);
    bay_state_move(run->state, remark.team, event.move.pose);
    bay_emit(run, &event);
}

BayWay bay_choose_way(BayRun *run, int question, BayRemark prompt, int reach, const BayWay *suggested)
{
    const BayMove usual = move_along(run, prompt.team, suggested);
    const BayMove chosen =
        bay_choose_move(run, question, prompt, reach * BAY_HEX_WIDTH, &(BaySet){0}, &usual);
    return way_of(run->scenario, &chosen.path);
}

int bay_answer_hex(const BayScenario *scenario, const BayAnswer *answer)
{
    const int hex = bay_hex_of_pose(&scenario->map, answer->pose.at);
    return bay_vec_same(bay_hex_pose(&scenario->map, hex, 0).at, answer->pose.at) ? hex : BAY_NO_HEX;
}

void bay_intend(BayIntent *intent, const BayScenario *scenario, BayRemark remark, const BayWay *way)
{
    if (intent->legal)
        return;
    intent->legal = true;
    intent->remark = remark;
    intent->way = bay_way_path(scenario, way);
}

void bay_leave_out(BayRun *run, BayIntent *intent, BayRemark why, bool overrulable)
{
    bay_note(run, why);
    intent->overrulable |= overrulable;
    if (intent->left_out.message == NULL)
        intent->left_out = why;
}

bool bay_is_sound(BayRefusal refusal, const BayOrder *order)
{
    return refusal.why.message == NULL || (!refusal.hard && bay_has(order->traits, BAY_ALLOWED));
}

bool bay_may_go_on(BayRun *run, const BayOrder *order, BayIntent *intent, BayRefusal refusal)
{
    if (!bay_is_sound(refusal, order)) {
        bay_leave_out(run, intent, refusal.why, !refusal.hard);
        return false;
    }
    if (refusal.why.message != NULL) {
        bay_note(run, refusal.why);
        bay_note(run, BAY_REMARK(&bay_message_allowed, .team = refusal.why.team));
    }
    return true;
}
