/* Broken formations withdraw. By default they go together, by the shortest way that gets them all clear. */
#include "core/rules/epic/epic.h"

/* They stop this far beyond the danger, and this far inside coherency: 5 mm. */
#define CLEARANCE 0.2
#define BEARINGS 12
#define STEPS_MAX 8
#define PRICE_CAUGHT 1000
#define PRICE_ADRIFT 100

MESSAGE(must_clear, WITHDRAW, N_("{group} withdraws, and must get more than {limit} from the enemy."));
MESSAGE(ask_move, WITHDRAW,
        N_("Withdraw {team} up to {length}. If it ends within {limit} of an enemy, it is destroyed."));
MESSAGE(ask_fearless, FEARLESS,
        N_("{team} is fearless, and may stay. If it moves, up to {length}, it must end more than {limit} "
           "from the enemy to be safe."));
MESSAGE(ask_engine, WITHDRAW,
        N_("Withdraw {team} up to {length}. It takes a point of damage for each enemy that it ends within "
           "{limit} of."));
MESSAGE(withdraws, WITHDRAW, N_("{team} withdraws {length}."));
MESSAGE(holds, FEARLESS, N_("{team} is fearless, and stays where it is."));
MESSAGE(caught, WITHDRAW, N_("{team} is destroyed: it is {length} from {other}, within {limit}."));
MESSAGE(engine_caught, WITHDRAW,
        BAY_PLURAL("{team} ends within {limit} of {n} enemy unit, and takes a point of damage for it.",
                   "{team} ends within {limit} of {n} enemy units, and takes a point of damage for each."));
MESSAGE(caught_aboard, WITHDRAW, N_("{team} is destroyed with {other}."));

double epic_danger_range(const EpicTable *table, int unit)
{
    return epic_cm(table, epic_trait(table, unit, EPIC_FEARLESS) ? EPIC_ZONE : EPIC_FIREFIGHT);
}

typedef struct {
    const EpicTable *table;
    const BaySet *enemies;
    BaySet moved;
    int unit;
    BayVec ideal;
    BayVec middle; /* of the formation */
    bool split;
} Retreat;

/* How much further it would have to be from the nearest enemy; 0 if it is clear. */
static double exposure(const Retreat *retreat, int unit, const BayShape *base)
{
    const EpicTable *table = retreat->table;
    const double range = epic_danger_range(table, unit);
    const double outer = table->world->standings[unit].outer;
    BAY_SET_FOREACH (enemy, retreat->enemies) {
        if (bay_is_well_beyond(table->world, table->state, base->centre, outer, enemy, range))
            continue;
        const double gap = epic_nearest(table, base, retreat->enemies).gap;
        return bay_within(gap, range + EPIC_LEVEL) ? range + CLEARANCE - gap : 0;
    }
    return 0;
}

/* How far the formation must go that way, or INFINITY if the table or its legs give out first. */
static double distance_to_safety(const Retreat *retreat, const BaySet *units, BayVec way, double reach)
{
    const BayBounds ground = bay_scenario_table(retreat->table->scenario);
    double distance = 0;
    for (int step = 0; step < STEPS_MAX && distance <= reach; step++) {
        const double before = distance;
        BAY_SET_FOREACH (unit, units) {
            BayShape base = epic_shape(retreat->table, unit);
            base.centre = bay_along(base.centre, way, distance);
            if (distance > 0 && !bay_bounds_hold(ground, bay_shape_bounds(&base)))
                return INFINITY;
            distance += exposure(retreat, unit, &base);
        }
        if (distance == before)
            return distance;
    }
    return INFINITY;
}

static BayVec middle_of(const EpicTable *table, const BaySet *units)
{
    BayVec sum = {0, 0};
    BAY_SET_FOREACH (unit, units)
        sum = bay_add(sum, table->state->teams[unit].pose.at);
    return bay_scale(sum, 1.0 / MAX(bay_set_count(units), 1));
}

static BayVec choose_shift(const Retreat *retreat, const BaySet *units)
{
    const EpicTable *table = retreat->table;
    const BayVec middle = middle_of(table, units);
    const BayShape centre = bay_shape_disc(middle, 0);
    const double near = epic_nearest(table, &centre, retreat->enemies).gap + epic_cm(table, EPIC_FIREFIGHT);
    BaySet threats = {0};
    double reach = INFINITY;
    BAY_SET_FOREACH (enemy, retreat->enemies) {
        if (!bay_is_well_beyond(table->world, table->state, middle, 0, enemy, near))
            bay_set_add(&threats, enemy);
    }
    BAY_SET_FOREACH (unit, units)
        reach = epic_speed(table, unit) > 0 ? bay_min(reach, 2 * epic_speed(table, unit)) : reach;
    if (bay_set_is_empty(&threats) || isinf(reach))
        return bay_vec(0, 0);
    const BayVec away = bay_unit(bay_sub(middle, middle_of(table, &threats)));
    for (int i = 0; i < BEARINGS; i++) {
        const int turns = (i + 1) / 2 * (i % 2 == 0 ? -1 : 1);
        const BayVec way = i == 0 ? away : bay_rotate(away, 2 * G_PI * turns / BEARINGS);
        const double distance = distance_to_safety(retreat, units, way, reach);
        if (distance <= reach)
            return bay_scale(way, distance);
    }
    return bay_scale(away, reach);
}

