/* Orders to move and to assault. */
#include "core/rules/lhy/lhy.h"

#define FOOT_REACH 2
#define VEHICLE_REACH 3

MESSAGE(no_target, ASSAULT, N_("{team} has no enemy to assault."));
MESSAGE(empty, ASSAULT, N_("There is no enemy in {hex} for {team} to assault."));
MESSAGE(wrong_kind, ASSAULT, N_("{team} may not assault: only infantry and AFVs do, and no MG section."));
MESSAGE(unfit, ASSAULT, N_("{team} may not assault while it is disrupted, regrouping or shocked."));
MESSAGE(laden, ASSAULT, N_("{team} may not assault with riders."));
MESSAGE(pinned_down, ASSAULT_DEFENDERS, N_("{team} faces an assault, and may not make one."));
MESSAGE(must_pause, REINFORCE,
        N_("{team} is not next to {hex}, and needs an assault order to join the attack there."));
MESSAGE(regrouping, REGROUP, N_("{team} is regrouping, and may not reinforce {hex}."));
MESSAGE(only_withdraws, REGROUP, N_("{team} is regrouping, so its move is taken to be a withdrawal."));
MESSAGE(alone, ASSAULT, N_("{team} may not assault without a combat unit."));
MESSAGE(too_far, ASSAULT_PAUSE, N_("{team} is {length} from {hex}, and may assault from at most {limit}."));
MESSAGE(not_closing, ASSAULT_PAUSE, N_("{team} must close on {hex} with every step, and end next to it."));
MESSAGE(no_way, ASSAULT_PAUSE, N_("{team} has no open way to {hex}."));
MESSAGE(they_pause, ASSAULT_PAUSE,
        N_("The units in {hex} are pausing under an arrow, and may not be assaulted."));
MESSAGE(astray, MOVE, N_("The path does not begin next to {team}, which is in {hex}."));
MESSAGE(fixed, MOVE, N_("{team} cannot move."));
MESSAGE(committed, MOVE, N_("{team} has begun an assault, and must see it through."));
MESSAGE(held, MOVE,
        N_("{team} may not move through or into {hex}: the enemy holds it. That takes an assault."));
MESSAGE(closed, MOVE, N_("{hex} is closed to {team}."));
MESSAGE(too_slow, MOVE,
        BAY_PLURAL("{team} has only {n} movement point, which does not take it to {hex}.",
                   "{team} has only {n} movement points, which do not take it to {hex}."));
MESSAGE(cost_unknown, MOVE, N_("The extra cost of {terrain} has not been entered, and was left at zero."));
MESSAGE(slips_away, MOVE,
        N_("{team} withdraws from an assault. The attempt is not in our sources, and is not rolled."));
MESSAGE(crowded, STACKING, N_("There is no room for {team} in {hex}."));
MESSAGE(moves, MOVE, N_("{team} moves to {hex}."));
MESSAGE(reinforces, REINFORCE, N_("{team} reinforces {hex}."));
MESSAGE(enters, ASSAULT_ADJACENT, N_("{team} assaults from the next hex, and enters {hex} at once."));
MESSAGE(is_there, ASSAULT_ADJACENT, N_("{team} is in {hex} already, and assaults there."));
MESSAGE(combines, ASSAULT_COMBINED, N_("{team} enters {hex} in a combined force assault, without pausing."));
MESSAGE(pauses, ASSAULT_PAUSE, N_("{team} closes on {goal}, and pauses in {hex} under an assault arrow."));
MESSAGE(arrow, ASSAULT_PAUSE, N_("{team} is under an assault arrow."));
MESSAGE(encircled, ENCIRCLEMENT, N_("{team} is encircled."));
MESSAGE(encirclement, ENCIRCLEMENT,
        N_("{hex} is encircled: combat units have entered by hexsides that are not adjacent."));

static bool is_committed(const BayBoard *board, int unit)
{
    return bay_in_play(board->state, unit) &&
           (lhy_flag(board, unit, LHY_ENTERED) || bay_board_is(board, unit, LHY_PAUSING));
}

int lhy_attacker_of(const BayBoard *board, int hex)
{
    for (int unit = 0; unit < board->scenario->n_teams; unit++) {
        if (is_committed(board, unit) && lhy_read_unit(board, unit)->target == hex)
            return bay_board_side(board, unit);
    }
    return BAY_NONE;
}

bool lhy_faces_arrow(const BayBoard *board, int unit)
{
    const int attacker = lhy_attacker_of(board, bay_board_hex(board, unit));
    return attacker != BAY_NONE && attacker != bay_board_side(board, unit);
}

