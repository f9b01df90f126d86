#include "tests/gui/driver.h"

#include <string.h>

/* Only a hang gets this far. */
#define PATIENCE_SECONDS 60

static BayWindow *current;

static gboolean wake(G_GNUC_UNUSED gpointer data)
{
    return G_SOURCE_CONTINUE;
}

static bool spin_until(bool (*condition)(const void *data), const void *data)
{
    const gint64 deadline = g_get_monotonic_time() + (gint64)PATIENCE_SECONDS * G_USEC_PER_SEC;
    const guint waker = g_timeout_add(10, wake, NULL);
    while (!condition(data) && g_get_monotonic_time() < deadline)
        g_main_context_iteration(NULL, TRUE);
    g_source_remove(waker);
    return condition(data);
}

static bool is_zero(const void *counter)
{
    return *(const int *)counter == 0;
}

static gboolean count_down(G_GNUC_UNUSED GtkWidget *widget, G_GNUC_UNUSED GdkFrameClock *clock,
                           gpointer counter)
{
    return --*(int *)counter > 0;
}

/* Waits for the server to have sent all its events, and for a few frames to take them in. */
static void settle(void)
{
    int frames = 4;
    gdk_display_sync(gdk_display_get_default());
    gtk_widget_add_tick_callback(GTK_WIDGET(current), count_down, &frames, NULL);
    g_assert_true(spin_until(is_zero, &frames));
}

static void exited(GObject *process, GAsyncResult *result, gpointer running)
{
    g_assert_true(g_subprocess_wait_check_finish(G_SUBPROCESS(process), result, NULL));
    *(int *)running = 0;
}

static GSubprocess *start_xdotool(const char *arguments)
{
    g_autofree char *line = g_strconcat("xdotool ", arguments, NULL);
    g_auto(GStrv) argv = NULL;
    g_assert_true(g_shell_parse_argv(line, NULL, &argv, NULL));
    GSubprocess *process =
        g_subprocess_newv((const char *const *)argv, G_SUBPROCESS_FLAGS_STDOUT_SILENCE, NULL);
    g_assert_nonnull(process);
    return process;
}

void xdo(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *rest = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autoptr(GSubprocess) process = start_xdotool(rest);
    int running = 1;
    g_subprocess_wait_check_async(process, NULL, exited, &running);
    g_assert_true(spin_until(is_zero, &running));
    settle();
}

void xdo_at_once(const char *arguments)
{
    g_autoptr(GSubprocess) process = start_xdotool(arguments);
    g_assert_true(g_subprocess_wait_check(process, NULL, NULL));
    settle();
}

typedef struct {
    bool (*condition)(const BaySession *session);
    const BaySession *session;
} Wait;

static bool wait_is_over(const void *data)
{
    const Wait *wait = data;
    return wait->condition(wait->session);
}

void wait_for(bool (*condition)(const BaySession *session), const BaySession *session, const char *what)
{
    if (!spin_until(wait_is_over, &(Wait){condition, session}))
        g_error("%s never came true", what);
    settle();
}

BayWindow *driver_open(const char *path)
{
    current = bay_window_new(GTK_APPLICATION(g_application_get_default()));
    gtk_window_set_default_size(GTK_WINDOW(current), 1280, 720);
    g_autoptr(GFile) file =
        path != NULL ? g_file_new_for_path(g_test_get_filename(G_TEST_DIST, path, NULL)) : NULL;
    if (file != NULL)
        bay_window_open(current, file);
    else
        bay_window_show_start(current);
    gtk_window_present(GTK_WINDOW(current));
    settle();
    /* There is no window manager to hand over the keyboard. */
    xdo("mousemove 0 0 search --sync --onlyvisible --class %s windowfocus --sync", g_get_prgname());
    return current;
}

void driver_close(BayWindow *window)
{
    gtk_window_destroy(GTK_WINDOW(window));
    gdk_display_sync(gdk_display_get_default());
    current = NULL;
}

static GtkWidget *find(GtkWidget *root, const char *name, const char *pattern)
{
    g_autoptr(GPtrArray) queue = g_ptr_array_new();
    g_ptr_array_add(queue, root);
    for (guint i = 0; i < queue->len; i++) {
        GtkWidget *widget = queue->pdata[i];
        if (!gtk_widget_get_mapped(widget))
            continue;
        if (name != NULL ? strcmp(gtk_widget_get_name(widget), name) == 0
                         : GTK_IS_LABEL(widget) &&
                               g_pattern_match_simple(pattern, gtk_label_get_text(GTK_LABEL(widget))))
            return widget;
        for (GtkWidget *child = gtk_widget_get_first_child(widget); child != NULL;
             child = gtk_widget_get_next_sibling(child))
            g_ptr_array_add(queue, child);
    }
    return NULL;
}

