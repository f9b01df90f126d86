#include "core/model/scenario.h"

#include <glib/gi18n.h>
#include <stdatomic.h>
#include <string.h>

struct BayPool {
    GStringChunk *strings;
    GPtrArray *blocks;
};

static guint new_kin(void)
{
    static atomic_uint made;
    return atomic_fetch_add(&made, 1);
}

BayScenario *bay_scenario_new(const BayGame *game)
{
    BayScenario *scenario = g_atomic_rc_box_new0(BayScenario);
    scenario->game = game;
    scenario->kin = new_kin();
    scenario->pool = g_atomic_rc_box_new0(BayPool);
    scenario->pool->strings = g_string_chunk_new(1024);
    scenario->pool->blocks = g_ptr_array_new_with_free_func(g_free);
    return scenario;
}

#define COPY_OF(array, count) g_memdup2((array), sizeof *(array) * (size_t)(count))

BayScenario *bay_scenario_copy(const BayScenario *scenario)
{
    BayScenario *copy = g_atomic_rc_box_new(BayScenario);
    *copy = *scenario;
    copy->kin = new_kin();
    copy->pool = g_atomic_rc_box_acquire(scenario->pool);
    copy->picture.data = scenario->picture.data != NULL ? g_bytes_ref(scenario->picture.data) : NULL;
    copy->artwork = scenario->artwork != NULL ? bay_artwork_ref(scenario->artwork) : NULL;
    copy->ground = scenario->ground != NULL ? g_atomic_rc_box_acquire(scenario->ground) : NULL;
    copy->terrain_defaults = COPY_OF(scenario->terrain_defaults, scenario->n_terrain_defaults);
    copy->terrain = COPY_OF(scenario->terrain, scenario->n_terrain);
    copy->profiles = COPY_OF(scenario->profiles, scenario->n_profiles);
    copy->sides = COPY_OF(scenario->sides, scenario->n_sides);
    copy->groups = COPY_OF(scenario->groups, scenario->n_groups);
    copy->teams = COPY_OF(scenario->teams, scenario->n_teams);
    copy->orders = COPY_OF(scenario->orders, scenario->n_orders);
    return copy;
}

BayScenario *bay_scenario_ref(BayScenario *scenario)
{
    return g_atomic_rc_box_acquire(scenario);
}

static void clear_pool(gpointer data)
{
    BayPool *pool = data;
    g_string_chunk_free(pool->strings);
    g_ptr_array_unref(pool->blocks);
}

static void clear_scenario(gpointer data)
{
    BayScenario *scenario = data;
    g_atomic_rc_box_release_full(scenario->pool, clear_pool);
    g_bytes_unref(scenario->picture.data);
    g_clear_pointer(&scenario->artwork, bay_artwork_unref);
    g_clear_pointer(&scenario->ground, bay_hex_ground_unref);
    g_free(scenario->terrain_defaults);
    g_free(scenario->terrain);
    g_free(scenario->profiles);
    g_free(scenario->sides);
    g_free(scenario->groups);
    g_free(scenario->teams);
    g_free(scenario->orders);
}

void bay_scenario_unref(BayScenario *scenario)
{
    g_atomic_rc_box_release_full(scenario, clear_scenario);
}

const char *bay_scenario_keep_text(BayScenario *scenario, const char *text)
{
    return text != NULL ? g_string_chunk_insert_const(scenario->pool->strings, text) : NULL;
}

void *bay_scenario_keep(BayScenario *scenario, const void *data, size_t size)
{
    void *block = g_memdup2(data, size);
    g_ptr_array_add(scenario->pool->blocks, block);
    return block;
}

char *bay_scenario_over_limit(const BayScenario *scenario)
{
    int points = 0;
    for (int i = 0; i < scenario->n_terrain; i++)
        points += scenario->terrain[i].outline.count;
    if (bay_on_hexes(scenario) && bay_hex_ground_work(scenario) > BAY_HEX_FEATURES_MAX)
        return g_strdup_printf(_("the terrain covers more than the limit of %d hexes, counting each piece"),
                               BAY_HEX_FEATURES_MAX);
    if (points > BAY_TERRAIN_POINTS_MAX)
        return g_strdup_printf(_("the terrain has more than the limit of %d points"), BAY_TERRAIN_POINTS_MAX);
    if (MAX(scenario->n_profiles, scenario->n_orders) > BAY_TEAMS_MAX)
        return g_strdup_printf(_("there are more than the limit of %d profiles or orders"), BAY_TEAMS_MAX);
    return NULL;
}

