/* Events: plain records of what happened and under which rule. Words are made from them in words.h. */
#pragma once

#include "core/engine/state.h"
#include "core/geometry/path.h"

#define BAY_DICE_MAX 24
#define BAY_MODIFIERS_MAX 18

typedef struct {
    const char *id; /* stable: scripts depend on it */
    const char *title;
    const char *text;
    const char *reading; /* what we take an unclear rule to mean, or NULL */
    const char *clauses; /* of the game's guide, with ", " between; or NULL */
    const char *pages;   /* of the rulebook, as the guide gives them; or NULL */
    const char *source;  /* anything else that it rests on, or NULL */
    const char *number; /* in the rulebook, where players cite rules so; it follows all that is said under it.
                           Or NULL. */
    bool unconfirmed;   /* it rests on a figure or reading that no source confirms */
} BayRule;

/* A sentence with gaps for a remark's facts: {team} {other} {others} (its group) {group} {side} {terrain}
 * {weapon} {n} {length} {limit} {margin}, for a roll {needs} {dice}, for a contest {bonus} {against}, and for
 * a highest die {sum}. A hex map adds {hex}, {goal}, {n} with its sign as {signed}, and of a roll or a sum
 * {modifier}, {items}, {total}, {number} (what it needs), {column} and {result}; {half} is half of {n}. With
 * a plural form, {n} chooses between the two. */
typedef struct {
    const BayRule *rule;
    const char *text;
    const char *plural;

} BayMessage;

/* Marks both forms of a message for translation. */
#define BAY_PLURAL(one, many) one, many

/* What the map shows along with an event or a question. */
typedef enum {
    BAY_CUE_NONE,
    BAY_CUE_FIRE,   /* tracers from `team` to `other` */
    BAY_CUE_STRIKE, /* a blow from `team` at `other` */
    BAY_CUE_TAPE,   /* the gap from `team` to `other` */
    BAY_CUE_ZONE,   /* all within `limit` of the event's `members` */
    BAY_CUE_AIM,    /* tracers from `team` to the `hex` */
    BAY_CUE_HEX,    /* the `hex`, outlined */
} BayCue;

typedef struct {
    const BayMessage *message;
    int team, other, group, terrain;
    int weapon; /* of `team` */
    int n;
    double length, limit;
    BayCue cue;
    int hex, goal;
    bool quiet; /* its event is no step of its own, but is shown with the next */
} BayRemark;

/* BAY_REMARK(message, .team = 3, .n = 2): facts that are not named are absent. */
#define BAY_REMARK(what, ...)                                                                                \
    ((BayRemark){.message = (what),                                                                          \
                 .team = BAY_NONE,                                                                           \
                 .other = BAY_NONE,                                                                          \
                 .group = BAY_NONE,                                                                          \
                 .hex = BAY_NO_HEX,                                                                          \
                 .goal = BAY_NO_HEX,                                                                         \
                 .terrain = BAY_NONE,                                                                        \
                 __VA_ARGS__})

#define BAY_NO_REMARK BAY_REMARK(NULL, .n = 0)

typedef enum {
    BAY_EVENT_STAGE,
    BAY_EVENT_MOVE,
    BAY_EVENT_ROLL,
    BAY_EVENT_HIT, /* on `team`, by `other` */
    BAY_EVENT_STATUS,
    BAY_EVENT_CHOICE,
    BAY_EVENT_NOTE,
    BAY_EVENT_CHANGE, /* of a counter */
} BayEventType;

typedef struct {
    int value;
    const char *why; /* untranslated */
} BayModifier;

/* A printed table, of which a roll can show its cell. */
typedef struct {
    const char *title; /* untranslated */
    int n_columns, n_rows;
    const char *const *columns, *const *rows; /* their headings */
    const char *const *cells;                 /* row by row */
} BayChart;

#define BAY_PAIRS 36

typedef struct {
    int purpose;
    int count;
    int needs;   /* each die succeeds on this or more, after the modifiers */
    bool scores; /* its successes are hits on the enemy */
    bool test;   /* passed or failed, not a number of hits */
    int n_modifiers;
    BayModifier modifiers[BAY_MODIFIERS_MAX];

    /* A contest is one die plus a bonus against a number, where a tie is a result of its own. */
    bool contest;
    bool one_loses; /* whatever the total */
    int bonus, against;

    bool highest; /* only the highest face counts, and the modifiers add up to its `bonus` */
    bool opposed; /* the other side makes one too, in the same stage */

    BayDie die;              /* the game's, which the engine fills in */
    bool at_most;            /* a die succeeds on `needs` or less */
    BayModifier base;        /* the rating that the modifiers change, if it has a `why` */
    bool tabled;             /* one die picks a row of a table */
    bool totalled;           /* by its face plus the `bonus`; if `against` is not 0, it needs that */
    uint8_t rows[BAY_PAIRS]; /* by face, from the lowest; for a pair, by six times the first and once the
                                second */
    int face;                /* afterwards */
    const char *result;      /* afterwards: the row's name */

    bool paired;           /* two dice that are told apart pick the row; afterwards `face` is their sum */
    bool below;            /* a total that needs less than `needs` */
    bool aimless;          /* a total that needs nothing in particular */
    int parts;             /* of a sum: its values count this many to 1, unless that is 0 */
    const BayChart *chart; /* or NULL */
    int chart_column, chart_row; /* the row may be BAY_NONE */
} BayRoll;

