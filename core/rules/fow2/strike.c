/* Rolling to hit, hand to hand. Guide V.A-B. */
#include "core/rules/fow2/fow2.h"

#define BUNKER_HITS_ON 4

bool fow_is_within_arms_reach(const FowTable *table, int team, int enemy)
{
    if (fow_is_well_beyond(table, table->state->teams[team].pose.at, table->world->standings[team].outer,
                           enemy, fow_inches(table, FOW_FIGHT)))
        return false;
    const BayShape base = fow_shape(table, team);
    const BayShape shape = fow_shape(table, enemy);
    return fow_may_assault(table, team, enemy) &&
           bay_gap_within(&base, &shape, fow_inches(table, FOW_FIGHT)) && fow_sees(table, team, enemy);
}

BaySet fow_striking_reach(const FowTable *table, int team, const BaySet *opponents)
{
    const int slit = table->fight->teams[team].slit;
    const uint64_t key = bay_digest_set(
        bay_digest(bay_digest(fow_digest_table(table, FOW_MEMO_REACH), (uint64_t)team), (uint64_t)slit),
        opponents);
    BaySet reach = {0};
    if (bay_memo_recall_set(table->world->memo, key, &reach))
        return reach;
    BAY_SET_FOREACH (enemy, opponents) {
        if ((slit != BAY_NONE ? enemy == slit : fow_kind(table, enemy) != FOW_BUNKER) &&
            fow_is_within_arms_reach(table, team, enemy))
            bay_set_add(&reach, enemy);
    }
    bay_memo_keep_set(table->world->memo, key, &reach);
    return reach;
}

/* Pioneers first, then the best against armour, then the nearest. */
static int suggest_for_slit(const FowTable *table, const BaySet *teams, int bunker)
{
    int best = BAY_NONE;
    double most = -INFINITY;
    BAY_SET_FOREACH (team, teams) {
        const double merit =
            (fow_trait(table, team, FOW_PIONEER) ? 100 : 0) +
            (fow_is_armoured(table, bunker) ? 10 * fow_stat(table, team, FOW_TANK_ASSAULT) : 0) -
            fow_gap(table, team, bunker);
        if (merit > most + BAY_EPSILON) {
            most = merit;
            best = team;
        }
    }
    return best;
}

static void man_the_slits(BayRun *run, int bunker, const BaySet *opponents)
{
    const FowTable table = fow_table(run->world, run->state);
    FowState *fight = fow_fight(run);
    const int slits = fow_stat(&table, bunker, FOW_SLITS);
    BaySet near = {0};
    bool has_choice = false;
    BAY_SET_FOREACH (team, &fight->assaulting) {
        if (fight->teams[team].slit != BAY_NONE || !fow_is_within_arms_reach(&table, team, bunker))
            continue;
        bay_set_add(&near, team);
        BAY_SET_FOREACH (enemy, opponents)
            has_choice |= enemy != bunker && fow_is_within_arms_reach(&table, team, enemy);
    }
    has_choice |= bay_set_count(&near) > slits;
    for (int slit = 0; slit < slits && !bay_set_is_empty(&near); slit++) {
        int team = suggest_for_slit(&table, &near, bunker);
        if (has_choice)
            team = bay_choose(run, FOW_ASK_SLIT, fow_side(&table, team),
                              FOW_SAY(SAY_ASK_SLIT, .team = bunker, .other = bunker), &near, team);
        if (team == BAY_NONE)
            return;
        fight->teams[team].slit = bunker;
        bay_set_remove(&near, team);
    }
}

BayRemark fow_why_no_strike(const FowTable *table, int team, const BaySet *opponents)
{
    const BayShape base = fow_shape(table, team);
    const BaySet prey = fow_prey(table, team, opponents);
    const BayNearest nearest = fow_nearest(table, &base, &prey);
    const double limit = fow_inches(table, FOW_FIGHT);
    if (nearest.team == BAY_NONE)
        return FOW_SAY(SAY_STAYS_TANK, .team = team);
    int why = bay_within(nearest.gap, limit) ? SAY_STRIKE_HIDDEN : SAY_STRIKE_TOO_FAR;
    if (fow_is_within_arms_reach(table, team, nearest.team))
        why = SAY_STRIKE_NO_SLIT;
    return FOW_SAY(why, .team = team, .other = nearest.team, .length = nearest.gap, .limit = limit,
                   .cue = BAY_CUE_TAPE);
}

static bool strike(BayRun *run, int team, const BaySet *reach)
{
    const FowTable table = fow_table(run->world, run->state);
    const BayShape base = fow_shape(&table, team);
    const int side = fow_side(&table, team);
    const BayRoll skill = {FOW_ROLL_STRIKE, .scores = true,
                           .needs = fow_kind(&table, team) == FOW_BUNKER ? BUNKER_HITS_ON
                                                                         : fow_skill_score(&table, team)};
    BayRemark prompt =
        FOW_SAY(SAY_ASK_STRIKE, .team = team,
                .other = bay_recording(run) ? fow_nearest(&table, &base, reach).team : BAY_NONE,
                .cue = BAY_CUE_STRIKE);
    if (bay_test(run, side, skill, prompt, FOW_MESSAGE(SAY_STRIKE_HITS), FOW_MESSAGE(SAY_STRIKE_MISSES)))
        return true;
    prompt.message = FOW_MESSAGE(SAY_ASK_PIONEERS);
    return table.fight->teams[team].slit != BAY_NONE && fow_trait(&table, team, FOW_PIONEER) &&
           bay_test(run, side, skill, prompt, FOW_MESSAGE(SAY_PIONEERS_HIT), FOW_MESSAGE(SAY_PIONEERS_MISS));
}

int fow_stage_strike(BayRun *run)
{
    const FowTable table = fow_still_table(run);
    FowState *fight = fow_fight(run);
    const BaySet opponents = fow_fighters(&table, false);
    fight->hit_now = (BaySet){0};
    for (int team = 0; team < run->scenario->n_teams; team++) {
        FowTeam *own = &fight->teams[team];
        own->scored = false;
        own->victim = own->slit = own->opposite = own->across = BAY_NONE;
    }
    fight->struck = fow_take_told_losses(run, &opponents);
    BAY_SET_FOREACH (team, &fight->struck) {
        bay_set_add(&fight->hit_now, fow_platoon_of(&table, team));
        bay_set_add(&fight->hit_ever, fow_platoon_of(&table, team));
    }
    if (fight->told)
        return FOW_STAGE_ALLOCATE;
    BAY_SET_FOREACH (enemy, &opponents) {
        if (fow_kind(&table, enemy) == FOW_BUNKER)
            man_the_slits(run, enemy, &opponents);
    }
    BAY_SET_FOREACH (team, &fight->assaulting) {
        const BaySet reach = fow_striking_reach(&table, team, &opponents);
        if (!bay_set_is_empty(&reach))
            fight->teams[team].scored = strike(run, team, &reach);
        else if (bay_recording(run))
            bay_note(run, fow_why_no_strike(&table, team, &opponents));
    }
    return FOW_STAGE_ALLOCATE;
}
