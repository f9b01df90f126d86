/* The boards of a VASSAL module, and laying Bayonet's grid and numbering over one. */
#include "core/io/draft.h"
#include "core/io/import/foreign.h"
#include "core/model/edit.h"

#include <glib/gi18n.h>
#include <string.h>

#define USUAL_HEX_PIXELS 64
#define HEX_PIXELS_MIN 4
#define FIGURE_MAX 1e6

/* VASSAL's columns are lanes of hexes, which run across the picture in a sideways grid. Axis 0 counts the
 * lanes, and axis 1 the hexes along one. */
typedef struct {
    double origin, pitch;
    int offset;
    int digits; /* at least; 0 for letters */
    bool descends;
} Axis;

struct BayModuleGrid {
    Axis axes[2];
    bool sideways, numbered, lane_first;
    bool stagger; /* of two hexes with one number, that in an odd lane is the higher */
    bool zoned;
    BayBounds zone;
    char separator[8];
};

static bool is_class(const xmlNode *node, const char *name)
{
    const char *dot = strrchr((const char *)node->name, '.');
    return dot != NULL && strcmp(dot + 1, name) == 0;
}

static double figure(const xmlNode *node, const char *name, double fallback)
{
    return bay_min(bay_max(bay_foreign_number(node, name, fallback), -FIGURE_MAX), FIGURE_MAX);
}

static void read_numbering(const xmlNode *node, BayModuleGrid *grid)
{
    static const char *const names[2][4] = {{"hOff", "hType", "hLeading", "hDescend"},
                                            {"vOff", "vType", "vLeading", "vDescend"}};
    grid->numbered = true;
    grid->lane_first = *bay_foreign_text(node, "first") != 'V';
    grid->stagger = bay_foreign_flag(node, "stagger", true);
    g_autofree char *separator = g_str_to_ascii(bay_foreign_text(node, "sep"), "C");
    g_strlcpy(grid->separator, separator, sizeof grid->separator);
    for (int i = 0; i < 2; i++) {
        grid->axes[i].offset = (int)figure(node, names[i][0], 1);
        grid->axes[i].digits =
            *bay_foreign_text(node, names[i][1]) == 'A' ? 0 : 1 + MAX((int)figure(node, names[i][2], 1), 0);
        /* Unlike the rest, these go by the picture's axes. */
        grid->axes[i].descends = bay_foreign_flag(node, names[grid->sideways ? 1 - i : i][3], false);
    }
}

static void read_zone(const xmlNode *zone, BayModuleGrid *grid)
{
    g_autofree char *spaced = g_strdelimit(g_strdup(bay_foreign_text(zone, "path")), ";", ' ');
    g_autoptr(GArray) points = g_array_new(FALSE, FALSE, sizeof(BayVec));
    grid->zoned = bay_parse_points(spaced, BAY_INCHES, points) && points->len >= 3;
    if (grid->zoned)
        grid->zone =
            bay_outline_bounds((BayOutline){&g_array_index(points, BayVec, 0), (int)points->len, true});
}

static BayModuleGrid *read_grid(const xmlNode *node)
{
    const double dy = figure(node, "dy", USUAL_HEX_PIXELS);
    BayModuleGrid *grid = g_new(BayModuleGrid, 1);
    *grid = (BayModuleGrid){{{figure(node, "x0", 0), figure(node, "dx", dy * sqrt(3) / 2)},
                             {figure(node, "y0", USUAL_HEX_PIXELS / 2.0), dy}},
                            bay_foreign_flag(node, "sideways", false)};
    BAY_FOREIGN_CHILDREN (child, node) {
        if (is_class(child, "HexGridNumbering"))
            read_numbering(child, grid);
    }
    if (is_class(node->parent, "Zone"))
        read_zone(node->parent, grid);
    return grid;
}

/* One that is the same as the board's own is no other map. */
static bool is_a_map(const xmlNode *grid)
{
    return is_class(grid, "HexGrid") &&
           !(is_class(grid->parent, "Zone") && bay_foreign_flag(grid->parent, "useParentGrid", false));
}

static char *unused_name(GHashTable *names, const char *stem)
{
    const guint uses = GPOINTER_TO_UINT(g_hash_table_lookup(names, stem)) + 1;
    g_hash_table_insert(names, g_strdup(stem), GUINT_TO_POINTER(uses));
    return uses > 1 ? g_strdup_printf("%s (%u)", stem, uses) : g_strdup(stem);
}

