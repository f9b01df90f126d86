/* Files that are cut short, foreign or too big; and cancelling. */
#include "core/rules/registry.h"
#include "tests/fuzz/fuzz-import.h"
#include "tests/import/made.h"
#include "ui/render/import-maps.h"

#include <locale.h>
#include <string.h>

#define GRID HEX_GRID("dx='40' dy='46' x0='20' y0='23'", "hType='A' hOff='0' vLeading='0' first='H' sep=''")

static void refuse(GBytes *taken, const char *pattern)
{
    g_autoptr(GBytes) bytes = taken;
    assert_not_imported(bytes, pattern);
}

static void a_cut_zip_is_refused(void)
{
    GBytes *const whole[] = {made_board("1", NULL), made_module(GRID, 200, 200)};
    for (size_t i = 0; i < G_N_ELEMENTS(whole); i++) {
        for (size_t size = 2; size < g_bytes_get_size(whole[i]); size += 37)
            refuse(g_bytes_new_from_bytes(whole[i], 0, size), "f: *cut short*");
        g_bytes_unref(whole[i]);
    }
}

static void foreign_files_are_named(void)
{
    refuse(bytes_of(""), "f*: *");
    refuse(bytes_of("%PDF-1.4"), "f*: *");
    refuse(bytes_of("<html/>"), "f: *");
    refuse(ZIP({"letter.txt", bytes_of("Dear Sir")}), "f: this zip is not a VASL board*");
    refuse(ZIP({"bd01.gif", bytes_of("GIF89a")}), "f: *no BoardMetadata.xml*");
    refuse(ZIP({"buildFile", bytes_of("<a>\n<b></a>")}), "f/buildFile:2: *");
    refuse(made_module("", 20, 20), "f: “A <b> & 100%s” has no board with*");
}

/* Takes the data over. */
static GBytes *board_with(const char *rest, GBytes *los, GBytes *picture)
{
    g_autofree char *metadata = made_metadata("1", rest);
    return ZIP({"BoardMetadata.xml", bytes_of(metadata)}, {"LOSData", los}, {"board.png", picture});
}

static void damaged_boards(void)
{
    g_autoptr(GByteArray) payload = made_payload(NULL, NULL);
    g_autoptr(GBytes) los = los_data_of(payload->data, payload->len);
    refuse(board_with(">", NULL, bytes_of("x")), "f: this board has no LOSData*");
    refuse(board_with(">", g_bytes_ref(los), NULL), "f: *“board.png” is not in it");
    refuse(board_with(">", g_bytes_new_from_bytes(los, 0, 90), bytes_of("x")), "f: LOSData is damaged*");
    refuse(board_with(">", los_data_of(payload->data, payload->len - 1), bytes_of("x")),
           "f: LOSData is damaged*");
    refuse(board_with("altHexGrain='true'>", g_bytes_ref(los), bytes_of("x")), "f: only geomorphic boards*");
    refuse(board_with("A1CenterY='65'>", g_bytes_ref(los), bytes_of("x")), "f: only geomorphic boards*");
}

static void assert_no_map(GBytes *taken, BayProgress *progress, const char *pattern)
{
    g_autoptr(GBytes) bytes = taken;
    g_autoptr(GPtrArray) imports = import_list();
    g_autoptr(BayImportNotes) notes = bay_import_notes_new();
    g_autoptr(GError) error = NULL;
    g_ptr_array_add(imports, imported(bytes));
    g_autoptr(BayScenario) scenario = bay_import_map(
        imports, &(BayMapWishes){{1}, 0, bay_registry_find("gts")->game}, notes, progress, &error);
    if (scenario != NULL || !g_pattern_match_simple(pattern, error->message))
        g_test_fail_printf("expected %s, got %s", pattern, scenario != NULL ? "a map" : error->message);
}

static void damaged_pictures(void)
{
    g_autoptr(GByteArray) payload = made_payload(NULL, NULL);
    g_autoptr(GBytes) los = los_data_of(payload->data, payload->len);
    g_autoptr(GBytes) png = made_picture(MADE_WIDTH, MADE_HEIGHT, "png");
    BayProgress progress = {0};
    assert_no_map(board_with(">", g_bytes_ref(los), g_bytes_new_from_bytes(png, 0, 300)), &progress,
                  "f: board.png is damaged*");
    assert_no_map(board_with(">", g_bytes_ref(los), made_picture(300, 258, "png")), &progress,
                  "f: *would not line up");
    assert_no_map(board_with(">", g_bytes_ref(los), g_bytes_new_static("GIF89a\xff\xff\xff\xff", 10)),
                  &progress, "f: *65535 by 65535*100 megapixels");
    assert_no_map(made_module(HEX_GRID("dx='0' dy='0'", ""), 99, 99), &progress, "f: *puts no hex*");
    assert_no_map(made_module(HEX_GRID("dx='4' dy='5' y0='5'", ""), 4100, 20), &progress,
                  "f: *1000 each way");
}

