/* Telling what another program's file is, and handing it to its reader. */
#include "core/io/import/foreign.h"
#include "core/rules/registry.h"

#include <glib/gi18n.h>

/* Enough for a declaration, a comment and the start of the root element. */
#define HEAD_BYTES 1024

const BayWord bay_import_kinds[] = {
    [BAY_IMPORT_BOARD] = {"board", N_("VASL board")},
    [BAY_IMPORT_MODULE] = {"module", N_("VASSAL module")},
    [BAY_IMPORT_ROSTER] = {"roster", N_("Roster")},
    [BAY_IMPORT_CATALOGUE] = {"catalogue", N_("Catalogue")},
    {NULL},
};

bool bay_import_fail(GError **error, const char *file, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *why = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autofree char *valid = g_utf8_make_valid(why, -1);
    g_set_error(error, BAY_FILE_ERROR, 0, "%s: %s", file, valid);
    return false;
}

bool bay_import_goes_on(BayProgress *progress, GError **error)
{
    progress->done++;
    if (!progress->cancelled)
        return true;
    g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_CANCELLED, _("The import was cancelled."));
    return false;
}

const BayRuleset *bay_import_game(int index)
{
    g_auto(GStrv) ids = bay_registry_ids();
    return index < (int)g_strv_length(ids) ? bay_registry_find(ids[index]) : NULL;
}

static void offer_free(gpointer data)
{
    BayOffer *offer = data;
    g_free(offer->name);
    g_free(offer->member);
    g_free(offer->grid);
    g_free(offer);
}

void bay_import_offer(BayImport *import, const char *name, const char *member, BayModuleGrid *grid)
{
    BayOffer *offer = g_new(BayOffer, 1);
    *offer = (BayOffer){g_strdup(name), g_strdup(member), grid};
    g_ptr_array_add(import->offers, offer);
}

void bay_import_free(BayImport *import)
{
    g_free(import->file);
    g_free(import->title);
    bay_import_notes_free(import->notes);
    g_ptr_array_unref(import->offers);
    g_clear_pointer(&import->archive, bay_archive_free);
    g_clear_pointer(&import->board, bay_board_data_free);
    g_clear_pointer(&import->army, bay_scenario_unref);
    g_free(import);
}

bool bay_import_is_foreign(GFile *file)
{
    g_autofree char *base = g_file_get_basename(file);
    g_autofree char *name = g_utf8_make_valid(base != NULL ? base : "", -1);
    if (bay_says(name, BAY_LIST_SUFFIXES "|\\.(vmod|vmdx|zip)$|^bd[^.]+$"))
        return true;
    /* Looking into a pipe would use up what it holds. */
    if (g_file_query_file_type(file, G_FILE_QUERY_INFO_NONE, NULL) != G_FILE_TYPE_REGULAR)
        return false;
    g_autoptr(GFileInputStream) stream = g_file_read(file, NULL, NULL);
    g_autoptr(GBytes) head =
        stream != NULL ? g_input_stream_read_bytes(G_INPUT_STREAM(stream), HEAD_BYTES, NULL, NULL) : NULL;
    if (head == NULL || g_bytes_get_size(head) == 0)
        return false;
    g_autofree char *text = g_utf8_make_valid(g_bytes_get_data(head, NULL), (gssize)g_bytes_get_size(head));
    return bay_is_zip(head) ||
           (bay_says(text, "<(roster|catalogue|gameSystem)\\s") && !bay_says(text, "<scenario"));
}

static bool read_archive(BayImport *import, GBytes *bytes, GFile *folder, BayProgress *progress,
                         GError **error)
{
    import->archive = bay_archive_open(bytes, import->file, error);
    if (import->archive == NULL)
        return false;
    const char *build = bay_archive_find(import->archive, "buildFile.xml");
    build = build != NULL ? build : bay_archive_find(import->archive, "buildFile");
    if (bay_archive_find(import->archive, BAY_BOARD_METADATA) != NULL)
        return bay_read_board(import, progress, error);
    if (build != NULL)
        return bay_read_module(import, build, error);
    if (bay_archive_match(import->archive, BAY_LIST_SUFFIXES) != NULL)
        return bay_read_list(import, bytes, folder, progress, error);
    if (bay_archive_match(import->archive, "^bd[^/]*\\.gif$") != NULL)
        return bay_import_fail(
            error, import->file,
            _("this VASL board has no %s, and so no terrain; get a version of 6.0 or later"),
            BAY_BOARD_METADATA);
    return bay_import_fail(
        error, import->file, "%s",
        _("this zip is not a VASL board, a VASSAL module or an army list; if it holds one, unpack it first"));
}

