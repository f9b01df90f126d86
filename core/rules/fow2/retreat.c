/* The move away from an assault, for teams that break off or disengage. Guide VIII.D.3, VIII.F and III.K.1.
 */
#include "core/rules/fow2/retreat.h"

#define MAP_STEPS 24

/* A gun that is safe stays put, and so does anything a whole move clear of danger. */
static BayMove suggest_retreat(const FowRetreat *retreat, bool only_if_safe)
{
    const FowTable *table = retreat->table;
    const bool keeps_place =
        fow_kind(table, retreat->team) == FOW_GUN || fow_gap(table, retreat->team, retreat->nearest) >
                                                         fow_inches(table, FOW_CHARGE) + retreat->spots.reach;
    return keeps_place && fow_retreat_is_safe(retreat, retreat->spots.start)
               ? bay_stay(table->state, retreat->team)
               : fow_search_retreat(retreat, only_if_safe);
}

static int prompt_for(const FowRetreat *retreat, bool in_danger)
{
    if (retreat->disengaging)
        return SAY_ASK_SLIP_AWAY;
    if (retreat->at_will)
        return SAY_ASK_TANK_BREAK_OFF;
    return in_danger ? SAY_ASK_BREAK_OFF : SAY_ASK_FALL_BACK;
}

/* With `may_wait`, a team that cannot escape lets its friends go first, to make room, and false is returned.
 */
static bool retreat_team(BayRun *run, int team, int question, bool may_wait)
{
    const FowTable table = fow_table(run->world, run->state);
    if (!fow_can_move(&table, team)) {
        bay_note(run,
                 FOW_SAY(fow_is_stalled(&table, team) ? SAY_STAYS_STALLED : SAY_CANNOT_MOVE, .team = team));
        return true;
    }
    const FowRetreat retreat = fow_plan_retreat(&table, team, question);
    const BayMove suggested = suggest_retreat(&retreat, may_wait);
    if (may_wait && !fow_retreat_is_safe(&retreat, suggested.pose))
        return false;
    const bool in_danger = !fow_retreat_is_safe(&retreat, retreat.spots.start);
    const bool trapped = in_danger && bay_pose_same(suggested.pose, retreat.spots.start);
    const BayRemark prompt =
        FOW_SAY(prompt_for(&retreat, in_danger), .team = team, .other = retreat.nearest,
                .limit = retreat.disengaging ? fow_inches(&table, FOW_CHARGE) : fow_capture_reach(&table),
                .cue = BAY_CUE_ZONE);
    const BayMove move =
        bay_choose_move(run, question, prompt, retreat.spots.reach,
                        retreat.disengaging ? &retreat.enemies : &table.fight->assaulting, &suggested);
    int message = retreat.at_will ? SAY_TANK_BREAKS_OFF : SAY_BREAKS_OFF;
    message = retreat.disengaging ? SAY_SLIPS : message;
    if (!fow_move(run, FOW_SAY(message, .team = team, .limit = fow_allowance(&table, team, &move)), &move))
        bay_note(run, FOW_SAY(trapped ? SAY_NO_WAY_OUT : SAY_STAYS, .team = team));
    else if (!bay_spots_on_table(&retreat.spots, run->state->teams[team].pose))
        fow_remove(run, FOW_SAY(SAY_LEAVES_TABLE, .team = team), BAY_DESTROYED);
    return true;
}

void fow_retreat(BayRun *run, const BaySet *teams, int question)
{
    const FowTable table = fow_table(run->world, run->state);
    BaySet waiting = {0};
    for (BaySet others = *teams; !bay_set_is_empty(&others);) {
        const int group = fow_platoon_of(&table, bay_set_next(&others, 0));
        const BayVec leader = fow_leader_position(&table, group);
        BaySet left = {0};
        BAY_SET_FOREACH (team, &others) {
            if (fow_platoon_of(&table, team) == group)
                bay_set_add(&left, team);
        }
        bay_set_remove_all(&others, &left);
        while (!bay_set_is_empty(&left)) {
            const int team = fow_take_next_in_chain(&table, &left, leader);
            if (!retreat_team(run, team, question,
                              !bay_set_is_empty(&left) || !bay_set_is_empty(&others) ||
                                  !bay_set_is_empty(&waiting)))
                bay_set_add(&waiting, team);
        }
    }
    /* Of those that waited, the rear ones go first. */
    while (!bay_set_is_empty(&waiting)) {
        BayNearest furthest = {BAY_NONE, -1};
        BAY_SET_FOREACH (team, &waiting) {
            const BayShape base = fow_shape(&table, team);
            const double gap = fow_nearest(&table, &base, &table.fight->assaulting).gap;
            if (gap > furthest.gap + BAY_EPSILON)
                furthest = (BayNearest){team, gap};
        }
        retreat_team(run, furthest.team, question, false);
        bay_set_remove(&waiting, furthest.team);
    }
}

