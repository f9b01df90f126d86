/* Winning, motivation, breaking off and capture, where vehicles and cavalry change them. Guide VIII and XV.
 */
#include "tests/rules/fow2/cases.h"

#define HELD "kind='gun' traits='immobile'"

static void only_vehicles_near_is_a_win_for_tanks(void)
{
    const char *red = RED(R(d1, 10, 16, "") R(d2, 14, 16, TANK));
    PLAYED(tanks, A1(TANK), red, "", "strike=6");
    assert_outcome(tanks, "attacker-wins");
    assert_who(tanks, NOTE, "win.tanks", "a1");
    assert_who(tanks, ROLL, "motivation.tanks", "");
    assert_is_not(tanks, "d2", "captured");
    PLAYED(infantry, A1(""), red, "", "strike=6 allocate=d1");
    assert_who(infantry, ROLL, "motivation", "D");
}

static void helpless_vehicles_neither_resist_nor_escape(void)
{
    PLAYED(
        table, A1(""),
        RED(R(d1, 10, 16, "") R(d2, 16, 17, TANK "status='bailed'") R(d3, 3.99, 17, TRUCK "status='bogged'")),
        "", "strike=6");
    assert_outcome(table, "attacker-wins");
    assert_who(table, ROLL, "motivation", "");
    assert_who(table, STATUS, "capture.abandoned", "d2");
    assert_is_not(table, "d3", "captured");
}

static void tanks_take_only_helpless_vehicles(void)
{
    const char *red = RED(R(d1, 10, 16, "") R(d2, 14, 16, TANK "status='bogged'")
                              R(d3, 6, 16, TRUCK "traits='immobile'") R(d4, 10, 14, HELD));
    PLAYED(table, A1(TANK), red, "", "");
    assert_who(table, STATUS, "capture.tanks", "d2");
    assert_who(table, STATUS, "capture", "d4");
    assert_is_not(table, "d3", "captured");
    PLAYED(infantry, A1(""), red, "", "");
    assert_who(infantry, STATUS, "capture", "d2 d3 d4");
}

static void always_test_and_pinned_on_failure(void)
{
    PLAYED(passed, A1(TANK), D1(""), "", "motivation=4");
    assert_who(passed, ROLL, "motivation.tanks", "D");
    assert_is_not(passed, "D", "pinned");
    PLAYED(failed, A1(OPEN_TOPPED), D1(""), "", "motivation=3 response=counterattack");
    assert_is(failed, "D", "pinned");
    assert_who(failed, MOVE, "break-off.away", "d1");
    PLAYED(cavalry, A1(CAVALRY), D1(""), "", "motivation=1");
    assert_is_not(cavalry, "D", "pinned");
}

static void no_terror_in_a_counterattack(void)
{
    PLAYED(table, A1(TANK), RED(R(d1, 10, 16, "") R(d2, 14, 14, "")), "",
           "tank-terror=1* red:response=counterattack blue:response=counterattack strike=1,1,1,1,6* "
           "assault-save=1*");
    assert_who(table, ROLL, "launch.tank-terror", "");
    assert_who(table, ROLL, "motivation.tanks", "D D");
    assert_outcome(table, "defender-wins");
}

static void a_failed_test_is_rolled_again(void)
{
    const char *led = BLUE(B(a1, 10, 20, "") B(hq, 13, 22, "traits='independent company-commander'"));
    PLAYED(second, led, D1(TANK), "", "tank-terror=3,4");
    assert_who(second, MOVE, "charge.closest-first", "a1");
    PLAYED(neither, led, D1(TANK), "", "tank-terror=3,3,6");
    assert_outcome(neither, "no-assault");
    PLAYED(apart, A1("") PLATOON(H, "", B(hq, 13, 22, "traits='independent company-commander'")), D1(TANK),
           "", "tank-terror=3,4");
    assert_outcome(apart, "no-assault");
}

static void ridden_down_within_eight_inches(void)
{
    const char *red = RED(R(d1, 10, 16, "") R(d2, 20, 17, HELD) R(d3, 10, 26.01, HELD));
    PLAYED(open, A1(CAVALRY), red, "", "");
    assert_who(open, STATUS, "capture.cavalry", "d1 d2");
    PLAYED(on_foot, A1(""), red, "", "");
    assert_is_not(on_foot, "d2", "captured");
    PLAYED(hedge, A1(CAVALRY), red, TERRAIN(LINE(h, hedge, "16,12 16,22")), "");
    assert_is_not(hedge, "d2", "captured");
    PLAYED(rough, A1(CAVALRY), red, TERRAIN(AREA(r, rough, "18,14 24,14 24,20 18,20")), "");
    assert_is_not(rough, "d2", "captured");
    PLAYED(near, A1(CAVALRY), RED(R(d1, 10, 16, "") R(d2, 16, 17, HELD)),
           TERRAIN(AREA(r, rough, "14,14 24,14 24,20 14,20")), "");
    assert_is(near, "d2", "captured");
}

