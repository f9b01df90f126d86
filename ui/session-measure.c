/* Copying a real table by tape readings or from a photograph, and settling arguments about it. */
#include "ui/session.h"

#include <glib/gi18n.h>

/* Inches. Clicked corners this near to a base's own size are taken to be of that base. */
#define SAME_SIZE 0.15
#define FITTING_ROUNDS 16
#define CARD_MARGIN 2.5

static int nearest_piece(const BayScenario *scenario, const BayShape *base)
{
    int nearest = BAY_NONE;
    double least = INFINITY;
    for (int piece = 0; piece < scenario->n_terrain; piece++) {
        const double gap = bay_gap_to_piece(base, &scenario->terrain[piece]).distance;
        nearest = gap < least ? piece : nearest;
        least = fmin(least, gap);
    }
    return nearest;
}

double bay_session_reading(const BaySession *self, BayReading reading)
{
    const BayScenario *scenario = self->world->scenario;
    BayVerdict verdict;
    if (bay_on_hexes(scenario) || (self->focus == BAY_NONE && !bay_session_verdict(self, &verdict)))
        return -1;
    const BayShape base =
        bay_team_shape(scenario, self->picture, self->focus != BAY_NONE ? self->focus : verdict.from);
    if (reading == BAY_READING_TEAM)
        return bay_session_verdict(self, &verdict) ? verdict.gap.distance : -1;
    if (reading == BAY_READING_TERRAIN)
        return scenario->n_terrain > 0
                   ? bay_gap_to_piece(&base, &scenario->terrain[nearest_piece(scenario, &base)]).distance
                   : -1;
    return fmax(reading == BAY_READING_LEFT ? bay_shape_bounds(&base).min.x : bay_shape_bounds(&base).min.y,
                0);
}

/* Slides the nearest piece straight towards the base or away from it. NULL if that cannot give the reading.
 */
static BayScenario *fit_piece(const BayScenario *scenario, const BayShape *base, double length)
{
    const int index = nearest_piece(scenario, base);
    BayTerrain piece = scenario->terrain[index];
    g_autofree BayVec *points = g_memdup2(piece.outline.points, sizeof(BayVec) * (size_t)piece.outline.count);
    g_autofree char *problem = NULL;
    piece.outline.points = points;
    for (int round = 0; round < FITTING_ROUNDS; round++) {
        BayVec on_edge;
        const BayShape edge =
            bay_terrain_edge(&piece, bay_outline_nearest(piece.outline, base->centre, &on_edge));
        const BayGap gap = bay_gap_to_piece(base, &piece);
        if (fabs(gap.distance - length) < BAY_TOLERANCE / 10 && !bay_overlap(base, &edge))
            return bay_edit_shape_terrain(scenario, index, piece.outline, &problem);
        const bool apart = gap.distance > BAY_TOLERANCE;
        const BayVec away = bay_unit(apart ? bay_sub(gap.to, gap.from) : bay_sub(on_edge, base->centre));
        for (int i = 0; i < piece.outline.count; i++)
            points[i] = bay_along(points[i], away, apart ? length - gap.distance : 0.25);
    }
    return NULL;
}

static BayScenario *fit_team(const BaySession *self, BayReading reading, double length)
{
    const BayScenario *scenario = self->world->scenario;
    const BayShape base = bay_team_shape(scenario, self->picture, self->focus);
    BayVec away = reading == BAY_READING_LEFT ? bay_vec(1, 0) : bay_vec(0, 1);
    BayVerdict verdict;
    if (reading == BAY_READING_TEAM && bay_session_verdict(self, &verdict)) {
        const BayShape other = bay_team_shape(scenario, self->picture, verdict.to);
        away = bay_away(&other, &base);
    }
    g_autofree BayPose *poses = g_new(BayPose, (gsize)scenario->n_teams);
    BayPose moved = scenario->teams[self->focus].pose;
    moved.at = bay_along(moved.at, away, length - bay_session_reading(self, reading));
    const BayShape there = bay_shape_of_base(scenario->teams[self->focus].is.base, moved);
    bool fits = bay_bounds_hold(bay_bounds_grow(bay_scenario_table(scenario), BAY_TOLERANCE),
                                bay_shape_bounds(&there));
    for (int team = 0; team < scenario->n_teams; team++) {
        const BayShape other = bay_team_shape(scenario, self->picture, team);
        poses[team] = team == self->focus ? moved : scenario->teams[team].pose;
        fits &= team == self->focus || !bay_on_table(self->picture, team) || !bay_overlap(&there, &other);
    }
    return fits ? bay_edit_place(scenario, poses) : NULL;
}

