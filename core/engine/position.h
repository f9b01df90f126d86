/* A moment of play, from which odds are worked out: the state at the start of a stage, and the answers that
 * have been given in it. */
#pragma once

#include "core/engine/question.h"
#include "core/engine/state.h"

typedef struct {
    BayState *checkpoint;
    GArray *answers; /* BayAnswer */
} BayPosition;

/* Copies the state. */
BayPosition *bay_position_new(const BayState *checkpoint);
BayPosition *bay_position_copy(const BayPosition *position);
void bay_position_free(BayPosition *position);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BayPosition, bay_position_free)

bool bay_position_same(const BayPosition *a, const BayPosition *b);
