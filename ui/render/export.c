#include "ui/render/export.h"

#include "ui/render/handout.h"
#include "ui/render/painter.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <gio/gio.h>
#include <glib/gi18n.h>
#include <string.h>

/* Labels and lines are sized for pictures this wide, and grow with wider ones. */
#define TABLE_WIDTH 1600
#define CLOSE_WIDTH 800
#define GIF_WIDTH 640
#define CAPTION_COLUMNS 38

const BayWord bay_formats[] = {[BAY_PNG] = {.name = "png"},
                               [BAY_SVG] = {.name = "svg"},
                               [BAY_GIF] = {.name = "gif"},
                               [BAY_PDF] = {.name = "pdf"},
                               {.name = NULL}};
const BayWord bay_papers[] = {
    [BAY_A4] = {"a4", N_("A4")}, [BAY_LETTER] = {"letter", N_("Letter")}, {.name = NULL}};

int bay_usual_width(BayFormat format)
{
    return format == BAY_GIF ? GIF_WIDTH : TABLE_WIDTH;
}

BayFrame bay_frame(const BayStory *story, const BayExport *wanted, int from, int to)
{
    const BayScenario *scenario = story->world->scenario;
    const double natural = wanted->format == BAY_GIF ? GIF_WIDTH
                           : wanted->whole_table     ? TABLE_WIDTH
                                                     : CLOSE_WIDTH;
    BayFrame frame = {.zoom = fmax(wanted->width / natural, 1), .width = wanted->width};
    const int width = (int)round(wanted->width / frame.zoom);
    double height = fmin(fmax(round(wanted->width * scenario->depth / scenario->width), 1), G_MAXINT / 2.0);
    frame.view = (BayView){{0, 0}, width / scenario->width, width, (int)ceil(height / frame.zoom)};
    if (!wanted->whole_table) {
        frame.view =
            bay_story_view(story, bay_story_ground(story, from, to), width, width / 2, width * 4 / 5);
        height = round(frame.view.height * frame.zoom);
    }
    frame.caption_pixels = (double)width / CAPTION_COLUMNS;
    for (int cursor = from;
         (wanted->captioned || wanted->format == BAY_GIF) && cursor != BAY_NONE && cursor <= to;
         cursor = bay_next_step(story->events, cursor)) {
        g_auto(BayCaption) caption = bay_caption(story->world, story->events, cursor, story->annotations);
        frame.caption_height =
            fmax(frame.caption_height, bay_caption_height(&caption, width, frame.caption_pixels));
    }
    /* One long comment must not leave every other frame half empty. */
    frame.caption_height = ceil(fmin(frame.caption_height, width * (from < to ? 0.22 : 1)));
    frame.height = (int)(height + floor(frame.caption_height * frame.zoom));
    return frame;
}

void bay_paint_frame_caption(cairo_t *cr, const BayFrame *frame, const BayStory *story, int cursor)
{
    if (frame->caption_height == 0)
        return;
    g_auto(BayCaption) caption = bay_caption(story->world, story->events, cursor, story->annotations);
    cairo_save(cr);
    cairo_translate(cr, 0, frame->view.height);
    bay_paint_caption(cr, &caption, bay_vec(frame->view.width, frame->caption_height), frame->caption_pixels);
    cairo_restore(cr);
}

static BayFrame frame_of(const BayStory *story, const BayExport *wanted)
{
    const int step = bay_step_shown(story->events, wanted->cursor);
    return wanted->format == BAY_GIF ? bay_frame(story, wanted, 0, (int)story->events->len)
                                     : bay_frame(story, wanted, step, step);
}

BayVec bay_export_size(const BayStory *story, const BayExport *wanted)
{
    static const BayVec papers[] = {[BAY_A4] = {595.276, 841.89}, [BAY_LETTER] = {612, 792}};
    if (wanted->format == BAY_PDF)
        return papers[wanted->paper];
    const BayFrame frame = frame_of(story, wanted);
    return bay_vec(frame.width, frame.height);
}

void bay_paint_still(cairo_t *cr, const BayStory *story, const BayExport *wanted)
{
    const BayWorld *world = story->world;
    const BayFrame frame = frame_of(story, wanted);
    g_autoptr(BayState) state = bay_state_copy(world->start);
    BayScene scene = bay_story_scene(story, wanted->cursor, state);
    g_autoptr(BayShadow) shadow = NULL;
    BayVerdict verdict;
    if (wanted->selected != BAY_NONE) {
        const BayShape base = bay_team_shape(world->scenario, state, wanted->selected);
        const int enemy = bay_nearest_enemy(world->scenario, state, wanted->selected, NULL);
        scene.shadow = shadow = world->rules->shadow(world, &base);
        scene.focus = wanted->selected;
        bay_set_add(&scene.selected, wanted->selected);
        bay_scene_add_bands(&scene, bay_default_bands(world->scenario->game));
        if (enemy != BAY_NONE) {
            verdict = bay_measure(world, state, wanted->selected, enemy);
            scene.verdict = &verdict;
        }
    }
    cairo_save(cr);
    cairo_scale(cr, frame.zoom, frame.zoom);
    bay_paint_ground(cr, world->scenario, &frame.view);
    bay_paint_scene(cr, &scene, &frame.view);
    bay_paint_frame_caption(cr, &frame, story, wanted->cursor);
    cairo_restore(cr);
}

