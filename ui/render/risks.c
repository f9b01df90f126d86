/* Each team's chance of being lost, on a tag at its base. */
#include "core/engine/odds-words.h"
#include "core/geometry/gap.h"
#include "ui/render/painter.h"

/* Less than this is not worth a tag. */
#define RISK_AT_LEAST 0.005
/* Pixels an inch, below which the tags would bury the teams. */
#define SCALE_AT_LEAST 14
#define TEXT_PIXELS_MIN 10
#define TEXT_PIXELS_MAX 14

static double text_pixels(const BayPainter *painter)
{
    return fmin(fmax(0.35 * painter->view->scale, TEXT_PIXELS_MIN), TEXT_PIXELS_MAX);
}

/* In the middle of the rear edge: between the badges, and away from the contact. */
static BayVec behind(const BayPainter *painter, const BayShape *base)
{
    const BayVec rear = bay_perp(base->right);
    return bay_along(base->centre, rear,
                     bay_shape_extent(base, rear) + 0.45 * text_pixels(painter) / painter->view->scale);
}

/* With another base or the handle close behind, it goes on its own base, over the symbol. */
static BayVec place_of_tag(const BayPainter *painter, int team, const BayShape *base)
{
    const BayScene *scene = painter->scene;
    const double inches = text_pixels(painter) / painter->view->scale;
    if (painter->counters != NULL)
        return bay_beside_counter(painter, team, 0.35 * text_pixels(painter), true);
    const BayShape tag = {behind(painter, base), {1, 0}, 1.2 * inches, 0.5 * inches};
    bool crowded = scene->handle && scene->focus == team;
    for (int other = 0; other < painter->scenario->n_teams && !crowded; other++) {
        const BayVec offset = bay_sub(scene->state->teams[other].pose.at, tag.centre);
        if (other == team || fmax(fabs(offset.x), fabs(offset.y)) > scene->world->widest + 2 * inches ||
            !bay_on_table(scene->state, other))
            continue;
        const BayShape shape = bay_shown_shape(painter, other);
        crowded = bay_overlap(&tag, &shape);
    }
    const BayVec over_symbol = bay_along(base->centre, bay_vec(0, -1), 0.4 * bay_shape_inner_radius(base));
    return bay_view_to_pixels(painter->view, crowded ? over_symbol : tag.centre);
}

static void paint_tag(const BayPainter *painter, int team, const BayShape *base)
{
    const BayScene *scene = painter->scene;
    const double risk = round(100 * scene->odds->lost[team]) / 100;
    const double alpha = scene->odds_are_stale ? 0.35 : 1;
    g_autofree char *text = bay_chance_text(scene->odds, scene->odds->lost[team], 0);
    const BayVec size = bay_set_text(painter, text, text_pixels(painter));
    const BayVec at = place_of_tag(painter, team, base);
    const BayVec half = {size.x / 2 + 3, size.y * 0.44};
    /* From cream through orange to deep red, darker all the way, so that it reads without colour too. */
    const BayColour fill = {1 - 0.45 * risk * risk, fmax(0.97 - 1.25 * risk, 0.05),
                            fmax(0.8 - 2 * risk, 0.08), alpha};
    bay_trace_rounded(painter->cr, (BayBounds){bay_sub(at, half), bay_add(at, half)}, half.y * 0.7);
    bay_fill_and_stroke(painter->cr, fill, bay_colour(0x2a1608, 0.7 * alpha), 0.8);
    bay_use(painter->cr, bay_colour(risk > 0.5 ? 0xffffff : 0x1c1008, alpha));
    cairo_move_to(painter->cr, round(at.x - size.x / 2), round(at.y - size.y / 2));
    pango_cairo_show_layout(painter->cr, painter->text);
    cairo_new_path(painter->cr);
}

/* Dice and tapes matter more, so a tag that would cover one is left out. */
void bay_paint_risks(BayPainter *painter)
{
    const BayScene *scene = painter->scene;
    const double pixels = text_pixels(painter);
    const BayVec half = {1.3 * pixels, 0.5 * pixels};
    for (int team = 0;
         scene->odds != NULL && painter->view->scale >= SCALE_AT_LEAST && team < painter->scenario->n_teams;
         team++) {
        const double risk = scene->odds->lost[team];
        if (risk < RISK_AT_LEAST || !bay_on_table(scene->state, team) ||
            (painter->counters != NULL && bay_counter_layer(scene, team) == BAY_COUNTER_LAYERS - 1))
            continue;
        const BayShape base = bay_shown_shape(painter, team);
        if (!bay_bounds_meet(bay_view_ground(painter->view), bay_shape_bounds(&base)))
            continue;
        const BayVec at = place_of_tag(painter, team, &base);
        if (!bay_take_if_free(painter, (BayBounds){bay_sub(at, half), bay_add(at, half)}))
            continue;
        g_autofree char *text = bay_chance_text(scene->odds, risk, 0);
        bay_paint_sprite(
            painter, BAY_SPRITE_RISK, team, &base,
            bay_digest(
                bay_digest(g_str_hash(text), (uint64_t)(100 * base.half_width) * 2 +
                                                 (at.x < bay_view_to_pixels(painter->view, base.centre).x)),
                (scene->odds_are_stale ? 1 : 0) +
                    (bay_vec_same(at, bay_view_to_pixels(painter->view, behind(painter, &base))) ? 2 : 0)),
            3 * pixels, paint_tag);
    }
}
