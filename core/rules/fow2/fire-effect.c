/* What the hits of defensive fire do: saves, and falling back. Guide III.F-G and IV. */
#include "core/rules/fow2/fow2.h"

/* More than any armour value. */
#define ARMOUR_RANKS 101

/* All that the sight between two teams turns on: themselves, a ruling, and the wrecks. */
static uint64_t digest_view(const FowTable *table, int firer, int target)
{
    const BayTeamState *teams = table->state->teams;
    const BayRuling *ruling = bay_state_ruling(table->state, firer, target);
    const int facts =
        (ruling == NULL ? 0 : 2 + (ruling->seen != 0)) + (fow_status(table, target, FOW_DUG_IN) ? 4 : 0);
    uint64_t key = bay_digest(FOW_MEMO_COVER,
                              ((uint64_t)firer * BAY_TEAMS_MAX + (uint64_t)target) * 8 + (uint64_t)facts);
    key = bay_digest_words(bay_digest_words(key, &teams[firer].pose, sizeof(BayPose)), &teams[target].pose,
                           sizeof(BayPose));
    BAY_SET_FOREACH (team, &table->work->vehicles) {
        if (!bay_in_play(table->state, team))
            key = bay_digest_words(bay_digest(key, (uint64_t)team), &teams[team], sizeof(BayTeamState));
    }
    return key;
}

FowCover fow_cover_from(const BayWorld *world, const BayState *state, int firer, int target)
{
    const FowTable table = fow_table(world, state);
    const uint64_t key = world->memo != NULL ? digest_view(&table, firer, target) : 0;
    uint8_t cover = FOW_BULLETPROOF;
    if (bay_memo_recall(world->memo, key, &cover))
        return cover;
    const BaySightReport sight = fow_sight_report(world, state, firer, target);
    if (!sight.protected)
        cover = sight.kind == BAY_SIGHT_CLEAR ? FOW_IN_THE_OPEN : FOW_CONCEALED;
    bay_memo_keep(world->memo, key, &cover, sizeof cover);
    return cover;
}

/* A team's place in the order of allocation is set by the firer that has the best view of it. */
static void rank_targets(const BayRun *run)
{
    const FowTable table = fow_table(run->world, run->state);
    BayMatching *matching = table.work->matching;
    BAY_SET_FOREACH (target, &table.fight->assaulting) {
        FowCover least = FOW_BULLETPROOF;
        int looked = BAY_NONE;
        for (int hit = 0; hit < bay_matching_count(matching) && least != FOW_IN_THE_OPEN; hit++) {
            const int firer = bay_matching_hit(matching, hit).scorer;
            if (firer == looked || !bay_set_has(bay_matching_reach(matching, hit), target))
                continue;
            const FowCover cover = fow_cover_from(run->world, run->state, firer, target);
            least = MIN(least, cover);
            looked = firer;
        }
        const bool armoured = fow_is_armoured(&table, target);
        const int cover = (int)(armoured ? MIN(least, FOW_CONCEALED) : least);
        bay_matching_set_target(matching, target,
                                cover * ARMOUR_RANKS +
                                    (armoured ? 1 + fow_armour(&table, target, FOW_SIDE) : 0),
                                fow_worth(&table, target));
    }
}

static bool passes_firepower(BayRun *run, BayHit hit, int ask, int passed, int failed)
{
    const FowTable table = fow_table(run->world, run->state);
    const BayRoll test = {FOW_ROLL_FIREPOWER,
                          .needs =
                              (int)fow_weapon(&table, hit.scorer, hit.weapon)->values[FOW_FIREPOWER].number};
    return bay_test(run, fow_side(&table, hit.scorer), test,
                    FOW_SAY(ask, .team = hit.scorer, .other = hit.team, .cue = BAY_CUE_FIRE),
                    FOW_MESSAGE(passed), FOW_MESSAGE(failed));
}

