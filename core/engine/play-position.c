/* Finding where play stood at a step, for the odds from there or a quiz. */
#include "core/engine/play-private.h"

static guint answers_shown(const BayPlay *play, int n_events)
{
    return n_events < (int)play->events->len ? bay_play_answers_behind(play, n_events) : play->line->len;
}

static BayPosition *position_after(const BayPlay *play, guint count)
{
    const Mark *mark = &g_array_index(play->marks, Mark, play->marks->len - 1);
    while (mark->n_answers > count)
        mark--;
    BayPosition *position = bay_position_new(play->world->start);
    bay_state_redo(position->checkpoint, play->changes, mark->n_changes);
    for (guint i = mark->n_answers; i < count; i++) {
        const BayAnswer *answer = &bay_history_step(play->history, bay_play_step_at(play, i + 1))->answer;
        if (bay_comes_between_stages(answer))
            bay_apply_ruling(position->checkpoint, answer);
        else
            g_array_append_vals(position->answers, answer, 1);
    }
    return position;
}

BayPosition *bay_play_position(const BayPlay *play, int n_events)
{
    return position_after(play, answers_shown(play, n_events));
}

BayState *bay_play_stage_start(const BayPlay *play, int mark)
{
    const Mark *begun = &g_array_index(play->marks, Mark, play->marks->len - 1);
    while ((int)begun->n_events > mark)
        begun--;
    BayState *state = bay_state_copy(play->world->start);
    bay_state_redo(state, play->changes, begun->n_changes);
    for (guint i = begun->n_answers; i < play->line->len; i++) {
        const BayAnswer *answer = &bay_history_step(play->history, bay_play_step_at(play, i + 1))->answer;
        if (!bay_comes_between_stages(answer))
            break;
        bay_apply_ruling(state, answer);
    }
    return state;
}

/* Default choices change no odds, so the steps of a charge can all share those from before it. */
static guint without_last_defaults(const BayPlay *play, guint count)
{
    guint since = count > 0 ? g_array_index(play->asked_at, guint, count - 1) : 0;
    while (since > 0 && !g_array_index(play->events, BayEvent, since - 1).concludes)
        since--;
    while (count > 0 && g_array_index(play->asked_at, guint, count - 1) >= since &&
           bay_is_default_choice(&bay_history_step(play->history, bay_play_step_at(play, count))->answer))
        count--;
    return count;
}

/* Counted from 0. One that is over stays in hand until the next begins. */
static int assault_in_hand(const BayPlay *play, int n_events)
{
    int concluded = 0;
    int in_hand = 0;
    for (guint i = 0; i < MIN((guint)n_events, play->events->len); i++) {
        const BayEvent *event = &g_array_index(play->events, BayEvent, i);
        in_hand = play->world->rules->stages[event->stage].opens && !event->ruling ? concluded : in_hand;
        concluded += event->concludes ? 1 : 0;
    }
    return in_hand;
}

BayPosition *bay_play_outlook(const BayPlay *play, int n_events, bool to_be_answered)
{
    const guint count = answers_shown(play, n_events);
    BayPosition *position = position_after(play, to_be_answered ? count : without_last_defaults(play, count));
    BayState *state = position->checkpoint;
    int left = state->n_concluded;
    state->n_concluded = -assault_in_hand(play, n_events);
    state->outcome = BAY_UNDECIDED;
    state->rounds = 0;
    for (guint i = 0; left > 0; i++) {
        const BayEvent *event = &g_array_index(play->events, BayEvent, i);
        if (event->concludes) {
            bay_state_conclude(state, event->result.outcome, event->result.group, event->result.rounds);
            left--;
        }
    }
    return position;
}
