/* A Close Combat from its start: who is in it, ambush, and the order of attacks. */
#include "core/rules/asl/asl.h"

MESSAGE(placed, COMBAT_HIDDEN, N_("{team} is put on the map, concealed."));
MESSAGE(at_sea, WADING, N_("There is no Close Combat in {hex}, which is ocean."));
MESSAGE(apart, LANDING_CRAFT, N_("{team} and those aboard take no part in Close Combat."));
MESSAGE(no_ambush, AMBUSH, N_("Nobody has advanced into {hex}, so there can be no ambush."));
MESSAGE(from_the_houses, STREET_FIGHTING, N_("{team} is Street Fighting."));
MESSAGE(lurks, AMBUSH, N_("{side} rolls for ambush, at {modifier}."));
MESSAGE(lurked, AMBUSH, N_("{side} totals {total} for ambush, at {modifier}."));
MESSAGE(nobody_ambushes, AMBUSH, N_("Neither side is low enough to ambush the other."));
MESSAGE(ambushes, AMBUSH, N_("{side} ambushes, and makes all its attacks first."));
MESSAGE(ask_hand_to_hand, HAND_TO_HAND, N_("Does {side} declare hand-to-hand?"));
MESSAGE(hand_to_hand, HAND_TO_HAND, N_("The fight is hand-to-hand, on the red kill numbers."));
MESSAGE(not_hand_to_hand, HAND_TO_HAND, N_("Hand-to-hand is not allowed here."));
MESSAGE(in_turn, SEQUENTIAL, N_("A vehicle is there, so the sides attack in turn, {side} first."));
MESSAGE(at_once, LONE_COMBAT, N_("The Close Combat in {hex} is fought at once."));
MESSAGE(wins, OUTCOME, N_("{group} has cleared {hex}."));
MESSAGE(routs, OUTCOME, N_("{group} has left no unbroken enemy in {hex}."));
MESSAGE(loses, OUTCOME, N_("The attack by {group} on {hex} has been wiped out."));
MESSAGE(fell_back, OUTCOME, N_("{group} has been turned back from {hex}."));
MESSAGE(never_went, OUTCOME, N_("{group} has made no attack."));
MESSAGE(holds_on, OUTCOME, N_("The enemy still holds on in {hex} against {group}."));

bool asl_is_hull(const BayBoard *board, int unit)
{
    return asl_is_vehicle(board, unit) || asl_kind(board, unit) == ASL_KIND_GLIDER;
}

bool asl_can_fight(const BayBoard *board, int unit)
{
    const int carrier = asl_carrier(board, unit);
    return carrier == BAY_NONE
               ? asl_is_personnel(board, unit) || asl_is_hull(board, unit)
               : asl_is_personnel(board, unit) && asl_kind(board, carrier) != ASL_KIND_LANDING_CRAFT;
}

BaySet asl_fighters(const BayBoard *board, int side, bool friends)
{
    BaySet units = asl_flagged(board, ASL_FIGHTS);
    BAY_SET_FOREACH (unit, &units) {
        if ((bay_board_side(board, unit) == side) != friends)
            bay_set_remove(&units, unit);
    }
    return units;
}

bool asl_is_ambusher(const BayBoard *board, int unit)
{
    return asl_read_turn(board)->ambusher == bay_board_side(board, unit) + 1;
}

bool asl_is_street_fighter(const BayBoard *board, int unit)
{
    return asl_flag(board, unit, ASL_STREET) && asl_read_turn(board)->ambusher == 0;
}

static BayRemark about_side(const BayMessage *message, const BayBoard *board, const BaySet *units)
{
    return BAY_REMARK(message, .group = board->scenario->teams[bay_set_next(units, 0)].group);
}

static bool is_contested(const BayBoard *board, int side)
{
    const BaySet ours = asl_fighters(board, side, true);
    const BaySet theirs = asl_fighters(board, side, false);
    return !bay_set_is_empty(&ours) && !bay_set_is_empty(&theirs);
}

