/* Playing the engine's events at the viewer's pace, and answering its questions. The engine is asked for more
 * only when playback runs out, so a change of mind about who decides takes effect at once. */
#include "core/engine/policy.h"
#include "ui/session.h"

#include <glib/gi18n.h>

/* Seconds at normal speed. Each event then rests for a moment, so that it can be read. */
static const double durations[] = {
    [BAY_EVENT_STAGE] = 0.1,   [BAY_EVENT_MOVE] = 0.55,   [BAY_EVENT_ROLL] = 0.7,  [BAY_EVENT_HIT] = 0.4,
    [BAY_EVENT_STATUS] = 0.55, [BAY_EVENT_CHOICE] = 0.55, [BAY_EVENT_NOTE] = 0.55, [BAY_EVENT_CHANGE] = 0.55,
};
#define REST 0.35
/* After a stall, the animation takes up where it was. */
#define FRAME_SECONDS_MAX 0.1

typedef struct {
    BaySession *session;
    BayPolicy *policy;
    int for_user;  /* questions still to be answered on the user's behalf */
    int for_stage; /* or BAY_NONE: the stage through which to answer them all */
    int for_side;  /* whose questions those are */
    bool one_step; /* stop when there is something new to show */
} Autopilot;

const GArray *bay_session_events(const BaySession *self)
{
    return self->recorded != NULL ? self->recorded_events : bay_play_events(self->play);
}

const BayEvent *bay_session_event(const BaySession *self, int index)
{
    return &g_array_index(bay_session_events(self), BayEvent, index);
}

static int count_events(const BaySession *self)
{
    return (int)bay_session_events(self)->len;
}

static const BayQuestion *open_question(const BaySession *self)
{
    return self->recorded == NULL ? bay_play_question(self->play) : NULL;
}

static bool has_spare_dice(const BaySession *self, const BayQuestion *question)
{
    return question->kind == BAY_ASK_ROLL && question->id == self->spare_purpose &&
           (int)self->spare_dice->len >= question->roll.count;
}

static bool is_for_user(const BaySession *self, const BayQuestion *question)
{
    if (self->reopened != BAY_NONE)
        return true;
    if (question->kind == BAY_ASK_ROLL)
        return self->own_dice && !has_spare_dice(self, question);
    return bay_set_has(&self->own_choices, question->side);
}

bool bay_session_at_start(const BaySession *self)
{
    return self->cursor <= bay_start_cursor(bay_session_events(self));
}

bool bay_session_at_end(const BaySession *self)
{
    return !bay_session_at_start(self) && open_question(self) == NULL &&
           bay_next_step(bay_session_events(self), self->cursor) == BAY_NONE;
}

const BayQuestion *bay_session_question(const BaySession *self)
{
    const BayQuestion *question = open_question(self);
    return question != NULL && self->cursor == count_events(self) && self->progress >= 1 &&
                   is_for_user(self, question)
               ? question
               : NULL;
}

/* A question about a move has its team in hand, ready for the arrow keys. */
static void hold_asked_team(BaySession *self)
{
    const BayQuestion *question = bay_session_question(self);
    if (question != NULL && question->kind == BAY_ASK_MOVE) {
        self->selected = (BaySet){0};
        self->focus = question->prompt.team;
        bay_set_add(&self->selected, self->focus);
    }
}

void bay_session_show(BaySession *self, int cursor)
{
    self->cursor = MIN(MAX(cursor, bay_start_cursor(bay_session_events(self))), count_events(self));
    self->seen = MIN(MAX(self->seen, self->cursor), count_events(self));
    self->progress = 1 + REST;
    self->refused = false;
    self->pointed = BAY_NONE;
    g_clear_pointer(&self->before_drag, g_free);
    bay_state_assign(self->picture, self->world->start);
    for (int i = 0; i < self->cursor; i++)
        bay_event_apply(bay_session_event(self, i), self->picture);
    hold_asked_team(self);
}

static void announce(BaySession *self)
{
    bay_session_changed(self, BAY_CHANGED_CURSOR | BAY_CHANGED_SELECTION);
}

void bay_session_seek(BaySession *self, int cursor)
{
    self->playing = false;
    if (cursor < count_events(self))
        bay_session_close_again(self);
    if (cursor == 0)
        g_clear_pointer(&self->quiz, bay_quiz_free);
    bay_session_show(self, cursor);
    announce(self);
}

