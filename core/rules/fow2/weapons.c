/* What a team can fire in defence, and at whom. Guide III.A-B, III.E and III.H. */
#include "core/rules/fow2/fow2.h"

/* "ROF greater than 3". */
#define RAPID_FIRE 4

const BayWeapon *fow_weapon(const FowTable *table, int team, int weapon)
{
    return &table->scenario->teams[team].is.weapons[weapon];
}

static int weapon_stat(const FowTable *table, int team, int weapon, int field)
{
    return (int)fow_weapon(table, team, weapon)->values[field].number;
}

bool fow_is_vehicle_mg(const FowTable *table, int team, int weapon)
{
    return fow_is_vehicle(table, team) && bay_has(fow_weapon(table, team, weapon)->traits, FOW_MG);
}

bool fow_can_hit_infantry(const FowTable *table, int team, int weapon)
{
    return !fow_is_vehicle(table, team) || fow_is_vehicle_mg(table, team, weapon) ||
           (bay_has(fow_weapon(table, team, weapon)->traits, FOW_AA) &&
            weapon_stat(table, team, weapon, FOW_ROF) >= RAPID_FIRE);
}

bool fow_fires_pinned(const FowTable *table, int team, int weapon)
{
    return fow_status(table, team, FOW_PINNED) && !fow_is_vehicle_mg(table, team, weapon) &&
           !(fow_is_vehicle(table, team) && fow_is_armoured(table, team));
}

static int rate_of_fire(const FowTable *table, int team, int weapon)
{
    return weapon_stat(table, team, weapon, fow_fires_pinned(table, team, weapon) ? FOW_PINNED_ROF : FOW_ROF);
}

static double field_of_fire(const FowTable *table, int team, const BayWeapon *weapon)
{
    if (weapon->values[FOW_ARC].text != NULL)
        return weapon->values[FOW_ARC].number;
    if (bay_has(weapon->traits, FOW_HULL))
        return 180;
    if (fow_kind(table, team) != FOW_GUN || fow_trait(table, team, FOW_TURNTABLE))
        return 360;
    return fow_trait(table, team, FOW_MAN_PACKED) ? 180 : 90;
}

double fow_arc(const BayWorld *world, int team, int weapon)
{
    const FowTable table = fow_table(world, world->start);
    return field_of_fire(&table, team, fow_weapon(&table, team, weapon));
}

/* A weapon is aimed at the armour if it could harm any, and otherwise at the rest. */
static void keep_one_type(const FowTable *table, int team, FowShot *shot)
{
    BaySet armour = {0};
    BaySet soft = {0};
    bool can_harm = false;
    BAY_SET_FOREACH (target, &shot->targets) {
        const bool armoured = fow_is_armoured(table, target);
        bay_set_add(armoured ? &armour : &soft, target);
        can_harm |= armoured && weapon_stat(table, team, shot->weapon, FOW_ANTI_TANK) >
                                    fow_armour(table, target, FOW_SIDE);
    }
    shot->targets = can_harm || bay_set_is_empty(&soft) ? armour : soft;
}

static BaySet lawful_targets(const FowTable *table, int team, int weapon)
{
    BaySet targets = table->fight->assaulting;
    if (fow_can_hit_infantry(table, team, weapon))
        return targets;
    BAY_SET_FOREACH (target, &targets) {
        if (fow_fights_as_infantry(table, target))
            bay_set_remove(&targets, target);
    }
    return targets;
}

/* A shot with no dice leaves in `why_not` the reason of its most nearly good target. */
static FowShot aim_weapon(const FowTable *table, int team, int index, const FowAim *aim, BayRemark *why_not)
{
    const BayWeapon *weapon = fow_weapon(table, team, index);
    const BaySet targets = lawful_targets(table, team, index);
    FowShot shot = {.weapon = index};
    if (bay_has(weapon->traits, FOW_FLAME)) {
        *why_not = FOW_SAY(SAY_FIRE_FLAME, .team = team);
        return shot;
    }
    if (bay_set_is_empty(&targets) || rate_of_fire(table, team, index) == 0) {
        *why_not = FOW_SAY(bay_set_is_empty(&targets) ? SAY_FIRE_MAIN_GUN : SAY_FIRE_UNARMED, .team = team,
                           .weapon = index);
        return shot;
    }

    const BayShape base = fow_shape(table, team);
    const double range = bay_min(weapon->values[FOW_RANGE].number, fow_inches(table, FOW_DEFENSIVE_FIRE));
    const double arc = field_of_fire(table, team, weapon);
    const BayNearest nearest = fow_nearest(table, &base, &targets);
    *why_not = FOW_SAY(bay_within(nearest.gap, range) ? SAY_FIRE_ARC : SAY_FIRE_TOO_FAR, .team = team,
                       .other = nearest.team, .length = nearest.gap, .limit = range, .cue = BAY_CUE_TAPE);
    BAY_SET_FOREACH (target, &targets) {
        const BayShape shape = fow_shape(table, target);
        if (!bay_gap_within(&base, &shape, range) || !bay_in_arc(table->state->teams[team].pose, arc, &shape))
            continue;
        *why_not = FOW_SAY(SAY_FIRE_HIDDEN, .team = team, .other = target, .cue = BAY_CUE_TAPE);
        if (!fow_has_shot(table, team, target, arc, aim->in_the_way))
            continue;
        bay_set_add(&shot.targets, target);
        shot.dice = rate_of_fire(table, team, index);
        if (aim->one_will_do)
            break;
    }
    keep_one_type(table, team, &shot);
    return shot;
}

