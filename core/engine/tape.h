/* A tape measure, laid between bases, terrain and bare points. */
#pragma once

#include "core/engine/state.h"
#include "core/geometry/gap.h"
#include "core/geometry/path.h"

typedef struct {
    BayVec at;
    int team, piece; /* what it is held against; either or both are BAY_NONE */
} BayTapeStop;

/* Against a base under the point, or a base or a piece's outline within `reach` of it. */
BayTapeStop bay_tape_stop(const BayScenario *scenario, const BayState *state, BayVec point, double reach);
/* The ends are at the nearest points of what they are held against. A bend stays where it was put. There are
 * two stops or more, up to BAY_PATH_MAX. */
BayPath bay_tape_path(const BayScenario *scenario, const BayState *state, const BayTapeStop *stops,
                      int count);
/* To the nearest part of a piece's outline, from inside or out. */
BayGap bay_gap_to_piece(const BayShape *from, const BayTerrain *piece);
