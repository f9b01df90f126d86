/* The Edit page: a form for the selected team or terrain, or else for the table. */
#include "ui/form.h"
#include "ui/panels.h"

#include <glib/gi18n.h>

/* A file may give any other, which is then offered too. */
static void add_colour(GtkWidget *form, const char *own)
{
    static const BayWord colours[] = {{"#1f62a8", N_("Blue")},
                                      {"#a8322a", N_("Red")},
                                      {"#2c6e49", N_("Green")},
                                      {"#4a5568", N_("Grey")},
                                      {"#8a5a1c", N_("Brown")},
                                      {"#6b4a9c", N_("Purple")},
                                      {NULL}};
    GStrvBuilder *names = g_strv_builder_new();
    GStrvBuilder *labels = g_strv_builder_new();
    for (int i = 0; colours[i].name != NULL; i++) {
        g_strv_builder_add(names, colours[i].name);
        g_strv_builder_add(labels, _(colours[i].label));
    }
    if (own != NULL && BAY_FIND(colours, own) == BAY_NONE) {
        g_strv_builder_add(names, own);
        g_strv_builder_add(labels, own);
    }
    bay_form_choice(form, "colour", _("Colour"), names, labels, _("As usual"));
}

static void move_entered(BaySession *session, GtkEditable *entry)
{
    GtkWidget *label = gtk_widget_get_next_sibling(GTK_WIDGET(entry));
    g_autofree char *problem = bay_session_type_move(session, gtk_editable_get_text(entry));
    gtk_label_set_text(GTK_LABEL(label), problem != NULL ? problem : "");
    gtk_widget_set_visible(label, problem != NULL);
    gtk_editable_select_region(entry, 0, -1);
}

static GtkWidget *action_button(const char *label, const char *action)
{
    return g_object_new(GTK_TYPE_BUTTON, "label", label, "action-name", action, "name", action, "hexpand",
                        TRUE, NULL);
}

static GtkWidget *selection_tools(BaySession *session)
{
    GtkWidget *box = bay_box(GTK_ORIENTATION_VERTICAL, 6, NULL);
    GtkWidget *entry = g_object_new(GTK_TYPE_ENTRY, "placeholder-text",
                                    _("Move: forward 3.5; turn 45; to 10 12"), "name", "move", NULL);
    GtkWidget *problem = bay_text("", "no");
    GtkWidget *buttons = bay_box(GTK_ORIENTATION_HORIZONTAL, 6, NULL);
    bay_set_accessible_name(entry, _("Move"));
    g_signal_connect_object(entry, "activate", G_CALLBACK(move_entered), session, G_CONNECT_SWAPPED);
    gtk_widget_set_visible(problem, FALSE);
    bay_append(buttons, action_button(_("Duplicate"), "win.duplicate"));
    bay_append(buttons, action_button(_("Delete"), "win.delete"));
    gtk_widget_set_visible(entry, !bay_on_hexes(bay_session_scenario(session)));
    bay_append(box, entry);
    bay_append(box, problem);
    bay_append(box, buttons);
    return box;
}

static void add_profile_choice(GtkWidget *form, const BayScenario *scenario)
{
    g_autoptr(BayScenario) bundled = bay_file_catalogue(scenario->game);
    GStrvBuilder *ids = g_strv_builder_new();
    GStrvBuilder *names = g_strv_builder_new();
    for (int i = 0; i < scenario->n_profiles + bundled->n_profiles; i++) {
        const bool own = i < scenario->n_profiles;
        const BayProfile *profile =
            own ? &scenario->profiles[i] : &bundled->profiles[i - scenario->n_profiles];
        if (!own && bay_scenario_find_profile(scenario, profile->id) != BAY_NONE)
            continue;
        g_strv_builder_add(ids, profile->id);
        g_strv_builder_add(names, profile->is.name != NULL ? profile->is.name : profile->id);
    }
    bay_form_choice(form, "profile", _("Profile"), ids, names, _("None"));
}

