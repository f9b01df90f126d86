/* Where a base stands in relation to a piece of terrain. */
#include "core/rules/fow2/fow2.h"

int fow_building_at(const FowTable *table, BayVec point)
{
    BAY_TERRAIN_FOREACH (near, table->world, bay_bounds_around(point, 0)) {
        const int piece = near.item;
        if (fow_terrain_type(table, piece)->has_openings &&
            bay_terrain_holds(&table->scenario->terrain[piece], point))
            return piece;
    }
    return BAY_NONE;
}

bool fow_is_in(const FowTable *table, int piece, const BayShape *base)
{
    const BayTerrain *terrain = &table->scenario->terrain[piece];
    if (fow_terrain_type(table, piece)->has_openings)
        return bay_terrain_holds(terrain, base->centre);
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
