/* Plain facts about teams. */
#include "core/rules/fow2/fow2.h"

FowTable fow_table(const BayWorld *world, const BayState *state)
{
    return (FowTable){world->scenario, state, bay_state_read_own(state), world->workspace};
}

FowState *fow_fight(const BayRun *run)
{
    return bay_state_own(run->state);
}

double fow_inches(const FowTable *table, double rulebook_inches)
{
    return bay_scenario_distance(table->scenario, rulebook_inches);
}

double fow_option(const FowTable *table, int option)
{
    return table->scenario->options[option].number;
}

BayShape fow_shape(const FowTable *table, int team)
{
    return bay_team_shape(table->scenario, table->state, team);
}

double fow_gap(const FowTable *table, int team, int other)
{
    const BayShape a = fow_shape(table, team);
    const BayShape b = fow_shape(table, other);
    return bay_gap(&a, &b).distance;
}

double fow_least_gap(const FowTable *table, const BayShape *shape, int team)
{
    const BayBase *base = &table->scenario->teams[team].is.base;
    return bay_distance(shape->centre, table->state->teams[team].pose.at) - bay_shape_outer_radius(shape) -
           bay_length(bay_vec(base->width, base->depth)) / 2;
}

FowNearest fow_nearest(const FowTable *table, const BayShape *shape, const BaySet *teams)
{
    FowNearest nearest = {BAY_NONE, INFINITY};
    /* No gap is more than the distance between centres, so the nearest centre rules most teams out cheaply.
     */
    double bound = INFINITY;
    BAY_SET_FOREACH (team, teams) {
        const double apart = bay_distance(shape->centre, table->state->teams[team].pose.at);
        bound = MIN(bound, apart);
    }
    BAY_SET_FOREACH (team, teams) {
        if (fow_least_gap(table, shape, team) > MIN(bound, nearest.gap))
            continue;
        const BayShape other = fow_shape(table, team);
        const double gap = bay_gap(shape, &other).distance;
        if (gap < nearest.gap - BAY_EPSILON)
            nearest = (FowNearest){team, gap};
    }
    return nearest;
}

FowPair fow_nearest_pair(const FowTable *table, const BaySet *teams, const BaySet *others)
{
    FowPair pair = {BAY_NONE, BAY_NONE, INFINITY};
    BAY_SET_FOREACH (team, teams) {
        const BayShape shape = fow_shape(table, team);
        const FowNearest nearest = fow_nearest(table, &shape, others);
        if (nearest.gap < pair.gap - BAY_EPSILON)
            pair = (FowPair){team, nearest.team, nearest.gap};
    }
    return pair;
}

int fow_side(const FowTable *table, int team)
{
    return table->scenario->teams[team].side;
}

int fow_kind(const FowTable *table, int team)
{
    return table->scenario->teams[team].is.kind;
}

bool fow_trait(const FowTable *table, int team, int trait)
{
    return bay_has(table->scenario->teams[team].is.traits, trait);
}

bool fow_status(const FowTable *table, int team, int status)
{
    return bay_has(bay_state_full_status(table->scenario, table->state, team) |
                       bay_state_group_status(table->state, fow_platoon_of(table, team)),
                   status);
}

int fow_stat(const FowTable *table, int team, int field)
{
    return (int)table->scenario->teams[team].is.values[field].number;
}

bool fow_on_foot(const FowTable *table, int team)
{
    return fow_kind(table, team) == FOW_INFANTRY || fow_trait(table, team, FOW_MAN_PACKED);
}

bool fow_fights_as_infantry(const FowTable *table, int team)
{
    return fow_kind(table, team) == FOW_INFANTRY || fow_kind(table, team) == FOW_CAVALRY;
}

double fow_charge_reach(const FowTable *table, int team)
{
    return fow_inches(table, fow_kind(table, team) == FOW_CAVALRY ? FOW_CAVALRY_CHARGE : FOW_CHARGE);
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
