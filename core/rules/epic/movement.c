/* What stands in a unit's way, and what a move brings after it. */
#include "core/rules/epic/epic.h"
#include "core/table/ground.h"

MESSAGE(too_long, MOVE, N_("That move is {length}, over {limit} by {margin}."));
MESSAGE(on_unit, MOVE, N_("{team} cannot stop on top of {other}."));
MESSAGE(round_unit, MOVE, N_("There is no path of {limit} or less around {other}."));
MESSAGE(on_terrain, MOVE, N_("{team} cannot stop in {terrain}."));
MESSAGE(round_terrain, MOVE, N_("There is no path of {limit} or less around {terrain}."));
MESSAGE(off_table, MOVE, N_("{team} must stay on the table."));
MESSAGE(in_zone, ZONE, N_("{team} may not enter the zone of control of {other}."));
MESSAGE(far_from_vehicle, TRANSPORT, N_("{team} must get off within {limit} of {other}: that is {length}."));
MESSAGE(crowded, CHARGE,
        BAY_PLURAL("{other} is touched by {n} unit already, and has room for no more.",
                   "{other} is touched by {n} units already, and has room for no more."));
MESSAGE(bails_out, TRANSPORT, N_("{team} gets out of the wreck."));
MESSAGE(ask_test, DANGER, N_("{team} takes a dangerous terrain test, needing {needs}."));
MESSAGE(ask_retest, DANGER, N_("{team} may take its dangerous terrain test again, needing {needs}."));
MESSAGE(test_passed, DANGER, N_("{team} comes through the dangerous terrain."));
MESSAGE(test_failed, DANGER, N_("{team} fails its dangerous terrain test."));
MESSAGE(lost_in_terrain, DANGER, N_("{team} is lost to the terrain."));

static bool flies(const EpicTable *table, int unit)
{
    return epic_trait(table, unit, EPIC_SKIMMER) || epic_trait(table, unit, EPIC_JUMP_PACKS);
}

static bool may_cross(const EpicTable *table, int unit, int other)
{
    return epic_side(table, other) == epic_side(table, unit) &&
           (epic_kind(table, other) == EPIC_INFANTRY || flies(table, unit) || epic_is_aboard(table, unit));
}

static int going(const EpicTable *table, int unit, int piece)
{
    int field = EPIC_GOING_VEHICLES;
    if (epic_kind(table, unit) == EPIC_WAR_ENGINE)
        field = EPIC_GOING_WAR_ENGINES;
    else if (epic_kind(table, unit) == EPIC_INFANTRY && !epic_trait(table, unit, EPIC_MOUNTED))
        field = EPIC_GOING_ON_FOOT;
    return (int)table->scenario->terrain[piece].values[field].number;
}

static void add_terrain(const EpicTable *table, int unit, const BaySpots *spots)
{
    const BayBounds near = bay_bounds_around(
        spots->start.at, spots->reach + table->world->standings[unit].outer + BAY_TOLERANCE);
    BAY_TERRAIN_FOREACH (piece, table->world, near) {
        const int ground = going(table, unit, piece.item);
        if (ground == EPIC_OPEN || !bay_bounds_meet(table->scenario->terrain[piece.item].bounds, near))
            continue;
        if (ground == EPIC_IMPASSABLE)
            bay_route_add_terrain(table->work->planner, table->scenario, piece.item,
                                  flies(table, unit) ? BAY_NO_STOPPING : BAY_SOLID);
        else if (!flies(table, unit))
            bay_route_add_terrain(table->work->planner, table->scenario, piece.item, BAY_BEST_AVOIDED);
    }
}

BaySpots epic_plan(const EpicTable *table, int unit, double reach, const BaySet *zones, const BaySet *ghosts)
{
    BayPlanner *planner = table->work->planner;
    const BaySpots spots =
        bay_route_begin(table->world, table->state, unit, reach, planner, table->work->spots);
    const double outer = table->world->standings[unit].outer;
    for (int other = 0; other < table->scenario->n_teams; other++) {
        const double zone = zones != NULL && bay_set_has(zones, other) ? epic_zone(table, other) : 0;
        if (other == unit || !bay_on_table(table->state, other) ||
            (ghosts != NULL && bay_set_has(ghosts, other)) ||
            bay_is_well_beyond(table->world, table->state, spots.start.at, outer, other,
                               reach + zone + 2 * BAY_TOLERANCE))
            continue;
        const BayShape shape = epic_shape(table, other);
        bay_planner_add(
            planner,
            (BayObstacle){shape, may_cross(table, unit, other) ? BAY_NO_STOPPING : BAY_SOLID, other});
        if (zone > 0)
            bay_route_add_zone(planner, &spots.shape, shape, other, zone);
    }
    add_terrain(table, unit, &spots);
    return spots;
}

