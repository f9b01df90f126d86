#include "app/application.h"
#include "app/cli.h"
#include "app/language.h"
#include "config.h"

#include <glib/gi18n.h>
#include <stdio.h>
#include <string.h>

static const struct {
    const char *name;
    int (*run)(int argc, char **argv);
} subcommands[] = {
    {"check", bay_run_check},   {"measure", bay_run_measure},
    {"play", bay_run_play},     {"odds", bay_run_odds},
    {"render", bay_run_render}, {"import", bay_run_import},
    {"rules", bay_run_rules},   {NULL},
};

static const char *usage(void)
{
    return _("Usage:\n"
             "  bayonet [FILE]                    open the window\n"
             "  bayonet check FILE...             validate scenarios\n"
             "  bayonet measure FILE [FROM [TO]]  gaps, ranges and sight between teams\n"
             "  bayonet play FILE [-o OUT.xml]    resolve the orders and print the account\n"
             "  bayonet odds FILE [--trials N]    the chance of each outcome and of each loss\n"
             "  bayonet render FILE -o OUT.png    draw the table; also .svg, .gif and .pdf\n"
             "  bayonet import SOURCE -o OUT.xml  a VASL board, a VASSAL module or an army list\n"
             "  bayonet rules GAME                every rule of a game, with its source\n"
             "  bayonet --version\n"
             "\n"
             "\"bayonet SUBCOMMAND --help\" lists its options.");
}

static int dispatch(int argc, char **argv)
{
    const char *first = argc > 1 ? argv[1] : NULL;
    for (int i = 0; subcommands[i].name != NULL; i++) {
        if (g_strcmp0(first, subcommands[i].name) != 0)
            continue;
        /* For the first line of its help. */
        g_autofree char *name = g_strconcat("bayonet ", first, NULL);
        g_set_prgname(name);
        return subcommands[i].run(argc - 1, argv + 1);
    }
    g_set_prgname("bayonet");
    if (first == NULL)
        return bay_application_run(NULL);
    if (strcmp(first, "--help") == 0 || strcmp(first, "-h") == 0) {
        bay_print("%s\n", usage());
        return BAY_EXIT_DONE;
    }
    if (strcmp(first, "--version") == 0) {
        bay_print("Bayonet %s\n", BAY_VERSION);
        return BAY_EXIT_DONE;
    }
    const bool is_file = strpbrk(first, "./\\") != NULL || g_file_test(first, G_FILE_TEST_EXISTS);
    if (argc == 2 && first[0] != '-' && is_file)
        return bay_application_run(first);
    return bay_fail(BAY_EXIT_BAD_USAGE,
                    _("bayonet: \"%s\" is not a subcommand, or one scenario to open.\n%s"), first, usage());
}

int main(int argc, char **argv)
{
    bay_language_init();
    const int status = dispatch(argc, argv);
    if (fflush(stdout) != 0 || ferror(stdout) != 0)
        return bay_fail(BAY_EXIT_BAD_INPUT, "%s", _("bayonet: the output could not be written"));
    return status;
}
