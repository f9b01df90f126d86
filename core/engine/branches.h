/* A history as its reader sees it: stretches of play from one fork to the next. */
#pragma once

#include "core/engine/history.h"

typedef struct {
    int first, last; /* steps. The trunk begins with step 0. */
    int parent;      /* in the list, or BAY_NONE for the trunk */
    int depth;
    int next;                /* the next branch from the same fork, or BAY_NONE */
    bool forks;              /* or else a line ends with it */
    bool current;            /* the current line runs into it */
    const BayEvent *opening; /* the first that tells it from its fellows, or NULL */
    const BayEvent *verdict; /* the end of the first assault, if that has come by its last step; or NULL */
    int n_annotations;
} BayBranch;

/* Each is followed by those that fork from it. An array of BayBranch, which point into the history. */
GArray *bay_history_branches(const BayHistory *history);
/* A copy without a step, all that follows from it, and their annotations. */
BayHistory *bay_history_without(const BayHistory *history, int step);
