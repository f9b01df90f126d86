/* The numbers that teams and groups carry: markers beside a group, and tags on a team. */
#include "ui/render/painter.h"

#define MARKER_PIXELS 17
#define TAG_PIXELS 9.5
#define STAR_POINTS 10

static void show_number(const BayPainter *painter, BayVec at, int value, double pixels, uint32_t ink)
{
    g_autofree char *text = g_strdup_printf("%d", value);
    const BayVec size = bay_set_text(painter, text, pixels);
    bay_use(painter->cr, bay_colour(ink, 1));
    cairo_move_to(painter->cr, at.x - size.x / 2, at.y - size.y / 2);
    pango_cairo_show_layout(painter->cr, painter->text);
    cairo_new_path(painter->cr);
}

static void paint_counter(const BayPainter *painter, BaySymbol symbol, BayVec at, double radius, int value)
{
    cairo_t *cr = painter->cr;
    if (symbol == BAY_SYMBOL_SHIELD) {
        bay_trace_disc(cr, at, radius);
        bay_fill_and_stroke(cr, bay_colour(0xbfeaff, 1), bay_colour(0x11638f, 1), 1.6);
        show_number(painter, at, value, radius * 1.2, 0x0b3d59);
    } else if (symbol == BAY_SYMBOL_DAMAGE) {
        bay_trace_rounded(cr, bay_bounds_around(at, radius * 0.9), 3);
        bay_fill_and_stroke(cr, bay_colour(0x2b2b2b, 1), bay_colour(0xff7800, 1), 1.6);
        show_number(painter, at, value, radius * 1.2, 0xffffff);
    } else {
        bay_trace_star(cr, at, radius, 0.66, STAR_POINTS);
        bay_fill_and_stroke(cr, bay_colour(0xffb01f, 1), bay_colour(0xa62a00, 1), 1.6);
        show_number(painter, at, value, radius * (value < 100 ? 0.85 : 0.6), 0x3a1000);
    }
}

/* It swells as it changes. */
static double swell(const BayPainter *painter, const BayCounter *counter, int team, int group)
{
    const BayEvent *now = bay_current_event(painter->scene);
    const bool changing = now != NULL && now->type == BAY_EVENT_CHANGE && now->remark.team == team &&
                          (team != BAY_NONE || now->remark.group == group) && now->status == counter->slot;
    return changing ? 1 + 0.5 * sin(G_PI * painter->scene->progress) : 1;
}

/* Behind the group's rearmost team, as they are on a real table. */
static void paint_beside_group(BayPainter *painter, const BayCounter *counter, int group, int value)
{
    const BayGroup *whole = &painter->scenario->groups[group];
    BayVec rear = {0, 0};
    BayVec anchor = {NAN, NAN};
    for (int pass = 0; pass < 2; pass++) {
        for (int team = whole->first_team; team < whole->first_team + whole->n_teams; team++) {
            if (!bay_on_table(painter->scene->state, team))
                continue;
            const BayShape base = bay_shown_shape(painter, team);
            const BayVec back =
                bay_along(base.centre, bay_perp(base.right), bay_shape_extent(&base, bay_perp(base.right)));
            if (pass == 0)
                rear = bay_add(rear, bay_perp(base.right));
            else if (!(bay_dot(bay_sub(back, anchor), rear) <= BAY_TOLERANCE))
                anchor = back;
        }
    }
    /* A little way back, which leaves that team room for its own tags. */
    anchor = bay_along(anchor, bay_unit(rear), 1.6 * TAG_PIXELS / painter->view->scale);
    BayBounds room;
    if (!isnan(anchor.x) && bay_find_room_beside(painter, bay_view_to_pixels(painter->view, anchor),
                                                 bay_vec(2 * MARKER_PIXELS, 2 * MARKER_PIXELS), &room))
        paint_counter(painter, counter->symbol, bay_lerp(room.min, room.max, 0.5),
                      MARKER_PIXELS * swell(painter, counter, BAY_NONE, group), value);
}

/* At the front corners: a status badge has the rear ones. */
static void paint_on_team(BayPainter *painter, const BayCounter *counter, int team, int value)
{
    const BayShape base = bay_shown_shape(painter, team);
    const BayVec corner = bay_shape_support(&base, bay_rotate(base.right, -G_PI_4 - G_PI_2 * counter->slot));
    const BayVec at = painter->counters != NULL ? bay_beside_counter(painter, team, 0.8 * TAG_PIXELS, false)
                                                : bay_view_to_pixels(painter->view, corner);
    const BayBounds room = bay_bounds_around(at, TAG_PIXELS);
    g_array_append_val(painter->taken, room);
    paint_counter(painter, counter->symbol, at, TAG_PIXELS * swell(painter, counter, team, BAY_NONE), value);
}

void bay_paint_counters(BayPainter *painter)
{
    const BayScenario *scenario = painter->scenario;
    const BayState *state = painter->scene->state;
    for (const BayCounter *counter = scenario->game->counters; counter->name != NULL; counter++) {
        for (int i = 0; counter->symbol != BAY_SYMBOL_NONE &&
                        i < (counter->of_group ? scenario->n_groups : scenario->n_teams);
             i++) {
            const int value = bay_state_counter(state, counter->of_group ? BAY_NONE : i, i, counter->slot);
            if (value > 0 && counter->of_group)
                paint_beside_group(painter, counter, i, value);
            else if (value > 0 && bay_on_table(state, i))
                paint_on_team(painter, counter, i, value);
        }
    }
}
