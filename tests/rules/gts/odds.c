/* Exact odds: against closed forms, against a second reckoning of a duel, and with nothing forgotten. */
#include "core/rules/gts/ruleset.h"
#include "tests/rules/gts/cases.h"

#define assert_chance(actual, expected) g_assert_cmpfloat_with_epsilon((actual), (expected), 1e-9)

static BayOdds *odds_under(const BayRuleset *rules, const Table *table, const BayState *state,
                           const char *choices)
{
    g_autoptr(BayPolicy) policy = bay_policy_new(1);
    g_auto(GStrv) words = bay_split_words(choices);
    for (int i = 0; words[i] != NULL; i++)
        g_assert_true(bay_policy_add_choice(policy, table->world, words[i], NULL));
    g_autoptr(BayPosition) from = bay_position_new(state);
    g_autoptr(BayCrew) crew = bay_crew_new(rules, table->world->scenario, 1);
    g_autoptr(BayReckoner) reckoner = bay_reckoner_new(crew, (BayReckoning){from, policy, 64});
    BayOdds *odds = bay_reckon_exactly(reckoner);
    if (odds == NULL)
        g_error("the odds are not exact");
    return odds;
}

static BayOdds *odds_of(const char *blue, const char *red, const char *rest, const char *choices)
{
    g_auto(Table) table = gts_new(blue, red, rest);
    return odds_under(&bay_gts, &table, table.world->start, choices);
}

static void one_pass_is_enough(void)
{
    g_autoptr(BayOdds) odds =
        odds_of(BLUE(U(a1, E5, "quality='6'") U(a2, E5, "quality='3'")), D1(""), "", "tactic=charge");
    assert_chance(odds->outcomes[BAY_NO_ASSAULT], 0.3 * 0.6);
}

/* A step goes on a 6 or 7 and the unit on an 8: none is reached by a 4, and a 6 by the bonus. */
static void a_single_shot(void)
{
    g_autoptr(BayOdds) odds = odds_of(A1(""), D1("steps='1'"), FIRE, "");
    assert_chance(odds->lost[1], 0.6 * 0.1);
}

/* The shot has a rating of 6. It suppresses on a 3, or on a 1 or 2 and a failed check, if the swap fails. */
static void a_charge(void)
{
    const double stopped = 0.6 * (0.1 + 0.2 * 0.4) * 0.4;
    g_autoptr(BayOdds) odds = odds_of(A1(""), D1(""), "", "tactic=charge");
    assert_chance(odds->outcomes[BAY_REPULSED], 0.6 * stopped);
    assert_chance(odds->outcomes[BAY_ATTACKER_WINS], 0.6 * (1 - stopped) * 0.4);
    g_autoptr(BayOdds) paid = odds_of(A1(""), POINTS(1) D1(""), "", "tactic=charge");
    assert_chance(paid->outcomes[BAY_ATTACKER_WINS], 0);
}

/* A unit of the usual profile, with no steps if it is lost. */
typedef struct {
    int steps, hits, suppressed;
} Unit;

enum {
    N_UNITS = 18,
    FRESH = 12,
};

static Unit unit_at(int index)
{
    return (Unit){index / 6, index / 2 % 3, index % 2};
}

static void put(double *chances, Unit unit, double chance)
{
    chances[unit.steps > 0 ? unit.steps * 6 + unit.hits * 2 + unit.suppressed : 0] += chance;
}

static double passes(Unit unit)
{
    return (5 - (unit.hits == 2) - unit.suppressed - (unit.steps == 1) + 1) / 10.0;
}

static Unit hit(Unit unit)
{
    return (Unit){unit.steps - (unit.hits == 2), MIN(unit.hits + 1, 2), unit.suppressed};
}

static void shoot(int rating, Unit target, double chance, double *after)
{
    for (int face = 0; face <= 9; face++) {
        const int result = face <= MAX(rating, 0) ? "C??SCC11E-"[face] : '-';
        const double suppression = result == '?' ? 1 - passes(target) : result == 'S';
        const double swap = target.suppressed != 0 ? 1 : (target.hits < 2) * passes(target);
        Unit otherwise = result == 'C' ? hit(target) : target;
        otherwise.steps -= (result == '1') + 2 * (result == 'E');
        put(after, hit(target), chance / 10 * suppression * swap);
        put(after, (Unit){target.steps, target.hits, 1}, chance / 10 * suppression * (1 - swap));
        put(after, otherwise, chance / 10 * (1 - suppression));
    }
}

