/* The head of the right-hand column: its pages, and what the tool in hand expects. */
#include "ui/panels.h"

#include <glib/gi18n.h>

static const char *paint_hint(const BaySession *session)
{
    if (session->terrain_type == BAY_NONE)
        return _("Click or drag over the hexes to clear. Begin on a hexside to clear hexsides.");
    const BayTerrainType *type = &bay_session_scenario(session)->game->terrain_types[session->terrain_type];
    if (!type->hex)
        return _("Click hexsides, or drag along them.");
    return type->hexside ? _("Click or drag over hexes. Begin on a hexside to paint hexsides.")
                         : _("Click hexes, or drag over them.");
}

static char *tool_hint(const BaySession *session)
{
    switch (session->tool) {
    case BAY_TOOL_PLACE:
        return g_strdup(_("Click where it goes. Or press Enter, and move it with the arrows."));
    case BAY_TOOL_DRAW:
        return g_strdup(
            _("Click each corner in turn. Enter or a double click finishes, and Backspace takes one back."));
    case BAY_TOOL_OPENING:
        return g_strdup(_("Click a wall to make a door or window there, or click one to close it."));
    case BAY_TOOL_TAPE:
        return g_strdup(_("Click a base, the edge of some terrain or any point, and then another. More "
                          "clicks bend the tape. Escape starts again."));
    case BAY_TOOL_CORNERS:
        return g_strdup_printf(
            _("Click the four corners of %s in order, the front two first: %u so far. The wheel zooms in."),
            bay_session_scenario(session)->teams[session->focus].full_name, session->clicks->len);
    case BAY_TOOL_ARROW:
        return g_strdup(_("Drag from the arrow's tail to its head."));
    case BAY_TOOL_HIGHLIGHT:
        return g_strdup(_("Click a team, or drag out a ring on the ground."));
    case BAY_TOOL_PAINT:
        return session->terrain_type == BAY_NONE
                   ? g_strdup(paint_hint(session))
                   : g_strdup_printf(
                         "%s. %s",
                         _(bay_session_scenario(session)->game->terrain_types[session->terrain_type].title),
                         paint_hint(session));
    case BAY_TOOL_ORDER:
    case BAY_TOOL_SELECT:
    default:
        return NULL;
    }
}

static void session_changed(GtkWidget *bar, guint what)
{
    const BaySession *session = bay_session_of(bar);
    if ((what & (BAY_CHANGED_TOOL | BAY_CHANGED_SELECTION)) == 0)
        return;
    for (GtkWidget *tab = gtk_widget_get_first_child(gtk_widget_get_first_child(bar)); tab != NULL;
         tab = gtk_widget_get_next_sibling(tab)) {
        if (bay_number_of(tab) == (int)session->page)
            gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(tab), TRUE);
    }
}

static void show_hint(GtkWidget *box, guint what)
{
    if ((what & (BAY_CHANGED_TOOL | BAY_CHANGED_SELECTION)) == 0)
        return;
    g_autofree char *hint = tool_hint(bay_session_of(box));
    gtk_label_set_text(GTK_LABEL(gtk_widget_get_first_child(box)), hint != NULL ? hint : "");
    gtk_widget_set_visible(box, hint != NULL);
}

static void tab_toggled(BaySession *session, GtkToggleButton *tab)
{
    if (gtk_toggle_button_get_active(tab) && (int)session->page != bay_number_of(tab))
        bay_session_set_page(session, (BayPage)bay_number_of(tab));
}

static void put_down(BaySession *session)
{
    if (session->tool == BAY_TOOL_DRAW && session->clicks->len > 1)
        bay_session_finish_drawing(session, false);
    else
        bay_session_set_tool(session, BAY_TOOL_SELECT);
}

GtkWidget *bay_page_bar_new(BaySession *session)
{
    static const char *const pages[][2] = {[BAY_PAGE_PLAY] = {N_("Assault"), "page-play"},
                                           [BAY_PAGE_EDIT] = {N_("Edit"), "page-edit"},
                                           [BAY_PAGE_MEASURE] = {N_("Measure"), "page-measure"},
                                           [BAY_PAGE_LESSON] = {N_("Lesson"), "page-lesson"}};
    GtkWidget *bar = bay_box(GTK_ORIENTATION_VERTICAL, 8, "page-bar");
    GtkWidget *tabs = bay_box(GTK_ORIENTATION_HORIZONTAL, 0, "linked");
    gtk_box_set_homogeneous(GTK_BOX(tabs), TRUE);
    for (size_t i = 0; i < G_N_ELEMENTS(pages); i++) {
        GtkWidget *tab =
            g_object_new(GTK_TYPE_TOGGLE_BUTTON, "label", _(pages[i][0]), "name", pages[i][1],
                         "focus-on-click", FALSE, "group", gtk_widget_get_first_child(tabs), NULL);
        bay_set_number(tab, (int)i);
        g_signal_connect_object(tab, "toggled", G_CALLBACK(tab_toggled), session, G_CONNECT_SWAPPED);
        bay_append(tabs, tab);
    }
    bay_append(bar, tabs);
    bay_follow(bar, session, session_changed);
    return bar;
}

GtkWidget *bay_tool_hint_new(BaySession *session)
{
    GtkWidget *hint = bay_box(GTK_ORIENTATION_HORIZONTAL, 8, "question");
    GtkWidget *done = bay_button(_("Done"), NULL, G_CALLBACK(put_down), session, 0);
    g_object_set(done, "valign", GTK_ALIGN_CENTER, "focus-on-click", FALSE, NULL);
    bay_append(hint, bay_text("", NULL));
    bay_append(hint, done);
    bay_follow(hint, session, show_hint);
    return hint;
}
