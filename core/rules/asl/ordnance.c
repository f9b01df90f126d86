/* The To Hit number of a shot, and its modifiers. */
#include "core/rules/asl/asl.h"

static int basic_number(const BayBoard *board, int unit, int weapon, int target)
{
    static const int numbers[2][2][10] = {{{8, 7, 6, 5, 4, 3, 2, 1, 0, -1}, {8, 6, 5, 4, 3, 2, 1, 0, -1, -2}},
                                          {{10, 9, 8, 7, 6, 6, 5, 4, 3, 2}, {10, 8, 7, 6, 5, 4, 3, 2, 1, 0}}};
    const int range = bay_board_range(board, unit, bay_board_hex(board, target));
    const int red = (int)board->scenario->sides[bay_board_side(board, unit)].values[ASL_SIDE_TO_HIT].number;
    const int barrel = asl_weapon_value(board, unit, weapon, ASL_WEAPON_BARREL);
    const int calibre = asl_weapon_value(board, unit, weapon, ASL_WEAPON_CALIBRE);
    if (asl_weapon_value(board, unit, weapon, ASL_WEAPON_TO_HIT) > 0)
        return asl_weapon_value(board, unit, weapon, ASL_WEAPON_TO_HIT);
    int number = numbers[asl_is_hull(board, target)][red][CLAMP((range - 1) / 6, 0, 9)];
    if (range <= 12)
        return number;
    number += barrel == ASL_BARREL_SHORT
                  ? -1
                  : (barrel != ASL_BARREL_PLAIN) + (barrel == ASL_BARREL_LL && range > 24);
    return number - (calibre <= 57 ? (range - 1) / 12 : 0) - (calibre <= 40);
}

static int acquisition(const BayBoard *board, int unit, int weapon, int mode)
{
    const bool jolted =
        (mode & ASL_BOUNDING) != 0 || asl_flag(board, unit, ASL_HAS_MOVED) || asl_is_rolling(board, unit);
    if (weapon == BAY_NONE || asl_is_personnel(board, unit) ||
        (jolted && !asl_weapon_is(board, unit, weapon, ASL_IS_STABILISED)))
        return 0;
    return asl_weapon_value(board, unit, weapon, ASL_WEAPON_ACQUISITION);
}

/* A coaxial MG turns as the gun beside it does. */
static bool is_slow(const BayBoard *board, int unit, int weapon)
{
    bool slow = asl_weapon_is(board, unit, weapon, ASL_IS_SLOW_TURRET);
    for (int other = 0; other < board->scenario->teams[unit].is.n_weapons; other++)
        slow |= asl_weapon_is(board, unit, weapon, ASL_IS_COAXIAL_MG) &&
                asl_weapon_is(board, unit, other, ASL_IS_SLOW_TURRET);
    return slow;
}

void asl_add_turning(const BayBoard *board, int unit, int weapon, int place, int mode, BayRoll *roll)
{
    const bool sideways = asl_is_in_bypass(board, unit) && bay_board_range(board, unit, place) == 0;
    const int needed = ABS(asl_turns_needed(board, unit, weapon, place, mode));
    const int spines = MAX(needed, sideways && acquisition(board, unit, weapon, mode) == 0);
    const int first = !asl_is_turreted(board, unit, weapon) ? 3 : is_slow(board, unit, weapon) ? 2 : 1;
    if ((mode & ASL_REACTION) != 0 || ((mode & ASL_BOUNDING) != 0 && !sideways))
        return;
    bay_roll_add_bonus(roll, spines > 0 ? (first + spines - 1) * (asl_is_cramped(board, unit) ? 2 : 1) : 0,
                       N_("Case A: turning"));
    bay_roll_add_bonus(roll, sideways && needed > 0, N_("turning to the bypass side"));
}

bool asl_is_intensive(const BayBoard *board, int unit)
{
    return !asl_is_personnel(board, unit) && asl_counter(board, unit, ASL_MARK) != ASL_MARK_NONE;
}

bool asl_is_from_below(int mode)
{
    return (mode & ASL_UNDERBELLY) != 0 && (mode & ASL_FIRST_FIRE) != 0;
}

