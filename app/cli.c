#include "app/cli.h"

#include "core/io/json.h"
#include "core/model/edit.h"
#include "core/rules/registry.h"

#include <glib/gi18n.h>
#include <locale.h>
#include <stdio.h>

void bay_print(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    /* main() looks at the stream's error flag once, at the end. */
    (void)fputs(text, stdout);
}

int bay_fail(int status, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    (void)fprintf(stderr, "%s\n", text);
    return status;
}

void bay_print_json(JsonNode *node, const char *end)
{
    g_autofree char *text = bay_json_text(node);
    bay_print("%s%s", text, end);
    json_node_unref(node);
}

void bay_command_clear(BayCommand *command)
{
    g_clear_pointer(&command->play, bay_play_free);
    g_clear_pointer(&command->policy, bay_policy_free);
    g_clear_pointer(&command->world, bay_world_free);
    bay_file_clear(&command->file);
    g_strfreev(command->operands);
    g_strfreev(command->options);
    g_strfreev(command->choices);
    g_strfreev(command->dice);
    g_free(command->seed);
}

/* Arguments are taken as bytes, so that they work in the C locale too, and are made valid UTF-8 afterwards.
 */
static void make_valid(GStrv texts)
{
    for (int i = 0; texts != NULL && texts[i] != NULL; i++) {
        g_autofree char *raw = texts[i];
        texts[i] = g_utf8_make_valid(raw, -1);
    }
}

int bay_command_parse(BayCommand *command, const BayUsage *usage, int argc, char **argv)
{
    const GOptionEntry common[] = {
        {"json", 0, 0, G_OPTION_ARG_NONE, &command->json, N_("Print one JSON document"), NULL},
        {G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &command->operands, NULL, NULL},
        {NULL},
    };
    const GOptionEntry playing[] = {
        {"seed", 0, 0, G_OPTION_ARG_FILENAME, &command->seed, N_("Seed the dice"), "N"},
        {"dice", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &command->dice,
         N_("Give the next faces for a purpose; a final * repeats the last"), N_("PURPOSE=FACES")},
        {"choose", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &command->choices, N_("Give a standing answer"),
         N_("[SIDE:]QUESTION=OPTION")},
        {"option", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &command->options, N_("Set one of the game's options"),
         N_("NAME=VALUE")},
        {"fresh", 0, 0, G_OPTION_ARG_NONE, &command->fresh, N_("Ignore the file's history"), NULL},
        {NULL},
    };
    g_autofree char *line = g_strconcat(usage->name, " ", _(usage->operands), NULL);
    g_autoptr(GOptionContext) context = g_option_context_new(_(usage->operands));
    g_option_context_set_summary(context, _(usage->summary));
    if (usage->entries != NULL)
        g_option_context_add_main_entries(context, usage->entries, textdomain(NULL));
    if (usage->plays)
        g_option_context_add_main_entries(context, playing, textdomain(NULL));
    g_option_context_add_main_entries(context, common, textdomain(NULL));

    g_autoptr(GError) error = NULL;
    if (!g_option_context_parse(context, &argc, &argv, &error))
        return bay_fail(BAY_EXIT_BAD_USAGE, _("bayonet %s: %s. See \"bayonet %s --help\"."), usage->name,
                        error->message, usage->name);
    const int count = command->operands != NULL ? (int)g_strv_length(command->operands) : 0;
    if (count < usage->min_operands || count > usage->max_operands)
        return bay_fail(BAY_EXIT_BAD_USAGE, _("Usage: bayonet %s"), line);
    make_valid(command->dice);
    make_valid(command->choices);
    make_valid(command->options);
    /* JSON is the same in every locale, sentences included. */
    if (command->json)
        (void)setlocale(LC_ALL, "C");
    return BAY_EXIT_DONE;
}

