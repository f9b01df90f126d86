/* After the fight: the winner's blast markers, consolidation, and the house rule's push. */
#include "core/rules/epic/epic.h"

/* A push ends this far outside the zone: 0.25 mm. */
#define JUST_OUTSIDE 0.01
#define PUSH_STEPS 12
#define PUSH_MAX 30 /* cm */

MESSAGE(for_losses, WINNER,
        BAY_PLURAL("{group} has won, and takes {n} blast marker for its losses.",
                   "{group} has won, and takes {n} blast markers for its losses."));
MESSAGE(takes_none, WINNER, N_("{group} has won while broken, and takes no blast markers."));
MESSAGE(need_not_go, WINNER, N_("{group} has won, so it does not have to withdraw."));
MESSAGE(ask_move, CONSOLIDATE, N_("{team} may consolidate up to {limit}, but not into a zone of control."));
MESSAGE(consolidates, CONSOLIDATE, N_("{team} consolidates {length}."));
MESSAGE(holds, CONSOLIDATE, N_("{group} holds its ground."));
MESSAGE(pushed, PUSH, N_("{team} is pushed {length}, out of the enemy's zones of control."));
MESSAGE(not_pushed, PUSH,
        N_("{team} has no way out of the zone of control of {other}. The house rule does not cover that: it "
           "is up to the players."));
MESSAGE(scattered, PUSH,
        N_("The push has left {group} out of coherency. The house rule does not cover that: it is up to the "
           "players."));

static double reach_of(const EpicTable *table, int unit)
{
    const bool runs = bay_has(table->scenario->groups[epic_group(table, unit)].traits, EPIC_HIT_AND_RUN);
    return runs || epic_speed(table, unit) <= 0 ? epic_speed(table, unit) : epic_cm(table, EPIC_STEP);
}

BayRemark epic_judge_consolidation(const BayWorld *world, const BayState *state, const BayQuestion *question,
                                   const BayAnswer *answer, BayPath *path)
{
    const EpicTable table = epic_table(world, state);
    const BaySet enemies = epic_enemies_of(&table, epic_side(&table, answer->team));
    const BaySpots spots = epic_plan(&table, answer->team, question->reach, &enemies, NULL);
    const BayShape end = epic_shape_at(&table, answer->team, answer->pose);
    const BayRemark refusal = epic_judge_path(&table, &spots, answer->team, answer->pose, path);
    return refusal.message != NULL ? refusal : epic_judge_place(&table, answer->team, &end, NULL);
}

static void take_markers(BayRun *run, int group)
{
    const EpicTable table = epic_table(run->world, run->state);
    const int losses = table.formations[group].due;
    epic_formation(run, group)->due = 0;
    if (epic_strength(&table, group) == 0)
        return;
    if (epic_status(&table, group, EPIC_BROKEN)) {
        if (losses > 0)
            bay_note(run, SAY(takes_none, .group = group));
        return;
    }
    epic_give_markers(run, SAY(for_losses, .group = group, .n = losses));
    if (epic_status(&table, group, EPIC_BROKEN))
        bay_note(run, SAY(need_not_go, .group = group));
}

static void consolidate(BayRun *run, int role, bool says_so)
{
    const EpicTable table = epic_table(run->world, run->state);
    const BaySet groups = epic_formations(&table, role, EPIC_FIGHTING);
    const BaySet enemies = epic_enemies_of(&table, table.fight->sides[role]);
    BAY_SET_FOREACH (group, &groups) {
        take_markers(run, group);
        const BaySet units = epic_units_of(&table, group);
        bool moved = false;
        BAY_SET_FOREACH (unit, &units) {
            const double reach = reach_of(&table, unit);
            if (reach <= 0)
                continue;
            const BayMove stay = bay_stay(run->state, unit);
            const BayMove move =
                bay_choose_move(run, EPIC_ASK_CONSOLIDATE, SAY(ask_move, .team = unit, .limit = reach), reach,
                                &enemies, &stay);
            moved |= epic_move(run, SAY(consolidates, .team = unit, .limit = reach), &move);
        }
        if (!moved && says_so && !bay_set_is_empty(&units))
            bay_note(run, SAY(holds, .group = group));
        epic_end_move(run, group);
        epic_formation(run, group)->flags &= (uint16_t)~EPIC_LEAVING;
    }
}

typedef struct {
    const EpicTable *table;
    const BaySet *enemies;
    int unit;
} Push;

