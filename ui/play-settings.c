/* Who makes the choices, who rolls the dice, and how fast it plays. */
#include "ui/panels.h"

#include <glib/gi18n.h>

static const struct {
    const char *label;
    double speed;
} speeds[] = {{N_("Slow"), 0.5}, {N_("Normal"), 1}, {N_("Fast"), 2}, {N_("Very fast"), 5}};

static void side_toggled(BaySession *session, GtkCheckButton *button)
{
    bay_session_set_own_choices(session, bay_number_of(button), gtk_check_button_get_active(button));
}

static void dice_toggled(BaySession *session, GtkCheckButton *button)
{
    bay_session_set_own_dice(session, gtk_check_button_get_active(button));
}

static void speed_toggled(BaySession *session, GtkToggleButton *button)
{
    if (gtk_toggle_button_get_active(button))
        session->speed = speeds[bay_number_of(button)].speed;
}

static void session_changed(GtkWidget *button, guint what)
{
    const BaySession *session = bay_session_of(button);
    const BayScenario *scenario = bay_session_scenario(session);
    GtkWidget *lines = gtk_menu_button_get_child(GTK_MENU_BUTTON(button));
    GtkWidget *check = gtk_widget_get_first_child(
        gtk_popover_get_child(gtk_menu_button_get_popover(GTK_MENU_BUTTON(button))));
    for (int side = 0; (what & BAY_CHANGED_SCENARIO) != 0 && side < scenario->n_sides; side++) {
        g_autofree char *label = g_strdup_printf(_("I choose for %s"), bay_side_name(&scenario->sides[side]));
        check = gtk_widget_get_next_sibling(check);
        gtk_check_button_set_label(GTK_CHECK_BUTTON(check), label);
    }
    gtk_label_set_text(GTK_LABEL(gtk_widget_get_first_child(lines)), bay_set_is_empty(&session->own_choices)
                                                                         ? _("Choices: made for me")
                                                                         : _("Choices: my own"));
    gtk_label_set_text(GTK_LABEL(gtk_widget_get_last_child(lines)),
                       session->own_dice ? _("Dice: my own") : _("Dice: rolled for me"));
}

static void add_toggle(GtkWidget *box, GtkWidget *button, GCallback toggled, BaySession *session, int number)
{
    bay_set_number(button, number);
    g_signal_connect_object(button, "toggled", toggled, session, G_CONNECT_SWAPPED);
    bay_append(box, button);
}

GtkWidget *bay_play_settings_new(BaySession *session)
{
    const BayScenario *scenario = bay_session_scenario(session);
    GtkWidget *box = bay_box(GTK_ORIENTATION_VERTICAL, 4, "settings");
    bay_append(box, bay_paragraph(_("Choices"), "heading", 20));
    for (int side = 0; side < scenario->n_sides; side++)
        add_toggle(box, gtk_check_button_new(), G_CALLBACK(side_toggled), session, side);
    bay_append(box, bay_paragraph(_("Dice"), "heading", 20));
    add_toggle(box, gtk_check_button_new_with_label(_("I roll real dice and type them in")),
               G_CALLBACK(dice_toggled), session, 0);
    bay_append(box, bay_paragraph(_("Speed"), "heading", 20));
    GtkWidget *row = bay_box(GTK_ORIENTATION_HORIZONTAL, 0, "linked");
    for (size_t i = 0; i < G_N_ELEMENTS(speeds); i++) {
        GtkWidget *button =
            g_object_new(GTK_TYPE_TOGGLE_BUTTON, "label", _(speeds[i].label), "active",
                         speeds[i].speed == session->speed, "group", gtk_widget_get_first_child(row), NULL);
        add_toggle(row, button, G_CALLBACK(speed_toggled), session, (int)i);
    }
    bay_append(box, row);

    GtkWidget *lines = bay_box(GTK_ORIENTATION_VERTICAL, 0, "caption-heading");
    for (int i = 0; i < 2; i++)
        bay_append(lines, g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "width-chars", 18, NULL));
    GtkWidget *button = g_object_new(GTK_TYPE_MENU_BUTTON, "child", lines, "direction", GTK_ARROW_UP,
                                     "always-show-arrow", TRUE, "name", "settings", "popover",
                                     g_object_new(GTK_TYPE_POPOVER, "child", box, NULL), NULL);
    gtk_widget_set_tooltip_text(button, _("Make the choices or roll the dice yourself, and set the speed"));
    bay_follow(button, session, session_changed);
    return button;
}
