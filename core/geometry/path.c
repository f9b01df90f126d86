/* Turning is free, so a base rounds any one convex obstacle as closely as the circle inside it does, by
 * keeping its long side to it. Paths are therefore planned for that circle, on a visibility graph. Only where
 * two obstacles are near at once can the base fail to fit; there it is tried along the leg in many facings.
 */
#include "core/geometry/path.h"

#include "core/geometry/gap.h"
#include "core/geometry/stack.h"

#define RING 24
/* More than a ring stands out from the circle inside it. */
#define RING_BULGE 1.01
#define FIT_STEP 0.1
#define CROWD_MAX 16

typedef struct {
    BayVec at;
    BayVec before, after; /* its neighbours on the ring round its obstacle */
    double distance;      /* from the start; INFINITY if out of reach */
    int previous;         /* -1: the start */
    bool done;
    bool wanted; /* it has been on the way to some goal */
    bool usable; /* and the base can stand there */
} Node;

typedef struct {
    BayVec centre;
    double clear_square; /* of the distance beyond which the base cannot touch it */
    int obstacle;
    bool ringed;
} Barrier;

/* The distances to the corners of the obstacles that count, filled in as far as the goals so far have needed.
 */
typedef struct {
    BAY_STACK(Barrier) barriers;
    BAY_STACK(Node) nodes;
} Map;

struct BayPlanner {
    BayBase base;
    BayPose start;
    BayShape shape; /* at the start */
    double reach, inner, outer;
    BayBounds table;
    BAY_STACK(BayObstacle) obstacles;
    bool any_to_avoid;
    Map through, round;
};

BayPath bay_path_straight(BayVec from, BayVec to)
{
    return (BayPath){2, {from, to}};
}

void bay_path_assign(BayPath *path, const BayPath *from)
{
    path->count = from->count;
    for (int i = 0; i < from->count; i++)
        path->points[i] = from->points[i];
}

double bay_path_length(const BayPath *path)
{
    double length = 0;
    for (int i = 1; i < path->count; i++)
        length += bay_distance(path->points[i - 1], path->points[i]);
    return length;
}

BayVec bay_path_point(const BayPath *path, double distance)
{
    for (int i = 1; i < path->count; i++) {
        const double leg = bay_distance(path->points[i - 1], path->points[i]);
        if (distance < leg)
            return bay_lerp(path->points[i - 1], path->points[i], distance / leg);
        distance -= leg;
    }
    return path->points[path->count - 1];
}

BayPath bay_path_cut(const BayPath *path, double distance)
{
    BayPath cut = *path;
    double gone = 0;
    for (cut.count = 2; cut.count < path->count; cut.count++) {
        gone += bay_distance(path->points[cut.count - 2], path->points[cut.count - 1]);
        if (gone >= distance)
            break;
    }
    cut.points[cut.count - 1] = bay_path_point(path, distance);
    return cut;
}

BayPlanner *bay_planner_new(void)
{
    BayPlanner *planner = g_new0(BayPlanner, 1);

    return planner;
}

void bay_planner_free(BayPlanner *planner)
{
    g_free(planner->obstacles.at);
    g_free(planner->through.nodes.at);
    g_free(planner->round.nodes.at);
    g_free(planner->through.barriers.at);
    g_free(planner->round.barriers.at);
    g_free(planner);
}

void bay_planner_start(BayPlanner *planner, BayBase base, BayPose start, double reach, BayBounds table)
{
    const BayShape shape = bay_shape_of_base(base, start);
    planner->base = base;
    planner->shape = shape;
    planner->start = start;
    planner->reach = reach;
    planner->inner = bay_shape_inner_radius(&shape);
    planner->outer = bay_shape_outer_radius(&shape);
    planner->table = table;
    planner->any_to_avoid = false;
    planner->through.nodes.count = planner->round.nodes.count = 0;
    planner->obstacles.count = planner->through.barriers.count = planner->round.barriers.count = 0;
}

