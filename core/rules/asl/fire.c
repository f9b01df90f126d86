/* Orders to fire: who may, with what, and when. */
#include "core/rules/asl/armament.h"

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
MESSAGE(is_pinned, PINNED_FIRE,
        N_("{team} is pinned, and may not use a flame-thrower, a Molotov or a demolition charge."));
MESSAGE(pinned_gun, PINNED_FIRE,
        N_("The crew of {team} is pinned, and may neither turn it nor use Intensive Fire."));
MESSAGE(masked, BYPASS_FIRE, N_("{team} is in bypass, and cannot bring its bow weapons to bear on {hex}."));
MESSAGE(too_brief, BOW_WEAPONS,
        N_("{team} is immobile, and the target spent too little to enter for its bow gun to fire again."));
MESSAGE(no_kill_number, TO_KILL,
        N_("Enter the To Kill number of the {weapon} of {team}, from the HEAT table."));
MESSAGE(hands_full, FIRE_MARKS, N_("{team} has fired its gun, and has no firepower of its own left."));
MESSAGE(must_charge, FIRE_MARKS, N_("{team} is berserk, and must charge instead of Prep Firing."));
MESSAGE(too_wild, DEMOLITION, N_("{team} is berserk, and may throw its charge but not place it."));
MESSAGE(too_high, DEMOLITION, N_("{team} may not throw its charge to a higher level."));
MESSAGE(branches, MOLOTOV, N_("{team} may not throw a Molotov across a woods or orchard hexside."));
MESSAGE(not_here, DEMOLITION,
        N_("{team} may not use a charge in its own Location, unless it is Japanese or the target is a "
           "vehicle in bypass."));
MESSAGE(not_japanese, DEMOLITION_JAPANESE,
        N_("Only Japanese Infantry may set a charge off in hand, and only in its own Location."));
MESSAGE(may_fire, FIREPOWER, N_("{team} may fire at {hex}, with {half} firepower of its own."));
MESSAGE(may_wait, TO_HIT, N_("{team} may fire as the enemy passes through {hex}."));
MESSAGE(may_direct, FIREPOWER, N_("{team} may direct fire at {hex}."));
MESSAGE(may_shoot, TO_HIT, N_("{team} may fire at {other}, and hits on an Original {n} or less."));
MESSAGE(may_flame, FLAME_THROWER, N_("{team} may use its flame-thrower on {hex}."));
MESSAGE(may_blow, DEMOLITION, N_("{team} may use its demolition charge on {hex}."));
MESSAGE(may_place_here, DEMOLITION, N_("{team} may place its charge in its own Location, for 1 MF."));
MESSAGE(may_throw, MOLOTOV, N_("{team} may try a Molotov on {hex}."));

/* The enemy's move that a fire order follows and answers, or NULL. */
static const BayOrder *answered(const BayBoard *board, const BayOrder *order)
{
    const BayScenario *scenario = board->scenario;
    int index = 0;
    while (index < scenario->n_orders && &scenario->orders[index] != order)
        index++;
    index -= index == scenario->n_orders ? order->followers : 0;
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
    const int body = asl_body(board, unit);
    const bool driven = asl_is_vehicle(board, body);
    const int stated = bay_board_option(board, ASL_OPTION_PHASE);
    const int how = (asl_asks(order, ASL_BY_THROW) ? ASL_THROWN : 0) |
                    (asl_asks(order, ASL_BY_DETONATE) ? ASL_IN_HAND : 0);
    const bool placing = asl_uses_charge(order) && !asl_asks(order, ASL_BY_THROW);
    if (attacker != BAY_NONE ? bay_board_side(board, unit) != attacker : stated == ASL_PHASE_DEFENSIVE_FIRE) {
        if (placing || (stated != ASL_PHASE_BY_ORDER && stated != ASL_PHASE_MOVEMENT &&
                        stated != ASL_PHASE_DEFENSIVE_FIRE))
            return BAY_NONE;
        return how | (asl_asks(order, ASL_BY_UNDERBELLY) ? ASL_UNDERBELLY : 0) |
               (stated == ASL_PHASE_MOVEMENT || answered(board, order) != NULL ? ASL_FIRST_FIRE
                                                                               : ASL_FINAL_FIRE);
    }
    if (placing)
        return stated == ASL_PHASE_BY_ORDER || stated == ASL_PHASE_MOVEMENT ||
                       (stated == ASL_PHASE_ADVANCING_FIRE && how != ASL_IN_HAND)
                   ? how
                   : BAY_NONE;
    const bool moving = asl_flag(board, body, ASL_HAS_MOVED) || asl_is_rolling(board, body) ||
                        asl_asks(order, ASL_BY_START) || asl_asks(order, ASL_BY_STOP);
    if (stated == ASL_PHASE_MOVEMENT || (stated == ASL_PHASE_BY_ORDER && driven && moving))
        return driven ? how | ASL_BOUNDING : BAY_NONE;
    if (stated == ASL_PHASE_ADVANCING_FIRE || (stated == ASL_PHASE_BY_ORDER && moving))
        return how | ASL_ADVANCING;
    return stated <= ASL_PHASE_PREP_FIRE && !asl_is_rolling(board, body) ? how : BAY_NONE;
}

