#include "core/engine/memo.h"

/* Answers are written round a ring, and a table says where each was put. */
#define SLOTS ((size_t)1 << 17)
#define RING_BYTES ((size_t)1 << 23)

typedef struct {
    uint64_t key;
    uint64_t expires; /* when this much has been written, the ring has come round to it; 0 for none */
} Slot;

struct BayMemo {
    uint64_t written;
    Slot slots[SLOTS];
    char ring[RING_BYTES];
};

BayMemo *bay_memo_new(void)
{
    return g_new0(BayMemo, 1);
}

void bay_memo_free(BayMemo *memo)
{
    g_free(memo);
}

const void *bay_memo_find(const BayMemo *memo, uint64_t key)
{
    const Slot *slot = &memo->slots[key % SLOTS];
    return slot->key == key && memo->written < slot->expires ? &memo->ring[slot->expires % RING_BYTES] : NULL;
}

void bay_memo_keep(BayMemo *memo, uint64_t key, const void *answer, size_t size)
{
    if (size > RING_BYTES / 16)
        return;
    const size_t left = RING_BYTES - memo->written % RING_BYTES;
    if (size > left)
        memo->written += left;
    memcpy(&memo->ring[memo->written % RING_BYTES], answer, size);
    memo->slots[key % SLOTS] = (Slot){key, memo->written + RING_BYTES};
    memo->written += (size + 7) / 8 * 8;
}
