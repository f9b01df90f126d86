#include "app/cli.h"
#include "core/io/json.h"

#include <glib/gi18n.h>

static void print_verdict(const BayScenario *scenario, const BayVerdict *verdict)
{
    const BayTeam *from = &scenario->teams[verdict->from];
    const BayTeam *to = &scenario->teams[verdict->to];
    const char *touch = verdict->overlap ? _(", overlapping") : _(", in contact");
    bay_print(_("%s [%s] to %s [%s]: %s%s\n"), from->name, from->id, to->name, to->id,
              bay_verdict_distance(scenario, verdict).text, verdict->contact ? touch : "");
    for (int i = 0; i < verdict->n_bands; i++) {
        g_autofree char *question = bay_verdict_band_label(scenario, verdict, i);
        g_autofree char *answer = bay_verdict_band_text(scenario, verdict, i);
        bay_print("  %s: %s\n", question, answer);
    }
    g_autofree char *sight = bay_sight_text(scenario, &verdict->sight);
    g_autofree char *back = bay_sight_text(scenario, &verdict->sight_back);
    bay_print(_("  Sight: %s\n  Sight back: %s\n"), sight, back);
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
            const BayVerdict verdict = bay_measure(command.world, command.world->start, from, to);
            if (command.json) {
                bay_print("%s", separator);
                bay_print_json(bay_json_verdict(command.world, &verdict), "");
                separator = ",\n";
            } else {
                print_verdict(scenario, &verdict);
            }
        }
    }
    if (command.json)
        bay_print("\n]}\n");
    return BAY_EXIT_DONE;
}
