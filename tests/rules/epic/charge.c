/* Charges and counter-charges. */
#include "tests/rules/epic/cases.h"

#define D1 RED(R(d1, 50, 50, ""))

static void one_move_not_two(void)
{
    g_auto(Table) table = epic_new(BLUE(B(a1, 50, 80, "")), D1, "");
    table_play_until(&table, "", "charge");
    assert_judged(&table, 50, 65, "legal");
    assert_judged(&table, 50, 64.9, "move");
    assert_judged(&table, 50, 95, "legal");
}

static void two_at_most_touch(void)
{
    g_auto(Table) table = epic_new(BLUE(B(a1, 47.9, 52, "") B(a2, 52.1, 52, "") B(a3, 58, 50, "")), D1, "");
    table_play_until(&table, "", "charge");
    move_to(&table, 47.9, 52);
    move_to(&table, 52.1, 52);
    assert_judged(&table, 54, 50, "charge");
    assert_judged(&table, 54.5, 50, "legal");
    g_auto(Table) engine = epic_new(BLUE(B(a1, 47.9, 52, "") B(a2, 52.1, 52, "") B(a3, 58, 50, "")),
                                    RED(R(d1, 50, 50, ENGINE(2))), "");
    table_play_until(&engine, "", "charge");
    move_to(&engine, 47.9, 52);
    move_to(&engine, 52.1, 52);
    assert_judged(&engine, 54, 50, "legal");
}

static void each_goes_in_as_suits_it(void)
{
    static const char *const blue = BLUE(B(a1, 48, 62, "cc='3' ff='6'") B(a2, 53, 62, "cc='6' ff='3'"));
    g_auto(Table) table = epic_played(blue, RED(RED3("cc='5'")), "", "counter-charge=stay");
    g_auto(Table) close = epic_played(blue, RED(RED3("cc='5'")), "", "counter-charge=stay tactic=contact");
    g_auto(Table) off = epic_played(blue, RED(RED3("cc='5'")), "", "counter-charge=stay tactic=firefight");
    g_assert_true(g_str_has_prefix(rolls(&table, "attack"), "1x3 1x3"));
    g_assert_true(g_str_has_prefix(rolls(&close, "attack"), "1x3 1x6"));
    g_assert_true(g_str_has_prefix(rolls(&off, "attack"), "1x6 1x3"));
}

static void over_infantry_but_not_vehicles_or_cliffs(void)
{
    static const char *const wall = "<terrain><line id='c' type='cliff' points='0,75 120,75'/></terrain>";
    g_auto(Table) foot =
        epic_new(BLUE(B(a1, 50, 80, "")) FORMATION(B, "", B(b1, 50, 75, "base='50x2'")), D1, "");
    g_auto(Table) tank =
        epic_new(BLUE(B(a1, 50, 80, "")) FORMATION(B, "", B(b1, 50, 75, TANK "base='50x2'")), D1, "");
    g_auto(Table) cliff = epic_new(BLUE(B(a1, 50, 80, "")), D1, wall);
    g_auto(Table) jump = epic_new(BLUE(B(a1, 50, 80, "traits='jump-packs'")), D1, wall);
    g_auto(Table) bike =
        epic_new(BLUE(B(a1, 50, 80, "traits='mounted'")), D1, TERRAIN(BOX(b, building, 40, 65, 60, 75)));
    Table *const tables[] = {&foot, &tank, &cliff, &jump, &bike};
    const char *const verdicts[] = {"legal", "move", "move", "legal", "move"};
    for (size_t i = 0; i < G_N_ELEMENTS(tables); i++) {
        table_play_until(tables[i], "", "charge");
        assert_judged(tables[i], 50, 70, verdicts[i]);
    }
}

/* Case 7. */
static void a_one_destroys_but_is_no_kill(void)
{
    static const char *const marsh = TERRAIN(BOX(m, marsh, 30, 62, 70, 66));
    g_auto(Table) table = epic_played(BLUE(B(a1, 48, 70, "") B(a2, 53, 70, "")), D1, marsh,
                                      "terrain=1,2 tactic=firefight counter-charge=stay");
    g_assert_cmpint(count(&table, BAY_EVENT_STATUS, "move.dangerous", NULL), ==, 1);
    assert_markers(&table, "A", 0);
    assert_rolls(&table, "result", "+1 +1");
    g_auto(Table) walker = epic_played(BLUE(B(a1, 50, 70, TANK "traits='walker'")), D1, marsh, "terrain=1,2");
    g_auto(Table) skimmer = epic_played(BLUE(B(a1, 50, 70, TANK "traits='skimmer'")), D1, marsh, "terrain=1");
    assert_rolls(&walker, "terrain", "1x2 1x2");
    assert_rolls(&skimmer, "terrain", "");
}

