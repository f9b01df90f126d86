/* Successive shortest paths. Costs lie only on the teams, and grow with each hit, so the cheapest way to add
 * a hit is to follow a chain of re-allocations to the cheapest team that any chain reaches. */
#include "core/engine/matching.h"

#include <string.h>

#define WORTH_BITS 12
#define RANK_BITS 10

typedef struct {
    int scorer, weapon;
    BaySet reach;
    int home; /* in the trial allocation */
    bool followed;
} Hit;

typedef struct {
    int rank, worth;
    int taken;
    int load;      /* taken, plus the trial allocation */
    int via;       /* the hit that would move here; -1 for the new one */
    uint64_t seen; /* the last search that reached it */
} Team;

struct BayMatching {
    int n_teams;
    Team *teams;
    GArray *hits;
    BaySet in_reach; /* of any hit */
    guint given;
    uint64_t search;
};

BayMatching *bay_matching_new(int n_teams)
{
    BayMatching *matching = g_new0(BayMatching, 1);
    matching->n_teams = n_teams;
    matching->teams = g_new0(Team, (gsize)n_teams + 1);
    matching->hits = g_array_new(FALSE, FALSE, sizeof(Hit));
    return matching;
}

void bay_matching_free(BayMatching *matching)
{
    g_free(matching->teams);
    g_array_unref(matching->hits);
    g_free(matching);
}

void bay_matching_clear(BayMatching *matching)
{
    memset(matching->teams, 0, sizeof(Team) * (size_t)matching->n_teams);
    g_array_set_size(matching->hits, 0);
    matching->in_reach = (BaySet){0};
    matching->given = 0;
}

void bay_matching_add_hits(BayMatching *matching, int scorer, int weapon, int hits, const BaySet *reach)
{
    g_assert(!bay_set_is_empty(reach));
    if (hits == 0)
        return;
    const Hit hit = {scorer, weapon, *reach, -1, false};
    bay_set_add_all(&matching->in_reach, reach);
    for (int i = 0; i < hits; i++)
        g_array_append_val(matching->hits, hit);
}

void bay_matching_set_target(BayMatching *matching, int team, int rank, int worth)
{
    matching->teams[team].rank = rank;
    matching->teams[team].worth = MIN(worth, (1 << WORTH_BITS) - 1);
}

static Hit *hit_at(const BayMatching *matching, guint index)
{
    return &g_array_index(matching->hits, Hit, index);
}

int bay_matching_count(const BayMatching *matching)
{
    return (int)matching->hits->len;
}

int bay_matching_next(const BayMatching *matching)
{
    return (int)matching->given;
}

BayHit bay_matching_hit(const BayMatching *matching, int index)
{
    const Hit *hit = hit_at(matching, (guint)index);
    return (BayHit){hit->scorer, hit->weapon, hit->home};
}

const BaySet *bay_matching_reach(const BayMatching *matching, int index)
{
    return &hit_at(matching, (guint)index)->reach;
}

int bay_matching_taken(const BayMatching *matching, int team)
{
    return matching->teams[team].taken;
}

static int64_t cost_of_one_more(const BayMatching *matching, int team)
{
    const Team *target = &matching->teams[team];
    return ((((int64_t)target->load << RANK_BITS) + target->rank) << WORTH_BITS) + target->worth;
}

static void visit_team(BayMatching *matching, int team, int via, int *cheapest)
{
    if (matching->teams[team].seen == matching->search)
        return;
    matching->teams[team].seen = matching->search;
    matching->teams[team].via = via;
    if (*cheapest < 0 || cost_of_one_more(matching, team) < cost_of_one_more(matching, *cheapest))
        *cheapest = team;
}

static void visit(BayMatching *matching, const BaySet *teams, int via, int *cheapest)
{
    BAY_SET_FOREACH (team, teams)
        visit_team(matching, team, via, cheapest);
}

/* The cheapest team at the end of any chain that begins at one of `start`, or with NULL at `team`, and moves
 * trial hits before `end`. */
static int cheapest_from(BayMatching *matching, const BaySet *start, int team, guint end)
{
    int cheapest = -1;
    matching->search++;
    if (start != NULL)
        visit(matching, start, -1, &cheapest);
    else
        visit_team(matching, team, -1, &cheapest);
    for (guint i = matching->given + 1; i < end; i++)
        hit_at(matching, i)->followed = false;
    for (bool grew = true; grew;) {
        grew = false;
        for (guint i = matching->given + 1; i < end; i++) {
            Hit *hit = hit_at(matching, i);
            if (!hit->followed && matching->teams[hit->home].seen == matching->search) {
                hit->followed = grew = true;
                visit(matching, &hit->reach, (int)i, &cheapest);
            }
        }
    }
    return cheapest;
}

/* Adds a hit to the trial allocation of those before it. */
static void place(BayMatching *matching, guint index)
{
    int team = cheapest_from(matching, &hit_at(matching, index)->reach, -1, index);
    matching->teams[team].load++;
    while (matching->teams[team].via >= 0) {
        Hit *moved = hit_at(matching, (guint)matching->teams[team].via);
        const int vacated = moved->home;
        moved->home = team;
        team = vacated;
    }
    hit_at(matching, index)->home = team;
}

void bay_matching_options(BayMatching *matching, BaySet *legal, BaySet *cheapest)
{
    const guint end = matching->hits->len;
    BAY_SET_FOREACH (team, &matching->in_reach)
        matching->teams[team].load = matching->teams[team].taken;
    for (guint i = matching->given + 1; i < end; i++)
        place(matching, i);

    const BaySet *reach = &hit_at(matching, matching->given)->reach;
    const int64_t best = cost_of_one_more(matching, cheapest_from(matching, reach, -1, end));
    *legal = *cheapest = (BaySet){0};
    BAY_SET_FOREACH (team, reach) {

        /* No chain leads on from a team without a trial hit, and none need from a team that is the best. */
        const bool settled = matching->teams[team].load == matching->teams[team].taken ||
                             cost_of_one_more(matching, team) == best;
        const int64_t cost =
            cost_of_one_more(matching, settled ? team : cheapest_from(matching, NULL, team, end));
        if (cost >> WORTH_BITS == best >> WORTH_BITS)
            bay_set_add(legal, team);
        if (cost == best)
            bay_set_add(cheapest, team);
    }
}

void bay_matching_give(BayMatching *matching, int team)
{
    matching->teams[team].taken++;
    hit_at(matching, matching->given++)->home = team;
}
