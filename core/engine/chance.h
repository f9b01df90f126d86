/* The graph of chance: the states at which stages begin, each stored once, and for each the tree of rolls by
 * which its stage leads to the next. It is grown by running the rules, by several threads at once, and only
 * ever saves running them again: no result depends on how much of it exists. */
#pragma once

#include "core/engine/policy.h"
#include "core/engine/position.h"

#include <stdatomic.h>

/* The highest sum of scores. */
#define BAY_SCORE_MAX (5 * BAY_DICE_MAX)

typedef struct BayChance BayChance;
typedef struct BayNode BayNode;
typedef struct BayFork BayFork;
typedef _Atomic(BayFork *) BayBranch;

/* A roll of the dice that no script gives, or else the end of the stage. */
struct BayFork {
    BayNode *end; /* NULL at a roll */
    union {
        struct {
            uint8_t dice;
            uint8_t sides;
            uint8_t score[BAY_PAIRS]; /* by side of the die, from its lowest face */
            uint8_t n_branches : 7;
            uint8_t highest : 1; /* the scores are not added: the best stands */
        };
        int rounds; /* at the end: how many were begun, or minus the round that play was put back to */
    };
    BayBranch branches[]; /* by the sum of the scores; NULL until that way has been played */
};

static inline int bay_fork_add(const BayFork *roll, int sum, int score)
{
    return roll->highest ? MAX(sum, score) : sum + score;
}

struct BayNode {
    BayBranch first;
    BayNode *next_in_bucket;
    uint64_t hash;
    bool over; /* play has ended */
    uint32_t n_words;
    uint64_t words[]; /* where the state differs from the first, and then as uint32_t where they lie */
};

/* Gives the sides, from 0, of the next dice that are left to chance in a stage. */
typedef void (*BayThrow)(void *data, const BayFork *roll, uint8_t *faces);

/* One thread's way through the graph. */
typedef struct BayWalker BayWalker;

/* The position and the policy must outlive it. */
BayChance *bay_chance_new(const BayRuleset *rules, const BayPosition *from, const BayPolicy *policy,
                          size_t bytes_max);
void bay_chance_free(BayChance *chance);
BayNode *bay_chance_root(const BayChance *chance);
int bay_chance_first_round(const BayChance *chance);

/* What a walker has added to the graph is part of it, so walkers are freed together, after the last use of
 * the graph. */
BayWalker *bay_walker_new(BayChance *chance, const BayWorld *world);
void bay_walker_free(BayWalker *walker);
/* A thrifty walker adds nothing to a graph that has reached its size. */
void bay_walker_set_thrifty(BayWalker *walker, bool thrifty);

/* Runs the stage that begins at a node, or with NULL the one after the walker's last. The end has no node if
 * there was no room for one. */
void bay_walker_play(BayWalker *walker, BayNode *from, int round, BayThrow throw, void *data, BayFork *end);
/* The state at a node, or with NULL at the end of the walker's last stage. Valid until the next call. */
const BayState *bay_walker_state(BayWalker *walker, const BayNode *node);

static inline int bay_round_after(int rounds, int round)
{
    return rounds >= 0 ? round + rounds : -rounds;
}

/* Nodes do not tell late rounds apart, so the last round allowed has to be played outside the graph. */
static inline bool bay_round_is_in_graph(int round)
{
    return round < BAY_ROUNDS_MAX;
}
