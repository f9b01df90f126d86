/* The table through which a game gives the engine its rules, and a scenario made ready to play. */
#pragma once

#include "core/engine/importer.h"
#include "core/engine/memo.h"
#include "core/engine/question.h"
#include "core/geometry/index.h"
#include "core/geometry/shadow.h"
#include "core/geometry/sight.h"

typedef struct BayWorld BayWorld;
typedef struct BayRun BayRun;

typedef struct {
    const char *name;
    const char *label;
    const BayMessage *message; /* its heading */
    /* Runs to its end and names the next stage, or BAY_STAGE_END. */
    int (*run)(BayRun *run);
    const char *timeline; /* its short label on the timeline, or NULL to leave it off */
    bool either_side;     /* play can start here with the defender striking */
    bool midway;          /* play cannot start here, since the table does not show all that it needs */
    bool opens;           /* an assault begins with it */
    bool runs_on;         /* it takes one roll or order at a time, and names itself, under one heading */
} BayStage;

typedef struct {
    const char *name;
    const char *label;
    BayAskKind kind;
    const BayWord *words; /* of BAY_ASK_WORD */
    const char *none;     /* of BAY_ASK_TEAM: the label of the answer "none", if that is one */
    /* For a move, finds its path and returns why it is refused; for a team outside the options, says why it
     * is not one. A remark without a message means no objection. Where this is NULL, nothing can be
     * overruled. */
    BayRemark (*judge)(const BayWorld *world, const BayState *state, const BayQuestion *question,
                       const BayAnswer *answer, BayPath *path);
} BayQuestionType;

typedef enum {
    BAY_SIGHT_CLEAR,
    BAY_SIGHT_CONCEALED,
    BAY_SIGHT_BLOCKED,
} BaySightKind;

#define BAY_HEX_OBSTACLES_MAX 12

/* What blocks or hinders a line across a hex map. */
typedef struct {
    int piece;        /* or BAY_NONE, if it has a `what` */
    int hex, other;   /* `other` is BAY_NO_HEX unless it is on the side between the two */
    const char *what; /* untranslated, in place of the piece's name; or NULL */
    int hindrance;    /* its share, in a game where those differ; else 0 */
} BayHexObstacle;

/* How one team sees another, with the proof. */
typedef struct {
    BaySightKind kind;
    BayVec line[2];    /* unless blocked */
    BayOwners because; /* the terrain that blocks or conceals */
    double share;      /* of the target that is hidden from the best eye point */
    BayVec eye;
    bool protected;        /* the target has hard cover from this side */
    bool ruled;            /* by the referee */
    const char *own_cover; /* what conceals it that is not terrain, untranslated; or NULL */

    /* On a hex map. */
    int hindrance;
    int n_obstacles;
    BayHexObstacle obstacles[BAY_HEX_OBSTACLES_MAX];
    const char *reason; /* an untranslated sentence on why they block, where that is not plain; or NULL */
    const char
        *caveat; /* an untranslated sentence on what the verdict could not take into account; or NULL */
} BaySightReport;

typedef enum {
    BAY_TIE_NONE, /* the rule does not concern it */
    BAY_TIE_HEAD,
    BAY_TIE_HELD,
    BAY_TIE_BROKEN,
} BayTieKind;

/* A team's place in the chain that holds its group together, such as command or coherency. */
typedef struct {
    BayTieKind kind;
    int to; /* the team that holds it, or the one that comes nearest to; or BAY_NONE */
    double gap, limit;
} BayTie;

#define BAY_FINDINGS_MAX 4

typedef enum {
    BAY_PLAIN,
    BAY_YES,
    BAY_NO,
    BAY_TOO_CLOSE,
} BayTone;

/* What one of the game's rules makes of where two teams stand. */
typedef struct {
    const char *name;   /* for scripts */
    const char *label;  /* untranslated */
    const char *answer; /* for scripts, and for telling whether two findings agree */
    BayTone tone;
    BayRemark remark;
    BayPath path; /* that proves it; no points if there is none */
} BayFinding;

/* What an argument's answer says of one team. */
typedef struct {
    BayRemark remark;
    bool yes;
    bool dire;      /* yes is the bad news */
    bool too_close; /* moving the assaulting teams by the uncertainty changes it */
    BaySet others;  /* the teams that it may do this to */
} BayClaim;