void bay_planner_add(BayPlanner *planner, BayObstacle obstacle)
{
    g_assert(planner->through.nodes.count == 0 && planner->round.nodes.count == 0);
    const BayShape centre = bay_shape_disc(planner->start.at, 0);
    if (!bay_gap_within(&centre, &obstacle.shape, planner->reach + planner->outer))
        return;
    if ((obstacle.obstruction & ~BAY_NO_STOPPING) != 0 && bay_overlap(&planner->shape, &obstacle.shape))
        obstacle.obstruction &= BAY_NO_STOPPING;
    const double clear = planner->outer + bay_shape_outer_radius(&obstacle.shape);
    const Barrier barrier = {obstacle.shape.centre, clear * clear, planner->obstacles.count};
    if ((obstacle.obstruction & BAY_NO_PASSING) != 0)
        *BAY_PUSH(planner->through.barriers) = barrier;
    if ((obstacle.obstruction & (BAY_NO_PASSING | BAY_BEST_AVOIDED)) != 0)
        *BAY_PUSH(planner->round.barriers) = barrier;
    *BAY_PUSH(planner->obstacles) = obstacle;
    planner->any_to_avoid |= (obstacle.obstruction & BAY_BEST_AVOIDED) != 0;
}

BayPlan bay_planner_plan(const BayPlanner *planner)
{
    return (BayPlan){&planner->shape, planner->reach, planner->obstacles.at, planner->obstacles.count};
}

const BayObstacle *bay_planner_stop_blocked(const BayPlanner *planner, BayPose pose)
{
    const BayShape shape = bay_shape_of_base(planner->base, pose);
    return bay_planner_under(planner, &shape);
}

const BayObstacle *bay_planner_under(const BayPlanner *planner, const BayShape *base)
{
    for (int i = 0; i < planner->obstacles.count; i++) {
        const BayObstacle *obstacle = &planner->obstacles.at[i];
        const BayShape *shape = &obstacle->shape;
        const BayVec off = bay_shape_to_local(shape, bay_sub(base->centre, shape->centre));
        if (bay_max(fabs(off.x) - shape->half_width, fabs(off.y) - shape->half_depth) <
                shape->radius + planner->outer &&
            (obstacle->obstruction & BAY_NO_STOPPING) != 0 && bay_overlap(base, &obstacle->shape))
            return obstacle;
    }
    return NULL;
}

typedef struct {
    int count;
    const BayObstacle *obstacle[CROWD_MAX];
} Crowd;

static bool fits_turned(const BayPlanner *planner, const Crowd *crowd, BayVec at, BayVec right)
{
    BayShape shape = bay_shape_resized(&planner->shape, -BAY_TOLERANCE);
    shape.centre = at;
    shape.right = right;
    for (int i = 0; i < crowd->count; i++) {
        if (bay_overlap(&shape, &crowd->obstacle[i]->shape))
            return false;
    }
    return true;
}

static bool fits_somehow(const BayPlanner *planner, const Crowd *crowd, BayVec at)
{
    if (fits_turned(planner, crowd, at, planner->shape.right))
        return true;
    for (int i = 0; i < crowd->count; i++) {
        const BayVec towards = bay_towards(at, &crowd->obstacle[i]->shape);
        if (fits_turned(planner, crowd, at,
                        planner->base.width >= planner->base.depth ? bay_perp(towards) : towards))
            return true;
    }
    const BayVec step = bay_polar(bay_radians(5));
    BayVec right = {1, 0};
    for (int facing = 0; facing < 180; facing += 5) {
        if (fits_turned(planner, crowd, at, right))
            return true;
        right = bay_turn(right, step);
    }
    return false;
}

