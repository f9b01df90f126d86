/* A point that sees part of a base sees either one of its corners, or past a blocker's corner to it. So the
 * lit ground is what the base's corners see, plus the beams that pass each blocker's corner from the base. */
#include "core/geometry/shadow.h"

#include "core/geometry/fan.h"
#include "core/geometry/gap.h"
#include "core/geometry/sight.h"
#include "core/geometry/umbra.h"

#define VIEWER G_MAXINT
/* Keeps an area's own outline off the box round it. */
#define BOX_MARGIN 0.01

static void clear_light(gpointer data)
{
    BayLight *light = data;
    g_array_unref(light->points);
    g_array_unref(light->counts);
}

static void clear_layer(gpointer data)
{
    g_array_unref(((BayShadowLayer *)data)->lights);
}

BayShadow *bay_shadow_new(const BayShape *viewer)
{
    BayShadow *shadow = g_new0(BayShadow, 1);
    shadow->viewer = *viewer;
    shadow->layers = g_array_new(FALSE, FALSE, sizeof(BayShadowLayer));
    g_array_set_clear_func(shadow->layers, clear_layer);
    return shadow;
}

BayLight bay_shadow_add_darkness(BayShadow *shadow)
{
    const BayLight light = {INFINITY, g_array_new(FALSE, FALSE, sizeof(BayVec)),
                            g_array_new(FALSE, FALSE, sizeof(int))};
    const BayShadowLayer layer = {.lights = g_array_new(FALSE, FALSE, sizeof(BayLight))};
    g_array_set_clear_func(layer.lights, clear_light);
    g_array_append_val(layer.lights, light);
    g_array_append_val(shadow->layers, layer);
    return light;
}

void bay_shadow_free(BayShadow *shadow)
{
    g_array_unref(shadow->layers);
    g_free(shadow);
}

/* The making of one light. */
typedef struct {
    BayLight *light;
    BayShape viewer;
    const BayShape *area; /* holds all the ground that matters; or NULL */
    BayBlockers *blockers;
    BayBlockers *between; /* working memory, like the wedges */
    GArray *wedges, *back_wedges;
} Lamp;

/* The directions in which the circle round a shape lies. */
typedef struct {
    BayVec middle;
    double half, depth;
} Cone;

static Cone cone_to(BayVec from, const BayShape *shape)
{
    const BayVec offset = bay_sub(shape->centre, from);
    const double reach = bay_shape_outer_radius(shape) + BAY_TOLERANCE;
    return (Cone){bay_unit(offset), bay_length(offset) > reach ? asin(reach / bay_length(offset)) : G_PI,
                  bay_length(offset) + reach};
}

static double angle_of(BayVec direction)
{
    return atan2(direction.y, direction.x);
}

static void add_beam(const Lamp *lamp, BayVec from, double start, double sweep)
{
    BayLight *light = lamp->light;
    g_array_set_size(lamp->wedges, 0);
    bay_fan(lamp->blockers, light->range, from, start, sweep, lamp->wedges);
    BayBounds bounds = bay_bounds_around(from, 0);
    for (guint i = 0; i < 2 * lamp->wedges->len; i++)
        bounds = bay_bounds_join(
            bounds, bay_bounds_around(g_array_index(lamp->wedges, BayWedge, i / 2).ends[i % 2], 0));
    if (lamp->area != NULL && !bay_bounds_meet(bounds, bay_shape_bounds(lamp->area)))
        return;
    g_array_append_val(light->points, from);
    for (guint i = 0; i < lamp->wedges->len; i++)
        g_array_append_vals(light->points, g_array_index(lamp->wedges, BayWedge, i).ends, 2);
    const int count = 1 + 2 * (int)lamp->wedges->len;
    g_array_append_val(light->counts, count);
}

static void add_eye(const Lamp *lamp, BayVec eye)
{
    const Cone cone = lamp->area != NULL ? cone_to(eye, lamp->area) : (Cone){{-1, 0}, G_PI};
    if (bay_blockers_solid_at(lamp->blockers, eye, lamp->light->range) < 0)
        add_beam(lamp, eye, angle_of(cone.middle) - cone.half, 2 * cone.half);
}

static void add_eyes(const Lamp *lamp)
{
    BayVec points[BAY_POLYGON_MAX];
    const BayOutline base = {points, bay_shape_polygon(&lamp->viewer, points), true};
    for (int i = 0; i < base.count; i++) {
        const BayVec a = base.points[i];
        const BayVec b = bay_outline_next(base, i);
        add_eye(lamp, a);
        /* Where a blocker cuts the outline, the part left outside it has a corner of its own. */
        for (int k = 0; k < lamp->blockers->edges.count; k++) {
            const BayEdge edge = lamp->blockers->edges.at[k];
            if (!bay_segments_cross(a, b, edge.a, edge.b))
                continue;
            const BayVec along = bay_unit(bay_sub(b, a));
            const BayVec other = bay_sub(edge.b, edge.a);
            const double t = bay_cross(bay_sub(edge.a, a), other) / bay_cross(along, other);
            add_eye(lamp, bay_along(a, along, t - BAY_TOLERANCE));
            add_eye(lamp, bay_along(a, along, t + BAY_TOLERANCE));
        }
    }
}