static bool is_being_bypassed(const BayBoard *board, int unit)
{
    const BaySet enemies = asl_side_in(board, bay_board_hex(board, unit), bay_board_side(board, unit), false);
    return asl_is_troops(board, unit) && asl_counter(board, unit, ASL_BYPASS) == 0 &&
           asl_find(board, &enemies, asl_is_in_bypass) != BAY_NONE;
}

static void gather(BayRun *run, int place)
{
    const BayBoard board = bay_board(run);
    const BaySet there = asl_all_in(&board, place);
    BAY_SET_FOREACH (unit, &there) {
        if (asl_kind(&board, unit) == ASL_KIND_DUMMY)
            asl_reveal(run, unit);
        if (asl_kind(&board, unit) == ASL_KIND_LANDING_CRAFT)
            bay_note(run, SAY(apart, .team = unit));
        if (!asl_can_fight(&board, unit))
            continue;
        asl_unit(run, unit)->flags |= ASL_FIGHTS |
                                      (bay_board_is(&board, unit, ASL_HIDDEN) ? ASL_WAS_HIDDEN : 0) |
                                      (bay_board_is(&board, unit, ASL_MELEE) ? ASL_WAS_IN_MELEE : 0) |
                                      (is_being_bypassed(&board, unit) ? ASL_STREET : 0);
        bay_set_status(run, SAY(placed, .team = unit), ASL_HIDDEN, false);
        if (asl_flag(&board, unit, ASL_STREET))
            bay_note(run, SAY(from_the_houses, .team = unit));
    }
    asl_seize_vehicles(run);
}

/* The Close Combat Phase, order by order. */
void asl_do_fights(BayRun *run, AslTask task)
{
    const BayBoard board = bay_board(run);
    const BayScenario *scenario = run->scenario;
    if (task.n == 0) {
        asl_clear_flags(run, ASL_GOES | ASL_REACTED | ASL_TO_FIRE);
        asl_end_movement(run);
    }
    if (task.n == scenario->n_orders)
        return;
    const BayOrder *order = &scenario->orders[task.n];
    const AslOrder *record = asl_order(run, task.n);
    bool only_fire = true;
    bool fought = false;
    for (int i = 0; i < scenario->n_orders; i++) {
        only_fire &= scenario->orders[i].kind == ASL_ORDER_FIRE;
        fought |= asl_order(run, i)->fought != 0 && asl_order(run, i)->place == record->place;
    }
    NEXT(run, TASK(FIGHTS, 0, .n = (int16_t)(task.n + 1)));
    if (order->kind == ASL_ORDER_ASSAULT || (only_fire && task.n == 0))
        NEXT(run, TASK(CONCLUDE, record->place, .n = task.n));
    if (order->kind != ASL_ORDER_ASSAULT || record->entered == 0 || fought ||
        asl_phase_of(&board, order) == ASL_PHASE_ROUT)
        return;
    const int16_t side = (int16_t)asl_order_side(scenario, order);
    const BaySet ours = asl_side_in(&board, record->place, side, true);
    const BaySet theirs = asl_side_in(&board, record->place, side, false);
    if (bay_set_is_empty(&ours) || bay_set_is_empty(&theirs))
        return;
    asl_order(run, task.n)->fought = 1;
    asl_turn(run)->order = task.n;
    if (asl_lies_in(scenario, record->place, ASL_OCEAN)) {
        bay_note(run, SAY(at_sea, .hex = record->place));
        return;
    }
    gather(run, record->place);
    NEXT(run, TASK(AMBUSH, record->place, .unit = side), TASK(SEQUENCE, record->place, .unit = side),
         TASK(MELEE, record->place, .unit = side));
}

static bool has_advanced(const BayBoard *board, int unit)
{
    return asl_flag(board, unit, ASL_ADVANCED) && asl_is_personnel(board, unit);
}

