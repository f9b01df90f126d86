/* The picture under the map. It is only looked at here, never decoded. */
#include "core/io/reader.h"

#include <glib/gi18n.h>
#include <string.h>

guint32 bay_big_endian(const guint8 *bytes, int count)
{
    guint32 number = 0;
    for (int i = 0; i < count; i++)
        number = number << 8 | bytes[i];
    return number;
}

/* A JPEG is a run of segments, each a marker and a length. The frame header has the size. */
static bool sniff_jpeg(const guint8 *data, size_t size, guint32 *width, guint32 *height)
{
    for (size_t at = 2; at + 9 <= size && data[at] == 0xff;) {
        const guint8 marker = data[at + 1];
        if (marker >= 0xc0 && marker <= 0xcf && marker != 0xc4 && marker != 0xc8 && marker != 0xcc) {
            *height = bay_big_endian(data + at + 5, 2);
            *width = bay_big_endian(data + at + 7, 2);
            return true;
        }
        at += marker == 0xff ? 1 : 2 + bay_big_endian(data + at + 2, 2);
    }
    return false;
}

const char *bay_picture_sniff(const guint8 *data, size_t size, guint32 *width, guint32 *height)
{
    if (size >= 24 && memcmp(data, "\x89PNG\r\n\x1a\n", 8) == 0 && memcmp(data + 12, "IHDR", 4) == 0) {
        *width = bay_big_endian(data + 16, 4);
        *height = bay_big_endian(data + 20, 4);
        return "image/png";
    }
    return size >= 2 && data[0] == 0xff && data[1] == 0xd8 && sniff_jpeg(data, size, width, height)
               ? "image/jpeg"
               : NULL;
}

char *bay_picture_problem(const guint8 *data, size_t size)
{
    guint32 width = 0;
    guint32 height = 0;
    if (bay_picture_sniff(data, size, &width, &height) == NULL || width == 0 || height == 0)
        return g_strdup(_("this is not a JPEG or PNG picture"));
    if ((guint64)width * height > (guint64)BAY_MEGAPIXELS_MAX * 1000000)
        return g_strdup_printf(_("the picture is %u by %u pixels, over the limit of %d megapixels"), width,
                               height, BAY_MEGAPIXELS_MAX);
    return NULL;
}

static void read_covers(BayReader *reader, BayElement *element, BayBounds *covers)
{
    const BayUnits units = reader->scenario->units;
    BayVec size = {0, 0};
    bool complete = bay_element_length(element, "x", true, units, &covers->min.x);
    complete &= bay_element_length(element, "y", true, units, &covers->min.y);
    complete &= bay_element_length(element, "width", true, units, &size.x);
    complete &= bay_element_length(element, "depth", true, units, &size.y);
    covers->max = bay_add(covers->min, size);
    if (complete &&
        (fmin(size.x, size.y) < 1 ||
         !bay_bounds_hold(bay_bounds_around(bay_vec(0, 0), bay_reach_max(reader->scenario)), *covers)))
        bay_problem(reader->problems, bay_xml_line(element->node),
                    units == BAY_HEXES
                        ? _("a picture covers at least a third of a hex each way, within %d hexes of the "
                            "map's corner")
                        : _("a picture covers at least 1 in each way, within %d in of the table's corner"),
                    BAY_REACH_MAX);
}

GBytes *bay_read_data(BayProblems *problems, const xmlNode *node)
{
    static const char alphabet[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/= \t\r\n";
    GByteArray *data = g_byte_array_new();
    gint state = 0;
    guint saved = 0;
    BAY_XML_FOREACH (child, node, "data") {
        G_GNUC_UNUSED g_auto(BayElement) part = bay_element(problems, child, "");
        xmlChar *content = xmlNodeGetContent(child);
        const char *text = content != NULL ? (const char *)content : "";
        const size_t length = strlen(text);
        const guint before = data->len;
        if (strspn(text, alphabet) < length)
            bay_problem(problems, bay_xml_line(child), "%s", _("this is not base64; the picture is damaged"));
        g_byte_array_set_size(data, before + (guint)(length / 4 * 3 + 3));
        g_byte_array_set_size(
            data, before + (guint)g_base64_decode_step(text, length, data->data + before, &state, &saved));
        xmlFree(content);
    }
    return g_byte_array_free_to_bytes(data);
}

void bay_read_picture(BayReader *reader, const xmlNode *node)
{
    g_auto(BayElement) element = bay_element(reader->problems, node, "data");
    read_covers(reader, &element, &reader->scenario->picture.covers);
    g_autoptr(GBytes) data = bay_read_data(reader->problems, node);
    g_autofree char *problem = bay_picture_problem(g_bytes_get_data(data, NULL), g_bytes_get_size(data));
    if (problem != NULL)
        bay_problem(reader->problems, bay_xml_line(node), "%s", problem);
    else
        reader->scenario->picture.data = g_steal_pointer(&data);
}
