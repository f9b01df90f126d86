/* Sight, fire markers and their resolution. */
#include "tests/rules/lhy/cases.h"

/* A squad with small arms 1, three hexes off. */
#define FIRER BLUE(SQUAD(a1, E13, ""))
#define SHOT ORDERS(FIRE("A", "E10", ""))
#define OVER(terrain) FIRER, RED(DEFENDER), TERRAIN(terrain) SHOT, ""
#define AT(targets) FIRER, RED(targets), SHOT, ""
#define BY(firers) BLUE(firers), RED(DEFENDER), SHOT, ""

static void what_blocks(void)
{
    static const Play plays[] = {
        {OVER(HEXES("woods", "E11")), ""},
        {OVER(HILL("E12")), ""},
        {OVER(HEXES("woods", "E13 D11 F11")), "1"},
        /* From C10 the line runs between D9 and D10. */
        {BLUE(SQUAD(a1, C10, "")), RED(DEFENDER), TERRAIN(HEXES("woods", "D9")) SHOT, "", "1"},
        {BLUE(SQUAD(a1, C10, "")), RED(DEFENDER), TERRAIN(HEXES("woods", "D9 D10")) SHOT, "", ""},
    };
    CHECK_PLAYS(plays, markers);
}

static void unknown_blind_hexes_are_logged(void)
{
#define HEIGHTS TERRAIN("<hexes type='hill' at='E13' level='2'/>" HEXES("woods", "E11"))
    g_auto(Table) unknown = lhy_played(FIRER, RED(DEFENDER), HEIGHTS SHOT, "");
    g_auto(Table) entered = lhy_played(FIRER, RED(DEFENDER), OPTION("blind-hexes", "1") HEIGHTS SHOT, "");
    assert_text(markers(&unknown), "1");
    assert_notes(&unknown, "sight", 1);
    assert_text(markers(&entered), "");
}

static void each_hex_of_smoke(void)
{
    static const Play plays[] = {
        {OVER(HEXES("smoke", "E11")), "0"},
        {OVER(HEXES("smoke", "E11") HEXES("mortar-impact", "E12")), "-1"},
    };
    CHECK_PLAYS(plays, markers);
}

static void limits_of_a_marker(void)
{
    static const Play plays[] = {
        {BY(SQUAD(a1, E13, "small-arms='5'")), "3"},
        {BY(SQUAD(a1, E13, "small-arms='-4'")), "-4"},
        {BLUE(SQUAD(a1, E13, "small-arms='-4'")), RED(SQUAD(d1, E10, CONCEALED)), SHOT, "", ""},
        {BY(SQUAD(a1, E19, "")), ""},
        {BY(SQUAD(a1, E13, DISRUPTED) TANK(a2, E13, SHOCKED) LEADER(a3, E13, "")), ""},
        {AT(TANK(d1, E10, "")), ""},
    };
    CHECK_PLAYS(plays, markers);
}

static void a_marker_travels(void)
{
    g_auto(Table) table =
        lhy_played(FIRER, RED(DEFENDER SQUAD(d2, E9, "")),
                   ORDERS(FIRE("A", "E10", "") MOVE("d1", "E9 E8", "") MOVE("d2", "E10", "")), "fire=7*");
    assert_text(condition(&table, "d1"), "disrupted");
    assert_text(condition(&table, "d2"), "");
    g_assert_cmpint(hex_counter(&table, "d1", "fire-markers"), ==, 0);
}

#define ANSWERED ORDERS(FIRE("A", "E10", "") FIRE("d1", "E13", ""))

static void modifiers(void)
{
    static const Play plays[] = {
        {FIRER, RED(DEFENDER), ANSWERED, "", "1 0"},
        {BLUE(MG(a1, E13, "") MG(a2, E13, "")), RED(DEFENDER), ANSWERED, "", "1 1 0"},
        {BLUE(MG(a1, E13, "") MG(a2, E13, "") SQUAD(a3, E13, "")), RED(DEFENDER), ANSWERED, "", "1 1 1 -1"},
        {FIRER, RED(DEFENDER), ORDERS(FIRE("A", "E10", "traits='enfilade'")), "", "2"},
        {BY(SQUAD(a1, E11, REGROUPING)), "0"},
        {BY(SQUAD(a1, E12, REGROUPING)), ""},
        {AT(SQUAD(d1, E10, CONCEALED)), "0"},
        {AT(SQUAD(d1, E10, DISRUPTED)), "0"},
        {AT(SQUAD(d1, E10, DISRUPTED) SQUAD(d2, E10, "")), "1"},
        {AT(DEFENDER TANK(d2, E10, "")), "0"},
        {AT(DEFENDER SQUAD(d2, E10, "") SECTION(d3, E10, "")), "2"},
        {AT(DEFENDER SQUAD(d2, E10, "") SQUAD(d3, E10, "")), "2"},
        {AT(DEFENDER SQUAD(d2, E10, "") SQUAD(d3, E10, "") MG(d4, E10, "")), "3"},
    };
    CHECK_PLAYS(plays, markers);
}

