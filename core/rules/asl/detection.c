/* Running into concealed units, and overrunning a lone SMC. */
#include "core/rules/asl/asl.h"

MESSAGE(placed, DETECTION, N_("{team} is put on the map, concealed."));
MESSAGE(all_dummies, DETECTION, N_("There was nobody in {hex}."));
MESSAGE(own_dummies, DETECTION, N_("The moving stack has no real unit to show."));
MESSAGE(forced_back, DETECTION,
        N_("{team} is forced back to {hex}, where its move ends and its MF count as spent."));
MESSAGE(lands_in_water, BOAT_UNLOADING, N_("{team} is left at the water line, and not in its boat."));
MESSAGE(barred, FORTIFIED,
        N_("{hex} is fortified and held, so {team} stays where it is, and its phase is over."));
MESSAGE(surrenders, ROUT, N_("{team} surrenders."));
MESSAGE(cut_down, ROUT,
        N_("{team} is driven back, and is eliminated for ending its rout next to the enemy."));
MESSAGE(ask_jungle, JUNGLE, N_("{team} is hidden and Stealthy in {hex}, which the enemy is entering."));
MESSAGE(unseen, JUNGLE, N_("{team} stays hidden, and the enemy comes on."));
MESSAGE(hunter_dies, TANK_HUNTER,
        N_("{team} is found with no tank to attack, and is eliminated. It forces nobody back."));
MESSAGE(ask_night, NIGHT, N_("The enemy has walked into {hex} in the dark. Does {team} fire?"));
MESSAGE(walks_in, NIGHT, N_("{team} walks into {hex}."));
MESSAGE(locked, NIGHT, N_("{team} has been fired on, and may not leave the Location."));
MESSAGE(ask_overrun, MULTIPLE_CONCEALED,
        N_("Only {other} has shown itself in {hex}. Does {team} try to overrun it?"));
MESSAGE(not_alone, MULTIPLE_CONCEALED, N_("{team} is not alone after all."));
MESSAGE(test, INFANTRY_OVERRUN, N_("{team} takes a task check to overrun, against {number}, at {modifier}."));
MESSAGE(dares, INFANTRY_OVERRUN,
        N_("{team} passes its task check to overrun: {total} against {number}, at {modifier}."));
MESSAGE(balks, INFANTRY_OVERRUN,
        N_("{team} fails its task check to overrun: {total} against {number}, at {modifier}."));
MESSAGE(ask_lone, LONE_SMC, N_("{team} is being overrun in {hex}. Does it give ground?"));
MESSAGE(ask_push, LONE_SMC, N_("Where does {team} go? The ATTACKER chooses."));
MESSAGE(pushed, LONE_SMC, N_("{team} is retreated to {hex}."));
MESSAGE(rounds_up, WAVE_HARMLESS,
        N_("The wave has reached only disrupted or unarmed units in {hex}, which do not stop it."));
MESSAGE(grabs, UNARMED_LOCATION, N_("{team} tries to capture the unarmed units in {hex} at once."));
MESSAGE(hazard, HAZARDS, N_("{team} is attacked by the {terrain} in {hex}."));
MESSAGE(ask_show, VEHICLE_CONCEALMENT,
        N_("{other} has driven into {hex}. Do those concealed there show themselves, or take a PAATC?"));
MESSAGE(joint, VEHICLE_CONCEALMENT,
        N_("Those concealed in {hex} take one PAATC, against {number}, at {modifier}."));
MESSAGE(lie_low, VEHICLE_CONCEALMENT,
        N_("Those concealed in {hex} pass their PAATC: {total} against {number}, at {modifier}."));
MESSAGE(bolt, VEHICLE_CONCEALMENT,
        N_("Those concealed in {hex} fail their PAATC: {total} against {number}, at {modifier}."));
MESSAGE(is_pinned, VEHICLE_CONCEALMENT, N_("{team} is pinned."));

static bool is_real(const BayBoard *board, int unit)
{
    return asl_kind(board, unit) != ASL_KIND_DUMMY;
}

static bool is_disrupted(const BayBoard *board, int unit)
{
    return bay_board_is(board, unit, ASL_DISRUPTED);
}

static bool is_no_lurker(const BayBoard *board, int unit)
{
    return !asl_is_troops(board, unit) || !bay_board_is(board, unit, ASL_HIDDEN) ||
           !bay_board_has(board, unit, ASL_STEALTHY) ||
           asl_counter(board, unit, ASL_POSITION) == ASL_AT_PILLBOX || asl_gun_of(board, unit) != BAY_NONE;
}

