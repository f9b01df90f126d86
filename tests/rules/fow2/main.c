#include "core/rules/fow2/ruleset.h"
#include "tests/rules/fow2/cases.h"

static const RuleCase *const all[] = {
    measuring_cases,    launch_cases,  charge_cases, going_cases,  fire_cases,
    vehicle_fire_cases, recce_cases,   melee_cases,  armour_cases, leaving_cases,
    command_cases,      dispute_cases, NULL};

/* The numbering of the guide. A heading with nothing but sub-clauses under it is left out. */
static void every_clause_has_a_rule(void)
{
    g_auto(GStrv) clauses = bay_split_words(
        "I.A I.B I.C I.D I.E.1 I.E.2 I.E.3 I.E.4 I.E.5 I.E.6 I.E.7 I.E.8 II.A II.A.1 II.B II.B.1 II.C II.D "
        "II.E "
        "III.A III.B III.C III.D III.E III.F III.G III.H III.H.1 III.H.2 III.I III.J III.K III.K.1 III.K.2 "
        "III.K.3 III.K.4 IV V.A V.B V.C V.C.1 V.C.2 VI.A VI.A.1 VI.A.2 VI.A.3 VI.B VI.C VI.D VII VIII.A "
        "VIII.B "
        "VIII.B.1 VIII.C VIII.D VIII.D.1 VIII.D.2 VIII.D.2.a VIII.D.3 VIII.D.3.a VIII.D.3.b VIII.D.3.c "
        "VIII.D.3.d VIII.E VIII.E.1 VIII.E.2 VIII.F VIII.G IX.A IX.B IX.C IX.D IX.E IX.F X.A X.B X.C X.D X.E "
        "XI.A XI.B XI.C XI.D XI.E XII XIII XIV XV");
    g_autoptr(GHashTable) cited = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (const BayRule *rule = bay_fow2.rules; rule->id != NULL; rule++) {
        g_auto(GStrv) own = g_strsplit(rule->clauses != NULL ? rule->clauses : "", ", ", -1);
        g_assert_true(rule->clauses != NULL || rule->source != NULL);
        for (int i = 0; own[i] != NULL; i++)
            g_hash_table_add(cited, g_strdup(own[i]));
    }
    for (int i = 0; clauses[i] != NULL; i++) {
        if (!g_hash_table_remove(cited, clauses[i]))
            g_test_fail_printf("no rule cites %s", clauses[i]);
    }
    g_assert_cmpuint(g_hash_table_size(cited), ==, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_set_nonfatal_assertions();
    add_rule_cases(&bay_fow2, all);
    g_test_add_func("/fow2/every-clause-has-a-rule", every_clause_has_a_rule);
    return g_test_run();
}
