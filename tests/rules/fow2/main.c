#include "core/rules/fow2/ruleset.h"
#include "tests/rules/fow2/cases.h"

static const RuleCase *const all[] = {measuring_cases, charge_cases, fire_cases, melee_cases};

static void every_rule_has_a_test(void)
{
    for (const BayRule *rule = bay_fow2.rules; rule->id != NULL; rule++) {
        bool tested = false;
        for (size_t i = 0; i < G_N_ELEMENTS(all); i++) {
            for (const RuleCase *test = all[i]; test->rule != NULL; test++)
                tested |= g_strcmp0(rule->id + sizeof "fow2", test->rule) == 0;
        }
        if (!tested)
            g_test_fail_printf("%s has no test", rule->id);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_set_nonfatal_assertions();
    for (size_t i = 0; i < G_N_ELEMENTS(all); i++) {
        for (const RuleCase *test = all[i]; test->rule != NULL; test++) {
            g_autofree char *path = g_strdup_printf("/fow2.%s/%s", test->rule, test->name);
            g_test_add_func(path, test->run);
        }
    }
    g_test_add_func("/fow2/every-rule-has-a-test", every_rule_has_a_test);
    return g_test_run();
}
