#include "core/geometry/umbra.h"

#include "core/geometry/gap.h"

#define SECTORS 1024
#define SECTORS_A_RADIAN (SECTORS / (2 * G_PI))
/* A chain that reaches further round could cross a line of sight behind the viewer. */
#define WIDEST (0.7 * G_PI)

/* Round the circle that holds the base, how far each sector goes before all of it is hidden. */
typedef struct {
    BayVec centre;
    double radius;
    double depth[SECTORS];
} Umbra;

static double angle_to(BayVec from, BayVec to)
{
    return atan2(bay_cross(from, to), bay_dot(from, to));
}

static double distance_to(const Umbra *umbra, const BayEdge *edge)
{
    return bay_distance(umbra->centre, bay_segment_nearest(edge->a, edge->b, umbra->centre));
}

/* Every line from the base to a far point keeps within its radius of the line from its centre. A chain that
 * sticks out by more than that on both sides cuts them all. */
static void cast(Umbra *umbra, const BayEdge *chain, int count)
{
    BayVec last = bay_sub(chain[0].a, umbra->centre);
    double angle = atan2(last.y, last.x);
    double outermost[2] = {angle, angle};
    double from = INFINITY;
    double to = -INFINITY;
    double furthest = 0;
    for (int i = 0; i <= count; i++) {
        if (i < count && distance_to(umbra, &chain[i]) < 1.5 * umbra->radius)
            return;
        const BayVec corner = bay_sub(i == 0 ? chain[0].a : chain[i - 1].b, umbra->centre);
        const double margin = asin(umbra->radius / bay_length(corner));
        angle += angle_to(last, corner);
        last = corner;
        outermost[0] = bay_min(outermost[0], angle);
        outermost[1] = bay_max(outermost[1], angle);
        from = bay_min(from, angle + margin);
        to = bay_max(to, angle - margin);
        furthest = bay_max(furthest, bay_length(corner));
    }
    for (int sector = (int)ceil(from * SECTORS_A_RADIAN);
         outermost[1] - outermost[0] < WIDEST && sector + 1 <= to * SECTORS_A_RADIAN; sector++)
        umbra->depth[sector & (SECTORS - 1)] =
            bay_min(umbra->depth[sector & (SECTORS - 1)], furthest + BAY_TOLERANCE);
}

static bool hides(const Umbra *umbra, const BayEdge *edge, double distance)
{
    const BayVec a = bay_sub(edge->a, umbra->centre);
    const double start = atan2(a.y, a.x);
    const double end = start + angle_to(a, bay_sub(edge->b, umbra->centre));
    for (int sector = (int)floor(bay_min(start, end) * SECTORS_A_RADIAN);
         sector <= bay_max(start, end) * SECTORS_A_RADIAN; sector++) {
        if (umbra->depth[sector & (SECTORS - 1)] >= distance)
            return false;
    }
    return true;
}

void bay_keep_unhidden(const BayBlockers *blockers, const BayShape *viewer, double range, BayBlockers *kept)
{
    Umbra umbra = {viewer->centre, bay_shape_outer_radius(viewer) + 2 * BAY_TOLERANCE};
    for (int sector = 0; sector < SECTORS; sector++)
        umbra.depth[sector] = range + umbra.radius + BAY_TOLERANCE;
    for (int first = 0, count = 0; first < blockers->edges.count; first += count) {
        count = bay_blockers_chain(blockers, first);
        if (bay_blocker_counts(blockers->edges.at[first].tag, range))
            cast(&umbra, &blockers->edges.at[first], count);
    }
    bay_blockers_clear(kept);
    for (int i = 0; i < blockers->edges.count; i++) {
        const BayEdge *edge = &blockers->edges.at[i];
        if (bay_blocker_counts(edge->tag, range) && !hides(&umbra, edge, distance_to(&umbra, edge)))
            *BAY_PUSH(kept->edges) = *edge;
    }
    for (int i = 0; i < blockers->solids.count; i++)
        *BAY_PUSH(kept->solids) = blockers->solids.at[i];
}
