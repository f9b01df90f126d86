/* What the exact and the sampling halves of a reckoner share. */
#pragma once

#include "core/engine/chance.h"
#include "core/engine/odds.h"

struct BayReckoner {
    BayCrew *crew;
    BayReckoning what;
    BayPosition *from;
    BayChance *chance;
    BayWalker *walkers[BAY_THREADS_MAX];
    BayOdds *tally; /* of the trials played so far */
};

static inline bool bay_reckoner_stopped(const BayReckoner *reckoner)
{
    return reckoner->what.stop != NULL && atomic_load_explicit(reckoner->what.stop, memory_order_relaxed);
}
