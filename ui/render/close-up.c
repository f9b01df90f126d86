/* One hex from close by: every counter whole, floor above floor, those in bypass on their hexsides, and
 * covered arcs. */
#include "ui/render/painter.h"

#include <glib/gi18n.h>

/* In the model's lengths. */
#define SIDE_MAX 1.05
#define BYPASS_SIDE 0.8
#define ROOM 2.5
#define GAP 0.06
#define MARGIN 0.32
#define ROW_MAX 3

BayView bay_close_up_view(const BayScene *scene, int width, int height)
{
    const BayVec centre = bay_hex_centre(&scene->world->scenario->map.grid, scene->close_up);
    return bay_view_fit(bay_bounds_around(centre, BAY_HEX_WIDTH / 2 + MARGIN), width, height);
}

typedef struct {
    int team, floor, side;
} Occupant;

/* The top floor comes first, and on each floor the sides in reverse, so that the first side is nearest. */
static int compare_places(gconstpointer a, gconstpointer b)
{
    const Occupant *first = a;
    const Occupant *second = b;
    return first->floor != second->floor ? second->floor - first->floor : second->side - first->side;
}

static GArray *list_occupants(const BayScene *scene, BayShape *counters, BayVec centre)
{
    GArray *teams = g_array_new(FALSE, FALSE, sizeof(Occupant));
    for (int team = 0; team < scene->world->scenario->n_teams; team++) {
        BayVec offset = {0, 0};
        const bool bypasses = bay_counter_bypasses(scene, team, &offset);
        counters[team] = (BayShape){bay_add(centre, offset), {1, 0}, BYPASS_SIDE / 2, BYPASS_SIDE / 2};
        const Occupant occupant = {team,
                                   bay_hex_floor(bay_team_hex(scene->world->scenario, scene->state, team)),
                                   scene->world->scenario->teams[team].side};
        if (bay_counter_layer(scene, team) >= 0 && !bypasses)
            g_array_append_val(teams, occupant);
    }
    g_array_sort(teams, compare_places);
    return teams;
}

void bay_lay_close_up(const BayScene *scene, BayShape *counters)
{
    const BayVec centre = bay_hex_centre(&scene->world->scenario->map.grid, scene->close_up);
    g_autoptr(GArray) teams = list_occupants(scene, counters, centre);
    const int most = MAX(ROW_MAX, (int)ceil(sqrt(teams->len)));
    g_autofree int *lengths = g_new0(int, teams->len + 1);
    int rows = 0;
    int widest = 1;
    for (guint i = 0; i < teams->len; i++) {
        const Occupant *team = &g_array_index(teams, Occupant, i);
        rows += i == 0 || lengths[rows - 1] == most || compare_places(team - 1, team) != 0;
        lengths[rows - 1]++;
        widest = MAX(widest, lengths[rows - 1]);
    }
    const double pitch = fmin(SIDE_MAX + GAP, ROOM / MAX(rows, widest));
    for (int row = 0, next = 0; row < rows; row++) {
        for (int i = 0; i < lengths[row]; i++) {
            const BayVec place = {i - (lengths[row] - 1) / 2.0, row - (rows - 1) / 2.0};
            counters[g_array_index(teams, Occupant, next++).team] =
                (BayShape){bay_along(centre, place, pitch), {1, 0}, (pitch - GAP) / 2, (pitch - GAP) / 2};
        }
    }
}

/* The turret's is dashed. */
void bay_paint_counter_arcs(const BayPainter *painter)
{
    const BayScene *scene = painter->scene;
    for (int team = 0; team < painter->scenario->n_teams; team++) {
        if (bay_counter_layer(scene, team) < 0 || !bay_on_table(scene->state, team))
            continue;
        const BayFace face = scene->world->rules->face(scene->world, scene->state, team);
        const BayVec at = bay_view_to_pixels(painter->view, painter->counters[team].centre);
        const double reach = painter->view->scale * (painter->counters[team].half_width +
                                                     (scene->close_up != BAY_NO_HEX ? 1.6 : 1.1));
        BayColour colour = bay_side_colour(painter->scenario, painter->scenario->teams[team].side);
        for (int arc = 0; arc < face.n_arcs; arc++) {
            const double middle = (face.arcs[arc] - 90) * G_PI / 180;
            cairo_move_to(painter->cr, at.x, at.y);
            cairo_arc(painter->cr, at.x, at.y, reach, middle - G_PI / 6, middle + G_PI / 6);
            cairo_close_path(painter->cr);
            colour.alpha = arc == 0 ? 0.35 : 0.15;
            bay_use(painter->cr, colour);
            cairo_fill_preserve(painter->cr);
            bay_stroke(painter->cr, bay_colour(0x1c1c1c, 0.75), 1.2, arc == 0 ? 0 : 4);
        }
    }
}

/* Where there are units on more than one floor, each floor's have a band behind them. */
static void paint_floors(cairo_t *cr, const BayScene *scene, const BayView *view)
{
    const BayScenario *scenario = scene->world->scenario;
    g_autofree BayShape *counters = bay_lay_counters(scene);
    BayBounds bands[BAY_FLOOR_MAX + 1];
    uint32_t held = 0;
    for (int team = 0; team < scenario->n_teams; team++) {
        BayVec offset;
        if (bay_counter_layer(scene, team) < 0 || bay_counter_bypasses(scene, team, &offset))
            continue;
        const int floor = bay_hex_floor(bay_team_hex(scenario, scene->state, team));
        const BayBounds own = bay_shape_bounds(&counters[team]);
        bands[floor] = bay_has(held, floor) ? bay_bounds_join(bands[floor], own) : own;
        held |= bay_bit(floor);
    }
    for (int floor = 0; floor <= BAY_FLOOR_MAX && held > 1; floor++) {
        if (!bay_has(held, floor))
            continue;
        const double top = bay_view_to_pixels(view, bands[floor].min).y;
        const double foot = bay_view_to_pixels(view, bands[floor].max).y;
        g_autofree char *name = floor > 0 ? g_strdup_printf(_("Floor %d"), floor) : g_strdup(_("Ground"));
        g_autoptr(PangoLayout) layout = bay_paragraph_layout(name, view->width, 11, true);
        cairo_rectangle(cr, 0, top, view->width, foot - top);
        bay_fill(cr, bay_colour(0xffffff, 0.72));
        bay_use(cr, bay_colour(0x1c1c1c, 1));
        cairo_move_to(cr, 4, top + 2);
        pango_cairo_show_layout(cr, layout);
        cairo_new_path(cr);
    }
}

void bay_paint_close_up(cairo_t *cr, const BayScene *scene, int width, int height)
{
    const BayScenario *scenario = scene->world->scenario;
    const BayView view = bay_close_up_view(scene, width, height);
    BayScene bare = *scene;
    bare.orders = false;
    cairo_save(cr);
    bay_trace_rounded(cr, (BayBounds){{0, 0}, {width, height}}, 8);
    cairo_clip(cr);
    bay_paint_ground(cr, scenario, &view);
    cairo_set_fill_rule(cr, CAIRO_FILL_RULE_EVEN_ODD);
    cairo_rectangle(cr, 0, 0, width, height);
    bay_trace_hex(cr, &view, &scenario->map.grid, scene->close_up, 1);
    bay_fill(cr, bay_colour(0x23262b, 0.35));
    cairo_set_fill_rule(cr, CAIRO_FILL_RULE_WINDING);
    paint_floors(cr, scene, &view);
    bay_paint_scene(cr, &bare, &view);
    cairo_restore(cr);
}
