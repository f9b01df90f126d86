/* The hex map, and all that names its hexes. */
#include "core/io/reader.h"

#include <glib/gi18n.h>
#include <string.h>

#define USUAL_SIDE 10

static bool is_second(BayElement *element, const char *name, const BayWord *words)
{
    return BAY_ELEMENT_CHOICE(element, name, false, words) == 1;
}

static bool read_size(BayElement *element, BayHexGrid *grid)
{
    int columns = 0;
    int rows = 0;
    const bool has_columns = bay_element_whole(element, "columns", true, 1, BAY_HEX_SIDE_MAX, &columns);
    if (!bay_element_whole(element, "rows", true, 1, BAY_HEX_SIDE_MAX, &rows) || !has_columns)
        return false;
    if (columns * rows > BAY_HEXES_MAX) {
        bay_problem(element->problems, bay_xml_line(element->node),
                    _("the map has %d hexes, which is over the limit of %d"), columns * rows, BAY_HEXES_MAX);
        return false;
    }
    grid->columns = columns;
    grid->rows = rows;
    return true;
}

static void read_halving(BayElement *element, BayHexMap *map)
{
    if (!is_second(element, "half-hexes", bay_hex_halvings))
        return;
    if (map->grid.pointed || map->grid.columns < 2)
        bay_element_refuse(element, "half-hexes", "yes", "%s",
                           _("this needs flat tops, and two columns or more"));
    else if (map->first_row == 0 || bay_label_digits(map, true) == 0)
        bay_element_refuse(
            element, "half-hexes", "yes", "%s",
            _("a half hex is numbered one below the first row; make that a number, 1 or more"));
    else
        map->grid.halved = true;
}

static void read_numbering(BayElement *element, BayHexMap *map)
{
    map->columns_left = is_second(element, "columns-run", bay_column_ways);
    map->rows_upward = is_second(element, "rows-run", bay_row_ways);
    map->row_first = is_second(element, "first", bay_label_orders);
    for (int of_row = 0; of_row < 2; of_row++) {
        const bool letters = bay_label_digits(map, of_row) == 0;
        bay_element_whole(element, of_row ? "first-row" : "first-column", false, letters ? 1 : 0,
                          letters ? BAY_FIRST_LETTER_MAX : BAY_FIRST_NUMBER_MAX,
                          of_row ? &map->first_row : &map->first_column);
    }
    const char *separator = bay_element_text(element, "separator", false);
    if (separator != NULL && strlen(separator) <= 1 && strchr(BAY_LABEL_SEPARATORS, *separator) != NULL)
        map->separator = *separator;
    else if (separator != NULL)
        bay_element_refuse(element, "separator", separator, _("use one of %s"), BAY_LABEL_SEPARATORS);
    const char *prefix = bay_element_text(element, "prefix", false);
    if (prefix != NULL && strlen(prefix) <= BAY_PREFIX_MAX &&
        g_regex_match_simple("^[A-Za-z0-9]*\\z", prefix, 0, 0))
        g_strlcpy(map->prefix, prefix, sizeof map->prefix);
    else if (prefix != NULL)
        bay_element_refuse(element, "prefix", prefix, _("use up to %d letters and digits"), BAY_PREFIX_MAX);
}

static bool read_board_name(BayElement *element, const BayHexMap *map, BayHexBoard *board)
{
    const char *typed = bay_element_text(element, "name", true);
    if (typed == NULL)
        return false;
    g_autofree char *name = g_ascii_strdown(typed, -1);
    bool sound = strlen(name) <= BAY_PREFIX_MAX && g_regex_match_simple("^[a-z0-9]+\\z", name, 0, 0);
    for (int i = 0; i < map->n_boards; i++)
        sound &= strcmp(map->boards[i].name, name) != 0;
    if (!sound)
        bay_element_refuse(element, "name", typed,
                           _("use up to %d letters and digits, and another name for each board"),
                           BAY_PREFIX_MAX);
    g_strlcpy(board->name, name, sizeof board->name);
    return sound;
}

