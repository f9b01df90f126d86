/* How an assault begins: the order, who is in it, and the action test; and how it ends. */
#include "core/rules/epic/epic.h"

#define COMBINED_MAX 3

MESSAGE(engages, TARGET, N_("{group} is ordered to engage {others}."));
MESSAGE(nobody, TARGET, N_("{group} cannot engage: there is no unit left to do it, or none to engage."));
MESSAGE(is_broken, ACTION, N_("{group} is broken, and cannot engage."));
MESSAGE(ask_test, ACTION, N_("{group} takes its action test, needing {needs}."));
MESSAGE(test_passed, ACTION, N_("{group} needs {needs}, and passes its action test."));
MESSAGE(test_failed, ACTION, N_("{group} needs {needs}, and fails its action test."));
MESSAGE(cannot_fail, ACTION, N_("{group} has initiative 1+ and no modifier, so it passes its action test."));
MESSAGE(for_failing, ACTION,
        BAY_PLURAL("{group} takes {n} blast marker for failing.",
                   "{group} takes {n} blast markers for failing."));
MESSAGE(ask_combine, COMBINED,
        N_("{group} is within {limit} of the commander's formation. Does it join the assault?"));
MESSAGE(combines, COMBINED, N_("{group} joins the assault, led by {team}."));
MESSAGE(no_commander, COMBINED,
        N_("{group} stays out: only a commander can lead several formations in one assault."));
MESSAGE(too_far_to_combine, COMBINED,
        N_("{group} stays out: it is {length} from the commander's formation, outside {limit} by {margin}."));
MESSAGE(cannot_combine, COMBINED,
        N_("{group} stays out: it is broken or has no unit on the table, or the commander leads enough "
           "formations already."));
MESSAGE(ask_intermingle, INTERMINGLED,
        N_("{group} is within {limit} of the target. Is it declared intermingled?"));
MESSAGE(intermingled, INTERMINGLED,
        N_("{group} is intermingled with the target: {team} is {length} from {other}."));
MESSAGE(not_intermingled, INTERMINGLED,
        N_("{group} is not intermingled: {team} is {length} from {other}, outside {limit} by {margin}."));
MESSAGE(attacker_wins, RESULT, N_("{group} has won the assault."));
MESSAGE(defender_wins, RESULT, N_("{group} has lost the assault."));
MESSAGE(undecided, ROUNDS, N_("The assault of {group} ends with no winner."));
MESSAGE(endless, TIE, N_("The assault of {group} is still tied after 100 rounds."));
MESSAGE(repulsed, OVERWATCH, N_("{group} has been stopped by overwatch fire."));
MESSAGE(no_assault, REACH, N_("{group} makes no assault."));
MESSAGE(off_watch, OVERWATCH, N_("{group} has been in an assault, and is no longer on overwatch."));

/* A formation that has markers enough to break it is broken, whatever the file says. */
void epic_start(const BayWorld *world, BayState *state)
{
    const EpicTable table = epic_table(world, state);
    for (int group = 0; group < world->scenario->n_groups; group++) {
        const int point = epic_break_point(&table, group);
        if (point > 0 && epic_markers(&table, group) >= point)
            bay_state_set_status(state, BAY_NONE, group, EPIC_BROKEN, true);
        if (epic_status(&table, group, EPIC_BROKEN))
            bay_state_set_counter(state, BAY_NONE, group, EPIC_SLOT_MARKERS, 0);
    }
}

void epic_involve(BayRun *run, int group)
{
    const bool broken = bay_has(bay_state_group_status(run->state, group), EPIC_BROKEN);
    epic_formation(run, group)->flags |= EPIC_INVOLVED | EPIC_FIGHTING | (broken ? EPIC_CAME_BROKEN : 0);
}

static void clear_fight(BayRun *run, int order)
{
    memset(epic_fight(run), 0, run->state->groups_offset - run->state->own_offset);
    epic_fight(run)->order = (int16_t)order;
}

void epic_begin_assault(BayRun *run, int attacker, int target)
{
    EpicFight *fight = epic_fight(run);
    clear_fight(run, fight->order);
    fight->attacker = (int16_t)attacker;
    fight->loser = BAY_NONE;
    fight->sides[EPIC_ATTACKER] = (int16_t)run->scenario->groups[attacker].side;
    fight->sides[EPIC_DEFENDER] =
        (int16_t)(target != BAY_NONE ? run->scenario->groups[target].side : BAY_NONE);
    epic_involve(run, attacker);
    if (target != BAY_NONE)
        epic_involve(run, target);
}

