/* C1 to C9 is a straight column. A2 to C2 runs along the side between B1 and B2, and A1 to F2 touches corners
 * of C1 and D2. */
#include "tests/rules/asl-ground/cases.h"

#define VEHICLE(hex, more) "<team id='v' kind='vehicle' hex='" hex "' " more "/>"
#define BARE "<default type='orchard' sight='bare'/>"

static void obstacles_need_both_sides(void)
{
    static const Sighting sightings[] = {
        {HEXES("woods", "C3"), "C1", "C5", "blocked"},
        {HEXES("woods", "C1 C5"), "C1", "C5", "clear"},
        {HEXES("woods", "B1"), "A2", "C2", "clear"},
        {HEXES("woods", "B1 B2"), "A2", "C2", "blocked"},
        {HEXES("woods", "B1") HEXES("stone-building", "B2"), "A2", "C2", "blocked"},
        {HEXES("woods", "C1 D2"), "A1", "F2", "clear"},
        {HEXES("woods", "C1"), "B0", "D0", "clear"},
        {HEXES("grain", "B1"), "A2", "C2", "clear"},
        {HEXES("grain", "B1") HEXES("brush", "B2"), "A2", "C2", "+1"},
        {HEXES("grain", "B1") HEXES("woods", "B2"), "A2", "C2", "+1"},
        {HEXES("shellholes", "C2") HEXES("wire", "C3") HEXES("water", "C4"), "C1", "C5", "clear"},
    };
    CHECK_SIGHTINGS(sightings);
}

static void drawn_shapes_count_as_drawn(void)
{
    static const BayVec across[] = {{-0.1, -0.2}, {0.1, -0.2}, {0.1, 0.2}, {-0.1, 0.2}};
    static const BayVec beside[] = {{0.02, -0.2}, {0.4, -0.2}, {0.4, 0.2}, {0.02, 0.2}};
    static const BayVec right[] = {{0, -0.2}, {0.4, -0.2}, {0.4, 0.2}, {0, 0.2}};
    static const BayVec left[] = {{0, -0.2}, {-0.4, -0.2}, {-0.4, 0.2}, {0, 0.2}};
    static const BayVec long_field[] = {{-0.1, -0.6}, {0.1, -0.6}, {0.1, 0.6}, {-0.1, 0.6}};
    static const BayVec to_the_side[] = {{-0.2, 0}, {0.2, 0}, {0.2, 0.5}, {-0.2, 0.5}};
    static const BayVec spilling[] = {{-0.3, -0.3}, {0.3, -0.3}, {0.3, 0.7}, {-0.3, 0.7}};
    static const BayVec spilling_far[] = {{-0.3, -0.3}, {0.3, -0.3}, {0.3, 1.7}, {-0.3, 1.7}};
    g_autofree char *house = area_at("stone-building", "C3", across, 4);
    g_autofree char *missed = area_at("woods", "C3", beside, 4);
    g_autofree char *grazed = area_at("woods", "C3", right, 4);
    g_autofree char *other = area_at("stone-building", "C3", left, 4);
    g_autofree char *joint = g_strconcat(grazed, other, NULL);
    g_autofree char *grain = area_at("grain", "C3", long_field, 4);
    g_autofree char *half = area_at("woods", "B1", to_the_side, 4);
    g_autofree char *mixed = g_strconcat(half, HEXES("woods", "B2"), NULL);
    g_autofree char *orchard = area_at("orchard", "B1", across, 4);
    g_autofree char *wood = area_at("woods", "C1", spilling, 4);
    g_autofree char *knoll = area_at("hill", "C3", across, 4);
    g_autofree char *hill = area_at("hill", "C1", spilling, 4);
    g_autofree char *long_hill = area_at("hill", "C1", spilling_far, 4);
    const Sighting sightings[] = {
        {house, "C1", "C5", "blocked"},     {house, "C3", "C5", "clear"},   {missed, "C1", "C5", "clear"},
        {grazed, "C1", "C5", "clear"},      {joint, "C1", "C5", "blocked"}, {grain, "C1", "C5", "+3"},
        {grain, "C2", "C4", "+1"},          {half, "A2", "C2", "clear"},    {mixed, "A2", "C2", "blocked"},
        {orchard, "A2", "C2", "+1"},        {wood, "C1", "C2", "clear"},    {wood, "C1", "C3", "blocked"},
        {knoll, "C1", "C5", "blocked"},     {knoll, "B1", "B4", "clear"},   {hill, "C1", "C5", "clear"},
        {long_hill, "C1", "C5", "blocked"},
    };
    CHECK_SIGHTINGS(sightings);
}

