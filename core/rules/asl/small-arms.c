/* Inherent firepower and machine guns, and the fire that entering a Location forces. */
#include "core/rules/asl/asl.h"

MESSAGE(marked, FIRE_MARKS, N_("{team} is marked as having fired."));
MESSAGE(must_fire, POINT_BLANK,
        N_("{team} must fire at the enemy who have entered {hex}. Any Fire Lane from there is cancelled."));
MESSAGE(at_horses, CAVALRY_FPF, N_("Against cavalry that is Final Protective Fire."));
MESSAGE(sabres, CHARGE, N_("{team} has come through the fire, and attacks from the saddle."));

#define HERO_RANGE 4

int asl_breakdown(const BayBoard *board, int unit, int weapon)
{
    const BayValue *printed = &board->scenario->teams[unit].is.weapons[weapon].values[ASL_WEAPON_BREAKDOWN];
    const int user = asl_manning(board, unit);
    const bool flame =
        asl_is_personnel(board, unit) && asl_weapon_is(board, unit, weapon, ASL_IS_FLAME_THROWER);
    return (flame && printed->text == NULL ? 10 : (int)printed->number) -
           (flame && !asl_is_elite(board, unit) ? 2 : 0) -
           (user != BAY_NONE && bay_board_has(board, user, ASL_INEXPERIENCED));
}

bool asl_has_served_gun(const BayBoard *board, int unit)
{
    const int gun =
        asl_is_mmc(board, unit) && !asl_is_squad(board, unit) ? asl_gun_of(board, unit) : BAY_NONE;
    return gun != BAY_NONE && asl_counter(board, gun, ASL_MARK) != ASL_MARK_NONE;
}

/* Subsequent First Fire, Final Fire after First Fire, or Final Protective Fire. */
static bool fires_again(const BayBoard *board, int unit, int mode)
{
    return (mode & ASL_FPF) != 0 ||
           ((mode & (ASL_FIRST_FIRE | ASL_FINAL_FIRE)) != 0 &&
            (asl_counter(board, unit, ASL_MARK) != ASL_MARK_NONE || asl_has_served_gun(board, unit)));
}

/* A range that has not been entered is taken to be enough. */
static bool add_source(const BayBoard *board, const AslAttack *attack, BayRoll *own, BayModifier source,
                       const BayValue *range)
{
    const int distance = bay_hex_range(board->grid, attack->from, attack->place);
    const int normal = range->text != NULL ? MAX((int)range->number, 1) : G_MAXINT / 2;
    if (distance > 2 * normal || source.value == 0)
        return false;
    asl_add(own, source.value, source.why);
    asl_add(own, distance > normal ? -source.value / 2 : 0, N_("halved at long range"));
    return true;
}

static bool bears(const BayBoard *board, const AslAttack *attack, int unit, int weapon)
{
    if (!asl_is_vehicle(board, unit) || asl_weapon_is(board, unit, weapon, ASL_IS_AA_MG))
        return true;
    if (asl_is_masked(board, unit, weapon, attack->place, attack->mode))
        return false;
    const int turns = ABS(asl_turns_needed(board, unit, weapon, attack->place, attack->mode));
    if (asl_is_turreted(board, unit, weapon))
        return turns == 0 || !asl_is_fixed(board, unit);
    if (attack->from == attack->place)
        return !asl_is_stuck(board, unit, weapon, attack->place, attack->mode) &&
               !asl_weapon_is(board, unit, weapon, ASL_IS_REAR_MG);
    return asl_weapon_is(board, unit, weapon, ASL_IS_REAR_MG) ? turns == 3 : turns == 0;
}

static bool is_in_vehicle(const BayBoard *board, int unit)
{
    return asl_is_afv(board, unit) || asl_carrier(board, unit) != BAY_NONE;
}

static bool fires_down_on_vehicles(const BayBoard *board, const AslAttack *attack, int unit)
{
    const BaySet inside = asl_only(board, &attack->targets, is_in_vehicle);
    return asl_is_on_top_of(board, unit, attack->place) && !bay_set_is_empty(&inside) &&
           bay_set_count(&inside) == bay_set_count(&attack->targets);
}

/* A squad fires one MG as well as its own weapons, and a second in their place. Anybody else has only the
 * second choice, and a leader fires at half strength. */