static void a_zone_draws_it_into_contact(void)
{
    g_auto(Table) table = epic_new(BLUE(B(a1, 50, 62, "")), RED(R(d1, 50, 50, "") R(d2, 57, 48, "")), "");
    table_play_until(&table, "", "charge");
    assert_judged(&table, 50, 57.01, "legal");
    assert_judged(&table, 50, 57, "charge.zone");
    assert_judged(&table, 50, 52, "legal");
    assert_judged(&table, 57, 50, "charge.zone");
    g_auto(Table) scout = epic_new(BLUE(B(a1, 50, 64, "")), RED(R(d1, 50, 50, "traits='scout'")), "");
    table_play_until(&scout, "", "charge");
    assert_judged(&scout, 50, 62.1, "legal");
    assert_judged(&scout, 50, 62, "charge.zone");
}

static void out_of_reach_it_gets_as_near_as_it_can(void)
{
    g_auto(Table) table = epic_new(BLUE(B(a1, 50, 69, "")), D1, "");
    table_play_until(&table, "", "charge");
    assert_judged(&table, 50, 54, "legal");
    assert_judged(&table, 50, 56, "charge.zone");
}

static void a_touched_unit_has_no_zone(void)
{
    g_auto(Table) table = epic_new(BLUE(B(a1, 50, 52, "") B(a2, 50, 60, "")), D1, "");
    g_auto(Table) engine =
        epic_new(BLUE(B(a1, 50, 52, "") B(a2, 50, 60, "")), RED(R(d1, 50, 50, ENGINE(2))), "");
    Table *const tables[] = {&table, &engine};
    for (int i = 0; i < 2; i++) {
        table_play_until(tables[i], "", "charge");
        move_to(tables[i], 50, 52);
        assert_judged(tables[i], 50, 55, i == 0 ? "legal" : "charge.zone");
    }
}

static void other_formations_zones_are_off_limits(void)
{
    g_auto(Table) table =
        epic_new(BLUE(B(a1, 60, 64, "")), D1 FORMATION(E, "status='broken'", R(e1, 66, 52, "")), "");
    table_play_until(&table, "", "charge");
    assert_judged(&table, 64, 59.1, "legal");
    assert_judged(&table, 64, 58.9, "charge.zone");
}

static void twice_as_far_and_through_zones(void)
{
    g_auto(Table) table =
        epic_new(BLUE(B(a1, 57, 70, "traits='infiltrator'")), RED(R(d1, 52, 50, "") R(d2, 57, 44, "")), "");
    table_play_until(&table, "", "charge");
    assert_judged(&table, 57, 46, "legal");
    assert_judged(&table, 87.1, 70, "move");
    g_auto(Table) counter =
        epic_new(BLUE(B(a1, 50, 60, "")), RED(R(d1, 50, 50, "traits='infiltrator'")), COUNTER);
    assert_close(table_play_until(&counter, "", "counter-charge")->reach, CM(5));
}

static void a_war_engine_shoves_its_way_in(void)
{
    static const char *const blue = BLUE(B(a1, 50, 60, ENGINE(3) "base='6x4' cc='3' speed='20'"));
    static const char *const red = RED(R(d1, 50, 50, "") R(d2, 50, 46, ""));
    g_auto(Table) table =
        epic_played(blue, red, "", "barge=yes result=1,1,6,6 withdraw=stay counter-charge=stay");
    g_auto(Table) halts = epic_played(blue, red, "", "counter-charge=stay");
    g_assert_cmpstr(who(&table, BAY_EVENT_MOVE, "charge.barge"), ==, "d1 d2 a1");
    assert_rolls(&table, "attack", "3x3 2x4");
    assert_rolls(&halts, "attack", "3x3 1x4 1x5");
}

/* Cases 4 and 7. */
static void overwatch_losses_are_no_kills(void)
{
    g_auto(Table) table = epic_new(BLUE(BLUE6("")), FORMATION(D, "status='overwatch'", RED6("")), "");
    table_play_until(&table, "charge=stay overwatch=fire", "overwatch-loss");
    answer_team(&table, "a4", BAY_BY_PLAYER);
    table_play(&table, "result=4,1,1,1 counter-charge=stay");
    /* One for coming under fire and one for the loss; then a tie, whose counter-charges draw no fire. */
    assert_markers(&table, "A", 2);
    g_assert_true(g_str_has_prefix(rolls(&table, "result"), "+0 +3"));
    g_assert_cmpint(count(&table, BAY_EVENT_CHOICE, "overwatch", NULL), ==, 3);
}

static void broken_by_overwatch_it_withdraws(void)
{
    g_auto(Table) table = epic_played(FORMATION(A, "blast-markers='2'", BLUE3("")),
                                      FORMATION(D, "status='overwatch'", RED3("")), "", "overwatch=fire");
    assert_outcome(&table, "repulsed");
    assert_rolls(&table, "attack", "");
    g_assert_cmpfloat(gap_between(&table, "a2", "d2"), >, CM(15));
}

static void within_fifteen_after_the_move(void)
{
    g_auto(Table) just = epic_played(BLUE(B(a1, 50, 82, "")), D1, "", "");
    g_auto(Table) over = epic_played(BLUE(B(a1, 50, 82.1, "")), D1, "", "");
    assert_outcome(&just, "attacker-wins");
    assert_outcome(&over, "no-assault");
}

