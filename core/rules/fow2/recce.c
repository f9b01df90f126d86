/* Recce platoons slipping away instead of firing. Guide III.K. */
#include "core/rules/fow2/fow2.h"

static void lose_stragglers(BayRun *run, const BaySet *teams, int side)
{
    const FowTable table = fow_table(run->world, run->state);
    const BaySet enemies = fow_enemies_of(&table, side);
    const double limit = fow_inches(&table, FOW_CHARGE);
    BAY_SET_FOREACH (team, teams) {
        const BayShape base = fow_shape(&table, team);
        const BayNearest nearest = fow_nearest(&table, &base, &enemies);
        if (bay_in_play(run->state, team) && bay_within(nearest.gap, limit))
            fow_remove(run,
                       FOW_SAY(SAY_LEFT_BEHIND, .team = team, .other = nearest.team, .length = nearest.gap,
                               .limit = limit, .cue = BAY_CUE_TAPE),
                       BAY_DESTROYED);
    }
}

static void try_to_disengage(BayRun *run, int group)
{
    const FowTable table = fow_table(run->world, run->state);
    FowState *fight = fow_fight(run);
    const int side = run->scenario->groups[group].side;
    const BayRoll test = {FOW_ROLL_DISENGAGE, .needs = fow_test_score(&table, group, FOW_SKILL)};
    if (!bay_test(run, side, test, FOW_SAY(SAY_ASK_DISENGAGE, .group = group), FOW_MESSAGE(SAY_SLIPS_AWAY),
                  FOW_MESSAGE(SAY_IS_CAUGHT))) {
        bay_set_add(&fight->caught, group);
        return;
    }
    const BaySet teams = fow_teams_of(&table, group);
    bay_set_status(run, FOW_SAY(SAY_DISENGAGES, .group = group), FOW_DISENGAGED, true);
    fow_retreat(run, &teams, FOW_ASK_DISENGAGE);
    lose_stragglers(run, &teams, side);
    bay_set_remove(&fight->fighting, group);
    bay_note(run, FOW_SAY(SAY_ASSAULT_GOES_ON, .group = fight->attacker));
}

void fow_offer_disengaging(BayRun *run)
{
    BAY_SET_FOREACH (group, &fow_fight(run)->assaulted) {
        const BayGroup *platoon = &run->scenario->groups[group];
        if (bay_has(platoon->traits, FOW_RECCE) &&
            !bay_has(bay_state_group_status(run->state, group), FOW_DISENGAGED) &&
            bay_choose_word(run, FOW_ASK_RECCE, platoon->side, FOW_SAY(SAY_ASK_RECCE, .group = group),
                            FOW_DO_FIRE) == FOW_DO_DISENGAGE)
            try_to_disengage(run, group);
    }
}
