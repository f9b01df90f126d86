#include "core/engine/ruleset.h"

BayWorld *bay_world_new(const BayRuleset *rules, BayScenario *scenario)
{
    g_return_val_if_fail(rules->game == scenario->game, NULL);
    BayWorld *world = g_new0(BayWorld, 1);
    world->rules = rules;
    world->scenario = bay_scenario_ref(scenario);
    world->start = bay_state_new(scenario, rules->state_size(scenario));
    world->workspace = rules->workspace_new != NULL ? rules->workspace_new(scenario) : NULL;
    world->terrain = bay_index_new(bay_scenario_table(scenario),
                                   scenario->n_terrain > 0 ? &scenario->terrain->bounds : NULL,
                                   sizeof(BayTerrain), scenario->n_terrain);
    world->standings = g_new(BayStanding, (gsize)scenario->n_teams);
    for (int team = 0; team < scenario->n_teams; team++) {
        const BayShape shape = bay_team_shape(scenario, world->start, team);
        world->standings[team] =
            (BayStanding){shape, world->start->teams[team].pose.facing, bay_shape_outer_radius(&shape)};
        world->widest = bay_max(world->widest, world->standings[team].outer);
    }
    rules->start(world, world->start);
    return world;
}

void bay_world_remember(BayWorld *world)
{
    world->memo = bay_memo_new();
}

void bay_world_free(BayWorld *world)
{
    g_clear_pointer(&world->memo, bay_memo_free);
    if (world->workspace != NULL)
        world->rules->workspace_free(world->workspace);
    bay_index_free(world->terrain);
    g_free(world->standings);
    g_free(world->start);
    bay_scenario_unref(world->scenario);
    g_free(world);
}

const BayRule *bay_ruleset_find_rule(const BayRuleset *rules, const char *id)
{
    const BayRule *const tables[] = {rules->rules, bay_engine_rules};
    for (size_t i = 0; i < G_N_ELEMENTS(tables); i++) {
        for (const BayRule *rule = tables[i]; rule->id != NULL; rule++) {
            if (g_strcmp0(rule->id, id) == 0)
                return rule;
        }
    }
    return NULL;
}

static bool are_faces(const BayAnswer *answer, BayDie die)
{
    for (int i = 0; i < answer->n_faces; i++) {
        if (!bay_is_face(die, answer->faces[i]))
            return false;
    }
    return true;
}

BayJudgement bay_judge(const BayWorld *world, const BayState *state, const BayQuestion *question,
                       const BayAnswer *answer)
{
    BayJudgement judgement = {.refusal = BAY_REMARK(&bay_message_not_an_option, .n = 0)};
    if (!bay_answer_fits(answer, question))
        return judgement;
    if (question->kind == BAY_ASK_ROLL) {
        judgement.legal = are_faces(answer, question->roll.die);
        return judgement;
    }

    const BayQuestionType *type = &world->rules->questions[question->id];
    if (question->kind == BAY_ASK_MOVE) {
        judgement.path = bay_path_straight(state->teams[answer->team].pose.at, answer->pose.at);
        judgement.refusal = type->judge(world, state, question, answer, &judgement.path);
        judgement.legal = judgement.refusal.message == NULL;
        judgement.overrulable = true;
    } else if (answer->choice == BAY_NONE) {
        judgement.legal = type->none != NULL;
    } else if (bay_set_has(&question->options, answer->choice)) {
        judgement.legal = true;
    } else if (question->kind == BAY_ASK_TEAM && type->judge != NULL && answer->choice >= 0 &&
               answer->choice < world->scenario->n_teams && bay_on_table(state, answer->choice) &&
               world->scenario->teams[answer->choice].side == question->side) {
        judgement.refusal = type->judge(world, state, question, answer, &judgement.path);
        judgement.overrulable = true;
    }
    return judgement;
}
