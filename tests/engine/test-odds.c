/* Odds against closed forms. Unless it says otherwise a team is hit by fire on 3+, saves on 3+, strikes on 4+
 * and passes motivation on 4+. */
#include "core/engine/odds-words.h"
#include "tests/support/hexes.h"

#include <string.h>

#define assert_exactly(actual, expected) g_assert_cmpfloat_with_epsilon((actual), (expected), 2e-9)

/* A script is --dice and --choose values with spaces between. */
static BayPolicy *policy_of(const Table *table, const char *script)
{
    BayPolicy *policy = bay_policy_new(7);
    g_auto(GStrv) words = bay_split_words(script);
    for (int i = 0; words[i] != NULL; i++)
        g_assert_true(bay_policy_add_dice(policy, table->world->rules, words[i], NULL) ||
                      bay_policy_add_choice(policy, table->world, words[i], NULL));
    return policy;
}

/* Exactly, with 0 trials. */
static BayOdds *odds_from(const Table *table, const BayPosition *from, const char *script, uint64_t trials,
                          int threads)
{
    g_autoptr(BayPolicy) policy = policy_of(table, script);
    g_autoptr(BayCrew) crew = bay_crew_new(table->world->rules, table->world->scenario, threads);
    g_autoptr(BayReckoner) reckoner = bay_reckoner_new(crew, (BayReckoning){from, policy, 8});
    return trials == 0 ? bay_reckon_exactly(reckoner) : bay_reckon_by_trials(reckoner, trials);
}

static BayOdds *odds_of(const Table *table, const char *script, uint64_t trials, int threads)
{
    g_autoptr(BayPosition) from = bay_position_new(table->world->start);
    return odds_from(table, from, script, trials, threads);
}

static Table duel(void)
{
    return table_new(BLUE(B(a1, 10, 20, "")), RED(R(d1, 10, 16, "")), "");
}

static Table ten_a_side(void)
{
    g_autofree char *xml = NULL;
    g_assert_true(g_file_get_contents(
        g_test_get_filename(G_TEST_DIST, "tests", "bench", "ten-a-side.xml", NULL), &xml, NULL, NULL));
    return table_from_xml(xml);
}

/* Fire kills 2/3 x 1/3. Then they strike in turn at evens, so the first has 1/2 + 1/8 + ... = 2/3. */
static void a_duel(void)
{
    g_auto(Table) table = duel();
    g_autoptr(BayOdds) odds = odds_of(&table, "", 0, 1);
    g_assert_cmpuint(odds->trials, ==, 0);
    assert_exactly(odds->outcomes[BAY_REPULSED], 2.0 / 9);
    assert_exactly(odds->outcomes[BAY_ATTACKER_WINS], 7.0 / 9 * 2 / 3);
    assert_exactly(odds->outcomes[BAY_DEFENDER_WINS], 7.0 / 9 / 3);
    assert_exactly(odds->lost[0], 2.0 / 9 + 7.0 / 27);
    assert_exactly(odds->lost[1], 14.0 / 27);
    assert_exactly(odds->sides[1].losses[0], 13.0 / 27);
    assert_exactly(bay_odds_mean_losses(odds, 0), 13.0 / 27);
    g_assert_cmpfloat(bay_odds_error(odds, 0.5), ==, 0);
}

static void given_dice_and_choices(void)
{
    g_auto(Table) table = duel();
    /* The attacker's first blow misses, so the defender is the first to strike at evens. */
    g_autoptr(BayOdds) missed = odds_of(&table, "defensive-fire=1 strike=1", 0, 1);
    assert_exactly(missed->outcomes[BAY_DEFENDER_WINS], 2.0 / 3);
    g_autoptr(BayOdds) twice = odds_of(&table, "defensive-fire=1 strike=1,1", 0, 1);
    assert_exactly(twice->outcomes[BAY_DEFENDER_WINS], 1.0 / 3);
    g_autoptr(BayOdds) leaves = odds_of(&table, "red:response=break-off", 0, 1);
    assert_exactly(leaves->outcomes[BAY_ATTACKER_WINS], 7.0 / 9);
    assert_exactly(leaves->lost[1], 7.0 / 9 / 2);

    g_autoptr(BayPolicy) policy = policy_of(&table, "strike=4,1* red:response=break-off");
    g_autofree char *text = bay_policy_describe(policy, table.world);
    g_assert_true(g_str_has_prefix(text, table.world->rules->policy));
    g_assert_nonnull(strstr(text, "red:response=break-off; strike=4,1*"));
}

