#include "core/model/game.h"

#include <glib/gi18n.h>
#include <string.h>

#define SUGGEST_LENGTH_MAX 40
#define SUGGEST_LIST_MAX 24
#define RANGE_MAX 1000
/* A list is held as the digits of one number in this base, its first part lowest. */
#define LIST_BASE 100
#define ROW_BITS 3

GStrv bay_split_words(const char *text)
{
    g_autoptr(GStrvBuilder) words = g_strv_builder_new();
    const char *start = text;
    for (const char *c = text;; c = g_utf8_next_char(c)) {
        if (*c != '\0' && !g_unichar_isspace(g_utf8_get_char(c)))
            continue;
        if (c > start) {
            g_autofree char *word = g_strndup(start, (gsize)(c - start));
            g_strv_builder_add(words, word);
        }
        if (*c == '\0')
            return g_strv_builder_end(words);
        start = g_utf8_next_char(c);
    }
}

char *bay_keyword(const char *typed)
{
    static const char *const spellings[][2] = {
        {"color", "colour"}, {"armor", "armour"}, {"defense", "defence"}};
    g_auto(GStrv) words = bay_split_words(typed);
    g_autofree char *joined = g_strjoinv(" ", words);
    GString *keyword = g_string_ascii_down(g_string_new(joined));
    for (size_t i = 0; i < G_N_ELEMENTS(spellings); i++)
        g_string_replace(keyword, spellings[i][0], spellings[i][1], 1);
    return g_string_free(keyword, FALSE);
}

static const char *name_at(const void *list, size_t stride, int index)
{
    const void *entry = (const char *)list + stride * (size_t)index;
    return *(const char *const *)entry;
}

int bay_list_find(const void *list, size_t stride, const char *typed)
{
    g_autofree char *keyword = bay_keyword(typed);
    for (int i = 0; name_at(list, stride, i) != NULL; i++) {
        if (strcmp(name_at(list, stride, i), keyword) == 0)
            return i;
    }
    return BAY_NONE;
}

GStrv bay_list_names(const void *list, size_t stride)
{
    g_autoptr(GStrvBuilder) names = g_strv_builder_new();
    for (int i = 0; name_at(list, stride, i) != NULL; i++)
        g_strv_builder_add(names, name_at(list, stride, i));
    return g_strv_builder_end(names);
}

static size_t edit_distance(const char *a, const char *b)
{
    const size_t length = MIN(strlen(b), SUGGEST_LENGTH_MAX);
    size_t row[SUGGEST_LENGTH_MAX + 1];
    for (size_t j = 0; j <= length; j++)
        row[j] = j;
    for (size_t i = 0; a[i] != '\0' && i < SUGGEST_LENGTH_MAX; i++) {
        size_t diagonal = row[0]++;
        for (size_t j = 1; j <= length; j++) {
            const size_t swap = diagonal + (g_ascii_tolower(a[i]) == g_ascii_tolower(b[j - 1]) ? 0 : 1);
            diagonal = row[j];
            row[j] = MIN(swap, MIN(row[j], row[j - 1]) + 1);
        }
    }
    return row[length];
}

char *bay_suggest(const char *typed, const char *const *valid)
{
    if (valid[0] == NULL)
        return g_strdup(_("no value is allowed here"));
    const char *nearest = valid[0];
    g_autoptr(GString) all = g_string_new(NULL);
    for (int i = 0; valid[i] != NULL; i++) {
        if (edit_distance(typed, valid[i]) < edit_distance(typed, nearest))
            nearest = valid[i];
        if (i <= SUGGEST_LIST_MAX)
            g_string_append_printf(all, "%s%s", i > 0 ? ", " : "", i < SUGGEST_LIST_MAX ? valid[i] : "…");
    }
    return g_strdup_printf(_("did you mean \"%s\"? Valid: %s"), nearest, all->str);
}

char *bay_words_to_text(const BayWord *words, uint32_t set)
{
    GString *text = g_string_new(NULL);
    for (int i = 0; words[i].name != NULL; i++) {
        if (bay_has(set, i))
            g_string_append_printf(text, "%s%s", text->len > 0 ? " " : "", words[i].name);
    }
    return g_string_free(text, FALSE);
}

static bool parse_whole(const char *text, int min, int max, double *number)
{
    return bay_parse_number(text, number) && *number == floor(*number) && *number >= min && *number <= max;
}

static bool parse_list(const BayField *field, const char *text, double *number)
{
    g_auto(GStrv) parts = g_strsplit(text, "/", -1);
    const int count = (int)g_strv_length(parts);
    *number = 0;
    for (int i = count - 1; i >= 0; i--) {
        double part = 0;
        if (!parse_whole(parts[i], 0, LIST_BASE - 1, &part))
            return false;
        *number = *number * LIST_BASE + part;
    }
    return count >= field->min && count <= field->max;
}

