/* Guns: covered arcs, the To Hit roll, and shells among infantry. */
#include "core/rules/asl/asl.h"

MESSAGE(turns, COVERED_ARC, N_("{team} turns to bear."));
MESSAGE(aims, TO_HIT, N_("{team} fires its {weapon} at {other}, needing {number}, at {modifier}."));
MESSAGE(hits, TO_HIT, N_("{team} hits {other}: {total} against {number}, at {modifier}."));
MESSAGE(hits_well, TO_HIT,
        N_("{team} scores a critical hit on {other}: {total} against {number}, at {modifier}."));
MESSAGE(may_hit, TO_HIT,
        N_("{team} rolls an Original 2 at {other}, against {number}, at {modifier}. A further die decides."));
MESSAGE(misses, TO_HIT, N_("{team} misses {other}: {total} against {number}, at {modifier}."));
MESSAGE(passes_over, CRITICAL, N_("{team} is hit only on an Original {n} or less, and is missed."));
MESSAGE(singled_out, CRITICAL,
        N_("The critical hit falls on {team}, against which the firepower is doubled."));
MESSAGE(blown_up, CRITICAL, N_("{team} is destroyed by the critical hit."));
MESSAGE(from_below, UNDERBELLY, N_("{team} fires at {other} as it rears up."));
MESSAGE(voided, OVERRUN_PREVENTION,
        N_("The nerve of the crew of {team} fails on this DR, and the shot is void."));
MESSAGE(jams, MALFUNCTION, N_("The {weapon} of {team} is out of action."));
MESSAGE(further, TO_HIT, N_("{team} rolls a further die for its Original 2."));
MESSAGE(lucky, TO_HIT, N_("The further die makes it a critical hit."));
MESSAGE(plain, TO_HIT, N_("The further die makes it an ordinary hit."));
MESSAGE(unlucky, TO_HIT, N_("The further die makes it a miss."));

bool asl_is_turreted(const BayBoard *board, int unit, int weapon)
{
    return asl_weapon_is(board, unit, weapon, ASL_IS_FAST_TURRET) ||
           asl_weapon_is(board, unit, weapon, ASL_IS_SLOW_TURRET) ||
           (asl_weapon_is(board, unit, weapon, ASL_IS_COAXIAL_MG) &&
            !asl_weapon_is(board, unit, weapon, ASL_IS_VCA_ONLY)) ||
           (asl_weapon_is(board, unit, weapon, ASL_IS_MAIN_GUN) &&
            bay_board_stat(board, unit, ASL_STAT_TURRET)->text != NULL);
}

/* The hex towards which a weapon must point. In its own hex that is only where a moving target came from, or
 * for a vehicle in bypass the far side of the obstacle. */
static int aim_point(const BayBoard *board, int unit, int place, int mode)
{
    const int along = asl_counter(board, unit, ASL_BYPASS);
    const BaySet movers = asl_movers(board);
    const int mover = bay_set_next(&movers, 0);
    if (bay_board_range(board, unit, place) > 0)
        return place;
    if (along != 0)
        return bay_hex_neighbour(board->grid, place, (along + 2) % 6);
    return (mode & ASL_FIRST_FIRE) != 0 && mover != BAY_NONE ? asl_read(board, mover)->from : BAY_NO_HEX;
}

int asl_turns_needed(const BayBoard *board, int unit, int weapon, int place, int mode)
{
    const int goal = aim_point(board, unit, place, mode);
    if (asl_is_personnel(board, unit) || goal == BAY_NO_HEX || bay_board_range(board, unit, goal) == 0)
        return 0;
    const double facing = asl_is_vehicle(board, unit) && asl_is_turreted(board, unit, weapon)
                              ? asl_turret_facing(board, unit)
                              : board->state->teams[unit].pose.facing;
    const double turn = bay_facing_turn(facing, asl_bearing(board, bay_board_hex(board, unit), goal));
    return fabs(turn) <= 31 ? 0 : (int)copysign(ceil((fabs(turn) - 31) / 60), turn);
}

bool asl_is_fixed(const BayBoard *board, int unit)
{
    const int crew = asl_kind(board, unit) == ASL_KIND_GUN ? asl_manning(board, unit) : BAY_NONE;
    return bay_board_has(board, unit, ASL_TURNED) ||
           (crew != BAY_NONE && bay_board_is(board, crew, ASL_PINNED)) ||
           (asl_counter(board, unit, ASL_MARK) != ASL_MARK_NONE && asl_is_cramped(board, unit));
}

