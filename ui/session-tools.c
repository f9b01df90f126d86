/* Terrain in hand, and the tools that work by clicks on the map. */
#include "ui/session.h"

#include <glib/gi18n.h>

void bay_session_set_page(BaySession *self, BayPage page)
{
    if (page == BAY_PAGE_EDIT && !bay_session_at_start(self))
        bay_session_seek(self, 0);
    else if (self->playing)
        bay_session_seek(self, self->cursor);
    self->page = page;
    self->piece = page == BAY_PAGE_EDIT || page == BAY_PAGE_MEASURE ? self->piece : BAY_NONE;
    bay_session_set_tool(self, BAY_TOOL_SELECT);
}

void bay_session_set_tool(BaySession *self, BayTool tool)
{
    self->tool = tool;
    self->n_stops = 0;
    self->places_all = false;
    g_array_set_size(self->clicks, 0);
    g_array_set_size(self->daubs, 0);
    if (tool == BAY_TOOL_TAPE || tool == BAY_TOOL_CORNERS)
        self->argument = BAY_NONE;
    if (tool == BAY_TOOL_TAPE || tool == BAY_TOOL_PLACE || tool == BAY_TOOL_DRAW || tool == BAY_TOOL_PAINT)
        bay_session_select_only(self, BAY_NONE);
    bay_session_changed(self, BAY_CHANGED_TOOL | BAY_CHANGED_SELECTION);
}

void bay_session_select_piece(BaySession *self, int piece)
{
    bay_session_select_only(self, BAY_NONE);
    self->piece = piece;
    bay_session_changed(self, BAY_CHANGED_SELECTION);
}

static void add_piece(BaySession *self, const BayTerrain *piece)
{
    char *problem = NULL;
    BayScenario *edited = bay_edit_add_terrain(self->world->scenario, piece, &problem);
    if (!bay_session_try_edit(self, edited, problem))
        return;
    self->page = self->page != BAY_PAGE_MEASURE ? BAY_PAGE_EDIT : self->page;
    bay_session_set_tool(self, BAY_TOOL_SELECT);
    bay_session_select_piece(self, self->world->scenario->n_terrain - 1);
}

void bay_session_add_piece(BaySession *self, const BayTerrain *piece, BayVec shift)
{
    BayTerrain copy = *piece;
    g_autofree BayVec *points = g_new(BayVec, (gsize)piece->outline.count);
    g_autofree BayOpening *openings =
        g_memdup2(piece->openings, sizeof(BayOpening) * (size_t)piece->n_openings);
    for (int i = 0; i < piece->outline.count; i++)
        points[i] = bay_add(piece->outline.points[i], shift);
    for (int i = 0; i < piece->n_openings; i++)
        openings[i].at = bay_add(openings[i].at, shift);
    copy.outline.points = points;
    copy.openings = openings;
    add_piece(self, &copy);
}

void bay_session_finish_drawing(BaySession *self, bool close)
{
    const BayGame *game = self->world->scenario->game;
    const BayTerrainType *type = &game->terrain_types[self->terrain_type];
    BayVec unused[BAY_SAMPLE_POINTS_MAX];
    BayTerrain piece = bay_terrain_sample(game, self->terrain_type, bay_vec(0, 0), unused);
    piece.outline = (BayOutline){(const void *)self->clicks->data, (int)self->clicks->len,
                                 piece.outline.closed || (close && type->area)};
    if (piece.outline.closed)
        piece.width = 0;
    add_piece(self, &piece);
}

/* A second click on the last corner ends the outline, and one on the first closes it. */
static void add_corner(BaySession *self, BayVec at, double reach)
{
    const guint count = self->clicks->len;
    const BayVec first = count > 0 ? g_array_index(self->clicks, BayVec, 0) : at;
    if (count > 0 && bay_distance(at, g_array_index(self->clicks, BayVec, count - 1)) <= reach) {
        if (count > 1)
            bay_session_finish_drawing(self, false);
    } else if (count > 2 && bay_distance(at, first) <= reach) {
        g_array_append_val(self->clicks, first);
        bay_session_finish_drawing(self, true);
        g_array_set_size(self->clicks, MIN(self->clicks->len, count));
    } else {
        g_array_append_val(self->clicks, at);
    }
}

static void add_base_corner(BaySession *self, BayVec at)
{
    g_array_append_val(self->clicks, at);
    if (self->clicks->len < 4)
        return;
    BayVec corners[4];
    for (int i = 0; i < 4; i++)
        corners[i] = g_array_index(self->clicks, BayVec, i);
    g_array_set_size(self->clicks, 0);
    if (!bay_session_place_by_corners(self, corners))
        return;
    if (self->places_all && self->focus + 1 < self->world->scenario->n_teams) {
        bay_session_select_only(self, self->focus + 1);
        return;
    }
    if (self->places_all)
        bay_session_select_only(self, 0);
    bay_session_set_tool(self, BAY_TOOL_SELECT);
}

