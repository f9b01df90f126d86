#include "core/rules/gts/ruleset.h"

#include "core/rules/gts/gts.h"

/* In a list that is out of order, the end marker would overwrite an entry. */
#pragma GCC diagnostic error "-Woverride-init"

#define HEADING(rule, text) (&(const BayMessage){&gts_rules[GTS_RULE_##rule], text})
#define SIGHT_REACH 8
#define SIGHT_REACH_FROM_ABOVE 13

static const BayStage stages[] = {
    [GTS_STAGE_ORDER] = {"order", N_("The beginning"), HEADING(ASSAULT, N_("The order")), gts_stage_order,
                         .opens = true},
    [GTS_STAGE_MOVE] = {"move", N_("Moving"), HEADING(MOVE, N_("Move")), gts_stage_move, N_("Move"),
                        .midway = true, .runs_on = true},
    [GTS_STAGE_FIRE] = {"fire", N_("Fire"), HEADING(FIRE, N_("Fire")), gts_stage_fire, .midway = true,
                        .runs_on = true},
    [GTS_STAGE_BRAVERY] = {"bravery", N_("Bravery"), HEADING(BRAVERY, N_("Bravery")), gts_stage_bravery,
                           N_("Bravery"), .midway = true, .opens = true},
    [GTS_STAGE_OPPORTUNITY] = {"opportunity-fire", N_("Opportunity fire"),
                               HEADING(OPPORTUNITY_FIRE, N_("Opportunity fire")), gts_stage_opportunity,
                               N_("Opportunity fire"), .midway = true, .runs_on = true},
    [GTS_STAGE_DEFENCE] = {"defence", N_("Hold or retreat"), HEADING(RETREAT, N_("Hold or retreat")),
                           gts_stage_defence, N_("Hold or retreat"), .midway = true},
    [GTS_STAGE_RETREAT] = {"retreat", N_("Retreat"), HEADING(RETREAT, N_("Retreat")), gts_stage_retreat,
                           .midway = true},
    [GTS_STAGE_TACTIC] = {"tactic", N_("Fire or charge"), HEADING(ROUNDS, N_("Fire or charge")),
                          gts_stage_tactic, .midway = true},
    [GTS_STAGE_STAND] = {"charge", N_("Charge"), HEADING(CHARGE, N_("Charge")), gts_stage_stand, N_("Charge"),
                         .midway = true, .runs_on = true},
    [GTS_STAGE_ASSAULT_FIRE] = {"assault-fire", N_("Assault fire"), HEADING(ASSAULT_FIRE, N_("Assault fire")),
                                gts_stage_assault_fire, N_("Assault fire"), .midway = true, .runs_on = true},
    [GTS_STAGE_OUTCOME] = {"outcome", N_("Outcome"), HEADING(OUTCOME, N_("Outcome")), gts_stage_outcome,
                           N_("Outcome"), .midway = true},
    {NULL},
};

static const BayWord purposes[] = {
    [GTS_ROLL_BRAVERY] = {"bravery"},
    [GTS_ROLL_OPPORTUNITY_CHECK] = {"opportunity-check"},
    [GTS_ROLL_OPPORTUNITY_FIRE] = {"opportunity-fire"},
    [GTS_ROLL_COMPANY] = {"company"},
    [GTS_ROLL_ASSAULT_FIRE] = {"assault-fire"},
    [GTS_ROLL_STAND] = {"stand"},
    [GTS_ROLL_FIRE] = {"fire"},
    [GTS_ROLL_SUPPRESSION] = {"suppression"},
    [GTS_ROLL_SWAP] = {"swap"},
    [GTS_ROLL_FLIGHT] = {"flight"},
    {NULL},
};

static const BayWord defences[] = {
    [GTS_HOLD] = {"hold", N_("Hold")}, [GTS_FLEE] = {"retreat", N_("Retreat")}, {NULL}};
static const BayWord tactics[] = {[GTS_TACTIC_FIRE] = {"fire", N_("Assault fire")},
                                  [GTS_TACTIC_CHARGE] = {"charge", N_("Charge")},
                                  [GTS_TACTIC_WITHDRAW] = {"withdraw", N_("Withdraw")},
                                  {NULL}};
static const BayWord chances[] = {{"fire", N_("Try to fire")}, {"hold", N_("Hold fire")}, {NULL}};
static const BayWord payments[] = {{"roll", N_("Roll")}, {"spend", N_("Spend a point")}, {NULL}};
static const BayWord swaps[] = {{"accept", N_("Be suppressed")}, {"swap", N_("Try for a hit")}, {NULL}};

static const BayQuestionType questions[] = {
    [GTS_ASK_DEFENCE] = {"defence", N_("holding or retreating"), BAY_ASK_WORD, .words = defences},
    [GTS_ASK_TACTIC] = {"tactic", N_("tactic"), BAY_ASK_WORD, .words = tactics},
    [GTS_ASK_OPPORTUNITY] = {"opportunity", N_("opportunity fire"), BAY_ASK_WORD, .words = chances},
    [GTS_ASK_TARGET] = {"target", N_("target"), BAY_ASK_TEAM},
    [GTS_ASK_POINT] = {"command-point", N_("command point"), BAY_ASK_WORD, .words = payments},
    [GTS_ASK_SUPPRESSION] = {"on-suppression", N_("suppression"), BAY_ASK_WORD, .words = swaps},
    [GTS_ASK_RETREAT] = {"retreat", N_("retreat"), BAY_ASK_MOVE, .judge = gts_judge_retreat},
    {NULL},
};

static size_t state_size(const BayScenario *scenario)
{
    return sizeof(GtsAction) + sizeof(GtsUnit) * (size_t)scenario->n_teams;
}

