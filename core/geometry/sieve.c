#include "core/geometry/sieve.h"

#define CORNERS_MAX 16
#define REGIONS_MAX 24
/* Across a narrower gap the lines are too steep for the arithmetic. */
#define GAP_AT_LEAST 0.05
/* More than the graze that counts as meeting a base. */
#define BASE_MARGIN 1e-5

typedef struct {
    int count;
    BayVec corners[CORNERS_MAX + 1];
} Region;

/* Points on the table are given as (t, y): t runs from 0 to 1 across the gap, and y along it. */
typedef struct {
    const BayShape *bases[2];
    BayVec origin, across;
    double width;
    BayVec steepest[2]; /* directions from the first base to the second */
    int count;
    bool overflowed;
    Region regions[REGIONS_MAX];
} Sieve;

static BayVec place(const Sieve *sieve, BayVec point)
{
    const BayVec offset = bay_sub(point, sieve->origin);
    return bay_vec(bay_dot(offset, sieve->across) / sieve->width, bay_cross(sieve->across, offset));
}

/* Keeps the lines that pass a point on one side (1 or -1) by at least the margin. */
static void keep_side(Sieve *sieve, const Region *region, BayVec point, double side, double margin,
                      Region *kept)
{
    const BayVec inward = {side * (1 - point.x), side * point.x};
    const double level = side * point.y + margin;
    int count = 0;
    BayVec last = region->corners[region->count > 0 ? region->count - 1 : 0];
    double before = bay_dot(last, inward) - level;
    for (int i = 0; i < region->count && count < CORNERS_MAX; i++) {
        const BayVec corner = region->corners[i];
        const double here = bay_dot(corner, inward) - level;
        if ((here >= 0) != (before >= 0))
            kept->corners[count++] = bay_lerp(last, corner, before / (before - here));
        if (here >= 0)
            kept->corners[count++] = corner;
        last = corner;
        before = here;
    }
    sieve->overflowed |= count >= CORNERS_MAX;
    kept->count = count;
}

static void keep_both(Sieve *sieve, const Region *region, const BayVec ends[2], const double sides[2],
                      double margin, Region *kept)
{
    Region half;
    keep_side(sieve, region, ends[0], sides[0], margin, &half);
    kept->count = 0;
    if (half.count > 0)
        keep_side(sieve, &half, ends[1], sides[1], margin, kept);
}

/* Whether any line that crosses the edge does so on the gap's side of one base. */
static bool lies_before(const Sieve *sieve, int which, const BayEdge *edge)
{
    const BayShape *base = sieve->bases[which];
    BayVec normal = bay_perp(bay_unit(bay_sub(edge->b, edge->a)));
    const double away = bay_dot(bay_sub(edge->a, base->centre), normal);
    normal = bay_scale(normal, (away > 0) == (which == 0) ? 1 : -1);
    return fabs(away) > bay_shape_extent(base, normal) + edge->radius &&
           bay_dot(normal, sieve->steepest[0]) > 0 && bay_dot(normal, sieve->steepest[1]) > 0;
}

/* The part of an edge that is sure to be between the bases. False if there is none. */
static bool part_between(const Sieve *sieve, const BayEdge *edge, BayVec ends[2])
{
    const BayVec a = place(sieve, edge->a);
    const BayVec b = place(sieve, edge->b);
    ends[0] = a.x < b.x ? a : b;
    ends[1] = a.x < b.x ? b : a;
    if (ends[0].x < 0 && !lies_before(sieve, 0, edge)) {
        if (ends[1].x <= 0)
            return false;
        ends[0] = bay_lerp(a, b, a.x / (a.x - b.x));
    }
    if (ends[1].x > 1 && !lies_before(sieve, 1, edge)) {
        if (ends[0].x >= 1)
            return false;
        ends[1] = bay_lerp(a, b, (a.x - 1) / (a.x - b.x));
    }
    return true;
}

static void strain(Sieve *sieve, const BayEdge *edge)
{
    BayVec ends[2];
    if (!part_between(sieve, edge, ends))
        return;
    /* A little less than it blocks, so that nothing in doubt is lost. */
    const double margin = edge->radius - BAY_TOLERANCE / 4;
    for (int i = sieve->count - 1; i >= 0; i--) {
        Region *region = &sieve->regions[i];
        Region other;
        keep_both(sieve, region, ends, (const double[]){-1, -1}, margin, &other);
        keep_both(sieve, region, ends, (const double[]){1, 1}, margin, region);
        if (other.count > 0 && region->count > 0 && sieve->count == REGIONS_MAX)
            sieve->overflowed = true;
        else if (other.count > 0)
            sieve->regions[region->count > 0 ? sieve->count++ : i] = other;
        else if (region->count == 0 && i < --sieve->count)
            *region = sieve->regions[sieve->count];
    }
}