static void edit_as_copied(BaySession *self, BayScenario *edited)
{
    const int pointed = self->pointed;
    if (edited->uncertainty == 0)
        edited->uncertainty = BAY_USUAL_UNCERTAINTY;
    bay_session_edit(self, edited);
    self->pointed = pointed;
    bay_session_changed(self, BAY_CHANGED_SELECTION);
}

char *bay_session_take_reading(BaySession *self, BayReading reading, const char *typed)
{
    const BayScenario *scenario = self->world->scenario;
    double length = 0;
    if (!bay_parse_length(typed, scenario->units, &length) || length < 0 || length > BAY_TABLE_MAX)
        return g_strdup(_("Type a distance, such as 3.9, 3,9 or 10 cm."));
    BayVerdict verdict;
    if (self->focus == BAY_NONE && bay_session_verdict(self, &verdict))
        bay_session_select_only(self, verdict.from);
    if (!bay_session_at_start(self) || !bay_session_can_move(self) || bay_session_reading(self, reading) < 0)
        return g_strdup(_("Select a team in the starting position first."));
    const BayShape base = bay_team_shape(scenario, self->picture, self->focus);
    BayScenario *edited =
        reading == BAY_READING_TERRAIN ? fit_piece(scenario, &base, length) : fit_team(self, reading, length);
    if (edited == NULL)
        return g_strdup(_("There is no room to stand at that distance."));
    edit_as_copied(self, edited);
    return NULL;
}

bool bay_session_place_by_corners(BaySession *self, const BayVec corners[4])
{
    const BayScenario *scenario = self->world->scenario;
    const BayTeam *team = &scenario->teams[self->focus];
    const BayVec centre =
        bay_lerp(bay_lerp(corners[0], corners[1], 0.5), bay_lerp(corners[2], corners[3], 0.5), 0.5);
    const BayVec ahead = bay_scale(bay_sub(bay_lerp(corners[0], corners[1], 0.5), centre), 2);
    const BayVec across = bay_scale(bay_sub(bay_lerp(corners[1], corners[2], 0.5), centre), 2);
    if (!bay_outline_is_simple((BayOutline){corners, 4, true}) ||
        fmin(bay_length(ahead), bay_length(across)) < SAME_SIZE) {
        bay_session_tell(self, _("Click the corners in order round the base, the front two first."));
        return false;
    }
    /* All four sides have a say in the facing, the longer ones more. */
    const BayVec facing = bay_along(ahead, bay_perp(across), bay_dot(ahead, bay_perp(across)) > 0 ? 1 : -1);
    const BayPlace place = {"team", team->id, BAY_NONE};
    const BayUnits units = scenario->units;
    g_autoptr(BayDraft) draft = bay_draft_new(self->world);
    bay_draft_set(draft, place, "x", bay_format_number(bay_to_units(centre.x, units)).text);
    bay_draft_set(draft, place, "y", bay_format_number(bay_to_units(centre.y, units)).text);
    bay_draft_set(draft, place, "facing", bay_format_number(bay_facing_normal(bay_facing_of(facing))).text);
    const bool resized = fabs(bay_length(across) - team->is.base.width) > SAME_SIZE ||
                         fabs(bay_length(ahead) - team->is.base.depth) > SAME_SIZE;
    g_autofree char *size =
        g_strdup_printf("%s%sx%s", team->is.base.form == BAY_BASE_RECTANGLE ? "" : "oval ",
                        bay_format_number(round(100 * bay_to_units(bay_length(across), units)) / 100).text,
                        bay_format_number(round(100 * bay_to_units(bay_length(ahead), units)) / 100).text);
    if (resized)
        bay_draft_set(draft, place, "base", size);
    g_autofree char *problem = NULL;
    BayScenario *edited = bay_draft_finish(draft, &problem);
    if (edited == NULL) {
        bay_session_tell(self, problem);
        return false;
    }
    edit_as_copied(self, edited);
    if (resized)
        bay_session_tell(self, _("The base now has the size of the corners that you clicked."));
    return true;
}

