#include "core/engine/reckoner.h"

BayCrew *bay_crew_new(const BayRuleset *rules, BayScenario *scenario, int threads)
{
    BayCrew *crew = g_new0(BayCrew, 1);
    crew->count = MIN(threads > 0 ? threads : (int)g_get_num_processors(), BAY_THREADS_MAX);
    for (int i = 0; i < crew->count; i++) {
        crew->worlds[i] = bay_world_new(rules, scenario);
        bay_world_remember(crew->worlds[i]);
    }
    return crew;
}

void bay_crew_free(BayCrew *crew)
{
    for (int i = 0; i < crew->count; i++)
        bay_world_free(crew->worlds[i]);
    g_free(crew);
}

typedef struct {
    const BayReckoning *what;
    const GArray *answers;
    guint used;
} Opening;

static bool answer_all_but_dice(void *data, const BayRun *run, const BayQuestion *question, BayAnswer *answer)
{
    Opening *opening = data;
    if (opening->used < opening->answers->len) {
        *answer = g_array_index(opening->answers, BayAnswer, opening->used++);
        return true;
    }
    if (question->kind == BAY_ASK_ROLL)
        return false;
    *answer = bay_question_default(question);
    bay_policy_choose(opening->what->policy, run, question, answer);
    return true;
}

/* The stages before the first roll are played once. Nodes are stored as changes from where they end. */
static void play_up_to_the_dice(BayReckoner *reckoner)
{
    const BayWorld *world = reckoner->crew->worlds[0];
    BayPosition *from = reckoner->from;
    g_autoptr(BayState) state = bay_state_copy(from->checkpoint);
    while (state->stage != BAY_STAGE_END && !bay_reckoner_stopped(reckoner)) {
        Opening opening = {&reckoner->what, from->answers, 0};
        BayRun run = bay_run(world, state, answer_all_but_dice, &opening, NULL);
        if (!bay_run_stage(&run))
            break;
        bay_state_assign(from->checkpoint, state);
        g_array_set_size(from->answers, 0);
    }
    world->rules->forget(world, from->checkpoint);
}

BayReckoner *bay_reckoner_new(BayCrew *crew, BayReckoning what)
{
    BayReckoner *reckoner = g_new0(BayReckoner, 1);
    reckoner->crew = crew;
    reckoner->what = what;
    reckoner->from = bay_position_copy(what.from);
    play_up_to_the_dice(reckoner);
    reckoner->chance =
        bay_chance_new(crew->worlds[0]->rules, reckoner->from, what.policy, what.megabytes << 20);
    for (int i = 0; i < crew->count; i++)
        reckoner->walkers[i] = bay_walker_new(reckoner->chance, crew->worlds[i]);
    reckoner->tally = bay_odds_new(crew->worlds[0]);
    return reckoner;
}

void bay_reckoner_free(BayReckoner *reckoner)
{
    for (int i = 0; i < reckoner->crew->count; i++)
        bay_walker_free(reckoner->walkers[i]);
    bay_chance_free(reckoner->chance);
    bay_odds_free(reckoner->tally);
    bay_position_free(reckoner->from);
    g_free(reckoner);
}
