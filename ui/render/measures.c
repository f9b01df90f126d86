/* Tapes, the proof of a sight verdict, and what a drag shows. */
#include "ui/render/painter.h"

#include <glib/gi18n.h>

#define MORE_TAPES 2
#define HIDDEN_LABELS 3

void bay_paint_tape(BayPainter *painter, BayVec from, BayVec to, const char *text)
{
    const BayVec ends[] = {bay_view_to_pixels(painter->view, from), bay_view_to_pixels(painter->view, to)};
    bay_trace_line(painter->cr, ends[0], ends[1]);
    bay_stroke(painter->cr, bay_colour(0x111111, 1), 2, 0);
    for (int i = 0; i < 2; i++) {
        bay_trace_disc(painter->cr, ends[i], 3.5);
        bay_fill_and_stroke(painter->cr, bay_colour(0xffffff, 1), bay_colour(0x111111, 1), 1.3);
    }
    bay_keep_clear(painter, ends[0], ends[1]);
    const BayVec anchors[] = {bay_lerp(ends[0], ends[1], 0.5), bay_lerp(ends[0], ends[1], 0.25),
                              bay_lerp(ends[0], ends[1], 0.75), ends[0]};
    if (text != NULL)
        bay_label(painter, text, bay_colour(0x1c1c1e, 0.92), anchors, G_N_ELEMENTS(anchors), false);
}

static void paint_verdict(BayPainter *painter, const BayVerdict *verdict)
{
    const BaySightReport *sight = &verdict->sight;
    const BayView *view = painter->view;
    /* Where the tape itself is a clear line, it is the proof. */
    if (sight->kind != BAY_SIGHT_BLOCKED &&
        bay_distance(sight->line[0], verdict->gap.from) + bay_distance(sight->line[1], verdict->gap.to) >
            0.02) {
        bay_trace(painter->cr, view, (BayOutline){sight->line, 2, false});
        bay_stroke(painter->cr, bay_colour(0x0b3d1e, 0.7), 3.5, 0);
        bay_trace(painter->cr, view, (BayOutline){sight->line, 2, false});
        bay_stroke(painter->cr, bay_colour(0x7dffa8, 1), 1.5, 0);
        bay_keep_clear(painter, bay_view_to_pixels(view, sight->line[0]),
                       bay_view_to_pixels(view, sight->line[1]));
    }
    for (int i = 0; i < sight->because.count; i++) {
        bay_trace(painter->cr, view, painter->scenario->terrain[sight->because.owner[i]].outline);
        bay_stroke(painter->cr, bay_colour(sight->kind == BAY_SIGHT_BLOCKED ? 0xe01b24 : 0xffe14d, 0.95), 2,
                   5);
    }
    for (int i = 0; i < verdict->n_findings; i++) {
        /* A straight way there is the tape itself. */
        const BayPath *path = &verdict->findings[i].path;
        if (path->count > 2) {
            bay_trace(painter->cr, view, (BayOutline){path->points, path->count, false});
            bay_stroke(painter->cr,
                       bay_colour(verdict->findings[i].tone == BAY_NO ? 0xc01c28 : 0x1c4f9c, 0.95), 2.5, 6);
        }
    }
    g_autofree char *summary = bay_verdict_summary(painter->scenario, verdict);
    bay_paint_tape(painter, verdict->gap.from, verdict->gap.to, summary);
    if (sight->kind != BAY_SIGHT_BLOCKED && sight->share > 0.005) {
        const BayVec eye = bay_view_to_pixels(view, sight->eye);
        cairo_move_to(painter->cr, eye.x - 7, eye.y);
        cairo_rel_curve_to(painter->cr, 4, -6, 10, -6, 14, 0);
        cairo_rel_curve_to(painter->cr, -4, 6, -10, 6, -14, 0);
        bay_fill_and_stroke(painter->cr, bay_colour(0xffe14d, 1), bay_colour(0x111111, 1), 1);
        bay_trace_disc(painter->cr, eye, 2.2);
        bay_fill(painter->cr, bay_colour(0x111111, 1));
    }
}

static void label_hidden_enemies(BayPainter *painter)
{
    const BayScene *scene = painter->scene;
    const BayBounds seen = bay_view_ground(painter->view);
    int labels = 0;
    for (int team = 0; team < painter->scenario->n_teams && labels < HIDDEN_LABELS; team++) {
        const BayShape base = bay_shown_shape(painter, team);
        if (painter->scenario->teams[team].side == painter->scenario->teams[scene->focus].side ||
            !bay_on_table(scene->state, team) || !bay_bounds_hold(seen, bay_shape_bounds(&base)) ||
            !bay_shadow_hides(scene->shadow, base.centre))
            continue;
        const BaySightReport sight =
            scene->world->rules->sight(scene->world, scene->state, scene->focus, team);
        if (sight.kind != BAY_SIGHT_BLOCKED || sight.because.count == 0)
            continue;
        g_autofree char *text =
            g_strdup_printf(_("Hidden by %s"), bay_terrain_name(painter->scenario, sight.because.owner[0]));
        const BayVec anchors[] = {bay_view_to_pixels(painter->view, bay_shape_support(&base, bay_vec(0, -1))),
                                  bay_view_to_pixels(painter->view, bay_shape_support(&base, bay_vec(0, 1)))};
        bay_label(painter, text, bay_colour(0x45464a, 0.92), anchors, 2, false);
        labels++;
    }
}

