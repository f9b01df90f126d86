/* Who is where, and what each unit is worth as it stands. */
#include "core/rules/asl/asl.h"

#include "core/engine/words.h"

BaySet asl_all_in(const BayBoard *board, int place)
{
    return asl_side_in(board, place, BAY_NONE, false);
}

BaySet asl_side_in(const BayBoard *board, int place, int side, bool friends)
{
    BaySet units = {0};
    if (place == BAY_NO_HEX)
        return units;
    const BayVec at = bay_hex_pose(&board->scenario->map, place, 0).at;
    for (int unit = 0; unit < board->scenario->n_teams; unit++) {
        if (bay_vec_same(board->state->teams[unit].pose.at, at) && bay_in_play(board->state, unit) &&
            (bay_board_side(board, unit) == side) == friends)
            bay_set_add(&units, unit);
    }
    return units;
}

bool asl_is_held(const BayBoard *board, int place, int side)
{
    const BaySet enemies = asl_side_in(board, place, side, false);
    return !bay_set_is_empty(&enemies);
}

BaySet asl_flagged(const BayBoard *board, uint32_t flags)
{
    BaySet units = {0};
    for (int unit = 0; unit < board->scenario->n_teams; unit++) {
        if (asl_flag(board, unit, flags) && bay_in_play(board->state, unit))
            bay_set_add(&units, unit);
    }
    return units;
}

BaySet asl_aboard(const BayBoard *board, int carrier)
{
    BaySet units = {0};
    for (int unit = 0; board->state->has_passengers != 0 && unit < board->scenario->n_teams; unit++) {
        if (asl_carrier(board, unit) == carrier && bay_in_play(board->state, unit))
            bay_set_add(&units, unit);
    }
    return units;
}

BaySet asl_only(const BayBoard *board, const BaySet *units, AslTest test)
{
    BaySet found = {0};
    BAY_SET_FOREACH (unit, units) {
        if (test(board, unit))
            bay_set_add(&found, unit);
    }
    return found;
}

int asl_find(const BayBoard *board, const BaySet *units, AslTest test)
{
    BAY_SET_FOREACH (unit, units) {
        if (test(board, unit))
            return unit;
    }
    return BAY_NONE;
}

void asl_flag_all(const BayRun *run, const BaySet *units, uint32_t flags)
{
    BAY_SET_FOREACH (unit, units)
        asl_unit(run, unit)->flags |= flags;
}

void asl_clear_flags(const BayRun *run, uint32_t flags)
{
    for (int unit = 0; unit < run->scenario->n_teams; unit++)
        asl_unit(run, unit)->flags &= ~flags;
}

bool asl_is_personnel(const BayBoard *board, int unit)
{
    return asl_kind(board, unit) <= ASL_KIND_HERO;
}

bool asl_is_smc(const BayBoard *board, int unit)
{
    return asl_kind(board, unit) == ASL_KIND_LEADER || asl_kind(board, unit) == ASL_KIND_HERO;
}

bool asl_is_mmc(const BayBoard *board, int unit)
{
    return asl_kind(board, unit) <= ASL_KIND_CREW;
}

bool asl_is_squad(const BayBoard *board, int unit)
{
    return asl_kind(board, unit) == ASL_KIND_SQUAD && !bay_board_is(board, unit, ASL_REDUCED);
}

bool asl_is_troops(const BayBoard *board, int unit)
{
    return asl_is_personnel(board, unit) && asl_carrier(board, unit) == BAY_NONE;
}

bool asl_is_cavalry(const BayBoard *board, int unit)
{
    return asl_is_personnel(board, unit) && asl_counter(board, unit, ASL_MOUNT) == ASL_ON_HORSE;
}

bool asl_is_motorcyclist(const BayBoard *board, int unit)
{
    const int mount = asl_counter(board, unit, ASL_MOUNT);
    return asl_is_personnel(board, unit) && (mount == ASL_ON_MOTORCYCLE || mount == ASL_ON_SIDECAR);
}

bool asl_is_vehicle(const BayBoard *board, int unit)
{
    return asl_kind(board, unit) == ASL_KIND_VEHICLE;
}

bool asl_is_afv(const BayBoard *board, int unit)
{
    return asl_is_vehicle(board, unit) && bay_board_has(board, unit, ASL_AFV);
}