BayPair epic_formation_gap(const EpicTable *table, int group, int other)
{
    const BaySet units = epic_units_of(table, group);
    const BaySet others = epic_units_of(table, other);
    return bay_nearest_pair(table->world, table->state, &units, &others);
}

int epic_nearest_formation(const EpicTable *table, int group)
{
    const BaySet units = epic_units_of(table, group);
    const BaySet enemies = epic_enemies_of(table, table->scenario->groups[group].side);
    const int enemy = bay_nearest_pair(table->world, table->state, &units, &enemies).other;
    return enemy != BAY_NONE ? epic_group(table, enemy) : BAY_NONE;
}

static int commander_of(const EpicTable *table, int group)
{
    const BaySet members = epic_members(table, group);
    BAY_SET_FOREACH (unit, &members) {
        if (epic_trait(table, unit, EPIC_COMMANDER))
            return unit;
    }
    return BAY_NONE;
}

static BaySet as_set(const GArray *groups)
{
    BaySet set = {0};
    for (guint i = 0; i < groups->len; i++)
        bay_set_add(&set, g_array_index(groups, int, i));
    return set;
}

static void combine(BayRun *run, const BaySet *named)
{
    const EpicTable table = epic_table(run->world, run->state);
    const int leader = table.fight->attacker;
    const int side = table.fight->sides[EPIC_ATTACKER];
    const int commander = commander_of(&table, leader);
    const double limit = epic_cm(&table, EPIC_COHERENCY);
    int room = epic_option(&table, EPIC_OPTION_THREE_MORE) ? COMBINED_MAX : COMBINED_MAX - 1;
    for (int group = 0; group < run->scenario->n_groups; group++) {
        if (group == leader || run->scenario->groups[group].side != side ||
            (commander == BAY_NONE && !bay_set_has(named, group)))
            continue;
        const BayPair pair = epic_formation_gap(&table, group, leader);
        BayRemark why = BAY_NO_REMARK;
        if (commander == BAY_NONE)
            why = SAY(no_commander, .group = group);
        else if (room == 0 || pair.team == BAY_NONE || epic_status(&table, group, EPIC_BROKEN))
            why = SAY(cannot_combine, .group = group);
        else if (!bay_within(pair.gap, limit))
            why = SAY(too_far_to_combine, .group = group, .team = pair.team, .other = pair.other,
                      .length = pair.gap, .limit = limit, .cue = BAY_CUE_TAPE);
        if (why.message != NULL && bay_set_has(named, group))
            bay_note(run, why);
        if (why.message != NULL ||
            bay_choose_word(run, EPIC_ASK_COMBINE, side, SAY(ask_combine, .group = group, .limit = limit),
                            bay_set_has(named, group)) == false)
            continue;
        room--;
        epic_involve(run, group);
        bay_note(run, SAY(combines, .group = group, .team = commander));
    }
}

static void intermingle(BayRun *run, int target, const BaySet *named)
{
    const EpicTable table = epic_table(run->world, run->state);
    const double limit = epic_cm(&table, EPIC_COHERENCY);
    for (int group = 0; group < run->scenario->n_groups; group++) {
        if (group == target || run->scenario->groups[group].side != table.fight->sides[EPIC_DEFENDER])
            continue;
        const BayPair pair = epic_formation_gap(&table, group, target);
        const bool near = bay_within(pair.gap, limit);
        const BayRemark verdict =
            BAY_REMARK(near ? &intermingled : &not_intermingled, .group = group, .team = pair.team,
                       .other = pair.other, .length = pair.gap, .limit = limit, .cue = BAY_CUE_TAPE);
        if (near && bay_choose_word(run, EPIC_ASK_INTERMINGLE, table.fight->sides[EPIC_ATTACKER],
                                    SAY(ask_intermingle, .group = group, .limit = limit),
                                    bay_set_has(named, group)) == true) {
            epic_involve(run, group);
            bay_note(run, verdict);
        } else if (!near && pair.team != BAY_NONE && bay_set_has(named, group)) {
            bay_note(run, verdict);
        }
    }
}

static bool passes_action_test(BayRun *run)
{
    const EpicTable table = epic_table(run->world, run->state);
    const int leader = table.fight->attacker;
    const BaySet groups = epic_formations(&table, EPIC_ATTACKER, EPIC_FIGHTING);
    BayRoll roll = {EPIC_ROLL_ACTION,
                    .needs = (int)run->scenario->groups[leader].values[EPIC_INITIATIVE].number};
    bool marked = false;
    if (roll.needs == 0)
        return true;
    BAY_SET_FOREACH (group, &groups)
        marked |= epic_markers(&table, group) > 0;
    if (marked)
        roll.modifiers[roll.n_modifiers++] = (BayModifier){-1, N_("blast markers")};
    if (epic_status(&table, leader, EPIC_RETAINING))
        roll.modifiers[roll.n_modifiers++] = (BayModifier){-1, N_("retaining the initiative")};
    roll.needs += roll.n_modifiers;
    if (roll.needs == 1) {
        bay_note(run, SAY(cannot_fail, .group = leader));
        return true;
    }
    if (bay_test(run, table.fight->sides[EPIC_ATTACKER], roll, SAY(ask_test, .group = leader), &test_passed,
                 &test_failed))
        return true;
    epic_give_markers(run, SAY(for_failing, .group = leader, .n = 1));
    return false;
}

