/* Carrying out an order to move, enter or overrun: stack by stack, and step by step. */
#include "core/rules/asl/asl.h"

MESSAGE(moves, COST, N_("{team} moves to {hex}."));
MESSAGE(drives, VEHICLE_ENTRY, N_("{team} moves to {hex}."));
MESSAGE(advances, ADVANCE, N_("{team} advances into {hex}."));
MESSAGE(ask_alone, PAATC, N_("No MMC with {team} has dared. Does he go in alone?"));
MESSAGE(starts, VEHICLE_ENTRY, N_("{team} is no longer stopped."));
MESSAGE(stops, VEHICLE_ENTRY, N_("{team} stops."));
MESSAGE(in_motion, VEHICLE_ENTRY, N_("{team} ends its move in Motion."));
MESSAGE(abandons, UNLOADING, N_("{team} is abandoned."));
MESSAGE(disengaged, REACTION_COMBAT, N_("The vehicle has left {team}."));
MESSAGE(engaged, WAVE, N_("{team} stops there, marked for Close Combat."));
MESSAGE(exhausted, COST, N_("{team} has made a Minimum Move, and is pinned and CX."));
MESSAGE(shut_out, FORTIFIED,
        N_("{team} cannot end its move in the fortified building, and is forced back to {hex}."));
MESSAGE(goes_round, VEHICLE_BYPASS, N_("{team} is in bypass."));
MESSAGE(leaves_bypass, VEHICLE_BYPASS, N_("{team} is no longer in bypass."));
MESSAGE(stands, COST, N_("{team} leaves its position."));
MESSAGE(on_wire, WIRE, N_("{team} is on the wire or above the Panjis."));
MESSAGE(beneath, WAVE_ENTRENCHMENTS,
        N_("{team} must go on beneath the wire or into the enemy's entrenchment, which may draw more fire."));
MESSAGE(goes_berserk, DARE_DEATH, N_("{team} goes berserk with its Dare-Death squad."));
MESSAGE(caught, ENTRY_BYPASS, N_("{team} has had to stop in bypass, so nobody in {hex} stays concealed."));
MESSAGE(parked, VEHICLE_BYPASS, N_("{team} ends the phase in bypass, so nobody in {hex} stays concealed."));
MESSAGE(dismounts, MOUNTED_MELEE, N_("{team} dismounts."));
MESSAGE(gets_down, BROKEN_PASSENGERS, N_("{team} routs beneath its vehicle."));

static bool empties(const BayOrder *order)
{
    return bay_has(order->traits, ASL_BY_UNLOAD) || bay_has(order->traits, ASL_BY_ABANDON);
}

BaySet asl_movers(const BayBoard *board)
{
    return asl_flagged(board, ASL_GOES);
}

void asl_step_to(BayRun *run, BayRemark remark, int place)
{
    const BayBoard board = bay_board(run);
    const int unit = remark.team;
    const int from = bay_board_hex(&board, unit);
    const int position = asl_counter(&board, unit, ASL_POSITION);
    const bool stays_wet =
        (position == ASL_AT_SWIMMING || position == ASL_AT_WADING) &&
        (asl_lies_in(run->scenario, place, ASL_WATER) || asl_lies_in(run->scenario, place, ASL_OCEAN));
    asl_unit(run, unit)->from = from;
    if (!stays_wet)
        bay_change(run, SAY(stands, .team = unit, .quiet = true), ASL_POSITION, ASL_AT_GROUND);
    BayMove move = {bay_hex_pose(&run->scenario->map, place, run->state->teams[unit].pose.facing),
                    bay_way_path(run->scenario, &(BayWay){2, {from, place}})};
    /* A vehicle turns as little as brings the hex into its covered arc. */
    const int spines = asl_spines_to(move.pose.facing, asl_bearing(&board, from, place));
    if (asl_is_vehicle(&board, unit) && !bay_has(asl_order_in_hand(&board)->traits, ASL_BY_REVERSE) &&
        spines != 0)
        move.pose.facing = bay_facing_normal(move.pose.facing + 60 * spines);
    remark.hex = place;
    bay_move(run, remark, &move);
}

