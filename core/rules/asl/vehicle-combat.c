/* Close Combat against vehicles, and what they have to answer with. */
#include "core/rules/asl/asl.h"

MESSAGE(worth, COMBAT_VEHICLE, N_("{team} has a Close Combat Value of {total}: {items}."));
MESSAGE(rolls, COMBAT_VEHICLE, N_("{team} attacks {other}, against {number}, at {modifier}."));
MESSAGE(harms, COMBAT_VEHICLE,
        N_("{team} totals {total} against {number}, at {modifier}, and harms {other}."));
MESSAGE(misses, COMBAT_VEHICLE,
        N_("{team} totals {total} against {number}, at {modifier}, and does not harm {other}."));
MESSAGE(wrecked, COMBAT_VEHICLE, N_("{team} is destroyed."));
MESSAGE(stopped, COMBAT_VEHICLE, N_("{team} is immobilised."));
MESSAGE(mine_used, COMBAT_VEHICLE, N_("{team} has used its {weapon}."));
MESSAGE(unlikely, COMBAT_VEHICLE, N_("An Original 2 earns {team} a further die."));
MESSAGE(lucky_burst, FIRE_VEHICLES, N_("An Original 2 earns a further die against {other}."));
MESSAGE(shot_up, FIRE_VEHICLES, N_("{team} is destroyed."));
MESSAGE(crippled, FIRE_VEHICLES, N_("{team} is immobilised."));
MESSAGE(seized, CAPTURE, N_("{team} has nobody to defend it, and is captured."));
MESSAGE(shot, CREW_SMALL_ARMS, N_("On an Original 12, the crew of {other} shoots at {team}."));
MESSAGE(ask_launch, CLOSE_DEFENCE,
        N_("Does {team} fire its close defence weapon? It attacks unarmoured friends too."));
MESSAGE(no_usage, CLOSE_DEFENCE,
        N_("The usage number of the {weapon} of {team} has not been entered, so it is not fired."));

int asl_combat_value(const BayBoard *board, int unit)
{
    int value = asl_is_squad(board, unit) || bay_board_has(board, unit, ASL_TANK_HUNTER) ? 5
                : asl_kind(board, unit) == ASL_KIND_CREW                                 ? 4
                : asl_is_mmc(board, unit)                                                ? 3
                                                                                         : 2;
    return value + bay_board_has(board, unit, ASL_ASSAULT_ENGINEER) -
           bay_board_has(board, unit, ASL_INEXPERIENCED);
}

static bool fires_close(const BayBoard *board, int unit, int weapon)
{
    if (!asl_is_machine_gun(board, unit, weapon) || asl_weapon_is(board, unit, weapon, ASL_IS_BOW_MG) ||
        asl_weapon_is(board, unit, weapon, ASL_IS_VCA_ONLY))
        return false;
    return !asl_weapon_is(board, unit, weapon, ASL_IS_MAIN_GUN) ||
           asl_weapon_is(board, unit, weapon, ASL_IS_AA_MG) ||
           (asl_is_turreted(board, unit, weapon) &&
            asl_weapon_value(board, unit, weapon, ASL_WEAPON_CALIBRE) <= 15);
}

void asl_add_vehicle_arms(const BayBoard *board, int unit, BayRoll *power)
{
    const BaySet aboard = asl_aboard(board, unit);
    for (int weapon = 0; weapon < board->scenario->teams[unit].is.n_weapons && !asl_is_dazed(board, unit);
         weapon++)
        asl_add(power,
                fires_close(board, unit, weapon)
                    ? ASL_FP * asl_weapon_value(board, unit, weapon, ASL_WEAPON_FIREPOWER)
                    : 0,
                N_("machine guns"));
    BAY_SET_FOREACH (other, &aboard) {
        const bool over_the_side = asl_is_afv(board, unit) && bay_board_has(board, unit, ASL_HALFTRACK) &&
                                   asl_is_exposed(board, unit) && !bay_board_is(board, other, ASL_PINNED);
        if (asl_is_personnel(board, other) && !bay_board_is(board, other, ASL_BROKEN) &&
            (asl_is_rider(board, other) || over_the_side))
            asl_add(power, ASL_FP * (asl_is_smc(board, other) ? 1 : asl_firepower(board, other)),
                    asl_is_rider(board, other) ? N_("riders") : N_("passengers"));
    }
}

void asl_jam_vehicle_arms(BayRun *run, int unit)
{
    const BayBoard board = bay_board(run);
    AslAttack attack = {unit, bay_board_side(&board, unit)};
    for (int weapon = 0; weapon < run->scenario->teams[unit].is.n_weapons && !asl_is_dazed(&board, unit);
         weapon++) {
        if (fires_close(&board, unit, weapon))
            asl_add_arm(&attack, unit, weapon, 12);
    }
    asl_break_weapons(run, &attack, 12);
}

