#include "ui/render/photo.h"

#include "core/geometry/perspective.h"
#include "core/io/file.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <glib/gi18n.h>

#define CAIRO_PIXELS_MAX 32767
#define PIXELS_MAX 4096
#define PIXELS_PER_INCH_MAX 150
/* Inches from the marked thing. */
#define REACH_MAX 48
/* Ground more than this many times as far from the camera as the marked thing is too blurred to measure. */
#define FAR_MAX 2
#define PROBES 48
#define FLOOR 0x4a4f48

static cairo_surface_t *surface_of(const GdkPixbuf *pixbuf)
{
    const int width = gdk_pixbuf_get_width(pixbuf);
    const int height = gdk_pixbuf_get_height(pixbuf);
    const int channels = gdk_pixbuf_get_n_channels(pixbuf);
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, width, height);
    for (ptrdiff_t y = 0; y < cairo_image_surface_get_height(surface); y++) {
        const guint8 *from = gdk_pixbuf_read_pixels(pixbuf) + y * gdk_pixbuf_get_rowstride(pixbuf);
        uint32_t *to =
            (void *)(cairo_image_surface_get_data(surface) + y * cairo_image_surface_get_stride(surface));
        for (int x = 0; x < width; x++, from += channels)
            to[x] =
                channels == 4 && from[3] == 0 ? FLOOR : (uint32_t)(from[0] << 16 | from[1] << 8 | from[2]);
    }
    cairo_surface_mark_dirty(surface);
    return surface;
}

cairo_surface_t *bay_photo_decode(GBytes *data, char **problem)
{
    guint32 width = 0;
    guint32 height = 0;
    const char *type =
        bay_picture_sniff(g_bytes_get_data(data, NULL), g_bytes_get_size(data), &width, &height);
    *problem = bay_picture_problem(g_bytes_get_data(data, NULL), g_bytes_get_size(data));
    if (*problem == NULL && MAX(width, height) > CAIRO_PIXELS_MAX)
        *problem = g_strdup_printf(_("the picture is more than %d pixels along one side"), CAIRO_PIXELS_MAX);
    if (*problem != NULL)
        return NULL;
    g_autoptr(GError) error = NULL;
    g_autoptr(GdkPixbufLoader) loader = gdk_pixbuf_loader_new_with_mime_type(type, &error);
    if (loader == NULL || !gdk_pixbuf_loader_write_bytes(loader, data, &error) ||
        !gdk_pixbuf_loader_close(loader, &error) || gdk_pixbuf_loader_get_pixbuf(loader) == NULL) {
        *problem = g_strdup(error != NULL ? error->message : _("the picture is damaged"));
        return NULL;
    }
    g_autoptr(GdkPixbuf) upright =
        gdk_pixbuf_apply_embedded_orientation(gdk_pixbuf_loader_get_pixbuf(loader));
    return surface_of(upright);
}

static BayVec pixels_of(cairo_surface_t *photo)
{
    return bay_vec(cairo_image_surface_get_width(photo), cairo_image_surface_get_height(photo));
}

/* In inches from the marked thing's first corner. */
static BayBounds ground_shown(cairo_surface_t *photo, const BayPerspective *camera, BayVec size)
{
    const BayPerspective back = bay_perspective_invert(camera);
    const BayBounds marked = {{0, 0}, size};
    const double furthest = FAR_MAX * bay_perspective_depth(camera, bay_scale(size, 0.5));
    BayBounds ground = marked;
    for (int row = 0; row <= PROBES; row++) {
        for (int column = 0; column <= PROBES; column++) {
            const BayVec point = bay_perspective_apply(
                &back, bay_vec(pixels_of(photo).x * column / PROBES, pixels_of(photo).y * row / PROBES));
            const double depth = bay_perspective_depth(camera, point);
            if (depth > 0 && depth <= furthest &&
                bay_bounds_hold(bay_bounds_grow(marked, REACH_MAX), bay_bounds_around(point, 0)))
                ground = bay_bounds_join(ground, bay_bounds_around(point, 0));
        }
    }
    /* Whole inches keep the marked corners on the grid. */
    return (BayBounds){{floor(ground.min.x), floor(ground.min.y)}, {ceil(ground.max.x), ceil(ground.max.y)}};
}

typedef struct {
    const guint8 *data;
    ptrdiff_t stride;
    BayVec size;
} Raster;

/* Between the four nearest pixels, whose centres are at the halves. */
static void sample(const Raster *photo, BayVec at, guint8 *rgb)
{
    const bool inside =
        at.x >= 0.5 && at.y >= 0.5 && at.x < photo->size.x - 0.5 && at.y < photo->size.y - 0.5;
    const ptrdiff_t x = inside ? (ptrdiff_t)(at.x - 0.5) : 0;
    const ptrdiff_t y = inside ? (ptrdiff_t)(at.y - 0.5) : 0;
    const BayVec part = {at.x - 0.5 - (double)x, at.y - 0.5 - (double)y};
    for (int channel = 0, shift = 16; channel < 3; channel++, shift -= 8) {
        double rows[2] = {0};
        for (int k = 0; inside && k < 2; k++) {
            const uint32_t *row = (const void *)(photo->data + (y + k) * photo->stride);
            rows[k] = (row[x] >> shift & 255) * (1 - part.x) + (row[x + 1] >> shift & 255) * part.x;
        }
        const long mixed = lrint(rows[0] * (1 - part.y) + rows[1] * part.y);
        rgb[channel] = (guint8)(inside ? mixed : FLOOR >> shift & 255);
    }
}

