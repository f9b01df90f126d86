/* Lines from hex to hex: orders, and the sight thread with what stands in its way. */
#include "core/hexmap/planner.h"
#include "ui/render/painter.h"

#include <glib/gi18n.h>

/* How far a line in some direction keeps from a centre, to leave the counter there legible. */
static double clearance(BayVec direction)
{
    return 0.9 / fmax(fmax(fabs(direction.x), fabs(direction.y)), G_SQRT2 / 2);
}

static BayVec centre_of(const BayPainter *painter, int hex)
{
    return bay_view_to_pixels(painter->view, bay_hex_centre(&painter->scenario->map.grid, hex));
}

/* Returns a place for its number, in pixels. */
static BayVec paint_arrow(BayPainter *painter, const BayPath *way, BayColour colour, bool dashed)
{
    cairo_t *cr = painter->cr;
    const double scale = painter->view->scale;
    const double head = CLAMP(0.5 * scale, 8, 22);
    BayPath pixels = *way;
    const int last = way->count - 1;
    for (int i = 0; i <= last; i++)
        pixels.points[i] = bay_view_to_pixels(painter->view, way->points[i]);
    const BayVec out = bay_unit(bay_sub(pixels.points[1], pixels.points[0]));
    const BayVec in = bay_unit(bay_sub(pixels.points[last], pixels.points[last - 1]));
    const BayVec tip = bay_along(pixels.points[last], in, -clearance(in) * scale);
    pixels.points[0] = bay_along(pixels.points[0], out, clearance(out) * scale);
    pixels.points[last] = bay_along(tip, in, -head * 0.9);
    for (int pass = 0; pass < 2; pass++) {
        for (int i = 0; i <= last; i++)
            cairo_line_to(cr, pixels.points[i].x, pixels.points[i].y);
        bay_stroke(cr, pass == 0 ? bay_colour(0xffffff, 0.85) : colour, head * 0.26 + (pass == 0 ? 2.5 : 0),
                   dashed ? head * 0.6 : 0);
    }
    bay_trace_arrow(cr, bay_along(tip, in, -head), tip, 0, bay_vec(head, head * 0.55));
    bay_fill_and_stroke(cr, colour, bay_colour(0xffffff, 0.9), 1.2);
    if (last == 1 && bay_distance(pixels.points[0], tip) < 3 * head)
        return bay_along(bay_lerp(pixels.points[0], tip, 0.5), bay_perp(out), head);
    return bay_lerp(pixels.points[0], pixels.points[1], 0.5);
}

static bool goes_somewhere(const BayIntent *intent)
{
    return intent->legal && bay_path_length(&intent->way) > 0;
}

static void paint_order(BayPainter *painter, int index, const BayIntent *intent)
{
    const BayScenario *scenario = painter->scenario;
    const BayOrder *order = &scenario->orders[index];
    const BayColour colour =
        bay_shade(bay_side_colour(scenario, scenario->groups[bay_order_group(scenario, order)].side), 0.85);
    /* An order within one hex has no arrow, and its number goes at the hex's side. */
    const BayVec at =
        bay_path_length(&intent->way) < 1
            ? bay_view_to_pixels(painter->view,
                                 bay_add(intent->way.points[0], bay_vec(-0.52 * BAY_HEX_WIDTH, 0)))
            : paint_arrow(painter, &intent->way, colour, scenario->game->orders[order->kind].aimed);
    const double radius = CLAMP(0.26 * painter->view->scale, 7, 11);
    const BayBounds room = bay_bounds_around(at, radius);
    if (scenario->n_orders == 1)
        return;
    g_array_append_val(painter->taken, room);
    bay_trace_disc(painter->cr, at, radius);
    bay_fill_and_stroke(painter->cr, bay_colour(0xffffff, 1), colour, 2);
    bay_put_text(painter, bay_format_number(index + 1).text, at, 1.3 * radius, 1.7 * radius,
                 bay_colour(0x1c1c1c, 1));
}

void bay_paint_orders(BayPainter *painter)
{
    const BayScene *scene = painter->scene;
    const int count = scene->orders && scene->shown == 0 ? painter->scenario->n_orders : 0;
    g_autofree BayIntent *intents = g_new(BayIntent, (gsize)count);
    if (count > 0)
        g_free(bay_foresee(scene->world, scene->state, intents));
    for (int i = 0; i < count; i++) {
        if (goes_somewhere(&intents[i]))
            paint_order(painter, i, &intents[i]);
    }
    if (scene->aim != NULL && goes_somewhere(scene->aim) && bay_path_length(&scene->aim->way) >= 1)
        paint_arrow(painter, &scene->aim->way, bay_colour(0x14693c, 1), false);
}