static void any_way_but_not_within_two_inches(void)
{
    SET_UP(table, A1("") PLATOON(B, "", B(b1, 20, 16, "")), D1(TANK), "");
    table_play_until(&table, "", "break-off");
    assert_move(table, 10, 25, 180, "legal");
    assert_move(table, 15.99, 16, 180, "legal");
    assert_move(table, 16, 16, 180, "break-off.tanks");
    SET_UP(failed, A1(""), D1(TANK), "");
    table_play_until(&failed, "strike=6 motivation=3", "break-off");
    assert_move(failed, 10, 25, 180, "break-off.away");
    SET_UP(truck, A1(""), D1(TRUCK), "");
    table_play_until(&truck, "", "break-off");
    assert_move(truck, 16, 17, 180, "break-off.away");
}

static void within_four_inches_is_capture_unless_spared(void)
{
    const char *const options[] = {"", OPTION("tank-capture", "spared")};
    for (int spared = 0; spared < 2; spared++) {
        SET_UP(table, A1(""), D1(TANK), options[spared]);
        table_play_until(&table, "", "break-off");
        answer_move(&table, 10, 13, 180, BAY_BY_PLAYER);
        table_play(&table, "");
        g_assert_cmpint(has_status(&table, "d1", "captured"), ==, !spared);
        PLAYED(stayed, A1(""), D1(TANK), options[spared], "break-off=stay");
        assert_is(stayed, "d1", "captured");
    }
}

static void sixteen_inches_from_the_assaulting_teams(void)
{
    PLAYED(table, A1(""), RED(R(d1, 10, 16, "") R(d2, 28, 17, "") R(d3, 10, 34.01, "")), "",
           "response=counterattack strike=1,6");
    assert_who(table, MOVE, "charge.close-up", "d2");
    assert_who(table, NOTE, "counterattack.reach", "d3");
}

static void one_that_gets_nowhere_is_no_win(void)
{
    PLAYED(far, A1(""), RED(R(d0, 10, 7.9, "") R(d1, 10, 16, TRUCK)), "", "response=counterattack");
    assert_outcome(far, "attacker-wins");
    PLAYED(near, A1(""), RED(R(d0, 10, 8.1, "") R(d1, 10, 16, TRUCK)), "", "red:response=counterattack");
    assert_outcome(near, "defender-wins");
    PLAYED(bogged, A1(""), RED(R(d0, 15, 17, TANK) R(d1, 10, 16, "")),
           TERRAIN(AREA(r, rough, "13,12 20,12 20,20 13,20")), "strike=6 response=counterattack bog=1");
    assert_outcome(bogged, "attacker-wins");
    assert_is(bogged, "d0", "captured");
}

static void what_counts_as_lost_and_as_fighting(void)
{
    const struct {
        const char *platoon;
        bool tests;
    } cases[] = {
        {PLATOON(E, "earlier-losses='1'", R(e1, 30, 5, "")), false},
        {PLATOON(E, "earlier-losses='2'", R(e1, 30, 5, "")), true},
        {PLATOON(E, "earlier-losses='2'", R(e1, 30, 5, "") R(e2, 33, 5, TRUCK)), true},
        {PLATOON(E, "earlier-losses='2'", R(e1, 30, 5, "") R(e2, 33, 5, TRUCK) ABOARD(e3, e2)), false},
        {PLATOON(E, "earlier-losses='1'", R(e1, 30, 5, "") R(e2, 33, 5, TRUCK "status='destroyed'")), true},
        {PLATOON(E, "earlier-losses='2'", R(e1, 30, 5, TANK) R(e2, 33, 5, TANK "status='bogged'")), false},
        {PLATOON(E, "earlier-losses='2'", R(e1, 30, 5, TANK) R(e2, 33, 5, TANK "status='bailed'")), true},
        {PLATOON(E, "earlier-losses='1'", R(e1, 30, 5, TANK) R(e2, 33, 5, TANK "status='bailed'")), false},
        {PLATOON(E, "earlier-losses='2'", R(e1, 30, 5, "") R(e2, 33, 5, INDEPENDENT)), true},
        {PLATOON(E, "earlier-losses='2'", R(e1, 30, 5, BUNKER)), false},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *red = g_strconcat(D1(""), cases[i].platoon, NULL);
        PLAYED(table, A1(""), red, "", "morale=3");
        g_assert_cmpint(has_status(&table, "e1", "fled"), ==, cases[i].tests);
    }
}

static void defenders_before_the_breakthrough_and_the_attacker_last(void)
{
    /* Each side takes a hit before the defenders run; the cavalry then ride on into e1. */
    PLAYED(table, BLUE(B(a1, 10, 20, CAVALRY) B(a2, 12.5, 20, CAVALRY)),
           RED(R(d0, 7, 15, TANK) R(d1, 10, 16, "") R(d2, 12.5, 16, "")) PLATOON(E, "", R(e1, 10, 25, "")),
           "",
           "allocate=d2 allocate=a2 response=counterattack strike=1,6,1,6,6,6 motivation=6,6,1 "
           "follow-up=breakthrough");
    const BayEvent *defenders = nth(&table, BAY_EVENT_STATUS, "pin", "D", 0);
    const BayEvent *breakthrough = nth(&table, BAY_EVENT_NOTE, "breakthrough", "A", 0);
    const BayEvent *attackers = nth(&table, BAY_EVENT_STATUS, "pin", "A", 0);
    g_assert_true(defenders < breakthrough &&
                  breakthrough < nth(&table, BAY_EVENT_NOTE, "consolidate", "A", 0));
    g_assert_true(nth(&table, BAY_EVENT_NOTE, "consolidate", "A", 0) < attackers);
}

