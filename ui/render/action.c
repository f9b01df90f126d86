/* Play on the map: what the current stage has done so far, the step in motion, and the open question. */
#include "ui/render/painter.h"

#define DIE_PIXELS 19
#define NUMBERED_DIE_PIXELS 26

static const BayEvent *event_at(const BayScene *scene, int index)
{
    return &g_array_index(scene->events, BayEvent, index);
}

static double progress_of(const BayScene *scene, int index)
{
    return index == scene->shown - 1 ? scene->progress : 1;
}

static BayVec centre_of(const BayPainter *painter, int team)
{
    return bay_view_to_pixels(painter->view, bay_shown_shape(painter, team).centre);
}

typedef struct {
    const BaySet *teams;
    double range;
} Zone;

/* The bands of several teams as one shape with one outline. */
static void paint_zone(const BayPainter *painter, const void *data)
{
    const Zone *zone = data;
    cairo_t *cr = painter->cr;
    cairo_push_group(cr);
    cairo_set_operator(cr, CAIRO_OPERATOR_SOURCE);
    for (int pass = 0; pass < 2; pass++) {
        BAY_SET_FOREACH (team, zone->teams) {
            const BayShape base = bay_shown_shape(painter, team);
            bay_trace_band(cr, painter->view, &base, zone->range - pass * 2 / painter->view->scale);
        }
        bay_fill(cr, bay_colour(0xd3302a, pass == 0 ? 0.9 : 0.16));
    }
    cairo_pop_group_to_source(cr);
    cairo_paint(cr);
}

static void paint_trail(const BayPainter *painter, const BayEvent *move)
{
    BayColour colour = bay_side_colour(painter->scenario, painter->scenario->teams[move->remark.team].side);
    colour.alpha = 0.75;
    bay_trace(painter->cr, painter->view, (BayOutline){move->move.path.points, move->move.path.count, false});
    bay_stroke(painter->cr, colour, 2, 5);
    bay_trace_disc(painter->cr, bay_view_to_pixels(painter->view, move->move.path.points[0]), 3);
    bay_fill(painter->cr, colour);
}

static void paint_question_under(const BayPainter *painter, const BayQuestion *question)
{
    if (question->kind != BAY_ASK_MOVE)
        return;
    if (painter->counters != NULL) {
        const int hex = bay_hex_nearest(&painter->scenario->map.grid, question->suggested_move.pose.at);
        bay_trace_hex(painter->cr, painter->view, &painter->scenario->map.grid, hex, 0.76);
        bay_stroke(painter->cr, bay_colour(0x14693c, 1), 3.5, 8);
        return;
    }
    const int team = question->prompt.team;
    const BayState *start =
        painter->scene->before_drag != NULL ? painter->scene->before_drag : painter->scene->state;
    const int carrier = start->teams[team].carrier;
    if (carrier != BAY_NONE && question->prompt.other == carrier && question->prompt.limit > 0) {
        /* Some of the base must be within this of the vehicle. */
        const BayShape vehicle = bay_shown_shape(painter, carrier);
        bay_trace_band(painter->cr, painter->view, &vehicle, question->prompt.limit);
    } else {
        bay_trace_disc(painter->cr, bay_view_to_pixels(painter->view, start->teams[team].pose.at),
                       question->reach * painter->view->scale);
    }
    bay_use(painter->cr, bay_colour(0xffffff, 0.16));
    cairo_fill_preserve(painter->cr);
    bay_stroke(painter->cr, bay_colour(0xffffff, 0.9), 1.5, 6);

    const BayShape suggested =
        bay_shape_of_base(painter->scenario->teams[team].is.base, question->suggested_move.pose);
    bay_trace_band(painter->cr, painter->view, &suggested, 0);
    bay_use(painter->cr, bay_colour(0x2ec27e, 0.35));
    cairo_fill_preserve(painter->cr);
    bay_stroke(painter->cr, bay_colour(0x14693c, 1), 1.5, 4);
}

/* A zone stays on the map for the rest of its stage. */
static const BayEvent *zone_shown(const BayScene *scene)
{
    for (int i = scene->shown - 1; i >= bay_stage_mark(scene->events, scene->shown); i--) {
        if (event_at(scene, i)->remark.cue == BAY_CUE_ZONE)
            return event_at(scene, i);
    }
    return NULL;
}

