/* Counters, as a hex game prints them: the name, the symbol and the figures, and the markers put on them. */
#include "ui/render/painter.h"

#include <glib/gi18n.h>

/* Of a counter's side. */
#define NAME_HEIGHT 0.24
#define FIGURES_HEIGHT 0.29
#define TAG_HEIGHT 0.2
#define TAGS_MAX 2
#define LETTERED_PIXELS_MIN 26
#define HALO_PIXELS 7

static BayBounds pixels_of(const BayPainter *painter, const BayShape *counter)
{
    const BayBounds ground = bay_shape_bounds(counter);
    return (BayBounds){bay_view_to_pixels(painter->view, ground.min),
                       bay_view_to_pixels(painter->view, ground.max)};
}

static BayFace face_of(const BayPainter *painter, int team)
{
    return painter->scene->world->rules->face(painter->scene->world, painter->scene->state, team);
}

static void paint_figures(const BayPainter *painter, const BayFace *face, BayBounds box, BayColour colour)
{
    const double side = box.max.x - box.min.x;
    const double height = FIGURES_HEIGHT * side;
    double shares = 0;
    for (int i = 0; i < face->count; i++)
        shares += 1 + 0.4 * (double)(g_utf8_strlen(face->figures[i].text, -1) - 1);
    const double unit = fmin(0.94 * side / shares, 0.3 * side);
    double x = box.min.x + (side - unit * shares) / 2;
    for (int i = 0; i < face->count; i++) {
        const double width = unit * (1 + 0.4 * (double)(g_utf8_strlen(face->figures[i].text, -1) - 1));
        const BayVec at = {x + width / 2, box.max.y - height / 2 - 0.035 * side};
        const BayVec half = {width / 2 - 0.017 * side, height / 2};
        const BayColour paper =
            face->figures[i].rgb != 0 ? bay_colour(face->figures[i].rgb, 1) : bay_shade(colour, 0.5);
        bay_trace_rounded(painter->cr, (BayBounds){bay_sub(at, half), bay_add(at, half)}, 0.03 * side);
        bay_fill(painter->cr, paper);
        bay_put_text(painter, face->figures[i].text, at, 0.78 * height, 2 * half.x - 0.02 * side,
                     face->figures[i].red ? bay_colour(0xd40000, 1) : bay_ink_on(paper));
        x += width;
    }
}

static void paint_symbol(const BayPainter *painter, int team, BayVec at, BayVec size, BayColour ink)
{
    cairo_save(painter->cr);
    cairo_translate(painter->cr, at.x, at.y);
    const BayTeam *who = &painter->scenario->teams[team];
    bay_trace_symbol(painter->cr, bay_team_symbol(painter->scenario, who), size, who->side % 2 == 1);
    bay_stroke(painter->cr, ink, fmax(size.y * 0.085, 0.9), 0);
    cairo_restore(painter->cr);
}

static void paint_tag(const BayPainter *painter, const char *text, BayColour colour, BayBounds box, int line)
{
    const double side = box.max.x - box.min.x;
    const BayVec at = {box.min.x + side / 2,
                       box.max.y - side * (FIGURES_HEIGHT + 0.05 + TAG_HEIGHT * (line + 0.5))};
    const BayVec half = {0.53 * side, TAG_HEIGHT * side / 2};
    bay_trace_rounded(painter->cr, (BayBounds){bay_sub(at, half), bay_add(at, half)}, 0.04 * side);
    bay_fill_and_stroke(painter->cr, colour, bay_colour(0x1c1c1c, 0.8), 0.8);
    bay_put_text(painter, text, at, 0.17 * side, side, bay_ink_on(colour));
}

static BayColour status_colour(BaySymbol symbol)
{
    static const uint32_t colours[] = {
        [BAY_SYMBOL_PINNED] = 0xffb95e, [BAY_SYMBOL_BAILED] = 0xffa8a0, [BAY_SYMBOL_BOGGED] = 0xb4dcf0,
        [BAY_SYMBOL_DUG_IN] = 0xdcc9a0, [BAY_SYMBOL_BROKEN] = 0xffe14d, [BAY_SYMBOL_WATCHING] = 0xe6e6e6,
        [BAY_SYMBOL_STAR] = 0xc7f0a8};
    return bay_colour(colours[symbol], 1);
}

