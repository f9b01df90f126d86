/* The guide's worked examples as they are bundled, and odds. */
#include "core/engine/quiz.h"
#include "core/rules/lhy/ruleset.h"
#include "tests/rules/lhy/cases.h"
#include "tests/support/random.h"

#define UP_THE_HILL "scenarios/lhy-01-up-the-hill.xml"
#define COMBINED_FORCE "scenarios/lhy-02-combined-force.xml"
#define A_PARTING_SHOT "scenarios/lhy-03-a-parting-shot.xml"
#define THE_LONE_TANK "scenarios/lhy-04-the-lone-tank.xml"

/* With the file's own seed, as when it is opened and played. */
static Table opened(const char *name)
{
    Table table = lhy_bundled(name);
    g_autoptr(BayPolicy) policy = bay_policy_new(table.file.history->seed);
    bay_play_continue(table.play, bay_policy_source, policy);
    assert_text(outcome(&table), "attacker-wins");
    return table;
}

static void assert_roll(const Table *table, const char *purpose, int modifier, int total, const char *result)
{
    const BayRoll *roll = &roll_for(table, purpose, 0)->roll;
    g_assert_cmpint(roll->bonus, ==, modifier);
    g_assert_cmpint(bay_roll_total(roll), ==, total);
    assert_text(roll->result, result);
}

static void the_first_example(void)
{
    g_auto(Table) table = opened(UP_THE_HILL);
    assert_text(markers(&table), "0 0");
    assert_moved(&table, "assault.adjacent", "german-3");
    assert_moved(&table, "assault.pause", "steiner german-2 steiner german-2");
    assert_moved(&table, "reinforce", "murphy us-c");
    assert_text(totals(&table), "8 v 6");
    assert_roll(&table, "assault", 2, 8, "defender-retreats");
    assert_moved(&table, "retreat", "murphy us-2 us-c");
    assert_text(rollers(&table, "cohesion"), "murphy us-2 us-c");
    assert_text(rollers(&table, "leader-loss"), "steiner murphy");
    assert_text(condition(&table, "german-3"), "regrouping");
    assert_text(condition(&table, "us-d"), "");
}

static void the_second_example(void)
{
    g_auto(Table) table = opened(COMBINED_FORCE);
    assert_text(markers(&table), "0");
    assert_moved(&table, "assault.combined", "steiner german-3 panzer");
    g_assert_cmpint(roll_for(&table, "fire", 0)->remark.hex, ==, hex_named(&table, "D4"));
    assert_text(totals(&table), "6 v 6");
    g_assert_cmpint(roll_for(&table, "assault", 0)->roll.bonus, ==, 0);
}

static void the_third_example(void)
{
    g_auto(Table) table = opened(A_PARTING_SHOT);
    assert_roll(&table, "vehicle-destruction", 4, 9, "failed");
    assert_moved(&table, "retreat", "us-1 bazooka");
    assert_text(rollers(&table, "cohesion"), "us-1 bazooka");
}

static void the_fourth_example(void)
{
    g_auto(Table) table = opened(THE_LONE_TANK);
    assert_roll(&table, "vehicle-destruction", 6, 13, "destroyed");
    assert_text(condition(&table, "sherman"), "destroyed");
}

static void the_lessons_quizzes(void)
{
    g_auto(Table) table = lhy_bundled("lessons/lhy-1-an-assault.xml");
    int agreed = 0;
    g_autoptr(BayPlay) play = bay_play_open(table.world, table.file.history, &agreed);
    g_autoptr(GArray) placed = bay_history_annotations(bay_play_history(play));
    g_autoptr(GString) answers = g_string_new(NULL);
    g_assert_cmpint(agreed, ==, BAY_NONE);
    for (guint i = 0; i < placed->len; i++) {
        const BayPlacedAnnotation *each = &g_array_index(placed, BayPlacedAnnotation, i);
        g_autoptr(BayQuiz) quiz =
            each->is.kind == BAY_QUIZ ? bay_quiz_pose(table.world, play, each->cursor, &each->is) : NULL;
        if (quiz == NULL)
            continue;
        BAY_SET_FOREACH (unit, &quiz->answer)
            g_string_append_printf(answers, "%s ", table.world->scenario->teams[unit].id);
        g_string_append(answers, "| ");
    }
    assert_text(answers->str, "murphy us-2 us-c | steiner murphy | ");
}

static BayOdds *odds_under(const BayRuleset *rules, const Table *table, int64_t work)
{
    g_autoptr(BayPolicy) policy = bay_policy_new(1);
    g_autoptr(BayPosition) from = bay_position_new(table->world->start);
    g_autoptr(BayCrew) crew = bay_crew_new(rules, table->world->scenario, 1);
    g_autoptr(BayReckoner) reckoner = bay_reckoner_new(crew, (BayReckoning){from, policy, 8, .work = work});
    return bay_reckon_exactly(reckoner);
}

#define assert_chance(actual, expected) g_assert_cmpfloat_with_epsilon(actual, expected, 1e-9)

