/* The winner's move. Guide XI. */
#include "core/rules/fow2/fow2.h"

/* In inches of moving: what a player would give to avoid each. */
#define NEAR_ENEMY_COST 100000
#define STRAY_COST 100
#define BOG_COST 10

typedef struct {
    const FowTable *table;
    int team;
    BaySet enemies;
    BaySet chain;
} Regroup;

static Regroup regroup_of(const FowTable *table, int team)
{
    return (Regroup){table, team, fow_enemies_of(table, fow_side(table, team)), fow_chain_for(table, team)};
}

static BayShape shape_at(const Regroup *regroup, BayPose pose)
{
    return bay_shape_of_base(regroup->table->scenario->teams[regroup->team].is.base, pose);
}

static BayNearest enemy_at(const Regroup *regroup, BayPose pose)
{
    const BayShape base = shape_at(regroup, pose);
    return fow_nearest(regroup->table, &base, &regroup->enemies);
}

static BayTie tie_at(const Regroup *regroup, BayPose pose)
{
    const BayShape base = shape_at(regroup, pose);
    return fow_tie(regroup->table, regroup->team, &base, &regroup->chain);
}

static BaySpots plan(const Regroup *regroup)
{
    return fow_plan(regroup->table, regroup->team, fow_charge_reach(regroup->table, regroup->team),
                    &regroup->enemies);
}

static double price_of(const void *data, const BayShape *base, BayPose pose)
{
    const Regroup *regroup = data;
    const FowTable *table = regroup->table;
    const double limit = fow_inches(table, FOW_FIGHT);
    const double gap = fow_nearest(table, base, &regroup->enemies).gap;
    const double stray = fow_strays_by(table, regroup->team, base, &regroup->chain);
    return (bay_within(gap, limit) ? NEAR_ENEMY_COST * (1 + limit - gap) : 0) +
           (stray > 0 ? STRAY_COST + 2 * stray : 0) +
           (fow_risks_bogging_straight(table, regroup->team, pose) ? BOG_COST : 0);
}

/* The shortest way to be clear of the enemy and in command, or as near to those as it can get. A passenger
 * that stays where it is has found no room to get off. */
static BayMove search(const Regroup *regroup)
{
    const FowTable *table = regroup->table;
    const double limit = fow_inches(table, FOW_FIGHT);
    const BaySpots spots = plan(regroup);
    const BayShape base = shape_at(regroup, spots.start);
    const BayNearest nearest = enemy_at(regroup, spots.start);
    BayVec heading = base.right;
    if (bay_within(nearest.gap, limit)) {
        const BayShape enemy = fow_shape(table, nearest.team);
        heading = bay_away(&enemy, &base);
    }
    bay_spots_add(&spots, spots.start, 0);
    bay_spots_add_around(&spots, heading, spots.start.facing, BAY_SPOT_RINGS);
    BayMove move = bay_stay(table->state, regroup->team);
    bay_spots_best(&spots, table->work->planner, &(BaySpotSearch){0, 1, .price = price_of, .data = regroup},
                   &move);
    return move;
}

/* Asks for the move and makes it. */
static bool move_team(BayRun *run, const Regroup *regroup, const BayMove *suggested, int ask, int say)
{
    const double reach = fow_charge_reach(regroup->table, regroup->team);
    BayRemark remark = FOW_SAY(ask, .team = regroup->team, .other = run->state->teams[regroup->team].carrier,
                               .limit = reach);
    const BayMove move =
        bay_choose_move(run, FOW_ASK_CONSOLIDATE, remark, reach, &regroup->enemies, suggested);
    remark.message = FOW_MESSAGE(say);
    return fow_move(run, remark, &move);
}

static bool offer_dismounting(BayRun *run, int team)
{
    const FowTable table = fow_table(run->world, run->state);
    const Regroup regroup = regroup_of(&table, team);
    const BayPose aboard = run->state->teams[team].pose;
    if (!fow_can_move(&table, team) || bay_within(enemy_at(&regroup, aboard).gap, 0))
        return false;
    const BayMove suggested = search(&regroup);
    const BayRemark prompt =
        FOW_SAY(SAY_ASK_DISMOUNT, .team = team, .other = run->state->teams[team].carrier);
    return !bay_within(enemy_at(&regroup, suggested.pose).gap, fow_inches(&table, FOW_FIGHT)) &&
           !bay_pose_same(suggested.pose, aboard) &&
           bay_choose_word(run, FOW_ASK_DISMOUNT, fow_side(&table, team), prompt, FOW_DO_STAY_ABOARD) ==
               FOW_DO_DISMOUNT &&
           move_team(run, &regroup, &suggested, SAY_ASK_DISMOUNT_MOVE, SAY_DISMOUNTS);
}

