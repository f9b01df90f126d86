/* What the files of Advanced Squad Leader share. Play is an agenda of small tasks, each with one roll at
 * most, so that odds can merge the ways that meet. A "place" is a Location: a hex with its floor. */
#pragma once

#include "core/engine/report.h"
#include "core/rules/asl/description.h"
#include "core/rules/asl/rules.h"
#include "core/rules/asl/sight.h"
#include "core/rules/asl/terrain.h"

#include <glib/gi18n.h>

enum {
    ASL_STAGE_ORDERS,
    ASL_STAGE_ENTRY,
    ASL_STAGE_DEFENSIVE_FIRE,
    ASL_STAGE_OVERRUN,
    ASL_STAGE_REACTION,
    ASL_STAGE_FIRE,
    ASL_STAGE_AMBUSH,
    ASL_STAGE_COMBAT,
    ASL_STAGE_OUTCOME,
};

enum {
    ASL_ROLL_PAATC,
    ASL_ROLL_AMBUSH,
    ASL_ROLL_COMBAT,
    ASL_ROLL_FIRE,
    ASL_ROLL_OVERRUN,
    ASL_ROLL_MORALE,
    ASL_ROLL_TO_HIT,
    ASL_ROLL_TO_KILL,
    ASL_ROLL_TASK,
    ASL_ROLL_SELECTION,
    ASL_ROLL_WOUND,
    ASL_ROLL_HEAT,
    ASL_ROLL_UNLIKELY,
    ASL_ROLL_DESTRUCTION,
    ASL_ROLL_PLACEMENT,
    ASL_ROLL_MOLOTOV,
    ASL_ROLL_BOG,
    ASL_ROLL_SURVIVAL,
};

enum {
    ASL_ASK_DECLARE,
    ASL_ASK_TARGET,
    ASL_ASK_INCLUDE,
    ASL_ASK_HAND_TO_HAND,
    ASL_ASK_DECLINE,
    ASL_ASK_WITHDRAW,
    ASL_ASK_RETURN,
    ASL_ASK_REACTION,
    ASL_ASK_PREVENTION,
    ASL_ASK_SHOW,
    ASL_ASK_JUNGLE,
    ASL_ASK_NIGHT,
    ASL_ASK_LONE,
    ASL_ASK_PUSH,
    ASL_ASK_OVERRUN,
    ASL_ASK_BOG,
    ASL_ASK_DUEL,
    ASL_ASK_SURVIVAL,
    ASL_ASK_STRIPE,
    ASL_ASK_JOIN,
    ASL_ASK_LEAVE,
    ASL_ASK_LAUNCH,
    ASL_ASK_ALONE,
};

/* The answers. A question of two has them as no and yes. */
enum {
    ASL_TOGETHER,
    ASL_APART,
    ASL_ON_ONE,
    ASL_BY_UNIT
};
enum {
    ASL_REACT_HOLD,
    ASL_REACT_COMBAT,
    ASL_REACT_FIRE
};
enum {
    ASL_JUNGLE_BLOCK,
    ASL_JUNGLE_HIDE,
    ASL_JUNGLE_FIRE
};

/* Each is a task, the stage that it belongs to (or HERE for that of whatever called for it), and its
 * function. */
