/* A new scenario from a short dialog, and the quick check. */
#include "ui/new-table.h"

#include "core/rules/registry.h"

#include <glib/gi18n.h>

/* Inches, as in a file. */
#define TABLE_MIN 1
/* Of columns, and of rows. */
#define COUNT_MAX 500
G_STATIC_ASSERT(COUNT_MAX *COUNT_MAX <= BAY_HEXES_MAX);

static void attach(GtkWidget *grid, int line, const char *label, GtkWidget *control)
{
    bay_set_accessible_name(control, label);
    gtk_widget_set_hexpand(control, TRUE);
    gtk_grid_attach(GTK_GRID(grid), g_object_new(GTK_TYPE_LABEL, "label", label, "xalign", 0.0, NULL), 0,
                    line, 1, 1);
    gtk_grid_attach(GTK_GRID(grid), control, 1, line, 1, 1);
}

static GtkWidget *label_of(GtkWidget *control)
{
    return gtk_widget_get_prev_sibling(control);
}

static void offer_usual_units(const BayTableRows *rows)
{
    const BayUnits usual = bay_table_rows_game(rows)->usual_units;
    const char *const counts[] = {_("Columns"), _("Rows")};
    gtk_drop_down_set_selected(GTK_DROP_DOWN(rows->units), usual == BAY_CENTIMETRES ? 1 : 0);
    gtk_widget_set_visible(rows->units, usual != BAY_HEXES);
    gtk_widget_set_visible(label_of(rows->units), usual != BAY_HEXES);
    for (int i = 0; i < 2; i++) {
        gtk_label_set_text(GTK_LABEL(label_of(rows->lengths[i])),
                           usual == BAY_HEXES ? counts[i] : rows->names[i]);
        bay_set_accessible_name(rows->lengths[i], usual == BAY_HEXES ? counts[i] : rows->names[i]);
    }
}

/* The game in a place of the list, or NULL after the last. */
static const BayGame *game_offered(const BayTableRows *rows, guint place)
{
    g_auto(GStrv) ids = bay_registry_ids();
    for (int i = 0; ids[i] != NULL; i++) {
        const BayGame *game = bay_registry_find(ids[i])->game;
        if (!(rows->tables_only && bay_is_hex_game(game)) && place-- == 0)
            return game;
    }
    return NULL;
}

GtkWidget *bay_table_rows_new(BayTableRows *rows, const BayGame *game, const char *const names[2],
                              bool tables_only)
{
    *rows = (BayTableRows){.names = {names[0], names[1]}, .tables_only = tables_only};
    GtkWidget *grid = g_object_new(GTK_TYPE_GRID, "row-spacing", 8, "column-spacing", 12, NULL);
    GtkStringList *games = gtk_string_list_new(NULL);
    for (guint i = 0; game_offered(rows, i) != NULL; i++)
        gtk_string_list_append(games, _(game_offered(rows, i)->name));
    rows->game = bay_named(bay_drop_down(games), "game");
    rows->units = bay_drop_down(gtk_string_list_new((const char *[]){_("Inches"), _("Centimetres"), NULL}));
    for (guint i = 0; game_offered(rows, i) != NULL; i++) {
        if (game_offered(rows, i) == game)
            gtk_drop_down_set_selected(GTK_DROP_DOWN(rows->game), i);
    }
    rows->problem = bay_text("", "no");
    attach(grid, 0, _("Game"), rows->game);
    attach(grid, 1, _("Units"), rows->units);
    for (int i = 0; i < 2; i++) {
        rows->lengths[i] = g_object_new(GTK_TYPE_ENTRY, "activates-default", TRUE, "width-chars", 8, "name",
                                        i == 0 ? "width" : "depth", NULL);
        attach(grid, 2 + i, names[i], rows->lengths[i]);
    }
    gtk_grid_attach(GTK_GRID(grid), rows->problem, 0, 4, 2, 1);
    offer_usual_units(rows);
    g_signal_connect_swapped(rows->game, "notify::selected", G_CALLBACK(offer_usual_units), rows);
    return grid;
}

const BayGame *bay_table_rows_game(const BayTableRows *rows)
{
    return game_offered(rows, gtk_drop_down_get_selected(GTK_DROP_DOWN(rows->game)));
}

BayUnits bay_table_rows_units(const BayTableRows *rows)
{
    if (bay_is_hex_game(bay_table_rows_game(rows)))
        return BAY_HEXES;
    return gtk_drop_down_get_selected(GTK_DROP_DOWN(rows->units)) == 0 ? BAY_INCHES : BAY_CENTIMETRES;
}

static bool read_counts(const BayTableRows *rows, BayVec *size)
{
    double *const counts[] = {&size->x, &size->y};
    for (int i = 0; i < 2; i++) {
        g_autofree char *typed = g_strstrip(g_strdup(gtk_editable_get_text(GTK_EDITABLE(rows->lengths[i]))));
        guint64 count = 0;
        const bool valid = g_ascii_string_to_unsigned(typed, 10, 1, COUNT_MAX, &count, NULL);
        *counts[i] = (double)count;
        if (valid)
            continue;
        g_autofree char *text = g_strdup_printf(_("Type a whole number from 1 to %d."), COUNT_MAX);
        gtk_label_set_text(GTK_LABEL(rows->problem), text);
        gtk_widget_grab_focus(rows->lengths[i]);
        return false;
    }
    return true;
}

