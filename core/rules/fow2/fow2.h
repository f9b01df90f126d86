/* What the files of this rule set share. */
#pragma once

#include "core/engine/matching.h"
#include "core/engine/run.h"
#include "core/engine/spots.h"
#include "core/geometry/gap.h"
#include "core/rules/fow2/description.h"
#include "core/rules/fow2/messages.h"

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
    FOW_ROLL_MORALE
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

typedef struct {
    BayPose origin;   /* where its charge began */
    int32_t scored;   /* hits in this round */
    int32_t opposite; /* the enemy that it fights across an obstacle, or BAY_NONE */
    int32_t across;   /* that obstacle */
    int32_t moved;    /* its turn in the first charge, from 1 */
} FowTeam;

typedef struct {
    int32_t n_launched; /* of the workspace's attacks */
    int32_t attacker;   /* the platoon that launched this assault */
    int32_t n_moved;
    int32_t fire_hits;
    int32_t unused;
    int32_t outcome; /* BayOutcome, once this assault has one */
    int32_t breakthrough;
    int32_t defenders_turn; /* the original defenders are the ones assaulting */

    /* Platoons. */
    BaySet launched;  /* in this step */
    BaySet assaulted; /* the original defenders */
    BaySet fighting;  /* on either side, and not broken off */
    BaySet breaking;
    BaySet hit_now, hit_ever; /* hand to hand: in this round, and in this assault */

    /* Teams. */
    BaySet assaulting;
    BaySet targets;  /* of the charge */
    BaySet covering; /* the attacker's teams that stayed out */
    BaySet struck;   /* hit in this round */
    BaySet lost;     /* in this step */

    FowTeam teams[];
} FowState;

/* One platoon's share of an order. */
typedef struct {
    int order;
    int group;
    BaySet on; /* empty: any enemy */
} FowAttack;

typedef struct {
    GArray *attacks; /* FowAttack, in the order of play */
    BayBlockers *blockers;
    GArray *wedges;
    BayPlanner *planner;
    GArray *spots;
    BayMatching *matching;
    int *fired; /* for each team, the weapon of its defensive fire */
} FowWorkspace;

/* The table as a rule or a judge sees it. */
typedef struct {
    const BayScenario *scenario;
    const BayState *state;
    const FowState *fight;
    FowWorkspace *work;
} FowTable;

typedef struct {
    int team; /* or BAY_NONE */
    double gap;
} FowNearest;

typedef struct {
    int team, other; /* or BAY_NONE */
    double gap;
} FowPair;

/* teams.c */
FowTable fow_table(const BayWorld *world, const BayState *state);
FowState *fow_fight(const BayRun *run);
double fow_inches(const FowTable *table, double rulebook_inches);
double fow_option(const FowTable *table, int option);
BayShape fow_shape(const FowTable *table, int team);
double fow_gap(const FowTable *table, int team, int other);
/* A quick figure that the gap cannot be below. */
double fow_least_gap(const FowTable *table, const BayShape *shape, int team);
FowNearest fow_nearest(const FowTable *table, const BayShape *shape, const BaySet *teams);
FowPair fow_nearest_pair(const FowTable *table, const BaySet *teams, const BaySet *others);
int fow_side(const FowTable *table, int team);
int fow_kind(const FowTable *table, int team);
bool fow_trait(const FowTable *table, int team, int trait);
bool fow_status(const FowTable *table, int team, int status);
/* Infantry, or a man-packed gun. */
bool fow_on_foot(const FowTable *table, int team);
double fow_full_move(const FowTable *table, int team);
int fow_rating(const FowTable *table, int group, int field);
/* The score for a skill or motivation test. */
int fow_test_score(const FowTable *table, int group, int field);
/* Teams in play: of a platoon, of several, and of the sides other than a team's. */
BaySet fow_teams_of(const FowTable *table, int group);
BaySet fow_teams_of_all(const FowTable *table, const BaySet *groups);
BaySet fow_enemies_of(const FowTable *table, int side);
/* The platoons still in the fight on the side that is assaulting now, or on the other. */
BaySet fow_platoons(const FowTable *table, bool assaulting);
BaySet fow_opponents(const FowTable *table);
void fow_remove(BayRun *run, BayRemark remark, int status);
int fow_choose_word(BayRun *run, int question, int side, BayRemark prompt, int suggested);

/* sight.c */
bool fow_sees(const FowTable *table, int team, int other);
bool fow_sees_from(const FowTable *table, int team, const BayShape *shape, int other);
/* Past the terrain alone, whatever the referee has ruled. */
bool fow_bases_see(const FowTable *table, const BayShape *base, const BayShape *other);
/* Sight of a part of the target that lies in a field of fire, past some teams (or NULL) too. */
bool fow_has_shot(const FowTable *table, int team, int target, double arc, const BaySet *in_the_way);
/* The terrain in the way, for a message; or BAY_NONE. */
int fow_blocked_by(const FowTable *table, int team, int other);
BaySightReport fow_sight_report(const BayWorld *world, const BayState *state, int from, int to);
BayShadow *fow_shadow(const BayWorld *world, const BayShape *viewer);
/* Refills the workspace's blockers for two bases, which may grow a hair. `levels` gets theirs. */
void fow_gather_blockers(const FowTable *table, BayShape bases[2], int levels[2]);

