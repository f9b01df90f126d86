/* Bringing profiles and whole groups in from another scenario: the catalogue, the clipboard, or an army list.
 */
#include "core/model/edit.h"

#include <glib/gi18n.h>

/* Reads each value again from its text, in the scenario's own units. */
static void adopt_values(BayScenario *edited, const BayField *fields, BayValue *values)
{
    for (int i = 0; fields[i].name != NULL; i++) {
        g_autofree char *problem = bay_scenario_set_value(
            edited, &fields[i], values[i].text != NULL ? values[i].text : "", &values[i]);
        g_assert(problem == NULL);
    }
}

static void adopt_traits(BayScenario *edited, BayTraits *is)
{
    const char **texts[] = {&is->name, &is->label, &is->base_text};
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++)
        *texts[i] = bay_scenario_keep_text(edited, *texts[i]);
    adopt_values(edited, edited->game->team_fields, is->values);
    BayWeapon *weapons = bay_scenario_keep(edited, is->weapons, sizeof(BayWeapon) * (size_t)is->n_weapons);
    is->weapons = weapons;
    for (int i = 0; i < is->n_weapons; i++) {
        weapons[i].name = bay_scenario_keep_text(edited, weapons[i].name);
        adopt_values(edited, edited->game->weapon_fields, weapons[i].values);
    }
}

static int adopt_profile(BayScenario *edited, BayProfile profile)
{
    profile.id = bay_scenario_keep_text(edited, profile.id);
    adopt_traits(edited, &profile.is);
    int index = bay_scenario_find_profile(edited, profile.id);
    if (index == BAY_NONE) {
        index = edited->n_profiles++;
        edited->profiles = g_renew(BayProfile, edited->profiles, (gsize)edited->n_profiles);
    }
    edited->profiles[index] = profile;
    return index;
}

BayScenario *bay_edit_set_profile(const BayScenario *scenario, const BayProfile *profile)
{
    BayScenario *edited = bay_scenario_copy(scenario);
    adopt_profile(edited, *profile);
    return bay_scenario_finish_edit(edited);
}

static char *unused_group_name(const BayScenario *scenario, const char *stem)
{
    g_autoptr(GHashTable) taken = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (int group = 0; group < scenario->n_groups; group++)
        g_hash_table_add(taken, g_strdup(bay_group_name(&scenario->groups[group])));
    char *name = g_strdup(stem);
    for (int number = 2; g_hash_table_contains(taken, name); number++) {
        g_free(name);
        name = g_strdup_printf("%s %d", stem, number);
    }
    return name;
}

static BayScenario *add_group_like(const BayScenario *scenario, const BayGroup *model, int side, int *group)
{
    g_autofree char *name = unused_group_name(scenario, bay_group_name(model));
    BayScenario *edited = bay_edit_add_group(scenario, side, name, group);
    if (edited == NULL)
        return NULL;
    BayGroup *added = &edited->groups[*group];
    added->traits = model->traits;
    added->status = model->status;
    for (int i = 0; i < BAY_FIELDS_MAX; i++)
        added->values[i] = model->values[i];
    adopt_values(edited, edited->game->group_fields, added->values);
    return edited;
}

static BayTeam adopt_team(BayScenario *edited, const BayScenario *from, const BayTeam *model)
{
    BayTeam team = {.id = bay_scenario_fresh_id(edited, model->id),
                    .profile = BAY_NONE,
                    .own = model->own,
                    .status = model->status};
    adopt_traits(edited, &team.own);
    if (model->profile != BAY_NONE) {
        team.profile = bay_scenario_find_profile(edited, from->profiles[model->profile].id);
        if (team.profile == BAY_NONE)
            team.profile = adopt_profile(edited, from->profiles[model->profile]);
    }
    return team;
}

BayScenario *bay_edit_adopt_group(const BayScenario *scenario, const BayScenario *from, int source,
                                  const BayPose *poses, int side, int *group)
{
    const BayGroup *model = &from->groups[source];
    if (scenario->n_teams + model->n_teams > BAY_TEAMS_MAX)
        return NULL;
    BayScenario *edited =
        *group != BAY_NONE ? bay_scenario_copy(scenario) : add_group_like(scenario, model, side, group);
    if (edited == NULL)
        return NULL;
    int first = 0;
    while (first < edited->n_teams && edited->teams[first].group <= *group)
        first++;
    edited->teams = g_renew(BayTeam, edited->teams, (gsize)(edited->n_teams + model->n_teams));
    for (int i = 0; i < model->n_teams; i++) {
        BayTeam team = adopt_team(edited, from, &from->teams[model->first_team + i]);
        team.group = *group;
        team.pose = bay_pose_settle(poses[model->first_team + i], edited->units);
        for (int k = edited->n_teams++; k > first + i; k--)
            edited->teams[k] = edited->teams[k - 1];
        edited->teams[first + i] = team;
    }

    return bay_scenario_finish_edit(edited);
}

