#include "core/hexmap/planner.h"

#define REACH_TRIED 12

struct BayOrderPlanner {
    const BayWorld *world;
    BayState *start, *state;
    char *by;
    int kind, side, floor;
    uint32_t traits;
    BayWay targets;    /* besides the one pointed at */
    BayWay way;        /* as far as the last hex to be passed */
    BayRoutes *routes; /* from there */
};

static BayIntent try_order(const BayWorld *world, BayState *state, const BayOrder *order)
{
    BayRun run = bay_run(world, state, NULL, NULL, NULL);
    run.muted = true;
    return world->rules->plan(&run, order);
}

BayState *bay_foresee(const BayWorld *world, const BayState *start, BayIntent *intents)
{
    BayState *state = bay_state_copy(start);
    for (int i = 0; i < world->scenario->n_orders; i++) {
        const BayIntent intent = try_order(world, state, &world->scenario->orders[i]);
        if (intents != NULL)
            intents[i] = intent;
    }
    return state;
}

static void find_routes(BayOrderPlanner *planner)
{
    const BayBoard board = bay_board_of(planner->world, planner->state);
    g_clear_pointer(&planner->routes, bay_routes_free);
    planner->routes = bay_routes_new(&board, bay_way_end(&planner->way), planner->side, BAY_HEX_PATH_MAX);
}

BayOrderPlanner *bay_order_planner_new(const BayWorld *world, const BayState *start, const BaySet *teams,
                                       int kind)
{
    const BayScenario *scenario = world->scenario;
    const int first = bay_set_next(teams, 0);
    GString *by = g_string_new(NULL);
    BAY_SET_FOREACH (team, teams) {
        if (scenario->teams[team].side == scenario->teams[first].side)
            g_string_append_printf(by, "%s%s", by->len > 0 ? " " : "", scenario->teams[team].id);
    }
    BayOrderPlanner *planner = g_new(BayOrderPlanner, 1);
    *planner = (BayOrderPlanner){world,
                                 bay_state_copy(start),
                                 bay_foresee(world, start, NULL),
                                 g_string_free(by, FALSE),
                                 kind,
                                 scenario->teams[first].side,
                                 BAY_NONE};
    planner->way = (BayWay){1, {bay_team_hex(scenario, planner->state, first)}};
    find_routes(planner);
    return planner;
}

void bay_order_planner_free(BayOrderPlanner *planner)
{
    bay_routes_free(planner->routes);
    g_free(planner->start);
    g_free(planner->state);
    g_free(planner->by);
    g_free(planner);
}

void bay_order_planner_set_manner(BayOrderPlanner *planner, uint32_t traits, int floor)
{
    planner->traits = traits;
    planner->floor = floor;
}

bool bay_order_planner_pass(BayOrderPlanner *planner, int hex)
{
    const BayBoard board = bay_board_of(planner->world, planner->state);
    const BayWord *kind = &board.scenario->game->orders[planner->kind];
    if (kind->splits) {
        planner->targets = (BayWay){1, {hex}};
        return true;
    }
    if (kind->aimed || (bay_enemy_holds(&board, hex, planner->side) && !board.scenario->game->shares_hexes) ||
        !bay_routes_extend(planner->routes, hex, &planner->way))
        return false;
    find_routes(planner);
    return true;
}

static void judge(const BayOrderPlanner *planner, BayProposal *proposal, int n_path)
{
    g_autoptr(BayState) scratch = bay_state_copy(planner->state);
    proposal->order.path = n_path > 0 ? &proposal->way.hexes[1] : NULL;
    proposal->order.n_path = MAX(n_path, 0);
    proposal->intent = try_order(planner->world, scratch, &proposal->order);
}

/* Fire at a hex that the enemy has passed through is put straight after that move, if it is legal there. */
static void try_earlier(const BayOrderPlanner *planner, int hex, BayProposal *proposal)
{
    const BayScenario *scenario = planner->world->scenario;
    for (int i = scenario->n_orders - 2; i >= 0 && !proposal->intent.legal; i--) {
        bool passes = false;
        for (int k = 0; k < scenario->orders[i].n_path; k++)
            passes |= scenario->orders[i].path[k] == hex;
        if (!passes)
            continue;
        g_autoptr(BayState) then = bay_state_copy(planner->start);
        for (int k = 0; k <= i; k++)
            try_order(planner->world, then, &scenario->orders[k]);
        BayOrder earlier = proposal->order;
        earlier.followers = scenario->n_orders - 1 - i;
        const BayIntent intent = try_order(planner->world, then, &earlier);
        if (intent.legal) {
            proposal->intent = intent;
            proposal->order = earlier;
        }
    }
}

