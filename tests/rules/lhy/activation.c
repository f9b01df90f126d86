/* The map, actions and reactions, and the ways into an assault. */
#include "tests/rules/lhy/cases.h"

static int range(const Table *table, const char *from, const char *to)
{
    return bay_hex_range(&table->world->scenario->map.grid, hex_named(table, from), hex_named(table, to));
}

/* Sections 2 and 10 of the rules page. */
static void neighbours(void)
{
    static const char *const rings[][2] = {
        {"C5", "C4 D4 D5 C6 B5 B4"}, {"D4", "D3 E4 E5 D5 C5 C4"}, {"H5", "H4 H6 G5 G6 I5 I6"}};
    g_auto(Table) table = lhy_new(BLUE(ATTACKER), RED(DEFENDER), "");
    for (size_t i = 0; i < G_N_ELEMENTS(rings); i++) {
        g_auto(GStrv) labels = bay_split_words(rings[i][1]);
        for (int side = 0; side < 6; side++)
            g_assert_cmpint(range(&table, rings[i][0], labels[side]), ==, 1);
    }
    g_assert_cmpint(range(&table, "E7", "D4"), ==, 3);
}

/* Every unit that has moved before the fire phase, once for each move. */
static const char *movers(const Table *table)
{
    static char ids[128];
    const GArray *events = bay_play_events(table->play);
    ids[0] = '\0';
    for (guint i = 0; i < events->len; i++) {
        const BayEvent *event = &g_array_index(events, BayEvent, i);
        if (event->type != BAY_EVENT_MOVE || event->stage >= BAY_FIND(table->world->rules->stages, "fire"))
            continue;
        g_strlcat(ids, ids[0] != '\0' ? " " : "", sizeof ids);
        g_strlcat(ids, table->world->scenario->teams[event->remark.team].id, sizeof ids);
    }
    return ids;
}

#define TWO BLUE(SQUAD(a1, E14, "") SQUAD(a2, J14, ""))

static void who_may_act(void)
{
    static const Play plays[] = {
        {TWO, RED(DEFENDER), ORDERS(MOVE("a1", "E13", "") MOVE("d1", "E9", "")), "", "a1 d1"},
        /* Unseen; and twice. */
        {TWO, RED(DEFENDER),
         TERRAIN(HEXES("woods", "E11")) ORDERS(MOVE("a1", "E13", "") MOVE("d1", "E9", "")), "", "a1"},
        {TWO, RED(DEFENDER), ORDERS(MOVE("a1", "E13", "") MOVE("a1", "E12", NEW_CYCLE)), "", "a1"},
        /* After a reaction the active side only reacts, with 2 points, until a new cycle. */
        {TWO, RED(DEFENDER), ORDERS(MOVE("a1", "E13", "") MOVE("d1", "E9", "") MOVE("a2", "J13 J12 J11", "")),
         "", "a1 d1"},
        {TWO, RED(DEFENDER),
         ORDERS(MOVE("a1", "E13", "") MOVE("d1", "E9", "") MOVE("a2", "J13 J12 J11", NEW_CYCLE)), "",
         "a1 d1 a2"},
    };
    CHECK_PLAYS(plays, movers);
}

/* The guide's Lt. Murphy, who must react now or wait for another German action. */
static void only_the_active_side_opens_a_cycle(void)
{
    static const Play plays[] = {
        {TWO, RED(DEFENDER), ORDERS(MOVE("a1", "E13", "") MOVE("d1", "E9", NEW_CYCLE)), "", "a1"},
        {TWO, RED(DEFENDER), ORDERS(MOVE("a1", "E13", "") MOVE("a2", "J13", NEW_CYCLE) MOVE("d1", "E9", "")),
         "", "a1 a2 d1"},
    };
    CHECK_PLAYS(plays, movers);
}

/* d2 sees E10, but the woods there hide the hexes that a1 has been in. */
static void a_pausing_unit_is_not_seen_in_its_target(void)
{
    g_auto(Table) table =
        lhy_played(BLUE(SQUAD(a1, E12, "")), RED(DEFENDER SQUAD(d2, E8, "")),
                   TERRAIN(HEXES("woods", "E10")) ORDERS(ASSAULT("a1", "E10", "") MOVE("d2", "E9", "")), "");
    assert_text(movers(&table), "a1 a1");
}

#define WALKER BLUE(SQUAD(a1, J15, ""))
#define DRIVER BLUE(TANK(a1, J15, ""))
#define BOG(at) TERRAIN("<hexes type='marsh' cost='2' at='" at "'/>")
#define PROMPT MOVE("a1", "J14", "")

