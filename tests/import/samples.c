/* Real boards and a real module, where ../shared/samples is there. */
#include "core/io/import/foreign.h"
#include "core/rules/asl/terrain.h"
#include "core/rules/registry.h"
#include "tests/import/made.h"
#include "tests/support/hexes.h"
#include "ui/render/import-maps.h"

#include <string.h>

#define LINES 119370
/* The sanitizers make a line some ten times as slow, so they take one hex in so many. */
#ifdef __SANITIZE_ADDRESS__
#define STRIDE 23
#else
#define STRIDE 1
#endif

/* From the rulebook's examples A6.43, A6.7, B9.2, B10.2 and B10.21. */
static const struct {
    const char *board, *from, *to, *expected;
} published[] = {
    {"02", "J4", "H2", "blocked"}, {"02", "J4", "H1", "blocked"}, {"03", "T1", "V2", "+1"},
    {"03", "E3", "J7", "clear"},   {"03", "L4@1", "F7", "clear"}, {"03", "F9", "G10", "clear"},
    {"03", "F9", "G9", "clear"},   {"03", "F9", "F8", "clear"},   {"03", "F9", "H7", "clear"},
    {"03", "F9", "I8", "clear"},   {"04", "V3", "W10", "+5"},     {"06", "Z9", "X6", "clear"},
};

static Table laid(const GPtrArray *imports, bool flipped)
{
    g_autoptr(BayImportNotes) notes = bay_import_notes_new();
    return reopened(bay_import_boards(imports, (BayBoardLayout){1, flipped}, notes, &(BayProgress){0}, NULL));
}

static int answer(BaySightReport report)
{
    return report.kind == BAY_SIGHT_BLOCKED ? -1 : report.hindrance;
}

static void check_every_line(const Table *upright, const Table *flipped)
{
    const BayWorld *world = upright->world;
    const BayHexMap *map = &world->scenario->map;
    g_autoptr(GArray) both = g_array_new(FALSE, FALSE, sizeof(int[2]));
    BAY_HEX_FOREACH (each, &map->grid, bay_hex_grid_bounds(&map->grid))
        g_array_append_vals(both, ((int[]){each.hex, hex_named(flipped, bay_hex_label(map, each.hex).text)}),
                            1);
    const int(*hexes)[2] = (const int(*)[2])(void *)both->data;
    g_assert_cmpint((gint64)both->len * (both->len - 1), ==, LINES);
    int unlike = 0;
    int blocked = 0;
    for (guint a = 0; a < both->len; a += STRIDE) {
        for (guint b = 0; b < a; b++) {
            const int there = answer(world->rules->hex_sight(world, hexes[a][0], hexes[b][0]));
            blocked += there < 0;
            unlike += there != answer(world->rules->hex_glance(world, hexes[b][0], hexes[a][0]));
            unlike += there != answer(world->rules->hex_glance(flipped->world, hexes[a][1], hexes[b][1]));
            unlike += there != answer(world->rules->hex_glance(flipped->world, hexes[b][1], hexes[a][1]));
        }
    }
    g_assert_cmpint(unlike, ==, 0);
    g_assert_cmpint(blocked, >, LINES / STRIDE / 8);
}

/* The metadata lists the taller buildings, and the importer goes by the pixels alone. */
static void check_floors(const BayImport *import, const Table *table)
{
    g_autoptr(xmlDoc) metadata = bay_archive_document(import->archive, BAY_BOARD_METADATA, NULL);
    BAY_FOREIGN_CHILDREN (each, bay_foreign_child(xmlDocGetRootElement(metadata), "buildingTypes")) {
        const BayScenario *scenario = table->world->scenario;
        g_autofree char *floors = bay_said(bay_foreign_text(each, "buildingTypeName"), "(\\d) Level");
        const int building = asl_building(scenario, hex_named(table, bay_foreign_text(each, "hexName")));
        g_assert_cmpint(building, !=, BAY_NONE);
        if (floors != NULL && building != BAY_NONE)
            g_assert_cmpint(asl_terrain_value(scenario, building, ASL_TERRAIN_FLOORS), ==, *floors - '0');
    }
}

static void a_real_board(gconstpointer number)
{
    g_autofree char *path = g_strconcat("vasl/bd", (const char *)number, NULL);
    g_autoptr(GFile) file = sample(path);
    if (file == NULL)
        return;
    g_assert_true(bay_import_is_foreign(file));
    g_autoptr(GPtrArray) imports = import_list();
    g_ptr_array_add(imports, bay_import_load(file, "f", &(BayProgress){0}, NULL));
    g_auto(Table) upright = laid(imports, false);
    g_auto(Table) flipped = laid(imports, true);
    for (size_t i = 0; i < G_N_ELEMENTS(published); i++) {
        if (strcmp(published[i].board, number) != 0)
            continue;
        g_assert_cmpstr(sight_between(&upright, published[i].from, published[i].to), ==,
                        published[i].expected);
        g_assert_cmpstr(sight_between(&flipped, published[i].from, published[i].to), ==,
                        published[i].expected);
    }
    check_floors(imports->pdata[0], &upright);
    check_every_line(&upright, &flipped);
}

static void a_real_module(void)
{
    g_autoptr(GFile) build = sample("vassal/buildFile");
    g_autoptr(GFile) picture = build != NULL ? sample("vassal/images/Map_F_Avranches.png") : NULL;
    if (picture == NULL)
        return;
    g_autoptr(GBytes) module = ZIP({"buildFile", bay_file_read(build, NULL)},
                                   {"images/Map_F_Avranches.png", bay_file_read(picture, NULL)});
    g_autoptr(GPtrArray) imports = import_list();
    g_ptr_array_add(imports, imported(module));
    const BayImport *import = imports->pdata[0];
    g_assert_cmpuint(import->offers->len, ==, 1);
    g_assert_true(has_note(import->notes, "skipped: *no picture in the module*"));
    g_autoptr(BayImportNotes) notes = bay_import_notes_new();
    g_auto(Table) table = reopened(bay_import_map(
        imports, &(BayMapWishes){.game = bay_registry_find("gts")->game}, notes, &(BayProgress){0}, NULL));
    g_assert_cmpstr(bay_hex_label(&table.world->scenario->map, bay_hex(0, 0)).text, ==, "1757");
    g_assert_false(has_note(notes, "*written a little differently*"));
}

void add_sample_cases(void)
{
    static const char *const boards[] = {"01", "02", "03", "04", "06"};
    for (size_t i = 0; i < G_N_ELEMENTS(boards); i++) {
        g_autofree char *path = g_strconcat("/samples/board-", boards[i], NULL);
        g_test_add_data_func(path, boards[i], a_real_board);
    }
    g_test_add_func("/samples/module", a_real_module);
}
