#include "tests/import/made.h"
#include "tests/support/hexes.h"

const char *sight_between(const Table *table, const char *from, const char *to)
{
    static char text[16];
    const BayVerdict verdict = measure_hexes(table, from, to);
    g_assert_cmpint(verdict.sight.kind, ==, verdict.sight_back.kind);
    if (verdict.sight.kind == BAY_SIGHT_BLOCKED)
        return "blocked";
    g_assert_cmpint(verdict.sight.hindrance, ==, verdict.sight_back.hindrance);
    g_snprintf(text, sizeof text, "+%d", verdict.sight.hindrance);
    return verdict.sight.hindrance > 0 ? text : "clear";
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_set_nonfatal_assertions();
    add_board_cases();
    add_module_cases();
    add_damage_cases();
    add_sample_cases();
    return g_test_run();
}
