/* Epic Armageddon, from the start page to a comparison of its result rules. */
#include "tests/gui/driver.h"
#include "tests/support/table.h"

static GtkWindow *dialog_of(void)
{
    g_autoptr(GList) windows = gtk_window_list_toplevels();
    for (const GList *window = windows; window != NULL; window = window->next) {
        if (find_named(window->data, "attrition") != NULL)
            return window->data;
    }
    return NULL;
}

static bool is_compared(G_GNUC_UNUSED const BaySession *session)
{
    return dialog_of() != NULL && find_label(dialog_of(), "…") == NULL;
}

static bool asks(const BaySession *session)
{
    return bay_session_question(session) != NULL;
}

void play_and_compare_epic(void)
{
    BayWindow *window = driver_open(NULL);
    click_widget(find_named(window, "epic"));
    click_widget(find_named(window, "epic-01-one-stand-lost.xml"));
    BaySession *session = bay_window_get_session(window);
    g_assert_nonnull(find_label(window, "15 cm"));

    click_widget(find_named(window, "win.compare"));
    wait_until(is_compared, session);
    g_assert_nonnull(find_label(dialog_of(), "Undecided"));
    g_assert_nonnull(find_label(dialog_of(), "4 rounds or more"));
    click_widget(find_named(dialog_of(), "attrition"));
    g_assert_null(dialog_of());
    g_assert_cmpstr(bay_session_scenario(session)->options[0].text, ==, "attrition");

    /* One kill, and 5 against 3 with bonuses of +3 and +2: a marker for the loss, and three for the margin.
     */
    static const char *const dice[] = {"4111", "11111111", "51", "31"};
    bay_session_set_own_dice(session, true);
    for (size_t i = 0; i < G_N_ELEMENTS(dice); i++) {
        bay_session_skip_to(session, BAY_NONE);
        wait_until(asks, session);
        click_widget(find_named(window, "dice"));
        xdo("type %s", dice[i]);
        xdo("key Return");
    }
    bay_session_skip_to(session, BAY_NONE);
    wait_until(asks, session);
    g_assert_nonnull(find_label(window, "blast markers: 4"));
    g_assert_nonnull(find_label(window, "Round 2"));
    driver_close(window);
}
