/* What lies on the ground round the team in focus: the grid and its bands. */
#include "ui/render/painter.h"

#define RING_ANCHORS 120

typedef struct {
    uint32_t line, label;
    double fill, dash;
} RingStyle;

static const RingStyle ring_styles[] = {
    [BAY_BAND_CLOSE] = {0xd3302a, 0xb3261e, 0.17, 0},
    [BAY_BAND_MOVE] = {0xf5a623, 0x9c6400, 0.2, 0},
    [BAY_BAND_FIRE] = {0xffffff, 0x45464a, 0, 9},
    [BAY_BAND_EXTRA] = {0x1c4f9c, 0x1c4f9c, 0, 4},
};

static void trace_hexes(const BayPainter *painter, BayBounds seen)
{
    /* An inch from flat to flat. Each hex draws its upper three sides. */
    const double side = 1 / sqrt(3);
    for (int column = (int)(seen.min.x / (1.5 * side)) - 1; column * 1.5 * side < seen.max.x + 1; column++) {
        for (int row = (int)seen.min.y - 1; row < seen.max.y + 1; row++) {
            const BayVec centre = {side + column * 1.5 * side, row + (column % 2 == 0 ? 0.5 : 1)};
            BayVec corners[4];
            for (int i = 0; i < 4; i++)
                corners[i] = bay_along(centre, bay_polar(G_PI + i * G_PI / 3), side);
            bay_trace(painter->cr, painter->view, (BayOutline){corners, 4, false});
        }
    }
}

void bay_paint_grid(const BayPainter *painter)
{
    const BayView *view = painter->view;
    const BayBounds seen = bay_view_ground(view);
    double spacing =
        bay_from_units(1, painter->scene->grid == BAY_GRID_CENTIMETRE ? BAY_CENTIMETRES : BAY_INCHES);
    if (painter->scene->grid == BAY_GRID_NONE)
        return;
    if (painter->scene->grid == BAY_GRID_HEX) {
        if (view->scale >= 6)
            trace_hexes(painter, seen);
    } else {
        while (spacing * view->scale < 5)
            spacing *= 10;
        for (int i = (int)(seen.min.x / spacing); i * spacing < seen.max.x; i++) {
            const double x = floor(view->origin.x + i * spacing * view->scale) + 0.5;
            bay_trace_line(painter->cr, bay_vec(x, 0), bay_vec(x, view->height));
        }
        for (int i = (int)(seen.min.y / spacing); i * spacing < seen.max.y; i++) {
            const double y = floor(view->origin.y + i * spacing * view->scale) + 0.5;
            bay_trace_line(painter->cr, bay_vec(0, y), bay_vec(view->width, y));
        }
    }
    bay_stroke(painter->cr, bay_colour(0x1c2414, 0.2), 1, 0);
}

static int hexes_in(const BayRing *ring)
{
    return (int)lround(ring->range / BAY_HEX_WIDTH);
}

static void paint_hex_rings(const BayPainter *painter, int hex)
{
    const BayScene *scene = painter->scene;
    cairo_save(painter->cr);
    cairo_set_line_cap(painter->cr, CAIRO_LINE_CAP_ROUND);
    for (int i = scene->n_rings - 1; i >= 0; i--) {
        const RingStyle *style = &ring_styles[scene->rings[i].role];
        if (style->fill > 0) {
            bay_trace_hex_range(painter, hex, hexes_in(&scene->rings[i]), false);
            bay_fill(painter->cr, bay_colour(style->line, 0.6 * style->fill));
        }
        bay_trace_hex_range(painter, hex, hexes_in(&scene->rings[i]), true);
        bay_stroke(painter->cr, bay_colour(style->line, 1), 2.5, 0);
    }
    cairo_restore(painter->cr);
}

