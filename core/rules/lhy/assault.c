/* The Assault Phase: which hex is next, and its roll on the Assault Resolution Table. */
#include "core/rules/lhy/lhy.h"

MESSAGE(never_entered, ASSAULT, N_("There is no assault: no unit of {group} has entered the hex."));
MESSAGE(shot_down, RESULT, N_("Fire has left no attacker in {hex}."));
MESSAGE(deserted, RESULT, N_("No defender is left in {hex}, and {side} takes it."));
MESSAGE(helpless, NO_ROLL, N_("{team} is alone against a working AFV, and is destroyed."));
MESSAGE(unsupported, NO_ROLL, N_("{team} is alone against a combat unit, and is destroyed."));
MESSAGE(less_steady, NO_ROLL,
        N_("Neither side has a combat unit in {hex}, and {side} has the lower cohesion."));
MESSAGE(outgunned, NO_ROLL, N_("There are only AFVs in {hex}, and {side} has the lower anti-tank value."));
MESSAGE(no_gun, NO_ROLL, N_("The anti-tank value of {team} has not been entered, and was left at zero."));
MESSAGE(toss, NO_ROLL, N_("The two sides in {hex} tie, and a die decides: on 1 to 5 the attacker retreats."));
MESSAGE(rolls, RESULT, N_("{side} rolls for the assault on {hex}, at {modifier}."));
MESSAGE(routed, RESULT, N_("The assault roll, at {modifier}, totals {total}: the attacker is routed."));
MESSAGE(mauled, RESULT,
        N_("The assault roll, at {modifier}, totals {total}: the attacker retreats, disrupted."));
MESSAGE(held, RESULT,
        N_("The assault roll, at {modifier}, totals {total}: the attacker retreats and checks cohesion."));
MESSAGE(wins, RESULT,
        N_("The assault roll, at {modifier}, totals {total}: the defender retreats and checks cohesion."));
MESSAGE(mauls, RESULT,
        N_("The assault roll, at {modifier}, totals {total}: the defender retreats, disrupted."));
MESSAGE(routs, RESULT, N_("The assault roll, at {modifier}, totals {total}: the defender is routed."));
MESSAGE(street_fight, URBAN, N_("A natural roll like that, in an urban hex, costs {team} a casualty."));
MESSAGE(marker_off, ENCIRCLEMENT, N_("{team} is no longer encircled."));
MESSAGE(revealed, REGROUP, N_("{team} is no longer concealed."));

/* In an urban hex these follow the table's own rows. */
enum {
    URBAN_DEFEAT = LHY_DEFENDER_ROUTED + 1,
    URBAN_VICTORY,
};

void lhy_conclude(BayRun *run, const BayMessage *message, BayOutcome outcome)
{
    const BayBoard board = bay_board(run);
    LhyTurn *turn = lhy_turn(run);
    BayResult result = {outcome, turn->group, turn->order};
    BaySet defenders = {0};
    for (int unit = 0; unit < run->scenario->n_teams; unit++) {
        const int group = run->scenario->teams[unit].group;
        const bool fought = lhy_flag(&board, unit, LHY_FIGHTS);
        if (fought && group != turn->group)
            bay_set_add(bay_board_side(&board, unit) == turn->side ? &result.with : &defenders, group);
        if (fought)
            bay_set_status(run, SAY(revealed, .team = unit, .quiet = true), LHY_CONCEALED, false);
        if (bay_board_is(&board, unit, LHY_ENCIRCLED) && (fought || !lhy_faces_arrow(&board, unit)))
            bay_set_status(run, SAY(marker_off, .team = unit, .quiet = true), LHY_ENCIRCLED, false);
        if (lhy_unit(run, unit)->target == turn->hex)
            *lhy_unit(run, unit) = (LhyUnit){.flags = lhy_unit(run, unit)->flags & LHY_ADVANCED};
        lhy_set_flag(run, unit, LHY_FIGHTS | LHY_OWES_RESULT | LHY_OWES_LOSS_ROLL, false);
    }
    bay_conclude(run, BAY_REMARK(message, .group = turn->group, .hex = turn->hex), &result, &defenders);
    turn->row = turn->attacker_won = 0;
}

