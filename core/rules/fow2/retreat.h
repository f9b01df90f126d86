/* One team's move away from an assault. */
#pragma once

#include "core/rules/fow2/fow2.h"

typedef struct {
    const FowTable *table;
    int team;
    bool disengaging;
    bool at_will; /* a tank that may go any way */
    BaySpots spots;
    int nearest; /* the assaulting team that it runs from */
    BayVec away;
    BayVec also_away; /* from a stalled vehicle, if that is nearer */
    bool free_direction;
    BaySet enemies;
    BaySet chain;
    BaySet near_enemies; /* that it could come within 4" of */
} FowRetreat;

/* Readies the planner too. */
FowRetreat fow_plan_retreat(const FowTable *table, int team, int question);
bool fow_retreat_is_safe_on(const FowRetreat *retreat, const BayShape *base);
bool fow_retreat_is_safe(const FowRetreat *retreat, BayPose pose);
BayTie fow_retreat_tie(const FowRetreat *retreat, BayPose pose);
bool fow_retreat_is_away(const FowRetreat *retreat, BayVec end);
/* All but its direction and its command. */
BayRemark fow_check_retreat(const FowRetreat *retreat, const BayMove *move);
bool fow_is_legal_retreat(const FowRetreat *retreat, const BayMove *move);
/* Escaping capture comes first, then command, then firm ground, then going as far and as straight as it can.
 */
BayMove fow_search_retreat(const FowRetreat *retreat, bool only_if_safe);
