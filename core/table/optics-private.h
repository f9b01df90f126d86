/* What the files behind optics.h share. */
#pragma once

#include "core/table/ground.h"
#include "core/table/optics.h"

/* Enough to put the side of a base that touches a wood's outline from within out in the open. */
#define EDGE_REACH (3 * BAY_TOLERANCE)
#define THICKETS_MAX 8

/* The pieces that are seen into, and that one end of a line stands in. */
typedef struct {
    int count;
    int pieces[THICKETS_MAX];
} Thickets;

/* `level` is that of the higher of the two teams; `occupied` says that one of them is in the piece. */
void bay_optics_add_piece(const BayWorld *world, const BayOptics *optics, int piece, int level,
                          bool occupied);
/* A base that touches a wood's outline from within is on the edge, just as one that crosses it is. */
BayShape bay_optics_out_to_the_edge(const BayWorld *world, const BayOptics *optics, const BayShape *base);
Thickets bay_thickets_of(const BayWorld *world, const BayOptics *optics, const BayShape bases[2]);
/* How far from a to b, 0 to 1, sight into them gives out; more than 1 if it does not. */
double bay_thickets_end_of_sight(const BayScenario *scenario, const Thickets *thickets, BayVec a, BayVec b,
                                 double depth);

static inline bool may_block(const BayWorld *world, const BayOptics *optics, int piece, BayBounds bounds)
{
    return bay_opacity(world, optics, piece) != BAY_TRANSPARENT &&
           bay_bounds_meet(bay_bounds_grow(world->scenario->terrain[piece].bounds, 2 * EDGE_REACH), bounds);
}

/* Going by the centre keeps a team that only brushes the far edge of a wood from being seen through it. */
static inline bool occupies(const BayWorld *world, int piece, const BayShape *base)
{
    return bay_terrain_holds(&world->scenario->terrain[piece], base->centre);
}

static inline bool is_beside_line(const BayBounds *bounds, BayVec origin, BayVec along, double width)
{
    const BayVec half = bay_scale(bay_sub(bounds->max, bounds->min), 0.5);
    return fabs(bay_cross(along, bay_sub(bay_add(bounds->min, half), origin))) >
           width + fabs(along.y) * half.x + fabs(along.x) * half.y;
}
