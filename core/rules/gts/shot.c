/* One roll of a fire or assault rating: its final rating, and its row of the results table. */
#include "core/rules/gts/gts.h"

MESSAGE(which, STACKING, N_("Which unit does {team} fire at?"));
MESSAGE(try_company, COMPANY, N_("{team} checks for the company bonus, and needs {needs}."));
MESSAGE(has_company, COMPANY, N_("{team} has the company bonus, needing {needs}."));
MESSAGE(no_company, COMPANY, N_("{team} misses the company bonus, needing {needs}."));
MESSAGE(no_points, COMMAND_POINT,
        N_("Whether a command point can buy the company bonus has not been entered, and was left at no."));
MESSAGE(no_ground, FIRE_TERRAIN,
        N_("What terrain attackers count has not been entered, and was left at zero."));
MESSAGE(no_colour, RESULTS,
        N_("The colour of this rating of {team} has not been entered, and was left at pink."));
MESSAGE(fires, FIRE, N_("{team} fires at {other}, and needs {needs}."));
MESSAGE(misses, FIRE, N_("{team} misses {other}, needing {needs}."));
MESSAGE(tests, RESULTS, N_("{team} hits {other}, needing {needs}: S?, a check against suppression."));
MESSAGE(suppresses, RESULTS, N_("{team} hits {other}, needing {needs}: S, suppression."));
MESSAGE(shakes, RESULTS, N_("{team} hits {other}, needing {needs}: C, a cohesion hit."));
MESSAGE(reduces, RESULTS, N_("{team} hits {other}, needing {needs}: 1, a step lost."));
MESSAGE(eliminates, RESULTS, N_("{team} hits {other}, needing {needs}: E, eliminated."));

static void add(const BayBoard *board, BayRoll *roll, int times, int option, const char *why)
{
    bay_roll_add_bonus(roll, times * bay_board_option(board, option), why);
}

static bool is_in_any_zone(const BayBoard *board, int hex, int side)
{
    for (int unit = 0; unit < board->scenario->n_teams; unit++) {
        if (bay_board_side(board, unit) != side && gts_covers(board, unit, hex))
            return true;
    }
    return false;
}

static void add_occasion(const BayBoard *board, BayRoll *roll, const GtsShot *shot)
{
    add(board, roll, shot->company, GTS_OPTION_COMPANY, N_("company bonus"));
    add(board, roll, shot->occasion == GTS_AT_ASSAULT, GTS_OPTION_AT_ASSAULT, N_("at an assault"));
    add(board, roll, shot->occasion == GTS_AT_FLIGHT, GTS_OPTION_AT_FLIGHT, N_("at a retreat"));
    add(board, roll, shot->occasion == GTS_AT_CHARGE, GTS_OPTION_AT_CHARGE, N_("at a charge"));
    if (shot->occasion != GTS_AT_MOVE)
        return;
    const bool stays = bay_board_option(board, GTS_OPTION_ZONES) == 0
                           ? gts_covers(board, shot->firer, shot->to)
                           : is_in_any_zone(board, shot->to, bay_board_side(board, shot->target));
    add(board, roll, 1, stays ? GTS_OPTION_ZONE_TO_ZONE : GTS_OPTION_ZONE_TO_OUTSIDE,
        stays ? N_("zone to zone") : N_("leaving the zone"));
}

static void add_range(const BayBoard *board, BayRoll *roll, const GtsShot *shot, int range)
{
    const bool full = range >= (int)bay_board_stat(board, shot->firer, GTS_STAT_RANGE)->number;
    if (range <= 1 || gts_is_indirect(gts_colour(board, shot->firer, shot->stat), range))
        return;
    if (bay_board_has(board, shot->target, GTS_ARMOURED))
        add(board, roll, 1, full ? GTS_OPTION_RANGE_ARMOUR_FULL : GTS_OPTION_RANGE_ARMOUR, N_("range"));
    else
        add(board, roll, range - 1, GTS_OPTION_RANGE_SOFT, N_("range"));
}

