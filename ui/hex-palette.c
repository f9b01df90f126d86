/* A hex game's terrain types as little pictures, to be painted on hexes or drawn as shapes. */
#include "ui/panels.h"

#include <glib/gi18n.h>

#define COLUMNS 5

typedef struct {
    BaySession *session;
    GtkWidget *draw, *level, *grid;
} Palette;

static void palette_free(gpointer data)
{
    g_object_unref(((Palette *)data)->session);
    g_free(data);
}

static Palette *palette_of(GtkWidget *menu)
{
    return g_object_get_data(G_OBJECT(menu), "bay-palette");
}

static void type_chosen(GtkWidget *menu, GtkWidget *button)
{
    const Palette *palette = palette_of(menu);
    gtk_spin_button_update(GTK_SPIN_BUTTON(palette->level));
    gtk_menu_button_popdown(GTK_MENU_BUTTON(menu));
    palette->session->terrain_type = bay_number_of(button);
    palette->session->paint_level = gtk_spin_button_get_value_as_int(GTK_SPIN_BUTTON(palette->level));
    bay_session_set_tool(palette->session, gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(palette->draw))
                                               ? BAY_TOOL_DRAW
                                               : BAY_TOOL_PAINT);
    gtk_widget_activate_action(menu, "win.focus-map", NULL);
}

static void way_chosen(GtkWidget *menu)
{
    const Palette *palette = palette_of(menu);
    const BayTerrainType *types = bay_session_scenario(palette->session)->game->terrain_types;
    const bool drawing = gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(palette->draw));
    gtk_widget_set_sensitive(palette->level, !drawing);
    for (GtkWidget *button = gtk_widget_get_first_child(palette->grid); button != NULL;
         button = gtk_widget_get_next_sibling(button)) {
        const int type = bay_number_of(button);
        gtk_widget_set_sensitive(button,
                                 !drawing || (type != BAY_NONE && (types[type].area || types[type].line)));
    }
}

static GtkWidget *type_button(GtkWidget *menu, const BayGame *game, int type)
{
    const BayTerrainType *is = type != BAY_NONE ? &game->terrain_types[type] : NULL;
    const int middle = bay_hex(2, 2);
    const int hexes[] = {middle, bay_hex(3, 2), middle, bay_hex(3, 1), middle, bay_hex(1, 1)};
    g_autoptr(BayScenario) bare = bay_edit_blank(game, BAY_HEXES, 5, 5);
    BayScenario *table = NULL;
    if (is != NULL && is->look == BAY_LOOK_ROAD)
        table = bay_edit_paint(bare, type, 1, BAY_IN_HEXES, &hexes[3], 3);
    else if (is != NULL && !is->hex)
        table = bay_edit_paint(bare, type, 1, BAY_ON_HEXSIDES, hexes, 4);
    else
        table = bay_edit_paint(bare, type, 1, BAY_IN_HEXES, hexes, 1);
    GtkWidget *box = bay_box(GTK_ORIENTATION_VERTICAL, 2, "caption");
    bay_append(box, bay_terrain_picture_new(
                        table, bay_bounds_around(bay_hex_centre(&bare->map.grid, middle), 2.05)));
    bay_append(box, gtk_label_new(is != NULL ? _(is->title) : _("Rub Out")));
    GtkWidget *button = bay_button(NULL, "flat", G_CALLBACK(type_chosen), menu, type);
    g_object_set(button, "child", box, "name", is != NULL ? is->name : "rub-out", NULL);
    return button;
}

GtkWidget *bay_hex_palette_new(BaySession *session)
{
    const BayGame *game = bay_session_scenario(session)->game;
    GtkWidget *box = bay_box(GTK_ORIENTATION_VERTICAL, 6, "palette");
    GtkWidget *menu = g_object_new(
        GTK_TYPE_MENU_BUTTON, "label", _("Paint Terrain"), "name", "palette", "direction", GTK_ARROW_DOWN,
        "popover", g_object_new(GTK_TYPE_POPOVER, "child", box, "halign", GTK_ALIGN_END, NULL), NULL);
    GtkWidget *paint = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "label", _("Paint Hexes"), "active", TRUE,
                                    "hexpand", TRUE, NULL);
    Palette *palette = g_new(Palette, 1);
    *palette = (Palette){g_object_ref(session),
                         g_object_new(GTK_TYPE_TOGGLE_BUTTON, "label", _("Draw a Shape"), "group", paint,
                                      "hexpand", TRUE, "name", "draw", NULL),
                         bay_named(gtk_spin_button_new_with_range(1, BAY_LEVEL_MAX, 1), "level"),
                         g_object_new(GTK_TYPE_GRID, "column-homogeneous", TRUE, NULL)};
    g_object_set_data_full(G_OBJECT(menu), "bay-palette", palette, palette_free);
    g_signal_connect_object(palette->draw, "toggled", G_CALLBACK(way_chosen), menu, G_CONNECT_SWAPPED);
    GtkWidget *ways = bay_box(GTK_ORIENTATION_HORIZONTAL, 0, "linked");
    bay_append(ways, paint);
    bay_append(ways, palette->draw);
    GtkWidget *top = bay_box(GTK_ORIENTATION_HORIZONTAL, 10, NULL);
    bay_set_accessible_name(palette->level, _("Level of a hill"));
    bay_append(top, ways);
    bay_append(top, gtk_label_new(_("Level of a hill")));
    bay_append(top, palette->level);
    for (int type = BAY_NONE; type == BAY_NONE || game->terrain_types[type].name != NULL; type++)
        gtk_grid_attach(GTK_GRID(palette->grid), type_button(menu, game, type), (type + 1) % COLUMNS,
                        (type + 1) / COLUMNS, 1, 1);
    bay_append(box, top);
    bay_append(box, palette->grid);
    return menu;
}
