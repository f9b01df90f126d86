/* Laying out the candidates. */
#include "core/engine/spot-list.h"
#include "core/geometry/gap.h"

#define DIRECTIONS 24
#define SLIDE_STEP 0.125
#define SLIDES_MAX 40
/* The sine of a millionth of a degree. */
#define SQUARE 1.75e-8

BaySpotList *bay_spot_list_new(void)
{
    return g_new0(BaySpotList, 1);
}

void bay_spot_list_free(BaySpotList *list)
{
    g_free(list->rows.at);
    g_free(list->heap.at);
    g_free(list->refusals.at);
    g_free(list);
}

void bay_spots_clear(const BaySpots *spots)
{
    spots->list->rows.count = 0;
}

static double overhang(const BaySpots *spots, const BayShape *base)
{
    const BayBounds bounds = bay_shape_bounds(base);
    return bay_max(bay_max(spots->table.min.x - bounds.min.x, bounds.max.x - spots->table.max.x),
                   bay_max(spots->table.min.y - bounds.min.y, bounds.max.y - spots->table.max.y));
}

bool bay_spots_hold(const BaySpots *spots, const BayShape *base)
{
    const double over = overhang(spots, base);
    return bay_within(over, 0) || (bay_within(over, overhang(spots, &spots->shape)) &&
                                   bay_bounds_hold(spots->table, bay_bounds_around(base->centre, 0)));
}

bool bay_spots_on_table(const BaySpots *spots, BayPose pose)
{
    const BayShape base = bay_shape_of_base(spots->base, pose);
    return bay_spots_hold(spots, &base);
}

/* Of one spot, at `origin`. */
static BaySpotRow *add_row(const BaySpots *spots, BayVec origin, BayVec right, double facing, double cost)
{
    BaySpotRow *row = BAY_PUSH(spots->list->rows);
    row->kind = BAY_ROW_EVEN;
    row->last = 0;
    row->refused = 0;
    row->origin = origin;
    row->along = row->right = right;
    row->low = row->high = 0;
    row->facing = facing;
    row->cost = cost;
    return row;
}

static BayVec right_at(const BaySpots *spots, double facing)
{
    return facing == spots->start.facing ? spots->shape.right : bay_perp(bay_facing_vector(facing));
}

void bay_spots_add(const BaySpots *spots, BayPose pose, double cost)
{
    add_row(spots, pose.at, right_at(spots, pose.facing), pose.facing, cost);
}

static BayShape base_turned(const BaySpots *spots, BayVec right)
{
    BayShape base = spots->shape;
    base.centre = bay_vec(0, 0);
    base.right = right;
    return base;
}

static void add_face_row(const BaySpots *spots, const BayShape *box, BayVec out, const BayShape *opposite,
                         BayVec right, double facing, double cost)
{
    const BayVec along = bay_perp(out);
    const BayShape base = base_turned(spots, right);
    const BayVec middle =
        bay_along(box->centre, out, bay_shape_extent(box, out) + bay_shape_extent(&base, out));
    /* The base's own point of contact may lie to one side of its centre. */
    const bool flat =
        bay_shape_has_corners(&base) && fabs(bay_dot(out, right) * bay_cross(out, right)) < SQUARE;
    const double lead = flat ? 0 : bay_dot(bay_shape_support(&base, bay_scale(out, -1)), along);
    const double face_half =
        bay_shape_extent(box, along) + (flat ? bay_shape_extent(&base, along) - 0.01 : 0);
    const double aim = bay_dot(bay_sub(opposite->centre, middle), along);
    const double aim_half = bay_shape_extent(opposite, along) + bay_shape_extent(&base, along) - 0.01;
    const double low = bay_max(-face_half - lead, aim - aim_half);
    const double high = bay_min(face_half - lead, aim + aim_half);
    if (low > high)
        return;
    BaySpotRow *row = add_row(spots, middle, right, facing, cost);
    row->kind = BAY_ROW_FACE;
    row->last = MIN(1 + (int)((high - low) / SLIDE_STEP), SLIDES_MAX);
    row->along = along;
    row->low = low;
    row->high = high;
    row->aim = aim;
    row->aim_half = aim_half;
}

