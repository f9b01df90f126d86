/* Hexes marked out on the ground: ranges, fire zones, and those that may be picked. */
#include "core/hexmap/sight.h"
#include "ui/render/painter.h"

static const BayHexGrid *grid_of(const BayPainter *painter)
{
    return &painter->scenario->map.grid;
}

/* Those in view, of the hexes that may be within a range. */
static BayBounds ground_near(const BayPainter *painter, int hex, int range)
{
    const BayBounds near = bay_hex_surroundings(grid_of(painter), hex, range);
    const BayBounds seen = bay_bounds_grow(bay_view_ground(painter->view), BAY_HEX_WIDTH);
    return (BayBounds){{fmax(near.min.x, seen.min.x), fmax(near.min.y, seen.min.y)},
                       {fmin(near.max.x, seen.max.x), fmin(near.max.y, seen.max.y)}};
}

int bay_focus_hex(const BayScene *scene)
{
    return scene->focus != BAY_NONE ? bay_team_hex(scene->world->scenario, scene->state, scene->focus)
                                    : scene->hex;
}

void bay_outline_hex(const BayPainter *painter, int hex, uint32_t rgb)
{
    for (int pass = 0; pass < 2; pass++) {
        bay_trace_hex(painter->cr, painter->view, grid_of(painter), hex, 1);
        bay_stroke(painter->cr, bay_colour(pass == 0 ? 0x000000 : rgb, pass == 0 ? 0.5 : 1),
                   pass == 0 ? 5.5 : 3.2, 0);
    }
}

void bay_trace_hex_range(const BayPainter *painter, int hex, int range, bool border)
{
    const BayHexGrid *grid = grid_of(painter);
    BAY_HEX_FOREACH (each, grid, ground_near(painter, hex, range)) {
        const int distance = bay_hex_range(grid, hex, each.hex);
        if (!border && distance <= range)
            bay_trace_hex(painter->cr, painter->view, grid, each.hex, 1);
        for (int side = 0; border && distance == range && side < 6; side++) {
            const int next = bay_hex_neighbour(grid, each.hex, side);
            if (next != BAY_NO_HEX && bay_hex_range(grid, hex, next) > range)
                bay_trace_hexside(painter->cr, painter->view, grid, each.hex, side);
        }
    }
}

/* By bay_hex_index(). NULL if the side shows none. */
static bool *find_zone(const BayPainter *painter, int side)
{
    const BayScene *scene = painter->scene;
    const BayBoard board = bay_board_of(scene->world, scene->state);
    bool *zone = NULL;
    BAY_SET_FOREACH (team, &scene->zones) {
        const int reach = bay_board_side(&board, team) == side && bay_in_play(scene->state, team)
                              ? scene->world->rules->zone(scene->world, scene->state, team)
                              : 0;
        if (reach == 0)
            continue;
        zone = zone != NULL ? zone : g_new0(bool, (gsize)bay_hex_places(board.grid));
        BAY_HEX_FOREACH (each, board.grid, ground_near(painter, bay_board_hex(&board, team), reach)) {
            bool *held = &zone[bay_hex_index(board.grid, each.hex)];
            *held = *held || (bay_board_range(&board, team, each.hex) <= reach &&
                              bay_sees_hex(&board, team, each.hex));
        }
    }
    return zone;
}

/* Hatched, each side its own way, so that it shows where two meet and does not rest on colour. */
static void paint_zone(const BayPainter *painter, int side)
{
    const BayHexGrid *grid = grid_of(painter);
    const BayView *view = painter->view;
    g_autofree bool *zone = find_zone(painter, side);
    BayColour colour = bay_side_colour(painter->scenario, side);
    if (zone == NULL)
        return;
    cairo_save(painter->cr);
    BAY_HEX_FOREACH (each, grid, bay_view_ground(view)) {
        if (zone[bay_hex_index(grid, each.hex)])
            bay_trace_hex(painter->cr, view, grid, each.hex, 1);
    }
    cairo_clip(painter->cr);
    for (int x = 0; x < view->width + view->height; x += 11) {
        const bool rising = side % 2 == 0;
        bay_trace_line(painter->cr, bay_vec(x, rising ? 0 : view->height),
                       bay_vec(x - view->height, rising ? view->height : 0));
    }
    colour.alpha = 0.26;
    bay_stroke(painter->cr, colour, 1.6, 0);
    BAY_HEX_FOREACH (each, grid, bay_view_ground(view)) {
        for (int edge = 0; edge < 6 && zone[bay_hex_index(grid, each.hex)]; edge++) {
            const int next = bay_hex_neighbour(grid, each.hex, edge);
            if (next != BAY_NO_HEX && !zone[bay_hex_index(grid, next)])
                bay_trace_hexside(painter->cr, view, grid, each.hex, edge);
        }
    }
    colour.alpha = 0.75;
    bay_stroke(painter->cr, colour, 7, 5);
    cairo_restore(painter->cr);
}

static void paint_daubs(const BayPainter *painter, const GArray *daubs)
{
    const int *hexes = (const void *)daubs->data;
    const bool sides = painter->scene->daubed == BAY_ON_HEXSIDES;
    for (guint i = 0; i < daubs->len; i += sides ? 2 : 1) {
        if (sides)
            bay_trace_hexside(painter->cr, painter->view, grid_of(painter), hexes[i],
                              bay_hex_side_to(grid_of(painter), hexes[i], hexes[i + 1]));
        else
            bay_trace_hex(painter->cr, painter->view, grid_of(painter), hexes[i], 1);
    }
    bay_use(painter->cr, bay_colour(0x1c71d8, 0.3));
    cairo_fill_preserve(painter->cr);
    bay_stroke(painter->cr, bay_colour(0x1c71d8, 0.9), sides ? 7 : 2, 0);
}

void bay_paint_hex_areas(const BayPainter *painter)
{
    const BayScene *scene = painter->scene;
    for (int side = 0; !bay_set_is_empty(&scene->zones) && side < painter->scenario->n_sides; side++)
        paint_zone(painter, side);
    for (guint i = 0; scene->legal != NULL && i < scene->legal->len; i++)
        bay_trace_hex(painter->cr, painter->view, grid_of(painter), g_array_index(scene->legal, int, i),
                      0.93);
    bay_fill_and_stroke(painter->cr, bay_colour(0x2ec27e, 0.36), bay_colour(0x14693c, 0.9), 2);
    if (scene->daubs != NULL)
        paint_daubs(painter, scene->daubs);
    if (scene->hex != BAY_NO_HEX)
        bay_outline_hex(painter, scene->hex, 0xffffff);
    if (scene->aimed != BAY_NO_HEX)
        bay_outline_hex(painter, scene->aimed, 0xffe14d);
}
