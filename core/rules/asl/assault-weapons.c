/* Flame-throwers, Molotovs and demolition charges. Each task's `other` is what it is aimed at, and `n` the
 * mode. */
#include "core/rules/asl/asl.h"

MESSAGE(flame_number, FLAME_THROWER, N_("The To Kill number is {total}, whatever the armour: {items}."));
MESSAGE(flames, FLAME_THROWER,
        N_("{team} rolls to kill {other} with its {weapon}, against {number}, at {modifier}."));
MESSAGE(catches, FLAME_THROWER,
        N_("{team} totals {total} against {number}, at {modifier}, and sets {other} alight."));
MESSAGE(gutters, FLAME_THROWER,
        N_("{team} totals {total} against {number}, at {modifier}, and does not harm {other}."));
MESSAGE(wrecked, FLAME_THROWER, N_("{team} is destroyed."));
MESSAGE(molotov_number, MOLOTOV_VEHICLES, N_("The To Kill number is {total}, whatever the armour: {items}."));
MESSAGE(lobs, MOLOTOV_VEHICLES,
        N_("{team} rolls to kill {other} with its {weapon}, against {number}, at {modifier}."));
MESSAGE(ignites, MOLOTOV_VEHICLES,
        N_("{team} totals {total} against {number}, at {modifier}, and sets {other} alight."));
MESSAGE(fizzles, MOLOTOV_VEHICLES,
        N_("{team} totals {total} against {number}, at {modifier}, and does not harm {other}."));
MESSAGE(burnt_out, MOLOTOV_VEHICLES, N_("{team} is destroyed."));
MESSAGE(runs_dry, MALFUNCTION, N_("The {weapon} of {team} is out of action."));
MESSAGE(check, MOLOTOV, N_("{team} looks for a Molotov, needing {number}, at {modifier}."));
MESSAGE(has_one, MOLOTOV, N_("{team} has a Molotov: {total} against {number}, at {modifier}."));
MESSAGE(has_none, MOLOTOV, N_("{team} has no Molotov to hand: {total} against {number}, at {modifier}."));
MESSAGE(drops_it, MOLOTOV, N_("The coloured die is a 6: {team} is caught by its own Molotov."));
MESSAGE(used_up, DEMOLITION, N_("The {weapon} of {team} goes off."));
MESSAGE(gives_life, DEMOLITION_JAPANESE, N_("{team} is eliminated by its own charge."));
MESSAGE(position, DEMOLITION_VEHICLES,
        N_("{team} rolls for where its charge lies on {other}, at {modifier}."));
MESSAGE(on_top, DEMOLITION_VEHICLES,
        N_("That totals {total}, at {modifier}: the charge lies on top of {other}."));
MESSAGE(against, DEMOLITION_VEHICLES,
        N_("That totals {total}, at {modifier}: the charge lies against {other}."));
MESSAGE(beside, DEMOLITION_VEHICLES,
        N_("That totals {total}, at {modifier}: the charge does not harm {other}."));
MESSAGE(wide, DEMOLITION_VEHICLES,
        N_("That totals {total}, at {modifier}: the charge falls wide of {other} and all aboard."));
MESSAGE(backblast, DEMOLITION, N_("A thrown charge also attacks the Location of {team}."));

#define CHARGE_POWER 30

static bool is_from_behind(const BayBoard *board, int unit, int target)
{
    return bay_board_range(board, unit, bay_board_hex(board, target)) == 0 ||
           asl_aspect(board, target, bay_board_hex(board, unit), false) == ASL_REAR;
}

static bool is_long(const BayBoard *board, int unit, int weapon, int place)
{
    return bay_board_range(board, unit, place) >
           MAX(asl_weapon_value(board, unit, weapon, ASL_WEAPON_RANGE), 1);
}

enum {
    UNHURT,
    DESTROYED,
    BURNT,
    FUMBLED
};

typedef struct {
    const BayBoard *board;
    const BayRoll *roll;
    int unit, mode, fails_on;
} Jet;