static bool is_at_an_attacker(const BayBoard *board, const GtsShot *shot)
{
    return shot->occasion == GTS_AT_ASSAULT || shot->occasion == GTS_AT_CHARGE ||
           (shot->occasion == GTS_IN_ASSAULT &&
            bay_board_side(board, shot->target) == gts_read_action(board)->side);
}

static int row_for(const BayBoard *board, const GtsShot *shot, int range)
{
    /* By colour: in Mercury, and in the other games. */
    static const int soft[][2] = {
        [GTS_PINK] = {GTS_OPTION_SOFT_PINK, GTS_OPTION_SOFT_PINK},
        [GTS_WHITE] = {GTS_OPTION_SOFT_WHITE, GTS_OPTION_SOFT_WHITE},
        [GTS_YELLOW] = {GTS_OPTION_SOFT_WHITE, GTS_OPTION_SOFT_WHITE},
        [GTS_BLUE] = {GTS_OPTION_SOFT_BLUE, GTS_OPTION_SOFT_BLUE},
        [GTS_GREEN] = {GTS_OPTION_SOFT_GREEN, GTS_OPTION_SOFT_GREEN},
        [GTS_PURPLE] = {GTS_OPTION_SOFT_PURPLE_MERCURY, GTS_OPTION_SOFT_PURPLE},
        [GTS_ORANGE] = {GTS_OPTION_SOFT_ORANGE, GTS_OPTION_SOFT_ORANGE},
    };
    static const int hard[][2] = {
        [GTS_PINK] = {GTS_OPTION_HARD_PINK, GTS_OPTION_HARD_PINK},
        [GTS_WHITE] = {GTS_OPTION_HARD_WHITE, GTS_OPTION_HARD_WHITE},
        [GTS_YELLOW] = {GTS_OPTION_HARD_YELLOW, GTS_OPTION_HARD_YELLOW},
        [GTS_BLUE] = {GTS_OPTION_HARD_BLUE_MERCURY, GTS_OPTION_HARD_BLUE},
        [GTS_GREEN] = {GTS_OPTION_HARD_GREEN_MERCURY, GTS_OPTION_HARD_GREEN},
        [GTS_PURPLE] = {GTS_OPTION_HARD_PURPLE, GTS_OPTION_HARD_PURPLE},
        [GTS_ORANGE] = {GTS_OPTION_HARD_ORANGE, GTS_OPTION_HARD_ORANGE},
    };
    int colour = MIN(gts_colour(board, shot->firer, shot->stat), GTS_ORANGE);
    colour = colour == GTS_ORANGE && range <= GTS_DIRECT_RANGE ? GTS_YELLOW : colour;
    const bool dug_in =
        bay_board_is(board, shot->target, GTS_ENTRENCHED) || gts_is_under(board, shot->target, GTS_RUBBLE);
    const bool armoured = bay_board_has(board, shot->target, GTS_ARMOURED) ||
                          (dug_in && bay_board_option(board, GTS_OPTION_WORKS_ROWS) != 0);
    return (armoured ? hard : soft)[colour][bay_board_option(board, GTS_OPTION_GAME) != GTS_MERCURY];
}

BayRoll gts_aim(const BayBoard *board, const GtsShot *shot)
{
    const int from = bay_board_hex(board, shot->firer);
    const int hex = bay_board_hex(board, shot->target);
    const int range = bay_hex_range(board->grid, from, hex);
    const bool opportunity = shot->occasion >= GTS_AT_MOVE && shot->occasion <= GTS_AT_FLIGHT;
    const int ground = is_at_an_attacker(board, shot) ? bay_board_option(board, GTS_OPTION_ATTACKER_TERRAIN)
                                                      : GTS_GROUND_OWN;
    const int steps = gts_steps_in(board, hex, bay_board_side(board, shot->target));
    BayRoll roll = gts_rating(board, shot->firer, shot->condition, shot->stat);
    add_occasion(board, &roll, shot);
    gts_add_defence(board, &roll, shot->target, 1, opportunity);
    if (ground != GTS_GROUND_NONE)
        gts_add_terrain(board, &roll, shot->target, ground == GTS_GROUND_OWN ? hex : from, from,
                        gts_colour(board, shot->firer, shot->stat));
    if (steps == 0 || steps >= 4)
        add(board, &roll, 1, GTS_OPTION_MASS_NONE + CLAMP(steps / 2 - 1, 0, 3), N_("steps in the hex"));
    add_range(board, &roll, shot, range);
    const int other = shot->occasion == GTS_ORDINARY ? GTS_ROLL_FIRE : GTS_ROLL_ASSAULT_FIRE;
    gts_settle(&roll, opportunity ? GTS_ROLL_OPPORTUNITY_FIRE : other);
    const BayValue *row = &board->scenario->options[row_for(board, shot, range)];
    for (int face = 0; face <= roll.needs; face++)
        roll.rows[face] = (uint8_t)bay_value_cell(row, face);
    return roll;
}

