/* Carrying out an order to fire: who goes first, and each unit in turn. */
#include "core/rules/asl/armament.h"

MESSAGE(nobody, PHASE, N_("No unit of this order by {group} is in play."));
MESSAGE(prep_fire, VEHICLE_PREP_FIRE, N_("{team} is stopped, and Prep Fires in its own Location."));
MESSAGE(bounding, BOUNDING_FIRE, N_("That is Bounding First Fire."));
MESSAGE(starts, BOUNDING_FIRE,
        N_("{team} spends 1 MP to start. It is not stopped, but is no moving target."));
MESSAGE(stops, MOTION_FIRE, N_("{team} spends 1 MP to stop."));
MESSAGE(in_motion, MOTION_FIRE, N_("{team} fires in Motion, before it spends any MP."));
MESSAGE(duel_own, GUN_DUEL,
        N_("{team} fires before it spends any MP, and is open to a Gun Duel. Its modifiers come to {n}."));
MESSAGE(duel_theirs, GUN_DUEL, N_("Those of {team} come to {n}. The lower fires first."));
MESSAGE(ask_duel, GUN_DUEL,
        N_("The Gun Duel of {team} is level, so the lower Final DR decides. Does the DEFENDER win it?"));
MESSAGE(from_within, OVERRUN_DEFENSIVE_FIRE,
        N_("{team} is in the hex being overrun, so its fire comes afterwards, as Reaction Fire."));
MESSAGE(ask_target, FIREPOWER, N_("What does {team} aim at?"));

/* A crew leaves it to its gun. */
static BaySet firers_of(const BayBoard *board, const BayOrder *order)
{
    const BaySet all = bay_order_teams(board, order);
    BaySet firers = all;
    BAY_SET_FOREACH (unit, &all) {
        if (asl_kind(board, unit) == ASL_KIND_GUN && asl_manning(board, unit) != BAY_NONE &&
            !asl_asks(order, ASL_BY_SMALL_ARMS))
            bay_set_remove(&firers, asl_manning(board, unit));
    }
    return firers;
}

static void change_gear(BayRun *run, const BayOrder *order, int unit)
{
    const BayBoard board = bay_board(run);
    if (!asl_is_vehicle(&board, unit) || asl_fire_mode(&board, order, unit) != ASL_BOUNDING)
        return;
    if (asl_asks(order, ASL_BY_STOP) && asl_is_rolling(&board, unit)) {
        bay_set_status(run, SAY(stops, .team = unit), ASL_MOTION, false);
        bay_set_status(run, SAY(stops, .team = unit), ASL_NON_STOPPED, false);
        asl_unit(run, unit)->flags |= ASL_HAS_MOVED;
    } else if (asl_asks(order, ASL_BY_START) && !asl_is_rolling(&board, unit) &&
               !bay_board_is(&board, unit, ASL_IMMOBILE)) {
        bay_set_status(run, SAY(starts, .team = unit), ASL_NON_STOPPED, true);
    }
}

void asl_plan_fire(BayRun *run, const BayOrder *order, BayIntent *intent)
{
    const BayBoard board = bay_board(run);
    const BaySet firers = firers_of(&board, order);
    if (bay_set_is_empty(&firers))
        bay_leave_out(run, intent, SAY(nobody, .group = bay_order_group(run->scenario, order)), false);
    BAY_SET_FOREACH (unit, &firers) {
        const int from = bay_board_hex(&board, unit);
        const int place = bay_order_target(&board, order, 0, bay_board_side(&board, unit), from);
        const int mode = asl_fire_mode(&board, order, unit);
        change_gear(run, order, unit);
        if (!bay_may_go_on(run, order, intent, asl_judge_fire(&board, order, unit, place, mode)))
            continue;
        bay_intend(intent, run->scenario, asl_fire_verdict(&board, order, unit, place, mode),
                   &(BayWay){2, {from, place}});
        if (asl_read_turn(&board)->attacker == BAY_NONE && (mode & ASL_FINAL_FIRE) == 0)
            asl_turn(run)->attacker = bay_board_side(&board, unit);
        asl_mark_fired(run, unit, mode);
    }
}

/* The first of the other side's fire orders that follow the order in hand, are yet to come, and are at a
 * place. */
static int next_reply(BayRun *run, int place)
{
    const BayBoard board = bay_board(run);
    const int side = asl_order_side(run->scenario, asl_order_in_hand(&board));
    for (int i = asl_turn(run)->order + 1; i < run->scenario->n_orders; i++) {
        const BayOrder *order = &run->scenario->orders[i];
        const int theirs = asl_order_side(run->scenario, order);
        if (order->kind != ASL_ORDER_FIRE || theirs == side)
            break;
        if (asl_order(run, i)->done == 0 && bay_order_target(&board, order, 0, theirs, place) == place)
            return i;
    }
    return BAY_NONE;
}