static bool is_better(const FowTable *table, int team, const FowAim *aim, const FowShot *shot,
                      const FowShot *than)
{
    if (shot->dice == 0 || than->dice == 0)
        return shot->dice > 0;
    const int harder = weapon_stat(table, team, shot->weapon, FOW_ANTI_TANK) -
                       weapon_stat(table, team, than->weapon, FOW_ANTI_TANK);
    if (aim->anti_tank && harder != 0)
        return harder > 0;
    return shot->dice != than->dice ? shot->dice > than->dice : harder > 0;
}

/* A weapon that was never going to fire explains least. */
static bool explains_more(const BayRemark *why, const BayRemark *than)
{
    return than->message == FOW_MESSAGE(SAY_FIRE_UNARMED) ||
           (than->cue == BAY_CUE_NONE && why->cue != BAY_CUE_NONE);
}

/* A team fires one weapon. A vehicle adds its machine-guns at one die each; without that weapon, one of them
 * fires in full. */
static FowSalvo aim_all(const FowTable *table, int team, FowAim aim)
{
    FowSalvo salvo;
    FowShot main = {0};
    int full = 0;
    salvo.count = 0;
    salvo.why_not = FOW_SAY(SAY_FIRE_UNARMED, .team = team);
    for (int weapon = 0; weapon < table->scenario->teams[team].is.n_weapons; weapon++) {
        if (aim.hold_aa && bay_has(fow_weapon(table, team, weapon)->traits, FOW_AA))
            continue;
        BayRemark why_not;
        const FowShot shot = aim_weapon(table, team, weapon, &aim, &why_not);
        if (explains_more(&why_not, &salvo.why_not))
            salvo.why_not = why_not;
        if (!fow_is_vehicle_mg(table, team, weapon)) {
            main = is_better(table, team, &aim, &shot, &main) ? shot : main;
        } else if (shot.dice > 0) {
            salvo.shots[salvo.count++] = shot;
            full = shot.dice > salvo.shots[full].dice ? salvo.count - 1 : full;
        }
    }

    const int mg_dice = salvo.count > 0 ? salvo.shots[full].dice + salvo.count - 1 : 0;
    const bool with_main = main.dice > 0 && (aim.anti_tank || main.dice + salvo.count >= mg_dice);
    salvo.dice = with_main ? main.dice + salvo.count : mg_dice;
    for (int i = salvo.count - 1; i >= 0; i--) {
        if (with_main || i != full)
            salvo.shots[i].dice = 1;
        if (with_main)
            salvo.shots[i + 1] = salvo.shots[i];
    }
    if (with_main) {
        salvo.shots[0] = main;
        salvo.count++;
    }
    return salvo;
}

FowSalvo fow_aim(const FowTable *table, int team, FowAim aim)
{
    const uint64_t how =
        (uint64_t)team * 8 + (aim.one_will_do ? 4 : 0) + (aim.anti_tank ? 2 : 0) + (aim.hold_aa ? 1 : 0);
    uint64_t key = bay_digest(fow_digest_table(table, FOW_MEMO_SALVO), how);
    key = aim.in_the_way != NULL ? bay_digest_set(key, aim.in_the_way) : key;
    FowSalvo salvo;
    if (!bay_memo_recall(table->world->memo, key, &salvo)) {
        salvo = aim_all(table, team, aim);
        bay_memo_keep(table->world->memo, key, &salvo,
                      offsetof(FowSalvo, shots) + sizeof(FowShot) * (size_t)salvo.count);
    }
    return salvo;
}
