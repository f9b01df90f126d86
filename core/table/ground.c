#include "core/table/ground.h"

#include "core/geometry/gap.h"

bool bay_terrain_holds(const BayTerrain *piece, BayVec point)
{
    return bay_bounds_hold(piece->bounds, bay_bounds_around(point, 0)) &&
           bay_outline_contains(piece->outline, point);
}

bool bay_terrain_overlaps(const BayTerrain *piece, const BayShape *base)
{
    const BayBounds bounds = bay_shape_bounds(base);
    if (!bay_bounds_meet(piece->bounds, bounds))
        return false;
    for (int edge = 0; edge < bay_outline_edges(piece->outline); edge++) {
        if (!bay_bounds_meet(bay_terrain_edge_bounds(piece, edge), bounds))
            continue;
        const BayShape strip = bay_terrain_edge(piece, edge);
        if (bay_overlap(base, &strip))
            return true;
    }
    return bay_outline_contains(piece->outline, base->centre);
}

bool bay_terrain_is_brushed(const BayTerrain *piece, const BayPath *path, double radius)
{
    for (int leg = 1; leg < path->count; leg++) {
        const BayShape line = bay_shape_strip(path->points[leg - 1], path->points[leg], 0);
        const BayBounds bounds = bay_bounds_grow(bay_shape_bounds(&line), radius);
        if (!bay_bounds_meet(piece->bounds, bounds))
            continue;
        for (int edge = 0; edge < bay_outline_edges(piece->outline); edge++) {
            if (!bay_bounds_meet(bay_terrain_edge_bounds(piece, edge), bounds))
                continue;
            const BayShape strip = bay_terrain_edge(piece, edge);
            if (bay_gap_within(&line, &strip, radius - 3 * BAY_TOLERANCE))
                return true;
        }
    }
    return false;
}

void bay_each_wall(const BayTerrain *building, double least_gap,
                   void (*visit)(void *data, BayVec a, BayVec b), void *data)
{
    for (int edge = 0; edge < building->outline.count; edge++) {
        const BayVec start = building->outline.points[edge];
        const BayVec along = bay_unit(bay_sub(bay_outline_next(building->outline, edge), start));
        const double length = bay_distance(start, bay_outline_next(building->outline, edge));

        /* Openings come in any order and may overlap: look for the next that reaches past where we are. */
        for (double from = 0; from < length;) {
            double opens = length;
            double closes = length;
            for (int i = 0; i < building->n_openings; i++) {
                const BayOpening *opening = &building->openings[i];
                const double middle = bay_distance(start, bay_lerp(opening->ends[0], opening->ends[1], 0.5));
                const double half = bay_max(bay_distance(opening->ends[0], opening->ends[1]), least_gap) / 2;
                if (opening->edge == edge && middle + half > from && middle - half < opens) {
                    opens = middle - half;
                    closes = middle + half;
                }
            }
            if (opens > from)
                visit(data, bay_along(start, along, from), bay_along(start, along, opens));
            from = closes;
        }
    }
}

int bay_level_at(const BayWorld *world, BayVec point)
{
    int level = 0;
    BAY_TERRAIN_FOREACH (near, world, bay_bounds_around(point, 0)) {
        const BayTerrain *piece = &world->scenario->terrain[near.item];
        if (world->scenario->game->terrain_types[piece->type].raised && piece->level > level &&
            bay_outline_contains(piece->outline, point))
            level = piece->level;
    }
    return level;
}
