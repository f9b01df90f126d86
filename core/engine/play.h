/* One game in progress: a world, its history, and the engine paused at the end of the current line. */
#pragma once

#include "core/engine/history.h"
#include "core/engine/position.h"
#include "core/engine/run.h"

typedef struct BayPlay BayPlay;

/* The world must outlive the play. */
BayPlay *bay_play_new(const BayWorld *world, uint64_t seed);
/* Replays a saved history. If the rules or the position no longer give the events that it recorded, its lines
 * are refitted, play stops where they part, and `agreed` is the number of events before that; else BAY_NONE.
 */
BayPlay *bay_play_open(const BayWorld *world, const BayHistory *saved, int *agreed);
/* Plays each line of a history of the scenario `before` on a changed one, as far as its answers fit. Dice and
 * the player's choices are kept; default choices are made afresh. An annotation is kept if what it was put at
 * still happens. */
BayPlay *bay_play_refit(const BayWorld *world, const BayScenario *before, const BayHistory *old);
void bay_play_free(BayPlay *play);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BayPlay, bay_play_free)

const BayHistory *bay_play_history(const BayPlay *play);
/* Only its annotations may be changed. */
BayHistory *bay_play_history_to_annotate(BayPlay *play);
/* BayEvent, from the start up to the open question. */
const GArray *bay_play_events(const BayPlay *play);
/* The state at the open question, or at the end. */
const BayState *bay_play_state(const BayPlay *play);
/* NULL when play is over. */
const BayQuestion *bay_play_question(const BayPlay *play);

/* Where play stands once its first `n_events` events have been shown. */
BayPosition *bay_play_position(const BayPlay *play, int n_events);

/* The same, but its outcome is that of the assault which those events have reached.
 * Unless it is `to_be_answered` it may stop short of some default choices. */
BayPosition *bay_play_outlook(const BayPlay *play, int n_events, bool to_be_answered);

/* The state in which the stage began whose mark is event number `mark`. */
BayState *bay_play_stage_start(const BayPlay *play, int mark);

BayJudgement bay_play_judge(const BayPlay *play, const BayAnswer *answer);
/* False, and nothing changes, if the answer is refused. */
bool bay_play_answer(BayPlay *play, const BayAnswer *answer);
/* Gives a legal or overruled answer in place of the one that was taken back. The later dice, choices and
 * annotations of the old line go on the new one too, as far as they fit. */
void bay_play_answer_instead(BayPlay *play, const BayAnswer *answer);
/* Takes answers from a source until it declines or play ends. */
void bay_play_continue(BayPlay *play, BaySource more, void *data);

bool bay_play_undo(BayPlay *play);
bool bay_play_redo(BayPlay *play);
/* Redoes all that there is to redo. */
void bay_play_follow(BayPlay *play);
/* Takes back every answer that had no part in the first `n_events` events. */
void bay_play_rewind(BayPlay *play, int n_events);
/* The same, and the last roll or choice among them too, so that its question is open. False if there is none.
 */
bool bay_play_take_back(BayPlay *play, int n_events);
/* Rules on sight from the start of the stage that event `n_events` - 1 is in, and plays the later answers
 * again as far as they fit. Returns the number of events up to the ruling's own, or BAY_NONE if play has
 * no room for another ruling. */
int bay_play_rule(BayPlay *play, int n_events, BayRuling ruling);
/* These answer an open roll for hits, and the rest of its kind in the stage, when nobody remembers the dice.
 */
/* The stage starts again, and has these losses for its result. */
void bay_play_tell_losses(BayPlay *play, const BaySet *lost);
/* The hits go to the first teams to roll. False, and nothing changes, if the dice cannot give so many. */
bool bay_play_tell_hits(BayPlay *play, int hits);

void bay_play_reseed(BayPlay *play, uint64_t seed);
