/* The results table, and what its results do. Pink fire is C on a 0, S? on a 1, S on a 3, 1 on a 6 and E on
 * an 8. */
#include "tests/rules/gts/cases.h"

#define CRACK A1("fire='9'")
#define SOFT_PINK "C S? S? S C C 1 1 E"
#define HARD_PINK "C S? S? S S C C 1 E"

/* Every face from 0 to 8, and then that a 9 misses. */
static void assert_row(const char *colour, int range, const char *red, const char *rest, const char *expected)
{
    g_autofree char *blue = g_strdup_printf(
        BLUE("<team id='a1' hex='E%d' range='9' fire='9' fire-colour='%s'/>"), 4 + range, colour);
    g_autofree char *whole = g_strconcat(rest, FIRE, NULL);
    g_autofree char *with_nine = g_strconcat(expected, " miss", NULL);
    g_autoptr(GString) row = g_string_new(NULL);
    for (int face = 0; face <= 9; face++) {
        g_autofree char *script = g_strdup_printf("fire=%d", face);
        g_auto(Table) table = gts_played(blue, red, whole, script);
        g_string_append_printf(row, "%s%s", face > 0 ? " " : "", roll_for(&table, "fire", 0)->roll.result);
    }
    g_test_message("%s at %d against %s with %s", colour, range, red, rest);
    g_assert_cmpstr(row->str, ==, with_nine);
}

#define SOFT D1("defence='5'")
#define HARD D1("defence='5' traits='armoured'")

static void every_cell(void)
{
    /* In the other games, a row that is NULL is as in Mercury. */
    static const struct {
        const char *colour, *soft, *hard, *other_soft, *other_hard;
    } rows[] = {
        {"pink", SOFT_PINK, HARD_PINK},
        {"white", "1 S S C C 1 E E E", "C S S C 1 1 E E E"},
        {"yellow", "1 S S C C 1 E E E", "C S? S? S S S C 1 1"},
        {"blue", "C S? S? S? S S S C 1", "C S? S? C 1 1 E E E", NULL, "C S S C 1 1 E E E"},
        {"green", "1 S? S S C C 1 E E", "C S? S? S? S? S C 1 1", NULL, "C S? S? S? S? S C C 1"},
        {"orange", "1 S? S C C 1 E E E", "C S? S? S? S? C C 1 1"},
        {"brown", "1 S? S C C 1 E E E", "C S? S? S? S? C C 1 1"},
        {"black", "1 S? S C C 1 E E E", "C S? S? S? S? C C 1 1"},
        {"purple", "C S? S? S? S C C E E", "C S? S? S? S? S? S? S S", "C S? S? S? S C C 1 E"},
    };
    static const char *const others[] = {OPTION("game", "devils-cauldron"), OPTION("game", "greatest-day")};
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++) {
        assert_row(rows[i].colour, 4, SOFT, "", rows[i].soft);
        assert_row(rows[i].colour, 4, HARD, "", rows[i].hard);
        for (size_t game = 0; game < G_N_ELEMENTS(others); game++) {
            assert_row(rows[i].colour, 4, SOFT, others[game],
                       rows[i].other_soft != NULL ? rows[i].other_soft : rows[i].soft);
            assert_row(rows[i].colour, 4, HARD, others[game],
                       rows[i].other_hard != NULL ? rows[i].other_hard : rows[i].hard);
        }
    }
}

static void artillery_is_yellow_within_three(void)
{
    assert_row("orange", 3, SOFT, "", "1 S S C C 1 E E E");
    assert_row("brown", 3, HARD, "", "C S? S? S S S C 1 1");
    assert_row("black", 1, HARD, "", "C S? S? S S S C 1 1");
}

static void works_use_the_armoured_rows(void)
{
    assert_row("pink", 1, D1("defence='5' status='entrenched'"), "", HARD_PINK);
    assert_row("pink", 1, SOFT, IN_E4("rubble"), HARD_PINK);
    assert_row("pink", 1, SOFT, IN_E4("improved-position"), SOFT_PINK);
    assert_row("pink", 1, SOFT, IN_E4("rubble") OPTION("works-rows", "no"), SOFT_PINK);
}

static void a_scenario_can_change_a_row(void)
{
    assert_row("pink", 1, SOFT, OPTION("soft-pink", "E 1 C S S? - e c s"), "E 1 C S S? miss E C S");
    assert_row("pink", 1, HARD, OPTION("soft-pink", "E E E E E E E E E"), HARD_PINK);
}

static void the_face_picks_the_result(void)
{
    g_auto(Table) high = gts_played(A1("fire='5'"), D1(""), FIRE, "fire=5");
    g_auto(Table) low = gts_played(A1("fire='5'"), D1(""), FIRE, "fire=1");
    g_assert_cmpstr(roll_for(&high, "fire", 0)->roll.result, ==, "C");
    g_assert_cmpstr(roll_for(&low, "fire", 0)->roll.result, ==, "S?");
}