bool bay_table_rows_size(const BayTableRows *rows, BayVec *size)
{
    const BayUnits units = bay_table_rows_units(rows);
    double *const lengths[] = {&size->x, &size->y};
    if (units == BAY_HEXES)
        return read_counts(rows, size);
    for (int i = 0; i < 2; i++) {
        const char *typed = gtk_editable_get_text(GTK_EDITABLE(rows->lengths[i]));
        if (bay_parse_length(typed, units, lengths[i]) && *lengths[i] >= TABLE_MIN &&
            *lengths[i] <= BAY_TABLE_MAX / 2.0)
            continue;
        g_autofree char *text = g_strdup_printf(_("Type a length from %s to %s, such as 48, 48in or 120 cm."),
                                                bay_format_limit(TABLE_MIN, units).text,
                                                bay_format_limit(BAY_TABLE_MAX / 2.0, units).text);
        gtk_label_set_text(GTK_LABEL(rows->problem), text);
        gtk_widget_grab_focus(rows->lengths[i]);
        return false;
    }
    return true;
}

BaySession *bay_window_begin(BayWindow *window, BayScenario *scenario, BayPage page)
{
    BaySession *session = bay_session_new(&(BayFile){scenario, NULL}, NULL);
    session->page = page;
    bay_window_show_session(window, session);
    return session;
}

static void create(GtkWindow *dialog)
{
    const BayTableRows *rows = g_object_get_data(G_OBJECT(dialog), "bay-rows");
    BayWindow *window = BAY_WINDOW(gtk_window_get_transient_for(dialog));
    BayVec size;
    if (!bay_table_rows_size(rows, &size))
        return;
    BayScenario *scenario =
        bay_edit_blank(bay_table_rows_game(rows), bay_table_rows_units(rows), size.x, size.y);
    gtk_window_destroy(dialog);
    bay_window_begin(window, scenario, BAY_PAGE_EDIT);
}

static void offer_usual_size(const BayTableRows *rows)
{
    static const char *const sizes[][2] = {
        [BAY_INCHES] = {"36", "24"}, [BAY_CENTIMETRES] = {"90", "60"}, [BAY_HEXES] = {"14", "10"}};
    const BayUnits units = bay_table_rows_units(rows);
    for (int i = 0; i < 2; i++) {
        const char *typed = gtk_editable_get_text(GTK_EDITABLE(rows->lengths[i]));
        bool usual = *typed == '\0';
        for (size_t other = 0; other < G_N_ELEMENTS(sizes); other++)
            usual |= g_strcmp0(typed, sizes[other][i]) == 0;
        if (usual)
            gtk_editable_set_text(GTK_EDITABLE(rows->lengths[i]), sizes[units][i]);
    }
}

void bay_window_new_scenario(BayWindow *self)
{
    GtkWidget *dialog = bay_dialog_new(_("New Scenario"), 420, -1);
    GtkWidget *page = bay_box(GTK_ORIENTATION_VERTICAL, 0, "dialog-page");
    GtkWidget *button = bay_button(_("Create"), "suggested-action", G_CALLBACK(create), dialog, 0);
    BayTableRows *rows = g_new(BayTableRows, 1);
    g_object_set_data_full(G_OBJECT(dialog), "bay-rows", rows, g_free);
    bay_append(page, bay_table_rows_new(rows, bay_window_get_game(self),
                                        (const char *[]){_("Table width"), _("Table depth")}, false));
    bay_append(page, button);
    bay_append(adw_window_get_content(ADW_WINDOW(dialog)), page);
    offer_usual_size(rows);
    g_signal_connect_swapped(rows->units, "notify::selected", G_CALLBACK(offer_usual_size), rows);
    g_signal_connect_swapped(rows->game, "notify::selected", G_CALLBACK(offer_usual_size), rows);
    gtk_widget_set_name(button, "create");
    g_object_set(dialog, "transient-for", self, "default-widget", button, "focus-widget", rows->lengths[0],
                 NULL);
    gtk_window_present(GTK_WINDOW(dialog));
}

void bay_window_quick_check(BayWindow *self)
{
    const BaySession *open = bay_window_get_session(self);
    const BayGame *game = bay_window_get_game(self);
    const BayUnits units = open != NULL ? bay_session_scenario(open)->units : game->usual_units;
    const bool hexes = units == BAY_HEXES;
    g_autoptr(BayScenario) table =
        bay_add_two_bases(bay_edit_blank(game, units, hexes ? 15 : 48, hexes ? 13 : 48));
    table->title = _("Quick check");
    if (hexes) {
        bay_session_select_only(bay_window_begin(self, g_steal_pointer(&table), BAY_PAGE_MEASURE), 0);
        return;
    }
    int type = 0;
    /* One that a base can stand against, if there is one. */
    for (int i = 0; game->terrain_types[i].name != NULL; i++)
        type = game->terrain_types[i].look == BAY_LOOK_WALL && game->terrain_types[i].attracts ? i : type;
    /* To one side, where it has no say until it is dragged in. */
    BayVec points[BAY_SAMPLE_POINTS_MAX];
    const BayTerrain piece = bay_terrain_sample(game, type, bay_vec(19.5, 24), points);
    g_autofree char *problem = NULL;
    BaySession *session =
        bay_window_begin(self, bay_edit_add_terrain(table, &piece, &problem), BAY_PAGE_MEASURE);
    bay_session_select_only(session, 0);
}
