/* Exact sight between two bases: is there any unblocked line from a point of one to a point of the other? */
#pragma once

#include "core/geometry/blockers.h"

#define BAY_OWNERS_MAX 16

/* A short list of distinct blocker owners; further ones are dropped. */
typedef struct {
    int count;
    int owner[BAY_OWNERS_MAX];
} BayOwners;

/* Something that a candidate line may graze: a disc (a point, with no radius), or an oval base. */
typedef struct {
    BayVec centre;
    double radius;
    const BayShape *oval;
} BayPivot;

void bay_owners_add(BayOwners *owners, int owner);

/* On success `line` (which may be NULL) is the proof: a clear line from a point of a to a point of b. */
bool bay_sight(BayBlockers *blockers, const BayShape *a, const BayShape *b, BayVec line[2]);

/* False only if bay_sight() would be, and never slow. */
bool bay_may_see(BayBlockers *blockers, const BayShape *a, const BayShape *b);

/* For blocked bases, the proof: each thing that blocks them alone, or else a set that blocks them together
 * and has no spare member. Slower than bay_sight(). */
BayOwners bay_sight_blocked_by(const BayBlockers *blockers, const BayShape *a, const BayShape *b);
