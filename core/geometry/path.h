/* Moves: a base swept along a path around obstacles, turning freely wherever it fits. */
#pragma once

#include "core/geometry/shape.h"

#define BAY_PATH_MAX 32

/* The line of the base's centre, start included. */
typedef struct {
    int count;
    BayVec points[BAY_PATH_MAX];
} BayPath;

typedef enum {
    BAY_NO_PASSING = 1 << 0,
    BAY_NO_STOPPING = 1 << 1,
    BAY_SOLID = BAY_NO_PASSING | BAY_NO_STOPPING,
    BAY_BEST_AVOIDED = 1 << 2, /* crossed only where no path within reach goes round all such */
} BayObstruction;

typedef struct {
    BayShape shape;
    BayObstruction obstruction;
    int owner; /* the caller's name for it */
} BayObstacle;

/* Plans the moves of one base from one place. It keeps its memory between uses. */
typedef struct BayPlanner BayPlanner;

BayPath bay_path_straight(BayVec from, BayVec to);
/* Copies only the points in use. */
void bay_path_assign(BayPath *path, const BayPath *from);
double bay_path_length(const BayPath *path);
/* The point `distance` along the path, or its end. */
BayVec bay_path_point(const BayPath *path, double distance);
/* Its first `distance`. */
BayPath bay_path_cut(const BayPath *path, double distance);

BayPlanner *bay_planner_new(void);
void bay_planner_free(BayPlanner *planner);

/* Forgets all obstacles. Paths longer than `reach` are not looked for, and none leaves the table. */
void bay_planner_start(BayPlanner *planner, BayBase base, BayPose start, double reach, BayBounds table);
/* Before any route is asked for. A base that starts in an obstacle may pass out of it. */
void bay_planner_add(BayPlanner *planner, BayObstacle obstacle);

/* What it has been given. */
typedef struct {
    const BayShape *base;
    double reach;
    const BayObstacle *obstacles;
    int n_obstacles;
} BayPlan;

BayPlan bay_planner_plan(const BayPlanner *planner);

/* What keeps the base from stopping there, or NULL. */
const BayObstacle *bay_planner_stop_blocked(const BayPlanner *planner, BayPose pose);
/* The same, of the base already turned and placed. */
const BayObstacle *bay_planner_under(const BayPlanner *planner, const BayShape *base);
/* What keeps it from going straight there, or NULL. */
const BayObstacle *bay_planner_line_blocked(const BayPlanner *planner, BayVec goal);
/* The shortest path within reach. Bends are taken in 15-degree steps, which adds under 0.6% of their length.
 */
bool bay_planner_route(BayPlanner *planner, BayVec goal, BayPath *path);
/* The same, straight through whatever is only best avoided. */
bool bay_planner_route_through(BayPlanner *planner, BayVec goal, BayPath *path);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(BayPlanner, bay_planner_free)