/* Pointing at a hex means the lowest floor of it that an enemy is on. */
static int floor_meant(const BayOrderPlanner *planner, int hex)
{
    const BayBoard board = bay_board_of(planner->world, planner->state);
    if (bay_hex_floor(hex) > 0 || bay_hex_top_floor(board.scenario, hex) == 0)
        return hex;
    const BaySet enemies = bay_enemies_in(&board, hex, planner->side);
    int lowest = BAY_NO_HEX;
    BAY_SET_FOREACH (team, &enemies) {
        if (lowest == BAY_NO_HEX || bay_board_hex(&board, team) < lowest)
            lowest = bay_board_hex(&board, team);
    }
    return lowest != BAY_NO_HEX ? lowest : hex;
}

bool bay_propose(const BayOrderPlanner *planner, int hex, BayProposal *proposal)
{
    const BayWord *kind = &planner->world->scenario->game->orders[planner->kind];
    *proposal = (BayProposal){{planner->kind, planner->by, .traits = planner->traits},
                              .targets = planner->targets,
                              .way = planner->way,
                              .intent.left_out = BAY_NO_REMARK};
    if (planner->floor != BAY_NONE)
        hex = bay_hex_on_floor(hex, MIN(planner->floor, bay_hex_top_floor(planner->world->scenario, hex)));
    if (!kind->travels) {
        hex = planner->floor == BAY_NONE ? floor_meant(planner, hex) : hex;
        if (proposal->targets.count == 0 || proposal->targets.hexes[0] != hex)
            proposal->targets.hexes[proposal->targets.count++] = hex;
        proposal->order.hexes = proposal->targets.hexes;
        proposal->order.n_hexes = proposal->targets.count;
    }
    /* Left to the rules, teams in different hexes each find their own way to a target. */
    if (!kind->travels && planner->way.count == 1) {
        judge(planner, proposal, 0);
        if (kind->aimed)
            try_earlier(planner, hex, proposal);
        if (kind->aimed || proposal->intent.legal)
            return true;
    }
    /* A move that goes nowhere is for what its traits do there. */
    if (kind->travels && planner->traits != 0 && planner->way.count == 1 && planner->way.hexes[0] == hex)
        proposal->way.hexes[proposal->way.count++] = hex;
    else if (!bay_routes_extend(planner->routes, hex, &proposal->way) || proposal->way.count == 1)
        return proposal->intent.left_out.message != NULL;
    const bool waits = proposal->intent.overrulable;
    judge(planner, proposal, proposal->way.count - (kind->travels ? 1 : 2));
    /* A way that does not help would only go stale when the teams are moved. */
    if (waits && !proposal->intent.legal)
        judge(planner, proposal, 0);
    return true;
}

static void try_hex(const BayOrderPlanner *planner, int hex, GArray *legal)
{
    BayProposal proposal;
    for (guint i = 0; i < legal->len; i++) {
        if (g_array_index(legal, int, i) == hex)
            return;
    }
    if (bay_propose(planner, hex, &proposal) && proposal.intent.legal)
        g_array_append_val(legal, hex);
}

GArray *bay_legal_hexes(const BayOrderPlanner *planner)
{
    const BayBoard board = bay_board_of(planner->world, planner->state);
    const int from = bay_way_end(&planner->way);
    GArray *legal = g_array_new(FALSE, FALSE, sizeof(int));
    for (int team = 0; team < board.scenario->n_teams; team++) {
        if (bay_board_side(&board, team) != planner->side)
            try_hex(planner, bay_board_hex(&board, team), legal);
    }
    BAY_HEX_FOREACH (each, board.grid, bay_hex_surroundings(board.grid, from, REACH_TRIED)) {
        if (bay_hex_range(board.grid, from, each.hex) <= REACH_TRIED)
            try_hex(planner, each.hex, legal);
    }
    return legal;
}
