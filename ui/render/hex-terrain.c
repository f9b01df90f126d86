/* A hex map as it would be printed: levels, terrain by hex and hexside, and the numbered grid. */
#include "ui/render/brush.h"

#include <glib/gi18n.h>

/* Of a hex's width. */
#define GRID_PIXELS_MIN 7
#define NUMBER_PIXELS_MIN 42

typedef struct {
    cairo_t *cr;
    const BayView *view;
    const BayScenario *scenario;
    const BayHexGrid *grid;
} Press;

static BayLook look_of(const BayScenario *scenario, int piece)
{
    return scenario->game->terrain_types[scenario->terrain[piece].type].look;
}

static BayBounds seen_by(const BayView *view)
{
    return bay_bounds_grow(bay_view_ground(view), 1);
}

void bay_trace_hex(cairo_t *cr, const BayView *view, const BayHexGrid *grid, int hex, double share)
{
    BayVec corners[6];
    bay_hex_corners(grid, hex, corners);
    for (int i = 0; i < 6; i++)
        corners[i] = bay_lerp(bay_hex_centre(grid, hex), corners[i], share);
    bay_trace(cr, view, (BayOutline){corners, 6, true});
}

void bay_trace_hexside(cairo_t *cr, const BayView *view, const BayHexGrid *grid, int hex, int side)
{
    BayVec corners[6];
    bay_hex_corners(grid, hex, corners);
    bay_trace_line(cr, bay_view_to_pixels(view, corners[side]),
                   bay_view_to_pixels(view, corners[(side + 1) % 6]));
}

void bay_paint_levels(cairo_t *cr, const BayScenario *scenario, const BayView *view)
{
    static const uint32_t tints[] = {0xdde3b2, 0xe3d29a, 0xd6b97c, 0xc59f66, 0xb08756};
    const BayHexGrid *grid = &scenario->map.grid;
    BAY_HEX_FOREACH (each, grid, seen_by(view)) {
        const int level = bay_hex_level(scenario, each.hex);
        if (level == 0 || bay_hex_follows_artwork(scenario, each.hex))
            continue;
        bay_trace_hex(cr, view, grid, each.hex, 1.005);
        bay_fill(cr, bay_colour(tints[MIN(level, (int)G_N_ELEMENTS(tints) - 1)], 1));
    }
}

static bool has_road(const Press *press, int hex)
{
    BAY_FEATURE_FOREACH (feature, press->scenario, hex) {
        if (look_of(press->scenario, feature->piece) == BAY_LOOK_ROAD &&
            !bay_is_printed(press->scenario, feature->piece))
            return true;
    }
    return false;
}

/* A road joins those in the hexes next to it, and where it ends at the map's edge runs on over that. */
static void trace_road(const Press *press, int hex)
{
    const BayVec centre = bay_hex_centre(press->grid, hex);
    uint32_t links = 0;
    for (int side = 0; side < 6; side++) {
        const int next = bay_hex_neighbour(press->grid, hex, side);
        links |= next != BAY_NO_HEX && has_road(press, next) ? bay_bit(side) : 0;
    }
    for (int side = 0; side < 6; side++) {
        const bool leaves =
            links == bay_bit((side + 3) % 6) && bay_hex_neighbour(press->grid, hex, side) == BAY_NO_HEX;
        const double length = leaves ? BAY_HEX_WIDTH * 1.5 : bay_has(links, side) ? BAY_HEX_WIDTH / 2 : 0.01;
        bay_trace(
            press->cr, press->view,
            (BayOutline){(BayVec[]){centre, bay_along(centre, bay_hex_normal(press->grid, side), length)}, 2,
                         false});
    }
}

static void paint_roads(const Press *press)
{
    cairo_save(press->cr);
    cairo_set_line_cap(press->cr, CAIRO_LINE_CAP_ROUND);
    for (int pass = 0; pass < 2; pass++) {
        BAY_HEX_FOREACH (each, press->grid, bay_bounds_grow(seen_by(press->view), BAY_HEX_WIDTH)) {
            if (has_road(press, each.hex))
                trace_road(press, each.hex);
        }
        bay_stroke(press->cr, bay_colour(pass == 0 ? 0x8f7a54 : 0xf1e6c8, 1),
                   (pass == 0 ? 0.56 : 0.42) * press->view->scale, 0);
    }
    cairo_restore(press->cr);
}

static void paint_outline(const Press *press, BayOutline outline, double width, BayLook look)
{
    const BayTerrain piece = {.outline = outline, .width = width, .bounds = bay_outline_bounds(outline)};
    bay_paint_piece(press->cr, press->view, &piece, look);
}

