/* What has happened to the selected teams and their group before the assault. The menu is built when it
 * opens; each control makes an edit, and then all are set again from the scenario. */
#include "core/engine/words.h"
#include "ui/panels.h"

#include <glib/gi18n.h>

typedef enum {
    STATUS,
    ROLE,
    LINK,
    GROUP_TRAIT,
    GROUP_VALUE,
    ABOARD,
} FactKind;

typedef struct {
    FactKind kind;
    int index;
    int group; /* that a link names */
    GtkWidget *control;
} Fact;

typedef struct {
    GArray *facts;    /* Fact */
    GArray *carriers; /* int: the teams offered under "Aboard", after BAY_NONE */
    bool syncing;
} Menu;

static void menu_free(gpointer data)
{
    Menu *menu = data;
    g_array_unref(menu->facts);
    g_array_unref(menu->carriers);
    g_free(menu);
}

static Menu *menu_of(gpointer content)
{
    return g_object_get_data(content, "bay-facts");
}

static const BayTeam *team_in_focus(const BaySession *session)
{
    return &bay_session_scenario(session)->teams[session->focus];
}

/* The selected teams that a fact can hold for. */
static BaySet concerned(const BaySession *session, const Fact *fact)
{
    const BayScenario *scenario = bay_session_scenario(session);
    const BayGame *game = scenario->game;
    BaySet teams = {0};
    BAY_SET_FOREACH (team, &session->selected) {
        const BayTeam *who = &scenario->teams[team];
        bool suits = true;
        if (fact->kind == STATUS)
            suits = game->statuses[fact->index].of_group
                        ? who->group == team_in_focus(session)->group
                        : bay_suits_kind(game->statuses[fact->index].kinds, who->is.kind);
        else if (fact->kind == ROLE)
            suits = bay_suits_kind(game->team_traits[fact->index].kinds, who->is.kind);
        else if (fact->kind == LINK)
            suits = (game->links[fact->index].traits & ~who->is.traits) == 0 && who->group != fact->group &&
                    (who->side != scenario->groups[fact->group].side) == game->links[fact->index].enemies;
        if (suits)
            bay_set_add(&teams, team);
    }
    return teams;
}

static bool holds(const BaySession *session, const Fact *fact, int team)
{
    const BayScenario *scenario = bay_session_scenario(session);
    if (fact->kind == STATUS)
        return bay_has(bay_state_full_status(scenario, session->world->start, team), fact->index);
    if (fact->kind == ROLE)
        return bay_has(scenario->teams[team].is.traits, fact->index);
    if (fact->kind == GROUP_TRAIT)
        return bay_has(scenario->groups[team_in_focus(session)->group].traits, fact->index);
    const BaySet linked = bay_team_linked(scenario, team, fact->index);
    return bay_set_has(&linked, fact->group);
}

static void show_fact(const BaySession *session, const Menu *menu, const Fact *fact)
{
    if (fact->kind == GROUP_VALUE) {
        const double value =
            bay_session_scenario(session)->groups[team_in_focus(session)->group].values[fact->index].number;
        if (GTK_IS_DROP_DOWN(fact->control))
            gtk_drop_down_set_selected(GTK_DROP_DOWN(fact->control), (guint)value);
        else
            gtk_spin_button_set_value(GTK_SPIN_BUTTON(fact->control), value);
    } else if (fact->kind == ABOARD) {
        for (guint i = 0; i < menu->carriers->len; i++) {
            if (g_array_index(menu->carriers, int, i) == team_in_focus(session)->carrier)
                gtk_drop_down_set_selected(GTK_DROP_DOWN(fact->control), i);
        }
    } else {
        const BaySet teams = concerned(session, fact);
        int holding = 0;
        BAY_SET_FOREACH (team, &teams)
            holding += holds(session, fact, team) ? 1 : 0;
        const bool all = holding > 0 && holding == bay_set_count(&teams);
        g_object_set(fact->control, "active", all, "inconsistent", holding > 0 && !all, "sensitive",
                     !bay_set_is_empty(&teams), NULL);
    }
}

