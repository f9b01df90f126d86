#include "app/cli.h"
#include "core/io/json.h"
#include "core/rules/registry.h"
#include "ui/render/import-maps.h"

#include <glib/gi18n.h>

/* Of what one note concerns; the JSON has them all. */
#define SUBJECTS_SHOWN 40

typedef struct {
    char *output, *rules, *board;
    int across;
    GStrv flips;
    GPtrArray *imports;
    BayImportNotes *notes;
    BayMapWishes wishes;
    BayProgress progress;
} Job;

static void job_clear(Job *job)
{
    g_free(job->output);
    g_free(job->rules);
    g_free(job->board);
    g_strfreev(job->flips);
    g_ptr_array_unref(job->imports);
    bay_import_notes_free(job->notes);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Job, job_clear)

static int read_sources(Job *job, const BayCommand *command)
{
    g_autoptr(GError) error = NULL;
    for (int i = 0; command->operands[i] != NULL; i++) {
        g_autoptr(GFile) file = g_file_new_for_path(command->operands[i]);
        g_autofree char *name = g_utf8_make_valid(command->operands[i], -1);
        BayImport *import = bay_import_load(file, name, &job->progress, &error);
        if (import == NULL)
            return bay_fail(BAY_EXIT_BAD_INPUT, "%s", error->message);
        g_ptr_array_add(job->imports, import);
        bay_import_notes_add(job->notes, import->notes);
    }
    return bay_imports_go_together(job->imports, &error) ? BAY_EXIT_DONE
                                                         : bay_fail(BAY_EXIT_BAD_INPUT, "%s", error->message);
}

static char *hex_games(void)
{
    g_auto(GStrv) ids = bay_registry_ids();
    GString *list = g_string_new(NULL);
    for (int i = 0; ids[i] != NULL; i++) {
        if (bay_is_hex_game(bay_registry_find(ids[i])->game))
            g_string_append_printf(list, "%s%s", list->len > 0 ? ", " : "", ids[i]);
    }
    return g_string_free(list, FALSE);
}

static int choose_game(Job *job, const BayImport *first)
{
    g_autofree char *typed = job->rules != NULL ? g_utf8_make_valid(job->rules, -1) : NULL;
    const BayRuleset *asked = typed != NULL ? bay_registry_find(typed) : NULL;
    const BayGame *game = job->wishes.game = asked != NULL ? asked->game : first->game;
    g_autofree char *valid = hex_games();
    if (first->kind == BAY_IMPORT_MODULE &&
        (game == NULL || !bay_is_hex_game(game) || (typed != NULL && asked == NULL)))
        return bay_fail(BAY_EXIT_BAD_USAGE,
                        _("%s: say which hex game the map is for, with --rules. Valid: %s"), first->file,
                        valid);
    if (first->kind != BAY_IMPORT_MODULE && typed != NULL && (asked == NULL || game != first->game))
        return bay_fail(BAY_EXIT_BAD_USAGE, _("--rules %s: %s is for %s; use %s, or leave this out"), typed,
                        first->file, _(first->game->name), first->game->id);
    return BAY_EXIT_DONE;
}

static int choose_board(Job *job, const BayImport *first)
{
    if (first->kind != BAY_IMPORT_MODULE)
        return job->board == NULL
                   ? BAY_EXIT_DONE
                   : bay_fail(BAY_EXIT_BAD_USAGE, "%s", _("--board is only for a VASSAL module"));
    if (job->board == NULL && first->offers->len == 1)
        return BAY_EXIT_DONE;
    g_autofree char *typed = g_utf8_make_valid(job->board != NULL ? job->board : "", -1);
    g_autofree char *wanted = g_utf8_casefold(g_strstrip(typed), -1);
    g_autoptr(GString) names = g_string_new(NULL);
    job->wishes.offer = BAY_NONE;
    for (int i = 0; i < (int)first->offers->len; i++) {
        const char *name = ((const BayOffer *)first->offers->pdata[i])->name;
        g_autofree char *folded = g_utf8_casefold(name, -1);
        if (g_str_equal(name, typed) || (job->wishes.offer == BAY_NONE && g_str_equal(folded, wanted)))
            job->wishes.offer = i;
        g_string_append_printf(names, "\n  %s", name);
    }
    if (job->wishes.offer != BAY_NONE)
        return BAY_EXIT_DONE;
    return bay_fail(BAY_EXIT_BAD_USAGE,
                    _("%s: name one of its boards that have a picture and a hex grid, with --board:%s"),
                    first->file, names->str);
}

