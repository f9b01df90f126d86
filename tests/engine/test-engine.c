#include "core/engine/matching.h"
#include "core/engine/words.h"
#include "core/model/edit.h"
#include "core/rules/registry.h"
#include "tests/support/table.h"

#include <string.h>

#define BLUES BLUE(B(a1, 10, 20, "") B(a2, 13, 20.5, ""))
#define REDS RED(R(d1, 10, 16, "") R(d2, 13, 16, "") R(d0, 11.5, 13, "traits='leader'"))

enum {
    TARGETS = 4,
    HITS = 5
};

/* Lower is better: evenness first, as the sum of squares, then rank. */
static int badness(const int *homes, const int *ranks)
{
    int loads[TARGETS] = {0};
    int total = 0;
    for (int hit = 0; hit < HITS; hit++)
        total += 1000 * loads[homes[hit]]++ + ranks[homes[hit]];
    return total;
}

/* By trying every allocation that begins with those given: the homes for the next hit that a best one uses.
 */
static BaySet brute_force(const BaySet *reach, const int *ranks, const int *given, int n_given)
{
    BaySet legal = {0};
    int best = G_MAXINT;
    for (int code = 0; code < 1 << (2 * HITS); code++) {
        int homes[HITS];
        bool possible = true;
        for (int hit = 0; hit < HITS; hit++) {
            homes[hit] = (code >> (2 * hit)) & 3;
            possible &= hit < n_given ? homes[hit] == given[hit] : bay_set_has(&reach[hit], homes[hit]);
        }
        if (!possible || badness(homes, ranks) > best)
            continue;
        if (badness(homes, ranks) < best)
            legal = (BaySet){0};
        best = badness(homes, ranks);
        bay_set_add(&legal, homes[n_given]);
    }
    return legal;
}

static void matching_equals_brute_force(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    g_autoptr(BayMatching) matching = bay_matching_new(TARGETS + HITS);
    for (int trial = 0; trial < 500; trial++) {
        BaySet reach[HITS] = {0};
        int ranks[TARGETS];
        int given[HITS] = {0};
        bay_matching_clear(matching);
        for (int target = 0; target < TARGETS; target++) {
            ranks[target] = g_rand_int_range(rand, 0, 3);
            bay_matching_set_target(matching, target, ranks[target], g_rand_int_range(rand, 0, 50));
        }
        for (int hit = 0; hit < HITS; hit++) {
            bay_set_put_word(&reach[hit], 0, (uint64_t)g_rand_int_range(rand, 1, 1 << TARGETS));
            bay_matching_add_hits(matching, TARGETS + hit, 0, 1, &reach[hit]);
        }
        for (int hit = 0; hit < HITS; hit++) {
            BaySet legal;
            BaySet cheapest;
            bay_matching_options(matching, &legal, &cheapest);
            g_assert_cmpuint(legal.bits[0], ==, brute_force(reach, ranks, given, hit).bits[0]);
            g_assert_true(cheapest.bits[0] != 0 && (cheapest.bits[0] & ~legal.bits[0]) == 0);
            /* Now and then the referee puts a hit anywhere at all. */
            do
                given[hit] = g_rand_int_range(rand, 0, TARGETS);
            while (trial % 5 != 0 && !bay_set_has(&legal, given[hit]));
            bay_matching_give(matching, given[hit]);
        }
        g_assert_cmpint(bay_matching_next(matching), ==, bay_matching_count(matching));
    }
}

