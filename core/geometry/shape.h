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

BayVec bay_facing_vector(double facing);
double bay_facing_of(BayVec direction);
/* Into [0, 360). */
double bay_facing_normal(double facing);
/* The shorter turn from one facing to another, in [-180, 180). */
double bay_facing_turn(double from, double to);

BayShape bay_shape_of_base(BayBase base, BayPose pose);
BayShape bay_shape_disc(BayVec centre, double radius);
/* A square-ended strip from a to b; a width of 0 gives the segment. */
BayShape bay_shape_strip(BayVec a, BayVec b, double width);
/* The same form with every side moved out by `by` (in, if negative); corners stay sharp. */
BayShape bay_shape_resized(const BayShape *shape, double by);

bool bay_shape_is_round(const BayShape *shape);
bool bay_shape_has_corners(const BayShape *shape);
/* Radii of the largest circle inside the shape and the smallest around it. */
double bay_shape_inner_radius(const BayShape *shape);
double bay_shape_outer_radius(const BayShape *shape);
BayBounds bay_shape_bounds(const BayShape *shape);

/* Corner 0..3 of the core, clockwise from the rear right. */
BayVec bay_shape_corner(const BayShape *shape, int corner);
/* Outward normal of face 0..3: right, rear, left, front. */
BayVec bay_shape_normal(const BayShape *shape, int face);
/* The furthest point of the core, or of the whole shape, in a unit direction. */
BayVec bay_shape_core_support(const BayShape *shape, BayVec direction);
BayVec bay_shape_support(const BayShape *shape, BayVec direction);
/* How far the shape reaches from its centre in a unit direction. */
double bay_shape_extent(const BayShape *shape, BayVec direction);

/* The range band: the outline grown by `range`, clockwise. Writes 4 * (steps + 1) points. */
int bay_shape_band(const BayShape *shape, double range, int steps, BayVec *points);
/* A base's corners, or BAY_POLYGON_MAX points on its curve, clockwise. Returns the count. */
int bay_shape_polygon(const BayShape *shape, BayVec points[BAY_POLYGON_MAX]);
/* Where origin + t * direction enters and leaves a base. A graze counts. */
bool bay_shape_clip_line(const BayShape *shape, BayVec origin, BayVec direction, double *enter,
                         double *leave);
