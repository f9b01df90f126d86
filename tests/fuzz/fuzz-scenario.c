/* The libFuzzer target for the scenario reader; build-aux/fuzz runs it. Whatever loads is measured, argued
 * about, played to the end, saved and read again. */
#include "tests/fuzz/fuzz-scenario.h"

#include "core/engine/branches.h"
#include "core/engine/policy.h"
#include "core/engine/quiz.h"
#include "core/engine/words.h"
#include "core/io/file.h"
#include "core/rules/registry.h"

#include <string.h>

/* Bigger tables only make each try slower. */
#define TEAMS_MAX 30

static void ask_about(const BayWorld *world)
{
    const int last = world->scenario->n_teams - 1;
    if (last < 1)
        return;
    BayVerdict verdict = bay_measure(world, world->start, 0, last);
    bay_examine(world, world->start, &verdict);
    g_array_unref(bay_verdict_lines(world, &verdict));
    for (int i = 0; world->rules->arguments[i].name != NULL; i++) {
        g_autoptr(BayArgument) argument =
            bay_argue(world, world->start, i, world->scenario->teams[0].group, BAY_NONE);
        g_array_unref(bay_argument_lines(world->scenario, argument));
    }
}

static void take_the_lesson(const BayWorld *world, const BayPlay *play)
{
    g_autoptr(GArray) annotations = bay_history_annotations(bay_play_history(play));
    g_array_unref(bay_history_branches(bay_play_history(play)));
    for (guint i = 0; i < annotations->len; i++) {
        const BayPlacedAnnotation *each = &g_array_index(annotations, BayPlacedAnnotation, i);
        G_GNUC_UNUSED g_autoptr(BayQuiz) quiz =
            each->is.kind == BAY_QUIZ ? bay_quiz_pose(world, play, each->cursor, &each->is) : NULL;
    }
}

static void assert_reads_back(const BayWorld *world, const BayHistory *history)
{
    char *saved = bay_file_to_xml(world, history);
    g_autoptr(GBytes) bytes = g_bytes_new_take(saved, strlen(saved));
    g_autoptr(GError) error = NULL;
    g_auto(BayFile) again = {0};
    if (!bay_file_parse(bytes, "saved", &again, &error))
        g_error("%s", error->message);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(GBytes) bytes = g_bytes_new(data, size);
    g_auto(BayFile) file = {0};
    if (!bay_file_parse(bytes, "fuzz", &file, NULL) || file.scenario->n_teams > TEAMS_MAX)
        return 0;
    g_autoptr(BayWorld) world = bay_world_for(file.scenario);
    ask_about(world);
    assert_reads_back(world, file.history);

    int agreed = 0;
    g_autoptr(BayPlay) play =
        file.history != NULL ? bay_play_open(world, file.history, &agreed) : bay_play_new(world, size);
    g_autoptr(BayPolicy) policy = bay_policy_new(size);
    bay_play_continue(play, bay_policy_source, policy);
    g_assert(bay_play_question(play) == NULL);
    take_the_lesson(world, play);
    assert_reads_back(world, bay_play_history(play));
    return 0;
}
