/* Whom fire can hurt, and what protects them. */
#include "core/rules/asl/asl.h"

bool asl_is_soft(const BayBoard *board, int unit)
{
    return (asl_is_vehicle(board, unit) && !asl_is_afv(board, unit)) ||
           asl_kind(board, unit) == ASL_KIND_GLIDER;
}

bool asl_is_cramped(const BayBoard *board, int unit)
{
    return asl_counter(board, unit, ASL_BYPASS) == 0 &&
           asl_in_obstacle(board->scenario, bay_board_hex(board, unit));
}

static bool is_vulnerable(const BayBoard *board, int unit, int mode)
{
    const int carrier = asl_carrier(board, unit);
    if ((mode & ASL_FIRST_FIRE) != 0 && !asl_flag(board, asl_body(board, unit), ASL_GOES))
        return false;
    if ((mode & ASL_OVERRUNNING) != 0 && asl_counter(board, unit, ASL_POSITION) == ASL_AT_PILLBOX)
        return false;
    if (asl_kind(board, unit) >= ASL_KIND_GUN)
        return asl_is_soft(board, unit) || (asl_is_afv(board, unit) && asl_is_exposed(board, unit));
    if (carrier == BAY_NONE || asl_is_rider(board, unit))
        return true;
    return asl_is_afv(board, carrier)
               ? asl_is_exposed(board, carrier) && !bay_board_is(board, unit, ASL_BROKEN) &&
                     !bay_board_is(board, unit, ASL_PINNED)
               : asl_kind(board, carrier) != ASL_KIND_LANDING_CRAFT;
}

BaySet asl_fire_targets(const BayBoard *board, int place, int side, int mode)
{
    BaySet targets = asl_side_in(board, place, side, false);
    BAY_SET_FOREACH (unit, &targets) {
        if (!is_vulnerable(board, unit, mode))
            bay_set_remove(&targets, unit);
    }
    return targets;
}

bool asl_is_on_top_of(const BayBoard *board, int firer, int place)
{
    const int from = bay_board_hex(board, firer);
    return bay_hex_ground(from) == bay_hex_ground(place) && bay_hex_floor(from) >= bay_hex_floor(place);
}

BaySet asl_targets_of(const BayBoard *board, int firer, int place, int mode)
{
    const BaySet enemies = asl_side_in(board, place, bay_board_side(board, firer), false);
    BaySet targets = asl_fire_targets(board, place, bay_board_side(board, firer), mode);
    if ((mode & ASL_OVERRUNNING) != 0 || !asl_is_on_top_of(board, firer, place))
        return targets;
    BAY_SET_FOREACH (unit, &enemies) {
        const int body = asl_body(board, unit);
        if (asl_is_afv(board, body) && bay_board_has(board, body, ASL_OPEN_TOPPED) &&
            (asl_is_personnel(board, unit) || asl_is_manned_vehicle(board, unit)) &&
            ((mode & ASL_FIRST_FIRE) == 0 || asl_flag(board, body, ASL_GOES)))
            bay_set_add(&targets, unit);
    }
    return targets;
}

bool asl_is_screened(const BayBoard *board, int firer, int target)
{
    const int place = bay_board_hex(board, target);
    bool found = asl_lies_in(board->scenario, place, ASL_WRECK);
    for (int unit = 0; unit < board->scenario->n_teams; unit++) {
        const bool standing = bay_in_play(board->state, unit)
                                  ? asl_is_afv(board, unit) && !asl_is_rolling(board, unit) &&
                                        !asl_flag(board, unit, ASL_HAS_MOVED)
                                  : asl_is_vehicle(board, unit) && bay_board_is(board, unit, BAY_DESTROYED);
        found |= standing && unit != firer && unit != target && unit != asl_carrier(board, firer) &&
                 bay_board_hex(board, unit) == place;
    }
    return found;
}

static void take_better(BayModifier *cover, int value, const char *why)
{
    if (value > cover->value)
        *cover = (BayModifier){value, why};
}

static bool is_behind_armour(const BayBoard *board, int target)
{
    const int place = bay_board_hex(board, target);
    bool found = asl_lies_in(board->scenario, place, ASL_WRECK);
    for (int unit = 0; unit < board->scenario->n_teams && !found; unit++) {
        const bool shelters =
            !bay_in_play(board->state, unit)
                ? bay_board_is(board, unit, BAY_DESTROYED) && !bay_board_is(board, unit, ASL_BURNING)
                : asl_is_afv(board, unit) && !asl_is_rolling(board, unit) &&
                      !asl_flag(board, unit, ASL_HAS_MOVED) &&
                      (bay_board_side(board, unit) == bay_board_side(board, target) ||
                       bay_board_is(board, unit, ASL_ABANDONED));
        found = asl_is_vehicle(board, unit) && shelters && !asl_flag(board, unit, ASL_OVERRUNS) &&
                bay_board_hex(board, unit) == place;
    }
    return found;
}

static bool faces_firer(const BayBoard *board, const AslAttack *attack, int target)
{
    return bay_hex_range(board->grid, attack->from, attack->place) > 0 &&
           fabs(bay_facing_turn(board->state->teams[target].pose.facing,
                                asl_bearing(board, attack->place, attack->from))) < 31;
}

