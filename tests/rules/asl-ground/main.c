#include "tests/rules/asl-ground/cases.h"

#include <string.h>

char *board_xml(const char *terrain, const char *teams)
{
    return g_strconcat("<scenario version='1' rules='asl'>" BOARD "\n<terrain>", terrain,
                       "</terrain>\n<side id='blue'>", *teams != '\0' ? "<group id='A'>" : "", teams,
                       *teams != '\0' ? "</group>" : "", "</side></scenario>", NULL);
}

Table board_with(const char *terrain, const char *teams)
{
    g_autofree char *xml = board_xml(terrain, teams);
    return table_from_xml(xml);
}

char *area_at(const char *type, const char *hex, const BayVec *corners, int count)
{
    static int made;
    g_auto(Table) bare = board_with("", "");
    const BayVec centre =
        bay_scale(bay_hex_centre(&bare.world->scenario->map.grid, hex_named(&bare, hex)), 1 / BAY_HEX_WIDTH);
    GString *xml = g_string_new(NULL);
    g_string_printf(xml, "<area id='shape%d' type='%s' points='", made++, type);
    for (int i = 0; i < count; i++)
        g_string_append_printf(xml, "%s,%s ", bay_format_number(centre.x + corners[i].x).text,
                               bay_format_number(centre.y + corners[i].y).text);
    g_string_append(xml, "'/>");
    return g_string_free(xml, FALSE);
}

const char *verdict_of(const BaySightReport *report)
{
    static char text[16];
    if (report->kind == BAY_SIGHT_BLOCKED) {
        g_assert_cmpint(report->n_obstacles, >, 0);
        return "blocked";
    }
    g_assert_cmpint(report->kind, ==, report->hindrance > 0 ? BAY_SIGHT_CONCEALED : BAY_SIGHT_CLEAR);
    g_snprintf(text, sizeof text, "+%d", report->hindrance);
    return report->hindrance > 0 ? text : "clear";
}

char *errors_in(const char *xml)
{
    g_autoptr(GBytes) bytes = g_bytes_new(xml, strlen(xml));
    g_auto(BayFile) file = {0};
    g_autoptr(GError) error = NULL;
    return bay_file_parse(bytes, "f", &file, &error) ? NULL : g_strdup(error->message);
}

void check_sightings(const Sighting *sightings, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        const Sighting *each = &sightings[i];
        g_auto(Table) table = board_with(each->terrain, "");
        const BayVerdict verdict = measure_hexes(&table, each->from, each->to);
        for (int way = 0; way < 2; way++) {
            const char *found = verdict_of(way == 0 ? &verdict.sight : &verdict.sight_back);
            if (strcmp(found, each->expected) == 0)
                continue;
            g_test_message("%s to %s with %s is %s, not %s", each->from, each->to, each->terrain, found,
                           each->expected);
            g_test_fail();
        }
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_set_nonfatal_assertions();
    add_sight_cases();
    add_random_cases();
    add_terrain_cases();
    add_floor_cases();
    add_board_cases();
    return g_test_run();
}
