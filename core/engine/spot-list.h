/* How candidate spots are stored. They come in rows, so that the search can rule out a whole stretch at once.
 */
#pragma once

#include "core/engine/spots.h"
#include "core/geometry/stack.h"

/* In inches of extra path: what a player would give for a tidier contact. */
#define BAY_COST_SIDE_ON 0.6
#define BAY_COST_CORNER 0.8
#define BAY_COST_OFF_CENTRE 0.3

typedef enum {
    BAY_ROW_EVEN, /* spots 0 to `last`, evenly from `low` to `high` along the line */
    BAY_ROW_FACE, /* the same, after spot -2 straight across from the start and spot -1 at `aim` */
    BAY_ROW_RING, /* stands for all the spots that bay_spots_add_ring() would add round `target` */
} BayRowKind;

typedef struct {
    BayRowKind kind;
    int last;
    uint16_t refused; /* a bit for each of the first spots, if it is known to be ruled out */
    BayVec origin, along;
    double low, high;
    BayVec right;  /* the base's */
    double facing; /* the same in degrees, or NAN until it is needed */
    double cost;
    union {
        struct {
            double aim, aim_half; /* of a face: spots cost more, the further they are from `aim` */
        };
        BayShape target;
    };
} BaySpotRow;

/* Some spots of a row that have still to be looked at. */
typedef struct {
    double floor; /* none costs less */
    int row;
    int16_t first, last;
    double price; /* of a single spot, once it is known; else NAN */
} BaySpotRange;

struct BaySpotList {
    BAY_STACK(BaySpotRow) rows;
    BAY_STACK(BaySpotRange) heap;
    BAY_STACK(uint16_t) refusals; /* by row, on their way to and from a memo */
};

void bay_spots_add_ring(const BaySpots *spots, const BayShape *target);
bool bay_spots_hold(const BaySpots *spots, const BayShape *base);
