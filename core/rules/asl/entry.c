/* May a unit on foot or in the saddle enter a Location now, and what then? */
#include "core/rules/asl/asl.h"

MESSAGE(wrong_phase, PHASE, N_("{team} does not move in this phase."));
MESSAGE(defends, PHASE, N_("{team} is a DEFENDER, and does not move in this Player Turn."));
MESSAGE(is_carried, PHASE, N_("{team} cannot move by itself."));
MESSAGE(not_next, PHASE, N_("{team} cannot go from {goal} to {hex} in one step."));
MESSAGE(
    no_stairs, COST,
    N_("{team} cannot get from {goal} to {hex}: floors are changed only on foot, by the stairs in one hex."));
MESSAGE(closed, COST, N_("{team} cannot enter {hex} that way."));
MESSAGE(is_unfit, PHASE,
        N_("{team} may not move while it is broken, pinned or TI, or once its phase is over."));
MESSAGE(has_fired, PHASE, N_("{team} has Prep Fired, and may not move."));
MESSAGE(is_held, MELEE, N_("{team} is held in Melee, and can leave only by withdrawing."));
MESSAGE(is_engaged, MELEE, N_("{team} is marked for Close Combat, and may not leave."));
MESSAGE(in_harness, PARACHUTES_ADVANCE,
        N_("{team} has only just landed, and does not move before the Advance Phase."));
MESSAGE(no_advance, BERSERK, N_("{team} is berserk, and moves only by charging."));
MESSAGE(stops_there, WAVE, N_("{team} may not charge on through {hex}: it stops among the enemy there."));
MESSAGE(in_place, COST, N_("{team} may do that where it is, in {hex}."));
MESSAGE(unbroken, ROUT, N_("{team} is not broken, and does not rout."));
MESSAGE(one_step, ADVANCE, N_("{team} may advance only one Location, on foot."));
MESSAGE(no_horse, CHARGE, N_("{team} is not cavalry, and cannot charge."));
MESSAGE(wave_start, BANZAI_START,
        N_("{team} may not begin in an enemy hex, unless in a Banzai Charge and in another Location of it."));
MESSAGE(no_overrun, OVERRUN, N_("{team} is no vehicle or sidecar, and cannot overrun."));
MESSAGE(no_bicycle_overrun, BICYCLES, N_("{team} is on bicycles, and cannot overrun."));
MESSAGE(known_enemy, ENTRY, N_("{team} may not move into {hex}: a Known enemy is there."));
MESSAGE(known_vehicle, ENTRY_VEHICLE,
        N_("{team} may not move into {hex}, where an enemy vehicle is, unless berserk or in a Human Wave or "
           "Banzai Charge."));
MESSAGE(no_bypass, ENTRY_BYPASS, N_("{team} may not bypass {hex}: a Known enemy is there."));
MESSAGE(bypasses, ENTRY_BYPASS, N_("{team} may bypass {hex}, and those concealed there stay so."));
MESSAGE(unarmed, UNARMED, N_("{team} is unarmed, and may not enter {hex}, where a Known enemy is."));
MESSAGE(unarmed_japanese, UNARMED, N_("{team} is unarmed but Japanese, and may enter {hex}."));
MESSAGE(cycling, BICYCLES, N_("{team} may not ride its bicycles into {hex}: a Known enemy is there."));
MESSAGE(walking_horse, CAVALRY,
        N_("{team} may not ride into {hex} without charging: a Known, armed enemy is there."));
MESSAGE(motoring, MOTORCYCLES, N_("{team} may ride its motorcycles into {hex}."));
MESSAGE(stays_mounted, MOTORCYCLES,
        N_("{team} may not get off its motorcycles in {hex}, where a Known enemy is."));
