/* What lies in a Location, and how high it is. */
#include "core/rules/asl/terrain.h"

bool asl_reaches(const BayScenario *scenario, const BayHexFeature *feature, int location)
{
    const int floor = bay_hex_floor(location);
    if (feature->side != BAY_NONE)
        return false;
    if (asl_terrain_value(scenario, feature->piece, ASL_TERRAIN_SIGHT) == ASL_OPACITY_SMOKE && floor > 0)
        return 2 * floor < asl_terrain_value(scenario, feature->piece, ASL_TERRAIN_HEIGHT);
    return floor <= asl_terrain_value(scenario, feature->piece, ASL_TERRAIN_FLOORS);
}

int asl_piece(const BayScenario *scenario, int location, int type)
{
    BAY_FEATURE_FOREACH (feature, scenario, location) {
        if (scenario->terrain[feature->piece].type == type && asl_reaches(scenario, feature, location))
            return feature->piece;
    }
    return BAY_NONE;
}

int asl_building(const BayScenario *scenario, int location)
{
    int tallest = BAY_NONE;
    BAY_FEATURE_FOREACH (feature, scenario, location) {
        if (asl_terrain_types[scenario->terrain[feature->piece].type].has_floors &&
            (tallest == BAY_NONE ||
             bay_piece_floors(scenario, feature->piece) > bay_piece_floors(scenario, tallest)))
            tallest = feature->piece;
    }
    return tallest;
}

bool asl_one_building(const BayScenario *scenario, int hex, int other)
{
    return bay_hex_side_to(&scenario->map.grid, hex, other) >= 0 && asl_building(scenario, hex) != BAY_NONE &&
           asl_building(scenario, hex) == asl_building(scenario, other);
}

bool asl_has_stairs(const BayScenario *scenario, int hex)
{
    const BayHexGrid *grid = &scenario->map.grid;
    const int start = bay_hex_ground(hex);
    g_autofree bool *met = g_new0(bool, (gsize)bay_hex_places(grid));
    g_autoptr(GArray) building = g_array_new(FALSE, FALSE, sizeof(int));
    g_array_append_val(building, start);
    met[bay_hex_index(grid, start)] = true;
    for (guint i = 0; i < building->len; i++) {
        const int here = g_array_index(building, int, i);
        if (asl_lies_in(scenario, here, ASL_STAIRWELL))
            return here == start;
        for (int side = 0; side < 6; side++) {
            const int next = bay_hex_neighbour(grid, here, side);
            if (!asl_one_building(scenario, here, next) || met[bay_hex_index(grid, next)])
                continue;
            met[bay_hex_index(grid, next)] = true;
            g_array_append_val(building, next);
        }
    }
    return true;
}

bool asl_has_road(const BayScenario *scenario, int hex)
{
    bool found = false;
    BAY_FEATURE_FOREACH (feature, scenario, hex)
        found |= asl_terrain_types[scenario->terrain[feature->piece].type].look == BAY_LOOK_ROAD;
    return found && bay_hex_floor(hex) == 0 && !asl_in_rubble(scenario, hex);
}

/* Shellholes hide the road that they are in. */
static bool shows_road(const BayScenario *scenario, int hex, int side)
{
    bool shows = false;
    BAY_FEATURE_FOREACH (feature, scenario, hex) {
        const BayTerrain *piece = &scenario->terrain[feature->piece];
        const bool is_road = asl_terrain_types[piece->type].look == BAY_LOOK_ROAD;
        if (piece->ink == 0)
            shows |= is_road;
        else if (is_road || piece->type == ASL_SHELLHOLES)
            shows |= bay_artwork_on_side(scenario->artwork, hex, side, piece->ink) > 0;
    }
    return shows;
}

bool asl_road_between(const BayScenario *scenario, int hex, int other)
{
    const BayHexGrid *grid = &scenario->map.grid;
    return asl_has_road(scenario, hex) && asl_has_road(scenario, other) &&
           (scenario->artwork == NULL || shows_road(scenario, hex, bay_hex_side_to(grid, hex, other)) ||
            shows_road(scenario, other, bay_hex_side_to(grid, other, hex)));
}

int asl_depression(const BayScenario *scenario, int location)
{
    BAY_FEATURE_FOREACH (feature, scenario, location) {
        if (asl_terrain_value(scenario, feature->piece, ASL_TERRAIN_SIGHT) == ASL_OPACITY_DEPRESSION &&
            asl_reaches(scenario, feature, location) && !asl_lies_in(scenario, location, ASL_ONE_LANE_BRIDGE))
            return feature->piece;
    }
    return BAY_NONE;
}

