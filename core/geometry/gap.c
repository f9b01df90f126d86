#include "core/geometry/gap.h"

#define OVAL_PRECISION 1e-8
#define OVAL_ITERATIONS 128

static BayVec box_nearest(const BayShape *box, BayVec point)
{
    const BayVec offset = bay_sub(point, box->centre);
    const double across = bay_dot(offset, box->right);
    const double back = bay_cross(box->right, offset);
    return bay_along(bay_along(box->centre, box->right, CLAMP(across, -box->half_width, box->half_width)),
                     bay_perp(box->right), CLAMP(back, -box->half_depth, box->half_depth));
}

/* A figure for each of two boxes, worked out side by side: first in a's frame, and second in b's. */
typedef double Both __attribute__((vector_size(16)));

static inline Both both_abs(Both a)
{
    return (Both){fabs(a[0]), fabs(a[1])};
}

typedef struct {
    Both x, y;         /* the other's centre */
    Both width, depth; /* its own halves */
    double cosine, sine;
    double
        apart; /* along the best of their four axes: never more than the gap, and negative if they overlap */
} Boxes;

static inline Both swapped(Both a)
{
    return (Both){a[1], a[0]};
}

static inline Boxes compare_boxes(const BayShape *a, const BayShape *b)
{
    const BayVec offset = bay_sub(b->centre, a->centre);
    const Both right_x = {a->right.x, b->right.x};
    const Both right_y = {a->right.y, b->right.y};
    Boxes boxes = {right_x * offset.x + right_y * offset.y,
                   right_x * offset.y - right_y * offset.x,
                   {a->half_width, b->half_width},
                   {a->half_depth, b->half_depth},
                   bay_dot(a->right, b->right),
                   bay_cross(a->right, b->right)};
    const double c = fabs(boxes.cosine);
    const double s = fabs(boxes.sine);
    const Both across =
        both_abs(boxes.x) - (boxes.width + swapped(boxes.width) * c + swapped(boxes.depth) * s);
    const Both back = both_abs(boxes.y) - (boxes.depth + swapped(boxes.width) * s + swapped(boxes.depth) * c);
    boxes.apart = bay_max(bay_max(across[0], back[0]), bay_max(across[1], back[1]));
    return boxes;
}

/* Four times the squared distance from each box to a point in its frame. x + |x| needs no branch. */
static inline double outside(const Boxes *boxes, Both x, Both y)
{
    const Both over_x = both_abs(x) - boxes->width;
    const Both over_y = both_abs(y) - boxes->depth;
    const Both twice_x = over_x + both_abs(over_x);
    const Both twice_y = over_y + both_abs(over_y);
    const Both square = twice_x * twice_x + twice_y * twice_y;
    return bay_min(square[0], square[1]);
}

/* Between boxes that do not meet, a nearest pair always includes a corner. */
static inline double boxes_distance(const Boxes *boxes)
{
    if (boxes->apart <= 0)
        return 0;
    const Both sine = {boxes->sine, -boxes->sine};
    const Both across_x = swapped(boxes->width) * boxes->cosine;
    const Both across_y = swapped(boxes->width) * sine;
    const Both back_x = swapped(boxes->depth) * -sine;
    const Both back_y = swapped(boxes->depth) * boxes->cosine;
    const Both x[] = {across_x + back_x, across_x - back_x};
    const Both y[] = {across_y + back_y, across_y - back_y};
    return sqrt(bay_min(bay_min(outside(boxes, boxes->x + x[0], boxes->y + y[0]),
                                outside(boxes, boxes->x - x[0], boxes->y - y[0])),
                        bay_min(outside(boxes, boxes->x + x[1], boxes->y + y[1]),
                                outside(boxes, boxes->x - x[1], boxes->y - y[1])))) /
           2;
}

/* Of boxes that meet: a corner of one lies in the other, or else an edge of one passes through it. */
static BayVec boxes_common_point(const BayShape *a, const BayShape *b)
{
    BayShape core = *b;
    core.radius = 0;
    BayVec sum = {0, 0};
    int count = 0;
    for (int i = 0; i < 4 && !bay_shape_is_round(&core); i++) {
        const BayVec from = bay_shape_corner(a, i);
        const BayVec to = bay_shape_corner(a, (i + 1) % 4);
        double enter = 0;
        double leave = 0;
        if (bay_shape_clip_line(&core, from, bay_sub(to, from), &enter, &leave) && enter <= 1 && leave >= 0) {
            sum = bay_add(sum, bay_lerp(from, to, (bay_max(enter, 0) + bay_min(leave, 1)) / 2));
            count++;
        }
    }
    return count > 0 ? bay_scale(sum, 1.0 / count) : b->centre;
}

