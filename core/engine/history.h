/* A tree of answers. A step's parent is undo; a different answer to the same question adds a variation. */
#pragma once

#include "core/engine/annotation.h"
#include "core/engine/question.h"

typedef struct {
    int parent;   /* BAY_NONE for step 0, the start, which has no answer */
    int followed; /* the child that redo goes to, or BAY_NONE */
    BayAnswer answer;
    GArray *events; /* BayEvent: from this answer up to the next question. Shared, never changed. */
} BayStep;

typedef struct {
    GArray *steps;       /* BayStep; a parent comes before its children */
    GArray *annotations; /* BayAnnotation */
    int current;
    uint64_t seed;
    int revision; /* of the rules that played it */
} BayHistory;

BayHistory *bay_history_new(uint64_t seed, int revision);
BayHistory *bay_history_copy(const BayHistory *history);
void bay_history_free(BayHistory *history);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BayHistory, bay_history_free)

static inline BayStep *bay_history_step(const BayHistory *history, int step)
{
    return &g_array_index(history->steps, BayStep, step);
}

int bay_history_append(BayHistory *history, int parent, const BayAnswer *answer);
/* The child with this answer, which is added unless it is there already. A player who gives the default
 * answer makes it their own, and not a variation. */
int bay_history_branch(BayHistory *history, int parent, const BayAnswer *answer);
/* The steps after the start that lead to `step`, in order. An array of int. */
GArray *bay_history_line(const BayHistory *history, int step);
/* The events kept along the current line. An array of BayEvent. */
GArray *bay_history_events(const BayHistory *history);
/* How many of a step's events lie on a line that goes on to `next`, or with BAY_NONE ends there. A ruling
 * cuts in before the next stage, while the step keeps what followed for its other children. */
int bay_history_step_length(const BayHistory *history, int step, int next);
/* By step: how many events come before its own on the current line, or BAY_NONE if it is not on that line. */
int *bay_history_offsets(const BayHistory *history);
/* Makes the line that ends at a step the current one. */
void bay_history_set_current(BayHistory *history, int step);
/* The end of the line that was last followed from a step. */
int bay_history_end_from(const BayHistory *history, int step);

/* annotation.c */

/* Puts a copy at the step that is shown after `cursor` events of the current line. */
void bay_history_annotate(BayHistory *history, int cursor, BayAnnotation annotation);
/* Those of the current line, in order. An array of BayPlacedAnnotation. */
GArray *bay_history_annotations(const BayHistory *history);
