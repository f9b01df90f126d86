/* One attack on the Infantry Fire Table. Each target has its own column and modifiers, and all share the DR.
 */
#include "core/rules/asl/asl.h"

#include <string.h>

MESSAGE(firepower, FIREPOWER, N_("{team} attacks {hex} with {total} firepower: {items}."));
MESSAGE(overrun_power, OVERRUN_FIREPOWER, N_("{team} overruns {hex} with {total} firepower: {items}."));
MESSAGE(launches, CLOSE_DEFENCE, N_("{team} attacks {hex} with {total} firepower: {items}."));
MESSAGE(too_weak, FIRE_TABLE, N_("That is less than the table's first column, and has no effect."));
MESSAGE(rolls, FIRE_TABLE, N_("The attack on {hex} is rolled on column {column}, at {modifier}."));
MESSAGE(scores, FIRE_TABLE, N_("Column {column}, at {modifier}, totals {total}: {result}."));
MESSAGE(misses, FIRE_TABLE, N_("Column {column}, at {modifier}, totals {total}: no effect."));
MESSAGE(on_soft, FIRE_VEHICLES,
        N_("Column {column}, at {modifier}, totals {total} against the vehicle's number of {number}."));
MESSAGE(differs, FIRE_TABLE,
        N_("Against {team} it is column {column}, at {modifier}, and totals {total}: {result}."));
MESSAGE(spares, FIRE_TABLE,
        N_("Against {team} it is column {column}, at {modifier}, and totals {total}: no effect."));
MESSAGE(dud, FIRE_TABLE, N_("The Original DR is too high for the weapon, which has no effect."));
MESSAGE(cowers, COWERING, N_("{team} cowers on doubles, and the column drops."));
MESSAGE(drops_it, MOLOTOV,
        N_("The coloured die is a 6: {team} is caught by its own Molotov, and adds nothing."));
MESSAGE(wrecked, FIRE_VEHICLES, N_("{team} is destroyed."));
MESSAGE(stopped, FIRE_VEHICLES, N_("{team} is immobilised."));
MESSAGE(picks, MALFUNCTION, N_("The {weapon} of {team} rolls for Random Selection."));
MESSAGE(jams, MALFUNCTION, N_("The {weapon} of {team} is out of action."));
MESSAGE(overrun_jams, OVERRUN_MALFUNCTION, N_("The {weapon} of {team} malfunctions in the overrun."));
MESSAGE(breaks_down, OVERRUN_MALFUNCTION,
        N_("{team} rolls an Original 12 with no weapon to malfunction, and is immobilised."));

#define COLUMNS 11
#define ROWS 16

static const int column_power[COLUMNS] = {1, 2, 4, 6, 8, 12, 16, 20, 24, 30, 36};
static const int column_calibre[COLUMNS] = {20, 30, 37, 50, 60, 70, 80, 100, 120, 150, 200};

/* clang-format off */
static const char *const cells[ROWS * COLUMNS] = {
    "1KIA", "2KIA", "2KIA", "3KIA", "3KIA", "3KIA", "4KIA", "4KIA", "5KIA", "6KIA", "7KIA",
    "K/1",  "1KIA", "1KIA", "2KIA", "2KIA", "2KIA", "3KIA", "3KIA", "4KIA", "5KIA", "6KIA",
    "1MC",  "K/1",  "K/2",  "1KIA", "1KIA", "1KIA", "2KIA", "2KIA", "3KIA", "4KIA", "5KIA",
    "1MC",  "1MC",  "2MC",  "K/2",  "K/2",  "K/3",  "1KIA", "1KIA", "2KIA", "3KIA", "4KIA",
    "NMC",  "1MC",  "1MC",  "2MC",  "2MC",  "3MC",  "K/3",  "K/4",  "1KIA", "2KIA", "3KIA",
    "PTC",  "NMC",  "1MC",  "1MC",  "2MC",  "2MC",  "3MC",  "4MC",  "K/4",  "1KIA", "2KIA",
    "-",    "PTC",  "NMC",  "1MC",  "1MC",  "2MC",  "2MC",  "3MC",  "4MC",  "K/4",  "1KIA",
    "-",    "-",    "PTC",  "NMC",  "1MC",  "1MC",  "2MC",  "2MC",  "3MC",  "4MC",  "K/4",
    "-",    "-",    "-",    "PTC",  "NMC",  "1MC",  "1MC",  "2MC",  "2MC",  "3MC",  "4MC",
    "-",    "-",    "-",    "-",    "PTC",  "NMC",  "1MC",  "1MC",  "2MC",  "2MC",  "3MC",
    "-",    "-",    "-",    "-",    "-",    "PTC",  "NMC",  "1MC",  "1MC",  "2MC",  "2MC",
    "-",    "-",    "-",    "-",    "-",    "-",    "PTC",  "NMC",  "1MC",  "1MC",  "2MC",
    "-",    "-",    "-",    "-",    "-",    "-",    "-",    "PTC",  "NMC",  "1MC",  "1MC",
    "-",    "-",    "-",    "-",    "-",    "-",    "-",    "-",    "PTC",  "NMC",  "1MC",
    "-",    "-",    "-",    "-",    "-",    "-",    "-",    "-",    "-",    "PTC",  "NMC",
    "-",    "-",    "-",    "-",    "-",    "-",    "-",    "-",    "-",    "-",    "PTC",
};
/* clang-format on */

