/* Who can assault what, and what earlier events allow. Guide I and II.A. */
#include "tests/rules/fow2/cases.h"

#define TERROR "launch.tank-terror"

static void cavalry_launch_and_charge_eight_inches(void)
{
    PLAYED(at, BLUE(B(a1, 10, 25, CAVALRY)), D1(""), "", "strike=6");
    assert_who(at, NOTE, "launch.cavalry", "A");
    assert_close(pose_of(&at, "a1").at.y, 17);
    assert_outcome(at, "attacker-wins");
    PLAYED(beyond, BLUE(B(a1, 10, 25.01, CAVALRY)), D1(""), "", "");
    assert_refused(beyond, "launch.reach");
    /* A team on foot among them still has 4". */
    PLAYED(mixed, BLUE(B(a1, 10, 25, CAVALRY) B(a2, 14, 25, "")), D1(""), "", "strike=6");
    g_assert_cmpfloat(bay_distance(pose_of(&mixed, "a2").at, bay_vec(14, 25)), <=, 4.001);
}

static void cavalry_break_through_and_consolidate_eight_inches(void)
{
    PLAYED(at, A1(CAVALRY), D1("") PLATOON(E, "", R(e1, 10, 8, "")), "", "strike=6* follow-up=breakthrough");
    assert_is(at, "e1", "destroyed");
    PLAYED(beyond, A1(CAVALRY), D1("") PLATOON(E, "", R(e1, 10, 7.99, "")), "",
           "strike=6* follow-up=breakthrough");
    assert_is_not(beyond, "e1", "destroyed");
    SET_UP(table, A1(CAVALRY), D1(""), "");
    table_play_until(&table, "strike=6", "consolidate");
    assert_move(table, 18, 17, 0, "legal");
    assert_move(table, 18.01, 17, 0, "move.path");
}

static void a_test_before_charging_tanks(void)
{
    PLAYED(passed, A1(""), D1(TANK), "", "tank-terror=4");
    assert_who(passed, MOVE, "charge.closest-first", "a1");
    assert_who(passed, ROLL, TERROR, "A");
    PLAYED(failed, A1(""), D1(OPEN_TOPPED), "", "tank-terror=3");
    assert_refused(failed, TERROR);
    assert_who(failed, MOVE, "charge.closest-first", "");
    /* The tank is far away, but in the platoon that is charged. */
    PLAYED(platoon, A1(CAVALRY), RED(R(d1, 10, 16, "") R(d2, 30, 16, TANK)), ORDERS("<assault by='A'/>"),
           "tank-terror=3");
    assert_refused(platoon, TERROR);
}

static void only_working_armoured_tanks_frighten_and_only_infantry(void)
{
    const char *const harmless[] = {D1(UNARMOURED), D1(TRUCK "armour='1/0/0'"), D1(TANK "status='bailed'"),
                                    D1(TANK "status='bogged'")};
    for (size_t i = 0; i < G_N_ELEMENTS(harmless); i++) {
        PLAYED(table, A1(""), harmless[i], "", "tank-terror=1*");
        assert_who(table, MOVE, "charge.closest-first", "a1");
    }
    PLAYED(tanks, A1(TANK), RED(R(d1, 10, 16, "") R(d2, 13, 16, TANK)), "", "tank-terror=1*");
    assert_who(tanks, ROLL, TERROR, "");
}

static void ending_within_two_inches_of_a_tank(void)
{
    PLAYED(at, A1(""), D1("") PLATOON(T, "", R(t1, 14, 16, TANK)), "", "tank-terror=3");
    assert_refused(at, TERROR);
    assert_close(pose_of(&at, "a1").at.y, 20);
    SET_UP(beyond, A1(""), D1("") PLATOON(T, "", R(t1, 14.01, 16, TANK)), "");
    table_play_until(&beyond, "", "charge");
    assert_who(beyond, ROLL, TERROR, "");
    /* A charge by hand that ends nearer brings the test on. */
    answer_move(&beyond, 11, 17, 0, BAY_BY_PLAYER);
    table_play(&beyond, "tank-terror=3");
    assert_refused(beyond, TERROR);
    assert_close(pose_of(&beyond, "a1").at.y, 20);
}

