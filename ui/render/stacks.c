/* Where counters lie in their hexes. A stack is staggered to show each name; two sides in one hex lie side by
 * side; and a fanned stack shows every counter whole. */
#include "ui/render/painter.h"

/* In the model's lengths. */
#define SIDE 1.92
#define CONTESTED_SIDE 1.5
#define STAGGER 0.46
#define STAGGER_IN_ALL 1.1
#define BYPASS_OFFSET 1.38
#define BYPASS_SIDE 1.25
#define FAN_GAP 0.1

static int hex_of(const BayScene *scene, int team)
{
    return bay_hex_ground(bay_team_hex(scene->world->scenario, scene->state, team));
}

bool bay_counter_bypasses(const BayScene *scene, int team, BayVec *offset)
{
    const int along = scene->world->scenario->game->shares_hexes
                          ? scene->world->rules->face(scene->world, scene->state, team).along
                          : 0;
    if (along != 0)
        *offset = bay_scale(bay_hex_normal(&scene->world->scenario->map.grid, along - 1), BYPASS_OFFSET);
    return along != 0;
}

/* One that has just been lost stays while the step speaks of it. */
static bool is_shown(const BayScene *scene, int team)
{
    const BayEvent *now = bay_current_event(scene);
    if (scene->close_up != BAY_NO_HEX && hex_of(scene, team) != scene->close_up)
        return false;
    return bay_in_play(scene->state, team) || (now != NULL && now->remark.team == team);
}

int bay_counter_layer(const BayScene *scene, int team)
{
    const BayEvent *now = bay_current_event(scene);
    if (!is_shown(scene, team))
        return -1;
    if (scene->fanned != BAY_NO_HEX && hex_of(scene, team) == scene->fanned)
        return 2;
    const bool moves = now != NULL && now->type == BAY_EVENT_MOVE && now->remark.team == team;
    const bool asked = scene->question != NULL && scene->question->prompt.team == team;
    BayVec offset;
    return moves || asked || bay_counter_bypasses(scene, team, &offset) ||
                   (scene->focus == team && bay_set_count(&scene->selected) == 1)
               ? 1
               : 0;
}

/* Of the counters in one hex. */
typedef struct {
    int count, index;
    int friends, among_friends;
    bool on_left; /* its side is the first there */
} Place;

static Place place_of(const BayScene *scene, const int *hexes, int team)
{
    const BayTeam *teams = scene->world->scenario->teams;
    Place place = {.on_left = true};
    for (int other = 0; other < scene->world->scenario->n_teams; other++) {
        if (hexes[other] != hexes[team])
            continue;
        const bool friendly = teams[other].side == teams[team].side;
        place.count++;
        place.index += other < team;
        place.friends += friendly;
        place.among_friends += friendly && other < team;
        place.on_left &= teams[other].side >= teams[team].side;
    }
    return place;
}

static BayShape square(BayVec centre, double side)
{
    return (BayShape){centre, {1, 0}, side / 2, side / 2};
}

static BayShape fan_out(Place place)
{
    const int columns = (int)ceil(sqrt(place.count));
    const int rows = (place.count + columns - 1) / columns;
    const int row = place.index / columns;
    const int in_row = MIN(columns, place.count - row * columns);
    return square(bay_scale(bay_vec(place.index % columns - (in_row - 1) / 2.0, row - (rows - 1) / 2.0),
                            SIDE + FAN_GAP),
                  SIDE);
}

static BayShape stagger(Place place)
{
    const bool contested = place.friends < place.count;
    const double side = contested ? CONTESTED_SIDE : SIDE;
    const double step = fmin(STAGGER * side / SIDE, STAGGER_IN_ALL / MAX(place.friends - 1, 1));
    const double down = step * (place.among_friends - (place.friends - 1) / 2.0);
    const double across = contested ? (place.on_left ? -0.52 : 0.52) * side : 0.3 * down;
    return square(bay_vec(across, down), side);
}

