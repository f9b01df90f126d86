#include "core/engine/report.h"

#include "core/engine/run.h"
#include "core/engine/words.h"

#include <glib/gi18n.h>

/* More than this are only counted, except for the team picked out. */
#define NAMES_MAX 3
#define DOUBT_WAYS 16

static void clear_line(gpointer data)
{
    g_free(((BayLine *)data)->name);
    g_free(((BayLine *)data)->value);
}

GArray *bay_lines_array(void)
{
    GArray *lines = g_array_new(FALSE, FALSE, sizeof(BayLine));
    g_array_set_clear_func(lines, clear_line);
    return lines;
}

/* Takes over the texts. */
static void add_line(GArray *lines, BayLine line)
{
    g_array_append_val(lines, line);
}

/* Takes over `text`. */
static char *doubted(char *text, BayTone tone)
{
    if (tone != BAY_TOO_CLOSE)
        return text;
    char *whole = g_strdup_printf(_("Too close to call. As placed: %s"), text);
    g_free(text);
    return whole;
}

static char *end_text(const BayScenario *scenario, int team, int hex)
{
    return g_strdup(team != BAY_NONE ? scenario->teams[team].full_name
                                     : bay_hex_label(&scenario->map, hex).text);
}

char *bay_verdict_title(const BayScenario *scenario, const BayVerdict *verdict)
{
    g_autofree char *from = end_text(scenario, verdict->from, verdict->from_hex);
    g_autofree char *to = end_text(scenario, verdict->to, verdict->to_hex);
    return g_strdup_printf(_("%s to %s"), from, to);
}

static void add_hex(GArray *lines, const BayScenario *scenario, int hex)
{
    g_autofree char *terrain = bay_hex_terrain_text(scenario, hex);
    add_line(lines, (BayLine){g_strdup(bay_hex_label(&scenario->map, hex).text),
                              bay_capitalise(*terrain != '\0' ? terrain : _("open ground"))});
}

static void add_hex_proof(GArray *lines, const BayScenario *scenario, const BayVerdict *verdict)
{
    g_autoptr(GString) way = g_string_new(NULL);
    BAY_HEX_LINE_FOREACH (line, &scenario->map.grid, verdict->from_hex, verdict->to_hex) {
        const bool both = line.beside[0] != BAY_NO_HEX;
        if (line.passage == BAY_ALONG_SIDE)
            g_string_append_printf(way, "%s%s/%s", way->len > 0 ? ", " : "",
                                   both ? bay_hex_label(&scenario->map, line.beside[0]).text : _("edge"),
                                   bay_hex_label(&scenario->map, line.beside[1]).text);
        if (line.to != line.end)
            g_string_append_printf(way, "%s%s", way->len > 0 ? ", " : "",
                                   bay_hex_label(&scenario->map, line.to).text);
    }
    if (way->len > 0)
        add_line(lines, (BayLine){g_strdup(_("By way of")), g_strdup(way->str)});
    add_hex(lines, scenario, verdict->from_hex);
    if (verdict->to_hex != verdict->from_hex)
        add_hex(lines, scenario, verdict->to_hex);
    if (verdict->sight.n_obstacles > 0 && verdict->sight.obstacles[0].hindrance > 0)
        add_line(lines,
                 (BayLine){g_strdup(_("Hindrance")), g_strdup_printf("+%d", verdict->sight.hindrance)});
    if (verdict->sight.reason != NULL)
        add_line(lines, (BayLine){NULL, g_strdup(_(verdict->sight.reason))});
    if (verdict->sight.caveat != NULL)
        add_line(lines, (BayLine){NULL, g_strdup(_(verdict->sight.caveat)), BAY_TOO_CLOSE});
}

static void add_sight(GArray *lines, const BayWorld *world, const char *name, const BaySightReport *sight,
                      bool too_close)
{
    const BayTone plain = sight->kind == BAY_SIGHT_BLOCKED ? BAY_NO : BAY_PLAIN;
    const BayTone tone = too_close ? BAY_TOO_CLOSE : plain;
    add_line(lines, (BayLine){g_strdup(name), doubted(bay_sight_text(world->scenario, sight), tone), tone,
                              sight->kind == BAY_SIGHT_CONCEALED ? world->rules->concealment_rule
                                                                 : world->rules->sight_rule});
}