/* Parallel faces have many nearest pairs; the mean of those found is one too, and is where a player would lay
 * the tape. */
static BayGap boxes_gap(const BayShape *a, const BayShape *b)
{
    const Boxes boxes = compare_boxes(a, b);
    if (boxes.apart <= 0) {
        const BayVec common = boxes_common_point(a, b);
        return (BayGap){0, common, common};
    }
    double least = INFINITY;
    BayVec from_sum = {0, 0};
    BayVec to_sum = {0, 0};
    int count = 1;
    for (int i = 0; i < 8; i++) {
        const BayVec corner = bay_shape_corner(i < 4 ? a : b, i % 4);
        const BayVec other = box_nearest(i < 4 ? b : a, corner);
        const double square = bay_dot(bay_sub(corner, other), bay_sub(corner, other));
        if (square > least + 1e-12)
            continue;
        if (square < least - 1e-12) {
            from_sum = to_sum = bay_vec(0, 0);
            count = 0;
        }
        least = bay_min(least, square);
        from_sum = bay_add(from_sum, i < 4 ? corner : other);
        to_sum = bay_add(to_sum, i < 4 ? other : corner);
        count++;
    }
    return (BayGap){boxes_distance(&boxes), bay_scale(from_sum, 1.0 / count), bay_scale(to_sum, 1.0 / count)};
}

/* A point of each core. Their difference is a point of the Minkowski difference that GJK walks. */
typedef struct {
    BayVec a, b;
} Pair;

static BayVec difference(Pair pair)
{
    return bay_sub(pair.b, pair.a);
}

static Pair nearest_between(Pair one, Pair other)
{
    const BayVec edge = bay_sub(difference(other), difference(one));
    const double square = bay_dot(edge, edge);
    const double t = square > 0 ? bay_min(bay_max(-bay_dot(difference(one), edge) / square, 0), 1) : 0;
    return (Pair){bay_lerp(one.a, other.a, t), bay_lerp(one.b, other.b, t)};
}

static BayGap ovals_gap(const BayShape *a, const BayShape *b)
{
    Pair one = {a->centre, b->centre};
    Pair other = one;
    Pair best = one;
    for (int i = 0; i < OVAL_ITERATIONS; i++) {
        const double distance = bay_length(difference(best));
        const BayVec towards = bay_unit(difference(best));
        const Pair next = {bay_shape_core_support(a, towards),
                           bay_shape_core_support(b, bay_scale(towards, -1))};
        if (distance < OVAL_PRECISION || distance - bay_dot(difference(next), towards) < OVAL_PRECISION)
            break;

        const double w_one = bay_cross(difference(other), difference(next));
        const double w_other = bay_cross(difference(next), difference(one));
        const double w_next = bay_cross(difference(one), difference(other));
        if ((w_one > 0 && w_other > 0 && w_next > 0) || (w_one < 0 && w_other < 0 && w_next < 0)) {
            const BayVec sum =
                bay_along(bay_along(bay_scale(one.a, w_one), other.a, w_other), next.a, w_next);
            const BayVec common = bay_scale(sum, 1 / (w_one + w_other + w_next));
            return (BayGap){0, common, common};
        }
        const Pair with_one = nearest_between(one, next);
        const Pair with_other = nearest_between(other, next);
        if (bay_length(difference(with_one)) <= bay_length(difference(with_other))) {
            other = next;
            best = with_one;
        } else {
            one = next;
            best = with_other;
        }
    }
    return (BayGap){bay_length(difference(best)), best.a, best.b};
}

BayGap bay_gap(const BayShape *a, const BayShape *b)
{
    const BayGap cores = a->oval || b->oval ? ovals_gap(a, b) : boxes_gap(a, b);
    const double radii = a->radius + b->radius;
    if (radii == 0)
        return cores;
    if (cores.distance <= radii) {
        const BayVec common = bay_lerp(cores.from, cores.to, a->radius / radii);
        return (BayGap){0, common, common};
    }
    return (BayGap){cores.distance - radii, bay_lerp(cores.from, cores.to, a->radius / cores.distance),
                    bay_lerp(cores.to, cores.from, b->radius / cores.distance)};
}

