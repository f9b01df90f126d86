#include "ui/render/painter.h"

#define HANDLE_PIXELS 26

BayScene bay_scene(const BayWorld *world, const BayState *state)
{
    return (BayScene){.world = world,
                      .state = state,
                      .arcs = true,
                      .focus = BAY_NONE,
                      .hover = BAY_NONE,
                      .progress = 1,
                      .singled_out = BAY_NONE,
                      .hex = BAY_NO_HEX,
                      .fanned = BAY_NO_HEX,
                      .close_up = BAY_NO_HEX,
                      .aimed = BAY_NO_HEX,
                      .orders = true};
}

uint32_t bay_default_bands(const BayGame *game)
{
    uint32_t bands = 0;
    for (int i = 0; game->bands[i].name != NULL; i++)
        bands |= game->bands[i].role != BAY_BAND_EXTRA ? bay_bit(i) : 0;
    return bands;
}

void bay_scene_add_bands(BayScene *scene, uint32_t bands)
{
    const BayScenario *scenario = scene->world->scenario;
    for (int i = 0; scenario->game->bands[i].name != NULL && scene->n_rings < BAY_RINGS_MAX; i++) {
        const BayBand *band = &scenario->game->bands[i];
        if (bay_has(bands, i) || (bands != 0 && scene->focus != BAY_NONE &&
                                  bay_has(band->kinds, scenario->teams[scene->focus].is.kind)))
            scene->rings[scene->n_rings++] = (BayRing){bay_scenario_distance(scenario, band->inches),
                                                       g_dgettext(NULL, band->label), band->role};
    }
}

BayView bay_view_fit(BayBounds ground, int width, int height)
{
    const BayVec size = bay_sub(ground.max, ground.min);
    const double scale = fmin(width / size.x, height / size.y);
    return (BayView){
        bay_along(bay_vec(width / 2.0, height / 2.0), bay_lerp(ground.min, ground.max, 0.5), -scale), scale,
        width, height};
}

static double on_table(double origin, double table_pixels, int pixels)
{
    return table_pixels >= pixels ? fmin(fmax(origin, pixels - table_pixels), 0)
                                  : (pixels - table_pixels) / 2;
}

void bay_view_keep_on_table(BayView *view, const BayScenario *scenario)
{
    view->origin = bay_vec(on_table(view->origin.x, scenario->width * view->scale, view->width),
                           on_table(view->origin.y, scenario->depth * view->scale, view->height));
}

static BayBounds round_the_teams(const BayScenario *scenario, double margin, double least)
{
    const BayBounds table = bay_scenario_table(scenario);
    if (scenario->n_teams == 0)
        return table;
    BayBounds teams = bay_bounds_around(scenario->teams[0].pose.at, 0);
    for (int i = 0; i < scenario->n_teams; i++) {
        const BayShape base = bay_shape_of_base(scenario->teams[i].is.base, scenario->teams[i].pose);
        teams = bay_bounds_join(teams, bay_shape_bounds(&base));
    }
    teams = bay_bounds_join(bay_bounds_grow(teams, margin),
                            bay_bounds_around(bay_lerp(teams.min, teams.max, 0.5), least / 2));
    return (BayBounds){{fmax(teams.min.x, 0), fmax(teams.min.y, 0)},
                       {fmin(teams.max.x, table.max.x), fmin(teams.max.y, table.max.y)}};
}

BayBounds bay_view_action(const BayScenario *scenario)
{
    return bay_on_hexes(scenario) ? round_the_teams(scenario, 4.5, 21) : round_the_teams(scenario, 2.5, 16);
}

BayBounds bay_view_close_up(const BayScenario *scenario)
{
    return bay_on_hexes(scenario) ? round_the_teams(scenario, 1.6, 12) : round_the_teams(scenario, 0.9, 8);
}

BayVec bay_view_to_pixels(const BayView *view, BayVec point)
{
    return bay_along(view->origin, point, view->scale);
}

BayVec bay_view_to_table(const BayView *view, BayVec pixel)
{
    return bay_scale(bay_sub(pixel, view->origin), 1 / view->scale);
}

BayBounds bay_view_ground(const BayView *view)
{
    return (BayBounds){bay_view_to_table(view, bay_vec(0, 0)),
                       bay_view_to_table(view, bay_vec(view->width, view->height))};
}

/* Behind the base, where it is out of the way of the enemy that the team faces. */
BayVec bay_view_handle(const BayView *view, const BayShape *base)
{
    const BayVec rear = bay_perp(base->right);
    return bay_along(bay_view_to_pixels(view, base->centre), rear,
                     bay_shape_extent(base, rear) * view->scale + HANDLE_PIXELS);
}

const BayEvent *bay_current_event(const BayScene *scene)
{
    return scene->events != NULL && scene->shown > 0
               ? &g_array_index(scene->events, BayEvent, scene->shown - 1)
               : NULL;
}

BayShape bay_shown_shape(const BayPainter *painter, int team)
{
    const BayScene *scene = painter->scene;
    const BayEvent *now = bay_current_event(scene);
    BayPose pose = scene->state->teams[team].pose;
    if (painter->counters != NULL)
        return painter->counters[team];
    if (now != NULL && now->type == BAY_EVENT_MOVE && now->remark.team == team && scene->progress < 1) {
        double facing = painter->scenario->teams[team].pose.facing;
        for (int i = 0; i < scene->shown - 1; i++) {
            const BayEvent *earlier = &g_array_index(scene->events, BayEvent, i);
            if (earlier->type == BAY_EVENT_MOVE && earlier->remark.team == team)
                facing = earlier->move.pose.facing;
        }
        const double eased = scene->progress * scene->progress * (3 - 2 * scene->progress);
        pose.at = bay_path_point(&now->move.path, eased * bay_path_length(&now->move.path));
        pose.facing = facing + eased * bay_facing_turn(facing, pose.facing);
        return bay_shape_of_base(painter->scenario->teams[team].is.base, pose);
    }
    return bay_world_shape(scene->world, scene->state, team);
}

