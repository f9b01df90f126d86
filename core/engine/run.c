#include "core/engine/run.h"

#include <string.h>

BayRun bay_run(const BayWorld *world, BayState *state, BaySource source, void *source_data, GArray *events)
{
    return (BayRun){.world = world,
                    .scenario = world->scenario,
                    .state = state,
                    .source = source,
                    .source_data = source_data,
                    .events = events};
}

bool bay_run_stage(BayRun *run)
{
    run->announced = false;
    const int next = run->world->rules->stages[run->state->stage].run(run);
    run->state->stage = next;
    return !run->muted;
}

BayRun bay_rehearsal(const BayRun *run, BayState *scratch)
{
    bay_state_assign(scratch, run->state);
    BayRun rehearsal = bay_run(run->world, scratch, NULL, NULL, NULL);
    rehearsal.muted = rehearsal.rehearsal = true;
    return rehearsal;
}

static void record(BayRun *run, BayEvent *event)
{
    event->stage = run->state->stage;
    event->round = run->state->round;
    g_array_append_vals(run->events, event, 1);
}

/* A stage in which nothing happens leaves no mark. */
static void announce(BayRun *run)
{
    if (run->announced || !bay_recording(run))
        return;
    run->announced = true;
    const BayEvent *last =
        run->events->len > 0 ? &g_array_index(run->events, BayEvent, run->events->len - 1) : NULL;
    if (run->world->rules->stages[run->state->stage].runs_on && last != NULL && !last->ruling &&
        !last->concludes && last->stage == run->state->stage && last->round == run->state->round)
        return;
    BayEvent event =
        bay_event(BAY_EVENT_STAGE, BAY_REMARK(run->world->rules->stages[run->state->stage].message, .n = 0));
    record(run, &event);
}

void bay_emit(BayRun *run, BayEvent *event)
{
    if (!bay_recording(run))
        return;
    announce(run);
    record(run, event);
}

static void emit_plain(BayRun *run, BayEventType type, const BayRemark *remark, const BaySet *members)
{
    if (!bay_recording(run))
        return;
    BayEvent event = bay_event(type, *remark);
    if (members != NULL)
        event.members = *members;
    bay_emit(run, &event);
}

void bay_note(BayRun *run, BayRemark remark)
{
    emit_plain(run, BAY_EVENT_NOTE, &remark, NULL);
}

void bay_note_zone(BayRun *run, BayRemark remark, const BaySet *teams)
{
    remark.cue = BAY_CUE_ZONE;
    emit_plain(run, BAY_EVENT_NOTE, &remark, teams);
}

void bay_note_sum(BayRun *run, BayRemark remark, const BayRoll *sum)
{
    if (!bay_recording(run))
        return;
    BayEvent event = bay_event(BAY_EVENT_NOTE, remark);
    event.roll = *sum;
    event.roll.totalled = true;
    bay_emit(run, &event);
}

void bay_hit(BayRun *run, BayRemark remark)
{
    emit_plain(run, BAY_EVENT_HIT, &remark, NULL);
}

static void note_ruling(BayRun *run, const BayQuestion *question, const BayAnswer *answer)
{
    const BayJudgement judgement = bay_judge(run->world, run->state, question, answer);
    if (!judgement.legal) {
        bay_note(run, judgement.refusal);
        bay_note(run, BAY_REMARK(&bay_message_allowed, .team = question->prompt.team));
    }
}

static BayAnswer ask(BayRun *run, const BayQuestion *question)
{
    BayAnswer answer;
    announce(run);
    if (!run->muted && run->source(run->source_data, run, question, &answer)) {
        if (answer.by == BAY_BY_REFEREE && bay_recording(run))
            note_ruling(run, question, &answer);
        return answer;
    }
    run->muted = true;
    answer = bay_question_default(question);
    answer.n_faces = question->roll.count;
    memset(answer.faces, 1, sizeof answer.faces);
    return answer;
}

static BayAnswer roll_dice(BayRun *run, int side, BayRoll *roll, BayRemark prompt)
{
    roll->die = run->scenario->game->die;
    g_assert(roll->count > 0 && roll->count <= BAY_DICE_MAX);
    const BayQuestion question = {.kind = BAY_ASK_ROLL,
                                  .id = roll->purpose,
                                  .side = side,
                                  .prompt = prompt,
                                  .roll = *roll,
                                  .first_die = run->dice_rolled};
    const BayAnswer answer = ask(run, &question);
    run->dice_rolled += (uint64_t)roll->count;
    return answer;
}

