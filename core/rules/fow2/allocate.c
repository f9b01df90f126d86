/* Giving hits to teams, from fire and hand to hand. Guide V.C. */
#include "core/rules/fow2/fow2.h"

#define TANK_ASSAULT_MAX 9

enum {
    FIGHTING,
    TRANSPORT,
    HELPLESS,
};

static int priority(const FowTable *table, int team)
{
    if (fow_is_stalled(table, team))
        return HELPLESS;
    return fow_kind(table, team) == FOW_TRANSPORT ? TRANSPORT : FIGHTING;
}

static int first_priority(const FowTable *table, const BaySet *teams)
{
    int first = HELPLESS;
    BAY_SET_FOREACH (team, teams)
        first = MIN(first, priority(table, team));
    return first;
}

int fow_worth(const FowTable *table, int team)
{
    const BayTraits *is = &table->scenario->teams[team].is;
    int worth = (int)is->values[FOW_TANK_ASSAULT].number + (fow_trait(table, team, BAY_LEADER) ? 1000 : 0);
    for (int weapon = 0; weapon < is->n_weapons; weapon++)
        worth += (int)(is->weapons[weapon].values[FOW_ROF].number +
                       is->weapons[weapon].values[FOW_ANTI_TANK].number);
    return worth;
}

/* Of two armoured vehicles, whether the first is owed the stronger hit. */
static bool is_paired_before(const FowTable *table, int team, int other)
{
    const int taken =
        bay_matching_taken(table->work->matching, team) - bay_matching_taken(table->work->matching, other);
    if (taken != 0)
        return taken < 0;
    if (priority(table, team) != priority(table, other))
        return priority(table, team) < priority(table, other);
    return fow_armour(table, team, FOW_TOP) > fow_armour(table, other, FOW_TOP);
}

/* The hits come strongest first, so of the armour that could take this one only the thickest may. */
static void keep_thickest_armour(const FowTable *table, BaySet *legal, BaySet *cheapest)
{
    int first = BAY_NONE;
    BAY_SET_FOREACH (team, legal) {
        if (fow_is_armoured(table, team) && (first == BAY_NONE || is_paired_before(table, team, first)))
            first = team;
    }
    BAY_SET_FOREACH (team, legal) {
        if (fow_is_armoured(table, team) && is_paired_before(table, first, team)) {
            bay_set_remove(legal, team);
            bay_set_remove(cheapest, team);
        }
    }
    if (bay_set_is_empty(cheapest))
        *cheapest = *legal;
}

BayHit fow_allocate_next(BayRun *run, bool hand_to_hand)
{
    const FowTable table = fow_table(run->world, run->state);
    BayMatching *matching = table.work->matching;
    const int index = bay_matching_next(matching);
    BayHit hit = bay_matching_hit(matching, index);
    BaySet legal;
    BaySet cheapest;
    bay_matching_options(matching, &legal, &cheapest);
    if (hand_to_hand)
        keep_thickest_armour(&table, &legal, &cheapest);

    const BayShape base = fow_shape(&table, hit.scorer);
    const int suggested = fow_nearest(&table, &base, &cheapest).team;
    const BayRemark prompt = FOW_SAY(hand_to_hand ? SAY_ASK_HIT : SAY_ASK_FIRE_HIT, .team = hit.scorer,
                                     .weapon = hit.weapon, .n = bay_matching_count(matching) - index);
    hit.team = bay_choose_among(run, FOW_ASK_ALLOCATE, fow_side(&table, suggested), prompt, &legal,
                                bay_matching_reach(matching, index), suggested);
    bay_matching_give(matching, hit.team);
    int message = SAY_FIRE_HIT;
    if (hand_to_hand)
        message = fow_is_armoured(&table, hit.team) ? SAY_HIT_ARMOUR : SAY_HIT;
    bay_hit(run, FOW_SAY(message, .team = hit.team, .other = hit.scorer,
                         .n = fow_stat(&table, hit.scorer, FOW_TANK_ASSAULT)));
    return hit;
}

static void add_hit(const FowTable *table, int team, const BaySet *opponents)
{
    BaySet reach = fow_striking_reach(table, team, opponents);
    const int first = first_priority(table, &reach);
    BAY_SET_FOREACH (enemy, &reach) {
        if (fow_option(table, FOW_OPTION_HIT_PRIORITY) != 0 && priority(table, enemy) > first)
            bay_set_remove(&reach, enemy);
    }
    /* A ruling on sight since the roll can leave a hit with nowhere to go. */
    if (!bay_set_is_empty(&reach))
        bay_matching_add_hits(table->work->matching, team, 0, 1, &reach);
}