static void a_late_failure_takes_back_earlier_moves(void)
{
    SET_UP(table, BLUE(B(a1, 7, 19, "") B(a2, 10, 20, "")),
           RED(R(d0, 7, 16, "") R(d1, 10, 16, "")) PLATOON(T, "", R(t1, 14.5, 16, TANK)), "");
    table_play_until(&table, "", "charge");
    answer_move(&table, 7, 17, 0, BAY_BY_PLAYER);
    answer_move(&table, 11, 17, 0, BAY_BY_PLAYER);
    table_play(&table, "tank-terror=1");
    assert_who(table, MOVE, TERROR, "a1");
    assert_close(pose_of(&table, "a1").at.y, 19);
}

static void a_breakthrough_faces_terror_and_fire_again(void)
{
    PLAYED(braved, A1(""), D1("") PLATOON(T, "", TEAM(t1, 10, 11.99, TANK, WEAPON("rof='3' traits='mg'"))),
           "", "strike=6 follow-up=breakthrough");
    assert_who(braved, ROLL, TERROR, "");
    SET_UP(table, A1(CAVALRY), D1("") PLATOON(T, "", TEAM(t1, 10, 10, TANK, WEAPON("rof='3' traits='mg'"))),
           "");
    table_play(&table, "strike=6 follow-up=breakthrough");
    assert_who(table, ROLL, TERROR, "A");
    assert_who(table, ROLL, "defensive-fire.machine-guns", "t1");
    /* Failing leaves the first win standing, and the platoon consolidates. */
    SET_UP(failed, A1(CAVALRY), D1("") PLATOON(T, "", R(t1, 10, 10, TANK)), "");
    table_play_until(&failed, "strike=6 follow-up=breakthrough tank-terror=1", "consolidate");
    assert_outcome(failed, "attacker-wins");
}

static void killed_by_shooting_can_be_charged(void)
{
    PLAYED(shot, A1(""), RED(R(d1, 10, 16, "status='killed-by-shooting'") R(d2, 10, 12.5, "")), "", "");
    assert_who(shot, NOTE, "launch.too-successful", "A");
    g_assert_cmpstr(outcome(&shot), !=, "no-assault");
    assert_is(shot, "d1", "destroyed");
    assert_close(pose_of(&shot, "a1").at.y, 17);
    assert_who(shot, NOTE, "charge.assaulted", "D");
    PLAYED(earlier, A1(""), RED(R(d1, 10, 16, "status='destroyed'") R(d2, 10, 12.5, "")), "", "");
    assert_refused(earlier, "launch.reach");
    PLAYED(too_far, BLUE(B(a1, 10, 21.01, "")), D1("status='killed-by-shooting'"), "", "");
    assert_refused(too_far, "launch.reach");
}

static void infantry_charge_every_kind(void)
{
    const char *const enemies[] = {D1(UNARMOURED), D1(TRUCK),        D1(BUNKER),
                                   D1(CAVALRY),    D1("kind='gun'"), D1(OPEN_TOPPED)};
    for (size_t i = 0; i < G_N_ELEMENTS(enemies); i++) {
        PLAYED(table, A1(""), enemies[i], "", "strike=6 assault-save=1");
        assert_is(table, "d1", "destroyed");
    }
}

static void tanks_charge_and_hit_no_vehicle(void)
{
    PLAYED(tank, A1(TANK), D1(TANK), "", "");
    assert_refused(tank, "launch.tanks");
    PLAYED(truck, A1(TANK), D1(TRUCK), "", "");
    assert_refused(truck, "launch.tanks");
    SET_UP(mixed, A1(TANK), RED(R(d1, 10, 16, "") R(d2, 12.5, 18, TRUCK)), "");
    g_assert_cmpint(table_play_until(&mixed, "", "charge")->prompt.other, ==, team(&mixed, "d1"));
    assert_move(mixed, 12.5, 19, 0, "launch.tanks");
    table_play_until(&mixed, "strike=6", "allocate");
    assert_team(mixed, "d1", "legal");
    assert_team(mixed, "d2", "launch.tanks");
}

static void bunkers_only_by_option(void)
{
    PLAYED(barred, A1(TANK), D1(BUNKER), "", "");
    assert_refused(barred, "launch.tanks");
    PLAYED(allowed, A1(TANK), D1(BUNKER), OPTION("tanks-assault-bunkers", "yes"), "strike=6");
    assert_is(allowed, "d1", "destroyed");
}

