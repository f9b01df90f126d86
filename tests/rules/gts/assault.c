/* The assault, from who may make it to its outcome. Without hits a round is "4 5 4 5", the defender's first.
 */
#include "tests/rules/gts/cases.h"

#define PAIR(more) BLUE(U(a1, E5, "") U(a2, E5, more))
#define FOUR U(a1, E5, "") U(a2, E5, "") U(a3, E5, "") U(a4, E5, "")
#define ALLOWED ORDERS("<assault by='A' on='E4' traits='allowed'/>")
#define ALERT "opportunity-check=0* "
#define ONE_ROUND "tactic=withdraw "
#define RETREAT "defence=retreat "

static void who_is_barred(void)
{
    static const Example examples[] = {
        {A1(""), D1(""), "", "5"},
        {BLUE(U(a1, E6, "")), D1(""), "", ""},
        {A1(""), RED(U(d1, E3, "")), "", ""},
        {A1("status='suppressed'"), D1(""), "", ""},
        {A1("status='entrenched'"), D1(""), "", ""},
        {A1(""), D1(""), IN_E5("improved-position"), ""},
        {BLUE(U(a1, E6, "")), D1(""),
         IN_E5("improved-position") ORDERS("<assault by='A' on='E4' path='E5'/>"), "6"},
        {A1("status='delay-1'"), D1(""), "", ""},
        {A1("status='delay-2'"), D1(""), "", ""},
        {A1(""), D1(""), IN_E5("heavy-barrage"), ""},
        {A1("steps='0'"), D1(""), "", ""},
        {A1("fire-colour='green'"), D1(""), "", ""},
        {A1("fire-colour='orange'"), D1(""), "", ""},
        {A1("fire-colour='brown'"), D1(""), "", ""},
        {A1("fire-colour='black'"), D1(""), "", ""},
        {A1("fire-colour='purple'"), D1(""), "", "5"},
        {A1("traits='immobile'"), D1(""), "", ""},
        {BLUE(UNIT(a1, E5, "quality='5' fire='4'")), D1(""), "", ""},
        {BLUE(U(a1, E5, "") U(a2, F4, "quality='7'")), D1(""), "", "5"},
        {BLUE(FOUR), D1(""), "", "5 5 5 5"},
        {BLUE(FOUR U(a5, E5, "steps='1'")), D1(""), "", ""},
    };
    assert_examples(examples, "bravery", "");
}

static void the_referee_may_allow_it(void)
{
    static const Example examples[] = {
        {A1(""), D1(""), IN_E5("heavy-barrage") ALLOWED, "3"},
        {A1("fire-colour='green'"), D1(""), ALLOWED, "5"},
        {BLUE(U(a1, E5, "") U(a2, F4, "quality='7'")), D1(""), ALLOWED, "5 7"},
        {BLUE(U(a1, E6, "")), D1(""), ALLOWED, ""},
        {A1("status='suppressed'"), D1(""), ALLOWED, ""},
    };
    assert_examples(examples, "bravery", "");
}

#define PARAS A1("quality='7' defence='-1'")
#define GROVE TERRAIN(HEXES("orchard", "E4") HEXES("improved-position", "E4"))

static void the_guides_example_needs_six(void)
{
    g_auto(Table) passed = gts_played(PARAS, D1(""), GROVE, "bravery=6");
    g_auto(Table) failed = gts_played(PARAS, D1(""), GROVE, "bravery=7");
    assert_ratings(&passed, "bravery", "6");
    assert_outcome(&passed, "defender-wins");
    assert_outcome(&failed, "no-assault");
    assert_ratings(&failed, "opportunity-check", "");
}

static void what_counts(void)
{
    static const Example examples[] = {
        /* From a play report. */
        {PARAS, D1(""), IN_E5("light-barrage"), "7"},
        {A1(""), D1(""), IN_E5("city"), "5"},
        {A1("status='column'"), D1(""), "", "3"},
        {A1(""), D1("status='column'"), IN_E4("town"), "7"},
        {A1("fire-colour='yellow'"), D1(""), IN_E4("woods"), "3"},
        {A1(""), RED(U(d1, E4, "defence='1'") U(d2, E4, "defence='-2'") U(d3, E4, "")), "", "3"},
        {PAIR("quality='3' defence='1'"), D1("defence='2'"), "", "7 4"},
    };
    assert_examples(examples, "bravery", "");
}

