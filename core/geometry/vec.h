/* Points and vectors on the table. Every length in core/ is in physical inches; x runs right and y down. */
#pragma once

#include <glib.h>
#include <math.h>
#include <stdbool.h>

/* The one tolerance: "within X" is gap <= X + tolerance, and contact is gap <= tolerance. */
#define BAY_TOLERANCE 0.001

/* Room for floating-point noise. It never decides a verdict. */
#define BAY_EPSILON 1e-9

typedef struct {
    double x, y;
} BayVec;

typedef struct {
    BayVec min, max;
} BayBounds;

static inline bool bay_within(double gap, double limit)
{
    return gap <= limit + BAY_TOLERANCE + BAY_EPSILON;
}

/* The C library's are calls, for the sake of NaNs that never arise here. */
static inline double bay_min(double a, double b)
{
    return a < b ? a : b;
}

static inline double bay_max(double a, double b)
{
    return a > b ? a : b;
}

static inline double bay_radians(double degrees)
{
    return degrees * (G_PI / 180);
}

static inline BayVec bay_vec(double x, double y)
{
    return (BayVec){x, y};
}

static inline bool bay_vec_same(BayVec a, BayVec b)
{
    return a.x == b.x && a.y == b.y;
}

static inline BayVec bay_add(BayVec a, BayVec b)
{
    return (BayVec){a.x + b.x, a.y + b.y};
}

static inline BayVec bay_sub(BayVec a, BayVec b)
{
    return (BayVec){a.x - b.x, a.y - b.y};
}

static inline BayVec bay_scale(BayVec a, double k)
{
    return (BayVec){a.x * k, a.y * k};
}

/* from + k * direction */
static inline BayVec bay_along(BayVec from, BayVec direction, double k)
{
    return (BayVec){from.x + direction.x * k, from.y + direction.y * k};
}

static inline BayVec bay_lerp(BayVec a, BayVec b, double t)
{
    return bay_along(a, bay_sub(b, a), t);
}

static inline double bay_dot(BayVec a, BayVec b)
{
    return a.x * b.x + a.y * b.y;
}

static inline double bay_cross(BayVec a, BayVec b)
{
    return a.x * b.y - a.y * b.x;
}

/* A quarter turn clockwise, as seen on the table. */
static inline BayVec bay_perp(BayVec a)
{
    return (BayVec){-a.y, a.x};
}

static inline double bay_length(BayVec a)
{
    return sqrt(bay_dot(a, a));
}

static inline double bay_distance(BayVec a, BayVec b)
{
    return bay_length(bay_sub(a, b));
}

/* The zero vector has no direction; it gets +x so that callers never meet a NaN. */
static inline BayVec bay_unit(BayVec a)
{
    const double length = bay_length(a);
    return length > 0 ? bay_scale(a, 1 / length) : (BayVec){1, 0};
}

static inline BayVec bay_polar(double radians)
{
    return (BayVec){cos(radians), sin(radians)};
}

/* Turned by the angle of a unit vector. */
static inline BayVec bay_turn(BayVec a, BayVec by)
{
    return bay_along(bay_scale(a, by.x), bay_perp(a), by.y);
}

static inline BayVec bay_rotate(BayVec a, double radians)
{
    return bay_turn(a, bay_polar(radians));
}

static inline BayBounds bay_bounds_around(BayVec centre, double reach)
{
    return (BayBounds){{centre.x - reach, centre.y - reach}, {centre.x + reach, centre.y + reach}};
}

static inline BayBounds bay_bounds_join(BayBounds a, BayBounds b)
{
    return (BayBounds){{MIN(a.min.x, b.min.x), MIN(a.min.y, b.min.y)},
                       {MAX(a.max.x, b.max.x), MAX(a.max.y, b.max.y)}};
}

static inline BayBounds bay_bounds_grow(BayBounds a, double by)
{
    return (BayBounds){{a.min.x - by, a.min.y - by}, {a.max.x + by, a.max.y + by}};
}

static inline bool bay_bounds_meet(BayBounds a, BayBounds b)
{
    return a.min.x <= b.max.x && b.min.x <= a.max.x && a.min.y <= b.max.y && b.min.y <= a.max.y;
}

static inline bool bay_bounds_hold(BayBounds outer, BayBounds inner)
{
    return outer.min.x <= inner.min.x && outer.min.y <= inner.min.y && inner.max.x <= outer.max.x &&
           inner.max.y <= outer.max.y;
}
