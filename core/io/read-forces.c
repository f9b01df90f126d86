/* Profiles, sides, groups and teams. */
#include "core/io/reader.h"

#include <glib/gi18n.h>
#include <string.h>

#define BASE_MIN 0.05
#define BASE_MAX 24

typedef struct {
    BayReader *reader;
    GArray *profiles, *sides, *groups, *teams;
    GHashTable *profile_ids;
    xmlDoc *catalogue;

} Forces;

static void read_weapons(BayReader *reader, const xmlNode *node, BayTraits *is)
{
    BayWeapon weapons[BAY_WEAPONS_MAX];
    BAY_XML_FOREACH (child, node, "weapon") {
        if (is->n_weapons == BAY_WEAPONS_MAX) {
            bay_problem(reader->problems, bay_xml_line(child), _("a team has at most %d weapons"),
                        BAY_WEAPONS_MAX);
            break;
        }
        g_auto(BayElement) element = bay_element(reader->problems, child, "");
        BayWeapon *weapon = &weapons[is->n_weapons++];
        *weapon = (BayWeapon){.name = bay_read_name(reader, &element, "name")};
        bay_read_values(reader, &element, reader->game->weapon_fields, weapon->values);
        bay_element_words(&element, "traits", reader->game->weapon_traits, &weapon->traits);
    }
    if (is->n_weapons > 0)
        is->weapons = bay_scenario_keep(reader->scenario, weapons, sizeof *weapons * (size_t)is->n_weapons);
}

static void read_base(BayReader *reader, BayElement *element, BayTraits *is)
{
    const char *text = bay_element_text(element, "base", false);
    if (text == NULL)
        return;
    g_autofree char *keyword = bay_keyword(text);
    if (!bay_parse_base(text, reader->scenario->units, &is->base))
        bay_element_refuse(element, "base", text, "%s",
                           _("use small, medium or large, a size such as 50x32mm, one length for a round "
                             "base, or oval 60x35mm"));
    else if (fmin(is->base.width, is->base.depth) < BASE_MIN ||
             fmax(is->base.width, is->base.depth) > BASE_MAX)
        bay_element_refuse(element, "base", text,
                           _("a base is from %s to %d in across; millimetres need their unit, as in 50x32mm"),
                           bay_format_number(BASE_MIN).text, BASE_MAX);
    else
        is->base_text = bay_scenario_keep_text(reader->scenario, g_strdelimit(keyword, ",", '.'));
}

static BayTraits read_traits(BayReader *reader, BayElement *element)
{
    BayTraits is = {0};
    is.name = bay_read_name(reader, element, "name");
    is.label = bay_read_name(reader, element, "label");
    is.kind = BAY_ELEMENT_CHOICE(element, "kind", false, reader->game->kinds);
    if (!bay_is_hex_game(reader->game))
        read_base(reader, element, &is);
    is.has_traits = bay_element_words(element, "traits", reader->game->team_traits, &is.traits);
    bay_read_values(reader, element, reader->game->team_fields, is.values);
    read_weapons(reader, element->node, &is);
    return is;
}

static const char *children_of_a_team(const BayGame *game)
{
    return game->weapon_fields[0].name != NULL ? "weapon" : "";
}

static void read_profile(Forces *forces, const xmlNode *node)
{
    g_auto(BayElement) element =
        bay_element(forces->reader->problems, node, children_of_a_team(forces->reader->game));
    BayProfile profile = {.id = bay_read_id(forces->reader, &element, forces->profile_ids)};
    profile.is = read_traits(forces->reader, &element);
    g_array_append_val(forces->profiles, profile);
}

