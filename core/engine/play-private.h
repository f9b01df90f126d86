/* What the files behind play.h share. */
#pragma once

#include "core/engine/play.h"

/* Where a stage began. */
typedef struct {
    guint n_answers, n_events;
    uint64_t dice_rolled;
    guint n_changes;
} Mark;

struct BayPlay {
    const BayWorld *world;
    BayHistory *history;
    GArray *line;     /* int: the steps of the current line */
    GArray *events;   /* BayEvent */
    GArray *asked_at; /* guint: for each step of the line, the events before its answer */
    GArray *marks;    /* Mark: one for each stage begun; the last is the checkpoint's */
    GArray *changes;  /* BayStateChange: they make the start into the state at any mark */
    BayState *checkpoint, *scratch, *state;
    bool paused;
    BayQuestion question;

    /* While running. */
    guint used;
    BaySource more;
    void *more_data;
    GArray *refit; /* BayAnswer: to be tried after the line, before `more` */
    guint refit_used;
};

int bay_play_step_at(const BayPlay *play, guint n_answers);
void bay_play_extend_line(BayPlay *play, const BayAnswer *answer);
bool bay_is_default_choice(const BayAnswer *answer);
void bay_apply_ruling(BayState *state, const BayAnswer *ruling);
void bay_play_restart(BayPlay *play);
GArray *bay_answers_on(const BayHistory *history, const GArray *line, guint from, guint end);
/* Takes over the answers. */
void bay_play_restart_refitting(BayPlay *play, GArray *answers);
/* Puts the annotations of the current line of `old`, an earlier copy of the play's history, on its line too.
 */
void bay_play_carry_annotations(BayPlay *play, BayHistory *old);
/* How many answers have a part in the first `n_events` events. */
guint bay_play_answers_behind(const BayPlay *play, int n_events);
/* Takes over the history, and does not run yet. */
BayPlay *bay_play_with(const BayWorld *world, BayHistory *history);
