/* What every game must do, checked on seeded random scenarios. Set BAY_TRIALS for a longer run. */
#include "core/engine/words.h"
#include "core/rules/registry.h"
#include "tests/engine/limits.h"
#include "tests/support/random.h"
#include "tests/support/table.h"

#include <string.h>

typedef void (*Check)(Table *table, guint32 seed);

typedef struct {
    char *game;
    Check check;
    guint32 trials;
} Suite;

/* Answers at random among the legal answers, as a function of the question alone. On the way it checks that
 * the default is legal and that every prompt and refusal can be put into words. */
static bool whim(void *data, const BayRun *run, const BayQuestion *question, BayAnswer *answer)
{
    bay_policy_source(data, run, question, answer);
    const BayJudgement judgement = bay_judge(run->world, run->state, question, answer);
    g_autofree char *prompt = bay_remark_text(run->scenario, &question->prompt, &question->roll);
    g_assert_null(strchr(prompt, '{'));
    if (!judgement.legal)
        g_error("the default answer to \"%s\" is refused: %s", prompt,
                bay_remark_text(run->scenario, &judgement.refusal, NULL));

    g_autoptr(GRand) rand =
        g_rand_new_with_seed(g_str_hash(prompt) + (guint32)run->dice_rolled + (guint32)run->state->round);
    /* A group whose every move is wild falls apart before it can fight. */
    const int attempts = question->kind == BAY_ASK_MOVE && g_rand_boolean(rand) ? 0 : 3;
    for (int attempt = 0; question->kind != BAY_ASK_ROLL && attempt < attempts; attempt++) {
        BayAnswer wild = *answer;
        wild.by = BAY_BY_PLAYER;
        if (question->kind == BAY_ASK_MOVE) {
            const BayVec shift = bay_scale(bay_polar(g_rand_double_range(rand, 0, 7)),
                                           g_rand_double_range(rand, 0, question->reach));
            wild.pose = bay_pose_settle((BayPose){bay_add(run->state->teams[wild.team].pose.at, shift),
                                                  g_rand_double_range(rand, 0, 360)},
                                        run->scenario->units);
            if (bay_on_hexes(run->scenario))
                wild.pose = bay_hex_pose(&run->scenario->map,
                                         bay_hex_nearest(&run->scenario->map.grid, wild.pose.at), 0);
        } else {
            wild.choice =
                g_rand_int_range(rand, 0, question->kind == BAY_ASK_TEAM ? run->scenario->n_teams : 4);
        }
        const BayJudgement verdict = bay_judge(run->world, run->state, question, &wild);
        if (verdict.legal) {
            *answer = wild;
            break;
        }
        g_autofree char *refusal = bay_remark_text(run->scenario, &verdict.refusal, NULL);
        g_assert_null(strchr(refusal, '{'));
    }
    return true;
}

static void play_out(BayPlay *play, guint32 seed)
{
    g_autoptr(BayPolicy) policy = bay_policy_new(seed);
    bay_play_continue(play, whim, policy);
    g_assert_null(bay_play_question(play));
}

/* It goes from each hex to the next, and only an assault ends among the enemy. */
static void assert_hex_move_is_sound(const BayWorld *world, const BayState *state, const BayEvent *move)
{
    const BayScenario *scenario = world->scenario;
    const BayPath *path = &move->move.path;
    const bool dismounts = state->teams[move->remark.team].carrier != BAY_NONE && bay_path_length(path) == 0;
    const bool shares = limits_of(scenario->game->id)->shares_hexes;
    /* A gun may turn where it is. */
    for (int leg = 1; leg < path->count && !dismounts && !(shares && bay_path_length(path) < 1); leg++)
        assert_close(bay_distance(path->points[leg - 1], path->points[leg]), BAY_HEX_WIDTH);
    g_assert_cmpint(bay_hex_at(&scenario->map.grid, move->move.pose.at), !=, BAY_NO_HEX);
    const bool may_join = dismounts || shares ||
                          g_regex_match_simple("assault\\.|reinforce|advance", bay_event_rule_id(move), 0, 0);
    for (int other = 0; other < scenario->n_teams && !may_join; other++) {
        if (bay_in_play(state, other) &&
            scenario->teams[other].side != scenario->teams[move->remark.team].side)
            g_assert_cmpfloat(bay_distance(state->teams[other].pose.at, move->move.pose.at), >, 1);
    }
}

