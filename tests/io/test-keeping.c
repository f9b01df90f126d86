/* Nothing that the user saved, or had not yet saved, is lost. */
#include "core/rules/registry.h"
#include "tests/support/table.h"
#include "ui/recovery.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

static BaySession *session_with_notes(char letter, size_t length)
{
    g_autofree char *notes = g_strnfill(length, letter);
    g_autofree char *rest = g_strconcat("<notes>", notes, "</notes>", NULL);
    g_auto(Table) table = table_new(BLUE(B(a1, 10, 20, "")), RED(R(d1, 10, 16, "")), rest);
    return bay_session_new(&table.file, NULL);
}

static GFile *own_file(void)
{
    return g_file_new_build_filename(g_get_user_data_dir(), "game.xml", NULL);
}

static char *contents_of(GFile *file)
{
    char *text = NULL;
    g_assert_true(g_file_load_contents(file, NULL, &text, NULL, NULL, NULL));
    return text;
}

static int outcome_of(pid_t child)
{
    int status = 0;
    g_assert_cmpint(waitpid(child, &status, 0), ==, child);
    return status;
}

/* The disk takes only a part of the new file. */
static void a_failed_save_leaves_the_old_file(void)
{
    g_autoptr(GFile) file = own_file();
    g_autoptr(BaySession) old = session_with_notes('o', 100);
    g_autoptr(BaySession) bigger = session_with_notes('n', 100000);
    g_assert_true(bay_session_save(old, file, NULL));
    g_autofree char *before = contents_of(file);
    const pid_t child = fork();
    if (child == 0) {
        GError *error = NULL;
        bay_session_mark_modified(bigger);
        const bool limited = signal(SIGXFSZ, SIG_IGN) != SIG_ERR &&
                             setrlimit(RLIMIT_FSIZE, &(struct rlimit){50000, 50000}) == 0;
        _exit(limited && !bay_session_save(bigger, file, &error) && error != NULL &&
                      bay_session_is_modified(bigger)
                  ? 0
                  : 1);
    }
    g_assert_cmpint(outcome_of(child), ==, 0);
    g_autofree char *after = contents_of(file);
    g_assert_cmpstr(after, ==, before);
}

static void a_kill_leaves_the_old_file_or_the_new(void)
{
    g_autoptr(GFile) file = own_file();
    g_autoptr(BaySession) one = session_with_notes('a', 300000);
    g_autoptr(BaySession) other = session_with_notes('b', 200000);
    g_autofree char *as_one = bay_file_to_xml(one->world, NULL);
    g_autofree char *as_other = bay_file_to_xml(other->world, NULL);
    g_assert_true(bay_session_save(one, file, NULL));
    for (gulong trial = 0; trial < 30; trial++) {
        const pid_t child = fork();
        if (child == 0) {
            while (bay_session_save(other, file, NULL) && bay_session_save(one, file, NULL))
                ;
            _exit(1);
        }
        g_assert_cmpint(child, >, 0);
        g_usleep(700 * trial);
        kill(child, SIGKILL);
        g_assert_true(WIFSIGNALED(outcome_of(child)));
        g_autofree char *found = contents_of(file);
        g_assert_true(strcmp(found, as_one) == 0 || strcmp(found, as_other) == 0);
    }
}

static void edit_and_wait_for_the_copy(BaySession *session)
{
    bay_session_select_only(session, 0);
    g_assert_null(bay_session_type_move(session, "back 2"));
    g_main_context_iteration(NULL, TRUE);
}

static void a_crash_leaves_a_copy_and_the_file_untouched(void)
{
    g_autoptr(GFile) file = own_file();
    g_autoptr(BaySession) session = session_with_notes('o', 10);
    g_assert_true(bay_session_save(session, file, NULL));
    g_autofree char *before = contents_of(file);
    const pid_t child = fork();
    if (child == 0) {
        bay_recovery_new(session);
        edit_and_wait_for_the_copy(session);
        kill(getpid(), SIGKILL);
    }
    g_assert_true(WIFSIGNALED(outcome_of(child)));
    g_autofree char *after = contents_of(file);
    g_assert_cmpstr(after, ==, before);

    g_autofree char *when = NULL;
    g_autoptr(GFile) copy = bay_recovery_find(&when);
    g_assert_nonnull(copy);
    g_autoptr(BaySession) recovered = bay_recovery_open(copy, NULL);
    assert_close(bay_session_scenario(recovered)->teams[0].pose.at.y, 22);
    g_assert_true(g_file_equal(recovered->file, file));
    g_assert_true(bay_session_is_modified(recovered));
    bay_recovery_discard(copy);
}

