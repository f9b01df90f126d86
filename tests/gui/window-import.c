/* Importing by pointer, from the moment that a file is dropped. */
#include "tests/gui/driver.h"
#include "tests/import/made.h"

static GFile *file_of(const char *name, GBytes *taken)
{
    g_autoptr(GBytes) bytes = taken;
    GFile *file = g_file_new_build_filename(g_get_user_data_dir(), name, NULL);
    g_assert_true(bay_file_replace(file, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), NULL));
    return file;
}

/* Clicks a button of the dialog on top, once it is there. */
static void press(const char *name)
{
    for (int tries = 0; tries < 600; tries++) {
        g_autoptr(GtkWindow) dialog = last_opened();
        xdo("sleep 0.05");
        if (find_named(dialog, name) != NULL) {
            xdo("sleep 0.1");
            click_widget(find_named(dialog, name));
            return;
        }
    }
    g_error("%s never came", name);
}

void import_boards_and_a_module(void)
{
    BayWindow *window = driver_open(NULL);
    g_autoptr(GListStore) files = g_list_store_new(G_TYPE_FILE);
    g_autoptr(GFile) one = file_of("bd01", made_board("01", NULL));
    g_autoptr(GFile) two = file_of("bd02", made_board("02", BLOTS({"C2", -9, -9, 9, 9, 250})));
    g_list_store_append(files, one);
    g_list_store_append(files, two);
    bay_window_take_files(window, G_LIST_MODEL(files));
    press("flip-2");
    press("make-map");
    press("finish-import");
    const BayHexMap *map = &bay_session_scenario(bay_window_get_session(window))->map;
    g_assert_cmpint(map->n_boards, ==, 2);
    g_assert_true(map->boards[1].flipped && !map->boards[0].flipped);
    driver_close(window);

    window = driver_open(NULL);
    g_autoptr(GFile) module =
        file_of("a.vmod", made_module(HEX_GRID("dx='40' dy='46' x0='20'", ""), 400, 300));
    bay_window_take_file(window, module);
    press("make-map");
    press("finish-import");
    g_assert_cmpint(bay_session_scenario(bay_window_get_session(window))->map.grid.columns, ==, 10);
    driver_close(window);
}

void an_import_changes_nothing_until_it_is_finished(void)
{
    BayWindow *window = driver_open("tests/gui/duel.xml");
    const BaySession *session = bay_window_get_session(window);
    const int teams = bay_session_scenario(session)->n_teams;
    g_autoptr(GFile) cut = file_of("cut.rosz", bytes_of("PK\3\4"));
    bay_window_take_file(window, cut);
    GtkWindow *dialog = NULL;
    for (int tries = 0; dialog == NULL || find_label(dialog, "cut.rosz: *cut short*") == NULL; tries++) {
        g_assert_cmpint(tries, <, 600);
        g_clear_object(&dialog);
        xdo("sleep 0.05");
        dialog = last_opened();
    }
    gtk_window_destroy(dialog);
    g_object_unref(dialog);

    g_autoptr(GFile) roster =
        g_file_new_for_path(g_test_get_filename(G_TEST_DIST, "tests/import/fow.ros", NULL));
    bay_window_take_file(window, roster);
    press("cancel-import");
    g_assert_false(bay_session_is_modified(session));
    bay_window_take_file(window, roster);
    press("finish-import");
    g_assert_cmpint(bay_session_scenario(session)->n_teams, >, teams + 10);
    driver_close(window);
}
