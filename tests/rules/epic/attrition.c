/* The house rule. "Reading n" is of section 6 of the rules page. */
#include "tests/rules/epic/cases.h"

#define STILL " counter-charge=stay"
#define SIXES BLUE(BLUE6("")), RED(RED6(""))
#define MARKED(id, markers, units) FORMATION(id, "blast-markers='" #markers "'", units)
#define EXCESS(table) count(table, BAY_EVENT_STATUS, "attrition.excess", NULL)

/* Readings 1 and 5. */
static void losses_and_margin_once_each(void)
{
    /* Each side loses one. Blue wins by 1, and then come two ties. */
    g_auto(Table) table =
        epic_played(SIXES, ATTRITION FIGHT, "attack=5,1,1,1,1,1,5,1 result=4,1,3,1,1,1,2,1,1,1,2,1" STILL);
    assert_rolls(&table, "result", "+2 +2 +1 +0 +1 +0");
    assert_markers(&table, "A", 1);
    assert_markers(&table, "D", 2);
    assert_lost(&table, "a1 d1");
    assert_outcome(&table, "undecided");
}

/* Reading 3. */
static void this_rounds_markers_count_only_by_option(void)
{
    g_auto(Table) usual = epic_new(SIXES, ATTRITION FIGHT);
    g_auto(Table) at_once = epic_new(SIXES, ATTRITION OPTION("casualty-markers", "this-round") FIGHT);
    table_play_until(&usual, "attack=5,1 result=1,1,3,1", "counter-charge");
    table_play_until(&at_once, "attack=5,1 result=1,1,5,1", "counter-charge");
    assert_rolls(&usual, "result", "+3 +1");
    assert_rolls(&at_once, "result", "+4 +0");
}

/* Reading 4. */
static void kills_carry_over_only_by_option(void)
{
    g_auto(Table) usual = epic_played(SIXES, ATTRITION FIGHT, "attack=5,1 result=1,1,3,1" STILL);
    g_auto(Table) carried =
        epic_played(SIXES, ATTRITION OPTION("kills", "carry-over") FIGHT, "attack=5,1 result=1,1,3,1" STILL);
    assert_rolls(&usual, "result", "+3 +1 +3 +0");
    assert_rolls(&carried, "result", "+3 +1 +4 +0");
}

/* The second worked example of section 8; reading 2. */
static void seven_markers_against_four(void)
{
    g_auto(Table) table =
        epic_played(BLUE(BLUE3("")), MARKED(D, 2, RED6("")), ATTRITION FIGHT, "attack=5,5,1 result=1,1,1,1");
    assert_rolls(&table, "result", "+4 +1");
    g_assert_cmpint(EXCESS(&table), ==, 3);
    g_assert_true(g_str_has_prefix(lost(&table), "d1 d2 d3"));
    g_assert_cmpint(count(&table, BAY_EVENT_MOVE, "withdraw", NULL), ==, 1);
    assert_outcome(&table, "attacker-wins");
    assert_markers(&table, "A", 0);
}

/* Reading 9. */
static void both_break_and_the_loser_goes_first(void)
{
    g_auto(Table) table = epic_played(MARKED(A, 4, BLUE6("")), MARKED(D, 4, RED6("")), ATTRITION FIGHT,
                                      "attack=5,1,1,1,1,1,5,1 result=2,1,1,1");
    g_assert_cmpstr(who(&table, BAY_EVENT_NOTE, "withdraw"), ==, "D A");
    assert_outcome(&table, "undecided");
    g_assert_cmpint(count(&table, BAY_EVENT_NOTE, "consolidate", NULL), ==, 0);
}

/* Reading 10. */
static void the_broken_take_hits_and_cannot_win(void)
{
    static const char *const red = FORMATION(D, "status='broken'", RED6(""));
    g_auto(Table) loses = epic_played(BLUE(BLUE6("")), red, ATTRITION FIGHT, "result=1,1,1,1");
    g_auto(Table) wins = epic_played(BLUE(BLUE6("")), red, ATTRITION FIGHT, "result=1,1,4,1");
    g_assert_cmpint(EXCESS(&loses), ==, 2);
    g_assert_cmpint(count(&loses, BAY_EVENT_MOVE, "withdraw", NULL), ==, 4);
    assert_outcome(&wins, "attacker-wins");
    assert_markers(&wins, "A", 1);
    assert_lost(&wins, "");
}

