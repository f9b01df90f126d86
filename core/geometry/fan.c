#include "core/geometry/fan.h"

#define TURN (2 * G_PI)
#define SPLITS_MAX 12

typedef struct {
    BayFanSpan *spans; /* the first `n_open` cover the directions in hand */
    int n_open;
    const BayEdge *last; /* on which the last wedge ended */
    BayVec eye;
    double start;
    GArray *wedges;
} Fan;

static double angle_of(BayVec direction)
{
    return atan2(direction.y, direction.x);
}

static double after(double start, double angle)
{
    return angle - start - TURN * floor((angle - start) / TURN);
}

static double reach_to(const BayEdge *edge, BayVec eye, BayVec direction)
{
    if (edge == NULL)
        return BAY_FAN_REACH;
    const BayVec along = bay_sub(edge->b, edge->a);
    const double reach = bay_cross(bay_sub(edge->a, eye), along) / bay_cross(direction, along);
    return reach >= 0 && reach < BAY_FAN_REACH ? reach : BAY_FAN_REACH;
}

/* The nearest edge in one direction, of those that are open. */
static const BayEdge *nearest_edge(const Fan *fan, double angle)
{
    if (fan->n_open < 2)
        return fan->n_open > 0 ? fan->spans[0].edge : NULL;
    const BayVec direction = bay_polar(fan->start + angle);
    const BayEdge *nearest = NULL;
    double least = BAY_FAN_REACH;
    for (int i = 0; i < fan->n_open; i++) {
        const BayFanSpan *span = &fan->spans[i];
        const double reach = reach_to(span->edge, fan->eye, direction);
        if (reach < least) {
            least = reach;
            nearest = span->edge;
        }
    }
    return nearest;
}

static void add_wedge(Fan *fan, double from, double to, const BayEdge *edge)
{
    if (edge != NULL && edge == fan->last) {
        BayWedge *wider = &g_array_index(fan->wedges, BayWedge, fan->wedges->len - 1);
        const BayVec direction = bay_polar(fan->start + to);
        wider->to = fan->start + to;
        wider->ends[1] = bay_along(fan->eye, direction, reach_to(edge, fan->eye, direction));
        return;
    }
    fan->last = edge;
    BayWedge wedge = {
        fan->start + from, fan->start + to, {{0, 0}, {0, 0}}, edge != NULL ? edge->tag.owner : -1};
    for (int i = 0; i < 2; i++) {
        const BayVec direction = bay_polar(i == 0 ? wedge.from : wedge.to);
        wedge.ends[i] = bay_along(fan->eye, direction, reach_to(edge, fan->eye, direction));
    }
    g_array_append_val(fan->wedges, wedge);
}

/* No edge begins or ends between the two angles, but edges may cross there: the wedge is cut short at each
 * crossing until the same edge is nearest along both of its sides. */
static void add_wedges(Fan *fan, double from, double end)
{
    for (int pieces = 0; from < end; pieces++) {
        double to = end;
        const BayEdge *first = nearest_edge(fan, from + (to - from) * 1e-6);
        for (int i = 0; i < SPLITS_MAX && pieces < SPLITS_MAX && first != NULL; i++) {
            const BayEdge *last = nearest_edge(fan, to - (to - from) * 1e-6);
            if (last == first || last == NULL)
                break;
            const BayVec along = bay_sub(first->b, first->a);
            const BayVec other = bay_sub(last->b, last->a);
            const double t = bay_cross(bay_sub(last->a, first->a), other) / bay_cross(along, other);
            const double cut = after(fan->start, angle_of(bay_sub(bay_along(first->a, along, t), fan->eye)));
            if (!(cut > from + BAY_EPSILON && cut < to - BAY_EPSILON))
                break;
            to = cut;
        }
        add_wedge(fan, from, to, first);
        from = to;
    }
}

static void add_span(BayBlockers *blockers, const BayEdge *edge, double from, double to, double sweep)
{
    const BayFanSpan span = {bay_max(from, 0), bay_min(to, sweep), edge};
    if (span.from >= span.to)
        return;
    g_array_append_val(blockers->spans, span);
    g_array_append_val(blockers->angles, span.from);
    g_array_append_val(blockers->angles, span.to);
}

static int compare_angles(gconstpointer a, gconstpointer b)
{
    const double one = *(const double *)a;
    const double other = *(const double *)b;
    return (one > other) - (one < other);
}

