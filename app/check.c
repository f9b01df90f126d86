#include "app/cli.h"

#include <glib/gi18n.h>
#include <string.h>

/* Each line of the message is "NAME:LINE: text", or "NAME: text" for a file that cannot be read. */
static void add_errors(JsonBuilder *json, const char *name, const GError *error)
{
    g_auto(GStrv) lines = g_strsplit(error != NULL ? error->message : "", "\n", -1);
    json_builder_begin_array(json_builder_set_member_name(json, "errors"));
    for (int i = 0; lines[i] != NULL; i++) {
        char *rest = lines[i];
        const gint64 line =
            g_str_has_prefix(lines[i], name) ? g_ascii_strtoll(lines[i] + strlen(name) + 1, &rest, 10) : 0;
        json_builder_begin_object(json);
        json_builder_add_int_value(json_builder_set_member_name(json, "line"), line);
        json_builder_add_string_value(json_builder_set_member_name(json, "message"),
                                      rest + strspn(rest, ": "));
        json_builder_end_object(json);
    }
    json_builder_end_array(json);
}

static bool check(const BayCommand *command, const char *path, JsonBuilder *json)
{
    g_autofree char *name = g_utf8_make_valid(path, -1);
    g_autoptr(GFile) source = g_file_new_for_path(path);
    g_autoptr(GError) error = NULL;
    g_auto(BayFile) file = {0};
    const bool valid = bay_file_load(source, name, &file, &error);
    if (!valid)
        bay_fail(BAY_EXIT_BAD_INPUT, "%s", error->message);
    else if (!command->json)
        bay_print(ngettext("%s: valid (%s, %d team)\n", "%s: valid (%s, %d teams)\n",
                           (gulong)file.scenario->n_teams),
                  name, _(file.scenario->game->name), file.scenario->n_teams);

    json_builder_begin_object(json);
    json_builder_add_string_value(json_builder_set_member_name(json, "file"), name);
    json_builder_add_boolean_value(json_builder_set_member_name(json, "valid"), valid);
    add_errors(json, name, error);
    json_builder_end_object(json);
    return valid;
}

int bay_run_check(int argc, char **argv)
{
    const BayUsage usage = {"check", N_("FILE..."), N_("Validates scenario files."), 1, G_MAXINT};
    g_auto(BayCommand) command = {0};
    const int status = bay_command_parse(&command, &usage, argc, argv);
    if (status != BAY_EXIT_DONE)
        return status;

    g_autoptr(JsonBuilder) json = json_builder_new();
    bool valid = true;
    json_builder_begin_object(json);
    json_builder_begin_array(json_builder_set_member_name(json, "files"));
    for (int i = 0; command.operands[i] != NULL; i++)
        valid &= check(&command, command.operands[i], json);
    json_builder_end_array(json);
    json_builder_add_boolean_value(json_builder_set_member_name(json, "valid"), valid);
    json_builder_end_object(json);
    if (command.json)
        bay_print_json(json_builder_get_root(json), "\n");
    return valid ? BAY_EXIT_DONE : BAY_EXIT_BAD_INPUT;
}
