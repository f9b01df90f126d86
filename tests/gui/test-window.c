/* A player at the window, by pointer and keyboard, at 1280x720. GTK's criticals are fatal. */

#include "tests/gui/driver.h"
#include "tests/support/table.h"

#define WALL "tests/io/over-the-wall.xml"
#define DUEL "tests/gui/duel.xml"
#define AWKWARD "<b>A&B</b> 100%s"

/* Teams of the two files, in their order. */
enum {
    A0,
    A1,
    A2,
    A3,
    A4,
    A5,
    T1,
    D0,
    D1,
    D2,
    D3,
    D4,
    D5
};
enum {
    BLUE_TEAM,
    RED_FRONT,
    RED_LEADER
};

/* A pointer lands on whole pixels. */
#define assert_near(actual, expected) g_assert_cmpfloat_with_epsilon((actual), (expected), 0.08)

static BayVec place(const BaySession *session, int team)
{
    return session->picture->teams[team].pose.at;
}

static bool asks(const BaySession *session)
{
    return bay_session_question(session) != NULL;
}

static bool is_over(const BaySession *session)
{
    return bay_session_at_end(session) && !session->playing;
}

static char *as_saved(const BaySession *session)
{
    return bay_file_to_xml(session->world, NULL);
}

static void choose_setting(BayWindow *window, const char *label)
{
    open_menu(find_named(window, "settings"));
    click_widget(find_label(window, label));
    close_menu(find_named(window, "settings"));
}

static void type_dice(BayWindow *window, const char *dice)
{
    wait_until(asks, bay_window_get_session(window));
    g_assert_nonnull(find_named(window, "dice"));
    xdo("type '%s'", dice);
    xdo("key Return");
}

static void drag_measure_and_assault(void)
{
    BayWindow *window = driver_open(WALL);
    const BaySession *session = bay_window_get_session(window);
    g_assert_cmpstr(gtk_window_get_title(GTK_WINDOW(window)), ==, "Over the Wall");
    g_assert_cmpint(gtk_widget_get_height(GTK_WIDGET(window)), <=, 720);
    g_assert_cmpint(gtk_widget_get_width(GTK_WIDGET(window)), <=, 1280);

    /* The verdict is live before the button is let go. */
    hold(window, place(session, A1), bay_vec(9.8, 15.4));
    g_assert_nonnull(find_label(find_named(window, "verdict"), "Rifle team 1 to Rifle/MG team 1"));
    g_assert_nonnull(find_label(find_named(window, "verdict"), "No, 0.*″ over"));
    g_assert_nonnull(find_label(window, "Concealed by the wall"));
    /* Let go just short of the wall, it snaps flush: the wall's face, plus half of a 32 mm base. */
    point_at(window, 9.8, 11.35);
    xdo_at_once("mouseup 1");
    assert_close(bay_session_scenario(session)->teams[A1].pose.at.y, 10.525 + 16 / 25.4);
    assert_close(bay_session_scenario(session)->teams[A1].pose.facing, 0);

    choose_setting(window, "Very fast");
    choose_setting(window, "I roll real dice*");
    click_widget(find_named(window, "play"));
    /* Five firers with six dice all miss; all six attackers are within 2", and hit. */
    type_dice(window, "1 1 1 1 1 1");
    type_dice(window, "666666");
    /* The four defenders in reach are lost. The other two fail motivation, and then morale. */
    type_dice(window, "failed");
    type_dice(window, "failed");
    wait_until(is_over, session);
    g_assert_nonnull(find_label(find_named(window, "question"), "The attacker wins"));
    for (int team = D1; team <= D4; team++)
        g_assert_true(bay_has(session->picture->teams[team].status, BAY_DESTROYED));
    g_assert_true(bay_has(session->picture->teams[D5].status, BAY_FLED));
    g_assert_nonnull(find_label(window, "US Army lost 0 teams."));
    g_assert_nonnull(
        find_label(find_named(window, "log"), "HMG team 2 cannot fire: the building is in the way."));

    /* The timeline, stepping, and the way back to the start. */
    click_widget(find_label(window, "To hit"));
    g_assert_true(bay_in_play(session->picture, D1));
    const int cursor = session->cursor;
    xdo("key Page_Down Page_Down Page_Up Page_Up");
    g_assert_cmpint(session->cursor, ==, cursor);
    click_widget(find_named(window, "set-up"));
    g_assert_true(bay_session_at_start(session));
    assert_close(place(session, A2).y, 13.6);
    driver_close(window);
}

