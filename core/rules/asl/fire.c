/* Orders to fire: who may, with what, and when. */
#include "core/rules/asl/asl.h"

MESSAGE(nobody, PHASE, N_("No unit of this order by {group} is in play."));
MESSAGE(no_enemy, PHASE, N_("There is no enemy in {hex} for {team} to fire at."));
MESSAGE(no_target, PHASE, N_("{team} has no enemy to fire at."));
MESSAGE(wrong_phase, PHASE, N_("{team} does not fire in this phase."));
MESSAGE(unfit, PHASE,
        N_("{team} cannot fire: it is broken, in Melee, TI, unarmed, shocked, stunned or unmanned."));
MESSAGE(has_fired, FIRE_MARKS, N_("{team} has fired, and may not fire again at {hex}."));
MESSAGE(limited, TARGET_LIMITS,
        N_("{team} may fire only inside its own Location, because {other} is there."));
MESSAGE(unseen, SIGHT, N_("{team} cannot see {hex}."));
MESSAGE(round_the_corner, BYPASS_FIRE,
        N_("{team} and {other} are on opposite hexsides, with the obstacle between them."));
MESSAGE(snap, SNAP_SHOT, N_("{team} may not take a Snap Shot at a unit that enters its own hex."));
MESSAGE(no_snap, SNAP_SHOT, N_("Bayonet does not play Snap Shots at other hexes."));
MESSAGE(nothing, FIREPOWER,
        N_("{team} has no such weapon that works, bears on {hex} and can hurt anybody there."));
MESSAGE(stuck, BOW_WEAPONS,
        N_("{team} is immobile, so its bow weapons fire in its own hex only at a unit that is entering from "
           "ahead."));
MESSAGE(no_number, TO_HIT, N_("Enter the To Hit number of the {weapon} of {team}, from its own table."));
MESSAGE(cannot_turn, COVERED_ARC, N_("{team} may not turn to bear on {hex}."));
MESSAGE(is_pinned, FLAME_THROWER,
        N_("{team} is pinned, and may not use a flame-thrower or a demolition charge."));
MESSAGE(not_here, DEMOLITION,
        N_("{team} may not use a charge in its own Location, unless it is Japanese or the target is a "
           "vehicle in bypass."));
MESSAGE(not_japanese, DEMOLITION_JAPANESE,
        N_("Only Japanese Infantry may set a charge off in hand, and only in its own Location."));
MESSAGE(may_fire, FIREPOWER, N_("{team} may fire at {hex}, with {half} firepower of its own."));
MESSAGE(may_direct, FIREPOWER, N_("{team} may direct fire at {hex}."));
MESSAGE(may_shoot, TO_HIT, N_("{team} may fire at {other}, and hits on an Original {n} or less."));
MESSAGE(may_flame, FLAME_THROWER, N_("{team} may use its flame-thrower on {hex}."));
MESSAGE(may_blow, DEMOLITION, N_("{team} may use its demolition charge on {hex}."));
MESSAGE(may_place_here, DEMOLITION, N_("{team} may place its charge in its own Location, for 1 MF."));
MESSAGE(may_throw, MOLOTOV, N_("{team} may try a Molotov on {hex}."));
MESSAGE(prep_fire, VEHICLE_PREP_FIRE, N_("{team} is stopped, and Prep Fires in its own Location."));
MESSAGE(bounding, BOUNDING_FIRE, N_("That is Bounding First Fire."));
MESSAGE(starts, BOUNDING_FIRE,
        N_("{team} spends 1 MP to start. It is not stopped, but is no moving target."));
MESSAGE(stops, MOTION_FIRE, N_("{team} spends 1 MP to stop."));
MESSAGE(in_motion, MOTION_FIRE, N_("{team} fires in Motion, before it spends any MP."));
MESSAGE(ask_duel, GUN_DUEL,
        N_("{team} fires before it spends any MP, which allows a Gun Duel. By your own chart, does the "
           "DEFENDER win it?"));
MESSAGE(duel_told, GUN_DUEL,
        N_("Bayonet does not work out a Gun Duel, and takes your word for who fires first."));
MESSAGE(from_within, OVERRUN_DEFENSIVE_FIRE,
        N_("{team} is in the hex being overrun, so its fire comes afterwards, as Reaction Fire."));
