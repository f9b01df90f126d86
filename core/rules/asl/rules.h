/* The rules, by their place in the table. */
#pragma once

#include "core/engine/event.h"

enum {
    ASL_RULE_RANGE,
    ASL_RULE_SIGHT,
    ASL_RULE_SIGHT_HINDRANCE,
};

extern const BayRule asl_rules[];
