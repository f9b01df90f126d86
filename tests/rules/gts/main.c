#include "core/engine/words.h"
#include "core/rules/gts/ruleset.h"
#include "tests/rules/gts/cases.h"

#include <string.h>

Table gts_new(const char *blue, const char *red, const char *rest)
{
    g_autofree char *whole =
        g_strconcat("<profile id='t' steps='2' quality='5' defence='0' range='3' fire='4' fire-colour='pink' "
                    "assault='5' assault-colour='pink'/>",
                    rest, strstr(rest, "<orders") == NULL ? ORDERS("<assault by='A' on='E4'/>") : "", NULL);
    return hex_table("gts", blue, red, whole);
}

Table gts_played(const char *blue, const char *red, const char *rest, const char *script)
{
    Table table = gts_new(blue, red, rest);
    table_play(&table, script);
    return table;
}

const char *ratings(const Table *table, const char *purpose)
{
    static char text[256];
    text[0] = '\0';
    for (int i = 0; roll_for(table, purpose, i) != NULL; i++) {
        const BayRoll *roll = &roll_for(table, purpose, i)->roll;
        const int rating = roll->base.value + roll->bonus;
        g_autofree char *figure = g_strdup_printf("%s%d", i > 0 ? " " : "", rating);
        g_assert_cmpint(roll->needs, ==, CLAMP(rating, 0, 8));
        g_strlcat(text, figure, sizeof text);
    }
    return text;
}

const char *condition(const Table *table, const char *id)
{
    static char text[16];
    if (has_status(table, id, "destroyed"))
        return "lost";
    g_snprintf(text, sizeof text, "%d/%d%s", hex_counter(table, id, "steps"),
               hex_counter(table, id, "cohesion-hits"), has_status(table, id, "suppressed") ? "S" : "");
    return text;
}

int said(const Table *table, const char *words)
{
    const GArray *events = bay_play_events(table->play);
    int times = 0;
    for (guint i = 0; i < events->len; i++) {
        g_autofree char *text = bay_event_text(table->world, &g_array_index(events, BayEvent, i));
        times += strstr(text, words) != NULL;
    }
    return times;
}

bool finds(const Table *table, const char *from, const char *to, const char *name)
{
    BayFinding findings[BAY_FINDINGS_MAX];
    const int found =
        bay_gts.findings(table->world, table->world->start, team(table, from), team(table, to), findings);
    for (int i = 0; i < found; i++) {
        if (strcmp(findings[i].name, name) == 0)
            return findings[i].tone == BAY_YES;
    }
    g_error("there is no finding on %s", name);
}

void check_examples(const Example *examples, size_t count, const char *purpose, const char *script)
{
    for (size_t i = 0; i < count; i++) {
        const Example *example = &examples[i];
        g_auto(Table) table = gts_played(example->blue, example->red, example->rest, script);
        if (strcmp(ratings(&table, purpose), example->expected) != 0)
            g_test_fail_printf("%s against %s with %s: %s is \"%s\", not \"%s\"", example->blue, example->red,
                               example->rest, purpose, ratings(&table, purpose), example->expected);
    }
}

int main(int argc, char **argv)
{
    static const RuleCase *const all[] = {measuring_cases, check_cases,   fire_cases, result_cases,
                                          moving_cases,    assault_cases, odds_cases, NULL};
    g_test_init(&argc, &argv, NULL);
    g_test_set_nonfatal_assertions();
    add_rule_cases(&bay_gts, all);
    return g_test_run();
}
