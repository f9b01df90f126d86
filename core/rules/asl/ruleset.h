#pragma once

#include "core/engine/ruleset.h"

extern const BayRuleset bay_asl;
