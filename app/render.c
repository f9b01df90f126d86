#include "app/cli.h"
#include "ui/errand.h"
#include "ui/render/export.h"

#include <glib/gi18n.h>
#include <stdio.h>
#include <string.h>

#define PROGRESS_MILLISECONDS 250

typedef struct {
    char *output, *step, *select, *frame, *paper;
    int width;
    gboolean caption;
} Request;

static void request_clear(Request *request)
{
    g_free(request->output);
    g_free(request->step);
    g_free(request->select);
    g_free(request->frame);
    g_free(request->paper);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Request, request_clear)

static int refuse_flag(const char *flag, const char *formats)
{
    return bay_fail(BAY_EXIT_BAD_USAGE, _("bayonet render: %s is only for %s"), flag, formats);
}

/* All that can be settled before the file is read. */
static int read_request(const Request *request, BayExport *wanted)
{
    static const BayWord frames[] = {{.name = "action"}, {.name = "table"}, {.name = NULL}};
    const char *dot = request->output != NULL ? strrchr(request->output, '.') : NULL;
    g_autofree char *suffix = g_utf8_make_valid(dot != NULL ? dot + 1 : "", -1);
    const int format = BAY_FIND(bay_formats, suffix);
    if (format == BAY_NONE)
        return bay_fail(BAY_EXIT_BAD_USAGE, "%s",
                        _("bayonet render: name the file with -o OUT.png, .svg, .gif or .pdf"));
    const bool still = format == BAY_PNG || format == BAY_SVG;
    const int frame = request->frame != NULL ? BAY_FIND(frames, request->frame) : still;
    const int paper = request->paper != NULL ? BAY_FIND(bay_papers, request->paper) : BAY_A4;
    if (frame == BAY_NONE)
        return bay_fail(BAY_EXIT_BAD_USAGE, _("--frame %s: use table or action"), request->frame);
    if (paper == BAY_NONE)
        return bay_fail(BAY_EXIT_BAD_USAGE, _("--paper %s: use a4 or letter"), request->paper);
    if (!still && (request->step != NULL || request->select != NULL))
        return refuse_flag(request->step != NULL ? "--step" : "--select", "PNG, SVG");
    if (format == BAY_PDF && (request->frame != NULL || request->width != G_MININT))
        return refuse_flag(request->frame != NULL ? "--frame" : "--width", "PNG, SVG, GIF");
    if (format == BAY_PDF && request->caption != FALSE)
        return refuse_flag("--caption", "PNG, SVG, GIF");
    if (format != BAY_PDF && request->paper != NULL)
        return refuse_flag("--paper", "PDF");
    *wanted = (BayExport){(BayFormat)format,
                          request->width != G_MININT ? request->width : bay_usual_width((BayFormat)format),
                          frame != 0,
                          request->caption != FALSE,
                          .selected = BAY_NONE,
                          (BayPaper)paper};
    const int most = format == BAY_GIF ? BAY_GIF_WIDTH_MAX : BAY_SIDE_MAX;
    if (wanted->width < BAY_WIDTH_MIN || wanted->width > most)
        return bay_fail(BAY_EXIT_BAD_USAGE, _("--width %d: use from %d to %d pixels"), wanted->width,
                        BAY_WIDTH_MIN, most);
    return BAY_EXIT_DONE;
}

typedef struct {
    const BayStory *story;
    const BayExport *wanted;
    BayProgress progress;
    GBytes *bytes;
    GError *error;
    bool finished, shown;
} Job;

static void work(void *data)
{
    Job *job = data;
    job->bytes = bay_export(job->story, job->wanted, &job->progress, &job->error);
}

static void finished(void *data)
{
    ((Job *)data)->finished = true;
}

static gboolean show_progress(gpointer data)
{
    Job *job = data;
    job->shown = true;
    (void)fprintf(stderr, "\r%3d%%", 100 * job->progress.done / MAX(job->progress.total, 1));
    return G_SOURCE_CONTINUE;
}

/* A terminal is shown how far it has got. Nothing is written until the end, so Ctrl+C leaves no trace. */
static void run_job(Job *job)
{
    if (!g_log_writer_supports_color(fileno(stderr))) {
        work(job);
        return;
    }
    const guint timer = g_timeout_add(PROGRESS_MILLISECONDS, show_progress, job);
    bay_errand_start(work, finished, job, false);
    while (!job->finished)
        g_main_context_iteration(NULL, TRUE);
    g_source_remove(timer);
    if (job->shown)
        (void)fputs("\r    \r", stderr);
}