/* Only where two of the crowd are abreast of the base can it fail to fit. */
static bool squeezes_through(const BayPlanner *planner, const Crowd *crowd, const BayShape *leg, BayVec from,
                             BayVec to)
{
    double begins[2] = {INFINITY, INFINITY};
    double ends[2] = {-INFINITY, -INFINITY};
    for (int i = 0; i < crowd->count; i++) {
        const BayShape *shape = &crowd->obstacle[i]->shape;
        const double middle = bay_dot(bay_sub(shape->centre, from), leg->right);
        const double half = bay_shape_extent(shape, leg->right) + planner->outer;
        begins[1] = bay_min(begins[1], bay_max(begins[0], middle - half));
        begins[0] = bay_min(begins[0], middle - half);
        ends[1] = bay_max(ends[1], bay_min(ends[0], middle + half));
        ends[0] = bay_max(ends[0], middle + half);
    }
    const double length = 2 * leg->half_width;
    const int steps = 1 + (int)(length / FIT_STEP);
    const int first = begins[1] <= 0 ? 1 : MAX(1, (int)(bay_min(begins[1] / length, 1) * steps));
    for (int step = first; step <= steps && length * step / steps <= ends[1]; step++) {
        if (!fits_somehow(planner, crowd, bay_lerp(from, to, (double)step / steps)))
            return false;
    }
    return true;
}

static const BayObstacle *leg_blocked(const BayPlanner *planner, const Map *map, BayVec from, BayVec to)
{
    const BayShape leg = bay_shape_strip(from, to, 0);
    Crowd crowd;
    crowd.count = 0;
    for (int i = 0; i < map->barriers.count; i++) {
        const Barrier *barrier = &map->barriers.at[i];
        const BayVec local = bay_shape_to_local(&leg, bay_sub(barrier->centre, leg.centre));
        const BayVec off = {bay_max(fabs(local.x) - leg.half_width, 0), local.y};
        if (bay_dot(off, off) > barrier->clear_square)
            continue;
        const BayObstacle *obstacle = &planner->obstacles.at[barrier->obstacle];
        const double gap = bay_gap_distance(&leg, &obstacle->shape);
        if (gap < planner->inner - BAY_TOLERANCE)
            return obstacle;
        if (gap < planner->outer - BAY_TOLERANCE && crowd.count < CROWD_MAX)
            crowd.obstacle[crowd.count++] = obstacle;
    }
    return crowd.count < 2 || squeezes_through(planner, &crowd, &leg, from, to) ? NULL : crowd.obstacle[0];
}

const BayObstacle *bay_planner_line_blocked(const BayPlanner *planner, BayVec goal)
{
    return leg_blocked(planner, &planner->through, planner->start.at, goal);
}

/* The corners of a polygon drawn round the obstacle at the base's closest approach. */
static void add_ring(const BayPlanner *planner, Map *map, const BayShape *obstacle)
{
    const double step = 2 * G_PI / RING;
    BayVec ring[RING];
    BayVec two = obstacle->right;
    for (int i = 0; i < RING; i++) {
        const BayVec one = two;
        two = bay_turn(one, bay_polar(step));
        const double out_one = bay_shape_extent(obstacle, one) + planner->inner;
        const double out_two = bay_shape_extent(obstacle, two) + planner->inner;
        ring[i] = bay_along(bay_along(obstacle->centre, one, out_one), bay_perp(one),
                            (out_two - out_one * cos(step)) / sin(step));
    }
    for (int i = 0; i < RING; i++) {
        const Node node = {ring[i], ring[(i + RING - 1) % RING], ring[(i + 1) % RING], INFINITY, -1, false};
        if (bay_within(bay_distance(planner->start.at, node.at), planner->reach) &&
            bay_bounds_hold(planner->table, bay_bounds_around(node.at, planner->inner - BAY_TOLERANCE)))
            *BAY_PUSH(map->nodes) = node;
    }
}

/* A shortest path only brushes a ring; it never heads into one. */
static bool brushes(const Node *node, BayVec other)
{
    const BayVec along = bay_sub(other, node->at);
    return bay_cross(along, bay_sub(node->before, node->at)) *
               bay_cross(along, bay_sub(node->after, node->at)) >=
           -BAY_EPSILON * bay_dot(along, along);
}

static Node *nearest_open_node(const Map *map)
{
    Node *nearest = NULL;
    for (int i = 0; i < map->nodes.count; i++) {
        Node *node = &map->nodes.at[i];
        if (!node->done && node->distance < (nearest != NULL ? nearest->distance : (double)INFINITY))
            nearest = node;
    }
    return nearest;
}

