/* What the games on a hex map share: who is where, ways from hex to hex, and what an order names. */
#pragma once

#include "core/engine/run.h"

/* A position to be looked at. */
typedef struct {
    const BayWorld *world;
    const BayScenario *scenario;
    const BayState *state;
    const BayHexGrid *grid;
} BayBoard;

static inline BayBoard bay_board_of(const BayWorld *world, const BayState *state)
{
    return (BayBoard){world, world->scenario, state, &world->scenario->map.grid};
}

static inline BayBoard bay_board(const BayRun *run)
{
    return bay_board_of(run->world, run->state);
}

static inline int bay_board_hex(const BayBoard *board, int team)
{
    return bay_team_hex(board->scenario, board->state, team);
}

static inline int bay_board_side(const BayBoard *board, int team)
{
    return board->scenario->teams[team].side;
}

static inline int bay_board_range(const BayBoard *board, int team, int hex)
{
    return bay_hex_range(board->grid, bay_board_hex(board, team), hex);
}

static inline bool bay_board_is(const BayBoard *board, int team, int status)
{
    return bay_has(board->state->teams[team].status, status);
}

static inline bool bay_board_has(const BayBoard *board, int team, int trait)
{
    return bay_has(board->scenario->teams[team].is.traits, trait);
}

static inline const BayValue *bay_board_stat(const BayBoard *board, int team, int field)
{
    return &board->scenario->teams[team].is.values[field];
}

static inline int bay_board_option(const BayBoard *board, int option)
{
    return (int)board->scenario->options[option].number;
}

static inline bool bay_board_entered(const BayBoard *board, int option)
{
    return board->scenario->options[option].text != NULL;
}

static inline int bay_feature_value(const BayBoard *board, const BayHexFeature *feature, int field)
{
    return (int)board->scenario->terrain[feature->piece].values[field].number;
}

/* Those in play in a hex, passengers included: of a side, and of every other. */
BaySet bay_friends_in(const BayBoard *board, int hex, int side);
BaySet bay_enemies_in(const BayBoard *board, int hex, int side);
bool bay_enemy_holds(const BayBoard *board, int hex, int side);
/* Whether any terrain in the hex has a value other than 0 for a field. */
bool bay_hex_has(const BayBoard *board, int hex, int field);

/* Hexes in turn, the start first. */
typedef struct {
    int count;
    int hexes[BAY_PATH_MAX];
} BayWay;

static inline int bay_way_end(const BayWay *way)
{
    return way->hexes[way->count - 1];
}

BayPath bay_way_path(const BayScenario *scenario, const BayWay *way);
/* From a hex along an order's path. False if the path does not begin next to it. */
bool bay_order_way(const BayBoard *board, const BayOrder *order, int start, BayWay *way);
/* The hex of its target number `index`, or BAY_NO_HEX. Of several teams, or with none named of all enemies,
 * it is the nearest one's to a hex. */
int bay_order_target(const BayBoard *board, const BayOrder *order, int index, int side, int from);
/* Those that give it and are in play. */
BaySet bay_order_teams(const BayBoard *board, const BayOrder *order);
int bay_order_group(const BayScenario *scenario, const BayOrder *order);

/* Moves the remark's team. Its {hex} becomes the end of the way. */
void bay_go(BayRun *run, BayRemark remark, const BayWay *way);
void bay_step_to(BayRun *run, BayRemark remark, int hex);
/* The remark's team gets off its vehicle, if it is on one. */
void bay_dismount(BayRun *run, BayRemark remark);
/* Asks where the prompt's team goes, no further than `reach` hexes. The question's judge gives the way. */
BayWay bay_choose_way(BayRun *run, int question, BayRemark prompt, int reach, const BayWay *suggested);
/* For such a judge: the hex that an answer names, or BAY_NO_HEX unless it is the centre of one. */
int bay_answer_hex(const BayScenario *scenario, const BayAnswer *answer);

/* Why a team may not carry out an order; no message if it may. */
typedef struct {
    BayRemark why;
    bool hard; /* not even the referee can allow it */
} BayRefusal;

#define BAY_NO_REFUSAL ((BayRefusal){BAY_NO_REMARK})

/* There is no refusal, or the order has the referee's leave. */
bool bay_is_sound(BayRefusal refusal, const BayOrder *order);
/* The same, and says what there is to say. */
bool bay_may_go_on(BayRun *run, const BayOrder *order, BayIntent *intent, BayRefusal refusal);

/* Collects an order's BayIntent team by team. A refusal is noted in the run. */
void bay_intend(BayIntent *intent, const BayScenario *scenario, BayRemark remark, const BayWay *way);
void bay_leave_out(BayRun *run, BayIntent *intent, BayRemark why, bool overrulable);

/* The shortest ways from a hex that pass through no enemy. A way may end on one, and go up or down its
 * floors. */
typedef struct BayRoutes BayRoutes;

BayRoutes *bay_routes_new(const BayBoard *board, int start, int side, int reach);
/* Lengthens a way that ends at their start. False if there is no route, or it would be too long for an order.
 */
bool bay_routes_extend(const BayRoutes *routes, int hex, BayWay *way);
void bay_routes_free(BayRoutes *routes);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BayRoutes, bay_routes_free)
