/* One open scenario, and all that the window knows about it. The widgets read these fields, change them
 * through the functions below, and redraw on "changed". It has no widget of its own. */
#pragma once

#include "core/engine/quiz.h"
#include "core/engine/tape.h"
#include "core/hexmap/planner.h"
#include "core/io/draft.h"
#include "core/model/edit.h"
#include "ui/outlook.h"
#include "ui/render/story.h"

/* The argument of the "changed" signal. */
typedef enum {
    BAY_CHANGED_SCENARIO = 1 << 0,
    BAY_CHANGED_LINE = 1 << 1,   /* events already shown were replaced */
    BAY_CHANGED_CURSOR = 1 << 2, /* the step shown, whether it plays, or the open question */
    BAY_CHANGED_SELECTION = 1 << 3,
    BAY_CHANGED_PICTURE = 1 << 4, /* a drag, the pointer's team or an overlay */
    BAY_CHANGED_FILE = 1 << 5,
    BAY_CHANGED_TOOL = 1 << 6,   /* the page, the tool, the tape or the argument */
    BAY_CHANGED_LESSON = 1 << 7, /* an annotation, or how far a quiz has got */
    BAY_CHANGED_ALL = (1 << 8) - 1,
} BayChange;

/* Of the right-hand column. */
typedef enum {
    BAY_PAGE_PLAY,
    BAY_PAGE_EDIT,
    BAY_PAGE_MEASURE,
    BAY_PAGE_LESSON,
} BayPage;

/* What a click on the map does. */
typedef enum {
    BAY_TOOL_SELECT,
    BAY_TOOL_PLACE,   /* drops a ready-made piece of terrain */
    BAY_TOOL_DRAW,    /* adds a corner to a new one */
    BAY_TOOL_OPENING, /* opens or closes a door in the selected one */
    BAY_TOOL_TAPE,
    BAY_TOOL_CORNERS, /* marks a corner of the selected team's base */
    BAY_TOOL_ARROW,
    BAY_TOOL_HIGHLIGHT,
    BAY_TOOL_PAINT, /* puts terrain on hexes or hexsides */
    BAY_TOOL_ORDER, /* gives the selected teams an order on a hex */
} BayTool;

typedef enum {
    BAY_QUIZ_WAITING, /* its step is still being shown */
    BAY_QUIZ_ASKED,
    BAY_QUIZ_MARKED,
} BayQuizPhase;

/* What a real tape was laid between: the selected base, and one of these. */
typedef enum {
    BAY_READING_TEAM,    /* the other in the verdict; the base moves */
    BAY_READING_TERRAIN, /* the nearest piece, which moves */
    BAY_READING_LEFT,    /* edges of the table */
    BAY_READING_TOP,
} BayReading;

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
    gint64 clock;       /* when the animation was last moved on, or 0 */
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
    bool show_sight, show_speed, show_weapons, show_arcs, show_ties, show_risks;
    double own_range; /* or 0 */
    BayGrid grid;

    /* session-tools.c */
    BayPage page;
    BayTool tool;
    int piece;        /* the selected terrain, or BAY_NONE; never along with teams */
    int terrain_type; /* to be placed, drawn or painted; BAY_NONE rubs paint out */
    GArray *clicks;   /* BayVec: the corners so far */
    bool places_all;  /* after the corners of one base come those of the next */

    /* session-measure.c */
    int n_stops;
    BayTapeStop stops[BAY_PATH_MAX];
    int argument;        /* or BAY_NONE */
    int argued_group;    /* the one assaulting; BAY_NONE for the usual one */
    BayArgument *answer; /* to the argument, kept up to date; or NULL */

    /* session-hexes.c. Any hex may be BAY_NO_HEX. */
    int hex;    /* in focus; never along with teams or terrain */
    int goal;   /* the one measured to, whatever the pointer does */
    int over;   /* under the pointer */
    int fanned; /* the one whose stack is spread out */
    bool show_zones;
    int paint_level;
    GArray *daubs; /* int: the stroke being painted, as hexes or as pairs of them */
    BayTerrainForm daubed;

    /* session-orders.c */
    int order_kind;
    uint32_t order_traits;    /* for the next order, as far as they suit it */
    int order_floor;          /* one more than the floor that it is for, or 0 for wherever the enemy is */
    BayOrderPlanner *planner; /* while an order is being aimed, by its tool or by a drag; else NULL */
    bool proposed;
    BayProposal proposal; /* for the hex under the pointer */
    GArray *legal;        /* int: the hexes that may be picked for that order, or as an answer; or NULL */

    /* session-lines.c */
    int reopened; /* the step of the history whose question is put to the user for once, or BAY_NONE */

    /* session-lesson.c */
    bool presenting;
    GArray *annotations; /* BayPlacedAnnotation: those of the line */
    int step;            /* the cursor as they name it */
    BayQuiz *quiz;       /* of the step shown, where a lesson is being given; or NULL */
    int quizzes_done;    /* at this step */
    BayQuizPhase quiz_phase;
    BaySet picked;
    bool attempted; /* or else the answer was only asked for */
    int explained;  /* the claim that the presenter shows, or BAY_NONE */

    /* session-odds.c */
    BayOutlook *outlook; /* or NULL */
};