MESSAGE(berserk, BERSERK, N_("{team} is berserk, and may charge into {hex}."));
MESSAGE(with_dare_death, DARE_DEATH, N_("{team} goes into {hex} with its Dare-Death squad."));
MESSAGE(hero_rests, DARE_DEATH, N_("{team} has charged with a Dare-Death squad, and may not advance."));
MESSAGE(waving, WAVE, N_("{team} is in a Human Wave or Banzai Charge, and may enter {hex}."));
MESSAGE(need_not, WAVE_IGNORABLE,
        N_("Another unit of the wave is in {hex} already, so {team} need not follow."));
MESSAGE(charging, CHARGE, N_("{team} may charge into {hex}, and attacks there if it survives."));
MESSAGE(lone, INFANTRY_OVERRUN, N_("{team} may overrun {other}, alone in {hex}, at double the cost."));
MESSAGE(lone_test, INFANTRY_OVERRUN, N_("A task check is due first, at {signed}."));
MESSAGE(lone_free, BERSERK_OVERRUN,
        N_("{other} is alone, and is overrun with no task check, extra cost or escape."));
MESSAGE(past_disrupted, DISRUPTED, N_("{team} may enter {hex}: disrupted units stop nobody."));
MESSAGE(past_unarmed, UNARMED_LOCATION, N_("{team} may enter {hex}: unarmed units stop nobody."));
MESSAGE(blind, DETECTION,
        N_("{team} may try {hex}, but a real unit there will show itself and force it back."));
MESSAGE(in_the_dark, NIGHT, N_("{team} has an NVR of 0, so it enters {hex} and is not forced back."));
MESSAGE(fortified, FORTIFIED,
        N_("{team} may not enter {hex}: it is fortified, and an unpinned Good Order squad holds it."));
MESSAGE(maybe_fortified, FORTIFIED,
        N_("{team} may try {hex}, but it is fortified and held, and the attempt will be wasted."));
MESSAGE(goes_nowhere, ROUT, N_("{team} is there already, and has no vehicle to rout beneath."));
MESSAGE(rout_known, ROUT, N_("{team} may not rout into {hex}: a Known enemy is there."));
MESSAGE(rout_disrupted, DISRUPTED, N_("{team} may not rout into {hex}: disrupted enemies still bar a rout."));
MESSAGE(rout_blind, ROUT, N_("{team} may rout into {hex}, but a real unit there will be the end of it."));
MESSAGE(rout_beneath, BROKEN_PASSENGERS, N_("{team} may rout beneath its stopped vehicle."));
MESSAGE(rout_aboard, BROKEN_PASSENGERS,
        N_("{team} can rout only beneath its vehicle, and only while that is stopped."));
MESSAGE(advances, ADVANCE, N_("{team} may advance into {hex}."));
MESSAGE(street, STREET_FIGHTING, N_("{team} may advance into {hex} for Street Fighting."));
MESSAGE(no_street, STREET_FIGHTING,
        N_("{team} cannot use Street Fighting in {hex}: that takes a vehicle in bypass, or on a road between "
           "buildings, one of them its own."));
MESSAGE(paatc_due, PAATC, N_("A PAATC is due first, at {signed}."));
MESSAGE(paatc_exempt, PAATC, N_("{team} takes no PAATC."));
MESSAGE(is_there, PAATC, N_("{team} is in {hex} already, and takes no PAATC."));
MESSAGE(stays, COMBAT, N_("{team} fights where it is, in {hex}."));
MESSAGE(from_boat, BOAT_UNLOADING,
        N_("{team} may leave its boat for {hex}, where a Known enemy is, only in the Advance Phase."));
MESSAGE(swimming, SWIMMING,
        N_("{team} is swimming, and may board a boat only by capturing all who are in it."));

static bool is_harmless(const BayBoard *board, int unit)
{
    return asl_is_personnel(board, unit) &&
           (bay_board_is(board, unit, ASL_DISRUPTED) ||
            (asl_is_unarmed(board, unit) && !asl_is_of(board, unit, ASL_NATION_JAPANESE)));
}

