/* The terrain table, and what a Location's terrain means for cover and movement. */
#pragma once

#include "core/hexmap/board.h"

enum {
    ASL_WOODS,
    ASL_ORCHARD,
    ASL_GRAIN,
    ASL_BRUSH,
    ASL_MARSH,
    ASL_CRAG,
    ASL_GRAVEYARD,
    ASL_SHELLHOLES,
    ASL_WOODEN_BUILDING,
    ASL_STONE_BUILDING,
    ASL_WOODEN_RUBBLE,
    ASL_STONE_RUBBLE,
    ASL_JUNGLE,
    ASL_KUNAI,
    ASL_BAMBOO,
    ASL_WATER,
    ASL_OCEAN,
    ASL_HILL,
    ASL_ROAD,
    ASL_NARROW_STREET,
    ASL_SUNKEN_LANE,
    ASL_ONE_LANE_BRIDGE,
    ASL_FORTIFIED,
    ASL_WIRE,
    ASL_PANJI,
    ASL_MINEFIELD,
    ASL_RESIDUAL_FIRE,
    ASL_WRECK,
    ASL_SMOKE,
    ASL_DISPERSED_SMOKE,
    ASL_WALL,
    ASL_HEDGE,
    ASL_BOCAGE,
    ASL_CLIFF,
    ASL_GULLY,
    ASL_STAIRWELL,
};

enum {
    ASL_TERRAIN_TEM,
    ASL_TERRAIN_FIREPOWER,
    ASL_TERRAIN_FLOORS,
    ASL_TERRAIN_BREACHED,
    ASL_TERRAIN_SIGHT,  /* an AslOpacity */
    ASL_TERRAIN_HEIGHT, /* in half levels */
    ASL_TERRAIN_HINDRANCE,
    ASL_TERRAIN_INHERENT,
    ASL_TERRAIN_INFANTRY, /* this and the next six are AslPrices */
    ASL_TERRAIN_CAVALRY,
    ASL_TERRAIN_MOTORCYCLE,
    ASL_TERRAIN_ARMOURED_CAR,
    ASL_TERRAIN_TRACKED,
    ASL_TERRAIN_HALFTRACK,
    ASL_TERRAIN_TRUCK,
    ASL_TERRAIN_BOG, /* an AslBogging */
};

typedef enum {
    ASL_OPACITY_OPEN,
    ASL_OPACITY_HINDERS, /* sight along its own level */
    ASL_OPACITY_BLOCKS,
    ASL_OPACITY_IN_LEAF, /* hinders along its own level, and is an obstacle between levels */
    ASL_OPACITY_BARE,    /* hinders either way */
    ASL_OPACITY_SMOKE,   /* hinders wherever an obstacle as tall would block, and in the end hexes */
    ASL_OPACITY_WRECK,   /* adds to its hex's hindrance, if both ends see it */
    ASL_OPACITY_CLIFF,
    ASL_OPACITY_DEPRESSION,
} AslOpacity;

/* What terrain costs to enter. That of a hexside or an overlay is added to the hex's. */
typedef enum {
    ASL_PRICE_0,
    ASL_PRICE_0_5,
    ASL_PRICE_1,
    ASL_PRICE_1_5,
    ASL_PRICE_2,
    ASL_PRICE_3,
    ASL_PRICE_4,
    ASL_PRICE_5,
    ASL_PRICE_6,
    ASL_PRICE_7,
    ASL_PRICE_8,
    ASL_PRICE_9,
    ASL_PRICE_10,
    ASL_PRICE_11,
    ASL_PRICE_12,
    ASL_PRICE_HALF, /* of the mover's allotment */
    ASL_PRICE_ALL,
    ASL_PRICE_CLOSED,
    ASL_PRICE_UNKNOWN,
} AslPrice;

typedef enum {
    ASL_BOGS_NONE,
    ASL_BOGS_ALL,
    ASL_BOGS_UNLESS_TRACKED,
} AslBogging;

extern const BayTerrainType asl_terrain_types[];
extern const BayField asl_terrain_fields[];
extern const BayImporter asl_importer;

static inline int asl_terrain_value(const BayScenario *scenario, int piece, int field)
{
    return (int)scenario->terrain[piece].values[field].number;
}

