/* Edits to a hex map, judged by the file that they leave. */
#include "core/io/draft.h"
#include "core/model/edit.h"
#include "core/rules/registry.h"
#include "tests/support/hexes.h"

#include <string.h>

static Table forces(const char *rest)
{
    return hex_table("lhy", BLUE(UNIT(a1, C3, "") UNIT(a2, C4, "")), RED(UNIT(d1, F3, "") UNIT(d2, F4, "")),
                     rest);
}

/* Takes the edited scenario. The table becomes what its file holds. */
static void take(Table *table, BayScenario *edited)
{
    g_autoptr(BayScenario) owned = edited;
    g_assert_nonnull(owned);
    g_autoptr(BayWorld) world = bay_world_for(owned);
    g_autofree char *xml = bay_file_to_xml(world, NULL);
    table_clear(table);
    *table = table_from_xml(xml);
    const BayScenario *read = table->file.scenario;
    BAY_HEX_FOREACH (each, &read->map.grid, bay_scenario_table(read)) {
        g_autofree char *before = bay_hex_terrain_text(owned, each.hex);
        g_autofree char *after = bay_hex_terrain_text(read, each.hex);
        g_assert_cmpstr(before, ==, after);
    }
}

/* All that an element of the file holds, on one line and with single quotes. */
static void assert_holds(const Table *table, const char *element, const char *expected)
{
    g_autofree char *xml = bay_file_to_xml(table->world, NULL);
    g_autofree char *pattern = g_strdup_printf("(?s)^.*<%s>|</%s>.*$|\n *", element, element);
    g_autoptr(GRegex) rest = g_regex_new(pattern, 0, 0, NULL);
    g_autofree char *held = g_regex_replace_literal(rest, xml, -1, 0, "", 0, NULL);
    g_assert_cmpstr(g_strdelimit(held, "\"", '\''), ==, expected);
}

static void assert_ground(const Table *table, const char *label, const char *expected)
{
    g_autofree char *text = bay_hex_terrain_text(table->file.scenario, hex_named(table, label));
    g_assert_cmpstr(text, ==, expected);
}

static void paint(Table *table, const char *type, int level, BayTerrainForm form, const char *labels)
{
    const BayScenario *scenario = table->file.scenario;
    g_auto(GStrv) words = bay_split_words(labels);
    int hexes[8] = {0};
    int count = 0;
    for (; words[count] != NULL; count++)
        hexes[count] = hex_named(table, words[count]);
    take(table,
         bay_edit_paint(scenario, BAY_FIND(scenario->game->terrain_types, type), level, form, hexes, count));
}

static void paint_replaces_or_lies_on_top(void)
{
    g_auto(Table) table = forces("");
    paint(&table, "woods", 0, BAY_IN_HEXES, "A1 A2 A1");
    paint(&table, "woods", 0, BAY_IN_HEXES, "A2 A3");
    assert_holds(&table, "terrain", HEXES("woods", "A1 A2 A3"));
    paint(&table, "hill", 2, BAY_IN_HEXES, "A1 A2");
    paint(&table, "road", 0, BAY_IN_HEXES, "A1");
    paint(&table, "marsh", 0, BAY_IN_HEXES, "A1");
    paint(&table, "hill", 1, BAY_IN_HEXES, "A2");
    assert_ground(&table, "A1", "hill, road, marsh, level 2");
    assert_ground(&table, "A2", "woods, hill, level 1");
    paint(&table, "sunken-road", 0, BAY_IN_HEXES, "A1");
    assert_ground(&table, "A1", "hill, marsh, sunken road, level 2");
    paint(&table, "none", 0, BAY_IN_HEXES, "A1 A2");
    assert_holds(&table, "terrain", HEXES("woods", "A3"));
}

static void paint_keeps_levels_and_named_pieces(void)
{
    g_auto(Table) table = forces(TERRAIN("<hexes id='copse' type='woods' level='2' at='A1 A2'/>"));
    paint(&table, "hut", 0, BAY_IN_HEXES, "A2 A3");
    paint(&table, "woods", 0, BAY_IN_HEXES, "A4");
    assert_holds(&table, "terrain",
                 "<hexes id='copse' type='woods' level='2' at='A1'/>" HEXES(
                     "hut", "A3") "<hexes type='hut' level='2' at='A2'/>" HEXES("woods", "A4"));
}