static bool is_ambush_possible(BayRun *run, int place)
{
    const BayBoard board = bay_board(run);
    const BaySet all = asl_flagged(&board, ASL_FIGHTS);
    const bool close = asl_lies_in(run->scenario, place, ASL_WOODS) ||
                       asl_in_building(run->scenario, place) || asl_in_thicket(run->scenario, place) ||
                       asl_find(&board, &all, asl_is_concealed) != BAY_NONE;
    bool hidden = false;
    bool melee = false;
    BAY_SET_FOREACH (unit, &all) {
        hidden |= asl_flag(&board, unit, ASL_WAS_HIDDEN);
        melee |= asl_flag(&board, unit, ASL_WAS_IN_MELEE);
    }
    if (melee || !close)
        return false;
    if (hidden || asl_find(&board, &all, has_advanced) != BAY_NONE)
        return true;
    bay_note(run, SAY(no_ambush, .hex = place));
    return false;
}

static BayRoll ambush_roll(const BayBoard *board, const BaySet *units, int place, bool attacking)
{
    static const BayModifier causes[] = {{2, N_("cavalry")},      {2, N_("vehicle")},     {2, N_("pillbox")},
                                         {2, N_("above a Bank")}, {1, N_("CX")},          {1, N_("Lax")},
                                         {1, N_("broken")},       {1, N_("pinned")},      {1, N_("berserk")},
                                         {1, N_("above Panjis")}, {1, N_("buttoned up")}, {1, N_("stunned")},
                                         {-1, N_("Stealthy")},    {-2, N_("concealed")}};
    BayRoll roll = {ASL_ROLL_AMBUSH, .aimless = true, .result = "rolled"};
    bool found[G_N_ELEMENTS(causes)] = {false};
    bool berserk = false;
    BAY_SET_FOREACH (unit, units) {
        const int position = asl_counter(board, unit, ASL_POSITION);
        const bool has[G_N_ELEMENTS(causes)] = {
            asl_is_cavalry(board, unit),
            asl_is_vehicle(board, unit),
            position == ASL_AT_PILLBOX,
            position == ASL_AT_BANK,
            bay_board_is(board, unit, ASL_CX),
            bay_board_has(board, unit, ASL_LAX) || bay_board_has(board, unit, ASL_INEXPERIENCED),
            bay_board_is(board, unit, ASL_BROKEN),
            bay_board_is(board, unit, ASL_PINNED),
            bay_board_is(board, unit, ASL_BERSERK),
            position == ASL_AT_PANJI,
            asl_is_afv(board, unit) && !asl_is_exposed(board, unit),
            bay_board_is(board, unit, ASL_STUNNED),
            asl_is_good_order(board, unit) &&
                (bay_board_has(board, unit, ASL_STEALTHY) || bay_board_has(board, unit, ASL_GURKHA) ||
                 asl_kind(board, unit) == ASL_KIND_HERO || asl_is_of(board, unit, ASL_NATION_PARTISAN)),
            asl_is_concealed(board, unit)};
        for (size_t i = 0; i < G_N_ELEMENTS(causes); i++)
            found[i] |= has[i];
        berserk |= bay_board_is(board, unit, ASL_BERSERK);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(causes); i++)
        bay_roll_add_bonus(&roll, found[i] ? causes[i].value : 0, causes[i].why);
    bay_roll_add_bonus(&roll, attacking && asl_in_thicket(board->scenario, place), N_("attacking in jungle"));
    const int leader = asl_best_leader(board, units, BAY_NONE);
    bay_roll_add_bonus(
        &roll, leader != BAY_NONE && bay_set_count(units) > 1 && !berserk ? asl_leadership(board, leader) : 0,
        N_("leader"));
    return roll;
}

typedef struct {
    int attackers, bonus; /* the ATTACKER's total, and the DEFENDER's modifier */
    int needed;           /* by the ATTACKER */
} Contest;

