/* Ranges, sight and concealment. */
#include "core/model/edit.h"
#include "core/rules/registry.h"
#include "tests/rules/fow2/cases.h"
#include "tests/support/random.h"

enum {
    FIGHT,
    CHARGE,
    DEFENSIVE_FIRE
};

static BayVerdict verdict_on(const char *blue, const char *red, const char *rest)
{
    g_autofree char *a = g_strconcat("<group id='A'>", blue, "</group>", NULL);
    g_autofree char *d = g_strconcat("<group id='D'>", red, "</group>", NULL);
    g_auto(Table) table = table_new(a, d, rest);
    const BayVerdict there = measure(&table, "a", "d");
    const BayVerdict back = measure(&table, "d", "a");
    assert_close(there.gap.distance, back.gap.distance);
    g_assert_cmpint(there.sight_back.kind, ==, back.sight.kind);
    g_assert_true((there.sight.kind == BAY_SIGHT_BLOCKED) == (back.sight.kind == BAY_SIGHT_BLOCKED));
    return there;
}

/* "how a sees d/how d sees a" */
static void assert_sight(const char *expected, const char *blue, const char *red, const char *rest)
{
    const BayVerdict verdict = verdict_on(blue, red, rest);
    g_autofree char *actual = g_strjoin("/", bay_sight_kinds[verdict.sight.kind].name,
                                        bay_sight_kinds[verdict.sight_back.kind].name, NULL);
    if (g_strcmp0(actual, expected) != 0)
        g_test_fail_printf("%s, not %s, for %s %s", actual, expected, blue, red);
}

static void round_bases(void)
{
    assert_close(verdict_on(B(a, 10, 10, "base='1'"), B(d, 12.8, 10, "base='1'"), "").gap.distance, 1.8);
    const BayVerdict touching = verdict_on(B(a, 10, 10, "base='1'"), B(d, 11, 10, "base='1'"), "");
    assert_close(touching.gap.distance, 0);
    g_assert_true(touching.contact && !touching.overlap);
}

static void turned_bases(void)
{
    const BayVerdict square = verdict_on(B(a, 10, 10, "base='2x1.25'"), B(d, 16.1, 10, "base='2x1.25'"), "");
    const BayVerdict half =
        verdict_on(B(a, 10, 10, "base='2x1.25'"), B(d, 16.1, 10, "base='2x1.25' facing='45'"), "");
    assert_close(square.gap.distance, 4.1);
    g_assert_false(square.bands[CHARGE].within);
    assert_close(half.gap.distance, 5.1 - 1.625 / G_SQRT2);
    g_assert_true(half.bands[CHARGE].within);
    assert_close(verdict_on(B(a, 10, 10, "base='2x1.25'"), B(d, 16.1, 10, "base='2x1.25' facing='90'"), "")
                     .gap.distance,
                 4.475);
}

static void an_oval_is_not_its_circle(void)
{
    assert_close(verdict_on(B(a, 10, 10, "base='oval 4x2'"), B(d, 10, 15.6, "base='1'"), "").gap.distance,
                 4.1);
}

static void overlap_is_never_negative(void)
{
    const BayVerdict verdict = verdict_on(B(a, 10, 10, "base='1x1'"), B(d, 10.99, 10, "base='1x1'"), "");
    g_assert_cmpfloat(verdict.gap.distance, ==, 0);
    g_assert_true(verdict.contact && verdict.overlap);
}

static void metric_distances_are_not_converted(void)
{
    g_assert_true(verdict_on(B(a, 10, 10, ""), B(d, 10, 14.95, ""), "").bands[CHARGE].within);
    const BayVerdict metric = verdict_on(B(a, 10in, 10in, ""), B(d, 10in, 14.95in, ""),
                                         "<table width='120' depth='120' units='cm'/>");
    assert_close(metric.gap.distance * 2.54, 10.033);
    assert_close(metric.bands[CHARGE].limit * 2.54, 10);
    g_assert_false(metric.bands[CHARGE].within);
}

static void dragged_equals_loaded(void)
{
    g_auto(Table) table =
        table_new(BLUE(B(a, 10, 10, "")), RED(R(d, 10, 30, "")),
                  "<table width='120' depth='120' units='cm'/>" TERRAIN(AREA(w, woods, "12,12 30,14 26,25")));
    const BayPose poses[] = {{{G_PI * 3, G_E}, 100.0 / 3}, {{G_SQRT2 * 5, 10.0 / 1.1}, -77.7777777}};
    g_autoptr(BayScenario) edited = bay_edit_place(table.world->scenario, poses);
    g_autoptr(BayWorld) dragged = bay_world_for(edited);
    g_autofree char *xml = bay_file_to_xml(dragged, NULL);
    g_auto(Table) loaded = table_from_xml(xml);
    assert_same_state(dragged->start, loaded.world->start);
    const BayVerdict before = bay_measure(dragged, dragged->start, 0, 1);
    const BayVerdict after = measure(&loaded, "a", "d");
    g_assert_cmpfloat(before.gap.distance, ==, after.gap.distance);
    g_assert_cmpint(before.sight.kind, ==, after.sight.kind);
    g_assert_cmpfloat(before.sight.share, ==, after.sight.share);
}

