/* The Assault Resolution Table, and all that follows from it but the retreat. */
#include "tests/rules/lhy/cases.h"

/* Section 5 of the rules page. A difference of 5 is as one of 4. */
static void faces_on_each_row(void)
{
    static const char *const rows[] = {"defender-routed",   "defender-disrupted", "defender-retreats",
                                       "attacker-retreats", "attacker-disrupted", "attacker-routed"};
    static const int faces[][6] = {{0, 0, 1, 4, 3, 2}, {0, 0, 2, 4, 3, 1}, {0, 0, 3, 4, 3, 0},
                                   {0, 0, 4, 4, 2, 0}, {0, 1, 4, 4, 1, 0}, {0, 2, 4, 4, 0, 0},
                                   {0, 3, 4, 3, 0, 0}, {0, 4, 4, 2, 0, 0}, {1, 4, 4, 1, 0, 0}};
    for (int lead = -5; lead <= 5; lead++) {
        g_autofree char *blue = g_strdup_printf(BLUE(SQUAD(a1, E11, "assault='%d'")), MAX(lead, 0));
        g_autofree char *red = g_strdup_printf(RED(SQUAD(d1, E10, "assault='%d'")), MAX(-lead, 0));
        int face = 10;
        for (int row = 0; row < 6; row++) {
            for (int left = faces[CLAMP(lead, -4, 4) + 4][row]; left > 0; left--) {
                g_autofree char *script = g_strdup_printf("assault=%d", face--);
                g_auto(Table) table = lhy_played(blue, red, "", script);
                assert_text(roll_for(&table, "assault", 0)->roll.result, rows[row]);
                assert_text(outcome(&table), row < 3 ? "attacker-wins" : "defender-wins");
            }
        }
    }
}

static const char *both(const Table *table)
{
    static char text[128];
    g_snprintf(text, sizeof text, "%s|", condition(table, "a1"));
    g_strlcat(text, condition(table, "d1"), sizeof text);
    return text;
}

#define EVEN BLUE(ATTACKER), RED(DEFENDER)
#define STRONG BLUE(SQUAD(a1, E11, "assault='6'"))
#define STOUT RED(SQUAD(d1, E10, "assault='6'"))

static void what_each_row_does(void)
{
    static const Play plays[] = {
        {STRONG, RED(DEFENDER), "", "assault=10", "|reduced disrupted"},
        {STRONG, RED(SECTION(d1, E10, "")), "", "assault=10", "|destroyed"},
        {EVEN, "", "assault=10 cohesion=6", "|disrupted"},
        {EVEN, "", "assault=10 cohesion=7", "|reduced disrupted"},
        {BLUE(ATTACKER), RED(SQUAD(d1, E10, DISRUPTED)), "", "assault=8", "|reduced disrupted"},
        {EVEN, "", "assault=9 cohesion=7", "regrouping|disrupted"},
        {EVEN, "", "assault=2 cohesion=7", "disrupted|regrouping"},
        {EVEN, "", "assault=1 cohesion=6", "disrupted|"},
        {EVEN, "", "assault=1 cohesion=7", "reduced disrupted|"},
        {BLUE(ATTACKER), STOUT, "", "assault=2", "reduced disrupted|"},
        {STRONG, RED(TANK(d1, E10, "assault='0'")), "", "assault=10", "|"},
        /* A unit that adds nothing shares the result. */
        {STRONG, RED(SQUAD(d2, E10, "") SQUAD(d3, E10, "") DEFENDER), "", "assault=10", "|disrupted"},
    };
    CHECK_PLAYS(plays, both);
}

static void a_scenarios_own_table(void)
{
    static const Play plays[] = {
        {EVEN, OPTION("total-win", "7"), "assault=6", "defender-wins"},
        {EVEN, OPTION("total-win", "7"), "assault=7", "attacker-wins"},
        {STRONG, RED(DEFENDER), OPTION("assault-limit", "1"), "assault=4", "defender-wins"},
    };
    CHECK_PLAYS(plays, outcome);
}

static void an_empty_hex_is_taken(void)
{
    g_auto(Table) table = lhy_played(BLUE(ATTACKER MG(a2, E13, "")), RED(SECTION(d1, E10, "")),
                                     ORDERS(FIRE("a2", "E10", "") ASSAULT("a1", "E10", "")), "fire=9");
    assert_text(outcome(&table), "attacker-wins");
    g_assert_null(roll_for(&table, "assault", 0));
}

/* The town's +2 makes it even. */
#define STREET BLUE(SQUAD(a1, E11, "assault='4'")), RED(DEFENDER), TERRAIN(HEXES("urban-building", "E10"))