bool asl_is_bow_mounted(const BayBoard *board, int unit, int weapon)
{
    return asl_is_vehicle(board, unit) && !asl_weapon_is(board, unit, weapon, ASL_IS_AA_MG) &&
           (asl_weapon_is(board, unit, weapon, ASL_IS_BOW_MG) ||
            asl_weapon_is(board, unit, weapon, ASL_IS_VCA_ONLY) ||
            (asl_weapon_is(board, unit, weapon, ASL_IS_MAIN_GUN) && !asl_is_turreted(board, unit, weapon)));
}

bool asl_is_masked(const BayBoard *board, int unit, int weapon, int place, int mode)
{
    return asl_is_in_bypass(board, unit) && asl_is_bow_mounted(board, unit, weapon) &&
           (bay_board_range(board, unit, place) == 0 ||
            asl_turns_needed(board, unit, weapon, place, mode) != 0);
}

bool asl_is_stuck(const BayBoard *board, int unit, int weapon, int place, int mode)
{
    if (!asl_is_bow_mounted(board, unit, weapon) || !bay_board_is(board, unit, ASL_IMMOBILE) ||
        bay_board_is(board, unit, ASL_NEWLY_IMMOBILE) || bay_board_range(board, unit, place) > 0)
        return false;
    return (mode & ASL_FIRST_FIRE) == 0 || asl_turns_needed(board, unit, weapon, place, mode) != 0;
}

/* A line on the border between two facings strikes the stronger. */
int asl_aspect(const BayBoard *board, int target, int from, bool turret)
{
    const double facing = turret ? asl_turret_facing(board, target) : board->state->teams[target].pose.facing;
    const double off = fabs(bay_facing_turn(facing, asl_bearing(board, bay_board_hex(board, target), from)));
    return off < 60.5 ? ASL_FRONT : off < 120.5 ? ASL_SIDE : ASL_REAR;
}

static int basic_number(const BayBoard *board, int unit, int weapon, int target)
{
    static const int numbers[2][2][10] = {{{8, 7, 6, 5, 4, 3, 2, 1, 0, -1}, {8, 6, 5, 4, 3, 2, 1, 0, -1, -2}},
                                          {{10, 9, 8, 7, 6, 6, 5, 4, 3, 2}, {10, 8, 7, 6, 5, 4, 3, 2, 1, 0}}};
    const int range = bay_board_range(board, unit, bay_board_hex(board, target));
    const int red = (int)board->scenario->sides[bay_board_side(board, unit)].values[ASL_SIDE_TO_HIT].number;
    const int barrel = asl_weapon_value(board, unit, weapon, ASL_WEAPON_BARREL);
    const int calibre = asl_weapon_value(board, unit, weapon, ASL_WEAPON_CALIBRE);
    if (asl_weapon_value(board, unit, weapon, ASL_WEAPON_TO_HIT) > 0)
        return asl_weapon_value(board, unit, weapon, ASL_WEAPON_TO_HIT);
    int number = numbers[asl_is_hull(board, target)][red][CLAMP((range - 1) / 6, 0, 9)];
    if (range <= 12)
        return number;
    number += barrel == ASL_BARREL_SHORT
                  ? -1
                  : (barrel != ASL_BARREL_PLAIN) + (barrel == ASL_BARREL_LL && range > 24);
    return number - (calibre <= 57 ? (range - 1) / 12 : 0) - (calibre <= 40);
}

static int acquisition(const BayBoard *board, int unit, int weapon, int mode)
{
    const bool jolted =
        (mode & ASL_BOUNDING) != 0 || asl_flag(board, unit, ASL_HAS_MOVED) || asl_is_rolling(board, unit);
    if (weapon == BAY_NONE || asl_is_personnel(board, unit) ||
        (jolted && !asl_weapon_is(board, unit, weapon, ASL_IS_STABILISED)))
        return 0;
    return asl_weapon_value(board, unit, weapon, ASL_WEAPON_ACQUISITION);
}

