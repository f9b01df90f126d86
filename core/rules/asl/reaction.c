/* Reaction Fire at a vehicle that is in, or is passing, the defenders' Location. */
#include "core/rules/asl/asl.h"

MESSAGE(ask_close, REACTION_COMBAT, N_("{other} is within reach. Does {team} attack it?"));
MESSAGE(ask_overrun, REACTION, N_("{team} has come through the overrun. How does it answer {other}?"));
MESSAGE(must, FPF,
        N_("{team} has fired already, and must still answer the overrun. Its DR is also a morale check on "
           "itself."));
MESSAGE(crew_must, REACTION_GUN_CREWS,
        N_("The gun of {team} has fired, so its crew must answer the overrun. Its DR is also a morale check "
           "on itself."));
MESSAGE(opens_up, REACTION_FIRE, N_("{team} fires at the rear of {other}."));
MESSAGE(busy, REACTION_COMBAT, N_("{team} is marked for Close Combat while the vehicle is there."));
MESSAGE(darts_out, STREET_REACTION, N_("{team} darts out into {hex} for Street Fighting."));
MESSAGE(darts_back, STREET_REACTION, N_("{team} returns to {hex}."));

static bool is_spent(int mark)
{
    return mark == ASL_MARK_FINAL || mark == ASL_MARK_INTENSIVE || mark == ASL_MARK_NO_FIRE;
}

static int gun_mark(const BayBoard *board, int unit)
{
    const int gun = asl_gun_of(board, unit);
    return gun != BAY_NONE ? asl_counter(board, gun, ASL_MARK) : ASL_MARK_NONE;
}

static bool is_desperate(const BayBoard *board, int unit)
{
    return is_spent(asl_counter(board, unit, ASL_MARK)) || gun_mark(board, unit) != ASL_MARK_NONE;
}

/* Its gun, if that can still fire at the vehicle. */
static int ready_gun(const BayBoard *board, int unit, int place)
{
    const int gun = asl_gun_of(board, unit);
    const int weapon = gun != BAY_NONE ? asl_ordnance(board, gun) : BAY_NONE;
    const int mark = gun_mark(board, unit);
    if (weapon == BAY_NONE || is_spent(mark) ||
        (mark != ASL_MARK_NONE && (asl_weapon_is(board, gun, weapon, ASL_IS_NO_INTENSIVE_FIRE) ||
                                   bay_board_is(board, unit, ASL_PINNED))))
        return BAY_NONE;
    return asl_is_fixed(board, gun) && asl_turns_needed(board, gun, weapon, place, ASL_FIRST_FIRE) != 0
               ? BAY_NONE
               : gun;
}

/* The task for the best that it has against the vehicle. BEGIN means nothing. */
static AslTask fire_at(const BayBoard *board, int unit, int vehicle)
{
    const int place = bay_board_hex(board, vehicle);
    const int gun = ready_gun(board, unit, place);
    const int light = asl_ordnance(board, unit);
    const bool upright = !bay_board_is(board, unit, ASL_PINNED);
    const BaySet exposed = asl_targets_of(board, unit, place, ASL_FIRST_FIRE);
    AslTask task =
        TASK(BEGIN, place, .unit = (int16_t)(gun != BAY_NONE ? gun : unit), .other = (int16_t)vehicle,
             .n = (int16_t)(ASL_FIRST_FIRE | ASL_REACTION | (is_desperate(board, unit) ? ASL_FPF : 0)));
    if (gun != BAY_NONE || (light != BAY_NONE && asl_is_vehicle(board, vehicle) &&
                            (!asl_weapon_is(board, unit, light, ASL_IS_HEAT) ||
                             (asl_weapon_value(board, unit, light, ASL_WEAPON_TO_HIT) > 0 &&
                              asl_weapon_value(board, unit, light, ASL_WEAPON_TO_KILL) > 0)))) {
        task.type = ASL_DO_TO_HIT;
    } else if (upright && asl_weapon(board, unit, ASL_IS_FLAME_THROWER) != BAY_NONE) {
        task.type = ASL_DO_FLAME;
    } else if (upright && asl_weapon(board, unit, ASL_IS_DEMOLITION_CHARGE) != BAY_NONE) {
        task.type = ASL_DO_DEMOLITION;
        task.n |= ASL_THROWN;
    } else if (!bay_set_is_empty(&exposed) && asl_has_small_arms(board, unit, place, task.n)) {
        task.type = ASL_DO_SMALL_ARMS;
    }
    return task;
}

