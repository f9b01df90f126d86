/* What the subcommands share. docs/command-line.md describes them. */
#pragma once

#include "core/engine/play.h"
#include "core/engine/policy.h"
#include "core/io/file.h"

#include <json-glib/json-glib.h>

enum {
    BAY_EXIT_DONE,
    BAY_EXIT_BAD_INPUT,
    BAY_EXIT_BAD_USAGE,
};

/* A subcommand's arguments, and what they lead to. */
typedef struct {
    GStrv operands;
    gboolean json;

    /* Of those that play. */
    char *seed;
    GStrv options, choices, dice;
    gboolean fresh;

    BayFile file;
    BayWorld *world;
    BayPolicy *policy;
    BayPlay *play;
} BayCommand;

typedef struct {
    const char *name;
    const char *operands; /* for the help, untranslated like the summary */
    const char *summary;
    int min_operands, max_operands;
    bool plays;
    const GOptionEntry *entries; /* or NULL */
} BayUsage;

void bay_command_clear(BayCommand *command);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(BayCommand, bay_command_clear)

/* Each of these returns an exit status, and has said what is wrong unless that is BAY_EXIT_DONE. */
int bay_command_parse(BayCommand *command, const BayUsage *usage, int argc, char **argv);
/* Loads the first operand, and applies --option. */
int bay_command_load(BayCommand *command);
/* Makes the policy, and replays the file's history. `seed` is used if neither --seed nor the file gives one.
 */
int bay_command_replay(BayCommand *command, uint64_t seed);
/* The same, and plays on to the end. */
int bay_command_play(BayCommand *command, uint64_t seed);
int bay_command_find_team(const BayCommand *command, const char *id, int *team);

/* Output is UTF-8 in every locale. */
void bay_print(const char *format, ...) G_GNUC_PRINTF(1, 2);
/* Prints a line on standard error, and returns `status`. */
int bay_fail(int status, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* Takes over the node. */
void bay_print_json(JsonNode *node, const char *end);

int bay_run_check(int argc, char **argv);
int bay_run_import(int argc, char **argv);
int bay_run_measure(int argc, char **argv);
int bay_run_odds(int argc, char **argv);
int bay_run_play(int argc, char **argv);
int bay_run_render(int argc, char **argv);
int bay_run_rules(int argc, char **argv);
