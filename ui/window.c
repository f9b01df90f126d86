/* The window: it holds the start page, or one session's map and panels. */
#include "ui/window.h"

#include "core/rules/registry.h"
#include "ui/panels.h"
#include "ui/preferences.h"
#include "ui/presenter.h"
#include "ui/recovery.h"
#include "ui/start-page.h"

#include <glib/gi18n.h>

struct _BayWindow {
    AdwApplicationWindow parent_instance;
    BaySession *session;
    BayMapView *map;

    AdwToastOverlay *toasts;
    AdwToast *toast;
    AdwWindowTitle *title;
    GtkStack *pages;
    GtkButton *play;
    GtkWidget *table_buttons, *share_buttons;
    GtkMenuButton *present;
    GtkCheckButton *following;
    BayPresenter *presenter; /* or NULL */
    GtkScrolledWindow *measures;
    BayRecovery *recovery;
    AdwBin *start, *forces, *map_slot, *page_bar, *editor, *tools, *odds, *orders, *verdict, *log, *question,
        *timeline, *settings, *lesson, *tool_hint;
    const BayGame *game; /* or NULL */
};

G_DEFINE_FINAL_TYPE(BayWindow, bay_window, ADW_TYPE_APPLICATION_WINDOW)

BaySession *bay_window_get_session(const BayWindow *self)
{
    return self->session;
}

const BayGame *bay_window_get_game(const BayWindow *self)
{
    g_auto(GStrv) ids = bay_registry_ids();
    return self->game != NULL ? self->game : bay_registry_find(ids[0])->game;
}

BayMapView *bay_window_get_map(const BayWindow *self)
{
    return self->map;
}

bool bay_window_has_recovery_copy(const BayWindow *self)
{
    return self->recovery != NULL && bay_recovery_has_copy(self->recovery);
}

void bay_window_show_facts(BayWindow *self)
{
    bay_forces_panel_show_facts(adw_bin_get_child(self->forces));
}

void bay_window_toast(BayWindow *self, const char *text)
{
    bay_toast(self->toasts, &self->toast, text);
}

GtkWindow *bay_window_get_presenter(const BayWindow *self)
{
    return GTK_WINDOW(self->presenter);
}

static void following_changed(BayWindow *self)
{
    if (self->presenter != NULL)
        bay_presenter_set_following(self->presenter, gtk_check_button_get_active(self->following));
}

static gboolean stop_presenting(BayWindow *self)
{
    if (self->presenter != NULL)
        gtk_window_destroy(GTK_WINDOW(g_steal_pointer(&self->presenter)));
    return TRUE;
}

void bay_window_present(BayWindow *self, bool apart)
{
    gtk_menu_button_popdown(self->present);
    gtk_widget_grab_focus(GTK_WIDGET(self->map));
    stop_presenting(self);
    self->presenter = bay_presenter_new(self, apart);
    g_signal_connect_swapped(self->presenter, "close-request", G_CALLBACK(stop_presenting), self);
    following_changed(self);
    gtk_window_present(GTK_WINDOW(self->presenter));
}

/* While presenting, a clicker's keys step even if a list or an entry has the keyboard. */
static gboolean clicker_pressed(BayWindow *self, guint key)
{
    if (self->presenter == NULL || (key != GDK_KEY_Page_Down && key != GDK_KEY_Page_Up))
        return FALSE;
    gtk_widget_activate_action(GTK_WIDGET(self), key == GDK_KEY_Page_Down ? "win.step" : "win.step-back",
                               NULL);
    return TRUE;
}

static void set_title(BayWindow *self, const char *title, const char *subtitle)
{
    gtk_window_set_title(GTK_WINDOW(self), title);
    adw_window_title_set_title(self->title, title);
    adw_window_title_set_subtitle(self->title, subtitle);
}

static const char *play_label(const BaySession *session)
{
    if (session->playing && bay_session_question(session) == NULL)
        return _("Pause");
    if (bay_session_at_start(session))
        return _("Assault!");
    return bay_session_at_end(session) ? _("Roll Again") : _("Play");
}