static void assert_move_is_sound(const BayWorld *world, const BayState *state, const BayEvent *move)
{
    const BayScenario *scenario = world->scenario;
    const int mover = move->remark.team;
    const BayPath *path = &move->move.path;
    const BayShape end = bay_shape_of_base(scenario->teams[mover].is.base, move->move.pose);
    g_assert_true(bay_in_play(state, mover));
    assert_close(bay_distance(path->points[0], state->teams[mover].pose.at), 0);
    assert_close(bay_distance(path->points[path->count - 1], move->move.pose.at), 0);
    g_assert_true(move->remark.limit == 0 || bay_within(bay_path_length(path), move->remark.limit + 1e-5));
    const double most =
        limits_of(scenario->game->id)->move(scenario, world->rules->stages[move->stage].name, mover);
    /* A passenger is put down beside its vehicle, and a team that another moves is put where there is room.
     */
    const bool placed = state->teams[mover].carrier != BAY_NONE;
    const bool shoved = g_str_has_suffix(bay_event_rule_id(move), ".barge") && move->remark.other != BAY_NONE;
    g_assert_true(placed || shoved ||
                  bay_within(bay_path_length(path), bay_scenario_distance(scenario, most) + 1e-4));
    if (bay_on_hexes(scenario))
        assert_hex_move_is_sound(world, state, move);
    for (int other = 0; other < scenario->n_teams && !bay_on_hexes(scenario); other++) {
        const BayShape base = bay_team_shape(scenario, state, other);
        if (other != mover && (bay_on_table(state, other) || bay_world_is_wreck(world, state, other)))
            g_assert_false(bay_overlap(&end, &base));
        if (other == mover || placed || !bay_on_table(state, other))
            continue;
        for (int leg = 1; leg < path->count && scenario->teams[other].side != scenario->teams[mover].side;
             leg++) {
            const BayShape line = bay_shape_strip(path->points[leg - 1], path->points[leg], 0);
            g_assert_cmpfloat(bay_gap(&line, &base).distance, >,
                              bay_shape_inner_radius(&end) - 2 * BAY_TOLERANCE);
        }
    }
}

/* Play ends; the events alone give the final position; and they show nothing impossible. */
static void events_tell_the_story(Table *table, guint32 seed)
{
    play_out(table->play, seed);
    const GArray *events = bay_play_events(table->play);
    const BayState *end = bay_play_state(table->play);
    const BayScenario *scenario = table->world->scenario;
    g_autoptr(BayState) picture = bay_state_copy(table->world->start);
    for (guint i = 0; i < events->len; i++) {
        const BayEvent *event = &g_array_index(events, BayEvent, i);
        g_autofree char *text = bay_event_text(table->world, event);
        g_assert_null(strchr(text, '{'));
        g_assert_false(g_regex_match_simple("\\b(inf|nan)\\b", text, 0, 0));
        g_assert_nonnull(bay_event_rule(table->world, event));
        if (event->type == BAY_EVENT_MOVE)
            assert_move_is_sound(table->world, picture, event);
        if (event->type == BAY_EVENT_HIT) {
            const BayVerdict verdict =
                bay_measure(table->world, picture, event->remark.other, event->remark.team);
            const double reach = limits_of(scenario->game->id)
                                     ->hit(scenario, table->world->rules->stages[event->stage].name,
                                           event->remark.other, event->remark.team);
            g_assert_true(bay_within(verdict.gap.distance, bay_scenario_distance(scenario, reach)));
            g_assert_cmpint(verdict.sight.kind, !=, BAY_SIGHT_BLOCKED);
            g_assert_true(
                bay_on_table(picture, event->remark.team) &&
                (bay_on_table(picture, event->remark.other) || limits_of(scenario->game->id)->simultaneous));
            g_assert_cmpint(scenario->teams[event->remark.team].side, !=,
                            scenario->teams[event->remark.other].side);
        }
        bay_event_apply(event, picture);
    }
    g_assert_cmpmem(picture->teams, (int)sizeof(BayTeamState) * scenario->n_teams, end->teams,
                    (int)sizeof(BayTeamState) * scenario->n_teams);
    for (int group = 0; group < scenario->n_groups; group++)
        g_assert_cmpmem(bay_state_group(picture, group), (int)sizeof(BayGroupState),
                        bay_state_group(end, group), (int)sizeof(BayGroupState));
    g_assert_cmpint(picture->outcome, ==, end->outcome);
}

static void events_change_nothing(Table *table, guint32 seed)
{
    play_out(table->play, seed);
    g_autoptr(BayPolicy) policy = bay_policy_new(seed);
    g_autoptr(BayState) state = bay_state_copy(table->world->start);
    BayRun run = bay_run(table->world, state, whim, policy, NULL);
    while (state->stage != BAY_STAGE_END)
        g_assert_true(bay_run_stage(&run));
    assert_same_state(state, bay_play_state(table->play));
}