static int apply_option(BayCommand *command, const char *setting)
{
    const BayField *options = command->file.scenario->game->options;
    g_auto(GStrv) parts = g_strsplit(setting, "=", 2);
    if (g_strv_length(parts) != 2)
        return bay_fail(BAY_EXIT_BAD_USAGE, _("--option: \"%s\" is not NAME=VALUE"), setting);
    const int option = BAY_FIND(options, parts[0]);
    g_auto(GStrv) names = BAY_NAMES(options);
    g_autofree char *problem = option == BAY_NONE ? bay_suggest(parts[0], (const char *const *)names) : NULL;
    BayScenario *edited =
        option != BAY_NONE ? bay_edit_set_option(command->file.scenario, option, parts[1], &problem) : NULL;
    if (edited == NULL)
        return bay_fail(BAY_EXIT_BAD_USAGE, "--option %s: %s", setting, problem);
    bay_scenario_unref(command->file.scenario);
    command->file.scenario = edited;
    return BAY_EXIT_DONE;
}

int bay_command_load(BayCommand *command)
{
    g_autoptr(GFile) source = g_file_new_for_path(command->operands[0]);
    g_autoptr(GError) error = NULL;
    if (!bay_file_load(source, command->operands[0], &command->file, &error))
        return bay_fail(BAY_EXIT_BAD_INPUT, "%s", error->message);
    for (int i = 0; command->options != NULL && command->options[i] != NULL; i++) {
        const int status = apply_option(command, command->options[i]);
        if (status != BAY_EXIT_DONE)
            return status;
    }
    command->world = bay_world_for(command->file.scenario);
    return BAY_EXIT_DONE;
}

int bay_command_replay(BayCommand *command, uint64_t seed)
{
    const BayHistory *history = command->fresh ? NULL : command->file.history;
    guint64 chosen = history != NULL ? history->seed : seed;
    if (command->seed != NULL && !g_ascii_string_to_unsigned(command->seed, 10, 0, G_MAXINT64, &chosen, NULL))
        return bay_fail(BAY_EXIT_BAD_USAGE, _("--seed %s: use a whole number from 0 up"), command->seed);

    BayPolicy *policy = command->policy = bay_policy_new(chosen);
    g_autoptr(GError) error = NULL;
    for (int i = 0; command->dice != NULL && command->dice[i] != NULL; i++) {
        if (!bay_policy_add_dice(policy, command->world->rules, command->dice[i], &error))
            return bay_fail(BAY_EXIT_BAD_USAGE, "--dice: %s", error->message);
    }
    for (int i = 0; command->choices != NULL && command->choices[i] != NULL; i++) {
        if (!bay_policy_add_choice(policy, command->world, command->choices[i], &error))
            return bay_fail(BAY_EXIT_BAD_USAGE, "--choose: %s", error->message);
    }

    int agreed = BAY_NONE;
    command->play = history != NULL ? bay_play_open(command->world, history, &agreed)
                                    : bay_play_new(command->world, chosen);
    if (agreed != BAY_NONE)
        bay_fail(BAY_EXIT_DONE,
                 _("%s: the position or the rules no longer give the recorded history after event %d; play "
                   "goes on from there"),
                 command->operands[0], agreed);
    bay_play_reseed(command->play, chosen);
    return BAY_EXIT_DONE;
}

int bay_command_play(BayCommand *command, uint64_t seed)
{
    const int status = bay_command_replay(command, seed);
    if (status == BAY_EXIT_DONE)
        bay_play_continue(command->play, bay_policy_source, command->policy);
    return status;
}

int bay_command_find_team(const BayCommand *command, const char *id, int *team)
{
    const BayScenario *scenario = command->world->scenario;
    *team = bay_scenario_find_team(scenario, id);
    if (*team != BAY_NONE)
        return BAY_EXIT_DONE;
    g_auto(GStrv) ids = bay_scenario_ids(scenario, false, true);
    g_autofree char *hint = bay_suggest(id, (const char *const *)ids);
    return bay_fail(BAY_EXIT_BAD_INPUT, _("%s: there is no team \"%s\": %s"), command->operands[0], id, hint);
}