typedef struct {
    BayVec at;
    bool safe;
} BayFoothold;

typedef struct {
    int about;      /* the team that the user has picked out, or BAY_NONE */
    GArray *claims; /* BayClaim */
    BaySet zone;    /* teams, and the ground within `reach` of them */
    double reach;
    GArray *footholds; /* BayFoothold: where a team's centre may go, `step` apart */
    double step;
    bool is_quiz; /* its claims are the answer to a quiz, so a no is not a fault */
} BayArgument;

/* A question that players argue about, answered for the table as it stands. */
typedef struct {
    const char *name;
    const char *label;
    /* The run is a muted one on a copy of the state. `group` is the one assaulting; `team` may be BAY_NONE.
     */
    void (*settle)(BayRun *run, int group, int team, BayArgument *argument);
} BayArgumentType;

/* A question that a lesson may put to its learners just before the rules answer it: "Which teams…?" */
typedef struct {
    const char *name;
    const char *label; /* for a menu */
    const BayMessage *prompt;
    /* Either it comes before a stage, and claims something of each team that may be picked. The run is a
     * muted one on a copy of the state in which the stage begins. A claim that is too close may go either
     * way. */
    int stage;
    void (*settle)(BayRun *run, BayArgument *argument);
    /* Or it comes before one of the questions about a team, and asks for the legal options. The question's
     * judge explains the rest. */
    int question;
    const BayMessage *allowed; /* of {other} */
} BayQuizType;

/* Of an order. Its start and its target make up the rest of a BayPath. */
#define BAY_HEX_PATH_MAX (BAY_PATH_MAX - 2)

#define BAY_DETAILS_MAX 4

/* What the rules make of an order on a hex map, before any die is rolled. */
typedef struct {
    bool legal;         /* at least one of its teams can carry it out */
    bool overrulable;   /* the referee's leave would change it */
    BayRemark remark;   /* what will happen, if it is legal */
    BayRemark left_out; /* why the first team that takes no part does not; no message if all do */
    BayPath way;        /* from its first team to the target */
    int n_details;
    BayRemark details[BAY_DETAILS_MAX]; /* such as its cost, and the checks due */
} BayIntent;

#define BAY_FIGURES_MAX 4

/* The figures along the foot of a counter, as they stand now. */
typedef struct {
    int count;
    struct {
        char text[8];
        uint32_t rgb; /* of the box behind it, or 0 for none */
        bool red;     /* the figure itself */
    } figures[BAY_FIGURES_MAX];
    int steps;       /* shown as dots */
    char marker[12]; /* what a marker on it reads; empty for none */
    int along;       /* one more than the hexside that it is on, or 0 in the hex's middle */
    int n_arcs;      /* of 60°: its body's, and its turret's */
    double arcs[2];  /* their facings */
} BayFace;

