/* From the first blow to platoon morale. Unless a case says otherwise, a1 charges d1 and stops at (10, 17).
 */
#include "tests/rules/fow2/cases.h"

#define LONE_BLUE BLUE(B(a1, 10, 20, ""))
#define FRONT R(d1, 10, 16, "")
#define LEADER(x, y) R(d0, x, y, "traits='leader'")
#define HIT "allocate.even"

static void a_skill_test_each(void)
{
    const char *const blue[] = {PLATOON(A, "skill='conscript'", B(a1, 10, 20, "")), LONE_BLUE,
                                PLATOON(A, "skill='veteran'", B(a1, 10, 20, ""))};
    const char *const scripts[] = {"strike=5", "strike=4", "strike=3", "strike=2"};
    for (int skill = 0; skill < 3; skill++) {
        g_auto(Table) hit = table_played(blue[skill], RED(FRONT), "", scripts[skill]);
        g_auto(Table) miss = table_played(blue[skill], RED(FRONT), "", scripts[skill + 1]);
        g_assert_true(has_status(&hit, "d1", "destroyed"));
        g_assert_false(has_status(&miss, "d1", "destroyed"));
    }
}

static void within_two_inches_and_in_sight(void)
{
    /* Closing up 4" leaves a2 exactly 2" from d1, and a3 a hair more. */
    g_auto(Table) table = table_played(BLUE(B(a1, 10, 20, "") B(a2, 18, 16, "") B(a3, 1.99, 16, "")),
                                       RED(FRONT), OPTION("close-up", "enemy"), "");
    g_assert_cmpstr(who(&table, BAY_EVENT_ROLL, "strike"), ==, "a1 a2");

    g_auto(Table) hidden = table_played(
        BLUE(B(a1, 10, 20, "") B(a2, 10, 13.5, "")), RED(FRONT),
        TERRAIN("<line id='high' type='wall' sight='blocks' going='impassable' points='2,14.2 18,14.2'/>"),
        "close-up=stay");
    g_assert_cmpstr(who(&hidden, BAY_EVENT_ROLL, "strike"), ==, "a1");
}

static void only_near_the_team_that_hit(void)
{
    g_auto(Table) table =
        table_new(BLUE(B(a1, 10, 17, "")), RED(FRONT R(d2, 14, 17, "") R(d3, 5.99, 17, "")), "");
    g_assert_cmpint(table_play_until(&table, "strike=6", "allocate")->side, ==, 1);
    g_assert_cmpstr(judge_team(&table, "d1"), ==, "legal");
    g_assert_cmpstr(judge_team(&table, "d2"), ==, "legal");
    g_assert_cmpstr(judge_team(&table, "d3"), ==, "allocate.reach");
    g_assert_cmpstr(judge_team(&table, "a1"), ==, "answer");
    answer_team(&table, "d3", BAY_BY_REFEREE);
    table_play(&table, "");
    g_assert_true(has_status(&table, "d3", "destroyed"));
}

static void a_hit_must_leave_room_for_the_next(void)
{
    /* a1 reaches d1 and d2, but a2 only d2. So a1's hit must go to d1, though d1 is the leader. */
    g_auto(Table) table =
        table_new(BLUE(B(a1, 10, 17, "") B(a2, 14.5, 17, "")), RED(FRONT R(d2, 13, 16, "")), "");
    table_play_until(&table, "strike=6,6", "allocate");
    g_assert_cmpstr(judge_team(&table, "d2"), ==, HIT);
    table_play(&table, "allocate=d2");
    g_assert_cmpstr(who(&table, BAY_EVENT_HIT, HIT), ==, "d1 d2");
}

static void spare_hits_are_wasted_and_the_leader_is_spared(void)
{
    g_auto(Table) wasted = table_played(BLUE(B(a1, 10, 17, "") B(a2, 12, 16, "")),
                                        RED(FRONT R(d2, 10, 5, "")), "", "strike=6,6");
    g_assert_cmpstr(who(&wasted, BAY_EVENT_HIT, HIT), ==, "d1 d1");
    g_auto(Table) spared = table_played(LONE_BLUE, RED(FRONT R(d2, 13, 16, "")), "", "strike=6");
    g_assert_cmpstr(who(&spared, BAY_EVENT_HIT, HIT), ==, "d2");
}