static void edit_and_undo(void)
{
    BayWindow *window = driver_open(WALL);
    const BaySession *session = bay_window_get_session(window);
    g_autofree char *before = as_saved(session);

    hold(window, place(session, A2), bay_vec(12, 20));
    xdo_at_once("key Escape mouseup 1");
    assert_close(place(session, A2).y, 13.6);

    drag(window, bay_vec(8, 14.8), bay_vec(16.3, 12.2));
    g_assert_cmpint(bay_set_count(&session->selected), ==, 3);
    drag(window, place(session, A2), bay_vec(12.4, 19.6));
    assert_near(place(session, A1).y, 19.4);
    assert_near(place(session, A3).y, 19.7);

    click_at(window, 17.9, 13.5);
    xdo("key bracketright Right");
    assert_close(session->picture->teams[A4].pose.facing, 357);
    assert_close(place(session, A4).x, 18);
    const BayView *view = bay_map_view_get_view(bay_window_get_map(window));
    const BayShape base = bay_team_shape(bay_session_scenario(session), session->picture, A4);
    drag(window, bay_view_to_table(view, bay_view_handle(view, &base)), bay_vec(15, 13.5));
    assert_close(session->picture->teams[A4].pose.facing, 90);

    /* Dropped on an enemy, it ends in contact and not on top; with Alt it is not drawn in. */
    drag(window, place(session, A5), bay_vec(14.1, 6.7));
    BayVerdict verdict = bay_measure(session->world, session->picture, A5, D0);
    g_assert_true(verdict.contact && !verdict.overlap);
    xdo("keydown alt");
    drag(window, place(session, A5), bay_add(place(session, A5), bay_vec(0, -0.3)));
    xdo("keyup alt");
    assert_near(bay_measure(session->world, session->picture, A5, D0).gap.distance, 0.3);

    xdo("key ctrl+d Delete Delete");
    click_at(window, 4, 20);
    xdo("key Delete");
    g_assert_cmpint(bay_session_scenario(session)->n_teams, ==, 12);
    g_assert_true(bay_session_is_modified(session));
    while (bay_undo_can_undo(session->undo))
        xdo("key ctrl+z");
    g_autofree char *after = as_saved(session);
    g_assert_cmpstr(after, ==, before);
    g_assert_false(bay_session_is_modified(session));
    driver_close(window);
}

static void drag_a_platoon_into_contact(void)
{
    BayWindow *window = driver_open(WALL);
    const BaySession *session = bay_window_get_session(window);
    click_widget(find_label(find_named(window, "forces"), "1st Rifle Platoon"));
    g_assert_cmpint(bay_set_count(&session->selected), ==, 6);
    /* Dragged too far, it stops where its front rank meets the enemy, and keeps its formation. */
    drag(window, place(session, A0), bay_vec(13.8, 12.6));
    int contacts = 0;
    for (int team = A1; team <= A4; team++) {
        const BayVerdict verdict = bay_measure(session->world, session->picture, team, team + D1 - A1);
        g_assert_false(verdict.overlap);
        contacts += verdict.contact;
    }
    g_assert_cmpint(contacts, >, 0);
    assert_close(place(session, A0).y - place(session, A2).y, 2.4);
    driver_close(window);
}

static void zoom_and_pan(void)
{
    BayWindow *window = driver_open(WALL);
    const BayView *view = bay_map_view_get_view(bay_window_get_map(window));
    const BayView before = *view;
    point_at(window, 20, 8);
    xdo("click 4 click 4 click 4");
    g_assert_cmpfloat(view->scale, >, before.scale * 1.1);
    g_assert_cmpfloat(
        bay_distance(bay_view_to_pixels(view, bay_vec(20, 8)), bay_view_to_pixels(&before, bay_vec(20, 8))),
        <, 2);
    const BayVec origin = view->origin;
    xdo("mousedown 2 sleep 0.05 mousemove_relative 30 20 sleep 0.05 mouseup 2");
    xdo("keydown space sleep 0.05 mousedown 1 sleep 0.05 mousemove_relative 30 20 sleep 0.05 mouseup 1 keyup "
        "space");
    assert_close(bay_distance(view->origin, bay_add(origin, bay_vec(60, 40))), 0);
    driver_close(window);
}

