/* What the rules make of the map as it stands: for two units, for one hex, for the usual arguments, and for
 * quizzes. */
#include "core/rules/asl/asl.h"

MESSAGE(fights, COMBAT, N_("{team} may attack in Close Combat."));
MESSAGE(cannot_fight, COMBAT, N_("{team} cannot attack in Close Combat."));
MESSAGE(may_withdraw, WITHDRAWAL, N_("{team} may withdraw instead, to {hex} for one."));
MESSAGE(may_close, REACTION_COMBAT, N_("{team} may attack {other} with CC Reaction Fire."));
MESSAGE(may_react, REACTION_FIRE,
        N_("{team} may answer an overrun by {other} with fire, but not in Close Combat."));
MESSAGE(may_do_either, REACTION,
        N_("{team} may answer an overrun by {other} with fire, or in Close Combat."));
MESSAGE(no_reaction, REACTION, N_("{team} has no Reaction Fire at {other}."));
MESSAGE(quiz_reaction, REACTION, N_("Which units may use Reaction Fire now?"));

static bool would_go(const BayBoard *board, int unit, int place, int kind, BayRemark *remark)
{
    g_autoptr(BayState) scratch = bay_state_copy(board->state);
    BayRun run = bay_run(board->world, scratch, NULL, NULL, NULL);
    run.muted = true;
    const BayIntent intent = asl_foresee_entry(&run, unit, place, kind);
    *remark = intent.legal ? intent.remark : intent.left_out;
    return intent.legal;
}

static bool would_enter(const BayBoard *board, int unit, int place, BayRemark *remark)
{
    return would_go(board, unit, place, ASL_ORDER_ASSAULT, remark);
}

static bool would_overrun(const BayBoard *board, int unit, int place, BayRemark *remark)
{
    return would_go(board, unit, place, ASL_ORDER_OVERRUN, remark);
}

static bool would_fire(const BayBoard *board, int unit, int place, BayRemark *remark)
{
    const BayOrder order = {ASL_ORDER_FIRE, board->scenario->teams[unit].id, .hexes = &place, .n_hexes = 1};
    const int mode = asl_fire_mode(board, &order, unit);
    *remark = asl_judge_fire(board, &order, unit, place, mode).why;
    if (remark->message != NULL)
        return false;
    *remark = asl_fire_verdict(board, &order, unit, place, mode);
    return true;
}

typedef bool (*Would)(const BayBoard *board, int unit, int place, BayRemark *remark);

int asl_findings(const BayWorld *world, const BayState *state, int from, int to, BayFinding *findings)
{
    static const struct {
        const char *name, *label;
        Would would;
    } asked[] = {{"enter", N_("Entry"), would_enter},
                 {"fire", N_("Fire"), would_fire},
                 {"overrun", N_("Overrun"), would_overrun}};
    const BayBoard board = bay_board_of(world, state);
    const int count = asl_is_vehicle(&board, from) ? 3 : 2;
    if (bay_board_side(&board, from) == bay_board_side(&board, to) || !bay_in_play(state, from))
        return 0;
    for (int i = 0; i < count; i++) {
        BayRemark remark;
        const bool may = asked[i].would(&board, from, bay_board_hex(&board, to), &remark);
        findings[i] =
            (BayFinding){asked[i].name, asked[i].label, may ? "yes" : "no", may ? BAY_YES : BAY_NO, remark};
    }
    return count;
}

static void claim(const BayBoard *board, Would would, int unit, int place, BayArgument *argument)
{
    BayRemark remark;
    const bool yes = would(board, unit, place, &remark);
    bay_claim(argument, yes, remark, NULL);
}

static void claim_reaction(const BayBoard *board, int unit, int vehicle, bool overrun, BayArgument *argument)
{
    const uint32_t open = asl_reactions(board, unit, vehicle, overrun);
    const bool closes = bay_has(open, ASL_REACT_COMBAT);
    const BayMessage *message = bay_has(open, ASL_REACT_FIRE) ? (closes ? &may_do_either : &may_react)
                                : closes                      ? &may_close
                                                              : &no_reaction;
    bay_claim(argument, message != &no_reaction, BAY_REMARK(message, .team = unit, .other = vehicle), NULL);
}

static bool may_fire_now(const BayBoard *board)
{
    return bay_board_option(board, ASL_OPTION_PHASE) <= ASL_PHASE_ADVANCING_FIRE;
}

static void survey_occupant(const BayBoard *board, int unit, BayArgument *argument)
{
    const int place = bay_board_hex(board, unit);
    const BaySet enemies = asl_side_in(board, place, bay_board_side(board, unit), false);
    const int vehicle = asl_find(board, &enemies, asl_is_rolling);
    if (bay_set_is_empty(&enemies) || asl_kind(board, unit) == ASL_KIND_DUMMY ||
        asl_kind(board, unit) == ASL_KIND_WEAPON)
        return;
    if (may_fire_now(board))
        claim(board, would_fire, unit, place, argument);
    if (vehicle != BAY_NONE && asl_is_troops(board, unit))
        claim_reaction(board, unit, vehicle, false, argument);
    if (asl_can_fight(board, unit))
        bay_claim(argument, asl_can_strike(board, unit),
                  BAY_REMARK(asl_can_strike(board, unit) ? &fights : &cannot_fight, .team = unit), NULL);
    const bool stuck = bay_board_is(board, unit, ASL_PINNED) || bay_board_is(board, unit, ASL_BERSERK) ||
                       bay_board_is(board, unit, ASL_DISRUPTED);
    if (bay_board_is(board, unit, ASL_MELEE) && !stuck && asl_refuge(board, unit) != BAY_NO_HEX)
        bay_claim(argument, true, SAY(may_withdraw, .team = unit, .hex = asl_refuge(board, unit)), NULL);
}

