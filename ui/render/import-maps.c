#include "ui/render/import-maps.h"

#include <glib/gi18n.h>
#include <string.h>

/* What is kept of a picture. A JPEG of this many pixels is well within the limit of a file. */
#define SIDE_MAX 16000
#define PIXELS_MAX 32e6
#define PNG_BYTES_MAX (12 << 20)
/* Above this many pixels a PNG would take too long to find too big. */
#define PNG_PIXELS_MAX 10e6
#define BLOCK_BYTES (1 << 16)
#define HEAD_BYTES 4096
/* Steps of progress, and the bytes written in each. */
#define ENCODING_STEPS 60
#define STEP_BYTES (1 << 17)
#define PAPER 0xffffffff
#define CLOTH 0xdde3b2ff

typedef struct {
    double side_max;
    BayVec pixels; /* its own size */
} Sizing;

static double scale_for(BayVec pixels, double side_max)
{
    return fmin(1, fmin(side_max / fmax(pixels.x, pixels.y), sqrt(PIXELS_MAX / (pixels.x * pixels.y))));
}

static bool is_too_big(BayVec pixels)
{
    return pixels.x * pixels.y > BAY_MEGAPIXELS_MAX * 1e6;
}

/* A size of nothing stops the loader. */
static void choose_size(GdkPixbufLoader *loader, int width, int height, Sizing *sizing)
{
    sizing->pixels = bay_vec(width, height);
    const double scale = is_too_big(sizing->pixels) || width < 1 || height < 1
                             ? 0
                             : scale_for(sizing->pixels, sizing->side_max);
    gdk_pixbuf_loader_set_size(loader, scale > 0 ? MAX((int)lrint(width * scale), 1) : 0,
                               scale > 0 ? MAX((int)lrint(height * scale), 1) : 0);
}

/* No other loader is let near a stranger's file. `pixels` gets the size, if the header has it. */
static const char *type_of(const guint8 *data, size_t size, BayVec *pixels)
{
    guint32 width = 0;
    guint32 height = 0;
    const char *type = bay_picture_sniff(data, size, &width, &height);
    *pixels = bay_vec(width, height);
    if (type == NULL && size >= 10 && memcmp(data, "GIF8", 4) == 0) {
        *pixels = bay_vec(data[6] | data[7] << 8, data[8] | data[9] << 8);
        return "image/gif";
    }
    if (type == NULL && size > 0 &&
        g_strstr_len((const char *)data, (gssize)MIN(size, HEAD_BYTES), "<svg") != NULL)
        return "image/svg+xml";
    return type;
}

static bool feed(GdkPixbufLoader *loader, const guint8 *data, size_t size, BayProgress *progress)
{
    bool sound = true;
    progress->total += (int)((size + BLOCK_BYTES - 1) / BLOCK_BYTES);
    for (size_t at = 0; sound && at < size && !progress->cancelled; at += BLOCK_BYTES, progress->done++)
        sound = gdk_pixbuf_loader_write(loader, data + at, MIN(size - at, BLOCK_BYTES), NULL);
    return gdk_pixbuf_loader_close(loader, NULL) && sound;
}

static bool is_cancelled(const BayProgress *progress, GError **error)
{
    if (progress->cancelled)
        g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_CANCELLED, _("The import was cancelled."));
    return progress->cancelled;
}

/* A PNG that is cut short would be taken for whole. */
static bool is_whole(const char *type, const guint8 *data, size_t size)
{
    for (size_t at = size; strcmp(type, "image/png") == 0; at--) {
        if (at < 4 || memcmp(data + at - 4, "IEND", 4) == 0)
            return at >= 4;
    }
    return true;
}