static void movement_points(void)
{
    static const Play plays[] = {
        {WALKER, RED(DEFENDER), ORDERS(MOVE("a1", "J14 J13 J12", "")), "", "a1"},
        {WALKER, RED(DEFENDER), ORDERS(MOVE("a1", "J14 J13 J12 J11", "")), "", ""},
        {WALKER, RED(DEFENDER), BOG("J14 J13") ORDERS(MOVE("a1", "J14 J13", "")), "", "a1"},
        {WALKER, RED(DEFENDER), BOG("J14") ORDERS(MOVE("a1", "J14 J13 J12", "")), "", ""},
        {DRIVER, RED(DEFENDER), ORDERS(MOVE("a1", "J14 J13 J12 J11 J10", "")), "", "a1"},
        {DRIVER, RED(DEFENDER), ORDERS(MOVE("a1", "J14 J13 J12 J11 J10 J9", "")), "", ""},
        {WALKER, RED(DEFENDER), ORDERS(PROMPT MOVE("d1", "E9 E8", "")), "", "a1 d1"},
        {WALKER, RED(DEFENDER), ORDERS(PROMPT MOVE("d1", "E9 E8 E7", "")), "", "a1"},
        {WALKER, RED(DEFENDER), BOG("E9") ORDERS(PROMPT MOVE("d1", "E9", "")), "", "a1 d1"},
        {WALKER, RED(DEFENDER), BOG("E9") ORDERS(PROMPT MOVE("d1", "E9 E8", "")), "", "a1"},
        {WALKER, RED(TANK(d1, E10, "")), ORDERS(PROMPT MOVE("d1", "E9 E8 E7 E6", "")), "", "a1 d1"},
        {WALKER, RED(TANK(d1, E10, "")), ORDERS(PROMPT MOVE("d1", "E9 E8 E7 E6 E5", "")), "", "a1"},
        {WALKER, RED(DEFENDER), OPTION("foot-points", "4") ORDERS(MOVE("a1", "J14 J13 J12 J11", "")), "",
         "a1"},
        {WALKER, RED(DEFENDER), TERRAIN(CLOSED("J14")) ORDERS(PROMPT), "", ""},
        {BLUE(ATTACKER), RED(DEFENDER), ORDERS(MOVE("a1", "E10", "")), "", ""},
        {BLUE(GUN(a1, J15, "")), RED(DEFENDER), ORDERS(PROMPT), "", ""},
    };
    CHECK_PLAYS(plays, movers);
}

static void an_unknown_cost_is_logged_and_moving_is_not_motion(void)
{
    g_auto(Table) unknown =
        lhy_played(DRIVER, RED(DEFENDER), TERRAIN(HEXES("woods", "J14")) ORDERS(PROMPT), "");
    g_auto(Table) entered = lhy_played(DRIVER, RED(DEFENDER), BOG("J14") ORDERS(PROMPT), "");
    assert_notes(&unknown, "move", 1);
    assert_notes(&entered, "move", 0);
    assert_text(condition(&entered, "a1"), "");
}

#define JOINS(unit, there) BLUE(there unit(a1, J15, "")), RED(DEFENDER), ORDERS(PROMPT), ""
#define TWO_OF(unit) unit(a2, J14, "") unit(a3, J14, "")

static void room_in_a_hex(void)
{
    static const Play plays[] = {
        {JOINS(SQUAD, TWO_OF(SQUAD)), "a1"},
        {JOINS(SQUAD, TWO_OF(SQUAD) SECTION(a4, J14, "")), ""},
        {JOINS(SECTION, TWO_OF(SQUAD) SECTION(a4, J14, "")), "a1"},
        {JOINS(MG, TWO_OF(SQUAD) SQUAD(a4, J14, "") MG(a5, J14, "")), "a1"},
        {JOINS(MG, TWO_OF(MG)), ""},
        {JOINS(LEADER, TWO_OF(LEADER)), ""},
        {JOINS(LATW, TWO_OF(FLAME)), "a1"},
        {JOINS(CARRIER, TWO_OF(TANK)), ""},
    };
    CHECK_PLAYS(plays, movers);
}

#define GOES(units) BLUE(units), RED(DEFENDER), "", ""

static void who_may_assault(void)
{
    static const Play plays[] = {
        {GOES(ATTACKER SECTION(a2, E11, "") TANK(a3, E11, "")), "a1 a2 a3"},
        {GOES(MG(a1, E11, "") GUN(a2, E11, "") CARRIER(a3, E11, "")), ""},
        {GOES(SQUAD(a1, E11, DISRUPTED) SQUAD(a2, E11, REGROUPING) TANK(a3, E11, SHOCKED)), ""},
        {GOES(LEADER(a1, E11, "") LATW(a2, E11, "") FLAME(a3, E11, "")), ""},
        {GOES(LEADER(a1, D10, "") SQUAD(a2, E11, "")), "a2 a1"},
        {BLUE(TANK(a1, E11, "") RIDER(a2, a1)), RED(DEFENDER), ORDERS(ASSAULT("a1", "E10", "")), "", ""},
    };
    CHECK_PLAYS(plays, movers);
}

