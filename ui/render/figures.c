/* Vehicles, guns and bunkers, seen from above. Nothing overhangs the base, since the base is what is
 * measured. */
#include "ui/render/painter.h"

#define PASSENGERS_SHOWN 3

/* Coordinates run from -1 to 1 across the base, and from -1 at its front to 1 at its rear. */
typedef struct {
    cairo_t *cr;
    BayVec half; /* in pixels */
    double line;
    BayColour body, light, dark;
    bool diamond; /* its side's mark, instead of a box */
} Figure;

static BayVec at(const Figure *figure, double x, double y)
{
    return bay_vec(x * figure->half.x, y * figure->half.y);
}

static BayColour paler(BayColour colour, double amount)
{
    return (BayColour){colour.red + (1 - colour.red) * amount, colour.green + (1 - colour.green) * amount,
                       colour.blue + (1 - colour.blue) * amount, colour.alpha};
}

/* Across the middle, or with `left` and `right` on one side of it, on both. */
static void block(const Figure *figure, double left, double right, double front, double rear, BayColour fill)
{
    const double radius = 0.12 * fmin(figure->half.x * (right - left), figure->half.y * (rear - front));
    bay_trace_rounded(figure->cr, (BayBounds){at(figure, left, front), at(figure, right, rear)}, radius);
    if (left > 0)
        bay_trace_rounded(figure->cr, (BayBounds){at(figure, -right, front), at(figure, -left, rear)},
                          radius);
    bay_fill_and_stroke(figure->cr, fill, figure->dark, figure->line);
}

static void bar(const Figure *figure, BayVec from, BayVec to, double width)
{
    for (int pass = 0; pass < 2; pass++) {
        bay_trace_line(figure->cr, from, to);
        bay_stroke(figure->cr, pass == 0 ? figure->dark : figure->light,
                   fmax(width * figure->half.x, 1.2) + (pass == 0 ? 2 * figure->line : 0), 0);
    }
}

static void side_mark(const Figure *figure, BayVec centre, double size)
{
    cairo_save(figure->cr);
    cairo_translate(figure->cr, centre.x, centre.y);
    bay_trace_symbol(figure->cr, BAY_SYMBOL_NONE, bay_vec(size * figure->half.x, size * figure->half.x),
                     figure->diamond);
    bay_stroke(figure->cr, figure->dark, figure->line * 1.3, 0);
    cairo_restore(figure->cr);
}

static void tracks(const Figure *figure, double front)
{
    block(figure, 0.62, 1, front, 1, bay_colour(0x2b2b2b, 1));
    for (int side = -1; side <= 1; side += 2)
        bay_trace_line(figure->cr, at(figure, side * 0.81, front + 0.04), at(figure, side * 0.81, 0.96));
    bay_stroke(figure->cr, bay_colour(0x8a8a86, 1), figure->half.x * 0.26, fmax(figure->half.y * 0.06, 1.2));
}

static void wheels(const Figure *figure, double y)
{
    block(figure, 0.66, 1, y - 0.17, y + 0.17, bay_colour(0x222222, 1));
}

static void running_gear(const Figure *figure, BaySymbol gear)
{
    if (gear == BAY_SYMBOL_TRACKS) {
        tracks(figure, -1);
        return;
    }
    wheels(figure, -0.68);
    if (gear == BAY_SYMBOL_HALF_TRACKS)
        tracks(figure, -0.1);
    else
        wheels(figure, 0.6);
}

static void tank(const Figure *figure, bool turret)
{
    block(figure, -0.66, 0.66, -0.95, 0.96, figure->body);
    for (int slat = 0; slat < 3; slat++)
        bay_trace_line(figure->cr, at(figure, -0.4, 0.6 + 0.12 * slat), at(figure, 0.4, 0.6 + 0.12 * slat));
    bay_stroke(figure->cr, figure->dark, figure->line, 0);
    bar(figure, at(figure, 0, 0), at(figure, 0, -0.98), 0.17);
    if (turret) {
        bay_trace_disc(figure->cr, at(figure, 0, 0), 0.6 * fmin(figure->half.x, figure->half.y));
        bay_fill_and_stroke(figure->cr, figure->light, figure->dark, figure->line);
    } else {
        block(figure, -0.6, 0.6, -0.42, 0.36, figure->light);
    }
    side_mark(figure, at(figure, 0, 0), 0.45);
}

/* A bonnet, a cab and an open back. */
static void lorry(const Figure *figure, bool armed)
{
    block(figure, -0.55, 0.55, -1, -0.5, figure->body);
    block(figure, -0.76, 0.76, -0.15, 1, bay_shade(figure->body, 0.75));
    block(figure, -0.74, 0.74, -0.56, -0.14, figure->light);
    side_mark(figure, at(figure, 0, -0.35), 0.45);
    if (armed)
        bar(figure, at(figure, 0, 0.05), at(figure, 0, -0.22), 0.12);
}

static void gun(const Figure *figure, bool all_round)
{
    const BayVec axle = at(figure, 0, all_round ? -0.15 : -0.25);
    for (int side = -1; side <= 1; side += 2) {
        bar(figure, axle, at(figure, side * 0.62, 0.42), 0.1);
        if (all_round)
            bar(figure, axle, at(figure, side * 0.62, -0.72), 0.1);
    }
    if (!all_round)
        block(figure, 0.5, 0.72, -0.42, -0.06, bay_colour(0x222222, 1));
    bar(figure, at(figure, 0, 0.02), at(figure, 0, -0.95), 0.14);
    bar(figure, at(figure, -0.48, -0.36), at(figure, 0.48, -0.36), 0.11);
    bay_trace_disc(figure->cr, at(figure, 0, -0.1), 0.26 * figure->half.x);
    bay_fill_and_stroke(figure->cr, figure->light, figure->dark, figure->line);
    side_mark(figure, at(figure, 0, -0.1), 0.24);
}

