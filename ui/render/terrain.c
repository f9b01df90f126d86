/* Grass, and each piece of terrain. All scatter is hashed from its place on the table, so it is the same on
 * every redraw and at every zoom. */
#include "core/geometry/gap.h"
#include "ui/render/painter.h"

/* Scatter smaller than this on the screen is not drawn. */
#define DETAIL_PIXELS 4

typedef struct {
    cairo_t *cr;
    const BayView *view;
    const BayTerrain *piece;
} Brush;

/* One cell of scatter: its jittered place in pixels, and two numbers from 0 to 1. */
typedef struct {
    BayVec at;
    double size, tone;
} Speck;

typedef void (*SpeckPainter)(const Brush *brush, Speck speck);

static double noise(int x, int y, uint32_t salt)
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

static void scatter(const Brush *brush, BayBounds area, double cell, double margin, SpeckPainter paint)
{
    const BayBounds seen = bay_bounds_grow(bay_view_ground(brush->view), 2 * cell);
    if (cell * brush->view->scale < DETAIL_PIXELS)
        return;
    cairo_set_antialias(brush->cr, CAIRO_ANTIALIAS_FAST);
    for (int y = (int)floor(fmax(area.min.y, seen.min.y) / cell); y * cell < fmin(area.max.y, seen.max.y);
         y++) {
        for (int x = (int)floor(fmax(area.min.x, seen.min.x) / cell); x * cell < fmin(area.max.x, seen.max.x);
             x++) {
            const BayVec at = {(x + noise(x, y, 1)) * cell, (y + noise(x, y, 2)) * cell};
            if (brush->piece == NULL || is_inside(brush->piece, at, margin))
                paint(brush, (Speck){bay_view_to_pixels(brush->view, at), noise(x, y, 3), noise(x, y, 4)});
        }
    }
    cairo_set_antialias(brush->cr, CAIRO_ANTIALIAS_DEFAULT);
}

static void paint_grass(const Brush *brush, Speck speck)
{
    bay_trace_disc(brush->cr, speck.at, (0.12 + 0.38 * speck.size) * brush->view->scale);
    bay_fill(brush->cr, bay_colour(speck.tone < 0.55 ? 0x7f9a55 : 0xdcdcaa, 0.05 + 0.07 * speck.size));
}

static void paint_tree(const Brush *brush, Speck speck)
{
    const double radius = (0.36 + 0.2 * speck.size) * brush->view->scale;
    const BayColour leaves = bay_shade(bay_colour(0x52763e, 1), 0.9 + 0.22 * speck.tone);
    bay_trace_disc(brush->cr, bay_along(speck.at, bay_vec(0.2, 0.24), radius), radius);
    bay_fill(brush->cr, bay_colour(0x1e3318, 0.35));
    bay_trace_disc(brush->cr, speck.at, radius);
    bay_fill(brush->cr, leaves);
    bay_trace_disc(brush->cr, bay_along(speck.at, bay_vec(-0.22, -0.24), radius), radius * 0.55);
    bay_fill(brush->cr, bay_shade(leaves, 1.25));
}

static void paint_rock(const Brush *brush, Speck speck)
{
    const double radius = (0.05 + 0.11 * speck.size) * brush->view->scale;
    for (int corner = 0; corner < 5; corner++) {
        const BayVec at = bay_along(speck.at, bay_polar(corner * 1.2 + 6 * speck.tone),
                                    radius * (corner % 2 == 0 ? 1 : 0.75));
        cairo_line_to(brush->cr, at.x, at.y);
    }
    cairo_close_path(brush->cr);
    bay_fill_and_stroke(brush->cr, bay_shade(bay_colour(0x9b9483, 1), 0.8 + 0.4 * speck.tone),
                        bay_colour(0x5d5748, 0.6), 0.8);
}

static void paint_tuft(const Brush *brush, Speck speck)
{
    const double height = (0.1 + 0.1 * speck.size) * brush->view->scale;
    for (int blade = -1; blade <= 1; blade++)
        bay_trace_line(brush->cr, speck.at, bay_along(speck.at, bay_vec(0.55 * blade, -1), height));
    bay_stroke(brush->cr, bay_colour(0x4a6230, 0.85), fmax(0.03 * brush->view->scale, 0.8), 0);
}

