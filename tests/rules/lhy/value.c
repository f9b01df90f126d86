/* Total assault values, and assaults that need no roll. */
#include "tests/rules/lhy/cases.h"

#define FIGHT(blue, red) BLUE(blue), RED(red), "", ""
#define IN(terrain) BLUE(ATTACKER), RED(DEFENDER), TERRAIN(terrain), ""

static void who_counts(void)
{
    static const Play plays[] = {
        {FIGHT(ATTACKER SQUAD(a2, E11, "") SQUAD(a3, E11, "assault='3'"), DEFENDER), "5 v 2"},
        {FIGHT(ATTACKER, DEFENDER SQUAD(d2, E10, "") MG(d3, E10, "assault='2'") MG(d4, E10, "assault='2'")),
         "2 v 6"},
        {FIGHT(ATTACKER LEADER(a2, E11, "") LEADER(a3, E11, ""), DEFENDER), "3 v 2"},
        {FIGHT(ATTACKER LATW(a2, E11, "assault='1'") FLAME(a3, E11, "assault='2'"), DEFENDER), "4 v 2"},
        {FIGHT(TANK(a1, E11, MOVING) TANK(a2, E11, ""), DEFENDER), "3 v 2"},
        {FIGHT(ATTACKER, DEFENDER TANK(d2, E10, MOVING)), "2 v 4"},
        {BLUE(ATTACKER SQUAD(a2, E11, "") SQUAD(a3, E11, "")), RED(DEFENDER), OPTION("assault-steps", "6"),
         "", "6 v 2"},
    };
    CHECK_PLAYS(plays, totals);
}

static void a_disrupted_side_is_entered(void)
{
    g_auto(Table) unknown = lhy_played(FIGHT(ATTACKER, SQUAD(d1, E10, DISRUPTED)));
    g_auto(Table) entered =
        lhy_played(FIGHT(ATTACKER, SQUAD(d1, E10, DISRUPTED "disrupted-assault='1' disrupted-cohesion='5'")));
    assert_text(totals(&unknown), "2 v 0");
    assert_notes(&unknown, "value", 3);
    assert_text(totals(&entered), "3 v 1");
    assert_notes(&entered, "value", 2);
}

static void cohesion(void)
{
    static const Play plays[] = {
        {FIGHT(SQUAD(a1, E11, "cohesion='8'"), DEFENDER), "4 v 2"},
        {FIGHT(SQUAD(a1, E11, "cohesion='2'"), DEFENDER), "2 v 5"},
        {FIGHT(ATTACKER LEADER(a2, E11, "cohesion='9'"), DEFENDER), "3 v 2"},
        {FIGHT(TANK(a1, E11, ""), SQUAD(d1, E10, "cohesion='8'")), "3 v 2"},
        {FIGHT(SQUAD(a1, E11, "cohesion='9'"), LEADER(d1, E10, "")), "2 v 1"},
    };
    CHECK_PLAYS(plays, totals);
}

#define TOWN TERRAIN(HEXES("urban-building", "E10"))

static void the_attackers_modifiers(void)
{
    static const Play plays[] = {
        {FIGHT(ATTACKER, SQUAD(d1, E10, REGROUPING)), "3 v 2"},
        {FIGHT(ATTACKER FLAME(a2, E11, ""), DEFENDER), "2 v 2"},
        {FIGHT(ATTACKER LATW(a2, E11, ""), GUN(d1, E10, "")), "3 v 0"},
        {FIGHT(ATTACKER LATW(a2, E11, "") FLAME(a3, E11, ""), BUNKER(d1, E10, "")), "4 v 0"},
        {BLUE(ATTACKER FLAME(a2, E11, "")), RED(DEFENDER LATW(d2, E10, "")), TOWN, "", "4 v 4"},
        {FIGHT(SQUAD(a1, E11, HEROIC), BUNKER(d1, E10, "")), "3 v 0"},
        {FIGHT(SQUAD(a1, E11, HEROIC), DEFENDER), "2 v 2"},
        {BLUE(ATTACKER) PLATOON(B, "company='2'", SQUAD(b1, E11, "")), RED(DEFENDER),
         ORDERS(ASSAULT("A B", "E10", "")), "", "3 v 2"},
        {BLUE(ATTACKER) PLATOON(B, "", SQUAD(b1, E11, "")), RED(DEFENDER), ORDERS(ASSAULT("A B", "E10", "")),
         "", "4 v 2"},
    };
    CHECK_PLAYS(plays, totals);
}

