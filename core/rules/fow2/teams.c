/* Distances between teams, and what a team may do to another. */
#include "core/rules/fow2/fow2.h"

BaySet fow_could_be_nearest(const FowTable *table, int team, double reach, const BaySet *others)
{
    const BayShape centre = bay_shape_disc(table->state->teams[team].pose.at, 0);
    const double furthest = fow_nearest(table, &centre, others).gap + 2 * reach;
    BaySet near = {0};
    BAY_SET_FOREACH (other, others) {
        if (!fow_is_well_beyond(table, centre.centre, table->world->standings[team].outer, other, furthest))
            bay_set_add(&near, other);
    }
    return near;
}

bool fow_may_assault(const FowTable *table, int team, int enemy)
{
    if (fow_kind(table, team) != FOW_TANK)
        return true;
    if (fow_kind(table, enemy) == FOW_BUNKER)
        return fow_option(table, FOW_OPTION_TANKS_BUNKERS) != 0;
    return !fow_is_vehicle(table, enemy);
}

BaySet fow_prey(const FowTable *table, int team, const BaySet *enemies)
{
    BaySet prey = *enemies;
    if (fow_kind(table, team) != FOW_TANK)
        return prey;
    BAY_SET_FOREACH (enemy, enemies) {
        if (!fow_may_assault(table, team, enemy))
            bay_set_remove(&prey, enemy);
    }
    return prey;
}

static void remove_one(BayRun *run, BayRemark remark, int status)
{
    FowState *fight = fow_fight(run);
    bay_set_status(run, remark, status, true);
    bay_set_add(&fight->step.lost, remark.team);
    bay_set_add(&fight->step.hurt, run->scenario->teams[remark.team].group);
    bay_set_remove(&fight->assaulting, remark.team);
}

void fow_remove(BayRun *run, BayRemark remark, int status)
{
    const FowTable table = fow_table(run->world, run->state);
    const BaySet passengers = fow_passengers_of(&table, remark.team);
    remove_one(run, remark, status);
    BAY_SET_FOREACH (passenger, &passengers)
        remove_one(run, FOW_SAY(SAY_PASSENGERS_LOST, .team = passenger, .other = remark.team), status);
    if (fow_leaves_wreck(&table, remark.team))
        bay_note(run, FOW_SAY(SAY_WRECK, .team = remark.team));
}

bool fow_any_on_ground(const FowTable *table, const BaySet *teams, BayBounds ground)
{
    BAY_SET_FOREACH (team, teams) {
        if (bay_bounds_hold(ground, bay_bounds_around(table->state->teams[team].pose.at, 0)))
            return true;
    }
    return false;
}

BayBounds fow_ground_of_fight(const FowTable *table)
{
    BayBounds ground = {{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};
    BAY_SET_FOREACH (team, &table->fight->assaulting)
        ground = bay_bounds_join(ground, bay_bounds_around(table->state->teams[team].pose.at, 0));
    return bay_bounds_grow(ground, fow_inches(table, FOW_DEFENSIVE_FIRE) + 4 * table->world->widest + 1);
}