static double adrift(const Retreat *retreat, const BayShape *base)
{
    const BayLinks links = epic_links(retreat->table);
    return bay_chain_shortfall(&links, retreat->unit, base, &retreat->moved);
}

static double floor_price(const void *data, const BayStretch *stretch)
{
    const BayVec ideal = ((const Retreat *)data)->ideal;
    return bay_distance(ideal, bay_segment_nearest(stretch->from, stretch->to, ideal));
}

static double price(const void *data, const BayShape *base, BayPose pose)
{
    const Retreat *retreat = data;
    if (epic_judge_place(retreat->table, retreat->unit, base, NULL).message != NULL)
        return INFINITY;
    const double exposed = exposure(retreat, retreat->unit, base);
    const double shortfall = adrift(retreat, base);
    return bay_distance(pose.at, retreat->ideal) + (exposed > 0 ? PRICE_CAUGHT + 2 * exposed : 0) +
           (shortfall > 0 ? PRICE_ADRIFT + 2 * shortfall : 0);
}

/* It keeps its place in the formation, closing up on any hole that the fight has left. */
static BayMove suggest(Retreat *retreat, BayVec shift, double reach)
{
    const EpicTable *table = retreat->table;
    const BayLinks links = epic_links(table);
    BayMove move = bay_stay(table->state, retreat->unit);
    BayShape base = epic_shape(table, retreat->unit);
    if (shift.x == 0 && shift.y == 0)
        return move;
    base.centre = bay_add(base.centre, shift);
    if (retreat->split && bay_set_is_empty(&retreat->moved)) {
        /* The first makes for the middle, where the other parts can reach it. */
        base.centre = bay_add(retreat->middle, shift);
        for (int step = 0; step < STEPS_MAX; step++)
            base.centre = bay_along(base.centre, bay_unit(shift), exposure(retreat, retreat->unit, &base));
    } else if (adrift(retreat, &base) > 0) {
        const BayTie tie = bay_chain_tie(&links, retreat->unit, &base, &retreat->moved);
        const BayShape neighbour = epic_shape(table, tie.to);
        base.centre =
            bay_along(base.centre, bay_away(&base, &neighbour), bay_tie_shortfall(&tie) + CLEARANCE);
        base.centre = bay_along(base.centre, bay_unit(shift), exposure(retreat, retreat->unit, &base));
    }
    retreat->ideal = base.centre;
    BayMove direct = {bay_pose_settle((BayPose){base.centre, move.pose.facing}, table->scenario->units)};
    if (price(retreat, &base, direct.pose) < PRICE_ADRIFT &&
        epic_goes_freely(table, retreat->unit, &direct, reach))
        return direct;
    const BaySpots spots = epic_plan(table, retreat->unit, reach, NULL, NULL);
    bay_spots_add(&spots, direct.pose, 0);
    bay_spots_add_around(&spots, bay_unit(shift), spots.start.facing, BAY_SPOT_RINGS);
    bay_spots_best(&spots, table->work->planner,
                   &(BaySpotSearch){.floor = floor_price, .price = price, .data = retreat}, &move);
    return move;
}

BayRemark epic_judge_withdrawal(const BayWorld *world, const BayState *state, const BayQuestion *question,
                                const BayAnswer *answer, BayPath *path)
{
    const EpicTable table = epic_table(world, state);
    const BaySpots spots = epic_plan(&table, answer->team, question->reach, NULL, NULL);
    const BayShape end = epic_shape_at(&table, answer->team, answer->pose);
    const BayRemark refusal = epic_judge_path(&table, &spots, answer->team, answer->pose, path);
    return refusal.message != NULL ? refusal : epic_judge_place(&table, answer->team, &end, NULL);
}

/* The first is the furthest along, or in a formation that is split the nearest to its middle. After it comes
 * always the nearest to those that have gone. */
static int next_to_go(const Retreat *retreat, const BaySet *left, BayVec shift)
{
    const EpicTable *table = retreat->table;
    const BaySet *moved = &retreat->moved;
    int next = BAY_NONE;
    double least = INFINITY;
    BAY_SET_FOREACH (unit, left) {
        const BayVec at = bay_add(table->state->teams[unit].pose.at, shift);
        const double first =
            retreat->split ? bay_distance(at, bay_add(retreat->middle, shift)) : -bay_dot(at, shift);
        double rank = bay_set_is_empty(moved) ? first : (double)INFINITY;
        BAY_SET_FOREACH (other, moved) {
            const BayVec offset = bay_sub(at, table->state->teams[other].pose.at);
            rank = bay_min(rank, bay_dot(offset, offset));
        }
        if (rank < least - BAY_EPSILON) {
            least = rank;
            next = unit;
        }
    }
    return next;
}