const BayChart asl_fire_chart = {
    N_("Infantry Fire Table"),
    COLUMNS,
    ROWS,
    (const char *const[]){"1", "2", "4", "6", "8", "12", "16", "20", "24", "30", "36"},
    (const char *const[]){"≤0", "1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12", "13", "14",
                          "≥15"},
    cells};

int asl_fire_column(int power)
{
    int column = BAY_NONE;
    while (column + 1 < COLUMNS && column_power[column + 1] * ASL_FP <= power)
        column++;
    return column;
}

int asl_shell_power(int calibre)
{
    int power = 0;
    for (int column = 0; column < COLUMNS && column_calibre[column] <= calibre; column++)
        power = column_power[column];
    return power;
}

AslAttack asl_attack_by(const BayBoard *board, int firer, int place, int mode)
{
    AslAttack attack = {firer,
                        bay_board_side(board, firer),
                        bay_board_hex(board, firer),
                        place,
                        mode,
                        {.parts = ASL_FP},
                        .firers = bay_set_of(firer)};
    const BaySet friends = asl_side_in(board, place, attack.side, true);
    const BaySet open = asl_fire_targets(board, place, BAY_NONE, 0);
    attack.targets = asl_targets_of(board, firer, place, mode);
    BAY_SET_FOREACH (unit, &friends) {
        if (unit != firer && (mode & (ASL_FIRST_FIRE | ASL_OVERRUNNING)) == 0 &&
            bay_board_is(board, unit, ASL_MELEE) && bay_set_has(&open, unit))
            bay_set_add(&attack.targets, unit);
    }
    const bool within = attack.from == place || (mode & ASL_OVERRUNNING) != 0;
    const int hindrance = within ? asl_smoke_in(board->scenario, place)
                                 : asl_sight_in_play(board, attack.from, place).hindrance;
    attack.hindered = hindrance > 0;
    bay_roll_add_bonus(&attack.drm, hindrance, within ? N_("smoke") : N_("hindrance"));
    bay_roll_add_bonus(&attack.drm, asl_outgoing_hindrance(board->scenario, within ? place : attack.from),
                       N_("firing out of smoke"));
    if ((mode & ASL_FPF) != 0 && asl_manning(board, firer) != BAY_NONE)
        bay_set_add(&attack.desperate, asl_manning(board, firer));
    return attack;
}

void asl_add_arm(AslAttack *attack, int unit, int weapon, int fails_on)
{
    if (attack->n_arms < ASL_ARMS_MAX)
        attack->arms[attack->n_arms++] = (AslArm){unit, weapon, fails_on};
}

typedef enum {
    NOTHING,
    PIN_CHECK,
    MORALE_CHECK,
    CASUALTY,
    KILLED,
    IMMOBILISED,
    DESTROYED,
    BURNT,
} Effect;

/* What a DR does to one target. */
typedef struct {
    int column, row; /* the column may be BAY_NONE */
    Effect effect;
    int n; /* who are killed, or the check's modifier */
} Result;

typedef struct {
    const BayBoard *board;
    const AslAttack *attack;
    const int *drms; /* by target, in order */
} Shot;

static bool is_cowering(const AslAttack *attack, BayFaces faces)
{
    return attack->cowers > 0 && faces.first == faces.second;
}

static bool drops_molotov(const AslAttack *attack, BayFaces faces)
{
    return attack->thrower_power > 0 && faces.first == 6;
}

