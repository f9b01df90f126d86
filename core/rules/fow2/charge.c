/* Charging into contact, for the first charge and for every counterattack. Guide II and IX.D-E. */
#include "core/rules/fow2/fow2.h"

/* In inches of closing up: what a vehicle would give to be spared a bog check. */
#define BOG_COST 3

typedef struct {
    const FowTable *table;
    BayBase base;
    int team;
    const BaySet *aims;
    BaySet near_aims, near_enemies; /* those that could be the nearest, wherever it goes */
} Approach;

/* Sorts out who is in contact: the assaulting teams that are, and those of the targets that nobody touches.
 */
static void find_engagements(const FowTable *table, const BaySet *targets, BaySet *engaged_friends,
                             BaySet *untouched)
{
    *engaged_friends = (BaySet){0};
    *untouched = *targets;
    BAY_SET_FOREACH (team, &table->fight->assaulting) {
        const BayShape base = fow_shape(table, team);
        BAY_SET_FOREACH (enemy, targets) {
            if (fow_contact(table, &base, enemy).made) {
                bay_set_add(engaged_friends, team);
                bay_set_remove(untouched, enemy);
            }
        }
    }
}

/* False if the platoon's nerve fails instead. */
static bool make_move(BayRun *run, int team, const BayMove *move, const BaySet *wanted, int message)
{
    const FowTable table = fow_table(run->world, run->state);
    FowState *fight = fow_fight(run);
    const BayShape end = bay_shape_of_base(run->scenario->teams[team].is.base, move->pose);
    if (!fow_dares_move(run, team, &end))
        return false;
    const BaySet fair = fow_fair_game(&table, team, &fight->targets);
    int enemy = fow_first_contact(&table, &end, wanted);
    if (enemy == BAY_NONE)
        enemy = fow_first_contact(&table, &end, &fair);
    const int across = enemy != BAY_NONE ? fow_contact(&table, &end, enemy).across : BAY_NONE;
    if (!fight->countering)
        fight->teams[team].moved = ++fight->n_moved;
    if (enemy == BAY_NONE)
        message = SAY_CLOSES_UP;
    else if (across != BAY_NONE)
        message = fow_is_linear_obstacle(&table, across) ? SAY_CHARGES_ACROSS : SAY_CHARGES_OPENING;
    else if (message == SAY_CHARGES && bay_path_length(&move->path) < 0.005)
        message = SAY_TURNS;
    fow_move(run,
             FOW_SAY(message, .team = team, .other = enemy, .terrain = across,
                     .limit = fow_charge_reach(&table, team)),
             move);
    fow_drop_stalled(run);
    return true;
}

/* The waiting team that is closest to an untouched enemy that it can reach, or BAY_NONE; and its charge. */
static int choose_charger(BayRun *run, const BaySet *waiting, const BaySet *untouched, FowCharge *its_charge)
{
    const FowTable table = fow_table(run->world, run->state);
    double least = 0;
    BAY_SET_FOREACH (team, waiting)
        least = bay_max(least, fow_charge_reach(&table, team));

    /* Trying the teams nearest first lets most be ruled out without planning a path. */
    BaySet left = *waiting;
    BaySet closest = {0};
    int team = BAY_NONE;
    for (BayPair next = fow_nearest_pair(&table, &left, untouched); bay_within(next.gap, least);
         next = fow_nearest_pair(&table, &left, untouched)) {
        bay_set_remove(&left, next.team);
        const FowCharge charge = fow_find_charge(&table, next.team, untouched, least);
        if (charge.enemy == BAY_NONE && charge.barred == BAY_NONE)
            continue;
        if (team == BAY_NONE || !bay_within(least, charge.gap)) {
            closest = (BaySet){0};
            team = next.team;
            least = charge.gap;
            *its_charge = charge;
        }
        bay_set_add(&closest, next.team);
    }
    if (bay_set_count(&closest) < 2)
        return team;
    const int chosen = bay_choose(run, FOW_ASK_CHARGE_ORDER, fow_side(&table, team),
                                  FOW_SAY(SAY_ASK_ORDER, .team = team), &closest, team);
    if (chosen != team)
        *its_charge = fow_find_charge(&table, chosen, untouched, INFINITY);
    return chosen;
}

static bool charge_team(BayRun *run, int team, const FowCharge *charge)
{
    const FowTable table = fow_table(run->world, run->state);
    if (charge->enemy == BAY_NONE) {
        bay_note(run, FOW_SAY(SAY_GIVES_COVER, .team = team, .other = charge->barred, .length = charge->gap,
                              .limit = fow_charge_reach(&table, team), .cue = BAY_CUE_TAPE));
        bay_set_remove(&fow_fight(run)->assaulting, team);
        return true;
    }
    const BayMove move =
        bay_choose_move(run, FOW_ASK_CHARGE, FOW_SAY(SAY_ASK_CHARGE, .team = team, .other = charge->enemy),
                        fow_charge_reach(&table, team), &charge->equals, &charge->move);
    return make_move(run, team, &move, &charge->equals, SAY_CHARGES);
}

