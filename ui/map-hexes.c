/* The pointer's and the keyboard's work on a hex map that is not dragging: fanning stacks, picking hexes,
 * aiming orders and painting. */
#include "ui/map-view.h"

/* In the model's lengths: a quick stroke is filled in at this spacing. */
#define STROKE_STEP 0.2

typedef struct {
    bool painting;
    BayVec last; /* of the stroke, on the map */
} Pointer;

static Pointer *pointer_of(BayMapView *view)
{
    if (g_object_get_data(G_OBJECT(view), "bay-hexes") == NULL)
        g_object_set_data_full(G_OBJECT(view), "bay-hexes", g_new0(Pointer, 1), g_free);
    return g_object_get_data(G_OBJECT(view), "bay-hexes");
}

static BayVec on_map(BayMapView *view, BayVec pixel)
{
    return bay_view_to_table(bay_map_view_get_view(view), pixel);
}

int bay_map_hex_at(BayMapView *view, BayVec pixel)
{
    const BayScenario *scenario = bay_session_scenario(bay_session_of(view));
    return bay_on_hexes(scenario) ? bay_hex_at(&scenario->map.grid, on_map(view, pixel)) : BAY_NO_HEX;
}

static BayScene layout_of(const BaySession *session)
{
    BayScene scene = bay_scene(session->world, session->picture);
    scene.events = bay_session_events(session);
    scene.shown = bay_session_at_start(session) ? 0 : session->cursor;
    scene.question = bay_session_question(session);
    scene.selected = session->selected;
    scene.focus = session->focus;
    scene.fanned = session->fanned;
    return scene;
}

int bay_map_counter_at(BayMapView *view, BayVec pixel)
{
    const BayScene scene = layout_of(bay_session_of(view));
    return bay_counter_at(&scene, on_map(view, pixel));
}

void bay_map_hexes_point(BayMapView *view, const BayVec *pixel)
{
    BaySession *session = bay_session_of(view);
    if (!bay_on_hexes(bay_session_scenario(session)) || pointer_of(view)->painting ||
        session->before_drag != NULL)
        return;
    const BayScene scene = layout_of(session);
    const bool fans =
        pixel != NULL && (session->tool == BAY_TOOL_SELECT || session->tool == BAY_TOOL_HIGHLIGHT);
    g_array_set_size(session->daubs, 0);
    if (pixel != NULL && session->tool == BAY_TOOL_PAINT)
        bay_session_daub(session, on_map(view, *pixel), true);
    bay_session_point_at(session, pixel != NULL ? bay_map_hex_at(view, *pixel) : BAY_NO_HEX,
                         fans ? bay_stack_at(&scene, on_map(view, *pixel)) : BAY_NO_HEX);
}

bool bay_map_hexes_press(BayMapView *view, BayVec pixel, int team, bool more)
{
    BaySession *session = bay_session_of(view);
    const BayQuestion *question = bay_session_quiz(session) == NULL ? bay_session_question(session) : NULL;
    const int hex = bay_map_hex_at(view, pixel);
    if (session->tool == BAY_TOOL_PAINT) {
        *pointer_of(view) = (Pointer){true, on_map(view, pixel)};
        bay_session_daub(session, on_map(view, pixel), true);
        return true;
    }
    const bool answers = session->tool == BAY_TOOL_SELECT && session->page != BAY_PAGE_MEASURE &&
                         question != NULL && question->kind == BAY_ASK_MOVE && team != question->prompt.team;
    const bool ordering = session->tool == BAY_TOOL_ORDER;
    if (hex != BAY_NO_HEX && (ordering || answers))
        bay_session_click_hex(session, hex, more);
    return ordering || (hex != BAY_NO_HEX && answers);
}

bool bay_map_hexes_drag(BayMapView *view, BayVec pixel)
{
    Pointer *pointer = pointer_of(view);
    const BayVec at = on_map(view, pixel);
    if (!pointer->painting || bay_session_of(view)->tool != BAY_TOOL_PAINT)
        return false;
    const int steps = (int)ceil(bay_distance(pointer->last, at) / STROKE_STEP);
    for (int i = 1; i <= steps; i++)
        bay_session_daub(bay_session_of(view), bay_lerp(pointer->last, at, (double)i / steps), false);
    pointer->last = at;
    gtk_widget_queue_draw(GTK_WIDGET(view));
    return true;
}

