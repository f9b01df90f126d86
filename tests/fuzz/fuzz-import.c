/* Whatever imports must save and open again. */
#include "tests/fuzz/fuzz-import.h"

#include "core/io/reader.h"
#include "core/rules/registry.h"
#include "tests/support/foreign.h"

#include <string.h>

#define HEADER_BYTES 16
/* Bigger boards only make each try slower. */
#define PAYLOAD_MAX 40000

static void look_across(const BayWorld *world)
{
    const BayHexGrid *grid = &world->scenario->map.grid;
    const int far = bay_hex(MIN(grid->columns, 30) - 1, MIN(grid->rows, 30) - 1);
    BAY_HEX_FOREACH (each, grid, bay_bounds_around(bay_vec(0, 0), 4 * BAY_HEX_WIDTH)) {
        g_assert(bay_hex_parse(&world->scenario->map, bay_hex_label(&world->scenario->map, each.hex).text) ==
                 each.hex);
        if (world->scenario->artwork != NULL)
            g_assert((world->rules->hex_sight(world, each.hex, far).kind == BAY_SIGHT_BLOCKED) ==
                     (world->rules->hex_glance(world, far, each.hex).kind == BAY_SIGHT_BLOCKED));
    }
}

static BayScenario *scenario_of(const GPtrArray *imports, size_t whim)
{
    const BayImport *import = imports->pdata[0];
    g_autoptr(BayImportNotes) notes = bay_import_notes_new();
    if (import->kind == BAY_IMPORT_BOARD)
        return bay_import_boards(imports, (BayBoardLayout){1 + (int)(whim & 1), (uint32_t)whim >> 1 & 3},
                                 notes, &(BayProgress){0}, NULL);
    if (import->kind == BAY_IMPORT_MODULE)
        return bay_import_module_map(import, (int)(whim % import->offers->len),
                                     bay_registry_find("lhy")->game, bay_vec(400, 300), notes, NULL);
    return bay_import_lists(imports, NULL);
}

/* Takes the bytes over. Every other file is imported twice over. */
static bool try_import(GBytes *taken, size_t whim)
{
    g_autoptr(GBytes) bytes = taken;
    g_autoptr(GPtrArray) imports = import_list();
    for (size_t i = 0; i <= (whim >> 3 & 1); i++) {
        g_autoptr(GError) error = NULL;
        BayImport *import = bay_import_parse(bytes, "f", NULL, &(BayProgress){0}, &error);
        g_assert(import != NULL || (error->message[0] == 'f' && g_utf8_validate(error->message, -1, NULL)));
        if (import == NULL)
            return false;
        g_ptr_array_add(imports, import);
    }
    BayScenario *scenario = scenario_of(imports, whim);
    if (scenario == NULL)
        return false;
    g_auto(Table) table = reopened(scenario);
    if (bay_on_hexes(table.world->scenario))
        look_across(table.world);
    return true;
}

static bool is_a_zip(const uint8_t *data, size_t size)
{
    return size >= 2 && memcmp(data, "PK", 2) == 0;
}

static GBytes *unpack_runs(const uint8_t *data, size_t size)
{
    if (size < HEADER_BYTES + 3)
        return g_bytes_new(data, size);
    const guint64 columns = bay_big_endian(data, 4);
    const guint64 wanted = HEADER_BYTES +
                           2 * (guint64)bay_big_endian(data + 8, 4) * bay_big_endian(data + 12, 4) +
                           columns * bay_big_endian(data + 4, 4) + columns / 2;
    const size_t length = MIN(wanted, PAYLOAD_MAX);
    g_autoptr(GByteArray) payload = g_byte_array_append(g_byte_array_new(), data, HEADER_BYTES);
    for (size_t run = 0; payload->len < length; run = (run + 1) % ((size - HEADER_BYTES) / 3)) {
        const uint8_t *each = data + HEADER_BYTES + 3 * run;
        for (int i = 0; i <= each[0]; i++)
            g_byte_array_append(payload, each + 1, 2);
    }
    return los_data_of(payload->data, length);
}

bool fuzz_board(const uint8_t *data, size_t size)
{
    const uint8_t *bar = size > 0 ? memchr(data, '|', size) : NULL;
    if (bar == NULL || is_a_zip(data, size))
        return try_import(g_bytes_new(data, size), size);
    const size_t before = (size_t)(bar - data);
    return try_import(zip_of((const Member[]){{"BoardMetadata.xml", g_bytes_new(data, before)},
                                              {"LOSData", unpack_runs(bar + 1, size - before - 1)},
                                              {"b", bytes_of("picture")},
                                              {NULL}},
                             false),
                      size);
}

bool fuzz_module(const uint8_t *data, size_t size)
{
    GBytes *bytes = g_bytes_new(data, size);
    return try_import(
        is_a_zip(data, size)
            ? bytes
            : zip_of((const Member[]){{"buildFile", bytes}, {"images/b", bytes_of("picture")}, {NULL}},
                     false),
        size & ~(size_t)8);
}

bool fuzz_list(const uint8_t *data, size_t size)
{
    return try_import(g_bytes_new(data, size), size);
}

#ifdef FUZZ_TARGET
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    FUZZ_TARGET(data, size);
    return 0;
}
#endif