/* Those who are in a hex, or on their way into it. */
static BaySet bound_for(const BayBoard *board, int hex, int side)
{
    BaySet units = bay_friends_in(board, hex, side);
    for (int unit = 0; unit < board->scenario->n_teams; unit++) {
        if (is_committed(board, unit) && bay_board_side(board, unit) == side &&
            lhy_read_unit(board, unit)->target == hex)
            bay_set_add(&units, unit);
    }
    return units;
}

static BayRefusal judge_room(const BayBoard *board, int unit, int hex)
{
    const BaySet others = bound_for(board, hex, bay_board_side(board, unit));
    return lhy_has_room(board, unit, &others) ? BAY_NO_REFUSAL
                                              : (BayRefusal){SAY(crowded, .team = unit, .hex = hex)};
}

static int points_of(const BayBoard *board, int unit)
{
    const bool reacting = lhy_is_reacting(board, bay_board_side(board, unit));
    if (lhy_is_vehicle(board, unit))
        return bay_board_option(board, reacting ? LHY_OPTION_VEHICLE_REACTING : LHY_OPTION_VEHICLE_POINTS);
    return bay_board_option(board, reacting ? LHY_OPTION_FOOT_REACTING : LHY_OPTION_FOOT_POINTS);
}

static bool always_permitted(const BayBoard *board, int unit, const BayWay *way)
{
    return lhy_is_foot(board, unit) &&
           way->count - 1 <= (lhy_is_reacting(board, bay_board_side(board, unit)) ? 1 : 2);
}

/* The enemy may be in its last hex. */
static BayRefusal judge_way(const BayBoard *board, int unit, const BayWay *way)
{
    int spent = 0;
    for (int i = 1; i < way->count; i++) {
        const int cost = lhy_cost(board, unit, way->hexes[i - 1], way->hexes[i]);
        if (cost == BAY_NONE)
            return (BayRefusal){SAY(closed, .team = unit, .hex = way->hexes[i])};
        if (i + 1 < way->count && bay_enemy_holds(board, way->hexes[i], bay_board_side(board, unit)))
            return (BayRefusal){SAY(held, .team = unit, .hex = way->hexes[i]), true};
        spent += cost;
    }
    if (spent > points_of(board, unit) && !always_permitted(board, unit, way))
        return (BayRefusal){
            SAY(too_slow, .team = unit, .hex = bay_way_end(way), .n = points_of(board, unit))};
    return judge_room(board, unit, bay_way_end(way));
}

void lhy_note_unknown_cost(BayRun *run, const BayWay *way)
{
    for (int i = 1; i < way->count; i++) {
        const int side = bay_hex_side_to(&run->scenario->map.grid, way->hexes[i], way->hexes[i - 1]);
        BAY_FEATURE_FOREACH (feature, run->scenario, way->hexes[i]) {
            if ((feature->side == BAY_NONE || feature->side == side) &&
                !bay_terrain_value_entered(run->scenario, feature->piece, LHY_TERRAIN_COST)) {
                bay_note(run, SAY(cost_unknown, .terrain = feature->piece));
                return;
            }
        }
    }
}

static bool has_riders(const BayBoard *board, int unit)
{
    for (int rider = 0; rider < board->scenario->n_teams; rider++) {
        if (board->state->teams[rider].carrier == unit && bay_in_play(board->state, rider))
            return true;
    }
    return false;
}

static BayRefusal judge_assaulter(const BayBoard *board, int unit)
{
    const int kind = lhy_kind(board, unit);
    if (kind == LHY_MG || kind == LHY_GUN || kind == LHY_FORTIFICATION || kind == LHY_VEHICLE)
        return (BayRefusal){SAY(wrong_kind, .team = unit)};
    if (!lhy_in_good_order(board, unit) || bay_board_is(board, unit, LHY_REGROUPING))
        return (BayRefusal){SAY(unfit, .team = unit)};
    return has_riders(board, unit) ? (BayRefusal){SAY(laden, .team = unit)} : BAY_NO_REFUSAL;
}

bool lhy_may_ever_assault(const BayBoard *board, int unit)
{
    return judge_assaulter(board, unit).why.message == NULL;
}

