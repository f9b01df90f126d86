/* Cover and costs. Where a rule is named, the figure is that of its example. */
#include "tests/rules/asl-ground/cases.h"

#include <string.h>

#define ROAD HEXES("road", "C1 C2")
/* Every mover has so many MF or MP. */
#define ALLOTMENT 14

typedef struct {
    const char *terrain, *from, *to;
    AslGait gait;
    const char *expected; /* "2", "7 bog", "closed" or "unknown" */
    bool bypass;
} Going;

static void check_goings(const Going *goings, size_t count)
{
    for (const Going *each = goings; each < goings + count; each++) {
        g_auto(Table) table = board_with(each->terrain, "");
        const AslCost cost = asl_step_cost(table.world->scenario, hex_named(&table, each->from),
                                           hex_named(&table, each->to), each->gait, ALLOTMENT, each->bypass);
        g_autofree char *figure =
            g_strconcat(bay_format_number(cost.halves / 2.0).text, cost.bogs ? " bog" : "", NULL);
        const char *known = cost.unknown ? "unknown" : figure;
        const char *found = cost.closed ? "closed" : known;
        if (strcmp(found, each->expected) == 0)
            continue;
        g_test_message("gait %d, %s to %s with %s: %s, not %s", each->gait, each->from, each->to,
                       each->terrain, found, each->expected);
        g_test_fail();
    }
}

static void on_foot(void)
{
    static const Going goings[] = {
        {"", "C1", "C2", ASL_AS_INFANTRY, "1"},
        {"", "C1", "C3", ASL_AS_INFANTRY, "closed"},
        {HEXES("grain", "C2"), "C1", "C2", ASL_AS_INFANTRY, "1.5"},
        {HEXES("woods", "C2"), "C1", "C2", ASL_AS_CAVALRY, "4"},
        {HEXES("marsh", "C2"), "C1", "C2", ASL_AS_INFANTRY, "14"},
        {HEXES("shellholes", "C2"), "C1", "C2", ASL_AS_CAVALRY, "2"},
        {HEXES("stone-rubble", "C2") ROAD, "C1", "C2", ASL_AS_INFANTRY, "3"},
        {HEXES("water", "C2"), "C1", "C2", ASL_AS_INFANTRY, "closed"},
        {HEXES("water", "C2"), "C1", "C2", ASL_AS_BOAT, "1"},
        {"", "C1", "C2", ASL_AS_BOAT, "closed"},
        /* B.2, B9.4 and B10.51. */
        {HEXES("smoke", "C2") HILL(1, "C2"), "C1", "C2", ASL_AS_INFANTRY, "4"},
        {HEXES("woods", "C2") HEXSIDE("wall", "C1 C2"), "C1", "C2", ASL_AS_INFANTRY, "3"},
        {HILL(1, "C2") HEXSIDE("wall", "C1 C2"), "C1", "C2", ASL_AS_INFANTRY, "3"},
        {HILL(2, "C2"), "C1", "C2", ASL_AS_INFANTRY, "4"},
        {HILL(2, "C2"), "C2", "C1", ASL_AS_INFANTRY, "2"},
        {HILL(1, "C2") HEXSIDE("cliff", "C1 C2"), "C1", "C2", ASL_AS_INFANTRY, "closed"},
        /* B3.4, A4.31 and B19.4. */
        {HOUSE(0, "C2") HILL(1, "C2"), "C1", "C2", ASL_AS_INFANTRY, "4"},
        {HOUSE(0, "C2") HILL(1, "C2") ROAD, "C1", "C2", ASL_AS_INFANTRY, "2"},
        {HOUSE(0, "C2") HEXES("woods", "C2"), "C1", "C2", ASL_AS_INFANTRY, "4"},
        {HOUSE(0, "C2"), "C1", "C2", ASL_AS_INFANTRY, "1", true},
        {HEXES("brush", "C2"), "C1", "C2", ASL_AS_INFANTRY, "2", true},
        {HEXES("gully", "C2"), "C1", "C2", ASL_AS_INFANTRY, "2"},
        {HEXES("gully", "C2"), "C2", "C1", ASL_AS_INFANTRY, "2"},
        {HEXES("gully", "C2") HEXES("woods", "C2"), "C1", "C2", ASL_AS_INFANTRY, "4"},
        {HEXES("water", "C2") HEXES("one-lane-bridge", "C2") HEXES("road", "C1"), "C1", "C2", ASL_AS_INFANTRY,
         "1"},
        {HEXES("one-lane-bridge", "C2"), "C2", "C1", ASL_AS_INFANTRY, "closed"},
        {ROAD, "C1", "C2", ASL_AS_BICYCLE, "0.5"},
        {ROAD HILL(1, "C2"), "C1", "C2", ASL_AS_BICYCLE, "2"},
        {ROAD, "C2", "C3", ASL_AS_BICYCLE, "closed"},
    };
    check_goings(goings, G_N_ELEMENTS(goings));
}

