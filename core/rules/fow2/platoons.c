/* Who belongs to which platoon, who is in the fight, and how a platoon tests. */
#include "core/rules/fow2/fow2.h"

void fow_start(const BayWorld *world, BayState *state)
{
    FowState *fight = bay_state_own(state);
    for (int team = 0; team < world->scenario->n_teams; team++) {
        const BaySet joined = bay_team_linked(world->scenario, team, FOW_JOINED);
        const int group = world->scenario->teams[team].group;
        const bool joins =
            !bay_set_is_empty(&joined) && bay_has(world->scenario->teams[team].is.traits, FOW_INDEPENDENT);
        fight->teams[team].platoon = joins ? bay_set_next(&joined, 0) : group;
        if (fight->teams[team].platoon != group)
            bay_set_add(&fight->step.joined, team);
    }
}

/* Both ratings run from worst to best, and test on 5+, 4+ and 3+. */
int fow_test_score(const FowTable *table, int group, int field)
{
    return 5 - fow_rating(table, group, field);
}

int fow_skill_score(const FowTable *table, int team)
{
    return fow_test_score(table, table->scenario->teams[team].group, FOW_SKILL);
}

static void add_members(const FowTable *table, int group, bool (*counts)(const BayState *, int),
                        BaySet *teams)
{
    const BayGroup *platoon = &table->scenario->groups[group];
    for (int team = platoon->first_team; team < platoon->first_team + platoon->n_teams; team++) {
        if (fow_platoon_of(table, team) == group && counts(table->state, team))
            bay_set_add(teams, team);
    }
    BAY_SET_FOREACH (team, &table->fight->step.joined) {
        if (fow_platoon_of(table, team) == group && counts(table->state, team))
            bay_set_add(teams, team);
    }
}

BaySet fow_members_of(const FowTable *table, int group)
{
    BaySet teams = {0};
    add_members(table, group, bay_in_play, &teams);
    return teams;
}

BaySet fow_teams_of(const FowTable *table, int group)
{
    BaySet teams = {0};
    add_members(table, group, bay_on_table, &teams);
    return teams;
}

BaySet fow_enemies_of(const FowTable *table, int side)
{
    BaySet teams = {0};
    for (int group = 0; group < table->scenario->n_groups; group++) {
        const BayGroup *own = &table->scenario->groups[group];
        for (int team = own->first_team; own->side != side && team < own->first_team + own->n_teams; team++) {
            if (bay_on_table(table->state, team))
                bay_set_add(&teams, team);
        }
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

BaySet fow_fighters(const FowTable *table, bool assaulting)
{
    const BaySet groups = fow_platoons(table, assaulting);
    BaySet teams = {0};
    BAY_SET_FOREACH (group, &groups)
        add_members(table, group, bay_on_table, &teams);
    bay_set_remove_all(&teams, &table->fight->withdrawn);
    return teams;
}

void fow_close_ranks(BayRun *run)
{
    const FowTable table = fow_table(run->world, run->state);
    BAY_SET_FOREACH (group, &table.fight->fighting) {
        BaySet teams = fow_teams_of(&table, group);
        bay_set_remove_all(&teams, &table.fight->withdrawn);
        if (bay_set_is_empty(&teams))
            bay_set_remove(&fow_fight(run)->fighting, group);
    }
}

static bool has_commander(const FowTable *table, int group)
{
    const BaySet members = fow_members_of(table, group);
    BAY_SET_FOREACH (team, &members) {
        if (fow_trait(table, team, FOW_COMMANDER))
            return true;
    }
    return false;
}

bool fow_test_motivation(BayRun *run, int purpose, BayRemark prompt, int passed, int failed)
{
    const FowTable table = fow_table(run->world, run->state);
    const int group = prompt.group != BAY_NONE ? prompt.group : fow_platoon_of(&table, prompt.team);
    const int side = run->scenario->groups[group].side;
    const BayRoll test = {purpose, .needs = fow_test_score(&table, group, FOW_MOTIVATION)};
    if (has_commander(&table, group) && !bay_set_has(&table.work->lone, group) &&
        bay_test(run, side, test, prompt, FOW_MESSAGE(passed), FOW_MESSAGE(SAY_FIRST_TRY_FAILS)))
        return true;
    return bay_test(run, side, test, prompt, FOW_MESSAGE(passed), FOW_MESSAGE(failed));
}
