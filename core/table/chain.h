/* The chains that hold a group together, such as command or coherency. */
#pragma once

#include "core/table/near.h"

typedef struct {
    const BayWorld *world;
    const BayState *state;
    /* The longest gap by which `link` can hold `team`. */
    double (*limit)(const void *data, int team, int link);
    const void *data;
} BayLinks;

/* How the team, standing there, would hang on to some others. With none it is BAY_TIE_NONE. */
BayTie bay_chain_tie(const BayLinks *links, int team, const BayShape *base, const BaySet *chain);
/* By how much a tie is too long; 0 if it holds. */
double bay_tie_shortfall(const BayTie *tie);
/* The shortfall of its tie there, found more quickly. */
double bay_chain_shortfall(const BayLinks *links, int team, const BayShape *base, const BaySet *chain);
/* Grows a chain from its heads by the shortest link first. Returns the teams in it; `loose` get ties. */
BaySet bay_chain_grow(const BayLinks *links, const BaySet *heads, BaySet loose, BayTie *ties);
