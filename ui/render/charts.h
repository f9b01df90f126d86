/* Odds as pictures, to fill a box of some size from the origin. */
#pragma once

#include "ui/render/scene.h"

/* Of all that stands for the pinned odds. The style sheet has it too. */
#define BAY_PINNED_COLOUR 0xd97700

/* A side's colour, made paler if it is to stand on a `dark` panel. */
BayColour bay_chart_colour(const BayScenario *scenario, int side, bool dark);
BayColour bay_outcome_colour(const BayScenario *scenario, const BayOdds *odds, BayOutcome outcome, bool dark);
void bay_paint_outcomes(cairo_t *cr, const BayScenario *scenario, const BayOdds *odds, bool dark,
                        BayVec size);
/* A bar for each number of teams that a side may lose, and marks where those of `other` (or NULL) would
 * reach. */
void bay_paint_losses(cairo_t *cr, const BaySideOdds *side, const BaySideOdds *other, BayColour colour,
                      BayColour ink, BayVec size);
/* The same up to the side's whole strength, so that two charts share an axis. */
void bay_paint_all_losses(cairo_t *cr, const BaySideOdds *side, BayColour colour, BayColour ink, BayVec size);