static bool may_lurk(const BayBoard *board, int place, const BaySet *concealed)
{
    const BayScenario *scenario = board->scenario;
    return asl_in_thicket(scenario, place) && !asl_in_building(scenario, place) &&
           !bay_set_is_empty(concealed) && asl_find(board, concealed, is_no_lurker) == BAY_NONE;
}

static int choose_lurking(BayRun *run, int place, const BaySet *concealed)
{
    const BayBoard board = bay_board(run);
    const int first = bay_set_next(concealed, 0);
    if (!may_lurk(&board, place, concealed))
        return ASL_JUNGLE_BLOCK;
    const int choice = bay_choose_word(run, ASL_ASK_JUNGLE, bay_board_side(&board, first),
                                       SAY(ask_jungle, .team = first, .hex = place), ASL_JUNGLE_BLOCK);
    if (choice == ASL_JUNGLE_HIDE)
        bay_note(run, SAY(unseen, .team = first));
    BAY_SET_FOREACH (unit, concealed) {
        if (choice == ASL_JUNGLE_FIRE)
            asl_reveal(run, unit);
    }
    return choice;
}

/* Fire that the defenders chose, at whoever has walked in. */
void asl_do_surprise(BayRun *run, AslTask task)
{
    const BayBoard board = bay_board(run);
    const BaySet movers = asl_movers(&board);
    if (bay_set_is_empty(&movers))
        return;
    const AslHolders holders =
        asl_holders(&board, task.place, bay_board_side(&board, bay_set_next(&movers, 0)));
    const BaySet firers = asl_only(&board, &holders.known, asl_may_fire_point_blank);
    asl_flag_all(run, &firers, ASL_FIRES);
    NEXT(run, TASK(SMALL_ARMS, task.place, .n = ASL_FIRST_FIRE));
}

void asl_find_hunters(BayRun *run, const BaySet *enemies)
{
    const BayBoard board = bay_board(run);
    BAY_SET_FOREACH (unit, enemies) {
        if (bay_board_has(&board, unit, ASL_TANK_HUNTER) && bay_board_is(&board, unit, ASL_HIDDEN) &&
            asl_phase_of(&board, asl_order_in_hand(&board)) == ASL_PHASE_MOVEMENT)
            asl_eliminate(run, SAY(hunter_dies, .team = unit));
    }
}

/* True if the defenders let the movers in. */
static bool lurk(BayRun *run, AslTask task, const BaySet *concealed)
{
    const BayBoard board = bay_board(run);
    const BaySet movers = asl_movers(&board);
    const bool moving =
        asl_phase_of(&board, asl_order_in_hand(&board)) == ASL_PHASE_MOVEMENT && task.other == 0;
    const int choice = moving ? choose_lurking(run, task.place, concealed) : ASL_JUNGLE_BLOCK;
    /* A MMC is fired at in any case. */
    if (choice == ASL_JUNGLE_FIRE && asl_find(&board, &movers, asl_is_mmc) == BAY_NONE)
        NEXT(run, TASK(SURPRISE, task.place, .n = 0));
    if (choice != ASL_JUNGLE_BLOCK)
        NEXT(run, TASK(ENTER, task.place, .n = task.n));
    return choice != ASL_JUNGLE_BLOCK;
}

/* `other` says that a fortified building bars the way. */
void asl_do_detect(BayRun *run, AslTask task)
{
    const BayBoard board = bay_board(run);
    const BaySet movers = asl_movers(&board);
    const AslHolders holders =
        asl_holders(&board, task.place, bay_board_side(&board, bay_set_next(&movers, 0)));
    if (asl_find(&board, &movers, is_real) == BAY_NONE) {
        bay_note(run, SAY(own_dummies, .n = 0));
        BAY_SET_FOREACH (unit, &movers)
            asl_reveal(run, unit);
        return;
    }
    if (lurk(run, task, &holders.concealed))
        return;
    const bool routing = asl_phase_of(&board, asl_order_in_hand(&board)) == ASL_PHASE_ROUT;
    asl_find_hunters(run, &holders.concealed);
    BAY_SET_FOREACH (unit, &holders.concealed) {
        if (!bay_in_play(run->state, unit))
            continue;
        if (!routing)
            bay_set_status(run, SAY(placed, .team = unit), ASL_HIDDEN, false);
        if (is_real(&board, unit) && bay_set_is_empty(&holders.known))
            asl_unit(run, unit)->candidate = ASL_HARM_REVEAL;
    }
    NEXT(run, TASK(SELECT, 0, .other = ASL_HARM_REVEAL, .n = 1), TASK(HARM, 0, .n = 0),
         TASK(DETECTED, task.place, .other = task.other, .n = task.n));
}

