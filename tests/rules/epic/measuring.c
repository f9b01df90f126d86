/* Distances, lines of fire, coherency, and what happens before anyone moves. "Case n" is of section 7 of the
 * rules page. */
#include "core/engine/report.h"
#include "tests/rules/epic/cases.h"

static const char *finding(const Table *table, const char *from, const char *to, const char *name)
{
    BayVerdict verdict = measure(table, from, to);
    bay_examine(table->world, table->world->start, &verdict);
    for (int i = 0; i < verdict.n_findings; i++) {
        if (g_strcmp0(verdict.findings[i].name, name) == 0)
            return verdict.findings[i].answer;
    }
    return "absent";
}

static void exactly_five_is_inside(void)
{
    g_auto(Table) table = epic_new(BLUE(B(a1, 50, 57, "") B(a2, 55, 57.01, "")), RED(RED3("")), "");
    g_assert_true(measure(&table, "a1", "d2").bands[0].within);
    g_assert_false(measure(&table, "a2", "d3").bands[0].within);
    assert_close(measure(&table, "a1", "d2").bands[1].limit, CM(15));
}

static void inches_are_half_the_centimetres(void)
{
    g_auto(Table) table = epic_new(BLUE(B(a1, 10, 20, "base='2x1in'")), RED(R(d1, 10, 11.6, "base='2x1in'")),
                                   "<table width='48' depth='48'/>" FIGHT);
    assert_close(measure(&table, "a1", "d1").bands[0].limit, 2.5);
    g_assert_cmpstr(finding(&table, "a1", "d1", "charge"), ==, "yes");
    table_play(&table, "");
    assert_rolls(&table, "attack", "1x5 1x5");
}

static void ten_into_woods_but_not_through(void)
{
    g_auto(Table) table =
        epic_new(BLUE(B(a1, 50, 66, "")), RED(R(d1, 50, 49.1, "") R(d2, 54.5, 48.5, "") R(d3, 50, 25, "")),
                 TERRAIN(BOX(w, woods, 20, 30, 80, 60)));
    /* From the edge at 60 to the fronts of their bases is 9.9 and 10.5. */
    g_assert_cmpint(measure(&table, "a1", "d1").sight.kind, ==, BAY_SIGHT_CLEAR);
    g_assert_cmpint(measure(&table, "a1", "d2").sight.kind, ==, BAY_SIGHT_BLOCKED);
    g_assert_cmpint(measure(&table, "a1", "d2").sight_back.kind, ==, BAY_SIGHT_BLOCKED);
    g_assert_cmpint(measure(&table, "a1", "d2").sight.because.count, ==, 1);
    g_assert_cmpint(measure(&table, "a1", "d3").sight.kind, ==, BAY_SIGHT_BLOCKED);
    const BayShape viewer = bay_team_shape(table.world->scenario, table.world->start, team(&table, "a1"));
    g_autoptr(BayShadow) shadow = table.world->rules->shadow(table.world, &viewer);
    g_assert_false(bay_shadow_hides(shadow, bay_vec(CM(50), CM(50.5))));
    g_assert_true(bay_shadow_hides(shadow, bay_vec(CM(50), CM(49.5))));
    g_auto(Table) thin =
        epic_new(BLUE(B(a1, 50, 60, "")), RED(RED3("")), TERRAIN(BOX(w, building, 20, 54, 80, 56)));
    g_assert_cmpint(measure(&thin, "a1", "d2").sight.kind, ==, BAY_SIGHT_BLOCKED);
}

static void only_war_engines_block(void)
{
    g_auto(Table) tank =
        epic_new(BLUE(B(a1, 50, 60, "") B(a2, 50, 55, TANK "base='8x3'")), RED(RED3("")), "");
    g_auto(Table) engine =
        epic_new(BLUE(B(a1, 50, 60, "") B(a2, 50, 55, ENGINE(3) "base='8x3'")), RED(RED3("")), "");
    g_assert_cmpint(measure(&tank, "a1", "d2").sight.kind, ==, BAY_SIGHT_CLEAR);
    g_assert_cmpint(measure(&engine, "a1", "d2").sight.kind, ==, BAY_SIGHT_BLOCKED);
    g_assert_cmpint(measure(&engine, "a2", "d2").sight.kind, ==, BAY_SIGHT_CLEAR);
}

