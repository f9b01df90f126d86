#include "ui/preferences.h"

#include "core/rules/registry.h"

#include <glib/gi18n.h>

#define GENERAL "general"
#define WINDOW "window"
#define PIXELS_MIN 300
#define PIXELS_MAX 16000

const BayWord bay_styles[] = {
    {"desktop", N_("As the desktop")}, {"light", N_("Light style")}, {"dark", N_("Dark style")}, {NULL}};
/* A language goes by its own name. */
const BayWord bay_languages[] = {
    {"desktop", N_("As the desktop")}, {"en", "English"}, {"de", "Deutsch"}, {"fr", "Français"}, {NULL}};

/* By BayGrid. */
static const BayWord grids[] = {[BAY_GRID_NONE] = {"none"},
                                [BAY_GRID_INCH] = {"inch"},
                                [BAY_GRID_CENTIMETRE] = {"centimetre"},
                                [BAY_GRID_HEX] = {"hex"},
                                {NULL}};

static const struct {
    const char *key;
    glong offset;
} overlays[] = {
    {"sight", G_STRUCT_OFFSET(BaySession, show_sight)},
    {"speed", G_STRUCT_OFFSET(BaySession, show_speed)},
    {"weapons", G_STRUCT_OFFSET(BaySession, show_weapons)},
    {"arcs", G_STRUCT_OFFSET(BaySession, show_arcs)},
    {"ties", G_STRUCT_OFFSET(BaySession, show_ties)},
    {"risks", G_STRUCT_OFFSET(BaySession, show_risks)},
    {"zones", G_STRUCT_OFFSET(BaySession, show_zones)},
};

static GKeyFile *kept;

static char *path(void)
{
    return g_build_filename(g_get_user_config_dir(), "bayonet", "preferences.ini", NULL);
}

void bay_preferences_load(void)
{
    g_autofree char *file = path();
    bay_preferences_unload();
    kept = g_key_file_new();
    g_key_file_load_from_file(kept, file, G_KEY_FILE_KEEP_COMMENTS, NULL);
}

bool bay_preferences_save(GError **error)
{
    g_autofree char *file = path();
    g_autofree char *folder = g_path_get_dirname(file);
    if (kept == NULL)
        return true;
    g_mkdir_with_parents(folder, 0700);
    return g_key_file_save_to_file(kept, file, error);
}

void bay_preferences_unload(void)
{
    g_clear_pointer(&kept, g_key_file_unref);
}

static char *text_of(const char *group, const char *key)
{
    return kept != NULL ? g_key_file_get_string(kept, group, key, NULL) : NULL;
}

static void put(const char *group, const char *key, const char *text)
{
    if (kept != NULL)
        g_key_file_set_string(kept, group, key, text);
}

static int word_of(const char *group, const char *key, const BayWord *words)
{
    g_autofree char *name = text_of(group, key);
    return name != NULL ? MAX(BAY_FIND(words, name), 0) : 0;
}

static bool flag_of(const char *group, const char *key, bool usual)
{
    g_autofree char *text = text_of(group, key);
    return usual ? g_strcmp0(text, "false") != 0 : g_strcmp0(text, "true") == 0;
}

static void put_flag(const char *group, const char *key, bool flag)
{
    put(group, key, flag ? "true" : "false");
}

static double number_of(const char *group, const char *key, double least, double most, double usual)
{
    g_autofree char *text = text_of(group, key);
    double number = 0;
    return text != NULL && bay_parse_number(text, &number) && number >= least && number <= most ? number
                                                                                                : usual;
}

int bay_preferred(const char *key, const BayWord *words)
{
    return word_of(GENERAL, key, words);
}

void bay_prefer(const char *key, const BayWord *words, int index)
{
    put(GENERAL, key, words[index].name);
}

const BayGame *bay_preferred_game(void)
{
    g_autofree char *id = text_of(GENERAL, "game");
    const BayRuleset *rules = id != NULL ? bay_registry_find(id) : NULL;
    return rules != NULL ? rules->game : NULL;
}

void bay_prefer_game(const BayGame *game)
{
    put(GENERAL, "game", game->id);
}

/* Under X11, GTK 4.8 forgets a request that comes before the window manager has the window. */
static void maximise_once(GtkWindow *window)
{
    g_signal_handlers_disconnect_by_func(window, maximise_once, NULL);
    gtk_window_maximize(window);
}

void bay_recall_window(GtkWindow *window)
{
    int width = 0;
    int height = 0;
    gtk_window_get_default_size(window, &width, &height);
    gtk_window_set_default_size(window, (int)number_of(WINDOW, "width", PIXELS_MIN, PIXELS_MAX, width),
                                (int)number_of(WINDOW, "height", PIXELS_MIN, PIXELS_MAX, height));
    if (flag_of(WINDOW, "maximised", false))
        g_signal_connect(window, "notify::is-active", G_CALLBACK(maximise_once), NULL);
}

void bay_remember_window(GtkWindow *window)
{
    int width = 0;
    int height = 0;
    gtk_window_get_default_size(window, &width, &height);
    put(WINDOW, "width", bay_format_number(width).text);
    put(WINDOW, "height", bay_format_number(height).text);
    put_flag(WINDOW, "maximised", gtk_window_is_maximized(window));
}

static bool is_a_lesson(const BaySession *session)
{
    return bay_session_history(session)->annotations->len > 0;
}

void bay_recall_view(BaySession *session)
{
    const BayGame *game = bay_session_scenario(session)->game;
    session->speed = number_of(GENERAL, "speed", 0.5, 5, session->speed);
    if (is_a_lesson(session))
        return;
    for (size_t i = 0; i < G_N_ELEMENTS(overlays); i++) {
        bool *shown = G_STRUCT_MEMBER_P(session, overlays[i].offset);
        *shown = flag_of(game->id, overlays[i].key, *shown);
    }
    for (int i = 0; game->bands[i].name != NULL; i++) {
        g_autofree char *key = g_strconcat("band-", game->bands[i].name, NULL);
        const bool shown = flag_of(game->id, key, bay_has(session->bands, i));
        session->bands = shown ? session->bands | bay_bit(i) : session->bands & ~bay_bit(i);
    }
    session->grid = bay_is_hex_game(game) ? BAY_GRID_NONE : (BayGrid)word_of(game->id, "grid", grids);
}

void bay_remember_view(const BaySession *session)
{
    const BayGame *game = bay_session_scenario(session)->game;
    put(GENERAL, "speed", bay_format_number(session->speed).text);
    if (is_a_lesson(session))
        return;
    for (size_t i = 0; i < G_N_ELEMENTS(overlays); i++)
        put_flag(game->id, overlays[i].key, *(const bool *)((const char *)session + overlays[i].offset));
    for (int i = 0; game->bands[i].name != NULL; i++) {
        g_autofree char *key = g_strconcat("band-", game->bands[i].name, NULL);
        put_flag(game->id, key, bay_has(session->bands, i));
    }
    put(game->id, "grid", grids[session->grid].name);
}
