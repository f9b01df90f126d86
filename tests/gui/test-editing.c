/* Setting a table up through the session, without a display. */
#include "core/rules/registry.h"
#include "tests/support/random.h"
#include "tests/support/table.h"
#include "ui/session.h"

static BaySession *session_from(const char *xml)
{
    g_auto(Table) table = table_from_xml(xml);
    return bay_session_new(&table.file, NULL);
}

static BaySession *skirmish(const char *rest)
{
    g_autofree char *xml =
        table_xml(BLUE(B(a1, 10, 20, "") B(a2, 13, 20, "") B(a3, 16, 20, "")), RED(R(d1, 10, 16, "")), rest);
    return session_from(xml);
}

static char *as_saved(const BaySession *session)
{
    return bay_file_to_xml(session->world, NULL);
}

static void assert_moves(BaySession *session, const char *typed, double x, double y, double facing)
{
    g_autofree char *problem = bay_session_type_move(session, typed);
    const BayPose pose = session->picture->teams[session->focus].pose;
    g_assert_cmpstr(problem, ==, NULL);
    assert_close(bay_distance(pose.at, bay_vec(x, y)), 0);
    assert_close(pose.facing, facing);
}

static void moves_are_typed(void)
{
    static const char *const wrong[] = {"forward", "sideways 2", "turn back 3", "forward nan",  "to 10",
                                        "3,5",     "to 10 16",   "to 99 1",     "forward 1e300"};
    g_autoptr(BaySession) session = skirmish("");
    bay_session_select_only(session, 0);
    assert_moves(session, "back 3.5", 10, 23.5, 0);
    assert_moves(session, " FORWARD  0,5″ ", 10, 23, 0);
    assert_moves(session, "turn left 90°; forward 2.54 cm; right 1", 9, 22, 270);
    assert_moves(session, "to 30,5 12; face 180", 30.5, 12, 180);
    assert_moves(session, "to 30,13", 30, 13, 180);
    assert_moves(session, "31, 14", 31, 14, 180);
    for (size_t i = 0; i < G_N_ELEMENTS(wrong); i++) {
        g_autofree char *problem = bay_session_type_move(session, wrong[i]);
        g_assert_nonnull(problem);
        assert_moves(session, "", 31, 14, 180);
    }
}

static void undoing_everything_gives_the_same_file(void)
{
    g_autoptr(BaySession) session = skirmish("");
    g_autofree char *before = as_saved(session);
    for (int i = 0; i < 3; i++) {
        bay_session_select_only(session, i);
        assert_moves(session, "back 2", 10 + 3 * i, 22, 0);
    }
    assert_moves(session, "turn 45", 16, 22, 45);
    bay_session_select_only(session, 3);
    bay_session_delete(session);
    g_assert_cmpint(bay_session_scenario(session)->n_groups, ==, 1);
    while (bay_undo_can_undo(session->undo))
        bay_session_undo(session);
    g_autofree char *after = as_saved(session);
    g_assert_cmpstr(after, ==, before);
    g_assert_false(bay_session_is_modified(session));
}

static void tape_readings_place_things(void)
{
    g_autoptr(BaySession) session = skirmish(TERRAIN(LINE(w, wall, "5,18 15,18")));
    bay_session_select_only(session, 0);
    g_assert_null(bay_session_take_reading(session, BAY_READING_TEAM, "3,95"));
    g_assert_null(bay_session_take_reading(session, BAY_READING_TERRAIN, "0"));
    const BayScenario *scenario = bay_session_scenario(session);
    assert_close(scenario->teams[0].pose.at.y, 16 + 0.5 + 3.95 + 0.5);
    assert_close(scenario->terrain[0].outline.points[0].y, 20.45 - 0.125);
    assert_close(scenario->uncertainty, 0.1);
    g_assert_null(bay_session_take_reading(session, BAY_READING_TERRAIN, "2.54cm"));
    assert_close(bay_session_scenario(session)->terrain[0].outline.points[0].y, 19.45 - 0.125);
}

static void a_door_turns_with_its_house(void)
{
    g_autoptr(BaySession) session = skirmish(TERRAIN(
        "<area id='h' type='building' points='30,30 34,30 34,34 30,34'><opening x='31' y='30'/></area>"));
    bay_session_select_piece(session, 0);
    g_assert_null(bay_session_type_move(session, "turn 90; to 22 32"));
    const BayTerrain *house = &bay_session_scenario(session)->terrain[0];
    g_assert_cmpint(house->n_openings, ==, 1);
    assert_close(bay_distance(house->openings[0].at, bay_vec(24, 31)), 0);
    bay_session_shape_piece(session, (BayOutline){(BayVec[]){{0, 0}, {4, 4}, {4, 0}, {0, 4}}, 4, true});
    g_assert_true(house == &bay_session_scenario(session)->terrain[0]);
}

