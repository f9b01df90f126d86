#include "core/table/near.h"

double bay_team_gap(const BayWorld *world, const BayState *state, int team, int other)
{
    const BayShape a = bay_world_shape(world, state, team);
    const BayShape b = bay_world_shape(world, state, other);
    return bay_gap_distance(&a, &b);
}

/* Of the teams that are no further than `bound`, and perhaps others. */
static BayNearest nearest_within(const BayWorld *world, const BayState *state, const BayShape *shape,
                                 const BaySet *teams, double bound)
{
    const double outer = bay_shape_outer_radius(shape);
    BayNearest nearest = {BAY_NONE, INFINITY};
    /* No gap is more than that from the circle inside the shape to a centre. */
    double least_square = INFINITY;
    BAY_SET_FOREACH (team, teams) {
        const BayVec offset = bay_sub(state->teams[team].pose.at, shape->centre);
        least_square = bay_min(least_square, bay_dot(offset, offset));
    }
    bound = bay_min(bound, sqrt(least_square) - bay_shape_inner_radius(shape));
    BAY_SET_FOREACH (team, teams) {
        if (bay_is_well_beyond(world, state, shape->centre, outer, team, bay_min(bound, nearest.gap)))
            continue;
        const BayShape other = bay_world_shape(world, state, team);
        const double gap = bay_gap_distance(shape, &other);
        if (gap < nearest.gap - BAY_EPSILON)
            nearest = (BayNearest){team, gap};
    }
    return nearest;
}

BayNearest bay_nearest(const BayWorld *world, const BayState *state, const BayShape *shape,
                       const BaySet *teams)
{
    return nearest_within(world, state, shape, teams, INFINITY);
}

BayPair bay_nearest_pair(const BayWorld *world, const BayState *state, const BaySet *teams,
                         const BaySet *others)
{
    BayPair pair = {BAY_NONE, BAY_NONE, INFINITY};
    BAY_SET_FOREACH (team, teams) {
        const BayShape shape = bay_world_shape(world, state, team);
        const BayNearest nearest = nearest_within(world, state, &shape, others, pair.gap);
        if (nearest.gap < pair.gap - BAY_EPSILON)
            pair = (BayPair){team, nearest.team, nearest.gap};
    }
    return pair;
}

BaySet bay_passengers(const BayWorld *world, const BayState *state, int carrier)
{
    BaySet aboard = {0};
    for (int team = 0; state->has_passengers && team < world->scenario->n_teams; team++) {
        if (state->teams[team].carrier == carrier && bay_in_play(state, team))
            bay_set_add(&aboard, team);
    }
    return aboard;
}
