/* Range, sight and fire zones. */
#include "core/engine/report.h"
#include "tests/rules/gts/cases.h"

#define FAR "range='8' "
#define NIGHT OPTION("night", "yes")

/* The greatest range at which a finding holds for a unit in E1. */
static int reach(const char *unit, const char *rest, const char *finding)
{
    int most = 0;
    for (int range = 1; range <= 15; range++) {
        g_autofree char *blue = g_strdup_printf(BLUE("<team id='a1' hex='E1' %s/>"), unit);
        g_autofree char *red = g_strdup_printf(RED("<team id='d1' hex='E%d'/>"), 1 + range);
        g_auto(Table) table = gts_new(blue, red, rest);
        most = finds(&table, "a1", "d1", finding) ? range : most;
    }
    return most;
}

#define assert_range(unit, rest, expected)                                                                   \
    g_assert_cmpint(reach("profile='t' " unit, rest, "fire"), ==, expected)
#define assert_zone(unit, rest, expected)                                                                    \
    g_assert_cmpint(reach("profile='t' " unit, rest, "fire-zone"), ==, expected)

static bool sees(const char *rest, const char *from, const char *to)
{
    g_auto(Table) table = gts_new(A1(""), D1(""), rest);
    const BayVerdict verdict = measure_hexes(&table, from, to);
    g_assert_cmpint(verdict.sight.kind, ==, verdict.sight_back.kind);
    return verdict.sight.kind != BAY_SIGHT_BLOCKED;
}

static void night_and_weather_shorten_it(void)
{
    assert_range("", "", 3);
    assert_range(FAR, "", 8);
    assert_range(FAR, NIGHT, 3);
    assert_range(FAR, NIGHT OPTION("game", "greatest-day"), 3);
    assert_range(FAR, NIGHT OPTION("game", "devils-cauldron"), 2);
    assert_range(FAR, OPTION("weather", "fog"), 2);
    assert_range(FAR, OPTION("weather", "mist"), 3);
    assert_range(FAR, NIGHT OPTION("weather", "rain"), 2);
    assert_range(FAR "fire-colour='purple'", NIGHT, 3);
    assert_range(FAR "fire-colour='green'", NIGHT, 8);
    assert_range(FAR "fire-colour='orange'", OPTION("weather", "fog"), 8);
}

static void an_adjacent_enemy_cuts_it_to_one(void)
{
    g_auto(Table) table = gts_new(A1(""), RED(U(d1, E3, "") U(d2, E6, "")), "");
    g_assert_false(finds(&table, "a1", "d1", "fire"));
    g_assert_false(finds(&table, "a1", "d1", "fire-zone"));
    g_assert_true(finds(&table, "a1", "d2", "fire"));
    g_auto(Table) lost = gts_new(A1(""), RED(U(d1, E3, "") U(d2, E6, "status='destroyed'")), "");
    g_assert_true(finds(&lost, "a1", "d1", "fire"));
}

static void eight_hexes_or_thirteen(void)
{
    g_assert_true(sees("", "E1", "E9"));
    g_assert_false(sees("", "E1", "E10"));
    g_assert_true(sees(TERRAIN(HEXES("hill", "E1")), "E1", "E14"));
    g_assert_false(sees(TERRAIN(HEXES("hill", "E1")), "E1", "E15"));
    g_assert_true(sees(TERRAIN(HEXES("observation-post", "E14")), "E1", "E14"));
}

static void what_blocks(void)
{
    static const char *const types[] = {"woods",     "village",       "town",         "city",
                                        "fortified", "light-barrage", "heavy-barrage"};
    for (size_t i = 0; i < G_N_ELEMENTS(types); i++) {
        g_autofree char *rest = g_strdup_printf(TERRAIN(HEXES("%s", "E2 E4")), types[i]);
        g_assert_false(sees(rest, "E1", "E3"));
        g_assert_true(sees(rest, "E2", "E4"));
    }
    g_assert_true(sees(TERRAIN(HEXES("marsh", "E2 E3")), "E1", "E4"));
}

static void along_a_hexside_both_flanks_must_block(void)
{
    g_assert_true(sees(TERRAIN(HEXES("woods", "B1")), "A2", "C2"));
    g_assert_true(sees(TERRAIN(HEXES("woods", "B2")), "A2", "C2"));
    g_assert_false(sees(TERRAIN(HEXES("woods", "B1 B2")), "A2", "C2"));
    g_assert_true(sees(TERRAIN(HEXES("woods", "B1")), "A1", "C1"));
    g_assert_true(sees(TERRAIN(HEXES("woods", "C1 D2")), "A1", "F2"));
}