enum {
    NEITHER,
    ATTACKER,
    DEFENDER
};

static uint64_t who_ambushes(const void *data, BayFaces faces)
{
    const Contest *contest = data;
    const int lead = faces.first + contest->bonus - contest->attackers;
    return lead >= contest->needed ? ATTACKER : lead <= -3 ? DEFENDER : NEITHER;
}

static void spring(BayRun *run, const BaySet *ambushers, const BaySet *victims)
{
    const BayBoard board = bay_board(run);
    asl_turn(run)->ambusher = bay_board_side(&board, bay_set_next(ambushers, 0)) + 1;
    BAY_SET_FOREACH (unit, victims)
        asl_reveal(run, unit);
}

/* `unit` is the attacking side. `n` says that it has rolled, and `other` is then its total. */
void asl_do_ambush(BayRun *run, AslTask task)
{
    const BayBoard board = bay_board(run);
    const BaySet ours = asl_fighters(&board, task.unit, true);
    const BaySet theirs = asl_fighters(&board, task.unit, false);
    const BaySet *rollers = task.n == 0 ? &ours : &theirs;
    if (!is_contested(&board, task.unit))
        return;
    if (task.n == 0 && !is_ambush_possible(run, task.place))
        return;
    BayRoll roll = ambush_roll(&board, rollers, task.place, task.n == 0);
    const Contest contest = {task.other, roll.bonus,
                             bay_board_option(&board, ASL_OPTION_NIGHT) != ASL_NIGHT_NO ? 2 : 3};
    const BayFaces faces =
        asl_roll(run, bay_board_side(&board, bay_set_next(rollers, 0)), &roll,
                 about_side(&lurks, &board, rollers), task.n == 0 ? asl_its_face : who_ambushes, &contest);
    const uint64_t winner = task.n == 0 ? NEITHER : who_ambushes(&contest, faces);
    bay_tell_roll(run, &roll, faces, about_side(&lurked, &board, rollers), false);
    if (task.n == 0) {
        NEXT(run, TASK(AMBUSH, task.place, .unit = task.unit, .other = (int16_t)(faces.first + roll.bonus),
                       .n = 1));
    } else if (winner == NEITHER) {
        bay_note(run, SAY(nobody_ambushes, .n = 0));
    } else {
        const BaySet *ambushers = winner == ATTACKER ? &ours : &theirs;
        bay_note(run, about_side(&ambushes, &board, ambushers));
        spring(run, ambushers, winner == ATTACKER ? &theirs : &ours);
        asl_infiltrate(run, ambushers);
    }
}

static bool bars_hand_to_hand(const BayBoard *board, int unit)
{
    return !asl_is_troops(board, unit) || asl_counter(board, unit, ASL_POSITION) == ASL_AT_PILLBOX;
}

static bool seeks_hand_to_hand(const BayBoard *board, int unit)
{
    return asl_is_of(board, unit, ASL_NATION_JAPANESE) && asl_is_troops(board, unit) &&
           !bay_board_is(board, unit, ASL_PINNED) && !bay_board_is(board, unit, ASL_BROKEN);
}

static bool may_seek_hand_to_hand(const BayBoard *board, int unit)
{
    return bay_board_has(board, unit, ASL_GURKHA) || bay_board_has(board, unit, ASL_DARE_DEATH);
}

