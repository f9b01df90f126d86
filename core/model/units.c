#include "core/model/units.h"

#include <glib/gi18n.h>
#include <string.h>

#define CM_PER_INCH 2.54
/* Larger numbers are typing mistakes, and would cost the geometry its precision. */
#define NUMBER_MAX 1e7

typedef enum {
    UNIT_NONE,
    UNIT_IN,
    UNIT_CM,
    UNIT_MM,
} Unit;

typedef struct {
    double number;
    Unit unit;
} Typed;

const char *bay_units_name(BayUnits units)
{
    static const char *const names[] = {[BAY_INCHES] = "in", [BAY_CENTIMETRES] = "cm", [BAY_HEXES] = "hex"};
    return names[units];
}

double bay_to_units(double inches, BayUnits units)
{
    if (units == BAY_HEXES)
        return inches / BAY_HEX_WIDTH;
    return units == BAY_CENTIMETRES ? inches * CM_PER_INCH : inches;
}

double bay_from_units(double value, BayUnits units)
{
    if (units == BAY_HEXES)
        return value * BAY_HEX_WIDTH;
    return units == BAY_CENTIMETRES ? value / CM_PER_INCH : value;
}

static double six_decimals(double number)
{
    /* Adding zero turns -0 into 0. */
    return round(number * 1e6) / 1e6 + 0.0;
}

double bay_length_settle(double inches, BayUnits units)
{
    return bay_from_units(six_decimals(bay_to_units(inches, units)), units);
}

BayPose bay_pose_settle(BayPose pose, BayUnits units)
{
    return (BayPose){{bay_length_settle(pose.at.x, units), bay_length_settle(pose.at.y, units)},
                     bay_facing_normal(six_decimals(bay_facing_normal(pose.facing)))};
}

static bool take(const char **text, const char *word)
{
    if (g_ascii_strncasecmp(*text, word, strlen(word)) != 0)
        return false;
    *text += strlen(word);
    return true;
}

/* Says whether anything follows the spaces. */
static bool skip_spaces(const char **text)
{
    while (g_unichar_isspace(g_utf8_get_char(*text)))
        *text = g_utf8_next_char(*text);
    return **text != '\0';
}

static bool take_number(const char **text, bool decimal_comma, double *number)
{
    char digits[64];
    size_t length = 0;
    skip_spaces(text);
    if (take(text, "-") || take(text, "−"))
        digits[length++] = '-';
    else
        take(text, "+");
    for (; length + 1 < sizeof digits; (*text)++) {
        const char c = **text;
        const bool exponent = (c == 'e' || c == 'E' || c == '-' || c == '+') && length > 0 &&
                              (g_ascii_isalpha(c) || g_ascii_isalpha(digits[length - 1]));
        if (!g_ascii_isdigit(c) && c != '.' && !exponent && !(c == ',' && decimal_comma))
            break;
        digits[length++] = (char)(c == ',' ? '.' : c);
    }
    digits[length] = '\0';
    char *end = NULL;
    *number = g_ascii_strtod(digits, &end);
    return length > 0 && *end == '\0' && fabs(*number) <= NUMBER_MAX;
}

static bool take_length(const char **text, bool decimal_comma, Typed *typed)
{
    static const struct {
        const char *word;
        Unit unit;
    } spellings[] = {{"inches", UNIT_IN}, {"inch", UNIT_IN}, {"in", UNIT_IN}, {"\"", UNIT_IN}, {"″", UNIT_IN},
                     {"”", UNIT_IN},      {"''", UNIT_IN},   {"cm", UNIT_CM}, {"mm", UNIT_MM}};
    if (!take_number(text, decimal_comma, &typed->number))
        return false;
    skip_spaces(text);
    typed->unit = UNIT_NONE;
    for (size_t i = 0; i < G_N_ELEMENTS(spellings) && typed->unit == UNIT_NONE; i++) {
        if (take(text, spellings[i].word))
            typed->unit = spellings[i].unit;
    }
    return true;
}

/* Into the table's own system at the given pairing, and from there into physical inches. */
static double convert(Typed typed, BayUnits units, double cm_per_inch)
{
    double number = typed.unit == UNIT_MM ? typed.number / 10 : typed.number;
    if (typed.unit == UNIT_IN && units == BAY_CENTIMETRES)
        number *= cm_per_inch;
    else if ((typed.unit == UNIT_CM || typed.unit == UNIT_MM) && units == BAY_INCHES)
        number /= cm_per_inch;
    return bay_from_units(number, units);
}

bool bay_parse_number(const char *text, double *number)
{
    return take_number(&text, true, number) && !skip_spaces(&text);
}

