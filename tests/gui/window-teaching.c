/* Club night: lessons, the presenter and exports, as an organiser meets them. */
#include "tests/gui/driver.h"
#include "tests/support/table.h"
#include "ui/panels.h"
#include "ui/presenter.h"

#define AWKWARD "<b>A&B</b> 100%s"

static bool is_at_rest(const BaySession *session)
{
    return !session->playing && session->progress >= 1;
}

static BayVec place_of(const BaySession *session, const char *id)
{
    return session->picture->teams[bay_scenario_find_team(bay_session_scenario(session), id)].pose.at;
}

static void click_team(BayMapView *map, const char *id)
{
    point_on(map, place_of(bay_session_of(map), id));
    xdo_at_once("click 1");
}

void take_a_lesson(void)
{
    BayWindow *window = driver_open(NULL);
    click_widget(find_named(window, "fow2-3-defensive-fire.xml"));
    BaySession *session = bay_window_get_session(window);
    session->speed = 8;
    g_assert_nonnull(find_label(find_named(window, "lesson"), "Before anyone strikes*"));
    click_widget(find_named(window, "win.continue"));
    wait_until(is_at_rest, session);
    g_assert_nonnull(find_label(window, "Only an assaulted platoon fires.*"));
    xdo("key Return");
    click_team(bay_window_get_map(window), "d2");
    click_widget(find_named(find_named(window, "quiz"), "d3"));
    click_widget(find_named(window, "check"));
    g_assert_nonnull(find_label(window, "Not quite: 2 mistakes."));
    g_assert_nonnull(
        find_label(window, "Wrongly picked: Rifle/MG team 2 cannot fire: the house is in the way."));
    g_assert_cmpint(gtk_widget_get_height(GTK_WIDGET(window)), <=, 720);

    xdo("key Page_Down");
    click_widget(find_label(find_named(window, "tree"), "HMG team fires*4 hits."));
    g_assert_nonnull(find_label(window, "What if the last die had hit?*"));
    xdo("key End");
    g_assert_nonnull(find_label(find_named(window, "question"), "Repulsed"));
    driver_close(window);
}

void write_a_lesson(void)
{
    BayWindow *window = driver_open("tests/gui/evens.xml");
    BaySession *session = bay_window_get_session(window);
    session->speed = 8;
    click_widget(find_named(window, "page-lesson"));
    xdo("key Page_Down Page_Down");
    wait_until(is_at_rest, session);
    open_menu(find_named(window, "add-comment"));
    xdo("type '%s'", AWKWARD);
    xdo("key Return");
    g_assert_nonnull(find_label(find_named(window, "comment"), AWKWARD));
    point_at(window, 5, 5);
    click_widget(find_named(window, "win.arrow"));
    drag(window, bay_vec(6, 14), bay_vec(8, 12));
    xdo("key h");
    click_at(window, 10, 10);
    xdo("key Escape");
    g_autofree char *saved = bay_file_to_xml(session->world, bay_session_history(session));
    g_assert_true(g_regex_match_simple(
        "charges[^>]*/>\\s*<comment text=\"&lt;b&gt;A&amp;B&lt;/b&gt; 100%s\"/>\\s*"
        "<arrow points=\"[56][.0-9]*,1[34][.0-9]* [78][.0-9]*,1[12][.0-9]*\"/>\\s*<highlight team=",
        saved, 0, 0));

    /* Taking hold of the team that has just charged tries another place for it. */
    const BayVec charged = session->picture->teams[0].pose.at;
    drag(window, charged, bay_add(charged, bay_vec(0.8, 0)));
    bay_session_seek(session, session->cursor);
    g_assert_cmpfloat_with_epsilon(session->picture->teams[0].pose.at.x, charged.x + 0.8, 0.1);
    xdo("key l");
    g_assert_cmpfloat(session->picture->teams[0].pose.at.x, ==, charged.x);
    g_assert_nonnull(find_label(find_named(window, "comment"), AWKWARD));
    driver_close(window);
}

static bool same_view(const BayView *a, const BayView *b)
{
    return a->scale == b->scale && bay_vec_same(a->origin, b->origin);
}

/* There is no window manager, so the two windows lie at the same corner, and the test deals with one at a
 * time. */
static void bring_forward(const char *title)
{
    xdo("search --sync --onlyvisible --name '%s' windowraise windowfocus --sync", title);
}

