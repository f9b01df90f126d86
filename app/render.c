#include "app/cli.h"
#include "ui/render/scene.h"

#include <glib/gi18n.h>
#include <string.h>

#define WIDTH_MIN 16
#define SIDE_MAX 32000
#define MEGAPIXELS_MAX 100
/* Labels and lines are sized for a picture this wide, and grow with a wider one. */
#define NATURAL_WIDTH 1600

typedef struct {
    char *output, *step, *select;
    int width;
} Request;

static void request_clear(Request *request)
{
    g_free(request->output);
    g_free(request->step);
    g_free(request->select);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Request, request_clear)

static cairo_status_t append_bytes(void *array, const unsigned char *data, unsigned int length)
{
    g_byte_array_append(array, data, length);
    return CAIRO_STATUS_SUCCESS;
}

static int write_png(const BayScene *scene, const Request *request, int height)
{
    const double zoom = fmax((double)request->width / NATURAL_WIDTH, 1);
    const BayScenario *scenario = scene->world->scenario;
    const BayView view = {
        {0, 0}, request->width / zoom / scenario->width, (int)(request->width / zoom), (int)(height / zoom)};
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, request->width, height);
    cairo_t *cr = cairo_create(surface);
    cairo_scale(cr, zoom, zoom);
    bay_paint_ground(cr, scenario, &view);
    bay_paint_scene(cr, scene, &view);
    cairo_destroy(cr);
    g_autoptr(GByteArray) png = g_byte_array_new();
    const cairo_status_t status = cairo_surface_write_to_png_stream(surface, append_bytes, png);
    cairo_surface_destroy(surface);
    if (status != CAIRO_STATUS_SUCCESS)
        return bay_fail(BAY_EXIT_BAD_INPUT, "%s: %s", request->output, cairo_status_to_string(status));

    g_autoptr(GFile) target = g_file_new_for_path(request->output);
    g_autoptr(GError) error = NULL;
    if (!g_file_replace_contents(target, (const char *)png->data, png->len, NULL, FALSE, G_FILE_CREATE_NONE,
                                 NULL, NULL, &error))
        return bay_fail(BAY_EXIT_BAD_INPUT, "%s: %s", request->output, error->message);
    return BAY_EXIT_DONE;
}

static int count_steps(const GArray *events)
{
    int steps = 0;
    for (guint i = 0; i < events->len; i++)
        steps += bay_event_is_step(&g_array_index(events, BayEvent, i)) ? 1 : 0;
    return steps;
}

static void print_summary(const Request *request, int height, int step, int steps)
{
    g_autoptr(JsonBuilder) json = json_builder_new();
    g_autofree char *name = g_utf8_make_valid(request->output, -1);
    json_builder_begin_object(json);
    json_builder_add_string_value(json_builder_set_member_name(json, "file"), name);
    json_builder_add_int_value(json_builder_set_member_name(json, "width"), request->width);
    json_builder_add_int_value(json_builder_set_member_name(json, "height"), height);
    json_builder_add_int_value(json_builder_set_member_name(json, "step"), step);
    json_builder_add_int_value(json_builder_set_member_name(json, "steps"), steps);
    json_builder_end_object(json);
    bay_print_json(json_builder_get_root(json), "\n");
}

static int render(const BayCommand *command, const Request *request, int selected)
{
    const BayWorld *world = command->world;
    const double height = fmax(round(request->width * world->scenario->depth / world->scenario->width), 1);
    if (request->width < WIDTH_MIN || request->width > SIDE_MAX || height > SIDE_MAX ||
        request->width * height > MEGAPIXELS_MAX * 1e6)
        return bay_fail(BAY_EXIT_BAD_USAGE,
                        _("--width %d: a picture is from %d to %d pixels a side, and at most %d megapixels"),
                        request->width, WIDTH_MIN, SIDE_MAX, MEGAPIXELS_MAX);
    const GArray *events = bay_play_events(command->play);
    const int steps = count_steps(events);
    guint64 step = g_strcmp0(request->step, "end") == 0 ? (guint64)steps : 0;
    if (request->step != NULL && strcmp(request->step, "end") != 0 &&
        !g_ascii_string_to_unsigned(request->step, 10, 0, (guint64)steps, &step, NULL))
        return bay_fail(BAY_EXIT_BAD_USAGE, _("--step %s: use a step from 0 to %d, or \"end\""),
                        request->step, steps);

    g_autoptr(BayState) state = bay_state_copy(world->start);
    BayScene scene = bay_scene(world, state);
    scene.events = events;
    for (guint64 done = 0; done < step; scene.shown++) {
        const BayEvent *event = &g_array_index(events, BayEvent, scene.shown);
        bay_event_apply(event, state);
        done += bay_event_is_step(event) ? 1 : 0;
    }

    g_autoptr(BayShadow) shadow = NULL;
    BayVerdict verdict;
    if (selected != BAY_NONE) {
        const BayShape base = bay_team_shape(world->scenario, state, selected);
        const int enemy = bay_nearest_enemy(world->scenario, state, selected, NULL);
        scene.shadow = shadow = world->rules->shadow(world, &base);
        scene.focus = selected;
        bay_set_add(&scene.selected, selected);
        bay_scene_add_bands(&scene, bay_default_bands(world->scenario->game));
        if (enemy != BAY_NONE) {
            verdict = bay_measure(world, state, selected, enemy);
            scene.verdict = &verdict;
        }
    }
    const int status = write_png(&scene, request, (int)height);
    if (status == BAY_EXIT_DONE && command->json)
        print_summary(request, (int)height, (int)step, steps);
    return status;
}

int bay_run_render(int argc, char **argv)
{
    g_auto(Request) request = {.width = NATURAL_WIDTH};
    const GOptionEntry entries[] = {
        {"output", 'o', 0, G_OPTION_ARG_FILENAME, &request.output, N_("The picture to write"), "OUT.png"},
        {"step", 0, 0, G_OPTION_ARG_FILENAME, &request.step,
         N_("The step of play to show: 0 is the start, and \"end\" the last"), "N"},
        {"width", 0, 0, G_OPTION_ARG_INT, &request.width, N_("The picture's width in pixels"), "PX"},
        {"select", 0, 0, G_OPTION_ARG_FILENAME, &request.select,
         N_("Show this team's bands, sight and nearest enemy"), N_("TEAM")},
        {NULL},
    };
    const BayUsage usage = {
        "render", N_("FILE -o OUT.png"), N_("Draws the table at any step of play."), 1, 1, true, entries};
    g_auto(BayCommand) command = {0};
    int status = bay_command_parse(&command, &usage, argc, argv);
    g_autofree char *lower = g_ascii_strdown(request.output != NULL ? request.output : "", -1);
    if (status == BAY_EXIT_DONE && !g_str_has_suffix(lower, ".png"))
        return bay_fail(BAY_EXIT_BAD_USAGE, "%s",
                        _("bayonet render: name the picture with -o OUT.png; PNG is the one format"));
    int selected = BAY_NONE;
    if (status == BAY_EXIT_DONE)
        status = bay_command_load(&command);
    if (status == BAY_EXIT_DONE && request.select != NULL)
        status = bay_command_find_team(&command, request.select, &selected);
    if (status == BAY_EXIT_DONE)
        status = bay_command_play(&command, 1);
    return status == BAY_EXIT_DONE ? render(&command, &request, selected) : status;
}
