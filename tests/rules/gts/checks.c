/* Troop quality, command points, and what a unit's state does to its ratings. */
#include "tests/rules/gts/cases.h"

#define CHARGE "tactic=charge "

static bool stands(int quality, int face)
{
    g_autofree char *red = g_strdup_printf(D1("quality='%d' status='out-of-command'"), quality);
    g_autofree char *script = g_strdup_printf(CHARGE "stand=%d", face);
    g_auto(Table) table = gts_played(A1(""), red, "", script);
    return !has_status(&table, "d1", "destroyed");
}

/* Out of command, these are 5, -1 and 8. */
static void at_or_under(void)
{
    g_assert_true(stands(6, 5));
    g_assert_false(stands(6, 6));
    g_assert_true(stands(0, 0));
    g_assert_false(stands(0, 1));
    g_assert_true(stands(9, 8));
    g_auto(Table) best = gts_played(A1(""), D1("quality='9' status='entrenched'"), "", CHARGE "stand=9");
    assert_ratings(&best, "stand", "11");
    assert_condition(&best, "d1", "lost");
}

static void the_log_says_if_it_was_not_entered(void)
{
    g_auto(Table) table = gts_played(A1(""), RED(UNIT(d1, E4, "")), "", CHARGE);
    assert_ratings(&table, "stand", "0");
    assert_said(&table, "has not been entered, and was left at zero", 1);
}

static void a_point_passes_a_check(void)
{
    g_auto(Table) table =
        gts_played(A1(""), POINTS(1) RED(U(d1, E4, "") U(d2, E4, "")), "", CHARGE "stand=9");
    assert_condition(&table, "d1", "2/0");
    assert_condition(&table, "d2", "lost");
    g_assert_cmpint(hex_counter(&table, "D", "command-points"), ==, 0);
    g_auto(Table) kept = gts_played(A1(""), POINTS(1) D1(""), "", CHARGE "stand=9 command-point=roll");
    assert_condition(&kept, "d1", "lost");
    g_assert_cmpint(hex_counter(&kept, "D", "command-points"), ==, 1);
}

static void a_side_has_one_purse(void)
{
    g_auto(Table) table =
        gts_played(A1(""), POINTS(2) PLATOON(X, "", U(x1, A1, "")) D1(""), "", CHARGE "stand=9");
    assert_condition(&table, "d1", "2/0");
    g_assert_cmpint(hex_counter(&table, "X", "command-points"), ==, 1);
}

static void not_out_of_command(void)
{
    g_auto(Table) table = gts_played(A1(""), POINTS(1) D1("status='out-of-command'"), "", CHARGE "stand=9");
    assert_condition(&table, "d1", "lost");
}

static void not_for_bravery_or_opportunity_fire(void)
{
    g_auto(Table) table =
        gts_played(POINTS(3) A1("steps='1'"), POINTS(3) D1("steps='1'"), "", "command-point=spend");
    assert_ratings(&table, "bravery", "5");
    assert_ratings(&table, "opportunity-check", "5");
    g_auto(Table) moving = gts_played(A1(""), POINTS(3) D1(""), MOVE("E6"), "command-point=spend");
    assert_ratings(&moving, "opportunity-check", "5");
    g_assert_cmpint(count(&table, BAY_EVENT_CHANGE, "command-point", NULL), ==, 0);
}

static void for_the_company_bonus_only_if_entered(void)
{
    g_auto(Table) unknown = gts_played(POINTS(1) A1(""), D1(""), FIRE, "command-point=spend");
    assert_ratings(&unknown, "fire", "4");
    assert_said(&unknown, "has not been entered", 1);
    g_auto(Table) no = gts_played(POINTS(1) A1(""), D1(""), FIRE OPTION("company-points", "no"), "");
    assert_said(&no, "has not been entered", 0);
    g_auto(Table) yes =
        gts_played(POINTS(1) A1(""), D1(""), FIRE OPTION("company-points", "yes"), "command-point=spend");
    assert_ratings(&yes, "fire", "6");
}

