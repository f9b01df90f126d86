/* On the Measure page of a hex map: the two hexes of the measurement, which can be typed. */
#include "ui/panels.h"
#include "ui/window.h"

#include <glib/gi18n.h>

typedef struct {
    GtkWidget *entries[2], *problem;
} Ends;

static void session_changed(GtkWidget *widget, guint what)
{
    const Ends *ends = g_object_get_data(G_OBJECT(widget), "bay-ends");
    const BaySession *session = bay_session_of(widget);
    const int hexes[] = {session->hex, session->goal};
    gtk_widget_set_visible(widget, session->answer == NULL);
    if ((what & BAY_CHANGED_SELECTION) == 0)
        return;
    gtk_widget_set_visible(ends->problem, FALSE);
    for (int i = 0; i < 2; i++)
        gtk_editable_set_text(
            GTK_EDITABLE(ends->entries[i]),
            hexes[i] != BAY_NO_HEX ? bay_hex_label(&bay_session_scenario(session)->map, hexes[i]).text : "");
}

static void bring_into_view(GtkWidget *widget)
{
    const BaySession *session = bay_session_of(widget);
    const BayHexGrid *grid = &bay_session_scenario(session)->map.grid;
    BayMapView *map = bay_window_get_map(BAY_WINDOW(gtk_widget_get_root(widget)));
    BayVerdict verdict;
    if (!bay_session_hex_verdict(session, &verdict))
        return;
    const BayBounds both = bay_bounds_join(bay_bounds_around(bay_hex_centre(grid, verdict.from_hex), 0),
                                           bay_bounds_around(bay_hex_centre(grid, verdict.to_hex), 0));
    if (!bay_bounds_hold(bay_view_ground(bay_map_view_get_view(map)), both))
        bay_map_view_show(map, bay_bounds_grow(both, 2 * BAY_HEX_WIDTH));
}

/* Both are taken, so that Tab can go from one to the other. */
static void entered(GtkWidget *widget)
{
    const Ends *ends = g_object_get_data(G_OBJECT(widget), "bay-ends");
    BaySession *session = bay_session_of(widget);
    g_autofree char *from = g_strdup(gtk_editable_get_text(GTK_EDITABLE(ends->entries[0])));
    g_autofree char *to = g_strdup(gtk_editable_get_text(GTK_EDITABLE(ends->entries[1])));
    g_autofree char *problem =
        *from != '\0' || session->focus == BAY_NONE ? bay_session_type_hex(session, false, from) : NULL;
    if (problem == NULL)
        problem = bay_session_type_hex(session, true, to);
    if (problem == NULL) {
        bring_into_view(widget);
        return;
    }
    gtk_editable_set_text(GTK_EDITABLE(ends->entries[1]), to);
    gtk_label_set_text(GTK_LABEL(ends->problem), problem);
    gtk_widget_set_visible(ends->problem, TRUE);
}

GtkWidget *bay_hex_ends_new(BaySession *session)
{
    const char *const labels[] = {_("From hex"), _("to hex")};
    GtkWidget *widget = bay_box(GTK_ORIENTATION_VERTICAL, 4, "form");
    GtkWidget *row = bay_box(GTK_ORIENTATION_HORIZONTAL, 8, NULL);
    Ends *ends = g_new(Ends, 1);
    g_object_set_data_full(G_OBJECT(widget), "bay-ends", ends, g_free);
    for (int i = 0; i < 2; i++) {
        ends->entries[i] = g_object_new(GTK_TYPE_ENTRY, "width-chars", 5, "max-width-chars", 5, "hexpand",
                                        TRUE, "name", i == 0 ? "from-hex" : "to-hex", "tooltip-text",
                                        bay_session_scenario(session)->game->has_floors
                                            ? _("Type a hex, or an upper floor such as L4@1, and press Enter")
                                            : _("Type a hex and press Enter"),
                                        NULL);
        bay_set_accessible_name(ends->entries[i], labels[i]);
        g_signal_connect_object(ends->entries[i], "activate", G_CALLBACK(entered), widget, G_CONNECT_SWAPPED);
        bay_append(row, gtk_label_new(labels[i]));
        bay_append(row, ends->entries[i]);
    }
    ends->problem = bay_text("", "no");
    bay_append(widget, row);
    bay_append(widget, ends->problem);
    bay_follow(widget, session, session_changed);
    return widget;
}
