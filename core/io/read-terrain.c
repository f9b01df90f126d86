#include "core/geometry/gap.h"
#include "core/io/reader.h"

#include <glib/gi18n.h>

#define LINE_WIDTH_MAX 100
#define OPENING_OFFSET_MAX 0.5

static void drop_repeats(GArray *points, bool closed)
{
    guint kept = 0;
    for (guint i = 0; i < points->len; i++) {
        const BayVec point = g_array_index(points, BayVec, i);
        if (kept == 0 || bay_distance(point, g_array_index(points, BayVec, kept - 1)) > 0)
            g_array_index(points, BayVec, kept++) = point;
    }
    if (closed && kept > 1 &&
        bay_distance(g_array_index(points, BayVec, 0), g_array_index(points, BayVec, kept - 1)) == 0)
        kept--;
    g_array_set_size(points, kept);
}

static bool read_outline(BayReader *reader, BayElement *element, BayOutline *outline)
{
    const char *text = bay_element_text(element, "points", true);
    g_autoptr(GArray) points = g_array_new(FALSE, FALSE, sizeof(BayVec));
    if (text == NULL)
        return false;
    if (!bay_parse_points(text, reader->scenario->units, points)) {
        bay_element_refuse(
            element, "points", text,
            _("point %u cannot be read; write x,y pairs with spaces between, such as 20,5 24.5,8"),
            points->len + 1);
        return false;
    }

    drop_repeats(points, outline->closed);
    const BayOutline read = {&g_array_index(points, BayVec, 0), (int)points->len, outline->closed};
    if (read.count < (read.closed ? 3 : 2))
        bay_element_refuse(element, "points", text, "%s",
                           _("an area needs three different points, and a line two"));
    else if (!bay_bounds_hold(bay_bounds_around(bay_vec(0, 0), bay_reach_max(reader->scenario)),
                              bay_outline_bounds(read)))
        bay_element_refuse(element, "points", text,
                           bay_on_hexes(reader->scenario)
                               ? _("a point is more than %d hexes from the map's corner")
                               : _("a point is more than %d in from the table's corner"),
                           BAY_REACH_MAX);
    else if (read.closed && !bay_outline_is_simple(read))
        bay_element_refuse(element, "points", text, "%s",
                           _("the area crosses itself; list its corners in order round the outline"));
    else
        *outline =
            (BayOutline){bay_scenario_keep(reader->scenario, read.points, sizeof(BayVec) * points->len),
                         read.count, read.closed};
    return outline->points != NULL;
}

static void read_opening(BayReader *reader, const xmlNode *node, BayOutline outline, GArray *openings)
{
    g_auto(BayElement) element = bay_element(reader->problems, node, "");
    const BayUnits units = reader->scenario->units;
    BayOpening opening = {.width = BAY_OPENING_WIDTH};
    const bool has_x = bay_element_length(&element, "x", true, units, &opening.at.x);
    const bool has_y = bay_element_length(&element, "y", true, units, &opening.at.y);
    if (bay_element_length(&element, "width", false, units, &opening.width) && opening.width <= 0)
        bay_element_refuse(&element, "width", bay_format_number(bay_to_units(opening.width, units)).text,
                           "%s", _("use a width above 0"));
    if (!has_x || !has_y || outline.points == NULL)
        return;

    BayVec on_wall;
    const int nearest = bay_outline_nearest(outline, opening.at, &on_wall);
    const double least = bay_distance(on_wall, opening.at);
    if (least > OPENING_OFFSET_MAX)
        bay_problem(reader->problems, bay_xml_line(node),
                    _("the opening is %s from the nearest wall; give a point on the outline"),
                    bay_format_length(least, units).text);
    opening = bay_opening_in_edge(outline, nearest, opening.at, opening.width);
    g_array_append_val(openings, opening);
}

static void read_openings(BayReader *reader, const xmlNode *node, BayTerrain *piece)
{
    g_autoptr(GArray) openings = g_array_new(FALSE, FALSE, sizeof(BayOpening));
    BAY_XML_FOREACH (child, node, "opening") {
        if (!reader->game->terrain_types[piece->type].has_openings)
            bay_problem(reader->problems, bay_xml_line(child), _("\"%s\" terrain has no openings"),
                        reader->game->terrain_types[piece->type].name);
        read_opening(reader, child, piece->outline, openings);
    }
    piece->own_openings = openings->len > 0;
    piece->n_openings = (int)openings->len;
    piece->openings = bay_scenario_keep(reader->scenario, openings->data, sizeof(BayOpening) * openings->len);
}

static void check_form(BayElement *element, const BayTerrainType *type, bool allowed)
{
    const char *drawn = type->area ? "area" : "line";
    if (!allowed)
        bay_element_refuse(element, "type", type->name, _("this terrain is written as <%s>"),
                           type->hex       ? "hexes"
                           : type->hexside ? "hexside"
                                           : drawn);
}

static bool check_on_ground(const BayReader *reader, BayElement *element, const char *attribute,
                            const int *hexes, int count)
{
    for (int i = 0; i < count; i++) {
        if (bay_hex_floor(hexes[i]) == 0)
            continue;
        bay_element_refuse(
            element, attribute, bay_hex_label(&reader->scenario->map, hexes[i]).text, "%s",
            _("terrain is given by its hex; leave the floor out, and say how high it goes with \"floors\""));
        return false;
    }
    return true;
}