/* Left to itself, the scroller would ask for the height of its text wrapped at a word to a line. */
static void fit_measures(BayWindow *self)
{
    GtkWidget *scroller = GTK_WIDGET(self->measures);
    int width = 0;
    int height = -1;
    gtk_widget_get_size_request(gtk_widget_get_parent(scroller), &width, NULL);
    if (gtk_scrolled_window_get_propagate_natural_height(self->measures))
        gtk_widget_measure(gtk_widget_get_parent(GTK_WIDGET(self->odds)), GTK_ORIENTATION_VERTICAL,
                           MAX(width, gtk_widget_get_width(scroller)), NULL, &height, NULL, NULL);
    gtk_scrolled_window_set_max_content_height(self->measures, height);
}

static void session_changed(BayWindow *self, guint what)
{
    const BaySession *session = self->session;
    const BayScenario *scenario = bay_session_scenario(session);
    if (what == BAY_CHANGED_PICTURE) {
        fit_measures(self);
        return;
    }
    g_autofree char *name = session->file != NULL ? g_file_get_basename(session->file) : NULL;
    g_autofree char *shown = name != NULL ? g_filename_display_name(name) : g_strdup(_("Untitled"));
    g_autofree char *title = g_strconcat(bay_session_is_modified(session) ? "• " : "",
                                         scenario->title != NULL ? scenario->title : shown, NULL);
    const BayGame *game = scenario->game;
    const char *rule =
        game->comparison != NULL
            ? _(game->options[game->compared].words[(int)scenario->options[game->compared].number].label)
            : NULL;
    g_autofree char *subtitle = g_strjoin(" · ", _(game->name), rule, NULL);
    set_title(self, title, subtitle);
    gtk_button_set_label(self->play, play_label(session));

    /* In the starting position the measures have the whole column; in play the log takes what they leave. */
    const bool on_play = session->page == BAY_PAGE_PLAY;
    const bool logging = on_play && !bay_session_at_start(session);
    gtk_widget_set_vexpand(GTK_WIDGET(self->measures), !logging);
    gtk_widget_set_visible(GTK_WIDGET(self->log), logging);
    gtk_widget_set_visible(GTK_WIDGET(self->question), on_play || session->page == BAY_PAGE_LESSON);
    gtk_widget_set_visible(GTK_WIDGET(self->lesson), session->page == BAY_PAGE_LESSON);
    gtk_widget_set_visible(GTK_WIDGET(self->verdict),
                           session->page != BAY_PAGE_LESSON && bay_session_quiz(session) == NULL);
    gtk_widget_set_visible(GTK_WIDGET(self->orders), on_play && !logging);
    gtk_widget_set_visible(GTK_WIDGET(self->editor), session->page == BAY_PAGE_EDIT);
    gtk_widget_set_visible(GTK_WIDGET(self->tools), session->page == BAY_PAGE_MEASURE);
    gtk_widget_set_visible(GTK_WIDGET(self->odds), session->outlook->wanted);

    gtk_widget_set_visible(GTK_WIDGET(self->measures),
                           !logging || session->outlook->wanted ||
                               gtk_widget_get_visible(adw_bin_get_child(self->verdict)));
    gtk_scrolled_window_set_propagate_natural_height(self->measures, logging);
    /* A verdict must not be pushed out of sight by the orders. */
    GtkWidget *column = gtk_widget_get_parent(GTK_WIDGET(self->orders));
    gtk_box_reorder_child_after(GTK_BOX(column), GTK_WIDGET(self->orders),
                                session->focus != BAY_NONE && session->tool != BAY_TOOL_ORDER
                                    ? GTK_WIDGET(self->verdict)
                                    : GTK_WIDGET(self->odds));
    fit_measures(self);
    bay_window_update_actions(self);
}

static void close_session(BayWindow *self)
{
    AdwBin *const slots[] = {self->start,  self->forces,   self->map_slot, self->orders,   self->verdict,
                             self->log,    self->question, self->timeline, self->settings, self->page_bar,
                             self->editor, self->tools,    self->odds,     self->lesson,   self->tool_hint};
    if (self->session != NULL) {
        g_signal_handlers_disconnect_by_data(self->session, self);
        bay_remember_view(self->session);
    }
    gtk_window_set_focus(GTK_WINDOW(self), NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(slots); i++)
        adw_bin_set_child(slots[i], NULL);
    self->map = NULL;
    g_clear_pointer(&self->recovery, bay_recovery_free);
    g_clear_object(&self->session);
}

