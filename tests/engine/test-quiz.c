/* Quizzes: answers worked out by hand, and against what the rules go on to do. */
#include "core/engine/quiz.h"
#include "tests/support/hexes.h"
#include "tests/support/random.h"

static BayQuiz *pose(const Table *table, int cursor, const char *name, const char *about, const char *band)
{
    BayAnnotation asked = {BAY_QUIZ, .team = about != NULL ? team(table, about) : BAY_NONE,
                           .band = band != NULL ? BAY_FIND(table->world->scenario->game->bands, band) : 0};
    while (g_strcmp0(bay_quiz_name(table->world->rules, asked.quiz), name) != 0)
        asked.quiz++;
    return bay_quiz_pose(table->world, table->play, cursor, &asked);
}

/* At the first step where it can be asked. */
static BayQuiz *pose_first(const Table *table, const char *name)
{
    for (int cursor = 0; cursor != BAY_NONE; cursor = bay_next_step(bay_play_events(table->play), cursor)) {
        BayQuiz *quiz = pose(table, cursor, name, NULL, NULL);
        if (quiz != NULL)
            return quiz;
    }
    g_assert_not_reached();
}

static void assert_teams(const Table *table, const BaySet *teams, const char *expected)
{
    g_autoptr(GString) ids = g_string_new(NULL);
    BAY_SET_FOREACH (each, teams)
        g_string_append_printf(ids, "%s%s", ids->len > 0 ? " " : "", table->world->scenario->teams[each].id);
    g_assert_cmpstr(ids->str, ==, expected);
}

static void marks_and_explains(void)
{
    /* Gaps of 4, 4.01 and 3 inches; the last is behind a house. */
    g_auto(Table) table = table_new(
        BLUE(B(a1, 10, 20, "") B(a2, 30, 20, "")),
        RED(R(d1, 10, 15, "name='Near'") R(d2, 10, 25.01, "name='Far'") R(d3, 15, 20, "name='Hid'")),
        TERRAIN(AREA(house, building, "12,17 13,17 13,23 12,23")));
    g_autoptr(BayQuiz) within = pose(&table, 0, "within", "a1", "charge");
    g_autoptr(BayQuiz) sight = pose(&table, 0, "sight", "a1", NULL);
    assert_teams(&table, &within->candidates, "d1 d2 d3");
    assert_teams(&table, &within->answer, "d1 d3");
    assert_teams(&table, &sight->answer, "d1 d2");

    const BaySet mistakes = bay_quiz_mistakes(within, &sight->answer);
    g_autofree char *right = bay_quiz_mark(within, &within->answer);
    g_autofree char *wrong = bay_quiz_mark(within, &sight->answer);
    g_autofree char *picked = bay_quiz_reason(within, 1, &sight->answer).value;
    g_autofree char *missed = bay_quiz_reason(within, 2, &sight->answer).value;
    assert_teams(&table, &mistakes, "d2 d3");
    g_assert_cmpstr(right, ==, "Right!");
    g_assert_cmpstr(wrong, ==, "Not quite: 2 mistakes.");
    g_assert_cmpstr(picked, ==, "Wrongly picked: Far is 4.01″ away, edge to edge: outside 4″ by 0.01″.");
    g_assert_cmpstr(missed, ==, "Missed: Hid is 3.00″ away, edge to edge: within 4″ by 1.00″.");
}

static void on_a_hex_map(void)
{
    g_auto(Table) table = hex_table("lhy", BLUE(UNIT(a1, E5, "")),
                                    RED(UNIT(d1, E6, "") UNIT(d2, E3, "") UNIT(d3, E8, "name='Far'")),
                                    TERRAIN(HEXES("woods", "E4")));
    g_autoptr(BayQuiz) within = pose(&table, 0, "within", "a1", "assault");
    g_autoptr(BayQuiz) sight = pose(&table, 0, "sight", "a1", NULL);
    assert_teams(&table, &within->answer, "d1 d2");
    assert_teams(&table, &sight->answer, "d1 d3");
    g_autofree char *picked = bay_quiz_reason(within, 2, &sight->answer).value;
    g_assert_cmpstr(picked, ==, "Wrongly picked: Far is 3 hexes away.");
}

