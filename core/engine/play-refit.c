/* Carrying a history over to an edited scenario. */
#include "core/engine/play-private.h"
#include "core/engine/policy.h"

/* In place of a team or group that the edit has deleted. */
#define GONE (-2)

typedef struct {
    BayPlay *play;
    const BayScenario *before;
    BayHistory *old; /* its current line is the one in hand */
    bool *carried;   /* by annotation */
} Refit;

/* Teams and groups are known by their place in the scenario, which adding or deleting one shifts. */
static int team_now(const Refit *refit, int team)
{
    if (team == BAY_NONE)
        return BAY_NONE;
    team = bay_scenario_find_team(refit->play->world->scenario, refit->before->teams[team].id);
    return team != BAY_NONE ? team : GONE;
}

static int group_now(const Refit *refit, int group)
{
    if (group == BAY_NONE)
        return BAY_NONE;
    group = bay_scenario_find_group(refit->play->world->scenario, refit->before->groups[group].id);
    return group != BAY_NONE ? group : GONE;
}

/* Up to the first that names something deleted. */
static GArray *answers_now(const Refit *refit)
{
    g_autoptr(GArray) line = bay_history_line(refit->old, refit->old->current);
    GArray *answers = bay_answers_on(refit->old, line, 0, line->len);
    for (guint i = 0; i < answers->len; i++) {
        BayAnswer *answer = &g_array_index(answers, BayAnswer, i);
        answer->team = team_now(refit, answer->team);
        answer->group = group_now(refit, answer->group);
        if (answer->kind == BAY_ASK_TEAM || answer->kind == BAY_ASK_RULING)
            answer->choice = team_now(refit, answer->choice);
        if (answer->team == GONE || answer->group == GONE || answer->choice == GONE)
            g_array_set_size(answers, i);
    }
    return answers;
}

/* Distances and faces may differ, but not who did what, or how it came out. */
static bool is_alike(const BayEvent *a, const BayEvent *b)
{
    return a->type == b->type && a->stage == b->stage && a->round == b->round &&
           a->remark.team == b->remark.team && a->remark.other == b->remark.other &&
           a->remark.group == b->remark.group && a->status == b->status && a->on == b->on &&
           a->value == b->value && a->successes == b->successes && a->result.outcome == b->result.outcome &&
           g_strcmp0(bay_event_rule_id(a), bay_event_rule_id(b)) == 0;
}

/* Where the step at a cursor of the old line comes on the new one, or BAY_NONE. */
static int cursor_now(const Refit *refit, const GArray *old_events, int cursor)
{
    if (cursor == 0)
        return 0;
    BayEvent event = g_array_index(old_events, BayEvent, cursor - 1);
    int earlier = 0;
    for (int i = 0; i < cursor - 1; i++)
        earlier += is_alike(&g_array_index(old_events, BayEvent, i), &event);
    event.remark.team = team_now(refit, event.remark.team);
    event.remark.other = team_now(refit, event.remark.other);
    event.remark.group = group_now(refit, event.remark.group);
    for (guint i = 0; i < refit->play->events->len; i++) {
        if (is_alike(&g_array_index(refit->play->events, BayEvent, i), &event) && earlier-- == 0)
            return (int)i + 1;
    }
    return BAY_NONE;
}

/* False if some have found no place. */
static bool carry_annotations(const Refit *refit)
{
    g_autoptr(GArray) placed = bay_history_annotations(refit->old);
    g_autoptr(GArray) old_events = placed->len > 0 ? bay_history_events(refit->old) : NULL;
    bool all = true;
    for (guint i = 0; i < placed->len; i++) {
        BayPlacedAnnotation each = g_array_index(placed, BayPlacedAnnotation, i);
        each.is.team = team_now(refit, each.is.team);
        if (refit->carried[each.index] || each.is.team == GONE)
            continue;
        const int cursor = cursor_now(refit, old_events, each.cursor);
        if (cursor != BAY_NONE)
            bay_history_annotate(refit->play->history, cursor, each.is);
        refit->carried[each.index] = cursor != BAY_NONE;
        all &= cursor != BAY_NONE;
    }
    return all;
}

static void refit_line(const Refit *refit, int end)
{
    bay_history_set_current(refit->old, end);
    g_array_set_size(refit->play->line, 0);
    bay_play_restart_refitting(refit->play, answers_now(refit));
    if (carry_annotations(refit))
        return;
    /* A lesson goes on with new dice where the old ones give out, and may yet come to the same things. */
    g_autoptr(BayPolicy) policy = bay_policy_new(refit->old->seed);
    bay_play_continue(refit->play, bay_policy_source, policy);
    carry_annotations(refit);
}

BayPlay *bay_play_refit(const BayWorld *world, const BayScenario *before, const BayHistory *old)
{
    BayPlay *play = bay_play_with(world, bay_history_new(old->seed, world->rules->revision));
    g_autoptr(BayHistory) copy = bay_history_copy(old);
    g_autofree bool *carried = g_new0(bool, old->annotations->len);
    const Refit refit = {play, before, copy, carried};
    refit_line(&refit, old->current);
    const int current = play->history->current;
    for (int step = 1; step < (int)old->steps->len; step++) {
        if (step != old->current && bay_history_step(old, step)->followed == BAY_NONE)
            refit_line(&refit, step);
    }
    if (play->history->current != current) {
        bay_history_set_current(play->history, current);
        g_array_unref(play->line);
        play->line = bay_history_line(play->history, current);
        bay_play_restart(play);
    }
    return play;
}

void bay_play_carry_annotations(BayPlay *play, BayHistory *old)
{
    g_autofree bool *carried = g_new0(bool, old->annotations->len);
    g_autoptr(GArray) shared = bay_history_annotations(play->history);
    for (guint i = 0; i < shared->len; i++)
        carried[g_array_index(shared, BayPlacedAnnotation, i).index] = true;
    g_autofree bool *was_shared = g_memdup2(carried, sizeof(bool) * old->annotations->len);
    carry_annotations(&(Refit){play, play->world->scenario, old, carried});
    /* Where the new line only lengthens the old, nothing leads to the originals any more. */
    g_autofree int *offsets = bay_history_offsets(play->history);
    for (guint i = old->annotations->len; offsets[old->current] != BAY_NONE && i-- > 0;) {
        if (carried[i] && !was_shared[i])
            g_array_remove_index(play->history->annotations, i);
    }
}

void bay_play_answer_instead(BayPlay *play, const BayAnswer *answer)
{
    g_autoptr(BayHistory) old = bay_history_copy(play->history);
    bay_history_set_current(old, bay_history_end_from(old, old->current));
    g_autoptr(GArray) line = bay_history_line(old, old->current);
    const guint later = play->line->len + 1;
    if (!bay_play_answer(play, answer) || later > line->len || play->history->steps->len == old->steps->len)
        return;
    bay_play_restart_refitting(play, bay_answers_on(old, line, later, line->len));
    bay_play_carry_annotations(play, old);
}