#define WEST AREA(west, building, "2,14 10,14 10,16 2,16")
#define EAST AREA(east, building, "10,14 18,14 18,16 10,16")
#define CORNER AREA(corner, building, "10,16 18,16 18,18 10,18")

static void joints_do_not_leak(void)
{
    const char *const joints[] = {TERRAIN(WEST EAST), TERRAIN(EAST WEST), TERRAIN(WEST CORNER),
                                  TERRAIN(CORNER WEST)};
    for (size_t i = 0; i < G_N_ELEMENTS(joints); i++) {
        const BayVerdict verdict = verdict_on(B(a, 10, 22, ""), R(d, 10, 10, ""), joints[i]);
        g_assert_cmpint(verdict.sight.kind, ==, BAY_SIGHT_BLOCKED);
        g_assert_cmpint(verdict.sight.because.count, ==, 2);
        assert_sight("blocked/blocked", B(a, 7, 20, ""), R(d, 13, 12, ""), joints[i]);
    }
}

static void a_narrow_gap_is_seen_through(void)
{
    const BayVerdict verdict = verdict_on(B(a, 10, 22, ""), R(d, 10.2, 10, ""),
                                          TERRAIN(AREA(west, building, "2,14 10.43,14 10.43,16 2,16")
                                                      AREA(east, building, "10.45,14 18,14 18,16 10.45,16")));
    g_assert_cmpint(verdict.sight.kind, ==, BAY_SIGHT_CONCEALED);
    const BayVec *line = verdict.sight.line;
    for (int y = 14; y <= 16; y += 2)
        g_assert_cmpfloat_with_epsilon(
            bay_lerp(line[0], line[1], (y - line[0].y) / (line[1].y - line[0].y)).x, 10.44, 0.01);
}

#define WOOD TERRAIN(AREA(wood, woods, "2,10 30,10 30,20 2,20"))

static void woods(void)
{
    assert_sight("blocked/blocked", B(a, 10, 30, ""), R(d, 10, 8, ""), WOOD);
    /* Across the outline, and touching it from within. */
    assert_sight("concealed/clear", B(a, 10, 40, ""), R(d, 10, 19.8, ""), WOOD);
    assert_sight("concealed/clear", B(a, 10, 40, ""), R(d, 10, 19.5, ""), WOOD);
    assert_sight("concealed/clear", B(a, 10, 40, ""), R(d, 10, 20.5, ""), WOOD);
    assert_sight("clear/clear", B(a, 10, 40, ""), R(d, 10, 20.51, ""), WOOD);
    /* Wholly inside, at 6" and just beyond. */
    assert_sight("concealed/clear", B(a, 10, 26, ""), R(d, 10, 19, ""), WOOD);
    assert_sight("blocked/blocked", B(a, 10, 26.01, ""), R(d, 10, 19, ""), WOOD);
    assert_sight("concealed/clear", B(a, 10, 26.01, ""), R(d, 10, 19, ""), WOOD OPTION("woods-sight", "7"));
    assert_sight("concealed/concealed", B(a, 10, 18, ""), R(d, 10, 12, ""), WOOD);
    /* The far edge is not seen through the trees, nor is anything behind even a thin belt. */
    assert_sight("blocked/blocked", B(a, 10, 22, ""), R(d, 10, 10, ""), WOOD);
    assert_sight("blocked/blocked", B(a, 10, 11.4, ""), R(d, 10, 9, ""),
                 TERRAIN(AREA(belt, woods, "2,10 30,10 30,11 2,11")));
}