static void toggle_opening(BaySession *self, BayVec at, double reach)
{
    const BayScenario *scenario = self->world->scenario;
    const BayShape spot = bay_shape_disc(at, 0);
    char *problem = NULL;
    if (!scenario->game->terrain_types[scenario->terrain[self->piece].type].has_openings ||
        bay_outline_gap(scenario->terrain[self->piece].outline, &spot) > 2 * reach) {
        bay_session_set_tool(self, BAY_TOOL_SELECT);
        return;
    }
    BayScenario *edited = bay_edit_toggle_opening(scenario, self->piece, at, &problem);
    bay_session_try_edit(self, edited, problem);
}

void bay_session_click(BaySession *self, BayVec at, double reach)
{
    const BayScenario *scenario = self->world->scenario;
    if (self->tool == BAY_TOOL_PLACE) {
        BayVec points[BAY_SAMPLE_POINTS_MAX];
        const BayTerrain piece = bay_terrain_sample(scenario->game, self->terrain_type, at, points);
        add_piece(self, &piece);
    } else if (self->tool == BAY_TOOL_DRAW) {
        add_corner(self, at, reach);
    } else if (self->tool == BAY_TOOL_OPENING) {
        toggle_opening(self, at, reach);
    } else if (self->tool == BAY_TOOL_CORNERS) {
        add_base_corner(self, at);
    } else if (self->tool == BAY_TOOL_TAPE && self->n_stops < BAY_PATH_MAX) {
        self->stops[self->n_stops++] = bay_tape_stop(scenario, self->picture, at, reach);
    }
    bay_session_changed(self, BAY_CHANGED_TOOL);
}

void bay_session_shape_piece(BaySession *self, BayOutline outline)
{
    char *problem = NULL;
    BayScenario *edited = bay_edit_shape_terrain(self->world->scenario, self->piece, outline, &problem);
    bay_session_try_edit(self, edited, problem);
}

/* The mean of its points, which turning leaves where it is. */
static BayVec middle_of(BayOutline outline)
{
    BayVec sum = {0, 0};
    for (int i = 0; i < outline.count; i++)
        sum = bay_add(sum, outline.points[i]);
    return bay_scale(sum, 1.0 / outline.count);
}

GArray *bay_session_moved_piece(const BaySession *self, BayVec shift, double degrees)
{
    const BayOutline outline = self->world->scenario->terrain[self->piece].outline;
    const BayVec middle = middle_of(outline);
    GArray *points = g_array_new(FALSE, FALSE, sizeof(BayVec));
    for (int i = 0; i < outline.count; i++) {
        const BayVec point = bay_add(bay_add(middle, shift),
                                     bay_rotate(bay_sub(outline.points[i], middle), bay_radians(degrees)));
        g_array_append_val(points, point);
    }
    return points;
}

void bay_session_move_piece(BaySession *self, BayVec shift, double degrees)
{
    g_autoptr(GArray) points = bay_session_moved_piece(self, shift, degrees);
    bay_session_shape_piece(self, (BayOutline){(const void *)points->data, (int)points->len,
                                               self->world->scenario->terrain[self->piece].outline.closed});
}

char *bay_session_type_move(BaySession *self, const char *typed)
{
    const BayScenario *scenario = self->world->scenario;
    if (self->piece == BAY_NONE && !bay_session_can_move(self))
        return g_strdup(_("Select something that can be moved."));
    const BayPose before = self->piece != BAY_NONE
                               ? (BayPose){middle_of(scenario->terrain[self->piece].outline), 0}
                               : self->picture->teams[self->focus].pose;
    BayPose pose = before;
    char *problem = bay_parse_move(typed, scenario->units, &pose);
    if (problem != NULL || bay_pose_same(pose, before))
        return problem;
    if (self->piece != BAY_NONE) {
        bay_session_move_piece(self, bay_sub(pose.at, before.at), pose.facing);
        return NULL;
    }
    bay_session_drag(self, pose, 0);
    const BayPose reached = self->picture->teams[self->focus].pose;
    if (bay_distance(reached.at, pose.at) > BAY_TOLERANCE ||
        fabs(bay_facing_turn(reached.facing, pose.facing)) > 0.01) {
        bay_session_cancel_drag(self);
        return g_strdup(_("There is no room there: a base or the table's edge is in the way."));
    }
    bay_session_drop(self);
    return NULL;
}
