/* The Fire Resolution Phase, a stack at a time: its markers, its victim, and then the others' checks. */
#include "core/rules/lhy/lhy.h"

MESSAGE(rolls, FIRE_RESOLUTION, N_("A fire marker in {hex} is rolled at {modifier}, against cohesion {n}."));
MESSAGE(no_effect, FIRE_RESOLUTION,
        N_("Fire in {hex}, at {modifier}, totals {total}: not above cohesion {n}."));
MESSAGE(shakes, FIRE_RESOLUTION, N_("Fire in {hex}, at {modifier}, totals {total}: above cohesion {n}."));
MESSAGE(strikes, FIRE_RESOLUTION, N_("Fire in {hex}, at {modifier}, totals {total}: a casualty."));
MESSAGE(by_chance, FIRE_VICTIM,
        N_("Units in {hex} tie as the victim, and a die decides: {n} faces for each, in order."));
MESSAGE(victim_is, FIRE_VICTIM, N_("The fire in {hex} falls on {team}."));

static BaySet under_fire(const BayBoard *board)
{
    BaySet stack = bay_friends_in(board, lhy_read_turn(board)->hex, lhy_read_turn(board)->side);
    BAY_SET_FOREACH (unit, &stack) {
        if (lhy_is_vehicle(board, unit))
            bay_set_remove(&stack, unit);
    }
    return stack;
}

/* The higher, the sooner it is the victim. Each figure is under 32. */
static int exposure(const BayBoard *board, int unit)
{
    int rank = bay_board_is(board, unit, LHY_CONCEALED) ? 2 : 3;
    rank = bay_board_is(board, unit, LHY_DISRUPTED) ? 1 : rank;
    rank = lhy_is_combat(board, unit) ? rank : 0;
    return ((rank * 32 + lhy_cohesion(board, unit)) * 32 + lhy_assault_value(board, unit)) * 32 + 16 +
           (int)bay_board_stat(board, unit, LHY_STAT_SMALL_ARMS)->number;
}

static BaySet possible_victims(const BayBoard *board, const BaySet *stack)
{
    int most = 0;
    BaySet victims = {0};
    BAY_SET_FOREACH (unit, stack) {
        if (exposure(board, unit) > most)
            victims = (BaySet){0};
        most = MAX(most, exposure(board, unit));
        if (exposure(board, unit) == most)
            bay_set_add(&victims, unit);
    }
    return victims;
}

static bool is_ready_leader(const BayBoard *board, int unit)
{
    return lhy_kind(board, unit) == LHY_LEADER && lhy_in_good_order(board, unit);
}

static int roll_marker(BayRun *run, const BaySet *stack, int value)
{
    static const BayRow rows[] = {[LHY_UNHARMED] = {"no-effect", &no_effect},
                                  [LHY_SHAKEN] = {"disrupted", &shakes},
                                  [LHY_STRUCK] = {"casualty", &strikes}};
    const BayBoard board = bay_board(run);
    const BaySet victims = possible_victims(&board, stack);
    const int victim = bay_set_next(&victims, 0);
    const int cohesion = lhy_cohesion(&board, victim);
    const int leader = lhy_steadiest(&board, stack, is_ready_leader);
    BayRoll roll = {LHY_ROLL_FIRE, .against = cohesion + 1, .totalled = true};
    bay_roll_add_bonus(&roll, value, N_("marker"));
    if (leader != BAY_NONE && lhy_cohesion(&board, leader) > cohesion)
        bay_roll_add_bonus(&roll, bay_board_option(&board, LHY_OPTION_FIRE_LEADER), N_("leader"));
    roll.needs = roll.against - roll.bonus;
    for (int face = MAX(roll.needs, 1); face <= BAY_SIDES_MAX; face++)
        roll.rows[face - 1] =
            face + roll.bonus >= bay_board_option(&board, LHY_OPTION_FIRE_CASUALTY) ? LHY_STRUCK : LHY_SHAKEN;
    int firer = 0;
    while (bay_board_side(&board, firer) == lhy_turn(run)->side)
        firer++;
    return bay_roll_on_table(
        run, bay_board_side(&board, firer), roll,
        SAY(rolls, .team = victim, .hex = lhy_turn(run)->hex, .n = cohesion, .cue = BAY_CUE_HEX), rows);
}

/* The markers of a stack are rolled one to a run, so that odds can merge them. */
static void roll_next_marker(BayRun *run, int marked)
{
    const BayBoard board = bay_board(run);
    LhyTurn *turn = lhy_turn(run);
    turn->hex = bay_board_hex(&board, marked);
    turn->side = bay_board_side(&board, marked);
    const BaySet stack = under_fire(&board);
    const int marker = __builtin_ctzll(lhy_unit(run, marked)->markers);
    BAY_SET_FOREACH (unit, &stack)
        lhy_set_markers(run, unit, lhy_unit(run, unit)->markers & ~(UINT64_C(1) << marker));
    const int harm = roll_marker(run, &stack, turn->markers[marker]);
    turn->harm = MAX(turn->harm, harm);
}

static void harm_victim(BayRun *run)
{
    const BayBoard board = bay_board(run);
    LhyTurn *turn = lhy_turn(run);
    const BaySet stack = under_fire(&board);
    const BaySet victims = possible_victims(&board, &stack);
    int victim = bay_set_next(&victims, 0);
    for (int lot = lhy_draw_lots(run, turn->side, SAY(by_chance, .team = victim, .hex = turn->hex),
                                 bay_set_count(&victims));
         lot > 0; lot--)
        victim = bay_set_next(&victims, victim + 1);
    if (bay_set_count(&stack) > 1)
        bay_note(run, SAY(victim_is, .team = victim, .hex = turn->hex));
    if (turn->harm == LHY_STRUCK || bay_board_is(&board, victim, LHY_DISRUPTED) ||
        bay_board_is(&board, victim, LHY_HEROIC) || lhy_is_stubborn(&board, victim))
        lhy_casualty(run, victim, true);
    else
        lhy_disrupt(run, victim);
    BAY_SET_FOREACH (unit, &stack)
        lhy_unit(run, unit)->checks = unit != victim && !lhy_is_stubborn(&board, unit);
    turn->harm = LHY_UNHARMED;
}

static bool is_marked(const BayBoard *board, int unit)
{
    return lhy_read_unit(board, unit)->markers != 0 && bay_in_play(board->state, unit);
}

int lhy_stage_fire(BayRun *run)
{
    const BayBoard board = bay_board(run);
    if (lhy_pay_a_check(run))
        return LHY_STAGE_FIRE;
    const BaySet stack = under_fire(&board);
    int marked = lhy_find(&board, &stack, is_marked);
    if (marked == BAY_NONE && lhy_turn(run)->harm != LHY_UNHARMED) {
        harm_victim(run);
        return LHY_STAGE_FIRE;
    }
    for (int unit = 0; unit < run->scenario->n_teams && marked == BAY_NONE; unit++)
        marked = is_marked(&board, unit) ? unit : BAY_NONE;
    if (marked == BAY_NONE)
        return LHY_STAGE_ASSAULT;
    roll_next_marker(run, marked);
    return LHY_STAGE_FIRE;
}
