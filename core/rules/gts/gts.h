/* What the files of the Grand Tactical Series share. */
#pragma once

#include "core/hexmap/sight.h"
#include "core/rules/gts/description.h"
#include "core/rules/gts/rules.h"

#include <glib/gi18n.h>

enum {
    GTS_STAGE_ORDER,
    GTS_STAGE_MOVE,
    GTS_STAGE_FIRE,
    GTS_STAGE_BRAVERY,
    GTS_STAGE_OPPORTUNITY,
    GTS_STAGE_DEFENCE,
    GTS_STAGE_RETREAT,
    GTS_STAGE_TACTIC,
    GTS_STAGE_STAND,
    GTS_STAGE_ASSAULT_FIRE,
    GTS_STAGE_OUTCOME,
};

enum {
    GTS_ROLL_BRAVERY,
    GTS_ROLL_OPPORTUNITY_CHECK,
    GTS_ROLL_OPPORTUNITY_FIRE,
    GTS_ROLL_COMPANY,
    GTS_ROLL_ASSAULT_FIRE,
    GTS_ROLL_STAND,
    GTS_ROLL_FIRE,
    GTS_ROLL_SUPPRESSION,
    GTS_ROLL_SWAP,
    GTS_ROLL_FLIGHT,
};

enum {
    GTS_ASK_DEFENCE,
    GTS_ASK_TACTIC,
    GTS_ASK_OPPORTUNITY,
    GTS_ASK_TARGET,
    GTS_ASK_POINT,
    GTS_ASK_SUPPRESSION,
    GTS_ASK_RETREAT,
};

enum {
    GTS_HOLD,
    GTS_FLEE,
};

enum {
    GTS_TACTIC_FIRE,
    GTS_TACTIC_CHARGE,
    GTS_TACTIC_WITHDRAW,
};

/* Artillery fires directly this far, and so has a fire zone. */
#define GTS_DIRECT_RANGE 3

/* What a shot is for. */
typedef enum {
    GTS_ORDINARY,
    GTS_AT_MOVE,
    GTS_AT_ASSAULT,
    GTS_AT_FLIGHT,
    GTS_IN_ASSAULT,
    GTS_AT_CHARGE,
} GtsOccasion;

/* A unit's flags. */
enum {
    GTS_ACTS = 1 << 0, /* in the order in hand */
    GTS_DEFENDS = 1 << 1,
    GTS_FLEES = 1 << 2,
    GTS_FLED = 1 << 3,
    GTS_DUE = 1 << 4, /* to fire or to check in this stage */
};

/* What fire can change in a unit. */
typedef struct {
    uint8_t steps, hits;
    uint8_t suppressed, reduced;
} GtsCondition;

typedef struct {
    uint32_t flags;
    GtsCondition before; /* an attacker's when the round began, if fire is simultaneous */
} GtsUnit;

/* The order in hand. The units follow it. */
typedef struct {
    int32_t order;
    int32_t side, group;
    int32_t hex;      /* its target */
    int32_t step;     /* the place in its path of the next hex to be entered */
    int32_t fired_on; /* opportunity fire at that step is over */
    int32_t occasion;
    int32_t firer, shots; /* the unit that has so many rolls left */
    int32_t company;      /* it has the bonus */
    int32_t replying;     /* the attackers' half of the round */
    int32_t outcome;      /* if the defenders hold the hex */
    uint64_t noted[2];    /* the options of which the log has said that they were not entered */
} GtsAction;

static inline GtsAction *gts_action(const BayRun *run)
{
    return bay_state_own(run->state);
}

static inline GtsUnit *gts_unit(const BayRun *run, int unit)
{
    return (GtsUnit *)(void *)(gts_action(run) + 1) + unit;
}

static inline const GtsAction *gts_read_action(const BayBoard *board)
{
    return bay_state_read_own(board->state);
}

static inline const GtsUnit *gts_read_unit(const BayBoard *board, int unit)
{
    return (const GtsUnit *)(const void *)(gts_read_action(board) + 1) + unit;
}

#define MESSAGE(name, rule, ...) static const BayMessage name = {&gts_rules[GTS_RULE_##rule], __VA_ARGS__}
#define SAY(name, ...) BAY_REMARK(&(name), __VA_ARGS__)

/* ratings.c */
GtsCondition gts_condition(const BayBoard *board, int unit);
bool gts_has_rating(const BayBoard *board, int unit, int stat);
int gts_colour(const BayBoard *board, int unit, int stat);
/* A green mortar's fire, or artillery's from beyond its direct range. A purple mortar fires directly. */
bool gts_is_indirect(int colour, int range);
bool gts_is_mortar_or_artillery(const BayBoard *board, int unit);
/* A roll whose base is the unit's quality, fire or assault rating, with all that its own state does to that.
 */
