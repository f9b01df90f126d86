/* Exact odds: the chance of being at each node is carried forward a stage at a time, and ways that meet are
 * merged. The work is counted as if the graph were empty, so whether it fits the limit depends on nothing
 * but the position. */
#include "core/engine/reckoner.h"

/* A fight that can loop is exact once less than this is unresolved. */
#define UNRESOLVED 1e-9
/* Carrying a chance along a way that is known costs 1. Finding a way costs this much for each team. */
#define WORK_A_TEAM 4
#define TEAMS_AT_LEAST 6
#define WORK_MAX 6000000

typedef struct {
    BayNode *node;
    int round;
    double chance;
} Share;

/* Shares in the order in which they were first met, so that sums never depend on addresses. */
typedef struct {
    GPtrArray *shares;
    GHashTable *set;
} Spread;

/* One roll on the way through a stage. */
typedef struct {
    int sum, n_sums;
    double chances[BAY_SCORE_MAX + 1]; /* of each sum */
} Turning;

typedef struct {
    BayReckoner *reckoner;
    GHashTable *onward; /* by node: its Spread, whose rounds are those of a BayFork */
    GArray *turnings;   /* Turning: the way being played */
    guint depth;
    int64_t work, cost;
} Search;

static guint hash_share(gconstpointer data)
{
    const Share *share = data;
    return (guint)share->node->hash + (guint)share->round;
}

static gboolean same_share(gconstpointer a, gconstpointer b)
{
    const Share *one = a;
    const Share *other = b;
    return one->node == other->node && one->round == other->round;
}

static Spread *spread_new(void)
{
    Spread *spread = g_new(Spread, 1);
    *spread = (Spread){g_ptr_array_new_with_free_func(g_free), g_hash_table_new(hash_share, same_share)};
    return spread;
}

static void spread_free(Spread *spread)
{
    g_clear_pointer(&spread->set, g_hash_table_unref);
    g_ptr_array_unref(spread->shares);
    g_free(spread);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Spread, spread_free)

static void spread_add(const Spread *spread, Share share)
{
    Share *known = g_hash_table_lookup(spread->set, &share);
    if (known != NULL) {
        known->chance += share.chance;
        return;
    }
    Share *kept = g_memdup2(&share, sizeof share);
    g_ptr_array_add(spread->shares, kept);
    g_hash_table_add(spread->set, kept);
}

/* The chance of each sum of `dice` of the roll's dice. */
static void sum_dice(const BayFork *roll, int dice, double *chances)
{
    for (int sum = 0; sum < roll->n_branches; sum++)
        chances[sum] = sum == 0 ? 1 : 0;
    for (int die = 0; die < dice; die++) {
        /* A die never lowers the sum, so going down meets each chance before it is added to. */
        for (int sum = roll->n_branches - 1; sum >= 0; sum--) {
            const double share = chances[sum] / roll->sides;
            chances[sum] = 0;
            for (int face = 0; face < roll->sides && share > 0; face++)
                chances[bay_fork_add(roll, sum, roll->score[face])] += share;
        }
    }
}

static int next_possible_sum(const Turning *turning, int sum)
{
    while (sum < turning->n_sums && turning->chances[sum] == 0)
        sum++;
    return sum;
}

/* Keeps to the way being played, and beyond it takes each roll's lowest sum. */
static void throw_for_way(void *data, const BayFork *roll, uint8_t *faces)
{
    Search *search = data;
    if (search->depth == search->turnings->len) {
        g_array_set_size(search->turnings, search->depth + 1);
        Turning *fresh = &g_array_index(search->turnings, Turning, search->depth);
        fresh->n_sums = roll->n_branches;
        sum_dice(roll, roll->dice, fresh->chances);
        fresh->sum = next_possible_sum(fresh, 0);
    }
    int left = g_array_index(search->turnings, Turning, search->depth++).sum;
    for (int die = 0; die < roll->dice && roll->highest; die++)
        faces[die] = (uint8_t)left;
    for (int die = 0; die < roll->dice && !roll->highest; die++) {
        double rest[BAY_SCORE_MAX + 1];
        sum_dice(roll, roll->dice - die - 1, rest);
        int face = 0;
        while (face + 1 < roll->sides && (roll->score[face] > left || rest[left - roll->score[face]] == 0))
            face++;
        faces[die] = (uint8_t)face;
        left -= roll->score[face];
    }
}

