#include "core/engine/reckoner.h"

BayCrew *bay_crew_new(const BayWorld *world, int threads)
{
    BayCrew *crew = g_new0(BayCrew, 1);
    crew->count = MIN(threads > 0 ? threads : (int)g_get_num_processors(), BAY_THREADS_MAX);
    for (int i = 0; i < crew->count; i++) {
        crew->worlds[i] = bay_world_new(world->rules, world->scenario);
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

BayReckoner *bay_reckoner_new(BayCrew *crew, BayReckoning what)
{
    BayReckoner *reckoner = g_new0(BayReckoner, 1);
    reckoner->crew = crew;
    reckoner->what = what;
    reckoner->chance = bay_chance_new(crew->worlds[0]->rules, what.from, what.policy, what.megabytes << 20);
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
    g_free(reckoner);
}
