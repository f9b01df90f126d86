#include "ui/render/painter.h"

#define SPACING 1.16
#define PIPS_MAX 6

double bay_dice_width(const BayEvent *roll, double size)
{
    return size * (SPACING * (roll->roll.count - 1) + 1);
}

static void trace_pips(cairo_t *cr, BayVec centre, double size, int face)
{
    /* A bit for each place in a three by three square. */
    static const uint32_t pips[] = {0, 0020, 0401, 0421, 0505, 0525, 0555};
    for (int place = 0; place < 9; place++) {
        const int row = place / 3;
        if (bay_has(pips[face], place))
            bay_trace_disc(cr, bay_along(centre, bay_vec(place % 3 - 1, row - 1), size * 0.26), size * 0.092);
    }
}

static void show_numeral(cairo_t *cr, BayVec centre, double size, int face)
{
    PangoLayout *layout =
        bay_paragraph_layout(bay_format_number(face).text, 2 * size, size * (face < 10 ? 0.7 : 0.58), true);
    pango_layout_set_alignment(layout, PANGO_ALIGN_CENTER);
    cairo_move_to(cr, centre.x - size, centre.y - bay_layout_height(layout) / 2);
    pango_cairo_show_layout(cr, layout);
    cairo_new_path(cr);
    g_object_unref(layout);
}

/* A result that the user told has no faces: a tick or a dash stands for each die. */
static void trace_mark(cairo_t *cr, BayVec centre, double size, bool success)
{
    cairo_move_to(cr, centre.x - 0.24 * size, centre.y);
    if (success)
        cairo_rel_line_to(cr, 0.17 * size, 0.2 * size);
    cairo_line_to(cr, centre.x + 0.24 * size, centre.y - (success ? 0.2 * size : 0));
}

void bay_paint_dice(cairo_t *cr, const BayEvent *roll, BayVec corner, double size)
{
    for (int i = 0; i < roll->roll.count; i++) {
        /* Of a pair that is added up, red is the coloured die. */
        const bool summed = roll->roll.totalled && roll->roll.at_most;
        const bool success =
            summed ? roll->roll.paired && i == 0 : bay_face_succeeds(&roll->roll, roll->faces[i]);
        const BayVec centre = {corner.x + size * (SPACING * i + 0.5), corner.y + size / 2};
        const BayColour ink = bay_colour(success ? 0xffffff : 0x55565a, 1);
        const bool numbered = roll->roll.die.sides > PIPS_MAX || roll->faces[i] > PIPS_MAX;
        if (numbered)
            bay_trace_star(cr, centre, size * 0.52, 0.94, 5);
        else
            bay_trace_rounded(cr, bay_bounds_around(centre, size / 2 - 0.5), size * 0.18);
        bay_fill_and_stroke(cr, bay_colour(success ? 0xb3261e : 0xececee, 1), bay_colour(0x000000, 0.3), 1);
        if (roll->told) {
            trace_mark(cr, centre, size, success);
            bay_stroke(cr, ink, size * 0.12, 0);
        } else if (numbered) {
            bay_use(cr, ink);
            show_numeral(cr, centre, size, roll->faces[i]);
        } else {
            trace_pips(cr, centre, size, roll->faces[i]);
            bay_fill(cr, ink);
        }
    }
}
