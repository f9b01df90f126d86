#include "core/geometry/blockers.h"

#include "core/geometry/sight.h"

BayBlockers *bay_blockers_new(void)
{
    BayBlockers *blockers = g_new0(BayBlockers, 1);

    blockers->pivots = g_array_new(FALSE, FALSE, sizeof(BayPivot));

    return blockers;
}

void bay_blockers_free(BayBlockers *blockers)
{
    g_free(blockers->edges.at);
    g_free(blockers->solids.at);
    g_free(blockers->near.at);
    g_array_unref(blockers->pivots);
    g_free(blockers->spans.at);
    g_free(blockers);
}

void bay_blockers_clear(BayBlockers *blockers)
{
    blockers->edges.count = 0;
    blockers->solids.count = 0;
}

void bay_blockers_add_segment(BayBlockers *blockers, BayVec a, BayVec b, BayBlockerTag tag)
{
    BayEdge *edge = BAY_PUSH(blockers->edges);
    edge->a = a;
    edge->b = b;
    edge->radius = BAY_TOLERANCE / 2;
    edge->tag = tag;
}

void bay_blockers_add_shape(BayBlockers *blockers, const BayShape *shape, BayBlockerTag tag)
{
    if (bay_shape_is_round(shape)) {
        const BayEdge edge = {shape->centre, shape->centre, shape->radius + BAY_TOLERANCE / 2, tag};
        *BAY_PUSH(blockers->edges) = edge;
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
        const BaySolid solid = {outline, tag, bay_outline_bounds(outline)};
        *BAY_PUSH(blockers->solids) = solid;
    }
}

void bay_blockers_remove(BayBlockers *blockers, int owner)
{
    int kept = 0;
    for (int i = 0; i < blockers->edges.count; i++) {
        if (blockers->edges.at[i].tag.owner != owner)
            blockers->edges.at[kept++] = blockers->edges.at[i];
    }
    blockers->edges.count = kept;
    kept = 0;
    for (int i = 0; i < blockers->solids.count; i++) {
        if (blockers->solids.at[i].tag.owner != owner)
            blockers->solids.at[kept++] = blockers->solids.at[i];
    }
    blockers->solids.count = kept;
}

int bay_blockers_chain(const BayBlockers *blockers, int first)
{
    const BayEdge *edges = blockers->edges.at;
    int end = first + 1;
    while (end < blockers->edges.count && edges[end].tag.owner == edges[first].tag.owner &&
           bay_vec_same(edges[end].a, edges[end - 1].b))
        end++;
    return end - first;
}

int bay_blockers_solid_at(const BayBlockers *blockers, BayVec point, double gap)
{
    for (int i = 0; i < blockers->solids.count; i++) {
        const BaySolid *solid = &blockers->solids.at[i];
        if (bay_bounds_hold(solid->bounds, bay_bounds_around(point, 0)) &&
            bay_blocker_counts(solid->tag, gap) && bay_outline_contains(solid->outline, point))
            return solid->tag.owner;
    }
    return -1;
}
