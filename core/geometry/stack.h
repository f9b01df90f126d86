/* A growing array for the innermost loops, where GArray's calls cost more than the geometry. */
#pragma once

#include <glib.h>

/* NOLINTBEGIN(bugprone-macro-parentheses): `Type` is a type. */
#define BAY_STACK(Type)                                                                                      \
    struct {                                                                                                 \
        Type *at;                                                                                            \
        int count, room;                                                                                     \
    }
/* NOLINTEND(bugprone-macro-parentheses) */

static inline void *bay_stack_grow(void *items, int *room, size_t size)
{
    *room = 2 * *room + 16;
    return g_realloc_n(items, (gsize)*room, size);
}

/* Adds an item and gives its place, which is not cleared. Pointers to other items may go stale. */
#define BAY_PUSH(stack)                                                                                      \
    ((stack).at = (stack).count < (stack).room                                                               \
                      ? (stack).at                                                                           \
                      : bay_stack_grow((stack).at, &(stack).room, sizeof *(stack).at),                       \
     &(stack).at[(stack).count++])