static void inherent_terrain_fills_its_hex(void)
{
    static const Sighting sightings[] = {
        {HEXES("orchard", "B1"), "A2", "C2", "+1"},
        {HEXES("crag", "B1") HEXES("graveyard", "B2"), "A2", "C2", "+1"},
        {HEXES("smoke", "B1") HEXES("orchard", "B2"), "A2", "C2", "+3"},
        {HEXES("stone-rubble", "B2"), "A2", "C2", "blocked"},
        {HEXES("jungle", "C1"), "B0", "D0", "blocked"},
        {HEXES("orchard", "C1"), "A1", "F2", "+1"},
        {HEXES("bamboo", "D2"), "A1", "F2", "blocked"},
        {HEXES("orchard", "C3") HEXES("road", "C2 C3 C4"), "C1", "C5", "clear"},
        {HEXES("one-lane-bridge", "C3") HEXES("road", "B2 D3"), "C1", "C5", "+1"},
    };
    CHECK_SIGHTINGS(sightings);
}

static void hindrances_add_up(void)
{
    static const Sighting sightings[] = {
        {HEXES("grain", "C1 C2 C3 C4 C5 C6 C7"), "C1", "C7", "+5"},
        {HEXES("grain", "C2 C3 C4 C5 C6 C7"), "C1", "C8", "blocked"},
        {WITH("woods", "C2 C3", "sight='hinders' hindrance='2'"), "C1", "C5", "+4"},
        {HEXES("grain", "C3") HILL(1, "C1"), "C1", "C5", "clear"},
        {HEXES("grain", "C3") HILL(1, "C1 C5"), "C1", "C5", "clear"},
        {HEXES("grain", "C3") HILL(1, "C1 C3 C5"), "C1", "C5", "+1"},
        {HEXES("brush", "C2 C3") HILL(3, "C1") HILL(2, "C2") HILL(1, "C3"), "C1", "C4", "+2"},
        {HEXES("brush", "C2 C3") HILL(3, "C1") HILL(1, "C2 C3"), "C1", "C5", "clear"},
        {HEXES("wreck", "C2") HILL(2, "C1") HILL(1, "C2"), "C1", "C3", "clear"},
        {HEXES("wreck", "C3") HEXES("grain", "C3"), "C1", "C5", "+2"},
        {HEXES("wreck", "C1 C5"), "C1", "C5", "clear"},
    };
    CHECK_SIGHTINGS(sightings);
}

static void smoke_counts_at_the_ends(void)
{
    static const Sighting sightings[] = {
        {HEXES("smoke", "C1"), "C1", "C5", "+3"},
        {HEXES("smoke", "C1"), "C1", "C1", "+3"},
        {HEXES("smoke", "C1 C5"), "C1", "C5", "blocked"},
        {HEXES("smoke", "C3") HEXES("dispersed-smoke", "C3"), "C1", "C5", "+3"},
        {HEXES("dispersed-smoke", "C3") HEXES("grain", "C3"), "C1", "C5", "+3"},
        {HEXES("smoke", "C3") HILL(1, "C1 C5"), "C1", "C5", "+3"},
        {HEXES("smoke", "C1 C3") HOUSE(2, "C1 C5"), "C1@2", "C5@2", "clear"},
        /* The example after A24.61. */
        {HEXES("smoke", "F4") HILL(2, "I5"), "I5", "D4", "+3"},
        {HEXES("smoke", "F4") HILL(3, "J4"), "J4", "C5", "clear"},
        {HEXES("smoke", "F4 E4") HILL(3, "J4"), "J4", "D4", "blocked"},
    };
    CHECK_SIGHTINGS(sightings);
    g_auto(Table) table = board_with(HEXES("smoke", "C1") HEXES("grain", "C2 C3"), "");
    g_assert_cmpint(asl_outgoing_hindrance(table.world->scenario, hex_named(&table, "C1")), ==, 1);
    g_assert_cmpint(asl_outgoing_hindrance(table.world->scenario, hex_named(&table, "C5")), ==, 0);
    g_assert_nonnull(measure_hexes(&table, "C1", "C5").sight.caveat);
    g_assert_null(measure_hexes(&table, "C1", "C3").sight.caveat);
}