static int burn_of(const Jet *jet, BayFaces faces)
{
    const int total = asl_sum(faces) + jet->roll->bonus;
    if ((jet->mode & ASL_WITH_MOLOTOV) != 0 && faces.first == 6)
        return FUMBLED;
    return total < jet->roll->needs ? BURNT : total == jet->roll->needs ? DESTROYED : UNHURT;
}

static AslNerve nerve_of(const Jet *jet, BayFaces faces)
{
    return (jet->mode & ASL_FPF) != 0 ? asl_own_nerve(jet->board, jet->unit, faces) : ASL_PASSES;
}

static uint64_t judge_jet(const void *data, BayFaces faces)
{
    const Jet *jet = data;
    return bay_digest((uint64_t)burn_of(jet, faces),
                      (uint64_t)nerve_of(jet, faces) * 2 + (asl_sum(faces) >= jet->fails_on));
}

static void burn_armour(BayRun *run, int unit, int weapon, int target, int mode)
{
    static const char *const names[] = {
        [UNHURT] = "none", [DESTROYED] = "destroyed", [BURNT] = "burnt", [FUMBLED] = "none"};
    const BayBoard board = bay_board(run);
    const bool molotov = (mode & ASL_WITH_MOLOTOV) != 0;
    const bool open = bay_board_has(&board, target, ASL_OPEN_TOPPED);
    BayRoll sum = {0};
    bay_roll_add_bonus(&sum, molotov ? 6 : 8, N_("basic"));
    asl_scale(&sum, 1, !molotov && is_long(&board, unit, weapon, bay_board_hex(&board, target)) ? 2 : 1,
              N_("halved at long range"));
    bay_roll_add_bonus(&sum, open ? 2 : 0, N_("open-topped"));
    bay_roll_add_bonus(&sum, asl_is_exposed(&board, target) && !(molotov && open), N_("crew exposed"));
    bay_roll_add_bonus(&sum, is_from_behind(&board, unit, target), N_("from the rear"));
    bay_note_sum(run, BAY_REMARK(molotov ? &molotov_number : &flame_number, .team = unit), &sum);
    BayRoll roll = {ASL_ROLL_TO_KILL, .needs = sum.bonus, .paired = true};
    bay_roll_add_bonus(&roll, molotov && asl_is_rolling(&board, target) ? 2 : 0,
                       N_("in Motion or not stopped"));
    const Jet jet = {&board, &roll, unit, mode, molotov ? G_MAXINT : asl_breakdown(&board, unit, weapon)};
    BayRemark remark = BAY_REMARK(molotov ? &lobs : &flames, .team = unit, .other = target, .weapon = weapon,
                                  .cue = BAY_CUE_FIRE);
    const BayFaces faces = asl_roll(run, bay_board_side(&board, unit), &roll, remark, judge_jet, &jet);
    const int burn = burn_of(&jet, faces);
    const bool kills = burn == BURNT || burn == DESTROYED;
    roll.result = names[burn];
    remark.message = burn == FUMBLED ? &drops_it
                     : molotov       ? (kills ? &ignites : &fizzles)
                     : kills         ? &catches
                                     : &gutters;
    bay_tell_roll(run, &roll, faces, remark, kills);
    NEXT(run, TASK(HARM, 0, .n = 0), TASK(CHECKS, 0, .n = 0));
    asl_suffer_own(run, unit, nerve_of(&jet, faces), mode);
    if (kills)
        asl_wreck(run, BAY_REMARK(molotov ? &burnt_out : &wrecked, .team = target), burn == BURNT, false);
    if (burn == FUMBLED)
        asl_doom(run, unit, ASL_HARM_BREAK);
    if (asl_sum(faces) >= jet.fails_on)
        asl_spoil(run, SAY(runs_dry, .team = unit, .weapon = weapon));
}

