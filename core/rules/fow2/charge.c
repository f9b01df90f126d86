/* Charging into contact, for the first charge and for every counterattack. Guide II and IX.D-E. */
#include "core/rules/fow2/fow2.h"

typedef struct {
    const FowTable *table;
    BayBase base;
    int team;
    int enemy; /* to be contacted, or BAY_NONE */
    const BaySet *targets;
} Approach;

/* The enemies that a team may go for, and its move against the first of them. */
typedef struct {
    int enemy; /* or BAY_NONE */
    double gap;
    BaySet equals;
    BayMove move;
} Charge;

static bool is_counterattack(const FowTable *table)
{
    return table->state->round > 1 && table->fight->outcome == BAY_UNDECIDED;
}

BaySpots fow_plan_charge(const FowTable *table, int team)
{
    BaySet bystanders = {0};
    if (is_counterattack(table)) {
        bystanders = fow_enemies_of(table, fow_side(table, team));
        BAY_SET_FOREACH (enemy, &table->fight->targets)
            bay_set_remove(&bystanders, enemy);
    }
    return fow_plan(table, team, fow_inches(table, FOW_CHARGE), &bystanders);
}

static int first_contact(const FowTable *table, const BayShape *base, const BaySet *enemies)
{
    BAY_SET_FOREACH (enemy, enemies) {
        if (fow_contact(table, base, enemy).made)
            return enemy;
    }
    return BAY_NONE;
}

/* Swinging a long base round could touch an enemy that was never within reach. */
static BayRemark check_reach(const FowTable *table, int team, const BayShape *end, const BaySet *targets)
{
    const double limit = fow_inches(table, FOW_CHARGE);
    int beyond = BAY_NONE;
    BAY_SET_FOREACH (enemy, targets) {
        if (!fow_contact(table, end, enemy).made)
            continue;
        if (bay_within(fow_gap(table, team, enemy), limit))
            return BAY_NO_REMARK;
        beyond = enemy;
    }
    if (beyond == BAY_NONE)
        return BAY_NO_REMARK;
    return FOW_SAY(SAY_BEYOND_REACH, .team = team, .other = beyond, .length = fow_gap(table, team, beyond),
                   .limit = limit);
}

static bool ends_in_contact(const void *data, const BayMove *move)
{
    const Approach *approach = data;
    const BayShape end = bay_shape_of_base(approach->base, move->pose);
    return fow_contact(approach->table, &end, approach->enemy).made;
}

/* The nearest of some enemies that the team can reach, if it is no further than `cutoff`. */
static Charge find_charge(const FowTable *table, int team, const BaySet *enemies, double cutoff)
{
    Charge charge = {.enemy = BAY_NONE, .gap = fmin(cutoff, fow_inches(table, FOW_CHARGE))};
    const BayShape base = fow_shape(table, team);
    BaySet left = *enemies;
    BaySpots spots = {0};
    for (FowNearest next = fow_nearest(table, &base, &left);
         bay_within(next.gap, charge.gap) && bay_within(next.gap, fow_inches(table, FOW_CHARGE));
         next = fow_nearest(table, &base, &left)) {
        bay_set_remove(&left, next.team);
        if (spots.spots == NULL)
            spots = fow_plan_charge(table, team);
        g_array_set_size(spots.spots, 0);
        fow_add_contact_spots(table, &spots, next.team);
        const Approach approach = {table, spots.base, team, next.team, enemies};
        BayMove move;
        if (!bay_spots_best(&spots, table->work->planner, 1, ends_in_contact, &approach, &move))
            continue;
        bay_set_add(&charge.equals, next.team);
        if (charge.enemy == BAY_NONE) {
            charge.enemy = next.team;
            charge.gap = next.gap;
            charge.move = move;
        }
    }
    return charge;
}