BayOpening bay_opening_in_edge(BayOutline outline, int edge, BayVec at, double width)
{
    const BayVec start = outline.points[edge];
    const BayVec along = bay_unit(bay_sub(bay_outline_next(outline, edge), start));
    const double length = bay_distance(start, bay_outline_next(outline, edge));
    const double half = fmin(width, length) / 2;
    const double middle = fmin(fmax(bay_dot(bay_sub(at, start), along), half), length - half);
    return (BayOpening){
        at, width, edge, {bay_along(start, along, middle - half), bay_along(start, along, middle + half)}};
}

BayShape bay_terrain_edge(const BayTerrain *terrain, int edge)
{
    return bay_shape_strip(terrain->outline.points[edge], bay_outline_next(terrain->outline, edge),
                           terrain->width);
}

int bay_scenario_find_team(const BayScenario *scenario, const char *id)
{
    for (int i = 0; i < scenario->n_teams; i++) {
        if (g_strcmp0(scenario->teams[i].id, id) == 0)
            return i;
    }
    return BAY_NONE;
}

int bay_scenario_find_profile(const BayScenario *scenario, const char *id)
{
    for (int i = 0; i < scenario->n_profiles; i++) {
        if (g_strcmp0(scenario->profiles[i].id, id) == 0)
            return i;
    }
    return BAY_NONE;
}

int bay_scenario_find_group(const BayScenario *scenario, const char *id)
{
    for (int i = 0; i < scenario->n_groups; i++) {
        if (g_strcmp0(scenario->groups[i].id, id) == 0)
            return i;
    }
    return BAY_NONE;
}

int bay_scenario_group_of(const BayScenario *scenario, const char *id)
{
    const int team = bay_scenario_find_team(scenario, id);
    return team != BAY_NONE ? scenario->teams[team].group : bay_scenario_find_group(scenario, id);
}

GArray *bay_scenario_groups_in(const BayScenario *scenario, const char *ids)
{
    GArray *groups = g_array_new(FALSE, FALSE, sizeof(int));
    g_auto(GStrv) words = bay_split_words(ids != NULL ? ids : "");
    BaySet seen = {0};
    for (int i = 0; words[i] != NULL; i++) {
        const int group = bay_scenario_group_of(scenario, words[i]);
        if (group != BAY_NONE && !bay_set_has(&seen, group)) {
            bay_set_add(&seen, group);
            g_array_append_val(groups, group);
        }
    }
    return groups;
}

BaySet bay_scenario_teams_in(const BayScenario *scenario, const char *ids)
{
    g_auto(GStrv) words = bay_split_words(ids != NULL ? ids : "");
    BaySet teams = {0};
    for (int i = 0; words[i] != NULL; i++) {
        const int group = bay_scenario_find_group(scenario, words[i]);
        const int team = bay_scenario_find_team(scenario, words[i]);
        if (team != BAY_NONE)
            bay_set_add(&teams, team);
        for (int k = 0; group != BAY_NONE && k < scenario->groups[group].n_teams; k++)
            bay_set_add(&teams, scenario->groups[group].first_team + k);
    }
    return teams;
}

int bay_side_first_group(const BayScenario *scenario, int side)
{
    for (int group = 0; group < scenario->n_groups; group++) {
        if (scenario->groups[group].side == side)
            return group;
    }
    return BAY_NONE;
}

BaySet bay_team_linked(const BayScenario *scenario, int team, int link)
{
    const BayTeam *who = &scenario->teams[team];
    const char *ids = who->links[link] != NULL ? who->links[link] : scenario->groups[who->group].links[link];
    BaySet linked = {0};
    if (ids == NULL)
        return linked;
    g_autoptr(GArray) groups = bay_scenario_groups_in(scenario, ids);
    for (guint i = 0; i < groups->len; i++)
        bay_set_add(&linked, g_array_index(groups, int, i));
    return linked;
}