/* An advance comes first, and then the orders in turn. False when there are no more. */
static bool find_next(BayRun *run, bool *entered)
{
    const BayBoard board = bay_board(run);
    LhyTurn *turn = lhy_turn(run);
    turn->hex = BAY_NO_HEX;
    for (int unit = run->scenario->n_teams - 1; unit >= 0; unit--) {
        if (lhy_flag(&board, unit, LHY_ENTERED) && lhy_unit(run, unit)->order == BAY_NONE) {
            turn->hex = lhy_unit(run, unit)->target;
            turn->group = run->scenario->teams[unit].group;
            turn->order = BAY_NONE;
        }
    }
    while (turn->hex == BAY_NO_HEX && turn->next_order < run->scenario->n_orders &&
           (run->scenario->orders[turn->next_order].kind != LHY_ORDER_ASSAULT ||
            lhy_order(run, turn->next_order)->settled))
        turn->next_order++;
    *entered = turn->hex != BAY_NO_HEX;
    if (!*entered && turn->next_order == run->scenario->n_orders)
        return false;
    if (!*entered) {
        turn->order = turn->next_order++;
        turn->hex = lhy_order(run, turn->order)->hex;
        turn->group = bay_order_group(run->scenario, &run->scenario->orders[turn->order]);
    }
    for (int order = 0; order < run->scenario->n_orders && turn->hex != BAY_NO_HEX; order++)
        lhy_order(run, order)->settled |= lhy_order(run, order)->hex == turn->hex;
    /* The attacker is whoever entered, if the first order on the hex came to nothing. */
    for (int unit = 0; unit < run->scenario->n_teams && !*entered; unit++) {
        *entered = lhy_flag(&board, unit, LHY_ENTERED) && lhy_unit(run, unit)->target == turn->hex;
        if (*entered && bay_board_side(&board, unit) != run->scenario->groups[turn->group].side)
            turn->group = run->scenario->teams[unit].group;
    }
    turn->side = run->scenario->groups[turn->group].side;
    return true;
}

static bool is_working_afv(const BayBoard *board, int unit)
{
    return lhy_kind(board, unit) == LHY_AFV && lhy_in_good_order(board, unit);
}

static bool is_helpless(const BayBoard *board, int unit)
{
    return lhy_kind(board, unit) == LHY_GUN || (lhy_is_vehicle(board, unit) && !is_working_afv(board, unit));
}

static bool is_latw(const BayBoard *board, int unit)
{
    return lhy_kind(board, unit) == LHY_LATW;
}

static bool is_afv(const BayBoard *board, int unit)
{
    return lhy_kind(board, unit) == LHY_AFV;
}

static bool is_overrun(BayRun *run, const BaySet *own, const BaySet *other)
{
    const BayBoard board = bay_board(run);
    const bool crushed =
        lhy_all(&board, own, is_helpless) && lhy_find(&board, other, is_working_afv) != BAY_NONE;
    if (!crushed &&
        !(lhy_all(&board, own, is_latw) && lhy_find(&board, other, lhy_is_ready_combat) != BAY_NONE))
        return false;
    BAY_SET_FOREACH (unit, own)
        lhy_eliminate(run, BAY_REMARK(crushed ? &helpless : &unsupported, .team = unit));
    return true;
}

static int best_gun(BayRun *run, const BaySet *units)
{
    const BayBoard board = bay_board(run);
    int best = 0;
    BAY_SET_FOREACH (unit, units) {
        if (bay_board_stat(&board, unit, LHY_STAT_ANTI_TANK)->text == NULL)
            bay_note(run, SAY(no_gun, .team = unit));
        best = MAX(best, (int)bay_board_stat(&board, unit, LHY_STAT_ANTI_TANK)->number);
    }
    return best;
}

/* False if it has to be rolled after all. */
static bool settle_without_a_roll(BayRun *run, const BaySet *attackers, const BaySet *defenders)
{
    const BayBoard board = bay_board(run);
    LhyTurn *turn = lhy_turn(run);
    turn->attacker_won = is_overrun(run, defenders, attackers);
    if (turn->attacker_won || is_overrun(run, attackers, defenders))
        return true;
    const bool armour = lhy_all(&board, attackers, is_afv) && lhy_all(&board, defenders, is_afv);
    if (!armour && (lhy_find(&board, attackers, lhy_is_combat) != BAY_NONE ||
                    lhy_find(&board, defenders, lhy_is_combat) != BAY_NONE))
        return false;
    const int ours = armour ? best_gun(run, attackers)
                            : lhy_cohesion(&board, lhy_steadiest(&board, attackers, lhy_is_foot));
    const int theirs = armour ? best_gun(run, defenders)
                              : lhy_cohesion(&board, lhy_steadiest(&board, defenders, lhy_is_foot));
    turn->attacker_won = ours > theirs;
    if (ours == theirs)
        turn->attacker_won =
            lhy_draw_lots(run, turn->side, SAY(toss, .group = turn->group, .hex = turn->hex), 2);
    else
        bay_note(run, BAY_REMARK(armour ? &outgunned : &less_steady, .hex = turn->hex,
                                 .team = bay_set_next(ours > theirs ? defenders : attackers, 0)));
    return true;
}

static int row_of(const BayBoard *board, int face, int total)
{
    static const int thresholds[] = {LHY_OPTION_TOTAL_REPEL, LHY_OPTION_TOTAL_HOLD, LHY_OPTION_TOTAL_WIN,
                                     LHY_OPTION_TOTAL_HEAVY, LHY_OPTION_TOTAL_ROUT};
    const bool urban = bay_hex_has(board, lhy_read_turn(board)->hex, LHY_TERRAIN_URBAN);
    int row = G_N_ELEMENTS(thresholds);
    while (row > 0 && total < bay_board_option(board, thresholds[row - 1]))
        row--;
    if (urban && row == LHY_DEFENDER_RETREATS && (face == 6 || face == 7))
        return URBAN_VICTORY;
    return urban && row == LHY_ATTACKER_RETREATS && (face == 4 || face == 5) ? URBAN_DEFEAT : row;
}

