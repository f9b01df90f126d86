/* What an unsaved hit does: to a unit, to a war engine, and to the passengers of either. */
#include "core/rules/epic/epic.h"

#define CRITICAL_ON 6

MESSAGE(damaged, DAMAGE,
        BAY_PLURAL("{team} is damaged, and has {n} point left.",
                   "{team} is damaged, and has {n} points left."));
MESSAGE(ask_critical, DAMAGE, N_("{team} rolls {dice} for critical hits, which come on {needs}."));
MESSAGE(criticals, DAMAGE,
        BAY_PLURAL("{team} suffers {n} critical hit.", "{team} suffers {n} critical hits."));
MESSAGE(ask_effect, DAMAGE,
        N_("What does the critical hit do to {team}? Its datasheet says; Bayonet has not been told."));
MESSAGE(no_effect, DAMAGE, N_("No further effect of the critical hit on {team} is played."));
MESSAGE(blown_up, DAMAGE, N_("{team} is destroyed by the critical hit."));
MESSAGE(expended, EXPENDABLE, N_("{team} was expendable, and gives no blast marker."));
MESSAGE(unmourned, EXPENDABLE, N_("{team} was fodder: it gives no blast marker, and is no kill."));
MESSAGE(passenger_lost, TRANSPORT, N_("{team} is destroyed with {other}."));

static bool is_spare(const EpicTable *table, int unit)
{
    return epic_trait(table, unit, EPIC_EXPENDABLE) || epic_trait(table, unit, EPIC_FODDER);
}

/* Whether a unit's loss is nothing to its formation, because others are left that matter. */
static bool is_shrugged_off(const EpicTable *table, int unit, EpicToll toll)
{
    if (!is_spare(table, unit))
        return false;
    const BayGroup *group = &table->scenario->groups[epic_group(table, unit)];
    for (int member = group->first_team; member < group->first_team + group->n_teams; member++) {
        /* One that falls to the same dice was still there. */
        if (!is_spare(table, member) &&
            (bay_in_play(table->state, member) ||
             (toll == EPIC_KILLED && (table->units[member].flags & EPIC_PRESENT) != 0)))
            return true;
    }
    return false;
}

static void count_loss(BayRun *run, int unit, int points, EpicToll toll)
{
    const EpicTable table = epic_table(run->world, run->state);
    EpicFormation *formation = epic_formation(run, epic_group(&table, unit));
    const bool shrugged = is_shrugged_off(&table, unit, toll);
    if (toll == EPIC_KILLED && !(shrugged && epic_trait(&table, unit, EPIC_FODDER))) {
        int16_t *kills = &epic_fight(run)->kills[1 - epic_role(&table, epic_side(&table, unit))];
        *kills = (int16_t)(*kills + points);
    }
    uint16_t *markers = toll == EPIC_KILLED ? &formation->due : &formation->owed;
    if (toll != EPIC_UNMARKED && !shrugged)
        *markers = (uint16_t)(*markers + points);
}

int epic_points_left(const EpicTable *table, int unit)
{
    return MAX(epic_size(table, unit) - bay_state_counter(table->state, unit, BAY_NONE, EPIC_SLOT_DAMAGE), 1);
}

static void remove_unit(BayRun *run, BayRemark remark, EpicToll toll)
{
    const EpicTable table = epic_table(run->world, run->state);
    count_loss(run, remark.team, epic_points_left(&table, remark.team), toll);
    bay_set_status(run, remark, BAY_DESTROYED, true);
    if (toll == EPIC_KILLED && bay_recording(run) && is_shrugged_off(&table, remark.team, toll))
        bay_note(run, BAY_REMARK(epic_trait(&table, remark.team, EPIC_FODDER) ? &unmourned : &expended,
                                 .team = remark.team));
}

void epic_destroy(BayRun *run, BayRemark remark, EpicToll toll, EpicPower power)
{
    const BaySet passengers = bay_passengers(run->world, run->state, remark.team);
    remove_unit(run, remark, toll);
    BAY_SET_FOREACH (unit, &passengers) {
        /* A survivor has been as near the enemy as its vehicle. */
        if (epic_roll_saves(run, unit, 1, power, false) == 0 && epic_bail_out(run, unit))
            epic_unit(run, unit)->flags |= epic_unit(run, remark.team)->flags & EPIC_ENGAGED;
        else
            remove_unit(run, SAY(passenger_lost, .team = unit, .other = remark.team), toll);
    }
}

/* False if that destroys it. */
static bool take_damage(BayRun *run, BayRemark remark, int points, EpicToll toll, EpicPower power)
{
    const EpicTable table = epic_table(run->world, run->state);
    const int left = epic_points_left(&table, remark.team) - points;
    if (left <= 0) {
        epic_destroy(run, remark, toll, power);
        return false;
    }
    count_loss(run, remark.team, points, toll);
    bay_change(run, SAY(damaged, .team = remark.team, .n = left), EPIC_SLOT_DAMAGE,
               epic_size(&table, remark.team) - left);
    return true;
}

void epic_wound(BayRun *run, BayRemark remark, int points, EpicToll toll, EpicPower power)
{
    const EpicTable table = epic_table(run->world, run->state);
    const int unit = remark.team;
    bool stands = take_damage(run, remark, points, toll, power);
    const BayRoll roll = {EPIC_ROLL_CRITICAL, points, CRITICAL_ON};
    for (int count = stands ? bay_roll(run, epic_side(&table, unit), roll, SAY(ask_critical, .team = unit),
                                       &criticals)
                            : 0;
         count > 0 && stands; count--) {
        int effect = epic_stat(&table, unit, EPIC_CRITICAL);
        if (effect == EPIC_CRITICAL_ASK)
            effect = bay_choose_word(run, EPIC_ASK_CRITICAL, epic_side(&table, unit),
                                     SAY(ask_effect, .team = unit), EPIC_CRITICAL_NOTHING);
        if (effect == EPIC_CRITICAL_NOTHING)
            bay_note(run, SAY(no_effect, .team = unit));
        else
            stands = take_damage(run, SAY(blown_up, .team = unit),
                                 effect == EPIC_CRITICAL_EXTRA ? 1 : EPIC_CAPACITY_MAX, toll, power);
    }
}
