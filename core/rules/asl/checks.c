/* Morale checks, task checks and the PAATC. */
#include "core/rules/asl/asl.h"

MESSAGE(checks, MORALE, N_("{team} takes a morale check against {number}, at {modifier}."));
MESSAGE(holds, MORALE, N_("{team} passes its morale check: {total} against {number}, at {modifier}."));
MESSAGE(only_just, MORALE,
        N_("{team} only just passes its morale check: {total} against {number}, at {modifier}."));
MESSAGE(fails, MORALE, N_("{team} fails its morale check: {total} against {number}, at {modifier}."));
MESSAGE(casualty, MORALE, N_("{team} rolls an Original 12 on its morale check, at {modifier}."));
MESSAGE(casualty_breaks, MORALE, N_("{team} breaks."));
MESSAGE(is_pinned, MORALE, N_("{team} is pinned."));
MESSAGE(beyond_elr, MORALE,
        N_("{team} fails by more than its ELR. Bayonet does not lower its quality: do that yourself."));
MESSAGE(pin_check, MORALE, N_("{team} takes a pin check against {number}, at {modifier}."));
MESSAGE(stays_up, MORALE, N_("{team} passes its pin check: {total} against {number}, at {modifier}."));
MESSAGE(goes_down, MORALE, N_("{team} fails its pin check: {total} against {number}, at {modifier}."));
MESSAGE(own_check, FPF, N_("The same DR is a morale check on {team}, which it does not pass cleanly."));
MESSAGE(ask_stripe, JAPANESE, N_("{team} has failed a morale check. By your own rules, does it break?"));
MESSAGE(striped, JAPANESE,
        N_("Bayonet does not have the Japanese rules for morale, and takes your word for {team}."));
MESSAGE(heat_roll, HEAT, N_("{team} rolls for Heat of Battle, at {modifier}."));
MESSAGE(hardens, HEAT,
        N_("Heat of Battle totals {total}, at {modifier}: a hero or Battle Hardening for {team}, which "
           "Bayonet leaves to you."));
MESSAGE(rages, HEAT, N_("Heat of Battle totals {total}, at {modifier}: {team} goes berserk."));
MESSAGE(gives_up, HEAT, N_("Heat of Battle totals {total}, at {modifier}: {team} gives up."));
MESSAGE(is_berserk, HEAT, N_("{team} is berserk."));
MESSAGE(is_disrupted, HEAT, N_("{team} is broken and disrupted."));
MESSAGE(paatc, PAATC, N_("{team} takes a PAATC against {number}, at {modifier}."));
MESSAGE(dares, PAATC, N_("{team} passes its PAATC: {total} against {number}, at {modifier}."));
MESSAGE(balks, PAATC, N_("{team} fails its PAATC: {total} against {number}, at {modifier}."));
MESSAGE(cowed, PAATC, N_("{team} is pinned."));

BayRoll asl_check_of(const BayBoard *board, int unit, int purpose, int drm, const char *why)
{
    const BaySet friends = asl_side_in(board, bay_board_hex(board, unit), bay_board_side(board, unit), true);
    const int leader = asl_best_leader(board, &friends, unit);
    BayRoll roll = {purpose, .needs = asl_morale(board, unit), .paired = true};
    bay_roll_add_bonus(&roll, drm, why);
    if (asl_is_vehicle(board, unit))
        bay_roll_add_bonus(&roll, asl_leadership(board, unit), N_("armour leader"));
    else if (leader != BAY_NONE && !bay_board_is(board, unit, ASL_BERSERK) &&
             asl_kind(board, unit) != ASL_KIND_HERO &&
             (asl_kind(board, unit) != ASL_KIND_LEADER || asl_morale(board, leader) > roll.needs))
        bay_roll_add_bonus(&roll, asl_leadership(board, leader), N_("leader"));
    return roll;
}