/* clang-format off */
#define ASL_TASKS(X) \
    X(BEGIN, ORDERS, begin) \
    X(ORDER, ORDERS, order) \
    X(PARACHUTES, DEFENSIVE_FIRE, parachutes) \
    X(STACK, ENTRY, stack) \
    X(STEP, ENTRY, step) \
    X(ENTER, ENTRY, enter) \
    X(ARRIVE, ENTRY, arrive) \
    X(PAATC, ENTRY, paatc) \
    X(DETECT, ENTRY, detect) \
    X(DETECTED, ENTRY, detected) \
    X(LONE_TEST, ENTRY, lone_test) \
    X(LONE, ENTRY, lone) \
    X(HAZARD, ENTRY, hazard) \
    X(SURPRISE, DEFENSIVE_FIRE, surprise) \
    X(BOG, ENTRY, bog) \
    X(FLUSH, ENTRY, flush) \
    X(REPLY, DEFENSIVE_FIRE, reply) \
    X(POINT_BLANK, DEFENSIVE_FIRE, point_blank) \
    X(CHARGE, FIRE, charge) \
    X(COMMIT, ENTRY, commit) \
    X(PREVENT, DEFENSIVE_FIRE, prevent) \
    X(OVERRUN, OVERRUN, overrun) \
    X(CRUSH, OVERRUN, crush) \
    X(REACT, REACTION, react) \
    X(REACTION_BLOW, REACTION, reaction_blow) \
    X(FIRE_ORDER, FIRE, fire_order) \
    X(VOLLEY, HERE, volley) \
    X(FIRERS, HERE, firers) \
    X(SMALL_ARMS, HERE, small_arms) \
    X(TO_HIT, HERE, to_hit) \
    X(IMPROBABLE, HERE, improbable) \
    X(BURST, HERE, burst) \
    X(TO_KILL, HERE, to_kill) \
    X(SHOCK, HERE, shock) \
    X(FLAME, HERE, flame) \
    X(DEMOLITION, HERE, demolition) \
    X(BACKBLAST, HERE, backblast) \
    X(MOLOTOV, HERE, molotov) \
    X(SELECT, HERE, select) \
    X(HARM, HERE, harm) \
    X(CHECKS, HERE, checks) \
    X(HEAT, HERE, heat) \
    X(BAIL_OUT, HERE, bail_out) \
    X(FIGHTS, AMBUSH, fights) \
    X(AMBUSH, AMBUSH, ambush) \
    X(SEQUENCE, COMBAT, sequence) \
    X(DECLARE, COMBAT, declare) \
    X(STRIKES, COMBAT, strikes) \
    X(ALTERNATE, COMBAT, alternate) \
    X(LAUNCH, COMBAT, launch) \
    X(UNLIKELY, HERE, unlikely) \
    X(SLIP_AWAY, HERE, slip_away) \
    X(MELEE, COMBAT, melee) \
    X(CONCLUDE, OUTCOME, conclude) \
    X(BLAST, HERE, blast)
/* clang-format on */

typedef enum {
#define ASL_TASK_NAME(name, stage, function) ASL_DO_##name,
    ASL_TASKS(ASL_TASK_NAME)
#undef ASL_TASK_NAME
} AslTaskType;

typedef struct {
    uint8_t type, stage;
    int16_t unit, other, n;
    int32_t place;
} AslTask;

#define ASL_TASK_PROTOTYPE(name, stage, function) void asl_do_##function(BayRun *run, AslTask task);
ASL_TASKS(ASL_TASK_PROTOTYPE)
#undef ASL_TASK_PROTOTYPE

#define TASK(name, where, ...) ((AslTask){ASL_DO_##name, .place = (where), __VA_ARGS__})
/* Puts tasks ahead of all that wait, in the order given. */
#define NEXT(run, ...)                                                                                       \
    asl_next((run), (const AslTask[]){__VA_ARGS__}, sizeof(AslTask[]){__VA_ARGS__} / sizeof(AslTask))

/* A task puts itself back to go on to the next unit, so this does not grow with their number. */
#define ASL_AGENDA_MAX 48
/* Firepower is kept in these parts of 1, so that halving never rounds. */
#define ASL_FP 64

typedef struct {
    int32_t n_tasks;
    int32_t attacker; /* the side whose turn it is */
    int32_t order;    /* that is being carried out */
    int32_t driver;   /* one more than the vehicle that moved last, or 0 */
    int32_t step;     /* along its path */
    int32_t ambusher; /* one more than the side, or 0 */
    int32_t hand_to_hand;
    int32_t plan;       /* of the side that is declaring: one more than it, or 0 */
    int32_t carried[2]; /* the firepower that halftrack passengers, and others, gave the overrun in hand */
    AslTask agenda[ASL_AGENDA_MAX];
} AslTurn;

