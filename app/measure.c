#include "app/cli.h"
#include "core/engine/report.h"
#include "core/io/json.h"

#include <glib/gi18n.h>

static char *end_text(const BayScenario *scenario, int team, int hex)
{
    if (team == BAY_NONE)
        return g_strdup(bay_hex_label(&scenario->map, hex).text);
    return g_strdup_printf("%s [%s]", scenario->teams[team].name, scenario->teams[team].id);
}

static void print_verdict(const BayWorld *world, const BayVerdict *verdict)
{
    g_autofree char *from = end_text(world->scenario, verdict->from, verdict->from_hex);
    g_autofree char *to = end_text(world->scenario, verdict->to, verdict->to_hex);
    g_autoptr(GArray) lines = bay_verdict_lines(world, verdict);
    bay_print(_("%s to %s: %s\n"), from, to, g_array_index(lines, BayLine, 0).value);
    for (guint i = 1; i < lines->len; i++) {
        const BayLine *line = &g_array_index(lines, BayLine, i);
        bay_print("  %s%s%s\n", line->name != NULL ? line->name : "", line->name != NULL ? ": " : "",
                  line->value);
    }
}

/* An id wins over a label that is spelt the same. */
static int find_end(const BayCommand *command, const char *name, BayEnd *end)
{
    const BayScenario *scenario = command->world->scenario;
    *end = (BayEnd){bay_scenario_find_team(scenario, name), BAY_NO_HEX};
    if (!bay_on_hexes(scenario) || end->team != BAY_NONE)
        return bay_command_find_team(command, name, &end->team);
    end->hex = bay_hex_parse(&scenario->map, name);
    g_autofree char *no_floor = bay_hex_floor_problem(scenario, end->hex);
    if (no_floor != NULL)
        return bay_fail(BAY_EXIT_BAD_INPUT, _("%s: there is no floor \"%s\": %s"), command->operands[0], name,
                        no_floor);
    g_auto(GStrv) ids = bay_scenario_ids(scenario, false, true);
    g_autofree char *hexes = bay_hex_suggest(&scenario->map);
    g_autofree char *teams = bay_suggest(name, (const char *const *)ids);
    return end->hex != BAY_NO_HEX
               ? BAY_EXIT_DONE
               : bay_fail(BAY_EXIT_BAD_INPUT, _("%s: there is no hex or team \"%s\": %s; for a team, %s"),
                          command->operands[0], name, hexes, teams);
}

/* Pairs are printed as they are measured: a full table has two million. */
static void print_pair(const BayCommand *command, BayEnd from, BayEnd to, int *count)
{
    const BayWorld *world = command->world;
    BayVerdict verdict = bay_on_hexes(world->scenario) ? bay_measure_hexes(world, world->start, from, to)
                                                       : bay_measure(world, world->start, from.team, to.team);
    bay_examine(world, world->start, &verdict);
    if (command->json) {
        bay_print("%s", (*count)++ > 0 ? ",\n" : "\n");
        bay_print_json(bay_json_verdict(world, &verdict), "");
    } else {
        print_verdict(world, &verdict);
    }
}

static void print_pairs(const BayCommand *command, const BayEnd *named, int n_named)
{
    const BayScenario *scenario = command->world->scenario;
    int count = 0;
    if (n_named == 2) {
        print_pair(command, named[0], named[1], &count);
    } else if (n_named == 1 && named[0].team == BAY_NONE) {
        BAY_HEX_FOREACH (each, &scenario->map.grid, bay_scenario_table(scenario)) {
            for (int floor = 0; floor <= bay_hex_top_floor(scenario, each.hex); floor++) {
                const int hex = bay_hex_on_floor(each.hex, floor);
                if (hex != named[0].hex)
                    print_pair(command, named[0], (BayEnd){BAY_NONE, hex}, &count);
            }
        }
    } else {
        for (int from = 0; from < scenario->n_teams; from++) {
            for (int to = n_named == 0 ? from + 1 : 0; to < scenario->n_teams; to++) {
                if (from != to && (n_named == 0 || from == named[0].team))
                    print_pair(command, (BayEnd){from}, (BayEnd){to}, &count);
            }
        }
    }
}

int bay_run_measure(int argc, char **argv)
{
    const BayUsage usage = {
        "measure", N_("FILE [FROM [TO]]"),
        N_("Measures between two teams or hexes, from one to all others, or between every pair of teams."), 1,
        3};
    g_auto(BayCommand) command = {0};
    int status = bay_command_parse(&command, &usage, argc, argv);
    if (status == BAY_EXIT_DONE)
        status = bay_command_load(&command);
    BayEnd named[2] = {{0}};
    int n_named = 0;
    for (; n_named < 2 && status == BAY_EXIT_DONE && command.operands[n_named + 1] != NULL; n_named++)
        status = find_end(&command, command.operands[n_named + 1], &named[n_named]);
    if (status != BAY_EXIT_DONE)
        return status;
    if (n_named == 2 && named[0].team != BAY_NONE && named[0].team == named[1].team)
        return bay_fail(BAY_EXIT_BAD_USAGE, "%s", _("bayonet measure: FROM and TO must be different teams"));

    if (command.json)
        bay_print("{\"units\": \"%s\", \"pairs\": [", bay_units_name(command.world->scenario->units));
    print_pairs(&command, named, n_named);
    if (command.json)
        bay_print("\n]}\n");
    return BAY_EXIT_DONE;
}
