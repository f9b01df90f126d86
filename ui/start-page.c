#include "ui/start-page.h"

#include "core/rules/registry.h"
#include "ui/widgets.h"

#include <glib/gi18n.h>
#include <stdlib.h>

#define SCENARIOS "/app/bayonet/Bayonet/scenarios/"
#define LESSONS "/app/bayonet/Bayonet/lessons/"
#define PICTURE_WIDTH 270
#define PICTURE_HEIGHT 180
#define LESSON_WIDTH 180
#define LESSON_HEIGHT 100
#define SHRINK 3
#define RECENT_MAX 5

/* Painted large and shrunk, so that it looks like the map and not like the map zoomed far out. */
static void paint_shrunk(cairo_t *cr, const BayWorld *world, BayView view)
{
    BayScene scene = bay_scene(world, world->start);
    scene.orders = false;
    cairo_scale(cr, 1.0 / SHRINK, 1.0 / SHRINK);
    bay_paint_ground(cr, world->scenario, &view);
    bay_paint_scene(cr, &scene, &view);
}

/* A hex map is cropped to fill its card. */
static BayView view_of(const BayScenario *scenario, BayBounds ground, int width, int height)
{
    BayView view = bay_view_fit(ground, width * SHRINK, height * SHRINK);
    if (bay_on_hexes(scenario)) {
        const BayBounds teams = bay_view_close_up(scenario);
        view.scale = fmax(view.scale, fmax(view.width / scenario->width, view.height / scenario->depth));
        view.origin = bay_along(bay_vec(view.width / 2.0, view.height / 2.0),
                                bay_lerp(teams.min, teams.max, 0.5), -view.scale);
        bay_view_keep_on_table(&view, scenario);
    }
    return view;
}

static void draw_picture(G_GNUC_UNUSED GtkDrawingArea *area, cairo_t *cr, int width, int height,
                         gpointer data)
{
    const BayWorld *world = data;
    paint_shrunk(cr, world, view_of(world->scenario, bay_scenario_table(world->scenario), width, height));
}

static GtkWidget *opener(const char *uri, GtkWidget *child)
{
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", child, NULL);
    gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "s", uri);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "win.open-uri");
    return button;
}

static void draw_lesson(G_GNUC_UNUSED GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    const BayWorld *world = data;
    paint_shrunk(cr, world, view_of(world->scenario, bay_view_close_up(world->scenario), width, height));
}

static GtkWidget *card_new(const char *folder, const char *name, bool lesson)
{
    g_autofree char *uri = g_strconcat("resource://", folder, name, NULL);
    g_autoptr(GFile) source = g_file_new_for_uri(uri);
    g_autoptr(GError) error = NULL;
    g_auto(BayFile) file = {0};
    if (!bay_file_load(source, name, &file, &error))
        g_error("%s", error->message);

    GtkWidget *picture =
        g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", lesson ? LESSON_WIDTH : PICTURE_WIDTH,
                     "content-height", lesson ? LESSON_HEIGHT : PICTURE_HEIGHT, NULL);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(picture), lesson ? draw_lesson : draw_picture,
                                   bay_world_for(file.scenario), (GDestroyNotify)bay_world_free);
    GtkWidget *words = bay_box(GTK_ORIENTATION_VERTICAL, 3, "words");
    bay_append(words, bay_text(file.scenario->title, "heading"));
    bay_append(words, bay_text(file.scenario->notes, "aside"));
    GtkWidget *box = bay_box(GTK_ORIENTATION_VERTICAL, 0, NULL);
    bay_append(box, picture);
    bay_append(box, words);
    GtkWidget *card = opener(uri, box);
    gtk_widget_set_css_classes(card, (const char *[]){"card", "scenario", NULL});
    g_object_set(card, "overflow", GTK_OVERFLOW_HIDDEN, "halign", GTK_ALIGN_CENTER, "name", name, NULL);
    return card;
}

static int compare_names(const void *a, const void *b)
{
    return g_strcmp0(*(char *const *)a, *(char *const *)b);
}

