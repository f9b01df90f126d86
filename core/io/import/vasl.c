/* One VASL board: its metadata, and the terrain code and level of every pixel. */
#include "core/io/import/foreign.h"
#include "core/io/reader.h"

#include <glib/gi18n.h>
#include <string.h>

#define LOS_DATA "LOSData"
#define HEADER_BYTES 16
#define SHORT_BLOCK 0x77
#define LONG_BLOCK 0x7a
/* A1CenterX of a board that goes on from another of its width, and so begins at Q. */
#define SECOND_HALF (-901)
/* What stands for a figure that is not given. */
#define UNSET (-999)
#define HEX_PIXELS_MIN 8
/* How far a hex may be from regular. */
#define SQUASH_MAX 0.05
/* In pixels: half the widest gap between stripes. */
#define STRIPE_REACH 2

void bay_board_data_free(BayBoardData *board)
{
    g_clear_pointer(&board->artwork, bay_artwork_unref);
    g_free(board->stairs);
    g_free(board);
}

const BayBoardCode *bay_board_code(const BayImporter *importer, int code)
{
    for (const BayBoardCode *each = importer->codes; each->last != BAY_NONE; each++) {
        if (code >= each->first && code <= each->last)
            return each;
    }
    return NULL;
}

/* A Java object stream that holds only blocks of raw data. NULL if it is anything else. */
static GByteArray *join_blocks(GBytes *stream)
{
    gsize size = 0;
    const guint8 *data = g_bytes_get_data(stream, &size);
    if (size < 4 || memcmp(data, "\xac\xed\x00\x05", 4) != 0)
        return NULL;
    g_autoptr(GByteArray) joined = g_byte_array_sized_new((guint)size);
    for (size_t at = 4; at < size;) {
        const int figures = data[at] == LONG_BLOCK ? 4 : 1;
        if ((data[at] != LONG_BLOCK && data[at] != SHORT_BLOCK) || size - at <= (size_t)figures)
            return NULL;
        const size_t length = bay_big_endian(data + at + 1, figures);
        at += 1 + (size_t)figures;
        if (length > size - at)
            return NULL;
        g_byte_array_append(joined, data + at, (guint)length);
        at += length;
    }
    return g_steal_pointer(&joined);
}

static GByteArray *read_los_data(const BayImport *import, GError **error)
{
    const char *member = bay_archive_find(import->archive, LOS_DATA);
    if (member == NULL) {
        bay_import_fail(error, import->file,
                        _("this board has no %s, so its terrain is not known; lay its picture under a map "
                          "with “From a Photo” instead"),
                        LOS_DATA);
        return NULL;
    }
    g_autoptr(GBytes) packed = bay_archive_read(import->archive, member, error);
    if (packed == NULL)
        return NULL;
    g_autoptr(GBytes) stream = bay_inflate(packed, G_ZLIB_COMPRESSOR_FORMAT_GZIP, BAY_FILE_BYTES_MAX);
    if (stream != NULL && g_bytes_get_size(stream) > BAY_FILE_BYTES_MAX) {
        bay_import_fail(error, import->file, _("unpacked, %s is larger than the limit of %d MB"), member,
                        BAY_FILE_MEGABYTES_MAX);
        return NULL;
    }
    g_autoptr(GByteArray) data = stream != NULL ? join_blocks(stream) : NULL;
    if (data != NULL && data->len >= HEADER_BYTES)
        return g_steal_pointer(&data);
    bay_import_fail(error, import->file, _("%s is damaged or cut short; get the board again"), member);
    return NULL;
}

static bool is_near(double figure, double expected)
{
    return figure == UNSET || fabs(figure - expected) <= 1;
}

/* Its edges run through the middles of hexes, with A1 whole at the top. */
static bool is_geomorphic(const xmlNode *root, const BayHexGrid *grid, BayVec pixels)
{
    const double pitch = pixels.x / (grid->columns - 1);
    const double depth = pixels.y / grid->rows;
    const double first_x = bay_foreign_number(root, "A1CenterX", UNSET);
    return grid->columns % 2 == 1 && grid->columns >= 3 && depth >= HEX_PIXELS_MIN &&
           fabs(pitch / depth / (sqrt(3) / 2) - 1) <= SQUASH_MAX &&
           (first_x == SECOND_HALF || is_near(first_x, 0)) &&
           is_near(bay_foreign_number(root, "A1CenterY", UNSET), depth / 2) &&
           is_near(bay_foreign_number(root, "hexWidth", UNSET), pitch) &&
           is_near(bay_foreign_number(root, "hexHeight", UNSET), depth) &&
           !bay_foreign_flag(root, "altHexGrain", false) &&
           bay_says(bay_foreign_text(root, "HexGridConfig"), "^(normal)?$");
}

