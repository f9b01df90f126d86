/* Maps whose edges cut hexes in half. */
#include "core/io/draft.h"
#include "tests/rules/asl-ground/cases.h"

#include <string.h>

/* As on a printed board, with the pitches of a regular grid. */
static void a_standard_board_has_346_hexes(void)
{
    g_auto(Table) table = board_with("", "");
    const BayScenario *scenario = table.world->scenario;
    const double pitch = BAY_HEX_WIDTH * sqrt(3) / 2;
    int count = 0;
    for (int i = 0; i < 34 * 12; i++) {
        const int column = i / 12;
        const int number = i % 12;
        g_autofree char *letters = g_strnfill((gsize)column / 26 + 1, (char)('A' + column % 26));
        g_autofree char *label = g_strdup_printf("%s%d", letters, number);
        const int hex = bay_hex_parse(&scenario->map, label);
        g_assert_cmpint(hex != BAY_NO_HEX, ==,
                        column < 33 && number <= 10 && (number > 0 || column % 2 == 1));
        if (hex == BAY_NO_HEX)
            continue;
        count++;
        assert_close(bay_hex_centre(&scenario->map.grid, hex).x, pitch * column);
        assert_close(bay_hex_centre(&scenario->map.grid, hex).y,
                     BAY_HEX_WIDTH * (number - (column % 2 == 0 ? 0.5 : 0)));
    }
    g_assert_cmpint(count, ==, 346);
    assert_close(scenario->width, 32 * pitch);
    assert_close(scenario->depth, 10 * BAY_HEX_WIDTH);
}

static void check_hex(const BayHexMap *map, int hex, bool *met)
{
    const BayHexGrid *grid = &map->grid;
    const BayVec centre = bay_hex_centre(grid, hex);
    g_assert_true(bay_hex_on_grid(grid, hex));
    g_assert_false(met[bay_hex_index(grid, hex)]);
    met[bay_hex_index(grid, hex)] = true;
    g_assert_cmpint(bay_hex_parse(map, bay_hex_label(map, hex).text), ==, hex);
    g_assert_cmpint(bay_hex_at(grid, centre), ==, hex);
    g_assert_cmpint(bay_hex_nearest(grid, centre), ==, hex);
    BAY_HEX_FOREACH (each, grid, ((BayBounds){{0, 0}, bay_hex_grid_size(grid)})) {
        const bool next =
            fabs(bay_distance(centre, bay_hex_centre(grid, each.hex)) - BAY_HEX_WIDTH) < BAY_TOLERANCE;
        g_assert_cmpint(bay_hex_side_to(grid, hex, each.hex) >= 0, ==, next);
        BAY_HEX_LINE_FOREACH (line, grid, hex, each.hex)
            g_assert_true(bay_hex_on_grid(grid, line.to));
    }
}

static void every_numbering_has_half_hexes(void)
{
    for (int variant = 0; variant < 48; variant++) {
        BayHexMap map = bay_hex_map(4 + variant % 2, 3);
        map.grid.halved = true;
        map.grid.odd_shifted = (variant & 2) != 0;
        map.columns_left = (variant & 4) != 0;
        map.rows_upward = (variant & 8) != 0;
        map.labels = (BayLabels)(variant / 16);
        g_autofree bool *met = g_new0(bool, (gsize)bay_hex_places(&map.grid));
        int count = 0;
        BAY_HEX_FOREACH (each, &map.grid, ((BayBounds){{0, 0}, bay_hex_grid_size(&map.grid)})) {
            check_hex(&map, each.hex, met);
            count++;
        }
        g_assert_cmpint(count, ==, 3 * map.grid.columns + (map.grid.columns + map.grid.odd_shifted) / 2);
    }
}

static BayScenario *without_half_hexes(const Table *table, char **problem)
{
    g_autoptr(BayDraft) draft = bay_draft_new(table->world);
    bay_draft_set(draft, (BayPlace){"hexmap", NULL, BAY_NONE}, "half-hexes", "no");
    return bay_draft_finish(draft, problem);
}

static void the_form_changes_only_the_edge(void)
{
    static const BayVec corners[] = {{-0.1, -0.1}, {0.1, -0.1}, {0, 0.1}};
    g_autofree char *shape = area_at("woods", "D3", corners, 3);
    g_autofree char *terrain = g_strconcat(shape, HEXES("grain", "B0 B1"), NULL);
    g_auto(Table) table = board_with(terrain, SQUAD(a, "B10", ""));
    g_autofree char *problem = NULL;
    g_autoptr(BayScenario) whole = without_half_hexes(&table, &problem);
    g_assert_true(asl_lies_in(whole, bay_hex_parse(&whole->map, "D3"), ASL_WOODS));
    g_assert_cmpint(whole->terrain[1].n_hexes, ==, 1);
    g_assert_cmpint(bay_hex_of_pose(&whole->map, whole->teams[0].pose.at), ==,
                    bay_hex_parse(&whole->map, "B10"));

    g_auto(Table) on_edge = board_with("", SQUAD(a, "B0", ""));
    g_assert_null(without_half_hexes(&on_edge, &problem));
    g_assert_nonnull(strstr(problem, "off the map"));
}

static void some_grids_cannot_have_them(void)
{
    static const char *const grids[] = {"columns='5' top='point'", "columns='1'",
                                        "columns='5' first-row='0'"};
    for (size_t i = 0; i < G_N_ELEMENTS(grids); i++) {
        g_autofree char *xml = g_strdup_printf(
            "<scenario version='1' rules='asl'><hexmap rows='5' half-hexes='yes' %s/></scenario>", grids[i]);
        g_autofree char *errors = errors_in(xml);
        g_assert_true(errors != NULL && strstr(errors, "half-hexes") != NULL);
    }
}

void add_board_cases(void)
{
    g_test_add_func("/asl-ground/boards/standard", a_standard_board_has_346_hexes);
    g_test_add_func("/asl-ground/boards/numberings", every_numbering_has_half_hexes);
    g_test_add_func("/asl-ground/boards/form", the_form_changes_only_the_edge);
    g_test_add_func("/asl-ground/boards/errors", some_grids_cannot_have_them);
}
