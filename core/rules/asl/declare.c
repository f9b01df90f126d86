/* Declaring Close Combat attacks. Each is marked on its attackers and its targets, and rolled in strike.c. */
#include "core/rules/asl/asl.h"

MESSAGE(ask_plan, DECLARATION, N_("How does {side} divide its attacks?"));
MESSAGE(ask_target, DECLARATION, N_("Whom does {team} attack?"));
MESSAGE(ask_include, DECLARATION, N_("Is anybody else a target of the attack by {team}?"));
MESSAGE(ask_join, DECLARATION, N_("Does anybody else join the attack by {team}?"));
MESSAGE(ask_decline, COMBAT_CONCEALMENT, N_("{team} is concealed. Does it forgo its attack, to stay so?"));

static bool is_shut_in(const BayBoard *board, int unit)
{
    const int carrier = asl_carrier(board, unit);
    return carrier != BAY_NONE && asl_is_afv(board, carrier) && !asl_is_rider(board, unit);
}

bool asl_can_strike(const BayBoard *board, int unit)
{
    if (!asl_can_fight(board, unit) || asl_flag(board, unit, ASL_HAS_STRUCK | ASL_WITHDRAWS) ||
        bay_board_is(board, unit, ASL_BROKEN) || is_shut_in(board, unit))
        return false;
    if (asl_is_personnel(board, unit))
        return asl_counter(board, unit, ASL_MOUNT) != ASL_ON_MOTORCYCLE;
    BayRoll power = {0};
    asl_add_vehicle_arms(board, unit, &power);
    return power.bonus > 0;
}

static bool is_within_reach(const BayBoard *board, int unit)
{
    return asl_is_personnel(board, unit) && !is_shut_in(board, unit) && asl_read(board, unit)->struck == 0;
}

/* By personnel. A vehicle's attacks do not count against the one that a unit may suffer. */
static bool is_open_to_attack(const BayBoard *board, int unit)
{
    return is_within_reach(board, unit) && !asl_flag(board, unit, ASL_WAS_STRUCK);
}

/* A SMC sits on the first MMC that is placed, and is staying or leaving, as it is. */
static int host_of(const BayBoard *board, const BaySet *units, int unit)
{
    BAY_SET_FOREACH (other, units) {
        if (asl_is_smc(board, unit) && asl_is_mmc(board, other) &&
            asl_carrier(board, other) == asl_carrier(board, unit) &&
            asl_flag(board, other, ASL_WITHDRAWS) == asl_flag(board, unit, ASL_WITHDRAWS))
            return other;
    }
    return unit;
}

static BaySet hosts_in(const BayBoard *board, const BaySet *units)
{
    BaySet hosts = {0};
    BAY_SET_FOREACH (unit, units)
        bay_set_add(&hosts, host_of(board, units, unit));
    return hosts;
}

static void add_with_guests(const BayBoard *board, const BaySet *units, int host, BaySet *party)
{
    BAY_SET_FOREACH (unit, units) {
        if (host_of(board, units, unit) == host)
            bay_set_add(party, unit);
    }
}

static void declare(BayRun *run, const BaySet *attackers, const BaySet *targets)
{
    const BayBoard board = bay_board(run);
    const int16_t tag = (int16_t)(bay_set_next(attackers, 0) + 1);
    BAY_SET_FOREACH (unit, attackers) {
        asl_unit(run, unit)->strikes = tag;
        asl_unit(run, unit)->flags |= ASL_HAS_STRUCK;
        if (!asl_is_ambusher(&board, unit) || !asl_is_personnel(&board, unit))
            asl_reveal(run, unit);
    }
    BAY_SET_FOREACH (unit, targets)
        asl_unit(run, unit)->struck = tag;
}

static int weakest_of(const BayBoard *board, const BaySet *units)
{
    int weakest = bay_set_next(units, 0);
    BAY_SET_FOREACH (unit, units)
        weakest = asl_firepower(board, unit) < asl_firepower(board, weakest) ? unit : weakest;
    return weakest;
}

static int plan_of(BayRun *run, int lead, bool has_choice)
{
    const BayBoard board = bay_board(run);
    const int side = bay_board_side(&board, lead);
    const int usual = side == asl_order_side(run->scenario, asl_order_in_hand(&board))
                          ? bay_board_option(&board, ASL_OPTION_DECLARE)
                          : ASL_TOGETHER;
    if (asl_turn(run)->plan == 0 && has_choice)
        asl_turn(run)->plan =
            1 + bay_choose_word(run, ASL_ASK_DECLARE, side,
                                SAY(ask_plan, .group = run->scenario->teams[lead].group), usual);
    return has_choice ? asl_turn(run)->plan - 1 : ASL_TOGETHER;
}

static void take_more(BayRun *run, int question, BayRemark prompt, const BaySet *units, BaySet *party)
{
    const BayBoard board = bay_board(run);
    for (int more = 0; more != BAY_NONE;) {
        BaySet left = hosts_in(&board, units);
        bay_set_remove_all(&left, party);
        more = bay_set_is_empty(&left)
                   ? BAY_NONE
                   : bay_choose(run, question, bay_board_side(&board, prompt.team), prompt, &left, BAY_NONE);
        if (more != BAY_NONE)
            add_with_guests(&board, units, more, party);
    }
}