static void paint_more_tapes(BayPainter *painter)
{
    const BayScene *scene = painter->scene;
    BaySet done = {0};
    bay_set_add(&done, scene->verdict->to);
    for (int i = 0; i < MORE_TAPES; i++) {
        const int enemy = bay_nearest_enemy(painter->scenario, scene->state, scene->focus, &done);
        if (enemy == BAY_NONE)
            return;
        bay_set_add(&done, enemy);
        const BayVerdict verdict = bay_measure(scene->world, scene->state, scene->focus, enemy);
        if (verdict.gap.distance > scene->verdict->gap.distance + 2)
            return;
        const BayVec ends[] = {bay_view_to_pixels(painter->view, verdict.gap.from),
                               bay_view_to_pixels(painter->view, verdict.gap.to)};
        const BayVec middle = bay_lerp(ends[0], ends[1], 0.6);
        bay_trace_line(painter->cr, ends[0], ends[1]);
        bay_stroke(painter->cr, bay_colour(0x111111, 0.6), 1.2, 4);
        bay_label(painter, bay_verdict_distance(painter->scenario, &verdict).text, bay_colour(0x45464a, 0.85),
                  &middle, 1, false);
    }
}

static void paint_drag(BayPainter *painter)
{
    const BayScene *scene = painter->scene;
    BAY_SET_FOREACH (team, &scene->selected) {
        const BayShape ghost = bay_team_shape(painter->scenario, scene->before_drag, team);
        bay_note_base(painter, &ghost);
        bay_trace_band(painter->cr, painter->view, &ghost, 0);
        bay_stroke(painter->cr, bay_side_colour(painter->scenario, painter->scenario->teams[team].side), 1.5,
                   5);
    }
    const BayPose start = scene->before_drag->teams[scene->focus].pose;
    const BayPose now = scene->state->teams[scene->focus].pose;
    const BayPath path =
        scene->judgement != NULL ? scene->judgement->path : bay_path_straight(start.at, now.at);
    const bool refused = scene->judgement != NULL && !scene->judgement->legal;
    const BayColour colour = bay_colour(refused                    ? 0xc01c28
                                        : scene->judgement != NULL ? 0x1b7a43
                                                                   : 0x1c4f9c,
                                        0.95);
    bay_trace(painter->cr, painter->view, (BayOutline){path.points, path.count, false});
    bay_stroke(painter->cr, colour, 2, 4);
    if (scene->judgement != NULL) {
        const BayShape base = bay_shown_shape(painter, scene->focus);
        bay_trace_band(painter->cr, painter->view, &base, 0);
        bay_stroke(painter->cr, colour, 3, 0);
    }

    const double length = bay_path_length(&path);
    const BayUnits units = painter->scenario->units;
    const BayFigure moved = scene->question != NULL
                                ? bay_format_against(length, scene->question->reach, units)
                                : bay_format_length(length, units);
    g_autofree char *text = length > 0 ? g_strdup_printf(_("moved %s"), moved.text)
                                       : g_strdup_printf(_("facing %.0f°"), now.facing);
    const char *ruling = refused ? _("not allowed") : _("allowed");
    g_autofree char *whole = g_strjoin(" · ", text, scene->judgement != NULL ? ruling : NULL, NULL);
    const BayVec anchor = bay_view_to_pixels(painter->view, start.at);
    bay_label(painter, whole, colour, &anchor, 1, false);
}

void bay_paint_measures(BayPainter *painter)
{
    const BayScene *scene = painter->scene;
    if (scene->verdict != NULL)
        paint_verdict(painter, scene->verdict);
    if (scene->before_drag != NULL && scene->focus != BAY_NONE) {
        paint_drag(painter);
        if (scene->verdict != NULL && scene->question == NULL)
            paint_more_tapes(painter);
    }
    for (int leg = 1; scene->tape != NULL && leg < scene->tape->count; leg++) {
        g_autofree char *text = leg + 1 == scene->tape->count
                                    ? bay_length_summary(painter->scenario, bay_path_length(scene->tape))
                                    : NULL;
        bay_paint_tape(painter, scene->tape->points[leg - 1], scene->tape->points[leg], text);
    }
    if (scene->shadow != NULL)
        label_hidden_enemies(painter);
    bay_paint_rubber_band(painter);
}

void bay_paint_rubber_band(const BayPainter *painter)
{
    if (painter->scene->rubber_band == NULL)
        return;
    bay_trace_rounded(painter->cr, *painter->scene->rubber_band, 0);
    bay_fill_and_stroke(painter->cr, bay_colour(0x3584e4, 0.15), bay_colour(0x3584e4, 1), 1);
}