typedef struct {
    const char *name; /* for scripts */
    const BayMessage *message;
} BayRow;

static inline bool bay_face_succeeds(const BayRoll *roll, int face)
{
    return roll->at_most ? face <= roll->needs : face >= roll->needs;
}

/* Of a totalled roll, or a sum. */
static inline int bay_roll_total(const BayRoll *roll)
{
    return roll->face + roll->base.value + roll->bonus;
}

static inline bool bay_is_face(BayDie die, int face)
{
    return face >= die.lowest && face < die.lowest + die.sides;
}

static inline int bay_top_face(BayDie die)
{
    return die.lowest + die.sides - 1;
}

/* Adds it to the bonus as well. One of 0 is left out, and any beyond the room for them are added up as one.
 */
void bay_roll_add_bonus(BayRoll *roll, int value, const char *why);

typedef enum {
    BAY_LOWER,
    BAY_EQUAL,
    BAY_HIGHER,
} BayGrade;

BayGrade bay_grade(const BayRoll *contest, int face);

typedef struct {
    BayPose pose;
    BayPath path;
} BayMove;

typedef struct {
    BayOutcome outcome;
    int group;   /* the attacker */
    int order;   /* BAY_NONE for an assault that no order gave */
    int rounds;  /* fought, in a game that counts them */
    BaySet with; /* other groups that attacked along with it */
} BayResult;

typedef struct {
    BayEventType type;
    BayRemark remark;
    int stage, round;
    BaySet members; /* a choice's options, a cue's teams, those that roll, or the groups that a concluded
                       assault fell on */

    BayMove move;

    BayRoll roll;
    uint8_t faces[BAY_DICE_MAX];
    int successes;
    bool told; /* the user gave the result and not the faces */

    int status; /* or the slot of a counter */
    int value;  /* of the counter, afterwards */
    bool on;    /* of a status, or of sight in a ruling */

    int side, question, chosen;

    bool ruling; /* a note that rules on sight between `team` and `other` */

    bool concludes; /* a note that ends an assault */
    BayResult result;

    /* An event read from a file has these in place of a message. */
    const char *saved_rule, *saved_text;
} BayEvent;

/* By BayEventType. */
extern const BayWord bay_event_types[];

BayEvent bay_event(BayEventType type, BayRemark remark);
const char *bay_event_rule_id(const BayEvent *event);
/* Brings a picture of the table up to date. Positions, statuses and rulings follow from events alone. */
void bay_event_apply(const BayEvent *event, BayState *state);
/* Whether two events record the same thing happening, whatever their words. */
bool bay_event_same(const BayEvent *a, const BayEvent *b);
/* Whether playback stops on it. Stage marks and choices that the next event shows anyway are passed over. */
bool bay_event_is_step(const BayEvent *event);

/* A cursor is a number of events shown. These take an array of BayEvent. */
/* Rulings given before play are part of the starting position. */
int bay_start_cursor(const GArray *events);
/* The cursor after the next step, or BAY_NONE. */
int bay_next_step(const GArray *events, int cursor);
/* The least cursor that shows the same step; 0 for the starting position. */
int bay_step_shown(const GArray *events, int cursor);
/* The index of the mark of the stage that the last event shown is in. */
int bay_stage_mark(const GArray *events, int cursor);

/* The opposed rolls, or sums, that the stage shown has made so far. Returns how many: 0, 1 or 2. */
int bay_opposed_rolls(const GArray *events, int cursor, const BayEvent *rolls[2]);
/* The counter that an event changes. */
const BayCounter *bay_event_counter(const BayGame *game, const BayEvent *change);

/* The engine's own rules, and what it says under them. */
enum {
    BAY_RULE_REFEREE,
    BAY_RULE_ANSWER,
    BAY_N_ENGINE_RULES,
};
extern const BayRule bay_engine_rules[];
extern const BayMessage bay_message_allowed, bay_message_ruled_seen, bay_message_ruled_hidden,
    bay_message_not_an_option;
