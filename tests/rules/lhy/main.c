#include "core/rules/lhy/ruleset.h"
#include "tests/support/hexes.h"

int main(int argc, char **argv)
{
    static const RuleCase *const all[] = {NULL};
    g_test_init(&argc, &argv, NULL);
    g_test_set_nonfatal_assertions();
    add_rule_cases(&bay_lhy, all);
    return g_test_run();
}
