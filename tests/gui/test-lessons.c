/* Lines, annotations and the bundled lessons, in the window's state machine without a display. */
#include "core/engine/branches.h"
#include "tests/support/table.h"
#include "ui/session.h"

#include <string.h>

#define LESSONS "/app/bayonet/Bayonet/lessons/"
#define AWKWARD "<b>A&B</b> 100%s\n\"two\" lines"

enum {
    A1,
    A2,
    D1,
    D2
};

static BaySession *session_from(const char *xml)
{
    g_auto(Table) table = table_from_xml(xml);
    return bay_session_new(&table.file, NULL);
}

static char *as_saved(const BaySession *session)
{
    return bay_file_to_xml(session->world, bay_session_history(session));
}

static void rest(BaySession *session)
{
    while (bay_session_tick(session, 1))
        ;
}

/* Both defenders miss, a1 kills d1, and the defenders pass their test and break off. */
static BaySession *played(void)
{
    g_auto(Table) table =
        table_played(BLUE(B(a1, 10, 20, "") B(a2, 16, 20.5, "")),
                     RED(R(d1, 10, 16, "") R(d2, 16, 16, "traits='leader'")), "", "strike=6,1");
    g_autofree char *xml = bay_file_to_xml(table.world, bay_play_history(table.play));
    BaySession *session = session_from(xml);
    bay_session_set_page(session, BAY_PAGE_LESSON);
    return session;
}

static void go_to(BaySession *session, const char *rule)
{
    const GArray *events = bay_session_events(session);
    int cursor = bay_next_step(events, 0);
    while (!g_str_has_suffix(bay_event_rule_id(bay_session_event(session, cursor - 1)), rule))
        cursor = bay_next_step(events, cursor);
    bay_session_seek(session, cursor);
}

static int count_lines(const BaySession *session)
{
    g_autoptr(GArray) branches = bay_history_branches(bay_session_history(session));
    int lines = 0;
    for (guint i = 0; i < branches->len; i++)
        lines += !g_array_index(branches, BayBranch, i).forks;
    return lines;
}

static void assert_comment(const BaySession *session, const char *expected)
{
    g_auto(BayCaption) caption = bay_session_caption(session);
    g_assert_cmpstr(caption.comment, ==, expected);
}

/* With a comment on each of two lines, and the second shown. */
static BaySession *forked(void)
{
    BaySession *session = played();
    go_to(session, ".strike");
    bay_session_set_comment(session, session->step, "Hit");
    bay_session_reopen(session);
    g_assert_true(bay_session_type_dice(session, "1", NULL));
    bay_session_set_comment(session, session->step, AWKWARD);
    bay_session_seek(session, session->cursor);
    return session;
}

static void another_roll_keeps_both_lines(void)
{
    g_autoptr(BaySession) session = forked();
    g_assert_cmpint(count_lines(session), ==, 2);
    g_autofree char *saved = as_saved(session);
    g_autoptr(BaySession) opened = session_from(saved);
    g_autofree char *again = as_saved(opened);
    g_assert_cmpstr(again, ==, saved);
    g_assert_cmpint(opened->page, ==, BAY_PAGE_LESSON);
    go_to(opened, ".strike");
    for (int turn = 0; turn < 4; turn++) {
        g_assert_true(bay_session_at_fork(opened));
        g_assert_cmpint(bay_session_event(opened, opened->cursor - 1)->faces[0], ==, turn % 2 == 0 ? 1 : 6);
        assert_comment(opened, turn % 2 == 0 ? AWKWARD : "Hit");
        bay_session_take_other_line(opened);
    }
    g_assert_false(bay_session_is_modified(opened));

    bay_session_delete_line(opened, bay_session_other_line(opened));
    g_assert_cmpint(count_lines(opened), ==, 1);
    g_assert_cmpuint(bay_session_history(opened)->annotations->len, ==, 1);
    assert_comment(opened, AWKWARD);
    bay_session_undo(opened);
    g_autofree char *restored = as_saved(opened);
    g_assert_cmpstr(restored, ==, saved);
}

static void the_same_answer_or_none_makes_no_line(void)
{
    g_autoptr(BaySession) session = played();
    const guint events = bay_session_events(session)->len;
    go_to(session, ".strike");
    const int cursor = session->cursor;
    for (int way = 0; way < 3; way++) {
        bay_session_reopen(session);
        g_assert_cmpint(bay_session_question(session)->prompt.team, ==, A1);
        if (way == 0)
            bay_session_keep_line(session);
        else if (way == 1)
            g_assert_true(bay_session_type_dice(session, "6", NULL));
        else
            bay_session_seek(session, 0);
        g_assert_cmpuint(bay_session_events(session)->len, ==, events);
        g_assert_cmpint(count_lines(session), ==, 1);
        g_assert_cmpint(session->cursor, ==, way < 2 ? cursor : 0);
    }
}

