/* Where a base, or its path, lies in relation to a piece of terrain. */
#pragma once

#include "core/engine/ruleset.h"

bool bay_terrain_holds(const BayTerrain *piece, BayVec point);
/* Whether any of the base is in an area, or on a line. */
bool bay_terrain_overlaps(const BayTerrain *piece, const BayShape *base);
/* Whether a base of this inner radius crosses its outline. Turning is free, so on its way a base needs only
 * the width of the circle inside it. */
bool bay_terrain_is_brushed(const BayTerrain *piece, const BayPath *path, double radius);
/* Calls back with each stretch of a building's walls between its openings, widened to `least_gap`. */
void bay_each_wall(const BayTerrain *building, double least_gap,
                   void (*visit)(void *data, BayVec a, BayVec b), void *data);
/* Of the highest raised ground under a point. */
int bay_level_at(const BayWorld *world, BayVec point);
