#include "tests/engine/limits.h"

#include <string.h>

static bool is(const BayScenario *scenario, int team, const char *word)
{
    const BayTraits *traits = &scenario->teams[team].is;
    const int trait = BAY_FIND(scenario->game->team_traits, word);
    return trait != BAY_NONE ? bay_has(traits->traits, trait)
                             : strcmp(scenario->game->kinds[traits->kind].name, word) == 0;
}

static double fow2_move(const BayScenario *scenario, const char *stage, int team)
{
    if (is(scenario, team, "bunker") || is(scenario, team, "immobile"))
        return 0;
    if (strcmp(stage, "break-off") != 0 && strcmp(stage, "defensive-fire") != 0) {
        if (strcmp(stage, "consolidate") != 0 &&
            (is(scenario, team, "gun") || is(scenario, team, "transport")))
            return 0;
        return is(scenario, team, "cavalry") ? 8 : 4;
    }
    if (is(scenario, team, "tank") && !is(scenario, team, "light") && !is(scenario, team, "jeep"))
        return is(scenario, team, "slow") ? 8 : 12;
    if (is(scenario, team, "tank") || is(scenario, team, "transport"))
        return 16;
    if (is(scenario, team, "gun") && !is(scenario, team, "man-packed"))
        return 2;
    return is(scenario, team, "cavalry") ? 10 : 6;
}

static double fow2_hit(const BayScenario *scenario, const char *stage, int by, int team)
{
    const BayTraits *firer = &scenario->teams[by].is;
    double range = 0;
    for (int i = 0; i < firer->n_weapons; i++)
        range = fmax(range, firer->weapons[i].values[scenario->game->weapon_range].number /
                                bay_scenario_distance(scenario, 1));
    if (strcmp(stage, "defensive-fire") == 0)
        return fmin(range, 16);
    const bool vehicle = is(scenario, team, "tank") || is(scenario, team, "transport");
    return is(scenario, by, "transport") || (is(scenario, by, "tank") && vehicle) ? -1 : 2;
}

/* Epic prints centimetres, and halves them for inches. */
static double epic_move(const BayScenario *scenario, const char *stage, int team)
{
    const int field = BAY_FIND(scenario->game->team_fields, "speed");
    const double speed = scenario->teams[team].is.values[field].number / bay_scenario_distance(scenario, 1);
    if (strcmp(stage, "charge") == 0)
        return is(scenario, team, "infiltrator") ? 2 * speed : speed;
    if (strcmp(stage, "counter-charge") == 0)
        return speed >= 15 - 1e-6 ? 5 : 2.5;
    return strcmp(stage, "withdraw") == 0      ? 2 * speed
           : strcmp(stage, "consolidate") == 0 ? fmax(speed, 15)
                                               : 0;
}

static double epic_hit(G_GNUC_UNUSED const BayScenario *scenario, G_GNUC_UNUSED const char *stage,
                       G_GNUC_UNUSED int by, G_GNUC_UNUSED int team)
{
    return 7.5;
}

static double lhy_move(const BayScenario *scenario, const char *stage, int team)
{
    const bool vehicle = is(scenario, team, "afv") || is(scenario, team, "vehicle");
    if (is(scenario, team, "gun") || is(scenario, team, "fortification"))
        return 0;
    if (strcmp(stage, "activation") == 0)
        return vehicle ? 5 : 3;
    if (strcmp(stage, "retreat") == 0)
        return 4;
    return strcmp(stage, "adjustment") == 0 || strcmp(stage, "regroup") == 0 ? 1 : 0;
}

static double gts_move(G_GNUC_UNUSED const BayScenario *scenario, const char *stage, G_GNUC_UNUSED int team)
{
    return strcmp(stage, "move") == 0 || strcmp(stage, "retreat") == 0 || strcmp(stage, "outcome") == 0 ? 1
                                                                                                        : 0;
}

static double asl_move(G_GNUC_UNUSED const BayScenario *scenario, const char *stage, G_GNUC_UNUSED int team)
{
    return strcmp(stage, "order") != 0 && strcmp(stage, "fire") != 0 && strcmp(stage, "overrun") != 0 ? 1 : 0;
}

const Limits *limits_of(const char *game)
{
    static const Limits all[] = {
        {"fow2", fow2_move, fow2_hit,
         "launch.cavalry launch.tank-terror launch.independent launch.passengers move.bog recce.disengage "
         "defensive-fire.side-armour defensive-fire.machine-guns strike.bunkers save.top-armour save.wreck "
         "break-off.tanks capture counterattack consolidate breakthrough"},
        {"epic", epic_move, epic_hit,
         "coherency transport move.dangerous charge.barge counter-charge attack.extra attack.first-strike "
         "attack.skimmer allocate.void-shields save.cover save.macro-weapon damage stall support result.tie "
         "hack-down withdraw attrition.excess",
         .simultaneous = true},
        {"lhy", lhy_move, NULL,
         "fire fire.resolution fire.victim assault.adjacent assault.pause assault.combined reinforce feint "
         "encirclement "
         "value result urban vehicle-destruction retreat retreat.checks retreat.eliminated cohesion "
         "casualty "
         "leader-loss regroup advance"},
        {"gts", gts_move, NULL,
         "move opportunity-fire command-point company results suppression cohesion steps bravery "
         "assault.opportunity "
         "retreat assault-fire rounds charge stacking outcome"},
        {"asl", asl_move, NULL,
         "advance detection paatc ambush combat-odds combat-vehicle melee infiltration fire-table morale "
         "to-hit to-kill overrun-firepower reaction point-blank casualty",
         .shares_hexes = true},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(all); i++) {
        if (strcmp(all[i].game, game) == 0)
            return &all[i];
    }
    g_error("%s has no limits to be checked against", game);
}
