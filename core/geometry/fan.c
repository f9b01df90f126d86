#include "core/geometry/fan.h"

#include <stdlib.h>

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

/* An angle from the fan's start, with its direction on the table. */
typedef struct {
    double angle;
    BayVec direction;
} Ray;

static Ray ray_at(const Fan *fan, double angle)
{
    return (Ray){angle, bay_polar(fan->start + angle)};
}

/* The nearest of the open edges, just inside one side of a wedge. */
static const BayEdge *nearest_edge(const Fan *fan, Ray side, Ray other)
{
    if (fan->n_open < 2)
        return fan->n_open > 0 ? fan->spans[0].edge : NULL;
    const BayVec direction = bay_lerp(side.direction, other.direction, 1e-6);
    const BayEdge *nearest = NULL;
    double least = BAY_FAN_REACH;
    for (int i = 0; i < fan->n_open; i++) {
        const double reach = reach_to(fan->spans[i].edge, fan->eye, direction);
        if (reach < least) {
            least = reach;
            nearest = fan->spans[i].edge;
        }
    }
    return nearest;
}

static BayVec end_of(const Fan *fan, Ray ray, const BayEdge *edge)
{
    return bay_along(fan->eye, ray.direction, reach_to(edge, fan->eye, ray.direction));
}

static void add_wedge(Fan *fan, Ray from, Ray to, const BayEdge *edge)
{
    if (edge != NULL && edge == fan->last) {
        BayWedge *wider = &g_array_index(fan->wedges, BayWedge, fan->wedges->len - 1);
        wider->to = fan->start + to.angle;
        wider->ends[1] = end_of(fan, to, edge);
        return;
    }
    fan->last = edge;
    const BayWedge wedge = {fan->start + from.angle,
                            fan->start + to.angle,
                            {end_of(fan, from, edge), end_of(fan, to, edge)},
                            edge != NULL ? edge->tag.owner : -1};
    g_array_append_vals(fan->wedges, &wedge, 1);
}

/* No edge begins or ends between the two rays, but edges may cross there: the wedge is cut short at each
 * crossing until the same edge is nearest along both of its sides. */
static void add_wedges(Fan *fan, Ray from, Ray end)
{
    for (int pieces = 0; from.angle < end.angle; pieces++) {
        Ray to = end;
        const BayEdge *first = nearest_edge(fan, from, to);
        for (int i = 0; i < SPLITS_MAX && pieces < SPLITS_MAX && first != NULL; i++) {
            const BayEdge *last = nearest_edge(fan, to, from);
            if (last == first || last == NULL)
                break;
            const BayVec along = bay_sub(first->b, first->a);
            const BayVec other = bay_sub(last->b, last->a);
            const double t = bay_cross(bay_sub(last->a, first->a), other) / bay_cross(along, other);
            const double cut = after(fan->start, angle_of(bay_sub(bay_along(first->a, along, t), fan->eye)));
            if (!(cut > from.angle + BAY_EPSILON && cut < to.angle - BAY_EPSILON))
                break;
            to = ray_at(fan, cut);
        }
        add_wedge(fan, from, to, first);
        from = to;
    }
}

static void add_span(BayBlockers *blockers, const BayEdge *edge, double from, double to, double sweep)
{
    const BayFanSpan span = {bay_max(from, 0), bay_min(to, sweep), edge};
    if (span.from < span.to)
        *BAY_PUSH(blockers->spans) = span;
}

static void gather_spans(BayBlockers *blockers, double gap, BayVec eye, double start, double sweep)
{
    const BayVec first = bay_polar(start);
    const BayVec last = bay_polar(start + sweep);
    blockers->spans.count = 0;
    for (int i = 0; i < blockers->edges.count; i++) {
        const BayEdge *edge = &blockers->edges.at[i];
        const BayVec a = bay_sub(edge->a, eye);
        const BayVec b = bay_sub(edge->b, eye);
        if (sweep < G_PI && bay_max(bay_min(-bay_cross(first, a), -bay_cross(first, b)),
                                    bay_min(bay_cross(last, a), bay_cross(last, b))) > 0)
            continue;
        const double turn = bay_cross(a, b);
        if (fabs(turn) < 1e-12 || !bay_blocker_counts(edge->tag, gap))
            continue;
        const double from = after(start, angle_of(turn > 0 ? a : b));
        const double to = from + atan2(fabs(turn), bay_dot(a, b));
        add_span(blockers, edge, from, to, sweep);
        add_span(blockers, edge, from - TURN, to - TURN, sweep);
    }
}

static int compare_spans(const void *a, const void *b)
{
    const BayFanSpan *one = a;
    const BayFanSpan *other = b;
    if (one->from != other->from)
        return one->from < other->from ? -1 : 1;
    return (one->edge > other->edge) - (one->edge < other->edge);
}

void bay_fan(BayBlockers *blockers, double gap, BayVec eye, double start, double sweep, GArray *wedges)
{
    gather_spans(blockers, gap, eye, start, sweep);
    const int count = blockers->spans.count;
    if (count > 1)
        qsort(blockers->spans.at, (size_t)count, sizeof(BayFanSpan), compare_spans);
    Fan fan = {blockers->spans.at, 0, NULL, eye, start, wedges};
    int next = 0;
    for (Ray from = ray_at(&fan, 0); from.angle < sweep - BAY_EPSILON;) {
        for (; next < count && fan.spans[next].from <= from.angle + BAY_EPSILON; next++)
            fan.spans[fan.n_open++] = fan.spans[next];
        double end = bay_min(next < count ? fan.spans[next].from : sweep, from.angle + G_PI_2);
        for (int open = fan.n_open - 1; open >= 0; open--) {
            if (fan.spans[open].to <= from.angle + BAY_EPSILON)
                fan.spans[open] = fan.spans[--fan.n_open];
            else
                end = bay_min(end, fan.spans[open].to);
        }
        const Ray to = ray_at(&fan, end);
        add_wedges(&fan, from, to);
        from = to;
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
