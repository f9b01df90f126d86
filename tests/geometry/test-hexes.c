/* Hex grids against plain plane geometry, and labels, sight and routes against answers worked out by hand. */
#include "core/hexmap/sight.h"
#include "tests/support/hexes.h"
#include "tests/support/random.h"

#define COLUMNS 8
#define ROWS 7
#define HAIR 1e-7
#define EVERYWHERE ((BayBounds){{-1e6, -1e6}, {1e6, 1e6}})

/* Both tops and both staggers, by a number from 0 to 3. */
static BayHexGrid grid_of(int style, int columns, int rows)
{
    return (BayHexGrid){columns, rows, (style & 1) != 0, (style & 2) != 0};
}

/* In hex widths. Lanes are root 3 over 2 apart, and a corner is 1 over root 3 from the centre. */
static BayVec plain_centre(const BayHexGrid *grid, int hex)
{
    const int lane = grid->pointed ? bay_hex_row(hex) : bay_hex_column(hex);
    const int place = grid->pointed ? bay_hex_column(hex) : bay_hex_row(hex);
    const bool shifted = (lane + 1) % 2 == (grid->odd_shifted ? 1 : 0);
    const BayVec flat = {1 / sqrt(3) + lane * sqrt(3) / 2, place + (shifted ? 1 : 0.5)};
    return grid->pointed ? bay_vec(flat.y, flat.x) : flat;
}

static bool plainly_adjacent(const BayHexGrid *grid, int a, int b)
{
    return fabs(bay_distance(plain_centre(grid, a), plain_centre(grid, b)) - 1) < HAIR;
}

/* How much of a segment lies in a hex that is grown by a margin; negative if none does. */
static double length_in(const BayHexGrid *grid, int hex, BayVec a, BayVec b, double margin)
{
    double first = 0;
    double last = 1;
    for (int side = 0; side < 6; side++) {
        const double angle = (side + (grid->pointed ? 0 : 0.5)) * G_PI / 3;
        const BayVec out = {cos(angle), sin(angle)};
        const double room = 0.5 + margin - bay_dot(out, bay_sub(a, plain_centre(grid, hex)));
        const double rate = bay_dot(out, bay_sub(b, a));
        if (fabs(rate) < HAIR && room < 0)
            return -1;
        first = rate <= -HAIR ? fmax(first, room / rate) : first;
        last = rate >= HAIR ? fmin(last, room / rate) : last;
    }
    return (last - first) * bay_distance(a, b);
}

static void places_and_neighbours(void)
{
    for (int style = 0; style < 4; style++) {
        const BayHexGrid grid = grid_of(style, COLUMNS, ROWS);
        BayVec size = {0, 0};
        int count = 0;
        BAY_HEX_FOREACH (each, &grid, EVERYWHERE) {
            const BayVec centre = bay_hex_centre(&grid, each.hex);
            BayVec corners[6];
            bay_hex_corners(&grid, each.hex, corners);
            g_assert_cmpint(bay_hex_index(&grid, each.hex), ==, count++);
            assert_close(bay_distance(centre, bay_scale(plain_centre(&grid, each.hex), BAY_HEX_WIDTH)), 0);
            for (int side = 0; side < 6; side++) {
                const BayVec out = bay_hex_normal(&grid, side);
                const int next = bay_hex_neighbour(&grid, each.hex, side);
                assert_close(bay_distance(centre, corners[side]), BAY_HEX_WIDTH / sqrt(3));
                assert_close(bay_distance(bay_lerp(corners[side], corners[(side + 1) % 6], 0.5),
                                          bay_along(centre, out, BAY_HEX_WIDTH / 2)),
                             0);
                g_assert_cmpint(bay_hex_at(&grid, bay_lerp(centre, corners[side], 0.99)), ==, each.hex);
                g_assert_cmpint(bay_hex_at(&grid, bay_along(centre, out, 0.51 * BAY_HEX_WIDTH)), ==, next);
                g_assert_cmpint(bay_hex_side_to(&grid, next, each.hex), ==,
                                next != BAY_NO_HEX ? (side + 3) % 6 : -1);
                size = bay_vec(fmax(size.x, corners[side].x), fmax(size.y, corners[side].y));
            }
        }
        g_assert_true(count == COLUMNS * ROWS);
        assert_close(bay_distance(size, bay_hex_grid_size(&grid)), 0);
        g_assert_cmpint(bay_hex_at(&grid, bay_vec(1e300, -1e300)), ==, BAY_NO_HEX);
        g_assert_true(bay_hex_on_grid(&grid, bay_hex_nearest(&grid, bay_vec(-1e6, 1e6))));
    }
}

