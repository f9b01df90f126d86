/* A tree of answers. A step's parent is undo; a different answer to the same question adds a variation. */
#pragma once

#include "core/engine/question.h"

typedef struct {
    int parent;   /* BAY_NONE for step 0, the start, which has no answer */
    int followed; /* the child that redo goes to, or BAY_NONE */
    BayAnswer answer;
    GArray *events; /* BayEvent: from this answer up to the next question. Shared, never changed. */
} BayStep;

typedef struct {
    GArray *steps; /* BayStep; a parent comes before its children */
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
/* The child with this answer, which is added unless it is there already. */
int bay_history_branch(BayHistory *history, int parent, const BayAnswer *answer);
/* The steps after the start that lead to `step`, in order. An array of int. */
GArray *bay_history_line(const BayHistory *history, int step);
/* The events kept along the current line. An array of BayEvent. */
GArray *bay_history_events(const BayHistory *history);
