/* The profiles that the scenario has or could have: looking at them, changing their stats, and adding a team.
 */
#include "core/engine/words.h"
#include "ui/panels.h"

#include <glib/gi18n.h>

typedef struct {
    BaySession *session;
    BayScenario *bundled;
    GPtrArray *ids; /* of the profiles, by row */
    const char *shown;
    GtkWidget *form, *problem, *destination, *added;
} Catalogue;

static void catalogue_free(gpointer data)
{
    Catalogue *catalogue = data;
    g_object_unref(catalogue->session);
    bay_scenario_unref(catalogue->bundled);
    g_ptr_array_unref(catalogue->ids);
    g_free(catalogue);
}

static Catalogue *catalogue_of(gpointer dialog)
{
    return g_object_get_data(dialog, "bay-catalogue");
}

/* The scenario's own comes before the bundled one. */
static const BayProfile *find_profile(const Catalogue *catalogue, const char *id)
{
    const BayScenario *own = bay_session_scenario(catalogue->session);
    const BayScenario *owner = bay_scenario_find_profile(own, id) != BAY_NONE ? own : catalogue->bundled;
    return &owner->profiles[bay_scenario_find_profile(owner, id)];
}

static const char *name_of(const BayProfile *profile)
{
    return profile->is.name != NULL ? profile->is.name : profile->id;
}

/* An entry's number holds its weapon, from BAY_NONE up, and its field. */
static void apply_entry(GtkWidget *dialog, GtkWidget *entry)
{
    const Catalogue *catalogue = catalogue_of(dialog);
    const BayScenario *scenario = bay_session_scenario(catalogue->session);
    const BayProfile *profile = find_profile(catalogue, g_object_get_data(G_OBJECT(entry), "bay-profile"));
    const int weapon = bay_number_of(entry) / BAY_FIELDS_MAX - 1;
    const int index = bay_number_of(entry) % BAY_FIELDS_MAX;
    const BayField *field =
        weapon != BAY_NONE ? &scenario->game->weapon_fields[index] : &scenario->game->team_fields[index];
    const char *typed = gtk_editable_get_text(GTK_EDITABLE(entry));
    g_autofree char *before = bay_value_text(scenario, field,
                                             weapon != BAY_NONE ? &profile->is.weapons[weapon].values[index]
                                                                : &profile->is.values[index]);
    g_autofree char *problem = NULL;
    BayScenario *edited = g_strcmp0(typed, before) != 0
                              ? bay_edit_set_profile_value(scenario, profile, weapon, index, typed, &problem)
                              : NULL;
    g_autofree char *complaint =
        problem != NULL ? g_strdup_printf("%s: %s.", _(field->label), problem) : NULL;
    if (problem != NULL || gtk_widget_has_css_class(entry, "error"))
        gtk_label_set_text(GTK_LABEL(catalogue->problem), problem != NULL ? complaint : "");
    (problem != NULL ? gtk_widget_add_css_class : gtk_widget_remove_css_class)(entry, "error");
    if (edited == NULL)
        return;
    bay_session_edit(catalogue->session, edited);
    profile = find_profile(catalogue, g_object_get_data(G_OBJECT(entry), "bay-profile"));
    g_autofree char *after = bay_value_text(bay_session_scenario(catalogue->session), field,
                                            weapon != BAY_NONE ? &profile->is.weapons[weapon].values[index]
                                                               : &profile->is.values[index]);
    gtk_editable_set_text(GTK_EDITABLE(entry), after);
}

static void entry_left(GtkWidget *dialog, GtkEventController *focus)
{
    apply_entry(dialog, gtk_event_controller_get_widget(focus));
}