static bool is_hand_to_hand(BayRun *run, int side, const BaySet *ours, const BaySet *theirs)
{
    const BayBoard board = bay_board(run);
    const uint32_t traits = asl_order_in_hand(&board)->traits;
    const bool ambushed = asl_is_ambusher(&board, bay_set_next(theirs, 0));
    const bool ordered = bay_has(traits, ASL_BY_HAND_TO_HAND);
    const bool possible = asl_find(&board, ours, bars_hand_to_hand) == BAY_NONE &&
                          asl_find(&board, theirs, bars_hand_to_hand) == BAY_NONE;
    const bool free_to = possible && !ambushed &&
                         (bay_board_option(&board, ASL_OPTION_HAND_TO_HAND) != 0 ||
                          asl_find(&board, ours, may_seek_hand_to_hand) != BAY_NONE ||
                          (ordered && bay_has(traits, BAY_ALLOWED)));
    if (possible && asl_find(&board, ambushed ? theirs : ours, seeks_hand_to_hand) != BAY_NONE)
        return true;
    if (ordered && !free_to)
        bay_note(run, SAY(not_hand_to_hand, .n = 0));
    return free_to && (ordered || asl_ask(run, ASL_ASK_HAND_TO_HAND, side,
                                          about_side(&ask_hand_to_hand, &board, ours), false));
}

/* `unit` is the attacking side. `n` says that it is fought at once, in the Movement Phase. */
void asl_do_sequence(BayRun *run, AslTask task)
{
    const BayBoard board = bay_board(run);
    if (task.n != 0) {
        const BaySet movers = asl_movers(&board);
        const BaySet enemies = asl_side_in(&board, task.place, task.unit, false);
        const BaySet foes = asl_only(&board, &enemies, asl_can_fight);
        asl_flag_all(run, &movers, ASL_FIGHTS);
        asl_flag_all(run, &foes, ASL_FIGHTS);
        BAY_SET_FOREACH (unit, &foes)
            asl_unit(run, unit)->flags |=
                asl_is_smc(&board, unit) && bay_board_is(&board, unit, ASL_MELEE) ? ASL_HAS_STRUCK : 0;
        if (is_contested(&board, task.unit))
            bay_note(run, SAY(at_once, .hex = task.place));
        NEXT(run, TASK(MELEE, task.place, .unit = task.unit, .other = 1));
    }
    const BaySet ours = asl_fighters(&board, task.unit, true);
    const BaySet theirs = asl_fighters(&board, task.unit, false);
    if (!is_contested(&board, task.unit))
        return;
    if (task.n == 0)
        asl_declare_withdrawals(run);
    asl_turn(run)->hand_to_hand = is_hand_to_hand(run, task.unit, &ours, &theirs);
    if (asl_turn(run)->hand_to_hand != 0)
        bay_note(run, SAY(hand_to_hand, .n = 0));
    const bool we_drive = asl_find(&board, &ours, asl_is_hull) != BAY_NONE;
    const bool they_drive = asl_find(&board, &theirs, asl_is_hull) != BAY_NONE;
    const bool they_start =
        asl_turn(run)->ambusher != 0 ? asl_turn(run)->ambusher != task.unit + 1 : we_drive && !they_drive;
    const int16_t other = (int16_t)bay_board_side(&board, bay_set_next(&theirs, 0));
    const int16_t sides[] = {(int16_t)(they_start ? other : task.unit),
                             (int16_t)(they_start ? task.unit : other)};
    if (asl_turn(run)->ambusher != 0) {
        NEXT(run, TASK(ALTERNATE, task.place, .unit = sides[0], .other = sides[0]),
             TASK(ALTERNATE, task.place, .unit = sides[1], .other = sides[1]));
    } else if (we_drive || they_drive) {
        bay_note(run, about_side(&in_turn, &board, they_start ? &theirs : &ours));
        NEXT(run, TASK(ALTERNATE, task.place, .unit = sides[0], .other = sides[1]));
    } else {
        NEXT(run, TASK(DECLARE, task.place, .unit = sides[0]), TASK(DECLARE, task.place, .unit = sides[1]),
             TASK(STRIKES, task.place, .unit = sides[0]), TASK(STRIKES, task.place, .unit = sides[1]),
             TASK(HARM, 0, .n = 0));
    }
}

void asl_do_declare(BayRun *run, AslTask task)
{
    if (asl_declare_one(run, task.unit))
        NEXT(run, task);
    else
        asl_turn(run)->plan = 0;
}

