/* A round of hand-to-hand fighting, up to the check for a win. Guide V to VIII.C. */
#include "core/rules/fow2/fow2.h"

/* Of the enemy teams in the assault, those that a team may strike. */
static BaySet within_striking_reach(const FowTable *table, int team, const BaySet *opponents)
{
    const BayShape base = fow_shape(table, team);
    BaySet reach = {0};
    BAY_SET_FOREACH (enemy, opponents) {
        const BayShape shape = fow_shape(table, enemy);
        if (bay_gap_within(&base, &shape, fow_inches(table, FOW_FIGHT)) && fow_sees(table, team, enemy))
            bay_set_add(&reach, enemy);
    }
    return reach;
}

BayRemark fow_why_not_struck(const FowTable *table, int striker, int team)
{
    const double gap = fow_gap(table, striker, team);
    const double limit = fow_inches(table, FOW_FIGHT);
    int why = SAY_HIT_HIDDEN;
    if (!bay_within(gap, limit))
        why = SAY_HIT_TOO_FAR;
    else if (!bay_set_has(&table->fight->fighting, table->scenario->teams[team].group))
        why = SAY_HIT_BYSTANDER;
    return FOW_SAY(why, .team = striker, .other = team, .length = gap, .limit = limit);
}

static void note_who_is_opposite(const FowTable *table, int team, const BaySet *reach, FowTeam *own)
{
    const BayShape base = fow_shape(table, team);
    BAY_SET_FOREACH (enemy, reach) {
        const int across = fow_contact(table, &base, enemy).across;
        if (across != BAY_NONE && (own->opposite == BAY_NONE || bay_set_has(&table->fight->struck, enemy))) {
            own->opposite = enemy;
            own->across = across;
        }
    }
}