static GdkPixbuf *warp(cairo_surface_t *photo, const BayPerspective *camera, BayBounds ground)
{
    const Raster raster = {cairo_image_surface_get_data(photo), cairo_image_surface_get_stride(photo),
                           pixels_of(photo)};
    const BayVec size = bay_sub(ground.max, ground.min);
    const double longest = fmin(PIXELS_MAX, 1.5 * fmax(raster.size.x, raster.size.y));
    const double scale = fmin(longest / fmax(size.x, size.y), PIXELS_PER_INCH_MAX);
    const int width = MAX((int)(size.x * scale), 1);
    const int height = MAX((int)(size.y * scale), 1);
    GdkPixbuf *flat = gdk_pixbuf_new(GDK_COLORSPACE_RGB, FALSE, 8, width, height);
    for (int y = 0; y < height; y++) {
        guint8 *rgb = gdk_pixbuf_get_pixels(flat) + (ptrdiff_t)y * gdk_pixbuf_get_rowstride(flat);
        for (int x = 0; x < width; x++, rgb += 3) {
            const BayVec point =
                bay_add(ground.min, bay_vec((x + 0.5) * size.x / width, (y + 0.5) * size.y / height));
            sample(&raster,
                   bay_perspective_depth(camera, point) > 0 ? bay_perspective_apply(camera, point)
                                                            : bay_vec(-1, -1),
                   rgb);
        }
    }
    return flat;
}

static GBytes *flatten(cairo_surface_t *photo, const BayPerspective *camera, BayBounds ground, char **problem)
{
    g_autoptr(GdkPixbuf) flat = warp(photo, camera, ground);
    g_autoptr(GError) error = NULL;
    char *data = NULL;
    gsize length = 0;
    if (gdk_pixbuf_save_to_buffer(flat, &data, &length, "jpeg", &error, "quality", "90", NULL))
        return g_bytes_new_take(data, length);
    *problem = g_strdup(error->message);
    return NULL;
}

BayPicture bay_photo_straighten(cairo_surface_t *photo, const BayVec corners[4], BayVec size,
                                BayBounds *marked, char **problem)
{
    /* Corners marked anticlockwise would give a mirror image. */
    const BayVec reversed[] = {corners[1], corners[0], corners[3], corners[2]};
    BayPerspective camera;
    if (!bay_perspective_fit(size, corners, &camera) && !bay_perspective_fit(size, reversed, &camera)) {
        *problem = g_strdup(_("These cannot be the corners of a rectangle. Mark them in order round it."));
        return (BayPicture){0};
    }
    const BayBounds ground = ground_shown(photo, &camera, size);
    *marked = (BayBounds){bay_scale(ground.min, -1), bay_sub(size, ground.min)};
    return (BayPicture){flatten(photo, &camera, ground, problem), {{0, 0}, bay_sub(ground.max, ground.min)}};
}

BayPicture bay_photo_fit_grid(cairo_surface_t *photo, const BayHexGrid *grid, const int *hexes,
                              const BayVec *marks, int count, char **problem)
{
    BayVec centres[4] = {0};
    BayPerspective camera;
    for (int i = 0; i < count; i++)
        centres[i] = bay_hex_centre(grid, hexes[i]);
    if (!bay_perspective_through(centres, marks, count, &camera)) {
        *problem = g_strdup(_("These marks cannot be those hexes. Check their numbers and the way that the "
                              "numbers run, and put no three in a line."));
        return (BayPicture){0};
    }
    const BayBounds map = bay_hex_grid_bounds(grid);
    BayBounds ground = bay_bounds_around(centres[0], BAY_HEX_WIDTH);
    BAY_HEX_FOREACH (each, grid, map) {
        const BayVec centre = bay_hex_centre(grid, each.hex);
        if (bay_perspective_depth(&camera, centre) > 0 &&
            bay_bounds_hold((BayBounds){{0, 0}, pixels_of(photo)},
                            bay_bounds_around(bay_perspective_apply(&camera, centre), 0)))
            ground = bay_bounds_join(ground, bay_bounds_around(centre, BAY_HEX_WIDTH));
    }
    ground = (BayBounds){{fmax(ground.min.x, 0), fmax(ground.min.y, 0)},
                         {fmin(ground.max.x, map.max.x), fmin(ground.max.y, map.max.y)}};
    return (BayPicture){flatten(photo, &camera, ground, problem), ground};
}

cairo_surface_t *bay_picture_surface(const BayPicture *picture)
{
    static GMutex lock;
    static GBytes *last;
    static cairo_surface_t *surface;
    if (picture->data == NULL)
        return NULL;
    g_mutex_lock(&lock);
    if (last != picture->data) {
        g_autofree char *problem = NULL;
        g_clear_pointer(&last, g_bytes_unref);
        g_clear_pointer(&surface, cairo_surface_destroy);
        last = g_bytes_ref(picture->data);
        surface = bay_photo_decode(last, &problem);
    }
    cairo_surface_t *result = surface != NULL ? cairo_surface_reference(surface) : NULL;
    g_mutex_unlock(&lock);
    return result;
}
