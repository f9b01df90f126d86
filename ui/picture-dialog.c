/* Fitting a picture of a real map under the grid, by the centres of a few hexes. */
#include "ui/form.h"
#include "ui/marking.h"
#include "ui/new-table.h"
#include "ui/render/photo.h"

#include <glib/gi18n.h>

/* Of a map that is made for a picture. */
#define COLUMNS 20
#define ROWS 15

typedef struct {
    BayMarking *marking;
    GtkWidget *entries[4], *fit, *problem;
} Fitting;

static Fitting *fitting_of(gpointer dialog)
{
    return g_object_get_data(dialog, "bay-fitting");
}

static void marks_changed(void *dialog)
{
    const Fitting *fitting = fitting_of(dialog);
    for (int i = 0; i < 4; i++) {
        const bool fresh = i < fitting->marking->n_corners && !gtk_widget_get_sensitive(fitting->entries[i]);
        gtk_widget_set_sensitive(fitting->entries[i], i < fitting->marking->n_corners);
        if (fresh)
            gtk_widget_grab_focus(fitting->entries[i]);
    }
    gtk_widget_set_sensitive(fitting->fit, fitting->marking->n_corners >= 2);
}

static void start_again(GtkWidget *dialog)
{
    bay_marking_clear(fitting_of(dialog)->marking);
}

/* Returns what is wrong, or NULL. */
static char *read_hexes(const Fitting *fitting, const BayHexMap *map, int *hexes)
{
    for (int i = 0; i < fitting->marking->n_corners; i++) {
        g_autofree char *typed =
            g_strstrip(g_strdup(gtk_editable_get_text(GTK_EDITABLE(fitting->entries[i]))));
        hexes[i] = bay_hex_parse(map, typed);
        if (hexes[i] != BAY_NO_HEX)
            continue;
        g_autofree char *advice = bay_hex_suggest(map);
        gtk_widget_grab_focus(fitting->entries[i]);
        return g_strdup_printf(_("Mark %d needs its hex: %s, or change the grid below."), i + 1, advice);
    }
    return NULL;
}

static void fit(GtkWindow *dialog)
{
    const Fitting *fitting = fitting_of(dialog);
    BayWindow *window = BAY_WINDOW(gtk_window_get_transient_for(dialog));
    BaySession *session = bay_window_get_session(window);
    /* Leaving an entry of the grid's form applies it. */
    gtk_window_set_focus(dialog, NULL);
    const BayScenario *scenario = bay_session_scenario(session);
    int hexes[4] = {0};
    g_autofree char *problem = read_hexes(fitting, &scenario->map, hexes);
    const BayPicture picture =
        problem == NULL ? bay_photo_fit_grid(fitting->marking->photo, &scenario->map.grid, hexes,
                                             fitting->marking->corners, fitting->marking->n_corners, &problem)
                        : (BayPicture){0};
    if (problem != NULL) {
        gtk_label_set_text(GTK_LABEL(fitting->problem), problem);
        return;
    }
    BayScenario *edited = bay_edit_set_picture(scenario, picture);
    gtk_window_destroy(dialog);
    bay_session_edit(session, edited);
    bay_map_view_fit(bay_window_get_map(window), true);
}

static GtkWidget *make_entries(Fitting *fitting)
{
    GtkWidget *grid = g_object_new(GTK_TYPE_GRID, "row-spacing", 6, "column-spacing", 8, NULL);
    for (int i = 0; i < 4; i++) {
        g_autofree char *label = g_strdup_printf(_("Mark %d"), i + 1);
        g_autofree char *name = g_strdup_printf("mark-%d", i + 1);
        fitting->entries[i] = g_object_new(GTK_TYPE_ENTRY, "width-chars", 5, "hexpand", TRUE, "sensitive",
                                           FALSE, "placeholder-text", _("Hex"), "name", name, NULL);
        bay_set_accessible_name(fitting->entries[i], label);
        gtk_grid_attach(GTK_GRID(grid), gtk_label_new(label), 2 * (i % 2), i / 2, 1, 1);
        gtk_grid_attach(GTK_GRID(grid), fitting->entries[i], 2 * (i % 2) + 1, i / 2, 1, 1);
    }
    return grid;
}

void bay_window_fit_picture(BayWindow *window, cairo_surface_t *picture)
{
    BaySession *session = bay_window_get_session(window);
    if (session == NULL)
        session = bay_window_begin(
            window, bay_edit_blank(bay_window_get_game(window), BAY_HEXES, COLUMNS, ROWS), BAY_PAGE_EDIT);
    GtkWidget *dialog = bay_dialog_new(_("Fit the Picture to the Grid"), 1180, 680);
    Fitting *fitting = g_new0(Fitting, 1);
    g_object_set_data_full(G_OBJECT(dialog), "bay-fitting", fitting, g_free);
    fitting->marking = bay_marking_new(picture, false, marks_changed, dialog);
    fitting->fit = bay_button(_("Fit"), "suggested-action", G_CALLBACK(fit), dialog, 0);
    fitting->problem = bay_text("", "no");
    g_object_set(fitting->fit, "sensitive", FALSE, "name", "fit", NULL);
    GtkWidget *form = bay_form_new(session);
    bay_form_map(form);
    GtkWidget *buttons = bay_box(GTK_ORIENTATION_HORIZONTAL, 6, NULL);
    gtk_box_set_homogeneous(GTK_BOX(buttons), TRUE);
    bay_append(buttons, bay_button(_("Mark Again"), NULL, G_CALLBACK(start_again), dialog, 0));
    bay_append(buttons, fitting->fit);

    GtkWidget *side = bay_box(GTK_ORIENTATION_VERTICAL, 8, "dialog-page");
    bay_append(side, bay_text(_("Click the centre of a hex and type its number; then another, far away. A "
                                "third corrects squashed hexes, and a fourth a photo taken at a slant."),
                              "hint"));
    bay_append(side, make_entries(fitting));
    bay_append(side, buttons);
    bay_append(side, fitting->problem);
    bay_append(side, bay_form_end(form));
    GtkWidget *columns = bay_box(GTK_ORIENTATION_HORIZONTAL, 0, NULL);
    bay_append(columns, fitting->marking->area);
    bay_append(columns, g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", side, "hscrollbar-policy",
                                     GTK_POLICY_NEVER, "width-request", 330, "hexpand", FALSE, NULL));
    bay_append(adw_window_get_content(ADW_WINDOW(dialog)), columns);
    gtk_window_set_transient_for(GTK_WINDOW(dialog), GTK_WINDOW(window));
    gtk_window_present(GTK_WINDOW(dialog));
}
