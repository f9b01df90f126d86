#include "ui/presenter.h"

#include "core/engine/words.h"
#include "ui/magnifier.h"
#include "ui/panels.h"

#include <glib/gi18n.h>

#define CAPTION_PIXELS 26
#define KEY_ZOOM 1.3

struct _BayPresenter {
    GtkWindow parent_instance;
    BayWindow *laptop;
    BayMapView *map; /* or NULL */
    AdwToastOverlay *toasts;
    AdwToast *toast;
    bool following;
};

G_DEFINE_FINAL_TYPE(BayPresenter, bay_presenter, GTK_TYPE_WINDOW)

BayMapView *bay_presenter_get_map(const BayPresenter *self)
{
    return self->map;
}

static void tell(BayPresenter *self, const char *text)
{
    bay_toast(self->toasts, &self->toast, text);
}

static void follow_laptop(BayPresenter *self)
{
    if (self->following && self->map != NULL)
        bay_map_view_copy(self->map, bay_window_get_map(self->laptop));
}

void bay_presenter_set_following(BayPresenter *self, bool following)
{
    self->following = following;
    follow_laptop(self);
}

static void draw_caption(GtkDrawingArea *area, cairo_t *cr, int width, int height,
                         G_GNUC_UNUSED gpointer data)
{
    g_auto(BayCaption) caption = bay_session_caption(bay_session_of(area));
    bay_paint_caption(cr, &caption, bay_vec(width, height), CAPTION_PIXELS);
}

static void show_caption(GtkWidget *area, guint what)
{
    if (what == BAY_CHANGED_PICTURE)
        return;
    g_auto(BayCaption) caption = bay_session_caption(bay_session_of(area));
    g_autofree char *words = bay_caption_words(&caption);
    bay_set_accessible_name(area, words);
    gtk_widget_queue_draw(area);
}

static void chosen(BaySession *session, GtkWidget *button)
{
    bay_session_choose(session, bay_number_of(button));
}

static void dice_entered(BaySession *session, GtkEditable *entry)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *typed = g_strdup(gtk_editable_get_text(entry));
    if (!bay_session_type_dice(session, typed, &error))
        bay_session_tell(session, error->message);
}

static void add_answer(GtkWidget *box, GtkWidget *button, const char *name)
{
    gtk_widget_set_focus_on_click(button, FALSE);
    bay_append(box, bay_named(button, name));
}

/* Whatever cannot be answered on the map. */
static void show_answers(GtkWidget *box, guint what)
{
    BaySession *session = bay_session_of(box);
    const BayQuestion *question = bay_session_quiz(session) == NULL ? bay_session_question(session) : NULL;
    if ((what & (BAY_CHANGED_CURSOR | BAY_CHANGED_LESSON)) == 0)
        return;
    GtkWidget *window = gtk_widget_get_ancestor(box, BAY_TYPE_PRESENTER);
    if (window != NULL && BAY_PRESENTER(window)->map != NULL)
        gtk_widget_grab_focus(GTK_WIDGET(BAY_PRESENTER(window)->map));
    bay_box_clear(box);
    if (bay_session_quiz(session) != NULL && session->quiz_phase == BAY_QUIZ_ASKED)
        add_answer(box, bay_button(_("Check"), NULL, G_CALLBACK(bay_session_mark_quiz), session, 0), "check");
    else if (bay_session_quiz(session) == NULL && question == NULL && !session->playing &&
             bay_session_at_fork(session))
        add_answer(box, bay_button(_("Or Else…"), NULL, G_CALLBACK(bay_session_take_other_line), session, 0),
                   "other-line");
    for (int choice = BAY_NONE; question != NULL && question->kind != BAY_ASK_ROLL && choice < BAY_TEAMS_MAX;
         choice++) {
        const bool offered = choice == BAY_NONE
                                 ? session->world->rules->questions[question->id].none != NULL
                                 : question->kind == BAY_ASK_WORD && bay_set_has(&question->options, choice);
        if (offered)
            add_answer(box,
                       bay_button(bay_choice_label(session->world, question->id, choice),
                                  choice == question->suggested ? "default-option" : NULL, G_CALLBACK(chosen),
                                  session, choice),
                       bay_choice_name(session->world, question->id, choice));
    }
    if (question != NULL && question->kind == BAY_ASK_ROLL) {
        GtkWidget *entry = g_object_new(GTK_TYPE_ENTRY, "placeholder-text", _("Your dice"), "width-chars", 8,
                                        "max-width-chars", 8, "name", "dice", NULL);
        g_signal_connect_object(entry, "activate", G_CALLBACK(dice_entered), session, G_CONNECT_SWAPPED);
        bay_append(box, entry);
        add_answer(box, bay_button(_("Roll"), NULL, G_CALLBACK(bay_session_step), session, 0), "roll");
        gtk_widget_set_visible(box, TRUE);
        gtk_widget_grab_focus(entry);
    }
    if (question != NULL && session->refused && session->refusal.overrulable)
        add_answer(box, bay_button(_("Allow It"), NULL, G_CALLBACK(bay_session_allow_anyway), session, 0),
                   "allow");
    gtk_widget_set_visible(box, gtk_widget_get_first_child(box) != NULL);
}