/* All but Case C⁴. The weapon may be BAY_NONE. */
static void add_firers_cases(const BayBoard *board, int unit, int weapon, int place, int mode, BayRoll *roll)
{
    const int user = asl_manning(board, unit);
    const bool cramped = asl_is_cramped(board, unit);
    const bool steady = weapon != BAY_NONE && asl_weapon_is(board, unit, weapon, ASL_IS_STABILISED);
    const bool turreted = weapon != BAY_NONE && asl_is_turreted(board, unit, weapon);
    if (weapon != BAY_NONE)
        asl_add_turning(board, unit, weapon, place, mode, roll);
    if ((mode & (ASL_ADVANCING | ASL_BOUNDING)) != 0)
        bay_roll_add_bonus(roll, cramped ? 3 : 2, N_("Case B: firing after the Prep Fire Phase"));
    if (asl_is_vehicle(board, unit) &&
        ((mode & ASL_BOUNDING) != 0 || asl_flag(board, unit, ASL_HAS_MOVED) || asl_is_rolling(board, unit)))
        bay_roll_add_bonus(roll, steady ? 1 : turreted ? 2 : 3, N_("Case C: Bounding Fire"));

    bay_roll_add_bonus(roll, bay_board_is(board, user, ASL_PINNED) ? 2 : 0, N_("Case D: pinned"));
    if (bay_board_range(board, unit, place) == 0 && (mode & ASL_REACTION) == 0 && !asl_is_from_below(mode))
        bay_roll_add_bonus(roll, cramped ? 4 : 2, N_("Case E: in its own hex"));
    bay_roll_add_bonus(roll, asl_is_intensive(board, unit) ? 2 : 0, N_("Case F: Intensive Fire"));
    bay_roll_add_bonus(
        roll, asl_kind(board, unit) == ASL_KIND_GUN && asl_kind(board, user) != ASL_KIND_CREW ? 2 : 0,
        N_("Case H: untrained"));
    bay_roll_add_bonus(roll,
                       asl_is_afv(board, unit) && !asl_is_exposed(board, unit) &&
                           !bay_board_has(board, unit, ASL_OPEN_TOPPED),
                       N_("Case I: buttoned up"));
    bay_roll_add_bonus(roll, bay_board_is(board, user, ASL_CX), N_("CX"));
    bay_roll_add_bonus(roll, asl_is_vehicle(board, unit) ? asl_leadership(board, unit) : 0,
                       N_("armour leader"));
}

int asl_duel_modifier(const BayBoard *board, int unit, int weapon, int place, int mode)
{
    BayRoll roll = {0};
    add_firers_cases(board, unit, weapon, place, mode, &roll);
    return roll.bonus + acquisition(board, unit, weapon, mode);
}

int asl_director(const BayBoard *board, int unit, const BaySet *units)
{
    BaySet near = {0};
    BAY_SET_FOREACH (other, units) {
        if (asl_is_personnel(board, unit) && bay_board_hex(board, other) == bay_board_hex(board, unit))
            bay_set_add(&near, other);
    }
    const int leader = asl_best_leader(board, &near, unit);
    return leader != BAY_NONE && asl_leadership(board, leader) < 0 ? leader : BAY_NONE;
}

BayRoll asl_to_hit(const BayBoard *board, int unit, int target, int mode)
{
    const int weapon = asl_ordnance(board, unit);
    const int place = bay_board_hex(board, target);
    const int range = bay_board_range(board, unit, place);
    AslAttack attack = asl_attack_by(board, unit, place, mode);
    attack.no_wall = asl_is_from_below(mode);
    const bool moving = asl_is_vehicle(board, target) &&
                        (bay_board_is(board, target, ASL_MOTION) || asl_flag(board, target, ASL_HAS_MOVED));
    const BayModifier cover = asl_cover(board, &attack, target);
    BayRoll roll = {ASL_ROLL_TO_HIT, .needs = basic_number(board, unit, weapon, target), .paired = true};
    add_firers_cases(board, unit, weapon, place, mode, &roll);
    bay_roll_add_bonus(&roll, moving ? 2 : 0, N_("Case J: moving target"));
    bay_roll_add_bonus(&roll,
                       asl_weapon_is(board, unit, weapon, ASL_IS_STABILISED) && asl_is_rolling(board, unit),
                       N_("Case C⁴: not stopped"));
    asl_add_mount(board, target, &roll);
    if (range > 0)
        asl_add_movement(board, &attack, target, &roll);
    bay_roll_add_bonus(&roll, asl_is_concealed(board, target) ? 2 : 0, N_("Case K: concealed"));
    if ((range == 1 || range == 2) &&
        (!asl_is_personnel(board, unit) || asl_weapon_is(board, unit, weapon, ASL_IS_ATR)) &&
        !asl_is_rolling(board, unit) && !asl_is_rolling(board, target))
        bay_roll_add_bonus(&roll, range - 3, N_("Case L: point blank"));
    bay_roll_add_bonus(&roll, asl_is_concealed(board, target) ? 0 : acquisition(board, unit, weapon, mode),
                       N_("Case N: acquired"));
    bay_roll_add_bonus(&roll, asl_is_hull(board, target) ? asl_stat(board, target, ASL_STAT_SIZE) : 0,
                       N_("Case P: size"));
    bay_roll_add_bonus(&roll, cover.value, cover.why);
    bay_roll_add_bonus(&roll, range == 0 && asl_is_screened(board, unit, target),
                       N_("AFV or wreck in the way"));
    asl_add_all(&roll, &attack.drm);
    return roll;
}