static cairo_status_t append_bytes(void *file, const unsigned char *data, unsigned int length)
{
    g_byte_array_append(file, data, length);
    return CAIRO_STATUS_SUCCESS;
}

/* Takes over both. */
static cairo_status_t finish(cairo_t *cr, cairo_surface_t *surface)
{
    const cairo_status_t drawn = cairo_status(cr);
    cairo_destroy(cr);
    cairo_surface_finish(surface);
    const cairo_status_t written = cairo_surface_status(surface);
    cairo_surface_destroy(surface);
    return drawn != CAIRO_STATUS_SUCCESS ? drawn : written;
}

static cairo_status_t write_png(const BayStory *story, const BayExport *wanted, GByteArray *file)
{
    const BayVec size = bay_export_size(story, wanted);
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, (int)size.x, (int)size.y);
    cairo_t *cr = cairo_create(surface);
    bay_paint_still(cr, story, wanted);
    const cairo_status_t written = cairo_surface_write_to_png_stream(surface, append_bytes, file);
    const cairo_status_t drawn = finish(cr, surface);
    return drawn != CAIRO_STATUS_SUCCESS ? drawn : written;
}

/* cairo writes letters as outlines, so this is what a screen reader or a search finds. */
static char *describe(const BayStory *story, int cursor)
{
    const BayScenario *scenario = story->world->scenario;
    g_auto(BayCaption) caption = bay_caption(story->world, story->events, cursor, story->annotations);
    g_autofree char *words = bay_caption_words(&caption);
    g_autoptr(GString) text = g_string_new(words);
    for (int team = 0; team < scenario->n_teams; team++) {
        const BayGroup *group = &scenario->groups[scenario->teams[team].group];
        if (group->first_team == team)
            g_string_append_printf(text, "\n%s: %s", bay_group_name(group), scenario->teams[team].name);
        else
            g_string_append_printf(text, ", %s", scenario->teams[team].name);
    }
    return g_markup_printf_escaped("\n<title>%s</title>\n<desc>%s</desc>",
                                   scenario->title != NULL ? scenario->title : "", text->str);
}

static cairo_status_t write_svg(const BayStory *story, const BayExport *wanted, GByteArray *file)
{
    const BayVec size = bay_export_size(story, wanted);
    g_autoptr(GByteArray) plain = g_byte_array_new();
    cairo_surface_t *surface = cairo_svg_surface_create_for_stream(append_bytes, plain, size.x, size.y);
    cairo_svg_surface_set_document_unit(surface, CAIRO_SVG_UNIT_PX);
    cairo_t *cr = cairo_create(surface);
    bay_paint_still(cr, story, wanted);
    const cairo_status_t status = finish(cr, surface);
    if (status != CAIRO_STATUS_SUCCESS)
        return status;
    const char *text = (const char *)plain->data;
    const guint head = (guint)(strchr(g_strstr_len(text, plain->len, "<svg"), '>') + 1 - text);
    g_autofree char *description = describe(story, wanted->cursor);
    g_byte_array_append(file, plain->data, head);
    g_byte_array_append(file, (const guint8 *)description, (guint)strlen(description));
    g_byte_array_append(file, plain->data + head, plain->len - head);
    return status;
}

static cairo_status_t write_pdf(const BayStory *story, const BayExport *wanted, BayProgress *progress,
                                GByteArray *file)
{
    const BayVec size = bay_export_size(story, wanted);
    g_autoptr(BayHandout) handout = bay_handout_new(story, size);
    cairo_surface_t *surface = cairo_pdf_surface_create_for_stream(append_bytes, file, size.x, size.y);
    if (story->world->scenario->title != NULL)
        cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_TITLE, story->world->scenario->title);
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATOR, "Bayonet");
    cairo_t *cr = cairo_create(surface);
    progress->total = bay_handout_pages(handout);
    for (; progress->done < progress->total && !progress->cancelled; progress->done++) {
        bay_handout_paint(handout, cr, progress->done);
        cairo_show_page(cr);
    }
    return finish(cr, surface);
}

GBytes *bay_export(const BayStory *story, const BayExport *wanted, BayProgress *progress, GError **error)
{
    const BayVec size = bay_export_size(story, wanted);
    if (size.y > BAY_SIDE_MAX || size.x * size.y > BAY_PICTURE_MEGAPIXELS_MAX * 1e6) {
        g_set_error(error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT,
                    _("a picture is at most %d pixels a side, and %d megapixels"), BAY_SIDE_MAX,
                    BAY_PICTURE_MEGAPIXELS_MAX);
        return NULL;
    }
    g_autoptr(GByteArray) file = g_byte_array_new();
    cairo_status_t status = CAIRO_STATUS_SUCCESS;
    if (wanted->format == BAY_GIF)
        status = bay_write_gif(story, wanted, progress, file) ? status : CAIRO_STATUS_NO_MEMORY;
    else if (wanted->format == BAY_PDF)
        status = write_pdf(story, wanted, progress, file);
    else
        status = (wanted->format == BAY_PNG ? write_png : write_svg)(story, wanted, file);
    if (progress->cancelled)
        g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_CANCELLED, _("cancelled"));
    else if (status != CAIRO_STATUS_SUCCESS)
        g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_FAILED, cairo_status_to_string(status));
    else
        return g_byte_array_free_to_bytes(g_steal_pointer(&file));
    return NULL;
}