bool asl_is_manned_vehicle(const BayBoard *board, int unit)
{
    return asl_is_vehicle(board, unit) && !bay_board_is(board, unit, ASL_ABANDONED);
}

bool asl_has_crew(const BayBoard *board, int unit)
{
    return asl_is_manned_vehicle(board, unit) &&
           (asl_is_afv(board, unit) || board->scenario->teams[unit].is.n_weapons > 0);
}

bool asl_is_concealed(const BayBoard *board, int unit)
{
    return bay_board_is(board, unit, ASL_CONCEALED);
}

bool asl_is_elite(const BayBoard *board, int unit)
{
    return bay_board_has(board, unit, ASL_ELITE) || asl_is_smc(board, unit);
}

bool asl_is_unarmed(const BayBoard *board, int unit)
{
    return bay_board_is(board, unit, ASL_UNARMED) ||
           (asl_counter(board, unit, ASL_POSITION) == ASL_AT_SWIMMING && !asl_is_cavalry(board, unit));
}

bool asl_is_good_order(const BayBoard *board, int unit)
{
    return asl_is_personnel(board, unit) && !bay_board_is(board, unit, ASL_BROKEN) &&
           !bay_board_is(board, unit, ASL_BERSERK) && !bay_board_is(board, unit, ASL_MELEE);
}

bool asl_is_rider(const BayBoard *board, int unit)
{
    return asl_carrier(board, unit) != BAY_NONE && asl_counter(board, unit, ASL_POSITION) == ASL_AT_RIDER;
}

bool asl_is_rolling(const BayBoard *board, int unit)
{
    return (bay_board_is(board, unit, ASL_MOTION) || bay_board_is(board, unit, ASL_NON_STOPPED)) &&
           !bay_board_is(board, unit, ASL_IMMOBILE);
}

bool asl_is_in_bypass(const BayBoard *board, int unit)
{
    return asl_is_vehicle(board, unit) && asl_counter(board, unit, ASL_BYPASS) != 0;
}

bool asl_is_dazed(const BayBoard *board, int unit)
{
    return bay_board_is(board, unit, ASL_SHOCKED) || bay_board_is(board, unit, ASL_STUNNED) ||
           bay_board_is(board, unit, ASL_ABANDONED);
}

bool asl_is_exposed(const BayBoard *board, int unit)
{
    const bool open = asl_is_afv(board, unit) && bay_board_has(board, unit, ASL_OPEN_TOPPED);
    return (open || bay_board_is(board, unit, ASL_CREW_EXPOSED)) &&
           !bay_board_is(board, unit, ASL_BUTTONED_UP) && !asl_is_dazed(board, unit);
}

bool asl_is_of(const BayBoard *board, int unit, int nationality)
{
    return (int)board->scenario->sides[bay_board_side(board, unit)].values[ASL_SIDE_NATIONALITY].number ==
           nationality;
}

static int given_or(const BayBoard *board, int unit, int field, int usual)
{
    return bay_board_stat(board, unit, field)->text != NULL ? asl_stat(board, unit, field) : usual;
}

int asl_firepower(const BayBoard *board, int unit)
{
    const int printed = given_or(board, unit, ASL_STAT_FIREPOWER, asl_kind(board, unit) == ASL_KIND_HERO);
    return bay_board_is(board, unit, ASL_REDUCED)
               ? given_or(board, unit, ASL_STAT_HALF_FIREPOWER, printed / 2)
               : printed;
}

int asl_morale(const BayBoard *board, int unit)
{
    int morale = asl_stat(board, unit, ASL_STAT_MORALE);
    if (bay_board_is(board, unit, ASL_BERSERK))
        return 10;
    if (bay_board_is(board, unit, ASL_REDUCED))
        morale = given_or(board, unit, ASL_STAT_HALF_MORALE, morale);
    if (bay_board_is(board, unit, ASL_BROKEN))
        morale = given_or(board, unit, ASL_STAT_BROKEN_MORALE, morale);
    morale += bay_board_is(board, unit, ASL_FANATIC) +
              (asl_flag(board, unit, ASL_IN_WAVE) && !asl_is_cavalry(board, unit));
    return MIN(morale, 10) - bay_board_is(board, unit, ASL_WOUNDED) -
           bay_board_is(board, unit, ASL_ENCIRCLED);
}

