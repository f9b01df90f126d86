#include "core/engine/quiz.h"

#include "core/engine/words.h"

#include <glib/gi18n.h>

const char *bay_quiz_name(const BayRuleset *rules, int quiz)
{
    static const char *const own[] = {[BAY_QUIZ_WITHIN] = "within", [BAY_QUIZ_SIGHT] = "sight"};
    return quiz < BAY_FIRST_GAME_QUIZ ? own[quiz] : rules->quizzes[quiz - BAY_FIRST_GAME_QUIZ].name;
}

static double limit_of(const BayScenario *scenario, const BayAnnotation *asked)
{
    return bay_scenario_distance(scenario, scenario->game->bands[asked->band].inches);
}

char *bay_quiz_label(const BayWorld *world, const BayAnnotation *asked)
{
    const BayScenario *scenario = world->scenario;
    if (asked->quiz == BAY_QUIZ_WITHIN)
        return g_strdup_printf(_("Which enemies are within %s of %s?"),
                               bay_format_limit(limit_of(scenario, asked), scenario->units).text,
                               scenario->teams[asked->team].full_name);
    if (asked->quiz == BAY_QUIZ_SIGHT)
        return g_strdup_printf(_("Which enemies can %s see?"), scenario->teams[asked->team].full_name);
    return g_strdup(_(world->rules->quizzes[asked->quiz - BAY_FIRST_GAME_QUIZ].label));
}

void bay_quiz_free(BayQuiz *quiz)
{
    g_free(quiz->prompt);
    bay_argument_free(quiz->argument);
    g_array_unref(quiz->reasons);
    g_free(quiz);
}

/* Takes over the reason's text. */
static void add_candidate(BayQuiz *quiz, const BayClaim *claim, BayLine reason)
{
    bay_set_add(&quiz->candidates, claim->remark.team);
    if (claim->too_close || claim->yes)
        bay_set_add(claim->too_close ? &quiz->either : &quiz->answer, claim->remark.team);
    g_array_append_vals(quiz->argument->claims, claim, 1);
    g_array_append_val(quiz->reasons, reason);
}

static void add_by_distance(BayQuiz *quiz, const BayWorld *world, const BayVerdict *verdict, double limit)
{
    const BayScenario *scenario = world->scenario;
    const double gap = verdict->gap.distance;
    const BayClaim claim = {BAY_REMARK(NULL, .team = verdict->to, .other = verdict->from, .length = gap,
                                       .limit = limit, .cue = BAY_CUE_TAPE),
                            bay_within(gap, limit), .too_close = bay_too_close(scenario, gap, limit)};
    char *text = bay_on_hexes(scenario)
                     ? g_strdup_printf(_("%s is %s away."), scenario->teams[verdict->to].full_name,
                                       bay_format_limit(gap, BAY_HEXES).text)
                     : g_strdup_printf(claim.yes ? _("%s is %s away, edge to edge: within %s by %s.")
                                                 : _("%s is %s away, edge to edge: outside %s by %s."),
                                       scenario->teams[verdict->to].full_name,
                                       bay_format_against(gap, limit, scenario->units).text,
                                       bay_format_limit(limit, scenario->units).text,
                                       bay_format_margin(gap, limit, scenario->units).text);
    add_candidate(quiz, &claim, (BayLine){.value = text, .rule = world->rules->range_rule});
}

static void add_by_sight(BayQuiz *quiz, const BayWorld *world, const BayVerdict *verdict)
{
    const BayScenario *scenario = world->scenario;
    const BayClaim claim = {BAY_REMARK(NULL, .team = verdict->to), verdict->sight.kind != BAY_SIGHT_BLOCKED,
                            .too_close = verdict->sight_too_close};
    g_autofree char *sight = bay_sight_text(scenario, &verdict->sight);
    char *text = g_strdup_printf(claim.yes ? _("%s can be seen. %s.") : _("%s cannot be seen. %s."),
                                 scenario->teams[verdict->to].full_name, sight);
    add_candidate(quiz, &claim, (BayLine){.value = text, .rule = world->rules->sight_rule});
}