AslHolders asl_holders(const BayBoard *board, int place, int side)
{
    const BaySet enemies = asl_side_in(board, place, side, false);
    AslHolders holders = {.lone = BAY_NONE};
    BAY_SET_FOREACH (unit, &enemies) {
        const int kind = asl_kind(board, unit);
        if (kind == ASL_KIND_GUN || kind == ASL_KIND_WEAPON || bay_board_is(board, unit, ASL_ABANDONED) ||
            (asl_carrier(board, unit) != BAY_NONE && asl_is_vehicle(board, asl_carrier(board, unit))) ||
            (kind > ASL_KIND_VEHICLE && kind != ASL_KIND_LANDING_CRAFT))
            continue;
        bay_set_add(asl_is_concealed(board, unit) ? &holders.concealed
                    : is_harmless(board, unit)    ? &holders.harmless
                                                  : &holders.known,
                    unit);
    }
    const int first = bay_set_next(&holders.known, 0);
    if (bay_set_count(&holders.known) == 1 && asl_is_smc(board, first) && asl_is_troops(board, first))
        holders.lone = first;
    return holders;
}

static bool is_dare_death(const BayBoard *board, int unit)
{
    return bay_board_has(board, unit, ASL_DARE_DEATH) && bay_board_is(board, unit, ASL_BERSERK);
}

static bool follows_dare_death(const BayBoard *board, const AslStep *step)
{
    return asl_is_smc(board, step->unit) && asl_is_of(board, step->unit, ASL_NATION_CHINESE) &&
           asl_find(board, step->stack, is_dare_death) != BAY_NONE;
}

bool asl_is_charging(const BayBoard *board, const AslStep *step)
{
    return step->phase == ASL_PHASE_MOVEMENT && asl_is_personnel(board, step->unit) &&
           (bay_board_is(board, step->unit, ASL_BERSERK) || bay_has(step->order->traits, ASL_BY_WAVE) ||
            bay_has(step->order->traits, ASL_BY_CHARGE) || follows_dare_death(board, step));
}

/* 0 where it is not known. */
int asl_allotment(const BayBoard *board, const AslStep *step)
{
    const int unit = step->unit;
    const int mount = asl_counter(board, unit, ASL_MOUNT);
    if (!asl_is_personnel(board, unit) || mount > ASL_ON_HORSE ||
        bay_board_stat(board, unit, ASL_STAT_MOVEMENT)->text != NULL)
        return asl_stat(board, unit, ASL_STAT_MOVEMENT);
    if (mount == ASL_ON_HORSE)
        return asl_is_charging(board, step) ? 20 : 12;
    if (bay_board_is(board, unit, ASL_WOUNDED))
        return 3;
    if (asl_is_charging(board, step))
        return 8;
    if (asl_is_smc(board, unit) || step->phase == ASL_PHASE_ROUT)
        return 6;
    return 4 - bay_board_has(board, unit, ASL_INEXPERIENCED) +
           (asl_best_leader(board, step->stack, unit) != BAY_NONE ? 2 : 0);
}

static bool is_in_enemy_hex(const BayBoard *board, int unit, int floor)
{
    const AslHolders holders =
        asl_holders(board, bay_hex_on_floor(bay_board_hex(board, unit), floor), bay_board_side(board, unit));
    return !bay_set_is_empty(&holders.known);
}

static BayRefusal judge_manner(const BayBoard *board, const AslStep *step)
{
    const int unit = step->unit;
    const int mount = asl_counter(board, unit, ASL_MOUNT);
    if (step->order->kind == ASL_ORDER_OVERRUN && mount != ASL_ON_SIDECAR)
        return mount == ASL_ON_BICYCLE ? FORBID(no_bicycle_overrun, .team = unit)
                                       : FORBID(no_overrun, .team = unit);
    if (step->phase != ASL_PHASE_MOVEMENT &&
        (step->order->kind == ASL_ORDER_OVERRUN || bay_has(step->order->traits, ASL_BY_DISMOUNT)))
        return FORBID(wrong_phase, .team = unit);
    if (step->order->kind == ASL_ORDER_OVERRUN)
        return asl_judge_overrunner(board, step);
    if (bay_has(step->order->traits, ASL_BY_CHARGE) && mount != ASL_ON_HORSE)
        return FORBID(no_horse, .team = unit);
    for (int floor = 0; bay_has(step->order->traits, ASL_BY_WAVE) && floor <= BAY_FLOOR_MAX; floor++) {
        if (is_in_enemy_hex(board, unit, floor) &&
            (floor == bay_hex_floor(step->from) || !asl_is_of(board, unit, ASL_NATION_JAPANESE)))
            return BAR(wave_start, .team = unit);
    }
    return BAY_NO_REFUSAL;
}

