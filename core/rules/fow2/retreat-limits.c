/* Which way a team may retreat, and where it is safe. Guide VIII.D.3 and VIII.F. */
#include "core/rules/fow2/retreat.h"

#define AWAY_DEGREES 45

static BayVec away_from_nearest_foe(const FowTable *table, const BayShape *base)
{
    const BaySet fighters = fow_fighters(table, true);
    BaySet foes = table->fight->assaulting;
    BAY_SET_FOREACH (team, &fighters) {
        if (fow_is_stalled(table, team))
            bay_set_add(&foes, team);
    }
    const BayShape foe = fow_shape(table, fow_nearest(table, base, &foes).team);
    return bay_away(&foe, base);
}

static BayVec middle_at_the_start(const FowTable *table, const BaySet *teams)
{
    BayVec sum = {0, 0};
    BAY_SET_FOREACH (team, teams)
        sum = bay_add(sum, table->fight->teams[team].origin.at);
    return bay_scale(sum, 1.0 / bay_set_count(teams));
}

/* One way for all the tanks, so that they keep together: back towards their own side of the fight. */
static BayVec line_of_retreat(const FowTable *table, BayVec otherwise)
{
    const BayVec line = bay_sub(middle_at_the_start(table, &table->fight->breaking),
                                middle_at_the_start(table, &table->fight->assaulting));
    return bay_length(line) > 0.5 ? bay_unit(line) : otherwise;
}

FowRetreat fow_plan_retreat(const FowTable *table, int team, int question)
{
    const BayShape base = fow_shape(table, team);
    FowRetreat retreat = {table,
                          team,
                          question == FOW_ASK_DISENGAGE,
                          .spots = fow_plan(table, team, fow_full_move(table, team), NULL),
                          .nearest = fow_nearest(table, &base, &table->fight->assaulting).team,
                          .enemies = fow_enemies_of(table, fow_side(table, team)),
                          .chain = fow_chain_for(table, team)};
    BAY_SET_FOREACH (other, &retreat.enemies) {
        if (!fow_is_well_beyond(table, base.centre, table->world->standings[team].outer, other,
                                retreat.spots.reach + fow_inches(table, FOW_CHARGE)))
            bay_set_add(&retreat.near_enemies, other);
    }
    const BayShape enemy = fow_shape(table, retreat.nearest);
    retreat.away = bay_away(&enemy, &base);
    retreat.also_away = away_from_nearest_foe(table, &base);
    retreat.at_will = !retreat.disengaging && fow_leaves_at_will(table, team);
    if (retreat.at_will)
        retreat.away = line_of_retreat(table, retreat.away);
    /* It may bend further only round something that stands between it and safety. */
    const double to_safety =
        bay_min(fow_inches(table, FOW_CHARGE) - bay_gap_distance(&enemy, &base) + 2 * BAY_TOLERANCE,
                retreat.spots.reach);
    retreat.free_direction =
        retreat.at_will || fow_option(table, FOW_OPTION_BREAK_OFF) != 0 ||
        (to_safety > 0 && bay_planner_line_blocked(table->work->planner,
                                                   bay_along(base.centre, retreat.away, to_safety)) != NULL);
    return retreat;
}

static BayShape shape_at(const FowRetreat *retreat, BayPose pose)
{
    return bay_shape_of_base(retreat->spots.base, pose);
}

bool fow_retreat_is_safe_on(const FowRetreat *retreat, const BayShape *base)
{
    if (retreat->disengaging)
        return !bay_within(fow_nearest(retreat->table, base, &retreat->near_enemies).gap,
                           fow_inches(retreat->table, FOW_CHARGE));
    return fow_escapes_capture(retreat->table, retreat->team, base);
}

bool fow_retreat_is_safe(const FowRetreat *retreat, BayPose pose)
{
    const BayShape base = shape_at(retreat, pose);
    return fow_retreat_is_safe_on(retreat, &base);
}

BayTie fow_retreat_tie(const FowRetreat *retreat, BayPose pose)
{
    const BayShape base = shape_at(retreat, pose);
    return fow_tie(retreat->table, retreat->team, &base, &retreat->chain);
}

