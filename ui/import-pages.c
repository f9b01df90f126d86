/* The pages of the import dialog: arranging boards, choosing a module's, and what came of it. */
#include "core/rules/registry.h"
#include "ui/import-dialog.h"
#include "ui/widgets.h"

#include <glib/gi18n.h>

#define SUBJECTS_SHOWN 60
#define BOARDS_WIDTH 840
#define BOARDS_HEIGHT 400
/* A card is no narrower than its buttons. */
#define BOARD_WIDTH_MIN 200
#define CARD_WIDTH 190
#define CARD_HEIGHT 130
#define PREVIEW_WIDTH 400
/* Across a preview of a map: few enough to show the fit and the numbers. */
#define PREVIEW_HEXES 7

static const BayImport *import_at(const BayImporting *self, guint index)
{
    return self->imports->pdata[index];
}

static GtkWidget *scrolled(GtkWidget *child, GtkPolicyType sideways)
{
    return g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", child, "hscrollbar-policy", sideways, "vexpand",
                        TRUE, "hexpand", TRUE, NULL);
}

/* The area's number is 1 to turn it round. */
static void draw_thumbnail(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer picture)
{
    const BayVec size = {gdk_pixbuf_get_width(picture), gdk_pixbuf_get_height(picture)};
    const double scale = fmin(width / size.x, height / size.y) * (bay_number_of(area) != 0 ? -1 : 1);
    cairo_translate(cr, width / 2.0, height / 2.0);
    cairo_scale(cr, scale, scale);
    gdk_cairo_set_source_pixbuf(cr, picture, -size.x / 2, -size.y / 2);
    cairo_paint(cr);
}

static GtkWidget *thumbnail_new(GdkPixbuf *picture, int width, int height)
{
    if (picture == NULL)
        return g_object_new(GTK_TYPE_IMAGE, "icon-name", "image-missing-symbolic", "pixel-size", 48,
                            "width-request", width, "height-request", height, NULL);
    GtkWidget *area =
        g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", width, "content-height", height, NULL);
    bay_set_number(area, false);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(area), draw_thumbnail, g_object_ref(picture),
                                   g_object_unref);
    return area;
}

static void add_notes(GtkWidget *box, const BayImportNotes *notes, bool skipped)
{
    bool headed = false;
    for (guint i = 0; i < notes->list->len; i++) {
        const BayImportNote *note = notes->list->pdata[i];
        if (note->skipped != skipped)
            continue;
        g_autofree char *subjects = bay_import_note_subjects(note, SUBJECTS_SHOWN);
        GtkWidget *entry = bay_box(GTK_ORIENTATION_VERTICAL, 1, NULL);
        if (!headed)
            bay_append(box, bay_text(skipped ? _("Skipped") : _("Guessed"), "title-4"));
        headed = true;
        bay_append(entry, bay_text(note->why, NULL));
        if (*subjects != '\0')
            bay_append(entry, bay_text(subjects, "aside"));
        bay_append(box, entry);
    }
}

static void flip_board(BayImporting *self, GtkWidget *button)
{
    GtkWidget *picture = g_object_get_data(G_OBJECT(button), "bay-picture");
    self->wishes.layout.flipped ^= bay_bit(bay_number_of(button));
    bay_set_number(picture, bay_has(self->wishes.layout.flipped, bay_number_of(button)));
    gtk_widget_queue_draw(picture);
}

static void swap_with_next(BayImporting *self, int index)
{
    GPtrArray *const lists[] = {self->imports, self->thumbnails};
    uint32_t *flipped = &self->wishes.layout.flipped;
    for (size_t i = 0; i < G_N_ELEMENTS(lists); i++)
        g_ptr_array_insert(lists[i], index + 1, g_ptr_array_steal_index(lists[i], (guint)index));
    if (bay_has(*flipped, index) != bay_has(*flipped, index + 1))
        *flipped ^= bay_bit(index) | bay_bit(index + 1);
}

static void move_board_up(BayImporting *self, GtkWidget *button)
{
    swap_with_next(self, bay_number_of(button) - 1);
    bay_importing_show_choices(self, NULL);
}

static void remove_board(BayImporting *self, GtkWidget *button)
{
    const int last = (int)self->imports->len - 1;
    for (int i = bay_number_of(button); i < last; i++)
        swap_with_next(self, i);
    g_ptr_array_remove_index(self->imports, (guint)last);
    g_ptr_array_remove_index(self->thumbnails, (guint)last);
    self->wishes.layout.flipped &= ~bay_bit(last);
    self->wishes.layout.across = MIN(self->wishes.layout.across, last);
    bay_importing_show_choices(self, NULL);
}

