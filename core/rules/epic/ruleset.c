#include "core/rules/epic/ruleset.h"

#include "core/rules/epic/epic.h"
#include "core/rules/epic/lists.h"

/* In a list that is out of order, the end marker would overwrite an entry. */
#pragma GCC diagnostic error "-Woverride-init"

#define HEADING(rule, text) (&(const BayMessage){&epic_rules[EPIC_RULE_##rule], text})

static const BayStage stages[] = {
    [EPIC_STAGE_ACTION] = {"action", N_("The beginning"), HEADING(ACTION, N_("Engage")), epic_stage_action,
                           .opens = true},
    [EPIC_STAGE_CHARGE] = {"charge", N_("Charge"), HEADING(CHARGE, N_("Charge")), epic_stage_charge,
                           N_("Charge")},
    [EPIC_STAGE_ARRIVAL] = {"arrival", N_("After the charge"), HEADING(REACH, N_("After the charge")),
                            epic_stage_arrival},
    [EPIC_STAGE_COUNTER_CHARGE] = {"counter-charge", N_("Counter-charge"),
                                   HEADING(COUNTER, N_("Counter-charge")), epic_stage_counter_charge,
                                   N_("Counter-charge")},
    [EPIC_STAGE_ATTACK] = {"attack", N_("Attacks"), HEADING(ATTACK, N_("Attacks")), epic_stage_attack,
                           N_("Attacks")},
    [EPIC_STAGE_ALLOCATE] = {"allocate", N_("Allocating hits"), HEADING(ALLOCATE, N_("Allocate hits")),
                             epic_stage_allocate, .midway = true},
    [EPIC_STAGE_SAVE] = {"save", N_("Saves"), HEADING(SAVE, N_("Saves")), epic_stage_save, N_("Saves"),
                         .midway = true},
    [EPIC_STAGE_SUPPORT] = {"support", N_("Supporting fire"), HEADING(SUPPORT, N_("Supporting fire")),
                            epic_stage_support, N_("Support"), .midway = true},
    [EPIC_STAGE_RESULT] = {"result", N_("Result"), HEADING(RESULT, N_("Result")), epic_stage_result,
                           N_("Result"), .midway = true},
    [EPIC_STAGE_HACK_DOWN] = {"hack-down", N_("Hack-down hits"), HEADING(HACK_DOWN, N_("Hack-down hits")),
                              epic_stage_hack_down, .midway = true},
    [EPIC_STAGE_MARKERS] = {"break", N_("Markers and breaking"), HEADING(MARKERS, N_("Markers and breaking")),
                            epic_stage_markers, .midway = true},
    [EPIC_STAGE_WITHDRAW] = {"withdraw", N_("Withdrawal"), HEADING(WITHDRAW, N_("Withdraw")),
                             epic_stage_withdraw, N_("Withdraw"), .midway = true},
    [EPIC_STAGE_CONSOLIDATE] = {"consolidate", N_("Consolidation"), HEADING(CONSOLIDATE, N_("Consolidate")),
                                epic_stage_consolidate, N_("Consolidate"), .midway = true},
    [EPIC_STAGE_OUTCOME] = {"outcome", N_("Outcome"), HEADING(RESULT, N_("Outcome")), epic_stage_outcome,
                            .midway = true},
    {NULL},
};

static const BayWord purposes[] = {
    [EPIC_ROLL_ACTION] = {"action"},     [EPIC_ROLL_ATTACK] = {"attack"}, [EPIC_ROLL_SAVE] = {"save"},
    [EPIC_ROLL_SUPPORT] = {"support"},   [EPIC_ROLL_RESULT] = {"result"}, [EPIC_ROLL_TERRAIN] = {"terrain"},
    [EPIC_ROLL_CRITICAL] = {"critical"}, [EPIC_ROLL_AMOUNT] = {"amount"}, {NULL},
};

/* The second word of each pair is true. */
static const BayWord joinings[] = {{"no", N_("It stays out")}, {"yes", N_("It joins in")}, {NULL}};
static const BayWord minglings[] = {{"no", N_("Leave it out")}, {"yes", N_("Intermingled")}, {NULL}};
static const BayWord barges[] = {{"no", N_("Stop here")}, {"yes", N_("Barge on")}, {NULL}};
static const BayWord watches[] = {{"hold", N_("Hold fire")}, {"fire", N_("Fire")}, {NULL}};

