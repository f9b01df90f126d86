/* Sight on many maps: against itself, and against slower ways to the same answer. */
#include "tests/rules/asl-ground/cases.h"

#define COLUMNS 7
#define ROWS 5

typedef struct {
    int type, hex, side, level, floors;
    BayVec corners[3]; /* from the hex's centre, if it is drawn */
    bool drawn;
} Piece;

static const BayHexMap small = {{COLUMNS, ROWS, .halved = true}, .first_column = 1, .first_row = 1};

/* The map is the same turned half round. */
static int turned(int hex)
{
    const int column = bay_hex_column(hex);
    return bay_hex_on_floor(bay_hex(COLUMNS - 1 - column, ROWS - 1 - column % 2 - bay_hex_row(hex)),
                            bay_hex_floor(hex));
}

static Piece any_piece(GRand *rand)
{
    Piece piece = {g_rand_int_range(rand, 0, 4) == 0 ? ASL_HILL
                                                     : g_rand_int_range(rand, 0, ASL_STAIRWELL + 1)};
    const int column = g_rand_int_range(rand, 1, COLUMNS - 1);
    piece.hex = bay_hex(column, g_rand_int_range(rand, 1, ROWS - 1));
    piece.side = g_rand_int_range(rand, 0, 6);
    piece.level = g_rand_int_range(rand, 1, 4);
    piece.floors = g_rand_int_range(rand, 0, 3);
    piece.drawn = asl_terrain_types[piece.type].area && g_rand_boolean(rand);
    for (int i = 0; i < 3; i++) {
        const double angle = 2 * i + g_rand_double(rand);
        piece.corners[i] = bay_scale(bay_polar(angle), g_rand_double_range(rand, 0.2, 1.3));
    }
    return piece;
}

static void add_piece(GString *xml, const Piece *piece, bool turn)
{
    const BayTerrainType *type = &asl_terrain_types[piece->type];
    const int next = bay_hex_neighbour(&small.grid, piece->hex, piece->side);
    const int pair[] = {turn ? turned(piece->hex) : piece->hex, turn ? turned(next) : next};
    const BayVec centre = bay_scale(bay_hex_centre(&small.grid, pair[0]), 1 / BAY_HEX_WIDTH);
    g_autofree char *labels = bay_hex_labels(&small, pair, 2);
    if (piece->drawn) {
        g_string_append_printf(xml, "<area id='p%zu' points='", xml->len);
        for (int i = 0; i < 3; i++) {
            const BayVec point = bay_along(centre, piece->corners[i], turn ? -1 : 1);
            g_string_append_printf(xml, "%.9f,%.9f ", point.x, point.y);
        }
    } else {
        g_string_append_printf(xml, "<%s='%s", type->hexside ? "hexside between" : "hexes at", labels);
    }
    g_string_append_printf(xml, "' type='%s' floors='%d'", type->name, type->has_floors ? piece->floors : 0);
    if (type->raised)
        g_string_append_printf(xml, " level='%d'", piece->level);
    g_string_append(xml, "/>");
}

static Table small_map(const Piece *pieces, int count, bool turn)
{
    g_autoptr(GString) xml = g_string_new(NULL);
    g_string_printf(
        xml, "<scenario version='1' rules='asl'><hexmap columns='%d' rows='%d' half-hexes='yes'/><terrain>",
        COLUMNS, ROWS);
    for (int i = 0; i < count; i++)
        add_piece(xml, &pieces[i], turn);
    g_string_append(xml, "</terrain></scenario>");
    return table_from_xml(xml->str);
}

static GArray *locations_of(const BayScenario *scenario)
{
    GArray *all = g_array_new(FALSE, FALSE, sizeof(int));
    BAY_HEX_FOREACH (each, &scenario->map.grid, bay_scenario_table(scenario)) {
        for (int floor = 0; floor <= bay_hex_top_floor(scenario, each.hex); floor++) {
            const int location = bay_hex_on_floor(each.hex, floor);
            g_array_append_val(all, location);
        }
    }
    return all;
}

/* On the turned map a level line is traced from its other end, so this holds only if the rules are
 * even-handed. */
static void sight_is_mutual(void)
{
    for (guint32 seed = 1; seed <= 40; seed++) {
        g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
        Piece pieces[14];
        for (size_t i = 0; i < G_N_ELEMENTS(pieces); i++)
            pieces[i] = any_piece(rand);
        g_auto(Table) table = small_map(pieces, G_N_ELEMENTS(pieces), false);
        g_auto(Table) other = small_map(pieces, G_N_ELEMENTS(pieces), true);
        g_autoptr(GArray) all = locations_of(table.world->scenario);
        for (guint i = 0; i < all->len * all->len; i++) {
            const int a = g_array_index(all, int, i / all->len);
            const int b = g_array_index(all, int, i % all->len);
            if (a > b)
                continue;
            const BaySightReport ways[] = {asl_hex_sight(table.world, a, b), asl_hex_sight(table.world, b, a),
                                           asl_hex_sight(other.world, turned(a), turned(b))};
            g_autofree char *first = g_strdup(verdict_of(&ways[0]));
            if (g_strcmp0(first, verdict_of(&ways[1])) == 0 && g_strcmp0(first, verdict_of(&ways[2])) == 0)
                continue;
            g_test_message("seed %u: %s to %s", seed, bay_hex_label(&small, a).text,
                           bay_hex_label(&small, b).text);
            g_test_fail();
        }
    }
}

