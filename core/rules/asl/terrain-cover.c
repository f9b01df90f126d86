/* What terrain does for a target: TEM and smoke. */
#include "core/rules/asl/terrain.h"

#include <glib/gi18n.h>

static BayModifier cover_of(const BayScenario *scenario, int piece)
{
    return (BayModifier){asl_terrain_value(scenario, piece, ASL_TERRAIN_TEM),
                         asl_terrain_types[scenario->terrain[piece].type].label};
}

BayModifier asl_terrain_cover(const BayScenario *scenario, int location)
{
    BayModifier cover = {0};
    BAY_FEATURE_FOREACH (feature, scenario, location) {
        const BayModifier own = cover_of(scenario, feature->piece);
        if (asl_reaches(scenario, feature, location) &&
            scenario->terrain[feature->piece].type != ASL_FORTIFIED && own.value != 0 &&
            (cover.value == 0 || own.value > cover.value))
            cover = own;
    }
    const int fortified = asl_piece(scenario, location, ASL_FORTIFIED);
    if (fortified != BAY_NONE && asl_in_building(scenario, location))
        return (BayModifier){cover.value + cover_of(scenario, fortified).value, N_("fortified building")};
    return cover;
}

static void try_hexside(const BayScenario *scenario, int hex, int other, int level, BayHexObstacle *best)
{
    const int side = bay_hex_side_to(&scenario->map.grid, hex, other);
    if (side < 0)
        return;
    BAY_FEATURE_FOREACH (feature, scenario, hex) {
        if (feature->side == side && scenario->terrain[feature->piece].type != ASL_CLIFF &&
            asl_hexside_level(scenario, hex, side) == level &&
            (best->piece == BAY_NONE ||
             cover_of(scenario, feature->piece).value > cover_of(scenario, best->piece).value))
            *best = (BayHexObstacle){feature->piece, hex, other};
    }
}

BayHexObstacle asl_wall_towards(const BayScenario *scenario, int location, int other)
{
    BayHexObstacle best = {BAY_NONE, BAY_NO_HEX, BAY_NO_HEX};
    BayHexLine line = bay_hex_line(&scenario->map.grid, location, other);
    const int level = asl_level(scenario, location);
    if (bay_hex_floor(location) > 0 || !bay_hex_line_on(&line))
        return best;
    try_hexside(scenario, line.from, line.to, level, &best);
    try_hexside(scenario, line.from, line.beside[0], level, &best);
    try_hexside(scenario, line.from, line.beside[1], level, &best);
    try_hexside(scenario, line.beside[0], line.beside[1], level, &best);
    return best;
}

BayModifier asl_hexside_cover(const BayScenario *scenario, int from, int location)
{
    const int piece = asl_wall_towards(scenario, location, from).piece;
    if (piece == BAY_NONE)
        return (BayModifier){0};
    BayModifier cover = cover_of(scenario, piece);
    /* Fire from more levels above than it is hexes away comes over a low wall (B9.33, B9.531). */
    const int plunge = asl_level(scenario, from) - asl_level(scenario, location) -
                       bay_hex_range(&scenario->map.grid, from, location);
    if (plunge > 0 && asl_terrain_value(scenario, piece, ASL_TERRAIN_HEIGHT) < 2)
        cover.value = MAX(cover.value - plunge, 0);
    return cover.value != 0 ? cover : (BayModifier){0};
}

int asl_smoke_in(const BayScenario *scenario, int location)
{
    int total = 0;
    BAY_FEATURE_FOREACH (feature, scenario, location) {
        if (asl_terrain_value(scenario, feature->piece, ASL_TERRAIN_SIGHT) == ASL_OPACITY_SMOKE &&
            asl_reaches(scenario, feature, location))
            total += asl_terrain_value(scenario, feature->piece, ASL_TERRAIN_HINDRANCE);
    }
    return MIN(total, ASL_SMOKE_MAX);
}