MESSAGE(ask_target, FIREPOWER, N_("What does {team} aim at?"));

typedef enum {
    NO_WEAPON,
    ORDNANCE,
    FLAME_THROWER,
    CHARGE,
    MOLOTOV,
} Weapon;

static bool asks(const BayOrder *order, int trait)
{
    return bay_has(order->traits, trait);
}

static bool uses_charge(const BayOrder *order)
{
    return asks(order, ASL_BY_PLACE) || asks(order, ASL_BY_THROW) || asks(order, ASL_BY_DETONATE);
}

/* The enemy's move that a fire order follows and answers, or NULL. One that is only proposed comes last. */
static const BayOrder *answered(const BayBoard *board, const BayOrder *order)
{
    const BayScenario *scenario = board->scenario;
    int index = 0;
    while (index < scenario->n_orders && &scenario->orders[index] != order)
        index++;
    while (--index >= 0) {
        const BayOrder *before = &scenario->orders[index];
        if (asl_order_side(scenario, before) != asl_order_side(scenario, order))
            return before->kind != ASL_ORDER_FIRE && asl_phase_of(board, before) == ASL_PHASE_MOVEMENT
                       ? before
                       : NULL;
        if (before->kind != ASL_ORDER_FIRE)
            break;
    }
    return NULL;
}

int asl_fire_mode(const BayBoard *board, const BayOrder *order, int unit)
{
    const int attacker = asl_read_turn(board)->attacker;
    const int body = asl_carrier(board, unit) != BAY_NONE ? asl_carrier(board, unit) : unit;
    const bool driven = asl_is_vehicle(board, body);
    const int stated = bay_board_option(board, ASL_OPTION_PHASE);
    const int how =
        (asks(order, ASL_BY_THROW) ? ASL_THROWN : 0) | (asks(order, ASL_BY_DETONATE) ? ASL_IN_HAND : 0);
    const bool placing = uses_charge(order) && !asks(order, ASL_BY_THROW);
    if (attacker != BAY_NONE ? bay_board_side(board, unit) != attacker : stated == ASL_PHASE_DEFENSIVE_FIRE) {
        if (placing || (stated != ASL_PHASE_BY_ORDER && stated != ASL_PHASE_MOVEMENT &&
                        stated != ASL_PHASE_DEFENSIVE_FIRE))
            return BAY_NONE;
        return how | (stated == ASL_PHASE_MOVEMENT || answered(board, order) != NULL ? ASL_FIRST_FIRE
                                                                                     : ASL_FINAL_FIRE);
    }
    if (placing)
        return stated == ASL_PHASE_BY_ORDER || stated == ASL_PHASE_MOVEMENT ||
                       stated == ASL_PHASE_ADVANCING_FIRE
                   ? how
                   : BAY_NONE;
    const bool moving = asl_flag(board, body, ASL_HAS_MOVED) || asl_is_rolling(board, body) ||
                        asks(order, ASL_BY_START) || asks(order, ASL_BY_STOP);
    if (stated == ASL_PHASE_MOVEMENT || (stated == ASL_PHASE_BY_ORDER && driven && moving))
        return driven ? how | ASL_BOUNDING : BAY_NONE;
    if (stated == ASL_PHASE_ADVANCING_FIRE || (stated == ASL_PHASE_BY_ORDER && moving))
        return how | ASL_ADVANCING;
    return stated <= ASL_PHASE_PREP_FIRE && !asl_is_rolling(board, body) ? how : BAY_NONE;
}

/* What a gun can aim at. A light anti-tank weapon takes only vehicles. */
static BaySet marks_for(const BayBoard *board, int unit, int place, int mode, Weapon weapon)
{
    BaySet marks = asl_side_in(board, place, bay_board_side(board, unit), false);
    const int gun = weapon == ORDNANCE ? asl_ordnance(board, unit) : BAY_NONE;
    const bool only_hulls =
        gun != BAY_NONE && (asl_is_personnel(board, unit) ||
                            asl_shell_power(asl_weapon_value(board, unit, gun, ASL_WEAPON_CALIBRE)) == 0);
    bool has_infantry = false;
    BAY_SET_FOREACH (other, &marks) {
        const bool afoot = asl_kind(board, other) < ASL_KIND_GUN && asl_carrier(board, other) == BAY_NONE;
        if (((mode & ASL_FIRST_FIRE) != 0 && !asl_flag(board, other, ASL_GOES)) ||
            !(asl_is_hull(board, other) || (afoot && !only_hulls && !has_infantry)))
            bay_set_remove(&marks, other);
        else
            has_infantry |= afoot;
    }
    return marks;
}

