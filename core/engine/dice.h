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

/* Die number `index` of a seed, counted from 0 for its lowest face. It depends on nothing else, so play may
 * pause, resume or branch anywhere. */
static inline int bay_seeded_side(uint64_t seed, uint64_t index, int sides)
{
    const uint64_t random = bay_mix(bay_mix(seed) + (index + 1) * BAY_GOLDEN);
    /* The remainder's bias is under 2^-60. Dividing by a constant is quicker. */
    return (int)(sides == 6 ? random % 6 : random % (uint64_t)sides);
}

/* The same for the next die or pair, of which `rolled` are past. A pair is one die of BAY_PAIRS sides. */
static inline int bay_next_side(uint64_t seed, uint64_t *rolled, int sides)
{
    if (sides != BAY_PAIRS)
        return bay_seeded_side(seed, (*rolled)++, sides);
    *rolled += 2;
    return 6 * bay_seeded_side(seed, *rolled - 2, 6) + bay_seeded_side(seed, *rolled - 1, 6);
}

/* The seed of one trial of sampled odds. */
static inline uint64_t bay_trial_seed(uint64_t seed, uint64_t trial)
{
    return bay_mix(seed) + trial;
}

/* What a face is worth, from 0 up. All that the rules learn from a roll is the sum of this over its dice, or
 * the highest. */
static inline int bay_face_score(const BayRoll *roll, int face)
{
    if (roll->tabled)
        return roll->rows[face - roll->die.lowest];
    if (roll->highest)
        return face - 1;
    if (roll->contest)
        return (int)bay_grade(roll, face);
    return bay_face_succeeds(roll, face) ? 1 : 0;
}
