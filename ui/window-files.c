/* Opening and saving from the window, and asking before changes are lost. */
#include "core/io/import/import.h"
#include "ui/new-table.h"
#include "ui/recovery.h"
#include "ui/window.h"

#include <glib/gi18n.h>
#include <string.h>

/* By which a desktop knows a scenario. Any name will open. */
#define SUFFIX "bayonet.xml"

typedef enum {
    STAY,
    OPEN_FILE,
    SHOW_START,
    NEW_SCENARIO,
    QUICK_CHECK,
    OPEN_PHOTO,
    SHOW_IMPORT,
    RECOVER,
    CLOSE_WINDOW,
} Intent;

/* What the user asked for, waiting on a dialog. */
typedef struct {
    BayWindow *window;
    Intent intent;
    GFile *file;
    BayScenario *imported;
} Errand;

static Errand *errand_new(BayWindow *window, Intent intent, GFile *file)
{
    Errand *errand = g_new(Errand, 1);
    *errand = (Errand){g_object_ref(window), intent, file != NULL ? g_object_ref(file) : NULL};
    return errand;
}

static void recover(BayWindow *window, GFile *copy)
{
    g_autoptr(GError) error = NULL;
    BaySession *session = bay_recovery_open(copy, &error);
    if (session == NULL) {
        bay_window_show_error(window, _("This Work Cannot Be Recovered"), error->message);
        return;
    }
    bay_window_show_session(window, session);
    if (bay_window_has_recovery_copy(window))
        bay_recovery_discard(copy);
}

static void show_import(BayWindow *window, BayScenario *scenario)
{
    const bool only_profiles = scenario->n_teams == 0 && !bay_on_hexes(scenario);
    bay_window_begin(window, scenario, scenario->artwork != NULL ? BAY_PAGE_MEASURE : BAY_PAGE_EDIT);
    if (only_profiles)
        gtk_widget_activate_action(GTK_WIDGET(window), "win.catalogue", NULL);
}