static void unarmoured_tanks_never_charge_and_always_leave(void)
{
    PLAYED(charging, A1(UNARMOURED), D1(""), "", "");
    assert_refused(charging, "launch.unarmoured");
    PLAYED(thin, A1("kind='tank' armour='0/0/0'"), D1(""), "", "strike=6");
    assert_outcome(thin, "attacker-wins");

    const char *red = RED(R(d1, 10, 16, "") TEAM(d2, 14, 15, UNARMOURED, WEAPON("rof='3' traits='mg'")));
    PLAYED(alone, A1(""), red, "", "response=counterattack strike=1,6");
    assert_who(alone, ROLL, "defensive-fire.machine-guns", "d2");
    assert_who(alone, MOVE, "break-off.tanks", "d2");
    assert_outcome(alone, "defender-wins");
    PLAYED(together, A1(""), red, OPTION("unarmoured-tanks", "platoon"), "response=counterattack strike=1,6");
    assert_outcome(together, "attacker-wins");
}

static void stalled_vehicles_do_nothing(void)
{
    PLAYED(bailed, A1(TANK "status='bailed'"), D1(""), "", "");
    assert_refused(bailed, "launch.bailed-or-bogged");
    PLAYED(bogged, BLUE(B(a1, 10, 20, TANK) B(a2, 13, 17, TANK "status='bogged'")), D1(""), "", "");
    assert_who(bogged, ROLL, "strike", "a1");
    assert_close(pose_of(&bogged, "a2").at.x, 13);
    PLAYED(defending, A1(""),
           RED(R(d1, 10, 16, "") TEAM(d2, 13, 17, TANK "status='bogged'", WEAPON("rof='3' traits='mg'"))), "",
           "response=counterattack strike=1,6");
    assert_who(defending, ROLL, "defensive-fire.machine-guns", "");
    assert_who(defending, ROLL, "strike", "a1 d1");
}

static void transports_only_leave_or_consolidate(void)
{
    PLAYED(charging, A1(TRUCK), D1(""), "", "");
    assert_refused(charging, "launch.transports");
    PLAYED(alone, A1(""), D1(TRUCK), "", "response=counterattack");
    assert_who(alone, MOVE, "break-off.away", "d1");
    SET_UP(escorted, A1(""), RED(R(d1, 10, 16, "") R(d2, 13, 17, TRUCK)), "");
    table_play_until(&escorted, "response=counterattack strike=1,6", "consolidate");
    assert_who(escorted, ROLL, "strike", "a1 d1");
    assert_close(pose_of(&escorted, "d2").at.x, 13);
    answer_move(&escorted, 10, 16, 180, BAY_BY_PLAYER);
    assert_move(escorted, 13, 13, 180, "legal");
}

static void passengers_take_no_part(void)
{
    PLAYED(charging, BLUE(ABOARD(a1, t1)) PLATOON(T, "", B(t1, 10, 20, TRUCK)), D1(""), "", "");
    assert_refused(charging, "launch.passengers");
    SET_UP(table, A1(""), D1(TRUCK) PLATOON(P, "", ABOARD(p1, d1)), "");
    table_play_until(&table, "strike=6", "allocate");
    assert_who(table, NOTE, "charge.assaulted", "D");
    assert_who(table, ROLL, "defensive-fire.to-hit", "");
    assert_team(table, "p1", "answer");
    /* They go where their vehicle goes. */
    PLAYED(driven, A1(""), D1(TRUCK) PLATOON(P, "", ABOARD(p1, d1)), "", "");
    assert_close(pose_of(&driven, "p1").at.y, 8);
    assert_is_not(driven, "p1", "captured");
}

static void independent_teams_attack_only_with_a_platoon(void)
{
    PLAYED(alone, A1(INDEPENDENT), D1(""), "", "");
    assert_refused(alone, "launch.independent");
    const char *both = ORDERS("<assault by='A H' on='D'/>");
    PLAYED(near, A1("") PLATOON(H, "", B(h1, 16, 20, INDEPENDENT)), D1(""), both, "");
    assert_who(near, MOVE, "charge.close-up", "h1");
    PLAYED(far, A1("") PLATOON(H, "", B(h1, 16.01, 20, INDEPENDENT)), D1(""), both, "");
    assert_who(far, MOVE, "charge.close-up", "");
    PLAYED(linked, A1("") PLATOON(H, "joined='A'", B(h1, 16, 20, INDEPENDENT)), D1(""), "", "");
    assert_who(linked, MOVE, "charge.close-up", "h1");
}

