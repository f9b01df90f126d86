#include "core/engine/position.h"

#include <string.h>

BayPosition *bay_position_new(const BayState *checkpoint)
{
    BayPosition *position = g_new(BayPosition, 1);
    position->checkpoint = bay_state_copy(checkpoint);
    position->answers = g_array_new(FALSE, FALSE, sizeof(BayAnswer));
    return position;
}

BayPosition *bay_position_copy(const BayPosition *position)
{
    BayPosition *copy = bay_position_new(position->checkpoint);
    g_array_append_vals(copy->answers, position->answers->data, position->answers->len);
    return copy;
}

void bay_position_free(BayPosition *position)
{
    g_free(position->checkpoint);
    g_array_unref(position->answers);
    g_free(position);
}

bool bay_position_same(const BayPosition *a, const BayPosition *b)
{
    bool same = a->answers->len == b->answers->len && a->checkpoint->size == b->checkpoint->size &&
                memcmp(a->checkpoint, b->checkpoint, a->checkpoint->size) == 0;
    for (guint i = 0; same && i < a->answers->len; i++)
        same = bay_answer_same(&g_array_index(a->answers, BayAnswer, i),
                               &g_array_index(b->answers, BayAnswer, i));
    return same;
}