/* The example after B14.21. */
static void orchards_go_by_season(void)
{
    static const Sighting sightings[] = {
        {HEXES("orchard", "I8 H7") HOUSE(2, "J8"), "J8", "G7", "+2"},
        {HEXES("orchard", "I8 H7") HOUSE(2, "J8"), "J8@1", "G7", "blocked"},
        {HEXES("orchard", "I8 H7") HOUSE(2, "J8"), "J8@2", "G7", "blocked"},
        {HEXES("orchard", "I9") HOUSE(2, "J8"), "J8@1", "H9", "blocked"},
        {BARE HEXES("orchard", "I9") HOUSE(2, "J8"), "J8@1", "H9", "+1"},
        {BARE HEXES("orchard", "I8 H7") HOUSE(2, "J8"), "J8@1", "G7", "+2"},
        {BARE HEXES("orchard", "I8 H7") HOUSE(2, "J8"), "J8@2", "G7", "+1"},
    };
    CHECK_SIGHTINGS(sightings);
}

static void walls_and_hedges(void)
{
    static const Sighting sightings[] = {
        {HEXSIDE("wall", "C2 C3"), "C1", "C5", "blocked"},
        {HEXSIDE("wall", "C1 C2 C4 C5"), "C1", "C5", "clear"},
        {HEXSIDE("hedge", "C2 C3") HILL(1, "C1"), "C1", "C4", "clear"},
        {HEXSIDE("hedge", "C2 C3") HILL(1, "C1 C5"), "C1", "C5", "clear"},
        {HEXSIDE("hedge", "C2 C3") HILL(1, "C1 C2 C5"), "C1", "C5", "blocked"},
        {HEXSIDE("wall", "B1 B2"), "A2", "C2", "clear"},
        {HEXSIDE("wall", "D1 D2"), "A2", "G2", "blocked"},
        {HEXSIDE("wall", "C2 D1"), "A2", "G2", "blocked"},
        {HEXSIDE("wall", "C1 B1"), "A1", "F2", "blocked"},
        {HEXSIDE("bocage", "B1 B2"), "A2", "C2", "blocked"},
        {HEXSIDE("bocage", "C4 C5"), "C1", "C5", "clear"},
        {HEXSIDE("bocage", "C3 C4") HILL(1, "C1"), "C1", "C7", "blocked"},
        {HEXSIDE("bocage", "C3 C4") HILL(2, "C1"), "C1", "C5", "blocked"},
        {HEXSIDE("bocage", "C3 C4") HILL(2, "C1"), "C1", "C6", "clear"},
        {HEXSIDE("bocage", "C3 C4") HILL(3, "C1"), "C1", "C5", "clear"},
    };
    CHECK_SIGHTINGS(sightings);
}

