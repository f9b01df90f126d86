/* Bases, to scale. */
#include "ui/render/painter.h"

#include <string.h>

#define TEXT_PIXELS_MIN 6.0
#define TEXT_PIXELS_MAX 22

static BayColour ink_on(BayColour colour)
{
    return bay_colour(0.3 * colour.red + 0.59 * colour.green + 0.11 * colour.blue > 0.6 ? 0x16181a : 0xffffff,
                      1);
}

static void paint_front_edge(const BayPainter *painter, const BayShape *base, BayColour ink)
{
    const BayVec front = bay_shape_normal(base, 3);
    const double depth = bay_shape_extent(base, front);
    const BayVec middle = bay_along(base->centre, front, depth - fmin(0.1, depth / 6));
    const double half = bay_shape_outer_radius(base);
    cairo_save(painter->cr);
    const BayShape inner = bay_shape_resized(base, -1.5 / painter->view->scale);
    bay_trace_band(painter->cr, painter->view, &inner, 0);
    cairo_clip(painter->cr);
    bay_trace(
        painter->cr, painter->view,
        (BayOutline){(BayVec[]){bay_along(middle, base->right, -half), bay_along(middle, base->right, half)},
                     2, false});
    bay_stroke(painter->cr, ink, fmax(fmin(0.09, depth / 6) * painter->view->scale, 1.5), 0);
    cairo_restore(painter->cr);
}

/* The symbol and the label run along the base's longer side, and are never upside down. */
static void paint_markings(const BayPainter *painter, int team, const BayShape *base, BayColour ink)
{
    cairo_t *cr = painter->cr;
    const BayTeam *who = &painter->scenario->teams[team];
    const bool lengthwise = base->half_depth > base->half_width * 1.3;
    BayVec along = lengthwise ? bay_perp(base->right) : base->right;
    along = along.x < -1e-6 ? bay_scale(along, -1) : along;
    const double fits = (bay_shape_has_corners(base) ? 2 : 1.7) * painter->view->scale;
    const BayVec room = {fits * bay_shape_extent(base, along) - 4,
                         fits * bay_shape_extent(base, bay_perp(along))};
    const BayVec centre = bay_view_to_pixels(painter->view, base->centre);
    cairo_save(cr);
    cairo_translate(cr, centre.x, centre.y);
    cairo_rotate(cr, atan2(along.y, along.x));

    double pixels = fmin(fmax(room.y * 0.29, TEXT_PIXELS_MIN + 1), TEXT_PIXELS_MAX);
    const bool has_text = room.y >= 17 && room.x >= 18;
    if (has_text) {
        pango_cairo_update_layout(cr, painter->text);
        pixels = fmax(pixels * fmin(1, room.x / (bay_set_text(painter, who->label, pixels).x + 1)),
                      TEXT_PIXELS_MIN);
        pango_layout_set_width(painter->text, (int)((room.x + 2) * PANGO_SCALE));
        /* A number is what tells a team from its fellows. */
        const bool numbered = *who->label != '\0' && g_ascii_isdigit(who->label[strlen(who->label) - 1]);
        pango_layout_set_ellipsize(painter->text, numbered ? PANGO_ELLIPSIZE_MIDDLE : PANGO_ELLIPSIZE_END);
        const BayVec size = bay_set_text(painter, who->label, floor(pixels * 2) / 2);
        bay_use(cr, ink);
        cairo_move_to(cr, -size.x / 2, room.y * 0.17 - size.y / 2);
        pango_cairo_show_layout(cr, painter->text);
        cairo_new_path(cr);
        pango_layout_set_width(painter->text, -1);
        cairo_translate(cr, 0, -room.y * 0.16);
    }
    const double height = room.y * (has_text ? 0.27 : 0.45);
    bay_trace_symbol(cr, bay_team_symbol(painter->scenario, who),
                     bay_vec(fmin(height * 1.55, room.x * 0.7), height), who->side % 2 == 1);
    bay_stroke(cr, ink, fmax(height * 0.1, 0.9), 0);
    cairo_restore(cr);
    pango_cairo_update_layout(cr, painter->text);
}

static void paint_badges(const BayPainter *painter, int team, const BayShape *base)
{
    static const uint32_t colours[] = {[BAY_SYMBOL_PINNED] = 0xd9730d,
                                       [BAY_SYMBOL_BAILED] = 0xb3261e,
                                       [BAY_SYMBOL_BOGGED] = 0x2d6f8f,
                                       [BAY_SYMBOL_DUG_IN] = 0x74502b};
    const BayWord *words = painter->scenario->game->statuses;
    const uint32_t status = bay_state_full_status(painter->scenario, painter->scene->state, team);
    const double radius = fmin(fmax(0.2 * painter->view->scale, 4), 11);
    /* At the rear corners, where they cover neither the label nor the point of contact. */
    int count = 0;
    for (int word = 0; words[word].name != NULL; word++) {
        if (!bay_has(status, word) || words[word].symbol == BAY_SYMBOL_NONE)
            continue;
        const BayVec corner = bay_shape_support(base, bay_rotate(base->right, G_PI_4 + G_PI_2 * count++));
        const BayVec at = bay_view_to_pixels(painter->view, corner);
        bay_trace_disc(painter->cr, at, radius);
        bay_fill_and_stroke(painter->cr, bay_colour(colours[words[word].symbol], 1), bay_colour(0xffffff, 1),
                            1);
        cairo_save(painter->cr);
        cairo_translate(painter->cr, at.x, at.y);
        bay_trace_symbol(painter->cr, words[word].symbol, bay_vec(radius * 1.1, radius * 1.1), false);
        bay_stroke(painter->cr, bay_colour(0xffffff, 1), fmax(radius * 0.2, 1), 0);
        cairo_restore(painter->cr);
    }
}