int asl_leadership(const BayBoard *board, int unit)
{
    return asl_stat(board, unit, ASL_STAT_LEADERSHIP) + bay_board_is(board, unit, ASL_WOUNDED);
}

int asl_best_leader(const BayBoard *board, const BaySet *units, int except)
{
    int best = BAY_NONE;
    BAY_SET_FOREACH (unit, units) {
        if (unit != except && asl_kind(board, unit) == ASL_KIND_LEADER &&
            !bay_board_is(board, unit, ASL_BROKEN) && !bay_board_is(board, unit, ASL_PINNED) &&
            !bay_board_is(board, unit, ASL_BERSERK) &&
            (best == BAY_NONE || asl_leadership(board, unit) < asl_leadership(board, best)))
            best = unit;
    }
    return best;
}

int asl_squads_in(const BayBoard *board, const BaySet *units)
{
    int halves = 0;
    BAY_SET_FOREACH (unit, units)
        halves += asl_is_mmc(board, unit) + asl_is_squad(board, unit);
    return halves;
}

bool asl_weapon_works(const BayBoard *board, int unit, int weapon)
{
    return !asl_weapon_is(board, unit, weapon, ASL_IS_MALFUNCTIONED) &&
           !bay_has(asl_read(board, unit)->spoiled, weapon) && !bay_board_is(board, unit, ASL_MALFUNCTIONED);
}

int asl_weapon(const BayBoard *board, int unit, int trait)
{
    for (int weapon = 0; weapon < board->scenario->teams[unit].is.n_weapons; weapon++) {
        if (asl_weapon_is(board, unit, weapon, trait) && asl_weapon_works(board, unit, weapon))
            return weapon;
    }
    return BAY_NONE;
}

/* One that works and is manned. A main armament with firepower of its own is one too. */
bool asl_is_machine_gun(const BayBoard *board, int unit, int weapon)
{
    const uint32_t others = bay_bit(ASL_IS_FLAME_THROWER) | bay_bit(ASL_IS_DEMOLITION_CHARGE) |
                            bay_bit(ASL_IS_MOLOTOV) | bay_bit(ASL_IS_ATMM) | bay_bit(ASL_IS_CLOSE_DEFENCE);
    if (!asl_weapon_works(board, unit, weapon) ||
        asl_weapon_value(board, unit, weapon, ASL_WEAPON_FIREPOWER) == 0 ||
        (board->scenario->teams[unit].is.weapons[weapon].traits & others) != 0)
        return false;
    if (!asl_weapon_is(board, unit, weapon, ASL_IS_AA_MG) || !asl_is_afv(board, unit) ||
        asl_is_exposed(board, unit))
        return true;
    const BaySet aboard = asl_aboard(board, unit);
    BAY_SET_FOREACH (rider, &aboard) {
        if (asl_is_rider(board, rider) && asl_kind(board, rider) == ASL_KIND_HERO)
            return true;
    }
    return false;
}

int asl_ordnance(const BayBoard *board, int unit)
{
    for (int weapon = 0; weapon < board->scenario->teams[unit].is.n_weapons; weapon++) {
        const bool shell = asl_weapon_value(board, unit, weapon, ASL_WEAPON_CALIBRE) > 0 ||
                           asl_weapon_is(board, unit, weapon, ASL_IS_HEAT) ||
                           asl_weapon_is(board, unit, weapon, ASL_IS_ATR);
        if (shell && asl_weapon_works(board, unit, weapon) &&
            !asl_weapon_is(board, unit, weapon, ASL_IS_MORTAR))
            return weapon;
    }
    return BAY_NONE;
}

/* Guns are manned in turn by the crews in their Location, and then by the other MMC. */
int asl_manning(const BayBoard *board, int unit)
{
    if (asl_kind(board, unit) != ASL_KIND_GUN)
        return unit;
    const BaySet friends = asl_side_in(board, bay_board_hex(board, unit), bay_board_side(board, unit), true);
    int before = 0;
    BAY_SET_FOREACH (other, &friends)
        before += other < unit && asl_kind(board, other) == ASL_KIND_GUN;
    for (int crews = 1; crews >= 0 && asl_carrier(board, unit) == BAY_NONE; crews--) {
        BAY_SET_FOREACH (other, &friends) {
            if (asl_is_troops(board, other) && asl_is_mmc(board, other) &&
                (asl_kind(board, other) == ASL_KIND_CREW) == (crews != 0) && before-- == 0)
                return other;
        }
    }
    return BAY_NONE;
}

