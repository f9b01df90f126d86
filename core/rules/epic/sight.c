/* Lines of fire, and who is within reach of whom. */
#include "core/rules/epic/epic.h"

static BaySet engines_on_table(const EpicTable *table)
{
    BaySet engines = {0};
    BAY_SET_FOREACH (engine, &table->work->engines) {
        if (bay_on_table(table->state, engine))
            bay_set_add(&engines, engine);
    }
    return engines;
}

/* Of bases that see each other past the terrain. */
static bool see_past_engines(const EpicTable *table, int unit, int other, BayShape bases[2], BayVec line[2])
{
    const BayOptics *optics = &table->work->optics;
    if (bay_set_is_empty(&table->work->engines))
        return true;
    const BaySet engines = engines_on_table(table);
    int levels[2];
    bay_gather_blockers(table->world, optics, bases, levels);
    return bay_gather_bodies(table->world, table->state, optics, bases, &engines, unit, other) == 0 ||
           bay_find_line(table->world, optics, bases, line);
}

bool epic_sees_from(const EpicTable *table, int unit, const BayShape *base, int other)
{
    const BayRuling *ruling = bay_state_ruling(table->state, unit, other);
    BayShape bases[2] = {*base, epic_shape(table, other)};
    if (ruling != NULL)
        return ruling->seen != 0;
    return (bay_bases_see(table->world, &table->work->optics, base, &bases[1]) &&
            see_past_engines(table, unit, other, bases, NULL)) ||
           epic_is_within(table, base, other, 0);
}

BayNearest epic_quarry(const EpicTable *table, int unit, const BayShape *base, const BaySet *enemies)
{
    const double range = epic_cm(table, EPIC_FIREFIGHT);
    BayNearest nearest = epic_nearest(table, base, enemies);
    if (bay_within(nearest.gap, 0) ||
        (bay_within(nearest.gap, range) && epic_sees_from(table, unit, base, nearest.team)))
        return nearest;
    BaySet rest = *enemies;
    while (bay_within(nearest.gap, range)) {
        bay_set_remove(&rest, nearest.team);
        nearest = epic_nearest(table, base, &rest);
        if (bay_within(nearest.gap, range) && epic_sees_from(table, unit, base, nearest.team))
            return nearest;
    }
    return (BayNearest){BAY_NONE, INFINITY};
}

BaySet epic_touching(const EpicTable *table, const BayShape *base, const BaySet *units)
{
    BaySet touching = {0};
    BAY_SET_FOREACH (unit, units) {
        if (epic_is_within(table, base, unit, 0))
            bay_set_add(&touching, unit);
    }
    return touching;
}

BaySightReport epic_sight(const BayWorld *world, const BayState *state, int from, int to)
{
    const EpicTable table = epic_table(world, state);
    BayShape bases[2] = {epic_shape(&table, from), epic_shape(&table, to)};
    const BayGap gap = bay_gap(&bases[0], &bases[1]);
    BaySightReport report = bay_line_of_sight(world, state, &table.work->optics, from, to);
    if (report.ruled)
        return report;
    if (bay_within(gap.distance, 0))
        return (BaySightReport){.line = {gap.from, gap.to}, .eye = gap.from};
    if (report.kind != BAY_SIGHT_BLOCKED && !see_past_engines(&table, from, to, bases, report.line))
        return (BaySightReport){BAY_SIGHT_BLOCKED, .share = 1, .own_cover = N_("a war engine")};
    report.eye = report.line[0];
    return report;
}

BayShadow *epic_shadow(const BayWorld *world, const BayShape *viewer)
{
    return bay_cast_shadow(world, &((const EpicWorkspace *)world->workspace)->optics, viewer);
}
