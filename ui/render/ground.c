/* The table: its cloth or its picture, and the terrain on it, layer by layer. */
#include "ui/render/painter.h"
#include "ui/render/photo.h"

#include <string.h>

static bool paint_picture(cairo_t *cr, const BayPicture *picture, const BayView *view)
{
    cairo_surface_t *surface = bay_picture_surface(picture);
    if (surface == NULL)
        return false;
    const BayVec corner = bay_view_to_pixels(view, picture->covers.min);
    const BayVec size = bay_scale(bay_sub(picture->covers.max, picture->covers.min), view->scale);
    cairo_save(cr);
    cairo_translate(cr, corner.x, corner.y);
    cairo_scale(cr, size.x / cairo_image_surface_get_width(surface),
                size.y / cairo_image_surface_get_height(surface));
    cairo_set_source_surface(cr, surface, 0, 0);
    cairo_pattern_set_filter(cairo_get_source(cr), size.x < cairo_image_surface_get_width(surface)
                                                       ? CAIRO_FILTER_GOOD
                                                       : CAIRO_FILTER_BILINEAR);
    cairo_paint(cr);
    cairo_restore(cr);
    cairo_surface_destroy(surface);
    return true;
}

void bay_paint_bare_table(cairo_t *cr, const BayScenario *scenario, const BayView *view)
{
    bay_use(cr, bay_colour(view->on_paper ? 0xffffff : 0x4a4f48, 1));
    cairo_paint(cr);
    cairo_rectangle(cr, view->origin.x, view->origin.y, scenario->width * view->scale,
                    scenario->depth * view->scale);
    const uint32_t cloth = bay_on_hexes(scenario) ? 0xdde3b2 : 0xb5c08b;
    bay_fill(cr, bay_colour(view->on_paper ? 0xeef2df : cloth, 1));
}

static bool same_bytes(const void *a, const void *b, size_t size)
{
    return size == 0 || memcmp(a, b, size) == 0;
}

/* A copy of a scenario shares its points, so pieces that are untouched are the same bytes. */
bool bay_same_ground(const BayScenario *a, const BayScenario *b)
{
    return a->kin == b->kin ||
           (a->pool == b->pool && a->width == b->width && a->depth == b->depth &&
            a->n_terrain == b->n_terrain && same_bytes(&a->map, &b->map, sizeof a->map) &&
            same_bytes(&a->picture, &b->picture, sizeof a->picture) &&
            same_bytes(a->terrain, b->terrain, sizeof *a->terrain * (size_t)a->n_terrain));
}

static void paint_layer(cairo_t *cr, const BayScenario *scenario, const BayView *view, BayLook look)
{
    const BayBounds seen = bay_bounds_grow(bay_view_ground(view), 1);
    if (bay_on_hexes(scenario))
        bay_paint_hex_terrain(cr, scenario, view, look);
    for (int level = 0; level <= BAY_LEVEL_MAX; level++) {
        for (int i = 0; i < scenario->n_terrain; i++) {
            const BayTerrain *piece = &scenario->terrain[i];
            if (piece->level == level && scenario->game->terrain_types[piece->type].look == look &&
                piece->form == BAY_DRAWN && bay_bounds_meet(piece->bounds, seen))
                bay_paint_piece(cr, view, piece, look);
        }
    }
    if (bay_on_hexes(scenario) && look == BAY_LOOK_WOODS)
        bay_paint_contours(cr, scenario, view);
}

void bay_paint_ground(cairo_t *cr, const BayScenario *scenario, const BayView *view)
{
    /* From the ground up, whatever the order in the file. */
    static const BayLook layers[] = {BAY_LOOK_HILL,  BAY_LOOK_SAND,     BAY_LOOK_CROPS,   BAY_LOOK_ROUGH,
                                     BAY_LOOK_SCRUB, BAY_LOOK_MARSH,    BAY_LOOK_ORCHARD, BAY_LOOK_VILLAGE,
                                     BAY_LOOK_TOWN,  BAY_LOOK_CITY,     BAY_LOOK_FORT,    BAY_LOOK_STREAM,
                                     BAY_LOOK_RIVER, BAY_LOOK_ROAD,     BAY_LOOK_WOODS,   BAY_LOOK_RUINS,
                                     BAY_LOOK_WORKS, BAY_LOOK_RIDGE,    BAY_LOOK_WALL,    BAY_LOOK_HUT,
                                     BAY_LOOK_STONE, BAY_LOOK_BUILDING, BAY_LOOK_HEDGE,   BAY_LOOK_TOWER,
                                     BAY_LOOK_WRECK, BAY_LOOK_SMOKE,    BAY_LOOK_SHELLING};
    const bool hexes = bay_on_hexes(scenario);
    cairo_save(cr);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    bay_paint_bare_table(cr, scenario, view);
    cairo_rectangle(cr, round(view->origin.x), round(view->origin.y), round(scenario->width * view->scale),
                    round(scenario->depth * view->scale));
    cairo_clip(cr);
    if (!view->on_paper && !hexes)
        bay_paint_grass(cr, scenario, view);
    /* A picture shows through the terrain that is traced on it, but hardly through what replaces its artwork.
     */
    const bool pictured = paint_picture(cr, &scenario->picture, view);
    if (pictured)
        cairo_push_group(cr);
    if (hexes)
        bay_paint_levels(cr, scenario, view);
    for (size_t layer = 0; layer < G_N_ELEMENTS(layers); layer++) {
        /* On a map a road runs on through woods and between houses. */
        if (!hexes || layers[layer] != BAY_LOOK_ROAD)
            paint_layer(cr, scenario, view, layers[layer]);
        if (hexes && layers[layer] == BAY_LOOK_RUINS)
            paint_layer(cr, scenario, view, BAY_LOOK_ROAD);
    }
    if (pictured) {
        cairo_pop_group_to_source(cr);
        cairo_paint_with_alpha(cr, scenario->artwork != NULL ? 0.9 : 0.45);
    }
    if (hexes)
        bay_paint_hex_grid(cr, scenario, view);
    cairo_restore(cr);
}
