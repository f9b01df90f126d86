/* Recce disengaging. Guide III.K. */
#include "tests/rules/fow2/cases.h"

#define RECCE(teams) PLATOON(D, "traits='recce'", teams)
#define SCOUT RECCE(R(d1, 10, 16, ""))
#define FIRED "defensive-fire.to-hit"

static void a_skill_test_instead_of_fire(void)
{
    PLAYED(stands, A1(""), SCOUT, "", "");
    assert_who(stands, ROLL, FIRED, "d1");
    PLAYED(leaves, A1(""), SCOUT, "", "recce=disengage disengage=4");
    assert_who(leaves, ROLL, FIRED, "");
    assert_close(pose_of(&leaves, "d1").at.y, 10);
    assert_is(leaves, "D", "disengaged");
    PLAYED(ordinary, A1(""), D1(""), "", "recce=disengage");
    assert_who(ordinary, ROLL, "recce.disengage", "");
}

static void stragglers_near_any_enemy_are_destroyed(void)
{
    const double ends[] = {12, 11.99};
    for (int clear = 0; clear < 2; clear++) {
        SET_UP(table, A1(""), SCOUT, "");
        table_play_until(&table, "recce=disengage", "disengage");
        assert_move(table, 14, 16, 180, "break-off.away");
        assert_move(table, 10, 9.99, 180, "move.path");
        answer_move(&table, 10, ends[clear], 180, BAY_BY_PLAYER);
        table_play(&table, "");
        g_assert_cmpint(has_status(&table, "d1", "destroyed"), ==, !clear);
    }
    /* The other enemy is no part of the assault, and out of sight. */
    SET_UP(hidden, A1("") PLATOON(B, "", B(b1, 16, 10, "")), SCOUT,
           TERRAIN("<line id='high' type='wall' sight='blocks' points='13,2 13,14'/>"));
    table_play_until(&hidden, "recce=disengage", "disengage");
    answer_move(&hidden, 10, 10, 180, BAY_BY_PLAYER);
    table_play(&hidden, "");
    assert_is(hidden, "d1", "destroyed");
}

static void a_failure_stays_silent_but_may_fight(void)
{
    PLAYED(table, A1(""), SCOUT, "", "recce=disengage disengage=3 response=counterattack strike=1,6");
    assert_who(table, ROLL, FIRED, "");
    assert_outcome(table, "defender-wins");
}

static void the_attacker_wins_or_fights_the_rest(void)
{
    PLAYED(alone, A1(""), SCOUT, "", "recce=disengage");
    assert_outcome(alone, "attacker-wins");
    PLAYED(backed, A1(""), SCOUT PLATOON(E, "", R(e1, 13, 16, "")), "",
           "recce=disengage response=counterattack strike=1,6");
    assert_who(backed, ROLL, FIRED, "e1");
    assert_outcome(backed, "defender-wins");
}

static void the_second_assault_finds_them_helpless(void)
{
    const char *script = "recce=disengage response=counterattack";
    PLAYED(table, A1("") PLATOON(B, "", B(b1, 10, 1, CAVALRY)), SCOUT,
           ORDERS("<assault by='A'/><assault by='B'/>"), script);
    assert_who(table, NOTE, "charge.assaulted", "D D");
    assert_who(table, ROLL, "recce.disengage", "D");
    assert_who(table, ROLL, FIRED, "");
    assert_who(table, ROLL, "strike", "b1");
    assert_who(table, NOTE, "recce.again", "D D");
    PLAYED(earlier, A1(""), PLATOON(D, "traits='recce' status='disengaged'", R(d1, 10, 16, "")), "", script);
    assert_who(earlier, MOVE, "break-off.away", "d1");
}

const RuleCase recce_cases[] = {
    CASE("recce.disengage", a_skill_test_instead_of_fire),
    CASE("recce.disengage", stragglers_near_any_enemy_are_destroyed),
    CASE("recce.caught", a_failure_stays_silent_but_may_fight),
    CASE("recce.assault-goes-on", the_attacker_wins_or_fights_the_rest),
    CASE("recce.again", the_second_assault_finds_them_helpless),
    {NULL},
};
