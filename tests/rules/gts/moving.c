/* Moves, and opportunity fire at them. From E4 a fire zone reaches E7. */
#include "core/engine/quiz.h"
#include "tests/rules/gts/cases.h"

#define AT(hex, more) BLUE(U(a1, hex, more))
#define ALERT "opportunity-check=0* "
#define APPROACH(target) ORDERS("<assault by='A' on='" target "' path='E6 E5'/>")
#define FULL_HEX PLATOON(F, "", U(f1, E9, "") U(f2, E9, "") U(f3, E9, "") U(f4, E9, ""))

static void assert_ends_in(const char *blue, const char *rest, const char *expected)
{
    g_auto(Table) table = gts_played(blue, D1(""), rest, "");
    g_test_message("%s %s", blue, rest);
    assert_hex(&table, "a1", expected);
}

static void who_may_move(void)
{
    assert_ends_in(AT(E8, ""), MOVE("E7 E6 E5"), "E5");
    assert_ends_in(AT(E8, ""), MOVE("E6 E5"), "E8");
    assert_ends_in(A1(""), MOVE("E4 E3"), "E5");
    assert_ends_in(A1("status='suppressed'"), MOVE("E6"), "E5");
    assert_ends_in(A1("traits='immobile'"), MOVE("E6"), "E5");
    assert_ends_in(A1("traits='immobile'"), ORDERS("<move by='A' path='E6' traits='allowed'/>"), "E6");
    assert_ends_in(A1(""), ORDERS("<move by='A' path='E4' traits='allowed'/>"), "E5");
}

static void it_leaves_its_entrenchment(void)
{
    g_auto(Table) table = gts_played(A1("status='entrenched'"), D1(""), MOVE("E6 E7"), "");
    g_assert_false(has_status(&table, "a1", "entrenched"));
    assert_said(&table, "Movement costs", 1);
}

static void suppression_stops_one_and_the_rest_go_on(void)
{
    g_auto(Table) table = gts_played(BLUE(U(a1, E7, "") U(a2, E7, "")), D1(""), MOVE("E6 E5"),
                                     ALERT "opportunity-fire=9,3 target=a2");
    assert_hex(&table, "a1", "E5");
    assert_hex(&table, "a2", "E6");
}

static void eight_steps_and_one_in_column(void)
{
    assert_ends_in(AT(E10, "steps='1'") FULL_HEX, MOVE("E9"), "E10");
    assert_ends_in(AT(E10, "status='column'") FULL_HEX, MOVE("E9"), "E9");
    assert_ends_in(AT(E10, "") FULL_HEX, OPTION("stacking", "10") MOVE("E9"), "E9");
}

static void leaving_a_hex_of_the_zone_draws_it(void)
{
    static const Example examples[] = {
        {AT(E8, ""), D1(""), MOVE("E7"), ""},
        {AT(E7, ""), D1(""), MOVE("E6"), "4"},
        {AT(E7, ""), D1(""), MOVE("E8"), "1"},
        {AT(E9, ""), D1(""), MOVE("E8 E7 E6 E5"), "4 5"},
        {AT(E7, ""), D1(""), IN_E5("woods") MOVE("E6"), ""},
        {AT(E7, ""), D1("status='suppressed'"), MOVE("E6"), ""},
        {AT(E7, ""), RED(U(d1, E4, "") U(d2, E4, "fire='2'")), MOVE("E6"), "4 2"},
        /* While the mover is next to it, the firer's zone is of one hex. */
        {A1(""), D1(""), MOVE("E6"), "3"},
        {A1(""), D1(""), MOVE("F4"), "6"},
        {AT(E7, ""), D1(""), OPTION("zone-to-zone", "3") MOVE("E6"), "5"},
    };
    assert_examples(examples, "opportunity-fire", ALERT "company=0*");
}

static void it_is_taken_in_the_hex_that_is_left(void)
{
    static const Example examples[] = {
        {AT(E7, ""), D1(""), TERRAIN(HEXES("scrub", "E7")) MOVE("E6"), "3"},
        {AT(E7, ""), D1(""), TERRAIN(HEXES("scrub", "E6")) MOVE("E6"), "4"},
        {AT(E7, "status='entrenched'"), D1(""), MOVE("E6"), "4"},
    };
    assert_examples(examples, "opportunity-fire", ALERT);
}