/* A coaxial MG turns as the gun beside it does. */
static bool is_slow(const BayBoard *board, int unit, int weapon)
{
    bool slow = asl_weapon_is(board, unit, weapon, ASL_IS_SLOW_TURRET);
    for (int other = 0; other < board->scenario->teams[unit].is.n_weapons; other++)
        slow |= asl_weapon_is(board, unit, weapon, ASL_IS_COAXIAL_MG) &&
                asl_weapon_is(board, unit, other, ASL_IS_SLOW_TURRET);
    return slow;
}

void asl_add_turning(const BayBoard *board, int unit, int weapon, int place, int mode, BayRoll *roll)
{
    const bool sideways = asl_is_in_bypass(board, unit) && bay_board_range(board, unit, place) == 0;
    const int needed = ABS(asl_turns_needed(board, unit, weapon, place, mode));
    const int spines = MAX(needed, sideways && acquisition(board, unit, weapon, mode) == 0);
    const int first = !asl_is_turreted(board, unit, weapon) ? 3 : is_slow(board, unit, weapon) ? 2 : 1;
    if ((mode & ASL_REACTION) != 0 || ((mode & ASL_BOUNDING) != 0 && !sideways))
        return;
    bay_roll_add_bonus(roll, spines > 0 ? (first + spines - 1) * (asl_is_cramped(board, unit) ? 2 : 1) : 0,
                       N_("Case A: turning"));
    bay_roll_add_bonus(roll, sideways && needed > 0, N_("turning to the bypass side"));
}

static bool is_intensive(const BayBoard *board, int unit)
{
    return !asl_is_personnel(board, unit) && asl_counter(board, unit, ASL_MARK) != ASL_MARK_NONE;
}

static bool is_from_below(int mode)
{
    return (mode & ASL_UNDERBELLY) != 0 && (mode & ASL_FIRST_FIRE) != 0;
}

/* All but Case C⁴. The weapon may be BAY_NONE. */
static void add_firers_cases(const BayBoard *board, int unit, int weapon, int place, int mode, BayRoll *roll)
{
    const int user = asl_manning(board, unit);
    const bool cramped = asl_is_cramped(board, unit);
    const bool steady = weapon != BAY_NONE && asl_weapon_is(board, unit, weapon, ASL_IS_STABILISED);
    const bool turreted = weapon != BAY_NONE && asl_is_turreted(board, unit, weapon);
    if (weapon != BAY_NONE)
        asl_add_turning(board, unit, weapon, place, mode, roll);
    if ((mode & (ASL_ADVANCING | ASL_BOUNDING)) != 0)
        bay_roll_add_bonus(roll, cramped ? 3 : 2, N_("Case B: firing after the Prep Fire Phase"));
    if (asl_is_vehicle(board, unit) &&
        ((mode & ASL_BOUNDING) != 0 || asl_flag(board, unit, ASL_HAS_MOVED) || asl_is_rolling(board, unit)))
        bay_roll_add_bonus(roll, steady ? 1 : turreted ? 2 : 3, N_("Case C: Bounding Fire"));

    bay_roll_add_bonus(roll, bay_board_is(board, user, ASL_PINNED) ? 2 : 0, N_("Case D: pinned"));
    if (bay_board_range(board, unit, place) == 0 && (mode & ASL_REACTION) == 0 && !is_from_below(mode))
        bay_roll_add_bonus(roll, cramped ? 4 : 2, N_("Case E: in its own hex"));
    bay_roll_add_bonus(roll, is_intensive(board, unit) ? 2 : 0, N_("Case F: Intensive Fire"));
    bay_roll_add_bonus(
        roll, asl_kind(board, unit) == ASL_KIND_GUN && asl_kind(board, user) != ASL_KIND_CREW ? 2 : 0,
        N_("Case H: untrained"));
    bay_roll_add_bonus(roll,
                       asl_is_afv(board, unit) && !asl_is_exposed(board, unit) &&
                           !bay_board_has(board, unit, ASL_OPEN_TOPPED),
                       N_("Case I: buttoned up"));
    bay_roll_add_bonus(roll, bay_board_is(board, user, ASL_CX), N_("CX"));
    bay_roll_add_bonus(roll, asl_is_vehicle(board, unit) ? asl_leadership(board, unit) : 0,
                       N_("armour leader"));
}

int asl_duel_modifier(const BayBoard *board, int unit, int weapon, int place, int mode)
{
    BayRoll roll = {0};
    add_firers_cases(board, unit, weapon, place, mode, &roll);
    return roll.bonus + acquisition(board, unit, weapon, mode);
}

