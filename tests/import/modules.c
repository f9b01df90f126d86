/* VASSAL modules that the project makes. */
#include "core/rules/registry.h"
#include "tests/import/made.h"
#include "tests/support/hexes.h"
#include "ui/render/import-maps.h"

#define WIDTH 400
#define HEIGHT 300
#define DX 37.5
#define DY 42.0
#define X0 21
#define Y0 9

typedef struct {
    bool sideways, stagger, h_descends, v_descends, v_first, lettered;
    int h_offset, v_offset;
} Numbering;

static const char *truth(bool flag)
{
    return flag ? "true" : "false";
}

static char *grid_of(const Numbering *n)
{
    return g_strdup_printf(
        HEX_GRID("dx='37.5' dy='42.0' x0='21' y0='9' sideways='%s'",
                 "stagger='%s' hDescend='%s' vDescend='%s' first='%s' hType='%s' vType='N' hLeading='1' "
                 "vLeading='1' hOff='%d' vOff='%d' sep=''"),
        truth(n->sideways), truth(n->stagger), truth(n->h_descends), truth(n->v_descends),
        n->v_first ? "V" : "H", n->lettered ? "A" : "N", n->h_offset, n->v_offset);
}

/* What VASSAL calls the hex at a raw column and row; NULL if a number is negative. */
static char *vassal_label(const Numbering *n, int column, int row)
{
    const int most_columns = (int)floor(WIDTH / DY + 0.5);
    const int most_rows = (int)floor(HEIGHT / DX + 0.5);
    int h = column;
    int v = row + (n->stagger && column % 2 != 0);
    if (n->sideways ? n->v_descends : n->h_descends)
        h = (n->sideways ? most_rows : most_columns) - h;
    if (n->sideways ? n->h_descends : n->v_descends)
        v = (n->sideways ? most_columns : most_rows) - v;
    h += n->h_offset;
    v += n->v_offset;
    if (h < 0 || v < 0)
        return NULL;
    g_autofree char *first =
        n->lettered ? g_strnfill((gsize)h / 26 + 1, (char)('A' + h % 26)) : g_strdup_printf("%02d", h);
    return n->v_first ? g_strdup_printf("%02d%s", v, first) : g_strdup_printf("%s%02d", first, v);
}

static BayVec on_the_map(const BayScenario *scenario, BayVec pixel)
{
    const BayBounds covers = scenario->picture.covers;
    return bay_vec(covers.min.x + pixel.x / WIDTH * (covers.max.x - covers.min.x),
                   covers.min.y + pixel.y / HEIGHT * (covers.max.y - covers.min.y));
}

static void check_every_hex(const BayScenario *scenario, const Numbering *n)
{
    int checked = 0;
    for (int i = 0; i < 14 * 14; i++) {
        const int column = i / 14 - 1;
        const int row = i % 14 - 1;
        const BayVec raw = bay_vec(X0 + column * DX, Y0 + row * DY + (column % 2 != 0 ? DY / 2 : 0));
        const BayVec pixel = n->sideways ? bay_vec(raw.y, raw.x) : raw;
        g_autofree char *label = vassal_label(n, column, row);
        if (label == NULL ||
            !bay_bounds_hold((BayBounds){{0, 0}, {WIDTH, HEIGHT}}, (BayBounds){pixel, pixel}))
            continue;
        const int hex = bay_hex_nearest(&scenario->map.grid, on_the_map(scenario, pixel));
        g_assert_cmpstr(bay_hex_label(&scenario->map, hex).text, ==, label);
        g_assert_cmpfloat(bay_distance(bay_hex_centre(&scenario->map.grid, hex), on_the_map(scenario, pixel)),
                          <, BAY_HEX_WIDTH / 200);
        checked++;
    }
    g_assert_cmpint(checked, >, 50);
}

static void every_numbering_lines_up(void)
{
    static const char *const games[] = {"lhy", "gts", "asl"};
    g_autoptr(GBytes) picture = made_picture(20, 20, "png");
    for (int i = 0; i < 128; i++) {
        const Numbering numbering = {bay_has(i, 0), bay_has(i, 1), bay_has(i, 2),          bay_has(i, 3),
                                     bay_has(i, 4), bay_has(i, 5), bay_has(i, 6) ? 21 : 0, i % 3};
        g_autofree char *grid = grid_of(&numbering);
        g_autoptr(GBytes) module = made_module(grid, 20, 20);
        g_autoptr(BayImport) import = imported(module);
        g_autoptr(BayImportNotes) notes = bay_import_notes_new();
        BayScenario *scenario = bay_import_module_map(import, 0, bay_registry_find(games[i % 3])->game,
                                                      bay_vec(WIDTH, HEIGHT), notes, NULL);
        scenario->picture.data = g_bytes_ref(picture);
        g_auto(Table) table = reopened(scenario);
        check_every_hex(table.world->scenario, &numbering);
        g_assert_false(has_note(notes, "guessed: *"));
    }
}

