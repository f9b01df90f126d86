/* Leaving a Close Combat, and the Melee that it leaves behind. */
#include "core/rules/asl/asl.h"

MESSAGE(ask_withdraw, WITHDRAWAL, N_("{team} is in Melee. Does it withdraw, and where to?"));
MESSAGE(ask_leave, INFILTRATION, N_("Does anybody of {side} leave the fight now?"));
MESSAGE(ask_slip, INFILTRATION, N_("{team} may leave the fight now. Does it, and where to?"));
MESSAGE(not_there, WITHDRAWAL,
        N_("{team} can go only to an adjacent Location that it could advance into, with no Known enemy."));
MESSAGE(withdraws, WITHDRAWAL, N_("{team} withdraws to {hex}."));
MESSAGE(runs_into, WITHDRAWAL, N_("{team} has withdrawn onto a concealed enemy, and is eliminated."));
MESSAGE(cornered, WITHDRAWAL, N_("{team} is broken and has not got out of the Melee, and is eliminated."));
MESSAGE(gives_out, MELEE_DISRUPTED, N_("{team} is disrupted and still in Melee, and is eliminated."));
MESSAGE(ask_return, STREET_FIGHTING, N_("Does {team} go back to {hex}?"));
MESSAGE(returns, STREET_FIGHTING, N_("{team} goes back to {hex}."));
MESSAGE(locked, MELEE, N_("{team} is held in Melee."));
MESSAGE(freed, MELEE, N_("{team} is no longer held."));
MESSAGE(
    not_held, MOUNTED_MELEE,
    N_("{team} is not held in Melee: in its next Movement Phase it may ride out, or dismount and fight on."));
MESSAGE(drives_off, MELEE_VEHICLES, N_("{team} is not held in Melee."));
MESSAGE(off_the_crest, CREST, N_("{team} drops its Crest status."));
MESSAGE(hunter_dies, COMBAT_HIDDEN, N_("{team} has shown itself, and is eliminated at the end of the turn."));
MESSAGE(sunk, BOAT_COMBAT, N_("{team} is lost with all who were in it."));
MESSAGE(seized, BOAT_COMBAT, N_("{team} is captured with all who were in it."));

static bool is_refuge(const BayBoard *board, int unit, int place)
{
    const int from = bay_board_hex(board, unit);
    if (place == BAY_NO_HEX || place == from || !asl_location_exists(board->scenario, place) ||
        bay_hex_range(board->grid, from, place) > 1)
        return false;
    const AslHolders holders = asl_holders(board, place, bay_board_side(board, unit));
    return bay_set_is_empty(&holders.known) &&
           !asl_step_cost(board->scenario, from, place, ASL_AS_INFANTRY, 4, false).closed;
}

/* The way that it came is tried first, and stairs last. */
int asl_refuge(const BayBoard *board, int unit)
{
    const int from = bay_board_hex(board, unit);
    if (is_refuge(board, unit, asl_read(board, unit)->from))
        return asl_read(board, unit)->from;
    for (int way = 0; way < 8; way++) {
        const int floor = bay_hex_floor(from) + (way < 6 ? 0 : way == 6 ? -1 : 1);
        const int hex = way < 6 ? bay_hex_neighbour(board->grid, bay_hex_ground(from), way) : from;
        if (hex != BAY_NO_HEX && floor >= 0 && floor <= BAY_FLOOR_MAX &&
            is_refuge(board, unit, bay_hex_on_floor(hex, floor)))
            return bay_hex_on_floor(hex, floor);
    }
    return BAY_NO_HEX;
}

BayRemark asl_judge_withdrawal(const BayWorld *world, const BayState *state, const BayQuestion *question,
                               const BayAnswer *answer, G_GNUC_UNUSED BayPath *path)
{
    const BayBoard board = bay_board_of(world, state);
    const int place = bay_answer_hex(board.scenario, answer);
    const bool stays = place == bay_board_hex(&board, answer->team) && question->id != ASL_ASK_PUSH;
    return stays || is_refuge(&board, answer->team, place) ? BAY_NO_REMARK
                                                           : SAY(not_there, .team = answer->team);
}

static bool can_leave(const BayBoard *board, int unit)
{
    return asl_is_troops(board, unit) && !bay_board_is(board, unit, ASL_PINNED) &&
           !bay_board_is(board, unit, ASL_BERSERK) && !bay_board_is(board, unit, ASL_DISRUPTED) &&
           asl_read(board, unit)->harm < ASL_HARM_CAPTURE &&
           (asl_read(board, unit)->harm != ASL_HARM_REDUCE || asl_is_squad(board, unit) ||
            asl_is_smc(board, unit)) &&
           asl_refuge(board, unit) != BAY_NO_HEX;
}

static bool must_leave(const BayBoard *board, int unit)
{
    return bay_board_is(board, unit, ASL_BROKEN) && !bay_board_has(board, unit, ASL_GUARD);
}

