/* Remembers the answers to questions of geometry, for a worker that meets the same ones again and again.
 * A question is known by a 64-bit digest of all that its answer depends on, besides the scenario. Two
 * questions could share a digest, about once in 10^13 look-ups, so only odds use a memo and verdicts never.
 */
#pragma once

#include "core/engine/dice.h"
#include "core/geometry/shape.h"
#include "core/model/set.h"

#include <string.h>

typedef struct BayMemo BayMemo;

BayMemo *bay_memo_new(void);
void bay_memo_free(BayMemo *memo);

/* Copies out the answer, if it is there. With a NULL memo, these do nothing. */
bool bay_memo_recall(const BayMemo *memo, uint64_t key, void *answer);
/* The oldest answers make room for it. */
void bay_memo_keep(BayMemo *memo, uint64_t key, const void *answer, size_t size);

/* The set must be empty beforehand. */
static inline bool bay_memo_recall_set(const BayMemo *memo, uint64_t key, BaySet *set)
{
    return bay_memo_recall(memo, key, set);
}

static inline void bay_memo_keep_set(BayMemo *memo, uint64_t key, const BaySet *set)
{
    const size_t words = set->used == 0 ? 0 : g_bit_storage((gulong)set->used);
    bay_memo_keep(memo, key, set, offsetof(BaySet, bits) + words * sizeof *set->bits);
}

static inline uint64_t bay_digest(uint64_t key, uint64_t more)
{
    return bay_mix(key * BAY_GOLDEN + more);
}

/* Of a whole number of 8-byte words, with no padding. They are mixed side by side, which is quicker. */
static inline uint64_t bay_digest_words(uint64_t key, const void *words, size_t bytes)
{
    uint64_t sum = 0;
    for (size_t at = 0; at < bytes; at += 8) {
        uint64_t word = 0;
        memcpy(&word, (const char *)words + at, 8);
        sum += bay_mix(word + (at + 1) * BAY_GOLDEN);
    }
    return bay_digest(key, sum);
}

static inline uint64_t bay_digest_shape(uint64_t key, const BayShape *shape)
{
    return bay_digest_words(2 * key + shape->oval, shape, offsetof(BayShape, oval));
}

static inline uint64_t bay_digest_set(uint64_t key, const BaySet *set)
{
    for (uint64_t left = set->used; left != 0; left &= left - 1)
        key = bay_digest(key, set->bits[__builtin_ctzll(left)]);
    return bay_digest(key, set->used);
}