void bay_paint_action_under(const BayPainter *painter)
{
    const BayScene *scene = painter->scene;
    if (bay_current_event(scene) == NULL)
        return;
    const BayEvent *zone = zone_shown(scene);
    if (scene->question != NULL && scene->question->prompt.cue == BAY_CUE_ZONE)
        bay_paint_in_pixels(painter, paint_zone,
                            &(Zone){&scene->question->landmarks, scene->question->prompt.limit});
    else if (zone != NULL)
        bay_paint_in_pixels(painter, paint_zone, &(Zone){&zone->members, zone->remark.limit});
    for (int i = bay_stage_mark(scene->events, scene->shown); i < scene->shown; i++) {
        if (event_at(scene, i)->type == BAY_EVENT_MOVE)
            paint_trail(painter, event_at(scene, i));
    }
    if (scene->question != NULL)
        paint_question_under(painter, scene->question);
    const BayRemark *remark =
        scene->question != NULL ? &scene->question->prompt : &bay_current_event(scene)->remark;
    if ((remark->cue == BAY_CUE_HEX || remark->cue == BAY_CUE_AIM) && remark->hex != BAY_NO_HEX)
        bay_outline_hex(painter, remark->hex, 0xff5449);
}

static void paint_tracers(const BayPainter *painter, const BayRemark *remark, int count, double progress)
{
    const BayVec from = centre_of(painter, remark->team);
    const BayVec target =
        remark->cue == BAY_CUE_AIM
            ? bay_view_to_pixels(painter->view, bay_hex_centre(&painter->scenario->map.grid, remark->hex))
            : centre_of(painter, remark->other);
    const BayVec across = bay_perp(bay_unit(bay_sub(target, from)));
    for (int i = 0; i < count; i++) {
        const BayVec to = bay_along(target, across,
                                    (i - (count - 1) / 2.0) * fmin(0.22, 1.2 / count) * painter->view->scale);
        const double head = fmin(fmax(progress * 1.6 - 0.5 * i / count, 0), 1);
        const double tail = progress < 1 ? fmax(head - 0.45, 0) : 0.12;
        for (int pass = 0; pass < 2; pass++) {
            bay_trace_line(painter->cr, bay_lerp(from, to, tail), bay_lerp(from, to, head));
            bay_stroke(painter->cr, bay_colour(pass == 0 ? 0xc64600 : 0xfff2a8, pass == 0 ? 0.7 : 1),
                       pass == 0 ? 4 : 1.8, progress < 1 ? 0 : 9);
        }
    }
}

static void paint_blow(const BayPainter *painter, const BayRemark *remark, bool lands, double progress)
{
    const BayShape a = bay_shown_shape(painter, remark->team);
    const BayShape b = bay_shown_shape(painter, remark->other);
    const BayGap gap = bay_gap(&a, &b);
    const BayVec at = bay_view_to_pixels(painter->view, bay_lerp(gap.from, gap.to, 0.5));
    bay_trace_star(painter->cr, at, (lands ? 15 : 9) * fmin(progress * 2, 1), 0.45, 8);
    bay_fill_and_stroke(painter->cr, bay_colour(lands ? 0xffd43b : 0xe6e6e6, 0.95), bay_colour(0x7a3000, 0.9),
                        1);
}

/* Dice that several teams roll together: each is shown against the enemy nearest to it. */
static void paint_volley(const BayPainter *painter, const BayEvent *roll)
{
    BAY_SET_FOREACH (team, &roll->members) {
        const BayRemark remark =
            BAY_REMARK(NULL, .team = team,
                       .other = bay_nearest_enemy(painter->scenario, painter->scene->state, team, NULL));
        bay_outline_team(painter, team, 0xffffff);
        if (remark.other != BAY_NONE && roll->remark.cue == BAY_CUE_FIRE)
            paint_tracers(painter, &remark, 1, painter->scene->progress);
        else if (remark.other != BAY_NONE)
            paint_blow(painter, &remark, roll->successes > 0, painter->scene->progress);
    }
}

