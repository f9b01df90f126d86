/* The chain that holds a formation together. */
#include "core/rules/epic/epic.h"

MESSAGE(ask_main_body, COHERENCY, N_("{group} has come apart. Pick a unit of the part that stays in play."));
MESSAGE(strayed, COHERENCY, N_("{team} is out of coherency, and is destroyed."));

static double own_limit(const EpicTable *table, int unit)
{
    return epic_cm(table, table->work->profiles[unit].coherency);
}

static double link_limit(const void *table, int unit, int link)
{
    return bay_max(own_limit(table, unit), own_limit(table, link));
}

BayLinks epic_links(const EpicTable *table)
{
    return (BayLinks){table->world, table->state, link_limit, table};
}

static bool are_linked(const EpicTable *table, int unit, const BayShape *base, int other)
{
    const BayVec offset = bay_sub(base->centre, table->state->teams[other].pose.at);
    const double limit = link_limit(table, unit, other);
    return bay_dot(offset, offset) <= limit * limit || epic_is_within(table, base, other, limit);
}

/* Takes the part that holds `first` out of `loose`. */
static BaySet take_part(const EpicTable *table, BaySet *loose, int first)
{
    BaySet part = bay_set_of(first);
    BaySet fresh = part;
    bay_set_remove(loose, first);
    for (int unit = first; unit != BAY_NONE && !bay_set_is_empty(loose); unit = bay_set_next(&fresh, 0)) {
        const BayShape base = epic_shape(table, unit);
        bay_set_remove(&fresh, unit);
        BAY_SET_FOREACH (other, loose) {
            if (!are_linked(table, unit, &base, other))
                continue;
            bay_set_remove(loose, other);
            bay_set_add(&part, other);
            bay_set_add(&fresh, other);
        }
    }
    return part;
}

BaySet epic_main_body(const EpicTable *table, const BaySet *units)
{
    BaySet loose = *units;
    BaySet body = {0};
    int most = 0;
    while (!bay_set_is_empty(&loose)) {
        const BaySet part = take_part(table, &loose, bay_set_next(&loose, 0));
        int size = 0;
        BAY_SET_FOREACH (unit, &part)
            size += epic_size(table, unit);
        if (size > most) {
            most = size;
            body = part;
        }
    }
    return body;
}

int epic_count_strays(const EpicTable *table, int group)
{
    const BaySet units = epic_units_of(table, group);
    const BaySet body = epic_main_body(table, &units);
    return bay_set_count(&units) - bay_set_count(&body);
}

void epic_lose_strays(BayRun *run, int group)
{
    const EpicTable table = epic_table(run->world, run->state);
    BaySet units = epic_units_of(&table, group);
    const BaySet body = epic_main_body(&table, &units);
    if (bay_set_count(&body) == bay_set_count(&units))
        return;
    const int kept = bay_choose(run, EPIC_ASK_MAIN_BODY, run->scenario->groups[group].side,
                                SAY(ask_main_body, .group = group), &units, bay_set_next(&body, 0));
    take_part(&table, &units, kept);
    BAY_SET_FOREACH (unit, &units) {
        const BaySet passengers = bay_passengers(run->world, run->state, unit);
        BAY_SET_FOREACH (passenger, &passengers)
            epic_destroy(run, SAY(strayed, .team = passenger), EPIC_MISSED, EPIC_KILLER);
        epic_destroy(run, SAY(strayed, .team = unit), EPIC_MISSED, EPIC_KILLER);
    }
}

void epic_ties(const BayWorld *world, const BayState *state, BayTie *ties)
{
    const EpicTable table = epic_table(world, state);
    const BayLinks links = epic_links(&table);
    for (int unit = 0; unit < world->scenario->n_teams; unit++)
        ties[unit] = (BayTie){BAY_TIE_NONE, BAY_NONE};
    for (int group = 0; group < world->scenario->n_groups; group++) {
        const BaySet units = epic_units_of(&table, group);
        if (bay_set_count(&units) < 2)
            continue;
        BaySet body = epic_main_body(&table, &units);
        const int first = bay_set_next(&body, 0);
        const BaySet heads = bay_set_of(first);
        const BayShape base = epic_shape(&table, first);
        bay_chain_grow(&links, &heads, units, ties);
        /* A formation has no head, so the first unit hangs on its neighbour like any other. */
        bay_set_remove(&body, first);
        ties[first] = bay_set_is_empty(&body) ? (BayTie){BAY_TIE_HELD, BAY_NONE, 0, own_limit(&table, first)}
                                              : bay_chain_tie(&links, first, &base, &body);
    }
}