static bool is_prize(const BayBoard *board, int unit)
{
    return asl_is_vehicle(board, unit) && !asl_is_afv(board, unit) &&
           board->scenario->teams[unit].is.n_weapons == 0 && !asl_is_rolling(board, unit);
}

static bool can_seize(const BayBoard *board, int unit)
{
    return asl_is_troops(board, unit) && !bay_board_is(board, unit, ASL_BROKEN);
}

void asl_seize_vehicles(BayRun *run)
{
    const BayBoard board = bay_board(run);
    const BaySet all = asl_flagged(&board, ASL_FIGHTS);
    const BaySet prizes = asl_only(&board, &all, is_prize);
    BAY_SET_FOREACH (unit, &prizes) {
        const BaySet enemies = asl_fighters(&board, bay_board_side(&board, unit), false);
        BaySet friends = asl_fighters(&board, bay_board_side(&board, unit), true);
        bay_set_remove_all(&friends, &prizes);
        if (!bay_set_is_empty(&friends) || asl_find(&board, &enemies, can_seize) == BAY_NONE)
            continue;
        const BaySet load = asl_aboard(&board, unit);
        bay_set_status(run, SAY(seized, .team = unit), BAY_CAPTURED, true);
        BAY_SET_FOREACH (other, &load)
            bay_set_status(run, SAY(seized, .team = other), BAY_CAPTURED, true);
    }
}

static BayRoll value_of(const BayBoard *board, const BaySet *attackers, int lead, int vehicle, int mode)
{
    BayRoll sum = {0};
    const int extra =
        bay_board_has(board, lead, ASL_ASSAULT_ENGINEER) - bay_board_has(board, lead, ASL_INEXPERIENCED);
    bay_roll_add_bonus(&sum, asl_combat_value(board, lead) - extra, N_("basic"));
    bay_roll_add_bonus(&sum, bay_board_has(board, lead, ASL_ASSAULT_ENGINEER), N_("Assault Engineer"));
    bay_roll_add_bonus(&sum, -bay_board_has(board, lead, ASL_INEXPERIENCED), N_("Inexperienced"));
    bay_roll_add_bonus(&sum, bay_set_count(attackers) > 1, N_("SMC"));
    bay_roll_add_bonus(&sum, -bay_board_is(board, lead, ASL_PINNED), N_("pinned"));
    bay_roll_add_bonus(&sum, -asl_is_concealed(board, vehicle), N_("concealed target"));
    bay_roll_add_bonus(&sum, -bay_board_has(board, lead, ASL_GUARD), N_("guarding prisoners"));
    bay_roll_add_bonus(
        &sum, -(mode != 0 && (asl_counter(board, lead, ASL_MARK) != ASL_MARK_NONE || (mode & ASL_FPF) != 0)),
        N_("has fired"));
    return sum;
}

static bool has_machine_gun(const BayBoard *board, int vehicle)
{
    bool found = false;
    for (int weapon = 0; weapon < board->scenario->teams[vehicle].is.n_weapons; weapon++)
        found |= asl_is_machine_gun(board, vehicle, weapon);
    return found && !asl_is_dazed(board, vehicle);
}

static bool escorts(const BayBoard *board, int unit)
{
    return asl_is_mmc(board, unit) && !asl_is_unarmed(board, unit) &&
           !bay_board_is(board, unit, ASL_BROKEN) && !bay_board_is(board, unit, ASL_PINNED) &&
           !asl_flag(board, unit, ASL_WITHDRAWS) &&
           (asl_is_troops(board, unit) || asl_is_rider(board, unit) ||
            asl_is_soft(board, asl_carrier(board, unit)) ||
            (bay_board_has(board, asl_carrier(board, unit), ASL_HALFTRACK) &&
             asl_is_exposed(board, asl_carrier(board, unit))));
}

