/* The window's state machine, without a display. */
#include "core/rules/registry.h"
#include "tests/support/random.h"
#include "tests/support/table.h"
#include "ui/session.h"

static BaySession *session_from(const char *xml)
{
    g_auto(Table) table = table_from_xml(xml);
    return bay_session_new(&table.file, NULL);
}

static BaySession *skirmish(void)
{
    g_autofree char *xml =
        table_xml(BLUE(B(a1, 10, 20, "") B(a2, 13, 20.5, "")), RED(R(d1, 10, 16, "") R(d2, 13, 16, "")), "");
    return session_from(xml);
}

static void play_out(BaySession *session)
{
    while (bay_session_tick(session, 1))
        ;
}

static void a_round_undoes_and_redoes(void)
{
    g_autoptr(BaySession) session = skirmish();
    bay_session_set_own_dice(session, true);
    bay_session_set_playing(session, true);
    play_out(session);
    g_assert_true(bay_session_type_dice(session, "1 1", NULL));
    play_out(session);
    g_autoptr(BayState) before = bay_state_copy(session->picture);
    g_assert_true(bay_session_type_dice(session, "6 1", NULL));
    play_out(session);
    g_autoptr(BayState) after = bay_state_copy(session->picture);
    g_autoptr(GArray) events = bay_history_events(bay_play_history(session->play));
    g_assert_false(bay_in_play(after, 2) && bay_in_play(after, 3));
    for (int i = 0; i < 2; i++) {
        bay_session_undo(session);
        assert_same_state(session->picture, before);
        g_assert_nonnull(bay_session_question(session));
        bay_session_redo(session);
        assert_same_state(session->picture, after);
        assert_same_events(bay_session_events(session), events);
    }
}

static void taking_over_asks_what_was_decided_for_you(void)
{
    g_autoptr(BaySession) session = skirmish();
    bay_session_skip_to(session, BAY_NONE);
    bay_session_seek(session, 0);
    bay_session_set_own_choices(session, 0, true);
    bay_session_set_playing(session, true);
    play_out(session);
    g_assert_cmpint(bay_session_question(session)->kind, ==, BAY_ASK_MOVE);
    g_assert_cmpint(session->focus, ==, 0);
}

static void a_diverged_game_is_shown_and_kept(void)
{
    g_auto(Table) table = table_played(BLUE(B(a1, 10, 20, "")), RED(R(d1, 10, 16, "")), "", "strike=4");
    g_autofree char *saved = bay_file_to_xml(table.world, bay_play_history(table.play));
    g_autoptr(GString) changed = g_string_new(saved);
    g_string_replace(changed, "<group id=\"A\"", "<group id=\"A\" skill=\"conscript\"", 1);
    g_autoptr(BaySession) session = session_from(changed->str);
    bay_session_skip_to(session, BAY_NONE);
    g_assert_nonnull(session->recorded);
    g_assert_false(bay_in_play(session->picture, 1));

    bay_session_replay_recorded(session);
    g_assert_null(session->recorded);
    g_assert_true(bay_in_play(session->picture, 1));
    bay_session_undo(session);
    g_assert_false(bay_in_play(session->picture, 1));
}

static void replace(BayScenario **scenario, BayScenario *edited)
{
    bay_scenario_unref(*scenario);
    *scenario = edited;
}

/* A word written on the group, or on another team, must end up meaning what was ticked. */
static void facts_settle_where_they_belong(void)
{
    g_auto(Table) table = table_new(
        PLATOON(A, "status='dug-in' shot-at='D'", B(a1, 10, 20, "") B(a2, 13, 20, "status='pinned'")),
        RED(R(d1, 10, 16, "status='killed-by-shooting'"))
            PLATOON(H, "joined='D'", R(h1, 20, 16, "traits='independent'")),
        "");
    const BayGame *game = table.file.scenario->game;
    const BaySet a1 = bay_set_of(0);
    const BaySet d1 = bay_set_of(2);
    const BaySet h1 = bay_set_of(3);
    g_autoptr(BayScenario) edited =
        bay_edit_set_status(table.file.scenario, &a1, BAY_FIND(game->statuses, "dug-in"), false);
    replace(&edited, bay_edit_set_status(edited, &a1, BAY_FIND(game->statuses, "pinned"), false));
    replace(&edited, bay_edit_set_status(edited, &d1, BAY_DESTROYED, false));
    replace(&edited, bay_edit_set_link(edited, &a1, BAY_FIND(game->links, "shot-at"), 2, true));
    replace(&edited, bay_edit_set_trait(edited, &h1, BAY_FIND(game->team_traits, "independent"), false));
    g_autoptr(BayWorld) world = bay_world_for(edited);
    g_autofree char *xml = bay_file_to_xml(world, NULL);
    g_assert_true(
        g_pattern_match_simple("*<group id=\"A\">*id=\"a1\" profile=\"t\" shot-at=\"D H\" x*id=\"a2\" "
                               "profile=\"t\" status=\"dug-in\" shot-at=\"D\" x*"
                               "id=\"d1\" profile=\"t\" x*<group id=\"H\">*id=\"h1\" profile=\"t\" x*",
                               xml));
}

