/* Reading a scenario: the root, the table and the options, and what the other parts share. */
#include "core/io/reader.h"
#include "core/rules/registry.h"

#include <glib/gi18n.h>
#include <string.h>

#define UNCERTAINTY_MAX 2
#define ROOT_CHILDREN "notes option picture terrain profile side orders history"

GQuark bay_file_error_quark(void)
{
    return g_quark_from_static_string("bay-file-error");
}

void bay_file_clear(BayFile *file)
{
    g_clear_pointer(&file->history, bay_history_free);
    g_clear_pointer(&file->scenario, bay_scenario_unref);
}

void *bay_array_finish(GArray *array, int *count)
{
    *count = (int)array->len;
    return g_array_free(array, FALSE);
}

const char *bay_read_id(BayReader *reader, BayElement *element, GHashTable *taken)
{
    const char *id = bay_element_text(element, "id", true);
    if (id == NULL)
        return "";
    g_auto(GStrv) words = bay_split_words(id);
    const int *line = g_hash_table_lookup(taken, id);
    const int here = bay_xml_line(element->node);
    if (g_strv_length(words) != 1)
        bay_element_refuse(element, "id", id, "%s", _("an id is one word; put spaces in the name instead"));
    else if (line != NULL)
        bay_element_refuse(element, "id", id, _("already used on line %d; every id must be different"),
                           *line);
    else
        g_hash_table_insert(taken, g_strdup(id), g_memdup2(&here, sizeof here));
    return bay_scenario_keep_text(reader->scenario, id);
}

const char *bay_read_name(BayReader *reader, BayElement *element, const char *attribute)
{
    const char *name = bay_element_text(element, attribute, false);
    return name != NULL && *name != '\0' ? bay_scenario_keep_text(reader->scenario, name) : NULL;
}

void bay_read_value(BayReader *reader, BayElement *element, const BayField *field, const char *typed,
                    BayValue *value)
{
    g_autofree char *text = NULL;
    if (bay_field_parse(reader->game, field, reader->scenario->units, typed, &value->number, &text))
        value->text = bay_scenario_keep_text(reader->scenario, text);
    else
        bay_element_refuse(element, field->name, typed, "%s", text);
}

void bay_read_values(BayReader *reader, BayElement *element, const BayField *fields, BayValue *values)
{
    bay_values_reset(reader->game, fields, reader->scenario->units, values);
    for (int i = 0; fields[i].name != NULL; i++) {
        const char *typed = bay_element_text(element, fields[i].name, fields[i].required);
        if (typed != NULL)
            bay_read_value(reader, element, &fields[i], typed, &values[i]);
    }
}

int bay_read_team(BayReader *reader, BayElement *element, const char *attribute, bool required)
{
    const char *id = bay_element_text(element, attribute, required);
    const int team = id != NULL ? bay_scenario_find_team(reader->scenario, id) : BAY_NONE;
    if (id != NULL && team == BAY_NONE)
        bay_element_unknown(element, attribute, id, bay_scenario_ids(reader->scenario, false, true));
    return team;
}

int bay_read_group(BayReader *reader, BayElement *element, const char *attribute)
{
    const char *id = bay_element_text(element, attribute, false);
    const int group = id != NULL ? bay_scenario_find_group(reader->scenario, id) : BAY_NONE;
    if (id != NULL && group == BAY_NONE)
        bay_element_unknown(element, attribute, id, bay_scenario_ids(reader->scenario, true, false));
    return group;
}

static bool read_table_side(BayReader *reader, BayElement *element, const char *name, double *inches)
{
    if (!bay_element_length(element, name, true, reader->scenario->units, inches))
        return false;
    if (*inches >= 1 && *inches <= BAY_TABLE_MAX)
        return true;
    bay_element_refuse(element, name, bay_format_number(bay_to_units(*inches, reader->scenario->units)).text,
                       _("a table is from 1 to %d in each way"), BAY_TABLE_MAX);
    return false;
}

/* A catalogue of profiles needs none. */
static bool needs_a_map(const xmlNode *root)
{
    return bay_xml_child(root, "side", NULL) != NULL || bay_xml_child(root, "terrain", NULL) != NULL ||
           bay_xml_child(root, "profile", NULL) == NULL;
}

static void read_hex_map(BayReader *reader, const xmlNode *root)
{
    const xmlNode *node = bay_xml_only_child(reader->problems, root, "hexmap");
    BayHexMap map;
    if (node == NULL && needs_a_map(root))
        bay_problem(
            reader->problems, bay_xml_line(root), "%s",
            _("this game is played on hexes; add a map such as <hexmap columns=\"10\" rows=\"13\"/>"));
    reader->has_table = bay_read_hex_map(reader->problems, node, &map);
    bay_scenario_set_map(reader->scenario, &map);
}

