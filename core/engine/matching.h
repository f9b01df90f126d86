/* Spreading hits evenly when each hit can only reach some teams. Taking the hits one at a time, greedily, can
 * leave a later hit with nobody fresh to go to, so this looks ahead: a team is a legal home for a hit only if
 * the best spread of all the hits can still be reached afterwards.
 *
 * The best spread gives as many teams as possible one hit before any has two, and so on; among equal spreads,
 * it hits the teams of lowest rank. */
#pragma once

#include "core/model/set.h"

typedef struct BayMatching BayMatching;

typedef struct {
    int scorer, weapon;
    int team; /* once it is given */
} BayHit;

BayMatching *bay_matching_new(int n_teams);
void bay_matching_free(BayMatching *matching);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BayMatching, bay_matching_free)

void bay_matching_clear(BayMatching *matching);
/* `reach` is not empty. Hits are given in the order in which they are added. */
void bay_matching_add_hits(BayMatching *matching, int scorer, int weapon, int hits, const BaySet *reach);
/* Rank (0 to 1023) binds. Worth (0 to 4095) only steers the suggestion away from valuable teams. */
void bay_matching_set_target(BayMatching *matching, int team, int rank, int worth);

int bay_matching_count(const BayMatching *matching);
/* The index of the hit that is to be given next. It equals the count when all are given. */
int bay_matching_next(const BayMatching *matching);
BayHit bay_matching_hit(const BayMatching *matching, int index);
const BaySet *bay_matching_reach(const BayMatching *matching, int index);
/* The hits that a team has been given so far. */
int bay_matching_taken(const BayMatching *matching, int team);
/* The legal homes for the next hit, and those of them that cost their owner least in the end. */
void bay_matching_options(BayMatching *matching, BaySet *legal, BaySet *cheapest);
void bay_matching_give(BayMatching *matching, int team);