static void ask_by_measure(BayQuiz *quiz, const BayWorld *world, const GArray *events, int cursor,
                           const BayAnnotation *asked)
{
    const BayScenario *scenario = world->scenario;
    g_autoptr(BayState) state = bay_state_copy(world->start);
    for (int i = 0; i < MAX(cursor, bay_start_cursor(events)); i++)
        bay_event_apply(&g_array_index(events, BayEvent, i), state);
    for (int team = 0; team < scenario->n_teams && bay_on_table(state, asked->team); team++) {
        if (!bay_on_table(state, team) || scenario->teams[team].side == scenario->teams[asked->team].side)
            continue;
        BayVerdict verdict = bay_measure(world, state, asked->team, team);
        if (scenario->uncertainty > 0)
            bay_examine(world, state, &verdict);
        if (asked->quiz == BAY_QUIZ_WITHIN)
            add_by_distance(quiz, world, &verdict, limit_of(scenario, asked));
        else
            add_by_sight(quiz, world, &verdict);
    }
    quiz->argument->about = asked->team;
    if (asked->quiz == BAY_QUIZ_WITHIN) {
        quiz->argument->zone = bay_set_of(asked->team);
        quiz->argument->reach = limit_of(scenario, asked);
    }
    quiz->prompt = bay_quiz_label(world, asked);
}

static void ask_quiz(BayRun *run, const void *type, BayArgument *argument)
{
    ((const BayQuizType *)type)->settle(run, argument);
}

/* Whether two teams are too near the edge of a band to say on which side of it they are. */
static bool is_in_doubt(const BayWorld *world, const BayState *state, int team, int other)
{
    bool doubt = false;
    if (team == BAY_NONE || world->scenario->uncertainty <= 0)
        return false;
    const BayVerdict verdict = bay_measure(world, state, team, other);
    for (int band = 0; band < verdict.n_bands; band++)
        doubt |= verdict.bands[band].too_close && verdict.bands[band].band->role != BAY_BAND_MOVE;
    return doubt;
}

static void ask_before_stage(BayQuiz *quiz, const BayWorld *world, const BayPlay *play, int cursor,
                             const BayQuizType *type)
{
    const GArray *events = bay_play_events(play);
    const int next = bay_next_step(events, cursor);
    const int mark = bay_stage_mark(events, next != BAY_NONE ? next : (int)events->len);
    if (mark < cursor || mark >= (int)events->len ||
        g_array_index(events, BayEvent, mark).stage != type->stage)
        return;
    g_autoptr(BayState) state = bay_play_stage_start(play, mark);
    /* Shifting one side changes every distance between the two. */
    BaySet uncertain = {0};
    for (int team = 0; team < world->scenario->n_teams; team++) {
        if (world->scenario->teams[team].side == 0)
            bay_set_add(&uncertain, team);
    }
    g_autoptr(BayArgument) argument = bay_settle(world, state, &uncertain, BAY_NONE, ask_quiz, type);
    for (guint i = 0; i < argument->claims->len; i++) {
        BayClaim claim = g_array_index(argument->claims, BayClaim, i);
        claim.dire = false;
        claim.too_close = bay_claim_tone(world->scenario, &claim) == BAY_TOO_CLOSE;
        add_candidate(quiz, &claim,
                      (BayLine){.value = bay_claim_text(world->scenario, &claim, false),
                                .rule = claim.remark.message->rule});
    }
    quiz->argument->zone = argument->zone;
    quiz->argument->reach = argument->reach;
    quiz->prompt = bay_remark_text(world->scenario, &BAY_REMARK(type->prompt, .n = 0), NULL);
}

static void ask_before_question(BayQuiz *quiz, const BayWorld *world, const BayPlay *play, int cursor,
                                const BayQuizType *type)
{
    int agreed = BAY_NONE;
    g_autoptr(BayPlay) paused = bay_play_open(world, bay_play_history(play), &agreed);
    bay_play_rewind(paused, cursor);
    const BayQuestion *question = bay_play_question(paused);
    if (question == NULL || question->kind != BAY_ASK_TEAM || question->id != type->question ||
        bay_next_step(bay_play_events(paused), cursor) != BAY_NONE)
        return;
    BayRemark remark = question->prompt;
    remark.message = type->prompt;
    quiz->prompt = bay_remark_text(world->scenario, &remark, NULL);
    quiz->argument->about = remark.team;
    quiz->in_stage = true;
    remark.message = type->allowed;
    BayAnswer answer = bay_question_default(question);
    for (answer.choice = 0; answer.choice < world->scenario->n_teams; answer.choice++) {
        const BayJudgement judgement = bay_play_judge(paused, &answer);
        remark.other = answer.choice;
        const BayRemark *why = judgement.legal ? &remark : &judgement.refusal;
        if (judgement.legal || judgement.overrulable)
            add_candidate(
                quiz,
                &(BayClaim){BAY_REMARK(NULL, .team = answer.choice), judgement.legal,
                            .too_close =
                                is_in_doubt(world, bay_play_state(paused), remark.team, answer.choice)},
                (BayLine){.value = bay_remark_text(world->scenario, why, NULL), .rule = why->message->rule});
    }
}

