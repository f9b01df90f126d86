/* Command distance, leaders, and consolidating with passengers. */
#include "tests/rules/fow2/cases.h"

#define LINKED(more, x) PLATOON(A, more, B(a1, 10, 20, "") B(a2, x, 20, ""))
#define TANKS(more, x, second) PLATOON(A, more, B(a1, 10, 20, TANK) B(a2, x, 20, second))

static BayTieKind tie_of(const char *blue, const char *id)
{
    SET_UP(table, blue, D1(""), "");
    BayTie ties[8];
    table.world->rules->ties(table.world, table.world->start, ties);
    return ties[team(&table, id)].kind;
}

static void by_skill_and_further_between_tanks(void)
{
    const char *const limits[][2] = {
        {LINKED("skill='conscript'", 14), LINKED("skill='conscript'", 14.01)},
        {LINKED("", 16), LINKED("", 16.01)},
        {LINKED("skill='veteran'", 18), LINKED("skill='veteran'", 18.01)},
        {TANKS("skill='conscript'", 16, TANK), TANKS("skill='conscript'", 16.01, TANK)},
        {TANKS("", 18, TANK), TANKS("", 18.01, TANK)},
        {TANKS("skill='veteran'", 20, TANK), TANKS("skill='veteran'", 20.01, TANK)},
        {TANKS("", 16, TRUCK), TANKS("", 16.01, TRUCK)},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(limits); i++) {
        g_assert_cmpint(tie_of(limits[i][0], "a2"), ==, BAY_TIE_HELD);
        g_assert_cmpint(tie_of(limits[i][1], "a2"), ==, BAY_TIE_BROKEN);
    }
}

static void a_chain_leads_back_to_the_leader(void)
{
    g_assert_cmpint(tie_of(BLUE(B(a1, 10, 20, "") B(a3, 22, 20, "") B(a2, 16, 20, "")), "a3"), ==,
                    BAY_TIE_HELD);
    g_assert_cmpint(tie_of(BLUE(B(a1, 10, 20, "") B(a3, 22, 20, "") B(a2, 17, 20, "")), "a3"), ==,
                    BAY_TIE_BROKEN);
    g_assert_cmpint(tie_of(BLUE(B(a1, 10, 20, "status='destroyed'") B(a2, 13, 20, "")), "a2"), ==,
                    BAY_TIE_BROKEN);
    g_assert_cmpint(tie_of(BLUE(ABOARD(a1, a2) B(a2, 13, 20, TRUCK)), "a2"), ==, BAY_TIE_HEAD);
}

static void only_a_marked_independent_can_lead(void)
{
    const char *script = "response=counterattack strike=1,6";
    PLAYED(earlier, A1(""), PLATOON(D, "status='leaderless'", R(d1, 10, 16, "")), "", script);
    assert_who(earlier, NOTE, "counterattack.leaderless", "D");
    PLAYED(marked, A1(""),
           PLATOON(D, "status='leaderless'", R(d1, 10, 16, ""))
               PLATOON(H, "", R(h1, 10, 13, "traits='independent leader'")),
           "", script);
    assert_outcome(marked, "defender-wins");
    PLAYED(unmarked, A1(""),
           PLATOON(D, "status='leaderless'", R(d1, 10, 16, "")) PLATOON(H, "", R(h1, 10, 13, INDEPENDENT)),
           "", script);
    assert_outcome(unmarked, "attacker-wins");
}

static void teams_follow_their_leader(void)
{
    SET_UP(table, A1(""), RED(R(d0, 10, 14, "") R(d1, 10, 16, "")), "");
    g_assert_cmpint(table_play_until(&table, "", "break-off")->prompt.team, ==, team(&table, "d0"));
    answer_move(&table, 7, 9, 180, BAY_BY_PLAYER);
    assert_move(table, 13, 10.9, 180, "break-off.command");
    assert_move(table, 12.8, 10.9, 180, "legal");

    /* With the leader off to one side, a team may bend past 45 degrees, but only into command. */
    SET_UP(bent, A1(""), RED(R(d0, 21, 13, "") R(d1, 10, 16, "")), "");
    table_play_until(&bent, "", "break-off");
    answer_move(&bent, 21, 13, 180, BAY_BY_PLAYER);
    assert_move(bent, 15.1, 13, 180, "legal");
    assert_move(bent, 14.9, 13, 180, "break-off.away");
    assert_move(bent, 10, 10, 180, "legal");
}

static void moving_teams_keep_or_seek_command(void)
{
    SET_UP(table,
           BLUE(B(a1, 10, 20, "") B(a2, 13, 20, "status='full-rof'") B(a3, 30, 20, "status='full-rof'")),
           D1(""), "");
    table_play_until(&table, "strike=6", "consolidate");
    answer_move(&table, 10, 20, 0, BAY_BY_PLAYER);
    assert_move(table, 16, 20, 0, "legal");
    assert_move(table, 16.01, 20, 0, "consolidate.command");
    answer_move(&table, 16, 20, 0, BAY_BY_PLAYER);
    assert_move(table, 30, 20, 0, "legal");
    assert_move(table, 27, 20, 0, "legal");
    assert_move(table, 30.1, 20, 0, "consolidate.command");
}

static void passengers_may_get_off(void)
{
    const char *blue = BLUE(B(a1, 10, 20, TANK)) PLATOON(P, "", ABOARD(p1, a1));
    PLAYED(stays, blue, D1(""), "", "strike=6");
    g_assert_cmpint(bay_play_state(stays.play)->teams[team(&stays, "p1")].carrier, ==, team(&stays, "a1"));
    SET_UP(table, blue, D1(""), "");
    table_play_until(&table, "strike=6 dismount=dismount", "consolidate");
    assert_move(table, 10, 17.5, 0, "move.path");
    assert_move(table, 14.01, 17, 0, "move.path");
    answer_move(&table, 14, 17, 0, BAY_BY_PLAYER);
    /* The tank goes on without them, and nobody can stop on it to mount. */
    assert_move(table, 14, 17, 0, "move.path");
    answer_move(&table, 10, 14, 0, BAY_BY_PLAYER);
    assert_close(pose_of(&table, "p1").at.y, 17);
    PLAYED(beaten, blue, D1(""), "", "dismount=dismount red:response=counterattack");
    assert_who(beaten, MOVE, "consolidate.dismount", "");
}

const RuleCase command_cases[] = {
    CASE("measure.command", by_skill_and_further_between_tanks),
    CASE("measure.command", a_chain_leads_back_to_the_leader),
    CASE("counterattack.leaderless", only_a_marked_independent_can_lead),
    CASE("break-off.command", teams_follow_their_leader),
    CASE("consolidate.command", moving_teams_keep_or_seek_command),
    CASE("consolidate.dismount", passengers_may_get_off),
    {NULL},
};