/* From a tutorial. The entrenched defender is -2, and the two that go on have four rolls between them. */
static void one_fails_and_two_go_on(void)
{
    g_auto(Table) table =
        gts_played(BLUE(U(a1, E5, "quality='7'") U(a2, E5, "quality='7'") U(a3, E5, "quality='7'")),
                   D1("status='entrenched'"), "", ONE_ROUND "bravery=5,6,2");
    assert_ratings(&table, "bravery", "5 5 5");
    g_assert_cmpstr(who(&table, BAY_EVENT_ROLL, "fire"), ==, "d1 d1 a1 a1 a3 a3");
}

static void only_the_assaulted_and_only_once(void)
{
    g_auto(Table) table =
        gts_played(A1(""), RED(U(d1, E4, "") U(d2, F4, "") U(d3, E4, "status='suppressed'")), "", ALERT);
    g_assert_cmpstr(who(&table, BAY_EVENT_ROLL, "assault.opportunity"), ==, "d1");
    assert_ratings(&table, "opportunity-fire", "6");
}

/* From a play report, with the first edition's +3. */
static void a_point_cancels_the_check(void)
{
    g_auto(Table) table =
        gts_played(POINTS(1) A1(""), D1("fire='2'"), OPTION("at-assault", "3"), ALERT "opportunity-fire=1");
    assert_ratings(&table, "opportunity-fire", "5");
    g_assert_cmpstr(roll_for(&table, "opportunity-fire", 0)->roll.result, ==, "S?");
    assert_condition(&table, "a1", "2/0");
    g_assert_cmpint(hex_counter(&table, "A", "command-points"), ==, 0);
}

static void it_can_repulse_them(void)
{
    g_auto(Table) table = gts_played(A1(""), D1(""), "", ALERT RETREAT "opportunity-fire=3");
    assert_outcome(&table, "repulsed");
    assert_hex(&table, "d1", "E4");
    assert_ratings(&table, "assault-fire", "");
}

#define BOTH_GROUNDS TERRAIN(HEXES("town", "E4") HEXES("scrub", "E5"))

static void what_ground_attackers_count(void)
{
    static const Example examples[] = {
        {A1(""), D1(""), BOTH_GROUNDS, "4 5 2 3"},
        {A1(""), D1(""), BOTH_GROUNDS OPTION("attacker-terrain", "own"), "3 4 2 3"},
        {A1(""), D1(""), BOTH_GROUNDS OPTION("attacker-terrain", "assaulted"), "2 3 2 3"},
    };
    assert_examples(examples, "assault-fire", ONE_ROUND);
    g_auto(Table) table = gts_played(A1(""), D1(""), BOTH_GROUNDS, "");
    assert_said(&table, "What terrain attackers count has not been entered", 1);
}

static void it_draws_fire_from_every_zone(void)
{
    g_auto(Table) table = gts_played(A1("") PLATOON(S, "", U(s1, E7, "") U(s2, E8, "")),
                                     D1("status='entrenched'"), "", ALERT RETREAT);
    assert_ratings(&table, "opportunity-fire", "7 6 4");
    assert_outcome(&table, "attacker-wins");
    assert_hex(&table, "a1", "E4");
    g_assert_false(has_status(&table, "d1", "entrenched"));
    assert_said(&table, "What a retreat requires has not been entered", 1);
}

static void one_hex_away_from_the_enemy(void)
{
    g_auto(Table) table = gts_new(A1("") PLATOON(S, "", U(s1, F4, "")), D1(""), "");
    table_play_until(&table, RETREAT, "retreat");
    g_assert_cmpstr(judge_hex(&table, "E3"), ==, "legal");
    g_assert_cmpstr(judge_hex(&table, "D4"), ==, "legal");
    g_assert_cmpstr(judge_hex(&table, "E2"), ==, "retreat");
    g_assert_cmpstr(judge_hex(&table, "F4"), ==, "retreat");
}

