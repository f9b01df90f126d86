/* Importing from the window: the work on a thread, with its progress. Nothing that is open changes until the
 * last step. */
#include "ui/import-dialog.h"

#include "ui/widgets.h"

#include <glib/gi18n.h>

#define BOARD_PIXELS 900
#define OFFER_PIXELS 400
#define PROGRESS_MILLISECONDS 80

G_DEFINE_FINAL_TYPE(BayImporting, bay_importing, G_TYPE_OBJECT)

static const BayImport *first_import(const BayImporting *self)
{
    return self->imports->pdata[0];
}

static void stop(BayImporting *self)
{
    self->progress.cancelled = true;
    g_clear_pointer(&self->errand, bay_errand_abandon);
    g_clear_handle_id(&self->timer, g_source_remove);
}

static void bay_importing_finalize(GObject *object)
{
    BayImporting *self = BAY_IMPORTING(object);
    stop(self);
    g_clear_object(&self->chooser);
    g_ptr_array_unref(self->waiting);
    g_ptr_array_unref(self->imports);
    g_ptr_array_unref(self->thumbnails);
    g_clear_pointer(&self->notes, bay_import_notes_free);
    g_clear_pointer(&self->made, bay_scenario_unref);
    g_clear_error(&self->error);
    G_OBJECT_CLASS(bay_importing_parent_class)->finalize(object);
}

static void bay_importing_class_init(BayImportingClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = bay_importing_finalize;
}

static void unref_if_any(gpointer object)
{
    g_clear_object(&object);
}

static void bay_importing_init(BayImporting *self)
{
    self->side = BAY_NONE;
    self->waiting = g_ptr_array_new_with_free_func(g_object_unref);
    self->imports = g_ptr_array_new_with_free_func((GDestroyNotify)bay_import_free);
    self->thumbnails = g_ptr_array_new_with_free_func(unref_if_any);
    self->wishes.layout.across = 1;
}

GtkWidget *bay_importing_add_button(BayImporting *self, const char *label, const char *name, bool main,
                                    GCallback clicked)
{
    GtkWidget *button =
        bay_named(bay_button(label, main ? "suggested-action" : NULL, clicked, self, 0), name);
    bay_append(self->foot, button);
    if (main) {
        gtk_window_set_default_widget(GTK_WINDOW(self->dialog), button);
        gtk_window_set_focus(GTK_WINDOW(self->dialog), button);
    }
    return button;
}

static void cancel(BayImporting *self)
{
    gtk_window_close(GTK_WINDOW(self->dialog));
}

void bay_importing_clear(BayImporting *self, const char *title, const char *problem)
{
    gtk_window_set_focus(GTK_WINDOW(self->dialog), NULL);
    gtk_window_set_default_widget(GTK_WINDOW(self->dialog), NULL);
    gtk_window_set_title(GTK_WINDOW(self->dialog), title);
    bay_box_clear(self->page);
    bay_box_clear(self->foot);
    bay_append(self->foot, bay_named(bay_text(problem != NULL ? problem : "", "no"), "import-problem"));
    bay_importing_add_button(self, _("Cancel"), "cancel-import", false, G_CALLBACK(cancel));
}

static gboolean show_progress(gpointer data)
{
    const BayImporting *self = data;
    const double part = fmin((double)self->progress.done / MAX(self->progress.total, 1), 1);
    const double whole = (self->stage + part) / MAX(self->n_stages, 1);
    gtk_progress_bar_set_fraction(GTK_PROGRESS_BAR(self->bar), whole);
    return G_SOURCE_CONTINUE;
}

static void start(BayImporting *self, const char *doing, BayErrandFunc work, BayErrandFunc done)
{
    bay_importing_clear(self, _("Import"), NULL);
    self->bar = g_object_new(GTK_TYPE_PROGRESS_BAR, "text", doing, "show-text", TRUE, "vexpand", TRUE,
                             "valign", GTK_ALIGN_CENTER, "name", "import-progress", NULL);
    bay_set_accessible_name(self->bar, doing);
    bay_append(self->page, self->bar);
    g_clear_error(&self->error);
    self->progress.done = self->progress.total = self->stage = 0;
    self->n_stages = 1;
    self->timer = g_timeout_add(PROGRESS_MILLISECONDS, show_progress, self);
    self->errand = bay_errand_start(work, done, self, false);
}

