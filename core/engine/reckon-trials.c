/* Sampled odds. A trial's dice depend on the seed and its number, and not on the thread that takes it. */
#include "core/engine/dice.h"
#include "core/engine/reckoner.h"

/* Small, so that the threads finish together. */
#define BATCH 8

typedef struct {
    uint64_t seed, rolled;
} Dice;

typedef struct {
    const BayReckoner *reckoner;
    int index;
    atomic_uint_fast64_t *next;
    uint64_t end;
    BayOdds *tally;
} Worker;

static void throw_dice(void *data, const BayFork *roll, uint8_t *faces)
{
    Dice *dice = data;
    for (int die = 0; die < roll->dice; die++)
        faces[die] = (uint8_t)bay_next_side(dice->seed, &dice->rolled, roll->sides);
}

/* The end of a node's stage, if the way that these dice go has been played before. */
static const BayFork *follow(BayNode *node, Dice *dice)
{
    uint64_t rolled = dice->rolled;
    BayFork *fork = atomic_load_explicit(&node->first, memory_order_acquire);
    while (fork != NULL && fork->end == NULL) {
        int sum = 0;
        for (int die = 0; die < fork->dice; die++)
            sum = bay_fork_add(fork, sum, fork->score[bay_next_side(dice->seed, &rolled, fork->sides)]);
        fork = atomic_load_explicit(&fork->branches[sum], memory_order_acquire);
    }
    if (fork != NULL)
        dice->rolled = rolled;
    return fork;
}

static void play_trial(const Worker *worker, uint64_t trial)
{
    const BayReckoner *reckoner = worker->reckoner;
    BayWalker *walker = reckoner->walkers[worker->index];
    Dice dice = {bay_trial_seed(bay_policy_seed(reckoner->what.policy), trial), 0};
    BayNode *node = bay_chance_root(reckoner->chance);
    int round = bay_chance_first_round(reckoner->chance);
    while (node != NULL ? !node->over : bay_walker_state(walker, NULL)->stage != BAY_STAGE_END) {
        const BayFork *end = node != NULL && bay_round_is_in_graph(round) ? follow(node, &dice) : NULL;
        BayFork played;
        if (end == NULL) {
            if (bay_reckoner_stopped(reckoner))
                return;
            bay_walker_play(walker, node, round, throw_dice, &dice, &played);
            end = &played;
        }
        node = end->end;
        round = bay_round_after(end->rounds, round);
    }
    bay_odds_count(worker->tally, reckoner->crew->worlds[worker->index], bay_walker_state(walker, node), 1);
}

static gpointer work(gpointer data)
{
    const Worker *worker = data;
    while (!bay_reckoner_stopped(worker->reckoner)) {
        const uint64_t first = atomic_fetch_add_explicit(worker->next, BATCH, memory_order_relaxed);
        if (first >= worker->end)
            break;
        for (uint64_t trial = first; trial < MIN(first + BATCH, worker->end); trial++)
            play_trial(worker, trial);
    }
    return NULL;
}

BayOdds *bay_reckon_by_trials(BayReckoner *reckoner, uint64_t trials)
{
    g_return_val_if_fail(trials > 0 && trials >= reckoner->tally->trials, NULL);
    atomic_uint_fast64_t next = reckoner->tally->trials;
    Worker workers[BAY_THREADS_MAX];
    GThread *threads[BAY_THREADS_MAX];
    const int count = reckoner->crew->count;
    for (int i = count - 1; i >= 0; i--) {
        workers[i] = (Worker){reckoner, i, &next, trials, bay_odds_new(reckoner->crew->worlds[i])};
        bay_walker_set_thrifty(reckoner->walkers[i], true);
        /* If a thread cannot be had, the others do its share. */
        threads[i] = i > 0 ? g_thread_try_new("odds", work, &workers[i], NULL) : work(&workers[i]);
    }
    for (int i = 0; i < count; i++) {
        if (threads[i] != NULL)
            g_thread_join(threads[i]);
        bay_odds_add(reckoner->tally, workers[i].tally);
        bay_odds_free(workers[i].tally);
    }
    if (bay_reckoner_stopped(reckoner))
        return NULL;
    reckoner->tally->trials = trials;
    BayOdds *odds = bay_odds_copy(reckoner->tally);
    bay_odds_normalise(odds);
    return odds;
}