void asl_do_flame(BayRun *run, AslTask task)
{
    const BayBoard board = bay_board(run);
    const int weapon = asl_weapon(&board, task.unit,
                                  (task.n & ASL_WITH_MOLOTOV) != 0 ? ASL_IS_MOLOTOV : ASL_IS_FLAME_THROWER);
    if (!asl_flag(&board, task.unit, ASL_FIRES))
        asl_mark_fired(run, task.unit, task.n);
    if (asl_is_afv(&board, task.other)) {
        burn_armour(run, task.unit, weapon, task.other, task.n);
        return;
    }
    AslAttack attack = asl_attack_by(&board, task.unit, task.place, task.n);
    attack.uncovered = true;
    attack.cowers = asl_columns_lost(&board, task.unit);
    bay_roll_add_bonus(&attack.power,
                       ASL_FP * asl_weapon_value(&board, task.unit, weapon, ASL_WEAPON_FIREPOWER),
                       N_("flame-thrower"));
    asl_scale(&attack.power, 1, is_long(&board, task.unit, weapon, task.place) ? 2 : 1,
              N_("halved at long range"));
    asl_scale(&attack.power, 1, asl_is_rolling(&board, asl_body(&board, task.unit)) ? 2 : 1,
              N_("halved in Motion"));
    bay_roll_add_bonus(&attack.drm, bay_board_is(&board, task.unit, ASL_CX), N_("CX"));
    asl_add_arm(&attack, task.unit, weapon, asl_breakdown(&board, task.unit, weapon));
    asl_attack(run, &attack);
}

void asl_do_molotov(BayRun *run, AslTask task)
{
    const BayBoard board = bay_board(run);
    const int unit = task.unit;
    const bool at_armour = task.other != BAY_NONE && asl_is_afv(&board, task.other);
    BayRoll roll = {ASL_ROLL_MOLOTOV, .needs = 3};
    bay_roll_add_bonus(&roll, asl_is_smc(&board, unit) ? 2 : !asl_is_squad(&board, unit),
                       N_("less than a squad"));
    bay_roll_add_bonus(&roll, bay_board_is(&board, unit, ASL_CX), N_("CX"));
    bay_roll_add_bonus(&roll, !at_armour, N_("not against an AFV"));
    const bool lit = asl_test(run, roll, SAY(check, .team = unit), &has_one, &has_none);
    const BaySet group = asl_side_in(&board, bay_board_hex(&board, unit), bay_board_side(&board, unit), true);
    /* A fire group has one check. */
    BAY_SET_FOREACH (other, &group)
        asl_unit(run, other)->flags &= ~(uint32_t)ASL_TO_FIRE;
    if (!lit && !asl_is_squad(&board, unit)) {
        asl_unit(run, unit)->flags &= ~(uint32_t)ASL_FIRES;
        asl_mark_fired(run, unit, task.n);
        return;
    }
    if (lit && at_armour)
        NEXT(run, TASK(FLAME, task.place, .unit = task.unit, .other = task.other,
                       .n = (int16_t)(task.n | ASL_WITH_MOLOTOV)));
    else
        asl_unit(run, unit)->flags |= lit ? ASL_FIRES | ASL_HAS_MOLOTOV : ASL_FIRES;
}

typedef struct {
    const BayBoard *board;
    const BayRoll *roll;
    int unit, mode;
} Placing;

enum {
    ON_TOP,
    AGAINST,
    BESIDE,
    WIDE
};

static int lie_of(const BayRoll *roll, BayFaces faces)
{
    const int total = asl_sum(faces) + roll->bonus;
    return total <= 5 ? ON_TOP : total <= 8 ? AGAINST : total <= 11 ? BESIDE : WIDE;
}

static uint64_t judge_placing(const void *data, BayFaces faces)
{
    const Placing *placing = data;
    const int lie = lie_of(placing->roll, faces);
    return bay_digest((uint64_t)lie * 2 + (lie < BESIDE && faces.first < faces.second),
                      (placing->mode & ASL_FPF) != 0 ? asl_own_nerve(placing->board, placing->unit, faces)
                                                     : 0);
}

