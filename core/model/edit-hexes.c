/* Edits to a hex map: its grid, its painted terrain, and orders that name hexes. */
#include "core/model/edit.h"

#include <glib/gi18n.h>

static int stride_of(BayTerrainForm form)
{
    return form == BAY_ON_HEXSIDES ? 2 : 1;
}

/* One number for a hex, or for a hexside whichever way round it is named. */
static gint64 key_of(BayTerrainForm form, const int *hexes)
{
    const int other = hexes[stride_of(form) - 1];
    return (gint64)MIN(hexes[0], other) << 32 | MAX(hexes[0], other);
}

/* A newer GLib's g_int64_hash() folds a key's halves together, which would give every hex the same hash. */
static guint hash_of_key(gconstpointer key)
{
    return (guint)(*(const guint64 *)key * 0x9e3779b97f4a7c15U >> 32);
}

static void trim_list(BayScenario *edited, BayTerrainForm form, GHashTable *keys, const int **list,
                      int *count)
{
    const BayHexGrid *grid = &edited->map.grid;
    const int stride = stride_of(form);
    g_autoptr(GArray) kept = g_array_new(FALSE, FALSE, sizeof(int));
    for (int i = 0; i < *count; i += stride) {
        const int *hexes = &(*list)[i];
        const gint64 key = key_of(form, hexes);
        if (bay_hex_on_grid(grid, hexes[0]) &&
            (stride == 1 || bay_hex_side_to(grid, hexes[0], hexes[1]) >= 0) &&
            (keys == NULL || !g_hash_table_contains(keys, &key)))
            g_array_append_vals(kept, hexes, (guint)stride);
    }
    if ((int)kept->len == *count)
        return;
    *list = bay_scenario_keep(edited, kept->data, sizeof(int) * kept->len);
    *count = (int)kept->len;
}

/* Takes out of a piece what is off the map, and what is among the keys, which may be NULL. Its fringe goes
 * with its last hex. */
static void trim(BayScenario *edited, BayTerrain *piece, GHashTable *keys)
{
    const bool had_hexes = piece->n_hexes > 0;
    trim_list(edited, piece->form, keys, &piece->hexes, &piece->n_hexes);
    trim_list(edited, piece->form, keys, &piece->fringe, &piece->n_fringe);
    if (had_hexes && piece->n_hexes == 0)
        piece->n_fringe = 0;
}

static BayScenario *finish_without_empty_pieces(BayScenario *edited)
{
    int kept = 0;
    for (int i = 0; i < edited->n_terrain; i++) {
        if (edited->terrain[i].form == BAY_DRAWN ||
            edited->terrain[i].n_hexes + edited->terrain[i].n_fringe > 0)
            edited->terrain[kept++] = edited->terrain[i];
    }
    edited->n_terrain = kept;
    return bay_scenario_finish_edit(edited);
}

static bool order_fits(const BayOrder *order, const BayHexGrid *grid)
{
    bool fits = true;
    for (int i = 0; i < order->n_hexes; i++)
        fits &= bay_hex_on_grid(grid, order->hexes[i]);
    for (int i = 0; i < order->n_path; i++)
        fits &= bay_hex_on_grid(grid, order->path[i]) &&
                (i == 0 || bay_hex_adjoins(grid, order->path[i - 1], order->path[i]));
    return fits;
}

/* Moves what is placed by its distance from the map's corner. */
static void shift_artwork(BayScenario *edited, BayVec shift)
{
    for (int i = 0; i < edited->n_terrain; i++) {
        BayOutline *outline = &edited->terrain[i].outline;
        if (edited->terrain[i].form != BAY_DRAWN)
            continue;
        BayVec *points = bay_scenario_keep(edited, outline->points, sizeof(BayVec) * (size_t)outline->count);
        for (int k = 0; k < outline->count; k++)
            points[k] = bay_add(points[k], shift);
        outline->points = points;
    }
    BayBounds *covers = &edited->picture.covers;
    if (edited->picture.data != NULL)
        *covers = (BayBounds){bay_add(covers->min, shift), bay_add(covers->max, shift)};
}

static bool same_grid(const BayHexGrid *a, const BayHexGrid *b)
{
    return a->columns == b->columns && a->rows == b->rows && a->pointed == b->pointed &&
           a->odd_shifted == b->odd_shifted && a->halved == b->halved;
}

