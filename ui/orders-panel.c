/* In the starting position: who assaults whom, and whether the rules let them. */
#include "core/engine/words.h"
#include "ui/panels.h"

#include <glib/gi18n.h>

bool bay_propose_order(const BaySession *session, int *by, int *on)
{
    const BayScenario *scenario = bay_session_scenario(session);
    double least = INFINITY;
    for (int team = 0; team < scenario->n_teams; team++) {
        const int enemy = bay_nearest_enemy(scenario, session->world->start, team, NULL);
        if (enemy == BAY_NONE || (session->focus != BAY_NONE &&
                                  scenario->teams[team].group != scenario->teams[session->focus].group))
            continue;
        const BayShape a = bay_team_shape(scenario, session->world->start, team);
        const BayShape b = bay_team_shape(scenario, session->world->start, enemy);
        const double gap = bay_gap_distance(&a, &b);
        if (gap < least - BAY_TOLERANCE) {
            least = gap;
            *by = scenario->teams[team].group;
            *on = scenario->teams[enemy].group;
        }
    }
    return least < INFINITY;
}

static int first_group_in(const BayScenario *scenario, const char *ids)
{
    g_autoptr(GArray) groups = bay_scenario_groups_in(scenario, ids);
    return groups->len > 0 ? g_array_index(groups, int, 0) : BAY_NONE;
}

static void close_menu_of(GtkWidget *item)
{
    gtk_popover_popdown(GTK_POPOVER(gtk_widget_get_ancestor(item, GTK_TYPE_POPOVER)));
}

/* An item's number is its group; its menu's is the order. */
static void attacker_chosen(BaySession *session, GtkWidget *item)
{
    const BayScenario *scenario = bay_session_scenario(session);
    const int order = bay_number_of(gtk_widget_get_parent(item));
    const int by = bay_number_of(item);
    const int on = first_group_in(scenario, scenario->orders[order].on);
    close_menu_of(item);
    bay_session_edit(
        session, bay_edit_set_order(scenario, order, by,
                                    on != BAY_NONE && scenario->groups[on].side != scenario->groups[by].side
                                        ? on
                                        : BAY_NONE));
}

static void target_chosen(BaySession *session, GtkWidget *item)
{
    const BayScenario *scenario = bay_session_scenario(session);
    const int order = bay_number_of(gtk_widget_get_parent(item));
    close_menu_of(item);
    bay_session_edit(session,
                     bay_edit_set_order(scenario, order, first_group_in(scenario, scenario->orders[order].by),
                                        bay_number_of(item)));
}

/* A button's number is its group; its list's is twice the order, and one more for a target. */
static void also_toggled(BaySession *session, GtkWidget *button)
{
    const int place = bay_number_of(gtk_widget_get_parent(button));
    close_menu_of(button);
    bay_session_edit(session, bay_edit_toggle_in_order(bay_session_scenario(session), place / 2,
                                                       place % 2 != 0, bay_number_of(button)));
}

static void add_order(BaySession *session)
{
    const BayScenario *scenario = bay_session_scenario(session);
    int by = BAY_NONE;
    int on = BAY_NONE;
    if (bay_propose_order(session, &by, &on))
        bay_session_edit(session, bay_edit_set_order(scenario, scenario->n_orders, by, on));
    else
        bay_session_tell(session, _("An assault needs teams on two sides."));
}

static void remove_order(BaySession *session, GtkWidget *button)
{
    bay_session_edit(session, bay_edit_remove_order(bay_session_scenario(session), bay_number_of(button)));
}

static GtkWidget *menu_item(BaySession *session, const char *text, GCallback chosen, int group)
{
    GtkWidget *item = bay_button(NULL, "flat", chosen, session, group);
    gtk_button_set_child(GTK_BUTTON(item), bay_paragraph(text, "body", 26));
    return item;
}

static GtkWidget *menu_of(const char *text, GtkWidget *items, const char *tooltip)
{
    GtkWidget *scroller =
        g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", items, "hscrollbar-policy", GTK_POLICY_NEVER,
                     "propagate-natural-height", TRUE, "max-content-height", 400, NULL);
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", text, "ellipsize", PANGO_ELLIPSIZE_END,
                                    "max-width-chars", 18, NULL);
    GtkWidget *button =
        g_object_new(GTK_TYPE_MENU_BUTTON, "child", label, "always-show-arrow", TRUE, "hexpand", TRUE,
                     "popover", g_object_new(GTK_TYPE_POPOVER, "child", scroller, NULL), NULL);
    gtk_widget_set_tooltip_text(button, tooltip);
    return button;
}

