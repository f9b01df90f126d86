/* The built program as a screen reader meets it, over AT-SPI; and what it remembers when it is started again.
 */
#include <atspi/atspi.h>
#include <gio/gio.h>
#include <stdbool.h>

#define PATIENCE_SECONDS 60
#define PAUSE_MICROSECONDS 100000

typedef struct {
    GSubprocess *process;
    GPtrArray *controls; /* AtspiAccessible: as they last were, in the tree's order */
} Program;

static bool is_a_control(AtspiRole role)
{
    static const AtspiRole roles[] = {ATSPI_ROLE_PUSH_BUTTON,  ATSPI_ROLE_TOGGLE_BUTTON, ATSPI_ROLE_CHECK_BOX,
                                      ATSPI_ROLE_RADIO_BUTTON, ATSPI_ROLE_COMBO_BOX,     ATSPI_ROLE_TEXT,
                                      ATSPI_ROLE_ENTRY,        ATSPI_ROLE_SPIN_BUTTON,   ATSPI_ROLE_LIST_ITEM,
                                      ATSPI_ROLE_IMAGE,        ATSPI_ROLE_PROGRESS_BAR};
    bool found = false;
    for (size_t i = 0; i < G_N_ELEMENTS(roles); i++)
        found |= roles[i] == role;
    return found;
}

static void look(Program *program)
{
    g_autoptr(GPtrArray) waiting = g_ptr_array_new();
    g_usleep(PAUSE_MICROSECONDS);
    while (g_main_context_iteration(NULL, FALSE))
        continue;
    g_ptr_array_set_size(program->controls, 0);
    g_ptr_array_add(waiting, atspi_get_desktop(0));
    while (waiting->len > 0) {
        AtspiAccessible *each = g_ptr_array_steal_index(waiting, waiting->len - 1);
        atspi_accessible_clear_cache(each);
        for (int i = atspi_accessible_get_child_count(each, NULL); i-- > 0;) {
            AtspiAccessible *child = atspi_accessible_get_child_at_index(each, i, NULL);
            if (child != NULL)
                g_ptr_array_add(waiting, child);
        }
        if (is_a_control(atspi_accessible_get_role(each, NULL)))
            g_ptr_array_add(program->controls, g_object_ref(each));
        g_object_unref(each);
    }
}

/* The last whose name matches, once there is one. */
static AtspiAccessible *find(Program *program, const char *pattern)
{
    const gint64 limit = g_get_monotonic_time() + (gint64)PATIENCE_SECONDS * G_USEC_PER_SEC;
    while (g_get_monotonic_time() < limit) {
        look(program);
        for (guint i = program->controls->len; i-- > 0;) {
            g_autofree char *name = atspi_accessible_get_name(program->controls->pdata[i], NULL);
            if (name != NULL && g_pattern_match_simple(pattern, name))
                return program->controls->pdata[i];
        }
    }
    g_error("nothing is named %s", pattern);
}

static void press(Program *program, const char *pattern)
{
    AtspiAction *action = atspi_accessible_get_action_iface(find(program, pattern));
    g_assert_true(atspi_action_do_action(action, 0, NULL));
    g_object_unref(action);
}

/* GTK falls back on the name of a widget's class. */
static void assert_all_named(Program *program, const char *awaited)
{
    find(program, awaited);
    /* That look may have begun while the page before was still there. */
    look(program);
    for (guint i = 0; i < program->controls->len; i++) {
        g_autofree char *name = atspi_accessible_get_name(program->controls->pdata[i], NULL);
        g_autofree char *role = atspi_accessible_get_role_name(program->controls->pdata[i], NULL);
        const bool is_ornament =
            atspi_accessible_get_role(program->controls->pdata[i], NULL) == ATSPI_ROLE_IMAGE &&
            (g_strcmp0(name, "") == 0 || g_strcmp0(name, "GtkImage") == 0);
        if (name != NULL && !is_ornament && g_regex_match_simple("^(Gtk[A-Z]|Adw[A-Z]|$)", name, 0, 0))
            g_test_fail_printf("beside %s, control %u, a %s, is named \"%s\"", awaited, i, role, name);
    }
}

static Program start(void)
{
    return (Program){g_subprocess_new(G_SUBPROCESS_FLAGS_NONE, NULL,
                                      g_test_get_filename(G_TEST_BUILT, "app", "bayonet", NULL), NULL),
                     g_ptr_array_new_with_free_func(g_object_unref)};
}

/* By a button that closes its window. */
static void finish(Program *program, const char *close)
{
    press(program, close);
    g_assert_true(g_subprocess_wait_check(program->process, NULL, NULL));
    g_object_unref(program->process);
    g_ptr_array_unref(program->controls);
}

static bool is_down(Program *program, const char *pattern)
{
    AtspiStateSet *states = atspi_accessible_get_state_set(find(program, pattern));
    const bool down = atspi_state_set_contains(states, ATSPI_STATE_PRESSED);
    g_object_unref(states);
    return down;
}

static void tour(Program *program, const char *game, const char *table, const char *team)
{
    press(program, game);
    assert_all_named(program, table);
    press(program, table);
    assert_all_named(program, team);
    press(program, "Edit");
    assert_all_named(program, "Title*");
    press(program, "Measure");
    assert_all_named(program, "Question*");
    press(program, "Catalogue…");
    assert_all_named(program, "Add to,*");
    press(program, "Close");
}

static void controls_have_names(void)
{
    Program program = start();
    tour(&program, "Flames of War*", "The Hedgerow*", "Bazooka team*");
    press(&program, "Tables");
    tour(&program, "Advanced Squad Leader", "The Stone House*", "First squad*");
    finish(&program, "Close");
}

static void choices_are_remembered(void)
{
    Program program = start();
    press(&program, "Epic Armageddon");
    press(&program, "One Stand Lost*");
    g_assert_true(is_down(&program, "Sight"));
    press(&program, "Sight");
    finish(&program, "Close");

    program = start();
    press(&program, "Into the Ruins*");
    g_assert_false(is_down(&program, "Sight"));
    g_assert_true(is_down(&program, "Risk"));
    finish(&program, "Close");

    g_autofree char *path = g_build_filename(g_get_user_config_dir(), "bayonet", "preferences.ini", NULL);
    g_assert_true(g_file_set_contents(
        path, "[general]\nlanguage=de\nspeed=fast\ngame=chess\n[window]\nwidth=-4\n", -1, NULL));
    program = start();
    assert_all_named(&program, "Schnellprüfung*");
    finish(&program, "Schlie*en");
}

int main(int argc, char **argv)
{
    g_autofree char *home = g_dir_make_tmp("bayonet-XXXXXX", NULL);
    g_setenv("XDG_CONFIG_HOME", home, TRUE);
    g_setenv("XDG_DATA_HOME", home, TRUE);
    g_setenv("LC_ALL", "en_GB.UTF-8", TRUE);
    g_unsetenv("GTK_A11Y");
    g_test_init(&argc, &argv, NULL);
    g_log_set_always_fatal(G_LOG_LEVEL_CRITICAL);
    g_assert_cmpint(atspi_init(), ==, 0);
    g_test_add_func("/access/names", controls_have_names);
    g_test_add_func("/access/remembered", choices_are_remembered);
    const int status = g_test_run();
    g_autoptr(GSubprocess) removal = g_subprocess_new(G_SUBPROCESS_FLAGS_NONE, NULL, "rm", "-r", home, NULL);
    g_assert_true(g_subprocess_wait_check(removal, NULL, NULL));
    return status;
}