static void a_hexside_is_the_same_from_either_hex(void)
{
    g_auto(Table) table = forces(TERRAIN(HEXES("woods", "A1")));
    paint(&table, "wall", 0, BAY_ON_HEXSIDES, "A1 A2 A2 A1 A1 B1");
    paint(&table, "tree-line", 0, BAY_ON_HEXSIDES, "B1 A1");
    assert_holds(&table, "terrain",
                 HEXES("woods", "A1") HEXSIDE("wall", "A1 A2") HEXSIDE("tree-line", "B1 A1"));
    paint(&table, "none", 0, BAY_ON_HEXSIDES, "A2 A1");
    paint(&table, "none", 0, BAY_IN_HEXES, "A1");
    assert_holds(&table, "terrain", HEXSIDE("tree-line", "B1 A1"));
}

static void the_largest_map_is_painted_at_a_stroke(void)
{
    g_auto(Table) table = forces("");
    g_autoptr(BayScenario) blank = bay_edit_blank(table.file.scenario->game, BAY_HEXES, 500, 500);
    g_autoptr(GArray) hexes = g_array_new(FALSE, FALSE, sizeof(int));
    BAY_HEX_FOREACH (each, &blank->map.grid, bay_scenario_table(blank))
        g_array_append_val(hexes, each.hex);
    g_autoptr(BayScenario) painted =
        bay_edit_paint(blank, 0, 0, BAY_IN_HEXES, &g_array_index(hexes, int, 0), (int)hexes->len);
    g_assert_cmpint(painted->n_terrain, ==, 1);
    g_assert_cmpint(painted->terrain[0].n_hexes, ==, BAY_HEXES_MAX);
    g_assert_cmpint(blank->n_terrain, ==, 0);
}

static void what_is_named_twice_counts_once(void)
{
    g_auto(Table) table = forces(TERRAIN(HEXES("woods", "A1 A1") HEXSIDE("wall", "A1 A2 A2 A1 A1 B1")));
    const BayScenario *scenario = table.file.scenario;
    g_assert_cmpint(
        bay_hex_features(scenario, bay_hex(0, 0), 1) - bay_hex_features(scenario, bay_hex(0, 0), 0), ==, 3);
}

static void an_area_is_in_the_hexes_whose_centres_it_holds(void)
{
    g_auto(Table) table = hex_table(
        "lhy", "", "", "<hexmap columns='1000' rows='3'/>" TERRAIN(AREA(h, hill, "0,0 1.2,0 1.2,2 0,2")));
    assert_ground(&table, "A2", "hill, level 1");
    assert_ground(&table, "A3", "");
    assert_ground(&table, "B1", "");
    const BayScenario *scenario = table.file.scenario;
    BayVec points[BAY_SAMPLE_POINTS_MAX];
    const BayTerrain piece =
        bay_terrain_sample(scenario->game, BAY_FIND(scenario->game->terrain_types, "hut"),
                           bay_hex_centre(&scenario->map.grid, bay_hex(999, 1)), points);
    char *problem = NULL;
    take(&table, bay_edit_add_terrain(scenario, &piece, &problem));
    assert_ground(&table, bay_hex_label(&table.file.scenario->map, bay_hex(999, 1)).text, "hut");
}

static void assert_map_refused(const Table *table, BayHexMap map, const char *pattern)
{
    g_autofree char *problem = NULL;
    g_assert_null(bay_edit_set_map(table->file.scenario, &map, &problem));
    g_assert_true(g_pattern_match_simple(pattern, problem));
}

static void another_map_keeps_the_places(void)
{
    g_auto(Table) table =
        forces(TERRAIN(HEXES("woods", "A1 T20") HEXES("hut", "T1") HEXSIDE("wall", "A1 A2 G1 H1 B1 C2"))
                   ORDERS("<move by='a1' path='D3 E4 E5 E6'/>"));
    assert_map_refused(&table, bay_hex_map(5, 20), "*would be off the map*");
    assert_map_refused(&table, bay_hex_map(7, 5), "Order 1 *");
    BayHexMap map = bay_hex_map(7, 6);
    map.grid.odd_shifted = true;
    assert_map_refused(&table, map, "Order 1 *");
    map.grid.odd_shifted = false;
    map.labels = BAY_LABELS_DOTTED;
    char *problem = NULL;
    take(&table, bay_edit_set_map(table.file.scenario, &map, &problem));
    assert_holds(&table, "terrain", HEXES("woods", "01.01") HEXSIDE("wall", "01.01 01.02 02.01 03.02"));
    assert_holds(&table, "orders", "<move by='a1' path='04.03 05.04 05.05 05.06'/>");

    take(&table, bay_edit_remove_order(table.file.scenario, 0));
    map.grid.pointed = true;
    take(&table, bay_edit_set_map(table.file.scenario, &map, &problem));
    assert_holds(&table, "terrain", HEXES("woods", "01.01") HEXSIDE("wall", "01.01 01.02"));
    g_assert_cmpstr(hex_of(&table, "d2"), ==, "06.04");
}

