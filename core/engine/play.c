#include "core/engine/play-private.h"

static bool is_accepted(const BayRun *run, const BayQuestion *question, const BayAnswer *answer)
{
    /* A suggested move is legal by construction; the conformance suite holds the rules to that. */
    if (question->kind == BAY_ASK_MOVE && bay_answer_fits(answer, question) &&
        bay_pose_same(answer->pose, question->suggested_move.pose))
        return true;
    const BayJudgement judgement = bay_judge(run->world, run->state, question, answer);
    return judgement.legal || (judgement.overrulable && answer->by == BAY_BY_REFEREE);
}

int bay_play_step_at(const BayPlay *play, guint n_answers)
{
    return n_answers == 0 ? 0 : g_array_index(play->line, int, n_answers - 1);
}

static const BayAnswer *next_on_line(const BayPlay *play)
{
    return play->used < play->line->len
               ? &bay_history_step(play->history, bay_play_step_at(play, play->used + 1))->answer
               : NULL;
}

static const BayAnswer *next_to_refit(const BayPlay *play)
{
    return play->refit != NULL && play->refit_used < play->refit->len
               ? &g_array_index(play->refit, BayAnswer, play->refit_used)
               : NULL;
}

void bay_play_extend_line(BayPlay *play, const BayAnswer *answer)
{
    const int step = bay_history_branch(play->history, bay_play_step_at(play, play->line->len), answer);
    g_array_append_val(play->line, step);
}

static void use_answer(BayPlay *play)
{
    g_array_append_val(play->asked_at, play->events->len);
    play->used++;
}

bool bay_is_default_choice(const BayAnswer *answer)
{
    return answer->by == BAY_BY_DEFAULT && answer->kind != BAY_ASK_ROLL;
}

/* A changed position may ask for default choices in another order or number, so those are passed over when
 * the old line is matched up. */
static bool refit_answer(BayPlay *play, const BayRun *run, const BayQuestion *question, BayAnswer *answer)
{
    const guint first = play->refit_used;
    const BayAnswer *next = next_to_refit(play);
    if (next != NULL && bay_is_default_choice(next) && bay_answer_fits(next, question)) {
        play->refit_used++;
        *answer = bay_question_default(question);
        return true;
    }
    while (next_to_refit(play) != NULL && bay_is_default_choice(next_to_refit(play)))
        play->refit_used++;
    const BayAnswer *old = next_to_refit(play);
    if (old != NULL && bay_answer_fits(old, question)) {
        *answer = *old;
        play->refit_used++;
        if (answer->by == BAY_BY_REFEREE && bay_judge(run->world, run->state, question, answer).legal)
            answer->by = BAY_BY_PLAYER;
        return is_accepted(run, question, answer);
    }
    const bool defaults_were_used = play->refit_used > first;
    play->refit_used = old == NULL && defaults_were_used ? first + 1 : first;
    *answer = bay_question_default(question);
    return question->kind != BAY_ASK_ROLL && defaults_were_used;
}

static bool source(void *data, const BayRun *run, const BayQuestion *question, BayAnswer *answer)
{
    BayPlay *play = data;
    const BayAnswer *recorded = next_on_line(play);
    if (recorded != NULL && is_accepted(run, question, recorded)) {
        *answer = *recorded;
        use_answer(play);
        return true;
    }
    g_array_set_size(play->line, play->used);
    if (play->refit != NULL ? refit_answer(play, run, question, answer)
                            : play->more != NULL && play->more(play->more_data, run, question, answer)) {
        bay_play_extend_line(play, answer);
        use_answer(play);
        return true;
    }
    play->question = *question;
    bay_state_assign(play->state, run->state);
    return false;
}

void bay_apply_ruling(BayState *state, const BayAnswer *ruling)
{
    if (ruling->kind == BAY_ASK_RULING) {
        bay_state_add_ruling(state, (BayRuling){ruling->team, ruling->choice, ruling->seen});
    } else {
        state->told_stage = ruling->id;
        bay_set_add(&state->told_lost, ruling->team);
    }
}

static void apply_rulings(BayPlay *play)
{
    for (;;) {
        const BayAnswer *old = next_to_refit(play);
        if (next_on_line(play) == NULL && bay_comes_between_stages(old)) {
            bay_play_extend_line(play, old);
            play->refit_used++;
        }
        const BayAnswer *ruling = next_on_line(play);
        if (!bay_comes_between_stages(ruling))
            return;
        bay_apply_ruling(play->scratch, ruling);
        use_answer(play);
        if (ruling->kind == BAY_ASK_LOSS)
            continue;
        BayEvent event = bay_event(
            BAY_EVENT_NOTE, BAY_REMARK(ruling->seen ? &bay_message_ruled_seen : &bay_message_ruled_hidden,
                                       .team = ruling->team, .other = ruling->choice));
        event.ruling = true;
        event.on = ruling->seen;
        event.stage = play->scratch->stage;
        event.round = play->scratch->round;

        g_array_append_val(play->events, event);
    }
}