static bool pins_down(const BayBoard *board, int unit)
{
    const BaySet aboard = asl_aboard(board, unit);
    return !asl_is_soft(board, unit) || board->scenario->teams[unit].is.n_weapons > 0 ||
           !bay_set_is_empty(&aboard);
}

static bool may_fire_again(const BayBoard *board, const BayOrder *order, int unit, int place, int mode)
{
    const int mark = asl_counter(board, unit, ASL_MARK);
    const int gun = asl_ordnance(board, unit);
    const bool near = bay_board_range(board, unit, place) <= 1;
    if (mark == ASL_MARK_NONE)
        return true;
    if (!asl_is_personnel(board, unit))
        return (mark == ASL_MARK_FIRST || mark == ASL_MARK_PREP) &&
               (mode & (ASL_ADVANCING | ASL_BOUNDING)) == 0 && ((mode & ASL_FINAL_FIRE) == 0 || near) &&
               asl_weapon_for(board, order, unit, place, mode) == ASL_USE_ORDNANCE &&
               !asl_weapon_is(board, unit, gun, ASL_IS_NO_INTENSIVE_FIRE);
    if ((mode & ASL_THROWN) != 0)
        return false;
    if ((mode & ASL_FIRST_FIRE) != 0 && mark == ASL_MARK_FIRST)
        return near || bay_board_range(board, unit, place) <= asl_stat(board, unit, ASL_STAT_RANGE);
    return near && ((mode & ASL_FIRST_FIRE) != 0 ? mark == ASL_MARK_FINAL
                                                 : (mode & ASL_FINAL_FIRE) != 0 && mark == ASL_MARK_FIRST);
}

/* It has fired already at the unit that is entering, which has spent less than 2 MF or MP on that. */
static bool has_had_its_shot(const BayBoard *board, int unit, int place)
{
    const BaySet movers = asl_movers(board);
    const int mover = bay_set_next(&movers, 0);
    if (mover == BAY_NONE || asl_read(board, mover)->from == BAY_NO_HEX ||
        !asl_flag(board, unit, ASL_REACTED))
        return false;
    const AslGait gait = asl_is_vehicle(board, mover)   ? ASL_AS_TRACKED
                         : asl_is_cavalry(board, mover) ? ASL_AS_CAVALRY
                                                        : ASL_AS_INFANTRY;
    return asl_step_cost(board->scenario, asl_read(board, mover)->from, place, gait,
                         MAX(asl_stat(board, mover, ASL_STAT_MOVEMENT), 4), false)
               .halves < 4;
}

static BayRefusal judge_ordnance(const BayBoard *board, int unit, int place, int mode)
{
    const int gun = asl_ordnance(board, unit);
    const BaySet enemies = asl_side_in(board, place, bay_board_side(board, unit), false);
    const bool heat = asl_weapon_is(board, unit, gun, ASL_IS_HEAT);
    const bool turns = asl_turns_needed(board, unit, gun, place, mode) != 0;
    const bool stranded = bay_board_is(board, unit, ASL_IMMOBILE) && !asl_is_turreted(board, unit, gun);
    if (heat && asl_is_personnel(board, unit) && asl_weapon_value(board, unit, gun, ASL_WEAPON_TO_HIT) == 0)
        return FORBID(no_number, .team = unit, .weapon = gun);
    if (heat && asl_weapon_value(board, unit, gun, ASL_WEAPON_TO_KILL) == 0 &&
        asl_find(board, &enemies, asl_is_afv) != BAY_NONE)
        return FORBID(no_kill_number, .team = unit, .weapon = gun);
    if (!asl_is_personnel(board, unit) && bay_board_is(board, asl_manning(board, unit), ASL_PINNED) &&
        (asl_counter(board, unit, ASL_MARK) != ASL_MARK_NONE || (turns && !asl_is_vehicle(board, unit))))
        return BAR(pinned_gun, .team = unit);
    if (stranded && !bay_board_is(board, unit, ASL_NEWLY_IMMOBILE) && has_had_its_shot(board, unit, place))
        return BAR(too_brief, .team = unit);
    return turns && (stranded || asl_is_fixed(board, unit)) ? BAR(cannot_turn, .team = unit, .hex = place)
                                                            : BAY_NO_REFUSAL;
}