static void a_form_renumbers_the_map_and_changes_a_type(void)
{
    g_auto(Table) table = forces("");
    char *problem = NULL;
    g_autoptr(BayDraft) renumbered = bay_draft_new(table.world);
    bay_draft_set(renumbered, (BayPlace){"hexmap", NULL, BAY_NONE}, "rows-run", "up");
    take(&table, bay_draft_finish(renumbered, &problem));
    g_assert_cmpstr(hex_of(&table, "a1"), ==, "C18");
    g_autoptr(BayDraft) changed = bay_draft_new(table.world);
    bay_draft_set(changed, (BayPlace){"default", "woods", BAY_NONE}, "cost", "1");
    take(&table, bay_draft_finish(changed, &problem));
    assert_holds(&table, "terrain", "<default type='woods' cost='1'/>");
    g_autoptr(BayDraft) huge = bay_draft_new(table.world);
    g_autofree char *refusal = NULL;
    bay_draft_set(huge, (BayPlace){"hexmap", NULL, BAY_NONE}, "rows", "1001");
    g_assert_null(bay_draft_finish(huge, &refusal));
    g_assert_nonnull(strstr(refusal, "1000"));
}

static void orders_are_put_and_delayed(void)
{
    g_auto(Table) table = forces(ORDERS("<fire by='a2' on='d1'/>"));
    const int hexes[] = {hex_named(&table, "F3"), hex_named(&table, "D3"), hex_named(&table, "E3")};
    BayOrder order = {.by = "a1",
                      .hexes = hexes,
                      .n_hexes = 1,
                      .path = hexes + 1,
                      .n_path = 2,
                      .traits = bay_bit(BAY_ALLOWED)};
    take(&table, bay_edit_put_order(table.file.scenario, 1, &order));
    take(&table, bay_edit_delay_order(table.file.scenario, 0));
    assert_holds(&table, "orders",
                 "<assault by='a1' on='F3' path='D3 E3' traits='allowed'/><fire by='a2' on='d1'/>");
    order = (BayOrder){.by = "A"};
    take(&table, bay_edit_put_order(table.file.scenario, 0, &order));
    assert_holds(&table, "orders", "<assault by='A'/><fire by='a2' on='d1'/>");
}

static void orders_outlive_their_teams(void)
{
    g_auto(Table) table =
        forces(ORDERS("<move by='a1' path='D3'/><assault by='a1 a2' on='d1'/><fire by='A' on='D'/>"));
    BaySet gone = bay_set_of(team(&table, "a1"));
    bay_set_add(&gone, team(&table, "d1"));
    take(&table, bay_edit_delete(table.file.scenario, &gone));
    assert_holds(&table, "orders", "<assault by='a2' on='F3'/><fire by='A' on='D'/>");
    gone = bay_set_of(team(&table, "d2"));
    take(&table, bay_edit_delete(table.file.scenario, &gone));
    take(&table, bay_edit_drop_empty_groups(table.file.scenario));
    assert_holds(&table, "orders", "<assault by='a2' on='F3'/>");
}

static void an_id_wins_over_a_label(void)
{
    g_auto(Table) table =
        forces(ORDERS("<fire by='a1' on='d1'/><fire by='a1' on='D1'/><fire by='a1' on='hex:d1'/>"));
    assert_holds(&table, "orders", "<fire by='a1' on='d1'/><fire by='a1' on='D1'/><fire by='a1' on='D1'/>");
    g_auto(Table) alike = hex_table("lhy", BLUE(UNIT(a1, C3, "")), RED(UNIT(G2, F3, "")),
                                    ORDERS("<fire by='a1' on='G2'/><fire by='a1' on='g2'/>"));
    assert_holds(&alike, "orders", "<fire by='a1' on='G2'/><fire by='a1' on='hex:G2'/>");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/hex-edits/paint", paint_replaces_or_lies_on_top);
    g_test_add_func("/hex-edits/paint-levels", paint_keeps_levels_and_named_pieces);
    g_test_add_func("/hex-edits/hexsides", a_hexside_is_the_same_from_either_hex);
    g_test_add_func("/hex-edits/largest", the_largest_map_is_painted_at_a_stroke);
    g_test_add_func("/hex-edits/twice", what_is_named_twice_counts_once);
    g_test_add_func("/hex-edits/areas", an_area_is_in_the_hexes_whose_centres_it_holds);
    g_test_add_func("/hex-edits/map", another_map_keeps_the_places);
    g_test_add_func("/hex-edits/forms", a_form_renumbers_the_map_and_changes_a_type);
    g_test_add_func("/hex-edits/orders", orders_are_put_and_delayed);
    g_test_add_func("/hex-edits/deleted-teams", orders_outlive_their_teams);
    g_test_add_func("/hex-edits/ids", an_id_wins_over_a_label);
    return g_test_run();
}