void bay_map_hexes_release(BayMapView *view)
{
    const bool painted = pointer_of(view)->painting && bay_session_of(view)->tool == BAY_TOOL_PAINT;
    pointer_of(view)->painting = false;
    if (painted)
        bay_session_paint(bay_session_of(view));
}

/* The same hex if that would be off the map. */
static int hex_towards(const BayHexGrid *grid, int hex, guint key)
{
    const int column = bay_hex_column(hex) + (key == GDK_KEY_Right) - (key == GDK_KEY_Left);
    const int row = bay_hex_row(hex) + (key == GDK_KEY_Down) - (key == GDK_KEY_Up);
    const int within = CLAMP(column, 0, grid->columns - 1);
    return bay_hex(within, CLAMP(row, bay_hex_top_row(grid, within), grid->rows - 1));
}

/* The arrows stand in for the pointer, and Enter for a click. */
static void steer_tool(BayMapView *view, guint key, bool more)
{
    BaySession *session = bay_session_of(view);
    const BayScenario *scenario = bay_session_scenario(session);
    const BayHexGrid *grid = &scenario->map.grid;
    const BayBounds seen = bay_view_ground(bay_map_view_get_view(view));
    const int first =
        bay_hex_nearest(grid, session->focus != BAY_NONE ? session->picture->teams[session->focus].pose.at
                                                         : bay_lerp(seen.min, seen.max, 0.5));
    const int hex = hex_towards(grid, session->over != BAY_NO_HEX ? session->over : first, key);
    const bool enter = key == GDK_KEY_Return || key == GDK_KEY_KP_Enter;
    if (session->tool == BAY_TOOL_PAINT && (!enter || session->daubs->len == 0))
        bay_session_daub(session, bay_hex_centre(grid, hex), true);
    bay_session_point_at(session, hex, BAY_NO_HEX);
    if (enter && session->tool == BAY_TOOL_PAINT) {
        bay_session_paint(session);
        /* To show where the keys are. */
        bay_session_daub(session, bay_hex_centre(grid, hex), true);
    } else if (enter) {
        bay_session_click_hex(session, hex, more);
    }
}

bool bay_map_hexes_key(BayMapView *view, guint key, GdkModifierType modifiers)
{
    BaySession *session = bay_session_of(view);
    const BayScenario *scenario = bay_session_scenario(session);
    const bool arrow = key >= GDK_KEY_Left && key <= GDK_KEY_Down;
    if (!bay_on_hexes(scenario) || (modifiers & GDK_CONTROL_MASK) != 0)
        return false;
    if (session->tool == BAY_TOOL_ORDER || session->tool == BAY_TOOL_PAINT) {
        if (!arrow && key != GDK_KEY_Return && key != GDK_KEY_KP_Enter)
            return false;
        steer_tool(view, key, (modifiers & GDK_SHIFT_MASK) != 0);
        return true;
    }
    if (key == GDK_KEY_Escape && session->hex != BAY_NO_HEX) {
        bay_session_select_hex(session, BAY_NO_HEX);
        return true;
    }
    const bool turret = key == GDK_KEY_braceleft || key == GDK_KEY_braceright;
    if ((turret || key == GDK_KEY_bracketleft || key == GDK_KEY_bracketright) &&
        scenario->game->shares_hexes && session->focus != BAY_NONE && bay_session_at_start(session) &&
        session->before_drag == NULL) {
        bay_session_turn_counter(session, key == GDK_KEY_braceright || key == GDK_KEY_bracketright ? 1 : -1,
                                 turret);
        return true;
    }
    if (!arrow || !bay_session_can_move(session))
        return false;
    bay_session_drag_to_hex(
        session,
        hex_towards(&scenario->map.grid, bay_team_hex(scenario, session->picture, session->focus), key));
    if (bay_session_question(session) == NULL)
        bay_session_drop(session);
    return true;
}