static int usual_mark(const BayBoard *board, const BayOrder *order, const BaySet *marks)
{
    const int named = order->on != NULL ? bay_scenario_find_team(board->scenario, order->on) : BAY_NONE;
    if (named != BAY_NONE && bay_set_has(marks, named))
        return named;
    return MAX(asl_find(board, marks, asl_is_manned_vehicle), bay_set_next(marks, 0));
}

static Weapon weapon_for(const BayBoard *board, const BayOrder *order, int unit, int place, int mode)
{
    const int range = bay_board_range(board, unit, place);
    const int flame = asl_weapon(board, unit, ASL_IS_FLAME_THROWER);
    const int gun = asl_ordnance(board, unit);
    if (uses_charge(order))
        return asl_weapon(board, unit, ASL_IS_DEMOLITION_CHARGE) != BAY_NONE && range <= 1 ? CHARGE
                                                                                           : NO_WEAPON;
    if (asks(order, ASL_BY_FLAME_THROWER))
        return flame != BAY_NONE &&
                       range <= 2 * MAX(asl_weapon_value(board, unit, flame, ASL_WEAPON_RANGE), 1)
                   ? FLAME_THROWER
                   : NO_WEAPON;
    if (asks(order, ASL_BY_MOLOTOV))
        return asl_weapon(board, unit, ASL_IS_MOLOTOV) != BAY_NONE && range <= 1 &&
                       asl_counter(board, unit, ASL_MARK) == ASL_MARK_NONE
                   ? MOLOTOV
                   : NO_WEAPON;
    if (asks(order, ASL_BY_SMALL_ARMS) || gun == BAY_NONE || asl_is_stuck(board, unit, gun, place, mode))
        return NO_WEAPON;
    const BaySet marks = marks_for(board, unit, place, mode & ~ASL_FIRST_FIRE, ORDNANCE);
    const int reach = asl_weapon_value(board, unit, gun, ASL_WEAPON_RANGE);
    return (reach == 0 || range <= reach) && (!bay_set_is_empty(&marks) || !asl_is_personnel(board, unit))
               ? ORDNANCE
               : NO_WEAPON;
}

static bool uses_small_arms(const BayBoard *board, const BayOrder *order, int unit, int place, int mode)
{
    const Weapon weapon = weapon_for(board, order, unit, place, mode);
    const int gun = asl_ordnance(board, unit);
    if (uses_charge(order) || asks(order, ASL_BY_FLAME_THROWER) || asks(order, ASL_BY_MAIN_GUN))
        return false;
    /* One weapon does not fire twice, and only a squad has the hands for two. */
    if (weapon == ORDNANCE && (asl_is_machine_gun(board, unit, gun) ||
                               (asl_is_personnel(board, unit) && !asl_is_squad(board, unit))))
        return false;
    const BaySet targets = asl_fire_targets(board, place, bay_board_side(board, unit), 0);
    const bool passing =
        (mode & ASL_FIRST_FIRE) != 0 && !asl_is_held(board, place, bay_board_side(board, unit));
    return (passing || !bay_set_is_empty(&targets)) &&
           (asl_kind(board, unit) == ASL_KIND_LEADER || asl_has_small_arms(board, unit, place, mode));
}

static bool pins_down(const BayBoard *board, int unit)
{
    const BaySet aboard = asl_aboard(board, unit);
    return !asl_is_soft(board, unit) || board->scenario->teams[unit].is.n_weapons > 0 ||
           !bay_set_is_empty(&aboard);
}

