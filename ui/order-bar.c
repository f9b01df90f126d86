/* Over a hex map: the orders that the selected counters can be given, and what the one being aimed would do.
 */
#include "ui/panels.h"

#include <glib/gi18n.h>

typedef struct {
    GtkWidget *text;
    bool filling;
} Bar;

static Bar *bar_of(GtkWidget *widget)
{
    return g_object_get_data(G_OBJECT(widget), "bay-bar");
}

static const char *advice(const BaySession *session)
{
    const BayWord *kind = &bay_session_scenario(session)->game->orders[session->order_kind];
    if (session->tool != BAY_TOOL_ORDER)
        return NULL;
    if (session->legal->len == 0)
        return _("No hex is legal for this order. Point at one to see why.");
    if (kind->aimed)
        return kind->splits ? _("Click a green hex. Shift-click another first to split the fire.")
                            : _("Click a green hex.");
    return _("Click a green hex. Shift-click others first to go by way of them.");
}

static void session_changed(GtkWidget *widget, G_GNUC_UNUSED guint what)
{
    Bar *bar = bar_of(widget);
    const BaySession *session = bay_session_of(widget);
    g_autofree char *aim = bay_session_aim_text(session);
    g_autofree char *both = g_strjoin("\n", aim, advice(session), NULL);
    const char *text = aim != NULL ? both : advice(session);
    gtk_widget_set_visible(widget, session->page == BAY_PAGE_PLAY && bay_session_can_order(session));
    gtk_label_set_text(GTK_LABEL(bar->text), text != NULL ? text : "");
    gtk_widget_set_visible(bar->text, text != NULL);
    bar->filling = true;
    for (GtkWidget *button = gtk_widget_get_first_child(widget); button != NULL;
         button = gtk_widget_get_next_sibling(button))
        if (GTK_IS_TOGGLE_BUTTON(button))
            gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(button),
                                         session->tool == BAY_TOOL_ORDER &&
                                             session->order_kind == bay_number_of(button));
    bar->filling = false;
}

static void kind_toggled(GtkWidget *widget, GtkToggleButton *button)
{
    if (bar_of(widget)->filling)
        return;
    if (gtk_toggle_button_get_active(button))
        bay_session_take_order_tool(bay_session_of(widget), bay_number_of(button));
    else
        bay_session_set_tool(bay_session_of(widget), BAY_TOOL_SELECT);
    gtk_widget_activate_action(widget, "win.focus-map", NULL);
}

static const char *title_of(const BayWord *kind)
{
    if (kind->title != NULL)
        return _(kind->title);
    if (kind->aimed)
        return _("Fire At…");
    return kind->travels ? _("Move To…") : _("Assault…");
}

void bay_add_order_bar(GtkOverlay *overlay, BaySession *session)
{
    const BayWord *kinds = bay_session_scenario(session)->game->orders;
    GtkWidget *widget = bay_box(GTK_ORIENTATION_HORIZONTAL, 3, "map-bar");
    Bar *bar = g_new0(Bar, 1);
    g_object_set_data_full(G_OBJECT(widget), "bay-bar", bar, g_free);
    for (int kind = 0; kinds[kind].name != NULL; kind++) {
        g_autofree char *name = g_strconcat("order-", kinds[kind].name, NULL);
        GtkWidget *button =
            g_object_new(GTK_TYPE_TOGGLE_BUTTON, "label", title_of(&kinds[kind]), "name", name, NULL);
        bay_set_number(button, kind);
        g_signal_connect_object(button, "toggled", G_CALLBACK(kind_toggled), widget, G_CONNECT_SWAPPED);
        bay_append(widget, button);
    }
    if (bay_session_scenario(session)->game->shares_hexes)
        bay_append(widget, bay_manner_button_new(session));
    g_object_set(widget, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_END, "name", "order-bar", NULL);
    /* Clicks go through it to the map. */
    bar->text =
        g_object_new(GTK_TYPE_LABEL, "wrap", TRUE, "max-width-chars", 70, "justify", GTK_JUSTIFY_CENTER,
                     "name", "aim", "can-target", FALSE, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_END,
                     "css-classes", (const char *[]){"map-bar", "aim", NULL}, NULL);
    gtk_overlay_add_overlay(overlay, widget);
    gtk_overlay_add_overlay(overlay, bar->text);
    bay_follow(widget, session, session_changed);
}
