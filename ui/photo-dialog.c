/* Marking four corners on a photograph, so that it can be straightened into a map. */
#include "ui/new-table.h"
#include "ui/render/photo.h"

#include <glib/gi18n.h>

#define GRAB_PIXELS 14
#define LOUPE_PIXELS 70
#define LOUPE_ZOOM 5

typedef struct {
    cairo_surface_t *photo;
    cairo_surface_t *shrunk; /* to the area's size */
    BayView view;            /* its "inches" are the photo's pixels */
    BayVec corners[4];
    int n_corners, held;
    BayVec pointer, press;
    bool has_pointer;
    BayTableRows rows;
    GtkWidget *area, *straighten;
} Marking;

static void marking_free(gpointer data)
{
    Marking *marking = data;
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

/* The first side is yellow and the second blue, as the entries for their lengths say. */
static void paint_corners(cairo_t *cr, const Marking *marking, const BayView *view)
{
    for (int i = 0; i < marking->n_corners; i++) {
        const BayVec at = bay_view_to_pixels(view, marking->corners[i]);
        const BayVec next = bay_view_to_pixels(view, marking->corners[(i + 1) % 4]);
        if (i + 1 < marking->n_corners || marking->n_corners == 4) {
            cairo_move_to(cr, at.x, at.y);
            cairo_line_to(cr, next.x, next.y);
            stroke_twice(cr, i == 1 ? 0.3 : 1, i < 2 ? 0.85 : 1, i == 0 ? 0.1 : 1);
        }
        cairo_arc(cr, at.x, at.y, 8, 0, 2 * G_PI);
        stroke_twice(cr, 1, 1, 1);
    }
}

static void paint_loupe(cairo_t *cr, const Marking *marking)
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
    Marking *marking = data;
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

static void pointer_moved(Marking *marking, double x, double y)
{
    marking->pointer = bay_vec(x, y);
    marking->has_pointer = true;
    gtk_widget_queue_draw(marking->area);
}

static void pointer_left(Marking *marking)
{
    marking->has_pointer = false;
    gtk_widget_queue_draw(marking->area);
}

static void drag_began(Marking *marking, double x, double y)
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
    gtk_widget_set_sensitive(marking->straighten, marking->n_corners == 4);
    gtk_widget_queue_draw(marking->area);
}

/* A corner keeps pace with the pointer as the loupe shows it, so that it can be put between screen pixels. */
static void drag_updated(Marking *marking, double dx, double dy)
{
    if (marking->held != BAY_NONE)
        marking->corners[marking->held] =
            bay_along(marking->press, bay_vec(dx, dy), 1 / (marking->view.scale * LOUPE_ZOOM));
}

static void drag_ended(Marking *marking)
{
    marking->held = BAY_NONE;
}

static Marking *marking_of(gpointer dialog)
{
    return g_object_get_data(dialog, "bay-marking");
}

static void start_again(GtkWidget *dialog)
{
    marking_of(dialog)->n_corners = 0;
    gtk_widget_set_sensitive(marking_of(dialog)->straighten, FALSE);
    gtk_widget_queue_draw(marking_of(dialog)->area);
}

static void straighten(GtkWindow *dialog)
{
    const Marking *marking = marking_of(dialog);
    BayWindow *window = BAY_WINDOW(gtk_window_get_transient_for(dialog));
    g_autofree char *problem = NULL;
    BayVec size;
    BayBounds marked;
    if (!bay_table_rows_size(&marking->rows, &size))
        return;
    const BayPicture picture =
        bay_photo_straighten(marking->photo, marking->corners, size, &marked, &problem);
    if (problem != NULL) {
        gtk_label_set_text(GTK_LABEL(marking->rows.problem), problem);
        return;
    }
    BayScenario *scenario = bay_add_two_bases(bay_edit_blank(bay_table_rows_game(&marking->rows),
                                                             bay_table_rows_units(&marking->rows),
                                                             picture.covers.max.x, picture.covers.max.y));
    scenario->picture = picture;
    /* Until they are placed, the bases wait where they hide nothing. */
    scenario->teams[0].pose.at = bay_vec(marked.min.x, marked.max.y);
    scenario->teams[1].pose.at = marked.max;
    for (int i = 0; i < 2; i++)
        scenario->teams[i].pose = bay_pose_settle(scenario->teams[i].pose, scenario->units);
    gtk_window_destroy(dialog);
    BaySession *session = bay_window_begin(window, scenario, BAY_PAGE_MEASURE);
    bay_map_view_show(bay_window_get_map(window),
                      bay_bounds_grow(marked, fmax(1, 8 - fmin(size.x, size.y) / 2)));

    bay_session_mark_modified(session);
    bay_session_select_only(session, 0);
    bay_session_set_tool(session, BAY_TOOL_CORNERS);
    session->places_all = true;
}

static GtkWidget *make_area(Marking *marking)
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

void bay_window_open_photo(BayWindow *self, GFile *file)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *problem = NULL;
    g_autoptr(GBytes) data = bay_file_read(file, &error);
    cairo_surface_t *photo = data != NULL ? bay_photo_decode(data, &problem) : NULL;
    if (photo == NULL) {
        g_autofree char *name = g_file_get_parse_name(file);
        g_autofree char *text = g_strdup_printf("%s: %s", name, error != NULL ? error->message : problem);
        bay_window_show_error(self, _("This Photo Cannot Be Opened"), text);
        return;
    }
    GtkWidget *dialog = bay_dialog_new(_("Straighten the Photo"), 1180, 660);
    Marking *marking = g_new(Marking, 1);
    *marking = (Marking){photo, .view.scale = 1, .held = BAY_NONE};
    g_object_set_data_full(G_OBJECT(dialog), "bay-marking", marking, marking_free);
    marking->area = make_area(marking);
    marking->straighten = bay_button(_("Straighten"), "suggested-action", G_CALLBACK(straighten), dialog, 0);
    g_object_set(marking->straighten, "sensitive", FALSE, "name", "straighten", NULL);

    GtkWidget *side = bay_box(GTK_ORIENTATION_VERTICAL, 10, "dialog-page");
    g_object_set(side, "width-request", 310, "hexpand", FALSE, NULL);
    bay_append(side,
               bay_text(_("Click the four corners, in order, of any rectangle of known size that lies flat: "
                          "the table, a mat, a sheet of paper. Drag a corner to adjust it finely."),
                        "hint"));
    bay_append(side, bay_table_rows_new(&marking->rows, bay_window_get_game(self),
                                        (const char *[]){_("Yellow side"), _("Blue side")}));
    bay_append(side, marking->straighten);
    bay_append(side, bay_button(_("Mark Again"), NULL, G_CALLBACK(start_again), dialog, 0));
    bay_append(side, bay_text(_("The bigger the rectangle, the better. Distances are surest inside it, and "
                                "only what lies flat on the table comes out true."),
                              "aside"));
    GtkWidget *columns = bay_box(GTK_ORIENTATION_HORIZONTAL, 0, NULL);
    bay_append(columns, marking->area);
    bay_append(columns, side);
    bay_append(adw_window_get_content(ADW_WINDOW(dialog)), columns);
    g_object_set(dialog, "transient-for", self, "default-widget", marking->straighten, "focus-widget",
                 marking->rows.lengths[0], NULL);
    gtk_window_present(GTK_WINDOW(dialog));
}