static void read_board(BayImport *import, const xmlNode *board, GHashTable *names)
{
    const char *image = bay_foreign_text(board, "image");
    g_autofree char *name =
        bay_foreign_name(*bay_foreign_text(board, "name") != '\0' ? bay_foreign_text(board, "name") : image);
    g_autofree char *path = g_strconcat("images/", image, NULL);
    const char *member = *image != '\0' ? bay_archive_find(import->archive, path) : NULL;
    int count = 0;
    BAY_FOREIGN_WITHIN (node, board)
        count += is_a_map(node);
    if (count == 0)
        bay_skipped(import->notes, name, "%s", _("These boards have no hex grid."));
    else if (member == NULL)
        bay_skipped(import->notes, name, "%s", _("These boards have no picture in the module."));
    BAY_FOREIGN_WITHIN (node, board) {
        if (member == NULL || !is_a_map(node))
            continue;
        g_autofree char *zone = bay_foreign_name(bay_foreign_text(node->parent, "name"));
        g_autofree char *stem =
            g_strjoin(": ", name, count > 1 && is_class(node->parent, "Zone") ? zone : NULL, NULL);
        g_autofree char *unused = unused_name(names, stem);
        bay_import_offer(import, unused, member, read_grid(node));
    }
}

bool bay_read_module(BayImport *import, const char *member, GError **error)
{
    g_autoptr(xmlDoc) document = bay_archive_document(import->archive, member, error);
    if (document == NULL)
        return false;
    const xmlNode *root = xmlDocGetRootElement(document);
    g_autoptr(GHashTable) names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    import->kind = BAY_IMPORT_MODULE;
    import->title = bay_foreign_name(*bay_foreign_text(root, "name") != '\0' ? bay_foreign_text(root, "name")
                                                                             : import->file);
    for (int i = 0; bay_import_game(i) != NULL && import->game == NULL; i++) {
        if (bay_is_hex_game(bay_import_game(i)->game) &&
            bay_says(import->title, bay_import_game(i)->importer->titles))
            import->game = bay_import_game(i)->game;
    }
    BAY_FOREIGN_WITHIN (node, root) {
        if (is_class(node, "Board"))
            read_board(import, node, names);
    }
    return import->offers->len > 0 ||
           bay_import_fail(error, import->file, _("“%s” has no board with both a picture and a hex grid"),
                           import->title);
}

/* The hexes of one axis that the map will have, in VASSAL's raw count. */
typedef struct {
    int first, last;
    int top; /* what descending numbers count down from */
} Span;

static int number_at(const Axis *axis, const Span *span, int place)
{
    return (axis->descends ? span->top - place : place) + axis->offset;
}

/* Those whose centres are in the picture, and whose numbers are not negative. `shift` is that of odd lanes,
 * in hexes. */
static Span span_of(const BayModuleGrid *grid, int index, BayBounds ground, double shift, int top)
{
    const Axis *axis = &grid->axes[index];
    const bool is_x = (index == 0) != grid->sideways;
    const double from = ((is_x ? ground.min.x : ground.min.y) - axis->origin) / axis->pitch;
    const double to = ((is_x ? ground.max.x : ground.max.y) - axis->origin) / axis->pitch;
    /* A centre on the very edge counts. */
    const double slack = 0.05;
    Span span = {(int)ceil(from - bay_max(shift, 0) - slack), (int)floor(to - bay_min(shift, 0) + slack),
                 top};
    if (grid->numbered && axis->descends)
        span.last = MIN(span.last, top + axis->offset);
    else if (grid->numbered)
        span.first = MAX(span.first, -axis->offset);
    return span;
}

static char *module_label(const BayModuleGrid *grid, const int numbers[2])
{
    GString *label = g_string_new(NULL);
    for (int part = 0; part < 2; part++) {
        const int i = grid->lane_first ? part : 1 - part;
        g_string_append(label, part > 0 ? grid->separator : "");
        if (grid->axes[i].digits > 0)
            g_string_append_printf(label, "%0*d", MIN(grid->axes[i].digits, 9), numbers[i]);
        for (int k = 0; grid->axes[i].digits == 0 && k <= MIN(numbers[i] / 26, 9); k++)
            g_string_append_c(label, (char)('A' + numbers[i] % 26));
    }
    return g_string_free(label, FALSE);
}

