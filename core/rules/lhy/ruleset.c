#include "core/rules/lhy/ruleset.h"

#include "core/rules/lhy/lhy.h"

/* In a list that is out of order, the end marker would overwrite an entry. */
#pragma GCC diagnostic error "-Woverride-init"

#define HEADING(rule, text) (&(const BayMessage){&lhy_rules[LHY_RULE_##rule], text})

static const BayStage stages[] = {
    [LHY_STAGE_ACTIVATION] = {"activation", N_("The beginning"),
                              HEADING(ACTIVATION, N_("Actions and reactions")), lhy_stage_activation,
                              N_("Activation"), .opens = true},
    [LHY_STAGE_ADJUSTMENT] = {"adjustment", N_("Marker adjustment"),
                              HEADING(ASSAULT_PAUSE, N_("Marker adjustment")), lhy_stage_adjustment,
                              N_("Markers"), .midway = true},
    [LHY_STAGE_FIRE] = {"fire", N_("Fire resolution"), HEADING(FIRE_RESOLUTION, N_("Fire resolution")),
                        lhy_stage_fire, N_("Fire"), .midway = true, .runs_on = true},
    [LHY_STAGE_ASSAULT] = {"assault", N_("Assault"), HEADING(RESULT, N_("Assault")), lhy_stage_assault,
                           N_("Assault"), .midway = true, .opens = true},
    [LHY_STAGE_DESTRUCTION] = {"vehicle-destruction", N_("Vehicle destruction"),
                               HEADING(VEHICLE_DESTRUCTION, N_("Vehicle destruction")), lhy_stage_destruction,
                               N_("Vehicles"), .midway = true},
    [LHY_STAGE_RETREAT] = {"retreat", N_("Retreat"), HEADING(RETREAT, N_("Retreat")), lhy_stage_retreat,
                           N_("Retreat"), .midway = true},
    [LHY_STAGE_CHECKS] = {"cohesion", N_("Cohesion checks"), HEADING(COHESION, N_("Cohesion and casualties")),
                          lhy_stage_checks, N_("Cohesion"), .midway = true, .runs_on = true},
    [LHY_STAGE_LEADERS] = {"leader-loss", N_("Leader loss"), HEADING(LEADER_LOSS, N_("Leader loss")),
                           lhy_stage_leaders, N_("Leaders"), .midway = true, .runs_on = true},
    [LHY_STAGE_REGROUP] = {"regroup", N_("Regrouping"), HEADING(REGROUP, N_("Outcome")), lhy_stage_regroup,
                           N_("Regroup"), .midway = true},
    {NULL},
};

static const BayWord purposes[] = {
    [LHY_ROLL_FIRE] = {"fire"},
    [LHY_ROLL_ASSAULT] = {"assault"},
    [LHY_ROLL_COHESION] = {"cohesion"},
    [LHY_ROLL_LEADER_LOSS] = {"leader-loss"},
    [LHY_ROLL_DESTRUCTION] = {"vehicle-destruction"},
    [LHY_ROLL_CHANCE] = {"chance"},
    {NULL},
};

static const BayWord feints[] = {[LHY_FEINT_NO] = {"no", N_("Go in")},
                                 [LHY_FEINT_YES] = {"yes", N_("Feint")},
                                 [LHY_FEINT_SOME] = {"some", N_("Some feint")},
                                 {NULL}};
static const BayWord stays[] = {
    [LHY_STAY] = {"stay", N_("Stay")}, [LHY_WITHDRAW] = {"withdraw", N_("Withdraw")}, {NULL}};

static const BayQuestionType questions[] = {
    [LHY_ASK_FEINT] = {"feint", N_("feint"), BAY_ASK_WORD, .words = feints},
    [LHY_ASK_AFTER_FEINT] = {"after-feint", N_("after a feint"), BAY_ASK_WORD, .words = stays},
    [LHY_ASK_VEHICLE] = {"vehicle", N_("the vehicle to attack"), BAY_ASK_TEAM},
    [LHY_ASK_RETREAT] = {"retreat", N_("retreat"), BAY_ASK_MOVE, .judge = lhy_judge_retreat},
    [LHY_ASK_ADVANCE] = {"advance", N_("advance"), BAY_ASK_MOVE, .judge = lhy_judge_advance},
    {NULL},
};

static size_t state_size(const BayScenario *scenario)
{
    return sizeof(LhyTurn) + sizeof(LhyUnit) * (size_t)scenario->n_teams +
           sizeof(LhyOrder) * (size_t)scenario->n_orders;
}