static void a_ruling_leaves_the_old_line_playable(void)
{
    g_autoptr(BaySession) session = played();
    go_to(session, "defensive-fire.to-hit");
    bay_session_set_comment(session, session->step, "Fires");
    bay_session_rule_on_sight(session, D1, A1, false);
    g_autofree char *saved = as_saved(session);
    g_autoptr(BaySession) opened = session_from(saved);
    for (int turn = 0; turn < 3; turn++) {
        g_assert_null(opened->recorded);
        g_assert_cmpuint(opened->annotations->len, ==, turn % 2);
        bay_session_take_other_line(opened);
    }
    assert_comment(opened, "Fires");
}

static void move_team(BaySession *session, int team, double x, double y)
{
    bay_session_seek(session, 0);
    bay_session_select_only(session, team);
    bay_session_drag(session, (BayPose){{x, y}, session->picture->teams[team].pose.facing}, 0);
    bay_session_drop(session);
}

static void keep_message(char **kept, const char *text)
{
    g_free(*kept);
    *kept = g_strdup(text);
}

static void saving_in_a_what_if_keeps_the_whole_line(void)
{
    g_autoptr(BaySession) session = played();
    const int end = bay_session_history(session)->current;
    go_to(session, ".strike");
    bay_session_reopen(session);
    g_autoptr(BayHistory) saved = bay_session_copy_history(session);
    g_assert_cmpint(bay_session_history(session)->current, <, end);
    g_assert_cmpint(saved->current, ==, end);
}

static void another_move_keeps_the_dice_and_comments(void)
{
    g_autoptr(BaySession) session = played();
    go_to(session, ".strike");
    bay_session_set_comment(session, session->cursor, "A six");
    while (bay_session_event(session, session->cursor - 1)->type != BAY_EVENT_MOVE)
        bay_session_step_back(session);
    g_assert_true(bay_session_reopen_move(session, A1));
    BayAnswer aside = bay_question_default(bay_session_question(session));
    aside.by = BAY_BY_PLAYER;
    aside.pose.at.x += 0.2;
    bay_session_answer(session, &aside);
    g_assert_cmpint(count_lines(session), ==, 2);
    go_to(session, ".strike");
    g_assert_cmpint(bay_session_event(session, session->cursor - 1)->faces[0], ==, 6);
    assert_comment(session, "A six");
}

static void a_ruling_keeps_the_comments(void)
{
    g_autoptr(BaySession) session = played();
    go_to(session, ".strike");
    bay_session_set_comment(session, session->cursor, "A six");
    bay_session_seek(session, 0);
    bay_session_rule_on_sight(session, A1, D1, true);
    go_to(session, ".strike");
    assert_comment(session, "A six");
}

static void a_history_that_no_longer_replays_keeps_its_lines(void)
{
    g_autoptr(BaySession) lesson = forked();
    g_autoptr(GString) xml = g_string_new(NULL);
    g_autofree char *saved = as_saved(lesson);
    g_assert_cmpuint(
        g_string_replace(g_string_assign(xml, saved), "x=\"10\" y=\"16\"", "x=\"10\" y=\"16.1\"", 1), ==, 1);
    g_autoptr(BaySession) session = session_from(xml->str);
    g_assert_nonnull(session->recorded);
    bay_session_replay_recorded(session);
    g_assert_cmpint(count_lines(session), ==, 2);
    g_assert_cmpuint(bay_session_history(session)->annotations->len, ==,
                     bay_session_history(lesson)->annotations->len);
    g_assert_true(bay_session_is_modified(session));
}