static void come_back(BayImporting *self)
{
    self->errand = NULL;
    g_clear_handle_id(&self->timer, g_source_remove);
}

static void next_stage(BayImporting *self)
{
    self->progress.done = self->progress.total = 0;
    self->stage++;
}

/* One of a module's pictures may be damaged, and the rest of use. */
static void read_one(BayImporting *self, GFile *file)
{
    g_autofree char *base = g_file_get_basename(file);
    g_autofree char *name = g_filename_display_name(base != NULL ? base : "");
    BayImport *import = bay_import_load(file, name, &self->progress, &self->error);
    if (import == NULL)
        return;
    g_ptr_array_add(self->imports, import);
    if (!bay_imports_go_together(self->imports, &self->error)) {
        g_ptr_array_remove(self->imports, import);
        return;
    }
    self->n_stages += (int)import->offers->len;
    next_stage(self);
    for (int i = 0; i < (int)import->offers->len && !self->progress.cancelled; i++, next_stage(self))
        g_ptr_array_add(self->thumbnails,
                        bay_import_thumbnail(import, i,
                                             import->kind == BAY_IMPORT_BOARD ? BOARD_PIXELS : OFFER_PIXELS,
                                             &self->progress, NULL));
}

static void read_files(void *data)
{
    BayImporting *self = data;
    self->n_stages = (int)self->waiting->len;
    for (guint i = 0; i < self->waiting->len && self->error == NULL && !self->progress.cancelled; i++)
        read_one(self, self->waiting->pdata[i]);
}

static void gather_notes(BayImporting *self)
{
    g_clear_pointer(&self->made, bay_scenario_unref);
    g_clear_pointer(&self->notes, bay_import_notes_free);
    self->notes = bay_import_notes_new();
    for (guint i = 0; i < self->imports->len && first_import(self)->kind != BAY_IMPORT_MODULE; i++)
        bay_import_notes_add(self->notes, ((const BayImport *)self->imports->pdata[i])->notes);
}

static void give_up(BayImporting *self)
{
    BayWindow *window = self->window;
    g_autofree char *why = g_strdup(self->error->message);
    gtk_window_destroy(GTK_WINDOW(self->dialog));
    bay_window_show_error(window, _("This File Cannot Be Imported"), why);
}

static void show_choices(BayImporting *self)
{
    bay_importing_show_choices(self, self->error != NULL ? self->error->message : NULL);
}

static void files_read(void *data)
{
    BayImporting *self = data;
    come_back(self);
    g_ptr_array_set_size(self->waiting, 0);
    if (self->imports->len > 0 && first_import(self)->army == NULL) {
        show_choices(self);
        return;
    }
    gather_notes(self);
    if (self->error == NULL)
        self->made = bay_import_lists(self->imports, &self->error);
    if (self->made != NULL)
        bay_importing_show_result(self, NULL);
    else
        give_up(self);
}

static void make_map(void *data)
{
    BayImporting *self = data;
    self->made = bay_import_map(self->imports, &self->wishes, self->notes, &self->progress, &self->error);
}

static void map_made(void *data)
{
    BayImporting *self = data;
    come_back(self);
    if (self->made == NULL)
        show_choices(self);
    else if (self->notes->list->len > 0)
        bay_importing_show_result(self, NULL);
    else
        bay_importing_finish(self);
}

void bay_importing_make_map(BayImporting *self)
{
    gather_notes(self);
    start(self, _("Making the map…"), make_map, map_made);
}

void bay_importing_finish(BayImporting *self)
{
    BayWindow *window = self->window;
    if (self->side == BAY_NONE) {
        BayScenario *made = g_steal_pointer(&self->made);
        gtk_window_destroy(GTK_WINDOW(self->dialog));
        bay_window_take_import(window, made);
        return;
    }
    BaySession *session = bay_window_get_session(window);
    g_autoptr(GError) error = NULL;
    BayScenario *edited =
        bay_import_lists_onto(bay_session_scenario(session), self->side, self->imports, &error);
    if (edited == NULL) {
        bay_importing_show_result(self, error->message);
        return;
    }
    const bool only_profiles = self->made->n_teams == 0;
    gtk_window_destroy(GTK_WINDOW(self->dialog));
    bay_session_edit(session, edited);
    if (only_profiles)
        gtk_widget_activate_action(GTK_WIDGET(window), "win.catalogue", NULL);
    else
        bay_map_view_fit(bay_window_get_map(window), false);
}

