/* What a teacher adds to a step of play. A history keeps them. */
#pragma once

#include "core/geometry/vec.h"
#include "core/model/game.h"

typedef enum {
    BAY_COMMENT,
    BAY_ARROW,
    BAY_HIGHLIGHT, /* of a team, or without one a ring on the ground */
    BAY_QUIZ,
} BayAnnotationKind;

typedef struct {
    BayAnnotationKind kind;
    int step, at; /* it follows `at` of the events of that step of the history */
    char *text;   /* a comment, or a quiz's own wording; or NULL */
    int team;     /* highlighted, or asked about; or BAY_NONE */
    BayVec from, to;
    double radius;  /* of a ring, about `from` */
    int quiz, band; /* see quiz.h */
} BayAnnotation;

/* One that is on the line in hand. Its text is the history's. */
typedef struct {
    BayAnnotation is;
    int index;  /* in the history */
    int cursor; /* as bay_step_shown() gives it */
} BayPlacedAnnotation;

/* By BayAnnotationKind. */
extern const BayWord bay_annotation_kinds[];

/* An array of BayAnnotation that owns their texts. */
GArray *bay_annotations_new(void);
/* Adds a copy. */
void bay_annotations_add(GArray *annotations, BayAnnotation annotation);

/* These take an array of BayPlacedAnnotation. */
/* The first of a kind at a cursor, or NULL. */
const BayPlacedAnnotation *bay_annotation_at(const GArray *placed, int cursor, BayAnnotationKind kind);
/* The comments at a cursor as one text, or NULL. */
char *bay_comment_at(const GArray *placed, int cursor);