void the_projector_follows_or_stays(void)
{
    BayWindow *window = driver_open("tests/io/over-the-wall.xml");
    BaySession *session = bay_window_get_session(window);
    open_menu(find_named(window, "present"));
    click_widget(find_label(window, "Second Window*"));
    bring_forward("Bayonet Presenter");
    GtkWindow *presenter = bay_window_get_presenter(window);
    BayMapView *map = bay_presenter_get_map(BAY_PRESENTER(presenter));
    const BayView *projected = bay_map_view_get_view(map);
    const BayView *own = bay_map_view_get_view(bay_window_get_map(window));
    g_assert_nonnull(find_label(presenter, "Defensive fire"));
    g_assert_null(find_named(presenter, "forces"));

    bring_forward("Over the Wall");
    xdo("key ctrl+Left ctrl+Left");
    const BayVec middle = bay_view_to_table(own, bay_vec(own->width / 2.0, own->height / 2.0));
    assert_close(bay_view_to_pixels(projected, middle).x, projected->width / 2.0);
    open_menu(find_named(window, "present"));
    click_widget(find_named(window, "following"));
    close_menu(find_named(window, "present"));
    const BayView laptop = *own;
    const BayView projector = *projected;
    point_at(window, 12, 17);
    xdo_at_once("mousedown 2 mousemove_relative 30 20 mousemove_relative 30 20 mouseup 2");
    g_assert_false(same_view(own, &laptop));
    g_assert_true(same_view(projected, &projector));

    /* Both maps draw the one session, and either can drag. */
    drag(window, place_of(session, "a2"), bay_vec(12.4, 16));
    g_assert_true(bay_session_of(map) == session);
    g_assert_cmpfloat_with_epsilon(place_of(session, "a2").y, 16, 0.08);
    g_assert_true(same_view(projected, &projector));
    bring_forward("Bayonet Presenter");
    point_on(map, place_of(session, "a2"));
    xdo("mousedown 1");
    point_on(map, bay_vec(12.4, 15));
    point_on(map, bay_vec(12.4, 14));
    xdo_at_once("mouseup 1");
    g_assert_cmpfloat_with_epsilon(bay_session_scenario(session)->teams[2].pose.at.y, 14, 0.08);

    /* It waits while the laptop picks another table. */
    bay_window_show_start(window);
    g_assert_null(bay_presenter_get_map(BAY_PRESENTER(presenter)));
    xdo("key Page_Down");
    driver_close(window);
}

static bool asks(const BaySession *session)
{
    return bay_session_question(session) != NULL;
}

void a_clicker_runs_the_presenter(void)
{
    BayWindow *window = driver_open("resources/lessons/fow2-5-breaking-off.xml");
    BaySession *session = bay_window_get_session(window);
    session->speed = 8;
    xdo("key F11");
    bring_forward("Bayonet Presenter");
    GtkWindow *presenter = bay_window_get_presenter(window);
    xdo("key Page_Down Page_Down Page_Up");
    g_assert_cmpint(session->step, ==, bay_next_step(bay_session_events(session), 0));
    g_assert_nonnull(find_label(presenter, "Round 1"));

    /* To the test that is passed on the other line, and the choice after it. */
    xdo("key l Page_Down w");
    wait_until(asks, session);
    click_widget(find_named(presenter, "break-off"));
    xdo("key Page_Down");
    g_auto(BayCaption) caption = bay_session_caption(session);
    g_assert_cmpstr(caption.heading, ==, "Break off");
    xdo("key Page_Up w");
    wait_until(asks, session);
    xdo("key Page_Down");
    g_auto(BayCaption) by_default = bay_session_caption(session);
    g_assert_cmpstr(by_default.text, ==, "Heer chose “Counterattack”.");
    xdo("key Escape");
    g_assert_null(bay_window_get_presenter(window));
    g_assert_false(session->presenting);
    driver_close(window);
}

static GtkWidget *open_export(BayWindow *window, const char *format)
{
    gtk_widget_activate_action(GTK_WIDGET(window), "win.export", NULL);
    bring_forward("^Export$");
    GListModel *windows = gtk_window_get_toplevels();
    g_autoptr(GtkWidget) dialog = g_list_model_get_item(windows, g_list_model_get_n_items(windows) - 1);
    click_widget(find_named(dialog, format));
    return dialog;
}

static bool only_the_window_is_left(G_GNUC_UNUSED const BaySession *session)
{
    return g_list_model_get_n_items(gtk_window_get_toplevels()) == 1;
}

static GFile *scratch_file(const char *name)
{
    GFile *file = g_file_new_build_filename(g_get_user_data_dir(), name, NULL);
    g_file_delete(file, NULL, NULL);
    return file;
}

static GBytes *export_picture(BayWindow *window)
{
    g_autoptr(GFile) file = scratch_file("export.png");
    bay_export_dialog_start(open_export(window, "png"), file);
    wait_until(only_the_window_is_left, NULL);
    bring_forward("Over the Wall");
    return g_file_load_bytes(file, NULL, NULL, NULL);
}

void exports_ignore_the_zoom_and_can_be_cancelled(void)
{
    BayWindow *window = driver_open("tests/io/over-the-wall.xml");
    xdo("key Page_Down Page_Down");
    g_autoptr(GBytes) fitted = export_picture(window);
    g_assert_nonnull(find_label(window, "Exported export.png (*)"));
    const BayView before = *bay_map_view_get_view(bay_window_get_map(window));
    point_at(window, 8, 8);
    xdo("click --repeat 8 --delay 10 4");
    g_assert_cmpfloat(bay_map_view_get_view(bay_window_get_map(window))->scale, >, 2 * before.scale);
    g_autoptr(GBytes) zoomed = export_picture(window);
    g_assert_true(g_bytes_equal(fitted, zoomed));

    g_autoptr(GFile) file = scratch_file("export.gif");
    GtkWidget *dialog = open_export(window, "gif");
    bay_export_dialog_start(dialog, file);
    g_assert_cmpfloat(gtk_widget_get_opacity(find_named(dialog, "progress")), ==, 1);
    g_signal_emit_by_name(find_named(dialog, "cancel"), "clicked");
    g_assert_true(gtk_widget_is_sensitive(find_named(dialog, "start")));
    bay_export_dialog_start(dialog, file);
    gtk_window_close(GTK_WINDOW(dialog));
    wait_until(only_the_window_is_left, NULL);
    g_assert_false(g_file_query_exists(file, NULL));
    driver_close(window);
}