static void a_bundled_profile_suits_a_metric_table(void)
{
    g_autofree char *xml = table_xml(BLUE(B(a1, 10, 20, "")), RED(R(d1, 10, 10, "")),
                                     "<table width='90' depth='60' units='cm'/>");
    g_autoptr(BaySession) session = session_from(xml);
    g_autoptr(BayScenario) catalogue = bay_file_catalogue(bay_session_scenario(session)->game);
    g_assert_cmpint(catalogue->n_profiles, >=, 30);
    bay_session_add_team(session, &catalogue->profiles[bay_scenario_find_profile(catalogue, "sherman")],
                         BAY_NONE, 0);
    const BayScenario *scenario = bay_session_scenario(session);
    const BayTeam *tank = &scenario->teams[session->focus];
    g_assert_cmpstr(tank->name, ==, "Sherman");
    g_assert_cmpint(scenario->groups[tank->group].n_teams, ==, 1);
    g_assert_cmpstr(scenario->groups[scenario->teams[bay_scenario_find_team(scenario, "d1")].group].id, ==,
                    "D");
    /* 32 of the rulebook's inches are 80 cm. */
    assert_close(tank->is.weapons[0].values[scenario->game->weapon_range].number, 80 / 2.54);
}

/* Something from the This Turn menu or the catalogue. */
static void change_the_forces(BaySession *session, GRand *rand)
{
    const BayScenario *scenario = bay_session_scenario(session);
    const int group = g_rand_int_range(rand, 0, scenario->n_groups);
    const int what = g_rand_int_range(rand, 0, 5);
    const bool on = g_rand_boolean(rand);
    g_autoptr(BayScenario) catalogue = what == 0 ? bay_file_catalogue(scenario->game) : NULL;
    if (catalogue != NULL)
        bay_session_add_team(session, &catalogue->profiles[g_rand_int_range(rand, 0, catalogue->n_profiles)],
                             on ? group : BAY_NONE, group % 2);
    else if (what == 1)
        bay_session_set_aboard(session, g_rand_int_range(rand, BAY_NONE, scenario->n_teams));
    else if (what == 2)
        bay_session_edit(
            session, bay_edit_set_status(
                         scenario, &session->selected,
                         g_rand_int_range(rand, 0, count_names(BAY_NAMES(scenario->game->statuses))), on));
    else if (what == 3)
        bay_session_edit(session,
                         bay_edit_set_trait(scenario, &session->selected, g_rand_int_range(rand, 0, 7), on));
    else if (group != scenario->teams[session->focus].group && scenario->game->links[0].name != NULL)
        bay_session_edit(session, bay_edit_set_link(scenario, &session->selected,
                                                    BAY_FIND(scenario->game->links,
                                                             scenario->groups[group].side !=
                                                                     scenario->teams[session->focus].side
                                                                 ? "shot-at"
                                                                 : "joined"),
                                                    group, on));
}

static void answer_somehow(BaySession *session, GRand *rand)
{
    const BayQuestion *question = bay_session_question(session);
    if (session->refused && session->refusal.overrulable)
        bay_session_allow_anyway(session);
    else if (g_rand_boolean(rand))
        bay_session_answer_for_me(session, g_rand_boolean(rand));
    else if (question->kind == BAY_ASK_ROLL)
        g_assert_true(bay_session_type_dice(session, "1 4 2 6 1 3 5", NULL));
    else if (question->kind != BAY_ASK_MOVE)
        bay_session_choose(session, g_rand_int_range(rand, 0, bay_session_scenario(session)->n_teams));
}

static void teach(BaySession *session, GRand *rand)
{
    const int roll = g_rand_int_range(rand, 0, 10);
    const int step = g_rand_int_range(rand, 0, (int)bay_session_history(session)->steps->len);
    const int team = g_rand_int_range(rand, 0, bay_session_scenario(session)->n_teams);
    g_autoptr(GArray) offers =
        roll == 0 ? bay_quizzes_on_offer(session->world, session->play, session->cursor, team) : NULL;
    if (offers != NULL && offers->len > 0)
        bay_session_annotate(session, g_array_index(offers, BayAnnotation, offers->len - 1));
    else if (roll == 1)
        bay_session_set_comment(session, session->step, g_rand_boolean(rand) ? "A \x01 comment" : "");
    else if (roll == 2)
        bay_session_annotate(session, (BayAnnotation){BAY_HIGHLIGHT, .team = team});
    else if (roll == 3 && bay_session_can_reopen(session))
        bay_session_reopen(session);
    else if (roll == 4)
        bay_session_reopen_move(session, team);
    else if (roll == 5)
        bay_session_switch_line(session, step);
    else if (roll == 6 && step > 0)
        bay_session_delete_line(session, step);
    else if (roll == 7)
        bay_session_set_presenting(session, !session->presenting);
    else if (roll == 8)
        bay_session_set_page(session, g_rand_boolean(rand) ? BAY_PAGE_LESSON : BAY_PAGE_PLAY);
    else if (bay_session_can_continue(session))
        bay_session_continue(session);
    G_GNUC_UNUSED g_auto(BayCaption) caption = bay_session_caption(session);
}

