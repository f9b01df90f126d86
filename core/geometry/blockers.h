/* The things that stand in the way of one sight query. A set is refilled for each query and keeps its
 * memory, so a warm set allocates nothing. */
#pragma once

#include "core/geometry/stack.h"

#include "core/geometry/polygon.h"

/* `owner` is the caller's name for the thing, 0 or more. It only counts between bases whose gap is not
 * within `beyond`; BAY_ALWAYS makes it count at any gap. */
typedef struct {
    int owner;
    double beyond;
} BayBlockerTag;

#define BAY_ALWAYS (-1.0)

typedef struct {
    BayVec a, b;
    double radius; /* half the tolerance, more for a round base */
    BayBlockerTag tag;
} BayEdge;

typedef struct {
    BayOutline outline;
    BayBlockerTag tag;
    BayBounds bounds;
} BaySolid;

/* An edge, and the directions that it covers. */
typedef struct {
    double from, to;
    const BayEdge *edge;
} BayFanSpan;

typedef struct {
    BAY_STACK(BayEdge) edges;
    BAY_STACK(BaySolid) solids; /* areas that block from inside too */
    bool exhaustive;            /* sight takes no short cut, so that tests can compare the two ways */

    /* Working memory of the queries. */
    BAY_STACK(BayEdge) near;
    BAY_STACK(BayFanSpan) spans;
    GArray *pivots;
} BayBlockers;

BayBlockers *bay_blockers_new(void);
void bay_blockers_free(BayBlockers *blockers);
void bay_blockers_clear(BayBlockers *blockers);

void bay_blockers_add_segment(BayBlockers *blockers, BayVec a, BayVec b, BayBlockerTag tag);
/* An oval is taken as BAY_POLYGON_MAX points on its curve. */
void bay_blockers_add_shape(BayBlockers *blockers, const BayShape *shape, BayBlockerTag tag);
/* A filled area, or a line `width` thick. The points must outlive the query. */
void bay_blockers_add_outline(BayBlockers *blockers, BayOutline outline, double width, BayBlockerTag tag);
void bay_blockers_remove(BayBlockers *blockers, int owner);

static inline bool bay_blocker_counts(BayBlockerTag tag, double gap)
{
    return !bay_within(gap, tag.beyond);
}

/* How many edges from this one on are joined end to end. */
int bay_blockers_chain(const BayBlockers *blockers, int first);
/* The owner of an area that holds the point and counts at this gap, or -1. */
int bay_blockers_solid_at(const BayBlockers *blockers, BayVec point, double gap);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(BayBlockers, bay_blockers_free)