static GdkPixbuf *decode(const BayImport *import, int offer, Sizing *sizing, BayProgress *progress,
                         GError **error)
{
    g_autoptr(GBytes) bytes = bay_import_picture(import, offer, error);
    if (bytes == NULL)
        return NULL;
    gsize size = 0;
    const guint8 *data = g_bytes_get_data(bytes, &size);
    const char *member = ((const BayOffer *)import->offers->pdata[offer])->member;
    const char *type = type_of(data, size, &sizing->pixels);
    g_autoptr(GdkPixbufLoader) loader =
        type != NULL && !is_too_big(sizing->pixels) && is_whole(type, data, size)
            ? gdk_pixbuf_loader_new_with_mime_type(type, NULL)
            : NULL;
    if (loader != NULL)
        g_signal_connect(loader, "size-prepared", G_CALLBACK(choose_size), sizing);
    GdkPixbuf *picture =
        loader != NULL && feed(loader, data, size, progress) ? gdk_pixbuf_loader_get_pixbuf(loader) : NULL;
    if (is_cancelled(progress, error))
        return NULL;
    if (is_too_big(sizing->pixels))
        g_set_error(error, BAY_FILE_ERROR, 0,
                    _("%s: %s is %.0f by %.0f pixels, over the limit of %d megapixels"), import->file, member,
                    sizing->pixels.x, sizing->pixels.y, BAY_MEGAPIXELS_MAX);
    else if (picture == NULL)
        g_set_error(error, BAY_FILE_ERROR, 0,
                    _("%s: %s is damaged, or is not a PNG, JPEG, GIF or SVG picture"), import->file, member);
    else
        return g_object_ref(picture);
    return NULL;
}

static GdkPixbuf *blank(int width, int height, guint32 colour)
{
    GdkPixbuf *pixbuf = gdk_pixbuf_new(GDK_COLORSPACE_RGB, FALSE, 8, width, height);
    gdk_pixbuf_fill(pixbuf, colour);
    return pixbuf;
}

/* Over what is there, and stretched to fit. */
static void lay(const GdkPixbuf *picture, GdkPixbuf *onto, int x, int y, int width, int height)
{
    const double across = (double)width / gdk_pixbuf_get_width(picture);
    const double down = (double)height / gdk_pixbuf_get_height(picture);
    gdk_pixbuf_composite(picture, onto, x, y, width, height, x, y, across, down,
                         across == 1 && down == 1 ? GDK_INTERP_NEAREST : GDK_INTERP_BILINEAR, 255);
}

/* What shows through is paper. */
static GdkPixbuf *decode_opaque(const BayImport *import, int offer, Sizing *sizing, BayProgress *progress,
                                GError **error)
{
    g_autoptr(GdkPixbuf) picture = decode(import, offer, sizing, progress, error);
    if (picture == NULL || !gdk_pixbuf_get_has_alpha(picture))
        return g_steal_pointer(&picture);
    GdkPixbuf *opaque = blank(gdk_pixbuf_get_width(picture), gdk_pixbuf_get_height(picture), PAPER);
    lay(picture, opaque, 0, 0, gdk_pixbuf_get_width(picture), gdk_pixbuf_get_height(picture));
    return opaque;
}

GdkPixbuf *bay_import_thumbnail(const BayImport *import, int offer, int pixels, BayProgress *progress,
                                GError **error)
{
    return decode_opaque(import, offer, &(Sizing){pixels}, progress, error);
}

typedef struct {
    GByteArray *data;
    size_t limit;
    BayProgress *progress;
    int start; /* what was done before */
} Sink;

static gboolean collect(const gchar *data, gsize size, GError **error, gpointer own)
{
    const Sink *sink = own;
    g_byte_array_append(sink->data, (const guint8 *)data, (guint)size);
    sink->progress->done = sink->start + (int)MIN(sink->data->len / STEP_BYTES, ENCODING_STEPS);
    if (sink->data->len > sink->limit && !sink->progress->cancelled)
        g_set_error(error, BAY_FILE_ERROR, 0,
                    _("the file would be larger than the limit of %d MB, and could not be opened again"),
                    BAY_FILE_MEGABYTES_MAX);
    return !is_cancelled(sink->progress, error) && sink->data->len <= sink->limit;
}

