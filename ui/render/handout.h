/* A story on paper: for each stage a diagram, what happened with its dice, and the rules behind that. */
#pragma once

#include "ui/render/story.h"

typedef struct BayHandout BayHandout;

/* Lays it out on paper of a size, in points. The story must outlive it. */
BayHandout *bay_handout_new(const BayStory *story, BayVec paper);
void bay_handout_free(BayHandout *handout);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BayHandout, bay_handout_free)

int bay_handout_pages(const BayHandout *handout);
/* Counted from 0. */
void bay_handout_paint(const BayHandout *handout, cairo_t *cr, int page);
