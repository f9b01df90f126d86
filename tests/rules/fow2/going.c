/* Full moves, bog checks and wrecks. */
#include "tests/rules/fow2/cases.h"

#define BOG "move.bog"
/* Its near edge is half way along the charge. */
#define FIELD(type) TERRAIN(AREA(f, type, "2,12 18,12 18,18 2,18"))
#define ROAD "<line id='r' type='road' width='2' points='30,40 30,2'/>"

/* How far a lone team goes when it breaks off straight up the table. */
static double full_move(const char *attributes, const char *terrain)
{
    g_autofree char *red =
        g_strconcat("<group id='D'><team id='d1' profile='t' x='30' y='30' ", attributes, "/></group>", NULL);
    PLAYED(table, BLUE(B(a1, 30, 32, "")), red, terrain, "");
    return 30 - pose_of(&table, "d1").at.y;
}

static void by_running_gear_and_ground(void)
{
    const struct {
        const char *attributes;
        double road, cross_country, rough;
    } classes[] = {
        {TANK, 12, 12, 8},
        {TANK "traits='light'", 16, 16, 8},
        {TANK "traits='slow'", 8, 8, 8},
        {TANK "traits='very-slow'", 6, 6, 6},
        {TRUCK "traits='half-tracked'", 16, 12, 4},
        {TRUCK "traits='jeep'", 16, 12, 4},
        {TRUCK, 16, 8, 4},
        {TRUCK "traits='tracked'", 12, 12, 8},
        {TRUCK "traits='cavalry-wagon'", 10, 8, 4},
        {TRUCK "traits='wagon'", 6, 6, 4},
        {TANK "move='10'", 10, 10, 8},
        {CAVALRY, 10, 10, 10},
        {"", 6, 6, 6},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(classes); i++) {
        assert_close(full_move(classes[i].attributes, TERRAIN(ROAD)), classes[i].road);
        assert_close(full_move(classes[i].attributes, ""), classes[i].cross_country);
        g_autofree char *red = g_strconcat("<group id='D'><team id='d1' profile='t' x='30' y='30' ",
                                           classes[i].attributes, "/></group>", NULL);
        SET_UP(rough, BLUE(B(a1, 30, 32, "")), red, TERRAIN(AREA(f, rough, "2,2 46,2 46,46 2,46")));
        table_play_until(&rough, "", "break-off");
        assert_move(rough, 30, 30 - classes[i].rough, 0, "legal");
        g_assert_cmpstr(judge_move(&rough, 30, 29.99 - classes[i].rough, 0), !=, "legal");
    }
}

static void the_worst_ground_sets_the_whole_move(void)
{
    SET_UP(table, A1(""), D1(TANK), TERRAIN(LINE(s, stream, "0,12 48,12")));
    table_play_until(&table, "", "break-off");
    assert_move(table, 10, 8, 180, "legal");
    assert_move(table, 10, 7.99, 180, "move.allowance");
    assert_move(table, 21.5, 14, 180, "legal");
}

static void difficult_going_needs_a_two(void)
{
    PLAYED(through, A1(TANK), D1(""), FIELD(rough), "bog=2");
    assert_close(pose_of(&through, "a1").at.y, 17);
    PLAYED(stuck, A1(TANK), D1(""), FIELD(rough), "bog=1");
    assert_is(stuck, "a1", "bogged");
    g_assert_cmpfloat_with_epsilon(pose_of(&stuck, "a1").at.y, 18.5, 0.002);
    PLAYED(on_foot, BLUE(B(a1, 10, 20, "") B(a2, 13, 20, CAVALRY)), D1(""), FIELD(rough), "bog=1*");
    assert_who(on_foot, ROLL, BOG, "");
    PLAYED(open, A1(TANK), D1(""), FIELD(crops), "bog=1*");
    assert_who(open, ROLL, BOG, "");
}

static void very_difficult_going_is_a_skill_test(void)
{
    const char *wall = TERRAIN(LINE(w, wall, "0,18.5 48,18.5"));
    PLAYED(over, A1(TANK), D1(""), wall, "bog=4");
    assert_close(pose_of(&over, "a1").at.y, 17);
    PLAYED(stuck, A1(TANK), D1(""), wall, "bog=3");
    g_assert_cmpfloat_with_epsilon(pose_of(&stuck, "a1").at.y, 19.125, 0.002);
    PLAYED(inside, A1(TANK), D1(""), TERRAIN(AREA(f, woods, "2,12 18,12 18,24 2,24")), "bog=1");
    assert_is(inside, "a1", "bogged");
    assert_close(pose_of(&inside, "a1").at.y, 20);
}

static void no_assault_if_all_bog_down(void)
{
    PLAYED(table, BLUE(B(a1, 10, 20, TANK) B(a2, 20, 22, TANK)), D1(""), FIELD(rough), "bog=1");
    assert_refused(table, "launch.contact");
    assert_close(pose_of(&table, "a2").at.x, 20);
    PLAYED(second, BLUE(B(a1, 11.5, 19.5, TANK) B(a2, 9, 20, TANK)), D1(""), FIELD(rough),
           "bog=1,2 defensive-fire=6*");
    assert_who(second, HIT, "defensive-fire.allocate", "a2");
    assert_who(second, ROLL, "strike", "a2");
}

