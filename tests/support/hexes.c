#include "tests/support/hexes.h"

#include <string.h>

Table hex_table(const char *game, const char *blue, const char *red, const char *rest)
{
    g_autofree char *xml = g_strconcat(
        "<scenario version='1' rules='", game, "'>",
        strstr(rest, "<hexmap") == NULL ? "<hexmap columns='20' rows='20'/>" : "", "<side id='blue' ",
        *blue == '<' || *blue == '\0' ? ">" : "", blue, "</side><side id='red' ",
        *red == '<' || *red == '\0' ? ">" : "", red, "</side>", rest, "</scenario>", NULL);
    return table_from_xml(xml);
}

Table hex_played(const char *game, const char *blue, const char *red, const char *rest, const char *script)
{
    Table table = hex_table(game, blue, red, rest);
    table_play(&table, script);
    return table;
}

int hex_named(const Table *table, const char *label)
{
    const int hex = bay_hex_parse(&table->world->scenario->map, label);
    g_assert_cmpint(hex, !=, BAY_NO_HEX);
    return hex;
}

const char *hex_of(const Table *table, const char *id)
{
    static BayFigure label;
    const BayScenario *scenario = table->world->scenario;
    label =
        bay_hex_label(&scenario->map, bay_team_hex(scenario, bay_play_state(table->play), team(table, id)));
    return label.text;
}

int hex_counter(const Table *table, const char *id, const char *name)
{
    const BayScenario *scenario = table->world->scenario;
    const BayCounter *counter = &scenario->game->counters[BAY_FIND(scenario->game->counters, name)];
    return bay_state_counter(bay_play_state(table->play), counter->of_group ? BAY_NONE : team(table, id),
                             bay_scenario_find_group(scenario, id), counter->slot) +
           counter->offset;
}

BayVerdict measure_hexes(const Table *table, const char *from, const char *to)
{
    return bay_measure_hexes(table->world, table->world->start, (BayEnd){BAY_NONE, hex_named(table, from)},
                             (BayEnd){BAY_NONE, hex_named(table, to)});
}

const BayEvent *roll_for(const Table *table, const char *purpose, int index)
{
    const GArray *events = bay_play_events(table->play);
    const int wanted = BAY_FIND(table->world->rules->purposes, purpose);
    g_assert_cmpint(wanted, !=, BAY_NONE);
    for (guint i = 0; i < events->len; i++) {
        const BayEvent *event = &g_array_index(events, BayEvent, i);
        if (event->type == BAY_EVENT_ROLL && event->roll.purpose == wanted && index-- == 0)
            return event;
    }
    return NULL;
}

const char *judge_hex(const Table *table, const char *label)
{
    const BayVec at = bay_hex_pose(&table->world->scenario->map, hex_named(table, label), 0).at;
    return judge_move(table, at.x, at.y, 0);
}