static void errand_finish(Errand *errand, bool go_ahead)
{
    if (go_ahead && errand->intent == OPEN_FILE)
        bay_window_open(errand->window, errand->file);
    else if (go_ahead && errand->intent == SHOW_START)
        bay_window_show_start(errand->window);
    else if (go_ahead && errand->intent == NEW_SCENARIO)
        bay_window_new_scenario(errand->window);
    else if (go_ahead && errand->intent == QUICK_CHECK)
        bay_window_quick_check(errand->window);
    else if (go_ahead && errand->intent == OPEN_PHOTO)
        bay_window_open_photo(errand->window, errand->file);
    else if (go_ahead && errand->intent == SHOW_IMPORT)
        show_import(errand->window, g_steal_pointer(&errand->imported));
    else if (go_ahead && errand->intent == RECOVER)
        recover(errand->window, errand->file);
    else if (go_ahead && errand->intent == CLOSE_WINDOW)
        gtk_window_destroy(GTK_WINDOW(errand->window));
    g_object_unref(errand->window);
    g_clear_object(&errand->file);
    g_clear_pointer(&errand->imported, bay_scenario_unref);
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

static const char *const photo_suffixes[] = {"jpg", "jpeg", "png"};

static Intent intent_for(GFile *file)
{
    g_autofree char *name = g_file_get_basename(file);
    const char *dot = name != NULL ? strrchr(name, '.') : NULL;
    for (size_t i = 0; dot != NULL && i < G_N_ELEMENTS(photo_suffixes); i++) {
        if (g_ascii_strcasecmp(dot + 1, photo_suffixes[i]) == 0)
            return OPEN_PHOTO;
    }
    return OPEN_FILE;
}

static GtkFileChooserNative *chooser_new(BayWindow *window, const char *title, GtkFileChooserAction action,
                                         bool photos)
{
    GtkFileChooserNative *chooser =
        gtk_file_chooser_native_new(title, GTK_WINDOW(window), action, NULL, NULL);
    g_autoptr(GtkFileFilter) filter = gtk_file_filter_new();
    gtk_file_filter_set_name(filter, photos ? _("Photos") : _("Scenarios"));
    for (size_t i = 0; photos && i < G_N_ELEMENTS(photo_suffixes); i++)
        gtk_file_filter_add_suffix(filter, photo_suffixes[i]);
    if (!photos)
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

/* A file that exists is left alone, since nobody was asked about replacing it. */
GFile *bay_with_suffix(GFile *file, const char *suffix)
{
    g_autofree char *uri = g_file_get_uri(file);
    g_autofree char *longer = g_strconcat(uri, ".", suffix, NULL);
    g_autoptr(GFile) suffixed = g_file_new_for_uri(longer);
    const char *dot = strrchr(uri, '.');
    const char *last = strrchr(longer, '.');
    const bool as_typed = (dot != NULL && g_ascii_strcasecmp(dot, last) == 0) ||
                          g_file_query_exists(file, NULL) || g_file_query_exists(suffixed, NULL);
    return g_object_ref(as_typed ? file : suffixed);
}

char *bay_file_name_for(const BayScenario *scenario, const char *suffix)
{
    return g_strdelimit(
        g_strconcat(scenario->title != NULL ? scenario->title : _("Untitled"), ".", suffix, NULL),
        "/\\:", '-');
}

static void save_chosen(GtkFileChooser *chooser, int response, Errand *errand)
{
    g_autoptr(GFile) typed = chooser_finish(chooser, response);
    g_autoptr(GFile) file = typed != NULL ? bay_with_suffix(typed, SUFFIX) : NULL;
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
    g_autofree char *name = bay_file_name_for(bay_session_scenario(session), SUFFIX);
    GtkFileChooserNative *chooser =
        chooser_new(errand->window, _("Save Scenario"), GTK_FILE_CHOOSER_ACTION_SAVE, false);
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

static void set_out(Errand *errand)
{
    BayWindow *window = errand->window;
    /* A picture goes under the hex map that is open. */
    if (!has_changes(window) ||
        (errand->intent == OPEN_PHOTO && bay_is_hex_game(bay_window_get_game(window)))) {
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

static void leave_table(BayWindow *window, Intent intent, GFile *file)
{
    set_out(errand_new(window, intent, file));
}

void bay_window_take_import(BayWindow *self, BayScenario *scenario)
{
    Errand *errand = errand_new(self, SHOW_IMPORT, NULL);
    errand->imported = scenario;
    set_out(errand);
}

void bay_window_take_files(BayWindow *self, GListModel *files)
{
    g_autoptr(GFile) first = g_list_model_get_item(files, 0);
    if (bay_import_is_foreign(first))
        bay_window_import(self, files);
    else
        leave_table(self, intent_for(first), first);
}

void bay_window_take_file(BayWindow *self, GFile *file)
{
    g_autoptr(GListStore) files = g_list_store_new(G_TYPE_FILE);
    g_list_store_append(files, file);
    bay_window_take_files(self, G_LIST_MODEL(files));
}

static void open_chosen(GtkFileChooser *chooser, int response, BayWindow *window)
{
    g_autoptr(GFile) file = chooser_finish(chooser, response);
    if (file != NULL)
        bay_window_take_file(window, file);
}

/* What is typed in a form counts once the entry is left. */
static void finish_typing(BayWindow *window)
{
    if (bay_window_get_map(window) != NULL && GTK_IS_TEXT(gtk_window_get_focus(GTK_WINDOW(window))))
        gtk_widget_grab_focus(GTK_WIDGET(bay_window_get_map(window)));
}

static void recovery_answered(Errand *errand, const char *response)
{
    if (strcmp(response, "recover") == 0)
        leave_table(errand->window, RECOVER, errand->file);
    else if (strcmp(response, "discard") == 0)
        bay_recovery_discard(errand->file);
    errand_finish(errand, false);
}

void bay_window_offer_recovery(BayWindow *self)
{
    g_autofree char *when = NULL;
    g_autoptr(GFile) copy = bay_recovery_find(&when);
    if (copy == NULL)
        return;
    g_autofree char *body = g_strdup_printf(
        _("Bayonet stopped with changes that were not saved. It kept a copy, last written %s."), when);
    AdwMessageDialog *dialog =
        ADW_MESSAGE_DIALOG(adw_message_dialog_new(GTK_WINDOW(self), _("Recover Unsaved Work?"), body));
    adw_message_dialog_add_responses(dialog, "close", _("_Not Now"), "discard", _("_Discard"), "recover",
                                     _("_Recover"), NULL);
    adw_message_dialog_set_response_appearance(dialog, "discard", ADW_RESPONSE_DESTRUCTIVE);
    adw_message_dialog_set_response_appearance(dialog, "recover", ADW_RESPONSE_SUGGESTED);
    adw_message_dialog_set_default_response(dialog, "recover");
    g_signal_connect_swapped(dialog, "response", G_CALLBACK(recovery_answered), errand_new(self, STAY, copy));
    gtk_window_present(GTK_WINDOW(dialog));
}

static void activate(GtkWidget *widget, const char *name, GVariant *parameter)
{
    BayWindow *window = BAY_WINDOW(widget);
    const bool photo = strcmp(name, "win.from-photo") == 0;
    finish_typing(window);
    if (photo || strcmp(name, "win.open") == 0) {
        const char *title = bay_is_hex_game(bay_window_get_game(window)) ? _("Open a Picture of the Map")
                                                                         : _("Open a Photo of the Table");
        GtkFileChooserNative *chooser =
            chooser_new(window, photo ? title : _("Open Scenario"), GTK_FILE_CHOOSER_ACTION_OPEN, photo);
        g_signal_connect_object(chooser, "response", G_CALLBACK(open_chosen), window, 0);
        gtk_native_dialog_show(GTK_NATIVE_DIALOG(chooser));
    } else if (strcmp(name, "win.open-uri") == 0) {
        g_autoptr(GFile) file = g_file_new_for_uri(g_variant_get_string(parameter, NULL));
        bay_window_take_file(window, file);
    } else if (strcmp(name, "win.import") == 0) {
        bay_window_choose_import(window);
    } else if (strcmp(name, "win.new") == 0) {
        leave_table(window, NEW_SCENARIO, NULL);
    } else if (strcmp(name, "win.quick-check") == 0) {
        leave_table(window, QUICK_CHECK, NULL);
    } else if (strcmp(name, "win.close-table") == 0) {
        leave_table(window, SHOW_START, NULL);
    } else {
        save(errand_new(window, STAY, NULL), strcmp(name, "win.save-as") == 0);
    }
}

void bay_window_install_file_actions(GtkWidgetClass *klass)
{
    static const char *const actions[][2] = {{"win.open", "<Control>o"},
                                             {"win.new", "<Control>n"},
                                             {"win.quick-check", "<Control><Shift>n"},
                                             {"win.from-photo", NULL},
                                             {"win.import", "<Control>i"},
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
    g_autoptr(GListStore) files = g_list_store_new(G_TYPE_FILE);
    for (const GSList *each = g_value_get_boxed(value); each != NULL; each = each->next)
        g_list_store_append(files, each->data);
    if (g_list_model_get_n_items(G_LIST_MODEL(files)) == 0)
        return FALSE;
    bay_window_take_files(window, G_LIST_MODEL(files));
    return TRUE;
}

static gboolean close_requested(BayWindow *window)
{
    finish_typing(window);
    if (!has_changes(window))
        return FALSE;
    leave_table(window, CLOSE_WINDOW, NULL);
    return TRUE;
}

void bay_window_watch_files(BayWindow *self)
{
    GtkDropTarget *target = gtk_drop_target_new(GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);
    g_signal_connect_swapped(target, "drop", G_CALLBACK(dropped), self);
    gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(target));
    g_signal_connect(self, "close-request", G_CALLBACK(close_requested), NULL);
}