static void pausing_changes_nothing(Table *table, guint32 seed)
{
    play_out(table->play, seed);
    const BayHistory *history = bay_play_history(table->play);
    g_autoptr(GArray) line = bay_history_line(history, history->current);
    g_autoptr(BayPlay) slow = bay_play_new(table->world, seed);
    for (guint i = 0; i < line->len; i++)
        g_assert_true(bay_play_answer(slow, &bay_history_step(history, g_array_index(line, int, i))->answer));
    g_assert_null(bay_play_question(slow));
    assert_same_state(bay_play_state(slow), bay_play_state(table->play));
    assert_same_events(bay_play_events(slow), bay_play_events(table->play));
}

static void undo_and_redo_round_trip(Table *table, guint32 seed)
{
    play_out(table->play, seed);
    g_autoptr(BayState) end = bay_state_copy(bay_play_state(table->play));
    g_autoptr(GArray) events = bay_history_events(bay_play_history(table->play));
    int undone = 0;
    while (undone < 3 && bay_play_undo(table->play))
        undone++;
    g_assert_true(undone == 0 || bay_play_question(table->play) != NULL);
    while (bay_play_redo(table->play))
        undone--;
    g_assert_cmpint(undone, ==, 0);
    assert_same_state(bay_play_state(table->play), end);
    assert_same_events(bay_play_events(table->play), events);
}

static void saving_round_trips(Table *table, guint32 seed)
{
    play_out(table->play, seed);
    bay_play_rewind(table->play, (int)bay_play_events(table->play)->len / 2);
    play_out(table->play, seed + 1);
    g_autofree char *saved = bay_file_to_xml(table->world, bay_play_history(table->play));
    g_auto(Table) loaded = table_from_xml(saved);
    int agreed = 0;
    g_autoptr(BayPlay) replay = bay_play_open(loaded.world, loaded.file.history, &agreed);
    g_assert_cmpint(agreed, ==, BAY_NONE);
    assert_same_state(bay_play_state(replay), bay_play_state(table->play));
    g_autofree char *again = bay_file_to_xml(loaded.world, bay_play_history(replay));
    g_assert_cmpstr(again, ==, saved);

    g_autoptr(BayPlay) refitted = bay_play_refit(loaded.world, loaded.world->scenario, loaded.file.history);
    assert_same_events(bay_play_events(refitted), bay_play_events(table->play));
}

static void remembering_changes_nothing(Table *table, guint32 seed)
{
    g_autoptr(BayWorld) world = bay_world_new(table->world->rules, table->world->scenario);
    bay_world_remember(world);
    /* The later games meet what the earlier ones left in the memo. */
    for (guint32 game = 0; game < 4; game++) {
        g_autoptr(BayPlay) remembered = bay_play_new(world, seed + game);
        bay_play_free(table->play);
        table->play = bay_play_new(table->world, seed + game);
        play_out(remembered, seed + game);
        play_out(table->play, seed + game);
        assert_same_state(bay_play_state(remembered), bay_play_state(table->play));
    }
}

/* Whatever is merged, forgotten, remembered or left out for want of room. */
static void trials_are_whole_games(Table *table, guint32 seed)
{
    enum {
        TRIALS = 24
    };
    const BayWorld *world = table->world;
    g_autoptr(BayOdds) played = bay_odds_new(world);
    for (uint64_t trial = 0; trial < TRIALS; trial++) {
        g_autoptr(BayPolicy) dice = bay_policy_new(bay_trial_seed(seed, trial));
        g_autoptr(BayState) state = bay_state_copy(world->start);
        BayRun run = bay_run(world, state, bay_policy_source, dice, NULL);
        while (state->stage != BAY_STAGE_END)
            bay_run_stage(&run);
        bay_odds_count(played, world, state, 1);
    }
    bay_odds_normalise(played);
    g_autoptr(BayPolicy) policy = bay_policy_new(seed);
    g_autoptr(BayPosition) from = bay_position_new(world->start);
    for (int threads = 1; threads <= 2; threads++) {
        g_autoptr(BayCrew) crew = bay_crew_new(world->rules, world->scenario, threads);
        g_autoptr(BayReckoner) reckoner =
            bay_reckoner_new(crew, (BayReckoning){from, policy, threads == 1 ? 0 : 8});
        g_autoptr(BayOdds) sampled = bay_reckon_by_trials(reckoner, TRIALS);
        assert_same_odds(sampled, played);
    }
    play_out(table->play, seed);
}

