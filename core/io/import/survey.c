/* From a board's pixels to pieces of terrain: which hexes and hexsides have what, and which hexes are one
 * building. */
#include "core/io/import/foreign.h"
#include "core/model/edit.h"

/* Of a hex that does not have it at its centre. On boards 1 to 4 and 6, what only strays into a hex has under
 * 3%; the least building has 9%, and the least woods 27%. */
#define SHARE_OF_AREA 0.25
#define SHARE_OF_SCATTERED 0.06
/* Pixels from the centre, which the dot itself may hide. */
#define CENTRE_REACH 2

typedef enum {
    ABSENT,
    STRAYS,
    HOLDS,
} Presence;

typedef struct {
    BayScenario *scenario;
    const BayImporter *importer;
    const BayArtwork *artwork;
    const BayHexGrid *grid;
    const BayBoardCode *codes[BAY_INK_MAX + 1]; /* NULL where it makes no piece */
    uint8_t *presence[BAY_INK_MAX + 1];         /* by bay_hex_index(); NULL for an ink that is not used */
} Survey;

static void survey_clear(Survey *survey)
{
    for (int ink = 0; ink <= BAY_INK_MAX; ink++)
        g_free(survey->presence[ink]);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Survey, survey_clear)

static bool crosses_a_side(const Survey *survey, int hex, int ink)
{
    for (int side = 0; side < 6; side++) {
        if (bay_hex_neighbour(survey->grid, hex, side) != BAY_NO_HEX &&
            bay_artwork_on_side(survey->artwork, hex, side, ink) > 2)
            return true;
    }
    return false;
}

static bool holds(const Survey *survey, int hex, int ink, double share)
{
    const BayCodeForm form = survey->codes[ink]->form;
    if (bay_artwork_near(survey->artwork, bay_hex_centre(survey->grid, hex), CENTRE_REACH, ink))
        return true;
    if (form == BAY_CODE_WAY || form == BAY_CODE_DEPRESSION)
        return crosses_a_side(survey, hex, ink);
    return share >=
           (form == BAY_CODE_SCATTERED || form == BAY_CODE_BUILDING ? SHARE_OF_SCATTERED : SHARE_OF_AREA);
}

static void survey_hex(Survey *survey, int hex)
{
    int counts[BAY_INK_MAX + 1] = {0};
    int total = 0;
    BAY_PIXEL_FOREACH (each, survey->artwork, hex) {
        counts[bay_pixel_ink(*bay_artwork_at(survey->artwork, each.x, each.y))]++;
        total++;
    }
    for (int ink = 0; ink <= BAY_INK_MAX; ink++) {
        if (counts[ink] == 0 || survey->codes[ink] == NULL)
            continue;
        if (survey->presence[ink] == NULL)
            survey->presence[ink] = g_new0(uint8_t, (gsize)bay_hex_places(survey->grid));
        survey->presence[ink][bay_hex_index(survey->grid, hex)] =
            holds(survey, hex, ink, (double)counts[ink] / total) ? HOLDS : STRAYS;
    }
}

static const int *keep(const Survey *survey, const GArray *hexes, int *count)
{
    *count = (int)hexes->len;
    return bay_scenario_keep(survey->scenario, hexes->data, sizeof(int) * hexes->len);
}

/* It is named by its type and its first hex. `values` and `fringe` may be NULL. */
static void add_piece(const Survey *survey, BayTerrain piece, const char *values, const GArray *hexes,
                      const GArray *fringe)
{
    BayScenario *scenario = survey->scenario;
    const BayField *fields = scenario->game->terrain_fields;
    piece.printed = true;
    piece.hexes = keep(survey, hexes, &piece.n_hexes);
    if (fringe != NULL)
        piece.fringe = keep(survey, fringe, &piece.n_fringe);
    if (piece.n_hexes + piece.n_fringe == 0)
        return;
    const int first = g_array_index(piece.n_hexes > 0 || fringe == NULL ? hexes : fringe, int, 0);
    g_autofree char *stem = g_strdup_printf("%s-%s", scenario->game->terrain_types[piece.type].name,
                                            bay_hex_label(&scenario->map, first).text);
    piece.id = bay_scenario_fresh_id(scenario, stem);
    bay_values_reset(scenario->game, fields, scenario->units, piece.values);
    g_auto(GStrv) settings = g_strsplit_set(values != NULL ? values : "", " =", -1);
    for (int i = 0; settings[i] != NULL; i += 2) {
        const int field = BAY_FIND(fields, settings[i]);
        g_autofree char *problem =
            bay_scenario_set_value(scenario, &fields[field], settings[i + 1], &piece.values[field]);
        g_assert(problem == NULL);
    }
    scenario->terrain = g_renew(BayTerrain, scenario->terrain, (gsize)++scenario->n_terrain);
    scenario->terrain[scenario->n_terrain - 1] = piece;
}

static GArray *hex_list(void)
{
    return g_array_new(FALSE, FALSE, sizeof(int));
}

