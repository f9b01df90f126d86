/* Exporting a picture, an animation or a handout, on a thread, with its progress. */
#include "ui/errand.h"
#include "ui/panels.h"
#include "ui/render/export.h"
#include "ui/render/handout.h"
#include "ui/window.h"

#include <glib/gi18n.h>

#define PREVIEW_WIDTH 400
#define PREVIEW_HEIGHT 380
#define PROGRESS_MILLISECONDS 100

typedef struct {
    BaySession *session;
    BayStory *story; /* the errand's, while there is one */
    BayExport wanted;
    GtkWidget *dialog, *choices, *preview, *whole_table, *captioned, *paper, *print, *bar, *start;
    GtkFileChooserNative *chooser;

    BayErrand *errand;
    guint timer;
    BayProgress progress;
    GFile *target;
    gsize size;
    GError *error;
} Exporter;

static void stop(Exporter *exporter)
{
    exporter->progress.cancelled = true;
    g_clear_pointer(&exporter->errand, bay_errand_abandon);
    g_clear_handle_id(&exporter->timer, g_source_remove);
    g_clear_object(&exporter->target);
    g_clear_error(&exporter->error);
}

static void exporter_free(gpointer data)
{
    Exporter *exporter = data;
    stop(exporter);
    g_clear_object(&exporter->chooser);
    bay_story_free(exporter->story);
    g_object_unref(exporter->session);
    g_free(exporter);
}

static void draw_preview(GtkDrawingArea *area, cairo_t *cr, int width, int height,
                         G_GNUC_UNUSED gpointer data)
{
    cairo_surface_t *picture = g_object_get_data(G_OBJECT(area), "bay-picture");
    cairo_set_source_surface(cr, picture, (width - PREVIEW_WIDTH) / 2.0, (height - PREVIEW_HEIGHT) / 2.0);
    cairo_paint(cr);
}

static void update_preview(const Exporter *exporter)
{
    BayExport wanted = exporter->wanted;
    if (wanted.format == BAY_GIF)
        wanted = (BayExport){BAY_PNG, wanted.width, wanted.whole_table, true, .selected = BAY_NONE};
    const BayVec size = bay_export_size(exporter->story, &wanted);
    const double scale = fmin(PREVIEW_WIDTH / size.x, PREVIEW_HEIGHT / size.y);
    cairo_surface_t *picture =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, 2 * PREVIEW_WIDTH, 2 * PREVIEW_HEIGHT);
    cairo_surface_set_device_scale(picture, 2, 2);
    cairo_t *cr = cairo_create(picture);
    cairo_translate(cr, (PREVIEW_WIDTH - scale * size.x) / 2, (PREVIEW_HEIGHT - scale * size.y) / 2);
    cairo_scale(cr, scale, scale);
    cairo_rectangle(cr, 0, 0, size.x, size.y);
    cairo_clip(cr);
    cairo_set_source_rgb(cr, 1, 1, 1);
    cairo_paint(cr);
    g_autoptr(BayHandout) handout = wanted.format == BAY_PDF ? bay_handout_new(exporter->story, size) : NULL;
    if (handout != NULL)
        bay_handout_paint(handout, cr, 0);
    else
        bay_paint_still(cr, exporter->story, &wanted);
    cairo_destroy(cr);
    g_object_set_data_full(G_OBJECT(exporter->preview), "bay-picture", picture,
                           (GDestroyNotify)cairo_surface_destroy);
    gtk_widget_queue_draw(exporter->preview);
}

static void update(Exporter *exporter)
{
    BayExport *wanted = &exporter->wanted;
    wanted->width = bay_usual_width(wanted->format);
    wanted->whole_table = gtk_check_button_get_active(GTK_CHECK_BUTTON(exporter->whole_table));
    wanted->captioned = gtk_check_button_get_active(GTK_CHECK_BUTTON(exporter->captioned));
    wanted->paper = (BayPaper)gtk_drop_down_get_selected(GTK_DROP_DOWN(exporter->paper));
    gtk_widget_set_visible(exporter->whole_table, wanted->format != BAY_PDF);
    gtk_widget_set_visible(exporter->captioned, wanted->format == BAY_PNG || wanted->format == BAY_SVG);
    gtk_widget_set_visible(exporter->paper, wanted->format == BAY_PDF);
    gtk_widget_set_visible(exporter->print, wanted->format == BAY_PDF);
    update_preview(exporter);
}

static void format_toggled(Exporter *exporter, GtkCheckButton *button)
{
    if (!gtk_check_button_get_active(button))
        return;
    exporter->wanted.format = (BayFormat)bay_number_of(button);
    update(exporter);
}

static void show_busy(const Exporter *exporter, bool busy)
{
    gtk_widget_set_sensitive(exporter->choices, !busy);
    gtk_widget_set_sensitive(exporter->start, !busy);
    gtk_widget_set_sensitive(exporter->print, !busy);
    gtk_widget_set_opacity(exporter->bar, busy ? 1 : 0);
    gtk_progress_bar_set_fraction(GTK_PROGRESS_BAR(exporter->bar), 0);
}