/* Steps from a hex to each, by index, never going on from one that is `held`; G_MAXINT if there is no way. */
static void count_steps(const BayHexGrid *grid, int start, const bool *held, int *steps)
{
    BAY_HEX_FOREACH (each, grid, EVERYWHERE)
        steps[bay_hex_index(grid, each.hex)] = each.hex == start ? 0 : G_MAXINT;
    for (int length = 0; length < 2 * (COLUMNS + ROWS); length++) {
        BAY_HEX_FOREACH (from, grid, EVERYWHERE) {
            const int index = bay_hex_index(grid, from.hex);
            if (steps[index] != length || (length > 0 && held[index]))
                continue;
            BAY_HEX_FOREACH (to, grid, EVERYWHERE) {
                int *known = &steps[bay_hex_index(grid, to.hex)];
                *known = plainly_adjacent(grid, from.hex, to.hex) ? MIN(*known, length + 1) : *known;
            }
        }
    }
}

static void range_counts_steps(void)
{
    for (int style = 0; style < 4; style++) {
        const BayHexGrid grid = grid_of(style, COLUMNS, ROWS);
        BAY_HEX_FOREACH (from, &grid, EVERYWHERE) {
            int steps[COLUMNS * ROWS] = {0};
            int near = 0;
            count_steps(&grid, from.hex, (const bool[COLUMNS * ROWS]){false}, steps);
            BAY_HEX_FOREACH (to, &grid, EVERYWHERE) {
                g_assert_cmpint(bay_hex_range(&grid, from.hex, to.hex), ==,
                                steps[bay_hex_index(&grid, to.hex)]);
                near += steps[bay_hex_index(&grid, to.hex)] <= 2;
            }
            BAY_HEX_FOREACH (each, &grid, bay_hex_surroundings(&grid, from.hex, 2))
                near -= steps[bay_hex_index(&grid, each.hex)] <= 2;
            g_assert_cmpint(near, ==, 0);
        }
    }
}

enum {
    MISSED,
    TOUCHED,
    FOLLOWED,
    CROSSED
};

static void assert_line_is_plain(const BayHexGrid *grid, int start, int end)
{
    const BayVec a = plain_centre(grid, start);
    const BayVec b = plain_centre(grid, end);
    g_autofree int *met = g_new0(int, (gsize)(grid->columns * grid->rows));
    int last = start;
    met[bay_hex_index(grid, start)] = CROSSED;
    BAY_HEX_LINE_FOREACH (line, grid, start, end) {
        g_assert_cmpint(line.from, ==, last);
        g_assert_cmpint(bay_hex_range(grid, line.from, line.to), ==, line.passage == BAY_ALONG_SIDE ? 2 : 1);
        met[bay_hex_index(grid, line.to)] += CROSSED;
        for (int i = 0; i < 2; i++) {
            if (line.beside[i] != BAY_NO_HEX)
                met[bay_hex_index(grid, line.beside[i])] +=
                    line.passage == BAY_ALONG_SIDE ? FOLLOWED : TOUCHED;
        }
        last = line.to;
    }
    g_assert_cmpint(last, ==, end);
    BAY_HEX_FOREACH (each, grid, EVERYWHERE) {
        const double grown = length_in(grid, each.hex, a, b, HAIR);
        const int beside = grown > 0.5 ? FOLLOWED : grown > 0 ? TOUCHED : MISSED;
        g_assert_cmpint(met[bay_hex_index(grid, each.hex)], ==,
                        length_in(grid, each.hex, a, b, -HAIR) > 0 ? CROSSED : beside);
    }
}