static void add_team_rows(GtkWidget *form, const BayScenario *scenario, const BayTeam *team)
{
    const BayGame *game = scenario->game;
    const BayGroup *group = &scenario->groups[team->group];
    const BayPlace place = {"team", team->id, BAY_NONE};
    bay_form_begin(form, (BayPlace){"group", group->id, BAY_NONE}, _(game->group_label));
    bay_form_entry(form, "name", _("Name"), group->id);
    bay_form_fields(form, game->group_fields, BAY_NONE, group->values);
    bay_form_words(form, "traits", _("Traits"), game->group_traits);
    bay_form_begin(form, place, BAY_BY_NOUN(scenario->game, _("This team"), _("This unit")));
    bay_form_entry(form, "name", _("Name"), NULL);
    add_profile_choice(form, scenario);
    bay_form_words(form, "status", _("Status"), game->statuses);
    if (team->carrier == BAY_NONE && bay_on_hexes(scenario)) {
        gtk_widget_set_tooltip_text(
            bay_form_entry(form, "hex", game->has_floors ? _("Location") : _("Hex"), NULL),
            game->has_floors ? _("A hex such as L4; or L4@1, for the floor above it") : NULL);
        if (game->shares_hexes)
            gtk_widget_set_tooltip_text(
                bay_form_entry(form, "facing", _("Facing"), "0"),
                _("In degrees clockwise from the top. On the map, [ and ] turn it, and { and } its turret"));
    } else if (team->carrier == BAY_NONE) {
        bay_form_entry(form, "x", _("From the left"), NULL);
        bay_form_entry(form, "y", _("From the top"), NULL);
        bay_form_entry(form, "facing", _("Facing"), "0");
    }
    bay_form_traits(form, place, &team->is);
}

static void add_piece_rows(GtkWidget *form, const BayScenario *scenario, const BayTerrain *piece)
{
    const BayGame *game = scenario->game;
    GStrvBuilder *names = g_strv_builder_new();
    GStrvBuilder *titles = g_strv_builder_new();
    for (const BayTerrainType *type = game->terrain_types; type->name != NULL; type++) {
        if (piece->outline.closed ? type->area : type->line) {
            g_strv_builder_add(names, type->name);
            g_strv_builder_add(titles, _(type->title));
        }
    }
    bay_form_begin(form, (BayPlace){"terrain", piece->id, BAY_NONE}, _("Terrain"));
    bay_form_choice(form, "type", _("Type"), names, titles, NULL);
    bay_form_entry(form, "name", _("Name"), _(game->terrain_types[piece->type].label));
    if (!piece->outline.closed)
        bay_form_entry(form, "width", _("Width"),
                       bay_on_hexes(scenario) ? NULL
                                              : bay_format_limit(BAY_LINE_WIDTH, scenario->units).text);
    bay_form_entry(form, "level", _("Level"),
                   game->terrain_types[piece->type].raised ? "1" : _("as the ground"));
    bay_form_fields(form, game->terrain_fields, BAY_NONE, piece->values);
    bay_form_entry(form, "points", _("Corners"), NULL);
}

static void add_table_rows(GtkWidget *form, const BayScenario *scenario)
{
    bay_form_begin(form, (BayPlace){"scenario", NULL, BAY_NONE},
                   bay_on_hexes(scenario) ? _("This map") : _("This table"));
    bay_form_entry(form, "title", _("Title"), NULL);
    bay_form_entry(form, "notes", _("Notes"), NULL);
    if (bay_on_hexes(scenario)) {
        bay_form_map(form);
    } else {
        bay_form_begin(form, (BayPlace){"table", NULL, BAY_NONE}, NULL);
        bay_form_entry(form, "width", _("Width"), NULL);
        bay_form_entry(form, "depth", _("Depth"), NULL);
        bay_form_entry(form, "uncertainty", _("Uncertainty"), _("exact"));
    }
    for (int side = 0; side < scenario->n_sides; side++) {
        g_autofree char *heading = g_strdup_printf(_("Side %d"), side + 1);
        bay_form_begin(form, (BayPlace){"side", scenario->sides[side].id, BAY_NONE}, heading);
        bay_form_entry(form, "name", _("Name"), scenario->sides[side].id);
        add_colour(form, scenario->sides[side].colour);
        bay_form_fields(form, bay_side_fields(scenario->game), BAY_NONE, scenario->sides[side].values);
    }
}

static void take_opening_tool(BaySession *session, GtkWidget *button)
{
    bay_session_set_tool(session, BAY_TOOL_OPENING);
    gtk_widget_activate_action(button, "win.focus-map", NULL);
}

static void remove_picture(BaySession *session)
{
    if (bay_session_scenario(session)->artwork != NULL)
        bay_session_tell(session, _("Without the artwork, terrain fills its hexes for sight."));
    bay_session_edit(session, bay_edit_set_picture(bay_session_scenario(session), (BayPicture){0}));
}