BayRemark epic_judge_path(const EpicTable *table, const BaySpots *spots, int unit, BayPose pose,
                          BayPath *path)
{
    static const BayRefusals refusals = {&too_long,      &on_unit,   &round_unit, &on_terrain,
                                         &round_terrain, &off_table, &in_zone};
    return bay_route_judge(table->work->planner, spots, unit, pose, &refusals, path);
}

static int count_touching(const EpicTable *table, int enemy, int unit)
{
    const BayShape base = epic_shape(table, enemy);
    const double outer = table->world->standings[enemy].outer;
    int count = 0;
    for (int other = 0; other < table->scenario->n_teams; other++)
        count += !bay_is_well_beyond(table->world, table->state, base.centre, outer, other, 0) &&
                 other != unit && bay_on_table(table->state, other) &&
                 epic_side(table, other) == epic_side(table, unit) && epic_is_within(table, &base, other, 0);
    return count;
}

bool epic_has_room(const EpicTable *table, int enemy, int unit)
{
    return count_touching(table, enemy, unit) < 2 * epic_size(table, enemy);
}

double epic_alighting_reach(const EpicTable *table, int unit)
{
    return epic_cm(table, EPIC_STEP) + table->world->standings[unit].outer +
           table->world->standings[table->state->teams[unit].carrier].outer;
}

BayRemark epic_judge_place(const EpicTable *table, int unit, const BayShape *base, const BaySet *enemies)
{
    const int carrier = table->state->teams[unit].carrier;
    BAY_TERRAIN_FOREACH (near, table->world, bay_bounds_around(base->centre, 0)) {
        const BayTerrain *piece = &table->scenario->terrain[near.item];
        if (going(table, unit, near.item) == EPIC_IMPASSABLE && bay_terrain_holds(piece, base->centre) &&
            !bay_terrain_holds(piece, table->state->teams[unit].pose.at))
            return SAY(on_terrain, .team = unit, .terrain = near.item);
    }
    if (carrier != BAY_NONE && !epic_is_within(table, base, carrier, epic_cm(table, EPIC_STEP))) {
        const BayShape vehicle = epic_shape(table, carrier);
        return SAY(far_from_vehicle, .team = unit, .other = carrier,
                   .length = bay_gap_distance(base, &vehicle), .limit = epic_cm(table, EPIC_STEP));
    }
    for (int enemy = enemies != NULL ? bay_set_next(enemies, 0) : BAY_NONE; enemy != BAY_NONE;
         enemy = bay_set_next(enemies, enemy + 1)) {
        if (epic_is_within(table, base, enemy, 0) && !epic_has_room(table, enemy, unit))
            return SAY(crowded, .team = unit, .other = enemy, .n = count_touching(table, enemy, unit));
    }
    return BAY_NO_REMARK;
}

static bool is_dangerous(const EpicTable *table, int unit, const BayMove *move)
{
    const BayBounds ground =
        bay_bounds_grow(bay_outline_bounds((BayOutline){move->path.points, move->path.count}),
                        table->world->standings[unit].outer);
    BAY_TERRAIN_FOREACH (near, table->world, ground) {
        if (going(table, unit, near.item) != EPIC_DANGEROUS)
            continue;
        const BayTerrain *piece = &table->scenario->terrain[near.item];
        const BayShape start = epic_shape(table, unit);
        const BayShape end = epic_shape_at(table, unit, move->pose);
        if (bay_terrain_overlaps(piece, &end))
            return true;
        if (!epic_is_aboard(table, unit) &&
            (bay_terrain_overlaps(piece, &start) ||
             (!flies(table, unit) &&
              bay_terrain_is_brushed(piece, &move->path, bay_shape_inner_radius(&start)))))
            return true;
    }
    return false;
}

bool epic_move(BayRun *run, BayRemark remark, const BayMove *move)
{
    const EpicTable table = epic_table(run->world, run->state);
    const int unit = remark.team;
    if (bay_pose_same(move->pose, run->state->teams[unit].pose))
        return false;
    if (is_dangerous(&table, unit, move)) {
        const bool slow = epic_is_aboard(&table, unit) ||
                          bay_within(bay_path_length(&move->path), epic_cm(&table, EPIC_STEP));
        epic_unit(run, unit)->flags |=
            slow || epic_trait(&table, unit, EPIC_WALKER) ? EPIC_AT_RISK | EPIC_CAREFUL : EPIC_AT_RISK;
    }
    epic_formation(run, epic_group(&table, unit))->flags |= EPIC_MOVED;
    return bay_move(run, remark, move);
}