int bay_session_argued_group(const BaySession *self)
{
    const BayScenario *scenario = self->world->scenario;
    if (self->argued_group != BAY_NONE || scenario->n_teams == 0)
        return self->argued_group;
    g_autoptr(GArray) ordered =
        bay_scenario_groups_in(scenario, scenario->n_orders > 0 ? scenario->orders[0].by : NULL);
    return ordered->len > 0 ? g_array_index(ordered, int, 0) : scenario->teams[0].group;
}

void bay_session_update_answer(BaySession *self)
{
    const int group = bay_session_argued_group(self);
    g_clear_pointer(&self->answer, bay_argument_free);
    if (self->page == BAY_PAGE_MEASURE && self->argument != BAY_NONE && group != BAY_NONE)
        self->answer = bay_argue(self->world, self->picture, self->argument, group, self->focus);
}

void bay_session_argue(BaySession *self, int argument, int group)
{
    self->argument = argument;
    self->argued_group = group;
    bay_session_set_tool(self, BAY_TOOL_SELECT);
}

static BayBounds with_team(const BaySession *self, BayBounds ground, int team)
{
    if (team == BAY_NONE)
        return ground;
    const BayShape base = bay_team_shape(self->world->scenario, self->picture, team);
    return bay_bounds_join(ground, bay_shape_bounds(&base));
}

static BayBounds with_path(BayBounds ground, const BayPath *path)
{
    for (int i = 0; i < path->count; i++)
        ground = bay_bounds_join(ground, bay_bounds_around(path->points[i], 0));
    return ground;
}

static cairo_surface_t *tape_card(const BaySession *self, BayScene scene)
{
    const BayScenario *scenario = self->world->scenario;
    const BayPath tape = bay_tape_path(scenario, self->picture, self->stops, self->n_stops);
    g_autoptr(GArray) lines = bay_tape_lines(scenario, &tape);
    scene.tape = &tape;
    return bay_render_card(
        &scene, bay_bounds_grow(with_path(bay_bounds_around(tape.points[0], 0), &tape), CARD_MARGIN),
        _("Tape"), lines);
}

static cairo_surface_t *argument_card(const BaySession *self, BayScene scene)
{
    g_autoptr(GArray) lines = bay_argument_lines(self->world->scenario, self->answer);
    BayBounds ground = bay_view_action(self->world->scenario);
    for (guint i = 0; i < self->answer->footholds->len; i++)
        ground = bay_bounds_join(
            ground, bay_bounds_around(g_array_index(self->answer->footholds, BayFoothold, i).at, 1));
    scene.argument = self->answer;
    return bay_render_card(&scene, ground, _(self->world->rules->arguments[self->argument].label), lines);
}

cairo_surface_t *bay_session_card(const BaySession *self)
{
    BayScene scene = bay_scene(self->world, self->picture);
    BayVerdict verdict;
    scene.orders = false;
    if (self->n_stops > 1)
        return tape_card(self, scene);
    if (self->answer != NULL)
        return argument_card(self, scene);
    if (!bay_session_verdict(self, &verdict))
        return NULL;
    bay_examine(self->world, self->picture, &verdict);
    g_autofree char *title = bay_verdict_title(self->world->scenario, &verdict);
    g_autoptr(GArray) lines = bay_verdict_lines(self->world, &verdict);
    const BayBounds ends =
        bay_bounds_join(bay_bounds_around(verdict.gap.from, 0), bay_bounds_around(verdict.gap.to, 0));
    BayBounds ground = with_team(self, with_team(self, ends, verdict.from), verdict.to);
    for (int i = 0; i < verdict.n_findings; i++)
        ground = with_path(ground, &verdict.findings[i].path);
    scene.verdict = &verdict;
    return bay_render_card(&scene, bay_bounds_grow(ground, CARD_MARGIN), title, lines);
}
