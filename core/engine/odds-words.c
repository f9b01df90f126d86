#include "core/engine/odds-words.h"

#include <glib/gi18n.h>

const BayOutcome bay_outcome_order[BAY_N_OUTCOMES] = {BAY_ATTACKER_WINS, BAY_UNDECIDED, BAY_NO_ASSAULT,
                                                      BAY_REPULSED, BAY_DEFENDER_WINS};

char *bay_chance_text(const BayOdds *odds, double chance, int decimals)
{
    const double least = pow(10, -decimals);
    const double percent = 100 * chance;
    const bool sure = odds->trials == 0 && (chance == 0 || chance > 1 - 1e-12);
    if (!sure && percent < least)
        /* Translators: less than so many per cent. */
        return g_strdup_printf(_("<%.*f%%"), decimals, least);
    if (!sure && percent > 100 - least)
        return g_strdup_printf(_(">%.*f%%"), decimals, 100 - least);
    return g_strdup_printf(_("%.*f%%"), decimals, percent);
}

char *bay_method_text(const BayOdds *odds)
{
    if (odds->trials == 0)
        return g_strdup(_("Exact."));
    /* Rounded up, so that it never claims more than it has. */
    const double points = ceil(1000 * bay_odds_error(odds, 0.5)) / 10;
    return g_strdup_printf(
        ngettext("±%.1f points, from %d game.", "±%.1f points, from %d games.", (gulong)odds->trials), points,
        (int)odds->trials);
}

char *bay_losses_text(const BayScenario *scenario, const BayOdds *odds, int side)
{
    const int strength = odds->sides[side].strength;
    return g_strdup_printf(BAY_BY_NOUN(scenario->game,
                                       ngettext("%s: %.1f of %d team lost on average",
                                                "%s: %.1f of %d teams lost on average", (gulong)strength),
                                       ngettext("%s: %.1f of %d unit lost on average",
                                                "%s: %.1f of %d units lost on average", (gulong)strength)),
                           bay_side_name(&scenario->sides[side]), bay_odds_mean_losses(odds, side), strength);
}

char *bay_rounds_text(int rounds)
{
    if (rounds > BAY_ROUNDS_COUNTED)
        return g_strdup_printf(ngettext("%d round or more", "%d rounds or more", (gulong)rounds), rounds);
    return g_strdup_printf(ngettext("%d round", "%d rounds", (gulong)rounds), rounds);
}

char *bay_outcome_text(const BayScenario *scenario, const BayOdds *odds, BayOutcome outcome)
{
    const int attacker = scenario->groups[odds->attacker].side;
    if (outcome == BAY_ATTACKER_WINS || (outcome == BAY_DEFENDER_WINS && scenario->n_sides == 2))
        return g_strdup_printf(
            _("%s wins"),
            bay_side_name(&scenario->sides[outcome == BAY_ATTACKER_WINS ? attacker : 1 - attacker]));
    return g_strdup(_(bay_outcomes[outcome].label));
}

char *bay_comparison_text(const BayScenario *scenario, const BayOdds *a, const BayOdds *b)
{
    const double chances[] = {a->outcomes[BAY_ATTACKER_WINS], b->outcomes[BAY_ATTACKER_WINS]};
    g_autofree char *in_a = bay_chance_text(a, chances[0], 0);
    g_autofree char *in_b = bay_chance_text(b, chances[1], 0);
    const double doubt = hypot(bay_odds_error(a, chances[0]), bay_odds_error(b, chances[1]));
    if (a->attacker != b->attacker)
        return g_strdup_printf(_("Another attacker: B wins %s, and A %s."), in_b, in_a);
    const char *side = bay_side_name(&scenario->sides[scenario->groups[b->attacker].side]);
    if (fabs(chances[1] - chances[0]) < doubt)
        return g_strdup_printf(_("Too close to call: %s in B and %s in A."), in_b, in_a);
    return g_strdup_printf(_("%s wins %s in B and %s in A."), side, in_b, in_a);
}

char *bay_option_text(const BayScenario *scenario, const BayOdds *odds, int side, bool decided)
{
    const double losses = bay_odds_mean_losses(odds, side);
    if (decided) {
        double all = 0;
        for (int each = 0; each < odds->n_sides; each++)
            all += bay_odds_mean_losses(odds, each);
        return g_strdup_printf(_("%.1f lost · enemy %.1f"), losses, all - losses);
    }
    const bool attacks = scenario->groups[odds->attacker].side == side;
    const double repulsed = attacks ? 0 : odds->outcomes[BAY_REPULSED];
    g_autofree char *percent =
        bay_chance_text(odds, odds->outcomes[attacks ? BAY_ATTACKER_WINS : BAY_DEFENDER_WINS] + repulsed, 0);
    /* Translators: a defender holds by winning, or by repulsing the assault. */
    return g_strdup_printf(repulsed > 0 ? _("holds %s · %.1f lost") : _("wins %s · %.1f lost"), percent,
                           losses);
}

static bool assaults_one_hex(const BayScenario *scenario)
{
    const BayOrder *first = NULL;
    for (const BayOrder *order = scenario->orders; order < scenario->orders + scenario->n_orders; order++) {
        if (order->kind != 0)
            continue;
        first = first != NULL ? first : order;
        if (order != first && (!scenario->game->joint_orders || order->n_hexes == 0 || first->n_hexes == 0 ||
                               order->hexes[0] != first->hexes[0]))
            return false;
    }
    return true;
}

char *bay_scope_text(const BayScenario *scenario, const BayOdds *odds)
{
    if (scenario->n_orders == 0)
        return NULL;
    g_autoptr(GArray) by = bay_scenario_groups_in(scenario, scenario->orders[0].by);
    if (scenario->n_orders == 1 && (by->len == 1 || scenario->game->joint_orders))
        return NULL;
    if (bay_on_hexes(scenario))
        return assaults_one_hex(scenario) ? NULL
                                          : g_strdup(_("Outcome: one assault. Losses: all the orders."));
    return g_strdup_printf(_("Outcome: %s alone. Losses: all assaults."),
                           bay_group_name(&scenario->groups[odds->attacker]));
}
