/* Bases, to scale. */
#include "ui/render/painter.h"

#include <string.h>

#define TEXT_PIXELS_MIN 6.0
#define TEXT_PIXELS_MAX 22
#define BADGE_PIXELS_MAX 11
#define HALO_PIXELS 7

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

/* Turns the drawing so that text runs along a direction of the base and is never upside down. Returns the
 * room there, in pixels. `flipped` says whether the direction had to be reversed. */
static BayVec enter_base(const BayPainter *painter, const BayShape *base, BayVec along, bool *flipped)
{
    *flipped = along.x < -1e-6;
    along = *flipped ? bay_scale(along, -1) : along;
    const double fits = (bay_shape_has_corners(base) ? 2 : 1.7) * painter->view->scale;
    const BayVec centre = bay_view_to_pixels(painter->view, base->centre);
    cairo_save(painter->cr);
    cairo_translate(painter->cr, centre.x, centre.y);
    cairo_rotate(painter->cr, atan2(along.y, along.x));
    pango_cairo_update_layout(painter->cr, painter->text);
    return bay_vec(fits * bay_shape_extent(base, along) - 4, fits * bay_shape_extent(base, bay_perp(along)));
}

static void leave_base(const BayPainter *painter)
{
    pango_layout_set_width(painter->text, -1);
    cairo_restore(painter->cr);
    pango_cairo_update_layout(painter->cr, painter->text);
}

/* Sets the layout to a label that fits a width, and returns its size. */
static BayVec fit_label(const BayPainter *painter, const char *label, double pixels, double width)
{
    pixels = fmin(fmax(pixels, TEXT_PIXELS_MIN + 1), TEXT_PIXELS_MAX);
    pixels = fmax(pixels * fmin(1, width / (bay_set_text(painter, label, pixels).x + 1)), TEXT_PIXELS_MIN);
    pango_layout_set_width(painter->text, (int)((width + 2) * PANGO_SCALE));
    /* A number is what tells a team from its fellows. */
    const bool numbered = *label != '\0' && g_ascii_isdigit(label[strlen(label) - 1]);
    pango_layout_set_ellipsize(painter->text, numbered ? PANGO_ELLIPSIZE_MIDDLE : PANGO_ELLIPSIZE_END);
    return bay_set_text(painter, label, floor(pixels * 2) / 2);
}

static void show_label(const BayPainter *painter, BayVec size, double y, BayColour ink)
{
    bay_use(painter->cr, ink);
    cairo_move_to(painter->cr, -size.x / 2, y - size.y / 2);
    pango_cairo_show_layout(painter->cr, painter->text);
    cairo_new_path(painter->cr);
}

static bool is_long(const BayShape *base)
{
    return base->half_depth > base->half_width * 1.3;
}

/* The symbol and the label run along the base's longer side. */
static void paint_markings(const BayPainter *painter, int team, const BayShape *base, BayColour ink)
{
    const BayTeam *who = &painter->scenario->teams[team];
    bool flipped = false;
    const BayVec room =
        enter_base(painter, base,
                   is_long(base) && base->half_width < 0.9 ? bay_perp(base->right) : base->right, &flipped);
    const double across = fmin(room.y, room.x);
    const bool has_text = room.y >= 17 && room.x >= 18;
    /* A strip has room for its label only beside its symbol. */
    if (room.x > 2.5 * room.y && room.y >= 9) {
        const double side = room.y * 0.42;
        cairo_translate(painter->cr, side * 0.9, room.y * 0.08 * (flipped ? -1 : 1));
        show_label(painter, fit_label(painter, who->label, room.y * 0.5, room.x - side * 2), 0, ink);
        cairo_translate(painter->cr, -room.x / 2, 0);
        bay_trace_symbol(painter->cr, bay_team_symbol(painter->scenario, who), bay_vec(side * 1.4, side),
                         who->side % 2 == 1);
        bay_stroke(painter->cr, ink, fmax(side * 0.1, 0.9), 0);
        leave_base(painter);
        return;
    }
    if (has_text) {
        show_label(painter, fit_label(painter, who->label, across * 0.29, room.x), across * 0.17, ink);
        cairo_translate(painter->cr, 0, -across * 0.16);
    }
    const double height = across * (has_text ? 0.27 : 0.45);
    bay_trace_symbol(painter->cr, bay_team_symbol(painter->scenario, who),
                     bay_vec(fmin(height * 1.55, room.x * 0.7), height), who->side % 2 == 1);
    bay_stroke(painter->cr, ink, fmax(height * 0.1, 0.9), 0);
    leave_base(painter);
}

