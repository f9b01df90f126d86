/* The odds, as a player meets them. */
#include "tests/gui/driver.h"
#include "tests/support/table.h"

static bool odds_are_final(const BaySession *session)
{
    return session->outlook->current && bay_outlook_is_idle(session->outlook);
}

static bool asks(const BaySession *session)
{
    return bay_session_question(session) != NULL;
}

static void assert_bar_says(BayWindow *window, const char *bar, const char *text)
{
    wait_until(odds_are_final, bay_window_get_session(window));
    g_assert_cmpstr(gtk_widget_get_tooltip_text(find_named(window, bar)), ==, text);
    g_assert_false(gtk_widget_has_css_class(find_named(window, "odds-figures"), "stale"));
}

static void check_stale_is_marked(const BaySession *session, BayWindow *window)
{
    if (!session->outlook->wanted || find_named(window, "odds-figures") == NULL)
        return;
    g_assert_true(gtk_widget_has_css_class(find_named(window, "odds-figures"), "stale") !=
                  session->outlook->current);
    g_assert_true((find_label(window, "Working out the odds…") != NULL) != session->outlook->current);
}

/* tests/engine/test-odds.c works the figures out. */
void drag_compare_and_choose_by_the_odds(void)
{
    static const char *const duel = "The attacker wins: 51.9%\nRepulsed: 22.2%\nThe defender wins: 25.9%";
    BayWindow *window = driver_open("tests/gui/evens.xml");
    BaySession *session = bay_window_get_session(window);
    g_signal_connect_after(session, "odds", G_CALLBACK(check_stale_is_marked), window);
    assert_bar_says(window, "odds-bar", duel);
    g_assert_nonnull(find_label(window, "Exact."));
    g_assert_nonnull(find_label(window, "Red: 0.5 lost"));
    g_assert_nonnull(find_label(window, "*<b>A&B</b> 100%s wins*"));

    /* A is a position that was dragged to. */
    drag(window, bay_vec(10, 14), bay_vec(10, 13));
    assert_bar_says(window, "odds-bar", duel);
    const BayVec pinned = session->picture->teams[0].pose.at;
    click_widget(find_named(window, "pin"));
    hold(window, pinned, bay_vec(10, 16.5));
    assert_bar_says(window, "odds-bar", "No assault: 100.0%");
    xdo_at_once("mouseup 1");
    assert_bar_says(window, "pinned-bar", duel);
    g_assert_nonnull(find_label(window, "* wins 0% in B and 52% in A."));
    click_widget(find_named(window, "back-to-a"));
    assert_bar_says(window, "odds-bar", duel);
    assert_close(session->picture->teams[0].pose.at.y, pinned.y);
    click_widget(find_named(window, "pin"));
    g_assert_null(find_named(window, "pinned-bar"));

    session->speed = 8;
    bay_session_set_own_dice(session, true);
    bay_session_set_own_choices(session, 1, true);
    click_widget(find_named(window, "play"));
    for (int roll = 0; roll < 2; roll++) {
        wait_until(asks, session);
        xdo("key 1 Return");
    }
    wait_until(asks, session);
    wait_until(odds_are_final, session);
    g_assert_nonnull(find_label(find_named(window, "counterattack"), "wins 67% · 0.3 lost"));
    g_assert_nonnull(find_label(find_named(window, "break-off"), "wins 0% · 0.0 lost"));
    g_assert_cmpint(gtk_widget_get_height(GTK_WIDGET(window)), <=, 720);
    g_signal_handlers_disconnect_by_data(session, window);
    driver_close(window);
}
