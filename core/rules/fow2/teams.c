/* Plain facts about teams and platoons. */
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
    return bay_has(bay_state_full_status(table->scenario, table->state, team), status);
}

bool fow_on_foot(const FowTable *table, int team)
{
    return fow_kind(table, team) == FOW_INFANTRY || fow_trait(table, team, FOW_MAN_PACKED);
}

double fow_full_move(const FowTable *table, int team)
{
    const BayValue *given = &table->scenario->teams[team].is.values[FOW_MOVE];
    if (fow_trait(table, team, FOW_IMMOBILE))
        return 0;
    if (given->text != NULL)
        return given->number;
    if (fow_on_foot(table, team))
        return fow_inches(table, 6);
    return fow_inches(table, fow_trait(table, team, FOW_LIGHT) ? 4 : 2);
}

int fow_rating(const FowTable *table, int group, int field)
{
    return (int)table->scenario->groups[group].values[field].number;
}

/* Both ratings run from worst to best, and test on 5+, 4+ and 3+. */
int fow_test_score(const FowTable *table, int group, int field)
{
    return 5 - fow_rating(table, group, field);
}

static void add_teams_of(const FowTable *table, int group, BaySet *teams)
{
    const BayGroup *platoon = &table->scenario->groups[group];
    for (int team = platoon->first_team; team < platoon->first_team + platoon->n_teams; team++) {
        if (bay_in_play(table->state, team))
            bay_set_add(teams, team);
    }
}

BaySet fow_teams_of(const FowTable *table, int group)
{
    BaySet teams = {0};
    add_teams_of(table, group, &teams);
    return teams;
}

BaySet fow_teams_of_all(const FowTable *table, const BaySet *groups)
{
    BaySet teams = {0};
    BAY_SET_FOREACH (group, groups)
        add_teams_of(table, group, &teams);
    return teams;
}

BaySet fow_enemies_of(const FowTable *table, int side)
{
    BaySet teams = {0};
    for (int group = 0; group < table->scenario->n_groups; group++) {
        if (table->scenario->groups[group].side != side)
            add_teams_of(table, group, &teams);
    }
    return teams;
}

BaySet fow_platoons(const FowTable *table, bool assaulting)
{
    const bool defenders = assaulting == (table->fight->defenders_turn != 0);
    BaySet groups = {0};
    BAY_SET_FOREACH (group, &table->fight->fighting) {
        if ((group != table->fight->attacker) == defenders)
            bay_set_add(&groups, group);
    }
    return groups;
}

BaySet fow_opponents(const FowTable *table)
{
    const BaySet groups = fow_platoons(table, false);
    return fow_teams_of_all(table, &groups);
}

void fow_remove(BayRun *run, BayRemark remark, int status)
{
    bay_set_status(run, remark, status, true);
    bay_set_add(&fow_fight(run)->lost, remark.team);
    bay_set_remove(&fow_fight(run)->assaulting, remark.team);
}

int fow_choose_word(BayRun *run, int question, int side, BayRemark prompt, int suggested)
{
    BaySet options = {0};
    for (int word = 0; run->world->rules->questions[question].words[word].name != NULL; word++)
        bay_set_add(&options, word);
    return bay_choose(run, question, side, prompt, &options, suggested);
}