static void lines_agree_with_clipping(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    for (int style = 0; style < 4; style++) {
        const BayHexGrid grid = grid_of(style, COLUMNS, ROWS);
        BAY_HEX_FOREACH (from, &grid, EVERYWHERE) {
            BAY_HEX_FOREACH (to, &grid, EVERYWHERE) {
                if (from.hex != to.hex)
                    assert_line_is_plain(&grid, from.hex, to.hex);
            }
        }
        const BayHexGrid wide = grid_of(style, BAY_HEX_SIDE_MAX, 12);
        for (int trial = 0; trial < 4; trial++) {
            const int start = bay_hex(trial, g_rand_int_range(rand, 0, wide.rows));
            assert_line_is_plain(&wide, start,
                                 bay_hex(wide.columns - 1, g_rand_int_range(rand, 0, wide.rows)));
        }
    }
}

/* As "B1 (C1) C2 B1/B2": crossed, touched, and followed. */
static void assert_line(const BayHexMap *map, const char *from, const char *to, const char *expected)
{
    g_autoptr(GString) text = g_string_new(NULL);
    BAY_HEX_LINE_FOREACH (line, &map->grid, bay_hex_parse(map, from), bay_hex_parse(map, to)) {
        const BayFigure first =
            line.beside[0] != BAY_NO_HEX ? bay_hex_label(map, line.beside[0]) : (BayFigure){"edge"};
        if (line.passage == BAY_THROUGH_CORNER)
            g_string_append_printf(text, "(%s) ", first.text);
        if (line.passage == BAY_ALONG_SIDE)
            g_string_append_printf(text, "%s/%s ", first.text, bay_hex_label(map, line.beside[1]).text);
        if (line.to != line.end)
            g_string_append_printf(text, "%s ", bay_hex_label(map, line.to).text);
    }
    g_assert_cmpstr(g_strchomp(text->str), ==, expected);
}

static void range_is_in_hexes(void)
{
    const char *const pictures[] = {"", "<picture x='0' y='0' width='20' "
                                        "depth='3'><data>"
                                        "iVBORw0KGgoAAAANSUhEUgAAAAQAAAADAQMAAACOOjyFAAAAA1BMVEWIqma4ZefsAAAA"
                                        "C0lEQVQI12NgAAEAAAYAAWb0yWwAAAAASUVORK5CYII=</data></picture>"};
    const char *const targets[] = {"G1", "A7", "G4"};
    for (size_t i = 0; i < G_N_ELEMENTS(pictures); i++) {
        g_auto(Table) table = hex_table("lhy", "", "", pictures[i]);
        for (size_t k = 0; k < G_N_ELEMENTS(targets); k++)
            assert_close(bay_to_units(measure_hexes(&table, "A1", targets[k]).gap.distance, BAY_HEXES), 6);
    }
}

static void corners_are_exact(void)
{
    const BayHexMap small = bay_hex_map(6, 2);
    const BayHexMap extended = bay_hex_map(500, 500);
    /* With an even number of columns, half a turn leaves the stagger as it was. */
    BayHexMap upside_down = bay_hex_map(10, 9);
    upside_down.columns_left = upside_down.rows_upward = true;
    const BayHexMap *const maps[] = {&small, &extended, &upside_down};
    for (size_t i = 0; i < G_N_ELEMENTS(maps); i++) {
        assert_line(maps[i], "A1", "F2", "B1 (C1) C2 D1 (D2) E2");
        assert_line(maps[i], "F2", "A1", "E2 (D2) D1 C2 (C1) B1");
    }
}

static void assert_sight(const char *game, const char *rest, const char *from, const char *to,
                         const char *expected)
{
    g_auto(Table) table = hex_table(game, "", "", rest);
    const BayVerdict verdict = measure_hexes(&table, from, to);
    g_autofree char *text = bay_sight_text(table.world->scenario, &verdict.sight);
    if (!g_pattern_match_simple(expected, text) || verdict.sight.kind != verdict.sight_back.kind)
        g_test_fail_printf("%s to %s in %s: expected %s both ways, got %s", from, to, rest, expected, text);
}