static void blow_armour(BayRun *run, int unit, int weapon, int target, int mode)
{
    static const BayRow rows[] = {[ON_TOP] = {"on-top", &on_top},
                                  [AGAINST] = {"against", &against},
                                  [BESIDE] = {"none", &beside},
                                  [WIDE] = {"wide", &wide}};
    const BayBoard board = bay_board(run);
    const bool within = bay_board_range(&board, unit, bay_board_hex(&board, target)) == 0;
    const int facing = within ? ASL_REAR : asl_aspect(&board, target, bay_board_hex(&board, unit), false);
    BayRoll roll = {ASL_ROLL_PLACEMENT, .needs = 8, .paired = true};
    bay_roll_add_bonus(&roll, asl_is_rolling(&board, target) || asl_is_concealed(&board, target) ? 2 : 0,
                       N_("not stopped, or concealed"));
    bay_roll_add_bonus(&roll, (mode & ASL_THROWN) != 0 ? 2 + ((mode & ASL_ADVANCING) != 0) : 0, N_("thrown"));
    bay_roll_add_bonus(&roll, ASL_SIDE - facing,
                       facing == ASL_FRONT ? N_("from the front") : N_("from the rear"));
    bay_roll_add_bonus(&roll, asl_is_exposed(&board, target), N_("crew exposed"));
    bay_roll_add_bonus(&roll, bay_board_is(&board, unit, ASL_CX), N_("CX"));
    bay_roll_add_bonus(&roll, bay_board_is(&board, target, ASL_IMMOBILE) ? -2 : 0, N_("immobile"));
    bay_roll_add_bonus(&roll, bay_board_has(&board, target, ASL_OPEN_TOPPED) ? -2 : 0, N_("open-topped"));
    bay_roll_add_bonus(&roll, within && asl_counter(&board, target, ASL_BYPASS) != 0 ? -2 : 0,
                       N_("in bypass"));
    const BayFaces faces =
        asl_roll(run, bay_board_side(&board, unit), &roll, SAY(position, .team = unit, .other = target),
                 judge_placing, &(Placing){&board, &roll, unit, mode});
    const int lie = lie_of(&roll, faces);
    roll.result = rows[lie].name;
    bay_tell_roll(run, &roll, faces, BAY_REMARK(rows[lie].message, .team = unit, .other = target),
                  lie < BESIDE);
    NEXT(run,
         TASK(BLAST, bay_board_hex(&board, target), .unit = (int16_t)unit,
              .other = (int16_t)(lie == WIDE ? target : BAY_NONE), .n = (int16_t)(mode & ~ASL_FPF)),
         TASK(HARM, 0, .n = 0), TASK(CHECKS, 0, .n = 0));
    if (lie < BESIDE)
        NEXT(run, asl_to_kill(unit, weapon, target,
                              (lie == ON_TOP ? ASL_WEAKEST : facing) |
                                  (faces.first < faces.second ? ASL_ON_TURRET : 0)));
    asl_suffer_own(run, unit, (mode & ASL_FPF) != 0 ? asl_own_nerve(&board, unit, faces) : ASL_PASSES, mode);
}

static AslAttack blast(const BayBoard *board, int unit, int place, int mode)
{
    AslAttack attack = asl_attack_by(board, unit, place, mode);
    attack.drm = (BayRoll){0};
    attack.by_hand = true;
    attack.no_wall = (mode & ASL_THROWN) == 0;
    bay_roll_add_bonus(&attack.power, ASL_FP * CHARGE_POWER, N_("demolition charge"));
    bay_roll_add_bonus(&attack.drm, (mode & ASL_THROWN) != 0 ? 2 + asl_is_cavalry(board, unit) : 0,
                       N_("thrown"));
    bay_roll_add_bonus(&attack.drm, (mode & ASL_THROWN) != 0 && (mode & ASL_ADVANCING) != 0,
                       N_("Advancing Fire"));
    bay_roll_add_bonus(&attack.drm, bay_board_is(board, unit, ASL_CX), N_("CX"));
    return attack;
}

