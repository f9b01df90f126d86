/* Adding, copying and deleting teams, and putting them on and off vehicles. */
#include "ui/session.h"

#include <glib/gi18n.h>

#define ROOM_RINGS 16

/* Passengers go with their vehicle. */
void bay_session_delete(BaySession *self)
{
    const BayScenario *scenario = self->world->scenario;
    if (self->piece != BAY_NONE) {
        bay_session_edit(self, bay_edit_remove_terrain(scenario, self->piece));
        return;
    }
    BaySet teams = self->selected;
    for (int team = 0; team < scenario->n_teams; team++) {
        if (bay_set_has(&self->selected, scenario->teams[team].carrier))
            bay_set_add(&teams, team);
    }
    g_autoptr(BayScenario) thinned = bay_edit_delete(scenario, &teams);
    bay_session_edit(self, bay_edit_drop_empty_groups(thinned));
}

bool bay_is_vacant(const BayScenario *scenario, const BayShape *place)
{
    for (int other = 0; other < scenario->n_teams; other++) {
        const BayShape base = bay_shape_of_base(scenario->teams[other].is.base, scenario->teams[other].pose);
        if (bay_overlap(place, &base))
            return false;
    }
    return bay_bounds_hold(bay_scenario_table(scenario), bay_shape_bounds(place));
}

/* Moves a pose to the first vacant place for a base: where it is, or to the sides, the rear or the front. */
static bool find_room(const BayScenario *scenario, BayBase base, BayPose *pose)
{
    const BayShape shape = bay_shape_of_base(base, *pose);
    /* Counters stack. */
    if (bay_on_hexes(scenario))
        return true;
    for (int attempt = 3; attempt < 4 * ROOM_RINGS; attempt++) {
        const int ring = attempt / 4;
        const BayVec out = bay_shape_normal(&shape, attempt % 4);
        pose->at = bay_along(shape.centre, out, ring * (2 * bay_shape_extent(&shape, out) + 0.25));
        const BayShape place = bay_shape_of_base(base, *pose);
        if (bay_is_vacant(scenario, &place))
            return true;
    }
    return false;
}

void bay_session_duplicate(BaySession *self)
{
    if (self->piece != BAY_NONE) {
        bay_session_add_piece(self, &self->world->scenario->terrain[self->piece], bay_vec(1, 1));
        return;
    }
    BayScenario *edited = bay_scenario_ref(self->world->scenario);
    BaySet copies = {0};
    int added = 0;
    BAY_SET_FOREACH (team, &self->selected) {
        BayPose pose = edited->teams[team + added].pose;
        BayScenario *next = find_room(edited, edited->teams[team + added].is.base, &pose)
                                ? bay_edit_duplicate(edited, team + added, pose)
                                : NULL;
        bay_scenario_unref(edited);
        edited = next;
        if (edited == NULL) {
            bay_session_tell(self, _("There is no room for a copy."));
            return;
        }
        bay_set_add(&copies, team + ++added);
    }
    bay_session_edit(self, edited);
    bay_session_select(self, &copies, BAY_NONE);
}

void bay_session_set_aboard(BaySession *self, int carrier)
{
    BayScenario *edited = bay_scenario_ref(self->world->scenario);
    BAY_SET_FOREACH (team, &self->selected) {
        BayPose pose = edited->teams[team].pose;
        if (carrier != BAY_NONE ? !bay_can_carry(edited, carrier, team)
                                : edited->teams[team].carrier == BAY_NONE)
            continue;
        if (carrier == BAY_NONE && !find_room(edited, edited->teams[team].is.base, &pose)) {
            bay_session_tell(self, _("There is no room to get off."));
            continue;
        }
        BayScenario *next = bay_edit_set_aboard(edited, team, carrier, pose);
        bay_scenario_unref(edited);
        edited = next;
    }
    bay_session_edit(self, edited);
}

BayPose bay_home_of(const BayScenario *scenario, int side)
{
    /* On a table, near enough for the two sides to assault as they stand. */
    const double back = fmin(bay_on_hexes(scenario) ? 3.5 : 2.275, scenario->depth / 4);
    const BayVec at = {scenario->width / 2, scenario->depth / 2 + (side == 0 ? back : -back)};
    if (bay_on_hexes(scenario))
        return bay_hex_pose(&scenario->map, bay_hex_nearest(&scenario->map.grid, at), 0);
    return (BayPose){at, side == 0 ? 0 : 180};
}

/* By the last team of its group, or else of its side. */
static BayPose place_for_newcomer(const BayScenario *scenario, int group)
{
    BayPose pose = bay_home_of(scenario, scenario->groups[group].side);
    for (int team = 0; team < scenario->n_teams; team++) {
        if (scenario->groups[group].n_teams > 0 ? scenario->teams[team].group == group
                                                : scenario->teams[team].side == scenario->groups[group].side)
            pose = scenario->teams[team].pose;
    }
    if (scenario->game->shares_hexes)
        pose.facing = bay_hex_spine(&scenario->map, pose.facing);
    return pose;
}

void bay_session_add_team(BaySession *self, const BayProfile *profile, int group, int side)
{
    g_autoptr(BayScenario) stocked = bay_edit_set_profile(self->world->scenario, profile);
    g_autofree char *name = g_strdup_printf("%s %d", _(stocked->game->group_label), stocked->n_groups + 1);
    g_autoptr(BayScenario) grouped =
        group != BAY_NONE ? bay_scenario_ref(stocked) : bay_edit_add_group(stocked, side, name, &group);
    BayScenario *edited = NULL;
    if (grouped != NULL) {
        BayPose pose = place_for_newcomer(grouped, group);
        BayBase base = profile->is.base;
        if (profile->is.base_text == NULL)
            bay_parse_base(grouped->game->default_base, grouped->units, &base);
        edited =
            find_room(grouped, base, &pose) ? bay_edit_add_team(grouped, group, profile->id, pose) : NULL;
    }
    if (edited == NULL) {
        bay_session_tell(self, _("There is no room for another team."));
        return;
    }
    const int added = edited->groups[group].first_team + edited->groups[group].n_teams - 1;
    bay_session_edit(self, edited);
    bay_session_select_only(self, added);
}

BayScenario *bay_add_two_bases(BayScenario *table)
{
    g_autoptr(BayScenario) catalogue = bay_file_catalogue(table->game);
    const BayProfile *plain = catalogue->profiles;
    while (plain->is.traits != 0)
        plain++;
    for (int side = 0; side < 2; side++) {
        int group = BAY_NONE;
        const BayPose pose = bay_home_of(table, side);
        g_autoptr(BayScenario) stocked = bay_edit_set_profile(table, plain);
        g_autoptr(BayScenario) grouped = bay_edit_add_group(stocked, side, table->sides[side].name, &group);
        bay_scenario_unref(table);
        table = bay_edit_add_team(grouped, group, plain->id, pose);
    }
    table->uncertainty = bay_on_hexes(table) ? 0 : BAY_USUAL_UNCERTAINTY;
    return table;
}