#define CLEAR "Clear"
#define BLOCKED "Blocked*"

static void along_a_hexside(void)
{
    const BayHexMap map = bay_hex_map(5, 5);
    assert_line(&map, "A2", "C2", "B1/B2");
    assert_line(&map, "A1", "C1", "edge/B1");
    const char *const games[] = {"lhy", "gts"};
    for (size_t i = 0; i < G_N_ELEMENTS(games); i++) {
        assert_sight(games[i], TERRAIN(HEXES("woods", "B1")), "A2", "C2", CLEAR);
        assert_sight(games[i], TERRAIN(HEXES("woods", "B2")), "A2", "C2", CLEAR);
        assert_sight(games[i], TERRAIN(HEXES("woods", "B1 B2")), "A2", "C2",
                     "Blocked by woods in B1, woods in B2");
        assert_sight(games[i], TERRAIN(HEXES("woods", "B1 B2")), "A1", "C1", CLEAR);
        assert_sight(games[i], TERRAIN(HEXES("woods", "A1 C1 D2 F2")), "A1", "F2", CLEAR);
        assert_sight(games[i], TERRAIN(HEXES("woods", "D1")), "A1", "F2", "Blocked by woods in D1");
    }
}

static void sight_is_mutual(void)
{
    int kinds[BAY_SIGHT_BLOCKED + 1] = {0};
    for (guint32 seed = 1; seed <= 40; seed++) {
        g_autofree char *xml = random_scenario(seed % 2 == 0 ? "lhy" : "gts", seed);
        g_autoptr(GString) text = g_string_new(xml);
        if (seed % 4 == 0)
            g_string_replace(text, "<terrain>", OPTION("blind-hexes", "1") "<terrain>", 1);
        g_auto(Table) table = table_from_xml(text->str);
        const BayHexGrid *grid = &table.world->scenario->map.grid;
        BAY_HEX_FOREACH (from, grid, EVERYWHERE) {
            BAY_HEX_FOREACH (to, grid, EVERYWHERE) {
                const BaySightReport there = table.world->rules->hex_sight(table.world, from.hex, to.hex);
                const BaySightReport back = table.world->rules->hex_sight(table.world, to.hex, from.hex);
                g_assert_cmpint(there.kind, ==, back.kind);
                g_assert_cmpint(there.hindrance, ==, back.hindrance);
                kinds[there.kind]++;
            }
        }
    }
    for (size_t kind = 0; kind < G_N_ELEMENTS(kinds); kind++)
        g_assert_cmpint(kinds[kind], >, 500);
}

static void assert_label(const BayHexMap *map, int column, int row, const char *label)
{
    const BayFigure written = bay_hex_label(map, bay_hex(column, row));
    g_assert_cmpstr(written.text, ==, label);
    g_assert_cmpint(bay_hex_parse(map, label), ==, bay_hex(column, row));
}

static void labels_round_trip(void)
{
    BayHexMap map = bay_hex_map(120, 12);
    assert_label(&map, 25, 0, "Z1");
    assert_label(&map, 26, 0, "AA1");
    assert_label(&map, 27, 11, "BB12");
    assert_label(&map, 52, 0, "AAA1");
    map.labels = BAY_LABELS_DIGITS;
    assert_label(&map, 4, 3, "00504");
    map.grid.columns = 99;
    assert_label(&map, 4, 3, "0504");
    map.labels = BAY_LABELS_DOTTED;
    assert_label(&map, 4, 3, "05.04");
    map = (BayHexMap){{33, 10}, .first_column = 1, .rows_upward = true, .prefix = "2"};
    assert_label(&map, 9, 5, "2J4");

    const char *const prefixes[] = {"", "2", "A", "b12"};
    g_autoptr(GRand) rand = g_rand_new_with_seed(13);
    for (int trial = 0; trial < 96; trial++) {
        map = (BayHexMap){grid_of(trial % 4, trial % 5 == 0 ? BAY_HEX_SIDE_MAX : 30, 3),
                          (BayLabels)(trial % 10),
                          .row_first = trial % 13 < 5,
                          .separator = trial % 3 == 0 ? '-' : '\0',
                          .columns_left = trial % 7 < 3,
                          .rows_upward = trial % 11 < 5};
        for (int of_row = 0; of_row < 2; of_row++)
            *(of_row ? &map.first_row : &map.first_column) =
                bay_label_digits(&map, of_row) == 0 ? g_rand_int_range(rand, 1, BAY_FIRST_LETTER_MAX + 1)
                                                    : g_rand_int_range(rand, 0, BAY_FIRST_NUMBER_MAX + 1);
        g_strlcpy(map.prefix, prefixes[trial / 24], sizeof map.prefix);
        BAY_HEX_FOREACH (each, &map.grid, EVERYWHERE)
            g_assert_cmpint(bay_hex_parse(&map, bay_hex_label(&map, each.hex).text), ==, each.hex);
    }
}

