/* Edits to what teams and groups are, and to what has happened to them. */
#include "core/model/edit.h"

static uint32_t with_bit(uint32_t set, int word, bool on)
{
    return on ? set | bay_bit(word) : set & ~bay_bit(word);
}

/* A status may be written on a group or on its teams. Changing it settles it where it belongs. */
static void set_status(BayScenario *edited, int team, int status, bool on)
{
    BayGroup *group = &edited->groups[edited->teams[team].group];
    const bool of_group = edited->game->statuses[status].of_group;
    for (int i = group->first_team; i < group->first_team + group->n_teams; i++) {
        if (of_group || bay_has(group->status, status))
            edited->teams[i].status = with_bit(edited->teams[i].status, status, !of_group);
    }
    group->status = with_bit(group->status, status, of_group && on);
    edited->teams[team].status = with_bit(edited->teams[team].status, status, !of_group && on);
}

BayScenario *bay_edit_set_status(const BayScenario *scenario, const BaySet *teams, int status, bool on)
{
    const BayWord *words = scenario->game->statuses;
    BayScenario *edited = bay_scenario_copy(scenario);
    BAY_SET_FOREACH (team, teams) {
        set_status(edited, team, status, on);
        for (int word = 0; words[word].name != NULL && !on; word++) {
            if (bay_has(words[word].implies, status))
                set_status(edited, team, word, false);
        }
    }
    return edited;
}

/* A team goes on following its profile's traits for as long as it only adds roles to them. */
BayScenario *bay_edit_set_trait(const BayScenario *scenario, const BaySet *teams, int trait, bool on)
{
    BayScenario *edited = bay_scenario_copy(scenario);
    BAY_SET_FOREACH (team, teams) {
        BayTeam *who = &edited->teams[team];
        const uint32_t inherited = who->profile != BAY_NONE ? scenario->profiles[who->profile].is.traits : 0;
        const bool follows = !who->own.has_traits || bay_only_roles(scenario->game, who->own.traits);
        const uint32_t wanted = with_bit(who->own.traits | (follows ? inherited : 0), trait, on);
        const uint32_t added = wanted & ~inherited;
        const bool only_adds =
            (inherited & ~wanted) == 0 && (added == 0 || bay_only_roles(scenario->game, added));
        who->own.traits = only_adds ? added : wanted;
        who->own.has_traits = !only_adds || added != 0;
    }
    return bay_scenario_finish_edit(edited);
}

BayScenario *bay_edit_set_link(const BayScenario *scenario, const BaySet *teams, int link, int group, bool on)
{
    BayScenario *edited = bay_scenario_copy(scenario);
    BAY_SET_FOREACH (team, teams) {
        BaySet linked =
            scenario->game->links[link].enemies || !on ? bay_team_linked(scenario, team, link) : (BaySet){0};
        (on ? bay_set_add : bay_set_remove)(&linked, group);
        g_autoptr(GString) ids = g_string_new(NULL);
        BAY_SET_FOREACH (each, &linked)
            g_string_append_printf(ids, "%s%s", ids->len > 0 ? " " : "", scenario->groups[each].id);
        bay_scenario_share_link(edited, scenario->teams[team].group, link);
        edited->teams[team].links[link] = ids->len > 0 ? bay_scenario_keep_text(edited, ids->str) : NULL;
    }
    return bay_scenario_finish_edit(edited);
}

BayScenario *bay_edit_set_aboard(const BayScenario *scenario, int team, int carrier, BayPose pose)
{
    BayScenario *edited = bay_scenario_copy(scenario);
    edited->teams[team].aboard = carrier != BAY_NONE ? scenario->teams[carrier].id : NULL;
    edited->teams[team].pose = bay_pose_settle(pose, scenario->units);
    return bay_scenario_finish_edit(edited);
}

BayScenario *bay_edit_set_group_trait(const BayScenario *scenario, int group, int trait, bool on)
{
    BayScenario *edited = bay_scenario_copy(scenario);
    edited->groups[group].traits = with_bit(edited->groups[group].traits, trait, on);
    return edited;
}

/* Returns what would be right if the value is refused, else NULL. */
char *bay_scenario_set_value(BayScenario *edited, const BayField *field, const char *typed, BayValue *value)
{
    g_autofree char *keyword = bay_keyword(typed);
    g_autofree char *text = NULL;
    if (*keyword == '\0' && !field->required)
        bay_values_reset(edited->game, (const BayField[]){*field, {.name = NULL}}, edited->units, value);
    else if (bay_field_parse(edited->game, field, edited->units, typed, &value->number, &text))
        value->text = bay_scenario_keep_text(edited, text);
    else
        return g_steal_pointer(&text);
    return NULL;
}

static BayScenario *unless_refused(BayScenario *edited, const char *problem)
{
    if (problem == NULL)
        return bay_scenario_finish_edit(edited);
    bay_scenario_unref(edited);
    return NULL;
}

BayScenario *bay_edit_set_option(const BayScenario *scenario, int option, const char *typed, char **problem)
{
    BayScenario *edited = bay_scenario_copy(scenario);
    *problem =
        bay_scenario_set_value(edited, &scenario->game->options[option], typed, &edited->options[option]);
    return unless_refused(edited, *problem);
}

BayScenario *bay_edit_set_group_value(const BayScenario *scenario, int group, int field, const char *typed,
                                      char **problem)
{
    BayScenario *edited = bay_scenario_copy(scenario);
    *problem = bay_scenario_set_value(edited, &scenario->game->group_fields[field], typed,
                                      &edited->groups[group].values[field]);
    return unless_refused(edited, *problem);
}
