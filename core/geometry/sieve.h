/* A quick way to settle most questions of sight. Each line across the gap between two bases is a point (u,
 * v): where it crosses the two ends of the gap. The lines that pass one side of an edge are a convex region,
 * so the lines that pass all the edges are a few convex regions, and none at all if sight is blocked. */
#pragma once

#include "core/geometry/blockers.h"
#include "core/geometry/gap.h"

typedef enum {
    BAY_SIEVE_BLOCKED, /* for certain */
    BAY_SIEVE_CLEAR,   /* the test has accepted a line */
    BAY_SIEVE_UNSURE,
} BaySieveResult;

typedef bool (*BayLineTest)(void *data, BayVec origin, BayVec direction);

/* Offers the test a line from the middle of each region that is left. */
BaySieveResult bay_sieve(const BayShape *a, const BayShape *b, const BayGap *gap, const BayEdge *edges,
                         int n_edges, BayLineTest test, void *data);