GtkWidget *find_named(gpointer root, const char *name)
{
    return find(root, name, NULL);
}

GtkWidget *find_label(gpointer root, const char *pattern)
{
    return find(root, NULL, pattern);
}

/* With no window manager the window is at the screen's corner, and a popover is placed relative to it. */
static void point_into(GtkWidget *widget, BayVec point)
{
    GtkNative *native = gtk_widget_get_native(widget);
    GdkSurface *surface = gtk_native_get_surface(native);
    graphene_point_t inside;
    BayVec at;
    g_assert_true(gtk_widget_compute_point(widget, GTK_WIDGET(native),
                                           &GRAPHENE_POINT_INIT((float)point.x, (float)point.y), &inside));
    gtk_native_get_surface_transform(native, &at.x, &at.y);
    if (GDK_IS_POPUP(surface))
        at = bay_add(at, bay_vec(gdk_popup_get_position_x(GDK_POPUP(surface)),
                                 gdk_popup_get_position_y(GDK_POPUP(surface))));
    /* After a popover has closed, GTK needs more than one motion to find what the pointer is over. */
    xdo("mousemove %ld %ld sleep 0.03 mousemove_relative 1 0", lround(at.x + inside.x) - 1,
        lround(at.y + inside.y));
}

static bool has_first_odds(const BaySession *session)
{
    return session == NULL || session->outlook == NULL || !session->outlook->wanted ||
           session->outlook->shown != NULL;
}

void click_widget(GtkWidget *widget)
{
    g_assert_nonnull(widget);
    /* The odds make room for themselves when they arrive, which would move the widget from under the pointer.
     */
    if (!has_first_odds(bay_window_get_session(current)))
        wait_until(has_first_odds, bay_window_get_session(current));
    /* Nor is that all that moves: it is aimed at until it has kept still. */
    g_autoptr(GtkWidget) held = g_object_ref(widget);
    graphene_rect_t before = {0};
    graphene_rect_t now = {0};
    while (gtk_widget_get_native(held) != NULL &&
           gtk_widget_compute_bounds(held, GTK_WIDGET(gtk_widget_get_native(held)), &now) &&
           !graphene_rect_equal(&before, &now)) {
        before = now;
        point_into(held, bay_vec(gtk_widget_get_width(held) / 2.0, gtk_widget_get_height(held) / 2.0));
    }
    xdo_at_once("click 1");
}

static bool is_laid_out(const void *data)
{
    GtkWidget *const *popover = data;
    return gtk_widget_get_mapped(*popover) && gtk_widget_get_width(*popover) > 0;
}

void open_menu(GtkWidget *button)
{
    click_widget(button);
    GtkWidget *popover = GTK_WIDGET(gtk_menu_button_get_popover(GTK_MENU_BUTTON(button)));
    g_assert_true(spin_until(is_laid_out, &popover));
    settle();
}

void close_menu(GtkWidget *button)
{
    gtk_menu_button_popdown(GTK_MENU_BUTTON(button));
    settle();
    /* GTK takes a motion to find the pointer again, and on a busy machine merges those of the next click. */
    point_into(button, bay_vec(2, 2));
}

void point_on(BayMapView *map, BayVec point)
{
    point_into(GTK_WIDGET(map), bay_view_to_pixels(bay_map_view_get_view(map), point));
}

void point_at(BayWindow *window, double x, double y)
{
    point_on(bay_window_get_map(window), bay_vec(x, y));
}

void click_at(BayWindow *window, double x, double y)
{
    point_at(window, x, y);
    xdo_at_once("click 1");
}

void hold(BayWindow *window, BayVec from, BayVec to)
{
    point_at(window, from.x, from.y);
    xdo("mousedown 1");
    point_at(window, (from.x + to.x) / 2, (from.y + to.y) / 2);
    point_at(window, to.x, to.y);
}

void drag(BayWindow *window, BayVec from, BayVec to)
{
    hold(window, from, to);
    xdo_at_once("mouseup 1");
}

GtkWindow *last_opened(void)
{
    GListModel *windows = gtk_window_get_toplevels();
    return g_list_model_get_item(windows, g_list_model_get_n_items(windows) - 1);
}

GtkWindow *focus_last_opened(void)
{
    xdo("sleep 0.4");
    GtkWindow *opened = last_opened();
    xdo("search --sync --onlyvisible --name '^%s$' windowfocus --sync", gtk_window_get_title(opened));
    return opened;
}
