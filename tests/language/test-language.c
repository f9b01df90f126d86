/* The translations as they are built. build-aux/check-install sees that they are complete. */
#include "config.h"
#include "core/engine/branches.h"
#include "core/engine/words.h"
#include "core/rules/registry.h"
#include "tests/support/table.h"
#include "ui/session.h"

#include <glib/gi18n.h>
#include <locale.h>
#include <string.h>

#define BUNDLED "/app/bayonet/Bayonet/"

static void speak(const char *locale)
{
    g_assert_nonnull(setlocale(LC_ALL, locale));
}

static void assert_gaps_within(const char *some, const char *all)
{
    for (const char *open = strchr(some, '{'); open != NULL; open = strchr(open + 1, '{')) {
        g_autofree char *gap = g_strndup(open, strspn(open + 1, "abcdefghijklmnopqrstuvwxyz") + 2);
        if (g_str_has_suffix(gap, "}") && strstr(all, gap) == NULL)
            g_test_fail_printf("%s is in \"%s\" but not in \"%s\"", gap, some, all);
    }
}

/* Of plural forms, the last. */
static const char *entry_of(const char *catalogue, guint32 table, guint32 index)
{
    const guint32 *place = (const guint32 *)(const void *)(catalogue + table) + (ptrdiff_t)2 * index;
    const char *text = catalogue + place[1];
    return strlen(text) < place[0] ? text + strlen(text) + 1 : text;
}

static void gaps_are_kept(gconstpointer locale)
{
    g_autofree char *language = g_strndup(locale, 2);
    g_autofree char *catalogue = NULL;
    g_assert_true(g_file_get_contents(
        g_test_get_filename(G_TEST_BUILT, "po", language, "LC_MESSAGES", GETTEXT_PACKAGE ".mo", NULL),
        &catalogue, NULL, NULL));
    /* After its magic number and revision: how many messages, and where the two tables are. */
    const guint32 *header = (const void *)catalogue;
    g_assert_cmpuint(header[2], >, 4000);
    for (guint32 i = 0; i < header[2]; i++) {
        assert_gaps_within(entry_of(catalogue, header[3], i), entry_of(catalogue, header[4], i));
        assert_gaps_within(entry_of(catalogue, header[4], i), entry_of(catalogue, header[3], i));
    }
}

/* Played to the end, by its history or else by a seed. */
static Table bundled(const char *folder, const char *name)
{
    g_autofree char *uri = g_strconcat("resource://", folder, name, NULL);
    g_autoptr(GFile) source = g_file_new_for_uri(uri);
    Table table = {0};
    int agreed = 0;
    g_assert_true(bay_file_load(source, name, &table.file, NULL));
    table.world = bay_world_for(table.file.scenario);
    table.play = table.file.history != NULL ? bay_play_open(table.world, table.file.history, &agreed)
                                            : bay_play_new(table.world, 11);
    g_autoptr(BayPolicy) policy = bay_policy_new(11);
    bay_play_continue(table.play, bay_policy_source, policy);
    return table;
}

static void compare_bundled(const char *locale, const char *folder, const char *name)
{
    speak("C");
    g_auto(Table) english = bundled(folder, name);
    speak(locale);
    g_auto(Table) own = bundled(folder, name);
    g_assert_cmpstr(own.file.scenario->notes, !=, english.file.scenario->notes);
    assert_same_events(bay_play_events(own.play), bay_play_events(english.play));
    for (guint i = 0; own.file.history != NULL && i < own.file.history->annotations->len; i++) {
        const BayAnnotation *said = &g_array_index(own.file.history->annotations, BayAnnotation, i);
        if (said->kind == BAY_COMMENT)
            g_assert_cmpstr(said->text, !=,
                            g_array_index(english.file.history->annotations, BayAnnotation, i).text);
    }
    g_autofree char *saved = bay_file_to_xml(own.world, bay_play_history(own.play));
    speak("C");
    g_auto(Table) again = table_from_xml(saved);
    g_assert_cmpstr(again.file.scenario->title, ==, own.file.scenario->title);
}

static void bundled_files_are_translated_and_play_alike(gconstpointer locale)
{
    static const char *const folders[] = {BUNDLED "lessons/", BUNDLED "scenarios/"};
    for (size_t i = 0; i < G_N_ELEMENTS(folders); i++) {
        g_auto(GStrv) names = g_resources_enumerate_children(folders[i], G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
        for (int k = 0; names[k] != NULL; k++)
            compare_bundled(locale, folders[i], names[k]);
    }
}

static void every_line_of_a_lesson_is_retold(void)
{
    g_auto(GStrv) names =
        g_resources_enumerate_children(BUNDLED "lessons", G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
    speak("C");
    for (int i = 0; names[i] != NULL; i++) {
        g_auto(Table) table = bundled(BUNDLED "lessons/", names[i]);
        g_clear_pointer(&table.play, bay_play_free);
        g_autoptr(BaySession) session = bay_session_new(&table.file, NULL);
        g_autofree char *before = bay_file_to_xml(session->world, bay_session_history(session));
        bay_session_retell(session);
        g_autofree char *after = bay_file_to_xml(session->world, bay_session_history(session));
        g_assert_true(strcmp(before, after) == 0);
        g_autoptr(GArray) branches = bay_history_branches(bay_session_history(session));
        for (guint k = 1; k < branches->len; k++)
            g_assert_nonnull(g_array_index(branches, BayBranch, k).opening->remark.message);
    }
}

static void a_users_own_text_stays(void)
{
    speak("de_DE.UTF-8");
    g_auto(Table) table = table_new(BLUE(B(a, 10, 20, "name='Rifle team'")), RED(R(d, 10, 16, "")), "");
    g_assert_cmpstr(table.file.scenario->teams[0].name, ==, "Rifle team");
    g_assert_cmpstr(bay_format_length(3.5, BAY_INCHES).text, ==, "3,50″");
    g_autofree char *german = bay_in_a_sentence("Zug");
    g_assert_cmpstr(german, ==, "Zug");
    speak("fr_FR.UTF-8");
    g_auto(Table) other =
        table_new(BLUE(B(a, 10, 20, "name='Équipe de fusiliers'")), RED(R(d, 10, 16, "name='MG team'")), "");
    g_assert_cmpstr(other.file.scenario->teams[0].label, ==, "Fusiliers");
    g_assert_cmpstr(other.file.scenario->teams[1].label, ==, "MG");
    g_autofree char *french = bay_in_a_sentence("Équipe");
    g_assert_cmpstr(french, ==, "équipe");
    speak("C");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_unsetenv("LANGUAGE");
    g_autofree char *folder = g_test_build_filename(G_TEST_BUILT, "po", NULL);
    bindtextdomain(GETTEXT_PACKAGE, folder);
    bind_textdomain_codeset(GETTEXT_PACKAGE, "UTF-8");
    textdomain(GETTEXT_PACKAGE);
    g_test_add_data_func("/language/de/gaps", "de_DE.UTF-8", gaps_are_kept);
    g_test_add_data_func("/language/fr/gaps", "fr_FR.UTF-8", gaps_are_kept);
    g_test_add_data_func("/language/de/bundled", "de_DE.UTF-8", bundled_files_are_translated_and_play_alike);
    g_test_add_data_func("/language/fr/bundled", "fr_FR.UTF-8", bundled_files_are_translated_and_play_alike);
    g_test_add_func("/language/retold", every_line_of_a_lesson_is_retold);
    g_test_add_func("/language/own-text", a_users_own_text_stays);
    return g_test_run();
}