static void start(Sieve *sieve, const BayShape *a, const BayShape *b, const BayGap *gap)
{
    sieve->bases[0] = a;
    sieve->bases[1] = b;
    sieve->origin = gap->from;
    sieve->across = bay_unit(bay_sub(gap->to, gap->from));
    sieve->width = gap->distance;
    sieve->overflowed = false;
    double low[2];
    double high[2];
    double share[2];
    for (int i = 0; i < 2; i++) {
        const double middle = place(sieve, sieve->bases[i]->centre).y;
        const double half = bay_shape_extent(sieve->bases[i], bay_perp(sieve->across)) + BAY_TOLERANCE;
        const double depth = 2 * bay_shape_extent(sieve->bases[i], sieve->across);
        low[i] = middle - half;
        high[i] = middle + half;
        share[i] = depth / (depth + sieve->width);
    }
    sieve->steepest[0] = bay_turn(bay_vec(sieve->width, low[1] - high[0]), sieve->across);
    sieve->steepest[1] = bay_turn(bay_vec(sieve->width, high[1] - low[0]), sieve->across);
    /* A line from the back of one base has moved over towards the other by the time that it reaches the gap.
     */
    const BayVec least = {low[0] + share[0] * bay_min(low[1] - low[0], 0),
                          low[1] + share[1] * bay_min(low[0] - low[1], 0)};
    const BayVec most = {high[0] + share[0] * bay_max(high[1] - high[0], 0),
                         high[1] + share[1] * bay_max(high[0] - high[1], 0)};
    sieve->count = 1;
    sieve->regions[0] = (Region){4, {least, {most.x, least.y}, most, {least.x, most.y}}};
}

/* A line meets a box if it crosses a diagonal. `way` is 0 to 3: which diagonal, and in which sense. */
static void keep_meeting(Sieve *sieve, const Region *region, int which, int way, Region *kept)
{
    BayShape box = *sieve->bases[which];
    box.half_width += box.radius;
    box.half_depth += box.radius;
    const BayVec ends[] = {place(sieve, bay_shape_corner(&box, way)),
                           place(sieve, bay_shape_corner(&box, (way + 2) % 4))};
    keep_both(sieve, region, ends, (const double[]){1, -1}, -BASE_MARGIN, kept);
}

static bool offer(const Sieve *sieve, const Region *region, BayLineTest test, void *data)
{
    BayVec sum = {0, 0};
    for (int i = 0; i < region->count; i++)
        sum = bay_add(sum, region->corners[i]);
    const BayVec line = bay_scale(sum, 1.0 / region->count);
    return test(data, bay_along(sieve->origin, bay_perp(sieve->across), line.x),
                bay_unit(bay_turn(bay_vec(sieve->width, line.y - line.x), sieve->across)));
}

BaySieveResult bay_sieve(const BayShape *a, const BayShape *b, const BayGap *gap, const BayEdge *edges,
                         int n_edges, BayLineTest test, void *data)
{
    if (gap->distance < GAP_AT_LEAST)
        return BAY_SIEVE_UNSURE;
    Sieve sieve;
    start(&sieve, a, b, gap);
    for (int i = 0; i < n_edges && sieve.count > 0; i++)
        strain(&sieve, &edges[i]);

    bool any_left = false;
    for (int i = 0; i < sieve.count * 4; i++) {
        Region from_a;
        keep_meeting(&sieve, &sieve.regions[i / 4], 0, i % 4, &from_a);
        for (int way = 0; way < 4 && from_a.count > 0; way++) {
            Region both;
            keep_meeting(&sieve, &from_a, 1, way, &both);
            if (both.count > 0 && offer(&sieve, &both, test, data))
                return BAY_SIEVE_CLEAR;
            any_left |= both.count > 0;
        }
    }
    return any_left || sieve.overflowed ? BAY_SIEVE_UNSURE : BAY_SIEVE_BLOCKED;
}