int asl_director(const BayBoard *board, int unit, const BaySet *units)
{
    BaySet near = {0};
    BAY_SET_FOREACH (other, units) {
        if (asl_is_personnel(board, unit) && bay_board_hex(board, other) == bay_board_hex(board, unit))
            bay_set_add(&near, other);
    }
    const int leader = asl_best_leader(board, &near, unit);
    return leader != BAY_NONE && asl_leadership(board, leader) < 0 ? leader : BAY_NONE;
}

BayRoll asl_to_hit(const BayBoard *board, int unit, int target, int mode)
{
    const int weapon = asl_ordnance(board, unit);
    const int place = bay_board_hex(board, target);
    const int range = bay_board_range(board, unit, place);
    AslAttack attack = asl_attack_by(board, unit, place, mode);
    attack.no_wall = is_from_below(mode);
    const bool moving = asl_is_vehicle(board, target) &&
                        (bay_board_is(board, target, ASL_MOTION) || asl_flag(board, target, ASL_HAS_MOVED));
    const BayModifier cover = asl_cover(board, &attack, target);
    BayRoll roll = {ASL_ROLL_TO_HIT, .needs = basic_number(board, unit, weapon, target), .paired = true};
    add_firers_cases(board, unit, weapon, place, mode, &roll);
    bay_roll_add_bonus(&roll, moving ? 2 : 0, N_("Case J: moving target"));
    bay_roll_add_bonus(&roll,
                       asl_weapon_is(board, unit, weapon, ASL_IS_STABILISED) && asl_is_rolling(board, unit),
                       N_("Case C⁴: not stopped"));
    asl_add_mount(board, target, &roll);
    if (range > 0)
        asl_add_movement(board, &attack, target, &roll);
    bay_roll_add_bonus(&roll, asl_is_concealed(board, target) ? 2 : 0, N_("Case K: concealed"));
    if ((range == 1 || range == 2) &&
        (!asl_is_personnel(board, unit) || asl_weapon_is(board, unit, weapon, ASL_IS_ATR)) &&
        !asl_is_rolling(board, unit) && !asl_is_rolling(board, target))
        bay_roll_add_bonus(&roll, range - 3, N_("Case L: point blank"));
    bay_roll_add_bonus(&roll, asl_is_concealed(board, target) ? 0 : acquisition(board, unit, weapon, mode),
                       N_("Case N: acquired"));
    bay_roll_add_bonus(&roll, asl_is_hull(board, target) ? asl_stat(board, target, ASL_STAT_SIZE) : 0,
                       N_("Case P: size"));
    bay_roll_add_bonus(&roll, cover.value, cover.why);
    bay_roll_add_bonus(&roll, range == 0 && asl_is_screened(board, unit, target),
                       N_("AFV or wreck in the way"));
    asl_add_all(&roll, &attack.drm);
    return roll;
}

typedef enum {
    MISS,
    HIT,
    CRITICAL,
    ONLY_A_TWO, /* it hits, and a further die may make it critical */
    IMPROBABLE, /* no DR hits, but a further die may */
    VOID,
} Fall;

typedef struct {
    const BayBoard *board;
    const BayRoll *roll;
    int unit, target, mode, fails_on;
    bool jolted;     /* it fires on the move, and doubles its lower die */
    BaySet crowd;    /* the Infantry that a shell may hit */
    const int *drms; /* against each of those, by unit */
} Shot;

static AslNerve nerve_of(const Shot *shot, BayFaces faces)
{
    return (shot->mode & (ASL_FPF | ASL_PREVENTION)) != 0
               ? asl_own_nerve(shot->board, asl_manning(shot->board, shot->unit), faces)
               : ASL_PASSES;
}

static int jolt(const Shot *shot, BayFaces faces)
{
    return shot->jolted ? MIN(faces.first, faces.second) : 0;
}

static Fall fall_of(const Shot *shot, BayFaces faces)
{
    const int total = asl_sum(faces) + jolt(shot, faces) + shot->roll->bonus;
    const AslNerve nerve = nerve_of(shot, faces);
    if ((shot->mode & ASL_PREVENTION) != 0 && nerve != ASL_PASSES && nerve != ASL_HEAT)
        return VOID;
    if (total > shot->roll->needs)
        return asl_sum(faces) == 2 ? IMPROBABLE : MISS;
    if (!asl_is_hull(shot->board, shot->target))
        return 2 * total < shot->roll->needs ? CRITICAL : asl_sum(faces) == 2 ? ONLY_A_TWO : HIT;
    if (asl_sum(faces) > 2)
        return HIT;
    return total == shot->roll->needs ? ONLY_A_TWO : CRITICAL;
}