void bay_spots_add_along_face(const BaySpots *spots, const BayShape *box, int face, const BayShape *opposite)
{
    const BayVec out = bay_shape_normal(box, face);
    add_face_row(spots, box, out, opposite, bay_perp(bay_scale(out, -1)), NAN, 0);
    add_face_row(spots, box, out, opposite, out, NAN, BAY_COST_SIDE_ON);
    add_face_row(spots, box, out, opposite, spots->shape.right, spots->start.facing, BAY_COST_CORNER);
}

static void add_touching_from(const BaySpots *spots, BayVec touch, BayVec in, BayVec right, double facing,
                              double cost)
{
    const BayShape base = base_turned(spots, right);
    const bool front_on = fabs(bay_dot(in, right)) < SQUARE && bay_cross(in, right) > 0;
    const BayVec lead = front_on ? bay_scale(in, bay_shape_extent(&base, in)) : bay_shape_support(&base, in);
    add_row(spots, bay_sub(touch, lead), right, facing, cost);
}

static double least_cost_on_ring(const BayShape *target)
{
    return bay_shape_has_corners(target) ? 2 * BAY_COST_CORNER : 0;
}

void bay_spots_add_ring(const BaySpots *spots, const BayShape *target)
{
    const BayVec step = bay_polar(G_PI / DIRECTIONS);
    BayVec out = bay_unit(bay_sub(spots->start.at, target->centre));
    for (int i = 0; i < 2 * DIRECTIONS; i++) {
        const BayVec touch = bay_shape_support(target, out);
        const BayVec in = bay_scale(out, -1);
        add_touching_from(spots, touch, in, bay_perp(in), NAN, least_cost_on_ring(target));
        add_touching_from(spots, touch, in, spots->shape.right, spots->start.facing, 2 * BAY_COST_CORNER);
        out = bay_turn(out, step);
    }
}

void bay_spots_add_touching(const BaySpots *spots, const BayShape *target)
{
    /* Sliding straight in without a turn uses no more than the gap, so it works at the very limit. */
    const BayGap gap = bay_gap(&spots->shape, target);
    const bool corners = bay_shape_has_corners(target);
    bay_spots_add(spots, (BayPose){bay_add(spots->start.at, bay_sub(gap.to, gap.from)), spots->start.facing},
                  corners ? BAY_COST_CORNER + 3 * BAY_COST_OFF_CENTRE : 0);
    for (int face = 0; corners && face < 4; face++)
        bay_spots_add_along_face(spots, target, face, target);
    BaySpotRow *ring = add_row(spots, target->centre, target->right, NAN, least_cost_on_ring(target));
    ring->kind = BAY_ROW_RING;
    ring->target = *target;
}

void bay_spots_add_around(const BaySpots *spots, BayVec heading, double facing, int rings)
{
    const BayVec step = bay_polar(2 * G_PI / DIRECTIONS);
    const BayVec right = right_at(spots, facing);
    for (int i = 0; i < DIRECTIONS; i++) {
        BaySpotRow *row = add_row(spots, spots->start.at, right, facing, 0);
        row->last = rings - 1;
        row->along = heading;
        row->low = spots->reach * (BAY_SPOT_RINGS - rings + 1) / BAY_SPOT_RINGS;
        row->high = spots->reach;
        heading = bay_turn(heading, step);
    }
}

uint64_t bay_digest_barriers(uint64_t key, const BayPlanner *planner)
{
    const BayPlan plan = bay_planner_plan(planner);
    key = bay_digest_words(bay_digest_shape(key, plan.base), &plan.reach, sizeof plan.reach);
    for (int i = 0; i < plan.n_obstacles; i++) {
        const BayObstacle *obstacle = &plan.obstacles[i];
        if ((obstacle->obstruction & ~BAY_NO_STOPPING) != 0)
            key = bay_digest_shape(bay_digest(key, obstacle->obstruction), &obstacle->shape);
    }
    return key;
}
