/* Launching an assault and charging. */
#include "tests/rules/fow2/cases.h"

#define LONE_RED RED(R(d1, 10, 16, ""))

static void assert_no_assault(const char *rule, const char *blue, const char *red, const char *rest)
{
    g_auto(Table) table = table_played(blue, red, rest, "");
    g_assert_cmpstr(outcome(&table), ==, "no-assault");
    g_assert_cmpint(count(&table, BAY_EVENT_NOTE, rule, "A"), ==, 1);
    g_assert_cmpmem(bay_play_state(table.play)->teams, sizeof(BayTeamState), table.world->start->teams,
                    sizeof(BayTeamState));
}

static void exactly_four_inches_is_in_reach(void)
{
    g_auto(Table) table = table_new(BLUE(B(a1, 10, 21, "")), LONE_RED, "");
    table_play_until(&table, "", "response");
    assert_close(pose_of(&table, "a1").at.y, 17);
    assert_no_assault("launch.reach", BLUE(B(a1, 10, 21.01, "")), LONE_RED, "");
}

static void the_named_platoon_must_be_in_reach(void)
{
    assert_no_assault("launch.reach", BLUE(B(a1, 10, 20, "")),
                      RED(R(d1, 30, 16, "")) PLATOON(E, "", R(e1, 10, 16, "")), "");
}

static void once_a_step(void)
{
    g_auto(Table) table = table_played(BLUE(B(a1, 10, 20, "")), LONE_RED,
                                       "<orders><assault by='A'/><assault by='a1'/></orders>", "");
    g_assert_cmpint(count(&table, BAY_EVENT_MOVE, "charge.closest-first", NULL), ==, 1);
    g_assert_cmpint(nth(&table, BAY_EVENT_NOTE, "launch.in-turn", "A", 0)->result.outcome, ==,
                    BAY_NO_ASSAULT);
}

static void pinned_doubled_or_digging(void)
{
    assert_no_assault("launch.barred", PLATOON(A, "status='pinned'", B(a1, 10, 20, "")), LONE_RED, "");
    assert_no_assault("launch.barred", BLUE(B(a1, 10, 20, "status='pinned'")), LONE_RED, "");
    assert_no_assault("launch.barred", PLATOON(A, "status='doubled'", B(a1, 10, 20, "")), LONE_RED, "");
    assert_no_assault("launch.barred", BLUE(B(a1, 10, 20, "status='digging-in'")), LONE_RED, "");
}

static void guns_stay_behind(void)
{
    assert_no_assault("launch.guns", BLUE(B(a1, 10, 20, "kind='gun' traits='man-packed'")), LONE_RED, "");
    g_auto(Table) table =
        table_played(BLUE(B(a1, 10, 20, "") B(a2, 13, 17, "kind='gun'")), LONE_RED, "", "strike=6");
    g_assert_cmpstr(who(&table, BAY_EVENT_NOTE, "launch.guns"), ==, "a2");
    g_assert_cmpstr(who(&table, BAY_EVENT_ROLL, "strike"), ==, "a1");
}

static void no_path_no_assault(void)
{
    assert_no_assault("launch.contact", BLUE(B(a1, 10, 20, "")), LONE_RED,
                      TERRAIN(LINE(r, river, "0,18 30,18")));
    g_auto(Table) table =
        table_played(BLUE(B(a1, 10, 20, "")), LONE_RED, TERRAIN(LINE(r, stream, "0,18 30,18")), "strike=6");
    g_assert_cmpstr(outcome(&table), ==, "attacker-wins");
}

static void charging_the_fallen(void)
{
    g_auto(Table) table = table_played(BLUE(B(a1, 10, 20, "")) PLATOON(C, "", B(c1, 10, 12, "facing='180'")),
                                       LONE_RED, "<orders><assault by='A C' on='D'/></orders>", "strike=6");
    g_assert_cmpint(count(&table, BAY_EVENT_NOTE, "launch.too-successful", "C"), ==, 1);
    assert_close(pose_of(&table, "c1").at.y, 15);
    g_assert_cmpstr(who(&table, BAY_EVENT_NOTE, "win"), ==, "A C");

    /* A live enemy that is near, but beyond a river, does not stop it. */
    g_auto(Table) river = table_played(
        BLUE(B(a1, 10, 20, "")) PLATOON(C, "", B(c1, 10, 12, "")),
        LONE_RED PLATOON(E, "", R(e1, 10, 7.5, "")),
        TERRAIN(LINE(r, river, "0,10 30,10")) "<orders><assault by='A C' on='D'/></orders>", "strike=6");
    g_assert_cmpint(count(&river, BAY_EVENT_NOTE, "launch.too-successful", "C"), ==, 1);
}

