/* Paints the frames of a map quickly. The ground and the sight shadow are painted on another thread, and a
 * frame uses the latest that is ready; teams are copied from the last frame. It has no widget of its own. */
#pragma once

#include "ui/render/scene.h"

typedef struct BayCanvas BayCanvas;

/* `improved` is called when another frame of the same scene would look better. */
BayCanvas *bay_canvas_new(void (*improved)(void *data), void *data);
void bay_canvas_free(BayCanvas *canvas);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BayCanvas, bay_canvas_free)

/* With `shaded`, the team in focus casts its shadow. The surface is valid until the next frame. */
cairo_surface_t *bay_canvas_paint(BayCanvas *canvas, BayScene scene, const BayView *view, double factor,
                                  bool shaded);
/* Whether the last frame lacked nothing. */
bool bay_canvas_is_settled(const BayCanvas *canvas);
