/* What each stage has no more use for. Odds merge the states that are equal without it. */
#include "core/rules/fow2/fow2.h"

static bool is_last_assault(const FowTable *table)
{
    return table->fight->step.n_launched == (int)table->work->attacks->len;
}

static void forget_of_team(const FowTable *table, int team, FowTeam *own)
{
    const int stage = table->state->stage;
    const bool in_play = bay_in_play(table->state, team);
    if (stage != FOW_STAGE_ALLOCATE)
        own->scored = false;
    if (stage != FOW_STAGE_SAVE || (own->victim != BAY_NONE && !fow_is_armoured(table, own->victim)))
        own->victim = BAY_NONE;
    if (stage != FOW_STAGE_ALLOCATE)
        own->slit = BAY_NONE;
    if ((stage != FOW_STAGE_SAVE && stage != FOW_STAGE_ADVANCE) || !in_play)
        own->opposite = own->across = BAY_NONE;
    if (stage > FOW_STAGE_FALL_BACK)
        own->moved = 0;
}

/* Where a fallen team stood matters to those who may step into its place, or charge at it later. */
static void forget_the_fallen(const BayWorld *world, const FowTable *table, BayState *state)
{
    if (state->stage == FOW_STAGE_SAVE || state->stage == FOW_STAGE_ADVANCE || !is_last_assault(table))
        return;
    BAY_SET_FOREACH (team, &table->fight->step.lost) {
        if (!fow_is_vehicle(table, team) && !bay_set_has(&table->fight->targets, team))
            state->teams[team].pose = world->start->teams[team].pose;
    }
}

/* With the last assault over, morale turns only on who is left. */
static void forget_the_fight(const BayWorld *world, BayState *state)
{
    FowState *fight = bay_state_own(state);
    const FowState *start = bay_state_read_own(world->start);
    *fight = (FowState){.step = fight->step};
    state->round = 1;
    for (int team = 0; team < world->scenario->n_teams; team++) {
        const int platoon = fight->teams[team].platoon;
        fight->teams[team] = start->teams[team];
        fight->teams[team].platoon = platoon;
        state->teams[team].pose = world->start->teams[team].pose;
    }
}

void fow_forget(const BayWorld *world, BayState *state)
{
    const FowTable table = fow_table(world, state);
    FowState *fight = bay_state_own(state);
    const int stage = state->stage;
    if (stage == BAY_STAGE_END || stage == FOW_STAGE_MORALE ||
        (stage == FOW_STAGE_LAUNCH && is_last_assault(&table))) {
        forget_the_fight(world, state);
        return;
    }
    for (int team = 0; team < world->scenario->n_teams; team++)
        forget_of_team(&table, team, &fight->teams[team]);
    fight->fire_hits = 0;
    if (stage > FOW_STAGE_FALL_BACK)
        fight->n_moved = 0;
    if (stage != FOW_STAGE_CHARGE && stage != FOW_STAGE_FIRE)
        bay_set_remove_all(&fight->targets, &fight->step.lost);
    if (stage != FOW_STAGE_ALLOCATE && stage != FOW_STAGE_SAVE)
        fight->struck = (BaySet){0};
    forget_the_fallen(world, &table, state);
}