static void the_referee_rules_with_or_without_orders(void)
{
    g_auto(Table) bare = epic_new(BLUE(B(a1, 50, 60, "")), RED(R(d1, 50, 50, "")), ORDERS(""));
    g_auto(Table) table = epic_new(BLUE(B(a1, 50, 60, "")), RED(R(d1, 50, 50, "")), "");
    g_assert_cmpint(bay_play_rule(bare.play, 0, (BayRuling){0, 1, false}), ==, 1);
    g_assert_cmpint(bay_measure(bare.world, bay_play_state(bare.play), 0, 1).sight.kind, ==,
                    BAY_SIGHT_BLOCKED);
    bay_play_rule(table.play, 0, (BayRuling){0, 1, false});
    table_play(&table, "charge=stay");
    assert_outcome(&table, "no-assault");
}

static void five_twenty_or_five_a_point(void)
{
    g_auto(Table) table = epic_new(BLUE(B(a1, 20, 80, "") B(a2, 29, 80, "") B(a3, 38.1, 80, "")
                                            B(a4, 20, 102, "traits='scout'") B(a5, 20, 63, ENGINE(3))),
                                   RED(RED3("")), "");
    BayTie ties[8];
    table.world->rules->ties(table.world, table.world->start, ties);
    for (int unit = 0; unit < 5; unit++)
        g_assert_cmpint(ties[unit].kind, ==, unit == 2 ? BAY_TIE_BROKEN : BAY_TIE_HELD);
    g_assert_cmpstr(finding(&table, "a1", "a2", "coherency"), ==, "yes");
    g_assert_cmpstr(finding(&table, "a2", "a3", "coherency"), ==, "no");
    g_assert_cmpstr(finding(&table, "a1", "a4", "coherency"), ==, "yes");
    g_assert_cmpstr(finding(&table, "a3", "a4", "coherency"), ==, "no");
    g_assert_cmpstr(finding(&table, "a1", "a5", "coherency"), ==, "yes");
}

static void strays_die_at_a_marker_each(void)
{
    g_auto(Table) table = epic_played(BLUE(BLUE6("") B(a7, 64.1, 60, "")), RED(RED3("")), "", "charge=stay");
    g_assert_cmpstr(who(&table, BAY_EVENT_STATUS, "coherency"), ==, "a7");
    assert_markers(&table, "A", 1);
    assert_rolls(&table, "result", "+1 +2");
}

static void a_slow_unit_is_not_left_behind(void)
{
    g_auto(Table) table =
        epic_played(BLUE(B(a1, 50, 76, "speed='35'") B(a2, 55, 76, "speed='35'") B(a3, 52, 80, "")),
                    RED(RED3("cc='6'")), "", "");
    g_assert_cmpint(count(&table, BAY_EVENT_STATUS, "coherency", NULL), ==, 0);
    assert_outcome(&table, "attacker-wins");
}

static void markers_equal_to_units_break(void)
{
    g_auto(Table) table = epic_played(FORMATION(A, "initiative='3' blast-markers='2'", BLUE3("")),
                                      RED(RED3("")), "", "action=3");
    g_assert_true(has_status(&table, "A", "broken"));
    assert_markers(&table, "A", 0);
    g_assert_cmpfloat(gap_between(&table, "a2", "d2"), >, CM(15));
    g_auto(Table) given = epic_played(FORMATION(A, "blast-markers='3'", BLUE3("")), RED(RED3("")), "", "");
    assert_outcome(&given, "no-assault");
}