static void labels_as_people_type_them(void)
{
    BayHexMap map = bay_hex_map(30, 13);
    const char *const right[] = {"b12", " B12 ", "B 12", "hex:B12", "HEX: b12", "B012"};
    const char *const wrong[] = {"",     "B",    "12",  "B0",   "B14",  "AB1",          "EE1",
                                 "B1 2", "B1.2", "B-1", "B12x", "hex:", "B99999999999", "É1"};
    for (size_t i = 0; i < G_N_ELEMENTS(right); i++)
        g_assert_cmpint(bay_hex_parse(&map, right[i]), ==, bay_hex(1, 11));
    for (size_t i = 0; i < G_N_ELEMENTS(wrong); i++)
        g_assert_cmpint(bay_hex_parse(&map, wrong[i]), ==, BAY_NO_HEX);
    map.labels = BAY_LABELS_DOTTED;
    g_strlcpy(map.prefix, "2", sizeof map.prefix);
    g_assert_cmpint(bay_hex_parse(&map, "5.4"), ==, bay_hex(4, 3));
    g_assert_cmpint(bay_hex_parse(&map, "201.01"), ==, bay_hex(0, 0));
    g_assert_cmpint(bay_hex_parse(&map, "21.01"), ==, bay_hex(20, 0));
    g_assert_cmpint(bay_hex_parse(&map, "05"), ==, BAY_NO_HEX);
}

static void screens_and_hindrances(void)
{
    assert_sight("gts", TERRAIN(HEXES("orchard", "A1 A2 A5")), "A1", "A5", CLEAR);
    assert_sight("gts", TERRAIN(HEXES("orchard", "A2") HEXES("scrub", "A4")), "A1", "A5", BLOCKED);
    g_auto(Table) table = hex_table("lhy", "", "", TERRAIN(HEXES("smoke", "A2 A3 A3 B1 B2 D1")));
    g_assert_cmpint(measure_hexes(&table, "A1", "A5").sight.hindrance, ==, 2);
    g_assert_cmpint(measure_hexes(&table, "A2", "E2").sight.hindrance, ==, 1);
}

static void crests(void)
{
    assert_sight("gts", TERRAIN(HEXSIDE("crest", "A2 A3")), "A1", "A4", "Blocked by crest between A2 and A3");
    assert_sight("gts", TERRAIN(HEXSIDE("crest", "A2 A3")), "A2", "A4", CLEAR);
    assert_sight("gts", TERRAIN(HEXSIDE("crest", "A2 A3")), "A2", "A3", CLEAR);
    assert_sight("gts", TERRAIN(HEXSIDE("crest", "A1 A2 A3 A4")), "A1", "A4", BLOCKED);
    /* Through a corner, or along a hexside, the crest must lie on both sides of the line. */
    assert_sight("gts", TERRAIN(HEXSIDE("crest", "B1 C2")), "A1", "F2", CLEAR);
    assert_sight("gts", TERRAIN(HEXSIDE("crest", "B1 C2 C2 C1")), "A1", "F2", BLOCKED);
    assert_sight("gts", TERRAIN(HEXSIDE("crest", "C2 D1 D1 D2")), "A2", "G2", CLEAR);
    assert_sight("gts", TERRAIN(HEXSIDE("crest", "C2 D1 D1 D2 D2 E2")), "A2", "G2", BLOCKED);
}