bool fow_can_make_contact(const FowTable *table, const BaySet *chargers, const BaySet *targets)
{
    BAY_SET_FOREACH (team, chargers) {
        const BayShape base = fow_shape(table, team);
        if (first_contact(table, &base, targets) != BAY_NONE ||
            find_charge(table, team, targets, INFINITY).enemy != BAY_NONE)
            return true;
    }
    return false;
}

/* Sorts out who is in contact: the assaulting teams that are, and the targets that nobody touches. */
static void find_engagements(const FowTable *table, BaySet *engaged_friends, BaySet *untouched)
{
    *engaged_friends = (BaySet){0};
    *untouched = table->fight->targets;
    BAY_SET_FOREACH (team, &table->fight->assaulting) {
        const BayShape base = fow_shape(table, team);
        BAY_SET_FOREACH (enemy, &table->fight->targets) {
            if (fow_contact(table, &base, enemy).made) {
                bay_set_add(engaged_friends, team);
                bay_set_remove(untouched, enemy);
            }
        }
    }
}

static void make_move(BayRun *run, int team, const BayMove *move, const BaySet *wanted, int message)
{
    const FowTable table = fow_table(run->world, run->state);
    const BayShape end = bay_shape_of_base(run->scenario->teams[team].is.base, move->pose);
    int enemy = first_contact(&table, &end, wanted);
    if (enemy == BAY_NONE)
        enemy = first_contact(&table, &end, &table.fight->targets);
    const int across = enemy != BAY_NONE ? fow_contact(&table, &end, enemy).across : BAY_NONE;
    if (!is_counterattack(&table))
        fow_fight(run)->teams[team].moved = ++fow_fight(run)->n_moved;
    if (enemy == BAY_NONE)
        message = SAY_CLOSES_UP;
    else if (across != BAY_NONE)
        message = SAY_CHARGES_ACROSS;
    fow_move(run,
             FOW_SAY(message, .team = team, .other = enemy, .terrain = across,
                     .limit = fow_inches(&table, FOW_CHARGE)),
             move);
}

/* Charges with the waiting team that is closest to an untouched enemy. False when no team can. */
static bool charge_next(BayRun *run, BaySet *waiting)
{
    const FowTable table = fow_table(run->world, run->state);
    BaySet engaged;
    BaySet untouched;
    find_engagements(&table, &engaged, &untouched);

    /* Trying the teams nearest first lets most be ruled out without planning a path. */
    BaySet left = *waiting;
    BaySet closest = {0};
    int team = BAY_NONE;
    double least = fow_inches(&table, FOW_CHARGE);
    for (FowPair next = fow_nearest_pair(&table, &left, &untouched); bay_within(next.gap, least);
         next = fow_nearest_pair(&table, &left, &untouched)) {
        bay_set_remove(&left, next.team);
        const Charge charge = find_charge(&table, next.team, &untouched, least);
        if (charge.enemy == BAY_NONE)
            continue;
        if (team == BAY_NONE || !bay_within(least, charge.gap)) {
            closest = (BaySet){0};
            team = next.team;
            least = charge.gap;
        }
        bay_set_add(&closest, next.team);
    }
    if (team == BAY_NONE)
        return false;
    if (bay_set_count(&closest) > 1)
        team = bay_choose(run, FOW_ASK_CHARGE_ORDER, fow_side(&table, team),
                          FOW_SAY(SAY_ASK_ORDER, .team = team), &closest, team);

    const Charge charge = find_charge(&table, team, &untouched, INFINITY);
    const double reach = fow_inches(&table, FOW_CHARGE);
    const BayMove move =
        bay_choose_move(run, FOW_ASK_CHARGE, FOW_SAY(SAY_ASK_CHARGE, .team = team, .other = charge.enemy),
                        reach, &charge.equals, &charge.move);
    make_move(run, team, &move, &charge.equals, SAY_CHARGES);
    bay_set_remove(waiting, team);
    return true;
}

