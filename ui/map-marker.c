/* Drawing a lesson's arrows and highlights with the pointer. */
#include "ui/map-view.h"

/* Of the ring that a click on open ground makes. */
#define RING_PIXELS 30

typedef struct {
    bool pressed, dragged;
    BayAnnotation annotation;
} Marker;

static Marker *marker_of(BayMapView *view)
{
    if (g_object_get_data(G_OBJECT(view), "bay-marker") == NULL)
        g_object_set_data_full(G_OBJECT(view), "bay-marker", g_new0(Marker, 1), g_free);
    return g_object_get_data(G_OBJECT(view), "bay-marker");
}

static bool is_in_hand(BayMapView *view)
{
    return bay_session_of(view)->tool == BAY_TOOL_ARROW || bay_session_of(view)->tool == BAY_TOOL_HIGHLIGHT;
}

static double settled(BayMapView *view, double inches)
{
    const double step = bay_from_units(0.01, bay_session_scenario(bay_session_of(view))->units);
    return step * round(CLAMP(inches, -BAY_TABLE_MAX, BAY_TABLE_MAX) / step);
}

static BayVec on_table(BayMapView *view, BayVec pixel)
{
    const BayVec at = bay_view_to_table(bay_map_view_get_view(view), pixel);
    return bay_vec(settled(view, at.x), settled(view, at.y));
}

bool bay_map_marker_press(BayMapView *view, BayVec pixel, int team)
{
    Marker *marker = marker_of(view);
    *marker = (Marker){is_in_hand(view),
                       .annotation = {BAY_ARROW, .team = BAY_NONE, .from = on_table(view, pixel)}};
    if (bay_session_of(view)->tool == BAY_TOOL_HIGHLIGHT) {
        marker->annotation.kind = BAY_HIGHLIGHT;
        marker->annotation.team = team;
        marker->annotation.radius = settled(view, RING_PIXELS / bay_map_view_get_view(view)->scale);
    }
    return marker->pressed;
}

bool bay_map_marker_drag(BayMapView *view, BayVec pixel)
{
    Marker *marker = marker_of(view);
    BayAnnotation *annotation = &marker->annotation;
    if (!marker->pressed)
        return false;
    marker->dragged = true;
    annotation->team = BAY_NONE;
    if (annotation->kind == BAY_ARROW)
        annotation->to = on_table(view, pixel);
    else
        annotation->radius = settled(view, fmax(bay_distance(annotation->from, on_table(view, pixel)), 0.1));
    gtk_widget_queue_draw(GTK_WIDGET(view));
    return true;
}

void bay_map_marker_release(BayMapView *view)
{
    const Marker marker = *marker_of(view);
    const int team = marker.annotation.team;
    marker_of(view)->pressed = false;
    if (marker.pressed && is_in_hand(view) && (marker.dragged || marker.annotation.kind == BAY_HIGHLIGHT))
        bay_session_annotate(bay_session_of(view), team != BAY_NONE
                                                       ? (BayAnnotation){BAY_HIGHLIGHT, .team = team}
                                                       : marker.annotation);
}

const BayAnnotation *bay_map_marker_stroke(BayMapView *view)
{
    const Marker *marker = marker_of(view);
    return marker->pressed && marker->dragged && is_in_hand(view) ? &marker->annotation : NULL;
}
