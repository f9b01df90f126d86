/* bay_scenario_finish(): what follows from a scenario as it was written. */
#include "core/model/scenario.h"

#include <glib/gi18n.h>
#include <string.h>

static void override(const BayGame *game, BayTraits *is, const BayTraits *with)
{
    if (with->name != NULL) {
        is->name = with->name;
        is->label = NULL;
    }
    if (with->label != NULL)
        is->label = with->label;
    if (with->kind != BAY_NONE)
        is->kind = with->kind;
    if (with->base_text != NULL) {
        is->base_text = with->base_text;
        is->base = with->base;
    }
    if (with->has_traits)
        is->traits = with->traits | (bay_only_roles(game, with->traits) ? is->traits : 0);
    for (int i = 0; game->team_fields[i].name != NULL; i++) {
        if (with->values[i].text != NULL)
            is->values[i] = with->values[i];
    }
    if (with->n_weapons > 0) {
        is->weapons = with->weapons;
        is->n_weapons = with->n_weapons;
    }
}

static void derive_teams(BayScenario *scenario)
{
    const BayGame *game = scenario->game;
    BayTraits plain = {.kind = 0, .base_text = game->default_base};
    bay_parse_base(game->default_base, scenario->units, &plain.base);
    bay_values_reset(game, game->team_fields, scenario->units, plain.values);

    for (int i = 0; i < scenario->n_groups; i++)
        scenario->groups[i].first_team = scenario->groups[i].n_teams = 0;
    for (int i = 0; i < scenario->n_teams; i++) {
        BayTeam *team = &scenario->teams[i];
        BayGroup *group = &scenario->groups[team->group];
        if (group->n_teams++ == 0)
            group->first_team = i;
        team->side = group->side;
        team->is = plain;
        team->leads_by_default = false;
        if (team->profile != BAY_NONE)
            override(game, &team->is, &scenario->profiles[team->profile].is);
        override(game, &team->is, &team->own);
        if (team->is.name == NULL)
            team->is.name = team->id;
    }
    for (int i = 0; i < scenario->n_groups; i++) {
        const BayGroup *group = &scenario->groups[i];
        uint32_t traits = 0;
        for (int k = 0; k < group->n_teams; k++)
            traits |= scenario->teams[group->first_team + k].is.traits;
        if (game->has_leaders && group->n_teams > 0 && !bay_has(traits, BAY_LEADER)) {
            scenario->teams[group->first_team].is.traits |= bay_bit(BAY_LEADER);
            scenario->teams[group->first_team].leads_by_default = true;
        }
    }
}

/* A team whose vehicle has gone, or can no longer carry it, is left standing where it was. */
static void derive_passengers(BayScenario *scenario)
{
    for (int i = 0; i < scenario->n_teams; i++) {
        BayTeam *team = &scenario->teams[i];
        team->carrier = team->aboard != NULL ? bay_scenario_find_team(scenario, team->aboard) : BAY_NONE;
        if (team->carrier != BAY_NONE && bay_can_carry(scenario, team->carrier, i)) {
            team->pose = scenario->teams[team->carrier].pose;
        } else {
            team->carrier = BAY_NONE;
            team->aboard = NULL;
        }
    }
}

static const char *numbered(BayScenario *scenario, const char *text, int number)
{
    /* "T-34 1" would read as "T-341". */
    const bool after_digit = *text != '\0' && g_ascii_isdigit(text[strlen(text) - 1]);
    g_autofree char *with_number =
        number > 0 ? g_strdup_printf("%s %s%d", text, after_digit ? "#" : "", number) : g_strdup(text);
    return bay_scenario_keep_text(scenario, with_number);
}

static char *without_the_noun(const char *name, char *const *forms)
{
    for (; *forms != NULL; forms++) {
        const size_t before = strcspn(*forms, "*");
        const size_t both = strlen(*forms) - 1;
        if ((*forms)[before] != '*' || strlen(name) <= both || strncmp(name, *forms, before) != 0 ||
            !g_str_has_suffix(name, *forms + before + 1))
            continue;
        char *bare = g_strndup(name + before, strlen(name) - both);
        if (before > 0)
            *bare = g_ascii_toupper(*bare);
        return bare;
    }
    return g_strdup(name);
}