/* The first two are cases 11 and 9 of the rules page. */
static void reactions_at_movers(void)
{
    static const Play plays[] = {
        {FIRER, RED(DEFENDER), ORDERS(MOVE("a1", "E12", "") FIRE("d1", "E12", "")), "", "2"},
        {BLUE(SQUAD(a1, E13, "") SQUAD(a2, E7, "")), RED(DEFENDER),
         TERRAIN(HEXES("woods", "E12"))
             ORDERS(MOVE("a1", "E12", "") MOVE("a2", "E8", "") FIRE("d1", "E12 E8", "")),
         "", "-1 0"},
        {BLUE(SQUAD(a1, E14, "")), RED(DEFENDER), ORDERS(MOVE("a1", "E13", "") FIRE("d1", "E13", "")), "",
         "1"},
        {BLUE(TANK(a1, E13, "") RIDER(a2, a1)), RED(DEFENDER),
         ORDERS(MOVE("a1", "E12", "") FIRE("d1", "E12", "")), "", "2"},
    };
    CHECK_PLAYS(plays, markers);
}

static void only_the_best_terrain(void)
{
    static const Play plays[] = {
        {OVER(HEXES("hut", "E10")), "0"},
        {OVER(HEXES("jungle", "E10")), "0"},
        {OVER(HEXES("tree-line", "E10")), "0"},
        {OVER(HILL("E10")), "0"},
        {OVER(HILL("E10") HEXES("woods", "E10")), "0"},
        {OVER(HEXSIDE("wall", "E10 E11")), "0"},
        {OVER(HEXSIDE("wall", "E10 E9")), "1"},
        {OVER(HEXES("wooden-building", "E10")), "-1"},
        {OVER(HEXES("woods", "E10") HEXES("improved-position", "E10")), "-1"},
        {AT(BUNKER(d1, E10, "")), "-1"},
        {OVER(HEXES("stone-building", "E10")), "-2"},
        {OVER(HEXES("urban-building", "E10")), "-2"},
        /* Case 10. */
        {BLUE(MG(a1, E13, "")), RED(DEFENDER TANK(d2, E10, "") RIDER(d3, d2)),
         TERRAIN(HEXES("wooden-building", "E10")) SHOT, "", "1"},
        /* A scenario's own figures. */
        {OVER("<default type='woods' fire='-3'/>" HEXES("woods", "E10")), "-2"},
        {OVER("<hexes type='marsh' at='E10' fire='-1'/>"), "0"},
    };
    CHECK_PLAYS(plays, markers);
    g_auto(Table) unknown = lhy_played(OVER(HEXES("marsh", "E10")));
    g_auto(Table) entered = lhy_played(OVER("<hexes type='marsh' at='E10' fire='0'/>"));
    assert_notes(&unknown, "fire.terrain", 1);
    assert_notes(&entered, "fire.terrain", 0);
}

#define BANDS OPTION("range-1", "3") OPTION("range-2", "5") OPTION("range-3", "7")

static void range_bands(void)
{
    static const Play plays[] = {
        /* Case 8. */
        {BLUE(SQUAD(a1, E18, "")), RED(DEFENDER), TERRAIN(HEXES("woods", "E10")) SHOT, "", "-3"},
        {BLUE(SQUAD(a1, E12, "") SQUAD(a2, E13, "") SQUAD(a3, E16, "") SQUAD(a4, E17, "")), RED(DEFENDER),
         BANDS SHOT, "", "1 0 -1 -2"},
    };
    CHECK_PLAYS(plays, markers);
    g_auto(Table) unknown = lhy_played(FIRER, RED(DEFENDER), SHOT, "");
    g_auto(Table) entered = lhy_played(FIRER, RED(DEFENDER), BANDS SHOT, "");
    assert_notes(&unknown, "fire.range", 1);
    assert_notes(&entered, "fire.range", 0);
}

static const char *d1(const Table *table)
{
    return condition(table, "d1");
}

#define PAIR BLUE(MG(a1, E13, "") MG(a2, E13, ""))