/* Closing at every step, by the cheapest open hex. */
static bool find_way(const BayBoard *board, int unit, int target, BayWay *way)
{
    while (bay_hex_range(board->grid, bay_way_end(way), target) > 1 && way->count <= BAY_HEX_PATH_MAX) {
        const int here = bay_way_end(way);
        int best = BAY_NO_HEX;
        int least = G_MAXINT;
        for (int side = 0; side < 6; side++) {
            const int hex = bay_hex_neighbour(board->grid, here, side);
            if (hex == BAY_NO_HEX ||
                bay_hex_range(board->grid, hex, target) >= bay_hex_range(board->grid, here, target) ||
                bay_enemy_holds(board, hex, bay_board_side(board, unit)))
                continue;
            const int cost = lhy_cost(board, unit, here, hex);
            best = cost != BAY_NONE && cost < least ? hex : best;
            least = best == hex ? cost : least;
        }
        if (best == BAY_NO_HEX)
            return false;
        way->hexes[way->count++] = best;
    }
    return true;
}

static bool is_pausing(const BayBoard *board, int unit)
{
    return bay_board_is(board, unit, LHY_PAUSING);
}

static BayRefusal lay_way(const BayBoard *board, int unit, const BayOrder *order, int target, BayWay *way)
{
    const int start = bay_board_hex(board, unit);
    const int range = bay_hex_range(board->grid, start, target);
    /* A path is for those who need one. */
    if (!bay_order_way(board, order, start, way) && range > 1)
        return (BayRefusal){SAY(astray, .team = unit, .hex = start), true};
    way->count = range <= 1 ? 1 : way->count - (bay_way_end(way) == target);
    if (way->count == 1 && !find_way(board, unit, target, way))
        return (BayRefusal){SAY(no_way, .team = unit, .hex = target), true};
    if (bay_hex_range(board->grid, bay_way_end(way), target) > 1)
        return (BayRefusal){SAY(not_closing, .team = unit, .hex = target), true};
    if (range > 0)
        way->hexes[way->count++] = target;
    return BAY_NO_REFUSAL;
}

BayRefusal lhy_judge_assault(const BayBoard *board, int unit, const BayOrder *order, int target, BayWay *way)
{
    if (target == BAY_NO_HEX)
        return (BayRefusal){SAY(no_target, .team = unit), true};
    const BaySet enemies = bay_enemies_in(board, target, bay_board_side(board, unit));
    if (bay_set_is_empty(&enemies))
        return (BayRefusal){SAY(empty, .team = unit, .hex = target), true};
    if (is_committed(board, unit))
        return (BayRefusal){SAY(committed, .team = unit), true};
    if (lhy_find(board, &enemies, is_pausing) != BAY_NONE)
        return (BayRefusal){SAY(they_pause, .team = unit, .hex = target), true};
    const int range = bay_board_range(board, unit, target);
    const int reach = lhy_is_vehicle(board, unit) ? VEHICLE_REACH : FOOT_REACH;
    const BayRefusal laid = lay_way(board, unit, order, target, way);
    BayRefusal refusal = judge_assaulter(board, unit);
    if (refusal.why.message == NULL && lhy_faces_arrow(board, unit))
        refusal.why = SAY(pinned_down, .team = unit);
    if (refusal.why.message == NULL && range > reach)
        refusal.why = SAY(too_far, .team = unit, .hex = target, .length = range * BAY_HEX_WIDTH,
                          .limit = reach * BAY_HEX_WIDTH);
    const BayRefusal going = laid.why.message != NULL ? laid : judge_way(board, unit, way);
    if (refusal.why.message == NULL && !going.hard && way->count - 1 > range)
        refusal.why = SAY(not_closing, .team = unit, .hex = target);
    refusal.hard = going.hard;
    return refusal.why.message != NULL ? refusal : going;
}

bool lhy_encircles(const BayBoard *board, const BaySet *attackers, int hex)
{
    BAY_SET_FOREACH (unit, attackers) {
        BAY_SET_FOREACH (other, attackers) {
            const LhyUnit *a = lhy_read_unit(board, unit);
            const LhyUnit *b = lhy_read_unit(board, other);
            if (lhy_is_combat(board, unit) && lhy_is_combat(board, other) &&
                (a->flags & b->flags & LHY_ENTERED) != 0 && a->target == hex && b->target == hex &&
                a->cycle == b->cycle && bay_hex_range(board->grid, a->from, b->from) == 2)
                return true;
        }
    }
    return false;
}

static void commit(BayRun *run, int unit, int target, int from, int order)
{
    LhyUnit *own = lhy_unit(run, unit);
    own->target = target;
    own->from = from;
    own->order = (int16_t)order;
    own->cycle = (int16_t)lhy_turn(run)->cycle;
}

