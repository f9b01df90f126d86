/* Orders to fire, which only place markers. */
#include "core/rules/lhy/lhy.h"

#define REACTION_RANGE 2
#define UNCROWDED_STEPS 4

MESSAGE(no_target, FIRE, N_("{team} has no enemy to fire at."));
MESSAGE(empty, FIRE, N_("There is no enemy on foot in {hex} for {team} to fire at."));
MESSAGE(unarmed, FIRE, N_("{team} has no small arms: it has been given no range."));
MESSAGE(unfit, FIRE, N_("{team} may not fire while it is disrupted or shocked."));
MESSAGE(too_far, FIRE, N_("{hex} is {length} from {team}, whose range is {limit}."));
MESSAGE(unseen, SIGHT, N_("{team} cannot see {hex}."));
MESSAGE(engaged, ASSAULT_DEFENDERS, N_("{team} may not fire: enemy infantry is in its hex."));
MESSAGE(pressed, ASSAULT_DEFENDERS, N_("{team} faces an assault, and may fire only at an adjacent hex."));
MESSAGE(regrouping, ASSAULT_DEFENDERS, N_("{team} is regrouping, and may fire only at an adjacent hex."));
MESSAGE(too_weak, FIRE, N_("The fire of {team} at {hex} would be {signed}, which is too weak to be made."));
MESSAGE(no_markers, FIRE, N_("Bayonet keeps at most {n} fire markers in a turn."));
MESSAGE(will_fire, FIRE, N_("{team} puts a fire marker of {signed} on {hex}."));
MESSAGE(fires, FIRE, N_("{team} puts a fire marker on {hex}: {modifier}."));
MESSAGE(no_bands, FIRE_RANGE,
        N_("The range bands have not been entered, so the modifier for {length} was left at zero."));
MESSAGE(no_terrain, FIRE_TERRAIN,
        N_("The fire modifier of {terrain} has not been entered, and was left at zero."));
MESSAGE(no_blind_hexes, SIGHT,
        N_("The line to {hex} passes over something that may leave blind hexes. Their number has not been "
           "entered, and was left at zero."));
MESSAGE(marked, FIRE, BAY_PLURAL("{team} is under {n} fire marker.", "{team} is under {n} fire markers."));
MESSAGE(strongest, FIRE, N_("The highest fire marker on {team} is {signed}."));
MESSAGE(unmarked, FIRE, N_("{team} has no fire marker left."));

static BaySet targets_in(const BayBoard *board, int hex, int side)
{
    BaySet targets = bay_enemies_in(board, hex, side);
    BAY_SET_FOREACH (unit, &targets) {
        if (lhy_is_vehicle(board, unit))
            bay_set_remove(&targets, unit);
    }
    return targets;
}

static bool is_riding(const BayBoard *board, int unit)
{
    return board->state->teams[unit].carrier != BAY_NONE;
}

static bool is_concealed(const BayBoard *board, int unit)
{
    return bay_board_is(board, unit, LHY_CONCEALED);
}

static bool is_disrupted(const BayBoard *board, int unit)
{
    return bay_board_is(board, unit, LHY_DISRUPTED);
}

static bool has_moved(const BayBoard *board, int unit)
{
    return lhy_flag(board, unit, LHY_MOVED) ||
           (is_riding(board, unit) && lhy_flag(board, board->state->teams[unit].carrier, LHY_MOVED));
}

static void keep_better(BayModifier *best, int value, const char *why)
{
    if (value != 0 && (best->why == NULL || value < best->value))
        *best = (BayModifier){value, why};
}

static BayModifier best_terrain(const BayBoard *board, int from, int hex, const BaySet *targets)
{
    const BayScenario *scenario = board->scenario;
    BayModifier best = {0};
    if (lhy_find(board, targets, is_riding) != BAY_NONE)
        return best;
    BAY_FEATURE_FOREACH (feature, scenario, hex) {
        if (feature->side == BAY_NONE && scenario->terrain[feature->piece].type != LHY_HILL)
            keep_better(&best, bay_feature_value(board, feature, LHY_TERRAIN_FIRE),
                        bay_terrain_name(scenario, feature->piece));
    }
    const int hill = bay_hex_piece(scenario, hex, BAY_NONE, LHY_HILL);
    if (bay_hex_level(scenario, hex) > bay_hex_level(scenario, from))
        keep_better(&best,
                    hill != BAY_NONE ? (int)scenario->terrain[hill].values[LHY_TERRAIN_FIRE].number
                                     : bay_terrain_type_value(scenario, LHY_HILL, LHY_TERRAIN_FIRE),
                    N_("uphill"));
    if (lhy_find_kind(board, targets, LHY_FORTIFICATION) != BAY_NONE)
        keep_better(&best, bay_board_option(board, LHY_OPTION_FIRE_FORTIFIED), N_("fortified position"));
    /* Through a corner, the fire comes in between two hexsides. */
    BayHexLine line = bay_hex_line(board->grid, hex, from);
    const bool leaves = bay_hex_line_on(&line);
    for (int i = 0; leaves && i < 2; i++) {
        int piece = BAY_NONE;
        const int other = line.passage == BAY_ALONG_SIDE ? line.beside[i] : line.to;
        const int value = lhy_hexside(board, hex, other, LHY_TERRAIN_FIRE, &piece);
        if (piece != BAY_NONE)
            keep_better(&best, value, bay_terrain_name(scenario, piece));
    }
    return best;
}