/* Every marker is +1, but 0 at a disrupted squad. */
static void what_a_total_does(void)
{
    static const Play plays[] = {
        {FIRER, RED(DEFENDER), SHOT, "fire=5", ""},
        {FIRER, RED(DEFENDER), SHOT, "fire=6", "disrupted"},
        {FIRER, RED(DEFENDER), SHOT, "fire=8", "disrupted"},
        {FIRER, RED(DEFENDER), SHOT, "fire=9", "reduced disrupted"},
        {FIRER, RED(SQUAD(d1, E10, DISRUPTED)), SHOT, "fire=7", "reduced disrupted"},
        {FIRER, RED(SECTION(d1, E10, HEROIC)), SHOT, "fire=6", "destroyed"},
        {FIRER, RUSSIAN(RED(DEFENDER)), SHOT, "fire=6", "reduced disrupted"},
        {PAIR, RED(DEFENDER), SHOT, "fire=7,7", "disrupted"},
        {PAIR, RED(DEFENDER), SHOT, "fire=9,1", "reduced disrupted"},
        {FIRER, RED(DEFENDER LEADER(d2, E10, "")), SHOT, "fire=6", ""},
        {FIRER, RED(DEFENDER LEADER(d2, E10, "")), SHOT, "fire=9", "disrupted"},
        {FIRER, RED(DEFENDER LEADER(d2, E10, "cohesion='6'")), SHOT, "fire=6", "disrupted"},
        {FIRER, RED(DEFENDER LEADER(d2, E10, DISRUPTED)), SHOT, "fire=6", "disrupted"},
    };
    CHECK_PLAYS(plays, d1);
}

static const char *checkers(const Table *table)
{
    return rollers(table, "cohesion");
}

static void the_others_check(void)
{
#define STACK RED(DEFENDER SECTION(d2, E10, "") LATW(d3, E10, "") TANK(d4, E10, ""))
    static const Play plays[] = {
        {FIRER, STACK, SHOT, "fire=7", "d2 d3"},
        {FIRER, STACK, SHOT, "fire=6", ""},
        {FIRER, RUSSIAN(STACK), SHOT, "fire=7", ""},
    };
    CHECK_PLAYS(plays, checkers);
}

static void each_side_suffers_its_own_markers(void)
{
    g_auto(Table) table = lhy_played(BLUE(SECTION(a1, E12, "")), RED(DEFENDER),
                                     ORDERS(ASSAULT("A", "E10", "") FIRE("d1", "E11", "")), "fire=10*");
    assert_text(condition(&table, "a1"), "destroyed");
    assert_text(condition(&table, "d1"), "");
    assert_text(outcome(&table), "repulsed");
}

static const char *victim(const Table *table)
{
    return who(table, BAY_EVENT_NOTE, "fire.victim");
}

#define HIT(targets, more) FIRER, RED(targets), SHOT, "fire=10 " more

static void who_is_hit(void)
{
    static const Play plays[] = {
        {HIT(DEFENDER SECTION(d2, E10, "cohesion='7'"), ""), "d2"},
        {HIT(SQUAD(d1, E10, CONCEALED "cohesion='7'") SECTION(d2, E10, ""), ""), "d2"},
        {HIT(SQUAD(d1, E10, DISRUPTED "cohesion='7'") SECTION(d2, E10, CONCEALED), ""), "d2"},
        {HIT(LEADER(d1, E10, "") SECTION(d2, E10, DISRUPTED), ""), "d2"},
        {HIT(MG(d1, E10, "") SQUAD(d2, E10, "small-arms='0'"), ""), "d2"},
        {HIT(SECTION(d1, E10, "") MG(d2, E10, ""), ""), "d2"},
        {HIT(DEFENDER SQUAD(d2, E10, ""), "chance=5"), "d1"},
        {HIT(DEFENDER SQUAD(d2, E10, ""), "chance=6"), "d2"},
        {HIT(DEFENDER SQUAD(d2, E10, "") SQUAD(d3, E10, ""), "chance=10,7"), "d3"},
    };
    CHECK_PLAYS(plays, victim);
}

const RuleCase fire_cases[] = {
    CASE("sight", what_blocks),
    CASE("sight", unknown_blind_hexes_are_logged),
    CASE("hindrance", each_hex_of_smoke),
    CASE("fire", limits_of_a_marker),
    CASE("fire", a_marker_travels),
    CASE("fire.modifiers", modifiers),
    CASE("fire.modifiers", reactions_at_movers),
    CASE("fire.terrain", only_the_best_terrain),
    CASE("fire.range", range_bands),
    CASE("fire.resolution", what_a_total_does),
    CASE("fire.resolution", the_others_check),
    CASE("fire.resolution", each_side_suffers_its_own_markers),
    CASE("fire.victim", who_is_hit),
    {NULL},
};
