/* A charging war engine shoves ordinary units aside. */
#include "core/rules/epic/epic.h"

#define STEP 0.25

MESSAGE(ask_barge, BARGE,
        BAY_PLURAL("{team} may barge on for {length}, shoving {n} unit aside.",
                   "{team} may barge on for {length}, shoving {n} units aside."));
MESSAGE(shoved, BARGE, N_("{team} is shoved aside by {other}."));
MESSAGE(barges, BARGE, N_("{team} barges on for {length}."));

typedef struct {
    int engine;
    BayMove move;
    BayShape end;
    BaySet shoved;
    BayMove places[2 * EPIC_CAPACITY_MAX];
} Barge;

static bool is_in_lane(const BayShape *start, BayVec shift, const BayShape *other)
{
    BayShape moved = *start;
    const int steps = (int)ceil(2 * bay_length(shift) / STEP);
    for (int step = 1; step <= steps; step++) {
        moved.centre = bay_along(start->centre, shift, (double)step / steps);
        if (bay_overlap(&moved, other))
            return true;
    }
    return false;
}

/* Each goes to the nearest free place against the engine, ahead of it or beside it. */
static bool find_places(const EpicTable *table, Barge *barge)
{
    const BayShape start = epic_shape(table, barge->engine);
    const BayShape lane =
        bay_shape_strip(start.centre, barge->end.centre, 2 * bay_shape_inner_radius(&start));
    int count = 0;
    BAY_SET_FOREACH (unit, &barge->shoved) {
        const double reach =
            bay_path_length(&barge->move.path) +
            2 * (table->world->standings[barge->engine].outer + table->world->standings[unit].outer);
        const BaySpots spots = epic_plan(table, unit, reach, NULL, NULL);
        bay_planner_add(table->work->planner, (BayObstacle){barge->end, BAY_NO_STOPPING, barge->engine});
        bay_planner_add(table->work->planner, (BayObstacle){lane, BAY_NO_STOPPING, barge->engine});
        int placed = 0;
        for (int other = bay_set_next(&barge->shoved, 0); other != unit;
             other = bay_set_next(&barge->shoved, other + 1))
            bay_planner_add(
                table->work->planner,
                (BayObstacle){epic_shape_at(table, other, barge->places[placed++].pose),
                              epic_kind(table, other) == EPIC_INFANTRY ? BAY_NO_STOPPING : BAY_SOLID, other});
        bay_spots_add_touching(&spots, &barge->end);
        if (!bay_spots_best(&spots, table->work->planner, &(BaySpotSearch){.tidiness = 1, .per_inch = 1},
                            &barge->places[count++]))
            return false;
    }
    return true;
}

static bool plan_barge(const EpicTable *table, int engine, BayVec shift, Barge *barge)
{
    const BayPose from = table->state->teams[engine].pose;
    const BayShape start = epic_shape(table, engine);
    const BaySet targets = epic_fighters(table, EPIC_DEFENDER);
    BaySet bystanders = epic_enemies_of(table, epic_side(table, engine));
    bay_set_remove_all(&bystanders, &targets);
    barge->engine = engine;
    barge->move.pose =
        bay_pose_settle((BayPose){bay_add(from.at, shift), from.facing}, table->scenario->units);
    barge->end = epic_shape_at(table, engine, barge->move.pose);
    barge->shoved = (BaySet){0};
    BAY_SET_FOREACH (enemy, &targets) {
        const BayShape base = epic_shape(table, enemy);
        if (epic_kind(table, enemy) != EPIC_WAR_ENGINE && is_in_lane(&start, shift, &base))
            bay_set_add(&barge->shoved, enemy);
    }
    const BaySpots spots =
        epic_plan(table, engine, bay_length(shift) + BAY_TOLERANCE, &bystanders, &barge->shoved);
    return bay_set_count(&barge->shoved) <= 2 * epic_size(table, engine) &&
           epic_judge_path(table, &spots, engine, barge->move.pose, &barge->move.path).message == NULL &&
           epic_judge_place(table, engine, &barge->end, NULL).message == NULL && find_places(table, barge);
}

void epic_offer_barge(BayRun *run, int engine, const BayMove *charge)
{
    const EpicTable table = epic_table(run->world, run->state);
    if (epic_kind(&table, engine) != EPIC_WAR_ENGINE || run->muted)
        return;
    const BayVec way = bay_unit(bay_sub(charge->pose.at, charge->path.points[charge->path.count - 2]));
    const double spare = epic_charge_reach(&table, engine) - bay_path_length(&charge->path);
    g_autofree Barge *best = g_new0(Barge, 1);
    g_autofree Barge *barge = g_new(Barge, 1);
    for (int steps = 1; steps * STEP <= spare; steps++) {
        if (plan_barge(&table, engine, bay_scale(way, steps * STEP), barge) &&
            bay_set_count(&barge->shoved) > bay_set_count(&best->shoved))
            *best = *barge;
    }
    const BayRemark prompt = SAY(ask_barge, .team = engine, .n = bay_set_count(&best->shoved),
                                 .length = bay_path_length(&best->move.path));
    if (prompt.n == 0 ||
        bay_choose_word(run, EPIC_ASK_BARGE, epic_side(&table, engine), prompt, false) == false)
        return;
    int placed = 0;
    BAY_SET_FOREACH (unit, &best->shoved)
        bay_move(run, SAY(shoved, .team = unit, .other = engine), &best->places[placed++]);
    epic_move(run, SAY(barges, .team = engine), &best->move);
}
