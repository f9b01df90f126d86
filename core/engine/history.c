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
    return copy;
}

void bay_history_free(BayHistory *history)
{
    g_array_unref(history->steps);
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
        const BayStep *step = bay_history_step(history, i);
        if (step->parent == parent && bay_answer_same(&step->answer, answer)) {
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

GArray *bay_history_events(const BayHistory *history)
{
    GArray *events = g_array_new(FALSE, FALSE, sizeof(BayEvent));
    g_autoptr(GArray) line = bay_history_line(history, history->current);
    for (guint i = 0; i <= line->len; i++) {
        const GArray *kept = bay_history_step(history, i == 0 ? 0 : g_array_index(line, int, i - 1))->events;
        g_array_append_vals(events, kept->data, kept->len);
    }
    return events;
}
