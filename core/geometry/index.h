/* Finds which of many boxes may meet another, in order and without allocating. For each strip of the table,
 * across and down, it has a bit for the boxes that begin by that strip and for those that end after it. */
#pragma once

#include "core/geometry/vec.h"

#include <stdint.h>

typedef struct BayIndex BayIndex;

/* The first of `count` boxes, each `stride` bytes after the last. They may run off the table. */
BayIndex *bay_index_new(BayBounds table, const BayBounds *first, size_t stride, int count);
void bay_index_free(BayIndex *index);

typedef struct {
    const uint64_t *rows[4];
    int word, n_words;
    uint64_t left;
    int item;
} BayIndexWalk;

/* Gives every box that meets the bounds, and some that only come near. */
BayIndexWalk bay_index_walk(const BayIndex *index, BayBounds bounds);

static inline bool bay_index_step(BayIndexWalk *walk)
{
    while (walk->left == 0) {
        const int word = ++walk->word;
        if (word >= walk->n_words)
            return false;
        walk->left = walk->rows[0][word] & walk->rows[1][word] & walk->rows[2][word] & walk->rows[3][word];
    }
    walk->item = walk->word * 64 + __builtin_ctzll(walk->left);
    walk->left &= walk->left - 1;
    return true;
}
