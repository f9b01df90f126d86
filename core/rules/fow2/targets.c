/* Whom a team may charge, and whether it can get there. Guide II.A-B and IX.D. */
#include "core/rules/fow2/fow2.h"

typedef struct {
    const FowTable *table;
    BayBase base;
    int enemy;
} Approach;

BaySpots fow_plan_charge(const FowTable *table, int team)
{
    BaySet bystanders = {0};
    if (table->fight->countering) {
        bystanders = fow_enemies_of(table, fow_side(table, team));
        bay_set_remove_all(&bystanders, &table->fight->targets);
    }
    return fow_plan(table, team, fow_charge_reach(table, team), &bystanders);
}

/* The only groups that the team may charge, or NULL if its shooting does not bind it. */
static const BaySet *list_shot_at(const FowTable *table, int team)
{
    const FowState *fight = table->fight;
    if (fight->countering || fight->breakthrough || fight->outcome != BAY_UNDECIDED)
        return NULL;
    const BaySet *shot_at = &table->work->team_shot_at[team];
    if (bay_set_is_empty(shot_at))
        shot_at = &table->work->group_shot_at[fow_platoon_of(table, team)];
    return bay_set_is_empty(shot_at) ? NULL : shot_at;
}

static bool shooting_allows(const FowTable *table, int team, int enemy)
{
    const BaySet *shot_at = list_shot_at(table, team);
    return shot_at == NULL || bay_set_has(shot_at, table->scenario->teams[enemy].group) ||
           bay_set_has(shot_at, fow_platoon_of(table, enemy));
}

BaySet fow_fair_game(const FowTable *table, int team, const BaySet *enemies)
{
    BaySet fair = fow_prey(table, team, enemies);
    if (list_shot_at(table, team) == NULL)
        return fair;
    BAY_SET_FOREACH (enemy, &fair) {
        if (!shooting_allows(table, team, enemy))
            bay_set_remove(&fair, enemy);
    }
    return fair;
}

BayRemark fow_check_contacts(const FowTable *table, int team, const BayShape *end)
{
    const double limit = fow_charge_reach(table, team);
    const BayShape start = fow_shape(table, team);
    BayRemark refusal = BAY_NO_REMARK;
    BAY_SET_FOREACH (enemy, &table->fight->targets) {
        if (!fow_contact(table, end, enemy).made)
            continue;
        const double gap = fow_gap(table, team, enemy);
        /* Swinging a long base round could touch an enemy that was never within reach. */
        int why = bay_within(gap, limit) ? BAY_NONE : SAY_BEYOND_REACH;
        if (!fow_may_assault(table, team, enemy))
            why = SAY_NOT_FOR_TANKS;
        else if (!shooting_allows(table, team, enemy))
            why = SAY_NOT_SHOT_AT;
        if (why == BAY_NONE)
            return BAY_NO_REMARK;
        if (!fow_contact(table, &start, enemy).made)
            refusal = FOW_SAY(why, .team = team, .other = enemy, .length = gap, .limit = limit);
    }
    return refusal;
}

static bool ends_in_contact(const void *data, const BayMove *move)
{
    const Approach *approach = data;
    const BayShape end = bay_shape_of_base(approach->base, move->pose);
    return fow_contact(approach->table, &end, approach->enemy).made;
}

bool fow_shortest_charge(const FowTable *table, int team, int enemy, double reach, BayMove *move)
{
    const BaySpots spots = fow_plan(table, team, reach, NULL);
    const Approach approach = {table, spots.base, enemy};
    fow_add_contact_spots(table, &spots, enemy);
    return bay_spots_best(&spots, table->work->planner,
                          &(BaySpotSearch){0, 1, .accepts = ends_in_contact, &approach}, move);
}

FowCharge fow_find_charge(const FowTable *table, int team, const BaySet *enemies, double cutoff)
{
    const double reach = fow_charge_reach(table, team);
    FowCharge charge = {.enemy = BAY_NONE, .barred = BAY_NONE, .gap = bay_min(cutoff, reach)};
    const BayShape base = fow_shape(table, team);
    BaySet left = fow_prey(table, team, enemies);
    BaySpots spots = {0};
    for (BayNearest next = fow_nearest(table, &base, &left);
         bay_within(next.gap, charge.gap) && bay_within(next.gap, reach);
         next = fow_nearest(table, &base, &left)) {
        bay_set_remove(&left, next.team);
        if (spots.list == NULL)
            spots = fow_plan_charge(table, team);
        bay_spots_clear(&spots);
        fow_add_contact_spots(table, &spots, next.team);
        const Approach approach = {table, spots.base, next.team};
        BayMove move;
        if (!bay_spots_best(&spots, table->work->planner,
                            &(BaySpotSearch){1, 1, .accepts = ends_in_contact, &approach}, &move))
            continue;
        if (charge.enemy == BAY_NONE && charge.barred == BAY_NONE) {
            charge.gap = next.gap;
            charge.barred = next.team;
        }
        if (!shooting_allows(table, team, next.team))
            continue;
        bay_set_add(&charge.equals, next.team);
        if (charge.enemy == BAY_NONE) {
            charge.enemy = next.team;
            charge.barred = BAY_NONE;
            charge.move = move;
        }
    }
    return charge;
}

bool fow_can_make_contact(const FowTable *table, const BaySet *chargers, const BaySet *targets,
                          BayPair *barred)
{
    BAY_SET_FOREACH (team, chargers) {
        const BayShape base = fow_shape(table, team);
        const BaySet fair = fow_fair_game(table, team, targets);
        if (fow_first_contact(table, &base, &fair) != BAY_NONE)
            return true;
        const FowCharge charge = fow_find_charge(table, team, targets, INFINITY);
        if (charge.enemy != BAY_NONE)
            return true;
        if (charge.barred != BAY_NONE && barred != NULL)
            *barred = (BayPair){team, charge.barred, charge.gap};
    }
    return false;
}
