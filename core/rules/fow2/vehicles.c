/* Vehicles: their armour, their passengers, bailing out, and the wrecks that they leave. */
#include "core/rules/fow2/fow2.h"

static bool is_turret(const FowTable *table, int team)
{
    return fow_kind(table, team) == FOW_BUNKER && fow_trait(table, team, FOW_TURRET);
}

bool fow_is_armoured(const FowTable *table, int team)
{
    return is_turret(table, team) ||
           (fow_is_vehicle(table, team) && table->scenario->teams[team].is.values[FOW_ARMOUR].text != NULL);
}

int fow_armour(const FowTable *table, int team, int face)
{
    const BayValue *armour = &table->scenario->teams[team].is.values[FOW_ARMOUR];
    return is_turret(table, team) && armour->text == NULL ? 1 : bay_value_part(armour, face);
}

bool fow_is_fully_armoured_tank(const FowTable *table, int team)
{
    return fow_kind(table, team) == FOW_TANK && fow_armour(table, team, FOW_TOP) > 0;
}

bool fow_is_stalled(const FowTable *table, int team)
{
    return (table->state->teams[team].status & (bay_bit(FOW_BAILED) | bay_bit(FOW_BOGGED))) != 0 &&
           (fow_is_vehicle(table, team) || is_turret(table, team));
}

int fow_find_working_tank(const FowTable *table, const BaySet *teams)
{
    BAY_SET_FOREACH (team, teams) {
        if (fow_kind(table, team) == FOW_TANK && fow_is_armoured(table, team) &&
            !fow_is_stalled(table, team) && bay_in_play(table->state, team))
            return team;
    }
    return BAY_NONE;
}

/* A defender's fire at aircraft was in this very turn; an attacker's was in the one before. */
bool fow_hatches_are_open(const FowTable *table, int team)
{
    const bool defending = fow_side(table, team) != table->scenario->groups[table->fight->attacker].side;
    return fow_is_vehicle(table, team) && (fow_status(table, team, FOW_FIRED_AA) ||
                                           (defending && fow_status(table, team, FOW_FIRED_AT_AIRCRAFT)));
}

/* One that drove off the table leaves nothing behind. */
bool fow_leaves_wreck(const FowTable *table, int team)
{
    if ((table->state->teams[team].status & (bay_bit(BAY_DESTROYED) | bay_bit(BAY_CAPTURED))) == 0 ||
        !fow_is_vehicle(table, team) || !fow_is_armoured(table, team))
        return false;
    const BayShape base = fow_shape(table, team);
    return bay_bounds_hold(bay_bounds_grow(bay_scenario_table(table->scenario), BAY_TOLERANCE),
                           bay_shape_bounds(&base));
}

bool fow_is_wreck(const BayWorld *world, const BayState *state, int team)
{
    const FowTable table = fow_table(world, state);
    return fow_leaves_wreck(&table, team);
}

int fow_wreck_value(const FowTable *table, int field)
{
    const BayTerrainType *types = table->scenario->game->terrain_types;
    int type = 0;
    while (types[type].look != BAY_LOOK_WRECK)
        type++;
    return bay_terrain_type_value(table->scenario, type, field);
}

void fow_lose_riders(BayRun *run, int team)
{
    const FowTable table = fow_table(run->world, run->state);
    if (fow_kind(&table, team) != FOW_TANK)
        return;
    const BaySet riders = fow_passengers_of(&table, team);
    BAY_SET_FOREACH (rider, &riders)
        fow_remove(run, FOW_SAY(SAY_RIDERS_LOST, .team = rider, .other = team), BAY_DESTROYED);
}

void fow_bail_out(BayRun *run, int team, int message)
{
    const FowTable table = fow_table(run->world, run->state);
    bay_set_add(&fow_fight(run)->step.hurt, run->scenario->teams[team].group);
    if (!fow_status(&table, team, FOW_BAILED))
        bay_set_status(run, FOW_SAY(message, .team = team), FOW_BAILED, true);
    else if (!fow_test_motivation(run, FOW_ROLL_MOTIVATION, FOW_SAY(SAY_ASK_STAY_WITH_IT, .team = team),
                                  SAY_STAYS_WITH_IT, SAY_GIVES_UP))
        fow_remove(run, FOW_SAY(SAY_ABANDONED, .team = team), BAY_DESTROYED);
}

void fow_drop_stalled(BayRun *run)
{
    const FowTable table = fow_table(run->world, run->state);
    BAY_SET_FOREACH (team, &table.fight->assaulting) {
        if (fow_is_stalled(&table, team))
            bay_set_remove(&fow_fight(run)->assaulting, team);
    }
}
