#include "core/model/hexmap.h"

#include <glib/gi18n.h>
#include <string.h>

#define LETTERS 26
/* In the model's lengths. */
#define FLOOR_STEP 0.03
#define NUMBER_DIGITS_MAX 4

const BayWord bay_label_styles[] = {[BAY_LABELS_LETTERS] = {"a1", "A1"},
                                    [BAY_LABELS_DIGITS] = {"0101", "0101"},
                                    [BAY_LABELS_DOTTED] = {"01.01", "01.01"},
                                    {"a01", "A01"},
                                    {"1a", "1A"},
                                    {"01a", "01A"},
                                    {"1.1", "1.1"},
                                    {"101", "101"},
                                    {"01.001", "01.001"},
                                    {"001001", "001001"},
                                    {NULL}};
const BayLabelForm bay_label_forms[] = {{{0, 1}}, {{2, 2}},      {{2, 2}, '.'}, {{0, 2}},      {{1, 0}},
                                        {{2, 0}}, {{1, 1}, '.'}, {{1, 2}},      {{2, 3}, '.'}, {{3, 3}}};
G_STATIC_ASSERT(G_N_ELEMENTS(bay_label_forms) + 1 == G_N_ELEMENTS(bay_label_styles));
const BayWord bay_label_orders[] = {{"column", N_("The column")}, {"row", N_("The row")}, {NULL}};
const BayWord bay_hex_tops[] = {{"flat", N_("Flat")}, {"point", N_("Pointed")}, {NULL}};
const BayWord bay_hex_shifts[] = {{"even", N_("2nd, 4th, …")}, {"odd", N_("1st, 3rd, …")}, {NULL}};
const BayWord bay_column_ways[] = {{"right", N_("To the right")}, {"left", N_("To the left")}, {NULL}};
const BayWord bay_row_ways[] = {{"down", N_("Downward")}, {"up", N_("Upward")}, {NULL}};

const BayWord bay_hex_halvings[] = {{"no", N_("No")}, {"yes", N_("Yes")}, {NULL}};

BayHexMap bay_hex_map(int columns, int rows)
{
    return (BayHexMap){{columns, rows}, .first_column = 1, .first_row = 1};
}

int bay_label_digits(const BayHexMap *map, bool of_row)
{
    return bay_label_forms[map->labels].digits[of_row != map->row_first];
}

static char separator_of(const BayHexMap *map)
{
    if (map->separator != '\0')
        return map->separator;
    return bay_label_forms[map->labels].separator;
}

/* Nothing but their widths tells the two parts apart. */
static bool runs_together(const BayHexMap *map)
{
    return separator_of(map) == '\0' && bay_label_digits(map, false) > 0 && bay_label_digits(map, true) > 0;
}

/* Numbers with leading zeros are all as wide as the highest. */
static int width_of(const BayHexMap *map, bool of_row)
{
    const int least = bay_label_digits(map, of_row);
    const int last = of_row ? map->first_row + map->grid.rows - 1 : map->first_column + map->grid.columns - 1;
    return least < 2 ? least : MAX(least, 2 + (last > 99) + (last > 999));
}

BayHexMap bay_board_map(const BayHexBoard *board)
{
    BayHexMap map = bay_hex_map(board->columns, board->rows);
    map.grid.halved = true;
    map.first_column = board->first_column;
    map.columns_left = map.rows_upward = board->flipped;
    g_strlcpy(map.prefix, board->name, sizeof map.prefix);
    return map;
}

/* Between a place from the top or left and a place in the numbering, either way. */
static int flip(int place, int count, bool backward)
{
    return backward ? count - 1 - place : place;
}

/* The same of a row. A column of half hexes has one number more, below the first. */
static int flip_row(const BayHexMap *map, int column, int row)
{
    return flip(row, map->grid.rows + bay_hex_top_row(&map->grid, column), map->rows_upward);
}

static int row_number(const BayHexMap *map, int hex)
{
    return map->first_row + flip_row(map, bay_hex_column(hex), bay_hex_row(hex));
}

static void append_part(BayFigure *label, const BayHexMap *map, int hex, bool of_row)
{
    const int number =
        of_row ? row_number(map, hex)
               : map->first_column + flip(bay_hex_column(hex), map->grid.columns, map->columns_left);
    const size_t used = strlen(label->text);
    if (width_of(map, of_row) > 0) {
        g_snprintf(label->text + used, sizeof label->text - used, "%0*d", width_of(map, of_row), number);
        return;
    }
    g_autofree char *letters =
        g_strnfill((gsize)(number - 1) / LETTERS + 1, (char)('A' + (number - 1) % LETTERS));
    g_strlcat(label->text, letters, sizeof label->text);
}