static bool autopilot_source(void *data, const BayRun *run, const BayQuestion *question, BayAnswer *answer)
{
    Autopilot *pilot = data;
    BaySession *self = pilot->session;
    if (run->state->stage != pilot->for_stage)
        pilot->for_stage = BAY_NONE;
    const bool delegated =
        pilot->for_user-- > 0 ||
        (pilot->for_stage != BAY_NONE && question->kind != BAY_ASK_ROLL && question->side == pilot->for_side);
    if (!delegated && (is_for_user(self, question) ||
                       (pilot->one_step && bay_next_step(run->events, self->cursor) != BAY_NONE)))
        return false;
    bay_policy_source(pilot->policy, run, question, answer);
    if (has_spare_dice(self, question)) {
        for (int i = 0; i < question->roll.count; i++)
            answer->faces[i] = g_array_index(self->spare_dice, uint8_t, i);
        g_array_remove_range(self->spare_dice, 0, (guint)question->roll.count);
        answer->by = BAY_BY_PLAYER;
    }
    return true;
}

static void fly(BaySession *self, Autopilot pilot)
{
    if (open_question(self) == NULL)
        return;
    g_autoptr(BayPolicy) policy = bay_policy_new(bay_play_history(self->play)->seed);
    pilot.session = self;
    pilot.policy = policy;
    bay_play_continue(self->play, autopilot_source, &pilot);
}

static void leave_start(BaySession *self)
{
    if (bay_session_at_start(self) && self->seen <= self->cursor)
        bay_session_checkpoint(self);
}

/* Begins the next step. False at the end, and at a question for the user. */
static bool advance(BaySession *self)
{
    leave_start(self);
    if (bay_next_step(bay_session_events(self), self->cursor) == BAY_NONE)
        fly(self, (Autopilot){.for_stage = BAY_NONE, .one_step = true});
    const int next = bay_next_step(bay_session_events(self), self->cursor);
    bay_session_show(self, next != BAY_NONE ? next : count_events(self));
    if (next != BAY_NONE) {
        self->progress = 0;
        self->selected = (BaySet){0};
        self->focus = BAY_NONE;
    }
    return next != BAY_NONE;
}

void bay_session_set_playing(BaySession *self, bool playing)
{
    self->playing = playing;
    announce(self);
}

bool bay_session_can_step(const BaySession *self)
{
    return bay_session_has_more_quiz(self) ||
           (!bay_session_at_end(self) && self->world->scenario->n_orders > 0);
}

void bay_session_step(BaySession *self)
{
    self->playing = false;
    if (!bay_session_advance_quiz(self, true)) {
        if (bay_session_question(self) != NULL)
            bay_session_answer_for_me(self, false);
        else
            advance(self);
    }
    self->playing = false;
    announce(self);
}

void bay_session_step_back(BaySession *self)
{
    const int shown = bay_step_shown(bay_session_events(self), self->cursor);
    if (bay_session_quiz(self) == NULL && self->reopened == BAY_NONE) {
        bay_session_seek(self, bay_step_shown(bay_session_events(self), MAX(shown - 1, 0)));
        return;
    }
    /* A quiz, or a question put again, has taken the place of the step. */
    bay_session_close_again(self);
    self->step = BAY_NONE;
    bay_session_seek(self, shown);
}

void bay_session_skip_to(BaySession *self, int stage)
{
    bay_session_close_again(self);
    leave_start(self);
    fly(self, (Autopilot){.for_stage = BAY_NONE});
    int cursor = self->cursor;
    while (cursor < count_events(self) && !(bay_session_event(self, cursor)->type == BAY_EVENT_STAGE &&
                                            bay_session_event(self, cursor)->stage == stage))
        cursor++;
    const int step = bay_next_step(bay_session_events(self), cursor);
    if (stage != BAY_NONE && cursor == count_events(self) && open_question(self) == NULL) {
        bay_session_tell(self, _("This assault does not come to that stage."));
        return;
    }
    self->selected = (BaySet){0};
    self->focus = BAY_NONE;
    bay_session_seek(self, step != BAY_NONE ? step : count_events(self));
}

