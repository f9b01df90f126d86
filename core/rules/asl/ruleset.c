#include "core/rules/asl/ruleset.h"

#include "core/rules/asl/description.h"
#include "core/rules/asl/rules.h"
#include "core/rules/asl/sight.h"

static size_t state_size(G_GNUC_UNUSED const BayScenario *scenario)
{
    return 8;
}

static void start(G_GNUC_UNUSED const BayWorld *world, BayState *state)
{
    state->stage = BAY_STAGE_END;
}

static int findings(G_GNUC_UNUSED const BayWorld *world, G_GNUC_UNUSED const BayState *state,
                    G_GNUC_UNUSED int from, G_GNUC_UNUSED int to, G_GNUC_UNUSED BayFinding *found)
{
    return 0;
}

static BayFace face(G_GNUC_UNUSED const BayWorld *world, G_GNUC_UNUSED const BayState *state,
                    G_GNUC_UNUSED int team)
{
    return (BayFace){0};
}

const BayRuleset bay_asl = {.game = &bay_asl_game,
                            .revision = 1,
                            .edition = "",
                            .policy = "",
                            .rules = asl_rules,
                            .stages = (const BayStage[]){{NULL}},
                            .purposes = (const BayWord[]){{NULL}},
                            .questions = (const BayQuestionType[]){{NULL}},
                            .arguments = (const BayArgumentType[]){{NULL}},
                            .quizzes = (const BayQuizType[]){{NULL}},
                            .range_rule = &asl_rules[ASL_RULE_RANGE],
                            .sight_rule = &asl_rules[ASL_RULE_SIGHT],
                            .concealment_rule = &asl_rules[ASL_RULE_SIGHT_HINDRANCE],
                            .state_size = state_size,
                            .start = start,
                            .forget = start,
                            .distinct_rounds = 1,
                            .sight = asl_unit_sight,
                            .shadow = bay_hex_shadow,
                            .findings = findings,
                            .hex_sight = asl_hex_sight,
                            .face = face};
