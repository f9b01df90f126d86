/* Retreats: every way that the order of preference allows is tried, and the safest to each hex is kept. */
#include "core/rules/lhy/lhy.h"

#define LONGEST 4
#define SHORT_LIMIT 3
#define VEHICLE_POINTS 4
#define SPAN (2 * LONGEST + 1)

MESSAGE(nobody_left, RETREAT, N_("Nobody is left to retreat from, so {side} stays in {hex}."));
MESSAGE(dismounts, RETREAT_ELIMINATED, N_("{team} dismounts."));
MESSAGE(immobile, RETREAT_ELIMINATED, N_("{team} cannot retreat, and is eliminated."));
MESSAGE(trapped, RETREAT, N_("{team} has no hex to end its retreat in, and is eliminated."));
MESSAGE(leaves, RETREAT, N_("{team} retreats off the map."));
MESSAGE(where, RETREAT, N_("Where does {team} retreat to?"));
MESSAGE(retreats, RETREAT, N_("{team} retreats to {hex}."));
MESSAGE(must_go, RETREAT, N_("{team} has to leave {hex}."));
MESSAGE(occupied, RETREAT, N_("A retreat cannot end with the enemy or under mortar impact, as in {hex}."));
MESSAGE(not_that_way, RETREAT,
        N_("No retreat of the right length, toward its own edge and clear of the enemy where it can be, "
           "takes {team} to {hex}."));
MESSAGE(gauntlet, RETREAT_CHECKS,
        BAY_PLURAL("{team} has passed the enemy, and owes {n} more cohesion check.",
                   "{team} has passed the enemy, and owes {n} more cohesion checks."));

enum {
    CLEAR_AND_HOMEWARD,
    HOMEWARD,
    ALONG_AN_OBSTACLE,
    THROUGH_THE_ENEMY,
    BARRED,
};

typedef struct {
    bool known;
    bool hostile, by_enemy, exposed, shelter, slow, shelled, full;
    bool reached;
    int checks;
    BayWay way;
} Spot;

typedef struct {
    const BayBoard *board;
    int unit, start;
    bool routed;
    BayVec home; /* the direction of the friendly edge */
    int n_exits; /* counting each way to the map's edge */
    int n_ends;  /* counting each way to one */
    BaySet near;
    Spot spots[SPAN * SPAN];
} Search;

/* With no edge given, it is the one that lies most nearly behind the side as it starts. */
static BayVec way_home(const BayScenario *scenario, int side)
{
    static const BayVec edges[] = {[LHY_EDGE_TOP] = {0, -1},
                                   [LHY_EDGE_BOTTOM] = {0, 1},
                                   [LHY_EDGE_LEFT] = {-1, 0},
                                   [LHY_EDGE_RIGHT] = {1, 0}};
    const int given = (int)scenario->sides[side].values[LHY_SIDE_EDGE].number;
    if (given != LHY_EDGE_AWAY)
        return edges[given];
    BayVec sums[2] = {{0, 0}, {0, 0}};
    int counts[2] = {0, 0};
    for (int team = 0; team < scenario->n_teams; team++) {
        const int own = scenario->teams[team].side == side;
        sums[own] = bay_add(sums[own], scenario->teams[team].pose.at);
        counts[own]++;
    }
    const BayVec away =
        bay_sub(bay_scale(sums[1], 1.0 / counts[1]), bay_scale(sums[0], 1.0 / MAX(counts[0], 1)));
    if (bay_length(away) < BAY_TOLERANCE)
        return edges[side == 0 ? LHY_EDGE_BOTTOM : LHY_EDGE_TOP];
    return fabs(away.x) > fabs(away.y) ? bay_vec(copysign(1, away.x), 0) : bay_vec(0, copysign(1, away.y));
}

static bool is_shelled(const BayBoard *board, int hex)
{
    return bay_hex_piece(board->scenario, hex, BAY_NONE, LHY_MORTAR_IMPACT) != BAY_NONE;
}

static bool is_free_to_fire(const BayBoard *board, int enemy)
{
    const int hex = bay_board_hex(board, enemy);
    return lhy_in_good_order(board, enemy) && hex != lhy_read_turn(board)->hex && !is_shelled(board, hex) &&
           !bay_enemy_holds(board, hex, bay_board_side(board, enemy));
}

