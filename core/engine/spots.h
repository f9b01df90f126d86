/* Choosing where a move on a table should end: gather candidate spots, each with a cost, and take the
 * cheapest that the base can reach and the rules accept. */
#pragma once

#include "core/engine/event.h"

#define BAY_SPOT_RINGS 16

typedef struct {
    BayPose pose;
    double cost;
    double bound; /* set by bay_spots_best() */
    guint index;
} BaySpot;

typedef bool (*BaySpotTest)(const void *data, const BayMove *move);

/* The base that is to move, and the array (of BaySpot) that the candidates go into. */
typedef struct {
    BayBase base;
    BayPose start;
    double reach;
    BayBounds table;
    BayUnits units;
    GArray *spots;
} BaySpots;

/* Spots out of reach or off the table are dropped. */
void bay_spots_add(const BaySpots *spots, BayPose pose, double cost);
/* Spots that touch the target: front-on and flush at no cost, any other way at a small one. */
void bay_spots_add_touching(const BaySpots *spots, const BayShape *target);
/* Spots that touch one face of a box, as nearly opposite `opposite` as they can be. */
void bay_spots_add_along_face(const BaySpots *spots, const BayShape *box, int face, const BayShape *opposite);
/* Spots in every 15 degrees from `heading`, on the outermost `rings` of BAY_SPOT_RINGS round the start. */
void bay_spots_add_around(const BaySpots *spots, BayVec heading, double facing, int rings);

/* The spot with the least cost + per_inch * length of path. `test` may be NULL. */
bool bay_spots_best(const BaySpots *spots, BayPlanner *planner, double per_inch, BaySpotTest test,
                    const void *data, BayMove *best);

/* Whether a base there is on the table, or at least no further off it than it started. */
bool bay_spots_on_table(const BaySpots *spots, BayPose pose);
