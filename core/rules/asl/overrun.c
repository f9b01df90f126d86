/* The overrun: its firepower, a gun's last shot, and what it does to weapons. */
#include "core/rules/asl/asl.h"

MESSAGE(ask_overrun, OVERRUN_CONCEALED, N_("{team} is in {hex}. Does it spend the MP to overrun?"));
MESSAGE(declared, OVERRUN_DEFENSIVE_FIRE, N_("{team} declares its overrun, which nothing can now stop."));
MESSAGE(ask_prevention, OVERRUN_PREVENTION,
        N_("{team} is about to be overrun. Does it fire, with the DR as a morale check on its crew?"));
MESSAGE(must_prevent, CAVALRY_FPF, N_("{team} must fire at the cavalry as if it were being overrun."));
MESSAGE(no_intensive, OVERRUN_PREVENTION,
        N_("{team} has fired, and cannot use Intensive Fire to prevent the overrun."));
MESSAGE(cannot_turn, OVERRUN_PREVENTION, N_("{team} may not turn to face the overrun, and cannot fire."));
MESSAGE(flattened, OVERRUN_WEAPONS, N_("{team} is crushed, with nobody there to defend it."));
MESSAGE(at_risk, OVERRUN_WEAPONS,
        N_("{team} rolls for Random Destruction on column {column}, at {modifier}."));
MESSAGE(rolled, OVERRUN_WEAPONS,
        N_("Random Destruction of {team} totals {total}, at {modifier}, on column {column}."));
MESSAGE(smashed, OVERRUN_WEAPONS, N_("{team} is destroyed."));
MESSAGE(damaged, OVERRUN_WEAPONS, N_("{team} malfunctions."));

static bool is_flame_only(const BayBoard *board, int unit, const BayOrder *order)
{
    return bay_has(order->traits, ASL_BY_FLAME_THROWER) &&
           asl_weapon(board, unit, ASL_IS_FLAME_THROWER) != BAY_NONE;
}

/* A main armament that gives the base of 4, or BAY_NONE. */
static int big_gun(const BayBoard *board, int unit)
{
    const int gun = asl_weapon(board, unit, ASL_IS_MAIN_GUN);
    const uint32_t lesser =
        bay_bit(ASL_IS_MG) | bay_bit(ASL_IS_FLAME_THROWER) | bay_bit(ASL_IS_MORTAR) | bay_bit(ASL_IS_ATR);
    return gun != BAY_NONE && asl_is_afv(board, unit) &&
                   (board->scenario->teams[unit].is.weapons[gun].traits & lesser) == 0 &&
                   asl_weapon_value(board, unit, gun, ASL_WEAPON_FIREPOWER) == 0
               ? gun
               : BAY_NONE;
}

/* Those who add their own firepower: riders, passengers who can fire out, and the men in sidecars. */
static BaySet crowd_of(const BayBoard *board, int unit)
{
    BaySet crowd = asl_is_vehicle(board, unit)       ? asl_aboard(board, unit)
                   : asl_flag(board, unit, ASL_GOES) ? asl_movers(board)
                                                     : bay_set_of(unit);
    BAY_SET_FOREACH (other, &crowd) {
        const bool shut_in =
            asl_is_afv(board, unit) && !asl_is_rider(board, other) && !asl_is_exposed(board, unit);
        if (!asl_is_personnel(board, other) || shut_in || bay_board_is(board, other, ASL_BROKEN) ||
            asl_is_unarmed(board, other))
            bay_set_remove(&crowd, other);
    }
    return crowd;
}

static void count_carried(const BayBoard *board, int unit, int32_t carried[2])
{
    const BaySet crowd = crowd_of(board, unit);
    carried[0] = carried[1] = 0;
    BAY_SET_FOREACH (other, &crowd)
        carried[!(asl_is_afv(board, unit) && bay_board_has(board, unit, ASL_HALFTRACK)) ||
                asl_is_rider(board, other)] += asl_firepower(board, other);
}