typedef enum {
    ASL_WAITS = 1 << 0, /* for its turn in the order */
    ASL_GOES = 1 << 1,  /* in the stack that is moving */
    ASL_HAS_MOVED = 1 << 2,
    ASL_ADVANCED = 1 << 3,
    ASL_HALTED = 1 << 4, /* its phase is over */
    ASL_TESTED = 1 << 5, /* it has taken a PAATC */
    ASL_BALKED = 1 << 6, /* and failed */
    ASL_FIRES = 1 << 7,  /* in the attack in hand */
    ASL_REACTED = 1 << 8,
    ASL_OVERRAN = 1 << 9, /* or gave its firepower to an overrun */
    ASL_PREVENTED = 1 << 10,
    ASL_FIGHTS = 1 << 11, /* in the Close Combat in hand */
    ASL_HAS_STRUCK = 1 << 12,
    ASL_WAS_STRUCK = 1 << 13,
    ASL_WITHDRAWS = 1 << 14, /* to `from` */
    ASL_STREET = 1 << 15,    /* it came out of a building to fight */
    ASL_CAPTURES = 1 << 16,
    ASL_MAY_SLIP = 1 << 17, /* out of the fight, at once */
    ASL_IN_WAVE = 1 << 18,
    ASL_WAS_HIDDEN = 1 << 19,
    ASL_TO_FIRE = 1 << 20,     /* in the fire order in hand */
    ASL_SHELTERED = 1 << 21,   /* it came off a vehicle in a way that draws no FFMO */
    ASL_HAS_MOLOTOV = 1 << 22, /* lit, for the attack in hand */
    ASL_LAUNCHED = 1 << 23,    /* it has had its chance with a close defence weapon */
    ASL_OVERRUNS = 1 << 24,    /* in the overrun in hand */
    ASL_WAS_IN_MELEE = 1 << 25,
    ASL_IS_HIT = 1 << 29,         /* by the shell in hand */
    ASL_IS_SINGLED_OUT = 1 << 30, /* for its critical hit, or a candidate */
} AslFlag;

/* What a unit is to suffer, or if it is a candidate may be selected for. */
typedef enum {
    ASL_UNHARMED,
    ASL_HARM_REVEAL,
    ASL_HARM_BREAK,
    ASL_HARM_REDUCE,
    ASL_HARM_WOUND,     /* its severity is yet to be rolled */
    ASL_HARM_BAD_WOUND, /* the same, at +1 */
    ASL_HARM_SEIZE,     /* a squad loses half as prisoners */
    ASL_HARM_CAPTURE,
    ASL_HARM_KILL,
} AslHarm;

typedef enum {
    ASL_NO_CHECK,
    ASL_PIN_CHECK,
    ASL_MORALE_CHECK,
} AslCheck;

typedef struct {
    uint32_t flags;
    int32_t from;            /* the Location that it last left */
    int16_t strikes, struck; /* the attacks that it makes and suffers: one more than their first unit, or 0 */
    uint16_t spoiled;        /* its weapons that are out of action */
    uint16_t spent;          /* halves of a MF or MP */
    uint8_t harm, candidate, die;
    uint8_t check, leader_check;
    int8_t check_drm, leader_drm;
    uint8_t traverse; /* the Case A that its gun has just paid, and its coaxial MG owes */
} AslUnit;

typedef struct {
    int32_t place;
    uint8_t done, entered, repulsed, fought;
} AslOrder;

static inline AslTurn *asl_turn(const BayRun *run)
{
    return bay_state_own(run->state);
}

static inline const AslTurn *asl_read_turn(const BayBoard *board)
{
    return bay_state_read_own(board->state);
}

static inline AslUnit *asl_unit(const BayRun *run, int unit)
{
    return (AslUnit *)(asl_turn(run) + 1) + unit;
}

static inline const AslUnit *asl_read(const BayBoard *board, int unit)
{
    return (const AslUnit *)(asl_read_turn(board) + 1) + unit;
}

static inline AslOrder *asl_order(const BayRun *run, int order)
{
    return (AslOrder *)asl_unit(run, run->scenario->n_teams) + order;
}

static inline bool asl_flag(const BayBoard *board, int unit, uint32_t flags)
{
    return (asl_read(board, unit)->flags & flags) != 0;
}

static inline int asl_kind(const BayBoard *board, int unit)
{
    return board->scenario->teams[unit].is.kind;
}

static inline int asl_stat(const BayBoard *board, int unit, int field)
{
    return (int)bay_board_stat(board, unit, field)->number;
}

static inline int asl_counter(const BayBoard *board, int unit, int slot)
{
    return board->state->teams[unit].counters[slot];
}

static inline int asl_carrier(const BayBoard *board, int unit)
{
    return board->state->teams[unit].carrier;
}

/* What carries it, or else itself. */
static inline int asl_body(const BayBoard *board, int unit)
{
    return asl_carrier(board, unit) != BAY_NONE ? asl_carrier(board, unit) : unit;
}

static inline int asl_weapon_value(const BayBoard *board, int unit, int weapon, int field)
{
    return (int)board->scenario->teams[unit].is.weapons[weapon].values[field].number;
}

static inline bool asl_weapon_is(const BayBoard *board, int unit, int weapon, int trait)
{
    return bay_has(board->scenario->teams[unit].is.weapons[weapon].traits, trait);
}