/* A charged defender checks its quality, and then has its fire and assault ratings at +2. */
static void assert_effects(const char *side, const char *unit, const char *rest, int fire, int assault,
                           int quality)
{
    g_autofree char *red = g_strdup_printf("%s>" D1("%s"), side, unit);
    g_auto(Table) table = gts_played(A1(""), red, rest, CHARGE);
    g_autofree char *check = g_strdup_printf("%d", 5 + quality);
    g_autofree char *shots = g_strdup_printf("%d %d", 6 + fire, 7 + assault);
    g_test_message("%s %s %s", side, unit, rest);
    assert_ratings(&table, "stand", check);
    assert_ratings(&table, "assault-fire", shots);
}

static void on_its_own_ratings(void)
{
    assert_effects("", "", "", 0, 0, 0);
    assert_effects("", "cohesion-hits='1'", "", -1, -1, 0);
    assert_effects("", "cohesion-hits='2'", "", -2, -2, -1);
    assert_effects("", "status='step-loss'", "", -1, -1, -1);
    assert_effects("", "status='column'", "", -1, -1, 0);
    assert_effects("", "", IN_E4("improved-position"), 0, 0, 1);
    assert_effects("", "status='entrenched'", "", 1, 1, 2);
    assert_effects("", "status='entrenched'", IN_E4("improved-position"), 1, 1, 2);
    assert_effects("", "status='out-of-command'", "", 0, 0, -1);
    assert_effects("", "status='delay-1'", "", -2, -2, 0);
    assert_effects("", "status='delay-2'", "", -4, -4, 0);
    assert_effects("", "", OPTION("night", "yes"), -2, -2, 0);
    assert_effects("", "", OPTION("weather", "fog"), -1, -1, 0);
    assert_effects("", "", OPTION("weather", "mist"), -1, -1, 0);
    assert_effects("", "", OPTION("weather", "rain"), -2, -2, 0);
    assert_effects("supply='diminished'", "", "", 0, 0, -1);
    assert_effects("supply='emergency'", "", "", -1, 0, -2);
    assert_effects("", "cohesion-hits='2' status='step-loss entrenched'", OPTION("night", "yes"), -4, -4, 0);
}

static void a_reduced_side_replaces_the_marker(void)
{
    assert_effects("", "status='step-loss' reduced-fire='2' reduced-assault='5' reduced-quality='5'", "", -2,
                   0, 0);
    assert_effects("", "reduced-fire='2'", "", 0, 0, 0);
    g_auto(Table) table = gts_played(A1(""), D1("status='step-loss' reduced-defence='1'"), FIRE, "");
    assert_ratings(&table, "fire", "5");
}

static void the_figures_can_be_changed(void)
{
    assert_effects("", "cohesion-hits='1'", OPTION("hit-assault", "0"), -1, 0, 0);
    assert_effects("", "cohesion-hits='2'", OPTION("hits-quality", "-3"), -2, -2, -3);
}

static void suppression(void)
{
    g_auto(Table) table = gts_played(A1(""), D1("status='suppressed'"), "", CHARGE);
    assert_ratings(&table, "stand", "4");
    assert_ratings(&table, "assault-fire", "5");
    g_auto(Table) firing = gts_played(A1("status='suppressed'"), D1(""), FIRE, "");
    assert_ratings(&firing, "fire", "");
}

static void it_lowers_every_rating(void)
{
    assert_effects("", "", IN_E4("light-barrage"), -1, -1, -1);
    assert_effects("", "", IN_E4("heavy-barrage"), -2, -2, -2);
    assert_effects("", "", TERRAIN(HEXES("light-barrage", "E4") HEXES("heavy-barrage", "E4")), -2, -2, -2);
    assert_effects("", "", TERRAIN(HEXES("light-barrage", "E4") HEXES("light-barrage", "E4")), -1, -1, -1);
}

const RuleCase check_cases[] = {
    CASE("quality", at_or_under),
    CASE("quality", the_log_says_if_it_was_not_entered),
    CASE("command-point", a_point_passes_a_check),
    CASE("command-point", a_side_has_one_purse),
    CASE("command-point", not_out_of_command),
    CASE("command-point", not_for_bravery_or_opportunity_fire),
    CASE("command-point", for_the_company_bonus_only_if_entered),
    CASE("status", on_its_own_ratings),
    CASE("status", a_reduced_side_replaces_the_marker),
    CASE("status", the_figures_can_be_changed),
    CASE("status", suppression),
    CASE("barrage", it_lowers_every_rating),
    {NULL},
};