static void set_out(BayRun *run, const AslStep *step)
{
    const BayBoard board = bay_board(run);
    const int unit = step->unit;
    const bool charges = asl_is_charging(&board, step) && !bay_has(step->order->traits, ASL_BY_CHARGE);
    asl_unit(run, unit)->flags |=
        ASL_GOES | (bay_has(step->order->traits, ASL_BY_CAPTURE) ? ASL_CAPTURES : 0);
    if (bay_has(step->order->traits, ASL_BY_WAVE))
        asl_unit(run, unit)->flags |= ASL_IN_WAVE;
    else if (charges && asl_kind(&board, unit) == ASL_KIND_LEADER)
        bay_set_status(run, SAY(goes_berserk, .team = unit), ASL_BERSERK, true);
    else if (charges && !bay_board_is(&board, unit, ASL_BERSERK))
        asl_unit(run, unit)->flags |= ASL_OVERRAN;
}

void asl_do_stack(BayRun *run, AslTask task)
{
    const BayBoard board = bay_board(run);
    const BayOrder *order = asl_order_in_hand(&board);
    BaySet left = asl_flagged(&board, ASL_WAITS);
    BayIntent intent = {.left_out = BAY_NO_REMARK};
    BayWay way = {1};
    asl_clear_flags(run, ASL_WAITS | ASL_GOES | ASL_REACTED);
    if (bay_set_is_empty(&left))
        return;
    const BaySet going = asl_take_stack(run, order, task.place, &left, &way, &intent, false);
    asl_flag_all(run, &left, ASL_WAITS);
    NEXT(run, task);
    if (bay_set_is_empty(&going))
        return;
    BAY_SET_FOREACH (unit, &going)
        set_out(run, &(AslStep){order, &going, asl_phase_of(&board, order), unit});
    const bool beyond =
        order->kind != ASL_ORDER_MOVE && (order->n_path == 0 || order->path[order->n_path - 1] != task.place);
    asl_turn(run)->step = order->n_path + beyond - (way.count - 1);
    NEXT(run, TASK(STEP, task.place, .n = (int16_t)(way.count - 1)),
         TASK(ARRIVE, task.place, .n = way.count == 2));
}

void asl_halt(BayRun *run, bool repulsed)
{
    const BayBoard board = bay_board(run);
    const BaySet movers = asl_movers(&board);
    asl_flag_all(run, &movers,
                 ASL_HALTED | ASL_HAS_MOVED |
                     ASL_ADVANCED * (asl_phase_of(&board, asl_order_in_hand(&board)) == ASL_PHASE_ADVANCE));
    asl_clear_flags(run, ASL_GOES);
    asl_order(run, asl_turn(run)->order)->repulsed |= repulsed;
}

static bool is_stopped_short(const BayBoard *board, int unit)
{
    if (asl_phase_of(board, asl_order_in_hand(board)) == ASL_PHASE_ROUT)
        return false;
    return bay_board_is(board, unit, ASL_BROKEN) || bay_board_is(board, unit, ASL_MELEE) ||
           bay_board_is(board, unit, ASL_CC) || bay_board_is(board, unit, ASL_IMMOBILE) ||
           asl_is_dazed(board, unit) || asl_flag(board, unit, ASL_HALTED) ||
           (bay_board_is(board, unit, ASL_PINNED) && asl_is_personnel(board, unit));
}