#define MESSAGE(name, rule, ...) static const BayMessage name = {&asl_rules[ASL_RULE_##rule], __VA_ARGS__}
#define SAY(name, ...) BAY_REMARK(&(name), __VA_ARGS__)
/* A refusal that the referee can lift, and one that nobody can. */
#define BAR(name, ...) ((BayRefusal){SAY(name, __VA_ARGS__), false})
#define FORBID(name, ...) ((BayRefusal){SAY(name, __VA_ARGS__), true})

/* agenda.c */
void asl_next(BayRun *run, const AslTask *list, size_t count);
int asl_stage(BayRun *run);
void asl_start(const BayWorld *world, BayState *state);
/* As the scenario states it, or else as an order implies it. */
int asl_phase_of(const BayBoard *board, const BayOrder *order);
const BayOrder *asl_order_in_hand(const BayBoard *board);
BayIntent asl_plan(BayRun *run, const BayOrder *order);
int asl_order_side(const BayScenario *scenario, const BayOrder *order);
bool asl_ask(BayRun *run, int question, int side, BayRemark prompt, bool usual);

/* units.c */
typedef bool (*AslTest)(const BayBoard *board, int unit);
/* Those in play. */
BaySet asl_all_in(const BayBoard *board, int place);
BaySet asl_side_in(const BayBoard *board, int place, int side, bool friends);
/* By an enemy of the side, on that very floor. */
bool asl_is_held(const BayBoard *board, int place, int side);
BaySet asl_flagged(const BayBoard *board, uint32_t flags);
BaySet asl_aboard(const BayBoard *board, int carrier);
BaySet asl_only(const BayBoard *board, const BaySet *units, AslTest test);
int asl_find(const BayBoard *board, const BaySet *units, AslTest test);
/* The first MMC, or else the first unit. */
int asl_lead(const BayBoard *board, const BaySet *units);
void asl_flag_all(const BayRun *run, const BaySet *units, uint32_t flags);
void asl_clear_flags(const BayRun *run, uint32_t flags);
bool asl_is_personnel(const BayBoard *board, int unit);
bool asl_is_smc(const BayBoard *board, int unit);
bool asl_is_mmc(const BayBoard *board, int unit);
bool asl_is_squad(const BayBoard *board, int unit);
/* Personnel on their feet or in the saddle. */
bool asl_is_troops(const BayBoard *board, int unit);
bool asl_is_cavalry(const BayBoard *board, int unit);
/* With sidecars or without. */
bool asl_is_motorcyclist(const BayBoard *board, int unit);
bool asl_is_vehicle(const BayBoard *board, int unit);
bool asl_is_afv(const BayBoard *board, int unit);
bool asl_is_manned_vehicle(const BayBoard *board, int unit);
/* An unarmed truck has only a driver. */
bool asl_has_crew(const BayBoard *board, int unit);
bool asl_is_concealed(const BayBoard *board, int unit);
/* SMC count as such. */
bool asl_is_elite(const BayBoard *board, int unit);
bool asl_is_unarmed(const BayBoard *board, int unit);
bool asl_is_good_order(const BayBoard *board, int unit);
bool asl_is_rider(const BayBoard *board, int unit);
/* In Motion, or not stopped. */
bool asl_is_rolling(const BayBoard *board, int unit);
/* Of vehicles only. */
bool asl_is_in_bypass(const BayBoard *board, int unit);
/* Shocked, stunned or abandoned. */
bool asl_is_dazed(const BayBoard *board, int unit);
bool asl_is_exposed(const BayBoard *board, int unit);
bool asl_is_of(const BayBoard *board, int unit, int nationality);
int asl_firepower(const BayBoard *board, int unit);
int asl_morale(const BayBoard *board, int unit);
int asl_leadership(const BayBoard *board, int unit);
/* The best unbroken, unpinned leader among some, or BAY_NONE. */
int asl_best_leader(const BayBoard *board, const BaySet *units, int except);
/* In halves of a squad. */
int asl_squads_in(const BayBoard *board, const BaySet *units);
bool asl_weapon_works(const BayBoard *board, int unit, int weapon);
/* Its first working weapon with a trait, or BAY_NONE. */
int asl_weapon(const BayBoard *board, int unit, int trait);
bool asl_is_machine_gun(const BayBoard *board, int unit, int weapon);
/* Its main armament if that is a gun, or what it has that fires like one; or BAY_NONE. */
int asl_ordnance(const BayBoard *board, int unit);
/* Who mans a gun; of any other unit, itself. BAY_NONE if nobody does. */
int asl_manning(const BayBoard *board, int unit);
/* The gun that it mans, or BAY_NONE. */
int asl_gun_of(const BayBoard *board, int unit);
/* The facing that looks from one hex at another. */
double asl_bearing(const BayBoard *board, int from, int to);
/* The fewest hexspines, clockwise, that bring a bearing into the covered arc. */
int asl_spines_to(double facing, double bearing);
double asl_turret_facing(const BayBoard *board, int unit);
BayFace asl_face(const BayWorld *world, const BayState *state, int unit);

