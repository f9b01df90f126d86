/* In the starting position of a hex map: the orders in turn, and what the rules make of each. */
#include "core/engine/words.h"
#include "ui/panels.h"

#include <glib/gi18n.h>

static void remove_order(BaySession *session, GtkWidget *button)
{
    bay_session_edit(session, bay_edit_remove_order(bay_session_scenario(session), bay_number_of(button)));
}

static void bring_forward(BaySession *session, GtkWidget *button)
{
    bay_session_edit(session, bay_edit_delay_order(bay_session_scenario(session), bay_number_of(button) - 1));
}

static void toggle_trait(BaySession *session, int index, int trait)
{
    const BayScenario *scenario = bay_session_scenario(session);
    BayOrder order = scenario->orders[index];
    order.traits ^= bay_bit(trait);
    bay_session_edit(session, bay_edit_put_order(scenario, index, &order));
}

static void allow(BaySession *session, GtkWidget *button)
{
    toggle_trait(session, bay_number_of(button), BAY_ALLOWED);
}

/* A tick's number is its trait, and its list's is the order. */
static void trait_toggled(BaySession *session, GtkWidget *tick)
{
    gtk_popover_popdown(GTK_POPOVER(gtk_widget_get_ancestor(tick, GTK_TYPE_POPOVER)));
    toggle_trait(session, bay_number_of(gtk_widget_get_parent(tick)), bay_number_of(tick));
}

static GtkWidget *traits_menu(BaySession *session, int index)
{
    const BayScenario *scenario = bay_session_scenario(session);
    const BayOrder *order = &scenario->orders[index];
    const BayWord *traits = scenario->game->order_traits;
    GtkWidget *list = bay_box(GTK_ORIENTATION_VERTICAL, 2, NULL);
    bay_set_number(list, index);
    for (int trait = 0; traits[trait].name != NULL; trait++) {
        if (!bay_order_takes(scenario->game->orders, order->kind, &traits[trait]) &&
            !bay_has(order->traits, trait))
            continue;
        GtkWidget *tick = g_object_new(GTK_TYPE_CHECK_BUTTON, "label", _(traits[trait].label), "active",
                                       bay_has(order->traits, trait), "name", traits[trait].name, NULL);
        bay_set_number(tick, trait);
        g_signal_connect_object(tick, "toggled", G_CALLBACK(trait_toggled), session, G_CONNECT_SWAPPED);
        bay_append(list, tick);
    }
    GtkWidget *menu = g_object_new(GTK_TYPE_MENU_BUTTON, "icon-name", "view-more-symbolic", "has-frame",
                                   FALSE, "tooltip-text", _("More about this order"), "popover",
                                   g_object_new(GTK_TYPE_POPOVER, "child", list, NULL), NULL);
    bay_set_accessible_name(menu, _("More about this order"));
    return menu;
}

static void append_names(GString *text, const BayScenario *scenario, const char *ids)
{
    g_auto(GStrv) words = bay_split_words(ids != NULL ? ids : "");
    for (int i = 0; words[i] != NULL; i++) {
        const int team = bay_scenario_find_team(scenario, words[i]);
        g_string_append_printf(
            text, "%s%s", text->len > 0 ? ", " : "",
            team != BAY_NONE ? scenario->teams[team].name
                             : bay_group_name(&scenario->groups[bay_scenario_group_of(scenario, words[i])]));
    }
}

