/* The ground that a base cannot see, wherever a team might stand on it. */
#include "core/table/optics-private.h"

/* A heap of pieces has overlaps without number; past this many the shadow leaves them out. */
#define OVERLAPS_MAX 400
#define RAYS 360

/* Where a team could stand: in all of these pieces, and in no other that matters to sight. */
typedef struct {
    int count;
    int pieces[BAY_LAYER_AREAS_MAX];
} Footing;

/* Walls off what lies too deep in them, along rays through the middle of the base. */
static void add_end_of_sight(const BayWorld *world, const BayOptics *optics, const Thickets *thickets,
                             const BayShape *viewer)
{
    const double far = world->scenario->width + world->scenario->depth;
    BayVec last = {NAN, NAN};
    for (int ray = 0; thickets->count > 0 && ray <= RAYS; ray++) {
        const BayVec way = bay_polar(2 * G_PI * (ray % RAYS) / RAYS);
        const BayVec from = bay_along(viewer->centre, way, bay_shape_extent(viewer, way));
        const double share = bay_thickets_end_of_sight(world->scenario, thickets, from,
                                                       bay_along(from, way, far), optics->inside);
        const BayVec end = share <= 1 ? bay_along(from, way, far * share) : bay_vec(NAN, NAN);
        if (!isnan(last.x) && !isnan(end.x))
            bay_blockers_add_segment(optics->blockers, last, end,
                                     (BayBlockerTag){thickets->pieces[0], BAY_ALWAYS});
        last = end;
    }
}

static void add_layer(const BayWorld *world, const BayOptics *optics, BayShadow *shadow,
                      const BayShape *viewer, const Footing *footing)
{
    const BayScenario *scenario = world->scenario;
    BayOutline areas[BAY_LAYER_AREAS_MAX];
    int level = bay_level_at(world, viewer->centre);
    for (int i = 0; i < footing->count; i++) {
        areas[i] = scenario->terrain[footing->pieces[i]].outline;
        if (scenario->game->terrain_types[scenario->terrain[footing->pieces[i]].type].raised)
            level = MAX(level, scenario->terrain[footing->pieces[i]].level);
    }
    const BayBounds area =
        footing->count > 0 ? scenario->terrain[footing->pieces[0]].bounds : bay_scenario_table(scenario);
    const BayBounds bounds = bay_bounds_join(bay_shape_bounds(viewer), area);
    Thickets thickets = {0};
    bay_blockers_clear(optics->blockers);
    const BayVec along = bay_unit(bay_sub(bay_lerp(area.min, area.max, 0.5), viewer->centre));
    const double width =
        bay_max(bay_shape_outer_radius(viewer), bay_distance(area.min, area.max) / 2) + 4 * EDGE_REACH;
    BAY_TERRAIN_FOREACH (near, world, bay_bounds_grow(bounds, 2 * EDGE_REACH)) {
        const int piece = near.item;
        if (is_beside_line(&scenario->terrain[piece].bounds, viewer->centre, along, width) ||
            !may_block(world, optics, piece, bounds))
            continue;
        bool occupied = occupies(world, piece, viewer);
        for (int i = 0; i < footing->count; i++)
            occupied |= footing->pieces[i] == piece;
        bay_optics_add_piece(world, optics, piece, level, occupied);
        if (occupied && bay_opacity(world, optics, piece) == BAY_SEEN_INTO && thickets.count < THICKETS_MAX)
            thickets.pieces[thickets.count++] = piece;
    }
    add_end_of_sight(world, optics, &thickets, viewer);
    bay_shadow_add_layer(shadow, areas, footing->count, optics->blockers);
}

static bool can_join(const BayWorld *world, const BayOptics *optics, const Footing *footing, int piece)
{
    const BayTerrain *terrain = &world->scenario->terrain[piece];
    bool joins = footing->count < BAY_LAYER_AREAS_MAX && terrain->outline.closed &&
                 (world->scenario->game->terrain_types[terrain->type].raised ||
                  bay_opacity(world, optics, piece) != BAY_TRANSPARENT);
    for (int i = 0; i < footing->count && joins; i++) {
        const BayTerrain *other = &world->scenario->terrain[footing->pieces[i]];
        joins = bay_bounds_meet(terrain->bounds, other->bounds) &&
                bay_outlines_overlap(terrain->outline, other->outline);
    }
    return joins;
}

/* One layer for open ground, then one for each piece, then for each overlap of two, and so on. */
BayShadow *bay_cast_shadow(const BayWorld *world, const BayOptics *optics, const BayShape *viewer)
{
    const BayShape base = bay_optics_out_to_the_edge(world, optics, viewer);
    BayShadow *shadow = bay_shadow_new(&base);
    g_autoptr(GArray) footings = g_array_set_size(g_array_new(FALSE, TRUE, sizeof(Footing)), 1);
    for (guint i = 0; i < footings->len; i++) {
        const Footing footing = g_array_index(footings, Footing, i);
        add_layer(world, optics, shadow, viewer, &footing);
        const int last = footing.count > 0 ? footing.pieces[footing.count - 1] : BAY_NONE;
        BAY_TERRAIN_FOREACH (near, world,
                             last != BAY_NONE ? world->scenario->terrain[last].bounds
                                              : bay_scenario_table(world->scenario)) {
            const int piece = near.item;
            if (piece <= last ||
                (footing.count > 0 && (int)footings->len >= world->scenario->n_terrain + OVERLAPS_MAX) ||
                !can_join(world, optics, &footing, piece))
                continue;
            Footing deeper = footing;
            deeper.pieces[deeper.count++] = piece;
            g_array_append_val(footings, deeper);
        }
    }
    return shadow;
}
