/* Exact odds against closed forms. */
#include "core/engine/reckoner.h"
#include "tests/rules/asl/cases.h"

static BayOdds *exact_odds(const Table *table)
{
    g_autoptr(BayPolicy) policy = bay_policy_new(1);
    g_autoptr(BayPosition) from = bay_position_new(table->world->start);
    g_autoptr(BayCrew) crew = bay_crew_new(table->world->rules, table->world->scenario, 1);
    g_autoptr(BayReckoner) reckoner = bay_reckoner_new(crew, (BayReckoning){from, policy, 16});
    return bay_reckon_exactly(reckoner);
}

/* Of 36, the ways to roll this or less. */
static double at_most(int total)
{
    int ways = 0;
    for (int pair = 0; pair < 36; pair++)
        ways += pair / 6 + pair % 6 + 2 <= total;
    return ways / 36.0;
}

/* 7 against 4 kills on 5 or less, and 4 against 7 on 3 or less. */
static void one_squad_against_another(void)
{
    g_auto(Table) table = asl_new(A1("firepower='7'"), D1(""), "");
    g_autoptr(BayOdds) odds = exact_odds(&table);
    assert_close(odds->lost[1], at_most(5));
    assert_close(odds->lost[0], at_most(3));
    assert_close(odds->outcomes[BAY_ATTACKER_WINS], at_most(5) * (1 - at_most(3)));
}

/* Each side ambushes 6 times in 36. An ambusher kills on 5 or less, and its victim answers on 3 or less; a
 * victim that is Reduced, on a 6, answers at 1-2 and kills on a 2. */
static void an_ambush_in_the_woods(void)
{
    g_auto(Table) table = asl_new(A1(""), D1(""), IN_E4("woods"));
    g_autoptr(BayOdds) odds = exact_odds(&table);
    const double answered = (1 - at_most(6)) * at_most(3) + (at_most(6) - at_most(5)) * at_most(2);
    assert_close(odds->lost[1], (at_most(5) + answered + 4 * at_most(4)) / 6);
}

/* Together it is 8 against 4; apart, 4 against 2 twice. A lone half-squad dies on its kill number too. */
static void two_ways_to_declare(void)
{
    const char *blue = BLUE(SQUAD(a1, E5, "") SQUAD(a2, E5, ""));
    const char *red = RED(HALF(d1, E4, "") HALF(d2, E4, ""));
    g_auto(Table) together = asl_new(blue, red, "");
    g_auto(Table) apart = asl_new(blue, red, OPTION("declare", "apart"));
    g_autoptr(BayOdds) one = exact_odds(&together);
    g_autoptr(BayOdds) two = exact_odds(&apart);
    assert_close(one->lost[2], at_most(6) + (at_most(7) - at_most(6)) * 21 / 36);
    assert_close(two->lost[2], at_most(7));
}

static void a_paatc_and_then_the_blow(void)
{
    g_auto(Table) table = asl_new(A1(""), D_TANK(""), "");
    g_autoptr(BayOdds) odds = exact_odds(&table);
    assert_close(odds->outcomes[BAY_NO_ASSAULT], 1 - at_most(7));
    assert_close(odds->lost[1], at_most(7) * at_most(4));
}

const RuleCase odds_cases[] = {
    CASE("combat-odds", one_squad_against_another),
    CASE("ambush", an_ambush_in_the_woods),
    CASE("declaration", two_ways_to_declare),
    CASE("paatc", a_paatc_and_then_the_blow),
    {NULL},
};
