#include "core/engine/spots.h"

#include "core/geometry/gap.h"

#define DIRECTIONS 24
#define SLIDE_STEP 0.125
#define SLIDES_MAX 40

/* In inches of extra path: what a player would give for a tidier contact. */
#define COST_SIDE_ON 0.6
#define COST_CORNER 0.8
#define COST_OFF_CENTRE 0.3

static double overhang(const BaySpots *spots, BayPose pose)
{
    const BayShape shape = bay_shape_of_base(spots->base, pose);
    const BayBounds bounds = bay_shape_bounds(&shape);
    return fmax(fmax(spots->table.min.x - bounds.min.x, bounds.max.x - spots->table.max.x),
                fmax(spots->table.min.y - bounds.min.y, bounds.max.y - spots->table.max.y));
}

bool bay_spots_on_table(const BaySpots *spots, BayPose pose)
{
    const double over = overhang(spots, pose);
    return bay_within(over, 0) || (bay_within(over, overhang(spots, spots->start)) &&
                                   bay_bounds_hold(spots->table, bay_bounds_around(pose.at, 0)));
}

void bay_spots_add(const BaySpots *spots, BayPose pose, double cost)
{
    if (!bay_within(bay_distance(spots->start.at, pose.at), spots->reach) || !bay_spots_on_table(spots, pose))
        return;
    const BaySpot spot = {bay_pose_settle(pose, spots->units), cost, 0, spots->spots->len};
    g_array_append_val(spots->spots, spot);
}

static void add_face_spots(const BaySpots *spots, const BayShape *box, int face, const BayShape *opposite,
                           double facing, double cost)
{
    const BayVec out = bay_shape_normal(box, face);
    const BayVec along = bay_perp(out);
    const BayShape base = bay_shape_of_base(spots->base, (BayPose){{0, 0}, facing});
    const BayVec middle =
        bay_along(box->centre, out, bay_shape_extent(box, out) + bay_shape_extent(&base, out));

    /* The base's own point of contact may lie to one side of its centre. */
    const bool flat = bay_shape_has_corners(&base) && fabs(remainder(bay_facing_of(out) - facing, 90)) < 1e-6;
    const double lead = flat ? 0 : bay_dot(bay_shape_support(&base, bay_scale(out, -1)), along);
    const double face_half =
        bay_shape_extent(box, along) + (flat ? bay_shape_extent(&base, along) - 0.01 : 0);
    const double aim = bay_dot(bay_sub(opposite->centre, middle), along);
    const double aim_half = bay_shape_extent(opposite, along) + bay_shape_extent(&base, along) - 0.01;
    const double low = fmax(-face_half - lead, aim - aim_half);
    const double high = fmin(face_half - lead, aim + aim_half);
    if (low > high)
        return;

    const double straight = bay_dot(bay_sub(spots->start.at, middle), along);
    const int slides = MIN(1 + (int)((high - low) / SLIDE_STEP), SLIDES_MAX);
    for (int i = -2; i <= slides; i++) {
        const double wanted = i == -2 ? straight : i == -1 ? aim : low + (high - low) * i / slides;
        const double offset = fmin(fmax(wanted, low), high);
        /* Up to half a base off centre is as good as square on. */
        const double askew = fmax(fabs(offset - aim) / aim_half - 0.25, 0);
        bay_spots_add(spots, (BayPose){bay_along(middle, along, offset), facing},
                      cost + COST_OFF_CENTRE * askew * 3);
    }
}

void bay_spots_add_along_face(const BaySpots *spots, const BayShape *box, int face, const BayShape *opposite)
{
    const double front_on = bay_facing_of(bay_scale(bay_shape_normal(box, face), -1));
    add_face_spots(spots, box, face, opposite, front_on, 0);
    add_face_spots(spots, box, face, opposite, bay_facing_normal(front_on + 90), COST_SIDE_ON);
    add_face_spots(spots, box, face, opposite, spots->start.facing, COST_CORNER);
}