static void make_the_choices(void)
{
    BayWindow *window = driver_open(DUEL);
    const BaySession *session = bay_window_get_session(window);
    choose_setting(window, "Very fast");
    choose_setting(window, "I choose for Blue");
    choose_setting(window, "I choose for Red");
    choose_setting(window, "I roll real dice*");
    /* With no order in the file, pressing Assault gives one. */
    click_widget(find_named(window, "play"));
    wait_until(asks, session);

    drag(window, place(session, BLUE_TEAM), bay_vec(10, 12.5));
    g_assert_nonnull(find_label(find_named(window, "refusal"), AWKWARD " must end in contact with Front*"));
    open_menu(find_named(find_named(window, "refusal"), "why"));
    g_assert_nonnull(find_label(find_named(window, "refusal"), "Teams charge one at a time*"));
    close_menu(find_named(find_named(window, "refusal"), "why"));
    drag(window, place(session, BLUE_TEAM), bay_vec(10.4, 11.1));
    type_dice(window, "4");
    assert_close(place(session, BLUE_TEAM).y, 11);
    assert_near(place(session, BLUE_TEAM).x, 10.4);

    /* The leader is out of reach of the hit, but the referee allows it; then that is taken back. */
    wait_until(asks, session);
    click_at(window, 10, 7);
    g_assert_nonnull(
        find_label(find_named(window, "refusal"), "Leader is 3.00″ from " AWKWARD ", outside 2″ by 1.00″."));
    click_widget(find_named(window, "allow"));
    wait_until(asks, session);
    g_assert_false(bay_in_play(session->picture, RED_LEADER));
    xdo("key ctrl+z");
    g_assert_true(bay_in_play(session->picture, RED_LEADER));
    click_at(window, 10, 10);

    type_dice(window, "passed");
    wait_until(asks, session);
    click_widget(find_named(window, "break-off"));
    wait_until(asks, session);
    drag(window, place(session, RED_LEADER), bay_vec(14, 7));
    g_assert_nonnull(find_label(find_named(window, "refusal"), "Leader must go away from*"));
    xdo("key Up");
    g_assert_null(find_named(window, "refusal"));
    xdo("key Escape shift+Up shift+Up Return");
    wait_until(asks, session);
    assert_close(place(session, RED_LEADER).y, 5);
    click_widget(find_named(window, "for-me"));
    wait_until(is_over, session);
    g_assert_nonnull(find_label(window, "The attacker wins"));
    g_assert_true(bay_in_play(session->picture, RED_LEADER) && !bay_in_play(session->picture, RED_FRONT));
    driver_close(window);
}

static void undo_and_redo_a_played_assault(void)
{
    BayWindow *window = driver_open(WALL);
    BaySession *session = bay_window_get_session(window);
    xdo("key End");
    g_assert_true(bay_session_at_end(session));
    g_autoptr(BayState) end = bay_state_copy(session->picture);
    g_autoptr(GArray) events = bay_history_events(bay_play_history(session->play));
    for (int i = 0; i < 2; i++) {
        xdo("key ctrl+z");
        assert_same_state(session->picture, session->world->start);
        xdo("key ctrl+shift+z");
        assert_same_state(session->picture, end);
        assert_same_events(bay_session_events(session), events);
    }

    g_autofree char *path = g_build_filename(g_get_user_data_dir(), "played.xml", NULL);
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_set_object(&session->file, file);
    xdo("key ctrl+s");
    bay_window_open(window, file);
    xdo("key End");
    assert_same_events(bay_session_events(bay_window_get_session(window)), events);
    driver_close(window);
}

static void names_are_shown_as_typed(void)
{
    BayWindow *window = driver_open(DUEL);
    const BaySession *session = bay_window_get_session(window);
    g_assert_cmpstr(gtk_window_get_title(GTK_WINDOW(window)), ==, AWKWARD);
    GtkWidget *row =
        gtk_widget_get_ancestor(find_label(find_named(window, "forces"), AWKWARD), GTK_TYPE_LIST_BOX_ROW);
    g_assert_true(g_str_has_prefix(gtk_widget_get_tooltip_text(row), AWKWARD ", "));
    click_widget(row);
    g_assert_cmpint(session->focus, ==, BLUE_TEAM);
    g_assert_nonnull(find_label(window, AWKWARD " to Front"));
    /* The team pointed at stays measured on the way to the panel. */
    point_at(window, 10, 7);
    click_widget(find_label(window, "Referee: deny sight"));
    g_assert_false(bay_state_ruling(session->picture, BLUE_TEAM, RED_LEADER)->seen);
    bay_window_toast(window, "Toast " AWKWARD);
    xdo("mousemove 0 0");
    g_assert_nonnull(find_label(window, "Toast " AWKWARD));
    xdo("key F5 End");
    g_assert_nonnull(
        find_label(find_named(window, "log"), AWKWARD " charges 3.00″ into contact with Front."));
    driver_close(window);
}