static void covering_teams_take_no_part(void)
{
    assert_no_assault("charge.covering-fire", BLUE(B(a1, 10, 20, "status='full-rof'")), LONE_RED, "");
    g_auto(Table) table = table_played(
        BLUE(B(a1, 10, 20, "") B(a2, 13, 17, "status='full-rof'") B(a3, 7, 17, "status='fired-at-aircraft'")),
        RED(ARMED(d1, 10, 16, "", "range='16' rof='3'")) PLATOON(E, "", R(e1, 18, 17, "")), "",
        "defensive-fire=6* strike=6");
    g_assert_cmpstr(who(&table, BAY_EVENT_HIT, "defensive-fire.allocate"), ==, "a1 a1 a1");
    g_assert_cmpstr(who(&table, BAY_EVENT_ROLL, "strike"), ==, "a1");
    g_assert_cmpstr(who(&table, BAY_EVENT_NOTE, "charge.assaulted"), ==, "D");
    assert_close(pose_of(&table, "a2").at.x, 13);
}

static void the_smallest_gap_goes_first(void)
{
    /* Both are nearest to d1. a2 is nearer and takes it, which leaves d2 for a1. */
    g_auto(Table) table =
        table_new(BLUE(B(a1, 11.5, 20, "") B(a2, 9, 19, "")), RED(R(d1, 10, 16, "") R(d2, 14, 16, "")), "");
    table_play_until(&table, "", "response");
    g_assert_cmpstr(who(&table, BAY_EVENT_MOVE, "charge.closest-first"), ==, "a2 a1");
    assert_close(gap_between(&table, "a2", "d1"), 0);
    assert_close(gap_between(&table, "a1", "d2"), 0);
}

static void the_attacker_settles_ties(void)
{
    g_auto(Table) table = table_played(BLUE(B(a1, 10, 20, "") B(a2, 14, 20, "")),
                                       RED(R(d1, 10, 16, "") R(d2, 14, 16, "")), "", "charge-order=a2");
    g_assert_cmpstr(who(&table, BAY_EVENT_MOVE, "charge.closest-first"), ==, "a2 a1");
}

static void only_the_nearest_enemy_will_do(void)
{
    g_auto(Table) table = table_new(BLUE(B(a1, 10, 19, "")), RED(R(d1, 10, 16, "") R(d2, 13, 16, "")), "");
    g_assert_cmpstr(judge_move(&table, 10.5, 17, 0), ==, "legal");
    g_assert_cmpstr(judge_move(&table, 13, 17, 0), ==, "charge.closest-first");
    g_assert_cmpstr(judge_move(&table, 10, 17.01, 0), ==, "charge.closest-first");
    answer_move(&table, 13, 17, 0, BAY_BY_REFEREE);
    assert_close(pose_of(&table, "a1").at.x, 13);
}

static void turning_does_not_stretch_a_charge(void)
{
    /* a2 is 4.2" from d1. End on, its centre would have only 3.7" to go. */
    g_auto(Table) table = table_new(BLUE(B(a1, 10, 20, "") B(a2, 10, 10.8, "")), LONE_RED, "");
    table_play_until(&table, "", "close-up");
    g_assert_cmpstr(judge_move(&table, 10, 14.5, 90), ==, "charge.reach");
    g_assert_cmpstr(judge_move(&table, 10, 14.8, 0), ==, "legal");
    g_assert_cmpstr(judge_move(&table, 10, 14.81, 0), ==, "move.path");
}

#define WALL TERRAIN(LINE(wall, wall, "0,17 30,17"))