static bool is_out_of_turn(const BayBoard *board, int unit)
{
    for (int i = 0; i < board->scenario->n_orders; i++) {
        if (board->scenario->orders[i].kind != ASL_ORDER_FIRE)
            return asl_order_side(board->scenario, &board->scenario->orders[i]) !=
                   bay_board_side(board, unit);
    }
    return false;
}

BayRefusal asl_judge_mover(const BayBoard *board, const AslStep *step)
{
    const int unit = step->unit;
    const int carrier = asl_carrier(board, unit);
    const bool moves = step->phase == ASL_PHASE_MOVEMENT || step->phase == ASL_PHASE_ADVANCE ||
                       step->phase == ASL_PHASE_ROUT;
    if (step->phase != ASL_PHASE_ROUT && step->from != step->to && is_out_of_turn(board, unit))
        return BAR(defends, .team = unit);
    if (asl_kind(board, unit) >= ASL_KIND_GUN)
        return asl_judge_driver(board, step);
    const BayRefusal manner = judge_manner(board, step);
    if (manner.why.message != NULL || (step->from == step->to && step->phase != ASL_PHASE_ROUT))
        return manner;
    if (!moves)
        return FORBID(wrong_phase, .team = unit);
    if (step->phase == ASL_PHASE_ROUT && !bay_board_is(board, unit, ASL_BROKEN))
        return FORBID(unbroken, .team = unit);
    if (step->phase == ASL_PHASE_ROUT && carrier != BAY_NONE)
        return step->from == step->to && !asl_is_rolling(board, carrier) ? BAY_NO_REFUSAL
                                                                         : FORBID(rout_aboard, .team = unit);
    if (carrier != BAY_NONE && asl_is_vehicle(board, carrier))
        return FORBID(is_carried, .team = unit);
    if (bay_board_is(board, unit, ASL_MELEE))
        return BAR(is_held, .team = unit);
    if (step->phase == ASL_PHASE_ROUT)
        return step->from != step->to ? BAY_NO_REFUSAL : FORBID(goes_nowhere, .team = unit);
    if (bay_board_is(board, unit, ASL_CC))
        return BAR(is_engaged, .team = unit);
    if (step->phase == ASL_PHASE_MOVEMENT && asl_counter(board, unit, ASL_POSITION) == ASL_AT_PARACHUTE)
        return BAR(in_harness, .team = unit);
    if (step->phase == ASL_PHASE_ADVANCE && bay_board_is(board, unit, ASL_BERSERK))
        return BAR(no_advance, .team = unit);
    if (bay_board_is(board, unit, ASL_BROKEN) || bay_board_is(board, unit, ASL_PINNED) ||
        bay_board_is(board, unit, ASL_TI) ||
        (step->phase == ASL_PHASE_ADVANCE ? asl_flag(board, unit, ASL_ADVANCED)
                                          : asl_flag(board, unit, ASL_HALTED)))
        return FORBID(is_unfit, .team = unit);
    if (step->phase == ASL_PHASE_ADVANCE && asl_kind(board, unit) == ASL_KIND_HERO &&
        asl_flag(board, unit, ASL_HAS_MOVED) && asl_is_of(board, unit, ASL_NATION_CHINESE) &&
        asl_flag(board, unit, ASL_OVERRAN))
        return BAR(hero_rests, .team = unit);
    if (step->phase == ASL_PHASE_ADVANCE &&
        (!step->last || (asl_counter(board, unit, ASL_MOUNT) != ASL_ON_FOOT &&
                         asl_counter(board, unit, ASL_MOUNT) != ASL_ON_SKIS)))
        return BAR(one_step, .team = unit);
    return step->phase == ASL_PHASE_MOVEMENT && asl_counter(board, unit, ASL_MARK) == ASL_MARK_PREP
               ? BAR(has_fired, .team = unit)
               : BAY_NO_REFUSAL;
}

