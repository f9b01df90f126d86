/* The toggles over the map: bands, the sight shadow, ties, arcs and the grid. */
#include "ui/panels.h"

#include <glib/gi18n.h>

#define OWN_RANGE_MAX 1000

enum {
    SIGHT = -2,
    WEAPONS = -3,
    ARCS = -4,
    TIES = -5,
    RISKS = -6,
    SPEED = -7,
    ZONES = -8
};

static void toggled(BaySession *session, GObject *toggle)
{
    gboolean active = FALSE;
    g_object_get(toggle, "active", &active, NULL);
    const int which = bay_number_of(toggle);
    if (which == SIGHT)
        session->show_sight = active;
    else if (which == SPEED)
        session->show_speed = active;
    else if (which == ZONES)
        session->show_zones = active;
    else if (which == WEAPONS)
        session->show_weapons = active;
    else if (which == ARCS)
        session->show_arcs = active;
    else if (which == RISKS)
        session->show_risks = active;
    else if (which == TIES)
        session->show_ties = active;
    else
        session->bands = active ? session->bands | bay_bit(which) : session->bands & ~bay_bit(which);
    bay_session_changed(session, BAY_CHANGED_PICTURE);
}

static GtkWidget *toggle(BaySession *session, GType type, const char *label, int which, bool active)
{
    GtkWidget *button = g_object_new(type, "label", label, "active", active, "focus-on-click", FALSE, NULL);
    bay_set_number(button, which);
    if (type == GTK_TYPE_TOGGLE_BUTTON)
        gtk_widget_add_css_class(button, "flat");
    g_signal_connect_object(button, "toggled", G_CALLBACK(toggled), session, G_CONNECT_SWAPPED);
    return button;
}

static void range_typed(BaySession *session, GtkEditable *entry)
{
    const BayScenario *scenario = bay_session_scenario(session);
    const char *text = gtk_editable_get_text(entry);
    double range = 0;
    const bool valid = bay_parse_length(text, scenario->units, &range) && range > 0 && range <= OWN_RANGE_MAX;
    session->own_range = valid ? range : 0;
    if (valid || *text == '\0')
        gtk_widget_remove_css_class(GTK_WIDGET(entry), "error");
    else
        gtk_widget_add_css_class(GTK_WIDGET(entry), "error");
    bay_session_changed(session, BAY_CHANGED_PICTURE);
}

static void grid_chosen(BaySession *session, GtkCheckButton *button)
{
    if (gtk_check_button_get_active(button))
        session->grid = (BayGrid)bay_number_of(button);
    bay_session_changed(session, BAY_CHANGED_PICTURE);
}

static GtkWidget *menu(const char *label, GtkWidget *content)
{
    return g_object_new(GTK_TYPE_MENU_BUTTON, "label", label, "has-frame", FALSE, "focus-on-click", FALSE,
                        "popover", g_object_new(GTK_TYPE_POPOVER, "child", content, NULL), NULL);
}

static GtkWidget *grid_menu(BaySession *session)
{
    static const char *const names[] = {[BAY_GRID_NONE] = N_("No grid"),
                                        [BAY_GRID_INCH] = N_("Inches"),
                                        [BAY_GRID_CENTIMETRE] = N_("Centimetres"),
                                        [BAY_GRID_HEX] = N_("One-inch hexes")};
    GtkWidget *box = bay_box(GTK_ORIENTATION_VERTICAL, 2, NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        GtkWidget *button = g_object_new(GTK_TYPE_CHECK_BUTTON, "label", _(names[i]), "active",
                                         i == session->grid, "group", gtk_widget_get_first_child(box), NULL);
        bay_set_number(button, (int)i);
        g_signal_connect_object(button, "toggled", G_CALLBACK(grid_chosen), session, G_CONNECT_SWAPPED);
        bay_append(box, button);
    }
    return menu(_("Grid"), box);
}

