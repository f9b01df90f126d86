#include "core/rules/epic/ruleset.h"
#include "tests/rules/epic/cases.h"

#include <string.h>

Table epic_new(const char *blue, const char *red, const char *rest)
{
    g_autofree char *xml = g_strconcat(
        "<scenario version='1' rules='epic'>",
        strstr(rest, "<table") == NULL ? "<table width='120' depth='120' units='cm'/>" : "",
        "<profile id='t' base='4x2cm' speed='15cm' cc='4+' ff='5+'/><side id='blue'>", blue,
        "</side><side id='red'>", red, "</side>", rest,
        strstr(rest, "<orders") == NULL ? ORDERS("<assault by='A' on='D'/>") : "", "</scenario>", NULL);
    return table_from_xml(xml);
}

Table epic_played(const char *blue, const char *red, const char *rest, const char *script)
{
    Table table = epic_new(blue, red, rest);
    table_play(&table, script);
    return table;
}

int counter_of(const Table *table, const char *id, const char *name)
{
    const BayScenario *scenario = table->world->scenario;
    const BayCounter *counter = &scenario->game->counters[BAY_FIND(scenario->game->counters, name)];
    return bay_state_counter(bay_play_state(table->play), counter->of_group ? BAY_NONE : team(table, id),
                             bay_scenario_find_group(scenario, id), counter->slot);
}

const char *lost(const Table *table)
{
    static char ids[256];
    ids[0] = '\0';
    for (int unit = 0; unit < table->world->scenario->n_teams; unit++) {
        if (bay_in_play(bay_play_state(table->play), unit))
            continue;
        g_strlcat(ids, ids[0] != '\0' ? " " : "", sizeof ids);
        g_strlcat(ids, table->world->scenario->teams[unit].id, sizeof ids);
    }
    return ids;
}

const char *rolls(const Table *table, const char *purpose)
{
    static char text[256];
    const GArray *events = bay_play_events(table->play);
    text[0] = '\0';
    for (guint i = 0; i < events->len; i++) {
        const BayEvent *event = &g_array_index(events, BayEvent, i);
        if (event->type != BAY_EVENT_ROLL || event->roll.purpose != BAY_FIND(bay_epic.purposes, purpose))
            continue;
        g_autofree char *roll = event->roll.opposed
                                    ? g_strdup_printf("+%d", event->roll.bonus)
                                    : g_strdup_printf("%dx%d", event->roll.count, event->roll.needs);
        g_strlcat(text, text[0] != '\0' ? " " : "", sizeof text);
        g_strlcat(text, roll, sizeof text);
    }
    return text;
}

static double facing_of_mover(const Table *table)
{
    return bay_play_state(table->play)->teams[bay_play_question(table->play)->prompt.team].pose.facing;
}

const char *judge_at(const Table *table, double x, double y)
{
    return judge_move(table, CM(x), CM(y), facing_of_mover(table));
}

void move_to(const Table *table, double x, double y)
{
    answer_move(table, CM(x), CM(y), facing_of_mover(table), BAY_BY_PLAYER);
}

int main(int argc, char **argv)
{
    static const RuleCase *const all[] = {measuring_cases, charge_cases,    attack_cases, save_cases,
                                          result_cases,    attrition_cases, NULL};
    g_test_init(&argc, &argv, NULL);
    g_test_set_nonfatal_assertions();
    add_rule_cases(&bay_epic, all);
    return g_test_run();
}
