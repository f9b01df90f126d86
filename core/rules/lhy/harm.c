/* Disruption, casualties and cohesion checks, which fire and assault share. */
#include "core/rules/lhy/lhy.h"

/* With three or more lots some faces are rolled again. After so many times, a chance under 1e-9, they stand.
 */
#define REROLLS_MAX 24

MESSAGE(disrupted, COHESION, N_("{team} is disrupted."));
MESSAGE(not_regrouping, REGROUP, N_("{team} is no longer regrouping."));
MESSAGE(reduced, CASUALTY, N_("{team} takes a casualty, and becomes a section."));
MESSAGE(removed, CASUALTY, N_("{team} takes a casualty, and is removed."));
MESSAGE(dismounts, RETREAT_ELIMINATED, N_("{team} dismounts."));
MESSAGE(checks, COHESION, N_("{team} takes a cohesion check, and needs {needs}."));
MESSAGE(holds, COHESION, N_("{team} passes its cohesion check, needing {needs}."));
MESSAGE(fails, COHESION, N_("{team} fails its cohesion check, needing {needs}."));

void lhy_disrupt(BayRun *run, int unit)
{
    bay_set_status(run, SAY(not_regrouping, .team = unit, .quiet = true), LHY_REGROUPING, false);
    bay_set_status(run, SAY(disrupted, .team = unit), LHY_DISRUPTED, true);
}

void lhy_eliminate(BayRun *run, BayRemark remark)
{
    for (int rider = 0; run->state->has_passengers && rider < run->scenario->n_teams; rider++) {
        if (run->state->teams[rider].carrier == remark.team && bay_in_play(run->state, rider))
            bay_dismount(run, SAY(dismounts, .team = rider));
    }
    bay_set_status(run, remark, BAY_DESTROYED, true);
}

void lhy_casualty(BayRun *run, int unit, bool disrupts)
{
    const BayBoard board = bay_board(run);
    if (lhy_steps(&board, unit) < 2) {
        lhy_eliminate(run, SAY(removed, .team = unit));
        return;
    }
    bay_change(run, SAY(reduced, .team = unit), LHY_STEPS, 1);
    if (disrupts)
        lhy_disrupt(run, unit);
}

void lhy_cohesion_check(BayRun *run, int unit)
{
    const BayBoard board = bay_board(run);
    const BayRoll roll = {LHY_ROLL_COHESION, .needs = lhy_cohesion(&board, unit), .at_most = true};
    if (bay_test(run, bay_board_side(&board, unit), roll, SAY(checks, .team = unit), &holds, &fails))
        return;
    if (bay_board_is(&board, unit, LHY_DISRUPTED) || lhy_is_stubborn(&board, unit))
        lhy_casualty(run, unit, true);
    else
        lhy_disrupt(run, unit);
}

bool lhy_pay_a_check(BayRun *run)
{
    for (int unit = 0; unit < run->scenario->n_teams; unit++) {
        LhyUnit *own = lhy_unit(run, unit);
        own->checks = bay_in_play(run->state, unit) ? own->checks : 0;
        if (own->checks > 0) {
            own->checks--;
            lhy_cohesion_check(run, unit);
            return true;
        }
    }
    return false;
}

int lhy_draw_lots(BayRun *run, int side, BayRemark prompt, int count)
{
    const int lots = MIN(count, BAY_SIDES_MAX);
    BayRow rows[BAY_SIDES_MAX + 1];
    BayRoll roll = {LHY_ROLL_CHANCE, .needs = BAY_SIDES_MAX + 1};
    for (int face = 0; face < BAY_SIDES_MAX; face++)
        roll.rows[face] = (uint8_t)MIN(face / (BAY_SIDES_MAX / lots), lots);
    for (int lot = 0; lot <= lots; lot++)
        rows[lot] = (BayRow){lot < lots ? "drawn" : "again", prompt.message};
    prompt.n = BAY_SIDES_MAX / lots;
    for (int attempt = 0; attempt < REROLLS_MAX && lots > 1; attempt++) {
        const int lot = bay_roll_on_table(run, side, roll, prompt, rows);
        if (lot < lots)
            return lot;
    }
    return 0;
}