static void cover_is_no_help(void)
{
    g_auto(Table) table = table_played(LONE_BLUE, RED(R(d1, 10, 16, "kind='gun' status='dug-in'")), "",
                                       "strike=4 save=6* assault-save=6*");
    g_assert_cmpstr(who(&table, BAY_EVENT_STATUS, "save.none"), ==, "d1");
}

static void into_the_gap(void)
{
    const char *wall = TERRAIN(LINE(wall, wall, "0,16.7 30,16.7"));
    g_auto(Table) over = table_played(LONE_BLUE, RED(FRONT), wall, "strike=6");
    assert_close(pose_of(&over, "a1").at.y, 16);
    /* d2 is 5.3" from a1 at the wall, but 4" from d1's place: advancing costs the win, so the default stays.
     */
    g_auto(Table) wise = table_played(LONE_BLUE, RED(FRONT LEADER(10, 11)), wall, "strike=6");
    assert_close(pose_of(&wise, "a1").at.y, 17.325);
    g_assert_cmpint(count(&wise, BAY_EVENT_ROLL, "motivation", NULL), ==, 0);
    g_auto(Table) bold = table_played(LONE_BLUE, RED(FRONT LEADER(10, 11)), wall, "strike=6 advance=advance");
    g_assert_cmpint(count(&bold, BAY_EVENT_ROLL, "motivation", "D"), ==, 1);
}

static void nobody_within_four_inches(void)
{
    g_auto(Table) won = table_played(LONE_BLUE, RED(FRONT LEADER(10, 11.99)), "", "strike=6");
    g_assert_cmpstr(outcome(&won), ==, "attacker-wins");
    g_assert_cmpint(count(&won, BAY_EVENT_ROLL, "motivation", NULL), ==, 0);
    g_auto(Table) not_yet = table_played(LONE_BLUE, RED(FRONT LEADER(10, 12)), "", "strike=6");
    g_assert_cmpint(count(&not_yet, BAY_EVENT_ROLL, "motivation", "D"), ==, 1);
}

#define SHED TERRAIN(AREA(shed, building, "6,13 14,13 14,15 6,15"))

static void sight_matters_only_by_option(void)
{
    g_auto(Table) written = table_played(LONE_BLUE, RED(FRONT LEADER(10, 12.3)), SHED, "strike=6");
    g_assert_cmpint(count(&written, BAY_EVENT_ROLL, "motivation", "D"), ==, 1);
    g_auto(Table) optional = table_played(LONE_BLUE, RED(FRONT LEADER(10, 12.3)),
                                          SHED OPTION("win-needs-sight", "yes"), "strike=6");
    g_assert_cmpint(count(&optional, BAY_EVENT_ROLL, "motivation", "D"), ==, 0);
}

static void by_rating(void)
{
    const char *const red[] = {PLATOON(D, "motivation='reluctant'", FRONT LEADER(10, 13)),
                               RED(FRONT LEADER(10, 13)),
                               PLATOON(D, "motivation='fearless'", FRONT LEADER(10, 13))};
    for (int rating = 0; rating < 3; rating++) {
        for (int fails = 0; fails < 2; fails++) {
            g_autofree char *script =
                g_strdup_printf("strike=6 motivation=%d red:response=counterattack", 5 - rating - fails);
            g_auto(Table) table = table_played(LONE_BLUE, red[rating], "", script);
            g_assert_cmpint(count(&table, BAY_EVENT_NOTE, "counterattack", "D"), ==, !fails);
            g_assert_cmpint(count(&table, BAY_EVENT_MOVE, "break-off.away", "d0"), ==, fails);
        }
    }
}