static void who_must_stay(void)
{
    g_auto(Table) mixed =
        gts_played(A1(""), RED(U(d1, E4, "status='suppressed'") U(d2, E4, "")), "", RETREAT);
    assert_hex(&mixed, "d1", "E4");
    g_assert_cmpstr(hex_of(&mixed, "d2"), !=, "E4");
    assert_outcome(&mixed, "defender-wins");
    g_auto(Table) caught = gts_played(A1(""), D1(""), "", RETREAT "opportunity-check=9,0 opportunity-fire=3");
    assert_hex(&caught, "d1", "E4");
    g_auto(Table) cornered = gts_played(BLUE(U(a1, A2, "")) PLATOON(S, "", U(s1, B1, "")), RED(U(d1, A1, "")),
                                        ORDERS("<assault by='A' on='A1'/>"), RETREAT);
    assert_hex(&cornered, "d1", "A1");
}

static void a_check_if_one_is_entered(void)
{
    g_auto(Table) passed = gts_played(A1(""), D1(""), OPTION("flight", "check"), RETREAT "flight=5");
    g_auto(Table) failed = gts_played(A1(""), D1(""), OPTION("flight", "check"), RETREAT "flight=6");
    assert_outcome(&passed, "attacker-wins");
    assert_outcome(&failed, "defender-wins");
    g_auto(Table) again = gts_played(A1(""), D1(""), OPTION("flight", "check") OPTION("flee-again", "yes"),
                                     RETREAT "flight=6,5");
    assert_ratings(&again, "assault-fire", "4 5 4 5");
    assert_outcome(&again, "attacker-wins");
}

static void two_rolls_each(void)
{
    static const Example examples[] = {
        {A1("fire='1' assault='2'"), D1(""), "", "4 5 1 2"},
        {A1("traits='red-assault'"), D1("traits='red-assault' assault='3'"), "", "3 3 5 5"},
        {A1(""), D1("status='suppressed'"), "", "3 4 5"},
        {A1(""), D1("status='suppressed' traits='red-assault'"), "", "3 3 4 5"},
        {A1(""), RED(UNIT(d1, E4, "fire='2'")), "", "2 4 5"},
        {A1(""), RED(UNIT(d1, E4, "")), "", "4 5"},
        {PAIR(""), D1(""), "", "5 6 4 5 4 5"},
    };
    assert_examples(examples, "assault-fire", ONE_ROUND);
}

static void the_defenders_results_count_at_once(void)
{
    g_auto(Table) shaken = gts_played(A1(""), D1(""), "", ONE_ROUND "assault-fire=0");
    assert_ratings(&shaken, "assault-fire", "4 5 3 4");
    g_auto(Table) suppressed = gts_played(A1(""), D1(""), "", "assault-fire=3");
    assert_ratings(&suppressed, "assault-fire", "4");
    assert_outcome(&suppressed, "defender-wins");
    g_auto(Table) one = gts_played(PAIR(""), D1(""), "", "assault-fire=3 target=a1");
    g_assert_cmpstr(who(&one, BAY_EVENT_ROLL, "fire"), ==, "d1 a2 a2 d1 d1 a2 a2");
}

static void or_the_round_is_simultaneous(void)
{
    g_auto(Table) shaken = gts_played(A1(""), D1(""), SIMULTANEOUS, "assault-fire=0");
    assert_ratings(&shaken, "assault-fire", "4 5 4 5 4 5 3 4");
    g_auto(Table) suppressed = gts_played(A1(""), D1(""), SIMULTANEOUS, "assault-fire=3,0");
    assert_ratings(&suppressed, "assault-fire", "4 5 4 5");
    assert_condition(&suppressed, "a1", "2/1S");
    g_auto(Table) both = gts_played(A1("fire='8'"), D1("fire='8'"), SIMULTANEOUS, "assault-fire=8,8");
    assert_condition(&both, "a1", "lost");
    assert_condition(&both, "d1", "lost");
    assert_outcome(&both, "undecided");
}

