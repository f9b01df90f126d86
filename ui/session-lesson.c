/* Annotating the step shown, and taking a quiz. */
#include "core/engine/words.h"
#include "ui/session.h"

#include <glib/gi18n.h>

bool bay_session_is_teaching(const BaySession *self)
{
    return self->page == BAY_PAGE_LESSON || (self->presenting && self->page == BAY_PAGE_PLAY);
}

void bay_session_set_presenting(BaySession *self, bool presenting)
{
    self->presenting = presenting;
    self->explained = BAY_NONE;
    bay_session_changed(self, BAY_CHANGED_CURSOR | BAY_CHANGED_TOOL);
}

bool bay_session_can_continue(const BaySession *self)
{
    return bay_session_is_teaching(self) && bay_session_can_step(self) &&
           (bay_session_has_more_quiz(self) || bay_session_question(self) == NULL);
}

void bay_session_continue(BaySession *self)
{
    if (self->quiz != NULL && self->quiz_phase != BAY_QUIZ_MARKED)
        bay_session_step(self);
    else
        bay_session_set_playing(self, true);
}

/* The one after so many of those that can be asked at the step shown, or NULL. */
static BayQuiz *pose_quiz(const BaySession *self, int earlier)
{
    for (guint i = 0; i < self->annotations->len; i++) {
        const BayPlacedAnnotation *each = &g_array_index(self->annotations, BayPlacedAnnotation, i);
        if (each->cursor != self->step || each->is.kind != BAY_QUIZ)
            continue;
        g_autoptr(BayQuiz) quiz = bay_quiz_pose(self->world, self->play, self->step, &each->is);
        if (quiz != NULL && earlier-- == 0)
            return g_steal_pointer(&quiz);
    }
    return NULL;
}

/* Takes it over. */
static void set_quiz(BaySession *self, BayQuiz *quiz, int done, BayQuizPhase phase)
{
    g_clear_pointer(&self->quiz, bay_quiz_free);
    self->quiz = quiz;
    self->quizzes_done = done;
    self->quiz_phase = phase;
    self->picked = (BaySet){0};
    self->attempted = false;
    self->explained = BAY_NONE;
}

BayChange bay_session_update_lesson(BaySession *self, BayChange what)
{
    g_clear_pointer(&self->annotations, g_array_unref);
    self->annotations = bay_history_annotations(bay_session_history(self));
    const int step = bay_step_shown(bay_session_events(self), self->cursor);
    const bool moved = step != self->step;
    const bool asks = bay_session_is_teaching(self) && self->recorded == NULL && self->reopened == BAY_NONE;
    const bool had_quiz = self->quiz != NULL;
    self->step = step;
    if (moved || !asks || !had_quiz || (what & BAY_CHANGED_LINE) != 0)
        set_quiz(self, asks ? pose_quiz(self, 0) : NULL, 0, BAY_QUIZ_WAITING);
    if (!moved)
        return had_quiz != (self->quiz != NULL) ? BAY_CHANGED_LESSON : 0;
    if (self->progress < 1 && bay_session_is_teaching(self) &&
        bay_annotation_at(self->annotations, step, BAY_COMMENT) != NULL)
        self->playing = false;
    if (self->tool != BAY_TOOL_ARROW && self->tool != BAY_TOOL_HIGHLIGHT)
        return BAY_CHANGED_LESSON;
    self->tool = BAY_TOOL_SELECT;
    return BAY_CHANGED_LESSON | BAY_CHANGED_TOOL;
}

static BayHistory *begin_annotating(BaySession *self)
{
    bay_session_checkpoint(self);
    bay_session_mark_modified(self);
    g_clear_pointer(&self->quiz, bay_quiz_free);
    return self->recorded != NULL ? self->recorded : bay_play_history_to_annotate(self->play);
}

static void announce(BaySession *self)
{
    bay_session_changed(self, BAY_CHANGED_LESSON | BAY_CHANGED_CURSOR);
}

void bay_session_erase(BaySession *self, int annotation)
{
    g_array_remove_index(begin_annotating(self)->annotations, (guint)annotation);
    announce(self);
}