/* The statuses, and the words of counters, that have a marker. Returns how many. */
static int list_markers(const BayPainter *painter, int team, const BayWord **markers)
{
    const BayWord *words = painter->scenario->game->statuses;
    const uint32_t status = bay_state_full_status(painter->scenario, painter->scene->state, team);
    int count = 0;
    for (int word = 0; words[word].name != NULL; word++) {
        if (bay_has(status, word) && words[word].symbol != BAY_SYMBOL_NONE)
            markers[count++] = &words[word];
    }
    for (const BayCounter *counter = painter->scenario->game->counters; counter->name != NULL; counter++) {
        const int value =
            counter->words != NULL ? painter->scene->state->teams[team].counters[counter->slot] : 0;
        if (value > 0 && counter->words[value].symbol != BAY_SYMBOL_NONE)
            markers[count++] = &counter->words[value];
    }
    return count;
}

static void paint_markers(const BayPainter *painter, int team, BayBounds box, const BayWord *const *markers,
                          int count)
{
    for (int i = 0; i < MIN(count, TAGS_MAX); i++) {
        g_autofree char *text = i == TAGS_MAX - 1 && count > TAGS_MAX
                                    ? g_strdup_printf("%s +%d", _(markers[i]->label), count - TAGS_MAX)
                                    : g_strdup(_(markers[i]->label));
        paint_tag(painter, text, status_colour(markers[i]->symbol), box, i);
    }
    if (count < TAGS_MAX && painter->scene->state->teams[team].carrier != BAY_NONE)
        paint_tag(painter, _("aboard"), bay_colour(0xe6e6e6, 1), box, count);
}

static void paint_floor(const BayPainter *painter, int team, BayBounds box)
{
    const double side = box.max.x - box.min.x;
    const int floor = bay_hex_floor(bay_team_hex(painter->scenario, painter->scene->state, team));
    const BayVec at = bay_along(box.min, bay_vec(0.86, 0.35), side);
    if (floor == 0)
        return;
    g_autofree char *text = g_strdup_printf("@%d", floor);
    bay_trace_rounded(painter->cr, bay_bounds_around(at, 0.125 * side), 0.04 * side);
    bay_fill(painter->cr, bay_colour(0x1c1c1c, 1));
    bay_put_text(painter, text, at, 0.17 * side, 0.24 * side, bay_colour(0xffffff, 1));
}

static void paint_face(const BayPainter *painter, int team, const BayShape *counter)
{
    cairo_t *cr = painter->cr;
    const BayBounds box = pixels_of(painter, counter);
    const double side = box.max.x - box.min.x;
    const double radius = 0.07 * side;
    const BayVec drop = {fmin(0.03 * side, 3), fmin(0.04 * side, 3)};
    const BayColour colour = bay_side_colour(painter->scenario, painter->scenario->teams[team].side);
    const BayWord *markers[32 + BAY_TEAM_COUNTERS];
    const int n_markers = list_markers(painter, team, markers);
    /* In a stack only the name shows, so it takes the colour of the first marker. */
    const BayColour strip = n_markers > 0 ? status_colour(markers[0]->symbol) : bay_shade(colour, 0.68);
    const bool selected = bay_set_has(&painter->scene->selected, team);
    const BayFace face = face_of(painter, team);
    bay_trace_rounded(cr, (BayBounds){bay_add(box.min, drop), bay_add(box.max, drop)}, radius);
    bay_fill(cr, bay_colour(0x000000, 0.35));
    if (selected || painter->scene->hover == team) {
        bay_trace_rounded(cr, box, radius);
        bay_stroke(cr, bay_colour(0xffffff, selected ? 1 : 0.6), HALO_PIXELS, 0);
    }
    bay_trace_rounded(cr, box, radius);
    bay_fill(cr, colour);
    bay_trace_rounded(cr, (BayBounds){box.min, {box.max.x, box.min.y + NAME_HEIGHT * side}}, radius);
    bay_fill(cr, strip);
    bay_trace_rounded(cr, box, radius);
    bay_stroke(cr, bay_shade(colour, 0.3), 1.1, 0);
    if (side < LETTERED_PIXELS_MIN) {
        paint_symbol(painter, team, bay_along(box.min, bay_vec(0.5, 0.6), side),
                     bay_scale(bay_vec(0.6, 0.42), side), bay_ink_on(colour));
        return;
    }
    bay_put_text(painter, painter->scenario->teams[team].label,
                 bay_along(box.min, bay_vec(0.5, NAME_HEIGHT / 2), side), 0.18 * side, 0.94 * side,
                 bay_ink_on(strip));
    paint_symbol(painter, team, bay_along(box.min, bay_vec(0.5, 0.455), side),
                 bay_scale(bay_vec(0.44, 0.28), side), bay_ink_on(colour));
    paint_figures(painter, &face, box, colour);
    paint_markers(painter, team, box, markers, n_markers);
    paint_floor(painter, team, box);
    /* Clear of the first marker, and over the second. */
    for (int step = 0; step < face.steps; step++) {
        bay_trace_disc(cr, bay_along(box.min, bay_vec(0.085 + 0.115 * step, 0.345), side), 0.045 * side);
        bay_fill_and_stroke(cr, bay_ink_on(colour), bay_shade(colour, 0.3), 0.8);
    }
}

