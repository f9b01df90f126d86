/* Hand-to-hand hits on vehicles and bunkers. Guide V.C and VI. */
#include "tests/rules/fow2/cases.h"

#define PAIR(one, two) BLUE(B(a1, 9, 17, one) B(a2, 11.5, 17, two))
#define TWO(one, two) RED(R(d1, 9, 16, one) R(d2, 11.5, 16, two))
#define TOP(n) " kind='tank' armour='9/8/" #n "' "

static void fighters_then_transports_then_the_helpless(void)
{
    const char *red = RED(R(d1, 9, 16, TANK "status='bailed'") R(d2, 11.5, 16, TRUCK) R(d3, 10, 14.5, ""));
    SET_UP(one, PAIR("", ""), red, "");
    table_play_until(&one, "strike=6,1", "allocate");
    assert_team(one, "d3", "legal");
    assert_team(one, "d2", "allocate.priority");
    assert_team(one, "d1", "allocate.priority");
    PLAYED(two, PAIR("", ""), red, "", "strike=6,6");
    assert_is(two, "d3", "destroyed");
    assert_is(two, "d2", "destroyed");
    assert_who(two, ROLL, "save.top-armour", "");
    PLAYED(piled, PAIR("", ""), red, OPTION("hit-priority", "first-class"), "strike=6,6");
    assert_who(piled, HIT, "allocate.even", "d3 d3");
}

static void the_strongest_hit_meets_the_thickest_top(void)
{
    SET_UP(table, PAIR("", "tank-assault='5'"), TWO(TOP(2), TOP(1)), "");
    g_assert_cmpint(table_play_until(&table, "strike=6,6", "allocate")->prompt.team, ==, team(&table, "a2"));
    assert_team(table, "d1", "legal");
    assert_team(table, "d2", "allocate.pairing");
    table_play(&table, "");
    g_assert_cmpint(nth(&table, BAY_EVENT_ROLL, "save.top-armour", "d1", 0)->roll.against, ==, 5);
    g_assert_cmpint(nth(&table, BAY_EVENT_ROLL, "save.top-armour", "d2", 0)->roll.against, ==, 2);

    SET_UP(level, PAIR("", "tank-assault='5'"), TWO(TOP(1), TOP(1)), "");
    table_play_until(&level, "strike=6,6", "allocate");
    assert_team(level, "d1", "legal");
    assert_team(level, "d2", "legal");
    /* With a third hit to come, the second strongest still goes to the second thickest. */
    PLAYED(three,
           BLUE(B(a1, 9, 17, "") B(a2, 11.5, 17, "tank-assault='5'") B(a3, 10, 15, "tank-assault='4'")),
           TWO(TOP(2), TOP(1)), "", "strike=6,6,6 allocate=d1");
    assert_who(three, HIT, "allocate.pairing", "d1 d2 d1");
}

static void the_table_of_odds(void)
{
    /* In sixths, destroyed and bailed, for Tank Assault 2 to 6 against Top 0 to 2. */
    const int odds[5][3][2] = {{{1, 1}, {0, 1}, {0, 0}},
                               {{2, 1}, {1, 1}, {0, 1}},
                               {{3, 1}, {2, 1}, {1, 1}},
                               {{4, 1}, {3, 1}, {2, 1}},
                               {{5, 1}, {4, 1}, {3, 1}}};
    const char *const red[] = {D1(TOP(0)), D1(TOP(1)), D1(TOP(2))};
    const char *const blue[] = {A1(""), A1("tank-assault='3'"), A1("tank-assault='4'"),
                                A1("tank-assault='5'"), A1("tank-assault='6'")};
    for (int i = 0; i < 5 * 3 * 6; i++) {
        const int *sixths = odds[i / 18][i / 6 % 3];
        const int face = 1 + i % 6;
        g_autofree char *script = g_strdup_printf("strike=6 assault-save=%d", face);
        PLAYED(table, blue[i / 18], red[i / 6 % 3], "", script);
        g_assert_cmpint(has_status(&table, "d1", "destroyed"), ==, face <= sixths[0]);
        g_assert_cmpint(has_status(&table, "d1", "bailed"), ==,
                        face > sixths[0] && face <= sixths[0] + sixths[1]);
    }
}

static void only_armour_saves(void)
{
    PLAYED(soft, A1(""), D1(TRUCK), "", "strike=6");
    assert_is(soft, "d1", "destroyed");
    PLAYED(armoured, A1(""), D1(TRUCK "armour='1/0/0'"), "", "strike=6 assault-save=3");
    assert_is_not(armoured, "d1", "destroyed");
    assert_is(armoured, "D", "pinned");
}