static void force_back(BayRun *run, int place, const BayMessage *why)
{
    const BayBoard board = bay_board(run);
    const BaySet movers = asl_movers(&board);
    const int from = bay_board_hex(&board, bay_set_next(&movers, 0));
    BAY_SET_FOREACH (unit, &movers) {
        asl_reveal(run, unit);
        bay_note(run, BAY_REMARK(why, .team = unit, .hex = why == &barred ? place : from));
        if (asl_carrier(&board, unit) != BAY_NONE) {
            asl_get_off(run, SAY(lands_in_water, .team = unit));
            bay_change(run, SAY(lands_in_water, .team = unit, .quiet = true), ASL_POSITION,
                       ASL_AT_WATER_LINE);
        }
    }
    asl_flag_all(run, &movers, ASL_HALTED | ASL_HAS_MOVED);
    asl_order(run, asl_turn(run)->order)->repulsed = 1;
    if (asl_phase_of(&board, asl_order_in_hand(&board)) == ASL_PHASE_MOVEMENT)
        NEXT(run, TASK(HAZARD, from, .n = 0));
    else
        asl_halt(run, true);
}

static void meet_in_the_dark(BayRun *run, AslTask task, int defender)
{
    const BayBoard board = bay_board(run);
    const BaySet movers = asl_movers(&board);
    const bool fires = asl_may_fire_point_blank(&board, defender) &&
                       asl_ask(run, ASL_ASK_NIGHT, bay_board_side(&board, defender),
                               SAY(ask_night, .team = defender, .hex = task.place), true);
    BAY_SET_FOREACH (unit, &movers) {
        asl_step_to(run, SAY(walks_in, .team = unit), task.place);
        asl_reveal(run, unit);
        asl_unit(run, unit)->flags |= ASL_HAS_MOVED;
        bay_set_status(run, SAY(locked, .team = unit), ASL_CC, fires);
    }
    asl_order(run, asl_turn(run)->order)->entered |=
        task.place == asl_order(run, asl_turn(run)->order)->place;
    if (fires)
        NEXT(run, TASK(SURPRISE, task.place, .n = 0));
}

void asl_do_detected(BayRun *run, AslTask task)
{
    const BayBoard board = bay_board(run);
    const BaySet movers = asl_movers(&board);
    const int lead = asl_lead(&board, &movers);
    const AslHolders holders = asl_holders(&board, task.place, bay_board_side(&board, lead));
    const bool routing = asl_phase_of(&board, asl_order_in_hand(&board)) == ASL_PHASE_ROUT;
    const bool stopped = !bay_set_is_empty(&holders.known) ||
                         (routing && asl_find(&board, &holders.harmless, is_disrupted) != BAY_NONE);
    if (!stopped && asl_find(&board, &holders.concealed, is_real) != BAY_NONE) {
        NEXT(run, TASK(DETECT, task.place, .other = task.other, .n = task.n));
    } else if (!stopped) {
        if (bay_set_is_empty(&holders.harmless))
            bay_note(run, SAY(all_dummies, .hex = task.place));
        BAY_SET_FOREACH (unit, &holders.concealed)
            asl_reveal(run, unit);
        NEXT(run, TASK(ENTER, task.place, .n = task.n));
    } else if (task.other != 0) {
        force_back(run, task.place, &barred);
    } else if (routing) {
        BAY_SET_FOREACH (unit, &movers) {
            const bool yields = (is_disrupted(&board, unit) || bay_board_is(&board, unit, ASL_ENCIRCLED)) &&
                                !asl_is_of(&board, unit, ASL_NATION_JAPANESE) &&
                                asl_find(&board, &holders.known, asl_is_good_order) != BAY_NONE;
            bay_set_status(run, BAY_REMARK(yields ? &surrenders : &cut_down, .team = unit),
                           yields ? BAY_CAPTURED : BAY_DESTROYED, true);
        }
        asl_halt(run, true);
    } else if (bay_board_option(&board, ASL_OPTION_NIGHT) == ASL_NIGHT_NVR_0) {
        meet_in_the_dark(run, task, bay_set_next(&holders.known, 0));
    } else if (holders.lone != BAY_NONE && asl_is_mmc(&board, lead) &&
               asl_counter(&board, lead, ASL_MOUNT) == ASL_ON_FOOT &&
               asl_ask(run, ASL_ASK_OVERRUN, bay_board_side(&board, lead),
                       SAY(ask_overrun, .team = lead, .other = holders.lone, .hex = task.place), true)) {
        NEXT(run, TASK(LONE_TEST, task.place, .n = task.n));
    } else {
        force_back(run, task.place, &forced_back);
    }
}

