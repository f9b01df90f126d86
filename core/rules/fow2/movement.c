/* What stands in a team's way, and what counts as contact. */
#include "core/rules/fow2/fow2.h"

/* A doorway is as wide as the base that goes through it, and this much more. */
#define DOOR_CLEARANCE 0.1
#define BACKING_STEP 0.1

typedef struct {
    BayPlanner *planner;
    int piece;
} Walls;

static void add_wall(void *data, BayVec a, BayVec b)
{
    const Walls *walls = data;
    bay_planner_add(walls->planner,
                    (BayObstacle){bay_shape_strip(a, b, 0), BAY_NO_PASSING, BAY_TERRAIN_OWNER(walls->piece)});
}

static void add_terrain(const FowTable *table, int team, const BayShape *base, int piece)
{
    const BayTerrain *terrain = &table->scenario->terrain[piece];
    const int going = fow_terrain_value(table, piece, FOW_GOING);
    const bool by_openings =
        going == FOW_GOING_OPENINGS && fow_on_foot(table, team) && terrain->outline.closed;
    const bool bogs = fow_can_bog_in(table, team, piece);
    const bool solid =
        going == FOW_GOING_IMPASSABLE || (going == FOW_GOING_OPENINGS && !by_openings && !bogs);
    const bool built = going == FOW_GOING_OPENINGS || fow_is_linear_obstacle(table, piece);
    const BayObstruction obstruction =
        solid ? BAY_SOLID : (built ? BAY_NO_STOPPING : 0) | (bogs ? BAY_BEST_AVOIDED : 0);
    if (by_openings) {
        Walls walls = {table->work->planner, piece};
        bay_each_wall(terrain, 2 * bay_shape_inner_radius(base) + DOOR_CLEARANCE, add_wall, &walls);
    }
    bay_route_add_terrain(table->work->planner, table->scenario, piece, obstruction);
}

BaySpots fow_plan(const FowTable *table, int team, double reach, const BaySet *keep_clear)
{
    const BayScenario *scenario = table->scenario;
    const BaySpots spots =
        bay_route_begin(table->world, table->state, team, reach, table->work->planner, table->work->spots);
    const BayShape base = spots.shape;
    const double outer = table->world->standings[team].outer;
    const double zone_width = fow_inches(table, FOW_FIGHT) + 2 * BAY_TOLERANCE;
    const double furthest = reach + zone_width + outer + table->world->widest + 2 * BAY_TOLERANCE;
    for (int other = 0; other < scenario->n_teams; other++) {
        const BayVec offset = bay_sub(table->state->teams[other].pose.at, base.centre);
        if (bay_dot(offset, offset) > furthest * furthest)
            continue;
        const bool has_zone = keep_clear != NULL && bay_set_has(keep_clear, other);
        if (fow_is_well_beyond(table, base.centre, outer, other, reach + (has_zone ? zone_width : 0)))
            continue;
        const bool wreck = fow_leaves_wreck(table, other);
        if (other == team || !(wreck || bay_on_table(table->state, other)))
            continue;
        const BayShape shape = fow_shape(table, other);
        const bool friend = fow_side(table, other) == fow_side(table, team);
        /* A team falls back the way that it came, even past a friend that has been wrecked since. */
        const bool in_its_wake =
            table->state->stage == FOW_STAGE_FALL_BACK && bay_set_has(&table->fight->step.lost, other);
        const bool crossable = wreck && !(friend && in_its_wake)
                                   ? fow_wreck_value(table, FOW_GOING) != FOW_GOING_IMPASSABLE
                                   : friend;
        bay_planner_add(table->work->planner,
                        (BayObstacle){shape, crossable ? BAY_NO_STOPPING : BAY_SOLID, other});
        if (has_zone)
            bay_route_add_zone(table->work->planner, &base, shape, other, fow_inches(table, FOW_FIGHT));
    }
    const BayBounds near =
        bay_bounds_around(base.centre, reach + bay_shape_outer_radius(&base) + BAY_TOLERANCE);
    BAY_TERRAIN_FOREACH (piece, table->world, near) {
        if (bay_bounds_meet(scenario->terrain[piece.item].bounds, near))
            add_terrain(table, team, &base, piece.item);
    }
    return spots;
}

