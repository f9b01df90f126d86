/* After the fight: pinning, consolidation and platoon morale. Guide XI to XV. */
#include "core/rules/fow2/fow2.h"

static void pin_if_hit(BayRun *run, int group)
{
    const FowTable table = fow_table(run->world, run->state);
    const BaySet teams = fow_teams_of(&table, group);
    if (bay_set_has(&table.fight->hit_ever, group) && !bay_set_is_empty(&teams))
        bay_set_status(run, FOW_SAY(SAY_PINNED, .group = group), FOW_PINNED, true);
}

int fow_stage_pin(BayRun *run)
{
    const FowTable table = fow_table(run->world, run->state);
    const FowState *fight = table.fight;
    BAY_SET_FOREACH (group, &fight->assaulted)
        pin_if_hit(run, group);
    if (fight->outcome != BAY_ATTACKER_WINS) {
        pin_if_hit(run, fight->attacker);
        return fight->outcome == BAY_DEFENDER_WINS ? FOW_STAGE_CONSOLIDATE : FOW_STAGE_LAUNCH;
    }
    if (!fow_may_break_through(&table))
        return FOW_STAGE_CONSOLIDATE;
    const BayRemark prompt =
        FOW_SAY(SAY_ASK_FOLLOW_UP, .group = fight->attacker, .limit = fow_inches(&table, FOW_CHARGE));
    const int follow_up = fow_choose_word(run, FOW_ASK_FOLLOW_UP, run->scenario->groups[fight->attacker].side,
                                          prompt, FOW_DO_CONSOLIDATE);
    return follow_up == FOW_DO_BREAKTHROUGH ? FOW_STAGE_BREAKTHROUGH : FOW_STAGE_CONSOLIDATE;
}

/* A team that is clear of the enemy holds its ground. Any other goes the shortest way clear, or else as far
 * from the enemy as it can. */
static BayMove suggest_consolidation(const FowTable *table, int team, const BaySet *enemies)
{
    const double limit = fow_inches(table, FOW_FIGHT);
    const BayShape base = fow_shape(table, team);
    const FowNearest nearest = fow_nearest(table, &base, enemies);
    BayMove move = bay_stay(table->state, team);
    if (!bay_within(nearest.gap, limit))
        return move;

    const BaySpots spots = fow_plan(table, team, fow_inches(table, FOW_CHARGE), enemies);
    const BayShape enemy = fow_shape(table, nearest.team);
    bay_spots_add(&spots, spots.start, 0);
    bay_spots_add_around(&spots, bay_away(&enemy, &base), spots.start.facing, BAY_SPOT_RINGS);
    for (guint i = 0; i < spots.spots->len; i++) {
        BaySpot *spot = &g_array_index(spots.spots, BaySpot, i);
        const BayShape end = bay_shape_of_base(spots.base, spot->pose);
        const double gap = fow_nearest(table, &end, enemies).gap;
        spot->cost = bay_within(gap, limit) ? 1000 * (1 + limit - gap) : 0;
    }
    bay_spots_best(&spots, table->work->planner, 1, NULL, NULL, &move);
    return move;
}

int fow_stage_consolidate(BayRun *run)
{
    const FowTable table = fow_table(run->world, run->state);
    const double reach = fow_inches(&table, FOW_CHARGE);
    const BaySet winners = fow_platoons(&table, true);
    BAY_SET_FOREACH (group, &winners) {
        const BaySet teams = fow_teams_of(&table, group);
        const BaySet enemies = fow_enemies_of(&table, run->scenario->groups[group].side);
        bool moved = false;
        BAY_SET_FOREACH (team, &teams) {
            if (fow_full_move(&table, team) == 0)
                continue;
            const BayMove suggested = suggest_consolidation(&table, team, &enemies);
            const BayMove move = bay_choose_move(run, FOW_ASK_CONSOLIDATE,
                                                 FOW_SAY(SAY_ASK_CONSOLIDATE, .team = team, .limit = reach),
                                                 reach, &enemies, &suggested);
            moved |= fow_move(run, FOW_SAY(SAY_CONSOLIDATES, .team = team, .limit = reach), &move);
        }
        if (!moved)
            bay_note(run, FOW_SAY(SAY_HOLDS_GROUND, .group = group));
    }
    pin_if_hit(run, table.fight->attacker);
    return FOW_STAGE_LAUNCH;
}

BayRemark fow_judge_consolidation(const BayWorld *world, const BayState *state, const BayQuestion *question,
                                  const BayAnswer *answer, BayPath *path)
{
    const FowTable table = fow_table(world, state);
    const BaySet *enemies = &question->landmarks;
    const BaySpots spots = fow_plan(&table, answer->team, question->reach, enemies);
    const BayRemark refusal =
        fow_judge_path(&table, &spots, answer->team, answer->pose, SAY_NEAR_ENEMY, path);
    if (refusal.message != NULL)
        return refusal;
    const double limit = fow_inches(&table, FOW_FIGHT);
    const BayShape end = bay_shape_of_base(spots.base, answer->pose);
    const BayShape best = bay_shape_of_base(spots.base, question->suggested_move.pose);
    const FowNearest nearest = fow_nearest(&table, &end, enemies);
    const double possible = fow_nearest(&table, &best, enemies).gap;
    if (!bay_within(nearest.gap, limit) || (bay_within(possible, limit) && bay_within(possible, nearest.gap)))
        return BAY_NO_REMARK;
    return FOW_SAY(SAY_NEAR_ENEMY, .team = answer->team, .other = nearest.team, .limit = limit);
}

static bool must_test_morale(const FowTable *table, int group)
{
    const BayGroup *platoon = &table->scenario->groups[group];
    const BaySet teams = fow_teams_of(table, group);
    const int fighting = bay_set_count(&teams);
    const int first_lost = bay_set_next(&table->fight->lost, platoon->first_team);
    const bool new_losses = first_lost >= 0 && first_lost < platoon->first_team + platoon->n_teams;
    return fighting > 0 && platoon->n_teams - fighting > fighting &&
           fow_first_not_played(table, group) == BAY_NONE &&
           (new_losses || fow_option(table, FOW_OPTION_MORALE) == 0);
}

int fow_stage_morale(BayRun *run)
{
    const FowTable table = fow_table(run->world, run->state);
    for (int group = 0; group < run->scenario->n_groups; group++) {
        if (!must_test_morale(&table, group))
            continue;
        const BayRoll test = {FOW_ROLL_MORALE, .needs = fow_test_score(&table, group, FOW_MOTIVATION)};
        if (bay_test(run, run->scenario->groups[group].side, test, FOW_SAY(SAY_ASK_MORALE, .group = group),
                     FOW_MESSAGE(SAY_MORALE_HOLDS), FOW_MESSAGE(SAY_MORALE_FAILS)))
            continue;
        const BaySet teams = fow_teams_of(&table, group);
        BAY_SET_FOREACH (team, &teams)
            fow_remove(run, FOW_SAY(SAY_FLEES, .team = team), BAY_FLED);
    }
    return BAY_STAGE_END;
}