/* A team that is clear of the enemy holds its ground unless it is told otherwise. */
static bool consolidate_team(BayRun *run, int team)
{
    const FowTable table = fow_table(run->world, run->state);
    if (!fow_can_move(&table, team))
        return false;
    Regroup regroup = {&table, team, fow_enemies_of(&table, fow_side(&table, team))};
    const bool too_near =
        bay_within(enemy_at(&regroup, run->state->teams[team].pose).gap, fow_inches(&table, FOW_FIGHT));
    if (too_near)
        regroup.chain = fow_chain_for(&table, team);
    const BayMove suggested = too_near ? search(&regroup) : bay_stay(run->state, team);
    return move_team(run, &regroup, &suggested, SAY_ASK_CONSOLIDATE, SAY_CONSOLIDATES);
}

/* The passengers that are the platoon's own, or are aboard its vehicles and belong to no other winner. */
static BaySet passengers_with(const FowTable *table, int group, const BaySet *winners)
{
    BaySet passengers = {0};
    for (int team = 0; team < table->scenario->n_teams; team++) {
        const int carrier = table->state->teams[team].carrier;
        if (carrier == BAY_NONE || !bay_in_play(table->state, team) ||
            bay_set_has(&table->fight->withdrawn, carrier))
            continue;
        const int own = fow_platoon_of(table, team);
        if ((bay_set_has(winners, own) ? own : fow_platoon_of(table, carrier)) == group)
            bay_set_add(&passengers, team);
    }
    return passengers;
}

int fow_stage_consolidate(BayRun *run)
{
    const FowTable table = fow_table(run->world, run->state);
    const BaySet winners = fow_platoons(&table, true);
    BAY_SET_FOREACH (group, &winners) {
        const BaySet passengers = passengers_with(&table, group, &winners);
        const BayVec leader = fow_leader_position(&table, group);
        BaySet left = fow_teams_of(&table, group);
        bay_set_remove_all(&left, &table.fight->withdrawn);
        bool moved = false;
        BAY_SET_FOREACH (team, &passengers)
            moved |= offer_dismounting(run, team);
        while (!bay_set_is_empty(&left))
            moved |= consolidate_team(run, fow_take_next_in_chain(&table, &left, leader));
        if (!moved)
            bay_note(run, FOW_SAY(SAY_HOLDS_GROUND, .group = group));
    }
    fow_pin_if_hit(run, table.fight->attacker);
    return FOW_STAGE_LAUNCH;
}

static BayRemark check_command(const Regroup *regroup, BayPose pose, BayPose suggested)
{
    const BayPose start = regroup->table->state->teams[regroup->team].pose;
    const BayTie tie = tie_at(regroup, pose);
    if (tie.kind != BAY_TIE_BROKEN || bay_pose_same(pose, start) || bay_pose_same(pose, suggested))
        return BAY_NO_REMARK;
    const BayTie before = tie_at(regroup, start);
    const BayTie best = tie_at(regroup, search(regroup).pose);
    if (best.kind == BAY_TIE_BROKEN &&
        bay_within(bay_tie_shortfall(&tie), bay_max(bay_tie_shortfall(&before), bay_tie_shortfall(&best))))
        return BAY_NO_REMARK;
    return FOW_SAY(SAY_STRAYS, .team = regroup->team, .other = tie.to, .length = tie.gap, .limit = tie.limit);
}

BayRemark fow_judge_consolidation(const BayWorld *world, const BayState *state, const BayQuestion *question,
                                  const BayAnswer *answer, BayPath *path)
{
    const FowTable table = fow_table(world, state);
    const Regroup regroup = regroup_of(&table, answer->team);
    const BaySpots spots = plan(&regroup);
    const BayRemark refusal =
        fow_judge_path(&table, &spots, answer->team, answer->pose, SAY_NEAR_ENEMY, path);
    if (refusal.message != NULL)
        return refusal;
    const double limit = fow_inches(&table, FOW_FIGHT);
    const BayNearest nearest = enemy_at(&regroup, answer->pose);
    const double possible = enemy_at(&regroup, question->suggested_move.pose).gap;
    if (bay_within(nearest.gap, limit) && !(bay_within(possible, limit) && bay_within(possible, nearest.gap)))
        return FOW_SAY(SAY_NEAR_ENEMY, .team = answer->team, .other = nearest.team, .limit = limit);
    return check_command(&regroup, answer->pose, question->suggested_move.pose);
}
