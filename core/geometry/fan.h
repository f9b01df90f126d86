/* What one point sees: the directions around it, cut into wedges that each end on a single edge. */
#pragma once

#include "core/geometry/sight.h"

/* Further than any table reaches. */
#define BAY_FAN_REACH 4000.0

typedef struct {
    double from, to; /* radians, clockwise from +x; under half a turn */
    BayVec ends[2];  /* where the wedge's two sides stop */
    int owner;       /* of the edge that stops it, or -1 */
} BayWedge;

/* Appends to `wedges` (BayWedge), in order, for the directions from `start` through `sweep` radians. */
void bay_fan(BayBlockers *blockers, double gap, BayVec eye, double start, double sweep, GArray *wedges);

/* The share of a base's area, 0 to 1, that lies behind or inside the blockers as seen from the eye, and the
 * owners that cover some of it. `wedges` is working memory. */
double bay_hidden_share(BayBlockers *blockers, double gap, BayVec eye, const BayShape *target, GArray *wedges,
                        BayOwners *owners);
