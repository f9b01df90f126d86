/* May a vehicle or a boat enter a Location now, and stay or overrun there? */
#include "core/rules/asl/asl.h"

MESSAGE(inert, PHASE, N_("{team} cannot move by itself."));
MESSAGE(wrong_phase, PHASE, N_("{team} moves only in the Movement Phase."));
MESSAGE(is_stopped, PHASE,
        N_("{team} cannot move: it is immobile, shocked, stunned or abandoned, or its phase is over."));
MESSAGE(has_fired, PHASE, N_("{team} has Prep Fired, and may not move."));
MESSAGE(drives_in, VEHICLE_ENTRY, N_("{team} may drive into {hex}."));
MESSAGE(no_attack, OVERRUN, N_("That is no overrun, which is an order of its own."));
MESSAGE(flushes, VEHICLE_CONCEALMENT,
        N_("Those concealed there must show themselves, or pass one PAATC together."));
MESSAGE(skirts, VEHICLE_BYPASS,
        N_("{team} may bypass {hex}, where Street Fighting may meet it. Those concealed there stay so."));
MESSAGE(side_taken, BYPASS_HEXSIDE,
        N_("{team} may not bypass {hex}: a vehicle or wreck is on each hexside that it could take."));
MESSAGE(lane_blocked, LANE, N_("{team} may not enter {hex}: a vehicle blocks the lane or bridge."));
MESSAGE(may_stay, STAYING,
        N_("{team} could destroy or shock {other} with a DR of 5, so it may stay in {hex}."));
MESSAGE(out_of_sight, STAYING, N_("{team} may stay in {hex}, bypassing it out of the sight of {other}."));
MESSAGE(
    may_not_stay, STAYING,
    N_("{team} may pass through {hex} but not stay: it could not destroy or shock {other} with a DR of 5."));
MESSAGE(must_leave, STAYING,
        N_("{team} may not stay in {hex} afterwards: it could not destroy or shock {other} with a DR of 5."));
MESSAGE(overruns, OVERRUN, N_("{team} may overrun {hex}, with {half} firepower."));
MESSAGE(
    after_entering, OVERRUN_CONCEALED,
    N_("Those concealed there show themselves or take one PAATC, and the overrun is decided after that."));
MESSAGE(fired_before, OVERRUN, N_("{team} may not overrun: it or a passenger has fired already."));
MESSAGE(reversing, OVERRUN_LIMITS, N_("{team} may not overrun in reverse."));
MESSAGE(from_bypass, OVERRUN_LIMITS, N_("{team} may not overrun the obstacle in {hex} while bypassing it."));
MESSAGE(began_there, OVERRUN_LIMITS,
        N_("{team} began in {hex}, and must leave and come back to overrun it."));
MESSAGE(only_armour, OVERRUN_VEHICLES,
        N_("{team} may not overrun {hex}: there is only an AFV there, with nobody exposed."));
MESSAGE(only_pillbox, OVERRUN_LIMITS,
        N_("{team} may not overrun {hex}: there is nobody there outside a pillbox, and no weapon to crush."));
MESSAGE(only_craft, LANDING_CRAFT,
        N_("{team} may not overrun {hex}: landing craft and those aboard cannot be overrun."));
MESSAGE(sails, BOATS, N_("{team} may enter {hex} as if no enemy were there."));
MESSAGE(lands, LANDING_CRAFT, N_("{team} may unload in {hex}, whoever is there."));
MESSAGE(unloads, UNLOADING, N_("{team} may unload in {hex}, enemy or not."));
MESSAGE(into_fort, UNLOADING_FORTIFIED,
        N_("{team} may not unload in bypass at {hex}, which is known to be fortified."));

static bool has_fired_already(const BayBoard *board, int unit)
{
    return asl_counter(board, unit, ASL_MARK) != ASL_MARK_NONE && !asl_flag(board, unit, ASL_OVERRAN);
}

BayRefusal asl_judge_overrunner(const BayBoard *board, const AslStep *step)
{
    const BaySet aboard = asl_aboard(board, step->unit);
    if (step->from == step->to && step->last)
        return FORBID(began_there, .team = step->unit, .hex = step->to);
    if (has_fired_already(board, step->unit) || asl_find(board, &aboard, has_fired_already) != BAY_NONE)
        return BAR(fired_before, .team = step->unit);
    return bay_has(step->order->traits, ASL_BY_REVERSE) ? BAR(reversing, .team = step->unit) : BAY_NO_REFUSAL;
}

static bool unloads_there(const AslStep *step)
{
    return step->last &&
           (bay_has(step->order->traits, ASL_BY_UNLOAD) || bay_has(step->order->traits, ASL_BY_ABANDON));
}

