/* Rolling one die or two, and Random Selection. */
#include "core/rules/asl/asl.h"

MESSAGE(selects, SELECTION, N_("{team} rolls for Random Selection."));
MESSAGE(selected, SELECTION, N_("{team} is selected."));

BayFaces asl_roll(BayRun *run, int side, BayRoll *roll, BayRemark prompt, AslJudge judge, const void *data)
{
    uint64_t meanings[BAY_PAIRS];
    int count = 0;
    for (int i = 0; i < (roll->paired ? BAY_PAIRS : 6); i++) {
        meanings[count] = judge(data, roll->paired ? (BayFaces){i / 6 + 1, i % 6 + 1} : (BayFaces){i + 1, 0});
        int row = 0;
        while (meanings[row] != meanings[count])
            row++;
        roll->rows[i] = (uint8_t)row;
        count += row == count;
    }
    return bay_roll_faces(run, side, roll, prompt);
}

static uint64_t passes(const void *data, BayFaces faces)
{
    const BayRoll *roll = data;
    return asl_sum(faces) + roll->bonus <= roll->needs;
}

bool asl_test(BayRun *run, BayRoll roll, BayRemark prompt, const BayMessage *passed, const BayMessage *failed)
{
    const BayFaces faces =
        asl_roll(run, run->scenario->teams[prompt.team].side, &roll, prompt, passes, &roll);
    const bool good = passes(&roll, faces) != 0;
    roll.result = good ? "passed" : "failed";
    prompt.message = good ? passed : failed;
    bay_tell_roll(run, &roll, faces, prompt, good);
    return good;
}

void asl_add(BayRoll *sum, int value, const char *why)
{
    for (int i = 0; i < sum->n_modifiers && value != 0; i++) {
        if (g_str_equal(sum->modifiers[i].why, why)) {
            sum->modifiers[i].value += value;
            sum->bonus += value;
            return;
        }
    }
    bay_roll_add_bonus(sum, value, why);
}

void asl_add_all(BayRoll *sum, const BayRoll *more)
{
    for (int i = 0; i < more->n_modifiers; i++)
        asl_add(sum, more->modifiers[i].value, more->modifiers[i].why);
}

void asl_scale(BayRoll *power, int times, int over, const char *why)
{
    bay_roll_add_bonus(power, power->bonus * times / over - power->bonus, why);
}

uint64_t asl_its_face(G_GNUC_UNUSED const void *data, BayFaces faces)
{
    return (uint64_t)faces.first;
}

int asl_roll_to_select(BayRun *run, int side, BayRemark prompt)
{
    BayRoll roll = {ASL_ROLL_SELECTION, .aimless = true, .result = "rolled"};
    const BayFaces faces = asl_roll(run, side, &roll, prompt, asl_its_face, NULL);
    bay_tell_roll(run, &roll, faces, prompt, false);
    return faces.first;
}

static int roll_to_select(BayRun *run, int unit)
{
    return asl_roll_to_select(run, run->scenario->teams[unit].side, SAY(selects, .team = unit));
}

BaySet asl_pick(BayRun *run, const BaySet *candidates)
{
    BaySet picked = {0};
    int highest = 0;
    if (bay_set_count(candidates) < 2)
        return *candidates;
    BAY_SET_FOREACH (unit, candidates) {
        const int die = roll_to_select(run, unit);
        if (die > highest)
            picked = (BaySet){0};
        if (die >= highest)
            bay_set_add(&picked, unit);
        highest = MAX(highest, die);
    }
    BAY_SET_FOREACH (unit, &picked)
        bay_note(run, SAY(selected, .team = unit));
    return picked;
}

/* Those who are beaten by as many as are wanted are no longer candidates. */
static void thin_out(const BayRun *run, const BaySet *candidates, int wanted)
{
    BaySet beaten = {0};
    BAY_SET_FOREACH (unit, candidates) {
        int higher = 0;
        BAY_SET_FOREACH (other, candidates)
            higher += asl_unit(run, other)->die > asl_unit(run, unit)->die;
        if (asl_unit(run, unit)->die > 0 && higher >= wanted)
            bay_set_add(&beaten, unit);
    }
    BAY_SET_FOREACH (unit, &beaten)
        asl_unit(run, unit)->die = asl_unit(run, unit)->candidate = 0;
}

/* Of the candidates for the harm `other`, the `n` highest suffer it, with any that tie. */
void asl_do_select(BayRun *run, AslTask task)
{
    BaySet candidates = {0};
    int next = BAY_NONE;
    for (int unit = run->scenario->n_teams - 1; unit >= 0; unit--) {
        if (asl_unit(run, unit)->candidate != task.other || !bay_in_play(run->state, unit))
            continue;
        bay_set_add(&candidates, unit);
        next = asl_unit(run, unit)->die == 0 ? unit : next;
    }
    if (next == BAY_NONE || bay_set_count(&candidates) <= task.n) {
        BAY_SET_FOREACH (unit, &candidates) {
            if (asl_unit(run, unit)->die > 0)
                bay_note(run, SAY(selected, .team = unit));
            asl_unit(run, unit)->die = asl_unit(run, unit)->candidate = 0;
            asl_doom(run, unit, (AslHarm)task.other);
        }
        return;
    }
    asl_unit(run, next)->die = (uint8_t)roll_to_select(run, next);
    thin_out(run, &candidates, task.n);
    NEXT(run, task);
}