/* A round of the hex, inside its sides and outside a counter. */
static void paint_enclosure(const Press *press, int hex, BayLook look)
{
    BayVec points[7];
    bay_hex_corners(press->grid, hex, points);
    for (int i = 0; i < 6; i++)
        points[i] = bay_lerp(bay_hex_centre(press->grid, hex), points[i], 0.85);
    points[6] = points[0];
    if (look == BAY_LOOK_HEDGE) {
        paint_outline(press, (BayOutline){points, 7, false}, 0.26, look);
        return;
    }
    bay_trace(press->cr, press->view, (BayOutline){points, 6, true});
    bay_stroke(press->cr, bay_colour(0x5d4a2a, 1), 0.27 * press->view->scale, 0);
    bay_trace(press->cr, press->view, (BayOutline){points, 6, true});
    bay_stroke(press->cr, bay_colour(0xd8c596, 1), 0.17 * press->view->scale,
               fmax(0.2 * press->view->scale, 2));
}

/* Wider than a counter, and in a yard that shows the whole hex to be built on. */
static void paint_house(const Press *press, int hex, BayLook look)
{
    const BayVec half = look == BAY_LOOK_HUT ? bay_vec(0.8, 0.55) : bay_vec(1.22, 0.68);
    const double turn = 0.5 * (bay_noise(hex, 0, 7) - 0.5);
    BayVec points[] = {{-half.x, -half.y}, {half.x, -half.y}, half, {-half.x, half.y}};
    for (size_t i = 0; i < G_N_ELEMENTS(points); i++)
        points[i] = bay_add(bay_hex_centre(press->grid, hex), bay_rotate(points[i], turn));
    bay_trace_hex(press->cr, press->view, press->grid, hex, 1);
    bay_fill(press->cr, bay_colour(look == BAY_LOOK_STONE ? 0xb9b7b0 : 0xcdb98f, 0.75));
    paint_outline(press, (BayOutline){points, 4, true}, 0, look);
}

static void paint_feature(const Press *press, int hex, int side, BayLook look)
{
    BayVec corners[6];
    bay_hex_corners(press->grid, hex, corners);
    if (side != BAY_NONE) {
        /* Both of its hexes have it. */
        if (bay_hex_neighbour(press->grid, hex, side) > hex)
            paint_outline(press, (BayOutline){(BayVec[]){corners[side], corners[(side + 1) % 6]}, 2, false},
                          look == BAY_LOOK_HEDGE ? 0.4 : 0.28, look);
    } else if (look == BAY_LOOK_HEDGE || look == BAY_LOOK_WORKS) {
        paint_enclosure(press, hex, look);
    } else if (look == BAY_LOOK_BUILDING || look == BAY_LOOK_STONE || look == BAY_LOOK_HUT) {
        paint_house(press, hex, look);
    } else if (look != BAY_LOOK_HILL) {
        paint_outline(press, (BayOutline){corners, 6, true}, 0, look);
    }
}

void bay_paint_hex_terrain(cairo_t *cr, const BayScenario *scenario, const BayView *view, BayLook look)
{
    const Press press = {cr, view, scenario, &scenario->map.grid};
    bool any = false;
    for (int i = 0; i < scenario->n_terrain; i++)
        any |= scenario->terrain[i].form != BAY_DRAWN && !bay_is_printed(scenario, i) &&
               look_of(scenario, i) == look;
    if (!any)
        return;
    if (look == BAY_LOOK_ROAD) {
        paint_roads(&press);
        return;
    }
    BAY_HEX_FOREACH (each, press.grid, bay_bounds_grow(seen_by(view), BAY_HEX_WIDTH)) {
        BAY_FEATURE_FOREACH (feature, scenario, each.hex) {
            if (scenario->terrain[feature->piece].form != BAY_DRAWN &&
                !bay_is_printed(scenario, feature->piece) && look_of(scenario, feature->piece) == look)
                paint_feature(&press, each.hex, feature->side, look);
        }
    }
}

