/* Grass, and each piece of terrain. */
#include "ui/render/brush.h"

static void paint_grass(const BayBrush *brush, BaySpeck speck)
{
    bay_trace_disc(brush->cr, speck.at, (0.12 + 0.38 * speck.size) * brush->view->scale);
    bay_fill(brush->cr, bay_colour(speck.tone < 0.55 ? 0x7f9a55 : 0xdcdcaa, 0.05 + 0.07 * speck.size));
}

static void paint_tree(const BayBrush *brush, BaySpeck speck)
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

static void paint_rock(const BayBrush *brush, BaySpeck speck)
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

static void paint_tuft(const BayBrush *brush, BaySpeck speck)
{
    const double height = (0.1 + 0.1 * speck.size) * brush->view->scale;
    for (int blade = -1; blade <= 1; blade++)
        bay_trace_line(brush->cr, speck.at, bay_along(speck.at, bay_vec(0.55 * blade, -1), height));
    bay_stroke(brush->cr, bay_colour(0x4a6230, 0.85), fmax(0.03 * brush->view->scale, 0.8), 0);
}

static void paint_ripple(const BayBrush *brush, BaySpeck speck)
{
    const double half = (0.08 + 0.12 * speck.size) * brush->view->scale;
    cairo_move_to(brush->cr, speck.at.x - half, speck.at.y);
    cairo_rel_curve_to(brush->cr, half * 0.6, -half * 0.6, half * 1.4, half * 0.6, 2 * half, 0);
    bay_stroke(brush->cr, bay_colour(0xffffff, 0.45), 1, 0);
}

static void paint_puff(const BayBrush *brush, BaySpeck speck)
{
    bay_trace_disc(brush->cr, speck.at, (0.25 + 0.25 * speck.size) * brush->view->scale);
    bay_fill(brush->cr, bay_shade(bay_colour(0xf2f2f0, 0.42), 0.82 + 0.18 * speck.tone));
}

static void paint_building(const BayBrush *brush, uint32_t lit, uint32_t shaded, uint32_t walls)
{
    cairo_t *cr = brush->cr;
    bay_paint_drop_shadow(brush, 0.16);
    const BayBounds reach = bay_enter_piece(brush);
    bay_use(cr, bay_colour(lit, 1));
    cairo_paint(cr);
    cairo_rectangle(cr, reach.min.x, 0, reach.max.x - reach.min.x, reach.max.y);
    bay_fill(cr, bay_colour(shaded, 1));
    bay_paint_rows(brush, reach, 0.28, bay_colour(0x5a3023, 0.13), 0.03);
    bay_trace_line(cr, bay_vec(reach.min.x, 0), bay_vec(reach.max.x, 0));
    bay_stroke(cr, bay_shade(bay_colour(shaded, 0.8), 0.68), 0.07, 0);
    cairo_restore(cr);

    const double wall = fmax(0.1 * brush->view->scale, 1.5);
    bay_trace(cr, brush->view, brush->piece->outline);
    bay_stroke(cr, bay_colour(walls, 1), wall, 0);
    for (int i = 0; i < brush->piece->n_openings; i++)
        bay_trace(cr, brush->view, (BayOutline){brush->piece->openings[i].ends, 2, false});
    bay_stroke(cr, bay_colour(0xf6e9c8, 1), wall, 0);
}

static void paint_crops(const BayBrush *brush)
{
    bay_paint_footprint(brush, bay_colour(0xdcc27c, 1), bay_colour(0xb89c55, 1), 0.04);
    bay_paint_rows(brush, bay_enter_piece(brush), 0.26, bay_colour(0xb2944a, 0.8), 0.07);
    cairo_restore(brush->cr);
}

static void paint_hill(const BayBrush *brush)
{
    bay_paint_drop_shadow(brush, 0.14);
    bay_paint_footprint(brush, bay_shade(bay_colour(0xc9cc92, 1), 1 + 0.03 * brush->piece->level),
                        bay_colour(0x8b7d4a, 1), 0.06);
    cairo_save(brush->cr);
    bay_trace(brush->cr, brush->view, brush->piece->outline);
    cairo_clip(brush->cr);
    bay_scatter(brush, brush->piece->bounds, 0.75, 0, paint_grass);
    for (int step = 1; step <= 4; step++) {
        bay_trace(brush->cr, brush->view, brush->piece->outline);
        bay_stroke(brush->cr, bay_colour(0x8b7d4a, 0.11), 0.4 * step * brush->view->scale, 0);
    }
    cairo_restore(brush->cr);
}

static void paint_joint(const BayBrush *brush, BaySpeck speck)
{
    const BayVec across = bay_scale(bay_polar(speck.tone + G_PI_2 + 0.5 * (speck.size - 0.5)),
                                    brush->piece->width * brush->view->scale * 0.45);
    bay_trace_line(brush->cr, bay_sub(speck.at, across), bay_add(speck.at, across));
    bay_stroke(brush->cr, bay_colour(0x55524c, 0.7), 1, 0);
}