static void on_wheels_and_tracks(void)
{
    static const Going goings[] = {
        {"", "C1", "C2", ASL_AS_TRUCK, "4"},
        {"", "C1", "C2", ASL_AS_MOTORCYCLE, "3"},
        {ROAD HEXSIDE("wall", "C1 C2"), "C1", "C2", ASL_AS_TRUCK, "0.5"},
        {ROAD HILL(1, "C2"), "C1", "C2", ASL_AS_TRACKED, "2.5"},
        {HEXES("brush", "C2"), "C1", "C2", ASL_AS_TRUCK, "6"},
        {HEXES("woods", "C2"), "C1", "C2", ASL_AS_TRACKED, "7 bog"},
        {HEXES("woods", "C2") HILL(1, "C2"), "C1", "C2", ASL_AS_HALFTRACK, "14 bog"},
        {HOUSE(0, "C2"), "C1", "C2", ASL_AS_ARMOURED_CAR, "closed"},
        {HOUSE(0, "C2"), "C1", "C2", ASL_AS_ARMOURED_CAR, "6", true},
        {HEXSIDE("hedge", "C1 C2"), "C1", "C2", ASL_AS_TRACKED, "2"},
        {HEXSIDE("hedge", "C1 C2"), "C1", "C2", ASL_AS_HALFTRACK, "3 bog"},
        {HEXSIDE("bocage", "C1 C2"), "C1", "C2", ASL_AS_TRACKED, "8 bog"},
        {"<hexside type='bocage' between='C1 C2' breached='yes'/>", "C1", "C2", ASL_AS_TRUCK, "4"},
        {HEXES("wire", "C2") ROAD, "C1", "C2", ASL_AS_TRACKED, "2.5 bog"},
        {HEXES("marsh", "C3"), "C1", "C2", ASL_AS_TRACKED, "1 bog"},
        {HEXES("marsh", "C3"), "C1", "C2", ASL_AS_MOTORCYCLE, "3"},
        {HEXES("gully", "C2"), "C1", "C2", ASL_AS_TRACKED, "3"},
        {HEXES("sunken-lane", "C1"), "C1", "C2", ASL_AS_TRACKED, "closed"},
        /* D2.3, B10.51 and B4.42. */
        {HOUSE(0, "C2") HILL(1, "C2"), "C1", "C2", ASL_AS_TRACKED, "10", true},
        {HILL(2, "C2"), "C1", "C2", ASL_AS_TRACKED, "9"},
        {HILL(2, "C2") HEXES("smoke", "C2"), "C1", "C2", ASL_AS_TRACKED, "10"},
        {HEXES("sunken-lane", "C1 C2") HEXES("wreck", "C2"), "C1", "C2", ASL_AS_TRACKED, "4.5"},
    };
    check_goings(goings, G_N_ELEMENTS(goings));
}

static void upstairs(void)
{
    static const Going goings[] = {
        {HOUSE(1, "C1"), "C1", "C1@1", ASL_AS_INFANTRY, "1"},
        {HOUSE(1, "C1"), "C1", "C1@1", ASL_AS_TRACKED, "closed"},
        {HOUSE(1, "C1"), "C1@1", "C1@2", ASL_AS_INFANTRY, "closed"},
        {HOUSE(2, "C1"), "C1", "C1@2", ASL_AS_INFANTRY, "closed"},
        {HOUSE(2, "C1 C2") HEXES("stairwell", "C2"), "C1@1", "C1", ASL_AS_INFANTRY, "closed"},
        {HOUSE(1, "C1 C2") HEXES("woods", "C2"), "C1@1", "C2@1", ASL_AS_INFANTRY, "2"},
        {HOUSE(1, "C1 C2"), "C1@1", "C2", ASL_AS_INFANTRY, "closed"},
        {HOUSE(1, "C1") HOUSE(1, "C2"), "C1@1", "C2@1", ASL_AS_INFANTRY, "closed"},
        {HOUSE(1, "C1 C2") HILL(1, "C2"), "C1@1", "C2", ASL_AS_INFANTRY, "2"},
    };
    check_goings(goings, G_N_ELEMENTS(goings));
}

static void the_user_has_the_last_word(void)
{
    static const Going goings[] = {
        {HEXES("panji", "C2"), "C1", "C2", ASL_AS_INFANTRY, "unknown"},
        {"<default type='panji' infantry='2'/>" HEXES("panji", "C2"), "C1", "C2", ASL_AS_INFANTRY, "3"},
        {WITH("woods", "C2", "infantry='1.5'"), "C1", "C2", ASL_AS_INFANTRY, "1.5"},
        {WITH("woods", "C2", "tracked='closed'"), "C1", "C2", ASL_AS_TRACKED, "closed"},
    };
    check_goings(goings, G_N_ELEMENTS(goings));
}

