/* An assault set up and shown with no pointer. */
#include "tests/gui/driver.h"
#include "tests/support/table.h"

void set_up_and_present_by_keyboard(void)
{
    BayWindow *window = driver_open("tests/gui/duel.xml");
    const BaySession *session = bay_window_get_session(window);
    const int teams = bay_session_scenario(session)->n_teams;
    xdo("key ctrl+k");
    g_autoptr(GtkWindow) catalogue = focus_last_opened();
    xdo("key Down key Return");
    g_assert_cmpint(bay_session_scenario(session)->n_teams, >, teams);
    xdo("key Tab");
    g_assert_false(GTK_IS_LIST_BOX_ROW(gtk_window_get_focus(catalogue)));
    xdo("key Escape");
    g_object_unref(focus_last_opened());

    xdo("key ctrl+z key m key Escape key n");
    g_assert_cmpint(session->focus, ==, 0);
    xdo("key n key g");
    g_assert_cmpint(bay_set_count(&session->selected), ==, 2);
    xdo("key Escape key F5 key End key Home key F11");
    g_object_unref(focus_last_opened());
    xdo("key space");
    const int first = session->cursor;
    g_assert_cmpint(first, >, 0);
    xdo("key Right");
    g_assert_cmpint(session->cursor, >, first);
    xdo("key Left");
    g_assert_cmpint(session->cursor, ==, first);
    driver_close(window);
}