static const BayWord tactics[] = {
    [EPIC_TACTIC_BEST] = {"best", N_("Each as suits it")},
    [EPIC_TACTIC_CONTACT] = {"contact", N_("Into contact")},
    [EPIC_TACTIC_FIREFIGHT] = {"firefight", N_("Firefight")},
    {NULL},
};

static const BayWord ranges[] = {
    [EPIC_IN_CONTACT] = {"close-combat", N_("Close combat")},
    [EPIC_AT_RANGE] = {"firefight", N_("Firefight")},
    {NULL},
};

#define NUMBER(n)                                                                                            \
    {                                                                                                        \
#n, #n                                                                                               \
    }
static const BayWord numbers[EPIC_CAPACITY_MAX + 2] = {
    NUMBER(0), NUMBER(1),  NUMBER(2),  NUMBER(3),  NUMBER(4),  NUMBER(5),  NUMBER(6),  NUMBER(7), NUMBER(8),
    NUMBER(9), NUMBER(10), NUMBER(11), NUMBER(12), NUMBER(13), NUMBER(14), NUMBER(15), NUMBER(16)};

static const BayWord criticals[] = {
    [EPIC_CRITICAL_NOTHING] = {"nothing", N_("Nothing more")},
    [EPIC_CRITICAL_EXTRA] = {"extra-damage", N_("One more point")},
    [EPIC_CRITICAL_DESTROYS] = {"destroyed", N_("Destroyed")},
    {NULL},
};

static const BayQuestionType questions[] = {
    [EPIC_ASK_COMBINE] = {"combine", N_("combined assault"), BAY_ASK_WORD, .words = joinings},
    [EPIC_ASK_INTERMINGLE] = {"intermingle", N_("intermingling"), BAY_ASK_WORD, .words = minglings},
    [EPIC_ASK_TACTIC] = {"tactic", N_("tactic"), BAY_ASK_WORD, .words = tactics},
    [EPIC_ASK_CHARGE] = {"charge", N_("charge"), BAY_ASK_MOVE, .judge = epic_judge_charge},
    [EPIC_ASK_BARGE] = {"barge", N_("barging"), BAY_ASK_WORD, .words = barges},
    [EPIC_ASK_MAIN_BODY] = {"main-body", N_("the part that stays"), BAY_ASK_TEAM},
    [EPIC_ASK_OVERWATCH] = {"overwatch", N_("overwatch"), BAY_ASK_WORD, .words = watches},
    [EPIC_ASK_OVERWATCH_LOSS] = {"overwatch-loss", N_("lost to overwatch"), BAY_ASK_TEAM,
                                 .none = N_("No more")},
    [EPIC_ASK_COUNTER_CHARGE] = {"counter-charge", N_("counter-charge"), BAY_ASK_MOVE,
                                 .judge = epic_judge_counter_charge},
    [EPIC_ASK_SKIMMER] = {"skimmer", N_("skimmer"), BAY_ASK_WORD, .words = ranges},
    [EPIC_ASK_SPLIT] = {"split", N_("close combat dice"), BAY_ASK_WORD, .words = numbers},
    [EPIC_ASK_ALLOCATE] = {"allocate", N_("allocating a hit"), BAY_ASK_TEAM, .judge = epic_judge_allocation},
    [EPIC_ASK_SNIPE] = {"snipe", N_("a sniper's victim"), BAY_ASK_TEAM},
    [EPIC_ASK_CRITICAL] = {"critical-effect", N_("critical hit"), BAY_ASK_WORD, .words = criticals},
    [EPIC_ASK_REMOVE] = {"remove", N_("a hit with no save"), BAY_ASK_TEAM},
    [EPIC_ASK_WITHDRAW] = {"withdraw", N_("withdrawing"), BAY_ASK_MOVE, .judge = epic_judge_withdrawal},
    [EPIC_ASK_CONSOLIDATE] = {"consolidate", N_("consolidating"), BAY_ASK_MOVE,
                              .judge = epic_judge_consolidation},
    {NULL},
};

static size_t state_size(const BayScenario *scenario)
{
    return sizeof(EpicFight) + sizeof(EpicUnit) * (size_t)scenario->n_teams +
           sizeof(EpicFormation) * (size_t)scenario->n_groups +
           sizeof(uint16_t) * (size_t)epic_count_lines(scenario);
}