static BayRoll own_power(const BayBoard *board, AslAttack *attack, int unit)
{
    const bool foot = asl_is_personnel(board, unit);
    BayRoll own = {.parts = ASL_FP};
    BayRoll guns = {.parts = ASL_FP};
    int inherent = foot ? asl_firepower(board, unit) : 0;
    int hands = foot ? 1 + asl_is_squad(board, unit) : G_MAXINT;
    for (int weapon = 0; weapon < board->scenario->teams[unit].is.n_weapons && hands > 0; weapon++) {
        const int power = asl_weapon_value(board, unit, weapon, ASL_WEAPON_FIREPOWER);
        if (!asl_is_machine_gun(board, unit, weapon) || !bears(board, attack, unit, weapon) ||
            (hands == 1 && power <= inherent) ||
            !add_source(board, attack, &guns,
                        (BayModifier){power * ASL_FP / (asl_kind(board, unit) == ASL_KIND_LEADER ? 2 : 1),
                                      N_("machine guns")},
                        &board->scenario->teams[unit].is.weapons[weapon].values[ASL_WEAPON_RANGE]))
            continue;
        asl_add_arm(attack, unit, weapon,
                    asl_breakdown(board, unit, weapon) - (fires_again(board, unit, attack->mode) ? 2 : 0));
        inherent = --hands == 0 ? 0 : inherent;
    }
    add_source(board, attack, &own, (BayModifier){inherent * ASL_FP, N_("inherent")},
               bay_board_stat(board, unit, ASL_STAT_RANGE));
    asl_add_all(&own, &guns);
    return own;
}

void asl_add_small_arms(const BayBoard *board, AslAttack *attack, int unit)
{
    const int mode = attack->mode;
    const int carrier = asl_carrier(board, unit);
    const int body = asl_body(board, unit);
    const int rise = asl_level(board->scenario, attack->place) - asl_level(board->scenario, attack->from);
    const int mount = asl_counter(board, unit, ASL_MOUNT);
    if (asl_is_unarmed(board, unit))
        return;
    BayRoll own = own_power(board, attack, unit);
    if (attack->from == attack->place)
        asl_scale(&own, 3, 1, N_("tripled in the same Location"));
    else if (fires_down_on_vehicles(board, attack, unit))
        asl_scale(&own, 3, 1, N_("tripled from above"));
    else if (bay_hex_range(board->grid, attack->from, attack->place) <= 1 && rise < 2)
        asl_scale(&own, 2, 1, N_("doubled at point blank"));
    const struct {
        bool applies;
        const char *why;
    } halvings[] = {
        {(mode & ASL_ADVANCING) != 0, N_("halved for Advancing Fire")},
        {(mode & ASL_BOUNDING) != 0, N_("halved for Bounding Fire")},
        {asl_is_rolling(board, body) &&
             (bay_board_is(board, body, ASL_MOTION) || asl_flag(board, body, ASL_HAS_MOVED)),
         N_("halved in Motion")},
        {bay_board_is(board, unit, ASL_PINNED), N_("halved while pinned")},
        {fires_again(board, unit, mode), N_("halved as Area Fire")},
        {(mode & ASL_CHARGING) == 0 &&
             (carrier != BAY_NONE ? asl_is_rider(board, unit) || !bay_board_has(board, carrier, ASL_HALFTRACK)
                                  : mount != ASL_ON_FOOT && mount != ASL_ON_SKIS),
         N_("halved as Mounted Fire")},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(halvings); i++)
        asl_scale(&own, 1, halvings[i].applies ? 2 : 1, halvings[i].why);
    if (asl_flag(board, unit, ASL_HAS_MOLOTOV)) {
        asl_add(&own, ASL_MOLOTOV_POWER * ASL_FP, N_("Molotov"));
        attack->by_hand = true;
        attack->thrower = unit;
        attack->thrower_power = own.bonus;
    }
    asl_add_all(&attack->power, &own);
    bay_set_add(&attack->firers, unit);
    if ((mode & ASL_FPF) != 0 ||
        ((mode & ASL_FIRST_FIRE) != 0 && asl_counter(board, unit, ASL_MARK) == ASL_MARK_FINAL))
        bay_set_add(&attack->desperate, unit);
}

bool asl_has_small_arms(const BayBoard *board, int unit, int place, int mode)
{
    AslAttack attack = {unit, .from = bay_board_hex(board, unit), .place = place, .mode = mode};
    return !asl_is_unarmed(board, unit) && own_power(board, &attack, unit).bonus > 0;
}