static bool may_ambush(const BayBoard *board, int unit, int vehicle)
{
    const int place = bay_board_hex(board, vehicle);
    const int own = bay_board_hex(board, unit);
    if (bay_hex_range(board->grid, own, place) > 1 || asl_counter(board, unit, ASL_MARK) != ASL_MARK_NONE ||
        gun_mark(board, unit) != ASL_MARK_NONE)
        return false;
    if (own == place)
        return asl_counter(board, vehicle, ASL_BYPASS) != 0;
    const AslHolders holders = asl_holders(board, own, bay_board_side(board, unit));
    return bay_hex_range(board->grid, own, place) == 1 && bay_hex_floor(own) == 0 &&
           bay_set_is_empty(&holders.known) && asl_in_building(board->scenario, own) &&
           asl_is_street(board, place);
}

uint32_t asl_reactions(const BayBoard *board, int unit, int vehicle, bool overrun)
{
    const int place = bay_board_hex(board, vehicle);
    const bool here = bay_board_hex(board, unit) == place;
    if (bay_board_side(board, unit) == bay_board_side(board, vehicle) || !asl_is_troops(board, unit) ||
        bay_board_is(board, unit, ASL_BROKEN) || bay_board_is(board, unit, ASL_MELEE) ||
        asl_is_unarmed(board, unit) || asl_counter(board, unit, ASL_POSITION) == ASL_AT_PILLBOX ||
        !(here || may_ambush(board, unit, vehicle)))
        return bay_bit(ASL_REACT_HOLD);
    const bool desperate = is_desperate(board, unit);
    const bool pressed = overrun && here && desperate;
    if (asl_flag(board, unit, ASL_BALKED) && !pressed)
        return bay_bit(ASL_REACT_HOLD);
    const bool fights =
        asl_is_vehicle(board, vehicle) && (pressed || (!is_spent(asl_counter(board, unit, ASL_MARK)) &&
                                                       !bay_board_is(board, unit, ASL_PINNED)));
    const bool fires = overrun && here && !bay_board_is(board, unit, ASL_CC) &&
                       fire_at(board, unit, vehicle).type != ASL_DO_BEGIN;
    const BaySet aboard = asl_aboard(board, vehicle);
    const bool forced =
        pressed && (fights || fires) && !(asl_is_soft(board, vehicle) && bay_set_is_empty(&aboard));
    if (forced && fires && gun_mark(board, unit) != ASL_MARK_NONE &&
        ready_gun(board, unit, place) != BAY_NONE)
        return bay_bit(ASL_REACT_FIRE);
    return (forced ? 0 : bay_bit(ASL_REACT_HOLD)) | (fights ? bay_bit(ASL_REACT_COMBAT) : 0) |
           (fires ? bay_bit(ASL_REACT_FIRE) : 0);
}

/* A weapon that can hurt the vehicle, or else Close Combat by those who are fit for it and have nothing to
 * hide. */
static int usual_reaction(const BayBoard *board, int unit, int vehicle, uint32_t open)
{
    const bool hunter = bay_board_has(board, unit, ASL_TANK_HUNTER);
    const bool keen = (asl_is_mmc(board, unit) && !asl_is_concealed(board, unit)) || hunter;
    if (bay_has(open, ASL_REACT_FIRE) &&
        (!asl_is_afv(board, vehicle) || fire_at(board, unit, vehicle).type != ASL_DO_SMALL_ARMS ||
         !bay_has(open, ASL_REACT_COMBAT)))
        return ASL_REACT_FIRE;
    return bay_has(open, ASL_REACT_COMBAT) && (keen || !bay_has(open, ASL_REACT_HOLD)) ? ASL_REACT_COMBAT
                                                                                       : ASL_REACT_HOLD;
}

/* MMC go first, so that a leader can go with one. */
static int next_to_react(const BayBoard *board, int vehicle, bool overrun)
{
    int next = BAY_NONE;
    for (int unit = board->scenario->n_teams - 1; unit >= 0; unit--) {
        if (bay_in_play(board->state, unit) && !asl_flag(board, unit, ASL_REACTED) &&
            (next == BAY_NONE || asl_is_mmc(board, unit) || !asl_is_mmc(board, next)) &&
            asl_reactions(board, unit, vehicle, overrun) != bay_bit(ASL_REACT_HOLD))
            next = unit;
    }
    return next;
}