static void levels_and_plateaus(void)
{
    static const Sighting sightings[] = {
        {HILL(1, "C3"), "C1", "C5", "blocked"},
        {HILL(1, "C3 C4"), "C1", "C3", "clear"},
        {HILL(1, "C3 C4"), "C1", "C4", "blocked"},
        {HILL(1, "C1 C3 C5"), "C1", "C5", "clear"},
        {HILL(1, "C1 C5") HILL(2, "C3"), "C1", "C5", "blocked"},
        {HILL(1, "B1"), "A2", "C2", "clear"},
        {HILL(1, "C1 C5") HEXES("woods", "C3"), "C1", "C5", "clear"},
        {HILL(1, "C1 C5") HOUSE(1, "C3"), "C1", "C5", "blocked"},
        {HILL(1, "C1") HEXES("woods", "C2"), "C1", "C9", "blocked"},
        {HILL(2, "C1") HILL(1, "C4") HOUSE(1, "C3"), "C1", "C4", "clear"},
        {HEXES("wooden-rubble", "C3"), "C1", "C4", "blocked"},
        {HEXES("wooden-rubble", "C3") HILL(1, "C1"), "C1", "C4", "clear"},
        /* The example after B10.23: lines C, D and E. */
        {HILL(4, "C1") HILL(1, "C6"), "C1", "C7", "clear"},
        {HILL(4, "C1") HILL(3, "C6") HILL(2, "C7"), "C1", "C7", "blocked"},
        {HILL(3, "A1") HILL(2, "L6") HILL(1, "N7"), "A1", "N7", "blocked"},
        {HILL(4, "A1") HILL(2, "L6") HILL(1, "N7"), "A1", "N7", "clear"},
        {HILL(2, "C1") HILL(1, "C3"), "C1", "C4", "clear"},
        {HILL(2, "C1") HILL(1, "C3") HEXSIDE("cliff", "C3 C4"), "C1", "C4", "blocked"},
        {HILL(2, "C1") HILL(1, "C3") HEXSIDE("cliff", "C3 C4"), "C1", "C5", "clear"},
        {HILL(1, "C3") HEXSIDE("cliff", "C3 C4"), "C3", "C4", "clear"},
    };
    CHECK_SIGHTINGS(sightings);
}

static void depressions(void)
{
    static const Sighting sightings[] = {
        {HEXES("gully", "C3"), "C1", "C5", "clear"},
        {HEXES("gully", "C3"), "C2", "C3", "clear"},
        {HEXES("gully", "C3"), "C1", "C3", "blocked"},
        {HEXES("gully", "C3") HILL(1, "C1"), "C1", "C3", "clear"},
        {HEXES("gully", "C4") HILL(1, "C1"), "C1", "C4", "blocked"},
        {HEXES("gully", "C4") HILL(2, "C1"), "C1", "C4", "clear"},
        {HEXES("gully", "C2 C3"), "C1", "C3", "clear"},
        {HEXES("sunken-lane", "C1 C2 C3"), "C1", "C3", "clear"},
        {HEXES("gully", "C1 C3"), "C1", "C3", "blocked"},
        {HEXES("gully", "C1 C2 C3") HEXES("brush", "C2"), "C1", "C3", "+1"},
        {HEXES("gully", "C3") HEXES("one-lane-bridge", "C3"), "C1", "C3", "clear"},
    };
    CHECK_SIGHTINGS(sightings);
}

static void within_buildings(void)
{
    static const Sighting sightings[] = {
        {HOUSE(2, "C1"), "C1", "C1@1", "clear"},
        {HOUSE(2, "C1"), "C1", "C1@2", "blocked"},
        {HOUSE(2, "C1 C2") HEXES("stairwell", "C2"), "C1", "C1@1", "blocked"},
        {HOUSE(2, "C1 C2") HEXES("stairwell", "C2"), "C2@2", "C2@1", "clear"},
        {HOUSE(2, "C1 C5") HEXES("stairwell", "C5"), "C1", "C1@1", "clear"},
        {HOUSE(1, "C1 C2"), "C1@1", "C2@1", "clear"},
        {HOUSE(1, "C1 C2"), "C1", "C2@1", "blocked"},
        {HOUSE(1, "C1") HOUSE(1, "C2"), "C1", "C2@1", "clear"},
        {HOUSE(1, "C1 C2 C3"), "C1@1", "C3@1", "blocked"},
        {HOUSE(1, "C4 C5") HILL(2, "C1"), "C1", "C4@1", "clear"},
        {HOUSE(1, "C4 C5") HILL(2, "C1"), "C1", "C5@1", "blocked"},
    };
    CHECK_SIGHTINGS(sightings);
}