/* Infantry that cannot go on is caught in the open, and ends up in the obstacle. */
static void stop_in_bypass(BayRun *run, int unit)
{
    const BayBoard board = bay_board(run);
    const BaySet there = asl_all_in(&board, bay_board_hex(&board, unit));
    if (asl_counter(&board, unit, ASL_BYPASS) == 0 ||
        asl_find(&board, &there, asl_is_concealed) == BAY_NONE ||
        !asl_is_held(&board, bay_board_hex(&board, unit), bay_board_side(&board, unit)))
        return;
    bay_note(run, BAY_REMARK(asl_is_vehicle(&board, unit) ? &parked : &caught, .team = unit,
                             .hex = bay_board_hex(&board, unit)));
    BAY_SET_FOREACH (other, &there)
        asl_reveal(run, other);
}

static void take_cover(BayRun *run, int unit)
{
    const BayBoard board = bay_board(run);
    const BaySet garrison = asl_garrison(&board, bay_board_hex(&board, unit), bay_board_side(&board, unit));
    if (!asl_is_personnel(&board, unit) || asl_counter(&board, unit, ASL_BYPASS) == 0)
        return;
    bay_change(run, SAY(leaves_bypass, .team = unit, .quiet = true), ASL_BYPASS, 0);
    if (!bay_set_is_empty(&garrison) && asl_unit(run, unit)->from != BAY_NO_HEX)
        asl_step_to(run, SAY(shut_out, .team = unit), asl_unit(run, unit)->from);
}

/* `n` steps are left. */
void asl_do_step(BayRun *run, AslTask task)
{
    const BayBoard board = bay_board(run);
    const BayOrder *order = asl_order_in_hand(&board);
    const int step = asl_turn(run)->step;
    const int to = step < order->n_path ? order->path[step] : task.place;
    BaySet movers = asl_movers(&board);
    BAY_SET_FOREACH (unit, &movers) {
        if (bay_board_hex(&board, unit) == to || !is_stopped_short(&board, unit))
            continue;
        stop_in_bypass(run, unit);
        take_cover(run, unit);
        asl_unit(run, unit)->flags &= ~(uint32_t)ASL_GOES;
    }
    movers = asl_movers(&board);
    if (bay_set_is_empty(&movers)) {
        asl_order(run, asl_turn(run)->order)->repulsed = 1;
        return;
    }
    const int lead = asl_lead(&board, &movers);
    const AslStep next = {order, &movers,    asl_phase_of(&board, order), lead, bay_board_hex(&board, lead),
                          to,    task.n == 1};
    const AslEntry entry = asl_judge_step(&board, &next);
    if (!bay_is_sound(entry.refusal, order)) {
        bay_note(run, entry.refusal.why);
        asl_halt(run, true);
        return;
    }
    if (next.from != to && entry.along == 0 && !entry.cost.by_road && asl_in_obstacle(run->scenario, to) &&
        asl_shed_riders(run, lead)) {
        NEXT(run, TASK(CHECKS, 0, .n = 0), task);
        return;
    }
    const bool starts_up = next.from != to && asl_is_vehicle(&board, lead) && !asl_is_rolling(&board, lead);
    asl_turn(run)->step++;
    BAY_SET_FOREACH (unit, &movers)
        asl_unit(run, unit)->spent =
            (uint16_t)MIN(asl_unit(run, unit)->spent + entry.cost.halves + (starts_up ? 2 : 0), 999);
    if (task.n > 1)
        NEXT(run, TASK(STEP, task.place, .n = (int16_t)(task.n - 1)));
    const AslTask enter =
        TASK(ENTER, to, .other = (int16_t)(entry.along + 8 * entry.cost.bogs), .n = next.last);
    if (next.from == to) {
        BAY_SET_FOREACH (unit, &movers) {
            if (next.phase == ASL_PHASE_ROUT)
                asl_get_off(run, SAY(gets_down, .team = unit));
        }
        asl_order(run, asl_turn(run)->order)->entered = next.phase != ASL_PHASE_ROUT;
    } else if (entry.way == ASL_WAY_BLIND || entry.way == ASL_WAY_BARRED) {
        NEXT(run, TASK(DETECT, to, .other = entry.way == ASL_WAY_BARRED, .n = next.last));
    } else if (entry.way == ASL_WAY_LONE) {
        NEXT(run, TASK(LONE_TEST, to, .n = next.last));
    } else if (next.phase == ASL_PHASE_ADVANCE) {
        NEXT(run, TASK(PAATC, to, .n = 0), enter);
    } else {
        NEXT(run, enter);
    }
}