/* A row for each group that could be named along with the first. */
static void add_others(GtkWidget *items, BaySession *session, const GArray *named, int place)
{
    const BayScenario *scenario = bay_session_scenario(session);
    const int first = g_array_index(named, int, 0);
    GtkWidget *list = bay_box(GTK_ORIENTATION_VERTICAL, 0, NULL);
    bay_set_number(list, place);
    for (int group = 0; group < scenario->n_groups; group++) {
        bool is_named = false;
        for (guint i = 0; i < named->len; i++)
            is_named |= g_array_index(named, int, i) == group;
        if (group == first || scenario->groups[group].side != scenario->groups[first].side)
            continue;
        GtkWidget *button = g_object_new(
            GTK_TYPE_CHECK_BUTTON, "child",
            g_object_new(GTK_TYPE_LABEL, "label", bay_group_name(&scenario->groups[group]), "ellipsize",
                         PANGO_ELLIPSIZE_END, "max-width-chars", 22, "xalign", 0.0, NULL),
            "active", is_named, "name", "also", NULL);
        bay_set_number(button, group);
        g_signal_connect_object(button, "toggled", G_CALLBACK(also_toggled), session, G_CONNECT_SWAPPED);
        bay_append(list, button);
    }
    GtkWidget *heading = bay_text(_("Along with"), "section");
    gtk_widget_set_margin_top(heading, 6);
    gtk_widget_set_visible(heading, gtk_widget_get_first_child(list) != NULL);
    bay_append(items, heading);
    bay_append(items, list);
}

static GtkWidget *group_menu(BaySession *session, int index, bool targets)
{
    const BayScenario *scenario = bay_session_scenario(session);
    const BayOrder *order = &scenario->orders[index];
    g_autoptr(GArray) named = bay_scenario_groups_in(scenario, targets ? order->on : order->by);
    g_autoptr(GString) text = g_string_new(named->len == 0 ? _("The nearest enemy") : NULL);
    for (guint i = 0; i < named->len; i++)
        g_string_append_printf(text, "%s%s", i > 0 ? ", " : "",
                               bay_group_name(&scenario->groups[g_array_index(named, int, i)]));

    GtkWidget *items = bay_box(GTK_ORIENTATION_VERTICAL, 0, NULL);
    const GCallback chosen = targets ? G_CALLBACK(target_chosen) : G_CALLBACK(attacker_chosen);
    bay_set_number(items, index);

    for (int group = 0; group < scenario->n_groups; group++) {
        if (!targets ||
            scenario->groups[group].side != scenario->groups[first_group_in(scenario, order->by)].side)
            bay_append(items, menu_item(session, bay_group_name(&scenario->groups[group]), chosen, group));
    }
    if (targets)
        bay_append(items, menu_item(session, _("The nearest enemy"), chosen, BAY_NONE));
    if (named->len > 0)
        add_others(items, session, named, 2 * index + targets);
    return menu_of(text->str, items, targets ? _("Choose the target") : _("Choose the attacker"));
}

/* An item's number is twice its stage, and one more with the defender striking. */
static void start_chosen(BaySession *session, GtkWidget *item)
{
    const int order = bay_number_of(gtk_widget_get_parent(item));
    close_menu_of(item);
    bay_session_edit(session,
                     bay_edit_set_order_start(bay_session_scenario(session), order, bay_number_of(item) / 2,
                                              bay_number_of(item) % 2 != 0));
}

static char *start_text(const BayStage *stage, bool defender_strikes)
{
    return defender_strikes ? g_strdup_printf(_("%s, with the defender striking"), _(stage->label))
                            : g_strdup(_(stage->label));
}