static bool can_be_pinned(const BayBoard *board, int unit)
{
    return !bay_board_is(board, unit, ASL_BROKEN) && !bay_board_is(board, unit, ASL_BERSERK) &&
           asl_kind(board, unit) != ASL_KIND_HERO && !asl_flag(board, unit, ASL_IN_WAVE);
}

static bool feels_heat(const BayBoard *board, int unit)
{
    return asl_is_troops(board, unit) && asl_kind(board, unit) != ASL_KIND_CREW &&
           asl_kind(board, unit) != ASL_KIND_HERO && !asl_is_unarmed(board, unit) &&
           asl_counter(board, unit, ASL_MOUNT) == ASL_ON_FOOT && !bay_board_is(board, unit, ASL_BERSERK) &&
           !asl_flag(board, unit, ASL_IN_WAVE);
}

AslNerve asl_nerve(const BayBoard *board, int unit, const BayRoll *check, BayFaces faces)
{
    const int total = asl_sum(faces) + check->bonus;
    if (asl_sum(faces) == 12)
        return ASL_CASUALTY;
    if (total > check->needs)
        return ASL_FAILS;
    if (asl_sum(faces) == 2 && feels_heat(board, unit))
        return ASL_HEAT;
    return total == check->needs && can_be_pinned(board, unit) ? ASL_IS_PINNED : ASL_PASSES;
}

static bool is_spared_breaking(BayRun *run, int unit)
{
    const BayBoard board = bay_board(run);
    if (!asl_is_of(&board, unit, ASL_NATION_JAPANESE) || !asl_is_troops(&board, unit) ||
        !can_be_pinned(&board, unit))
        return false;
    bay_note(run, SAY(striped, .team = unit));
    return !asl_ask(run, ASL_ASK_STRIPE, bay_board_side(&board, unit), SAY(ask_stripe, .team = unit),
                    asl_is_mmc(&board, unit) && !asl_is_squad(&board, unit));
}

void asl_suffer(BayRun *run, int unit, AslNerve nerve)
{
    const BayBoard board = bay_board(run);
    const bool unbreakable = bay_board_is(&board, unit, ASL_BROKEN) ||
                             bay_board_is(&board, unit, ASL_BERSERK) ||
                             asl_kind(&board, unit) == ASL_KIND_HERO;
    if (nerve == ASL_IS_PINNED) {
        bay_set_status(run, SAY(is_pinned, .team = unit), ASL_PINNED, true);
    } else if (nerve == ASL_FAILS && !is_spared_breaking(run, unit)) {
        asl_doom(run, unit, ASL_HARM_BREAK);
    } else if (nerve == ASL_CASUALTY) {
        asl_doom(run, unit, unbreakable ? ASL_HARM_KILL : ASL_HARM_REDUCE);
        if (!unbreakable && asl_is_personnel(&board, unit))
            bay_set_status(run, SAY(casualty_breaks, .team = unit), ASL_BROKEN, true);
    } else if (nerve == ASL_HEAT) {
        NEXT(run, TASK(HEAT, 0, .unit = (int16_t)unit));
    }
}

AslNerve asl_own_nerve(const BayBoard *board, int unit, BayFaces faces)
{
    const BayRoll check = asl_check_of(board, unit, ASL_ROLL_MORALE, 0, NULL);
    return asl_nerve(board, unit, &check, faces);
}

void asl_suffer_own(BayRun *run, int unit, AslNerve nerve)
{
    /* The agenda has room for one Heat of Battle at a time. */
    if (nerve == ASL_PASSES || (nerve == ASL_HEAT && asl_turn(run)->n_tasks > ASL_AGENDA_MAX / 2))
        return;
    bay_note(run, SAY(own_check, .team = unit));
    asl_suffer(run, unit, nerve);
}

typedef struct {
    const BayBoard *board;
    int unit;
    const BayRoll *roll;
} Check;

