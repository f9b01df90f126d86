/* The shortest gap between two outlines. Exact for boxes and circles; ovals iterate to under 0.00001 in. */
#pragma once

#include "core/geometry/shape.h"

typedef struct {
    double distance; /* never negative */
    BayVec from, to; /* the nearest points, on the first shape and on the second */
} BayGap;

BayGap bay_gap(const BayShape *a, const BayShape *b);
/* The same distance to the last bit, without the points. */
double bay_gap_distance(const BayShape *a, const BayShape *b);
/* bay_within() of the gap, without working it out for shapes that are plainly further apart. */
bool bay_gap_within(const BayShape *a, const BayShape *b, double limit);
/* Whether the shapes go into each other by more than the tolerance. */
bool bay_overlap(const BayShape *a, const BayShape *b);
/* The unit direction from a point outside a shape to the nearest part of it. */
BayVec bay_towards(BayVec point, const BayShape *shape);
/* The unit direction in which b leaves a fastest. Defined for shapes in contact too. */
BayVec bay_away(const BayShape *a, const BayShape *b);
/* How much of a shift, 0 to 1, brings a sliding shape nearest to another. */
double bay_closest_approach(const BayShape *mover, BayVec shift, const BayShape *other);

/* Whether any part of the target lies in a wedge of `arc` degrees about a pose's facing. */
bool bay_in_arc(BayPose apex, double arc, const BayShape *target);

static inline BayVec bay_segment_nearest(BayVec a, BayVec b, BayVec point)
{
    const BayVec edge = bay_sub(b, a);
    const double square = bay_dot(edge, edge);
    const double t = square > 0 ? bay_dot(bay_sub(point, a), edge) / square : 0;
    return bay_along(a, edge, CLAMP(t, 0, 1));
}

static inline bool bay_segments_cross(BayVec a, BayVec b, BayVec c, BayVec d)
{
    const BayVec ab = bay_sub(b, a);
    const BayVec cd = bay_sub(d, c);
    /* The margin keeps rounding from making segments on one straight line cross. */
    return bay_cross(ab, bay_sub(c, a)) * bay_cross(ab, bay_sub(d, a)) < -1e-18 &&
           bay_cross(cd, bay_sub(a, c)) * bay_cross(cd, bay_sub(b, c)) < -1e-18;
}

double bay_segments_gap(BayVec a, BayVec b, BayVec c, BayVec d);