static void buildings(void)
{
    const char *house = TERRAIN(AREA(house, building, "8,8 12,8 12,12 8,12"));
    const char *one_door = TERRAIN(
        "<area id='house' type='building' points='8,8 12,8 12,12 8,12'><opening x='10' y='8'/></area>");
    assert_sight("concealed/clear", B(a, 10, 20, ""), R(d, 10, 11, ""), house);
    g_assert_true(verdict_on(B(a, 10, 20, ""), R(d, 10, 11, ""), house).sight.protected);
    assert_sight("blocked/blocked", B(a, 10, 20, ""), R(d, 10, 11, ""), one_door);
    assert_sight("concealed/clear", B(a, 10, 2, ""), R(d, 10, 11, ""), one_door);
    /* Nobody outside looks in at one opening and out at another. */
    assert_sight("blocked/blocked", B(a, 10, 20, ""), R(d, 10, 4, ""), house);
    assert_sight("clear/clear", B(a, 10, 9, ""), R(d, 10, 11, ""), house);
}

#define HILL AREA(hill, hill, "2,10 30,10 30,20 2,20")

static void hills(void)
{
    assert_sight("blocked/blocked", B(a, 10, 25, ""), R(d, 10, 5, ""), TERRAIN(HILL));
    assert_sight("clear/clear", B(a, 10, 25, ""), R(d, 10, 17.5, ""), TERRAIN(HILL));
    assert_sight("concealed/clear", B(a, 10, 25, ""), R(d, 10, 17.4, ""), TERRAIN(HILL));
    assert_sight("clear/clear", B(a, 10, 18, ""), R(d, 10, 14, ""), TERRAIN(HILL));
    assert_sight("clear/clear", B(a, 10, 35, ""), R(d, 10, 19, ""),
                 TERRAIN(HILL AREA(low, woods, "2,24 30,24 30,28 2,28")));
    assert_sight("blocked/blocked", B(a, 10, 35, ""), R(d, 10, 19, ""),
                 TERRAIN(HILL "<area id='high' type='hill' level='2' points='2,24 30,24 30,28 2,28'/>"));
    assert_sight("blocked/blocked", B(a, 10, 35, ""), R(d, 10, 12, ""),
                 TERRAIN(HILL AREA(top, woods, "4,15 28,15 28,18 4,18")));
}

static void smoke(void)
{
    const char *screen = TERRAIN(AREA(screen, smoke, "2,14 30,14 30,16 2,16"));
    assert_sight("concealed/concealed", B(a, 10, 27, ""), R(d, 10, 10, ""), screen);
    assert_sight("blocked/blocked", B(a, 10, 27.01, ""), R(d, 10, 10, ""), screen);
}

static void open_ground(void)
{
    assert_sight("concealed/clear", B(a, 10, 25, ""), R(d, 10, 10, "status='dug-in'"), "");
    assert_sight("clear/clear", B(a, 10, 25, ""), R(d, 10, 10, ""),
                 TERRAIN(AREA(r, rough, "2,8 30,8 30,12 2,12") LINE(s, stream, "2,14 30,14")
                             LINE(v, river, "2,16 30,16") LINE(o, road, "2,18 30,18")));
}

static void walls_and_hedges(void)
{
    const char *wall = TERRAIN(LINE(wall, wall, "2,11 30,11"));
    /* The wall's faces are at 10.875 and 11.125. */
    assert_sight("concealed/clear", B(a, 10, 20, ""), R(d, 10, 9.875, ""), wall);
    assert_sight("concealed/concealed", B(a, 10, 20, ""), R(d, 10, 9.87, ""), wall);
    assert_sight("clear/clear", B(a, 10, 11.625, ""), R(d, 10, 10, ""), wall);
    g_assert_true(verdict_on(B(a, 10, 20, ""), R(d, 10, 9.875, ""), wall).sight.protected);
    g_assert_false(verdict_on(B(a, 10, 20, ""), R(d, 10, 9.87, ""), wall).sight.protected);
    g_assert_false(verdict_on(B(a, 10, 4, ""), R(d, 10, 10, ""), wall).sight.protected);
    const BayVerdict hedge =
        verdict_on(B(a, 10, 20, ""), R(d, 10, 10, ""), TERRAIN(LINE(hedge, hedge, "2,11 30,11")));
    g_assert_true(hedge.sight.kind == BAY_SIGHT_CONCEALED && !hedge.sight.protected);
    /* Against one side of a walled field, looking across the other. */
    assert_sight("concealed/concealed", B(a, 10, 19.8, ""), R(d, 10, 10, ""),
                 TERRAIN(LINE(field, wall, "2,11 30,11 30,19 2,19")));
}

static void crops_and_wrecks(void)
{
    const char *field = TERRAIN(AREA(field, crops, "2,8 30,8 30,12 2,12"));
    assert_sight("concealed/clear", B(a, 10, 20, ""), R(d, 10, 10, ""), field);
    assert_sight("clear/clear", B(a, 10, 20, ""), R(d, 10, 10, "kind='tank'"), field);
    assert_sight("concealed/clear", B(a, 10, 20, ""), R(d, 10, 11.99, ""), field);
    assert_sight("clear/clear", B(a, 10, 20, ""), R(d, 10, 12.01, ""), field);
    g_assert_true(verdict_on(B(a, 10, 20, ""), R(d, 10, 10, ""),
                             TERRAIN(AREA(hulk, wreck, "8,10.6 12,10.6 12,12 8,12")))
                      .sight.protected);
}