static void what_is_up_to_the_player_may_go_either_way(void)
{
    g_auto(Table) table =
        table_played(BLUE(B(a1, 10, 20, "")),
                     RED(R(d1, 10, 16, "base='4x1'") ARMED(d2, 10, 14, "", "range='16' rof='3'")
                             R(d3, 16, 16, "") R(d4, 4, 16, "status='doubled'")),
                     "", "");
    g_autoptr(BayQuiz) quiz = pose_first(&table, "defensive-fire");
    assert_teams(&table, &quiz->either, "d1 d2");
    assert_teams(&table, &quiz->answer, "d3");
    BaySet picked = quiz->answer;
    bay_set_add(&picked, team(&table, "d1"));
    const BaySet mistakes = bay_quiz_mistakes(quiz, &picked);
    assert_teams(&table, &mistakes, "");
}

static void no_defensive_fire_is_asked_of_a_counterattack(void)
{
    g_auto(Table) table = table_played(BLUE(B(a1, 10, 20, "")), RED(R(d1, 10, 16, "")), "",
                                       "strike=1,6 response=counterattack");
    int fire = 0;
    int strike = 0;
    for (int cursor = 0; cursor != BAY_NONE; cursor = bay_next_step(bay_play_events(table.play), cursor)) {
        g_autoptr(BayQuiz) firing = pose(&table, cursor, "defensive-fire", NULL, NULL);
        g_autoptr(BayQuiz) striking = pose(&table, cursor, "strike", NULL, NULL);
        fire += firing != NULL;
        if (striking != NULL)
            assert_teams(&table, &striking->answer, strike++ == 0 ? "a1" : "d1");
    }
    g_assert_cmpint(fire, ==, 1);
    g_assert_cmpint(strike, ==, 2);
}

/* The teams that, in the stage after a cursor, roll for a purpose, or with NULL are captured. */
static BaySet those_that_do(const Table *table, int cursor, const char *purpose)
{
    const GArray *events = bay_play_events(table->play);
    BaySet teams = {0};
    for (guint i = (guint)bay_next_step(events, cursor) - 1; i < events->len; i++) {
        const BayEvent *event = &g_array_index(events, BayEvent, i);
        if (event->type == BAY_EVENT_STAGE)
            break;
        if (purpose != NULL ? event->type == BAY_EVENT_ROLL &&
                                  event->roll.purpose == BAY_FIND(table->world->rules->purposes, purpose)
                            : event->type == BAY_EVENT_STATUS && event->status == BAY_CAPTURED)
            bay_set_add(&teams, event->remark.team);
    }
    return teams;
}

static void answers_are_what_play_does(void)
{
    static const char *const kinds[][2] = {
        {"defensive-fire", "defensive-fire"}, {"strike", "strike"}, {"capture", NULL}};
    int asked[G_N_ELEMENTS(kinds)] = {0};
    const char *trials = g_getenv("BAY_TRIALS");
    for (guint32 seed = 1; seed <= (trials != NULL ? g_ascii_strtoull(trials, NULL, 10) : 80); seed++) {
        g_autofree char *xml = random_scenario("fow2", seed);
        g_auto(Table) table = table_from_xml(xml);
        g_autoptr(BayPolicy) policy = bay_policy_new(seed);
        bay_play_continue(table.play, bay_policy_source, policy);
        for (int cursor = 0; cursor != BAY_NONE;
             cursor = bay_next_step(bay_play_events(table.play), cursor)) {
            for (size_t kind = 0; kind < G_N_ELEMENTS(kinds); kind++) {
                g_autoptr(BayQuiz) quiz = pose(&table, cursor, kinds[kind][0], NULL, NULL);
                if (quiz == NULL)
                    continue;
                const BaySet did = those_that_do(&table, cursor, kinds[kind][1]);
                const BaySet mistakes = bay_quiz_mistakes(quiz, &did);
                if (!bay_set_is_empty(&mistakes))
                    g_test_fail_printf("seed %u, %s after event %d: %s", seed, kinds[kind][0], cursor,
                                       table.world->scenario->teams[bay_set_next(&mistakes, 0)].id);
                asked[kind]++;
            }
        }
    }
    for (size_t kind = 0; kind < G_N_ELEMENTS(kinds); kind++)
        g_assert_cmpint(asked[kind], >, 15);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/quiz/marking", marks_and_explains);
    g_test_add_func("/quiz/hexes", on_a_hex_map);
    g_test_add_func("/quiz/either-way", what_is_up_to_the_player_may_go_either_way);
    g_test_add_func("/quiz/only-in-its-place", no_defensive_fire_is_asked_of_a_counterattack);
    g_test_add_func("/quiz/agrees-with-play", answers_are_what_play_does);
    return g_test_run();
}
