/* Bringing profiles and whole groups in from another scenario: the catalogue, or the clipboard. */
#include "core/model/edit.h"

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
    char *name = g_strdup(stem);
    for (int group = 0, number = 2; group < scenario->n_groups; group++) {
        if (g_strcmp0(bay_group_name(&scenario->groups[group]), name) == 0) {
            g_free(name);
            name = g_strdup_printf("%s %d", stem, number++);
            group = -1;
        }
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
