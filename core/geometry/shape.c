#include "core/geometry/shape.h"

/* Lines built as tangents must still count as meeting the shape after rounding. */
#define GRAZE 1e-8

double bay_facing_normal(double facing)
{
    const double turned = fabs(facing) < 360 ? facing : fmod(facing, 360);
    const double positive = turned < 0 ? turned + 360 : turned;
    return positive >= 360 || positive == 0 ? 0 : positive;
}

double bay_facing_turn(double from, double to)
{
    return bay_facing_normal(to - from + 180) - 180;
}

BayVec bay_facing_vector(double facing)
{
    /* Square facings are exact, so that bases set side by side are exactly parallel. */
    static const BayVec square[] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
    const double normal = bay_facing_normal(facing);
    const int quarter = (int)(normal / 90);
    if (normal == quarter * 90.0)
        return square[quarter % 4];
    return bay_vec(sin(bay_radians(normal)), -cos(bay_radians(normal)));
}

double bay_facing_of(BayVec direction)
{
    return bay_facing_normal(atan2(direction.x, -direction.y) * (180 / G_PI));
}

BayShape bay_shape_of_base(BayBase base, BayPose pose)
{
    BayShape shape = {.centre = pose.at, .right = bay_perp(bay_facing_vector(pose.facing))};
    if (base.form == BAY_BASE_ROUND) {
        shape.radius = base.width / 2;
    } else {
        shape.half_width = base.width / 2;
        shape.half_depth = base.depth / 2;
        shape.oval = base.form == BAY_BASE_OVAL;
    }
    return shape;
}

BayVec bay_shape_core_support(const BayShape *shape, BayVec direction)
{
    const BayVec local = bay_shape_to_local(shape, direction);
    if (!shape->oval)
        return bay_shape_to_table(shape, copysign(shape->half_width, local.x),
                                  copysign(shape->half_depth, local.y));
    const BayVec on_circle = bay_unit(bay_vec(local.x * shape->half_width, local.y * shape->half_depth));
    return bay_shape_to_table(shape, on_circle.x * shape->half_width, on_circle.y * shape->half_depth);
}

BayVec bay_shape_support(const BayShape *shape, BayVec direction)
{
    return bay_along(bay_shape_core_support(shape, direction), direction, shape->radius);
}

int bay_shape_band(const BayShape *shape, double range, int steps, BayVec *points)
{
    int count = 0;
    for (int corner = 0; corner < 4; corner++) {
        for (int step = 0; step <= steps; step++) {
            const BayVec out = bay_rotate(bay_shape_normal(shape, corner), G_PI_2 * step / steps);
            const BayVec from =
                shape->oval ? bay_shape_core_support(shape, out) : bay_shape_corner(shape, corner);
            points[count++] = bay_along(from, out, shape->radius + range);
        }
    }
    return count;
}

int bay_shape_polygon(const BayShape *shape, BayVec points[BAY_POLYGON_MAX])
{
    if (bay_shape_has_corners(shape)) {
        for (int corner = 0; corner < 4; corner++)
            points[corner] = bay_shape_corner(shape, corner);
        return 4;
    }
    for (int i = 0; i < BAY_POLYGON_MAX; i++) {
        const BayVec out = bay_polar(2 * G_PI * i / BAY_POLYGON_MAX);
        points[i] = bay_shape_to_table(shape, out.x * (shape->half_width + shape->radius),
                                       out.y * (shape->half_depth + shape->radius));
    }
    return BAY_POLYGON_MAX;
}

static bool clip_slab(double start, double step, double half, double *enter, double *leave)
{
    if (step == 0)
        return fabs(start) <= half;
    const double one = (-half - start) / step;
    const double other = (half - start) / step;
    *enter = bay_max(*enter, bay_min(one, other));
    *leave = bay_min(*leave, bay_max(one, other));
    return *enter <= *leave;
}

bool bay_shape_clip_line(const BayShape *shape, BayVec origin, BayVec direction, double *enter, double *leave)
{
    const BayVec start = bay_shape_to_local(shape, bay_sub(origin, shape->centre));
    const BayVec step = bay_shape_to_local(shape, direction);
    const BayVec half = {shape->half_width + shape->radius + GRAZE,
                         shape->half_depth + shape->radius + GRAZE};
    *enter = -INFINITY;
    *leave = INFINITY;
    if (bay_shape_has_corners(shape))
        return clip_slab(start.x, step.x, half.x, enter, leave) &&
               clip_slab(start.y, step.y, half.y, enter, leave);

    /* Squash the curve into the unit circle. */
    const BayVec from = {start.x / half.x, start.y / half.y};
    const BayVec by = {step.x / half.x, step.y / half.y};
    const double speed = bay_length(by);
    const double miss = bay_cross(from, by) / speed;
    if (fabs(miss) > 1)
        return false;
    const double middle = -bay_dot(from, by) / (speed * speed);
    const double half_chord = sqrt(1 - miss * miss) / speed;
    *enter = middle - half_chord;
    *leave = middle + half_chord;
    return true;
}