static bool bands_are_entered(const BayBoard *board)
{
    return bay_board_entered(board, LHY_OPTION_RANGE_1) || bay_board_entered(board, LHY_OPTION_RANGE_2) ||
           bay_board_entered(board, LHY_OPTION_RANGE_3);
}

static int range_of(const BayBoard *board, int unit)
{
    return (int)bay_board_stat(board, unit, LHY_STAT_RANGE)->number;
}

static int range_modifier(const BayBoard *board, int unit, int range)
{
    if (!bands_are_entered(board))
        return range > 1 && range == range_of(board, unit)
                   ? bay_board_option(board, LHY_OPTION_FIRE_FULL_RANGE)
                   : 0;
    int modifier = 0;
    for (int band = 0; band < 3; band++) {
        const int from = bay_board_option(board, LHY_OPTION_RANGE_1 + band);
        modifier = from > 0 && range >= from ? -1 - band : modifier;
    }
    return modifier;
}

static void add(const BayBoard *board, BayRoll *sum, int times, int option, const char *why)
{
    bay_roll_add_bonus(sum, times * bay_board_option(board, option), why);
}

static void add_up(const BayBoard *board, int unit, int hex, uint32_t traits, bool split, BayRoll *sum)
{
    const int side = bay_board_side(board, unit);
    const int range = bay_board_range(board, unit, hex);
    const BaySet enemies = bay_enemies_in(board, hex, side);
    const BaySet targets = targets_in(board, hex, side);
    const BayModifier terrain = best_terrain(board, bay_board_hex(board, unit), hex, &targets);
    int steps = 0;
    BAY_SET_FOREACH (target, &targets)
        steps += lhy_steps(board, target);
    *sum =
        (BayRoll){.base = {(int)bay_board_stat(board, unit, LHY_STAT_SMALL_ARMS)->number, N_("small arms")}};
    add(board, sum, (board->state->teams[unit].counters[LHY_MARKERS] + 1) / 2, LHY_OPTION_FIRE_SUPPRESSED,
        N_("under fire"));
    add(board, sum,
        lhy_is_reacting(board, side) && range <= REACTION_RANGE &&
            lhy_find(board, &targets, has_moved) != BAY_NONE,
        LHY_OPTION_FIRE_REACTION, N_("reaction at a mover"));
    add(board, sum, bay_has(traits, LHY_ENFILADE), LHY_OPTION_FIRE_ENFILADE, N_("enfilade"));
    add(board, sum, split, LHY_OPTION_FIRE_SPLIT, N_("split fire"));
    add(board, sum, bay_board_is(board, unit, LHY_REGROUPING), LHY_OPTION_FIRE_REGROUPING, N_("regrouping"));
    add(board, sum, lhy_all(board, &targets, is_concealed), LHY_OPTION_FIRE_CONCEALED,
        N_("target concealed"));
    add(board, sum, lhy_all(board, &targets, is_disrupted), LHY_OPTION_FIRE_DISRUPTED,
        N_("target disrupted"));
    add(board, sum,
        terrain.value == 0 && lhy_find(board, &enemies, lhy_is_vehicle) != BAY_NONE &&
            lhy_find(board, &targets, is_riding) == BAY_NONE,
        LHY_OPTION_FIRE_VEHICLE, N_("target with its vehicle"));
    add(board, sum, bay_sight_of_hex(board, unit, hex).hindrance, LHY_OPTION_FIRE_HINDRANCE, N_("hindrance"));
    add(board, sum, MAX(steps - UNCROWDED_STEPS + 1, 0) / 2, LHY_OPTION_FIRE_CROWDED, N_("crowded hex"));
    bay_roll_add_bonus(sum, range_modifier(board, unit, range), N_("range"));
    bay_roll_add_bonus(sum, terrain.value, terrain.why);
    bay_roll_add_bonus(sum, MIN(bay_board_option(board, LHY_OPTION_FIRE_MOST) - bay_roll_total(sum), 0),
                       N_("over the limit"));
}