static void catch_straggler(BayRun *run, int unit, const BaySet *enemies)
{
    const EpicTable table = epic_table(run->world, run->state);
    const BayShape base = epic_shape(&table, unit);
    const double range = epic_danger_range(&table, unit);
    int count = 0;
    BAY_SET_FOREACH (enemy, enemies)
        count += epic_is_within(&table, &base, enemy, range);
    if (count == 0)
        return;
    const BayNearest nearest = epic_nearest(&table, &base, enemies);
    const BaySet passengers =
        count >= epic_points_left(&table, unit) ? bay_passengers(run->world, run->state, unit) : (BaySet){0};
    if (epic_kind(&table, unit) == EPIC_WAR_ENGINE)
        bay_note(run, SAY(engine_caught, .team = unit, .n = count, .limit = range));
    BAY_SET_FOREACH (passenger, &passengers) {
        if (!epic_trait(&table, passenger, EPIC_FEARLESS))
            epic_destroy(run, SAY(caught_aboard, .team = passenger, .other = unit), EPIC_UNMARKED,
                         EPIC_ORDINARY);
    }
    epic_wound(run,
               SAY(caught, .team = unit, .other = nearest.team, .length = nearest.gap, .limit = range,
                   .cue = BAY_CUE_TAPE),
               count, EPIC_UNMARKED, EPIC_ORDINARY);
}

static void withdraw(BayRun *run, int group)
{
    const EpicTable table = epic_table(run->world, run->state);
    const BaySet enemies = epic_enemies_of(&table, run->scenario->groups[group].side);
    const BaySet units = epic_units_of(&table, group);
    Retreat retreat = {&table, &enemies, .middle = middle_of(&table, &units),
                       .split = epic_count_strays(&table, group) > 0};
    BaySet exposed = {0};
    BAY_SET_FOREACH (unit, &units) {
        if (!epic_trait(&table, unit, EPIC_FEARLESS))
            bay_set_add(&exposed, unit);
    }
    const BayVec shift = bay_set_is_empty(&exposed) ? bay_vec(0, 0) : choose_shift(&retreat, &units);
    if (!bay_set_is_empty(&exposed) && !bay_set_is_empty(&enemies))
        bay_note_zone(run, SAY(must_clear, .group = group, .limit = epic_cm(&table, EPIC_FIREFIGHT)),
                      &enemies);
    for (BaySet left = units; !bay_set_is_empty(&left); bay_set_add(&retreat.moved, retreat.unit)) {
        const int unit = retreat.unit = next_to_go(&retreat, &left, shift);
        const double reach = 2 * epic_speed(&table, unit);
        bay_set_remove(&left, unit);
        if (reach <= 0)
            continue;
        const BayMove suggested = suggest(&retreat, shift, reach);
        const BayMessage *mortal = epic_kind(&table, unit) == EPIC_WAR_ENGINE ? &ask_engine : &ask_move;
        const BayRemark prompt =
            BAY_REMARK(bay_set_has(&exposed, unit) ? mortal : &ask_fearless, .team = unit, .length = reach,
                       .limit = epic_danger_range(&table, unit), .cue = BAY_CUE_ZONE);
        const BayMove move = bay_choose_move(run, EPIC_ASK_WITHDRAW, prompt, reach, &enemies, &suggested);
        if (epic_move(run, SAY(withdraws, .team = unit, .limit = reach), &move))
            bay_set_add(&exposed, unit);
        else if (!bay_set_has(&exposed, unit))
            bay_note(run, SAY(holds, .team = unit));
    }
    /* Coherency first, so that a unit that is caught does not take its neighbours with it. */
    epic_end_move(run, group);
    BAY_SET_FOREACH (unit, &exposed) {
        if (bay_in_play(run->state, unit))
            catch_straggler(run, unit, &enemies);
    }
}

int epic_withdraw_then(BayRun *run, int stage)
{
    epic_fight(run)->next = (int16_t)stage;
    for (int group = 0; group < run->scenario->n_groups; group++) {
        if ((epic_formation(run, group)->flags & EPIC_LEAVING) != 0)
            return EPIC_STAGE_WITHDRAW;
    }
    return stage;
}

int epic_stage_withdraw(BayRun *run)
{
    const EpicTable table = epic_table(run->world, run->state);
    const int first = table.fight->sides[table.fight->loser == EPIC_DEFENDER ? EPIC_DEFENDER : EPIC_ATTACKER];
    for (int turn = 0; turn < 2; turn++) {
        for (int group = 0; group < run->scenario->n_groups; group++) {
            if ((table.formations[group].flags & EPIC_LEAVING) == 0 ||
                (run->scenario->groups[group].side == first) != (turn == 0))
                continue;
            epic_formation(run, group)->flags &= (uint16_t) ~(EPIC_LEAVING | EPIC_FIGHTING);
            withdraw(run, group);
        }
    }
    return table.fight->next;
}
