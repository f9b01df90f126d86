#include "ui/map-view.h"

#include "ui/canvas.h"

#include <glib/gi18n.h>

#define SCALE_MAX 600
#define FOLLOW_MARGIN 2
#define WHEEL_ZOOM 1.18

struct _BayMapView {
    GtkDrawingArea parent_instance;
    GtkWidget *controls; /* or NULL on a projector */
    BayView view;
    bool fitted, whole_table; /* fitted: the view follows the widget's size */
    bool has_subject;         /* which is fitted in place of the teams */
    bool borrowed;            /* the subject is just what another map shows */
    BayBounds subject;
    BayCanvas *canvas;

    BayVec pointer, pan_start;
    bool has_pointer, space_held, panning;
    double pinch_scale;
    bool has_rubber_band;
    BayBounds rubber_band;

    guint tick;
    int cursor;  /* at the last change */
    bool moving; /* in the last frame */
};

G_DEFINE_FINAL_TYPE(BayMapView, bay_map_view, GTK_TYPE_DRAWING_AREA)

static guint moved_signal;

static void view_changed(void *self)
{
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

const BayView *bay_map_view_get_view(const BayMapView *self)
{
    return &self->view;
}

static void fit(BayMapView *self, bool whole_table)
{
    const BayScenario *scenario = bay_session_scenario(bay_session_of(self));
    BayView *view = &self->view;
    const BayBounds teams = (self->controls != NULL ? bay_view_action : bay_view_close_up)(scenario);
    const BayBounds action = self->has_subject ? self->subject : teams;
    *view = bay_view_fit(whole_table ? bay_scenario_table(scenario) : action, MAX(view->width, 1),
                         MAX(view->height, 1));
    /* A sliver of bare floor at the sides is not worth the last of the margin round the teams. */
    const double covering = fmax(view->width / scenario->width, view->height / scenario->depth);
    if (!whole_table && self->controls != NULL && covering > view->scale && covering < view->scale * 1.15) {
        const BayVec middle = bay_view_to_table(view, bay_vec(view->width / 2.0, view->height / 2.0));
        view->origin = bay_along(view->origin, middle, view->scale - covering);
        view->scale = covering;
    }
    bay_view_keep_on_table(view, scenario);
    self->fitted = true;
    self->borrowed = false;
    self->whole_table = whole_table;
    view_changed(self);
}

void bay_map_view_fit(BayMapView *self, bool whole_table)
{
    self->has_subject = false;
    fit(self, whole_table);
    g_signal_emit(self, moved_signal, 0);
}

void bay_map_view_show(BayMapView *self, BayBounds ground)
{
    self->has_subject = true;
    self->subject = ground;
    fit(self, false);
    g_signal_emit(self, moved_signal, 0);
}

/* Some of the table always stays in sight. */
static void move_view(BayMapView *self, BayVec origin)
{
    const BayScenario *scenario = bay_session_scenario(bay_session_of(self));
    BayView *view = &self->view;
    view->origin.x = fmin(fmax(origin.x, 80 - scenario->width * view->scale), view->width - 80);
    view->origin.y = fmin(fmax(origin.y, 80 - scenario->depth * view->scale), view->height - 80);
    self->fitted = self->borrowed = false;
    view_changed(self);
    g_signal_emit(self, moved_signal, 0);
}

void bay_map_view_zoom(BayMapView *self, double factor)
{
    BayView *view = &self->view;
    const BayVec about = self->has_pointer ? self->pointer : bay_vec(view->width / 2.0, view->height / 2.0);
    const BayVec ground = bay_view_to_table(view, about);
    const double least = bay_view_fit(bay_scenario_table(bay_session_scenario(bay_session_of(self))),
                                      view->width, view->height)
                             .scale /
                         2;
    view->scale = fmax(fmin(view->scale * factor, SCALE_MAX), least);
    move_view(self, bay_along(about, ground, -view->scale));
}

bool bay_map_view_is_panning(const BayMapView *self)
{
    return self->space_held;
}

void bay_map_view_set_rubber_band(BayMapView *self, const BayBounds *band)
{
    self->has_rubber_band = band != NULL;
    if (band != NULL)
        self->rubber_band = *band;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

/* On a projector it is inside a magnifier. */
static double device_factor(GtkWidget *widget)
{
    graphene_matrix_t transform;
    const bool known =
        gtk_widget_compute_transform(widget, GTK_WIDGET(gtk_widget_get_root(widget)), &transform);
    return gtk_widget_get_scale_factor(widget) *
           (known ? (double)graphene_matrix_get_x_scale(&transform) : 1);
}

static void draw(GtkDrawingArea *area, cairo_t *cr, G_GNUC_UNUSED int width, G_GNUC_UNUSED int height,
                 G_GNUC_UNUSED gpointer data)
{
    BayMapView *self = BAY_MAP_VIEW(area);
    gboolean animate = TRUE;
    g_object_get(gtk_widget_get_settings(GTK_WIDGET(self)), "gtk-enable-animations", &animate, NULL);
    BayShowing showing;
    bay_session_showing(bay_session_of(self), &showing);
    showing.scene.rubber_band = self->has_rubber_band ? &self->rubber_band : NULL;
    showing.scene.progress = animate ? showing.scene.progress : 1;
    BayPath tape;
    showing.scene.stroke = bay_map_marker_stroke(self);
    g_autoptr(GArray) sketch = g_array_new(FALSE, FALSE, sizeof(BayVec));
    bay_map_sketch_show(self, self->has_pointer ? &self->pointer : NULL, &showing.scene, &tape, sketch);

    graphene_rect_t covered;
    if (self->controls != NULL && gtk_widget_compute_bounds(self->controls, GTK_WIDGET(self), &covered))
        self->view.covered =
            (BayBounds){{covered.origin.x, covered.origin.y},
                        {covered.origin.x + covered.size.width, covered.origin.y + covered.size.height}};
    cairo_set_source_surface(cr,
                             bay_canvas_paint(self->canvas, showing.scene, &self->view,
                                              device_factor(GTK_WIDGET(self)), showing.shaded),
                             0, 0);
    cairo_paint(cr);
}

static gboolean tick(GtkWidget *widget, GdkFrameClock *clock, G_GNUC_UNUSED gpointer data)
{
    BayMapView *self = BAY_MAP_VIEW(widget);
    BaySession *session = bay_session_of(self);
    if (session->progress < 1 || self->moving)
        gtk_widget_queue_draw(widget);
    self->moving = session->progress < 1;
    if (bay_session_tick_at(session, gdk_frame_clock_get_frame_time(clock)))
        return G_SOURCE_CONTINUE;
    self->tick = 0;
    return G_SOURCE_REMOVE;
}

static void keep_in_sight(const BayShape *base, BayBounds shown, BayBounds *wanted)
{
    if (!bay_bounds_hold(shown, bay_shape_bounds(base)))
        *wanted = bay_bounds_join(*wanted, bay_bounds_grow(bay_shape_bounds(base), FOLLOW_MARGIN));
}

/* Unless the user has taken charge of the view, it widens to keep moving teams, and a suggested move, in
 * sight and out from under the controls. */
static void follow_play(BayMapView *self)
{
    const BaySession *session = bay_session_of(self);
    const BayScenario *scenario = bay_session_scenario(session);
    const BayQuestion *question = bay_session_question(session);
    const int top = bay_session_at_start(session) ? 0 : (int)self->view.covered.max.y;
    BayBounds wanted = bay_view_ground(&self->view);
    wanted.min.y += top / self->view.scale;
    const BayBounds shown = bay_bounds_grow(wanted, BAY_TOLERANCE);
    for (int team = 0; team < scenario->n_teams; team++) {
        const BayShape base = bay_team_shape(scenario, session->picture, team);
        if (bay_on_table(session->picture, team))
            keep_in_sight(&base, shown, &wanted);
    }
    if (question != NULL && question->kind == BAY_ASK_MOVE) {
        const BayShape base =
            bay_shape_of_base(scenario->teams[question->prompt.team].is.base, question->suggested_move.pose);
        keep_in_sight(&base, shown, &wanted);
    }
    if (!bay_bounds_hold(shown, wanted)) {
        const BayView below = bay_view_fit(wanted, self->view.width, MAX(self->view.height - top, 1));
        self->view.scale = below.scale;
        self->view.origin = bay_add(below.origin, bay_vec(0, top));
        view_changed(self);
    }
}

static void show_borrowed(BayMapView *self)
{
    self->view = bay_view_fit(self->subject, MAX(self->view.width, 1), MAX(self->view.height, 1));
    view_changed(self);
}

void bay_map_view_copy(BayMapView *self, const BayMapView *leader)
{
    self->has_subject = leader->has_subject;
    self->subject = leader->fitted ? leader->subject : bay_view_ground(&leader->view);
    if (leader->fitted) {
        fit(self, leader->whole_table);
        follow_play(self);
        return;
    }
    self->fitted = false;
    self->borrowed = true;
    show_borrowed(self);
}

static void session_changed(GtkWidget *widget, guint what)
{
    BayMapView *self = BAY_MAP_VIEW(widget);
    const BaySession *session = bay_session_of(self);

    if ((what & BAY_CHANGED_TOOL) != 0)
        gtk_widget_set_cursor_from_name(widget, session->tool != BAY_TOOL_SELECT ? "crosshair" : NULL);
    if ((what & BAY_CHANGED_CURSOR) != 0 && self->fitted && self->view.width > 0 &&
        session->before_drag == NULL) {
        /* A projector closes in again when play goes back, so that the teams are always as large as may be.
         */
        if (self->controls == NULL && session->cursor < self->cursor)
            fit(self, self->whole_table);
        follow_play(self);
    }
    self->cursor = session->cursor;
    if (self->tick == 0 && (session->playing || session->progress < 1))
        self->tick = gtk_widget_add_tick_callback(widget, tick, NULL, NULL);
    gtk_widget_queue_draw(widget);
}

static void resize(GtkDrawingArea *area, int width, int height)
{
    BayMapView *self = BAY_MAP_VIEW(area);
    if (width == self->view.width && height == self->view.height)
        return;
    self->view.width = width;
    self->view.height = height;
    if (self->fitted) {
        fit(self, self->whole_table);
        follow_play(self);
    } else if (self->borrowed) {
        show_borrowed(self);
    }
    view_changed(self);
}

static void pointer_moved(BayMapView *self, double x, double y)
{
    self->pointer = bay_vec(x, y);
    self->has_pointer = true;
    if (bay_session_of(self)->tool != BAY_TOOL_SELECT)
        gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void pointer_left(BayMapView *self)
{
    self->has_pointer = false;
}

static gboolean scrolled(BayMapView *self, G_GNUC_UNUSED double dx, double dy,
                         GtkEventControllerScroll *controller)
{
    const bool wheel = gtk_event_controller_scroll_get_unit(controller) == GDK_SCROLL_UNIT_WHEEL;
    bay_map_view_zoom(self, pow(WHEEL_ZOOM, wheel ? -dy : -dy / 20));
    return TRUE;
}

static void pinch_began(BayMapView *self)
{
    self->pinch_scale = 1;
}

static void pinched(BayMapView *self, double scale, GtkGesture *gesture)
{
    self->has_pointer = gtk_gesture_get_bounding_box_center(gesture, &self->pointer.x, &self->pointer.y);
    bay_map_view_zoom(self, scale / self->pinch_scale);
    self->pinch_scale = scale;
}

static void pan_began(BayMapView *self, G_GNUC_UNUSED double x, G_GNUC_UNUSED double y,
                      GtkGestureSingle *gesture)
{
    self->panning = gtk_gesture_single_get_current_button(gesture) != GDK_BUTTON_PRIMARY || self->space_held;
    self->pan_start = self->view.origin;
}

static void panned(BayMapView *self, double dx, double dy)
{
    if (self->panning)
        move_view(self, bay_add(self->pan_start, bay_vec(dx, dy)));
}

static gboolean key_pressed(BayMapView *self, guint key, G_GNUC_UNUSED guint code, GdkModifierType modifiers)
{
    static const struct {
        guint key;
        BayVec pan;
    } arrows[] = {
        {GDK_KEY_Left, {60, 0}}, {GDK_KEY_Right, {-60, 0}}, {GDK_KEY_Up, {0, 60}}, {GDK_KEY_Down, {0, -60}}};
    const BaySession *session = bay_session_of(self);
    const bool steering = bay_session_can_move(session) || session->piece != BAY_NONE ||
                          session->tool == BAY_TOOL_ORDER || session->tool == BAY_TOOL_PAINT;
    for (size_t i = 0; i < G_N_ELEMENTS(arrows); i++) {
        if (key == arrows[i].key && ((modifiers & GDK_CONTROL_MASK) != 0 || !steering)) {
            move_view(self, bay_add(self->view.origin, arrows[i].pan));
            return TRUE;
        }
    }
    self->space_held |= key == GDK_KEY_space;
    return key == GDK_KEY_space;
}

static void key_released(BayMapView *self, guint key)
{
    self->space_held &= key != GDK_KEY_space;
}

static void focus_left(BayMapView *self)
{
    self->space_held = false;
}

static void add_controller(BayMapView *self, gpointer controller, const char *signal, GCallback callback,
                           const char *second_signal, GCallback second_callback)
{
    g_signal_connect_swapped(controller, signal, callback, self);
    if (second_signal != NULL)
        g_signal_connect_swapped(controller, second_signal, second_callback, self);
    gtk_widget_add_controller(GTK_WIDGET(self), controller);
}

BayMapView *bay_map_view_new(BaySession *session, GtkWidget *controls)
{
    BayMapView *self = g_object_new(BAY_TYPE_MAP_VIEW, "hexpand", TRUE, "vexpand", TRUE, "focusable", TRUE,
                                    "name", "map", NULL);
    g_set_object(&self->controls, controls);
    bay_set_accessible_name(GTK_WIDGET(self), _("Map"));
    bay_follow(GTK_WIDGET(self), session, session_changed);
    g_signal_connect_object(session, "odds", G_CALLBACK(view_changed), self, G_CONNECT_SWAPPED);
    bay_map_tool_attach(self);

    GtkGesture *pan = gtk_gesture_drag_new();
    gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(pan), 0);
    add_controller(self, pan, "drag-begin", G_CALLBACK(pan_began), "drag-update", G_CALLBACK(panned));
    add_controller(self, gtk_gesture_zoom_new(), "begin", G_CALLBACK(pinch_began), "scale-changed",
                   G_CALLBACK(pinched));
    add_controller(self, gtk_event_controller_motion_new(), "motion", G_CALLBACK(pointer_moved), "leave",
                   G_CALLBACK(pointer_left));
    add_controller(self, gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_VERTICAL), "scroll",
                   G_CALLBACK(scrolled), NULL, NULL);
    add_controller(self, gtk_event_controller_key_new(), "key-pressed", G_CALLBACK(key_pressed),
                   "key-released", G_CALLBACK(key_released));
    add_controller(self, gtk_event_controller_focus_new(), "leave", G_CALLBACK(focus_left), NULL, NULL);
    return self;
}

static void bay_map_view_finalize(GObject *object)
{
    BayMapView *self = BAY_MAP_VIEW(object);
    bay_canvas_free(self->canvas);
    g_clear_object(&self->controls);
    G_OBJECT_CLASS(bay_map_view_parent_class)->finalize(object);
}

static void bay_map_view_class_init(BayMapViewClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = bay_map_view_finalize;
    GTK_DRAWING_AREA_CLASS(klass)->resize = resize;
    moved_signal =
        g_signal_new("moved", BAY_TYPE_MAP_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void bay_map_view_init(BayMapView *self)
{
    self->canvas = bay_canvas_new(view_changed, self);
    self->fitted = true;
    self->view.scale = 1;
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self), draw, NULL, NULL);
    g_signal_connect(self, "notify::scale-factor", G_CALLBACK(view_changed), NULL);
}