static bool may_fire_again(const BayBoard *board, int unit, int place, int mode)
{
    const int mark = asl_counter(board, unit, ASL_MARK);
    const int gun = asl_ordnance(board, unit);
    const bool near = bay_board_range(board, unit, place) <= 1;
    if (mark == ASL_MARK_NONE)
        return true;
    if (asl_kind(board, unit) == ASL_KIND_GUN)
        return (mark == ASL_MARK_FIRST || mark == ASL_MARK_PREP) && (mode & ASL_ADVANCING) == 0 &&
               ((mode & ASL_FINAL_FIRE) == 0 || near) && gun != BAY_NONE &&
               !asl_weapon_is(board, unit, gun, ASL_IS_NO_INTENSIVE_FIRE);
    if ((mode & ASL_THROWN) != 0 || !asl_is_personnel(board, unit))
        return false;
    if ((mode & ASL_FIRST_FIRE) != 0 && mark == ASL_MARK_FIRST)
        return near || bay_board_range(board, unit, place) <= asl_stat(board, unit, ASL_STAT_RANGE);
    return near && ((mode & ASL_FIRST_FIRE) != 0 ? mark == ASL_MARK_FINAL
                                                 : (mode & ASL_FINAL_FIRE) != 0 && mark == ASL_MARK_FIRST);
}

static BayRefusal judge_ordnance(const BayBoard *board, int unit, int place, int mode)
{
    const int gun = asl_ordnance(board, unit);
    if (asl_is_personnel(board, unit) && asl_weapon_is(board, unit, gun, ASL_IS_HEAT) &&
        asl_weapon_value(board, unit, gun, ASL_WEAPON_TO_HIT) == 0)
        return FORBID(no_number, .team = unit, .weapon = gun);
    const bool rooted = asl_is_fixed(board, unit) ||
                        (bay_board_is(board, unit, ASL_IMMOBILE) && !asl_is_turreted(board, unit, gun));
    return rooted && asl_turns_needed(board, unit, gun, place, mode) != 0
               ? BAR(cannot_turn, .team = unit, .hex = place)
               : BAY_NO_REFUSAL;
}

static BayRefusal judge_weapon(const BayBoard *board, const BayOrder *order, int unit, int place, int mode)
{
    const Weapon weapon = weapon_for(board, order, unit, place, mode);
    const BaySet enemies = asl_side_in(board, place, bay_board_side(board, unit), false);
    const bool here = bay_board_hex(board, unit) == place;
    const bool japanese = asl_is_of(board, unit, ASL_NATION_JAPANESE);
    if (weapon == NO_WEAPON && !uses_small_arms(board, order, unit, place, mode)) {
        for (int each = 0; each < board->scenario->teams[unit].is.n_weapons; each++) {
            if (asl_is_stuck(board, unit, each, place, mode))
                return FORBID(stuck, .team = unit);
        }
        return FORBID(nothing, .team = unit, .hex = place);
    }
    if ((weapon == FLAME_THROWER || weapon == CHARGE) && asl_is_personnel(board, unit) &&
        bay_board_is(board, unit, ASL_PINNED))
        return BAR(is_pinned, .team = unit);
    if (weapon == CHARGE && asks(order, ASL_BY_DETONATE) && !(here && japanese))
        return BAR(not_japanese, .team = unit);
    if (weapon == CHARGE && here && !japanese && asl_find(board, &enemies, asl_is_in_bypass) == BAY_NONE)
        return BAR(not_here, .team = unit);
    return weapon == ORDNANCE ? judge_ordnance(board, unit, place, mode) : BAY_NO_REFUSAL;
}

static bool has_target(const BayBoard *board, const BayOrder *order, int unit, int place)
{
    const BayOrder *move = answered(board, order);
    const BaySet enemies = asl_side_in(board, place, bay_board_side(board, unit), false);
    bool found = !bay_set_is_empty(&enemies);
    for (int i = 0; move != NULL && i < move->n_path; i++)
        found |= move->path[i] == place;
    return found;
}

