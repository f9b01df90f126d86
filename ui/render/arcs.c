/* Fields of fire: a short fan before every team whose first weapon has one, and all of them at full range for
 * the team in focus. */
#include "ui/render/painter.h"

#define FAN_INCHES 1.4

static void paint_fan(const BayPainter *painter, const BayShape *base, double degrees, double radius,
                      bool bold)
{
    cairo_t *cr = painter->cr;
    const BayVec apex = bay_view_to_pixels(painter->view, base->centre);
    const BayVec front = bay_shape_normal(base, 3);
    const double from = atan2(front.y, front.x) - bay_radians(degrees) / 2;
    const double to = from + bay_radians(degrees);
    const double pixels = radius * painter->view->scale;
    cairo_pattern_t *fade = cairo_pattern_create_radial(apex.x, apex.y, 0, apex.x, apex.y, pixels);
    cairo_pattern_add_color_stop_rgba(fade, 0, 1, 0.98, 0.8, bold ? 0.34 : 0.75);
    cairo_pattern_add_color_stop_rgba(fade, 1, 1, 0.98, 0.8, bold ? 0.08 : 0);
    cairo_move_to(cr, apex.x, apex.y);
    cairo_arc(cr, apex.x, apex.y, pixels, from, to);
    cairo_set_source(cr, fade);
    cairo_fill(cr);
    cairo_pattern_destroy(fade);
    bay_trace_line(cr, apex, bay_along(apex, bay_polar(from), pixels));
    bay_trace_line(cr, apex, bay_along(apex, bay_polar(to), pixels));
    bay_stroke(cr, bay_colour(0x4a3d10, bold ? 0.8 : 0.5), bold ? 1.5 : 1, bold ? 7 : 3);
}

void bay_paint_arcs(const BayPainter *painter)
{
    const BayScene *scene = painter->scene;
    for (int team = 0; scene->arcs && team < painter->scenario->n_teams; team++) {
        const BayTraits *is = &painter->scenario->teams[team].is;
        const bool in_focus = team == scene->focus && scene->n_rings > 0;
        double last = 360;
        for (int weapon = 0;
             bay_on_table(scene->state, team) && weapon < is->n_weapons && (weapon == 0 || in_focus);
             weapon++) {
            const double arc = scene->world->rules->arc(scene->world, team, weapon);
            if (arc >= 360 || arc == last)
                continue;
            const BayShape base = bay_shown_shape(painter, team);
            const double range = is->weapons[weapon].values[painter->scenario->game->weapon_range].number;
            paint_fan(painter, &base, arc, bay_shape_outer_radius(&base) + (in_focus ? range : FAN_INCHES),
                      in_focus);
            last = arc;
        }
    }
}
