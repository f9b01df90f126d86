/* Putting a dragged base down: flush against what it nearly touches, and never on top of another. */
#pragma once

#include "core/geometry/shape.h"

typedef struct {
    BayShape shape;
    bool attracts; /* a base close to it is drawn into contact and squared up to its face */
    bool solid;    /* a base is pushed off it */
} BaySnapTarget;

/* Adjusts the pose, attracting from as far as `reach` (0: not at all). False if no free place is near. */
bool bay_snap(BayBase base, BayPose *pose, const BaySnapTarget *targets, int count, double reach);
