/* The standard result, and what follows it. */
#include "tests/rules/epic/cases.h"

#define A1 BLUE(B(a1, 50, 60, ""))
#define D1 RED(R(d1, 50, 50, ""))
#define COLUMN(more) R(d1, 50, 50, more) R(d2, 50, 47, more) R(d3, 50, 44, more) R(d4, 50, 41, more)
#define MARINES(id, more, units) FORMATION(id, "traits='know-no-fear' " more, units)
#define HACKED(table) who(table, BAY_EVENT_STATUS, "hack-down")

static void wiping_out_and_stalling(void)
{
    static const char *const reserve = BLUE(B(a1, 50, 60, "") B(a2, 50, 67.5, "") B(a3, 50, 70, ""));
    g_auto(Table) mutual = epic_played(A1, D1, FIGHT, "attack=5,5");
    g_auto(Table) cleared = epic_played(reserve, D1, FIGHT, "attack=5,5");
    g_auto(Table) stalled = epic_played(reserve, D1 FORMATION(E, "", R(e1, 60, 55, "")), FIGHT, "attack=1,5");
    assert_outcome(&mutual, "defender-wins");
    assert_outcome(&cleared, "attacker-wins");
    assert_rolls(&cleared, "result", "");
    assert_outcome(&stalled, "defender-wins");
    assert_rolls(&stalled, "result", "");
    assert_rolls(&stalled, "support", "");
    assert_lost(&stalled, "a1");
    g_assert_true(has_status(&stalled, "A", "broken"));
}

static void wiped_out_by_supporting_fire(void)
{
    g_auto(Table) table = epic_played(A1 FORMATION(B, "", B(b1, 60, 55, "")), D1, FIGHT, "support=5");
    assert_outcome(&table, "attacker-wins");
    assert_rolls(&table, "result", "");
}

