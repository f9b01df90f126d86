/* Sight between Locations. It is always mutual. A report's `hindrance` has the smoke in both end hexes. */
#pragma once

#include "core/hexmap/sight.h"

/* By terrain alone. */
BaySightReport asl_hex_sight(const BayWorld *world, int from, int to);
BaySightReport asl_hex_glance(const BayWorld *world, int from, int to);
/* With the AFVs and wrecks that stand between, and for two units any ruling of the referee's. */
BaySightReport asl_sight_in_play(const BayBoard *board, int from, int to);
BaySightReport asl_unit_sight(const BayWorld *world, const BayState *state, int from, int to);
/* What fire out of smoke, or within it, takes on top of a report's `hindrance` (A24.8). */
int asl_outgoing_hindrance(const BayScenario *scenario, int location);
