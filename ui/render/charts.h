/* Odds as pictures, to fill a box of some size from the origin. */
#pragma once

#include "ui/render/scene.h"

/* Of all that stands for the pinned odds. The style sheet has it too. */
#define BAY_PINNED_COLOUR 0xe08a00

BayColour bay_outcome_colour(const BayScenario *scenario, const BayOdds *odds, BayOutcome outcome);
void bay_paint_outcomes(cairo_t *cr, const BayScenario *scenario, const BayOdds *odds, BayVec size);
/* A bar for each number of teams that a side may lose, and marks where those of `other` (or NULL) would
 * reach. */
void bay_paint_losses(cairo_t *cr, const BaySideOdds *side, const BaySideOdds *other, BayColour colour,
                      BayColour ink, BayVec size);