static void the_start_page_opens_a_table(void)
{
    BayWindow *window = driver_open(NULL);
    /* The focus brings it into view. */
    gtk_widget_grab_focus(find_named(window, "fow2-01-the-hedgerow.xml"));
    xdo("key Return");
    g_assert_cmpstr(gtk_window_get_title(GTK_WINDOW(window)), ==, "The Hedgerow");
    g_assert_nonnull(find_label(window, "Parachute Platoon may assault*"));
    xdo("key ctrl+w");
    g_assert_null(bay_window_get_session(window));
    driver_close(window);
}

static void what_happened_this_turn(void)
{
    BayWindow *window = driver_open(WALL);
    const BaySession *session = bay_window_get_session(window);
    g_autofree char *before = as_saved(session);
    click_widget(find_label(window, "1st Rifle Platoon"));
    open_menu(find_named(window, "facts"));
    click_widget(find_label(window, "Fired at full ROF"));
    g_assert_nonnull(find_label(window, "1st Rifle Platoon cannot assault: it fired at full ROF*"));
    click_widget(find_label(window, "Fired at full ROF"));
    click_widget(find_named(window, "shot-at"));
    g_assert_nonnull(find_label(window, "1st Rifle Platoon may assault*"));
    g_assert_cmpstr(bay_session_scenario(session)->teams[A3].links[0], ==, "ger1");
    close_menu(find_named(window, "facts"));

    point_at(window, place(session, D1).x, place(session, D1).y);
    xdo_at_once("click 3");
    xdo("sleep 0.3");
    click_widget(find_label(window, "Killed by this turn's shooting"));
    g_assert_false(bay_in_play(session->picture, D1));
    g_assert_true(gtk_check_button_get_active(GTK_CHECK_BUTTON(find_named(window, "destroyed"))));
    close_menu(find_named(window, "facts"));

    click_at(window, place(session, A5).x, place(session, A5).y);
    g_assert_cmpint(session->focus, ==, A5);
    open_menu(find_named(window, "facts"));
    gtk_drop_down_set_selected(GTK_DROP_DOWN(find_named(window, "aboard")), 1);
    close_menu(find_named(window, "facts"));
    g_assert_nonnull(find_label(find_named(window, "forces"), "aboard Sherman*"));
    click_widget(find_label(window, "Command distance"));
    drag(window, place(session, T1), bay_vec(6, 18));
    assert_near(place(session, A5).x, 6);

    while (bay_undo_can_undo(session->undo))
        xdo("key ctrl+z");
    g_autofree char *after = as_saved(session);
    g_assert_cmpstr(after, ==, before);
    driver_close(window);
}

static void enter(gpointer dialog, const char *field, const char *text)
{
    GtkWidget *entry = find_named(dialog, field);
    gtk_editable_set_text(GTK_EDITABLE(entry), text);
    g_signal_emit_by_name(entry, "activate");
}

static void the_catalogue_adds_and_edits(void)
{
    BayWindow *window = driver_open(WALL);
    const BaySession *session = bay_window_get_session(window);
    click_at(window, place(session, T1).x, place(session, T1).y);
    click_widget(find_named(window, "catalogue"));
    xdo("sleep 0.3");
    g_autoptr(GtkWindow) dialog = last_opened();
    enter(dialog, "profile-armour", "6/4");
    g_assert_nonnull(find_label(dialog, "*use 3 whole numbers*"));
    g_assert_false(bay_session_is_modified(session));
    enter(dialog, "profile-armour", "7/4/2");
    click_widget(find_named(dialog, "add"));
    g_assert_nonnull(find_label(dialog, "Sherman 2 is on the table."));
    gtk_window_close(dialog);
    g_autofree char *saved = as_saved(session);
    g_assert_true(g_pattern_match_simple(
        "*<profile id=\"sherman\"*armour=\"7/4/2\"*id=\"t1\"*<team id=\"sherman\" profile=\"sherman\"*",
        saved));
    driver_close(window);
}

static void answer_dialog(const char *response)
{
    g_autoptr(GtkWindow) dialog = last_opened();
    g_assert_true(ADW_IS_MESSAGE_DIALOG(dialog));
    adw_message_dialog_set_close_response(ADW_MESSAGE_DIALOG(dialog), response);
    gtk_window_close(dialog);
    while (g_main_context_pending(NULL))
        g_main_context_iteration(NULL, FALSE);
}