/* With `spares`, a target that the first roll suppresses has dropped out. */
static void volley(Unit firer, Unit target, bool spares, double *after)
{
    const double company = firer.steps == 2 ? passes(firer) : 0;
    for (int bonus = 0; bonus <= 2; bonus += 2) {
        const int modifier = bonus - firer.hits - (firer.steps == 1);
        const double chance = bonus > 0 ? company : 1 - company;
        double between[N_UNITS] = {0};
        if (firer.suppressed != 0)
            put(between, target, chance);
        else
            shoot(4 + modifier, target, chance, between);
        for (int i = 0; i < N_UNITS; i++) {
            if (unit_at(i).steps == 0 || (spares && unit_at(i).suppressed != 0))
                after[i] += between[i];
            else
                shoot(5 + modifier - 2 * firer.suppressed, unit_at(i), between[i], after);
        }
    }
}

static bool fights(Unit attacker)
{
    return attacker.steps > 0 && attacker.suppressed == 0;
}

/* The chance of each attacker with each defender. */
typedef struct {
    double of[N_UNITS][N_UNITS];
} Duel;

static void exchange(Unit attacker, Unit defender, bool simultaneous, double chance, Duel *next)
{
    double attackers[N_UNITS] = {0};
    volley(defender, attacker, !simultaneous, attackers);
    for (int a = 0; a < N_UNITS; a++) {
        double defenders[N_UNITS] = {0};
        if (simultaneous || fights(unit_at(a)))
            volley(simultaneous ? attacker : unit_at(a), defender, false, defenders);
        else
            put(defenders, defender, 1);
        for (int d = 0; d < N_UNITS; d++)
            next->of[a][d] += chance * attackers[a] * defenders[d];
    }
}

static Duel after_a_round(const Duel *duel, bool simultaneous)
{
    Duel next = {0};
    for (int a = 0; a < N_UNITS; a++) {
        for (int d = 0; d < N_UNITS; d++) {
            if (fights(unit_at(a)) && unit_at(d).steps > 0)
                exchange(unit_at(a), unit_at(d), simultaneous, duel->of[a][d], &next);
            else
                next.of[a][d] += duel->of[a][d];
        }
    }
    return next;
}

static void a_whole_duel(void)
{
    for (int simultaneous = 0; simultaneous < 2; simultaneous++) {
        double arriving[N_UNITS] = {[FRESH] = 0.6 * 0.4};
        Duel duel = {0};
        shoot(6, unit_at(FRESH), 0.6 * 0.6, arriving);
        for (int a = 0; a < N_UNITS; a++)
            duel.of[a][FRESH] = arriving[a];
        duel = after_a_round(&duel, simultaneous);
        duel = after_a_round(&duel, simultaneous);
        double lost[2] = {0};
        for (int i = 0; i < N_UNITS; i++) {
            lost[0] += duel.of[0][i];
            lost[1] += duel.of[i][0];
        }
        g_autoptr(BayOdds) odds = odds_of(A1(""), D1(""), simultaneous ? SIMULTANEOUS : "", "");
        assert_chance(odds->lost[0], lost[0]);
        assert_chance(odds->lost[1], lost[1]);
        assert_chance(odds->outcomes[BAY_ATTACKER_WINS], lost[1] - duel.of[0][0]);
    }
}

static void remember(G_GNUC_UNUSED const BayWorld *world, G_GNUC_UNUSED BayState *state)
{
}

static void assert_nothing_needed_is_forgotten(const Table *table, const BayState *state, const char *choices)
{
    BayRuleset thorough = bay_gts;
    thorough.forget = remember;
    g_autoptr(BayOdds) quick = odds_under(&bay_gts, table, state, choices);
    g_autoptr(BayOdds) slow = odds_under(&thorough, table, state, choices);
    for (int i = 0; i < BAY_N_OUTCOMES; i++)
        assert_chance(quick->outcomes[i], slow->outcomes[i]);
    for (int i = 0; i < quick->n_teams; i++)
        assert_chance(quick->lost[i], slow->lost[i]);
}