static void natural_rolls_in_town(void)
{
    static const Play plays[] = {
        {STREET, "assault=8", "regrouping|regrouping"},
        {STREET, "assault=7", "reduced regrouping|reduced regrouping"},
        {STREET, "assault=6", "reduced regrouping|reduced regrouping"},
        {STREET, "assault=5", "reduced regrouping|regrouping"},
        {STREET, "assault=4", "reduced regrouping|regrouping"},
        {STREET, "assault=3", "regrouping|regrouping"},
        /* A natural 6 at -2 is on the other row. */
        {EVEN, TERRAIN(HEXES("urban-building", "E10")), "assault=6", "regrouping|regrouping"},
        {BLUE(SECTION(a2, E11, "") SQUAD(a1, E11, "cohesion='7'")), RED(DEFENDER),
         TERRAIN(HEXES("urban-building", "E10")), "assault=5", "reduced regrouping|regrouping"},
    };
    CHECK_PLAYS(plays, both);
}

/* The modifier of each attempt. */
static const char *attempts(const Table *table)
{
    static char text[32];
    text[0] = '\0';
    for (int i = 0; roll_for(table, "vehicle-destruction", i) != NULL; i++) {
        g_autofree char *bonus =
            g_strdup_printf("%+d", roll_for(table, "vehicle-destruction", i)->roll.bonus);
        g_strlcat(text, bonus, sizeof text);
    }
    return text;
}

#define LONE RED(TANK(d1, E10, ""))
#define FAUST SQUAD(a1, E11, "traits='panzerfaust'")
#define WOODS(at) TERRAIN(HEXES("woods", at))

static void modifiers_against_a_vehicle(void)
{
    static const Play plays[] = {
        {BLUE(ATTACKER SQUAD(a2, E11, "")), LONE, "", "", "+2"},
        {BLUE(ATTACKER LATW(a2, E11, "")), LONE, "", "", "+4"},
        {BLUE(FAUST), LONE, "", "", "+4"},
        {BLUE(FAUST), LONE, V31, "", "+3"},
        {BLUE(SQUAD(a1, E11, "assault='3'")), LONE, "", "", "+2"},
        {BLUE(SQUAD(a1, E11, "assault='3'")), LONE, V31, "", "+3"},
        {BLUE(ATTACKER), LONE, WOODS("E10"), "", "+5"},
        {BLUE(ATTACKER), LONE, WOODS("D9"), "", "+5"},
        {BLUE(ATTACKER), LONE, WOODS("E8"), "", "+2"},
        {BLUE(ATTACKER), RED(TANK(d1, E10, "") SECTION(d2, E10, "")), WOODS("E10"), "", "+2"},
        {BLUE(ATTACKER), RED(TANK(d1, E10, MOVING)), "", "", "+1"},
        {BLUE(FAUST LATW(a2, E11, "")), LONE, WOODS("E10"), "", "+8"},
        {BLUE(SECTION(a1, E11, "")), LONE, OPTION("destroy-section", "1"), "", "+1"},
    };
    CHECK_PLAYS(plays, attempts);
    g_auto(Table) unknown = lhy_played(BLUE(SECTION(a1, E11, "")), LONE, "", "");
    assert_text(attempts(&unknown), "+0");
    assert_noted(&unknown, "vehicle-destruction", "a1");
}

static const char *hunters(const Table *table)
{
    return rollers(table, "vehicle-destruction");
}