static Spot *spot_at(Search *search, int hex)
{
    const BayBoard *board = search->board;
    Spot *spot = &search->spots[(bay_hex_column(hex) - bay_hex_column(search->start) + LONGEST) * SPAN +
                                bay_hex_row(hex) - bay_hex_row(search->start) + LONGEST];
    if (spot->known)
        return spot;
    BaySet friends = {0};
    BaySet standing = {0}; /* those that are not in this retreat themselves */
    spot->known = true;
    BAY_SET_FOREACH (unit, &search->near) {
        const int range = bay_board_range(board, unit, hex);
        const bool enemy = bay_board_side(board, unit) != bay_board_side(board, search->unit);
        const bool beside = enemy && range == 1 && lhy_is_combat(board, unit);
        if (!enemy && range == 0)
            bay_set_add(&friends, unit);
        if (!enemy && range == 0 && !lhy_flag(board, unit, LHY_FIGHTS))
            bay_set_add(&standing, unit);
        spot->hostile |= enemy && range == 0;
        spot->by_enemy |= beside;
        spot->exposed |= beside && is_free_to_fire(board, unit);
    }
    spot->exposed &= !bay_hex_has(board, hex, LHY_TERRAIN_URBAN) &&
                     lhy_find(board, &standing, lhy_is_ready_combat) == BAY_NONE;
    spot->shelter =
        bay_hex_has(board, hex, LHY_TERRAIN_COVER) || lhy_find(board, &standing, lhy_is_vehicle) != BAY_NONE;
    spot->slow = bay_hex_has(board, hex, LHY_TERRAIN_SLOW);
    spot->shelled = is_shelled(board, hex);
    spot->full = !lhy_has_room(board, search->unit, &friends);
    return spot;
}

static double progress(const Search *search, int from, int to)
{
    const BayHexGrid *grid = search->board->grid;
    return bay_dot(bay_sub(bay_hex_centre(grid, to), bay_hex_centre(grid, from)), search->home);
}

static int preference(Search *search, const BayWay *way, int hex)
{
    const BayBoard *board = search->board;
    const int here = bay_way_end(way);
    bool again = false;
    for (int i = 0; i < way->count; i++)
        again |= way->hexes[i] == hex;
    if (hex == BAY_NO_HEX || again || lhy_cost(board, search->unit, here, hex) == BAY_NONE)
        return BARRED;
    const Spot *spot = spot_at(search, hex);
    if (lhy_is_vehicle(board, search->unit))
        return spot->hostile ? BARRED : CLEAR_AND_HOMEWARD;
    const double gain = progress(search, here, hex);
    const bool sidestepped =
        way->count > 1 && fabs(progress(search, way->hexes[way->count - 2], here)) < BAY_TOLERANCE;
    const bool homeward = gain > BAY_TOLERANCE || (gain > -BAY_TOLERANCE && !sidestepped);
    const bool outward =
        bay_hex_range(board->grid, search->start, hex) > bay_hex_range(board->grid, search->start, here);
    if (spot->hostile)
        return homeward || outward ? THROUGH_THE_ENEMY : BARRED;
    if (homeward)
        return spot->by_enemy ? HOMEWARD : CLEAR_AND_HOMEWARD;
    return outward ? ALONG_AN_OBSTACLE : BARRED;
}

/* What a way has come to so far. */
typedef struct {
    int spent, limit;
    bool exposed, through;
} Going;

static Going go_on(Search *search, Going going, int from, int hex)
{
    const Spot *spot = spot_at(search, hex);
    const bool vehicle = lhy_is_vehicle(search->board, search->unit);
    going.spent += vehicle ? lhy_cost(search->board, search->unit, from, hex) : 1;
    going.limit = !vehicle && spot->slow ? SHORT_LIMIT : going.limit;
    going.exposed |= !vehicle && spot->exposed && !bay_board_is(search->board, search->unit, LHY_DISRUPTED);
    going.through |= spot->hostile;
    return going;
}

static void offer_end(Search *search, const BayWay *way, Going going)
{
    const int length = way->count - 1;
    Spot *spot = spot_at(search, bay_way_end(way));
    int piece = BAY_NONE;
    const bool walled =
        lhy_hexside(search->board, way->hexes[1], way->hexes[0], LHY_TERRAIN_COVER, &piece) != 0;
    const int least = search->routed ? going.limit : 2 - (spot->shelter || walled);
    const int checks = going.exposed + going.through;
    if (spot->hostile || spot->shelled || spot->full ||
        (lhy_is_foot(search->board, search->unit) && length < least))
        return;
    search->n_ends++;
    if (!spot->reached || checks < spot->checks || (checks == spot->checks && way->count < spot->way.count)) {
        spot->reached = true;
        spot->checks = checks;
        spot->way = *way;
    }
}

/* A lesser kind of step is taken only if no better one leads to an end. */
/* NOLINTNEXTLINE(misc-no-recursion): four hexes deep at most. */
static void explore(Search *search, BayWay *way, Going going)
{
    const int here = bay_way_end(way);
    const int before = search->n_ends;
    const int exits_before = search->n_exits;
    if (way->count > 1)
        offer_end(search, way, going);
    const bool may_stop = search->n_ends > before;
    int next[6];
    int kinds[6];
    bool stepped = false;
    for (int side = 0; side < 6 && going.spent < going.limit; side++) {
        next[side] = bay_hex_neighbour(search->board->grid, here, side);
        kinds[side] = preference(search, way, next[side]);
        search->n_exits += next[side] == BAY_NO_HEX;
    }
    for (int kind = 0;
         kind < BARRED && going.spent < going.limit && (may_stop ? !stepped : search->n_ends == before);
         kind++) {
        /* Leaving the map comes before going through the enemy. */
        if (kind == THROUGH_THE_ENEMY && search->n_exits > exits_before)
            break;
        for (int side = 0; side < 6; side++) {
            if (kinds[side] != kind)
                continue;
            const Going further = go_on(search, going, here, next[side]);
            stepped = true;
            way->hexes[way->count++] = next[side];
            if (further.spent <= further.limit)
                explore(search, way, further);
            way->count--;
        }
    }
}

