/* How the struck side answers: motivation, and the counterattack. Guide VIII.D and IX. */
#include "core/rules/fow2/fow2.h"

static bool is_unarmoured_tank(const FowTable *table, int team)
{
    return fow_kind(table, team) == FOW_TANK && !fow_is_armoured(table, team);
}

static bool is_manned_bunker(const FowTable *table, int team)
{
    return fow_kind(table, team) == FOW_BUNKER && !fow_is_stalled(table, team);
}

/* Why a team would take no part in a counterattack. Guns and bunkers take part from where they are. */
static BayRemark why_it_stays_out(const FowTable *table, int team)
{
    const int never = fow_why_it_never_charges(table, team);
    if (never != BAY_NONE && never != SAY_STAYS_GUN && never != SAY_STAYS_BUNKER)
        return FOW_SAY(never, .team = team);
    if (bay_set_has(&table->fight->covering, team) && fow_option(table, FOW_OPTION_COVERING_TEAMS) == 0)
        return FOW_SAY(SAY_STAYS_COVERING, .team = team);
    const BayShape base = fow_shape(table, team);
    const double limit = fow_inches(table, FOW_DEFENSIVE_FIRE);
    if (!bay_within(fow_nearest(table, &base, &table->fight->assaulting).gap, limit))
        return FOW_SAY(SAY_TOO_FAR_TO_JOIN, .team = team, .limit = limit);
    const BaySet enemies = fow_fighters(table, true);
    const BaySet prey = fow_prey(table, team, &enemies);
    return bay_set_is_empty(&prey) ? FOW_SAY(SAY_STAYS_TANK, .team = team) : BAY_NO_REMARK;
}

static bool keeps_its_nerve(BayRun *run, int group)
{
    const FowTable table = fow_table(run->world, run->state);
    if (fow_find_working_tank(&table, &table.fight->assaulting) != BAY_NONE) {
        if (fow_test_motivation(run, FOW_ROLL_MOTIVATION, FOW_SAY(SAY_ASK_FACE_TANKS, .group = group),
                                SAY_FACES_TANKS, SAY_FLINCHES))
            return true;
        bay_set_status(run, FOW_SAY(SAY_PINNED_BY_TANKS, .group = group), FOW_PINNED, true);
        return false;
    }
    if (bay_set_has(&table.fight->hit_now, group))
        return fow_test_motivation(run, FOW_ROLL_MOTIVATION, FOW_SAY(SAY_ASK_MOTIVATION, .group = group),
                                   SAY_MOTIVATED, SAY_UNMOTIVATED);
    bay_note(run, FOW_SAY(SAY_NOT_HIT, .group = group));
    return true;
}

static BayRemark why_it_must_leave(const FowTable *table, int group, const BaySet *teams)
{
    const double limit = fow_inches(table, FOW_CHARGE);
    if (bay_set_has(&table->work->lone, group))
        return FOW_SAY(SAY_ALONE_LEAVES, .group = group);
    if (bay_has(bay_state_group_status(table->state, group), FOW_DISENGAGED) &&
        group != table->fight->attacker)
        return FOW_SAY(SAY_DISENGAGED_LEAVES, .group = group);
    if (!fow_has_leader(table, group))
        return FOW_SAY(SAY_LEADERLESS, .group = group);
    bool anyone = false;
    BAY_SET_FOREACH (team, teams) {
        const BayShape base = fow_shape(table, team);
        if (is_unarmoured_tank(table, team) && fow_option(table, FOW_OPTION_UNARMOURED) != 0 &&
            bay_within(fow_nearest(table, &base, &table->fight->assaulting).gap, limit))
            return FOW_SAY(SAY_UNARMOURED_TAKES_ALL, .group = group, .team = team, .limit = limit);
        anyone |= why_it_stays_out(table, team).message == NULL;
    }
    return anyone ? BAY_NO_REMARK : FOW_SAY(SAY_NOBODY_LEFT, .group = group);
}

static bool will_counterattack(BayRun *run, int group, const BaySet *teams)
{
    const FowTable table = fow_table(run->world, run->state);
    if (!keeps_its_nerve(run, group))
        return false;
    bay_set_add(&fow_fight(run)->steady, group);
    BAY_SET_FOREACH (team, teams) {
        if (!is_unarmoured_tank(&table, team))
            continue;
        bay_note(run, FOW_SAY(SAY_UNARMOURED_LEAVES, .team = team));
        bay_set_add(&fow_fight(run)->breaking, team);
    }
    const BayRemark must_leave = why_it_must_leave(&table, group, teams);
    if (must_leave.message != NULL) {
        bay_note(run, must_leave);
        return false;
    }
    return bay_choose_word(run, FOW_ASK_RESPONSE, run->scenario->groups[group].side,
                           FOW_SAY(SAY_ASK_RESPONSE, .group = group),
                           FOW_DO_COUNTERATTACK) == FOW_DO_COUNTERATTACK;
}

