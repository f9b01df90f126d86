/* One team's move: setting up the planner, and saying what is wrong with a move. */
#pragma once

#include "core/engine/ruleset.h"
#include "core/engine/spots.h"

/* An obstacle's owner is a team, the zone round a team, or a piece of terrain. */
#define BAY_ZONE_OWNER(team) (BAY_TEAMS_MAX + (team))
#define BAY_TERRAIN_OWNER(piece) (2 * BAY_TEAMS_MAX + (piece))

/* A game's words for a move that cannot be made. */
typedef struct {
    const BayMessage *too_long;                   /* {length} {limit} */
    const BayMessage *on_team, *round_team;       /* {other} */
    const BayMessage *on_terrain, *round_terrain; /* {terrain} */
    const BayMessage *off_table;
    const BayMessage *in_zone; /* {other}, and as {limit} its width */
    double zone;
} BayRefusals;

/* With no obstacles and no spots yet. */
BaySpots bay_route_begin(const BayWorld *world, const BayState *state, int team, double reach,
                         BayPlanner *planner, BaySpotList *list);
/* Keeps a base more than `width` from a team; or if it is nearer already, from getting closer. */
void bay_route_add_zone(BayPlanner *planner, const BayShape *base, BayShape team, int owner, double width);
void bay_route_add_terrain(BayPlanner *planner, const BayScenario *scenario, int piece,
                           BayObstruction obstruction);
/* Finds the path to a pose, or returns why there is none. */
BayRemark bay_route_judge(BayPlanner *planner, const BaySpots *spots, int team, BayPose pose,
                          const BayRefusals *refusals, BayPath *path);