static void part_of_a_group_joins_it_and_a_whole_one_is_new(void)
{
    g_autoptr(BaySession) session = skirmish("");
    bay_session_select_only(session, 1);
    g_autofree char *part = bay_session_copy(session);
    bay_session_paste(session, part);
    g_assert_cmpint(bay_session_scenario(session)->groups[0].n_teams, ==, 4);
    bay_session_select_only(session, 4);
    g_autofree char *whole = bay_session_copy(session);
    bay_session_paste(session, whole);
    g_assert_cmpint(bay_session_scenario(session)->n_groups, ==, 3);
    g_assert_cmpint(bay_session_scenario(session)->teams[session->focus].side, ==, 1);
    bay_session_paste(session, "<html>");
    g_assert_cmpint(bay_session_scenario(session)->n_teams, ==, 6);
}

static void a_form_takes_what_a_file_takes(void)
{
    static const char *const typed[][3] = {{"tank-assault", " 4 ", "*tank-assault=\"4\"*"},
                                           {"x", "25,4 MM", "* x=\"1\" *"},
                                           {"name", "<b>A&B</b> 100%s", "*&lt;b&gt;A&amp;B&lt;/b&gt; 100%s*"},
                                           {"facing", "NaN"},
                                           {"x", "480"},
                                           {"kind", "tnak"}};
    g_autoptr(BaySession) session = skirmish("");
    for (size_t i = 0; i < G_N_ELEMENTS(typed); i++) {
        g_autoptr(BayDraft) draft = bay_draft_new(session->world);
        bay_draft_set(draft, (BayPlace){"team", "a1", BAY_NONE}, typed[i][0], typed[i][1]);
        g_autofree char *problem = bay_session_apply(session, draft);
        g_autofree char *saved = as_saved(session);
        g_assert_true(typed[i][2] != NULL ? g_pattern_match_simple(typed[i][2], saved) : problem != NULL);
    }
}

static void a_verdict_picture_takes_any_name(void)
{
    g_autofree char *xml =
        table_xml(BLUE(B(a1, 10, 20, "name='&lt;b>A&amp;B&lt;/b 100%s'")), RED(R(d1, 10, 16, "")), "");
    g_autoptr(BaySession) session = session_from(xml);
    g_assert_null(bay_session_card(session));
    bay_session_select_only(session, 0);
    /* Pango warns of bad markup, and a warning is fatal here. */
    cairo_surface_t *card = bay_session_card(session);
    g_assert_cmpint(cairo_surface_status(card), ==, CAIRO_STATUS_SUCCESS);
    cairo_surface_destroy(card);
}

static BayVec anywhere(const BaySession *session, GRand *rand)
{
    const double x = g_rand_double_range(rand, 0, bay_session_scenario(session)->width);
    return bay_vec(x, g_rand_double_range(rand, 0, bay_session_scenario(session)->depth));
}

static void work_on_terrain(BaySession *session, GRand *rand, int roll)
{
    const BayScenario *scenario = bay_session_scenario(session);
    const int piece = g_rand_int_range(rand, 0, MAX(scenario->n_terrain, 1));
    if (roll == 0 || scenario->n_terrain == 0 || scenario->terrain[piece].form != BAY_DRAWN) {
        session->terrain_type =
            g_rand_int_range(rand, 0, count_names(BAY_NAMES(scenario->game->terrain_types)));
        const BayTerrainType *type = &scenario->game->terrain_types[session->terrain_type];
        if (bay_on_hexes(scenario) && (roll > 0 || !(type->area || type->line))) {
            bay_session_set_tool(session, BAY_TOOL_PAINT);
            for (int daub = 0; daub < 9; daub++)
                bay_session_daub(session, anywhere(session, rand), daub == 0);
            bay_session_paint(session);
            return;
        }
        bay_session_set_tool(session, g_rand_boolean(rand) ? BAY_TOOL_PLACE : BAY_TOOL_DRAW);
        for (int corner = 0; corner < 4; corner++)
            bay_session_click(session, anywhere(session, rand), 0.2);
        if (session->tool == BAY_TOOL_DRAW)
            bay_session_finish_drawing(session, g_rand_boolean(rand));
        return;
    }
    bay_session_select_piece(session, piece);
    const BayOutline outline = scenario->terrain[session->piece].outline;
    if (roll == 1) {
        bay_session_move_piece(session, bay_vec(1, -2), g_rand_double_range(rand, 0, 360));
    } else {
        bay_session_set_tool(session, BAY_TOOL_OPENING);
        bay_session_click(session, bay_lerp(outline.points[0], outline.points[1], g_rand_double(rand)), 0.2);
    }
}

