/* Assaults a second, and the wait for odds after a drag. The arguments are the assault to time, and then
 * other scenarios. */
#include "core/rules/registry.h"
#include "tests/bench/bench.h"
#include "ui/session.h"

#define TRIALS 100000
#define MEGABYTES 512
#define RUNS 3
#define DRAGS 21

static BayFile load(const char *path)
{
    g_autoptr(GFile) file = g_file_new_for_path(path);
    BayFile contents = {0};
    g_assert_true(bay_file_load(file, path, &contents, NULL));
    return contents;
}

/* From nothing remembered, as `bayonet odds` does it. */
static double assaults_a_second(const BayWorld *world, int threads)
{
    g_autoptr(BayPosition) from = bay_position_new(world->start);
    g_autoptr(BayPolicy) policy = bay_policy_new(1);
    const double start = seconds_now();
    g_autoptr(BayCrew) crew = bay_crew_new(world->rules, world->scenario, threads);
    g_autoptr(BayReckoner) reckoner = bay_reckoner_new(crew, (BayReckoning){from, policy, MEGABYTES});
    g_autoptr(BayOdds) odds = bay_reckon_by_trials(reckoner, TRIALS);
    g_assert_cmpfloat(odds->outcomes[BAY_REPULSED], <, 0.35);
    return TRIALS / (seconds_now() - start);
}

static void time_other_rules(const BayScenario *scenario)
{
    const BayField *option = &scenario->game->options[scenario->game->compared];
    for (int word = 1; scenario->game->comparison != NULL && option->words[word].name != NULL; word++) {
        g_autofree char *problem = NULL;
        g_autoptr(BayScenario) variant =
            bay_edit_set_option(scenario, scenario->game->compared, option->words[word].name, &problem);
        g_autoptr(BayWorld) world = bay_world_for(variant);
        g_autofree char *what =
            g_strdup_printf("On two threads with %s=%s", option->name, option->words[word].name);
        double best = 0;
        for (int run = 0; run < RUNS; run++)
            best = fmax(best, assaults_a_second(world, 2));
        report_at_least(what, best, 50000, "a second");
    }
}

static void time_assaults(const char *path)
{
    g_auto(BayFile) file = load(path);
    g_autoptr(BayWorld) world = bay_world_for(file.scenario);
    double best[2] = {0, 0};
    for (int run = 0; run < 2 * RUNS; run++)
        best[run % 2] = fmax(best[run % 2], assaults_a_second(world, 1 + run % 2));
    report("Assaults, ten a side, on one thread", best[0], "a second");
    report_at_least("Assaults, ten a side, on two threads", best[1], 50000, "a second");
    report_at_least("Two threads against one", best[1] / best[0], 1.7, "times");
    time_other_rules(file.scenario);
}

static bool has_first_odds(const BayOutlook *outlook)
{
    bool close = outlook->current;
    for (int outcome = 0; close && outcome < BAY_N_OUTCOMES; outcome++)
        close = bay_odds_error(outlook->shown->odds, outlook->shown->odds->outcomes[outcome]) <= 0.02;
    return close;
}

/* Each attacker in turn is moved a little and let go. */
static double wait_after_a_drag(const char *path)
{
    BayFile file = load(path);
    g_autoptr(BaySession) session = bay_session_new(&file, NULL);
    g_autoptr(GArray) waits = g_array_new(FALSE, FALSE, sizeof(double));
    bay_session_watch_odds(session, false);
    for (int drag = -1; drag < DRAGS; drag++) {
        const BayScenario *scenario = bay_session_scenario(session);
        g_autoptr(GArray) by = bay_scenario_groups_in(scenario, scenario->orders[0].by);
        const BayGroup *group = &scenario->groups[g_array_index(by, int, 0)];
        bay_session_select_only(session, group->first_team + (drag + 1) % group->n_teams);
        if (!bay_session_can_move(session))
            continue;
        const BayPose pose = session->picture->teams[session->focus].pose;
        const double start = seconds_now();
        bay_session_drag(session, (BayPose){bay_along(pose.at, bay_polar(2.4 * drag), 0.1), pose.facing}, 0);
        bay_session_drop(session);
        while (!has_first_odds(session->outlook))
            g_main_context_iteration(NULL, TRUE);
        const double wait = 1000 * (seconds_now() - start);
        if (drag >= 0)
            g_array_append_val(waits, wait);
    }
    return percentile(waits, 0.5);
}

/* From an edit to exact odds in the window's hands, with nothing remembered. */
static double wait_for_exact_odds(const char *path)
{
    BayFile file = load(path);
    g_autoptr(BaySession) session = bay_session_new(&file, NULL);
    g_autoptr(GArray) waits = g_array_new(FALSE, FALSE, sizeof(double));
    bay_session_watch_odds(session, false);
    for (int edit = 0; edit < DRAGS; edit++) {
        const double start = seconds_now();
        bay_session_edit(session, bay_scenario_finish_edit(bay_scenario_copy(bay_session_scenario(session))));
        while (!session->outlook->current || session->outlook->shown->odds->trials > 0)
            g_main_context_iteration(NULL, TRUE);
        const double wait = 1000 * (seconds_now() - start);
        g_array_append_val(waits, wait);
    }
    return percentile(waits, 0.5);
}

int main(int argc, char **argv)
{
    g_assert_cmpint(argc, >, 1);
    for (int i = 2; g_str_equal(argv[1], "--exact") && i < argc; i++) {
        g_autofree char *name = g_path_get_basename(argv[i]);
        g_autofree char *what = g_strconcat("Exact odds in ", name, NULL);
        report_at_most(what, wait_for_exact_odds(argv[i]), 100, "ms");
    }
    if (g_str_equal(argv[1], "--exact"))
        return verdict();
    time_assaults(argv[1]);
    report_at_most("First odds after a drag, ten a side, median", wait_after_a_drag(argv[1]), 100, "ms");
    for (int i = 2; i < argc; i++) {
        g_autofree char *name = g_path_get_basename(argv[i]);
        g_autofree char *what = g_strconcat("The same in ", name, NULL);
        report(what, wait_after_a_drag(argv[i]), "ms");
    }
    return verdict();
}