static int cover_in(const char *terrain, const char *location)
{
    g_auto(Table) table = board_with(terrain, "");
    return asl_terrain_cover(table.world->scenario, hex_named(&table, location)).value;
}

static int cover_from(const char *terrain, const char *from, const char *location)
{
    g_auto(Table) table = board_with(terrain, "");
    return asl_hexside_cover(table.world->scenario, hex_named(&table, from), hex_named(&table, location))
        .value;
}

static void cover(void)
{
    g_assert_cmpint(cover_in(HEXES("orchard", "C1") HEXES("smoke", "C1") HEXSIDE("wall", "C1 C2"), "C1"), ==,
                    0);
    g_assert_cmpint(cover_in(HEXES("woods", "C1") HEXES("wooden-building", "C1"), "C1"), ==, 2);
    g_assert_cmpint(cover_in(HOUSE(1, "C1") HEXES("fortified", "C1"), "C1"), ==, 4);
    g_assert_cmpint(cover_in(HOUSE(1, "C1") HEXES("fortified", "C1"), "C1@1"), ==, 3);
    g_assert_cmpint(cover_in(HOUSE(1, "C1") WITH("fortified", "C1", "floors='1'"), "C1@1"), ==, 4);
    g_assert_cmpint(cover_in(HEXES("stone-rubble", "C1") HEXES("fortified", "C1"), "C1"), ==, 3);
    g_assert_cmpint(cover_in("<default type='woods' tem='2'/>" HEXES("woods", "C1"), "C1"), ==, 2);

    g_assert_cmpint(cover_from(HEXSIDE("wall", "C3 C4"), "C1", "C4"), ==, 2);
    g_assert_cmpint(cover_from(HEXSIDE("wall", "C3 C4"), "C6", "C4"), ==, 0);
    g_assert_cmpint(cover_from(HEXSIDE("wall", "C3 C4"), "C4", "C4"), ==, 0);
    g_assert_cmpint(cover_from(HEXSIDE("wall", "C3 C4") HOUSE(1, "C4"), "C1", "C4@1"), ==, 0);
    g_assert_cmpint(cover_from(HEXSIDE("wall", "C3 C4") HILL(1, "C3"), "C3", "C4"), ==, 0);
    /* B9.1, B9.2 and B9.33. */
    g_assert_cmpint(cover_from(HEXSIDE("hedge", "Y7 Z7"), "Y6", "Z7"), ==, 1);
    g_assert_cmpint(cover_from(HEXSIDE("wall", "X7 Y7"), "Z9", "X6"), ==, 2);
    g_assert_cmpint(cover_from(HOUSE(2, "O7") HEXSIDE("hedge", "O7 O8"), "O7@2", "O8"), ==, 0);
    g_assert_cmpint(cover_from(HOUSE(2, "O7") HEXSIDE("hedge", "O7 O8"), "O7@1", "O8"), ==, 1);
    g_assert_cmpint(cover_from(HOUSE(2, "O7") HEXSIDE("bocage", "O7 O8"), "O7@2", "O8"), ==, 2);
}

static void what_is_where(void)
{
    g_auto(Table) table = board_with(HOUSE(2, "C1") HEXES("dispersed-smoke", "C1 C2") HEXES("minefield", "C1")
                                         HEXES("shellholes", "C2") HILL(1, "C1 C2") HEXES("grain", "C3"),
                                     "");
    const BayScenario *scenario = table.world->scenario;
    g_assert_cmpint(asl_smoke_in(scenario, hex_named(&table, "C1@1")), ==, 2);
    g_assert_cmpint(asl_smoke_in(scenario, hex_named(&table, "C1@2")), ==, 0);
    g_assert_false(asl_lies_in(scenario, hex_named(&table, "C1@1"), ASL_MINEFIELD));
    g_assert_cmpint(asl_level(scenario, hex_named(&table, "C1@2")), ==, 3);
    g_assert_true(asl_is_open_ground(scenario, hex_named(&table, "C2")));
    g_assert_false(asl_is_open_ground(scenario, hex_named(&table, "C3")));
    g_assert_false(asl_is_open_ground(scenario, hex_named(&table, "C1@2")));
}

void add_terrain_cases(void)
{
    g_test_add_func("/asl-ground/terrain/on-foot", on_foot);
    g_test_add_func("/asl-ground/terrain/vehicles", on_wheels_and_tracks);
    g_test_add_func("/asl-ground/terrain/upstairs", upstairs);
    g_test_add_func("/asl-ground/terrain/entered", the_user_has_the_last_word);
    g_test_add_func("/asl-ground/terrain/cover", cover);
    g_test_add_func("/asl-ground/terrain/locations", what_is_where);
}
