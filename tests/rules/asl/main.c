#include "core/engine/words.h"
#include "core/hexmap/planner.h"
#include "core/rules/asl/ruleset.h"
#include "tests/rules/asl/cases.h"

#include <string.h>

#define ELEVENS "=5,6,5,6,5,6,5,6,5,6,5,6,5,6,5,6 "

Table asl_new(const char *blue, const char *red, const char *rest)
{
    g_autofree char *whole = g_strconcat(
        "<profile id='s' kind='squad' firepower='4' range='6' morale='7'/><profile id='h' kind='half-squad' "
        "firepower='2' range='4' morale='7'/>"
        "<profile id='c' kind='crew' firepower='2' range='2' morale='8'/><profile id='l' kind='leader' "
        "morale='8' leadership='-1'/>"
        "<profile id='g' kind='gun'><weapon traits='main-gun' calibre='50' barrel='l'/></profile>"
        "<profile id='t' " AFV "><weapon traits='main-gun fast-turret' calibre='75'/><weapon traits='bow-mg' "
        "firepower='4'/><weapon traits='coaxial-mg' firepower='4'/></profile>",
        rest, strstr(rest, "<orders") == NULL ? ENTER("") : "", NULL);
    return hex_table("asl", blue, red, whole);
}

static void describe_event(const Table *table, const BayEvent *event, const char *key, GString *text)
{
    const BayRoll *roll = &event->roll;
    const char *comma = text->len > 0 ? "," : "";
    const BayRuleset *rules = table->world->rules;
    if (event->type == BAY_EVENT_ROLL && g_str_equal(key, rules->purposes[roll->purpose].name))
        g_string_append_printf(text, "%s%s:%+d", comma,
                               roll->chart != NULL ? roll->chart->columns[roll->chart_column]
                               : roll->aimless     ? ""
                                                   : bay_format_number(roll->needs).text,
                               roll->bonus);
    else if (event->type == BAY_EVENT_CHOICE && g_str_equal(key, "asks"))
        g_string_append_printf(text, "%s%s", comma, rules->questions[event->question].name);
    else if (event->type == BAY_EVENT_NOTE && roll->totalled && !roll->paired && g_str_equal(key, "sum"))
        g_string_append_printf(text, "%s%s", comma,
                               bay_format_number((double)roll->bonus / MAX(roll->parts, 1)).text);
}

static void describe_verdict(const Table *table, const char *key, GString *text)
{
    g_autofree BayIntent *intents = g_new0(BayIntent, (gsize)table->world->scenario->n_orders);
    g_free(bay_foresee(table->world, table->world->start, intents));
    const BayRemark *remark = g_str_equal(key, "refused") ? &intents->left_out : &intents->remark;
    const BayRemark *last = &intents[table->world->scenario->n_orders - 1].left_out;
    if (g_str_equal(key, "then-refused"))
        g_string_append(text, last->message != NULL ? strchr(last->message->rule->id, '.') + 1 : "");
    else if (g_str_equal(key, "cost"))
        g_string_append(text,
                        bay_format_number(intents->n_details > 0 ? intents->details[0].n / 2.0 : 0).text);
    else if (remark->message != NULL && (remark == &intents->left_out || intents->legal))
        g_string_append(text, strchr(remark->message->rule->id, '.') + 1);
}

static char *describe(const Table *table, const char *key)
{
    const GArray *events = bay_play_events(table->play);
    const BayCounter *counters = table->world->scenario->game->counters;
    g_auto(GStrv) parts = g_strsplit(key, ".", 2);
    GString *text = g_string_new(NULL);
    if (parts[1] != NULL) {
        const BayWord *words = counters[BAY_FIND(counters, parts[1])].words;
        const int value = hex_counter(table, parts[0], parts[1]);
        g_string_append(text, words != NULL ? words[value].name : bay_format_number(value).text);
    } else if (g_str_equal(key, "outcome")) {
        g_string_append(text, outcome(table));
    } else if (g_strv_contains((const char *[]){"allowed", "refused", "then-refused", "cost", NULL}, key)) {
        describe_verdict(table, key, text);
    } else {
        g_assert_true(g_str_equal(key, "asks") || g_str_equal(key, "sum") ||
                      BAY_FIND(table->world->rules->purposes, key) != BAY_NONE);
        for (guint i = 0; i < events->len; i++)
            describe_event(table, &g_array_index(events, BayEvent, i), key, text);
    }
    return g_string_free(text, FALSE);
}

