#include "core/engine/measure.h"

#include <glib/gi18n.h>

#define NARROW_MISS 1.25
#define DOUBT_DIRECTIONS 8

const BayWord bay_sight_kinds[] = {
    [BAY_SIGHT_CLEAR] = {.name = "clear", .label = N_("Clear")},
    [BAY_SIGHT_CONCEALED] = {.name = "concealed", .label = N_("Concealed")},
    [BAY_SIGHT_BLOCKED] = {.name = "blocked", .label = N_("Blocked")},
    {.name = NULL},
};

bool bay_too_close(const BayScenario *scenario, double length, double limit)
{
    return scenario->uncertainty > 0 && fabs(length - limit) < scenario->uncertainty - BAY_TOLERANCE;
}

static BayBandVerdict rule_on_band(const BayScenario *scenario, const BayBand *band, double length)
{
    const double limit = bay_scenario_distance(scenario, band->inches);
    return (BayBandVerdict){band, limit, bay_within(length, limit), bay_too_close(scenario, length, limit)};
}

BayVerdict bay_measure_hexes(const BayWorld *world, const BayState *state, BayEnd from, BayEnd to)
{
    const BayScenario *scenario = world->scenario;
    const BayHexGrid *grid = &scenario->map.grid;
    BayVerdict verdict = {from.team, to.team,
                          from.team != BAY_NONE ? bay_team_hex(scenario, state, from.team) : from.hex,
                          to.team != BAY_NONE ? bay_team_hex(scenario, state, to.team) : to.hex};
    const int range = bay_hex_range(grid, verdict.from_hex, verdict.to_hex);
    verdict.gap = (BayGap){range * BAY_HEX_WIDTH, bay_hex_centre(grid, verdict.from_hex),
                           bay_hex_centre(grid, verdict.to_hex)};
    verdict.contact = verdict.overlap = range == 0;
    for (const BayBand *band = scenario->game->bands; band->name != NULL; band++) {
        if (band->role != BAY_BAND_EXTRA ||
            (from.team != BAY_NONE && bay_has(band->kinds, scenario->teams[from.team].is.kind)))
            verdict.bands[verdict.n_bands++] = rule_on_band(scenario, band, verdict.gap.distance);
    }
    const bool teams = from.team != BAY_NONE && to.team != BAY_NONE;
    verdict.sight = teams ? world->rules->sight(world, state, from.team, to.team)
                          : world->rules->hex_sight(world, verdict.from_hex, verdict.to_hex);
    verdict.sight_back = teams ? world->rules->sight(world, state, to.team, from.team)
                               : world->rules->hex_sight(world, verdict.to_hex, verdict.from_hex);
    return verdict;
}

BayVerdict bay_measure(const BayWorld *world, const BayState *state, int from, int to)
{
    const BayScenario *scenario = world->scenario;
    if (bay_on_hexes(scenario))
        return bay_measure_hexes(world, state, (BayEnd){from}, (BayEnd){to});
    const BayShape a = bay_team_shape(scenario, state, from);
    const BayShape b = bay_team_shape(scenario, state, to);
    BayVerdict verdict = {.from = from, .to = to, .gap = bay_gap(&a, &b), .overlap = bay_overlap(&a, &b)};
    verdict.contact = bay_within(verdict.gap.distance, 0);
    for (const BayBand *band = scenario->game->bands; band->name != NULL; band++) {
        if (band->role == BAY_BAND_EXTRA && !bay_has(band->kinds, scenario->teams[from].is.kind))
            continue;
        verdict.bands[verdict.n_bands++] = rule_on_band(scenario, band, verdict.gap.distance);
    }
    verdict.sight = world->rules->sight(world, state, from, to);
    verdict.sight_back = world->rules->sight(world, state, to, from);
    return verdict;
}

static void compare_with(const BayWorld *world, const BayState *shifted, BayVerdict *verdict)
{
    BayFinding findings[BAY_FINDINGS_MAX];
    const int count = world->rules->findings(world, shifted, verdict->from, verdict->to, findings);
    verdict->sight_too_close |=
        world->rules->sight(world, shifted, verdict->from, verdict->to).kind != verdict->sight.kind;
    verdict->sight_back_too_close |=
        world->rules->sight(world, shifted, verdict->to, verdict->from).kind != verdict->sight_back.kind;
    for (int i = 0; i < MIN(count, verdict->n_findings); i++) {
        if (g_strcmp0(findings[i].answer, verdict->findings[i].answer) != 0)
            verdict->findings[i].tone = BAY_TOO_CLOSE;
    }
}

