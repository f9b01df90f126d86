/* The To Hit roll, and shells among Infantry. */
#include "core/rules/asl/asl.h"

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
static Fall fall_on(const Shot *shot, int target, BayFaces faces, Fall best)
{
    const int total = asl_sum(faces) + jolt(shot, faces) + shot->drms[target];
    if (best == VOID || (best != IMPROBABLE && total > shot->roll->needs))
        return MISS;
    return best == IMPROBABLE || best == ONLY_A_TWO || 2 * total < shot->roll->needs ? CRITICAL : HIT;
}

static int facing_struck(const BayBoard *board, int unit, int target, int mode, BayFaces faces)
{
    if ((mode & ASL_REACTION) != 0)
        return ASL_REAR;
    if (asl_is_from_below(mode))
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
        meaning = bay_digest(meaning, fall_on(shot, target, faces, fall));
    return bay_digest(meaning, (uint64_t)nerve_of(shot, faces) * 2 + (asl_sum(faces) >= shot->fails_on));
}

static void land(BayRun *run, int unit, int weapon, int target, int strike, int mode)
{
    const BayBoard board = bay_board(run);
    const bool belly = asl_is_from_below(mode) && (strike & ASL_ON_TURRET) != 0;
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
    int easiest = task.other;
    if (asl_is_hull(board, task.other))
        return easiest;
    const AslAttack attack = asl_attack_by(board, task.unit, task.place, task.n);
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

static void mark_hits(BayRun *run, const Shot *shot, BayFaces faces, Fall best)
{
    BAY_SET_FOREACH (target, &shot->crowd) {
        const Fall fall = fall_on(shot, target, faces, best);
        asl_unit(run, target)->flags |=
            (fall != MISS ? ASL_IS_HIT : 0) | (fall == CRITICAL ? ASL_IS_SINGLED_OUT : 0);
        if (fall == MISS && best != MISS && best != VOID)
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
                       asl_breakdown(&board, unit, weapon) - (asl_is_intensive(&board, unit) ? 2 : 0),
                       asl_is_rolling(&board, unit) &&
                           !asl_weapon_is(&board, unit, weapon, ASL_IS_STABILISED),
                       crowd,
                       drms};
    BayRemark remark = SAY(aims, .team = unit, .other = task.other, .weapon = weapon, .cue = BAY_CUE_FIRE);
    asl_add_turning(&board, unit, weapon, task.place, task.n, &turning);
    if (asl_is_vehicle(&board, unit) && asl_flag(&board, unit, ASL_FIRES))
        asl_unit(run, unit)->traverse = (uint8_t)turning.bonus;
    if (asl_is_from_below(task.n))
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
    mark_hits(run, &shot, faces, fall);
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
