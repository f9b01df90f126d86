/* Who sees whom, and who has a shot. */
#include "core/rules/fow2/fow2.h"

bool fow_sees_from(const FowTable *table, int team, const BayShape *shape, int other)
{
    const BayRuling *ruling = bay_state_ruling(table->state, team, other);
    const BayShape target = fow_shape(table, other);
    return ruling != NULL ? ruling->seen != 0 : fow_bases_see(table, shape, &target);
}

bool fow_sees(const FowTable *table, int team, int other)
{
    const BayShape shape = fow_shape(table, team);
    return fow_sees_from(table, team, &shape, other);
}

/* Walls off the part of a target that lies beyond either edge of a field of fire. */
static void hide_beyond_arc(BayBlockers *blockers, BayPose apex, double arc, const BayShape *target)
{
    const BayShape cover = bay_shape_resized(target, 0.01);
    BayVec whole[BAY_POLYGON_MAX];
    BayVec part[BAY_POLYGON_MAX + 1];
    for (int side = -1; side <= 1; side += 2) {
        const double edge = apex.facing + side * arc / 2;
        const BayVec outwards = bay_facing_vector(edge + side * 90);
        if (!bay_in_arc((BayPose){apex.at, edge}, 0, target))
            continue;
        const int count = bay_convex_clip(whole, bay_shape_polygon(&cover, whole),
                                          bay_along(apex.at, outwards, 2 * BAY_TOLERANCE), outwards, part);
        for (int i = 0; i < count; i++)
            bay_blockers_add_segment(blockers, part[i], part[(i + 1) % count],
                                     (BayBlockerTag){0, BAY_ALWAYS});
    }
}

bool fow_has_shot(const FowTable *table, int team, int target, double arc, const BaySet *in_the_way)
{
    BayBlockers *blockers = table->work->optics.blockers;
    const BayRuling *ruling = bay_state_ruling(table->state, team, target);
    if (ruling != NULL && !ruling->seen)
        return false;
    BayShape bases[2] = {fow_shape(table, team), fow_shape(table, target)};
    int levels[2];
    bay_gather_blockers(table->world, &table->work->optics, bases, levels);
    if (ruling != NULL)
        bay_blockers_clear(blockers);
    if (in_the_way != NULL)
        bay_gather_bodies(table->world, table->state, &table->work->optics, bases, in_the_way, team,
                          BAY_NONE);
    if (arc < 360 && blockers->edges.count > 0)
        hide_beyond_arc(blockers, table->state->teams[team].pose, arc, &bases[1]);
    return bay_sight(blockers, &bases[0], &bases[1], NULL);
}

int fow_blocked_by(const FowTable *table, int team, int other)
{
    const BaySightReport report =
        bay_line_of_sight(table->world, table->state, &table->work->optics, team, other);
    return report.because.count > 0 ? report.because.owner[0] : BAY_NONE;
}

BaySightReport fow_sight_report(const BayWorld *world, const BayState *state, int from, int to)
{
    const FowTable table = fow_table(world, state);
    BaySightReport report = bay_line_of_sight(world, state, &table.work->optics, from, to);
    if (report.kind != BAY_SIGHT_BLOCKED)
        fow_conceal(&table, from, to, &report);
    return report;
}

BayShadow *fow_shadow(const BayWorld *world, const BayShape *viewer)
{
    return bay_cast_shadow(world, &((const FowWorkspace *)world->workspace)->optics, viewer);
}
