#include "app/cli.h"
#include "core/engine/report.h"
#include "core/io/json.h"

#include <glib/gi18n.h>

static void print_verdict(const BayWorld *world, const BayVerdict *verdict)
{
    const BayTeam *from = &world->scenario->teams[verdict->from];
    const BayTeam *to = &world->scenario->teams[verdict->to];
    g_autoptr(GArray) lines = bay_verdict_lines(world, verdict);
    bay_print(_("%s [%s] to %s [%s]: %s\n"), from->name, from->id, to->name, to->id,
              g_array_index(lines, BayLine, 0).value);
    for (guint i = 1; i < lines->len; i++) {
        const BayLine *line = &g_array_index(lines, BayLine, i);
        bay_print("  %s%s%s\n", line->name != NULL ? line->name : "", line->name != NULL ? ": " : "",
                  line->value);
    }
}

int bay_run_measure(int argc, char **argv)
{
    const BayUsage usage = {"measure", N_("FILE [FROM [TO]]"),
                            N_("Measures between two teams, from one to all others, or between every pair."),
                            1, 3};
    g_auto(BayCommand) command = {0};
    int status = bay_command_parse(&command, &usage, argc, argv);
    if (status == BAY_EXIT_DONE)
        status = bay_command_load(&command);
    int named[2] = {BAY_NONE, BAY_NONE};
    for (int i = 0; i < 2 && status == BAY_EXIT_DONE && command.operands[i + 1] != NULL; i++)
        status = bay_command_find_team(&command, command.operands[i + 1], &named[i]);
    if (status != BAY_EXIT_DONE)
        return status;
    if (named[0] != BAY_NONE && named[0] == named[1])
        return bay_fail(BAY_EXIT_BAD_USAGE, "%s", _("bayonet measure: FROM and TO must be different teams"));

    /* Pairs are printed as they are measured: a full table has two million. */
    const BayScenario *scenario = command.world->scenario;
    const char *separator = "\n";
    if (command.json)
        bay_print("{\"units\": \"%s\", \"pairs\": [", bay_units_name(scenario->units));
    for (int from = 0; from < scenario->n_teams; from++) {
        for (int to = named[0] == BAY_NONE ? from + 1 : 0; to < scenario->n_teams; to++) {
            if (from == to || (named[0] != BAY_NONE && from != named[0]) ||
                (named[1] != BAY_NONE && to != named[1]))
                continue;
            BayVerdict verdict = bay_measure(command.world, command.world->start, from, to);
            bay_examine(command.world, command.world->start, &verdict);
            if (command.json) {
                bay_print("%s", separator);
                bay_print_json(bay_json_verdict(command.world, &verdict), "");
                separator = ",\n";
            } else {
                print_verdict(command.world, &verdict);
            }
        }
    }
    if (command.json)
        bay_print("\n]}\n");
    return BAY_EXIT_DONE;
}
