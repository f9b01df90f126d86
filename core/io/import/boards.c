/* Flipping VASL boards and butting them together. */
#include "core/io/import/foreign.h"
#include "core/io/reader.h"
#include "core/model/edit.h"
#include "core/rules/registry.h"

#include <glib/gi18n.h>
#include <string.h>

static const BayBoardData *board_at(const GPtrArray *imports, guint index)
{
    return ((const BayImport *)imports->pdata[index])->board;
}

static bool name_is_taken(const BayHexMap *map, const char *name)
{
    for (int i = 0; i < map->n_boards; i++) {
        if (strcmp(map->boards[i].name, name) == 0)
            return true;
    }
    return false;
}

static void add_board(BayHexMap *map, BayHexBoard board, BayImportNotes *notes)
{
    const BayHexBoard original = board;
    const size_t last = MIN(strlen(board.name), BAY_PREFIX_MAX - 1);
    for (char letter = 'z'; name_is_taken(map, board.name); letter--)
        board.name[last] = letter;
    if (strcmp(board.name, original.name) != 0)
        bay_guessed(notes, board.name, _("Board %s is there more than once, so a copy has another name."),
                    original.name);
    map->boards[map->n_boards++] = board;
}

static BayHexMap lay_out(const GPtrArray *imports, BayBoardLayout layout, BayImportNotes *notes)
{
    const BayHexBoard *first = &board_at(imports, 0)->hexes;
    const int down = ((int)imports->len + layout.across - 1) / layout.across;
    BayHexMap map = bay_hex_map(layout.across * (first->columns - 1) + 1, down * first->rows);
    map.grid.halved = true;
    for (int i = 0; i < (int)imports->len; i++) {
        BayHexBoard board = board_at(imports, (guint)i)->hexes;
        board.column = i % layout.across * (board.columns - 1);
        board.row = i / layout.across * board.rows;
        board.flipped = bay_has(layout.flipped, i);
        add_board(&map, board, notes);
    }
    return map;
}

static int lowest_level(const GPtrArray *imports)
{
    int lowest = BAY_SEA_LEVEL;
    for (guint i = 0; i < imports->len; i++) {
        const BayArtwork *artwork = board_at(imports, i)->artwork;
        for (int y = 0; y < artwork->height; y++) {
            for (int x = 0; x < artwork->width; x++)
                lowest = MIN(lowest, bay_pixel_level(*bay_artwork_at(artwork, x, y)));
        }
    }
    return lowest;
}

/* False if its ground is too high. */
static bool print_board(const BayArtwork *whole, const BayBoardData *board, const BayHexBoard *place,
                        int lowest)
{
    const BayArtwork *own = board->artwork;
    const int left = place->column / (place->columns - 1) * own->width;
    const int top = place->row / place->rows * own->height;
    for (int y = 0; y < own->height; y++) {
        for (int x = 0; x < own->width; x++) {
            const BayPixel pixel = place->flipped
                                       ? *bay_artwork_at(own, own->width - 1 - x, own->height - 1 - y)
                                       : *bay_artwork_at(own, x, y);
            if (bay_pixel_level(pixel) - lowest > BAY_LEVEL_MAX)
                return false;
            *bay_artwork_at(whole, left + x, top + y) =
                bay_pixel(bay_pixel_ink(pixel), bay_pixel_level(pixel) - lowest);
        }
    }
    return true;
}

static void copy_hexes(const BayArtwork *whole, const BayBoardData *board, const BayHexBoard *place,
                       bool *stairs)
{
    const BayHexGrid *grid = &board->artwork->grid;
    const BayVec size = bay_hex_grid_size(grid);
    const BayVec corner = bay_sub(bay_hex_centre(&whole->grid, bay_hex(place->column, place->row)),
                                  bay_hex_centre(grid, bay_hex(0, 0)));
    BAY_HEX_FOREACH (each, grid, bay_hex_grid_bounds(grid)) {
        const BayVec centre = bay_hex_centre(grid, each.hex);
        const int to = bay_hex_index(
            &whole->grid,
            bay_hex_nearest(&whole->grid, bay_add(corner, place->flipped ? bay_sub(size, centre) : centre)));
        stairs[to] |= board->stairs[bay_hex_index(grid, each.hex)];
        whole->doubtful[to] |= board->artwork->doubtful[bay_hex_index(grid, each.hex)];
    }
}

static void note_code(BayImportNotes *notes, const BayRuleset *rules, int ink, const char *hex)
{
    const BayBoardCode *code = bay_board_code(rules->importer, ink);
    if (code == NULL)
        bay_skipped(
            notes, hex,
            _("Terrain code %d is not known, and counts as open ground. A verdict on sight past it says so."),
            ink);
    else if (code->type == BAY_NONE)
        bay_skipped(notes, hex,
                    _("Terrain that counts as open ground: %s. A verdict on sight past it says so."),
                    _(code->name));
    else
        bay_guessed(notes, hex,
                    _("Terrain that is played as the nearest that Bayonet has: %s, as %s. A verdict on sight "
                      "past it says so."),
                    _(code->name), _(rules->game->terrain_types[code->type].label));
}