static void add_arms(const BayBoard *board, int unit, AslAttack *attack)
{
    int32_t carried[2] = {asl_read_turn(board)->carried[0], asl_read_turn(board)->carried[1]};
    const int gun = big_gun(board, unit);
    if (!asl_flag(board, unit, ASL_OVERRUNS))
        count_carried(board, unit, carried);
    if (gun != BAY_NONE) {
        asl_add(&attack->power, 4 * ASL_FP, N_("AFV with a gun"));
        asl_add_arm(attack, unit, gun, 12);
    } else if (asl_is_afv(board, unit) || bay_board_has(board, unit, ASL_BULLDOZER)) {
        asl_add(&attack->power, 2 * ASL_FP, asl_is_afv(board, unit) ? N_("AFV") : N_("bulldozer"));
    } else {
        asl_add(&attack->power, ASL_FP, N_("unarmoured vehicle"));
    }
    for (int weapon = 0; asl_is_vehicle(board, unit) && weapon < board->scenario->teams[unit].is.n_weapons;
         weapon++) {
        if (!asl_is_machine_gun(board, unit, weapon) || asl_weapon_is(board, unit, weapon, ASL_IS_REAR_MG))
            continue;
        asl_add(&attack->power, asl_weapon_value(board, unit, weapon, ASL_WEAPON_FIREPOWER) * ASL_FP * 3 / 2,
                N_("machine guns × 1½"));
        asl_add_arm(attack, unit, weapon, 12);
    }
    asl_add(&attack->power, carried[0] * ASL_FP * 3 / 2, N_("halftrack passengers × 1½"));
    asl_add(&attack->power, carried[1] * ASL_FP * 3 / 4, N_("riders and passengers × ¾"));
}

AslAttack asl_overrun_attack(const BayBoard *board, int unit, const BayOrder *order, int place)
{
    AslAttack attack = asl_attack_by(board, unit, place, ASL_OVERRUNNING);
    const int flame = asl_is_vehicle(board, unit) ? asl_weapon(board, unit, ASL_IS_FLAME_THROWER) : BAY_NONE;
    const BaySet crowd = crowd_of(board, unit);
    const int leader = asl_best_leader(board, &crowd, BAY_NONE);
    const int own = asl_is_vehicle(board, unit) ? asl_leadership(board, unit) : 0;
    if (attack.from == place && asl_read(board, unit)->from != BAY_NO_HEX)
        attack.from = asl_read(board, unit)->from;
    attack.uncovered = is_flame_only(board, unit, order);
    if (!attack.uncovered)
        add_arms(board, unit, &attack);
    if (flame != BAY_NONE) {
        asl_add(&attack.power, ASL_FP * asl_weapon_value(board, unit, flame, ASL_WEAPON_FIREPOWER),
                N_("flame-thrower"));
        asl_add_arm(&attack, unit, flame, asl_breakdown(board, unit, flame));
    }
    const bool stricken = !bay_in_play(board->state, unit) || bay_board_is(board, unit, ASL_IMMOBILE) ||
                          asl_is_dazed(board, unit);
    asl_scale(&attack.power, 1, stricken ? 2 : 1, N_("halved once stopped by fire"));
    if (!attack.uncovered && leader != BAY_NONE && asl_leadership(board, leader) < own)
        bay_roll_add_bonus(&attack.drm, asl_leadership(board, leader), N_("leader aboard"));
    else if (!attack.uncovered)
        bay_roll_add_bonus(&attack.drm, own, N_("armour leader"));
    if (bay_set_is_empty(&attack.targets))
        attack.n_arms = 0;
    return attack;
}