/* `other` is the vehicle, and `n` says that it has overrun. */
void asl_do_react(BayRun *run, AslTask task)
{
    const BayBoard board = bay_board(run);
    const int vehicle = task.other;
    const int unit =
        bay_in_play(run->state, vehicle) ? next_to_react(&board, vehicle, task.n != 0) : BAY_NONE;
    if (unit == BAY_NONE)
        return;
    const uint32_t open = asl_reactions(&board, unit, vehicle, task.n != 0);
    const bool overrun = task.n != 0 && bay_board_hex(&board, unit) == task.place;
    BaySet options = {0};
    for (int option = ASL_REACT_HOLD; option <= ASL_REACT_FIRE; option++) {
        if (bay_has(open, option))
            bay_set_add(&options, option);
    }
    asl_unit(run, unit)->flags |= ASL_REACTED;
    NEXT(run, task);
    if (!bay_has(open, ASL_REACT_HOLD))
        bay_note(run, BAY_REMARK(gun_mark(&board, unit) != ASL_MARK_NONE ? &crew_must : &must, .team = unit));
    int choice = usual_reaction(&board, unit, vehicle, open);
    if (bay_set_count(&options) > 1)
        choice = bay_choose(run, ASL_ASK_REACTION, bay_board_side(&board, unit),
                            BAY_REMARK(overrun ? &ask_overrun : &ask_close, .team = unit, .other = vehicle),
                            &options, choice);
    if (choice == ASL_REACT_FIRE) {
        const AslTask fire = fire_at(&board, unit, vehicle);
        bay_note(run, SAY(opens_up, .team = fire.unit, .other = vehicle));
        asl_unit(run, unit)->flags |= fire.type == ASL_DO_SMALL_ARMS ? ASL_FIRES : 0;
        NEXT(run, fire);
    } else if (choice == ASL_REACT_COMBAT &&
               (!asl_is_afv(&board, vehicle) || asl_is_concealed(&board, vehicle) ||
                !asl_owes_paatc(&board, unit) || asl_take_paatc(run, unit) ||
                !bay_has(open, ASL_REACT_HOLD))) {
        NEXT(run, TASK(REACTION_BLOW, task.place, .unit = (int16_t)unit, .other = task.other,
                       .n = (int16_t)(ASL_FIRST_FIRE | ASL_REACTION |
                                      (overrun && is_desperate(&board, unit) ? ASL_FPF : 0))));
    }
}

static bool may_go_along(const BayBoard *board, int unit)
{
    return asl_is_smc(board, unit) && asl_is_troops(board, unit) && asl_is_good_order(board, unit) &&
           !bay_board_is(board, unit, ASL_PINNED) && !asl_flag(board, unit, ASL_REACTED) &&
           !bay_board_has(board, unit, ASL_TANK_HUNTER) && !is_spent(asl_counter(board, unit, ASL_MARK));
}

void asl_do_reaction_blow(BayRun *run, AslTask task)
{
    const BayBoard board = bay_board(run);
    const int home = bay_board_hex(&board, task.unit);
    const BaySet friends = asl_side_in(&board, home, bay_board_side(&board, task.unit), true);
    const int companion = asl_find(&board, &friends, may_go_along);
    BaySet attackers = bay_set_of(task.unit);
    if (companion != BAY_NONE)
        bay_set_add(&attackers, companion);
    asl_flag_all(run, &attackers, ASL_REACTED | (may_ambush(&board, task.unit, task.other) ? ASL_STREET : 0));
    BAY_SET_FOREACH (unit, &attackers) {
        asl_reveal(run, unit);
        if (home != task.place)
            asl_step_to(run, SAY(darts_out, .team = unit), task.place);
    }
    NEXT(run, TASK(HARM, 0, .n = 0), TASK(CHECKS, 0, .n = 0));
    asl_strike_vehicle(run, &attackers, task.other, task.n);
    BAY_SET_FOREACH (unit, &attackers) {
        asl_unit(run, unit)->flags &= ~(uint32_t)ASL_STREET;
        asl_mark_fired(run, unit, task.n);
        if (home != task.place)
            asl_step_to(run, SAY(darts_back, .team = unit), home);
        else if (bay_in_play(run->state, task.other))
            bay_set_status(run, SAY(busy, .team = unit, .quiet = true), ASL_CC, true);
    }
}