static bool is_dud(const AslAttack *attack, BayFaces faces)
{
    return attack->dud_on > 0 && asl_sum(faces) >= attack->dud_on;
}

/* A Molotov's share, which is `lit` unless the thrower has dropped it, is never halved. */
static int column_against(const BayBoard *board, const AslAttack *attack, int target, bool lit)
{
    const int power = attack->power.bonus - (lit ? 0 : attack->thrower_power);
    const int fixed = lit && attack->thrower_power > 0 ? ASL_MOLOTOV_POWER * ASL_FP : 0;
    if (target == BAY_NONE)
        return asl_fire_column(power);
    if (bay_set_has(&attack->critical, target))
        return asl_fire_column(2 * power);
    return asl_fire_column(!attack->hit && asl_is_concealed(board, target) ? (power + fixed) / 2 : power);
}

static int vehicle_number(int column)
{
    return column + 3;
}

static Result read_table(const BayBoard *board, const AslAttack *attack, int target, int drm, BayFaces faces)
{
    const int total = asl_sum(faces) + drm;

    const int column = column_against(board, attack, target, !drops_molotov(attack, faces)) -
                       (is_cowering(attack, faces) ? attack->cowers : 0);
    Result result = {MAX(column, BAY_NONE), CLAMP(total, 0, ROWS - 1)};
    if (column < 0 || is_dud(attack, faces))
        return result;
    const char *cell = cells[result.row * COLUMNS + column];
    const int number = vehicle_number(column);
    if (target != BAY_NONE && asl_is_soft(board, target))
        result.effect = 2 * total <= number ? BURNT
                        : total < number    ? DESTROYED
                        : total == number   ? IMMOBILISED
                                            : NOTHING;
    else if (cell[0] == 'K')
        result = (Result){column, result.row, CASUALTY, cell[2] - '0'};
    else if (g_str_has_suffix(cell, "KIA"))
        result = (Result){column, result.row, KILLED, cell[0] - '0'};
    else if (g_str_has_suffix(cell, "MC"))
        result = (Result){column, result.row, MORALE_CHECK, cell[0] == 'N' ? 0 : cell[0] - '0'};
    else if (cell[0] == 'P')
        result.effect = PIN_CHECK;
    return result;
}

static bool earns_further_die(const BayBoard *board, int target, Result result, BayFaces faces)
{
    return asl_sum(faces) == 2 && asl_is_soft(board, target) && result.column != BAY_NONE &&
           result.effect != BURNT;
}

static uint64_t judge(const void *data, BayFaces faces)
{
    const Shot *shot = data;
    const AslAttack *attack = shot->attack;
    uint64_t meaning = bay_digest(is_cowering(attack, faces), drops_molotov(attack, faces));
    int index = 0;
    BAY_SET_FOREACH (target, &attack->targets) {
        const Result result = read_table(shot->board, attack, target, shot->drms[index++], faces);
        meaning = bay_digest(meaning, (uint64_t)result.effect * 8 + (uint64_t)result.n);
        meaning = bay_digest(meaning, earns_further_die(shot->board, target, result, faces));
    }
    for (int i = 0; i < attack->n_arms; i++)
        meaning = bay_digest(meaning, asl_sum(faces) >= attack->arms[i].fails_on);
    BAY_SET_FOREACH (unit, &attack->desperate)
        meaning = bay_digest(meaning, asl_shared_nerve(shot->board, unit, &attack->desperate, faces));
    meaning = bay_digest(meaning, attack->backblast && is_dud(attack, faces));
    return bay_digest(meaning, (attack->mode & ASL_OVERRUNNING) != 0 && asl_sum(faces) == 12);
}

static BayRoll roll_against(const BayBoard *board, const AslAttack *attack, int target)
{
    BayRoll roll = attack->drm;
    if (target != BAY_NONE)
        asl_add_cover(board, attack, target, &roll);
    roll.purpose = (attack->mode & ASL_OVERRUNNING) != 0 ? ASL_ROLL_OVERRUN : ASL_ROLL_FIRE;
    roll.paired = roll.aimless = true;
    roll.chart = &asl_fire_chart;
    roll.chart_column = MAX(column_against(board, attack, target, true), 0);
    roll.chart_row = BAY_NONE;
    return roll;
}