static void add_proof(GArray *lines, const BaySightReport *sight)
{
    /* Rounded down, so that 49.9% never reads as the half that conceals. */
    const int percent = (int)(100 * sight->share + 1e-4);
    if (sight->kind != BAY_SIGHT_BLOCKED && percent > 0)
        add_line(lines,
                 (BayLine){NULL, g_strdup_printf(
                                     _("%d%% of the base is behind something, from the best eye point."),
                                     percent)});
    if (sight->kind != BAY_SIGHT_BLOCKED && sight->protected)
        add_line(lines, (BayLine){NULL, g_strdup(_("The cover is bulletproof."))});
}

static void add_uncertainty(GArray *lines, const BayScenario *scenario)
{
    if (scenario->uncertainty > 0)
        add_line(lines, (BayLine){NULL, g_strdup_printf(
                                            _("Copied from a real table, to within %s."),
                                            bay_format_limit(scenario->uncertainty, scenario->units).text)});
}

GArray *bay_verdict_lines(const BayWorld *world, const BayVerdict *verdict)
{
    const BayScenario *scenario = world->scenario;
    GArray *lines = bay_lines_array();
    add_line(lines, (BayLine){g_strdup(bay_on_hexes(scenario) ? C_("between two hexes", "Range")
                                                              : _("Edge to edge")),
                              verdict->contact ? bay_verdict_summary(scenario, verdict)
                                               : g_strdup(bay_verdict_distance(scenario, verdict).text),
                              BAY_PLAIN, world->rules->range_rule});
    if (bay_too_close(scenario, verdict->gap.distance, 0))
        add_line(lines,
                 (BayLine){g_strdup(_("In contact")), g_strdup(_("Too close to call")), BAY_TOO_CLOSE});
    for (int i = 0; i < verdict->n_bands; i++) {
        const BayTone sure = verdict->bands[i].within ? BAY_YES : BAY_NO;
        add_line(lines, (BayLine){bay_verdict_band_label(scenario, verdict, i),
                                  bay_verdict_band_text(scenario, verdict, i),
                                  verdict->bands[i].too_close ? BAY_TOO_CLOSE : sure});
    }
    for (int i = 0; i < verdict->n_findings; i++) {
        const BayFinding *finding = &verdict->findings[i];
        add_line(lines, (BayLine){g_strdup(_(finding->label)),
                                  doubted(bay_remark_text(scenario, &finding->remark, NULL), finding->tone),
                                  finding->tone, finding->remark.message->rule});
    }
    add_sight(lines, world, _("Line of sight"), &verdict->sight, verdict->sight_too_close);
    if (bay_on_hexes(scenario)) {
        add_hex_proof(lines, scenario, verdict);
        return lines;
    }
    add_sight(lines, world, _("Seen in return"), &verdict->sight_back, verdict->sight_back_too_close);
    add_proof(lines, &verdict->sight);
    add_uncertainty(lines, scenario);
    return lines;
}

GArray *bay_tape_lines(const BayScenario *scenario, const BayPath *tape)
{
    GArray *lines = bay_lines_array();
    for (int leg = 1; tape->count > 2 && leg < tape->count; leg++)
        add_line(lines,
                 (BayLine){g_strdup_printf(_("Leg %d"), leg),
                           g_strdup(bay_format_length(bay_distance(tape->points[leg - 1], tape->points[leg]),
                                                      scenario->units)
                                        .text)});
    add_line(lines, (BayLine){g_strdup(_("Length")), bay_length_summary(scenario, bay_path_length(tape))});
    add_uncertainty(lines, scenario);
    return lines;
}

BayArgument *bay_argument_new(int about)
{
    BayArgument *argument = g_new0(BayArgument, 1);
    argument->about = about;
    argument->claims = g_array_new(FALSE, FALSE, sizeof(BayClaim));
    argument->footholds = g_array_new(FALSE, FALSE, sizeof(BayFoothold));
    return argument;
}

static BayArgument *settle(const BayWorld *world, const BayState *state, int about, BayAsk ask,
                           const void *data)
{
    BayArgument *answer = bay_argument_new(about);
    g_autoptr(BayState) original = bay_state_copy(state);
    g_autoptr(BayState) scratch = bay_state_copy(state);
    const BayRun real = bay_run(world, original, NULL, NULL, NULL);
    BayRun run = bay_rehearsal(&real, scratch);
    ask(&run, data, answer);
    return answer;
}

static bool has_claim_like(const BayArgument *argument, const BayClaim *claim)
{
    for (guint i = 0; i < argument->claims->len; i++) {
        const BayClaim *other = &g_array_index(argument->claims, BayClaim, i);
        if (other->remark.team == claim->remark.team && other->yes == claim->yes)
            return true;
    }
    return false;
}