static void assaulted_they_join_or_leave(void)
{
    PLAYED(near, A1(""), D1(INDEPENDENT) PLATOON(E, "", R(e1, 10, 11, "")), "",
           "response=counterattack strike=1,6");
    assert_who(near, NOTE, "charge.assaulted", "E");
    assert_outcome(near, "defender-wins");
    PLAYED(far, A1(""), D1(INDEPENDENT) PLATOON(E, "", R(e1, 10, 10.99, "")), "",
           "response=counterattack strike=1,6");
    assert_who(far, NOTE, "charge.assaulted", "D");
    assert_outcome(far, "attacker-wins");
    PLAYED(choice, A1(""),
           D1(INDEPENDENT) PLATOON(E, "", R(e1, 10, 11.5, "")) PLATOON(F, "", R(f1, 13.5, 11.5, "")), "",
           "join=f1");
    assert_who(choice, NOTE, "charge.assaulted", "F");
}

#define TWO_PLATOONS D1("") PLATOON(E, "", R(e1, 13, 16, ""))

static void only_platoons_shot_at_may_be_touched(void)
{
    PLAYED(other, PLATOON(A, "shot-at='E'", B(a1, 10, 20, "")), TWO_PLATOONS, "", "");
    assert_refused(other, "charge.shot-at");
    SET_UP(same, PLATOON(A, "shot-at='D'", B(a1, 10, 20, "") B(a2, 10, 21.5, "")), TWO_PLATOONS, "");
    table_play_until(&same, "", "charge");
    assert_move(same, 12.5, 17, 0, "charge.shot-at");
    /* Within 2" of e1 on the way to d1. */
    assert_move(same, 10.9, 17, 0, "legal");
    /* One team's shooting binds the teams of its platoon that did not shoot. */
    PLAYED(shared, BLUE(B(a1, 10, 20, "") B(a2, 30, 30, "shot-at='e1'")), TWO_PLATOONS, "", "");
    assert_refused(shared, "charge.shot-at");
    PLAYED(either, A1("shot-at='D E'"), TWO_PLATOONS, "", "");
    assert_who(either, MOVE, "charge.closest-first", "a1");
}

static void a_team_nearest_to_another_platoon_gives_cover(void)
{
    const char *blue = PLATOON(A, "shot-at='D'", B(a1, 10, 20, "") B(a2, 13, 19.5, ""));
    PLAYED(table, blue, TWO_PLATOONS, "", "defensive-fire=6*");
    assert_who(table, NOTE, "charge.not-shot-at", "a2");
    assert_who(table, HIT, "defensive-fire.allocate", "a1 a1");
    assert_who(table, ROLL, "strike", "a1");
    PLAYED(silent, BLUE(B(a1, 10, 20, "") B(a2, 13, 19.5, "")), TWO_PLATOONS, "", "");
    assert_who(silent, ROLL, "strike", "a1 a2");
    /* In a counterattack it is free to go for anyone. */
    PLAYED(later, blue, TWO_PLATOONS, "", "response=counterattack strike=1,1,1,6*");
    g_assert_cmpint(count(&later, BAY_EVENT_ROLL, "strike", "a2"), >, 0);
}

static void shooting_does_not_bind_a_breakthrough(void)
{
    PLAYED(table, PLATOON(A, "shot-at='D'", B(a1, 10, 20, "") B(a2, 20, 20, "status='full-rof'")),
           D1("") PLATOON(E, "", R(e1, 20, 16, "")), "", "strike=6* follow-up=breakthrough");
    assert_is(table, "e1", "destroyed");
}

static void a_platoon_that_broke_off_can_be_charged_again(void)
{
    PLAYED(table, A1(TANK), RED(R(d1, 10, 16, "") R(d2, 10, 13, "kind='gun' traits='immobile'")),
           TERRAIN("<line id='high' type='wall' sight='blocks' points='8,14.5 12,14.5'/>"),
           "strike=6* follow-up=breakthrough");
    assert_who(table, NOTE, "breakthrough", "A");
    assert_who(table, NOTE, "charge.assaulted", "D D");
}

static void the_fallen_are_charged_under_the_usual_limits(void)
{
    const char *blue = PLATOON(A, "shot-at='D'", B(a1, 10, 20, "") B(a2, 17, 20, ""));
    PLAYED(table, blue, D1("status='killed-by-shooting'") PLATOON(E, "", R(e1, 17, 16, "")), "", "");
    assert_who(table, NOTE, "charge.not-shot-at", "a2");
    assert_outcome(table, "attacker-wins");
    PLAYED(tanks, A1(""), RED(R(d1, 10, 16, "status='killed-by-shooting'") R(d2, 30, 16, TANK)), "",
           "tank-terror=1");
    assert_refused(tanks, TERROR);
    PLAYED(wreck, A1(""), D1(TANK "status='killed-by-shooting'"), "", "tank-terror=1");
    assert_outcome(wreck, "attacker-wins");
}