/* A figure leaves only its edge for the label: along a vehicle's flank, or across the back of a gun. */
static void paint_name_plate(const BayPainter *painter, int team, const BayShape *base, BayColour colour)
{
    const BayTeam *who = &painter->scenario->teams[team];
    const bool on_flank = painter->scenario->game->kinds[who->is.kind].carries && is_long(base);
    bool flipped = false;
    const BayVec room = enter_base(painter, base, on_flank ? bay_perp(base->right) : base->right, &flipped);
    if (room.y >= 14 && room.x >= 18) {
        const BayVec size = fit_label(painter, who->label,
                                      on_flank ? room.y * 0.27 : fmin(room.y, room.x) * 0.25, room.x - 2);
        const double y = (room.y / 2 - size.y * (on_flank ? 0.3 : 0.5)) * (flipped && !on_flank ? -1 : 1);
        if (on_flank) {
            bay_trace_rounded(
                painter->cr,
                (BayBounds){{-size.x / 2 - 2, y - size.y * 0.45}, {size.x / 2 + 2, y + size.y * 0.45}}, 2);
            bay_fill_and_stroke(painter->cr, colour, bay_shade(colour, 0.4), 0.8);
        }
        show_label(painter, size, y, bay_ink_on(colour));
    }
    leave_base(painter);
}

