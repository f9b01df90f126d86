/* Who may launch an assault, and the breakthrough that launches a second. Guide I and X. */
#include "core/rules/fow2/fow2.h"

static const FowAttack *current_attack(const FowTable *table)
{
    return &g_array_index(table->work->attacks, FowAttack, table->fight->n_launched - 1);
}

void fow_conclude(BayRun *run, BayRemark remark, BayOutcome outcome)
{
    const FowTable table = fow_table(run->world, run->state);
    FowState *fight = fow_fight(run);
    fight->outcome = (int32_t)outcome;
    bay_conclude(
        run, remark,
        (BayResult){outcome, fight->attacker, fight->breakthrough ? BAY_NONE : current_attack(&table)->order},
        &fight->assaulted);
}

int fow_first_not_played(const FowTable *table, int group)
{
    const BaySet teams = fow_teams_of(table, group);
    int independent = 0;
    BAY_SET_FOREACH (team, &teams) {
        if (fow_kind(table, team) != FOW_INFANTRY && fow_kind(table, team) != FOW_GUN)
            return team;
        independent += fow_trait(table, team, FOW_INDEPENDENT) ? 1 : 0;
    }
    return independent == table->scenario->groups[group].n_teams ? bay_set_next(&teams, 0) : BAY_NONE;
}

bool fow_stop_if_not_played(BayRun *run, int group)
{
    const FowTable table = fow_table(run->world, run->state);
    const int team = fow_first_not_played(&table, group);
    if (team != BAY_NONE)
        fow_conclude(run, FOW_SAY(SAY_NOT_PLAYED, .team = team), BAY_UNDECIDED);
    return team != BAY_NONE;
}

/* The message that says why a team does not charge, or BAY_NONE. A breakthrough forgets earlier shooting. */
static int why_it_stays(const FowTable *table, int team, bool breakthrough)
{
    if (fow_kind(table, team) == FOW_GUN)
        return SAY_STAYS_GUN;
    if (fow_status(table, team, FOW_DOUBLED) || fow_status(table, team, FOW_DIGGING_IN))
        return SAY_STAYS_DOUBLED;
    if (!breakthrough &&
        (fow_status(table, team, FOW_FULL_ROF) || fow_status(table, team, FOW_FIRED_AT_AIRCRAFT)))
        return SAY_STAYS_COVERING;
    return BAY_NONE;
}

static BaySet able_to_charge(const FowTable *table, int group, bool breakthrough)
{
    BaySet teams = fow_teams_of(table, group);
    BAY_SET_FOREACH (team, &teams) {
        if (why_it_stays(table, team, breakthrough) != BAY_NONE)
            bay_set_remove(&teams, team);
    }
    return teams;
}

static void begin_assault(BayRun *run, int group, bool breakthrough)
{
    const FowTable table = fow_table(run->world, run->state);
    FowState *fight = fow_fight(run);
    const bool was_hit = breakthrough && bay_set_has(&fight->hit_ever, group);
    *fight = (FowState){.n_launched = fight->n_launched,
                        .attacker = group,
                        .breakthrough = breakthrough,
                        .launched = fight->launched,
                        .lost = fight->lost,
                        .assaulting = able_to_charge(&table, group, breakthrough),
                        .targets = fow_enemies_of(&table, run->scenario->groups[group].side)};
    bay_set_add(&fight->fighting, group);
    if (was_hit)
        bay_set_add(&fight->hit_ever, group);
    for (int team = 0; team < run->scenario->n_teams; team++)
        fight->teams[team] = (FowTeam){run->state->teams[team].pose, 0, BAY_NONE, BAY_NONE, 0};
    run->state->round = 1;
}

static void leave_teams_behind(BayRun *run)
{
    const FowTable table = fow_table(run->world, run->state);
    FowState *fight = fow_fight(run);
    const BaySet teams = fow_teams_of(&table, fight->attacker);
    BAY_SET_FOREACH (team, &teams) {
        const int why = why_it_stays(&table, team, fight->breakthrough != 0);
        if (why != BAY_NONE)
            bay_note(run, FOW_SAY(why, .team = team));
        if (why == SAY_STAYS_COVERING)
            bay_set_add(&fight->covering, team);
    }
}