static GtkWidget *value_entry(GtkWidget *dialog, int weapon, const BayField *fields, int index,
                              const BayValue *value)
{
    const Catalogue *catalogue = catalogue_of(dialog);
    const BayField *field = &fields[index];
    g_autofree char *text = bay_value_text(bay_session_scenario(catalogue->session), field, value);
    GtkWidget *entry = g_object_new(GTK_TYPE_ENTRY, "text", text, "width-chars", 6, "max-width-chars", 6,
                                    "name", field->name, "halign", GTK_ALIGN_START, NULL);
    gtk_entry_set_placeholder_text(GTK_ENTRY(entry),
                                   field->fallback > 0 ? bay_format_number(field->fallback).text : "–");
    bay_set_accessible_name(entry, _(field->label));
    bay_set_number(entry, (weapon + 1) * BAY_FIELDS_MAX + index);
    g_object_set_data_full(G_OBJECT(entry), "bay-profile", g_strdup(catalogue->shown), g_free);
    GtkEventController *focus = gtk_event_controller_focus_new();
    g_signal_connect_object(entry, "activate", G_CALLBACK(apply_entry), dialog, G_CONNECT_SWAPPED);
    g_signal_connect_object(focus, "leave", G_CALLBACK(entry_left), dialog, G_CONNECT_SWAPPED);
    gtk_widget_add_controller(entry, focus);
    return entry;
}

static GtkWidget *new_grid(void)
{
    return g_object_new(GTK_TYPE_GRID, "row-spacing", 6, "column-spacing", 8, NULL);
}

static GtkWidget *stats_grid(GtkWidget *dialog, const BayGame *game, const BayTraits *is)
{
    GtkWidget *grid = new_grid();
    for (int i = 0, row = 0; game->team_fields[i].name != NULL; i++) {
        const BayField *field = &game->team_fields[i];
        if (!bay_suits_kind(field->kinds, MAX(is->kind, 0)) && is->values[i].text == NULL)
            continue;
        GtkWidget *name = bay_paragraph(_(field->label), NULL, 13);
        gtk_widget_set_hexpand(name, FALSE);
        gtk_grid_attach(GTK_GRID(grid), name, 0, row, 1, 1);
        gtk_grid_attach(GTK_GRID(grid), value_entry(dialog, BAY_NONE, game->team_fields, i, &is->values[i]),
                        1, row, 1, 1);
        gtk_grid_attach(GTK_GRID(grid), bay_text(field->help != NULL ? _(field->help) : "", "aside"), 2,
                        row++, 1, 1);
    }
    return grid;
}

static GtkWidget *weapons_grid(GtkWidget *dialog, const BayGame *game, const BayTraits *is)
{
    GtkWidget *grid = new_grid();
    for (int weapon = 0; weapon < is->n_weapons; weapon++) {
        g_autofree char *traits = bay_words_text(game->weapon_traits, is->weapons[weapon].traits);
        GtkWidget *names = bay_box(GTK_ORIENTATION_VERTICAL, 0, NULL);
        g_object_set(names, "valign", GTK_ALIGN_CENTER, "hexpand", FALSE, NULL);
        bay_append(names, bay_paragraph(bay_weapon_name(&is->weapons[weapon]), NULL, 13));
        if (*traits != '\0')
            bay_append(names, bay_text(traits, "aside"));
        gtk_grid_attach(GTK_GRID(grid), names, 0, 1 + weapon, 1, 1);
        for (int i = 0; game->weapon_fields[i].name != NULL; i++) {
            if (weapon == 0) {
                GtkWidget *title = bay_text(_(game->weapon_fields[i].label), "aside");
                g_object_set(title, "yalign", 1.0, "hexpand", FALSE, NULL);
                gtk_grid_attach(GTK_GRID(grid), title, 1 + i, 0, 1, 1);
            }
            GtkWidget *entry =
                value_entry(dialog, weapon, game->weapon_fields, i, &is->weapons[weapon].values[i]);
            gtk_widget_set_valign(entry, GTK_ALIGN_CENTER);
            gtk_grid_attach(GTK_GRID(grid), entry, 1 + i, 1 + weapon, 1, 1);
        }
    }
    return grid;
}

static void row_selected(GtkWidget *dialog, GtkListBoxRow *row)
{
    Catalogue *catalogue = catalogue_of(dialog);
    if (row == NULL)
        return;
    bay_box_clear(catalogue->form);
    catalogue->shown = catalogue->ids->pdata[gtk_list_box_row_get_index(row)];
    const BayProfile *profile = find_profile(catalogue, catalogue->shown);
    const BayGame *game = catalogue->bundled->game;
    g_autofree char *kind = bay_kind_text(game, &profile->is);
    gtk_label_set_text(GTK_LABEL(catalogue->problem), "");
    bay_append(catalogue->form, bay_text(name_of(profile), "title-2"));
    bay_append(catalogue->form, bay_text(kind, NULL));
    bay_append(catalogue->form, stats_grid(dialog, game, &profile->is));
    bay_append(catalogue->form, weapons_grid(dialog, game, &profile->is));
}

