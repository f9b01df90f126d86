/* Distances between teams, and what a team may do to another. */
#include "core/rules/fow2/fow2.h"

double fow_gap(const FowTable *table, int team, int other)
{
    const BayShape a = fow_shape(table, team);
    const BayShape b = fow_shape(table, other);
    return bay_gap_distance(&a, &b);
}

/* Of the teams that are no further than `bound`, and perhaps others. */
static FowNearest nearest_within(const FowTable *table, const BayShape *shape, const BaySet *teams,
                                 double bound)
{
    const double outer = bay_shape_outer_radius(shape);
    FowNearest nearest = {BAY_NONE, INFINITY};
    /* No gap is more than that from the circle inside the shape to a centre. */
    double least_square = INFINITY;
    BAY_SET_FOREACH (team, teams) {
        const BayVec offset = bay_sub(table->state->teams[team].pose.at, shape->centre);
        least_square = bay_min(least_square, bay_dot(offset, offset));
    }
    bound = bay_min(bound, sqrt(least_square) - bay_shape_inner_radius(shape));
    BAY_SET_FOREACH (team, teams) {
        if (fow_is_well_beyond(table, shape->centre, outer, team, bay_min(bound, nearest.gap)))
            continue;
        const BayShape other = fow_shape(table, team);
        const double gap = bay_gap_distance(shape, &other);
        if (gap < nearest.gap - BAY_EPSILON)
            nearest = (FowNearest){team, gap};
    }
    return nearest;
}

FowNearest fow_nearest(const FowTable *table, const BayShape *shape, const BaySet *teams)
{
    return nearest_within(table, shape, teams, INFINITY);
}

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

FowPair fow_nearest_pair(const FowTable *table, const BaySet *teams, const BaySet *others)
{
    FowPair pair = {BAY_NONE, BAY_NONE, INFINITY};
    BAY_SET_FOREACH (team, teams) {
        const BayShape shape = fow_shape(table, team);
        const FowNearest nearest = nearest_within(table, &shape, others, pair.gap);
        if (nearest.gap < pair.gap - BAY_EPSILON)
            pair = (FowPair){team, nearest.team, nearest.gap};
    }
    return pair;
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

int fow_choose_word(BayRun *run, int question, int side, BayRemark prompt, int suggested)
{
    BaySet options = {0};
    for (int word = 0; run->world->rules->questions[question].words[word].name != NULL; word++)
        bay_set_add(&options, word);
    return bay_choose(run, question, side, prompt, &options, suggested);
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
