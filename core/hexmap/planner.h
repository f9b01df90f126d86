/* Looking ahead at orders before any die is rolled, and making an order out of a hex that is pointed at. */
#pragma once

#include "core/hexmap/board.h"

/* The position after the scenario's orders, if no die upsets them. `start` is a starting position. `intents`
 * may be NULL, or gets one for each order. */
BayState *bay_foresee(const BayWorld *world, const BayState *start, BayIntent *intents);

/* An order, and what the rules make of it. Its `order` points into it and into its planner. */
typedef struct {
    BayOrder order;
    BayIntent intent;
    BayWay targets, way;
} BayProposal;

/* Makes orders of one kind for some teams, to follow those that the scenario has. */
typedef struct BayOrderPlanner BayOrderPlanner;

/* Those of the teams that are not on the first one's side are left out. */
BayOrderPlanner *bay_order_planner_new(const BayWorld *world, const BayState *start, const BaySet *teams,
                                       int kind);
void bay_order_planner_free(BayOrderPlanner *planner);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BayOrderPlanner, bay_order_planner_free)

/* From now on its orders have these traits, and are for a floor of the hex pointed at; with BAY_NONE, for the
 * lowest that an enemy is on. */
void bay_order_planner_set_manner(BayOrderPlanner *planner, uint32_t traits, int floor);
/* From now on its orders go by way of a hex, or if they can be split are on that one too. False if they
 * cannot. */
bool bay_order_planner_pass(BayOrderPlanner *planner, int hex);
/* False if there is no way to the hex. */
bool bay_propose(const BayOrderPlanner *planner, int hex, BayProposal *proposal);
/* Those for which the order is legal: of all that an enemy holds, and the rest within a dozen. An array of
 * int. */
GArray *bay_legal_hexes(const BayOrderPlanner *planner);
