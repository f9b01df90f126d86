/* Starting an assault part-way through, from a position and a stage. */
#include "core/rules/fow2/fow2.h"

static void draw_in_defenders(BayRun *run, const FowAttack *attack)
{
    const FowTable table = fow_table(run->world, run->state);
    FowState *fight = fow_fight(run);
    const BaySet members = fow_members_of(&table, fight->attacker);
    BAY_SET_FOREACH (team, &members) {
        if (fow_why_it_stays(&table, team, false) == SAY_STAYS_COVERING)
            bay_set_add(&fight->covering, team);
    }
    fow_find_assaulted(run);
    BAY_SET_FOREACH (group, &attack->on) {
        const BaySet teams = fow_teams_of(&table, group);
        /* Once blows have fallen the target may stand anywhere; before, the distance decides. */
        if (bay_set_is_empty(&teams) || attack->stage <= FOW_STAGE_SAVE)
            continue;
        bay_set_add(&fight->assaulted, group);
        bay_set_add(&fight->fighting, group);
    }
}

/* The enemies that are down, where a team stands across an obstacle from one. */
static void find_gaps(BayRun *run)
{
    const FowTable table = fow_table(run->world, run->state);
    BAY_SET_FOREACH (team, &table.fight->assaulting) {
        const BayShape base = fow_shape(&table, team);
        for (int enemy = 0; enemy < run->scenario->n_teams; enemy++) {
            const bool down =
                fow_side(&table, enemy) != fow_side(&table, team) && fow_status(&table, enemy, BAY_DESTROYED);
            const int across = down ? fow_contact(&table, &base, enemy).across : BAY_NONE;
            if (across != BAY_NONE) {
                fow_fight(run)->teams[team].opposite = enemy;
                fow_fight(run)->teams[team].across = across;
            }
        }
    }
}

static int take_up_after_a_win(BayRun *run, int stage)
{
    const FowTable table = fow_table(run->world, run->state);
    const BaySet winners = fow_platoons(&table, true);
    const bool defenders = table.fight->defenders_turn != 0;
    fow_conclude(run, FOW_SAY(SAY_TAKEN_AS_WON, .group = bay_set_next(&winners, 0)),
                 defenders ? BAY_DEFENDER_WINS : BAY_ATTACKER_WINS);
    return stage == FOW_STAGE_BREAKTHROUGH && !fow_may_break_through(&table) ? FOW_STAGE_CONSOLIDATE : stage;
}

static int take_up_after_the_blows(BayRun *run, int stage)
{
    const FowTable table = fow_table(run->world, run->state);
    FowState *fight = fow_fight(run);
    const BaySet struck = fow_platoons(&table, false);
    fight->hit_now = fight->hit_ever = struck;
    if (stage == FOW_STAGE_ADVANCE) {
        find_gaps(run);
        return stage;
    }
    if (stage == FOW_STAGE_MOTIVATION)
        return fow_check_win(run, stage);
    if (stage >= FOW_STAGE_PIN)
        return take_up_after_a_win(run, stage);
    fight->steady = struck;
    BAY_SET_FOREACH (group, &struck) {
        const BaySet teams = fow_free_to_leave(&table, group);
        if (stage != FOW_STAGE_COUNTERATTACK)
            bay_set_add_all(&fight->breaking, &teams);
    }
    return stage;
}

int fow_take_up(BayRun *run, const FowAttack *attack)
{
    const FowTable table = fow_table(run->world, run->state);
    FowState *fight = fow_fight(run);
    const int stage = attack->stage;
    const BayRemark impossible =
        FOW_SAY(SAY_NO_FIGHT, .group = attack->group, .limit = fow_inches(&table, FOW_CHARGE));
    bay_set_add(&fight->step.launched, attack->group);
    if (stage == FOW_STAGE_MORALE) {
        fow_conclude(run, FOW_SAY(SAY_ALL_OVER, .group = attack->group), BAY_UNDECIDED);
        return FOW_STAGE_LAUNCH;
    }
    /* A defender can have won by leaving no attacker. */
    const bool may_be_wiped_out = attack->defender_strikes && stage >= FOW_STAGE_PIN;
    if (bay_set_is_empty(&fight->assaulting) && !may_be_wiped_out)
        return fow_call_off(run, impossible);

    bay_note(run, FOW_SAY(SAY_TAKEN_UP, .group = attack->group));
    draw_in_defenders(run, attack);
    const BaySet defenders = fow_fighters(&table, false);
    if (bay_set_is_empty(&defenders) && (stage < FOW_STAGE_PIN || attack->defender_strikes) &&
        stage != FOW_STAGE_ADVANCE)
        return fow_call_off(run, impossible);
    if (attack->defender_strikes)
        fow_change_sides(run);
    if (may_be_wiped_out && bay_set_is_empty(&fight->assaulting))
        fight->assaulting = defenders;
    if (bay_set_is_empty(&fight->assaulting))
        return fow_call_off(run, impossible);
    if (stage == FOW_STAGE_FALL_BACK)
        fight->told = true;
    if (stage <= FOW_STAGE_SAVE)
        return MIN(stage, FOW_STAGE_STRIKE);
    return take_up_after_the_blows(run, stage);
}

BaySet fow_take_told_losses(BayRun *run, const BaySet *possible)
{
    BaySet lost = bay_take_told_losses(run);
    fow_fight(run)->told = !bay_set_is_empty(&lost);
    BAY_SET_FOREACH (team, &lost) {
        if (bay_set_has(possible, team))
            continue;
        bay_note(run, FOW_SAY(SAY_TOLD_WRONG, .team = team));
        bay_set_remove(&lost, team);
    }
    return lost;
}