static void paint_lost(const BayPainter *painter, int team, const BayShape *base)
{
    BayColour colour = bay_side_colour(painter->scenario, painter->scenario->teams[team].side);
    const BayVec centre = bay_view_to_pixels(painter->view, base->centre);
    const double arm = bay_shape_inner_radius(base) * painter->view->scale * 0.35;
    bay_trace_band(painter->cr, painter->view, base, 0);
    colour.alpha = 0.12;
    bay_use(painter->cr, colour);
    cairo_fill_preserve(painter->cr);
    bay_trace_line(painter->cr, bay_add(centre, bay_vec(-arm, -arm)), bay_add(centre, bay_vec(arm, arm)));
    bay_trace_line(painter->cr, bay_add(centre, bay_vec(-arm, arm)), bay_add(centre, bay_vec(arm, -arm)));
    colour.alpha = 0.55;
    bay_stroke(painter->cr, colour, 1.3, 0);
}

static void paint_base(BayPainter *painter, int team, const BayShape *base)
{
    const BayScene *scene = painter->scene;
    const BayColour colour = bay_side_colour(painter->scenario, painter->scenario->teams[team].side);
    BayView lifted = *painter->view;
    lifted.origin = bay_along(lifted.origin, bay_vec(1, 1.3), fmin(0.05 * lifted.scale, 3));
    bay_trace_band(painter->cr, &lifted, base, 0);
    bay_fill(painter->cr, bay_colour(0x000000, 0.25));
    if (bay_set_has(&scene->selected, team) || scene->hover == team) {
        bay_trace_band(painter->cr, painter->view, base, 0);
        bay_stroke(painter->cr, bay_colour(0xffffff, bay_set_has(&scene->selected, team) ? 1 : 0.6), 7, 0);
    }
    bay_trace_band(painter->cr, painter->view, base, 0);
    bay_fill_and_stroke(painter->cr, colour, bay_shade(colour, 0.4), 1.2);
    paint_front_edge(painter, base, ink_on(colour));
    paint_markings(painter, team, base, ink_on(colour));

    bay_note_base(painter, base);
}

static void paint_handle(BayPainter *painter)
{
    const BayShape base = bay_shown_shape(painter, painter->scene->focus);
    const BayVec at = bay_view_handle(painter->view, &base);
    const BayVec rear = bay_perp(base.right);
    bay_trace_line(
        painter->cr,
        bay_view_to_pixels(painter->view, bay_along(base.centre, rear, bay_shape_extent(&base, rear))), at);
    bay_stroke(painter->cr, bay_colour(0xffffff, 1), 2, 0);
    bay_trace_disc(painter->cr, at, 8);
    bay_fill_and_stroke(painter->cr, bay_colour(0xffffff, 1), bay_colour(0x1c1c1c, 0.8), 1);
    cairo_arc(painter->cr, at.x, at.y, 4, 0.6, 5.5);
    cairo_rel_line_to(painter->cr, 0, -2.5);
    cairo_rel_move_to(painter->cr, 0, 2.5);
    cairo_rel_line_to(painter->cr, -2.8, 0.3);
    bay_stroke(painter->cr, bay_colour(0x1c1c1c, 1), 1.2, 0);
    const BayBounds room = bay_bounds_around(at, 9);
    g_array_append_val(painter->taken, room);
}

/* A team that has just been lost fades out over its outline. */
static void paint_fading(BayPainter *painter)
{
    const BayEvent *now = bay_current_event(painter->scene);
    if (now == NULL || now->type != BAY_EVENT_STATUS || now->remark.team == BAY_NONE ||
        now->status >= BAY_FIRST_GAME_STATUS || painter->scene->progress >= 1)
        return;
    const BayShape base = bay_shown_shape(painter, now->remark.team);
    cairo_push_group(painter->cr);
    paint_base(painter, now->remark.team, &base);
    cairo_pop_group_to_source(painter->cr);
    cairo_paint_with_alpha(painter->cr, 1 - painter->scene->progress);
}

void bay_paint_teams(BayPainter *painter)
{
    enum {
        LOST,
        RESTING,
        LIFTED,
        BADGES,
        N_PASSES
    };
    const BayScene *scene = painter->scene;
    const BayEvent *now = bay_current_event(scene);
    const BayBounds seen = bay_bounds_grow(bay_view_ground(painter->view), 1);
    for (int pass = 0; pass < N_PASSES; pass++) {
        for (int team = 0; team < painter->scenario->n_teams; team++) {
            const BayShape base = bay_shown_shape(painter, team);
            const bool lifted =
                bay_set_has(&scene->selected, team) || (now != NULL && now->remark.team == team);
            if (!bay_bounds_meet(seen, bay_shape_bounds(&base)) ||
                (pass == LOST) == bay_in_play(scene->state, team))
                continue;
            if (pass == LOST)
                paint_lost(painter, team, &base);
            else if (pass == BADGES)
                paint_badges(painter, team, &base);
            else if (lifted == (pass == LIFTED))
                paint_base(painter, team, &base);
        }
    }
    paint_fading(painter);
    if (scene->handle && scene->focus != BAY_NONE)
        paint_handle(painter);
}