/* Takes the hexes out of `presence`. */
static void add_building(const Survey *survey, int ink, int start)
{
    const BayHexGrid *grid = survey->grid;
    uint8_t *presence = survey->presence[ink];
    g_autoptr(GArray) hexes = hex_list();
    g_autoptr(GArray) fringe = hex_list();
    g_array_append_val(hexes, start);
    presence[bay_hex_index(grid, start)] = ABSENT;
    for (guint i = 0; i < hexes->len; i++) {
        const int hex = g_array_index(hexes, int, i);
        for (int side = 0; side < 6; side++) {
            const int next = bay_hex_neighbour(grid, hex, side);
            if (next == BAY_NO_HEX || presence[bay_hex_index(grid, next)] == ABSENT ||
                bay_artwork_on_side(survey->artwork, hex, side, ink) < 2)
                continue;
            const bool joins = presence[bay_hex_index(grid, next)] == HOLDS;
            g_array_append_val(joins ? hexes : fringe, next);
            if (joins)
                presence[bay_hex_index(grid, next)] = ABSENT;
        }
    }
    add_piece(survey, (BayTerrain){.type = survey->codes[ink]->type, .form = BAY_IN_HEXES, .ink = ink},
              survey->codes[ink]->values, hexes, fringe);
}

static bool is_in_a_fringe(const BayScenario *scenario, int ink, int hex)
{
    for (int i = 0; i < scenario->n_terrain; i++) {
        for (int k = 0; scenario->terrain[i].ink == ink && k < scenario->terrain[i].n_fringe; k++) {
            if (scenario->terrain[i].fringe[k] == hex)
                return true;
        }
    }
    return false;
}

static void add_areas(const Survey *survey, int ink)
{
    const BayBoardCode *code = survey->codes[ink];
    const BayBounds all = bay_hex_grid_bounds(survey->grid);
    g_autoptr(GArray) hexes = hex_list();
    g_autoptr(GArray) fringe = hex_list();
    BAY_HEX_FOREACH (each, survey->grid, all) {
        if (code->form == BAY_CODE_BUILDING &&
            survey->presence[ink][bay_hex_index(survey->grid, each.hex)] == HOLDS)
            add_building(survey, ink, each.hex);
    }
    BAY_HEX_FOREACH (each, survey->grid, all) {
        const int presence = survey->presence[ink][bay_hex_index(survey->grid, each.hex)];
        if (presence == HOLDS || (presence == STRAYS && !is_in_a_fringe(survey->scenario, ink, each.hex)))
            g_array_append_val(presence == HOLDS ? hexes : fringe, each.hex);
    }
    add_piece(survey, (BayTerrain){.type = code->type, .form = BAY_IN_HEXES, .ink = ink}, code->values, hexes,
              fringe);
}

/* A gap for a road leaves less than all of it. */
static void add_hexsides(const Survey *survey, int ink)
{
    g_autoptr(GArray) pairs = hex_list();
    BAY_HEX_FOREACH (each, survey->grid, bay_hex_grid_bounds(survey->grid)) {
        for (int side = 0; side < 6; side++) {
            const int pair[] = {each.hex, bay_hex_neighbour(survey->grid, each.hex, side)};
            if (pair[1] > pair[0] &&
                4 * bay_artwork_on_side(survey->artwork, each.hex, side, ink) > BAY_SIDE_PROBES)
                g_array_append_vals(pairs, pair, 2);
        }
    }
    add_piece(survey, (BayTerrain){.type = survey->codes[ink]->type, .form = BAY_ON_HEXSIDES},
              survey->codes[ink]->values, pairs, NULL);
}

static void add_hills_and_stairs(const Survey *survey, const bool *stairs)
{
    for (int level = 0; level <= BAY_LEVEL_MAX; level++) {
        g_autoptr(GArray) hexes = hex_list();
        BAY_HEX_FOREACH (each, survey->grid, bay_hex_grid_bounds(survey->grid)) {
            const int index = bay_hex_index(survey->grid, each.hex);
            if (level > 0 ? survey->artwork->levels[index] == level : stairs[index])
                g_array_append_val(hexes, each.hex);
        }
        add_piece(survey,
                  (BayTerrain){.type = level > 0 ? survey->importer->hill : survey->importer->stairs,
                               .form = BAY_IN_HEXES,
                               .has_level = level > 0,
                               .level = level},
                  NULL, hexes, NULL);
    }
}

bool bay_survey_artwork(BayScenario *scenario, const BayImporter *importer, const bool *stairs,
                        BayProgress *progress, GError **error)
{
    g_auto(Survey) survey = {scenario, importer, scenario->artwork, &scenario->map.grid};
    for (const BayBoardCode *code = importer->codes; code->last != BAY_NONE; code++)
        survey.codes[code->first] = code->type != BAY_NONE ? code : NULL;
    const int columns = survey.grid->columns;
    progress->total += columns;
    BAY_HEX_FOREACH (each, survey.grid, bay_hex_grid_bounds(survey.grid)) {
        survey_hex(&survey, each.hex);
        if (bay_hex_row(each.hex) == 0 && !bay_import_goes_on(progress, error))
            return false;
    }
    for (int ink = 0; ink <= BAY_INK_MAX; ink++) {
        if (survey.presence[ink] != NULL)
            (survey.codes[ink]->form == BAY_CODE_HEXSIDE ? add_hexsides : add_areas)(&survey, ink);
    }
    add_hills_and_stairs(&survey, stairs);
    return true;
}
