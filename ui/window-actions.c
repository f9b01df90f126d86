/* The window's actions on the open table, and their keys. */
#include "core/engine/words.h"
#include "ui/panels.h"
#include "ui/preferences.h"
#include "ui/window.h"

#include <glib/gi18n.h>
#include <string.h>

#define KEY_ZOOM 1.3

/* On a hex map an order that the rules refuse is not left in the list. */
static bool order_assault(BayWindow *window, int by, int on)
{
    BaySession *session = bay_window_get_session(window);
    g_autoptr(BayScenario) edited = bay_edit_set_order(bay_session_scenario(session), 0, by, on);
    g_autoptr(BayWorld) world = bay_world_new(session->world->rules, edited);
    BayIntent intent = {.legal = true};
    if (bay_on_hexes(edited))
        g_free(bay_foresee(world, world->start, &intent));
    if (intent.legal) {
        bay_session_edit(session, bay_scenario_ref(edited));
        return true;
    }
    g_autofree char *why =
        intent.left_out.message != NULL ? bay_remark_text(edited, &intent.left_out, NULL) : NULL;
    g_autofree char *text =
        g_strjoin(" ", _("Give an order first: click a counter, and choose one under the map."), why, NULL);
    bay_window_toast(window, text);
    return false;
}

static void play_or_pause(BayWindow *window)
{
    BaySession *session = bay_window_get_session(window);
    const BayScenario *scenario = bay_session_scenario(session);
    int by = BAY_NONE;
    int on = BAY_NONE;
    if (scenario->n_orders == 0 && !bay_propose_order(session, &by, &on)) {
        bay_window_toast(window, _("An assault needs teams on two sides."));
        return;
    }
    if (scenario->n_orders == 0 && !order_assault(window, by, on))
        return;
    if (bay_session_at_end(session))
        bay_session_try_again(session);
    else
        bay_session_set_playing(session, !session->playing);
}

static void to_start(BaySession *session)
{
    bay_session_seek(session, 0);
}

static void to_end(BaySession *session)
{
    bay_session_skip_to(session, BAY_NONE);
}

static void present(GtkWidget *dialog, gpointer window)
{
    gtk_window_set_transient_for(GTK_WINDOW(dialog), window);
    gtk_window_present(GTK_WINDOW(dialog));
}

static void show_options(BayWindow *window)
{
    present(bay_options_dialog_new(bay_window_get_session(window)), window);
}

static void show_rules(BayWindow *window)
{
    present(bay_rules_dialog_new(bay_window_get_session(window)->world->rules), window);
}

static void show_comparison(BayWindow *window)
{
    present(bay_compare_dialog_new(bay_window_get_session(window)), window);
}

static void show_catalogue(BayWindow *window)
{
    present(bay_catalogue_dialog_new(bay_window_get_session(window)), window);
}

static void zoom_in(BayWindow *window)
{
    bay_map_view_zoom(bay_window_get_map(window), KEY_ZOOM);
}

static void zoom_out(BayWindow *window)
{
    bay_map_view_zoom(bay_window_get_map(window), 1 / KEY_ZOOM);
}

static void fit_teams(BayWindow *window)
{
    bay_map_view_fit(bay_window_get_map(window), false);
}

static void fit_table(BayWindow *window)
{
    bay_map_view_fit(bay_window_get_map(window), true);
}

static void focus_map(BayWindow *window)
{
    gtk_widget_grab_focus(GTK_WIDGET(bay_window_get_map(window)));
}

static void copy(BayWindow *window)
{
    g_autofree char *text = bay_session_copy(bay_window_get_session(window));
    gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(window)), text);
}

static void cut(BayWindow *window)
{
    copy(window);
    bay_session_delete(bay_window_get_session(window));
}

static void pasted(GObject *clipboard, GAsyncResult *result, gpointer data)
{
    g_autoptr(BaySession) session = data;
    g_autofree char *text = gdk_clipboard_read_text_finish(GDK_CLIPBOARD(clipboard), result, NULL);
    bay_session_paste(session, text != NULL ? text : "");
}

static void paste(BayWindow *window)
{
    gdk_clipboard_read_text_async(gtk_widget_get_clipboard(GTK_WIDGET(window)), NULL, pasted,
                                  g_object_ref(bay_window_get_session(window)));
}

static void select_all(BaySession *session)
{
    BaySet teams = {0};
    for (int team = 0; team < bay_session_scenario(session)->n_teams; team++)
        bay_set_add(&teams, team);
    bay_session_select(session, &teams, session->focus);
}

static void next_team(BaySession *session)
{
    bay_session_select_next_team(session, 1);
}

static void previous_team(BaySession *session)
{
    bay_session_select_next_team(session, -1);
}

static void next_piece(BaySession *session)
{
    bay_session_select_next_piece(session, 1);
}

static void previous_piece(BaySession *session)
{
    bay_session_select_next_piece(session, -1);
}