static int count_successes(const BayRoll *roll, const BayAnswer *dice)
{
    int successes = 0;
    for (int i = 0; i < roll->count; i++)
        successes += bay_face_succeeds(roll, dice->faces[i]) ? 1 : 0;
    return successes;
}

static void emit_roll(BayRun *run, const BayRoll *roll, const BayAnswer *dice, BayRemark remark,
                      const BayMessage *result, int n)
{
    if (!bay_recording(run))
        return;
    remark.message = result;
    remark.n = n;
    BayEvent event = bay_event(BAY_EVENT_ROLL, remark);
    event.roll = *roll;
    event.successes = count_successes(roll, dice);
    event.told = dice->told;
    memcpy(event.faces, dice->faces, (size_t)roll->count);
    bay_emit(run, &event);
}

int bay_roll(BayRun *run, int side, BayRoll roll, BayRemark prompt, const BayMessage *result)
{
    const BayAnswer dice = roll_dice(run, side, &roll, prompt);
    const int successes = count_successes(&roll, &dice);
    emit_roll(run, &roll, &dice, prompt, result, successes);
    return successes;
}

int bay_roll_together(BayRun *run, int side, BayRoll roll, BayRemark prompt, const BayMessage *result,
                      const BaySet *teams)
{
    const int successes = bay_roll(run, side, roll, prompt, result);
    if (bay_recording(run))
        g_array_index(run->events, BayEvent, run->events->len - 1).members = *teams;
    return successes;
}

int bay_roll_highest(BayRun *run, int side, BayRoll roll, BayRemark prompt, const BayMessage *result)
{
    roll.highest = true;
    const BayAnswer dice = roll_dice(run, side, &roll, prompt);
    /* The event shows which die counted by what it needed. */
    for (int i = 0; i < roll.count; i++)
        roll.needs = MAX(roll.needs, dice.faces[i]);
    emit_roll(run, &roll, &dice, prompt, result, roll.needs + roll.bonus);
    return roll.needs + roll.bonus;
}

bool bay_test(BayRun *run, int side, BayRoll roll, BayRemark prompt, const BayMessage *passed,
              const BayMessage *failed)
{
    roll.count = 1;
    roll.test = true;
    const BayAnswer dice = roll_dice(run, side, &roll, prompt);
    const int successes = count_successes(&roll, &dice);
    emit_roll(run, &roll, &dice, prompt, successes > 0 ? passed : failed, successes);
    return successes > 0;
}

int bay_roll_on_table(BayRun *run, int side, BayRoll roll, BayRemark prompt, const BayRow *rows)
{
    roll.count = 1;
    roll.tabled = true;
    const BayAnswer die = roll_dice(run, side, &roll, prompt);
    const int row = roll.rows[die.faces[0] - roll.die.lowest];
    roll.face = die.faces[0];
    roll.result = rows[row].name;
    emit_roll(run, &roll, &die, prompt, rows[row].message, prompt.n);
    return row;
}

BayFaces bay_roll_faces(BayRun *run, int side, BayRoll *roll, BayRemark prompt)
{
    roll->count = roll->paired ? 2 : 1;
    roll->tabled = roll->totalled = roll->at_most = true;
    const BayAnswer dice = roll_dice(run, side, roll, prompt);
    const BayFaces faces = {dice.faces[0], roll->paired ? dice.faces[1] : 0};
    roll->face = faces.first + faces.second;
    return faces;
}

void bay_tell_roll(BayRun *run, const BayRoll *roll, BayFaces faces, BayRemark remark, bool good)
{
    if (!bay_recording(run))
        return;
    BayEvent event = bay_event(BAY_EVENT_ROLL, remark);
    event.roll = *roll;
    event.successes = good ? 1 : 0;
    event.faces[0] = (uint8_t)faces.first;
    event.faces[1] = (uint8_t)faces.second;
    bay_emit(run, &event);
}

BayGrade bay_contest(BayRun *run, int side, BayRoll roll, BayRemark prompt,
                     const BayMessage *const results[3])
{
    roll.count = 1;
    roll.contest = true;
    roll.needs = CLAMP(roll.against - roll.bonus + 1, roll.one_loses ? 2 : 1, 7);
    const BayAnswer die = roll_dice(run, side, &roll, prompt);
    const BayGrade grade = bay_grade(&roll, die.faces[0]);
    emit_roll(run, &roll, &die, prompt, results[grade], die.faces[0] + roll.bonus);
    return grade;
}

