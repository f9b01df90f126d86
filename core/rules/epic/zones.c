/* Zones of control, and what they ask of a charge. */
#include "core/rules/epic/epic.h"

/* An enemy this little further than the nearest is as near: 2.5 mm. */
#define AS_NEAR 0.1
#define HALVINGS 12

MESSAGE(must_touch, ZONE,
        N_("{team} enters the zone of control of {other} first, so it must end in contact with that unit."));
MESSAGE(must_close, ZONE,
        N_("{team} enters the zone of control of {other}, so it must get as near to that unit as it can."));

bool epic_is_in_a_zone(const EpicTable *table, const BayShape *base, const BaySet *enemies)
{
    BAY_SET_FOREACH (enemy, enemies) {
        if (epic_is_within(table, base, enemy, epic_zone(table, enemy)))
            return true;
    }
    return false;
}

double epic_charge_reach(const EpicTable *table, int unit)
{
    if (epic_is_aboard(table, unit))
        return epic_alighting_reach(table, unit);
    return epic_speed(table, unit) * (epic_trait(table, unit, EPIC_INFILTRATOR) ? 2 : 1);
}

EpicCharge epic_begin_charge(const EpicTable *table, int unit, const BaySet *targets, double reach)
{
    EpicCharge charge = {table, unit, .targets = *targets,
                         .bystanders = epic_enemies_of(table, epic_side(table, unit))};
    BaySet friends = epic_units_on(table, epic_side(table, unit));
    bay_set_remove(&friends, unit);
    bay_set_remove_all(&charge.bystanders, targets);
    for (int enemy = bay_set_next(targets, 0);
         enemy != BAY_NONE && !epic_trait(table, unit, EPIC_INFILTRATOR);
         enemy = bay_set_next(targets, enemy + 1)) {
        const BayShape base = epic_shape(table, enemy);
        const BaySet touching = epic_touching(table, &base, &friends);
        if (bay_set_count(&touching) < epic_size(table, enemy))
            bay_set_add(&charge.holders, enemy);
    }
    charge.spots = epic_plan(table, unit, reach, &charge.bystanders, NULL);
    return charge;
}

/* How much of a shift, 0 to 1, brings a base into a zone; or more than 1. */
static double find_entry(const BayShape *base, BayVec shift, const BayShape *holder, double zone)
{
    BayShape moved = *base;
    double outside = 0;
    double inside = bay_closest_approach(base, shift, holder);
    moved.centre = bay_along(base->centre, shift, inside);
    if (!bay_gap_within(&moved, holder, zone))
        return INFINITY;
    for (int i = 0; i < HALVINGS; i++) {
        moved.centre = bay_along(base->centre, shift, (outside + inside) / 2);
        *(bay_gap_within(&moved, holder, zone) ? &inside : &outside) = (outside + inside) / 2;
    }
    return inside;
}

/* The nearest whose zone the base is in. */
static int zone_at(const EpicCharge *charge, const BaySet *holders, const BayShape *base)
{
    BaySet inside = {0};
    BAY_SET_FOREACH (holder, holders) {
        if (epic_is_within(charge->table, base, holder, epic_zone(charge->table, holder)))
            bay_set_add(&inside, holder);
    }
    return epic_nearest(charge->table, base, &inside).team;
}

/* A base keeps its facing on the way, and turns at the end. */
static int first_zone_of(const EpicCharge *charge, const BaySet *holders, const BayMove *move, BayShape *at)
{
    const EpicTable *table = charge->table;
    *at = charge->spots.shape;
    int first = zone_at(charge, holders, at);
    for (int leg = 1; leg < move->path.count && first == BAY_NONE; leg++) {
        const BayVec shift = bay_sub(move->path.points[leg], move->path.points[leg - 1]);
        double entry = INFINITY;
        BAY_SET_FOREACH (holder, holders) {
            const BayShape base = epic_shape(table, holder);
            entry = bay_min(entry, find_entry(at, shift, &base, epic_zone(table, holder)));
        }
        at->centre = bay_along(at->centre, shift, bay_min(entry, 1));
        first = entry <= 1 ? zone_at(charge, holders, at) : BAY_NONE;
    }
    if (first != BAY_NONE)
        return first;
    *at = epic_shape_at(table, charge->unit, move->pose);
    return zone_at(charge, holders, at);
}

int epic_first_zone(const EpicCharge *charge, const BayMove *move, BayShape *at)
{
    return first_zone_of(charge, &charge->holders, move, at);
}

static double price_of_place(const void *data, const BayShape *base, G_GNUC_UNUSED BayPose pose)
{
    const EpicCharge *charge = data;
    return epic_judge_place(charge->table, charge->unit, base, &charge->targets).message == NULL
               ? 0
               : (double)INFINITY;
}

