#include "app/language.h"

#include "config.h"

#include <glib/gi18n.h>
#include <locale.h>

/* From the program's own place, so that it works in the build folder and wherever it is unpacked. */
static char *folder_of_translations(void)
{
    g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);
    static const char *const places[] = {"../../po", "../../share/locale"};
    for (size_t i = 0; program != NULL && i < G_N_ELEMENTS(places); i++) {
        g_autofree char *folder = g_canonicalize_filename(places[i], program);
        g_autofree char *german = g_build_filename(folder, "de", "LC_MESSAGES", GETTEXT_PACKAGE ".mo", NULL);
        if (g_file_test(german, G_FILE_TEST_EXISTS))
            return g_steal_pointer(&folder);
    }
    return g_strdup(BAY_LOCALE_DIR);
}

void bay_language_init(void)
{
    (void)setlocale(LC_ALL, "");
    g_autofree char *folder = folder_of_translations();
    bindtextdomain(GETTEXT_PACKAGE, folder);
    bind_textdomain_codeset(GETTEXT_PACKAGE, "UTF-8");
    textdomain(GETTEXT_PACKAGE);
}

void bay_language_choose(const char *code)
{
    g_setenv("LANGUAGE", code, TRUE);
    /* gettext translates nothing in the C locale. */
    const char *locale = setlocale(LC_MESSAGES, NULL);
    if (g_strcmp0(locale, "C") == 0 || g_strcmp0(locale, "POSIX") == 0) {
        g_setenv("LC_ALL", "C.UTF-8", TRUE);
        (void)setlocale(LC_ALL, "");
    }
}
