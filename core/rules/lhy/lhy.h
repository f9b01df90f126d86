/* What the files of The Last Hundred Yards share. */
#pragma once

#include "core/hexmap/sight.h"
#include "core/rules/lhy/description.h"
#include "core/rules/lhy/rules.h"

#include <glib/gi18n.h>

enum {
    LHY_STAGE_ACTIVATION,
    LHY_STAGE_ADJUSTMENT,
    LHY_STAGE_FIRE,
    LHY_STAGE_ASSAULT,
    LHY_STAGE_DESTRUCTION,
    LHY_STAGE_RETREAT,
    LHY_STAGE_CHECKS,
    LHY_STAGE_LEADERS,
    LHY_STAGE_REGROUP,
};

enum {
    LHY_ROLL_FIRE,
    LHY_ROLL_ASSAULT,
    LHY_ROLL_COHESION,
    LHY_ROLL_LEADER_LOSS,
    LHY_ROLL_DESTRUCTION,
    LHY_ROLL_CHANCE,
};

enum {
    LHY_ASK_FEINT,
    LHY_ASK_AFTER_FEINT,
    LHY_ASK_VEHICLE,
    LHY_ASK_RETREAT,
    LHY_ASK_ADVANCE,
};

enum {
    LHY_FEINT_NO,
    LHY_FEINT_YES,
    LHY_FEINT_SOME,
};

enum {
    LHY_STAY,
    LHY_WITHDRAW,
};

/* Of the Assault Resolution Table. */
enum {
    LHY_ATTACKER_ROUTED,
    LHY_ATTACKER_DISRUPTED,
    LHY_ATTACKER_RETREATS,
    LHY_DEFENDER_RETREATS,
    LHY_DEFENDER_DISRUPTED,
    LHY_DEFENDER_ROUTED,
    LHY_NO_ROLL,
};

/* What fire has done to a victim who is still to be found. */
enum {
    LHY_UNHARMED,
    LHY_SHAKEN,
    LHY_STRUCK,
};

/* A unit's flags. */
enum {
    LHY_ACTED = 1 << 0,
    LHY_SAW_ACTION = 1 << 1, /* in this cycle */
    LHY_MOVED = 1 << 2,      /* in this cycle */
    LHY_ENTERED = 1 << 3,    /* its `target`, as an attacker */
    LHY_FIGHTS = 1 << 4,     /* in the assault in hand */
    LHY_OWES_RESULT = 1 << 5,
    LHY_OWES_LOSS_ROLL = 1 << 6,
    LHY_ADVANCED = 1 << 7,
};

#define LHY_MARKERS_MAX 64

typedef struct {
    uint64_t markers; /* a bit for each of the turn's that it carries */
    int32_t target;   /* the hex that it pauses for or has entered */
    int32_t from;     /* the hex that it came from, to enter or to pause */
    int16_t order;    /* by which it did so; BAY_NONE for an advance */
    int16_t cycle;
    uint16_t flags;
    uint16_t checks; /* that it owes */
} LhyUnit;

/* The units follow it, and then an LhyOrder for each order. */
typedef struct {
    int32_t next_order; /* to be carried out, and later to be resolved */
    int32_t cycle;
    int32_t active;   /* side, once there has been an order in this turn; else BAY_NONE */
    int32_t begun;    /* there has been an order in this cycle */
    int32_t reacting; /* the other side has given an order in this cycle */
    int32_t n_markers;
    int32_t harm;
    /* The stack that is fired on, or the assault in hand. */
    int32_t hex, side; /* in an assault, the attacker's */
    int32_t group, order;
    int32_t row;
    int32_t attacker_won;
    _Alignas(LhyUnit) int8_t markers[LHY_MARKERS_MAX]; /* so that the units after it are aligned */
} LhyTurn;

typedef struct {
    int32_t hex; /* that an assault order was on, or BAY_NO_HEX */
    int32_t settled;
} LhyOrder;

static inline LhyTurn *lhy_turn(const BayRun *run)
{
    return bay_state_own(run->state);
}

static inline LhyUnit *lhy_unit(const BayRun *run, int unit)
{
    return (LhyUnit *)(void *)(lhy_turn(run) + 1) + unit;
}

static inline LhyOrder *lhy_order(const BayRun *run, int order)
{
    return (LhyOrder *)(void *)lhy_unit(run, run->scenario->n_teams) + order;
}

static inline const LhyTurn *lhy_read_turn(const BayBoard *board)
{
    return bay_state_read_own(board->state);
}

static inline const LhyUnit *lhy_read_unit(const BayBoard *board, int unit)
{
    return (const LhyUnit *)(const void *)(lhy_read_turn(board) + 1) + unit;
}

static inline bool lhy_flag(const BayBoard *board, int unit, unsigned flag)
{
    return (lhy_read_unit(board, unit)->flags & flag) != 0;
}

static inline void lhy_set_flag(const BayRun *run, int unit, unsigned flag, bool on)
{
    LhyUnit *own = lhy_unit(run, unit);
    own->flags = (uint16_t)(on ? own->flags | flag : own->flags & ~flag);
}

#define MESSAGE(name, rule, ...) static const BayMessage name = {&lhy_rules[LHY_RULE_##rule], __VA_ARGS__}
#define SAY(name, ...) BAY_REMARK(&(name), __VA_ARGS__)

/* units.c */
typedef bool (*LhyTest)(const BayBoard *board, int unit);

