/* Exports, read back by other programs' decoders. */
#include "core/engine/words.h"
#include "tests/support/table.h"
#include "ui/presenter.h"
#include "ui/render/export.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <libxml/parser.h>
#include <string.h>

#define AWKWARD "<b>A&B</b> 100%s (\\"
#define AWKWARD_XML "&lt;b&gt;A&amp;B&lt;/b&gt; 100%s (\\"
#define LESSONS "/app/bayonet/Bayonet/lessons/"

static BayStory *skirmish(const char *comment)
{
    g_auto(Table) table = table_played(BLUE(B(a1, 10, 20, "name='" AWKWARD_XML "'") B(a2, 13, 20.5, "")),
                                       RED(R(d1, 10, 16, "name='Front'") R(d2, 13, 16, "traits='leader'")),
                                       TERRAIN(AREA(house, building, "5,17 7,17 7,21 5,21")), "strike=6,1");
    g_autofree char *text = g_strdup(comment);
    if (text != NULL)
        bay_history_annotate(bay_play_history_to_annotate(table.play), 2,
                             (BayAnnotation){BAY_COMMENT, .text = text, .team = BAY_NONE});
    return bay_story_new(table.world, bay_play_history(table.play), false);
}

static GBytes *export(const BayStory *story, BayExport wanted)
{
    BayProgress progress = {0};
    GBytes *bytes = bay_export(story, &wanted, &progress, NULL);
    g_assert_nonnull(bytes);
    g_assert_cmpint(progress.done, ==, progress.total);
    return bytes;
}

static GdkPixbufLoader *decode(GBytes *bytes)
{
    GdkPixbufLoader *loader = gdk_pixbuf_loader_new();
    g_assert_true(gdk_pixbuf_loader_write_bytes(loader, bytes, NULL) &&
                  gdk_pixbuf_loader_close(loader, NULL));
    return loader;
}

/* The share of the pixels in the top rows that are plainly not the same colour. */
static double difference(const GdkPixbuf *a, const GdkPixbuf *b, int rows)
{
    const int width = gdk_pixbuf_get_width(a);
    int different = 0;
    g_assert_cmpint(gdk_pixbuf_get_width(b), ==, width);
    for (ptrdiff_t y = 0; y < rows; y++) {
        for (ptrdiff_t x = 0; x < width; x++) {
            const guint8 *one = gdk_pixbuf_read_pixels(a) + y * gdk_pixbuf_get_rowstride(a) +
                                x * gdk_pixbuf_get_n_channels(a);
            const guint8 *other = gdk_pixbuf_read_pixels(b) + y * gdk_pixbuf_get_rowstride(b) +
                                  x * gdk_pixbuf_get_n_channels(b);
            different += abs(one[0] - other[0]) + abs(one[1] - other[1]) + abs(one[2] - other[2]) > 60;
        }
    }
    return (double)different / (width * rows);
}

static int cursor_of(const BayStory *story, const char *rule)
{
    int cursor = bay_next_step(story->events, 0);
    while (!g_str_has_suffix(bay_event_rule_id(&g_array_index(story->events, BayEvent, cursor - 1)), rule))
        cursor = bay_next_step(story->events, cursor);
    return cursor;
}

