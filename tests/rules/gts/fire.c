/* The final rating of a shot. */
#include "tests/rules/gts/cases.h"

#define ARMOUR "kind='vehicle' traits='armoured' "
#define AT(hex, more) BLUE(U(a1, hex, more))
#define GREATEST_DAY OPTION("game", "greatest-day")

static void the_targets_defence(void)
{
    static const Example examples[] = {
        {A1(""), D1(""), FIRE, "4"},
        {A1(""), D1("defence='-3'"), FIRE, "1"},
        {A1(""), D1("status='column'"), FIRE, "6"},
        {A1(""), D1("status='entrenched'"), FIRE, "2"},
        {A1(""), D1("status='delay-1'"), FIRE, "6"},
        {A1(""), D1("status='delay-2'"), FIRE, "8"},
        {A1(""), D1("status='suppressed' cohesion-hits='2'"), FIRE, "4"},
    };
    assert_examples(examples, "fire", "");
}

static void range(void)
{
    static const Example examples[] = {
        {AT(E6, ""), D1(""), FIRE, "3"},
        {AT(E7, ""), D1(""), FIRE, "2"},
        {AT(E8, ""), D1(""), FIRE, ""},
        {AT(E5, "range='1'"), D1(ARMOUR), FIRE, "4"},
        {AT(E6, "range='4'"), D1(ARMOUR), FIRE, "3"},
        {AT(E7, "range='4'"), D1(ARMOUR), FIRE, "3"},
        {AT(E8, "range='4'"), D1(ARMOUR), FIRE, "2"},
        {AT(E7, "fire-colour='green'"), D1(""), FIRE, "4"},
        {AT(E7, "fire-colour='purple'"), D1(""), FIRE, "2"},
        {AT(E7, "range='9' fire-colour='orange'"), D1(""), FIRE, "2"},
        {AT(E8, "range='9' fire-colour='orange'"), D1(""), FIRE, "4"},
    };
    assert_examples(examples, "fire", "");
}

static void a_zero_hits_and_a_nine_misses(void)
{
    g_auto(Table) worst = gts_played(A1("fire='0'"), D1("defence='-4'"), FIRE, "fire=0");
    assert_condition(&worst, "d1", "2/1");
    g_auto(Table) best = gts_played(A1("fire='9'"), D1("defence='4'"), FIRE, "fire=9");
    assert_condition(&best, "d1", "2/0");
    g_auto(Table) above = gts_played(A1(""), D1(""), FIRE, "fire=5");
    assert_condition(&above, "d1", "2/0");
}

#define ALLOWED ORDERS("<fire by='A' on='E4' traits='allowed'/>")

static void the_referee_may_allow_a_shot(void)
{
    static const Example examples[] = {
        {AT(E6, ""), D1(""), IN_E5("woods") FIRE, ""},
        {AT(E6, ""), D1(""), IN_E5("woods") ALLOWED, "3"},
        {AT(E8, ""), D1(""), ALLOWED, "1"},
        {BLUE(UNIT(a1, E5, "assault='5'")), D1(""), ALLOWED, ""},
        {A1(""), RED(U(d1, E3, "")), ALLOWED, ""},
    };
    assert_examples(examples, "fire", "");
}

static void assert_ground(const char *type, const char *game, const char *red, int modifier)
{
    g_autofree char *rest = g_strdup_printf(IN_E4("%s") OPTION("game", "%s") FIRE, type, game);
    g_autofree char *expected = g_strdup_printf("%d", 4 + modifier);
    check_examples(&(Example){A1(""), red, rest, expected}, 1, "fire", "");
}

static void every_kind_of_ground(void)
{
    static const struct {
        const char *type;
        int usual, soft, hard; /* the last two in The Greatest Day */
    } grounds[] = {
        {"clear", 0, 0, 0},        {"polder", 0, 0, 0},      {"orchard", -1, -2, -1},
        {"scrub", -1, -1, -1},     {"village", -1, -1, 0},   {"woods", -2, -2, -2},
        {"bocage", -2, -2, -1},    {"town", -2, -2, -1},     {"city", -3, -3, -2},
        {"fortified", -4, -4, -3}, {"beach", 1, 1, 0},       {"marsh", 1, 1, 0},
        {"rubble", -1, -1, -1},    {"raised-road", 2, 2, 2}, {"improved-position", -1, -1, -1},
        {"road", 0, 0, 0},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(grounds); i++) {
        assert_ground(grounds[i].type, "mercury", D1(""), grounds[i].usual);
        assert_ground(grounds[i].type, "mercury", D1(ARMOUR), grounds[i].usual);
        assert_ground(grounds[i].type, "devils-cauldron", D1(""), grounds[i].usual);
        assert_ground(grounds[i].type, "greatest-day", D1(""), grounds[i].soft);
        assert_ground(grounds[i].type, "greatest-day", D1(ARMOUR), grounds[i].hard);
    }
}

