/* How the struck side answers: motivation, and the counterattack. Guide VIII.D and IX. */
#include "core/rules/fow2/fow2.h"

static bool has_leader(const FowTable *table, int group)
{
    const BaySet teams = fow_teams_of(table, group);
    BAY_SET_FOREACH (team, &teams) {
        if (fow_trait(table, team, BAY_LEADER))
            return true;
    }
    return false;
}

/* Why a team would take no part in a counterattack. */
static BayRemark why_it_stays_out(const FowTable *table, int team)
{
    if (bay_set_has(&table->fight->covering, team) && fow_option(table, FOW_OPTION_COVERING_TEAMS) == 0)
        return FOW_SAY(SAY_STAYS_COVERING, .team = team);
    const BayShape base = fow_shape(table, team);
    const double limit = fow_inches(table, FOW_DEFENSIVE_FIRE);
    if (!bay_within(fow_nearest(table, &base, &table->fight->assaulting).gap, limit))
        return FOW_SAY(SAY_TOO_FAR_TO_JOIN, .team = team, .limit = limit);
    return BAY_NO_REMARK;
}

static bool has_counterattackers(const FowTable *table, int group)
{
    const BaySet teams = fow_teams_of(table, group);
    BAY_SET_FOREACH (team, &teams) {
        if (why_it_stays_out(table, team).message == NULL)
            return true;
    }
    return false;
}

static bool will_counterattack(BayRun *run, int group)
{
    const FowTable table = fow_table(run->world, run->state);
    const int side = run->scenario->groups[group].side;
    const BayRoll test = {FOW_ROLL_MOTIVATION, .needs = fow_test_score(&table, group, FOW_MOTIVATION)};
    if (!bay_set_has(&table.fight->hit_now, group))
        bay_note(run, FOW_SAY(SAY_NOT_HIT, .group = group));
    else if (!bay_test(run, side, test, FOW_SAY(SAY_ASK_MOTIVATION, .group = group),
                       FOW_MESSAGE(SAY_MOTIVATED), FOW_MESSAGE(SAY_UNMOTIVATED)))
        return false;

    if (!has_leader(&table, group) || !has_counterattackers(&table, group)) {
        bay_note(run, FOW_SAY(has_leader(&table, group) ? SAY_NOBODY_LEFT : SAY_LEADERLESS, .group = group));
        return false;
    }
    return fow_choose_word(run, FOW_ASK_RESPONSE, side, FOW_SAY(SAY_ASK_RESPONSE, .group = group),
                           FOW_DO_COUNTERATTACK) == FOW_DO_COUNTERATTACK;
}

int fow_stage_motivation(BayRun *run)
{
    const FowTable table = fow_table(run->world, run->state);
    FowState *fight = fow_fight(run);
    const BaySet platoons = fow_platoons(&table, false);
    fight->breaking = (BaySet){0};
    BAY_SET_FOREACH (group, &platoons) {
        const BaySet teams = fow_teams_of(&table, group);
        if (bay_set_is_empty(&teams))
            bay_set_remove(&fight->fighting, group);
        else if (!will_counterattack(run, group))
            bay_set_add(&fight->breaking, group);
    }
    return bay_set_is_empty(&fight->breaking) ? FOW_STAGE_COUNTERATTACK : FOW_STAGE_BREAK_OFF;
}

int fow_stage_counterattack(BayRun *run)
{
    const FowTable table = fow_table(run->world, run->state);
    FowState *fight = fow_fight(run);
    if (run->state->round == BAY_ROUNDS_MAX) {
        fow_conclude(run, FOW_SAY(SAY_ROUND_LIMIT, .n = BAY_ROUNDS_MAX), BAY_UNDECIDED);
        return FOW_STAGE_PIN;
    }
    run->state->round++;

    const BaySet platoons = fow_platoons(&table, false);
    BaySet joining = {0};
    BAY_SET_FOREACH (group, &platoons) {
        const BaySet teams = fow_teams_of(&table, group);
        bay_note(run, FOW_SAY(SAY_COUNTERATTACKS, .group = group));
        BAY_SET_FOREACH (team, &teams) {
            const BayRemark why = why_it_stays_out(&table, team);
            if (why.message != NULL)
                bay_note(run, why);
            else
                bay_set_add(&joining, team);
        }
    }
    fight->defenders_turn = !fight->defenders_turn;
    fight->assaulting = joining;
    fight->targets = fow_opponents(&table);
    fow_charge_teams(run);
    return FOW_STAGE_STRIKE;
}