/* With a shadow and a zone, which are painted by erasing. */
static void a_drawing_looks_like_the_picture(void)
{
    g_autoptr(BayStory) story = skirmish(AWKWARD);
    BayExport wanted = {BAY_PNG, 1000, .captioned = true, cursor_of(story, "charge.assaulted"),
                        .selected = 0};
    g_autoptr(GBytes) png = export(story, wanted);
    wanted.format = BAY_SVG;
    g_autoptr(GBytes) svg = export(story, wanted);
    g_autoptr(GdkPixbufLoader) picture = decode(png);
    g_autoptr(GdkPixbufLoader) drawing = decode(svg);
    const int height = gdk_pixbuf_get_height(gdk_pixbuf_loader_get_pixbuf(picture));
    g_assert_cmpint(gdk_pixbuf_get_height(gdk_pixbuf_loader_get_pixbuf(drawing)), ==, height);
    g_assert_cmpfloat(
        difference(gdk_pixbuf_loader_get_pixbuf(picture), gdk_pixbuf_loader_get_pixbuf(drawing), height), <,
        0.03);

    xmlDoc *document =
        xmlReadMemory(g_bytes_get_data(svg, NULL), (int)g_bytes_get_size(svg), NULL, NULL, XML_PARSE_HUGE);
    xmlChar *words = xmlNodeGetContent(xmlDocGetRootElement(document));
    g_assert_nonnull(strstr((const char *)words, "A: " AWKWARD ", "));
    xmlFree(words);
    xmlFreeDoc(document);
}

G_GNUC_BEGIN_IGNORE_DEPRECATIONS
static void the_animation_runs_from_start_to_end(void)
{
    g_autoptr(BayStory) story = skirmish(NULL);
    g_autoptr(GArray) steps = bay_story_steps(story);
    g_autoptr(GBytes) gif = export(story, (BayExport){BAY_GIF, 480, true, .selected = BAY_NONE});
    g_autoptr(GdkPixbufLoader) loader = decode(gif);
    GTimeVal time = {0};
    g_autoptr(GdkPixbufAnimationIter) frames =
        gdk_pixbuf_animation_get_iter(gdk_pixbuf_loader_get_animation(loader), &time);
    /* Each step rests for longer than the frames that lead up to it, and is then the same as its picture. */
    int between = 0;
    for (guint step = 0; step < steps->len;) {
        const int delay = gdk_pixbuf_animation_iter_get_delay_time(frames);
        if (delay > 400) {
            g_autoptr(GBytes) png =
                export(story, (BayExport){BAY_PNG, 480, true, .cursor = g_array_index(steps, int, step++),
                                          BAY_NONE});
            g_autoptr(GdkPixbufLoader) picture = decode(png);
            g_assert_cmpfloat(difference(gdk_pixbuf_loader_get_pixbuf(picture),
                                         gdk_pixbuf_animation_iter_get_pixbuf(frames), 480),
                              <, 0.0005);
        }
        between += delay <= 400;
        g_time_val_add(&time, 1000L * delay);
        gdk_pixbuf_animation_iter_advance(frames, &time);
    }
    g_assert_cmpint(between, >=, 10);
}
G_GNUC_END_IGNORE_DEPRECATIONS

static char *through_poppler(GBytes *pdf, const char *const *command)
{
    g_autoptr(GSubprocess) process =
        g_subprocess_newv(command, G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE, NULL);
    g_autoptr(GBytes) said = NULL;
    g_assert_true(g_subprocess_communicate(process, pdf, NULL, &said, NULL, NULL) &&
                  g_subprocess_get_successful(process));
    return g_strndup(g_bytes_get_data(said, NULL), g_bytes_get_size(said));
}

/* A reader of PDF guesses where the spaces are. */
static char *squeezed(const char *text)
{
    g_auto(GStrv) words = g_strsplit_set(text, " \n\f", -1);
    return g_strjoinv("", words);
}

static void assert_says(const char *pages, const char *text)
{
    g_autofree char *wanted = squeezed(text);
    if (strstr(pages, wanted) == NULL)
        g_test_fail_printf("the handout lacks \"%s\"", text);
}

