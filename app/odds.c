#include "app/cli.h"
#include "core/engine/odds-words.h"
#include "core/io/json.h"

#include <glib/gi18n.h>
#include <stdio.h>
#include <unistd.h>

#define USUAL_TRIALS 100000
#define USUAL_TEAMS 20
#define PROGRESS_STEPS 100
#define TRIALS_MAX 1000000000
#define MEGABYTES 512

static void print_chance(const BayOdds *odds, double chance, const char *of)
{
    g_autofree char *percent = bay_chance_text(odds, chance, 1);
    bay_print("%*s%s  %s\n", 8 - (int)g_utf8_strlen(percent, -1), "", percent, of);
}

static void print_side(const BayScenario *scenario, const BayOdds *odds, int side)
{
    g_autofree char *heading = bay_losses_text(scenario, odds, side);
    bay_print("\n%s\n", heading);
    for (int losses = 0; losses <= odds->sides[side].strength; losses++) {
        g_autofree char *text = g_strdup_printf(
            BAY_BY_NOUN(scenario->game, ngettext("%d team lost", "%d teams lost", (gulong)losses),
                        ngettext("%d unit lost", "%d units lost", (gulong)losses)),
            losses);
        if (odds->sides[side].losses[losses] > 0)
            print_chance(odds, odds->sides[side].losses[losses], text);
    }
    for (int team = 0; team < scenario->n_teams; team++) {
        if (scenario->teams[team].side != side || odds->lost[team] == 0)
            continue;
        g_autofree char *text =
            g_strdup_printf(_("%s (%s) is lost"), scenario->teams[team].name, scenario->teams[team].id);
        print_chance(odds, odds->lost[team], text);
    }
}

static void print_odds(const BayScenario *scenario, const BayOdds *odds, const char *policy)
{
    if (scenario->n_orders == 0)
        bay_print("%s\n", _("The file gives no orders."));
    g_autofree char *scope = bay_scope_text(scenario, odds);
    if (scope != NULL)
        bay_print("%s\n", scope);
    for (int i = 0; i < BAY_N_OUTCOMES; i++) {
        if (odds->outcomes[bay_outcome_order[i]] > 0)
            print_chance(odds, odds->outcomes[bay_outcome_order[i]],
                         _(bay_outcomes[bay_outcome_order[i]].label));
    }
    bay_print("%s", odds->rounds[0] < 1 ? "\n" : "");
    for (int rounds = 1; rounds < (int)G_N_ELEMENTS(odds->rounds); rounds++) {
        g_autofree char *text = bay_rounds_text(rounds);
        if (odds->rounds[rounds] > 0)
            print_chance(odds, odds->rounds[rounds], text);
    }
    for (int side = 0; side < scenario->n_sides; side++)
        print_side(scenario, odds, side);
    g_autofree char *method = bay_method_text(odds);
    bay_print("\n%s\n%s\n", method, policy);
}

/* Fewer on a larger table, but by a rule that the machine's speed has no part in. */
static uint64_t usual_trials(const BayScenario *scenario)
{
    const uint64_t size = (uint64_t)MAX(scenario->n_teams * scenario->n_orders, USUAL_TEAMS);
    return MAX(USUAL_TRIALS * (uint64_t)USUAL_TEAMS / size, BAY_TRIALS_FIRST);
}

/* A long wait at a terminal shows how far it has got. */
static BayOdds *sample(BayReckoner *reckoner, uint64_t trials)
{
    const gint64 start = g_get_monotonic_time();
    const uint64_t step = MAX(trials / PROGRESS_STEPS, 1);
    bool shown = false;
    for (uint64_t done = step; done < trials && isatty(fileno(stderr)); done += step) {
        bay_odds_free(bay_reckon_by_trials(reckoner, done));
        shown = g_get_monotonic_time() - start > G_USEC_PER_SEC;
        if (shown)
            (void)fprintf(stderr, "\r%3d%%", (int)(100 * done / trials));
    }
    BayOdds *odds = bay_reckon_by_trials(reckoner, trials);
    if (shown)
        (void)fputs("\r    \r", stderr);
    return odds;
}

static int parse_count(const char *flag, const char *typed, guint64 most, guint64 *count)
{
    if (typed == NULL || g_ascii_string_to_unsigned(typed, 10, 1, most, count, NULL))
        return BAY_EXIT_DONE;
    return bay_fail(BAY_EXIT_BAD_USAGE, _("--%s %s: use a whole number from 1 to %d"), flag, typed,
                    (int)most);
}

int bay_run_odds(int argc, char **argv)
{
    g_autofree char *typed_trials = NULL;
    g_autofree char *typed_threads = NULL;
    const GOptionEntry entries[] = {
        {"trials", 0, 0, G_OPTION_ARG_FILENAME, &typed_trials,
         N_("Sample this many games, even where the odds could be exact"), "N"},
        {"threads", 0, 0, G_OPTION_ARG_FILENAME, &typed_threads,
         N_("Use this many threads, instead of one for each core"), "N"},
        {NULL},
    };
    const BayUsage usage = {
        "odds", N_("FILE"), N_("Prints the chance of each outcome and of each loss."), 1, 1, true, entries};
    g_auto(BayCommand) command = {0};
    guint64 trials = 0;
    guint64 threads = 0;
    int status = bay_command_parse(&command, &usage, argc, argv);
    if (status == BAY_EXIT_DONE)
        status = parse_count("trials", typed_trials, TRIALS_MAX, &trials);
    if (status == BAY_EXIT_DONE)
        status = parse_count("threads", typed_threads, BAY_THREADS_MAX, &threads);
    if (status == BAY_EXIT_DONE)
        status = bay_command_load(&command);
    if (status == BAY_EXIT_DONE)
        status = bay_command_replay(&command, 1);
    if (status != BAY_EXIT_DONE)
        return status;

    g_autoptr(BayPosition) from = bay_play_position(command.play, G_MAXINT);
    g_autoptr(BayCrew) crew = bay_crew_new(command.world->rules, command.world->scenario, (int)threads);
    g_autoptr(BayReckoner) reckoner = bay_reckoner_new(crew, (BayReckoning){from, command.policy, MEGABYTES});
    g_autoptr(BayOdds) odds = typed_trials == NULL ? bay_reckon_exactly(reckoner) : NULL;
    if (odds == NULL)
        odds = sample(reckoner, trials > 0 ? trials : usual_trials(command.world->scenario));
    g_autofree char *policy = bay_policy_describe(command.policy, command.world);
    if (command.json)
        bay_print_json(bay_json_odds(command.world, odds, command.policy), "\n");
    else
        print_odds(command.world->scenario, odds, policy);
    return BAY_EXIT_DONE;
}
