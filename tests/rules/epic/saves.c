/* Saves, and damage. The attacker loses the result roll where that keeps the defender's losses plain. */
#include "tests/rules/epic/cases.h"

#define A1 BLUE(B(a1, 50, 60, ""))
#define ARMED_WITH(weapon) BLUE(TEAM(a1, 50, 60, "", WEAPON("used-in='ff' " weapon)))
#define MACRO ARMED_WITH("traits='macro-weapon'")
#define KILLER(damage) ARMED_WITH("traits='titan-killer' damage='" damage "'")
#define ONE(more) RED(R(d1, 50, 50, more))
#define LOSING " result=1,1,6,6"

static void any_failure_kills(void)
{
    g_auto(Table) saved =
        epic_played(BLUE(BLUE3("")), ONE("armour='4+'"), FIGHT, "attack=5,5,1 save=4,4" LOSING);
    g_auto(Table) failed = epic_played(BLUE(BLUE3("")), ONE("armour='4+'"), FIGHT, "attack=5,5,1 save=6,3");
    g_assert_false(has_status(&saved, "d1", "destroyed"));
    assert_lost(&failed, "d1");
}

static void cover_replaces_armour_for_defending_infantry(void)
{
    static const struct {
        const char *type, *unit, *saves;
    } cases[] = {
        {"fortification", "", "1x3"},
        {"building", "", "1x4"},
        {"ruins", "armour='5'", "1x4"},
        {"jungle", "", "1x4"},
        {"woods", "", "1x5"},
        {"woods", "armour='3'", "1x3"},
        {"scrub", "", "1x6"},
        {"marsh", "", "1x6"},
        {"river", "", "1x6"},
        {"ruins", TANK, ""},
        {"ruins", "traits='mounted'", ""},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *red = g_strdup_printf(
            "<group id='D'><team id='d1' profile='t' x='50' y='50' %s/></group>", cases[i].unit);
        g_autofree char *rest = g_strdup_printf(
            "<terrain><area id='p' type='%s' points='40,45 60,45 60,65 40,65'/></terrain>" FIGHT,
            cases[i].type);
        /* The attacker stands in it too, and is hit. */
        g_auto(Table) table = epic_played(A1, red, rest, "attack=5,5");
        assert_rolls(&table, "save", cases[i].saves);
    }
    g_auto(Table) watching =
        epic_played(A1, FORMATION(D, "status='overwatch'", R(d1, 50, 50, "")), FIGHT, "attack=5,1");
    assert_rolls(&watching, "save", "1x5");
}

static void no_armour_or_cover(void)
{
    g_auto(Table) table = epic_played(MACRO, ONE("armour='2'"), TERRAIN(BOX(r, ruins, 45, 45, 55, 55)) FIGHT,
                                      "attack=5,1 save=6");
    assert_rolls(&table, "save", "");
    assert_lost(&table, "d1");
    g_auto(Table) extra = epic_played(ARMED_WITH("extra-attacks='1' traits='macro-weapon'"),
                                      ONE("armour='2'"), FIGHT, "attack=5,1,1 save=6" LOSING);
    assert_rolls(&extra, "save", "1x2");
}

static void a_titan_killer_does_several_points(void)
{
    g_auto(Table) table = epic_played(KILLER("d3"), ONE(ENGINE(6) "armour='2' traits='reinforced-armour'"),
                                      FIGHT, "attack=5,1 amount=5" LOSING);
    assert_rolls(&table, "save", "");
    g_assert_cmpint(counter_of(&table, "d1", "damage"), ==, 3);
    assert_rolls(&table, "critical", "3x6");
    assert_rolls(&table, "result", "+4 +3");
}

static void a_second_roll_or_one_against_macro(void)
{
    static const char *const unit = ONE("armour='5' traits='reinforced-armour'");
    g_auto(Table) plain = epic_played(A1, unit, FIGHT, "attack=5,1 save=4,5" LOSING);
    g_auto(Table) covered = epic_played(A1, unit, TERRAIN(BOX(r, ruins, 45, 45, 55, 55)) FIGHT, "attack=5,1");
    g_auto(Table) macro = epic_played(MACRO, unit, FIGHT, "attack=5,1");
    assert_rolls(&plain, "save", "1x5 1x5");
    g_assert_false(has_status(&plain, "d1", "destroyed"));
    assert_rolls(&covered, "save", "1x4 1x5");
    assert_rolls(&macro, "save", "1x5");
}