static void save_on_side_armour(BayRun *run, BayHit hit)
{
    static const BayMessage *const results[] = {FOW_MESSAGE(SAY_SIDE_PIERCED), FOW_MESSAGE(SAY_SIDE_TIES),
                                                FOW_MESSAGE(SAY_SIDE_HOLDS)};
    const FowTable table = fow_table(run->world, run->state);
    const BayRoll save = {FOW_ROLL_SAVE, .bonus = fow_armour(&table, hit.team, FOW_SIDE),
                          .against =
                              (int)fow_weapon(&table, hit.scorer, hit.weapon)->values[FOW_ANTI_TANK].number};
    const BayGrade grade = bay_contest(run, fow_side(&table, hit.team), save,
                                       FOW_SAY(SAY_ASK_SIDE_SAVE, .team = hit.team), results);
    if (grade == BAY_HIGHER)
        return;
    const bool tells =
        passes_firepower(run, hit, SAY_ASK_ARMOUR_FIREPOWER, SAY_FIREPOWER_TELLS, SAY_FIREPOWER_FAILS);
    if (grade == BAY_LOWER && tells)
        fow_remove(run, FOW_SAY(SAY_KNOCKED_OUT_BY_FIRE, .team = hit.team), BAY_DESTROYED);
    else if (grade == BAY_LOWER || tells)
        fow_bail_out(run, hit.team, SAY_BAILED_BY_FIRE);
}

static void roll_save(BayRun *run, BayHit hit)
{
    const FowTable table = fow_table(run->world, run->state);
    fow_lose_riders(run, hit.team);
    if (fow_is_armoured(&table, hit.team)) {
        save_on_side_armour(run, hit);
        return;
    }
    const BayRoll save = {FOW_ROLL_SAVE, .needs = fow_fights_as_infantry(&table, hit.team) ? 3 : 5};
    if (bay_test(run, fow_side(&table, hit.team), save, FOW_SAY(SAY_ASK_SAVE, .team = hit.team),
                 FOW_MESSAGE(SAY_SAVED), FOW_MESSAGE(SAY_NOT_SAVED)))
        return;
    if (fow_cover_from(run->world, run->state, hit.scorer, hit.team) != FOW_BULLETPROOF ||
        passes_firepower(run, hit, SAY_ASK_FIREPOWER, SAY_COVER_BEATEN, SAY_COVER_HOLDS))
        fow_remove(run, FOW_SAY(SAY_SHOT_DOWN, .team = hit.team), BAY_DESTROYED);
}

static bool all_fully_armoured(const FowTable *table)
{
    BAY_SET_FOREACH (team, &table->fight->assaulting) {
        if (!fow_is_fully_armoured_tank(table, team))
            return false;
    }
    return true;
}

static int go_in(BayRun *run, int message)
{
    const FowTable table = fow_table(run->world, run->state);
    const FowState *fight = table.fight;
    const BaySet defenders = fow_fighters(&table, false);
    if (!bay_within(fow_nearest_pair(&table, &fight->assaulting, &defenders).gap,
                    fow_inches(&table, FOW_CHARGE))) {
        fow_conclude(run, FOW_SAY(SAY_REPULSED, .group = fight->attacker), BAY_REPULSED);
        return FOW_STAGE_PIN;
    }
    bay_note(run, FOW_SAY(message, .group = fight->attacker, .n = fight->fire_hits));
    return FOW_STAGE_STRIKE;
}

int fow_resolve_fire(BayRun *run)
{
    const FowTable table = fow_table(run->world, run->state);
    const FowState *fight = table.fight;
    const int group = fight->attacker;
    const bool unstoppable = all_fully_armoured(&table);
    rank_targets(run);
    for (int hit = 0; hit < fight->fire_hits; hit++)
        fow_allocate_next(run, false);

    /* Every hit is placed before any save is rolled, so a hit on a team that is already lost is wasted. */
    for (int hit = 0; hit < fight->fire_hits; hit++) {
        const BayHit given = bay_matching_hit(table.work->matching, hit);
        if (bay_in_play(run->state, given.team))
            roll_save(run, given);
    }
    fow_drop_stalled(run);

    const bool enough_to_pin = fight->fire_hits >= fow_rating(&table, group, FOW_HITS_TO_PIN);
    if (enough_to_pin && !unstoppable)
        return FOW_STAGE_FALL_BACK;
    return go_in(run, enough_to_pin ? SAY_ARMOUR_GOES_IN : SAY_GOES_IN);
}

