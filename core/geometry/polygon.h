/* Simple polygons, convex or not, and open lines of segments: the outlines of terrain. */
#pragma once

#include "core/geometry/shape.h"

/* A view of points that somebody else owns. */
typedef struct {
    const BayVec *points;
    int count;
    bool closed;
} BayOutline;

static inline int bay_outline_edges(BayOutline outline)
{
    return outline.closed ? outline.count : outline.count - 1;
}

/* Edge i runs from points[i] to this point. */
static inline BayVec bay_outline_next(BayOutline outline, int i)
{
    return outline.points[i + 1 == outline.count ? 0 : i + 1];
}

BayBounds bay_outline_bounds(BayOutline outline);
/* Positive when the points run clockwise on the table. */
double bay_outline_area(BayOutline outline);
/* Always false for an open line. */
bool bay_outline_contains(BayOutline outline, BayVec point);
/* The gap between a shape and the outline itself, from inside or out; 0 when it lies across it. */
double bay_outline_gap(BayOutline outline, const BayShape *shape);
/* The edge nearest to a point, and the nearest point on it. */
int bay_outline_nearest(BayOutline outline, BayVec point, BayVec *nearest);
/* Whether any part of the shape is inside by more than the tolerance. */
bool bay_outline_holds_part(BayOutline outline, const BayShape *shape);
/* Of two areas. Ones that only touch may count either way. */
bool bay_outlines_overlap(BayOutline a, BayOutline b);
/* Whether a closed outline encloses an area without crossing or touching itself. */
bool bay_outline_is_simple(BayOutline outline);

/* Cuts a convex polygon down to the side of a line that `inward` points to. `kept` needs count + 1 places. */
int bay_convex_clip(const BayVec *points, int count, BayVec on_line, BayVec inward, BayVec *kept);
