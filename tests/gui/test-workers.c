/* The window's other threads, without a display: the odds, and the painting of the ground and the shadow. */
#include "tests/support/table.h"
#include "ui/canvas.h"
#include "ui/session.h"

#define assert_exactly(actual, expected) g_assert_cmpfloat_with_epsilon((actual), (expected), 2e-9)

/* tests/engine/test-odds.c works these out. */
#define DUEL_WON (14.0 / 27)

static BaySession *session_from(const char *xml)
{
    g_auto(Table) table = table_from_xml(xml);
    return bay_session_new(&table.file, NULL);
}

static BaySession *duel(void)
{
    g_autofree char *xml = table_xml(BLUE(B(a1, 10, 20, "")), RED(R(d1, 10, 16, "")), "");
    BaySession *session = session_from(xml);
    bay_session_watch_odds(session, false);
    return session;
}

static BaySession *over_the_wall(void)
{
    g_autofree char *xml = NULL;
    g_assert_true(g_file_get_contents(
        g_test_get_filename(G_TEST_DIST, "tests", "io", "over-the-wall.xml", NULL), &xml, NULL, NULL));
    return session_from(xml);
}

static const BayOdds *final_odds(const BaySession *session)
{
    while (!bay_outlook_is_idle(session->outlook))
        g_main_context_iteration(NULL, TRUE);
    g_assert_true(session->outlook->current && session->outlook->shown->final);
    return session->outlook->shown->odds;
}

static void drag_to(BaySession *session, double x, double y)
{
    bay_session_drag(session, (BayPose){{x, y}, 0}, 0);
}

/* Beyond 4" there is no assault, so which position some odds are of is plain from the odds. */
static void check_if_current(const BaySession *session)
{
    const BayOutlook *outlook = session->outlook;
    if (outlook->current)
        g_assert_cmpfloat(outlook->shown->odds->outcomes[BAY_NO_ASSAULT], ==,
                          session->picture->teams[0].pose.at.y > 21 ? 1 : 0);
}

static void odds_follow_a_drag_and_are_never_stale(void)
{
    g_autoptr(BaySession) session = duel();
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    g_signal_connect(session, "odds", G_CALLBACK(check_if_current), NULL);
    assert_exactly(final_odds(session)->outcomes[BAY_ATTACKER_WINS], DUEL_WON);
    bay_session_select_only(session, 0);
    g_assert_true(session->outlook->current);
    for (int move = 0; move < 60; move++) {
        drag_to(session, 10, (move % 2 == 0 ? 22 : 19) + move * 0.01);
        g_assert_false(session->outlook->current);
        for (int turn = g_rand_int_range(rand, 0, 3); turn > 0 && !bay_outlook_is_idle(session->outlook);
             turn--)
            g_main_context_iteration(NULL, TRUE);
    }
    drag_to(session, 10, 23);
    assert_exactly(final_odds(session)->outcomes[BAY_NO_ASSAULT], 1);
    /* Letting go does not start the work again. */
    bay_session_drop(session);
    g_assert_true(session->outlook->current && bay_outlook_is_idle(session->outlook));
    bay_session_undo(session);
    assert_exactly(final_odds(session)->outcomes[BAY_ATTACKER_WINS], DUEL_WON);
    bay_session_set_page(session, BAY_PAGE_EDIT);
    g_assert_false(session->outlook->wanted || session->outlook->current);
}

static void play_on(BaySession *session)
{
    while (bay_session_tick(session, 1))
        ;
}

static void odds_follow_play_and_price_each_option(void)
{
    g_autoptr(BaySession) session = duel();
    bay_session_set_own_dice(session, true);
    bay_session_set_own_choices(session, 1, true);
    bay_session_set_playing(session, true);
    play_on(session);
    assert_exactly(final_odds(session)->outcomes[BAY_ATTACKER_WINS], DUEL_WON);
    const int before_fire = session->cursor;
    g_assert_true(bay_session_type_dice(session, "1", NULL));
    play_on(session);
    assert_exactly(final_odds(session)->outcomes[BAY_ATTACKER_WINS], 2.0 / 3);
    g_assert_true(bay_session_type_dice(session, "1", NULL));
    play_on(session);
    g_assert_cmpstr(session->world->rules->questions[bay_session_question(session)->id].name, ==, "response");
    final_odds(session);
    assert_exactly(bay_outlook_option(session->outlook, 0)->outcomes[BAY_DEFENDER_WINS], 2.0 / 3);
    assert_exactly(bay_outlook_option(session->outlook, 1)->outcomes[BAY_ATTACKER_WINS], 1);
    assert_exactly(bay_outlook_option(session->outlook, 1)->lost[1], 0);
    /* Going back shows what could be known then. */
    bay_session_seek(session, before_fire);
    g_assert_null(bay_outlook_option(session->outlook, 0));
    assert_exactly(final_odds(session)->outcomes[BAY_ATTACKER_WINS], DUEL_WON);
}

static void a_refused_move_has_no_odds(void)
{
    g_autoptr(BaySession) session = duel();
    bay_session_set_own_choices(session, 0, true);
    bay_session_set_playing(session, true);
    play_on(session);
    drag_to(session, 10.5, 17);
    assert_exactly(final_odds(session)->outcomes[BAY_ATTACKER_WINS], DUEL_WON);
    drag_to(session, 10, 19);
    while (!bay_outlook_is_idle(session->outlook))
        g_main_context_iteration(NULL, TRUE);
    g_assert_false(session->outlook->current);
}