static int count_copies(void)
{
    g_autofree char *path = g_build_filename(g_get_user_data_dir(), "bayonet", "recovery", NULL);
    g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
    int count = 0;
    for (const char *name = g_dir_read_name(folder); name != NULL; name = g_dir_read_name(folder))
        count += g_str_has_suffix(name, ".xml");
    return count;
}

static void a_living_copy_is_not_offered_and_goes_on_saving(void)
{
    g_autoptr(GFile) file = own_file();
    g_autoptr(BaySession) session = session_with_notes('o', 10);
    g_autofree char *when = NULL;
    BayRecovery *recovery = bay_recovery_new(session);
    edit_and_wait_for_the_copy(session);
    g_assert_cmpint(count_copies(), ==, 1);
    g_assert_null(bay_recovery_find(&when));
    g_assert_true(bay_session_save(session, file, NULL));
    g_assert_cmpint(count_copies(), ==, 0);
    bay_recovery_free(recovery);
}

/* Past libxml2's limit of 10 MB on one text. */
static void a_big_picture_comes_back_whole(void)
{
    static const guint8 header[] = {0x89, 'P', 'N', 'G', 13, 10, 26, 10, 0, 0, 0, 13,
                                    'I',  'H', 'D', 'R', 0,  0,  0,  9,  0, 0, 0, 9};
    const gsize size = (gsize)11 << 20;
    guint8 *data = g_malloc(size);
    for (gsize i = 0; i < size; i++)
        data[i] = i < sizeof header ? header[i] : (guint8)(i * i >> 7);
    g_autoptr(GFile) file = own_file();
    g_autoptr(BaySession) session = session_with_notes('o', 10);
    BayScenario *pictured = bay_scenario_copy(bay_session_scenario(session));
    pictured->picture = (BayPicture){g_bytes_new_take(data, size), {{1, 2}, {30, 20}}};
    bay_session_edit(session, pictured);
    g_auto(BayFile) again = {0};
    g_assert_true(bay_session_save(session, file, NULL));
    g_assert_true(bay_file_load(file, "game", &again, NULL));
    g_assert_true(g_bytes_equal(again.scenario->picture.data, bay_session_scenario(session)->picture.data));
    assert_close(again.scenario->picture.covers.max.x, 30);
}

/* The files in tests/io/format-1 are as a release saved them, and are never changed. */
static void released_files_open_whole(void)
{
    const char *path = g_test_get_filename(G_TEST_DIST, "tests/io/format-1", NULL);
    g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
    g_auto(GStrv) games = bay_registry_ids();
    g_autoptr(GHashTable) met = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (const char *name = g_dir_read_name(folder); name != NULL; name = g_dir_read_name(folder)) {
        g_autoptr(GFile) file = g_file_new_build_filename(path, name, NULL);
        g_autofree char *saved = contents_of(file);
        g_auto(Table) table = table_from_xml(saved);
        g_autofree char *again = bay_file_to_xml(table.world, table.file.history);
        g_assert_cmpstr(again, ==, saved);
        g_hash_table_add(met, g_strdup(table.world->scenario->game->id));
    }
    g_assert_cmpuint(g_hash_table_size(met), ==, g_strv_length(games));
}

int main(int argc, char **argv)
{
    /* GLib's own isolation of folders leaks, which fails the run under the sanitizers. */
    g_autofree char *data = g_dir_make_tmp("bayonet-XXXXXX", NULL);
    g_assert_true(data != NULL && g_setenv("XDG_DATA_HOME", data, TRUE));
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/keeping/failed-save", a_failed_save_leaves_the_old_file);
    g_test_add_func("/keeping/killed-save", a_kill_leaves_the_old_file_or_the_new);
    g_test_add_func("/keeping/crash", a_crash_leaves_a_copy_and_the_file_untouched);
    g_test_add_func("/keeping/living-copy", a_living_copy_is_not_offered_and_goes_on_saving);
    g_test_add_func("/keeping/big-picture", a_big_picture_comes_back_whole);
    g_test_add_func("/keeping/format-1", released_files_open_whole);
    const int status = g_test_run();
    g_autofree char *quoted = g_shell_quote(data);
    g_autofree char *command = g_strconcat("rm -r ", quoted, NULL);
    g_assert_true(g_spawn_command_line_sync(command, NULL, NULL, NULL, NULL));
    return status;
}
