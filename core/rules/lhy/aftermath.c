/* After the retreat: the row's own effects, leader loss, regrouping and advance. */
#include "core/rules/lhy/lhy.h"

MESSAGE(rolls, LEADER_LOSS, N_("{team} rolls for loss, and is lost on 1 or 10."));
MESSAGE(survives, LEADER_LOSS, N_("{team} comes through: only 1 or 10 is a loss."));
MESSAGE(falls, LEADER_LOSS, N_("{team} rolls 1 or 10."));
MESSAGE(lost, LEADER_LOSS, N_("{team} is lost."));
MESSAGE(regroups, REGROUP, N_("{team} is regrouping."));
MESSAGE(attacker_wins, RESULT, N_("{side} wins the assault on {hex}."));
MESSAGE(defender_wins, RESULT, N_("{side} loses the assault on {hex}."));
MESSAGE(where, ADVANCE, N_("{team} may advance one hex, or stay."));
MESSAGE(advances, ADVANCE, N_("{team} advances to {hex}."));
MESSAGE(assaults, ADVANCE, N_("{team} advances into {hex}, and assaults it."));
MESSAGE(one_hex, ADVANCE, N_("An advance is to the next hex, if that is open to the unit and has room."));
MESSAGE(alone, ASSAULT, N_("{team} may not assault without a combat unit."));

/* The first unit in play that has the flag, which is taken from it; or BAY_NONE. */
static int take_next(BayRun *run, unsigned flag)
{
    const BayBoard board = bay_board(run);
    for (int unit = 0; unit < run->scenario->n_teams; unit++) {
        const bool flagged = lhy_flag(&board, unit, flag);
        lhy_set_flag(run, unit, flag, false);
        if (flagged && bay_in_play(run->state, unit))
            return unit;
    }
    return BAY_NONE;
}

int lhy_stage_checks(BayRun *run)
{
    const BayBoard board = bay_board(run);
    if (lhy_pay_a_check(run))
        return LHY_STAGE_CHECKS;
    const int unit = take_next(run, LHY_OWES_RESULT);
    const int row = lhy_turn(run)->row;
    if (unit == BAY_NONE)
        return LHY_STAGE_LEADERS;
    const bool heavy = row == LHY_ATTACKER_DISRUPTED || row == LHY_DEFENDER_DISRUPTED;
    if (row == LHY_ATTACKER_ROUTED || row == LHY_DEFENDER_ROUTED ||
        (heavy && bay_board_is(&board, unit, LHY_DISRUPTED))) {
        lhy_casualty(run, unit, true);
        return LHY_STAGE_CHECKS;
    }
    if (heavy)
        lhy_disrupt(run, unit);
    lhy_cohesion_check(run, unit);
    return LHY_STAGE_CHECKS;
}

int lhy_stage_leaders(BayRun *run)
{
    static const BayRow rows[] = {{"survives", &survives}, {"lost", &falls}};
    const int unit = take_next(run, LHY_OWES_LOSS_ROLL);
    if (unit == BAY_NONE)
        return LHY_STAGE_REGROUP;
    const BayRoll roll = {LHY_ROLL_LEADER_LOSS, .needs = BAY_SIDES_MAX + 1,
                          .rows = {[0] = 1, [BAY_SIDES_MAX - 1] = 1}};
    if (bay_roll_on_table(run, run->scenario->teams[unit].side, roll, SAY(rolls, .team = unit), rows) != 0)
        lhy_eliminate(run, SAY(lost, .team = unit));
    return LHY_STAGE_LEADERS;
}

BayRemark lhy_judge_advance(const BayWorld *world, const BayState *state,
                            G_GNUC_UNUSED const BayQuestion *question, const BayAnswer *answer,
                            G_GNUC_UNUSED BayPath *path)
{
    const BayBoard board = bay_board_of(world, state);
    const int unit = answer->team;
    const int from = bay_board_hex(&board, unit);
    const int hex = bay_answer_hex(board.scenario, answer);
    if (hex == from)
        return BAY_NO_REMARK;
    if (hex == BAY_NO_HEX || bay_hex_range(board.grid, from, hex) > 1 ||
        lhy_cost(&board, unit, from, hex) == BAY_NONE)
        return SAY(one_hex, .team = unit);
    const BaySet friends = bay_friends_in(&board, hex, bay_board_side(&board, unit));
    if (bay_enemy_holds(&board, hex, bay_board_side(&board, unit)) && !lhy_is_combat(&board, unit) &&
        lhy_find(&board, &friends, lhy_is_combat) == BAY_NONE)
        return SAY(alone, .team = unit);
    return lhy_has_room(&board, unit, &friends) ? BAY_NO_REMARK : SAY(one_hex, .team = unit);
}

static void advance(BayRun *run, int unit)
{
    const BayBoard board = bay_board(run);
    const int side = bay_board_side(&board, unit);
    if (lhy_flag(&board, unit, LHY_ADVANCED) || !lhy_may_ever_assault(&board, unit))
        return;
    const BayWay way = bay_choose_way(run, LHY_ASK_ADVANCE, SAY(where, .team = unit), 1,
                                      &(BayWay){1, {bay_board_hex(&board, unit)}});
    if (way.count == 1)
        return;
    const int attacker = lhy_attacker_of(&board, bay_way_end(&way));
    lhy_set_flag(run, unit, LHY_ADVANCED, true);
    if (bay_enemy_holds(&board, bay_way_end(&way), side) && (attacker == BAY_NONE || attacker == side))
        lhy_enter(run, SAY(assaults, .team = unit), &way, BAY_NONE);
    else
        bay_go(run, SAY(advances, .team = unit), &way);
}

int lhy_stage_regroup(BayRun *run)
{
    const BayBoard board = bay_board(run);
    const int row = lhy_turn(run)->row;
    const bool won = lhy_turn(run)->attacker_won != 0;
    const BaySet winners = lhy_fighters(&board, won);
    for (int unit = 0;
         unit < run->scenario->n_teams && (row == LHY_ATTACKER_RETREATS || row == LHY_DEFENDER_RETREATS);
         unit++) {
        if (lhy_flag(&board, unit, LHY_FIGHTS) && bay_in_play(run->state, unit) &&
            !bay_board_is(&board, unit, LHY_DISRUPTED))
            bay_set_status(run, SAY(regroups, .team = unit), LHY_REGROUPING, true);
    }
    lhy_conclude(run, won ? &attacker_wins : &defender_wins, won ? BAY_ATTACKER_WINS : BAY_DEFENDER_WINS);
    /* Combat units go first, so that a leader can follow them into an enemy hex. */
    for (int combat = 1; combat >= 0 && (row == LHY_ATTACKER_ROUTED || row == LHY_DEFENDER_ROUTED);
         combat--) {
        BAY_SET_FOREACH (unit, &winners) {
            if (lhy_is_combat(&board, unit) == (combat != 0))
                advance(run, unit);
        }
    }
    return LHY_STAGE_ASSAULT;
}
