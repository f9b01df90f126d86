/* Remembers the answers to questions of geometry, for a worker that meets the same ones again and again.
 * A question is known by a 64-bit digest of all that its answer depends on, besides the scenario. Two
 * questions could share a digest, about once in 10^13 look-ups, so only odds use a memo and verdicts never.
 */
#pragma once

#include "core/engine/dice.h"
#include "core/geometry/shape.h"

#include <string.h>

typedef struct BayMemo BayMemo;

BayMemo *bay_memo_new(void);
void bay_memo_free(BayMemo *memo);

/* The answer, or NULL. It is valid until the next bay_memo_keep(). */
const void *bay_memo_find(const BayMemo *memo, uint64_t key);
/* The oldest answers make room for it. */
void bay_memo_keep(BayMemo *memo, uint64_t key, const void *answer, size_t size);

static inline uint64_t bay_digest(uint64_t key, uint64_t more)
{
    return bay_mix(key * UINT64_C(0x9e3779b97f4a7c15) + more);
}

static inline uint64_t bay_digest_real(uint64_t key, double more)
{
    uint64_t bits = 0;
    memcpy(&bits, &more, sizeof bits);
    return bay_digest(key, bits);
}

static inline uint64_t bay_digest_pose(uint64_t key, BayPose pose)
{
    return bay_digest_real(bay_digest_real(bay_digest_real(key, pose.at.x), pose.at.y), pose.facing);
}
