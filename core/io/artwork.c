/* A board's artwork in a file: one zlib stream, with every pixel's ink row by row, and then every pixel's
 * level. */
#include "core/io/reader.h"

#include <glib/gi18n.h>

#define PIXELS_MAX (BAY_FILE_BYTES_MAX / 2)

static GBytes *convert(GConverter *converter, const guint8 *data, size_t size, size_t limit)
{
    g_autoptr(GByteArray) result = g_byte_array_new();
    GConverterResult status = G_CONVERTER_CONVERTED;
    while (status != G_CONVERTER_FINISHED && result->len <= limit) {
        guint8 block[1 << 16];
        gsize read = 0;
        gsize written = 0;
        status = size > 0 || result->len > 0
                     ? g_converter_convert(converter, data, size, block, sizeof block,
                                           G_CONVERTER_INPUT_AT_END, &read, &written, NULL)
                     : G_CONVERTER_ERROR;
        if (status == G_CONVERTER_ERROR)
            return NULL;
        g_byte_array_append(result, block, (guint)written);
        data += read;
        size -= read;
    }
    return g_byte_array_free_to_bytes(g_steal_pointer(&result));
}

GBytes *bay_inflate(GBytes *packed, GZlibCompressorFormat format, size_t limit)
{
    g_autoptr(GZlibDecompressor) converter = g_zlib_decompressor_new(format);
    return convert(G_CONVERTER(converter), g_bytes_get_data(packed, NULL), g_bytes_get_size(packed), limit);
}

void bay_artwork_pack(BayArtwork *artwork)
{
    const size_t count = (size_t)artwork->width * (size_t)artwork->height;
    g_autofree guint8 *planes = g_malloc(2 * count);
    size_t at = 0;
    for (int y = 0; y < artwork->height; y++) {
        for (int x = 0; x < artwork->width; x++, at++) {
            planes[at] = (guint8)bay_pixel_ink(*bay_artwork_at(artwork, x, y));
            planes[count + at] = (guint8)bay_pixel_level(*bay_artwork_at(artwork, x, y));
        }
    }
    g_autoptr(GZlibCompressor) converter = g_zlib_compressor_new(G_ZLIB_COMPRESSOR_FORMAT_ZLIB, -1);
    artwork->packed = convert(G_CONVERTER(converter), planes, 2 * count, G_MAXSIZE);
}

static BayArtwork *unpack(const BayHexGrid *grid, int width, int height, GBytes *packed)
{
    const size_t count = (size_t)width * (size_t)height;
    g_autoptr(GBytes) bytes = bay_inflate(packed, G_ZLIB_COMPRESSOR_FORMAT_ZLIB, 2 * count);
    if (bytes == NULL || g_bytes_get_size(bytes) != 2 * count)
        return NULL;
    const guint8 *planes = g_bytes_get_data(bytes, NULL);
    g_autoptr(BayArtwork) artwork = bay_artwork_new(grid, width, height);
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++, planes++) {
            if (planes[count] > BAY_LEVEL_MAX)
                return NULL;
            *bay_artwork_at(artwork, x, y) = bay_pixel(planes[0], planes[count]);
        }
    }
    bay_artwork_finish(artwork);
    artwork->packed = g_bytes_ref(packed);
    return g_steal_pointer(&artwork);
}

void bay_read_artwork(BayReader *reader, const xmlNode *node)
{
    g_auto(BayElement) element = bay_element(reader->problems, node, "data");
    const BayHexGrid *grid = &reader->scenario->map.grid;
    int width = 0;
    int height = 0;
    int n_doubtful = 0;
    bool sized = bay_element_whole(&element, "width", true, 1, G_MAXINT16, &width);
    sized &= bay_element_whole(&element, "height", true, 1, G_MAXINT16, &height);
    const int *doubtful = bay_read_hexes(reader, &element, "doubtful", false, &n_doubtful);
    g_autoptr(GBytes) packed = bay_read_data(reader->problems, node);
    if (!sized)
        return;
    if ((size_t)width * (size_t)height > PIXELS_MAX) {
        bay_problem(reader->problems, bay_xml_line(node),
                    _("unpacked, the artwork is larger than the limit of %d MB"), BAY_FILE_MEGABYTES_MAX);
        return;
    }
    BayArtwork *artwork = reader->scenario->artwork = unpack(grid, width, height, packed);
    if (artwork == NULL)
        bay_problem(reader->problems, bay_xml_line(node), "%s",
                    _("the artwork is damaged, or not of this size; import the board again"));
    for (int i = 0; artwork != NULL && i < n_doubtful; i++)
        artwork->doubtful[bay_hex_index(grid, doubtful[i])] = true;
}
