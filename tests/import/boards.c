/* VASL boards that the project makes. Column E's centres lie between pixels 224 and 225. */
#include "core/model/edit.h"
#include "core/rules/asl/terrain.h"
#include "tests/import/made.h"
#include "tests/support/hexes.h"
#include "ui/render/import-maps.h"

enum {
    GRAIN = 24,
    GULLY = 30,
    STREAM = 32,
    HOUSE = 42,
    WOODS = 60,
    ORCHARD = 63,
    ROAD = 65,
    WALL = 72
};

/* Takes the boards over. The list ends with NULL. */
static Table joined(BayBoardLayout layout, GBytes *const *boards, BayImportNotes *notes)
{
    g_autoptr(GPtrArray) imports = import_list();
    g_autoptr(BayImportNotes) spare = bay_import_notes_new();
    for (int i = 0; boards[i] != NULL; i++) {
        g_ptr_array_add(imports, imported(boards[i]));
        g_bytes_unref(boards[i]);
    }
    g_assert_true(bay_imports_go_together(imports, NULL));
    return reopened(bay_import_map(imports, &(BayMapWishes){layout}, notes != NULL ? notes : spare,
                                   &(BayProgress){0}, NULL));
}

static Table board_of(const Blot *blots, BayImportNotes *notes)
{
    return joined((BayBoardLayout){1}, (GBytes *[]){made_board("07", blots), NULL}, notes);
}

