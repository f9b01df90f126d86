#include "core/geometry/index.h"

#define STRIPS 64

enum {
    BEGINS_X,
    BEGINS_Y,
    ENDS_X,
    ENDS_Y,
    N_SIDES
};

struct BayIndex {
    BayVec origin, strips_an_inch;
    int n_words;
    uint64_t words[];
};

static int strip_at(double offset, double strips_an_inch)
{
    return (int)bay_min(bay_max(offset * strips_an_inch, 0), STRIPS - 1);
}

static size_t row_at(const BayIndex *index, int side, int strip)
{
    return ((size_t)side * STRIPS + (size_t)strip) * (size_t)index->n_words;
}

static int strip_of(const BayIndex *index, int side, BayVec point)
{
    return side == BEGINS_X || side == ENDS_X ? strip_at(point.x - index->origin.x, index->strips_an_inch.x)
                                              : strip_at(point.y - index->origin.y, index->strips_an_inch.y);
}

BayIndex *bay_index_new(BayBounds table, const BayBounds *first, size_t stride, int count)
{
    const int n_words = (count + 63) / 64;
    BayIndex *index = g_malloc0(sizeof(BayIndex) + sizeof(uint64_t) * N_SIDES * STRIPS * (size_t)n_words);
    index->origin = table.min;
    index->strips_an_inch =
        bay_vec(STRIPS / (table.max.x - table.min.x), STRIPS / (table.max.y - table.min.y));
    index->n_words = n_words;
    for (int item = 0; item < count; item++) {
        const BayBounds *box = (const void *)((const char *)first + stride * (size_t)item);
        for (int side = 0; side < N_SIDES; side++) {
            const bool begins = side < ENDS_X;
            for (int strip = strip_of(index, side, begins ? box->min : box->max);
                 strip >= 0 && strip < STRIPS; strip += begins ? 1 : -1)
                index->words[row_at(index, side, strip) + (size_t)item / 64] |= UINT64_C(1) << (item % 64);
        }
    }
    return index;
}

void bay_index_free(BayIndex *index)
{
    g_free(index);
}

BayIndexWalk bay_index_walk(const BayIndex *index, BayBounds bounds)
{
    return (BayIndexWalk){{&index->words[row_at(index, BEGINS_X, strip_of(index, BEGINS_X, bounds.max))],
                           &index->words[row_at(index, BEGINS_Y, strip_of(index, BEGINS_Y, bounds.max))],
                           &index->words[row_at(index, ENDS_X, strip_of(index, ENDS_X, bounds.min))],
                           &index->words[row_at(index, ENDS_Y, strip_of(index, ENDS_Y, bounds.min))]},
                          -1,
                          index->n_words};
}
