#include "core/engine/history.h"

static void clear_step(gpointer data)
{
    g_array_unref(((BayStep *)data)->events);
}

static BayHistory *history_without_steps(uint64_t seed, int revision)
{
    BayHistory *history = g_new0(BayHistory, 1);
    history->steps = g_array_new(FALSE, FALSE, sizeof(BayStep));
    g_array_set_clear_func(history->steps, clear_step);
    history->annotations = bay_annotations_new();
    history->seed = seed;
    history->revision = revision;
    return history;
}

BayHistory *bay_history_new(uint64_t seed, int revision)
{
    BayHistory *history = history_without_steps(seed, revision);
    const BayAnswer none = {0};
    bay_history_append(history, BAY_NONE, &none);
    return history;
}

BayHistory *bay_history_copy(const BayHistory *history)
{
    BayHistory *copy = history_without_steps(history->seed, history->revision);
    copy->current = history->current;
    g_array_append_vals(copy->steps, history->steps->data, history->steps->len);
    for (int i = 0; i < (int)copy->steps->len; i++)
        g_array_ref(bay_history_step(copy, i)->events);
    for (guint i = 0; i < history->annotations->len; i++)
        bay_annotations_add(copy->annotations, g_array_index(history->annotations, BayAnnotation, i));
    return copy;
}

void bay_history_free(BayHistory *history)
{
    g_array_unref(history->steps);
    g_array_unref(history->annotations);
    g_free(history);
}

int bay_history_append(BayHistory *history, int parent, const BayAnswer *answer)
{
    const BayStep step = {parent, BAY_NONE, *answer, g_array_new(FALSE, FALSE, sizeof(BayEvent))};
    const int index = (int)history->steps->len;
    g_array_append_val(history->steps, step);
    if (parent != BAY_NONE)
        bay_history_step(history, parent)->followed = index;
    return index;
}

int bay_history_branch(BayHistory *history, int parent, const BayAnswer *answer)
{
    for (int i = parent + 1; i < (int)history->steps->len; i++) {
        BayStep *step = bay_history_step(history, i);
        if (step->parent != parent)
            continue;
        BayAnswer alike = *answer;
        if (answer->by != BAY_BY_REFEREE && step->answer.by != BAY_BY_REFEREE)
            alike.by = step->answer.by;
        if (bay_answer_same(&step->answer, &alike)) {
            step->answer.by = MAX(step->answer.by, answer->by);
            bay_history_step(history, parent)->followed = i;
            return i;
        }
    }
    return bay_history_append(history, parent, answer);
}

GArray *bay_history_line(const BayHistory *history, int step)
{
    guint length = 0;
    for (int i = step; i > 0; i = bay_history_step(history, i)->parent)
        length++;
    GArray *line = g_array_set_size(g_array_new(FALSE, FALSE, sizeof(int)), length);
    for (int i = step; i > 0; i = bay_history_step(history, i)->parent)
        g_array_index(line, int, --length) = i;
    return line;
}

int bay_history_step_length(const BayHistory *history, int step, int next)
{
    const GArray *events = bay_history_step(history, step)->events;
    if (next == BAY_NONE || !bay_comes_between_stages(&bay_history_step(history, next)->answer))
        return (int)events->len;
    guint length = 0;
    while (length < events->len && g_array_index(events, BayEvent, length).type != BAY_EVENT_STAGE)
        length++;
    return (int)length;
}

GArray *bay_history_events(const BayHistory *history)
{
    GArray *events = g_array_new(FALSE, FALSE, sizeof(BayEvent));
    g_autoptr(GArray) line = bay_history_line(history, history->current);
    for (guint i = 0; i <= line->len; i++) {
        const int step = i == 0 ? 0 : g_array_index(line, int, i - 1);
        const int next = i < line->len ? g_array_index(line, int, i) : BAY_NONE;
        g_array_append_vals(events, bay_history_step(history, step)->events->data,
                            (guint)bay_history_step_length(history, step, next));
    }
    return events;
}

int *bay_history_offsets(const BayHistory *history)
{
    int *offsets = g_new(int, history->steps->len);
    for (guint i = 0; i < history->steps->len; i++)
        offsets[i] = i == 0 ? 0 : BAY_NONE;
    g_autoptr(GArray) line = bay_history_line(history, history->current);
    for (guint i = 0; i < line->len; i++) {
        const int step = g_array_index(line, int, i);
        const int parent = bay_history_step(history, step)->parent;
        offsets[step] = offsets[parent] + bay_history_step_length(history, parent, step);
    }
    return offsets;
}

void bay_history_set_current(BayHistory *history, int step)
{
    history->current = step;
    for (; step > 0; step = bay_history_step(history, step)->parent)
        bay_history_step(history, bay_history_step(history, step)->parent)->followed = step;
}

int bay_history_end_from(const BayHistory *history, int step)
{
    while (bay_history_step(history, step)->followed != BAY_NONE)
        step = bay_history_step(history, step)->followed;
    return step;
}