BayRemark fow_judge_path(const FowTable *table, const BaySpots *spots, int team, BayPose pose, int zone,
                         BayPath *path)
{
    const BayRefusals refusals = {
        FOW_MESSAGE(SAY_TOO_LONG),   FOW_MESSAGE(SAY_ON_TEAM),        FOW_MESSAGE(SAY_NO_WAY_TEAM),
        FOW_MESSAGE(SAY_ON_TERRAIN), FOW_MESSAGE(SAY_NO_WAY_TERRAIN), FOW_MESSAGE(SAY_OFF_TABLE),
        FOW_MESSAGE(zone),           fow_inches(table, FOW_FIGHT)};
    return bay_route_judge(table->work->planner, spots, team, pose, &refusals, path);
}

static bool can_stop(const FowTable *table, int team, BayPose pose, int piece)
{
    const BayShape base = bay_shape_of_base(table->scenario->teams[team].is.base, pose);
    return bay_planner_stop_blocked(table->work->planner, pose) == NULL &&
           bay_bounds_hold(bay_scenario_table(table->scenario), bay_shape_bounds(&base)) &&
           (piece == BAY_NONE || !bay_terrain_overlaps(&table->scenario->terrain[piece], &base));
}

BayMove fow_stop_short(const FowTable *table, int team, const BayPath *path, double most, int piece)
{
    const double facing = table->state->teams[team].pose.facing;
    double good = most;
    double bad = most;
    while (good > 0 && !can_stop(table, team, (BayPose){bay_path_point(path, good), facing}, piece)) {
        bad = good;
        good -= BACKING_STEP;
    }
    if (good <= 0)
        return bay_stay(table->state, team);
    while (bad - good > BAY_TOLERANCE / 2) {
        const double middle = (good + bad) / 2;
        *(can_stop(table, team, (BayPose){bay_path_point(path, middle), facing}, piece) ? &good : &bad) =
            middle;
    }
    /* What counts as stopping clear allows the tolerance; give that back, to rest exactly against the thing.
     */
    const double rest = good < most ? bay_max(good - BAY_TOLERANCE, 0) : good;
    BayMove move = {bay_pose_settle((BayPose){bay_path_point(path, rest), facing}, table->scenario->units),
                    bay_path_cut(path, rest)};
    move.path.points[move.path.count - 1] = move.pose.at;
    return move;
}

/* Whether the enemy is near enough to its side of an obstacle to be fought across it. */
static bool defends(const FowTable *table, const BayShape *strip, const BayShape *enemy, const BayShape *base)
{
    const double no_room = 2 * bay_shape_inner_radius(base) - 3 * BAY_TOLERANCE;
    return bay_gap_within(enemy, strip, bay_max(fow_inches(table, FOW_AGAINST), no_room));
}

static double side_of(const BayShape *strip, const BayShape *base)
{
    return bay_cross(strip->right, bay_sub(base->centre, strip->centre));
}

static bool touches_across(const FowTable *table, const BayShape *strip, const BayShape *base,
                           const BayShape *enemy)
{
    const double offset = fabs(bay_dot(bay_sub(base->centre, enemy->centre), strip->right));
    if (side_of(strip, base) * side_of(strip, enemy) >= 0 ||
        offset >= bay_shape_extent(base, strip->right) + bay_shape_extent(enemy, strip->right))
        return false;
    if (bay_gap_within(base, strip, 0))
        return defends(table, strip, enemy, base);
    /* A team that was charged across an obstacle is still in contact when its turn comes. */
    return table->fight->countering && bay_gap_within(enemy, strip, 0) &&
           bay_gap_within(base, strip, fow_inches(table, FOW_AGAINST));
}

/* Where an obstacle that the enemy defends can be. */
static BayBounds ground_before(const FowTable *table, const BayShape *enemy, const BayShape *base)
{
    return bay_bounds_grow(bay_shape_bounds(enemy),
                           2 * bay_shape_inner_radius(base) + fow_inches(table, FOW_AGAINST));
}