static void mark_obstacle(const BayPainter *painter, const BayHexObstacle *obstacle, uint32_t rgb)
{
    const BayHexGrid *grid = &painter->scenario->map.grid;
    const BayTerrain *piece =
        obstacle->piece != BAY_NONE ? &painter->scenario->terrain[obstacle->piece] : NULL;
    const int side =
        obstacle->other != BAY_NO_HEX ? bay_hex_side_to(grid, obstacle->hex, obstacle->other) : -1;
    if (side >= 0)
        bay_trace_hexside(painter->cr, painter->view, grid, obstacle->hex, side);
    else if (piece != NULL && piece->form == BAY_DRAWN)
        bay_trace(painter->cr, painter->view, piece->outline);
    else
        bay_trace_hex(painter->cr, painter->view, grid, obstacle->hex, 0.94);
    bay_stroke(painter->cr, bay_colour(rgb, 1), side >= 0 ? 6 : 3, side >= 0 ? 0 : 7);
}

static void paint_thread(BayPainter *painter, const BayVerdict *verdict)
{
    const BaySightReport *sight = &verdict->sight;
    const bool blocked = sight->kind == BAY_SIGHT_BLOCKED;
    const bool doubted = !blocked && sight->caveat != NULL;
    const BayVec ends[] = {centre_of(painter, verdict->from_hex), centre_of(painter, verdict->to_hex)};
    const BayColour colour = bay_colour(blocked                                      ? 0xc01c28
                                        : sight->kind == BAY_SIGHT_CLEAR && !doubted ? 0x14693c
                                                                                     : 0x9c6400,
                                        0.95);
    const BayVec way = bay_unit(bay_sub(ends[1], ends[0]));
    const BayVec along = bay_scale(way, clearance(way) * painter->view->scale);
    /* It passes under a counter at either end. */
    const BayVec from = verdict->from != BAY_NONE ? bay_add(ends[0], along) : ends[0];
    const BayVec to = verdict->to != BAY_NONE ? bay_sub(ends[1], along) : ends[1];
    for (int i = 0; i < sight->n_obstacles; i++)
        mark_obstacle(painter, &sight->obstacles[i], blocked ? 0xe01b24 : 0xffc400);
    for (int pass = 0; pass < 2; pass++) {
        bay_trace_line(painter->cr, from, to);
        bay_stroke(painter->cr, pass == 0 ? bay_colour(0xffffff, 0.9) : colour, pass == 0 ? 4.5 : 2,
                   pass == 1 && blocked ? 6 : 0);
    }
    bay_trace_disc(painter->cr, from, 3.5);
    bay_trace_disc(painter->cr, to, 3.5);
    bay_fill_and_stroke(painter->cr, bay_colour(0xffffff, 1), colour, 1.5);
    bay_keep_clear(painter, from, to);
    g_autofree char *range = bay_verdict_summary(painter->scenario, verdict);
    /* The panel lists them all. */
    BaySightReport brief = *sight;
    brief.n_obstacles = MIN(brief.n_obstacles, 2);
    g_autofree char *seen = bay_sight_text(painter->scenario, &brief);
    g_autofree char *text = g_strconcat(range, " · ", seen, sight->n_obstacles > 2 ? "…" : "",
                                        doubted ? " · " : NULL, _("unconfirmed"), NULL);
    const BayVec anchors[] = {bay_lerp(from, to, 0.5), bay_lerp(from, to, 0.75), bay_lerp(from, to, 0.25),
                              to};
    bay_label(painter, text, colour, anchors, G_N_ELEMENTS(anchors), false);
}

static void paint_drag(BayPainter *painter)
{
    const BayScene *scene = painter->scene;
    const int start = bay_team_hex(painter->scenario, scene->before_drag, scene->focus);
    bay_trace_hex(painter->cr, painter->view, &painter->scenario->map.grid, start, 0.7);
    bay_stroke(painter->cr, bay_side_colour(painter->scenario, painter->scenario->teams[scene->focus].side),
               start != bay_focus_hex(scene) ? 2 : 0, 5);
    if (scene->judgement == NULL)
        return;
    const BayColour colour = bay_colour(scene->judgement->legal ? 0x1b7a43 : 0xc01c28, 0.95);
    const BayVec anchor = centre_of(painter, bay_focus_hex(scene));
    if (scene->judgement->legal && bay_path_length(&scene->judgement->path) > 0)
        paint_arrow(painter, &scene->judgement->path, colour, false);
    bay_label(painter, scene->judgement->legal ? _("allowed") : _("not allowed"), colour, &anchor, 1, false);
}

void bay_paint_hex_measures(BayPainter *painter)
{
    const BayScene *scene = painter->scene;
    if (scene->verdict != NULL && !scene->verdict->contact)
        paint_thread(painter, scene->verdict);
    if (scene->before_drag != NULL && scene->focus != BAY_NONE)
        paint_drag(painter);
    bay_paint_rubber_band(painter);
}