static void the_defenders_modifiers(void)
{
    static const Play plays[] = {
        {IN(HEXES("woods", "E10")), "2 v 2"},
        {IN(HEXES("stone-building", "E10")), "2 v 3"},
        {IN(HEXSIDE("wall", "E10 E11")), "2 v 3"},
        {IN(HEXSIDE("wall", "E10 E9")), "2 v 2"},
        {IN(HEXES("wooden-building", "E10") HEXES("improved-position", "E10") HEXSIDE("wall", "E10 E11")),
         "2 v 3"},
        {BLUE(ATTACKER), RED(TANK(d1, E10, "")), TERRAIN(HEXES("improved-position", "E10")), "", "2 v 3"},
        {IN(HEXES("urban-building", "E10")), "2 v 4"},
        {IN(HEXES("urban-road", "E10")), "2 v 4"},
        {IN(HILL("E10")), "2 v 3"},
        {IN(HILL("E10 E11")), "2 v 2"},
        {IN(HILL("E11")), "2 v 2"},
        {BLUE(SQUAD(a1, E12, "")), RED(DEFENDER), TERRAIN(HILL("E10 E11")), "", "2 v 2"},
        {FIGHT(SQUAD(a1, E11, CONCEALED), SQUAD(d1, E10, CONCEALED)), "2 v 3"},
        {FIGHT(ATTACKER, DEFENDER LEADER(d2, E10, CONCEALED)), "2 v 3"},
        /* A scenario's own figures. */
        {IN("<hexes type='woods' at='E10' assault='2'/>"), "2 v 4"},
        {BLUE(ATTACKER), RED(DEFENDER), OPTION("assault-uphill", "3") TERRAIN(HILL("E10")), "", "2 v 5"},
    };
    CHECK_PLAYS(plays, totals);
}

static const char *verdict(const Table *table)
{
    static char text[64];
    if (roll_for(table, "assault", 0) != NULL)
        return "rolled";
    g_snprintf(text, sizeof text, "%s%s", outcome(table),
               has_status(table, "d1", "destroyed") ? ", destroyed" : "");
    return text;
}

#define DUEL(ours, theirs)                                                                                   \
    BLUE(TANK(a1, E11, "anti-tank='" #ours "'")), RED(TANK(d1, E10, "anti-tank='" #theirs "'")), ""
#define OFFICERS(ours)                                                                                       \
    BLUE(LEADER(a1, E11, "cohesion='" #ours "'")), RED(LEADER(d1, E10, "")),                                 \
        ORDERS(ASSAULT("A", "E10", ALLOWED)), ""

static void four_cases(void)
{
    static const Play plays[] = {
        {FIGHT(TANK(a1, E11, ""), GUN(d1, E10, "") CARRIER(d2, E10, "")), "attacker-wins, destroyed"},
        {FIGHT(TANK(a1, E11, ""), TANK(d1, E10, SHOCKED)), "attacker-wins, destroyed"},
        {FIGHT(TANK(a1, E11, ""), GUN(d1, E10, "") SECTION(d2, E10, "")), "rolled"},
        {FIGHT(ATTACKER, GUN(d1, E10, "")), "rolled"},
        {FIGHT(ATTACKER, LATW(d1, E10, "")), "attacker-wins, destroyed"},
        {FIGHT(ATTACKER, LEADER(d1, E10, "")), "rolled"},
        {OFFICERS(8), "attacker-wins"},
        {OFFICERS(6), "defender-wins"},
        {DUEL(5, 4), "", "attacker-wins"},
        {DUEL(4, 5), "", "defender-wins"},
        {DUEL(4, 4), "chance=5", "defender-wins"},
        {DUEL(4, 4), "chance=6", "attacker-wins"},
    };
    CHECK_PLAYS(plays, verdict);
    g_auto(Table) unknown = lhy_played(FIGHT(TANK(a1, E11, ""), TANK(d1, E10, "")));
    assert_noted(&unknown, "no-roll", "a1 d1");
}

const RuleCase value_cases[] = {
    CASE("value", who_counts),
    CASE("value", a_disrupted_side_is_entered),
    CASE("value.modifiers", cohesion),
    CASE("value.modifiers", the_attackers_modifiers),
    CASE("value.modifiers", the_defenders_modifiers),
    CASE("no-roll", four_cases),
    {NULL},
};