static GBytes *catalogue_bytes(const BayGame *game)
{
    g_autofree char *path = g_strdup_printf("/app/bayonet/Bayonet/catalogues/%s.xml", game->id);
    GBytes *bytes = g_resources_lookup_data(path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
    g_assert(bytes != NULL);
    return bytes;
}

xmlDoc *bay_catalogue_document(const BayGame *game)
{
    g_autoptr(GBytes) bytes = catalogue_bytes(game);
    g_auto(BayProblems) problems = bay_problems();
    xmlDoc *document = bay_xml_parse(bytes, &problems);
    bay_translate_bundled(document);
    return document;
}

BayScenario *bay_file_catalogue(const BayGame *game)
{
    g_autoptr(GBytes) bytes = catalogue_bytes(game);
    g_autoptr(GError) error = NULL;
    g_auto(BayFile) file = {0};
    if (!bay_parse_bundled(bytes, game->id, &file, &error))
        g_error("%s", error->message);
    return g_steal_pointer(&file.scenario);
}

/* The game's bundled profiles are read like the file's own, so their distances suit its table. */
static const xmlNode *catalogue_root(Forces *forces)
{
    if (forces->catalogue == NULL)
        forces->catalogue = bay_catalogue_document(forces->reader->game);
    return xmlDocGetRootElement(forces->catalogue);
}

static int find_profile(Forces *forces, BayElement *element, const char *id)
{
    for (guint i = 0; i < forces->profiles->len; i++) {
        if (strcmp(g_array_index(forces->profiles, BayProfile, i).id, id) == 0)
            return (int)i;
    }
    g_autoptr(GStrvBuilder) valid = g_strv_builder_new();
    for (guint i = 0; i < forces->profiles->len; i++)
        g_strv_builder_add(valid, g_array_index(forces->profiles, BayProfile, i).id);
    const xmlNode *catalogue = catalogue_root(forces);
    BAY_XML_FOREACH (node, catalogue, "profile") {
        const char *bundled = (const char *)xmlHasProp(node, (const xmlChar *)"id")->children->content;
        if (strcmp(bundled, id) == 0) {
            read_profile(forces, node);
            return (int)forces->profiles->len - 1;
        }
        if (!g_hash_table_contains(forces->profile_ids, bundled))
            g_strv_builder_add(valid, bundled);
    }
    bay_element_unknown(element, "profile", id, g_strv_builder_end(valid));
    return BAY_NONE;
}

static void read_pose(BayReader *reader, BayElement *element, bool required, BayPose *pose)
{
    const BayScenario *scenario = reader->scenario;
    if (bay_on_hexes(scenario)) {
        const int hex = bay_read_hex(reader, element, "hex", required);
        if (!bay_element_number(element, "facing", false, &pose->facing))
            pose->facing = 0;
        *pose = bay_hex_pose(&scenario->map, MAX(hex, 0), pose->facing);
        return;
    }
    const bool has_x = bay_element_length(element, "x", required, scenario->units, &pose->at.x);
    const bool has_y = bay_element_length(element, "y", required, scenario->units, &pose->at.y);
    if (!bay_element_number(element, "facing", false, &pose->facing))
        pose->facing = 0;
    *pose = bay_pose_settle(*pose, scenario->units);
    if (has_x && has_y && reader->has_table &&
        !bay_bounds_hold(bay_scenario_table(scenario), bay_bounds_around(pose->at, 0)))
        bay_problem(reader->problems, bay_xml_line(element->node),
                    _("the team is off the table; x runs from 0 to %s and y from 0 to %s"),
                    bay_format_number(bay_to_units(scenario->width, scenario->units)).text,
                    bay_format_number(bay_to_units(scenario->depth, scenario->units)).text);
}

static void read_links(BayReader *reader, BayElement *element, const char **links)
{
    for (int i = 0; reader->game->links[i].name != NULL; i++)
        links[i] = bay_read_ids(reader, element, reader->game->links[i].name, false);
}

static void read_team(Forces *forces, const xmlNode *node)
{
    BayReader *reader = forces->reader;
    g_auto(BayElement) element = bay_element(reader->problems, node, children_of_a_team(reader->game));
    BayTeam team = {.id = bay_read_id(reader, &element, reader->ids), .group = (int)forces->groups->len - 1};
    const char *profile = bay_element_text(&element, "profile", false);
    team.profile = profile != NULL ? find_profile(forces, &element, profile) : BAY_NONE;
    team.own = read_traits(reader, &element);
    bay_element_words(&element, "status", reader->game->statuses, &team.status);
    team.aboard = bay_read_name(reader, &element, "aboard");
    read_links(reader, &element, team.links);
    g_array_append_val(reader->team_nodes, node);
    read_pose(reader, &element, team.aboard == NULL, &team.pose);

    g_array_append_val(forces->teams, team);
}

static void read_group(Forces *forces, const xmlNode *node)
{
    BayReader *reader = forces->reader;
    g_auto(BayElement) element = bay_element(reader->problems, node, "team");
    BayGroup group = {.id = bay_read_id(reader, &element, reader->ids), .side = (int)forces->sides->len - 1};
    group.name = bay_read_name(reader, &element, "name");
    bay_read_values(reader, &element, reader->game->group_fields, group.values);
    bay_element_words(&element, "traits", reader->game->group_traits, &group.traits);
    bay_element_words(&element, "status", reader->game->statuses, &group.status);
    read_links(reader, &element, group.links);
    g_array_append_val(reader->group_nodes, node);
    g_array_append_val(forces->groups, group);
    BAY_XML_FOREACH (child, node, "team")
        read_team(forces, child);
}

static const char *read_colour(BayReader *reader, BayElement *element)
{
    const char *text = bay_element_text(element, "colour", false);
    if (text == NULL)
        return NULL;
    if (!g_regex_match_simple("^#([[:xdigit:]]{3}){1,2}$", text, G_REGEX_DOLLAR_ENDONLY, 0)) {
        bay_element_refuse(element, "colour", text, "%s", _("use #rrggbb, such as #1f62a8"));
        return NULL;
    }
    char colour[] = "#rrggbb";
    for (size_t i = 0; i < 6; i++)
        colour[1 + i] = g_ascii_tolower(text[1 + (strlen(text) == 4 ? i / 2 : i)]);
    return bay_scenario_keep_text(reader->scenario, colour);
}

static void read_side(Forces *forces, const xmlNode *node)
{
    BayReader *reader = forces->reader;
    g_auto(BayElement) element = bay_element(reader->problems, node, "group");
    BaySide side = {.id = bay_read_id(reader, &element, reader->ids)};
    side.name = bay_read_name(reader, &element, "name");
    side.colour = read_colour(reader, &element);
    bay_read_values(reader, &element, bay_side_fields(reader->game), side.values);
    g_array_append_val(forces->sides, side);
    BAY_XML_FOREACH (child, node, "group")
        read_group(forces, child);
}

void bay_read_forces(BayReader *reader, const xmlNode *root)
{
    g_autoptr(GHashTable) profile_ids = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    Forces forces = {.reader = reader,
                     .profiles = g_array_new(FALSE, FALSE, sizeof(BayProfile)),
                     .sides = g_array_new(FALSE, FALSE, sizeof(BaySide)),
                     .groups = g_array_new(FALSE, FALSE, sizeof(BayGroup)),
                     .teams = g_array_new(FALSE, FALSE, sizeof(BayTeam)),
                     .profile_ids = profile_ids};
    BAY_XML_FOREACH (node, root, "profile")
        read_profile(&forces, node);
    BAY_XML_FOREACH (node, root, "side")
        read_side(&forces, node);
    BayScenario *scenario = reader->scenario;
    scenario->profiles = bay_array_finish(forces.profiles, &scenario->n_profiles);
    scenario->sides = bay_array_finish(forces.sides, &scenario->n_sides);
    scenario->groups = bay_array_finish(forces.groups, &scenario->n_groups);
    scenario->teams = bay_array_finish(forces.teams, &scenario->n_teams);
    xmlFreeDoc(forces.catalogue);
}