/* A PNG keeps thin lines sharp. */
static GBytes *encode(GdkPixbuf *picture, BayProgress *progress, GError **error)
{
    g_autoptr(GByteArray) data = g_byte_array_new();
    const int start = progress->done;
    bool done = (double)gdk_pixbuf_get_width(picture) * gdk_pixbuf_get_height(picture) <= PNG_PIXELS_MAX &&
                gdk_pixbuf_save_to_callback(picture, collect, &(Sink){data, PNG_BYTES_MAX, progress, start},
                                            "png", NULL, NULL);
    if (!done) {
        g_byte_array_set_size(data, 0);
        done = gdk_pixbuf_save_to_callback(picture, collect,
                                           &(Sink){data, BAY_FILE_BYTES_MAX * 2 / 3, progress, start}, "jpeg",
                                           error, "quality", "88", NULL);
    }
    return done ? g_byte_array_free_to_bytes(g_steal_pointer(&data)) : NULL;
}

static GdkPixbuf *join_pictures(const GPtrArray *imports, BayBoardLayout layout, const BayArtwork *artwork,
                                BayProgress *progress, GError **error)
{
    const int across = CLAMP(layout.across, 1, (int)imports->len);
    const int down = ((int)imports->len + across - 1) / across;
    const double scale = scale_for(bay_vec(artwork->width, artwork->height), SIDE_MAX);
    const int width = MAX((int)(artwork->width * scale / across), 1);
    const int height = MAX((int)(artwork->height * scale / down), 1);
    g_autoptr(GdkPixbuf) whole = blank(across * width, down * height, CLOTH);
    for (int i = 0; i < (int)imports->len; i++) {
        const BayImport *import = imports->pdata[i];
        Sizing sizing = {MAX(width, height)};
        g_autoptr(GdkPixbuf) picture = decode_opaque(import, 0, &sizing, progress, error);
        if (picture == NULL)
            return NULL;
        if (fabs(sizing.pixels.x * across / artwork->width - 1) +
                fabs(sizing.pixels.y * down / artwork->height - 1) >
            0.01) {
            g_set_error(
                error, BAY_FILE_ERROR, 0,
                _("%s: the picture is not of the size of the terrain data, so they would not line up"),
                import->file);
            return NULL;
        }
        g_autoptr(GdkPixbuf) turned = gdk_pixbuf_rotate_simple(
            picture, bay_has(layout.flipped, i) ? GDK_PIXBUF_ROTATE_UPSIDEDOWN : GDK_PIXBUF_ROTATE_NONE);
        lay(turned, whole, i % across * width, i / across * height, width, height);
    }
    return g_steal_pointer(&whole);
}

BayScenario *bay_import_map(const GPtrArray *imports, const BayMapWishes *wishes, BayImportNotes *notes,
                            BayProgress *progress, GError **error)
{
    const BayImport *first = imports->pdata[0];
    g_autoptr(BayScenario) scenario = NULL;
    g_autoptr(GdkPixbuf) picture = NULL;
    progress->total += ENCODING_STEPS;
    if (first->kind == BAY_IMPORT_BOARD) {
        scenario = bay_import_boards(imports, wishes->layout, notes, progress, error);
        picture = scenario != NULL
                      ? join_pictures(imports, wishes->layout, scenario->artwork, progress, error)
                      : NULL;
    } else {
        Sizing sizing = {SIDE_MAX};
        picture = decode_opaque(first, wishes->offer, &sizing, progress, error);
        scenario = picture != NULL ? bay_import_module_map(first, wishes->offer, wishes->game, sizing.pixels,
                                                           notes, error)
                                   : NULL;
        if (scenario != NULL && gdk_pixbuf_get_width(picture) < sizing.pixels.x)
            bay_guessed(
                notes, NULL,
                _("The picture is scaled down to %d by %d pixels, so that the scenario can be saved."),
                gdk_pixbuf_get_width(picture), gdk_pixbuf_get_height(picture));
    }
    if (scenario == NULL || picture == NULL)
        return NULL;
    scenario->picture.data = encode(picture, progress, error);
    return scenario->picture.data != NULL ? g_steal_pointer(&scenario) : NULL;
}
