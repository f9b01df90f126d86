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

/* A vehicle may be a wreck, and a gun or a bunker be in the way; a bystander on foot is nothing. */
static bool bears_on_fight(const FowTable *table, int team)
{
    if (fow_is_vehicle(table, team))
        return true;
    return bay_in_play(table->state, team) &&
           (!fow_on_foot(table, team) || fow_kind(table, team) == FOW_BUNKER ||
            bay_set_has(&table->fight->fighting, fow_platoon_of(table, team)) ||
            bay_set_has(&table->fight->assaulting, team));
}

static uint64_t digest_teams(const FowTable *table)
{
    const BayState *state = table->state;
    const BayBounds ground = fow_ground_of_fight(table);
    uint64_t sum = 0;
    for (int team = 0; team < table->scenario->n_teams; team++) {
        const BayPose *pose = &state->teams[team].pose;
        if (!bay_bounds_hold(ground, bay_bounds_around(pose->at, 0)) || !bears_on_fight(table, team))
            continue;
        const uint64_t status = bay_state_full_status(table->scenario, state, team) |
                                bay_state_group_status(state, fow_platoon_of(table, team));
        sum += bay_digest_words(status << 32 | (uint64_t)team << 1 | (state->teams[team].carrier != BAY_NONE),
                                pose, sizeof *pose);
    }
    const uint64_t key =
        bay_digest((uint64_t)table->fight->attacker * 2 + (table->fight->countering != 0), sum);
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
