/* Fields of fire: a short fan before every team whose first weapon has one, and all of them at full range for
 * the team in focus. */
#include "ui/render/painter.h"

#define FAN_INCHES 1.4
#define GLOW_INCHES 7
#define LABEL_ANCHORS 12

static void paint_fan(const BayPainter *painter, const BayShape *base, double degrees, double radius,
                      bool bold)
{
    cairo_t *cr = painter->cr;
    const BayVec apex = bay_view_to_pixels(painter->view, base->centre);
    const BayVec front = bay_shape_normal(base, 3);
    const double from = atan2(front.y, front.x) - bay_radians(degrees) / 2;
    const double to = from + bay_radians(degrees);
    const double pixels = radius * painter->view->scale;
    cairo_pattern_t *fade = cairo_pattern_create_radial(apex.x, apex.y, 0, apex.x, apex.y,
                                                        fmin(radius, GLOW_INCHES) * painter->view->scale);
    cairo_pattern_add_color_stop_rgba(fade, 0, 1, 0.98, 0.8, bold ? 0.5 : 0.75);
    cairo_pattern_add_color_stop_rgba(fade, 1, 1, 0.98, 0.8, 0);
    cairo_move_to(cr, apex.x, apex.y);
    cairo_arc(cr, apex.x, apex.y, pixels, from, to);
    cairo_set_source(cr, fade);
    cairo_fill(cr);
    cairo_pattern_destroy(fade);
    bay_trace_line(cr, apex, bay_along(apex, bay_polar(from), pixels));
    bay_trace_line(cr, apex, bay_along(apex, bay_polar(to), pixels));
    bay_stroke(cr, bay_colour(0x4a3d10, bold ? 0.8 : 0.5), bold ? 1.5 : 1, bold ? 7 : 3);
}

/* A weapon's field of fire if it is to be drawn, else 0. */
static double arc_shown(const BayPainter *painter, int team, int weapon)
{
    const BayScene *scene = painter->scene;
    if (!scene->arcs || !bay_on_table(scene->state, team))
        return 0;
    const double arc = bay_world_arc(scene->world, team, weapon);
    for (int earlier = 0; earlier < weapon; earlier++) {
        if (bay_world_arc(scene->world, team, earlier) == arc)
            return 0;
    }
    return arc < 360 ? arc : 0;
}

static bool is_in_focus(const BayScene *scene, int team)
{
    return team != BAY_NONE && team == scene->focus && scene->n_rings > 0;
}

static void paint_short_fan(const BayPainter *painter, int team, const BayShape *base)
{
    paint_fan(painter, base, arc_shown(painter, team, 0), bay_shape_outer_radius(base) + FAN_INCHES, false);
}

void bay_paint_arcs(const BayPainter *painter)
{
    for (int team = 0; team < painter->scenario->n_teams; team++) {
        const BayTraits *is = &painter->scenario->teams[team].is;
        const bool in_focus = is_in_focus(painter->scene, team);
        for (int weapon = 0; weapon < is->n_weapons && (weapon == 0 || in_focus); weapon++) {
            const double arc = arc_shown(painter, team, weapon);
            if (arc == 0)
                continue;
            const BayShape base = bay_shown_shape(painter, team);
            const double range = is->weapons[weapon].values[painter->scenario->game->weapon_range].number;
            const double outer = bay_shape_outer_radius(&base);
            if (in_focus)
                paint_fan(painter, &base, arc, outer + range, true);
            else
                bay_paint_sprite(painter, BAY_SPRITE_ARC, team, &base, 0,
                                 (outer - bay_shape_inner_radius(&base) + FAN_INCHES) * painter->view->scale +
                                     1,
                                 paint_short_fan);
        }
    }
}

void bay_label_arcs(BayPainter *painter)
{
    const int team = painter->scene->focus;
    if (!is_in_focus(painter->scene, team))
        return;
    const BayTraits *is = &painter->scenario->teams[team].is;
    const BayShape base = bay_shown_shape(painter, team);
    for (int weapon = 0; weapon < is->n_weapons; weapon++) {
        const double arc = arc_shown(painter, team, weapon);
        BayVec anchors[LABEL_ANCHORS];
        int count = 0;
        for (int i = 0; i < LABEL_ANCHORS && arc > 0; i++) {
            const int inches = 3 + i / 2;
            const BayVec at = bay_along(
                base.centre, bay_rotate(bay_shape_normal(&base, 3), bay_radians(i % 2 == 0 ? arc : -arc) / 2),
                inches);
            if (bay_bounds_hold(bay_view_ground(painter->view), bay_bounds_around(at, 0)))
                anchors[count++] = bay_view_to_pixels(painter->view, at);
        }
        g_autofree char *text =
            g_strdup_printf("%s %s°", bay_weapon_name(&is->weapons[weapon]), bay_format_number(arc).text);
        if (count > 0)
            bay_label(painter, text, bay_colour(0x4a3d10, 0.95), anchors, count, true);
    }
}
