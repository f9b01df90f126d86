/* Leaders, and the chain of command distance that links a platoon to them. */
#include "core/rules/fow2/fow2.h"

bool fow_is_leader(const FowTable *table, int team)
{
    if (!fow_trait(table, team, BAY_LEADER))
        return false;
    /* Being first in its own group does not make a team the leader of a platoon that it joins. */
    if (bay_set_has(&table->fight->step.joined, team))
        return !table->scenario->teams[team].leads_by_default;
    return fow_trait(table, team, FOW_INDEPENDENT) || !fow_status(table, team, FOW_LEADERLESS);
}

/* A vehicle stands in for a leader that is aboard it. */
static BaySet heads_of(const FowTable *table, int group)
{
    const BaySet members = fow_members_of(table, group);
    BaySet heads = {0};
    BAY_SET_FOREACH (team, &members) {
        const int carrier = table->state->teams[team].carrier;
        if (fow_is_leader(table, team))
            bay_set_add(&heads, carrier != BAY_NONE ? carrier : team);
    }
    return heads;
}

bool fow_has_leader(const FowTable *table, int group)
{
    const BaySet heads = heads_of(table, group);
    return !bay_set_is_empty(&heads);
}

/* Conscript 2", Trained 4", Veteran 6", and 2" more between tanks. */
static double command_distance(const void *data, int team, int link)
{
    const FowTable *table = data;
    const bool tanks = fow_kind(table, team) == FOW_TANK && fow_kind(table, link) == FOW_TANK;
    return fow_inches(table,
                      2 + 2 * fow_rating(table, fow_platoon_of(table, link), FOW_SKILL) + (tanks ? 2 : 0));
}

static BayLinks links_of(const FowTable *table)
{
    return (BayLinks){table->world, table->state, command_distance, table};
}

BayTie fow_tie(const FowTable *table, int team, const BayShape *base, const BaySet *chain)
{
    const BayLinks links = links_of(table);
    return bay_chain_tie(&links, team, base, chain);
}

double fow_strays_by(const FowTable *table, int team, const BayShape *base, const BaySet *chain)
{
    const BayLinks links = links_of(table);
    return bay_chain_shortfall(&links, team, base, chain);
}

BaySet fow_chain_for(const FowTable *table, int team)
{
    const int group = fow_platoon_of(table, team);
    const BaySet heads = heads_of(table, group);
    BaySet others = fow_teams_of(table, group);
    if (bay_set_has(&heads, team) || fow_is_leader(table, team) || bay_set_has(&table->work->lone, group))
        return (BaySet){0};
    bay_set_remove(&others, team);
    const BayLinks links = links_of(table);
    return bay_chain_grow(&links, &heads, others, table->work->ties);
}

BayVec fow_leader_position(const FowTable *table, int group)
{
    BaySet teams = heads_of(table, group);
    if (bay_set_is_empty(&teams))
        teams = fow_members_of(table, group);
    return bay_set_is_empty(&teams) ? bay_vec(0, 0) : table->state->teams[bay_set_next(&teams, 0)].pose.at;
}

int fow_take_next_in_chain(const FowTable *table, BaySet *left, BayVec leader)
{
    int next = BAY_NONE;
    double least = INFINITY;
    BAY_SET_FOREACH (team, left) {
        const double apart = bay_distance(table->state->teams[team].pose.at, leader);
        if (apart < least - BAY_EPSILON) {
            least = apart;
            next = team;
        }
    }
    bay_set_remove(left, next);
    return next;
}

void fow_ties(const BayWorld *world, const BayState *state, BayTie *ties)
{
    const FowTable table = fow_table(world, state);
    for (int team = 0; team < world->scenario->n_teams; team++)
        ties[team] = (BayTie){BAY_TIE_NONE, BAY_NONE};
    for (int group = 0; group < world->scenario->n_groups; group++) {
        if (bay_set_has(&table.work->lone, group))
            continue;
        const BaySet heads = heads_of(&table, group);
        const BaySet teams = fow_teams_of(&table, group);
        const BayLinks links = links_of(&table);
        bay_chain_grow(&links, &heads, teams, ties);
        BAY_SET_FOREACH (team, &teams) {
            if (bay_set_has(&heads, team))
                ties[team] = (BayTie){BAY_TIE_HEAD, BAY_NONE, 0, command_distance(&table, team, team)};
            else if (fow_kind(&table, team) == FOW_BUNKER)
                ties[team] = (BayTie){BAY_TIE_NONE, BAY_NONE};
        }
    }
}
