/* The profiles that the scenario has or could have, and the bundled groups: changing them, and adding teams.
 */
#include "core/engine/words.h"
#include "core/rules/registry.h"
#include "ui/form.h"
#include "ui/panels.h"

#include <glib/gi18n.h>

typedef struct {
    BaySession *session;
    BayScenario *bundled;
    GPtrArray *ids; /* of the profiles, by row, after the bundled groups' */
    int row;
    GtkWidget *list, *form, *destination, *added, *add, *copy;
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

static bool shows_group(const Catalogue *catalogue)
{
    return catalogue->row < catalogue->bundled->n_groups;
}

static const BayProfile *shown_profile(const Catalogue *catalogue)
{
    return find_profile(catalogue, catalogue->ids->pdata[catalogue->row]);
}

static char *subject(GtkWidget *holder)
{
    const Catalogue *catalogue = bay_form_holder_data(holder);
    if (shows_group(catalogue))
        return g_strdup_printf("%d", catalogue->row);
    return bay_form_shape(shown_profile(catalogue)->id, &shown_profile(catalogue)->is);
}

static void draw_group(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    const BayWorld *world = data;
    const BayGroup *group = &world->scenario->groups[bay_number_of(area)];
    BayBounds ground = bay_bounds_around(world->scenario->teams[group->first_team].pose.at, 0);
    for (int i = 0; i < group->n_teams; i++)
        ground = bay_bounds_join(
            ground, bay_bounds_around(world->scenario->teams[group->first_team + i].pose.at, 1.6));
    const BayView view = bay_view_fit(ground, width, height);
    BayScene scene = bay_scene(world, world->start);
    scene.arcs = false;
    bay_paint_ground(cr, world->scenario, &view);
    bay_paint_scene(cr, &scene, &view);
}

static GtkWidget *build(GtkWidget *holder)
{
    const Catalogue *catalogue = bay_form_holder_data(holder);
    if (shows_group(catalogue)) {
        GtkWidget *box = bay_box(GTK_ORIENTATION_VERTICAL, 10, NULL);
        GtkWidget *picture = g_object_new(GTK_TYPE_DRAWING_AREA, "content-height", 280, NULL);
        bay_set_number(picture, catalogue->row);
        gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(picture), draw_group,
                                       bay_world_for(catalogue->bundled), (GDestroyNotify)bay_world_free);
        bay_append(box, bay_text(bay_group_name(&catalogue->bundled->groups[catalogue->row]), "title-2"));
        bay_append(box, picture);
        bay_append(
            box,
            bay_text(
                BAY_BY_NOUN(catalogue->bundled->game,
                            _("Once it is on the table, the Edit page changes its name, ratings and teams."),
                            _("Once it is on the table, the Edit page changes its name, ratings and units.")),
                NULL));
        return box;
    }
    const BayProfile *profile = shown_profile(catalogue);
    const BayPlace place = {"profile", profile->id, BAY_NONE};
    GtkWidget *form = bay_form_new(catalogue->session);
    bay_form_begin(form, place, _("Profile"));
    bay_form_entry(form, "name", _("Name"), profile->id);
    bay_form_entry(form, "label",
                   bay_is_hex_game(catalogue->bundled->game) ? _("On the counter") : _("On the base"), NULL);
    bay_form_traits(form, place, &profile->is);
    return bay_form_end(form);
}

/* For a team, every group; and then a new one on each side. The selected team's is chosen. */
static void list_destinations(const Catalogue *catalogue)
{
    const BayScenario *scenario = bay_session_scenario(catalogue->session);
    g_autoptr(GtkStringList) names = gtk_string_list_new(NULL);
    g_autofree char *noun = bay_in_a_sentence(_(scenario->game->group_label));
    int emptiest = 0;
    for (int group = 0; !shows_group(catalogue) && group < scenario->n_groups; group++)
        gtk_string_list_append(names, bay_group_name(&scenario->groups[group]));
    for (int side = 0; side < scenario->n_sides; side++) {
        /* Translators: a side's name and the game's word for a group: "Heer: new platoon". */
        gtk_string_list_take(names,
                             g_strdup_printf(_("%s: new %s"), bay_side_name(&scenario->sides[side]), noun));
    }
    for (int group = 0; group < scenario->n_groups; group++)
        emptiest += scenario->groups[group].side == emptiest;
    gtk_drop_down_set_model(GTK_DROP_DOWN(catalogue->destination), G_LIST_MODEL(names));
    const BayTeam *focus =
        catalogue->session->focus != BAY_NONE ? &scenario->teams[catalogue->session->focus] : NULL;
    if (shows_group(catalogue) && emptiest < scenario->n_sides)
        gtk_drop_down_set_selected(GTK_DROP_DOWN(catalogue->destination), (guint)emptiest);
    else if (focus != NULL)
        gtk_drop_down_set_selected(GTK_DROP_DOWN(catalogue->destination),
                                   (guint)(shows_group(catalogue) ? focus->side : focus->group));
}