BayRefusal asl_judge_driver(const BayBoard *board, const AslStep *step)
{
    const int unit = step->unit;
    const int kind = asl_kind(board, unit);
    const bool overrun = step->order->kind == ASL_ORDER_OVERRUN;
    const bool stays = step->from == step->to && step->last && !overrun;
    if (kind < ASL_KIND_VEHICLE || kind == ASL_KIND_GLIDER || (overrun && kind != ASL_KIND_VEHICLE))
        return FORBID(inert, .team = unit);
    if (stays && step->order->kind == ASL_ORDER_ASSAULT && !unloads_there(step))
        return BAY_NO_REFUSAL;
    if (step->phase != ASL_PHASE_MOVEMENT && !(step->phase == ASL_PHASE_ADVANCE && kind == ASL_KIND_BOAT))
        return FORBID(wrong_phase, .team = unit);
    if (stays)
        return BAY_NO_REFUSAL;
    if (bay_board_is(board, unit, ASL_IMMOBILE) || asl_is_dazed(board, unit) ||
        asl_flag(board, unit, ASL_HALTED))
        return FORBID(is_stopped, .team = unit);
    if (asl_counter(board, unit, ASL_MARK) == ASL_MARK_PREP)
        return BAR(has_fired, .team = unit);
    return overrun ? asl_judge_overrunner(board, step) : BAY_NO_REFUSAL;
}

int asl_quarter(const BayBoard *board, int unit)
{
    return 2 * ((asl_stat(board, unit, ASL_STAT_MOVEMENT) + 3) / 4);
}

/* A hexside is shared by two hexes, and a wreck holds it as well as a vehicle. */
static bool is_taken(const BayBoard *board, int unit, int place, int side)
{
    const int next = bay_hex_neighbour(board->grid, place, side);
    for (int other = 0; other < board->scenario->n_teams; other++) {
        const int along = asl_counter(board, other, ASL_BYPASS) - 1;
        if (other != unit && asl_is_vehicle(board, other) && along >= 0 &&
            ((bay_board_hex(board, other) == place && along == side) ||
             (bay_board_hex(board, other) == next && (along + 3) % 6 == side)))
            return true;
    }
    return false;
}

/* One of the two hexsides that lead on from the one by which it comes in. */
static void choose_hexside(const BayBoard *board, const AslStep *step, AslEntry *entry)
{
    if (!is_taken(board, step->unit, step->to, entry->along - 1))
        return;
    entry->along = (entry->along + 3) % 6 + 1;
    if (is_taken(board, step->unit, step->to, entry->along - 1))
        entry->refusal = FORBID(side_taken, .team = step->unit, .hex = step->to);
}

void asl_judge_overrun(const BayBoard *board, const AslStep *step, AslEntry *entry)
{
    const AslHolders holders = asl_holders(board, step->to, bay_board_side(board, step->unit));
    const BaySet enemies = asl_side_in(board, step->to, bay_board_side(board, step->unit), false);
    const AslAttack attack = asl_overrun_attack(board, step->unit, step->order, step->to);
    const BayMessage *nothing =
        asl_find(board, &enemies, asl_is_afv) != BAY_NONE ? &only_armour : &only_pillbox;
    bool crushable = false;
    BAY_SET_FOREACH (unit, &enemies) {
        crushable |= asl_kind(board, unit) == ASL_KIND_GUN || asl_kind(board, unit) == ASL_KIND_WEAPON;
        nothing = asl_kind(board, unit) == ASL_KIND_LANDING_CRAFT ? &only_craft : nothing;
    }
    entry->cost.halves += asl_quarter(board, step->unit);
    entry->cost.unknown |= asl_quarter(board, step->unit) == 0;
    entry->verdict = SAY(overruns, .team = step->unit, .hex = step->to, .n = 2 * attack.power.bonus / ASL_FP);
    if (!bay_set_is_empty(&holders.concealed) && bay_set_is_empty(&holders.known))
        entry->check = SAY(after_entering, .n = 0);
    if (entry->along != 0)
        entry->refusal = FORBID(from_bypass, .team = step->unit, .hex = step->to);
    else if (bay_set_is_empty(&attack.targets) && !crushable)
        entry->refusal = (BayRefusal){BAY_REMARK(nothing, .team = step->unit, .hex = step->to), true};
}

static void judge_staying(const BayBoard *board, const AslStep *step, AslEntry *entry)
{
    const BaySet enemies = asl_side_in(board, step->to, bay_board_side(board, step->unit), false);
    BAY_SET_FOREACH (other, &enemies) {
        if (!asl_is_manned_vehicle(board, other) || !asl_is_afv(board, other))
            continue;
        /* Two that bypass on opposite hexsides have the obstacle between them. */
        const int theirs = asl_counter(board, other, ASL_BYPASS);
        const bool unseen = entry->along != 0 && theirs != 0 && ABS(entry->along - theirs) == 3;
        const BayRemark facts = BAY_REMARK(unseen ? &out_of_sight : &may_stay, .team = step->unit,
                                           .other = other, .hex = step->to);
        entry->check = facts;
        if (unseen || asl_could_kill(board, step->unit, other))
            continue;
        const bool goes_on = step->order->kind == ASL_ORDER_OVERRUN && !unloads_there(step) &&
                             !bay_has(step->order->traits, ASL_BY_STOP);
        entry->check.message = goes_on ? &must_leave : NULL;
        if (!goes_on)
            entry->refusal = BAR(may_not_stay, .team = step->unit, .other = other, .hex = step->to);
        return;
    }
}

