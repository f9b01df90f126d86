/* The games that Bayonet knows. */
#pragma once

#include "core/engine/ruleset.h"

/* NULL if there is none of that id. */
const BayRuleset *bay_registry_find(const char *id);
GStrv bay_registry_ids(void);
/* A world for a scenario, under its own game's rules. */
BayWorld *bay_world_for(BayScenario *scenario);
