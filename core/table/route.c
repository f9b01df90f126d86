#include "core/table/route.h"

#include "core/engine/run.h"
#include "core/geometry/gap.h"

BaySpots bay_route_begin(const BayWorld *world, const BayState *state, int team, double reach,
                         BayPlanner *planner, BaySpotList *list)
{
    const BayScenario *scenario = world->scenario;
    const BaySpots spots = {scenario->teams[team].is.base,
                            state->teams[team].pose,
                            bay_world_shape(world, state, team),
                            reach,
                            bay_scenario_table(scenario),
                            scenario->units,
                            list};
    bay_spots_clear(&spots);
    bay_planner_start(planner, spots.base, spots.start, reach, spots.table);
    return spots;
}

void bay_route_add_zone(BayPlanner *planner, const BayShape *base, BayShape team, int owner, double width)
{
    /* Exactly at a limit is within it, and an obstacle may be entered by the tolerance. */
    team.radius += bay_min(width + 2 * BAY_TOLERANCE, bay_gap_distance(base, &team));
    bay_planner_add(planner, (BayObstacle){team, BAY_SOLID, BAY_ZONE_OWNER(owner)});
}

void bay_route_add_terrain(BayPlanner *planner, const BayScenario *scenario, int piece,
                           BayObstruction obstruction)
{
    const BayTerrain *terrain = &scenario->terrain[piece];
    for (int edge = 0; obstruction != 0 && edge < bay_outline_edges(terrain->outline); edge++) {
        bay_planner_add(
            planner, (BayObstacle){bay_terrain_edge(terrain, edge), obstruction, BAY_TERRAIN_OWNER(piece)});
        /* The outside of a bend in a river is as wet as the rest. */
        if (obstruction == BAY_SOLID && edge > 0 && !terrain->outline.closed)
            bay_planner_add(planner,
                            (BayObstacle){bay_shape_disc(terrain->outline.points[edge], terrain->width / 2),
                                          obstruction, BAY_TERRAIN_OWNER(piece)});
    }
}

static BayRemark obstructed(const BayRefusals *refusals, int team, const BayObstacle *obstacle, double reach,
                            bool stopping)
{
    if (obstacle->owner >= BAY_TERRAIN_OWNER(0))
        return BAY_REMARK(stopping ? refusals->on_terrain : refusals->round_terrain, .team = team,
                          .terrain = obstacle->owner - BAY_TERRAIN_OWNER(0), .limit = reach);
    if (obstacle->owner >= BAY_ZONE_OWNER(0))
        return BAY_REMARK(refusals->in_zone, .team = team, .other = obstacle->owner - BAY_ZONE_OWNER(0),
                          .limit = refusals->zone);
    return BAY_REMARK(stopping ? refusals->on_team : refusals->round_team, .team = team,
                      .other = obstacle->owner, .limit = reach);
}

BayRemark bay_route_judge(BayPlanner *planner, const BaySpots *spots, int team, BayPose pose,
                          const BayRefusals *refusals, BayPath *path)
{
    if (bay_pose_same(pose, spots->start))
        return BAY_NO_REMARK;
    const double straight = bay_distance(spots->start.at, pose.at);
    if (!bay_within(straight, spots->reach))
        return BAY_REMARK(refusals->too_long, .team = team, .length = straight, .limit = spots->reach);
    const bool found = bay_planner_route(planner, pose.at, path);
    const BayObstacle *under = bay_planner_stop_blocked(planner, pose);
    if (under != NULL)
        return obstructed(refusals, team, under, spots->reach, true);
    if (!found)
        return obstructed(refusals, team, bay_planner_line_blocked(planner, pose.at), spots->reach, false);
    if (!bay_spots_on_table(spots, pose))
        return BAY_REMARK(refusals->off_table, .team = team);
    return BAY_NO_REMARK;
}
