/* The list of groups and teams. It is also how the keyboard selects a team. */
#include "core/engine/words.h"
#include "ui/panels.h"

#include <glib/gi18n.h>
#include <string.h>

/* As many as fit on a line. */

#define NAME_LETTERS 18
#define NOTE_LETTERS 26

typedef struct {
    GtkListBox *list;
    GtkWidget *facts;
    GPtrArray *team_rows, *team_notes, *group_notes;
    char *listed;
    bool syncing;
} Forces;

static void forces_free(gpointer data)
{
    Forces *forces = data;
    g_free(forces->listed);
    g_ptr_array_unref(forces->team_rows);
    g_ptr_array_unref(forces->team_notes);
    g_ptr_array_unref(forces->group_notes);
    g_free(forces);
}

static void append_values(GString *text, const BayScenario *scenario, const BayField *fields,
                          const BayValue *values)
{
    int listed = 0;
    for (int i = 0; fields[i].name != NULL; i++) {
        g_autofree char *value = bay_value_text(scenario, &fields[i], &values[i]);
        if (*value != '\0')
            g_string_append_printf(text, "%s%s %s", listed++ % 3 == 0 ? "\n    " : " · ", _(fields[i].label),
                                   value);
    }
}

static void append_links(GString *text, const BayScenario *scenario, const char *const *links)
{
    for (int link = 0; scenario->game->links[link].name != NULL; link++) {
        g_autoptr(GArray) groups = bay_scenario_groups_in(scenario, links[link]);
        g_autofree char *label = bay_in_a_sentence(_(scenario->game->links[link].label));
        for (guint i = 0; i < groups->len; i++)
            g_string_append_printf(text, "%s%s %s", text->len > 0 ? ", " : "", label,
                                   bay_group_name(&scenario->groups[g_array_index(groups, int, i)]));
    }
}

/* As they stand at the step shown. */
static void append_counters(GString *text, const BaySession *session, int team, int group)
{
    const BayScenario *scenario = bay_session_scenario(session);
    for (const BayCounter *counter = scenario->game->counters; counter->name != NULL; counter++) {
        if (counter->of_group != (team == BAY_NONE))
            continue;
        g_autofree char *label = bay_in_a_sentence(_(counter->label));
        const int value = bay_state_counter(session->picture, team, group, counter->slot);
        /* What a counter's face shows is worth a word only once it has changed. */
        const bool printed = bay_on_hexes(scenario) && team != BAY_NONE &&
                             counter->symbol == BAY_SYMBOL_NONE &&
                             value == bay_state_counter(session->world->start, team, group, counter->slot);
        if (value > 0 && counter->words != NULL)
            g_string_append_printf(text, "%s%s", text->len > 0 ? ", " : "", _(counter->words[value].label));
        else if (value > 0 && !printed)
            g_string_append_printf(text, "%s%s: %d", text->len > 0 ? ", " : "", label,
                                   value + counter->offset);
    }
}

static bool starts_a_counter(const BayGame *game, int group_field)
{
    for (const BayCounter *counter = game->counters; counter->name != NULL; counter++) {
        if (counter->of_group && !counter->of_side && counter->field == group_field)
            return true;
    }
    return false;
}

/* Its statuses, its vehicle and its own links. */
static char *describe_situation(const BaySession *session, int team, uint32_t status)
{
    const BayScenario *scenario = bay_session_scenario(session);
    const int carrier = session->picture->teams[team].carrier;
    g_autofree char *statuses = bay_status_text(scenario, status);
    GString *text = g_string_new(statuses);
    if (carrier != BAY_NONE && bay_status_in_play(status)) {
        g_string_append(text, text->len > 0 ? ", " : "");
        g_string_append_printf(text, _("aboard %s"), scenario->teams[carrier].name);
    }
    if (bay_status_in_play(status)) {
        append_links(text, scenario, scenario->teams[team].links);
        append_counters(text, session, team, BAY_NONE);
    }
    return g_string_free(text, FALSE);
}

