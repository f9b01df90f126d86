/* Adding, reshaping and removing terrain. */
#include "core/model/edit.h"

#include <glib/gi18n.h>

static int sample_box(BayVec size, BayVec *points)
{
    const BayShape box = {{0, 0}, {1, 0}, size.x / 2, size.y / 2};
    for (int corner = 0; corner < 4; corner++)
        points[corner] = bay_shape_corner(&box, corner);
    return 4;
}

static int sample_blob(BayVec size, BayVec *points)
{
    static const double swell[BAY_SAMPLE_POINTS_MAX] = {1, 0.94, 1, 0.88, 0.98, 1, 0.9, 0.97, 1, 0.92};
    for (int i = 0; i < BAY_SAMPLE_POINTS_MAX; i++) {
        const BayVec out = bay_scale(bay_polar(2 * G_PI * i / BAY_SAMPLE_POINTS_MAX), swell[i] / 2);
        points[i] = bay_vec(round(out.x * size.x * 20) / 20, round(out.y * size.y * 20) / 20);
    }
    return BAY_SAMPLE_POINTS_MAX;
}

BayTerrain bay_terrain_sample(const BayGame *game, int type, BayVec centre, BayVec *points)
{
    /* A line's size is its length and width. */
    static const struct {
        BayVec size;
        bool line, box;
    } samples[BAY_N_LOOKS] = {
        [BAY_LOOK_BUILDING] = {{4, 3}, .box = true},
        [BAY_LOOK_WOODS] = {{8, 6}},
        [BAY_LOOK_CROPS] = {{8, 5}, .box = true},
        [BAY_LOOK_HILL] = {{10, 7}},
        [BAY_LOOK_WALL] = {{6, BAY_LINE_WIDTH}, true},
        [BAY_LOOK_HEDGE] = {{6, 0.5}, true},
        [BAY_LOOK_ROAD] = {{12, 2}, true},
        [BAY_LOOK_ROUGH] = {{6, 4}},
        [BAY_LOOK_STREAM] = {{12, 1}, true},
        [BAY_LOOK_RIVER] = {{12, 4}, true},
        [BAY_LOOK_SMOKE] = {{3, 3}},
        [BAY_LOOK_WRECK] = {{1.2, 2.3}, .box = true},
        [BAY_LOOK_RUINS] = {{5, 4}, .box = true},
        [BAY_LOOK_MARSH] = {{6, 4}},
        [BAY_LOOK_SCRUB] = {{6, 4}},
        [BAY_LOOK_WORKS] = {{6, 1}, .box = true},
    };
    const BayTerrainType *is = &game->terrain_types[type];
    const BayVec size = bay_is_hex_game(game) ? bay_vec(1.8, is->area ? 1.2 : 0.4) : samples[is->look].size;
    const bool closed = is->area && !(is->line && samples[is->look].line);
    int count = 2;
    points[0] = bay_vec(-size.x / 2, 0);
    points[1] = bay_vec(size.x / 2, 0);
    if (closed)
        count = samples[is->look].box || samples[is->look].size.x == 0 ? sample_box(size, points)
                                                                       : sample_blob(size, points);
    for (int i = 0; i < count; i++)
        points[i] = bay_add(points[i], centre);
    return (BayTerrain){
        .id = is->name, .type = type, .outline = {points, count, closed}, .width = closed ? 0 : size.y};
}

static BayVec settle(BayVec point, BayUnits units)
{
    return bay_vec(bay_length_settle(point.x, units), bay_length_settle(point.y, units));
}

static const char *outline_problem(const BayScenario *scenario, BayOutline outline)
{
    if (outline.count < (outline.closed ? 3 : 2))
        return _("An area needs three corners, and a line two ends.");
    if (!bay_bounds_hold(bay_bounds_around(bay_vec(0, 0), bay_reach_max(scenario)),
                         bay_outline_bounds(outline)))
        return _("That is too far from the table.");
    return outline.closed && !bay_outline_is_simple(outline) ? _("An area cannot cross itself.") : NULL;
}

/* As a file would give it back: rounded, and without repeated points. */
static BayOutline keep_outline(BayScenario *edited, BayOutline outline)
{
    BayVec *points = bay_scenario_keep(edited, outline.points, sizeof(BayVec) * (size_t)outline.count);
    int count = 0;
    for (int i = 0; i < outline.count; i++) {
        points[count] = settle(outline.points[i], edited->units);
        count += count == 0 || bay_distance(points[count], points[count - 1]) > 0;
    }
    count -= outline.closed && count > 1 && bay_distance(points[0], points[count - 1]) == 0;
    return (BayOutline){points, count, outline.closed};
}

static BayOpening opening_near(BayOutline outline, BayVec at, double width, BayUnits units)
{
    bay_outline_nearest(outline, at, &at);
    at = settle(at, units);
    BayVec on_wall;
    return bay_opening_in_edge(outline, bay_outline_nearest(outline, at, &on_wall), at, width);
}