/* What a team that cannot reach an enemy must not end further from. */
static BaySet close_up_aims(const FowTable *table)
{
    BaySet engaged;
    BaySet untouched;
    find_engagements(table, &engaged, &untouched);
    return fow_option(table, FOW_OPTION_CLOSE_UP) != 0 || bay_set_is_empty(&engaged) ? table->fight->targets
                                                                                     : engaged;
}

static BayRemark check_closer(const FowTable *table, int team, const BayShape *end, const BaySet *aims)
{
    const BayShape start = fow_shape(table, team);
    const FowNearest before = fow_nearest(table, &start, aims);
    if (!bay_within(fow_nearest(table, end, aims).gap, before.gap))
        return FOW_SAY(SAY_NOT_CLOSER, .team = team, .other = before.team);
    return check_reach(table, team, end, &table->fight->targets);
}

static bool ends_closer(const void *data, const BayMove *move)
{
    const Approach *approach = data;
    const BayShape end = bay_shape_of_base(approach->base, move->pose);
    return check_closer(approach->table, approach->team, &end, approach->targets).message == NULL;
}

/* As near to its aims as it can get, and of such places the nearest to the enemy, from where it may strike.
 */
static BayMove suggest_closing_up(const FowTable *table, int team, const BaySet *aims)
{
    const BaySpots spots = fow_plan_charge(table, team);
    const BayShape start = fow_shape(table, team);
    const BayShape nearest = fow_shape(table, fow_nearest(table, &start, aims).team);
    bay_spots_add(&spots, spots.start, 0);
    bay_spots_add_around(&spots, bay_away(&start, &nearest), spots.start.facing, BAY_SPOT_RINGS);
    BAY_SET_FOREACH (aim, aims) {
        const BayShape shape = fow_shape(table, aim);
        for (int face = 0; face < 4 && bay_gap_within(&start, &shape, spots.reach); face++)
            bay_spots_add_along_face(&spots, &shape, face, &shape);
    }
    for (guint i = 0; i < spots.spots->len; i++) {
        BaySpot *spot = &g_array_index(spots.spots, BaySpot, i);
        const BayShape end = bay_shape_of_base(spots.base, spot->pose);
        const double to_enemy = fow_nearest(table, &end, &table->fight->targets).gap;
        spot->cost = spot->cost / 2 + fow_nearest(table, &end, aims).gap + to_enemy / 2 +
                     (bay_within(to_enemy, fow_inches(table, FOW_FIGHT)) ? 0 : 2) +
                     fabs(bay_facing_turn(spots.start.facing, spot->pose.facing)) / 90;
    }
    const Approach approach = {table, spots.base, team, BAY_NONE, aims};
    BayMove move = bay_stay(table->state, team);
    bay_spots_best(&spots, table->work->planner, 0.1, ends_closer, &approach, &move);
    return move;
}

static void close_up(BayRun *run, int team)
{
    const FowTable table = fow_table(run->world, run->state);
    const double reach = fow_inches(&table, FOW_CHARGE);
    const Charge charge = find_charge(&table, team, &table.fight->targets, INFINITY);
    const BaySet aims = charge.enemy != BAY_NONE ? table.fight->targets : close_up_aims(&table);
    const BayMove suggested =
        charge.enemy != BAY_NONE ? charge.move : suggest_closing_up(&table, team, &aims);
    const bool must_touch = charge.enemy != BAY_NONE && fow_option(&table, FOW_OPTION_CLOSE_UP) == 0;
    const BayRemark prompt = FOW_SAY(charge.enemy != BAY_NONE ? SAY_ASK_JOIN : SAY_ASK_CLOSE_UP, .team = team,
                                     .other = must_touch ? charge.enemy : BAY_NONE, .limit = reach);
    const BayMove move = bay_choose_move(run, FOW_ASK_CLOSE_UP, prompt, reach, &aims, &suggested);
    make_move(run, team, &move, &charge.equals, SAY_JOINS);
}

