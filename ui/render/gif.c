/* The whole assault as an animation. The view stands still and every frame has one palette, without
 * dithering, so that a frame holds only the pixels that have changed. */
#include "ui/render/export.h"
#include "ui/render/painter.h"

#include <cgif.h>
#include <libimagequant.h>
#include <string.h>

/* One index is left for "unchanged". */
#define COLOURS 255
#define PALETTE_SAMPLES 12
#define LOOKUP_BITS 6
/* A long assault has fewer frames between its steps. */
#define TWEENS_MAX 5
#define FRAMES_WANTED 500
/* In hundredths of a second. */
#define TWEEN_TIME 8
#define REST_TIME 40
#define LETTER_TIME 2
#define COMMENT_LETTER_TIME 5
#define LAST_TIME 300

typedef struct {
    const BayStory *story;
    BayFrame frame;
    cairo_surface_t *ground, *picture;
    BaySprites *sprites;
    BayState *state;
    uint8_t palette[3 * COLOURS];
    int n_colours;
    uint8_t *lookup; /* by coarse colour: its index plus 1, or 0 if that is not yet known */
    uint8_t *indices;
} Film;

static void film_clear(Film *film)
{
    cairo_surface_destroy(film->ground);
    cairo_surface_destroy(film->picture);
    bay_sprites_free(film->sprites);
    g_free(film->state);
    g_free(film->lookup);
    g_free(film->indices);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Film, film_clear)

static cairo_surface_t *new_surface(const BayFrame *frame)
{
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, frame->width, frame->height);
    cairo_surface_set_device_scale(surface, frame->zoom, frame->zoom);
    return surface;
}

static const uint32_t *paint(const Film *film, int cursor, double progress)
{
    BayScene scene = bay_story_scene(film->story, cursor, film->state);
    scene.progress = progress;
    scene.sprites = film->sprites;
    bay_copy_shaded(film->picture, film->ground, NULL);
    cairo_t *cr = cairo_create(film->picture);
    bay_paint_scene(cr, &scene, &film->frame.view);
    bay_paint_frame_caption(cr, &film->frame, film->story, cursor);
    cairo_destroy(cr);
    cairo_surface_flush(film->picture);
    return (const void *)cairo_image_surface_get_data(film->picture);
}

static size_t count_pixels(const Film *film)
{
    return (size_t)film->frame.width * (size_t)film->frame.height;
}

/* After the first, a sample gives only what differs from the ground, or the grass would get all the colours.
 */
static void add_sample(const Film *film, const uint32_t *pixels, bool whole, const liq_attr *settings,
                       liq_histogram *histogram)
{
    const uint32_t *ground = (const void *)cairo_image_surface_get_data(film->ground);
    g_autofree liq_color *colours = g_new(liq_color, count_pixels(film));
    int count = 0;
    for (size_t i = 0; i < count_pixels(film); i++) {
        if (whole || pixels[i] != ground[i])
            colours[count++] =
                (liq_color){(uint8_t)(pixels[i] >> 16), (uint8_t)(pixels[i] >> 8), (uint8_t)pixels[i], 255};
    }
    liq_image *image =
        count >= film->frame.width
            ? liq_image_create_rgba(settings, colours, film->frame.width, count / film->frame.width, 0)
            : NULL;
    if (image == NULL)
        return;
    liq_histogram_add_image(histogram, settings, image);
    liq_image_destroy(image);
}

static bool choose_palette(Film *film, const GArray *steps, const BayProgress *progress)
{
    liq_attr *settings = liq_attr_create();
    liq_set_max_colors(settings, COLOURS);
    liq_set_speed(settings, 8);
    liq_histogram *histogram = liq_histogram_create(settings);
    /* The first step of each kind, since they have colours of their own, and others at even intervals. */
    uint32_t kinds = 0;
    for (guint i = 0; i < steps->len && !progress->cancelled; i++) {
        const int cursor = g_array_index(steps, int, i);
        const BayEvent *event = cursor > 0 ? &g_array_index(film->story->events, BayEvent, cursor - 1) : NULL;
        uint32_t kind = event != NULL ? bay_bit((int)event->type) | bay_bit(8 + (int)event->remark.cue) : 0;
        for (int mark = 0; bay_annotation_kinds[mark].name != NULL; mark++)
            kind |= bay_annotation_at(film->story->annotations, cursor, (BayAnnotationKind)mark) != NULL
                        ? bay_bit(24 + mark)
                        : 0;
        if (i % (steps->len / PALETTE_SAMPLES + 1) == 0 || (kind & ~kinds) != 0)
            add_sample(film, paint(film, cursor, 1), i == 0, settings, histogram);
        kinds |= kind;
    }
    liq_result *result = NULL;
    if (liq_histogram_quantize(histogram, settings, &result) == LIQ_OK) {
        const liq_palette *palette = liq_get_palette(result);
        film->n_colours = (int)palette->count;
        for (size_t i = 0; i < palette->count; i++)
            memcpy(&film->palette[3 * i],
                   (const uint8_t[]){palette->entries[i].r, palette->entries[i].g, palette->entries[i].b}, 3);
        liq_result_destroy(result);
    }
    liq_histogram_destroy(histogram);
    liq_attr_destroy(settings);
    return film->n_colours > 0;
}