/* MISS, HIT or CRITICAL. Whatever a further die makes of an Original 2 holds for all whom it could hit. */
static Fall fall_on(const Shot *shot, int target, BayFaces faces)
{
    const Fall best = fall_of(shot, faces);
    const int total = asl_sum(faces) + jolt(shot, faces) + shot->drms[target];
    if (best == VOID || (best != IMPROBABLE && total > shot->roll->needs))
        return MISS;
    return best == IMPROBABLE || best == ONLY_A_TWO || 2 * total < shot->roll->needs ? CRITICAL : HIT;
}

static int facing_struck(const BayBoard *board, int unit, int target, int mode, BayFaces faces)
{
    if ((mode & ASL_REACTION) != 0)
        return ASL_REAR;
    if (is_from_below(mode))
        return ASL_FRONT;
    if (bay_board_range(board, unit, bay_board_hex(board, target)) > 0)
        return asl_aspect(board, target, bay_board_hex(board, unit), faces.first < faces.second);
    if ((mode & ASL_PREVENTION) != 0)
        return ASL_FRONT;
    return asl_counter(board, target, ASL_BYPASS) != 0 ? ASL_SIDE : ASL_REAR - (faces.first - 1) / 2;
}

static int strike_of(const Shot *shot, BayFaces faces)
{
    return asl_is_afv(shot->board, shot->target)
               ? facing_struck(shot->board, shot->unit, shot->target, shot->mode, faces) |
                     (faces.first < faces.second ? ASL_ON_TURRET : 0)
               : 0;
}

static uint64_t judge(const void *data, BayFaces faces)
{
    const Shot *shot = data;
    const Fall fall = fall_of(shot, faces);
    uint64_t meaning = bay_digest(fall, fall != MISS ? (uint64_t)strike_of(shot, faces) : 0);
    BAY_SET_FOREACH (target, &shot->crowd)
        meaning = bay_digest(meaning, fall_on(shot, target, faces));
    return bay_digest(meaning, (uint64_t)nerve_of(shot, faces) * 2 + (asl_sum(faces) >= shot->fails_on));
}

void asl_turn_to_bear(BayRun *run, int unit, int weapon, int place, int mode)
{
    const BayBoard board = bay_board(run);
    const int spines = asl_turns_needed(&board, unit, weapon, place, mode);
    if (spines != 0 && asl_is_vehicle(&board, unit) && asl_is_turreted(&board, unit, weapon)) {
        bay_change(run, SAY(turns, .team = unit), ASL_TURN,
                   (asl_counter(&board, unit, ASL_TURN) + spines + 6) % 6);
    } else if (spines != 0) {
        BayMove move = bay_stay(run->state, unit);
        move.pose.facing = bay_facing_normal(move.pose.facing + 60 * spines);
        bay_move(run, SAY(turns, .team = unit), &move);
    }
}

static void land(BayRun *run, int unit, int weapon, int target, int strike, int mode)
{
    const BayBoard board = bay_board(run);
    const bool belly = is_from_below(mode) && (strike & ASL_ON_TURRET) != 0;
    if (asl_is_hull(&board, target))
        NEXT(run,
             asl_to_kill(unit, weapon, target, belly ? ASL_WEAKEST | (strike & ASL_IS_CRITICAL) : strike));
    else
        NEXT(run, TASK(BURST, bay_board_hex(&board, target), .unit = (int16_t)unit, .other = (int16_t)weapon,
                       .n = (int16_t)((mode & ASL_FIRST_FIRE) |
                                      ((strike & ASL_IS_CRITICAL) != 0 ? ASL_CRITICAL : 0))));
}

/* Fills in the modifier against each of the Infantry there, and gives the one that is easiest to hit. */
static int take_aim(const BayBoard *board, AslTask task, BaySet *crowd, int *drms)
{
    const AslAttack attack = asl_attack_by(board, task.unit, task.place, task.n);
    int easiest = task.other;
    if (asl_is_hull(board, task.other))
        return easiest;
    *crowd = asl_only(board, &attack.targets, asl_is_troops);
    bay_set_add(crowd, easiest);
    BAY_SET_FOREACH (target, crowd)
        drms[target] = asl_to_hit(board, task.unit, target, task.n).bonus;
    BAY_SET_FOREACH (target, crowd)
        easiest = drms[target] < drms[easiest] ? target : easiest;
    return easiest;
}