static void add_row(Catalogue *catalogue, GtkListBox *list, const BayProfile *profile, int kind)
{
    GtkWidget *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", bay_text(name_of(profile), NULL), NULL);
    bay_set_number(row, kind);
    g_ptr_array_add(catalogue->ids, g_strdup(profile->id));
    gtk_list_box_append(list, row);
}

static void head_each_kind(GtkListBoxRow *row, GtkListBoxRow *before, gpointer data)
{
    const Catalogue *catalogue = data;
    if (gtk_list_box_row_get_header(row) == NULL &&
        (before == NULL || bay_number_of(before) != bay_number_of(row)))
        gtk_list_box_row_set_header(
            row, bay_text(_(catalogue->bundled->game->kinds[bay_number_of(row)].label), "heading"));
}

static void fill_list(Catalogue *catalogue, GtkListBox *list)
{
    const BayScenario *own = bay_session_scenario(catalogue->session);
    const BayScenario *const sources[] = {catalogue->bundled, own};
    for (int kind = 0; own->game->kinds[kind].name != NULL; kind++) {

        for (size_t source = 0; source < G_N_ELEMENTS(sources); source++) {
            for (int i = 0; i < sources[source]->n_profiles; i++) {
                const BayProfile *profile = find_profile(catalogue, sources[source]->profiles[i].id);
                if (MAX(profile->is.kind, 0) == kind &&
                    !g_ptr_array_find_with_equal_func(catalogue->ids, profile->id, g_str_equal, NULL))
                    add_row(catalogue, list, profile, kind);
            }
        }
    }
}

/* Every group, and then a new one on each side. The selected team's is chosen. */
static void list_destinations(const Catalogue *catalogue)
{
    const BayScenario *scenario = bay_session_scenario(catalogue->session);
    g_autoptr(GtkStringList) names = gtk_string_list_new(NULL);
    for (int group = 0; group < scenario->n_groups; group++)
        gtk_string_list_append(names, bay_group_name(&scenario->groups[group]));
    for (int side = 0; side < scenario->n_sides; side++) {
        /* Translators: a side's name and the game's word for a group: "Heer: new platoon". */
        g_autofree char *noun = g_utf8_strdown(_(scenario->game->group_label), -1);
        gtk_string_list_take(names,
                             g_strdup_printf(_("%s: new %s"), bay_side_name(&scenario->sides[side]), noun));
    }
    gtk_drop_down_set_model(GTK_DROP_DOWN(catalogue->destination), G_LIST_MODEL(names));
    if (catalogue->session->focus != BAY_NONE)
        gtk_drop_down_set_selected(GTK_DROP_DOWN(catalogue->destination),
                                   (guint)scenario->teams[catalogue->session->focus].group);
}

static void add_team(GtkWidget *dialog)
{
    const Catalogue *catalogue = catalogue_of(dialog);
    BaySession *session = catalogue->session;
    const int n_groups = bay_session_scenario(session)->n_groups;
    const int n_teams = bay_session_scenario(session)->n_teams;
    const int chosen = (int)gtk_drop_down_get_selected(GTK_DROP_DOWN(catalogue->destination));
    bay_session_add_team(session, find_profile(catalogue, catalogue->shown),
                         chosen < n_groups ? chosen : BAY_NONE, chosen - n_groups);
    if (bay_session_scenario(session)->n_teams == n_teams)
        return;
    g_autofree char *text =
        g_strdup_printf(_("%s is on the table."), bay_session_scenario(session)->teams[session->focus].name);
    gtk_label_set_text(GTK_LABEL(catalogue->added), text);
    list_destinations(catalogue);
}

