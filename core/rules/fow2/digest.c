/* Keys for a worker's memo. */
#include "core/rules/fow2/fow2.h"

uint64_t fow_digest_rulings(const FowTable *table, uint64_t key)
{
    const BayState *state = table->state;
    for (const BayRuling *ruling = state->rulings; ruling < state->rulings + state->n_rulings; ruling++)
        key = bay_digest(bay_digest(key, (uint64_t)ruling->team),
                         (uint64_t)ruling->other * 2 + (ruling->seen != 0));
    return key;
}

static uint64_t digest_teams(const FowTable *table)
{
    const BayState *state = table->state;
    uint64_t key = bay_digest_words((uint64_t)table->fight->attacker * 2 + (table->fight->countering != 0),
                                    state->teams, sizeof(BayTeamState) * (size_t)table->scenario->n_teams);
    for (int group = 0; group < table->scenario->n_groups; group++)
        key = bay_digest(key, bay_state_group_status(state, group));
    BAY_SET_FOREACH (team, &table->fight->step.joined)
        key = bay_digest(bay_digest(key, (uint64_t)team), (uint64_t)fow_platoon_of(table, team));
    return bay_digest_set(fow_digest_rulings(table, key), &table->fight->assaulting);
}

FowTable fow_still_table(const BayRun *run)
{
    FowTable table = fow_table(run->world, run->state);
    table.digest = run->world->memo != NULL ? digest_teams(&table) : 0;
    return table;
}

uint64_t fow_digest_table(const FowTable *table, int kind)
{
    if (table->world->memo == NULL)
        return 0;
    return bay_digest(table->digest != 0 ? table->digest : digest_teams(table), (uint64_t)kind);
}