static bool was_said(const Table *table, const char *rule)
{
    g_autofree char *id = g_strconcat("asl.", rule, NULL);
    g_assert_nonnull(bay_ruleset_find_rule(table->world->rules, id));
    bool said = false;
    for (BayEventType type = BAY_EVENT_MOVE; type <= BAY_EVENT_CHANGE; type++)
        said |= count(table, type, rule, NULL) > 0;
    return said;
}

/* NULL if it holds; otherwise what was found. */
static char *check_fact(const Table *table, const char *fact)
{
    const size_t length = strcspn(fact, "=@:");
    g_autofree char *key = g_strndup(fact, length);
    const char *value = fact + length + 1;
    if (*fact == '+' || *fact == '-')
        return was_said(table, fact + 1) == (*fact == '+') ? NULL : g_strdup("the reverse");
    if (fact[length] == ':')
        return has_status(table, key, value + (*value == '!')) == (*value != '!') ? NULL
                                                                                  : g_strdup("the reverse");
    g_autofree char *found = fact[length] == '@' ? g_strdup(hex_of(table, key)) : describe(table, key);
    return g_str_equal(found, value) ? NULL : g_steal_pointer(&found);
}

void check_facts(const char *where, const char *blue, const char *red, const char *rest, const char *script,
                 const char *facts)
{
    g_auto(Table) table = asl_new(blue, red, rest);
    g_autofree char *whole = g_strconcat(script,
                                         " fire" ELEVENS "overrun" ELEVENS "close-combat" ELEVENS
                                         "to-hit" ELEVENS "to-kill" ELEVENS "placement" ELEVENS,
                                         NULL);
    g_auto(GStrv) each = bay_split_words(facts);
    table_play(&table, whole);
    for (int i = 0; each[i] != NULL; i++) {
        g_autofree char *found = check_fact(&table, each[i]);
        if (found != NULL) {
            g_test_message("%s: expected %s, and found \"%s\"", where, each[i], found);
            g_test_fail();
        }
    }
}

/* The guide's numbers, as far as its transcription has kept them. */
static void every_section_has_a_rule(void)
{
    g_auto(GStrv) sections =
        bay_split_words("2.1 2.2 2.3 2.4 3.1 3.2 3.3 4.1 4.2 4.3 4.4 4.5 5.1 5.2 5.3 5.4 6.11 6.21 6.31 6.41 "
                        "6.5 6.573 6.59 7.11 7.2 7.3 7.4 7.5 7.6 7.71 7.8 7.91");
    for (int i = 0; sections[i] != NULL; i++) {
        bool cited = false;
        for (const BayRule *rule = bay_asl.rules; rule->id != NULL; rule++) {
            g_auto(GStrv) own = g_strsplit(rule->clauses != NULL ? rule->clauses : "", ", ", -1);
            cited |= g_strv_contains((const char *const *)own, sections[i]);
            g_assert_true(rule->number != NULL || rule->clauses == NULL);
        }
        if (!cited)
            g_test_fail_printf("no rule cites %s", sections[i]);
    }
}

int main(int argc, char **argv)
{
    static const RuleCase *const all[] = {entry_cases,     vehicle_cases, overrun_cases,
                                          fire_cases,      weapon_cases,  combat_cases,
                                          passenger_cases, odds_cases,    NULL};
    g_test_init(&argc, &argv, NULL);
    g_test_set_nonfatal_assertions();
    add_rule_cases(&bay_asl, all);
    g_test_add_func("/asl/every-section-has-a-rule", every_section_has_a_rule);
    return g_test_run();
}
