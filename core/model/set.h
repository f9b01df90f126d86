/* A set of teams or groups by index, as a plain value. Equal sets are equal bytes. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

#define BAY_TEAMS_MAX 2000
#define BAY_SET_WORDS ((BAY_TEAMS_MAX + 63) / 64)

typedef struct {
    uint64_t used; /* the words that are not 0, so that a small set is quick to go through */
    uint64_t bits[BAY_SET_WORDS];
} BaySet;

static inline void bay_set_put_word(BaySet *set, int word, uint64_t bits)
{
    set->bits[word] = bits;
    set->used = (set->used & ~(UINT64_C(1) << word)) | (uint64_t)(bits != 0) << word;
}

static inline void bay_set_add(BaySet *set, int index)
{
    set->bits[index >> 6] |= UINT64_C(1) << (index & 63);
    set->used |= UINT64_C(1) << ((index >> 6) & 63);
}

static inline void bay_set_remove(BaySet *set, int index)
{
    bay_set_put_word(set, (index >> 6) & 63, set->bits[index >> 6] & ~(UINT64_C(1) << (index & 63)));
}

static inline bool bay_set_has(const BaySet *set, int index)
{
    return index >= 0 && index < BAY_TEAMS_MAX && ((set->bits[index >> 6] >> (index & 63)) & 1) != 0;
}

/* The first member at or after `from` (0 to BAY_TEAMS_MAX), or -1. */
static inline int bay_set_next(const BaySet *set, int from)
{
    const uint64_t here = set->bits[from >> 6] >> (from & 63);
    if (here != 0)
        return from + __builtin_ctzll(here);
    const uint64_t later = set->used & (~UINT64_C(1) << (from >> 6));
    if (later == 0)
        return -1;
    const int word = __builtin_ctzll(later);
    return word * 64 + __builtin_ctzll(set->bits[word]);
}

/* NOLINTBEGIN(bugprone-macro-parentheses): `index` is being declared. */
#define BAY_SET_FOREACH(index, set)                                                                          \
    for (int index = bay_set_next((set), 0); index >= 0; index = bay_set_next((set), index + 1))
/* NOLINTEND(bugprone-macro-parentheses) */

static inline int bay_set_count(const BaySet *set)
{
    int count = 0;
    for (uint64_t left = set->used; left != 0; left &= left - 1)
        count += __builtin_popcountll(set->bits[__builtin_ctzll(left)]);
    return count;
}

static inline bool bay_set_is_empty(const BaySet *set)
{
    return set->used == 0;
}

static inline BaySet bay_set_of(int index)
{
    BaySet set = {0};
    bay_set_add(&set, index);
    return set;
}

static inline void bay_set_add_all(BaySet *set, const BaySet *more)
{
    set->used |= more->used;
    for (uint64_t left = more->used; left != 0; left &= left - 1)
        set->bits[__builtin_ctzll(left)] |= more->bits[__builtin_ctzll(left)];
}

static inline void bay_set_remove_all(BaySet *set, const BaySet *less)
{
    for (uint64_t left = set->used & less->used; left != 0; left &= left - 1) {
        const int word = __builtin_ctzll(left);
        bay_set_put_word(set, word, set->bits[word] & ~less->bits[word]);
    }
}