static GtkWidget *stage_new(BayPresenter *self, BaySession *session)
{
    self->map = bay_map_view_new(session, NULL);
    gtk_widget_set_has_tooltip(GTK_WIDGET(self->map), FALSE);
    self->toasts = g_object_new(ADW_TYPE_TOAST_OVERLAY, "child", self->map, NULL);
    GtkWidget *caption =
        g_object_new(GTK_TYPE_DRAWING_AREA, "content-height", BAY_PRESENTER_CAPTION, "hexpand", TRUE, "name",
                     "caption", "accessible-role", GTK_ACCESSIBLE_ROLE_LABEL, NULL);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(caption), draw_caption, NULL, NULL);
    bay_follow(caption, session, show_caption);
    GtkWidget *answers = bay_box(GTK_ORIENTATION_VERTICAL, 6, "answers");
    gtk_widget_set_valign(answers, GTK_ALIGN_CENTER);
    bay_follow(answers, session, show_answers);
    GtkWidget *words = bay_box(GTK_ORIENTATION_HORIZONTAL, 0, NULL);
    bay_append(words, caption);
    bay_append(words, answers);

    GtkWidget *stage = bay_box(GTK_ORIENTATION_VERTICAL, 0, NULL);
    bay_append(stage, GTK_WIDGET(self->toasts));
    bay_append(stage, words);
    bay_append(stage, bay_timeline_new(session));
    g_signal_connect_object(session, "message", G_CALLBACK(tell), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(bay_window_get_map(self->laptop), "moved", G_CALLBACK(follow_laptop), self,
                            G_CONNECT_SWAPPED);
    return stage;
}

static void leave_session(BayPresenter *self)
{
    g_autoptr(BaySession) session = self->map != NULL ? g_object_ref(bay_session_of(self->map)) : NULL;
    self->map = NULL;
    g_clear_weak_pointer(&self->toast);
    gtk_window_set_focus(GTK_WINDOW(self), NULL);
    gtk_window_set_child(GTK_WINDOW(self), NULL);
    if (session == NULL)
        return;
    g_signal_handlers_disconnect_by_data(session, self);
    bay_session_set_presenting(session, false);
}

void bay_presenter_update(BayPresenter *self)
{
    BaySession *session = bay_window_get_session(self->laptop);
    leave_session(self);
    GtkWidget *stage = session != NULL ? stage_new(self, session)
                                       : g_object_new(GTK_TYPE_LABEL, "label", "Bayonet", "css-classes",
                                                      (const char *[]){"title-1", NULL}, NULL);
    gtk_window_set_child(GTK_WINDOW(self),
                         bay_magnifier_new(stage, BAY_PRESENTER_WIDTH, BAY_PRESENTER_HEIGHT));
    if (session == NULL)
        return;
    follow_laptop(self);
    bay_session_set_presenting(session, true);
    if (gtk_window_get_focus(GTK_WINDOW(self)) == NULL)
        gtk_widget_grab_focus(GTK_WIDGET(self->map));
}

static GdkMonitor *choose_monitor(BayWindow *laptop, bool apart)
{
    GdkDisplay *display = gtk_widget_get_display(GTK_WIDGET(laptop));
    GdkMonitor *own = gdk_display_get_monitor_at_surface(display, gtk_native_get_surface(GTK_NATIVE(laptop)));
    GListModel *monitors = gdk_display_get_monitors(display);
    for (guint i = 0; i < g_list_model_get_n_items(monitors); i++) {
        g_autoptr(GdkMonitor) monitor = g_list_model_get_item(monitors, i);
        if (own == NULL ? !apart : (monitor != own) == apart)
            return monitor;
    }
    return NULL;
}

BayPresenter *bay_presenter_new(BayWindow *laptop, bool apart)
{
    BayPresenter *self = g_object_new(BAY_TYPE_PRESENTER, "title", _("Bayonet Presenter"), "default-width",
                                      1024, "default-height", 768, NULL);
    self->laptop = laptop;
    gtk_widget_add_css_class(GTK_WIDGET(self), "presenter");
    /* A dialog on the laptop must not stop it being closed. */
    g_autoptr(GtkWindowGroup) group = gtk_window_group_new();
    gtk_window_group_add_window(group, GTK_WINDOW(self));
    bay_presenter_update(self);
    GdkMonitor *monitor = choose_monitor(laptop, apart);
    if (monitor != NULL)
        gtk_window_fullscreen_on_monitor(GTK_WINDOW(self), monitor);
    if (self->map != NULL)
        tell(self, monitor != NULL ? _("Page Down steps, W asks “what if?”, and Escape leaves.")
                                   : _("Move this window to the projector, and press F11."));
    return self;
}