static GtkWidget *board_card(BayImporting *self, int index, BayVec size)
{
    const bool flipped = bay_has(self->wishes.layout.flipped, index);
    const char *title = import_at(self, (guint)index)->title;
    GtkWidget *picture = thumbnail_new(self->thumbnails->pdata[index], (int)size.x, (int)size.y);
    GtkWidget *bar =
        g_object_new(GTK_TYPE_BOX, "spacing", 4, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER,
                     "css-classes", (const char *[]){"board-bar", "background", NULL}, NULL);
    g_autofree char *name = g_strdup_printf("flip-%d", index + 1);
    GtkWidget *flip = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "label", _("Flip"), "active", flipped, "name",
                                   name, "tooltip-text", _("Turn the board half a circle"), NULL);
    bay_set_number(picture, flipped);
    bay_set_number(flip, index);
    g_object_set_data(G_OBJECT(flip), "bay-picture", picture);
    g_signal_connect_swapped(flip, "toggled", G_CALLBACK(flip_board), self);
    bay_append(bar,
               g_object_new(GTK_TYPE_LABEL, "label", title, "css-classes", (const char *[]){"heading", NULL},
                            "margin-start", 6, "margin-end", 4, NULL));
    bay_append(bar, flip);
    if (index > 0)
        bay_append(bar, bay_icon_button(index % self->wishes.layout.across > 0 ? "go-previous-symbolic"
                                                                               : "go-up-symbolic",
                                        _("Exchange with the board before"), G_CALLBACK(move_board_up), self,
                                        index));
    if (self->imports->len > 1)
        bay_append(bar, bay_icon_button("user-trash-symbolic", _("Remove this board"),
                                        G_CALLBACK(remove_board), self, index));
    GtkWidget *card = g_object_new(GTK_TYPE_OVERLAY, "child", picture, NULL);
    gtk_overlay_add_overlay(GTK_OVERLAY(card), bar);
    gtk_overlay_set_measure_overlay(GTK_OVERLAY(card), bar, TRUE);
    return card;
}

static void fill_boards(BayImporting *self, GtkScrolledWindow *holder)
{
    const int count = (int)self->imports->len;
    const int across = self->wishes.layout.across;
    const int down = (count + across - 1) / across;
    GdkPixbuf *model = self->thumbnails->pdata[0];
    const double shape =
        model != NULL ? (double)gdk_pixbuf_get_height(model) / gdk_pixbuf_get_width(model) : 1.0 / 3;
    const double width =
        fmax(fmin((double)BOARDS_WIDTH / across, BOARDS_HEIGHT / shape / down), BOARD_WIDTH_MIN);
    GtkWidget *grid = g_object_new(GTK_TYPE_GRID, "row-spacing", 2, "column-spacing", 2, "halign",
                                   GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, NULL);
    for (int i = 0; i < count; i++)
        gtk_grid_attach(GTK_GRID(grid), board_card(self, i, bay_vec(width, width * shape)), i % across,
                        i / across, 1, 1);
    gtk_scrolled_window_set_child(holder, grid);
}

static void across_changed(BayImporting *self, GtkSpinButton *spin)
{
    self->wishes.layout.across = gtk_spin_button_get_value_as_int(spin);
    fill_boards(self, g_object_get_data(G_OBJECT(spin), "bay-holder"));
}

static void show_boards(BayImporting *self, const char *problem)
{
    bay_importing_clear(self, _("Import VASL Boards"), problem);
    GtkWidget *holder = scrolled(NULL, GTK_POLICY_AUTOMATIC);
    GtkWidget *top = bay_box(GTK_ORIENTATION_HORIZONTAL, 8, NULL);
    bay_append(
        top, bay_text(_("Lay the boards out as the scenario card has them. Sight is ruled on their artwork."),
                      NULL));
    if (self->imports->len > 1) {
        GtkWidget *spin = bay_named(gtk_spin_button_new_with_range(1, self->imports->len, 1), "across");
        gtk_spin_button_set_value(GTK_SPIN_BUTTON(spin), self->wishes.layout.across);
        bay_set_accessible_name(spin, _("Side by side"));
        g_object_set_data(G_OBJECT(spin), "bay-holder", holder);
        g_signal_connect_swapped(spin, "value-changed", G_CALLBACK(across_changed), self);
        bay_append(top, gtk_label_new(_("Side by side")));
        bay_append(top, spin);
    }
    bay_append(top,
               bay_named(bay_button(_("Add a Board…"), NULL, G_CALLBACK(bay_importing_add_files), self, 0),
                         "add-board"));
    fill_boards(self, GTK_SCROLLED_WINDOW(holder));
    bay_append(self->page, top);
    bay_append(self->page, holder);
    bay_importing_add_button(self, _("Import"), "make-map", true, G_CALLBACK(bay_importing_make_map));
}

static void offer_selected(BayImporting *self, GtkFlowBox *cards)
{
    g_autoptr(GList) selected = gtk_flow_box_get_selected_children(cards);
    if (selected != NULL && self->errand == NULL)
        self->wishes.offer = gtk_flow_box_child_get_index(selected->data);
}

