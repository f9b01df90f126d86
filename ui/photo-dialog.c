/* Marking four corners on a photograph, so that it can be straightened into a map. */
#include "ui/marking.h"
#include "ui/new-table.h"
#include "ui/render/photo.h"

#include <glib/gi18n.h>

typedef struct {
    BayMarking *marking;
    BayTableRows rows;
    GtkWidget *straighten;
} Straightening;

static void marks_changed(void *data)
{
    const Straightening *work = data;
    gtk_widget_set_sensitive(work->straighten, work->marking->n_corners == 4);
}

static void start_again(GtkWidget *dialog)
{
    const Straightening *work = g_object_get_data(G_OBJECT(dialog), "bay-work");
    bay_marking_clear(work->marking);
}

static void straighten(GtkWindow *dialog)
{
    const Straightening *work = g_object_get_data(G_OBJECT(dialog), "bay-work");
    const BayMarking *marking = work->marking;
    BayWindow *window = BAY_WINDOW(gtk_window_get_transient_for(dialog));
    g_autofree char *problem = NULL;
    BayVec size;
    BayBounds marked;
    if (!bay_table_rows_size(&work->rows, &size))
        return;
    const BayPicture picture =
        bay_photo_straighten(marking->photo, marking->corners, size, &marked, &problem);
    if (problem != NULL) {
        gtk_label_set_text(GTK_LABEL(work->rows.problem), problem);
        return;
    }
    BayScenario *scenario =
        bay_add_two_bases(bay_edit_blank(bay_table_rows_game(&work->rows), bay_table_rows_units(&work->rows),
                                         picture.covers.max.x, picture.covers.max.y));
    scenario->picture = picture;
    /* Until they are placed, the bases wait where they hide nothing. */
    scenario->teams[0].pose.at = bay_vec(marked.min.x, marked.max.y);
    scenario->teams[1].pose.at = marked.max;
    for (int i = 0; i < 2; i++)
        scenario->teams[i].pose = bay_pose_settle(scenario->teams[i].pose, scenario->units);
    gtk_window_destroy(dialog);
    BaySession *session = bay_window_begin(window, scenario, BAY_PAGE_MEASURE);
    bay_map_view_show(bay_window_get_map(window),
                      bay_bounds_grow(marked, fmax(1, 8 - fmin(size.x, size.y) / 2)));

    bay_session_mark_modified(session);
    bay_session_select_only(session, 0);
    bay_session_set_tool(session, BAY_TOOL_CORNERS);
    session->places_all = true;
}

void bay_window_open_photo(BayWindow *self, GFile *file)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *problem = NULL;
    g_autoptr(GBytes) data = bay_file_read(file, &error);
    cairo_surface_t *photo = data != NULL ? bay_photo_decode(data, &problem) : NULL;
    if (photo == NULL) {
        g_autofree char *name = g_file_get_parse_name(file);
        g_autofree char *text = g_strdup_printf("%s: %s", name, error != NULL ? error->message : problem);
        bay_window_show_error(self, _("This Photo Cannot Be Opened"), text);
        return;
    }
    if (bay_is_hex_game(bay_window_get_game(self))) {
        bay_window_fit_picture(self, photo);
        return;
    }
    GtkWidget *dialog = bay_dialog_new(_("Straighten the Photo"), 1180, 660);
    Straightening *work = g_new0(Straightening, 1);
    work->marking = bay_marking_new(photo, true, marks_changed, work);
    g_object_set_data_full(G_OBJECT(dialog), "bay-work", work, g_free);
    work->straighten = bay_button(_("Straighten"), "suggested-action", G_CALLBACK(straighten), dialog, 0);
    g_object_set(work->straighten, "sensitive", FALSE, "name", "straighten", NULL);

    GtkWidget *side = bay_box(GTK_ORIENTATION_VERTICAL, 10, "dialog-page");
    g_object_set(side, "width-request", 310, "hexpand", FALSE, NULL);
    bay_append(side,
               bay_text(_("Click the four corners, in order, of any rectangle of known size that lies flat: "
                          "the table, a mat, a sheet of paper. Drag a corner to adjust it finely."),
                        "hint"));
    bay_append(side, bay_table_rows_new(&work->rows, bay_window_get_game(self),
                                        (const char *[]){_("Yellow side"), _("Blue side")}, true));
    bay_append(side, work->straighten);
    bay_append(side, bay_button(_("Mark Again"), NULL, G_CALLBACK(start_again), dialog, 0));
    bay_append(side, bay_text(_("The bigger the rectangle, the better. Distances are surest inside it, and "
                                "only what lies flat on the table comes out true."),
                              "aside"));
    GtkWidget *columns = bay_box(GTK_ORIENTATION_HORIZONTAL, 0, NULL);
    bay_append(columns, work->marking->area);
    bay_append(columns, side);
    bay_append(adw_window_get_content(ADW_WINDOW(dialog)), columns);
    g_object_set(dialog, "transient-for", self, "default-widget", work->straighten, "focus-widget",
                 work->rows.lengths[0], NULL);
    gtk_window_present(GTK_WINDOW(dialog));
}