/* What a unit may do to an enemy's Location that is next to its own. Only the ATTACKER moves. */
static void survey_neighbour(const BayBoard *board, int unit, int place, BayArgument *argument)
{
    const int attacker = asl_read_turn(board)->attacker;
    const bool reaches =
        asl_is_personnel(board, unit) || (asl_is_vehicle(board, unit) && bay_hex_floor(place) == 0);
    if (reaches && (attacker == BAY_NONE || attacker == bay_board_side(board, unit))) {
        claim(board, would_enter, unit, place, argument);
        if (asl_is_vehicle(board, unit))
            claim(board, would_overrun, unit, place, argument);
    } else if (may_fire_now(board) && (asl_can_fight(board, unit) || asl_kind(board, unit) == ASL_KIND_GUN)) {
        claim(board, would_fire, unit, place, argument);
    }
}

static int adjacent_enemy(const BayBoard *board, int unit)
{
    for (int other = 0; other < board->scenario->n_teams; other++) {
        if (bay_in_play(board->state, other) && bay_board_side(board, other) != bay_board_side(board, unit) &&
            bay_board_range(board, other, bay_board_hex(board, unit)) == 1)
            return bay_board_hex(board, other);
    }
    return BAY_NO_HEX;
}

/* Those in it, against an enemy there or else one next door; and those next to it, against those in it. */
void asl_survey(BayRun *run, int hex, BayArgument *argument)
{
    const BayBoard board = bay_board(run);
    for (int unit = 0; unit < run->scenario->n_teams; unit++) {
        const int own = bay_board_hex(&board, unit);
        const int side = bay_board_side(&board, unit);
        const bool within = bay_hex_ground(own) == bay_hex_ground(hex);
        if (!bay_in_play(run->state, unit) || bay_hex_range(board.grid, own, hex) > 1)
            continue;
        if (within)
            survey_occupant(&board, unit, argument);
        if (!bay_on_table(run->state, unit))
            continue;
        if (within && !bay_enemy_holds(&board, hex, side) && adjacent_enemy(&board, unit) != BAY_NO_HEX)
            survey_neighbour(&board, unit, adjacent_enemy(&board, unit), argument);
        for (int floor = 0; floor <= BAY_FLOOR_MAX; floor++) {
            const int place = bay_hex_on_floor(hex, floor);
            if (place != own && asl_is_held(&board, place, side))
                survey_neighbour(&board, unit, place, argument);
        }
    }
}

/* Against the enemy that is picked out, or else each unit's nearest. */
static void who_would(BayRun *run, int group, int team, Would would, BayArgument *argument)
{
    const BayBoard board = bay_board(run);
    const BayGroup *whole = &run->scenario->groups[group];
    for (int unit = whole->first_team; unit < whole->first_team + whole->n_teams; unit++) {
        const bool picked = team != BAY_NONE && bay_board_side(&board, team) != whole->side;
        const int target = picked ? team : bay_nearest_enemy(run->scenario, run->state, unit, NULL);
        if (bay_in_play(run->state, unit) && target != BAY_NONE)
            claim(&board, would, unit, bay_board_hex(&board, target), argument);
    }
}

static void who_enters(BayRun *run, int group, int team, BayArgument *argument)
{
    who_would(run, group, team, would_enter, argument);
}

static void who_fires(BayRun *run, int group, int team, BayArgument *argument)
{
    who_would(run, group, team, would_fire, argument);
}

const BayArgumentType asl_arguments[] = {
    {"enter", N_("Who may enter?"), who_enters},
    {"fire", N_("Who may fire?"), who_fires},
    {NULL},
};

static void quiz_reactions(BayRun *run, BayArgument *argument)
{
    const BayBoard board = bay_board(run);
    const AslTurn *turn = asl_turn(run);
    const AslTask task = turn->agenda[MAX(turn->n_tasks - 1, 0)];
    for (int unit = 0; unit < run->scenario->n_teams && task.type == ASL_DO_REACT; unit++) {
        if (bay_in_play(run->state, unit) &&
            bay_board_side(&board, unit) != bay_board_side(&board, task.other))
            claim_reaction(&board, unit, task.other, task.n != 0, argument);
    }
}

const BayQuizType asl_quizzes[] = {
    {"reaction", N_("Which units may use Reaction Fire?"), &quiz_reaction, ASL_STAGE_REACTION,
     quiz_reactions},
    {NULL},
};