static GtkWidget *start_menu(BaySession *session, int index)
{
    const BayOrder *order = &bay_session_scenario(session)->orders[index];
    const BayStage *stages = session->world->rules->stages;
    GtkWidget *items = bay_box(GTK_ORIENTATION_VERTICAL, 0, NULL);
    bay_set_number(items, index);
    for (int defender = 0; defender < 2; defender++) {
        for (int stage = 0; stages[stage].name != NULL; stage++) {
            g_autofree char *text = start_text(&stages[stage], defender != 0);
            if (!stages[stage].midway && (defender == 0 || stages[stage].either_side))
                bay_append(items, menu_item(session, text, G_CALLBACK(start_chosen), 2 * stage + defender));
        }
    }
    g_autofree char *text = start_text(&stages[order->stage], order->defender_strikes);
    GtkWidget *button =
        menu_of(text, items, _("To take up a game part of the way through, choose its stage"));
    gtk_widget_set_name(button, "start-at");
    return button;
}

static GtkWidget *order_card(BaySession *session, int index)
{
    const BayScenario *scenario = bay_session_scenario(session);
    GtkWidget *card = bay_box(GTK_ORIENTATION_VERTICAL, 5, "sheet");
    GtkWidget *top = bay_box(GTK_ORIENTATION_HORIZONTAL, 4, NULL);
    GtkWidget *bottom = bay_box(GTK_ORIENTATION_HORIZONTAL, 8, NULL);
    bay_append(top, group_menu(session, index, false));
    bay_append(top, bay_icon_button("window-close-symbolic", _("Remove this order"), G_CALLBACK(remove_order),
                                    session, index));
    bay_append(bottom, gtk_label_new(_(scenario->game->orders[scenario->orders[index].kind].label)));
    bay_append(bottom, group_menu(session, index, true));
    bay_append(card, top);
    bay_append(card, bottom);
    GtkWidget *start = bay_box(GTK_ORIENTATION_HORIZONTAL, 8, NULL);
    bay_append(start, gtk_label_new(_("starting at")));
    bay_append(start, start_menu(session, index));
    bay_append(card, start);
    return card;
}

/* The first thing that play says is whether the first order can be carried out. */
static void add_forecast(GtkWidget *card, const BaySession *session)
{
    const GArray *events = bay_play_events(session->play);
    for (guint i = 0; i < events->len; i++) {
        const BayEvent *event = &g_array_index(events, BayEvent, i);
        if (event->type != BAY_EVENT_NOTE || event->ruling)
            continue;
        g_autofree char *text = bay_event_text(session->world, event);
        /* The reason for a refusal may come a step before the end. */
        const int next = bay_next_step(events, (int)i + 1);
        const bool refused =
            event->concludes || (next != BAY_NONE && g_array_index(events, BayEvent, next - 1).concludes);
        bay_append(card,
                   bay_text_with_why(text, refused ? "no" : "yes", bay_event_rule(session->world, event)));
        return;
    }
}

static void session_changed(GtkWidget *panel, guint what)
{
    BaySession *session = bay_session_of(panel);
    const BayScenario *scenario = bay_session_scenario(session);

    if ((what & (BAY_CHANGED_SCENARIO | BAY_CHANGED_LINE)) == 0)
        return;
    bay_box_clear(panel);
    GtkWidget *title = bay_box(GTK_ORIENTATION_HORIZONTAL, 0, NULL);
    bay_append(title, bay_text(_("Orders"), "section"));
    bay_append(title, bay_icon_button("list-add-symbolic", _("Add an order for the selected team's group"),
                                      G_CALLBACK(add_order), session, 0));
    bay_append(panel, title);
    if (scenario->n_orders == 0)
        bay_append(
            panel,
            bay_text(BAY_BY_NOUN(scenario->game,
                                 _("None yet. Select a team and press Assault to send it and its fellows "
                                   "against the nearest enemy."),
                                 _("None yet. Select a unit and press Assault to send it and its fellows "
                                   "against the nearest enemy.")),
                     "dim-label"));
    for (int i = 0; i < scenario->n_orders; i++) {
        GtkWidget *card = order_card(session, i);
        if (i == 0)
            add_forecast(card, session);
        else
            bay_append(card, bay_text(_("Judged when its turn comes."), "aside"));
        bay_append(panel, card);
    }
}

GtkWidget *bay_orders_panel_new(BaySession *session)
{
    GtkWidget *panel = bay_box(GTK_ORIENTATION_VERTICAL, 6, NULL);
    bay_follow(panel, session, session_changed);
    return panel;
}
