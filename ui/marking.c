#include "ui/marking.h"

#include <glib/gi18n.h>

#define GRAB_PIXELS 14
#define LOUPE_PIXELS 70
#define LOUPE_ZOOM 5

static void marking_free(gpointer data)
{
    BayMarking *marking = data;
    cairo_surface_destroy(marking->photo);
    g_clear_pointer(&marking->shrunk, cairo_surface_destroy);
    g_free(marking);
}

static void paint_photo(cairo_t *cr, cairo_surface_t *photo, const BayView *view)
{
    cairo_save(cr);
    cairo_set_source_rgb(cr, 0.2, 0.2, 0.2);
    cairo_paint(cr);
    cairo_translate(cr, view->origin.x, view->origin.y);
    cairo_scale(cr, view->scale, view->scale);
    cairo_set_source_surface(cr, photo, 0, 0);
    cairo_paint(cr);
    cairo_restore(cr);
}

static void stroke_twice(cairo_t *cr, double red, double green, double blue)
{
    cairo_set_source_rgba(cr, 0, 0, 0, 0.6);
    cairo_set_line_width(cr, 3);
    cairo_stroke_preserve(cr);
    cairo_set_source_rgb(cr, red, green, blue);
    cairo_set_line_width(cr, 1.4);
    cairo_stroke(cr);
}

static void paint_number(cairo_t *cr, BayVec at, int number)
{
    cairo_arc(cr, at.x, at.y, 10, 0, 2 * G_PI);
    cairo_set_source_rgb(cr, 1, 0.85, 0.1);
    cairo_fill(cr);
    cairo_set_source_rgb(cr, 0, 0, 0);
    cairo_set_font_size(cr, 15);
    cairo_move_to(cr, at.x - 4.5, at.y + 5.5);
    cairo_show_text(cr, bay_format_number(number).text);
    cairo_new_path(cr);
}

/* The first side is yellow and the second blue, as the entries for their lengths say. */
static void paint_corners(cairo_t *cr, const BayMarking *marking, const BayView *view)
{
    for (int i = 0; i < marking->n_corners; i++) {
        const BayVec at = bay_view_to_pixels(view, marking->corners[i]);
        const BayVec next = bay_view_to_pixels(view, marking->corners[(i + 1) % 4]);
        if (marking->joined && (i + 1 < marking->n_corners || marking->n_corners == 4)) {
            cairo_move_to(cr, at.x, at.y);
            cairo_line_to(cr, next.x, next.y);
            stroke_twice(cr, i == 1 ? 0.3 : 1, i < 2 ? 0.85 : 1, i == 0 ? 0.1 : 1);
        }
        cairo_arc(cr, at.x, at.y, 8, 0, 2 * G_PI);
        stroke_twice(cr, 1, 1, 1);
        if (!marking->joined)
            paint_number(cr, bay_add(at, bay_vec(18, -14)), i + 1);
    }
}

static void paint_loupe(cairo_t *cr, const BayMarking *marking)
{
    const BayVec spot = marking->held != BAY_NONE ? marking->corners[marking->held]
                                                  : bay_view_to_table(&marking->view, marking->pointer);
    const double margin = LOUPE_PIXELS + 10;
    const bool in_the_way = marking->pointer.x < 3 * margin && marking->pointer.y < 3 * margin;
    const BayVec centre = {in_the_way ? marking->view.width - margin : margin, margin};
    const double scale = marking->view.scale * LOUPE_ZOOM;
    const BayView close = {bay_along(centre, spot, -scale), scale};
    cairo_arc(cr, centre.x, centre.y, LOUPE_PIXELS, 0, 2 * G_PI);
    cairo_clip(cr);
    paint_photo(cr, marking->photo, &close);
    cairo_arc(cr, centre.x, centre.y, LOUPE_PIXELS - 1, 0, 2 * G_PI);
    for (int arm = 0; arm < 4; arm++) {
        const BayVec out = bay_polar(arm * G_PI_2);
        cairo_move_to(cr, centre.x + 4 * out.x, centre.y + 4 * out.y);
        cairo_rel_line_to(cr, 16 * out.x, 16 * out.y);
    }
    stroke_twice(cr, 1, 1, 1);
}