static bool holds_a_fort(const BayBoard *board, int unit)
{
    return asl_is_troops(board, unit) && asl_is_good_order(board, unit) &&
           !bay_board_is(board, unit, ASL_PINNED) && asl_gun_of(board, unit) == BAY_NONE;
}

BaySet asl_garrison(const BayBoard *board, int place, int side)
{
    const int piece = asl_piece(board->scenario, place, ASL_FORTIFIED);
    const BaySet enemies = asl_side_in(board, place, side, false);
    const BaySet garrison = asl_only(board, &enemies, holds_a_fort);
    const bool sound =
        piece != BAY_NONE && asl_terrain_value(board->scenario, piece, ASL_TERRAIN_BREACHED) == 0;
    return sound && asl_squads_in(board, &garrison) >= 2 ? garrison : (BaySet){0};
}

static bool judge_fort(const BayBoard *board, const AslStep *step, AslEntry *entry)
{
    const BaySet garrison = asl_garrison(board, step->to, bay_board_side(board, step->unit));
    if (bay_set_is_empty(&garrison) || entry->along != 0)
        return false;
    if (asl_find(board, &garrison, asl_is_concealed) == BAY_NONE) {
        entry->refusal = BAR(fortified, .team = step->unit, .hex = step->to);
        return true;
    }
    entry->way = ASL_WAY_BARRED;
    entry->verdict.message = &maybe_fortified;
    return true;
}

static void judge_rout(const BayBoard *board, const AslStep *step, const AslHolders *holders, AslEntry *entry)
{
    bool disrupted = false;
    BAY_SET_FOREACH (unit, &holders->harmless)
        disrupted |= bay_board_is(board, unit, ASL_DISRUPTED);
    if (!bay_set_is_empty(&holders->known)) {
        entry->refusal = BAR(rout_known, .team = step->unit, .hex = step->to);
    } else if (disrupted) {
        entry->refusal = BAR(rout_disrupted, .team = step->unit, .hex = step->to);
    } else if (!bay_set_is_empty(&holders->concealed)) {
        entry->way = ASL_WAY_BLIND;
        entry->verdict.message = &rout_blind;
    }
}

bool asl_is_street(const BayBoard *board, int place)
{
    bool lined = asl_lies_in(board->scenario, place, ASL_NARROW_STREET);
    for (int a = 0; a < 6 && asl_lies_in(board->scenario, place, ASL_ROAD); a++) {
        for (int b = a + 2; b < MIN(a + 5, 6); b++) {
            const int flanks[] = {bay_hex_neighbour(board->grid, place, a),
                                  bay_hex_neighbour(board->grid, place, b)};
            int roads[2] = {0, 0};
            /* The road must leave between them on both hands. */
            for (int side = 0; side < 6; side++) {
                const int next = bay_hex_neighbour(board->grid, place, side);
                roads[side > a && side < b] +=
                    side != a && side != b &&
                    (next == BAY_NO_HEX || asl_lies_in(board->scenario, next, ASL_ROAD));
            }
            lined |= flanks[0] != BAY_NO_HEX && flanks[1] != BAY_NO_HEX &&
                     asl_in_building(board->scenario, flanks[0]) &&
                     asl_in_building(board->scenario, flanks[1]) && roads[0] > 0 && roads[1] > 0;
        }
    }
    return lined;
}

