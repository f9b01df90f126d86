/* Troop quality checks and command points, and keeping track of who is due to roll. */
#include "core/rules/gts/gts.h"

enum {
    ROLL,
    SPEND,
};

MESSAGE(ask_point, COMMAND_POINT,
        BAY_PLURAL("Does {team} spend the last command point to pass, instead of rolling?",
                   "Does {team} spend one of {n} command points to pass, instead of rolling?"));
MESSAGE(spends, COMMAND_POINT, N_("{side} spends a command point, and has {n} left."));
MESSAGE(bought, COMMAND_POINT, N_("{team} passes its check without rolling."));
MESSAGE(no_quality, QUALITY, N_("The troop quality of {team} has not been entered, and was left at zero."));

BaySet gts_flagged(const BayBoard *board, unsigned flag)
{
    BaySet units = {0};
    for (int unit = 0; unit < board->scenario->n_teams; unit++) {
        if ((gts_read_unit(board, unit)->flags & flag) != 0 && bay_in_play(board->state, unit))
            bay_set_add(&units, unit);
    }
    return units;
}

void gts_flag_all(const BayRun *run, const BaySet *units, unsigned flag)
{
    BAY_SET_FOREACH (unit, units)
        gts_unit(run, unit)->flags |= flag;
}

void gts_clear_flag(const BayRun *run, unsigned flag)
{
    for (int unit = 0; unit < run->scenario->n_teams; unit++)
        gts_unit(run, unit)->flags &= ~flag;
}

int gts_next_due(const BayRun *run)
{
    for (int unit = 0; unit < run->scenario->n_teams; unit++) {
        if ((gts_unit(run, unit)->flags & GTS_DUE) != 0) {
            gts_unit(run, unit)->flags &= ~(unsigned)GTS_DUE;
            return unit;
        }
    }
    return BAY_NONE;
}

int gts_unknown(BayRun *run, int option, const BayMessage *message)
{
    const BayBoard board = bay_board(run);
    uint64_t *noted = &gts_action(run)->noted[option / 64];
    const uint64_t bit = UINT64_C(1) << (option % 64);
    if (!bay_board_entered(&board, option) && (*noted & bit) == 0)
        bay_note(run, BAY_REMARK(message, .n = 0));
    *noted |= bit;
    return bay_board_option(&board, option);
}

static bool pays(BayRun *run, int unit, GtsPayment payment)
{
    const BayBoard board = bay_board(run);
    const int side = bay_board_side(&board, unit);
    const int purse = bay_side_first_group(run->scenario, side);
    const int points = bay_state_counter(run->state, BAY_NONE, purse, GTS_POINTS);
    if (payment == GTS_MUST_ROLL || points == 0 || bay_board_is(&board, unit, GTS_OUT_OF_COMMAND) ||
        bay_choose_word(run, GTS_ASK_POINT, side, SAY(ask_point, .team = unit, .n = points),
                        payment == GTS_WILL_PAY ? SPEND : ROLL) != SPEND)
        return false;
    bay_change(run, SAY(spends, .group = purse, .n = points - 1), GTS_POINTS, points - 1);
    bay_note(run, SAY(bought, .team = unit));
    return true;
}

bool gts_check_with(BayRun *run, int unit, BayRoll quality, const GtsCheck *check)
{
    const BayBoard board = bay_board(run);
    if (pays(run, unit, check->payment))
        return true;
    if (!gts_has_rating(&board, unit, GTS_STAT_QUALITY))
        bay_note(run, SAY(no_quality, .team = unit));
    gts_settle(&quality, check->purpose);
    return bay_test(run, bay_board_side(&board, unit), quality, BAY_REMARK(check->prompt, .team = unit),
                    check->passed, check->failed);
}

bool gts_check(BayRun *run, int unit, const GtsCheck *check)
{
    const BayBoard board = bay_board(run);
    return gts_check_with(run, unit, gts_rating(&board, unit, gts_condition(&board, unit), GTS_STAT_QUALITY),
                          check);
}
