/* Morale checks, task checks and the PAATC. */
#include "core/rules/asl/asl.h"

MESSAGE(checks, MORALE, N_("{team} takes a morale check against {number}, at {modifier}."));
MESSAGE(holds, MORALE, N_("{team} passes its morale check: {total} against {number}, at {modifier}."));
MESSAGE(only_just, MORALE,
        N_("{team} only just passes its morale check: {total} against {number}, at {modifier}."));
MESSAGE(fails, MORALE, N_("{team} fails its morale check: {total} against {number}, at {modifier}."));
MESSAGE(casualty, MORALE, N_("{team} rolls an Original 12 on its morale check, at {modifier}."));

MESSAGE(is_pinned, MORALE, N_("{team} is pinned."));
MESSAGE(beyond_elr, MORALE,
        N_("{team} fails by more than its ELR. Bayonet does not lower its quality: do that yourself."));
MESSAGE(pin_check, MORALE, N_("{team} takes a pin check against {number}, at {modifier}."));
MESSAGE(stays_up, MORALE, N_("{team} passes its pin check: {total} against {number}, at {modifier}."));
MESSAGE(goes_down, MORALE, N_("{team} fails its pin check: {total} against {number}, at {modifier}."));
MESSAGE(own_check, OWN_CHECK, N_("The same DR is a morale check on {team}, which it does not pass cleanly."));
MESSAGE(overrun_check, FPF, N_("The same DR is a morale check on {team}, which it does not pass cleanly."));
MESSAGE(crew_check, OVERRUN_PREVENTION,
        N_("The same DR is a morale check on {team}, which it does not pass cleanly."));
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

BaySet asl_companions(const BayBoard *board, int unit)
{
    BaySet friends = asl_side_in(board, bay_board_hex(board, unit), bay_board_side(board, unit), true);
    BAY_SET_FOREACH (other, &friends) {
        if (asl_flag(board, unit, ASL_GOES) && !asl_flag(board, other, ASL_GOES))
            bay_set_remove(&friends, other);
    }
    return friends;
}

static BayRoll check_with(const BayBoard *board, int unit, const BaySet *helpers, int purpose, int drm,
                          const char *why)
{
    const int leader = asl_best_leader(board, helpers, unit);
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

BayRoll asl_check_of(const BayBoard *board, int unit, int purpose, int drm, const char *why)
{
    const BaySet friends = purpose == ASL_ROLL_MORALE ? asl_companions(board, unit)
                                                      : asl_side_in(board, bay_board_hex(board, unit),
                                                                    bay_board_side(board, unit), true);
    return check_with(board, unit, &friends, purpose, drm, why);
}

bool asl_can_break(const BayBoard *board, int unit)
{
    return !bay_board_is(board, unit, ASL_BROKEN) && !bay_board_is(board, unit, ASL_BERSERK) &&
           asl_kind(board, unit) != ASL_KIND_HERO && !asl_is_unarmed(board, unit);
}

static bool can_be_pinned(const BayBoard *board, int unit)
{
    return !bay_board_is(board, unit, ASL_BROKEN) && !bay_board_is(board, unit, ASL_BERSERK) &&
           asl_kind(board, unit) != ASL_KIND_HERO && !asl_flag(board, unit, ASL_IN_WAVE) &&
           !asl_is_cavalry(board, unit) && !asl_is_motorcyclist(board, unit);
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
        !asl_can_break(&board, unit))
        return false;
    bay_note(run, SAY(striped, .team = unit));
    return !asl_ask(run, ASL_ASK_STRIPE, bay_board_side(&board, unit), SAY(ask_stripe, .team = unit),
                    asl_is_mmc(&board, unit) && !asl_is_squad(&board, unit));
}

static void suffer_twelve(BayRun *run, int unit)
{
    const BayBoard board = bay_board(run);
    const bool driven = asl_kind(&board, unit) == ASL_KIND_HERO ||
                        (asl_is_smc(&board, unit) && bay_board_is(&board, unit, ASL_BERSERK));
    if (driven) {
        asl_doom(run, unit, ASL_HARM_BAD_WOUND);
    } else if (!asl_can_break(&board, unit)) {
        asl_doom(run, unit, ASL_HARM_KILL);
    } else {
        asl_doom(run, unit, ASL_HARM_REDUCE);
        if (asl_is_personnel(&board, unit) && !is_spared_breaking(run, unit))
            asl_break(run, unit);
    }
}

void asl_suffer(BayRun *run, int unit, AslNerve nerve)
{
    const BayBoard board = bay_board(run);
    const bool failed = nerve == ASL_FAILS || nerve == ASL_CASUALTY;
    if (failed && asl_kind(&board, unit) == ASL_KIND_HERO && bay_board_is(&board, unit, ASL_WOUNDED))
        asl_doom(run, unit, ASL_HARM_KILL);
    else if (nerve == ASL_IS_PINNED)
        bay_set_status(run, SAY(is_pinned, .team = unit), ASL_PINNED, true);
    else if (nerve == ASL_FAILS && !is_spared_breaking(run, unit))
        asl_doom(run, unit, ASL_HARM_BREAK);
    else if (nerve == ASL_CASUALTY)
        suffer_twelve(run, unit);
    else if (nerve == ASL_HEAT)
        NEXT(run, TASK(HEAT, 0, .unit = (int16_t)unit));
}