static void a_marker_on_the_broken_is_a_hit(void)
{
    /* One unit withdraws alone. The marker for losing it kills another, which gives none. */
    g_auto(Table) apart = epic_new(
        BLUE(BLUE3("")), RED(R(d1, 50, 50, "") R(d2, 50, 42, "") R(d3, 50, 39, "") R(d4, 50, 36, "")), FIGHT);
    table_play_until(&apart, "result=3,1,1,1", "withdraw");
    move_to(&apart, 50, 15);
    table_play(&apart, "withdraw=stay");
    g_assert_cmpint(count(&apart, BAY_EVENT_STATUS, "coherency", NULL), ==, 1);
    g_assert_cmpint(count(&apart, BAY_EVENT_STATUS, "markers", NULL), ==, 1);
}

static void the_action_test(void)
{
    g_auto(Table) plain =
        epic_played(FORMATION(A, "initiative='2+'", BLUE3("")), RED(RED3("")), "", "action=2");
    g_auto(Table) both =
        epic_played(FORMATION(A, "initiative='2+' blast-markers='1' status='retaining'", BLUE3("")),
                    RED(RED3("")), "", "action=3");
    g_auto(Table) passed = epic_played(BLUE(BLUE3("")), RED(RED3("")), "", "action=1");
    g_auto(Table) broken = epic_played(FORMATION(A, "status='broken'", BLUE3("")), RED(RED3("")), "", "");
    assert_rolls(&plain, "action", "1x2");
    assert_outcome(&plain, "attacker-wins");
    assert_rolls(&both, "action", "1x4");
    assert_outcome(&both, "no-assault");
    assert_markers(&both, "A", 2);
    assert_close(pose_of(&both, "a1").at.y, CM(60));
    assert_rolls(&passed, "action", "");
    assert_outcome(&broken, "no-assault");
}

static void the_nearest_unless_named(void)
{
    static const char *const red = RED(RED3("")) FORMATION(E, "", R(e1, 80, 50, ""));
    g_auto(Table) table = epic_played(BLUE(B(a1, 75, 60, "")), red, ORDERS("<assault by='A'/>"), "");
    g_assert_cmpstr(lost(&table), ==, "e1");
}

#define NEIGHBOUR(x, more) FORMATION(E, more, R(e1, x, 50, "") R(e2, x, 47, "") R(e3, x, 44, ""))
#define ON_BOTH ORDERS("<assault by='A' on='D E' stage='attack'/>")

static void they_fight_and_break_as_one(void)
{
    g_auto(Table) table =
        epic_played(FORMATION(A, "blast-markers='1'", BLUE6("")),
                    FORMATION(D, "blast-markers='1'", RED3("")) NEIGHBOUR(64, "blast-markers='1'"), ON_BOTH,
                    "result=1,1,1,1");
    /* Six each, and two markers against one. */
    assert_rolls(&table, "result", "+1 +0");
    g_assert_true(has_status(&table, "D", "broken") && has_status(&table, "E", "broken"));
}

static void winners_take_their_own_markers(void)
{
    g_auto(Table) table =
        epic_played(BLUE(BLUE3("")), RED(RED3("")) NEIGHBOUR(64, ""), ON_BOTH, "attack=6,1 result=1,1,6,6");
    assert_markers(&table, "D", 1);
    assert_markers(&table, "E", 0);
}

/* Case 12. */
static void a_scouts_zone_does_not_mingle(void)
{
    g_auto(Table) table =
        epic_played(BLUE(BLUE3("")), RED(RED3("traits='scout'")) NEIGHBOUR(64.1, ""), ON_BOTH, "");
    g_assert_false(has_status(&table, "E", "broken"));
    g_auto(Table) unasked = epic_played(BLUE(BLUE3("")), RED(RED3("")) NEIGHBOUR(64, ""), FIGHT, "");
    g_auto(Table) chosen =
        epic_played(BLUE(BLUE3("")), RED(RED3("")) NEIGHBOUR(64, ""), FIGHT, "intermingle=yes");
    g_assert_false(has_status(&unasked, "E", "broken"));
    g_assert_true(has_status(&chosen, "E", "broken"));
}