static int compare_spans(gconstpointer a, gconstpointer b)
{
    return compare_angles(&((const BayFanSpan *)a)->from, &((const BayFanSpan *)b)->from);
}

void bay_fan(BayBlockers *blockers, double gap, BayVec eye, double start, double sweep, GArray *wedges)
{
    g_array_set_size(blockers->spans, 0);
    g_array_set_size(blockers->angles, 0);
    for (int quarter = 0; quarter <= 4; quarter++) {
        const double angle = bay_min(quarter * G_PI_2, sweep);
        g_array_append_val(blockers->angles, angle);
    }

    const BayVec first = bay_polar(start);
    const BayVec last = bay_polar(start + sweep);
    for (int i = 0; i < blockers->edges.count; i++) {
        const BayEdge *edge = &blockers->edges.at[i];
        const BayVec a = bay_sub(edge->a, eye);
        const BayVec b = bay_sub(edge->b, eye);
        const double turn = bay_cross(a, b);
        const bool aside = sweep < G_PI && ((bay_cross(first, a) < 0 && bay_cross(first, b) < 0) ||
                                            (bay_cross(last, a) > 0 && bay_cross(last, b) > 0));
        if (aside || fabs(turn) < 1e-12 || !bay_blocker_counts(edge->tag, gap))
            continue;
        const double from = after(start, angle_of(turn > 0 ? a : b));
        const double to = from + atan2(fabs(turn), bay_dot(a, b));
        add_span(blockers, edge, from, to, sweep);
        add_span(blockers, edge, from - TURN, to - TURN, sweep);
    }
    g_array_sort(blockers->angles, compare_angles);

    g_array_sort(blockers->spans, compare_spans);

    Fan fan = {(void *)blockers->spans->data, 0, NULL, eye, start, wedges};
    guint next = 0;
    for (guint i = 1; i < blockers->angles->len; i++) {
        const double from = g_array_index(blockers->angles, double, i - 1);
        const double to = g_array_index(blockers->angles, double, i);
        const double middle = (from + to) / 2;
        if (to - from <= BAY_EPSILON)
            continue;
        for (; next < blockers->spans->len && fan.spans[next].from <= middle; next++)
            fan.spans[fan.n_open++] = fan.spans[next];
        for (int open = fan.n_open - 1; open >= 0; open--) {
            if (fan.spans[open].to < middle)
                fan.spans[open] = fan.spans[--fan.n_open];
        }
        add_wedges(&fan, from, to);
    }
}

double bay_hidden_share(BayBlockers *blockers, double gap, BayVec eye, const BayShape *target, GArray *wedges,
                        BayOwners *owners)
{
    const int around_eye = bay_blockers_solid_at(blockers, eye, gap);
    if (around_eye >= 0) {
        bay_owners_add(owners, around_eye);
        return 1;
    }
    BayVec whole[BAY_POLYGON_MAX];
    const int count = bay_shape_polygon(target, whole);
    const double area = bay_outline_area((BayOutline){whole, count, true});
    const BayVec offset = bay_sub(target->centre, eye);
    const double reach = bay_shape_outer_radius(target);
    const double half = bay_length(offset) > reach ? asin(reach / bay_length(offset)) : G_PI;
    g_array_set_size(wedges, 0);
    bay_fan(blockers, gap, eye, angle_of(offset) - half, 2 * half, wedges);

    double hidden = 0;
    for (guint i = 0; i < wedges->len; i++) {
        const BayWedge *wedge = &g_array_index(wedges, BayWedge, i);
        if (wedge->owner < 0)
            continue;
        BayVec one[BAY_POLYGON_MAX + 3];
        BayVec other[BAY_POLYGON_MAX + 3];
        int left = bay_convex_clip(whole, count, eye, bay_perp(bay_polar(wedge->from)), one);
        left = bay_convex_clip(one, left, eye, bay_scale(bay_perp(bay_polar(wedge->to)), -1), other);
        left = bay_convex_clip(other, left, wedge->ends[0], bay_perp(bay_sub(wedge->ends[0], wedge->ends[1])),
                               one);
        const double share = bay_outline_area((BayOutline){one, left, true}) / area;
        hidden += share;
        if (share > 1e-6)
            bay_owners_add(owners, wedge->owner);
    }
    return bay_min(hidden, 1);
}