/* Five hits of six dice drive the platoon back. With the first two given as hits, three of four do. */
static void a_pool_is_binomial(void)
{
    g_auto(Table) table =
        table_new(BLUE(B(a1, 10, 20, "")), RED(ARMED(d1, 10, 16, "", "range='16' rof='6'")), "");
    const double p = 2.0 / 3;
    g_autoptr(BayOdds) odds = odds_of(&table, "save=6*", 0, 1);
    assert_exactly(odds->outcomes[BAY_REPULSED], pow(p, 6) + 6 * pow(p, 5) * (1 - p));
    g_autoptr(BayOdds) part = odds_of(&table, "save=6* defensive-fire=6,6", 0, 1);
    assert_exactly(part->outcomes[BAY_REPULSED], pow(p, 4) + 4 * pow(p, 3) * (1 - p));
}

/* Side armour 4 against anti-tank 7: a 1 or 2 loses and a 3 ties. Firepower of 3+ destroys on a loss, and
 * bails out on a tie; a loss without it bails out. Either stops the one tank. */
static void a_contest_has_three_results(void)
{
    g_auto(Table) table =
        table_new(BLUE(B(a1, 10, 20, "kind='tank' armour='6/4/1'")),
                  RED(ARMED(d1, 10, 16, "", "range='16' rof='1' anti-tank='7' firepower='3'")), "");
    g_autoptr(BayOdds) odds = odds_of(&table, "strike=6* morale=6*", 0, 1);
    assert_exactly(odds->outcomes[BAY_REPULSED], 2.0 / 3 * (2.0 / 6 + 1.0 / 6 * 2 / 3));
    assert_exactly(odds->lost[0], 2.0 / 3 * 2 / 6 * 2 / 3);
}

static void an_endless_fight_is_undecided(void)
{
    g_auto(Table) table = duel();
    for (uint64_t trials = 0; trials <= 20; trials += 20) {
        g_autoptr(BayOdds) odds = odds_of(&table, "defensive-fire=1 strike=1*", trials, 2);
        g_assert_cmpfloat(odds->outcomes[BAY_UNDECIDED], ==, 1);
    }
    /* The hundredth blow is the defender's, and the last. */
    g_autoptr(GString) script = g_string_new("defensive-fire=1 strike=1");
    for (int round = 2; round < BAY_ROUNDS_MAX; round++)
        g_string_append(script, ",1");
    g_autoptr(BayOdds) last = odds_of(&table, script->str, 0, 1);
    assert_exactly(last->outcomes[BAY_DEFENDER_WINS], 0.5);
    assert_exactly(last->outcomes[BAY_UNDECIDED], 0.5);
}

static void from_the_middle_of_a_stage(void)
{
    g_auto(Table) table = duel();
    /* Hit by fire, and still to save. */
    g_assert_nonnull(table_play_until(&table, "defensive-fire=6", "allocate"));
    g_autoptr(BayPosition) after = bay_play_position(table.play, G_MAXINT);
    g_autoptr(BayOdds) odds = odds_from(&table, after, "", 0, 1);
    assert_exactly(odds->outcomes[BAY_REPULSED], 1.0 / 3);
    /* Looking back to before the roll forgets it. */
    const GArray *events = bay_play_events(table.play);
    int roll = 0;
    while (g_array_index(events, BayEvent, roll).type != BAY_EVENT_ROLL)
        roll++;
    g_autoptr(BayPosition) before = bay_play_position(table.play, roll);
    g_autoptr(BayOdds) earlier = odds_from(&table, before, "", 0, 1);
    assert_exactly(earlier->outcomes[BAY_REPULSED], 2.0 / 9);
}