BayScenario *bay_edit_set_picture(const BayScenario *scenario, BayPicture picture)
{
    BayScenario *edited = bay_scenario_copy(scenario);
    g_clear_pointer(&edited->picture.data, g_bytes_unref);
    g_clear_pointer(&edited->artwork, bay_artwork_unref);
    edited->picture = picture;
    for (int i = 0; i < edited->n_terrain; i++) {
        edited->terrain[i].printed = false;
        edited->terrain[i].ink = edited->terrain[i].n_fringe = 0;
    }
    return finish_without_empty_pieces(edited);
}

BayScenario *bay_edit_set_map(const BayScenario *scenario, const BayHexMap *map, char **problem)
{
    if (scenario->artwork != NULL && !same_grid(&scenario->map.grid, &map->grid)) {
        *problem = g_strdup(_("The grid must fit the board's artwork. Remove the picture first."));
        return NULL;
    }
    g_autoptr(BayScenario) edited = bay_scenario_copy(scenario);
    bay_scenario_set_map(edited, map);
    for (int i = 0; i < edited->n_teams; i++) {
        BayTeam *team = &edited->teams[i];
        const int hex = bay_hex_of_pose(&scenario->map, team->pose.at);
        if (!bay_hex_on_grid(&map->grid, hex)) {
            *problem = g_strdup_printf(_("%s would be off the map. Move it first."), team->full_name);
            return NULL;
        }
        team->pose = bay_hex_pose(map, hex, team->pose.facing);
    }
    for (int i = 0; i < edited->n_orders; i++) {
        if (!order_fits(&edited->orders[i], &map->grid)) {
            *problem = g_strdup_printf(_("Order %d would no longer fit the map. Remove it first."), i + 1);
            return NULL;
        }
    }
    for (int i = 0; i < edited->n_terrain; i++)
        trim(edited, &edited->terrain[i], NULL);
    if (map->grid.halved != scenario->map.grid.halved)
        shift_artwork(edited, bay_sub(bay_hex_centre(&map->grid, bay_hex(0, 0)),
                                      bay_hex_centre(&scenario->map.grid, bay_hex(0, 0))));
    return finish_without_empty_pieces(g_steal_pointer(&edited));
}

static bool gives_way(const BayGame *game, const BayTerrain *piece, int type)
{
    const BayTerrainType *old = &game->terrain_types[piece->type];
    if (type == BAY_NONE || piece->type == type || piece->form == BAY_ON_HEXSIDES)
        return true;
    return old->overlay ? old->look == game->terrain_types[type].look : !game->terrain_types[type].overlay;
}

/* One with nothing of its own, which more hexes can join. */
static BayTerrain *plain_piece(BayScenario *edited, const BayTerrain *model)
{
    for (int i = 0; i < edited->n_terrain; i++) {
        BayTerrain *piece = &edited->terrain[i];
        bool plain = piece->form == model->form && piece->type == model->type && piece->id == NULL &&
                     piece->name == NULL && !piece->printed && piece->ink == 0 &&
                     piece->has_level == model->has_level &&
                     (!model->has_level || piece->level == model->level);
        for (int field = 0; field < BAY_FIELDS_MAX; field++)
            plain &= piece->values[field].text == NULL;
        if (plain)
            return piece;
    }
    edited->terrain = g_renew(BayTerrain, edited->terrain, (gsize)++edited->n_terrain);
    edited->terrain[edited->n_terrain - 1] = *model;
    return &edited->terrain[edited->n_terrain - 1];
}

static void extend(BayScenario *edited, const BayTerrain *model, const GArray *hexes)
{
    BayTerrain *piece = plain_piece(edited, model);
    g_autoptr(GArray) all = g_array_new(FALSE, FALSE, sizeof(int));
    g_array_append_vals(all, piece->hexes, (guint)piece->n_hexes);
    g_array_append_vals(all, hexes->data, hexes->len);
    piece->hexes = bay_scenario_keep(edited, all->data, sizeof(int) * all->len);
    piece->n_hexes = (int)all->len;
}

/* The level that a hex has from the pieces that a type replaces. */
static int level_left(const BayScenario *scenario, int hex, int type)
{
    int level = 0;
    BAY_FEATURE_FOREACH (feature, scenario, hex) {
        const BayTerrain *old = &scenario->terrain[feature->piece];
        if (old->form == BAY_IN_HEXES && old->has_level && gives_way(scenario->game, old, type))
            level = MAX(level, old->level);
    }
    return level;
}