static void only_fully_armoured_tanks_enter_buildings(void)
{
    const char *house =
        TERRAIN("<area id='h' type='building' points='4,12 16,12 16,19 4,19'><opening x='5' y='12'/></area>");
    PLAYED(tank, A1(TANK), D1(""), house, "bog=4");
    g_assert_cmpint(nth(&tank, BAY_EVENT_ROLL, BOG, "a1", 0)->roll.needs, ==, 4);
    assert_who(tank, ROLL, "strike", "a1");
    PLAYED(open_topped, A1(OPEN_TOPPED), D1(""), house, "");
    assert_refused(open_topped, "launch.contact");
}

static void checks_when_leaving_and_consolidating(void)
{
    PLAYED(leaving, A1(""), D1(TANK), FIELD(rough), "bog=1");
    assert_is(leaving, "d1", "captured");
    SET_UP(table, A1(TANK), D1(""), TERRAIN(AREA(f, rough, "12,2 20,2 20,30 12,30")));
    table_play_until(&table, "strike=6", "consolidate");
    answer_move(&table, 14, 17, 0, BAY_BY_PLAYER);
    table_play(&table, "bog=1");
    assert_is(table, "a1", "bogged");
    g_assert_cmpfloat_with_epsilon(pose_of(&table, "a1").at.x, 11, 0.002);
}

static void a_way_round_or_a_road_spares_the_check(void)
{
    SET_UP(round, A1(""), D1(TANK), TERRAIN(AREA(f, rough, "9,10 11,10 11,12 9,12")));
    table_play_until(&round, "", "break-off");
    answer_move(&round, 10, 6, 180, BAY_BY_PLAYER);
    table_play(&round, "bog=1*");
    assert_who(round, ROLL, BOG, "");
    g_assert_cmpfloat(bay_path_length(&nth(&round, BAY_EVENT_MOVE, "break-off.tanks", "d1", 0)->move.path), >,
                      10.3);
    assert_close(full_move(TRUCK, TERRAIN(ROAD AREA(f, rough, "2,2 46,2 46,46 2,46"))), 16);
}

static void armour_leaves_a_wreck_in_the_way(void)
{
    SET_UP(armour, A1(""), D1(OPEN_TOPPED), "");
    table_play_until(&armour, "strike=6 assault-save=1", "consolidate");
    assert_move(armour, 10, 16, 0, "move.path");
    SET_UP(soft, A1(""), D1(TRUCK), "");
    table_play_until(&soft, "strike=6", "consolidate");
    assert_move(soft, 10, 16, 0, "legal");
}

static void a_wreck_is_cover(void)
{
    const char *wreck = BLUE(B(a1, 10, 20, "") B(w, 10, 18.5, TANK "base='4x1in' status='destroyed'"));
    SET_UP(against, wreck, RED(R(d1, 10, 10, "")), "");
    g_assert_cmpint(measure(&against, "d1", "a1").sight.kind, ==, BAY_SIGHT_CONCEALED);
    g_assert_true(measure(&against, "d1", "a1").sight.protected);
    g_assert_false(measure(&against, "a1", "d1").sight.protected);
    SET_UP(truck, BLUE(B(a1, 10, 20, "") B(w, 10, 18.5, TRUCK "base='4x1in' status='destroyed'")),
           RED(R(d1, 10, 10, "")), "");
    g_assert_cmpint(measure(&truck, "d1", "a1").sight.kind, ==, BAY_SIGHT_CLEAR);
}

static void the_default_uses_all_of_a_short_move(void)
{
    /* Only its whole 4" takes d1 clear, and that is no number of sixteenths of its 12". */
    PLAYED(table, BLUE(B(a1, 10, 17, "")),
           RED(R(d0, 12, 17, "status='doubled'") R(d1, 10, 15.9, TRUCK "traits='half-tracked'")),
           TERRAIN(AREA(f, rough, "2,2 20,2 20,30 2,30")), "");
    assert_close(pose_of(&table, "d1").at.y, 11.9);
}

static void bogging_in_the_gap(void)
{
    const char *wall = TERRAIN(LINE(w, wall, "0,16.7 48,16.7"));
    const char *red = RED(R(d0, 10, 13, "") R(d1, 10, 16, ""));
    PLAYED(careful, A1(TANK), red, wall, "strike=6");
    assert_who(careful, ROLL, BOG, "");
    /* Stuck, it frightens nobody and captures nobody. */
    PLAYED(stuck, A1(TANK), red, wall, "strike=6 advance=advance bog=1 break-off=stay");
    assert_who(stuck, ROLL, "motivation", "D");
    assert_is_not(stuck, "d0", "captured");
}

const RuleCase going_cases[] = {
    CASE("move.allowance", by_running_gear_and_ground),
    CASE("move.allowance", the_worst_ground_sets_the_whole_move),
    CASE("move.bog", difficult_going_needs_a_two),
    CASE("move.bog", very_difficult_going_is_a_skill_test),
    CASE("launch.contact", no_assault_if_all_bog_down),
    CASE("move.bog", only_fully_armoured_tanks_enter_buildings),
    CASE("move.bog", checks_when_leaving_and_consolidating),
    CASE("move.bog", a_way_round_or_a_road_spares_the_check),
    CASE("save.wreck", armour_leaves_a_wreck_in_the_way),
    CASE("save.wreck", a_wreck_is_cover),
    CASE("move.allowance", the_default_uses_all_of_a_short_move),
    CASE("move.bog", bogging_in_the_gap),
    {NULL},
};
