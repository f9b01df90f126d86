#include "ui/render/brush.h"

#include "core/geometry/gap.h"

/* Scatter smaller than this on the screen is not drawn. */
#define DETAIL_PIXELS 4

double bay_noise(int x, int y, uint32_t salt)
{
    uint32_t h = (uint32_t)x * 0x8da6b343U + (uint32_t)y * 0xd8163841U + salt * 0xcb1ab31fU;
    h = (h ^ (h >> 15)) * 0x2c1b3c6dU;
    h = (h ^ (h >> 12)) * 0x297a2d39U;
    return (h ^ (h >> 15)) / 4294967296.0;
}

static bool is_inside(const BayTerrain *piece, BayVec point, double margin)
{
    const BayShape spot = bay_shape_disc(point, 0);
    if (!piece->outline.closed)
        return bay_outline_gap(piece->outline, &spot) <= piece->width / 2 - margin;
    return bay_outline_contains(piece->outline, point) &&
           (margin == 0 || bay_outline_gap(piece->outline, &spot) >= margin);
}

void bay_scatter(const BayBrush *brush, BayBounds area, double cell, double margin, BaySpeckPainter paint)
{
    const BayBounds seen = bay_bounds_grow(bay_view_ground(brush->view), 2 * cell);
    if (cell * brush->view->scale < DETAIL_PIXELS)
        return;
    cairo_set_antialias(brush->cr, CAIRO_ANTIALIAS_FAST);
    for (int y = (int)floor(fmax(area.min.y, seen.min.y) / cell); y * cell < fmin(area.max.y, seen.max.y);
         y++) {
        for (int x = (int)floor(fmax(area.min.x, seen.min.x) / cell); x * cell < fmin(area.max.x, seen.max.x);
             x++) {
            const BayVec at = {(x + bay_noise(x, y, 1)) * cell, (y + bay_noise(x, y, 2)) * cell};
            if (brush->piece == NULL || is_inside(brush->piece, at, margin))
                paint(brush, (BaySpeck){bay_view_to_pixels(brush->view, at), bay_noise(x, y, 3),
                                        bay_noise(x, y, 4)});
        }
    }
    cairo_set_antialias(brush->cr, CAIRO_ANTIALIAS_DEFAULT);
}

void bay_paint_footprint(const BayBrush *brush, BayColour fill, BayColour edge, double edge_inches)
{
    cairo_t *cr = brush->cr;
    const double edge_width = fmax(edge_inches * brush->view->scale, 1);
    const double width = fmax(brush->piece->width * brush->view->scale, 2);
    bay_trace(cr, brush->view, brush->piece->outline);
    if (brush->piece->outline.closed) {
        bay_fill_and_stroke(cr, fill, edge, edge_width);
        return;
    }
    bay_stroke(cr, edge, width, 0);
    bay_trace(cr, brush->view, brush->piece->outline);
    bay_stroke(cr, fill, fmax(width - 2 * edge_width, 1), 0);
}

void bay_paint_drop_shadow(const BayBrush *brush, double inches)
{
    BayView moved = *brush->view;
    moved.origin = bay_along(moved.origin, bay_vec(1, 1), inches * moved.scale);
    bay_trace(brush->cr, &moved, brush->piece->outline);
    if (brush->piece->outline.closed)
        bay_fill(brush->cr, bay_colour(0x000000, 0.22));
    else
        bay_stroke(brush->cr, bay_colour(0x000000, 0.22), brush->piece->width * moved.scale, 0);
}

BayBounds bay_enter_piece(const BayBrush *brush)
{
    const BayOutline outline = brush->piece->outline;
    BayVec along = {0, 0};
    for (int i = 0; i < outline.count; i++) {
        const BayVec edge = bay_sub(bay_outline_next(outline, i), outline.points[i]);
        along = bay_length(edge) > bay_length(along) ? edge : along;
    }
    along = bay_unit(along.x < 0 ? bay_scale(along, -1) : along);
    BayBounds reach = {{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};
    for (int i = 0; i < outline.count; i++)
        reach = bay_bounds_join(
            reach, bay_bounds_around(
                       bay_vec(bay_dot(outline.points[i], along), bay_cross(along, outline.points[i])), 0));
    const BayVec middle = bay_lerp(reach.min, reach.max, 0.5);

    cairo_save(brush->cr);
    bay_trace(brush->cr, brush->view, outline);
    cairo_clip(brush->cr);
    cairo_translate(brush->cr, brush->view->origin.x, brush->view->origin.y);
    cairo_scale(brush->cr, brush->view->scale, brush->view->scale);
    cairo_rotate(brush->cr, atan2(along.y, along.x));
    cairo_translate(brush->cr, middle.x, middle.y);
    return (BayBounds){bay_sub(reach.min, middle), bay_sub(reach.max, middle)};
}

void bay_paint_rows(const BayBrush *brush, BayBounds reach, double spacing, BayColour colour, double width)
{
    for (int row = (int)(reach.min.y / spacing);
         row * spacing < reach.max.y && spacing * brush->view->scale >= DETAIL_PIXELS; row++)
        bay_trace_line(brush->cr, bay_vec(reach.min.x, row * spacing), bay_vec(reach.max.x, row * spacing));
    bay_stroke(brush->cr, colour, width, 0);
}

void bay_along_line(const BayBrush *brush, double spacing, BaySpeckPainter paint)
{
    const BayOutline line = brush->piece->outline;
    const BayBounds seen = bay_bounds_grow(bay_view_ground(brush->view), brush->piece->width);
    for (int edge = 0; edge < bay_outline_edges(line) && spacing * brush->view->scale >= DETAIL_PIXELS;
         edge++) {
        const BayVec run = bay_sub(bay_outline_next(line, edge), line.points[edge]);
        const int count = 1 + (int)(bay_length(run) / spacing);
        for (int i = 0; i < count; i++) {
            const BayVec at =
                bay_along(line.points[edge], run, (i + 0.3 + 0.4 * bay_noise(edge, i, 5)) / count);
            if (bay_bounds_hold(seen, bay_bounds_around(at, 0)))
                paint(brush, (BaySpeck){bay_view_to_pixels(brush->view, at), bay_noise(edge, i, 6),
                                        atan2(run.y, run.x)});
        }
    }
}