/* A bundled file's name begins with its game. */
static GtkWidget *cards_new(const BayGame *game, const char *folder, bool lessons)
{
    g_autofree char *prefix = g_strconcat(game->id, "-", NULL);
    GtkWidget *cards = g_object_new(GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE, "homogeneous",
                                    TRUE, "row-spacing", 12, "column-spacing", 12, "max-children-per-line",
                                    lessons ? 6 : 4, "halign", GTK_ALIGN_START, NULL);
    g_auto(GStrv) names = g_resources_enumerate_children(folder, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
    qsort(names, g_strv_length(names), sizeof *names, compare_names);
    for (int i = 0; names[i] != NULL; i++) {
        if (!g_str_has_prefix(names[i], prefix))
            continue;
        gtk_flow_box_append(GTK_FLOW_BOX(cards), card_new(folder, names[i], lessons));
        gtk_widget_set_focusable(gtk_widget_get_last_child(cards), FALSE);
    }
    return cards;
}

static int compare_recency(gconstpointer a, gconstpointer b)
{
    GtkRecentInfo *const *one = a;
    GtkRecentInfo *const *other = b;
    return g_date_time_compare(gtk_recent_info_get_modified(*other), gtk_recent_info_get_modified(*one));
}

static void add_recent_files(GtkWidget *page)
{
    g_autoptr(GPtrArray) ours = g_ptr_array_new_with_free_func((GDestroyNotify)gtk_recent_info_unref);
    g_autoptr(GList) all = gtk_recent_manager_get_items(gtk_recent_manager_get_default());
    for (const GList *item = all; item != NULL; item = item->next) {
        if (gtk_recent_info_has_application(item->data, g_get_application_name()) &&
            gtk_recent_info_exists(item->data))
            g_ptr_array_add(ours, item->data);
        else
            gtk_recent_info_unref(item->data);
    }
    g_ptr_array_sort(ours, compare_recency);
    if (ours->len > 0)
        bay_append(page, bay_text(_("Recent files"), "title-4"));
    GtkWidget *list = bay_box(GTK_ORIENTATION_VERTICAL, 0, NULL);
    for (guint i = 0; i < MIN(ours->len, RECENT_MAX); i++) {
        g_autofree char *place = gtk_recent_info_get_uri_display(ours->pdata[i]);
        GtkWidget *lines = bay_box(GTK_ORIENTATION_VERTICAL, 0, NULL);
        bay_append(lines, bay_text(gtk_recent_info_get_display_name(ours->pdata[i]), NULL));
        bay_append(lines, bay_text(place, "aside"));
        GtkWidget *button = opener(gtk_recent_info_get_uri(ours->pdata[i]), lines);
        gtk_widget_add_css_class(button, "flat");
        bay_append(list, button);
    }
    bay_append(page, list);
}

static GtkWidget *starter(const char *action, const char *title, const char *text)
{
    GtkWidget *words = bay_box(GTK_ORIENTATION_VERTICAL, 3, NULL);
    bay_append(words, bay_text(title, "title-3"));
    bay_append(words, bay_text(text, "aside"));
    return g_object_new(GTK_TYPE_BUTTON, "child", words, "action-name", action, "name", action, "css-classes",
                        (const char *[]){"card", "starter", NULL}, NULL);
}

static void fill_shelf(GtkWidget *shelf, const BayGame *game)
{
    bay_box_clear(shelf);
    bay_append(shelf, bay_text(_("Take a lesson"), "title-2"));
    bay_append(shelf, cards_new(game, LESSONS, true));
    bay_append(shelf, bay_text(_("Or pick a table"), "title-2"));
    bay_append(
        shelf,
        bay_text(BAY_BY_NOUN(game,
                             _("Drag teams about to see their ranges and sight, then press Assault! and "
                               "watch it play out. "
                               "You can also open a scenario of your own, or drop one on this window."),
                             _("Drag units about to see their ranges and sight, then press Assault! and "
                               "watch it play out. "
                               "You can also open a scenario of your own, or drop one on this window.")),
                 NULL));
    bay_append(shelf, cards_new(game, SCENARIOS, false));
}

static void game_toggled(GtkWidget *shelf, GtkToggleButton *button)
{
    const BayGame **picked = g_object_get_data(G_OBJECT(shelf), "bay-picked");
    if (!gtk_toggle_button_get_active(button))
        return;
    *picked = bay_registry_find(gtk_widget_get_name(GTK_WIDGET(button)))->game;
    fill_shelf(shelf, *picked);
}

static GtkWidget *games_new(const BayGame *shown, GtkWidget *shelf)
{
    GtkWidget *games = bay_box(GTK_ORIENTATION_HORIZONTAL, 0, "linked");
    g_auto(GStrv) ids = bay_registry_ids();
    for (int i = 0; ids[i] != NULL; i++) {
        const BayGame *game = bay_registry_find(ids[i])->game;
        GtkWidget *button =
            g_object_new(GTK_TYPE_TOGGLE_BUTTON, "label", _(game->name), "name", game->id, "group",
                         gtk_widget_get_first_child(games), "active", game == shown, NULL);
        g_signal_connect_object(button, "toggled", G_CALLBACK(game_toggled), shelf, G_CONNECT_SWAPPED);
        bay_append(games, button);
    }
    gtk_widget_set_halign(games, GTK_ALIGN_CENTER);
    return games;
}

GtkWidget *bay_start_page_new(const BayGame *game, const BayGame **picked)
{
    GtkWidget *page = bay_box(GTK_ORIENTATION_VERTICAL, 14, "start-page");
    GtkWidget *shelf = bay_box(GTK_ORIENTATION_VERTICAL, 14, NULL);
    g_object_set_data(G_OBJECT(shelf), "bay-picked", (gpointer)picked);
    fill_shelf(shelf, game);
    bay_append(page, games_new(game, shelf));
    GtkWidget *starters = bay_box(GTK_ORIENTATION_HORIZONTAL, 12, NULL);
    gtk_box_set_homogeneous(GTK_BOX(starters), TRUE);
    bay_append(starters, starter("win.quick-check", _("Quick Check"),
                                 _("Am I in range, and can I see it? Just two pieces.")));
    bay_append(starters, starter("win.from-photo", _("From a Photo"),
                                 _("Measure on a photograph of the real table or map.")));
    bay_append(starters, starter("win.new", _("New Scenario"), _("Lay out your own terrain and forces.")));
    bay_append(starters,
               starter("win.import", _("Import"), _("A VASL board, a VASSAL module or an army list.")));
    bay_append(page, starters);
    bay_append(page, shelf);
    add_recent_files(page);
    bay_append(page, bay_text(_("Bayonet is unofficial, and does not replace the rulebooks."), "aside"));
    GtkWidget *clamp =
        g_object_new(ADW_TYPE_CLAMP, "child", page, "maximum-size", 1200, "tightening-threshold", 1200, NULL);
    return g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", clamp, "hscrollbar-policy", GTK_POLICY_NEVER,
                        NULL);
}