/* The enemy in whose zone a base is deepest, and how far it is from the edge; or none. */
static BayNearest deepest_zone(const Push *push, const BayShape *base)
{
    BayNearest deepest = {BAY_NONE, 0};
    BAY_SET_FOREACH (enemy, push->enemies) {
        const double zone = epic_zone(push->table, enemy);
        if (bay_is_well_beyond(push->table->world, push->table->state, base->centre,
                               bay_shape_outer_radius(base), enemy, zone))
            continue;
        const BayShape other = epic_shape(push->table, enemy);
        const double gap = bay_gap_distance(base, &other);
        if (bay_within(gap, zone + JUST_OUTSIDE / 2) && zone + JUST_OUTSIDE - gap > deepest.gap)
            deepest = (BayNearest){enemy, zone + JUST_OUTSIDE - gap};
    }
    return deepest;
}

static double price(const void *data, const BayShape *base, G_GNUC_UNUSED BayPose pose)
{
    const Push *push = data;
    return deepest_zone(push, base).team != BAY_NONE ||
                   epic_judge_place(push->table, push->unit, base, NULL).message != NULL
               ? (double)INFINITY
               : 0;
}

static bool find_push(const Push *push, BayMove *move)
{
    const EpicTable *table = push->table;
    const double reach = epic_cm(table, PUSH_MAX);
    BayShape base = epic_shape(table, push->unit);
    BayNearest zone = deepest_zone(push, &base);
    for (int step = 0; step < PUSH_STEPS && zone.team != BAY_NONE; step++) {
        const BayShape holder = epic_shape(table, zone.team);
        base.centre = bay_along(base.centre, bay_away(&holder, &base), zone.gap);
        zone = deepest_zone(push, &base);
    }
    const BayPose start = table->state->teams[push->unit].pose;
    move->pose = bay_pose_settle((BayPose){base.centre, start.facing}, table->scenario->units);
    if (zone.team == BAY_NONE && epic_goes_freely(table, push->unit, move, reach))
        return true;
    /* Near at hand first, where the rings lie closer together. */
    for (int part = 3; part >= 1; part -= 2) {
        const BaySpots spots = epic_plan(table, push->unit, reach / part, NULL, NULL);
        bay_spots_add(&spots, (BayPose){base.centre, start.facing}, 0);
        bay_spots_add_around(&spots, bay_unit(bay_sub(base.centre, start.at)), start.facing, BAY_SPOT_RINGS);
        if (bay_spots_best(&spots, table->work->planner,
                           &(BaySpotSearch){.per_inch = 1, .price = price, .data = push}, move))
            return true;
    }
    return false;
}

static void push_back(BayRun *run, int group)
{
    const EpicTable table = epic_table(run->world, run->state);
    const BaySet enemies = epic_enemies_of(&table, run->scenario->groups[group].side);
    const BaySet units = epic_units_of(&table, group);
    bool moved = false;
    BAY_SET_FOREACH (unit, &units) {
        const Push push = {&table, &enemies, unit};
        const BayShape base = epic_shape(&table, unit);
        BayMove move;
        if (!epic_is_in_a_zone(&table, &base, &enemies))
            continue;
        if (find_push(&push, &move))
            moved |= bay_move(run, SAY(pushed, .team = unit), &move);
        else
            bay_note(run, SAY(not_pushed, .team = unit, .other = deepest_zone(&push, &base).team));
    }
    if (moved && bay_recording(run) && epic_count_strays(&table, group) > 0)
        bay_note(run, SAY(scattered, .group = group));
}

int epic_stage_consolidate(BayRun *run)
{
    const EpicTable table = epic_table(run->world, run->state);
    if (table.fight->outcome != BAY_UNDECIDED) {
        consolidate(run, table.fight->outcome == BAY_ATTACKER_WINS ? EPIC_ATTACKER : EPIC_DEFENDER, true);
        return EPIC_STAGE_OUTCOME;
    }
    const int loser = table.fight->loser == EPIC_DEFENDER ? EPIC_DEFENDER : EPIC_ATTACKER;
    const BaySet groups = epic_formations(&table, loser, EPIC_FIGHTING);
    consolidate(run, loser, false);
    consolidate(run, 1 - loser, false);
    BAY_SET_FOREACH (group, &groups)
        push_back(run, group);
    return EPIC_STAGE_OUTCOME;
}
