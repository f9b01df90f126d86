/* Hex maps by pointer: an assault from its set-up to the retreat, and a map made from nothing. */
#include "tests/gui/driver.h"
#include "ui/panels.h"

static BayVec centre(const BayWindow *window, const char *label)
{
    const BayHexMap *map = &bay_session_scenario(bay_window_get_session(window))->map;
    return bay_hex_centre(&map->grid, bay_hex_parse(map, label));
}

/* `across` is from its centre, in the model's lengths. */
static void click_hex(BayWindow *window, const char *label, double across)
{
    click_at(window, centre(window, label).x + across, centre(window, label).y);
}

static void assert_in(const BaySession *session, int team, const char *label)
{
    const BayScenario *scenario = bay_session_scenario(session);
    g_assert_cmpstr(bay_hex_label(&scenario->map, bay_team_hex(scenario, session->picture, team)).text, ==,
                    label);
}

static bool asks(const BaySession *session)
{
    return bay_session_question(session) != NULL;
}

static void skip_to_question(BaySession *session, BayAskKind kind)
{
    bay_session_skip_to(session, BAY_NONE);
    wait_until(asks, session);
    g_assert_cmpint(bay_session_question(session)->kind, ==, kind);
}

void play_a_hex_assault(void)
{
    BayWindow *window = driver_open("tests/gui/two-squads.xml");
    BaySession *session = bay_window_get_session(window);
    const BayVec left = bay_add(centre(window, "E8"), bay_vec(-1, 0));
    bay_map_view_fit(bay_window_get_map(window), true);

    /* Nobody is near enough to assault, so no order is made up. */
    click_widget(find_named(window, "play"));
    g_assert_cmpint(bay_session_scenario(session)->n_orders, ==, 0);

    /* The stack fans out under the pointer, and its first counter is dragged away. */
    point_on(bay_window_get_map(window), centre(window, "E8"));
    g_assert_cmpint(session->fanned, !=, BAY_NO_HEX);
    drag(window, left, centre(window, "E6"));
    assert_in(session, 0, "E6");
    assert_in(session, 1, "E8");
    drag(window, centre(window, "E8"), centre(window, "D5"));

    click_widget(find_named(window, "order-assault"));
    g_assert_cmpuint(session->legal->len, ==, 1);
    click_hex(window, "E5", 0);
    g_assert_cmpint(session->focus, ==, BAY_NONE);
    drag(window, centre(window, "E6"), centre(window, "E5"));
    g_assert_cmpint(bay_session_scenario(session)->n_orders, ==, 2);
    g_assert_nonnull(find_label(window, "2. First"));

    /* 4 against 2, from hexes side by side: a 5 totals 7, and the defender retreats. */
    bay_session_set_own_dice(session, true);
    bay_session_set_own_choices(session, 1, true);
    click_widget(find_named(window, "play"));
    skip_to_question(session, BAY_ASK_ROLL);
    click_widget(find_named(window, "dice"));
    xdo("type 5");
    xdo("key Return");
    skip_to_question(session, BAY_ASK_MOVE);
    g_assert_nonnull(find_label(window, "*totals 7*"));
    click_hex(window, "E7", 0);
    g_assert_nonnull(find_named(window, "refusal"));
    const BayHexMap *map = &bay_session_scenario(session)->map;
    const BayFigure refuge = bay_hex_label(map, g_array_index(session->legal, int, 0));
    click_hex(window, refuge.text, 0);
    bay_session_set_own_dice(session, false);
    bay_session_skip_to(session, BAY_NONE);
    g_assert_true(bay_session_at_end(session));
    g_assert_cmpint(session->picture->outcome, ==, BAY_ATTACKER_WINS);
    assert_in(session, 0, "E5");
    assert_in(session, 2, refuge.text);
    driver_close(window);
}

static int first_whole_option(const BayGame *game)
{
    int option = 0;
    while (game->options[option].type != BAY_FIELD_WHOLE)
        option++;
    return option;
}

