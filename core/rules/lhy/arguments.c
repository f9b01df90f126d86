/* What the rules make of the map as it stands: for two units, for the usual arguments, and for quizzes. */
#include "core/engine/report.h"
#include "core/rules/lhy/lhy.h"

MESSAGE(may_fire, FIRE, N_("{team} would put a marker of {signed} on {hex}."));
MESSAGE(at_once, ASSAULT_ADJACENT, N_("{team} may enter {hex} at once."));
MESSAGE(after_pause, ASSAULT_PAUSE, N_("{team} may assault {hex}, pausing next to it first."));
MESSAGE(if_escorted, ASSAULT, N_("{team} may assault {hex} along with a combat unit."));
MESSAGE(quiz_retreat, RETREAT, N_("Which units must retreat?"));
MESSAGE(has_lost, RETREAT, N_("{team} is in the hex, and its side has lost."));
MESSAGE(has_won, RETREAT, N_("{team} is on the winning side."));
MESSAGE(elsewhere, RETREAT, N_("{team} was not in the assault hex."));
MESSAGE(quiz_loss, LEADER_LOSS, N_("Which units roll for leader loss?"));
MESSAGE(took_part, LEADER_LOSS, N_("{team} was in the assault, and rolls whether it won or lost."));
MESSAGE(no_leader, LEADER_LOSS, N_("{team} is no leader or flamethrower."));

static bool would_fire(const BayBoard *board, int unit, int hex, BayRemark *remark)
{
    BayRoll sum = {0};
    *remark = lhy_judge_fire(board, unit, hex, 0, false, &sum).why;
    const bool may = remark->message == NULL;
    if (may)
        *remark = SAY(may_fire, .team = unit, .hex = hex, .n = bay_roll_total(&sum));
    return may;
}

static bool would_assault(const BayBoard *board, int unit, int hex, BayRemark *remark)
{
    BayWay way = {0};
    *remark = lhy_judge_assault(board, unit, &(BayOrder){0}, hex, &way).why;
    const bool may = remark->message == NULL;
    if (may)
        *remark = BAY_REMARK(way.count <= 2 ? &at_once : &after_pause, .team = unit, .hex = hex);
    if (may && !lhy_is_combat(board, unit))
        remark->message = &if_escorted;
    return may;
}

int lhy_findings(const BayWorld *world, const BayState *state, int from, int to, BayFinding *findings)
{
    const BayBoard board = bay_board_of(world, state);
    if (bay_board_side(&board, from) == bay_board_side(&board, to))
        return 0;
    findings[0] = (BayFinding){"fire", N_("Fire")};
    findings[1] = (BayFinding){"assault", N_("Assault")};
    for (int i = 0; i < 2; i++) {
        const bool may = (i == 0 ? would_fire : would_assault)(&board, from, bay_board_hex(&board, to),
                                                               &findings[i].remark);
        findings[i].answer = may ? "yes" : "no";
        findings[i].tone = may ? BAY_YES : BAY_NO;
    }
    return 2;
}

/* Of each unit of the group, against the hex of the enemy that is picked out, or else of its nearest. */
static void claim_each(const BayRun *run, int group, int team, BayArgument *argument,
                       bool (*would)(const BayBoard *board, int unit, int hex, BayRemark *remark))
{
    const BayBoard board = bay_board(run);
    const BayGroup *whole = &run->scenario->groups[group];
    for (int unit = whole->first_team; unit < whole->first_team + whole->n_teams; unit++) {
        const bool picked = team != BAY_NONE && bay_board_side(&board, team) != whole->side;
        const int hex =
            picked ? bay_board_hex(&board, team)
                   : bay_order_target(&board, &(BayOrder){0}, 0, whole->side, bay_board_hex(&board, unit));
        BayRemark remark;
        if (!bay_in_play(run->state, unit))
            continue;
        const bool yes = would(&board, unit, hex, &remark);
        bay_claim(argument, yes, remark, NULL);
    }
}

static void who_assaults(BayRun *run, int group, int team, BayArgument *argument)
{
    claim_each(run, group, team, argument, would_assault);
}

static void who_fires(BayRun *run, int group, int team, BayArgument *argument)
{
    claim_each(run, group, team, argument, would_fire);
}

const BayArgumentType lhy_arguments[] = {
    {"assault", N_("Who may assault?"), who_assaults},
    {"fire", N_("Who may fire, and at what?"), who_fires},
    {NULL},
};

static void quiz_losers(BayRun *run, BayArgument *argument)
{
    const BayBoard board = bay_board(run);
    const BaySet losers = lhy_fighters(&board, lhy_turn(run)->attacker_won == 0);
    const BaySet winners = lhy_fighters(&board, lhy_turn(run)->attacker_won != 0);
    for (int unit = 0; unit < run->scenario->n_teams && !bay_set_is_empty(&winners); unit++) {
        const BayMessage *why = bay_set_has(&winners, unit) ? &has_won : &elsewhere;
        if (bay_in_play(run->state, unit))
            bay_claim(argument, bay_set_has(&losers, unit),
                      BAY_REMARK(bay_set_has(&losers, unit) ? &has_lost : why, .team = unit), NULL);
    }
}

static void quiz_leaders(BayRun *run, BayArgument *argument)
{
    const BayBoard board = bay_board(run);
    for (int unit = 0; unit < run->scenario->n_teams; unit++) {
        const bool owes = lhy_flag(&board, unit, LHY_OWES_LOSS_ROLL);
        const BayMessage *why = lhy_flag(&board, unit, LHY_FIGHTS) ? &no_leader : &elsewhere;
        if (bay_in_play(run->state, unit))
            bay_claim(argument, owes, BAY_REMARK(owes ? &took_part : why, .team = unit), NULL);
    }
}

const BayQuizType lhy_quizzes[] = {
    {"retreat", N_("Which units must retreat?"), &quiz_retreat, LHY_STAGE_RETREAT, quiz_losers},
    {"leader-loss", N_("Which units roll for leader loss?"), &quiz_loss, LHY_STAGE_LEADERS, quiz_leaders},
    {NULL},
};