static void read_table(BayReader *reader, const xmlNode *root)
{
    static const BayWord units[] = {
        [BAY_INCHES] = {.name = "in"}, [BAY_CENTIMETRES] = {.name = "cm"}, {.name = NULL}};
    const xmlNode *node = bay_xml_only_child(reader->problems, root, "table");
    if (node == NULL) {
        if (needs_a_map(root))
            bay_problem(reader->problems, bay_xml_line(root), "%s",
                        bay_xml_child(root, "hexmap", NULL) != NULL
                            ? _("this game is played on a table, and not on hexes; add one such as <table "
                                "width=\"72\" depth=\"48\" units=\"in\"/>")
                            : _("there is no table; add one such as <table width=\"72\" depth=\"48\" "
                                "units=\"in\"/>"));
        reader->scenario->width = 72;
        reader->scenario->depth = 48;
        return;
    }
    g_auto(BayElement) table = bay_element(reader->problems, node, "");
    if (BAY_ELEMENT_CHOICE(&table, "units", false, units) == BAY_CENTIMETRES)
        reader->scenario->units = BAY_CENTIMETRES;
    const bool has_width = read_table_side(reader, &table, "width", &reader->scenario->width);
    const bool has_depth = read_table_side(reader, &table, "depth", &reader->scenario->depth);
    reader->has_table = has_width && has_depth;
    double *uncertainty = &reader->scenario->uncertainty;
    if (bay_element_length(&table, "uncertainty", false, reader->scenario->units, uncertainty) &&
        (*uncertainty < 0 || *uncertainty > UNCERTAINTY_MAX))
        bay_element_refuse(&table, "uncertainty",
                           bay_format_number(bay_to_units(*uncertainty, reader->scenario->units)).text,
                           _("use a length from 0 to %d in"), UNCERTAINTY_MAX);
}

static void read_options(BayReader *reader, const xmlNode *root)
{
    const BayField *options = reader->game->options;
    bay_values_reset(reader->game, options, reader->scenario->units, reader->scenario->options);
    BAY_XML_FOREACH (node, root, "option") {
        g_auto(BayElement) element = bay_element(reader->problems, node, "");
        const int option = BAY_ELEMENT_CHOICE(&element, "name", true, options);
        const char *value = bay_element_text(&element, "value", true);
        if (option != BAY_NONE && reader->scenario->options[option].text != NULL)
            bay_element_refuse(&element, "name", options[option].name, "%s", _("given twice; keep one"));
        else if (option != BAY_NONE && value != NULL)
            bay_read_value(reader, &element, &options[option], value, &reader->scenario->options[option]);
    }
}

static void read_notes(BayReader *reader, const xmlNode *root)
{
    const xmlNode *node = bay_xml_only_child(reader->problems, root, "notes");
    if (node == NULL)
        return;
    G_GNUC_UNUSED g_auto(BayElement) element = bay_element(reader->problems, node, "");
    xmlChar *text = xmlNodeGetContent(node);
    reader->scenario->notes = bay_scenario_keep_text(reader->scenario, g_strstrip((char *)text));
    xmlFree(text);
}

/* False if the file is of a version or a game that makes the rest of it meaningless here. */
static bool read_root(BayReader *reader, const xmlNode *root)
{
    g_auto(BayProblems) ignored = bay_problems();
    g_auto(BayElement) element = bay_element(&ignored, root, ROOT_CHILDREN);
    element.problems = reader->problems;
    int version = BAY_FORMAT_VERSION;
    bay_element_whole(&element, "version", true, 1, G_MAXINT16, &version);
    const char *id = bay_element_text(&element, "rules", true);
    const char *title = bay_element_text(&element, "title", false);
    if (version > BAY_FORMAT_VERSION) {
        bay_problem(reader->problems, bay_xml_line(root),
                    _("this file is of format version %d; this Bayonet reads up to version %d, so open it "
                      "with a newer one"),
                    version, BAY_FORMAT_VERSION);
    } else if (id != NULL) {
        reader->rules = bay_registry_find(id);
        g_auto(GStrv) known = bay_registry_ids();
        g_autofree char *list = g_strjoinv(", ", known);
        if (reader->rules == NULL)
            bay_element_refuse(&element, "rules", id, _("this Bayonet does not have that game. Valid: %s"),
                               list);
    }
    if (reader->rules != NULL) {
        reader->game = reader->rules->game;
        reader->scenario = bay_scenario_new(reader->game);
        reader->scenario->title = bay_scenario_keep_text(reader->scenario, title);
        bay_xml_allow_children(reader->problems, root,
                               bay_is_hex_game(reader->game) ? ROOT_CHILDREN " hexmap artwork"
                                                             : ROOT_CHILDREN " table");
    } else {
        element.problems = &ignored;
    }
    return reader->rules != NULL;
}