static void who_may_try(void)
{
#define MIXED(value)                                                                                         \
    BLUE(SQUAD(a1, E11, "assault='" #value "'") TANK(a2, E11, "")),                                          \
        RED(SQUAD(d1, E10, "assault='4'") TANK(d2, E10, "")), ""
    static const Play plays[] = {
        {MIXED(4), "", "a1 d1"},
        {MIXED(8), "assault=9", "a1 d1"},
        {MIXED(8), "assault=10", "a1"},
        {MIXED(0), "assault=2", "d1"},
        {BLUE(TANK(a1, E11, "")), RED(SQUAD(d1, E10, DISRUPTED) LEADER(d2, E10, "")), "", "", ""},
        {BLUE(TANK(a1, E11, "")), RED(SQUAD(d1, E10, DISRUPTED) LATW(d2, E10, "")), "", "", "d2"},
    };
    CHECK_PLAYS(plays, hunters);
}

static void exactly_ten_succeeds(void)
{
    static const Play plays[] = {
        {BLUE(ATTACKER), LONE, "", "vehicle-destruction=7", "regrouping|regrouping"},
        {BLUE(ATTACKER), LONE, "", "vehicle-destruction=8", "regrouping|destroyed"},
        {BLUE(ATTACKER), LONE, OPTION("destroy-needs", "11"), "vehicle-destruction=8",
         "regrouping|regrouping"},
    };
    CHECK_PLAYS(plays, both);
}

static void a_failed_check(void)
{
    static const Play plays[] = {
        {EVEN, "", "cohesion=6", "regrouping|regrouping"},
        {BLUE(ATTACKER), RED(DEFENDER LEADER(d2, E10, "")), "", "assault=7 cohesion=7",
         "regrouping|disrupted"},
        {BLUE(ATTACKER), RUSSIAN(RED(DEFENDER)), "", "cohesion=7", "regrouping|reduced disrupted"},
    };
    CHECK_PLAYS(plays, both);
}

static void one_step_at_a_time(void)
{
    static const Play plays[] = {
        {BLUE(ATTACKER), RED(SQUAD(d1, E10, DISRUPTED)), "", "cohesion=7", "regrouping|reduced disrupted"},
        {BLUE(ATTACKER), RED(MG(d1, E10, DISRUPTED)), "", "cohesion=7", "regrouping|destroyed"},
        /* Once by fire, and again on the row 10 to 13. */
        {BLUE(ATTACKER MG(a2, E13, "")), RED(DEFENDER),
         ORDERS(FIRE("a2", "E10", "") ASSAULT("a1", "E10", "")), "fire=9 assault=8", "|destroyed"},
    };
    CHECK_PLAYS(plays, both);
}

static void one_or_ten(void)
{
    for (int face = 1; face <= 10; face++) {
        g_autofree char *script = g_strdup_printf("leader-loss=%d*", face);
        g_auto(Table) table =
            lhy_played(BLUE(ATTACKER LEADER(a2, E11, "") FLAME(a3, E11, "") LATW(a4, E11, "")),
                       RED(DEFENDER LEADER(d2, E10, "") LEADER(d3, A1, "")), "", script);
        assert_text(rollers(&table, "leader-loss"), "a2 a3 d2");
        g_assert_true(has_status(&table, "a2", "destroyed") == (face == 1 || face == 10));
    }
}

static void markers_after_the_assault(void)
{
    static const Play plays[] = {
        {BLUE(SQUAD(a1, E11, CONCEALED)), RED(SQUAD(d1, E10, CONCEALED)), "", "", "regrouping|regrouping"},
        {BLUE(ATTACKER), RED(SQUAD(d1, E10, REGROUPING)), "", "cohesion=7", "regrouping|disrupted"},
        {BLUE(ATTACKER SQUAD(a2, E9, "")), RED(DEFENDER), "", "assault=4", "regrouping|regrouping"},
    };
    CHECK_PLAYS(plays, both);
}

static void one_hex_after_a_rout(void)
{
    g_auto(Table) table = lhy_new(STRONG, RED(DEFENDER SECTION(d2, F10, "")), "");
    table_play_until(&table, "assault=10", "advance");
    assert_text(legal_of(&table, "E10 E9 E11 F10 E8"), "E10 E9 E11 F10");
    go_to(&table, "F10");
    /* A second rout asks nothing: one advance in a turn. */
    table_play_until(&table, "assault=10", "retreat");
    go_to(&table, "F6");
    g_assert_null(bay_play_question(table.play));
    g_assert_cmpint(bay_play_state(table.play)->n_concluded, ==, 2);
    assert_text(condition(&table, "d2"), "destroyed");

    g_auto(Table) held = lhy_new(BLUE(ATTACKER), STOUT, "");
    g_assert_cmpint(table_play_until(&held, "assault=1", "advance")->prompt.team, ==, team(&held, "d1"));
    g_auto(Table) close = lhy_new(STRONG, RED(TANK(d1, E10, "assault='0'")), "");
    table_play_until(&close, "assault=9", "retreat");
    go_to(&close, "E8");
    g_assert_null(bay_play_question(close.play));
}

const RuleCase result_cases[] = {
    CASE("result", faces_on_each_row),        CASE("result", what_each_row_does),
    CASE("result", a_scenarios_own_table),    CASE("result", an_empty_hex_is_taken),
    CASE("urban", natural_rolls_in_town),     CASE("vehicle-destruction", modifiers_against_a_vehicle),
    CASE("vehicle-destruction", who_may_try), CASE("vehicle-destruction", exactly_ten_succeeds),
    CASE("cohesion", a_failed_check),         CASE("casualty", one_step_at_a_time),
    CASE("leader-loss", one_or_ten),          CASE("regroup", markers_after_the_assault),
    CASE("advance", one_hex_after_a_rout),    {NULL},
};
