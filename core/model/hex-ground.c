/* What lies in each hex of a map, worked out from its pieces of terrain. */
#include "core/model/scenario.h"

#include <glib/gi18n.h>

typedef struct {
    int index; /* of the hex */
    BayHexFeature feature;
} Find;

static void clear_ground(gpointer data)
{
    BayHexGround *ground = data;
    g_free(ground->first);
    g_free(ground->features);
    g_free(ground->levels);
    g_free(ground->first_inked);
    g_free(ground->inked);
}

void bay_hex_ground_unref(BayHexGround *ground)
{
    g_atomic_rc_box_release_full(ground, clear_ground);
}

void bay_scenario_set_map(BayScenario *scenario, const BayHexMap *map)
{
    const BayVec size = bay_hex_grid_size(&map->grid);
    scenario->units = BAY_HEXES;
    scenario->map = *map;
    scenario->map.has_floors = scenario->game->has_floors;
    scenario->width = size.x;
    scenario->depth = size.y;
}

int64_t bay_hex_ground_work(const BayScenario *scenario)
{
    int64_t work = 0;
    for (int i = 0; i < scenario->n_terrain; i++) {
        const BayTerrain *piece = &scenario->terrain[i];
        work += piece->n_hexes + piece->n_fringe;
        if (!piece->outline.closed)
            continue;
        const BayHexWalk walk = bay_hex_walk(&scenario->map.grid, bay_outline_bounds(piece->outline));
        work += (int64_t)(walk.last_column - walk.column + 1) * (walk.last_row - walk.first_row + 1) *
                (1 + piece->outline.count / 8);
    }
    return work;
}

static void add_find(GArray *finds, const BayHexGrid *grid, int hex, int piece, int side)
{
    const Find find = {bay_hex_index(grid, hex), {piece, side}};
    g_array_append_val(finds, find);
}

/* `named` has a byte for each hex, with a bit for the hex and for each side; it is left clear. */
static void find_piece(BayScenario *scenario, int index, GArray *finds, uint8_t *named)
{
    const BayHexGrid *grid = &scenario->map.grid;
    BayTerrain *piece = &scenario->terrain[index];
    for (int i = 0; i < piece->n_hexes; i++) {
        const int hex = piece->hexes[i];
        const BayBounds bounds = bay_bounds_around(bay_hex_centre(grid, hex), 0.6 * BAY_HEX_WIDTH);
        piece->bounds = i > 0 ? bay_bounds_join(piece->bounds, bounds) : bounds;
        const int side =
            piece->form == BAY_ON_HEXSIDES ? bay_hex_side_to(grid, hex, piece->hexes[i ^ 1]) : BAY_NONE;
        /* What a piece names twice counts once. */
        if (!bay_has(named[bay_hex_index(grid, hex)], side + 1))
            add_find(finds, grid, hex, index, side);
        named[bay_hex_index(grid, hex)] |= (uint8_t)bay_bit(side + 1);
    }
    for (int i = 0; i < piece->n_hexes; i++)
        named[bay_hex_index(grid, piece->hexes[i])] = 0;
    if (!piece->outline.closed)
        return;
    BAY_HEX_FOREACH (each, grid, piece->bounds) {
        if (bay_outline_contains(piece->outline, bay_hex_centre(grid, each.hex)))
            add_find(finds, grid, each.hex, index, BAY_NONE);
    }
}

bool bay_terrain_sets_level(const BayScenario *scenario, const BayTerrain *piece)
{
    return piece->form != BAY_ON_HEXSIDES &&
           (piece->has_level || scenario->game->terrain_types[piece->type].raised);
}

/* Puts finds in order of their hexes. `first` gets where each hex's begin. */
static BayHexFeature *file_finds(const GArray *finds, int n_hexes, int **first)
{
    BayHexFeature *features = g_new(BayHexFeature, finds->len + 1);
    int *starts = *first = g_new0(int, (gsize)n_hexes + 1);
    for (guint i = 0; i < finds->len; i++)
        starts[g_array_index(finds, Find, i).index]++;
    for (int i = 0; i < n_hexes; i++)
        starts[i + 1] += starts[i];
    for (guint i = finds->len; i-- > 0;)
        features[--starts[g_array_index(finds, Find, i).index]] = g_array_index(finds, Find, i).feature;
    return features;
}

/* A hex's own pieces come before those that stray into it. */
static void find_inks(const BayScenario *scenario, GArray *finds)
{
    for (int pass = 0; pass < 2; pass++) {
        for (int index = 0; index < scenario->n_terrain; index++) {
            const BayTerrain *piece = &scenario->terrain[index];
            for (int i = 0; piece->ink != 0 && i < (pass == 0 ? piece->n_hexes : piece->n_fringe); i++)
                add_find(finds, &scenario->map.grid, (pass == 0 ? piece->hexes : piece->fringe)[i], index,
                         BAY_NONE);
        }
    }
}

static void survey_levels(const BayScenario *scenario, const GArray *finds, BayHexGround *ground)
{
    for (int level = 0; level <= BAY_LEVEL_MAX; level++)
        ground->printed_hills[level] = BAY_NONE;
    for (guint i = 0; i < finds->len; i++) {
        const Find *find = &g_array_index(finds, Find, i);
        const BayTerrain *piece = &scenario->terrain[find->feature.piece];
        if (!bay_terrain_sets_level(scenario, piece))
            continue;
        ground->levels[find->index] = (uint8_t)MAX(ground->levels[find->index], piece->level);
        if (piece->printed)
            ground->printed_hills[piece->level] = find->feature.piece;
    }
}

