/* What the results table does to a unit. */
#include "core/rules/gts/gts.h"

#define HITS_MAX 2

enum {
    ACCEPT,
    SWAP,
};

MESSAGE(eliminated, STEPS, N_("{team} is eliminated."));
MESSAGE(marked, STEPS, N_("{team} has a step loss."));
MESSAGE(reduced, STEPS, N_("{team} loses a step, and has one left."));
MESSAGE(shaken, COHESION, BAY_PLURAL("{team} has {n} cohesion hit.", "{team} has {n} cohesion hits."));
MESSAGE(third_hit, COHESION, N_("{team} has two cohesion hits already, so this one costs a step."));
MESSAGE(hits_unknown, COHESION,
        N_("Whether cohesion hits go with a lost step has not been entered, so they stay."));
MESSAGE(try_resist, SUPPRESSION, N_("{team} checks against suppression, and needs {needs}."));
MESSAGE(resists, SUPPRESSION, N_("{team} shrugs it off, needing {needs}."));
MESSAGE(succumbs, SUPPRESSION, N_("{team} fails its check against suppression, needing {needs}."));
MESSAGE(ask_swap, SUPPRESSION, N_("Does {team} try to take a cohesion hit in place of suppression?"));
MESSAGE(try_swap, SUPPRESSION, N_("{team} tries for a cohesion hit instead, and needs {needs}."));
MESSAGE(swaps, SUPPRESSION, N_("{team} takes a cohesion hit instead, needing {needs}."));
MESSAGE(cannot_swap, SUPPRESSION, N_("{team} fails to take a cohesion hit instead, needing {needs}."));
MESSAGE(swap_unknown, SUPPRESSION,
        N_("Whether a unit with two hits may swap suppression has not been entered, and was left at no."));
MESSAGE(suppressed, SUPPRESSION, N_("{team} is suppressed."));
MESSAGE(again, SUPPRESSION, N_("{team} is suppressed already, so this is a cohesion hit."));

static void lose_step(BayRun *run, int unit)
{
    if (run->state->teams[unit].counters[GTS_STEPS] < 2) {
        bay_set_status(run, SAY(eliminated, .team = unit), BAY_DESTROYED, true);
        return;
    }
    bay_set_status(run, SAY(marked, .team = unit, .quiet = true), GTS_STEP_LOSS, true);
    bay_change(run, SAY(reduced, .team = unit), GTS_STEPS, 1);
}

static void take_hit(BayRun *run, int unit)
{
    const int hits = run->state->teams[unit].counters[GTS_HITS];
    if (hits < HITS_MAX) {
        bay_change(run, SAY(shaken, .team = unit, .n = hits + 1), GTS_HITS, hits + 1);
        return;
    }
    bay_note(run, SAY(third_hit, .team = unit));
    lose_step(run, unit);
    if (bay_in_play(run->state, unit) && gts_unknown(run, GTS_OPTION_HITS_AFTER_LOSS, &hits_unknown) != 0)
        bay_change(run, SAY(shaken, .team = unit, .n = 0), GTS_HITS, 0);
}

static void suppress(BayRun *run, int unit)
{
    static const GtsCheck swap = {GTS_ROLL_SWAP, GTS_MAY_PAY, &try_swap, &swaps, &cannot_swap};
    const BayBoard board = bay_board(run);
    const GtsCondition condition = gts_condition(&board, unit);
    if (condition.suppressed != 0) {
        if (bay_board_option(&board, GTS_OPTION_SECOND_SUPPRESSION) != 0) {
            bay_note(run, SAY(again, .team = unit));
            take_hit(run, unit);
        }
        return;
    }
    const bool has_room = condition.hits < HITS_MAX;
    if ((has_room || gts_unknown(run, GTS_OPTION_SWAP_AT_TWO, &swap_unknown) != 0) &&
        bay_choose_word(run, GTS_ASK_SUPPRESSION, bay_board_side(&board, unit), SAY(ask_swap, .team = unit),
                        has_room ? SWAP : ACCEPT) == SWAP &&
        gts_check(run, unit, &swap))
        take_hit(run, unit);
    else
        bay_set_status(run, SAY(suppressed, .team = unit), GTS_SUPPRESSED, true);
}

void gts_suffer(BayRun *run, int unit, int result)
{
    static const GtsCheck resist = {GTS_ROLL_SUPPRESSION, GTS_WILL_PAY, &try_resist, &resists, &succumbs};
    if (result == GTS_SUPPRESSION || (result == GTS_TEST && !gts_check(run, unit, &resist)))
        suppress(run, unit);
    else if (result == GTS_COHESION_HIT)
        take_hit(run, unit);
    else if (result == GTS_STEP)
        lose_step(run, unit);
    else if (result == GTS_ELIMINATION)
        bay_set_status(run, SAY(eliminated, .team = unit), BAY_DESTROYED, true);
}