char *bay_describe_team(const BaySession *session, int team)
{
    const BayScenario *scenario = bay_session_scenario(session);
    const BayTeam *who = &scenario->teams[team];
    g_autofree char *kind = bay_kind_text(scenario->game, &who->is);
    g_autofree char *situation =
        describe_situation(session, team, bay_state_full_status(scenario, session->picture, team));
    GString *text = g_string_new(NULL);
    g_string_printf(text, "%s, %s\n%s%s%s", who->name, bay_group_name(&scenario->groups[who->group]), kind,
                    *situation != '\0' ? ", " : "", situation);
    append_values(text, scenario, scenario->game->team_fields, who->is.values);
    for (int i = 0; i < who->is.n_weapons; i++) {
        g_string_append_printf(text, "\n%s", bay_weapon_name(&who->is.weapons[i]));
        append_values(text, scenario, scenario->game->weapon_fields, who->is.weapons[i].values);
    }
    return g_string_free(text, FALSE);
}

/* Text that may wrap is measured many times over, which tells in a long list. */
static GtkWidget *wrap_if_long(GtkWidget *label, int letters)
{
    gtk_label_set_wrap(GTK_LABEL(label), g_utf8_strlen(gtk_label_get_text(GTK_LABEL(label)), -1) > letters);

    return label;
}

static void draw_swatch(G_GNUC_UNUSED GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    const BayColour *colour = data;
    cairo_set_source_rgb(cr, colour->red, colour->green, colour->blue);
    cairo_set_line_width(cr, width);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_move_to(cr, width / 2.0, width / 2.0);
    cairo_line_to(cr, width / 2.0, height - width / 2.0);
    cairo_stroke(cr);
}

static void select_group(BaySession *session, GtkWidget *button)
{
    const BayGroup *group = &bay_session_scenario(session)->groups[bay_number_of(button)];
    BaySet teams = {0};
    for (int team = group->first_team; team < group->first_team + group->n_teams; team++) {
        if (bay_in_play(session->picture, team))
            bay_set_add(&teams, team);
    }
    bay_session_select(session, &teams, BAY_NONE);
    gtk_widget_activate_action(button, "win.focus-map", NULL);
}

static void add_group(Forces *forces, BaySession *session, int group)
{
    const BayScenario *scenario = bay_session_scenario(session);
    const BayColour colour = bay_side_colour(scenario, scenario->groups[group].side);
    GtkWidget *swatch = g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", 6, NULL);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(swatch), draw_swatch, g_memdup2(&colour, sizeof colour),
                                   g_free);
    GtkWidget *names = bay_box(GTK_ORIENTATION_VERTICAL, 1, NULL);
    GtkWidget *note = bay_text("", "aside");
    bay_append(names,
               wrap_if_long(bay_text(bay_group_name(&scenario->groups[group]), "heading"), NAME_LETTERS));
    bay_append(names, note);
    GtkWidget *box = bay_box(GTK_ORIENTATION_HORIZONTAL, 8, NULL);
    bay_append(box, swatch);
    bay_append(box, names);
    GtkWidget *button = bay_button(NULL, "flat", G_CALLBACK(select_group), session, group);
    gtk_button_set_child(GTK_BUTTON(button), box);
    gtk_widget_set_tooltip_text(button, _("Select all of its teams"));
    GtkWidget *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", button, "selectable", FALSE, "activatable",
                                  FALSE, "focusable", FALSE, NULL);
    gtk_widget_add_css_class(row, "group");
    gtk_list_box_append(forces->list, row);
    g_ptr_array_add(forces->group_notes, note);
}