void bay_session_annotate(BaySession *self, BayAnnotation annotation)
{
    for (guint i = 0;
         annotation.kind == BAY_HIGHLIGHT && annotation.team != BAY_NONE && i < self->annotations->len; i++) {
        const BayPlacedAnnotation *each = &g_array_index(self->annotations, BayPlacedAnnotation, i);
        if (each->cursor == self->step && each->is.kind == BAY_HIGHLIGHT &&
            each->is.team == annotation.team) {
            bay_session_erase(self, each->index);
            return;
        }
    }
    bay_history_annotate(begin_annotating(self), self->cursor, annotation);
    announce(self);
}

static BayAnnotation arrow_between(const BaySession *self, int team, int other)
{
    const BayShape tail = bay_team_shape(self->world->scenario, self->picture, team);
    const BayShape head = bay_team_shape(self->world->scenario, self->picture, other);
    const BayVec along = bay_unit(bay_sub(head.centre, tail.centre));
    return (BayAnnotation){BAY_ARROW, .team = BAY_NONE,
                           .from = bay_along(tail.centre, along, bay_shape_inner_radius(&tail) * 0.7),
                           .to = bay_along(head.centre, along, -bay_shape_inner_radius(&head) * 0.7)};
}

void bay_session_take_marker(BaySession *self, BayTool tool)
{
    BaySet teams = self->selected;
    const int focus = self->focus;
    const bool is_held = self->tool == tool;
    if (!bay_session_is_teaching(self))
        bay_session_set_page(self, BAY_PAGE_LESSON);
    if (self->playing)
        bay_session_seek(self, self->cursor);
    bay_session_select_only(self, BAY_NONE);
    if (tool == BAY_TOOL_ARROW && bay_set_count(&teams) == 2) {
        bay_set_remove(&teams, focus);
        bay_session_annotate(self, arrow_between(self, focus, bay_set_next(&teams, 0)));
    } else if (tool == BAY_TOOL_HIGHLIGHT && !bay_set_is_empty(&teams)) {
        BAY_SET_FOREACH (team, &teams)
            bay_session_annotate(self, (BayAnnotation){BAY_HIGHLIGHT, .team = team});
    } else {
        bay_session_set_tool(self, is_held ? BAY_TOOL_SELECT : tool);
    }
}

void bay_session_set_comment(BaySession *self, int cursor, const char *typed)
{
    g_autofree char *text = bay_fit_for_xml(typed);
    g_autofree char *old = bay_comment_at(self->annotations, cursor);
    if (g_strcmp0(old != NULL ? old : "", g_strstrip(text)) == 0)
        return;
    BayHistory *history = begin_annotating(self);
    for (bool found = true; found;) {
        g_autoptr(GArray) placed = bay_history_annotations(history);
        const BayPlacedAnnotation *comment = bay_annotation_at(placed, cursor, BAY_COMMENT);
        found = comment != NULL;
        if (found)
            g_array_remove_index(history->annotations, (guint)comment->index);
    }
    if (*text != '\0')
        bay_history_annotate(history, cursor, (BayAnnotation){BAY_COMMENT, .text = text, .team = BAY_NONE});
    announce(self);
}

const BayQuiz *bay_session_quiz(const BaySession *self)
{
    return self->quiz_phase != BAY_QUIZ_WAITING ? self->quiz : NULL;
}

const BaySet *bay_session_attempt(const BaySession *self)
{
    return self->attempted ? &self->picked : NULL;
}

void bay_session_pick(BaySession *self, int team)
{
    g_return_if_fail(self->quiz != NULL && self->quiz_phase == BAY_QUIZ_ASKED);
    if (!bay_set_has(&self->quiz->candidates, team)) {
        bay_session_tell(self,
                         BAY_BY_NOUN(self->world->scenario->game, _("The question is not about that team."),
                                     _("The question is not about that unit.")));
        return;
    }
    if (bay_set_has(&self->picked, team))
        bay_set_remove(&self->picked, team);
    else
        bay_set_add(&self->picked, team);
    self->attempted = !bay_set_is_empty(&self->picked);
    bay_session_changed(self, BAY_CHANGED_PICTURE);
}