/* The ground is rebuilt from what each example says of it, and not from the boards. */
static void published_answers(void)
{
#define GRAIN_4 HEXES("grain", "V4 V5 V6 V7 W6 W7 W8")
#define WALLS_6 HEXSIDE("wall", "X7 Y7 Y8 Z8")
    static const Sighting sightings[] = {
        /* A6.43, on board 2. */
        {HILL(3, "J4") HILL(1, "I3 H2") HEXES("woods", "I3"), "J4", "H2", "blocked"},
        {HILL(3, "J4") HILL(1, "I3 H2") HEXES("woods", "I3"), "J4", "H1", "blocked"},
        {HILL(3, "J4") HILL(1, "I3 H2 H1") HEXES("woods", "I3"), "J4", "H1", "clear"},
        {HILL(4, "J4") HILL(1, "I3 H2") HEXES("woods", "I3"), "J4", "H1", "clear"},
        /* A6.7, on boards 3 and 4. */
        {HEXES("grain", "U2") HEXSIDE("hedge", "U2 V2") HOUSE(1, "T1"), "T1", "V2", "+1"},
        {HEXES("grain", "U2") HEXSIDE("hedge", "U2 V2") HOUSE(1, "T1"), "T1@1", "V2", "clear"},
        {GRAIN_4, "V3", "W10", "+5"},
        {GRAIN_4 HEXES("wreck", "V7"), "V3", "W10", "blocked"},
        /* B10.2 and B10.21, on board 3. */
        {HILL(2, "E3 J7 I6") HILL(1, "F3 F4 H5") HEXES("woods", "G5"), "E3", "J7", "clear"},
        {HILL(1, "F7 G7 H6") HOUSE(1, "L4"), "L4@1", "F7", "clear"},
        {HILL(1, "G10 G9 F8 H8 G8 F7") HILL(2, "H7 I8"), "F9", "G10", "clear"},
        {HILL(1, "G10 G9 F8 H8 G8 F7") HILL(2, "H7 I8"), "F9", "H7", "clear"},
        {HILL(1, "G10 G9 F8 H8 G8 F7") HILL(2, "H7 I8"), "F9", "I8", "clear"},
        {HILL(1, "G10 G9 F8 H8 G8 F7") HILL(2, "H7 I8"), "F9", "H8", "blocked"},
        /* B9.2, on board 6. */
        {WALLS_6 HEXSIDE("hedge", "Z8 Y9"), "Z9", "X6", "clear"},
        {WALLS_6 HEXSIDE("hedge", "Z8 Y9 Y8 Y9"), "Z9", "X6", "blocked"},
        {WALLS_6, "Z9", "X6", "blocked"},
    };
    CHECK_SIGHTINGS(sightings);
}

static const char *between_units(const char *terrain, const char *teams)
{
    g_auto(Table) table = board_with(terrain, teams);
    const BayVerdict verdict = measure(&table, "a", "b");
    g_assert_cmpint(verdict.sight.kind, ==, verdict.sight_back.kind);
    g_assert_cmpint(verdict.sight.hindrance, ==, verdict.sight_back.hindrance);
    return verdict_of(&verdict.sight);
}

static void vehicles_hinder(void)
{
#define ENDS SQUAD(a, "C1", "") SQUAD(b, "C5", "")
    g_assert_cmpstr(between_units("", ENDS SQUAD(c, "C3", "")), ==, "clear");
    g_assert_cmpstr(between_units("", ENDS VEHICLE("C3", "")), ==, "clear");
    g_assert_cmpstr(between_units("", ENDS VEHICLE("C3", "traits='afv'")), ==, "+1");
    g_assert_cmpstr(between_units("", ENDS VEHICLE("C5", "traits='afv'")), ==, "clear");
    g_assert_cmpstr(between_units("", ENDS VEHICLE("C3", "traits='afv' status='motion'")), ==, "clear");
    g_assert_cmpstr(between_units("", ENDS VEHICLE("C3", "status='destroyed'")), ==, "+1");
    g_assert_cmpstr(between_units("", ENDS VEHICLE("C3", "traits='afv' bypass='1'")), ==, "+1");
    g_assert_cmpstr(between_units("", ENDS VEHICLE("C3", "traits='afv' bypass='2'")), ==, "clear");
    g_assert_cmpstr(between_units(HEXES("wreck", "C3"), ENDS VEHICLE("C3", "traits='afv'")), ==, "+1");
    g_assert_cmpstr(between_units(HILL(1, "C1"), ENDS VEHICLE("C3", "traits='afv'")), ==, "clear");
    /* The line runs along a side of D1, whose centre the woods hide from one end. */
#define ALONG SQUAD(a, "A2", "") SQUAD(b, "G2", "") VEHICLE("D1", "traits='afv'")
    g_assert_cmpstr(between_units("", ALONG), ==, "+1");
    g_assert_cmpstr(between_units(HEXES("woods", "B1"), ALONG), ==, "clear");

    g_auto(Table) table = board_with("", ENDS VEHICLE("C3", "status='destroyed'"));
    g_autoptr(BayState) state = bay_state_copy(table.world->start);
    bay_state_set_status(state, 2, BAY_NONE, BAY_FIND(table.world->scenario->game->statuses, "burning"),
                         true);
    g_assert_cmpint(asl_unit_sight(table.world, state, 0, 1).hindrance, ==, 2);
    bay_state_add_ruling(state, (BayRuling){0, 1, false});
    g_assert_cmpint(asl_unit_sight(table.world, state, 1, 0).kind, ==, BAY_SIGHT_BLOCKED);
}