static void paint_bush(const BayBrush *brush, BaySpeck speck)
{
    const double radius = brush->piece->width * brush->view->scale * (0.5 + 0.14 * speck.size);
    bay_trace_disc(brush->cr, speck.at, radius);
    bay_fill(brush->cr, bay_shade(bay_colour(0x44692f, 1), 0.9 + 0.25 * speck.size));
    bay_trace_disc(brush->cr, bay_along(speck.at, bay_vec(-0.2, -0.25), radius), radius * 0.45);
    bay_fill(brush->cr, bay_colour(0x6c9448, 0.9));
}

static void paint_wreck(const BayBrush *brush)
{
    bay_paint_drop_shadow(brush, 0.1);
    bay_paint_footprint(brush, bay_colour(0x4b4540, 1), bay_colour(0x211e1b, 1), 0.06);
    const BayBounds reach = bay_enter_piece(brush);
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
    const BayBrush *brush = &(BayBrush){cr, view, piece};
    const BayBounds bounds = brush->piece->bounds;
    switch (look) {
    case BAY_LOOK_BUILDING:
        paint_building(brush, 0xc9826a, 0xb06a4e, 0x55302a);
        break;
    case BAY_LOOK_STONE:
        paint_building(brush, 0xaeb2b8, 0x8d929a, 0x3f434a);
        break;
    case BAY_LOOK_HUT:
        paint_building(brush, 0xd9bd72, 0xbf9f52, 0x6b5524);
        break;
    case BAY_LOOK_WOODS:
        bay_paint_footprint(brush, bay_colour(0x6f8a55, 1), bay_colour(0x435c33, 1), 0.06);
        bay_scatter(brush, bounds, 0.8, 0.4, paint_tree);
        break;
    case BAY_LOOK_CROPS:
        paint_crops(brush);
        break;
    case BAY_LOOK_HILL:
        paint_hill(brush);
        break;
    case BAY_LOOK_WALL:
        bay_paint_drop_shadow(brush, 0.07);
        bay_paint_footprint(brush, bay_colour(0xbab4aa, 1), bay_colour(0x55524c, 1), 0.035);
        bay_along_line(brush, 0.36, paint_joint);
        break;
    case BAY_LOOK_HEDGE:
        bay_paint_drop_shadow(brush, 0.09);
        bay_paint_footprint(brush, bay_colour(0x3c5c2a, 1), bay_colour(0x2c4520, 1), 0.03);
        bay_along_line(brush, fmax(brush->piece->width * 0.7, 0.1), paint_bush);
        break;
    case BAY_LOOK_ROAD:
        bay_paint_footprint(brush, bay_colour(0xd9c9a5, 1), bay_colour(0xaf9a74, 1), 0.09);
        break;
    case BAY_LOOK_ROUGH:
        bay_paint_footprint(brush, bay_colour(0xb5ab82, 1), bay_colour(0x948a66, 1), 0.04);
        bay_scatter(brush, bounds, 0.45, 0.12, paint_rock);
        break;
    case BAY_LOOK_STREAM:
    case BAY_LOOK_RIVER:
        bay_paint_footprint(brush, bay_colour(look == BAY_LOOK_RIVER ? 0x5b93bd : 0x93bfd6, 1),
                            bay_colour(0x7d8f6a, 1), 0.08);
        bay_scatter(brush, bounds, 0.6, 0.22, paint_ripple);
        break;
    case BAY_LOOK_SMOKE:
        bay_paint_footprint(brush, bay_colour(0xe4e4e2, 0.55), bay_colour(0xffffff, 0.5), 0.03);
        bay_scatter(brush, bounds, 0.4, 0.2, paint_puff);
        break;
    case BAY_LOOK_RUINS:
        bay_paint_footprint(brush, bay_colour(0xb3ada2, 1), bay_colour(0x8a8478, 1), 0.03);
        bay_scatter(brush, bounds, 0.35, 0.15, paint_rock);
        bay_trace(brush->cr, brush->view, brush->piece->outline);
        bay_stroke(brush->cr, bay_colour(0x57524a, 1), fmax(0.12 * brush->view->scale, 1.5),
                   0.7 * brush->view->scale);
        break;
    case BAY_LOOK_MARSH:
        bay_paint_footprint(brush, bay_colour(0x8fb3a4, 1), bay_colour(0x6b8a72, 1), 0.05);
        bay_scatter(brush, bounds, 0.7, 0.22, paint_ripple);
        bay_scatter(brush, bounds, 0.5, 0.2, paint_tuft);
        break;
    case BAY_LOOK_SCRUB:
        bay_paint_footprint(brush, bay_colour(0xaab074, 1), bay_colour(0x8c955c, 1), 0.04);
        bay_scatter(brush, bounds, 0.4, 0.2, paint_tuft);
        break;
    case BAY_LOOK_WORKS:
        bay_paint_drop_shadow(brush, 0.08);
        bay_paint_footprint(brush, bay_colour(0x8a7a5c, 1), bay_colour(0xcdbf98, 1), 0.16);
        break;
    case BAY_LOOK_WRECK:
        paint_wreck(brush);
        break;
    default:
        bay_paint_scenery(brush, look);
        break;
    }
}

void bay_paint_grass(cairo_t *cr, const BayScenario *scenario, const BayView *view)
{
    bay_scatter(&(BayBrush){cr, view, NULL}, bay_scenario_table(scenario), 0.6, 0, paint_grass);
}
