#include "core/rules/asl/armament.h"

/* A light anti-tank weapon takes only vehicles. */
BaySet asl_marks_for(const BayBoard *board, int unit, int place, int mode, AslArmament weapon)
{
    BaySet marks = asl_side_in(board, place, bay_board_side(board, unit), false);
    const int gun = weapon == ASL_USE_ORDNANCE ? asl_ordnance(board, unit) : BAY_NONE;
    const bool only_hulls =
        gun != BAY_NONE && (asl_is_personnel(board, unit) ||
                            asl_shell_power(asl_weapon_value(board, unit, gun, ASL_WEAPON_CALIBRE)) == 0);
    const bool only_bypassers =
        weapon == ASL_USE_CHARGE && asl_find(board, &marks, asl_is_in_bypass) != BAY_NONE &&
        bay_board_hex(board, unit) == place && !asl_is_of(board, unit, ASL_NATION_JAPANESE);
    bool has_infantry = false;
    BAY_SET_FOREACH (other, &marks) {
        const bool afoot = asl_kind(board, other) < ASL_KIND_GUN && asl_carrier(board, other) == BAY_NONE;
        if (((mode & ASL_FIRST_FIRE) != 0 && !asl_flag(board, other, ASL_GOES)) ||
            (only_bypassers && !asl_is_in_bypass(board, other)) ||
            !(asl_is_hull(board, other) || (afoot && !only_hulls && !has_infantry)))
            bay_set_remove(&marks, other);
        else
            has_infantry |= afoot;
    }
    return marks;
}

int asl_usual_mark(const BayBoard *board, const BayOrder *order, const BaySet *marks)
{
    const int named = order->on != NULL ? bay_scenario_find_team(board->scenario, order->on) : BAY_NONE;
    if (named != BAY_NONE && bay_set_has(marks, named))
        return named;
    return MAX(asl_find(board, marks, asl_is_manned_vehicle), bay_set_next(marks, 0));
}

static bool can_bear(const BayBoard *board, int unit, int weapon, int place, int mode)
{
    return weapon != BAY_NONE && !asl_is_stuck(board, unit, weapon, place, mode) &&
           !asl_is_masked(board, unit, weapon, place, mode);
}

static bool has_light_weapon(const BayBoard *board, int unit)
{
    return asl_is_personnel(board, unit) && asl_ordnance(board, unit) != BAY_NONE;
}

static bool directs_light_weapon(const BayBoard *board, const BayOrder *order, int unit, int place)
{
    const BaySet all = bay_order_teams(board, order);
    const BaySet armed = asl_only(board, &all, has_light_weapon);
    const BaySet enemies = asl_side_in(board, place, bay_board_side(board, unit), false);
    bool found = false;
    BAY_SET_FOREACH (other, &armed)
        found |= asl_director(board, other, &all) == unit;
    return found && !asl_asks(order, ASL_BY_SMALL_ARMS) && asl_find(board, &enemies, asl_is_hull) != BAY_NONE;
}

AslArmament asl_weapon_for(const BayBoard *board, const BayOrder *order, int unit, int place, int mode)
{
    const int range = bay_board_range(board, unit, place);
    const int flame = asl_weapon(board, unit, ASL_IS_FLAME_THROWER);
    const int gun = asl_ordnance(board, unit);
    if (asl_uses_charge(order))
        return asl_weapon(board, unit, ASL_IS_DEMOLITION_CHARGE) != BAY_NONE && range <= 1 ? ASL_USE_CHARGE
                                                                                           : ASL_USE_NOTHING;
    if (asl_asks(order, ASL_BY_FLAME_THROWER))
        return can_bear(board, unit, flame, place, mode) &&
                       range <= 2 * MAX(asl_weapon_value(board, unit, flame, ASL_WEAPON_RANGE), 1)
                   ? ASL_USE_FLAME_THROWER
                   : ASL_USE_NOTHING;
    if (asl_asks(order, ASL_BY_MOLOTOV))
        return asl_weapon(board, unit, ASL_IS_MOLOTOV) != BAY_NONE && range <= 1 &&
                       asl_counter(board, unit, ASL_MARK) == ASL_MARK_NONE
                   ? ASL_USE_MOLOTOV
                   : ASL_USE_NOTHING;
    if (asl_asks(order, ASL_BY_SMALL_ARMS) || !can_bear(board, unit, gun, place, mode))
        return ASL_USE_NOTHING;
    const BaySet marks = asl_marks_for(board, unit, place, mode & ~ASL_FIRST_FIRE, ASL_USE_ORDNANCE);
    const int reach = asl_weapon_value(board, unit, gun, ASL_WEAPON_RANGE);
    return (reach == 0 || range <= reach) && (!bay_set_is_empty(&marks) || !asl_is_personnel(board, unit))
               ? ASL_USE_ORDNANCE
               : ASL_USE_NOTHING;
}

bool asl_uses_small_arms(const BayBoard *board, const BayOrder *order, int unit, int place, int mode)
{
    const AslArmament weapon = asl_weapon_for(board, order, unit, place, mode);
    const int gun = asl_ordnance(board, unit);
    if (asl_uses_charge(order) || asl_asks(order, ASL_BY_FLAME_THROWER))
        return false;
    if (directs_light_weapon(board, order, unit, place))
        return true;
    /* Intensive Fire is the gun's alone. */
    if (asl_asks(order, ASL_BY_MAIN_GUN) || (weapon == ASL_USE_ORDNANCE && asl_is_vehicle(board, unit) &&
                                             asl_counter(board, unit, ASL_MARK) != ASL_MARK_NONE))
        return false;
    /* One weapon does not fire twice, and only a squad has the hands for two. */
    if (weapon == ASL_USE_ORDNANCE && (asl_is_machine_gun(board, unit, gun) ||
                                       (asl_is_personnel(board, unit) && !asl_is_squad(board, unit))))
        return false;
    const BaySet targets = asl_targets_of(board, unit, place, 0);
    const bool passing =
        (mode & ASL_FIRST_FIRE) != 0 && !asl_is_held(board, place, bay_board_side(board, unit));
    return (passing || !bay_set_is_empty(&targets)) &&
           (asl_kind(board, unit) == ASL_KIND_LEADER || asl_has_small_arms(board, unit, place, mode));
}