bool asl_is_street_fight(const BayBoard *board, int vehicle, int from, int to)
{
    return vehicle != BAY_NONE && (asl_counter(board, vehicle, ASL_BYPASS) != 0 ||
                                   (asl_is_street(board, to) && asl_in_building(board->scenario, from)));
}

static void judge_advance(const BayBoard *board, const AslStep *step, const AslHolders *holders,
                          AslEntry *entry)
{
    const int unit = step->unit;
    const int vehicle = asl_find(board, &holders->known, asl_is_vehicle);
    const bool in_street = asl_is_street_fight(board, vehicle, step->from, step->to);
    entry->way = ASL_WAY_IN;
    entry->verdict.message = in_street ? &street : &advances;
    if (asl_is_unarmed(board, unit) && !bay_set_is_empty(&holders->known))
        entry->verdict.message = &unarmed_japanese;
    if (bay_has(step->order->traits, ASL_BY_STREET_FIGHTING) && !in_street)
        entry->refusal = BAR(no_street, .team = unit, .hex = step->to);
    if (asl_find(board, &holders->known, asl_is_afv) != BAY_NONE) {
        const BayRoll check = asl_check_of(board, unit, ASL_ROLL_PAATC, asl_paatc_modifier(board, unit), "");
        entry->check = BAY_REMARK(asl_owes_paatc(board, unit) ? &paatc_due : &paatc_exempt, .team = unit,
                                  .n = check.bonus);
    }
}

static void judge_charge(const BayBoard *board, const AslStep *step, const AslHolders *holders,
                         AslEntry *entry)
{
    const BaySet friends = asl_side_in(board, step->to, bay_board_side(board, step->unit), true);
    entry->way = ASL_WAY_IN;
    if (bay_has(step->order->traits, ASL_BY_CHARGE))
        entry->verdict.message = &charging;
    else if (bay_has(step->order->traits, ASL_BY_WAVE))
        entry->verdict.message = &waving;
    else
        entry->verdict.message = follows_dare_death(board, step) ? &with_dare_death : &berserk;
    BAY_SET_FOREACH (other, &friends) {
        if (entry->verdict.message == &waving && asl_flag(board, other, ASL_IN_WAVE) &&
            !bay_set_is_empty(&holders->known))
            entry->check = SAY(need_not, .team = step->unit, .hex = step->to);
    }
    if (holders->lone != BAY_NONE && bay_set_is_empty(&holders->concealed) &&
        entry->verdict.message != &charging && asl_find(board, step->stack, asl_is_mmc) != BAY_NONE)
        entry->check = SAY(lone_free, .other = holders->lone);
    else if (!step->last && !bay_set_is_empty(&holders->known) && !asl_is_cavalry(board, step->unit))
        entry->refusal = BAR(stops_there, .team = step->unit, .hex = step->to);
    entry->cost.halves += entry->verdict.message == &charging && !bay_set_is_empty(&holders->known) ? 6 : 0;
}

static void judge_known(const BayBoard *board, const AslStep *step, const AslHolders *holders,
                        AslEntry *entry)
{
    const int mount = asl_counter(board, step->unit, ASL_MOUNT);
    const BayMessage *refusal = &known_enemy;
    if (asl_carrier(board, step->unit) != BAY_NONE) {
        refusal = &from_boat;
    } else if (mount == ASL_ON_BICYCLE || mount == ASL_ON_HORSE) {
        refusal = mount == ASL_ON_BICYCLE ? &cycling : &walking_horse;
    } else if (entry->along != 0) {
        refusal = &no_bypass;
    } else if (asl_find(board, &holders->known, asl_is_vehicle) != BAY_NONE) {
        refusal = &known_vehicle;
    } else if (holders->lone != BAY_NONE && asl_find(board, step->stack, asl_is_mmc) != BAY_NONE) {
        refusal = NULL;
        entry->way = ASL_WAY_LONE;
        entry->cost.halves *= 2;
        entry->verdict = SAY(lone, .team = step->unit, .other = holders->lone, .hex = step->to);
        entry->check = SAY(lone_test, .n = asl_lone_modifier(board, step->unit, step->from, step->to));
    }
    if (refusal != NULL) {
        entry->refusal = (BayRefusal){BAY_REMARK(refusal, .team = step->unit, .hex = step->to)};
        entry->way = ASL_WAY_IN;
    }
}