/* "01" is board 1. */
static void name_board(const char *typed, BayHexBoard *board)
{
    size_t length = 0;
    for (const char *c = typed; *c != '\0' && length < BAY_PREFIX_MAX; c++) {
        if (g_ascii_isalnum(*c) && (length > 0 || *c != '0' || c[1] == '\0'))
            board->name[length++] = g_ascii_tolower(*c);
    }
    if (length == 0)
        board->name[0] = '1';
}

static bool read_grid(BayImport *import, const xmlNode *root, const GByteArray *data, GError **error)
{
    guint32 header[4];
    bool sound = true;
    for (size_t i = 0; i < G_N_ELEMENTS(header); i++) {
        header[i] = bay_big_endian(data->data + 4 * i, 4);
        sound &= header[i] >= 1 && header[i] <= (i < 2 ? BAY_HEX_SIDE_MAX / 2 : G_MAXINT16);
    }
    const BayHexGrid grid = {(int)header[0], (int)header[1], .halved = true};
    if (sound && !is_geomorphic(root, &grid, bay_vec(header[2], header[3])))
        return bay_import_fail(
            error, import->file, "%s",
            _("only geomorphic boards can be read, whose edges are half hexes; this one has another grid"));
    if (!sound || data->len != HEADER_BYTES + 2 * (guint64)header[2] * header[3] +
                                   (guint64)header[0] * header[1] + header[0] / 2)
        return bay_import_fail(error, import->file, _("%s is damaged or cut short; get the board again"),
                               LOS_DATA);
    BayBoardData *board = import->board = g_new0(BayBoardData, 1);
    board->hexes = (BayHexBoard){.columns = grid.columns,
                                 .rows = grid.rows,
                                 .first_column = bay_foreign_number(root, "A1CenterX", 0) == SECOND_HALF
                                                     ? MIN(grid.columns, BAY_FIRST_LETTER_MAX)
                                                     : 1};
    name_board(bay_foreign_text(root, "name"), &board->hexes);
    board->artwork = bay_artwork_new(&grid, (int)header[2], (int)header[3]);
    board->stairs = g_new0(bool, (gsize)bay_hex_places(&grid));
    return true;
}

static void read_pixels(const BayImport *import, const BayImporter *importer, const guint8 *data)
{
    const BayArtwork *artwork = import->board->artwork;
    const BayHexGrid *grid = &artwork->grid;
    int inks[BAY_INK_MAX + 1];
    for (int code = 0; code <= BAY_INK_MAX; code++)
        inks[code] = bay_board_code(importer, code) != NULL ? bay_board_code(importer, code)->first : code;
    for (int x = 0; x < artwork->width; x++) {
        for (int y = 0; y < artwork->height; y++, data += 2)
            *bay_artwork_at(artwork, x, y) = bay_pixel(inks[data[1]], (data[0] + BAY_SEA_LEVEL) & 0xff);
    }
    BAY_HEX_FOREACH (each, grid, bay_hex_grid_bounds(grid))
        import->board->stairs[bay_hex_index(grid, each.hex)] = *data++ == 1;
}

/* Whether any pixel within reach along one axis has a value. */
static void spread(const guint8 *from, guint8 *to, int width, int height, bool down, guint8 value)
{
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            bool found = false;
            for (int step = -STRIPE_REACH; step <= STRIPE_REACH; step++)
                found |= from[down ? CLAMP(y + step, 0, height - 1) * width + x
                                   : y * width + CLAMP(x + step, 0, width - 1)] == value;
            to[y * width + x] = found ? value : !value;
        }
    }
}

/* Grows it and shrinks it again, which fills the gaps and leaves the outline. Else a thread could run between
 * two stripes. */
static void close_stripes(const BayArtwork *artwork, int ink)
{
    const int width = artwork->width;
    const int height = artwork->height;
    g_autofree guint8 *mask = g_malloc0_n((gsize)width, (gsize)height);
    g_autofree guint8 *spare = g_malloc0_n((gsize)width, (gsize)height);
    for (int i = 0; i < width * height; i++)
        mask[i] = bay_pixel_ink(*bay_artwork_at(artwork, i % width, i / width)) == ink;
    for (int value = 1; value >= 0; value--) {
        spread(mask, spare, width, height, false, (guint8)value);
        spread(spare, mask, width, height, true, (guint8)value);
    }
    for (int i = 0; i < width * height; i++) {
        BayPixel *pixel = bay_artwork_at(artwork, i % width, i / width);
        if (mask[i] != 0 && bay_pixel_ink(*pixel) == 0)
            *pixel = bay_pixel(ink, bay_pixel_level(*pixel));
    }
}