/* `n` says that there were only concealed units, against whom it decides once it is in. */
void asl_do_commit(BayRun *run, AslTask task)
{
    const BayBoard board = bay_board(run);
    const int16_t unit = task.unit;
    const BaySet crowd = crowd_of(&board, unit);
    if (task.n != 0 && !asl_ask(run, ASL_ASK_OVERRUN, bay_board_side(&board, unit),
                                SAY(ask_overrun, .team = unit, .hex = task.place), true)) {
        asl_unit(run, unit)->spent = (uint16_t)MAX(asl_unit(run, unit)->spent - asl_quarter(&board, unit), 0);
        NEXT(run, TASK(REPLY, task.place, .n = 0), TASK(REACT, task.place, .other = unit));
        return;
    }
    bay_note(run, SAY(declared, .team = unit, .quiet = true));
    count_carried(&board, unit, asl_turn(run)->carried);
    asl_flag_all(run, &crowd, is_flame_only(&board, unit, asl_order_in_hand(&board)) ? 0 : ASL_OVERRAN);
    asl_unit(run, unit)->flags |= ASL_OVERRAN | ASL_OVERRUNS;
    asl_reveal(run, unit);
    NEXT(run, TASK(REPLY, task.place, .n = 1), TASK(PREVENT, task.place, .other = unit),
         TASK(OVERRUN, task.place, .unit = unit), TASK(REACT, task.place, .other = unit, .n = 1));
}

static bool could_prevent(const BayBoard *board, int gun)
{
    const int crew = asl_manning(board, gun);
    return asl_kind(board, gun) == ASL_KIND_GUN && crew != BAY_NONE && asl_ordnance(board, gun) != BAY_NONE &&
           !asl_flag(board, gun, ASL_PREVENTED) && asl_counter(board, gun, ASL_MARK) != ASL_MARK_NO_FIRE &&
           !bay_board_is(board, crew, ASL_BROKEN) && !bay_board_is(board, crew, ASL_MELEE) &&
           asl_counter(board, crew, ASL_POSITION) != ASL_AT_PILLBOX;
}

/* `other` is the vehicle, or the cavalry. */
void asl_do_prevent(BayRun *run, AslTask task)
{
    const int mode = ASL_FIRST_FIRE | ASL_PREVENTION;
    const BayBoard board = bay_board(run);
    const BaySet enemies = asl_side_in(&board, task.place, bay_board_side(&board, task.other), false);
    const int gun = asl_find(&board, &enemies, could_prevent);
    if (gun == BAY_NONE || !bay_in_play(run->state, task.other))
        return;
    const int weapon = asl_ordnance(&board, gun);
    const bool horses = asl_is_cavalry(&board, task.other);
    asl_unit(run, gun)->flags |= ASL_PREVENTED;
    NEXT(run, task);
    if (asl_counter(&board, gun, ASL_MARK) != ASL_MARK_NONE &&
        (asl_weapon_is(&board, gun, weapon, ASL_IS_NO_INTENSIVE_FIRE) ||
         bay_board_is(&board, asl_manning(&board, gun), ASL_PINNED))) {
        bay_note(run, SAY(no_intensive, .team = gun));
    } else if (asl_is_fixed(&board, gun) && asl_turns_needed(&board, gun, weapon, task.place, mode) != 0) {
        bay_note(run, SAY(cannot_turn, .team = gun));
    } else if (horses || asl_ask(run, ASL_ASK_PREVENTION, bay_board_side(&board, gun),
                                 SAY(ask_prevention, .team = gun), true)) {
        if (horses) {
            bay_note(run, SAY(must_prevent, .team = gun));
            asl_unit(run, asl_manning(&board, gun))->flags |= ASL_REACTED;
        }
        NEXT(run, TASK(TO_HIT, task.place, .unit = (int16_t)gun, .other = task.other, .n = (int16_t)mode));
    }
}

static bool is_crushable(const BayBoard *board, int unit)
{
    return (asl_kind(board, unit) == ASL_KIND_GUN || asl_kind(board, unit) == ASL_KIND_WEAPON) &&
           asl_carrier(board, unit) == BAY_NONE && asl_counter(board, unit, ASL_POSITION) != ASL_AT_PILLBOX;
}

static bool has_tracks(const BayBoard *board, int unit)
{
    return asl_is_afv(board, unit) && bay_board_has(board, unit, ASL_TRACKED);
}