static void paint_ripple(const Brush *brush, Speck speck)
{
    const double half = (0.08 + 0.12 * speck.size) * brush->view->scale;
    cairo_move_to(brush->cr, speck.at.x - half, speck.at.y);
    cairo_rel_curve_to(brush->cr, half * 0.6, -half * 0.6, half * 1.4, half * 0.6, 2 * half, 0);
    bay_stroke(brush->cr, bay_colour(0xffffff, 0.45), 1, 0);
}

static void paint_puff(const Brush *brush, Speck speck)
{
    bay_trace_disc(brush->cr, speck.at, (0.25 + 0.25 * speck.size) * brush->view->scale);
    bay_fill(brush->cr, bay_shade(bay_colour(0xf2f2f0, 0.42), 0.82 + 0.18 * speck.tone));
}

/* A piece's whole footprint in one colour, with an edge, whether it is an area or a line. */
static void paint_footprint(const Brush *brush, BayColour fill, BayColour edge, double edge_inches)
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

static void paint_drop_shadow(const Brush *brush, double inches)
{
    BayView moved = *brush->view;
    moved.origin = bay_along(moved.origin, bay_vec(1, 1), inches * moved.scale);
    bay_trace(brush->cr, &moved, brush->piece->outline);
    if (brush->piece->outline.closed)
        bay_fill(brush->cr, bay_colour(0x000000, 0.22));
    else
        bay_stroke(brush->cr, bay_colour(0x000000, 0.22), brush->piece->width * moved.scale, 0);
}

/* Clips to the piece, and turns the axes so that x runs along its longest edge, in inches from its middle.
 * Returns how far the piece reaches along each. The caller restores. */
static BayBounds enter_piece(const Brush *brush)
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

static void paint_rows(const Brush *brush, BayBounds reach, double spacing, BayColour colour, double width)
{
    for (int row = (int)(reach.min.y / spacing);
         row * spacing < reach.max.y && spacing * brush->view->scale >= DETAIL_PIXELS; row++)
        bay_trace_line(brush->cr, bay_vec(reach.min.x, row * spacing), bay_vec(reach.max.x, row * spacing));
    bay_stroke(brush->cr, colour, width, 0);
}

static void paint_building(const Brush *brush)
{
    cairo_t *cr = brush->cr;
    paint_drop_shadow(brush, 0.16);
    const BayBounds reach = enter_piece(brush);
    bay_use(cr, bay_colour(0xc9826a, 1));
    cairo_paint(cr);
    cairo_rectangle(cr, reach.min.x, 0, reach.max.x - reach.min.x, reach.max.y);
    bay_fill(cr, bay_colour(0xb06a4e, 1));
    paint_rows(brush, reach, 0.28, bay_colour(0x5a3023, 0.13), 0.03);
    bay_trace_line(cr, bay_vec(reach.min.x, 0), bay_vec(reach.max.x, 0));
    bay_stroke(cr, bay_colour(0x7c4533, 0.8), 0.07, 0);
    cairo_restore(cr);

    const double wall = fmax(0.1 * brush->view->scale, 1.5);
    bay_trace(cr, brush->view, brush->piece->outline);
    bay_stroke(cr, bay_colour(0x55302a, 1), wall, 0);
    for (int i = 0; i < brush->piece->n_openings; i++)
        bay_trace(cr, brush->view, (BayOutline){brush->piece->openings[i].ends, 2, false});
    bay_stroke(cr, bay_colour(0xf6e9c8, 1), wall, 0);
}

static void paint_crops(const Brush *brush)
{
    paint_footprint(brush, bay_colour(0xdcc27c, 1), bay_colour(0xb89c55, 1), 0.04);
    paint_rows(brush, enter_piece(brush), 0.26, bay_colour(0xb2944a, 0.8), 0.07);
    cairo_restore(brush->cr);
}

