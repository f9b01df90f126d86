/* Defensive fire. In every case a1 charges d1 and stops at (10, 17). */
#include "tests/rules/fow2/cases.h"

#define LONE_BLUE BLUE(B(a1, 10, 20, ""))
#define FRONT R(d1, 10, 16, "")
#define MG(rof) ARMED(d1, 10, 16, "", "range='16' rof='" #rof "'")
#define TO_HIT "defensive-fire.to-hit"

static void assert_firers(const char *expected, const char *red, const char *rest, const char *script)
{
    g_auto(Table) table = table_played(LONE_BLUE, red, rest, script);
    g_assert_cmpstr(who(&table, BAY_EVENT_ROLL, TO_HIT), ==, expected);
}

static void sixteen_inches_and_the_weapons_range(void)
{
    assert_firers(
        "d1 d2",
        RED(FRONT ARMED(d2, 28, 17, "", "range='24' rof='1'") ARMED(d3, 10, 34.01, "", "range='24' rof='1'")),
        "", "");
    assert_firers(
        "d1 d2",
        RED(FRONT ARMED(d2, 20, 17, "", "range='8' rof='1'") ARMED(d3, 10, 26.01, "", "range='8' rof='1'")),
        "", "");
}

static void the_target_must_be_seen(void)
{
    assert_firers("d1", RED(FRONT R(d2, 22, 17, "")), TERRAIN(AREA(h, building, "15,14 18,14 18,20 15,20")),
                  "");
}

static void one_weapon_the_best(void)
{
    g_auto(Table) table = table_played(
        LONE_BLUE,
        RED(FRONT TEAM(
            d2, 20, 17, "",
            "<weapon range='16' rof='1'/><weapon range='4' rof='4'/><weapon range='16' rof='2'/>")),
        "", "");
    g_assert_cmpint(count(&table, BAY_EVENT_ROLL, TO_HIT, "d2"), ==, 1);
    g_assert_cmpint(nth(&table, BAY_EVENT_ROLL, TO_HIT, "d2", 0)->roll.count, ==, 2);
}

static void fields_of_fire(void)
{
    /* From (20, 17) the target lies at 270 degrees, and spans 3.2 degrees each way. */
    assert_firers("d1 d2", RED(FRONT B(d2, 20, 17, "facing='90'")), "", "");
    assert_firers("d1 d2", RED(FRONT B(d2, 20, 17, "kind='gun' facing='318'")), "", "");
    assert_firers("d1", RED(FRONT B(d2, 20, 17, "kind='gun' facing='319'")), "", "");
    assert_firers("d1 d2", RED(FRONT B(d2, 20, 17, "kind='gun' traits='man-packed' facing='3'")), "", "");
    assert_firers("d1", RED(FRONT B(d2, 20, 17, "kind='gun' traits='man-packed' facing='4'")), "", "");
    assert_firers("d1 d2", RED(FRONT B(d2, 20, 17, "kind='gun' traits='turntable' facing='90'")), "", "");
    assert_firers("d1", RED(FRONT TEAM(d2, 20, 17, "facing='90'", "<weapon range='16' rof='1' arc='180'/>")),
                  "", "");
}

static void the_part_in_arc_must_be_seen(void)
{
    /* The edge of the arc runs along y = 17, and the screen hides all of the target north of y = 17.2. */
    const char *screen = TERRAIN("<line id='s' type='wall' sight='blocks' points='11.5,12 11.5,17.2'/>");
    assert_firers("d1", RED(FRONT B(d2, 20, 17, "kind='gun' facing='315'")), screen, "");
    assert_firers("d1 d2", RED(FRONT B(d2, 20, 17, "kind='gun' facing='225'")), screen, "");
}

static void firing_through_friends(void)
{
    assert_firers("d1", RED(FRONT R(d2, 10, 13, "")), "", "");
    assert_firers("d2", RED(FRONT R(d2, 10, 13, "")), "", "hold-fire=d1");
    /* The default holds one die back to free three. */
    assert_firers("d2", RED(FRONT ARMED(d2, 10, 13, "", "range='16' rof='3'")), "", "");
    assert_firers("d1", RED(FRONT ARMED(d2, 10, 13, "", "range='16' rof='3'")), "", "hold-fire=none");
    assert_firers("d3", RED(FRONT R(d2, 10, 14, "") ARMED(d3, 10, 12, "", "range='16' rof='6'")), "", "");
    /* Any one clear line is enough. */
    assert_firers("d1 d2", RED(FRONT R(d2, 12, 13, "")), "", "");
    /* Infantry that cannot fire are no obstacle; a gun always is. */
    assert_firers("d2", RED(R(d1, 10, 16, "status='doubled'") R(d2, 10, 13, "")), "", "");
    assert_firers("", RED(R(d1, 10, 16, "kind='gun' status='doubled'") R(d2, 10, 13, "")), "", "");
}