void bay_read_scenario(BayProblems *problems, const xmlNode *root, BayFile *file)
{
    if (!bay_xml_is(root, "scenario")) {
        bay_problem(problems, bay_xml_line(root),
                    _("the file begins with <%s>; a scenario begins with <scenario>"), root->name);
        return;
    }
    g_autoptr(GHashTable) ids = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    g_autoptr(GArray) group_nodes = g_array_new(FALSE, FALSE, sizeof(const xmlNode *));
    g_autoptr(GArray) team_nodes = g_array_new(FALSE, FALSE, sizeof(const xmlNode *));
    BayReader reader = {
        .problems = problems, .ids = ids, .group_nodes = group_nodes, .team_nodes = team_nodes};
    if (!read_root(&reader, root))
        return;
    file->scenario = reader.scenario;
    (bay_is_hex_game(reader.game) ? read_hex_map : read_table)(&reader, root);
    read_notes(&reader, root);
    read_options(&reader, root);
    const xmlNode *picture = bay_xml_only_child(problems, root, "picture");
    if (picture != NULL)
        bay_read_picture(&reader, picture);
    const xmlNode *artwork = bay_xml_only_child(problems, root, "artwork");
    if (artwork != NULL && bay_is_hex_game(reader.game))
        bay_read_artwork(&reader, artwork);
    const xmlNode *terrain = bay_xml_only_child(problems, root, "terrain");
    if (terrain != NULL)
        bay_read_terrain(&reader, terrain);
    bay_read_forces(&reader, root);
    bay_read_finish(&reader);
    const xmlNode *orders = bay_xml_only_child(problems, root, "orders");
    if (orders != NULL)
        bay_read_orders(&reader, orders);
    const xmlNode *history = bay_xml_only_child(problems, root, "history");
    if (history != NULL)
        file->history = bay_read_history(&reader, history);
}

static bool refuse_size(const char *name, GError **error)
{
    g_autofree char *why =
        g_strdup_printf(_("the file is larger than the limit of %d MB"), BAY_FILE_MEGABYTES_MAX);
    g_set_error(error, BAY_FILE_ERROR, 0, "%s:1: %s", name, why);
    return false;
}

static bool parse(GBytes *bytes, const char *name, bool bundled, BayFile *file, GError **error)
{
    if (g_bytes_get_size(bytes) > BAY_FILE_BYTES_MAX)
        return refuse_size(name, error);
    g_auto(BayProblems) problems = bay_problems();
    g_autoptr(xmlDoc) document = bay_check_limits(bytes, &problems) ? bay_xml_parse(bytes, &problems) : NULL;
    g_auto(BayFile) read = {0};
    if (document != NULL && bundled)
        bay_translate_bundled(document);
    if (document != NULL)
        bay_read_scenario(&problems, xmlDocGetRootElement(document), &read);
    /* The bundled profiles that it uses are saved with it, and count too. */
    g_autofree char *too_big = read.scenario != NULL ? bay_scenario_over_limit(read.scenario) : NULL;
    if (too_big != NULL)
        bay_problem(&problems, 1, "%s", too_big);
    g_autofree char *text = bay_problems_text(&problems, name);
    if (text != NULL) {
        g_set_error_literal(error, BAY_FILE_ERROR, 0, text);
        return false;
    }

    file->scenario = g_steal_pointer(&read.scenario);
    file->history = g_steal_pointer(&read.history);
    return true;
}

bool bay_file_parse(GBytes *bytes, const char *name, BayFile *file, GError **error)
{
    return parse(bytes, name, false, file, error);
}

bool bay_parse_bundled(GBytes *bytes, const char *name, BayFile *file, GError **error)
{
    return parse(bytes, name, true, file, error);
}

/* Stops just past the limit, so an endless stream is refused like any large file. */
GBytes *bay_file_read(GFile *source, GError **error)
{
    g_autoptr(GFileInputStream) stream = g_file_read(source, NULL, error);
    g_autoptr(GByteArray) data = g_byte_array_new();
    while (stream != NULL) {
        guint8 block[1 << 16];
        const gssize count = g_input_stream_read(G_INPUT_STREAM(stream), block, sizeof block, NULL, error);
        if (count < 0)
            break;
        if (count == 0 || data->len > BAY_FILE_BYTES_MAX)
            return g_byte_array_free_to_bytes(g_steal_pointer(&data));
        g_byte_array_append(data, block, (guint)count);
    }
    return NULL;
}

bool bay_file_load(GFile *source, const char *name, BayFile *file, GError **error)
{
    g_autoptr(GBytes) bytes = bay_file_read(source, error);
    if (bytes == NULL) {
        g_prefix_error(error, "%s: ", name);
        return false;
    }
    return parse(bytes, name, g_file_has_uri_scheme(source, "resource"), file, error);
}