static void try_leg(const BayPlanner *planner, const Map *map, const Node *from, Node *to)
{
    if (!to->usable || from->distance >= to->distance || !brushes(from, to->at) || !brushes(to, from->at))
        return;
    const double distance = from->distance + bay_distance(from->at, to->at);
    if (distance >= to->distance - BAY_EPSILON || !bay_within(distance, planner->reach) ||
        leg_blocked(planner, map, from->at, to->at) != NULL)
        return;
    to->distance = distance;
    to->previous = (int)(from - map->nodes.at);
    to->done = false;
}

static bool could_be_on_way(const BayPlanner *planner, BayVec at, double radius, BayVec goal)
{
    return bay_within(bay_distance(planner->start.at, at) + bay_distance(at, goal) - 2 * radius,
                      planner->reach);
}

static void take_in(const BayPlanner *planner, const Map *map, Node *node)
{
    node->wanted = true;
    node->usable = leg_blocked(planner, map, node->at, node->at) == NULL;
    if (node->usable && leg_blocked(planner, map, planner->start.at, node->at) == NULL) {
        node->distance = bay_distance(planner->start.at, node->at);
        return;
    }
    for (int i = 0; node->usable && i < map->nodes.count; i++) {
        if (map->nodes.at[i].done)
            try_leg(planner, map, &map->nodes.at[i], node);
    }
}

/* A path within reach keeps to an ellipse round the start and the goal. */
static void map_distances(const BayPlanner *planner, Map *map, BayVec goal)
{
    for (int i = 0; i < map->barriers.count; i++) {
        Barrier *barrier = &map->barriers.at[i];
        if (barrier->ringed ||
            !could_be_on_way(planner, barrier->centre, RING_BULGE * sqrt(barrier->clear_square), goal))
            continue;
        barrier->ringed = true;
        add_ring(planner, map, &planner->obstacles.at[barrier->obstacle].shape);
    }
    for (int i = 0; i < map->nodes.count; i++) {
        if (!map->nodes.at[i].wanted && could_be_on_way(planner, map->nodes.at[i].at, 0, goal))
            take_in(planner, map, &map->nodes.at[i]);
    }
    for (Node *from = nearest_open_node(map); from != NULL; from = nearest_open_node(map)) {
        from->done = true;
        for (int i = 0; i < map->nodes.count; i++)
            try_leg(planner, map, from, &map->nodes.at[i]);
    }
}

static bool route(const BayPlanner *planner, Map *map, BayVec goal, BayPath *path)
{
    if (!bay_within(bay_distance(planner->start.at, goal), planner->reach))
        return false;
    path->count = 2;
    path->points[0] = planner->start.at;
    path->points[1] = goal;
    if (leg_blocked(planner, map, planner->start.at, goal) == NULL)
        return true;
    if (leg_blocked(planner, map, goal, goal) != NULL)
        return false;
    map_distances(planner, map, goal);

    int last = -1;
    double shortest = INFINITY;
    for (int i = 0; i < map->nodes.count; i++) {
        const Node *node = &map->nodes.at[i];
        const double distance = node->done ? node->distance + bay_distance(node->at, goal) : (double)INFINITY;
        if (distance < shortest && bay_within(distance, planner->reach) &&
            leg_blocked(planner, map, node->at, goal) == NULL) {
            shortest = distance;
            last = i;
        }
    }
    int count = 2;
    for (int i = last; i >= 0; i = map->nodes.at[i].previous)
        count++;
    if (last < 0 || count > BAY_PATH_MAX)
        return false;
    path->count = count;
    path->points[--count] = goal;
    for (int i = last; i >= 0; i = map->nodes.at[i].previous)
        path->points[--count] = map->nodes.at[i].at;
    return true;
}

bool bay_planner_route_through(BayPlanner *planner, BayVec goal, BayPath *path)
{
    return route(planner, &planner->through, goal, path);
}

bool bay_planner_route(BayPlanner *planner, BayVec goal, BayPath *path)
{
    return (planner->any_to_avoid && route(planner, &planner->round, goal, path)) ||
           bay_planner_route_through(planner, goal, path);
}
