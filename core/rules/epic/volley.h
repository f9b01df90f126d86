/* Dice that are gathered from several units, and rolled together where they are alike. */
#pragma once

#include "core/rules/epic/epic.h"

typedef struct {
    int group, pool, needs;
    EpicRange range;
    int weapon, unit; /* the first to give extra dice, or BAY_NONE */
    int dice;
    BaySet units;
} EpicBatch;

#define EPIC_BATCHES_MAX 12

typedef struct {
    BayRun *run;
    int count;
    EpicBatch batches[EPIC_BATCHES_MAX];
} EpicVolley;

/* Adds the dice that a unit has not used yet: `own` of its own by range, and its weapons' at the ranges in
 * `ranges` (a bit for each). With `first`, only those that strike first. */
void epic_volley_add(EpicVolley *volley, int unit, const int own[2], uint32_t ranges, bool first);
void epic_volley_roll(EpicVolley *volley);
