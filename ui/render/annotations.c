/* A teacher's arrows and highlights, and the teams picked in a quiz. */
#include "ui/render/painter.h"

/* No side, terrain or rule wears this colour. */
#define MARKER 0xe6189b
#define PICKED 0xffe14d
#define SHAFT_PIXELS 2.6
#define HEAD_PIXELS 20

static void stroke_with_rim(cairo_t *cr, double width)
{
    cairo_path_t *path = cairo_copy_path(cr);
    bay_stroke(cr, bay_colour(0xffffff, 0.95), width + 3, 0);
    cairo_append_path(cr, path);
    bay_stroke(cr, bay_colour(MARKER, 1), width, 0);
    cairo_path_destroy(path);
}

static void paint_arrow(const BayPainter *painter, const BayAnnotation *arrow)
{
    const BayVec tail = bay_view_to_pixels(painter->view, arrow->from);
    const BayVec tip = bay_view_to_pixels(painter->view, arrow->to);
    if (bay_distance(tail, tip) < 1)
        return;
    const double head = fmin(HEAD_PIXELS, bay_distance(tail, tip) * 0.7);
    bay_trace_arrow(painter->cr, tail, tip, SHAFT_PIXELS, bay_vec(head, head * 0.5));
    bay_fill_and_stroke(painter->cr, bay_colour(MARKER, 1), bay_colour(0xffffff, 1), 1.4);
}

static void paint_annotation(const BayPainter *painter, const BayAnnotation *annotation)
{
    if (annotation->kind == BAY_ARROW) {
        paint_arrow(painter, annotation);
    } else if (annotation->kind == BAY_HIGHLIGHT && annotation->team != BAY_NONE) {
        const BayShape base = bay_shown_shape(painter, annotation->team);
        bay_trace_band(painter->cr, painter->view, &base, 6 / painter->view->scale);
        stroke_with_rim(painter->cr, 3.5);
    } else if (annotation->kind == BAY_HIGHLIGHT) {
        bay_trace_disc(painter->cr, bay_view_to_pixels(painter->view, annotation->from),
                       annotation->radius * painter->view->scale);
        stroke_with_rim(painter->cr, 3.5);
    }
}

static void paint_placed(const BayPainter *painter, bool of_teams)
{
    const BayScene *scene = painter->scene;
    for (guint i = 0; scene->annotations != NULL && i < scene->annotations->len; i++) {
        const BayPlacedAnnotation *each = &g_array_index(scene->annotations, BayPlacedAnnotation, i);
        if (each->cursor >= scene->annotated_from && each->cursor <= scene->shown &&
            (each->is.team != BAY_NONE) == of_teams)
            paint_annotation(painter, &each->is);
    }
}

void bay_paint_highlighted_teams(const BayPainter *painter)
{
    paint_placed(painter, true);
}

void bay_paint_annotations(const BayPainter *painter)
{
    const BayScene *scene = painter->scene;
    paint_placed(painter, false);
    if (scene->stroke != NULL)
        paint_annotation(painter, scene->stroke);
    BAY_SET_FOREACH (team, &scene->picked)
        bay_outline_team(painter, team, PICKED);
    if (scene->singled_out != BAY_NONE)
        paint_annotation(painter, &(BayAnnotation){BAY_HIGHLIGHT, .team = scene->singled_out});
}