static void doubling_and_flame(void)
{
    g_auto(Table) table = table_played(LONE_BLUE,
                                       RED(R(d1, 10, 16, "status='doubled'") ARMED(
                                           d2, 14, 17, "", "range='4' rof='2' traits='flame-thrower'")),
                                       "", "");
    g_assert_cmpstr(who(&table, BAY_EVENT_NOTE, "defensive-fire.barred"), ==, "d1 d2");
    g_assert_cmpint(count(&table, BAY_EVENT_ROLL, TO_HIT, NULL), ==, 0);
}

static void the_targets_skill_sets_the_score(void)
{
    const char *const blue[] = {PLATOON(A, "skill='conscript'", B(a1, 10, 20, "")), LONE_BLUE,
                                PLATOON(A, "skill='veteran'", B(a1, 10, 20, ""))};
    for (int skill = 0; skill < 3; skill++) {
        g_auto(Table) table = table_played(blue[skill], RED(MG(4)), "", "defensive-fire=1,2,3,4");
        g_assert_cmpint(nth(&table, BAY_EVENT_ROLL, TO_HIT, "d1", 0)->roll.needs, ==, 2 + skill);
        g_assert_cmpint(count(&table, BAY_EVENT_HIT, "defensive-fire.allocate", "a1"), ==, 3 - skill);
    }
}

static void concealment_where_the_charge_ends(void)
{
    g_auto(Table) into =
        table_played(LONE_BLUE, RED(FRONT), TERRAIN(AREA(w, woods, "5,16.6 15,16.6 15,18 5,18")), "");
    g_assert_cmpint(nth(&into, BAY_EVENT_ROLL, TO_HIT, "d1", 0)->roll.needs, ==, 4);
    g_auto(Table) out =
        table_played(LONE_BLUE, RED(FRONT), TERRAIN(AREA(w, woods, "5,19 15,19 15,22 5,22")), "");
    g_assert_cmpint(nth(&out, BAY_EVENT_ROLL, TO_HIT, "d1", 0)->roll.needs, ==, 3);
}

static void pinned_rate_of_fire(void)
{
    const char *red =
        PLATOON(D, "status='pinned'",
                MG(3) ARMED(d2, 18, 17, "", "range='24' rof='6' pinned-rof='2'") R(d3, 3, 17, ""));
    g_auto(Table) table = table_played(LONE_BLUE, red, "", "");
    g_assert_cmpint(nth(&table, BAY_EVENT_ROLL, TO_HIT, "d1", 0)->roll.count, ==, 1);
    g_assert_cmpint(nth(&table, BAY_EVENT_ROLL, TO_HIT, "d2", 0)->roll.count, ==, 2);
    g_assert_cmpint(nth(&table, BAY_EVENT_ROLL, TO_HIT, "d3", 0)->roll.needs, ==, 3);
    g_auto(Table) harder = table_played(LONE_BLUE, red, OPTION("pinned-penalty", "yes"), "");
    g_assert_cmpint(nth(&harder, BAY_EVENT_ROLL, TO_HIT, "d1", 0)->roll.needs, ==, 3);
    g_assert_cmpint(nth(&harder, BAY_EVENT_ROLL, TO_HIT, "d3", 0)->roll.needs, ==, 4);
}

static void evenly_and_the_exposed_first(void)
{
    /* a2 closes up to (10, 24), in the crops; a3 ends out of range. */
    g_auto(Table) table = table_new(BLUE(B(a1, 10, 20, "") B(a2, 10, 28, "") B(a3, 10, 45, "")), RED(MG(1)),
                                    TERRAIN(AREA(c, crops, "2,22 20,22 20,30 2,30")));
    table_play_until(&table, "defensive-fire=3", "allocate");
    g_assert_cmpint(bay_play_question(table.play)->side, ==, 0);
    g_assert_cmpstr(judge_team(&table, "a1"), ==, "legal");
    g_assert_cmpstr(judge_team(&table, "a2"), ==, "defensive-fire.allocate");
    g_assert_cmpstr(judge_team(&table, "a3"), ==, "defensive-fire.allocate");

    g_auto(Table) four = table_played(BLUE(B(a1, 10, 20, "") B(a2, 10, 28, "")), RED(MG(4)), "",
                                      "defensive-fire=6* allocate=a2");
    g_assert_cmpstr(who(&four, BAY_EVENT_HIT, "defensive-fire.allocate"), ==, "a2 a2 a1 a1");
}

