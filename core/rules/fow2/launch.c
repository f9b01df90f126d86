/* Who may launch an assault, and the breakthrough that launches a second. Guide I and X. */
#include "core/rules/fow2/fow2.h"

static const FowAttack *current_attack(const FowTable *table)
{
    return &g_array_index(table->work->attacks, FowAttack, table->fight->step.n_launched - 1);
}

void fow_conclude(BayRun *run, BayRemark remark, BayOutcome outcome)
{
    const FowTable table = fow_table(run->world, run->state);
    FowState *fight = fow_fight(run);
    fight->outcome = (int32_t)outcome;
    fight->countering = false;
    bay_conclude(run, remark,
                 &(BayResult){outcome, fight->attacker,
                              fight->breakthrough ? BAY_NONE : current_attack(&table)->order},
                 &fight->assaulted);
}

/* A platoon whose breakthrough never starts has still won its first assault. */
int fow_call_off(BayRun *run, BayRemark why)
{
    fow_conclude(run, why, BAY_NO_ASSAULT);
    return fow_fight(run)->breakthrough ? FOW_STAGE_CONSOLIDATE : FOW_STAGE_LAUNCH;
}

int fow_why_it_never_charges(const FowTable *table, int team)
{
    if (!bay_on_table(table->state, team))
        return SAY_STAYS_ABOARD;
    if (fow_is_stalled(table, team))
        return SAY_STAYS_STALLED;
    switch (fow_kind(table, team)) {
    case FOW_GUN:
        return SAY_STAYS_GUN;
    case FOW_BUNKER:
        return SAY_STAYS_BUNKER;
    case FOW_TRANSPORT:
        return SAY_STAYS_TRANSPORT;
    case FOW_TANK:
        return fow_is_armoured(table, team) ? BAY_NONE : SAY_STAYS_UNARMOURED;
    default:
        return BAY_NONE;
    }
}

/* The message that says why a team does not charge, or BAY_NONE. A breakthrough forgets earlier shooting. */
int fow_why_it_stays(const FowTable *table, int team, bool breakthrough)
{
    const int never = fow_why_it_never_charges(table, team);
    if (never != BAY_NONE)
        return never;
    if (bay_set_has(&table->fight->step.joined, team) && fow_status(table, team, FOW_PINNED))
        return SAY_STAYS_PINNED;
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
        if (fow_why_it_stays(table, team, breakthrough) != BAY_NONE)
            bay_set_remove(&teams, team);
    }
    return teams;
}

void fow_begin_assault(BayRun *run, int group, bool breakthrough)
{
    const FowTable table = fow_table(run->world, run->state);
    FowState *fight = fow_fight(run);
    const bool was_hit = breakthrough && bay_set_has(&fight->hit_ever, group);
    *fight = (FowState){.step = fight->step,
                        .attacker = group,
                        .breakthrough = breakthrough,
                        .fighting = bay_set_of(group),
                        .assaulting = able_to_charge(&table, group, breakthrough),
                        .targets = fow_enemies_of(&table, run->scenario->groups[group].side)};
    if (was_hit)
        bay_set_add(&fight->hit_ever, group);
    for (int team = 0; team < run->scenario->n_teams; team++)
        fight->teams[team] = (FowTeam){run->state->teams[team].pose, fight->teams[team].platoon,
                                       .victim = BAY_NONE,           .slit = BAY_NONE,
                                       .opposite = BAY_NONE,         .across = BAY_NONE};
    run->state->round = 1;
}

static void leave_teams_behind(BayRun *run)
{
    const FowTable table = fow_table(run->world, run->state);
    FowState *fight = fow_fight(run);
    const BaySet teams = fow_members_of(&table, fight->attacker);
    BAY_SET_FOREACH (team, &teams) {
        const int why = fow_why_it_stays(&table, team, fight->breakthrough != 0);
        if (why != BAY_NONE)
            bay_note(run, FOW_SAY(why, .team = team));
        if (why == SAY_STAYS_COVERING)
            bay_set_add(&fight->covering, team);
    }
}

/* Of the reasons why its teams stay, the one that comes nearest to letting the platoon go. */
static int why_all_stay(const FowTable *table, const BaySet *teams)
{
    static const int reasons[][2] = {
        {SAY_STAYS_COVERING, SAY_ALL_COVERING}, {SAY_STAYS_DOUBLED, SAY_ALL_DOUBLED},
        {SAY_STAYS_PINNED, SAY_PINNED_OUT},     {SAY_STAYS_STALLED, SAY_ALL_STALLED},
        {SAY_STAYS_ABOARD, SAY_ALL_ABOARD},     {SAY_STAYS_UNARMOURED, SAY_ALL_UNARMOURED},
        {SAY_STAYS_GUN, SAY_ALL_GUNS},          {SAY_STAYS_TRANSPORT, SAY_ALL_TRANSPORTS},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(reasons); i++) {
        BAY_SET_FOREACH (team, teams) {
            if (fow_why_it_stays(table, team, false) == reasons[i][0])
                return reasons[i][1];
        }
    }
    return SAY_ALL_BUNKERS;
}