static void on_crete_a_second_orchard_blocks(void)
{
    g_assert_true(sees(TERRAIN(HEXES("orchard", "E1 E2 E4")), "E1", "E4"));
    g_assert_false(sees(TERRAIN(HEXES("orchard", "E2 E3")), "E1", "E4"));
    g_assert_false(sees(TERRAIN(HEXES("orchard", "E2") HEXES("scrub", "E3")), "E1", "E4"));
    g_assert_true(sees(TERRAIN(HEXES("orchard", "E2 E3")) OPTION("game", "greatest-day"), "E1", "E4"));
}

static void crests(void)
{
    g_assert_false(sees(TERRAIN(HEXSIDE("crest", "E2 E3")), "E1", "E4"));
    g_assert_true(sees(TERRAIN(HEXSIDE("crest", "E1 E2")), "E1", "E4"));
    g_assert_false(sees(TERRAIN(HEXSIDE("ridge", "E1 E2 E3 E4")), "E1", "E4"));
    g_assert_true(sees(TERRAIN(HEXSIDE("ridge", "E1 E2")), "E1", "E2"));
}

static void who_has_one(void)
{
    assert_zone("", "", 3);
    assert_zone("status='suppressed'", "", 0);
    assert_zone("fire='0'", "", 3);
    g_assert_cmpint(reach("range='3' assault='5'", "", "fire-zone"), ==, 0);
    assert_zone("", TERRAIN(HEXES("woods", "E3")), 2);
}

static void mortars_and_artillery(void)
{
    assert_zone(FAR "fire-colour='green'", "", 0);
    assert_zone(FAR "fire-colour='green'", OPTION("mortar-zone", "yes"), 8);
    assert_zone("fire-colour='purple'", "", 3);
    assert_zone(FAR "fire-colour='orange'", "", 3);
    assert_zone(FAR "fire-colour='black'", OPTION("weather", "fog"), 2);
}

static void it_cuts_range_and_zone(void)
{
    assert_range("", TERRAIN(HEXES("light-barrage", "E1")), 1);
    assert_zone("", TERRAIN(HEXES("heavy-barrage", "E1")), 1);
    assert_zone("", TERRAIN(HEXES("light-barrage", "E1")) OPTION("barrage-zone", "no"), 0);
}

static void assert_claims(const Table *table, const char *name, const char *about, const char *expected)
{
    g_autoptr(BayArgument) argument =
        bay_argue(table->world, table->world->start, BAY_FIND(table->world->rules->arguments, name), 0,
                  team(table, about));
    g_autoptr(GString) ids = g_string_new(NULL);
    for (guint i = 0; i < argument->claims->len; i++) {
        const BayClaim *claim = &g_array_index(argument->claims, BayClaim, i);
        if (claim->yes)
            g_string_append_printf(ids, "%s ", table->world->scenario->teams[claim->remark.team].id);
    }
    g_assert_cmpstr(ids->str, ==, expected);
}

static void the_usual_arguments(void)
{
    g_auto(Table) table = gts_new(BLUE(U(a1, E5, "") U(a2, E5, "status='suppressed'") U(a3, E7, "")),
                                  RED(U(d1, E4, "") U(d2, E2, "") U(d3, E1, "")), "");
    assert_claims(&table, "assault", "d1", "a1 ");
    assert_claims(&table, "opportunity-fire", "a1", "d1 d2 ");
}

const RuleCase measuring_cases[] = {
    CASE("range", night_and_weather_shorten_it),
    CASE("range", an_adjacent_enemy_cuts_it_to_one),
    CASE("sight", eight_hexes_or_thirteen),
    CASE("sight", what_blocks),
    CASE("sight", along_a_hexside_both_flanks_must_block),
    CASE("sight", on_crete_a_second_orchard_blocks),
    CASE("sight", crests),
    CASE("fire-zone", who_has_one),
    CASE("fire-zone", mortars_and_artillery),
    CASE("fire-zone", the_usual_arguments),
    CASE("barrage", it_cuts_range_and_zone),
    {NULL},
};