/* The library's own remapping would adjust the palette to each frame, and no two would then share a pixel. */
static uint8_t index_of(const Film *film, uint32_t pixel)
{
    const int drop = 8 - LOOKUP_BITS;
    const int colour[] = {(int)(pixel >> 16) & 0xff, (int)(pixel >> 8) & 0xff, (int)pixel & 0xff};
    uint8_t *known = &film->lookup[((colour[0] >> drop << LOOKUP_BITS | colour[1] >> drop) << LOOKUP_BITS) |
                                   colour[2] >> drop];
    if (*known != 0)
        return (uint8_t)(*known - 1);
    int least = G_MAXINT;
    for (int i = 0; i < film->n_colours; i++) {
        int distance = 0;
        for (int channel = 0; channel < 3; channel++) {
            const int difference = colour[channel] - film->palette[3 * i + channel];
            distance += difference * difference;
        }
        *known = distance < least ? (uint8_t)(i + 1) : *known;
        least = MIN(least, distance);
    }
    return (uint8_t)(*known - 1);
}

static bool add_frame(const Film *film, CGIF *gif, int cursor, double progress, int time)
{
    const uint32_t *pixels = paint(film, cursor, progress);
    for (size_t i = 0; i < count_pixels(film); i++)
        film->indices[i] = index_of(film, pixels[i]);
    CGIF_FrameConfig frame = {.pImageData = film->indices,
                              .genFlags = CGIF_FRAME_GEN_USE_TRANSPARENCY | CGIF_FRAME_GEN_USE_DIFF_WINDOW,
                              .delay = (uint16_t)MIN(time, G_MAXINT16)};
    return cgif_addframe(gif, &frame) == CGIF_OK;
}

static int time_to_read(const BayStory *story, int cursor)
{
    g_auto(BayCaption) caption = bay_caption(story->world, story->events, cursor, story->annotations);
    return REST_TIME + LETTER_TIME * (int)g_utf8_strlen(caption.text, -1) +
           (caption.comment != NULL ? COMMENT_LETTER_TIME * (int)MIN(g_utf8_strlen(caption.comment, -1), 400)
                                    : 0);
}

static bool moves(const BayEvent *event)
{
    return event->type == BAY_EVENT_MOVE || event->type == BAY_EVENT_HIT || event->remark.cue == BAY_CUE_FIRE;
}

static int append_bytes(void *file, const uint8_t *data, const size_t length)
{
    g_byte_array_append(file, data, (guint)length);
    return 0;
}

bool bay_write_gif(const BayStory *story, const BayExport *wanted, BayProgress *progress, GByteArray *file)
{
    g_autoptr(GArray) steps = bay_story_steps(story);
    progress->total = (int)steps->len;
    const BayFrame frame = bay_frame(story, wanted, 0, (int)story->events->len);
    g_auto(Film) film = {story,
                         frame,
                         new_surface(&frame),
                         new_surface(&frame),
                         bay_sprites_new(),
                         bay_state_copy(story->world->start)};
    if (cairo_surface_status(film.ground) != CAIRO_STATUS_SUCCESS ||
        cairo_surface_status(film.picture) != CAIRO_STATUS_SUCCESS)
        return false;
    film.lookup = g_malloc0((gsize)1 << (3 * LOOKUP_BITS));
    film.indices = g_malloc(count_pixels(&film));
    cairo_t *cr = cairo_create(film.ground);
    bay_paint_ground(cr, story->world->scenario, &frame.view);
    cairo_destroy(cr);
    cairo_surface_flush(film.ground);
    if (!choose_palette(&film, steps, progress))
        return false;

    CGIF_Config settings = {.pGlobalPalette = film.palette,
                            .attrFlags = CGIF_ATTR_IS_ANIMATED,
                            .width = (uint16_t)frame.width,
                            .height = (uint16_t)frame.height,
                            .numGlobalPaletteEntries = (uint16_t)film.n_colours,
                            .numLoops = CGIF_INFINITE_LOOP,
                            .pWriteFn = append_bytes,
                            .pContext = file};
    CGIF *gif = cgif_newgif(&settings);
    bool written = gif != NULL;
    const int tweens = MIN(FRAMES_WANTED / (int)steps->len, TWEENS_MAX);
    for (; written && progress->done < progress->total && !progress->cancelled; progress->done++) {
        const int cursor = g_array_index(steps, int, progress->done);
        for (int i = 1;
             i <= tweens && cursor > 0 && moves(&g_array_index(story->events, BayEvent, cursor - 1)); i++)
            written &= add_frame(&film, gif, cursor, (double)i / (tweens + 1), TWEEN_TIME);
        written &=
            add_frame(&film, gif, cursor, 1,
                      time_to_read(story, cursor) + (progress->done + 1 == progress->total ? LAST_TIME : 0));
    }
    return gif != NULL && cgif_close(gif) == CGIF_OK && written;
}
