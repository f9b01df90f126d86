/* What a unit is and is worth as it now stands, and what the ground means to it. */
#include "core/engine/words.h"
#include "core/rules/lhy/lhy.h"

#define STEPS_A_HEX 6

int lhy_steps(const BayBoard *board, int unit)
{
    return board->state->teams[unit].counters[LHY_STEPS];
}

int lhy_kind(const BayBoard *board, int unit)
{
    const int kind = board->scenario->teams[unit].is.kind;
    return kind == LHY_SQUAD && lhy_steps(board, unit) < 2 ? LHY_SECTION : kind;
}

int lhy_full_steps(int kind)
{
    if (kind == LHY_LEADER || kind == LHY_LATW || kind == LHY_FLAMETHROWER)
        return 0;
    return kind == LHY_SQUAD ? 2 : 1;
}

static int stat(const BayBoard *board, int unit, int field)
{
    return (int)bay_board_stat(board, unit, field)->number;
}

static bool is_reduced(const BayBoard *board, int unit)
{
    return lhy_kind(board, unit) != board->scenario->teams[unit].is.kind;
}

int lhy_assault_value(const BayBoard *board, int unit)
{
    const int whole =
        stat(board, unit, is_reduced(board, unit) ? LHY_STAT_SECTION_ASSAULT : LHY_STAT_ASSAULT);
    return bay_board_is(board, unit, LHY_DISRUPTED)
               ? MIN(stat(board, unit, LHY_STAT_DISRUPTED_ASSAULT), whole)
               : whole;
}

int lhy_cohesion(const BayBoard *board, int unit)
{
    const int disrupted = stat(board, unit, LHY_STAT_DISRUPTED_COHESION);
    return bay_board_is(board, unit, LHY_DISRUPTED) && disrupted > 0 ? disrupted
                                                                     : stat(board, unit, LHY_STAT_COHESION);
}

bool lhy_is_vehicle(const BayBoard *board, int unit)
{
    return lhy_kind(board, unit) >= LHY_AFV;
}

bool lhy_is_foot(const BayBoard *board, int unit)
{
    return !lhy_is_vehicle(board, unit);
}

bool lhy_is_combat(const BayBoard *board, int unit)
{
    return lhy_full_steps(lhy_kind(board, unit)) > 0;
}

bool lhy_is_foot_combat(const BayBoard *board, int unit)
{
    return lhy_is_combat(board, unit) && lhy_is_foot(board, unit);
}

bool lhy_is_infantry(const BayBoard *board, int unit)
{
    return lhy_kind(board, unit) <= LHY_MG;
}

bool lhy_in_good_order(const BayBoard *board, int unit)
{
    return !bay_board_is(board, unit, LHY_DISRUPTED) && !bay_board_is(board, unit, LHY_SHOCKED);
}

bool lhy_is_ready_combat(const BayBoard *board, int unit)
{
    return lhy_is_combat(board, unit) && lhy_in_good_order(board, unit);
}

bool lhy_is_stubborn(const BayBoard *board, int unit)
{
    return board->scenario->sides[bay_board_side(board, unit)].values[LHY_SIDE_NATIONALITY].number != 0;
}

int lhy_find(const BayBoard *board, const BaySet *units, LhyTest test)
{
    BAY_SET_FOREACH (unit, units) {
        if (test(board, unit))
            return unit;
    }
    return BAY_NONE;
}

int lhy_find_kind(const BayBoard *board, const BaySet *units, int kind)
{
    BAY_SET_FOREACH (unit, units) {
        if (lhy_kind(board, unit) == kind)
            return unit;
    }
    return BAY_NONE;
}

bool lhy_all(const BayBoard *board, const BaySet *units, LhyTest test)
{
    BAY_SET_FOREACH (unit, units) {
        if (!test(board, unit))
            return false;
    }
    return true;
}

int lhy_steadiest(const BayBoard *board, const BaySet *units, LhyTest test)
{
    int best = BAY_NONE;
    BAY_SET_FOREACH (unit, units) {
        if (test(board, unit) && (best == BAY_NONE || lhy_cohesion(board, unit) > lhy_cohesion(board, best)))
            best = unit;
    }
    return best;
}

/* Sections stack as squads, and all vehicles alike. */
static int stacks_as(const BayBoard *board, int unit)
{
    const int kind = lhy_kind(board, unit);
    return kind == LHY_SECTION ? LHY_SQUAD : MIN(kind, LHY_AFV);
}

bool lhy_has_room(const BayBoard *board, int unit, const BaySet *others)
{
    const int kind = stacks_as(board, unit);
    int load = kind == LHY_SQUAD ? lhy_steps(board, unit) : 1;
    BAY_SET_FOREACH (other, others) {
        if (other != unit && stacks_as(board, other) == kind)
            load += kind == LHY_SQUAD ? lhy_steps(board, other) : 1;
    }
    if (kind == LHY_SQUAD)
        return load <= STEPS_A_HEX;
    return load <= (kind == LHY_GUN || kind == LHY_FORTIFICATION ? 1 : 2);
}

int lhy_cost(const BayBoard *board, int unit, int from, int to)
{
    const int side = bay_hex_side_to(board->grid, to, from);
    int cost = 1;
    BAY_FEATURE_FOREACH (feature, board->scenario, to) {
        const int closed = bay_feature_value(board, feature, LHY_TERRAIN_CLOSED);
        if (feature->side != BAY_NONE && feature->side != side)
            continue;
        if (closed == LHY_CLOSED_TO_ALL || (closed == LHY_CLOSED_TO_VEHICLES && lhy_is_vehicle(board, unit)))
            return BAY_NONE;
        cost += bay_feature_value(board, feature, LHY_TERRAIN_COST);
    }
    return cost;
}

int lhy_hexside(const BayBoard *board, int hex, int other, int field, int *piece)
{
    const int side = bay_hex_side_to(board->grid, hex, other);
    int best = 0;
    BAY_FEATURE_FOREACH (feature, board->scenario, hex) {
        const int value = bay_feature_value(board, feature, field);
        if (side >= 0 && feature->side == side && ABS(value) > ABS(best)) {
            best = value;
            *piece = feature->piece;
        }
    }
    return best;
}

BayFace lhy_face(const BayWorld *world, const BayState *state, int unit)
{
    const BayBoard board = bay_board_of(world, state);
    const int markers = state->teams[unit].counters[LHY_MARKERS];
    const BayFigure best =
        bay_format_signed(state->teams[unit].counters[LHY_BEST_MARKER] + LHY_MARKER_OFFSET);
    BayFace face = {1, .steps = lhy_steps(&board, unit)};
    g_snprintf(face.figures[0].text, sizeof face.figures[0].text, "%d", lhy_assault_value(&board, unit));
    if (stat(&board, unit, LHY_STAT_RANGE) > 0 && lhy_in_good_order(&board, unit))
        g_snprintf(face.figures[face.count++].text, sizeof face.figures[0].text, "%d/%d",
                   stat(&board, unit, LHY_STAT_SMALL_ARMS), stat(&board, unit, LHY_STAT_RANGE));
    if (lhy_is_foot(&board, unit)) {
        face.figures[face.count].rgb = 0xffffff;
        g_snprintf(face.figures[face.count++].text, sizeof face.figures[0].text, "%d",
                   lhy_cohesion(&board, unit));
    }
    if (markers > 1)
        g_snprintf(face.marker, sizeof face.marker, "%s ×%d", best.text, markers);
    else if (markers == 1)
        g_strlcpy(face.marker, best.text, sizeof face.marker);
    return face;
}