/* A leader who directs the shot directs nothing else. */
static void take_direction(BayRun *run, int unit, int mode, BayRoll *roll)
{
    const BayBoard board = bay_board(run);
    const BaySet firers = asl_flagged(&board, ASL_FIRES);
    const int leader = asl_director(&board, unit, &firers);
    if (leader == BAY_NONE)
        return;
    bay_roll_add_bonus(roll, asl_leadership(&board, leader), N_("leader"));
    asl_unit(run, leader)->flags &= ~(uint32_t)ASL_FIRES;
    asl_mark_fired(run, leader, mode);
}

static void mark_hits(BayRun *run, const Shot *shot, BayFaces faces)
{
    BAY_SET_FOREACH (target, &shot->crowd) {
        const Fall fall = fall_on(shot, target, faces);
        asl_unit(run, target)->flags |=
            (fall != MISS ? ASL_IS_HIT : 0) | (fall == CRITICAL ? ASL_IS_SINGLED_OUT : 0);
        if (fall == MISS && fall_of(shot, faces) != MISS && fall_of(shot, faces) != VOID)
            bay_note(run, SAY(passes_over, .team = target, .n = shot->roll->needs - shot->drms[target]));
    }
}

void asl_do_to_hit(BayRun *run, AslTask task)
{
    static const BayRow rows[] = {[MISS] = {"miss", &misses},
                                  [HIT] = {"hit", &hits},
                                  [CRITICAL] = {"critical", &hits_well},
                                  [ONLY_A_TWO] = {"hit", &may_hit},
                                  [IMPROBABLE] = {"improbable", &may_hit},
                                  [VOID] = {"void", &voided}};
    const BayBoard board = bay_board(run);
    const int unit = task.unit;
    const int weapon = asl_ordnance(&board, unit);
    g_autofree int *drms = g_new0(int, (gsize)run->scenario->n_teams);
    BaySet crowd = {0};
    BayRoll turning = {0};
    if (!asl_is_afv(&board, task.other))
        task.n &= ~ASL_UNDERBELLY;
    task.other = (int16_t)take_aim(&board, task, &crowd, drms);
    BayRoll roll = asl_to_hit(&board, unit, task.other, task.n);
    if (asl_is_hull(&board, task.other))
        take_direction(run, unit, task.n, &roll);
    const Shot shot = {&board,
                       &roll,
                       unit,
                       task.other,
                       task.n,
                       asl_breakdown(&board, unit, weapon) - (is_intensive(&board, unit) ? 2 : 0),
                       asl_is_rolling(&board, unit) &&
                           !asl_weapon_is(&board, unit, weapon, ASL_IS_STABILISED),
                       crowd,
                       drms};
    BayRemark remark = SAY(aims, .team = unit, .other = task.other, .weapon = weapon, .cue = BAY_CUE_FIRE);
    asl_add_turning(&board, unit, weapon, task.place, task.n, &turning);
    if (asl_is_vehicle(&board, unit) && asl_flag(&board, unit, ASL_FIRES))
        asl_unit(run, unit)->traverse = (uint8_t)turning.bonus;
    if (is_from_below(task.n))
        bay_note(run, SAY(from_below, .team = unit, .other = task.other));
    asl_turn_to_bear(run, unit, weapon, task.place, task.n);
    if (!asl_flag(&board, unit, ASL_FIRES))
        asl_mark_fired(run, unit, task.n);
    const BayFaces faces = asl_roll(run, bay_board_side(&board, unit), &roll, remark, judge, &shot);
    const Fall fall = fall_of(&shot, faces);
    const int strike = strike_of(&shot, faces);
    const AslNerve nerve = nerve_of(&shot, faces);
    BayRoll shown = roll;
    bay_roll_add_bonus(&shown, jolt(&shot, faces), N_("Case C⁴: lower die doubled"));
    shown.result = rows[fall].name;
    remark.message = rows[fall].message;
    bay_tell_roll(run, &shown, faces, remark, fall != MISS && fall != VOID);
    mark_hits(run, &shot, faces);
    const int detail = asl_is_hull(&board, task.other) ? strike : CLAMP(roll.needs / 2, 1, 6);
    if (fall == HIT || fall == CRITICAL)
        land(run, unit, weapon, task.other, strike | (fall == CRITICAL ? ASL_IS_CRITICAL : 0), task.n);
    else if (fall == ONLY_A_TWO || fall == IMPROBABLE)
        NEXT(run, TASK(IMPROBABLE, task.n, .unit = task.unit, .other = task.other,
                       .n = (int16_t)(weapon * 32 + (fall == ONLY_A_TWO ? 16 : 0) + detail)));
    if (asl_sum(faces) >= shot.fails_on)
        asl_spoil(run, SAY(jams, .team = unit, .weapon = weapon));
    if (nerve != ASL_PASSES)
        NEXT(run, TASK(HARM, 0, .n = 0), TASK(CHECKS, 0, .n = 0));
    asl_suffer_own(run, asl_manning(&board, unit), nerve, task.n);
}

