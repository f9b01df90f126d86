/* What a stage sees of the engine: roll, choose and emit. Rules hold no pause logic. When the source has no
 * answer, the run is muted: the stage finishes on scratch answers, and its ending is thrown away. */
#pragma once

#include "core/engine/ruleset.h"

/* Any fight ends undecided after this many rounds. */
#define BAY_ROUNDS_MAX 100

/* Gives a legal (or overruled) answer, or returns false to pause. */
typedef bool (*BaySource)(void *data, const BayRun *run, const BayQuestion *question, BayAnswer *answer);

struct BayRun {
    const BayWorld *world;
    const BayScenario *scenario;
    BayState *state;

    /* The engine's own. */
    BaySource source;
    void *source_data;
    GArray *events; /* BayEvent, or NULL to play without them */
    uint64_t dice_rolled;
    bool muted;
    bool rehearsal;
    bool announced; /* the stage has had its event */
};

BayRun bay_run(const BayWorld *world, BayState *state, BaySource source, void *source_data, GArray *events);
/* Runs the state's next stage. False if it paused, which leaves the state worthless. */
bool bay_run_stage(BayRun *run);

/* A muted run on a copy of the state, for a rule that turns on where the default answers would lead. */
BayRun bay_rehearsal(const BayRun *run, BayState *scratch);

/* Successes in a pool. The remark's {n} becomes their number. */
int bay_roll(BayRun *run, int side, BayRoll roll, BayRemark prompt, const BayMessage *result);
/* The same for several teams at once. */
int bay_roll_together(BayRun *run, int side, BayRoll roll, BayRemark prompt, const BayMessage *result,
                      const BaySet *teams);
/* The highest face, plus the roll's bonus. That is the remark's {n} too. */
int bay_roll_highest(BayRun *run, int side, BayRoll roll, BayRemark prompt, const BayMessage *result);
/* One die, passed or failed. */
bool bay_test(BayRun *run, int side, BayRoll roll, BayRemark prompt, const BayMessage *passed,
              const BayMessage *failed);

/* One die, which picks one of the roll's `rows`. Its `needs` only says which faces to show as good ones. */
int bay_roll_on_table(BayRun *run, int side, BayRoll roll, BayRemark prompt, const BayRow *rows);

/* One die, or with `paired` two. All that follows in play may depend only on which of the roll's `rows` they
 * pick. Nothing is emitted until bay_tell_roll(). */
typedef struct {
    int first, second; /* 0 for a second that was not rolled */
} BayFaces;

BayFaces bay_roll_faces(BayRun *run, int side, BayRoll *roll, BayRemark prompt);
/* The remark has the prompt's team and group. */
void bay_tell_roll(BayRun *run, const BayRoll *roll, BayFaces faces, BayRemark remark, bool good);

/* The roll gives its bonus and what it is against. `results` are by BayGrade, and their {n} is the total. */
BayGrade bay_contest(BayRun *run, int side, BayRoll roll, BayRemark prompt,
                     const BayMessage *const results[3]);

/* The teams that the players say were lost in this stage. They are given once. */
BaySet bay_take_told_losses(BayRun *run);

/* A word or a team, by the question's kind. */
int bay_choose(BayRun *run, int question, int side, BayRemark prompt, const BaySet *options, int suggested);
/* Any of the question's words. */
int bay_choose_word(BayRun *run, int question, int side, BayRemark prompt, int suggested);
/* The same as bay_choose(), with `near`: more teams than the options, for the judge to tell its reasons apart
 * by. */
int bay_choose_among(BayRun *run, int question, int side, BayRemark prompt, const BaySet *options,
                     const BaySet *near, int suggested);
/* A position for the prompt's team. The move is returned, not made. */
BayMove bay_choose_move(BayRun *run, int question, BayRemark prompt, double reach, const BaySet *landmarks,
                        const BayMove *suggested);

/* Whether events are being kept. A reason that takes work to find need not be found otherwise. */
static inline bool bay_recording(const BayRun *run)
{
    return run->events != NULL && !run->muted;
}

void bay_emit(BayRun *run, BayEvent *event);
void bay_note(BayRun *run, BayRemark remark);
/* A note that marks the ground within the remark's limit of some teams. */
void bay_note_zone(BayRun *run, BayRemark remark, const BaySet *teams);
/* A note that adds up the base and the modifiers of a roll that has no dice. */
void bay_note_sum(BayRun *run, BayRemark remark, const BayRoll *sum);
void bay_hit(BayRun *run, BayRemark remark);
/* These change the state as well. A status is the remark's team's, or without one its group's. Nothing is
 * emitted where nothing changes; bay_move() says whether the team moved. */
bool bay_move(BayRun *run, BayRemark remark, const BayMove *move);
void bay_set_status(BayRun *run, BayRemark remark, int status, bool on);
/* Sets a counter of the remark's team, or without one of its group. */
void bay_change(BayRun *run, BayRemark remark, int slot, int value);
/* Ends an assault on the groups `on`. */
void bay_conclude(BayRun *run, BayRemark remark, const BayResult *result, const BaySet *on);

/* A move that leaves the team where it is. */
BayMove bay_stay(const BayState *state, int team);
bool bay_pose_same(BayPose a, BayPose b);