static BayLabels nearest_form(const int digits[2], bool separated)
{
    int best = BAY_LABELS_LETTERS;
    int least = G_MAXINT;
    for (int form = 0; bay_label_styles[form].name != NULL; form++) {
        int unlike = (bay_label_forms[form].separator != '\0') == separated ? 0 : separated ? 1 : 50;
        for (int i = 0; i < 2; i++)
            unlike += (digits[i] == 0) != (bay_label_forms[form].digits[i] == 0)
                          ? 1000
                          : 2 * MIN(ABS(digits[i] - bay_label_forms[form].digits[i]), 9);
        best = unlike < least ? form : best;
        least = MIN(least, unlike);
    }
    return (BayLabels)best;
}

/* False if its numbers are too high. */
static bool number_like(BayHexMap *map, const BayModuleGrid *grid, const Span spans[2])
{
    const int lead = grid->lane_first ? 0 : 1;
    map->labels = nearest_form((const int[]){grid->axes[lead].digits, grid->axes[1 - lead].digits},
                               grid->separator[0] != '\0');
    map->row_first = grid->lane_first == grid->sideways;
    if (grid->separator[0] != '\0' && strchr(BAY_LABEL_SEPARATORS, grid->separator[0]) == NULL)
        map->separator = '.';
    else
        map->separator = grid->separator[0];
    if (map->separator == bay_label_forms[map->labels].separator)
        map->separator = '\0';
    bool fits = true;
    for (int i = 0; i < 2; i++) {
        const Axis *axis = &grid->axes[i];
        const bool of_row = (i == 1) != grid->sideways;
        const bool letters = bay_label_digits(map, of_row) == 0;
        const int lowest = number_at(axis, &spans[i], axis->descends ? spans[i].last : spans[i].first) +
                           (letters || axis->digits == 0 ? 1 : 0);
        *(of_row ? &map->first_row : &map->first_column) = lowest;
        *(of_row ? &map->rows_upward : &map->columns_left) = axis->descends;
        fits &= lowest <= (letters ? BAY_FIRST_LETTER_MAX : BAY_FIRST_NUMBER_MAX);
    }
    return fits;
}

static void number_map(BayHexMap *map, const BayModuleGrid *grid, const Span spans[2], BayImportNotes *notes)
{
    BayHexMap numbered = *map;
    if (!grid->numbered || !number_like(&numbered, grid, spans)) {
        bay_guessed(notes, NULL, "%s",
                    _("The board has no numbering that Bayonet can follow, so the top left hex is A1. The "
                      "Edit page changes that."));
        return;
    }
    *map = numbered;
    for (int corner = 0; corner < 2; corner++) {
        const int numbers[] = {
            number_at(&grid->axes[0], &spans[0], corner == 0 ? spans[0].first : spans[0].last),
            number_at(&grid->axes[1], &spans[1], corner == 0 ? spans[1].first : spans[1].last)};
        g_autofree char *theirs = module_label(grid, numbers);
        const BayFigure ours =
            bay_hex_label(map, bay_hex(corner * (map->grid.columns - 1), corner * (map->grid.rows - 1)));
        if (strcmp(theirs, ours.text) != 0) {
            bay_guessed(notes, NULL,
                        _("Hex numbers are written a little differently: the module's %s is %s."), theirs,
                        ours.text);
            return;
        }
    }
}

static BayBounds ground_covered(const BayHexGrid *hexes, const BayModuleGrid *grid, const Span spans[2],
                                double shift, BayVec pixels)
{
    const double places[] = {spans[0].first, spans[1].first + (spans[0].first % 2 != 0 ? shift : 0)};
    const double pitches[] = {BAY_HEX_WIDTH * sqrt(3) / 2, BAY_HEX_WIDTH};
    double scales[2];
    double before[2];
    for (int i = 0; i < 2; i++) {
        scales[i] = pitches[i] / grid->axes[i].pitch;
        before[i] = (grid->axes[i].origin + places[i] * grid->axes[i].pitch) * scales[i];
    }
    const int x = grid->sideways ? 1 : 0;
    const BayVec corner = bay_sub(bay_hex_centre(hexes, bay_hex(0, 0)), bay_vec(before[x], before[1 - x]));
    return (BayBounds){corner, bay_add(corner, bay_vec(pixels.x * scales[x], pixels.y * scales[1 - x]))};
}

