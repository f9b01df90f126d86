/* Drawing up an army's groups in blocks. The work is done for the side that faces up the table; for any
 * other, the table is turned round. */
#include "core/model/edit.h"

/* In inches. */
#define TEAM_GAP 0.3
#define GROUP_GAP 1.2
#define NO_MANS_LAND 5
#define FRONTAGE 36
#define STEP 0.5

static BayVec extent_of(const BayTeam *team)
{
    const BayShape shape = bay_shape_of_base(team->is.base, (BayPose){{0, 0}, 0});
    const BayBounds bounds = bay_shape_bounds(&shape);
    return bay_sub(bounds.max, bounds.min);
}

/* In ranks about twice as wide as they are deep, from the block's top left corner. Returns its size. */
static BayVec draw_up(const BayScenario *army, const BayGroup *group, BayPose *poses)
{
    const int files = (int)ceil(sqrt(2.0 * group->n_teams));
    BayVec size = {0, 0};
    BayVec next = {0, 0};
    for (int i = 0; i < group->n_teams; i++) {
        const BayVec extent = extent_of(&army->teams[group->first_team + i]);
        if (i > 0 && i % files == 0)
            next = bay_vec(0, size.y + TEAM_GAP);
        poses[i] = (BayPose){bay_along(next, extent, 0.5), 0};
        size = bay_vec(fmax(size.x, next.x + extent.x), fmax(size.y, next.y + extent.y));
        next.x += extent.x + TEAM_GAP;
    }
    return size;
}

/* The first place within some ground, by rows from its top left. */
static bool find_place(const GArray *taken, BayBounds ground, BayVec size, BayVec *corner)
{
    for (int row = 0; ground.min.y + row * STEP + size.y <= ground.max.y; row++) {
        *corner = bay_vec(ground.min.x, ground.min.y + row * STEP);
        for (guint i = 0; i <= taken->len && corner->x + size.x <= ground.max.x;) {
            if (i == taken->len)
                return true;
            const BayBounds other = g_array_index(taken, BayBounds, i++);
            if (!bay_bounds_meet(other, (BayBounds){*corner, bay_add(*corner, size)}))
                continue;
            corner->x = other.max.x + 2 * BAY_TOLERANCE;
            i = 0;
        }
    }
    return false;
}

bool bay_deploy(const BayScenario *table, const BayScenario *army, int side, BayPose *poses)
{
    const BayVec far = {table->width, table->depth};
    const BayBounds whole = bay_bounds_grow(bay_scenario_table(table), -TEAM_GAP);
    const double flank = fmax((far.x - FRONTAGE) / 2, TEAM_GAP);
    const double front = far.y / 2 + fmin(NO_MANS_LAND, far.y / 6);
    const BayBounds grounds[] = {{{flank, front}, {far.x - flank, whole.max.y}},
                                 {{whole.min.x, front}, whole.max},
                                 {{whole.min.x, far.y / 2}, whole.max},
                                 whole};
    g_autoptr(GArray) taken = g_array_new(FALSE, FALSE, sizeof(BayBounds));
    for (int i = 0; i < table->n_teams; i++) {
        const BayPose pose = table->teams[i].pose;
        const BayShape shape = bay_shape_of_base(
            table->teams[i].is.base, (BayPose){side == 0 ? pose.at : bay_sub(far, pose.at), pose.facing});
        const BayBounds bounds = bay_bounds_grow(bay_shape_bounds(&shape), GROUP_GAP);
        g_array_append_val(taken, bounds);
    }
    for (int i = 0; i < army->n_groups; i++) {
        BayPose *own = &poses[army->groups[i].first_team];
        const BayVec size = draw_up(army, &army->groups[i], own);
        BayVec corner = {0, 0};
        size_t ground = 0;
        while (ground < G_N_ELEMENTS(grounds) && !find_place(taken, grounds[ground], size, &corner))
            ground++;
        if (ground == G_N_ELEMENTS(grounds))
            return false;
        const BayBounds block = bay_bounds_grow((BayBounds){corner, bay_add(corner, size)}, GROUP_GAP);
        g_array_append_val(taken, block);
        for (int k = 0; k < army->groups[i].n_teams; k++)
            own[k] = side == 0 ? (BayPose){bay_add(corner, own[k].at), 0}
                               : (BayPose){bay_sub(far, bay_add(corner, own[k].at)), 180};
    }
    return true;
}