static void paint_hill(const Brush *brush)
{
    paint_drop_shadow(brush, 0.14);
    paint_footprint(brush, bay_shade(bay_colour(0xc9cc92, 1), 1 + 0.03 * brush->piece->level),
                    bay_colour(0x8b7d4a, 1), 0.06);
    cairo_save(brush->cr);
    bay_trace(brush->cr, brush->view, brush->piece->outline);
    cairo_clip(brush->cr);
    scatter(brush, brush->piece->bounds, 0.75, 0, paint_grass);
    for (int step = 1; step <= 4; step++) {
        bay_trace(brush->cr, brush->view, brush->piece->outline);
        bay_stroke(brush->cr, bay_colour(0x8b7d4a, 0.11), 0.4 * step * brush->view->scale, 0);
    }
    cairo_restore(brush->cr);
}

/* Calls back at even spacing along a line; a speck's tone is replaced by the line's direction in radians. */
static void along_line(const Brush *brush, double spacing, SpeckPainter paint)
{
    const BayOutline line = brush->piece->outline;
    const BayBounds seen = bay_bounds_grow(bay_view_ground(brush->view), brush->piece->width);
    for (int edge = 0; edge < bay_outline_edges(line) && spacing * brush->view->scale >= DETAIL_PIXELS;
         edge++) {
        const BayVec run = bay_sub(bay_outline_next(line, edge), line.points[edge]);
        const int count = 1 + (int)(bay_length(run) / spacing);
        for (int i = 0; i < count; i++) {
            const BayVec at = bay_along(line.points[edge], run, (i + 0.3 + 0.4 * noise(edge, i, 5)) / count);
            if (bay_bounds_hold(seen, bay_bounds_around(at, 0)))
                paint(brush,
                      (Speck){bay_view_to_pixels(brush->view, at), noise(edge, i, 6), atan2(run.y, run.x)});
        }
    }
}

static void paint_joint(const Brush *brush, Speck speck)
{
    const BayVec across = bay_scale(bay_polar(speck.tone + G_PI_2 + 0.5 * (speck.size - 0.5)),
                                    brush->piece->width * brush->view->scale * 0.45);
    bay_trace_line(brush->cr, bay_sub(speck.at, across), bay_add(speck.at, across));
    bay_stroke(brush->cr, bay_colour(0x55524c, 0.7), 1, 0);
}

static void paint_bush(const Brush *brush, Speck speck)
{
    const double radius = brush->piece->width * brush->view->scale * (0.5 + 0.14 * speck.size);
    bay_trace_disc(brush->cr, speck.at, radius);
    bay_fill(brush->cr, bay_shade(bay_colour(0x44692f, 1), 0.9 + 0.25 * speck.size));
    bay_trace_disc(brush->cr, bay_along(speck.at, bay_vec(-0.2, -0.25), radius), radius * 0.45);
    bay_fill(brush->cr, bay_colour(0x6c9448, 0.9));
}

static void paint_wreck(const Brush *brush)
{
    paint_drop_shadow(brush, 0.1);
    paint_footprint(brush, bay_colour(0x4b4540, 1), bay_colour(0x211e1b, 1), 0.06);
    const BayBounds reach = enter_piece(brush);
    for (int side = -1; side <= 1; side += 2)
        bay_trace_line(brush->cr, bay_vec(reach.min.x, side * reach.max.y * 0.8),
                       bay_vec(reach.max.x, side * reach.max.y * 0.8));
    bay_stroke(brush->cr, bay_colour(0x211e1b, 1), reach.max.y * 0.35, 0.1);
    bay_trace_disc(brush->cr, bay_vec(0, 0), reach.max.y * 0.55);
    bay_trace_line(brush->cr, bay_vec(0, 0), bay_vec(reach.max.x * 0.9, reach.max.y * 0.5));
    bay_fill_and_stroke(brush->cr, bay_colour(0x7a4a2c, 1), bay_colour(0x211e1b, 1), 0.07);
    cairo_restore(brush->cr);
}