BaySet bay_take_told_losses(BayRun *run)
{
    BayState *state = run->state;
    BaySet lost = {0};
    if (state->told_stage == state->stage) {
        lost = state->told_lost;
        state->told_lost = (BaySet){0};
    }
    return lost;
}

int bay_choose(BayRun *run, int question, int side, BayRemark prompt, const BaySet *options, int suggested)
{
    return bay_choose_among(run, question, side, prompt, options, options, suggested);
}

int bay_choose_word(BayRun *run, int question, int side, BayRemark prompt, int suggested)
{
    BaySet options = {0};
    for (int word = 0; run->world->rules->questions[question].words[word].name != NULL; word++)
        bay_set_add(&options, word);
    return bay_choose(run, question, side, prompt, &options, suggested);
}

int bay_choose_among(BayRun *run, int question, int side, BayRemark prompt, const BaySet *options,
                     const BaySet *near, int suggested)
{
    const BayQuestion asked = {.kind = run->world->rules->questions[question].kind,
                               .id = question,
                               .side = side,
                               .prompt = prompt,
                               .options = *options,
                               .suggested = suggested,
                               .landmarks = *near};
    const int chosen = ask(run, &asked).choice;
    if (bay_recording(run)) {
        BayEvent event = bay_event(BAY_EVENT_CHOICE, prompt);
        event.side = side;
        event.question = question;
        event.members = *options;
        event.chosen = chosen;
        bay_emit(run, &event);
    }
    return chosen;
}

bool bay_pose_same(BayPose a, BayPose b)
{
    return a.at.x == b.at.x && a.at.y == b.at.y && a.facing == b.facing;
}

BayMove bay_choose_move(BayRun *run, int question, BayRemark prompt, double reach, const BaySet *landmarks,
                        const BayMove *suggested)
{
    BayQuestion asked = {.kind = BAY_ASK_MOVE,
                         .id = question,
                         .side = run->scenario->teams[prompt.team].side,
                         .prompt = prompt,
                         .suggested_move = *suggested,
                         .reach = reach,
                         .landmarks = *landmarks};
    BayMove *settled = &asked.suggested_move;
    settled->pose = bay_pose_settle(settled->pose, run->scenario->units);
    settled->path.points[settled->path.count - 1] = settled->pose.at;

    const BayAnswer answer = ask(run, &asked);
    if (bay_pose_same(answer.pose, settled->pose))
        return *settled;
    return (BayMove){answer.pose, bay_judge(run->world, run->state, &asked, &answer).path};
}

BayMove bay_stay(const BayState *state, int team)
{
    const BayPose pose = state->teams[team].pose;
    return (BayMove){pose, bay_path_straight(pose.at, pose.at)};
}

bool bay_move(BayRun *run, BayRemark remark, const BayMove *move)
{
    if (bay_pose_same(run->state->teams[remark.team].pose, move->pose))
        return false;
    bay_state_move(run->state, remark.team, move->pose);
    if (bay_recording(run)) {
        remark.length = bay_path_length(&move->path);
        BayEvent event = bay_event(BAY_EVENT_MOVE, remark);
        event.move = *move;
        bay_emit(run, &event);
    }
    return true;
}

void bay_set_status(BayRun *run, BayRemark remark, int status, bool on)
{
    const uint32_t before = remark.team != BAY_NONE ? run->state->teams[remark.team].status
                                                    : bay_state_group_status(run->state, remark.group);
    if (bay_has(before, status) == on)
        return;
    bay_state_set_status(run->state, remark.team, remark.group, status, on);
    if (bay_recording(run)) {
        BayEvent event = bay_event(BAY_EVENT_STATUS, remark);
        event.status = status;
        event.on = on;
        bay_emit(run, &event);
    }
}

void bay_change(BayRun *run, BayRemark remark, int slot, int value)
{
    if (bay_state_counter(run->state, remark.team, remark.group, slot) == value)
        return;
    bay_state_set_counter(run->state, remark.team, remark.group, slot, value);
    if (bay_recording(run)) {
        BayEvent event = bay_event(BAY_EVENT_CHANGE, remark);
        event.status = slot;
        event.value = value;
        bay_emit(run, &event);
    }
}

void bay_conclude(BayRun *run, BayRemark remark, const BayResult *result, const BaySet *on)
{
    bay_state_conclude(run->state, result->outcome, result->group, result->rounds);
    if (bay_recording(run)) {
        BayEvent event = bay_event(BAY_EVENT_NOTE, remark);
        event.concludes = true;
        event.result = *result;
        event.members = *on;
        bay_emit(run, &event);
    }
}
