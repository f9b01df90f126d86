/* Sight past the terrain of a table. A game says how each piece acts on it. */
#pragma once

#include "core/engine/ruleset.h"

typedef enum {
    BAY_TRANSPARENT,
    BAY_OPAQUE,
    BAY_SHORT_SIGHT, /* opaque, but with a team in it, only to bases more than `inside` apart */
    BAY_HAZY,        /* opaque to bases more than `haze` apart */
    BAY_SEEN_INTO,   /* opaque, but with a team in it, only to a line that runs more than `inside` in it */
} BayOpacity;

typedef struct {
    int field;                   /* of a piece of terrain: a word */
    const BayOpacity *opacities; /* by that word */
    double inside, haze;
    BayBlockers *blockers; /* working memory */
} BayOptics;

static inline BayOpacity bay_opacity(const BayWorld *world, const BayOptics *optics, int piece)
{
    return optics->opacities[(int)world->scenario->terrain[piece].values[optics->field].number];
}

/* Past the terrain alone, whatever the referee has ruled. */
bool bay_bases_see(const BayWorld *world, const BayOptics *optics, const BayShape *base,
                   const BayShape *other);
/* Refills the blockers for two bases, which may grow a hair. `levels` gets theirs. */
void bay_gather_blockers(const BayWorld *world, const BayOptics *optics, BayShape bases[2], int levels[2]);
/* Adds the bases of some teams to them, except for `team` and `other`. Returns how many were near enough. */
int bay_gather_bodies(const BayWorld *world, const BayState *state, const BayOptics *optics,
                      const BayShape bases[2], const BaySet *bodies, int team, int other);
/* Past the blockers that have been gathered. `line`, which may be NULL, gets the proof. */
bool bay_find_line(const BayWorld *world, const BayOptics *optics, const BayShape bases[2], BayVec line[2]);
/* Clear or blocked, with the proof; the referee's ruling counts. */
BaySightReport bay_line_of_sight(const BayWorld *world, const BayState *state, const BayOptics *optics,
                                 int from, int to);
BayShadow *bay_cast_shadow(const BayWorld *world, const BayOptics *optics, const BayShape *viewer);
