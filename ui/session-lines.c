/* The history tree: trying something else, and going from one line to another. */
#include "core/engine/branches.h"
#include "ui/session.h"

static void announce(BaySession *self)
{
    self->selected = (BaySet){0};
    self->focus = BAY_NONE;
    bay_session_show(self, self->cursor);
    bay_session_changed(self,
                        BAY_CHANGED_LINE | BAY_CHANGED_CURSOR | BAY_CHANGED_SELECTION | BAY_CHANGED_LESSON);
}

void bay_session_switch_line(BaySession *self, int step)
{
    g_autoptr(BayHistory) history = bay_history_copy(bay_session_history(self));
    bay_history_set_current(history, bay_history_end_from(history, step));
    bay_session_open_history(self, history);
    g_autofree int *offsets =
        bay_history_offsets(self->recorded != NULL ? history : bay_play_history(self->play));
    const int shown = step > 0 ? bay_next_step(bay_session_events(self), offsets[step]) : 0;
    self->cursor = shown != BAY_NONE ? shown : offsets[step];
    announce(self);
}

int bay_session_other_line(const BaySession *self)
{
    const BayHistory *history = bay_session_history(self);
    g_autoptr(GArray) branches = bay_history_branches(history);
    g_autofree int *offsets = bay_history_offsets(history);
    int other = BAY_NONE;
    for (guint i = 1; i < branches->len; i++) {
        const BayBranch *branch = &g_array_index(branches, BayBranch, i);
        if (branch->current && (other == BAY_NONE || offsets[branch->first] < self->cursor))
            other = g_array_index(branches, BayBranch,
                                  branch->next != BAY_NONE ? branch->next : branch->parent + 1)
                        .first;
    }
    return other;
}

bool bay_session_at_fork(const BaySession *self)
{
    const BayHistory *history = bay_session_history(self);
    g_autoptr(GArray) branches = bay_history_branches(history);
    g_autofree int *offsets = bay_history_offsets(history);
    for (guint i = 1; i < branches->len; i++) {
        const BayBranch *branch = &g_array_index(branches, BayBranch, i);
        if (branch->current && bay_next_step(bay_session_events(self), offsets[branch->first]) == self->step)
            return true;
    }
    return false;
}

void bay_session_take_other_line(BaySession *self)
{
    bay_session_switch_line(self, bay_session_other_line(self));
}

void bay_session_delete_line(BaySession *self, int step)
{
    bay_session_close_again(self);
    bay_session_checkpoint(self);
    g_autofree int *offsets = bay_history_offsets(bay_session_history(self));
    g_autoptr(BayHistory) rest = bay_history_without(bay_session_history(self), step);
    bay_session_open_history(self, rest);
    if (offsets[step] != BAY_NONE)
        self->cursor = MIN(self->cursor, offsets[step]);
    bay_session_mark_modified(self);
    announce(self);
}

bool bay_session_can_reopen(const BaySession *self)
{
    if (self->recorded != NULL || bay_session_at_start(self))
        return false;
    const BayHistory *history = bay_play_history(self->play);
    g_autofree int *offsets = bay_history_offsets(history);
    for (int step = history->current; step > 0; step = bay_history_step(history, step)->parent) {
        if (offsets[step] < self->cursor &&
            !bay_comes_between_stages(&bay_history_step(history, step)->answer))
            return true;
    }
    return false;
}

static void reopen_before(BaySession *self, int cursor)
{
    if (!bay_play_take_back(self->play, cursor))
        return;
    self->reopened = bay_play_history(self->play)->current;
    self->playing = false;
    self->seen = 0;
    self->cursor = (int)bay_play_events(self->play)->len;
    g_array_set_size(self->spare_dice, 0);
    announce(self);
}

void bay_session_reopen(BaySession *self)
{
    reopen_before(self, self->cursor);
}

bool bay_session_reopen_move(BaySession *self, int team)
{
    if (self->recorded != NULL || bay_session_at_start(self))
        return false;
    const BayHistory *history = bay_play_history(self->play);
    g_autofree int *offsets = bay_history_offsets(history);
    const int mark =
        bay_stage_mark(bay_session_events(self), bay_step_shown(bay_session_events(self), self->cursor));
    for (int step = history->current; offsets[step] > mark; step = bay_history_step(history, step)->parent) {
        const BayAnswer *answer = &bay_history_step(history, step)->answer;
        if (offsets[step] < self->cursor && answer->kind == BAY_ASK_MOVE && answer->team == team) {
            reopen_before(self, offsets[step] + 1);
            return true;
        }
    }
    return false;
}

void bay_session_close_again(BaySession *self)
{
    if (self->reopened == BAY_NONE)
        return;
    self->reopened = BAY_NONE;
    bay_play_follow(self->play);
}

void bay_session_keep_line(BaySession *self)
{
    bay_session_close_again(self);
    const int next = bay_next_step(bay_session_events(self), self->cursor);
    self->cursor = next != BAY_NONE ? next : self->cursor;
    announce(self);
}