/* Equal strings in the pool are one pointer, so names compare by address. */
static void derive_names(BayScenario *scenario)
{
    /* Translators: what is left off a name to fit it on a base. The * is the part that stays. Put | between
     * several, and keep the English. */
    g_auto(GStrv) forms = g_strsplit(BAY_BY_NOUN(scenario->game, _("* team"), _("* unit")), "|", -1);
    for (int i = 0; i < scenario->n_teams; i++) {
        BayTeam *team = &scenario->teams[i];
        int alike = 0;
        int number = 0;
        bool other_side = false;
        for (int k = 0; k < scenario->n_teams; k++) {
            const BayTeam *other = &scenario->teams[k];
            if (other->is.name != team->is.name)
                continue;
            other_side |= other->side != team->side;
            alike += other->side == team->side ? 1 : 0;
            number = k == i ? alike : number;
        }
        number = alike > 1 ? number : 0;
        g_autofree char *bare = without_the_noun(team->is.name, forms);
        team->name = numbered(scenario, team->is.name, number);
        team->label = numbered(scenario, team->is.label != NULL ? team->is.label : bare, number);
        g_autofree char *with_side =
            g_strdup_printf("%s (%s)", team->name, bay_side_name(&scenario->sides[team->side]));
        team->full_name = other_side ? bay_scenario_keep_text(scenario, with_side) : team->name;
    }
}

static void add_default_openings(BayScenario *scenario, BayTerrain *piece)
{
    const BayOutline outline = piece->outline;
    g_autofree BayOpening *openings = g_new(BayOpening, (gsize)outline.count);
    for (int edge = 0; edge < outline.count; edge++) {
        const BayVec a = outline.points[edge];
        const BayVec b = bay_outline_next(outline, edge);
        openings[edge] = bay_opening_in_edge(outline, edge, bay_lerp(a, b, 0.5), BAY_OPENING_WIDTH);
    }
    piece->openings = bay_scenario_keep(scenario, openings, sizeof *openings * (size_t)outline.count);
    piece->n_openings = outline.count;
}

static void derive_terrain(BayScenario *scenario)
{
    const BayGame *game = scenario->game;
    for (int i = 0; i < scenario->n_terrain; i++) {
        BayTerrain *piece = &scenario->terrain[i];
        const BayTerrainType *type = &game->terrain_types[piece->type];
        if (piece->form == BAY_DRAWN)
            piece->bounds = bay_bounds_grow(bay_outline_bounds(piece->outline), piece->width / 2);
        if (!piece->has_level)
            piece->level = type->raised ? 1 : 0;
        if (type->has_openings && !piece->own_openings && piece->openings == NULL)
            add_default_openings(scenario, piece);
        for (int field = 0; game->terrain_fields[field].name != NULL; field++) {
            if (piece->values[field].text == NULL)
                piece->values[field].number = bay_terrain_type_value(scenario, piece->type, field);
        }
    }
    if (bay_on_hexes(scenario)) {
        bay_scenario_survey(scenario);
        return;
    }
    for (int i = 0; i < scenario->n_terrain; i++) {
        BayTerrain *piece = &scenario->terrain[i];
        if (piece->has_level || game->terrain_types[piece->type].raised)
            continue;
        const int ground =
            bay_scenario_ground_at(scenario, bay_lerp(piece->bounds.min, piece->bounds.max, 0.5));
        piece->level = ground != BAY_NONE ? scenario->terrain[ground].level : 0;
    }
}

void bay_scenario_finish(BayScenario *scenario)
{
    derive_teams(scenario);
    derive_passengers(scenario);
    derive_names(scenario);
    derive_terrain(scenario);
}

void bay_scenario_share_link(BayScenario *scenario, int group, int link)
{
    BayGroup *whole = &scenario->groups[group];
    for (int i = whole->first_team; i < whole->first_team + whole->n_teams; i++) {
        if (scenario->teams[i].links[link] == NULL)
            scenario->teams[i].links[link] = whole->links[link];
    }
    whole->links[link] = NULL;
}

static void settle_on_floors(BayScenario *scenario)
{
    for (int i = 0; i < scenario->n_teams; i++) {
        BayPose *pose = &scenario->teams[i].pose;
        const int hex = bay_hex_of_pose(&scenario->map, pose->at);
        if (bay_hex_floor(hex) > 0)
            *pose = bay_hex_pose(&scenario->map, bay_hex_within_floors(scenario, hex), pose->facing);
    }
}

BayScenario *bay_scenario_finish_edit(BayScenario *scenario)
{
    bay_scenario_finish(scenario);
    if (scenario->map.has_floors)
        settle_on_floors(scenario);
    for (int link = 0; scenario->game->links[link].name != NULL; link++) {
        for (int i = 0; i < scenario->n_teams; i++) {
            if ((scenario->game->links[link].traits & ~scenario->teams[i].is.traits) == 0)
                continue;
            bay_scenario_share_link(scenario, scenario->teams[i].group, link);
            scenario->teams[i].links[link] = NULL;
        }
    }
    return scenario;
}
