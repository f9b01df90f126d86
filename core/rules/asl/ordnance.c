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
    return bay_board_has(board, unit, ASL_TURNED) ||
           (asl_counter(board, unit, ASL_MARK) != ASL_MARK_NONE && asl_is_cramped(board, unit));
}

bool asl_is_stuck(const BayBoard *board, int unit, int weapon, int place, int mode)
{
    const bool bow =
        asl_weapon_is(board, unit, weapon, ASL_IS_BOW_MG) ||
        asl_weapon_is(board, unit, weapon, ASL_IS_VCA_ONLY) ||
        (asl_weapon_is(board, unit, weapon, ASL_IS_MAIN_GUN) && !asl_is_turreted(board, unit, weapon));
    if (!bow || !bay_board_is(board, unit, ASL_IMMOBILE) || bay_board_is(board, unit, ASL_NEWLY_IMMOBILE) ||
        bay_board_range(board, unit, place) > 0)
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

static void add_turning(const BayBoard *board, int unit, int weapon, int place, int mode, BayRoll *roll)
{
    const bool sideways =
        asl_counter(board, unit, ASL_BYPASS) != 0 && bay_board_range(board, unit, place) == 0;
    const int needed = ABS(asl_turns_needed(board, unit, weapon, place, mode));
    const int spines = MAX(needed, sideways);
    const int first = !asl_is_turreted(board, unit, weapon)                    ? 3
                      : asl_weapon_is(board, unit, weapon, ASL_IS_SLOW_TURRET) ? 2
                                                                               : 1;
    bay_roll_add_bonus(roll, spines > 0 ? (first + spines - 1) * (asl_is_cramped(board, unit) ? 2 : 1) : 0,
                       N_("Case A: turning"));
    bay_roll_add_bonus(roll, sideways && needed > 0, N_("turning to the bypass side"));
}

static bool is_intensive(const BayBoard *board, int unit)
{
    return asl_kind(board, unit) == ASL_KIND_GUN && asl_counter(board, unit, ASL_MARK) != ASL_MARK_NONE;
}

static void add_firers_cases(const BayBoard *board, int unit, int weapon, int place, int mode, BayRoll *roll)
{
    const int user = asl_manning(board, unit);
    const bool cramped = asl_is_cramped(board, unit);
    const bool steady = asl_weapon_is(board, unit, weapon, ASL_IS_STABILISED);
    if ((mode & ASL_REACTION) == 0)
        add_turning(board, unit, weapon, place, mode, roll);
    if ((mode & (ASL_ADVANCING | ASL_BOUNDING)) != 0)
        bay_roll_add_bonus(roll, cramped ? 3 : 2, N_("Case B: firing after the Prep Fire Phase"));
    if (asl_is_vehicle(board, unit) &&
        ((mode & ASL_BOUNDING) != 0 || asl_flag(board, unit, ASL_HAS_MOVED) || asl_is_rolling(board, unit)))
        bay_roll_add_bonus(roll,
                           steady                                 ? 1
                           : asl_is_turreted(board, unit, weapon) ? 2
                                                                  : 3,
                           N_("Case C: Bounding Fire"));
    bay_roll_add_bonus(roll, steady && asl_is_rolling(board, unit), N_("Case C⁴: not stopped"));
    bay_roll_add_bonus(roll, bay_board_is(board, user, ASL_PINNED) ? 2 : 0, N_("Case D: pinned"));
    if (bay_board_range(board, unit, place) == 0 && (mode & ASL_REACTION) == 0)
        bay_roll_add_bonus(roll, cramped ? 4 : 2, N_("Case E: in its own hex"));
    bay_roll_add_bonus(roll, is_intensive(board, unit) ? 2 : 0, N_("Case F: Intensive Fire"));
    bay_roll_add_bonus(
        roll, asl_kind(board, unit) == ASL_KIND_GUN && asl_kind(board, user) != ASL_KIND_CREW ? 2 : 0,
        N_("Case H: untrained"));
    bay_roll_add_bonus(roll, asl_is_afv(board, unit) && !asl_is_exposed(board, unit),
                       N_("Case I: buttoned up"));
    bay_roll_add_bonus(roll, bay_board_is(board, user, ASL_CX), N_("CX"));
    bay_roll_add_bonus(roll, asl_is_vehicle(board, unit) ? asl_leadership(board, unit) : 0,
                       N_("armour leader"));
}

BayRoll asl_to_hit(const BayBoard *board, int unit, int target, int mode)
{
    const int weapon = asl_ordnance(board, unit);
    const int place = bay_board_hex(board, target);
    const int range = bay_board_range(board, unit, place);
    const AslAttack attack = asl_attack_by(board, unit, place, mode);
    const bool moving = asl_is_vehicle(board, target) &&
                        (bay_board_is(board, target, ASL_MOTION) || asl_flag(board, target, ASL_HAS_MOVED));
    const BayModifier cover = asl_cover(board, &attack, target);
    BayRoll roll = {ASL_ROLL_TO_HIT, .needs = basic_number(board, unit, weapon, target), .paired = true};
    add_firers_cases(board, unit, weapon, place, mode, &roll);
    bay_roll_add_bonus(&roll, moving ? 2 : 0, N_("Case J: moving target"));
    if (range > 0)
        asl_add_movement(board, &attack, target, &roll);
    bay_roll_add_bonus(&roll, asl_is_concealed(board, target) ? 2 : 0, N_("Case K: concealed"));
    if ((range == 1 || range == 2) && !asl_is_personnel(board, unit) && !asl_is_rolling(board, unit) &&
        !asl_is_rolling(board, target))
        bay_roll_add_bonus(&roll, range - 3, N_("Case L: point blank"));
    bay_roll_add_bonus(&roll, asl_is_hull(board, target) ? asl_stat(board, target, ASL_STAT_SIZE) : 0,
                       N_("Case P: size"));
    bay_roll_add_bonus(&roll, cover.value, cover.why);
    asl_add_all(&roll, &attack.drm);
    return roll;
}

typedef enum {
    MISS,
    HIT,
    CRITICAL,
    ONLY_A_TWO, /* it hits, and is critical on a further 1 */
    IMPROBABLE, /* no DR hits, but a further die may */
    VOID,
} Fall;

typedef struct {
    const BayBoard *board;
    const BayRoll *roll;
    int unit, target, mode, fails_on;
    bool jolted; /* it fires on the move, and doubles its lower die */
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
        return 2 * total < shot->roll->needs ? CRITICAL : HIT;
    if (asl_sum(faces) > 2)
        return HIT;
    return total == shot->roll->needs ? ONLY_A_TWO : CRITICAL;
}

static int facing_struck(const BayBoard *board, int unit, int target, int mode, BayFaces faces)
{
    if ((mode & ASL_REACTION) != 0)
        return ASL_REAR;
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
    return bay_digest(bay_digest(fall, fall != MISS ? (uint64_t)strike_of(shot, faces) : 0),
                      (uint64_t)nerve_of(shot, faces) * 2 + (asl_sum(faces) >= shot->fails_on));
}

static void turn_to_bear(BayRun *run, int unit, int weapon, int place, int mode)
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
    if (asl_is_hull(&board, target))
        NEXT(run, asl_to_kill(unit, weapon, target, strike));
    else
        NEXT(run, TASK(BURST, bay_board_hex(&board, target), .unit = (int16_t)unit, .other = (int16_t)weapon,
                       .n = (int16_t)((mode & ASL_FIRST_FIRE) |
                                      ((strike & ASL_IS_CRITICAL) != 0 ? ASL_CRITICAL : 0))));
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
    BayRoll roll = asl_to_hit(&board, unit, task.other, task.n);
    const Shot shot = {&board,
                       &roll,
                       unit,
                       task.other,
                       task.n,
                       asl_breakdown(&board, unit, weapon) - (is_intensive(&board, unit) ? 2 : 0),
                       asl_is_rolling(&board, unit) &&
                           !asl_weapon_is(&board, unit, weapon, ASL_IS_STABILISED)};
    BayRemark remark = SAY(aims, .team = unit, .other = task.other, .weapon = weapon, .cue = BAY_CUE_FIRE);
    turn_to_bear(run, unit, weapon, task.place, task.n);
    if (!asl_flag(&board, unit, ASL_FIRES))
        asl_mark_fired(run, unit, task.n);
    const BayFaces faces = asl_roll(run, bay_board_side(&board, unit), &roll, remark, judge, &shot);
    const Fall fall = fall_of(&shot, faces);
    const int strike = strike_of(&shot, faces);
    const AslNerve nerve = nerve_of(&shot, faces);
    bay_roll_add_bonus(&roll, jolt(&shot, faces), N_("Case C⁴: lower die doubled"));
    roll.result = rows[fall].name;
    remark.message = rows[fall].message;
    bay_tell_roll(run, &roll, faces, remark, fall != MISS && fall != VOID);
    if (fall == HIT || fall == CRITICAL)
        land(run, unit, weapon, task.other, strike | (fall == CRITICAL ? ASL_IS_CRITICAL : 0), task.n);
    else if (fall == ONLY_A_TWO || fall == IMPROBABLE)
        NEXT(run, TASK(IMPROBABLE, task.n, .unit = task.unit, .other = task.other,
                       .n = (int16_t)(weapon * 32 + (fall == ONLY_A_TWO ? 16 : 0) + strike)));
    if (asl_sum(faces) >= shot.fails_on)
        asl_spoil(run, SAY(jams, .team = unit, .weapon = weapon));
    if (nerve != ASL_PASSES)
        NEXT(run, TASK(HARM, 0, .n = 0), TASK(CHECKS, 0, .n = 0));
    asl_suffer_own(run, asl_manning(&board, unit), nerve);
}