/* What bars the platoon wherever the enemy is. */
static BayRemark why_not_at_all(const FowTable *table, int group)
{
    const BaySet teams = fow_members_of(table, group);
    if (bay_set_has(&table->work->lone, group))
        return FOW_SAY(SAY_ALL_INDEPENDENT, .group = group);
    if (bay_set_is_empty(&teams))
        return FOW_SAY(SAY_NO_TEAMS, .group = group);
    if (bay_set_has(&table->fight->step.launched, group))
        return FOW_SAY(SAY_ALREADY, .group = group);
    if (bay_has(bay_state_group_status(table->state, group), FOW_PINNED))
        return FOW_SAY(SAY_PINNED_OUT, .group = group);
    if (bay_set_is_empty(&table->fight->assaulting))
        return FOW_SAY(why_all_stay(table, &teams), .group = group);
    return BAY_NO_REMARK;
}

/* Those of some enemy teams that the order names. */
static BaySet named_in_order(const FowTable *table, const BaySet *teams)
{
    const FowAttack *attack = current_attack(table);
    BaySet named = {0};
    BAY_SET_FOREACH (team, teams) {
        if (fow_side(table, team) != table->scenario->groups[attack->group].side &&
            (bay_set_is_empty(&attack->on) || bay_set_has(&attack->on, table->scenario->teams[team].group) ||
             bay_set_has(&attack->on, fow_platoon_of(table, team))))
            bay_set_add(&named, team);
    }
    return named;
}

/* The teams that this turn's shooting or this step's assaults have taken off the table. */
static BaySet newly_fallen(const FowTable *table)
{
    BaySet fallen = {0};
    for (int team = 0; team < table->scenario->n_teams; team++) {
        if (table->state->teams[team].carrier == BAY_NONE &&
            (bay_set_has(&table->fight->step.lost, team) || fow_status(table, team, FOW_KILLED_BY_SHOOTING)))
            bay_set_add(&fallen, team);
    }
    return fallen;
}

/* The charger with most to spare, or least lacking, to an enemy that it may assault. */
static BayPair best_placed(const FowTable *table, const BaySet *enemies)
{
    BayPair best = {BAY_NONE, BAY_NONE, INFINITY};
    double least = INFINITY;
    BAY_SET_FOREACH (team, &table->fight->assaulting) {
        const BayShape base = fow_shape(table, team);
        const BaySet prey = fow_prey(table, team, enemies);
        const BayNearest nearest = fow_nearest(table, &base, &prey);
        if (nearest.gap - fow_charge_reach(table, team) < least - BAY_EPSILON) {
            least = nearest.gap - fow_charge_reach(table, team);
            best = (BayPair){team, nearest.team, nearest.gap};
        }
    }
    return best;
}

static bool in_reach(const FowTable *table, BayPair pair)
{
    return pair.team != BAY_NONE && bay_within(pair.gap, fow_charge_reach(table, pair.team));
}

static BayRemark tape(const FowTable *table, BayPair pair)
{
    int message = SAY_LAUNCHES;
    if (!in_reach(table, pair))
        message = SAY_TOO_FAR;
    else if (fow_kind(table, pair.team) == FOW_CAVALRY)
        message = SAY_LAUNCHES_CAVALRY;
    else if (fow_is_vehicle(table, pair.other) ||
             (fow_kind(table, pair.other) == FOW_BUNKER && fow_kind(table, pair.team) != FOW_TANK))
        message = SAY_LAUNCHES_AT_VEHICLE;
    return FOW_SAY(message, .team = pair.team, .other = pair.other, .group = table->fight->attacker,
                   .length = pair.gap, .limit = fow_charge_reach(table, pair.team), .cue = BAY_CUE_TAPE);
}

/* `nearest` is the best placed pair, if there is one, and is out of reach. */
static BayRemark why_out_of_reach(const FowTable *table, const BaySet *named, BayPair nearest)
{
    const int group = table->fight->attacker;
    const BayPair any = fow_nearest_pair(table, &table->fight->assaulting, named);
    if (any.team == BAY_NONE)
        return FOW_SAY(SAY_NO_ENEMY, .group = group);
    if (nearest.team == BAY_NONE || in_reach(table, any))
        return FOW_SAY(SAY_ONLY_VEHICLES, .group = group, .team = any.team, .other = any.other);
    return tape(table, nearest);
}