static void into_the_zone_of_another(void)
{
    static const Example examples[] = {
        {AT(E7, ""), RED(U(d1, E4, "") U(d2, E11, "")), MOVE("E8"), "1"},
        {AT(E7, ""), RED(U(d1, E4, "") U(d2, E11, "")), OPTION("zones", "any") MOVE("E8"), "4"},
    };
    assert_examples(examples, "opportunity-fire", ALERT);
}

static void it_takes_a_check_and_is_voluntary(void)
{
    g_auto(Table) table = gts_played(AT(E7, ""), D1(""), MOVE("E6 E5"), "opportunity-check=6,5");
    assert_ratings(&table, "opportunity-fire", "5");
    assert_ratings(&table, "company", "");
    g_auto(Table) held = gts_played(AT(E7, ""), D1(""), MOVE("E6 E5"), ALERT "opportunity=hold");
    assert_ratings(&held, "opportunity-check", "");
}

static void it_can_stop_an_assault_on_its_way(void)
{
    g_auto(Table) through = gts_played(AT(E7, ""), D1(""), APPROACH("E4"), ALERT);
    assert_ratings(&through, "opportunity-fire", "4 5 6");
    assert_outcome(&through, "defender-wins");
    g_auto(Table) stopped = gts_played(AT(E7, ""), D1(""), APPROACH("E4"), ALERT "opportunity-fire=3");
    assert_hex(&stopped, "a1", "E7");
    assert_outcome(&stopped, "repulsed");
    g_auto(Table) aimless = gts_played(AT(E7, ""), D1(""), APPROACH("F4"), ALERT "opportunity-fire=3");
    assert_outcome(&aimless, "no-assault");
}

/* The rifles reach one hex, the village post is suppressed and mortars have no zone. Then only the assaulted
 * may fire. */
static void the_lessons_quizzes(void)
{
    g_autofree char *xml = NULL;
    g_assert_true(g_file_get_contents(
        g_test_get_filename(G_TEST_DIST, "resources", "lessons", "gts-1-an-assault.xml", NULL), &xml, NULL,
        NULL));
    g_auto(Table) table = table_from_xml(xml);
    int agreed = 0;
    g_autoptr(BayPlay) play = bay_play_open(table.world, table.file.history, &agreed);
    g_autoptr(GArray) placed = bay_history_annotations(bay_play_history(play));
    g_autoptr(GString) answers = g_string_new(NULL);
    for (guint i = 0; i < placed->len; i++) {
        const BayPlacedAnnotation *each = &g_array_index(placed, BayPlacedAnnotation, i);
        g_autoptr(BayQuiz) quiz =
            each->is.kind == BAY_QUIZ ? bay_quiz_pose(table.world, play, each->cursor, &each->is) : NULL;
        if (quiz == NULL)
            continue;
        BAY_SET_FOREACH (unit, &quiz->answer)
            g_string_append_printf(answers, "%s ", table.world->scenario->teams[unit].id);
        g_string_append(answers, "| ");
    }
    g_assert_cmpstr(answers->str, ==, "d2 | d1 | ");
}

const RuleCase moving_cases[] = {
    CASE("move", who_may_move),
    CASE("move", it_leaves_its_entrenchment),
    CASE("move", suppression_stops_one_and_the_rest_go_on),
    CASE("stacking", eight_steps_and_one_in_column),
    CASE("opportunity-fire", leaving_a_hex_of_the_zone_draws_it),
    CASE("opportunity-fire", it_is_taken_in_the_hex_that_is_left),
    CASE("opportunity-fire", into_the_zone_of_another),
    CASE("opportunity-fire", it_takes_a_check_and_is_voluntary),
    CASE("opportunity-fire", it_can_stop_an_assault_on_its_way),
    CASE("opportunity-fire", the_lessons_quizzes),
    {NULL},
};