static void only_platoons_that_were_hit_roll(void)
{
    g_auto(Table) table = table_played(LONE_BLUE, RED(FRONT LEADER(10, 13)) PLATOON(E, "", R(e1, 15, 17, "")),
                                       "", "strike=6 motivation=1 red:response=counterattack");
    g_assert_cmpstr(who(&table, BAY_EVENT_ROLL, "motivation"), ==, "D");
    g_assert_cmpstr(who(&table, BAY_EVENT_NOTE, "counterattack"), ==, "E");
    g_assert_cmpint(count(&table, BAY_EVENT_MOVE, "break-off.away", "d0"), ==, 1);
}

static void without_its_leader(void)
{
    g_auto(Table) table =
        table_played(LONE_BLUE, RED(FRONT R(d2, 10, 13, "")), "", "strike=6 response=counterattack");
    g_assert_cmpint(count(&table, BAY_EVENT_NOTE, "counterattack.leaderless", "D"), ==, 1);
    g_assert_cmpstr(outcome(&table), ==, "attacker-wins");
}

static void straight_back_a_full_move(void)
{
    g_auto(Table) table = table_new(LONE_BLUE, RED(FRONT), "");
    table_play_until(&table, "", "break-off");
    g_assert_cmpstr(judge_move(&table, 13, 13, 180), ==, "legal");
    g_assert_cmpstr(judge_move(&table, 13.1, 13, 180), ==, "break-off.away");
    g_assert_cmpstr(judge_move(&table, 10, 9.99, 180), ==, "move.path");
    table_play(&table, "");
    assert_close(pose_of(&table, "d1").at.x, 10);
    assert_close(pose_of(&table, "d1").at.y, 10);

    g_auto(Table) any = table_new(LONE_BLUE, RED(FRONT), OPTION("break-off-direction", "any"));
    table_play_until(&any, "", "break-off");
    g_assert_cmpstr(judge_move(&any, 15, 15.5, 180), ==, "legal");
}

static void guns_move_by_their_weight(void)
{
    const struct {
        const char *red;
        double y;
        bool captured;
    } guns[] = {{RED(R(d1, 10, 16, "kind='gun' traits='man-packed'")), 10, false},
                {RED(R(d1, 10, 16, "kind='gun' traits='light'")), 12, true},
                {RED(R(d1, 10, 16, "kind='gun'")), 14, true},
                {RED(R(d1, 10, 16, "kind='gun' traits='immobile'")), 16, true},
                {RED(R(d1, 10, 16, "kind='gun' move='4.01'")), 11.99, false}};
    for (size_t i = 0; i < G_N_ELEMENTS(guns); i++) {
        g_auto(Table) table = table_played(LONE_BLUE, guns[i].red, "", "");
        assert_close(pose_of(&table, "d1").at.y, guns[i].y);
        g_assert_true(has_status(&table, "d1", "captured") == guns[i].captured);
    }
}

static void the_default_finds_a_narrow_escape(void)
{
    /* Straight back, a 4" move ends exactly 4" away. Turning the long base takes it half an inch further. */
    g_auto(Table) turned = table_played(BLUE(B(a1, 10, 17.5, "")),
                                        RED(R(d1, 10, 16, "kind='gun' traits='light' base='1x2'")), "", "");
    g_assert_false(has_status(&turned, "d1", "captured"));

    /* With a river at its back it may run along the bank. A river that it need not reach is no excuse. */
    g_auto(Table) near = table_played(BLUE(B(a1, 10, 17, "base='1x1'")), RED(FRONT),
                                      TERRAIN(LINE(r, river, "0,14.5 30,14.5")), "");
    g_assert_false(has_status(&near, "d1", "captured"));
    g_auto(Table) far = table_new(LONE_BLUE, RED(FRONT), TERRAIN(LINE(r, river, "0,10 30,10")));
    table_play_until(&far, "", "break-off");
    g_assert_cmpstr(judge_move(&far, 15, 15, 180), ==, "break-off.away");
}

