#include "tests/support/crowd.h"

#include "core/geometry/vec.h"
#include "core/model/units.h"

#define WIDTH 72
#define DEPTH 48
/* Between copies, so that each has the same assaults to play as one alone. */
#define LANE 8
#define COLUMNS 12
#define ROWS 8
#define EDGES 1100
#define FIGHTS 10
#define TEAMS_A_GROUP 10

static void add_point(GString *xml, BayVec point)
{
    g_string_append_printf(xml, "%s,%s ", bay_format_number(point.x).text, bay_format_number(point.y).text);
}

/* One piece in each six-inch square. Seven in ten block sight. Returns its edges. */
static int add_piece(GString *xml, GRand *rand, int id, BayVec middle, int edges_wanted)
{
    static const char *const types[] = {"woods", "building", "hedge", "woods", "building",
                                        "crops", "woods",    "wall",  "hill",  "woods"};
    const char *type = id % 96 == 40 ? "smoke" : types[g_rand_int_range(rand, 0, G_N_ELEMENTS(types))];
    const bool line = g_str_equal(type, "hedge") || g_str_equal(type, "wall");
    const bool house = g_str_equal(type, "building") && id % COLUMNS != COLUMNS - 1;
    const int edges = house ? 4 : MAX(edges_wanted, 3);
    const double turn = g_rand_double_range(rand, 0, G_PI);
    g_string_append_printf(xml, "<%s id='t%d' type='%s' points='", line ? "line" : "area", id,
                           house || line || !g_str_equal(type, "building") ? type : "woods");
    for (int i = 0; i < edges + (line ? 1 : 0); i++) {
        const BayVec on_line = {5.0 * i / edges - 2.5, g_rand_double_range(rand, -0.04, 0.04)};
        const BayVec on_ring =
            bay_scale(bay_polar(2 * G_PI * i / edges), house ? 2 : g_rand_double_range(rand, 1.9, 2.4));
        add_point(xml, bay_add(middle, bay_rotate(line ? on_line : on_ring, turn)));
    }
    g_string_append(xml, "'/>\n");
    return edges;
}

static BayVec corner_of(int copy, int times)
{
    const int across = times > 1 ? (times + 1) / 2 : 1;
    const int row = copy / across;
    return bay_vec((WIDTH + LANE) * (copy % across), (DEPTH + LANE) * row);
}

static void add_group(GString *xml, int side, int fight, BayVec middle)
{
    static const char *const profiles[2][TEAMS_A_GROUP] = {
        {"command", "rifle", "rifle", "rifle", "rifle", "rifle", "rifle", "bazooka", "rifle", "rifle"},
        {"command", "rifle", "rifle-mg", "hmg", "rifle", "rifle", "pak38", "rifle", "rifle", "stug"},
    };
    static const int places[TEAMS_A_GROUP] = {7, 0, 1, 2, 3, 4, 5, 6, 8, 9};
    g_string_append_printf(xml, "<group id='g%d-%d' skill='veteran' %s>\n", side, fight,
                           side == 1 ? "status='pinned'" : "motivation='fearless' hits-to-pin='10'");
    for (int i = 0; i < TEAMS_A_GROUP; i++) {
        const int rank = places[i] / 5;
        const BayVec at =
            bay_add(middle, bay_vec(2.6 * (places[i] % 5 - 2), (side == 0 ? 1 : -1) * (2 + 2.6 * rank)));
        g_string_append_printf(xml, "<team id='u%d-%d-%d' profile='%s' x='%s' y='%s' facing='%d'/>\n", side,
                               fight, i, profiles[side][i], bay_format_number(at.x).text,
                               bay_format_number(at.y).text, 180 * side + (i * 7) % 11 - 5);
    }
    g_string_append(xml, "</group>\n");
}

char *crowded_table(int times)
{
    const BayVec size = bay_add(corner_of(times - 1, times), bay_vec(WIDTH, DEPTH));
    GString *xml = g_string_new(NULL);
    g_string_append_printf(xml,
                           "<scenario version='1' rules='fow2' title='Crowded'><table width='%d' depth='%d' "
                           "units='in'/><terrain>\n",
                           (int)size.x, (int)size.y);
    for (int copy = 0; copy < times; copy++) {
        g_autoptr(GRand) rand = g_rand_new_with_seed(1);
        int edges = EDGES;
        for (int cell = 0; cell < COLUMNS * ROWS; cell++) {
            const int row = cell / COLUMNS;
            const int left = COLUMNS * ROWS - cell;
            const BayVec middle =
                bay_along(corner_of(copy, times), bay_vec(cell % COLUMNS + 0.5, row + 0.5), 6);
            edges -= add_piece(xml, rand, copy * COLUMNS * ROWS + cell, middle,
                               left > 1 ? MIN(edges / left + 3, edges - 4 * left) : edges);
        }
        g_assert_cmpint(edges, ==, 0);
    }
    g_string_append(xml, "</terrain>\n");
    for (int side = 0; side < 2; side++) {
        g_string_append_printf(xml, "<side id='s%d' name='%s'>\n", side, side == 0 ? "Blue" : "Red");
        for (int fight = 0; fight < times * FIGHTS; fight++) {
            const BayVec middle = {7.2 + 14.4 * (fight % 5), fight % FIGHTS < 5 ? 12 : 36};
            add_group(xml, side, fight, bay_add(corner_of(fight / FIGHTS, times), middle));
        }
        g_string_append(xml, "</side>\n");
    }
    g_string_append(xml, "<orders>\n");
    for (int fight = 0; fight < times * FIGHTS; fight++)
        g_string_append_printf(xml, "<assault by='g0-%d' on='g1-%d'/>\n", fight, fight);
    g_string_append(xml, "</orders></scenario>\n");
    return g_string_free(xml, FALSE);
}
