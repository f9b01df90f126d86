#include "core/rules/asl/ruleset.h"

#include "core/rules/asl/asl.h"

/* In a list that is out of order, the end marker would overwrite an entry. */
#pragma GCC diagnostic error "-Woverride-init"

#define HEADING(rule, text) (&(const BayMessage){&asl_rules[ASL_RULE_##rule], text})
#define STAGE(name, rule, label)                                                                             \
    {                                                                                                        \
        name, label, HEADING(rule, label), asl_stage, label, .midway = true, .runs_on = true                 \
    }

static const BayStage stages[] = {
    [ASL_STAGE_ORDERS] = {"order", N_("The beginning"), HEADING(PHASE, N_("The order")), asl_stage,
                          .opens = true, .runs_on = true},
    [ASL_STAGE_ENTRY] = STAGE("movement", ENTRY, N_("Movement")),
    [ASL_STAGE_DEFENSIVE_FIRE] = STAGE("defensive-fire", POINT_BLANK, N_("Defensive fire")),
    [ASL_STAGE_OVERRUN] = STAGE("overrun", OVERRUN, N_("Overrun")),
    [ASL_STAGE_REACTION] = STAGE("reaction", REACTION, N_("Reaction")),
    [ASL_STAGE_FIRE] = STAGE("fire", FIREPOWER, N_("Fire")),
    [ASL_STAGE_AMBUSH] = STAGE("ambush", AMBUSH, N_("Ambush")),
    [ASL_STAGE_COMBAT] = STAGE("close-combat", COMBAT, N_("Close Combat")),
    [ASL_STAGE_OUTCOME] = STAGE("outcome", OUTCOME, N_("Outcome")),
    {NULL},
};

static const BayWord purposes[] = {
    [ASL_ROLL_PAATC] = {"paatc"},
    [ASL_ROLL_AMBUSH] = {"ambush"},
    [ASL_ROLL_COMBAT] = {"close-combat"},
    [ASL_ROLL_FIRE] = {"fire"},
    [ASL_ROLL_OVERRUN] = {"overrun"},
    [ASL_ROLL_MORALE] = {"morale"},
    [ASL_ROLL_TO_HIT] = {"to-hit"},
    [ASL_ROLL_TO_KILL] = {"to-kill"},
    [ASL_ROLL_TASK] = {"task"},
    [ASL_ROLL_SELECTION] = {"selection"},
    [ASL_ROLL_WOUND] = {"wound"},
    [ASL_ROLL_HEAT] = {"heat-of-battle"},
    [ASL_ROLL_UNLIKELY] = {"further"},
    [ASL_ROLL_DESTRUCTION] = {"destruction"},
    [ASL_ROLL_PLACEMENT] = {"placement"},
    [ASL_ROLL_MOLOTOV] = {"molotov"},
    [ASL_ROLL_BOG] = {"bog"},
    [ASL_ROLL_SURVIVAL] = {"crew-survival"},
    {NULL},
};

static const BayWord no_yes[] = {{"no", N_("No")}, {"yes", N_("Yes")}, {NULL}};
static const BayWord plans[] = {[ASL_TOGETHER] = {"together", N_("All on all")},
                                [ASL_APART] = {"apart", N_("Unit against unit")},
                                [ASL_ON_ONE] = {"on-one", N_("All on one")},
                                [ASL_BY_UNIT] = {"by-unit", N_("Pick each attack")},
                                {NULL}};
static const BayWord reactions[] = {[ASL_REACT_HOLD] = {"hold", N_("Do Not React")},
                                    [ASL_REACT_COMBAT] = {"close-combat", N_("Close Combat")},
                                    [ASL_REACT_FIRE] = {"fire", N_("Fire")},
                                    {NULL}};
static const BayWord leavings[] = {{"no", N_("Stay and fight")}, {"yes", N_("Leave the fight")}, {NULL}};
static const BayWord manners[] = {{"no", N_("Ordinary Close Combat")}, {"yes", N_("Hand-to-hand")}, {NULL}};
static const BayWord lurkings[] = {[ASL_JUNGLE_BLOCK] = {"block", N_("Show and block")},
                                   [ASL_JUNGLE_HIDE] = {"hide", N_("Stay hidden")},
                                   [ASL_JUNGLE_FIRE] = {"fire", N_("Fire")},
                                   {NULL}};
static const BayWord showings[] = {{"paatc", N_("Take the PAATC")}, {"show", N_("Show themselves")}, {NULL}};

#define YES_OR_NO(name, label)                                                                               \
    {                                                                                                        \
        name, label, BAY_ASK_WORD, .words = no_yes                                                           \
    }

