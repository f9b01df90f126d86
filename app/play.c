#include "app/cli.h"
#include "core/engine/words.h"
#include "core/io/json.h"

#include <glib/gi18n.h>

static void print_comment(const GArray *annotations, int cursor)
{
    g_autofree char *comment = bay_comment_at(annotations, cursor);
    g_auto(GStrv) lines = g_strsplit(comment != NULL ? comment : "", "\n", -1);
    for (int i = 0; lines[i] != NULL; i++)
        bay_print("      > %s\n", lines[i]);
}

/* Steps are numbered as `render --step` counts them. */
static void print_account(const BayWorld *world, const BayPlay *play)
{
    const GArray *events = bay_play_events(play);
    g_autoptr(GArray) annotations = bay_history_annotations(bay_play_history(play));
    int step = 0;
    print_comment(annotations, 0);
    for (guint i = 0; i < events->len; i++) {
        const BayEvent *event = &g_array_index(events, BayEvent, i);
        g_autofree char *text = bay_event_text(world, event);
        if (event->type == BAY_EVENT_STAGE)
            bay_print("%s\n", text);
        if (!bay_event_is_step(event))
            continue;
        bay_print("%4d  %s", ++step, text);
        for (int die = 0; event->type == BAY_EVENT_ROLL && !event->told && die < event->roll.count; die++)
            bay_print("%s%d%s", die == 0 ? " [" : " ", event->faces[die],
                      die + 1 == event->roll.count ? "]" : "");
        bay_print("\n");
        print_comment(annotations, (int)i + 1);
    }
    if (world->scenario->n_orders == 0)
        bay_print("%s\n", _("The file gives no orders."));
    g_autofree char *seed = g_strdup_printf("%" G_GUINT64_FORMAT, (guint64)bay_play_history(play)->seed);
    bay_print(_("\nOutcome: %s (seed %s)\n"), _(bay_outcomes[bay_play_state(play)->outcome].label), seed);
}

int bay_run_play(int argc, char **argv)
{
    g_autofree char *output = NULL;
    const GOptionEntry entries[] = {
        {"output", 'o', 0, G_OPTION_ARG_FILENAME, &output, N_("Write the starting position with its history"),
         "OUT.xml"},
        {NULL},
    };
    const BayUsage usage = {"play", N_("FILE"), N_("Resolves the orders and prints the account."), 1, 1,
                            true,   entries};
    g_auto(BayCommand) command = {0};
    int status = bay_command_parse(&command, &usage, argc, argv);
    if (status == BAY_EXIT_DONE)
        status = bay_command_load(&command);
    if (status == BAY_EXIT_DONE)
        status = bay_command_play(&command, g_random_int() >> 12);
    if (status != BAY_EXIT_DONE)
        return status;

    g_autoptr(GFile) target = output != NULL ? g_file_new_for_path(output) : NULL;
    g_autoptr(GError) error = NULL;
    if (target != NULL && !bay_file_save(target, command.world, bay_play_history(command.play), &error))
        return bay_fail(BAY_EXIT_BAD_INPUT, "%s: %s", output, error->message);
    if (command.json)
        bay_print_json(bay_json_play(command.world, command.play), "\n");
    else
        print_account(command.world, command.play);
    return BAY_EXIT_DONE;
}
