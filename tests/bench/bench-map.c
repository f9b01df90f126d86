/* Frames of a drag on the crowded table, and how loading, drawing and playing grow with it. */
#include "core/rules/registry.h"
#include "tests/bench/bench.h"
#include "ui/canvas.h"
#include "ui/session.h"

#include <string.h>

#define FRAMES 300
#define FRAME_SECONDS (1.0 / 60)
#define RUNS 5
#define DRAGGED 22

typedef struct {
    double frame, frame_95, shadow_95;
} Drag;

static BayFile parse(const char *xml)
{
    g_autoptr(GBytes) bytes = g_bytes_new(xml, strlen(xml));
    BayFile file = {0};
    g_assert_true(bay_file_parse(bytes, "", &file, NULL));
    return file;
}

static void note_time(void *when)
{
    *(double *)when = seconds_now();
}

static void paint(BayCanvas *canvas, const BaySession *session, const BayView *view)
{
    BayShowing showing;
    bay_session_showing(session, &showing);
    cairo_surface_flush(bay_canvas_paint(canvas, showing.scene, view, 1, showing.shaded));
}

/* At 60 frames a second, round a circle. A shadow that is not ready by then holds the next frame back, so
 * that every frame has a new one. */
static Drag time_drag(const char *xml, bool with_odds)
{
    BayFile file = parse(xml);
    g_autoptr(BaySession) session = bay_session_new(&file, NULL);
    const BayView view = bay_view_fit(bay_scenario_table(bay_session_scenario(session)), 1920, 1080);
    double shadow_ready = 0;
    g_autoptr(BayCanvas) canvas = bay_canvas_new(note_time, &shadow_ready);
    g_autoptr(GArray) frames = g_array_new(FALSE, FALSE, sizeof(double));
    g_autoptr(GArray) shadows = g_array_new(FALSE, FALSE, sizeof(double));
    if (with_odds)
        bay_session_watch_odds(session, false);
    while (with_odds && !session->outlook->current)
        g_main_context_iteration(NULL, TRUE);
    paint(canvas, session, &view);
    bay_session_select_only(session, DRAGGED);
    const BayPose home = session->picture->teams[DRAGGED].pose;
    for (int frame = 0; frame < FRAMES; frame++) {
        const BayVec at =
            bay_add(home.at, bay_along(bay_vec(0, 10), bay_polar(2 * G_PI * frame / FRAMES), 6));
        const double start = seconds_now();
        bay_session_drag(session, (BayPose){at, home.facing}, 0.3);
        paint(canvas, session, &view);
        const double painted = 1000 * (seconds_now() - start);
        while (!bay_canvas_is_settled(canvas) && shadow_ready < start)
            g_main_context_iteration(NULL, TRUE);
        const double shaded = 1000 * fmax(shadow_ready - start, 0);
        g_array_append_val(frames, painted);
        g_array_append_val(shadows, shaded);
        g_usleep((gulong)(G_USEC_PER_SEC * fmax(start + FRAME_SECONDS - seconds_now(), 0)));
    }
    return (Drag){percentile(frames, 0.5), percentile(frames, 0.95), percentile(shadows, 0.95)};
}

static double time_loading(const char *xml)
{
    const double start = seconds_now();
    g_auto(BayFile) file = parse(xml);
    g_autoptr(BayWorld) world = bay_world_for(file.scenario);
    g_assert_nonnull(world);
    return seconds_now() - start;
}

/* A whole picture with nothing kept from before, as `bayonet render --select` makes it. */
static double time_drawing(const char *xml)
{
    g_auto(Table) table = table_from_xml(xml);
    const BayWorld *world = table.world;
    const BayView view = bay_view_fit(bay_scenario_table(world->scenario), 1920, 1080);
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, view.width, view.height);
    cairo_t *cr = cairo_create(surface);
    const double start = seconds_now();
    const BayShape base = bay_team_shape(world->scenario, world->start, DRAGGED);
    g_autoptr(BayShadow) shadow = world->rules->shadow(world, &base);
    BayScene scene = bay_scene(world, world->start);
    scene.focus = DRAGGED;
    scene.shadow = shadow;
    bay_scene_add_bands(&scene, bay_default_bands(world->scenario->game));
    bay_paint_ground(cr, world->scenario, &view);
    bay_paint_scene(cr, &scene, &view);
    const double seconds = seconds_now() - start;
    cairo_destroy(cr);
    cairo_surface_destroy(surface);
    return seconds;
}

/* Every order, with events and history, as a mean over some seeds. */
static double time_playing(const char *xml)
{
    g_auto(Table) table = table_from_xml(xml);
    const double start = seconds_now();
    for (uint64_t seed = 1; seed <= RUNS; seed++) {
        g_autoptr(BayPolicy) policy = bay_policy_new(seed);
        g_autoptr(BayPlay) play = bay_play_new(table.world, seed);
        bay_play_continue(play, bay_policy_source, policy);
        g_assert_cmpint(bay_play_state(play)->n_concluded, ==, table.world->scenario->n_orders);
    }
    return (seconds_now() - start) / RUNS;
}

static void report_growth(const char *work, double (*time)(const char *xml), const char *small,
                          const char *large)
{
    double best[2] = {INFINITY, INFINITY};
    for (int run = 0; run < 2 * RUNS; run++)
        best[run % 2] = fmin(best[run % 2], time(run % 2 == 0 ? small : large));
    g_autofree char *once = g_strconcat(work, " the crowded table", NULL);
    g_autofree char *growth = g_strconcat(work, " ten times as much", NULL);
    report(once, 1000 * best[0], "ms");
    /* "About tenfold". */
    report_at_most(growth, best[1] / best[0], 12, "times");
}

int main(void)
{
    g_autofree char *small = crowded_table(1);
    g_autofree char *large = crowded_table(10);
    const Drag drag = time_drag(small, false);
    report("Drag frame, median", drag.frame, "ms");
    report_at_most("Drag frame, 95th percentile", drag.frame_95, 16, "ms");
    report_at_most("Its shadow is ready, 95th percentile", drag.shadow_95, 1000 * FRAME_SECONDS, "ms");
    report_at_most("Drag frame with odds at work, 95th percentile", time_drag(small, true).frame_95, 16,
                   "ms");
    report_at_most("Drag frame with ten times as much", time_drag(large, false).frame / drag.frame, 12,
                   "times");
    report_growth("Loading", time_loading, small, large);
    report_growth("Drawing", time_drawing, small, large);
    report_growth("Playing", time_playing, small, large);
    return verdict();
}