/* A squad that has lost a step is a section. */
int lhy_kind(const BayBoard *board, int unit);
int lhy_full_steps(int kind);
int lhy_steps(const BayBoard *board, int unit);
int lhy_assault_value(const BayBoard *board, int unit);
int lhy_cohesion(const BayBoard *board, int unit);
bool lhy_is_vehicle(const BayBoard *board, int unit);
bool lhy_is_foot(const BayBoard *board, int unit);
bool lhy_is_combat(const BayBoard *board, int unit);
/* A combat unit on foot; and one that is a squad or any kind of section. */
bool lhy_is_foot_combat(const BayBoard *board, int unit);
bool lhy_is_infantry(const BayBoard *board, int unit);
bool lhy_in_good_order(const BayBoard *board, int unit);
bool lhy_is_ready_combat(const BayBoard *board, int unit);
/* Russian or Japanese. */
bool lhy_is_stubborn(const BayBoard *board, int unit);
/* The first that passes, or BAY_NONE. */
int lhy_find(const BayBoard *board, const BaySet *units, LhyTest test);
int lhy_find_kind(const BayBoard *board, const BaySet *units, int kind);
bool lhy_all(const BayBoard *board, const BaySet *units, LhyTest test);
/* Of those that pass, the first with the best cohesion; or BAY_NONE. */
int lhy_steadiest(const BayBoard *board, const BaySet *units, LhyTest test);
/* Whether it could join these without overstacking. */
bool lhy_has_room(const BayBoard *board, int unit, const BaySet *others);
/* Of entering a hex from the next, in movement points; BAY_NONE if it is closed to the unit. */
int lhy_cost(const BayBoard *board, int unit, int from, int to);
/* The best of a field on the hexside between two hexes, and its piece. */
int lhy_hexside(const BayBoard *board, int hex, int other, int field, int *piece);
BayFace lhy_face(const BayWorld *world, const BayState *state, int unit);

/* harm.c */
void lhy_disrupt(BayRun *run, int unit);
void lhy_casualty(BayRun *run, int unit, bool disrupts);
void lhy_eliminate(BayRun *run, BayRemark remark);
void lhy_cohesion_check(BayRun *run, int unit);
/* Makes one check that a unit owes. False if none does. */
bool lhy_pay_a_check(BayRun *run);
/* From 0 to `count` - 1, evenly. */
int lhy_draw_lots(BayRun *run, int side, BayRemark prompt, int count);

/* orders.c */
bool lhy_is_reacting(const BayBoard *board, int side);
BayRefusal lhy_judge_acting(const BayBoard *board, int unit);
/* It has acted in these hexes, in sight of whoever sees them. */
void lhy_act(BayRun *run, int unit, const BayWay *way);
BayIntent lhy_plan(BayRun *run, const BayOrder *order);
int lhy_stage_activation(BayRun *run);

/* manoeuvre.c */
/* The side whose units have entered the hex or pause for it, or BAY_NONE. */
int lhy_attacker_of(const BayBoard *board, int hex);
bool lhy_faces_arrow(const BayBoard *board, int unit);
/* Leaves out whether it has acted, and who goes with it. */
BayRefusal lhy_judge_assault(const BayBoard *board, int unit, const BayOrder *order, int target, BayWay *way);
void lhy_note_unknown_cost(BayRun *run, const BayWay *way);
bool lhy_may_ever_assault(const BayBoard *board, int unit);
void lhy_enter(BayRun *run, BayRemark remark, const BayWay *way, int order);
bool lhy_encircles(const BayBoard *board, const BaySet *attackers, int hex);
void lhy_order_assault(BayRun *run, const BayOrder *order, int index, BayIntent *intent);
void lhy_order_move(BayRun *run, const BayOrder *order, int index, BayIntent *intent);

/* feint.c */
int lhy_stage_adjustment(BayRun *run);

/* fire.c */
/* The sum is the marker's value. */
BayRefusal lhy_judge_fire(const BayBoard *board, int unit, int hex, uint32_t traits, bool split,
                          BayRoll *sum);
void lhy_order_fire(BayRun *run, const BayOrder *order, BayIntent *intent);
void lhy_set_markers(BayRun *run, int unit, uint64_t markers);

/* fire-effect.c */
int lhy_stage_fire(BayRun *run);

/* value.c */
/* Those in play who fight in the assault in hand, for the attacker or against him. */
BaySet lhy_fighters(const BayBoard *board, bool attackers);
/* Notes it, item by item. */
int lhy_total_value(BayRun *run, bool attackers);

/* assault.c, destruction.c, retreat.c and aftermath.c */
int lhy_stage_assault(BayRun *run);
void lhy_conclude(BayRun *run, const BayMessage *message, BayOutcome outcome);
int lhy_stage_destruction(BayRun *run);
int lhy_stage_retreat(BayRun *run);
BayRemark lhy_judge_retreat(const BayWorld *world, const BayState *state, const BayQuestion *question,
                            const BayAnswer *answer, BayPath *path);
int lhy_stage_checks(BayRun *run);
int lhy_stage_leaders(BayRun *run);
int lhy_stage_regroup(BayRun *run);
BayRemark lhy_judge_advance(const BayWorld *world, const BayState *state, const BayQuestion *question,
                            const BayAnswer *answer, BayPath *path);

/* arguments.c */
int lhy_findings(const BayWorld *world, const BayState *state, int from, int to, BayFinding *findings);
extern const BayArgumentType lhy_arguments[];
extern const BayQuizType lhy_quizzes[];
