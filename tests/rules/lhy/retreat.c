/* Retreats. Red loses E10, and goes up the map. */
#include "tests/rules/lhy/cases.h"

#define COLUMN "E11 E10 E9 E8 E7 E6 E5"
#define ONLY_E9 CLOSED("D9 F9 D10 F10 E11")
#define ORDER ORDERS(ASSAULT("a1", "E10", ""))
#define STRONG BLUE(SQUAD(a1, E11, "assault='9'"))

static void assert_ends(const char *blue, const char *red, const char *rest, const char *script,
                        const char *tried, const char *expected)
{
    g_auto(Table) table = lhy_new(blue, red, rest);
    table_play_until(&table, script, "retreat");
    assert_text(legal_of(&table, tried), expected);
}

static void how_far(void)
{
    assert_ends(BLUE(ATTACKER), RED(DEFENDER), "", "", COLUMN, "E8 E7 E6");
    assert_ends(BLUE(ATTACKER), RED(DEFENDER), TERRAIN(HEXES("woods", "E9")), "", COLUMN, "E9 E8 E7 E6");
    assert_ends(BLUE(ATTACKER), RED(DEFENDER), TERRAIN(HEXSIDE("wall", "E9 E10")), "", COLUMN, "E9 E8 E7 E6");
    assert_ends(BLUE(ATTACKER), RED(DEFENDER TANK(d2, E9, "")), "", "", COLUMN, "E9 E8 E7 E6");
    assert_ends(BLUE(ATTACKER), RED(DEFENDER), OPTION("night", "yes"), "", COLUMN, "E8 E7");
    assert_ends(BLUE(ATTACKER), RED(DEFENDER), TERRAIN(HEXES("marsh", "E9")), "", COLUMN, "E8 E7");
    assert_ends(BLUE(ATTACKER), RED(DEFENDER), TERRAIN(HEXES("mortar-impact", "E8")), "", COLUMN, "E7 E6");
    /* A rout counts the hexes entered, which may zigzag. */
    assert_ends(STRONG, RED(DEFENDER), "", "assault=10", COLUMN, "E8 E7 E6");
    assert_ends(STRONG, RED(DEFENDER), TERRAIN(HEXES("woods", "E9")), "assault=10", "E9 D8 E6 E5", "E6");
    assert_ends(STRONG, RED(DEFENDER), OPTION("night", "yes"), "assault=10", "E9 E7 E6", "E7");
    assert_ends(STRONG, RED(TANK(d1, E10, "")), "", "", COLUMN, "E11 E9 E8 E7 E6");
}

static void which_way(void)
{
    assert_ends(BLUE(ATTACKER), RED(DEFENDER), "", "", "C9 D8 F8 G9 C10 C11 E12", "C9 D8 F8 G9");
    /* C9 is next to the enemy, and D8 is not. */
    assert_ends(BLUE(ATTACKER MG(a2, B8, "")), RED(DEFENDER), ORDER, "", "C9 D8", "D8");
    /* With the way home closed, along the obstacle. */
    assert_ends(BLUE(ATTACKER), RED(DEFENDER), TERRAIN(CLOSED("D9 E9 F9")), "", "C10 G10 E8", "C10 G10");
    /* Toward the left edge a step may be sideways, but not two running. */
    assert_ends(BLUE(ATTACKER), "edge='left'>" RED(DEFENDER), "", "", "C10 D8 E8 G10", "C10 D8");
}

static void with_no_edge_given_it_is_away_from_the_enemy(void)
{
    g_auto(Table) table = hex_played("lhy", BLUE(SQUAD(a1, E9, "")), RED(DEFENDER), ORDER, "");
    assert_text(hex_of(&table, "d1"), "E12");
}

static const char *d1(const Table *table)
{
    return bay_in_play(bay_play_state(table->play), team(table, "d1")) ? hex_of(table, "d1")
                                                                       : condition(table, "d1");
}

static void last_resorts(void)
{
    static const Play plays[] = {
        {BLUE(ATTACKER), RED(DEFENDER), TERRAIN(ONLY_E9 CLOSED("E9")), "", "destroyed"},
        /* Off the map comes before through the enemy. */
        {BLUE(SQUAD(a1, E2, "") MG(a2, E2, "")), RED(SQUAD(d1, E1, "")),
         TERRAIN(CLOSED("D1 F1")) ORDERS(ASSAULT("a1", "E1", "")), "", "fled"},
        /* The winner is wiped out. */
        {BLUE(TANK(a1, E11, "")), RED(DEFENDER), "", "vehicle-destruction=8", "E10"},
    };
    CHECK_PLAYS(plays, d1);
}

static const char *checkers(const Table *table)
{
    return rollers(table, "cohesion");
}

/* The only way is up the column, and F8 is next to E9 and E8. */
#define LANE(more) TERRAIN(ONLY_E9 more CLOSED("D8 F8 D7 F7 E7")) ORDER
#define WATCHED(more) BLUE(ATTACKER SQUAD(a2, F8, more))

static void past_the_enemy(void)
{
    static const Play plays[] = {
        {BLUE(ATTACKER), RED(DEFENDER), LANE(""), "", "d1"},
        {WATCHED(""), RED(DEFENDER), LANE(""), "", "d1 d1"},
        {WATCHED(DISRUPTED), RED(DEFENDER), LANE(""), "", "d1"},
        {WATCHED(""), RED(SQUAD(d1, E10, DISRUPTED)), LANE(""), "", "d1"},
        {WATCHED(""), RED(DEFENDER), LANE(HEXES("mortar-impact", "F8")), "", "d1"},
        {WATCHED(""), RED(DEFENDER), LANE(HEXES("urban-road", "E9 E8")), "", "d1"},
        {WATCHED(""), RED(DEFENDER SECTION(d2, F8, "")), LANE(""), "", "d1"},
        {WATCHED(""), RED(DEFENDER SECTION(d2, E9, "") SECTION(d3, E8, "")), LANE(""), "", "d1"},
        /* Neither spares the other. */
        {WATCHED(""), RED(DEFENDER SECTION(d2, E10, "")), LANE(HEXES("woods", "E9")), "assault=7",
         "d1 d2 d1 d2"},
        {BLUE(ATTACKER LEADER(a2, E9, "")), RED(DEFENDER), LANE(""), "", "d1 d1"},
    };
    CHECK_PLAYS(plays, checkers);
}

static void what_cannot_go(void)
{
    g_auto(Table) table =
        lhy_played(STRONG, RED(GUN(d1, E10, "") BUNKER(d2, E10, "") TANK(d3, E10, SHOCKED) RIDER(d4, d3)), "",
                   "assault=4");
    assert_text(who(&table, BAY_EVENT_STATUS, "retreat.eliminated"), "d1 d2 d3");
    assert_moved(&table, "retreat.eliminated", "d4");
    assert_moved(&table, "retreat", "d4");
}

const RuleCase retreat_cases[] = {
    CASE("retreat", how_far),
    CASE("retreat", which_way),
    CASE("retreat", with_no_edge_given_it_is_away_from_the_enemy),
    CASE("retreat", last_resorts),
    CASE("retreat.checks", past_the_enemy),
    CASE("retreat.eliminated", what_cannot_go),
    {NULL},
};
