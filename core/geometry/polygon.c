#include "core/geometry/polygon.h"

#include "core/geometry/gap.h"

#define GEOS_USE_ONLY_R_API
#include <geos_c.h>

BayBounds bay_outline_bounds(BayOutline outline)
{
    BayBounds bounds = bay_bounds_around(outline.points[0], 0);
    for (int i = 1; i < outline.count; i++)
        bounds = bay_bounds_join(bounds, bay_bounds_around(outline.points[i], 0));
    return bounds;
}

double bay_outline_area(BayOutline outline)
{
    double twice = 0;
    for (int i = 1; i + 1 < outline.count; i++)
        twice += bay_cross(bay_sub(outline.points[i], outline.points[0]),
                           bay_sub(outline.points[i + 1], outline.points[0]));
    return twice / 2;
}

bool bay_outline_contains(BayOutline outline, BayVec point)
{
    bool inside = false;
    for (int i = 0; outline.closed && i < outline.count; i++) {
        const BayVec a = outline.points[i];
        const BayVec b = bay_outline_next(outline, i);
        if ((a.y > point.y) != (b.y > point.y) && point.x < a.x + (point.y - a.y) / (b.y - a.y) * (b.x - a.x))
            inside = !inside;
    }
    return inside;
}

double bay_outline_gap(BayOutline outline, const BayShape *shape)
{
    const double reach = bay_shape_outer_radius(shape);
    double least = INFINITY;
    for (int i = 0; i < bay_outline_edges(outline); i++) {
        const BayVec a = outline.points[i];
        const BayVec b = bay_outline_next(outline, i);
        if (bay_distance(shape->centre, bay_segment_nearest(a, b, shape->centre)) - reach >= least)
            continue;
        const BayShape edge = bay_shape_strip(a, b, 0);
        least = bay_min(least, bay_gap_distance(shape, &edge));
    }
    return least;
}

bool bay_outline_holds_part(BayOutline outline, const BayShape *shape)
{
    const BayShape inner = bay_shape_resized(shape, -BAY_TOLERANCE);
    return bay_outline_contains(outline, shape->centre) || bay_outline_gap(outline, &inner) < 1e-7;
}

bool bay_outlines_overlap(BayOutline a, BayOutline b)
{
    for (int i = 0; i < a.count; i++) {
        for (int k = 0; k < b.count; k++) {
            if (bay_segments_gap(a.points[i], bay_outline_next(a, i), b.points[k], bay_outline_next(b, k)) ==
                0)
                return true;
        }
    }
    return bay_outline_contains(a, b.points[0]) || bay_outline_contains(b, a.points[0]);
}

bool bay_outline_is_simple(BayOutline outline)
{
    if (outline.count < 3)
        return false;
    GEOSContextHandle_t geos = GEOS_init_r();
    GEOSCoordSequence *ring = GEOSCoordSeq_create_r(geos, (unsigned)outline.count + 1, 2);
    for (int i = 0; i <= outline.count; i++) {
        const BayVec point = outline.points[i % outline.count];
        GEOSCoordSeq_setXY_r(geos, ring, (unsigned)i, point.x, point.y);
    }
    GEOSGeometry *polygon = GEOSGeom_createPolygon_r(geos, GEOSGeom_createLinearRing_r(geos, ring), NULL, 0);
    const bool valid = GEOSisValid_r(geos, polygon) == 1;
    GEOSGeom_destroy_r(geos, polygon);
    GEOS_finish_r(geos);
    return valid;
}

int bay_convex_clip(const BayVec *points, int count, BayVec on_line, BayVec inward, BayVec *kept)
{
    int n_kept = 0;
    for (int i = 0; i < count; i++) {
        const BayVec next = points[(i + 1) % count];
        const double here = bay_dot(bay_sub(points[i], on_line), inward);
        const double there = bay_dot(bay_sub(next, on_line), inward);
        if (here >= 0 && n_kept <= count)
            kept[n_kept++] = points[i];
        if ((here >= 0) != (there >= 0) && n_kept <= count)
            kept[n_kept++] = bay_lerp(points[i], next, here / (here - there));
    }
    return n_kept;
}

int bay_outline_nearest(BayOutline outline, BayVec point, BayVec *nearest)
{
    int best = 0;
    *nearest = outline.points[0];
    for (int edge = 0; edge < bay_outline_edges(outline); edge++) {
        const BayVec on_edge =
            bay_segment_nearest(outline.points[edge], bay_outline_next(outline, edge), point);
        if (bay_distance(on_edge, point) < bay_distance(*nearest, point)) {
            *nearest = on_edge;
            best = edge;
        }
    }
    return best;
}