static void show_cell(const BayBoard *board, int target, Result result, BayRoll *roll)
{
    static const char *const names[] = {
        [IMMOBILISED] = "immobilised", [DESTROYED] = "destroyed", [BURNT] = "burnt"};
    const bool soft = target != BAY_NONE && asl_is_soft(board, target) && result.column != BAY_NONE;
    roll->chart_column = MAX(result.column, 0);
    roll->chart_row = result.column == BAY_NONE || soft ? BAY_NONE : result.row;
    roll->aimless = !soft;
    roll->needs = soft ? vehicle_number(result.column) : 0;
    roll->result = result.effect == NOTHING ? "none"
                   : soft                   ? names[result.effect]
                                            : cells[result.row * COLUMNS + roll->chart_column];
}

void asl_break_weapons(BayRun *run, const AslAttack *attack, int sum)
{
    const bool overrun = (attack->mode & ASL_OVERRUNNING) != 0;
    int dice[ASL_ARMS_MAX] = {0};
    int at_risk = 0;
    int highest = 1;
    for (int i = 0; i < attack->n_arms; i++) {
        dice[i] = sum >= attack->arms[i].fails_on;
        at_risk += dice[i];
    }
    if (overrun && sum == 12 && at_risk == 0 && bay_in_play(run->state, attack->firer) &&
        run->scenario->teams[attack->firer].is.kind == ASL_KIND_VEHICLE)
        asl_immobilise(run, SAY(breaks_down, .team = attack->firer));
    for (int i = 0; i < attack->n_arms && at_risk > 1; i++) {
        const BayRemark remark = SAY(picks, .team = attack->arms[i].unit, .weapon = attack->arms[i].weapon);
        if (dice[i] == 0)
            continue;
        dice[i] = asl_roll_to_select(run, attack->side, remark);
        highest = MAX(highest, dice[i]);
    }
    for (int i = 0; i < attack->n_arms; i++) {
        if (dice[i] == highest)
            asl_spoil(run, BAY_REMARK(overrun ? &overrun_jams : &jams, .team = attack->arms[i].unit,
                                      .weapon = attack->arms[i].weapon));
    }
}

static void inflict(BayRun *run, int target, Result result)
{
    AslUnit *own = asl_unit(run, target);
    if (result.effect == NOTHING || !bay_in_play(run->state, target))
        return;
    asl_reveal(run, target);
    if (result.effect == IMMOBILISED) {
        asl_immobilise(run, SAY(stopped, .team = target));
    } else if (result.effect >= DESTROYED) {
        asl_wreck(run, SAY(wrecked, .team = target), result.effect == BURNT, false);
    } else if (result.effect == KILLED) {
        own->candidate = ASL_HARM_KILL;
        asl_doom(run, target, ASL_HARM_BREAK);
    } else {
        own->candidate = result.effect == CASUALTY ? ASL_HARM_REDUCE : ASL_UNHARMED;
        own->check = result.effect == PIN_CHECK ? ASL_PIN_CHECK : ASL_MORALE_CHECK;
        own->check_drm = (int8_t)result.n;
    }
}

/* Those who get out of a wreck suffer no more from the attack that made it. */
static void inflict_all(BayRun *run, const AslAttack *attack, const Result *results, BayFaces faces)
{
    const BayBoard board = bay_board(run);
    BaySet spared = {0};
    int index = 0;
    BAY_SET_FOREACH (target, &attack->targets) {
        const BaySet aboard = asl_aboard(&board, target);
        if (results[index++].effect >= DESTROYED)
            bay_set_add_all(&spared, &aboard);
    }
    index = 0;
    BAY_SET_FOREACH (target, &attack->targets) {
        const Result result = results[index++];
        if (earns_further_die(&board, target, result, faces) && asl_turn(run)->n_tasks < ASL_AGENDA_MAX / 2) {
            asl_reveal(run, target);
            NEXT(run, TASK(UNLIKELY, 1, .unit = (int16_t)(attack->firer != BAY_NONE ? attack->firer : target),
                           .other = (int16_t)target, .n = (int16_t)MAX((int)result.effect - KILLED, 0)));
        } else if (!bay_set_has(&spared, target)) {
            inflict(run, target, result);
        }
    }
}