void bay_paint_piece(cairo_t *cr, const BayView *view, const BayTerrain *piece, BayLook look)
{
    const Brush *brush = &(Brush){cr, view, piece};
    const BayBounds bounds = brush->piece->bounds;
    switch (look) {
    case BAY_LOOK_BUILDING:
        paint_building(brush);
        break;
    case BAY_LOOK_WOODS:
        paint_footprint(brush, bay_colour(0x6f8a55, 1), bay_colour(0x435c33, 1), 0.06);
        scatter(brush, bounds, 0.8, 0.4, paint_tree);
        break;
    case BAY_LOOK_CROPS:
        paint_crops(brush);
        break;
    case BAY_LOOK_HILL:
        paint_hill(brush);
        break;
    case BAY_LOOK_WALL:
        paint_drop_shadow(brush, 0.07);
        paint_footprint(brush, bay_colour(0xbab4aa, 1), bay_colour(0x55524c, 1), 0.035);
        along_line(brush, 0.36, paint_joint);
        break;
    case BAY_LOOK_HEDGE:
        paint_drop_shadow(brush, 0.09);
        paint_footprint(brush, bay_colour(0x3c5c2a, 1), bay_colour(0x2c4520, 1), 0.03);
        along_line(brush, fmax(brush->piece->width * 0.7, 0.1), paint_bush);
        break;
    case BAY_LOOK_ROAD:
        paint_footprint(brush, bay_colour(0xd9c9a5, 1), bay_colour(0xaf9a74, 1), 0.09);
        break;
    case BAY_LOOK_ROUGH:
        paint_footprint(brush, bay_colour(0xb5ab82, 1), bay_colour(0x948a66, 1), 0.04);
        scatter(brush, bounds, 0.45, 0.12, paint_rock);
        break;
    case BAY_LOOK_STREAM:
    case BAY_LOOK_RIVER:
        paint_footprint(brush, bay_colour(look == BAY_LOOK_RIVER ? 0x5b93bd : 0x93bfd6, 1),
                        bay_colour(0x7d8f6a, 1), 0.08);
        scatter(brush, bounds, 0.6, 0.22, paint_ripple);
        break;
    case BAY_LOOK_SMOKE:
        paint_footprint(brush, bay_colour(0xe4e4e2, 0.55), bay_colour(0xffffff, 0.5), 0.03);
        scatter(brush, bounds, 0.4, 0.2, paint_puff);
        break;
    case BAY_LOOK_RUINS:
        paint_footprint(brush, bay_colour(0xb3ada2, 1), bay_colour(0x8a8478, 1), 0.03);
        scatter(brush, bounds, 0.35, 0.15, paint_rock);
        bay_trace(brush->cr, brush->view, brush->piece->outline);
        bay_stroke(brush->cr, bay_colour(0x57524a, 1), fmax(0.12 * brush->view->scale, 1.5),
                   0.7 * brush->view->scale);
        break;
    case BAY_LOOK_MARSH:
        paint_footprint(brush, bay_colour(0x8fb3a4, 1), bay_colour(0x6b8a72, 1), 0.05);
        scatter(brush, bounds, 0.7, 0.22, paint_ripple);
        scatter(brush, bounds, 0.5, 0.2, paint_tuft);
        break;
    case BAY_LOOK_SCRUB:
        paint_footprint(brush, bay_colour(0xaab074, 1), bay_colour(0x8c955c, 1), 0.04);
        scatter(brush, bounds, 0.4, 0.2, paint_tuft);
        break;
    case BAY_LOOK_WORKS:
        paint_drop_shadow(brush, 0.08);
        paint_footprint(brush, bay_colour(0x8a7a5c, 1), bay_colour(0xcdbf98, 1), 0.16);
        break;
    case BAY_LOOK_WRECK:
    default:
        paint_wreck(brush);
        break;
    }
}

void bay_paint_grass(cairo_t *cr, const BayScenario *scenario, const BayView *view)
{
    scatter(&(Brush){cr, view, NULL}, bay_scenario_table(scenario), 0.6, 0, paint_grass);
}