static uint64_t up_to_four(G_GNUC_UNUSED const void *data, BayFaces faces)
{
    return (uint64_t)MIN(faces.first, 4);
}

/* `n` is 32 times the weapon, 16 if it has hit already, and the facing. The place is the mode. */
void asl_do_improbable(BayRun *run, AslTask task)
{
    const bool has_hit = (task.n & 16) != 0;
    BayRoll roll = {ASL_ROLL_UNLIKELY, .needs = has_hit ? 1 : 3};
    const BayFaces faces = asl_roll(run, run->scenario->teams[task.unit].side, &roll,
                                    SAY(further, .team = task.unit), up_to_four, NULL);
    const bool strikes = has_hit || faces.first <= 3;
    roll.result = faces.first == 1 ? "critical" : strikes ? "hit" : "miss";
    bay_tell_roll(run, &roll, faces,
                  BAY_REMARK(faces.first == 1 ? &lucky
                             : strikes        ? &plain
                                              : &unlucky,
                             .team = task.unit),
                  strikes);
    if (strikes)
        land(run, task.unit, task.n / 32, task.other,
             task.n % 4 | (faces.first == 1 ? ASL_IS_CRITICAL : 0) |
                 (faces.first == 2 && !has_hit ? ASL_ON_TURRET : 0),
             task.place);
}

/* `other` is the weapon. */
void asl_do_burst(BayRun *run, AslTask task)
{
    const BayBoard board = bay_board(run);
    AslAttack attack = asl_attack_by(&board, task.unit, task.place, task.n);
    attack.drm = (BayRoll){0};
    attack.hit = true;
    attack.targets = asl_only(&board, &attack.targets, asl_is_troops);
    bay_roll_add_bonus(
        &attack.power,
        ASL_FP * asl_shell_power(asl_weapon_value(&board, task.unit, task.other, ASL_WEAPON_CALIBRE)),
        N_("high explosive"));
    asl_scale(&attack.power, (task.n & ASL_CRITICAL) != 0 ? 2 : 1, 1, N_("doubled by a critical hit"));
    if (!bay_set_is_empty(&attack.targets))
        asl_attack(run, &attack);
}
