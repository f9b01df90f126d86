/* Opening and saving from the window, and asking before changes are lost. */
#include "ui/window.h"

#include <glib/gi18n.h>
#include <string.h>

typedef enum {
    STAY,
    OPEN_FILE,
    SHOW_START,
    CLOSE_WINDOW,
} Intent;

/* What the user asked for, waiting on a dialog. */
typedef struct {
    BayWindow *window;
    Intent intent;
    GFile *file;
} Errand;

static Errand *errand_new(BayWindow *window, Intent intent, GFile *file)
{
    Errand *errand = g_new(Errand, 1);
    *errand = (Errand){g_object_ref(window), intent, file != NULL ? g_object_ref(file) : NULL};
    return errand;
}

static void errand_finish(Errand *errand, bool go_ahead)
{
    if (go_ahead && errand->intent == OPEN_FILE)
        bay_window_open(errand->window, errand->file);
    else if (go_ahead && errand->intent == SHOW_START)
        bay_window_show_start(errand->window);
    else if (go_ahead && errand->intent == CLOSE_WINDOW)
        gtk_window_destroy(GTK_WINDOW(errand->window));
    g_object_unref(errand->window);
    g_clear_object(&errand->file);
    g_free(errand);
}

void bay_window_show_error(BayWindow *self, const char *heading, const char *details)
{
    GtkWidget *text = bay_paragraph(details, NULL, 60);
    g_object_set(text, "selectable", TRUE, "focusable", FALSE, NULL);
    GtkWidget *scroller =
        g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", text, "hscrollbar-policy", GTK_POLICY_NEVER,
                     "propagate-natural-height", TRUE, "max-content-height", 320, NULL);
    AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG(adw_message_dialog_new(GTK_WINDOW(self), heading, NULL));
    adw_message_dialog_set_extra_child(dialog, scroller);
    adw_message_dialog_add_response(dialog, "close", _("_Close"));
    adw_message_dialog_set_default_response(dialog, "close");
    gtk_window_present(GTK_WINDOW(dialog));
}

void bay_window_remember(GFile *file)
{
    g_autofree char *uri = g_file_get_uri(file);
    gtk_recent_manager_add_item(gtk_recent_manager_get_default(), uri);
}

static void save_to(Errand *errand, GFile *file)
{
    g_autoptr(GError) error = NULL;
    const bool saved = bay_session_save(bay_window_get_session(errand->window), file, &error);
    if (saved) {
        bay_window_remember(file);
        bay_window_toast(errand->window, _("Saved"));
    } else {
        bay_window_show_error(errand->window, _("This File Cannot Be Saved"), error->message);
    }
    errand_finish(errand, saved);
}

static GtkFileChooserNative *chooser_new(BayWindow *window, const char *title, GtkFileChooserAction action)
{
    GtkFileChooserNative *chooser =
        gtk_file_chooser_native_new(title, GTK_WINDOW(window), action, NULL, NULL);
    g_autoptr(GtkFileFilter) filter = gtk_file_filter_new();
    gtk_file_filter_set_name(filter, _("Scenarios"));
    gtk_file_filter_add_suffix(filter, "xml");
    gtk_file_chooser_add_filter(GTK_FILE_CHOOSER(chooser), filter);
    gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(chooser), TRUE);
    return chooser;
}

static GFile *chooser_finish(GtkFileChooser *chooser, int response)
{
    GFile *file = response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file(chooser) : NULL;
    g_object_unref(chooser);
    return file;
}

static void save_chosen(GtkFileChooser *chooser, int response, Errand *errand)
{
    g_autoptr(GFile) file = chooser_finish(chooser, response);
    if (file != NULL)
        save_to(errand, file);
    else
        errand_finish(errand, false);
}

static void save(Errand *errand, bool ask_where)
{
    const BaySession *session = bay_window_get_session(errand->window);
    if (session->file != NULL && !ask_where) {
        g_autoptr(GFile) file = g_object_ref(session->file);
        save_to(errand, file);
        return;
    }
    const char *title = bay_session_scenario(session)->title;
    g_autofree char *name =
        g_strdelimit(g_strconcat(title != NULL ? title : _("Untitled"), ".xml", NULL), "/\\:", '-');
    GtkFileChooserNative *chooser =
        chooser_new(errand->window, _("Save Scenario"), GTK_FILE_CHOOSER_ACTION_SAVE);
    gtk_file_chooser_set_current_name(GTK_FILE_CHOOSER(chooser), name);
    g_signal_connect(chooser, "response", G_CALLBACK(save_chosen), errand);
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(chooser));
}

