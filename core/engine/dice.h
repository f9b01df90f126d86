/* The program's dice, and what a roll means to the rules. */
#pragma once

#include "core/engine/event.h"

#define BAY_GOLDEN UINT64_C(0x9e3779b97f4a7c15)

/* The finaliser of SplitMix64. */
static inline uint64_t bay_mix(uint64_t z)
{
    z = (z ^ (z >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
    z = (z ^ (z >> 27)) * UINT64_C(0x94d049bb133111eb);
    return z ^ (z >> 31);
}

/* Die number `index` of a seed. It depends on nothing else, so play may pause, resume or branch anywhere. */
static inline int bay_seeded_die(uint64_t seed, uint64_t index)
{
    /* The remainder's bias is 2^-62. */
    return 1 + (int)(bay_mix(bay_mix(seed) + (index + 1) * BAY_GOLDEN) % 6);
}

/* The seed of one trial of sampled odds. */
static inline uint64_t bay_trial_seed(uint64_t seed, uint64_t trial)
{
    return bay_mix(seed) + trial;
}

/* What a face is worth, 0 to 5. All that the rules learn from a roll is the sum of this over its dice, or
 * the highest. */
static inline int bay_face_score(const BayRoll *roll, int face)
{
    if (roll->highest)
        return face - 1;
    if (roll->contest)
        return (int)bay_grade(roll, face);
    return face >= roll->needs ? 1 : 0;
}