/* Gives each step from the checkpoint on its own share of the events. */
static void keep_events(BayPlay *play, guint from)
{
    for (guint i = from; i <= play->line->len; i++) {
        const guint first = i == 0 ? 0 : g_array_index(play->asked_at, guint, i - 1);
        const guint end = i == play->line->len ? play->events->len : g_array_index(play->asked_at, guint, i);
        BayStep *step = bay_history_step(play->history, bay_play_step_at(play, i));
        const int next = i < play->line->len ? bay_play_step_at(play, i + 1) : BAY_NONE;
        const int kept = bay_history_step_length(play->history, bay_play_step_at(play, i), next);
        if (kept < (int)step->events->len && kept == (int)(end - first))
            continue;
        g_array_unref(step->events);
        step->events = g_array_new(FALSE, FALSE, sizeof(BayEvent));
        if (end > first)
            g_array_append_vals(step->events, &g_array_index(play->events, BayEvent, first), end - first);
    }
}

static void resume(BayPlay *play)
{
    const Mark from = g_array_index(play->marks, Mark, play->marks->len - 1);
    play->used = from.n_answers;
    g_array_set_size(play->asked_at, from.n_answers);
    g_array_set_size(play->events, from.n_events);
    bay_state_assign(play->scratch, play->checkpoint);
    BayRun run = bay_run(play->world, play->scratch, source, play, play->events);
    run.dice_rolled = from.dice_rolled;

    play->paused = false;
    while (play->scratch->stage != BAY_STAGE_END && !play->paused) {
        apply_rulings(play);
        play->paused = !bay_run_stage(&run);
        if (!play->paused) {
            bay_state_catch_up(play->checkpoint, play->scratch, play->changes);
            const Mark mark = {play->used, play->events->len, run.dice_rolled, play->changes->len};
            g_array_append_val(play->marks, mark);
        }
    }
    if (!play->paused)
        bay_state_assign(play->state, play->scratch);
    g_array_set_size(play->line, play->used);
    play->history->current = bay_play_step_at(play, play->used);
    keep_events(play, from.n_answers);
}

void bay_play_restart(BayPlay *play)
{
    const Mark start = {0};
    g_array_set_size(play->changes, 0);
    bay_state_assign(play->checkpoint, play->world->start);
    g_array_set_size(play->marks, 0);
    g_array_append_val(play->marks, start);

    resume(play);
}

BayPlay *bay_play_with(const BayWorld *world, BayHistory *history)
{
    BayPlay *play = g_new0(BayPlay, 1);
    play->world = world;
    play->history = history;
    play->line = bay_history_line(history, history->current);
    play->events = g_array_new(FALSE, FALSE, sizeof(BayEvent));
    play->asked_at = g_array_new(FALSE, FALSE, sizeof(guint));
    play->marks = g_array_new(FALSE, FALSE, sizeof(Mark));
    play->changes = g_array_new(FALSE, FALSE, sizeof(BayStateChange));
    play->checkpoint = bay_state_copy(world->start);
    play->scratch = bay_state_copy(world->start);
    play->state = bay_state_copy(world->start);
    history->revision = world->rules->revision;
    return play;
}

BayPlay *bay_play_new(const BayWorld *world, uint64_t seed)
{
    BayPlay *play = bay_play_with(world, bay_history_new(seed, world->rules->revision));
    bay_play_restart(play);
    return play;
}

GArray *bay_answers_on(const BayHistory *history, const GArray *line, guint from, guint end)
{
    GArray *answers = g_array_new(FALSE, FALSE, sizeof(BayAnswer));
    for (guint i = from; i < end; i++)
        g_array_append_val(answers, bay_history_step(history, g_array_index(line, int, i))->answer);
    return answers;
}

void bay_play_restart_refitting(BayPlay *play, GArray *answers)
{
    play->refit = answers;
    play->refit_used = 0;
    bay_play_restart(play);
    g_clear_pointer(&play->refit, g_array_unref);
}

BayPlay *bay_play_open(const BayWorld *world, const BayHistory *saved, int *agreed)
{
    BayPlay *play = bay_play_with(world, bay_history_copy(saved));
    bay_play_restart(play);
    g_autoptr(GArray) recorded = bay_history_events(saved);
    guint same = 0;
    while (same < recorded->len && same < play->events->len &&
           bay_event_same(&g_array_index(recorded, BayEvent, same),
                          &g_array_index(play->events, BayEvent, same)))
        same++;
    /* There may be more than was recorded: a line written by hand has answers and no events. */
    const bool whole = play->history->current == saved->current && same == recorded->len;
    *agreed = whole ? BAY_NONE : (int)same;
    if (whole)
        return play;

    BayPlay *part = bay_play_refit(world, world->scenario, saved);
    g_array_set_size(part->line, 0);
    for (guint i = 0;
         i < play->line->len && (recorded->len == 0 || g_array_index(play->asked_at, guint, i) <= same); i++)
        bay_play_extend_line(part, &bay_history_step(play->history, bay_play_step_at(play, i + 1))->answer);
    bay_play_free(play);
    bay_play_restart(part);
    return part;
}