BayRefusal asl_judge_fire(const BayBoard *board, const BayOrder *order, int unit, int place, int mode)
{
    const int user = asl_manning(board, unit);
    const int from = bay_board_hex(board, unit);
    const AslHolders holders = asl_holders(board, from, bay_board_side(board, unit));
    BaySet present = holders.known;
    bay_set_add_all(&present, &holders.harmless);
    const int nearest = asl_find(board, &present, pins_down);
    if (place == BAY_NO_HEX || !has_target(board, order, unit, place))
        return place == BAY_NO_HEX ? FORBID(no_target, .team = unit)
                                   : FORBID(no_enemy, .team = unit, .hex = place);
    if (mode == BAY_NONE)
        return FORBID(wrong_phase, .team = unit);
    if (asks(order, ASL_BY_SNAP_SHOT))
        return bay_hex_ground(from) == bay_hex_ground(place) ? FORBID(snap, .team = unit)
                                                             : FORBID(no_snap, .team = unit);
    if (user == BAY_NONE || asl_kind(board, unit) == ASL_KIND_DUMMY ||
        asl_kind(board, unit) == ASL_KIND_WEAPON || bay_board_is(board, user, ASL_BROKEN) ||
        bay_board_is(board, user, ASL_MELEE) || bay_board_is(board, user, ASL_TI) ||
        asl_is_unarmed(board, user) || asl_is_dazed(board, user))
        return FORBID(unfit, .team = unit);
    const BayRefusal refusal = judge_weapon(board, order, unit, place, mode);
    if (refusal.why.message != NULL)
        return refusal;
    if (from != place && nearest != BAY_NONE)
        return BAR(limited, .team = unit, .other = nearest);
    if (from == place && bay_set_count(&present) == 1 && nearest != BAY_NONE &&
        asl_is_in_bypass(board, unit) && asl_is_in_bypass(board, nearest) &&
        ABS(asl_counter(board, unit, ASL_BYPASS) - asl_counter(board, nearest, ASL_BYPASS)) == 3)
        return BAR(round_the_corner, .team = unit, .other = nearest);
    if (from != place && asl_sight_in_play(board, from, place).kind == BAY_SIGHT_BLOCKED)
        return BAR(unseen, .team = unit, .hex = place);
    return may_fire_again(board, unit, place, mode) ? BAY_NO_REFUSAL
                                                    : BAR(has_fired, .team = unit, .hex = place);
}

BayRemark asl_fire_verdict(const BayBoard *board, const BayOrder *order, int unit, int place, int mode)
{
    const Weapon weapon = weapon_for(board, order, unit, place, mode);
    const BaySet marks = marks_for(board, unit, place, mode & ~ASL_FIRST_FIRE, weapon);
    const int target = usual_mark(board, order, &marks);
    if (weapon == ORDNANCE && target != BAY_NONE) {
        const BayRoll roll = asl_to_hit(board, unit, target, mode);
        return SAY(may_shoot, .team = unit, .other = target, .n = roll.needs - roll.bonus);
    }
    if (weapon == CHARGE)
        return BAY_REMARK(asks(order, ASL_BY_PLACE) && bay_board_hex(board, unit) == place ? &may_place_here
                                                                                           : &may_blow,
                          .team = unit, .hex = place);
    if (weapon == FLAME_THROWER || weapon == MOLOTOV)
        return BAY_REMARK(weapon == MOLOTOV ? &may_throw : &may_flame, .team = unit, .hex = place);
    AslAttack attack = asl_attack_by(board, unit, place, mode);
    asl_add_small_arms(board, &attack, unit);
    return BAY_REMARK(attack.power.bonus > 0 ? &may_fire : &may_direct, .team = unit, .hex = place,
                      .n = 2 * attack.power.bonus / ASL_FP);
}

/* A crew leaves it to its gun. */
static BaySet firers_of(const BayBoard *board, const BayOrder *order)
{
    const BaySet all = bay_order_teams(board, order);
    BaySet firers = all;
    BAY_SET_FOREACH (unit, &all) {
        if (asl_kind(board, unit) == ASL_KIND_GUN && asl_manning(board, unit) != BAY_NONE &&
            !asks(order, ASL_BY_SMALL_ARMS))
            bay_set_remove(&firers, asl_manning(board, unit));
    }
    return firers;
}

