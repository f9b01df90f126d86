/* The answer to an argument: the ground that it turns on, and a mark on each team that it speaks of. */
#include "ui/render/painter.h"

#define LINES_MAX 3

static BayColour tone_colour(BayTone tone, double alpha)
{
    static const uint32_t colours[] = {
        [BAY_PLAIN] = 0x45464a, [BAY_YES] = 0x1b7a43, [BAY_NO] = 0xc01c28, [BAY_TOO_CLOSE] = 0xb26a00};
    return bay_colour(colours[tone], alpha);
}

void bay_paint_argument_ground(const BayPainter *painter)
{
    const BayArgument *argument = painter->scene->argument;
    if (argument == NULL)
        return;
    BAY_SET_FOREACH (team, &argument->zone) {
        const BayShape base = bay_shown_shape(painter, team);
        if (bay_on_hexes(painter->scenario))
            bay_trace_hex_range(painter, bay_team_hex(painter->scenario, painter->scene->state, team),
                                (int)lround(argument->reach / BAY_HEX_WIDTH), false);
        else
            bay_trace_band(painter->cr, painter->view, &base, argument->reach);
    }
    bay_fill(painter->cr, bay_colour(0xff7800, 0.2));
    for (int safe = 0; safe < 2; safe++) {
        for (guint i = 0; i < argument->footholds->len; i++) {
            const BayFoothold *foothold = &g_array_index(argument->footholds, BayFoothold, i);
            const double side = argument->step * painter->view->scale;
            const BayVec at = bay_view_to_pixels(painter->view, foothold->at);
            if (foothold->safe == (safe != 0))
                cairo_rectangle(painter->cr, at.x - side / 2, at.y - side / 2, side, side);
        }
        bay_fill(painter->cr, safe != 0 ? bay_colour(0x1faa59, 0.55) : bay_colour(0xe01b24, 0.3));
    }
}

/* A tick, a cross or a dash, so that the answer does not rest on colour. */
static void paint_mark(BayPainter *painter, BayVec at, BayTone tone, bool missed)
{
    cairo_t *cr = painter->cr;
    const BayBounds room = bay_bounds_around(at, 10);
    g_array_append_val(painter->taken, room);
    bay_trace_disc(cr, at, 9);
    bay_fill_and_stroke(cr, missed ? bay_colour(0xffffff, 1) : tone_colour(tone, 1), bay_colour(0xffffff, 1),
                        1.5);
    if (tone == BAY_YES) {
        cairo_move_to(cr, at.x - 4.5, at.y);
        cairo_rel_line_to(cr, 3, 3.5);
        cairo_rel_line_to(cr, 6, -7);
    } else if (tone == BAY_NO) {
        bay_trace_line(cr, bay_add(at, bay_vec(-3.5, -3.5)), bay_add(at, bay_vec(3.5, 3.5)));
        bay_trace_line(cr, bay_add(at, bay_vec(-3.5, 3.5)), bay_add(at, bay_vec(3.5, -3.5)));
    } else {
        bay_trace_line(cr, bay_add(at, bay_vec(-4.5, 0)), bay_add(at, bay_vec(4.5, 0)));
    }
    bay_stroke(cr, missed ? tone_colour(tone, 1) : bay_colour(0xffffff, 1), 2, 0);
}

static void join(BayPainter *painter, const BayClaim *claim, int other, bool with_figure)
{
    const BayShape a = bay_shown_shape(painter, claim->remark.team);
    const BayShape b = bay_shown_shape(painter, other);
    const BayGap gap = bay_gap(&a, &b);
    const BayVec ends[] = {bay_view_to_pixels(painter->view, gap.from),
                           bay_view_to_pixels(painter->view, gap.to)};
    /* A quiz's lines fan out from one team, and are told apart at their far ends. */
    const bool is_quiz = painter->scene->argument->is_quiz;
    const BayVec middle = is_quiz ? bay_along(ends[0], bay_unit(bay_sub(ends[1], ends[0])),
                                              fmin(18, bay_distance(ends[0], ends[1]) / 2))
                                  : bay_lerp(ends[0], ends[1], 0.5);
    const BayTone tone = bay_claim_tone(painter->scenario, claim);
    const BayColour colour = tone_colour(is_quiz && tone == BAY_NO ? BAY_PLAIN : tone, 0.92);
    bay_trace_line(painter->cr, ends[0], ends[1]);
    bay_stroke(painter->cr, colour, 1.6, claim->yes ? 0 : 4);
    if (with_figure && gap.distance > BAY_TOLERANCE)
        bay_label(
            painter,
            bay_format_against(claim->remark.length, claim->remark.limit, painter->scenario->units).text,
            colour, &middle, 1, true);
}

static void paint_lines(BayPainter *painter, const BayClaim *claim)
{
    const int team = claim->remark.team;
    if (claim->remark.other != BAY_NONE && claim->remark.cue != BAY_CUE_NONE)
        join(painter, claim, claim->remark.other,
             claim->remark.cue == BAY_CUE_TAPE && claim->remark.limit > 0);
    /* Lines from every team to all of its targets would be a web. */
    if (bay_set_count(&claim->others) > LINES_MAX && team != painter->scene->argument->about &&
        team != painter->scene->hover)
        return;
    BAY_SET_FOREACH (other, &claim->others)
        join(painter, claim, other, false);
}

static void mark_team(BayPainter *painter, const BayClaim *claim)
{
    const BayShape base = bay_shown_shape(painter, claim->remark.team);
    const BayBounds bounds = bay_shape_bounds(&base);
    const BaySet *picked = &painter->scene->picked;
    BayTone tone = bay_claim_tone(painter->scenario, claim);
    const bool is_picked = bay_set_has(picked, claim->remark.team);
    const bool marked = painter->scene->argument->is_quiz && tone != BAY_TOO_CLOSE;
    /* In a quiz a team rightly left out has no mark. */
    if (marked && !is_picked && !claim->yes)
        return;
    tone = !marked ? tone : claim->yes ? BAY_YES : BAY_NO;
    /* Clear of the label on a thin base. */
    const BayVec corner = bay_view_to_pixels(painter->view, bay_vec(bounds.max.x, bounds.min.y));
    paint_mark(painter, bay_add(corner, bay_vec(4, -4)), tone,
               marked && !is_picked && !bay_set_is_empty(picked));
}

void bay_paint_argument(BayPainter *painter)
{
    const BayArgument *argument = painter->scene->argument;
    for (int layer = 0; argument != NULL && layer < 2; layer++) {
        for (guint i = 0; i < argument->claims->len; i++) {
            const BayClaim *claim = &g_array_index(argument->claims, BayClaim, i);
            if (claim->remark.team != BAY_NONE)
                (layer == 0 ? paint_lines : mark_team)(painter, claim);
        }
    }
}