/* False after the last. */
static bool turn_to_next_way(GArray *turnings)
{
    while (turnings->len > 0) {
        Turning *last = &g_array_index(turnings, Turning, turnings->len - 1);
        last->sum = next_possible_sum(last, last->sum + 1);
        if (last->sum < last->n_sums)
            return true;
        g_array_set_size(turnings, turnings->len - 1);
    }
    return false;
}

static bool may_go_on(const Search *search)
{
    const int64_t limit = search->reckoner->what.work;
    return search->work <= (limit > 0 ? limit : WORK_MAX) && !bay_reckoner_stopped(search->reckoner);
}

/* Plays a stage every way. NULL if the search must stop. */
static Spread *play_every_way(Search *search, const Share *from)
{
    g_autoptr(Spread) ends = spread_new();
    do {
        search->work += search->cost;
        if (!may_go_on(search))
            return NULL;
        search->depth = 0;
        BayFork end;
        bay_walker_play(search->reckoner->walkers[0], from->node, from->round, throw_for_way, search, &end);
        double chance = 1;
        for (guint i = 0; i < search->turnings->len; i++) {
            const Turning *turning = &g_array_index(search->turnings, Turning, i);
            chance *= turning->chances[turning->sum];
        }
        spread_add(ends, (Share){end.end, end.rounds, chance});
    } while (turn_to_next_way(search->turnings));
    g_clear_pointer(&ends->set, g_hash_table_unref);
    return g_steal_pointer(&ends);
}

static bool carry_forward(Search *search, const Share *from, const Spread *next)
{
    const bool in_graph = bay_round_is_in_graph(from->round);
    const Spread *ends = in_graph ? g_hash_table_lookup(search->onward, from->node) : NULL;
    g_autoptr(Spread) fresh = ends == NULL ? play_every_way(search, from) : NULL;
    ends = ends != NULL ? ends : fresh;
    if (ends == NULL)
        return false;
    if (fresh != NULL && in_graph)
        g_hash_table_insert(search->onward, from->node, g_steal_pointer(&fresh));
    for (guint i = 0; i < ends->shares->len; i++) {
        const Share *end = ends->shares->pdata[i];
        spread_add(next,
                   (Share){end->node, bay_round_after(end->round, from->round), from->chance * end->chance});
    }
    search->work += ends->shares->len;
    return may_go_on(search);
}

static void free_onward(gpointer spread)
{
    spread_free(spread);
}

BayOdds *bay_reckon_exactly(BayReckoner *reckoner)
{
    const BayWorld *world = reckoner->crew->worlds[0];
    BayWalker *walker = reckoner->walkers[0];
    g_autoptr(GHashTable) onward = g_hash_table_new_full(NULL, NULL, NULL, free_onward);
    g_autoptr(GArray) turnings = g_array_new(FALSE, FALSE, sizeof(Turning));
    Search search = {reckoner, onward, turnings,
                     .cost = (int64_t)WORK_A_TEAM * MAX(world->scenario->n_teams, TEAMS_AT_LEAST)};
    g_autoptr(BayOdds) odds = bay_odds_new(world);
    g_autoptr(Spread) now = spread_new();
    bay_walker_set_thrifty(walker, false);
    spread_add(now, (Share){bay_chance_root(reckoner->chance), bay_chance_first_round(reckoner->chance), 1});
    for (double unresolved = 1; unresolved >= UNRESOLVED;) {
        Spread *next = spread_new();
        g_autoptr(Spread) before = now;
        now = next;
        unresolved = 0;
        for (guint i = 0; i < before->shares->len; i++) {
            const Share *share = before->shares->pdata[i];
            if (share->node->over)
                bay_odds_count(odds, world, bay_walker_state(walker, share->node), share->chance);
            else if (carry_forward(&search, share, next))
                unresolved += share->chance;
            else
                return NULL;
        }
    }
    bay_odds_normalise(odds);
    return g_steal_pointer(&odds);
}
