#include "tests/support/cases.h"

#include <string.h>

typedef struct {
    const BayRuleset *rules;
    const RuleCase *const *lists;
} Suite;

static void every_rule_has_a_test(gconstpointer data)
{
    const Suite *suite = data;
    for (const BayRule *rule = suite->rules->rules; rule->id != NULL; rule++) {
        bool tested = false;
        for (const RuleCase *const *list = suite->lists; *list != NULL; list++) {
            for (const RuleCase *test = *list; test->rule != NULL; test++)
                tested |= strcmp(strchr(rule->id, '.') + 1, test->rule) == 0;
        }
        if (!tested)
            g_test_fail_printf("%s has no test", rule->id);
    }
}

void add_rule_cases(const BayRuleset *rules, const RuleCase *const *lists)
{
    for (const RuleCase *const *list = lists; *list != NULL; list++) {
        for (const RuleCase *test = *list; test->rule != NULL; test++) {
            g_autofree char *path = g_strdup_printf("/%s.%s/%s", rules->game->id, test->rule, test->name);
            g_test_add_func(path, test->run);
        }
    }
    const Suite suite = {rules, lists};
    g_autofree char *path = g_strdup_printf("/%s/every-rule-has-a-test", rules->game->id);
    g_test_add_data_func_full(path, g_memdup2(&suite, sizeof suite), every_rule_has_a_test, g_free);
}
