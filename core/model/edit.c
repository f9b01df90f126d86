#include "core/model/edit.h"

#include <glib/gi18n.h>
#include <string.h>

#define UNDO_DEPTH 500

BayScenario *bay_edit_place(const BayScenario *scenario, const BayPose *poses)
{
    BayScenario *edited = bay_scenario_copy(scenario);
    edited->kin = scenario->kin;
    for (int i = 0; i < edited->n_teams; i++)
        edited->teams[i].pose = bay_pose_settle(
            poses[scenario->teams[i].carrier != BAY_NONE ? scenario->teams[i].carrier : i], scenario->units);
    return edited;
}

static const char *without_teams(BayScenario *edited, const BayScenario *scenario, const char *ids,
                                 const BaySet *gone)
{
    if (ids == NULL)
        return NULL;
    g_auto(GStrv) words = bay_split_words(ids);
    for (int i = 0; words[i] != NULL; i++) {
        const int team = bay_scenario_find_team(scenario, words[i]);
        if (bay_set_has(gone, team)) {
            g_free(words[i]);
            words[i] = g_strdup(scenario->groups[scenario->teams[team].group].id);
        }
    }
    g_autofree char *joined = g_strjoinv(" ", words);
    return bay_scenario_keep_text(edited, joined);
}

BayScenario *bay_edit_delete(const BayScenario *scenario, const BaySet *teams)
{
    BayScenario *edited = bay_scenario_copy(scenario);
    edited->n_teams = 0;
    for (int i = 0; i < scenario->n_teams; i++) {
        if (!bay_set_has(teams, i))
            edited->teams[edited->n_teams++] = scenario->teams[i];
    }
    if (bay_on_hexes(scenario))
        bay_orders_drop_teams(edited, scenario, teams);
    for (int i = 0; i < edited->n_orders && !bay_on_hexes(scenario); i++) {
        edited->orders[i].by = without_teams(edited, scenario, scenario->orders[i].by, teams);
        edited->orders[i].on = without_teams(edited, scenario, scenario->orders[i].on, teams);
    }
    for (int link = 0; link < BAY_LINKS_MAX; link++) {
        for (int i = 0; i < edited->n_teams; i++)
            edited->teams[i].links[link] =
                without_teams(edited, scenario, edited->teams[i].links[link], teams);
        for (int i = 0; i < edited->n_groups; i++)
            edited->groups[i].links[link] =
                without_teams(edited, scenario, edited->groups[i].links[link], teams);
    }
    bay_scenario_finish(edited);
    return edited;
}

static bool id_is_taken(const BayScenario *scenario, const char *id)
{
    bool taken = bay_scenario_group_of(scenario, id) != BAY_NONE;
    for (int i = 0; i < scenario->n_sides; i++)
        taken |= strcmp(scenario->sides[i].id, id) == 0;
    for (int i = 0; i < scenario->n_terrain; i++)
        taken |= g_strcmp0(scenario->terrain[i].id, id) == 0;
    return taken;
}

const char *bay_scenario_fresh_id(BayScenario *scenario, const char *stem)
{
    const char *id = bay_scenario_keep_text(scenario, stem);
    for (int number = 2; id_is_taken(scenario, id); number++) {
        g_autofree char *numbered = g_strdup_printf("%s-%d", stem, number);
        id = bay_scenario_keep_text(scenario, numbered);
    }
    return id;
}

/* The team's id is only a stem for a fresh one. */
static BayScenario *insert_team(const BayScenario *scenario, int index, BayTeam team)
{
    if (scenario->n_teams == BAY_TEAMS_MAX)
        return NULL;
    BayScenario *edited = bay_scenario_copy(scenario);
    team.id = bay_scenario_fresh_id(edited, team.id);
    team.pose = bay_pose_settle(team.pose, scenario->units);
    edited->teams = g_renew(BayTeam, edited->teams, (gsize)++edited->n_teams);
    for (int i = scenario->n_teams; i > index; i--)
        edited->teams[i] = edited->teams[i - 1];
    edited->teams[index] = team;
    return bay_scenario_finish_edit(edited);
}

