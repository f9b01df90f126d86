/* Where a base stands in relation to a piece of terrain. */
#include "core/rules/fow2/fow2.h"

bool fow_holds_point(const BayTerrain *piece, BayVec point)
{
    return bay_bounds_hold(piece->bounds, bay_bounds_around(point, 0)) &&
           bay_outline_contains(piece->outline, point);
}

int fow_building_at(const FowTable *table, BayVec point)
{
    BAY_TERRAIN_FOREACH (near, table->world, bay_bounds_around(point, 0)) {
        const int piece = near.item;
        if (fow_terrain_type(table, piece)->has_openings &&
            fow_holds_point(&table->scenario->terrain[piece], point))
            return piece;
    }
    return BAY_NONE;
}

bool fow_is_in(const FowTable *table, int piece, const BayShape *base)
{
    const BayTerrain *terrain = &table->scenario->terrain[piece];
    if (fow_terrain_type(table, piece)->has_openings)
        return fow_holds_point(terrain, base->centre);
    if (!bay_bounds_meet(bay_bounds_grow(terrain->bounds, BAY_TOLERANCE), bay_shape_bounds(base)))
        return false;
    if (fow_terrain_value(table, piece, FOW_SIGHT) == FOW_SIGHT_DEPTH &&
        bay_within(bay_outline_gap(terrain->outline, base), 0))
        return true;
    if (terrain->outline.closed)
        return bay_outline_holds_part(terrain->outline, base);
    return bay_outline_gap(terrain->outline, base) < terrain->width / 2 - BAY_TOLERANCE;
}

bool fow_is_against(const FowTable *table, int piece, const BayShape *base)
{
    const BayTerrain *terrain = &table->scenario->terrain[piece];
    return bay_within(bay_outline_gap(terrain->outline, base) - terrain->width / 2,
                      fow_inches(table, FOW_AGAINST));
}

void fow_each_wall(const BayTerrain *building, double least_gap,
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