static uint64_t look_of(const BayPainter *painter, int team, const BayShape *counter)
{
    const BayScene *scene = painter->scene;
    const BayFace face = face_of(painter, team);
    const double facts[] = {counter->half_width,
                            bay_state_full_status(painter->scenario, scene->state, team),
                            scene->state->teams[team].carrier,
                            bay_set_has(&scene->selected, team),
                            scene->hover == team,
                            face.steps,
                            bay_hex_floor(bay_team_hex(painter->scenario, scene->state, team))};
    uint64_t look = bay_digest_words(0, facts, sizeof facts);
    for (int slot = 0; slot < BAY_TEAM_COUNTERS; slot++)
        look = bay_digest(look, scene->state->teams[team].counters[slot]);
    for (int i = 0; i < face.count; i++)
        look = bay_digest(look, g_str_hash(face.figures[i].text));
    return look;
}

/* It fades, and a cross stays on it for the rest of the step. */
static void paint_lost(const BayPainter *painter, int team, const BayShape *counter)
{
    const BayBounds box = bay_bounds_grow(pixels_of(painter, counter), -0.25 * painter->view->scale);
    cairo_push_group(painter->cr);
    paint_face(painter, team, counter);
    cairo_pop_group_to_source(painter->cr);
    cairo_paint_with_alpha(painter->cr, 1 - 0.55 * painter->scene->progress);
    bay_trace_line(painter->cr, box.min, box.max);
    bay_trace_line(painter->cr, bay_vec(box.min.x, box.max.y), bay_vec(box.max.x, box.min.y));
    bay_stroke(painter->cr, bay_colour(0xe01b24, 0.9), fmax(0.14 * painter->view->scale, 2), 0);
}

static void paint_fire_marker(BayPainter *painter, int team)
{
    const BayFace face = face_of(painter, team);
    const double pixels = CLAMP(0.34 * painter->view->scale, 9, 18);
    if (face.marker[0] == '\0')
        return;
    const BayVec half = {bay_set_text(painter, face.marker, pixels).x / 2 + 4, 0.62 * pixels};
    const BayVec at = bay_beside_counter(painter, team, half.x - 2, false);
    const BayBounds room = {bay_sub(at, half), bay_add(at, half)};
    g_array_append_val(painter->taken, room);
    bay_trace_rounded(painter->cr, room, 3);
    bay_fill_and_stroke(painter->cr, bay_colour(0x1f7a3a, 1), bay_colour(0xffffff, 1), 1.2);
    bay_put_text(painter, face.marker, at, pixels, INFINITY, bay_colour(0xffffff, 1));
}

static void paint_layer(BayPainter *painter, int layer)
{
    const BayScene *scene = painter->scene;
    for (int team = 0; team < painter->scenario->n_teams; team++) {
        const BayShape *counter = &painter->counters[team];
        if (bay_counter_layer(scene, team) != layer)
            continue;
        bay_note_base(painter, counter);
        if (bay_in_play(scene->state, team))
            bay_paint_sprite(painter, BAY_SPRITE_BASE, team, counter, look_of(painter, team, counter),
                             HALO_PIXELS + 0.08 * painter->view->scale, paint_face);
        else
            paint_lost(painter, team, counter);
    }
    for (int team = 0; team < painter->scenario->n_teams; team++) {
        if (bay_counter_layer(scene, team) == layer && bay_in_play(scene->state, team))
            paint_fire_marker(painter, team);
    }
}

void bay_paint_faces(BayPainter *painter)
{
    BayBounds fan;
    if (painter->scenario->game->shares_hexes)
        bay_paint_counter_arcs(painter);
    for (int layer = 0; layer < BAY_COUNTER_LAYERS - 1; layer++)
        paint_layer(painter, layer);
    bay_paint_orders(painter);
    if (bay_fan_bounds(painter->scene, painter->counters, &fan)) {
        fan = (BayBounds){bay_view_to_pixels(painter->view, fan.min),
                          bay_view_to_pixels(painter->view, fan.max)};
        g_array_append_val(painter->taken, fan);
        bay_trace_rounded(painter->cr, fan, 0.2 * painter->view->scale);
        bay_fill(painter->cr, bay_colour(0x23262b, 0.7));
    }
    paint_layer(painter, BAY_COUNTER_LAYERS - 1);
}