static void half_hidden_from_the_best_eye(void)
{
    /* The best eye is straight below the house's edge at x = 10, so the share is the part left of that line.
     */
    const char *house = TERRAIN(AREA(house, building, "2,12 10,12 10,14 2,14"));
    const BayVerdict less = verdict_on(B(a, 9, 30, ""), R(d, 10.2, 10, ""), house);
    const BayVerdict more = verdict_on(B(a, 9, 30, ""), R(d, 9.8, 10, ""), house);
    g_assert_cmpint(less.sight.kind, ==, BAY_SIGHT_CLEAR);
    g_assert_cmpfloat_with_epsilon(less.sight.share, 0.4, 0.001);
    g_assert_cmpfloat_with_epsilon(less.sight.eye.x, 10, 0.001);
    g_assert_cmpint(more.sight.kind, ==, BAY_SIGHT_CONCEALED);
    g_assert_cmpfloat_with_epsilon(more.sight.share, 0.6, 0.001);
    g_assert_false(more.sight.protected);
}

static void a_scenario_overrides_the_table(void)
{
    assert_sight("blocked/blocked", B(a, 10, 20, ""), R(d, 10, 5, ""),
                 TERRAIN("<line id='bocage' type='hedge' sight='blocks' points='2,11 30,11'/>"));
    assert_sight("clear/clear", B(a, 10, 20, ""), R(d, 10, 5, ""),
                 TERRAIN("<default type='hedge' cover='none'/>" LINE(h, hedge, "2,11 30,11")));
}

/* A tiny team is put down all over random tables. Only on the shadow's very edge may the two differ. */
static void shadow_agrees_with_the_verdict(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    int seen[2] = {0, 0};
    for (guint32 seed = 1; seed <= 60; seed++) {
        g_autofree char *xml = random_scenario("fow2", seed);
        g_auto(Table) table = table_from_xml(xml);
        table.file.scenario->teams[1].is.base = (BayBase){BAY_BASE_ROUND, 1e-4, 1e-4};
        g_autoptr(BayWorld) world = bay_world_new(table.world->rules, table.file.scenario);
        g_autoptr(BayState) state = bay_state_copy(table.world->start);
        const BayShape viewer = bay_team_shape(table.world->scenario, state, 0);
        g_autoptr(BayShadow) shadow = table.world->rules->shadow(table.world, &viewer);
        for (int i = 0; i < 150; i++) {
            const BayVec at = {g_rand_double_range(rand, 0, 30), g_rand_double_range(rand, 0, 30)};
            state->teams[1].pose.at = at;
            const bool blocked = world->rules->sight(world, state, 0, 1).kind == BAY_SIGHT_BLOCKED;
            bool agrees = bay_shadow_hides(shadow, at) == blocked;
            for (int k = 0; k < 8 && !agrees; k++)
                agrees = bay_shadow_hides(shadow, bay_along(at, bay_polar(k * G_PI_4), 0.03)) == blocked;
            if (!agrees)
                g_test_fail_printf("seed %u: the shadow and the verdict differ at %.3f, %.3f", seed, at.x,
                                   at.y);
            seen[blocked]++;
        }
    }
    g_assert_cmpint(seen[1], >, 500);
}

const RuleCase measuring_cases[] = {
    CASE("measure.range", round_bases),
    CASE("measure.range", turned_bases),
    CASE("measure.range", an_oval_is_not_its_circle),
    CASE("measure.range", overlap_is_never_negative),
    CASE("measure.range", metric_distances_are_not_converted),
    CASE("measure.range", dragged_equals_loaded),
    CASE("sight.line", joints_do_not_leak),
    CASE("sight.line", a_narrow_gap_is_seen_through),
    CASE("sight.line", woods),
    CASE("sight.line", buildings),
    CASE("sight.line", hills),
    CASE("sight.line", smoke),
    CASE("sight.line", open_ground),
    CASE("sight.line", a_scenario_overrides_the_table),
    CASE("sight.line", shadow_agrees_with_the_verdict),
    CASE("sight.concealment", walls_and_hedges),
    CASE("sight.concealment", crops_and_wrecks),
    CASE("sight.concealment", half_hidden_from_the_best_eye),
    {NULL},
};
