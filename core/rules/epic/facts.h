/* Plain facts about units and formations. Every rule asks for them, so they are inline. */
#pragma once

#include "core/engine/run.h"
#include "core/rules/epic/state.h"

static inline EpicTable epic_table(const BayWorld *world, const BayState *state)
{
    const EpicFight *fight = bay_state_read_own(state);
    const EpicUnit *units = (const EpicUnit *)(fight + 1);
    return (EpicTable){world,
                       world->scenario,
                       state,
                       world->workspace,
                       fight,
                       units,
                       (const EpicFormation *)(units + world->scenario->n_teams)};
}

static inline EpicFight *epic_fight(const BayRun *run)
{
    return bay_state_own(run->state);
}

static inline EpicUnit *epic_unit(const BayRun *run, int unit)
{
    return (EpicUnit *)(epic_fight(run) + 1) + unit;
}

static inline EpicFormation *epic_formation(const BayRun *run, int group)
{
    return (EpicFormation *)epic_unit(run, run->scenario->n_teams) + group;
}

/* By pool. */
static inline uint16_t *epic_hits(const BayRun *run)
{
    return (uint16_t *)epic_formation(run, run->scenario->n_groups);
}

static inline double epic_cm(const EpicTable *table, double centimetres)
{
    return centimetres * table->work->cm;
}

static inline bool epic_option(const EpicTable *table, int option)
{
    return table->scenario->options[option].number != 0;
}

static inline BayShape epic_shape(const EpicTable *table, int unit)
{
    return bay_world_shape(table->world, table->state, unit);
}

static inline BayShape epic_shape_at(const EpicTable *table, int unit, BayPose pose)
{
    BayShape base = epic_shape(table, unit);
    base.centre = pose.at;
    return pose.facing == table->state->teams[unit].pose.facing
               ? base
               : bay_shape_of_base(table->scenario->teams[unit].is.base, pose);
}

static inline BayNearest epic_nearest(const EpicTable *table, const BayShape *base, const BaySet *units)
{
    return bay_nearest(table->world, table->state, base, units);
}

static inline bool epic_is_within(const EpicTable *table, const BayShape *base, int unit, double limit)
{
    if (bay_is_well_beyond(table->world, table->state, base->centre, bay_shape_outer_radius(base), unit,
                           limit))
        return false;
    const BayShape other = epic_shape(table, unit);
    return bay_within(bay_gap_distance(base, &other), limit);
}

static inline int epic_side(const EpicTable *table, int unit)
{
    return table->scenario->teams[unit].side;
}

/* EPIC_ATTACKER or EPIC_DEFENDER, of one of the two sides in the assault. */
static inline int epic_role(const EpicTable *table, int side)
{
    return side == table->fight->sides[EPIC_ATTACKER] ? EPIC_ATTACKER : EPIC_DEFENDER;
}

static inline int epic_group(const EpicTable *table, int unit)
{
    return table->scenario->teams[unit].group;
}

static inline int epic_kind(const EpicTable *table, int unit)
{
    return table->scenario->teams[unit].is.kind;
}

static inline bool epic_trait(const EpicTable *table, int unit, int trait)
{
    return bay_has(table->scenario->teams[unit].is.traits, trait);
}

static inline int epic_stat(const EpicTable *table, int unit, int field)
{
    return (int)table->scenario->teams[unit].is.values[field].number;
}

static inline double epic_speed(const EpicTable *table, int unit)
{
    return table->scenario->teams[unit].is.values[EPIC_SPEED].number;
}

static inline int epic_size(const EpicTable *table, int unit)
{
    return table->work->profiles[unit].size;
}

static inline double epic_zone(const EpicTable *table, int unit)
{
    return epic_cm(table, epic_trait(table, unit, EPIC_SCOUT) ? EPIC_SCOUT_ZONE : EPIC_ZONE);
}

static inline bool epic_is_aboard(const EpicTable *table, int unit)
{
    return table->state->teams[unit].carrier != BAY_NONE;
}

static inline bool epic_status(const EpicTable *table, int group, int status)
{
    return bay_has(bay_state_group_status(table->state, group), status);
}

static inline bool epic_knows_no_fear(const EpicTable *table, int group)
{
    return bay_has(table->scenario->groups[group].traits, EPIC_KNOW_NO_FEAR);
}

static inline int epic_markers(const EpicTable *table, int group)
{
    return bay_state_counter(table->state, BAY_NONE, group, EPIC_SLOT_MARKERS);
}

/* Whether it is better off against this enemy in contact than at range. A vehicle rams nobody only to spoil
 * their aim. */
static inline bool epic_prefers_contact(const EpicTable *table, int unit, int enemy)
{
    const double *own = table->work->profiles[unit].threat;
    const double *theirs = table->work->profiles[enemy].threat;
    if (epic_kind(table, unit) != EPIC_INFANTRY && own[EPIC_IN_CONTACT] <= own[EPIC_AT_RANGE])
        return false;
    return own[EPIC_IN_CONTACT] - theirs[EPIC_IN_CONTACT] >
           own[EPIC_AT_RANGE] - theirs[EPIC_AT_RANGE] + BAY_EPSILON;
}