static void fight_in_the_streets(BayRun *run, const BaySet *units)
{
    const BayBoard board = bay_board(run);
    const int unit = lhy_steadiest(&board, units, lhy_is_foot_combat);
    if (unit == BAY_NONE)
        return;
    bay_note(run, SAY(street_fight, .team = unit));
    lhy_casualty(run, unit, false);
}

static void roll_for_it(BayRun *run, const BaySet *attackers, const BaySet *defenders)
{
    static const BayRow rows[] = {[LHY_ATTACKER_ROUTED] = {"attacker-routed", &routed},
                                  [LHY_ATTACKER_DISRUPTED] = {"attacker-disrupted", &mauled},
                                  [LHY_ATTACKER_RETREATS] = {"attacker-retreats", &held},
                                  [LHY_DEFENDER_RETREATS] = {"defender-retreats", &wins},
                                  [LHY_DEFENDER_DISRUPTED] = {"defender-disrupted", &mauls},
                                  [LHY_DEFENDER_ROUTED] = {"defender-routed", &routs},
                                  [URBAN_DEFEAT] = {"attacker-retreats", &held},
                                  [URBAN_VICTORY] = {"defender-retreats", &wins}};
    const BayBoard board = bay_board(run);
    LhyTurn *turn = lhy_turn(run);
    const int limit = bay_board_option(&board, LHY_OPTION_ASSAULT_LIMIT);
    BayRoll roll = {LHY_ROLL_ASSAULT, .totalled = true};
    bay_roll_add_bonus(&roll, lhy_total_value(run, true), N_("attack"));
    bay_roll_add_bonus(&roll, -lhy_total_value(run, false), N_("defence"));
    bay_roll_add_bonus(&roll, CLAMP(roll.bonus, -limit, limit) - roll.bonus, N_("over the limit"));
    roll.needs = bay_board_option(&board, LHY_OPTION_TOTAL_WIN) - roll.bonus;
    for (int face = 1; face <= BAY_SIDES_MAX; face++)
        roll.rows[face - 1] = (uint8_t)row_of(&board, face, face + roll.bonus);
    const int row = bay_roll_on_table(
        run, turn->side, roll, SAY(rolls, .group = turn->group, .hex = turn->hex, .cue = BAY_CUE_HEX), rows);
    if (row >= URBAN_DEFEAT)
        fight_in_the_streets(run, attackers);
    if (row == URBAN_VICTORY)
        fight_in_the_streets(run, defenders);
    turn->row = row >= URBAN_DEFEAT ? LHY_ATTACKER_RETREATS + row - URBAN_DEFEAT : row;
    turn->attacker_won = turn->row >= LHY_DEFENDER_RETREATS;
}

int lhy_stage_assault(BayRun *run)
{
    const BayBoard board = bay_board(run);
    LhyTurn *turn = lhy_turn(run);
    bool entered = false;
    if (!find_next(run, &entered))
        return BAY_STAGE_END;
    if (!entered) {
        lhy_conclude(run, &never_entered, BAY_NO_ASSAULT);
        return LHY_STAGE_ASSAULT;
    }
    for (int unit = 0; unit < run->scenario->n_teams; unit++)
        lhy_set_flag(run, unit, LHY_FIGHTS,
                     bay_in_play(run->state, unit) && bay_board_hex(&board, unit) == turn->hex);
    const BaySet attackers = lhy_fighters(&board, true);
    const BaySet defenders = lhy_fighters(&board, false);
    if (bay_set_is_empty(&attackers) || bay_set_is_empty(&defenders)) {
        const bool repulsed = bay_set_is_empty(&attackers);
        lhy_conclude(run, repulsed ? &shot_down : &deserted, repulsed ? BAY_REPULSED : BAY_ATTACKER_WINS);
        return LHY_STAGE_ASSAULT;
    }
    turn->row = LHY_NO_ROLL;
    if (settle_without_a_roll(run, &attackers, &defenders))
        return LHY_STAGE_RETREAT;
    roll_for_it(run, &attackers, &defenders);
    for (int unit = 0; unit < run->scenario->n_teams; unit++) {
        const int kind = lhy_kind(&board, unit);
        const bool lost = (bay_board_side(&board, unit) == turn->side) != (turn->attacker_won != 0);
        if (!lhy_flag(&board, unit, LHY_FIGHTS))
            continue;
        lhy_set_flag(run, unit, LHY_OWES_RESULT, lost && lhy_is_foot(&board, unit));
        lhy_set_flag(run, unit, LHY_OWES_LOSS_ROLL, kind == LHY_LEADER || kind == LHY_FLAMETHROWER);
    }
    return LHY_STAGE_DESTRUCTION;
}
