/* The pointer's work on the map that is not about teams: reshaping terrain, and clicking with a tool. */
#include "ui/map-view.h"

#define GRAB_PIXELS 8
#define TURN_STEP 5

typedef enum {
    IDLE,
    CLICKED,
    MOVING,
    TURNING,
    RESHAPING
} Mode;

typedef struct {
    Mode mode;
    BayVec press; /* on the table */
    int corner;
    bool adds_corner; /* after that one */
    GArray *points;   /* BayVec: the outline as dragged, or NULL */
} Sketch;

static void let_go(Sketch *sketch)
{
    sketch->mode = IDLE;
    g_clear_pointer(&sketch->points, g_array_unref);
}

static void sketch_free(gpointer data)
{
    let_go(data);
    g_free(data);
}

static Sketch *sketch_of(BayMapView *view)
{
    if (g_object_get_data(G_OBJECT(view), "bay-sketch") == NULL)
        g_object_set_data_full(G_OBJECT(view), "bay-sketch", g_new0(Sketch, 1), sketch_free);
    return g_object_get_data(G_OBJECT(view), "bay-sketch");
}

/* To a hundredth of the table's unit: a pointer is no finer, and the figures are shown in the form. */
static BayVec on_table(BayMapView *view, BayVec pixel)
{
    const BaySession *session = bay_session_of(view);
    const BayVec at = bay_view_to_table(bay_map_view_get_view(view), pixel);
    const double step = bay_from_units(0.01, bay_session_scenario(session)->units);
    return bay_vec(step * round(at.x / step), step * round(at.y / step));
}

static BayVec middle_of_the_view(BayMapView *view)
{
    const BayView *shown = bay_map_view_get_view(view);
    return on_table(view, bay_vec(shown->width / 2.0, shown->height / 2.0));
}

static double reach_of(BayMapView *view)
{
    return GRAB_PIXELS / bay_map_view_get_view(view)->scale;
}

static BayOutline outline_of(const BaySession *session, const GArray *points)
{
    const BayOutline outline = bay_session_scenario(session)->terrain[session->piece].outline;
    return points != NULL ? (BayOutline){(const void *)points->data, (int)points->len, outline.closed}
                          : outline;
}

static int piece_at(BayMapView *view, BayVec pixel)
{
    const BaySession *session = bay_session_of(view);
    const bool editing = session->page == BAY_PAGE_EDIT ||
                         (session->page == BAY_PAGE_MEASURE && !bay_on_hexes(bay_session_scenario(session)));
    if (!editing || !bay_session_at_start(session))
        return BAY_NONE;
    return bay_terrain_at(bay_session_scenario(session), on_table(view, pixel), reach_of(view) / 2);
}

/* A corner of the selected piece, or with `middles` the edge whose middle is there. */
static int handle_at(BayMapView *view, BayVec pixel, bool middles)
{
    const BayOutline outline = outline_of(bay_session_of(view), NULL);
    for (int i = 0; i < (middles ? bay_outline_edges(outline) : outline.count); i++) {
        const BayVec handle =
            middles ? bay_lerp(outline.points[i], bay_outline_next(outline, i), 0.5) : outline.points[i];
        if (bay_distance(handle, on_table(view, pixel)) <= reach_of(view) * (middles ? 0.7 : 1))
            return i;
    }
    return BAY_NONE;
}

static Mode grab_handle(BayMapView *view, Sketch *sketch, BayVec pixel)
{
    const BayVec turner =
        bay_view_outline_handle(bay_map_view_get_view(view), outline_of(bay_session_of(view), NULL));
    sketch->corner = handle_at(view, pixel, false);
    sketch->adds_corner = sketch->corner == BAY_NONE;
    if (sketch->adds_corner)
        sketch->corner = handle_at(view, pixel, true);
    if (sketch->corner != BAY_NONE)
        return RESHAPING;
    return bay_distance(pixel, turner) <= 1.4 * GRAB_PIXELS ? TURNING : IDLE;
}

bool bay_map_sketch_press(BayMapView *view, BayVec pixel, bool on_team)
{
    BaySession *session = bay_session_of(view);
    Sketch *sketch = sketch_of(view);
    let_go(sketch);
    sketch->press = on_table(view, pixel);
    if (session->tool != BAY_TOOL_SELECT) {
        sketch->mode = CLICKED;
        bay_session_click(session, sketch->press, reach_of(view));
        return true;
    }
    if (session->piece != BAY_NONE && bay_session_at_start(session))
        sketch->mode = grab_handle(view, sketch, pixel);
    /* A drag across a field selects the teams in it, unless the field was picked up first. */
    const int piece = sketch->mode == IDLE && !on_team ? piece_at(view, pixel) : BAY_NONE;
    if (piece != BAY_NONE &&
        (piece == session->piece || !bay_session_scenario(session)->terrain[piece].outline.closed)) {
        bay_session_select_piece(session, piece);
        sketch->mode = MOVING;
    }
    return sketch->mode != IDLE;
}

