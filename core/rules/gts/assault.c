/* The assault: bravery, the attacker's tactic, the charge, assault fire and the outcome. */
#include "core/rules/gts/gts.h"

#define LAST_ROUND 2

MESSAGE(apart, ASSAULT, N_("{team} is not in {hex} with the other attackers, and takes no part."));
MESSAGE(will_assault, BRAVERY, N_("{team} assaults {hex}, if it rolls {n} or less for bravery."));
MESSAGE(dares, BRAVERY, N_("{team} checks its bravery, and needs {needs}."));
MESSAGE(brave, BRAVERY, N_("{team} passes its bravery check, needing {needs}."));
MESSAGE(balks, BRAVERY, N_("{team} fails its bravery check, needing {needs}, and has spent its action."));
MESSAGE(ask_first, ASSAULT_FIRE, N_("Does {side} open assault fire on {hex}, or charge?"));
MESSAGE(ask_second, ROUNDS, N_("Does {side} fire a second and last round at {hex}, charge, or withdraw?"));
MESSAGE(withdraws, ROUNDS, N_("{side} withdraws from the assault."));
MESSAGE(try_stand, CHARGE, N_("{team} is charged, and needs {needs} to stand."));
MESSAGE(stands, CHARGE, N_("{team} stands against the charge, needing {needs}."));
MESSAGE(breaks, CHARGE, N_("{team} fails to stand against the charge, needing {needs}."));
MESSAGE(surrenders, CHARGE, N_("{team} surrenders, and is eliminated."));
MESSAGE(defenders_fire, ASSAULT_FIRE, N_("The defenders fire."));
MESSAGE(attackers_fire, ASSAULT_FIRE, N_("The attackers fire."));
MESSAGE(no_flight, RETREAT,
        N_("Whether defenders may flee before a second round has not been entered, and was left at no."));
MESSAGE(no_assault, OUTCOME, N_("No assault comes of this order by {group}."));
MESSAGE(repulsed, OUTCOME, N_("Opportunity fire has stopped the assault on {hex}."));
MESSAGE(held, OUTCOME, N_("The assault on {hex} is over, and the defenders hold it."));
MESSAGE(none_left, OUTCOME, N_("Nobody is left to take {hex}."));
MESSAGE(taken, OUTCOME, N_("No defender is left in {hex}: {side} wins."));
MESSAGE(advances, OUTCOME, N_("{team} moves into {hex}."));

BaySet gts_attackers(const BayBoard *board)
{
    BaySet units = gts_flagged(board, GTS_ACTS);
    BAY_SET_FOREACH (unit, &units) {
        if (bay_board_is(board, unit, GTS_SUPPRESSED))
            bay_set_remove(&units, unit);
    }
    return units;
}

BayRoll gts_bravery(const BayBoard *board, int unit, int hex)
{
    const BaySet defenders = bay_enemies_in(board, hex, bay_board_side(board, unit));
    const BayRoll own = gts_rating(board, unit, gts_condition(board, unit), GTS_STAT_QUALITY);
    BayRoll worst = own;
    BAY_SET_FOREACH (defender, &defenders) {
        BayRoll roll = own;
        gts_add_defence(board, &roll, defender, 1, false);
        gts_add_terrain(board, &roll, defender, hex, bay_board_hex(board, unit), BAY_NONE);
        if (defender == bay_set_next(&defenders, 0) || roll.bonus < worst.bonus)
            worst = roll;
    }
    gts_add_defence(board, &worst, unit, -1, false);
    gts_settle(&worst, GTS_ROLL_BRAVERY);
    return worst;
}

int gts_launch(BayRun *run, BayIntent *intent, const BayOrder *order)
{
    const BayBoard board = bay_board(run);
    const GtsAction *action = gts_action(run);
    const BaySet units = gts_flagged(&board, GTS_ACTS);
    int from = BAY_NO_HEX;
    BAY_SET_FOREACH (unit, &units) {
        const int hex = bay_board_hex(&board, unit);
        const bool together = from == BAY_NO_HEX || hex == from;
        if (!bay_may_go_on(run, order, intent, gts_judge_assaulter(&board, unit, action->hex)) ||
            !bay_may_go_on(run, order, intent,
                           together ? BAY_NO_REFUSAL : (BayRefusal){SAY(apart, .team = unit, .hex = from)})) {
            gts_unit(run, unit)->flags = 0;
            continue;
        }
        from = from != BAY_NO_HEX ? from : hex;
        bay_intend(intent, run->scenario,
                   SAY(will_assault, .team = unit, .hex = action->hex,
                       .n = gts_bravery(&board, unit, action->hex).needs),
                   &(BayWay){2, {hex, action->hex}});
    }
    if (from == BAY_NO_HEX)
        return GTS_STAGE_OUTCOME;
    const BaySet defenders = bay_enemies_in(&board, action->hex, action->side);
    gts_flag_all(run, &defenders, GTS_DEFENDS);
    return GTS_STAGE_BRAVERY;
}

