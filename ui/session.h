/* One open scenario, and all that the window knows about it. The widgets read these fields, change them
 * through the functions below, and redraw on "changed". It has no widget of its own. */
#pragma once

#include "core/engine/play.h"
#include "core/io/file.h"
#include "core/model/edit.h"
#include "ui/render/scene.h"

/* The argument of the "changed" signal. */
typedef enum {
    BAY_CHANGED_SCENARIO = 1 << 0,
    BAY_CHANGED_LINE = 1 << 1,   /* events already shown were replaced */
    BAY_CHANGED_CURSOR = 1 << 2, /* the step shown, whether it plays, or the open question */
    BAY_CHANGED_SELECTION = 1 << 3,
    BAY_CHANGED_PICTURE = 1 << 4, /* a drag, the pointer's team or an overlay */
    BAY_CHANGED_FILE = 1 << 5,
    BAY_CHANGED_ALL = (1 << 6) - 1,
} BayChange;

#define BAY_TYPE_SESSION (bay_session_get_type())
G_DECLARE_FINAL_TYPE(BaySession, bay_session, BAY, SESSION, GObject)

struct _BaySession {
    GObject parent_instance;

    /* session.c: the document */
    BayWorld *world;
    BayPlay *play;
    BayUndo *undo;
    GFile *file; /* or NULL */
    /* Each change to what would be saved makes a new edition, and undo brings the old one back. */
    guint edition, n_editions, saved_edition;
    /* A saved line that the rules no longer give. While it is here it is shown, read-only, in place of play.
     */
    BayHistory *recorded;
    GArray *recorded_events;
    int agreed;

    /* session-playback.c */
    BayState *picture; /* the table after `cursor` events, with any drag applied */
    int cursor;
    int seen; /* the furthest that the cursor has been */
    double progress;
    bool playing;
    double speed;
    BaySet own_choices; /* the sides for which the user decides */
    bool own_dice;
    GArray *spare_dice; /* typed ahead, for further rolls of `spare_purpose` */
    int spare_purpose;
    bool refused;
    BayAnswer refused_answer;
    BayJudgement refusal;

    /* session-focus.c */
    BaySet selected;
    int focus, hover; /* or BAY_NONE */
    int pointed;      /* the last enemy of the focus that the pointer was over, or BAY_NONE */
    BayState *before_drag;
    uint32_t bands;
    bool show_sight, show_weapons, show_arcs, show_ties;
    double own_range; /* or 0 */
    BayGrid grid;
};

/* Takes over the file's contents. `file` may be NULL. */
BaySession *bay_session_new(BayFile *contents, GFile *file);
void bay_session_changed(BaySession *self, BayChange what);
/* Emits "message", for a toast. */
void bay_session_tell(BaySession *self, const char *text);
const BayScenario *bay_session_scenario(const BaySession *self);
bool bay_session_is_modified(const BaySession *self);
void bay_session_mark_modified(BaySession *self);
bool bay_session_save(BaySession *self, GFile *file, GError **error);

/* Call before any change that Undo should take back. */
void bay_session_checkpoint(BaySession *self);
/* Takes over an edited scenario, replays the recorded answers as far as they fit, and shows the start. */
void bay_session_edit(BaySession *self, BayScenario *edited);
void bay_session_undo(BaySession *self);
void bay_session_redo(BaySession *self);
/* Leaves the read-only recorded line for the part of it that the rules still give. */
void bay_session_replay_recorded(BaySession *self);

const GArray *bay_session_events(const BaySession *self);
const BayEvent *bay_session_event(const BaySession *self, int index);
/* The starting position is shown, so teams can be moved. */
bool bay_session_at_start(const BaySession *self);
bool bay_session_at_end(const BaySession *self);
/* The question that waits for the user, once playback has caught up with it; else NULL. */
const BayQuestion *bay_session_question(const BaySession *self);
/* Shows the table after so many events, and stops. */
void bay_session_seek(BaySession *self, int cursor);
void bay_session_set_playing(BaySession *self, bool playing);
void bay_session_step(BaySession *self);
void bay_session_step_back(BaySession *self);
/* Plays unseen up to a stage's next appearance; with BAY_NONE, to the end. A question stops it. */
void bay_session_skip_to(BaySession *self, int stage);
/* Moves the animation on. False once there is nothing left to animate. */
bool bay_session_tick(BaySession *self, double seconds);
/* Forgets what followed the step shown, and plays on with new dice. */
void bay_session_try_again(BaySession *self);
void bay_session_set_own_choices(BaySession *self, int side, bool own);
void bay_session_set_own_dice(BaySession *self, bool own);

/* A refused answer is kept in `refused_answer`, with the reason. */
void bay_session_answer(BaySession *self, const BayAnswer *answer);
void bay_session_choose(BaySession *self, int choice);
/* The default answer to this question, or to all that are left in this stage. */
void bay_session_answer_for_me(BaySession *self, bool whole_stage);
void bay_session_allow_anyway(BaySession *self);
bool bay_session_type_dice(BaySession *self, const char *typed, GError **error);
void bay_session_rule_on_sight(BaySession *self, int team, int other, bool seen);

void bay_session_select(BaySession *self, const BaySet *teams, int focus);
void bay_session_select_only(BaySession *self, int team);
void bay_session_hover(BaySession *self, int team);
/* Between the team in focus and the other selected one, or the one pointed at, or its nearest enemy.
 */
bool bay_session_verdict(const BaySession *self, BayVerdict *verdict);
/* Whether the selection can be moved now: in the starting position, or as the answer to a question. */
bool bay_session_can_move(const BaySession *self);
/* Shows the selection moved so that the team in focus stands at `pose`, drawn into contact from up to `snap`
 * away. Where there is no room it goes as far that way as it can. */
void bay_session_drag(BaySession *self, BayPose pose, double snap);
/* Makes the drag an edit, or an answer. */
void bay_session_drop(BaySession *self);
void bay_session_cancel_drag(BaySession *self);
/* The dragged position as an answer to the open question. */
BayAnswer bay_session_dragged_answer(const BaySession *self);

/* session-forces.c: changing who is on the table. */
void bay_session_delete(BaySession *self);
void bay_session_duplicate(BaySession *self);
/* Puts the selected teams aboard a vehicle, or with BAY_NONE down beside the one that they are on. */
void bay_session_set_aboard(BaySession *self, int carrier);
/* Adds a team and selects it: to a group, or with BAY_NONE to a new one on `side`. */
void bay_session_add_team(BaySession *self, const BayProfile *profile, int group, int side);

/* For the session's own files: brings the picture and all that hangs on it to a cursor, without a signal. */
void bay_session_show(BaySession *self, int cursor);
