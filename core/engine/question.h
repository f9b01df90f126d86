/* What the rules ask for, dice and decisions alike, and the answers that they get. */
#pragma once

#include "core/engine/event.h"

typedef enum {
    BAY_ASK_ROLL,
    BAY_ASK_WORD,   /* one of the question's words */
    BAY_ASK_TEAM,   /* one of a set of teams, or perhaps none */
    BAY_ASK_MOVE,   /* a free position for one team */
    BAY_ASK_RULING, /* never asked: the referee gives it between stages */
    BAY_ASK_LOSS,   /* nor this: the word that a team was lost in the coming stage, which is its id */
} BayAskKind;

typedef enum {
    BAY_BY_DEFAULT, /* the default policy, or the program's dice */
    BAY_BY_PLAYER,
    BAY_BY_REFEREE, /* allowed whatever the rules say */
} BayAnswerer;

/* The first four members are the tag of the question that it answers. */
typedef struct {
    BayAskKind kind;
    int id; /* the roll's purpose, or the question */
    int team, group;
    BayAnswerer by;

    int n_faces;
    uint8_t faces[BAY_DICE_MAX];
    bool told;    /* the faces stand in for a result that the user gave */
    int choice;   /* a word, or a team or BAY_NONE; in a ruling, the other team */
    bool seen;    /* in a ruling */
    BayPose pose; /* of a move */
} BayAnswer;

typedef struct {
    BayAskKind kind;
    int id;
    int side;         /* who answers */
    BayRemark prompt; /* names the team or group that it concerns */

    BayRoll roll;
    uint64_t first_die; /* how many dice were rolled before */

    BaySet options; /* the legal words or teams */
    int suggested;
    BayMove suggested_move;
    double reach;     /* the longest move */
    BaySet landmarks; /* the teams that it is about: to be reached, to be got away from, or in range */
} BayQuestion;

typedef struct {
    bool legal;
    bool overrulable;  /* the referee may allow it anyway */
    BayRemark refusal; /* if it is not legal */
    BayPath path;      /* of a move */
} BayJudgement;

/* The default answer. A roll's has no faces yet. */
BayAnswer bay_question_default(const BayQuestion *question);
bool bay_answer_fits(const BayAnswer *answer, const BayQuestion *question);
bool bay_answer_same(const BayAnswer *a, const BayAnswer *b);
/* A ruling or a told loss. False for NULL. */
bool bay_comes_between_stages(const BayAnswer *answer);
/* Makes it the player's answer to a roll, with faces that stand in for so many successes. */
void bay_answer_tell(BayAnswer *answer, const BayQuestion *question, int successes);