static void read_more(BayImporting *self, GListModel *files)
{
    for (guint i = 0; i < g_list_model_get_n_items(files); i++)
        g_ptr_array_add(self->waiting, g_list_model_get_item(files, i));
    start(self, _("Reading…"), read_files, files_read);
}

/* A VASL board has no suffix. */
static GtkFileChooserNative *chooser_new(GtkWindow *parent, const char *title)
{
    static const char *const suffixes[] = {"vmod", "vmdx", "ros",  "rosz", "cat",
                                           "catz", "gst",  "gstz", "zip"};
    GtkFileChooserNative *chooser =
        gtk_file_chooser_native_new(title, parent, GTK_FILE_CHOOSER_ACTION_OPEN, NULL, NULL);
    g_autoptr(GtkFileFilter) known = gtk_file_filter_new();
    g_autoptr(GtkFileFilter) all = gtk_file_filter_new();
    gtk_file_filter_set_name(known, _("Boards, modules and army lists"));
    gtk_file_filter_add_pattern(known, "bd*");
    for (size_t i = 0; i < G_N_ELEMENTS(suffixes); i++)
        gtk_file_filter_add_suffix(known, suffixes[i]);
    gtk_file_filter_set_name(all, _("All files"));
    gtk_file_filter_add_pattern(all, "*");
    gtk_file_chooser_add_filter(GTK_FILE_CHOOSER(chooser), known);
    gtk_file_chooser_add_filter(GTK_FILE_CHOOSER(chooser), all);
    gtk_file_chooser_set_select_multiple(GTK_FILE_CHOOSER(chooser), TRUE);
    gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(chooser), TRUE);
    return chooser;
}

static void more_chosen(BayImporting *self, int response, GtkFileChooser *chooser)
{
    g_autoptr(GListModel) files = gtk_file_chooser_get_files(chooser);
    if (response == GTK_RESPONSE_ACCEPT && g_list_model_get_n_items(files) > 0)
        read_more(self, files);
}

void bay_importing_add_files(BayImporting *self)
{
    if (self->chooser == NULL) {
        self->chooser = chooser_new(GTK_WINDOW(self->dialog), _("Add a Board"));
        g_signal_connect_swapped(self->chooser, "response", G_CALLBACK(more_chosen), self);
    }
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(self->chooser));
}

void bay_window_import(BayWindow *window, GListModel *files)
{
    BayImporting *self = g_object_new(BAY_TYPE_IMPORTING, NULL);
    self->window = window;
    self->dialog = bay_named(bay_dialog_new(_("Import"), 920, 620), "import");
    self->page = bay_box(GTK_ORIENTATION_VERTICAL, 10, "dialog-page");
    self->foot = bay_box(GTK_ORIENTATION_HORIZONTAL, 8, "profile-foot");
    g_object_set_data_full(G_OBJECT(self->dialog), "bay-importing", self, g_object_unref);
    g_signal_connect_swapped(self->dialog, "unrealize", G_CALLBACK(stop), self);
    GtkWidget *content = adw_window_get_content(ADW_WINDOW(self->dialog));
    gtk_widget_set_vexpand(self->page, TRUE);
    bay_append(content, self->page);
    bay_append(content, gtk_separator_new(GTK_ORIENTATION_HORIZONTAL));
    bay_append(content, self->foot);
    gtk_window_set_transient_for(GTK_WINDOW(self->dialog), GTK_WINDOW(window));
    read_more(self, files);
    gtk_window_present(GTK_WINDOW(self->dialog));
}

static void chosen(GtkFileChooser *chooser, int response, BayWindow *window)
{
    g_autoptr(GListModel) files = gtk_file_chooser_get_files(chooser);
    if (response == GTK_RESPONSE_ACCEPT && g_list_model_get_n_items(files) > 0)
        bay_window_import(window, files);
    g_object_unref(chooser);
}

void bay_window_choose_import(BayWindow *window)
{
    GtkFileChooserNative *chooser =
        chooser_new(GTK_WINDOW(window), _("Import Boards, a Module or Army Lists"));
    g_signal_connect_object(chooser, "response", G_CALLBACK(chosen), window, 0);
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(chooser));
}