static void declare_on_infantry(BayRun *run, const BaySet *able, const BaySet *open)
{
    const BayBoard board = bay_board(run);
    const BaySet ours = hosts_in(&board, able);
    const BaySet theirs = hosts_in(&board, open);
    const int lead = bay_set_next(&ours, 0);
    const int plan = plan_of(run, lead, bay_set_count(&theirs) > 1);
    BaySet attackers = plan == ASL_TOGETHER || plan == ASL_ON_ONE ? *able : (BaySet){0};
    BaySet targets = plan == ASL_TOGETHER ? *open : (BaySet){0};
    int target = plan == ASL_ON_ONE ? weakest_of(&board, &theirs) : bay_set_next(&theirs, 0);
    if (plan == ASL_ON_ONE || plan == ASL_BY_UNIT)
        target = bay_choose(run, ASL_ASK_TARGET, bay_board_side(&board, lead), SAY(ask_target, .team = lead),
                            &theirs, target);
    add_with_guests(&board, able, lead, &attackers);
    add_with_guests(&board, open, target, &targets);
    if (plan == ASL_BY_UNIT) {
        take_more(run, ASL_ASK_INCLUDE, SAY(ask_include, .team = lead), open, &targets);
        take_more(run, ASL_ASK_JOIN, SAY(ask_join, .team = lead), able, &attackers);
    }
    declare(run, &attackers, &targets);
}

/* One unit attacks a vehicle, with one SMC at most. False if it would rather attack the infantry. */
static bool declare_on_vehicle(BayRun *run, const BaySet *able, const BaySet *enemies, const BaySet *open)
{
    const BayBoard board = bay_board(run);
    const int lead = asl_lead(&board, able);
    BaySet options = asl_only(&board, enemies, asl_is_hull);
    const int vehicle = MAX(asl_find(&board, &options, asl_is_manned_vehicle), bay_set_next(&options, 0));
    const int infantry = bay_set_next(open, 0);
    if (vehicle == BAY_NONE || asl_is_unarmed(&board, lead))
        return false;
    const bool keen = asl_flag(&board, lead, ASL_TESTED | ASL_STREET) ||
                      bay_board_has(&board, lead, ASL_TANK_HUNTER) ||
                      asl_find(&board, open, asl_is_troops) == BAY_NONE;
    int target = keen ? vehicle : infantry;
    if (infantry != BAY_NONE)
        bay_set_add(&options, infantry);
    if (bay_set_count(&options) > 1)
        target = bay_choose(run, ASL_ASK_TARGET, bay_board_side(&board, lead), SAY(ask_target, .team = lead),
                            &options, target);
    if (target == infantry)
        return false;
    BaySet attackers = bay_set_of(lead);
    BaySet others = *able;
    bay_set_remove(&others, lead);
    const int companion =
        MAX(asl_best_leader(&board, &others, BAY_NONE), asl_find(&board, &others, asl_is_smc));
    if (companion != BAY_NONE && !bay_board_has(&board, companion, ASL_TANK_HUNTER))
        bay_set_add(&attackers, companion);
    const BaySet targets = bay_set_of(target);
    declare(run, &attackers, &targets);
    return true;
}

/* Its riders attack with it. */
static void declare_by_vehicle(BayRun *run, int vehicle, const BaySet *open)
{
    const BayBoard board = bay_board(run);
    const BaySet theirs = hosts_in(&board, open);
    const BaySet aboard = asl_aboard(&board, vehicle);
    const BaySet attackers = bay_set_of(vehicle);
    BaySet targets = *open;
    if (plan_of(run, vehicle, bay_set_count(&theirs) > 1) != ASL_TOGETHER) {
        targets = (BaySet){0};
        add_with_guests(&board, open,
                        bay_choose(run, ASL_ASK_TARGET, bay_board_side(&board, vehicle),
                                   SAY(ask_target, .team = vehicle), &theirs, weakest_of(&board, &theirs)),
                        &targets);
    }
    declare(run, &attackers, &targets);
    BAY_SET_FOREACH (unit, &aboard)
        asl_unit(run, unit)->flags |= asl_is_rider(&board, unit) ? ASL_HAS_STRUCK : 0;
}

bool asl_declare_one(BayRun *run, int side)
{
    const BayBoard board = bay_board(run);
    const BaySet ours = asl_fighters(&board, side, true);
    const BaySet enemies = asl_fighters(&board, side, false);
    const BaySet open = asl_only(&board, &enemies, is_open_to_attack);
    BaySet able = asl_only(&board, &ours, asl_can_strike);
    const int vehicle = asl_find(&board, &able, asl_is_hull);
    able = asl_only(&board, &able, asl_is_personnel);
    const BaySet near = asl_only(&board, &enemies, is_within_reach);
    if (vehicle != BAY_NONE && !bay_set_is_empty(&near)) {
        declare_by_vehicle(run, vehicle, &near);
        return true;
    }
    BAY_SET_FOREACH (unit, &able) {
        if (!asl_is_concealed(&board, unit) || asl_is_ambusher(&board, unit) ||
            asl_flag(&board, unit, ASL_REACTED) || bay_set_is_empty(&enemies))
            continue;
        asl_unit(run, unit)->flags |= ASL_REACTED;
        if (asl_ask(run, ASL_ASK_DECLINE, side, SAY(ask_decline, .team = unit), false)) {
            asl_unit(run, unit)->flags |= ASL_HAS_STRUCK;
            bay_set_remove(&able, unit);
        }
    }
    if (bay_set_is_empty(&able))
        return false;
    if (declare_on_vehicle(run, &able, &enemies, &open))
        return true;
    if (!bay_set_is_empty(&open))
        declare_on_infantry(run, &able, &open);
    return !bay_set_is_empty(&open);
}