static gboolean show_progress(gpointer data)
{
    const Exporter *exporter = data;
    const int total = exporter->progress.total;
    if (total > 0)
        gtk_progress_bar_set_fraction(GTK_PROGRESS_BAR(exporter->bar),
                                      (double)exporter->progress.done / total);
    else
        gtk_progress_bar_pulse(GTK_PROGRESS_BAR(exporter->bar));
    return G_SOURCE_CONTINUE;
}

static void work(void *data)
{
    Exporter *exporter = data;
    g_autoptr(GBytes) bytes =
        bay_export(exporter->story, &exporter->wanted, &exporter->progress, &exporter->error);
    if (bytes == NULL)
        return;
    exporter->size = g_bytes_get_size(bytes);
    bay_file_replace(exporter->target, g_bytes_get_data(bytes, NULL), exporter->size, &exporter->error);
}

static void finished(void *data)
{
    Exporter *exporter = data;
    BayWindow *window = BAY_WINDOW(gtk_window_get_transient_for(GTK_WINDOW(exporter->dialog)));
    g_autofree char *base = g_file_get_basename(exporter->target);
    g_autofree char *name = g_filename_display_name(base);
    g_autofree char *size = g_format_size(exporter->size);
    g_autoptr(GError) error = g_steal_pointer(&exporter->error);
    g_autofree char *text = error != NULL ? g_strdup_printf("%s: %s", name, error->message)
                                          : g_strdup_printf(_("Exported %s (%s)"), name, size);
    exporter->errand = NULL;
    gtk_window_destroy(GTK_WINDOW(exporter->dialog));
    if (error != NULL)
        bay_window_show_error(window, _("This Cannot Be Exported"), text);
    else
        bay_window_toast(window, text);
}

void bay_export_dialog_start(GtkWidget *dialog, GFile *target)
{
    Exporter *exporter = g_object_get_data(G_OBJECT(dialog), "bay-exporter");
    exporter->target = g_object_ref(target);
    exporter->progress.done = exporter->progress.total = 0;
    exporter->progress.cancelled = false;
    show_busy(exporter, true);
    exporter->timer = g_timeout_add(PROGRESS_MILLISECONDS, show_progress, exporter);
    exporter->errand = bay_errand_start(work, finished, exporter, false);
}

static void file_chosen(Exporter *exporter, int response)
{
    g_autoptr(GtkFileChooserNative) chooser = g_steal_pointer(&exporter->chooser);
    g_autoptr(GFile) typed =
        response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file(GTK_FILE_CHOOSER(chooser)) : NULL;
    g_autoptr(GFile) target =
        typed != NULL ? bay_with_suffix(typed, bay_formats[exporter->wanted.format].name) : NULL;
    if (target != NULL)
        bay_export_dialog_start(exporter->dialog, target);
}

static void choose_file(Exporter *exporter)
{
    if (exporter->chooser != NULL)
        return;
    g_autofree char *name =
        bay_file_name_for(exporter->story->world->scenario, bay_formats[exporter->wanted.format].name);
    exporter->chooser = gtk_file_chooser_native_new(_("Export"), GTK_WINDOW(exporter->dialog),
                                                    GTK_FILE_CHOOSER_ACTION_SAVE, NULL, NULL);
    gtk_file_chooser_set_current_name(GTK_FILE_CHOOSER(exporter->chooser), name);
    gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(exporter->chooser), TRUE);
    g_signal_connect_swapped(exporter->chooser, "response", G_CALLBACK(file_chosen), exporter);
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(exporter->chooser));
}

static void cancel(Exporter *exporter)
{
    if (exporter->errand == NULL) {
        gtk_window_close(GTK_WINDOW(exporter->dialog));
        return;
    }
    stop(exporter);
    show_busy(exporter, false);
}

static void print(const Exporter *exporter)
{
    g_autoptr(BaySession) session = g_object_ref(exporter->session);
    GtkWindow *window = gtk_window_get_transient_for(GTK_WINDOW(exporter->dialog));
    gtk_window_destroy(GTK_WINDOW(exporter->dialog));
    bay_print_handout(session, window);
}

static GtkWidget *connected(Exporter *exporter, GtkWidget *widget, const char *name, const char *signal,
                            GCallback callback)
{
    g_signal_connect_swapped(widget, signal, callback, exporter);
    return bay_named(widget, name);
}

