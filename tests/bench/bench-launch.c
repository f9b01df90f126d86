/* From starting the program to the map being on the screen, and the memory that it then takes. The argument
 * is the program. */
#include "tests/bench/bench.h"

#include <X11/Xlib.h>
#include <X11/Xutil.h>
#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>

#define RUNS 5
#define PATIENCE_SECONDS 20
/* Long enough for the odds to have filled all the memory that they may. */
#define OPEN_SECONDS 15

/* A line across the map, where nothing else in the window is green. */
static bool shows_grass(Display *display)
{
    XImage *image = XGetImage(display, DefaultRootWindow(display), 400, 400, 400, 1, AllPlanes, ZPixmap);
    bool green = false;
    for (int x = 0; x < image->width; x++) {
        const unsigned long pixel = XGetPixel(image, x, 0);
        green |= (pixel >> 8 & 0xff) > (pixel & 0xff) + 32 && (pixel >> 8 & 0xff) > (pixel >> 16 & 0xff);
    }
    XDestroyImage(image);
    return green;
}

static void wait_for_grass(Display *display, bool wanted)
{
    const double start = seconds_now();
    while (shows_grass(display) != wanted) {
        g_assert_cmpfloat(seconds_now() - start, <, PATIENCE_SECONDS);
        g_usleep(2000);
    }
}

static double launch(Display *display, char **arguments, gulong open_seconds, double *megabytes)
{
    GPid child = 0;
    wait_for_grass(display, false);
    const double start = seconds_now();
    g_assert_true(g_spawn_async(NULL, arguments, NULL, G_SPAWN_DO_NOT_REAP_CHILD, NULL, NULL, &child, NULL));
    wait_for_grass(display, true);
    const double seconds = seconds_now() - start;
    g_usleep(open_seconds * G_USEC_PER_SEC);
    struct rusage usage;
    kill(child, SIGTERM);
    g_assert_cmpint(wait4(child, NULL, 0, &usage), ==, child);
    *megabytes = (double)usage.ru_maxrss * 1024 / 1e6;
    return seconds;
}

int main(int argc, char **argv)
{
    g_assert_cmpint(argc, ==, 2);
    g_autofree char *folder = g_dir_make_tmp(NULL, NULL);
    g_autofree char *path = g_build_filename(folder, "crowded.xml", NULL);
    g_autofree char *xml = crowded_table(1);
    g_assert_true(g_file_set_contents(path, xml, -1, NULL));
    g_setenv("XDG_DATA_HOME", folder, TRUE);
    Display *display = XOpenDisplay(NULL);
    g_assert_nonnull(display);
    char *arguments[] = {argv[1], path, NULL};
    g_autoptr(GArray) times = g_array_new(FALSE, FALSE, sizeof(double));
    double megabytes = 0;
    for (int run = 1; run <= RUNS; run++) {
        const double seconds = launch(display, arguments, run == RUNS ? OPEN_SECONDS : 0, &megabytes);
        g_array_append_val(times, seconds);
    }
    XCloseDisplay(display);
    g_autofree char *recent = g_build_filename(folder, "recently-used.xbel", NULL);
    g_unlink(recent);
    g_unlink(path);
    g_rmdir(folder);
    report_at_most("Launch to the first frame of the crowded table, median", percentile(times, 0.5), 0.5,
                   "s");
    report_at_most("Peak memory with it open", megabytes, 150, "MB");
    return verdict();
}