static uint64_t judge_check(const void *data, BayFaces faces)
{
    const Check *check = data;
    return asl_nerve(check->board, check->unit, check->roll, faces);
}

static void check_morale(BayRun *run, int unit, BayRoll roll)
{
    static const BayRow rows[] = {[ASL_PASSES] = {"passed", &holds},
                                  [ASL_IS_PINNED] = {"pinned", &only_just},
                                  [ASL_FAILS] = {"failed", &fails},
                                  [ASL_CASUALTY] = {"casualty", &casualty},
                                  [ASL_HEAT] = {"heat-of-battle", &holds}};
    const BayBoard board = bay_board(run);
    const BayValue *elr = &run->scenario->sides[bay_board_side(&board, unit)].values[ASL_SIDE_ELR];
    const BayFaces faces = asl_roll(run, bay_board_side(&board, unit), &roll, SAY(checks, .team = unit),
                                    judge_check, &(Check){&board, unit, &roll});
    const AslNerve nerve = asl_nerve(&board, unit, &roll, faces);
    roll.result = rows[nerve].name;
    bay_tell_roll(run, &roll, faces, BAY_REMARK(rows[nerve].message, .team = unit),
                  nerve != ASL_FAILS && nerve != ASL_CASUALTY);
    if (elr->text != NULL && bay_roll_total(&roll) - roll.needs > elr->number && can_be_pinned(&board, unit))
        bay_note(run, SAY(beyond_elr, .team = unit));
    asl_suffer(run, unit, nerve);
}

/* Leaders go first, by morale. What a leader's fall calls for comes after all else. */
static int next_to_check(const BayBoard *board, bool for_leader)
{
    int next = BAY_NONE;
    int best = -1;
    for (int unit = 0; unit < board->scenario->n_teams; unit++) {
        const int rank = asl_kind(board, unit) == ASL_KIND_LEADER ? asl_morale(board, unit) : 0;
        if ((for_leader ? asl_read(board, unit)->leader_check : asl_read(board, unit)->check) !=
                ASL_NO_CHECK &&
            bay_in_play(board->state, unit) && rank > best) {
            next = unit;
            best = rank;
        }
    }
    return next;
}

void asl_do_checks(BayRun *run, AslTask task)
{
    const BayBoard board = bay_board(run);
    const bool for_leader = next_to_check(&board, false) == BAY_NONE;
    const int unit = next_to_check(&board, for_leader);
    if (unit == BAY_NONE) {
        NEXT(run, TASK(BAIL_OUT, 0, .n = 0));
        return;
    }
    AslUnit *own = asl_unit(run, unit);
    uint8_t *check = for_leader ? &own->leader_check : &own->check;
    int8_t *drm = for_leader ? &own->leader_drm : &own->check_drm;
    const bool pinning = *check == ASL_PIN_CHECK;
    const BayRoll roll = asl_check_of(&board, unit, ASL_ROLL_MORALE, *drm,
                                      for_leader ? N_("its leader's fall") : N_("the result"));
    *check = ASL_NO_CHECK;
    *drm = 0;
    NEXT(run, TASK(HARM, 0, .n = 0), task);
    if (!pinning)
        check_morale(run, unit, roll);
    else if (can_be_pinned(&board, unit) && !bay_board_is(&board, unit, ASL_PINNED) &&
             !asl_test(run, roll, SAY(pin_check, .team = unit), &stays_up, &goes_down))
        asl_suffer(run, unit, ASL_IS_PINNED);
}

enum {
    HARDENS,
    RAGES,
    GIVES_UP
};

static uint64_t judge_heat(const void *data, BayFaces faces)
{
    const Check *check = data;
    const int total = asl_sum(faces) + check->roll->bonus;
    const bool never_yields = asl_is_of(check->board, check->unit, ASL_NATION_JAPANESE) ||
                              asl_is_of(check->board, check->unit, ASL_NATION_PARTISAN) ||
                              bay_board_has(check->board, check->unit, ASL_GURKHA) ||
                              bay_board_is(check->board, check->unit, ASL_FANATIC);
    if (total <= 8)
        return HARDENS;
    return total <= 11 || never_yields ? RAGES : GIVES_UP;
}

