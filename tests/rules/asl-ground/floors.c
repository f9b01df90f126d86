/* Upper floors in files and edits. */
#include "core/hexmap/planner.h"
#include "core/io/draft.h"
#include "core/model/edit.h"
#include "tests/rules/asl-ground/cases.h"

#include <string.h>

static char *place_of(const BayScenario *scenario, int unit)
{
    return g_strdup(
        bay_hex_label(&scenario->map, bay_hex_of_pose(&scenario->map, scenario->teams[unit].pose.at)).text);
}

static void assert_at(const BayScenario *scenario, int unit, const char *expected)
{
    g_autofree char *place = place_of(scenario, unit);
    g_assert_cmpstr(place, ==, expected);
}

static void floors_are_saved(void)
{
    g_auto(Table) table =
        hex_table("asl", "<group id='A'>" SQUAD(a, "l4 @2", "") SQUAD(b, "B0@1", "") "</group>", "",
                  BOARD TERRAIN(HOUSE(2, "L4 L5 B0"))
                      ORDERS("<move by='a' path='L4@1 L5@1 L5'/><fire by='b' on='L5@2'/>"));
    g_autofree char *saved = bay_file_to_xml(table.world, NULL);
    g_auto(Table) again = table_from_xml(saved);
    assert_at(again.world->scenario, 0, "L4@2");
    assert_at(again.world->scenario, 1, "B0@1");
    g_assert_nonnull(strstr(saved, "path=\"L4@1 L5@1 L5\""));
    g_assert_nonnull(strstr(saved, "on=\"L5@2\""));
}

static void assert_refused(const char *terrain, const char *teams, const char *pattern)
{
    g_autofree char *xml = board_xml(terrain, teams);
    g_autofree char *errors = errors_in(xml);
    if (errors == NULL || !g_pattern_match_simple(pattern, errors))
        g_test_fail_printf("\"%s\" is not like \"%s\"", errors != NULL ? errors : "", pattern);
}

static void errors_name_the_floor(void)
{
    assert_refused(HEXES("woods", "L4"), SQUAD(a, "L4@1", ""),
                   "f:3: *L4@1*L4 has no upper floor; use L4, or*floors=\"1\"*");
    assert_refused(WITH("woods", "L4", "floors='1'"), SQUAD(a, "L4@1", ""), "f:3: *no upper floor*");
    assert_refused(HOUSE(1, "L4"), SQUAD(a, "L4@3", ""), "f:3: *L4@3*the top floor of L4 is L4@1*");
    assert_refused(HOUSE(1, "L4"), SQUAD(a, "L4@", ""), "f:3: *no such hex*");
    assert_refused(HOUSE(1, "L4@1"), "", "f:2: *L4@1*leave the floor out*");
    assert_refused(HEXSIDE("wall", "L4 L4@1"), "", "f:2: *L4@1*leave the floor out*");
}

static void edits_keep_units_on_a_floor(void)
{
    g_auto(Table) table = board_with(HOUSE(2, "L4"), SQUAD(a, "L4@2", ""));
    const BayScenario *scenario = table.world->scenario;
    const int hex = hex_named(&table, "L4");
    g_autoptr(BayScenario) razed = bay_edit_paint(scenario, ASL_STONE_RUBBLE, 0, BAY_IN_HEXES, &hex, 1);
    assert_at(razed, 0, "L4");

    g_autofree char *problem = NULL;
    BayHexMap whole = scenario->map;
    whole.grid.halved = false;
    g_autoptr(BayScenario) regridded = bay_edit_set_map(scenario, &whole, &problem);
    assert_at(regridded, 0, "L4@2");

    g_autoptr(BayDraft) draft = bay_draft_new(table.world);
    bay_draft_set(draft, (BayPlace){"team", "a", BAY_NONE}, "hex", "L4@1");
    g_autoptr(BayScenario) lower = bay_draft_finish(draft, &problem);
    assert_at(lower, 0, "L4@1");
}

static void routes_take_the_stairs(void)
{
    g_auto(Table) table = board_with(HOUSE(2, "L4") HOUSE(1, "L6"), SQUAD(a, "L4@2", ""));
    const BayBoard board = bay_board_of(table.world, table.world->start);
    BayWay way = {1, {bay_board_hex(&board, 0)}};
    g_autoptr(BayRoutes) routes = bay_routes_new(&board, way.hexes[0], 0, 9);
    g_assert_true(bay_routes_extend(routes, hex_named(&table, "L6@1"), &way));
    g_autofree char *labels = bay_hex_labels(&board.scenario->map, way.hexes, way.count);
    g_assert_cmpstr(labels, ==, "L4@2 L4@1 L4 L5 L6 L6@1");
}

static BayIntent allow_anything(G_GNUC_UNUSED BayRun *run, G_GNUC_UNUSED const BayOrder *order)
{
    return (BayIntent){.legal = true};
}

static void pointing_finds_the_enemy_upstairs(void)
{
    g_auto(Table) table = hex_table("asl", "<group id='A'>" SQUAD(a, "L2", "") "</group>",
                                    "<group id='D'>" SQUAD(d, "L4@2", "") SQUAD(e, "L4@1", "") "</group>",
                                    TERRAIN(HOUSE(2, "L4")));
    BayRuleset rules = *table.world->rules;
    BayWorld world = *table.world;
    BaySet teams = {0};
    rules.plan = allow_anything;
    world.rules = &rules;
    bay_set_add(&teams, 0);
    g_autoptr(BayOrderPlanner) planner =
        bay_order_planner_new(&world, world.start, &teams, BAY_FIND(rules.game->orders, "fire"));
    BayProposal proposal;
    g_assert_true(bay_propose(planner, hex_named(&table, "L4"), &proposal));
    g_assert_cmpint(proposal.order.hexes[0], ==, hex_named(&table, "L4@1"));
}

void add_floor_cases(void)
{
    g_test_add_func("/asl-ground/floors/saved", floors_are_saved);
    g_test_add_func("/asl-ground/floors/errors", errors_name_the_floor);
    g_test_add_func("/asl-ground/floors/edits", edits_keep_units_on_a_floor);
    g_test_add_func("/asl-ground/floors/routes", routes_take_the_stairs);
    g_test_add_func("/asl-ground/floors/pointing", pointing_finds_the_enemy_upstairs);
}