void asl_do_overrun(BayRun *run, AslTask task)
{
    const BayBoard board = bay_board(run);
    const AslAttack attack = asl_overrun_attack(&board, task.unit, asl_order_in_hand(&board), task.place);
    const BaySet enemies = asl_side_in(&board, task.place, attack.side, false);
    const BaySet weapons = asl_only(&board, &enemies, is_crushable);
    const BaySet crowd = crowd_of(&board, task.unit);
    asl_mark_fired(run, task.unit, ASL_OVERRUNNING);
    BAY_SET_FOREACH (unit, &crowd) {
        if (asl_flag(&board, unit, ASL_OVERRAN))
            asl_mark_fired(run, unit, ASL_OVERRUNNING);
    }
    asl_attack(run, &attack);
    BAY_SET_FOREACH (weapon, &weapons) {
        if (has_tracks(&board, task.unit) && asl_find(&board, &enemies, asl_is_personnel) == BAY_NONE &&
            asl_counter(&board, weapon, ASL_POSITION) != ASL_AT_ENTRENCHED)
            asl_eliminate(run, SAY(flattened, .team = weapon));
    }
    asl_clear_flags(run, ASL_OVERRUNS);
    asl_turn(run)->carried[0] = asl_turn(run)->carried[1] = 0;
}

static bool drives_on(const BayBoard *board, int unit)
{
    for (int i = asl_read_turn(board)->order + 1; i < board->scenario->n_orders; i++) {
        const BaySet units = bay_scenario_teams_in(board->scenario, board->scenario->orders[i].by);
        if (board->scenario->orders[i].kind != ASL_ORDER_FIRE && bay_set_has(&units, unit))
            return !bay_board_is(board, unit, ASL_IMMOBILE);
    }
    return false;
}

enum {
    INTACT,
    DAMAGED,
    SMASHED
};

static const char *cell_of(const BayRoll *roll, BayFaces faces)
{
    return roll->chart->cells[(faces.first + roll->bonus) * roll->chart->n_columns + roll->chart_column];
}

static uint64_t judge_damage(const void *data, BayFaces faces)
{
    const char *cell = cell_of(data, faces);
    return g_str_has_suffix(cell, "KIA") ? SMASHED : cell[0] == 'K' ? DAMAGED : INTACT;
}

/* For each weapon from `other` on. `n` is twice the overrun's column, and one more if it killed. */
void asl_do_crush(BayRun *run, AslTask task)
{
    const BayBoard board = bay_board(run);
    const BaySet there = asl_side_in(&board, task.place, bay_board_side(&board, task.unit), false);
    const BaySet weapons = asl_only(&board, &there, is_crushable);
    const int weapon = bay_set_next(&weapons, task.other);
    if (weapon == BAY_NONE)
        return;
    task.other = (int16_t)(weapon + 1);
    NEXT(run, task);
    const bool parks = has_tracks(&board, task.unit) && bay_in_play(run->state, task.unit) &&
                       !drives_on(&board, task.unit) &&
                       asl_counter(&board, weapon, ASL_POSITION) != ASL_AT_ENTRENCHED;
    const bool unowned =
        asl_kind(&board, weapon) == ASL_KIND_WEAPON || asl_manning(&board, weapon) == BAY_NONE;
    if (!parks && !(task.n % 2 != 0 && unowned))
        return;
    BayRoll roll = {ASL_ROLL_DESTRUCTION, .aimless = true, .chart = &asl_fire_chart,
                    .chart_column = task.n / 2, .chart_row = BAY_NONE};
    bay_roll_add_bonus(&roll, -bay_board_has(&board, task.unit, ASL_TRACKED), N_("fully tracked"));
    const BayFaces faces = asl_roll(run, bay_board_side(&board, task.unit), &roll,
                                    SAY(at_risk, .team = weapon), judge_damage, &roll);
    const uint64_t damage = judge_damage(&roll, faces);
    roll.result = damage == INTACT ? "none" : cell_of(&roll, faces);
    roll.chart_row = faces.first + roll.bonus;
    bay_tell_roll(run, &roll, faces, SAY(rolled, .team = weapon), damage != INTACT);
    if (damage != INTACT)
        bay_set_status(run, BAY_REMARK(damage == SMASHED ? &smashed : &damaged, .team = weapon),
                       damage == SMASHED ? BAY_DESTROYED : ASL_MALFUNCTIONED, true);
}
