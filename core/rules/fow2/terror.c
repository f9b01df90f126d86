/* Tank terror: the test that infantry take before they go near armour. Guide I.C. */
#include "core/rules/fow2/fow2.h"

static int tank_in_platoon_of(const FowTable *table, int enemy)
{
    const BaySet itself = bay_set_of(enemy);
    const BaySet platoon = fow_teams_of(table, fow_platoon_of(table, enemy));
    return fow_find_working_tank(table, &itself) != BAY_NONE ? enemy : fow_find_working_tank(table, &platoon);
}

/* The tank that a team would have to face if its charge ended there, or BAY_NONE. */
static int tank_faced(const FowTable *table, int team, const BayShape *end)
{
    if (!fow_fights_as_infantry(table, team))
        return BAY_NONE;
    const BaySet enemies = table->fight->targets;
    BAY_SET_FOREACH (enemy, &enemies) {
        const BayShape shape = fow_shape(table, enemy);
        if (!bay_gap_within(end, &shape, fow_inches(table, FOW_FIGHT)))
            continue;
        const int tank = tank_in_platoon_of(table, enemy);
        if (tank == enemy || (tank != BAY_NONE && fow_contact(table, end, enemy).made))
            return tank;
    }
    return BAY_NONE;
}

static int tank_among_named(const FowTable *table, const BaySet *named)
{
    BAY_SET_FOREACH (team, &table->fight->assaulting) {
        BAY_SET_FOREACH (enemy, named) {
            if (fow_fights_as_infantry(table, team) &&
                bay_within(fow_gap(table, team, enemy), fow_charge_reach(table, team)) &&
                tank_in_platoon_of(table, enemy) != BAY_NONE)
                return tank_in_platoon_of(table, enemy);
        }
    }
    return BAY_NONE;
}

static int tank_met_by_charge(const BayRun *run)
{
    const FowWorkspace *work = run->world->workspace;
    BayRun rehearsal = bay_rehearsal(run, work->rehearsal);
    const FowTable table = fow_table(run->world, rehearsal.state);
    fow_fight(&rehearsal)->faced_terror = true;
    fow_charge_teams(&rehearsal);
    BAY_SET_FOREACH (team, &table.fight->assaulting) {
        const BayShape end = fow_shape(&table, team);
        const int tank = tank_faced(&table, team, &end);
        if (tank != BAY_NONE)
            return tank;
    }
    return BAY_NONE;
}

static bool dares(BayRun *run, int tank)
{
    FowState *fight = fow_fight(run);
    if (tank == BAY_NONE)
        return true;
    fight->faced_terror = true;
    return fow_test_motivation(run, FOW_ROLL_TERROR,
                               FOW_SAY(SAY_ASK_TERROR, .group = fight->attacker, .other = tank),
                               SAY_BRAVES_TANKS, SAY_FEARS_TANKS);
}

bool fow_dares_launch(BayRun *run, const BaySet *named)
{
    const FowTable table = fow_table(run->world, run->state);
    const BaySet enemies = fow_enemies_of(&table, run->scenario->groups[table.fight->attacker].side);
    if (table.fight->faced_terror || fow_find_working_tank(&table, &enemies) == BAY_NONE)
        return true;
    const int tank = tank_among_named(&table, named);
    return dares(run, tank != BAY_NONE ? tank : tank_met_by_charge(run));
}

bool fow_dares_move(BayRun *run, int team, const BayShape *end)
{
    const FowTable table = fow_table(run->world, run->state);
    return table.fight->faced_terror || table.fight->countering || dares(run, tank_faced(&table, team, end));
}