static void each_finds_the_table_as_the_last_left_it(void)
{
    const char *blue = A1("") PLATOON(B, "", B(b1, 14, 16, ""));
    const char *red = RED(R(d0, 10, 14.5, "") ARMED(d1, 10, 16, "", "range='16' rof='5'")
                              R(d2, 30, 5, "status='destroyed'"));
    PLAYED(table, blue, red, ORDERS("<assault by='A B'/>"), "defensive-fire=6,6,6,6,6 strike=6 allocate=d1");
    assert_outcome(table, "repulsed");
    assert_who(table, NOTE, "charge.assaulted", "D D");
    assert_who(table, ROLL, "strike", "b1");
    assert_who(table, ROLL, "morale", "D");
}

static void reaching_only_a_helpless_vehicle_is_no_win(void)
{
    PLAYED(table, BLUE(B(a1, 10, 20, "") B(a2, 30, 17, TANK "status='bogged'")),
           RED(R(d0, 24, 17, "") R(d1, 10, 16, TRUCK)), "", "response=counterattack");
    assert_outcome(table, "attacker-wins");
    assert_is_not(table, "a2", "captured");
}

static void out_of_sight_and_left_behind(void)
{
    PLAYED(table, A1(""), RED(R(d1, 10, 16, "") R(d2, 15, 17, TRUCK "status='bogged'")),
           TERRAIN("<line id='high' type='wall' sight='blocks' points='13,12 13,22'/>"), "");
    assert_who(table, STATUS, "capture.abandoned", "d2");
}

static void passengers_carried_off_count_whatever_the_order(void)
{
    const char *riders = PLATOON(F, "", R(f0, 40, 5, "") ABOARD(f1, e1) ABOARD(f2, e1));
    const char *trucks = PLATOON(E, "earlier-losses='1'", R(e1, 30, 5, TRUCK));
    for (int order = 0; order < 2; order++) {
        g_autofree char *red =
            g_strconcat(D1(""), order == 0 ? riders : trucks, order == 0 ? trucks : riders, NULL);
        PLAYED(table, A1(""), red, "", "morale=1*");
        assert_who(table, ROLL, "morale", "E F");
    }
}

static void away_from_a_bailed_tank_will_do(void)
{
    /* d2 has a bailed tank to its south and another to its east; the one that still works is to its west. */
    PLAYED(
        table,
        BLUE(B(a1, 10, 17, TANK) B(a2, 14, 17, TANK "status='bailed'") B(a3, 17, 16, TANK "status='bailed'")),
        RED(R(d1, 10, 16, "") R(d2, 14, 16, "")), "", "");
    assert_is_not(table, "d2", "captured");
    g_assert_cmpfloat(pose_of(&table, "d2").at.y, <, 13);
}

static void by_default_they_go_back_the_way_they_came(void)
{
    PLAYED(table, BLUE(B(a1, 10, 20, TANK) B(a2, 14, 20, TANK)),
           RED(R(d1, 10, 16, "") R(d2, 14, 16, "") R(d3, 12, 17, "")), "", "red:response=counterattack");
    g_assert_cmpfloat(pose_of(&table, "a1").at.y, >, 27);
    g_assert_cmpfloat(pose_of(&table, "a2").at.y, >, 27);
}

const RuleCase leaving_cases[] = {
    CASE("win.tanks", only_vehicles_near_is_a_win_for_tanks),
    CASE("capture.abandoned", helpless_vehicles_neither_resist_nor_escape),
    CASE("capture.tanks", tanks_take_only_helpless_vehicles),
    CASE("motivation.tanks", always_test_and_pinned_on_failure),
    CASE("motivation.once", no_terror_in_a_counterattack),
    CASE("motivation.commander", a_failed_test_is_rolled_again),
    CASE("capture.cavalry", ridden_down_within_eight_inches),
    CASE("break-off.tanks", any_way_but_not_within_two_inches),
    CASE("break-off.tanks", within_four_inches_is_capture_unless_spared),
    CASE("counterattack.reach", sixteen_inches_from_the_assaulting_teams),
    CASE("counterattack", one_that_gets_nowhere_is_no_win),
    CASE("morale", what_counts_as_lost_and_as_fighting),
    CASE("pin", defenders_before_the_breakthrough_and_the_attacker_last),
    CASE("launch.in-turn", each_finds_the_table_as_the_last_left_it),
    CASE("counterattack", reaching_only_a_helpless_vehicle_is_no_win),
    CASE("capture.abandoned", out_of_sight_and_left_behind),
    CASE("morale", passengers_carried_off_count_whatever_the_order),
    CASE("break-off.away", away_from_a_bailed_tank_will_do),
    CASE("break-off.tanks", by_default_they_go_back_the_way_they_came),
    {NULL},
};
