/* The shortest gap between two outlines. Exact for boxes and circles; ovals iterate to under 0.00001 in. */
#pragma once

#include "core/geometry/shape.h"

typedef struct {
    double distance; /* never negative */
    BayVec from, to; /* the nearest points, on the first shape and on the second */
} BayGap;

BayGap bay_gap(const BayShape *a, const BayShape *b);
/* bay_within() of the gap, without working it out for shapes that are plainly further apart. */
bool bay_gap_within(const BayShape *a, const BayShape *b, double limit);
/* Whether the shapes go into each other by more than the tolerance. */
bool bay_overlap(const BayShape *a, const BayShape *b);
/* The unit direction in which b leaves a fastest. Defined for shapes in contact too. */
BayVec bay_away(const BayShape *a, const BayShape *b);
/* Whether any part of the target lies in a wedge of `arc` degrees about a pose's facing. */
bool bay_in_arc(BayPose apex, double arc, const BayShape *target);

BayVec bay_segment_nearest(BayVec a, BayVec b, BayVec point);
bool bay_segments_cross(BayVec a, BayVec b, BayVec c, BayVec d);
double bay_segments_gap(BayVec a, BayVec b, BayVec c, BayVec d);