static BayRoll modifiers_of(const BayBoard *board, const BaySet *attackers, int lead, int vehicle, int mode)
{
    const BaySet friends =
        asl_side_in(board, bay_board_hex(board, vehicle), bay_board_side(board, vehicle), true);
    const BaySet escort = asl_only(board, &friends, escorts);
    BayRoll roll = {ASL_ROLL_COMBAT, .paired = true, .below = true};
    if (!asl_is_afv(board, vehicle))
        bay_roll_add_bonus(&roll, -3, N_("unarmoured"));
    else if (bay_board_has(board, vehicle, ASL_OPEN_TOPPED))
        bay_roll_add_bonus(&roll, -2, N_("open-topped"));
    else
        bay_roll_add_bonus(&roll,
                           -(asl_is_exposed(board, vehicle) || bay_board_is(board, vehicle, ASL_ABANDONED)),
                           N_("hatches open"));
    bay_roll_add_bonus(&roll,
                       -(bay_board_is(board, vehicle, ASL_IMMOBILE) || asl_is_dazed(board, vehicle) ||
                         !asl_is_vehicle(board, vehicle)),
                       N_("immobile"));
    bay_roll_add_bonus(&roll, -!has_machine_gun(board, vehicle), N_("no manned MG"));
    bay_roll_add_bonus(&roll, asl_is_rolling(board, vehicle) ? 2 : 0, N_("in Motion or not stopped"));
    /* Reaction Fire meets no escort on foot. */
    BAY_SET_FOREACH (unit, &escort)
        asl_add(&roll, mode == 0 || !asl_is_troops(board, unit) ? 1 + asl_is_squad(board, unit) : 0,
                N_("escort"));
    if (asl_weapon(board, lead, ASL_IS_ATMM) != BAY_NONE)
        bay_roll_add_bonus(&roll, asl_is_of(board, lead, ASL_NATION_ROMANIAN) ? -2 : -3, N_("magnetic mine"));
    bay_roll_add_bonus(&roll, -asl_is_street_fighter(board, lead), N_("Street Fighting"));
    bay_roll_add_bonus(&roll, -asl_is_ambusher(board, lead), N_("ambush"));
    bay_roll_add_bonus(&roll, asl_is_ambusher(board, vehicle), N_("ambushed"));
    asl_add_direction(board, attackers, &roll);
    asl_add_footing(board, attackers, 1, &roll);
    return roll;
}

typedef enum {
    UNHURT,
    IMMOBILISED,
    DESTROYED,
    BURNT,
} Damage;

static const char *const damage_names[] = {"none", "immobilised", "destroyed", "burnt"};

typedef struct {
    const BayBoard *board;
    const BayRoll *roll;
    const BaySet *desperate;
} Blow;

static Damage damage_of(const BayRoll *roll, BayFaces faces)
{
    const int total = asl_sum(faces) + roll->bonus;
    return total > roll->needs        ? UNHURT
           : 2 * total <= roll->needs ? BURNT
           : total < roll->needs      ? DESTROYED
                                      : IMMOBILISED;
}

static uint64_t judge(const void *data, BayFaces faces)
{
    const Blow *blow = data;
    uint64_t meaning = bay_digest(damage_of(blow->roll, faces),
                                  asl_sum(faces) == 2 || asl_sum(faces) == 12 ? (uint64_t)asl_sum(faces) : 0);
    BAY_SET_FOREACH (unit, blow->desperate)
        meaning = bay_digest(meaning, asl_shared_nerve(blow->board, unit, blow->desperate, faces));
    return meaning;
}

static void damage(BayRun *run, int vehicle, Damage done, bool by_fire)
{
    if (done >= DESTROYED)
        asl_wreck(run, BAY_REMARK(by_fire ? &shot_up : &wrecked, .team = vehicle), done == BURNT, !by_fire);
    else if (done == IMMOBILISED)
        asl_immobilise(run, BAY_REMARK(by_fire ? &crippled : &stopped, .team = vehicle));
}

void asl_strike_vehicle(BayRun *run, const BaySet *attackers, int vehicle, int mode)
{
    const BayBoard board = bay_board(run);
    const int lead = asl_lead(&board, attackers);
    const int mine = asl_weapon(&board, lead, ASL_IS_ATMM);
    const BayRoll sum = value_of(&board, attackers, lead, vehicle, mode);
    const BaySet desperate = (mode & ASL_FPF) != 0 ? *attackers : (BaySet){0};
    BayRoll roll = modifiers_of(&board, attackers, lead, vehicle, mode);
    BayRemark remark = SAY(rolls, .team = lead, .other = vehicle, .cue = BAY_CUE_STRIKE);
    roll.needs = sum.bonus;
    bay_note_sum(run, SAY(worth, .team = lead), &sum);
    const BayFaces faces =
        asl_roll(run, bay_board_side(&board, lead), &roll, remark, judge, &(Blow){&board, &roll, &desperate});
    const Damage done = damage_of(&roll, faces);
    roll.result = damage_names[done];
    remark.message = done != UNHURT ? &harms : &misses;
    bay_tell_roll(run, &roll, faces, remark, done != UNHURT);
    if (mine != BAY_NONE)
        asl_spoil(run, SAY(mine_used, .team = lead, .weapon = mine, .quiet = true));
    BAY_SET_FOREACH (unit, attackers)
        asl_doom(run, unit,
                 done < DESTROYED && asl_is_concealed(&board, unit) ? ASL_HARM_REVEAL : ASL_UNHARMED);
    asl_suffer_shared(run, &desperate, faces, mode);
    if (asl_sum(faces) == 12 && asl_has_crew(&board, vehicle) && !asl_is_dazed(&board, vehicle)) {
        bay_note(run, SAY(shot, .team = lead, .other = vehicle));
        BAY_SET_FOREACH (unit, attackers)
            asl_unit(run, unit)->candidate = ASL_HARM_REDUCE;
        NEXT(run, TASK(SELECT, 0, .other = ASL_HARM_REDUCE, .n = 1));
    }
    if (asl_sum(faces) == 2 && mode == 0)
        asl_infiltrate(run, attackers);
    if (asl_sum(faces) == 2 && done != BURNT)
        NEXT(run, TASK(UNLIKELY, 0, .unit = (int16_t)lead, .other = (int16_t)vehicle, .n = (int16_t)done));
    else
        damage(run, vehicle, done, false);
}

