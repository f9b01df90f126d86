/* An outline in hand, with the handles that reshape and turn it. */
#include "ui/render/painter.h"

#define TURN_HANDLE_PIXELS 28

BayVec bay_view_outline_handle(const BayView *view, BayOutline outline)
{
    const BayBounds bounds = bay_outline_bounds(outline);
    return bay_add(bay_view_to_pixels(view, bay_vec((bounds.min.x + bounds.max.x) / 2, bounds.min.y)),
                   bay_vec(0, -TURN_HANDLE_PIXELS));
}

void bay_paint_sketch(const BayPainter *painter)
{
    const BayOutline sketch = painter->scene->sketch;
    const BayColour blue = bay_colour(0x1c71d8, 1);
    const BayColour white = bay_colour(0xffffff, 1);
    cairo_t *cr = painter->cr;
    if (sketch.count == 0)
        return;
    bay_trace(cr, painter->view, sketch);
    bay_stroke(cr, bay_colour(0xffffff, 0.8), 3.5, 0);
    bay_trace(cr, painter->view, sketch);
    bay_stroke(cr, blue, 1.8, 0);
    for (int i = 0; painter->scene->sketch_handles && i < bay_outline_edges(sketch); i++) {
        bay_trace_disc(
            cr,
            bay_view_to_pixels(painter->view, bay_lerp(sketch.points[i], bay_outline_next(sketch, i), 0.5)),
            3);
        bay_fill_and_stroke(cr, blue, white, 1);
    }
    for (int i = 0; i < sketch.count; i++) {
        bay_trace_rounded(cr, bay_bounds_around(bay_view_to_pixels(painter->view, sketch.points[i]), 4), 1);
        bay_fill_and_stroke(cr, white, blue, 1.5);
    }
    if (painter->scene->sketch_handles) {
        const BayVec handle = bay_view_outline_handle(painter->view, sketch);
        bay_trace_disc(cr, handle, 8);
        bay_fill_and_stroke(cr, white, blue, 1.5);
        cairo_arc(cr, handle.x, handle.y, 4, -G_PI / 4, 5 * G_PI / 4);
        bay_stroke(cr, blue, 1.5, 0);
    }
}
