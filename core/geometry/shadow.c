/* A point that sees part of a base sees either one of its corners, or past a blocker's corner to it. So the
 * lit ground is what the base's corners see, plus the beams that pass each blocker's corner from the base. */
#include "core/geometry/shadow.h"

#include "core/geometry/fan.h"
#include "core/geometry/gap.h"

#define VIEWER G_MAXINT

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

void bay_shadow_free(BayShadow *shadow)
{
    g_array_unref(shadow->layers);
    g_free(shadow);
}

static void add_beam(BayLight *light, BayBlockers *blockers, BayVec from, double start, double sweep)
{
    g_autoptr(GArray) wedges = g_array_new(FALSE, FALSE, sizeof(BayWedge));
    bay_fan(blockers, light->range, from, start, sweep, wedges);
    g_array_append_val(light->points, from);
    for (guint i = 0; i < wedges->len; i++)
        g_array_append_vals(light->points, g_array_index(wedges, BayWedge, i).ends, 2);
    const int count = 1 + 2 * (int)wedges->len;
    g_array_append_val(light->counts, count);
}

static void add_eye(BayLight *light, BayBlockers *blockers, BayVec eye, double start, double sweep)
{
    if (bay_blockers_solid_at(blockers, eye, light->range) < 0)
        add_beam(light, blockers, eye, start, sweep);
}

static void add_eyes(BayLight *light, BayBlockers *blockers, BayOutline base)
{
    for (int i = 0; i < base.count; i++) {
        const BayVec a = base.points[i];
        const BayVec b = bay_outline_next(base, i);
        add_eye(light, blockers, a, 0, 2 * G_PI);

        /* Where a blocker cuts the outline, the part left outside it has a corner of its own. */
        for (int k = 0; k < blockers->edges.count; k++) {
            const BayEdge edge = blockers->edges.at[k];
            if (!bay_segments_cross(a, b, edge.a, edge.b))
                continue;
            const BayVec along = bay_unit(bay_sub(b, a));
            const BayVec other = bay_sub(edge.b, edge.a);
            const double t = bay_cross(bay_sub(edge.a, a), other) / bay_cross(along, other);
            add_eye(light, blockers, bay_along(a, along, t - BAY_TOLERANCE), 0, 2 * G_PI);
            add_eye(light, blockers, bay_along(a, along, t + BAY_TOLERANCE), 0, 2 * G_PI);
        }
    }
}

/* Looks back from a point beside a corner; each run of directions that reaches the base shines on forwards.
 */
static void add_beams_past(BayLight *light, BayBlockers *blockers, const BayShape *viewer, BayVec pivot)
{
    if (bay_blockers_solid_at(blockers, pivot, light->range) >= 0)
        return;
    const BayVec back = bay_sub(viewer->centre, pivot);
    const double reach = bay_shape_outer_radius(viewer);
    const double half = bay_length(back) > reach ? asin(reach / bay_length(back)) : G_PI;
    const int n_edges = blockers->edges.count;
    BayVec points[BAY_POLYGON_MAX];
    const BayOutline outline = {points, bay_shape_polygon(viewer, points), true};
    for (int i = 0; i < outline.count; i++)
        bay_blockers_add_segment(blockers, points[i], bay_outline_next(outline, i),
                                 (BayBlockerTag){VIEWER, BAY_ALWAYS});
    g_autoptr(GArray) wedges = g_array_new(FALSE, FALSE, sizeof(BayWedge));
    bay_fan(blockers, light->range, pivot, atan2(back.y, back.x) - half, 2 * half, wedges);
    blockers->edges.count = n_edges;

    for (guint i = 0; i < wedges->len; i++) {
        if (g_array_index(wedges, BayWedge, i).owner != VIEWER)
            continue;
        const double from = g_array_index(wedges, BayWedge, i).from;
        while (i + 1 < wedges->len && g_array_index(wedges, BayWedge, i + 1).owner == VIEWER)
            i++;
        add_beam(light, blockers, pivot, from + G_PI, g_array_index(wedges, BayWedge, i).to - from);
    }
}

static BayLight shine(const BayShape *base, BayBlockers *blockers, double range)
{
    BayLight light = {range, g_array_new(FALSE, FALSE, sizeof(BayVec)),
                      g_array_new(FALSE, FALSE, sizeof(int))};
    /* An eye exactly on a wall would be on neither side of it. */
    const BayShape viewer = bay_shape_resized(base, -BAY_TOLERANCE);
    BayVec points[BAY_POLYGON_MAX];
    add_eyes(&light, blockers, (BayOutline){points, bay_shape_polygon(&viewer, points), true});

    BayVec last = {INFINITY, INFINITY};
    for (int i = 0; i < blockers->edges.count * 2; i++) {
        const BayEdge edge = blockers->edges.at[i / 2];
        const BayVec corner = i % 2 == 0 ? edge.a : edge.b;
        if (!bay_blocker_counts(edge.tag, range) || (corner.x == last.x && corner.y == last.y))
            continue;
        last = corner;
        const BayVec aside = bay_perp(bay_unit(bay_sub(corner, viewer.centre)));
        add_beams_past(&light, blockers, &viewer, bay_along(corner, aside, BAY_TOLERANCE));
        add_beams_past(&light, blockers, &viewer, bay_along(corner, aside, -BAY_TOLERANCE));
    }
    return light;
}

void bay_shadow_add_layer(BayShadow *shadow, const BayOutline *areas, int n_areas, BayBlockers *blockers)
{
    BayShadowLayer layer = {.n_areas = n_areas, .lights = g_array_new(FALSE, FALSE, sizeof(BayLight))};
    for (int i = 0; i < n_areas; i++)
        layer.areas[i] = areas[i];
    g_array_set_clear_func(layer.lights, clear_light);

    /* One light for each distance at which another blocker begins to count. */
    for (double range = INFINITY; range >= 0;) {
        const BayLight light = shine(&shadow->viewer, blockers, range);
        g_array_append_val(layer.lights, light);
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
        bool inside = true;
        for (int k = 0; k < layer->n_areas; k++)
            inside &= bay_outline_contains(layer->areas[k], point);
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