/* Case 1. */
static void no_line_of_fire_is_no_assault(void)
{
    g_auto(Table) table =
        epic_played(BLUE(B(a1, 50, 60, "")), D1, TERRAIN(BOX(h, hill, 20, 54, 80, 56)), "charge=stay");
    assert_outcome(&table, "no-assault");
}

static void five_or_ten_straight_at_the_nearest(void)
{
    g_auto(Table) slow =
        epic_new(BLUE(B(a1, 50, 60, "") B(a2, 62, 60, "")), RED(R(d1, 50, 50, "speed='25'")), COUNTER);
    g_auto(Table) fast = epic_new(BLUE(B(a1, 50, 60, "")), RED(R(d1, 50, 50, "speed='30'")), COUNTER);
    table_play_until(&slow, "", "counter-charge");
    assert_judged(&slow, 50, 55, "legal");
    assert_judged(&slow, 50, 55.1, "move");
    assert_judged(&slow, 54, 52, "counter-charge");
    assert_judged(&slow, 50, 47, "counter-charge");
    assert_judged(&slow, 50, 50, "legal");
    table_play_until(&fast, "", "counter-charge");
    assert_judged(&fast, 50, 58, "legal");
}

/* Case 2. */
static void past_an_enemy_that_is_full(void)
{
    g_auto(Table) table = epic_new(BLUE(B(a1, 50, 54, "") B(a2, 62, 48, "")),
                                   RED(R(d1, 47.9, 52, "") R(d2, 52.1, 52, "") R(d3, 53.5, 48, "")), COUNTER);
    g_assert_cmpint(table_play_until(&table, "", "counter-charge")->prompt.other, ==, team(&table, "a2"));
    assert_judged(&table, 58, 48, "legal");
}

static void a_touched_formation_joins_in(void)
{
    g_auto(Table) table = epic_new(BLUE(B(a1, 50, 62, "")) FORMATION(B, "", B(b1, 58, 50, "")), D1, COUNTER);
    table_play_until(&table, "", "counter-charge");
    move_to(&table, 54, 50);
    table_play(&table, "result=1,1,6,6");
    assert_rolls(&table, "attack", "1x5 1x4 1x4");
    assert_rolls(&table, "support", "");
    g_assert_true(has_status(&table, "B", "broken") || has_status(&table, "b1", "destroyed"));
    g_auto(Table) locked = epic_played(BLUE(B(a1, 50, 60, "")), D1 FORMATION(E, "", R(e1, 54, 60, "cc='3'")),
                                       COUNTER, "counter-charge=stay");
    assert_rolls(&locked, "attack", "1x4 1x5 1x3");
}

static void passengers_get_off_within_five(void)
{
    g_auto(Table) table = epic_new(BLUE(B(a1, 50, 66, TANK) ABOARD(a2, a1, "")), D1, "");
    table_play_until(&table, "", "charge");
    move_to(&table, 50, 66);
    assert_judged(&table, 50, 59, "legal");
    assert_judged(&table, 50, 58.9, "transport");
    assert_judged(&table, 50, 66, "legal");
}

static void passengers_count_and_save(void)
{
    static const char *const blue = BLUE(B(a1, 50, 60, TANK) ABOARD(a2, a1, "armour='4'") ABOARD(a3, a1, ""));
    g_auto(Table) table = epic_played(blue, D1, FIGHT, "");
    assert_rolls(&table, "attack", "1x5 1x5");
    assert_rolls(&table, "result", "+3 +1");
    g_auto(Table) wrecked = epic_played(blue, D1, FIGHT, "attack=1,6 save=4,5");
    assert_rolls(&wrecked, "save", "1x4 1x6");
    assert_rolls(&wrecked, "result", "+1 +3");
    assert_close(round(pose_of(&wrecked, "a2").at.y * 10), round(CM(60) * 10));
}

const RuleCase charge_cases[] = {
    CASE("charge", one_move_not_two),
    CASE("charge", two_at_most_touch),
    CASE("charge", each_goes_in_as_suits_it),
    CASE("move", over_infantry_but_not_vehicles_or_cliffs),
    CASE("move.dangerous", a_one_destroys_but_is_no_kill),
    CASE("charge.zone", a_zone_draws_it_into_contact),
    CASE("charge.zone", out_of_reach_it_gets_as_near_as_it_can),
    CASE("charge.zone", a_touched_unit_has_no_zone),
    CASE("charge.zone", other_formations_zones_are_off_limits),
    CASE("charge.infiltrator", twice_as_far_and_through_zones),
    CASE("charge.barge", a_war_engine_shoves_its_way_in),
    CASE("overwatch", overwatch_losses_are_no_kills),
    CASE("overwatch", broken_by_overwatch_it_withdraws),
    CASE("charge.reach", within_fifteen_after_the_move),
    CASE("charge.reach", no_line_of_fire_is_no_assault),
    CASE("counter-charge", five_or_ten_straight_at_the_nearest),
    CASE("counter-charge", past_an_enemy_that_is_full),
    CASE("counter-charge", a_touched_formation_joins_in),
    CASE("transport", passengers_get_off_within_five),
    CASE("transport", passengers_count_and_save),
    {NULL},
};