BayArgument *bay_settle(const BayWorld *world, const BayState *state, const BaySet *uncertain, int about,
                        BayAsk ask, const void *data)
{
    BayArgument *answer = settle(world, state, about, ask, data);
    const double shift = world->scenario->uncertainty - BAY_TOLERANCE;
    g_autoptr(BayState) shifted = bay_state_copy(state);
    /* An answer that is an area of ground has an edge to show its doubt. */
    for (int way = 0; shift > 0 && answer->footholds->len == 0 && way < DOUBT_WAYS; way++) {
        BAY_SET_FOREACH (team, uncertain)
            shifted->teams[team].pose.at =
                bay_along(state->teams[team].pose.at, bay_polar(2 * G_PI * way / DOUBT_WAYS), shift);
        g_autoptr(BayArgument) other = settle(world, shifted, about, ask, data);
        for (guint i = 0; i < answer->claims->len; i++) {
            BayClaim *claim = &g_array_index(answer->claims, BayClaim, i);
            claim->too_close |= !has_claim_like(other, claim);
        }
    }
    return answer;
}

typedef struct {
    int argument, group;
} Dispute;

static void ask_dispute(BayRun *run, const void *data, BayArgument *argument)
{
    const Dispute *dispute = data;
    run->world->rules->arguments[dispute->argument].settle(run, dispute->group, argument->about, argument);
}

BayArgument *bay_argue(const BayWorld *world, const BayState *state, int argument, int group, int team)
{
    const BayGroup *assaulting = &world->scenario->groups[group];
    BaySet teams = {0};
    for (int i = 0; i < assaulting->n_teams; i++)
        bay_set_add(&teams, assaulting->first_team + i);
    return bay_settle(world, state, &teams, team, ask_dispute, &(Dispute){argument, group});
}

void bay_argument_free(BayArgument *argument)
{
    g_array_unref(argument->claims);
    g_array_unref(argument->footholds);
    g_free(argument);
}

void bay_claim(BayArgument *argument, bool yes, BayRemark remark, const BaySet *others)
{
    BayClaim claim = {.remark = remark, .yes = yes};

    if (others != NULL) {
        claim.others = *others;
    }
    g_array_append_val(argument->claims, claim);
}

BayTone bay_claim_tone(const BayScenario *scenario, const BayClaim *claim)
{
    if (claim->too_close || (claim->remark.cue == BAY_CUE_TAPE && claim->remark.limit > 0 &&
                             bay_too_close(scenario, claim->remark.length, claim->remark.limit)))
        return BAY_TOO_CLOSE;
    return claim->yes != claim->dire ? BAY_YES : BAY_NO;
}

static void append_others(GString *text, const BayScenario *scenario, const BaySet *others, bool all)
{
    const int count = bay_set_count(others);
    if (count > NAMES_MAX && !all) {
        g_string_append_c(text, ' ');
        g_string_append_printf(text, ngettext("%d team.", "%d teams.", (gulong)count), count);
        return;
    }
    BAY_SET_FOREACH (other, others)
        g_string_append_printf(text, " %s%s", scenario->teams[other].full_name,
                               bay_set_next(others, other + 1) >= 0 ? "," : ".");
}

char *bay_claim_text(const BayScenario *scenario, const BayClaim *claim, bool in_full)
{
    g_autofree char *sentence = bay_remark_text(scenario, &claim->remark, NULL);
    GString *text = g_string_new(sentence);
    append_others(text, scenario, &claim->others, in_full);
    return g_string_free(text, FALSE);
}

static void add_claim(GArray *lines, const BayScenario *scenario, const BayClaim *claim, int about)
{
    const BayTone tone = bay_claim_tone(scenario, claim);
    add_line(lines,
             (BayLine){NULL, doubted(bay_claim_text(scenario, claim, claim->remark.team == about), tone),
                       tone, claim->remark.message->rule});
}

GArray *bay_argument_lines(const BayScenario *scenario, const BayArgument *argument)
{
    GArray *lines = bay_lines_array();
    for (int yes = 1; yes >= 0; yes--) {
        for (guint i = 0; i < argument->claims->len; i++) {
            const BayClaim *claim = &g_array_index(argument->claims, BayClaim, i);
            if (claim->yes == (yes != 0))
                add_claim(lines, scenario, claim, argument->about);
        }
    }
    add_uncertainty(lines, scenario);
    return lines;
}
