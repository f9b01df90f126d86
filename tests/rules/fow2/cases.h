/* The Flames of War tests are named for the rule that they check, and every rule must have one. */
#pragma once

#include "tests/support/table.h"

typedef struct {
    const char *rule; /* without "fow2." */
    const char *name;
    GTestFunc run;
} RuleCase;

#define CASE(rule, function)                                                                                 \
    {                                                                                                        \
        rule, #function, function                                                                            \
    }

extern const RuleCase measuring_cases[], charge_cases[], fire_cases[], melee_cases[];