int gts_stage_bravery(BayRun *run)
{
    static const GtsCheck check = {GTS_ROLL_BRAVERY, GTS_MUST_ROLL, &dares, &brave, &balks};
    const BayBoard board = bay_board(run);
    GtsAction *action = gts_action(run);
    const BaySet units = gts_attackers(&board);
    int from = BAY_NO_HEX;
    BAY_SET_FOREACH (unit, &units) {
        if (gts_check_with(run, unit, gts_bravery(&board, unit, action->hex), &check))
            from = bay_board_hex(&board, unit);
        else
            gts_unit(run, unit)->flags = 0;
    }
    if (from == BAY_NO_HEX)
        return GTS_STAGE_OUTCOME;
    action->outcome = BAY_REPULSED;
    return gts_draw_fire(run, from, action->side, GTS_AT_ASSAULT);
}

static bool is_decided(const BayBoard *board)
{
    const BaySet attackers = gts_attackers(board);
    const BaySet defenders = gts_flagged(board, GTS_DEFENDS);
    return bay_set_is_empty(&attackers) || bay_set_is_empty(&defenders);
}

static bool is_simultaneous(const BayBoard *board)
{
    return bay_board_option(board, GTS_OPTION_FIRE) != 0;
}

static int call_defenders(const BayRun *run, int stage)
{
    const BayBoard board = bay_board(run);
    const BaySet defenders = gts_flagged(&board, GTS_DEFENDS);
    gts_flag_all(run, &defenders, GTS_DUE);
    gts_action(run)->replying = 0;
    gts_action(run)->firer = BAY_NONE;
    return stage;
}

int gts_stage_tactic(BayRun *run)
{
    const BayBoard board = bay_board(run);
    GtsAction *action = gts_action(run);
    const bool second = run->state->round == LAST_ROUND;
    if (is_decided(&board))
        return GTS_STAGE_OUTCOME;
    BaySet options = bay_set_of(GTS_TACTIC_FIRE);
    bay_set_add(&options, GTS_TACTIC_CHARGE);
    if (second)
        bay_set_add(&options, GTS_TACTIC_WITHDRAW);
    const int tactic = bay_choose(run, GTS_ASK_TACTIC, action->side,
                                  BAY_REMARK(second ? &ask_second : &ask_first, .group = action->group,
                                             .hex = action->hex, .cue = BAY_CUE_HEX),
                                  &options, GTS_TACTIC_FIRE);
    action->outcome = BAY_DEFENDER_WINS;
    if (tactic == GTS_TACTIC_WITHDRAW) {
        bay_note(run, SAY(withdraws, .group = action->group));
        return GTS_STAGE_OUTCOME;
    }
    action->occasion = tactic == GTS_TACTIC_CHARGE ? GTS_AT_CHARGE : GTS_IN_ASSAULT;
    const BaySet attackers = gts_attackers(&board);
    for (int unit = 0; unit < run->scenario->n_teams && is_simultaneous(&board); unit++)
        gts_unit(run, unit)->before =
            bay_set_has(&attackers, unit) ? gts_condition(&board, unit) : (GtsCondition){.suppressed = 1};
    return call_defenders(run, tactic == GTS_TACTIC_CHARGE ? GTS_STAGE_STAND : GTS_STAGE_ASSAULT_FIRE);
}

int gts_stage_stand(BayRun *run)
{
    static const GtsCheck check = {GTS_ROLL_STAND, GTS_WILL_PAY, &try_stand, &stands, &breaks};
    const int unit = gts_next_due(run);
    if (unit == BAY_NONE)
        return call_defenders(run, GTS_STAGE_ASSAULT_FIRE);
    if (!gts_check(run, unit, &check))
        bay_set_status(run, SAY(surrenders, .team = unit), BAY_DESTROYED, true);
    return GTS_STAGE_STAND;
}

static GtsCondition firing_condition(const BayBoard *board, int unit)
{
    return gts_read_action(board)->replying != 0 && is_simultaneous(board)
               ? gts_read_unit(board, unit)->before
               : gts_condition(board, unit);
}

/* The rating of its first roll, or of its last; BAY_NONE if it has none for that. */
static int rating_for(const BayBoard *board, int unit, bool first)
{
    const int stat = first && !bay_board_has(board, unit, GTS_RED_ASSAULT) ? GTS_STAT_FIRE : GTS_STAT_ASSAULT;
    const bool silenced = stat == GTS_STAT_FIRE && firing_condition(board, unit).suppressed != 0;
    return gts_has_rating(board, unit, stat) && !silenced ? stat : BAY_NONE;
}

static void take_up_firer(BayRun *run, int unit)
{
    const BayBoard board = bay_board(run);
    GtsAction *action = gts_action(run);
    if (action->firer == BAY_NONE)
        bay_note(run, BAY_REMARK(action->replying != 0 ? &attackers_fire : &defenders_fire, .n = 0));
    action->firer = unit;
    if (rating_for(&board, unit, true) == BAY_NONE && rating_for(&board, unit, false) == BAY_NONE)
        return;
    action->shots = 2;
    action->company = gts_company_check(run, unit, firing_condition(&board, unit));
}

