#include "core/engine/history.h"

const BayWord bay_annotation_kinds[] = {
    [BAY_COMMENT] = {.name = "comment"},
    [BAY_ARROW] = {.name = "arrow"},
    [BAY_HIGHLIGHT] = {.name = "highlight"},
    [BAY_QUIZ] = {.name = "quiz"},
    {.name = NULL},
};

static void clear_annotation(gpointer data)
{
    g_free(((BayAnnotation *)data)->text);
}

GArray *bay_annotations_new(void)
{
    GArray *annotations = g_array_new(FALSE, FALSE, sizeof(BayAnnotation));
    g_array_set_clear_func(annotations, clear_annotation);
    return annotations;
}

void bay_annotations_add(GArray *annotations, BayAnnotation annotation)
{
    annotation.text = g_strdup(annotation.text);
    g_array_append_val(annotations, annotation);
}

void bay_history_annotate(BayHistory *history, int cursor, BayAnnotation annotation)
{
    g_autofree int *offsets = bay_history_offsets(history);
    g_autoptr(GArray) events = bay_history_events(history);
    cursor = bay_step_shown(events, MIN(cursor, (int)events->len));
    annotation.step = history->current;
    while (annotation.step > 0 && offsets[annotation.step] >= cursor)
        annotation.step = bay_history_step(history, annotation.step)->parent;
    annotation.at = cursor - offsets[annotation.step];
    bay_annotations_add(history->annotations, annotation);
}

static int compare_places(gconstpointer a, gconstpointer b)
{
    return ((const BayPlacedAnnotation *)a)->cursor - ((const BayPlacedAnnotation *)b)->cursor;
}

GArray *bay_history_annotations(const BayHistory *history)
{
    GArray *placed = g_array_new(FALSE, FALSE, sizeof(BayPlacedAnnotation));
    if (history->annotations->len == 0)
        return placed;
    g_autofree int *offsets = bay_history_offsets(history);
    g_autoptr(GArray) events = bay_history_events(history);
    for (guint i = 0; i < history->annotations->len; i++) {
        const BayAnnotation *each = &g_array_index(history->annotations, BayAnnotation, i);
        if (offsets[each->step] == BAY_NONE)
            continue;
        const BayStep *step = bay_history_step(history, each->step);
        const int length = bay_history_step_length(
            history, each->step, each->step != history->current ? step->followed : BAY_NONE);
        /* It is of what a ruling has replaced on this line. */
        if (each->at > length && length < (int)step->events->len)
            continue;
        const BayPlacedAnnotation one = {*each, (int)i,
                                         bay_step_shown(events, offsets[each->step] + MIN(each->at, length))};
        g_array_append_val(placed, one);
    }
    g_array_sort(placed, compare_places);
    return placed;
}

const BayPlacedAnnotation *bay_annotation_at(const GArray *placed, int cursor, BayAnnotationKind kind)
{
    for (guint i = 0; i < placed->len; i++) {
        const BayPlacedAnnotation *each = &g_array_index(placed, BayPlacedAnnotation, i);
        if (each->cursor == cursor && each->is.kind == kind)
            return each;
    }
    return NULL;
}

char *bay_comment_at(const GArray *placed, int cursor)
{
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < placed->len; i++) {
        const BayPlacedAnnotation *each = &g_array_index(placed, BayPlacedAnnotation, i);
        if (each->cursor == cursor && each->is.kind == BAY_COMMENT)
            g_string_append_printf(text, "%s%s", text->len > 0 ? "\n" : "", each->is.text);
    }
    return g_string_free(text, text->len == 0);
}