/* dice.c */
/* Says what a throw means. Throws that give one number must have the same effect on play. */
typedef uint64_t (*AslJudge)(const void *data, BayFaces faces);
BayFaces asl_roll(BayRun *run, int side, BayRoll *roll, BayRemark prompt, AslJudge judge, const void *data);
uint64_t asl_its_face(const void *data, BayFaces faces);
int asl_roll_to_select(BayRun *run, int side, BayRemark prompt);
/* Passed on a total of the roll's `needs` or less. */
bool asl_test(BayRun *run, BayRoll roll, BayRemark prompt, const BayMessage *passed,
              const BayMessage *failed);

/* Random Selection of one, with any that tie, all at once. */
BaySet asl_pick(BayRun *run, const BaySet *candidates);

static inline int asl_sum(BayFaces faces)
{
    return faces.first + faces.second;
}

/* Adds an item to one with the same reason, if there is one. */
void asl_add(BayRoll *sum, int value, const char *why);
void asl_add_all(BayRoll *sum, const BayRoll *more);
/* Adds an item to a sum of firepower that takes it to a share of what it was. */
void asl_scale(BayRoll *power, int times, int over, const char *why);

/* harm.c */
void asl_doom(const BayRun *run, int unit, AslHarm harm);
void asl_reveal(BayRun *run, int unit);
/* At once, of a unit that can. */
void asl_break(BayRun *run, int unit);
void asl_eliminate(BayRun *run, BayRemark remark);
/* Those aboard die with it if they are `trapped`. */
void asl_wreck(BayRun *run, BayRemark remark, bool burning, bool trapped);
void asl_immobilise(BayRun *run, BayRemark remark);
/* Puts the remark's weapon out of action. */
void asl_spoil(BayRun *run, BayRemark remark);
void asl_get_off(BayRun *run, BayRemark remark);

/* checks.c */
typedef enum {
    ASL_PASSES,
    ASL_IS_PINNED,
    ASL_FAILS,
    ASL_CASUALTY,
    ASL_HEAT,
} AslNerve;
/* Its friends in its Location; or if it is moving, in its stack. */
BaySet asl_companions(const BayBoard *board, int unit);
bool asl_can_break(const BayBoard *board, int unit);
/* With its leader's help. */
BayRoll asl_check_of(const BayBoard *board, int unit, int purpose, int drm, const char *why);
AslNerve asl_nerve(const BayBoard *board, int unit, const BayRoll *check, BayFaces faces);
/* Follow it with HARM. */
void asl_suffer(BayRun *run, int unit, AslNerve nerve);
/* For an attack's DR that is also a NMC on the unit that makes it. */
AslNerve asl_own_nerve(const BayBoard *board, int unit, BayFaces faces);
void asl_suffer_own(BayRun *run, int unit, AslNerve nerve, int mode);
/* The same, where one DR checks all of several. */
AslNerve asl_shared_nerve(const BayBoard *board, int unit, const BaySet *all, BayFaces faces);
void asl_suffer_shared(BayRun *run, const BaySet *all, BayFaces faces, int mode);
int asl_paatc_modifier(const BayBoard *board, int unit);
bool asl_owes_paatc(const BayBoard *board, int unit);
bool asl_take_paatc(BayRun *run, int unit);

/* entry.c and driving.c */
typedef enum {
    ASL_WAY_CLEAR, /* nobody there stops it */
    ASL_WAY_IN,    /* it comes to grips */
    ASL_WAY_BLIND, /* it runs into concealed units */
    ASL_WAY_LONE,  /* an Infantry overrun */
    ASL_WAY_BARRED,
} AslWayIn;

typedef struct {
    BayRefusal refusal;
    BayRemark verdict, check; /* either may have no message */
    AslWayIn way;
    AslCost cost;
    int along; /* one more than the hexside that it bypasses on, or 0 */
} AslEntry;

/* One step of an order. */
typedef struct {
    const BayOrder *order;
    const BaySet *stack;
    int phase, unit, from, to;
    bool last;
} AslStep;

