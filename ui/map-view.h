/* The map: it draws the session, and zooms and pans. Pointing at teams is the work of map-tool.c. */
#pragma once

#include "ui/widgets.h"

#define BAY_TYPE_MAP_VIEW (bay_map_view_get_type())
G_DECLARE_FINAL_TYPE(BayMapView, bay_map_view, BAY, MAP_VIEW, GtkDrawingArea)

/* `controls` floats over the map's corner, and labels keep out from under it. Without any it is for a
 * projector, and stands closer. It emits "moved" when the user changes the view. */
BayMapView *bay_map_view_new(BaySession *session, GtkWidget *controls);
const BayView *bay_map_view_get_view(const BayMapView *self);
void bay_map_view_fit(BayMapView *self, bool whole_table);
void bay_map_view_show(BayMapView *self, BayBounds ground);
/* Shows what another does, as far as its own shape allows. */
void bay_map_view_copy(BayMapView *self, const BayMapView *leader);
/* About the pointer, or the middle if the pointer is elsewhere. */
void bay_map_view_zoom(BayMapView *self, double factor);
/* Space is held, so a drag pans. */
bool bay_map_view_is_panning(const BayMapView *self);

/* In pixels; NULL for none. */
void bay_map_view_set_rubber_band(BayMapView *self, const BayBounds *band);

/* Adds selecting, dragging, turning and answering, by pointer and by keyboard. */
void bay_map_tool_attach(BayMapView *view);

/* map-marker.c: drawing arrows and highlights. The tool above offers it each event first. `team` is the one
 * under the pointer, or BAY_NONE. */
bool bay_map_marker_press(BayMapView *view, BayVec pixel, int team);
bool bay_map_marker_drag(BayMapView *view, BayVec pixel);
void bay_map_marker_release(BayMapView *view);
/* What is being drawn, or NULL. */
const BayAnnotation *bay_map_marker_stroke(BayMapView *view);

/* map-sketch.c: terrain, the tape and the other tools. The tool above offers it each event first, and those
 * that return true have dealt with it. Positions are pixels. */
bool bay_map_sketch_press(BayMapView *view, BayVec pixel, bool on_team);
bool bay_map_sketch_drag(BayMapView *view, BayVec pixel, bool snapping);
void bay_map_sketch_release(BayMapView *view);
/* A click on ground without a team. */
bool bay_map_sketch_click(BayMapView *view, BayVec pixel);
bool bay_map_sketch_right_click(BayMapView *view, BayVec pixel);
bool bay_map_sketch_key(BayMapView *view, guint key);
/* Adds what is in hand to a scene, which needs `tape` and `points` (BayVec) as long as it lives. `pointer`
 * may be NULL. */
void bay_map_sketch_show(BayMapView *view, const BayVec *pointer, BayScene *scene, BayPath *tape,
                         GArray *points);

/* map-hexes.c: on a hex map, where the tool above offers it each event before map-sketch.c. */
/* BAY_NO_HEX off the map, and on a table. */
int bay_map_hex_at(BayMapView *view, BayVec pixel);
int bay_map_counter_at(BayMapView *view, BayVec pixel);
/* NULL when the pointer leaves. */
void bay_map_hexes_point(BayMapView *view, const BayVec *pixel);
bool bay_map_hexes_press(BayMapView *view, BayVec pixel, int team, bool more);
bool bay_map_hexes_drag(BayMapView *view, BayVec pixel);
void bay_map_hexes_release(BayMapView *view);
bool bay_map_hexes_key(BayMapView *view, guint key, GdkModifierType modifiers);