static void infantry_save_on_three(void)
{
    g_auto(Table) saved = table_played(LONE_BLUE, RED(FRONT), "", "defensive-fire=6 save=3");
    g_assert_false(has_status(&saved, "a1", "destroyed"));
    g_auto(Table) lost = table_played(LONE_BLUE, RED(FRONT), "", "defensive-fire=6 save=2");
    g_assert_true(has_status(&lost, "a1", "destroyed"));
    g_assert_cmpstr(outcome(&lost), ==, "repulsed");
}

static void a_wall_needs_firepower(void)
{
    /* d1 is against the wall, so a1 gets nothing from it against d1; d2 is not. */
    const char *red = RED(FRONT ARMED(d2, 16, 12, "", "range='16' rof='1' firepower='5+'"));
    const char *wall = TERRAIN(LINE(wall, wall, "0,16.7 30,16.7"));
    g_auto(Table) near = table_played(LONE_BLUE, red, wall, "defensive-fire=3,1 save=1");
    g_assert_true(has_status(&near, "a1", "destroyed"));
    g_assert_cmpint(count(&near, BAY_EVENT_ROLL, "defensive-fire.bulletproof", NULL), ==, 0);
    g_auto(Table) holds = table_played(LONE_BLUE, red, wall, "defensive-fire=1,4 save=1 firepower=4");
    g_assert_cmpint(count(&holds, BAY_EVENT_ROLL, "defensive-fire.bulletproof", "d2"), ==, 1);
    g_assert_false(has_status(&holds, "a1", "destroyed"));
    g_auto(Table) beaten = table_played(LONE_BLUE, red, wall, "defensive-fire=1,4 save=1 firepower=5");
    g_assert_true(has_status(&beaten, "a1", "destroyed"));
}

static void five_hits_stop_the_charge(void)
{
    const char *red = RED(MG(3)) PLATOON(E, "", ARMED(e1, 15, 17, "", "range='16' rof='2'"));
    const char *blue = BLUE(B(a1, 10, 20, "facing='15'") B(a2, 10, 26, ""));
    g_auto(Table) four = table_played(blue, red, "", "defensive-fire=6,6,6,6,1");
    g_assert_cmpint(count(&four, BAY_EVENT_ROLL, "strike", "a1"), ==, 1);
    g_assert_false(has_status(&four, "A", "pinned"));

    g_auto(Table) five = table_played(blue, red, "", "defensive-fire=6* allocate=a2 save=1");
    g_assert_cmpstr(outcome(&five), ==, "repulsed");
    g_assert_true(has_status(&five, "A", "pinned"));
    g_assert_false(has_status(&five, "D", "pinned"));
    g_assert_true(has_status(&five, "a2", "destroyed"));
    g_assert_true(bay_pose_same(pose_of(&five, "a1"), (BayPose){{10, 20}, 15}));
    g_assert_cmpint(count(&five, BAY_EVENT_ROLL, "strike", NULL), ==, 0);

    g_auto(Table) horde =
        table_played(PLATOON(A, "hits-to-pin='10'", B(a1, 10, 20, "")), red, "", "defensive-fire=6*");
    g_assert_cmpint(count(&horde, BAY_EVENT_ROLL, "strike", "a1"), ==, 1);
}

const RuleCase fire_cases[] = {
    CASE("defensive-fire.who", sixteen_inches_and_the_weapons_range),
    CASE("defensive-fire.who", the_target_must_be_seen),
    CASE("defensive-fire.who", one_weapon_the_best),
    CASE("defensive-fire.arc", fields_of_fire),
    CASE("defensive-fire.arc", the_part_in_arc_must_be_seen),
    CASE("defensive-fire.friends", firing_through_friends),
    CASE("defensive-fire.barred", doubling_and_flame),
    CASE("defensive-fire.to-hit", the_targets_skill_sets_the_score),
    CASE("defensive-fire.to-hit", concealment_where_the_charge_ends),
    CASE("defensive-fire.to-hit", pinned_rate_of_fire),
    CASE("defensive-fire.allocate", evenly_and_the_exposed_first),
    CASE("defensive-fire.save", infantry_save_on_three),
    CASE("defensive-fire.bulletproof", a_wall_needs_firepower),
    CASE("fall-back", five_hits_stop_the_charge),
    {NULL},
};