static void show_facts(GtkWidget *content, guint what)
{
    Menu *menu = menu_of(content);
    const BaySession *session = bay_session_of(content);
    if ((what & BAY_CHANGED_SCENARIO) == 0 || menu->syncing || session->focus == BAY_NONE)
        return;
    menu->syncing = true;
    for (guint i = 0; i < menu->facts->len; i++)
        show_fact(session, menu, &g_array_index(menu->facts, Fact, i));
    menu->syncing = false;
}

static BayScenario *edit_group_value(const BaySession *session, const Fact *fact)
{
    const BayScenario *scenario = bay_session_scenario(session);
    const BayField *field = &scenario->game->group_fields[fact->index];
    g_autofree char *typed =
        field->type == BAY_FIELD_WORD
            ? g_strdup(field->words[gtk_drop_down_get_selected(GTK_DROP_DOWN(fact->control))].name)
            : g_strdup_printf("%d", gtk_spin_button_get_value_as_int(GTK_SPIN_BUTTON(fact->control)));
    g_autofree char *problem = NULL;
    return bay_edit_set_group_value(scenario, team_in_focus(session)->group, fact->index, typed, &problem);
}

static BayScenario *edit_tick(const BaySession *session, const Fact *fact)
{
    const BayScenario *scenario = bay_session_scenario(session);
    const BaySet teams = concerned(session, fact);
    const bool on = gtk_check_button_get_active(GTK_CHECK_BUTTON(fact->control));
    if (fact->kind == STATUS)
        return bay_edit_set_status(scenario, &teams, fact->index, on);
    if (fact->kind == ROLE)
        return bay_edit_set_trait(scenario, &teams, fact->index, on);
    if (fact->kind == LINK)
        return bay_edit_set_link(scenario, &teams, fact->index, fact->group, on);
    return bay_edit_set_group_trait(scenario, team_in_focus(session)->group, fact->index, on);
}

static void control_changed(GtkWidget *content, G_GNUC_UNUSED GParamSpec *property, GtkWidget *control)
{
    const Menu *menu = menu_of(content);
    BaySession *session = bay_session_of(content);
    if (menu->syncing)
        return;
    const Fact *fact = &g_array_index(menu->facts, Fact, bay_number_of(control));
    if (fact->kind == ABOARD)
        bay_session_set_aboard(
            session, g_array_index(menu->carriers, int, gtk_drop_down_get_selected(GTK_DROP_DOWN(control))));
    else
        bay_session_edit(session, fact->kind == GROUP_VALUE ? edit_group_value(session, fact)
                                                            : edit_tick(session, fact));
}

static GtkWidget *add_fact(GtkWidget *content, Fact fact, const char *signal, const char *name)
{
    Menu *menu = menu_of(content);
    bay_set_number(fact.control, (int)menu->facts->len);
    gtk_widget_set_name(fact.control, name);
    g_array_append_val(menu->facts, fact);
    g_signal_connect_object(fact.control, signal, G_CALLBACK(control_changed), content, G_CONNECT_SWAPPED);
    return fact.control;
}

static void add_tick(GtkWidget *content, GtkWidget *column, Fact fact, const char *label, const char *name)
{
    fact.control = gtk_check_button_new_with_label(label);
    bay_append(column, add_fact(content, fact, "notify::active", name));
}

static void add_words(GtkWidget *content, GtkWidget *column, FactKind kind, const BayWord *words,
                      bool of_group)
{
    const BaySession *session = bay_session_of(content);
    for (int i = 0; words[i].name != NULL; i++) {
        const Fact fact = {kind, i};
        const BaySet teams = concerned(session, &fact);
        const bool only_in_play = kind == STATUS &&
                                  (i == BAY_CAPTURED || i == BAY_FLED || words[i].in_play) &&
                                  !holds(session, &fact, session->focus);
        if (words[i].of_group != of_group || (kind == ROLE && !words[i].role) || only_in_play ||
            bay_set_is_empty(&teams))
            continue;
        g_autofree char *label = bay_capitalise(_(words[i].label));
        add_tick(content, column, fact, label, words[i].name);
    }
}