void bay_play_free(BayPlay *play)
{
    bay_history_free(play->history);
    g_array_unref(play->line);
    g_array_unref(play->events);
    g_array_unref(play->asked_at);
    g_array_unref(play->marks);

    g_array_unref(play->changes);
    g_free(play->checkpoint);
    g_free(play->scratch);
    g_free(play->state);
    g_free(play);
}

const BayHistory *bay_play_history(const BayPlay *play)
{
    return play->history;
}

BayHistory *bay_play_history_to_annotate(BayPlay *play)
{
    return play->history;
}

const GArray *bay_play_events(const BayPlay *play)
{
    return play->events;
}

const BayState *bay_play_state(const BayPlay *play)
{
    return play->state;
}

const BayQuestion *bay_play_question(const BayPlay *play)
{
    return play->paused ? &play->question : NULL;
}

BayJudgement bay_play_judge(const BayPlay *play, const BayAnswer *answer)
{
    g_assert(play->paused);
    BayAnswer settled = *answer;
    settled.pose = bay_pose_settle(answer->pose, play->world->scenario->units);
    return bay_judge(play->world, play->state, &play->question, &settled);
}

bool bay_play_answer(BayPlay *play, const BayAnswer *answer)
{
    g_return_val_if_fail(play->paused, false);
    BayAnswer settled = *answer;
    settled.pose = bay_pose_settle(answer->pose, play->world->scenario->units);
    const BayRun paused = bay_run(play->world, play->state, NULL, NULL, NULL);
    if (!is_accepted(&paused, &play->question, &settled))
        return false;
    bay_play_extend_line(play, &settled);
    resume(play);
    return true;
}

void bay_play_continue(BayPlay *play, BaySource more, void *data)
{
    play->more = more;
    play->more_data = data;
    resume(play);
    play->more = NULL;
}

bool bay_play_undo(BayPlay *play)
{
    if (play->line->len == 0)
        return false;
    g_array_set_size(play->line, play->line->len - 1);
    bay_play_restart(play);
    return true;
}

bool bay_play_redo(BayPlay *play)
{
    const int next = bay_history_step(play->history, play->history->current)->followed;
    if (next == BAY_NONE)
        return false;
    g_array_append_val(play->line, next);
    bay_play_restart(play);
    return play->history->current == next;
}

void bay_play_follow(BayPlay *play)
{
    for (int step = bay_history_step(play->history, play->history->current)->followed; step != BAY_NONE;
         step = bay_history_step(play->history, step)->followed)
        g_array_append_val(play->line, step);
    /* Not from the checkpoint: a ruling may cut in before it. */
    bay_play_restart(play);
}

guint bay_play_answers_behind(const BayPlay *play, int n_events)
{
    guint count = 0;
    while (count < play->line->len && (int)g_array_index(play->asked_at, guint, count) < n_events)
        count++;
    return count;
}

void bay_play_rewind(BayPlay *play, int n_events)
{
    g_array_set_size(play->line, bay_play_answers_behind(play, n_events));
    bay_play_restart(play);
}

bool bay_play_take_back(BayPlay *play, int n_events)
{
    guint count = bay_play_answers_behind(play, n_events);
    while (count > 0 &&
           bay_comes_between_stages(&bay_history_step(play->history, bay_play_step_at(play, count))->answer))
        count--;
    if (count == 0)
        return false;
    g_array_set_size(play->line, count - 1);
    bay_play_restart(play);
    return true;
}

int bay_play_rule(BayPlay *play, int n_events, BayRuling ruling)
{
    g_autoptr(BayState) trial = bay_state_copy(play->state);
    if (!bay_state_add_ruling(trial, ruling))
        return BAY_NONE;

    /* Stages that ask nothing share their place in the line, and a ruling takes effect at the first of them.
     */
    guint before = 0;
    for (guint i = 0; i < play->marks->len && (int)g_array_index(play->marks, Mark, i).n_events < n_events;
         i++)
        before = g_array_index(play->marks, Mark, i).n_answers;
    while (before < play->line->len &&
           bay_history_step(play->history, bay_play_step_at(play, before + 1))->answer.kind == BAY_ASK_RULING)
        before++;

    GArray *later = bay_answers_on(play->history, play->line, before, play->line->len);
    const BayAnswer answer = {.kind = BAY_ASK_RULING,
                              .team = ruling.team,
                              .group = BAY_NONE,
                              .by = BAY_BY_REFEREE,
                              .choice = ruling.other,
                              .seen = ruling.seen != 0};
    g_autoptr(BayHistory) old = bay_history_copy(play->history);
    g_array_set_size(play->line, before);
    bay_play_extend_line(play, &answer);
    bay_play_restart_refitting(play, later);
    bay_play_carry_annotations(play, old);
    return before < play->asked_at->len ? (int)g_array_index(play->asked_at, guint, before) + 1 : BAY_NONE;
}

void bay_play_reseed(BayPlay *play, uint64_t seed)
{
    play->history->seed = seed;
}
