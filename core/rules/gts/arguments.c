/* What the rules make of the map as it stands: for two units, for the usual arguments, and for quizzes. */
#include "core/engine/report.h"
#include "core/rules/gts/gts.h"

MESSAGE(may_fire, FIRE, N_("{team} would hit {other} on {n} or less, before any company bonus."));
MESSAGE(may_assault, BRAVERY, N_("{team} may assault {hex}, and needs {n} or less for bravery."));
MESSAGE(covers, FIRE_ZONE, N_("{hex} is in the fire zone of {team}."));
MESSAGE(has_none, FIRE_ZONE, N_("{team} has no fire zone."));
MESSAGE(beyond, FIRE_ZONE, N_("{hex} is {length} from {team}, whose fire zone reaches {limit}."));
MESSAGE(hidden, FIRE_ZONE, N_("{team} cannot see {hex}."));
MESSAGE(not_assaulted, ASSAULT_OPPORTUNITY,
        N_("{team} is not being assaulted, and only those who are may fire."));
MESSAGE(quiz_opportunity, OPPORTUNITY_FIRE, N_("Which units may try opportunity fire now?"));

static bool would_fire(const BayBoard *board, int unit, int target, BayRemark *remark)
{
    *remark = gts_judge_fire(board, unit, bay_board_hex(board, target)).why;
    const GtsShot shot = {unit, target, GTS_STAT_FIRE, GTS_ORDINARY, gts_condition(board, unit)};
    const bool may = remark->message == NULL;
    if (may)
        *remark = SAY(may_fire, .team = unit, .other = target, .n = gts_aim(board, &shot).needs);
    return may;
}

static bool would_assault(const BayBoard *board, int unit, int target, BayRemark *remark)
{
    const int hex = bay_board_hex(board, target);
    *remark = gts_judge_assaulter(board, unit, hex).why;
    const bool may = remark->message == NULL;
    if (may)
        *remark = SAY(may_assault, .team = unit, .hex = hex, .n = gts_bravery(board, unit, hex).needs);
    return may;
}

static bool would_cover(const BayBoard *board, int unit, int target, BayRemark *remark)
{
    const int hex = bay_board_hex(board, target);
    *remark =
        SAY(covers, .team = unit, .hex = hex, .length = bay_board_range(board, unit, hex) * BAY_HEX_WIDTH,
            .limit = gts_zone(board->world, board->state, unit) * BAY_HEX_WIDTH);
    if (gts_covers(board, unit, hex))
        return true;
    remark->message = remark->length > remark->limit ? &beyond : &hidden;
    remark->message = remark->limit == 0 ? &has_none : remark->message;
    return false;
}

typedef bool (*Would)(const BayBoard *board, int unit, int target, BayRemark *remark);

int gts_findings(const BayWorld *world, const BayState *state, int from, int to, BayFinding *findings)
{
    static const struct {
        const char *name, *label;
        Would would;
    } asked[] = {{"fire-zone", N_("Fire zone"), would_cover},
                 {"fire", N_("Fire"), would_fire},
                 {"assault", N_("Assault"), would_assault}};
    const BayBoard board = bay_board_of(world, state);
    if (bay_board_side(&board, from) == bay_board_side(&board, to))
        return 0;
    for (size_t i = 0; i < G_N_ELEMENTS(asked); i++) {
        BayRemark remark;
        const bool may = asked[i].would(&board, from, to, &remark);
        findings[i] =
            (BayFinding){asked[i].name, asked[i].label, may ? "yes" : "no", may ? BAY_YES : BAY_NO, remark};
    }
    return G_N_ELEMENTS(asked);
}

/* Against the enemy that is picked out, or else each unit's nearest. */
static void who_assaults(BayRun *run, int group, int team, BayArgument *argument)
{
    const BayBoard board = bay_board(run);
    const BayGroup *whole = &run->scenario->groups[group];
    for (int unit = whole->first_team; unit < whole->first_team + whole->n_teams; unit++) {
        const bool picked = team != BAY_NONE && bay_board_side(&board, team) != whole->side;
        const int target = picked ? team : bay_nearest_enemy(run->scenario, run->state, unit, NULL);
        BayRemark remark;
        if (!bay_in_play(run->state, unit) || target == BAY_NONE)
            continue;
        const bool yes = would_assault(&board, unit, target, &remark);
        bay_claim(argument, yes, remark, NULL);
    }
}

static void claim_zones(const BayBoard *board, int target, bool only_defenders, BayArgument *argument)
{
    for (int unit = 0; unit < board->scenario->n_teams; unit++) {
        BayRemark remark;
        if (!bay_in_play(board->state, unit) || bay_board_side(board, unit) == bay_board_side(board, target))
            continue;
        const bool yes = would_cover(board, unit, target, &remark);
        const bool barred = only_defenders && (gts_read_unit(board, unit)->flags & GTS_DEFENDS) == 0;
        bay_claim(argument, yes && !barred, barred ? SAY(not_assaulted, .team = unit) : remark, NULL);
    }
}

/* The unit that is picked out, or else the group's first. */
static void whose_zone(BayRun *run, int group, int team, BayArgument *argument)
{
    const BayBoard board = bay_board(run);
    if (team != BAY_NONE || run->scenario->groups[group].n_teams > 0)
        claim_zones(&board, team != BAY_NONE ? team : run->scenario->groups[group].first_team, false,
                    argument);
}

const BayArgumentType gts_arguments[] = {
    {"assault", N_("Who may assault?"), who_assaults},
    {"opportunity-fire", N_("Who may fire if it moves?"), whose_zone},
    {NULL},
};

static void quiz_firers(BayRun *run, BayArgument *argument)
{
    const BayBoard board = bay_board(run);
    const int occasion = gts_action(run)->occasion;
    const BaySet targets = gts_flagged(&board, occasion == GTS_AT_FLIGHT ? GTS_FLEES : GTS_ACTS);
    if (!bay_set_is_empty(&targets))
        claim_zones(&board, bay_set_next(&targets, 0), occasion == GTS_AT_ASSAULT, argument);
}

const BayQuizType gts_quizzes[] = {
    {"opportunity-fire", N_("Which units may try opportunity fire?"), &quiz_opportunity,
     GTS_STAGE_OPPORTUNITY, quiz_firers},
    {NULL},
};