static void the_artwork_decides(void)
{
    static const struct {
        Blot blots[3];
        const char *from, *to, *expected;
    } cases[] = {
        /* A6.1: it must show on both sides of the thread. */
        {{{"E2", -1, -5, 25, 5, WOODS}}, "E1", "E4", "blocked"},
        {{{"E2", 0, -25, 25, 25, WOODS}}, "E1", "E4", "clear"},
        {{{"E2", -25, -25, 0, 25, WOODS}}, "E1", "E4", "clear"},
        /* A6.2: nothing in the end hexes blocks. */
        {{{"E2", -20, -25, 20, 25, WOODS}}, "E2", "E4", "clear"},
        /* B.6: an orchard fills its hex, wherever its trees are drawn. */
        {{{"E2", 2, -25, 22, 25, ORCHARD}}, "E1", "E4", "+1"},
        /* A6.7: one for each hex between. */
        {{{"E2", -20, -25, 20, 90, GRAIN}}, "E1", "E4", "+2"},
        /* No thread slips between two stripes of one field. */
        {{{"E2", -20, -25, -1, 25, GRAIN}, {"E2", 1, -25, 20, 25, GRAIN}}, "E1", "E4", "+1"},
        /* B9.2: a wall blocks unless it borders an end hex. */
        {{{"E2", -19, 30, 19, 36, WALL}}, "E1", "E4", "blocked"},
        {{{"E2", -19, 30, 19, 36, WALL}}, "E1", "E3", "clear"},
        /* B10.1: a hill blocks by its crest line, and not by its hex. */
        {{{"E2", -9, -20, 20, 20, 0, 1}}, "E1", "E4", "blocked"},
        {{{"E2", 4, -20, 20, 20, 0, 1}}, "E1", "E4", "clear"},
        /* A6.4: from two levels up, woods leave one blind hex. */
        {{{"A1", -1, -25, 25, 25, 0, 2}, {"A2", -1, -20, 20, 20, WOODS}}, "A1", "A3", "blocked"},
        {{{"A1", -1, -25, 25, 25, 0, 2}, {"A2", -1, -20, 20, 20, WOODS}}, "A1", "A4", "clear"},
        /* A6.3: on level ground a gully is seen into only from next to it. */
        {{{"E3", -40, -5, 40, 5, GULLY, -1}}, "E1", "E3", "blocked"},
        {{{"E3", -40, -5, 40, 5, GULLY, -1}}, "E2", "E3", "clear"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_auto(Table) table = board_of(cases[i].blots, NULL);
        g_assert_cmpstr(sight_between(&table, cases[i].from, cases[i].to), ==, cases[i].expected);
        g_assert_null(measure_hexes(&table, cases[i].from, cases[i].to).sight.caveat);
    }
}

static void hexes_get_their_terrain(void)
{
    g_auto(Table) table = board_of(BLOTS({"E2", -15, -15, 15, 80, HOUSE}, {"E4", -15, -15, 15, 15, HOUSE},
                                         {"G2", -25, -25, 25, 25, WOODS}, {"G3", 14, 0, 20, 6, WOODS},
                                         {"B1", -4, -4, 4, 68, ROAD}, {"B3", -4, -4, 4, 70, ROAD},
                                         {"I1", -25, -25, 1, 25, 0, 2}),
                                   NULL);
    const BayScenario *scenario = table.world->scenario;
    g_assert_cmpstr(scenario->title, ==, "Board 7");
    g_assert_true(asl_lies_in(scenario, hex_named(&table, "G2"), ASL_WOODS));
    g_assert_true(asl_is_open_ground(scenario, hex_named(&table, "G3")));
    g_assert_cmpint(asl_level(scenario, hex_named(&table, "I1")), ==, 2);
    g_assert_true(asl_one_building(scenario, hex_named(&table, "E2"), hex_named(&table, "E3")));
    g_assert_false(asl_one_building(scenario, hex_named(&table, "E3"), hex_named(&table, "E4")));
    g_assert_true(asl_location_exists(scenario, hex_named(&table, "E3@2")));
    g_assert_false(asl_location_exists(scenario, hex_named(&table, "E3@3")));
    g_assert_true(asl_has_stairs(scenario, hex_named(&table, "E2")));
    g_assert_false(asl_has_stairs(scenario, hex_named(&table, "E3")));
    g_assert_true(asl_road_between(scenario, hex_named(&table, "B1"), hex_named(&table, "B2")));
    g_assert_false(asl_road_between(scenario, hex_named(&table, "B2"), hex_named(&table, "B3")));
}

static void what_is_approximated_says_so(void)
{
    g_autoptr(BayImportNotes) notes = bay_import_notes_new();
    g_auto(Table) table = board_of(
        BLOTS({"E2", -9, -9, 9, 9, 250}, {"G2", -9, -9, 9, 9, STREAM, -1}, {"A4", -1, -20, 20, 20, 0, -1}),
        notes);
    g_assert_true(has_note(notes, "skipped: *code 250* [7E2]"));
    g_assert_true(has_note(notes, "guessed: *stream, as * [7G2]"));
    g_assert_true(has_note(notes, "guessed: *numbered 1 higher*"));
    g_assert_cmpint(asl_level(table.world->scenario, hex_named(&table, "A4")), ==, 0);
    g_assert_cmpint(asl_level(table.world->scenario, hex_named(&table, "C1")), ==, 1);
    g_assert_nonnull(measure_hexes(&table, "E1", "E3").sight.caveat);
    g_assert_null(measure_hexes(&table, "C1", "C3").sight.caveat);
}

static bool is_dark(const BayScenario *scenario, int x, int y)
{
    g_autoptr(GInputStream) stream = g_memory_input_stream_new_from_bytes(scenario->picture.data);
    g_autoptr(GdkPixbuf) picture = gdk_pixbuf_new_from_stream(stream, NULL, NULL);
    return gdk_pixbuf_read_pixels(
               picture)[y * gdk_pixbuf_get_rowstride(picture) + x * gdk_pixbuf_get_n_channels(picture)] < 64;
}

/* 1 2, with 2 flipped, above 3 and a second 1. */
static void boards_are_flipped_and_joined(void)
{
    const Blot *const woods = BLOTS({"G1", -20, -20, 20, 20, WOODS});
    g_autoptr(BayImportNotes) notes = bay_import_notes_new();
    g_auto(Table) table = joined((BayBoardLayout){2, 1 << 1},
                                 (GBytes *[]){made_board("01", NULL), made_board("02", woods),
                                              made_board("03", woods), made_board("01", NULL), NULL},
                                 notes);
    const BayScenario *scenario = table.world->scenario;
    g_assert_cmpint(scenario->map.grid.columns, ==, 17);
    g_assert_cmpint(scenario->map.grid.rows, ==, 8);
    g_assert_cmpint(hex_named(&table, "1I1"), ==, hex_named(&table, "2I4"));
    g_assert_cmpint(hex_named(&table, "1B4"), ==, hex_named(&table, "3B0"));
    g_assert_cmpint(hex_named(&table, "2G1"), ==, bay_hex(10, 3));
    g_assert_true(asl_lies_in(scenario, hex_named(&table, "2G1"), ASL_WOODS));
    g_assert_cmpstr(sight_between(&table, "1G4", "2E1"), ==, "blocked");
    g_assert_cmpstr(sight_between(&table, "1G1", "2E4"), ==, "clear");
    g_assert_cmpstr(sight_between(&table, "1G3", "3G2"), ==, "blocked");
    g_assert_true(has_note(notes, "guessed: Board 1 is there more than once*"));
    BAY_HEX_FOREACH (each, &scenario->map.grid, bay_scenario_table(scenario))
        g_assert_cmpint(hex_named(&table, bay_hex_label(&scenario->map, each.hex).text), ==, each.hex);
    g_assert_true(is_dark(scenario, 5, 5));
    g_assert_false(is_dark(scenario, MADE_WIDTH + 5, 5));
    g_assert_true(is_dark(scenario, 2 * MADE_WIDTH - 5, MADE_HEIGHT - 5));
    g_assert_true(is_dark(scenario, 5, MADE_HEIGHT + 5));
}

static void printed_terrain_can_be_edited(void)
{
    g_auto(Table) table =
        board_of(BLOTS({"E2", -20, -20, 20, 20, WOODS}, {"G2", 3, -25, 25, 25, WOODS}), NULL);
    const BayScenario *scenario = table.world->scenario;
    g_assert_cmpstr(sight_between(&table, "G1", "G3"), ==, "clear");
    g_auto(Table) cleared =
        reopened(bay_edit_paint(scenario, BAY_NONE, 0, BAY_IN_HEXES, (int[]){hex_named(&table, "E2")}, 1));
    g_assert_cmpstr(sight_between(&cleared, "E1", "E3"), ==, "clear");
    g_auto(Table) painted =
        reopened(bay_edit_paint(scenario, ASL_WOODS, 0, BAY_IN_HEXES, (int[]){hex_named(&table, "C2")}, 1));
    g_assert_cmpstr(sight_between(&painted, "C1", "C3"), ==, "blocked");
    g_assert_cmpstr(sight_between(&painted, "G1", "G3"), ==, "clear");
    g_auto(Table) bare = reopened(bay_edit_set_picture(scenario, (BayPicture){0}));
    g_assert_null(bare.world->scenario->artwork);
    g_assert_cmpstr(sight_between(&bare, "G1", "G3"), ==, "blocked");
}

void add_board_cases(void)
{
    g_test_add_func("/boards/sight", the_artwork_decides);
    g_test_add_func("/boards/terrain", hexes_get_their_terrain);
    g_test_add_func("/boards/doubts", what_is_approximated_says_so);
    g_test_add_func("/boards/joined", boards_are_flipped_and_joined);
    g_test_add_func("/boards/edited", printed_terrain_can_be_edited);
}
