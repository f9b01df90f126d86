/* The ground that a whole base can and cannot see. */
#pragma once

#include "core/geometry/blockers.h"

/* Ground that is seen: the union of some polygons, all clockwise, as far as `range` from the base. */
typedef struct {
    double range;   /* INFINITY for no limit */
    GArray *points; /* BayVec */
    GArray *counts; /* int: the points of each polygon */
} BayLight;

/* Inside its area, a layer replaces the layers before it. */
typedef struct {
    BayOutline area; /* no points: the whole table */
    GArray *lights;  /* BayLight */
} BayShadowLayer;

typedef struct {
    BayShape viewer;
    GArray *layers; /* BayShadowLayer */
} BayShadow;

BayShadow *bay_shadow_new(const BayShape *viewer);
void bay_shadow_free(BayShadow *shadow);
/* Adds what the viewer sees of `area` past these blockers. The area's points must outlive the shadow. */
void bay_shadow_add_layer(BayShadow *shadow, BayOutline area, BayBlockers *blockers);
bool bay_shadow_hides(const BayShadow *shadow, BayVec point);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(BayShadow, bay_shadow_free)