static void game_chosen(BayImporting *self, G_GNUC_UNUSED GParamSpec *property, GtkDropDown *list)
{
    const GPtrArray *games = g_object_get_data(G_OBJECT(list), "bay-ids");
    self->wishes.game = bay_registry_find(games->pdata[gtk_drop_down_get_selected(list)])->game;
}

/* The module's own game, or else the one in use. */
static GtkWidget *game_list(BayImporting *self)
{
    g_auto(GStrv) ids = bay_registry_ids();
    GPtrArray *games = g_ptr_array_new_with_free_func(g_free);
    GtkStringList *names = gtk_string_list_new(NULL);
    const BayGame *named =
        import_at(self, 0)->game != NULL ? import_at(self, 0)->game : bay_window_get_game(self->window);
    const BayGame *wanted = self->wishes.game != NULL ? self->wishes.game : named;
    guint selected = 0;
    for (int i = 0; ids[i] != NULL; i++) {
        const BayGame *game = bay_registry_find(ids[i])->game;
        if (!bay_is_hex_game(game))
            continue;
        selected = game == wanted ? games->len : selected;
        gtk_string_list_append(names, _(game->name));
        g_ptr_array_add(games, g_strdup(ids[i]));
    }
    GtkWidget *list = bay_named(gtk_drop_down_new(G_LIST_MODEL(names), NULL), "import-game");
    bay_set_accessible_name(list, _("Game"));
    gtk_drop_down_set_selected(GTK_DROP_DOWN(list), selected);
    g_object_set_data_full(G_OBJECT(list), "bay-ids", games, (GDestroyNotify)g_ptr_array_unref);
    g_signal_connect_swapped(list, "notify::selected", G_CALLBACK(game_chosen), self);
    game_chosen(self, NULL, GTK_DROP_DOWN(list));
    return list;
}

static void show_module(BayImporting *self, const char *problem)
{
    const BayImport *module = import_at(self, 0);
    bay_importing_clear(self, module->title, problem);
    GtkWidget *top = bay_box(GTK_ORIENTATION_HORIZONTAL, 8, NULL);
    bay_append(top, bay_text(_("Choose a board."), "heading"));
    bay_append(top, gtk_label_new(_("Game")));
    bay_append(top, game_list(self));
    GtkWidget *cards = g_object_new(GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_BROWSE, "homogeneous",
                                    TRUE, "row-spacing", 8, "column-spacing", 8, "halign", GTK_ALIGN_START,
                                    "activate-on-single-click", FALSE, "css-classes",
                                    (const char *[]){"boards", NULL}, NULL);
    bay_set_accessible_name(cards, _("Boards"));
    for (guint i = 0; i < module->offers->len; i++) {
        const char *name = ((const BayOffer *)module->offers->pdata[i])->name;
        GtkWidget *card = bay_box(GTK_ORIENTATION_VERTICAL, 4, NULL);
        bay_append(card, thumbnail_new(self->thumbnails->pdata[i], CARD_WIDTH, CARD_HEIGHT));
        bay_append(card, g_object_new(GTK_TYPE_LABEL, "label", name, "wrap", TRUE, "wrap-mode",
                                      PANGO_WRAP_WORD_CHAR, "max-width-chars", 16, "justify",
                                      GTK_JUSTIFY_CENTER, NULL));
        gtk_flow_box_append(GTK_FLOW_BOX(cards), card);
        bay_set_accessible_name(gtk_widget_get_parent(card), name);
    }
    gtk_flow_box_select_child(GTK_FLOW_BOX(cards),
                              gtk_flow_box_get_child_at_index(GTK_FLOW_BOX(cards), self->wishes.offer));
    g_signal_connect_swapped(cards, "selected-children-changed", G_CALLBACK(offer_selected), self);
    g_signal_connect_swapped(cards, "child-activated", G_CALLBACK(bay_importing_make_map), self);
    GtkWidget *all = bay_box(GTK_ORIENTATION_VERTICAL, 10, NULL);
    bay_append(all, cards);
    add_notes(all, module->notes, true);
    bay_append(self->page, top);
    bay_append(self->page, scrolled(all, GTK_POLICY_NEVER));
    bay_importing_add_button(self, _("Import"), "make-map", true, G_CALLBACK(bay_importing_make_map));
}

static void draw_preview(G_GNUC_UNUSED GtkDrawingArea *area, cairo_t *cr, int width, int height,
                         gpointer data)
{
    const BayWorld *world = data;
    const BayScenario *scenario = world->scenario;
    const BayBounds middle = bay_bounds_around(bay_vec(scenario->width / 2, scenario->depth / 2),
                                               PREVIEW_HEXES * BAY_HEX_WIDTH / 2);
    const BayView view =
        bay_view_fit(bay_on_hexes(scenario) ? middle : bay_view_close_up(scenario), width, height);
    BayScene scene = bay_scene(world, world->start);
    scene.arcs = false;
    bay_paint_ground(cr, scenario, &view);
    bay_paint_scene(cr, &scene, &view);
}

