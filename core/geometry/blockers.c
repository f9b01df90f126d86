#include "core/geometry/blockers.h"

#include "core/geometry/fan.h"
#include "core/geometry/sight.h"

BayBlockers *bay_blockers_new(void)
{
    BayBlockers *blockers = g_new0(BayBlockers, 1);
    blockers->edges = g_array_new(FALSE, FALSE, sizeof(BayEdge));
    blockers->solids = g_array_new(FALSE, FALSE, sizeof(BaySolid));
    blockers->near = g_array_new(FALSE, FALSE, sizeof(BayEdge));
    blockers->pivots = g_array_new(FALSE, FALSE, sizeof(BayPivot));
    blockers->spans = g_array_new(FALSE, FALSE, sizeof(BayFanSpan));
    blockers->angles = g_array_new(FALSE, FALSE, sizeof(double));
    return blockers;
}

void bay_blockers_free(BayBlockers *blockers)
{
    g_array_unref(blockers->edges);
    g_array_unref(blockers->solids);
    g_array_unref(blockers->near);
    g_array_unref(blockers->pivots);
    g_array_unref(blockers->spans);
    g_array_unref(blockers->angles);
    g_free(blockers);
}

void bay_blockers_clear(BayBlockers *blockers)
{
    g_array_set_size(blockers->edges, 0);
    g_array_set_size(blockers->solids, 0);
}

void bay_blockers_add_segment(BayBlockers *blockers, BayVec a, BayVec b, BayBlockerTag tag)
{
    const BayEdge edge = {a, b, BAY_TOLERANCE / 2, tag};
    g_array_append_val(blockers->edges, edge);
}

void bay_blockers_add_shape(BayBlockers *blockers, const BayShape *shape, BayBlockerTag tag)
{
    if (bay_shape_is_round(shape)) {
        const BayEdge edge = {shape->centre, shape->centre, shape->radius + BAY_TOLERANCE / 2, tag};
        g_array_append_val(blockers->edges, edge);
        return;
    }
    BayVec points[BAY_POLYGON_MAX];
    const int count = bay_shape_polygon(shape, points);
    for (int i = 0; i < count; i++)
        bay_blockers_add_segment(blockers, points[i], points[(i + 1) % count], tag);
}

void bay_blockers_add_outline(BayBlockers *blockers, BayOutline outline, double width, BayBlockerTag tag)
{
    for (int i = 0; i < bay_outline_edges(outline); i++) {
        if (outline.closed || width == 0) {
            bay_blockers_add_segment(blockers, outline.points[i], bay_outline_next(outline, i), tag);
        } else {
            const BayShape strip = bay_shape_strip(outline.points[i], bay_outline_next(outline, i), width);
            bay_blockers_add_shape(blockers, &strip, tag);
        }
    }
    if (outline.closed) {
        const BaySolid solid = {outline, tag};
        g_array_append_val(blockers->solids, solid);
    }
}

void bay_blockers_remove(BayBlockers *blockers, int owner)
{
    guint kept = 0;
    for (guint i = 0; i < blockers->edges->len; i++) {
        if (g_array_index(blockers->edges, BayEdge, i).tag.owner != owner)
            g_array_index(blockers->edges, BayEdge, kept++) = g_array_index(blockers->edges, BayEdge, i);
    }
    g_array_set_size(blockers->edges, kept);
    for (guint i = blockers->solids->len; i-- > 0;) {
        if (g_array_index(blockers->solids, BaySolid, i).tag.owner == owner)
            g_array_remove_index(blockers->solids, i);
    }
}

int bay_blockers_solid_at(const BayBlockers *blockers, BayVec point, double gap)
{
    for (guint i = 0; i < blockers->solids->len; i++) {
        const BaySolid *solid = &g_array_index(blockers->solids, BaySolid, i);
        if (bay_blocker_counts(solid->tag, gap) && bay_outline_contains(solid->outline, point))
            return solid->tag.owner;
    }
    return -1;
}
