/* A lesson's "Which teams…? Click them." No answer is kept with it: the rules work that out each time. */
#pragma once

#include "core/engine/play.h"
#include "core/engine/report.h"

/* An annotation's `quiz`. The first two are of its team, and suit any game. */
enum {
    BAY_QUIZ_WITHIN, /* which enemies are within its `band` */
    BAY_QUIZ_SIGHT,  /* which enemies it sees */
    BAY_FIRST_GAME_QUIZ,
};

typedef struct {
    char *prompt;
    bool in_stage; /* what the stage has done so far bears on it */
    BaySet candidates;
    BaySet answer;
    BaySet either;         /* these are right whether they are picked or not */
    BayArgument *argument; /* a claim for each candidate, and the ground that they turn on */
    GArray *reasons;       /* BayLine, by claim */
} BayQuiz;

/* As files name it; NULL past the last. */
const char *bay_quiz_name(const BayRuleset *rules, int quiz);
/* For a menu. */
char *bay_quiz_label(const BayWorld *world, const BayAnnotation *asked);

/* At the step shown after `cursor` events. NULL if it cannot be asked there. */
BayQuiz *bay_quiz_pose(const BayWorld *world, const BayPlay *play, int cursor, const BayAnnotation *asked);
void bay_quiz_free(BayQuiz *quiz);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BayQuiz, bay_quiz_free)
/* All that can be asked there, and about `team` unless it is BAY_NONE. An array of BayAnnotation. */
GArray *bay_quizzes_on_offer(const BayWorld *world, const BayPlay *play, int cursor, int team);

/* The teams that were picked wrongly, or missed. */
BaySet bay_quiz_mistakes(const BayQuiz *quiz, const BaySet *picked);
/* "The answer: Rifle team 1, HMG team." */
char *bay_quiz_answer_text(const BayScenario *scenario, const BayQuiz *quiz);
/* "Right!", or how many were wrong. NULL if `picked` is. */
char *bay_quiz_mark(const BayQuiz *quiz, const BaySet *picked);
/* A reason as an answer to what was picked, which may be NULL for no attempt. The caller frees its value. */
BayLine bay_quiz_reason(const BayQuiz *quiz, int claim, const BaySet *picked);