static bool is_doomed_hunter(const BayBoard *board, int unit)
{
    return bay_board_has(board, unit, ASL_TANK_HUNTER) &&
           asl_flag(board, unit, ASL_WAS_HIDDEN | ASL_WAS_IN_MELEE);
}

/* Where it chooses to go, or BAY_NO_HEX. The broken go if they can. */
static int choose_refuge(BayRun *run, BayRemark prompt)
{
    const BayBoard board = bay_board(run);
    const int from = bay_board_hex(&board, prompt.team);
    const BayWay usual = {1 + must_leave(&board, prompt.team), {from, asl_refuge(&board, prompt.team)}};
    const BayWay way = bay_choose_way(run, ASL_ASK_WITHDRAW, prompt, 1, &usual);
    return bay_way_end(&way) != from ? bay_way_end(&way) : BAY_NO_HEX;
}

void asl_declare_withdrawals(BayRun *run)
{
    const BayBoard board = bay_board(run);
    const BaySet held = asl_flagged(&board, ASL_WAS_IN_MELEE);
    BAY_SET_FOREACH (unit, &held) {
        const int place =
            can_leave(&board, unit) ? choose_refuge(run, SAY(ask_withdraw, .team = unit)) : BAY_NO_HEX;
        if (place == BAY_NO_HEX)
            continue;
        asl_unit(run, unit)->flags |= ASL_WITHDRAWS;
        asl_unit(run, unit)->from = place;
    }
}

static void leave(BayRun *run, int unit, int place)
{
    const BayBoard board = bay_board(run);
    const AslHolders holders = asl_holders(&board, place, bay_board_side(&board, unit));
    const int lurker = asl_find(&board, &holders.concealed, asl_can_fight);
    asl_unit(run, unit)->flags &= ~(uint32_t)(ASL_FIGHTS | ASL_WITHDRAWS | ASL_STREET);
    asl_step_to(run, SAY(withdraws, .team = unit), place);
    bay_set_status(run, SAY(freed, .team = unit, .quiet = true), ASL_MELEE, false);
    bay_set_status(run, SAY(freed, .team = unit, .quiet = true), ASL_CC, false);
    if (lurker != BAY_NONE) {
        asl_reveal(run, lurker);
        asl_eliminate(run, SAY(runs_into, .team = unit));
    } else if (is_doomed_hunter(&board, unit)) {
        asl_eliminate(run, SAY(hunter_dies, .team = unit));
    }
}

void asl_infiltrate(BayRun *run, const BaySet *units)
{
    asl_flag_all(run, units, ASL_MAY_SLIP);
    NEXT(run, TASK(SLIP_AWAY, 0, .n = 0));
}

static bool is_standing(const BayBoard *board, int unit)
{
    return asl_read(board, unit)->harm < ASL_HARM_CAPTURE;
}

void asl_do_slip_away(BayRun *run, G_GNUC_UNUSED AslTask task)
{
    const BayBoard board = bay_board(run);
    const BaySet offered = asl_flagged(&board, ASL_MAY_SLIP);
    const BaySet able = asl_only(&board, &offered, can_leave);
    const int first = bay_set_next(&able, 0);
    asl_clear_flags(run, ASL_MAY_SLIP);
    if (first == BAY_NONE)
        return;
    const int side = bay_board_side(&board, first);
    const BaySet enemies = asl_fighters(&board, side, false);
    bool threatened = asl_find(&board, &enemies, is_standing) != BAY_NONE;
    BAY_SET_FOREACH (unit, &able)
        threatened |= asl_read(&board, unit)->struck != 0;
    if (!threatened ||
        (bay_set_count(&able) > 1 &&
         !asl_ask(run, ASL_ASK_LEAVE, side, SAY(ask_leave, .group = run->scenario->teams[first].group),
                  asl_find(&board, &able, must_leave) != BAY_NONE)))
        return;
    BAY_SET_FOREACH (unit, &able) {
        const int place = choose_refuge(run, SAY(ask_slip, .team = unit));
        if (place != BAY_NO_HEX)
            leave(run, unit, place);
    }
}

static bool holds_others(const BayBoard *board, int unit)
{
    if (asl_is_concealed(board, unit))
        return false;
    const BaySet aboard = asl_aboard(board, unit);
    const bool occupied =
        asl_has_crew(board, unit) ||
        (asl_is_manned_vehicle(board, unit) && asl_find(board, &aboard, asl_is_personnel) != BAY_NONE);
    return asl_is_troops(board, unit) || (occupied && !asl_is_rolling(board, unit));
}

static void go_back(BayRun *run, int unit)
{
    const BayBoard board = bay_board(run);
    const int home = asl_unit(run, unit)->from;
    if (bay_board_is(&board, unit, ASL_BROKEN) || bay_board_is(&board, unit, ASL_PINNED) ||
        asl_counter(&board, unit, ASL_POSITION) == ASL_AT_WIRE ||
        !asl_is_street(&board, bay_board_hex(&board, unit)) || !is_refuge(&board, unit, home) ||
        !asl_ask(run, ASL_ASK_RETURN, bay_board_side(&board, unit),
                 SAY(ask_return, .team = unit, .hex = home), true))
        return;
    asl_unit(run, unit)->flags &= ~(uint32_t)ASL_FIGHTS;
    asl_step_to(run, SAY(returns, .team = unit), home);
}