/* A platoon's teams that are in the fight and could leave it. */
BaySet fow_free_to_leave(const FowTable *table, int group)
{
    BaySet teams = fow_teams_of(table, group);
    bay_set_remove_all(&teams, &table->fight->withdrawn);
    BAY_SET_FOREACH (team, &teams) {
        if (is_manned_bunker(table, team))
            bay_set_remove(&teams, team);
    }
    return teams;
}

int fow_stage_motivation(BayRun *run)
{
    const FowTable table = fow_table(run->world, run->state);
    FowState *fight = fow_fight(run);
    const BaySet platoons = fow_platoons(&table, false);
    fight->breaking = fight->steady = (BaySet){0};
    BAY_SET_FOREACH (group, &platoons) {
        const BaySet all = fow_teams_of(&table, group);
        const BaySet teams = fow_free_to_leave(&table, group);
        BAY_SET_FOREACH (team, &all) {
            if (is_manned_bunker(&table, team))
                bay_note(run, FOW_SAY(SAY_BUNKERS_FIGHT_ON, .team = team));
        }
        if (!bay_set_is_empty(&teams) && !will_counterattack(run, group, &teams))
            bay_set_add_all(&fight->breaking, &teams);
    }
    fow_close_ranks(run);
    return bay_set_is_empty(&fight->breaking) ? FOW_STAGE_COUNTERATTACK : FOW_STAGE_BREAK_OFF;
}

static BaySet gather_counterattackers(BayRun *run)
{
    const FowTable table = fow_table(run->world, run->state);
    const BaySet platoons = fow_platoons(&table, false);
    const bool against_tanks = fow_find_working_tank(&table, &table.fight->assaulting) != BAY_NONE;
    BaySet joining = {0};
    BAY_SET_FOREACH (group, &platoons) {
        BaySet teams = fow_teams_of(&table, group);
        bay_set_remove_all(&teams, &table.fight->withdrawn);
        bay_note(run, FOW_SAY(SAY_COUNTERATTACKS, .group = group));
        if (against_tanks && bay_set_has(&table.fight->steady, group))
            bay_note(run, FOW_SAY(SAY_NO_SECOND_TEST, .group = group));
        BAY_SET_FOREACH (team, &teams) {
            const BayRemark why = why_it_stays_out(&table, team);
            if (why.message != NULL)
                bay_note(run, why);
            else
                bay_set_add(&joining, team);
        }
    }
    return joining;
}

void fow_change_sides(BayRun *run)
{
    const FowTable table = fow_table(run->world, run->state);
    FowState *fight = fow_fight(run);
    run->state->round++;
    fight->assaulting = gather_counterattackers(run);
    fight->defenders_turn = !fight->defenders_turn;
    fight->countering = true;
    fight->targets = fow_fighters(&table, false);
}

/* The enemy, who were assaulting, are so again. */
static int come_to_nothing(BayRun *run, const BaySet *enemy)
{
    const FowTable table = fow_table(run->world, run->state);
    FowState *fight = fow_fight(run);
    const BaySet platoons = fow_platoons(&table, true);
    fight->defenders_turn = !fight->defenders_turn;
    fight->assaulting = *enemy;
    fight->breaking = (BaySet){0};
    BAY_SET_FOREACH (group, &platoons) {
        const BaySet teams = fow_free_to_leave(&table, group);
        if (!bay_set_is_empty(&teams))
            bay_note(run,
                     FOW_SAY(SAY_COMES_TO_NOTHING, .group = group, .limit = fow_inches(&table, FOW_CHARGE)));
        bay_set_add_all(&fight->breaking, &teams);
    }
    return FOW_STAGE_BREAK_OFF;
}

int fow_stage_counterattack(BayRun *run)
{
    const FowTable table = fow_table(run->world, run->state);
    FowState *fight = fow_fight(run);
    if (run->state->round == BAY_ROUNDS_MAX) {
        fow_conclude(run, FOW_SAY(SAY_ROUND_LIMIT, .n = BAY_ROUNDS_MAX), BAY_UNDECIDED);
        return FOW_STAGE_PIN;
    }
    const BaySet enemy = fight->assaulting;
    fow_change_sides(run);
    fow_charge_teams(run);
    if (!fow_has_come_to_grips(&table))
        return come_to_nothing(run, &enemy);
    return FOW_STAGE_STRIKE;
}
