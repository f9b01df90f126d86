/* Who is in a formation, and who is in the fight. */
#include "core/rules/epic/epic.h"

static void add_units(const EpicTable *table, int group, bool passengers, BaySet *units)
{
    const BayGroup *formation = &table->scenario->groups[group];
    for (int unit = formation->first_team; unit < formation->first_team + formation->n_teams; unit++) {
        if (passengers ? bay_in_play(table->state, unit) : bay_on_table(table->state, unit))
            bay_set_add(units, unit);
    }
}

BaySet epic_members(const EpicTable *table, int group)
{
    BaySet units = {0};
    add_units(table, group, true, &units);
    return units;
}

BaySet epic_units_of(const EpicTable *table, int group)
{
    BaySet units = {0};
    add_units(table, group, false, &units);
    return units;
}

static bool is_among(const EpicTable *table, int group, int role, int flag)
{
    return (table->formations[group].flags & flag) != 0 &&
           table->scenario->groups[group].side == table->fight->sides[role];
}

BaySet epic_formations(const EpicTable *table, int role, int flag)
{
    BaySet groups = {0};
    for (int group = 0; group < table->scenario->n_groups; group++) {
        if (is_among(table, group, role, flag))
            bay_set_add(&groups, group);
    }
    return groups;
}

BaySet epic_fighters(const EpicTable *table, int role)
{
    BaySet units = {0};
    for (int group = 0; group < table->scenario->n_groups; group++) {
        if (is_among(table, group, role, EPIC_FIGHTING))
            add_units(table, group, false, &units);
    }
    return units;
}

static BaySet units_by_side(const EpicTable *table, int side, bool on_it)
{
    BaySet units = {0};
    for (int group = 0; group < table->scenario->n_groups; group++) {
        if ((table->scenario->groups[group].side == side) == on_it)
            add_units(table, group, false, &units);
    }
    return units;
}

BaySet epic_units_on(const EpicTable *table, int side)
{
    return units_by_side(table, side, true);
}

BaySet epic_enemies_of(const EpicTable *table, int side)
{
    return units_by_side(table, side, false);
}

int epic_strength(const EpicTable *table, int group)
{
    const BayGroup *formation = &table->scenario->groups[group];
    int strength = 0;
    for (int unit = formation->first_team; unit < formation->first_team + formation->n_teams; unit++)
        strength += bay_in_play(table->state, unit) ? epic_size(table, unit) : 0;
    return strength;
}

int epic_side_strength(const EpicTable *table, int role)
{
    int strength = 0;
    for (int group = 0; group < table->scenario->n_groups; group++)
        strength += is_among(table, group, role, EPIC_FIGHTING) ? epic_strength(table, group) : 0;
    return strength;
}

int epic_break_point(const EpicTable *table, int group)
{
    return epic_strength(table, group) * (epic_knows_no_fear(table, group) ? 2 : 1);
}