static void copy_verdict(BayWindow *window)
{
    cairo_surface_t *card = bay_session_card(bay_window_get_session(window));
    if (card == NULL) {
        bay_window_toast(window, _("Select a team first."));
        return;
    }
    const int height = cairo_image_surface_get_height(card);
    const gsize stride = (gsize)cairo_image_surface_get_stride(card);
    g_autoptr(GBytes) pixels = g_bytes_new(cairo_image_surface_get_data(card), stride * (gsize)height);
    g_autoptr(GdkTexture) texture = gdk_memory_texture_new(cairo_image_surface_get_width(card), height,
                                                           GDK_MEMORY_DEFAULT, pixels, stride);
    cairo_surface_destroy(card);
    gdk_clipboard_set_texture(gtk_widget_get_clipboard(GTK_WIDGET(window)), texture);
    bay_window_toast(window, _("Copied as a picture. Paste it into your chat."));
}

static void to_play_page(BaySession *session)
{
    bay_session_set_page(session, BAY_PAGE_PLAY);
}

static void to_edit_page(BaySession *session)
{
    bay_session_set_page(session, BAY_PAGE_EDIT);
}

static void to_measure_page(BaySession *session)
{
    bay_session_set_page(session, BAY_PAGE_MEASURE);
}

static void to_lesson_page(BaySession *session)
{
    bay_session_set_page(session, BAY_PAGE_LESSON);
}

static void present_here(BayWindow *window)
{
    bay_window_present(window, false);
}

static void present_apart(BayWindow *window)
{
    bay_window_present(window, true);
}

static void show_export(BayWindow *window)
{
    present(bay_export_dialog_new(bay_window_get_session(window)), window);
}

static void print(BayWindow *window)
{
    bay_print_handout(bay_window_get_session(window), GTK_WINDOW(window));
}

static void take_arrow(BaySession *session)
{
    bay_session_take_marker(session, BAY_TOOL_ARROW);
}

static void take_highlighter(BaySession *session)
{
    bay_session_take_marker(session, BAY_TOOL_HIGHLIGHT);
}

static bool has_other_line(const BaySession *session)
{
    return bay_session_other_line(session) != BAY_NONE;
}

static bool can_mark(const BaySession *session)
{
    return bay_session_quiz(session) == NULL;
}

static bool can_undo(const BaySession *session)
{
    return bay_undo_can_undo(session->undo);
}

static bool can_redo(const BaySession *session)
{
    return bay_undo_can_redo(session->undo);
}

static bool can_edit_selection(const BaySession *session)
{
    return bay_session_at_start(session) && (session->focus != BAY_NONE || session->piece != BAY_NONE);
}

static bool can_go_back(const BaySession *session)
{
    return !bay_session_at_start(session) || bay_session_quiz(session) != NULL;
}

static bool can_go_on(const BaySession *session)
{
    return !bay_session_at_end(session) && bay_session_question(session) == NULL &&
           bay_session_scenario(session)->n_orders > 0;
}

static bool can_try_again(const BaySession *session)
{
    return session->recorded == NULL && bay_session_scenario(session)->n_orders > 0;
}

static bool can_play(const BaySession *session)
{
    return bay_session_at_end(session) ? can_try_again(session) : bay_session_question(session) == NULL;
}

typedef struct {
    const char *name;
    const char *keys;                           /* in GTK's notation, or NULL */
    bool (*enabled)(const BaySession *session); /* or NULL: whenever a table is open */
    void (*on_session)(BaySession *session);
    void (*on_window)(BayWindow *window);
    bool text_key; /* an entry with nothing to do for the key passes it on, but it was meant for the entry */
    bool shared;   /* with the presenter */
} Action;

