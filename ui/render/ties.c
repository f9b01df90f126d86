/* The chains that hold groups together: each link, the head, and the teams that have come loose. */
#include "ui/render/painter.h"

#define HELD 0x0b7a44
#define BROKEN 0xc01c28

void bay_paint_ties(const BayPainter *painter, const BayTie *ties)
{
    const int focus = painter->scene->focus;
    if (focus != BAY_NONE && ties[focus].limit > 0) {
        const BayShape base = bay_shown_shape(painter, focus);
        bay_trace_band(painter->cr, painter->view, &base, ties[focus].limit);
        bay_stroke(painter->cr, bay_colour(HELD, 0.9), 2, 3);
    }
    for (int team = 0; team < painter->scenario->n_teams; team++) {
        const BayTie *tie = &ties[team];
        if (tie->kind == BAY_TIE_NONE)
            continue;
        const bool broken = tie->kind == BAY_TIE_BROKEN;
        const BayShape base = bay_shown_shape(painter, team);
        for (int pass = 0; pass < 2; pass++) {
            if (tie->to != BAY_NONE)
                bay_trace_line(painter->cr, bay_view_to_pixels(painter->view, base.centre),
                               bay_view_to_pixels(painter->view, bay_shown_shape(painter, tie->to).centre));
            if (tie->kind != BAY_TIE_HELD)
                bay_trace_band(painter->cr, painter->view, &base, 5 / painter->view->scale);
            if (pass == 0)
                bay_stroke(painter->cr, bay_colour(0xffffff, 0.8), 5.5, 0);
            else
                bay_stroke(painter->cr, bay_colour(broken ? BROKEN : HELD, 1), 3, broken ? 5 : 0);
        }
    }
}

void bay_label_ties(BayPainter *painter, const BayTie *ties)
{
    /* While a group moves a team at a time, its chain is bound to break for a moment. */
    const BayEvent *now = bay_current_event(painter->scene);
    if (now != NULL && now->type == BAY_EVENT_MOVE && painter->scene->before_drag == NULL)
        return;
    for (int team = 0; team < painter->scenario->n_teams; team++) {
        const BayTie *tie = &ties[team];
        const BayShape base = bay_shown_shape(painter, team);
        if (tie->kind == BAY_TIE_NONE || (tie->kind != BAY_TIE_BROKEN && team != painter->scene->focus) ||
            !bay_bounds_meet(bay_view_ground(painter->view), bay_shape_bounds(&base)))
            continue;
        g_autofree char *text = bay_tie_text(painter->scene->world, tie);
        const BayVec anchor = bay_view_to_pixels(painter->view, base.centre);
        bay_label(painter, text, bay_colour(tie->kind == BAY_TIE_BROKEN ? BROKEN : HELD, 0.95), &anchor, 1,
                  false);
    }
}