void asl_mark_fired(BayRun *run, int unit, int mode)
{
    const BayBoard board = bay_board(run);
    const int was = asl_counter(&board, unit, ASL_MARK);
    const bool gun = asl_kind(&board, unit) == ASL_KIND_GUN;
    int mark = (mode & (ASL_BOUNDING | ASL_OVERRUNNING)) != 0 ? ASL_MARK_BOUNDING : ASL_MARK_PREP;
    if ((mode & (ASL_FIRST_FIRE | ASL_FINAL_FIRE)) != 0)
        mark = was == ASL_MARK_NONE && (mode & (ASL_FINAL_FIRE | ASL_FPF)) == 0 ? ASL_MARK_FIRST
                                                                                : ASL_MARK_FINAL;
    if (was != ASL_MARK_NONE && (gun || (asl_is_vehicle(&board, unit) && mark != ASL_MARK_BOUNDING)))
        mark = (mode & ASL_PREVENTION) != 0 ? ASL_MARK_NO_FIRE : ASL_MARK_INTENSIVE;
    asl_reveal(run, unit);
    if (gun && asl_manning(&board, unit) != BAY_NONE)
        asl_reveal(run, asl_manning(&board, unit));
    bay_change(run, SAY(marked, .team = unit, .quiet = true), ASL_MARK, mark);
}

int asl_columns_lost(const BayBoard *board, int unit)
{
    if (!asl_is_mmc(board, unit) || bay_board_is(board, unit, ASL_BERSERK) ||
        bay_board_is(board, unit, ASL_FANATIC) || bay_board_has(board, unit, ASL_STEADY))
        return 0;
    return 1 + bay_board_has(board, unit, ASL_INEXPERIENCED);
}

static bool adds_weapon(const AslAttack *attack, int unit)
{
    bool found = false;
    for (int i = 0; i < attack->n_arms; i++)
        found |= attack->arms[i].unit == unit;
    return found;
}

/* What a hero gains with a MG, he loses by serving it alone. */
static bool inspires(const BayBoard *board, const AslAttack *attack, int unit)
{
    const BayValue *range = bay_board_stat(board, unit, ASL_STAT_RANGE);
    return asl_kind(board, unit) == ASL_KIND_HERO && !adds_weapon(attack, unit) &&
           bay_board_range(board, unit, attack->place) <=
               (range->text != NULL ? (int)range->number : HERO_RANGE);
}

/* A vehicle's MGs fire as one, with the worst Case A of any. Its leader directs only the main armament. */
static void lay_machine_guns(BayRun *run, AslAttack *attack, int unit)
{
    const BayBoard board = bay_board(run);
    int turning = 0;
    int turret = BAY_NONE;
    bool only_main = true;
    for (int i = 0; i < attack->n_arms; i++) {
        const int weapon = attack->arms[i].weapon;
        BayRoll own = {0};
        only_main &= asl_weapon_is(&board, unit, weapon, ASL_IS_MAIN_GUN);
        if (!asl_is_turreted(&board, unit, weapon) || asl_weapon_is(&board, unit, weapon, ASL_IS_AA_MG))
            continue;
        asl_add_turning(&board, unit, weapon, attack->place, attack->mode, &own);
        turning = MAX(turning, MAX(own.bonus, asl_unit(run, unit)->traverse));
        turret = weapon;
    }
    bay_roll_add_bonus(&attack->drm, turning, N_("Case A: turning"));
    bay_roll_add_bonus(&attack->drm, only_main ? asl_leadership(&board, unit) : 0, N_("armour leader"));
    if (turret != BAY_NONE)
        asl_turn_to_bear(run, unit, turret, attack->place, attack->mode);
}

static void add_direction(const BayBoard *board, AslAttack *attack, const BaySet *group)
{
    BaySet free_handed = *group;
    BAY_SET_FOREACH (unit, group) {
        if (adds_weapon(attack, unit))
            bay_set_remove(&free_handed, unit);
    }
    const int leader = asl_best_leader(board, &free_handed, BAY_NONE);
    const bool directs = leader != BAY_NONE && bay_set_count(group) > 1;
    bool tired = false;
    bool encircled = false;
    BAY_SET_FOREACH (unit, group) {
        asl_add(&attack->drm, -inspires(board, attack, unit), N_("hero"));
        attack->cowers = directs ? 0 : MAX(attack->cowers, asl_columns_lost(board, unit));
        tired |= bay_board_is(board, unit, ASL_CX);
        encircled |= bay_board_is(board, unit, ASL_ENCIRCLED);
    }
    asl_add(&attack->drm, directs ? asl_leadership(board, leader) : 0, N_("leader"));
    asl_add(&attack->drm, tired, N_("CX"));
    asl_add(&attack->drm, encircled, N_("encircled"));
}

/* Of those flagged to fire, the personnel of one Location fire together, and a vehicle alone. `n` is the
 * mode. */