static void across_a_wall(void)
{
    /* The wall runs from y = 16.875 to 17.125. Against it, and with no room for a 1" deep base between. */
    const char *const defenders[] = {RED(R(d1, 10, 16.3, "")), RED(R(d1, 10, 15.4, ""))};
    for (size_t i = 0; i < G_N_ELEMENTS(defenders); i++) {
        g_auto(Table) table = table_new(BLUE(B(a1, 10, 19, "")), defenders[i], WALL);
        g_assert_cmpstr(judge_move(&table, 10, 17.7, 0), ==, "charge.closest-first");
        g_assert_cmpstr(judge_move(&table, 12.1, 17.625, 0), ==, "charge.closest-first");
        table_play_until(&table, "", "response");
        g_assert_cmpint(count(&table, BAY_EVENT_MOVE, "charge.across", "a1"), ==, 1);
        assert_close(pose_of(&table, "a1").at.y, 17.625);
    }
    g_auto(Table) back = table_new(BLUE(B(a1, 10, 19, "")), RED(R(d1, 10, 15.3, "")), WALL);
    table_play_until(&back, "", "response");
    assert_close(pose_of(&back, "a1").at.y, 16.3);
}

static void across_needs_a_fight_to_be_possible(void)
{
    /* A blank wall of a house stands behind the garden wall. */
    assert_no_assault(
        "launch.contact", BLUE(B(a1, 10, 19, "")), RED(R(d1, 10, 15.8, "")),
        TERRAIN(LINE(wall, wall, "0,17 30,17") "<area id='house' type='building' points='2,10 18,10 18,16.5 "
                                               "2,16.5'><opening x='10' y='10'/></area>"));
    /* Across a hedge this thick the two would be 2.3" apart. */
    g_auto(Table) thick = table_new(BLUE(B(a1, 10, 18.5, "")), RED(R(d1, 10, 14.95, "")),
                                    TERRAIN("<line id='h' type='hedge' width='1.5' points='0,17 30,17'/>"));
    g_assert_cmpstr(judge_move(&thick, 10, 18.25, 0), ==, "charge.closest-first");
    /* The tip of a wall is gone round. */
    g_auto(Table) tip =
        table_new(BLUE(B(a1, 10, 19, "")), RED(R(d1, 10, 16, "")), TERRAIN(LINE(wall, wall, "0,17 9.1,17")));
    table_play_until(&tip, "", "response");
    assert_close(gap_between(&tip, "a1", "d1"), 0);
}

static void contact_across_holds_both_ways(void)
{
    g_auto(Table) table = table_new(BLUE(B(a1, 10, 19, "")), RED(R(d1, 10, 16.2, "")), WALL);
    table_play(&table, "red:response=counterattack");
    assert_close(pose_of(&table, "d1").at.y, 16.2);
}

#define HOUSE(opening)                                                                                       \
    TERRAIN("<area id='house' type='building' points='5,10 15,10 15,17 5,17'><opening " opening "/></area>")

static void through_an_opening(void)
{
    g_auto(Table) table =
        table_played(BLUE(B(a1, 10, 20, "")), LONE_RED, HOUSE("x='10' y='17'"), "strike=6 advance=stay");
    g_assert_cmpint(count(&table, BAY_EVENT_MOVE, "charge.across", "a1"), ==, 1);
    assert_close(pose_of(&table, "a1").at.y, 17.5);
    g_assert_true(has_status(&table, "d1", "destroyed"));
    /* Flush with the two sides of a blank wall is not contact. */
    assert_no_assault("launch.contact", BLUE(B(a1, 10, 17.5, "")), RED(R(d1, 10, 16.5, "")),
                      HOUSE("x='10' y='10'"));
}

static void a_spare_team_joins_in(void)
{
    g_auto(Table) table = table_new(BLUE(B(a1, 10, 19, "") B(a2, 13, 18.8, "")), LONE_RED, "");
    table_play_until(&table, "", "close-up");
    g_assert_cmpstr(judge_move(&table, 13, 18, 0), ==, "charge.close-up");
    table_play_until(&table, "", "response");
    assert_close(gap_between(&table, "a2", "d1"), 0);

    g_auto(Table) loose =
        table_new(BLUE(B(a1, 10, 19, "") B(a2, 13, 18.8, "")), LONE_RED, OPTION("close-up", "enemy"));
    table_play_until(&loose, "", "close-up");
    g_assert_cmpstr(judge_move(&loose, 13, 18, 0), ==, "legal");
}

static void a_far_team_closes_up(void)
{
    g_auto(Table) table = table_new(BLUE(B(a1, 10, 19, "") B(a2, 10, 28, "")), LONE_RED, "");
    table_play_until(&table, "", "close-up");
    g_assert_cmpstr(judge_move(&table, 10, 28, 0), ==, "legal");
    g_assert_cmpstr(judge_move(&table, 10, 28.1, 0), ==, "charge.close-up");
    table_play_until(&table, "", "response");
    assert_close(pose_of(&table, "a2").at.y, 24);
}