/* What a team that cannot reach an enemy must not end further from. */
static BaySet close_up_aims(const FowTable *table, const BaySet *near, const BaySet *fair)
{
    BaySet engaged;
    BaySet untouched;
    find_engagements(table, near, &engaged, &untouched);
    return fow_option(table, FOW_OPTION_CLOSE_UP) != 0 || bay_set_is_empty(&engaged) ? *fair : engaged;
}

static BayRemark check_closer(const FowTable *table, int team, const BayShape *end, const BaySet *aims)
{
    const BayShape start = fow_shape(table, team);
    const BayNearest before = fow_nearest(table, &start, aims);
    if (!bay_within(fow_nearest(table, end, aims).gap, before.gap))
        return FOW_SAY(SAY_NOT_CLOSER, .team = team, .other = before.team);
    return fow_check_contacts(table, team, end);
}

static bool ends_closer(const void *data, const BayMove *move)
{
    const Approach *approach = data;
    const BayShape end = bay_shape_of_base(approach->base, move->pose);
    return check_closer(approach->table, approach->team, &end, approach->aims).message == NULL;
}

static double distance_price(const Approach *approach, const BayShape *base)
{
    const FowTable *table = approach->table;
    const double to_enemy = fow_nearest(table, base, &approach->near_enemies).gap;
    return fow_nearest(table, base, &approach->near_aims).gap + to_enemy / 2 +
           (bay_within(to_enemy, fow_inches(table, FOW_FIGHT)) ? 0 : 2);
}

static double closing_up_floor(const void *data, const BayStretch *stretch)
{
    const Approach *approach = data;
    /* Up to a quarter turn, one less the cosine is less than the turn's price. */
    const double turn =
        1 - bay_max(bay_dot(stretch->right, fow_shape(approach->table, approach->team).right), 0);
    return distance_price(approach, &stretch->swept) + turn;
}

static double closing_up_price(const void *data, const BayShape *base, BayPose pose)
{
    const Approach *approach = data;
    const double turn =
        bay_facing_turn(approach->table->state->teams[approach->team].pose.facing, pose.facing);
    return distance_price(approach, base) + fabs(turn) / 90 +
           (fow_risks_bogging_straight(approach->table, approach->team, pose) ? BOG_COST : 0);
}

/* As near to its aims as it can get, and of such places the nearest to the enemy, from where it may strike.
 */
static BayMove suggest_closing_up(const FowTable *table, int team, const BaySet *aims, const BaySet *near)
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
    const Approach approach = {table,
                               spots.base,
                               team,
                               aims,
                               fow_could_be_nearest(table, team, spots.reach, aims),
                               fow_could_be_nearest(table, team, spots.reach, near)};
    BayMove move = bay_stay(table->state, team);
    bay_spots_best(&spots, table->work->planner,
                   &(BaySpotSearch){0.5, 0.1, closing_up_floor, closing_up_price, ends_closer, &approach},
                   &move);
    return move;
}

static bool close_up(BayRun *run, int team, const BaySet *near)
{
    const FowTable table = fow_table(run->world, run->state);
    const double reach = fow_charge_reach(&table, team);
    const BaySet fair = fow_fair_game(&table, team, &table.fight->targets);
    const BaySet in_reach = fow_fair_game(&table, team, near);
    const FowCharge charge = fow_find_charge(&table, team, &in_reach, INFINITY);
    const BaySet aims = charge.enemy != BAY_NONE ? fair : close_up_aims(&table, near, &fair);
    if (bay_set_is_empty(&aims))
        return true;
    const BayMove suggested =
        charge.enemy != BAY_NONE ? charge.move : suggest_closing_up(&table, team, &aims, near);
    const bool must_touch = charge.enemy != BAY_NONE && fow_option(&table, FOW_OPTION_CLOSE_UP) == 0;
    const BayRemark prompt = FOW_SAY(charge.enemy != BAY_NONE ? SAY_ASK_JOIN : SAY_ASK_CLOSE_UP, .team = team,
                                     .other = must_touch ? charge.enemy : BAY_NONE, .limit = reach);
    const BayMove move = bay_choose_move(run, FOW_ASK_CLOSE_UP, prompt, reach, &aims, &suggested);
    return make_move(run, team, &move, &charge.equals, SAY_JOINS);
}

/* The assaulting teams that have still to move. */
static BaySet list_waiting(BayRun *run, const BaySet *near)
{
    const FowTable table = fow_table(run->world, run->state);
    BaySet waiting = {0};
    BAY_SET_FOREACH (team, &table.fight->assaulting) {
        const BayShape base = fow_shape(&table, team);
        const BaySet fair = fow_fair_game(&table, team, near);
        const int enemy = fow_first_contact(&table, &base, &fair);
        const int stays = fow_why_it_never_charges(&table, team);
        if (enemy != BAY_NONE)
            bay_note(run, FOW_SAY(SAY_IN_CONTACT, .team = team, .other = enemy));
        else if (stays != BAY_NONE)
            bay_note(run, FOW_SAY(stays, .team = team));
        else
            bay_set_add(&waiting, team);
    }
    return waiting;
}