static void closing_asks_about_changes(void)
{
    BayWindow *window = driver_open(DUEL);
    click_at(window, 10, 14);
    xdo("key Up");
    gtk_window_close(GTK_WINDOW(window));
    answer_dialog("close");
    assert_close(place(bay_window_get_session(window), BLUE_TEAM).y, 13.9);
    gtk_window_close(GTK_WINDOW(window));
    answer_dialog("discard");
    g_assert_null(gtk_application_get_windows(GTK_APPLICATION(g_application_get_default())));
}

static void type_into(gpointer root, const char *name, const char *text)
{
    click_widget(find_named(root, name));
    /* In an empty entry GTK passes Ctrl+A on, and it must not select the teams. */
    xdo("key ctrl+a type '%s'", text);
    xdo("key Return");
}

/* There is no window manager to hand over the keyboard. */
static void focus_window(void)
{
    xdo("sleep 0.2 search --sync --onlyvisible --class %s windowfocus --sync", g_get_prgname());
    /* GTK takes a motion to find the pointer again. */
    xdo("mousemove 600 20 sleep 0.1 mousemove 602 22");
}

static void choose_terrain(BayWindow *window, const char *type, bool drawn)
{
    GtkWidget *palette = find_named(window, "palette");
    open_menu(palette);
    if (drawn)
        click_widget(find_named(window, "draw"));
    click_widget(find_named(window, type));
    close_menu(palette);
}

static void build_terrain(BayWindow *window)
{
    const BaySession *session = bay_window_get_session(window);
    choose_terrain(window, "building", false);
    click_at(window, 6, 6);
    drag(window, bay_vec(6, 6), bay_vec(7, 8));
    drag(window, bay_vec(9, 9.5), bay_vec(10, 11));
    assert_near(bay_session_scenario(session)->terrain[0].bounds.min.x, 5);
    assert_near(bay_session_scenario(session)->terrain[0].bounds.max.y, 11);
    choose_terrain(window, "hedge", true);
    click_at(window, 22, 16);
    click_at(window, 26, 16);
    click_at(window, 26, 20);
    xdo("key Return");
    g_assert_cmpint(bay_session_scenario(session)->terrain[1].outline.count, ==, 3);
    xdo("key ctrl+c key ctrl+v sleep 0.2");
    g_assert_cmpint(bay_session_scenario(session)->n_terrain, ==, 3);
    xdo("key Delete");
    g_assert_cmpint(bay_session_scenario(session)->n_terrain, ==, 2);
}

static void build_a_scenario_from_nothing(void)
{
    BayWindow *window = driver_open(NULL);
    click_widget(find_named(window, "win.new"));
    g_autoptr(GtkWindow) dialog = focus_last_opened();
    type_into(dialog, "width", "76,2 CM");
    focus_window();
    BaySession *session = bay_window_get_session(window);
    assert_close(bay_session_scenario(session)->width, 30);
    type_into(window, "scenario-title", AWKWARD);
    build_terrain(window);

    click_widget(find_named(window, "win.catalogue"));
    g_autoptr(GtkWindow) catalogue = focus_last_opened();
    click_widget(find_named(catalogue, "add"));
    click_widget(find_named(catalogue, "add"));
    xdo("key Escape");
    focus_window();
    g_assert_cmpint(bay_session_scenario(session)->n_teams, ==, 14);
    const double before = place(session, 7).y;
    type_into(window, "move", "forward 1,5");
    assert_close(place(session, 7).y, before + 1.5);
    type_into(window, "group-name", AWKWARD);
    g_assert_nonnull(find_label(find_named(window, "forces"), AWKWARD));

    g_autofree char *path = g_build_filename(g_get_user_data_dir(), "built.xml", NULL);
    g_autofree char *built = as_saved(session);
    session->file = g_file_new_for_path(path);
    g_autoptr(GFile) file = g_object_ref(session->file);
    xdo("key ctrl+s key ctrl+w");
    g_assert_null(bay_window_get_session(window));
    bay_window_open(window, file);
    session = bay_window_get_session(window);
    g_autofree char *reopened = as_saved(session);
    g_assert_cmpstr(reopened, ==, built);
    xdo("sleep 0.2");
    click_widget(find_named(window, "play"));
    xdo("key End");
    wait_until(is_over, session);
    g_assert_cmpint(session->picture->outcome, !=, BAY_NO_ASSAULT);
    driver_close(window);
}