static void tell(BayRun *run, const AslAttack *attack, BayRoll *roll, BayFaces faces, BayRemark remark)
{
    const BayBoard board = bay_board(run);
    const int first = remark.other;
    const Result shown = read_table(&board, attack, first, roll->bonus, faces);
    show_cell(&board, first, shown, roll);
    remark.message = !roll->aimless ? &on_soft : shown.effect != NOTHING ? &scores : &misses;
    bay_tell_roll(run, roll, faces, remark, shown.effect != NOTHING);
    if (is_dud(attack, faces))
        bay_note(run, SAY(dud, .team = attack->firer));
    if (is_cowering(attack, faces))
        bay_note(run, SAY(cowers, .team = attack->firer));
    BAY_SET_FOREACH (target, &attack->targets) {
        BayRoll own = roll_against(&board, attack, target);
        const Result result = read_table(&board, attack, target, own.bonus, faces);
        own.face = asl_sum(faces);
        show_cell(&board, target, result, &own);
        if (own.bonus != roll->bonus || result.column != shown.column || result.effect != shown.effect)
            bay_note_sum(run, BAY_REMARK(result.effect != NOTHING ? &differs : &spares, .team = target),
                         &own);
    }
}

static void hurt_firers(BayRun *run, const AslAttack *attack, BayFaces faces)
{
    const BayBoard board = bay_board(run);
    asl_suffer_shared(run, &attack->desperate, faces, attack->mode);
    BAY_SET_FOREACH (unit, &attack->firers) {
        if (is_cowering(attack, faces) && asl_counter(&board, unit, ASL_MARK) == ASL_MARK_FIRST)
            asl_mark_fired(run, unit, ASL_FINAL_FIRE);
    }
    if (drops_molotov(attack, faces)) {
        bay_note(run, SAY(drops_it, .team = attack->thrower));
        asl_doom(run, attack->thrower, ASL_HARM_BREAK);
    }
    asl_break_weapons(run, attack, asl_sum(faces));
}

void asl_attack(BayRun *run, const AslAttack *attack)
{
    const BayBoard board = bay_board(run);
    const bool overrun = (attack->mode & ASL_OVERRUNNING) != 0;
    const int first = asl_lead(&board, &attack->targets);
    const BayRemark prompt =
        SAY(rolls, .team = attack->firer != BAY_NONE ? attack->firer : first, .other = first,
            .hex = attack->place, .cue = attack->from != attack->place ? BAY_CUE_AIM : BAY_CUE_HEX);
    if (attack->firer != BAY_NONE)
        bay_note_sum(run,
                     BAY_REMARK(overrun              ? &overrun_power
                                : attack->unmodified ? &launches
                                                     : &firepower,
                                .team = attack->firer, .hex = attack->place),
                     &attack->power);
    if (asl_fire_column(attack->power.bonus) == BAY_NONE) {
        bay_note(run, SAY(too_weak, .team = prompt.team));
        return;
    }
    g_autofree int *drms = g_new0(int, bay_set_count(&attack->targets) + 1);
    g_autofree Result *results = g_new0(Result, bay_set_count(&attack->targets) + 1);
    int count = 0;
    BAY_SET_FOREACH (target, &attack->targets)
        drms[count++] = roll_against(&board, attack, target).bonus;
    BayRoll roll = roll_against(&board, attack, first);
    const BayFaces faces = asl_roll(run, attack->side, &roll, prompt, judge, &(Shot){&board, attack, drms});
    if (bay_recording(run))
        tell(run, attack, &roll, faces, prompt);
    int killed = 0;
    count = 0;
    BAY_SET_FOREACH (target, &attack->targets) {
        results[count] = read_table(&board, attack, target, drms[count], faces);
        killed = MAX(killed, results[count].effect == KILLED ? results[count].n : 0);
        count++;
    }
    if (attack->backblast && !is_dud(attack, faces))
        NEXT(run, TASK(BACKBLAST, 0, .unit = (int16_t)attack->firer, .n = (int16_t)attack->mode));
    if (overrun)
        NEXT(run, TASK(CRUSH, attack->place, .unit = (int16_t)attack->firer,
                       .n = (int16_t)(2 * asl_fire_column(attack->power.bonus) + (killed > 0))));
    NEXT(run, TASK(SELECT, 0, .other = ASL_HARM_KILL, .n = (int16_t)killed),
         TASK(SELECT, 0, .other = ASL_HARM_REDUCE, .n = 1), TASK(HARM, 0, .n = 0), TASK(CHECKS, 0, .n = 0));
    hurt_firers(run, attack, faces);
    inflict_all(run, attack, results, faces);
}