static uint64_t judge_unlikely(G_GNUC_UNUSED const void *data, BayFaces faces)
{
    return (uint64_t)MAX(BURNT + 1 - faces.first, UNHURT);
}

/* `n` is the damage that the DR itself did, from 0 for none. The place is 1 if that was on the fire table. */
void asl_do_unlikely(BayRun *run, AslTask task)
{
    BayRoll roll = {ASL_ROLL_UNLIKELY, .needs = 3};
    const BayRemark remark =
        BAY_REMARK(task.place != 0 ? &lucky_burst : &unlikely, .team = task.unit, .other = task.other);
    const BayFaces faces =
        asl_roll(run, run->scenario->teams[task.unit].side, &roll, remark, judge_unlikely, NULL);
    const int done = (int)judge_unlikely(NULL, faces);
    roll.result = damage_names[done];
    bay_tell_roll(run, &roll, faces, remark, done != UNHURT);
    damage(run, task.other, (Damage)MAX(done, task.n), task.place != 0);
}

static bool was_attacked(const BayBoard *board, int unit)
{
    return asl_flag(board, unit, ASL_WAS_STRUCK);
}

static bool has_launcher(const BayBoard *board, int unit)
{
    return asl_is_afv(board, unit) && asl_weapon(board, unit, ASL_IS_CLOSE_DEFENCE) != BAY_NONE &&
           !asl_is_exposed(board, unit) && !asl_is_dazed(board, unit) && !asl_flag(board, unit, ASL_LAUNCHED);
}

int asl_choose_launcher(BayRun *run, int side, int place)
{
    const BayBoard board = bay_board(run);
    const BaySet ours = asl_fighters(&board, side, true);
    const BaySet launchers = asl_only(&board, &ours, has_launcher);
    BAY_SET_FOREACH (vehicle, &launchers) {
        const BaySet theirs = asl_fire_targets(&board, place, side, 0);
        const BaySet all = asl_fire_targets(&board, place, BAY_NONE, 0);
        const int weapon = asl_weapon(&board, vehicle, ASL_IS_CLOSE_DEFENCE);
        if (bay_set_is_empty(&theirs) ||
            !(asl_is_ambusher(&board, vehicle) || asl_find(&board, &ours, was_attacked) != BAY_NONE))
            break;
        asl_unit(run, vehicle)->flags |= ASL_LAUNCHED;
        if (asl_weapon_value(&board, vehicle, weapon, ASL_WEAPON_USAGE) == 0)
            bay_note(run, SAY(no_usage, .team = vehicle, .weapon = weapon));
        else if (asl_ask(run, ASL_ASK_LAUNCH, side, SAY(ask_launch, .team = vehicle),
                         bay_set_count(&all) == bay_set_count(&theirs)))
            return vehicle;
    }
    return BAY_NONE;
}

void asl_do_launch(BayRun *run, AslTask task)
{
    const BayBoard board = bay_board(run);
    const int weapon = asl_weapon(&board, task.unit, ASL_IS_CLOSE_DEFENCE);
    AslAttack attack = asl_attack_by(&board, task.unit, task.place, 0);
    attack.targets = asl_fire_targets(&board, task.place, BAY_NONE, 0);
    attack.drm = (BayRoll){0};
    attack.hit = attack.unmodified = true;
    attack.dud_on = asl_weapon_value(&board, task.unit, weapon, ASL_WEAPON_USAGE) + 1;
    bay_roll_add_bonus(&attack.power, 16 * ASL_FP, N_("close defence weapon"));
    asl_attack(run, &attack);
}
