/* A clear line can be slid sideways until it grazes something, then turned about that until it grazes
 * something else, and it stays clear. So if any clear line exists, one of the common tangents of two pivots
 * is clear, where the pivots are the bases' corners or curves, the blockers' grown corners, and the places
 * where a blocker cuts a base's outline. */
#include "core/geometry/sight.h"

#include "core/geometry/sieve.h"

/* A tangent to a grown blocker is clear of it, whatever the rounding. */
#define SLACK 1e-7
#define TANGENT_ITERATIONS 24
#define ROUND_STEPS 32

typedef struct {
    BayBlockers *blockers;
    const BayShape *a, *b;
    double gap;
    BayVec line[2];
} Query;

void bay_owners_add(BayOwners *owners, int owner)
{
    for (int i = 0; i < owners->count; i++) {
        if (owners->owner[i] == owner)
            return;
    }
    if (owners->count < BAY_OWNERS_MAX)
        owners->owner[owners->count++] = owner;
}

/* Whether all of an edge is more than `width` to one side of an endless line. */
static bool lies_aside(const BayEdge *edge, BayVec origin, BayVec along, double width)
{
    const double a = bay_cross(along, bay_sub(edge->a, origin));
    const double b = bay_cross(along, bay_sub(edge->b, origin));
    return bay_max(bay_min(a, b), -bay_max(a, b)) > width + edge->radius;
}

static bool segment_is_clear(Query *query, BayVec from, BayVec to)
{
    BayEdge *near = query->blockers->near.at;
    const BayVec along = bay_unit(bay_sub(to, from));
    for (int i = 0; i < query->blockers->near.count; i++) {
        const BayEdge edge = near[i];
        if (!lies_aside(&edge, from, along, 0) &&
            bay_segments_gap(from, to, edge.a, edge.b) < edge.radius - SLACK) {
            /* What stopped this line will probably stop the next. */
            near[i] = near[0];
            near[0] = edge;
            return false;
        }
    }
    if (bay_blockers_solid_at(query->blockers, from, query->gap) >= 0)
        return false;
    query->line[0] = from;
    query->line[1] = to;
    return true;
}

/* Tries the stretch of an endless line that lies between the two bases. */
static bool line_is_clear(void *data, BayVec origin, BayVec direction)
{
    Query *query = data;
    double a_enter = 0;
    double a_leave = 0;
    double b_enter = 0;
    double b_leave = 0;
    if (!bay_shape_clip_line(query->a, origin, direction, &a_enter, &a_leave) ||
        !bay_shape_clip_line(query->b, origin, direction, &b_enter, &b_leave))
        return false;
    const bool a_first = a_enter + a_leave <= b_enter + b_leave;
    return segment_is_clear(query, bay_along(origin, direction, a_first ? a_leave : a_enter),
                            bay_along(origin, direction, a_first ? b_enter : b_leave));
}

static double corridor_width(const BayShape *a, const BayShape *b)
{
    return bay_max(bay_shape_outer_radius(a), bay_shape_outer_radius(b)) + BAY_TOLERANCE;
}

static bool in_corridor(const BayEdge *edge, const BayShape *a, const BayShape *b, double width)
{
    return bay_segments_gap(a->centre, b->centre, edge->a, edge->b) <= width + edge->radius;
}

static void gather_edges(Query *query)
{
    BayBlockers *blockers = query->blockers;
    const BayVec along = bay_unit(bay_sub(query->b->centre, query->a->centre));
    const BayVec aside = bay_perp(along);
    const BayVec middle = bay_lerp(query->a->centre, query->b->centre, 0.5);
    const double width =
        bay_max(bay_shape_extent(query->a, aside), bay_shape_extent(query->b, aside)) + BAY_TOLERANCE;
    const double length = bay_distance(query->a->centre, middle) +
                          bay_max(bay_shape_extent(query->a, along), bay_shape_extent(query->b, along)) +
                          BAY_TOLERANCE;
    blockers->near.count = 0;
    for (int i = 0; i < blockers->edges.count; i++) {
        const BayEdge *edge = &blockers->edges.at[i];
        if (bay_blocker_counts(edge->tag, query->gap) && !lies_aside(edge, middle, along, width) &&
            !lies_aside(edge, middle, aside, length))
            *BAY_PUSH(blockers->near) = *edge;
    }
}

static void add_pivot(GArray *pivots, BayPivot pivot)
{
    g_array_append_val(pivots, pivot);
}

static bool holds_point(const BayShape *base, BayVec point)
{
    double enter = 0;
    double leave = 0;
    return bay_shape_clip_line(base, point, base->right, &enter, &leave) && enter <= 0 && leave >= 0;
}

/* Where a round blocker cuts a base. The search starts from the side that faces the base, since one that only
 * touches it cuts it very little. */