static const BayQuestionType questions[] = {
    [ASL_ASK_DECLARE] = {"declare", N_("declaration"), BAY_ASK_WORD, .words = plans},
    [ASL_ASK_TARGET] = {"target", N_("target"), BAY_ASK_TEAM},
    [ASL_ASK_INCLUDE] = {"include", N_("further target"), BAY_ASK_TEAM, .none = N_("Nobody else")},
    [ASL_ASK_HAND_TO_HAND] = {"hand-to-hand", N_("hand-to-hand"), BAY_ASK_WORD, .words = manners},
    [ASL_ASK_DECLINE] = YES_OR_NO("decline", N_("staying concealed")),
    [ASL_ASK_WITHDRAW] = {"withdraw", N_("withdrawal"), BAY_ASK_MOVE, .judge = asl_judge_withdrawal},
    [ASL_ASK_RETURN] = YES_OR_NO("return", N_("going back")),
    [ASL_ASK_REACTION] = {"reaction", N_("Reaction Fire"), BAY_ASK_WORD, .words = reactions},
    [ASL_ASK_PREVENTION] = YES_OR_NO("prevention", N_("Overrun Prevention")),
    [ASL_ASK_SHOW] = {"show", N_("concealment"), BAY_ASK_WORD, .words = showings},
    [ASL_ASK_JUNGLE] = {"jungle", N_("hiding in the jungle"), BAY_ASK_WORD, .words = lurkings},
    [ASL_ASK_NIGHT] = YES_OR_NO("night-fire", N_("firing in the dark")),
    [ASL_ASK_LONE] = YES_OR_NO("give-ground", N_("giving ground")),
    [ASL_ASK_PUSH] = {"push", N_("retreat"), BAY_ASK_MOVE, .judge = asl_judge_withdrawal},
    [ASL_ASK_OVERRUN] = YES_OR_NO("overrun", N_("overrun")),
    [ASL_ASK_BOG] = YES_OR_NO("bogs", N_("bogging")),
    [ASL_ASK_DUEL] = YES_OR_NO("gun-duel", N_("the DEFENDER's winning the Gun Duel")),
    [ASL_ASK_SURVIVAL] = YES_OR_NO("survival", N_("survival")),
    [ASL_ASK_STRIPE] = YES_OR_NO("breaks", N_("breaking")),
    [ASL_ASK_JOIN] = {"join", N_("further attacker"), BAY_ASK_TEAM, .none = N_("Nobody else")},
    [ASL_ASK_LEAVE] = {"leave", N_("leaving the fight"), BAY_ASK_WORD, .words = leavings},
    [ASL_ASK_LAUNCH] = YES_OR_NO("close-defence", N_("the close defence weapon")),
    [ASL_ASK_ALONE] = YES_OR_NO("alone", N_("going in alone")),
    {NULL},
};

static size_t state_size(const BayScenario *scenario)
{
    return sizeof(AslTurn) + sizeof(AslUnit) * (size_t)scenario->n_teams +
           sizeof(AslOrder) * (size_t)scenario->n_orders;
}

/* How personnel were when they were lost matters to nobody, unless they have an attack still to be rolled. */
static void forget(const BayWorld *world, BayState *state)
{
    const BayRun run = bay_run(world, state, NULL, NULL, NULL);
    const BayBoard board = bay_board(&run);
    const bool over = state->stage == BAY_STAGE_END;
    for (int unit = 0; unit < world->scenario->n_teams; unit++) {
        if (!over && (bay_in_play(state, unit) || !asl_is_personnel(&board, unit) ||
                      asl_flag(&board, unit, ASL_OVERRUNS)))
            continue;
        const uint32_t fate = state->teams[unit].status & (bay_bit(BAY_FIRST_GAME_STATUS) - 1);
        *asl_unit(&run, unit) = (AslUnit){.from = BAY_NO_HEX};
        state->teams[unit].status = fate;
        if (over) {
            state->teams[unit] = world->start->teams[unit];
            state->teams[unit].status = fate;
        }
    }
    for (int order = 0; order < world->scenario->n_orders && over; order++)
        *asl_order(&run, order) = (AslOrder){0};
    if (over)
        *asl_turn(&run) = (AslTurn){0};
}

static bool is_wreck(const BayWorld *world, const BayState *state, int team)
{
    return world->scenario->teams[team].is.kind == ASL_KIND_VEHICLE &&
           bay_has(state->teams[team].status, BAY_DESTROYED);
}

const BayRuleset bay_asl = {
    .game = &bay_asl_game,
    .revision = 1,
    .edition = N_("What happens inside one Location, per a player's guide of 2008, with the second edition's "
                  "tables; not the official rules"),
    .policy = N_("Both sides make the default choices from here on: each side makes one Close Combat attack "
                 "with everybody, unless an option says otherwise; only the broken withdraw; "
                 "guns try to prevent an overrun, and unconcealed MMC use Reaction Fire. Where Bayonet takes "
                 "your word, no vehicle bogs in jungle, and nobody survives a wreck."),
    .rules = asl_rules,
    .stages = stages,
    .purposes = purposes,
    .questions = questions,
    .arguments = asl_arguments,
    .quizzes = asl_quizzes,
    .range_rule = &asl_rules[ASL_RULE_RANGE],
    .sight_rule = &asl_rules[ASL_RULE_SIGHT],
    .concealment_rule = &asl_rules[ASL_RULE_SIGHT_HINDRANCE],
    .state_size = state_size,
    .start = asl_start,
    .forget = forget,
    .distinct_rounds = 1,
    .sight = asl_unit_sight,
    .shadow = bay_hex_shadow,
    .findings = asl_findings,
    .is_wreck = is_wreck,
    .hex_sight = asl_hex_sight,
    .hex_glance = asl_hex_glance,
    .importer = &asl_importer,
    .plan = asl_plan,
    .face = asl_face,
    .face_legend = N_("Infantry reads: firepower, range and morale; a leader, morale and leadership; a "
                      "vehicle, gun, armour and MP. Two dots are a squad, and one a half-squad or crew."),
    .survey = asl_survey,
};
