/* The defenders' choice to hold or to retreat, and the retreat. */
#include "core/rules/gts/gts.h"

MESSAGE(ask, RETREAT, N_("Does {side} hold {hex}, or retreat from it under fire?"));
MESSAGE(cannot, RETREAT, N_("{team} cannot retreat: it is suppressed or immobile, or has nowhere to go."));
MESSAGE(unknown, RETREAT, N_("What a retreat requires has not been entered, and was left at nothing."));
MESSAGE(try_flee, RETREAT, N_("{team} tries to retreat, and needs {needs}."));
MESSAGE(may_flee, RETREAT, N_("{team} may retreat, needing {needs}."));
MESSAGE(must_stay, RETREAT, N_("{team} fails to retreat, needing {needs}."));
MESSAGE(where, RETREAT, N_("Where does {team} retreat to?"));
MESSAGE(retreats, RETREAT, N_("{team} retreats to {hex}."));
MESSAGE(one_hex, RETREAT, N_("A retreat is to a next hex that has room, and no enemy in it."));

static bool is_open(const BayBoard *board, int unit, int hex)
{
    const BaySet itself = bay_set_of(unit);
    return hex != BAY_NO_HEX && bay_board_range(board, unit, hex) == 1 &&
           !bay_enemy_holds(board, hex, bay_board_side(board, unit)) &&
           !gts_would_overstack(board, &itself, hex);
}

/* The furthest from the enemy, and then the best ground. BAY_NO_HEX if it cannot retreat. */
static int refuge(const BayBoard *board, int unit)
{
    const int side = bay_board_side(board, unit);
    const int from = bay_board_hex(board, unit);
    int best = BAY_NO_HEX;
    int most = G_MININT;
    if (bay_board_is(board, unit, GTS_SUPPRESSED) || bay_board_has(board, unit, GTS_IMMOBILE))
        return BAY_NO_HEX;
    for (int way = 0; way < 6; way++) {
        const int hex = bay_hex_neighbour(board->grid, from, way);
        if (!is_open(board, unit, hex))
            continue;
        int nearest = BAY_HEX_SIDE_MAX;
        for (int other = 0; other < board->scenario->n_teams; other++) {
            if (bay_board_side(board, other) != side && bay_in_play(board->state, other))
                nearest = MIN(nearest, bay_board_range(board, other, hex));
        }
        BayRoll ground = {0};
        gts_add_terrain(board, &ground, unit, hex, from, BAY_NONE);
        best = 100 * nearest - ground.bonus > most ? hex : best;
        most = MAX(most, 100 * nearest - ground.bonus);
    }
    return best;
}

int gts_stage_defence(BayRun *run)
{
    static const GtsCheck check = {GTS_ROLL_FLIGHT, GTS_MAY_PAY, &try_flee, &may_flee, &must_stay};
    const BayBoard board = bay_board(run);
    const int hex = gts_action(run)->hex;
    const BaySet attackers = gts_attackers(&board);
    const BaySet defenders = gts_flagged(&board, GTS_DEFENDS);
    int first = BAY_NONE;
    BAY_SET_FOREACH (unit, &defenders)
        first = first == BAY_NONE && refuge(&board, unit) != BAY_NO_HEX ? unit : first;
    if (first == BAY_NONE || bay_set_is_empty(&attackers) ||
        bay_choose_word(run, GTS_ASK_DEFENCE, bay_board_side(&board, first),
                        SAY(ask, .group = run->scenario->teams[first].group, .hex = hex, .cue = BAY_CUE_HEX),
                        GTS_HOLD) == GTS_HOLD)
        return GTS_STAGE_TACTIC;
    const bool checked = gts_unknown(run, GTS_OPTION_FLIGHT, &unknown) != 0;
    BAY_SET_FOREACH (unit, &defenders) {
        if (refuge(&board, unit) == BAY_NO_HEX)
            bay_note(run, SAY(cannot, .team = unit));
        else if (!checked || gts_check(run, unit, &check))
            gts_unit(run, unit)->flags |= GTS_FLEES;
    }
    return gts_draw_fire(run, hex, bay_board_side(&board, first), GTS_AT_FLIGHT);
}

BayRemark gts_judge_retreat(const BayWorld *world, const BayState *state,
                            G_GNUC_UNUSED const BayQuestion *question, const BayAnswer *answer,
                            G_GNUC_UNUSED BayPath *path)
{
    const BayBoard board = bay_board_of(world, state);
    return is_open(&board, answer->team, bay_answer_hex(board.scenario, answer))
               ? BAY_NO_REMARK
               : SAY(one_hex, .team = answer->team);
}

int gts_stage_retreat(BayRun *run)
{
    const BayBoard board = bay_board(run);
    const int hex = gts_action(run)->hex;
    const BaySet fleeing = gts_flagged(&board, GTS_FLEES);
    BAY_SET_FOREACH (unit, &fleeing) {
        const int usual = refuge(&board, unit);
        if (usual == BAY_NO_HEX) {
            bay_note(run, SAY(cannot, .team = unit));
            gts_unit(run, unit)->flags = GTS_DEFENDS;
            continue;
        }
        const BayWay way =
            bay_choose_way(run, GTS_ASK_RETREAT, SAY(where, .team = unit), 1, &(BayWay){2, {hex, usual}});
        if (way.count > 1)
            gts_step_to(run, SAY(retreats, .team = unit), bay_way_end(&way));
        gts_unit(run, unit)->flags = way.count > 1 ? GTS_FLED : GTS_DEFENDS;
    }
    return GTS_STAGE_TACTIC;
}