BayRoll gts_rating(const BayBoard *board, int unit, GtsCondition condition, int stat);
/* Sets what such a roll needs, once it has all of its modifiers. */
void gts_settle(BayRoll *roll, int purpose);
/* Its printed defence and its status. `sign` is -1 to take them off. */
void gts_add_defence(const BayBoard *board, BayRoll *roll, int unit, int sign, bool opportunity);
/* Of a hex for a unit, against fire of a colour (or BAY_NONE) from another. */
void gts_add_terrain(const BayBoard *board, BayRoll *roll, int unit, int hex, int from, int colour);
bool gts_is_under(const BayBoard *board, int unit, int terrain);
int gts_steps_in(const BayBoard *board, int hex, int side);
/* Whether these and their friends who are in a hex would be too many for it. */
bool gts_would_overstack(const BayBoard *board, const BaySet *units, int hex);
int gts_range(const BayBoard *board, int unit);
int gts_zone(const BayWorld *world, const BayState *state, int unit);
bool gts_covers(const BayBoard *board, int unit, int hex);
BayFace gts_face(const BayWorld *world, const BayState *state, int unit);

/* checks.c */
/* Those in play that have a flag. */
BaySet gts_flagged(const BayBoard *board, unsigned flag);
void gts_flag_all(const BayRun *run, const BaySet *units, unsigned flag);
void gts_clear_flag(const BayRun *run, unsigned flag);
/* Takes the flag GTS_DUE from the first unit that has it, and returns that; or BAY_NONE. */
int gts_next_due(const BayRun *run);
/* An option that no source gives. The first time in an order that it is used unentered, the log says so. */
int gts_unknown(BayRun *run, int option, const BayMessage *message);

typedef enum {
    GTS_MUST_ROLL,
    GTS_MAY_PAY,
    GTS_WILL_PAY, /* by default */
} GtsPayment;

typedef struct {
    int purpose;
    GtsPayment payment;
    const BayMessage *prompt, *passed, *failed;
} GtsCheck;

bool gts_check_with(BayRun *run, int unit, BayRoll quality, const GtsCheck *check);
bool gts_check(BayRun *run, int unit, const GtsCheck *check);

/* shot.c */
typedef struct {
    int firer, target;
    int stat; /* the rating that it is made with */
    GtsOccasion occasion;
    GtsCondition condition; /* the firer's */
    bool company;
    int to; /* the hex that a moving target is bound for */
} GtsShot;

BayRoll gts_aim(const BayBoard *board, const GtsShot *shot);
/* One of some targets, of which there must be one. */
int gts_choose_target(BayRun *run, int firer, const BaySet *targets);
bool gts_company_check(BayRun *run, int unit, GtsCondition condition);
void gts_shoot(BayRun *run, const GtsShot *shot);

/* results.c */
void gts_suffer(BayRun *run, int unit, int result);

/* orders.c */
BayRefusal gts_judge_assaulter(const BayBoard *board, int unit, int target);
BayRefusal gts_judge_fire(const BayBoard *board, int unit, int target);
BayIntent gts_plan(BayRun *run, const BayOrder *order);
/* Leaves its entrenchment behind. */
void gts_step_to(BayRun *run, BayRemark remark, int hex);
int gts_next_order(const BayRun *run);
int gts_stage_order(BayRun *run);
int gts_stage_move(BayRun *run);
int gts_stage_fire(BayRun *run);

/* opportunity.c */
/* Calls on every enemy of a side whose zone covers a hex. Returns the stage. */
int gts_draw_fire(const BayRun *run, int hex, int side, GtsOccasion occasion);
int gts_stage_opportunity(BayRun *run);

/* assault.c and flight.c */
/* Those who are still in it. */
BaySet gts_attackers(const BayBoard *board);
BayRoll gts_bravery(const BayBoard *board, int unit, int hex);
/* Refuses those who may not assault now that they have arrived. Returns the next stage. */
int gts_launch(BayRun *run, BayIntent *intent, const BayOrder *order);
int gts_stage_bravery(BayRun *run);
int gts_stage_tactic(BayRun *run);
int gts_stage_stand(BayRun *run);
int gts_stage_assault_fire(BayRun *run);
int gts_stage_outcome(BayRun *run);
int gts_stage_defence(BayRun *run);
int gts_stage_retreat(BayRun *run);
BayRemark gts_judge_retreat(const BayWorld *world, const BayState *state, const BayQuestion *question,
                            const BayAnswer *answer, BayPath *path);

/* arguments.c */
int gts_findings(const BayWorld *world, const BayState *state, int from, int to, BayFinding *findings);
extern const BayArgumentType gts_arguments[];
extern const BayQuizType gts_quizzes[];