static bool is_motorised(const BayBoard *board, int unit)
{
    return asl_counter(board, unit, ASL_MOUNT) == ASL_ON_MOTORCYCLE ||
           asl_counter(board, unit, ASL_MOUNT) == ASL_ON_SIDECAR;
}

static bool is_in_melee(const BayBoard *board, int unit)
{
    return bay_board_is(board, unit, ASL_MELEE);
}

static void judge_motoring(const BayBoard *board, const AslStep *step, const AslHolders *holders,
                           AslEntry *entry)
{
    entry->way = ASL_WAY_IN;
    entry->verdict.message = step->from != step->to ? &motoring : &in_place;
    if (step->last && bay_has(step->order->traits, ASL_BY_DISMOUNT) && !bay_set_is_empty(&holders->known) &&
        (step->from != step->to || asl_find(board, &holders->known, is_in_melee) == BAY_NONE))
        entry->refusal = BAR(stays_mounted, .team = step->unit, .hex = step->to);
    if (step->last && step->order->kind == ASL_ORDER_OVERRUN)
        asl_judge_overrun(board, step, entry);
}

static void judge_move(const BayBoard *board, const AslStep *step, const AslHolders *holders, AslEntry *entry)
{
    const int first_harmless = bay_set_next(&holders->harmless, 0);
    if (is_motorised(board, step->unit)) {
        judge_motoring(board, step, holders, entry);
    } else if (asl_is_charging(board, step) && entry->along == 0) {
        judge_charge(board, step, holders, entry);
    } else if (!bay_set_is_empty(&holders->known)) {
        judge_known(board, step, holders, entry);
    } else if (bay_set_is_empty(&holders->concealed)) {
        entry->verdict.message =
            bay_board_is(board, first_harmless, ASL_DISRUPTED) ? &past_disrupted : &past_unarmed;
    } else if (entry->along != 0) {
        entry->verdict.message = &bypasses;
    } else {
        entry->way = ASL_WAY_BLIND;
        entry->verdict.message =
            bay_board_option(board, ASL_OPTION_NIGHT) == ASL_NIGHT_NVR_0 ? &in_the_dark : &blind;
    }
}

static AslGait gait_of(const BayBoard *board, int unit)
{
    static const AslGait mounted[] = {
        [ASL_ON_FOOT] = ASL_AS_INFANTRY,      [ASL_ON_HORSE] = ASL_AS_CAVALRY,
        [ASL_ON_BICYCLE] = ASL_AS_BICYCLE,    [ASL_ON_MOTORCYCLE] = ASL_AS_MOTORCYCLE,
        [ASL_ON_SIDECAR] = ASL_AS_MOTORCYCLE, [ASL_ON_SKIS] = ASL_AS_INFANTRY};
    if (asl_kind(board, unit) < ASL_KIND_GUN)
        return mounted[asl_counter(board, unit, ASL_MOUNT)];
    if (!asl_is_vehicle(board, unit))
        return ASL_AS_BOAT;
    if (bay_board_has(board, unit, ASL_TRACKED) || bay_board_has(board, unit, ASL_HALFTRACK))
        return bay_board_has(board, unit, ASL_TRACKED) ? ASL_AS_TRACKED : ASL_AS_HALFTRACK;
    return asl_is_afv(board, unit) ? ASL_AS_ARMOURED_CAR : ASL_AS_TRUCK;
}