static void a_second_bail_is_a_motivation_test(void)
{
    PLAYED(stays, A1(""), D1(TANK "status='bailed'"), "", "strike=6 assault-save=1 motivation=4");
    assert_is_not(stays, "d1", "destroyed");
    PLAYED(runs, A1(""), D1(TANK "status='bailed'"), "", "strike=6 assault-save=1 motivation=3");
    assert_is(runs, "d1", "destroyed");
    PLAYED(bogged, A1(""), D1(TANK "status='bogged'"), "", "strike=6 assault-save=1 motivation=1");
    assert_who(bogged, ROLL, "save.bailed-again", "");
}

static void saves_are_rolled_again_and_ones_destroy(void)
{
    /* Top 1 against Tank Assault 3: a 2 ties. Against 2 a 1 would only tie. */
    const char *open = D1(TANK "status='fired-aa'");
    PLAYED(twice, A1("tank-assault='3'"), open, "", "strike=6 assault-save=3,3");
    assert_is_not(twice, "d1", "bailed");
    PLAYED(second, A1("tank-assault='3'"), open, "", "strike=6 assault-save=3,2");
    assert_is(second, "d1", "bailed");
    PLAYED(tie, A1("tank-assault='3'"), open, "", "strike=6 assault-save=2,1");
    assert_is_not(tie, "d1", "destroyed");
    PLAYED(first_one, A1(""), D1(TOP(2) "status='fired-aa'"), "", "strike=6 assault-save=1");
    assert_is(first_one, "d1", "destroyed");
    PLAYED(second_one, A1(""), open, "", "strike=6 assault-save=6,1");
    assert_is(second_one, "d1", "destroyed");
    PLAYED(shut, A1(""), D1(TANK), "", "strike=6 assault-save=6,1");
    assert_is_not(shut, "d1", "destroyed");
}

static void defensive_fire_opens_the_hatches(void)
{
    const char *red = RED(TEAM(d1, 10, 16, TANK, WEAPON("rof='3' traits='mg aa'")));
    PLAYED(fired, A1(""), red, "", "strike=6 assault-save=6,1");
    assert_is(fired, "d1", "destroyed");
    PLAYED(held, A1(""), red, "", "aa-gun=hold strike=6 assault-save=6,1");
    assert_who(held, ROLL, "defensive-fire.machine-guns", "");
    assert_is_not(held, "d1", "destroyed");
}

static void passengers_go_down_with_the_vehicle(void)
{
    const char *red = RED(R(d1, 10, 16, TRUCK "armour='1/0/0'") ABOARD(p1, d1));
    PLAYED(lost, A1(""), red, "", "strike=6 assault-save=1");
    assert_is(lost, "p1", "destroyed");
    PLAYED(saved, A1(""), red, "", "strike=6 assault-save=3");
    assert_is_not(saved, "p1", "destroyed");
    PLAYED(taken, A1(""), red, "", "strike=6 assault-save=2");
    assert_is(taken, "p1", "captured");
}

static void riders_die_of_any_hit(void)
{
    const char *red = RED(R(d1, 10, 16, TANK) ABOARD(p1, d1));
    PLAYED(hit, A1(""), red, "", "strike=6 assault-save=6");
    assert_is(hit, "p1", "destroyed");
    assert_is_not(hit, "d1", "destroyed");
    PLAYED(missed, A1(""), red, "", "");
    assert_is_not(missed, "p1", "destroyed");
    PLAYED(by_fire, BLUE(B(a1, 10, 20, TANK) ABOARD(p1, a1)), D1(""), "", "defensive-fire=6");
    assert_is(by_fire, "p1", "destroyed");
}

static void one_team_a_slit_and_pioneers_try_twice(void)
{
    PLAYED(one, PAIR("", "traits='pioneer'"), D1(BUNKER), "", "strike=3,4");
    assert_who(one, ROLL, "strike", "a2");
    assert_is(one, "d1", "destroyed");
    PLAYED(chosen, PAIR("", "traits='pioneer'"), D1(BUNKER), "", "slit=a1 strike=3,1");
    assert_who(chosen, ROLL, "strike", "a1 d1");
    assert_who(chosen, ROLL, "strike.bunkers", "");
    PLAYED(two, PAIR("", ""), D1(BUNKER "slits='2'"), "", "strike=1,4");
    assert_who(two, ROLL, "strike", "a1 a2");
    PLAYED(in_the_open, A1("traits='pioneer'"), D1(""), "", "strike=3,4");
    assert_is_not(in_the_open, "d1", "destroyed");
}