static void change_gear(BayRun *run, const BayOrder *order, int unit)
{
    const BayBoard board = bay_board(run);
    if (!asl_is_vehicle(&board, unit) || asl_fire_mode(&board, order, unit) != ASL_BOUNDING)
        return;
    if (asks(order, ASL_BY_STOP) && asl_is_rolling(&board, unit)) {
        bay_set_status(run, SAY(stops, .team = unit), ASL_MOTION, false);
        bay_set_status(run, SAY(stops, .team = unit), ASL_NON_STOPPED, false);
        asl_unit(run, unit)->flags |= ASL_HAS_MOVED;
    } else if (asks(order, ASL_BY_START) && !asl_is_rolling(&board, unit) &&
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
    bool second = spent;
    if (!spent && next_reply(run, place) != BAY_NONE) {
        bay_note(run, SAY(duel_told, .team = vehicle));
        second =
            asl_ask(run, ASL_ASK_DUEL, bay_board_side(&board, vehicle), SAY(ask_duel, .team = vehicle), true);
    }
    NEXT(run, TASK(REPLY, place, .n = 0));
    NEXT(run, volley);
    if (spent)
        NEXT(run, TASK(REACT, place, .other = (int16_t)vehicle));
    if (second)
        NEXT(run, TASK(REPLY, place, .n = 0));
}

/* Picks those of the order `other` who may fire. `n` is ASL_FIRST_FIRE in a reply, and `unit` says that the
 * place is being overrun. */
void asl_do_volley(BayRun *run, AslTask task)
{
    const BayBoard board = bay_board(run);
    const BayOrder *order = &run->scenario->orders[task.other];
    const BaySet firers = firers_of(&board, order);
    BayIntent intent = {.left_out = BAY_NO_REMARK};
    int shared = 0;
    BAY_SET_FOREACH (unit, &firers) {
        int mode = asl_fire_mode(&board, order, unit);
        if (task.unit != 0 && bay_board_hex(&board, unit) == task.place) {
            bay_note(run, SAY(from_within, .team = unit));
            continue;
        }
        if (task.n != 0 && mode != BAY_NONE)
            mode = (mode & ~ASL_FINAL_FIRE) | ASL_FIRST_FIRE;
        if (!bay_may_go_on(run, order, &intent, asl_judge_fire(&board, order, unit, task.place, mode)))
            continue;
        asl_unit(run, unit)->flags |=
            ASL_TO_FIRE | (uses_small_arms(&board, order, unit, task.place, mode) ? ASL_FIRES : 0);
        asl_unit(run, unit)->flags |=
            task.n != 0 && bay_board_hex(&board, unit) == task.place ? ASL_REACTED : 0;
        asl_order(run, task.other)->entered = 1;
        shared = mode;
    }
    /* First Fire that answers no move is at whoever is there. */
    const BaySet enemies = asl_side_in(&board, task.place, asl_order_side(run->scenario, order), false);
    if (task.n == 0 && (shared & ASL_FIRST_FIRE) != 0)
        asl_flag_all(run, &enemies, ASL_GOES);
    NEXT(run, TASK(FIRERS, task.place, .other = task.other, .n = (int16_t)shared),
         TASK(SMALL_ARMS, task.place, .n = (int16_t)shared));
}

/* Each unit's own weapon in turn, before the small arms. */
void asl_do_firers(BayRun *run, AslTask task)
{
    static const AslTaskType uses[] = {[ORDNANCE] = ASL_DO_TO_HIT,
                                       [FLAME_THROWER] = ASL_DO_FLAME,
                                       [CHARGE] = ASL_DO_DEMOLITION,
                                       [MOLOTOV] = ASL_DO_MOLOTOV};
    const BayBoard board = bay_board(run);
    const BayOrder *order = &run->scenario->orders[task.other];
    const BaySet waiting = asl_flagged(&board, ASL_TO_FIRE);
    const int unit = bay_set_next(&waiting, 0);
    if (unit == BAY_NONE)
        return;
    asl_unit(run, unit)->flags &= ~(uint32_t)ASL_TO_FIRE;
    NEXT(run, task);
    const Weapon weapon = weapon_for(&board, order, unit, task.place, task.n);
    const BaySet marks = marks_for(&board, unit, task.place, task.n, weapon);
    const int user = asl_manning(&board, unit);
    int target = usual_mark(&board, order, &marks);
    if (weapon == NO_WEAPON || target == BAY_NONE || user == BAY_NONE ||
        bay_board_is(&board, user, ASL_BROKEN))
        return;
    if (bay_set_count(&marks) > 1)
        target = bay_choose(run, ASL_ASK_TARGET, bay_board_side(&board, unit), SAY(ask_target, .team = unit),
                            &marks, target);
    NEXT(run, (AslTask){(uint8_t)uses[weapon], .unit = (int16_t)unit, .other = (int16_t)target, .n = task.n,
                        .place = task.place});
}
