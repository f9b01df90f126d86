/* All that play can change: one flat block without pointers, sized at load, so a copy is a memcpy. */
#pragma once

#include "core/model/scenario.h"

#define BAY_RULINGS_MAX 32
/* The stage that follows the last. */
#define BAY_STAGE_END (-1)

typedef enum {
    BAY_UNDECIDED,
    BAY_ATTACKER_WINS,
    BAY_DEFENDER_WINS,
    BAY_REPULSED,
    BAY_NO_ASSAULT,
} BayOutcome;
#define BAY_N_OUTCOMES (BAY_NO_ASSAULT + 1)

/* The referee's word on whether two teams see each other. */
typedef struct {
    int32_t team, other;
    int32_t seen;
} BayRuling;

typedef struct {
    BayPose pose;
    uint32_t status;
    int16_t carrier; /* the team that it is aboard, whose pose it shares; or BAY_NONE */
    uint8_t counters[BAY_TEAM_COUNTERS];
} BayTeamState;

typedef struct {
    uint32_t status;
    uint16_t counters[BAY_GROUP_COUNTERS];
} BayGroupState;

/* Odds tell this many rounds apart, and count longer fights together. */
#define BAY_ROUNDS_COUNTED 3

/* There is no padding, so equal states are equal bytes. The teams are followed by the game's own block, and
 * then by the groups. */
typedef struct {
    uint32_t size, own_offset, groups_offset;
    int32_t stage;
    int32_t round;
    int32_t n_concluded; /* odds may start it below 0, to have the outcome of a later assault */
    int32_t outcome;     /* BayOutcome of the first assault */
    int32_t n_rulings;
    BayRuling rulings[BAY_RULINGS_MAX];
    int32_t attacker;       /* the group that made the assault with that outcome, once it has one */
    int32_t has_passengers; /* or had, at the start */
    int32_t rounds;         /* that it took, where the game counts them */
    int32_t told_stage;
    BaySet told_lost; /* in that stage's next run, which then rolls no dice for it */
    BayTeamState teams[];
} BayState;

/* The starting position, with `own_size` zeroed bytes for the game. Free it with g_free(). */
BayState *bay_state_new(const BayScenario *scenario, size_t own_size);
BayState *bay_state_copy(const BayState *state);
void bay_state_assign(BayState *state, const BayState *from);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BayState, g_free)

typedef struct {
    uint32_t offset;
    uint8_t bytes[508];
} BayStateChange;

/* Assigns, and appends what that changed to an array of BayStateChange. */
void bay_state_catch_up(BayState *state, const BayState *from, GArray *changes);
void bay_state_redo(BayState *state, const GArray *changes, guint count);

static inline void *bay_state_own(BayState *state)
{
    return (char *)state + state->own_offset;
}

static inline const void *bay_state_read_own(const BayState *state)
{
    return (const char *)state + state->own_offset;
}

static inline const BayGroupState *bay_state_group(const BayState *state, int group)
{
    const BayGroupState *groups = (const void *)((const char *)state + state->groups_offset);
    return &groups[group];
}

static inline uint32_t bay_state_group_status(const BayState *state, int group)
{
    return bay_state_group(state, group)->status;
}

/* Of a team, or with BAY_NONE of a group. */
static inline int bay_state_counter(const BayState *state, int team, int group, int slot)
{
    return team != BAY_NONE ? state->teams[team].counters[slot]
                            : bay_state_group(state, group)->counters[slot];
}

void bay_state_set_counter(BayState *state, int team, int group, int slot, int value);
void bay_state_set_status(BayState *state, int team, int group, int status, bool on);
/* Its passengers go with it; a passenger that moves by itself gets off. */
void bay_state_move(BayState *state, int team, BayPose pose);
/* A team's own statuses together with its group's. */
static inline uint32_t bay_state_full_status(const BayScenario *scenario, const BayState *state, int team)
{
    return state->teams[team].status | bay_state_group_status(state, scenario->teams[team].group);
}

/* Counts an assault as over. */
void bay_state_conclude(BayState *state, BayOutcome outcome, int attacker, int rounds);

/* A later ruling on the same pair replaces the earlier. False when there is no room for another. */
bool bay_state_add_ruling(BayState *state, BayRuling ruling);
const BayRuling *bay_state_ruling(const BayState *state, int team, int other);

static inline bool bay_in_play(const BayState *state, int team)
{
    return bay_status_in_play(state->teams[team].status);
}

/* In play, and standing on a base of its own. */
static inline bool bay_on_table(const BayState *state, int team)
{
    return bay_in_play(state, team) && state->teams[team].carrier == BAY_NONE;
}

static inline BayShape bay_team_shape(const BayScenario *scenario, const BayState *state, int team)
{
    return bay_shape_of_base(scenario->teams[team].is.base, state->teams[team].pose);
}

static inline int bay_team_hex(const BayScenario *scenario, const BayState *state, int team)
{
    return bay_hex_of_pose(&scenario->map, state->teams[team].pose.at);
}

/* By BayOutcome. */
extern const BayWord bay_outcomes[];