static void paint_badges(const BayPainter *painter, int team, const BayShape *base)
{
    static const uint32_t colours[] = {
        [BAY_SYMBOL_PINNED] = 0xd9730d, [BAY_SYMBOL_BAILED] = 0xb3261e, [BAY_SYMBOL_BOGGED] = 0x2d6f8f,
        [BAY_SYMBOL_DUG_IN] = 0x74502b, [BAY_SYMBOL_BROKEN] = 0x3d3846, [BAY_SYMBOL_WATCHING] = 0x2d6f8f};
    const BayWord *words = painter->scenario->game->statuses;
    const uint32_t status = bay_state_full_status(painter->scenario, painter->scene->state, team);
    const double radius = fmin(fmax(0.2 * painter->view->scale, 4), BADGE_PIXELS_MAX);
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

static void paint_wreck(const BayPainter *painter, int team, const BayShape *base)
{
    const BayColour rust = bay_colour(0x54463c, 1);
    const BayVec centre = bay_view_to_pixels(painter->view, base->centre);
    const double radius = bay_shape_inner_radius(base) * painter->view->scale;
    bay_trace_band(painter->cr, painter->view, base, 0.1);
    bay_fill(painter->cr, bay_colour(0x14100c, 0.35));
    bay_trace_band(painter->cr, painter->view, base, 0);
    bay_fill_and_stroke(painter->cr, bay_shade(rust, 0.6), bay_shade(rust, 0.3), 1.2);
    bay_paint_figure(painter, team, base, rust);
    for (int puff = 3; puff >= 0; puff--) {
        bay_trace_disc(painter->cr, bay_along(centre, bay_vec(0.5, -0.35), radius * 0.55 * puff),
                       radius * (0.36 + 0.12 * puff));
        bay_fill(painter->cr,
                 puff == 0 ? bay_colour(0xe8641b, 0.9) : bay_colour(0x1a1a1a, 0.62 - 0.12 * puff));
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

/* At the end of the base where its label ends. */
static void paint_star(const BayPainter *painter, const BayShape *base)
{
    const double radius = fmin(0.6 * bay_shape_inner_radius(base), 0.16);
    const BayVec at =
        bay_along(base->centre, base->right,
                  copysign(bay_shape_extent(base, base->right) - 1.15 * radius, base->right.x + 1e-6));
    bay_trace_star(painter->cr, bay_view_to_pixels(painter->view, at), radius * painter->view->scale, 0.45,
                   5);
    bay_fill_and_stroke(painter->cr, bay_colour(0xffd43b, 1), bay_colour(0x5c4500, 1), 0.8);
}

static void paint_base(const BayPainter *painter, int team, const BayShape *base)
{
    const BayScene *scene = painter->scene;
    const BayColour colour = bay_side_colour(painter->scenario, painter->scenario->teams[team].side);
    BayView lifted = *painter->view;
    lifted.origin = bay_along(lifted.origin, bay_vec(1, 1.3), fmin(0.05 * lifted.scale, 3));
    bay_trace_band(painter->cr, &lifted, base, 0);
    bay_fill(painter->cr, bay_colour(0x000000, 0.25));
    if (bay_set_has(&scene->selected, team) || scene->hover == team) {
        bay_trace_band(painter->cr, painter->view, base, 0);
        bay_stroke(painter->cr, bay_colour(0xffffff, bay_set_has(&scene->selected, team) ? 1 : 0.6),
                   HALO_PIXELS, 0);
    }
    bay_trace_band(painter->cr, painter->view, base, 0);
    bay_fill_and_stroke(painter->cr, colour, bay_shade(colour, 0.4), 1.2);
    if (bay_paint_figure(painter, team, base, colour)) {
        paint_name_plate(painter, team, base, colour);
    } else {
        paint_front_edge(painter, base, bay_ink_on(colour));
        paint_markings(painter, team, base, bay_ink_on(colour));
    }
    if (bay_team_wears(painter->scenario, &painter->scenario->teams[team], BAY_SYMBOL_STAR))
        paint_star(painter, base);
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
    const BayBounds room = bay_bounds_around(at, 8);
    g_array_append_val(painter->taken, room);
}

/* A team that has just been lost fades out over its outline. */
static void paint_fading(BayPainter *painter)
{
    const BayEvent *now = bay_current_event(painter->scene);
    if (now == NULL || now->type != BAY_EVENT_STATUS || now->remark.team == BAY_NONE ||
        now->status >= BAY_FIRST_GAME_STATUS || painter->scene->progress >= 1 ||
        painter->scene->state->teams[now->remark.team].carrier != BAY_NONE)
        return;
    const BayShape base = bay_shown_shape(painter, now->remark.team);
    cairo_push_group(painter->cr);
    paint_base(painter, now->remark.team, &base);
    cairo_pop_group_to_source(painter->cr);
    cairo_paint_with_alpha(painter->cr, 1 - painter->scene->progress);
}

static bool is_getting_off(const BayScene *scene, int team)
{
    return scene->question != NULL && scene->question->kind == BAY_ASK_MOVE &&
           scene->question->prompt.team == team;
}

static bool wears_badges(const BayPainter *painter, uint32_t status)
{
    const BayWord *words = painter->scenario->game->statuses;
    for (int word = 0; words[word].name != NULL; word++) {
        if (bay_has(status, word) && words[word].symbol != BAY_SYMBOL_NONE)
            return true;
    }
    return false;
}

/* By team: a digest of who is aboard it. */
static uint64_t *list_loads(const BayPainter *painter)
{
    const BayState *state = painter->scene->state;
    uint64_t *loads = g_new0(uint64_t, (gsize)painter->scenario->n_teams);
    for (int team = 0; team < painter->scenario->n_teams; team++) {
        const int carrier = state->teams[team].carrier;
        if (carrier != BAY_NONE && bay_in_play(state, team))
            loads[carrier] = bay_digest(loads[carrier], (uint64_t)team + 1);
    }
    return loads;
}

enum {
    LOST,
    RESTING,
    LIFTED,
    BADGES,
    N_PASSES
};

static void paint_team(BayPainter *painter, int pass, int team, uint64_t load)
{
    enum {
        PLAIN,
        POINTED_AT,
        SELECTED,
        OUTLINE,
        WRECK
    };
    const BayScene *scene = painter->scene;
    const BayShape base = bay_shown_shape(painter, team);
    const uint32_t status = bay_state_full_status(painter->scenario, scene->state, team);
    if (pass == BADGES) {
        if (wears_badges(painter, status))
            bay_paint_sprite(painter, BAY_SPRITE_BADGES, team, &base, status, BADGE_PIXELS_MAX + 1,
                             paint_badges);
    } else if (pass != LOST) {
        const int look = bay_set_has(&scene->selected, team) ? SELECTED
                         : scene->hover == team              ? POINTED_AT
                                                             : PLAIN;
        bay_paint_sprite(painter, BAY_SPRITE_BASE, team, &base, bay_digest(load, (uint64_t)look),
                         HALO_PIXELS / 2.0 + 1, paint_base);
        bay_note_base(painter, &base);
    } else if (bay_world_is_wreck(scene->world, scene->state, team)) {
        /* Its smoke drifts off the base. */
        bay_paint_sprite(painter, BAY_SPRITE_BASE, team, &base, WRECK,
                         (0.1 + bay_shape_inner_radius(&base)) * painter->view->scale + 1, paint_wreck);
        bay_note_base(painter, &base);
    } else {
        bay_paint_sprite(painter, BAY_SPRITE_BASE, team, &base, OUTLINE, 2, paint_lost);
    }
}

void bay_paint_teams(BayPainter *painter)
{
    const BayScene *scene = painter->scene;
    const BayEvent *now = bay_current_event(scene);
    g_autofree uint64_t *loads = list_loads(painter);
    for (int pass = 0; pass < N_PASSES; pass++) {
        for (int team = 0; team < painter->scenario->n_teams; team++) {
            const bool lifted =
                bay_set_has(&scene->selected, team) || (now != NULL && now->remark.team == team);
            const int own = !bay_in_play(scene->state, team) ? LOST : lifted ? LIFTED : RESTING;
            if ((pass == own || (pass == BADGES && own != LOST)) &&
                (scene->state->teams[team].carrier == BAY_NONE || is_getting_off(scene, team)))
                paint_team(painter, pass, team, loads[team]);
        }
    }
    paint_fading(painter);
    if (scene->handle && scene->focus != BAY_NONE)
        paint_handle(painter);
}
