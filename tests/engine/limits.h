/* Each game's limits, written out again from its rules, so that the conformance suite does not take the
 * program's word for them. Lengths are in the rulebook's inches, or in hexes. */
#pragma once

#include "core/engine/ruleset.h"

typedef struct {
    const char *game;
    /* The furthest that a team of this kind can move in a stage, on the best ground. */
    double (*move)(const BayScenario *scenario, const char *stage, int team);
    /* The furthest from which one team's hit can land on another in a stage; negative if it never can. */
    double (*hit)(const BayScenario *scenario, const char *stage, int by, int team);
    /* Rules that a run of the suite must meet, or its forces were not mixed enough. Spaces between. */
    const char *must_meet;
    bool simultaneous; /* a team that is destroyed still scores the hits that it rolled */
    bool shares_hexes; /* any move may end among the enemy */
} Limits;

const Limits *limits_of(const char *game);