static void off_the_table(void)
{
    g_auto(Table) table = table_new(BLUE(B(a1, 10, 6, "")), RED(R(d1, 10, 2, "")), "");
    table_play_until(&table, "", "break-off");
    answer_move(&table, 10, -1, 180, BAY_BY_PLAYER);
    g_assert_true(has_status(&table, "d1", "destroyed"));
}

static void never_closer_and_never_into_four_inches(void)
{
    /* c1 is not in the assault, and 4" from the place that a straight 6" move would reach. */
    g_auto(Table) table = table_new(LONE_BLUE PLATOON(C, "", B(c1, 10, 5, "")), RED(FRONT), "");
    table_play_until(&table, "", "break-off");
    g_assert_cmpstr(judge_move(&table, 10, 10, 180), ==, "break-off.keep-clear");
    g_assert_cmpstr(judge_move(&table, 10, 10.01, 180), ==, "legal");

    g_auto(Table) beside = table_new(LONE_BLUE PLATOON(C, "", B(c1, 15, 14, "")), RED(FRONT), "");
    table_play_until(&beside, "", "break-off");
    g_assert_cmpstr(judge_move(&beside, 10, 10, 180), ==, "break-off.keep-clear");
    g_assert_cmpstr(judge_move(&beside, 7, 12, 180), ==, "legal");
}

static void within_four_inches_and_in_sight(void)
{
    g_auto(Table) table =
        table_played(LONE_BLUE, RED(FRONT R(d2, 16, 17, "") R(d3, 3.99, 17, "") R(d4, 10, 12.3, "")), SHED,
                     "break-off=stay");
    g_assert_cmpstr(who(&table, BAY_EVENT_STATUS, "capture"), ==, "d1 d2");
    g_assert_cmpstr(outcome(&table), ==, "attacker-wins");
}

static void the_sides_change_places(void)
{
    g_auto(Table) table = table_played(BLUE(B(a1, 10, 17, "")),
                                       PLATOON(D, "status='pinned' skill='veteran'",
                                               FRONT LEADER(14, 17) R(d2, 28, 17, "") R(d3, 10, 34.01, "")),
                                       "", "strike=1,3 response=counterattack consolidate=stay");
    g_assert_cmpstr(outcome(&table), ==, "defender-wins");
    g_assert_true(has_status(&table, "a1", "destroyed"));
    g_assert_cmpstr(who(&table, BAY_EVENT_ROLL, "strike"), ==, "a1 d1 d0");
    g_assert_cmpint(count(&table, BAY_EVENT_STAGE, "defensive-fire.who", NULL), ==, 1);
    assert_close(pose_of(&table, "d2").at.x, 24);
    assert_close(pose_of(&table, "d3").at.y, 34.01);
}

static void guns_strike_but_do_not_charge(void)
{
    g_auto(Table) table =
        table_played(LONE_BLUE, RED(FRONT R(d2, 13.5, 16, "kind='gun'")), "", "red:response=counterattack");
    g_assert_cmpstr(who(&table, BAY_EVENT_ROLL, "strike"), ==, "a1 d1 d2");
    assert_close(pose_of(&table, "d2").at.x, 13.5);
}

static void covering_teams_join_only_by_option(void)
{
    const char *blue = BLUE(B(a1, 10, 20, "") B(a2, 14, 16, "status='full-rof'"));
    const char *script = "strike=1,1,6 response=counterattack";
    g_auto(Table) out = table_played(blue, RED(FRONT), "", script);
    g_assert_cmpstr(who(&out, BAY_EVENT_ROLL, "strike"), ==, "a1 d1 a1");
    g_auto(Table) in = table_played(blue, RED(FRONT), OPTION("covering-teams", "join"), script);
    g_assert_cmpstr(who(&in, BAY_EVENT_ROLL, "strike"), ==, "a1 d1 a1 a2");
}