/* The enemies of a side in a Location. */
typedef struct {
    BaySet known;     /* those that stand in the way */
    BaySet harmless;  /* disrupted, or unarmed */
    BaySet concealed; /* hidden units and dummies too */
    int lone;         /* a SMC that is all of the known, or BAY_NONE */
} AslHolders;

AslHolders asl_holders(const BayBoard *board, int place, int side);
/* Berserk, or in a Human Wave, a Banzai Charge or a cavalry charge. */
bool asl_is_charging(const BayBoard *board, const AslStep *step);
int asl_allotment(const BayBoard *board, const AslStep *step);
BayRefusal asl_judge_mover(const BayBoard *board, const AslStep *step);
AslEntry asl_judge_step(const BayBoard *board, const AslStep *step);
BayRefusal asl_judge_driver(const BayBoard *board, const AslStep *step);
void asl_judge_drive(const BayBoard *board, const AslStep *step, AslEntry *entry);
/* Of the last step of an overrun, by a vehicle or by sidecars. */
void asl_judge_overrun(const BayBoard *board, const AslStep *step, AslEntry *entry);
BayRefusal asl_judge_overrunner(const BayBoard *board, const AslStep *step);
/* What a vehicle does at the end of its way, or without moving. */
void asl_judge_parking(const BayBoard *board, const AslStep *step, AslEntry *entry);
/* A quarter of its MP, in halves. */
int asl_quarter(const BayBoard *board, int unit);
/* The enemies of a side who keep it out of a fortified Location; none if they are too few. */
BaySet asl_garrison(const BayBoard *board, int place, int side);
/* A road with buildings on both sides, or a narrow street. */
bool asl_is_street(const BayBoard *board, int place);

/* Whether an advance on a vehicle, which may be BAY_NONE, is Street Fighting. */
bool asl_is_street_fight(const BayBoard *board, int vehicle, int from, int to);

/* detection.c */
/* Of the task check for an Infantry overrun. */
int asl_lone_modifier(const BayBoard *board, int unit, int from, int to);
/* Hidden Tank-Hunter Heroes whom Infantry finds. */
void asl_find_hunters(BayRun *run, const BaySet *enemies);

/* ways.c */
/* Takes the first Location's units out of `left`, and returns those of them that may go. */
BaySet asl_take_stack(BayRun *run, const BayOrder *order, int target, BaySet *left, BayWay *way,
                      BayIntent *intent, bool pays);
void asl_plan_move(BayRun *run, const BayOrder *order, BayIntent *intent);
/* The verdict on one unit's whole way to a Location. */
BayIntent asl_foresee_entry(BayRun *run, int unit, int place, int kind);

/* movement.c */
void asl_step_to(BayRun *run, BayRemark remark, int place);
void asl_halt(BayRun *run, bool repulsed);
/* Once all orders are carried out. */
void asl_end_movement(BayRun *run);
BaySet asl_movers(const BayBoard *board);

/* passengers.c */
void asl_unload(BayRun *run, int vehicle, bool bails_out);
/* Before a vehicle goes where it cannot take them. False if it has none. */
bool asl_shed_riders(BayRun *run, int vehicle);

/* fire-table.c */
/* How an attack comes about, as bits. */
enum {
    ASL_FIRST_FIRE = 1 << 0, /* only at the stack that is moving */
    ASL_FPF = 1 << 1,
    ASL_REACTION = 1 << 2,
    ASL_BOUNDING = 1 << 3,
    ASL_ADVANCING = 1 << 4,
    ASL_PREVENTION = 1 << 5,
    ASL_CHARGING = 1 << 6,
    ASL_WITH_MOLOTOV = 1 << 7,
    ASL_THROWN = 1 << 8,
    ASL_IN_HAND = 1 << 9,
    ASL_FINAL_FIRE = 1 << 10,
    ASL_CRITICAL = 1 << 11,
    ASL_OVERRUNNING = 1 << 12,
    ASL_UNDERBELLY = 1 << 13,
};

#define ASL_ARMS_MAX 12
#define ASL_MOLOTOV_POWER 4

/* A weapon that takes part in an attack. */
typedef struct {
    int unit, weapon;
    int fails_on; /* this Original DR or more */
} AslArm;