BayShape *bay_lay_counters(const BayScene *scene)
{
    const BayScenario *scenario = scene->world->scenario;
    const BayEvent *now = bay_current_event(scene);
    BayShape *counters = g_new(BayShape, (gsize)scenario->n_teams + 1);
    g_autofree int *hexes = g_new(int, (gsize)scenario->n_teams + 1);
    BayVec offset = {0, 0};
    if (scene->close_up != BAY_NO_HEX) {
        bay_lay_close_up(scene, counters);
        return counters;
    }
    for (int team = 0; team < scenario->n_teams; team++) {
        const bool stacked = is_shown(scene, team) && (hex_of(scene, team) == scene->fanned ||
                                                       !bay_counter_bypasses(scene, team, &offset));
        hexes[team] = stacked ? hex_of(scene, team) : BAY_NO_HEX - 1 - team;
    }
    for (int team = 0; team < scenario->n_teams; team++) {
        const Place place = place_of(scene, hexes, team);
        BayVec at = scene->state->teams[team].pose.at;
        double arrived = 1;
        if (now != NULL && now->type == BAY_EVENT_MOVE && now->remark.team == team && scene->progress < 1) {
            arrived = scene->progress * scene->progress * (3 - 2 * scene->progress);
            at = bay_path_point(&now->move.path, arrived * bay_path_length(&now->move.path));
        }
        counters[team] = hexes[team] == scene->fanned ? fan_out(place) : stagger(place);
        if (hexes[team] < BAY_NO_HEX && bay_counter_bypasses(scene, team, &offset))
            counters[team] = square(offset, BYPASS_SIDE);
        counters[team].centre = bay_along(at, counters[team].centre, arrived);
    }
    return counters;
}

bool bay_fan_bounds(const BayScene *scene, const BayShape *counters, BayBounds *bounds)
{
    int count = 0;
    for (int team = 0; team < scene->world->scenario->n_teams; team++) {
        if (bay_counter_layer(scene, team) != BAY_COUNTER_LAYERS - 1)
            continue;
        const BayBounds own = bay_bounds_grow(bay_shape_bounds(&counters[team]), 1.5 * FAN_GAP);
        *bounds = count++ > 0 ? bay_bounds_join(*bounds, own) : own;
    }
    return count > 1;
}

int bay_counter_at(const BayScene *scene, BayVec point)
{
    g_autofree BayShape *counters = bay_lay_counters(scene);
    int found = BAY_NONE;
    int highest = 0;
    for (int team = 0; team < scene->world->scenario->n_teams; team++) {
        const int layer = bay_counter_layer(scene, team);
        const BayBounds bounds =
            bay_bounds_grow(bay_shape_bounds(&counters[team]), FAN_GAP / 2 + BAY_TOLERANCE);
        if (layer >= highest && bay_in_play(scene->state, team) &&
            bay_bounds_hold(bounds, bay_bounds_around(point, 0))) {
            found = team;
            highest = layer;
        }
    }
    return found;
}

int bay_stack_at(const BayScene *scene, BayVec point)
{
    g_autofree BayShape *counters = bay_lay_counters(scene);
    BayBounds fan;
    if (bay_fan_bounds(scene, counters, &fan) && bay_bounds_hold(fan, bay_bounds_around(point, 0)))
        return scene->fanned;
    const int team = bay_counter_at(scene, point);
    for (int other = 0; team != BAY_NONE && other < scene->world->scenario->n_teams; other++) {
        if (other != team && is_shown(scene, other) && hex_of(scene, other) == hex_of(scene, team))
            return hex_of(scene, team);
    }
    return BAY_NO_HEX;
}

BayVec bay_beside_counter(const BayPainter *painter, int team, double half_width, bool right)
{
    const BayShape *counter = &painter->counters[team];
    if (counter->half_width < SIDE / 2)
        right = counter->centre.x > painter->scene->state->teams[team].pose.at.x;
    const BayVec edge = bay_add(counter->centre, bay_vec(right ? counter->half_width : -counter->half_width,
                                                         -0.76 * counter->half_depth));
    return bay_add(bay_view_to_pixels(painter->view, edge), bay_vec(right ? half_width : -half_width, 0));
}
