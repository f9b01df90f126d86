/* Odds in words, the same in the window and the terminal. */
#pragma once

#include "core/engine/odds.h"

/* From the best for the attacker to the worst. */
extern const BayOutcome bay_outcome_order[BAY_N_OUTCOMES];

/* "46%". Only what is certain or impossible reads as 100% or 0%, and sampling can show neither. */
char *bay_chance_text(const BayOdds *odds, double chance, int decimals);
/* "Exact." or "From 2,500 games: within 2 points, 19 times in 20." */
char *bay_method_text(const BayOdds *odds);
/* "Heer: 2.4 of 6 teams lost on average" */
char *bay_losses_text(const BayScenario *scenario, const BayOdds *odds, int side);
