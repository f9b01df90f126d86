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
    return g_strdup_printf(ngettext("From %d game: ±%.1f points, 19 times in 20.",
                                    "From %d games: ±%.1f points, 19 times in 20.", (gulong)odds->trials),
                           (int)odds->trials, points);
}

char *bay_losses_text(const BayScenario *scenario, const BayOdds *odds, int side)
{
    const int strength = odds->sides[side].strength;
    return g_strdup_printf(ngettext("%s: %.1f of %d team lost on average",
                                    "%s: %.1f of %d teams lost on average", (gulong)strength),
                           bay_side_name(&scenario->sides[side]), bay_odds_mean_losses(odds, side), strength);
}
