#include "ui/render/charts.h"

#include "core/engine/odds-words.h"
#include "ui/render/painter.h"

#define BAR_TEXT_PIXELS 13.5
#define AXIS_TEXT_PIXELS 10
#define AXIS_PIXELS 13
/* Rarer losses than this are left off the ends of a chart. */
#define CHANCE_AT_LEAST 0.002
#define COLUMNS_AT_LEAST 4

BayColour bay_chart_colour(const BayScenario *scenario, int side, bool dark)
{
    const BayColour own = bay_side_colour(scenario, side);
    return dark ? (BayColour){(own.red + 0.25) / 1.25, (own.green + 0.25) / 1.25, (own.blue + 0.25) / 1.25, 1}
                : own;
}

BayColour bay_outcome_colour(const BayScenario *scenario, const BayOdds *odds, BayOutcome outcome, bool dark)
{
    static const uint32_t colours[] = {[BAY_UNDECIDED] = 0xcdb9de,
                                       [BAY_DEFENDER_WINS] = 0x63656b,
                                       [BAY_REPULSED] = 0xbfc2c8,
                                       [BAY_NO_ASSAULT] = 0xe2cf94};
    const int side = scenario->groups[odds->attacker].side;
    if (outcome == BAY_ATTACKER_WINS || (outcome == BAY_DEFENDER_WINS && scenario->n_sides == 2))
        return bay_chart_colour(scenario, outcome == BAY_ATTACKER_WINS ? side : 1 - side, dark);
    return bay_colour(colours[outcome], 1);
}

static void show_centred(const BayPainter *painter, BayVec centre, BayVec size, BayColour ink)
{
    bay_use(painter->cr, ink);
    cairo_move_to(painter->cr, round(centre.x - size.x / 2), round(centre.y - size.y / 2));
    pango_cairo_show_layout(painter->cr, painter->text);
    cairo_new_path(painter->cr);
}

void bay_paint_outcomes(cairo_t *cr, const BayScenario *scenario, const BayOdds *odds, bool dark, BayVec size)
{
    const BayPainter painter = {cr, .text = pango_cairo_create_layout(cr)};
    cairo_save(cr);
    bay_trace_rounded(cr, (BayBounds){{0, 0}, size}, 6);
    cairo_clip(cr);
    double before = 0;
    for (int i = 0; i < BAY_N_OUTCOMES; i++) {
        const double chance = odds->outcomes[bay_outcome_order[i]];
        if (chance == 0)
            continue;
        const BayColour colour = bay_outcome_colour(scenario, odds, bay_outcome_order[i], dark);

        /* A pixel is left between neighbours, which may be much the same colour. */
        const double left = round(before * size.x) + (before > 0 ? 1 : 0);
        before += chance;
        const double width = fmax(round(before * size.x) - left, 0);
        cairo_rectangle(cr, left, 0, width, size.y);
        bay_fill(cr, colour);
        g_autofree char *text = bay_chance_text(odds, chance, 0);
        g_autofree char *word = bay_outcome_text(scenario, odds, bay_outcome_order[i]);
        g_autofree char *both = g_strjoin(" ", word, text, NULL);
        BayVec room = bay_set_text(&painter, both, BAR_TEXT_PIXELS);
        if (room.x + 12 > width)
            room = bay_set_text(&painter, text, BAR_TEXT_PIXELS);
        if (room.x + 4 <= width)
            show_centred(&painter, bay_vec(left + width / 2, size.y / 2), room, bay_ink_on(colour));
    }
    cairo_restore(cr);
    g_object_unref(painter.text);
}

static double chance_of(const BaySideOdds *side, int losses)
{
    return side != NULL && losses <= side->strength ? side->losses[losses] : 0;
}

static void paint_losses(cairo_t *cr, const BaySideOdds *side, const BaySideOdds *other, BayColour colour,
                         BayColour ink, BayVec size, int columns)
{
    const BayPainter painter = {cr, .text = pango_cairo_create_layout(cr)};
    int last = MIN(side->strength, columns - 1);
    double highest = CHANCE_AT_LEAST;
    for (int losses = 0; losses <= MAX(side->strength, other != NULL ? other->strength : 0); losses++) {
        const double chance = fmax(chance_of(side, losses), chance_of(other, losses));
        last = chance >= CHANCE_AT_LEAST ? MAX(last, losses) : last;
        highest = fmax(highest, chance);
    }
    const double column = size.x / (last + 1);
    const double floor_y = size.y - AXIS_PIXELS;
    const double per_chance = (floor_y - 2) / highest;
    const double inset = fmin(column * 0.1, 2);
    const int every = (int)ceil((last < 10 ? 9 : last < 100 ? 16 : 24) / column);
    for (int losses = 0; losses <= last; losses++) {
        const double x = losses * column;
        cairo_rectangle(cr, x + inset, floor_y, column - 2 * inset, -chance_of(side, losses) * per_chance);
        bay_fill(cr, colour);
        if (chance_of(other, losses) >= CHANCE_AT_LEAST) {
            const double y = floor_y - chance_of(other, losses) * per_chance;
            bay_trace_line(cr, bay_vec(x + inset / 2, y), bay_vec(x + column - inset / 2, y));
            bay_stroke(cr, bay_colour(BAY_PINNED_COLOUR, 1), 2.5, 0);
        }
        g_autofree char *text = g_strdup_printf("%d", losses);
        if (losses % every == 0)
            show_centred(&painter, bay_vec(fmax(x + column / 2, 3), floor_y + 7.5),
                         bay_set_text(&painter, text, AXIS_TEXT_PIXELS), ink);
    }
    bay_trace_line(cr, bay_vec(0, floor_y + 0.5), bay_vec(size.x, floor_y + 0.5));
    ink.alpha /= 2;
    bay_stroke(cr, ink, 1, 0);
    g_object_unref(painter.text);
}

void bay_paint_losses(cairo_t *cr, const BaySideOdds *side, const BaySideOdds *other, BayColour colour,
                      BayColour ink, BayVec size)
{
    paint_losses(cr, side, other, colour, ink, size, COLUMNS_AT_LEAST);
}

void bay_paint_all_losses(cairo_t *cr, const BaySideOdds *side, BayColour colour, BayColour ink, BayVec size)
{
    paint_losses(cr, side, NULL, colour, ink, size, side->strength + 1);
}