static void read_board(BayProblems *problems, const xmlNode *node, BayHexMap *map)
{
    g_auto(BayElement) element = bay_element(problems, node, "");
    const BayHexGrid *grid = &map->grid;
    BayHexBoard board = {.first_column = 1};
    bool sound = read_board_name(&element, map, &board);
    sound &= bay_element_whole(&element, "column", true, 1, grid->columns, &board.column);
    sound &= bay_element_whole(&element, "row", true, 1, grid->rows, &board.row);
    sound &=
        bay_element_whole(&element, "columns", true, 1, grid->columns + 1 - board.column--, &board.columns);
    sound &= bay_element_whole(&element, "rows", true, 1, grid->rows + 1 - board.row--, &board.rows);
    bay_element_whole(&element, "first-column", false, 1, BAY_FIRST_LETTER_MAX, &board.first_column);
    board.flipped = is_second(&element, "flipped", bay_hex_halvings);
    if (!sound)
        return;
    if (!grid->halved || grid->odd_shifted || map->labels != BAY_LABELS_LETTERS || map->prefix[0] != '\0')
        bay_problem(
            problems, bay_xml_line(node), "%s",
            _("a map of boards has half-hexes=\"yes\", shifted=\"even\", labels=\"A1\" and no prefix"));
    else if (board.column % 2 != 0 || board.columns % 2 == 0)
        bay_problem(problems, bay_xml_line(node), "%s",
                    _("a board begins in an odd column, and has an odd number of them"));
    else if (map->n_boards == BAY_BOARDS_MAX)
        bay_problem(problems, bay_xml_line(node), _("there are more than the limit of %d boards"),
                    BAY_BOARDS_MAX);
    else
        map->boards[map->n_boards++] = board;
}

bool bay_read_hex_map(BayProblems *problems, const xmlNode *node, BayHexMap *map)
{
    *map = bay_hex_map(USUAL_SIDE, USUAL_SIDE);
    if (node == NULL)
        return false;
    g_auto(BayElement) element = bay_element(problems, node, "board");
    const bool sized = read_size(&element, &map->grid);
    const int labels = BAY_ELEMENT_CHOICE(&element, "labels", false, bay_label_styles);
    map->labels = labels != BAY_NONE ? (BayLabels)labels : BAY_LABELS_LETTERS;
    map->grid.pointed = is_second(&element, "top", bay_hex_tops);
    map->grid.odd_shifted = is_second(&element, "shifted", bay_hex_shifts);
    read_numbering(&element, map);
    read_halving(&element, map);
    BAY_XML_FOREACH (child, node, "board")
        read_board(problems, child, map);
    return sized && (labels != BAY_NONE || bay_element_text(&element, "labels", false) == NULL);
}

/* Without a sound map every label would be wrong, and one error says enough. */
static int parse_hex(const BayReader *reader, BayElement *element, const char *attribute, const char *label)
{
    const int hex = bay_hex_parse(&reader->scenario->map, label);
    if (hex == BAY_NO_HEX && reader->has_table) {
        g_autofree char *hint = bay_hex_suggest(&reader->scenario->map);
        bay_element_refuse(element, attribute, label, _("there is no such hex on the map; %s"), hint);
    }
    return hex;
}

int bay_read_hex(const BayReader *reader, BayElement *element, const char *attribute, bool required)
{
    const char *label = bay_element_text(element, attribute, required);
    return label != NULL ? parse_hex(reader, element, attribute, label) : BAY_NO_HEX;
}