static GtkWidget *make_foot(GtkWidget *dialog)
{
    Catalogue *catalogue = catalogue_of(dialog);
    GtkWidget *foot = bay_box(GTK_ORIENTATION_HORIZONTAL, 8, "profile-foot");
    GtkWidget *add = bay_button(_("Add a Team"), "suggested-action", G_CALLBACK(add_team), dialog, 0);
    catalogue->added = bay_text("", "yes");
    catalogue->destination = g_object_new(GTK_TYPE_DROP_DOWN, "name", "destination", NULL);
    bay_set_accessible_name(catalogue->destination, _("Add to"));
    g_object_set(add, "name", "add", "sensitive", bay_session_scenario(catalogue->session)->n_sides > 0,
                 NULL);
    list_destinations(catalogue);
    bay_append(foot, catalogue->added);
    bay_append(foot, gtk_label_new(_("Add to")));
    bay_append(foot, catalogue->destination);
    bay_append(foot, add);
    return foot;
}

static GtkWidget *scrolled(GtkWidget *child)
{
    return g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", child, "hscrollbar-policy", GTK_POLICY_NEVER,
                        "vexpand", TRUE, NULL);
}

/* Leaving an entry applies it, so closing must leave it first. */
static gboolean closing(GtkWindow *dialog)
{
    gtk_window_set_focus(dialog, NULL);
    return FALSE;
}

GtkWidget *bay_catalogue_dialog_new(BaySession *session)
{
    const BayScenario *scenario = bay_session_scenario(session);
    GtkWidget *dialog = bay_dialog_new(_("Catalogue"), 900, 580);
    Catalogue *catalogue = g_new(Catalogue, 1);
    *catalogue = (Catalogue){
        g_object_ref(session), bay_file_catalogue(scenario->game), g_ptr_array_new_with_free_func(g_free),
        .form = bay_box(GTK_ORIENTATION_VERTICAL, 10, NULL), .problem = bay_text("", "no")};
    g_object_set_data_full(G_OBJECT(dialog), "bay-catalogue", catalogue, catalogue_free);
    g_signal_connect(dialog, "close-request", G_CALLBACK(closing), NULL);

    GtkWidget *list = g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_BROWSE, "css-classes",
                                   (const char *[]){"navigation-sidebar", "catalogue-list", NULL}, NULL);
    bay_set_accessible_name(list, _("Profiles"));
    fill_list(catalogue, GTK_LIST_BOX(list));
    gtk_list_box_set_header_func(GTK_LIST_BOX(list), head_each_kind, catalogue, NULL);
    GtkWidget *left = scrolled(list);
    g_object_set(left, "width-request", 220, "hexpand", FALSE, NULL);

    GtkWidget *page = bay_box(GTK_ORIENTATION_VERTICAL, 10, "profile");
    bay_append(page, catalogue->form);
    bay_append(page, catalogue->problem);
    bay_append(page, bay_text(_("The bundled figures are samples from players' data. A change applies to "
                                "this scenario's teams of this profile, and is saved with it."),
                              "aside"));
    GtkWidget *right = bay_box(GTK_ORIENTATION_VERTICAL, 0, NULL);
    bay_append(right, scrolled(page));
    bay_append(right, gtk_separator_new(GTK_ORIENTATION_HORIZONTAL));
    bay_append(right, make_foot(dialog));
    GtkWidget *columns = bay_box(GTK_ORIENTATION_HORIZONTAL, 0, NULL);
    bay_append(columns, left);
    bay_append(columns, gtk_separator_new(GTK_ORIENTATION_VERTICAL));
    bay_append(columns, right);
    bay_append(adw_window_get_content(ADW_WINDOW(dialog)), columns);

    guint first = 0;
    if (session->focus != BAY_NONE && scenario->teams[session->focus].profile != BAY_NONE)
        g_ptr_array_find_with_equal_func(catalogue->ids,
                                         scenario->profiles[scenario->teams[session->focus].profile].id,
                                         g_str_equal, &first);
    GtkListBoxRow *row = gtk_list_box_get_row_at_index(GTK_LIST_BOX(list), (int)first);
    g_signal_connect_object(list, "row-selected", G_CALLBACK(row_selected), dialog, G_CONNECT_SWAPPED);
    gtk_list_box_select_row(GTK_LIST_BOX(list), row);
    gtk_window_set_focus(GTK_WINDOW(dialog), GTK_WIDGET(row));
    return dialog;
}
