/* Plain facts about teams and terrain. Every rule asks for them, so they are inline. */
#pragma once

#include "core/engine/run.h"
#include "core/rules/fow2/description.h"
#include "core/rules/fow2/state.h"
#include "core/table/near.h"

static inline FowTable fow_table(const BayWorld *world, const BayState *state)
{
    return (FowTable){world->scenario, state, bay_state_read_own(state), world->workspace, world};
}

static inline FowState *fow_fight(const BayRun *run)
{
    return bay_state_own(run->state);
}

static inline double fow_inches(const FowTable *table, double rulebook_inches)
{
    return table->scenario->units == BAY_INCHES ? rulebook_inches
                                                : bay_scenario_distance(table->scenario, rulebook_inches);
}

static inline double fow_option(const FowTable *table, int option)
{
    return table->scenario->options[option].number;
}

static inline BayShape fow_shape(const FowTable *table, int team)
{
    return bay_world_shape(table->world, table->state, team);
}

static inline int fow_side(const FowTable *table, int team)
{
    return table->scenario->teams[team].side;
}

static inline int fow_kind(const FowTable *table, int team)
{
    return table->scenario->teams[team].is.kind;
}

static inline bool fow_trait(const FowTable *table, int team, int trait)
{
    return bay_has(table->scenario->teams[team].is.traits, trait);
}

static inline int fow_platoon_of(const FowTable *table, int team)
{
    return table->fight->teams[team].platoon;
}

static inline int fow_rating(const FowTable *table, int group, int field)
{
    return (int)table->scenario->groups[group].values[field].number;
}

static inline bool fow_status(const FowTable *table, int team, int status)
{
    return bay_has(bay_state_full_status(table->scenario, table->state, team) |
                       bay_state_group_status(table->state, fow_platoon_of(table, team)),
                   status);
}

static inline int fow_stat(const FowTable *table, int team, int field)
{
    return (int)table->scenario->teams[team].is.values[field].number;
}

/* Infantry, or a man-packed gun. */
static inline bool fow_on_foot(const FowTable *table, int team)
{
    return fow_kind(table, team) == FOW_INFANTRY || fow_trait(table, team, FOW_MAN_PACKED);
}

/* Infantry, or cavalry, who fight as infantry. */
static inline bool fow_fights_as_infantry(const FowTable *table, int team)
{
    return fow_kind(table, team) == FOW_INFANTRY || fow_kind(table, team) == FOW_CAVALRY;
}

/* 4", or 8" for cavalry. */
static inline double fow_charge_reach(const FowTable *table, int team)
{
    return fow_inches(table, fow_kind(table, team) == FOW_CAVALRY ? FOW_CAVALRY_CHARGE : FOW_CHARGE);
}

static inline bool fow_is_vehicle(const FowTable *table, int team)
{
    return fow_kind(table, team) == FOW_TANK || fow_kind(table, team) == FOW_TRANSPORT;
}

static inline int fow_terrain_value(const FowTable *table, int piece, int field)
{
    return (int)table->scenario->terrain[piece].values[field].number;
}

static inline const BayTerrainType *fow_terrain_type(const FowTable *table, int piece)
{
    return &table->scenario->game->terrain_types[table->scenario->terrain[piece].type];
}

/* A wall or a hedge: crossed freely on foot, fought across, never stood on. */
static inline bool fow_is_linear_obstacle(const FowTable *table, int piece)
{
    return fow_terrain_type(table, piece)->attracts && !table->scenario->terrain[piece].outline.closed;
}

static inline bool fow_is_well_beyond(const FowTable *table, BayVec centre, double outer, int team,
                                      double gap)
{
    return bay_is_well_beyond(table->world, table->state, centre, outer, team, gap);
}

static inline double fow_gap(const FowTable *table, int team, int other)
{
    return bay_team_gap(table->world, table->state, team, other);
}

static inline BayNearest fow_nearest(const FowTable *table, const BayShape *shape, const BaySet *teams)
{
    return bay_nearest(table->world, table->state, shape, teams);
}

static inline BayPair fow_nearest_pair(const FowTable *table, const BaySet *teams, const BaySet *others)
{
    return bay_nearest_pair(table->world, table->state, teams, others);
}

static inline BaySet fow_passengers_of(const FowTable *table, int team)
{
    return bay_passengers(table->world, table->state, team);
}

/* Past the terrain alone, whatever the referee has ruled. */
static inline bool fow_bases_see(const FowTable *table, const BayShape *base, const BayShape *other)
{
    return bay_bases_see(table->world, &table->work->optics, base, other);
}