void lhy_enter(BayRun *run, BayRemark remark, const BayWay *way, int order)
{
    const BayBoard board = bay_board(run);
    const int hex = bay_way_end(way);
    const int side = bay_board_side(&board, remark.team);
    BaySet attackers = bay_friends_in(&board, hex, side);
    const bool was_encircled = lhy_encircles(&board, &attackers, hex);
    remark.hex = hex;
    if (way->count > 1)
        bay_go(run, remark, way);
    else
        bay_note(run, remark);
    commit(run, remark.team, hex, way->hexes[MAX(way->count - 2, 0)], order);
    lhy_set_flag(run, remark.team, LHY_ENTERED, true);
    bay_set_add(&attackers, remark.team);
    if (was_encircled || !lhy_encircles(&board, &attackers, hex))
        return;
    const BaySet defenders = bay_enemies_in(&board, hex, side);
    BAY_SET_FOREACH (unit, &defenders)
        bay_set_status(run, SAY(encircled, .team = unit, .quiet = true), LHY_ENCIRCLED, true);
    bay_note(run, SAY(encirclement, .hex = hex, .cue = BAY_CUE_HEX));
}

static void set_off(BayRun *run, int unit, const BayWay *way, bool stops_short)
{
    const BayBoard board = bay_board(run);
    BayWay seen = *way;
    seen.count -= stops_short;
    if (!always_permitted(&board, unit, way))
        lhy_note_unknown_cost(run, way);
    if (way->count > 1 && lhy_faces_arrow(&board, unit))
        bay_note(run, SAY(slips_away, .team = unit));
    else if (way->count > 1 && bay_board_is(&board, unit, LHY_REGROUPING))
        bay_note(run, SAY(only_withdraws, .team = unit));
    lhy_act(run, unit, &seen);
    lhy_set_flag(run, unit, LHY_MOVED, true);
}

/* Those of the order who begin in a hex, and can go. */
static BaySet stack_in(const BayBoard *board, const BayOrder *order, int hex, int target)
{
    BaySet stack = bay_order_teams(board, order);
    BAY_SET_FOREACH (unit, &stack) {
        BayWay way;
        if (bay_board_hex(board, unit) != hex || !bay_is_sound(lhy_judge_acting(board, unit), order) ||
            !bay_is_sound(lhy_judge_assault(board, unit, order, target, &way), order))
            bay_set_remove(&stack, unit);
    }
    return stack;
}

static void assault_with(BayRun *run, int unit, BayWay way, bool combined, int index, BayIntent *intent)
{
    const BayBoard board = bay_board(run);
    const int target = bay_way_end(&way);
    const int attacker = lhy_attacker_of(&board, target);
    const bool defends = attacker != BAY_NONE && attacker != bay_board_side(&board, unit);
    BayRemark remark = SAY(pauses, .team = unit, .hex = target, .goal = target);
    if (defends)
        remark.message = &reinforces;
    else if (way.count <= 2)
        remark.message = way.count == 2 ? &enters : &is_there;
    else if (combined)
        remark.message = &combines;
    else
        remark.hex = way.hexes[way.count - 2];
    bay_intend(intent, run->scenario, remark, &way);
    set_off(run, unit, &way, remark.message == &pauses);
    if (defends) {
        bay_go(run, remark, &way);
    } else if (remark.message != &pauses) {
        lhy_enter(run, remark, &way, index);
    } else {
        way.count--;
        commit(run, unit, target, way.hexes[way.count - 2], index);
        bay_set_status(run, SAY(arrow, .team = unit, .quiet = true), LHY_PAUSING, true);
        bay_go(run, remark, &way);
    }
}

/* The units of one hex go together. */
static void assault_from(BayRun *run, const BayOrder *order, int index, const BaySet *units, int target,
                         BayIntent *intent)
{
    const BayBoard board = bay_board(run);
    const int first = bay_set_next(units, 0);
    const BaySet stack = stack_in(&board, order, bay_board_hex(&board, first), target);
    const bool combined = bay_board_option(&board, LHY_OPTION_EDITION) == 0 &&
                          lhy_find(&board, &stack, lhy_is_infantry) != BAY_NONE &&
                          lhy_find_kind(&board, &stack, LHY_AFV) != BAY_NONE &&
                          bay_board_range(&board, first, target) <= FOOT_REACH;
    BAY_SET_FOREACH (unit, units) {
        BayWay way;
        if (!bay_may_go_on(run, order, intent, lhy_judge_acting(&board, unit)) ||
            !bay_may_go_on(run, order, intent, lhy_judge_assault(&board, unit, order, target, &way)))
            continue;
        const BaySet there = bay_friends_in(&board, target, bay_board_side(&board, unit));
        const bool escorted = lhy_find(&board, &stack, lhy_is_combat) != BAY_NONE ||
                              lhy_find(&board, &there, lhy_is_combat) != BAY_NONE;
        if (bay_may_go_on(run, order, intent,
                          escorted ? BAY_NO_REFUSAL : (BayRefusal){SAY(alone, .team = unit)}))
            assault_with(run, unit, way, combined, index, intent);
    }
}

