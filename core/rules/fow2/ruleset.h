/* Flames of War, 2nd edition, as the 2007 players' assault guide has it. */
#pragma once

#include "core/engine/ruleset.h"

extern const BayRuleset bay_fow2;
