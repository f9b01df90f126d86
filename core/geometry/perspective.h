/* How a flat table looks in a photograph, and back again. */
#pragma once

#include "core/geometry/vec.h"

typedef struct {
    double m[3][3];
} BayPerspective;

/* Takes the corners of a rectangle, clockwise from (0, 0), to these. False unless they are convex and
 * clockwise. */
bool bay_perspective_fit(BayVec size, const BayVec corners[4], BayPerspective *perspective);
/* Takes 2 to 4 points to as many others: two by turning and scaling, three by stretching too. False if three
 * are in a line, or it would take a mirror. */
bool bay_perspective_through(const BayVec *from, const BayVec *to, int count, BayPerspective *perspective);
BayPerspective bay_perspective_invert(const BayPerspective *perspective);
BayVec bay_perspective_apply(const BayPerspective *perspective, BayVec point);
/* What the point is divided by: 1 at the first point fitted, and 0 or less at the horizon and beyond. */
double bay_perspective_depth(const BayPerspective *perspective, BayVec point);