/* Takes over the file's contents. `file` may be NULL. */
BaySession *bay_session_new(BayFile *contents, GFile *file);
/* Plays every line of a new session again, so that none is told in the words of its file. */
void bay_session_retell(BaySession *self);
void bay_session_changed(BaySession *self, BayChange what);
/* Emits "message", for a toast. */
void bay_session_tell(BaySession *self, const char *text);
const BayScenario *bay_session_scenario(const BaySession *self);
/* The one shown: the recorded one, or else that of play. */
const BayHistory *bay_session_history(const BaySession *self);
/* A copy, in which a line that is open for a "what if" runs to its end. */
BayHistory *bay_session_copy_history(const BaySession *self);
bool bay_session_is_modified(const BaySession *self);
void bay_session_mark_modified(BaySession *self);
bool bay_session_save(BaySession *self, GFile *file, GError **error);

/* Writes a copy, and does not count as saving. */
bool bay_session_write(const BaySession *self, GFile *file, GError **error);

/* Call before any change that Undo should take back. */
void bay_session_checkpoint(BaySession *self);
/* Takes over an edited scenario, replays the recorded answers as far as they fit, and shows the start. */
void bay_session_edit(BaySession *self, BayScenario *edited);
/* The same for the result of an edit that may have been refused. Takes over the problem, and tells it. */
bool bay_session_try_edit(BaySession *self, BayScenario *edited, char *problem);
/* Returns what is wrong with the draft, or NULL once it is the scenario. */
char *bay_session_apply(BaySession *self, const BayDraft *draft);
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
/* What a clicker does: the next step, the next part of a quiz, or at a question the default. */
void bay_session_step(BaySession *self);
bool bay_session_can_step(const BaySession *self);
void bay_session_step_back(BaySession *self);
/* Plays unseen up to a stage's next appearance; with BAY_NONE, to the end. A question stops it. */
void bay_session_skip_to(BaySession *self, int stage);
/* Moves the animation on. False once there is nothing left to animate. */
bool bay_session_tick(BaySession *self, double seconds);
/* The same up to a frame's time, so that it does not matter how many maps ask. */
bool bay_session_tick_at(BaySession *self, gint64 microseconds);
/* Plays on from the step shown with new dice, as another line. */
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
/* Answers the open roll for hits with the word that the selected teams were lost. */
void bay_session_tell_losses(BaySession *self);
void bay_session_rule_on_sight(BaySession *self, int team, int other, bool seen);

void bay_session_select(BaySession *self, const BaySet *teams, int focus);
void bay_session_select_only(BaySession *self, int team);
void bay_session_hover(BaySession *self, int team);
/* Between the team in focus and the other selected one, or the one pointed at, or its nearest enemy.
 */
bool bay_session_verdict(const BaySession *self, BayVerdict *verdict);
/* The same, examined on the Measure page, and wherever positions are uncertain. */
bool bay_session_examine(const BaySession *self, BayVerdict *verdict);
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

/* session-keys.c. `step` is 1 or -1. */
void bay_session_select_next_team(BaySession *self, int step);
/* Of those that are drawn, not painted. */
void bay_session_select_next_piece(BaySession *self, int step);
/* All of the group of the team in focus. */
void bay_session_select_group(BaySession *self);

/* session-forces.c: changing who is on the table. */
void bay_session_delete(BaySession *self);
void bay_session_duplicate(BaySession *self);
/* Puts the selected teams aboard a vehicle, or with BAY_NONE down beside the one that they are on. */
void bay_session_set_aboard(BaySession *self, int carrier);
/* Adds a team and selects it: to a group, or with BAY_NONE to a new one on `side`. */
void bay_session_add_team(BaySession *self, const BayProfile *profile, int group, int side);