static void the_assault_rating_has_its_own_colour(void)
{
    g_auto(Table) table = gts_played(A1("assault-colour='yellow'"), D1(""), "", "assault-fire=9,9,0,0");
    g_assert_cmpstr(roll_for(&table, "assault-fire", 2)->roll.result, ==, "C");
    g_assert_cmpstr(roll_for(&table, "assault-fire", 3)->roll.result, ==, "1");
    assert_said(&table, "left at pink", 0);
    g_auto(Table) plain = gts_played(BLUE(UNIT(a1, E5, "fire='4'")), D1(""), FIRE, "");
    assert_said(&plain, "left at pink", 1);
}

static void assert_suffers(const char *red, const char *options, const char *script, const char *expected)
{
    g_autofree char *rest = g_strconcat(options, FIRE, NULL);
    g_auto(Table) table = gts_played(CRACK, red, rest, script);
    g_test_message("%s %s %s", red, options, script);
    assert_condition(&table, "d1", expected);
}

static void a_check_against_it(void)
{
    assert_suffers(D1(""), "", "fire=1 suppression=5", "2/0");
    assert_suffers(D1(""), "", "fire=1 suppression=6", "2/0S");
    assert_suffers(D1(""), "", "fire=1 suppression=6 swap=5", "2/1");
    assert_suffers(POINTS(1) D1(""), "", "fire=1", "2/0");
}

static void swapping_it_for_a_hit(void)
{
    assert_suffers(D1(""), "", "fire=3 swap=5", "2/1");
    assert_suffers(D1(""), "", "fire=3 swap=6", "2/0S");
    assert_suffers(D1(""), "", "fire=3 swap=0 on-suppression=accept", "2/0S");
    assert_suffers(POINTS(1) D1(""), "", "fire=3 command-point=spend", "2/1");
    assert_suffers(D1("cohesion-hits='2'"), "", "fire=3 swap=0 on-suppression=swap", "2/2S");
    assert_suffers(D1("cohesion-hits='2'"), OPTION("swap-at-two", "yes"), "fire=3 swap=0 on-suppression=swap",
                   "1/2");
    g_auto(Table) table = gts_played(CRACK, D1("cohesion-hits='2'"), FIRE, "fire=3");
    assert_said(&table, "has not been entered", 1);
}

static void a_second_one(void)
{
    assert_suffers(D1("status='suppressed'"), "", "fire=3", "2/1S");
    assert_suffers(D1("status='suppressed'"), "", "fire=1 suppression=4", "2/0S");
    assert_suffers(D1("status='suppressed'"), "", "fire=1 suppression=5", "2/1S");
    assert_suffers(D1("status='suppressed'"), OPTION("second-suppression", "no"), "fire=3", "2/0S");
}

static void a_third_hit_costs_a_step(void)
{
    assert_suffers(D1(""), "", "fire=0", "2/1");
    assert_suffers(D1("cohesion-hits='1'"), "", "fire=0", "2/2");
    assert_suffers(D1("cohesion-hits='2'"), "", "fire=0", "1/2");
    assert_suffers(D1("cohesion-hits='2'"), OPTION("hits-after-loss", "go"), "fire=0", "1/0");
    assert_suffers(D1("cohesion-hits='2' steps='1'"), "", "fire=0", "lost");
    g_auto(Table) table = gts_played(CRACK, D1("cohesion-hits='2'"), FIRE, "fire=0");
    assert_said(&table, "has not been entered", 1);
}

static void a_step_or_the_unit(void)
{
    assert_suffers(D1(""), "", "fire=6", "1/0");
    assert_suffers(D1("steps='1'"), "", "fire=6", "lost");
    assert_suffers(D1("steps='0'"), "", "fire=6", "lost");
    assert_suffers(D1("status='step-loss'"), "", "fire=6", "lost");
    assert_suffers(D1(""), "", "fire=8", "lost");
}

static void a_lost_step_weakens_it(void)
{
    g_auto(Table) table = gts_played(CRACK, D1(""), ORDERS("<fire by='A' on='E4'/><fire by='D' on='E5'/>"),
                                     "fire=6 company=0*");
    assert_ratings(&table, "fire", "11 3");
}

const RuleCase result_cases[] = {
    CASE("results", every_cell),
    CASE("results", artillery_is_yellow_within_three),
    CASE("results", works_use_the_armoured_rows),
    CASE("results", a_scenario_can_change_a_row),
    CASE("results", the_face_picks_the_result),
    CASE("results", the_assault_rating_has_its_own_colour),
    CASE("suppression", a_check_against_it),
    CASE("suppression", swapping_it_for_a_hit),
    CASE("suppression", a_second_one),
    CASE("cohesion", a_third_hit_costs_a_step),
    CASE("steps", a_step_or_the_unit),
    CASE("steps", a_lost_step_weakens_it),
    {NULL},
};