static void every_modifier(void)
{
    static const struct {
        const char *blue, *red, *script, *bonuses;
    } cases[] = {
        {BLUE(BLUE3("")), RED(RED3("")), "", "+1 +1"},
        {BLUE(BLUE6("")), RED(RED3("")), "", "+2 +1"},
        {BLUE(BLUE6("")), RED(RED3("")), "attack=5,1", "+4 +1"},
        {FORMATION(A, "blast-markers='1'", BLUE3("")), FORMATION(D, "blast-markers='2'", RED3("")), "",
         "+1 +0"},
        {FORMATION(A, "blast-markers='1'", BLUE3("")), FORMATION(D, "blast-markers='1'", RED3("")), "",
         "+0 +0"},
        {FORMATION(A, "blast-markers='2'", BLUE3("")), FORMATION(D, "status='broken'", RED3("")), "",
         "+1 +0"},
        {BLUE(BLUE3("traits='inspiring'")), RED(RED3("")), "attack=1,1,1,5,1", "+3 +3"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_auto(Table) table = epic_played(cases[i].blue, cases[i].red, FIGHT, cases[i].script);
        assert_rolls(&table, "result", cases[i].bonuses);
    }
}

static BayOdds *exact_odds(const Table *table, const char *dice)
{
    g_autoptr(BayPolicy) policy = bay_policy_new(1);
    g_autoptr(BayPosition) from = bay_position_new(table->world->start);
    g_autoptr(BayCrew) crew = bay_crew_new(table->world->rules, table->world->scenario, 1);
    g_assert_true(bay_policy_add_dice(policy, table->world->rules, dice, NULL));
    g_autoptr(BayReckoner) reckoner = bay_reckoner_new(crew, (BayReckoning){from, policy, 8});
    return bay_reckon_exactly(reckoner);
}

/* Section 8 of the rules page. With no hits, a tie only brings the same roll again. */
static void the_table_of_chances(void)
{
    static const int ways[][3] = {{505, 286, 505}, {791, 215, 290}, {1006, 148, 142}, {1154, 89, 53},
                                  {1243, 42, 11},  {1285, 11, 0},   {1296, 0, 0}};
    for (int bonus = 0; bonus < (int)G_N_ELEMENTS(ways); bonus++) {
        g_autoptr(GString) blue = g_string_new("<group id='A'>");
        for (int unit = 0; unit < 6; unit++)
            g_string_append_printf(blue, "<team id='a%d' profile='t' x='%d' y='60' %s/>", unit, 38 + 5 * unit,
                                   unit < bonus ? "traits='inspiring'" : "");
        g_auto(Table) table = epic_new(g_string_append(blue, "</group>")->str, RED(RED6("")), FIGHT);
        g_autoptr(BayOdds) odds = exact_odds(&table, "attack=1*");
        g_assert_cmpfloat_with_epsilon(odds->rounds[1], 1 - ways[bonus][1] / 1296.0, 1e-8);
        g_assert_cmpfloat_with_epsilon(odds->outcomes[BAY_ATTACKER_WINS],
                                       (double)ways[bonus][0] / (ways[bonus][0] + ways[bonus][2]), 1e-8);
    }
}

#define TWELVE                                                                                               \
    RED6("")                                                                                                 \
    R(d7, 45, 44, "")                                                                                        \
    R(d8, 50, 44, "") R(d9, 55, 44, "") R(d10, 45, 41, "") R(d11, 50, 41, "") R(d12, 55, 41, "")

/* The first worked example of section 8, under each rule. */
static void six_kill_one_of_twelve(void)
{
    g_auto(Table) standard = epic_played(BLUE(BLUE6("")), RED(TWELVE), FIGHT, "attack=5,1 result=5,2,3,1");
    assert_rolls(&standard, "result", "+2 +2");
    assert_lost(&standard, "d1 d2 d3");
    g_assert_true(has_status(&standard, "D", "broken"));
    g_auto(Table) house = epic_new(BLUE(BLUE6("")), RED(TWELVE), ATTRITION FIGHT);
    table_play_until(&house, "attack=5,1 result=5,2,3,1", "counter-charge");
    assert_lost(&house, "d1");
    assert_markers(&house, "D", 3);
    g_assert_cmpint(bay_play_state(house.play)->round, ==, 2);
}

static void kills_carry_over_and_the_attacker_moves_first(void)
{
    g_auto(Table) table = epic_new(BLUE(BLUE3("")), RED(RED6("")), FIGHT);
    g_assert_cmpint(table_play_until(&table, "attack=5,1 result=3,3,3,1", "counter-charge")->side, ==, 0);
    table_play(&table, "counter-charge=stay");
    assert_rolls(&table, "result", "+2 +2 +2 +2");
}

/* Case 3. */
static void nobody_in_range_rolls_again(void)
{
    g_auto(Table) table =
        epic_played(BLUE(B(a1, 50, 60, "") B(a2, 50, 63, "")), RED(R(d1, 50, 50, "") R(d2, 50, 20, "")),
                    FIGHT, "attack=5,1,1 result=1,1,3,1,1,1,6,6 counter-charge=stay");
    assert_rolls(&table, "attack", "2x5 1x5");
    assert_rolls(&table, "result", "+3 +1 +3 +1");
    assert_outcome(&table, "defender-wins");
}

/* Case 8. */
static void contact_first_then_nearest_at_any_range(void)
{
    g_auto(Table) table =
        epic_played(BLUE(B(a1, 50, 52, "") B(a2, 60, 47, "")),
                    RED(R(d1, 55.5, 47, "") R(d2, 50, 50, "armour='2'") R(d3, 50, 20, "") R(d4, 50, 10, "")),
                    TERRAIN(BOX(h, hill, 30, 30, 70, 35)) FIGHT, "result=5,1,1,1");
    assert_rolls(&table, "result", "+1 +2");
    g_assert_cmpstr(HACKED(&table), ==, "d2 d1 d3");
    assert_rolls(&table, "save", "");
    g_auto(Table) carried =
        epic_played(A1, RED(R(d1, 50, 50, TANK "traits='fearless'") ABOARD(d2, d1, "") R(d3, 50, 47, "")),
                    FIGHT, "result=4,1,1,1");
    g_assert_cmpstr(HACKED(&carried), ==, "d2");
}

static void a_point_each_on_a_war_engine(void)
{
    g_auto(Table) table = epic_played(BLUE(BLUE6("")), RED(R(d1, 50, 50, ENGINE(6) "void-shields='2'")),
                                      FIGHT, "result=4,1,1,1");
    g_assert_cmpint(counter_of(&table, "d1", "damage"), ==, 3);
    g_assert_cmpint(counter_of(&table, "d1", "void_shields"), ==, 2);
}

static void they_stay_and_live(void)
{
    g_auto(Table) table =
        epic_played(BLUE(BLUE3("")),
                    FORMATION(D, "status='broken'",
                              R(d1, 50, 50, "traits='fearless'") R(d2, 50, 47, "") R(d3, 50, 44, "")),
                    FIGHT, "result=1,1,2,1");
    g_assert_cmpstr(HACKED(&table), ==, "d2");
    assert_lost(&table, "d2 d3");
    assert_close(pose_of(&table, "d1").at.y, CM(50));
    for (int near = 0; near < 2; near++) {
        g_auto(Table) moved = epic_new(A1, RED(R(d1, 50, 50, "traits='fearless'")), FIGHT);
        table_play_until(&moved, "", "withdraw");
        move_to(&moved, 50, near ? 53 : 52.9);
        assert_lost(&moved, near ? "d1" : "");
    }
}

/* Case 11 is the last. */
static void halved_markers_and_hack_down(void)
{
    g_auto(Table) one = epic_played(MARINES(A, "blast-markers='1'", BLUE3("")), RED(RED3("")), FIGHT, "");
    g_auto(Table) five = epic_played(MARINES(A, "blast-markers='5'", BLUE3("")),
                                     FORMATION(D, "blast-markers='2'", RED3("")), FIGHT, "");
    g_auto(Table) hacked = epic_played(BLUE(BLUE3("")), MARINES(D, "", COLUMN("")), FIGHT, "result=5,1,1,1");
    g_auto(Table) broken = epic_played(FORMATION(A, "blast-markers='2'", BLUE3("")),
                                       MARINES(D, "status='broken'", RED3("")), FIGHT, "");
    assert_rolls(&one, "result", "+0 +1");
    assert_rolls(&five, "result", "+0 +0");
    g_assert_false(has_status(&five, "A", "broken"));
    g_assert_cmpstr(HACKED(&hacked), ==, "d1");
    assert_rolls(&broken, "result", "+1 +0");
}

static void it_breaks_and_its_supporters_take_one(void)
{
    g_auto(Table) table = epic_played(BLUE(BLUE3("")) FORMATION(B, "", B(b1, 64, 58, "") B(b2, 64, 61, "")),
                                      FORMATION(D, "blast-markers='1'", COLUMN(""))
                                          FORMATION(E, "", R(e1, 36, 50, "") R(e2, 36, 47, ""))
                                              FORMATION(F, "", R(f1, 20, 20, "")),
                                      FIGHT, "result=1,1,1,1");
    g_assert_true(has_status(&table, "D", "broken"));
    assert_markers(&table, "D", 0);
    assert_markers(&table, "E", 1);
    assert_markers(&table, "F", 0);
    assert_markers(&table, "B", 0);
}

static void two_moves_to_get_beyond_fifteen(void)
{
    for (int clear = 0; clear < 2; clear++) {
        g_auto(Table) table = epic_new(A1, RED(R(d1, 50, 50, "") R(d2, 50, 47, "")), FIGHT);
        table_play_until(&table, "result=3,1,1,1", "withdraw");
        assert_judged(&table, 50, 16.9, "move");
        assert_judged(&table, 50, 17, "legal");
        assert_judged(&table, 55, 60, "legal");
        move_to(&table, 50, clear ? 42.9 : 43);
        assert_lost(&table, clear ? "d1" : "d1 d2");
    }
}

static void it_closes_ranks_and_turns_from_the_edge(void)
{
    g_auto(Table) table =
        epic_played(BLUE(B(a1, 50, 14, "")),
                    RED(R(d1, 38, 3, "") R(d2, 44, 3, "") R(d3, 50, 4, "") R(d4, 56, 3, "") R(d5, 62, 3, "")),
                    FIGHT, "result=4,1,1,1");
    g_assert_cmpstr(HACKED(&table), ==, "d3");
    g_assert_cmpint(count(&table, BAY_EVENT_STATUS, "withdraw", NULL), ==, 0);
}

static void a_point_for_each_enemy_near(void)
{
    g_auto(Table) table =
        epic_played(BLUE(BLUE3("")), RED(R(d1, 50, 50, ENGINE(6) "speed='0'")), FIGHT, "result=3,1,1,1");
    g_assert_cmpint(counter_of(&table, "d1", "damage"), ==, 1 + 3);
}

static void a_marker_for_each_loss_may_break_it(void)
{
    g_auto(Table) table =
        epic_played(FORMATION(A, "blast-markers='1'", BLUE3("")), D1, FIGHT, "attack=5,1,1,5");
    assert_outcome(&table, "attacker-wins");
    g_assert_true(has_status(&table, "A", "broken"));
    g_assert_cmpint(count(&table, BAY_EVENT_NOTE, "withdraw", NULL), ==, 0);
    g_auto(Table) broken = epic_played(A1, FORMATION(D, "status='broken'", RED3("")), FIGHT, "attack=5,5,1");
    assert_lost(&broken, "a1 d1");
}

static void five_but_not_into_a_zone(void)
{
    static const char *const red = D1 FORMATION(E, "status='marched'", R(e1, 62, 60, ""));
    g_auto(Table) table = epic_new(A1, red, FIGHT);
    g_auto(Table) quick = epic_new(FORMATION(A, "traits='hit-and-run'", B(a1, 50, 60, "")), red, FIGHT);
    table_play_until(&table, "", "consolidate");
    assert_judged(&table, 50, 55, "legal");
    assert_judged(&table, 50, 54.9, "move");
    assert_judged(&table, 52.9, 60, "legal");
    assert_judged(&table, 53.1, 60, "charge.zone");
    table_play_until(&quick, "", "consolidate");
    assert_judged(&quick, 50, 75, "legal");
}

static void kills_break_nobody_between_rounds(void)
{
    /* Two markers, and two units left after a tie. It counter-charges, loses, and is not "broken already". */
    g_auto(Table) table = epic_new(
        A1, FORMATION(D, "blast-markers='2'", R(d1, 50, 50, "") R(d2, 50, 47, "") R(d3, 50, 44, "")), FIGHT);
    table_play_until(&table, "attack=5,1 result=1,1,3,1", "counter-charge");
    move_to(&table, 50, 60);
    move_to(&table, 50, 48);
    table_play(&table, "counter-charge=stay result=1,1,2,1");
    assert_lost(&table, "d1 d2");
}

static void the_two_ends_of_a_line_meet(void)
{
    g_auto(Table) table =
        epic_played(A1,
                    RED(R(d1, 26, 50, "") R(d2, 34, 50, "") R(d3, 42, 50, "") R(d4, 50, 50, "")
                            R(d5, 58, 50, "") R(d6, 66, 50, "") R(d7, 74, 50, "")),
                    FIGHT, "result=6,1,1,1");
    assert_lost(&table, "d3 d4 d5");
}

static void a_supporter_whose_target_has_died(void)
{
    g_auto(Table) table =
        epic_played(BLUE(BLUE3("")), RED(RED6("")) FORMATION(E, "", R(e1, 28, 60, "") R(e2, 23, 60, "")),
                    FIGHT, "attack=1,1,1,5,1");
    g_assert_true(has_status(&table, "a1", "destroyed"));
    assert_rolls(&table, "support", "");
    assert_markers(&table, "E", 1);
}

const RuleCase result_cases[] = {
    CASE("result.tie", kills_break_nobody_between_rounds),
    CASE("withdraw", the_two_ends_of_a_line_meet),
    CASE("loser", a_supporter_whose_target_has_died),
    CASE("stall", wiping_out_and_stalling),
    CASE("result", wiped_out_by_supporting_fire),
    CASE("result", every_modifier),
    CASE("result", the_table_of_chances),
    CASE("result", six_kill_one_of_twelve),
    CASE("result.tie", kills_carry_over_and_the_attacker_moves_first),
    CASE("result.tie", nobody_in_range_rolls_again),
    CASE("hack-down", contact_first_then_nearest_at_any_range),
    CASE("hack-down", a_point_each_on_a_war_engine),
    CASE("fearless", they_stay_and_live),
    CASE("know-no-fear", halved_markers_and_hack_down),
    CASE("loser", it_breaks_and_its_supporters_take_one),
    CASE("withdraw", two_moves_to_get_beyond_fifteen),
    CASE("withdraw", it_closes_ranks_and_turns_from_the_edge),
    CASE("withdraw", a_point_for_each_enemy_near),
    CASE("winner", a_marker_for_each_loss_may_break_it),
    CASE("consolidate", five_but_not_into_a_zone),
    {NULL},
};
