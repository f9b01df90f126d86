/* What names other teams and groups: orders, links, and who is aboard what. */
#include "core/io/reader.h"

#include <glib/gi18n.h>

const BayWord bay_strikers[] = {{.name = "attacker"}, {.name = "defender"}, {.name = NULL}};

const char *bay_read_ids(BayReader *reader, BayElement *element, const char *attribute, bool required)
{
    const char *text = bay_element_text(element, attribute, required);
    if (text == NULL || *text == '\0')
        return NULL;
    g_auto(GStrv) ids = bay_split_words(text);
    g_autofree char *joined = g_strjoinv(" ", ids);
    return bay_scenario_keep_text(reader->scenario, joined);
}

/* All of the ids are of `side`, or with `enemies` none; a side of BAY_NONE is set by the first. */
static void check_sides(const BayScenario *scenario, BayElement *element, const char *name, const char *text,
                        bool enemies, int *side)
{
    g_auto(GStrv) ids = bay_split_words(text != NULL ? text : "");
    for (int i = 0; ids[i] != NULL; i++) {
        const int group = bay_scenario_group_of(scenario, ids[i]);
        if (group == BAY_NONE)
            bay_element_unknown(element, name, ids[i], bay_scenario_ids(scenario, true, true));
        else if (*side == BAY_NONE && !enemies)
            *side = scenario->groups[group].side;
        else if ((scenario->groups[group].side == *side) == enemies)
            bay_element_refuse(element, name, ids[i], "%s",
                               enemies ? _("that is on its own side; name an enemy")
                                       : _("that is on another side; keep to one"));
    }
}

static void read_table_order(BayReader *reader, BayElement *element, BayOrder *order)
{
    order->on = bay_read_ids(reader, element, "on", false);
    const int stage = BAY_ELEMENT_CHOICE(element, "stage", false, reader->rules->stages);
    order->stage = MAX(stage, 0);
    if (reader->rules->stages[order->stage].midway)
        bay_element_refuse(element, "stage", reader->rules->stages[order->stage].name, "%s",
                           _("play cannot be taken up there; name an earlier stage"));
    order->defender_strikes = BAY_ELEMENT_CHOICE(element, "striking", false, bay_strikers) == 1;
    if (order->defender_strikes && !reader->rules->stages[order->stage].either_side)
        bay_element_refuse(element, "striking", "defender",
                           _("the defender does not strike at the stage \"%s\"; name a later one"),
                           reader->rules->stages[order->stage].name);
}

void bay_read_orders(BayReader *reader, const xmlNode *node)
{
    g_autofree char *kinds = bay_words_to_text(reader->game->orders, UINT32_MAX);
    G_GNUC_UNUSED g_auto(BayElement) list = bay_element(reader->problems, node, kinds);
    GArray *orders = g_array_new(FALSE, FALSE, sizeof(BayOrder));
    for (const xmlNode *child = node->children; child != NULL; child = child->next) {
        BayOrder order = {.kind = child->type == XML_ELEMENT_NODE
                                      ? BAY_FIND(reader->game->orders, (const char *)child->name)
                                      : BAY_NONE};
        if (order.kind == BAY_NONE)
            continue;
        g_auto(BayElement) element = bay_element(reader->problems, child, "");
        int side = BAY_NONE;
        order.by = bay_read_ids(reader, &element, "by", true);
        (bay_on_hexes(reader->scenario) ? bay_read_hex_order : read_table_order)(reader, &element, &order);
        check_sides(reader->scenario, &element, "by", order.by, false, &side);
        check_sides(reader->scenario, &element, "on", order.on, true, &side);
        g_array_append_val(orders, order);
    }
    reader->scenario->orders = bay_array_finish(orders, &reader->scenario->n_orders);
}

/* `traits` are those that every team using the links has. */
static void check_links(const BayScenario *scenario, BayElement *element, const char *const *links, int group,
                        uint32_t traits)
{
    for (int i = 0; scenario->game->links[i].name != NULL; i++) {
        const BayLink *link = &scenario->game->links[i];
        int side = scenario->groups[group].side;
        if (links[i] == NULL)
            continue;
        check_sides(scenario, element, link->name, links[i], link->enemies, &side);
        g_autoptr(GArray) named = bay_scenario_groups_in(scenario, links[i]);
        g_autofree char *lacking = bay_words_to_text(scenario->game->team_traits, link->traits & ~traits);
        if (*lacking != '\0')
            bay_element_refuse(element, link->name, links[i], _("this is only for teams with traits=\"%s\""),
                               lacking);
        else if (!link->enemies &&
                 (named->len > 1 || (named->len == 1 && g_array_index(named, int, 0) == group)))
            bay_element_refuse(element, link->name, links[i], "%s", _("name one group, other than its own"));
    }
}

static void check_aboard(const BayScenario *scenario, BayElement *element, int team, const char *id)
{
    const int carrier = bay_scenario_find_team(scenario, id);
    const BayWord *kinds = scenario->game->kinds;
    if (carrier == BAY_NONE)
        bay_element_unknown(element, "aboard", id, bay_scenario_ids(scenario, false, true));
    else if (!kinds[scenario->teams[team].is.kind].rides)
        bay_element_refuse(element, "aboard", id, _("a team of the kind %s cannot be carried"),
                           kinds[scenario->teams[team].is.kind].name);
    else if (!bay_can_carry(scenario, carrier, team))
        bay_element_refuse(element, "aboard", id, "%s", _("name a vehicle of its own side"));
}

static void check_floor(const BayScenario *scenario, BayElement *element, int team)
{
    const int hex = bay_hex_of_pose(&scenario->map, scenario->teams[team].pose.at);
    g_autofree char *problem = bay_hex_floor_problem(scenario, hex);
    if (problem != NULL)
        bay_element_refuse(element, "hex", bay_hex_label(&scenario->map, hex).text, "%s", problem);
}

void bay_read_finish(BayReader *reader)
{
    BayScenario *scenario = reader->scenario;
    /* Finishing forgets a vehicle that cannot be boarded. */
    g_autofree const char **aboard = g_new(const char *, (gsize)scenario->n_teams + 1);
    for (int i = 0; i < scenario->n_teams; i++)
        aboard[i] = scenario->teams[i].aboard;
    bay_scenario_finish(scenario);

    for (int group = 0; group < scenario->n_groups; group++) {
        const BayGroup *whole = &scenario->groups[group];
        BayElement element = {.problems = reader->problems};
        uint32_t shared = UINT32_MAX;
        for (int i = whole->first_team; i < whole->first_team + whole->n_teams; i++) {
            element.node = g_array_index(reader->team_nodes, const xmlNode *, i);
            check_links(scenario, &element, scenario->teams[i].links, group, scenario->teams[i].is.traits);
            if (aboard[i] != NULL)
                check_aboard(scenario, &element, i, aboard[i]);
            else if (scenario->map.has_floors)
                check_floor(scenario, &element, i);
            shared &= scenario->teams[i].is.traits;
        }
        element.node = g_array_index(reader->group_nodes, const xmlNode *, group);
        check_links(scenario, &element, whole->links, group, shared);
    }
}
