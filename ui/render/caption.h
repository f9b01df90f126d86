/* The words and dice that go under a picture of a step: on the projector, and in exports. */
#pragma once

#include "ui/render/scene.h"

/* Any of its parts may be NULL. */
typedef struct {
    char *heading;
    char *text;
    BayTone tone; /* of the text */
    const BayEvent *roll;
    char *comment;
} BayCaption;

/* Of the step shown after `cursor` events. `annotations` are BayPlacedAnnotation. */
BayCaption bay_caption(const BayWorld *world, const GArray *events, int cursor, const GArray *annotations);
void bay_caption_clear(BayCaption *caption);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(BayCaption, bay_caption_clear)
/* All its words, a part to a line. */
char *bay_caption_words(const BayCaption *caption);
/* "Motivation · round 2", of the stage whose mark this is. */
char *bay_stage_heading(const BayWorld *world, const BayEvent *mark);

/* With its text `pixels` high. */
double bay_caption_height(const BayCaption *caption, double width, double pixels);
/* Fills a box at the origin. The text shrinks if it must. */
void bay_paint_caption(cairo_t *cr, const BayCaption *caption, BayVec size, double pixels);