static void the_outlook_is_of_the_assault_in_hand(void)
{
    g_auto(Table) table = table_new(BLUE(B(a1, 10, 20, "")) PLATOON(B, "", B(b1, 40, 20, "")),
                                    RED(R(d1, 10, 16, "")) PLATOON(E, "", R(e1, 40, 16, "")),
                                    "<orders><assault by='A' on='D'/><assault by='E' on='B'/></orders>");
    table_play(&table, "defensive-fire=6,1 save=1 strike=6");
    const GArray *events = bay_play_events(table.play);
    int shown = 0;
    /* From the save that fails until the second assault begins, the first is in hand and is repulsed. */
    while (g_array_index(events, BayEvent, shown++).type != BAY_EVENT_STATUS)
        ;
    for (; !table.world->rules->stages[g_array_index(events, BayEvent, shown - 1).stage].opens; shown++) {
        g_autoptr(BayPosition) ending = bay_play_outlook(table.play, shown, false);
        g_autoptr(BayOdds) odds = odds_from(&table, ending, "", 0, 1);
        assert_exactly(odds->outcomes[BAY_REPULSED], 1);
    }
    while (g_array_index(events, BayEvent, shown++).type != BAY_EVENT_MOVE)
        ;
    g_autoptr(BayPosition) whole = bay_play_position(table.play, shown);
    g_autoptr(BayOdds) first = odds_from(&table, whole, "", 0, 1);
    assert_exactly(first->outcomes[BAY_REPULSED], 1);
    g_autoptr(BayPosition) ahead = bay_play_outlook(table.play, shown, false);
    g_autoptr(BayOdds) second = odds_from(&table, ahead, "", 0, 1);
    assert_exactly(second->outcomes[BAY_ATTACKER_WINS], 14.0 / 27);
    g_assert_cmpint(second->attacker, ==, bay_scenario_find_group(table.world->scenario, "E"));
    assert_exactly(second->lost[0], 1);
}

/* The winner is asked what to do next, and a later order that comes to nothing has no part in that. */
static void a_won_assault_stays_won(void)
{
    g_auto(Table) table = table_new(BLUE(B(a1, 10, 20, "")) PLATOON(B, "", B(b1, 40, 40, "")),
                                    RED(R(d1, 10, 16, "")) PLATOON(E, "", R(e1, 40, 16, "")),
                                    "<orders><assault by='A' on='D'/><assault by='B' on='E'/></orders>");
    g_assert_nonnull(table_play_until(&table, "strike=6", "consolidate"));
    g_autoptr(BayPosition) from = bay_play_outlook(table.play, G_MAXINT, true);
    g_autoptr(BayOdds) odds = odds_from(&table, from, "", 0, 1);
    assert_exactly(odds->outcomes[BAY_ATTACKER_WINS], 1);
    g_autofree char *text =
        bay_option_text(table.world->scenario, odds, 0, from->checkpoint->n_concluded > 0);
    g_assert_cmpstr(text, ==, "0.0 lost · enemy 1.0");
    g_autofree char *scope = bay_scope_text(table.world->scenario, odds);
    g_assert_nonnull(strstr(scope, "A alone"));
}

static void a_team_already_lost_is_no_loss(void)
{
    g_auto(Table) table =
        table_new(BLUE(B(a1, 10, 20, "") B(a2, 14, 20, "status='destroyed'")), RED(R(d1, 10, 16, "")), "");
    g_autoptr(BayOdds) odds = odds_of(&table, "", 0, 1);
    g_assert_cmpfloat(odds->lost[1], ==, 0);
    g_assert_cmpint(odds->sides[0].strength, ==, 1);
}

/* Of 200 seeds, about 10 should miss. */
static void the_error_holds_19_times_in_20(void)
{
    g_auto(Table) table = duel();
    g_autoptr(BayCrew) crew = bay_crew_new(table.world->rules, table.world->scenario, 1);
    g_autoptr(BayPosition) from = bay_position_new(table.world->start);
    int misses = 0;
    for (uint64_t seed = 1; seed <= 200; seed++) {
        g_autoptr(BayPolicy) policy = bay_policy_new(seed);
        g_autoptr(BayReckoner) reckoner = bay_reckoner_new(crew, (BayReckoning){from, policy, 1});
        g_autoptr(BayOdds) odds = bay_reckon_by_trials(reckoner, BAY_TRIALS_FIRST);
        const double chance = odds->outcomes[BAY_ATTACKER_WINS];
        g_assert_cmpfloat(bay_odds_error(odds, chance), <=, 0.02);
        misses += fabs(chance - 14.0 / 27) > bay_odds_error(odds, chance);
    }
    g_assert_cmpint(misses, >=, 3);
    g_assert_cmpint(misses, <=, 19);
}

static void threads_change_nothing(void)
{
    g_auto(Table) table = ten_a_side();
    g_autoptr(BayOdds) alone = odds_of(&table, "", 600, 1);
    for (int threads = 2; threads <= 5; threads += 3) {
        g_autoptr(BayOdds) together = odds_of(&table, "", 600, threads);
        assert_same_odds(together, alone);
    }
}

static gpointer stop_soon(gpointer stop)
{
    g_usleep(20000);
    atomic_store((atomic_bool *)stop, true);
    return NULL;
}