static Table map_of(GBytes *module, int offer, BayImportNotes *notes)
{
    g_autoptr(GPtrArray) imports = import_list();
    g_ptr_array_add(imports, imported(module));
    const BayMapWishes wishes = {.offer = offer, .game = bay_registry_find("lhy")->game};
    return reopened(bay_import_map(imports, &wishes, notes, &(BayProgress){0}, NULL));
}

#define ZONE(attributes, grid)                                                                               \
    "<" GRID_CLASS "mapgrid.Zone " attributes ">" grid "</" GRID_CLASS "mapgrid.Zone>"
#define SIMPLE_GRID                                                                                          \
    HEX_GRID("dx='40' dy='46' x0='20' y0='23'", "hType='A' hOff='0' vLeading='0' stagger='false'")

static void each_zone_is_a_map(void)
{
    g_autoptr(GBytes) module = made_module(
        "<" GRID_CLASS "ZonedGrid>" ZONE("name='West' path='0,0;200,0;200,300;0,300'",
                                         SIMPLE_GRID) ZONE("name='Box' useParentGrid='true'", SIMPLE_GRID)
            ZONE("name='East' path='240,0;400,0;400,300;240,300'", SIMPLE_GRID) "</" GRID_CLASS "ZonedGrid>",
        WIDTH, HEIGHT);
    g_autoptr(BayImport) import = imported(module);
    g_assert_cmpuint(import->offers->len, ==, 2);
    g_assert_true(has_note(import->notes, "skipped: *no hex grid* [Chart]"));
    g_autoptr(GdkPixbuf) thumbnail = bay_import_thumbnail(import, 1, 100, &(BayProgress){0}, NULL);
    g_assert_cmpint(gdk_pixbuf_get_height(thumbnail), ==, 75);

    g_autoptr(BayImportNotes) notes = bay_import_notes_new();
    g_auto(Table) table = map_of(module, 1, notes);
    const BayScenario *scenario = table.world->scenario;
    g_assert_cmpstr(scenario->title, ==, "A <b> & 100%s: Field: East");
    /* The centres at 260, 300, 340 and 380 are those of columns 6 to 9. */
    g_assert_cmpint(scenario->map.grid.columns, ==, 4);
    g_assert_cmpint(bay_hex_at(&scenario->map.grid, on_the_map(scenario, bay_vec(260, 23))), ==,
                    hex_named(&table, "G1"));
    g_assert_true(has_note(notes, "skipped: *open ground until you paint*"));
}

static void pictures_of_each_kind(void)
{
    static const char gif[] =
        "GIF89a\x90\x01\x2c\x01\x80\0\0\0\0\0\xff\xff\xff,\0\0\0\0\x01\0\x01\0\0\x02\x02\x44\x01\0;";
    GBytes *const pictures[] = {
        made_picture(WIDTH, HEIGHT, "jpeg"), g_bytes_new_static(gif, sizeof gif - 1),
        bytes_of("<svg xmlns='http://www.w3.org/2000/svg' width='400' height='300'><circle r='9'/></svg>")};
    g_autofree char *build = made_build_file("<" GRID_CLASS "HexGrid dx='40' dy='46' x0='20' y0='23'/>");
    for (size_t i = 0; i < G_N_ELEMENTS(pictures); i++) {
        g_autoptr(GBytes) module = ZIP({"buildFile", bytes_of(build)}, {"images/FIELD.png", pictures[i]});
        g_autoptr(BayImportNotes) notes = bay_import_notes_new();
        g_auto(Table) table = map_of(module, 0, notes);
        g_assert_cmpint(table.world->scenario->map.grid.columns, ==, 10);
        g_assert_true(has_note(notes, "guessed: *no numbering*"));
    }
}

void add_module_cases(void)
{
    g_test_add_func("/modules/numbering", every_numbering_lines_up);
    g_test_add_func("/modules/zones", each_zone_is_a_map);
    g_test_add_func("/modules/pictures", pictures_of_each_kind);
}