static void row_selected(GtkWidget *dialog, GtkListBoxRow *row)
{
    Catalogue *catalogue = catalogue_of(dialog);
    if (row == NULL)
        return;
    const bool showed_group = catalogue->row != BAY_NONE && shows_group(catalogue);
    const bool first = catalogue->row == BAY_NONE;
    catalogue->row = gtk_list_box_row_get_index(row);
    gtk_button_set_label(GTK_BUTTON(catalogue->add),
                         shows_group(catalogue)
                             ? _("Add Them All")
                             : BAY_BY_NOUN(catalogue->bundled->game, _("Add a Team"), _("Add a Unit")));
    gtk_widget_set_visible(catalogue->copy, !shows_group(catalogue));
    if (first || showed_group != shows_group(catalogue))
        list_destinations(catalogue);
    bay_form_holder_check(catalogue->form);
}

/* A row's number is its kind of team, or BAY_NONE for a group. */
static GtkWidget *add_row(Catalogue *catalogue, const char *id, const char *name, int kind, int position)
{
    GtkWidget *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", bay_text(name, NULL), NULL);
    bay_set_number(row, kind);
    g_ptr_array_insert(catalogue->ids, position, g_strdup(id));
    gtk_list_box_insert(GTK_LIST_BOX(catalogue->list), row, position);
    return row;
}

static void head_each_kind(GtkListBoxRow *row, GtkListBoxRow *before, gpointer data)
{
    const Catalogue *catalogue = data;
    const int kind = bay_number_of(row);
    if (gtk_list_box_row_get_header(row) == NULL && (before == NULL || bay_number_of(before) != kind))
        gtk_list_box_row_set_header(row,
                                    bay_text(_(kind != BAY_NONE ? catalogue->bundled->game->kinds[kind].label
                                                                : catalogue->bundled->game->group_label),
                                             "heading"));
}

static void fill_list(Catalogue *catalogue)
{
    const BayScenario *own = bay_session_scenario(catalogue->session);
    const BayScenario *const sources[] = {own, catalogue->bundled};
    for (int group = 0; group < catalogue->bundled->n_groups; group++)
        add_row(catalogue, "", bay_group_name(&catalogue->bundled->groups[group]), BAY_NONE, -1);
    for (int kind = 0; own->game->kinds[kind].name != NULL; kind++) {
        for (size_t source = 0; source < G_N_ELEMENTS(sources); source++) {
            for (int i = 0; i < sources[source]->n_profiles; i++) {
                const BayProfile *profile = find_profile(catalogue, sources[source]->profiles[i].id);
                if (MAX(profile->is.kind, 0) == kind &&
                    !g_ptr_array_find_with_equal_func(catalogue->ids, profile->id, g_str_equal, NULL))
                    add_row(catalogue, profile->id, name_of(profile), kind, -1);
            }
        }
    }
}

/* The id of the first that no team has, or NULL. It was probably imported, to be put on the table. */
static const char *unused_profile(const BayScenario *scenario)
{
    for (int profile = 0; profile < scenario->n_profiles; profile++) {
        int team = 0;
        while (team < scenario->n_teams && scenario->teams[team].profile != profile)
            team++;
        if (team == scenario->n_teams)
            return scenario->profiles[profile].id;
    }
    return NULL;
}

static void follow_names(GtkWidget *dialog)
{
    const Catalogue *catalogue = catalogue_of(dialog);
    for (int i = catalogue->bundled->n_groups; i < (int)catalogue->ids->len; i++)
        gtk_label_set_text(GTK_LABEL(gtk_list_box_row_get_child(
                               gtk_list_box_get_row_at_index(GTK_LIST_BOX(catalogue->list), i))),
                           name_of(find_profile(catalogue, catalogue->ids->pdata[i])));
}

static void copy_profile(GtkWidget *dialog)
{
    Catalogue *catalogue = catalogue_of(dialog);
    const BayProfile *model = shown_profile(catalogue);
    const int kind = bay_number_of(gtk_list_box_get_selected_row(GTK_LIST_BOX(catalogue->list)));
    g_autoptr(BayDraft) draft = bay_draft_new(catalogue->session->world);
    g_autofree char *name = g_strdup_printf(_("%s (copy)"), name_of(model));
    g_autofree char *id = bay_draft_copy_profile(draft, model->id, name);
    g_autofree char *problem = bay_session_apply(catalogue->session, draft);
    gtk_label_set_text(GTK_LABEL(catalogue->added), problem != NULL ? problem : "");
    if (problem == NULL)
        gtk_list_box_select_row(GTK_LIST_BOX(catalogue->list),
                                GTK_LIST_BOX_ROW(add_row(catalogue, id, name, kind, catalogue->row + 1)));
}