/* Reading 11. */
static void each_takes_the_margin_and_the_rest_fight_on(void)
{
    g_auto(Table) table =
        epic_new(BLUE(BLUE6("")), RED(RED6("")) FORMATION(E, "", R(e1, 62, 50, "") R(e2, 62, 47, "")),
                 ATTRITION ORDERS("<assault by='A' on='D E' stage='attack'/>"));
    table_play_until(&table, "result=4,1,1,1", "counter-charge");
    assert_markers(&table, "D", 2);
    g_assert_true(has_status(&table, "E", "broken"));
    table_play(&table, STILL);
    assert_rolls(&table, "result", "+1 +2 +2 +0");
    assert_rolls(&table, "support", "");
}

/* Reading 14. */
static void the_stalwart_and_the_fearless(void)
{
    /* Five markers and a margin of 4 are three beyond a break point of 6. */
    g_auto(Table) marines =
        epic_played(BLUE(BLUE3("")), FORMATION(D, "traits='know-no-fear' blast-markers='5'", RED3("")),
                    ATTRITION FIGHT, "result=3,1,1,1");
    g_auto(Table) fearless =
        epic_played(BLUE(BLUE3("")), RED(RED3("traits='fearless'")), ATTRITION FIGHT, "");
    g_assert_cmpint(EXCESS(&marines), ==, 1);
    g_assert_true(has_status(&fearless, "D", "broken"));
    assert_lost(&fearless, "");
}

/* Reading 6. */
static void a_stall_is_rolled_unless_by_option(void)
{
    static const char *const blue =
        BLUE(B(a1, 50, 60, "") B(a2, 50, 67.5, "") B(a3, 50, 70, "") B(a4, 50, 73, ""));
    static const char *const red =
        RED(R(d1, 50, 50, "")) FORMATION(E, "", R(e1, 60, 55, "") R(e2, 65, 55, ""));
    g_auto(Table) rolled = epic_played(blue, red, ATTRITION FIGHT, "attack=1,5");
    g_auto(Table) routs = epic_played(blue, red, ATTRITION OPTION("stall", "rout") FIGHT, "attack=1,5");
    assert_rolls(&rolled, "support", "");
    assert_outcome(&rolled, "attacker-wins");
    assert_markers(&rolled, "A", 1);
    assert_rolls(&routs, "result", "");
    assert_outcome(&routs, "defender-wins");
    g_assert_true(has_status(&routs, "A", "broken"));
}

/* Reading 7. */
static void a_wipe_out_needs_no_roll(void)
{
    g_auto(Table) table =
        epic_played(BLUE(BLUE3("")), RED(R(d1, 50, 50, "")), ATTRITION FIGHT, "attack=5,1,1,5");
    assert_rolls(&table, "result", "");
    assert_outcome(&table, "attacker-wins");
    assert_markers(&table, "A", 1);
    g_auto(Table) mutual =
        epic_played(BLUE(B(a1, 50, 60, "")), RED(R(d1, 50, 50, "")), ATTRITION FIGHT, "attack=5,5");
    assert_outcome(&mutual, "defender-wins");
}

/* Reading 8. */
static void the_last_winner_counter_charges_first(void)
{
    static const struct {
        const char *script;
        int side;
    } cases[] = {{"result=2,1,1,1", 0}, {"result=1,1,2,1", 1}, {"result=1,1,1,1", 0}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_auto(Table) table = epic_new(SIXES, ATTRITION FIGHT);
        g_assert_cmpint(table_play_until(&table, cases[i].script, "counter-charge")->side, ==, cases[i].side);
    }
    g_auto(Table) tied = epic_played(SIXES, ATTRITION FIGHT, "result=1,1,2,1,3,1,1,1,3,1,1,1" STILL);
    g_assert_cmpstr(who(&tied, BAY_EVENT_NOTE, "counter-charge"), ==, "D A D A");
}