static void a_bunker_always_fights_back_on_fours(void)
{
    const char *red =
        PLATOON(D, "skill='veteran' motivation='reluctant'", R(d1, 10, 16, BUNKER "traits='turret'"));
    PLAYED(hits, A1(""), red, "", "strike=6,4 assault-save=2 motivation=1*");
    assert_outcome(hits, "defender-wins");
    assert_is(hits, "a1", "destroyed");
    PLAYED(misses, A1(""), red, "", "strike=1,3");
    assert_is_not(misses, "a1", "destroyed");
    PLAYED(turret, A1("tank-assault='3'"), red, "", "strike=6 assault-save=1");
    assert_is(turret, "d1", "destroyed");
    /* Its platoon runs, and it stays. */
    PLAYED(left, A1(""), RED(R(d0, 13, 15, "") R(d1, 10, 16, BUNKER)), "", "strike=1,4");
    assert_who(left, MOVE, "break-off.away", "d0");
    assert_is(left, "a1", "destroyed");
}

static void into_a_house_after_its_defender(void)
{
    const char *house = TERRAIN(AREA(h, building, "7,12 13,12 13,16.5 7,16.5"));
    PLAYED(table, A1(""), D1(""), house, "strike=6");
    assert_who(table, MOVE, "advance", "a1");
    assert_close(pose_of(&table, "a1").at.y, 16);
    PLAYED(horse, A1(CAVALRY), D1(""), house, "strike=6 advance=advance");
    assert_is(horse, "d1", "destroyed");
    assert_who(horse, MOVE, "advance", "");
}

static void a_defender_that_fired_at_aircraft(void)
{
    PLAYED(table, A1(""), D1(TANK "status='fired-at-aircraft'"), "", "strike=6 assault-save=6,1");
    assert_is(table, "d1", "destroyed");
    PLAYED(attacker, BLUE(B(a1, 10, 20, "") B(a2, 12.5, 16, TANK "status='fired-at-aircraft'")), D1(""), "",
           "red:response=counterattack allocate=a2 strike=1,6 assault-save=6,1");
    assert_who(attacker, ROLL, "save.top-armour", "a2");
    assert_is_not(attacker, "a2", "destroyed");
}

static void a_tie_needs_the_face_and_not_a_result(void)
{
    SET_UP(table, A1(""), D1(TANK), "");
    table_play(&table, "strike=6");
    const GArray *events = bay_play_events(table.play);
    bay_play_rewind(table.play, (int)(nth(&table, BAY_EVENT_ROLL, "save.top-armour", "d1", 0) -
                                      &g_array_index(events, BayEvent, 0)));
    BayAnswer answer;
    g_autoptr(GArray) spare = g_array_new(FALSE, FALSE, 1);
    g_assert_false(bay_parse_dice(bay_play_question(table.play), "failed", &answer, spare, NULL));
    g_assert_true(bay_parse_dice(bay_play_question(table.play), "1", &answer, spare, NULL));
    g_assert_true(bay_play_answer(table.play, &answer));
    assert_is(table, "d1", "bailed");
}

const RuleCase armour_cases[] = {
    CASE("allocate.priority", fighters_then_transports_then_the_helpless),
    CASE("allocate.pairing", the_strongest_hit_meets_the_thickest_top),
    CASE("save.top-armour", the_table_of_odds),
    CASE("save.none", only_armour_saves),
    CASE("save.bailed-again", a_second_bail_is_a_motivation_test),
    CASE("save.aa-gun", saves_are_rolled_again_and_ones_destroy),
    CASE("save.aa-gun", defensive_fire_opens_the_hatches),
    CASE("save.passengers", passengers_go_down_with_the_vehicle),
    CASE("save.riders", riders_die_of_any_hit),
    CASE("strike.bunkers", one_team_a_slit_and_pioneers_try_twice),
    CASE("strike.bunkers", a_bunker_always_fights_back_on_fours),
    CASE("advance", into_a_house_after_its_defender),
    CASE("save.aa-gun", a_defender_that_fired_at_aircraft),
    CASE("save.top-armour", a_tie_needs_the_face_and_not_a_result),
    {NULL},
};