int fow_stage_strike(BayRun *run)
{
    const FowTable table = fow_table(run->world, run->state);
    FowState *fight = fow_fight(run);
    const BaySet opponents = fow_opponents(&table);
    const double limit = fow_inches(&table, FOW_FIGHT);
    fight->hit_now = fight->struck = (BaySet){0};
    for (int team = 0; team < run->scenario->n_teams; team++) {
        fight->teams[team].scored = 0;
        fight->teams[team].opposite = BAY_NONE;
    }

    BAY_SET_FOREACH (team, &fight->assaulting) {
        const BayShape base = fow_shape(&table, team);
        const BaySet reach = within_striking_reach(&table, team, &opponents);
        if (bay_set_is_empty(&reach)) {
            const FowNearest nearest = fow_nearest(&table, &base, &opponents);
            bay_note(run, FOW_SAY(bay_within(nearest.gap, limit) ? SAY_STRIKE_HIDDEN : SAY_STRIKE_TOO_FAR,
                                  .team = team, .other = nearest.team, .length = nearest.gap, .limit = limit,
                                  .cue = BAY_CUE_TAPE));
            continue;
        }
        const BayRoll skill = {FOW_ROLL_STRIKE,
                               .needs = fow_test_score(&table, run->scenario->teams[team].group, FOW_SKILL)};
        const BayRemark prompt =
            FOW_SAY(SAY_ASK_STRIKE, .team = team, .other = fow_nearest(&table, &base, &reach).team,
                    .cue = BAY_CUE_STRIKE);
        fight->teams[team].scored = bay_test(run, fow_side(&table, team), skill, prompt,
                                             FOW_MESSAGE(SAY_STRIKE_HITS), FOW_MESSAGE(SAY_STRIKE_MISSES));
    }
    return FOW_STAGE_ALLOCATE;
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

int fow_stage_allocate(BayRun *run)
{
    const FowTable table = fow_table(run->world, run->state);
    FowState *fight = fow_fight(run);
    const BaySet opponents = fow_opponents(&table);
    BayMatching *matching = table.work->matching;
    bay_matching_clear(matching);
    int hits = 0;
    BAY_SET_FOREACH (team, &fight->assaulting) {
        const BaySet reach = within_striking_reach(&table, team, &opponents);
        /* A ruling on sight since the roll can leave a hit with nowhere to go. */
        if (fight->teams[team].scored > 0 && !bay_set_is_empty(&reach)) {
            bay_matching_add_hits(matching, team, fight->teams[team].scored, &reach);
            hits += fight->teams[team].scored;
        }
    }
    BAY_SET_FOREACH (team, &opponents)
        bay_matching_set_target(matching, team, 0, fow_worth(&table, team));

    for (; hits > 0; hits--) {
        const int side = fow_side(
            &table, bay_set_next(bay_matching_reach(matching, bay_matching_next_scorer(matching)), 0));
        const int team = fow_allocate_next(run, side, hits, SAY_ASK_HIT, SAY_HIT);
        bay_set_add(&fight->struck, team);
        bay_set_add(&fight->hit_now, run->scenario->teams[team].group);
        bay_set_add(&fight->hit_ever, run->scenario->teams[team].group);
    }
    BAY_SET_FOREACH (team, &fight->assaulting)
        note_who_is_opposite(&table, team, &opponents, &fight->teams[team]);
    return FOW_STAGE_SAVE;
}

/* The closest pair that keeps the assault from being won, with one team perhaps somewhere else. */
static FowPair find_resistance(const FowTable *table, const BaySet *teams, const BayShape *elsewhere)
{
    const BaySet opponents = fow_opponents(table);
    const bool needs_sight = fow_option(table, FOW_OPTION_WIN_SIGHT) != 0;
    FowPair pair = {BAY_NONE, BAY_NONE, INFINITY};
    BAY_SET_FOREACH (team, teams) {
        const BayShape base = elsewhere != NULL ? *elsewhere : fow_shape(table, team);
        BAY_SET_FOREACH (enemy, &opponents) {
            const BayShape shape = fow_shape(table, enemy);
            const double gap = bay_gap(&base, &shape).distance;
            if (gap < pair.gap && bay_within(gap, fow_inches(table, FOW_CHARGE)) &&
                (!needs_sight || fow_sees_from(table, team, &base, enemy)))
                pair = (FowPair){team, enemy, gap};
        }
    }
    return pair;
}

bool fow_check_win(BayRun *run)
{
    const FowTable table = fow_table(run->world, run->state);
    const double limit = fow_inches(&table, FOW_CHARGE);
    const FowPair resistance = find_resistance(&table, &table.fight->assaulting, NULL);
    if (resistance.team != BAY_NONE) {
        bay_note_zone(
            run, FOW_SAY(SAY_NOT_WON, .team = resistance.team, .other = resistance.other, .limit = limit),
            &table.fight->assaulting);
        return false;
    }
    const BaySet winners = fow_platoons(&table, true);
    fow_conclude(
        run,
        FOW_SAY(SAY_WINS, .group = bay_set_next(&winners, 0), .n = bay_set_count(&winners), .limit = limit),
        table.fight->defenders_turn ? BAY_DEFENDER_WINS : BAY_ATTACKER_WINS);
    return true;
}

/* The move into the place of the enemy that the team fought across an obstacle, if it is free. */
static bool find_advance(const FowTable *table, int team, BayMove *move)
{
    const int enemy = table->fight->teams[team].opposite;
    if (enemy == BAY_NONE || bay_in_play(table->state, enemy) || fow_kind(table, team) != FOW_INFANTRY)
        return false;
    const BaySpots spots = fow_plan_charge(table, team);
    const BayPose vacated = table->state->teams[enemy].pose;
    const BayVec onwards = bay_unit(bay_sub(vacated.at, spots.start.at));
    /* A bigger base than the one that stood there has to go a little further in. */
    for (int step = 0; step <= 8; step++) {
        const BayVec at = bay_along(vacated.at, onwards, step / 8.0);
        bay_spots_add(&spots, (BayPose){at, spots.start.facing}, step);
        bay_spots_add(&spots, (BayPose){at, vacated.facing + 180}, step + 0.5);
    }
    return bay_spots_best(&spots, table->work->planner, 0, NULL, NULL, move);
}

int fow_stage_save(BayRun *run)
{
    const FowTable table = fow_table(run->world, run->state);
    BAY_SET_FOREACH (team, &table.fight->struck)
        fow_remove(run, FOW_SAY(SAY_KILLED, .team = team), BAY_DESTROYED);
    BAY_SET_FOREACH (team, &table.fight->assaulting) {
        BayMove move;
        if (find_advance(&table, team, &move))
            return FOW_STAGE_ADVANCE;
    }
    return fow_check_win(run) ? FOW_STAGE_PIN : FOW_STAGE_MOTIVATION;
}

int fow_stage_advance(BayRun *run)
{
    const FowTable table = fow_table(run->world, run->state);
    BAY_SET_FOREACH (team, &table.fight->assaulting) {
        BayMove move;
        if (!find_advance(&table, team, &move))
            continue;
        /* Advancing is sensible unless it gives away a win that is already in hand. */
        BaySet only = {0};
        bay_set_add(&only, team);
        const BayShape there = bay_shape_of_base(run->scenario->teams[team].is.base, move.pose);
        const bool spoils = find_resistance(&table, &table.fight->assaulting, NULL).team == BAY_NONE &&
                            find_resistance(&table, &only, &there).team != BAY_NONE;
        const FowTeam *own = &table.fight->teams[team];
        BayRemark remark =
            FOW_SAY(SAY_ASK_ADVANCE, .team = team, .other = own->opposite, .terrain = own->across);
        if (fow_choose_word(run, FOW_ASK_ADVANCE, fow_side(&table, team), remark,
                            spoils ? FOW_DO_STAY : FOW_DO_ADVANCE) == FOW_DO_ADVANCE) {
            remark.message = FOW_MESSAGE(SAY_ADVANCES);
            fow_move(run, remark, &move);
        }
    }
    return fow_check_win(run) ? FOW_STAGE_PIN : FOW_STAGE_MOTIVATION;
}