static GtkWidget *heading(const char *text)
{
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "ellipsize",
                                    PANGO_ELLIPSIZE_END, "max-width-chars", 24, NULL);
    gtk_widget_add_css_class(label, "heading");
    return label;
}

static void add_links(GtkWidget *content, GtkWidget *column, int link)
{
    const BayScenario *scenario = bay_session_scenario(bay_session_of(content));
    const BayLink *type = &scenario->game->links[link];
    bool headed = false;
    for (int group = 0; group < scenario->n_groups; group++) {
        const Fact fact = {LINK, link, group};
        const BaySet teams = concerned(bay_session_of(content), &fact);
        if (bay_set_is_empty(&teams))
            continue;
        if (!headed)
            bay_append(column, heading(_(type->label)));
        headed = true;
        add_tick(content, column, fact, bay_group_name(&scenario->groups[group]), type->name);
    }
}

static void add_aboard(GtkWidget *content, GtkWidget *column)
{
    const BaySession *session = bay_session_of(content);
    const BayScenario *scenario = bay_session_scenario(session);
    GArray *carriers = menu_of(content)->carriers;
    g_autoptr(GtkStringList) names = gtk_string_list_new(NULL);
    for (int team = BAY_NONE; team < scenario->n_teams; team++) {
        if (team != BAY_NONE && !bay_can_carry(scenario, team, session->focus))
            continue;
        g_array_append_val(carriers, team);
        gtk_string_list_append(names, team != BAY_NONE ? scenario->teams[team].name : _("No vehicle"));
    }
    if (carriers->len == 1)
        return;
    GtkWidget *choice = g_object_new(GTK_TYPE_DROP_DOWN, "model", names, NULL);
    bay_set_accessible_name(choice, _("Aboard"));
    bay_append(column, heading(_("Aboard")));
    bay_append(column, add_fact(content, (Fact){ABOARD, .control = choice}, "notify::selected", "aboard"));
}

static void add_group_value(GtkWidget *content, GtkWidget *column, int index)
{
    const BayField *field = &bay_session_scenario(bay_session_of(content))->game->group_fields[index];
    const bool is_word = field->type == BAY_FIELD_WORD;
    g_autoptr(GtkStringList) labels = is_word ? bay_word_labels(field->words) : NULL;
    GtkWidget *control = is_word ? g_object_new(GTK_TYPE_DROP_DOWN, "model", labels, NULL)
                                 : gtk_spin_button_new_with_range(field->min, field->max, 1);
    GtkWidget *row = bay_box(GTK_ORIENTATION_HORIZONTAL, 8, NULL);
    bay_set_accessible_name(control, _(field->label));
    gtk_widget_set_tooltip_text(row, field->help != NULL ? _(field->help) : NULL);
    bay_append(row,
               g_object_new(GTK_TYPE_LABEL, "label", _(field->label), "xalign", 0.0, "hexpand", TRUE, NULL));
    bay_append(row, add_fact(content, (Fact){GROUP_VALUE, index, .control = control},
                             is_word ? "notify::selected" : "notify::value", field->name));
    bay_append(column, row);
}

static GtkWidget *add_column(GtkWidget *content, const char *title)
{
    GtkWidget *column = bay_box(GTK_ORIENTATION_VERTICAL, 2, NULL);
    bay_append(column, heading(title));
    bay_append(content, column);
    return column;
}

