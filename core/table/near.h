/* Which teams are near which. */
#pragma once

#include "core/engine/ruleset.h"
#include "core/geometry/gap.h"

typedef struct {
    int team; /* or BAY_NONE */
    double gap;
} BayNearest;

typedef struct {
    int team, other; /* or BAY_NONE */
    double gap;
} BayPair;

/* Quickly, and only where it is plain: whether a team is more than `gap` from a shape of this outer radius.
 */
static inline bool bay_is_well_beyond(const BayWorld *world, const BayState *state, BayVec centre,
                                      double outer, int team, double gap)
{
    const BayVec offset = bay_sub(state->teams[team].pose.at, centre);
    const double reach = bay_max(gap, 0) + outer + world->standings[team].outer + 2 * BAY_TOLERANCE;
    return bay_dot(offset, offset) > reach * reach;
}

double bay_team_gap(const BayWorld *world, const BayState *state, int team, int other);
/* Of equals, the first. */
BayNearest bay_nearest(const BayWorld *world, const BayState *state, const BayShape *shape,
                       const BaySet *teams);
BayPair bay_nearest_pair(const BayWorld *world, const BayState *state, const BaySet *teams,
                         const BaySet *others);
/* Those in play that are aboard a team. */
BaySet bay_passengers(const BayWorld *world, const BayState *state, int carrier);