static void bunker(const Figure *figure)
{
    static const double corners[][2] = {{-0.45, -0.85}, {0.45, -0.85}, {0.85, -0.4},
                                        {0.85, 0.45},   {-0.85, 0.45}, {-0.85, -0.4}};
    for (size_t i = 0; i < G_N_ELEMENTS(corners); i++)
        cairo_line_to(figure->cr, corners[i][0] * figure->half.x, corners[i][1] * figure->half.y);
    cairo_close_path(figure->cr);
    bay_fill_and_stroke(figure->cr, bay_colour(0xb9b6ab, 1), figure->dark, figure->line * 1.5);
    block(figure, -0.36, 0.36, -0.8, -0.62, bay_colour(0x161616, 1));
    side_mark(figure, at(figure, 0, -0.08), 0.4);
}

static void walker(const Figure *figure)
{
    block(figure, 0.3, 0.72, -0.1, 0.95, figure->dark);
    for (int side = -1; side <= 1; side += 2)
        bar(figure, at(figure, side * 0.8, 0.1), at(figure, side * 0.8, -1), 0.24);
    block(figure, -0.7, 0.7, -0.45, 0.5, figure->light);
    block(figure, -0.22, 0.22, -0.9, -0.35, figure->light);
    side_mark(figure, at(figure, 0, 0.02), 0.4);
}

static void passengers(const BayPainter *painter, const Figure *figure, int team)
{
    int count = 0;
    for (int other = 0; other < painter->scenario->n_teams && count < PASSENGERS_SHOWN; other++) {
        if (painter->scene->state->teams[other].carrier != team || !bay_in_play(painter->scene->state, other))
            continue;
        const BayVec centre = at(figure, 0, 0.76 - 0.36 * count++);
        const BayVec size = at(figure, 0.95, 0.27);
        cairo_save(figure->cr);
        cairo_translate(figure->cr, centre.x, centre.y);
        cairo_rectangle(figure->cr, -size.x / 2, -size.y / 2, size.x, size.y);
        bay_fill(figure->cr, bay_colour(0xffffff, 1));
        bay_trace_symbol(figure->cr, bay_team_symbol(painter->scenario, &painter->scenario->teams[other]),
                         size, false);
        bay_stroke(figure->cr, figure->dark, figure->line, 0);
        cairo_restore(figure->cr);
    }
}

static BaySymbol gear_of(const BayScenario *scenario, const BayTeam *who, BaySymbol symbol)
{
    for (BaySymbol gear = BAY_SYMBOL_WHEELS; gear >= BAY_SYMBOL_TRACKS; gear--) {
        if (bay_team_wears(scenario, who, gear))
            return gear;
    }
    return symbol == BAY_SYMBOL_ARMOUR ? BAY_SYMBOL_TRACKS : BAY_SYMBOL_WHEELS;
}

bool bay_paint_figure(const BayPainter *painter, int team, const BayShape *base, BayColour colour)
{
    const BayTeam *who = &painter->scenario->teams[team];
    const BaySymbol symbol = bay_team_symbol(painter->scenario, who);
    if (symbol < BAY_SYMBOL_GUN || symbol > BAY_SYMBOL_FORT)
        return false;
    const BayWorld *world = painter->scene->world;
    const bool all_round = who->is.n_weapons == 0 || bay_world_arc(world, team, 0) >= 360;
    const double fits = (bay_shape_has_corners(base) ? 1 : 0.72) * painter->view->scale;
    const BayVec half = {fits * bay_shape_extent(base, base->right),
                         fits * bay_shape_extent(base, bay_perp(base->right))};
    const Figure figure = {painter->cr,
                           half,
                           fmin(fmax(half.x / 18, 0.6), 2.5),
                           colour,
                           paler(colour, symbol == BAY_SYMBOL_GUN ? 0.8 : 0.5),
                           bay_shade(colour, 0.3),
                           who->side % 2 == 1};
    const BayVec centre = bay_view_to_pixels(painter->view, base->centre);
    cairo_save(figure.cr);
    cairo_translate(figure.cr, centre.x, centre.y);
    cairo_rotate(figure.cr, atan2(base->right.y, base->right.x));
    if (symbol == BAY_SYMBOL_GUN) {
        gun(&figure, all_round);
    } else if (symbol == BAY_SYMBOL_FORT) {
        bunker(&figure);
    } else if (bay_team_wears(painter->scenario, who, BAY_SYMBOL_WALKER)) {
        walker(&figure);
        passengers(painter, &figure, team);
    } else {
        const BaySymbol gear = gear_of(painter->scenario, who, symbol);
        running_gear(&figure, gear);
        if (symbol == BAY_SYMBOL_ARMOUR && (gear == BAY_SYMBOL_TRACKS || half.x > 0.4 * painter->view->scale))
            tank(&figure, all_round);
        else
            lorry(&figure, who->is.n_weapons > 0);
        passengers(painter, &figure, team);
    }
    cairo_restore(figure.cr);
    return true;
}