static void limits_hold_for_what_is_unpacked(void)
{
    const size_t size = BAY_FILE_BYTES_MAX + 1;
    g_autoptr(GBytes) big = g_bytes_new_take(g_malloc0(size), size);
    assert_not_imported(big, "f: *limit of 64 MB");
    refuse(ZIP({"buildFile", g_bytes_ref(big)}), "f: unpacked, buildFile *limit of 64 MB");
    refuse(board_with(">", los_data_of(g_bytes_get_data(big, NULL), size), bytes_of("x")),
           "f: unpacked, LOSData *limit of 64 MB");
}

static void names_are_read_in_any_locale(void)
{
    g_autoptr(GString) build = g_string_new(NULL);
    g_autofree char *plain = made_build_file(GRID);
    g_string_replace(g_string_assign(build, plain), "field.png", "Forêt.png", 0);
    g_assert_nonnull(setlocale(LC_CTYPE, "C.UTF-8"));
    g_autoptr(GBytes) module = ZIP({"buildFile", bytes_of(build->str)}, {"../outside", bytes_of("x")},
                                   {"images/Forêt.png", bytes_of("y")});
    g_assert_nonnull(setlocale(LC_CTYPE, "C"));
    g_autoptr(BayImport) import = imported(module);
    g_autoptr(GBytes) picture = bay_import_picture(import, 0, NULL);
    g_autoptr(GBytes) expected = bytes_of("y");
    g_assert_true(g_bytes_equal(picture, expected));
}

static void only_like_files_go_together(void)
{
    g_autoptr(GBytes) board = made_board("1", NULL);
    g_autoptr(GBytes) module = made_module(GRID, 20, 20);
    g_autoptr(GPtrArray) imports = import_list();
    g_ptr_array_add(imports, imported(board));
    g_ptr_array_add(imports, imported(module));
    g_autoptr(GError) error = NULL;
    g_assert_false(bay_imports_go_together(imports, &error));
    g_assert_nonnull(strstr(error->message, "only VASL boards go together"));
}

static void cancelling_leaves_nothing(void)
{
    BayProgress progress = {.cancelled = true};
    g_autoptr(GBytes) board = made_board("1", NULL);
    g_autoptr(GError) error = NULL;
    g_assert_null(bay_import_parse(board, "f", NULL, &progress, &error));
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
    assert_no_map(g_bytes_ref(board), &progress, "*cancelled*");
    assert_no_map(made_module(GRID, 200, 200), &progress, "*cancelled*");
}

/* The fuzz targets on their seeds, with a few bytes changed. */
static void mutated_files(void)
{
    static const struct {
        bool (*target)(const uint8_t *data, size_t size);
        const char *seed;
    } targets[] = {{fuzz_board, "board.seed"},
                   {fuzz_module, "buildFile"},
                   {fuzz_list, "epic.ros"},
                   {fuzz_list, "fow.ros"}};
    g_autoptr(GRand) rand = g_rand_new_with_seed(10);
    for (size_t i = 0; i < G_N_ELEMENTS(targets); i++) {
        g_autofree char *seed = NULL;
        gsize size = 0;
        g_assert_true(g_file_get_contents(
            g_test_get_filename(G_TEST_DIST, "tests", "import", targets[i].seed, NULL), &seed, &size, NULL));
        g_assert_true(targets[i].target((const uint8_t *)seed, size));
        int taken = 0;
        for (int trial = 0; trial < 40; trial++) {
            g_autofree uint8_t *data = g_memdup2(seed, size);
            data[g_rand_int_range(rand, 0, (int)size)] = (uint8_t)g_rand_int_range(rand, '0', 'z');
            taken += targets[i].target(data, size);
        }
        g_assert_cmpint(taken, >, 0);
    }
}

void add_damage_cases(void)
{
    g_test_add_func("/damage/cut", a_cut_zip_is_refused);
    g_test_add_func("/damage/foreign", foreign_files_are_named);
    g_test_add_func("/damage/boards", damaged_boards);
    g_test_add_func("/damage/pictures", damaged_pictures);
    g_test_add_func("/damage/limits", limits_hold_for_what_is_unpacked);
    g_test_add_func("/damage/names", names_are_read_in_any_locale);
    g_test_add_func("/damage/together", only_like_files_go_together);
    g_test_add_func("/damage/cancelled", cancelling_leaves_nothing);
    g_test_add_func("/damage/mutated", mutated_files);
}