BayScenario *bay_edit_duplicate(const BayScenario *scenario, int team, BayPose pose)
{
    BayTeam copy = scenario->teams[team];
    copy.pose = pose;
    if (copy.own.traits == bay_bit(BAY_LEADER))
        copy.own.has_traits = false;
    copy.own.traits &= ~bay_bit(BAY_LEADER);
    return insert_team(scenario, team + 1, copy);
}

BayScenario *bay_edit_add_team(const BayScenario *scenario, int group, const char *profile, BayPose pose)
{
    int index = 0;
    while (index < scenario->n_teams && scenario->teams[index].group <= group)
        index++;
    return insert_team(
        scenario, index,
        (BayTeam){profile, group, bay_scenario_find_profile(scenario, profile), {.kind = BAY_NONE}, pose});
}

BayScenario *bay_edit_add_group(const BayScenario *scenario, int side, const char *name, int *group)
{
    if (scenario->n_groups == BAY_TEAMS_MAX)
        return NULL;
    BayScenario *edited = bay_scenario_copy(scenario);
    BayGroup added = {bay_scenario_fresh_id(edited, "group"), bay_scenario_keep_text(edited, name), side};
    bay_values_reset(scenario->game, scenario->game->group_fields, scenario->units, added.values);
    edited->groups = g_renew(BayGroup, edited->groups, (gsize)++edited->n_groups);
    for (*group = scenario->n_groups; *group > 0 && scenario->groups[*group - 1].side > side; (*group)--)
        edited->groups[*group] = edited->groups[*group - 1];
    edited->groups[*group] = added;
    for (int i = 0; i < edited->n_teams; i++)
        edited->teams[i].group += edited->teams[i].group >= *group ? 1 : 0;
    return bay_scenario_finish_edit(edited);
}

BayScenario *bay_edit_set_order(const BayScenario *scenario, int index, int by_group, int on_group)
{
    BayScenario *edited = bay_scenario_copy(scenario);
    if (index >= edited->n_orders) {
        index = edited->n_orders++;
        edited->orders = g_renew(BayOrder, edited->orders, (gsize)edited->n_orders);
        edited->orders[index] = (BayOrder){0};
    }
    edited->orders[index].by = scenario->groups[by_group].id;
    edited->orders[index].on = on_group != BAY_NONE ? scenario->groups[on_group].id : NULL;
    return edited;
}

BayScenario *bay_edit_remove_order(const BayScenario *scenario, int index)
{
    BayScenario *edited = bay_scenario_copy(scenario);
    edited->n_orders--;
    for (int i = index; i < edited->n_orders; i++)
        edited->orders[i] = edited->orders[i + 1];
    return edited;
}

BayScenario *bay_edit_toggle_in_order(const BayScenario *scenario, int index, bool target, int group)
{
    BayScenario *edited = bay_scenario_copy(scenario);
    const char **ids = target ? &edited->orders[index].on : &edited->orders[index].by;
    g_auto(GStrv) named = bay_split_words(*ids);
    g_autoptr(GString) kept = g_string_new(NULL);
    bool was_named = false;
    for (int i = 0; named[i] != NULL; i++) {
        if (i > 0 && bay_scenario_group_of(scenario, named[i]) == group)
            was_named = true;
        else
            g_string_append_printf(kept, "%s%s", i > 0 ? " " : "", named[i]);
    }
    if (!was_named)
        g_string_append_printf(kept, " %s", scenario->groups[group].id);
    *ids = bay_scenario_keep_text(edited, kept->str);
    return edited;
}

BayScenario *bay_edit_set_order_start(const BayScenario *scenario, int index, int stage,
                                      bool defender_strikes)
{
    BayScenario *edited = bay_scenario_copy(scenario);
    edited->orders[index].stage = stage;
    edited->orders[index].defender_strikes = defender_strikes;
    return edited;
}

/* Those of the ids that the scenario still has; NULL for none. */
static const char *surviving(BayScenario *edited, const char *ids)
{
    g_auto(GStrv) words = bay_split_words(ids != NULL ? ids : "");
    g_autoptr(GString) kept = g_string_new(NULL);
    for (int i = 0; words[i] != NULL; i++) {
        if (bay_scenario_group_of(edited, words[i]) != BAY_NONE)
            g_string_append_printf(kept, "%s%s", kept->len > 0 ? " " : "", words[i]);
    }
    return kept->len > 0 ? bay_scenario_keep_text(edited, kept->str) : NULL;
}