void asl_do_heat(BayRun *run, AslTask task)
{
    static const int by_nationality[] = {
        [ASL_NATION_BRITISH] = -1, [ASL_NATION_FINNISH] = -1, [ASL_NATION_FRENCH] = 1,
        [ASL_NATION_PARTISAN] = 1, [ASL_NATION_RUSSIAN] = 2,  [ASL_NATION_ALLIED_MINOR] = 2,
        [ASL_NATION_ITALIAN] = 3,  [ASL_NATION_ROMANIAN] = 3, [ASL_NATION_AXIS_MINOR] = 3,
        [ASL_NATION_JAPANESE] = 4};
    static const BayRow rows[] = {[HARDENS] = {"hardening", &hardens},
                                  [RAGES] = {"berserk", &rages},
                                  [GIVES_UP] = {"surrender", &gives_up}};
    const BayBoard board = bay_board(run);
    const int unit = task.unit;
    const int side = bay_board_side(&board, unit);
    BayRoll roll = {ASL_ROLL_HEAT, .paired = true, .aimless = true};
    bay_roll_add_bonus(&roll,
                       by_nationality[(int)run->scenario->sides[side].values[ASL_SIDE_NATIONALITY].number],
                       N_("nationality"));
    bay_roll_add_bonus(&roll, -bay_board_has(&board, unit, ASL_ELITE), N_("elite"));
    bay_roll_add_bonus(&roll, bay_board_is(&board, unit, ASL_BROKEN), N_("broken"));
    bay_roll_add_bonus(&roll, bay_board_has(&board, unit, ASL_INEXPERIENCED), N_("Inexperienced"));
    const Check check = {&board, unit, &roll};
    const BayFaces faces = asl_roll(run, side, &roll, SAY(heat_roll, .team = unit), judge_heat, &check);
    const uint64_t result = judge_heat(&check, faces);
    roll.result = rows[result].name;
    bay_tell_roll(run, &roll, faces, BAY_REMARK(rows[result].message, .team = unit), result == HARDENS);
    if (result == HARDENS)
        return;
    const BayRemark quietly =
        BAY_REMARK(result == RAGES ? &is_berserk : &is_disrupted, .team = unit, .quiet = true);
    bay_set_status(run, quietly, ASL_PINNED, false);
    bay_set_status(run, quietly, ASL_BROKEN, result == GIVES_UP);
    bay_set_status(run, quietly, ASL_DISRUPTED, result == GIVES_UP);
    bay_set_status(run, quietly, ASL_BERSERK, result == RAGES);
}

bool asl_owes_paatc(const BayBoard *board, int unit)
{
    return asl_is_mmc(board, unit) && !bay_board_is(board, unit, ASL_FANATIC) &&
           !bay_board_is(board, unit, ASL_BERSERK) && !asl_is_of(board, unit, ASL_NATION_JAPANESE) &&
           !asl_flag(board, unit, ASL_TESTED | ASL_IN_WAVE);
}

bool asl_take_paatc(BayRun *run, int unit)
{
    const BayBoard board = bay_board(run);
    const BayRoll roll = asl_check_of(&board, unit, ASL_ROLL_PAATC,
                                      bay_board_has(&board, unit, ASL_INEXPERIENCED), N_("Inexperienced"));
    const bool passed = asl_test(run, roll, SAY(paatc, .team = unit), &dares, &balks);
    asl_unit(run, unit)->flags |= passed ? ASL_TESTED : ASL_TESTED | ASL_BALKED;
    if (!passed)
        bay_set_status(run, SAY(cowed, .team = unit), ASL_PINNED, true);
    return passed;
}
