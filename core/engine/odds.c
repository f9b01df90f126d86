#include "core/engine/odds.h"

#include <string.h>

#define Z_95 1.959964

BayOdds *bay_odds_new(const BayWorld *world)
{
    const BayScenario *scenario = world->scenario;
    BayOdds *odds = g_new0(BayOdds, 1);
    odds->n_teams = scenario->n_teams;
    odds->n_sides = scenario->n_sides;
    odds->lost = g_new0(double, (gsize)scenario->n_teams);
    odds->sides = g_new0(BaySideOdds, (gsize)scenario->n_sides);
    for (int team = 0; team < scenario->n_teams; team++)
        odds->sides[scenario->teams[team].side].strength += bay_in_play(world->start, team) ? 1 : 0;
    for (int side = 0; side < scenario->n_sides; side++)
        odds->sides[side].losses = g_new0(double, (gsize)odds->sides[side].strength + 1);
    return odds;
}

BayOdds *bay_odds_copy(const BayOdds *odds)
{
    BayOdds *copy = g_memdup2(odds, sizeof *odds);
    copy->lost = g_memdup2(odds->lost, sizeof(double) * (size_t)odds->n_teams);
    copy->sides = g_memdup2(odds->sides, sizeof(BaySideOdds) * (size_t)odds->n_sides);
    for (int side = 0; side < odds->n_sides; side++)
        copy->sides[side].losses =
            g_memdup2(odds->sides[side].losses, sizeof(double) * ((size_t)odds->sides[side].strength + 1));
    return copy;
}

void bay_odds_free(BayOdds *odds)
{
    for (int side = 0; side < odds->n_sides; side++)
        g_free(odds->sides[side].losses);
    g_free(odds->sides);
    g_free(odds->lost);
    g_free(odds);
}

void bay_odds_count(BayOdds *tally, const BayWorld *world, const BayState *end, double weight)
{
    tally->outcomes[end->outcome] += weight;
    tally->rounds[end->rounds] += weight;
    tally->attacker = MAX(tally->attacker, end->attacker);
    /* A side's teams lie together. */
    int team = 0;
    for (int side = 0; side < tally->n_sides; side++) {
        int losses = 0;
        for (; team < tally->n_teams && world->scenario->teams[team].side == side; team++) {
            if (bay_in_play(end, team) || !bay_in_play(world->start, team))
                continue;
            tally->lost[team] += weight;
            losses++;
        }
        tally->sides[side].losses[losses] += weight;
    }
    g_assert(team == tally->n_teams);
}

void bay_odds_add(BayOdds *tally, const BayOdds *more)
{
    tally->attacker = MAX(tally->attacker, more->attacker);
    for (int outcome = 0; outcome < BAY_N_OUTCOMES; outcome++)
        tally->outcomes[outcome] += more->outcomes[outcome];
    for (size_t rounds = 0; rounds < G_N_ELEMENTS(tally->rounds); rounds++)
        tally->rounds[rounds] += more->rounds[rounds];
    for (int team = 0; team < tally->n_teams; team++)
        tally->lost[team] += more->lost[team];
    for (int side = 0; side < tally->n_sides; side++) {
        for (int losses = 0; losses <= tally->sides[side].strength; losses++)
            tally->sides[side].losses[losses] += more->sides[side].losses[losses];
    }
}

void bay_odds_normalise(BayOdds *tally)
{
    double total = 0;
    for (int outcome = 0; outcome < BAY_N_OUTCOMES; outcome++)
        total += tally->outcomes[outcome];
    for (int outcome = 0; outcome < BAY_N_OUTCOMES; outcome++)
        tally->outcomes[outcome] /= total;
    for (size_t rounds = 0; rounds < G_N_ELEMENTS(tally->rounds); rounds++)
        tally->rounds[rounds] /= total;
    for (int team = 0; team < tally->n_teams; team++)
        tally->lost[team] = fmin(tally->lost[team] / total, 1);
    for (int side = 0; side < tally->n_sides; side++) {
        for (int losses = 0; losses <= tally->sides[side].strength; losses++)
            tally->sides[side].losses[losses] = fmin(tally->sides[side].losses[losses] / total, 1);
    }
}

double bay_odds_error(const BayOdds *odds, double chance)
{
    if (odds->trials == 0)
        return 0;
    const double spread = Z_95 * Z_95 / (double)odds->trials;
    return (sqrt(spread * (chance * (1 - chance) + spread / 4)) + spread * fabs(chance - 0.5)) / (1 + spread);
}

double bay_odds_mean_losses(const BayOdds *odds, int side)
{
    double mean = 0;
    for (int losses = 1; losses <= odds->sides[side].strength; losses++)
        mean += losses * odds->sides[side].losses[losses];
    return mean;
}