static void a_further_six_but_not_against_hack_down(void)
{
    static const char *const unit = ONE("armour='4' traits='invulnerable'");
    g_auto(Table) plain = epic_played(A1, unit, FIGHT, "attack=5,1 save=1,6");
    g_auto(Table) killer = epic_played(KILLER("d3"), unit, FIGHT, "attack=5,1");
    assert_rolls(&plain, "save", "1x4 1x6");
    g_assert_cmpstr(who(&plain, BAY_EVENT_STATUS, "hack-down"), ==, "d1");
    assert_rolls(&killer, "save", "1x6");
}

static void each_point_is_a_kill_and_a_marker(void)
{
    g_auto(Table) table = epic_played(BLUE(BLUE3("")), ONE(ENGINE(4)), FIGHT, "attack=5,5,1" LOSING);
    /* It still counts as four units. */
    assert_rolls(&table, "result", "+3 +2");
    assert_markers(&table, "D", 2);
    g_assert_cmpint(counter_of(&table, "d1", "damage"), ==, 2);
}

static void a_six_is_critical(void)
{
    static const char *const red = RED(
        R(d1, 50, 50, "kind='war-engine' damage-capacity='3' critical='destroyed'") R(d2, 57, 48, ENGINE(8)));
    g_auto(Table) five = epic_played(A1, red, FIGHT, "attack=5,1 critical=5" LOSING);
    g_auto(Table) six = epic_played(A1, red, FIGHT, "attack=5,1 critical=6" LOSING);
    g_auto(Table) asked = epic_played(A1, ONE("kind='war-engine' damage-capacity='3'"), FIGHT,
                                      "attack=5,1 critical=6 critical-effect=extra-damage" LOSING);
    assert_markers(&five, "D", 1);
    g_assert_true(has_status(&six, "d1", "destroyed"));
    assert_markers(&six, "D", 3);
    g_assert_cmpint(counter_of(&asked, "d1", "damage"), ==, 2);
}

#define LED_BY(more) RED(R(d1, 50, 50, more) R(d2, 50, 47, "") R(d3, 50, 44, ""))

static void no_marker_and_for_fodder_no_kill(void)
{
    g_auto(Table) spare = epic_played(A1, LED_BY("traits='expendable'"), FIGHT, "attack=5,1" LOSING);
    g_auto(Table) fodder = epic_played(A1, LED_BY("traits='fodder'"), FIGHT, "attack=5,1" LOSING);
    g_auto(Table) alone = epic_played(A1, RED(RED3("traits='fodder'")), FIGHT, "attack=5,1" LOSING);
    assert_rolls(&spare, "result", "+2 +2");
    assert_markers(&spare, "D", 0);
    assert_rolls(&fodder, "result", "+1 +2");
    assert_markers(&fodder, "D", 0);
    assert_rolls(&alone, "result", "+2 +2");
    assert_markers(&alone, "D", 1);
    g_auto(Table) together =
        epic_played(BLUE(BLUE3("")),
                    RED(R(d1, 50, 50, "") R(d2, 50, 47, "traits='fodder'") R(d3, 50, 44, "traits='fodder'")),
                    FIGHT, "attack=5,5,1");
    assert_rolls(&together, "result", "+4 +1");
}

const RuleCase save_cases[] = {
    CASE("save", any_failure_kills),
    CASE("save.cover", cover_replaces_armour_for_defending_infantry),
    CASE("save.macro-weapon", no_armour_or_cover),
    CASE("save.macro-weapon", a_titan_killer_does_several_points),
    CASE("save.reinforced", a_second_roll_or_one_against_macro),
    CASE("save.invulnerable", a_further_six_but_not_against_hack_down),
    CASE("damage", each_point_is_a_kill_and_a_marker),
    CASE("damage", a_six_is_critical),
    CASE("expendable", no_marker_and_for_fodder_no_kill),
    {NULL},
};