static void hills_roads_and_ridges(void)
{
    static const Example examples[] = {
        {A1(""), D1(""), IN_E4("hill") FIRE, "3"},
        {A1(""), D1(ARMOUR), IN_E4("hill") FIRE, "2"},
        {A1("fire-colour='green'"), D1(""), IN_E4("hill") FIRE, "4"},
        {A1("fire-colour='purple'"), D1(""), IN_E4("hill") FIRE, "3"},
        {A1("fire-colour='orange'"), D1(""), IN_E4("hill") FIRE, "3"},
        {AT(E8, "range='9' fire-colour='orange'"), D1(""), IN_E4("hill") FIRE, "4"},
        {A1(""), D1(""), TERRAIN(HEXES("hill", "E4") HEXES("town", "E4") HEXES("rubble", "E4")) FIRE, "0"},
        {A1(""), D1(""), IN_E4("sunken-road") FIRE, "2"},
        {A1(""), D1("kind='vehicle'"), IN_E4("sunken-road") FIRE, "1"},
        {A1(""), D1("status='entrenched'"), IN_E4("improved-position") FIRE, "2"},
        {A1(""), D1(""), TERRAIN(HEXSIDE("ridge", "E4 E5")) FIRE, "4"},
        {A1(""), D1(""), TERRAIN(HEXSIDE("ridge", "E4 E5")) GREATEST_DAY FIRE, "3"},
        {A1(""), D1(ARMOUR), TERRAIN(HEXSIDE("ridge", "E4 E5")) GREATEST_DAY FIRE, "2"},
        {A1(""), D1(""), TERRAIN(HEXSIDE("ridge", "E4 E3")) GREATEST_DAY FIRE, "4"},
    };
    assert_examples(examples, "fire", "");
}

static void woods_and_shells(void)
{
    static const char *const colours[][2] = {{"pink", "2"},   {"white", "2"}, {"blue", "2"},
                                             {"purple", "2"}, {"green", "4"}, {"yellow", "4"},
                                             {"orange", "4"}, {"brown", "4"}, {"black", "4"}};
    for (size_t i = 0; i < G_N_ELEMENTS(colours); i++) {
        g_autofree char *blue = g_strdup_printf(A1("fire-colour='%s'"), colours[i][0]);
        const Example examples[] = {
            {blue, D1(""), IN_E4("woods") FIRE, colours[i][1]},
            {blue, D1(ARMOUR), IN_E4("woods") FIRE, colours[i][1]},
            {blue, D1(ARMOUR), IN_E4("woods") GREATEST_DAY FIRE, "2"},
        };
        assert_examples(examples, "fire", "");
    }
}

/* Column itself is +2. */
static void a_column_loses_its_cover(void)
{
    assert_ground("town", "mercury", D1("status='column'"), 2);
    assert_ground("hill", "mercury", D1("status='column'"), 2);
    assert_ground("marsh", "mercury", D1("status='column'"), 3);
    assert_ground("sunken-road", "mercury", D1("status='column'"), 0);
    assert_ground("rubble", "mercury", D1("status='column'"), 1);
}

static void a_scenario_can_change_it(void)
{
    static const Example examples[] = {
        {A1(""), D1(""), TERRAIN("<default type='orchard' defence='-3'/>" HEXES("orchard", "E4")) FIRE, "1"},
        {A1(""), D1(""), TERRAIN("<hexes type='town' at='E4' defence='0'/>") FIRE, "4"},
        {AT(E7, ""), D1(""), OPTION("range-soft", "-2") FIRE, "0"},
    };
    assert_examples(examples, "fire", "");
}

#define THREE U(d1, E4, "") U(d2, E4, "") U(d3, E4, "")

static void steps_in_the_hex(void)
{
    static const Example examples[] = {
        {A1(""), D1("steps='0'"), FIRE, "3"},
        {A1(""), D1("steps='1'"), FIRE, "4"},
        {A1(""), RED(U(d1, E4, "") U(d2, E4, "steps='1'")), FIRE, "4"},
        {A1(""), RED(U(d1, E4, "") U(d2, E4, "")), FIRE, "5"},
        {A1(""), RED(U(d1, E4, "") U(d2, E4, "") U(d3, E4, "steps='1'")), FIRE, "5"},
        {A1(""), RED(THREE), FIRE, "6"},
        {A1(""), RED(THREE U(d4, E4, "steps='1'")), FIRE, "6"},
        {A1(""), RED(THREE U(d4, E4, "")), FIRE, "7"},
        {A1(""), RED(THREE U(d4, E4, "") U(d5, E4, "")), FIRE, "7"},
    };
    assert_examples(examples, "fire", "");
}

static void the_firer_picks_its_target(void)
{
    g_auto(Table) table =
        gts_played(A1(""), RED(U(d1, E4, "") U(d2, E4, "defence='-1'")), FIRE, "target=d2 fire=0");
    assert_ratings(&table, "fire", "4");
    assert_condition(&table, "d1", "2/0");
    assert_condition(&table, "d2", "2/1");
}

static void two_steps_and_a_check(void)
{
    static const Example passing[] = {
        {A1(""), D1(""), FIRE, "6"},
        {A1("quality='4'"), D1(""), FIRE, "4"},
        {A1("steps='1'"), D1(""), FIRE, "4"},
        {A1("quality='9' status='step-loss'"), D1(""), FIRE, "3"},
        {A1(""), D1(""), OPTION("company", "1") FIRE, "5"},
    };
    assert_examples(passing, "fire", "company=5");
}

/* The guide's paratroops reach an assault rating of 8. */
static void one_check_covers_both_rolls(void)
{
    g_auto(Table) table = gts_played(A1("assault='6'"), D1(""), "", "company=9,0 tactic=withdraw");
    assert_ratings(&table, "company", "5 5");
    assert_ratings(&table, "assault-fire", "4 5 6 8");
}

const RuleCase fire_cases[] = {
    CASE("fire", the_targets_defence),
    CASE("fire", range),
    CASE("fire", a_zero_hits_and_a_nine_misses),
    CASE("fire", the_referee_may_allow_a_shot),
    CASE("fire.terrain", every_kind_of_ground),
    CASE("fire.terrain", hills_roads_and_ridges),
    CASE("fire.terrain", woods_and_shells),
    CASE("fire.terrain", a_column_loses_its_cover),
    CASE("fire.terrain", a_scenario_can_change_it),
    CASE("stacking", steps_in_the_hex),
    CASE("stacking", the_firer_picks_its_target),
    CASE("company", two_steps_and_a_check),
    CASE("company", one_check_covers_both_rolls),
    {NULL},
};