/* Reading 12. */
static void supporters_fire_each_round_and_are_marked_once(void)
{
    static const char *const red =
        RED(RED6("")) FORMATION(E, "", R(e1, 65, 55, "") R(e2, 70, 55, "") R(e3, 75, 55, ""));
    g_auto(Table) beaten = epic_played(BLUE(BLUE6("")), red, ATTRITION FIGHT, "result=2,1,1,1" STILL);
    g_auto(Table) drawn = epic_played(BLUE(BLUE6("")), red, ATTRITION FIGHT, "result=1*" STILL);
    assert_rolls(&beaten, "support", "2x5 2x5");
    assert_markers(&beaten, "E", 1);
    assert_markers(&drawn, "E", 0);
    assert_rolls(&drawn, "result", "+1 +1 +1 +1 +1 +1");
}

#define LOCKED(more)                                                                                         \
    BLUE(B(a1, 50, 52, "") B(a2, 50, 55, "") B(a3, 50, 58, "")),                                             \
        RED(R(d1, 50, 50, "") R(d2, 50, 47, "") R(d3, 50, 44, "")), more ATTRITION FIGHT

/* Readings 8 and 13. */
static void the_loser_is_pushed_to_just_outside(void)
{
    g_auto(Table) table =
        epic_played(BLUE(B(a1, 50, 52, "") B(a2, 55, 58, "")), RED(R(d1, 50, 50, "") R(d2, 50, 47, "")),
                    ATTRITION FIGHT, "result=1*" STILL);
    g_assert_cmpstr(who(&table, BAY_EVENT_MOVE, "attrition.push"), ==, "a1");
    g_assert_cmpfloat(gap_between(&table, "a1", "d1"), >, CM(5) + BAY_TOLERANCE);
    g_assert_cmpfloat(gap_between(&table, "a1", "d1"), <, CM(5.1));
    assert_close(pose_of(&table, "a1").at.x, CM(50));
    g_auto(Table) beaten = epic_played(LOCKED(""), "result=1,1,1,1,1,1,1,1,2,1,1,1" STILL);
    g_assert_cmpstr(who(&beaten, BAY_EVENT_MOVE, "attrition.push"), ==, "d1 d2");
    g_auto(Table) order = epic_new(LOCKED(""));
    g_assert_cmpint(table_play_until(&order, "result=1,1,1,1,1,1,1,1,2,1,1,1" STILL, "consolidate")->side, ==,
                    1);
}

static void a_blocked_push_is_reported(void)
{
    g_auto(Table) table = epic_played(
        BLUE(B(a1, 50, 52, "")), RED(R(d1, 50, 50, "")),
        "<terrain><line id='c' type='cliff' points='46,47 54,47 54,55 46,55 46,47.1'/></terrain>" ATTRITION
            FIGHT,
        "result=1*");
    g_assert_cmpint(count(&table, BAY_EVENT_MOVE, "attrition.push", NULL), ==, 0);
    g_assert_cmpint(count(&table, BAY_EVENT_NOTE, "attrition.push", "a1"), ==, 1);
}

const RuleCase attrition_cases[] = {
    CASE("attrition.markers", losses_and_margin_once_each),
    CASE("attrition.markers", this_rounds_markers_count_only_by_option),
    CASE("attrition.markers", kills_carry_over_only_by_option),
    CASE("attrition.excess", seven_markers_against_four),
    CASE("attrition.excess", both_break_and_the_loser_goes_first),
    CASE("attrition.excess", the_broken_take_hits_and_cannot_win),
    CASE("attrition.excess", each_takes_the_margin_and_the_rest_fight_on),
    CASE("attrition.excess", the_stalwart_and_the_fearless),
    CASE("attrition.stall", a_stall_is_rolled_unless_by_option),
    CASE("attrition.stall", a_wipe_out_needs_no_roll),
    CASE("attrition.rounds", the_last_winner_counter_charges_first),
    CASE("attrition.rounds", supporters_fire_each_round_and_are_marked_once),
    CASE("attrition.push", the_loser_is_pushed_to_just_outside),
    CASE("attrition.push", a_blocked_push_is_reported),
    {NULL},
};