static void add_touching_from(const BaySpots *spots, const BayShape *target, BayVec out, double facing,
                              double cost)
{
    const BayShape base = bay_shape_of_base(spots->base, (BayPose){{0, 0}, facing});
    const BayVec in = bay_scale(out, -1);
    const bool front_on = fabs(bay_facing_turn(facing, bay_facing_of(in))) < 1e-6;
    const BayVec lead = front_on ? bay_scale(in, bay_shape_extent(&base, in)) : bay_shape_support(&base, in);
    bay_spots_add(spots, (BayPose){bay_sub(bay_shape_support(target, out), lead), facing}, cost);
}

void bay_spots_add_touching(const BaySpots *spots, const BayShape *target)
{
    /* Sliding straight in without a turn uses no more than the gap, so it works at the very limit. */
    const BayShape base = bay_shape_of_base(spots->base, spots->start);
    const BayGap gap = bay_gap(&base, target);
    const bool corners = bay_shape_has_corners(target);
    bay_spots_add(spots, (BayPose){bay_add(spots->start.at, bay_sub(gap.to, gap.from)), spots->start.facing},
                  corners ? COST_CORNER + 3 * COST_OFF_CENTRE : 0);

    for (int face = 0; corners && face < 4; face++)
        bay_spots_add_along_face(spots, target, face, target);
    const BayVec towards_start = bay_unit(bay_sub(spots->start.at, target->centre));
    for (int i = 0; i < 2 * DIRECTIONS; i++) {
        const BayVec out = bay_rotate(towards_start, G_PI * i / DIRECTIONS);
        add_touching_from(spots, target, out, bay_facing_of(bay_scale(out, -1)),
                          corners ? 2 * COST_CORNER : 0);
        add_touching_from(spots, target, out, spots->start.facing, 2 * COST_CORNER);
    }
}

void bay_spots_add_around(const BaySpots *spots, BayVec heading, double facing, int rings)
{
    for (int i = 0; i < DIRECTIONS; i++) {
        const BayVec direction = bay_rotate(heading, 2 * G_PI * i / DIRECTIONS);
        for (int ring = BAY_SPOT_RINGS - rings + 1; ring <= BAY_SPOT_RINGS; ring++)
            bay_spots_add(
                spots,
                (BayPose){bay_along(spots->start.at, direction, spots->reach * ring / BAY_SPOT_RINGS),
                          facing},
                0);
    }
}

static int compare_spots(gconstpointer a, gconstpointer b)
{
    const BaySpot *one = a;
    const BaySpot *other = b;
    if (one->bound != other->bound)
        return one->bound < other->bound ? -1 : 1;
    return one->index < other->index ? -1 : 1;
}

bool bay_spots_best(const BaySpots *spots, BayPlanner *planner, double per_inch, BaySpotTest test,
                    const void *data, BayMove *best)
{
    GArray *all = spots->spots;
    for (guint i = 0; i < all->len; i++) {
        BaySpot *spot = &g_array_index(all, BaySpot, i);
        spot->bound = spot->cost + per_inch * bay_distance(spots->start.at, spot->pose.at);
    }
    g_array_sort(all, compare_spots);

    double least = INFINITY;
    for (guint i = 0; i < all->len && g_array_index(all, BaySpot, i).bound < least - BAY_EPSILON; i++) {
        const BaySpot *spot = &g_array_index(all, BaySpot, i);
        BayMove move = {.pose = spot->pose};
        if (bay_planner_stop_blocked(planner, move.pose) != NULL ||
            !bay_planner_route(planner, move.pose.at, &move.path))
            continue;
        const double cost = spot->cost + per_inch * bay_path_length(&move.path);
        if (cost < least && (test == NULL || test(data, &move))) {
            least = cost;
            *best = move;
        }
    }
    return least < INFINITY;
}