static BayRefusal judge_charge(const BayBoard *board, const BayOrder *order, int unit, int place)
{
    const BaySet enemies = asl_side_in(board, place, bay_board_side(board, unit), false);
    const int from = bay_board_hex(board, unit);
    const bool japanese = asl_is_of(board, unit, ASL_NATION_JAPANESE);
    if (asl_asks(order, ASL_BY_DETONATE) && !(from == place && japanese))
        return BAR(not_japanese, .team = unit);
    if (from == place && !japanese && asl_find(board, &enemies, asl_is_in_bypass) == BAY_NONE)
        return BAR(not_here, .team = unit);
    if (asl_asks(order, ASL_BY_PLACE) && bay_board_is(board, unit, ASL_BERSERK))
        return BAR(too_wild, .team = unit);
    return asl_asks(order, ASL_BY_THROW) &&
                   asl_level(board->scenario, place) > asl_level(board->scenario, from)
               ? BAR(too_high, .team = unit)
               : BAY_NO_REFUSAL;
}

static bool both_lie_in(const BayBoard *board, int from, int place, int terrain)
{
    return from != place && asl_lies_in(board->scenario, from, terrain) &&
           asl_lies_in(board->scenario, place, terrain);
}

static BayRefusal explain_nothing(const BayBoard *board, int unit, int place, int mode)
{
    for (int weapon = 0; weapon < board->scenario->teams[unit].is.n_weapons; weapon++) {
        if (asl_is_stuck(board, unit, weapon, place, mode))
            return FORBID(stuck, .team = unit);
        if (asl_is_masked(board, unit, weapon, place, mode))
            return FORBID(masked, .team = unit, .hex = place);
    }
    return FORBID(nothing, .team = unit, .hex = place);
}

static BayRefusal judge_weapon(const BayBoard *board, const BayOrder *order, int unit, int place, int mode)
{
    const AslArmament weapon = asl_weapon_for(board, order, unit, place, mode);
    const int from = bay_board_hex(board, unit);
    if (weapon == ASL_USE_NOTHING && !asl_uses_small_arms(board, order, unit, place, mode))
        return explain_nothing(board, unit, place, mode);
    if (weapon > ASL_USE_ORDNANCE && asl_is_personnel(board, unit) && bay_board_is(board, unit, ASL_PINNED))
        return BAR(is_pinned, .team = unit);
    if (bay_board_is(board, unit, ASL_BERSERK) && (mode & ~ASL_THROWN) == 0 && !asl_asks(order, ASL_BY_PLACE))
        return BAR(must_charge, .team = unit);
    if ((mode & (ASL_FIRST_FIRE | ASL_FINAL_FIRE)) == 0 && asl_has_served_gun(board, unit))
        return BAR(hands_full, .team = unit);
    if (weapon == ASL_USE_MOLOTOV && !both_lie_in(board, from, place, ASL_ROAD) &&
        (both_lie_in(board, from, place, ASL_WOODS) || both_lie_in(board, from, place, ASL_ORCHARD)))
        return BAR(branches, .team = unit);
    if (weapon == ASL_USE_CHARGE)
        return judge_charge(board, order, unit, place);
    return weapon == ASL_USE_ORDNANCE ? judge_ordnance(board, unit, place, mode) : BAY_NO_REFUSAL;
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
    if (asl_asks(order, ASL_BY_SNAP_SHOT))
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
    return may_fire_again(board, order, unit, place, mode) ? BAY_NO_REFUSAL
                                                           : BAR(has_fired, .team = unit, .hex = place);
}

BayRemark asl_fire_verdict(const BayBoard *board, const BayOrder *order, int unit, int place, int mode)
{
    const AslArmament weapon = asl_weapon_for(board, order, unit, place, mode);
    const BaySet marks = asl_marks_for(board, unit, place, mode & ~ASL_FIRST_FIRE, weapon);
    const int target = asl_usual_mark(board, order, &marks);
    if (weapon == ASL_USE_ORDNANCE && target != BAY_NONE) {
        const BayRoll roll = asl_to_hit(board, unit, target, mode);
        const BaySet all = bay_order_teams(board, order);
        const int leader = asl_director(board, unit, &all);
        return SAY(may_shoot, .team = unit, .other = target,
                   .n = roll.needs - roll.bonus - (leader != BAY_NONE ? asl_leadership(board, leader) : 0));
    }
    if (weapon == ASL_USE_ORDNANCE)
        return SAY(may_wait, .team = unit, .hex = place);
    if (weapon == ASL_USE_CHARGE)
        return BAY_REMARK(asl_asks(order, ASL_BY_PLACE) && bay_board_hex(board, unit) == place
                              ? &may_place_here
                              : &may_blow,
                          .team = unit, .hex = place);
    if (weapon == ASL_USE_FLAME_THROWER || weapon == ASL_USE_MOLOTOV)
        return BAY_REMARK(weapon == ASL_USE_MOLOTOV ? &may_throw : &may_flame, .team = unit, .hex = place);
    AslAttack attack = asl_attack_by(board, unit, place, mode);
    asl_add_small_arms(board, &attack, unit);
    return BAY_REMARK(attack.power.bonus > 0 ? &may_fire : &may_direct, .team = unit, .hex = place,
                      .n = 2 * attack.power.bonus / ASL_FP);
}