BayImport *bay_import_parse(GBytes *bytes, const char *name, GFile *folder, BayProgress *progress,
                            GError **error)
{
    if (g_bytes_get_size(bytes) > BAY_FILE_BYTES_MAX) {
        bay_import_fail(error, name, _("the file is larger than the limit of %d MB"), BAY_FILE_MEGABYTES_MAX);
        return NULL;
    }
    g_autoptr(BayImport) import = g_new(BayImport, 1);
    *import = (BayImport){.file = g_strdup(name),
                          .notes = bay_import_notes_new(),
                          .offers = g_ptr_array_new_with_free_func(offer_free)};
    const bool read =
        (bay_is_zip(bytes) ? read_archive : bay_read_list)(import, bytes, folder, progress, error);
    return read ? g_steal_pointer(&import) : NULL;
}

BayImport *bay_import_load(GFile *file, const char *name, BayProgress *progress, GError **error)
{
    g_autoptr(GBytes) bytes = bay_file_read(file, error);
    g_autoptr(GFile) folder = g_file_get_parent(file);
    if (bytes != NULL)
        return bay_import_parse(bytes, name, folder, progress, error);
    g_prefix_error(error, "%s: ", name);
    return NULL;
}

bool bay_imports_go_together(const GPtrArray *imports, GError **error)
{
    const BayImport *first = imports->pdata[0];
    for (guint i = 1; i < imports->len; i++) {
        const BayImport *other = imports->pdata[i];
        if (other->kind == BAY_IMPORT_MODULE || first->kind == BAY_IMPORT_MODULE ||
            other->game != first->game || (other->army == NULL) != (first->army == NULL))
            return bay_import_fail(
                error, other->file,
                _("this cannot be imported with %s; only VASL boards go together, or lists for one game"),
                first->file);
        if (other->board == NULL)
            continue;
        if (i >= BAY_BOARDS_MAX)
            return bay_import_fail(error, other->file, _("there are more than the limit of %d boards"),
                                   BAY_BOARDS_MAX);
        const BayArtwork *a = first->board->artwork;
        const BayArtwork *b = other->board->artwork;
        if (a->width != b->width || a->height != b->height || a->grid.columns != b->grid.columns ||
            a->grid.rows != b->grid.rows)
            return bay_import_fail(
                error, other->file,
                _("this board is not of the size of %s; only boards of one size can be joined"), first->file);
    }
    return true;
}

char *bay_import_summary(const BayScenario *scenario)
{
    const BayHexGrid *grid = &scenario->map.grid;
    if (bay_on_hexes(scenario))
        return g_strdup_printf(_("%s; %d by %d hexes"), _(scenario->game->name), grid->columns, grid->rows);
    g_autofree char *profiles = g_strdup_printf(
        ngettext("%d profile", "%d profiles", (gulong)scenario->n_profiles), scenario->n_profiles);
    g_autofree char *teams = g_strdup_printf(
        BAY_BY_NOUN(scenario->game, ngettext("%d team", "%d teams", (gulong)scenario->n_teams),
                    ngettext("%d unit", "%d units", (gulong)scenario->n_teams)),
        scenario->n_teams);
    return g_strjoin("; ", _(scenario->game->name), profiles, scenario->n_teams > 0 ? teams : NULL, NULL);
}

GBytes *bay_import_picture(const BayImport *import, int offer, GError **error)
{
    return bay_archive_read(import->archive, ((const BayOffer *)import->offers->pdata[offer])->member, error);
}