static void the_referee_allows_it(void)
{
    static const Play plays[] = {
        {BLUE(MG(a1, E11, "")), RED(DEFENDER), ORDERS(ASSAULT("A", "E10", ALLOWED)), "assault=7",
         "attacker-wins"},
        {BLUE(MG(a1, E11, "")), RED(DEFENDER), "", "", "no-assault"},
        {BLUE(SQUAD(a1, E13, "")), RED(DEFENDER), ORDERS(ASSAULT("A", "E10", ALLOWED)), "", "attacker-wins"},
        /* Not even he can find an enemy in an empty hex. */
        {BLUE(ATTACKER), RED(DEFENDER), ORDERS(ASSAULT("A", "D10", ALLOWED)), "", "no-assault"},
    };
    static const Play moves[] = {
        {WALKER, RED(DEFENDER), ORDERS(MOVE("a1", "J14 J13 J12 J11", ALLOWED)), "", "a1"},
        {BLUE(ATTACKER), RED(DEFENDER), ORDERS(MOVE("a1", "E10 E9", ALLOWED)), "", ""},
    };
    static const Play shots[] = {
        {BLUE(SQUAD(a1, E12, "")), RED(DEFENDER),
         TERRAIN(HEXES("woods", "E11")) ORDERS(FIRE("a1", "E10", ALLOWED)), "", "1"},
    };
    CHECK_PLAYS(plays, outcome);
    CHECK_PLAYS(moves, movers);
    CHECK_PLAYS(shots, markers);
}

static void straight_in(void)
{
    g_auto(Table) table = lhy_played(BLUE(ATTACKER), RED(DEFENDER), "", "feint=yes");
    assert_moved(&table, "assault.adjacent", "a1");
    assert_text(hex_of(&table, "a1"), "E10");
}

/* Whoever pauses moves twice. */
static void reach_and_pause(void)
{
    static const Play plays[] = {
        {GOES(SQUAD(a1, E12, "")), "a1 a1"},
        {GOES(SQUAD(a1, E13, "")), ""},
        {GOES(TANK(a1, E13, "")), "a1 a1"},
        {GOES(TANK(a1, E14, "")), ""},
        {BLUE(SQUAD(a1, E12, "")), RED(DEFENDER), ORDERS(ASSAULT("A", "E10", "path='D11 D10'")), "", ""},
        {BLUE(TANK(a1, E13, "")), RED(DEFENDER), BOG("E12 E11") ORDERS(ASSAULT("A", "E10", "")), "", ""},
        {BLUE(SQUAD(a1, E12, "")), RED(DEFENDER SQUAD(d2, D11, "")),
         ORDERS(ASSAULT("A", "E10", "") ASSAULT("d2", "E11", "")), "", "a1 a1"},
    };
    CHECK_PLAYS(plays, movers);
}

static void foot_and_armour_together(void)
{
    static const Play plays[] = {
        {GOES(SQUAD(a1, E12, "") TANK(a2, E12, "")), "a1 a2"},
        {GOES(SQUAD(a1, E12, "") TANK(a2, D11, "")), "a1 a2 a1 a2"},
        {BLUE(SQUAD(a1, E12, "") TANK(a2, E12, "")), RED(DEFENDER), V31, "", "a1 a2 a1 a2"},
    };
    CHECK_PLAYS(plays, movers);
}

#define FAR_OFF BLUE(SQUAD(a1, E12, "") SQUAD(a2, H10, "") SQUAD(a3, D9, ""))

static void what_defenders_may_do(void)
{
    static const Play shots[] = {
        {FAR_OFF, RED(DEFENDER), ORDERS(ASSAULT("a1", "E10", "") FIRE("d1", "E11", "")), "", "2"},
        {FAR_OFF, RED(DEFENDER), ORDERS(ASSAULT("a1", "E10", "") FIRE("d1", "H10", "")), "", ""},
        {FAR_OFF, RED(DEFENDER), ORDERS(ASSAULT("a3", "E10", "") FIRE("d1", "E10", "")), "", ""},
    };
    static const Play moves[] = {
        {FAR_OFF, RED(DEFENDER), ORDERS(ASSAULT("a1", "E10", "") ASSAULT("d1", "D9", "")), "", "a1 a1"},
        {FAR_OFF, RED(DEFENDER), ORDERS(ASSAULT("a1", "E10", "") MOVE("d1", "F9", "")), "", "a1 d1 a1"},
    };
    CHECK_PLAYS(shots, markers);
    CHECK_PLAYS(moves, movers);
}