static void *workspace_new(const BayScenario *scenario)
{
    static const BayOpacity opacities[] = {[EPIC_SIGHT_OPEN] = BAY_TRANSPARENT,
                                           [EPIC_SIGHT_BLOCKS] = BAY_OPAQUE,
                                           [EPIC_SIGHT_INTO] = BAY_SEEN_INTO};
    EpicWorkspace *work = g_new0(EpicWorkspace, 1);
    work->cm = bay_scenario_distance(scenario, 1 / scenario->game->cm_per_inch);
    work->profiles = g_new0(EpicProfile, (gsize)scenario->n_teams);
    work->lines = g_array_new(FALSE, FALSE, sizeof(EpicLine));
    work->pools = g_array_new(FALSE, FALSE, sizeof(EpicPool));
    epic_list_lines(scenario, work);
    work->optics = (BayOptics){EPIC_SIGHT, opacities, scenario->options[EPIC_OPTION_SIGHT_INTO].number, 0,
                               bay_blockers_new()};
    work->planner = bay_planner_new();
    work->spots = bay_spot_list_new();
    work->inner_spots = bay_spot_list_new();
    work->rehearsal = bay_state_new(scenario, state_size(scenario));
    work->front = g_new0(BayNearest, (gsize)scenario->n_teams);
    work->load = g_new0(int, (gsize)scenario->n_teams);
    return work;
}

static void workspace_free(gpointer data)
{
    EpicWorkspace *work = data;
    g_free(work->profiles);
    g_array_unref(work->lines);
    g_array_unref(work->pools);
    bay_blockers_free(work->optics.blockers);
    bay_planner_free(work->planner);
    bay_spot_list_free(work->spots);
    bay_spot_list_free(work->inner_spots);
    g_free(work->rehearsal);
    g_free(work->front);
    g_free(work->load);
    g_free(work);
}

/* Once the round's result is known, nothing turns on how it was fought. */
static void forget(const BayWorld *world, BayState *state)
{
    const BayRun run = bay_run(world, state, NULL, NULL, NULL);
    EpicFight *fight = epic_fight(&run);
    if (state->stage < EPIC_STAGE_RESULT)
        return;
    memset(epic_unit(&run, 0), 0, sizeof(EpicUnit) * (size_t)world->scenario->n_teams);
    fight->blows = EPIC_BEFORE_BLOWS;
    if (state->stage > EPIC_STAGE_RESULT && world->scenario->options[EPIC_OPTION_KILLS_CARRY].number == 0)
        fight->kills[EPIC_ATTACKER] = fight->kills[EPIC_DEFENDER] = 0;
}

const BayRuleset bay_epic = {
    .game = &bay_epic_game,
    .revision = 1,
    .edition = N_(
        "Per the NetEA Tournament Pack of February 2026, and a players' house rule; not the official rules"),
    .policy = N_("Both sides make the default choices from here on: each unit goes for contact only if it "
                 "fights better there, keeps coherency, and otherwise stops outside the zones of control; "
                 "nobody fires on overwatch; losers withdraw together; winners stay where they are."),
    .rules = epic_rules,
    .stages = stages,
    .purposes = purposes,
    .questions = questions,
    .arguments = epic_arguments,
    .quizzes = epic_quizzes,
    .range_rule = &epic_rules[EPIC_RULE_RANGE],
    .sight_rule = &epic_rules[EPIC_RULE_SIGHT],
    .concealment_rule = &epic_rules[EPIC_RULE_COVER],
    .tie_rule = &epic_rules[EPIC_RULE_COHERENCY],
    .tie_label = N_("Coherency"),
    .tie_words = {[BAY_TIE_HELD] = N_("In coherency"), [BAY_TIE_BROKEN] = N_("Out of coherency")},
    .ties_are_vital = true,
    .state_size = state_size,
    .workspace_new = workspace_new,
    .workspace_free = workspace_free,
    .start = epic_start,
    .forget = forget,
    .distinct_rounds = BAY_ROUNDS_COUNTED,
    .counts_rounds = true,
    .importer = &epic_importer,
    .sight = epic_sight,
    .shadow = epic_shadow,
    .findings = epic_findings,
    .ties = epic_ties,
};