/* Whether something in a Location's hex is in that Location: on the ground all is, and upstairs what has that
 * many floors, or is smoke that rises so high. */
bool asl_reaches(const BayScenario *scenario, const BayHexFeature *feature, int location);
/* The piece of a type in a Location, or BAY_NONE. */
int asl_piece(const BayScenario *scenario, int location, int type);

static inline bool asl_lies_in(const BayScenario *scenario, int location, int type)
{
    return asl_piece(scenario, location, type) != BAY_NONE;
}

/* The tallest in its hex, or BAY_NONE. */
int asl_building(const BayScenario *scenario, int location);
/* Neighbouring hexes that one piece of building holds. */
bool asl_one_building(const BayScenario *scenario, int hex, int other);
/* It has a stairwell; or its building has none at all, and so stairs in every hex. */
bool asl_has_stairs(const BayScenario *scenario, int hex);
/* Any kind of road or bridge that no rubble covers. */
bool asl_has_road(const BayScenario *scenario, int hex);
/* Of neighbours. Painted roads always join; printed ones only where they cross the hexside. */
bool asl_road_between(const BayScenario *scenario, int hex, int other);
/* The piece that sinks a Location by a level, or BAY_NONE. A bridge keeps it up. */
int asl_depression(const BayScenario *scenario, int location);
/* The level of the ground at a point in a hex, by the drawn or printed shape of hills. `pixel` is the
 * artwork's there, or NULL to look it up. `piece` gets what raises it, or BAY_NONE. */
int asl_ground_at(const BayScenario *scenario, int hex, BayVec point, const BayPixel *pixel, int *piece);
/* The level that a wall or hedge on a side of a hex stands on. */
int asl_hexside_level(const BayScenario *scenario, int hex, int side);

bool asl_in_building(const BayScenario *scenario, int location);
bool asl_in_rubble(const BayScenario *scenario, int location);
/* Woods, jungle, a building or rubble. */
bool asl_in_obstacle(const BayScenario *scenario, int location);
/* Jungle, kunai or bamboo. */
bool asl_in_thicket(const BayScenario *scenario, int location);
/* Nothing in it gives cover, hinders or blocks. A road, a hill and shellholes are open ground. */
bool asl_is_open_ground(const BayScenario *scenario, int location);
/* Its hex has that floor. */
bool asl_location_exists(const BayScenario *scenario, int location);
/* Its hex's level and its floor together; one less in a depression. */
int asl_level(const BayScenario *scenario, int location);
/* The TEM of what is in a Location, with a fortified building's. Wrecks and smoke are left out. */
BayModifier asl_terrain_cover(const BayScenario *scenario, int location);
/* The best wall or hedge at a Location's own level on the side or corner that faces another hex. Its piece is
 * BAY_NONE if there is none. */
BayHexObstacle asl_wall_towards(const BayScenario *scenario, int location, int other);
/* The TEM of a wall or hedge on the side or corner by which a line from another hex comes in. */
BayModifier asl_hexside_cover(const BayScenario *scenario, int from, int location);
/* The hindrance of the smoke in a Location. */
int asl_smoke_in(const BayScenario *scenario, int location);
#define ASL_SMOKE_MAX 3

typedef enum {
    ASL_AS_INFANTRY,
    ASL_AS_CAVALRY,
    ASL_AS_BICYCLE,
    ASL_AS_MOTORCYCLE,
    ASL_AS_TRACKED,
    ASL_AS_HALFTRACK,
    ASL_AS_ARMOURED_CAR,
    ASL_AS_TRUCK,
    ASL_AS_BOAT,
} AslGait;

typedef struct {
    int halves;   /* of a MF or MP */
    bool closed;  /* the Location cannot be entered so, or is not next to the other */
    bool unknown; /* no source gives it and it was not entered, so it is left at zero */
    bool bogs;    /* a Bog check is due */
    bool by_road; /* at the road rate, which is half a MP more for an AFV that is buttoned up */
} AslCost;

/* Of one step, by bypass if that is asked and the hex has an obstacle to go round. `allotment` is the mover's
 * whole MF or MP. */
AslCost asl_step_cost(const BayScenario *scenario, int from, int to, AslGait gait, int allotment,
                      bool bypass);
/* Woods or a building, on the ground and free of rubble. */
bool asl_can_be_bypassed(const BayScenario *scenario, int location);