bool bay_can_carry(const BayScenario *scenario, int carrier, int team)
{
    const BayTeam *teams = scenario->teams;
    return scenario->game->kinds[teams[carrier].is.kind].carries &&
           scenario->game->kinds[teams[team].is.kind].rides && teams[carrier].side == teams[team].side;
}

GStrv bay_scenario_ids(const BayScenario *scenario, bool groups, bool teams)
{
    g_autoptr(GStrvBuilder) ids = g_strv_builder_new();
    for (int i = 0; groups && i < scenario->n_groups; i++)
        g_strv_builder_add(ids, scenario->groups[i].id);
    for (int i = 0; teams && i < scenario->n_teams; i++)
        g_strv_builder_add(ids, scenario->teams[i].id);
    return g_strv_builder_end(ids);
}

BayBounds bay_scenario_table(const BayScenario *scenario)
{
    return (BayBounds){{0, 0}, {scenario->width, scenario->depth}};
}

int bay_scenario_ground_at(const BayScenario *scenario, BayVec point)
{
    int highest = BAY_NONE;
    for (int i = 0; i < scenario->n_terrain; i++) {
        const BayTerrain *piece = &scenario->terrain[i];
        if (scenario->game->terrain_types[piece->type].raised && piece->form == BAY_DRAWN &&
            (highest == BAY_NONE || piece->level > scenario->terrain[highest].level) &&
            bay_bounds_hold(piece->bounds, bay_bounds_around(point, 0)) &&
            bay_outline_contains(piece->outline, point))
            highest = i;
    }
    return highest;
}

double bay_scenario_distance(const BayScenario *scenario, double rulebook_inches)
{
    return bay_rule_distance(scenario->game, scenario->units, rulebook_inches);
}

const char *bay_group_name(const BayGroup *group)
{
    return group->name != NULL ? group->name : group->id;
}

const char *bay_weapon_name(const BayWeapon *weapon)
{
    return weapon->name != NULL ? weapon->name : _("Weapon");
}

const char *bay_side_name(const BaySide *side)
{
    return side->name != NULL ? side->name : side->id;
}

int bay_terrain_type_value(const BayScenario *scenario, int type, int field)
{
    int value = scenario->game->terrain_types[type].values[field];
    for (int i = 0; i < scenario->n_terrain_defaults; i++) {
        const BayTerrainDefault *changed = &scenario->terrain_defaults[i];
        if (changed->type == type && changed->values[field].text != NULL)
            value = (int)changed->values[field].number;
    }
    return value;
}

bool bay_terrain_value_entered(const BayScenario *scenario, int piece, int field)
{
    bool entered = scenario->terrain[piece].values[field].text != NULL;
    for (int i = 0; i < scenario->n_terrain_defaults; i++) {
        const BayTerrainDefault *changed = &scenario->terrain_defaults[i];
        entered |= changed->type == scenario->terrain[piece].type && changed->values[field].text != NULL;
    }
    return entered;
}

const char *bay_terrain_name(const BayScenario *scenario, int terrain)
{
    const BayTerrain *piece = &scenario->terrain[terrain];
    return piece->name != NULL ? piece->name : _(scenario->game->terrain_types[piece->type].label);
}

BaySymbol bay_team_symbol(const BayScenario *scenario, const BayTeam *team)
{
    const BayWord *traits = scenario->game->team_traits;
    for (int i = 0; traits[i].name != NULL; i++) {
        if (bay_has(team->is.traits, i) && traits[i].symbol != BAY_SYMBOL_NONE &&
            traits[i].symbol < BAY_SYMBOL_TRACKS)
            return traits[i].symbol;
    }
    return scenario->game->kinds[team->is.kind].symbol;
}

bool bay_team_wears(const BayScenario *scenario, const BayTeam *team, BaySymbol symbol)
{
    const BayWord *traits = scenario->game->team_traits;
    for (int i = 0; traits[i].name != NULL; i++) {
        if (bay_has(team->is.traits, i) && traits[i].symbol == symbol)
            return true;
    }
    return false;
}
