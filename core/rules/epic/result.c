/* Who has won the round, and what the standard rules make of that. */
#include "core/rules/epic/epic.h"

MESSAGE(wiped_out, STALL, N_("{side} has nobody left in the fight."));
MESSAGE(stalls, STALL, N_("Every attacker that was in range is destroyed: the attack has stalled."));
MESSAGE(stalls_and_rolls, NO_STALL,
        N_("The attack has stalled. There is no supporting fire, and the result is rolled."));
MESSAGE(ask_roll, RESULT, N_("{side} rolls two dice for the result, keeps the higher, and adds {bonus}."));
MESSAGE(rolled, RESULT, N_("{side} scores {n}: a die of {sum}."));
MESSAGE(wins_by, RESULT, N_("{side} wins the roll by {n}."));
MESSAGE(tied, TIE, N_("It is a tie, so they fight again."));
MESSAGE(level, ATTRITION, N_("It is a tie, so neither side takes extra blast markers."));
MESSAGE(hack_down, HACK_DOWN,
        BAY_PLURAL("{side} takes {n} hack-down hit, with no save.",
                   "{side} takes {n} hack-down hits, with no save."));
MESSAGE(loser_breaks, LOSER, N_("{group} has lost the assault, and breaks."));
MESSAGE(routed, LOSER, N_("{team} is destroyed: its formation was broken already."));
MESSAGE(fights_on, FEARLESS, N_("{team} is fearless, and outlives its broken formation."));

bool epic_by_attrition(const EpicTable *table)
{
    return epic_option(table, EPIC_OPTION_ATTRITION) &&
           !(table->fight->stalled && epic_option(table, EPIC_OPTION_STALL_ROUTS));
}

/* For a message that names the side. */
static int a_formation_of(const EpicTable *table, int role)
{
    const BaySet groups = epic_formations(table, role, EPIC_INVOLVED);
    return bay_set_next(&groups, 0);
}

typedef struct {
    int held;    /* blast markers */
    int counted; /* as the result roll compares them */
} Markers;

static Markers count_markers(const EpicTable *table, int role)
{
    const BaySet groups = epic_formations(table, role, EPIC_FIGHTING);
    const bool at_once =
        epic_option(table, EPIC_OPTION_ATTRITION) && epic_option(table, EPIC_OPTION_MARKERS_COUNT);
    int whole = 0;
    int halved = 0;
    BAY_SET_FOREACH (group, &groups) {
        const int strength = epic_strength(table, group);
        if (epic_status(table, group, EPIC_BROKEN))
            whole += strength;
        else if (strength > 0)
            *(epic_knows_no_fear(table, group) ? &halved : &whole) +=
                epic_markers(table, group) + (at_once ? table->formations[group].due : 0);
    }
    return (Markers){whole + halved, whole + halved / 2};
}

static int count_inspiring(const EpicTable *table, int role)
{
    int count = 0;
    for (int unit = 0; unit < table->scenario->n_teams; unit++)
        count += epic_trait(table, unit, EPIC_INSPIRING) && bay_in_play(table->state, unit) &&
                 epic_side(table, unit) == table->fight->sides[role] &&
                 (table->formations[epic_group(table, unit)].flags & EPIC_FIGHTING) != 0;
    return count;
}

BayRoll epic_result_roll(const EpicTable *table, int role)
{
    const int units = epic_side_strength(table, role);
    const int enemies = epic_side_strength(table, 1 - role);
    const Markers markers = count_markers(table, role);
    BayRoll roll = {EPIC_ROLL_RESULT, 2, .highest = true, .opposed = true};
    bay_roll_add_bonus(&roll, table->fight->kills[role], N_("for kills"));
    bay_roll_add_bonus(&roll, units > enemies, N_("more units"));
    bay_roll_add_bonus(&roll, units > 2 * enemies, N_("over twice as many"));
    bay_roll_add_bonus(&roll, markers.held == 0, N_("no blast markers"));
    bay_roll_add_bonus(&roll, count_markers(table, 1 - role).counted > markers.counted,
                       N_("enemy has more markers"));
    bay_roll_add_bonus(&roll, count_inspiring(table, role), N_("inspiring"));
    return roll;
}

/* Those that were placed to give supporting fire as the blows fell, whether or not they now can. False if
 * there are none. */
static bool note_supporters(BayRun *run)
{
    bool any = false;
    const EpicTable table = epic_table(run->world, run->state);
    for (int role = 0; role < 2; role++) {
        BaySet enemies = {0};
        for (int unit = 0; unit < run->scenario->n_teams; unit++) {
            if (epic_side(&table, unit) == table.fight->sides[1 - role] &&
                (table.units[unit].flags & EPIC_ENGAGED) != 0)
                bay_set_add(&enemies, unit);
        }
        const BaySet supporters = epic_supporters(&table, role, &enemies);
        BAY_SET_FOREACH (unit, &supporters)
            epic_formation(run, epic_group(&table, unit))->flags |= EPIC_SUPPORTS;
        any |= !bay_set_is_empty(&supporters);
    }
    return any;
}

static bool has_stalled(const EpicTable *table)
{
    bool fought = false;
    for (int unit = 0; unit < table->scenario->n_teams; unit++) {
        if (epic_side(table, unit) != table->fight->sides[EPIC_ATTACKER] ||
            (table->units[unit].flags & EPIC_ENGAGED) == 0)
            continue;
        if (bay_in_play(table->state, unit))
            return false;
        fought = true;
    }
    return fought;
}