typedef struct {
    int firer; /* or BAY_NONE */
    int side, from, place, mode;
    BayRoll power; /* in parts of ASL_FP */
    BayRoll drm;   /* those against every target */
    BaySet targets;
    BaySet firers, desperate;   /* those of them whom the DR also checks */
    BaySet critical;            /* the targets that suffer a critical hit */
    int cowers;                 /* the columns lost on doubles */
    int dud_on;                 /* this Original DR or more has no effect; or 0 */
    int thrower, thrower_power; /* of a Molotov: all that a coloured 6 takes away, or 0 */
    bool hindered;
    bool uncovered;  /* no TEM counts */
    bool hit;        /* cover and concealment were dealt with by the To Hit roll */
    bool unmodified; /* nothing about a target counts, but an exposed crew's armour */
    bool no_wall;    /* no hexside's TEM counts */
    bool by_hand;    /* a charge or a Molotov, which is hard to land on a moving vehicle */
    bool backblast;  /* unless it is a dud, it goes on to attack the thrower */
    int n_arms;
    AslArm arms[ASL_ARMS_MAX];
} AslAttack;

extern const BayChart asl_fire_chart;

AslAttack asl_attack_by(const BayBoard *board, int firer, int place, int mode);
void asl_add_arm(AslAttack *attack, int unit, int weapon, int fails_on);
/* Of the weapons whose number the DR reaches, Random Selection picks at least one. */
void asl_break_weapons(BayRun *run, const AslAttack *attack, int sum);
/* The highest column that firepower reaches, or BAY_NONE. */
int asl_fire_column(int power);
/* The firepower of a shell that has hit. */
int asl_shell_power(int calibre);
void asl_attack(BayRun *run, const AslAttack *attack);

/* cover.c */
/* Those in a Location whom fire can hurt. With a side of BAY_NONE, friends too. */
BaySet asl_fire_targets(const BayBoard *board, int place, int side, int mode);
/* In that Location, or on a floor above it. */
bool asl_is_on_top_of(const BayBoard *board, int firer, int place);
/* The enemies among them; and from on top, all who are in an open-topped AFV. */
BaySet asl_targets_of(const BayBoard *board, int firer, int place, int mode);
/* A wreck, or a third AFV, stands in the target's Location. */
bool asl_is_screened(const BayBoard *board, int firer, int target);
/* Unarmoured, or a glider. */
bool asl_is_soft(const BayBoard *board, int unit);
/* Woods, a building or rubble. */
bool asl_is_cramped(const BayBoard *board, int unit);
BayModifier asl_cover(const BayBoard *board, const AslAttack *attack, int target);
/* Adds a unit's cover and how it moves. */
void asl_add_cover(const BayBoard *board, const AslAttack *attack, int target, BayRoll *drm);
void asl_add_movement(const BayBoard *board, const AslAttack *attack, int target, BayRoll *drm);
void asl_add_mount(const BayBoard *board, int target, BayRoll *drm);

/* fire.c and volley.c */
/* How a unit's fire order comes about: some of the bits above, or BAY_NONE if it cannot in this phase. */
int asl_fire_mode(const BayBoard *board, const BayOrder *order, int unit);
BayRefusal asl_judge_fire(const BayBoard *board, const BayOrder *order, int unit, int place, int mode);
/* Of fire that is allowed. */
BayRemark asl_fire_verdict(const BayBoard *board, const BayOrder *order, int unit, int place, int mode);
void asl_plan_fire(BayRun *run, const BayOrder *order, BayIntent *intent);

/* small-arms.c */
/* Its inherent firepower and machine guns, itemised. */
void asl_add_small_arms(const BayBoard *board, AslAttack *attack, int unit);
bool asl_has_small_arms(const BayBoard *board, int unit, int place, int mode);
int asl_breakdown(const BayBoard *board, int unit, int weapon);
/* It is less than a squad, and its gun has fired. */
bool asl_has_served_gun(const BayBoard *board, int unit);
/* On doubles, if no leader directs it. */
int asl_columns_lost(const BayBoard *board, int unit);
void asl_mark_fired(BayRun *run, int unit, int mode);
bool asl_may_fire_point_blank(const BayBoard *board, int unit);

