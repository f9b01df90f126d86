/* The selection, and moving it about. */
#include "core/geometry/snap.h"
#include "ui/session.h"

void bay_session_select(BaySession *self, const BaySet *teams, int focus)
{
    bay_session_cancel_drag(self);
    self->selected = *teams;
    self->piece = BAY_NONE;
    self->pointed = BAY_NONE;
    self->hex = self->goal = BAY_NO_HEX;
    self->focus = bay_set_has(teams, focus) ? focus : bay_set_next(teams, 0);
    /* A passenger cannot lead a drag. */
    BAY_SET_FOREACH (team, teams) {
        if (self->picture->teams[self->focus].carrier != BAY_NONE &&
            self->picture->teams[team].carrier == BAY_NONE)
            self->focus = team;
    }
    bay_session_changed(self, BAY_CHANGED_SELECTION);
}

void bay_session_select_only(BaySession *self, int team)
{
    BaySet teams = {0};
    if (team != BAY_NONE)
        bay_set_add(&teams, team);
    bay_session_select(self, &teams, team);
}

void bay_session_hover(BaySession *self, int team)
{
    if (self->hover == team)
        return;
    self->hover = team;
    /* It stays measured while the pointer goes over to the panel. */
    const BayTeam *teams = self->world->scenario->teams;
    if (team != BAY_NONE && self->focus != BAY_NONE && teams[team].side != teams[self->focus].side)
        self->pointed = team;
    bay_session_changed(self, BAY_CHANGED_PICTURE);
}

bool bay_session_verdict(const BaySession *self, BayVerdict *verdict)
{
    if (bay_on_hexes(self->world->scenario))
        return bay_session_hex_verdict(self, verdict);
    /* With only two on the table there is no doubt who is meant, whatever is in hand. */
    const bool pair = self->page == BAY_PAGE_MEASURE && self->world->scenario->n_teams == 2;
    if (self->focus == BAY_NONE && pair)
        *verdict = bay_measure(self->world, self->picture, 0, 1);
    if (self->focus == BAY_NONE)
        return pair;
    BaySet others = self->selected;
    bay_set_remove(&others, self->focus);
    int other = BAY_NONE;
    if (self->before_drag == NULL && bay_set_count(&others) == 1)
        other = bay_set_next(&others, 0);
    else if (self->before_drag == NULL)
        other = self->hover != BAY_NONE && self->hover != self->focus ? self->hover : self->pointed;
    if (other == BAY_NONE)
        other = bay_nearest_enemy(self->world->scenario, self->picture, self->focus, &others);
    if (other != BAY_NONE)
        *verdict = bay_measure(self->world, self->picture, self->focus, other);
    return other != BAY_NONE;
}

bool bay_session_examine(const BaySession *self, BayVerdict *verdict)
{
    if (!bay_session_verdict(self, verdict))
        return false;
    if (self->page == BAY_PAGE_MEASURE || self->world->scenario->uncertainty > 0)
        bay_examine(self->world, self->picture, verdict);
    return true;
}

bool bay_session_can_move(const BaySession *self)
{
    const BayQuestion *question = bay_session_question(self);
    if (bay_session_quiz(self) != NULL || self->tool == BAY_TOOL_ORDER)
        return false;
    if (question != NULL)
        return question->kind == BAY_ASK_MOVE && self->focus == question->prompt.team &&
               bay_set_count(&self->selected) == 1;
    return self->focus != BAY_NONE && bay_session_at_start(self) && !self->playing &&
           self->picture->teams[self->focus].carrier == BAY_NONE;
}

/* Everything that `team` could meet, leaving out those that move with it. An array of BaySnapTarget. */
static GArray *snap_targets(const BaySession *self, int team, const BaySet *moving)
{
    const BayScenario *scenario = self->world->scenario;
    GArray *targets = g_array_new(FALSE, FALSE, sizeof(BaySnapTarget));
    for (int other = 0; other < scenario->n_teams; other++) {
        const BaySnapTarget target = {bay_team_shape(scenario, self->picture, other),
                                      scenario->teams[other].side != scenario->teams[team].side, true};
        if (!bay_set_has(moving, other) &&
            (bay_on_table(self->picture, other) || bay_world_is_wreck(self->world, self->picture, other)))
            g_array_append_val(targets, target);
    }
    for (int i = 0; i < scenario->n_terrain; i++) {
        const BayTerrain *piece = &scenario->terrain[i];
        for (int edge = 0;
             scenario->game->terrain_types[piece->type].attracts && edge < bay_outline_edges(piece->outline);
             edge++) {
            const BaySnapTarget target = {bay_terrain_edge(piece, edge), true, false};
            g_array_append_val(targets, target);
        }
    }
    return targets;
}

static bool snap_to(const GArray *targets, BayBase base, BayPose *pose, double reach)
{
    return bay_snap(base, pose, (const void *)targets->data, (int)targets->len, reach);
}

static BayPose onto_table(const BayScenario *scenario, BayBase base, BayPose pose)
{
    const BayShape shape = bay_shape_of_base(base, pose);
    const BayVec reach = bay_sub(bay_shape_bounds(&shape).max, pose.at);
    pose.at.x = fmax(fmin(pose.at.x, scenario->width - reach.x), fmin(reach.x, scenario->width));
    pose.at.y = fmax(fmin(pose.at.y, scenario->depth - reach.y), fmin(reach.y, scenario->depth));
    return pose;
}