/* The middles of its lower sides first. Returns how many. */
static int anchor_hex_ring(const BayPainter *painter, int hex, int range, BayVec *anchors)
{
    const BayHexGrid *grid = &painter->scenario->map.grid;
    int count = 0;
    BAY_HEX_FOREACH (each, grid, bay_view_ground(painter->view)) {
        for (int side = 0; side < 6 && count < RING_ANCHORS && bay_hex_range(grid, hex, each.hex) == range;
             side++) {
            const int next = bay_hex_neighbour(grid, each.hex, side);
            if (next == BAY_NO_HEX || bay_hex_range(grid, hex, next) <= range)
                continue;
            int place = count++;
            const BayVec at = bay_view_to_pixels(
                painter->view, bay_lerp(bay_hex_centre(grid, each.hex), bay_hex_centre(grid, next), 0.5));
            for (; place > 0 && anchors[place - 1].y < at.y; place--)
                anchors[place] = anchors[place - 1];
            anchors[place] = at;
        }
    }
    return count;
}

static int anchor_band(const BayPainter *painter, double range, BayVec *anchors)
{
    const BayShape base = bay_shown_shape(painter, painter->scene->focus);
    int count = 0;
    /* From the rear outwards: the front is where the enemy and the tape are. */
    for (int k = 0; k < RING_ANCHORS; k++) {
        const int turns = (k + 1) / 2 * (k % 2 == 0 ? 1 : -1);
        const BayVec out = bay_rotate(bay_perp(base.right), 2 * G_PI * turns / RING_ANCHORS + 0.01);
        const BayVec at = bay_along(bay_shape_support(&base, out), out, range);
        if (bay_bounds_hold(bay_scenario_table(painter->scenario), bay_bounds_around(at, 0)) &&
            bay_bounds_hold(bay_view_ground(painter->view), bay_bounds_around(at, 0)))
            anchors[count++] = bay_view_to_pixels(painter->view, at);
    }
    return count;
}

void bay_paint_rings(const BayPainter *painter)
{
    const BayScene *scene = painter->scene;
    if (bay_on_hexes(painter->scenario) && bay_focus_hex(scene) != BAY_NO_HEX) {
        paint_hex_rings(painter, bay_focus_hex(scene));
        return;
    }
    if (scene->focus == BAY_NONE)
        return;
    const BayShape base = bay_shown_shape(painter, scene->focus);
    /* Their curves have no corner sharp enough to show the difference. */
    cairo_save(painter->cr);
    cairo_set_line_join(painter->cr, CAIRO_LINE_JOIN_BEVEL);
    cairo_set_antialias(painter->cr, CAIRO_ANTIALIAS_FAST);
    for (int i = scene->n_rings - 1; i >= 0; i--) {
        const RingStyle *style = &ring_styles[scene->rings[i].role];
        bay_trace_band(painter->cr, painter->view, &base, scene->rings[i].range);
        if (style->fill > 0) {
            bay_use(painter->cr, bay_colour(style->line, style->fill));
            cairo_fill_preserve(painter->cr);
        }
        bay_stroke(painter->cr, bay_colour(style->line, 1), 2, style->dash);
    }
    cairo_restore(painter->cr);
}

void bay_label_rings(BayPainter *painter)
{
    const BayScene *scene = painter->scene;
    for (int i = 0; i < scene->n_rings && (scene->focus != BAY_NONE || scene->hex != BAY_NO_HEX); i++) {
        const BayRing *ring = &scene->rings[i];
        BayVec anchors[RING_ANCHORS];
        const int count = bay_on_hexes(painter->scenario)
                              ? anchor_hex_ring(painter, bay_focus_hex(scene), hexes_in(ring), anchors)
                              : anchor_band(painter, ring->range, anchors);
        g_autofree char *text =
            g_strjoin(bay_on_hexes(painter->scenario) ? ": " : " ",
                      bay_format_limit(ring->range, painter->scenario->units).text, ring->label, NULL);
        bay_label(painter, text, bay_colour(ring_styles[ring->role].label, 0.95), anchors, count, true);
    }
}