/* By default one that is not suppressed already, and then the nearest to being lost. */
static int appeal(const BayBoard *board, int unit)
{
    const GtsCondition condition = gts_condition(board, unit);
    const bool defends = (gts_read_unit(board, unit)->flags & GTS_DEFENDS) != 0;
    return (condition.suppressed != 0 && !defends ? 0 : 100) - 10 * condition.steps + condition.hits;
}

int gts_choose_target(BayRun *run, int firer, const BaySet *targets)
{
    const BayBoard board = bay_board(run);
    int best = bay_set_next(targets, 0);
    BAY_SET_FOREACH (unit, targets)
        best = appeal(&board, unit) > appeal(&board, best) ? unit : best;
    return bay_set_count(targets) > 1 ? bay_choose(run, GTS_ASK_TARGET, bay_board_side(&board, firer),
                                                   SAY(which, .team = firer), targets, best)
                                      : best;
}

bool gts_company_check(BayRun *run, int unit, GtsCondition condition)
{
    const BayBoard board = bay_board(run);
    if (condition.steps < 2)
        return false;
    const int purse = bay_side_first_group(run->scenario, bay_board_side(&board, unit));
    const bool for_sale = bay_state_counter(run->state, BAY_NONE, purse, GTS_POINTS) > 0 &&
                          !bay_board_is(&board, unit, GTS_OUT_OF_COMMAND) &&
                          gts_unknown(run, GTS_OPTION_COMPANY_POINTS, &no_points) != 0;
    const GtsCheck check = {GTS_ROLL_COMPANY, for_sale ? GTS_MAY_PAY : GTS_MUST_ROLL, &try_company,
                            &has_company, &no_company};
    return gts_check_with(run, unit, gts_rating(&board, unit, condition, GTS_STAT_QUALITY), &check);
}

static bool has_terrain(const BayBoard *board, int unit)
{
    const int hex = bay_board_hex(board, unit);
    return bay_hex_features(board->scenario, hex, 0) < bay_hex_features(board->scenario, hex, 1);
}

void gts_shoot(BayRun *run, const GtsShot *shot)
{
    static const BayRow rows[] = {
        [GTS_MISS] = {"miss", &misses},         [GTS_TEST] = {"S?", &tests},
        [GTS_SUPPRESSION] = {"S", &suppresses}, [GTS_COHESION_HIT] = {"C", &shakes},
        [GTS_STEP] = {"1", &reduces},           [GTS_ELIMINATION] = {"E", &eliminates}};
    const BayBoard board = bay_board(run);
    if (is_at_an_attacker(&board, shot) &&
        (has_terrain(&board, shot->firer) || has_terrain(&board, shot->target)))
        gts_unknown(run, GTS_OPTION_ATTACKER_TERRAIN, &no_ground);
    if (!gts_has_rating(&board, shot->firer,
                        shot->stat == GTS_STAT_FIRE ? GTS_STAT_FIRE_COLOUR : GTS_STAT_ASSAULT_COLOUR))
        bay_note(run, SAY(no_colour, .team = shot->firer));
    const int result =
        bay_roll_on_table(run, bay_board_side(&board, shot->firer), gts_aim(&board, shot),
                          SAY(fires, .team = shot->firer, .other = shot->target, .cue = BAY_CUE_FIRE), rows);
    gts_suffer(run, shot->target, result);
}
