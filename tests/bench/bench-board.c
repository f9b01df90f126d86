/* Sight along every line of a real VASL board, in both directions, on one thread. */
#include "core/io/import/import.h"
#include "core/rules/registry.h"
#include "tests/bench/bench.h"

#define SKIPPED 77
#define RUNS 5

typedef BaySightReport (*Sight)(const BayWorld *world, int from, int to);

/* The median of some runs. */
static double time_all_lines(const BayWorld *world, Sight sight, int *lines, int *blocked)
{
    const BayHexGrid *grid = &world->scenario->map.grid;
    g_autoptr(GArray) times = g_array_new(FALSE, FALSE, sizeof(double));
    for (int run = 0; run < RUNS; run++) {
        const double start = seconds_now();
        *lines = *blocked = 0;
        BAY_HEX_FOREACH (from, grid, bay_hex_grid_bounds(grid)) {
            BAY_HEX_FOREACH (to, grid, bay_hex_grid_bounds(grid)) {
                *lines += from.hex != to.hex;
                *blocked += from.hex != to.hex && sight(world, from.hex, to.hex).kind == BAY_SIGHT_BLOCKED;
            }
        }
        const double taken = seconds_now() - start;
        g_array_append_val(times, taken);
    }
    return percentile(times, 0.5);
}

int main(int argc, char **argv)
{
    g_autoptr(GFile) file = g_file_new_for_path(argv[argc - 1]);
    if (!g_file_query_exists(file, NULL)) {
        g_print("Skipped: there is no board at %s\n", argv[argc - 1]);
        return SKIPPED;
    }
    BayProgress progress = {0};
    g_autoptr(GError) error = NULL;
    g_autoptr(BayImportNotes) notes = bay_import_notes_new();
    g_autoptr(GPtrArray) imports = g_ptr_array_new_with_free_func((GDestroyNotify)bay_import_free);
    const double start = seconds_now();
    g_ptr_array_add(imports, bay_import_load(file, "board", &progress, &error));
    g_assert_no_error(error);
    g_autoptr(BayScenario) scenario =
        bay_import_boards(imports, (BayBoardLayout){1}, notes, &progress, &error);
    g_assert_no_error(error);
    report("Reading the board's terrain", seconds_now() - start, "s");

    g_autoptr(BayWorld) world = bay_world_for(scenario);
    int lines = 0;
    int blocked[2] = {0};
    report_at_most("All lines, to the first obstacle",
                   time_all_lines(world, world->rules->hex_glance, &lines, &blocked[0]), 0.5, "s");
    report("All lines, naming every obstacle",
           time_all_lines(world, world->rules->hex_sight, &lines, &blocked[1]), "s");
    g_assert_cmpint(blocked[0], ==, blocked[1]);
    g_print("%d lines, of which %d are blocked\n", lines, blocked[0]);
    return verdict();
}