bool bay_session_tick(BaySession *self, double seconds)
{
    const bool was_moving = self->progress < 1;
    if (self->progress < 1 + REST) {
        self->progress += seconds * self->speed / durations[bay_session_event(self, self->cursor - 1)->type];
        if (was_moving && self->progress >= 1 && bay_session_question(self) != NULL) {
            hold_asked_team(self);
            announce(self);
        }
        return true;
    }
    if (self->playing && bay_session_advance_quiz(self, false))
        bay_session_set_playing(self, false);
    if (!self->playing || bay_session_question(self) != NULL)
        return false;
    const bool more = advance(self);
    self->playing = more || open_question(self) != NULL;
    announce(self);
    return more;
}

bool bay_session_tick_at(BaySession *self, gint64 microseconds)
{
    const double seconds = self->clock > 0 ? (double)(microseconds - self->clock) / G_USEC_PER_SEC : 0;
    self->clock = MAX(self->clock, microseconds);
    const bool more = bay_session_tick(self, CLAMP(seconds, 0, FRAME_SECONDS_MAX));
    self->clock = more ? self->clock : 0;
    return more;
}

static void forget_what_follows(BaySession *self)
{
    const int cursor = self->cursor;
    if (self->recorded != NULL)
        return;
    bay_play_rewind(self->play, cursor);
    self->reopened = BAY_NONE;
    g_array_set_size(self->spare_dice, 0);
    self->seen = 0;
    bay_session_show(self, cursor);
}

void bay_session_try_again(BaySession *self)
{
    bay_session_checkpoint(self);
    if (bay_session_at_end(self))
        bay_session_show(self, 0);
    forget_what_follows(self);
    bay_play_reseed(self->play, g_random_int());
    /* In a lesson the new line is work to keep; elsewhere it is only another throw of the dice. */
    if (bay_session_history(self)->annotations->len > 0)
        bay_session_mark_modified(self);
    /* With the first step already seen, playing it is no second change to undo. */
    self->seen = MIN(self->cursor + 1, count_events(self));
    self->playing = true;
    bay_session_changed(self, BAY_CHANGED_LINE | BAY_CHANGED_CURSOR | BAY_CHANGED_SELECTION);
}

/* What the program has already decided beyond the step shown is now the user's to decide. */
static void hand_over(BaySession *self, bool own)
{
    if (own && self->cursor < count_events(self) && bay_play_history(self->play)->current != 0) {
        bay_session_checkpoint(self);
        forget_what_follows(self);
    }
    bay_session_show(self, self->cursor);
    bay_session_changed(self, BAY_CHANGED_LINE | BAY_CHANGED_CURSOR | BAY_CHANGED_SELECTION);
}

void bay_session_set_own_choices(BaySession *self, int side, bool own)
{
    if (own)
        bay_set_add(&self->own_choices, side);
    else
        bay_set_remove(&self->own_choices, side);
    hand_over(self, own);
}

void bay_session_set_own_dice(BaySession *self, bool own)
{
    self->own_dice = own;
    g_array_set_size(self->spare_dice, 0);
    hand_over(self, own);
}

/* An answer that was given before leads back into its line. */
static void settle_reopened(BaySession *self)
{
    if (self->reopened == BAY_NONE)
        return;
    self->reopened = BAY_NONE;
    bay_play_follow(self->play);
    bay_session_mark_modified(self);
}

static void play_on(BaySession *self)
{
    /* An audience is shown what the answer leads to a step at a time. */
    self->playing = !self->presenting || self->playing;
    settle_reopened(self);
    advance(self);
    announce(self);
}

void bay_session_answer(BaySession *self, const BayAnswer *answer)
{
    g_return_if_fail(bay_session_question(self) != NULL);
    const BayJudgement judgement = bay_play_judge(self->play, answer);
    if (!judgement.legal && !(judgement.overrulable && answer->by == BAY_BY_REFEREE)) {
        self->refused = true;
        self->refused_answer = *answer;
        self->refusal = judgement;
        announce(self);
        return;
    }
    bay_session_checkpoint(self);
    if (self->reopened != BAY_NONE && answer->kind == BAY_ASK_MOVE)
        bay_play_answer_instead(self->play, answer);
    else
        bay_play_answer(self->play, answer);
    bay_session_mark_modified(self);
    settle_reopened(self);
    /* The objection has been read and overruled: go on to what was allowed. */
    for (int note = 0; !judgement.legal && note < 2; note++)
        advance(self);
    play_on(self);
}