/* 0 for a critical hit, and then a hit on the turret, one on the hull, and a miss. */
static uint64_t judge_further(const void *data, BayFaces faces)
{
    const int *critical_on = data;
    return *critical_on == 0 ? (uint64_t)MIN(faces.first, 4) - 1 : faces.first <= *critical_on ? 0 : 2;
}

/* `n` is 32 times the weapon, 16 if it has hit already, and a vehicle's facing or the die that is critical
 * against Infantry. The place is the mode. */
void asl_do_improbable(BayRun *run, AslTask task)
{
    static const BayRow rows[] = {{"critical", &lucky}, {"hit", &plain}, {"hit", &plain}, {"miss", &unlucky}};
    const BayBoard board = bay_board(run);
    const bool hull = asl_is_hull(&board, task.other);
    const int critical_on = (task.n & 16) == 0 ? 0 : hull ? 1 : task.n % 16;
    BayRoll roll = {ASL_ROLL_UNLIKELY, .needs = critical_on != 0 ? critical_on : 3};
    const BayFaces faces = asl_roll(run, run->scenario->teams[task.unit].side, &roll,
                                    SAY(further, .team = task.unit), judge_further, &critical_on);
    const uint64_t result = judge_further(&critical_on, faces);
    roll.result = rows[result].name;
    bay_tell_roll(run, &roll, faces, BAY_REMARK(rows[result].message, .team = task.unit), result != 3);
    if (result == 3)
        asl_clear_flags(run, ASL_IS_HIT | ASL_IS_SINGLED_OUT);
    else
        land(run, task.unit, task.n / 32, task.other,
             (hull ? task.n % 4 : 0) | (result == 0 ? ASL_IS_CRITICAL : 0) |
                 (result == 1 ? ASL_ON_TURRET : 0),
             task.place);
}

/* `other` is the weapon. `n` is the mode. */
void asl_do_burst(BayRun *run, AslTask task)
{
    const BayBoard board = bay_board(run);
    AslAttack attack = asl_attack_by(&board, task.unit, task.place, task.n);
    const BaySet candidates =
        (task.n & ASL_CRITICAL) != 0 ? asl_flagged(&board, ASL_IS_SINGLED_OUT) : (BaySet){0};
    attack.drm = (BayRoll){0};
    attack.hit = true;
    attack.targets = asl_flagged(&board, ASL_IS_HIT);
    attack.critical = asl_pick(run, &candidates);
    asl_clear_flags(run, ASL_IS_HIT | ASL_IS_SINGLED_OUT);
    BaySet lost = {0};
    BAY_SET_FOREACH (target, &attack.critical) {
        const int gun = asl_gun_of(&board, target);
        if (gun == BAY_NONE) {
            bay_note(run, SAY(singled_out, .team = target));
        } else {
            bay_set_add(&lost, gun);
            bay_set_add(&lost, target);
        }
    }
    BAY_SET_FOREACH (unit, &lost)
        asl_eliminate(run, SAY(blown_up, .team = unit));
    bay_set_remove_all(&attack.targets, &lost);
    bay_roll_add_bonus(
        &attack.power,
        ASL_FP * asl_shell_power(asl_weapon_value(&board, task.unit, task.other, ASL_WEAPON_CALIBRE)),
        N_("high explosive"));
    if (!bay_set_is_empty(&attack.targets))
        asl_attack(run, &attack);
}