double bay_gap_distance(const BayShape *a, const BayShape *b)
{
    if (a->oval || b->oval)
        return bay_gap(a, b).distance;
    const Boxes boxes = compare_boxes(a, b);
    return bay_max(boxes_distance(&boxes) - (a->radius + b->radius), 0);
}

/* An oval lies inside its box, so the boxes can show that any two shapes are apart. */
bool bay_gap_within(const BayShape *a, const BayShape *b, double limit)
{
    const double radii = a->radius + b->radius;
    const Boxes boxes = compare_boxes(a, b);
    if (!bay_within(boxes.apart - radii, limit))
        return false;
    return bay_within(
        a->oval || b->oval ? bay_gap(a, b).distance : bay_max(boxes_distance(&boxes) - radii, 0), limit);
}

bool bay_overlap(const BayShape *a, const BayShape *b)
{
    const double radii = a->radius + b->radius;
    const double apart = compare_boxes(a, b).apart;
    if (apart > radii)
        return false;
    if (apart < -2 * BAY_TOLERANCE && !a->oval && !b->oval)
        return true;
    const BayShape inner_a = bay_shape_resized(a, -BAY_TOLERANCE / 2);
    const BayShape inner_b = bay_shape_resized(b, -BAY_TOLERANCE / 2);
    return bay_gap_distance(&inner_a, &inner_b) < 2 * OVAL_PRECISION;
}

BayVec bay_towards(BayVec point, const BayShape *shape)
{
    const BayShape dot = bay_shape_disc(point, 0);
    return bay_unit(bay_sub(shape->oval ? bay_gap(&dot, shape).to : box_nearest(shape, point), point));
}

BayVec bay_away(const BayShape *a, const BayShape *b)
{
    const BayShape inner = bay_shape_resized(b, -10 * BAY_TOLERANCE);
    const BayGap gap = bay_gap(a, &inner);
    return bay_unit(gap.distance > BAY_TOLERANCE ? bay_sub(gap.to, gap.from) : bay_sub(b->centre, a->centre));
}

/* The two touch when the mover has gone to some point of one convex set. Its line is nearest to that set
 * abreast of the set's nearest corner, or else where it passes through. */
double bay_closest_approach(const BayShape *mover, BayVec shift, const BayShape *other)
{
    const double square = bay_dot(shift, shift);
    if (square == 0)
        return 0;
    const BayVec along = bay_scale(shift, 1 / sqrt(square));
    BayVec sides[2];
    for (int i = 0; i < 2; i++) {
        /* Leaning back takes the first of many equally near places. */
        const BayVec out = bay_along(bay_scale(bay_perp(along), i == 0 ? 1 : -1), along, -1e-12);
        sides[i] = bay_sub(bay_shape_support(other, out), bay_shape_support(mover, bay_scale(out, -1)));
    }
    const double high = bay_cross(along, sides[0]);
    const double low = bay_cross(along, sides[1]);
    const double share = high <= 0 ? 0 : low >= 0 ? 1 : high / (high - low);
    return bay_min(bay_max(bay_dot(bay_lerp(sides[0], sides[1], share), shift) / square, 0), 1);
}

bool bay_in_arc(BayPose apex, double arc, const BayShape *target)
{
    if (arc >= 360)
        return true;
    const BayVec offset = bay_sub(target->centre, apex.at);
    if (fabs(bay_facing_turn(apex.facing, bay_facing_of(offset))) <= arc / 2)
        return true;
    /* With its centre outside, the target can only be in the wedge by lying across one of its edges. */
    const double reach = bay_length(offset) + bay_shape_outer_radius(target);
    for (int side = -1; side <= 1; side += 2) {
        const BayVec end = bay_along(apex.at, bay_facing_vector(apex.facing + side * arc / 2), reach);
        const BayShape edge = bay_shape_strip(apex.at, end, 0);
        if (bay_gap_within(&edge, target, 0))
            return true;
    }
    return false;
}

double bay_segments_gap(BayVec a, BayVec b, BayVec c, BayVec d)
{
    if (bay_segments_cross(a, b, c, d))
        return 0;
    const BayVec offsets[] = {
        bay_sub(a, bay_segment_nearest(c, d, a)), bay_sub(b, bay_segment_nearest(c, d, b)),
        bay_sub(c, bay_segment_nearest(a, b, c)), bay_sub(d, bay_segment_nearest(a, b, d))};
    double least = INFINITY;
    for (size_t i = 0; i < G_N_ELEMENTS(offsets); i++)
        least = bay_min(least, bay_dot(offsets[i], offsets[i]));
    return sqrt(least);
}