#define FIRST ASSAULT("a1", "E10", "")

static void either_side_reinforces(void)
{
    static const Play plays[] = {
        {BLUE(ATTACKER), RED(DEFENDER SECTION(d2, E8, "")), ORDERS(FIRST MOVE("d2", "E9 E10", "")), "",
         "2 v 3"},
        {BLUE(ATTACKER), RED(DEFENDER SECTION(d2, E9, REGROUPING)), ORDERS(FIRST MOVE("d2", "E10", "")), "",
         "2 v 2"},
        {BLUE(ATTACKER SECTION(a2, E11, "")), RED(DEFENDER), ORDERS(FIRST MOVE("a2", "E10", "")), "",
         "3 v 2"},
        {BLUE(ATTACKER MG(a2, E11, "")), RED(DEFENDER), ORDERS(FIRST MOVE("a2", "E10", "")), "", "2 v 2"},
        /* In the guide the second squad pauses, though the first is in the hex. */
        {BLUE(ATTACKER SECTION(a2, E12, "")), RED(DEFENDER), ORDERS(FIRST MOVE("a2", "E11 E10", "")), "",
         "2 v 2"},
    };
    CHECK_PLAYS(plays, totals);
    g_auto(Table) table = lhy_played(BLUE(ATTACKER SECTION(a2, E12, "")), RED(DEFENDER),
                                     ORDERS(FIRST ASSAULT("a2", "E10", NEW_CYCLE)), "");
    assert_text(totals(&table), "3 v 2");
    g_assert_cmpint(bay_play_state(table.play)->n_concluded, ==, 1);
}

static const char *hex_of_a1(const Table *table)
{
    return hex_of(table, "a1");
}

#define FEINTER BLUE(SQUAD(a1, E12, "")), RED(DEFENDER)

static void calling_it_off(void)
{
    static const Play plays[] = {
        {FEINTER, "", "", "E10"},
        {FEINTER, "", "feint=yes cohesion=6", "E11"},
        {FEINTER, "", "feint=yes cohesion=7", "E12"},
        {FEINTER, "", "feint=yes after-feint=withdraw", "E12"},
        {FEINTER, TERRAIN(HEXES("mortar-impact", "E10")), "", "E11"},
        {BLUE(SQUAD(a1, E12, "") LEADER(a2, E12, "")), RED(DEFENDER), "", "feint=yes cohesion=7", "E11"},
        {BLUE(SQUAD(a1, E12, HEROIC)), RED(DEFENDER), "", "feint=yes", "E10"},
        {BLUE(TANK(a1, E12, "")), RED(DEFENDER), "", "feint=yes cohesion=10", "E11"},
    };
    CHECK_PLAYS(plays, hex_of_a1);
    g_auto(Table) table = lhy_played(FEINTER, "", "feint=yes");
    assert_text(outcome(&table), "no-assault");
    assert_text(condition(&table, "a1"), "");
}

static void by_which_hexsides(void)
{
    static const Play plays[] = {
        {GOES(ATTACKER SECTION(a2, F10, "")), "3 v 2"},
        {GOES(ATTACKER SECTION(a2, F9, "")), "5 v 2"},
        {GOES(ATTACKER SECTION(a2, E9, "")), "5 v 2"},
        {GOES(ATTACKER SECTION(a2, E8, "")), "5 v 2"},
        {GOES(ATTACKER LEADER(a2, E9, "")), "3 v 2"},
        {BLUE(ATTACKER SECTION(a2, E9, "")), RED(DEFENDER), ORDERS(FIRST ASSAULT("a2", "E10", NEW_CYCLE)), "",
         "3 v 2"},
        {BLUE(ATTACKER SECTION(a2, E9, "")), RED(DEFENDER), V31, "", "5 v 2"},
    };
    CHECK_PLAYS(plays, totals);
}

const RuleCase activation_cases[] = {
    CASE("range", neighbours),
    CASE("activation", who_may_act),
    CASE("activation", only_the_active_side_opens_a_cycle),
    CASE("activation", a_pausing_unit_is_not_seen_in_its_target),
    CASE("move", movement_points),
    CASE("move", an_unknown_cost_is_logged_and_moving_is_not_motion),
    CASE("stacking", room_in_a_hex),
    CASE("assault", who_may_assault),
    CASE("assault", the_referee_allows_it),
    CASE("assault.adjacent", straight_in),
    CASE("assault.pause", reach_and_pause),
    CASE("assault.combined", foot_and_armour_together),
    CASE("assault.defenders", what_defenders_may_do),
    CASE("reinforce", either_side_reinforces),
    CASE("feint", calling_it_off),
    CASE("encirclement", by_which_hexsides),
    {NULL},
};
