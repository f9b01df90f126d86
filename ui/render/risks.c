/* Each team's chance of being lost, on a tag behind its base. */
#include "core/engine/odds-words.h"
#include "ui/render/painter.h"

/* Less than this is not worth a tag. */
#define RISK_AT_LEAST 0.005
#define TEXT_PIXELS_MIN 10
#define TEXT_PIXELS_MAX 14

static double text_pixels(const BayPainter *painter)
{
    return fmin(fmax(0.35 * painter->view->scale, TEXT_PIXELS_MIN), TEXT_PIXELS_MAX);
}

/* In the middle of the rear edge: between the badges, and away from the contact. */
static BayVec place_of_tag(const BayPainter *painter, const BayShape *base)
{
    const BayVec rear = bay_perp(base->right);
    return bay_along(bay_view_to_pixels(painter->view, base->centre), rear,
                     bay_shape_extent(base, rear) * painter->view->scale + 0.45 * text_pixels(painter));
}

static void paint_tag(const BayPainter *painter, int team, const BayShape *base)
{
    const BayScene *scene = painter->scene;
    const double risk = round(100 * scene->odds->lost[team]) / 100;
    const double alpha = scene->odds_are_stale ? 0.35 : 1;
    g_autofree char *text = bay_chance_text(scene->odds, scene->odds->lost[team], 0);
    const BayVec size = bay_set_text(painter, text, text_pixels(painter));
    const BayVec at = place_of_tag(painter, base);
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
    for (int team = 0; scene->odds != NULL && team < painter->scenario->n_teams; team++) {
        const double risk = scene->odds->lost[team];
        if (risk < RISK_AT_LEAST || !bay_on_table(scene->state, team))
            continue;
        const BayShape base = bay_shown_shape(painter, team);
        const BayVec at = place_of_tag(painter, &base);
        if (!bay_take_if_free(painter, (BayBounds){bay_sub(at, half), bay_add(at, half)}))
            continue;
        g_autofree char *text = bay_chance_text(scene->odds, risk, 0);
        bay_paint_sprite(painter, BAY_SPRITE_RISK, team, &base,
                         bay_digest(g_str_hash(text), scene->odds_are_stale), 2.5 * pixels, paint_tag);
    }
}
