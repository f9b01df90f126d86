/* Terrain that can be seen into for so far, measured along the line of sight. */
#include "core/geometry/gap.h"
#include "core/table/optics-private.h"

#define CROSSINGS_MAX 64
/* Of a base: the point nearest the other base, and four more round its rim. */
#define EYES 5

Thickets bay_thickets_of(const BayWorld *world, const BayOptics *optics, const BayShape bases[2])
{
    Thickets thickets = {0};
    for (int end = 0; end < 2; end++) {
        BAY_TERRAIN_FOREACH (near, world, bay_bounds_around(bases[end].centre, 0)) {
            if (bay_opacity(world, optics, near.item) == BAY_SEEN_INTO && thickets.count < THICKETS_MAX &&
                occupies(world, near.item, &bases[end]) &&
                (end == 0 || !occupies(world, near.item, &bases[0])))
                thickets.pieces[thickets.count++] = near.item;
        }
    }
    return thickets;
}

/* Where the line crosses their outlines, in order, and then its end. */
static int list_crossings(const BayScenario *scenario, const Thickets *thickets, BayVec a, BayVec b,
                          double *at)
{
    int count = 0;
    for (int i = 0; i < thickets->count; i++) {
        const BayOutline outline = scenario->terrain[thickets->pieces[i]].outline;
        for (int edge = 0; edge < outline.count && count < CROSSINGS_MAX - 1; edge++) {
            const BayVec side = bay_sub(bay_outline_next(outline, edge), outline.points[edge]);
            const BayVec offset = bay_sub(outline.points[edge], a);
            const double across = bay_cross(bay_sub(b, a), side);
            const double on_line = across != 0 ? bay_cross(offset, side) / across : -1;
            const double on_edge = across != 0 ? bay_cross(offset, bay_sub(b, a)) / across : -1;
            if (on_line <= 0 || on_line >= 1 || on_edge < -BAY_EPSILON || on_edge > 1 + BAY_EPSILON)
                continue;
            int place = count++;
            for (; place > 0 && at[place - 1] > on_line; place--)
                at[place] = at[place - 1];
            at[place] = on_line;
        }
    }
    at[count] = 1;
    return count + 1;
}

double bay_thickets_end_of_sight(const BayScenario *scenario, const Thickets *thickets, BayVec a, BayVec b,
                                 double depth)
{
    double at[CROSSINGS_MAX];
    const int count = list_crossings(scenario, thickets, a, b, at);
    const double length = bay_distance(a, b);
    for (int i = 0; i < count; i++) {
        const double from = i > 0 ? at[i - 1] : 0;
        bool inside = false;
        for (int k = 0; k < thickets->count; k++)
            inside |= bay_terrain_holds(&scenario->terrain[thickets->pieces[k]],
                                        bay_lerp(a, b, (from + at[i]) / 2));
        if (inside && !bay_within((at[i] - from) * length, depth))
            return from + depth / length;
        depth -= inside ? (at[i] - from) * length : 0;
    }
    return INFINITY;
}

static void list_eyes(const BayShape *base, BayVec nearest, BayVec *eyes)
{
    eyes[0] = nearest;
    for (int i = 1; i < EYES; i++)
        eyes[i] = bay_shape_support(base, bay_rotate(base->right, G_PI_4 + G_PI_2 * i));
}

static bool is_shallow(const BayWorld *world, const BayOptics *optics, const Thickets *thickets,
                       const BayVec line[2])
{
    return bay_thickets_end_of_sight(world->scenario, thickets, line[0], line[1], optics->inside) > 1;
}

/* `line` comes in as a clear line, which may run too deep. */
static bool find_shallow_line(const BayWorld *world, const BayOptics *optics, const Thickets *thickets,
                              const BayShape *base, const BayShape *other, BayVec line[2])
{
    if (is_shallow(world, optics, thickets, line))
        return true;
    const BayGap gap = bay_gap(base, other);
    BayVec eyes[2][EYES];
    list_eyes(base, gap.from, eyes[0]);
    list_eyes(other, gap.to, eyes[1]);
    for (int i = 0; i < EYES * EYES; i++) {
        line[0] = eyes[0][i / EYES];
        line[1] = eyes[1][i % EYES];
        const BayShape ends[] = {bay_shape_disc(line[0], BAY_TOLERANCE),
                                 bay_shape_disc(line[1], BAY_TOLERANCE)};
        if (is_shallow(world, optics, thickets, line) &&
            bay_sight(optics->blockers, &ends[0], &ends[1], NULL))
            return true;
    }
    return false;
}

bool bay_find_line(const BayWorld *world, const BayOptics *optics, const BayShape bases[2], BayVec line[2])
{
    const Thickets thickets = bay_thickets_of(world, optics, bases);
    if (thickets.count == 0)
        return bay_sight(optics->blockers, &bases[0], &bases[1], line);
    /* Always from the same end, so that sight is mutual. */
    const BayVec offset = bay_sub(bases[1].centre, bases[0].centre);
    const int first = offset.x > 0 || (offset.x == 0 && offset.y > 0) ? 0 : 1;
    BayVec found[2];
    if (!bay_sight(optics->blockers, &bases[first], &bases[1 - first], found) ||
        !find_shallow_line(world, optics, &thickets, &bases[first], &bases[1 - first], found))
        return false;
    if (line != NULL) {
        line[first] = found[0];
        line[1 - first] = found[1];
    }
    return true;
}