bool bay_map_sketch_drag(BayMapView *view, BayVec pixel, bool snapping)
{
    const BaySession *session = bay_session_of(view);
    Sketch *sketch = sketch_of(view);
    if (sketch->mode == IDLE || sketch->mode == CLICKED || session->piece == BAY_NONE)
        return sketch->mode != IDLE;
    const BayVec at = on_table(view, pixel);
    const BayBounds bounds = bay_outline_bounds(outline_of(session, NULL));
    const BayVec middle = bay_lerp(bounds.min, bounds.max, 0.5);
    double turn = sketch->mode == TURNING ? bay_facing_of(bay_sub(at, middle)) : 0;
    turn = snapping ? TURN_STEP * round(turn / TURN_STEP) : turn;
    g_clear_pointer(&sketch->points, g_array_unref);
    sketch->points = bay_session_moved_piece(
        session, sketch->mode == MOVING ? bay_sub(at, sketch->press) : bay_vec(0, 0), turn);
    /* Undo, pressed during the drag, may have taken the corner away. */
    if (sketch->mode == RESHAPING && sketch->corner < (int)sketch->points->len) {
        if (sketch->adds_corner)
            g_array_insert_val(sketch->points, (guint)sketch->corner + 1, at);
        else
            g_array_index(sketch->points, BayVec, sketch->corner) = at;
    }
    gtk_widget_queue_draw(GTK_WIDGET(view));
    return true;
}

void bay_map_sketch_release(BayMapView *view)
{
    BaySession *session = bay_session_of(view);
    Sketch *sketch = sketch_of(view);
    if (sketch->points != NULL && session->piece != BAY_NONE)
        bay_session_shape_piece(session, outline_of(session, sketch->points));
    let_go(sketch);
    gtk_widget_queue_draw(GTK_WIDGET(view));
}

bool bay_map_sketch_click(BayMapView *view, BayVec pixel)
{
    const int piece = piece_at(view, pixel);
    if (piece != BAY_NONE)
        bay_session_select_piece(bay_session_of(view), piece);
    return piece != BAY_NONE;
}

bool bay_map_sketch_right_click(BayMapView *view, BayVec pixel)
{
    BaySession *session = bay_session_of(view);
    const int corner = session->piece != BAY_NONE ? handle_at(view, pixel, false) : BAY_NONE;
    if (corner == BAY_NONE)
        return session->tool != BAY_TOOL_SELECT;
    g_autoptr(GArray) points = bay_session_moved_piece(session, bay_vec(0, 0), 0);
    bay_session_shape_piece(session, outline_of(session, g_array_remove_index(points, (guint)corner)));
    return true;
}

bool bay_map_sketch_key(BayMapView *view, guint key)
{
    BaySession *session = bay_session_of(view);
    const bool enter = key == GDK_KEY_Return || key == GDK_KEY_KP_Enter;
    if (key == GDK_KEY_Escape && sketch_of(view)->points != NULL)
        let_go(sketch_of(view));
    else if (key == GDK_KEY_Escape && session->tool != BAY_TOOL_SELECT)
        bay_session_set_tool(session, session->n_stops > 0 ? BAY_TOOL_TAPE : BAY_TOOL_SELECT);
    else if (key == GDK_KEY_BackSpace && session->clicks->len > 0)
        g_array_set_size(session->clicks, session->clicks->len - 1);
    else if (key == GDK_KEY_BackSpace && session->n_stops > 0)
        session->n_stops--;
    else if (enter && session->tool == BAY_TOOL_DRAW)
        bay_session_finish_drawing(session, false);
    else if (enter && session->tool == BAY_TOOL_PLACE)
        bay_session_click(session, middle_of_the_view(view), 0);
    else
        return false;
    bay_session_changed(session, BAY_CHANGED_TOOL);
    return true;
}

/* Until its second end is put down, the tape follows the pointer. */
static void show_tape(BayMapView *view, const BayVec *pointer, BayScene *scene, BayPath *tape)
{
    const BaySession *session = bay_session_of(view);
    const BayScenario *scenario = bay_session_scenario(session);
    BayTapeStop ends[] = {session->stops[0], session->stops[0]};
    if (session->n_stops == 1 && pointer != NULL)
        ends[1] = bay_tape_stop(scenario, session->picture, on_table(view, *pointer), reach_of(view));
    *tape = bay_tape_path(scenario, session->picture, session->n_stops > 1 ? session->stops : ends,
                          MAX(session->n_stops, 2));
    scene->tape = tape;
}

void bay_map_sketch_show(BayMapView *view, const BayVec *pointer, BayScene *scene, BayPath *tape,
                         GArray *points)
{
    const BaySession *session = bay_session_of(view);
    g_array_append_vals(points, session->clicks->data, session->clicks->len);
    const BayVec at = pointer != NULL ? on_table(view, *pointer) : middle_of_the_view(view);
    scene->handle &= session->tool == BAY_TOOL_SELECT;
    if (session->n_stops > 0) {
        show_tape(view, pointer, scene, tape);
    } else if (session->tool == BAY_TOOL_PLACE) {
        g_array_set_size(points, BAY_SAMPLE_POINTS_MAX);
        scene->sketch = bay_terrain_sample(bay_session_scenario(session)->game, session->terrain_type, at,
                                           (void *)points->data)
                            .outline;
    } else if (points->len > 0) {
        g_array_append_vals(points, &at, pointer != NULL ? 1 : 0);
        scene->sketch = (BayOutline){(const void *)points->data, (int)points->len, false};
    } else if (session->piece != BAY_NONE && session->tool == BAY_TOOL_SELECT) {
        scene->sketch = outline_of(session, sketch_of(view)->points);
        scene->sketch_handles = true;
    }
}