/* The others keep their places in the formation as the team in focus moves and turns. */
static BayPose follow(const BaySession *self, int team, BayPose lead)
{
    const BayPose lead_before = self->before_drag->teams[self->focus].pose;
    const BayPose before = self->before_drag->teams[team].pose;
    const double turn = lead.facing - lead_before.facing;
    const BayPose pose = {bay_add(lead.at, bay_rotate(bay_sub(before.at, lead_before.at), bay_radians(turn))),
                          before.facing + turn};
    return bay_pose_settle(pose, self->world->scenario->units);
}

static bool formation_fits(const BaySession *self, const GArray *targets, BayPose lead, bool may_leave_table)
{
    const BayScenario *scenario = self->world->scenario;
    BAY_SET_FOREACH (team, &self->selected) {
        if (team != self->focus && self->picture->teams[team].carrier != BAY_NONE)
            continue;
        const BayPose wanted = follow(self, team, lead);
        BayPose pushed = wanted;
        if (!snap_to(targets, scenario->teams[team].is.base, &pushed, 0) || !bay_pose_same(pushed, wanted) ||
            !(may_leave_table ||
              bay_bounds_hold(bay_scenario_table(scenario), bay_bounds_around(wanted.at, 0))))
            return false;
    }
    return true;
}

/* From where the selection is shown towards a place where it does not fit, up to the touch that stops it. */
static BayPose as_far_as_fits(const BaySession *self, const GArray *targets, BayPose wanted,
                              bool may_leave_table)
{
    BayPose good = self->picture->teams[self->focus].pose;
    BayVec bad = wanted.at;
    while (bay_distance(good.at, bad) > BAY_TOLERANCE / 4) {
        const BayPose middle = {bay_lerp(good.at, bad, 0.5), good.facing};
        if (formation_fits(self, targets, middle, may_leave_table))
            good = middle;
        else
            bad = middle.at;
    }
    return good;
}

void bay_session_drag(BaySession *self, BayPose pose, double snap)
{
    g_return_if_fail(bay_session_can_move(self));
    const BayScenario *scenario = self->world->scenario;
    const BayBase base = scenario->teams[self->focus].is.base;
    if (bay_on_hexes(scenario)) {
        bay_session_drag_to_hex(self, bay_hex_nearest(&scenario->map.grid, pose.at));
        return;
    }
    /* In play it is for the rules to say whether a team may leave the table. */
    const bool answering = bay_session_question(self) != NULL;
    if (self->before_drag == NULL)
        self->before_drag = bay_state_copy(self->picture);
    g_autoptr(GArray) targets = snap_targets(self, self->focus, &self->selected);
    if (!answering)
        pose = onto_table(scenario, base, pose);
    if (bay_set_count(&self->selected) > 1) {
        /* Squaring one base up would swing the whole formation round. */
        BayPose snapped = pose;
        if (snap_to(targets, base, &snapped, snap) &&
            fabs(bay_facing_turn(pose.facing, snapped.facing)) < 1e-6)
            pose = snapped;
        snap = 0;
    }
    BayPose snapped = pose;
    const bool fits =
        snap_to(targets, base, &snapped, snap) && formation_fits(self, targets, snapped, answering);
    pose = fits ? snapped : as_far_as_fits(self, targets, pose, answering);
    BAY_SET_FOREACH (team, &self->selected) {
        if (team == self->focus || self->picture->teams[team].carrier == BAY_NONE)
            bay_state_move(self->picture, team, follow(self, team, pose));
    }
    /* A refusal was of the old place, and the referee must not be offered that one. */
    const bool was_refused = self->refused;
    self->refused = false;
    bay_session_changed(self, was_refused ? BAY_CHANGED_PICTURE | BAY_CHANGED_CURSOR : BAY_CHANGED_PICTURE);
}

BayAnswer bay_session_dragged_answer(const BaySession *self)
{
    BayAnswer answer = bay_question_default(bay_session_question(self));
    answer.by = BAY_BY_PLAYER;
    answer.pose = self->picture->teams[answer.team].pose;
    return answer;
}

void bay_session_drop(BaySession *self)
{
    const BayScenario *scenario = self->world->scenario;
    if (bay_session_question(self) != NULL) {
        const BayAnswer answer = bay_session_dragged_answer(self);
        bay_session_answer(self, &answer);
        return;
    }
    if (self->before_drag != NULL && self->planner != NULL) {
        bay_session_give_order(self);
        return;
    }
    g_autofree BayPose *poses = g_new(BayPose, (gsize)scenario->n_teams);
    bool moved = false;
    for (int team = 0; team < scenario->n_teams; team++) {
        poses[team] = self->picture->teams[team].pose;
        moved |= !bay_pose_same(poses[team], scenario->teams[team].pose);
    }
    if (moved)
        bay_session_edit(self, bay_edit_place(scenario, poses));
    else
        bay_session_cancel_drag(self);
}

void bay_session_cancel_drag(BaySession *self)
{
    if (self->before_drag == NULL)
        return;
    bay_session_show(self, self->cursor);
    bay_session_changed(self, BAY_CHANGED_CURSOR | BAY_CHANGED_PICTURE);
}