static void add_round_cuts(GArray *pivots, const BayEdge *round, const BayShape *base)
{
    const BayShape disc = bay_shape_disc(round->a, round->radius);
    if (!bay_gap_within(&disc, base, 0))
        return;
    const BayVec facing = bay_scale(bay_towards(round->a, base), round->radius);
    for (int step = 0; step < ROUND_STEPS; step++) {
        double ends[] = {2 * G_PI * step / ROUND_STEPS, 2 * G_PI * (step + 1) / ROUND_STEPS};
        const bool begins_inside = holds_point(base, bay_add(round->a, bay_rotate(facing, ends[0])));
        if (begins_inside == holds_point(base, bay_add(round->a, bay_rotate(facing, ends[1]))))
            continue;
        while (ends[1] - ends[0] > 1e-12) {
            const double middle = (ends[0] + ends[1]) / 2;
            ends[holds_point(base, bay_add(round->a, bay_rotate(facing, middle))) == begins_inside ? 0 : 1] =
                middle;
        }
        add_pivot(pivots,
                  (BayPivot){bay_add(round->a, bay_rotate(facing, ends[begins_inside ? 0 : 1])), 0, NULL});
    }
}

static void add_base_pivots(const Query *query, const BayShape *base)
{
    GArray *pivots = query->blockers->pivots;
    if (bay_shape_has_corners(base)) {
        for (int corner = 0; corner < 4; corner++)
            add_pivot(pivots, (BayPivot){bay_shape_corner(base, corner), 0, NULL});
    } else {
        add_pivot(pivots, (BayPivot){base->centre, base->radius, base->oval ? base : NULL});
    }

    const BayBlockers *blockers = query->blockers;
    for (int i = 0; i < blockers->near.count; i++) {
        const BayEdge *edge = &blockers->near.at[i];
        const double length = bay_distance(edge->a, edge->b);
        const BayVec along = bay_unit(bay_sub(edge->b, edge->a));
        if (length == 0)
            add_round_cuts(pivots, edge, base);
        for (int side = -1; side <= 1 && length > 0; side += 2) {
            const BayVec start = bay_along(edge->a, bay_perp(along), side * edge->radius);
            double cut[2];
            if (!bay_shape_clip_line(base, start, along, &cut[0], &cut[1]))
                continue;
            for (int k = 0; k < 2; k++) {
                if (cut[k] >= 0 && cut[k] <= length)
                    add_pivot(pivots, (BayPivot){bay_along(start, along, cut[k]), 0, NULL});
            }
        }
    }
}

static void gather_pivots(const Query *query)
{
    GArray *pivots = query->blockers->pivots;
    const BayBlockers *blockers = query->blockers;
    const double width = corridor_width(query->a, query->b);
    g_array_set_size(pivots, 0);
    add_base_pivots(query, query->a);
    add_base_pivots(query, query->b);
    for (int i = 0; i < blockers->near.count * 2; i++) {
        const BayEdge *edge = &blockers->near.at[i / 2];
        const BayVec corner = i % 2 == 0 ? edge->a : edge->b;
        const BayPivot *last = &g_array_index(pivots, BayPivot, pivots->len - 1);
        const bool repeated = bay_distance(last->centre, corner) == 0 && last->radius == edge->radius;
        const BayVec beside = bay_segment_nearest(query->a->centre, query->b->centre, corner);
        if (!repeated && bay_distance(corner, beside) <= width + edge->radius)
            add_pivot(pivots, (BayPivot){corner, edge->radius, NULL});
    }
}

/* Tries the common tangent that leaves each pivot on its given side (1 or -1). An oval stands in as its
 * point of contact, which is found by repeating the construction. */
static bool tangent_is_clear(Query *query, const BayPivot *one, int one_side, const BayPivot *two,
                             int two_side)
{
    BayVec from = one->centre;
    BayVec to = two->centre;
    BayVec normal = {0, 0};
    for (int i = 0; i < TANGENT_ITERATIONS; i++) {
        const double apart = bay_distance(from, to);
        const double lean = one_side * one->radius - two_side * two->radius;
        if (apart < BAY_EPSILON || fabs(lean) > apart)
            return false;
        const BayVec along = bay_scale(bay_sub(to, from), 1 / apart);
        const double sine = lean / apart;
        const BayVec before = normal;
        normal = bay_along(bay_scale(along, sine), bay_perp(along), sqrt(1 - sine * sine));
        if (one->oval != NULL)
            from = bay_shape_core_support(one->oval, bay_scale(normal, one_side));
        if (two->oval != NULL)
            to = bay_shape_core_support(two->oval, bay_scale(normal, two_side));
        if ((one->oval == NULL && two->oval == NULL) || bay_distance(before, normal) < 1e-13)
            break;
    }
    return line_is_clear(query, bay_along(from, normal, one_side * one->radius), bay_perp(normal));
}

static int first_side(const BayPivot *pivot)
{
    return pivot->radius > 0 || pivot->oval != NULL ? -1 : 1;
}