void fow_map_retreat(const FowTable *table, int team, BayArgument *argument)
{
    const FowRetreat retreat = fow_plan_retreat(table, team, FOW_ASK_BREAK_OFF);
    const BayPose start = retreat.spots.start;
    argument->step = retreat.spots.reach / MAP_STEPS;
    for (int column = -MAP_STEPS; column <= MAP_STEPS; column++) {
        for (int row = -MAP_STEPS; row <= MAP_STEPS; row++) {
            BayMove move = {{bay_along(start.at, bay_vec(column, row), argument->step), start.facing}};
            if ((column == 0 && row == 0) || !fow_retreat_is_away(&retreat, move.pose.at) ||
                fow_judge_path(table, &retreat.spots, team, move.pose, SAY_NEAR_ENEMY, &move.path).message !=
                    NULL ||
                !fow_is_legal_retreat(&retreat, &move))
                continue;
            const BayFoothold foothold = {move.pose.at, fow_retreat_is_safe(&retreat, move.pose)};
            g_array_append_val(argument->footholds, foothold);
        }
    }
}

/* Direction and command are judged against the best that the team could do within its 45 degrees. */
static BayRemark check_choice(const FowRetreat *retreat, BayPose pose, BayPose suggested)
{
    const BayTie tie = fow_retreat_tie(retreat, pose);
    if (bay_pose_same(pose, retreat->spots.start) || bay_pose_same(pose, suggested))
        return BAY_NO_REMARK;
    if (fow_retreat_is_away(retreat, pose.at) &&
        (tie.kind != BAY_TIE_BROKEN || !bay_spots_on_table(&retreat->spots, pose)))
        return BAY_NO_REMARK;
    const BayPose best = fow_search_retreat(retreat, false).pose;
    const bool could_keep_command = fow_retreat_tie(retreat, best).kind != BAY_TIE_BROKEN;
    if (!fow_retreat_is_away(retreat, pose.at) && (could_keep_command || tie.kind != BAY_TIE_HELD))
        return FOW_SAY(SAY_NOT_AWAY, .team = retreat->team, .other = retreat->nearest);
    if (tie.kind == BAY_TIE_BROKEN && could_keep_command &&
        (fow_retreat_is_safe(retreat, best) || !fow_retreat_is_safe(retreat, pose)))
        return FOW_SAY(SAY_LEAVES_COMMAND, .team = retreat->team, .other = tie.to, .length = tie.gap,
                       .limit = tie.limit);
    return BAY_NO_REMARK;
}

BayRemark fow_judge_retreat(const BayWorld *world, const BayState *state, const BayQuestion *question,
                            const BayAnswer *answer, BayPath *path)
{
    const FowTable table = fow_table(world, state);
    const FowRetreat retreat = fow_plan_retreat(&table, answer->team, question->id);
    BayRemark refusal =
        fow_judge_path(&table, &retreat.spots, answer->team, answer->pose, SAY_NEAR_ENEMY, path);
    /* Running off the table is allowed, at a price. */
    if (refusal.message != NULL && refusal.message != FOW_MESSAGE(SAY_OFF_TABLE))
        return refusal;
    refusal = check_choice(&retreat, answer->pose, question->suggested_move.pose);
    if (refusal.message != NULL)
        return refusal;
    BayMove move = {answer->pose, *path};
    refusal = fow_check_retreat(&retreat, &move);
    /* The way round rough ground may be barred where the way through it is not. */
    if (refusal.message != NULL && bay_planner_route_through(table.work->planner, move.pose.at, &move.path) &&
        fow_is_legal_retreat(&retreat, &move)) {
        *path = move.path;
        return BAY_NO_REMARK;
    }
    return refusal;
}