void asl_judge_parking(const BayBoard *board, const AslStep *step, AslEntry *entry)
{
    const int unit = step->unit;
    const AslHolders holders = asl_holders(board, step->to, bay_board_side(board, unit));
    const bool moves = step->from != step->to;
    const bool bypassing = moves ? entry->along != 0 : asl_counter(board, unit, ASL_BYPASS) != 0;
    const bool halts = unloads_there(step) || (step->last && bay_has(step->order->traits, ASL_BY_STOP));
    entry->cost.halves +=
        halts && asl_is_vehicle(board, unit) && (moves || asl_is_rolling(board, unit)) ? 2 : 0;
    if (!unloads_there(step) || asl_kind(board, unit) == ASL_KIND_BOAT)
        return;
    entry->cost.halves += bay_has(step->order->traits, ASL_BY_UNLOAD) ? asl_quarter(board, unit) : 0;
    if (asl_is_held(board, step->to, bay_board_side(board, unit)))
        entry->verdict.message = asl_kind(board, unit) == ASL_KIND_LANDING_CRAFT ? &lands : &unloads;
    if (bypassing && asl_lies_in(board->scenario, step->to, ASL_FORTIFIED) &&
        !bay_set_is_empty(&holders.known))
        entry->refusal = BAR(into_fort, .team = unit, .hex = step->to);
}

/* Reverse takes four times as long on tracks, twice in an armoured car, and three times in a truck. */
static void add_surcharges(const BayBoard *board, const AslStep *step, AslEntry *entry)
{
    const int unit = step->unit;
    entry->cost.halves += entry->cost.by_road && asl_is_afv(board, unit) && !asl_is_exposed(board, unit);
    for (int other = 0; other < board->scenario->n_teams; other++) {
        if (other != unit && asl_is_vehicle(board, other) && bay_board_hex(board, other) == step->to)
            entry->cost.halves += entry->cost.by_road ? 4 : 2;
    }
    if (bay_has(step->order->traits, ASL_BY_REVERSE))
        entry->cost.halves *=
            bay_board_has(board, unit, ASL_TRACKED) || bay_board_has(board, unit, ASL_HALFTRACK) ? 4
            : asl_is_afv(board, unit)                                                            ? 2
                                                                                                 : 3;
}

void asl_judge_drive(const BayBoard *board, const AslStep *step, AslEntry *entry)
{
    const int unit = step->unit;
    const AslHolders holders = asl_holders(board, step->to, bay_board_side(board, unit));
    const BaySet there = asl_all_in(board, step->to);
    const bool held = asl_is_held(board, step->to, bay_board_side(board, unit));

    if (!asl_is_vehicle(board, unit)) {
        entry->verdict.message = held ? &sails : NULL;
        asl_judge_parking(board, step, entry);
        return;
    }
    if (entry->along != 0)
        choose_hexside(board, step, entry);
    add_surcharges(board, step, entry);
    const int blocker = asl_find(board, &there, asl_is_vehicle);
    if ((asl_lies_in(board->scenario, step->to, ASL_SUNKEN_LANE) ||
         asl_lies_in(board->scenario, step->to, ASL_ONE_LANE_BRIDGE)) &&
        blocker != BAY_NONE && blocker != unit && asl_stat(board, unit, ASL_STAT_SIZE) < 2)
        entry->refusal = BAR(lane_blocked, .team = unit, .hex = step->to);
    if (held) {
        entry->way = ASL_WAY_IN;
        entry->verdict.message = entry->along != 0 ? &skirts : &drives_in;
    }
    if (entry->along == 0 && step->last && step->order->kind == ASL_ORDER_ASSAULT &&
        asl_find(board, &holders.known, asl_is_troops) != BAY_NONE)
        entry->check = SAY(no_attack, .n = 0);
    if (entry->along == 0 && asl_find(board, &holders.concealed, asl_is_troops) != BAY_NONE)
        entry->check = SAY(flushes, .n = 0);
    asl_judge_parking(board, step, entry);
    if (step->last && step->order->kind == ASL_ORDER_OVERRUN)
        asl_judge_overrun(board, step, entry);
    if (step->last && entry->refusal.why.message == NULL)
        judge_staying(board, step, entry);
}