static int painted_ground(const BayScenario *scenario, int hex, int *piece)
{
    int level = 0;
    *piece = BAY_NONE;
    BAY_FEATURE_FOREACH (feature, scenario, hex) {
        const BayTerrain *painted = &scenario->terrain[feature->piece];
        if (painted->form == BAY_IN_HEXES && painted->level > level &&
            bay_terrain_sets_level(scenario, painted)) {
            level = painted->level;
            *piece = feature->piece;
        }
    }
    return level;
}

int asl_ground_at(const BayScenario *scenario, int hex, BayVec point, const BayPixel *pixel, int *piece)
{
    int level = 0;
    if (bay_hex_follows_artwork(scenario, hex)) {
        level = pixel != NULL ? bay_pixel_level(*pixel) : bay_artwork_level(scenario->artwork, point);
        *piece = scenario->ground->printed_hills[level];
    } else {
        level = painted_ground(scenario, hex, piece);
    }
    for (int i = 0; scenario->ground->has_areas && i < scenario->n_terrain; i++) {
        const BayTerrain *drawn = &scenario->terrain[i];
        if (drawn->form == BAY_DRAWN && drawn->level > level && bay_terrain_sets_level(scenario, drawn) &&
            bay_bounds_hold(drawn->bounds, bay_bounds_around(point, 0)) &&
            bay_outline_contains(drawn->outline, point)) {
            level = drawn->level;
            *piece = i;
        }
    }
    return level;
}

/* With no lower ground between it and the crest, it is a hillside wall, and stands on the hill (B9.35). */
int asl_hexside_level(const BayScenario *scenario, int hex, int side)
{
    const BayHexGrid *grid = &scenario->map.grid;
    const int hexes[] = {hex, bay_hex_neighbour(grid, hex, side)};
    int level = 0;
    for (int i = 0; i < 2; i++) {
        int piece = BAY_NONE;
        const BayVec foot =
            bay_lerp(bay_hex_centre(grid, hexes[i]), bay_hex_centre(grid, hexes[1 - i]), 0.49);
        const int ground = asl_ground_at(scenario, hexes[i], foot, NULL, &piece);
        level = MAX(level, ground);
    }
    return level;
}

bool asl_in_building(const BayScenario *scenario, int location)
{
    return asl_lies_in(scenario, location, ASL_WOODEN_BUILDING) ||
           asl_lies_in(scenario, location, ASL_STONE_BUILDING);
}

bool asl_in_rubble(const BayScenario *scenario, int location)
{
    return asl_lies_in(scenario, location, ASL_WOODEN_RUBBLE) ||
           asl_lies_in(scenario, location, ASL_STONE_RUBBLE);
}

bool asl_is_open_ground(const BayScenario *scenario, int location)
{
    BAY_FEATURE_FOREACH (feature, scenario, location) {
        if (asl_reaches(scenario, feature, location) &&
            !asl_terrain_types[scenario->terrain[feature->piece].type].overlay &&
            (asl_terrain_value(scenario, feature->piece, ASL_TERRAIN_TEM) > 0 ||
             asl_terrain_value(scenario, feature->piece, ASL_TERRAIN_SIGHT) != ASL_OPACITY_OPEN))
            return false;
    }
    return true;
}

bool asl_location_exists(const BayScenario *scenario, int location)
{
    return bay_hex_within_floors(scenario, location) == location;
}

int asl_level(const BayScenario *scenario, int location)
{
    return bay_hex_level(scenario, location) + bay_hex_floor(location) -
           (asl_depression(scenario, location) != BAY_NONE ? 1 : 0);
}

bool asl_can_be_bypassed(const BayScenario *scenario, int location)
{
    const int jungle = asl_piece(scenario, location, ASL_JUNGLE);
    if (bay_hex_floor(location) > 0 || asl_in_rubble(scenario, location) ||
        asl_depression(scenario, location) != BAY_NONE)
        return false;
    return asl_in_building(scenario, location) || asl_lies_in(scenario, location, ASL_WOODS) ||
           (jungle != BAY_NONE && asl_terrain_value(scenario, jungle, ASL_TERRAIN_INHERENT) == 0);
}

bool asl_in_obstacle(const BayScenario *scenario, int location)
{
    return asl_lies_in(scenario, location, ASL_WOODS) || asl_lies_in(scenario, location, ASL_JUNGLE) ||
           asl_in_building(scenario, location) || asl_in_rubble(scenario, location);
}

bool asl_in_thicket(const BayScenario *scenario, int location)
{
    return asl_lies_in(scenario, location, ASL_JUNGLE) || asl_lies_in(scenario, location, ASL_KUNAI) ||
           asl_lies_in(scenario, location, ASL_BAMBOO);
}