static bool is_daunting(const BayBoard *board, int unit)
{
    return asl_is_afv(board, unit) && asl_is_manned_vehicle(board, unit) && !asl_is_concealed(board, unit);
}

void asl_do_demolition(BayRun *run, AslTask task)
{
    const BayBoard board = bay_board(run);
    const int unit = task.unit;
    const BaySet enemies = asl_side_in(&board, task.place, bay_board_side(&board, unit), false);
    const int weapon = asl_weapon(&board, unit, ASL_IS_DEMOLITION_CHARGE);
    const int position_now = asl_counter(&board, unit, ASL_POSITION);
    const bool in_hand = (task.n & ASL_IN_HAND) != 0;
    const bool thrown = (task.n & ASL_THROWN) != 0;
    const bool above = in_hand && (position_now == ASL_AT_BANK || position_now == ASL_AT_PANJI) &&
                       asl_counter(&board, task.other, ASL_POSITION) != position_now;
    const int mode = task.n | (above ? ASL_THROWN : 0);
    if (!thrown && asl_owes_paatc(&board, unit) && asl_find(&board, &enemies, is_daunting) != BAY_NONE) {
        if (asl_take_paatc(run, unit))
            NEXT(run, task);
        return;
    }
    asl_mark_fired(run, unit, task.n);
    asl_spoil(run, SAY(used_up, .team = unit, .weapon = weapon));
    if (asl_is_afv(&board, task.other)) {
        if (thrown)
            NEXT(run, TASK(BACKBLAST, 0, .unit = task.unit, .n = task.n));
        blow_armour(run, unit, weapon, task.other, mode);
        return;
    }
    AslAttack attack = blast(&board, unit, task.place, mode);
    attack.dud_on = asl_is_elite(&board, unit) || asl_is_of(&board, unit, ASL_NATION_JAPANESE) ? 12 : 10;
    attack.backblast = thrown;
    asl_attack(run, &attack);
    if (in_hand)
        asl_eliminate(run, SAY(gives_life, .team = unit));
}

/* What a charge that was aimed at an AFV does to everybody else. `other` is the AFV if it fell wide. */
void asl_do_blast(BayRun *run, AslTask task)
{
    const BayBoard board = bay_board(run);
    AslAttack attack = blast(&board, task.unit, task.place, task.n);
    if (task.other != BAY_NONE) {
        const BaySet aboard = asl_aboard(&board, task.other);
        bay_set_remove(&attack.targets, task.other);
        bay_set_remove_all(&attack.targets, &aboard);
        asl_scale(&attack.power, 1, 2, N_("halved as Area Fire"));
    }
    if (!bay_set_is_empty(&attack.targets))
        asl_attack(run, &attack);
    if ((task.n & ASL_IN_HAND) != 0)
        asl_eliminate(run, SAY(gives_life, .team = task.unit));
}

void asl_do_backblast(BayRun *run, AslTask task)
{
    const BayBoard board = bay_board(run);
    const int place = bay_board_hex(&board, task.unit);
    const BaySet enemies = asl_side_in(&board, place, bay_board_side(&board, task.unit), false);
    AslAttack attack = asl_attack_by(&board, task.unit, place, 0);
    attack.targets = asl_fire_targets(&board, place, BAY_NONE, 0);
    bay_set_remove_all(&attack.targets, &enemies);
    if (bay_set_is_empty(&attack.targets))
        return;
    bay_note(run, SAY(backblast, .team = task.unit));
    attack.drm = (BayRoll){0};
    bay_roll_add_bonus(&attack.power, ASL_FP * CHARGE_POWER, N_("demolition charge"));
    bay_roll_add_bonus(&attack.drm, 3 + asl_is_cavalry(&board, task.unit), N_("the thrower's own Location"));
    bay_roll_add_bonus(&attack.drm, (task.n & ASL_ADVANCING) != 0, N_("Advancing Fire"));
    asl_attack(run, &attack);
}