static void put_in(BayRun *run, int unit, int place, int along)
{
    const BayBoard board = bay_board(run);
    const bool advancing = asl_phase_of(&board, asl_order_in_hand(&board)) == ASL_PHASE_ADVANCE;
    const AslHolders holders = asl_holders(&board, place, bay_board_side(&board, unit));
    const int vehicle = asl_find(&board, &holders.known, asl_is_vehicle);
    if (asl_is_vehicle(&board, unit) && !asl_is_rolling(&board, unit))
        bay_set_status(run, SAY(starts, .team = unit, .quiet = true), ASL_NON_STOPPED, true);
    if (advancing && asl_is_street_fight(&board, vehicle, bay_board_hex(&board, unit), place))
        asl_unit(run, unit)->flags |= ASL_STREET;
    asl_step_to(run,
                BAY_REMARK(advancing                      ? &advances
                           : asl_is_vehicle(&board, unit) ? &drives
                                                          : &moves,
                           .team = unit),
                place);
    bay_change(run, BAY_REMARK(along != 0 ? &goes_round : &leaves_bypass, .team = unit, .quiet = true),
               ASL_BYPASS, along);
    asl_unit(run, unit)->flags |= advancing ? ASL_ADVANCED : ASL_HAS_MOVED;
    if (place == asl_order(run, asl_turn(run)->order)->place)
        asl_order(run, asl_turn(run)->order)->entered = 1;
    const bool wired = asl_lies_in(run->scenario, place, ASL_WIRE);
    if (asl_is_personnel(&board, unit) && (wired || asl_lies_in(run->scenario, place, ASL_PANJI)))
        bay_change(run, SAY(on_wire, .team = unit), ASL_POSITION, wired ? ASL_AT_WIRE : ASL_AT_PANJI);
}

static void hold_back(BayRun *run, const BaySet *smc)
{
    const BayBoard board = bay_board(run);
    BAY_SET_FOREACH (unit, smc) {
        if (!asl_ask(run, ASL_ASK_ALONE, bay_board_side(&board, unit), SAY(ask_alone, .team = unit),
                     asl_kind(&board, unit) == ASL_KIND_HERO))
            asl_unit(run, unit)->flags &= ~(uint32_t)ASL_GOES;
    }
}

/* One that passes goes in at once, without waiting for the others. `other` says that any has tried, and `n`
 * that any has passed. */
void asl_do_paatc(BayRun *run, AslTask task)
{
    const BayBoard board = bay_board(run);
    const BaySet movers = asl_movers(&board);
    const int unit = asl_find(&board, &movers, asl_owes_paatc);
    if (unit == BAY_NONE) {
        if (task.other != 0 && task.n == 0 && asl_find(&board, &movers, asl_is_mmc) == BAY_NONE)
            hold_back(run, &movers);
        return;
    }
    const AslHolders holders = asl_holders(&board, task.place, bay_board_side(&board, unit));
    if (asl_find(&board, &holders.known, asl_is_afv) == BAY_NONE)
        return;
    asl_unit(run, unit)->flags &= ~(uint32_t)ASL_GOES;
    const bool passed = asl_take_paatc(run, unit);
    if (passed)
        put_in(run, unit, task.place, 0);
    NEXT(run, TASK(PAATC, task.place, .other = 1, .n = task.n != 0 || passed));
}

