/* Terrain as only a printed map has it: settlements, forts, ridges and shelling. */
#include "ui/render/brush.h"

static void paint_fruit_tree(const BayBrush *brush, BayVec at)
{
    bay_trace_disc(brush->cr, bay_add(at, bay_vec(0.05, 0.06)), 0.21);
    bay_fill(brush->cr, bay_colour(0x1e3318, 0.3));
    bay_trace_disc(brush->cr, at, 0.2);
    bay_fill(brush->cr, bay_colour(0x5f8f45, 1));
}

static void paint_orchard(const BayBrush *brush)
{
    const double spacing = 0.72;
    const BayBounds seen = bay_view_ground(brush->view);
    bay_paint_footprint(brush, bay_colour(0xc3d49a, 1), bay_colour(0xa5b97c, 1), 0.03);
    if (spacing * brush->view->scale < 4)
        return;
    cairo_save(brush->cr);
    cairo_translate(brush->cr, brush->view->origin.x, brush->view->origin.y);
    cairo_scale(brush->cr, brush->view->scale, brush->view->scale);
    const BayBounds area = brush->piece->bounds;
    for (int y = (int)(fmax(area.min.y, seen.min.y) / spacing);
         y * spacing < fmin(area.max.y, seen.max.y + 1); y++) {
        for (int x = (int)(fmax(area.min.x, seen.min.x) / spacing);
             x * spacing < fmin(area.max.x, seen.max.x + 1); x++) {
            if (bay_outline_contains(brush->piece->outline, bay_vec(x * spacing, y * spacing)))
                paint_fruit_tree(brush, bay_vec(x * spacing, y * spacing));
        }
    }
    cairo_restore(brush->cr);
}

static void paint_roof(const BayBrush *brush, BaySpeck speck, double inches, double turn, uint32_t rgb)
{
    const BayVec half = bay_scale(bay_vec(0.8 + 0.4 * speck.size, 0.62), inches * brush->view->scale / 2);
    cairo_save(brush->cr);
    cairo_translate(brush->cr, speck.at.x, speck.at.y);
    cairo_rotate(brush->cr, turn);
    cairo_rectangle(brush->cr, -half.x, -half.y, 2 * half.x, 2 * half.y);
    bay_fill_and_stroke(brush->cr, bay_colour(rgb, 1), bay_shade(bay_colour(rgb, 1), 0.5), 0.8);
    cairo_rectangle(brush->cr, -half.x, 0, 2 * half.x, half.y);
    bay_fill(brush->cr, bay_colour(0x000000, 0.16));
    cairo_restore(brush->cr);
}

static void paint_cottage(const BayBrush *brush, BaySpeck speck)
{
    paint_roof(brush, speck, 0.52, 3 * speck.tone, 0xc9826a);
}

static void paint_town_house(const BayBrush *brush, BaySpeck speck)
{
    paint_roof(brush, speck, 0.56, speck.tone < 0.5 ? 0 : G_PI_2, speck.size < 0.6 ? 0xb56a55 : 0x9a9ea6);
}

static void paint_block(const BayBrush *brush, BaySpeck speck)
{
    paint_roof(brush, speck, 0.7, speck.tone < 0.5 ? 0 : G_PI_2, speck.size < 0.7 ? 0x70757e : 0x8f5a4c);
}

static void paint_grain(const BayBrush *brush, BaySpeck speck)
{
    bay_trace_disc(brush->cr, speck.at, (0.02 + 0.02 * speck.size) * brush->view->scale);
    bay_fill(brush->cr, bay_colour(0xa98f55, 0.7));
}

static void paint_burst(const BayBrush *brush, BaySpeck speck)
{
    bay_trace_star(brush->cr, speck.at, (0.22 + 0.16 * speck.size) * brush->view->scale, 0.45, 7);
    bay_fill_and_stroke(brush->cr, bay_colour(0xffb01f, 0.95), bay_colour(0xa62a00, 0.9), 1);
}

