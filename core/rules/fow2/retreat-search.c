/* The default retreat. */
#include "core/rules/fow2/retreat.h"

#define FINE_STEPS 6
#define FINE_RINGS 2

/* In inches of retreat: what a player would give to avoid each. */
#define CAPTURE_COST 1000
#define STRAY_COST 100
#define BOG_COST 20

typedef struct {
    const FowRetreat *retreat;
    double capture_cost;
} Escape;

static double gain_at(const FowRetreat *retreat, BayVec at)
{
    return bay_dot(bay_sub(at, retreat->spots.start.at), retreat->away);
}

static bool escape_heads_away(const void *data, BayVec at)
{
    return fow_retreat_is_away(((const Escape *)data)->retreat, at);
}

static bool escape_closes_on_enemy(const void *data, BayVec at)
{
    const FowRetreat *retreat = ((const Escape *)data)->retreat;
    const BayPose start = retreat->spots.start;
    return fow_check_retreat(retreat, &(BayMove){{at, start.facing}, bay_path_straight(start.at, at)})
               .message == FOW_MESSAGE(SAY_CLOSES_ON);
}

static double escape_floor(const void *data, const BayStretch *stretch)
{
    const FowRetreat *retreat = ((const Escape *)data)->retreat;
    const double stray = fow_strays_by(retreat->table, retreat->team, &stretch->swept, &retreat->chain);
    return (stray > 0 ? STRAY_COST + 2 * stray : 0) -
           bay_max(gain_at(retreat, stretch->from), gain_at(retreat, stretch->to));
}

static bool escape_is_legal(const void *data, const BayMove *move)
{
    return fow_is_legal_retreat(((const Escape *)data)->retreat, move);
}

static double escape_price(const void *data, const BayShape *base, BayPose pose)
{
    const Escape *escape = data;
    const FowRetreat *retreat = escape->retreat;
    if (!fow_retreat_is_away(retreat, pose.at))
        return INFINITY;
    return escape_floor(data, &(BayStretch){pose.at, pose.at, *base}) +
           (fow_retreat_is_safe_on(retreat, base) ? 0 : escape->capture_cost) +
           (fow_risks_bogging_straight(retreat->table, retreat->team, pose) ? BOG_COST : 0);
}

/* All that can rule a spot out, which friends never do except by standing on it. */
static uint64_t digest_dangers(const FowRetreat *retreat, double capture_cost)
{
    const FowTable *table = retreat->table;
    const double own[] = {retreat->away.x, retreat->away.y, retreat->also_away.x, retreat->also_away.y,
                          capture_cost};
    const int flags =
        (retreat->disengaging ? 1 : 0) + (retreat->at_will ? 2 : 0) + (retreat->free_direction ? 4 : 0);
    uint64_t key = bay_digest_words(
        bay_digest(FOW_MEMO_RETREAT, (uint64_t)retreat->team * 8 + (uint64_t)flags), own, sizeof own);
    BaySet others = retreat->near_enemies;
    bay_set_add_all(&others, &table->fight->assaulting);
    bay_set_add(&others, retreat->team);
    BAY_SET_FOREACH (team, &table->work->vehicles) {
        if (!bay_in_play(table->state, team))
            bay_set_add(&others, team);
    }
    BAY_SET_FOREACH (team, &others)
        key = bay_digest_words(key + (uint64_t)team, &table->state->teams[team], sizeof(BayTeamState));
    return bay_digest_set(fow_digest_rulings(table, key), &table->fight->assaulting);
}

/* Of the spots gathered. Says whether the team escapes; `move` is left alone if no spot is worth taking. */
static bool take_best_retreat(const FowRetreat *retreat, double capture_cost, BayMove *move)
{
    const Escape escape = {retreat, capture_cost};
    BayMemo *memo = retreat->table->world->memo;
    const BaySpotSearch search = {0,
                                  0.01,
                                  escape_floor,
                                  escape_price,
                                  escape_is_legal,
                                  &escape,
                                  escape_heads_away,
                                  escape_closes_on_enemy,
                                  memo,
                                  memo != NULL ? digest_dangers(retreat, capture_cost) : 0};
    bay_spots_best(&retreat->spots, retreat->table->work->planner, &search, move);
    return fow_retreat_is_safe(retreat, move->pose);
}

/* The outermost rings of each allowance, since any of them may be the one that counts. */
static void add_spots(const FowRetreat *retreat, BayVec heading, double facing, int rings)
{
    const FowSpeeds speeds = fow_speeds(retreat->table, retreat->team);
    const double slower[] = {speeds.cross_country, speeds.rough};
    BaySpots spots = retreat->spots;
    bay_spots_add_around(&spots, heading, facing, rings);
    for (size_t i = 0; i < G_N_ELEMENTS(slower); i++) {
        if (slower[i] >= spots.reach)
            continue;
        spots.reach = slower[i];
        bay_spots_add_around(&spots, heading, facing, FINE_RINGS);
    }
}

BayMove fow_search_retreat(const FowRetreat *retreat, bool only_if_safe)
{
    const BaySpots *spots = &retreat->spots;
    BayMove move = bay_stay(retreat->table->state, retreat->team);
    bay_spots_clear(spots);
    bay_spots_add(spots, spots->start, 0);
    add_spots(retreat, retreat->away, spots->start.facing, BAY_SPOT_RINGS);
    if (take_best_retreat(retreat, only_if_safe ? (double)INFINITY : CAPTURE_COST, &move))
        return move;

    /* Before giving a team up, look harder: in finer directions, and with its long side to the enemy. */
    bay_spots_clear(spots);
    for (int step = 0; step < FINE_STEPS; step++) {
        const BayVec heading = bay_rotate(retreat->away, bay_radians(15.0 * step / FINE_STEPS));
        const int rings = fow_is_vehicle(retreat->table, retreat->team) ? BAY_SPOT_RINGS : FINE_RINGS;
        add_spots(retreat, heading, spots->start.facing, rings);
        add_spots(retreat, heading,
                  bay_facing_of(retreat->away) + (spots->base.width >= spots->base.depth ? 180 : 90), rings);
    }
    take_best_retreat(retreat, INFINITY, &move);
    return move;
}