static void drive_in(BayRun *run, AslTask task, int unit)
{
    const BayBoard board = bay_board(run);
    const BayOrder *order = asl_order_in_hand(&board);
    const int16_t driver = (int16_t)unit;
    const AslHolders holders = asl_holders(&board, task.place, bay_board_side(&board, unit));
    const BaySet behind = asl_side_in(&board, asl_unit(run, unit)->from, bay_board_side(&board, unit), false);
    asl_clear_flags(run, asl_turn(run)->driver != unit + 1 ? ASL_REACTED | ASL_TESTED : ASL_REACTED);
    asl_turn(run)->driver = unit + 1;
    BAY_SET_FOREACH (other, &behind) {
        if (!asl_is_held(&board, bay_board_hex(&board, other), bay_board_side(&board, other)))
            bay_set_status(run, SAY(disengaged, .team = other, .quiet = true), ASL_CC, false);
    }
    if (task.n != 0 && order->kind == ASL_ORDER_OVERRUN) {
        NEXT(run, TASK(COMMIT, task.place, .unit = driver,
                       .n = !bay_set_is_empty(&holders.concealed) && bay_set_is_empty(&holders.known)));
    } else {
        NEXT(run, TASK(REACT, task.place, .other = driver));
        /* Fire at the hex where it unloads waits for those who get off. */
        if (task.n == 0 || !empties(order))
            NEXT(run, TASK(REPLY, task.place, .n = 0));
    }
    NEXT(run, TASK(FLUSH, task.place, .unit = driver));
    if (task.other >= 8)
        NEXT(run, TASK(BOG, task.place, .unit = driver));
}

static bool is_entrenched(const BayBoard *board, int unit)
{
    return asl_counter(board, unit, ASL_POSITION) == ASL_AT_ENTRENCHED;
}

static void close_in(BayRun *run, AslTask task, const BaySet *movers)
{
    const BayBoard board = bay_board(run);
    const BayOrder *order = asl_order_in_hand(&board);
    const int lead = bay_set_next(movers, 0);
    const BaySet enemies = asl_side_in(&board, task.place, bay_board_side(&board, lead), false);
    const bool charging = asl_is_charging(&board, &(AslStep){order, movers, ASL_PHASE_MOVEMENT, lead});
    BAY_SET_FOREACH (unit, movers) {
        if (task.other == 0)
            asl_reveal(run, unit);
    }
    if (charging && task.other == 0)
        asl_find_hunters(run, &enemies);
    BAY_SET_FOREACH (unit, &enemies) {
        if (charging && task.other == 0 && bay_in_play(run->state, unit))
            asl_reveal(run, unit);
    }
    const AslHolders holders = asl_holders(&board, task.place, bay_board_side(&board, lead));
    const bool overruns = holders.lone != BAY_NONE && asl_find(&board, movers, asl_is_mmc) != BAY_NONE;
    BAY_SET_FOREACH (unit, movers) {
        if (charging && task.other == 0 && !overruns && !bay_set_is_empty(&holders.known) &&
            !asl_is_cavalry(&board, unit))
            bay_set_status(run, SAY(engaged, .team = unit), ASL_CC, true);
    }
    if (asl_flag(&board, lead, ASL_IN_WAVE) && (asl_find(&board, &enemies, is_entrenched) != BAY_NONE ||
                                                asl_counter(&board, lead, ASL_POSITION) != ASL_AT_GROUND))
        bay_note(run, SAY(beneath, .team = lead));
    if (task.other != 0)
        return;
    if (bay_has(order->traits, ASL_BY_CHARGE))
        NEXT(run, TASK(PREVENT, task.place, .other = (int16_t)lead), TASK(POINT_BLANK, task.place, .n = 0),
             TASK(CHARGE, task.place, .n = 0));
    else
        NEXT(run, TASK(LONE, task.place, .n = !charging));
}

