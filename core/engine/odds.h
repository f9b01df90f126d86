/* The odds of every ending, from a position, under a policy. */
#pragma once

#include "core/engine/policy.h"
#include "core/engine/position.h"

#include <stdatomic.h>

/* Enough for any chance to be within two points, 19 times in 20. */
#define BAY_TRIALS_FIRST 2420
#define BAY_THREADS_MAX 64

/* A loss is a team that was in play when the scenario began, and is destroyed, captured or fled at the end.
 */
typedef struct {
    int strength;   /* the most that it can lose */
    double *losses; /* the chance of each number, from 0 to `strength` */
} BaySideOdds;

typedef struct {
    uint64_t trials; /* 0 if it is exact */
    double outcomes[BAY_N_OUTCOMES];
    /* The chance that it takes 0 rounds, 1, and so on; the last is for more. All on 0 unless the game counts.
     */
    double rounds[BAY_ROUNDS_COUNTED + 2];
    int attacker; /* the group whose assault has those outcomes */
    int n_teams, n_sides;
    double *lost; /* by team */
    BaySideOdds *sides;
} BayOdds;

/* Every chance is 0. */
BayOdds *bay_odds_new(const BayWorld *world);
BayOdds *bay_odds_copy(const BayOdds *odds);
void bay_odds_free(BayOdds *odds);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BayOdds, bay_odds_free)

/* Counts an ending `weight` times. Whole weights add up exactly, in any order. */
void bay_odds_count(BayOdds *tally, const BayWorld *world, const BayState *end, double weight);
void bay_odds_add(BayOdds *tally, const BayOdds *more);
/* Turns counts into chances. */
void bay_odds_normalise(BayOdds *tally);

/* How far one of its chances may be out, 19 times in 20: the longer arm of Wilson's interval. */
double bay_odds_error(const BayOdds *odds, double chance);
double bay_odds_mean_losses(const BayOdds *odds, int side);

/* A world for each thread. They remember geometry from one reckoning to the next. */
typedef struct {
    int count;
    BayWorld *worlds[BAY_THREADS_MAX];
} BayCrew;

/* With 0 threads, one for each processor. */
BayCrew *bay_crew_new(const BayRuleset *rules, BayScenario *scenario, int threads);
void bay_crew_free(BayCrew *crew);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BayCrew, bay_crew_free)

/* Works out the odds from one position. A crew serves one reckoner at a time. */
typedef struct BayReckoner BayReckoner;

typedef struct {
    const BayPosition *from;
    const BayPolicy *policy;
    size_t megabytes;        /* of states that sampling may keep; it changes only the speed */
    const atomic_bool *stop; /* or NULL. Once it is set, from any thread, the answers are NULL. */
    int64_t work;            /* the limit for exact odds, or 0 for the usual one */
} BayReckoning;

/* All that it is given must outlive it. */
BayReckoner *bay_reckoner_new(BayCrew *crew, BayReckoning what);
void bay_reckoner_free(BayReckoner *reckoner);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BayReckoner, bay_reckoner_free)

/* By playing every roll every way. NULL if that is more than the work limit. */
BayOdds *bay_reckon_exactly(BayReckoner *reckoner);
/* From the first `trials` trials of the policy's seed. A later call plays only the further ones. */
BayOdds *bay_reckon_by_trials(BayReckoner *reckoner, uint64_t trials);