/* Defensive First Fire. `n` says that the place is being overrun. */
void asl_do_reply(BayRun *run, AslTask task)
{
    const BayBoard board = bay_board(run);
    const int index = next_reply(run, task.place);
    const BaySet movers = asl_movers(&board);
    if (index == BAY_NONE || bay_set_is_empty(&movers))
        return;
    asl_order(run, index)->done = 1;
    NEXT(run, TASK(VOLLEY, task.place, .unit = task.n, .other = (int16_t)index, .n = ASL_FIRST_FIRE), task);
}

/* Of the gun if that fires, or else of a coaxial MG, which has a turret to help it. */
static int duel_modifier(const BayBoard *board, const BayOrder *order, const BaySet *firers, int unit,
                         int place, int mode)
{
    const bool shell = asl_weapon_for(board, order, unit, place, mode) == ASL_USE_ORDNANCE;
    const int leader = asl_director(board, unit, firers);
    const int weapon = shell ? asl_ordnance(board, unit) : asl_weapon(board, unit, ASL_IS_COAXIAL_MG);
    return asl_duel_modifier(board, unit, weapon, place, mode) +
           (leader != BAY_NONE ? asl_leadership(board, leader) : 0);
}

/* Of several who fire together, the worst counts. A leader is there only to direct them. */
static bool loses_duel(BayRun *run, const BayOrder *order, int vehicle, int target, const BayOrder *reply)
{
    const BayBoard board = bay_board(run);
    const int place = bay_board_hex(&board, vehicle);
    const BaySet alone = bay_set_of(vehicle);
    const BaySet firers = firers_of(&board, reply);
    int slowest = BAY_NONE;
    int theirs = G_MININT;
    BAY_SET_FOREACH (unit, &firers) {
        const BayRefusal refusal = asl_judge_fire(
            &board, reply, unit, place, ASL_FIRST_FIRE | (asl_asks(reply, ASL_BY_THROW) ? ASL_THROWN : 0));
        if (refusal.why.message != NULL ||
            (asl_kind(&board, unit) == ASL_KIND_LEADER && bay_set_count(&firers) > 1))
            continue;
        const int own = duel_modifier(&board, reply, &firers, unit, place, ASL_FIRST_FIRE);
        slowest = own > theirs ? unit : slowest;
        theirs = MAX(theirs, own);
    }
    if (slowest == BAY_NONE || target == BAY_NO_HEX)
        return true;
    const int ours = duel_modifier(&board, order, &alone, vehicle, target, ASL_BOUNDING);
    bay_note(run, SAY(duel_own, .team = vehicle, .n = ours));
    bay_note(run, SAY(duel_theirs, .team = slowest, .n = theirs));
    return ours != theirs ? theirs < ours
                          : asl_ask(run, ASL_ASK_DUEL, bay_board_side(&board, vehicle),
                                    SAY(ask_duel, .team = vehicle), true);
}

/* `other` is the order. A vehicle that fires in its Movement Phase may draw fire first. */
void asl_do_fire_order(BayRun *run, AslTask task)
{
    const BayBoard board = bay_board(run);
    const BayOrder *order = &run->scenario->orders[task.other];
    const BaySet firers = firers_of(&board, order);
    const int vehicle = asl_find(&board, &firers, asl_is_vehicle);
    const int mode = vehicle != BAY_NONE ? asl_fire_mode(&board, order, vehicle) : BAY_NONE;
    const AslTask volley = TASK(VOLLEY, task.place, .other = task.other);
    asl_clear_flags(run, ASL_GOES | ASL_REACTED);
    if (mode == 0 && bay_board_hex(&board, vehicle) == task.place)
        bay_note(run, SAY(prep_fire, .team = vehicle));
    if (mode != ASL_BOUNDING) {
        NEXT(run, volley);
        return;
    }
    const uint32_t before = run->state->teams[vehicle].status;
    const int place = bay_board_hex(&board, vehicle);
    change_gear(run, order, vehicle);
    const bool spent = before != run->state->teams[vehicle].status;
    bay_note(run,
             BAY_REMARK(bay_board_is(&board, vehicle, ASL_MOTION) && !asl_flag(&board, vehicle, ASL_HAS_MOVED)
                            ? &in_motion
                            : &bounding,
                        .team = vehicle));
    asl_unit(run, vehicle)->flags |= ASL_GOES;
    const int reply = next_reply(run, place);
    const bool second = spent || (reply != BAY_NONE &&
                                  loses_duel(run, order, vehicle, task.place, &run->scenario->orders[reply]));
    NEXT(run, TASK(REPLY, place, .n = 0));
    NEXT(run, volley);
    if (spent)
        NEXT(run, TASK(REACT, place, .other = (int16_t)vehicle));
    if (second)
        NEXT(run, TASK(REPLY, place, .n = 0));
}

