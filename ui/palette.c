/* The game's terrain types as little pictures, to be dropped ready-made or drawn. */
#include "ui/panels.h"

#include <glib/gi18n.h>

#define COLUMNS 4
#define PICTURE_WIDTH 84
#define PICTURE_HEIGHT 54

static void draw_sample(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer table)
{
    const BayBounds *ground = g_object_get_data(G_OBJECT(area), "bay-ground");
    const int fineness = bay_on_hexes(table) ? 1 : 2;
    const BayView view = bay_view_fit(*ground, fineness * width, fineness * height);
    cairo_scale(cr, 1.0 / fineness, 1.0 / fineness);
    bay_paint_ground(cr, table, &view);
}

GtkWidget *bay_terrain_picture_new(BayScenario *table, BayBounds ground)
{
    GtkWidget *picture = g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", PICTURE_WIDTH, "content-height",
                                      PICTURE_HEIGHT, NULL);
    g_object_set_data_full(G_OBJECT(picture), "bay-ground", g_memdup2(&ground, sizeof ground), g_free);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(picture), draw_sample, table,
                                   (GDestroyNotify)bay_scenario_unref);
    return picture;
}

static void type_chosen(GtkWidget *own, GtkWidget *button)
{
    GtkWidget *menu = gtk_widget_get_ancestor(own, GTK_TYPE_MENU_BUTTON);
    BaySession *session = g_object_get_data(G_OBJECT(menu), "bay-session");
    gtk_menu_button_popdown(GTK_MENU_BUTTON(menu));
    session->terrain_type = bay_number_of(button);
    bay_session_set_tool(session, gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(own)) ? BAY_TOOL_DRAW
                                                                                       : BAY_TOOL_PLACE);
    gtk_widget_activate_action(menu, "win.focus-map", NULL);
}

static GtkWidget *type_button(const BayGame *game, int type, GtkWidget *own)
{
    BayVec points[BAY_SAMPLE_POINTS_MAX];
    const BayTerrain sample = bay_terrain_sample(game, type, bay_vec(20, 20), points);
    g_autoptr(BayScenario) bare = bay_edit_blank(game, BAY_INCHES, 40, 40);
    g_autofree char *problem = NULL;
    BayScenario *table = bay_edit_add_terrain(bare, &sample, &problem);
    GtkWidget *picture = bay_terrain_picture_new(table, bay_bounds_grow(table->terrain[0].bounds, 0.5));
    GtkWidget *box = bay_box(GTK_ORIENTATION_VERTICAL, 2, "caption");
    bay_append(box, picture);
    bay_append(box, gtk_label_new(_(game->terrain_types[type].title)));
    GtkWidget *button = bay_button(NULL, "flat", G_CALLBACK(type_chosen), own, type);
    g_object_set(button, "child", box, "name", game->terrain_types[type].name, NULL);
    return button;
}

GtkWidget *bay_palette_button_new(BaySession *session)
{
    const BayGame *game = bay_session_scenario(session)->game;
    if (bay_is_hex_game(game))
        return bay_hex_palette_new(session);
    GtkWidget *ready =
        g_object_new(GTK_TYPE_TOGGLE_BUTTON, "label", _("Ready-Made"), "active", TRUE, "hexpand", TRUE, NULL);
    GtkWidget *own = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "label", _("Draw My Own"), "group", ready,
                                  "hexpand", TRUE, "name", "draw", NULL);
    GtkWidget *ways = bay_box(GTK_ORIENTATION_HORIZONTAL, 0, "linked");
    bay_append(ways, ready);
    bay_append(ways, own);
    GtkWidget *grid = g_object_new(GTK_TYPE_GRID, "column-homogeneous", TRUE, NULL);
    for (int type = 0; game->terrain_types[type].name != NULL; type++)
        gtk_grid_attach(GTK_GRID(grid), type_button(game, type, own), type % COLUMNS, type / COLUMNS, 1, 1);
    GtkWidget *box = bay_box(GTK_ORIENTATION_VERTICAL, 6, "palette");
    bay_append(box, ways);
    bay_append(box, grid);
    GtkWidget *menu = g_object_new(
        GTK_TYPE_MENU_BUTTON, "label", _("Add Terrain"), "name", "palette", "direction", GTK_ARROW_DOWN,
        "popover", g_object_new(GTK_TYPE_POPOVER, "child", box, "halign", GTK_ALIGN_END, NULL), NULL);
    g_object_set_data_full(G_OBJECT(menu), "bay-session", g_object_ref(session), g_object_unref);
    return menu;
}