BayScenario *bay_edit_drop_empty_groups(const BayScenario *scenario)
{
    BayScenario *edited = bay_scenario_copy(scenario);
    edited->n_groups = edited->n_orders = 0;
    for (int i = 0; i < scenario->n_groups; i++) {
        const BayGroup *group = &scenario->groups[i];
        for (int k = 0; k < group->n_teams; k++)
            edited->teams[group->first_team + k].group = edited->n_groups;
        if (group->n_teams > 0)
            edited->groups[edited->n_groups++] = *group;
    }
    for (int i = 0; i < scenario->n_orders; i++) {
        BayOrder order = scenario->orders[i];
        order.by = surviving(edited, order.by);
        order.on = surviving(edited, order.on);
        if (order.by != NULL &&
            (order.on != NULL || order.n_hexes > 0 || !scenario->game->orders[order.kind].aimed))
            edited->orders[edited->n_orders++] = order;
    }
    for (int link = 0; link < BAY_LINKS_MAX; link++) {
        for (int i = 0; i < edited->n_teams; i++)
            edited->teams[i].links[link] = surviving(edited, edited->teams[i].links[link]);
        for (int i = 0; i < edited->n_groups; i++)
            edited->groups[i].links[link] = surviving(edited, edited->groups[i].links[link]);
    }
    return bay_scenario_finish_edit(edited);
}

BayScenario *bay_edit_blank(const BayGame *game, BayUnits units, double width, double depth)
{
    BayScenario *scenario = bay_scenario_new(game);
    scenario->units = units;
    scenario->width = bay_length_settle(width, units);
    scenario->depth = bay_length_settle(depth, units);
    if (units == BAY_HEXES) {
        const BayHexMap map = bay_hex_map((int)width, (int)depth);
        bay_scenario_set_map(scenario, &map);
    }
    bay_values_reset(game, game->options, units, scenario->options);
    const BaySide sides[] = {{"blue", _("Blue"), "#1f62a8"}, {"red", _("Red"), "#a8322a"}};
    scenario->sides = g_memdup2(sides, sizeof sides);
    scenario->n_sides = G_N_ELEMENTS(sides);
    for (int side = 0; side < scenario->n_sides; side++)
        bay_values_reset(game, bay_side_fields(game), units, scenario->sides[side].values);
    return bay_scenario_finish_edit(scenario);
}

struct BayUndo {
    GPtrArray *past, *future;
};

BayUndo *bay_undo_new(GDestroyNotify free_snapshot)
{
    BayUndo *undo = g_new(BayUndo, 1);
    undo->past = g_ptr_array_new_with_free_func(free_snapshot);
    undo->future = g_ptr_array_new_with_free_func(free_snapshot);
    return undo;
}

void bay_undo_free(BayUndo *undo)
{
    g_ptr_array_unref(undo->past);
    g_ptr_array_unref(undo->future);
    g_free(undo);
}

void bay_undo_push(BayUndo *undo, gpointer before)
{
    if (undo->past->len == UNDO_DEPTH)
        g_ptr_array_remove_index(undo->past, 0);
    g_ptr_array_add(undo->past, before);
    g_ptr_array_set_size(undo->future, 0);
}

bool bay_undo_can_undo(const BayUndo *undo)
{
    return undo->past->len > 0;
}

bool bay_undo_can_redo(const BayUndo *undo)
{
    return undo->future->len > 0;
}

gpointer bay_undo_undo(BayUndo *undo, gpointer present)
{
    g_return_val_if_fail(bay_undo_can_undo(undo), present);
    g_ptr_array_add(undo->future, present);
    return g_ptr_array_steal_index(undo->past, undo->past->len - 1);
}

gpointer bay_undo_redo(BayUndo *undo, gpointer present)
{
    g_return_val_if_fail(bay_undo_can_redo(undo), present);
    g_ptr_array_add(undo->past, present);
    return g_ptr_array_steal_index(undo->future, undo->future->len - 1);
}