static char *subject(GtkWidget *holder)
{
    const BaySession *session = bay_session_of(holder);
    const BayScenario *scenario = bay_session_scenario(session);
    if (session->page != BAY_PAGE_EDIT)
        return NULL;
    if (session->piece != BAY_NONE)
        return g_strdup_printf("terrain %s %d", scenario->terrain[session->piece].id,
                               scenario->terrain[session->piece].type);
    if (session->hex != BAY_NO_HEX) {
        g_autofree char *terrain = bay_hex_terrain_text(scenario, session->hex);
        return g_strdup_printf(
            "hex %d %s %d", session->hex, terrain,
            (int)(bay_hex_features(scenario, session->hex, 1) - bay_hex_features(scenario, session->hex, 0)));
    }
    if (session->focus == BAY_NONE)
        return g_strdup_printf("table %d", scenario->picture.data != NULL);
    const BayTeam *team = &scenario->teams[session->focus];
    g_autofree char *shape = bay_form_shape(team->id, &team->is);
    return g_strdup_printf("team %s %d %d %d", shape, team->carrier, scenario->n_profiles,
                           bay_set_count(&session->selected));
}

static void add_hex_head(GtkWidget *box, const BayScenario *scenario, int hex)
{
    g_autofree char *terrain = bay_hex_terrain_text(scenario, hex);
    g_autofree char *title = g_strdup_printf("%s: %s", bay_hex_label(&scenario->map, hex).text,
                                             *terrain != '\0' ? terrain : _("open ground"));
    bay_append(box, bay_text(title, "heading"));
    bay_append(
        box,
        bay_text(_("Paint Terrain changes what is in a hex. Click the hex again for the map's own settings."),
                 "aside"));
}

static void add_table_head(GtkWidget *box, BaySession *session)
{
    const BayScenario *scenario = bay_session_scenario(session);
    const char *advice = BAY_BY_NOUN(scenario->game, _("Click a team or a piece of terrain to change it."),
                                     _("Click a unit or a piece of terrain to change it."));
    const bool hexes = bay_on_hexes(scenario);
    bay_append(
        box,
        bay_text(hexes ? _("Click a counter to change it, or a hex for the values of its terrain.") : advice,
                 "aside"));
    if (hexes)
        bay_append(box, action_button(_("Lay a Picture Under the Grid…"), "win.from-photo"));
    if (scenario->picture.data != NULL)
        bay_append(box, bay_button(hexes ? _("Remove the Picture") : _("Remove the Photo"), NULL,
                                   G_CALLBACK(remove_picture), session, 0));
}

static GtkWidget *build(GtkWidget *holder)
{
    BaySession *session = bay_session_of(holder);
    const BayScenario *scenario = bay_session_scenario(session);
    GtkWidget *box = bay_box(GTK_ORIENTATION_VERTICAL, 8, NULL);
    GtkWidget *form = bay_form_new(session);
    const int count = bay_set_count(&session->selected);
    if (session->piece != BAY_NONE) {
        add_piece_rows(form, scenario, &scenario->terrain[session->piece]);
        bay_append(box, selection_tools(session));
        if (scenario->game->terrain_types[scenario->terrain[session->piece].type].has_openings)
            bay_append(box,
                       bay_button(_("Doors and Windows"), NULL, G_CALLBACK(take_opening_tool), session, 0));
        bay_append(box, bay_text(_("Drag it, its corners, or the handle above it. Dragging a dot adds a "
                                   "corner, and a right click removes one."),
                                 "aside"));
    } else if (session->focus != BAY_NONE) {
        g_autofree char *several = g_strdup_printf(
            BAY_BY_NOUN(scenario->game,
                        ngettext("%d team is selected. The form is for %s.",
                                 "%d teams are selected. The form is for %s.", (gulong)count),
                        ngettext("%d unit is selected. The form is for %s.",
                                 "%d units are selected. The form is for %s.", (gulong)count)),
            count, scenario->teams[session->focus].name);
        add_team_rows(form, scenario, &scenario->teams[session->focus]);
        bay_append(box, selection_tools(session));
        if (count > 1)
            bay_append(box, bay_text(several, "aside"));
    } else if (session->hex != BAY_NO_HEX) {
        add_hex_head(box, scenario, session->hex);
        bay_form_hex(form, session->hex);
    } else {
        add_table_rows(form, scenario);
        add_table_head(box, session);
    }
    bay_append(box, bay_form_end(form));
    return box;
}

GtkWidget *bay_edit_panel_new(BaySession *session)
{
    GtkWidget *panel = bay_box(GTK_ORIENTATION_VERTICAL, 8, NULL);
    GtkWidget *adders = bay_box(GTK_ORIENTATION_HORIZONTAL, 6, NULL);
    gtk_box_set_homogeneous(GTK_BOX(adders), TRUE);
    bay_append(adders, action_button(
                           BAY_BY_NOUN(bay_session_scenario(session)->game, _("Add Teams…"), _("Add Units…")),
                           "win.catalogue"));
    bay_append(adders, bay_palette_button_new(session));
    bay_append(panel, adders);
    bay_append(panel, bay_form_holder_new(session, subject, build, NULL));
    return panel;
}