/* Bowed by `bend`, so that several hits between one pair stay apart. */
static void paint_hit(const BayPainter *painter, const BayEvent *hit, int bend, double progress, double alpha)
{
    const BayVec a = centre_of(painter, hit->remark.other);
    const BayVec b = centre_of(painter, hit->remark.team);
    const BayVec along = bay_unit(bay_sub(b, a));
    const int lane = (bend + 1) / 2 * (bend % 2 == 0 ? -1 : 1);
    const BayVec aside = bay_scale(bay_perp(along), 9.0 * lane);
    const double inset = fmin(0.3 * painter->view->scale, bay_distance(a, b) / 4);
    const BayVec from = bay_along(bay_add(a, aside), along, inset);
    const BayVec tip = bay_lerp(from, bay_along(bay_add(b, aside), along, -inset), fmax(progress, 0.2));
    bay_trace_arrow(painter->cr, from, tip, 1.6, bay_vec(11, 6));
    bay_fill_and_stroke(painter->cr, bay_colour(0xe01b24, alpha), bay_colour(0xffffff, alpha), 1);
}

static void paint_hits(const BayPainter *painter, int start)
{
    const BayScene *scene = painter->scene;
    const bool allocating = bay_current_event(scene)->type == BAY_EVENT_HIT || scene->question != NULL;
    for (int i = start; i < scene->shown; i++) {
        const BayEvent *hit = event_at(scene, i);
        int earlier = 0;
        for (int k = start; k < i && hit->type == BAY_EVENT_HIT; k++) {
            const BayEvent *other = event_at(scene, k);
            earlier += other->type == BAY_EVENT_HIT && other->remark.team == hit->remark.team &&
                       other->remark.other == hit->remark.other;
        }
        if (hit->type == BAY_EVENT_HIT)
            paint_hit(painter, hit, earlier, progress_of(scene, i), allocating ? 1 : 0.55);
    }
}

/* A platoon's dice lie by its first team in play, in the hex concerned if it has one there. */
static int roller_of(const BayPainter *painter, const BayRemark *remark)
{
    if (remark->team != BAY_NONE || remark->group == BAY_NONE)
        return remark->team;
    const BayGroup *group = &painter->scenario->groups[remark->group];
    int first = BAY_NONE;
    for (int team = group->first_team; team < group->first_team + group->n_teams; team++) {
        if (!bay_on_table(painter->scene->state, team))
            continue;
        if (remark->hex == BAY_NO_HEX ||
            bay_team_hex(painter->scenario, painter->scene->state, team) == remark->hex)
            return team;
        first = first != BAY_NONE ? first : team;
    }
    return first;
}

/* Of a team's group. Dice that several teams roll lie behind them all, and not on the fighting. */
static int hindmost(const BayPainter *painter, int team)
{
    const BayScene *scene = painter->scene;
    const BayGroup *group = &painter->scenario->groups[painter->scenario->teams[team].group];
    const int enemy = bay_nearest_enemy(painter->scenario, scene->state, team, NULL);
    for (int other = group->first_team; enemy != BAY_NONE && other < group->first_team + group->n_teams;
         other++) {
        const BayVec from = scene->state->teams[enemy].pose.at;
        if (bay_on_table(scene->state, other) && bay_distance(from, scene->state->teams[other].pose.at) >
                                                     bay_distance(from, scene->state->teams[team].pose.at))
            team = other;
    }
    return team;
}

static void paint_dice(BayPainter *painter, int start)
{
    const BayScene *scene = painter->scene;
    for (int i = start; i < scene->shown; i++) {
        const BayEvent *roll = event_at(scene, i);
        int team = roll->type == BAY_EVENT_ROLL && !roll->roll.opposed ? roller_of(painter, &roll->remark)
                                                                       : BAY_NONE;
        team = team != BAY_NONE && !bay_set_is_empty(&roll->members) ? hindmost(painter, team) : team;
        if (team == BAY_NONE)
            continue;
        const BayShape base = bay_shown_shape(painter, team);
        const BayVec rear = bay_perp(base.right);
        const BayVec anchor = bay_view_to_pixels(
            painter->view, bay_along(base.centre, rear, bay_shape_extent(&base, rear) * 0.7));
        const double size = painter->counters != NULL ? NUMBERED_DIE_PIXELS : DIE_PIXELS;
        BayBounds room;
        /* A counter has figures where a base has none. */
        if ((painter->counters != NULL ? bay_find_room_beside : bay_find_room)(
                painter, anchor, bay_vec(bay_dice_width(roll, size), size), &room))
            bay_paint_dice(painter->cr, roll, room.min, size * fmin(0.4 + progress_of(scene, i) * 2, 1));
    }
}

