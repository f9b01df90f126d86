/* Pointing at a hex map: picking hexes, measuring between them, dragging counters and painting terrain. */
#include "ui/session.h"

#include <glib/gi18n.h>

/* Of the way from a hex's centre to its side: from here on, the side is what is pointed at. */
#define NEAR_SIDE 0.7
/* Of the way from a side's middle to its corners: beyond this, it is not plain which side is meant. */
#define MID_SIDE 0.6

void bay_session_select_hex(BaySession *self, int hex)
{
    bay_session_select_only(self, BAY_NONE);
    self->hex = hex;
    bay_session_changed(self, BAY_CHANGED_SELECTION);
}

void bay_session_select_stack(BaySession *self)
{
    const BayBoard board = bay_board_of(self->world, self->picture);
    const BaySet stack =
        bay_friends_in(&board, bay_board_hex(&board, self->focus), bay_board_side(&board, self->focus));
    bay_session_select(self, &stack, self->focus);
}

void bay_session_point_at(BaySession *self, int hex, int fanned)
{
    if (hex == self->over && fanned == self->fanned)
        return;
    self->over = hex;
    self->fanned = fanned;
    if (self->tool == BAY_TOOL_ORDER)
        bay_session_aim(self, hex);
    bay_session_changed(self, BAY_CHANGED_PICTURE);
}

static void aim_through(BaySession *self, int hex, bool more)
{
    bay_session_aim(self, hex);
    if (!more)
        bay_session_give_order(self);
    else if (bay_order_planner_pass(self->planner, hex))
        bay_session_changed(self, BAY_CHANGED_TOOL);
    else
        bay_session_tell(self, _("This order cannot go by way of that hex."));
}

void bay_session_click_hex(BaySession *self, int hex, bool more)
{
    const BayQuestion *question = bay_session_question(self);
    const bool has_start = self->focus != BAY_NONE || self->hex != BAY_NO_HEX;
    if (self->tool == BAY_TOOL_ORDER) {
        aim_through(self, hex, more);
    } else if (self->page == BAY_PAGE_MEASURE && has_start && self->goal == BAY_NO_HEX &&
               self->answer == NULL) {
        self->goal = hex;
        bay_session_changed(self, BAY_CHANGED_SELECTION);
    } else if (self->page == BAY_PAGE_MEASURE || self->page == BAY_PAGE_EDIT) {
        bay_session_select_hex(self, hex != self->hex ? hex : BAY_NO_HEX);
    } else if (question != NULL && question->kind == BAY_ASK_MOVE) {
        bay_session_select_only(self, question->prompt.team);
        bay_session_drag_to_hex(self, hex);
        bay_session_drop(self);
    } else {
        bay_session_select_only(self, BAY_NONE);
    }
}

char *bay_session_type_hex(BaySession *self, bool goal, const char *typed)
{
    const BayHexMap *map = &self->world->scenario->map;
    g_autofree char *label = g_strstrip(g_strdup(typed));
    const int hex = bay_hex_parse(map, label);
    const int kept = goal ? hex : self->goal;
    if (hex == BAY_NO_HEX && *label != '\0') {
        g_autofree char *advice = bay_hex_suggest(map);
        return g_strdup_printf(_("There is no hex “%s”: %s."), label, advice);
    }
    g_autofree char *problem = bay_hex_floor_problem(self->world->scenario, hex);
    if (problem != NULL)
        return g_strdup_printf(_("There is no floor “%s”: %s."), label, problem);
    if (!goal)
        bay_session_select_hex(self, hex);
    self->goal = kept;
    bay_session_changed(self, BAY_CHANGED_SELECTION);
    return NULL;
}

/* A hex that was clicked; else a team that is picked or pointed at; else the hex pointed at; else an enemy.
 */
static BayEnd far_end(const BaySession *self)
{
    const bool measuring = self->page == BAY_PAGE_MEASURE && self->before_drag == NULL;
    BaySet others = self->selected;
    if (self->focus != BAY_NONE)
        bay_set_remove(&others, self->focus);
    if (self->goal != BAY_NO_HEX)
        return (BayEnd){BAY_NONE, self->goal};
    if (measuring && bay_set_count(&others) == 1)
        return (BayEnd){bay_set_next(&others, 0), BAY_NO_HEX};
    if (self->before_drag == NULL && self->hover != BAY_NONE && self->hover != self->focus &&
        !bay_set_has(&others, self->hover))
        return (BayEnd){self->hover, BAY_NO_HEX};
    if (self->focus == BAY_NONE || (measuring && self->over != BAY_NO_HEX && self->hover == BAY_NONE))
        return (BayEnd){BAY_NONE, self->over};
    if (self->before_drag == NULL && self->pointed != BAY_NONE)
        return (BayEnd){self->pointed, BAY_NO_HEX};
    return (BayEnd){bay_nearest_enemy(self->world->scenario, self->picture, self->focus, NULL), BAY_NO_HEX};
}

bool bay_session_hex_verdict(const BaySession *self, BayVerdict *verdict)
{
    if (self->focus == BAY_NONE && (self->hex == BAY_NO_HEX || self->page != BAY_PAGE_MEASURE))
        return false;
    BayEnd to = far_end(self);
    if (to.team == BAY_NONE && to.hex == BAY_NO_HEX && self->focus != BAY_NONE)
        return false;
    to.hex = to.hex != BAY_NO_HEX ? to.hex : self->hex;
    *verdict = bay_measure_hexes(self->world, self->picture, (BayEnd){self->focus, self->hex}, to);
    return true;
}

/* The others keep their places about the team in focus. Nobody moves unless all stay on the map. Each keeps
 * to its floor, as far as there is one. */