void lhy_order_assault(BayRun *run, const BayOrder *order, int index, BayIntent *intent)
{
    const BayBoard board = bay_board(run);
    BaySet left = bay_order_teams(&board, order);
    const int first = bay_set_next(&left, 0);
    const int target =
        bay_order_target(&board, order, 0, bay_board_side(&board, first), bay_board_hex(&board, first));
    if (index != BAY_NONE)
        lhy_order(run, index)->hex = target;
    while (!bay_set_is_empty(&left)) {
        /* A stack with a combat unit goes before a leader who is by himself, so that he can follow it in. */
        const int leading = MAX(lhy_find(&board, &left, lhy_is_combat), bay_set_next(&left, 0));
        BaySet stack = {0};
        BAY_SET_FOREACH (unit, &left) {
            if (bay_board_hex(&board, unit) == bay_board_hex(&board, leading))
                bay_set_add(&stack, unit);
        }
        bay_set_remove_all(&left, &stack);
        assault_from(run, order, index, &stack, target, intent);
    }
}

static BayRefusal judge_move(const BayBoard *board, int unit, const BayOrder *order, BayWay *way)
{
    const int kind = lhy_kind(board, unit);
    const int side = bay_board_side(board, unit);
    if (!bay_order_way(board, order, bay_board_hex(board, unit), way) || way->count == 1)
        return (BayRefusal){SAY(astray, .team = unit, .hex = way->hexes[0]), true};
    if (is_committed(board, unit))
        return (BayRefusal){SAY(committed, .team = unit), true};
    const int end = bay_way_end(way);
    const int attacker = lhy_attacker_of(board, end);
    const BaySet friends = bay_friends_in(board, end, side);
    const bool hostile = bay_enemy_holds(board, end, side);
    if (hostile && (attacker == BAY_NONE || bay_set_is_empty(&friends)))
        return (BayRefusal){SAY(held, .team = unit, .hex = end), true};
    const BayRefusal going = judge_way(board, unit, way);
    if (going.why.message != NULL)
        return going;
    if (kind == LHY_GUN || kind == LHY_FORTIFICATION || bay_board_is(board, unit, LHY_SHOCKED))
        return (BayRefusal){SAY(fixed, .team = unit)};
    if (attacker != BAY_NONE && bay_board_is(board, unit, LHY_REGROUPING))
        return (BayRefusal){SAY(regrouping, .team = unit, .hex = end)};
    if (!hostile || attacker != side)
        return BAY_NO_REFUSAL;
    /* To join the attackers is to assault. */
    if (way->count > 2)
        return (BayRefusal){SAY(must_pause, .team = unit, .hex = end)};
    return lhy_faces_arrow(board, unit) ? (BayRefusal){SAY(pinned_down, .team = unit)}
                                        : judge_assaulter(board, unit);
}

void lhy_order_move(BayRun *run, const BayOrder *order, int index, BayIntent *intent)
{
    const BayBoard board = bay_board(run);
    const BaySet units = bay_order_teams(&board, order);
    BAY_SET_FOREACH (unit, &units) {
        BayWay way;
        if (bay_set_has(&units, run->state->teams[unit].carrier) ||
            !bay_may_go_on(run, order, intent, lhy_judge_acting(&board, unit)) ||
            !bay_may_go_on(run, order, intent, judge_move(&board, unit, order, &way)))
            continue;
        const int end = bay_way_end(&way);
        const int attacker = lhy_attacker_of(&board, end);
        const BayRemark remark =
            BAY_REMARK(attacker != BAY_NONE ? &reinforces : &moves, .team = unit, .hex = end);
        bay_intend(intent, run->scenario, remark, &way);
        set_off(run, unit, &way, false);
        if (attacker == bay_board_side(&board, unit))
            lhy_enter(run, remark, &way, index);
        else
            bay_go(run, remark, &way);
    }
}