static void changes_answered(Errand *errand, const char *response, GtkWindow *dialog)
{
    /* Going ahead may destroy the window, and libadwaita 1.2 would still reach for it as the dialog's parent.
     */
    gtk_window_set_transient_for(dialog, NULL);
    if (strcmp(response, "save") == 0)
        save(errand, false);
    else
        errand_finish(errand, strcmp(response, "discard") == 0);
}

static bool has_changes(const BayWindow *window)
{
    return bay_window_get_session(window) != NULL && bay_session_is_modified(bay_window_get_session(window));
}

static void leave_table(BayWindow *window, Intent intent, GFile *file)
{
    Errand *errand = errand_new(window, intent, file);
    if (!has_changes(window)) {
        errand_finish(errand, true);
        return;
    }
    AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG(adw_message_dialog_new(
        GTK_WINDOW(window), _("Save Changes?"), _("This table has changes that are not saved.")));
    adw_message_dialog_add_responses(dialog, "close", _("_Cancel"), "discard", _("_Discard"), "save",
                                     _("_Save"), NULL);
    adw_message_dialog_set_response_appearance(dialog, "discard", ADW_RESPONSE_DESTRUCTIVE);
    adw_message_dialog_set_response_appearance(dialog, "save", ADW_RESPONSE_SUGGESTED);
    adw_message_dialog_set_default_response(dialog, "save");
    g_signal_connect_swapped(dialog, "response", G_CALLBACK(changes_answered), errand);
    gtk_window_present(GTK_WINDOW(dialog));
}

static void open_chosen(GtkFileChooser *chooser, int response, BayWindow *window)
{
    g_autoptr(GFile) file = chooser_finish(chooser, response);
    if (file != NULL)
        leave_table(window, OPEN_FILE, file);
}

static void activate(GtkWidget *widget, const char *name, GVariant *parameter)
{
    BayWindow *window = BAY_WINDOW(widget);
    if (strcmp(name, "win.open") == 0) {
        GtkFileChooserNative *chooser = chooser_new(window, _("Open Scenario"), GTK_FILE_CHOOSER_ACTION_OPEN);
        g_signal_connect_object(chooser, "response", G_CALLBACK(open_chosen), window, 0);
        gtk_native_dialog_show(GTK_NATIVE_DIALOG(chooser));
    } else if (strcmp(name, "win.open-uri") == 0) {
        g_autoptr(GFile) file = g_file_new_for_uri(g_variant_get_string(parameter, NULL));
        leave_table(window, OPEN_FILE, file);
    } else if (strcmp(name, "win.close-table") == 0) {
        leave_table(window, SHOW_START, NULL);
    } else {
        save(errand_new(window, STAY, NULL), strcmp(name, "win.save-as") == 0);
    }
}

void bay_window_install_file_actions(GtkWidgetClass *klass)
{
    static const char *const actions[][2] = {{"win.open", "<Control>o"},
                                             {"win.save", "<Control>s"},
                                             {"win.save-as", "<Control><Shift>s"},
                                             {"win.close-table", "<Control>w"}};
    for (size_t i = 0; i < G_N_ELEMENTS(actions); i++) {
        gtk_widget_class_install_action(klass, actions[i][0], NULL, activate);
        bay_window_add_keys(klass, actions[i][0], actions[i][1]);
    }
    gtk_widget_class_install_action(klass, "win.open-uri", "s", activate);
}

static gboolean dropped(BayWindow *window, const GValue *value)
{
    leave_table(window, OPEN_FILE, g_value_get_object(value));
    return TRUE;
}

static gboolean close_requested(BayWindow *window)
{
    if (!has_changes(window))
        return FALSE;
    leave_table(window, CLOSE_WINDOW, NULL);
    return TRUE;
}

void bay_window_watch_files(BayWindow *self)
{
    GtkDropTarget *target = gtk_drop_target_new(G_TYPE_FILE, GDK_ACTION_COPY);
    g_signal_connect_swapped(target, "drop", G_CALLBACK(dropped), self);
    gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(target));
    g_signal_connect(self, "close-request", G_CALLBACK(close_requested), NULL);
}