static const Action actions[] = {
    {"win.undo", "<Control>z", can_undo, bay_session_undo, .shared = true},
    {"win.redo", "<Control><Shift>z|<Control>y", can_redo, bay_session_redo, .shared = true},
    {"win.delete", "Delete", can_edit_selection, bay_session_delete, .text_key = true},
    {"win.duplicate", "<Control>d", can_edit_selection, bay_session_duplicate},
    {"win.copy", "<Control>c", can_edit_selection, .on_window = copy, .text_key = true},
    {"win.cut", "<Control>x", can_edit_selection, .on_window = cut, .text_key = true},
    {"win.paste", "<Control>v", bay_session_at_start, .on_window = paste, .text_key = true},
    {"win.select-all", "<Control>a", bay_session_at_start, select_all, .text_key = true},
    {"win.next-team", "n", NULL, next_team},
    {"win.previous-team", "<Shift>n", NULL, previous_team},
    {"win.select-group", "g", NULL, bay_session_select_group},
    {"win.next-terrain", "e", bay_session_at_start, next_piece},
    {"win.previous-terrain", "<Shift>e", bay_session_at_start, previous_piece},
    {"win.copy-verdict", "<Control><Shift>c", .on_window = copy_verdict},
    {"win.page-play", "<Alt>1", NULL, to_play_page},
    {"win.page-edit", "<Alt>2", NULL, to_edit_page},
    {"win.page-measure", "<Alt>3", NULL, to_measure_page},
    {"win.page-lesson", "<Alt>4", NULL, to_lesson_page},
    {"win.play", "F5|p", can_play, .on_window = play_or_pause, .shared = true},
    {"win.step", "Page_Down|period", bay_session_can_step, bay_session_step, .shared = true},
    {"win.step-back", "Page_Up|comma", can_go_back, bay_session_step_back, .shared = true},
    {"win.to-start", "Home", can_go_back, to_start, .shared = true},
    {"win.to-end", "End", can_go_on, to_end, .shared = true},
    {"win.try-again", "<Control>r", can_try_again, bay_session_try_again, .shared = true},
    {"win.continue", NULL, bay_session_can_continue, bay_session_continue},
    {"win.what-if", "w", bay_session_can_reopen, bay_session_reopen, .shared = true},
    {"win.other-line", "l", has_other_line, bay_session_take_other_line, .shared = true},
    {"win.arrow", "a", can_mark, take_arrow, .shared = true},
    {"win.highlight", "h", can_mark, take_highlighter, .shared = true},
    {"win.present", "F11", .on_window = present_here},
    {"win.present-apart", "<Shift>F11", .on_window = present_apart},
    {"win.export", "<Control>e", .on_window = show_export},
    {"win.print", "<Control>p", .on_window = print},
    {"win.options", NULL, .on_window = show_options},
    {"win.rules", "<Control>f", .on_window = show_rules},
    {"win.compare", "<Control>b", bay_session_can_compare, .on_window = show_comparison},
    {"win.facts", "t", bay_session_at_start, .on_window = bay_window_show_facts},
    {"win.catalogue", "<Control>k", bay_session_at_start, .on_window = show_catalogue},
    {"win.zoom-in", "plus|equal|KP_Add", .on_window = zoom_in},
    {"win.zoom-out", "minus|KP_Subtract", .on_window = zoom_out},
    {"win.fit-teams", "f", .on_window = fit_teams},
    {"win.fit-table", "0", .on_window = fit_table},
    {"win.focus-map", "m", .on_window = focus_map},
    {NULL},
};

static void activate(GtkWidget *widget, const char *name, G_GNUC_UNUSED GVariant *parameter)
{
    const Action *action = &actions[BAY_FIND(actions, name)];
    if (action->text_key && GTK_IS_TEXT(gtk_window_get_focus(GTK_WINDOW(widget))))
        return;
    if (action->on_session != NULL)
        action->on_session(bay_window_get_session(BAY_WINDOW(widget)));
    else
        action->on_window(BAY_WINDOW(widget));
}

static void show_shortcuts(GtkWidget *window, G_GNUC_UNUSED const char *name,
                           G_GNUC_UNUSED GVariant *parameter)
{
    present(bay_shortcuts_dialog_new(), window);
}

static void show_preferences(GtkWidget *window, G_GNUC_UNUSED const char *name,
                             G_GNUC_UNUSED GVariant *parameter)
{
    present(bay_preferences_dialog_new(), window);
}

void bay_window_add_keys(GtkWidgetClass *klass, const char *action, const char *keys)
{
    if (keys == NULL)
        return;
    g_autoptr(GtkShortcut) shortcut =
        gtk_shortcut_new(gtk_shortcut_trigger_parse_string(keys), gtk_named_action_new(action));
    gtk_widget_class_add_shortcut(klass, shortcut);
}

void bay_window_share_keys(GtkWidgetClass *klass, GtkShortcutFunc pressed)
{
    for (const Action *action = actions; action->name != NULL; action++) {
        if (!action->shared)
            continue;
        g_autoptr(GtkShortcut) shortcut =
            gtk_shortcut_new_with_arguments(gtk_shortcut_trigger_parse_string(action->keys),
                                            gtk_callback_action_new(pressed, NULL, NULL), "s", action->name);
        gtk_widget_class_add_shortcut(klass, shortcut);
    }
}

void bay_window_install_actions(GtkWidgetClass *klass)
{
    for (const Action *action = actions; action->name != NULL; action++) {
        gtk_widget_class_install_action(klass, action->name, NULL, activate);
        bay_window_add_keys(klass, action->name, action->keys);
    }
    gtk_widget_class_install_action(klass, "win.preferences", NULL, show_preferences);
    bay_window_add_keys(klass, "win.preferences", "<Control>comma");
    gtk_widget_class_install_action(klass, "win.shortcuts", NULL, show_shortcuts);
    bay_window_add_keys(klass, "win.shortcuts", "question|<Control>question");
}

void bay_window_update_actions(BayWindow *self)
{
    static const char *const file_actions[] = {"win.save", "win.save-as", "win.close-table"};
    const BaySession *session = bay_window_get_session(self);
    for (const Action *action = actions; action->name != NULL; action++)
        gtk_widget_action_set_enabled(GTK_WIDGET(self), action->name,
                                      session != NULL &&
                                          (action->enabled == NULL || action->enabled(session)));
    for (size_t i = 0; i < G_N_ELEMENTS(file_actions); i++)
        gtk_widget_action_set_enabled(GTK_WIDGET(self), file_actions[i], session != NULL);
}
