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
                                    {NULL}};
const BayWord bay_hex_tops[] = {{"flat", N_("Flat")}, {"point", N_("Pointed")}, {NULL}};
const BayWord bay_hex_shifts[] = {{"even", N_("2nd, 4th, …")}, {"odd", N_("1st, 3rd, …")}, {NULL}};
const BayWord bay_column_ways[] = {{"right", N_("To the right")}, {"left", N_("To the left")}, {NULL}};
const BayWord bay_row_ways[] = {{"down", N_("Downward")}, {"up", N_("Upward")}, {NULL}};

const BayWord bay_hex_halvings[] = {{"no", N_("No")}, {"yes", N_("Yes")}, {NULL}};

BayHexMap bay_hex_map(int columns, int rows)
{
    return (BayHexMap){{columns, rows}, .first_column = 1, .first_row = 1};
}

static int digits_for(int first, int count)
{
    const int last = first + count - 1;
    return 2 + (last > 99) + (last > 999);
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

BayFigure bay_hex_label(const BayHexMap *map, int hex)
{
    const BayHexGrid *grid = &map->grid;
    const int column = map->first_column + flip(bay_hex_column(hex), grid->columns, map->columns_left);
    const int row = map->first_row + flip_row(map, bay_hex_column(hex), bay_hex_row(hex));
    BayFigure label;
    if (map->labels == BAY_LABELS_LETTERS) {
        g_autofree char *letters =
            g_strnfill((gsize)(column - 1) / LETTERS + 1, (char)('A' + (column - 1) % LETTERS));
        g_snprintf(label.text, sizeof label.text, "%s%s%d", map->prefix, letters, row);
    } else {
        g_snprintf(label.text, sizeof label.text, "%s%0*d%s%0*d", map->prefix,
                   digits_for(map->first_column, grid->columns), column,
                   map->labels == BAY_LABELS_DOTTED ? "." : "", digits_for(map->first_row, grid->rows), row);
    }
    if (bay_hex_floor(hex) > 0)
        g_snprintf(label.text + strlen(label.text), sizeof label.text - strlen(label.text), "@%d",
                   bay_hex_floor(hex));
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

static int parse_bare(const BayHexMap *map, const char *text)
{
    const BayHexGrid *grid = &map->grid;
    const bool fixed = map->labels == BAY_LABELS_DIGITS;
    const int column_digits = digits_for(map->first_column, grid->columns);
    int column = map->labels == BAY_LABELS_LETTERS ? take_letters(&text)
                                                   : take_digits(&text, fixed ? column_digits : 1,
                                                                 fixed ? column_digits : NUMBER_DIGITS_MAX);
    if (map->labels == BAY_LABELS_DOTTED && *text++ != '.')
        return BAY_NO_HEX;
    const int row_digits = digits_for(map->first_row, grid->rows);
    const int number = take_digits(&text, fixed ? row_digits : 1, fixed ? row_digits : NUMBER_DIGITS_MAX);
    const int row = number - map->first_row;
    column -= map->first_column;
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

int bay_hex_parse(const BayHexMap *map, const char *typed)
{
    g_auto(GStrv) words = bay_split_words(typed);
    /* Spaces are passed over, but "B1 2" is not B12. */
    for (int i = 0; map->labels == BAY_LABELS_LETTERS && words[i] != NULL && words[i + 1] != NULL; i++) {
        if (g_ascii_isdigit(words[i][strlen(words[i]) - 1]) && g_ascii_isdigit(words[i + 1][0]))
            return BAY_NO_HEX;
    }
    g_autofree char *joined = g_strjoinv("", words);
    const char *text = joined + (g_ascii_strncasecmp(joined, "hex:", 4) == 0 ? 4 : 0);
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