static void the_handout_gives_every_step_and_rule(void)
{
    static const char *const sizes[] = {
        [BAY_A4] = "*595.276 x 841.89 pts*", [BAY_LETTER] = "*612 x 792 pts*"};
    g_autoptr(GString) comment = g_string_new(AWKWARD);
    for (int i = 0; i < 900; i++)
        g_string_append_printf(comment, " word%d", i);
    g_autoptr(BayStory) story = skirmish(comment->str);
    for (int paper = BAY_A4; paper <= BAY_LETTER; paper++) {
        g_autoptr(GBytes) pdf = export(story, (BayExport){BAY_PDF, .paper = (BayPaper)paper});
        g_autofree char *facts = through_poppler(pdf, (const char *[]){"pdfinfo", "-", NULL});
        g_assert_true(g_pattern_match_simple(sizes[paper], facts));
        g_autofree char *text =
            through_poppler(pdf, (const char *[]){"pdftotext", "-raw", "-enc", "UTF-8", "-", "-", NULL});
        g_autoptr(GRegex) foot = g_regex_new("Page\\d+of.*?rulebooks\\.", 0, 0, NULL);
        g_autofree char *all = squeezed(text);
        g_autofree char *pages = g_regex_replace_literal(foot, all, -1, 0, "", 0, NULL);
        assert_says(pages, comment->str);
        assert_says(pages, AWKWARD " charges 3.00″ into contact with Front.");
        for (guint i = 0; i < story->events->len; i++) {
            const BayEvent *event = &g_array_index(story->events, BayEvent, i);
            g_autofree char *sentence = bay_event_text(story->world, event);
            if (event->type == BAY_EVENT_STAGE || bay_event_is_step(event))
                assert_says(pages, sentence);
            if (bay_event_is_step(event))
                assert_says(pages, bay_event_rule(story->world, event)->text);
        }
    }
}

static void a_cancelled_export_gives_nothing(void)
{
    g_autoptr(BayStory) story = skirmish(NULL);
    for (int format = BAY_GIF; format <= BAY_PDF; format++) {
        BayProgress progress = {.cancelled = true};
        g_autoptr(GError) error = NULL;
        g_assert_null(bay_export(story, &(BayExport){(BayFormat)format, 320}, &progress, &error));
        g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
        g_assert_cmpint(progress.done, ==, 0);
    }
}

static BayStory *lesson(const char *name)
{
    g_autofree char *path = g_strconcat(LESSONS, name, NULL);
    g_autoptr(GBytes) bytes = g_resources_lookup_data(path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
    g_auto(Table) table = table_from_xml(g_bytes_get_data(bytes, NULL));
    return bay_story_new(table.world, table.file.history, false);
}

static void an_animation_fits_in_a_chat(void)
{
    g_autoptr(BayStory) story = lesson("fow2-2-the-charge.xml");
    g_autoptr(GBytes) gif = export(story, (BayExport){BAY_GIF, bay_usual_width(BAY_GIF)});
    g_assert_cmpuint(g_bytes_get_size(gif), <, 1000000);
}

/* On a 1024x768 projector no caption of a bundled lesson is under 24 pixels. */
static void lessons_can_be_read_from_the_back(void)
{
    g_auto(GStrv) names = g_resources_enumerate_children(LESSONS, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
    const double magnified = 1024.0 / BAY_PRESENTER_WIDTH;
    for (int i = 0; names[i] != NULL; i++) {
        g_autoptr(BayStory) story = lesson(names[i]);
        for (int cursor = 0; cursor != BAY_NONE; cursor = bay_next_step(story->events, cursor)) {
            g_auto(BayCaption) caption = bay_caption(story->world, story->events, cursor, story->annotations);
            if (bay_caption_height(&caption, BAY_PRESENTER_WIDTH, 26 / magnified) > BAY_PRESENTER_CAPTION)
                g_test_fail_printf("%s: \"%s\" is too long", names[i], caption.comment);
        }
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/export/svg", a_drawing_looks_like_the_picture);
    g_test_add_func("/export/gif", the_animation_runs_from_start_to_end);
    g_test_add_func("/export/gif-size", an_animation_fits_in_a_chat);
    g_test_add_func("/export/pdf", the_handout_gives_every_step_and_rule);
    g_test_add_func("/export/cancel", a_cancelled_export_gives_nothing);
    g_test_add_func("/export/captions", lessons_can_be_read_from_the_back);
    return g_test_run();
}
