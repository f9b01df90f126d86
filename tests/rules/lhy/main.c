#include "core/rules/lhy/ruleset.h"
#include "tests/rules/lhy/cases.h"

#include <string.h>

static char text[256];

static void append(const char *word)
{
    g_strlcat(text, text[0] != '\0' && word[0] != '\0' ? " " : "", sizeof text);
    g_strlcat(text, word, sizeof text);
}

Table lhy_new(const char *blue, const char *red, const char *rest)
{
    g_autofree char *ours = g_strconcat("edge='bottom' ", *blue == '<' ? ">" : "", blue, NULL);
    g_autofree char *theirs =
        g_strconcat(g_str_has_prefix(red, "edge") ? "" : "edge='top' ", *red == '<' ? ">" : "", red, NULL);
    g_autofree char *more =
        g_strconcat(rest, strstr(rest, "<orders") == NULL ? ORDERS(ASSAULT("A", "E10", "")) : "", NULL);
    return hex_table("lhy", ours, theirs, more);
}

Table lhy_played(const char *blue, const char *red, const char *rest, const char *script)
{
    Table table = lhy_new(blue, red, rest);
    table_play(&table, script);
    return table;
}

Table lhy_bundled(const char *name)
{
    g_autofree char *xml = NULL;
    g_assert_true(
        g_file_get_contents(g_test_get_filename(G_TEST_DIST, "resources", name, NULL), &xml, NULL, NULL));
    return table_from_xml(xml);
}

const char *totals(const Table *table)
{
    int sums[2];
    int found = 0;
    for (int i = 0; i < count(table, BAY_EVENT_NOTE, "value", NULL) && found < 2; i++) {
        const BayRoll *sum = &nth(table, BAY_EVENT_NOTE, "value", NULL, i)->roll;
        if (sum->opposed)
            sums[found++] = bay_roll_total(sum);
    }
    if (found < 2)
        return "";
    g_snprintf(text, sizeof text, "%d v %d", sums[0], sums[1]);
    return text;
}

const char *markers(const Table *table)
{
    text[0] = '\0';
    for (int i = 0; i < count(table, BAY_EVENT_NOTE, "fire", NULL); i++) {
        const BayEvent *event = nth(table, BAY_EVENT_NOTE, "fire", NULL, i);
        g_autofree char *value = g_strdup_printf("%d", bay_roll_total(&event->roll));
        if (event->remark.cue == BAY_CUE_AIM)
            append(value);
    }
    return text;
}

const char *condition(const Table *table, const char *id)
{
    const int unit = team(table, id);
    const BayState *state = bay_play_state(table->play);
    if (has_status(table, id, "destroyed"))
        return "destroyed";
    g_autofree char *statuses = bay_words_to_text(bay_lhy.game->statuses, state->teams[unit].status);
    const bool squad = table->world->scenario->teams[unit].is.kind == BAY_FIND(bay_lhy.game->kinds, "squad");
    text[0] = '\0';
    append(squad && hex_counter(table, id, "steps") == 1 ? "reduced" : "");
    append(statuses != NULL ? statuses : "");
    return text;
}

const char *rollers(const Table *table, const char *purpose)
{
    text[0] = '\0';
    for (int i = 0; roll_for(table, purpose, i) != NULL; i++)
        append(table->world->scenario->teams[roll_for(table, purpose, i)->remark.team].id);
    return text;
}

const char *legal_of(const Table *table, const char *labels)
{
    g_auto(GStrv) words = bay_split_words(labels);
    text[0] = '\0';
    for (int i = 0; words[i] != NULL; i++)
        append(strcmp(judge_hex(table, words[i]), "legal") == 0 ? words[i] : "");
    return text;
}

void go_to(const Table *table, const char *label)
{
    const BayVec at = bay_hex_pose(&table->world->scenario->map, hex_named(table, label), 0).at;
    answer_move(table, at.x, at.y, 0, BAY_BY_PLAYER);
}

void check_plays(const Play *plays, size_t count, const char *(*read)(const Table *table))
{
    for (size_t i = 0; i < count; i++) {
        g_auto(Table) table = lhy_played(plays[i].blue, plays[i].red, plays[i].rest, plays[i].script);
        const char *actual = read(&table);
        if (strcmp(actual, plays[i].expected) != 0) {
            g_test_message("play %zu gives \"%s\", not \"%s\"", i, actual, plays[i].expected);
            g_test_fail();
        }
    }
}

int main(int argc, char **argv)
{
    static const RuleCase *const all[] = {activation_cases, fire_cases,    value_cases, result_cases,
                                          retreat_cases,    example_cases, NULL};
    g_test_init(&argc, &argv, NULL);
    g_test_set_nonfatal_assertions();
    add_rule_cases(&bay_lhy, all);
    return g_test_run();
}