static void print_summary(const Request *request, const Job *job, int step, int steps)
{
    const BayVec size = bay_export_size(job->story, job->wanted);
    g_autoptr(JsonBuilder) json = json_builder_new();
    g_autofree char *name = g_utf8_make_valid(request->output, -1);
    json_builder_begin_object(json);
    json_builder_add_string_value(json_builder_set_member_name(json, "file"), name);
    json_builder_add_string_value(json_builder_set_member_name(json, "format"),
                                  bay_formats[job->wanted->format].name);
    json_builder_add_int_value(json_builder_set_member_name(json, "bytes"),
                               (gint64)g_bytes_get_size(job->bytes));
    json_builder_add_int_value(json_builder_set_member_name(json, "width"), lround(size.x));
    json_builder_add_int_value(json_builder_set_member_name(json, "height"), lround(size.y));
    if (job->wanted->format == BAY_PDF)
        json_builder_add_int_value(json_builder_set_member_name(json, "pages"), job->progress.total);
    else if (job->wanted->format != BAY_GIF)
        json_builder_add_int_value(json_builder_set_member_name(json, "step"), step);
    json_builder_add_int_value(json_builder_set_member_name(json, "steps"), steps);
    json_builder_end_object(json);
    bay_print_json(json_builder_get_root(json), "\n");
}

static int render(const BayCommand *command, const Request *request, BayExport wanted)
{
    g_autoptr(BayStory) story = bay_story_new(command->world, bay_play_history(command->play), false);
    g_autoptr(GArray) cursors = bay_story_steps(story);
    const int steps = (int)cursors->len - 1;
    guint64 step = g_strcmp0(request->step, "end") == 0 ? (guint64)steps : 0;
    if (request->step != NULL && strcmp(request->step, "end") != 0 &&
        !g_ascii_string_to_unsigned(request->step, 10, 0, (guint64)steps, &step, NULL))
        return bay_fail(BAY_EXIT_BAD_USAGE, _("--step %s: use a step from 0 to %d, or \"end\""),
                        request->step, steps);
    wanted.cursor = g_array_index(cursors, int, step);

    Job job = {story, &wanted};
    run_job(&job);
    g_autoptr(GBytes) bytes = job.bytes;
    g_autoptr(GError) error = job.error;
    g_autoptr(GFile) target = g_file_new_for_path(request->output);
    if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT))
        return bay_fail(BAY_EXIT_BAD_USAGE, "--width %d: %s", wanted.width, error->message);
    if (bytes == NULL ||
        !bay_file_replace(target, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), &error))
        return bay_fail(BAY_EXIT_BAD_INPUT, "%s: %s", request->output, error->message);
    if (command->json)
        print_summary(request, &job, (int)step, steps);
    return BAY_EXIT_DONE;
}

int bay_run_render(int argc, char **argv)
{
    g_auto(Request) request = {.width = G_MININT};
    const GOptionEntry entries[] = {
        {"output", 'o', 0, G_OPTION_ARG_FILENAME, &request.output,
         N_("The file to write: .png, .svg, .gif or .pdf"), "OUT"},
        {"step", 0, 0, G_OPTION_ARG_FILENAME, &request.step,
         N_("The step of play to show: 0 is the start, and \"end\" the last"), "N"},
        {"width", 0, 0, G_OPTION_ARG_INT, &request.width, N_("The picture's width in pixels"), "PX"},
        {"select", 0, 0, G_OPTION_ARG_FILENAME, &request.select,
         N_("Show this team's bands, sight and nearest enemy"), N_("TEAM")},
        {"frame", 0, 0, G_OPTION_ARG_FILENAME, &request.frame, N_("Show the whole table, or only the action"),
         "table|action"},
        {"caption", 0, 0, G_OPTION_ARG_NONE, &request.caption, N_("Put the step's words and dice under it"),
         NULL},
        {"paper", 0, 0, G_OPTION_ARG_FILENAME, &request.paper, N_("The paper of a PDF"), "a4|letter"},
        {NULL},
    };
    const BayUsage usage = {
        "render",
        N_("FILE -o OUT.{png,svg,gif,pdf}"),
        N_("Draws a step of play as a picture, or the whole assault as an animation or a handout."),
        1,
        1,
        true,
        entries};
    g_auto(BayCommand) command = {0};
    BayExport wanted = {0};
    int status = bay_command_parse(&command, &usage, argc, argv);
    if (status == BAY_EXIT_DONE)
        status = read_request(&request, &wanted);
    if (status == BAY_EXIT_DONE)
        status = bay_command_load(&command);
    if (status == BAY_EXIT_DONE && request.select != NULL)
        status = bay_command_find_team(&command, request.select, &wanted.selected);
    if (status == BAY_EXIT_DONE)
        status = bay_command_play(&command, 1);
    return status == BAY_EXIT_DONE ? render(&command, &request, wanted) : status;
}