static void assert_odds(Table played, double wins, const char *id, double lost)
{
    g_auto(Table) table = played;
    g_autoptr(BayOdds) odds = odds_under(&bay_lhy, &table, 0);
    assert_chance(odds->outcomes[BAY_ATTACKER_WINS], wins);
    assert_chance(odds->lost[team(&table, id)], lost);
}

static void closed_forms(void)
{
    /* Evens. A section is lost on a 10 and a failed check. */
    assert_odds(lhy_new(BLUE(SECTION(a1, E11, "")), RED(SECTION(d1, E10, "")), ""), 0.5, "d1", 0.1 * 0.4);
    /* At +4: on the one face that routs it, or on four more and a failed check. */
    assert_odds(lhy_new(BLUE(SQUAD(a1, E11, "assault='5'")), RED(SECTION(d1, E10, "")), ""), 0.9, "d1",
                0.1 + 0.4 * 0.4);
    /* At +1 nothing but his own roll can cost the attacker a leader. */
    assert_odds(lhy_new(BLUE(ATTACKER LEADER(a2, E11, "")), RED(DEFENDER), ""), 0.6, "a2", 0.2);
}

/* An assault at a modifier of m is won with a chance of (5 + m) / 10. */
static void odds_of_the_examples(void)
{
    /* Fire hits the 3rd Squad on 8 or more. Then it is 3 against 6, with 2 more if the 2nd Squad passes its
     * check and 1 if Steiner does. Section d is lost to a 10. */
    assert_odds(lhy_bundled(UP_THE_HILL), 0.7 * 0.7 + 0.3 * (2 + 2 * 0.6 + 0.7) / 10, "us-d", 0.1);
    /* With Murphy there, fire disrupts the squad on 8 or more. Then the modifier is +4, less 1 for each of
     * him and the section that passes. The tank is lost on a 9 or 10, and only while the squad is in good
     * order. */
    assert_odds(lhy_bundled(COMBINED_FORCE), 0.7 * 0.5 + 0.3 * (9 - 0.7 - 0.6) / 10, "panzer", 0.7 * 0.2);
    assert_odds(lhy_bundled(A_PARTING_SHOT), 0.7, "panzer", 0.5);
    assert_odds(lhy_bundled(THE_LONE_TANK), 0.6, "sherman", 0.7);
}

static void forget_nothing(G_GNUC_UNUSED const BayWorld *world, G_GNUC_UNUSED BayState *state)
{
}

/* False if there is too much to work out without forgetting. */
static bool agrees_without_forgetting(const Table *table, int64_t work)
{
    BayRuleset mindful = bay_lhy;
    mindful.forget = forget_nothing;
    g_autoptr(BayOdds) slow = odds_under(&mindful, table, work);
    if (slow == NULL)
        return false;
    g_autoptr(BayOdds) quick = odds_under(&bay_lhy, table, 0);
    for (int ending = 0; ending < BAY_N_OUTCOMES; ending++)
        assert_chance(quick->outcomes[ending], slow->outcomes[ending]);
    for (int unit = 0; unit < slow->n_teams; unit++)
        assert_chance(quick->lost[unit], slow->lost[unit]);
    for (int side = 0; side < slow->n_sides; side++) {
        for (int losses = 0; losses <= slow->sides[side].strength; losses++)
            assert_chance(quick->sides[side].losses[losses], slow->sides[side].losses[losses]);
    }
    return true;
}

static void forgetting_changes_nothing(void)
{
    /* Where the first assault's losers stand, and in what state, matters to the second's. */
    g_auto(Table) two =
        lhy_new(BLUE(ATTACKER LEADER(a2, E11, "") SECTION(a3, G10, "") MG(a4, C12, "")),
                RED(SECTION(d1, E10, "") SECTION(d2, G9, "")),
                ORDERS(FIRE("a4", "E10", "") ASSAULT("a1 a2", "E10", "") ASSAULT("a3", "G9", "")));
    g_assert_true(agrees_without_forgetting(&two, 0));
    const char *trials = g_getenv("BAY_TRIALS");
    const guint32 seeds = trials != NULL ? (guint32)g_ascii_strtoull(trials, NULL, 10) : 30;
    guint32 compared = 0;
    for (guint32 seed = 1; seed <= seeds; seed++) {
        g_autofree char *xml = random_scenario("lhy", seed);
        g_auto(Table) table = table_from_xml(xml);
        compared += agrees_without_forgetting(&table, 0);
    }
    g_test_message("%u of %u compared", compared, seeds);
    g_assert_cmpuint(compared, >=, seeds / 3);
}

const RuleCase example_cases[] = {
    CASE("result", the_first_example),
    CASE("assault.combined", the_second_example),
    CASE("vehicle-destruction", the_third_example),
    CASE("vehicle-destruction", the_fourth_example),
    CASE("retreat", the_lessons_quizzes),
    CASE("result", closed_forms),
    CASE("result", odds_of_the_examples),
    CASE("result", forgetting_changes_nothing),
    {NULL},
};
