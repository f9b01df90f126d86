/* BattleScribe's and New Recruit's rosters and catalogues. */
#include "tests/support/foreign.h"

static void other_games_are_refused_by_name(void)
{
    g_autoptr(GBytes) list = bytes_of("<roster gameSystemName='Sky Pirates'/>");
    assert_not_imported(list, "f: *Sky Pirates*");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/lists/other-games", other_games_are_refused_by_name);
    return g_test_run();
}