int bay_value_part(const BayValue *value, int index)
{
    int64_t digits = (int64_t)value->number;
    for (int i = 0; i < index; i++)
        digits /= LIST_BASE;
    return (int)(digits % LIST_BASE);
}

static bool parse_row(const BayField *field, const char *text, double *number)
{
    g_auto(GStrv) cells = bay_split_words(text);
    const int count = (int)g_strv_length(cells);
    *number = 0;
    for (int i = count - 1; i >= 0 && count == field->max; i--) {
        const int word = BAY_FIND(field->words, cells[i]);
        if (word == BAY_NONE)
            return false;
        *number = *number * (1 << ROW_BITS) + word;
    }
    return count == field->max;
}

int bay_value_cell(const BayValue *value, int index)
{
    return (int)((int64_t)value->number >> (ROW_BITS * index) & ((1 << ROW_BITS) - 1));
}

const BayField *bay_side_fields(const BayGame *game)
{
    static const BayField none[] = {{.name = NULL}};
    return game->side_fields != NULL ? game->side_fields : none;
}

static bool parse_value(const BayGame *game, const BayField *field, BayUnits units, const char *keyword,
                        double *number)
{
    switch (field->type) {
    case BAY_FIELD_WHOLE:
        return parse_whole(keyword, field->min, field->max, number);
    case BAY_FIELD_SCORE: {
        if (field->fallback == 0 && (strcmp(keyword, "none") == 0 || strcmp(keyword, "-") == 0)) {
            *number = 0;
            return true;
        }
        g_autofree char *bare =
            g_strndup(keyword, strlen(keyword) - (g_str_has_suffix(keyword, "+") ? 1 : 0));
        return parse_whole(bare, field->min, field->max, number);
    }
    case BAY_FIELD_RANGE:
        return bay_parse_range(keyword, units, game->cm_per_inch, number) && *number >= 0 &&
               *number <= RANGE_MAX;
    case BAY_FIELD_WORD:
        *number = BAY_FIND(field->words, keyword);
        return *number >= 0;
    case BAY_FIELD_ROW:
        return parse_row(field, keyword, number);
    case BAY_FIELD_LIST:
    default:
        return parse_list(field, keyword, number);
    }
}

static char *what_is_right(const BayField *field, const char *typed)
{
    switch (field->type) {
    case BAY_FIELD_WHOLE:
        return g_strdup_printf(_("use a whole number from %d to %d"), field->min, field->max);
    case BAY_FIELD_SCORE:
        return g_strdup_printf(field->fallback == 0 ? _("use a score from %d+ to %d+, or none")
                                                    : _("use a score from %d+ to %d+"),
                               field->min, field->max);
    case BAY_FIELD_RANGE:
        return g_strdup_printf(_("use a distance from 0 to %d in, such as 16, 16in or 40cm"), RANGE_MAX);
    case BAY_FIELD_WORD: {
        g_auto(GStrv) names = BAY_NAMES(field->words);
        return bay_suggest(typed, (const char *const *)names);
    }
    case BAY_FIELD_ROW:
        return g_strdup_printf(_("use %d results with spaces between, such as %s"), field->max, field->usual);
    case BAY_FIELD_LIST:
    default:
        return g_strdup_printf(_("use %d whole numbers with / between them"), field->max);
    }
}

bool bay_field_parse(const BayGame *game, const BayField *field, BayUnits units, const char *typed,
                     double *number, char **text)
{
    g_autofree char *keyword = bay_keyword(typed);
    double parsed = 0;
    if (!parse_value(game, field, units, keyword, &parsed)) {
        *text = what_is_right(field, typed);
        return false;
    }
    *number = parsed;
    *text = g_strdelimit(g_steal_pointer(&keyword), ",", '.');
    return true;
}

double bay_rule_distance(const BayGame *game, BayUnits units, double inches)
{
    return bay_from_units(units == BAY_CENTIMETRES ? inches * game->cm_per_inch : inches, units);
}

void bay_values_reset(const BayGame *game, const BayField *fields, BayUnits units, BayValue *values)
{
    for (int i = 0; fields[i].name != NULL; i++) {
        const double fallback = fields[i].fallback;
        values[i] = (BayValue){
            NULL, fields[i].type == BAY_FIELD_RANGE ? bay_rule_distance(game, units, fallback) : fallback};
        if (fields[i].type == BAY_FIELD_ROW)
            parse_row(&fields[i], fields[i].usual, &values[i].number);
    }
}

bool bay_only_roles(const BayGame *game, uint32_t traits)
{
    for (int i = 0; game->team_traits[i].name != NULL; i++) {
        if (bay_has(traits, i) && !game->team_traits[i].role)
            return false;
    }
    return traits != 0;
}

bool bay_order_takes(const BayWord *orders, int kind, const BayWord *trait)
{
    return bay_suits_kind(trait->kinds, kind) && (!trait->aimed || orders[kind].aimed);
}