/* Says why there is no assault, or else how it starts. `aimed_at` gets the enemies that the order names. */
static bool may_launch(BayRun *run, BaySet *aimed_at, BayRemark *remark)
{
    const FowTable table = fow_table(run->world, run->state);
    FowState *fight = fow_fight(run);
    const int group = fight->attacker;
    *remark = why_not_at_all(&table, group);
    if (remark->message != NULL)
        return false;

    *aimed_at = named_in_order(&table, &fight->targets);
    const BaySet all_fallen = newly_fallen(&table);
    const BaySet fallen = named_in_order(&table, &all_fallen);
    BayPair nearest = best_placed(&table, aimed_at);
    const BayPair footprint = best_placed(&table, &fallen);
    BayPair not_shot_at = {BAY_NONE, BAY_NONE, 0};
    bool can_contact = fow_can_make_contact(&table, &fight->assaulting, &fight->targets, &not_shot_at);
    const bool too_successful = in_reach(&table, footprint) && !can_contact;
    if (in_reach(&table, footprint) && (!in_reach(&table, nearest) || !can_contact))
        nearest = footprint;
    if (!in_reach(&table, nearest)) {
        *remark = why_out_of_reach(&table, aimed_at, nearest);
        return false;
    }
    if (too_successful) {
        bay_set_add_all(&fight->targets, &fallen);
        bay_set_add_all(aimed_at, &fallen);
        can_contact = fow_can_make_contact(&table, &fight->assaulting, &fight->targets, &not_shot_at);
    }
    if (can_contact)
        *remark = too_successful ? FOW_SAY(SAY_FOOTPRINTS, .group = group) : tape(&table, nearest);
    else
        *remark = FOW_SAY(not_shot_at.team != BAY_NONE ? SAY_NONE_SHOT_AT : SAY_NO_PATH, .group = group,
                          .team = not_shot_at.team, .other = not_shot_at.other,
                          .limit = fow_charge_reach(&table, nearest.team));
    return can_contact;
}

int fow_stage_launch(BayRun *run)
{
    const FowTable table = fow_table(run->world, run->state);
    FowState *fight = fow_fight(run);
    if (fight->step.n_launched == (int)table.work->attacks->len)
        return fight->step.n_launched > 0 ? FOW_STAGE_MORALE : BAY_STAGE_END;
    fight->step.n_launched++;
    const FowAttack *attack = current_attack(&table);
    const BaySet joining = fow_join_for_attack(run, attack);
    fow_begin_assault(run, attack->group, false);
    if (attack->stage > FOW_STAGE_CHARGE) {
        fow_note_joining(run, &joining);
        return fow_take_up(run, attack);
    }
    fight->faced_terror = attack->stage == FOW_STAGE_CHARGE;
    BaySet aimed_at = {0};
    BayRemark remark;
    if (!may_launch(run, &aimed_at, &remark)) {
        fow_part_company(run, &joining);
        return fow_call_off(run, remark);
    }

    bay_set_add(&fight->step.launched, attack->group);
    bay_note(run, remark);
    fow_note_joining(run, &joining);
    leave_teams_behind(run);
    if (bay_set_is_empty(&attack->on))
        aimed_at = (BaySet){0};
    return fow_dares_launch(run, &aimed_at)
               ? FOW_STAGE_CHARGE
               : fow_call_off(run, FOW_SAY(SAY_TERRIFIED, .group = attack->group));
}

bool fow_may_break_through(const FowTable *table)
{
    const int group = table->fight->attacker;
    const BaySet chargers = able_to_charge(table, group, true);
    const BaySet enemies = fow_enemies_of(table, table->scenario->groups[group].side);
    return !table->fight->breakthrough && fow_can_make_contact(table, &chargers, &enemies, NULL);
}

int fow_stage_breakthrough(BayRun *run)
{
    const int group = fow_fight(run)->attacker;
    fow_begin_assault(run, group, true);
    bay_note(run, FOW_SAY(SAY_BREAKS_THROUGH, .group = group));
    leave_teams_behind(run);
    const BaySet nobody = {0};
    if (!fow_dares_launch(run, &nobody))
        return fow_call_off(run, FOW_SAY(SAY_TERRIFIED, .group = group));
    return FOW_STAGE_CHARGE;
}
