/* Leaves out the blockers that are wholly behind others, from every point of a base. On a crowded table that
 * is nearly all of them, and they can have no part in its shadow. */
#pragma once

#include "core/geometry/blockers.h"

/* Refills `kept` with those of the blockers that count at this range, are within it, and may be seen. */
void bay_keep_unhidden(const BayBlockers *blockers, const BayShape *viewer, double range, BayBlockers *kept);