static void start(const BayWorld *world, BayState *state)
{
    state->stage = world->scenario->n_orders > 0 ? GTS_STAGE_ORDER : BAY_STAGE_END;
    /* A profile gives the steps of the counter's full side. */
    for (int unit = 0; unit < world->scenario->n_teams; unit++) {
        BayTeamState *team = &state->teams[unit];
        if (bay_has(team->status, GTS_STEP_LOSS) && team->counters[GTS_STEPS] > 1)
            team->counters[GTS_STEPS] = 1;
    }
}

/* How a unit was when it was lost matters to nobody; nor does how an attacker was that has dropped out of the
 * last order, but for its steps. */
static void forget(const BayWorld *world, BayState *state)
{
    const BayRun run = bay_run(world, state, NULL, NULL, NULL);
    GtsAction *action = gts_action(&run);
    const bool last = action->order + 1 >= world->scenario->n_orders;
    const bool replying = state->stage == GTS_STAGE_ASSAULT_FIRE && action->replying != 0;
    const bool simultaneous = world->scenario->options[GTS_OPTION_FIRE].number != 0;
    const bool under_fire = simultaneous && state->stage == GTS_STAGE_ASSAULT_FIRE && !replying;
    /* A ruling on sight holds for the hex that its unit is in, lost or not. */
    const bool places_matter = state->stage != BAY_STAGE_END && (simultaneous || state->n_rulings > 0);
    action->noted[0] = action->noted[1] = 0;
    for (int unit = 0; unit < world->scenario->n_teams; unit++) {
        BayTeamState *team = &state->teams[unit];
        GtsUnit *own = gts_unit(&run, unit);
        const bool has_fired =
            replying && (own->flags & GTS_DUE) == 0 && (action->firer != unit || action->shots == 0);
        if (has_fired || (state->stage != GTS_STAGE_ASSAULT_FIRE && state->stage != GTS_STAGE_STAND))
            own->before = (GtsCondition){0};
        const bool dropped_out = last && !under_fire && (own->flags & GTS_ACTS) != 0 &&
                                 bay_has(team->status, GTS_SUPPRESSED) &&
                                 state->stage > GTS_STAGE_OPPORTUNITY;
        if (dropped_out || !bay_in_play(state, unit) || state->stage == BAY_STAGE_END)
            team->counters[GTS_HITS] = 0;
        if (state->stage != BAY_STAGE_END && bay_in_play(state, unit))
            continue;
        team->counters[GTS_STEPS] = 0;
        team->status &= ~(bay_bit(GTS_SUPPRESSED) | bay_bit(GTS_STEP_LOSS));
        if (!places_matter)
            team->pose = world->start->teams[unit].pose;
    }
    if (state->stage == GTS_STAGE_ORDER || state->stage == BAY_STAGE_END) {
        *action = (GtsAction){action->order};
        gts_clear_flag(&run, G_MAXUINT);
    }
}

static bool is_lookout(const BayScenario *scenario, int hex)
{
    return bay_hex_level(scenario, hex) > 0 ||
           bay_hex_piece(scenario, hex, BAY_NONE, GTS_OBSERVATION_POST) != BAY_NONE;
}

static BaySightReport hex_sight(const BayWorld *world, int from, int to)
{
    const BayScenario *scenario = world->scenario;
    const BayHexGrid *grid = &scenario->map.grid;
    const bool high = is_lookout(scenario, from) || is_lookout(scenario, to);
    if (bay_hex_range(grid, from, to) > (high ? SIGHT_REACH_FROM_ABOVE : SIGHT_REACH))
        return (BaySightReport){BAY_SIGHT_BLOCKED,
                                {bay_hex_centre(grid, from), bay_hex_centre(grid, to)},
                                .caveat =
                                    N_("Sight reaches only 8 hexes, or 13 from a hill or observation post.")};
    const BayHexOptics optics = {GTS_TERRAIN_SIGHT, BAY_NONE,
                                 .unscreened = scenario->options[GTS_OPTION_GAME].number != GTS_MERCURY};
    return bay_hex_sight(scenario, &optics, from, to);
}

const BayRuleset bay_gts = {
    .game = &bay_gts_game,
    .revision = 1,
    .edition = N_("Rules 2.0, per a player's guide, with figures from the players' VASSAL modules; not the "
                  "official rules"),
    .policy = N_("Both sides make the default choices from here on: defenders hold, and attackers fire for "
                 "both rounds; everybody tries opportunity fire, and to swap suppression for a cohesion hit; "
                 "command points are spent against a charge and against suppression."),
    .rules = gts_rules,
    .stages = stages,
    .purposes = purposes,
    .questions = questions,
    .arguments = gts_arguments,
    .quizzes = gts_quizzes,
    .range_rule = &gts_rules[GTS_RULE_RANGE],
    .sight_rule = &gts_rules[GTS_RULE_SIGHT],
    .concealment_rule = &gts_rules[GTS_RULE_SIGHT],
    .state_size = state_size,
    .start = start,
    .forget = forget,
    .distinct_rounds = 2,
    .sight = bay_hex_team_sight,
    .shadow = bay_hex_shadow,
    .findings = gts_findings,
    .hex_sight = hex_sight,
    .importer = &(const BayImporter){"Grand Tactical Series|\\bGTS\\b"},
    .plan = gts_plan,
    .face = gts_face,
    .face_legend = N_("A counter reads: fire and assault, each in its weapon's colour; defence; and troop "
                      "quality. The dots are its steps."),
    .zone = gts_zone,
    .zone_rule = &gts_rules[GTS_RULE_FIRE_ZONE],
};
