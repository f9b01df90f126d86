#include "app/application.h"

#include "app/cli.h"
#include "app/language.h"
#include "config.h"
#include "core/io/import/import.h"
#include "ui/preferences.h"
#include "ui/window.h"

#include <glib/gi18n.h>

static void show_about(G_GNUC_UNUSED GSimpleAction *action, G_GNUC_UNUSED GVariant *parameter,
                       gpointer application)
{
    adw_show_about_window(
        gtk_application_get_active_window(application), "application-name", "Bayonet", "application-icon",
        BAY_APP_ID, "version", BAY_VERSION, "license-type", GTK_LICENSE_GPL_3_0,
        /* Translators: who made this translation, for the About window. */
        "translator-credits", _("translator-credits"), "comments",
        _("Plays out assaults for tabletop wargamers. Bayonet is unofficial, is not endorsed by any "
          "game's publisher, and does not replace the rulebooks."),
        NULL);
}

static void quit(G_GNUC_UNUSED GSimpleAction *action, G_GNUC_UNUSED GVariant *parameter, gpointer application)
{
    /* Closing, not quitting outright, lets the window ask about unsaved changes. */
    gtk_window_close(gtk_application_get_active_window(application));
}

static void activate(GtkApplication *application, gpointer file)
{
    static const GActionEntry actions[] = {{"about", show_about}, {"quit", quit}};
    g_action_map_add_action_entries(G_ACTION_MAP(application), actions, G_N_ELEMENTS(actions), application);
    gtk_application_set_accels_for_action(application, "app.quit", (const char *[]){"<Control>q", NULL});
    gtk_window_set_default_icon_name(BAY_APP_ID);

    bay_apply_style();
    BayWindow *window = bay_window_new(application);
    gtk_window_present(GTK_WINDOW(window));
    const bool foreign = file != NULL && bay_import_is_foreign(file);
    if (file != NULL && !foreign)
        bay_window_open(window, file);
    else
        bay_window_show_start(window);
    if (foreign)
        bay_window_take_file(window, file);
    bay_window_offer_recovery(window);
}

/* Without a GPU, GTK would draw through an OpenGL done in software: four times slower than its own cairo
 * renderer, and 50 MB more. */
static void choose_renderer(void)
{
#ifdef __linux__
    static const char *const devices[] = {"/dev/dri", "/dev/nvidiactl", "/dev/dxg"};
    for (size_t i = 0; i < G_N_ELEMENTS(devices); i++) {
        if (g_file_test(devices[i], G_FILE_TEST_EXISTS))
            return;
    }
    g_setenv("GSK_RENDERER", "cairo", FALSE);
    if (g_strcmp0(g_getenv("GSK_RENDERER"), "cairo") != 0)
        return;
    if (gtk_get_minor_version() < 16)
        g_setenv("GDK_DEBUG", "gl-disable", FALSE);
    else
        g_setenv("GDK_DISABLE", "gl,vulkan", FALSE);
#endif
}

int bay_application_run(const char *path)
{
    bay_preferences_load();
    if (bay_preferred("language", bay_languages) > 0)
        bay_language_choose(bay_languages[bay_preferred("language", bay_languages)].name);
    choose_renderer();
    if (!gtk_init_check())
        return bay_fail(BAY_EXIT_BAD_USAGE, "%s",
                        _("bayonet: there is no display to open a window on. \"bayonet --help\" lists the "
                          "subcommands, which need none."));
    g_set_application_name("Bayonet");
    g_autoptr(GFile) file = path != NULL ? g_file_new_for_commandline_arg(path) : NULL;
    g_autoptr(AdwApplication) application = adw_application_new(BAY_APP_ID, G_APPLICATION_NON_UNIQUE);
    g_signal_connect(application, "activate", G_CALLBACK(activate), file);
    const int status = g_application_run(G_APPLICATION(application), 0, NULL);
    g_autoptr(GError) error = NULL;
    if (!bay_preferences_save(&error))
        bay_fail(status, _("The preferences cannot be saved: %s"), error->message);
    return status;
}