#define WORN "steps='1' cohesion-hits='1' "

static void forgetting_changes_nothing(void)
{
    static const char *const tables[][3] = {
        {BLUE(U(a1, E5, WORN) U(a2, E5, WORN)), D1(WORN), ""},
        {BLUE(U(a1, E5, WORN) U(a2, E5, WORN)), D1(WORN), SIMULTANEOUS},
        {POINTS(1) A1(""), POINTS(1) RED(U(d1, E4, WORN) U(d2, E4, WORN)),
         OPTION("flee-again", "yes") OPTION("flight", "check")},
        {BLUE(U(a1, E6, WORN)), D1(WORN),
         SIMULTANEOUS ORDERS("<assault by='A' on='E4' path='E5'/><fire by='D' on='A'/>")},
    };
    static const char *const choices[] = {"", "tactic=charge", "defence=retreat"};
    for (size_t i = 0; i < G_N_ELEMENTS(tables); i++) {
        g_auto(Table) table = gts_new(tables[i][0], tables[i][1], tables[i][2]);
        for (size_t j = 0; j < G_N_ELEMENTS(choices); j++)
            assert_nothing_needed_is_forgotten(&table, table.world->start, choices[j]);
    }
}

/* The ruling is on a1, and so hides whichever hex it is lost in. */
static void nor_with_a_ruling_on_a_lost_unit(void)
{
    g_auto(Table) table =
        gts_new(BLUE(U(a1, E7, WORN) U(a2, E6, WORN)), RED(U(d1, E4, "fire='8'") U(d2, E4, "fire='8'")),
                ORDERS("<move by='a1' path='E6'/><fire by='d1' on='E6'/><fire by='d2' on='E6'/>"));
    bay_play_rule(table.play, 0,
                  (BayRuling){.team = team(&table, "d2"), .other = team(&table, "a1"), .seen = 0});
    g_autoptr(BayState) state = bay_state_copy(table.world->start);
    state->rulings[state->n_rulings++] = bay_play_state(table.play)->rulings[0];
    assert_nothing_needed_is_forgotten(&table, state, "");
}

static void the_bundled_scenarios(void)
{
    static const struct {
        const char *file, *script, *rule;
        BayEventType type;
        const char *bravery;
    } bundled[] = {
        {"gts-01-the-olive-grove.xml", "", "bravery", BAY_EVENT_ROLL, "6"},
        {"gts-02-across-the-airfield.xml", "opportunity-check=0 opportunity-fire=1", "command-point",
         BAY_EVENT_CHANGE, "8"},
        {"gts-03-under-the-barrage.xml", "tactic=charge", "charge", BAY_EVENT_ROLL, "3 4"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(bundled); i++) {
        g_autofree char *xml = NULL;
        g_assert_true(g_file_get_contents(
            g_test_get_filename(G_TEST_DIST, "resources", "scenarios", bundled[i].file, NULL), &xml, NULL,
            NULL));
        g_auto(Table) table = table_from_xml(xml);
        g_autoptr(BayOdds) odds = odds_under(&bay_gts, &table, table.world->start, "");
        g_assert_cmpfloat(odds->outcomes[BAY_ATTACKER_WINS], >, 0);
        table_play(&table, bundled[i].script);
        assert_ratings(&table, "bravery", bundled[i].bravery);
        g_assert_cmpint(count(&table, bundled[i].type, bundled[i].rule, NULL), >, 0);
    }
}

const RuleCase odds_cases[] = {
    CASE("bravery", one_pass_is_enough),
    CASE("fire", a_single_shot),
    CASE("charge", a_charge),
    CASE("assault-fire", a_whole_duel),
    CASE("outcome", forgetting_changes_nothing),
    CASE("sight", nor_with_a_ruling_on_a_lost_unit),
    CASE("outcome", the_bundled_scenarios),
    {NULL},
};