static GtkWidget *preview_new(BayScenario *scenario)
{
    if (!bay_on_hexes(scenario) && scenario->n_teams == 0) {
        g_autoptr(GString) names =
            g_string_new(_("These profiles go into the Catalogue, from which you put them on the table:\n"));
        for (int i = 0; i < scenario->n_profiles; i++)
            g_string_append_printf(names, "\n%s", scenario->profiles[i].is.name);
        return g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child",
                            g_object_new(GTK_TYPE_LABEL, "label", names->str, "wrap", TRUE, "wrap-mode",
                                         PANGO_WRAP_WORD_CHAR, "xalign", 0.0, "yalign", 0.0, NULL),
                            "hscrollbar-policy", GTK_POLICY_NEVER, "width-request", PREVIEW_WIDTH * 3 / 4,
                            NULL);
    }
    GtkWidget *area = g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", PREVIEW_WIDTH, "accessible-role",
                                   GTK_ACCESSIBLE_ROLE_IMG, NULL);
    bay_set_accessible_name(area, _("Preview"));
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(area), draw_preview, bay_world_for(scenario),
                                   (GDestroyNotify)bay_world_free);
    return area;
}

static void destination_chosen(BayImporting *self, G_GNUC_UNUSED GParamSpec *property, GtkDropDown *list)
{
    self->side = (int)gtk_drop_down_get_selected(list) - 1;
}

static int emptiest_side(const BayScenario *table)
{
    for (int side = 0; side < table->n_sides; side++) {
        if (bay_side_first_group(table, side) == BAY_NONE)
            return side;
    }
    return 0;
}

static void offer_destinations(BayImporting *self, bool anew)
{
    const BaySession *session = bay_window_get_session(self->window);
    const BayScenario *table = session != NULL ? bay_session_scenario(session) : NULL;
    if (table == NULL || table->game != self->made->game || table->n_sides == 0)
        return;
    const bool has_teams = self->made->n_teams > 0;
    GtkStringList *names = gtk_string_list_new((const char *[]){_("A new table"), NULL});
    for (int side = 0; side < (has_teams ? table->n_sides : 1); side++)
        gtk_string_list_take(
            names, has_teams ? g_strdup_printf(_("This table: %s"), bay_side_name(&table->sides[side]))
                             : g_strdup(_("This table")));
    GtkWidget *list = bay_named(gtk_drop_down_new(G_LIST_MODEL(names), NULL), "destination");
    if (anew)
        self->side = has_teams ? emptiest_side(table) : 0;
    bay_set_accessible_name(list, _("Add to"));
    gtk_drop_down_set_selected(GTK_DROP_DOWN(list), (guint)(self->side + 1));
    g_signal_connect_swapped(list, "notify::selected", G_CALLBACK(destination_chosen), self);
    gtk_box_insert_child_after(GTK_BOX(self->foot), list, gtk_widget_get_first_child(self->foot));
    gtk_box_insert_child_after(GTK_BOX(self->foot), gtk_label_new(_("Add to")),
                               gtk_widget_get_first_child(self->foot));
}

void bay_importing_show_choices(BayImporting *self, const char *problem)
{
    (import_at(self, 0)->kind == BAY_IMPORT_BOARD ? show_boards : show_module)(self, problem);
}

static void go_back(BayImporting *self)
{
    bay_importing_show_choices(self, NULL);
}

void bay_importing_show_result(BayImporting *self, const char *problem)
{
    g_autofree char *summary = bay_import_summary(self->made);
    bay_importing_clear(self, self->made->title, problem);
    GtkWidget *words = bay_box(GTK_ORIENTATION_VERTICAL, 10, NULL);
    gtk_widget_set_margin_end(words, 12);
    bay_append(words, bay_text(summary, "heading"));
    add_notes(words, self->notes, false);
    add_notes(words, self->notes, true);
    GtkWidget *columns = bay_box(GTK_ORIENTATION_HORIZONTAL, 16, NULL);
    bay_append(columns, preview_new(self->made));
    bay_append(columns, scrolled(words, GTK_POLICY_NEVER));
    bay_append(self->page, columns);
    if (bay_on_hexes(self->made))
        bay_importing_add_button(self, _("Back"), "import-back", false, G_CALLBACK(go_back));
    else
        offer_destinations(self, problem == NULL);
    bay_importing_add_button(self, bay_on_hexes(self->made) ? C_("a file", "Open") : _("Import"),
                             "finish-import", true, G_CALLBACK(bay_importing_finish));
}