/* `other` is the hexside of any bypass, plus 8 if a Bog check is due. `n` says that it is the last step. */
void asl_do_enter(BayRun *run, AslTask task)
{
    const BayBoard board = bay_board(run);
    const BaySet movers = asl_movers(&board);
    const int lead = bay_set_next(&movers, 0);
    BAY_SET_FOREACH (unit, &movers)
        put_in(run, unit, task.place, task.other % 8);
    if (lead == BAY_NONE || asl_phase_of(&board, asl_order_in_hand(&board)) != ASL_PHASE_MOVEMENT)
        return;
    if (asl_is_vehicle(&board, lead) ||
        (asl_counter(&board, lead, ASL_MOUNT) == ASL_ON_SIDECAR && task.n != 0 &&
         asl_order_in_hand(&board)->kind == ASL_ORDER_OVERRUN)) {
        drive_in(run, task, lead);
        return;
    }
    task.other %= 8;
    if (asl_kind(&board, lead) < ASL_KIND_GUN &&
        asl_is_held(&board, task.place, bay_board_side(&board, lead)))
        close_in(run, task, &movers);
    NEXT(run, TASK(HAZARD, task.place, .n = 0), TASK(REPLY, task.place, .n = 0));
}

static void park(BayRun *run, int unit, const BayOrder *order)
{
    const BayBoard board = bay_board(run);
    const bool unloads = empties(order);
    const bool halts = unloads || bay_has(order->traits, ASL_BY_STOP) || asl_is_dazed(&board, unit) ||
                       !asl_is_rolling(&board, unit);
    BayRemark remark = BAY_REMARK(halts ? &stops : &in_motion, .team = unit);
    if (asl_is_vehicle(&board, unit) && (halts || asl_flag(&board, unit, ASL_HAS_MOVED))) {
        bay_set_status(run, remark, ASL_MOTION, !halts);
        remark.quiet = !halts;
        bay_set_status(run, remark, ASL_NON_STOPPED, false);
    }
    if (asl_is_vehicle(&board, unit) && bay_has(order->traits, ASL_BY_ABANDON))
        bay_set_status(run, SAY(abandons, .team = unit), ASL_ABANDONED, true);
    if (unloads || bay_has(order->traits, ASL_BY_BAIL_OUT))
        asl_unload(run, unit, !unloads);
}

/* `n` says that the move was of one step. */
void asl_do_arrive(BayRun *run, AslTask task)
{
    const BayBoard board = bay_board(run);
    const BayOrder *order = asl_order_in_hand(&board);
    const BaySet movers = asl_movers(&board);
    BAY_SET_FOREACH (unit, &movers) {
        if (asl_kind(&board, unit) >= ASL_KIND_VEHICLE)
            park(run, unit, order);
        if (!asl_is_vehicle(&board, unit) || bay_board_option(&board, ASL_OPTION_BYPASS_REVEALS) != 0)
            stop_in_bypass(run, unit);
        take_cover(run, unit);
        const AslStep step = {order, &movers, asl_phase_of(&board, order), unit};
        if (step.phase == ASL_PHASE_MOVEMENT && asl_is_troops(&board, unit) &&
            asl_counter(&board, unit, ASL_MOUNT) == ASL_ON_FOOT && asl_is_good_order(&board, unit) &&
            task.n != 0 && asl_unit(run, unit)->spent > 2 * asl_allotment(&board, &step) &&
            !asl_flag(&board, unit, ASL_HALTED)) {
            bay_set_status(run, SAY(exhausted, .team = unit, .quiet = true), ASL_CX, true);
            bay_set_status(run, SAY(exhausted, .team = unit), ASL_PINNED, true);
        }
        if (bay_has(order->traits, ASL_BY_DISMOUNT))
            bay_change(run, SAY(dismounts, .team = unit), ASL_MOUNT, ASL_ON_FOOT);
    }
}

void asl_end_movement(BayRun *run)
{
    const BayBoard board = bay_board(run);
    const BaySet moved = asl_flagged(&board, ASL_HAS_MOVED);
    BAY_SET_FOREACH (unit, &moved)
        stop_in_bypass(run, unit);
    asl_clear_flags(run, ASL_IN_WAVE);
}
