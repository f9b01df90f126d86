/* Odds in words, the same in the window and the terminal. */
#pragma once

#include "core/engine/odds.h"

/* From the best for the attacker to the worst. */
extern const BayOutcome bay_outcome_order[BAY_N_OUTCOMES];

/* "46%". Only what is certain or impossible reads as 100% or 0%, and sampling can show neither. */
char *bay_chance_text(const BayOdds *odds, double chance, int decimals);
/* "Exact." or "±2.0 points, from 2400 games." The error holds 19 times in 20. */
char *bay_method_text(const BayOdds *odds);
/* "Heer: 2.4 of 6 teams lost on average" */
char *bay_losses_text(const BayScenario *scenario, const BayOdds *odds, int side);
/* An index into the odds' rounds: "2 rounds". */
char *bay_rounds_text(int rounds);
/* For a legend: "US Army wins", "Repulsed". */
char *bay_outcome_text(const BayScenario *scenario, const BayOdds *odds, BayOutcome outcome);
/* "US Army wins 58% in B and 46% in A.", and whether that could be the luck of the sample. */
char *bay_comparison_text(const BayScenario *scenario, const BayOdds *a, const BayOdds *b);
/* For the side that is choosing: "wins 41% · 2.1 lost". Once the assault is `decided`, only the losses. */
char *bay_option_text(const BayScenario *scenario, const BayOdds *odds, int side, bool decided);
/* Which of several assaults the outcomes are of; NULL if there is only one. */
char *bay_scope_text(const BayScenario *scenario, const BayOdds *odds);
