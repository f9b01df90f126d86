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
};

enum {
    ASL_TERRAIN_TEM,
    ASL_TERRAIN_FIREPOWER,
    ASL_TERRAIN_FLOORS,
    ASL_TERRAIN_BREACHED,
};

extern const BayTerrainType asl_terrain_types[];
extern const BayField asl_terrain_fields[];

/* The piece of a type in a Location, or BAY_NONE. */
int asl_piece(const BayScenario *scenario, int location, int type);

static inline bool asl_lies_in(const BayScenario *scenario, int location, int type)
{
    return asl_piece(scenario, location, type) != BAY_NONE;
}

bool asl_in_building(const BayScenario *scenario, int location);
bool asl_in_rubble(const BayScenario *scenario, int location);
/* Nothing in it gives cover, hinders or blocks. A road, a hill and shellholes are open ground. */
bool asl_is_open_ground(const BayScenario *scenario, int location);
/* Its hex has that floor. */
bool asl_location_exists(const BayScenario *scenario, int location);
/* Its hex's level and its floor together. */
int asl_level(const BayScenario *scenario, int location);
/* The TEM of what is in a Location, with a fortified building's. Wrecks and smoke are left out. */
BayModifier asl_terrain_cover(const BayScenario *scenario, int location);
/* The same of a wall or hedge on the side or corner by which a line from another hex comes in. */
BayModifier asl_hexside_cover(const BayScenario *scenario, int from, int location);
/* The hindrance of the smoke in a Location. */
int asl_smoke_in(const BayScenario *scenario, int location);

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
} AslCost;

/* Of one step, by bypass if that is asked and the hex has an obstacle to go round. `allotment` is the mover's
 * whole MF or MP. */
AslCost asl_step_cost(const BayScenario *scenario, int from, int to, AslGait gait, int allotment,
                      bool bypass);
/* Woods or a building. */
bool asl_can_be_bypassed(const BayScenario *scenario, int location);