BayRefusal lhy_judge_fire(const BayBoard *board, int unit, int hex, uint32_t traits, bool split, BayRoll *sum)
{
    const int side = bay_board_side(board, unit);
    if (hex == BAY_NO_HEX)
        return (BayRefusal){SAY(no_target, .team = unit), true};
    const BaySet targets = targets_in(board, hex, side);
    const BaySet intruders = bay_enemies_in(board, bay_board_hex(board, unit), side);
    const int range = bay_board_range(board, unit, hex);
    if (bay_set_is_empty(&targets))
        return (BayRefusal){SAY(empty, .team = unit, .hex = hex), true};
    add_up(board, unit, hex, traits, split, sum);
    BayRemark why =
        BAY_REMARK(NULL, .team = unit, .hex = hex, .n = bay_roll_total(sum), .length = range * BAY_HEX_WIDTH,
                   .limit = range_of(board, unit) * BAY_HEX_WIDTH);
    if (range_of(board, unit) == 0)
        why.message = &unarmed;
    else if (!lhy_in_good_order(board, unit))
        why.message = &unfit;
    else if (lhy_find(board, &intruders, lhy_is_infantry) != BAY_NONE)
        why.message = &engaged;
    else if (range > 1 && lhy_faces_arrow(board, unit))
        why.message = &pressed;
    else if (range > 1 && bay_board_is(board, unit, LHY_REGROUPING))
        why.message = &regrouping;
    else if (range > range_of(board, unit))
        why.message = &too_far;
    else if (!bay_sees_hex(board, unit, hex))
        why.message = &unseen;
    else if (why.n < bay_board_option(board, LHY_OPTION_FIRE_LEAST))
        why.message = &too_weak;
    return (BayRefusal){why};
}

void lhy_set_markers(BayRun *run, int unit, uint64_t markers)
{
    int best = LHY_MARKER_OFFSET;
    for (uint64_t left = markers; left != 0; left &= left - 1)
        best = MAX(best, lhy_turn(run)->markers[__builtin_ctzll(left)]);
    const int count = __builtin_popcountll(markers);
    lhy_unit(run, unit)->markers = markers;
    bay_change(run, SAY(marked, .team = unit, .n = count, .quiet = true), LHY_MARKERS, count);
    bay_change(run, BAY_REMARK(count > 0 ? &strongest : &unmarked, .team = unit, .n = best, .quiet = true),
               LHY_BEST_MARKER, best - LHY_MARKER_OFFSET);
}

static void note_unknowns(BayRun *run, int unit, int hex)
{
    static const int unlisted[] = {LHY_URBAN_ROAD, LHY_MARSH, LHY_RIVER, LHY_SUNKEN_ROAD};
    const BayBoard board = bay_board(run);
    const int range = bay_board_range(&board, unit, hex);
    if (range > 1 && range != range_of(&board, unit) && !bands_are_entered(&board))
        bay_note(run, SAY(no_bands, .length = range * BAY_HEX_WIDTH));
    for (size_t i = 0; i < G_N_ELEMENTS(unlisted); i++) {
        const int piece = bay_hex_piece(run->scenario, hex, BAY_NONE, unlisted[i]);
        if (piece != BAY_NONE && !bay_terrain_value_entered(run->scenario, piece, LHY_TERRAIN_FIRE))
            bay_note(run, SAY(no_terrain, .terrain = piece));
    }
    if (bay_recording(run) && bay_sight_of_hex(&board, unit, hex).caveat != NULL)
        bay_note(run, SAY(no_blind_hexes, .hex = hex));
}

static void place_marker(BayRun *run, int unit, int hex, const BayRoll *sum, BayIntent *intent)
{
    const BayBoard board = bay_board(run);
    LhyTurn *turn = lhy_turn(run);
    const BaySet targets = targets_in(&board, hex, bay_board_side(&board, unit));
    const int value = MAX(bay_roll_total(sum), LHY_MARKER_OFFSET + 1);
    const uint64_t marker = UINT64_C(1) << turn->n_markers;
    turn->markers[turn->n_markers++] = (int8_t)value;
    BAY_SET_FOREACH (target, &targets)
        lhy_set_markers(run, target, lhy_unit(run, target)->markers | marker);
    bay_note_sum(run, SAY(fires, .team = unit, .hex = hex, .cue = BAY_CUE_AIM), sum);
    note_unknowns(run, unit, hex);
    const BayWay way = {2, {bay_board_hex(&board, unit), hex}};
    bay_intend(intent, run->scenario, SAY(will_fire, .team = unit, .hex = hex, .n = value), &way);
    lhy_act(run, unit, &(BayWay){1, {way.hexes[0]}});
}

void lhy_order_fire(BayRun *run, const BayOrder *order, BayIntent *intent)
{
    const BayBoard board = bay_board(run);
    const BaySet units = bay_order_teams(&board, order);
    BAY_SET_FOREACH (unit, &units) {
        const int side = bay_board_side(&board, unit);
        const int from = bay_board_hex(&board, unit);
        const int hexes[] = {bay_order_target(&board, order, 0, side, from),
                             bay_order_target(&board, order, 1, side, from)};
        const bool split = hexes[1] != BAY_NO_HEX && hexes[1] != hexes[0];
        if (!bay_may_go_on(run, order, intent, lhy_judge_acting(&board, unit)))
            continue;
        for (int i = 0; i < (split ? 2 : 1); i++) {
            BayRoll sum = {0};
            if (lhy_turn(run)->n_markers == LHY_MARKERS_MAX)
                bay_leave_out(run, intent, SAY(no_markers, .n = LHY_MARKERS_MAX), false);
            else if (bay_may_go_on(run, order, intent,
                                   lhy_judge_fire(&board, unit, hexes[i], order->traits, split, &sum)))
                place_marker(run, unit, hexes[i], &sum, intent);
        }
    }
}