/* On the table, and clear of every base. */
bool bay_is_vacant(const BayScenario *scenario, const BayShape *place);
/* The first side starts below the middle of the table and faces up it; the others face them. */
BayPose bay_home_of(const BayScenario *scenario, int side);
/* Two teams face each other across the middle of a bare table. Takes it over. */
BayScenario *bay_add_two_bases(BayScenario *table);

/* session-paste.c */
/* Adds one of another scenario's groups, in its own formation, and selects it. */
void bay_session_add_group(BaySession *self, const BayScenario *from, int group, int side);
/* The selected teams or terrain, as a scenario file. */
char *bay_session_copy(const BaySession *self);
void bay_session_paste(BaySession *self, const char *text);

/* session-tools.c: terrain, and the tools that work by clicks on the map. */
void bay_session_set_page(BaySession *self, BayPage page);
void bay_session_set_tool(BaySession *self, BayTool tool);
void bay_session_select_piece(BaySession *self, int piece);
/* With any tool but the selecting one. `reach` is how near counts as on something. */
void bay_session_click(BaySession *self, BayVec at, double reach);
/* Makes the corners so far a piece of terrain. */
void bay_session_finish_drawing(BaySession *self, bool close);
/* Adds a copy of a piece, moved by `shift`, and selects it. */
void bay_session_add_piece(BaySession *self, const BayTerrain *piece, BayVec shift);
void bay_session_shape_piece(BaySession *self, BayOutline outline);
/* The points of the selected piece, turned about its middle and then shifted. An array of BayVec. */
GArray *bay_session_moved_piece(const BaySession *self, BayVec shift, double degrees);
void bay_session_move_piece(BaySession *self, BayVec shift, double degrees);
/* Moves the selected teams or terrain. Returns what is wrong, or NULL. */
char *bay_session_type_move(BaySession *self, const char *typed);

/* session-measure.c: copying a real table, and settling arguments. */
/* Returns what is wrong, or NULL. */
char *bay_session_take_reading(BaySession *self, BayReading reading, const char *typed);
/* What that tape would read now; negative if there is nothing to lay it against. */
double bay_session_reading(const BaySession *self, BayReading reading);
/* In order round the selected team's base, the front two first. */
bool bay_session_place_by_corners(BaySession *self, const BayVec corners[4]);
void bay_session_argue(BaySession *self, int argument, int group);
/* The group that an argument takes to be assaulting, or BAY_NONE on a bare table. */
int bay_session_argued_group(const BaySession *self);
void bay_session_update_answer(BaySession *self);
/* What the Measure page shows, the tape, an argument or the verdict, as a picture; NULL if there is nothing.
 */
cairo_surface_t *bay_session_card(const BaySession *self);

/* session-hexes.c: pointing at a hex map. */
void bay_session_select_hex(BaySession *self, int hex);
/* Adds the friends in its hex to the team in focus. */
void bay_session_select_stack(BaySession *self);
/* Turns the team in focus, or its turret, to the next corner of its hex: clockwise for 1, and back for -1. */
void bay_session_turn_counter(BaySession *self, int spines, bool turret);
/* Either may be BAY_NO_HEX. */
void bay_session_point_at(BaySession *self, int hex, int fanned);
/* Gives the order in hand, answers a question about a move, or picks a hex to edit or to measure from or to.
 * With `more`, an order only goes by way of the hex. */
void bay_session_click_hex(BaySession *self, int hex, bool more);
/* Sets one end of the measurement by its label; an empty one lets go. Returns what is wrong, or NULL. */
char *bay_session_type_hex(BaySession *self, bool goal, const char *typed);
bool bay_session_hex_verdict(const BaySession *self, BayVerdict *verdict);
/* As bay_session_drag(). On the Assault page, a drag onto the enemy aims an assault. */
void bay_session_drag_to_hex(BaySession *self, int hex);
/* Adds the hex or hexside at a point to the stroke, or with `anew` begins another. */
void bay_session_daub(BaySession *self, BayVec at, bool anew);
void bay_session_paint(BaySession *self);