static void add_team(Forces *forces, const BayScenario *scenario, int team)
{
    GtkWidget *box = bay_box(GTK_ORIENTATION_HORIZONTAL, 6, NULL);
    GtkWidget *note =
        g_object_new(GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", 14, NULL);
    gtk_widget_add_css_class(note, "aside");
    bay_append(box, wrap_if_long(bay_text(scenario->teams[team].name, NULL), NAME_LETTERS));
    bay_append(box, note);
    GtkWidget *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", box, NULL);
    gtk_widget_add_css_class(row, "team");
    bay_set_accessible_name(row, scenario->teams[team].full_name);
    bay_set_number(row, team);
    gtk_list_box_append(forces->list, row);
    g_ptr_array_add(forces->team_rows, row);
    g_ptr_array_add(forces->team_notes, note);
}

/* All that the rows are made from. While it stays the same they are kept, and with them the keyboard's place.
 */
static char *listing(const BayScenario *scenario)
{
    GString *text = g_string_new(NULL);
    for (int i = 0; i < scenario->n_groups; i++) {
        const BayGroup *group = &scenario->groups[i];
        const BaySide *side = &scenario->sides[group->side];
        g_string_append_printf(text, "%s\n%s\n%s\n%d\n", bay_group_name(group), bay_side_name(side),
                               side->colour != NULL ? side->colour : "", group->n_teams);
    }
    for (int team = 0; team < scenario->n_teams; team++)
        g_string_append_printf(text, "%s\n", scenario->teams[team].name);
    return g_string_free(text, FALSE);
}

static void rebuild(Forces *forces, BaySession *session)
{
    const BayScenario *scenario = bay_session_scenario(session);
    g_autofree char *listed = g_steal_pointer(&forces->listed);
    forces->listed = listing(scenario);
    if (g_strcmp0(listed, forces->listed) == 0)
        return;
    for (GtkListBoxRow *row = gtk_list_box_get_row_at_index(forces->list, 0); row != NULL;
         row = gtk_list_box_get_row_at_index(forces->list, 0))
        gtk_list_box_remove(forces->list, GTK_WIDGET(row));
    g_ptr_array_set_size(forces->team_rows, 0);
    g_ptr_array_set_size(forces->team_notes, 0);
    g_ptr_array_set_size(forces->group_notes, 0);
    for (int group = 0; group < scenario->n_groups; group++) {
        add_group(forces, session, group);
        for (int i = 0; i < scenario->groups[group].n_teams; i++)
            add_team(forces, scenario, scenario->groups[group].first_team + i);
    }
}

static void set_note(GtkLabel *note, const char *text)
{
    if (strcmp(gtk_label_get_text(note), text) != 0)
        gtk_label_set_text(note, text);
    gtk_widget_set_visible(GTK_WIDGET(note), *text != '\0');
}

static void update_notes(const Forces *forces, const BaySession *session)
{
    const BayScenario *scenario = bay_session_scenario(session);
    for (int group = 0; group < scenario->n_groups; group++) {
        g_autofree char *rating = bay_group_rating(scenario, group);
        g_autofree char *status = bay_status_text(scenario, bay_state_group_status(session->picture, group));
        g_autofree char *traits =
            bay_words_text(scenario->game->group_traits, scenario->groups[group].traits);
        g_autofree char *kind = g_strstrip(g_strjoin(" ", rating, traits, NULL));
        g_autoptr(GString) situation = g_string_new(status);
        append_links(situation, scenario, scenario->groups[group].links);
        append_counters(situation, session, BAY_NONE, group);
        for (int i = 0; scenario->game->group_fields[i].name != NULL; i++) {
            const BayField *field = &scenario->game->group_fields[i];
            const BayValue *value = &scenario->groups[group].values[i];
            g_autofree char *label = bay_in_a_sentence(_(field->label));
            if (field->type != BAY_FIELD_WORD && value->number != field->fallback &&
                !starts_a_counter(scenario->game, i))
                g_string_append_printf(situation, "%s%s: %s", situation->len > 0 ? ", " : "", label,
                                       value->text);
        }
        g_autofree char *text =
            g_strjoin(*kind != '\0' && situation->len > 0 ? " · " : "", kind, situation->str, NULL);
        set_note(forces->group_notes->pdata[group], text);
        wrap_if_long(forces->group_notes->pdata[group], NOTE_LETTERS);
    }
    for (int team = 0; team < scenario->n_teams; team++) {
        g_autofree char *status = describe_situation(session, team, session->picture->teams[team].status);
        g_autofree char *description = bay_describe_team(session, team);
        GtkWidget *row = forces->team_rows->pdata[team];
        set_note(forces->team_notes->pdata[team], status);
        if (g_strcmp0(gtk_widget_get_tooltip_text(row), description) != 0)
            gtk_widget_set_tooltip_text(row, description);
        if (bay_in_play(session->picture, team))
            gtk_widget_remove_css_class(row, "lost");
        else
            gtk_widget_add_css_class(row, "lost");
    }
}

static void session_changed(GtkWidget *panel, guint what)
{
    Forces *forces = g_object_get_data(G_OBJECT(panel), "bay-forces");
    const BaySession *session = bay_session_of(panel);
    forces->syncing = true;
    if ((what & BAY_CHANGED_SCENARIO) != 0)
        rebuild(forces, bay_session_of(panel));
    if ((what & BAY_CHANGED_CURSOR) != 0)
        update_notes(forces, session);
    for (guint team = 0; (what & BAY_CHANGED_SELECTION) != 0 && team < forces->team_rows->len; team++) {
        GtkListBoxRow *row = forces->team_rows->pdata[team];
        if (bay_set_has(&session->selected, (int)team))
            gtk_list_box_select_row(forces->list, row);
        else if (gtk_list_box_row_is_selected(row))
            gtk_list_box_unselect_row(forces->list, row);
    }
    forces->syncing = false;
}

static void selection_changed(GtkWidget *panel)
{
    const Forces *forces = g_object_get_data(G_OBJECT(panel), "bay-forces");
    if (forces->syncing || gtk_widget_get_root(GTK_WIDGET(forces->list)) == NULL)
        return;
    BaySet teams = {0};
    for (guint team = 0; team < forces->team_rows->len; team++) {
        if (gtk_list_box_row_is_selected(forces->team_rows->pdata[team]))
            bay_set_add(&teams, (int)team);
    }
    bay_session_select(bay_session_of(panel), &teams, bay_session_of(panel)->focus);
}

/* Enter on a team hands the keyboard to the map, where the arrows move it. */
static void row_activated(GtkWidget *panel)
{
    gtk_widget_activate_action(panel, "win.focus-map", NULL);
}

GtkWidget *bay_forces_panel_new(BaySession *session)
{
    Forces *forces = g_new0(Forces, 1);
    forces->list = g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_MULTIPLE,
                                "activate-on-single-click", FALSE, NULL);
    bay_make_one_tab_stop(GTK_WIDGET(forces->list));
    forces->team_rows = g_ptr_array_new();
    forces->team_notes = g_ptr_array_new();
    forces->group_notes = g_ptr_array_new();
    gtk_widget_add_css_class(GTK_WIDGET(forces->list), "navigation-sidebar");
    gtk_widget_add_css_class(GTK_WIDGET(forces->list), "forces");
    gtk_widget_set_name(GTK_WIDGET(forces->list), "forces");
    bay_set_accessible_name(GTK_WIDGET(forces->list), _("Forces"));

    forces->facts = bay_facts_button_new(session);
    GtkWidget *buttons = bay_box(GTK_ORIENTATION_HORIZONTAL, 6, "forces-buttons");
    gtk_box_set_homogeneous(GTK_BOX(buttons), TRUE);
    bay_append(buttons, forces->facts);
    bay_append(buttons,
               g_object_new(GTK_TYPE_BUTTON, "label", _("Catalogue…"), "action-name", "win.catalogue", "name",
                            "catalogue", "tooltip-text", _("Add teams, and change their stats"), NULL));
    GtkWidget *panel = bay_box(GTK_ORIENTATION_VERTICAL, 0, NULL);
    if (session->world->rules->survey != NULL)
        bay_append(panel, bay_location_panel_new(session));
    bay_append(panel, g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", forces->list, "hscrollbar-policy",
                                   GTK_POLICY_NEVER, "vexpand", TRUE, NULL));
    bay_append(panel, buttons);
    g_object_set_data_full(G_OBJECT(panel), "bay-forces", forces, forces_free);
    g_signal_connect_object(forces->list, "selected-rows-changed", G_CALLBACK(selection_changed), panel,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(forces->list, "row-activated", G_CALLBACK(row_activated), panel,
                            G_CONNECT_SWAPPED);
    bay_follow(panel, session, session_changed);
    return panel;
}

void bay_forces_panel_show_facts(GtkWidget *panel)
{
    const Forces *forces = g_object_get_data(G_OBJECT(panel), "bay-forces");
    gtk_menu_button_popup(GTK_MENU_BUTTON(forces->facts));
}
