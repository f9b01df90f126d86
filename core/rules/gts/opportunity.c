/* Opportunity fire: at a move, at an assault, and at a retreat. One unit tries in each run. */
#include "core/rules/gts/gts.h"

enum {
    FIRE,
    HOLD_FIRE,
};

MESSAGE(ask, OPPORTUNITY_FIRE, N_("Does {team} try opportunity fire at {hex}?"));
MESSAGE(tries, OPPORTUNITY_FIRE, N_("{team} checks for opportunity fire, and needs {needs}."));
MESSAGE(may_fire, OPPORTUNITY_FIRE, N_("{team} takes the opportunity to fire, needing {needs}."));
MESSAGE(lets_pass, OPPORTUNITY_FIRE, N_("{team} fails its check for opportunity fire, needing {needs}."));
MESSAGE(tries_assault, ASSAULT_OPPORTUNITY,
        N_("{team} checks for opportunity fire at the assault, and needs {needs}."));
MESSAGE(meets_assault, ASSAULT_OPPORTUNITY, N_("{team} opens fire on the assault, needing {needs}."));
MESSAGE(too_late, ASSAULT_OPPORTUNITY, N_("{team} fails to open fire on the assault, needing {needs}."));

int gts_draw_fire(const BayRun *run, int hex, int side, GtsOccasion occasion)
{
    const BayBoard board = bay_board(run);
    for (int unit = 0; unit < run->scenario->n_teams; unit++) {
        const bool concerned = occasion != GTS_AT_ASSAULT || (gts_unit(run, unit)->flags & GTS_DEFENDS) != 0;
        if (concerned && bay_board_side(&board, unit) != side && gts_covers(&board, unit, hex))
            gts_unit(run, unit)->flags |= GTS_DUE;
    }
    gts_action(run)->occasion = (int32_t)occasion;
    return GTS_STAGE_OPPORTUNITY;
}

int gts_stage_opportunity(BayRun *run)
{
    static const GtsCheck usual = {GTS_ROLL_OPPORTUNITY_CHECK, GTS_MUST_ROLL, &tries, &may_fire, &lets_pass};
    static const GtsCheck in_assault = {GTS_ROLL_OPPORTUNITY_CHECK, GTS_MUST_ROLL, &tries_assault,
                                        &meets_assault, &too_late};
    static const int afterwards[] = {[GTS_AT_MOVE] = GTS_STAGE_MOVE,
                                     [GTS_AT_ASSAULT] = GTS_STAGE_DEFENCE,
                                     [GTS_AT_FLIGHT] = GTS_STAGE_RETREAT};
    const BayBoard board = bay_board(run);
    const GtsAction *action = gts_action(run);
    const GtsOccasion occasion = (GtsOccasion)action->occasion;
    const BaySet targets = occasion == GTS_AT_ASSAULT
                               ? gts_attackers(&board)
                               : gts_flagged(&board, occasion == GTS_AT_MOVE ? GTS_ACTS : GTS_FLEES);
    const int unit = gts_next_due(run);
    if (unit == BAY_NONE || bay_set_is_empty(&targets)) {
        gts_clear_flag(run, GTS_DUE);
        return afterwards[occasion];
    }
    const BayRemark prompt =
        SAY(ask, .team = unit, .hex = bay_board_hex(&board, bay_set_next(&targets, 0)), .cue = BAY_CUE_HEX);
    if (bay_choose_word(run, GTS_ASK_OPPORTUNITY, bay_board_side(&board, unit), prompt, FIRE) == HOLD_FIRE ||
        !gts_check(run, unit, occasion == GTS_AT_ASSAULT ? &in_assault : &usual))
        return GTS_STAGE_OPPORTUNITY;
    const GtsShot shot = {
        unit,
        gts_choose_target(run, unit, &targets),
        GTS_STAT_FIRE,
        occasion,
        gts_condition(&board, unit),
        .to = occasion == GTS_AT_MOVE ? run->scenario->orders[action->order].path[action->step] : BAY_NO_HEX};
    gts_shoot(run, &shot);
    return GTS_STAGE_OPPORTUNITY;
}
