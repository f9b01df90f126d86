/* Bringing in several teams at once, from the catalogue or the clipboard, and copying them out. */
#include "core/rules/registry.h"
#include "ui/session.h"

#include <glib/gi18n.h>
#include <string.h>

#define FORMATION_RINGS 40

static bool formation_has_room(const BayScenario *scenario, const BayScenario *from, const BayPose *poses,
                               BayVec shift)
{
    for (int team = 0; team < from->n_teams; team++) {
        const BayShape base = bay_shape_of_base(
            from->teams[team].is.base, (BayPose){bay_add(poses[team].at, shift), poses[team].facing});
        const BayShape elbows = bay_shape_resized(&base, 0.1);
        if (!bay_is_vacant(scenario, &elbows))
            return false;
    }
    return true;
}

/* Shifts all of another scenario's teams together, an inch at a time, sideways for choice. Counters go to the
 * nearest hex, where they may stack. */
static bool find_room_for_all(const BayScenario *scenario, const BayScenario *from, BayPose *poses)
{
    for (int team = 0; bay_on_hexes(scenario) && team < from->n_teams; team++)
        poses[team] = bay_hex_pose(
            &scenario->map, bay_hex_nearest(&scenario->map.grid, poses[team].at),
            scenario->game->shares_hexes ? bay_hex_spine(&scenario->map, poses[team].facing) : 0);
    if (bay_on_hexes(scenario))
        return true;
    for (int rank = 0; rank <= 2 * FORMATION_RINGS; rank++) {
        for (int file = 0; file <= 2 * FORMATION_RINGS; file++) {
            const int across = (file + 1) / 2 * (file % 2 == 0 ? -1 : 1);
            const int down = (rank + 1) / 2 * (rank % 2 == 0 ? -1 : 1);
            if (!formation_has_room(scenario, from, poses, bay_vec(across, down)))
                continue;
            for (int team = 0; team < from->n_teams; team++)
                poses[team].at = bay_add(poses[team].at, bay_vec(across, down));
            return true;
        }
    }
    return false;
}

/* A copy's notes list the groups of which it is only a part. Those join the rest, if this table has it. */
static int group_to_join(const BayScenario *scenario, const BayScenario *from, const BayGroup *model)
{
    g_auto(GStrv) parts = bay_split_words(from->notes != NULL ? from->notes : "");
    const int group = bay_scenario_find_group(scenario, model->id);
    const bool same = group != BAY_NONE && scenario->groups[group].side == model->side &&
                      g_strcmp0(scenario->groups[group].name, model->name) == 0;
    return same && g_strv_contains((const char *const *)parts, model->id) ? group : BAY_NONE;
}

/* With `side` BAY_NONE each group stays on its own side. `ids` gets the new id of each team. */
static BayScenario *adopt_all(BayScenario *before, const BayScenario *from, const BayPose *poses, int side,
                              const char **ids)
{
    BayScenario *edited = bay_scenario_ref(before);
    for (int source = 0; edited != NULL && source < from->n_groups; source++) {
        const BayGroup *model = &from->groups[source];
        const bool joins = side == BAY_NONE && group_to_join(before, from, model) != BAY_NONE;
        int group = joins ? bay_scenario_find_group(edited, model->id) : BAY_NONE;
        BayScenario *next =
            bay_edit_adopt_group(edited, from, source, poses,
                                 side != BAY_NONE ? side : MIN(model->side, before->n_sides - 1), &group);
        bay_scenario_unref(edited);
        edited = next;
        for (int i = 0; edited != NULL && i < model->n_teams; i++)
            ids[model->first_team + i] = edited
                                             ->teams[edited->groups[group].first_team +
                                                     edited->groups[group].n_teams - model->n_teams + i]
                                             .id;
    }
    return edited;
}

static void bring_in(BaySession *self, const BayScenario *from, BayPose *poses, int side)
{
    BayScenario *before = self->world->scenario;
    g_autofree const char **ids = g_new0(const char *, (gsize)from->n_teams);
    BayScenario *edited = before->n_sides > 0 && find_room_for_all(before, from, poses)
                              ? adopt_all(before, from, poses, side, ids)
                              : NULL;
    if (edited == NULL) {
        bay_session_tell(self, _("There is no room for these teams."));
        return;
    }
    BaySet added = {0};
    for (int team = 0; team < from->n_teams; team++) {
        const int copy = bay_scenario_find_team(edited, ids[team]);
        bay_set_add(&added, copy);
        if (from->teams[team].carrier != BAY_NONE)
            edited->teams[copy].aboard = ids[from->teams[team].carrier];
    }
    bay_session_edit(self, bay_scenario_finish_edit(edited));
    bay_session_select(self, &added, BAY_NONE);
}

