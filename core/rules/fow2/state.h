/* The stages, rolls and questions of an assault, and all that is remembered during one. */
#pragma once

#include "core/engine/matching.h"
#include "core/engine/ruleset.h"
#include "core/engine/spots.h"
#include "core/table/optics.h"

enum {
    FOW_STAGE_LAUNCH,
    FOW_STAGE_CHARGE,
    FOW_STAGE_FIRE,
    FOW_STAGE_FALL_BACK,
    FOW_STAGE_STRIKE,
    FOW_STAGE_ALLOCATE,
    FOW_STAGE_SAVE,
    FOW_STAGE_ADVANCE,
    FOW_STAGE_MOTIVATION,
    FOW_STAGE_COUNTERATTACK,
    FOW_STAGE_BREAK_OFF,
    FOW_STAGE_CAPTURE,
    FOW_STAGE_PIN,
    FOW_STAGE_BREAKTHROUGH,
    FOW_STAGE_CONSOLIDATE,
    FOW_STAGE_MORALE,
};

enum {
    FOW_ROLL_FIRE,
    FOW_ROLL_SAVE,
    FOW_ROLL_FIREPOWER,
    FOW_ROLL_STRIKE,
    FOW_ROLL_MOTIVATION,
    FOW_ROLL_MORALE,
    FOW_ROLL_TERROR,
    FOW_ROLL_BOG,
    FOW_ROLL_DISENGAGE,
    FOW_ROLL_ASSAULT_SAVE,
};

enum {
    FOW_ASK_CHARGE_ORDER,
    FOW_ASK_CHARGE,
    FOW_ASK_CLOSE_UP,
    FOW_ASK_HOLD_FIRE,
    FOW_ASK_ALLOCATE,
    FOW_ASK_ADVANCE,
    FOW_ASK_RESPONSE,
    FOW_ASK_BREAK_OFF,
    FOW_ASK_FOLLOW_UP,
    FOW_ASK_CONSOLIDATE,
    FOW_ASK_RECCE,
    FOW_ASK_DISENGAGE,
    FOW_ASK_JOIN,
    FOW_ASK_WEAPON,
    FOW_ASK_AA,
    FOW_ASK_SLIT,
    FOW_ASK_DISMOUNT,
    FOW_ASK_PINNED,
};
enum {
    FOW_DO_COUNTERATTACK,
    FOW_DO_BREAK_OFF
};
enum {
    FOW_DO_CONSOLIDATE,
    FOW_DO_BREAKTHROUGH
};
enum {
    FOW_DO_ADVANCE,
    FOW_DO_STAY
};
enum {
    FOW_DO_FIRE,
    FOW_DO_DISENGAGE
};
enum {
    FOW_DO_MOST_DICE,
    FOW_DO_ANTI_TANK
};
enum {
    FOW_DO_FIRE_AA,
    FOW_DO_HOLD_AA
};
enum {
    FOW_DO_STAY_ABOARD,
    FOW_DO_DISMOUNT
};

/* The kinds of question in a worker's memo. */
enum {
    FOW_MEMO_COVER = 1,
    FOW_MEMO_SALVO,
    FOW_MEMO_VOLLEY,
    FOW_MEMO_HOLDER,
    FOW_MEMO_FIRERS,
    FOW_MEMO_EXPOSED,
    FOW_MEMO_REACH,
    FOW_MEMO_ACROSS,
    FOW_MEMO_RETREAT,
    FOW_MEMO_ADVANCE
};

typedef struct {
    BayPose origin;   /* where its charge began */
    int32_t platoon;  /* its own group, or the one that it has joined */
    int32_t moved;    /* its turn in the first charge, from 1 */
    int32_t scored;   /* whether it hit in this round */
    int32_t victim;   /* the team that took that hit, or BAY_NONE */
    int32_t slit;     /* the bunker that it goes for in this round, or BAY_NONE */
    int32_t opposite; /* the enemy that it fights across an obstacle, or BAY_NONE */
    int32_t across;   /* that obstacle */
    int32_t unused;
} FowTeam;

/* What outlasts one assault. */
typedef struct {
    int32_t n_launched; /* of the workspace's attacks */
    int32_t unused;
    BaySet launched; /* platoons */
    BaySet hurt;     /* groups with a team lost or bailed out */
    BaySet lost;     /* teams */
    BaySet joined;   /* teams in a platoon other than their group */
} FowStep;

typedef struct {
    FowStep step;
    int32_t told; /* the struck teams are the players' word, and have no saves */
    int32_t unused;
    int32_t attacker; /* the platoon that launched this assault */
    int32_t n_moved;
    int32_t fire_hits;
    int32_t outcome; /* BayOutcome, once this assault has one */
    int32_t breakthrough;
    int32_t faced_terror;   /* the attacker has taken its test */
    int32_t countering;     /* the assaulting teams are counterattacking */
    int32_t defenders_turn; /* the original defenders are the ones assaulting */

    /* Platoons. */
    BaySet assaulted;         /* the original defenders */
    BaySet fighting;          /* on either side, and not broken off */
    BaySet caught;            /* recce that failed to disengage */
    BaySet steady;            /* passed motivation in this round */
    BaySet hit_now, hit_ever; /* hand to hand: in this round, and in this assault */

    /* Teams. */
    BaySet assaulting;
    BaySet targets;   /* of the charge */
    BaySet covering;  /* the attacker's teams that fired at full ROF or at aircraft */
    BaySet struck;    /* hit in this round */
    BaySet breaking;  /* off, in this round */
    BaySet withdrawn; /* are out of the fight, though their group may be in it */

    FowTeam teams[];
} FowState;

/* One platoon's share of an order. */
typedef struct {
    int order;
    int group;
    int stage; /* at which it is taken up */
    bool defender_strikes;
    BaySet with; /* groups of independent teams named in the same order */
    BaySet on;   /* empty: any enemy */
} FowAttack;

typedef struct {
    GArray *attacks; /* FowAttack, in the order of play */
    BaySet lone;     /* groups that have only independent teams */
    BaySet vehicles;
    BaySet *team_shot_at, *group_shot_at; /* the groups shot at this turn */

    BayOptics optics;
    GArray *wedges;
    BayPlanner *planner;
    BaySpotList *spots;
    BayMatching *matching;
    BayTie *ties;
    BayState *rehearsal;
} FowWorkspace;

/* The table as a rule or a judge sees it. */
typedef struct {
    const BayScenario *scenario;
    const BayState *state;
    const FowState *fight;
    FowWorkspace *work;
    const BayWorld *world;
    uint64_t digest; /* of a table that is standing still, for the memo; else 0 */
} FowTable;