#define HILL(at, level) "<hexes type='hill' at='" at "' level='" #level "'/>"

static void levels(void)
{
    assert_sight("lhy", TERRAIN(HILL("A3", 1)), "A1", "A5", "Blocked by hill in A3");
    assert_sight("lhy", TERRAIN(HILL("A1 A5", 1) HEXES("woods", "A3")), "A1", "A5", CLEAR);
    assert_sight("lhy", TERRAIN(HILL("A1 A3 A5", 1) HEXES("woods", "A3")), "A1", "A5", BLOCKED);
    assert_sight("lhy", TERRAIN(HILL("A1", 1) HILL("A3", 2)), "A1", "A5", BLOCKED);
    assert_sight("lhy", TERRAIN(AREA(m, marsh, "0.2,2.2 0.9,2.2 0.9,2.8 0.2,2.8") HILL("A3", 1)), "A1", "A5",
                 "Blocked by hill in A3");
}

/* The centres of column A are 0.577 across, and that of A1 is 0.5 down. */
static void artwork(void)
{
    assert_sight("lhy", TERRAIN(AREA(w, woods, "0.5,2.1 0.7,2.1 0.7,2.2 0.5,2.2")), "A1", "A5",
                 "Blocked by woods in A3");
    assert_sight("lhy", TERRAIN(AREA(w, woods, "0.6,2 1,2 1,3 0.6,3")), "A1", "A5", CLEAR);
    assert_sight("lhy", TERRAIN(AREA(w, woods, "0.1,0.1 1,0.1 1,0.95 0.1,0.95")), "A1", "A5", CLEAR);
    assert_sight("lhy", TERRAIN(AREA(w, woods, "0,0 2,0 2,3 0,3")), "A1", "A2", CLEAR);
    /* A2 to E2 runs 1.5 down. */
    assert_sight("lhy", TERRAIN(AREA(n, woods, "2,1 3,1 3,1.5 2,1.5")), "A2", "E2", CLEAR);
    assert_sight("lhy", TERRAIN(AREA(n, woods, "2,1 3,1 3,1.5 2,1.5") AREA(s, hut, "2,1.5 3,1.5 3,2 2,2")),
                 "A2", "E2", BLOCKED);
    assert_sight("lhy",
                 TERRAIN(AREA(n, woods, "1.5,1 2,1 2,1.5 1.5,1.5") AREA(s, hut, "2.5,1.5 3,1.5 3,2 2.5,2")),
                 "A2", "E2", CLEAR);
}

#define BLIND(pieces) OPTION("blind-hexes", "1") TERRAIN(pieces)
#define A3_TO_A7 AREA(w, woods, "0.2,2 1,2 1,7 0.2,7")

static void a_drawn_wood_hides_what_a_painted_one_does(void)
{
    assert_sight("lhy", BLIND(HILL("A1", 2) HEXES("woods", "A3 A4 A5 A6 A7")), "A1", "A8",
                 "Blocked by woods in A7");
    assert_sight("lhy", BLIND(HILL("A1", 2) HEXES("woods", "A3 A4 A5 A6 A7")), "A1", "A9", CLEAR);
    assert_sight("lhy", BLIND(HILL("A1", 2) A3_TO_A7), "A1", "A8", "Blocked by woods in A7");
    assert_sight("lhy", BLIND(HILL("A1", 2) A3_TO_A7), "A1", "A9", CLEAR);
    assert_sight("lhy", BLIND(HILL("A9", 2) A3_TO_A7), "A9", "A2", "Blocked by woods in A3");
    assert_sight("lhy", BLIND(HILL("A9", 2) A3_TO_A7), "A9", "A1", CLEAR);
}