BayQuiz *bay_quiz_pose(const BayWorld *world, const BayPlay *play, int cursor, const BayAnnotation *asked)
{
    g_autoptr(BayQuiz) quiz = g_new0(BayQuiz, 1);
    quiz->argument = bay_argument_new(BAY_NONE);
    quiz->argument->is_quiz = true;
    quiz->reasons = bay_lines_array();
    const GArray *events = bay_play_events(play);
    cursor = MAX(bay_step_shown(events, cursor), bay_start_cursor(events));
    if (asked->quiz < BAY_FIRST_GAME_QUIZ) {
        ask_by_measure(quiz, world, events, cursor, asked);
    } else {
        const BayQuizType *type = &world->rules->quizzes[asked->quiz - BAY_FIRST_GAME_QUIZ];
        (type->settle != NULL ? ask_before_stage : ask_before_question)(quiz, world, play, cursor, type);
    }
    if (bay_set_is_empty(&quiz->candidates))
        return NULL;
    if (asked->text != NULL) {
        g_free(quiz->prompt);
        quiz->prompt = g_strdup(asked->text);
    }
    return g_steal_pointer(&quiz);
}

GArray *bay_quizzes_on_offer(const BayWorld *world, const BayPlay *play, int cursor, int team)
{
    GArray *offers = g_array_new(FALSE, FALSE, sizeof(BayAnnotation));
    const BayBand *bands = world->scenario->game->bands;
    for (int kind = 0; bay_quiz_name(world->rules, kind) != NULL; kind++) {
        BayAnnotation asked = {BAY_QUIZ, .team = kind < BAY_FIRST_GAME_QUIZ ? team : BAY_NONE, .quiz = kind};
        g_autoptr(BayQuiz) quiz = kind >= BAY_FIRST_GAME_QUIZ || team != BAY_NONE
                                      ? bay_quiz_pose(world, play, cursor, &asked)
                                      : NULL;
        if (quiz != NULL && kind != BAY_QUIZ_WITHIN)
            g_array_append_val(offers, asked);
        for (; quiz != NULL && kind == BAY_QUIZ_WITHIN && bands[asked.band].name != NULL; asked.band++) {
            if (bands[asked.band].role != BAY_BAND_EXTRA)
                g_array_append_val(offers, asked);
        }
    }
    return offers;
}

BaySet bay_quiz_mistakes(const BayQuiz *quiz, const BaySet *picked)
{
    BaySet mistakes = {0};
    BAY_SET_FOREACH (team, &quiz->candidates) {
        if (!bay_set_has(&quiz->either, team) &&
            bay_set_has(picked, team) != bay_set_has(&quiz->answer, team))
            bay_set_add(&mistakes, team);
    }
    return mistakes;
}

char *bay_quiz_answer_text(const BayScenario *scenario, const BayQuiz *quiz)
{
    g_autoptr(GString) names = g_string_new(NULL);
    BAY_SET_FOREACH (team, &quiz->answer)
        g_string_append_printf(names, "%s%s", names->len > 0 ? ", " : "", scenario->teams[team].full_name);
    return names->len > 0 ? g_strdup_printf(_("The answer: %s."), names->str)
                          : g_strdup(_("The answer: none of them."));
}

char *bay_quiz_mark(const BayQuiz *quiz, const BaySet *picked)
{
    if (picked == NULL)
        return NULL;
    const BaySet mistakes = bay_quiz_mistakes(quiz, picked);
    const int count = bay_set_count(&mistakes);
    if (count == 0)
        return g_strdup(_("Right!"));
    return g_strdup_printf(ngettext("Not quite: %d mistake.", "Not quite: %d mistakes.", (gulong)count),
                           count);
}

BayLine bay_quiz_reason(const BayQuiz *quiz, int claim, const BaySet *picked)
{
    const BayClaim *about = &g_array_index(quiz->argument->claims, BayClaim, claim);
    BayLine line = g_array_index(quiz->reasons, BayLine, claim);
    if (about->too_close) {
        line.value = g_strdup_printf(_("Either answer will do: %s"), line.value);
        line.tone = BAY_TOO_CLOSE;
    } else if (picked != NULL && bay_set_has(picked, about->remark.team) != about->yes) {
        line.value = g_strdup_printf(about->yes ? _("Missed: %s") : _("Wrongly picked: %s"), line.value);
        line.tone = BAY_NO;
    } else {
        line.value = g_strdup(line.value);
        line.tone = about->yes ? BAY_YES : BAY_PLAIN;
    }
    return line;
}
