/* The ground that a whole base can and cannot see. */
#pragma once

#include "core/geometry/blockers.h"

/* Ground that is seen: the union of some polygons, all clockwise, as far as `range` from the base. */
typedef struct {
    double range;   /* INFINITY for no limit */
    GArray *points; /* BayVec */
    GArray *counts; /* int: the points of each polygon */
} BayLight;

#define BAY_LAYER_AREAS_MAX 4

/* Where all of its areas overlap (with none, everywhere) a layer replaces the layers before it. */
typedef struct {
    int n_areas;
    BayOutline areas[BAY_LAYER_AREAS_MAX];
    BayBounds bounds; /* of the first area */
    GArray *lights;   /* BayLight */
} BayShadowLayer;

typedef struct {
    BayShape viewer;
    GArray *layers; /* BayShadowLayer */
} BayShadow;

BayShadow *bay_shadow_new(const BayShape *viewer);
void bay_shadow_free(BayShadow *shadow);
/* Adds what the viewer sees of a layer past these blockers. The areas' points must outlive the shadow. */
void bay_shadow_add_layer(BayShadow *shadow, const BayOutline *areas, int n_areas, BayBlockers *blockers);
/* Adds a layer that is dark everywhere, and returns its one light, to be given polygons. */
BayLight bay_shadow_add_darkness(BayShadow *shadow);
bool bay_shadow_hides(const BayShadow *shadow, BayVec point);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(BayShadow, bay_shadow_free)
