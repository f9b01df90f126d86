/* What an assault keeps in the state, and what a worker keeps beside it. */
#pragma once

#include "core/engine/spots.h"
#include "core/rules/epic/description.h"
#include "core/table/near.h"
#include "core/table/optics.h"

enum {
    EPIC_STAGE_ACTION,
    EPIC_STAGE_CHARGE,
    EPIC_STAGE_ARRIVAL,
    EPIC_STAGE_COUNTER_CHARGE,
    EPIC_STAGE_ATTACK,
    EPIC_STAGE_ALLOCATE,
    EPIC_STAGE_SAVE,
    EPIC_STAGE_SUPPORT,
    EPIC_STAGE_RESULT,
    EPIC_STAGE_HACK_DOWN,
    EPIC_STAGE_MARKERS,
    EPIC_STAGE_WITHDRAW,
    EPIC_STAGE_CONSOLIDATE,
    EPIC_STAGE_OUTCOME,
};

enum {
    EPIC_ROLL_ACTION,
    EPIC_ROLL_ATTACK,
    EPIC_ROLL_SAVE,
    EPIC_ROLL_SUPPORT,
    EPIC_ROLL_RESULT,
    EPIC_ROLL_TERRAIN,
    EPIC_ROLL_CRITICAL,
    EPIC_ROLL_AMOUNT,
};

enum {
    EPIC_ASK_COMBINE,
    EPIC_ASK_INTERMINGLE,
    EPIC_ASK_TACTIC,
    EPIC_ASK_CHARGE,
    EPIC_ASK_BARGE,
    EPIC_ASK_MAIN_BODY,
    EPIC_ASK_OVERWATCH,
    EPIC_ASK_OVERWATCH_LOSS,
    EPIC_ASK_COUNTER_CHARGE,
    EPIC_ASK_SKIMMER,
    EPIC_ASK_SPLIT,
    EPIC_ASK_ALLOCATE,
    EPIC_ASK_SNIPE,
    EPIC_ASK_CRITICAL,
    EPIC_ASK_REMOVE,
    EPIC_ASK_WITHDRAW,
    EPIC_ASK_CONSOLIDATE,
};

enum {
    EPIC_TACTIC_BEST,
    EPIC_TACTIC_CONTACT,
    EPIC_TACTIC_FIREFIGHT,
};

/* The two sides of an assault. */
enum {
    EPIC_ATTACKER,
    EPIC_DEFENDER,
};

typedef enum {
    EPIC_ORDINARY,
    EPIC_MACRO,
    EPIC_KILLER,
    EPIC_N_POWERS,
} EpicPower;

/* Whose dice are being rolled or resolved. */
enum {
    EPIC_BEFORE_BLOWS,
    EPIC_FIRST_BLOWS,
    EPIC_MAIN_BLOWS,
    EPIC_SUPPORT_BLOWS,
};

/* A unit's flags. */
enum {
    EPIC_PRESENT = 1 << 0,    /* on the table when the dice in hand were rolled */
    EPIC_ENGAGED = 1 << 1,    /* it has had an enemy in range this round */
    EPIC_STANDS_OFF = 1 << 2, /* a skimmer that keeps to a firefight this round */
    EPIC_AT_RISK = 1 << 3,    /* it has a dangerous terrain test to take */
    EPIC_CAREFUL = 1 << 4,
};

typedef struct {
    uint8_t flags;
    uint8_t dice_used;              /* of its own, this round */
    uint16_t weapons_used;          /* a bit for each */
    uint8_t hits[EPIC_N_POWERS][2]; /* to be saved; the second are a sniper's */
} EpicUnit;

/* A formation's flags. */
enum {
    EPIC_INVOLVED = 1 << 0,
    EPIC_FIGHTING = 1 << 1,
    EPIC_SUPPORTS = 1 << 2, /* it has been placed to */
    EPIC_LEAVING = 1 << 3,  /* it has to withdraw */
    EPIC_MOVED = 1 << 4,    /* and its coherency is still to be checked */
    EPIC_CAME_BROKEN = 1 << 5,
};

typedef struct {
    uint16_t flags;
    uint16_t due;  /* blast markers for losses in the fighting, which wait for the result */
    uint16_t owed; /* those for other losses, which do not */
} EpicFormation;

/* It is followed by the units, the formations, and the hits in each pool. */
typedef struct {
    int16_t order;
    int16_t attacker; /* the formation that leads */
    int16_t sides[2];
    int16_t kills[2]; /* that each has made */
    int16_t blows;
    int16_t stalled;
    int16_t loser;  /* of the last decided round, or BAY_NONE */
    int16_t margin; /* of the round in hand */
    int16_t fought; /* a round has been */
    int16_t outcome;
    int16_t next; /* the stage after the withdrawals */
} EpicFight;

/* Hits that are allocated alike. */
typedef struct {
    int side;
    int source; /* the war engine or sniper that scored them, or BAY_NONE */
    EpicRange range;
    EpicPower power;
    int damage; /* an amount */
    bool aimed;
} EpicPool;

/* One of a unit's ways of attacking: its own dice at either range, or a weapon's extra ones. */
typedef struct {
    int weapon; /* or BAY_NONE */
    int amount; /* of extra dice */
    EpicRange range;
    bool first;
    int pool;
} EpicLine;

typedef struct {
    int first_line, n_lines;
    int size;         /* its damage capacity, or 1 */
    int coherency;    /* cm */
    double threat[2]; /* the hits that it can expect, by range */
    double worth;
} EpicProfile;

typedef struct {
    double cm; /* one of the rulebook's, in physical inches */
    EpicProfile *profiles;
    GArray *lines; /* EpicLine */
    GArray *pools; /* EpicPool */
    BaySet engines;
    bool strikes_first; /* anybody does */

    BayOptics optics;
    BayPlanner *planner;
    BaySpotList *spots, *inner_spots;
    BayState *rehearsal;
    BayNearest *front; /* by unit */
    int *load;
} EpicWorkspace;

/* For reading a position. */
typedef struct {
    const BayWorld *world;
    const BayScenario *scenario;
    const BayState *state;
    const EpicWorkspace *work;
    const EpicFight *fight;
    const EpicUnit *units;
    const EpicFormation *formations;
} EpicTable;