static void two_inches_from_bystanders(void)
{
    g_auto(Table) table =
        table_new(LONE_BLUE PLATOON(C, "", B(c1, 20, 17, "")), RED(FRONT R(d2, 20, 12, "")), "");
    table_play_until(&table, "response=counterattack", "close-up");
    g_assert_cmpstr(judge_move(&table, 18, 14, 180), ==, "counterattack.bystanders");
    g_assert_cmpstr(judge_move(&table, 18, 13.99, 180), ==, "legal");

    /* One that starts 1.5" away may not get any closer. */
    g_auto(Table) near =
        table_new(LONE_BLUE PLATOON(C, "", B(c1, 20, 17, "")), RED(FRONT R(d2, 20, 14.5, "")), "");
    table_play_until(&near, "response=counterattack", "close-up");
    g_assert_cmpstr(judge_move(&near, 18.5, 14.6, 180), ==, "counterattack.bystanders");
    g_assert_cmpstr(judge_move(&near, 18.5, 14.5, 180), ==, "legal");
}

static void a_hundred_rounds(void)
{
    g_auto(Table) table = table_played(LONE_BLUE, RED(FRONT), "", "response=counterattack");
    g_assert_cmpstr(outcome(&table), ==, "undecided");
    g_assert_cmpint(count(&table, BAY_EVENT_ROLL, "strike", NULL), ==, 100);
}

static void only_hand_to_hand_hits_pin(void)
{
    g_auto(Table) fire = table_played(LONE_BLUE, RED(FRONT LEADER(10, 5)) PLATOON(E, "", R(e1, 15, 17, "")),
                                      "", "defensive-fire=6 strike=6");
    g_assert_cmpstr(who(&fire, BAY_EVENT_STATUS, "pin"), ==, "D");

    /* The winner was hit too, and is pinned only after its consolidation. */
    g_auto(Table) both = table_new(BLUE(B(a1, 10, 17, "") B(a2, 12, 16, "")), RED(FRONT LEADER(40, 5)), "");
    table_play_until(&both, "strike=1,1,6,6 response=counterattack", "consolidate");
    g_assert_true(has_status(&both, "D", "pinned"));
    g_assert_false(has_status(&both, "A", "pinned"));
    table_play(&both, "");
    g_assert_true(has_status(&both, "A", "pinned"));
}

static void one_breakthrough(void)
{
    /* Advancing over the wall brings E within 4". */
    const char *red = RED(FRONT) PLATOON(E, "", R(e1, 10, 11.5, ""));
    const char *wall = TERRAIN(LINE(wall, wall, "0,16.7 30,16.7"));
    g_auto(Table) table = table_played(BLUE(B(a1, 10, 20, "") B(a2, 10, 30, "status='full-rof'")), red, wall,
                                       "strike=6* follow-up=breakthrough");
    g_assert_cmpstr(who(&table, BAY_EVENT_ROLL, "defensive-fire.to-hit"), ==, "d1 e1");
    g_assert_true(has_status(&table, "e1", "destroyed"));
    g_assert_cmpint(count(&table, BAY_EVENT_CHOICE, "breakthrough", NULL), ==, 1);
    assert_close(pose_of(&table, "a2").at.y, 26);
    g_auto(Table) plain = table_played(LONE_BLUE, red, wall, "strike=6*");
    g_assert_false(has_status(&plain, "e1", "destroyed"));
}

static void four_inches_any_way_but_clear_of_the_enemy(void)
{
    g_auto(Table) table = table_new(LONE_BLUE, RED(FRONT LEADER(10, 11)), "");
    table_play_until(&table, "strike=6", "consolidate");
    g_assert_cmpstr(judge_move(&table, 10, 21, 90), ==, "legal");
    g_assert_cmpstr(judge_move(&table, 10, 21.01, 90), ==, "move.path");
    g_assert_cmpstr(judge_move(&table, 10, 14.01, 0), ==, "legal");
    g_assert_cmpstr(judge_move(&table, 10, 14, 0), ==, "consolidate");
}