static void a_quick_check_takes_four_actions(void)
{
    BayWindow *window = driver_open(NULL);
    click_widget(find_named(window, "win.quick-check"));
    type_into(window, "to-team", "3,95");
    g_assert_nonnull(find_label(window, "Too close to call*"));
    g_assert_nonnull(find_label(window, "*to within 0.1″*"));
    type_into(window, "to-team", "4.2");
    g_assert_nonnull(find_label(window, "No, 0.20″ over"));
    g_assert_null(find_label(window, "Too close to call*"));
    click_widget(find_named(window, "copy-verdict"));
    g_assert_true(gdk_content_formats_contain_gtype(
        gdk_clipboard_get_formats(gtk_widget_get_clipboard(GTK_WIDGET(window))), GDK_TYPE_TEXTURE));

    const BaySession *session = bay_window_get_session(window);
    click_widget(find_named(window, "tape"));
    click_at(window, place(session, 0).x, place(session, 0).y);
    click_at(window, place(session, 1).x, place(session, 1).y);
    g_assert_nonnull(find_label(window, "4.20″*outside 4″*"));
    driver_close(window);
}

static void a_failed_save_is_shown(void)
{
    BayWindow *window = driver_open(DUEL);
    BaySession *session = bay_window_get_session(window);
    g_autoptr(GFile) nowhere =
        g_file_new_build_filename(g_get_user_data_dir(), "no-such-folder", "game.xml", NULL);
    g_set_object(&session->file, nowhere);
    click_at(window, 10, 14);
    xdo("key Up key ctrl+s sleep 0.3");
    GtkWindow *dialog = last_opened();
    g_assert_nonnull(find_label(dialog, "This File Cannot Be Saved"));
    g_object_unref(dialog);
    answer_dialog("close");
    g_assert_true(bay_session_is_modified(session));
    driver_close(window);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_log_set_always_fatal(G_LOG_LEVEL_CRITICAL);
    g_autofree char *data = g_test_build_filename(G_TEST_BUILT, "tests", "gui-data", NULL);
    g_mkdir_with_parents(data, 0700);
    g_setenv("XDG_DATA_HOME", data, TRUE);
    g_set_prgname("bayonet-test");
    g_autoptr(AdwApplication) application =
        adw_application_new("app.bayonet.Bayonet", G_APPLICATION_NON_UNIQUE);
    g_assert_true(g_application_register(G_APPLICATION(application), NULL, NULL));

    g_test_add_func("/window/drag-measure-assault", drag_measure_and_assault);
    g_test_add_func("/window/edit-and-undo", edit_and_undo);
    g_test_add_func("/window/drag-a-platoon", drag_a_platoon_into_contact);
    g_test_add_func("/window/zoom-and-pan", zoom_and_pan);
    g_test_add_func("/window/own-choices", make_the_choices);
    g_test_add_func("/window/odds", drag_compare_and_choose_by_the_odds);
    g_test_add_func("/window/epic", play_and_compare_epic);
    g_test_add_func("/window/hex-assault", play_a_hex_assault);
    g_test_add_func("/window/hex-map", paint_and_measure_a_hex_map);
    g_test_add_func("/window/one-location", enter_a_location);
    g_test_add_func("/window/take-a-lesson", take_a_lesson);
    g_test_add_func("/window/write-a-lesson", write_a_lesson);
    g_test_add_func("/window/projector", the_projector_follows_or_stays);
    g_test_add_func("/window/clicker", a_clicker_runs_the_presenter);
    g_test_add_func("/window/export", exports_ignore_the_zoom_and_can_be_cancelled);
    g_test_add_func("/window/import-maps", import_boards_and_a_module);
    g_test_add_func("/window/import-lists", an_import_changes_nothing_until_it_is_finished);
    g_test_add_func("/window/keyboard", set_up_and_present_by_keyboard);
    g_test_add_func("/window/undo-play", undo_and_redo_a_played_assault);
    g_test_add_func("/window/names", names_are_shown_as_typed);
    g_test_add_func("/window/start-page", the_start_page_opens_a_table);
    g_test_add_func("/window/this-turn", what_happened_this_turn);
    g_test_add_func("/window/catalogue", the_catalogue_adds_and_edits);
    g_test_add_func("/window/from-nothing", build_a_scenario_from_nothing);
    g_test_add_func("/window/quick-check", a_quick_check_takes_four_actions);
    g_test_add_func("/window/failed-save", a_failed_save_is_shown);
    g_test_add_func("/window/closing", closing_asks_about_changes);
    return g_test_run();
}