BayScenario *bay_edit_paint(const BayScenario *scenario, int type, int level, BayTerrainForm form,
                            const int *hexes, int count)
{
    const BayTerrainType *types = scenario->game->terrain_types;
    BayScenario *edited = bay_scenario_copy(scenario);
    g_autoptr(GHashTable) keys = g_hash_table_new_full(hash_of_key, g_int64_equal, g_free, NULL);
    g_autoptr(GArray) fresh = g_array_new(FALSE, FALSE, sizeof(int));
    for (int i = 0; i < count; i += stride_of(form)) {
        const gint64 key = key_of(form, &hexes[i]);
        if (g_hash_table_add(keys, g_memdup2(&key, sizeof key)))
            g_array_append_vals(fresh, &hexes[i], (guint)stride_of(form));
    }
    for (int i = 0; i < edited->n_terrain; i++) {
        if (edited->terrain[i].form == form && gives_way(scenario->game, &edited->terrain[i], type))
            trim(edited, &edited->terrain[i], keys);
    }
    if (type == BAY_NONE)
        return finish_without_empty_pieces(edited);
    const bool raised = types[type].raised && form == BAY_IN_HEXES;
    const guint stride = (guint)stride_of(form);
    for (int each = 0; each <= BAY_LEVEL_MAX; each++) {
        g_autoptr(GArray) alike = g_array_new(FALSE, FALSE, sizeof(int));
        for (guint i = 0; i < fresh->len; i += stride) {
            const int *hex = &g_array_index(fresh, int, i);
            const int own = form == BAY_IN_HEXES ? level_left(scenario, *hex, type) : 0;
            if ((raised ? CLAMP(level, 0, BAY_LEVEL_MAX) : own) == each)
                g_array_append_vals(alike, hex, stride);
        }
        if (alike->len > 0)
            extend(edited,
                   &(BayTerrain){.type = type, .has_level = raised || each > 0, .level = each, .form = form},
                   alike);
    }
    return finish_without_empty_pieces(edited);
}

BayScenario *bay_edit_put_order(const BayScenario *scenario, int index, const BayOrder *order)
{
    BayScenario *edited = bay_scenario_copy(scenario);
    if (index == edited->n_orders)
        edited->orders = g_renew(BayOrder, edited->orders, (gsize)++edited->n_orders);
    BayOrder *copy = &edited->orders[index];
    *copy = *order;
    copy->by = bay_scenario_keep_text(edited, order->by);
    copy->on = bay_scenario_keep_text(edited, order->on);
    copy->hexes = bay_scenario_keep(edited, order->hexes, sizeof(int) * (size_t)order->n_hexes);
    copy->path = bay_scenario_keep(edited, order->path, sizeof(int) * (size_t)order->n_path);
    return edited;
}

BayScenario *bay_edit_delay_order(const BayScenario *scenario, int index)
{
    BayScenario *edited = bay_scenario_copy(scenario);
    edited->orders[index] = scenario->orders[index + 1];
    edited->orders[index + 1] = scenario->orders[index];
    return edited;
}

/* NULL if none is left. `last` gets the last team that was left out. */
static const char *ids_without(BayScenario *edited, const BayScenario *scenario, const char *ids,
                               const BaySet *gone, int *last)
{
    g_auto(GStrv) words = bay_split_words(ids != NULL ? ids : "");
    g_autoptr(GString) kept = g_string_new(NULL);
    for (int i = 0; words[i] != NULL; i++) {
        const int team = bay_scenario_find_team(scenario, words[i]);
        if (bay_set_has(gone, team))
            *last = team;
        else
            g_string_append_printf(kept, "%s%s", kept->len > 0 ? " " : "", words[i]);
    }
    return kept->len > 0 ? bay_scenario_keep_text(edited, kept->str) : NULL;
}

void bay_orders_drop_teams(BayScenario *edited, const BayScenario *scenario, const BaySet *gone)
{
    edited->n_orders = 0;
    for (int i = 0; i < scenario->n_orders; i++) {
        BayOrder order = scenario->orders[i];
        int giver = BAY_NONE;
        int target = BAY_NONE;
        order.by = ids_without(edited, scenario, order.by, gone, &giver);
        order.on = ids_without(edited, scenario, order.on, gone, &target);
        if (order.on == NULL && order.n_hexes == 0 && target != BAY_NONE) {
            const int hex = bay_hex_of_pose(&scenario->map, scenario->teams[target].pose.at);
            order.hexes = bay_scenario_keep(edited, &hex, sizeof hex);
            order.n_hexes = 1;
        }
        if (order.by != NULL)
            edited->orders[edited->n_orders++] = order;
    }
}