/* The keys that play are the laptop's, by the same names. */
static gboolean pass_on(GtkWidget *widget, GVariant *action, G_GNUC_UNUSED gpointer data)
{
    return gtk_widget_activate_action(GTK_WIDGET(BAY_PRESENTER(widget)->laptop),
                                      g_variant_get_string(action, NULL), NULL);
}

static void compare(BayPresenter *self)
{
    BaySession *session = bay_session_of(self->map);
    if (!bay_session_can_compare(session))
        return;
    GtkWidget *dialog = bay_compare_dialog_new(session);
    g_object_set(dialog, "transient-for", self, "destroy-with-parent", TRUE, NULL);
    gtk_window_present(GTK_WINDOW(dialog));
}

/* As for slides, unless the arrows have a team to move. */
static gboolean slide_key_pressed(BayPresenter *self, guint key, G_GNUC_UNUSED guint code,
                                  GdkModifierType modifiers)
{
    if (self->map == NULL || !gtk_widget_is_focus(GTK_WIDGET(self->map)) ||
        (modifiers & GDK_CONTROL_MASK) != 0)
        return FALSE;
    const bool is_arrow = key == GDK_KEY_Left || key == GDK_KEY_Right;
    if (key != GDK_KEY_space && (!is_arrow || bay_session_can_move(bay_session_of(self->map))))
        return FALSE;
    gtk_widget_activate_action(GTK_WIDGET(self->laptop), key == GDK_KEY_Left ? "win.step-back" : "win.step",
                               NULL);
    return TRUE;
}

static gboolean key_pressed(BayPresenter *self, guint key, G_GNUC_UNUSED guint code,
                            GdkModifierType modifiers)
{
    if (self->map != NULL && key == GDK_KEY_b && (modifiers & GDK_CONTROL_MASK) != 0)
        compare(self);
    else if (key == GDK_KEY_F11)
        g_object_set(self, "fullscreened", !gtk_window_is_fullscreen(GTK_WINDOW(self)), NULL);
    else if (self->map != NULL && (key == GDK_KEY_f || key == GDK_KEY_0))
        bay_map_view_fit(self->map, key == GDK_KEY_0);
    else if (self->map != NULL && (key == GDK_KEY_plus || key == GDK_KEY_equal || key == GDK_KEY_minus))
        bay_map_view_zoom(self->map, key == GDK_KEY_minus ? 1 / KEY_ZOOM : KEY_ZOOM);
    else
        return FALSE;
    return TRUE;
}

/* Escape leaves once there is nothing left for it to put down. A toast would otherwise take it. */
static gboolean escape_pressed(BayPresenter *self, guint key)
{
    BaySession *session = self->map != NULL ? bay_session_of(self->map) : NULL;
    if (key != GDK_KEY_Escape ||
        (session != NULL && (session->before_drag != NULL || session->tool != BAY_TOOL_SELECT)))
        return FALSE;
    if (session != NULL && session->reopened != BAY_NONE)
        bay_session_keep_line(session);
    else if (session != NULL && session->focus != BAY_NONE && bay_session_question(session) == NULL)
        bay_session_select_only(session, BAY_NONE);
    else
        gtk_window_close(GTK_WINDOW(self));
    return TRUE;
}

static void bay_presenter_dispose(GObject *object)
{
    leave_session(BAY_PRESENTER(object));
    G_OBJECT_CLASS(bay_presenter_parent_class)->dispose(object);
}

static void bay_presenter_class_init(BayPresenterClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = bay_presenter_dispose;
    bay_window_share_keys(GTK_WIDGET_CLASS(klass), pass_on);
}

static void bay_presenter_init(BayPresenter *self)
{
    GtkEventController *keys = gtk_event_controller_key_new();
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(key_pressed), self);
    gtk_widget_add_controller(GTK_WIDGET(self), keys);
    GtkEventController *escape = gtk_event_controller_key_new();
    gtk_event_controller_set_propagation_phase(escape, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(escape, "key-pressed", G_CALLBACK(escape_pressed), self);
    g_signal_connect_swapped(escape, "key-pressed", G_CALLBACK(slide_key_pressed), self);
    gtk_widget_add_controller(GTK_WIDGET(self), escape);
}