static void paint_scale(BayPainter *painter)
{
    const BayView *view = painter->view;
    const BayUnits units = painter->scenario->units;
    static const double steps[] = {100, 50, 20, 10, 5, 2, 1};
    size_t step = 0;
    while (step + 1 < G_N_ELEMENTS(steps) && bay_from_units(steps[step], units) * view->scale > 170)
        step++;
    const double inches = bay_from_units(steps[step], units);
    const BayVec from = {18, view->height - 18.0};
    const BayVec to = {from.x + inches * view->scale, from.y};
    const BayVec size = bay_set_text(painter, bay_format_limit(inches, units).text, 12);
    const BayBounds plate = {{from.x - 8, from.y - 11}, {to.x + size.x + 14, to.y + 11}};
    bay_trace_rounded(painter->cr, plate, 6);
    bay_fill(painter->cr, bay_colour(0xffffff, 0.6));
    g_array_append_val(painter->taken, plate);
    bay_trace_line(painter->cr, from, to);
    bay_trace_line(painter->cr, bay_add(from, bay_vec(0, -4)), bay_add(from, bay_vec(0, 4)));
    bay_trace_line(painter->cr, bay_add(to, bay_vec(0, -4)), bay_add(to, bay_vec(0, 4)));
    bay_stroke(painter->cr, bay_colour(0x1c1c1c, 1), 2, 0);
    cairo_move_to(painter->cr, to.x + 7, to.y - size.y / 2);
    pango_cairo_show_layout(painter->cr, painter->text);
    cairo_new_path(painter->cr);
}

void bay_clip_to_table(const BayPainter *painter)
{
    const BayView *view = painter->view;
    /* A clip on whole pixels costs nothing. */
    const BayVec corner = {floor(view->origin.x), floor(view->origin.y)};
    const BayVec far = bay_view_to_pixels(view, bay_scenario_table(painter->scenario).max);
    cairo_rectangle(painter->cr, corner.x, corner.y, ceil(far.x) - corner.x, ceil(far.y) - corner.y);
    cairo_clip(painter->cr);
}

void bay_paint_backdrop(cairo_t *cr, const BayScene *scene, const BayScenario *scenario, const BayView *view)
{
    const BayPainter painter = {cr, view, scene, scenario};
    cairo_save(cr);
    bay_clip_to_table(&painter);
    bay_paint_grid(&painter);
    bay_paint_shadow(&painter);
    cairo_restore(cr);
}

/* The real bases in a picture show through the ones placed on them. */
static void paint_bases(BayPainter *painter)
{
    const bool faint = painter->scenario->picture.data != NULL && !bay_on_hexes(painter->scenario);
    if (faint)
        cairo_push_group(painter->cr);
    bay_paint_teams(painter);
    if (faint) {
        cairo_pop_group_to_source(painter->cr);
        cairo_paint_with_alpha(painter->cr, 0.6);
    }
    paint_scale(painter);
}

void bay_paint_scene(cairo_t *cr, const BayScene *scene, const BayView *view)
{
    BayPainter painter = {cr, view, scene, scene->world->scenario, pango_cairo_create_layout(cr)};
    pango_context_set_round_glyph_positions(pango_layout_get_context(painter.text), FALSE);
    pango_layout_set_single_paragraph_mode(painter.text, TRUE);
    const bool hexes = bay_on_hexes(painter.scenario);
    g_autofree BayShape *counters = hexes ? bay_lay_counters(scene) : NULL;
    painter.counters = counters;
    bay_labels_begin(&painter);
    cairo_save(cr);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);

    if (!scene->backdrop_is_painted)
        bay_paint_backdrop(cr, scene, painter.scenario, view);
    cairo_save(cr);
    bay_clip_to_table(&painter);
    bay_paint_rings(&painter);
    if (hexes)
        bay_paint_hex_areas(&painter);
    bay_paint_arcs(&painter);
    bay_paint_argument_ground(&painter);
    bay_paint_action_under(&painter);
    cairo_restore(cr);

    g_autofree BayTie *ties = scene->ties ? g_new(BayTie, (gsize)painter.scenario->n_teams) : NULL;
    if (ties != NULL) {
        scene->world->rules->ties(scene->world, scene->state, ties);
        bay_paint_ties(&painter, ties);
    }
    bay_paint_highlighted_teams(&painter);
    (hexes ? bay_paint_faces : paint_bases)(&painter);
    bay_paint_counters(&painter);
    bay_paint_sums(&painter);
    bay_paint_attack_sheet(&painter);
    bay_paint_annotations(&painter);
    bay_paint_argument(&painter);
    (hexes ? bay_paint_hex_measures : bay_paint_measures)(&painter);
    bay_paint_sketch(&painter);
    bay_paint_action_over(&painter);
    bay_paint_risks(&painter);
    if (ties != NULL)
        bay_label_ties(&painter, ties);
    bay_label_rings(&painter);
    bay_label_arcs(&painter);
    bay_labels_finish(&painter);
    cairo_restore(cr);
    g_object_unref(painter.text);
}
