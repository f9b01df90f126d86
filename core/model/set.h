/* A set of teams or groups by index, as a plain value. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

#define BAY_TEAMS_MAX 2000
#define BAY_SET_WORDS ((BAY_TEAMS_MAX + 63) / 64)

typedef struct {
    uint64_t bits[BAY_SET_WORDS];
} BaySet;

static inline void bay_set_add(BaySet *set, int index)
{
    set->bits[index / 64] |= UINT64_C(1) << (index & 63);
}

static inline void bay_set_remove(BaySet *set, int index)
{
    set->bits[index / 64] &= ~(UINT64_C(1) << (index & 63));
}

static inline bool bay_set_has(const BaySet *set, int index)
{
    return index >= 0 && index < BAY_TEAMS_MAX && ((set->bits[index / 64] >> (index % 64)) & 1) != 0;
}

/* The first member at or after `from`, or -1. */
static inline int bay_set_next(const BaySet *set, int from)
{
    for (int word = from / 64; word < BAY_SET_WORDS; word++) {
        const uint64_t left =
            word == from / 64 ? set->bits[word] & (UINT64_MAX << (from % 64)) : set->bits[word];
        if (left != 0)
            return word * 64 + __builtin_ctzll(left);
    }
    return -1;
}

static inline int bay_set_count(const BaySet *set)
{
    int count = 0;
    for (int word = 0; word < BAY_SET_WORDS; word++)
        count += __builtin_popcountll(set->bits[word]);
    return count;
}

static inline bool bay_set_is_empty(const BaySet *set)
{
    return bay_set_next(set, 0) < 0;
}

static inline BaySet bay_set_of(int index)
{
    BaySet set = {0};
    bay_set_add(&set, index);
    return set;
}

static inline void bay_set_add_all(BaySet *set, const BaySet *more)
{
    for (int word = 0; word < BAY_SET_WORDS; word++)
        set->bits[word] |= more->bits[word];
}

static inline void bay_set_remove_all(BaySet *set, const BaySet *less)
{
    for (int word = 0; word < BAY_SET_WORDS; word++)
        set->bits[word] &= ~less->bits[word];
}

/* NOLINTBEGIN(bugprone-macro-parentheses): `index` is being declared. */
#define BAY_SET_FOREACH(index, set)                                                                          \
    for (int index = bay_set_next((set), 0); index >= 0; index = bay_set_next((set), index + 1))
/* NOLINTEND(bugprone-macro-parentheses) */