static void entrenched_behind_a_wall(void)
{
#define DUG_IN SQUAD(a, "C1", "position='entrenched'")
    g_assert_cmpstr(between_units(HEXSIDE("wall", "C1 C2"), DUG_IN SQUAD(b, "C3", "")), ==, "blocked");
    g_assert_cmpstr(between_units(HEXSIDE("wall", "C1 C2"), DUG_IN SQUAD(b, "C2", "")), ==, "clear");
    g_assert_cmpstr(between_units(HEXSIDE("wall", "C2 C3"), DUG_IN SQUAD(b, "C3", "")), ==, "clear");
    g_assert_cmpstr(between_units(HEXSIDE("wall", "C1 C2") HILL(1, "C3"), DUG_IN SQUAD(b, "C3", "")), ==,
                    "clear");
}

static void assert_says(const char *terrain, const char *teams, const char *expected)
{
    g_auto(Table) table = board_with(terrain, teams);
    const BayVerdict verdict = measure(&table, "a", "b");
    g_autofree char *text = bay_sight_text(table.world->scenario, &verdict.sight);
    g_assert_cmpstr(text, ==, expected);
}

static void verdicts_name_their_cause(void)
{
    assert_says(HEXES("woods", "C3") HEXES("grain", "C2"), ENDS, "Blocked by woods in C3");
    assert_says(HILL(1, "C3"), ENDS, "Blocked by higher ground in C3");
    assert_says(HEXSIDE("hedge", "C3 C2"), ENDS, "Blocked by hedge between C2 and C3");
    assert_says(HEXES("smoke", "C2"), ENDS VEHICLE("C3", "traits='afv'"),
                "Hindered by smoke in C2 (+3), AFV in C3 (+1)");
}

void add_sight_cases(void)
{
    g_test_add_func("/asl-ground/sight/both-sides", obstacles_need_both_sides);
    g_test_add_func("/asl-ground/sight/drawn", drawn_shapes_count_as_drawn);
    g_test_add_func("/asl-ground/sight/inherent", inherent_terrain_fills_its_hex);
    g_test_add_func("/asl-ground/sight/hindrances", hindrances_add_up);
    g_test_add_func("/asl-ground/sight/smoke", smoke_counts_at_the_ends);
    g_test_add_func("/asl-ground/sight/orchards", orchards_go_by_season);
    g_test_add_func("/asl-ground/sight/walls", walls_and_hedges);
    g_test_add_func("/asl-ground/sight/levels", levels_and_plateaus);
    g_test_add_func("/asl-ground/sight/depressions", depressions);
    g_test_add_func("/asl-ground/sight/buildings", within_buildings);
    g_test_add_func("/asl-ground/sight/published", published_answers);
    g_test_add_func("/asl-ground/sight/vehicles", vehicles_hinder);
    g_test_add_func("/asl-ground/sight/entrenched", entrenched_behind_a_wall);
    g_test_add_func("/asl-ground/sight/causes", verdicts_name_their_cause);
}