int asl_lone_modifier(const BayBoard *board, int unit, int from, int to)
{
    const AslAttack attack = {unit, bay_board_side(board, unit), from, to};
    int hindrance = 0;
    BAY_FEATURE_FOREACH (feature, board->scenario, to) {
        const int sight = asl_terrain_value(board->scenario, feature->piece, ASL_TERRAIN_SIGHT);
        if (feature->side == BAY_NONE &&
            (sight == ASL_OPACITY_HINDERS || sight == ASL_OPACITY_IN_LEAF || sight == ASL_OPACITY_BARE))
            hindrance =
                MAX(hindrance, asl_terrain_value(board->scenario, feature->piece, ASL_TERRAIN_HINDRANCE));
    }
    return asl_cover(board, &attack, asl_holders(board, to, attack.side).lone).value + hindrance +
           asl_smoke_in(board->scenario, to);
}

/* A leader's check stands for all who are with him. Otherwise each MMC takes its own; `unit` is the next to.
 */
void asl_do_lone_test(BayRun *run, AslTask task)
{
    const BayBoard board = bay_board(run);
    const BaySet movers = asl_movers(&board);
    const BaySet mmc = asl_only(&board, &movers, asl_is_mmc);
    const int leader = task.unit == 0 ? asl_best_leader(&board, &movers, BAY_NONE) : BAY_NONE;
    const int unit = leader != BAY_NONE ? leader : bay_set_next(&mmc, task.unit);
    if (bay_set_is_empty(&mmc)) {
        asl_halt(run, false);
        return;
    }
    if (unit != BAY_NONE) {
        const BayRoll roll =
            asl_check_of(&board, unit, ASL_ROLL_TASK,
                         asl_lone_modifier(&board, unit, bay_board_hex(&board, unit), task.place),
                         N_("the defender's cover"));
        const bool passed = asl_test(run, roll, SAY(test, .team = unit), &dares, &balks);
        if (!passed && leader != BAY_NONE)
            asl_halt(run, false);
        else if (!passed)
            asl_unit(run, unit)->flags =
                (asl_unit(run, unit)->flags & ~(uint32_t)ASL_GOES) | ASL_HALTED | ASL_HAS_MOVED;
        task.unit = (int16_t)(leader != BAY_NONE ? run->scenario->n_teams : unit + 1);
        NEXT(run, task);
        return;
    }
    const AslHolders holders = asl_holders(&board, task.place, bay_board_side(&board, bay_set_next(&mmc, 0)));
    const int other = asl_find(&board, &holders.concealed, is_real);
    if (other == BAY_NONE) {
        NEXT(run, TASK(ENTER, task.place, .n = task.n));
        return;
    }
    bay_note(run, SAY(not_alone, .team = holders.lone));
    asl_reveal(run, other);
    force_back(run, task.place, &forced_back);
}

static bool gives_ground(BayRun *run, int unit)
{
    const BayBoard board = bay_board(run);
    const int place = bay_board_hex(&board, unit);
    const int refuge = asl_refuge(&board, unit);
    if (refuge == BAY_NO_HEX || !asl_is_good_order(&board, unit) || bay_board_is(&board, unit, ASL_PINNED) ||
        bay_board_is(&board, unit, ASL_TI) ||
        !asl_ask(run, ASL_ASK_LONE, bay_board_side(&board, unit), SAY(ask_lone, .team = unit, .hex = place),
                 false))
        return false;
    const BayWay way =
        bay_choose_way(run, ASL_ASK_PUSH, SAY(ask_push, .team = unit), 1, &(BayWay){2, {place, refuge}});
    asl_step_to(run, SAY(pushed, .team = unit), bay_way_end(&way));
    return true;
}

/* What the defenders do once Infantry is among them. `n` says that a lone SMC may give ground. */
void asl_do_lone(BayRun *run, AslTask task)
{
    const BayBoard board = bay_board(run);
    const BaySet movers = asl_movers(&board);
    const int lead = bay_set_next(&movers, 0);
    if (lead == BAY_NONE)
        return;
    const int side = bay_board_side(&board, lead);
    const AslHolders holders = asl_holders(&board, task.place, side);
    const bool overrun = holders.lone != BAY_NONE && asl_find(&board, &movers, asl_is_mmc) != BAY_NONE &&
                         asl_counter(&board, lead, ASL_MOUNT) == ASL_ON_FOOT;
    const bool only_harmless = bay_set_is_empty(&holders.known) && !bay_set_is_empty(&holders.harmless);
    const bool seizes = only_harmless && asl_flag(&board, lead, ASL_CAPTURES) &&
                        asl_find(&board, &holders.harmless, asl_is_unarmed) != BAY_NONE;
    if (only_harmless && asl_flag(&board, lead, ASL_IN_WAVE))
        bay_note(run, SAY(rounds_up, .hex = task.place));
    if (seizes)
        bay_note(run, SAY(grabs, .team = lead, .hex = task.place));
    if (overrun && task.n != 0 && gives_ground(run, holders.lone))
        return;
    if (overrun || seizes)
        NEXT(run, TASK(SEQUENCE, task.place, .unit = (int16_t)side, .n = 1));
    NEXT(run, TASK(POINT_BLANK, task.place, .n = 0));
}

