#include "core/engine/branches.h"

typedef struct {
    int child, sibling; /* the first, and the next; or 0 */
    int n_annotations;
} Links;

static Links *link_steps(const BayHistory *history)
{
    Links *links = g_new0(Links, history->steps->len);
    for (int step = (int)history->steps->len - 1; step > 0; step--) {
        Links *parent = &links[bay_history_step(history, step)->parent];
        links[step].sibling = parent->child;
        parent->child = step;
    }
    for (guint i = 0; i < history->annotations->len; i++)
        links[g_array_index(history->annotations, BayAnnotation, i).step].n_annotations++;
    return links;
}

/* Goes from its first step to the next fork, or the end. */
static void walk(const BayHistory *history, const Links *links, BayBranch *branch)
{
    for (branch->last = branch->first;; branch->last = links[branch->last].child) {
        const int child = links[branch->last].child;
        const GArray *events = bay_history_step(history, branch->last)->events;
        branch->forks = child != 0 && links[child].sibling != 0;
        branch->n_annotations += links[branch->last].n_annotations;
        for (guint i = 0; i < events->len; i++) {
            const BayEvent *event = &g_array_index(events, BayEvent, i);
            if ((branch->opening == NULL && event->type != BAY_EVENT_STAGE) ||
                (branch->last == branch->first && event->remark.message == &bay_message_allowed))
                branch->opening = event;
            if (branch->verdict == NULL && event->concludes)
                branch->verdict = event;
        }
        if (child == 0 || branch->forks)
            return;
    }
}

GArray *bay_history_branches(const BayHistory *history)
{
    g_autofree Links *links = link_steps(history);
    g_autofree int *offsets = bay_history_offsets(history);
    GArray *branches = g_array_new(FALSE, FALSE, sizeof(BayBranch));
    for (int first = 0, parent = BAY_NONE;;) {
        BayBranch branch = {first, .parent = parent, .next = BAY_NONE, .current = offsets[first] != BAY_NONE};
        if (parent != BAY_NONE) {
            branch.depth = g_array_index(branches, BayBranch, parent).depth + 1;
            branch.verdict = g_array_index(branches, BayBranch, parent).verdict;
        }
        walk(history, links, &branch);
        g_array_append_val(branches, branch);
        parent = (int)branches->len - 1;
        first = branch.forks ? links[branch.last].child : 0;
        while (first == 0 && parent > 0) {
            BayBranch *done = &g_array_index(branches, BayBranch, parent);
            first = links[done->first].sibling;
            done->next = first != 0 ? (int)branches->len : BAY_NONE;
            parent = done->parent;
        }
        if (first == 0)
            return branches;
    }
}

BayHistory *bay_history_without(const BayHistory *history, int step)
{
    g_return_val_if_fail(step > 0, NULL);
    BayHistory *rest = bay_history_new(history->seed, history->revision);
    g_autofree int *numbers = g_new(int, history->steps->len);
    for (int i = 0; i < (int)history->steps->len; i++) {
        const BayStep *old = bay_history_step(history, i);
        numbers[i] = i == 0 ? 0 : BAY_NONE;
        if (i > 0 && i != step && numbers[old->parent] != BAY_NONE)
            numbers[i] = bay_history_append(rest, numbers[old->parent], &old->answer);
        if (numbers[i] != BAY_NONE) {
            g_array_unref(bay_history_step(rest, numbers[i])->events);
            bay_history_step(rest, numbers[i])->events = g_array_ref(old->events);
        }
    }
    for (guint i = 0; i < history->annotations->len; i++) {
        BayAnnotation annotation = g_array_index(history->annotations, BayAnnotation, i);
        annotation.step = numbers[annotation.step];
        if (annotation.step != BAY_NONE)
            bay_annotations_add(rest->annotations, annotation);
    }
    bay_history_set_current(
        rest, numbers[history->current] != BAY_NONE
                  ? numbers[history->current]
                  : bay_history_end_from(rest, numbers[bay_history_step(history, step)->parent]));
    return rest;
}