/* The game keeps a gully or a pond at the level of its banks, and knows that it is lower. */
static void raise_to_the_banks(const BayArtwork *artwork, int hex, const bool *sunken)
{
    int counts[BAY_INK_MAX + 1] = {0};
    int banks = BAY_SEA_LEVEL;
    BAY_PIXEL_FOREACH (each, artwork, hex) {
        const BayPixel pixel = *bay_artwork_at(artwork, each.x, each.y);
        if (!sunken[bay_pixel_ink(pixel)] && ++counts[bay_pixel_level(pixel)] > counts[banks])
            banks = bay_pixel_level(pixel);
    }
    BAY_PIXEL_FOREACH (each, artwork, hex) {
        BayPixel *pixel = bay_artwork_at(artwork, each.x, each.y);
        if (sunken[bay_pixel_ink(*pixel)] && bay_pixel_level(*pixel) < banks)
            *pixel = bay_pixel(bay_pixel_ink(*pixel), bay_pixel_level(*pixel) + 1);
    }
}

static void doubt_hexsides(const BayImport *import, const xmlNode *root, const char *list, const char *why)
{
    const BayHexMap map = bay_board_map(&import->board->hexes);
    BAY_FOREIGN_CHILDREN (each, bay_foreign_child(root, list)) {
        const int hex = bay_hex_parse(&map, bay_foreign_text(each, "hex"));
        if (hex == BAY_NO_HEX)
            continue;
        import->board->artwork->doubtful[bay_hex_index(&map.grid, hex)] = true;
        bay_skipped(import->notes, bay_hex_label(&map, hex).text, "%s", why);
    }
}

static void tidy_up(const BayImport *import, const BayImporter *importer)
{
    const BayArtwork *artwork = import->board->artwork;
    bool used[BAY_INK_MAX + 1] = {0};
    bool sunken[BAY_INK_MAX + 1] = {0};
    bool any_sunken = false;
    for (int y = 0; y < artwork->height; y++) {
        for (int x = 0; x < artwork->width; x++)
            used[bay_pixel_ink(*bay_artwork_at(artwork, x, y))] = true;
    }
    for (const BayBoardCode *code = importer->codes; code->last != BAY_NONE; code++) {
        sunken[code->first] = code->form == BAY_CODE_DEPRESSION || code->form == BAY_CODE_WATER;
        any_sunken |= sunken[code->first] && used[code->first];
        if (code->form == BAY_CODE_STRIPED && used[code->first])
            close_stripes(artwork, code->first);
    }
    for (BayHexWalk each = bay_hex_walk(&artwork->grid, bay_hex_grid_bounds(&artwork->grid));
         any_sunken && bay_hex_walk_on(&each);)
        raise_to_the_banks(artwork, each.hex, sunken);
}

bool bay_read_board(BayImport *import, BayProgress *progress, GError **error)
{
    int game = 0;
    while (bay_import_game(game)->importer->codes == NULL)
        game++;
    const BayImporter *importer = bay_import_game(game)->importer;
    import->kind = BAY_IMPORT_BOARD;
    import->game = bay_import_game(game)->game;
    progress->total += 2;
    g_autoptr(xmlDoc) document =
        bay_archive_document(import->archive, bay_archive_find(import->archive, BAY_BOARD_METADATA), error);
    if (document == NULL)
        return false;
    const xmlNode *root = xmlDocGetRootElement(document);
    const char *picture = bay_archive_find(import->archive, bay_foreign_text(root, "boardImageFileName"));
    if (picture == NULL || *picture == '\0')
        return bay_import_fail(error, import->file, _("the board's picture “%s” is not in it"),
                               bay_foreign_text(root, "boardImageFileName"));
    g_autoptr(GByteArray) data = read_los_data(import, error);
    if (data == NULL || !read_grid(import, root, data, error) || !bay_import_goes_on(progress, error))
        return false;
    read_pixels(import, importer, data->data + HEADER_BYTES);
    tidy_up(import, importer);
    doubt_hexsides(import, root, "slopes", _("Slope hexsides are not played."));
    doubt_hexsides(import, root, "rrembankments", _("Railway embankments are not played."));
    doubt_hexsides(import, root, "partialorchards", _("Partial orchards are not played."));
    import->title = g_strdup_printf(ngettext("Board %s", "Boards %s", 1), import->board->hexes.name);
    bay_import_offer(import, import->board->hexes.name, picture, NULL);
    return bay_import_goes_on(progress, error);
}
