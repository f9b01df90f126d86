/* Covered arcs: what a weapon bears on, and what a vehicle shows to a firer. */
#include "core/rules/asl/asl.h"

MESSAGE(turns, COVERED_ARC, N_("{team} turns to bear."));

bool asl_is_turreted(const BayBoard *board, int unit, int weapon)
{
    return asl_weapon_is(board, unit, weapon, ASL_IS_FAST_TURRET) ||
           asl_weapon_is(board, unit, weapon, ASL_IS_SLOW_TURRET) ||
           (asl_weapon_is(board, unit, weapon, ASL_IS_COAXIAL_MG) &&
            !asl_weapon_is(board, unit, weapon, ASL_IS_VCA_ONLY)) ||
           (asl_weapon_is(board, unit, weapon, ASL_IS_MAIN_GUN) &&
            bay_board_stat(board, unit, ASL_STAT_TURRET)->text != NULL);
}

/* The hex towards which a weapon must point. In its own hex that is only where a moving target came from, or
 * for a vehicle in bypass the far side of the obstacle. */
static int aim_point(const BayBoard *board, int unit, int place, int mode)
{
    const int along = asl_counter(board, unit, ASL_BYPASS);
    const BaySet movers = asl_movers(board);
    const int mover = bay_set_next(&movers, 0);
    if (bay_board_range(board, unit, place) > 0)
        return place;
    if (along != 0)
        return bay_hex_neighbour(board->grid, place, (along + 2) % 6);
    return (mode & ASL_FIRST_FIRE) != 0 && mover != BAY_NONE ? asl_read(board, mover)->from : BAY_NO_HEX;
}

int asl_turns_needed(const BayBoard *board, int unit, int weapon, int place, int mode)
{
    const int goal = aim_point(board, unit, place, mode);
    if (asl_is_personnel(board, unit) || goal == BAY_NO_HEX || bay_board_range(board, unit, goal) == 0)
        return 0;
    const double facing = asl_is_vehicle(board, unit) && asl_is_turreted(board, unit, weapon)
                              ? asl_turret_facing(board, unit)
                              : board->state->teams[unit].pose.facing;
    return asl_spines_to(facing, asl_bearing(board, bay_board_hex(board, unit), goal));
}

bool asl_is_fixed(const BayBoard *board, int unit)
{
    const int crew = asl_kind(board, unit) == ASL_KIND_GUN ? asl_manning(board, unit) : BAY_NONE;
    return bay_board_has(board, unit, ASL_TURNED) ||
           (crew != BAY_NONE && bay_board_is(board, crew, ASL_PINNED)) ||
           (asl_counter(board, unit, ASL_MARK) != ASL_MARK_NONE && asl_is_cramped(board, unit));
}

bool asl_is_bow_mounted(const BayBoard *board, int unit, int weapon)
{
    return asl_is_vehicle(board, unit) && !asl_weapon_is(board, unit, weapon, ASL_IS_AA_MG) &&
           (asl_weapon_is(board, unit, weapon, ASL_IS_BOW_MG) ||
            asl_weapon_is(board, unit, weapon, ASL_IS_VCA_ONLY) ||
            (asl_weapon_is(board, unit, weapon, ASL_IS_MAIN_GUN) && !asl_is_turreted(board, unit, weapon)));
}

bool asl_is_masked(const BayBoard *board, int unit, int weapon, int place, int mode)
{
    return asl_is_in_bypass(board, unit) && asl_is_bow_mounted(board, unit, weapon) &&
           (bay_board_range(board, unit, place) == 0 ||
            asl_turns_needed(board, unit, weapon, place, mode) != 0);
}

bool asl_is_stuck(const BayBoard *board, int unit, int weapon, int place, int mode)
{
    if (!asl_is_bow_mounted(board, unit, weapon) || !bay_board_is(board, unit, ASL_IMMOBILE) ||
        bay_board_is(board, unit, ASL_NEWLY_IMMOBILE) || bay_board_range(board, unit, place) > 0)
        return false;
    return (mode & ASL_FIRST_FIRE) == 0 || asl_turns_needed(board, unit, weapon, place, mode) != 0;
}

/* A line on the border between two facings strikes the stronger. */
int asl_aspect(const BayBoard *board, int target, int from, bool turret)
{
    const double facing = turret ? asl_turret_facing(board, target) : board->state->teams[target].pose.facing;
    const double off = fabs(bay_facing_turn(facing, asl_bearing(board, bay_board_hex(board, target), from)));
    return off < 60.5 ? ASL_FRONT : off < 120.5 ? ASL_SIDE : ASL_REAR;
}

void asl_turn_to_bear(BayRun *run, int unit, int weapon, int place, int mode)
{
    const BayBoard board = bay_board(run);
    const int spines = asl_turns_needed(&board, unit, weapon, place, mode);
    if (spines != 0 && asl_is_vehicle(&board, unit) && asl_is_turreted(&board, unit, weapon)) {
        bay_change(run, SAY(turns, .team = unit), ASL_TURN,
                   (asl_counter(&board, unit, ASL_TURN) + spines + 6) % 6);
    } else if (spines != 0) {
        BayMove move = bay_stay(run->state, unit);
        move.pose.facing = bay_facing_normal(move.pose.facing + 60 * spines);
        bay_move(run, SAY(turns, .team = unit), &move);
    }
}