static BayBounds ground_of(const BayModuleGrid *grid, BayVec pixels)
{
    const BayBounds zone = grid->zoned ? grid->zone : (BayBounds){{0, 0}, pixels};
    return (BayBounds){{CLAMP(zone.min.x, 0, pixels.x), CLAMP(zone.min.y, 0, pixels.y)},
                       {CLAMP(zone.max.x, 0, pixels.x), CLAMP(zone.max.y, 0, pixels.y)}};
}

static bool find_spans(const BayModuleGrid *grid, BayVec pixels, double shift, Span spans[2])
{
    if (bay_min(grid->axes[0].pitch, grid->axes[1].pitch) < HEX_PIXELS_MIN)
        return false;
    /* Whichever way the grid lies, VASSAL counts down from its container's height in lanes, and its width in
     * hexes. */
    const BayVec size = grid->zoned ? bay_sub(grid->zone.max, grid->zone.min) : pixels;
    const int tops[] = {(int)floor(bay_min(size.x, FIGURE_MAX) / grid->axes[1].pitch + 0.5),
                        (int)floor(bay_min(size.y, FIGURE_MAX) / grid->axes[0].pitch + 0.5)};
    for (int i = 0; i < 2; i++)
        spans[i] =
            span_of(grid, i, ground_of(grid, pixels), i == 1 ? shift : 0, tops[grid->sideways ? 1 - i : i]);
    return spans[0].last >= spans[0].first && spans[1].last >= spans[1].first;
}

BayScenario *bay_import_module_map(const BayImport *import, int offer, const BayGame *game, BayVec pixels,
                                   BayImportNotes *notes, GError **error)
{
    const BayOffer *board = import->offers->pdata[offer];
    const BayModuleGrid *grid = board->grid;
    const double shift = grid->stagger ? -0.5 : 0.5;
    Span spans[2];
    if (!find_spans(grid, pixels, shift, spans)) {
        bay_import_fail(error, import->file, _("the grid of “%s” puts no hex on its picture"), board->name);
        return NULL;
    }
    const int counts[] = {spans[0].last - spans[0].first + 1, spans[1].last - spans[1].first + 1};
    BayHexMap map = bay_hex_map(counts[grid->sideways], counts[!grid->sideways]);
    map.grid.pointed = grid->sideways;
    map.grid.odd_shifted = (spans[0].first % 2 != 0) != grid->stagger;
    const BayBounds covers = ground_covered(&map.grid, grid, spans, shift, pixels);
    if (MAX(counts[0], counts[1]) > BAY_HEX_SIDE_MAX || counts[0] * counts[1] > BAY_HEXES_MAX ||
        !bay_bounds_hold(bay_bounds_around(bay_vec(0, 0), BAY_REACH_MAX * BAY_HEX_WIDTH), covers)) {
        bay_import_fail(error, import->file,
                        _("the map would be over the limit of %d hexes, or of %d each way"), BAY_HEXES_MAX,
                        BAY_HEX_SIDE_MAX);
        return NULL;
    }
    if (bay_min(covers.max.x - covers.min.x, covers.max.y - covers.min.y) < BAY_HEX_WIDTH) {
        bay_import_fail(error, import->file, _("the grid of “%s” puts no hex on its picture"), board->name);
        return NULL;
    }
    number_map(&map, grid, spans, notes);
    bay_skipped(notes, NULL, "%s",
                _("A module does not say what terrain is where. Every hex is open ground until you paint it "
                  "on the Edit page."));
    BayScenario *scenario = bay_edit_blank(game, BAY_HEXES, 1, 1);
    g_autofree char *title = g_strdup_printf("%s: %s", import->title, board->name);
    g_autofree char *fit = bay_fit_for_xml(title);
    bay_scenario_set_map(scenario, &map);
    scenario->title = bay_scenario_keep_text(scenario, fit);
    scenario->picture.covers = covers;
    return bay_scenario_finish_edit(scenario);
}
