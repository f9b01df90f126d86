/* What hand-to-hand hits do. Guide VI. */
#include "core/rules/fow2/fow2.h"

static BayGrade roll_top_armour(BayRun *run, int team, int striker)
{
    static const BayMessage *const shut[] = {FOW_MESSAGE(SAY_TOP_PIERCED), FOW_MESSAGE(SAY_TOP_TIES),
                                             FOW_MESSAGE(SAY_TOP_HOLDS)};
    static const BayMessage *const open[] = {FOW_MESSAGE(SAY_HATCH_PIERCED), FOW_MESSAGE(SAY_TOP_TIES),
                                             FOW_MESSAGE(SAY_TOP_HOLDS)};
    static const BayMessage *const again[] = {FOW_MESSAGE(SAY_HATCH_PIERCED), FOW_MESSAGE(SAY_HATCH_TIES),
                                              FOW_MESSAGE(SAY_HATCH_HOLDS)};
    const FowTable table = fow_table(run->world, run->state);
    const int side = fow_side(&table, team);
    const bool hatches_open = fow_hatches_are_open(&table, team);
    const BayRoll save = {FOW_ROLL_ASSAULT_SAVE, .one_loses = hatches_open,
                          .bonus = fow_armour(&table, team, FOW_TOP),
                          .against = fow_stat(&table, striker, FOW_TANK_ASSAULT)};
    const BayGrade grade =
        bay_contest(run, side, save, FOW_SAY(SAY_ASK_TOP_SAVE, .team = team), hatches_open ? open : shut);
    if (grade != BAY_HIGHER || !hatches_open)
        return grade;
    return bay_contest(run, side, save, FOW_SAY(SAY_ASK_HATCH_SAVE, .team = team), again);
}

static void save_against_each_hit(BayRun *run, int team)
{
    const FowState *fight = fow_fight(run);
    BAY_SET_FOREACH (striker, &fight->assaulting) {
        if (fight->teams[striker].victim != team || !bay_in_play(run->state, team))
            continue;
        const BayGrade grade = roll_top_armour(run, team, striker);
        if (grade == BAY_LOWER)
            fow_remove(run, FOW_SAY(SAY_KNOCKED_OUT, .team = team), BAY_DESTROYED);
        else if (grade == BAY_EQUAL)
            fow_bail_out(run, team, SAY_BAILS_OUT);
    }
}

int fow_stage_save(BayRun *run)
{
    const FowTable table = fow_table(run->world, run->state);
    BAY_SET_FOREACH (team, &table.fight->struck) {
        fow_lose_riders(run, team);
        if (table.fight->told)
            fow_remove(run, FOW_SAY(SAY_TOLD_LOST, .team = team), BAY_DESTROYED);
        else if (fow_is_armoured(&table, team))
            save_against_each_hit(run, team);
        else
            fow_remove(run, FOW_SAY(SAY_KILLED, .team = team), BAY_DESTROYED);
    }
    return fow_anyone_may_advance(&table) ? FOW_STAGE_ADVANCE : fow_check_win(run, FOW_STAGE_MOTIVATION);
}