static void add_teams(GtkWidget *dialog)
{
    const Catalogue *catalogue = catalogue_of(dialog);
    BaySession *session = catalogue->session;
    const int n_groups = bay_session_scenario(session)->n_groups;
    const int n_teams = bay_session_scenario(session)->n_teams;
    const int chosen = (int)gtk_drop_down_get_selected(GTK_DROP_DOWN(catalogue->destination));
    if (shows_group(catalogue))
        bay_session_add_group(session, catalogue->bundled, catalogue->row, chosen);
    else
        bay_session_add_team(session, shown_profile(catalogue), chosen < n_groups ? chosen : BAY_NONE,
                             chosen - n_groups);
    const BayScenario *scenario = bay_session_scenario(session);
    if (scenario->n_teams == n_teams)
        return;
    const BayTeam *team = &scenario->teams[session->focus];
    g_autofree char *text =
        g_strdup_printf(_("%s is on the table."),
                        shows_group(catalogue) ? bay_group_name(&scenario->groups[team->group]) : team->name);
    gtk_label_set_text(GTK_LABEL(catalogue->added), text);
    list_destinations(catalogue);
}

static GtkWidget *make_foot(GtkWidget *dialog)
{
    Catalogue *catalogue = catalogue_of(dialog);
    GtkWidget *foot = bay_box(GTK_ORIENTATION_HORIZONTAL, 8, "profile-foot");
    catalogue->add = bay_button("", "suggested-action", G_CALLBACK(add_teams), dialog, 0);
    catalogue->copy = bay_button(_("New Profile From This"), NULL, G_CALLBACK(copy_profile), dialog, 0);
    catalogue->added = bay_text("", "yes");
    catalogue->destination = g_object_new(GTK_TYPE_DROP_DOWN, "name", "destination", NULL);
    bay_set_accessible_name(catalogue->destination, _("Add to"));
    gtk_widget_set_name(catalogue->copy, "new-profile");
    g_object_set(catalogue->add, "name", "add", "sensitive",
                 bay_session_scenario(catalogue->session)->n_sides > 0, NULL);
    adw_header_bar_pack_start(
        ADW_HEADER_BAR(gtk_widget_get_first_child(adw_window_get_content(ADW_WINDOW(dialog)))),
        catalogue->copy);
    bay_append(foot, catalogue->added);
    bay_append(foot, gtk_label_new(_("Add to")));
    bay_append(foot, catalogue->destination);
    bay_append(foot, catalogue->add);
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
    g_signal_handlers_disconnect_by_data(catalogue_of(dialog)->session, dialog);
    return FALSE;
}

GtkWidget *bay_catalogue_dialog_new(BaySession *session)
{
    const BayScenario *scenario = bay_session_scenario(session);
    GtkWidget *dialog = bay_dialog_new(_("Catalogue"), 900, 580);
    Catalogue *catalogue = g_new(Catalogue, 1);
    *catalogue = (Catalogue){g_object_ref(session), bay_file_catalogue(scenario->game),
                             g_ptr_array_new_with_free_func(g_free), BAY_NONE};
    catalogue->form = bay_form_holder_new(session, subject, build, catalogue);
    g_object_set_data_full(G_OBJECT(dialog), "bay-catalogue", catalogue, catalogue_free);
    g_signal_connect(dialog, "close-request", G_CALLBACK(closing), NULL);

    GtkWidget *list = g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_BROWSE, "css-classes",
                                   (const char *[]){"navigation-sidebar", "catalogue-list", NULL}, NULL);
    bay_set_accessible_name(list, _("Profiles"));
    bay_make_one_tab_stop(list);
    gtk_list_box_set_activate_on_single_click(GTK_LIST_BOX(list), FALSE);
    if (scenario->n_sides > 0)
        g_signal_connect_object(list, "row-activated", G_CALLBACK(add_teams), dialog, G_CONNECT_SWAPPED);
    catalogue->list = list;
    fill_list(catalogue);
    g_signal_connect_object(session, "changed", G_CALLBACK(follow_names), dialog, G_CONNECT_SWAPPED);
    gtk_list_box_set_header_func(GTK_LIST_BOX(list), head_each_kind, catalogue, NULL);
    GtkWidget *left = scrolled(list);
    g_object_set(left, "width-request", 220, "hexpand", FALSE, NULL);

    GtkWidget *page = bay_box(GTK_ORIENTATION_VERTICAL, 10, "profile");
    bay_append(page, catalogue->form);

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
    if (bay_set_count(&session->selected) == 1 && scenario->teams[session->focus].profile != BAY_NONE)
        g_ptr_array_find_with_equal_func(catalogue->ids,
                                         scenario->profiles[scenario->teams[session->focus].profile].id,
                                         g_str_equal, &first);
    else if (unused_profile(scenario) != NULL)
        g_ptr_array_find_with_equal_func(catalogue->ids, unused_profile(scenario), g_str_equal, &first);
    GtkListBoxRow *row = gtk_list_box_get_row_at_index(GTK_LIST_BOX(list), (int)first);
    g_signal_connect_object(list, "row-selected", G_CALLBACK(row_selected), dialog, G_CONNECT_SWAPPED);
    gtk_list_box_select_row(GTK_LIST_BOX(list), row);
    gtk_window_set_focus(GTK_WINDOW(dialog), GTK_WIDGET(row));
    return dialog;
}