static BayModifier position_cover(const BayBoard *board, const AslAttack *attack, int target)
{
    const int gun =
        asl_is_mmc(board, target) && !asl_is_squad(board, target) ? asl_gun_of(board, target) : BAY_NONE;
    const int position = asl_counter(board, target, ASL_POSITION);
    if (position == ASL_AT_ENTRENCHED)
        return (BayModifier){(attack->mode & ASL_OVERRUNNING) != 0 ? 4 : 2, N_("entrenchment")};
    if (position == ASL_AT_PILLBOX)
        return (BayModifier){faces_firer(board, attack, target) ? 3 : 5, N_("pillbox (unconfirmed)")};
    const bool emplaced = gun != BAY_NONE && (position == ASL_AT_EMPLACED ||
                                              asl_counter(board, gun, ASL_POSITION) == ASL_AT_EMPLACED);
    return emplaced ? (BayModifier){2, N_("emplacement")} : (BayModifier){0};
}

BayModifier asl_cover(const BayBoard *board, const AslAttack *attack, int target)
{
    const BayScenario *scenario = board->scenario;
    const int body = asl_body(board, target);
    const bool going_round = asl_counter(board, body, ASL_BYPASS) != 0 &&
                             (asl_is_vehicle(board, body) || (attack->mode & ASL_FIRST_FIRE) != 0);
    BayModifier cover = {0};
    if (attack->uncovered && asl_counter(board, target, ASL_POSITION) == ASL_AT_PILLBOX &&
        !faces_firer(board, attack, target))
        return position_cover(board, attack, target);
    if (attack->uncovered || asl_is_rider(board, target))
        return cover;
    if (!going_round)
        cover = asl_terrain_cover(scenario, attack->place);
    /* Shellholes hide only those on foot. */
    if (!asl_is_troops(board, target) && asl_is_open_ground(scenario, attack->place))
        cover = (BayModifier){0};
    const BayModifier own = position_cover(board, attack, target);
    take_better(&cover, own.value, own.why);
    if (bay_hex_range(board->grid, attack->from, attack->place) == 0)
        return cover;
    const BayModifier wall = asl_hexside_cover(scenario, attack->from, attack->place);
    take_better(&cover, attack->no_wall ? 0 : wall.value, wall.why);
    take_better(&cover,
                (attack->mode & ASL_OVERRUNNING) == 0 &&
                    bay_hex_level(scenario, attack->place) > asl_level(scenario, attack->from),
                N_("height advantage"));
    take_better(&cover, asl_is_troops(board, target) && is_behind_armour(board, target), N_("AFV or wreck"));
    return cover;
}

void asl_add_movement(const BayBoard *board, const AslAttack *attack, int target, BayRoll *drm)
{
    if ((attack->mode & ASL_FIRST_FIRE) == 0 || !asl_is_troops(board, target) ||
        bay_board_is(board, target, ASL_PINNED) || asl_is_cavalry(board, target) ||
        asl_is_motorcyclist(board, target))
        return;
    AslAttack plain = *attack;
    plain.uncovered = false;
    const bool open =
        asl_counter(board, target, ASL_BYPASS) != 0 || asl_is_open_ground(board->scenario, attack->place);
    const bool careful = bay_has(asl_order_in_hand(board)->traits, ASL_BY_ASSAULT_MOVE) &&
                         !asl_flag(board, target, ASL_IN_WAVE) && !bay_board_is(board, target, ASL_BERSERK);
    bay_roll_add_bonus(drm, -!careful, N_("non-assault movement"));
    bay_roll_add_bonus(drm,
                       -(open && !attack->hindered && !asl_flag(board, target, ASL_SHELTERED) &&
                         asl_cover(board, &plain, target).value <= 0),
                       N_("moving in the open"));
}

void asl_add_mount(const BayBoard *board, int target, BayRoll *drm)
{
    bay_roll_add_bonus(drm, asl_is_cavalry(board, target) ? -2 : 0, N_("cavalry"));
    bay_roll_add_bonus(drm, -asl_is_motorcyclist(board, target), N_("on motorcycles"));
    bay_roll_add_bonus(drm, -(asl_counter(board, target, ASL_MOUNT) == ASL_ON_BICYCLE), N_("on bicycles"));
}

static int flame_throwers_on(const BayBoard *board, int unit)
{
    int count = 0;
    for (int weapon = 0; asl_is_troops(board, unit) && weapon < board->scenario->teams[unit].is.n_weapons;
         weapon++)
        count +=
            asl_weapon_is(board, unit, weapon, ASL_IS_FLAME_THROWER) && asl_weapon_works(board, unit, weapon);
    return count;
}

void asl_add_cover(const BayBoard *board, const AslAttack *attack, int target, BayRoll *drm)
{
    const int body = asl_body(board, target);
    const bool critical = bay_set_has(&attack->critical, target);
    BayModifier cover = asl_cover(board, attack, target);
    if (attack->hit)
        cover = (BayModifier){critical ? -cover.value : 0, N_("cover reversed")};
    if (asl_is_afv(board, body) && !asl_is_rider(board, target) && !attack->uncovered && !critical)
        take_better(&cover, 2, N_("exposed crew"));
    bay_roll_add_bonus(drm, cover.value, cover.why);
    bay_roll_add_bonus(drm, attack->unmodified ? 0 : -flame_throwers_on(board, target),
                       N_("carrying a flame-thrower"));
    if (!attack->hit || critical)
        asl_add_movement(board, attack, target, drm);
    if (attack->hit)
        return;
    asl_add_mount(board, target, drm);
    bay_roll_add_bonus(drm,
                       attack->by_hand && asl_is_soft(board, body) && asl_is_rolling(board, body) ? 2 : 0,
                       N_("in Motion or not stopped"));
    if ((attack->mode & ASL_OVERRUNNING) == 0)
        return;
    bay_roll_add_bonus(drm,
                       -(asl_is_troops(board, target) && asl_is_open_ground(board->scenario, attack->place)),
                       N_("open ground"));
    bay_roll_add_bonus(drm, asl_is_rolling(board, body) ? 2 : 0, N_("vehicle in Motion"));
}