/* One attack by the side `unit`, with its losses at once; then it is the turn of `other`. `n` says that that
 * side has had none to make. */
void asl_do_alternate(BayRun *run, AslTask task)
{
    const int launcher = asl_choose_launcher(run, task.unit, task.place);
    const bool declared = launcher != BAY_NONE || asl_declare_one(run, task.unit);
    if (!declared || task.unit != task.other)
        asl_turn(run)->plan = 0;
    if (declared || (task.n == 0 && task.unit != task.other))
        NEXT(run, TASK(ALTERNATE, task.place, .unit = task.other, .other = task.unit, .n = !declared));
    if (launcher != BAY_NONE)
        NEXT(run, TASK(LAUNCH, task.place, .unit = (int16_t)launcher));
    else
        NEXT(run, TASK(STRIKES, task.place, .unit = task.unit), TASK(HARM, 0, .n = 0));
}

static bool counts(const BayBoard *board, int unit)
{
    return asl_can_fight(board, unit) && !bay_board_is(board, unit, ASL_ABANDONED) &&
           asl_kind(board, unit) != ASL_KIND_GLIDER;
}

static bool is_unbroken(const BayBoard *board, int unit)
{
    return counts(board, unit) && !bay_board_is(board, unit, ASL_BROKEN);
}

static BayOutcome outcome_of(const BayBoard *board, const BayOrder *order, const AslOrder *record)
{
    const int side = asl_order_side(board->scenario, order);
    const BaySet survivors = bay_order_teams(board, order);
    const BaySet ours = asl_side_in(board, record->place, side, true);
    const BaySet theirs = asl_side_in(board, record->place, side, false);
    const bool close = order->kind == ASL_ORDER_ASSAULT;
    if (record->entered == 0 && record->repulsed == 0)
        return BAY_NO_ASSAULT;
    if (bay_set_is_empty(&survivors) && bay_set_is_empty(&ours))
        return BAY_DEFENDER_WINS;
    if (record->entered == 0)
        return BAY_REPULSED;
    if (asl_find(board, &theirs, close ? counts : is_unbroken) == BAY_NONE)
        return BAY_ATTACKER_WINS;
    return close && bay_set_is_empty(&ours) ? BAY_REPULSED : BAY_UNDECIDED;
}

/* `n` is the order. */
void asl_do_conclude(BayRun *run, AslTask task)
{
    static const BayMessage *const endings[] = {[BAY_ATTACKER_WINS] = &wins,
                                                [BAY_DEFENDER_WINS] = &loses,
                                                [BAY_REPULSED] = &fell_back,
                                                [BAY_NO_ASSAULT] = &never_went,
                                                [BAY_UNDECIDED] = &holds_on};
    const BayBoard board = bay_board(run);
    const BayScenario *scenario = run->scenario;
    const BayOrder *order = &scenario->orders[task.n];
    const BaySet named = bay_scenario_teams_in(scenario, order->by);
    BayResult result = {outcome_of(&board, order, asl_order(run, task.n)), bay_order_group(scenario, order),
                        task.n};
    BaySet assaulted = {0};
    for (int unit = 0; unit < scenario->n_teams; unit++) {
        const BayTeam *team = &scenario->teams[unit];
        if (bay_set_has(&named, unit) && team->group != result.group)
            bay_set_add(&result.with, team->group);
        else if (team->side != asl_order_side(scenario, order) &&
                 (bay_board_hex(&board, unit) == task.place ||
                  bay_team_hex(scenario, run->world->start, unit) == task.place))
            bay_set_add(&assaulted, team->group);
    }
    const bool broke = result.outcome == BAY_ATTACKER_WINS && order->kind != ASL_ORDER_ASSAULT;
    bay_conclude(
        run, BAY_REMARK(broke ? &routs : endings[result.outcome], .group = result.group, .hex = task.place),
        &result, &assaulted);
}