static BayFigure own_label(const BayHexMap *map, int hex)
{
    BayFigure label;
    g_strlcpy(label.text, map->prefix, sizeof label.text);
    append_part(&label, map, hex, map->row_first);
    g_strlcat(label.text, (const char[]){separator_of(map), '\0'}, sizeof label.text);
    append_part(&label, map, hex, !map->row_first);
    if (bay_hex_floor(hex) > 0)
        g_snprintf(label.text + strlen(label.text), sizeof label.text - strlen(label.text), "@%d",
                   bay_hex_floor(hex));
    return label;
}

static int shifted_by(int hex, int columns, int rows)
{
    const int column = bay_hex_column(hex) + columns;
    return column < 0 ? BAY_NO_HEX
                      : bay_hex_on_floor(bay_hex(column, bay_hex_row(hex) + rows), bay_hex_floor(hex));
}

/* Half hexes that meet take the name that is printed, which one in row 0 is not; or else that of the board to
 * the north or east. */
BayFigure bay_hex_label(const BayHexMap *map, int hex)
{
    BayFigure label = own_label(map, hex);
    int best = G_MININT;
    for (int i = 0; i < map->n_boards; i++) {
        const BayHexBoard *board = &map->boards[i];
        const BayHexMap own = bay_board_map(board);
        const int local = shifted_by(hex, -board->column, -board->row);
        if (!bay_hex_on_grid(&own.grid, local))
            continue;
        const int rank =
            ((row_number(&own, local) > 0 ? BAY_HEX_SIDE_MAX : 0) - board->row) * BAY_HEX_SIDE_MAX +
            board->column;
        if (rank > best)
            label = own_label(&own, local);
        best = MAX(best, rank);
    }
    return label;
}

/* From `least` to `most` digits; -1 if there are too few. */
static int take_digits(const char **text, int least, int most)
{
    int number = 0;
    int count = 0;
    for (; count < most && g_ascii_isdigit(**text); count++)
        number = 10 * number + *(*text)++ - '0';
    return count >= least ? number : -1;
}

static int take_letters(const char **text)
{
    const char letter = g_ascii_toupper(**text);
    int count = 0;
    for (; g_ascii_isupper(letter) && g_ascii_toupper(**text) == letter && count < BAY_HEX_SIDE_MAX; count++)
        (*text)++;
    return count > 0 ? (count - 1) * LETTERS + letter - 'A' + 1 : -1;
}

/* Its number, or -1. */
static int take_part(const BayHexMap *map, const char **text, bool of_row)
{
    const int width = width_of(map, of_row);
    if (width == 0)
        return take_letters(text);
    if (!runs_together(map))
        return take_digits(text, 1, NUMBER_DIGITS_MAX);
    /* A first part without leading zeros has what the second leaves. */
    const int digits = width > 1 ? width : (int)strspn(*text, "0123456789") - width_of(map, !of_row);
    return digits > 0 && digits <= NUMBER_DIGITS_MAX ? take_digits(text, digits, digits) : -1;
}

static int parse_bare(const BayHexMap *map, const char *text)
{
    const BayHexGrid *grid = &map->grid;
    const int first = take_part(map, &text, map->row_first);
    if (separator_of(map) != '\0' && *text++ != separator_of(map))
        return BAY_NO_HEX;
    const int second = take_part(map, &text, !map->row_first);
    const int number = map->row_first ? first : second;
    const int row = number - map->first_row;
    int column = (map->row_first ? second : first) - map->first_column;
    int floor = 0;
    if (map->has_floors && *text == '@') {
        text++;
        floor = take_digits(&text, 1, 1);
    }
    if (*text != '\0' || floor < 0 || number < 0 || column < 0 || column >= grid->columns)
        return BAY_NO_HEX;
    column = flip(column, grid->columns, map->columns_left);
    if (row < bay_hex_top_row(grid, column) || row >= grid->rows)
        return BAY_NO_HEX;
    return bay_hex_on_floor(bay_hex(column, flip_row(map, column, row)), floor);
}