/* concealment.c */
/* Completes a report of sight that is not blocked. */
void fow_conceal(const FowTable *table, int firer, int target, BaySightReport *report);

/* terrain.c */
int fow_terrain_value(const FowTable *table, int piece, int field);
const BayTerrainType *fow_terrain_type(const FowTable *table, int piece);
/* A wall or a hedge: crossed freely on foot, fought across, never stood on. */
bool fow_is_linear_obstacle(const FowTable *table, int piece);
int fow_building_at(const FowTable *table, BayVec point);
/* Whether a base is in a piece: its centre for a building, a touch for woods, any part of it for the rest. */
bool fow_is_in(const FowTable *table, int piece, const BayShape *base);
bool fow_is_against(const FowTable *table, int piece, const BayShape *base);
/* Calls back with each stretch of a building's walls between its openings, widened to `least_gap`. */
void fow_each_wall(const BayTerrain *building, double least_gap,
                   void (*visit)(void *data, BayVec a, BayVec b), void *data);

/* movement.c */
typedef struct {
    bool made;
    int across; /* terrain, or BAY_NONE */
} FowContact;

/* Readies the planner and an empty list of spots. The team must keep out of 2" of those in `keep_clear`. */
BaySpots fow_plan(const FowTable *table, int team, double reach, const BaySet *keep_clear);
/* The checks that every move must pass, after fow_plan(). `zone` is what to say of a team kept clear of. */
BayRemark fow_judge_path(const FowTable *table, const BaySpots *spots, int team, BayPose pose, int zone,
                         BayPath *path);
FowContact fow_contact(const FowTable *table, const BayShape *base, int enemy);
/* Adds every spot from which the planned team would be in contact with an enemy. */
void fow_add_contact_spots(const FowTable *table, const BaySpots *spots, int enemy);
bool fow_move(BayRun *run, BayRemark remark, const BayMove *move);

/* The stages and their judges, in the order of play. */
typedef BayRemark FowJudge(const BayWorld *world, const BayState *state, const BayQuestion *question,
                           const BayAnswer *answer, BayPath *path);

/* launch.c */
int fow_stage_launch(BayRun *run);
int fow_stage_breakthrough(BayRun *run);
bool fow_may_break_through(const FowTable *table);
void fow_conclude(BayRun *run, BayRemark remark, BayOutcome outcome);
/* Ends play, saying why, if the platoon needs rules that are not here. */
bool fow_stop_if_not_played(BayRun *run, int group);
int fow_first_not_played(const FowTable *table, int group);

/* charge.c */
int fow_stage_charge(BayRun *run);
void fow_charge_teams(BayRun *run);
/* fow_plan() for a move into the fight, which in a counterattack keeps clear of bystanders. */
BaySpots fow_plan_charge(const FowTable *table, int team);
bool fow_can_make_contact(const FowTable *table, const BaySet *chargers, const BaySet *targets);
FowJudge fow_judge_charge, fow_judge_close_up;

/* fire.c, and its results in fire-effect.c */
typedef enum {
    FOW_IN_THE_OPEN,
    FOW_CONCEALED,
    FOW_BULLETPROOF,
} FowCover;

int fow_stage_fire(BayRun *run);
FowCover fow_cover_from(const BayWorld *world, const BayState *state, int firer, int target);
int fow_resolve_fire(BayRun *run, const BaySet *firers);
int fow_stage_fall_back(BayRun *run);
FowJudge fow_judge_allocation;
/* Asks where the next hit in the workspace's matching goes, gives it, and returns that team. */
int fow_allocate_next(BayRun *run, int side, int hits_left, int ask, int say);

/* strike.c */
int fow_stage_strike(BayRun *run);
int fow_stage_allocate(BayRun *run);
int fow_stage_save(BayRun *run);
int fow_stage_advance(BayRun *run);
/* Concludes the assault if the assaulting side has won it. */
bool fow_check_win(BayRun *run);
/* What its owner would least like to lose is worth most. */
int fow_worth(const FowTable *table, int team);
BayRemark fow_why_not_struck(const FowTable *table, int striker, int team);

/* response.c */
int fow_stage_motivation(BayRun *run);
int fow_stage_counterattack(BayRun *run);

/* break-off.c */
int fow_stage_break_off(BayRun *run);
int fow_stage_capture(BayRun *run);
FowJudge fow_judge_break_off;

/* aftermath.c */
int fow_stage_pin(BayRun *run);
int fow_stage_consolidate(BayRun *run);
int fow_stage_morale(BayRun *run);
FowJudge fow_judge_consolidation;