static void dice_are_fair_and_portable(void)
{
    /* Seed 0 is SplitMix64 from state 0, whose published outputs begin with these. */
    const uint64_t published[] = {UINT64_C(0xe220a8397b1dcdaf), UINT64_C(0x6e789e6aa1b965f4),
                                  UINT64_C(0x06c45d188009454f)};
    for (size_t i = 0; i < G_N_ELEMENTS(published); i++)
        g_assert_cmpint(bay_seeded_side(0, i, 6), ==, (int)(published[i] % 6));

    int pairs[36] = {0};
    for (uint64_t i = 0; i < 36000; i++)
        pairs[6 * bay_seeded_side(i / 10, i % 10, 6) + bay_seeded_side(i / 10, i % 10 + 100, 6)]++;
    double chi_square = 0;
    for (int i = 0; i < 36; i++)
        chi_square += (pairs[i] - 1000.0) * (pairs[i] - 1000.0) / 1000;
    /* The 99.9% point for 35 degrees of freedom. */
    g_assert_cmpfloat(chi_square, <, 66.6);
}

static void ten_sided_dice_are_fair(void)
{
    int faces[10] = {0};
    for (uint64_t i = 0; i < 10000; i++)
        faces[bay_seeded_side(i / 10, i % 10, 10)]++;
    double chi_square = 0;
    for (int i = 0; i < 10; i++)
        chi_square += (faces[i] - 1000.0) * (faces[i] - 1000.0) / 1000;
    /* The 99.9% point for 9 degrees of freedom. */
    g_assert_cmpfloat(chi_square, <, 27.9);
}

static void typed_dice(void)
{
    const BayQuestion pool = {.kind = BAY_ASK_ROLL, .roll = {.count = 3, .needs = 4, .die = {6, 1}}};
    const BayQuestion test = {.kind = BAY_ASK_ROLL,
                              .roll = {.count = 1, .needs = 4, .test = true, .die = {6, 1}}};
    const BayQuestion to_ten = {
        .kind = BAY_ASK_ROLL,
        .roll = {.count = 1, .needs = 4, .test = true, .at_most = true, .die = {10, 1}}};
    const BayQuestion from_zero = {
        .kind = BAY_ASK_ROLL,
        .roll = {.count = 1, .needs = 9, .test = true, .at_most = true, .die = {10, 0}}};
    const BayQuestion tabled = {.kind = BAY_ASK_ROLL, .roll = {.count = 1, .tabled = true, .die = {10, 1}}};
    const struct {
        const BayQuestion *question;
        const char *typed;
        int successes; /* -1: refused */
        guint spare;
        bool told;
    } cases[] = {{&pool, "4 1 6", 2},
                 {&pool, "4,1,3", 1},
                 {&pool, "41655", 2, 2},
                 {&pool, " 2 Hits ", 2, 0, true},
                 {&pool, "0 hits", 0, 0, true},
                 {&test, "passed", 1, 0, true},
                 {&test, "FAILED", 0, 0, true},
                 {&test, "3", 0},
                 {&pool, "4 hits", -1},
                 {&pool, "4 1", -1},
                 {&pool, "4 7 1", -1},
                 {&pool, "", -1},
                 {&pool, "passed", -1},
                 {&test, "0", 0, 0, true},
                 {&to_ten, "4", 1},
                 {&to_ten, "10", 0},
                 {&to_ten, "0", 0},
                 {&to_ten, "passed", 1, 0, true},
                 {&to_ten, "failed", 0, 0, true},
                 {&from_zero, "0", 1},
                 {&from_zero, "10", -1},
                 {&from_zero, "failed", -1},
                 {&tabled, "passed", -1}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GArray) spare = g_array_new(FALSE, FALSE, 1);
        g_autoptr(GError) error = NULL;
        BayAnswer answer;
        g_assert_true(bay_parse_dice(cases[i].question, cases[i].typed, &answer, spare, &error) ==
                      (cases[i].successes >= 0));
        if (error != NULL)
            continue;
        const BayRoll *roll = &cases[i].question->roll;
        int successes = 0;
        for (int die = 0; die < answer.n_faces; die++)
            successes += roll->at_most ? answer.faces[die] <= roll->needs : answer.faces[die] >= roll->needs;
        g_assert_cmpint(successes, ==, cases[i].successes);
        g_assert_cmpuint(spare->len, ==, cases[i].spare);
        g_assert_true(answer.told == cases[i].told);
    }
}

