#include "core/engine/memo.h"

/* A table holds the short answers itself. Long ones are written round a ring, and the table says where. */
#define SLOTS ((size_t)1 << 15)
#define RING_BYTES ((size_t)1 << 21)
#define SIZE_BITS 16
#define SHORT_BYTES 6

typedef struct {
    uint64_t key;
    /* Its size, or 0 for none; and above that the answer, or how much had been written before it. */
    uint64_t entry;
} Slot;

struct BayMemo {
    uint64_t written;
    Slot slots[SLOTS];
    uint8_t ring[RING_BYTES];
};

BayMemo *bay_memo_new(void)
{
    return g_new0(BayMemo, 1);
}

void bay_memo_free(BayMemo *memo)
{
    g_free(memo);
}

bool bay_memo_recall(const BayMemo *memo, uint64_t key, void *answer)
{
    if (memo == NULL)
        return false;
    const Slot *slot = &memo->slots[key % SLOTS];
    const size_t size = slot->entry % (1 << SIZE_BITS);
    const uint64_t rest = slot->entry >> SIZE_BITS;
    if (slot->key != key || size == 0 || (size > SHORT_BYTES && memo->written > rest + RING_BYTES))
        return false;
    if (size > SHORT_BYTES)
        memcpy(answer, &memo->ring[rest % RING_BYTES], size);
    for (size_t i = 0; size <= SHORT_BYTES && i < size; i++)
        ((uint8_t *)answer)[i] = (uint8_t)(rest >> (8 * i));
    return true;
}

void bay_memo_keep(BayMemo *memo, uint64_t key, const void *answer, size_t size)
{
    if (memo == NULL || size >= 1 << SIZE_BITS)
        return;
    uint64_t rest = 0;
    if (size > SHORT_BYTES) {
        const size_t left = RING_BYTES - memo->written % RING_BYTES;
        rest = memo->written + (size > left ? left : 0);
        memcpy(&memo->ring[rest % RING_BYTES], answer, size);
        memo->written = rest + size;
    }
    for (size_t i = 0; size <= SHORT_BYTES && i < size; i++)
        rest |= (uint64_t)((const uint8_t *)answer)[i] << (8 * i);
    memo->slots[key % SLOTS] = (Slot){key, rest << SIZE_BITS | size};
}