static char *describe(const BayScenario *scenario, const BayOrder *order)
{
    const BayWord *kind = &scenario->game->orders[order->kind];
    const int n_stops = order->n_path - (kind->travels ? 1 : 0);
    g_autofree char *hexes = kind->travels ? bay_hex_labels(&scenario->map, &order->path[n_stops], 1)
                                           : bay_hex_labels(&scenario->map, order->hexes, order->n_hexes);
    g_autofree char *stops = bay_hex_labels(&scenario->map, order->path, n_stops);
    g_autoptr(GString) target = g_string_new(hexes);
    append_names(target, scenario, order->on);
    GString *text = g_string_new(NULL);
    g_string_printf(text, "%s %s", _(kind->label), target->len > 0 ? target->str : _("the nearest enemy"));
    if (n_stops > 0)
        g_string_append_printf(text, _(", by way of %s"), stops);
    for (int trait = 0; scenario->game->order_traits[trait].name != NULL; trait++) {
        if (bay_has(order->traits, trait))
            g_string_append_printf(text, " · %s", _(scenario->game->order_traits[trait].label));
    }
    return g_string_free(text, FALSE);
}

static GtkWidget *order_card(BaySession *session, int index, const BayIntent *intent)
{
    const BayScenario *scenario = bay_session_scenario(session);
    g_autoptr(GString) names = g_string_new(NULL);
    append_names(names, scenario, scenario->orders[index].by);
    g_autofree char *title = g_strdup_printf("%d. %s", index + 1, names->str);
    g_autofree char *what = describe(scenario, &scenario->orders[index]);
    GtkWidget *card = bay_named(bay_box(GTK_ORIENTATION_VERTICAL, 2, "sheet"), "order");
    GtkWidget *top = bay_box(GTK_ORIENTATION_HORIZONTAL, 0, "order-head");
    bay_append(top, bay_text(title, "heading"));
    if (index > 0)
        bay_append(top, bay_named(bay_icon_button("go-up-symbolic", _("Give this order earlier"),
                                                  G_CALLBACK(bring_forward), session, index),
                                  "earlier"));
    bay_append(top, traits_menu(session, index));
    bay_append(top, bay_named(bay_icon_button("window-close-symbolic", _("Remove this order"),
                                              G_CALLBACK(remove_order), session, index),
                              "remove-order"));
    bay_append(card, top);
    bay_append(card, bay_text(what, NULL));
    if (intent->legal && intent->remark.message->rule->number != NULL) {
        g_autofree char *forecast = bay_intent_text(scenario, intent);
        bay_append(card, bay_text_with_why(forecast, "yes", intent->remark.message->rule));
    }
    if (intent->left_out.message != NULL) {
        g_autofree char *why = bay_remark_text(scenario, &intent->left_out, NULL);
        bay_append(card, bay_text_with_why(why, "no", intent->left_out.message->rule));
    }
    if (intent->overrulable)
        bay_append(card, bay_named(bay_button(_("Referee: Allow It Anyway"), NULL, G_CALLBACK(allow), session,
                                              index),
                                   "allow-order"));
    return card;
}

static void session_changed(GtkWidget *panel, guint what)
{
    BaySession *session = bay_session_of(panel);
    const BayScenario *scenario = bay_session_scenario(session);
    if ((what & (BAY_CHANGED_SCENARIO | BAY_CHANGED_LINE)) == 0)
        return;
    g_autofree BayIntent *intents = g_new(BayIntent, (gsize)scenario->n_orders);
    g_free(bay_foresee(session->world,
                       bay_session_at_start(session) ? session->picture : session->world->start, intents));
    bay_box_clear(panel);
    bay_append(panel, bay_text(_("Orders"), "section"));
    for (int i = 0; i < scenario->n_orders; i++)
        bay_append(panel, order_card(session, i, &intents[i]));
    bay_append(panel, bay_text(_("To give an order, click a counter and choose one under the map, or drag "
                                 "the counter onto an enemy to assault. A double click takes a whole stack."),
                               scenario->n_orders > 0 ? "aside" : "hint"));
    if (scenario->game->order_advice != NULL)
        bay_append(panel, bay_text(_(scenario->game->order_advice), "hint"));
}

GtkWidget *bay_hex_orders_panel_new(BaySession *session)
{
    GtkWidget *panel = bay_box(GTK_ORIENTATION_VERTICAL, 6, NULL);
    bay_follow(panel, session, session_changed);
    return panel;
}