void bay_examine(const BayWorld *world, const BayState *state, BayVerdict *verdict)
{
    const double shift = world->scenario->uncertainty - BAY_TOLERANCE;
    if (verdict->from == BAY_NONE || verdict->to == BAY_NONE)
        return;
    verdict->n_findings = world->rules->findings(world, state, verdict->from, verdict->to, verdict->findings);
    if (shift <= 0)
        return;
    g_autoptr(BayState) shifted = bay_state_copy(state);
    const BayVec line = bay_unit(bay_sub(verdict->gap.to, verdict->gap.from));
    for (int i = 0; i < 2 * DOUBT_DIRECTIONS; i++) {
        const int team = i < DOUBT_DIRECTIONS ? verdict->from : verdict->to;
        shifted->teams[team].pose.at =
            bay_along(state->teams[team].pose.at, bay_rotate(line, 2 * G_PI * i / DOUBT_DIRECTIONS), shift);
        compare_with(world, shifted, verdict);
        shifted->teams[team].pose = state->teams[team].pose;
    }
}

int bay_nearest_enemy(const BayScenario *scenario, const BayState *state, int team, const BaySet *except)
{
    const BayShape shape = bay_team_shape(scenario, state, team);
    int nearest = BAY_NONE;
    double least = INFINITY;
    for (int i = 0; i < scenario->n_teams; i++) {
        if (scenario->teams[i].side == scenario->teams[team].side || !bay_on_table(state, i) ||
            (except != NULL && bay_set_has(except, i)))
            continue;
        const BayShape other = bay_team_shape(scenario, state, i);
        const double gap = bay_on_hexes(scenario)
                               ? bay_hex_range(&scenario->map.grid, bay_team_hex(scenario, state, team),
                                               bay_team_hex(scenario, state, i))
                               : bay_gap_distance(&shape, &other);
        if (gap < least) {
            least = gap;
            nearest = i;
        }
    }
    return nearest;
}

/* The band that a player would ask about: one that is narrowly missed, or else the smallest that holds. */
static const BayBandVerdict *band_in_question(const BayVerdict *verdict)
{
    const BayBandVerdict *best = &verdict->bands[0];
    for (int i = 1; i < verdict->n_bands; i++) {
        const BayBandVerdict *band = &verdict->bands[i];
        const bool best_will_do = verdict->gap.distance <= best->limit * NARROW_MISS;
        const bool will_do = verdict->gap.distance <= band->limit * NARROW_MISS;
        if (best_will_do ? will_do && band->limit < best->limit : band->limit > best->limit)
            best = band;
    }
    return best;
}

BayFigure bay_verdict_distance(const BayScenario *scenario, const BayVerdict *verdict)
{
    /* Contact is a limit too: a gap that is not contact must not read as 0.00. */
    const double gap = verdict->gap.distance;
    const double limit = band_in_question(verdict)->limit;
    return bay_format_against(gap, gap < limit / 2 ? 0 : limit, scenario->units);
}

char *bay_verdict_summary(const BayScenario *scenario, const BayVerdict *verdict)
{
    if (bay_on_hexes(scenario))
        return g_strdup(verdict->contact ? _("In the same hex")
                                         : bay_format_limit(verdict->gap.distance, BAY_HEXES).text);
    if (verdict->contact)
        return g_strdup(verdict->overlap ? _("Overlapping") : _("In contact"));
    const BayBandVerdict *band = band_in_question(verdict);
    const BayFigure distance = bay_verdict_distance(scenario, verdict);
    const BayFigure limit = bay_format_limit(band->limit, scenario->units);
    const BayFigure margin = bay_format_margin(verdict->gap.distance, band->limit, scenario->units);
    const BayFigure doubt = bay_format_limit(scenario->uncertainty, scenario->units);
    g_autofree char *measured = scenario->uncertainty > 0
                                    ? g_strdup_printf("%s ± %s", distance.text, doubt.text)
                                    : g_strdup(distance.text);
    if (band->too_close)
        return g_strdup_printf(_("%s · too close to call for %s"), measured, limit.text);
    if (band->within)
        return g_strdup_printf(_("%s · within %s by %s"), measured, limit.text, margin.text);
    return g_strdup_printf(_("%s · outside %s by %s"), measured, limit.text, margin.text);
}

