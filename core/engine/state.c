#include "core/engine/state.h"

#include <glib/gi18n.h>
#include <string.h>

const BayWord bay_outcomes[] = {
    [BAY_UNDECIDED] = {.name = "undecided", .label = N_("Undecided")},
    [BAY_ATTACKER_WINS] = {.name = "attacker-wins", .label = N_("The attacker wins")},
    [BAY_DEFENDER_WINS] = {.name = "defender-wins", .label = N_("The defender wins")},
    [BAY_REPULSED] = {.name = "repulsed", .label = N_("Repulsed")},
    [BAY_NO_ASSAULT] = {.name = "no-assault", .label = N_("No assault")},
    {.name = NULL},
};

/* A status word counts for a team or for a whole group by its own nature, wherever the file put it. */
static void apply_status(const BayScenario *scenario, BayState *state, int team, uint32_t status)
{
    const BayWord *words = scenario->game->statuses;
    for (int word = 0; words[word].name != NULL; word++)
        status |= bay_has(status, word) ? words[word].implies : 0;
    for (int word = 0; words[word].name != NULL; word++) {
        if (bay_has(status, word))
            bay_state_set_status(state, words[word].of_group ? BAY_NONE : team, scenario->teams[team].group,
                                 word, true);
    }
}

static void start_counters(const BayScenario *scenario, BayState *state)
{
    for (const BayCounter *counter = scenario->game->counters; counter->name != NULL; counter++) {
        for (int i = 0; i < (counter->of_group ? scenario->n_groups : scenario->n_teams); i++) {
            const BayValue *values =
                counter->of_group ? scenario->groups[i].values : scenario->teams[i].is.values;
            if (counter->of_side)
                values = scenario->sides[scenario->groups[i].side].values;
            if (counter->field == BAY_NONE ||
                (counter->of_side && i != bay_side_first_group(scenario, scenario->groups[i].side)))
                continue;
            bay_state_set_counter(state, counter->of_group ? BAY_NONE : i, i, counter->slot,
                                  (int)values[counter->field].number);
        }
    }
}

BayState *bay_state_new(const BayScenario *scenario, size_t own_size)
{
    const size_t own_offset = sizeof(BayState) + sizeof(BayTeamState) * (size_t)scenario->n_teams;
    const size_t groups_offset = own_offset + (own_size + 7) / 8 * 8;
    const size_t size = groups_offset + sizeof(BayGroupState) * (size_t)scenario->n_groups;
    BayState *state = g_malloc0(size);
    state->size = (uint32_t)size;
    state->own_offset = (uint32_t)own_offset;
    state->groups_offset = (uint32_t)groups_offset;
    for (int i = 0; i < scenario->n_teams; i++) {
        const BayTeam *team = &scenario->teams[i];
        state->teams[i].pose = team->pose;
        state->teams[i].carrier = (int16_t)team->carrier;
        state->has_passengers |= team->carrier != BAY_NONE;
        apply_status(scenario, state, i, team->status | scenario->groups[team->group].status);
    }
    for (int i = 0; i < scenario->n_teams; i++) {
        const int carrier = state->teams[i].carrier;
        if (carrier != BAY_NONE && bay_in_play(state, i))
            state->teams[i].status |= state->teams[carrier].status & (bay_bit(BAY_FIRST_GAME_STATUS) - 1);
    }
    start_counters(scenario, state);
    return state;
}

BayState *bay_state_copy(const BayState *state)
{
    return g_memdup2(state, state->size);
}

void bay_state_assign(BayState *state, const BayState *from)
{
    g_assert(state->size == from->size);
    memcpy(state, from, from->size);
}

void bay_state_catch_up(BayState *state, const BayState *from, GArray *changes)
{
    BayStateChange change = {0};
    for (; change.offset < from->size; change.offset += sizeof change.bytes) {
        const size_t size = MIN(sizeof change.bytes, from->size - change.offset);
        if (memcmp((char *)state + change.offset, (const char *)from + change.offset, size) == 0)
            continue;
        memcpy(change.bytes, (const char *)from + change.offset, size);
        memcpy((char *)state + change.offset, change.bytes, size);
        g_array_append_val(changes, change);
    }
}

void bay_state_redo(BayState *state, const GArray *changes, guint count)
{
    for (guint i = 0; i < count; i++) {
        const BayStateChange *change = &g_array_index(changes, BayStateChange, i);
        memcpy((char *)state + change->offset, change->bytes,
               MIN(sizeof change->bytes, state->size - change->offset));
    }
}

static BayGroupState *group_of(BayState *state, int group)
{
    BayGroupState *groups = (void *)((char *)state + state->groups_offset);
    return &groups[group];
}

void bay_state_set_status(BayState *state, int team, int group, int status, bool on)
{
    uint32_t *set = team != BAY_NONE ? &state->teams[team].status : &group_of(state, group)->status;
    *set = on ? *set | bay_bit(status) : *set & ~bay_bit(status);
}

void bay_state_set_counter(BayState *state, int team, int group, int slot, int value)
{
    if (team != BAY_NONE)
        state->teams[team].counters[slot] = (uint8_t)CLAMP(value, 0, UINT8_MAX);
    else
        group_of(state, group)->counters[slot] = (uint16_t)CLAMP(value, 0, UINT16_MAX);
}

void bay_state_move(BayState *state, int team, BayPose pose)
{
    const int n_teams = (int)((state->own_offset - sizeof(BayState)) / sizeof(BayTeamState));
    state->teams[team].carrier = BAY_NONE;
    state->teams[team].pose = pose;
    for (int i = 0; state->has_passengers && i < n_teams; i++) {
        if (state->teams[i].carrier == team)
            state->teams[i].pose = pose;
    }
}

void bay_state_conclude(BayState *state, BayOutcome outcome, int attacker, int rounds)
{
    if (state->n_concluded++ != 0)
        return;
    state->outcome = (int32_t)outcome;
    state->attacker = attacker;
    state->rounds = MIN(rounds, BAY_ROUNDS_COUNTED + 1);
}

const BayRuling *bay_state_ruling(const BayState *state, int team, int other)
{
    for (int i = 0; i < state->n_rulings; i++) {
        const BayRuling *ruling = &state->rulings[i];
        if ((ruling->team == team && ruling->other == other) ||
            (ruling->team == other && ruling->other == team))
            return ruling;
    }
    return NULL;
}

bool bay_state_add_ruling(BayState *state, BayRuling ruling)
{
    const BayRuling *earlier = bay_state_ruling(state, ruling.team, ruling.other);
    if (earlier == NULL && state->n_rulings == BAY_RULINGS_MAX)
        return false;
    state->rulings[earlier != NULL ? earlier - state->rulings : state->n_rulings++] = ruling;
    return true;
}