void paint_and_measure_a_hex_map(void)
{
    BayWindow *window = driver_open(NULL);
    click_widget(find_named(window, "gts"));
    click_widget(find_named(window, "win.quick-check"));
    const BaySession *session = bay_window_get_session(window);
    bay_map_view_fit(bay_window_get_map(window), true);
    open_menu(find_named(window, "palette"));
    click_widget(find_named(window, "woods"));
    drag(window, centre(window, "D4"), centre(window, "D7"));
    g_assert_cmpint(bay_session_scenario(session)->terrain[0].n_hexes, ==, 4);
    xdo("key Escape");

    click_hex(window, "B5", 0);
    click_hex(window, "F5", 0);
    g_assert_nonnull(find_label(window, "4 hexes"));
    g_assert_nonnull(find_label(window, "Blocked by woods in D5"));

    click_widget(find_named(window, "page-edit"));
    click_hex(window, "D5", 0);
    click_widget(find_named(window, "default-defence"));
    xdo("type -- -3");
    xdo("key Return");
    const BayScenario *scenario = bay_session_scenario(session);
    g_assert_cmpint(bay_terrain_type_value(scenario, scenario->terrain[0].type,
                                           BAY_FIND(scenario->game->terrain_fields, "defence")),
                    ==, -3);

    /* An option that is typed counts without Enter. */
    GtkWidget *dialog = bay_options_dialog_new(bay_window_get_session(window));
    const int option = first_whole_option(scenario->game);
    gtk_window_present(GTK_WINDOW(dialog));
    GtkWidget *row = find_named(dialog, scenario->game->options[option].name);
    gtk_widget_grab_focus(row);
    gtk_editable_set_text(GTK_EDITABLE(row), "1");
    gtk_window_close(GTK_WINDOW(dialog));
    g_assert_cmpstr(bay_session_scenario(session)->options[option].text, ==, "1");
    driver_close(window);
}

void enter_a_location(void)
{
    BayWindow *window = driver_open("tests/gui/one-location.xml");
    BaySession *session = bay_window_get_session(window);
    GtkDropDown *phase = GTK_DROP_DOWN(find_named(window, "phase"));
    bay_map_view_fit(bay_window_get_map(window), true);

    /* In the Movement Phase the drag is refused, with its rule; as a Human Wave it is allowed, with its cost.
     */
    gtk_drop_down_set_selected(phase, 2);
    hold(window, centre(window, "E5"), centre(window, "E4"));
    g_assert_nonnull(find_label(window, "Inside E4"));
    g_assert_nonnull(find_label(find_named(window, "location"), "First may not move into E4*"));
    g_assert_true(g_str_has_suffix(gtk_label_get_text(GTK_LABEL(find_named(window, "aim"))),
                                   "a Known enemy is there. [A4.14]"));
    point_on(bay_window_get_map(window), centre(window, "E5"));
    xdo_at_once("mouseup 1");
    open_menu(find_named(window, "manner"));
    click_widget(find_named(window, "wave"));
    close_menu(find_named(window, "manner"));
    drag(window, centre(window, "E5"), centre(window, "E4"));
    g_assert_nonnull(find_label(window, "*Human Wave*[A25.23] It costs 1 MF.*"));
    click_widget(find_named(window, "remove-order"));

    /* It turns from the top, which is a hexside, to the corner beside it, and on to the next. */
    click_hex(window, "E5", 0);
    xdo("key bracketright bracketright");
    g_assert_cmpfloat(bay_session_scenario(session)->teams[0].pose.facing, ==, 90);

    /* An advance: 7 against 4 is 3-2, and a 5 is under its kill number of 6. */
    gtk_drop_down_set_selected(phase, 0);
    drag(window, centre(window, "E5"), centre(window, "E4"));
    bay_session_set_own_dice(session, true);
    static const char *const dice[] = {"23", "56"};
    for (size_t i = 0; i < G_N_ELEMENTS(dice); i++) {
        skip_to_question(session, BAY_ASK_ROLL);
        click_widget(find_named(window, "dice"));
        xdo("type %s", dice[i]);
        xdo("key Return");
    }
    bay_session_skip_to(session, BAY_NONE);
    g_assert_nonnull(find_label(
        window, "On column 3-2, with a modifier of 0, First totals 5: under the kill number of 6.*"));
    g_assert_cmpint(session->picture->outcome, ==, BAY_ATTACKER_WINS);

    GtkWidget *rules = bay_rules_dialog_new(session->world->rules);
    gtk_window_present(GTK_WINDOW(rules));
    gtk_editable_set_text(GTK_EDITABLE(find_named(rules, "rule-search")), "c5.64 GUN");
    g_assert_nonnull(find_named(rules, "asl.overrun-prevention"));
    g_assert_null(find_named(rules, "asl.ambush"));
    gtk_window_destroy(GTK_WINDOW(rules));
    driver_close(window);
}