static BayVec carried_along(const BayOpening *opening, BayOutline before, BayOutline after)
{
    if (before.count != after.count)
        return opening->at;
    const BayVec start = before.points[opening->edge];
    const BayVec wall = bay_sub(bay_outline_next(before, opening->edge), start);
    return bay_lerp(after.points[opening->edge], bay_outline_next(after, opening->edge),
                    bay_dot(bay_sub(opening->at, start), wall) / bay_dot(wall, wall));
}

/* Takes over `edited`. */
static BayScenario *reshape(BayScenario *edited, BayTerrain *piece, BayOutline outline, char **problem)
{
    const BayOutline before = piece->outline;
    piece->outline = keep_outline(edited, outline);
    const char *wrong = outline_problem(edited, piece->outline);
    *problem = wrong != NULL ? g_strdup(wrong) : bay_scenario_over_limit(edited);
    if (*problem != NULL) {
        bay_scenario_unref(edited);
        return NULL;
    }
    piece->n_openings = piece->own_openings ? piece->n_openings : 0;
    BayOpening *openings =
        bay_scenario_keep(edited, piece->openings, sizeof(BayOpening) * (size_t)piece->n_openings);
    for (int i = 0; i < piece->n_openings; i++)
        openings[i] = opening_near(piece->outline, carried_along(&openings[i], before, piece->outline),
                                   openings[i].width, edited->units);
    piece->openings = piece->own_openings ? openings : NULL;
    return bay_scenario_finish_edit(edited);
}

BayScenario *bay_edit_add_terrain(const BayScenario *scenario, const BayTerrain *piece, char **problem)
{
    BayScenario *edited = bay_scenario_copy(scenario);
    BayTerrain added = *piece;
    added.id = bay_scenario_fresh_id(edited, piece->id);
    added.name = bay_scenario_keep_text(edited, piece->name);
    added.width =
        piece->width == BAY_LINE_WIDTH ? piece->width : bay_length_settle(piece->width, scenario->units);
    for (int i = 0; i < BAY_FIELDS_MAX; i++)
        added.values[i].text = bay_scenario_keep_text(edited, piece->values[i].text);
    edited->terrain = g_renew(BayTerrain, edited->terrain, (gsize)++edited->n_terrain);
    edited->terrain[scenario->n_terrain] = added;
    return reshape(edited, &edited->terrain[scenario->n_terrain], piece->outline, problem);
}

BayScenario *bay_edit_shape_terrain(const BayScenario *scenario, int piece, BayOutline outline,
                                    char **problem)
{
    BayScenario *edited = bay_scenario_copy(scenario);
    return reshape(edited, &edited->terrain[piece], outline, problem);
}

BayScenario *bay_edit_toggle_opening(const BayScenario *scenario, int piece, BayVec at, char **problem)
{
    const BayTerrain *before = &scenario->terrain[piece];
    const BayOpening made = opening_near(before->outline, at, BAY_OPENING_WIDTH, scenario->units);
    g_autoptr(GArray) openings = g_array_new(FALSE, FALSE, sizeof(BayOpening));
    for (int i = 0; i < before->n_openings; i++) {
        const BayOpening kept =
            opening_near(before->outline, before->openings[i].at, before->openings[i].width, scenario->units);
        if (kept.edge != made.edge ||
            bay_distance(bay_lerp(kept.ends[0], kept.ends[1], 0.5), made.at) > kept.width / 2)
            g_array_append_val(openings, kept);
    }
    if ((int)openings->len == before->n_openings)
        g_array_append_val(openings, made);
    if (openings->len == 0) {
        *problem = g_strdup(_("It needs at least one opening. Make another first."));
        return NULL;
    }
    BayScenario *edited = bay_scenario_copy(scenario);
    edited->terrain[piece].own_openings = true;
    edited->terrain[piece].n_openings = (int)openings->len;
    edited->terrain[piece].openings =
        bay_scenario_keep(edited, openings->data, sizeof(BayOpening) * openings->len);
    return edited;
}

BayScenario *bay_edit_remove_terrain(const BayScenario *scenario, int piece)
{
    BayScenario *edited = bay_scenario_copy(scenario);
    edited->n_terrain--;
    for (int i = piece; i < edited->n_terrain; i++)
        edited->terrain[i] = edited->terrain[i + 1];
    return bay_scenario_finish_edit(edited);
}

int bay_terrain_at(const BayScenario *scenario, BayVec point, double reach)
{
    const BayShape spot = bay_shape_disc(point, 0);
    double least = INFINITY;
    int found = BAY_NONE;
    for (int i = 0; i < scenario->n_terrain; i++) {
        const BayTerrain *piece = &scenario->terrain[i];
        if (piece->form != BAY_DRAWN)
            continue;
        const double size = piece->outline.closed ? fabs(bay_outline_area(piece->outline)) : piece->width;
        if (size <= least && (bay_outline_contains(piece->outline, point) ||
                              bay_outline_gap(piece->outline, &spot) <= piece->width / 2 + reach)) {
            least = size;
            found = i;
        }
    }
    return found;
}