static void settle(BayRun *run, int unit, bool pressed)
{
    const BayBoard board = bay_board(run);
    const bool afoot = asl_is_troops(&board, unit) && asl_counter(&board, unit, ASL_MOUNT) == ASL_ON_FOOT;
    const int carrier = asl_carrier(&board, unit);
    const bool stranded = carrier != BAY_NONE && bay_board_is(&board, carrier, ASL_IMMOBILE);
    const bool held = pressed && (afoot || stranded) && !asl_is_concealed(&board, unit);
    if (asl_counter(&board, unit, ASL_POSITION) == ASL_AT_CREST && asl_is_personnel(&board, unit))
        bay_change(run, SAY(off_the_crest, .team = unit), ASL_POSITION, ASL_AT_GROUND);
    bay_set_status(run, SAY(freed, .team = unit, .quiet = true), ASL_CC, false);
    bay_set_status(run, BAY_REMARK(held ? &locked : &freed, .team = unit), ASL_MELEE, held);
    if (pressed && !afoot && carrier == BAY_NONE)
        bay_note(run, BAY_REMARK(asl_is_hull(&board, unit) ? &drives_off : &not_held, .team = unit));
    if (!held && is_doomed_hunter(&board, unit))
        asl_eliminate(run, SAY(hunter_dies, .team = unit));
}

static void settle_boats(BayRun *run, int place)
{
    const BayBoard board = bay_board(run);
    const BaySet there = asl_all_in(&board, place);
    BAY_SET_FOREACH (boat, &there) {
        int carried = 0;
        int taken = 0;
        const BaySet left = asl_aboard(&board, boat);
        for (int unit = 0; unit < run->scenario->n_teams && asl_kind(&board, boat) == ASL_KIND_BOAT; unit++) {
            carried += asl_carrier(&board, unit) == boat;
            taken += asl_carrier(&board, unit) == boat && bay_board_is(&board, unit, BAY_CAPTURED);
        }
        if (carried > 0 && bay_set_is_empty(&left))
            bay_set_status(run, BAY_REMARK(taken == carried ? &seized : &sunk, .team = boat),
                           taken == carried ? BAY_CAPTURED : BAY_DESTROYED, true);
    }
}

static bool is_pressed(const BayBoard *board, int unit)
{
    const BaySet enemies = asl_fighters(board, bay_board_side(board, unit), false);
    return asl_find(board, &enemies, holds_others) != BAY_NONE;
}

/* `n` says that the ambusher has had its chance to leave, and `other` that it is the Movement Phase. */
void asl_do_melee(BayRun *run, AslTask task)
{
    const BayBoard board = bay_board(run);
    AslTurn *turn = asl_turn(run);
    BaySet all = asl_flagged(&board, ASL_FIGHTS);
    const BaySet ambushers = asl_fighters(&board, turn->ambusher - 1, true);
    if (task.n == 0 && !bay_set_is_empty(&ambushers)) {
        NEXT(run, TASK(MELEE, task.place, .other = task.other, .n = 1));
        asl_infiltrate(run, &ambushers);
        return;
    }
    BAY_SET_FOREACH (unit, &all) {
        if (asl_flag(&board, unit, ASL_WITHDRAWS))
            leave(run, unit, asl_unit(run, unit)->from);
        else if (asl_flag(&board, unit, ASL_STREET))
            go_back(run, unit);
    }
    all = asl_flagged(&board, ASL_FIGHTS);
    BAY_SET_FOREACH (unit, &all) {
        const bool disrupted = bay_board_is(&board, unit, ASL_DISRUPTED);
        if (task.other == 0 && asl_is_troops(&board, unit) && is_pressed(&board, unit) &&
            (disrupted || (must_leave(&board, unit) && asl_flag(&board, unit, ASL_WAS_IN_MELEE))))
            asl_eliminate(run, BAY_REMARK(disrupted ? &gives_out : &cornered, .team = unit));
    }
    if (task.other == 0)
        asl_seize_vehicles(run);
    all = asl_flagged(&board, ASL_FIGHTS);
    const BaySet pressed = asl_only(&board, &all, is_pressed);
    BAY_SET_FOREACH (unit, &all)
        settle(run, unit, bay_set_has(&pressed, unit));
    settle_boats(run, task.place);
    asl_clear_flags(run, ASL_FIGHTS | ASL_HAS_STRUCK | ASL_WAS_STRUCK | ASL_WITHDRAWS | ASL_WAS_HIDDEN |
                             ASL_WAS_IN_MELEE | ASL_LAUNCHED);
    for (int unit = 0; unit < run->scenario->n_teams; unit++)
        asl_unit(run, unit)->flags &= bay_set_has(&all, unit) ? ~(uint32_t)ASL_STREET : G_MAXUINT32;
    turn->ambusher = turn->hand_to_hand = turn->plan = 0;
}