static BaySet touched_across_obstacles(const FowTable *table, int team, const BaySet *opponents)
{
    const uint64_t key =
        bay_digest_set(bay_digest(fow_digest_table(table, FOW_MEMO_ACROSS), (uint64_t)team), opponents);
    BaySet touched = {0};
    if (bay_memo_recall_set(table->world->memo, key, &touched))
        return touched;
    const BayShape base = fow_shape(table, team);
    BAY_SET_FOREACH (enemy, opponents) {
        if (fow_contact(table, &base, enemy).across != BAY_NONE)
            bay_set_add(&touched, enemy);
    }
    bay_memo_keep_set(table->world->memo, key, &touched);
    return touched;
}

static void note_who_is_opposite(const FowTable *table, int team, const BaySet *opponents, FowTeam *own)
{
    const BaySet touched = touched_across_obstacles(table, team, opponents);
    const BayShape base = fow_shape(table, team);
    BAY_SET_FOREACH (enemy, &touched) {
        if (own->opposite == BAY_NONE || bay_set_has(&table->fight->struck, enemy))
            own->opposite = enemy;
    }
    if (!bay_set_is_empty(&touched))
        own->across = fow_contact(table, &base, own->opposite).across;
}

int fow_stage_allocate(BayRun *run)
{
    const FowTable table = fow_still_table(run);
    FowState *fight = fow_fight(run);
    const BaySet opponents = fow_fighters(&table, false);
    BayMatching *matching = table.work->matching;
    bay_matching_clear(matching);
    bool armour = false;
    BAY_SET_FOREACH (team, &opponents) {
        bay_matching_set_target(matching, team, priority(&table, team), fow_worth(&table, team));
        armour |= fow_is_armoured(&table, team);
    }
    for (int strength = armour ? TANK_ASSAULT_MAX : 0; strength >= 0; strength--) {
        BAY_SET_FOREACH (team, &fight->assaulting) {
            if (fight->teams[team].scored &&
                (!armour || fow_stat(&table, team, FOW_TANK_ASSAULT) == strength))
                add_hit(&table, team, &opponents);
        }
    }

    while (bay_matching_next(matching) < bay_matching_count(matching)) {
        const BayHit hit = fow_allocate_next(run, true);
        fight->teams[hit.scorer].victim = hit.team;
        bay_set_add(&fight->struck, hit.team);
        bay_set_add(&fight->hit_now, fow_platoon_of(&table, hit.team));
        bay_set_add(&fight->hit_ever, fow_platoon_of(&table, hit.team));
    }
    BAY_SET_FOREACH (team, &fight->assaulting)
        note_who_is_opposite(&table, team, &opponents, &fight->teams[team]);
    return FOW_STAGE_SAVE;
}

static int why_out_of_reach(const FowTable *table, int striker, int team)
{
    const BaySet opponents = fow_fighters(table, false);
    if (!bay_within(fow_gap(table, striker, team), fow_inches(table, FOW_FIGHT)))
        return SAY_HIT_TOO_FAR;
    if (!bay_set_has(&opponents, team))
        return SAY_HIT_BYSTANDER;
    if (!fow_may_assault(table, striker, team))
        return SAY_NOT_FOR_TANKS;
    if (!fow_sees(table, striker, team))
        return SAY_HIT_HIDDEN;
    return fow_kind(table, team) == FOW_BUNKER || table->fight->teams[striker].slit != BAY_NONE
               ? SAY_HIT_SLIT
               : SAY_HIT_PRIORITY;
}

static int why_passed_over(const FowTable *table, int team, const BaySet *options)
{
    if (priority(table, team) > first_priority(table, options))
        return SAY_HIT_PRIORITY;
    BAY_SET_FOREACH (option, options) {
        if (fow_is_armoured(table, team) && fow_is_armoured(table, option) &&
            fow_armour(table, option, FOW_TOP) > fow_armour(table, team, FOW_TOP))
            return SAY_HIT_PAIRING;
    }
    return SAY_HIT_UNEVEN;
}

BayRemark fow_judge_allocation(const BayWorld *world, const BayState *state, const BayQuestion *question,
                               const BayAnswer *answer, G_GNUC_UNUSED BayPath *path)
{
    const FowTable table = fow_table(world, state);
    const int scorer = question->prompt.team;
    const int team = answer->choice;
    const bool in_reach = bay_set_has(&question->landmarks, team);
    int why = in_reach ? SAY_FIRE_UNEVEN : SAY_NOT_A_TARGET;
    if (state->stage != FOW_STAGE_FIRE)
        why = in_reach ? why_passed_over(&table, team, &question->options)
                       : why_out_of_reach(&table, scorer, team);
    else if (fow_fights_as_infantry(&table, team) &&
             !fow_can_hit_infantry(&table, scorer, question->prompt.weapon))
        why = SAY_NOT_FOR_MAIN_GUN;
    return FOW_SAY(why, .team = scorer, .other = team, .weapon = question->prompt.weapon,
                   .length = fow_gap(&table, scorer, team), .limit = fow_inches(&table, FOW_FIGHT));
}