/* What bars the platoon wherever the enemy is. */
static BayRemark why_not_at_all(const FowTable *table, int group)
{
    const BaySet teams = fow_teams_of(table, group);
    if (bay_set_is_empty(&teams))
        return FOW_SAY(SAY_NO_TEAMS, .group = group);
    if (bay_set_has(&table->fight->launched, group))
        return FOW_SAY(SAY_ALREADY, .group = group);
    if (bay_has(bay_state_group_status(table->state, group), FOW_PINNED))
        return FOW_SAY(SAY_PINNED_OUT, .group = group);
    if (!bay_set_is_empty(&table->fight->assaulting))
        return BAY_NO_REMARK;
    int why = SAY_ALL_GUNS;
    BAY_SET_FOREACH (team, &teams) {
        if (why_it_stays(table, team, false) != SAY_STAYS_GUN)
            why = why_it_stays(table, team, false) == SAY_STAYS_DOUBLED ? SAY_ALL_DOUBLED : SAY_ALL_COVERING;
    }
    return FOW_SAY(why, .group = group);
}

/* Those of some enemy teams that the order names. */
static BaySet named_in_order(const FowTable *table, const BaySet *teams)
{
    const FowAttack *attack = current_attack(table);
    BaySet named = {0};
    BAY_SET_FOREACH (team, teams) {
        if (fow_side(table, team) != table->scenario->groups[attack->group].side &&
            (bay_set_is_empty(&attack->on) || bay_set_has(&attack->on, table->scenario->teams[team].group)))
            bay_set_add(&named, team);
    }
    return named;
}

static double launch_distance(const FowTable *table)
{
    BAY_SET_FOREACH (team, &table->fight->assaulting) {
        if (fow_kind(table, team) == FOW_CAVALRY)
            return fow_inches(table, FOW_CAVALRY_CHARGE);
    }
    return fow_inches(table, FOW_CHARGE);
}

static int no_assault(BayRun *run, BayRemark why)
{
    fow_conclude(run, why, BAY_NO_ASSAULT);
    return FOW_STAGE_LAUNCH;
}

int fow_stage_launch(BayRun *run)
{
    const FowTable table = fow_table(run->world, run->state);
    FowState *fight = fow_fight(run);
    if (fight->n_launched == (int)table.work->attacks->len)
        return fight->n_launched > 0 ? FOW_STAGE_MORALE : BAY_STAGE_END;
    fight->n_launched++;
    const int group = current_attack(&table)->group;
    begin_assault(run, group, false);
    const BayRemark barred = why_not_at_all(&table, group);
    if (barred.message != NULL)
        return no_assault(run, barred);

    const double limit = launch_distance(&table);
    const BaySet named = named_in_order(&table, &fight->targets);
    const BaySet fallen = named_in_order(&table, &fight->lost);
    FowPair nearest = fow_nearest_pair(&table, &fight->assaulting, &named);
    const FowPair footprint = fow_nearest_pair(&table, &fight->assaulting, &fallen);
    const bool can_contact = fow_can_make_contact(&table, &fight->assaulting, &fight->targets);
    if (bay_within(footprint.gap, limit) && (!bay_within(nearest.gap, limit) || !can_contact)) {
        nearest = footprint;
        if (!can_contact)
            fight->targets = fallen;
    }
    if (nearest.team == BAY_NONE)
        return no_assault(run, FOW_SAY(SAY_NO_ENEMY, .group = group));
    const bool in_reach = bay_within(nearest.gap, limit);
    const BayRemark tape =
        FOW_SAY(in_reach ? SAY_LAUNCHES : SAY_TOO_FAR, .team = nearest.team, .other = nearest.other,
                .group = group, .length = nearest.gap, .limit = limit, .cue = BAY_CUE_TAPE);
    if (!in_reach)
        return no_assault(run, tape);
    if (fow_stop_if_not_played(run, group))
        return BAY_STAGE_END;
    if (!can_contact && !fow_can_make_contact(&table, &fight->assaulting, &fight->targets))
        return no_assault(run, FOW_SAY(SAY_NO_PATH, .group = group, .limit = limit));

    bay_set_add(&fight->launched, group);
    bay_note(run, can_contact ? tape : FOW_SAY(SAY_FOOTPRINTS, .group = group));
    leave_teams_behind(run);
    return FOW_STAGE_CHARGE;
}

bool fow_may_break_through(const FowTable *table)
{
    const int group = table->fight->attacker;
    const BaySet chargers = able_to_charge(table, group, true);
    const BaySet enemies = fow_enemies_of(table, table->scenario->groups[group].side);
    return !table->fight->breakthrough && fow_can_make_contact(table, &chargers, &enemies);
}

int fow_stage_breakthrough(BayRun *run)
{
    const int group = fow_fight(run)->attacker;
    begin_assault(run, group, true);
    bay_note(run, FOW_SAY(SAY_BREAKS_THROUGH, .group = group));
    leave_teams_behind(run);
    return FOW_STAGE_CHARGE;
}