char *bay_length_summary(const BayScenario *scenario, double length)
{
    BayVerdict verdict = {.gap.distance = length};
    for (const BayBand *band = scenario->game->bands; band->name != NULL && band->role != BAY_BAND_EXTRA;
         band++)
        verdict.bands[verdict.n_bands++] = rule_on_band(scenario, band, length);
    return bay_verdict_summary(scenario, &verdict);
}

char *bay_verdict_band_label(const BayScenario *scenario, const BayVerdict *verdict, int band)
{
    return g_strdup_printf(_("Within %s, %s"),
                           bay_format_limit(verdict->bands[band].limit, scenario->units).text,
                           _(verdict->bands[band].band->label));
}

char *bay_verdict_band_text(const BayScenario *scenario, const BayVerdict *verdict, int band)
{
    const BayFigure margin =
        bay_format_margin(verdict->gap.distance, verdict->bands[band].limit, scenario->units);
    if (verdict->bands[band].too_close)
        return g_strdup(_("Too close to call"));
    if (verdict->bands[band].within && bay_on_hexes(scenario))
        return g_strdup(_("Yes"));
    if (verdict->bands[band].within)
        return g_strdup_printf(_("Yes, by %s"), margin.text);
    return g_strdup_printf(_("No, %s over"), margin.text);
}

char *bay_obstacle_text(const BayScenario *scenario, const BayHexObstacle *obstacle)
{
    const char *name =
        obstacle->what != NULL ? _(obstacle->what) : bay_terrain_name(scenario, obstacle->piece);
    const BayFigure hex = bay_hex_label(&scenario->map, obstacle->hex);
    if (obstacle->hindrance > 0)
        return g_strdup_printf(_("%s in %s (+%d)"), name, hex.text, obstacle->hindrance);
    if (obstacle->other == BAY_NO_HEX)
        return g_strdup_printf(_("%s in %s"), name, hex.text);
    return g_strdup_printf(_("%s between %s and %s"), name, hex.text,
                           bay_hex_label(&scenario->map, obstacle->other).text);
}

char *bay_sight_text(const BayScenario *scenario, const BaySightReport *sight)
{
    if (sight->ruled)
        return g_strdup_printf(_("%s, by the referee's ruling"), _(bay_sight_kinds[sight->kind].label));
    if (sight->because.count == 0 && sight->n_obstacles == 0 && sight->own_cover == NULL)
        return g_strdup(_(bay_sight_kinds[sight->kind].label));
    g_autoptr(GString) names = g_string_new(sight->own_cover != NULL ? _(sight->own_cover) : NULL);
    for (int i = 0; i < sight->n_obstacles; i++) {
        g_autofree char *obstacle = bay_obstacle_text(scenario, &sight->obstacles[i]);
        g_string_append_printf(names, "%s%s", names->len > 0 ? ", " : "", obstacle);
    }
    for (int i = 0; i < sight->because.count && !bay_on_hexes(scenario); i++)
        g_string_append_printf(names, "%s%s", names->len > 0 ? ", " : "",
                               bay_terrain_name(scenario, sight->because.owner[i]));
    if (sight->kind == BAY_SIGHT_BLOCKED)
        return g_strdup_printf(_("Blocked by %s"), names->str);
    if (bay_on_hexes(scenario))
        return g_strdup_printf(_("Hindered by %s"), names->str);
    return g_strdup_printf(_("Concealed by %s"), names->str);
}

char *bay_tie_text(const BayWorld *world, const BayTie *tie)
{
    const char *word = _(world->rules->tie_words[tie->kind]);
    const BayFigure limit = bay_format_limit(tie->limit, world->scenario->units);
    const BayFigure margin = bay_format_margin(tie->gap, tie->limit, world->scenario->units);
    if (tie->to == BAY_NONE)
        return g_strdup(word);
    return g_strdup_printf(tie->kind == BAY_TIE_HELD ? _("%s · within %s by %s") : _("%s · outside %s by %s"),
                           word, limit.text, margin.text);
}