/* arcs.c, ordnance.c, shot.c and anti-tank.c */
enum {
    ASL_FRONT,
    ASL_SIDE,
    ASL_REAR,
    ASL_WEAKEST, /* from above or below */
    ASL_ON_TURRET = 4,
    ASL_IS_CRITICAL = 8,
};
bool asl_is_turreted(const BayBoard *board, int unit, int weapon);
/* The hexspines, clockwise, that a weapon must turn to bear. */
int asl_turns_needed(const BayBoard *board, int unit, int weapon, int place, int mode);
/* It has fired from woods, a building or rubble, has a pinned crew, or cannot turn at all. */
bool asl_is_fixed(const BayBoard *board, int unit);
/* Its Case A. */
void asl_add_turning(const BayBoard *board, int unit, int weapon, int place, int mode, BayRoll *roll);
void asl_turn_to_bear(BayRun *run, int unit, int weapon, int place, int mode);
bool asl_is_bow_mounted(const BayBoard *board, int unit, int weapon);
/* A bow weapon of a vehicle in bypass, which cannot turn to the target. */
bool asl_is_masked(const BayBoard *board, int unit, int weapon, int place, int mode);
/* A bow weapon of a vehicle that was immobilised in an earlier phase. */
bool asl_is_stuck(const BayBoard *board, int unit, int weapon, int place, int mode);
/* The facing that a vehicle shows to another hex. */
int asl_aspect(const BayBoard *board, int target, int from, bool turret);
bool asl_is_intensive(const BayBoard *board, int unit);
/* An Underbelly shot, which only Defensive First Fire can be. */
bool asl_is_from_below(int mode);
/* The roll as it would be made now. */
BayRoll asl_to_hit(const BayBoard *board, int unit, int target, int mode);
/* The leader among some who directs a light anti-tank weapon, or BAY_NONE. */
int asl_director(const BayBoard *board, int unit, const BaySet *units);
/* Of a weapon, or of small arms with BAY_NONE. The lower fires first. */
int asl_duel_modifier(const BayBoard *board, int unit, int weapon, int place, int mode);
/* `strike` is a facing, with the two bits above. */
AslTask asl_to_kill(int unit, int weapon, int target, int strike);
/* Whether an Original DR of 5 could destroy or shock it, in their own hex. */
bool asl_could_kill(const BayBoard *board, int unit, int target);

/* overrun.c */
AslAttack asl_overrun_attack(const BayBoard *board, int unit, const BayOrder *order, int place);

/* reaction.c */
/* ASL_REACT_*, as bits. */
uint32_t asl_reactions(const BayBoard *board, int unit, int vehicle, bool overrun);

/* combat.c, declare.c, strike.c and vehicle-combat.c */
/* Those of the Close Combat in hand: of a side, or against it. */
BaySet asl_fighters(const BayBoard *board, int side, bool friends);
/* Whether Close Combat can touch it, and whether it can attack there. */
bool asl_can_fight(const BayBoard *board, int unit);
bool asl_can_strike(const BayBoard *board, int unit);
/* A vehicle or a glider. */
bool asl_is_hull(const BayBoard *board, int unit);
bool asl_is_ambusher(const BayBoard *board, int unit);
/* It has the modifiers of Street Fighting, which a real ambush replaces. */
bool asl_is_street_fighter(const BayBoard *board, int unit);
/* False if the side has no attack left to declare. */
bool asl_declare_one(BayRun *run, int side);
/* What a unit's own state does to its attack. Attacks on it get the reverse. */
void asl_add_footing(const BayBoard *board, const BaySet *units, int sign, BayRoll *drm);
void asl_add_direction(const BayBoard *board, const BaySet *attackers, BayRoll *drm);
/* After an Original 2 or 12, lets some leave. */
void asl_infiltrate(BayRun *run, const BaySet *units);
int asl_combat_value(const BayBoard *board, int unit);
/* In parts of ASL_FP. */
void asl_add_vehicle_arms(const BayBoard *board, int unit, BayRoll *power);
/* After its Original 12. */
void asl_jam_vehicle_arms(BayRun *run, int unit);
/* The vehicle whose close defence weapon a side chooses to fire as its turn, or BAY_NONE. */
int asl_choose_launcher(BayRun *run, int side, int place);
/* Captures the unarmed vehicles that are alone with the enemy. */
void asl_seize_vehicles(BayRun *run);
/* `mode` is 0 in the Close Combat Phase. */
void asl_strike_vehicle(BayRun *run, const BaySet *attackers, int vehicle, int mode);

/* melee.c */
void asl_declare_withdrawals(BayRun *run);
/* The first adjacent Location to which a unit could withdraw, or BAY_NO_HEX. */
int asl_refuge(const BayBoard *board, int unit);
BayRemark asl_judge_withdrawal(const BayWorld *world, const BayState *state, const BayQuestion *question,
                               const BayAnswer *answer, BayPath *path);

/* survey.c */
extern const BayArgumentType asl_arguments[];
extern const BayQuizType asl_quizzes[];
int asl_findings(const BayWorld *world, const BayState *state, int from, int to, BayFinding *findings);
void asl_survey(BayRun *run, int hex, BayArgument *argument);