void bay_window_show_start(BayWindow *self)
{
    close_session(self);
    adw_bin_set_child(self->start, bay_start_page_new(bay_window_get_game(self), &self->game));
    gtk_stack_set_visible_child_name(self->pages, "start");
    gtk_widget_set_visible(self->table_buttons, FALSE);
    gtk_widget_set_visible(self->share_buttons, FALSE);
    if (self->presenter != NULL)
        bay_presenter_update(self->presenter);
    set_title(self, "Bayonet", "");
    bay_window_update_actions(self);
}

static gboolean start_odds_after_first_frame(GtkWidget *map, G_GNUC_UNUSED GdkFrameClock *clock,
                                             gpointer frames)
{
    if ((*(int *)frames)++ == 0)
        return G_SOURCE_CONTINUE;
    bay_session_watch_odds(bay_session_of(map), false);
    return G_SOURCE_REMOVE;
}

void bay_window_show_session(BayWindow *self, BaySession *session)
{
    self->game = bay_session_scenario(session)->game;
    close_session(self);
    self->session = session;
    bay_recall_view(session);
    self->recovery = bay_recovery_new(session);
    bay_session_watch_odds(session, true);
    GtkWidget *bar = bay_overlay_bar_new(session);
    self->map = bay_map_view_new(session, bar);
    gtk_widget_add_tick_callback(GTK_WIDGET(self->map), start_odds_after_first_frame, g_new0(int, 1), g_free);
    GtkWidget *overlay = g_object_new(GTK_TYPE_OVERLAY, "child", self->map, NULL);
    gtk_overlay_add_overlay(GTK_OVERLAY(overlay), bar);
    const bool hexes = bay_is_hex_game(self->game);
    if (hexes)
        bay_add_order_bar(GTK_OVERLAY(overlay), session);
    adw_bin_set_child(self->map_slot, overlay);
    adw_bin_set_child(self->forces, bay_forces_panel_new(session));
    adw_bin_set_child(self->page_bar, bay_page_bar_new(session));
    adw_bin_set_child(self->tool_hint, bay_tool_hint_new(session));
    adw_bin_set_child(self->editor, bay_edit_panel_new(session));
    adw_bin_set_child(self->tools, bay_measure_panel_new(session));
    adw_bin_set_child(self->lesson, bay_lesson_panel_new(session));
    adw_bin_set_child(self->odds, bay_odds_panel_new(session));
    adw_bin_set_child(self->orders, (hexes ? bay_hex_orders_panel_new : bay_orders_panel_new)(session));
    adw_bin_set_child(self->verdict, bay_verdict_panel_new(session));
    adw_bin_set_child(self->log, bay_log_panel_new(session));
    adw_bin_set_child(self->question, bay_question_panel_new(session));
    adw_bin_set_child(self->timeline, bay_timeline_new(session));
    adw_bin_set_child(self->settings, bay_play_settings_new(session));

    g_signal_connect_object(session, "changed", G_CALLBACK(session_changed), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(session, "odds", G_CALLBACK(fit_measures), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(session, "message", G_CALLBACK(bay_window_toast), self, G_CONNECT_SWAPPED);
    gtk_stack_set_visible_child_name(self->pages, "table");
    gtk_widget_set_visible(self->table_buttons, TRUE);
    gtk_widget_set_visible(self->share_buttons, TRUE);
    if (self->presenter != NULL)
        bay_presenter_update(self->presenter);
    session_changed(self, BAY_CHANGED_ALL);
    gtk_widget_grab_focus(GTK_WIDGET(self->map));
}

void bay_window_open(BayWindow *self, GFile *file)
{
    g_autofree char *base = g_file_get_basename(file);
    g_autofree char *name = g_filename_display_name(base != NULL ? base : "");
    g_autoptr(GError) error = NULL;
    g_auto(BayFile) contents = {0};
    if (!bay_file_load(file, name, &contents, &error)) {
        if (self->session == NULL)
            bay_window_show_start(self);
        bay_window_show_error(self, _("This File Cannot Be Opened"), error->message);
        return;
    }
    /* A bundled scenario has nowhere of its own to be saved. */
    const bool bundled = g_file_has_uri_scheme(file, "resource");
    const bool played = contents.history != NULL;
    BaySession *session = bay_session_new(&contents, bundled ? NULL : file);
    if (bundled && played)
        bay_session_retell(session);
    bay_window_show_session(self, session);
    if (!bundled)
        bay_window_remember(file);
}

BayWindow *bay_window_new(GtkApplication *application)
{
    return g_object_new(BAY_TYPE_WINDOW, "application", application, NULL);
}

static void remember(BayWindow *self)
{
    bay_remember_window(GTK_WINDOW(self));
    bay_prefer_game(bay_window_get_game(self));
    if (self->session != NULL)
        bay_remember_view(self->session);
}

static void bay_window_dispose(GObject *object)
{
    BayWindow *self = BAY_WINDOW(object);
    stop_presenting(self);
    if (self->session != NULL)
        close_session(self);
    g_clear_weak_pointer(&self->toast);
    G_OBJECT_CLASS(bay_window_parent_class)->dispose(object);
}

static void bay_window_class_init(BayWindowClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->dispose = bay_window_dispose;
    gtk_widget_class_set_template_from_resource(widget_class, "/app/bayonet/Bayonet/ui/window.ui");
    gtk_widget_class_bind_template_child(widget_class, BayWindow, toasts);
    gtk_widget_class_bind_template_child(widget_class, BayWindow, title);
    gtk_widget_class_bind_template_child(widget_class, BayWindow, pages);
    gtk_widget_class_bind_template_child(widget_class, BayWindow, play);
    gtk_widget_class_bind_template_child(widget_class, BayWindow, table_buttons);
    gtk_widget_class_bind_template_child(widget_class, BayWindow, measures);
    gtk_widget_class_bind_template_child(widget_class, BayWindow, start);
    gtk_widget_class_bind_template_child(widget_class, BayWindow, forces);
    gtk_widget_class_bind_template_child(widget_class, BayWindow, map_slot);
    gtk_widget_class_bind_template_child(widget_class, BayWindow, page_bar);
    gtk_widget_class_bind_template_child(widget_class, BayWindow, editor);
    gtk_widget_class_bind_template_child(widget_class, BayWindow, tools);
    gtk_widget_class_bind_template_child(widget_class, BayWindow, odds);
    gtk_widget_class_bind_template_child(widget_class, BayWindow, orders);
    gtk_widget_class_bind_template_child(widget_class, BayWindow, verdict);
    gtk_widget_class_bind_template_child(widget_class, BayWindow, log);
    gtk_widget_class_bind_template_child(widget_class, BayWindow, question);
    gtk_widget_class_bind_template_child(widget_class, BayWindow, timeline);
    gtk_widget_class_bind_template_child(widget_class, BayWindow, settings);
    gtk_widget_class_bind_template_child(widget_class, BayWindow, lesson);
    gtk_widget_class_bind_template_child(widget_class, BayWindow, tool_hint);
    gtk_widget_class_bind_template_child(widget_class, BayWindow, share_buttons);
    gtk_widget_class_bind_template_child(widget_class, BayWindow, present);
    gtk_widget_class_bind_template_child(widget_class, BayWindow, following);
    bay_window_install_file_actions(widget_class);
    bay_window_install_actions(widget_class);
    bay_name_controls();
}

static void bay_window_init(BayWindow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->game = bay_preferred_game();
    bay_recall_window(GTK_WINDOW(self));
    g_signal_connect(self, "unmap", G_CALLBACK(remember), NULL);
    bay_window_watch_files(self);
    g_signal_connect_swapped(self->following, "toggled", G_CALLBACK(following_changed), self);
    GtkEventController *keys = gtk_event_controller_key_new();
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(clicker_pressed), self);
    gtk_widget_add_controller(GTK_WIDGET(self), keys);
}