/* session-orders.c: orders given by pointing. */
bool bay_session_can_order(const BaySession *self);
void bay_session_take_order_tool(BaySession *self, int kind);
/* Sets `order_traits` and `order_floor`, until an order is given. */
void bay_session_set_manner(BaySession *self, uint32_t traits, int floor);
/* Works out `proposal` for a hex. */
void bay_session_aim(BaySession *self, int hex);
/* What the rules make of it; NULL if no hex is aimed at. */
char *bay_session_aim_text(const BaySession *self);
/* One that only the referee could allow is added too, to wait for that. Any other that is refused is not. */
void bay_session_give_order(BaySession *self);
void bay_session_update_orders(BaySession *self, BayChange what);

/* session-lines.c: the history tree. */
/* Goes to the line that runs through a step of the history, and shows what that step led to. */
void bay_session_switch_line(BaySession *self, int step);
/* The branch that comes after the current one at the last fork shown, or failing that at the first to come;
 * or BAY_NONE. It is given as its first step. */
int bay_session_other_line(const BaySession *self);
void bay_session_take_other_line(BaySession *self);
/* Whether the step shown is the first of a branch. */
bool bay_session_at_fork(const BaySession *self);
void bay_session_delete_line(BaySession *self, int step);
bool bay_session_can_reopen(const BaySession *self);
/* Puts the last roll or choice shown to the user again. Another answer makes another line. */
void bay_session_reopen(BaySession *self);
/* The same for a team's move in the stage shown. False if it has made none. */
bool bay_session_reopen_move(BaySession *self, int team);
/* Leaves that question unanswered, and shows the step that it replaced. */
void bay_session_keep_line(BaySession *self);

/* session-lesson.c: annotations and quizzes. */
/* Whether play stops at comments and quizzes. */
bool bay_session_is_teaching(const BaySession *self);
void bay_session_set_presenting(BaySession *self, bool presenting);
bool bay_session_can_continue(const BaySession *self);
/* Plays on to the next comment or quiz, or gives the answer to the one that is asked. */
void bay_session_continue(BaySession *self);
/* These are of the step shown. A highlight of a team that has one takes it away. */
void bay_session_annotate(BaySession *self, BayAnnotation annotation);
/* Takes up the tool, or uses it at once on the selection: highlights, or an arrow between two teams. */
void bay_session_take_marker(BaySession *self, BayTool tool);
/* At a cursor. An empty text leaves none. */
void bay_session_set_comment(BaySession *self, int cursor, const char *typed);
/* By its index in the history. */
void bay_session_erase(BaySession *self, int annotation);
/* The quiz, once it has been asked; else NULL. */
const BayQuiz *bay_session_quiz(const BaySession *self);
void bay_session_pick(BaySession *self, int team);
/* Marks what is picked, even if that is nothing. */
void bay_session_mark_quiz(BaySession *self);
/* What to mark: NULL if there was no attempt. */
const BaySet *bay_session_attempt(const BaySession *self);
/* For the projector: of the step, the open question or the quiz. */
BayCaption bay_session_caption(const BaySession *self);

/* session-scene.c */

/* A scene, and what it points to. */
typedef struct {
    BayScene scene;
    bool shaded; /* the team in focus casts its shadow */
    BayVerdict verdict;
    BayJudgement judgement;
} BayShowing;

void bay_session_showing(const BaySession *self, BayShowing *showing);
/* The line shown, played to its end unless that waits for the user's own dice or choices. */
BayStory *bay_session_story(const BaySession *self);

/* session-odds.c */

/* From now on `outlook` follows the position shown, though if `held` it does no work yet. */
void bay_session_watch_odds(BaySession *self, bool held);
void bay_session_update_odds(BaySession *self);
/* The game has rival rules, and there is an assault to try them on. */
bool bay_session_can_compare(const BaySession *self);
/* Whether each of its options gets odds of its own. */
bool bay_session_reckons_options(const BaySession *self, const BayQuestion *question);

/* For the session's own files: brings the picture and all that hangs on it to a cursor, without a signal. */
void bay_session_show(BaySession *self, int cursor);
/* Puts another history of the same scenario in place. */
void bay_session_open_history(BaySession *self, const BayHistory *history);
/* Returns what else has changed. */
BayChange bay_session_update_lesson(BaySession *self, BayChange what);
/* Takes a quiz a stage further. False if it has no more to show. Without `fully` it only asks. */
bool bay_session_advance_quiz(BaySession *self, bool fully);
bool bay_session_has_more_quiz(const BaySession *self);
/* Goes back to the line that was left, if a question put again is still open. */
void bay_session_close_again(BaySession *self);