/* Leaves the base at its closest to the enemy along the path. `least` is the gap at the start. */
static double closest_approach(BayShape *base, const BayPath *path, const BayShape *enemy, double least)
{
    BayVec closest = path->points[0];
    for (int leg = 1; leg < path->count; leg++) {
        const BayVec shift = bay_sub(path->points[leg], path->points[leg - 1]);
        base->centre = path->points[leg - 1];
        const double share = bay_closest_approach(base, shift, enemy);
        base->centre = bay_along(base->centre, shift, share);
        const double gap = share > 0 ? bay_gap_distance(base, enemy) : least;
        if (gap < least) {
            least = gap;
            closest = base->centre;
        }
    }
    base->centre = closest;
    return least;
}

static bool passes_well_clear(const FowRetreat *retreat, const BayPath *path, int enemy)
{
    const FowTable *table = retreat->table;
    for (int leg = 1; leg < path->count; leg++) {
        const BayVec nearest =
            bay_segment_nearest(path->points[leg - 1], path->points[leg], table->state->teams[enemy].pose.at);
        if (!fow_is_well_beyond(table, nearest, table->world->standings[retreat->team].outer, enemy,
                                fow_inches(table, FOW_CHARGE)))
            return false;
    }
    return true;
}

static BayRemark check_keeps_clear(const FowRetreat *retreat, const BayMove *move, const BayShape *end,
                                   int enemy)
{
    const FowTable *table = retreat->table;
    const double limit = fow_inches(table, FOW_CHARGE);
    const BayShape shape = fow_shape(table, enemy);
    BayShape passing = retreat->spots.shape;
    const double before = bay_gap_distance(&passing, &shape);
    const double during = closest_approach(&passing, &move->path, &shape, before);
    const double after = bay_gap_distance(end, &shape);

    if (bay_within(before, limit)) {
        if (!bay_within(before, bay_min(during, after)))
            return FOW_SAY(SAY_CLOSES_ON, .team = retreat->team, .other = enemy);
    } else if ((bay_within(during, limit) && fow_sees_from(table, retreat->team, &passing, enemy)) ||
               (bay_within(after, limit) && fow_sees_from(table, retreat->team, end, enemy))) {
        return FOW_SAY(SAY_ENTERS_ZONE, .team = retreat->team, .other = enemy, .limit = limit);
    }
    return BAY_NO_REMARK;
}

bool fow_retreat_is_away(const FowRetreat *retreat, BayVec end)
{
    const BayVec shift = bay_sub(end, retreat->spots.start.at);
    return retreat->free_direction ||
           bay_within(bay_length(shift) * cos(bay_radians(AWAY_DEGREES)),
                      bay_max(bay_dot(shift, retreat->away), bay_dot(shift, retreat->also_away)));
}

BayRemark fow_check_retreat(const FowRetreat *retreat, const BayMove *move)
{
    const FowTable *table = retreat->table;
    const int team = retreat->team;
    if (bay_pose_same(move->pose, retreat->spots.start))
        return BAY_NO_REMARK;
    const double allowance = fow_allowance(table, team, move);
    if (!bay_within(bay_path_length(&move->path), allowance))
        return FOW_SAY(SAY_TOO_LONG_HERE, .team = team, .length = bay_path_length(&move->path),
                       .limit = allowance);
    if (retreat->disengaging)
        return BAY_NO_REMARK;
    const BayShape end = shape_at(retreat, move->pose);
    if (retreat->at_will) {
        const int hunter = fow_find_tank_hunter(table, team, &end);
        return hunter == BAY_NONE ? BAY_NO_REMARK
                                  : FOW_SAY(SAY_TANK_TOO_NEAR, .team = team, .other = hunter,
                                            .limit = fow_inches(table, FOW_FIGHT));
    }
    BAY_SET_FOREACH (enemy, &retreat->near_enemies) {
        if (passes_well_clear(retreat, &move->path, enemy))
            continue;
        const BayRemark refusal = check_keeps_clear(retreat, move, &end, enemy);
        if (refusal.message != NULL)
            return refusal;
    }
    return BAY_NO_REMARK;
}

bool fow_is_legal_retreat(const FowRetreat *retreat, const BayMove *move)
{
    return fow_check_retreat(retreat, move).message == NULL;
}