static void an_edit_keeps_what_still_happens(void)
{
    g_autoptr(BaySession) session = forked();
    g_autofree char *message = NULL;
    g_signal_connect_swapped(session, "message", G_CALLBACK(keep_message), &message);
    bay_session_seek(session, 0);
    bay_session_annotate(session, (BayAnnotation){BAY_HIGHLIGHT, .team = D2});
    move_team(session, A1, 10.2, 19.8);
    g_assert_null(message);
    g_assert_cmpint(count_lines(session), ==, 2);
    go_to(session, ".strike");
    assert_comment(session, AWKWARD);
    bay_session_take_other_line(session);
    assert_comment(session, "Hit");

    /* Without a1 nobody rolls its dice, and d2 has another number. */
    bay_session_seek(session, 0);
    bay_session_select_only(session, A1);
    bay_session_delete(session);
    g_assert_nonnull(strstr(message, "2 comments"));
    g_assert_cmpuint(session->annotations->len, ==, 1);
    g_assert_cmpstr(bay_session_scenario(session)
                        ->teams[g_array_index(session->annotations, BayPlacedAnnotation, 0).is.team]
                        .id,
                    ==, "d2");
    bay_session_undo(session);
    g_assert_cmpuint(bay_session_history(session)->annotations->len, ==, 3);
}

static void a_recorded_line_keeps_its_comments(void)
{
    g_autoptr(BaySession) session = forked();
    g_autofree char *saved = as_saved(session);
    g_autoptr(GString) changed = g_string_new(saved);
    g_assert_cmpuint(g_string_replace(changed, "<group id=\"A\"", "<group id=\"A\" skill=\"veteran\"", 1), ==,
                     1);
    g_autoptr(BaySession) opened = session_from(changed->str);
    g_assert_nonnull(opened->recorded);
    go_to(opened, ".strike");
    assert_comment(opened, AWKWARD);
    bay_session_take_other_line(opened);
    g_assert_nonnull(opened->recorded);
    assert_comment(opened, "Hit");
}

static void play_stops_at_comments_and_quizzes(void)
{
    g_autoptr(BaySession) session = played();
    go_to(session, "charge.assaulted");
    const int cursor = session->cursor;
    g_autoptr(GArray) offers = bay_quizzes_on_offer(session->world, session->play, cursor, BAY_NONE);
    g_assert_cmpuint(offers->len, ==, 1);
    bay_session_annotate(session, g_array_index(offers, BayAnnotation, 0));
    for (int commented = 0; commented < 2; commented++) {
        bay_session_set_comment(session, cursor, commented ? "Look" : "");
        bay_session_seek(session, 0);
        bay_session_continue(session);
        rest(session);
        g_assert_cmpint(session->cursor, ==, cursor);
        g_assert_true((bay_session_quiz(session) == NULL) == commented);
    }
    bay_session_continue(session);
    bay_session_pick(session, A1);
    bay_session_pick(session, D1);
    bay_session_step(session);
    g_auto(BayCaption) caption = bay_session_caption(session);
    g_assert_cmpstr(caption.text, ==, "Not quite: 1 mistake.");
    bay_session_step_back(session);
    assert_comment(session, "Look");

    /* The Assault page plays straight through. */
    bay_session_set_page(session, BAY_PAGE_PLAY);
    bay_session_seek(session, 0);
    bay_session_set_playing(session, true);
    rest(session);
    g_assert_true(bay_session_at_end(session));
}

static void the_clicker_takes_the_default(void)
{
    g_autoptr(BaySession) session = played();
    bay_session_set_own_choices(session, 0, true);
    bay_session_set_own_choices(session, 1, true);
    bay_session_set_own_dice(session, true);
    int questions = 0;
    while (bay_session_can_step(session)) {
        questions += bay_session_question(session) != NULL;
        const int cursor = session->cursor;
        bay_session_step(session);
        rest(session);
        /* One press never shows two steps. */
        const int next = bay_next_step(bay_session_events(session), cursor);
        g_assert_true(next == BAY_NONE || next == session->cursor);
    }
    g_assert_cmpint(questions, >=, 6);
    g_assert_true(bay_session_at_end(session));
}

static void two_maps_do_not_double_the_pace(void)
{
    g_autoptr(BaySession) one = played();
    g_autoptr(BaySession) two = played();
    bay_session_step(one);
    bay_session_step(two);
    for (gint64 time = 1000000; time < 1200000; time += 16000) {
        bay_session_tick_at(one, time);
        bay_session_tick_at(two, time);
        bay_session_tick_at(two, time - 3000);
    }
    g_assert_cmpfloat(one->progress, >, 0.2);
    assert_close(two->progress, one->progress);
}