bool epic_find_contact(const EpicCharge *charge, int enemy, BayMove *move)
{
    BaySpots spots = charge->spots;
    const BayShape target = epic_shape(charge->table, enemy);
    if (!bay_gap_within(&spots.shape, &target, spots.reach))
        return false;
    spots.list = charge->table->work->inner_spots;
    bay_spots_clear(&spots);
    bay_spots_add_touching(&spots, &target);
    return bay_spots_best(
        &spots, charge->table->work->planner,
        &(BaySpotSearch){.tidiness = 1, .per_inch = 1, .price = price_of_place, .data = charge}, move);
}

bool epic_find_lunge(const EpicCharge *charge, int enemy, BayMove *move)
{
    const EpicTable *table = charge->table;
    const BaySpots *spots = &charge->spots;
    const BayShape target = epic_shape(table, enemy);
    const BayGap gap = bay_gap(&spots->shape, &target);
    if (bay_within(gap.distance, spots->reach) || epic_is_aboard(table, charge->unit))
        return false;
    move->pose = bay_pose_settle(
        (BayPose){bay_along(spots->start.at, bay_unit(bay_sub(gap.to, gap.from)), spots->reach),
                  spots->start.facing},
        spots->units);
    move->path = bay_path_straight(spots->start.at, move->pose.at);
    const BayShape end = epic_shape_at(table, charge->unit, move->pose);
    return epic_judge_path(table, spots, charge->unit, move->pose, &move->path).message == NULL &&
           price_of_place(charge, &end, move->pose) == 0;
}

/* It starts in some zones, ends in none, and enters no other on the way. */
static bool only_leaves(const EpicCharge *charge, const BayMove *move, const BayShape *end)
{
    BaySet others = {0};
    BayShape at;
    BAY_SET_FOREACH (holder, &charge->holders) {
        const double zone = epic_zone(charge->table, holder);
        if (!epic_is_within(charge->table, &charge->spots.shape, holder, zone))
            bay_set_add(&others, holder);
        else if (epic_is_within(charge->table, end, holder, zone))
            return false;
    }
    return first_zone_of(charge, &others, move, &at) == BAY_NONE;
}

BayRemark epic_judge_zones(const EpicCharge *charge, const BayMove *move)
{
    const EpicTable *table = charge->table;
    const BayShape end = epic_shape_at(table, charge->unit, move->pose);
    BayShape at;
    const int first = epic_first_zone(charge, move, &at);
    if (first == BAY_NONE || only_leaves(charge, move, &end))
        return BAY_NO_REMARK;
    const BayShape owner = epic_shape(table, first);
    const double entry = bay_gap_distance(&at, &owner);
    const BaySet touched = epic_touching(table, &end, &charge->holders);
    if (bay_within(epic_nearest(table, &at, &touched).gap, entry + AS_NEAR))
        return BAY_NO_REMARK;
    BayMove better;
    if (epic_find_contact(charge, first, &better))
        return SAY(must_touch, .team = charge->unit, .other = first, .cue = BAY_CUE_TAPE);
    const double nearest =
        epic_find_lunge(charge, first, &better)
            ? bay_gap_distance(&charge->spots.shape, &owner) - charge->spots.reach + 2 * AS_NEAR
            : entry;
    if (!bay_gap_within(&end, &owner, nearest) || !bay_set_is_empty(&touched))
        return SAY(must_close, .team = charge->unit, .other = first, .cue = BAY_CUE_TAPE);
    return BAY_NO_REMARK;
}

BayRemark epic_judge_charge(const BayWorld *world, const BayState *state, const BayQuestion *question,
                            const BayAnswer *answer, BayPath *path)
{
    const EpicTable table = epic_table(world, state);
    const BaySet targets = epic_fighters(&table, EPIC_DEFENDER);
    const EpicCharge charge = epic_begin_charge(&table, answer->team, &targets, question->reach);
    const BayShape end = epic_shape_at(&table, answer->team, answer->pose);
    const bool stays = bay_pose_same(answer->pose, charge.spots.start);
    if (stays &&
        (epic_is_aboard(&table, answer->team) || bay_within(epic_nearest(&table, &end, &targets).gap, 0)))
        return BAY_NO_REMARK;
    BayRemark refusal = epic_judge_path(&table, &charge.spots, answer->team, answer->pose, path);
    if (refusal.message == NULL)
        refusal = epic_judge_place(&table, answer->team, &end, &targets);
    return refusal.message != NULL ? refusal : epic_judge_zones(&charge, &(BayMove){answer->pose, *path});
}