static int choose_layout(Job *job, const BayImport *first)
{
    const guint count = job->imports->len;
    if (first->kind != BAY_IMPORT_BOARD && (job->flips != NULL || job->across != 1))
        return bay_fail(BAY_EXIT_BAD_USAGE, "%s", _("--flip and --across are only for VASL boards"));
    if (job->across < 1 || job->across > (int)count)
        return bay_fail(BAY_EXIT_BAD_USAGE, _("--across %d: use a number from 1 to %u"), job->across, count);
    job->wishes.layout.across = job->across;
    for (int i = 0; job->flips != NULL && job->flips[i] != NULL; i++) {
        guint64 place = 0;
        g_autofree char *typed = g_utf8_make_valid(job->flips[i], -1);
        if (!g_ascii_string_to_unsigned(typed, 10, 1, count, &place, NULL))
            return bay_fail(BAY_EXIT_BAD_USAGE,
                            _("--flip %s: use the board's place among the sources, from 1 to %u"), typed,
                            count);
        job->wishes.layout.flipped |= bay_bit((int)place - 1);
    }
    return BAY_EXIT_DONE;
}

static void print_notes(const BayImportNotes *notes, bool skipped)
{
    bool headed = false;
    for (guint i = 0; i < notes->list->len; i++) {
        const BayImportNote *note = notes->list->pdata[i];
        if (note->skipped != skipped)
            continue;
        g_autofree char *subjects = bay_import_note_subjects(note, SUBJECTS_SHOWN);
        if (!headed)
            bay_print("\n%s\n", skipped ? _("Skipped") : _("Guessed"));
        headed = true;
        bay_print("- %s\n", note->why);
        if (*subjects != '\0')
            bay_print("    %s\n", subjects);
    }
}

static int make(Job *job, bool json)
{
    const BayImport *first = job->imports->pdata[0];
    g_autoptr(GError) error = NULL;
    g_autoptr(BayScenario) scenario =
        first->army != NULL ? bay_import_lists(job->imports, &error)
                            : bay_import_map(job->imports, &job->wishes, job->notes, &job->progress, &error);
    if (scenario == NULL)
        return bay_fail(BAY_EXIT_BAD_INPUT, "%s", error->message);
    g_autoptr(BayWorld) world = bay_world_for(scenario);
    g_autoptr(GFile) target = g_file_new_for_path(job->output);
    if (!bay_file_save(target, world, NULL, &error))
        return bay_fail(BAY_EXIT_BAD_INPUT, "%s: %s", job->output, error->message);
    if (json) {
        bay_print_json(bay_json_import(scenario, bay_import_kinds[first->kind].name, job->notes), "\n");
        return BAY_EXIT_DONE;
    }
    g_autofree char *summary = bay_import_summary(scenario);
    bay_print("%s: %s\n", scenario->title, summary);
    print_notes(job->notes, false);
    print_notes(job->notes, true);
    return BAY_EXIT_DONE;
}

int bay_run_import(int argc, char **argv)
{
    g_auto(Job) job = {.across = 1,
                       .imports = g_ptr_array_new_with_free_func((GDestroyNotify)bay_import_free),
                       .notes = bay_import_notes_new()};
    const GOptionEntry entries[] = {
        {"output", 'o', 0, G_OPTION_ARG_FILENAME, &job.output, N_("The scenario to write"), "OUT.xml"},
        {"rules", 0, 0, G_OPTION_ARG_FILENAME, &job.rules, N_("The game, where the source does not name it"),
         "ID"},
        {"board", 0, 0, G_OPTION_ARG_FILENAME, &job.board, N_("Which of a module's boards"), N_("NAME")},
        {"across", 0, 0, G_OPTION_ARG_INT, &job.across,
         N_("How many VASL boards lie side by side; 1 unless given"), "N"},
        {"flip", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &job.flips, N_("Turn the Nth VASL board half a circle"),
         "N"},
        {NULL},
    };
    const BayUsage usage = {"import",
                            N_("SOURCE... -o OUT.xml"),
                            N_("Makes a scenario of VASL boards, a VASSAL module's board, or BattleScribe "
                               "and New Recruit lists."),
                            1,
                            G_MAXINT,
                            false,
                            entries};
    g_auto(BayCommand) command = {0};
    int status = bay_command_parse(&command, &usage, argc, argv);
    if (status == BAY_EXIT_DONE && job.output == NULL)
        status = bay_fail(BAY_EXIT_BAD_USAGE, "%s",
                          _("bayonet import: name the scenario to write, with -o OUT.xml"));
    if (status == BAY_EXIT_DONE)
        status = read_sources(&job, &command);
    static int (*const choices[])(Job * job, const BayImport *first) = {choose_game, choose_board,
                                                                        choose_layout};
    for (size_t i = 0; i < G_N_ELEMENTS(choices) && status == BAY_EXIT_DONE; i++)
        status = choices[i](&job, job.imports->pdata[0]);
    return status == BAY_EXIT_DONE ? make(&job, command.json) : status;
}