static int call_off(BayRun *run)
{
    epic_fight(run)->outcome = BAY_NO_ASSAULT;
    return epic_withdraw_then(run, EPIC_STAGE_OUTCOME);
}

/* The first that is named and has a unit on the table; with `commander`, the first that has one too. */
static int first_of(const EpicTable *table, const GArray *groups, bool commander)
{
    for (guint i = 0; i < groups->len; i++) {
        const int group = g_array_index(groups, int, i);
        const BaySet units = epic_units_of(table, group);
        if (!bay_set_is_empty(&units) && (!commander || commander_of(table, group) != BAY_NONE))
            return group;
    }
    return BAY_NONE;
}

int epic_stage_action(BayRun *run)
{
    const EpicTable table = epic_table(run->world, run->state);
    if (run->scenario->n_orders == 0)
        return BAY_STAGE_END;
    const BayOrder *order = &run->scenario->orders[table.fight->order];
    g_autoptr(GArray) by = bay_scenario_groups_in(run->scenario, order->by);
    g_autoptr(GArray) on = bay_scenario_groups_in(run->scenario, order->on);
    const int able = first_of(&table, by, first_of(&table, by, true) != BAY_NONE);
    const int attacker = able != BAY_NONE ? able : g_array_index(by, int, 0);
    const int target = on->len > 0 ? first_of(&table, on, false) : epic_nearest_formation(&table, attacker);
    run->state->round = 1;
    epic_begin_assault(run, attacker, target);
    if (able == BAY_NONE || target == BAY_NONE || epic_status(&table, attacker, EPIC_BROKEN)) {
        bay_note(run, BAY_REMARK(able != BAY_NONE && target != BAY_NONE ? &is_broken : &nobody,
                                 .group = attacker));
        return call_off(run);
    }
    const BayPair pair = epic_formation_gap(&table, attacker, target);
    const BaySet named[] = {as_set(by), as_set(on)};
    bay_note(run, SAY(engages, .group = attacker, .team = pair.team, .other = pair.other, .cue = BAY_CUE_TAPE,
                      .limit = epic_cm(&table, EPIC_FIREFIGHT)));
    combine(run, &named[EPIC_ATTACKER]);
    if (order->stage == EPIC_STAGE_ACTION && !passes_action_test(run))
        return call_off(run);
    intermingle(run, target, &named[EPIC_DEFENDER]);
    return MAX(order->stage, EPIC_STAGE_CHARGE);
}

int epic_stage_outcome(BayRun *run)
{
    const EpicTable table = epic_table(run->world, run->state);
    const EpicFight *fight = table.fight;
    const BayMessage *const messages[] = {
        [BAY_UNDECIDED] = epic_option(&table, EPIC_OPTION_ATTRITION) ? &undecided : &endless,
        [BAY_ATTACKER_WINS] = &attacker_wins,
        [BAY_DEFENDER_WINS] = &defender_wins,
        [BAY_REPULSED] = &repulsed,
        [BAY_NO_ASSAULT] = &no_assault};
    BayResult result = {(BayOutcome)fight->outcome, fight->attacker, fight->order,
                        fight->fought ? run->state->round : 0,
                        epic_formations(&table, EPIC_ATTACKER, EPIC_INVOLVED)};
    const BaySet defenders = epic_formations(&table, EPIC_DEFENDER, EPIC_INVOLVED);
    const int next = fight->order + 1;
    bay_set_remove(&result.with, fight->attacker);
    for (int group = 0; result.rounds > 0 && group < run->scenario->n_groups; group++) {
        if ((table.formations[group].flags & EPIC_INVOLVED) != 0)
            bay_set_status(run, SAY(off_watch, .group = group), EPIC_OVERWATCH, false);
    }
    bay_conclude(run, BAY_REMARK(messages[fight->outcome], .group = fight->attacker), &result, &defenders);
    clear_fight(run, next);
    return next < run->scenario->n_orders ? EPIC_STAGE_ACTION : BAY_STAGE_END;
}