static void start(const BayWorld *world, BayState *state)
{
    const BayRun run = bay_run(world, state, NULL, NULL, NULL);
    lhy_turn(&run)->active = lhy_turn(&run)->side = BAY_NONE;
    for (int unit = 0; unit < world->scenario->n_teams; unit++) {
        state->teams[unit].status &= ~(bay_bit(LHY_PAUSING) | bay_bit(LHY_ENCIRCLED));
        bay_state_set_counter(state, unit, BAY_NONE, LHY_STEPS,
                              lhy_full_steps(world->scenario->teams[unit].is.kind));
    }
    for (int order = 0; order < world->scenario->n_orders; order++)
        lhy_order(&run, order)->hex = BAY_NO_HEX;
    state->stage = world->scenario->n_orders > 0 ? LHY_STAGE_ACTIVATION : BAY_STAGE_END;
}

static bool is_last_assault(const BayRun *run)
{
    const LhyTurn *turn = lhy_turn(run);
    bool last = turn->row != LHY_ATTACKER_ROUTED && turn->row != LHY_DEFENDER_ROUTED;
    for (int order = turn->next_order; order < run->scenario->n_orders; order++)
        last &= run->scenario->orders[order].kind != LHY_ORDER_ASSAULT || lhy_order(run, order)->settled != 0;
    for (int unit = 0; unit < run->scenario->n_teams; unit++)
        last &= (lhy_unit(run, unit)->flags & (LHY_ENTERED | LHY_FIGHTS)) != LHY_ENTERED ||
                lhy_unit(run, unit)->target == turn->hex;
    return last;
}

/* How a unit was when it was lost matters to nobody. Nor, once the last retreat is made, does anything about
 * one that has no more to roll. */
static void forget(const BayWorld *world, BayState *state)
{
    const BayRun run = bay_run(world, state, NULL, NULL, NULL);
    const bool closing =
        state->stage == BAY_STAGE_END || (state->stage >= LHY_STAGE_CHECKS && is_last_assault(&run));
    for (int unit = 0; unit < world->scenario->n_teams; unit++) {
        BayTeamState *team = &state->teams[unit];
        LhyUnit *own = lhy_unit(&run, unit);
        if (bay_in_play(state, unit) && !closing)
            continue;
        team->pose = world->start->teams[unit].pose;
        if (bay_in_play(state, unit) && (own->checks > 0 || (own->flags & LHY_OWES_RESULT) != 0))
            continue;
        team->status &= bay_bit(BAY_FIRST_GAME_STATUS) - 1;
        team->counters[LHY_STEPS] = world->start->teams[unit].counters[LHY_STEPS];
        if (closing)
            *own = (LhyUnit){.flags = bay_in_play(state, unit) ? own->flags & LHY_OWES_LOSS_ROLL : 0};
    }
}

static BaySightReport hex_sight(const BayWorld *world, int from, int to)
{
    const BayValue *blind = &world->scenario->options[LHY_OPTION_BLIND_HEXES];
    const BayHexOptics optics = {
        LHY_TERRAIN_SIGHT, LHY_TERRAIN_HEIGHT, .artwork = true, .blind = (int)blind->number,
        .blind_caveat = blind->text == NULL ? N_("The line passes over something that may leave blind hexes. "
                                                 "Their number has not been entered, and was left at zero.")
                                            : NULL};
    return bay_hex_sight(world->scenario, &optics, from, to);
}

const BayRuleset bay_lhy = {
    .game = &bay_lhy_game,
    .revision = 1,
    .edition = N_("Per the publisher's worked examples, with the Series Rules 3.1 and the training booklet; "
                  "not the official rules"),
    .policy = N_("Both sides make the default choices from here on: nobody feints or advances, and each "
                 "loser retreats to the safest hex, in cover if it can."),
    .rules = lhy_rules,
    .stages = stages,
    .purposes = purposes,
    .questions = questions,
    .arguments = lhy_arguments,
    .quizzes = lhy_quizzes,
    .range_rule = &lhy_rules[LHY_RULE_RANGE],
    .sight_rule = &lhy_rules[LHY_RULE_SIGHT],
    .concealment_rule = &lhy_rules[LHY_RULE_HINDRANCE],
    .state_size = state_size,
    .start = start,
    .forget = forget,
    .distinct_rounds = 1,
    .sight = bay_hex_team_sight,
    .shadow = bay_hex_shadow,
    .findings = lhy_findings,
    .hex_sight = hex_sight,
    .importer = &(const BayImporter){"Last (Hundred|100) Yards|\\bT?LHY\\b"},
    .plan = lhy_plan,
    .face = lhy_face,
    .face_legend = N_(
        "A counter reads: assault, small arms/range, and cohesion in a white box. The dots are its steps."),
};
