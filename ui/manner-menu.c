/* How the next order on a hex map is to be carried out: its traits, and the floor that it is for. */
#include "ui/panels.h"

#include <glib/gi18n.h>

#define FLOORS_OFFERED 4

static void trait_toggled(BaySession *session, GtkCheckButton *tick)
{
    const uint32_t bit = bay_bit(bay_number_of(tick));
    bay_session_set_manner(session,
                           gtk_check_button_get_active(tick) ? session->order_traits | bit
                                                             : session->order_traits & ~bit,
                           session->order_floor);
}

static void floor_chosen(BaySession *session, G_GNUC_UNUSED GParamSpec *property, GtkDropDown *choice)
{
    bay_session_set_manner(session, session->order_traits, (int)gtk_drop_down_get_selected(choice));
}

static GtkWidget *floor_choice(BaySession *session)
{
    GtkStringList *floors =
        gtk_string_list_new((const char *[]){_("The enemy's floor"), _("Ground floor"), NULL});
    for (int floor = 1; floor <= FLOORS_OFFERED; floor++)
        gtk_string_list_take(floors, g_strdup_printf(_("Floor %d"), floor));
    GtkWidget *choice = bay_named(bay_drop_down(floors), "order-floor");
    gtk_drop_down_set_selected(GTK_DROP_DOWN(choice), (guint)session->order_floor);
    bay_set_accessible_name(choice, _("Floor"));
    g_signal_connect_object(choice, "notify::selected", G_CALLBACK(floor_chosen), session, G_CONNECT_SWAPPED);
    return choice;
}

/* What an assault does not take is for firing. */
static GtkWidget *column_for(BaySession *session, bool aimed)
{
    const BayGame *game = bay_session_scenario(session)->game;
    GtkWidget *column = bay_box(GTK_ORIENTATION_VERTICAL, 0, NULL);
    bay_append(column, bay_paragraph(aimed ? _("Firing") : _("Moving or entering"), "heading", 24));
    for (int trait = BAY_FIRST_ORDER_TRAIT; game->order_traits[trait].name != NULL; trait++) {
        if (bay_order_takes(game->orders, 0, &game->order_traits[trait]) == aimed)
            continue;
        GtkWidget *tick =
            g_object_new(GTK_TYPE_CHECK_BUTTON, "label", _(game->order_traits[trait].label), "active",
                         bay_has(session->order_traits, trait), "name", game->order_traits[trait].name, NULL);
        bay_set_number(tick, trait);
        g_signal_connect_object(tick, "toggled", G_CALLBACK(trait_toggled), session, G_CONNECT_SWAPPED);
        bay_append(column, tick);
    }
    if (aimed && game->has_floors) {
        bay_append(column, bay_paragraph(_("In a building"), "section", 24));
        bay_append(column, floor_choice(session));
    }
    return column;
}

static void opening(GtkMenuButton *button, G_GNUC_UNUSED gpointer data)
{
    GtkWidget *content = bay_box(GTK_ORIENTATION_HORIZONTAL, 20, "facts");
    bay_append(content, column_for(bay_session_of(button), false));
    bay_append(content, column_for(bay_session_of(button), true));
    gtk_popover_set_child(gtk_menu_button_get_popover(button), content);
}

static void session_changed(GtkWidget *button, G_GNUC_UNUSED guint what)
{
    const BaySession *session = bay_session_of(button);
    const int count = __builtin_popcount(session->order_traits) + (session->order_floor != 0);
    g_autofree char *label = count > 0 ? g_strdup_printf(_("How (%d)"), count) : g_strdup(_("How"));
    if (g_strcmp0(label, gtk_menu_button_get_label(GTK_MENU_BUTTON(button))) != 0)
        gtk_menu_button_set_label(GTK_MENU_BUTTON(button), label);
}

GtkWidget *bay_manner_button_new(BaySession *session)
{
    GtkWidget *button =
        g_object_new(GTK_TYPE_MENU_BUTTON, "popover", gtk_popover_new(), "direction", GTK_ARROW_UP, "name",
                     "manner", "tooltip-text", _("How the next order is carried out"), NULL);
    gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(button), opening, NULL, NULL);
    bay_follow(button, session, session_changed);
    return button;
}
