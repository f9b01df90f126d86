/* After the fight: pinning, and platoon morale. Guide XII, XIII and XV. */
#include "core/rules/fow2/fow2.h"

void fow_pin_if_hit(BayRun *run, int group)
{
    const FowTable table = fow_table(run->world, run->state);
    const BaySet teams = fow_members_of(&table, group);
    if (bay_set_has(&table.fight->hit_ever, group) && !bay_set_is_empty(&teams))
        bay_set_status(run, FOW_SAY(SAY_PINNED, .group = group), FOW_PINNED, true);
}

int fow_stage_pin(BayRun *run)
{
    const FowTable table = fow_table(run->world, run->state);
    const FowState *fight = table.fight;
    BAY_SET_FOREACH (group, &fight->assaulted)
        fow_pin_if_hit(run, group);
    if (fight->outcome != BAY_ATTACKER_WINS) {
        fow_pin_if_hit(run, fight->attacker);
        return fight->outcome == BAY_DEFENDER_WINS ? FOW_STAGE_CONSOLIDATE : FOW_STAGE_LAUNCH;
    }
    if (!fow_may_break_through(&table))
        return FOW_STAGE_CONSOLIDATE;
    const BayRemark prompt =
        FOW_SAY(SAY_ASK_FOLLOW_UP, .group = fight->attacker, .limit = fow_capture_reach(&table));
    const int follow_up = bay_choose_word(run, FOW_ASK_FOLLOW_UP, run->scenario->groups[fight->attacker].side,
                                          prompt, FOW_DO_CONSOLIDATE);
    return follow_up == FOW_DO_BREAKTHROUGH ? FOW_STAGE_BREAKTHROUGH : FOW_STAGE_CONSOLIDATE;
}

static bool must_test_morale(const FowTable *table, int group)
{
    const BayGroup *platoon = &table->scenario->groups[group];
    int lost = fow_rating(table, group, FOW_EARLIER_LOSSES);
    int fighting = 0;
    int left = 0;
    for (int team = platoon->first_team; team < platoon->first_team + platoon->n_teams; team++) {
        if (fow_trait(table, team, FOW_INDEPENDENT) || fow_kind(table, team) == FOW_BUNKER)
            continue;
        const bool in_play = bay_in_play(table->state, team);
        const bool bailed = fow_is_vehicle(table, team) && fow_status(table, team, FOW_BAILED);
        lost += in_play ? 0 : 1;
        left += in_play ? 1 : 0;
        fighting += in_play && !bailed && fow_kind(table, team) != FOW_TRANSPORT ? 1 : 0;
    }
    return left > 0 && lost > fighting &&
           (bay_set_has(&table->fight->step.hurt, group) || fow_option(table, FOW_OPTION_MORALE) == 0);
}

static void test_morale(BayRun *run, int group)
{
    const FowTable table = fow_table(run->world, run->state);
    if (fow_test_motivation(run, FOW_ROLL_MORALE, FOW_SAY(SAY_ASK_MORALE, .group = group), SAY_MORALE_HOLDS,
                            SAY_MORALE_FAILS))
        return;
    const BaySet teams = fow_members_of(&table, group);
    BAY_SET_FOREACH (team, &teams) {
        if (bay_in_play(run->state, team) && fow_kind(&table, team) != FOW_BUNKER)
            fow_remove(run, FOW_SAY(SAY_FLEES, .team = team), BAY_FLED);
    }
}

/* Vehicles that flee can carry another platoon below half strength. Each tests once at most. */
int fow_stage_morale(BayRun *run)
{
    const FowTable table = fow_table(run->world, run->state);
    BaySet tested = {0};
    for (bool again = true; again;) {
        again = false;
        for (int group = 0; group < run->scenario->n_groups; group++) {
            if (bay_set_has(&tested, group) || !must_test_morale(&table, group))
                continue;
            bay_set_add(&tested, group);
            test_morale(run, group);
            again = true;
        }
    }
    return BAY_STAGE_END;
}