static void work_is_limited_and_can_be_stopped(void)
{
    g_auto(Table) table = ten_a_side();
    g_autoptr(BayPolicy) policy = bay_policy_new(1);
    g_autoptr(BayCrew) crew = bay_crew_new(table.world->rules, table.world->scenario, 2);
    g_autoptr(BayPosition) from = bay_position_new(table.world->start);
    atomic_bool stop = false;
    g_autoptr(BayReckoner) reckoner =
        bay_reckoner_new(crew, (BayReckoning){from, policy, 8, &stop, .work = 20000});
    g_assert_null(bay_reckon_exactly(reckoner));
    GThread *thread = g_thread_new("stop", stop_soon, &stop);
    g_assert_null(bay_reckon_by_trials(reckoner, G_MAXINT64));
    g_thread_join(thread);
}

static void only_the_certain_reads_as_certain(void)
{
    static const struct {
        uint64_t trials;
        double chance;
        const char *text;
    } cases[] = {{0, 0, "0%"},    {0, 1, "100%"},   {0, 0.001, "<1%"},  {0, 0.999, ">99%"},
                 {100, 0, "<1%"}, {100, 1, ">99%"}, {100, 0.464, "46%"}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *text = bay_chance_text(&(BayOdds){cases[i].trials}, cases[i].chance, 0);
        g_assert_cmpstr(text, ==, cases[i].text);
    }
}

/* Squads of 3 and 2 make +1, so a die from 1 to 10 totals the 6 that wins on 5 or more. */
static void a_die_from_1_to_10(void)
{
    g_auto(Table) table = hex_table("lhy", BLUE(UNIT(a1, E5, "assault='3'")),
                                    RED(UNIT(d1, E6, "assault='2'")), ORDERS("<assault by='A' on='E6'/>"));
    g_autoptr(BayOdds) exact = odds_of(&table, "", 0, 1);
    g_autoptr(BayOdds) sampled = odds_of(&table, "", 20000, 2);
    g_autoptr(BayOdds) given = odds_of(&table, "assault=10", 0, 1);
    assert_exactly(exact->outcomes[BAY_ATTACKER_WINS], 0.6);
    g_assert_cmpfloat_with_epsilon(sampled->outcomes[BAY_ATTACKER_WINS], 0.6, 0.012);
    assert_exactly(given->outcomes[BAY_ATTACKER_WINS], 1);
}

/* Bravery on 6 or less fails on 7, 8 and 9. */
static void a_die_from_0_to_9(void)
{
    g_auto(Table) table =
        hex_table("gts", BLUE(UNIT(a1, E5, "quality='6' fire='4' assault='5'")),
                  RED(UNIT(d1, E6, "quality='5' fire='4'")), ORDERS("<assault by='A' on='E6'/>"));
    g_autoptr(BayOdds) exact = odds_of(&table, "", 0, 1);
    g_autoptr(BayOdds) sampled = odds_of(&table, "", 20000, 2);
    g_autoptr(BayOdds) given = odds_of(&table, "bravery=0", 0, 1);
    assert_exactly(exact->outcomes[BAY_NO_ASSAULT], 0.3);
    g_assert_cmpfloat_with_epsilon(sampled->outcomes[BAY_NO_ASSAULT], 0.3, 0.012);
    assert_exactly(given->outcomes[BAY_NO_ASSAULT], 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/odds/duel", a_duel);
    g_test_add_func("/odds/conditional", given_dice_and_choices);
    g_test_add_func("/odds/pool", a_pool_is_binomial);
    g_test_add_func("/odds/contest", a_contest_has_three_results);
    g_test_add_func("/odds/one-to-ten", a_die_from_1_to_10);
    g_test_add_func("/odds/zero-to-nine", a_die_from_0_to_9);
    g_test_add_func("/odds/round-limit", an_endless_fight_is_undecided);
    g_test_add_func("/odds/mid-stage", from_the_middle_of_a_stage);
    g_test_add_func("/odds/second-assault", the_outlook_is_of_the_assault_in_hand);
    g_test_add_func("/odds/won", a_won_assault_stays_won);
    g_test_add_func("/odds/earlier-losses", a_team_already_lost_is_no_loss);
    g_test_add_func("/odds/error", the_error_holds_19_times_in_20);
    g_test_add_func("/odds/threads", threads_change_nothing);
    g_test_add_func("/odds/stop", work_is_limited_and_can_be_stopped);
    g_test_add_func("/odds/words", only_the_certain_reads_as_certain);
    return g_test_run();
}