static void shift_selection(BaySession *self, int hex)
{
    const BayScenario *scenario = self->world->scenario;
    const BayHexGrid *grid = &scenario->map.grid;
    const BayVec shift =
        bay_sub(bay_hex_centre(grid, hex),
                bay_hex_centre(grid, bay_team_hex(scenario, self->before_drag, self->focus)));
    for (int pass = 0; pass < 2; pass++) {
        BAY_SET_FOREACH (team, &self->selected) {
            const BayPose before = self->before_drag->teams[team].pose;
            const int floor = bay_hex_floor(bay_team_hex(scenario, self->before_drag, team));
            const int there = bay_hex_within_floors(
                scenario, bay_hex_on_floor(bay_hex_at(grid, bay_add(before.at, shift)), floor));
            if (there == BAY_NO_HEX)
                return;
            if (pass == 1 && (team == self->focus || self->picture->teams[team].carrier == BAY_NONE))
                bay_state_move(self->picture, team, bay_hex_pose(&scenario->map, there, before.facing));
        }
    }
}

void bay_session_drag_to_hex(BaySession *self, int hex)
{
    if (self->before_drag == NULL)
        self->before_drag = bay_state_copy(self->picture);
    const BayBoard board = bay_board_of(self->world, self->before_drag);
    const bool was_refused = self->refused;
    self->refused = self->proposed = false;
    self->fanned = self->over = BAY_NO_HEX;
    if (self->page == BAY_PAGE_PLAY && bay_session_question(self) == NULL &&
        hex != bay_board_hex(&board, self->focus) &&
        bay_enemy_holds(&board, hex, bay_board_side(&board, self->focus))) {
        bay_state_assign(self->picture, self->before_drag);
        bay_session_aim(self, hex);
    } else {
        g_clear_pointer(&self->planner, bay_order_planner_free);
        shift_selection(self, hex);
    }
    bay_session_changed(self, was_refused ? BAY_CHANGED_PICTURE | BAY_CHANGED_CURSOR : BAY_CHANGED_PICTURE);
}

static int nearest_side(const BayHexGrid *grid, BayVec offset)
{
    int nearest = 0;
    for (int side = 1; side < 6; side++)
        nearest = bay_dot(offset, bay_hex_normal(grid, side)) > bay_dot(offset, bay_hex_normal(grid, nearest))
                      ? side
                      : nearest;
    return nearest;
}

static void add_daub(GArray *daubs, const int *hexes, guint count)
{
    for (guint i = 0; i < daubs->len; i += count) {
        if (g_array_index(daubs, int, i) == hexes[0] &&
            g_array_index(daubs, int, i + count - 1) == hexes[count - 1])
            return;
    }
    g_array_append_vals(daubs, hexes, count);
}

void bay_session_daub(BaySession *self, BayVec at, bool anew)
{
    const BayScenario *scenario = self->world->scenario;
    const BayHexGrid *grid = &scenario->map.grid;
    const int hex = bay_hex_at(grid, at);
    if (anew)
        g_array_set_size(self->daubs, 0);
    if (hex == BAY_NO_HEX)
        return;
    const BayTerrainType *type =
        self->terrain_type != BAY_NONE ? &scenario->game->terrain_types[self->terrain_type] : NULL;
    const BayVec offset = bay_sub(at, bay_hex_centre(grid, hex));
    const int side = nearest_side(grid, offset);
    const int next = bay_hex_neighbour(grid, hex, side);
    const bool near_side = bay_dot(offset, bay_hex_normal(grid, side)) > NEAR_SIDE * BAY_HEX_WIDTH / 2;
    const bool mid_side =
        fabs(bay_cross(offset, bay_hex_normal(grid, side))) < MID_SIDE * BAY_HEX_WIDTH / (2 * sqrt(3));
    const bool first = self->daubs->len == 0;
    if (first) {
        const bool either = type == NULL || (type->hex && type->hexside);
        self->daubed =
            (either ? near_side && next != BAY_NO_HEX : type->hexside) ? BAY_ON_HEXSIDES : BAY_IN_HEXES;
    }
    if (self->daubed == BAY_IN_HEXES)
        add_daub(self->daubs, &hex, 1);
    else if (next != BAY_NO_HEX && (first || (near_side && mid_side)))
        add_daub(self->daubs, (const int[]){MIN(hex, next), MAX(hex, next)}, 2);
}

void bay_session_paint(BaySession *self)
{
    if (self->daubs->len == 0)
        return;
    BayScenario *edited =
        bay_edit_paint(self->world->scenario, self->terrain_type, self->paint_level, self->daubed,
                       (const void *)self->daubs->data, (int)self->daubs->len);
    char *problem = bay_scenario_over_limit(edited);
    if (problem != NULL)
        g_clear_pointer(&edited, bay_scenario_unref);
    bay_session_try_edit(self, edited, problem);
}

void bay_session_turn_counter(BaySession *self, int spines, bool turret)
{
    const BayScenario *scenario = self->world->scenario;
    const BayFace face = self->world->rules->face(self->world, self->picture, self->focus);
    const int field = BAY_FIND(scenario->game->team_fields, "turret");
    if (turret && (field == BAY_NONE || !bay_suits_kind(scenario->game->team_fields[field].kinds,
                                                        scenario->teams[self->focus].is.kind)))
        return;
    /* From a hexside, the first step is to the corner beside it. */
    const double facing = bay_hex_spine(&scenario->map, face.arcs[turret] + 31 * spines);
    g_autoptr(BayDraft) draft = bay_draft_new(self->world);
    bay_draft_set(draft, (BayPlace){"team", scenario->teams[self->focus].id, BAY_NONE},
                  turret ? "turret" : "facing", bay_format_number(facing).text);
    char *problem = NULL;
    BayScenario *edited = bay_draft_finish(draft, &problem);
    bay_session_try_edit(self, edited, problem);
}