static void fire_again_charge_or_withdraw(void)
{
    g_auto(Table) twice = gts_played(A1(""), D1(""), "", "company=0");
    assert_ratings(&twice, "assault-fire", "6 7 4 5 4 5 4 5");
    g_auto(Table) once = gts_played(A1(""), D1(""), "", ONE_ROUND);
    assert_ratings(&once, "assault-fire", "4 5 4 5");
    assert_outcome(&once, "defender-wins");

    g_auto(Table) charged = gts_new(A1(""), D1(""), "");
    const BayQuestion *first = table_play_until(&charged, "", "tactic");
    g_assert_cmpint(bay_set_count(&first->options), ==, 2);
    const BayAnswer fire = bay_question_default(first);
    g_assert_true(bay_play_answer(charged.play, &fire));
    table_play(&charged, "tactic=charge");
    assert_ratings(&charged, "assault-fire", "4 5 4 5 6 7");
}

static void the_defenders_test(void)
{
    g_auto(Table) table = gts_played(A1("quality='9'"), D1("quality='4'"), "", "tactic=charge stand=5");
    assert_ratings(&table, "stand", "4");
    assert_condition(&table, "d1", "lost");
    assert_outcome(&table, "attacker-wins");
}

static void those_who_stand_fire_unanswered(void)
{
    static const char *const options[] = {"", SIMULTANEOUS};
    for (size_t i = 0; i < G_N_ELEMENTS(options); i++) {
        g_auto(Table) table = gts_played(A1(""), RED(U(d1, E4, "") U(d2, E4, "fire='1'")), options[i],
                                         "tactic=charge stand=6,5 company=0");
        assert_ratings(&table, "assault-fire", "5 9");
        assert_outcome(&table, "defender-wins");
    }
}

static void those_still_in_it_move_in(void)
{
    g_auto(Table) table = gts_played(PAIR(""), D1(""), "", "bravery=0,9 tactic=charge stand=9");
    assert_hex(&table, "a1", "E4");
    assert_hex(&table, "a2", "E5");
    g_auto(Table) stays = gts_played(A1(""), D1(""), OPTION("advance", "no"), "tactic=charge stand=9");
    assert_hex(&stays, "a1", "E5");
    assert_outcome(&stays, "attacker-wins");
}

static void each_order_begins_afresh(void)
{
    g_auto(Table) table =
        gts_played(A1(""), D1(""), ORDERS("<assault by='A' on='E4'/><assault by='D' on='A'/>"),
                   "assault-fire=9,9,9,9,9,9,9,0");
    assert_ratings(&table, "assault-fire", "4 5 4 5 4 5 4 5 4 5 3 4 4 5 3 4");
    g_assert_cmpint(bay_play_state(table.play)->n_concluded, ==, 2);
}

const RuleCase assault_cases[] = {
    CASE("assault", who_is_barred),
    CASE("assault", the_referee_may_allow_it),
    CASE("bravery", the_guides_example_needs_six),
    CASE("bravery", what_counts),
    CASE("bravery", one_fails_and_two_go_on),
    CASE("assault.opportunity", only_the_assaulted_and_only_once),
    CASE("assault.opportunity", a_point_cancels_the_check),
    CASE("assault.opportunity", it_can_repulse_them),
    CASE("fire.terrain", what_ground_attackers_count),
    CASE("retreat", it_draws_fire_from_every_zone),
    CASE("retreat", one_hex_away_from_the_enemy),
    CASE("retreat", who_must_stay),
    CASE("retreat", a_check_if_one_is_entered),
    CASE("assault-fire", two_rolls_each),
    CASE("assault-fire", the_defenders_results_count_at_once),
    CASE("assault-fire", or_the_round_is_simultaneous),
    CASE("rounds", fire_again_charge_or_withdraw),
    CASE("charge", the_defenders_test),
    CASE("charge", those_who_stand_fire_unanswered),
    CASE("outcome", those_still_in_it_move_in),
    CASE("outcome", each_order_begins_afresh),
    {NULL},
};