static void four_inches_after_the_charge(void)
{
    g_auto(Table) table =
        table_played(BLUE(B(a1, 10, 20, "")),
                     LONE_RED PLATOON(E, "", R(e1, 16, 17, "")) PLATOON(F, "", R(f1, 3.99, 17, "")), "", "");
    g_assert_cmpstr(who(&table, BAY_EVENT_NOTE, "charge.assaulted"), ==, "D E");
    g_assert_cmpstr(who(&table, BAY_EVENT_ROLL, "defensive-fire.to-hit"), ==, "d1 e1");
}

static void round_obstacles_and_over_friends(void)
{
    g_auto(Table) round = table_new(BLUE(B(a1, 10, 19.5, "")), LONE_RED,
                                    TERRAIN(AREA(hulk, wreck, "6,17.8 10.2,17.8 10.2,18.2 6,18.2")));
    const BayPath *path = &bay_play_question(round.play)->suggested_move.path;
    g_assert_cmpint(path->count, >, 2);
    g_assert_cmpfloat(bay_path_length(path), <=, 4);
    g_assert_cmpstr(judge_move(&round, 8.2, 17, 0), ==, "move.path");
    g_assert_cmpstr(judge_move(&round, 10, 16.9, 0), ==, "move.path");

    g_auto(Table) over =
        table_new(BLUE(B(a1, 10, 20.5, "")) PLATOON(C, "", B(c1, 10, 18.5, "")), LONE_RED, "");
    g_assert_cmpint(bay_play_question(over.play)->suggested_move.path.count, ==, 2);
    g_assert_cmpstr(judge_move(&over, 10, 18.2, 0), ==, "move.path");
}

static void infantry_enter_by_the_door(void)
{
    g_auto(Table) table = table_new(BLUE(B(a1, 10, 18, "")), RED(R(d1, 10, 14, "")), HOUSE("x='10' y='17'"));
    g_assert_cmpstr(judge_move(&table, 10, 15, 0), ==, "legal");
    assert_no_assault("launch.contact", BLUE(B(a1, 10, 18, "")), RED(R(d1, 10, 14, "")),
                      HOUSE("x='5' y='13'"));
}

static void foxholes_are_left_behind(void)
{
    const char *script = "defensive-fire=6 save=1 firepower=1";
    g_auto(Table) moved = table_played(BLUE(B(a1, 10, 20, "status='dug-in'")), LONE_RED, "", script);
    g_assert_false(has_status(&moved, "a1", "dug-in"));
    g_assert_true(has_status(&moved, "a1", "destroyed"));
    g_auto(Table) stayed = table_played(BLUE(B(a1, 10, 17, "status='dug-in'")), LONE_RED, "", script);
    g_assert_false(has_status(&stayed, "a1", "destroyed"));
}

const RuleCase charge_cases[] = {
    CASE("launch.reach", exactly_four_inches_is_in_reach),
    CASE("launch.reach", the_named_platoon_must_be_in_reach),
    CASE("launch.in-turn", once_a_step),
    CASE("launch.barred", pinned_doubled_or_digging),
    CASE("launch.guns", guns_stay_behind),
    CASE("launch.contact", no_path_no_assault),
    CASE("launch.too-successful", charging_the_fallen),

    CASE("charge.covering-fire", covering_teams_take_no_part),
    CASE("charge.closest-first", the_smallest_gap_goes_first),
    CASE("charge.closest-first", the_attacker_settles_ties),
    CASE("charge.closest-first", only_the_nearest_enemy_will_do),
    CASE("charge.reach", turning_does_not_stretch_a_charge),
    CASE("charge.across", across_a_wall),
    CASE("charge.across", across_needs_a_fight_to_be_possible),
    CASE("charge.across", contact_across_holds_both_ways),
    CASE("charge.across", through_an_opening),
    CASE("charge.close-up", a_spare_team_joins_in),
    CASE("charge.close-up", a_far_team_closes_up),
    CASE("charge.assaulted", four_inches_after_the_charge),
    CASE("move.path", round_obstacles_and_over_friends),
    CASE("move.path", infantry_enter_by_the_door),
    CASE("move.foxholes", foxholes_are_left_behind),
    {NULL},
};