/* As it is written before as it may be typed, since 1aA1 and 1AA1 can both be there. */
static int parse_on_boards(const BayHexMap *map, const char *text)
{
    int loose = BAY_NO_HEX;
    for (int i = 0; i < map->n_boards; i++) {
        const BayHexBoard *board = &map->boards[i];
        const size_t length = strlen(board->name);
        BayHexMap own = bay_board_map(board);
        own.has_floors = map->has_floors;
        const int local = g_ascii_strncasecmp(text, board->name, length) == 0
                              ? parse_bare(&own, text + length)
                              : BAY_NO_HEX;
        if (local == BAY_NO_HEX)
            continue;
        const int hex = shifted_by(local, board->column, board->row);
        if (strcmp(own_label(&own, local).text, text) == 0)
            return hex;
        loose = loose != BAY_NO_HEX ? loose : hex;
    }
    const int bare = parse_bare(map, text);
    if (bare == BAY_NO_HEX)
        return loose;
    const BayFigure label = bay_hex_label(map, bare);
    return (loose != BAY_NO_HEX ? strcmp : g_ascii_strcasecmp)(label.text, text) == 0 ? bare : loose;
}

int bay_hex_parse(const BayHexMap *map, const char *typed)
{
    g_auto(GStrv) words = bay_split_words(typed);
    /* Spaces are passed over, but "B1 2" is not B12. */
    for (int i = 0; !runs_together(map) && words[i] != NULL && words[i + 1] != NULL; i++) {
        if (g_ascii_isdigit(words[i][strlen(words[i]) - 1]) && g_ascii_isdigit(words[i + 1][0]))
            return BAY_NO_HEX;
    }
    g_autofree char *joined = g_strjoinv("", words);
    const char *text = joined + (g_ascii_strncasecmp(joined, "hex:", 4) == 0 ? 4 : 0);
    if (map->n_boards > 0)
        return parse_on_boards(map, text);
    const size_t prefix = strlen(map->prefix);
    const int bare = parse_bare(map, text);
    const int hex = prefix > 0 && g_ascii_strncasecmp(text, map->prefix, prefix) == 0
                        ? parse_bare(map, text + prefix)
                        : BAY_NO_HEX;
    /* With the prefix 2, 21.01 is in column 21, and only 201.01 in the first. */
    return hex != BAY_NO_HEX &&
                   (bare == BAY_NO_HEX || g_ascii_strcasecmp(text, bay_hex_label(map, hex).text) == 0)
               ? hex
               : bare;
}

char *bay_hex_suggest(const BayHexMap *map)
{
    const BayHexGrid *grid = &map->grid;
    if (map->n_boards > 0)
        return g_strdup_printf(_("put the board before the hex, as in %s"),
                               bay_hex_label(map, bay_hex(1, 0)).text);
    const int column = flip(0, grid->columns, map->columns_left);
    const int last = grid->columns - 1 - column;
    return g_strdup_printf(
        _("use a hex from %s to %s"),
        bay_hex_label(map, bay_hex(column, flip_row(map, column, bay_hex_top_row(grid, column)))).text,
        bay_hex_label(map, bay_hex(last, flip_row(map, last, grid->rows - 1))).text);
}

char *bay_hex_labels(const BayHexMap *map, const int *hexes, int count)
{
    GString *text = g_string_new(NULL);
    for (int i = 0; i < count; i++)
        g_string_append_printf(text, "%s%s", i > 0 ? " " : "", bay_hex_label(map, hexes[i]).text);
    return g_string_free(text, FALSE);
}

BayPose bay_hex_pose(const BayHexMap *map, int hex, double facing)
{
    return bay_pose_settle(
        (BayPose){bay_add(bay_hex_centre(&map->grid, hex), bay_vec(0, -FLOOR_STEP * bay_hex_floor(hex))),
                  facing},
        BAY_HEXES);
}

int bay_hex_of_pose(const BayHexMap *map, BayVec at)
{
    const int hex = bay_hex_nearest(&map->grid, at);
    if (!map->has_floors)
        return hex;
    const double floor = round((bay_hex_centre(&map->grid, hex).y - at.y) / FLOOR_STEP);
    return floor > 0 && floor <= BAY_FLOOR_MAX ? bay_hex_on_floor(hex, (int)floor) : hex;
}

double bay_hex_spine(const BayHexMap *map, double facing)
{
    const double first = map->grid.pointed ? 0 : 30;
    return bay_facing_normal(first + 60 * floor((facing - first) / 60 + 0.5));
}
