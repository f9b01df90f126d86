/* What the hits of defensive fire do: allocation, saves, and falling back. Guide III.F and IV. */
#include "core/rules/fow2/fow2.h"

FowCover fow_cover_from(const BayWorld *world, const BayState *state, int firer, int target)
{

    const BaySightReport sight = fow_sight_report(world, state, firer, target);
    if (sight.protected)
        return FOW_BULLETPROOF;
    return sight.kind == BAY_SIGHT_CLEAR ? FOW_IN_THE_OPEN : FOW_CONCEALED;
}

/* A team's place in the order of allocation is set by the firer that has the best view of it. */
static void rank_targets(const BayRun *run, const BaySet *firers)
{
    const FowTable table = fow_table(run->world, run->state);
    BAY_SET_FOREACH (target, &table.fight->assaulting) {
        FowCover least = FOW_BULLETPROOF;
        BAY_SET_FOREACH (firer, firers) {
            if (least == FOW_IN_THE_OPEN || table.fight->teams[firer].scored == 0 ||
                !bay_set_has(bay_matching_reach(table.work->matching, firer), target))
                continue;
            const FowCover cover = fow_cover_from(run->world, run->state, firer, target);
            least = MIN(least, cover);
        }
        bay_matching_set_target(table.work->matching, target, (int)least, fow_worth(&table, target));
    }
}

int fow_allocate_next(BayRun *run, int side, int hits_left, int ask, int say)
{
    const FowTable table = fow_table(run->world, run->state);
    BayMatching *matching = table.work->matching;
    const int scorer = bay_matching_next_scorer(matching);
    BaySet legal;
    BaySet cheapest;
    bay_matching_options(matching, &legal, &cheapest);
    const BayShape base = fow_shape(&table, scorer);
    const int suggested = fow_nearest(&table, &base, &cheapest).team;
    const int team =
        bay_choose_among(run, FOW_ASK_ALLOCATE, side, FOW_SAY(ask, .team = scorer, .n = hits_left), &legal,
                         bay_matching_reach(matching, scorer), suggested);
    bay_matching_give(matching, team);
    bay_hit(run, FOW_SAY(say, .team = team, .other = scorer));
    return team;
}

static void roll_save(BayRun *run, int team, int firer)
{
    const FowTable table = fow_table(run->world, run->state);
    const BayRoll save = {FOW_ROLL_SAVE, .needs = fow_kind(&table, team) == FOW_INFANTRY ? 3 : 5};
    if (bay_test(run, fow_side(&table, team), save, FOW_SAY(SAY_ASK_SAVE, .team = team),
                 FOW_MESSAGE(SAY_SAVED), FOW_MESSAGE(SAY_NOT_SAVED)))
        return;
    if (fow_cover_from(run->world, run->state, firer, team) == FOW_BULLETPROOF) {
        const BayWeapon *weapon = &run->scenario->teams[firer].is.weapons[table.work->fired[firer]];
        const BayRoll firepower = {FOW_ROLL_FIREPOWER, .needs = (int)weapon->values[FOW_FIREPOWER].number};
        if (!bay_test(run, fow_side(&table, firer), firepower,
                      FOW_SAY(SAY_ASK_FIREPOWER, .team = firer, .other = team, .cue = BAY_CUE_FIRE),
                      FOW_MESSAGE(SAY_COVER_BEATEN), FOW_MESSAGE(SAY_COVER_HOLDS)))
            return;
    }
    fow_remove(run, FOW_SAY(SAY_SHOT_DOWN, .team = team), BAY_DESTROYED);
}