static void add_choices(Exporter *exporter)
{
    static const char *const labels[] = {[BAY_PNG] = N_("A picture (PNG)"),
                                         [BAY_SVG] = N_("A drawing (SVG)"),
                                         [BAY_GIF] = N_("An animation for a chat (GIF)"),
                                         [BAY_PDF] = N_("A handout (PDF)")};
    GtkWidget *box = exporter->choices = bay_box(GTK_ORIENTATION_VERTICAL, 4, "settings");
    GtkWidget *first = NULL;
    for (int format = 0; bay_formats[format].name != NULL; format++) {
        if (format == BAY_PNG || format == BAY_GIF)
            bay_append(box, bay_paragraph(format == BAY_PNG ? _("This step") : _("The whole assault"),
                                          "heading", 24));
        GtkWidget *button = g_object_new(GTK_TYPE_CHECK_BUTTON, "label", _(labels[format]), "group", first,
                                         "active", first == NULL, NULL);
        first = first != NULL ? first : button;
        bay_set_number(button, format);
        bay_append(box, connected(exporter, button, bay_formats[format].name, "toggled",
                                  G_CALLBACK(format_toggled)));
    }
    const char *paper = gtk_paper_size_get_default();
    exporter->captioned =
        g_object_new(GTK_TYPE_CHECK_BUTTON, "label", _("With its caption and dice"), "active", TRUE, NULL);
    exporter->whole_table = gtk_check_button_new_with_label(_("Show the whole table"));
    exporter->paper = bay_drop_down(bay_word_labels(bay_papers));
    gtk_drop_down_set_selected(GTK_DROP_DOWN(exporter->paper),
                               g_strcmp0(paper, GTK_PAPER_NAME_LETTER) == 0 ? BAY_LETTER : BAY_A4);
    bay_set_accessible_name(exporter->paper, _("Paper"));
    bay_append(box, bay_paragraph(_("Options"), "heading", 24));
    bay_append(box, connected(exporter, exporter->whole_table, "whole-table", "toggled", G_CALLBACK(update)));
    bay_append(box, connected(exporter, exporter->captioned, "captioned", "toggled", G_CALLBACK(update)));
    bay_append(box, connected(exporter, exporter->paper, "paper", "notify::selected", G_CALLBACK(update)));
    if (exporter->story->play != NULL && bay_play_question(exporter->story->play) != NULL)
        bay_append(box, bay_paragraph(_("The assault is given as far as you have played it."), "aside", 24));
}

GtkWidget *bay_export_dialog_new(BaySession *session)
{
    if (session->playing)
        bay_session_seek(session, session->cursor);
    Exporter *exporter = g_new(Exporter, 1);
    *exporter = (Exporter){g_object_ref(session),
                           bay_session_story(session),
                           {.cursor = session->cursor, .selected = session->focus},
                           bay_dialog_new(_("Export"), -1, -1)};
    g_object_set_data_full(G_OBJECT(exporter->dialog), "bay-exporter", exporter, exporter_free);
    g_signal_connect_swapped(exporter->dialog, "unrealize", G_CALLBACK(stop), exporter);
    gtk_window_set_destroy_with_parent(GTK_WINDOW(exporter->dialog), TRUE);
    add_choices(exporter);
    exporter->preview = g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", PREVIEW_WIDTH, "content-height",
                                     PREVIEW_HEIGHT, "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, NULL);
    bay_set_accessible_name(exporter->preview, _("Preview"));
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(exporter->preview), draw_preview, NULL, NULL);
    GtkWidget *columns = bay_box(GTK_ORIENTATION_HORIZONTAL, 14, NULL);
    bay_append(columns, exporter->choices);
    bay_append(columns, exporter->preview);

    exporter->bar = g_object_new(GTK_TYPE_PROGRESS_BAR, "hexpand", TRUE, "valign", GTK_ALIGN_CENTER, "name",
                                 "progress", NULL);
    bay_set_accessible_name(exporter->bar, _("Export"));
    exporter->start = gtk_button_new_with_label(_("Export…"));
    exporter->print = gtk_button_new_with_label(_("Print…"));
    gtk_widget_add_css_class(exporter->start, "suggested-action");
    GtkWidget *buttons = bay_box(GTK_ORIENTATION_HORIZONTAL, 8, NULL);
    bay_append(buttons, exporter->bar);
    bay_append(buttons, connected(exporter, gtk_button_new_with_label(_("Cancel")), "cancel", "clicked",
                                  G_CALLBACK(cancel)));
    bay_append(buttons, connected(exporter, exporter->print, "print", "clicked", G_CALLBACK(print)));
    bay_append(buttons, connected(exporter, exporter->start, "start", "clicked", G_CALLBACK(choose_file)));
    GtkWidget *page = bay_box(GTK_ORIENTATION_VERTICAL, 14, "dialog-page");
    bay_append(page, columns);
    bay_append(page, buttons);
    bay_append(adw_window_get_content(ADW_WINDOW(exporter->dialog)), page);
    gtk_window_set_default_widget(GTK_WINDOW(exporter->dialog), exporter->start);
    show_busy(exporter, false);
    update(exporter);
    return exporter->dialog;
}