void asl_do_small_arms(BayRun *run, AslTask task)
{
    const BayBoard board = bay_board(run);
    const BaySet waiting = asl_flagged(&board, ASL_FIRES);
    const int first = bay_set_next(&waiting, 0);
    if (first == BAY_NONE)
        return;
    AslAttack attack = asl_attack_by(&board, first, task.place, task.n);
    BaySet group = {0};
    NEXT(run, task);
    BAY_SET_FOREACH (unit, &waiting) {
        if (unit != first && !(asl_is_personnel(&board, first) && asl_is_personnel(&board, unit) &&
                               bay_board_hex(&board, unit) == attack.from))
            continue;
        if (!bay_board_is(&board, unit, ASL_BROKEN) && !asl_is_dazed(&board, unit)) {
            bay_set_add(&group, unit);
            asl_add_small_arms(&board, &attack, unit);
        }
        asl_unit(run, unit)->flags &= ~(uint32_t)(ASL_FIRES | ASL_HAS_MOLOTOV);
    }
    add_direction(&board, &attack, &group);
    if (asl_is_vehicle(&board, first))
        lay_machine_guns(run, &attack, first);
    asl_unit(run, first)->traverse = 0;
    attack.firer = MAX(asl_find(&board, &group, asl_is_mmc), first);
    BAY_SET_FOREACH (unit, &group)
        asl_mark_fired(run, unit, task.n);
    if (attack.power.bonus > 0 && !bay_set_is_empty(&attack.targets))
        asl_attack(run, &attack);
}

static bool stands_to(const BayBoard *board, int unit)
{
    return asl_is_troops(board, unit) && !bay_board_is(board, unit, ASL_BROKEN) &&
           !bay_board_is(board, unit, ASL_MELEE) && !asl_is_unarmed(board, unit) &&
           !asl_is_cavalry(board, unit) && !asl_flag(board, unit, ASL_REACTED);
}

static bool shoots(const BayBoard *board, int unit)
{
    return stands_to(board, unit) && asl_has_small_arms(board, unit, bay_board_hex(board, unit), 0);
}

/* A leader takes part if there is anybody to direct. */
bool asl_may_fire_point_blank(const BayBoard *board, int unit)
{
    const BaySet friends = asl_side_in(board, bay_board_hex(board, unit), bay_board_side(board, unit), true);
    return shoots(board, unit) || (stands_to(board, unit) && asl_kind(board, unit) == ASL_KIND_LEADER &&
                                   asl_find(board, &friends, shoots) != BAY_NONE);
}

void asl_do_point_blank(BayRun *run, AslTask task)
{
    const BayBoard board = bay_board(run);
    const BaySet movers = asl_movers(&board);
    const int intruder = asl_find(&board, &movers, asl_is_mmc);
    if (intruder == BAY_NONE || bay_board_hex(&board, intruder) != task.place ||
        asl_lies_in(run->scenario, task.place, ASL_WATER))
        return;
    const AslHolders holders = asl_holders(&board, task.place, bay_board_side(&board, intruder));
    const BaySet firers = asl_only(&board, &holders.known, asl_may_fire_point_blank);
    const int first = asl_find(&board, &firers, shoots);
    const bool horses = asl_is_cavalry(&board, intruder);
    if (first == BAY_NONE)
        return;
    bay_note(run, SAY(must_fire, .team = first, .hex = task.place));
    if (horses)
        bay_note(run, SAY(at_horses, .team = first));
    asl_flag_all(run, &firers, ASL_FIRES);
    NEXT(run, TASK(SMALL_ARMS, task.place, .n = (int16_t)(ASL_FIRST_FIRE | (horses ? ASL_FPF : 0))));
}

void asl_do_charge(BayRun *run, AslTask task)
{
    const BayBoard board = bay_board(run);
    const BaySet movers = asl_movers(&board);
    int thrower = BAY_NONE;
    BAY_SET_FOREACH (unit, &movers) {
        if (!asl_is_cavalry(&board, unit) || bay_board_is(&board, unit, ASL_BROKEN))
            continue;
        bay_note(run, SAY(sabres, .team = unit));
        asl_unit(run, unit)->flags |= ASL_FIRES;
        thrower = asl_weapon(&board, unit, ASL_IS_MOLOTOV) != BAY_NONE ? unit : thrower;
    }
    NEXT(run, TASK(SMALL_ARMS, task.place, .n = ASL_CHARGING));
    if (thrower != BAY_NONE)
        NEXT(run, TASK(MOLOTOV, task.place, .unit = (int16_t)thrower, .other = BAY_NONE, .n = ASL_CHARGING));
}