/* The stretches of a piece that can be fought across: a wall's edges, a building's openings. */
static int count_fronts(const FowTable *table, int piece, BayBounds near)
{
    const BayTerrain *terrain = &table->scenario->terrain[piece];
    if (!bay_bounds_meet(terrain->bounds, near))
        return 0;
    return fow_is_linear_obstacle(table, piece) ? bay_outline_edges(terrain->outline) : terrain->n_openings;
}

static BayShape front(const BayTerrain *terrain, int index)
{
    if (!terrain->outline.closed)
        return bay_terrain_edge(terrain, index);
    return bay_shape_strip(terrain->openings[index].ends[0], terrain->openings[index].ends[1], 0);
}

/* A building's walls have no thickness, so bases on the two sides of one can touch without being in contact.
 */
static bool touch_through_wall(const FowTable *table, const BayShape *base, const BayShape *enemy)
{
    const int buildings[] = {fow_building_at(table, base->centre), fow_building_at(table, enemy->centre)};
    for (int i = 0; i < 2 && buildings[0] != buildings[1]; i++) {
        const BayShape spot = bay_shape_disc(bay_gap(base, enemy).from, BAY_TOLERANCE);
        if (buildings[i] != BAY_NONE &&
            bay_within(bay_outline_gap(table->scenario->terrain[buildings[i]].outline, &spot), 0))
            return true;
    }
    return false;
}

/* The tip of a wall that only just reaches in front of two bases does not keep them apart. */
static bool lies_between(const FowTable *table, int piece, const BayShape *base, const BayShape *enemy)
{
    const BayGap gap = bay_gap(base, enemy);
    const BayTerrain *terrain = &table->scenario->terrain[piece];
    const BayShape line = bay_shape_strip(gap.from, gap.to, 0);
    return bay_within(bay_outline_gap(terrain->outline, &line), terrain->width / 2);
}

/* Contact across an obstacle stands in for touching, so it is only made where the two could strike. */
FowContact fow_contact(const FowTable *table, const BayShape *base, int enemy)
{
    if (fow_is_well_beyond(table, base->centre, bay_shape_outer_radius(base), enemy,
                           fow_inches(table, FOW_FIGHT)))
        return (FowContact){false, BAY_NONE};
    const BayShape target = fow_shape(table, enemy);
    const double gap = bay_gap_distance(base, &target);
    if (!bay_within(gap, fow_inches(table, FOW_FIGHT)))
        return (FowContact){false, BAY_NONE};
    if (bay_within(gap, 0) && !touch_through_wall(table, base, &target))
        return (FowContact){true, BAY_NONE};
    const BayBounds near = ground_before(table, &target, base);
    BAY_TERRAIN_FOREACH (piece, table->world, near) {
        const int fronts = count_fronts(table, piece.item, near);
        for (int i = 0; i < fronts; i++) {
            const BayShape strip = front(&table->scenario->terrain[piece.item], i);
            if (touches_across(table, &strip, base, &target) &&
                lies_between(table, piece.item, base, &target) && fow_bases_see(table, base, &target))
                return (FowContact){true, piece.item};
        }
    }
    return (FowContact){false, BAY_NONE};
}

int fow_first_contact(const FowTable *table, const BayShape *base, const BaySet *enemies)
{
    BAY_SET_FOREACH (enemy, enemies) {
        if (fow_contact(table, base, enemy).made)
            return enemy;
    }
    return BAY_NONE;
}

void fow_add_contact_spots(const FowTable *table, const BaySpots *spots, int enemy)
{
    const BayShape target = fow_shape(table, enemy);
    const BayBounds near = ground_before(table, &target, &spots->shape);
    bay_spots_add_touching(spots, &target);
    BAY_TERRAIN_FOREACH (piece, table->world, near) {
        const int fronts = count_fronts(table, piece.item, near);
        for (int i = 0; i < fronts; i++) {
            const BayShape strip = front(&table->scenario->terrain[piece.item], i);
            if (defends(table, &strip, &target, &spots->shape))
                bay_spots_add_along_face(spots, &strip, side_of(&strip, &target) > 0 ? 3 : 1, &target);
        }
    }
}
