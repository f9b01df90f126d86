/* One line of play, complete in itself, so that it can be exported on any thread. */
#pragma once

#include "core/engine/play.h"
#include "ui/render/caption.h"

typedef struct {
    BayWorld *world;
    BayPlay *play;       /* NULL for a recorded line that the rules no longer give */
    GArray *events;      /* BayEvent */
    GArray *annotations; /* BayPlacedAnnotation */
    BayHistory *history;
} BayStory;

/* The current line of a history. With `finish`, it is played on to the end with default choices. */
BayStory *bay_story_new(const BayWorld *world, const BayHistory *history, bool finish);
void bay_story_free(BayStory *story);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BayStory, bay_story_free)

/* The cursor of each step, from the starting position's. An array of int. */
GArray *bay_story_steps(const BayStory *story);
/* Sets `state` to the table at a cursor, and returns its scene. */
BayScene bay_story_scene(const BayStory *story, int cursor, BayState *state);
/* The ground on which things happen from one cursor to another. */
BayBounds bay_story_ground(const BayStory *story, int from, int to);
/* A view of that, as high as suits it within these limits, with as little floor in it as may be. */
BayView bay_story_view(const BayStory *story, BayBounds ground, int width, int least, int most);