static void paint_hachure(const BayBrush *brush, BaySpeck speck)
{
    const BayVec across =
        bay_scale(bay_polar(speck.tone + G_PI_2), (0.14 + 0.1 * speck.size) * brush->view->scale);
    bay_trace_line(brush->cr, bay_sub(speck.at, across), bay_add(speck.at, across));
    bay_stroke(brush->cr, bay_colour(0x74502b, 0.9), fmax(0.045 * brush->view->scale, 0.8), 0);
}

static void paint_fort(const BayBrush *brush)
{
    const BayBounds bounds = brush->piece->bounds;
    const BayVec size = bay_sub(bounds.max, bounds.min);
    bay_paint_footprint(brush, bay_colour(0xbfbab0, 1), bay_colour(0x8a8478, 1), 0.04);
    bay_trace_star(brush->cr, bay_view_to_pixels(brush->view, bay_lerp(bounds.min, bounds.max, 0.5)),
                   0.48 * fmin(size.x, size.y) * brush->view->scale, 0.72, 6);
    bay_fill_and_stroke(brush->cr, bay_colour(0x9a968d, 1), bay_colour(0x45423c, 1),
                        fmax(0.1 * brush->view->scale, 1));
}

/* At the side of its hex, where a counter leaves it in sight. */
static void paint_tower(const BayBrush *brush)
{
    const BayBounds bounds = brush->piece->bounds;
    const BayVec at = bay_add(bay_lerp(bounds.min, bounds.max, 0.5), bay_vec(-1.22, 0));
    bay_trace_star(brush->cr, bay_view_to_pixels(brush->view, at), 0.3 * brush->view->scale, 0.5, 3);
    bay_fill_and_stroke(brush->cr, bay_colour(0xffffff, 1), bay_colour(0x1c1c1c, 1),
                        fmax(0.05 * brush->view->scale, 1));
    bay_trace_disc(brush->cr, bay_view_to_pixels(brush->view, at), 0.06 * brush->view->scale);
    bay_fill(brush->cr, bay_colour(0x1c1c1c, 1));
}

static void paint_settlement(const BayBrush *brush, uint32_t ground, double cell, BaySpeckPainter paint)
{
    bay_paint_footprint(brush, bay_colour(ground, 1), bay_shade(bay_colour(ground, 1), 0.8), 0.03);
    bay_scatter(brush, brush->piece->bounds, cell, 0.25, paint);
}

void bay_paint_scenery(const BayBrush *brush, BayLook look)
{
    switch (look) {
    case BAY_LOOK_SAND:
        bay_paint_footprint(brush, bay_colour(0xf0e2b0, 1), bay_colour(0xd6c48a, 1), 0.03);
        bay_scatter(brush, brush->piece->bounds, 0.3, 0.05, paint_grain);
        break;
    case BAY_LOOK_ORCHARD:
        paint_orchard(brush);
        break;
    case BAY_LOOK_VILLAGE:
        paint_settlement(brush, 0xdcd6ac, 0.85, paint_cottage);
        break;
    case BAY_LOOK_TOWN:
        paint_settlement(brush, 0xd2c9b8, 0.62, paint_town_house);
        break;
    case BAY_LOOK_CITY:
        paint_settlement(brush, 0xb4b2b0, 0.55, paint_block);
        break;
    case BAY_LOOK_FORT:
        paint_fort(brush);
        break;
    case BAY_LOOK_TOWER:
        paint_tower(brush);
        break;
    case BAY_LOOK_RIDGE:
        bay_trace(brush->cr, brush->view, brush->piece->outline);
        bay_stroke(brush->cr, bay_colour(0x74502b, 1), fmax(0.11 * brush->view->scale, 1.5), 0);
        bay_along_line(brush, 0.17, paint_hachure);
        break;
    case BAY_LOOK_SHELLING:
        bay_paint_footprint(brush, bay_colour(0x3d3846, 0.35), bay_colour(0xa62a00, 0.7), 0.05);
        bay_scatter(brush, brush->piece->bounds, 0.8, 0.15, paint_burst);
        break;
    case BAY_LOOK_OPEN:
    default:
        break;
    }
}