static void assert_could_be_a_sample_of(double sampled, double exact, uint64_t trials)
{
    g_assert_true(exact > 0 || sampled == 0);
    g_assert_cmpfloat(fabs(sampled - exact), <=,
                      5 * sqrt(exact * (1 - exact) / (double)trials) + 3 / (double)trials);
}

/* From the earliest of a few steps of a game whose odds are quick to work out exactly. */
static void samples_agree_with_exact_odds(Table *table, guint32 seed)
{
    enum {
        TRIALS = 2000,
        STEPS = 4
    };
    play_out(table->play, seed);
    g_autoptr(BayPolicy) policy = bay_policy_new(seed);
    g_autoptr(BayCrew) crew = bay_crew_new(table->world->rules, table->world->scenario, 2);
    for (int step = 0; step <= STEPS; step++) {
        g_autoptr(BayPosition) from =
            bay_play_position(table->play, (int)bay_play_events(table->play)->len * step / STEPS);
        g_autoptr(BayReckoner) reckoner =
            bay_reckoner_new(crew, (BayReckoning){from, policy, 8, .work = 30000});
        g_autoptr(BayOdds) exact = bay_reckon_exactly(reckoner);
        if (exact == NULL)
            continue;
        g_autoptr(BayOdds) sampled = bay_reckon_by_trials(reckoner, TRIALS);
        for (int outcome = 0; outcome < BAY_N_OUTCOMES; outcome++)
            assert_could_be_a_sample_of(sampled->outcomes[outcome], exact->outcomes[outcome], TRIALS);
        for (int i = 0; i < exact->n_teams; i++)
            assert_could_be_a_sample_of(sampled->lost[i], exact->lost[i], TRIALS);
        return;
    }
    g_assert_not_reached();
}

static void run_suite(gconstpointer data)
{
    const Suite *suite = data;
    const char *asked = g_getenv("BAY_TRIALS");
    const guint32 trials = asked != NULL ? (guint32)g_ascii_strtoull(asked, NULL, 10) : suite->trials;
    guint32 fought = 0;
    g_autoptr(GHashTable) met = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint32 seed = 1; seed <= trials; seed++) {
        g_autofree char *xml = random_scenario(suite->game, seed);
        g_test_message("seed %u", seed);
        g_auto(Table) table = table_from_xml(xml);
        suite->check(&table, seed);
        bool any_fought = bay_play_state(table.play)->outcome != BAY_NO_ASSAULT;
        const GArray *events = bay_play_events(table.play);
        for (guint i = 0; i < events->len; i++) {
            const BayEvent *event = &g_array_index(events, BayEvent, i);
            g_hash_table_add(met, strchr(bay_event_rule_id(event), '.') + 1);
            any_fought |= event->concludes && event->result.outcome != BAY_NO_ASSAULT;
        }
        fought += any_fought;
    }
    g_assert_cmpuint(fought, >, trials / 2);
    g_auto(GStrv) wanted = bay_split_words(limits_of(suite->game)->must_meet);
    for (int i = 0; wanted[i] != NULL && suite->check == events_tell_the_story; i++) {
        if (!g_hash_table_contains(met, wanted[i]))
            g_test_fail_printf("no scenario met the rule %s", wanted[i]);
    }
}

static void free_suite(gpointer data)
{
    g_free(((Suite *)data)->game);
    g_free(data);
}

static void add_suite(const char *game, const char *name, Check check, guint32 trials)
{
    Suite *suite = g_new(Suite, 1);
    *suite = (Suite){g_strdup(game), check, trials};
    g_autofree char *path = g_strdup_printf("/conformance/%s/%s", game, name);
    g_test_add_data_func_full(path, suite, run_suite, free_suite);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_auto(GStrv) games = bay_registry_ids();
    for (int i = 0; games[i] != NULL; i++) {
        add_suite(games[i], "events", events_tell_the_story, 250);
        add_suite(games[i], "events-off", events_change_nothing, 30);
        add_suite(games[i], "pausing", pausing_changes_nothing, 20);
        add_suite(games[i], "undo", undo_and_redo_round_trip, 15);
        add_suite(games[i], "saving", saving_round_trips, 20);
        add_suite(games[i], "memo", remembering_changes_nothing, 20);
        add_suite(games[i], "trials", trials_are_whole_games, 30);
        add_suite(games[i], "odds", samples_agree_with_exact_odds, 20);
    }
    return g_test_run();
}