/* Case 13. */
static void the_broken_take_hack_down_and_then_die(void)
{
    g_auto(Table) table =
        epic_played(BLUE(BLUE6("")),
                    RED(R(d1, 50, 46, "") R(d2, 55, 46, ""))
                        FORMATION(E, "status='broken'", R(e1, 50, 50, "") R(e2, 45, 47, "")),
                    ON_BOTH, "result=1,1,3,1");
    assert_rolls(&table, "result", "+3 +0");
    g_assert_cmpstr(who(&table, BAY_EVENT_STATUS, "hack-down"), ==, "e1");
    assert_lost(&table, "e1 e2");
}

#define FOUR(lead)                                                                                           \
    FORMATION(A, "initiative='2'", B(a1, 50, 60, lead))                                                      \
    FORMATION(B, "blast-markers='1'", B(b1, 45, 60, "") B(b2, 40, 60, ""))                                   \
    FORMATION(C, "", B(c1, 55, 60, "")) FORMATION(F, "", B(f1, 50, 63, ""))
#define BY_ALL "<orders><assault by='A B C F' on='D'/></orders>"

static void a_commander_leads_three(void)
{
    g_auto(Table) three = epic_played(FOUR("traits='commander'"), RED(RED3("")), BY_ALL, "charge=stay");
    g_auto(Table) four = epic_played(FOUR("traits='commander'"), RED(RED3("")),
                                     OPTION("combined", "three-more") BY_ALL, "charge=stay");
    g_auto(Table) none = epic_played(FOUR(""), RED(RED3("")), BY_ALL, "charge=stay");
    assert_rolls(&three, "action", "1x3");
    assert_rolls(&three, "attack", "1x5 2x5 1x5 3x5");
    assert_rolls(&three, "support", "1x5");
    assert_rolls(&four, "support", "");
    assert_rolls(&none, "action", "1x2");
    assert_rolls(&none, "attack", "1x5 3x5");
}

static const char *argue(const Table *table, const char *name)
{
    static char ids[128];
    g_autoptr(BayArgument) answer = bay_argue(table->world, table->world->start,
                                              BAY_FIND(table->world->rules->arguments, name), 0, BAY_NONE);
    ids[0] = '\0';
    for (guint i = 0; i < answer->claims->len; i++) {
        const BayClaim *claim = &g_array_index(answer->claims, BayClaim, i);
        g_strlcat(ids, claim->yes ? table->world->scenario->teams[claim->remark.team].id : "-", sizeof ids);
    }
    return ids;
}

static void the_usual_arguments(void)
{
    g_auto(Table) table = epic_new(
        BLUE(B(a1, 50, 60, "") B(a2, 50, 67.1, "")),
        RED(R(d1, 50, 50, "") R(d2, 50, 42.9, "")) FORMATION(E, "", R(e1, 59, 50, "") R(e2, 70, 50, "")), "");
    g_assert_cmpstr(argue(&table, "attack"), ==, "a1-d1-");
    g_assert_cmpstr(argue(&table, "support"), ==, "e1-");
    g_assert_cmpstr(argue(&table, "intermingled"), ==, "e1");
    g_assert_cmpstr(argue(&table, "withdraw"), ==, "d1-");
}

const RuleCase measuring_cases[] = {
    CASE("range", exactly_five_is_inside),
    CASE("range", inches_are_half_the_centimetres),
    CASE("range", the_usual_arguments),
    CASE("sight", ten_into_woods_but_not_through),
    CASE("sight", only_war_engines_block),
    CASE("sight", the_referee_rules_with_or_without_orders),
    CASE("coherency", five_twenty_or_five_a_point),
    CASE("coherency", strays_die_at_a_marker_each),
    CASE("coherency", a_slow_unit_is_not_left_behind),
    CASE("markers", markers_equal_to_units_break),
    CASE("markers", a_marker_on_the_broken_is_a_hit),
    CASE("action", the_action_test),
    CASE("target", the_nearest_unless_named),
    CASE("intermingled", they_fight_and_break_as_one),
    CASE("intermingled", winners_take_their_own_markers),
    CASE("intermingled", a_scouts_zone_does_not_mingle),
    CASE("intermingled", the_broken_take_hack_down_and_then_die),
    CASE("combined", a_commander_leads_three),
    {NULL},
};