static void a_team_too_near_must_get_clear(void)
{
    /* d0 breaks off without moving, and is not captured, since the high wall hides it. */
    g_auto(Table) table =
        table_new(LONE_BLUE, RED(FRONT LEADER(10, 14.5)),
                  TERRAIN("<line id='high' type='wall' sight='blocks' points='2,15.2 18,15.2'/>"));
    answer_move(&table, 10, 17, 0, BAY_BY_PLAYER);
    table_play_until(&table, "strike=6 break-off=stay", "consolidate");
    g_assert_cmpstr(judge_move(&table, 10, 17, 0), ==, "consolidate");
    table_play(&table, "");
    g_assert_cmpfloat(gap_between(&table, "a1", "d0"), >, 2.001);
}

static void more_lost_than_fighting(void)
{
    g_auto(Table) half = table_played(LONE_BLUE, RED(FRONT LEADER(30, 5)), "", "strike=6 morale=1");
    g_assert_cmpint(count(&half, BAY_EVENT_ROLL, "morale", NULL), ==, 0);
    const char *red = RED(FRONT LEADER(30, 5) R(d2, 40, 5, "status='destroyed'"));
    g_auto(Table) holds = table_played(LONE_BLUE, red, "", "strike=6 morale=4");
    g_assert_cmpstr(who(&holds, BAY_EVENT_ROLL, "morale"), ==, "D");
    g_assert_false(has_status(&holds, "d0", "fled"));
    g_auto(Table) flees = table_played(LONE_BLUE, red, "", "strike=6 morale=3");
    g_assert_true(has_status(&flees, "d0", "fled"));
}

static void old_losses_count_unless_the_option_says_not(void)
{
    const char *red = RED(FRONT)
        PLATOON(E, "", R(e1, 30, 5, "") R(e2, 35, 5, "status='destroyed'") R(e3, 40, 5, "status='captured'"));
    g_auto(Table) guide = table_played(LONE_BLUE, red, "", "");
    g_assert_cmpstr(who(&guide, BAY_EVENT_ROLL, "morale"), ==, "E");
    g_auto(Table) later = table_played(LONE_BLUE, red, OPTION("morale-test", "after-losses"), "");
    g_assert_cmpstr(who(&later, BAY_EVENT_ROLL, "morale"), ==, "");
}

const RuleCase melee_cases[] = {
    CASE("strike", a_skill_test_each),
    CASE("strike", within_two_inches_and_in_sight),
    CASE("allocate.reach", only_near_the_team_that_hit),
    CASE("allocate.even", a_hit_must_leave_room_for_the_next),
    CASE("allocate.even", spare_hits_are_wasted_and_the_leader_is_spared),

    CASE("save.none", cover_is_no_help),
    CASE("advance", into_the_gap),
    CASE("win", nobody_within_four_inches),
    CASE("win", sight_matters_only_by_option),
    CASE("motivation", by_rating),
    CASE("motivation", only_platoons_that_were_hit_roll),
    CASE("counterattack.leaderless", without_its_leader),
    CASE("break-off.away", straight_back_a_full_move),
    CASE("break-off.away", guns_move_by_their_weight),
    CASE("break-off.off-table", off_the_table),
    CASE("break-off.away", the_default_finds_a_narrow_escape),
    CASE("break-off.keep-clear", never_closer_and_never_into_four_inches),
    CASE("capture", within_four_inches_and_in_sight),
    CASE("counterattack", the_sides_change_places),
    CASE("counterattack", guns_strike_but_do_not_charge),
    CASE("counterattack", covering_teams_join_only_by_option),
    CASE("counterattack.bystanders", two_inches_from_bystanders),
    CASE("round-limit", a_hundred_rounds),
    CASE("pin", only_hand_to_hand_hits_pin),
    CASE("breakthrough", one_breakthrough),
    CASE("consolidate", four_inches_any_way_but_clear_of_the_enemy),
    CASE("consolidate", a_team_too_near_must_get_clear),
    CASE("morale", more_lost_than_fighting),
    CASE("morale", old_losses_count_unless_the_option_says_not),
    {NULL},
};