static void a_different_answer_is_a_variation(void)
{
    g_auto(Table) table = table_new(BLUES, REDS, "");
    const BayHistory *history = bay_play_history(table.play);
    answer_move(&table, 10, 17, 0, BAY_BY_PLAYER);
    g_assert_true(bay_play_undo(table.play));
    answer_move(&table, 9.5, 17, 0, BAY_BY_PLAYER);
    g_assert_cmpuint(history->steps->len, ==, 3);
    g_assert_cmpint(bay_history_step(history, 2)->parent, ==, 0);
    g_assert_true(bay_play_undo(table.play));
    g_assert_false(bay_play_undo(table.play));
    answer_move(&table, 10, 17, 0, BAY_BY_PLAYER);
    g_assert_cmpuint(history->steps->len, ==, 3);
    g_assert_cmpint(history->current, ==, 1);
}

static void an_illegal_answer_changes_nothing(void)
{
    g_auto(Table) table = table_new(BLUES, REDS, "");
    BayAnswer answer = bay_question_default(bay_play_question(table.play));
    answer.by = BAY_BY_PLAYER;
    answer.pose.at.y = 30;
    g_assert_false(bay_play_answer(table.play, &answer));
    g_assert_cmpuint(bay_play_history(table.play)->steps->len, ==, 1);
}

static void an_edit_keeps_the_dice(void)
{
    g_auto(Table) table = table_played(BLUES, REDS, "", "strike=6,1 motivation=1");
    const BayScenario *scenario = table.world->scenario;
    /* Now a2 is the nearer, so the two charge in the other order. */
    const BayPose poses[] = {scenario->teams[0].pose,
                             {{13, 19}, 0},
                             scenario->teams[2].pose,
                             scenario->teams[3].pose,
                             scenario->teams[4].pose};
    g_autoptr(BayScenario) edited = bay_edit_place(scenario, poses);
    g_auto(Table) after = {.world = bay_world_for(edited)};
    after.play = bay_play_refit(after.world, table.world->scenario, bay_play_history(table.play));
    g_assert_cmpstr(who(&after, BAY_EVENT_MOVE, "charge.closest-first"), ==, "a2 a1");
    g_assert_cmpint(nth(&after, BAY_EVENT_ROLL, "strike", "a1", 0)->faces[0], ==, 6);
    g_assert_cmpstr(outcome(&after), ==, "attacker-wins");
}

static void a_history_that_no_longer_replays(void)
{
    g_auto(Table) table = table_played(BLUES, REDS, "", "strike=4,4");
    g_autofree char *saved = bay_file_to_xml(table.world, bay_play_history(table.play));
    g_autoptr(GString) changed = g_string_new(saved);
    g_assert_cmpuint(g_string_replace(changed, "<group id=\"A\"", "<group id=\"A\" skill=\"conscript\"", 1),
                     ==, 1);
    g_auto(Table) loaded = table_from_xml(changed->str);
    int agreed = BAY_NONE;
    g_autoptr(BayPlay) play = bay_play_open(loaded.world, loaded.file.history, &agreed);

    /* Conscripts are easier to hit, so the first shot is the first thing to differ. The record is still
     * whole. */
    const GArray *original = bay_play_events(table.play);
    g_assert_true(&g_array_index(original, BayEvent, agreed) ==
                  nth(&table, BAY_EVENT_ROLL, "defensive-fire.to-hit", NULL, 0));
    g_assert_nonnull(bay_play_question(play));
    g_autoptr(GArray) recorded = bay_history_events(loaded.file.history);
    assert_same_events(recorded, original);
    g_autofree char *again = bay_file_to_xml(loaded.world, loaded.file.history);
    g_assert_cmpstr(again, ==, changed->str);
}