static void edit_somehow(BaySession *session, GRand *rand, const BayScenario *catalogue)
{
    const BayScenario *scenario = bay_session_scenario(session);
    const bool chosen = session->focus != BAY_NONE || session->piece != BAY_NONE;
    const int roll = g_rand_int_range(rand, 0, 14);
    const int dice = g_rand_int_range(rand, 0, 1000);
    if (roll < 3) {
        work_on_terrain(session, rand, roll);
    } else if (roll < 5 && scenario->n_teams > 0) {
        BaySet teams = roll == 3 ? session->selected : (BaySet){0};
        bay_set_add(&teams, dice % scenario->n_teams);
        bay_session_select(session, &teams, BAY_NONE);
    } else if (roll == 5 && chosen) {
        g_autofree char *clip = bay_session_copy(session);
        bay_session_paste(session, clip);
    } else if (roll < 8 && chosen) {
        (roll == 6 ? bay_session_duplicate : bay_session_delete)(session);
    } else if (roll == 8) {
        bay_session_add_group(session, catalogue, dice % catalogue->n_groups, dice % 3 % 2);
    } else if (roll == 9) {
        g_free(bay_session_take_reading(session, (BayReading)(dice % 4), "1.5"));
    } else if (roll == 10 && scenario->n_orders > 0) {
        int stage = dice % count_names(BAY_NAMES(session->world->rules->stages));
        stage = session->world->rules->stages[stage].midway ? 0 : stage;
        bay_session_edit(session, bay_edit_set_order_start(scenario, 0, stage,
                                                           session->world->rules->stages[stage].either_side &&
                                                               g_rand_boolean(rand)));
    } else if (roll == 11) {
        bay_session_set_page(session, BAY_PAGE_MEASURE);
        bay_session_argue(session, dice % count_names(BAY_NAMES(session->world->rules->arguments)), BAY_NONE);
        bay_session_set_page(session, BAY_PAGE_EDIT);
    } else if (bay_undo_can_undo(session->undo)) {
        bay_session_undo(session);
    }
}

static void any_edits_save_reopen_play_and_undo(void)
{
    const char *asked = g_getenv("BAY_TRIALS");
    for (guint32 seed = 1; seed <= (asked != NULL ? g_ascii_strtoull(asked, NULL, 10) : 20); seed++) {
        g_autofree char *xml = random_scenario_of_any_game(seed);
        g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
        g_random_set_seed(seed);
        g_test_message("seed %u", seed);
        g_autoptr(BaySession) session = session_from(xml);
        g_autoptr(BayScenario) catalogue = bay_file_catalogue(bay_session_scenario(session)->game);
        g_autofree char *before = as_saved(session);
        bay_session_set_page(session, BAY_PAGE_EDIT);
        for (int action = 0; action < 30; action++)
            edit_somehow(session, rand, catalogue);
        bay_session_skip_to(session, BAY_NONE);
        g_autofree char *saved = bay_file_to_xml(session->world, bay_play_history(session->play));
        g_autoptr(BaySession) reopened = session_from(saved);
        g_autofree char *again = bay_file_to_xml(reopened->world, bay_play_history(reopened->play));
        g_assert_null(reopened->recorded);
        g_assert_cmpstr(again, ==, saved);
        while (bay_undo_can_undo(session->undo))
            bay_session_undo(session);
        g_autofree char *after = as_saved(session);
        g_assert_cmpstr(after, ==, before);
    }
}

static void told_results_replay_after_a_nudge(void)
{
    g_autoptr(BaySession) session = skirmish("");
    bay_session_set_own_dice(session, true);
    bay_session_skip_to(session, BAY_NONE);
    g_assert_false(bay_session_type_dice(session, "9 hits in all", NULL));
    bay_session_select_only(session, 1);
    bay_session_tell_losses(session);
    bay_session_skip_to(session, BAY_NONE);
    g_assert_false(bay_in_play(session->picture, 1));
    bay_session_seek(session, 0);
    bay_session_select_only(session, 0);
    assert_moves(session, "left 0.2", 9.8, 20, 0);
    g_assert_false(bay_in_play(bay_play_state(session->play), 1));
    g_assert_true(bay_in_play(bay_play_state(session->play), 0));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/editing/typed-moves", moves_are_typed);
    g_test_add_func("/editing/undo-all", undoing_everything_gives_the_same_file);
    g_test_add_func("/editing/readings", tape_readings_place_things);
    g_test_add_func("/editing/doors", a_door_turns_with_its_house);
    g_test_add_func("/editing/paste", part_of_a_group_joins_it_and_a_whole_one_is_new);
    g_test_add_func("/editing/forms", a_form_takes_what_a_file_takes);
    g_test_add_func("/editing/told-results", told_results_replay_after_a_nudge);
    g_test_add_func("/editing/picture", a_verdict_picture_takes_any_name);
    g_test_add_func("/editing/any-edits", any_edits_save_reopen_play_and_undo);
    return g_test_run();
}
