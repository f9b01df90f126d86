/* Choosing where a move on a table should end: gather candidate spots, each with a cost, and take the
 * cheapest that the base can reach and the rules accept. */
#pragma once

#include "core/engine/event.h"
#include "core/engine/memo.h"

#define BAY_SPOT_RINGS 16

/* Working memory, which holds the candidates. */
typedef struct BaySpotList BaySpotList;

/* The base that is to move. */
typedef struct {
    BayBase base;
    BayPose start;
    BayShape shape; /* at the start */
    double reach;
    BayBounds table;
    BayUnits units;
    BaySpotList *list;
} BaySpots;

/* Spots in a straight row, all with one facing. */
typedef struct {
    BayVec from, to;
    BayShape swept; /* holds the base on every one of them */
    BayVec right;   /* the base's */
} BayStretch;

/* A spot costs `tidiness` times the cost that it was added with, `per_inch` times the length of the path to
 * it, and its price. Any function may be NULL. */
typedef struct {
    double tidiness, per_inch;
    /* No more than the price of any spot in the stretch. A high floor spares working those prices out. */
    double (*floor)(const void *data, const BayStretch *stretch);
    /* INFINITY rules the spot out. */
    double (*price)(const void *data, const BayShape *base, BayPose pose);
    bool (*accepts)(const void *data, const BayMove *move);
    const void *data;
    /* Asked of the nearest spot in each direction of bay_spots_add_around(): false rules them all out. */
    bool (*heads_right)(const void *data, BayVec at);
    /* Whether going straight to that spot is refused for a reason that holds for going further as well. */
    bool (*starts_badly)(const void *data, BayVec at);
    /* With a memo, spots that are ruled out stay so for later searches with this key. It must cover the spots
     * and all that rules them out, except for the places where the base may not stop. */
    BayMemo *memo;
    uint64_t key;
} BaySpotSearch;

BaySpotList *bay_spot_list_new(void);
void bay_spot_list_free(BaySpotList *list);

void bay_spots_clear(const BaySpots *spots);
/* Spots out of reach or off the table are never taken. */
void bay_spots_add(const BaySpots *spots, BayPose pose, double cost);
/* Spots that touch the target: front-on and flush at no cost, any other way at a small one. */
void bay_spots_add_touching(const BaySpots *spots, const BayShape *target);
/* Spots that touch one face of a box, as nearly opposite `opposite` as they can be. */
void bay_spots_add_along_face(const BaySpots *spots, const BayShape *box, int face, const BayShape *opposite);
/* Spots in every 15 degrees from `heading`, on the outermost `rings` of BAY_SPOT_RINGS round the start. */
void bay_spots_add_around(const BaySpots *spots, BayVec heading, double facing, int rings);

/* The cheapest spot; of equals, the first added. `best` is left alone if there is none. */
bool bay_spots_best(const BaySpots *spots, BayPlanner *planner, const BaySpotSearch *search, BayMove *best);

/* Adds all that decides the planner's routes to a key. */
uint64_t bay_digest_barriers(uint64_t key, const BayPlanner *planner);

/* Whether a base there is on the table, or at least no further off it than it started. */
bool bay_spots_on_table(const BaySpots *spots, BayPose pose);