static void note_doubts(const BayScenario *scenario, const BayRuleset *rules, BayImportNotes *notes)
{
    const BayArtwork *artwork = scenario->artwork;
    bool exact[BAY_INK_MAX + 1];
    for (int ink = 0; ink <= BAY_INK_MAX; ink++)
        exact[ink] = bay_board_code(rules->importer, ink) != NULL &&
                     bay_board_code(rules->importer, ink)->name == NULL;
    BAY_HEX_FOREACH (each, &artwork->grid, bay_scenario_table(scenario)) {
        bool noted[BAY_INK_MAX + 1] = {0};
        BAY_PIXEL_FOREACH (pixel, artwork, each.hex) {
            const int ink = bay_pixel_ink(*bay_artwork_at(artwork, pixel.x, pixel.y));
            if (exact[ink] || noted[ink])
                continue;
            noted[ink] = artwork->doubtful[bay_hex_index(&artwork->grid, each.hex)] = true;
            note_code(notes, rules, ink, bay_hex_label(&scenario->map, each.hex).text);
        }
    }
}

static char *title_of(const BayHexMap *map)
{
    g_autoptr(GString) names = g_string_new(NULL);
    for (int i = 0; i < map->n_boards; i++)
        g_string_append_printf(names, "%s%s", i > 0 ? ", " : "", map->boards[i].name);
    return g_strdup_printf(ngettext("Board %s", "Boards %s", (gulong)map->n_boards), names->str);
}

static bool fits_the_limits(const GPtrArray *imports, const BayHexMap *map, BayVec pixels, GError **error)
{
    const BayImport *last = imports->pdata[imports->len - 1];
    if (MAX(map->grid.columns, map->grid.rows) > BAY_HEX_SIDE_MAX ||
        map->grid.columns * map->grid.rows > BAY_HEXES_MAX)
        return bay_import_fail(error, last->file,
                               _("the map would be over the limit of %d hexes, or of %d each way"),
                               BAY_HEXES_MAX, BAY_HEX_SIDE_MAX);
    if (MAX(pixels.x, pixels.y) > G_MAXINT16 || 2 * pixels.x * pixels.y > BAY_FILE_BYTES_MAX)
        return bay_import_fail(error, last->file,
                               _("unpacked, the artwork is larger than the limit of %d MB"),
                               BAY_FILE_MEGABYTES_MAX);
    return true;
}

BayScenario *bay_import_boards(const GPtrArray *imports, BayBoardLayout layout, BayImportNotes *notes,
                               BayProgress *progress, GError **error)
{
    const BayImport *first = imports->pdata[0];
    const BayRuleset *rules = bay_registry_find(first->game->id);
    const BayArtwork *model = first->board->artwork;
    layout.across = CLAMP(layout.across, 1, (int)imports->len);
    const BayHexMap map = lay_out(imports, layout, notes);
    const int down = map.grid.rows / model->grid.rows;
    if (!fits_the_limits(imports, &map, bay_vec(layout.across * model->width, down * model->height), error))
        return NULL;
    g_autoptr(BayScenario) scenario = bay_edit_blank(first->game, BAY_HEXES, 1, 1);
    g_autofree char *title = title_of(&map);
    const BayHexMap lone = bay_board_map(&map.boards[0]);
    bay_scenario_set_map(scenario, imports->len == 1 ? &lone : &map);
    scenario->title = bay_scenario_keep_text(scenario, title);
    scenario->picture.covers = bay_scenario_table(scenario);
    scenario->artwork = bay_artwork_new(&map.grid, layout.across * model->width, down * model->height);

    g_autofree bool *stairs = g_new0(bool, (gsize)bay_hex_places(&map.grid));
    const int lowest = lowest_level(imports);
    if (lowest < BAY_SEA_LEVEL)
        bay_guessed(
            notes, NULL,
            _("The ground goes below level 0, so every level is numbered %d higher than it is printed."),
            BAY_SEA_LEVEL - lowest);
    for (guint i = 0; i < imports->len; i++) {
        if (!print_board(scenario->artwork, board_at(imports, i), &map.boards[i], lowest)) {
            bay_import_fail(error, ((const BayImport *)imports->pdata[i])->file,
                            _("the ground rises by more than the limit of %d levels"), BAY_LEVEL_MAX);
            return NULL;
        }
        copy_hexes(scenario->artwork, board_at(imports, i), &map.boards[i], stairs);
    }
    bay_artwork_finish(scenario->artwork);
    note_doubts(scenario, rules, notes);
    if (!bay_survey_artwork(scenario, rules->importer, stairs, progress, error))
        return NULL;
    bay_artwork_pack(scenario->artwork);
    return bay_scenario_finish_edit(g_steal_pointer(&scenario));
}