int asl_gun_of(const BayBoard *board, int unit)
{
    const BaySet friends = asl_side_in(board, bay_board_hex(board, unit), bay_board_side(board, unit), true);
    BAY_SET_FOREACH (gun, &friends) {
        if (asl_kind(board, gun) == ASL_KIND_GUN && asl_manning(board, gun) == unit)
            return gun;
    }
    return BAY_NONE;
}

int asl_lead(const BayBoard *board, const BaySet *units)
{
    const int mmc = asl_find(board, units, asl_is_mmc);
    return mmc != BAY_NONE ? mmc : bay_set_next(units, 0);
}

int asl_spines_to(double facing, double bearing)
{
    const double turn = bay_facing_turn(facing, bearing);
    return fabs(turn) <= 31 ? 0 : (int)copysign(ceil((fabs(turn) - 31) / 60), turn);
}

double asl_bearing(const BayBoard *board, int from, int to)
{
    return bay_facing_of(bay_sub(bay_hex_centre(board->grid, to), bay_hex_centre(board->grid, from)));
}

/* It turns with the vehicle. */
double asl_turret_facing(const BayBoard *board, int unit)
{
    const double start = board->scenario->teams[unit].pose.facing;
    const double own = bay_board_stat(board, unit, ASL_STAT_TURRET)->text != NULL
                           ? asl_stat(board, unit, ASL_STAT_TURRET)
                           : start;
    return bay_facing_normal(own - start + board->state->teams[unit].pose.facing +
                             60 * asl_counter(board, unit, ASL_TURN));
}

static void add_figure(BayFace *face, const char *text, uint32_t rgb)
{
    g_strlcpy(face->figures[face->count].text, text, sizeof face->figures[0].text);
    face->figures[face->count++].rgb = rgb;
}

BayFace asl_face(const BayWorld *world, const BayState *state, int unit)
{
    const BayBoard board = bay_board_of(world, state);
    const BayValue *armour = bay_board_stat(&board, unit, ASL_STAT_ARMOUR);
    const int gun = asl_ordnance(&board, unit);
    const int kind = asl_kind(&board, unit);
    BayFace face = {.steps = asl_is_mmc(&board, unit) + asl_is_squad(&board, unit),
                    .along = asl_counter(&board, unit, ASL_BYPASS),
                    .n_arcs = kind == ASL_KIND_GUN || kind == ASL_KIND_VEHICLE,
                    .arcs = {state->teams[unit].pose.facing, asl_turret_facing(&board, unit)}};
    face.n_arcs += kind == ASL_KIND_VEHICLE && face.arcs[0] != face.arcs[1];
    if (asl_is_personnel(&board, unit) && kind != ASL_KIND_LEADER) {
        add_figure(&face, bay_format_number(asl_firepower(&board, unit)).text, 0);
        add_figure(&face, bay_format_number(asl_stat(&board, unit, ASL_STAT_RANGE)).text, 0);
    }
    if (asl_is_personnel(&board, unit))
        add_figure(&face, bay_format_number(asl_morale(&board, unit)).text, 0xffffff);
    if (kind == ASL_KIND_LEADER)
        add_figure(&face, bay_format_signed(asl_leadership(&board, unit)).text, 0);
    if (kind == ASL_KIND_DUMMY)
        add_figure(&face, "?", 0xffffff);
    if (!asl_is_personnel(&board, unit) && gun != BAY_NONE &&
        asl_weapon_value(&board, unit, gun, ASL_WEAPON_CALIBRE) > 0)
        add_figure(&face, bay_format_number(asl_weapon_value(&board, unit, gun, ASL_WEAPON_CALIBRE)).text, 0);
    if (kind == ASL_KIND_VEHICLE && armour->text != NULL) {
        g_autofree char *text =
            g_strdup_printf("%d/%d", bay_value_part(armour, 0), bay_value_part(armour, 1));
        add_figure(&face, text, 0xffffff);
    }
    if (!asl_is_personnel(&board, unit) && asl_stat(&board, unit, ASL_STAT_MOVEMENT) > 0)
        add_figure(&face, bay_format_number(asl_stat(&board, unit, ASL_STAT_MOVEMENT)).text, 0);
    return face;
}