static void test_terrain(BayRun *run, int group)
{
    const BayGroup *formation = &run->scenario->groups[group];
    const BayRoll test = {EPIC_ROLL_TERRAIN, .needs = 2};
    for (int unit = formation->first_team; unit < formation->first_team + formation->n_teams; unit++) {
        const int flags = epic_unit(run, unit)->flags;
        epic_unit(run, unit)->flags &= (uint8_t) ~(EPIC_AT_RISK | EPIC_CAREFUL);
        if ((flags & EPIC_AT_RISK) == 0 || !bay_in_play(run->state, unit) ||
            bay_test(run, formation->side, test, SAY(ask_test, .team = unit), &test_passed, &test_failed) ||
            ((flags & EPIC_CAREFUL) != 0 &&
             bay_test(run, formation->side, test, SAY(ask_retest, .team = unit), &test_passed, &test_failed)))
            continue;
        epic_wound(run, SAY(lost_in_terrain, .team = unit), 1, EPIC_UNMARKED, EPIC_ORDINARY);
    }
}

void epic_end_move(BayRun *run, int group)
{
    EpicFormation *formation = epic_formation(run, group);
    if ((formation->flags & EPIC_MOVED) == 0)
        return;
    formation->flags &= (uint16_t)~EPIC_MOVED;
    /* Before the tests, so that a unit lost to the terrain does not take its neighbours with it. */
    epic_lose_strays(run, group);
    test_terrain(run, group);
    epic_settle_markers(run);
    /* Between rounds, the kills so far have not been counted yet. */
    if (run->state->stage != EPIC_STAGE_COUNTER_CHARGE || !epic_fight(run)->fought)
        epic_check_breaking(run, group);
}

bool epic_bail_out(BayRun *run, int unit)
{
    /* The least step that is a move, since a passenger gets off by moving. */
    static const double nudge = 0.002;
    const EpicTable table = epic_table(run->world, run->state);
    const BaySpots spots = epic_plan(&table, unit, epic_alighting_reach(&table, unit), NULL, NULL);
    const BayVec rear = bay_perp(spots.shape.right);
    BayMove move;
    bay_spots_add(&spots, (BayPose){bay_along(spots.start.at, rear, nudge), spots.start.facing}, 0);
    bay_spots_add_around(&spots, rear, spots.start.facing, BAY_SPOT_RINGS);
    return bay_spots_best(&spots, table.work->planner, &(BaySpotSearch){.per_inch = 1}, &move) &&
           bay_move(run, SAY(bails_out, .team = unit), &move);
}

/* A short cut past the planner, for the odds' sake. It errs towards false. */
bool epic_goes_freely(const EpicTable *table, int unit, BayMove *move, double reach)
{
    const BayVec from = table->state->teams[unit].pose.at;
    const BayShape end = epic_shape_at(table, unit, move->pose);
    const double outer = table->world->standings[unit].outer;
    move->path = bay_path_straight(from, end.centre);
    if (bay_distance(from, end.centre) > reach ||
        !bay_bounds_hold(bay_scenario_table(table->scenario), bay_shape_bounds(&end)))
        return false;
    const BayBounds ground =
        bay_bounds_join(bay_bounds_around(from, outer), bay_bounds_around(end.centre, outer));
    BAY_TERRAIN_FOREACH (near, table->world, ground) {
        if (going(table, unit, near.item) != EPIC_OPEN &&
            bay_bounds_meet(table->scenario->terrain[near.item].bounds, ground))
            return false;
    }
    const BayShape line = bay_shape_strip(from, end.centre, 0);
    for (int other = 0; other < table->scenario->n_teams; other++) {
        const BayVec at = table->state->teams[other].pose.at;
        const BayVec aside = bay_sub(at, bay_segment_nearest(from, end.centre, at));
        const double apart = outer + table->world->standings[other].outer;
        if (other == unit || bay_dot(aside, aside) > apart * apart || !bay_on_table(table->state, other))
            continue;
        const BayShape base = epic_shape(table, other);
        if (epic_is_within(table, &end, other, 0) ||
            (!may_cross(table, unit, other) &&
             bay_gap_within(&line, &base, bay_shape_inner_radius(&end) - 2 * BAY_TOLERANCE)))
            return false;
    }
    return true;
}