/* One of the things that the window offers at this moment. */
static void do_something(BaySession *session, GRand *rand)
{
    const int n_teams = bay_session_scenario(session)->n_teams;
    const int roll = g_rand_int_range(rand, 0, 46);
    BayVerdict verdict;
    if (roll >= 34) {
        teach(session, rand);
    } else if (roll < 6 && bay_session_can_move(session)) {
        const BayPose pose = session->picture->teams[session->focus].pose;
        bay_session_drag(
            session,
            (BayPose){bay_along(pose.at, bay_polar(g_rand_double_range(rand, 0, 7)), roll), 20.0 * roll},
            0.3);
        bay_session_drop(session);
    } else if (roll < 12 && bay_session_question(session) != NULL) {
        answer_somehow(session, rand);
    } else if (roll < 16) {
        bay_session_set_playing(session, true);
        for (int tick = g_rand_int_range(rand, 0, 40); tick > 0; tick--)
            bay_session_tick(session, 0.5);
    } else if (roll < 18) {
        bay_session_select_only(session, g_rand_int_range(rand, 0, n_teams));
    } else if (roll == 18) {
        bay_session_step_back(session);
    } else if (roll == 19) {
        bay_session_seek(session, g_rand_boolean(rand) ? 0 : g_rand_int_range(rand, 0, session->seen + 1));
    } else if (roll == 20) {
        bay_session_skip_to(session, g_rand_int_range(rand, BAY_NONE, 12));
    } else if (roll == 21 && bay_undo_can_undo(session->undo)) {
        bay_session_undo(session);
    } else if (roll == 22 && bay_undo_can_redo(session->undo)) {
        bay_session_redo(session);
    } else if (roll == 23) {
        bay_session_set_own_choices(session, g_rand_int_range(rand, 0, 2), g_rand_boolean(rand));
    } else if (roll == 24) {
        bay_session_set_own_dice(session, g_rand_boolean(rand));
    } else if (roll == 25) {
        bay_session_try_again(session);
    } else if (roll == 26 && !bay_session_at_end(session) && bay_session_verdict(session, &verdict)) {
        bay_session_rule_on_sight(session, verdict.from, verdict.to, verdict.sight.kind == BAY_SIGHT_BLOCKED);
    } else if (roll == 27 && bay_session_at_start(session) && session->focus != BAY_NONE && n_teams > 2) {
        bay_session_delete(session);
    } else if (roll == 28 && bay_session_at_start(session) && session->focus != BAY_NONE) {
        bay_session_duplicate(session);
    } else if (roll > 29 && session->focus != BAY_NONE) {
        bay_session_seek(session, 0);
        change_the_forces(session, rand);
    } else {
        bay_session_step(session);
    }
}

/* Whatever the user does, the history stays one that replays, and a save of it opens whole. */
static void any_sequence_of_actions(void)
{
    const char *asked = g_getenv("BAY_TRIALS");
    for (guint32 seed = 1; seed <= (asked != NULL ? g_ascii_strtoull(asked, NULL, 10) : 25); seed++) {
        g_autofree char *xml = random_scenario_of_any_game(seed);
        g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
        g_random_set_seed(seed);
        g_test_message("seed %u", seed);
        g_autoptr(BaySession) session = session_from(xml);
        for (int action = 0; action < 100; action++) {
            do_something(session, rand);
            g_assert_null(session->recorded);
            g_assert_cmpint(session->cursor, <=, (int)bay_session_events(session)->len);
        }
        g_autofree char *saved = bay_file_to_xml(session->world, bay_play_history(session->play));
        g_autoptr(BaySession) reopened = session_from(saved);
        g_assert_null(reopened->recorded);
        assert_same_events(bay_session_events(reopened), bay_session_events(session));
        g_autofree char *again = bay_file_to_xml(reopened->world, bay_play_history(reopened->play));
        g_assert_cmpstr(again, ==, saved);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/session/undo-a-round", a_round_undoes_and_redoes);
    g_test_add_func("/session/take-over", taking_over_asks_what_was_decided_for_you);
    g_test_add_func("/session/diverged", a_diverged_game_is_shown_and_kept);
    g_test_add_func("/session/facts", facts_settle_where_they_belong);
    g_test_add_func("/session/catalogue", a_bundled_profile_suits_a_metric_table);
    g_test_add_func("/session/any-actions", any_sequence_of_actions);
    return g_test_run();
}