int epic_check_stall(BayRun *run)
{
    const EpicTable table = epic_table(run->world, run->state);
    const bool cleared =
        epic_side_strength(&table, EPIC_DEFENDER) == 0 && epic_side_strength(&table, EPIC_ATTACKER) > 0;
    epic_fight(run)->stalled = (int16_t)(!cleared && has_stalled(&table));
    return note_supporters(run) && !cleared && !table.fight->stalled ? EPIC_STAGE_SUPPORT : EPIC_STAGE_RESULT;
}

static int decide(BayRun *run, int loser, int margin)
{
    const EpicTable table = epic_table(run->world, run->state);
    epic_fight(run)->loser = (int16_t)loser;
    epic_fight(run)->margin = (int16_t)margin;
    return margin > 0 && !epic_by_attrition(&table) ? EPIC_STAGE_HACK_DOWN : EPIC_STAGE_MARKERS;
}

void epic_next_round(BayRun *run)
{
    const EpicTable table = epic_table(run->world, run->state);
    EpicFight *fight = epic_fight(run);
    if (epic_by_attrition(&table) && !epic_option(&table, EPIC_OPTION_KILLS_CARRY))
        fight->kills[EPIC_ATTACKER] = fight->kills[EPIC_DEFENDER] = 0;
    fight->blows = EPIC_BEFORE_BLOWS;
    fight->stalled = fight->margin = 0;
    memset(epic_unit(run, 0), 0, sizeof(EpicUnit) * (size_t)run->scenario->n_teams);
}

int epic_stage_result(BayRun *run)
{
    const EpicTable table = epic_table(run->world, run->state);
    int wiped = BAY_NONE;
    for (int role = EPIC_DEFENDER; role >= EPIC_ATTACKER; role--) {
        if (epic_side_strength(&table, role) > 0)
            continue;
        bay_note(run, SAY(wiped_out, .group = a_formation_of(&table, role)));
        wiped = role;
    }
    if (wiped != BAY_NONE)
        return decide(run, wiped, 0);
    if (table.fight->stalled) {
        bay_note(run, BAY_REMARK(epic_by_attrition(&table) ? &stalls_and_rolls : &stalls, .n = 0));
        if (!epic_by_attrition(&table))
            return decide(run, EPIC_ATTACKER, 0);
    }
    int totals[2];
    for (int role = 0; role < 2; role++)
        totals[role] = bay_roll_highest(run, table.fight->sides[role], epic_result_roll(&table, role),
                                        SAY(ask_roll, .group = a_formation_of(&table, role)), &rolled);
    const int margin = abs(totals[EPIC_ATTACKER] - totals[EPIC_DEFENDER]);
    const int loser = totals[EPIC_ATTACKER] < totals[EPIC_DEFENDER] ? EPIC_ATTACKER : EPIC_DEFENDER;
    if (margin > 0) {
        bay_note(run, SAY(wins_by, .group = a_formation_of(&table, 1 - loser), .n = margin));
        return decide(run, loser, margin);
    }
    bay_note(run, BAY_REMARK(epic_by_attrition(&table) ? &level : &tied, .n = 0));
    if (epic_by_attrition(&table))
        return decide(run, table.fight->loser, 0);
    if (run->state->round >= BAY_ROUNDS_MAX)
        return EPIC_STAGE_OUTCOME;
    epic_next_round(run);
    return EPIC_STAGE_COUNTER_CHARGE;
}

int epic_stage_hack_down(BayRun *run)
{
    const EpicTable table = epic_table(run->world, run->state);
    bay_note(run,
             SAY(hack_down, .group = a_formation_of(&table, table.fight->loser), .n = table.fight->margin));
    epic_hack_down(run, table.fight->loser, table.fight->margin);
    epic_fight(run)->margin = 0;
    return EPIC_STAGE_MARKERS;
}

/* Passengers first, so that only the fearless are left to get out. */
static void rout(BayRun *run, int group)
{
    const EpicTable table = epic_table(run->world, run->state);
    const BaySet members = epic_members(&table, group);
    for (int aboard = 1; aboard >= 0; aboard--) {
        BAY_SET_FOREACH (unit, &members) {
            if (!bay_in_play(run->state, unit) || epic_is_aboard(&table, unit) != (aboard != 0))
                continue;
            if (!epic_trait(&table, unit, EPIC_FEARLESS))
                epic_destroy(run, SAY(routed, .team = unit), EPIC_UNMARKED, EPIC_ORDINARY);
            else if (aboard == 0)
                bay_note(run, SAY(fights_on, .team = unit));
        }
    }
    epic_formation(run, group)->flags |= EPIC_LEAVING;
}

int epic_stage_markers(BayRun *run)
{
    const EpicTable table = epic_table(run->world, run->state);
    if (epic_by_attrition(&table))
        return epic_wear_down(run);
    const int loser = table.fight->loser;
    const BaySet losers = epic_formations(&table, loser, EPIC_FIGHTING);
    BAY_SET_FOREACH (group, &losers) {
        epic_formation(run, group)->due = 0;
        if ((table.formations[group].flags & EPIC_CAME_BROKEN) != 0)
            rout(run, group);
        else if (epic_strength(&table, group) > 0)
            epic_break(run, SAY(loser_breaks, .group = group));
    }
    epic_mark_supporters(run, loser);
    epic_fight(run)->outcome = loser == EPIC_ATTACKER ? BAY_DEFENDER_WINS : BAY_ATTACKER_WINS;
    return epic_withdraw_then(run, EPIC_STAGE_CONSOLIDATE);
}