static void pinned_odds_stay(void)
{
    g_autoptr(BaySession) session = duel();
    while (!session->outlook->current)
        g_main_context_iteration(NULL, TRUE);
    bay_outlook_pin(session->outlook, session->world->scenario);
    final_odds(session);
    bay_session_select_only(session, 0);
    drag_to(session, 10, 23);
    bay_session_drop(session);
    assert_exactly(final_odds(session)->outcomes[BAY_NO_ASSAULT], 1);
    assert_exactly(session->outlook->pinned->odds->outcomes[BAY_ATTACKER_WINS], DUEL_WON);
}

static void closing_cancels_the_work(void)
{
    BaySession *session = over_the_wall();
    bay_session_watch_odds(session, false);
    while (!session->outlook->current)
        g_main_context_iteration(NULL, TRUE);
    g_assert_false(bay_outlook_is_idle(session->outlook));
    g_object_unref(session);
    g_assert_false(g_main_context_iteration(NULL, FALSE));
}

static void count_call(void *calls)
{
    ++*(int *)calls;
}

static int count_unlike_pixels(cairo_surface_t *a, cairo_surface_t *b)
{
    cairo_surface_flush(a);
    cairo_surface_flush(b);
    int unlike = 0;
    for (int at = 0; at < cairo_image_surface_get_stride(a) * cairo_image_surface_get_height(a); at += 4) {
        const uint32_t *pixels[] = {(const void *)(cairo_image_surface_get_data(a) + at),
                                    (const void *)(cairo_image_surface_get_data(b) + at)};
        bool differs = false;
        for (int shift = 0; shift < 24; shift += 8)
            differs |= abs((int)(*pixels[0] >> shift & 0xff) - (int)(*pixels[1] >> shift & 0xff)) > 24;
        unlike += differs;
    }
    return unlike;
}

/* Once it has settled, a frame is the picture that painting it all afresh would give. */
static void assert_settles_to_a_fresh_picture(BayCanvas *canvas, const int *calls, const BaySession *session,
                                              const BayView *view)
{
    BayShowing showing;
    bay_session_showing(session, &showing);
    cairo_surface_t *frame = bay_canvas_paint(canvas, showing.scene, view, 1, showing.shaded);
    while (!bay_canvas_is_settled(canvas)) {
        for (const int before = *calls; *calls == before;)
            g_main_context_iteration(NULL, TRUE);
        frame = bay_canvas_paint(canvas, showing.scene, view, 1, showing.shaded);
    }
    const BayWorld *world = session->world;
    const BayShape base = bay_team_shape(world->scenario, session->picture, MAX(session->focus, 0));
    g_autoptr(BayShadow) shadow = showing.shaded ? world->rules->shadow(world, &base) : NULL;
    showing.scene.shadow = shadow;
    cairo_surface_t *fresh = cairo_image_surface_create(CAIRO_FORMAT_RGB24, view->width, view->height);
    cairo_t *cr = cairo_create(fresh);
    bay_paint_ground(cr, world->scenario, view);
    bay_paint_scene(cr, &showing.scene, view);
    cairo_destroy(cr);
    g_assert_cmpint(count_unlike_pixels(frame, fresh), <, 20);
    cairo_surface_destroy(fresh);
}

static void frames_keep_nothing_stale(void)
{
    g_autoptr(BaySession) session = over_the_wall();
    int calls = 0;
    g_autoptr(BayCanvas) canvas = bay_canvas_new(count_call, &calls);
    BayView view = bay_view_fit(bay_scenario_table(session->world->scenario), 701, 467);
    assert_settles_to_a_fresh_picture(canvas, &calls, session, &view);
    bay_session_select_only(session, 4);
    assert_settles_to_a_fresh_picture(canvas, &calls, session, &view);
    drag_to(session, 22, 13);
    assert_settles_to_a_fresh_picture(canvas, &calls, session, &view);
    bay_session_drop(session);
    view.origin = bay_add(view.origin, bay_vec(-31, 12));
    session->grid = BAY_GRID_INCH;
    assert_settles_to_a_fresh_picture(canvas, &calls, session, &view);
    view.scale *= 1.3;
    bay_session_select_piece(session, 0);
    bay_session_move_piece(session, bay_vec(-9, -3), 20);
    bay_session_select_only(session, 3);
    assert_settles_to_a_fresh_picture(canvas, &calls, session, &view);
    bay_play_reseed(session->play, 3);
    bay_session_skip_to(session, BAY_NONE);
    assert_settles_to_a_fresh_picture(canvas, &calls, session, &view);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/workers/drag", odds_follow_a_drag_and_are_never_stale);
    g_test_add_func("/workers/play", odds_follow_play_and_price_each_option);
    g_test_add_func("/workers/refused", a_refused_move_has_no_odds);
    g_test_add_func("/workers/pin", pinned_odds_stay);
    g_test_add_func("/workers/close", closing_cancels_the_work);
    g_test_add_func("/workers/frames", frames_keep_nothing_stale);
    return g_test_run();
}