void bay_outline_team(const BayPainter *painter, int team, uint32_t rgb)
{
    const BayShape base = bay_shown_shape(painter, team);
    for (int pass = 0; pass < 2; pass++) {
        bay_trace_band(painter->cr, painter->view, &base, 2.5 / painter->view->scale);
        bay_stroke(painter->cr, bay_colour(pass == 0 ? 0x000000 : rgb, pass == 0 ? 0.45 : 1),
                   pass == 0 ? 5.5 : 3.5, 0);
    }
}

static void outline_those_in_zone(const BayPainter *painter, const BayEvent *zone)
{
    /* A zone that one group must leave is nothing to its friends. */
    const int group = zone->remark.group;
    for (int team = 0; team < painter->scenario->n_teams; team++) {
        const BayTeam *who = &painter->scenario->teams[team];
        if (group != BAY_NONE && who->side == painter->scenario->groups[group].side && who->group != group)
            continue;
        const BayShape base = bay_shown_shape(painter, team);
        bool inside = false;
        BAY_SET_FOREACH (member, &zone->members) {
            const BayShape other = bay_shown_shape(painter, member);
            inside |= painter->scenario->teams[member].side != painter->scenario->teams[team].side &&
                      bay_gap_within(&base, &other, zone->remark.limit);
        }
        if (inside && bay_on_table(painter->scene->state, team))
            bay_outline_team(painter, team, 0xff5449);
    }
}

static void paint_question_over(const BayPainter *painter, const BayQuestion *question)
{
    if (question->prompt.team != BAY_NONE && painter->scene->before_drag == NULL)
        bay_outline_team(painter, question->prompt.team, 0xffffff);
    if (question->kind == BAY_ASK_TEAM) {
        BAY_SET_FOREACH (team, &question->options)
            bay_outline_team(painter, team, 0xffe14d);
    } else if (question->prompt.other != BAY_NONE && question->prompt.cue != BAY_CUE_ZONE) {
        bay_outline_team(painter, question->prompt.other, 0xffe14d);
    }
}

static void paint_cue(BayPainter *painter, const BayEvent *now)
{
    const BayRemark *remark = &now->remark;
    if (now->type == BAY_EVENT_ROLL)
        paint_volley(painter, now);
    if (remark->team == BAY_NONE || !bay_event_is_step(now))
        return;
    if (now->type == BAY_EVENT_NOTE && remark->cue != BAY_CUE_ZONE)
        bay_outline_team(painter, remark->team, 0xffffff);
    if (remark->cue == BAY_CUE_AIM)
        paint_tracers(painter, remark, 2, painter->scene->progress);
    if (remark->other == BAY_NONE)
        return;
    if (remark->cue == BAY_CUE_FIRE) {
        paint_tracers(painter, remark, now->roll.count, painter->scene->progress);
    } else if (remark->cue == BAY_CUE_STRIKE) {
        paint_blow(painter, remark, now->successes > 0, painter->scene->progress);
    } else if (remark->cue == BAY_CUE_TAPE) {
        const BayShape a = bay_shown_shape(painter, remark->team);
        const BayShape b = bay_shown_shape(painter, remark->other);
        const BayGap gap = bay_gap(&a, &b);
        bay_paint_tape(painter, gap.from, gap.to,
                       remark->limit > 0
                           ? bay_format_against(gap.distance, remark->limit, painter->scenario->units).text
                           : NULL);
    }
}

void bay_paint_action_over(BayPainter *painter)
{
    const BayScene *scene = painter->scene;
    const BayEvent *now = bay_current_event(scene);
    if (now == NULL)
        return;
    const int start = bay_stage_mark(scene->events, scene->shown);
    if (zone_shown(scene) != NULL)
        outline_those_in_zone(painter, zone_shown(scene));
    paint_hits(painter, start);
    if (scene->question != NULL)
        paint_question_over(painter, scene->question);
    else
        paint_cue(painter, now);

    /* The dice that scored stay by their teams while the next stage gives out their hits. */
    bool gives_hits = scene->question != NULL && scene->question->kind == BAY_ASK_TEAM;
    bool rolls = false;
    for (int i = start; i < scene->shown; i++) {
        gives_hits |= event_at(scene, i)->type == BAY_EVENT_HIT;
        rolls |= event_at(scene, i)->type == BAY_EVENT_ROLL;
    }
    paint_dice(painter, gives_hits && !rolls ? bay_stage_mark(scene->events, start) : start);
}