typedef struct {
    const BayGame *game;
    int revision; /* goes up when a correction can change how a saved game replays */
    const char *edition;
    const char *policy; /* what the default answers amount to, in a sentence or two */
    const BayRule *rules;
    const BayStage *stages; /* play starts with the first */
    const BayWord *purposes;
    const BayQuestionType *questions;
    const BayArgumentType *arguments;
    const BayQuizType *quizzes;
    const BayRule *range_rule, *sight_rule, *concealment_rule, *tie_rule;
    /* What the chain is called, and by BayTieKind what a team in it is. */
    const char *tie_label;
    const char *tie_words[BAY_TIE_BROKEN + 1];
    bool ties_are_vital; /* a team outside its chain is lost, so the chains are shown unasked */

    const BayImporter *importer;

    size_t (*state_size)(const BayScenario *scenario);
    /* What one worker keeps outside the state: things worked out from the scenario, and working memory. May
     * be NULL. */
    void *(*workspace_new)(const BayScenario *scenario);
    GDestroyNotify workspace_free;
    /* Fills the game's own block of the starting position. */
    void (*start)(const BayWorld *world, BayState *state);
    /* For odds, between stages: clears what no later stage will read, so that more states are equal. */
    void (*forget)(const BayWorld *world, BayState *state);
    /* The rules treat all rounds after this one alike, up to BAY_ROUNDS_MAX. At least 1. */
    int distinct_rounds;
    bool counts_rounds; /* its results say how many were fought */

    BaySightReport (*sight)(const BayWorld *world, const BayState *state, int from, int to);
    BayShadow *(*shadow)(const BayWorld *world, const BayShape *viewer);
    /* Returns how many it wrote. */
    int (*findings)(const BayWorld *world, const BayState *state, int from, int to, BayFinding *findings);
    /* Writes one for every team of the scenario. NULL if the game has no such chains. */
    void (*ties)(const BayWorld *world, const BayState *state, BayTie *ties);
    /* A weapon's field of fire, in degrees. With NULL, all fire all round. */
    double (*arc)(const BayWorld *world, int team, int weapon);
    /* Whether a team that is out of play stays on the table as a wreck. With NULL, none does. */
    bool (*is_wreck)(const BayWorld *world, const BayState *state, int team);

    /* On a hex map. */
    BaySightReport (*hex_sight)(const BayWorld *world, int from, int to);
    /* The same verdict, sooner: it may name only the first thing that blocks. May be NULL. */
    BaySightReport (*hex_glance)(const BayWorld *world, int from, int to);
    /* Judges an order, and leaves the state as it will be if no die upsets it. The run is a muted one. */
    BayIntent (*plan)(BayRun *run, const BayOrder *order);
    BayFace (*face)(const BayWorld *world, const BayState *state, int team);
    const char *face_legend;
    /* How far a team's fire zone reaches, wherever it can see; 0 if it has none. NULL if the game has none.
     */
    int (*zone)(const BayWorld *world, const BayState *state, int team);
    const BayRule *zone_rule;
    /* What each team in a hex, on any floor, may do now. NULL if the game has no close view of a hex. */
    void (*survey)(BayRun *run, int hex, BayArgument *argument);
} BayRuleset;

/* A team's base as it last stood, which saves working out its facing again. */
typedef struct {
    BayShape shape;
    double facing;
    double outer; /* its outer radius */
} BayStanding;

/* For one thread at a time. */
struct BayWorld {
    const BayRuleset *rules;
    BayScenario *scenario;
    BayState *start;
    void *workspace;
    BayIndex *terrain;
    BayStanding *standings; /* by team */
    double widest;          /* of their outer radii */
    BayMemo *memo;          /* or NULL */
};

BayWorld *bay_world_new(const BayRuleset *rules, BayScenario *scenario);
/* Gives it a memo. */
void bay_world_remember(BayWorld *world);
void bay_world_free(BayWorld *world);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BayWorld, bay_world_free)

/* The same as bay_team_shape(). */
static inline BayShape bay_world_shape(const BayWorld *world, const BayState *state, int team)
{
    BayStanding *standing = &world->standings[team];
    const BayPose *pose = &state->teams[team].pose;
    if (standing->facing != pose->facing) {
        standing->facing = pose->facing;
        standing->shape.right = bay_perp(bay_facing_vector(pose->facing));
    }
    BayShape shape = standing->shape;
    shape.centre = pose->at;
    return shape;
}

static inline double bay_world_arc(const BayWorld *world, int team, int weapon)
{
    return world->rules->arc != NULL ? world->rules->arc(world, team, weapon) : 360;
}

static inline bool bay_world_is_wreck(const BayWorld *world, const BayState *state, int team)
{
    return world->rules->is_wreck != NULL && world->rules->is_wreck(world, state, team);
}

/* Goes through the pieces of terrain whose bounds may meet these, in order. `near.item` is the piece. */
/* NOLINTBEGIN(bugprone-macro-parentheses): `near` is being declared. */
#define BAY_TERRAIN_FOREACH(near, world, bounds)                                                             \
    for (BayIndexWalk near = bay_index_walk((world)->terrain, (bounds)); bay_index_step(&near);)
/* NOLINTEND(bugprone-macro-parentheses) */

/* One of the game's rules or the engine's, or NULL. */
const BayRule *bay_ruleset_find_rule(const BayRuleset *rules, const char *id);

BayJudgement bay_judge(const BayWorld *world, const BayState *state, const BayQuestion *question,
                       const BayAnswer *answer);