/* Clicks through the line shown, as a presenter would. Notes the annotations met, and each quiz's answer. */
static void click_through(BaySession *session, GHashTable *met, GString *answers)
{
    bay_session_seek(session, 0);
    for (;; bay_session_step(session)) {
        rest(session);
        for (guint i = 0; i < session->annotations->len; i++) {
            const BayPlacedAnnotation *each = &g_array_index(session->annotations, BayPlacedAnnotation, i);
            if (each->cursor == session->step &&
                (each->is.kind != BAY_QUIZ || bay_session_quiz(session) != NULL))
                g_hash_table_add(met, GINT_TO_POINTER(each->index + 1));
        }
        if (answers != NULL && bay_session_quiz(session) != NULL && session->quiz_phase == BAY_QUIZ_ASKED) {
            BAY_SET_FOREACH (team, &session->quiz->answer)
                g_string_append_printf(answers, "%s ", bay_session_scenario(session)->teams[team].id);
            g_string_append(answers, "| ");
            g_assert_true(bay_set_is_empty(&session->quiz->either));
        }
        if (!bay_session_can_step(session))
            break;
    }
}

static void bundled_lessons_replay(void)
{
    /* From the positions and the rules, as the comments in the lessons have them. */
    static const char *const answers[][2] = {
        {"asl-1-one-location.xml", "g1 | "},
        {"epic-1-an-assault.xml", "a1 a2 a3 d1 d2 d3 d4 d5 | a1 a2 | t1 | "},
        {"fow2-1-measuring.xml", "d2 d3 | d1 d2 d4 | "},
        {"fow2-2-the-charge.xml", "a1 a2 | "},
        {"fow2-3-defensive-fire.xml", "d1 d2 | "},
        {"fow2-4-allocating-hits.xml", "a1 a2 a3 | a1 a2 | d1 | "},
        {"fow2-5-breaking-off.xml", "d3 | "},
        {"fow2-6-tanks.xml", "t2 | t1 | "},
        {"gts-1-an-assault.xml", "d2 | d1 | "},
        {"lhy-1-an-assault.xml", "murphy us-2 us-c | steiner murphy | "},
    };
    g_auto(GStrv) names = g_resources_enumerate_children(LESSONS, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
    g_assert_cmpuint(g_strv_length(names), ==, G_N_ELEMENTS(answers));
    for (size_t i = 0; i < G_N_ELEMENTS(answers); i++) {
        g_autofree char *path = g_strconcat(LESSONS, answers[i][0], NULL);
        g_autoptr(GBytes) bytes = g_resources_lookup_data(path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
        g_autoptr(BaySession) session = session_from(g_bytes_get_data(bytes, NULL));
        g_autoptr(BayHistory) history = bay_history_copy(bay_session_history(session));
        g_autoptr(GHashTable) met = g_hash_table_new(NULL, NULL);
        g_autoptr(GString) given = g_string_new(NULL);
        g_test_message("%s", answers[i][0]);
        bay_session_set_presenting(session, true);
        g_assert_null(session->recorded);
        click_through(session, met, given);
        g_assert_cmpstr(given->str, ==, answers[i][1]);
        for (int step = 1; step < (int)history->steps->len; step++) {
            if (bay_history_step(history, step)->followed != BAY_NONE)
                continue;
            bay_session_switch_line(session, step);
            g_assert_null(session->recorded);
            click_through(session, met, NULL);
        }
        g_assert_cmpuint(g_hash_table_size(met), ==, history->annotations->len);
        g_assert_cmpuint(bay_session_history(session)->steps->len, ==, history->steps->len);
        g_assert_false(bay_session_is_modified(session));
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/lessons/two-lines", another_roll_keeps_both_lines);
    g_test_add_func("/lessons/no-new-line", the_same_answer_or_none_makes_no_line);
    g_test_add_func("/lessons/ruling", a_ruling_leaves_the_old_line_playable);
    g_test_add_func("/lessons/edit", an_edit_keeps_what_still_happens);
    g_test_add_func("/lessons/recorded", a_recorded_line_keeps_its_comments);
    g_test_add_func("/lessons/stops", play_stops_at_comments_and_quizzes);
    g_test_add_func("/lessons/clicker", the_clicker_takes_the_default);
    g_test_add_func("/lessons/one-clock", two_maps_do_not_double_the_pace);
    g_test_add_func("/lessons/bundled", bundled_lessons_replay);
    g_test_add_func("/lessons/saving-a-what-if", saving_in_a_what_if_keeps_the_whole_line);
    g_test_add_func("/lessons/another-move", another_move_keeps_the_dice_and_comments);
    g_test_add_func("/lessons/ruling-keeps-comments", a_ruling_keeps_the_comments);
    g_test_add_func("/lessons/stale-lines", a_history_that_no_longer_replays_keeps_its_lines);
    return g_test_run();
}