/* Prep, Bounding and Advancing Fire belong to different phases, which these numbers put in order. */
static int timing_of(int mode)
{
    return mode != BAY_NONE ? mode & (ASL_BOUNDING | ASL_ADVANCING) : 0;
}

/* Picks those of the order `other` who may fire. `n` is their timing, with ASL_FIRST_FIRE in a reply, and
 * `unit` says that the place is being overrun. Those with a later timing have a volley of their own. */
void asl_do_volley(BayRun *run, AslTask task)
{
    const BayBoard board = bay_board(run);
    const BayOrder *order = &run->scenario->orders[task.other];
    const BaySet firers = firers_of(&board, order);
    BayIntent intent = {.left_out = BAY_NO_REMARK};
    const int reply = task.n & ASL_FIRST_FIRE;
    int shared = 0;
    int later = G_MAXINT;
    BAY_SET_FOREACH (unit, &firers) {
        int mode = asl_fire_mode(&board, order, unit);
        if (timing_of(mode) > timing_of(task.n))
            later = MIN(later, timing_of(mode));
        if (timing_of(mode) != timing_of(task.n))
            continue;
        const bool from_below = asl_asks(order, ASL_BY_UNDERBELLY) && asl_ordnance(&board, unit) != BAY_NONE;
        if (task.unit != 0 && bay_board_hex(&board, unit) == task.place && !from_below) {
            bay_note(run, SAY(from_within, .team = unit));
            continue;
        }
        if (reply != 0 && mode != BAY_NONE)
            mode = (mode & ~ASL_FINAL_FIRE) | ASL_FIRST_FIRE;
        if (!bay_may_go_on(run, order, &intent, asl_judge_fire(&board, order, unit, task.place, mode)))
            continue;
        asl_unit(run, unit)->flags |=
            ASL_TO_FIRE | (asl_uses_small_arms(&board, order, unit, task.place, mode) ? ASL_FIRES : 0);
        asl_unit(run, unit)->flags |=
            reply != 0 && bay_board_hex(&board, unit) == task.place ? ASL_REACTED : 0;
        asl_order(run, task.other)->entered = 1;
        shared = mode;
    }
    /* First Fire that answers no move is at whoever is there. */
    const BaySet enemies = asl_side_in(&board, task.place, asl_order_side(run->scenario, order), false);
    if (reply == 0 && (shared & ASL_FIRST_FIRE) != 0)
        asl_flag_all(run, &enemies, ASL_GOES);
    if (later != G_MAXINT)
        NEXT(run,
             TASK(VOLLEY, task.place, .unit = task.unit, .other = task.other, .n = (int16_t)(reply | later)));
    NEXT(run, TASK(FIRERS, task.place, .other = task.other, .n = (int16_t)shared),
         TASK(SMALL_ARMS, task.place, .n = (int16_t)shared));
}

/* Each unit's own weapon in turn, before the small arms. */
void asl_do_firers(BayRun *run, AslTask task)
{
    static const AslTaskType uses[] = {[ASL_USE_ORDNANCE] = ASL_DO_TO_HIT,
                                       [ASL_USE_FLAME_THROWER] = ASL_DO_FLAME,
                                       [ASL_USE_CHARGE] = ASL_DO_DEMOLITION,
                                       [ASL_USE_MOLOTOV] = ASL_DO_MOLOTOV};
    const BayBoard board = bay_board(run);
    const BayOrder *order = &run->scenario->orders[task.other];
    const BaySet waiting = asl_flagged(&board, ASL_TO_FIRE);
    const int unit = bay_set_next(&waiting, 0);
    if (unit == BAY_NONE)
        return;
    asl_unit(run, unit)->flags &= ~(uint32_t)ASL_TO_FIRE;
    NEXT(run, task);
    const AslArmament weapon = asl_weapon_for(&board, order, unit, task.place, task.n);
    const BaySet marks = asl_marks_for(&board, unit, task.place, task.n, weapon);
    const int user = asl_manning(&board, unit);
    int target = asl_usual_mark(&board, order, &marks);
    if (weapon == ASL_USE_NOTHING || target == BAY_NONE || user == BAY_NONE ||
        bay_board_is(&board, user, ASL_BROKEN))
        return;
    if (bay_set_count(&marks) > 1)
        target = bay_choose(run, ASL_ASK_TARGET, bay_board_side(&board, unit), SAY(ask_target, .team = unit),
                            &marks, target);
    NEXT(run, (AslTask){(uint8_t)uses[weapon], .unit = (int16_t)unit, .other = (int16_t)target, .n = task.n,
                        .place = task.place});
}