static void add_toggle(GtkWidget *bar, GtkWidget *button, const char *tooltip)
{
    gtk_widget_set_tooltip_text(button, tooltip);
    bay_append(bar, button);
}

GtkWidget *bay_overlay_bar_new(BaySession *session)
{
    const BayScenario *scenario = bay_session_scenario(session);
    GtkWidget *bar = bay_box(GTK_ORIENTATION_HORIZONTAL, 3, "map-bar");
    GtkWidget *more = bay_box(GTK_ORIENTATION_VERTICAL, 2, NULL);
    for (int i = 0; scenario->game->bands[i].name != NULL; i++) {
        const BayBand *band = &scenario->game->bands[i];
        const BayFigure limit =
            bay_format_limit(bay_scenario_distance(scenario, band->inches), scenario->units);
        g_autofree char *name = g_strjoin(" ", limit.text, _(band->label), NULL);
        if (band->role == BAY_BAND_EXTRA) {
            bay_append(more, toggle(session, GTK_TYPE_CHECK_BUTTON, name, i, bay_has(session->bands, i)));
            continue;
        }
        GtkWidget *button =
            toggle(session, GTK_TYPE_TOGGLE_BUTTON, limit.text, i, bay_has(session->bands, i));
        gtk_widget_set_tooltip_text(button, name);
        bay_append(bar, button);
    }
    const BayRuleset *rules = session->world->rules;
    const bool hexes = bay_on_hexes(scenario);
    add_toggle(bar, toggle(session, GTK_TYPE_TOGGLE_BUTTON, _("Sight"), SIGHT, session->show_sight),
               hexes ? _("Shade the hexes that cannot be seen from the selected counter or hex")
                     : _("Shade the ground that the selected team cannot see"));
    if (rules->ties != NULL)
        add_toggle(bar,
                   toggle(session, GTK_TYPE_TOGGLE_BUTTON, _(rules->tie_label), TIES, session->show_ties),
                   _(rules->tie_rule->text));
    if (rules->zone != NULL)
        add_toggle(bar, toggle(session, GTK_TYPE_TOGGLE_BUTTON, _("Fire Zones"), ZONES, session->show_zones),
                   _(rules->zone_rule->text));
    add_toggle(bar, toggle(session, GTK_TYPE_TOGGLE_BUTTON, _("Risk"), RISKS, session->show_risks),
               BAY_BY_NOUN(scenario->game, _("Tag each team with its chance of being lost"),
                           _("Tag each unit with its chance of being lost")));

    GtkWidget *entry =
        g_object_new(GTK_TYPE_ENTRY, "placeholder-text", _("Another distance"), "margin-top", 6, NULL);
    bay_set_accessible_name(entry, _("Another distance"));
    g_signal_connect_object(entry, "changed", G_CALLBACK(range_typed), session, G_CONNECT_SWAPPED);
    if (scenario->game->speed != BAY_NONE)
        bay_append(more, toggle(session, GTK_TYPE_CHECK_BUTTON, hexes ? _("Its own range") : _("Speed"),
                                SPEED, session->show_speed));
    if (scenario->game->weapon_range != BAY_NONE)
        bay_append(
            more, toggle(session, GTK_TYPE_CHECK_BUTTON, _("Weapon ranges"), WEAPONS, session->show_weapons));
    if (session->world->rules->arc != NULL)
        bay_append(more,
                   toggle(session, GTK_TYPE_CHECK_BUTTON, _("Fields of fire"), ARCS, session->show_arcs));
    bay_append(more, entry);
    bay_append(bar, menu(_("More"), more));
    if (!hexes)
        bay_append(bar, grid_menu(session));
    /* Over a narrow map it scrolls, and does not spill onto the panels. */
    return g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", bar, "vscrollbar-policy", GTK_POLICY_NEVER,
                        "propagate-natural-width", TRUE, "halign", GTK_ALIGN_START, "valign", GTK_ALIGN_START,
                        NULL);
}