bool bay_parse_range(const char *text, BayUnits units, double cm_per_inch, double *inches)
{
    Typed typed;
    if (!take_length(&text, true, &typed) || skip_spaces(&text) ||
        (units == BAY_HEXES && typed.unit != UNIT_NONE))
        return false;
    *inches = convert(typed, units, cm_per_inch);
    return true;
}

bool bay_parse_length(const char *text, BayUnits units, double *inches)
{
    return bay_parse_range(text, units, CM_PER_INCH, inches);
}

bool bay_parse_base(const char *text, BayUnits units, BayBase *base)
{
    static const char *const named[][2] = {{"small", "32x25mm"}, {"medium", "50x32mm"}, {"large", "50x64mm"}};
    skip_spaces(&text);
    for (size_t i = 0; i < G_N_ELEMENTS(named); i++) {
        const char *rest = text;
        if (take(&rest, named[i][0]) && !skip_spaces(&rest))
            text = named[i][1];
    }
    base->form = take(&text, "oval") ? BAY_BASE_OVAL : BAY_BASE_RECTANGLE;
    Typed width;
    if (!take_length(&text, true, &width))
        return false;
    Typed depth = width;
    skip_spaces(&text);
    if (take(&text, "x") || take(&text, "×")) {
        if (!take_length(&text, true, &depth))
            return false;
    } else {
        base->form = BAY_BASE_ROUND;
    }
    /* One unit serves both figures. */
    width.unit = width.unit == UNIT_NONE ? depth.unit : width.unit;
    depth.unit = depth.unit == UNIT_NONE ? width.unit : depth.unit;
    base->width = convert(width, units, CM_PER_INCH);
    base->depth = convert(depth, units, CM_PER_INCH);
    return !skip_spaces(&text);
}

bool bay_parse_points(const char *text, BayUnits units, GArray *points)
{
    while (skip_spaces(&text)) {
        Typed x;
        Typed y;
        if (!take_length(&text, false, &x) || !skip_spaces(&text) || !take(&text, ",") ||
            !take_length(&text, false, &y) ||
            (units == BAY_HEXES && (x.unit != UNIT_NONE || y.unit != UNIT_NONE)))
            return false;
        const BayVec point = {bay_length_settle(convert(x, units, CM_PER_INCH), units),
                              bay_length_settle(convert(y, units, CM_PER_INCH), units)};
        g_array_append_val(points, point);
    }
    return true;
}

BayFigure bay_format_number(double number)
{
    BayFigure figure;
    g_ascii_formatd(figure.text, sizeof figure.text, "%.6f", six_decimals(number));
    size_t length = strlen(figure.text);
    while (figure.text[length - 1] == '0')
        length--;
    figure.text[figure.text[length - 1] == '.' ? length - 1 : length] = '\0';
    return figure;
}

static BayFigure with_decimals(double inches, int decimals, BayUnits units)
{
    BayFigure figure;
    const int hexes = (int)lround(inches / BAY_HEX_WIDTH);
    if (units == BAY_HEXES)
        g_snprintf(figure.text, sizeof figure.text, ngettext("%d hex", "%d hexes", (gulong)hexes), hexes);
    else if (units == BAY_CENTIMETRES)
        g_snprintf(figure.text, sizeof figure.text, _("%.*f cm"), decimals, bay_to_units(inches, units));
    else
        g_snprintf(figure.text, sizeof figure.text, _("%.*f″"), decimals, inches);
    return figure;
}

static double rounded(double inches, int decimals, BayUnits units)
{
    const double scale = pow(10, decimals);
    return bay_from_units(round(bay_to_units(inches, units) * scale) / scale, units);
}

BayFigure bay_format_limit(double inches, BayUnits units)
{
    int decimals = 0;
    while (decimals < 2 && fabs(rounded(inches, decimals, units) - inches) > 1e-6)
        decimals++;
    return with_decimals(inches, decimals, units);
}

BayFigure bay_format_length(double inches, BayUnits units)
{
    return with_decimals(inches, 2, units);
}

static int decimals_against(double inches, double limit, BayUnits units)
{
    int decimals = 2;
    while (decimals < 4 &&
           (rounded(inches, decimals, units) <= limit + BAY_EPSILON) != bay_within(inches, limit))
        decimals++;
    return decimals;
}

BayFigure bay_format_against(double inches, double limit, BayUnits units)
{
    const double shown = bay_within(inches, limit) ? fmin(inches, limit) : inches;
    const int decimals = decimals_against(shown, limit, units);
    return with_decimals(rounded(shown, decimals, units), decimals, units);
}

BayFigure bay_format_margin(double inches, double limit, BayUnits units)
{
    const double shown = bay_within(inches, limit) ? fmin(inches, limit) : inches;
    const int decimals = decimals_against(shown, limit, units);
    return with_decimals(fabs(rounded(shown, decimals, units) - limit), decimals, units);
}