void bay_session_choose(BaySession *self, int choice)
{
    BayAnswer answer = bay_question_default(bay_session_question(self));
    answer.by = BAY_BY_PLAYER;
    answer.choice = choice;
    bay_session_answer(self, &answer);
}

void bay_session_answer_for_me(BaySession *self, bool whole_stage)
{
    bay_session_checkpoint(self);
    if (self->reopened != BAY_NONE && open_question(self)->kind == BAY_ASK_ROLL)
        bay_play_reseed(self->play, g_random_int());
    fly(self, (Autopilot){.for_user = 1,
                          .for_stage = whole_stage ? bay_play_state(self->play)->stage : BAY_NONE,
                          .for_side = open_question(self)->side,
                          .one_step = true});
    play_on(self);
}

void bay_session_allow_anyway(BaySession *self)
{
    BayAnswer answer = self->refused_answer;
    answer.by = BAY_BY_REFEREE;
    bay_session_answer(self, &answer);
}

static bool tell_hits(BaySession *self, int hits, GError **error)
{
    int agreed = BAY_NONE;
    g_autoptr(BayPlay) trial = bay_play_open(self->world, bay_play_history(self->play), &agreed);
    if (!bay_play_tell_hits(trial, hits)) {
        g_set_error(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                    _("The dice that are left to roll cannot give %d hits."), hits);
        return false;
    }
    bay_session_checkpoint(self);
    bay_play_tell_hits(self->play, hits);
    bay_session_mark_modified(self);
    play_on(self);
    return true;
}

void bay_session_tell_losses(BaySession *self)
{
    const BayQuestion *question = bay_session_question(self);
    g_return_if_fail(question != NULL && question->kind == BAY_ASK_ROLL && question->roll.scores);
    bool enemies = !bay_set_is_empty(&self->selected);
    BAY_SET_FOREACH (team, &self->selected)
        enemies &=
            self->world->scenario->teams[team].side != question->side && bay_in_play(self->picture, team);
    if (!enemies) {
        bay_session_tell(self, _("First select the enemy teams that were lost. Shift and a click adds one."));
        return;
    }
    int cursor = self->cursor;
    while (cursor > 0 && bay_session_event(self, cursor - 1)->type != BAY_EVENT_STAGE)
        cursor--;
    bay_session_checkpoint(self);
    bay_play_tell_losses(self->play, &self->selected);
    self->reopened = BAY_NONE;
    bay_session_mark_modified(self);
    self->selected = (BaySet){0};
    self->focus = BAY_NONE;
    self->seen = 0;
    bay_session_show(self, MAX(cursor - 1, 0));
    bay_session_changed(self, BAY_CHANGED_LINE | BAY_CHANGED_SELECTION);
    play_on(self);
}

bool bay_session_type_dice(BaySession *self, const char *typed, GError **error)
{
    const BayQuestion *question = bay_session_question(self);
    BayAnswer answer;
    g_array_set_size(self->spare_dice, 0);
    self->spare_purpose = BAY_NONE;
    const int hits = bay_parse_total_hits(&question->roll, typed);
    if (hits != BAY_NONE)
        return tell_hits(self, hits, error);
    if (!bay_parse_dice(question, typed, &answer, self->spare_dice, error))
        return false;
    bay_session_checkpoint(self);
    self->spare_purpose = question->id;
    bay_play_answer(self->play, &answer);
    bay_session_mark_modified(self);
    const int answered = bay_play_history(self->play)->current;
    /* A player with a handful of dice types one after another, and must not be kept waiting between them. */
    settle_reopened(self);
    question = open_question(self);
    if (question != NULL && bay_play_history(self->play)->current == answered &&
        question->kind == BAY_ASK_ROLL && question->id == self->spare_purpose && is_for_user(self, question))
        bay_session_seek(self, count_events(self));
    else
        play_on(self);
    return true;
}

void bay_session_rule_on_sight(BaySession *self, int team, int other, bool seen)
{
    bay_session_close_again(self);
    bay_session_checkpoint(self);
    const int cursor = bay_play_rule(self->play, self->cursor, (BayRuling){team, other, seen});
    if (cursor == BAY_NONE) {
        bay_session_tell(self, _("There is no room for another ruling on sight."));
        return;
    }
    bay_session_mark_modified(self);
    self->playing = false;
    self->seen = 0;
    bay_session_show(self, cursor);
    bay_session_changed(self, BAY_CHANGED_ALL & ~BAY_CHANGED_SCENARIO);
}