static AslNerve nerve_with(const BayBoard *board, int unit, const BaySet *helpers, BayFaces faces)
{
    const BayRoll check = check_with(board, unit, helpers, ASL_ROLL_MORALE, 0, NULL);
    return asl_nerve(board, unit, &check, faces);
}

AslNerve asl_own_nerve(const BayBoard *board, int unit, BayFaces faces)
{
    const BaySet alone = bay_set_of(unit);
    return asl_shared_nerve(board, unit, &alone, faces);
}

/* Leaders check first, by morale, and one who is pinned or fails helps nobody. */
AslNerve asl_shared_nerve(const BayBoard *board, int unit, const BaySet *all, BayFaces faces)
{
    BaySet helpers = asl_companions(board, unit);
    for (bool shrunk = true; shrunk;) {
        shrunk = false;
        BAY_SET_FOREACH (other, all) {
            if (asl_kind(board, other) != ASL_KIND_LEADER || !bay_set_has(&helpers, other))
                continue;
            const AslNerve nerve = nerve_with(board, other, &helpers, faces);
            if (nerve != ASL_PASSES && nerve != ASL_HEAT) {
                bay_set_remove(&helpers, other);
                shrunk = true;
            }
        }
    }
    return nerve_with(board, unit, &helpers, faces);
}

void asl_suffer_own(BayRun *run, int unit, AslNerve nerve, int mode)
{
    /* The agenda has room for one Heat of Battle at a time. */
    if (nerve == ASL_PASSES || (nerve == ASL_HEAT && asl_turn(run)->n_tasks > ASL_AGENDA_MAX / 2))
        return;
    bay_note(run, BAY_REMARK((mode & ASL_PREVENTION) != 0 ? &crew_check
                             : (mode & ASL_REACTION) != 0 ? &overrun_check
                                                          : &own_check,
                             .team = unit));
    asl_suffer(run, unit, nerve);
}

void asl_suffer_shared(BayRun *run, const BaySet *all, BayFaces faces, int mode)
{
    const BayBoard board = bay_board(run);
    g_autofree AslNerve *nerves = g_new0(AslNerve, (gsize)run->scenario->n_teams);
    BaySet extremes = {0};
    BAY_SET_FOREACH (unit, all) {
        nerves[unit] = asl_shared_nerve(&board, unit, all, faces);
        if (nerves[unit] == ASL_CASUALTY || nerves[unit] == ASL_HEAT)
            bay_set_add(&extremes, unit);
    }
    const BaySet picked = asl_pick(run, &extremes);
    bay_set_remove_all(&extremes, &picked);
    BAY_SET_FOREACH (unit, &extremes)
        nerves[unit] = nerves[unit] == ASL_HEAT ? ASL_PASSES : ASL_FAILS;
    BAY_SET_FOREACH (unit, all)
        asl_suffer_own(run, unit, nerves[unit], mode);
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
    if (elr->text != NULL && bay_roll_total(&roll) - roll.needs > elr->number && asl_can_break(&board, unit))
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
    const BaySet helpers = for_leader ? (BaySet){0} : asl_companions(&board, unit);
    const BayRoll roll = check_with(&board, unit, &helpers, ASL_ROLL_MORALE, *drm,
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

static bool is_half_hearted(const BayBoard *board, int unit)
{
    return !bay_board_has(board, unit, ASL_ELITE) &&
           (asl_is_of(board, unit, ASL_NATION_ITALIAN) || asl_is_of(board, unit, ASL_NATION_ROMANIAN) ||
            asl_is_of(board, unit, ASL_NATION_AXIS_MINOR));
}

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
    return total <= (is_half_hearted(check->board, check->unit) ? 9 : 11) || never_yields ? RAGES : GIVES_UP;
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

int asl_paatc_modifier(const BayBoard *board, int unit)
{
    return bay_board_has(board, unit, ASL_INEXPERIENCED) || is_half_hearted(board, unit) ||
           (asl_is_of(board, unit, ASL_NATION_ALLIED_MINOR) && !bay_board_has(board, unit, ASL_ELITE));
}

bool asl_take_paatc(BayRun *run, int unit)
{
    const BayBoard board = bay_board(run);
    const BayRoll roll = asl_check_of(&board, unit, ASL_ROLL_PAATC, asl_paatc_modifier(&board, unit),
                                      bay_board_has(&board, unit, ASL_INEXPERIENCED) ? N_("Inexperienced")
                                                                                     : N_("nationality"));
    const bool passed = asl_test(run, roll, SAY(paatc, .team = unit), &dares, &balks);
    asl_unit(run, unit)->flags |= passed ? ASL_TESTED : ASL_TESTED | ASL_BALKED;
    if (!passed)
        bay_set_status(run, SAY(cowed, .team = unit), ASL_PINNED, true);
    return passed;
}