static GtkWidget *make_content(BaySession *session)
{
    const BayScenario *scenario = bay_session_scenario(session);
    const BayGame *game = scenario->game;
    const int count = bay_set_count(&session->selected);
    GtkWidget *content = bay_box(GTK_ORIENTATION_HORIZONTAL, 20, "facts");
    Menu *menu = g_new(Menu, 1);
    *menu = (Menu){g_array_new(FALSE, FALSE, sizeof(Fact)), g_array_new(FALSE, FALSE, sizeof(int))};
    g_object_set_data_full(G_OBJECT(content), "bay-facts", menu, menu_free);
    bay_follow(content, session, show_facts);

    g_autofree char *several = g_strdup_printf(BAY_BY_NOUN(bay_session_scenario(session)->game,
                                                           ngettext("%d team", "%d teams", (gulong)count),
                                                           ngettext("%d unit", "%d units", (gulong)count)),
                                               count);
    GtkWidget *teams = add_column(content, count == 1 ? team_in_focus(session)->name : several);
    add_words(content, teams, STATUS, game->statuses, false);
    GtkWidget *ties = add_column(content, _("Role"));
    add_words(content, ties, ROLE, game->team_traits, false);
    for (int link = 0; game->links[link].name != NULL; link++)
        add_links(content, ties, link);
    add_aboard(content, ties);
    GtkWidget *group = add_column(content, bay_group_name(&scenario->groups[team_in_focus(session)->group]));
    add_words(content, group, STATUS, game->statuses, true);
    add_words(content, group, GROUP_TRAIT, game->group_traits, false);
    for (int field = 0; game->group_fields[field].name != NULL; field++)
        add_group_value(content, group, field);
    for (GtkWidget *column = teams; column != NULL; column = gtk_widget_get_next_sibling(column))
        gtk_widget_set_visible(column,
                               gtk_widget_get_first_child(column) != gtk_widget_get_last_child(column));
    show_facts(content, BAY_CHANGED_SCENARIO);
    return g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", content, "hscrollbar-policy", GTK_POLICY_NEVER,
                        "propagate-natural-height", TRUE, "max-content-height", 520, NULL);
}

static void opening(GtkMenuButton *button, G_GNUC_UNUSED gpointer data)
{
    BaySession *session = bay_session_of(button);
    GtkPopover *popover = gtk_menu_button_get_popover(button);
    gtk_popover_set_child(
        popover,
        session->focus != BAY_NONE
            ? make_content(session)
            : bay_paragraph(BAY_BY_NOUN(bay_session_scenario(session)->game,
                                        _("First select a team, or click the name of a group in the list."),
                                        _("First select a unit, or click the name of a group in the list.")),
                            NULL, 30));
}

/* Its controls are for one selection, and must not outlive it. */
static void closed(GtkPopover *popover)
{
    gtk_popover_set_child(popover, NULL);
}

static void session_changed(GtkWidget *button, guint what)
{
    const BaySession *session = bay_session_of(button);
    if (session->focus == BAY_NONE && (what & BAY_CHANGED_SELECTION) != 0)
        gtk_menu_button_popdown(GTK_MENU_BUTTON(button));
    gtk_widget_set_sensitive(button, bay_session_at_start(session));
}

GtkWidget *bay_facts_button_new(BaySession *session)
{
    GtkWidget *popover = g_object_new(GTK_TYPE_POPOVER, "has-arrow", FALSE, NULL);
    GtkWidget *button = g_object_new(GTK_TYPE_MENU_BUTTON, "child", gtk_label_new(_("This Turn…")), "popover",
                                     popover, "direction", GTK_ARROW_UP, "name", "facts", NULL);
    gtk_widget_set_tooltip_text(
        button, _("What has already happened to the selected teams (T, or right-click a team)"));
    gtk_widget_set_halign(popover, GTK_ALIGN_START);
    gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(button), opening, NULL, NULL);
    g_signal_connect(popover, "closed", G_CALLBACK(closed), NULL);
    bay_follow(button, session, session_changed);
    return button;
}
