#include "core/engine/question.h"

#include <string.h>

BayAnswer bay_question_default(const BayQuestion *question)
{
    return (BayAnswer){.kind = question->kind,
                       .id = question->id,
                       .team = question->prompt.team,
                       .group = question->prompt.group,
                       .by = BAY_BY_DEFAULT,
                       .choice = question->suggested,
                       .pose = question->suggested_move.pose};
}

bool bay_answer_fits(const BayAnswer *answer, const BayQuestion *question)
{
    return answer->kind == question->kind && answer->id == question->id &&
           answer->team == question->prompt.team && answer->group == question->prompt.group &&
           (answer->kind != BAY_ASK_ROLL || answer->n_faces == question->roll.count);
}

bool bay_answer_same(const BayAnswer *a, const BayAnswer *b)
{
    return a->kind == b->kind && a->id == b->id && a->team == b->team && a->group == b->group &&
           a->by == b->by && a->n_faces == b->n_faces &&
           memcmp(a->faces, b->faces, (size_t)a->n_faces) == 0 && a->told == b->told &&
           a->choice == b->choice && a->seen == b->seen && a->pose.at.x == b->pose.at.x &&
           a->pose.at.y == b->pose.at.y && a->pose.facing == b->pose.facing;
}

bool bay_comes_between_stages(const BayAnswer *answer)
{
    return answer != NULL && (answer->kind == BAY_ASK_RULING || answer->kind == BAY_ASK_LOSS);
}

void bay_answer_tell(BayAnswer *answer, const BayQuestion *question, int successes)
{
    answer->by = BAY_BY_PLAYER;
    answer->told = true;
    answer->n_faces = question->roll.count;
    for (int i = 0; i < answer->n_faces; i++)
        answer->faces[i] =
            (uint8_t)((i < successes) != question->roll.at_most ? bay_top_face(question->roll.die)
                                                                : question->roll.die.lowest);
}