static void judge_ground(const BayBoard *board, const AslStep *step, AslEntry *entry)
{
    const BayScenario *scenario = board->scenario;
    const bool afloat =
        asl_lies_in(scenario, step->to, ASL_WATER) || asl_lies_in(scenario, step->to, ASL_OCEAN);
    const bool swims = bay_board_has(board, step->unit, ASL_AMPHIBIOUS) ||
                       asl_counter(board, step->unit, ASL_POSITION) == ASL_AT_SWIMMING ||
                       asl_counter(board, step->unit, ASL_POSITION) == ASL_AT_WADING;
    const int side = bay_hex_side_to(board->grid, step->to, step->from);
    if (bay_has(step->order->traits, ASL_BY_BYPASS) && step->phase == ASL_PHASE_MOVEMENT && side >= 0 &&
        asl_can_be_bypassed(scenario, step->to) && (!step->last || asl_is_vehicle(board, step->unit)))
        entry->along = (side + 1) % 6 + 1;
    if (bay_hex_range(board->grid, step->from, step->to) > 1) {
        entry->refusal = FORBID(not_next, .team = step->unit, .hex = step->to, .goal = step->from);
        return;
    }
    entry->cost = asl_step_cost(scenario, step->from, step->to,
                                afloat && swims ? ASL_AS_BOAT : gait_of(board, step->unit),
                                asl_allotment(board, step), entry->along != 0);
    if (entry->cost.closed || !asl_location_exists(scenario, step->to))
        entry->refusal = (BayRefusal){
            BAY_REMARK(bay_hex_floor(step->from) != bay_hex_floor(step->to) ? &no_stairs : &closed,
                       .team = step->unit, .hex = step->to, .goal = step->from),
            !asl_location_exists(scenario, step->to)};
}

AslEntry asl_judge_step(const BayBoard *board, const AslStep *step)
{
    const int unit = step->unit;
    const AslHolders holders = asl_holders(board, step->to, bay_board_side(board, unit));
    AslEntry entry = {BAY_NO_REFUSAL, BAY_REMARK(NULL, .team = unit, .hex = step->to), BAY_NO_REMARK};
    if (step->from == step->to) {
        entry.verdict.message = step->phase == ASL_PHASE_ROUT ? &rout_beneath : &stays;
        if (step->phase != ASL_PHASE_ROUT && asl_is_mmc(board, unit) &&
            asl_find(board, &holders.known, asl_is_afv) != BAY_NONE)
            entry.check = SAY(is_there, .team = unit, .hex = step->to);
        if (asl_counter(board, unit, ASL_POSITION) == ASL_AT_SWIMMING)
            entry.check = SAY(swimming, .team = unit);
        if (step->phase != ASL_PHASE_ROUT && step->order->kind == ASL_ORDER_MOVE)
            entry.verdict.message = &in_place;
        if (asl_kind(board, unit) >= ASL_KIND_VEHICLE)
            asl_judge_parking(board, step, &entry);
        else if (is_motorised(board, unit) && bay_has(step->order->traits, ASL_BY_DISMOUNT))
            judge_motoring(board, step, &holders, &entry);
        return entry;
    }
    judge_ground(board, step, &entry);
    if (entry.refusal.hard)
        return entry;
    if (asl_kind(board, unit) >= ASL_KIND_GUN) {
        asl_judge_drive(board, step, &entry);
        return entry;
    }
    if (bay_set_is_empty(&holders.known) && bay_set_is_empty(&holders.concealed) &&
        bay_set_is_empty(&holders.harmless))
        return entry;
    if (step->phase == ASL_PHASE_ROUT)
        judge_rout(board, step, &holders, &entry);
    else if (judge_fort(board, step, &entry))
        return entry;
    else if (asl_is_unarmed(board, unit) && !asl_is_of(board, unit, ASL_NATION_JAPANESE) &&
             !bay_set_is_empty(&holders.known))
        entry.refusal = BAR(unarmed, .team = unit, .hex = step->to);
    else
        (step->phase == ASL_PHASE_ADVANCE ? judge_advance : judge_move)(board, step, &holders, &entry);
    return entry;
}