/* With cairo's own text, which unlike Pango's needs no setting up on a new thread. */
static void print_number(const Press *press, BayVec at, const char *text, uint32_t ink)
{
    cairo_text_extents_t extents;
    const BayVec pixel = bay_view_to_pixels(press->view, at);
    cairo_text_extents(press->cr, text, &extents);
    bay_trace_rounded(press->cr,
                      (BayBounds){{pixel.x - extents.width / 2 - 2.5, pixel.y - extents.height / 2 - 1.5},
                                  {pixel.x + extents.width / 2 + 2.5, pixel.y + extents.height / 2 + 1.5}},
                      3);
    /* It hides the number that a picture has there, which may be upside down. */
    bay_fill(press->cr, bay_colour(0xf4f2dc, press->scenario->artwork != NULL ? 0.9 : 0.55));
    bay_use(press->cr, bay_colour(ink, 1));
    cairo_move_to(press->cr, pixel.x - extents.width / 2 - extents.x_bearing,
                  pixel.y - extents.height / 2 - extents.y_bearing);
    cairo_show_text(press->cr, text);
    cairo_new_path(press->cr);
}

/* A hex's level, and its top floor as a Location names it: "L1 @2". */
static char *heights_text(const BayScenario *scenario, int hex)
{
    GString *text = g_string_new(NULL);
    if (bay_hex_level(scenario, hex) > 0 && !bay_hex_follows_artwork(scenario, hex)) {
        /* Translators: a hex's level, as printed on the map. */
        g_string_printf(text, _("L%d"), bay_hex_level(scenario, hex));
    }
    if (bay_hex_top_floor(scenario, hex) > 0)
        g_string_append_printf(text, "%s@%d", text->len > 0 ? " " : "", bay_hex_top_floor(scenario, hex));
    return g_string_free(text, FALSE);
}

/* Above or below a centre. Half a hex has it in the half that is there, or with no room there further in. */
static BayVec place_for_number(const Press *press, BayVec centre, double down)
{
    const BayScenario *scenario = press->scenario;
    const double inset = 0.45;
    const bool cut_off = centre.y + down < 0 || centre.y + down > scenario->depth;
    return bay_vec(CLAMP(centre.x, inset, scenario->width - inset),
                   centre.y + (cut_off ? -0.5 * down : down));
}

static void print_numbers(const Press *press)
{
    const double rise = 1.24;
    cairo_select_font_face(press->cr, "Sans", CAIRO_FONT_SLANT_NORMAL, CAIRO_FONT_WEIGHT_NORMAL);
    cairo_set_font_size(press->cr, CLAMP(0.3 * press->view->scale, 8, 18));
    BAY_HEX_FOREACH (each, press->grid, seen_by(press->view)) {
        const BayVec centre = bay_hex_centre(press->grid, each.hex);
        g_autofree char *heights = heights_text(press->scenario, each.hex);
        bay_trace_disc(press->cr, bay_view_to_pixels(press->view, centre),
                       CLAMP(0.05 * press->view->scale, 1.2, 3));
        bay_fill_and_stroke(press->cr, bay_colour(0xffffff, 1), bay_colour(0x33382a, 0.8), 0.8);
        print_number(press, place_for_number(press, centre, -rise),
                     bay_hex_label(&press->scenario->map, each.hex).text, 0x3a4030);
        if (*heights != '\0')
            print_number(press, place_for_number(press, centre, rise), heights, 0x74400f);
    }
}

/* Each side once. With `contours`, only those where the ground changes level. */
static void trace_sides(const Press *press, bool contours)
{
    BAY_HEX_FOREACH (each, press->grid, bay_bounds_grow(seen_by(press->view), BAY_HEX_WIDTH)) {
        for (int side = 0; side < 6; side++) {
            const int next = bay_hex_neighbour(press->grid, each.hex, side);
            if (next < each.hex &&
                (!contours || (next != BAY_NO_HEX && bay_hex_level(press->scenario, next) !=
                                                         bay_hex_level(press->scenario, each.hex))))
                bay_trace_hexside(press->cr, press->view, press->grid, each.hex, side);
        }
    }
}

void bay_paint_contours(cairo_t *cr, const BayScenario *scenario, const BayView *view)
{
    if (scenario->artwork != NULL)
        return;
    cairo_save(cr);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    trace_sides(&(Press){cr, view, scenario, &scenario->map.grid}, true);
    bay_stroke(cr, bay_colour(0x8a5a22, 0.85), fmax(0.09 * view->scale, 1), 0);
    cairo_restore(cr);
}

void bay_paint_hex_grid(cairo_t *cr, const BayScenario *scenario, const BayView *view)
{
    const Press press = {cr, view, scenario, &scenario->map.grid};
    if (BAY_HEX_WIDTH * view->scale < GRID_PIXELS_MIN)
        return;
    trace_sides(&press, false);
    bay_stroke(cr, bay_colour(0x33382a, 0.45), CLAMP(0.03 * view->scale, 0.6, 1.6), 0);
    if (BAY_HEX_WIDTH * view->scale >= NUMBER_PIXELS_MIN)
        print_numbers(&press);
}
