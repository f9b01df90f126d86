/* Convex shapes as plain values: bases, and the pieces that obstacles are made of. */
#pragma once

#include "core/geometry/vec.h"

typedef enum {
    BAY_BASE_RECTANGLE,
    BAY_BASE_ROUND,
    BAY_BASE_OVAL,
} BayBaseForm;

/* The width lies across the front. A round base has width == depth. */
typedef struct {
    BayBaseForm form;
    double width, depth;
} BayBase;

/* The facing is in degrees clockwise, 0 towards the top edge. */
typedef struct {
    BayVec at;
    double facing;
} BayPose;

/* A turned box or ellipse (the core), grown by a radius. A circle is a core of no size, and a segment a
 * core of no depth, so that one distance routine serves them all. */
typedef struct {
    BayVec centre;
    BayVec right; /* unit vector along the width */
    double half_width, half_depth;
    double radius;
    bool oval;
} BayShape;

/* The most points that bay_shape_polygon() writes. */
#define BAY_POLYGON_MAX 64

/* Between the table and the shape's own frame, where x is across it and y towards its rear. */
static inline BayVec bay_shape_to_table(const BayShape *shape, double across, double back)
{
    return bay_along(bay_along(shape->centre, shape->right, across), bay_perp(shape->right), back);
}

static inline BayVec bay_shape_to_local(const BayShape *shape, BayVec vector)
{
    return bay_vec(bay_dot(vector, shape->right), bay_cross(shape->right, vector));
}

BayVec bay_facing_vector(double facing);
double bay_facing_of(BayVec direction);
/* Into [0, 360). */
double bay_facing_normal(double facing);
/* The shorter turn from one facing to another, in [-180, 180). */
double bay_facing_turn(double from, double to);

BayShape bay_shape_of_base(BayBase base, BayPose pose);
static inline BayShape bay_shape_disc(BayVec centre, double radius)
{
    return (BayShape){.centre = centre, .right = {1, 0}, .radius = radius};
}

/* A square-ended strip from a to b; a width of 0 gives the segment. */
static inline BayShape bay_shape_strip(BayVec a, BayVec b, double width)
{
    return (BayShape){.centre = bay_lerp(a, b, 0.5),
                      .right = bay_unit(bay_sub(b, a)),
                      .half_width = bay_distance(a, b) / 2,
                      .half_depth = width / 2};
}

/* The same form with every side moved out by `by` (in, if negative); corners stay sharp. */
static inline BayShape bay_shape_resized(const BayShape *shape, double by)
{
    BayShape resized = *shape;
    if (shape->radius > 0) {
        resized.radius = MAX(shape->radius + by, 0);
    } else {
        resized.half_width = MAX(shape->half_width + by, 0);
        resized.half_depth = MAX(shape->half_depth + by, 0);
    }
    return resized;
}

static inline bool bay_shape_is_round(const BayShape *shape)
{
    return shape->half_width == 0 && shape->half_depth == 0;
}

static inline bool bay_shape_has_corners(const BayShape *shape)
{
    return !shape->oval && !bay_shape_is_round(shape);
}

/* Radii of the largest circle inside the shape and the smallest around it. */
static inline double bay_shape_inner_radius(const BayShape *shape)
{
    return MIN(shape->half_width, shape->half_depth) + shape->radius;
}

static inline double bay_shape_outer_radius(const BayShape *shape)
{
    if (shape->oval)
        return MAX(shape->half_width, shape->half_depth) + shape->radius;
    return bay_length(bay_vec(shape->half_width, shape->half_depth)) + shape->radius;
}

/* Corner 0..3 of the core, clockwise from the rear right. */
static inline BayVec bay_shape_corner(const BayShape *shape, int corner)
{
    return bay_shape_to_table(shape, corner == 0 || corner == 3 ? shape->half_width : -shape->half_width,
                              corner < 2 ? shape->half_depth : -shape->half_depth);
}

/* Outward normal of face 0..3: right, rear, left, front. */
static inline BayVec bay_shape_normal(const BayShape *shape, int face)
{
    return bay_scale(face % 2 == 0 ? shape->right : bay_perp(shape->right), face < 2 ? 1 : -1);
}

/* The furthest point of the core, or of the whole shape, in a unit direction. */
BayVec bay_shape_core_support(const BayShape *shape, BayVec direction);
BayVec bay_shape_support(const BayShape *shape, BayVec direction);
/* How far the shape reaches from its centre in a unit direction. */
static inline double bay_shape_extent(const BayShape *shape, BayVec direction)
{
    const BayVec local = bay_shape_to_local(shape, direction);
    const BayVec reach = {fabs(local.x) * shape->half_width, fabs(local.y) * shape->half_depth};
    return (shape->oval ? bay_length(reach) : reach.x + reach.y) + shape->radius;
}

static inline BayBounds bay_shape_bounds(const BayShape *shape)
{
    const BayVec reach = {bay_shape_extent(shape, bay_vec(1, 0)), bay_shape_extent(shape, bay_vec(0, 1))};
    return (BayBounds){bay_sub(shape->centre, reach), bay_add(shape->centre, reach)};
}

/* The range band: the outline grown by `range`, clockwise. Writes 4 * (steps + 1) points. */
int bay_shape_band(const BayShape *shape, double range, int steps, BayVec *points);
/* A base's corners, or BAY_POLYGON_MAX points on its curve, clockwise. Returns the count. */
int bay_shape_polygon(const BayShape *shape, BayVec points[BAY_POLYGON_MAX]);
/* Where origin + t * direction enters and leaves a base. A graze counts. */
bool bay_shape_clip_line(const BayShape *shape, BayVec origin, BayVec direction, double *enter,
                         double *leave);