int fow_resolve_told_fire(BayRun *run, const BaySet *lost)
{
    const FowTable table = fow_table(run->world, run->state);
    const int group = table.fight->attacker;
    const bool unstoppable = all_fully_armoured(&table);
    BAY_SET_FOREACH (team, lost)
        fow_remove(run, FOW_SAY(SAY_TOLD_LOST, .team = team), BAY_DESTROYED);
    const bool certain = bay_set_count(lost) >= fow_rating(&table, group, FOW_HITS_TO_PIN);
    if (!unstoppable && (certain || bay_choose_word(run, FOW_ASK_PINNED, run->scenario->groups[group].side,
                                                    FOW_SAY(SAY_ASK_PINNED, .group = group), 0) != 0))
        return FOW_STAGE_FALL_BACK;
    return go_in(run, SAY_TOLD_GOES_IN);
}

/* Planning the charge again gives the path that it took. A friend that is stuck, or its wreck, may now stand
 * where the team began; it then goes back as far as it can. */
static BayMove retrace_charge(BayRun *run, int team)
{
    const FowTable table = fow_table(run->world, run->state);
    const double reach = fow_charge_reach(&table, team);
    BayPose *pose = &run->state->teams[team].pose;
    const BayPose end = *pose;
    BayMove back = {table.fight->teams[team].origin};
    *pose = back.pose;
    fow_plan(&table, team, reach, NULL);
    *pose = end;

    BayPath out;
    /* A charge that only the referee allowed may have no legal path. */
    if (!bay_planner_route(table.work->planner, end.at, &out))
        out = bay_path_straight(back.pose.at, end.at);
    while (out.count > 0)
        back.path.points[back.path.count++] = out.points[--out.count];

    const BayShape home = bay_shape_of_base(run->scenario->teams[team].is.base, back.pose);
    for (int other = 0; other < run->scenario->n_teams; other++) {
        const BayShape base = fow_shape(&table, other);
        if (other != team && table.fight->teams[other].moved > 0 &&
            (bay_on_table(run->state, other) || fow_leaves_wreck(&table, other)) &&
            bay_overlap(&home, &base)) {
            fow_plan(&table, team, reach, NULL);
            return fow_stop_short(&table, team, &back.path, bay_path_length(&back.path), BAY_NONE);
        }
    }
    return back;
}

/* The last to charge goes back first, since it may stand where an earlier one began. */
void fow_send_back(BayRun *run, int message)
{
    const FowState *fight = fow_fight(run);
    for (int turn = fight->n_moved; turn > 0; turn--) {
        BAY_SET_FOREACH (team, &fight->assaulting) {
            if (fight->teams[team].moved != turn)
                continue;
            const BayMove back = retrace_charge(run, team);
            bay_move(run, FOW_SAY(message, .team = team), &back);
        }
    }
}

int fow_stage_fall_back(BayRun *run)
{
    const FowState *fight = fow_fight(run);
    bay_set_status(run,
                   FOW_SAY(fight->told ? SAY_TOLD_PINNED : SAY_PINNED_BY_FIRE, .group = fight->attacker,
                           .n = fight->fire_hits),
                   FOW_PINNED, true);
    fow_send_back(run, SAY_FALLS_BACK);
    fow_conclude(run, FOW_SAY(SAY_REPULSED, .group = fight->attacker), BAY_REPULSED);
    return FOW_STAGE_PIN;
}