void bay_scenario_survey(BayScenario *scenario)
{
    const BayHexGrid *grid = &scenario->map.grid;
    const int n_hexes = bay_hex_places(grid);
    g_autoptr(GArray) finds = g_array_new(FALSE, FALSE, sizeof(Find));
    g_autoptr(GArray) inks = g_array_new(FALSE, FALSE, sizeof(Find));
    g_autofree uint8_t *named = g_new0(uint8_t, (gsize)n_hexes);
    /* A scenario with more is about to be refused. */
    if (bay_hex_ground_work(scenario) <= BAY_HEX_FEATURES_MAX) {
        for (int piece = 0; piece < scenario->n_terrain; piece++)
            find_piece(scenario, piece, finds, named);
        find_inks(scenario, inks);
    }

    g_clear_pointer(&scenario->ground, bay_hex_ground_unref);
    BayHexGround *ground = scenario->ground = g_atomic_rc_box_new0(BayHexGround);
    ground->features = file_finds(finds, n_hexes, &ground->first);
    ground->inked = file_finds(inks, n_hexes, &ground->first_inked);
    ground->levels = g_new0(uint8_t, (gsize)n_hexes);
    survey_levels(scenario, finds, ground);
    for (int i = 0; i < scenario->n_terrain; i++) {
        BayTerrain *piece = &scenario->terrain[i];
        ground->has_areas |= piece->outline.closed;
        if (piece->form == BAY_DRAWN && !bay_terrain_sets_level(scenario, piece))
            piece->level = bay_hex_level(
                scenario, bay_hex_nearest(grid, bay_lerp(piece->bounds.min, piece->bounds.max, 0.5)));
    }
}

int bay_hex_inked(const BayScenario *scenario, int hex, int ink)
{
    const BayHexGround *ground = scenario->ground;
    const int index = bay_hex_index(&scenario->map.grid, hex);
    for (int i = ground->first_inked[index]; i < ground->first_inked[index + 1]; i++) {
        if (scenario->terrain[ground->inked[i].piece].ink == ink)
            return ground->inked[i].piece;
    }
    return BAY_NONE;
}

int bay_hex_piece(const BayScenario *scenario, int hex, int side, int type)
{
    BAY_FEATURE_FOREACH (feature, scenario, hex) {
        if (feature->side == side && scenario->terrain[feature->piece].type == type)
            return feature->piece;
    }
    return BAY_NONE;
}

int bay_piece_floors(const BayScenario *scenario, int piece)
{
    const BayField *fields = scenario->game->terrain_fields;
    const BayTerrain *terrain = &scenario->terrain[piece];
    for (int i = 0; scenario->game->terrain_types[terrain->type].has_floors && fields[i].name != NULL; i++) {
        if (fields[i].counts_floors)
            return (int)terrain->values[i].number;
    }
    return 0;
}

int bay_hex_top_floor(const BayScenario *scenario, int hex)
{
    int top = 0;
    BAY_FEATURE_FOREACH (feature, scenario, hex)
        top = MAX(top, bay_piece_floors(scenario, feature->piece));
    return top;
}

int bay_hex_within_floors(const BayScenario *scenario, int hex)
{
    if (bay_hex_floor(hex) <= 0)
        return hex;
    return bay_hex_on_floor(hex, MIN(bay_hex_floor(hex), bay_hex_top_floor(scenario, hex)));
}

char *bay_hex_floor_problem(const BayScenario *scenario, int hex)
{
    const int highest = bay_hex_within_floors(scenario, hex);
    if (highest == hex)
        return NULL;
    const BayFigure ground = bay_hex_label(&scenario->map, bay_hex_ground(hex));
    if (bay_hex_floor(highest) == 0)
        return g_strdup_printf(_("%s has no upper floor; use %s, or give it a building with floors=\"%d\""),
                               ground.text, ground.text, bay_hex_floor(hex));
    return g_strdup_printf(_("the top floor of %s is %s; use that, or give its building floors=\"%d\""),
                           ground.text, bay_hex_label(&scenario->map, highest).text, bay_hex_floor(hex));
}

char *bay_hex_terrain_text(const BayScenario *scenario, int hex)
{
    GString *text = g_string_new(NULL);
    BAY_FEATURE_FOREACH (feature, scenario, hex) {
        const int type = scenario->terrain[feature->piece].type;
        if (feature->side == BAY_NONE && bay_hex_piece(scenario, hex, BAY_NONE, type) == feature->piece)
            g_string_append_printf(text, "%s%s", text->len > 0 ? ", " : "",
                                   bay_terrain_name(scenario, feature->piece));
    }
    if (bay_hex_level(scenario, hex) > 0) {
        g_string_append(text, text->len > 0 ? ", " : "");
        g_string_append_printf(text, _("level %d"), bay_hex_level(scenario, hex));
    }
    const int floors = bay_hex_top_floor(scenario, hex);
    if (floors > 0)
        g_string_append_printf(text, ngettext(", %d upper floor", ", %d upper floors", (gulong)floors),
                               floors);
    return g_string_free(text, FALSE);
}