static bool could_shine_on_area(const Lamp *lamp, BayVec pivot, Cone back)
{
    if (lamp->area == NULL)
        return true;
    const Cone onward = cone_to(pivot, lamp->area);
    return back.half + onward.half >= G_PI ||
           -bay_dot(back.middle, onward.middle) >= cos(back.half + onward.half);
}

/* The viewer's own outline, and the edges that may stand between it and a pivot. */
static void gather_between(const Lamp *lamp, BayVec pivot, Cone back)
{
    const double width = bay_shape_outer_radius(&lamp->viewer) + BAY_TOLERANCE;
    const double nearest = back.half < G_PI ? 0 : -2 * width;
    bay_blockers_clear(lamp->between);
    for (int i = 0; i < lamp->blockers->edges.count; i++) {
        const BayEdge *edge = &lamp->blockers->edges.at[i];
        const BayVec a = bay_sub(edge->a, pivot);
        const BayVec b = bay_sub(edge->b, pivot);
        const BayVec aside = {bay_cross(back.middle, a), bay_cross(back.middle, b)};
        const BayVec along = {bay_dot(back.middle, a), bay_dot(back.middle, b)};
        if (bay_min(aside.x, aside.y) <= width && bay_max(aside.x, aside.y) >= -width &&
            bay_min(along.x, along.y) <= back.depth && bay_max(along.x, along.y) >= nearest)
            *BAY_PUSH(lamp->between->edges) = *edge;
    }
    BayVec points[BAY_POLYGON_MAX];
    const BayOutline outline = {points, bay_shape_polygon(&lamp->viewer, points), true};
    for (int i = 0; i < outline.count; i++)
        bay_blockers_add_segment(lamp->between, points[i], bay_outline_next(outline, i),
                                 (BayBlockerTag){VIEWER, BAY_ALWAYS});
}

/* Looks back from a point beside a corner; each run of directions that reaches the base shines on forwards.
 */
static void add_beams_past(const Lamp *lamp, BayVec pivot)
{
    const Cone back = cone_to(pivot, &lamp->viewer);
    if (!could_shine_on_area(lamp, pivot, back) ||
        bay_blockers_solid_at(lamp->blockers, pivot, lamp->light->range) >= 0)
        return;
    gather_between(lamp, pivot, back);
    GArray *wedges = g_array_set_size(lamp->back_wedges, 0);
    bay_fan(lamp->between, lamp->light->range, pivot, angle_of(back.middle) - back.half, 2 * back.half,
            wedges);
    for (guint i = 0; i < wedges->len; i++) {
        if (g_array_index(wedges, BayWedge, i).owner != VIEWER)
            continue;
        const double from = g_array_index(wedges, BayWedge, i).from;
        while (i + 1 < wedges->len && g_array_index(wedges, BayWedge, i + 1).owner == VIEWER)
            i++;
        add_beam(lamp, pivot, from + G_PI, g_array_index(wedges, BayWedge, i).to - from);
    }
}

/* The side of a corner (1 or -1) on which its neighbour lies from all of the viewer; 0 if that depends. */
static int side_of_neighbour(const BayShape *viewer, BayVec corner, BayVec neighbour)
{
    const BayVec normal = bay_perp(bay_unit(bay_sub(neighbour, corner)));
    const double off = bay_dot(bay_sub(viewer->centre, corner), normal);
    if (fabs(off) <= bay_shape_extent(viewer, normal) + 2 * BAY_TOLERANCE)
        return 0;
    return off > 0 ? 1 : -1;
}

/* Light can only pass a corner on a side that neither of its edges takes up. */
static void add_beams_past_chain(const Lamp *lamp, const BayEdge *chain, int count)
{
    const BayShape *viewer = &lamp->viewer;
    const bool closed = bay_vec_same(chain[0].a, chain[count - 1].b);
    for (int i = 0; i < count + (closed ? 0 : 1); i++) {

        const BayVec corner = i < count ? chain[i].a : chain[i - 1].b;
        const int before =
            i > 0 || closed ? side_of_neighbour(viewer, corner, chain[(i + count - 1) % count].a) : 0;
        const int after = i < count ? side_of_neighbour(viewer, corner, chain[i].b) : 0;
        const BayVec aside = bay_perp(bay_unit(bay_sub(corner, viewer->centre)));
        for (int side = -1; side <= 1; side += 2) {
            if (before != side && after != side)
                add_beams_past(lamp, bay_along(corner, aside, side * BAY_TOLERANCE));
        }
    }
}