static void joining_lifts_no_pin_and_needs_an_assault(void)
{
    PLAYED(pinned, A1("") PLATOON(H, "joined='A' status='pinned'", B(h1, 13, 19, INDEPENDENT)), D1(""), "",
           "");
    assert_who(pinned, ROLL, "strike", "a1");
    PLAYED(firing, A1(""),
           D1("") PLATOON(H, "status='pinned'", ARMED(h1, 13, 16, INDEPENDENT, "range='16' rof='3'")), "",
           "");
    g_assert_cmpint(nth(&firing, BAY_EVENT_ROLL, "defensive-fire.to-hit", "h1", 0)->roll.count, ==, 1);
    /* F is named first and is near h1, but is out of reach of the enemy. */
    PLAYED(second, PLATOON(F, "", B(f1, 16, 26, "")) A1("") PLATOON(H, "", B(h1, 14, 23, INDEPENDENT)),
           D1(""), ORDERS("<assault by='F A H'/>"), "");
    assert_who(second, MOVE, "charge.close-up", "h1");
}

static void each_is_a_platoon_of_one(void)
{
    PLAYED(table, A1(""), RED(R(d1, 10, 16, INDEPENDENT) R(d2, 20, 10, INDEPENDENT)), "", "");
    assert_who(table, ROLL, "defensive-fire.to-hit", "d1");
    assert_who(table, MOVE, "break-off.away", "d1");
}

static void the_tape_rules_on_their_charge(void)
{
    SET_UP(table, BLUE(B(a1, 10, 24.5, CAVALRY)), D1(""), "");
    const BayVerdict horse = measure(&table, "a1", "d1");
    const BayVerdict foot = measure(&table, "d1", "a1");
    g_autofree char *from_horse = bay_verdict_summary(table.file.scenario, &horse);
    g_autofree char *from_foot = bay_verdict_summary(table.file.scenario, &foot);
    g_assert_cmpstr(from_horse, ==, "7.50″ · within 8″ by 0.50″");
    g_assert_cmpstr(from_foot, ==, "7.50″ · within 16″ by 8.50″");
}

const RuleCase launch_cases[] = {
    CASE("launch.cavalry", cavalry_launch_and_charge_eight_inches),
    CASE("launch.cavalry", cavalry_break_through_and_consolidate_eight_inches),
    CASE("launch.tank-terror", a_test_before_charging_tanks),
    CASE("launch.tank-terror", only_working_armoured_tanks_frighten_and_only_infantry),
    CASE("launch.tank-terror", ending_within_two_inches_of_a_tank),
    CASE("launch.tank-terror", a_late_failure_takes_back_earlier_moves),
    CASE("breakthrough", a_breakthrough_faces_terror_and_fire_again),
    CASE("launch.too-successful", killed_by_shooting_can_be_charged),
    CASE("launch.infantry", infantry_charge_every_kind),
    CASE("launch.tanks", tanks_charge_and_hit_no_vehicle),
    CASE("launch.tanks", bunkers_only_by_option),
    CASE("launch.unarmoured", unarmoured_tanks_never_charge_and_always_leave),
    CASE("launch.bailed-or-bogged", stalled_vehicles_do_nothing),
    CASE("launch.transports", transports_only_leave_or_consolidate),
    CASE("launch.passengers", passengers_take_no_part),
    CASE("launch.independent", independent_teams_attack_only_with_a_platoon),
    CASE("launch.independent", assaulted_they_join_or_leave),
    CASE("charge.shot-at", only_platoons_shot_at_may_be_touched),
    CASE("charge.not-shot-at", a_team_nearest_to_another_platoon_gives_cover),
    CASE("breakthrough", shooting_does_not_bind_a_breakthrough),
    CASE("breakthrough", a_platoon_that_broke_off_can_be_charged_again),
    CASE("launch.too-successful", the_fallen_are_charged_under_the_usual_limits),
    CASE("launch.independent", joining_lifts_no_pin_and_needs_an_assault),
    CASE("launch.independent", each_is_a_platoon_of_one),
    CASE("launch.cavalry", the_tape_rules_on_their_charge),
    {NULL},
};
