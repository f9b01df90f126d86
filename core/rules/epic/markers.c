/* Blast markers, breaking, and the hits that allow no save. */
#include "core/rules/epic/epic.h"

MESSAGE(breaks, MARKERS,
        BAY_PLURAL("{group} breaks: it has reached its break point of {n} blast marker.",
                   "{group} breaks: it has reached its break point of {n} blast markers."));
MESSAGE(cleared, MARKERS, N_("{group} loses its blast markers, and now counts as having one for each unit."));
MESSAGE(for_losses, MARKERS,
        BAY_PLURAL("{group} takes {n} blast marker for its losses.",
                   "{group} takes {n} blast markers for its losses."));
MESSAGE(as_hits, MARKERS,
        BAY_PLURAL("{group} is broken, so its {n} blast marker is a hit with no save.",
                   "{group} is broken, so its {n} blast markers are hits with no save."));
MESSAGE(panics, MARKERS, N_("{team} is lost to a blast marker."));
MESSAGE(halved, NO_FEAR,
        N_("{group} knows no fear: it takes two of these hits to destroy one of its units."));
MESSAGE(for_support, LOSER,
        BAY_PLURAL("{group} was placed to support the losers, and takes {n} blast marker.",
                   "{group} was placed to support the losers, and takes {n} blast markers."));
MESSAGE(ask_remove, HACK_DOWN,
        N_("{group} takes a hit with no save. These units are equally near: pick one."));
MESSAGE(hacked_down, HACK_DOWN, N_("{team} is hacked down."));
MESSAGE(unafraid, FEARLESS,
        BAY_PLURAL("Only fearless units are left, and they ignore {n} hit.",
                   "Only fearless units are left, and they ignore {n} hits."));

void epic_break(BayRun *run, BayRemark remark)
{
    epic_formation(run, remark.group)->flags |= EPIC_LEAVING;
    bay_set_status(run, remark, EPIC_BROKEN, true);
    bay_change(run, SAY(cleared, .group = remark.group), EPIC_SLOT_MARKERS, 0);
}

void epic_check_breaking(BayRun *run, int group)
{
    const EpicTable table = epic_table(run->world, run->state);
    const int point = epic_break_point(&table, group);
    if (point > 0 && epic_markers(&table, group) >= point && !epic_status(&table, group, EPIC_BROKEN))
        epic_break(run, SAY(breaks, .group = group, .n = point));
}

void epic_add_markers(BayRun *run, BayRemark remark)
{
    const EpicTable table = epic_table(run->world, run->state);
    if (remark.n == 0 || epic_strength(&table, remark.group) == 0)
        return;
    if (epic_status(&table, remark.group, EPIC_BROKEN)) {
        bay_note(run, SAY(as_hits, .group = remark.group, .n = remark.n));
        epic_markers_hit(run, remark.group, remark.n, &panics);
    } else {
        bay_change(run, remark, EPIC_SLOT_MARKERS, epic_markers(&table, remark.group) + remark.n);
    }
}

void epic_give_markers(BayRun *run, BayRemark remark)
{
    epic_add_markers(run, remark);
    epic_check_breaking(run, remark.group);
}

void epic_settle_markers(BayRun *run)
{
    for (int group = 0; group < run->scenario->n_groups; group++) {
        const int owed = epic_formation(run, group)->owed;
        epic_formation(run, group)->owed = 0;
        if (owed > 0)
            epic_give_markers(run, SAY(for_losses, .group = group, .n = owed));
    }
}

void epic_mark_supporters(BayRun *run, int role)
{
    const EpicTable table = epic_table(run->world, run->state);
    const BaySet groups = epic_formations(&table, role, EPIC_SUPPORTS);
    BAY_SET_FOREACH (group, &groups) {
        if ((table.formations[group].flags & EPIC_INVOLVED) == 0)
            epic_give_markers(run, SAY(for_support, .group = group, .n = 1));
    }
}

/* Those of some formations that a hit with no save can fall on. A passenger is safe while its vehicle can be
 * hit. */
static BaySet list_mortals(const EpicTable *table, const BaySet *groups)
{
    BaySet mortals = {0};
    BAY_SET_FOREACH (group, groups) {
        const BaySet members = epic_members(table, group);
        BAY_SET_FOREACH (unit, &members) {
            const int carrier = table->state->teams[unit].carrier;
            if (!epic_trait(table, unit, EPIC_FEARLESS) &&
                (carrier == BAY_NONE || epic_trait(table, carrier, EPIC_FEARLESS) ||
                 !bay_set_has(groups, epic_group(table, carrier))))
                bay_set_add(&mortals, unit);
        }
    }
    return mortals;
}