static BayLight shine(const BayShape *base, const BayBlockers *all, double range, const BayShape *area)
{
    BayLight light = {range, g_array_new(FALSE, FALSE, sizeof(BayVec)),
                      g_array_new(FALSE, FALSE, sizeof(int))};
    g_autoptr(BayBlockers) blockers = bay_blockers_new();
    g_autoptr(BayBlockers) between = bay_blockers_new();
    g_autoptr(GArray) wedges = g_array_new(FALSE, FALSE, sizeof(BayWedge));
    g_autoptr(GArray) back_wedges = g_array_new(FALSE, FALSE, sizeof(BayWedge));
    /* An eye exactly on a wall would be on neither side of it. */
    const Lamp lamp = {&light,     bay_shape_resized(base, -BAY_TOLERANCE), area, blockers, between, wedges,
                       back_wedges};
    bay_keep_unhidden(all, base, range, blockers);
    add_eyes(&lamp);
    for (int first = 0, count = 0; first < blockers->edges.count; first += count) {
        count = bay_blockers_chain(blockers, first);
        add_beams_past_chain(&lamp, &blockers->edges.at[first], count);
    }
    return light;
}

static bool blocks_itself(const BayBlockers *blockers, const BayOutline *area, double range)
{
    for (int i = 0; i < blockers->solids.count; i++) {
        if (blockers->solids.at[i].outline.points == area->points &&
            bay_blocker_counts(blockers->solids.at[i].tag, range))
            return true;
    }
    return false;
}

void bay_shadow_add_layer(BayShadow *shadow, const BayOutline *areas, int n_areas, BayBlockers *blockers)
{
    BayShadowLayer layer = {.n_areas = n_areas, .lights = g_array_new(FALSE, FALSE, sizeof(BayLight))};
    for (int i = 0; i < n_areas; i++)
        layer.areas[i] = areas[i];
    g_array_set_clear_func(layer.lights, clear_light);

    const BayBounds bounds = n_areas > 0 ? bay_outline_bounds(areas[0]) : bay_shape_bounds(&shadow->viewer);
    const BayShape box = {bay_lerp(bounds.min, bounds.max, 0.5),
                          {1, 0},
                          (bounds.max.x - bounds.min.x) / 2 + BOX_MARGIN,
                          (bounds.max.y - bounds.min.y) / 2 + BOX_MARGIN};
    const double gap = bay_gap_distance(&shadow->viewer, &box);
    layer.bounds = bounds;
    /* One light for each distance at which another blocker begins to count. */
    for (double range = INFINITY; range >= 0 && bay_within(gap, range);) {
        if (n_areas == 0 || (!blocks_itself(blockers, areas, range) &&
                             (gap == 0 || bay_may_see(blockers, &shadow->viewer, &box)))) {
            const BayLight light = shine(&shadow->viewer, blockers, range, n_areas > 0 ? &box : NULL);
            g_array_append_val(layer.lights, light);
        }
        double next = BAY_ALWAYS;
        for (int i = 0; i < blockers->edges.count; i++) {
            const double beyond = blockers->edges.at[i].tag.beyond;
            if (beyond < range)
                next = bay_max(next, beyond);
        }
        range = next;
    }
    g_array_append_val(shadow->layers, layer);
}

static bool lights_up(const BayLight *light, BayVec point)
{
    int first = 0;
    for (guint i = 0; i < light->counts->len; i++) {
        const int count = g_array_index(light->counts, int, i);
        if (bay_outline_contains((BayOutline){&g_array_index(light->points, BayVec, first), count, true},
                                 point))
            return true;
        first += count;
    }
    return false;
}

bool bay_shadow_hides(const BayShadow *shadow, BayVec point)
{
    const BayShape spot = bay_shape_disc(point, 0);
    const double gap = bay_gap_distance(&shadow->viewer, &spot);
    for (guint i = shadow->layers->len; i-- > 0;) {
        const BayShadowLayer *layer = &g_array_index(shadow->layers, BayShadowLayer, i);
        bool inside = layer->n_areas == 0 || bay_bounds_hold(layer->bounds, bay_bounds_around(point, 0));
        for (int k = 0; inside && k < layer->n_areas; k++)
            inside = bay_outline_contains(layer->areas[k], point);
        if (!inside)
            continue;
        for (guint k = 0; k < layer->lights->len; k++) {
            const BayLight *light = &g_array_index(layer->lights, BayLight, k);
            if (bay_within(gap, light->range) && lights_up(light, point))
                return false;
        }
        return true;
    }
    return false;
}
