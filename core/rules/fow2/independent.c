/* Independent teams joining platoons. Guide I.E.8. */
#include "core/rules/fow2/fow2.h"

static void join(BayRun *run, int team, int group)
{
    fow_fight(run)->teams[team].platoon = group;
    bay_set_add(&fow_fight(run)->step.joined, team);
}

static BayTie tie_to_platoon(const FowTable *table, int team, int group)
{
    const BayShape base = fow_shape(table, team);
    const BaySet teams = fow_teams_of(table, group);
    return fow_tie(table, team, &base, &teams);
}

BaySet fow_join_for_attack(BayRun *run, const FowAttack *attack)
{
    const FowTable table = fow_table(run->world, run->state);
    BaySet tried = {0};
    if (bay_set_has(&table.work->lone, attack->group))
        return tried;
    BAY_SET_FOREACH (group, &attack->with) {
        const BaySet teams = fow_teams_of(&table, group);
        bay_set_add_all(&tried, &teams);
    }
    BAY_SET_FOREACH (team, &tried) {
        if (tie_to_platoon(&table, team, attack->group).kind == BAY_TIE_HELD)
            join(run, team, attack->group);
    }
    return tried;
}

void fow_part_company(BayRun *run, const BaySet *teams)
{
    BAY_SET_FOREACH (team, teams) {
        fow_fight(run)->teams[team].platoon = run->scenario->teams[team].group;
        bay_set_remove(&fow_fight(run)->step.joined, team);
    }
}

void fow_note_joining(BayRun *run, const BaySet *teams)
{
    const FowTable table = fow_table(run->world, run->state);
    BAY_SET_FOREACH (team, teams) {
        if (bay_set_has(&table.fight->step.joined, team))
            bay_note(run, FOW_SAY(SAY_JOINS_PLATOON, .team = team, .group = fow_platoon_of(&table, team)));
        else
            bay_note(run, FOW_SAY(SAY_JOINS_NOBODY, .team = team));
    }
}

/* A platoon that is assaulted anyway is suggested before one that joining would draw in. */
static void choose_platoon(BayRun *run, int team)
{
    const FowTable table = fow_table(run->world, run->state);
    const double limit = fow_inches(&table, FOW_CHARGE);
    BaySet options = {0};
    int link = BAY_NONE;
    double least = INFINITY;
    for (int group = 0; group < run->scenario->n_groups; group++) {
        if (run->scenario->groups[group].side != fow_side(&table, team) ||
            bay_set_has(&table.work->lone, group))
            continue;
        const BayTie tie = tie_to_platoon(&table, team, group);
        if (tie.kind != BAY_TIE_HELD)
            continue;
        const BaySet teams = fow_teams_of(&table, group);
        const bool assaulted =
            bay_within(fow_nearest_pair(&table, &teams, &table.fight->assaulting).gap, limit);
        const double cost = tie.gap + (assaulted ? 0 : 100);
        bay_set_add(&options, tie.to);
        if (cost < least) {
            least = cost;
            link = tie.to;
        }
    }
    if (bay_set_count(&options) > 1)
        link = bay_choose(run, FOW_ASK_JOIN, fow_side(&table, team),
                          FOW_SAY(SAY_ASK_JOIN_PLATOON, .team = team), &options, link);
    if (link != BAY_NONE)
        join(run, team, fow_platoon_of(&table, link));
}

void fow_join_when_assaulted(BayRun *run)
{
    const FowTable table = fow_table(run->world, run->state);
    BAY_SET_FOREACH (group, &table.work->lone) {
        if (run->scenario->groups[group].side == run->scenario->groups[table.fight->attacker].side)
            continue;
        const BaySet teams = fow_teams_of(&table, group);
        BAY_SET_FOREACH (team, &teams) {
            const BayShape base = fow_shape(&table, team);
            if (!bay_within(fow_nearest(&table, &base, &table.fight->assaulting).gap,
                            fow_inches(&table, FOW_CHARGE))) {
                /* Each is a platoon of one, whatever else is listed in its group. */
                bay_set_add(&fow_fight(run)->withdrawn, team);
                continue;
            }
            const BaySet only = bay_set_of(team);
            choose_platoon(run, team);
            fow_note_joining(run, &only);
        }
    }
}