static void assert_routes(const BayBoard *board, int start, const bool *held, int reach)
{
    int steps[COLUMNS * ROWS] = {0};
    count_steps(board->grid, start, held, steps);
    g_autoptr(BayRoutes) routes = bay_routes_new(board, start, 0, reach);
    BAY_HEX_FOREACH (to, board->grid, EVERYWHERE) {
        const int length = steps[bay_hex_index(board->grid, to.hex)];
        BayWay way = {1, {start}};
        g_assert_true(bay_routes_extend(routes, to.hex, &way) == (length <= reach));
        g_assert_cmpint(way.count, ==, length <= reach ? length + 1 : 1);
        g_assert_cmpint(bay_way_end(&way), ==, length <= reach ? to.hex : start);
        for (int i = 1; i < way.count; i++) {
            g_assert_true(plainly_adjacent(board->grid, way.hexes[i - 1], way.hexes[i]));
            g_assert_true(i == way.count - 1 || !held[bay_hex_index(board->grid, way.hexes[i])]);
        }
    }
}

static void routes_are_shortest_and_go_round_enemies(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(3);
    for (int trial = 0; trial < 24; trial++) {
        const BayHexGrid grid = grid_of(trial % 4, COLUMNS, ROWS);
        g_autoptr(GString) red = g_string_new("<group id='D'>");
        bool held[COLUMNS * ROWS] = {false};
        for (int i = 0; i < COLUMNS * ROWS; i++) {
            const int luck = g_rand_int_range(rand, 0, 10);
            held[i] = luck < 3;
            if (luck < 4)
                g_string_append_printf(red, "<team id='d%d' hex='%c%d' status='%s'/>", i, 'A' + i / ROWS,
                                       1 + i % ROWS, held[i] ? "" : "destroyed");
        }
        g_autofree char *map =
            g_strdup_printf("<hexmap columns='%d' rows='%d' top='%s' shifted='%s'/>", COLUMNS, ROWS,
                            grid.pointed ? "point" : "flat", grid.odd_shifted ? "odd" : "even");
        g_auto(Table) table = hex_table("gts", BLUE(UNIT(a1, D4, "") UNIT(a2, D5, "")),
                                        g_string_append(red, "</group>")->str, map);
        const BayBoard board = bay_board_of(table.world, table.world->start);
        assert_routes(&board, hex_named(&table, "D4"), held, 1 + trial % 8);
    }
}

static void a_route_is_no_longer_than_an_order(void)
{
    g_auto(Table) table = hex_table("gts", "", "", "<hexmap columns='1' rows='200'/>");
    const BayBoard board = bay_board_of(table.world, table.world->start);
    g_autoptr(BayRoutes) routes = bay_routes_new(&board, bay_hex(0, 1), 0, 200);
    BayWay way = {2, {bay_hex(0, 0), bay_hex(0, 1)}};
    g_assert_false(bay_routes_extend(routes, bay_hex(0, BAY_HEX_PATH_MAX + 1), &way));
    g_assert_true(bay_routes_extend(routes, bay_hex(0, BAY_HEX_PATH_MAX), &way));
    g_assert_cmpint(way.count, ==, BAY_HEX_PATH_MAX + 1);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/hexes/places", places_and_neighbours);
    g_test_add_func("/hexes/range", range_counts_steps);
    g_test_add_func("/hexes/lines", lines_agree_with_clipping);
    g_test_add_func("/hexes/squashed-picture", range_is_in_hexes);
    g_test_add_func("/hexes/corners", corners_are_exact);
    g_test_add_func("/hexes/hexsides", along_a_hexside);
    g_test_add_func("/hexes/mutual-sight", sight_is_mutual);
    g_test_add_func("/hexes/labels", labels_round_trip);
    g_test_add_func("/hexes/typed-labels", labels_as_people_type_them);
    g_test_add_func("/hexes/screens", screens_and_hindrances);
    g_test_add_func("/hexes/crests", crests);
    g_test_add_func("/hexes/levels", levels);
    g_test_add_func("/hexes/artwork", artwork);
    g_test_add_func("/hexes/blind-hexes", a_drawn_wood_hides_what_a_painted_one_does);
    g_test_add_func("/hexes/routes", routes_are_shortest_and_go_round_enemies);
    g_test_add_func("/hexes/longest-route", a_route_is_no_longer_than_an_order);
    return g_test_run();
}