static void draw(G_GNUC_UNUSED GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    BayMarking *marking = data;
    if (marking->shrunk == NULL || marking->view.width != width || marking->view.height != height) {
        const BayBounds whole = {
            {0, 0},
            {cairo_image_surface_get_width(marking->photo), cairo_image_surface_get_height(marking->photo)}};
        marking->view = bay_view_fit(whole, width, height);
        g_clear_pointer(&marking->shrunk, cairo_surface_destroy);
        marking->shrunk = cairo_image_surface_create(CAIRO_FORMAT_RGB24, width, height);
        cairo_t *cache = cairo_create(marking->shrunk);
        paint_photo(cache, marking->photo, &marking->view);
        cairo_destroy(cache);
    }
    cairo_set_source_surface(cr, marking->shrunk, 0, 0);
    cairo_paint(cr);
    paint_corners(cr, marking, &marking->view);
    if (marking->has_pointer)
        paint_loupe(cr, marking);
}

static void pointer_moved(BayMarking *marking, double x, double y)
{
    marking->pointer = bay_vec(x, y);
    marking->has_pointer = true;
    gtk_widget_queue_draw(marking->area);
}

static void pointer_left(BayMarking *marking)
{
    marking->has_pointer = false;
    gtk_widget_queue_draw(marking->area);
}

static void drag_began(BayMarking *marking, double x, double y)
{
    marking->held = BAY_NONE;
    for (int i = 0; i < marking->n_corners; i++) {
        if (bay_distance(bay_view_to_pixels(&marking->view, marking->corners[i]), bay_vec(x, y)) <=
            GRAB_PIXELS)
            marking->held = i;
    }
    if (marking->held == BAY_NONE && marking->n_corners < 4) {
        marking->held = marking->n_corners++;
        marking->corners[marking->held] = bay_view_to_table(&marking->view, bay_vec(x, y));
    }
    if (marking->held != BAY_NONE)
        marking->press = marking->corners[marking->held];
    marking->changed(marking->data);
    gtk_widget_queue_draw(marking->area);
}

/* A corner keeps pace with the pointer as the loupe shows it, so that it can be put between screen pixels. */
static void drag_updated(BayMarking *marking, double dx, double dy)
{
    if (marking->held != BAY_NONE)
        marking->corners[marking->held] =
            bay_along(marking->press, bay_vec(dx, dy), 1 / (marking->view.scale * LOUPE_ZOOM));
}

static void drag_ended(BayMarking *marking)
{
    marking->held = BAY_NONE;
}

static GtkWidget *make_area(BayMarking *marking)
{
    GtkWidget *area =
        g_object_new(GTK_TYPE_DRAWING_AREA, "hexpand", TRUE, "vexpand", TRUE, "name", "photo", NULL);
    GtkGesture *drag = gtk_gesture_drag_new();
    GtkEventController *motion = gtk_event_controller_motion_new();
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(area), draw, marking, NULL);
    gtk_widget_set_cursor_from_name(area, "crosshair");
    bay_set_accessible_name(area, _("Photo"));
    g_signal_connect_swapped(drag, "drag-begin", G_CALLBACK(drag_began), marking);
    g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(drag_updated), marking);
    g_signal_connect_swapped(drag, "drag-end", G_CALLBACK(drag_ended), marking);
    g_signal_connect_swapped(motion, "motion", G_CALLBACK(pointer_moved), marking);
    g_signal_connect_swapped(motion, "leave", G_CALLBACK(pointer_left), marking);
    gtk_widget_add_controller(area, GTK_EVENT_CONTROLLER(drag));
    gtk_widget_add_controller(area, motion);
    return area;
}

BayMarking *bay_marking_new(cairo_surface_t *photo, bool joined, void (*changed)(void *data), void *data)
{
    BayMarking *marking = g_new(BayMarking, 1);
    *marking = (BayMarking){photo,        .joined = joined, .changed = changed,
                            .data = data, .view.scale = 1,  .held = BAY_NONE};
    marking->area = make_area(marking);
    g_object_set_data_full(G_OBJECT(marking->area), "bay-marking", marking, marking_free);
    return marking;
}

void bay_marking_clear(BayMarking *marking)
{
    marking->n_corners = 0;
    marking->changed(marking->data);
    gtk_widget_queue_draw(marking->area);
}