static bool some_tangent_is_clear(Query *query)
{
    const GArray *pivots = query->blockers->pivots;
    for (guint i = 0; i < pivots->len; i++) {
        const BayPivot *one = &g_array_index(pivots, BayPivot, i);
        for (guint j = i + 1; j < pivots->len; j++) {
            const BayPivot *two = &g_array_index(pivots, BayPivot, j);
            for (int one_side = first_side(one); one_side <= 1; one_side += 2) {
                for (int two_side = first_side(two); two_side <= 1; two_side += 2) {
                    if (tangent_is_clear(query, one, one_side, two, two_side))
                        return true;
                }
            }
        }
    }
    return false;
}

static bool some_line_is_clear(Query *query)
{
    const BayGap gap = bay_gap(query->a, query->b);
    if (segment_is_clear(query, gap.from, gap.to) ||
        line_is_clear(query, query->a->centre, bay_unit(bay_sub(query->b->centre, query->a->centre))))
        return true;
    const BaySieveResult quick = query->blockers->exhaustive
                                     ? BAY_SIEVE_UNSURE
                                     : bay_sieve(query->a, query->b, &gap, query->blockers->near.at,
                                                 query->blockers->near.count, line_is_clear, query);
    if (quick != BAY_SIEVE_UNSURE)
        return quick == BAY_SIEVE_CLEAR;
    gather_pivots(query);
    return some_tangent_is_clear(query);
}

bool bay_sight(BayBlockers *blockers, const BayShape *a, const BayShape *b, BayVec line[2])
{
    /* Always solving the pair in one order makes the answer the same both ways to the last bit. */
    const bool swap = a->centre.x > b->centre.x || (a->centre.x == b->centre.x && a->centre.y > b->centre.y);
    Query query = {.blockers = blockers, .a = swap ? b : a, .b = swap ? a : b};
    query.gap = bay_gap_distance(query.a, query.b);
    gather_edges(&query);
    if (blockers->near.count == 0 && line == NULL)
        return bay_blockers_solid_at(blockers, query.a->centre, query.gap) < 0;
    const bool clear = some_line_is_clear(&query);
    if (clear && line != NULL) {
        line[0] = query.line[swap ? 1 : 0];
        line[1] = query.line[swap ? 0 : 1];
    }
    return clear;
}

bool bay_may_see(BayBlockers *blockers, const BayShape *a, const BayShape *b)
{
    const BayGap gap = bay_gap(a, b);
    Query query = {blockers, a, b, gap.distance};
    gather_edges(&query);
    return bay_sieve(a, b, &gap, blockers->near.at, blockers->near.count, line_is_clear, &query) !=
           BAY_SIEVE_BLOCKED;
}

static bool is_listed(const GArray *owners, int owner)
{
    for (guint i = 0; i < owners->len; i++) {
        if (g_array_index(owners, int, i) == owner)
            return true;
    }
    return false;
}

static bool blocked_by_only(const BayBlockers *all, const GArray *owners, const BayShape *a,
                            const BayShape *b)
{
    g_autoptr(BayBlockers) some = bay_blockers_new();
    for (int i = 0; i < all->edges.count; i++) {
        if (is_listed(owners, all->edges.at[i].tag.owner))
            *BAY_PUSH(some->edges) = all->edges.at[i];
    }
    for (int i = 0; i < all->solids.count; i++) {
        if (is_listed(owners, all->solids.at[i].tag.owner))
            *BAY_PUSH(some->solids) = all->solids.at[i];
    }
    return !bay_sight(some, a, b, NULL);
}

BayOwners bay_sight_blocked_by(const BayBlockers *blockers, const BayShape *a, const BayShape *b)
{
    g_autoptr(GArray) suspects = g_array_new(FALSE, FALSE, sizeof(int));
    const double width = corridor_width(a, b);
    for (int i = 0; i < blockers->edges.count; i++) {
        const BayEdge *edge = &blockers->edges.at[i];
        if (!is_listed(suspects, edge->tag.owner) && in_corridor(edge, a, b, width))
            g_array_append_val(suspects, edge->tag.owner);
    }
    for (int i = 0; i < blockers->solids.count; i++) {
        const BaySolid *solid = &blockers->solids.at[i];
        if (!is_listed(suspects, solid->tag.owner) && bay_outline_contains(solid->outline, a->centre))
            g_array_append_val(suspects, solid->tag.owner);
    }

    BayOwners culprits = {0};
    g_autoptr(GArray) single = g_array_new(FALSE, FALSE, sizeof(int));
    g_array_set_size(single, 1);
    for (guint i = 0; i < suspects->len; i++) {
        g_array_index(single, int, 0) = g_array_index(suspects, int, i);
        if (blocked_by_only(blockers, single, a, b))
            bay_owners_add(&culprits, g_array_index(suspects, int, i));
    }
    if (culprits.count > 0)
        return culprits;

    for (guint i = 0; i < suspects->len; i++) {
        const int suspect = g_array_index(suspects, int, i);
        g_array_index(suspects, int, i) = -1;
        if (!blocked_by_only(blockers, suspects, a, b)) {
            g_array_index(suspects, int, i) = suspect;
            bay_owners_add(&culprits, suspect);
        }
    }
    return culprits;
}