static void the_referee_rules_on_sight(void)
{
    g_auto(Table) table = table_played(BLUE(B(a1, 10, 20, "")), RED(R(d1, 10, 16, "") R(d2, 22, 17, "")),
                                       TERRAIN(AREA(h, building, "15,14 18,14 18,20 15,20")), "");
    g_assert_cmpstr(who(&table, BAY_EVENT_ROLL, "defensive-fire.to-hit"), ==, "d1");
    g_assert_cmpint(bay_play_rule(table.play, 0, (BayRuling){team(&table, "d2"), team(&table, "a1"), true}),
                    ==, 1);
    table_play(&table, "");
    g_assert_cmpstr(who(&table, BAY_EVENT_ROLL, "defensive-fire.to-hit"), ==, "d1 d2");

    const int after_the_shot = 1 + (int)(nth(&table, BAY_EVENT_ROLL, "defensive-fire.to-hit", "d1", 0) -
                                         &g_array_index(bay_play_events(table.play), BayEvent, 0));
    bay_play_rule(table.play, after_the_shot, (BayRuling){team(&table, "a1"), team(&table, "d1"), false});
    table_play(&table, "");
    g_assert_cmpstr(who(&table, BAY_EVENT_ROLL, "defensive-fire.to-hit"), ==, "d2");

    g_autofree char *saved = bay_file_to_xml(table.world, bay_play_history(table.play));
    g_auto(Table) loaded = table_from_xml(saved);
    int agreed = 0;
    g_autoptr(BayPlay) replay = bay_play_open(loaded.world, loaded.file.history, &agreed);
    g_assert_cmpint(agreed, ==, BAY_NONE);
    assert_same_state(bay_play_state(replay), bay_play_state(table.play));
}

static void names_are_never_templates(void)
{
    g_auto(Table) table =
        table_played(BLUE(B(a1, 10, 20, "name='{other} %s %n'")), RED(R(d1, 10, 16, "")), "", "");
    g_autofree char *text =
        bay_event_text(table.world, nth(&table, BAY_EVENT_MOVE, "charge.closest-first", "a1", 0));
    g_assert_cmpstr(text, ==, "{other} %s %n charges 3.00″ into contact with d1.");
}

static void the_tape_names_the_band_in_question(void)
{
    g_auto(Table) table = table_new(
        BLUE(B(a, 10, 10, "")),
        RED(R(d1, 10, 13.98, "") R(d2, 10, 15.003, "") R(d3, 10, 11.004, "") R(d4, 10, 41, "")), "");
    const char *const cases[][2] = {{"d1", "2.98″ · within 4″ by 1.02″"},
                                    {"d2", "4.003″ · outside 4″ by 0.003″"},
                                    {"d3", "0.004″ · within 2″ by 2.00″"},
                                    {"d4", "30.00″ · outside 16″ by 14.00″"}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        const BayVerdict verdict = measure(&table, "a", cases[i][0]);
        g_autofree char *summary = bay_verdict_summary(table.world->scenario, &verdict);
        g_assert_cmpstr(summary, ==, cases[i][1]);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/matching/brute-force", matching_equals_brute_force);
    g_test_add_func("/dice/seeded", dice_are_fair_and_portable);
    g_test_add_func("/dice/ten-sided", ten_sided_dice_are_fair);
    g_test_add_func("/dice/typed", typed_dice);
    g_test_add_func("/history/variation", a_different_answer_is_a_variation);
    g_test_add_func("/history/edit", an_edit_keeps_the_dice);
    g_test_add_func("/history/diverged", a_history_that_no_longer_replays);
    g_test_add_func("/engine.answer/refused", an_illegal_answer_changes_nothing);
    g_test_add_func("/engine.referee/sight", the_referee_rules_on_sight);
    g_test_add_func("/words/tape", the_tape_names_the_band_in_question);
    g_test_add_func("/words/names", names_are_never_templates);
    return g_test_run();
}