static int cost_of(const EpicTable *table, int unit)
{
    return epic_knows_no_fear(table, epic_group(table, unit)) ? 2 : 1;
}

/* Returns the hits left. A vehicle's passengers take the next ones, before the rest of them can get out. */
static int strike_down(BayRun *run, int unit, int hits, const BayMessage *why)
{
    const EpicTable table = epic_table(run->world, run->state);
    if (hits < cost_of(&table, unit))
        return 0;
    hits -= cost_of(&table, unit);
    const BaySet passengers =
        epic_points_left(&table, unit) == 1 ? bay_passengers(run->world, run->state, unit) : (BaySet){0};
    BAY_SET_FOREACH (passenger, &passengers) {
        if (epic_trait(&table, passenger, EPIC_FEARLESS) || hits < cost_of(&table, passenger))
            continue;
        hits -= cost_of(&table, passenger);
        epic_destroy(run, BAY_REMARK(why, .team = passenger), EPIC_UNMARKED, EPIC_ORDINARY);
    }
    epic_wound(run, BAY_REMARK(why, .team = unit), 1, EPIC_UNMARKED, EPIC_ORDINARY);
    return hits;
}

/* A war engine that has been hit takes the next as well. */
static BaySet nearest_of(const EpicTable *table, const BaySet *units, int last)
{
    double least = INFINITY;
    BaySet nearest = {0};
    if (bay_set_has(units, last))
        return bay_set_of(last);
    BAY_SET_FOREACH (unit, units)
        least = bay_min(least, table->work->front[unit].gap);
    BAY_SET_FOREACH (unit, units) {
        if (bay_within(table->work->front[unit].gap, bay_within(least, 0) ? 0 : least + EPIC_LEVEL))
            bay_set_add(&nearest, unit);
    }
    return nearest;
}

static void cut_down(BayRun *run, const BaySet *groups, const BaySet *enemies, int hits,
                     const BayMessage *why)
{
    const EpicTable table = epic_table(run->world, run->state);
    int strength = 0;
    bool uneven = run->state->has_passengers; /* some units use up more hits than one */
    BAY_SET_FOREACH (group, groups) {
        if (epic_knows_no_fear(&table, group) && epic_strength(&table, group) > 0)
            bay_note(run, SAY(halved, .group = group));
        uneven |= epic_knows_no_fear(&table, group);
        const BaySet members = epic_members(&table, group);
        BAY_SET_FOREACH (unit, &members) {
            const BayShape base =
                epic_shape(&table, epic_is_aboard(&table, unit) ? run->state->teams[unit].carrier : unit);
            table.work->front[unit] = epic_nearest(&table, &base, enemies);
        }
    }
    for (int unit = BAY_NONE; hits > 0;) {
        const BaySet mortals = list_mortals(&table, groups);
        if (bay_set_is_empty(&mortals))
            break;
        const BaySet nearest = nearest_of(&table, &mortals, unit);
        unit = epic_by_worth(&table, &nearest, false);
        if (hits >= cost_of(&table, unit) &&
            (uneven ? bay_set_count(&nearest) > 1 : !epic_is_no_choice(&table, &nearest, hits)))
            unit = bay_choose(run, EPIC_ASK_REMOVE, epic_side(&table, unit), SAY(ask_remove, .team = unit),
                              &nearest, unit);
        hits = strike_down(run, unit, hits, why);
    }
    BAY_SET_FOREACH (group, groups)
        strength += epic_strength(&table, group);
    if (hits > 0 && strength > 0)
        bay_note(run, SAY(unafraid, .n = hits));
}

void epic_markers_hit(BayRun *run, int group, int markers, const BayMessage *why)
{
    const EpicTable table = epic_table(run->world, run->state);
    const BaySet groups = bay_set_of(group);
    const BaySet enemies = epic_enemies_of(&table, run->scenario->groups[group].side);
    cut_down(run, &groups, &enemies, markers, why);
}

void epic_hack_down(BayRun *run, int role, int hits)
{
    const EpicTable table = epic_table(run->world, run->state);
    const BaySet groups = epic_formations(&table, role, EPIC_FIGHTING);
    const BaySet enemies = epic_fighters(&table, 1 - role);
    cut_down(run, &groups, &enemies, hits, &hacked_down);
}