const int *bay_read_hexes(const BayReader *reader, BayElement *element, const char *attribute, bool required,
                          int *count)
{
    const char *text = bay_element_text(element, attribute, required);
    g_autofree char *spaced = g_strdelimit(g_strdup(text != NULL ? text : ""), ",", ' ');
    g_auto(GStrv) labels = bay_split_words(spaced);
    if (required && text != NULL && labels[0] == NULL)
        parse_hex(reader, element, attribute, text);
    g_autoptr(GArray) hexes = g_array_new(FALSE, FALSE, sizeof(int));
    bool sound = true;
    for (int i = 0; labels[i] != NULL; i++) {
        const int hex = parse_hex(reader, element, attribute, labels[i]);
        sound &= hex != BAY_NO_HEX;
        g_array_append_val(hexes, hex);
    }
    *count = sound ? (int)hexes->len : 0;
    return *count > 0 ? bay_scenario_keep(reader->scenario, hexes->data, sizeof(int) * hexes->len) : NULL;
}

bool bay_check_adjacent(const BayReader *reader, BayElement *element, const char *attribute, const int *pair)
{
    const BayHexMap *map = &reader->scenario->map;
    if (bay_hex_adjoins(&map->grid, pair[0], pair[1]))
        return true;
    g_autofree char *labels = bay_hex_labels(map, pair, 2);
    bay_element_refuse(element, attribute, labels, "%s", _("these hexes are not next to each other"));
    return false;
}

static void read_targets(BayReader *reader, BayElement *element, BayOrder *order, bool required)
{
    BayScenario *scenario = reader->scenario;
    const char *text = bay_element_text(element, "on", required);
    g_auto(GStrv) words = bay_split_words(text != NULL ? text : "");
    g_autoptr(GString) ids = g_string_new(NULL);
    g_autoptr(GArray) hexes = g_array_new(FALSE, FALSE, sizeof(int));
    for (int i = 0; words[i] != NULL; i++) {
        const int hex = bay_hex_parse(&scenario->map, words[i]);
        if (bay_scenario_group_of(scenario, words[i]) != BAY_NONE) {
            g_string_append_printf(ids, "%s%s", ids->len > 0 ? " " : "", words[i]);
        } else if (hex != BAY_NO_HEX) {
            g_array_append_val(hexes, hex);
        } else if (reader->has_table) {
            g_autofree char *hint = bay_hex_suggest(&scenario->map);
            bay_element_refuse(element, "on", words[i],
                               _("this is no hex, unit or group; %s, or an enemy's id"), hint);
        }
    }
    const bool splits = reader->game->orders[order->kind].splits;
    if (hexes->len + (ids->len > 0) > (splits ? 2U : 1U))
        bay_element_refuse(element, "on", text, "%s",
                           splits ? _("name one target, or two") : _("name one target"));
    order->on = ids->len > 0 ? bay_scenario_keep_text(scenario, ids->str) : NULL;
    order->hexes = bay_scenario_keep(scenario, hexes->data, sizeof(int) * hexes->len);
    order->n_hexes = (int)hexes->len;
}

void bay_read_hex_order(BayReader *reader, BayElement *element, BayOrder *order)
{
    const BayWord *kind = &reader->game->orders[order->kind];
    if (!kind->travels)
        read_targets(reader, element, order, kind->aimed);
    if (!kind->aimed)
        order->path = bay_read_hexes(reader, element, "path", kind->travels, &order->n_path);
    if (order->n_path > BAY_HEX_PATH_MAX)
        bay_problem(reader->problems, bay_xml_line(element->node), _("a path has at most %d hexes"),
                    BAY_HEX_PATH_MAX);
    for (int i = 0; i + 1 < MIN(order->n_path, BAY_HEX_PATH_MAX); i++)
        bay_check_adjacent(reader, element, "path", &order->path[i]);
    bay_element_words(element, "traits", reader->game->order_traits, &order->traits);
    for (int trait = 0; reader->game->order_traits[trait].name != NULL; trait++) {
        const BayWord *word = &reader->game->order_traits[trait];
        if (word->aimed && !kind->aimed && bay_has(order->traits, trait))
            bay_element_refuse(element, "traits", word->name, _("this does not apply to <%s>; leave it out"),
                               kind->name);
    }
}