static void search_for(Search *search, const BayBoard *board, int unit)
{
    const LhyTurn *turn = lhy_read_turn(board);
    *search =
        (Search){board, unit, turn->hex, turn->row == LHY_ATTACKER_ROUTED || turn->row == LHY_DEFENDER_ROUTED,
                 way_home(board->scenario, bay_board_side(board, unit))};
    for (int other = 0; other < board->scenario->n_teams; other++) {
        if (bay_in_play(board->state, other) && bay_board_range(board, other, turn->hex) <= LONGEST + 1)
            bay_set_add(&search->near, other);
    }
    const int foot_limit = bay_board_option(board, LHY_OPTION_NIGHT) != 0 ? SHORT_LIMIT : LONGEST;
    explore(search, &(BayWay){1, {turn->hex}},
            (Going){0, lhy_is_vehicle(board, unit) ? VEHICLE_POINTS : foot_limit});
}

/* Safe, then in cover, then not next to the enemy, then short, then straight for home. */
static double drawback(const Search *search, const Spot *spot)
{
    return 1000 * spot->checks + (spot->shelter ? 0 : 100) + (spot->by_enemy ? 50 : 0) +
           10 * spot->way.count - progress(search, search->start, bay_way_end(&spot->way)) / BAY_HEX_WIDTH;
}

BayRemark lhy_judge_retreat(const BayWorld *world, const BayState *state,
                            G_GNUC_UNUSED const BayQuestion *question, const BayAnswer *answer, BayPath *path)
{
    const BayBoard board = bay_board_of(world, state);
    const int hex = bay_hex_nearest(board.grid, answer->pose.at);
    BayRemark why = SAY(not_that_way, .team = answer->team, .hex = hex);
    Search search;
    search_for(&search, &board, answer->team);
    if (bay_answer_hex(board.scenario, answer) != hex ||
        bay_hex_range(board.grid, search.start, hex) > LONGEST)
        return why;
    const Spot *spot = spot_at(&search, hex);
    if (spot->reached) {
        *path = bay_way_path(board.scenario, &spot->way);
        return BAY_NO_REMARK;
    }
    if (spot->hostile || spot->shelled)
        why.message = hex == search.start ? &must_go : &occupied;
    return why;
}

static void retreat(BayRun *run, int unit)
{
    const BayBoard board = bay_board(run);
    const int kind = lhy_kind(&board, unit);
    if (kind == LHY_GUN || kind == LHY_FORTIFICATION || bay_board_is(&board, unit, LHY_SHOCKED)) {
        lhy_eliminate(run, SAY(immobile, .team = unit));
        return;
    }
    Search search;
    search_for(&search, &board, unit);
    const Spot *best = NULL;
    int count = 0;
    for (const Spot *spot = search.spots; spot < search.spots + G_N_ELEMENTS(search.spots); spot++) {
        count += spot->reached;
        if (spot->reached &&
            (best == NULL || drawback(&search, spot) < drawback(&search, best) - BAY_TOLERANCE))
            best = spot;
    }
    if (best == NULL) {
        bay_set_status(run, BAY_REMARK(search.n_exits > 0 ? &leaves : &trapped, .team = unit),
                       search.n_exits > 0 ? BAY_FLED : BAY_DESTROYED, true);
        return;
    }
    const BayWay way =
        count > 1 ? bay_choose_way(run, LHY_ASK_RETREAT, SAY(where, .team = unit), LONGEST, &best->way)
                  : best->way;
    const int checks = bay_hex_range(board.grid, search.start, bay_way_end(&way)) <= LONGEST
                           ? spot_at(&search, bay_way_end(&way))->checks
                           : 0;
    if (lhy_is_vehicle(&board, unit))
        lhy_note_unknown_cost(run, &way);
    bay_go(run, SAY(retreats, .team = unit), &way);
    lhy_unit(run, unit)->checks = (uint16_t)checks;
    if (checks > 0)
        bay_note(run, SAY(gauntlet, .team = unit, .n = checks));
}

int lhy_stage_retreat(BayRun *run)
{
    const BayBoard board = bay_board(run);
    const LhyTurn *turn = lhy_turn(run);
    const BaySet winners = lhy_fighters(&board, turn->attacker_won != 0);
    const BaySet losers = lhy_fighters(&board, turn->attacker_won == 0);
    if (bay_set_is_empty(&winners)) {
        if (!bay_set_is_empty(&losers))
            bay_note(run, SAY(nobody_left, .team = bay_set_next(&losers, 0), .hex = turn->hex));
        return LHY_STAGE_CHECKS;
    }
    BAY_SET_FOREACH (unit, &losers)
        bay_dismount(run, SAY(dismounts, .team = unit));
    BAY_SET_FOREACH (unit, &losers)
        retreat(run, unit);
    return LHY_STAGE_CHECKS;
}