static int end_half_round(BayRun *run)
{
    const BayBoard board = bay_board(run);
    GtsAction *action = gts_action(run);
    gts_clear_flag(run, GTS_DUE);
    action->shots = action->company = 0;
    action->firer = BAY_NONE;
    if (action->occasion == GTS_AT_CHARGE)
        return GTS_STAGE_OUTCOME;
    if (action->replying == 0) {
        const BaySet attackers = gts_attackers(&board);
        action->replying = 1;
        for (int unit = 0; unit < run->scenario->n_teams; unit++) {
            if (is_simultaneous(&board) ? gts_unit(run, unit)->before.suppressed == 0
                                        : bay_set_has(&attackers, unit))
                gts_unit(run, unit)->flags |= GTS_DUE;
        }
        return GTS_STAGE_ASSAULT_FIRE;
    }
    if (run->state->round == LAST_ROUND || is_decided(&board))
        return GTS_STAGE_OUTCOME;
    const bool may_flee = gts_unknown(run, GTS_OPTION_FLEE_AGAIN, &no_flight) != 0;
    run->state->round++;
    return may_flee ? GTS_STAGE_DEFENCE : GTS_STAGE_TACTIC;
}

/* Under simultaneous fire an attacker that is suppressed will still reply, and so is still a target. */
static BaySet targets_now(const BayBoard *board)
{
    const GtsAction *action = gts_read_action(board);
    if (action->replying != 0)
        return gts_flagged(board, GTS_DEFENDS);
    if (!is_simultaneous(board) || action->occasion == GTS_AT_CHARGE)
        return gts_attackers(board);
    BaySet units = gts_flagged(board, GTS_ACTS);
    BAY_SET_FOREACH (unit, &units) {
        if (gts_read_unit(board, unit)->before.suppressed != 0)
            bay_set_remove(&units, unit);
    }
    return units;
}

/* One company check, or one roll, to a run. */
int gts_stage_assault_fire(BayRun *run)
{
    const BayBoard board = bay_board(run);
    GtsAction *action = gts_action(run);
    const BaySet targets = targets_now(&board);
    if (bay_set_is_empty(&targets))
        return end_half_round(run);
    if (action->shots == 0) {
        const int unit = gts_next_due(run);
        if (unit == BAY_NONE)
            return end_half_round(run);
        take_up_firer(run, unit);
        return GTS_STAGE_ASSAULT_FIRE;
    }
    const int stat = rating_for(&board, action->firer, action->shots-- == 2);
    if (stat != BAY_NONE) {
        const GtsShot shot = {action->firer,
                              gts_choose_target(run, action->firer, &targets),
                              stat,
                              (GtsOccasion)action->occasion,
                              firing_condition(&board, action->firer),
                              action->company != 0};
        gts_shoot(run, &shot);
    }
    action->company = action->shots > 0 && action->company != 0;
    return GTS_STAGE_ASSAULT_FIRE;
}

int gts_stage_outcome(BayRun *run)
{
    static const BayMessage *const endings[BAY_N_OUTCOMES] = {[BAY_UNDECIDED] = &none_left,
                                                              [BAY_ATTACKER_WINS] = &taken,
                                                              [BAY_DEFENDER_WINS] = &held,
                                                              [BAY_REPULSED] = &repulsed,
                                                              [BAY_NO_ASSAULT] = &no_assault};
    const BayBoard board = bay_board(run);
    const GtsAction *action = gts_action(run);
    const BaySet attackers = gts_attackers(&board);
    const BaySet survivors = gts_flagged(&board, GTS_ACTS);
    BayResult result = {(BayOutcome)action->outcome, action->group, action->order};
    if (result.outcome != BAY_NO_ASSAULT && !bay_enemy_holds(&board, action->hex, action->side))
        result.outcome = bay_set_is_empty(&survivors) ? BAY_UNDECIDED : BAY_ATTACKER_WINS;
    BaySet assaulted = {0};
    for (int unit = 0; unit < run->scenario->n_teams; unit++) {
        const int group = run->scenario->teams[unit].group;
        if ((gts_unit(run, unit)->flags & (GTS_ACTS | GTS_DEFENDS | GTS_FLED)) != 0 && group != action->group)
            bay_set_add(bay_board_side(&board, unit) == action->side ? &result.with : &assaulted, group);
    }
    BAY_SET_FOREACH (unit, &attackers) {
        if (result.outcome == BAY_ATTACKER_WINS && bay_board_option(&board, GTS_OPTION_ADVANCE) != 0)
            gts_step_to(run, SAY(advances, .team = unit), action->hex);
    }
    bay_conclude(run, BAY_REMARK(endings[result.outcome], .group = action->group, .hex = action->hex),
                 &result, &assaulted);
    return gts_next_order(run);
}