static bool values_equal(const BayField *fields, const BayValue *a, const BayValue *b)
{
    bool equal = true;
    for (int i = 0; fields[i].name != NULL; i++)
        equal &= g_strcmp0(a[i].text, b[i].text) == 0;
    return equal;
}

bool bay_traits_equal(const BayGame *game, const BayTraits *a, const BayTraits *b)
{
    bool equal = g_strcmp0(a->name, b->name) == 0 && a->kind == b->kind && a->traits == b->traits &&
                 g_strcmp0(a->base_text, b->base_text) == 0 && a->n_weapons == b->n_weapons &&
                 values_equal(game->team_fields, a->values, b->values);
    for (int i = 0; equal && i < a->n_weapons; i++)
        equal = a->weapons[i].traits == b->weapons[i].traits &&
                values_equal(game->weapon_fields, a->weapons[i].values, b->weapons[i].values);
    return equal;
}

static int adopt_profile_apart(BayScenario *edited, const BayProfile *profile)
{
    for (int number = 1;; number++) {
        g_autofree char *id =
            number > 1 ? g_strdup_printf("%s.%d", profile->id, number) : g_strdup(profile->id);
        const int index = bay_scenario_find_profile(edited, id);
        if (index == BAY_NONE)
            return adopt_profile(edited, (BayProfile){id, profile->is});
        if (bay_traits_equal(edited->game, &edited->profiles[index].is, &profile->is))
            return index;
    }
}

/* Groups stay in the order of their sides, and teams in that of their groups. */
static void make_way(BayScenario *edited, const BayScenario *army, int side, int *first_group,
                     int *first_team)
{
    while (*first_group < edited->n_groups && edited->groups[*first_group].side <= side)
        *first_team += edited->groups[(*first_group)++].n_teams;
    edited->groups = g_renew(BayGroup, edited->groups, (gsize)(edited->n_groups + army->n_groups));
    edited->teams = g_renew(BayTeam, edited->teams, (gsize)(edited->n_teams + army->n_teams));
    for (int i = edited->n_groups; i-- > *first_group;)
        edited->groups[i + army->n_groups] = edited->groups[i];
    for (int i = edited->n_teams; i-- > *first_team;) {
        edited->teams[i + army->n_teams] = edited->teams[i];
        edited->teams[i + army->n_teams].group += army->n_groups;
    }
    for (int i = 0; i < army->n_groups; i++)
        edited->groups[*first_group + i] = (BayGroup){""};
    for (int i = 0; i < army->n_teams; i++)
        edited->teams[*first_team + i] = (BayTeam){""};
    edited->n_groups += army->n_groups;
    edited->n_teams += army->n_teams;
}

BayScenario *bay_edit_muster(const BayScenario *scenario, const BayScenario *army, int side, char **problem)
{
    g_autoptr(BayScenario) edited = bay_scenario_copy(scenario);
    g_autofree BayPose *poses = g_new(BayPose, (gsize)army->n_teams + 1);
    g_autofree int *profiles = g_new(int, (gsize)army->n_profiles + 1);
    for (int i = 0; i < army->n_profiles; i++)
        profiles[i] = adopt_profile_apart(edited, &army->profiles[i]);
    if (MAX(edited->n_profiles, MAX(scenario->n_teams + army->n_teams, scenario->n_groups + army->n_groups)) >
        BAY_TEAMS_MAX)
        *problem = g_strdup_printf(_("there are more than the limit of %d teams or profiles"), BAY_TEAMS_MAX);
    else if (!bay_deploy(scenario, army, side, poses))
        *problem = g_strdup(_(
            "there is no room on the table for all of it; make the table larger, or import it to a new one"));
    if (*problem != NULL)
        return NULL;
    int first_group = 0;
    int first_team = 0;
    make_way(edited, army, side, &first_group, &first_team);
    for (int i = 0; i < army->n_groups; i++) {
        BayGroup group = army->groups[i];
        g_autofree char *name = unused_group_name(edited, bay_group_name(&group));
        group.id = bay_scenario_fresh_id(edited, group.id);
        group.name = bay_scenario_keep_text(edited, name);
        group.side = side;
        adopt_values(edited, edited->game->group_fields, group.values);
        edited->groups[first_group + i] = group;
    }
    for (int i = 0; i < army->n_teams; i++) {
        BayTeam team = {bay_scenario_fresh_id(edited, army->teams[i].id), first_group + army->teams[i].group,
                        profiles[army->teams[i].profile], army->teams[i].own,
                        bay_pose_settle(poses[i], edited->units)};
        adopt_traits(edited, &team.own);
        edited->teams[first_team + i] = team;
    }
    return bay_scenario_finish_edit(g_steal_pointer(&edited));
}
