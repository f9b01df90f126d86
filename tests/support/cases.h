/* A game's tests are named for the rule that they check, and every rule must have one. */
#pragma once

#include "tests/support/table.h"

typedef struct {
    const char *rule; /* without the game's prefix */
    const char *name;
    GTestFunc run;
} RuleCase;

#define CASE(rule, function)                                                                                 \
    {                                                                                                        \
        rule, #function, function                                                                            \
    }
#define ORDERS(orders) "<orders>" orders "</orders>"

/* Each list ends with a case that has no rule, and the lists with NULL. */
void add_rule_cases(const BayRuleset *rules, const RuleCase *const *lists);