/* On a large table, most targets can be neither reached nor the nearest to any of the assaulting teams. */
static BaySet targets_near(const FowTable *table)
{
    const BaySet *assaulting = &table->fight->assaulting;
    const int first = bay_set_next(assaulting, 0);
    if (first < 0)
        return (BaySet){0};
    /* As if the first could go wherever any of them can. */
    double reach = 0;
    BAY_SET_FOREACH (team, assaulting)
        reach = bay_max(reach,
                        bay_distance(table->state->teams[first].pose.at, table->state->teams[team].pose.at) +
                            fow_charge_reach(table, team) + table->world->standings[team].outer);
    const BaySet roughly = fow_could_be_nearest(table, first, reach, &table->fight->targets);
    BaySet near = {0};
    BAY_SET_FOREACH (team, assaulting) {
        const BaySet own = fow_could_be_nearest(table, team, fow_charge_reach(table, team), &roughly);
        bay_set_add_all(&near, &own);
    }
    return near;
}

BayRemark fow_charge_teams(BayRun *run)
{
    const FowTable table = fow_table(run->world, run->state);
    const FowState *fight = table.fight;
    const BayRemark terrified = FOW_SAY(SAY_TERRIFIED, .group = fight->attacker);
    const BaySet near = targets_near(&table);
    BaySet waiting = list_waiting(run, &near);
    BaySet engaged;
    BaySet untouched;
    bool bogged = false;
    for (;;) {
        find_engagements(&table, &near, &engaged, &untouched);
        FowCharge charge;
        const int team = choose_charger(run, &waiting, &untouched, &charge);
        if (team == BAY_NONE)
            break;
        if (!charge_team(run, team, &charge))
            return terrified;
        bay_set_remove(&waiting, team);
        bogged |= fow_is_stalled(&table, team);
    }
    if (bogged && bay_set_is_empty(&engaged) && !fight->countering)
        return FOW_SAY(SAY_ALL_BOGGED, .group = fight->attacker);
    while (!bay_set_is_empty(&waiting)) {
        const int team = fow_nearest_pair(&table, &waiting, &near).team;
        if (!close_up(run, team, &near))
            return terrified;
        bay_set_remove(&waiting, team);
    }
    return BAY_NO_REMARK;
}

void fow_find_assaulted(BayRun *run)
{
    const FowTable table = fow_table(run->world, run->state);
    FowState *fight = fow_fight(run);
    fow_join_when_assaulted(run);
    const BayBounds ground = fow_ground_of_fight(&table);
    const double limit = fow_inches(&table, FOW_CHARGE);
    for (int group = 0; group < run->scenario->n_groups; group++) {
        if (run->scenario->groups[group].side == run->scenario->groups[fight->attacker].side)
            continue;
        const BaySet teams = fow_teams_of(&table, group);
        if (!fow_any_on_ground(&table, &teams, ground))
            continue;
        const BayPair nearest = fow_nearest_pair(&table, &teams, &fight->assaulting);
        if (!bay_within(nearest.gap, limit))
            continue;
        bay_set_add(&fight->assaulted, group);
        bay_set_add(&fight->fighting, group);
        bay_note_zone(run,
                      FOW_SAY(SAY_ASSAULTED, .team = nearest.team, .other = nearest.other, .group = group,
                              .limit = limit),
                      &fight->assaulting);
    }
}

int fow_stage_charge(BayRun *run)
{
    const BayRemark failure = fow_charge_teams(run);
    if (failure.message == FOW_MESSAGE(SAY_TERRIFIED))
        fow_send_back(run, SAY_GOES_BACK);
    if (failure.message != NULL)
        return fow_call_off(run, failure);

    fow_find_assaulted(run);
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
    if (refusal.message != NULL || fow_first_contact(&table, &end, &question->landmarks) != BAY_NONE)
        return refusal;
    const BayRemark wrong = fow_check_contacts(&table, answer->team, &end);
    if (wrong.message != NULL && wrong.message != FOW_MESSAGE(SAY_BEYOND_REACH))
        return wrong;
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
    const BaySet fair = fow_fair_game(&table, answer->team, &table.fight->targets);
    const BayRemark wrong = fow_check_contacts(&table, answer->team, &end);
    if (wrong.message != NULL || fow_first_contact(&table, &end, &fair) != BAY_NONE)
        return wrong;
    if (question->prompt.other != BAY_NONE)
        return FOW_SAY(SAY_MUST_JOIN, .team = answer->team, .other = question->prompt.other);
    return check_closer(&table, answer->team, &end, &question->landmarks);
}