/* `n` is 0 for Residual FP, and then 1 for mines. */
void asl_do_hazard(BayRun *run, AslTask task)
{
    const BayBoard board = bay_board(run);
    const BaySet movers = asl_movers(&board);
    const int piece = asl_piece(run->scenario, task.place, task.n == 0 ? ASL_RESIDUAL_FIRE : ASL_MINEFIELD);
    const int lead = asl_find(&board, &movers, asl_is_personnel);
    if (task.n == 0)
        NEXT(run, TASK(HAZARD, task.place, .n = 1));
    if (piece == BAY_NONE || lead == BAY_NONE)
        return;
    AslAttack attack = {BAY_NONE,          bay_board_side(&board, lead) == 0, task.place,
                        task.place,        task.n == 0 ? ASL_FIRST_FIRE : 0,  {.parts = ASL_FP},
                        .targets = movers, .uncovered = task.n != 0,          .hit = task.n != 0};
    attack.side = MIN(attack.side, run->scenario->n_sides - 1);
    bay_roll_add_bonus(&attack.power,
                       ASL_FP * (int)run->scenario->terrain[piece].values[ASL_TERRAIN_FIREPOWER].number,
                       asl_terrain_types[run->scenario->terrain[piece].type].label);
    bay_note(run, SAY(hazard, .team = lead, .terrain = piece, .hex = task.place));
    asl_attack(run, &attack);
}

static bool is_flushable(const BayBoard *board, int unit)
{
    return !is_real(board, unit) || (asl_is_troops(board, unit) && asl_owes_paatc(board, unit));
}

void asl_do_flush(BayRun *run, AslTask task)
{
    const BayBoard board = bay_board(run);
    const AslHolders holders = asl_holders(&board, task.place, bay_board_side(&board, task.unit));
    const BaySet hiding = asl_only(&board, &holders.concealed, is_flushable);
    const int first = bay_set_next(&hiding, 0);
    const bool on_woods_road = asl_lies_in(run->scenario, task.place, ASL_WOODS) &&
                               asl_lies_in(run->scenario, task.place, ASL_ROAD) &&
                               asl_order_in_hand(&board)->kind != ASL_ORDER_OVERRUN;
    if (asl_counter(&board, task.unit, ASL_BYPASS) != 0 || on_woods_road ||
        choose_lurking(run, task.place, &holders.concealed) != ASL_JUNGLE_BLOCK || first == BAY_NONE)
        return;
    const int side = bay_board_side(&board, first);
    bool shown = asl_ask(run, ASL_ASK_SHOW, side,
                         SAY(ask_show, .team = first, .other = task.unit, .hex = task.place), false);
    if (!shown) {
        const BaySet friends = asl_side_in(&board, task.place, side, true);
        const int leader = asl_best_leader(&board, &friends, BAY_NONE);
        BayRoll roll = {ASL_ROLL_PAATC, .needs = G_MAXINT, .paired = true};
        bool green = false;
        BAY_SET_FOREACH (unit, &hiding) {
            roll.needs = MIN(roll.needs, is_real(&board, unit) ? asl_morale(&board, unit) : 7);
            green |= is_real(&board, unit) && asl_paatc_modifier(&board, unit) > 0;
        }
        bay_roll_add_bonus(&roll, leader != BAY_NONE ? asl_leadership(&board, leader) : 0, N_("leader"));
        bay_roll_add_bonus(&roll, green, N_("1PAATC"));
        shown = !asl_test(run, roll, SAY(joint, .team = first, .hex = task.place), &lie_low, &bolt);
        asl_flag_all(run, &hiding, shown ? ASL_TESTED | ASL_BALKED : ASL_TESTED);
    }
    BAY_SET_FOREACH (unit, &hiding) {
        if (shown)
            asl_reveal(run, unit);
        if (asl_flag(&board, unit, ASL_BALKED) && is_real(&board, unit))
            bay_set_status(run, SAY(is_pinned, .team = unit), ASL_PINNED, true);
    }
}