int fow_resolve_fire(BayRun *run, const BaySet *firers)
{
    const FowTable table = fow_table(run->world, run->state);
    const FowState *fight = table.fight;
    const int group = fight->attacker;
    rank_targets(run, firers);
    for (int left = fight->fire_hits; left > 0; left--)
        fow_allocate_next(run, run->scenario->groups[group].side, left, SAY_ASK_FIRE_HIT, SAY_FIRE_HIT);

    /* Every hit is placed before any save is rolled, so a hit on a team that is already lost is wasted. */
    for (int hit = 0; hit < fight->fire_hits; hit++) {
        const BayHit given = bay_matching_given(table.work->matching, hit);
        if (bay_in_play(run->state, given.team))
            roll_save(run, given.team, given.scorer);
    }

    if (fight->fire_hits >= fow_rating(&table, group, FOW_HITS_TO_PIN))
        return FOW_STAGE_FALL_BACK;
    const BaySet defenders = fow_opponents(&table);
    if (!bay_within(fow_nearest_pair(&table, &fight->assaulting, &defenders).gap,
                    fow_inches(&table, FOW_CHARGE))) {
        fow_conclude(run, FOW_SAY(SAY_REPULSED, .group = group), BAY_REPULSED);
        return FOW_STAGE_PIN;
    }
    bay_note(run, FOW_SAY(SAY_GOES_IN, .group = group, .n = fight->fire_hits));
    return FOW_STAGE_STRIKE;
}

/* The enemy has not moved, so planning the charge again gives the path that it took. */
static BayMove retrace_charge(BayRun *run, int team)
{
    const FowTable table = fow_table(run->world, run->state);
    BayPose *pose = &run->state->teams[team].pose;
    const BayPose end = *pose;
    BayMove back = {table.fight->teams[team].origin};
    *pose = back.pose;
    fow_plan(&table, team, fow_inches(&table, FOW_CHARGE), NULL);
    *pose = end;

    BayPath out;
    /* A charge that only the referee allowed may have no legal path. */
    if (!bay_planner_route(table.work->planner, end.at, &out))
        out = bay_path_straight(back.pose.at, end.at);
    while (out.count > 0)
        back.path.points[back.path.count++] = out.points[--out.count];
    return back;
}

int fow_stage_fall_back(BayRun *run)
{
    const FowTable table = fow_table(run->world, run->state);
    const FowState *fight = table.fight;
    bay_set_status(run, FOW_SAY(SAY_PINNED_BY_FIRE, .group = fight->attacker, .n = fight->fire_hits),
                   FOW_PINNED, true);

    /* The last to charge goes back first, since it may stand where an earlier one began. */
    for (int turn = fight->n_moved; turn > 0; turn--) {
        BAY_SET_FOREACH (team, &fight->assaulting) {
            if (fight->teams[team].moved != turn)
                continue;
            const BayMove back = retrace_charge(run, team);
            bay_move(run, FOW_SAY(SAY_FALLS_BACK, .team = team), &back);
        }
    }
    fow_conclude(run, FOW_SAY(SAY_REPULSED, .group = fight->attacker), BAY_REPULSED);
    return FOW_STAGE_PIN;
}

BayRemark fow_judge_allocation(const BayWorld *world, const BayState *state, const BayQuestion *question,
                               const BayAnswer *answer, G_GNUC_UNUSED BayPath *path)
{
    const FowTable table = fow_table(world, state);
    const int scorer = question->prompt.team;
    const bool in_reach = bay_set_has(&question->landmarks, answer->choice);
    if (fow_kind(&table, answer->choice) != FOW_INFANTRY && fow_kind(&table, answer->choice) != FOW_GUN)
        return FOW_SAY(SAY_HIT_NOT_PLAYED, .other = answer->choice);
    if (state->stage == FOW_STAGE_FIRE)
        return FOW_SAY(in_reach ? SAY_FIRE_UNEVEN : SAY_NOT_A_TARGET, .team = scorer,
                       .other = answer->choice);
    if (in_reach)
        return FOW_SAY(SAY_HIT_UNEVEN, .team = scorer, .other = answer->choice);
    return fow_why_not_struck(&table, scorer, answer->choice);
}