static BayScenario *only(const BayScenario *scenario, const BaySet *teams)
{
    BaySet others = {0};
    for (int team = 0; team < scenario->n_teams; team++) {
        if (!bay_set_has(teams, team) && !bay_set_has(teams, scenario->teams[team].carrier))
            bay_set_add(&others, team);
    }
    g_autoptr(BayScenario) thinned = bay_edit_delete(scenario, &others);
    return bay_edit_drop_empty_groups(thinned);
}

void bay_session_add_group(BaySession *self, const BayScenario *from, int group, int side)
{
    BaySet teams = {0};
    for (int i = 0; i < from->groups[group].n_teams; i++)
        bay_set_add(&teams, from->groups[group].first_team + i);
    g_autoptr(BayScenario) alone = only(from, &teams);
    g_autofree BayPose *poses = g_new(BayPose, (gsize)alone->n_teams);
    const BayPose home = bay_home_of(self->world->scenario, side);
    BayBounds formation = bay_bounds_around(alone->teams[0].pose.at, 0);
    for (int team = 0; team < alone->n_teams; team++)
        formation = bay_bounds_join(formation, bay_bounds_around(alone->teams[team].pose.at, 0));
    const BayVec front = {(formation.min.x + formation.max.x) / 2, formation.min.y};
    for (int team = 0; team < alone->n_teams; team++) {
        const BayPose pose = alone->teams[team].pose;
        poses[team] =
            (BayPose){bay_add(home.at, bay_rotate(bay_sub(pose.at, front), bay_radians(home.facing))),
                      pose.facing + home.facing};
    }
    bring_in(self, alone, poses, side);
}

char *bay_session_copy(const BaySession *self)
{
    g_autoptr(BayScenario) part = only(self->world->scenario, &self->selected);
    g_autoptr(GString) parts = g_string_new(NULL);
    for (int i = 0; i < part->n_groups; i++) {
        const int whole = bay_scenario_find_group(self->world->scenario, part->groups[i].id);
        if (part->groups[i].n_teams < self->world->scenario->groups[whole].n_teams)
            g_string_append_printf(parts, "%s ", part->groups[i].id);
    }
    part->title = NULL;
    part->notes = parts->str;
    part->n_orders = part->n_terrain = 0;
    g_clear_pointer(&part->picture.data, g_bytes_unref);
    g_clear_pointer(&part->artwork, bay_artwork_unref);
    if (self->piece != BAY_NONE)
        part->terrain[part->n_terrain++] = self->world->scenario->terrain[self->piece];
    g_autoptr(BayWorld) world = bay_world_for(part);
    return bay_file_to_xml(world, NULL);
}

void bay_session_paste(BaySession *self, const char *text)
{
    const BayScenario *scenario = self->world->scenario;
    g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
    g_auto(BayFile) clip = {0};
    if (!bay_file_parse(bytes, "", &clip, NULL) || clip.scenario->n_teams + clip.scenario->n_terrain == 0) {
        bay_session_tell(self, _("The clipboard holds no teams or terrain."));
    } else if (clip.scenario->game != scenario->game || clip.scenario->units != scenario->units) {
        bay_session_tell(self, _("That was copied from a table with another game or other units."));
    } else if (clip.scenario->n_teams == 0 && clip.scenario->terrain[0].form != BAY_DRAWN) {
        bay_session_tell(self,
                         _("Only counters and drawn shapes can be pasted. Paint hexes from the palette."));
    } else if (clip.scenario->n_teams == 0) {
        const BayTerrain *piece = &clip.scenario->terrain[0];
        const BayVec middle = bay_lerp(piece->bounds.min, piece->bounds.max, 0.5);
        bay_session_add_piece(
            self, piece, bay_vec(fmin(1, scenario->width - middle.x), fmin(1, scenario->depth - middle.y)));
    } else {
        g_autoptr(BayScenario) from = bay_edit_drop_empty_groups(clip.scenario);
        g_autofree BayPose *poses = g_new(BayPose, (gsize)from->n_teams);
        const BayVec first = from->teams[0].pose.at;
        const bool on_table = bay_bounds_hold(bay_scenario_table(scenario), bay_bounds_around(first, 0));
        for (int team = 0; team < from->n_teams; team++) {
            poses[team] = from->teams[team].pose;
            if (!on_table)
                poses[team].at = bay_add(bay_sub(poses[team].at, first), bay_home_of(scenario, 0).at);
        }
        bring_in(self, from, poses, BAY_NONE);
    }
}
