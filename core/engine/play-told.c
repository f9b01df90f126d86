/* Results that the players give in place of dice. */
#include "core/engine/play-private.h"

void bay_play_tell_losses(BayPlay *play, const BaySet *lost)
{
    g_return_if_fail(play->paused && play->question.roll.scores);
    guint first = g_array_index(play->marks, Mark, play->marks->len - 1).n_answers;
    while (
        first < play->line->len &&
        bay_comes_between_stages(&bay_history_step(play->history, bay_play_step_at(play, first + 1))->answer))
        first++;
    GArray *before_the_dice = bay_answers_on(play->history, play->line, first, play->line->len);
    for (guint i = 0; i < before_the_dice->len; i++) {
        const BayAnswer *answer = &g_array_index(before_the_dice, BayAnswer, i);
        if (answer->kind == BAY_ASK_ROLL && answer->id == play->question.id)
            g_array_set_size(before_the_dice, i);
    }
    g_array_set_size(play->line, first);
    BAY_SET_FOREACH (team, lost)
        bay_play_extend_line(play,
                             &(BayAnswer){BAY_ASK_LOSS, play->state->stage, team, BAY_NONE, BAY_BY_PLAYER});
    bay_play_restart_refitting(play, before_the_dice);
}

typedef struct {
    int purpose, stage, round, concluded;
    int left;
} Spread;

static bool spread_source(void *data, const BayRun *run, const BayQuestion *question, BayAnswer *answer)
{
    Spread *spread = data;
    *answer = bay_question_default(question);
    if (run->state->stage != spread->stage || run->state->round != spread->round ||
        run->state->n_concluded != spread->concluded)
        return false;
    /* A choice between one team's dice and the next's, such as which weapon, takes its default. */
    if (question->kind != BAY_ASK_ROLL)
        return question->kind == BAY_ASK_WORD;
    if (question->id != spread->purpose)
        return false;
    const int hits = question->roll.needs > 6 ? 0 : MIN(spread->left, question->roll.count);
    bay_answer_tell(answer, question, hits);
    spread->left -= hits;
    return true;
}

bool bay_play_tell_hits(BayPlay *play, int hits)
{
    g_return_val_if_fail(play->paused && play->question.roll.scores, false);
    const Spread whole = {play->question.id, play->state->stage, play->state->round, play->state->n_concluded,
                          hits};
    Spread spread = whole;
    g_autoptr(BayPlay) trial = bay_play_with(play->world, bay_history_copy(play->history));
    bay_play_restart(trial);
    bay_play_continue(trial, spread_source, &spread);
    if (spread.left > 0)
        return false;
    spread = whole;
    bay_play_continue(play, spread_source, &spread);
    return true;
}