static void read_painted(BayReader *reader, const xmlNode *node, GArray *pieces)
{
    const bool sides = bay_xml_is(node, "hexside");
    g_auto(BayElement) element = bay_element(reader->problems, node, "");
    BayTerrain piece = {.form = sides ? BAY_ON_HEXSIDES : BAY_IN_HEXES};
    piece.id =
        bay_element_text(&element, "id", false) != NULL ? bay_read_id(reader, &element, reader->ids) : NULL;
    piece.name = bay_read_name(reader, &element, "name");
    piece.type = BAY_ELEMENT_CHOICE(&element, "type", true, reader->game->terrain_types);
    piece.has_level = !sides && bay_element_whole(&element, "level", false, 0, BAY_LEVEL_MAX, &piece.level);
    bay_read_values(reader, &element, reader->game->terrain_fields, piece.values);
    piece.printed = BAY_ELEMENT_CHOICE(&element, "printed", false, bay_hex_halvings) == 1;
    if (!sides) {
        bay_element_whole(&element, "ink", false, 1, BAY_INK_MAX, &piece.ink);
        piece.fringe = bay_read_hexes(reader, &element, "fringe", false, &piece.n_fringe);
    }
    piece.hexes =
        bay_read_hexes(reader, &element, sides ? "between" : "at", piece.n_fringe == 0, &piece.n_hexes);
    bool sound = check_on_ground(reader, &element, sides ? "between" : "at", piece.hexes, piece.n_hexes) &&
                 check_on_ground(reader, &element, "fringe", piece.fringe, piece.n_fringe) &&
                 piece.n_hexes + piece.n_fringe > 0 && piece.type != BAY_NONE;
    if (sides && piece.n_hexes % 2 != 0) {
        bay_problem(reader->problems, bay_xml_line(node), "%s",
                    _("a hexside lies between two hexes; name them in pairs"));
        return;
    }
    for (int i = 0; sides && i < piece.n_hexes; i += 2)
        sound &= bay_check_adjacent(reader, &element, "between", &piece.hexes[i]);
    if (!sound)
        return;
    const BayTerrainType *type = &reader->game->terrain_types[piece.type];
    check_form(&element, type, sides ? type->hexside : type->hex);
    g_array_append_val(pieces, piece);
}

static void read_piece(BayReader *reader, const xmlNode *node, GArray *pieces)
{
    const bool closed = bay_xml_is(node, "area");
    const BayUnits units = reader->scenario->units;
    g_auto(BayElement) element = bay_element(reader->problems, node, closed ? "opening" : "");
    BayTerrain piece = {.outline.closed = closed, .width = closed ? 0 : BAY_LINE_WIDTH};
    piece.id = bay_read_id(reader, &element, reader->ids);
    piece.name = bay_read_name(reader, &element, "name");
    piece.type = BAY_ELEMENT_CHOICE(&element, "type", true, reader->game->terrain_types);
    piece.has_level = bay_element_whole(&element, "level", false, 0, BAY_LEVEL_MAX, &piece.level);
    bay_read_values(reader, &element, reader->game->terrain_fields, piece.values);
    if (!closed && bay_element_length(&element, "width", false, units, &piece.width) &&
        (piece.width <= 0 || piece.width > LINE_WIDTH_MAX * (units == BAY_HEXES ? BAY_HEX_WIDTH : 1)))
        bay_element_refuse(&element, "width", bay_format_number(bay_to_units(piece.width, units)).text,
                           units == BAY_HEXES ? _("use a width above 0 and up to %d hexes")
                                              : _("use a width above 0 and up to %d in"),
                           LINE_WIDTH_MAX);
    const bool has_outline = read_outline(reader, &element, &piece.outline);
    if (piece.type == BAY_NONE)
        return;
    const BayTerrainType *type = &reader->game->terrain_types[piece.type];
    check_form(&element, type, closed ? type->area : type->line);
    read_openings(reader, node, &piece);
    if (has_outline)
        g_array_append_val(pieces, piece);
}

void bay_read_terrain(BayReader *reader, const xmlNode *node)
{
    const bool on_hexes = bay_on_hexes(reader->scenario);
    G_GNUC_UNUSED g_auto(BayElement) terrain = bay_element(
        reader->problems, node, on_hexes ? "hexes hexside area line default" : "area line default");
    GArray *pieces = g_array_new(FALSE, FALSE, sizeof(BayTerrain));
    GArray *defaults = g_array_new(FALSE, FALSE, sizeof(BayTerrainDefault));
    for (const xmlNode *child = node->children; child != NULL; child = child->next) {
        if (bay_xml_is(child, "area") || bay_xml_is(child, "line")) {
            read_piece(reader, child, pieces);
        } else if (on_hexes && (bay_xml_is(child, "hexes") || bay_xml_is(child, "hexside"))) {
            read_painted(reader, child, pieces);
        } else if (bay_xml_is(child, "default")) {
            g_auto(BayElement) element = bay_element(reader->problems, child, "");
            BayTerrainDefault changed = {
                .type = BAY_ELEMENT_CHOICE(&element, "type", true, reader->game->terrain_types)};
            bay_read_values(reader, &element, reader->game->terrain_fields, changed.values);
            g_array_append_val(defaults, changed);
        }
    }
    reader->scenario->terrain = bay_array_finish(pieces, &reader->scenario->n_terrain);
    reader->scenario->terrain_defaults = bay_array_finish(defaults, &reader->scenario->n_terrain_defaults);
}