/* How much of the thread, outside the end hexes, lies in some outline. */
static int points_covered(const BayScenario *scenario, int a, int b)
{
    const int points = 1500;
    int covered = 0;
    for (int i = 0; i < points; i++) {
        const BayVec point =
            bay_lerp(bay_hex_centre(&small.grid, a), bay_hex_centre(&small.grid, b), (i + 0.5) / points);
        const int hex = bay_hex_nearest(&small.grid, point);
        const bool on_map = bay_bounds_hold(bay_bounds_grow(bay_scenario_table(scenario), -BAY_TOLERANCE),
                                            bay_bounds_around(point, 0));
        for (int piece = 0; piece < scenario->n_terrain && hex != a && hex != b && on_map; piece++)
            covered += bay_outline_contains(scenario->terrain[piece].outline, point);
    }
    return covered;
}

static void drawn_woods_block_where_the_thread_is_in_them(void)
{
    int blocked = 0;
    int unsampled = 0;
    for (guint32 seed = 1; seed <= 4; seed++) {
        g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
        Piece pieces[3];
        for (size_t i = 0; i < G_N_ELEMENTS(pieces); i++) {
            pieces[i] = any_piece(rand);
            pieces[i].type = ASL_WOODS;
            pieces[i].drawn = true;
        }
        g_auto(Table) table = small_map(pieces, G_N_ELEMENTS(pieces), false);
        g_autoptr(GArray) all = locations_of(table.world->scenario);
        for (guint i = 0; i < all->len * all->len; i++) {
            const int a = g_array_index(all, int, i / all->len);
            const int b = g_array_index(all, int, i % all->len);
            if (a >= b)
                continue;
            const int covered = points_covered(table.world->scenario, a, b);
            const bool blocks = asl_hex_sight(table.world, a, b).kind == BAY_SIGHT_BLOCKED;
            g_assert_true(blocks || covered <= 1);
            blocked += blocks;
            unsampled += blocks && covered == 0;
        }
    }
    /* The tip of a corner can fall between two points. */
    g_assert_cmpint(blocked, >, 500);
    g_assert_cmpint(unsampled, <=, blocked / 200);
}

/* A6.4 to A6.43, clause by clause. */
static bool is_hidden(int high, int low, int base, int height, int range, int behind)
{
    const int top = base + height;
    if (top <= low)
        return false;
    if (top >= high)
        return true;
    int blind = height;
    blind += range / 5;
    blind -= high - top - 1;
    blind += base - low;
    return behind <= MAX(blind, 1);
}

static void blind_hexes_follow_the_clauses(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    for (int trial = 0; trial < 400; trial++) {
        const int high = g_rand_int_range(rand, 1, 7);
        const int low = g_rand_int_range(rand, 0, MIN(high, 3));
        const int base = g_rand_int_range(rand, 0, 3);
        const int height = g_rand_int_range(rand, 1, 3);
        const int range = g_rand_int_range(rand, 1, 17);
        const int behind = g_rand_int_range(rand, 1, 7);
        g_autofree char *xml = g_strdup_printf("<scenario version='1' rules='asl'><hexmap columns='1' "
                                               "rows='30'/><terrain><hexes type='hill' at='A1' level='%d'/>"
                                               "<hexes type='woods' at='A%d' level='%d' height='%d'/><hexes "
                                               "type='hill' at='A%d' level='%d'/></terrain></scenario>",
                                               high, 1 + range, base, height, 1 + range + behind, low);
        g_auto(Table) table = table_from_xml(xml);
        const BaySightReport report = asl_hex_sight(table.world, bay_hex(0, 0), bay_hex(0, range + behind));
        g_assert_cmpint(report.kind == BAY_SIGHT_BLOCKED, ==,
                        is_hidden(high, low, base, height, range, behind));
    }
}

void add_random_cases(void)
{
    g_test_add_func("/asl-ground/random/mutual", sight_is_mutual);
    g_test_add_func("/asl-ground/random/outlines", drawn_woods_block_where_the_thread_is_in_them);
    g_test_add_func("/asl-ground/random/blind-hexes", blind_hexes_follow_the_clauses);
}