void fow_charge_teams(BayRun *run)
{
    const FowTable table = fow_table(run->world, run->state);
    BaySet waiting = {0};
    BAY_SET_FOREACH (team, &table.fight->assaulting) {
        const BayShape base = fow_shape(&table, team);
        const int enemy = first_contact(&table, &base, &table.fight->targets);
        if (enemy != BAY_NONE)
            bay_note(run, FOW_SAY(SAY_IN_CONTACT, .team = team, .other = enemy));
        else if (fow_kind(&table, team) == FOW_GUN)
            bay_note(run, FOW_SAY(SAY_STAYS_GUN, .team = team));
        else
            bay_set_add(&waiting, team);
    }
    while (charge_next(run, &waiting))
        ;
    while (!bay_set_is_empty(&waiting)) {
        const int team = fow_nearest_pair(&table, &waiting, &table.fight->targets).team;
        close_up(run, team);
        bay_set_remove(&waiting, team);
    }
}

int fow_stage_charge(BayRun *run)
{
    const FowTable table = fow_table(run->world, run->state);
    FowState *fight = fow_fight(run);
    fow_charge_teams(run);

    const double limit = fow_inches(&table, FOW_CHARGE);
    for (int group = 0; group < run->scenario->n_groups; group++) {
        if (run->scenario->groups[group].side == run->scenario->groups[fight->attacker].side)
            continue;
        const BaySet teams = fow_teams_of(&table, group);
        const FowPair nearest = fow_nearest_pair(&table, &teams, &fight->assaulting);
        if (!bay_within(nearest.gap, limit))
            continue;
        bay_set_add(&fight->assaulted, group);
        bay_set_add(&fight->fighting, group);
        bay_note_zone(run,
                      FOW_SAY(SAY_ASSAULTED, .team = nearest.team, .other = nearest.other, .group = group,
                              .limit = limit),
                      &fight->assaulting);
    }
    BAY_SET_FOREACH (group, &fight->assaulted) {
        if (fow_stop_if_not_played(run, group))
            return BAY_STAGE_END;
    }
    return FOW_STAGE_FIRE;
}

BayRemark fow_judge_charge(const BayWorld *world, const BayState *state, const BayQuestion *question,
                           const BayAnswer *answer, BayPath *path)
{
    const FowTable table = fow_table(world, state);
    const BaySpots spots = fow_plan_charge(&table, answer->team);
    const BayRemark refusal =
        fow_judge_path(&table, &spots, answer->team, answer->pose, SAY_NEAR_BYSTANDER, path);
    const BayShape end = bay_shape_of_base(spots.base, answer->pose);
    if (refusal.message != NULL || first_contact(&table, &end, &question->landmarks) != BAY_NONE)
        return refusal;
    return FOW_SAY(SAY_NOT_CLOSEST, .team = answer->team, .other = question->prompt.other);
}

BayRemark fow_judge_close_up(const BayWorld *world, const BayState *state, const BayQuestion *question,
                             const BayAnswer *answer, BayPath *path)
{
    const FowTable table = fow_table(world, state);
    const BaySpots spots = fow_plan_charge(&table, answer->team);
    const BayRemark refusal =
        fow_judge_path(&table, &spots, answer->team, answer->pose, SAY_NEAR_BYSTANDER, path);
    if (refusal.message != NULL)
        return refusal;
    const BayShape end = bay_shape_of_base(spots.base, answer->pose);
    const bool touches = first_contact(&table, &end, &table.fight->targets) != BAY_NONE;
    if (touches)
        return check_reach(&table, answer->team, &end, &table.fight->targets);
    if (question->prompt.other != BAY_NONE)
        return FOW_SAY(SAY_MUST_JOIN, .team = answer->team, .other = question->prompt.other);
    return check_closer(&table, answer->team, &end, &question->landmarks);
}
