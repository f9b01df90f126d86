/* Advancing into the gap, and the check for a win. Guide VII to VIII.C. */
#include "core/rules/fow2/fow2.h"

/* The closest pair that keeps the assault from being won, with one team perhaps somewhere else. */
static BayPair find_enemy_near(const FowTable *table, const BaySet *teams, const BayShape *elsewhere,
                               bool needs_sight)
{
    const BaySet opponents = fow_fighters(table, false);

    BayPair pair = {BAY_NONE, BAY_NONE, INFINITY};
    BAY_SET_FOREACH (team, teams) {
        const BayShape base = elsewhere != NULL ? *elsewhere : fow_shape(table, team);
        BAY_SET_FOREACH (enemy, &opponents) {
            if (fow_is_well_beyond(table, base.centre, table->world->standings[team].outer, enemy,
                                   bay_min(pair.gap, fow_inches(table, FOW_CHARGE))) ||
                fow_is_stalled(table, enemy) || !fow_may_assault(table, team, enemy))
                continue;
            const BayShape shape = fow_shape(table, enemy);
            const double gap = bay_gap_distance(&base, &shape);
            if (gap < pair.gap && bay_within(gap, fow_inches(table, FOW_CHARGE)) &&
                (!needs_sight || fow_sees_from(table, team, &base, enemy)))
                pair = (BayPair){team, enemy, gap};
        }
    }
    return pair;
}

static BayPair find_resistance(const FowTable *table, const BaySet *teams, const BayShape *elsewhere)
{
    return find_enemy_near(table, teams, elsewhere, fow_option(table, FOW_OPTION_WIN_SIGHT) != 0);
}

bool fow_has_come_to_grips(const FowTable *table)
{
    return find_enemy_near(table, &table->fight->assaulting, NULL, false).team != BAY_NONE;
}

static void note_what_tanks_ignore(BayRun *run, const BaySet *opponents)
{
    const FowTable table = fow_table(run->world, run->state);
    const double limit = fow_inches(&table, FOW_CHARGE);
    BAY_SET_FOREACH (enemy, opponents) {
        const BayShape base = fow_shape(&table, enemy);
        const BayNearest nearest = fow_nearest(&table, &base, &table.fight->assaulting);
        if (bay_within(nearest.gap, limit) && !fow_is_stalled(&table, enemy) &&
            !fow_may_assault(&table, nearest.team, enemy))
            bay_note(run, FOW_SAY(SAY_TANKS_IGNORE, .team = nearest.team, .other = enemy, .limit = limit));
    }
}

int fow_check_win(BayRun *run, int otherwise)
{
    const FowTable table = fow_table(run->world, run->state);
    const double limit = fow_inches(&table, FOW_CHARGE);
    const BayPair resistance = find_resistance(&table, &table.fight->assaulting, NULL);
    if (resistance.team != BAY_NONE) {
        bay_note_zone(
            run, FOW_SAY(SAY_NOT_WON, .team = resistance.team, .other = resistance.other, .limit = limit),
            &table.fight->assaulting);
        return otherwise;
    }
    const BaySet winners = fow_platoons(&table, true);
    const BaySet losers = fow_fighters(&table, false);
    note_what_tanks_ignore(run, &losers);
    fow_conclude(
        run,
        FOW_SAY(SAY_WINS, .group = bay_set_next(&winners, 0), .n = bay_set_count(&winners), .limit = limit),
        table.fight->defenders_turn ? BAY_DEFENDER_WINS : BAY_ATTACKER_WINS);
    return FOW_STAGE_CAPTURE;
}

/* The move into the place of the enemy that the team fought across an obstacle, if it is free. */
static bool find_advance(const FowTable *table, int team, BayMove *move)
{
    const int enemy = table->fight->teams[team].opposite;
    if (enemy == BAY_NONE || bay_in_play(table->state, enemy) ||
        fow_why_it_never_charges(table, team) != BAY_NONE)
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
    BayMemo *memo = table->world->memo;
    const uint64_t key = memo != NULL
                             ? bay_digest_words(bay_digest_barriers(FOW_MEMO_ADVANCE, table->work->planner),
                                                &vacated, sizeof vacated)
                             : 0;
    return bay_spots_best(&spots, table->work->planner,
                          &(BaySpotSearch){.tidiness = 1, .memo = memo, .key = key}, move);
}

bool fow_anyone_may_advance(const FowTable *table)
{
    BAY_SET_FOREACH (team, &table->fight->assaulting) {
        BayMove move;
        if (find_advance(table, team, &move))
            return true;
    }
    return false;
}

int fow_stage_advance(BayRun *run)
{
    const FowTable table = fow_table(run->world, run->state);
    BAY_SET_FOREACH (team, &table.fight->assaulting) {
        BayMove move;
        if (!find_advance(&table, team, &move))
            continue;
        /* Advancing is sensible unless it gives away a win that is already in hand, or risks a vehicle. */
        const BaySet only = bay_set_of(team);
        const BayShape there = bay_shape_of_base(run->scenario->teams[team].is.base, move.pose);
        const bool spoils = find_resistance(&table, &table.fight->assaulting, NULL).team == BAY_NONE &&
                            find_resistance(&table, &only, &there).team != BAY_NONE;
        const FowTeam *own = &table.fight->teams[team];
        const bool over = fow_is_linear_obstacle(&table, own->across);
        BayRemark remark =
            FOW_SAY(over ? SAY_ASK_ADVANCE : SAY_ASK_GO_THROUGH, .team = team, .other = own->opposite,
                    .terrain = own->across, .limit = fow_charge_reach(&table, team));
        if (bay_choose_word(run, FOW_ASK_ADVANCE, fow_side(&table, team), remark,
                            spoils || fow_risks_bogging(&table, team, &move)
                                ? FOW_DO_STAY
                                : FOW_DO_ADVANCE) == FOW_DO_ADVANCE) {
            remark.message = FOW_MESSAGE(over ? SAY_ADVANCES : SAY_GOES_THROUGH);
            fow_move(run, remark, &move);
        }
    }
    /* If the last of them has bogged down, the round that it fought is still settled from where it stands. */
    const BaySet fought = table.fight->assaulting;
    fow_drop_stalled(run);
    if (bay_set_is_empty(&table.fight->assaulting))
        fow_fight(run)->assaulting = fought;
    return fow_check_win(run, FOW_STAGE_MOTIVATION);
}