void bay_session_mark_quiz(BaySession *self)
{
    g_return_if_fail(self->quiz != NULL && self->quiz_phase == BAY_QUIZ_ASKED);
    self->attempted = true;
    self->quiz_phase = BAY_QUIZ_MARKED;
    announce(self);
}

/* There is room on the projector for one reason at a time. */
static bool has_more_reasons(const BaySession *self)
{
    return self->presenting && self->explained + 1 < (int)self->quiz->reasons->len;
}

bool bay_session_has_more_quiz(const BaySession *self)
{
    if (self->quiz == NULL)
        return false;
    if (self->quiz_phase != BAY_QUIZ_MARKED || has_more_reasons(self))
        return true;
    g_autoptr(BayQuiz) next = pose_quiz(self, self->quizzes_done + 1);
    return next != NULL;
}

bool bay_session_advance_quiz(BaySession *self, bool fully)
{
    if (self->quiz == NULL)
        return false;
    if (self->quiz_phase == BAY_QUIZ_WAITING) {
        self->quiz_phase = BAY_QUIZ_ASKED;
    } else if (fully && self->quiz_phase == BAY_QUIZ_ASKED) {
        self->quiz_phase = BAY_QUIZ_MARKED;
    } else if (fully && has_more_reasons(self)) {
        self->explained++;
    } else {
        BayQuiz *next = pose_quiz(self, self->quizzes_done + 1);
        if (next == NULL)
            return false;
        set_quiz(self, next, self->quizzes_done + 1, BAY_QUIZ_ASKED);
    }
    self->selected = (BaySet){0};
    self->focus = BAY_NONE;
    self->tool = BAY_TOOL_SELECT;
    bay_session_show(self, self->cursor);
    bay_session_changed(self, BAY_CHANGED_LESSON | BAY_CHANGED_SELECTION | BAY_CHANGED_TOOL);
    return true;
}

static BayCaption quiz_caption(const BaySession *self, const BayQuiz *quiz)
{
    if (self->quiz_phase == BAY_QUIZ_ASKED)
        return (BayCaption){.text = g_strdup(quiz->prompt), .comment = g_strdup(_("Click them."))};
    if (self->explained != BAY_NONE) {
        const BayLine reason = bay_quiz_reason(quiz, self->explained, bay_session_attempt(self));
        return (BayCaption){g_strdup(quiz->prompt), reason.value, reason.tone};
    }
    const BaySet mistakes = bay_quiz_mistakes(quiz, &self->picked);
    return (BayCaption){g_strdup(quiz->prompt), bay_quiz_mark(quiz, bay_session_attempt(self)),
                        bay_set_is_empty(&mistakes) ? BAY_YES : BAY_NO,
                        .comment = bay_quiz_answer_text(self->world->scenario, quiz)};
}

BayCaption bay_session_caption(const BaySession *self)
{
    const BayScenario *scenario = self->world->scenario;
    const BayQuestion *question = bay_session_question(self);
    if (bay_session_quiz(self) != NULL)
        return quiz_caption(self, self->quiz);
    BayCaption caption = bay_caption(self->world, bay_session_events(self), self->cursor, self->annotations);
    if (question == NULL)
        return caption;
    /* The step stays in sight, since the question follows hard on it. */
    char *prompt = bay_remark_text(scenario, self->refused ? &self->refusal.refusal : &question->prompt,
                                   &question->roll);
    if (self->reopened != BAY_NONE || self->refused) {
        bay_caption_clear(&caption);
        caption.heading = g_strdup(self->refused ? _("Not allowed") : _("What if…?"));
        caption.text = prompt;
        caption.tone = self->refused ? BAY_NO : BAY_PLAIN;
    } else {
        g_autofree char *comment = caption.comment;
        caption.comment =
            g_strjoin("\n", comment != NULL ? comment : prompt, comment != NULL ? prompt : NULL, NULL);
        g_free(prompt);
    }
    return caption;
}
