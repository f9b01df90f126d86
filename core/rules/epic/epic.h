/* What the files of this rule set share. */
#pragma once

#include "core/rules/epic/facts.h"
#include "core/rules/epic/rules.h"
#include "core/table/chain.h"
#include "core/table/route.h"

#include <glib/gi18n.h>

/* A file's messages stand at its top, each under its rule. */
#define MESSAGE(name, rule, ...) static const BayMessage name = {&epic_rules[EPIC_RULE_##rule], __VA_ARGS__}
#define SAY(name, ...) BAY_REMARK(&(name), __VA_ARGS__)

/* Gaps that differ by less than this are equal: 1 mm. */
#define EPIC_LEVEL 0.04

/* formations.c */
/* Its units in play, passengers included; and those on the table. */
BaySet epic_members(const EpicTable *table, int group);
BaySet epic_units_of(const EpicTable *table, int group);
/* The formations of one side of the assault that have a flag, and their units on the table. */
BaySet epic_formations(const EpicTable *table, int role, int flag);
BaySet epic_fighters(const EpicTable *table, int role);
/* On the table: of a side, and of every other. */
BaySet epic_units_on(const EpicTable *table, int side);
BaySet epic_enemies_of(const EpicTable *table, int side);
/* In units, a war engine counting as its damage capacity. */
int epic_strength(const EpicTable *table, int group);
int epic_side_strength(const EpicTable *table, int role);
int epic_break_point(const EpicTable *table, int group);

/* markers.c */
/* The remark's {n} is how many. A formation that breaks has to withdraw. */
void epic_give_markers(BayRun *run, BayRemark remark);
/* The same, but if it is unbroken it stays so for now. */
void epic_add_markers(BayRun *run, BayRemark remark);
void epic_check_breaking(BayRun *run, int group);
void epic_break(BayRun *run, BayRemark remark);
/* Gives each formation the markers that it owes. */
void epic_settle_markers(BayRun *run);
void epic_mark_supporters(BayRun *run, int role);
/* The hits that so many markers are to a broken formation. */
void epic_markers_hit(BayRun *run, int group, int markers, const BayMessage *why);
void epic_hack_down(BayRun *run, int role, int hits);

/* lines.c, volley.c and attacks.c */
void epic_list_lines(const BayScenario *scenario, EpicWorkspace *work);
/* No fewer than there are pools. */
int epic_count_lines(const BayScenario *scenario);
/* Rolls it if it is dice. */
int epic_roll_amount(BayRun *run, int amount, BayRemark prompt, const BayMessage *result);
/* The supporters on one side, each with an enemy that has fought. */
BaySet epic_supporters(const EpicTable *table, int role, const BaySet *enemies);
/* Those of a side's units that are on the table and have fought this round. */
BaySet epic_engaged(const EpicTable *table, int role);
/* How a unit would fight these enemies: its range, and the nearest of them. With none in range, no team. */
BayNearest epic_stance(const EpicTable *table, int unit, const BaySet *enemies, EpicRange *range);
BayRemark epic_why_no_attack(const EpicTable *table, int unit, const BaySet *enemies);
/* The enemies that a war engine is in close combat with. */
BaySet epic_held_by(const EpicTable *table, int engine, const BaySet *enemies);
int epic_stage_attack(BayRun *run);
int epic_stage_support(BayRun *run);

/* allocate.c */
/* Whether there are hits enough for all of some units, so that their order is no matter. */
bool epic_is_no_choice(const EpicTable *table, const BaySet *units, int hits);
/* The unit that its owner would miss least, or most. */
int epic_by_worth(const EpicTable *table, const BaySet *units, bool dearest);
int epic_stage_allocate(BayRun *run);
BayRemark epic_judge_allocation(const BayWorld *world, const BayState *state, const BayQuestion *question,
                                const BayAnswer *answer, BayPath *path);
/* The stage that follows some dice, or the saves against their hits. */
int epic_after_blows(BayRun *run);

/* saves.c and losses.c */
typedef enum {
    EPIC_KILLED, /* in the fighting: a kill, and a blast marker with the result */
    EPIC_MISSED, /* a blast marker at once */
    EPIC_UNMARKED,
} EpicToll;

/* Its cover save, or 0. `piece` gets the terrain, or BAY_NONE. */
int epic_cover(const EpicTable *table, int unit, int *piece);
/* Returns the hits that it fails to save. */
int epic_roll_saves(BayRun *run, int unit, int hits, EpicPower power, bool aimed);
int epic_points_left(const EpicTable *table, int unit);
/* Destroys the remark's unit, or damages a war engine. Passengers save against a hit of that power. */
void epic_wound(BayRun *run, BayRemark remark, int points, EpicToll toll, EpicPower power);
void epic_destroy(BayRun *run, BayRemark remark, EpicToll toll, EpicPower power);
int epic_stage_save(BayRun *run);

/* sight.c */
bool epic_sees_from(const EpicTable *table, int unit, const BayShape *base, int other);
/* The nearest of some enemies that is within 15 cm of a base and in its line of fire, or none. */
BayNearest epic_quarry(const EpicTable *table, int unit, const BayShape *base, const BaySet *enemies);
BaySet epic_touching(const EpicTable *table, const BayShape *base, const BaySet *units);
BaySightReport epic_sight(const BayWorld *world, const BayState *state, int from, int to);
BayShadow *epic_shadow(const BayWorld *world, const BayShape *viewer);

/* coherency.c */
BayLinks epic_links(const EpicTable *table);
/* The largest connected part of some units. */
BaySet epic_main_body(const EpicTable *table, const BaySet *units);
int epic_count_strays(const EpicTable *table, int group);
void epic_lose_strays(BayRun *run, int group);
void epic_ties(const BayWorld *world, const BayState *state, BayTie *ties);

/* movement.c */
/* It may not enter the zones of `zones`, and `ghosts` are not in its way. Either may be NULL. */
BaySpots epic_plan(const EpicTable *table, int unit, double reach, const BaySet *zones, const BaySet *ghosts);
/* After epic_plan(). */
BayRemark epic_judge_path(const EpicTable *table, const BaySpots *spots, int unit, BayPose pose,
                          BayPath *path);
/* What the planner does not know: impassable ground, a passenger's 5 cm, and an enemy with no room. */
BayRemark epic_judge_place(const EpicTable *table, int unit, const BayShape *base, const BaySet *enemies);
bool epic_has_room(const EpicTable *table, int enemy, int unit);
/* Whether it can go straight to the move's pose, whose path this sets. */
bool epic_goes_freely(const EpicTable *table, int unit, BayMove *move, double reach);
/* How far a passenger's centre could be from its vehicle's. */
double epic_alighting_reach(const EpicTable *table, int unit);
/* Makes the move of the remark's unit, and notes the tests that it brings. False if it stays. */
bool epic_move(BayRun *run, BayRemark remark, const BayMove *move);
/* Coherency and dangerous terrain, for a formation that has moved. */
void epic_end_move(BayRun *run, int group);
/* Puts a passenger whose vehicle is destroyed on the table. False if there is no room. */
bool epic_bail_out(BayRun *run, int unit);

/* zones.c */
/* One unit's charge, ready to be judged or searched. */
typedef struct {
    const EpicTable *table;
    int unit;
    BaySpots spots;
    BaySet targets;
    BaySet holders;    /* those whose zones bind it */
    BaySet bystanders; /* other enemies */
} EpicCharge;

bool epic_is_in_a_zone(const EpicTable *table, const BayShape *base, const BaySet *enemies);
double epic_charge_reach(const EpicTable *table, int unit);
EpicCharge epic_begin_charge(const EpicTable *table, int unit, const BaySet *targets, double reach);
/* The holder whose zone a move enters first, or none. `at` gets the base there. */
int epic_first_zone(const EpicCharge *charge, const BayMove *move, BayShape *at);
/* The shortest move into contact, whatever zones it crosses. */
bool epic_find_contact(const EpicCharge *charge, int enemy, BayMove *move);
/* All the way straight at an enemy that is out of reach. False if that is blocked. */
bool epic_find_lunge(const EpicCharge *charge, int enemy, BayMove *move);
/* Of a move that the planner allows. */
BayRemark epic_judge_zones(const EpicCharge *charge, const BayMove *move);
BayRemark epic_judge_charge(const BayWorld *world, const BayState *state, const BayQuestion *question,
                            const BayAnswer *answer, BayPath *path);

/* barge.c */
void epic_offer_barge(BayRun *run, int engine, const BayMove *charge);

/* result.c */
BayRoll epic_result_roll(const EpicTable *table, int role);
/* The stage that follows the main blows. */
int epic_check_stall(BayRun *run);
/* Clears the round that is over. The counter-charges begin the next. */
void epic_next_round(BayRun *run);
int epic_stage_result(BayRun *run);
int epic_stage_hack_down(BayRun *run);
int epic_stage_markers(BayRun *run);
/* Whether the house rule settles the round in hand. */
bool epic_by_attrition(const EpicTable *table);

/* attrition.c */
int epic_wear_down(BayRun *run);

/* action.c */
void epic_start(const BayWorld *world, BayState *state);
void epic_involve(BayRun *run, int group);
/* Clears the last assault, and sets one formation on another. */
void epic_begin_assault(BayRun *run, int attacker, int target);
/* The nearest enemy formation, or BAY_NONE. */
int epic_nearest_formation(const EpicTable *table, int group);
BayPair epic_formation_gap(const EpicTable *table, int group, int other);
int epic_stage_action(BayRun *run);
int epic_stage_outcome(BayRun *run);

/* The stages that move units, each in its own file. */
/* Withdraws whoever has to, and goes on to a stage. */
int epic_withdraw_then(BayRun *run, int stage);
int epic_stage_charge(BayRun *run);
int epic_stage_arrival(BayRun *run);
int epic_stage_counter_charge(BayRun *run);
int epic_stage_withdraw(BayRun *run);
int epic_stage_consolidate(BayRun *run);
/* Brings in every formation that touches an enemy in the fight. */
void epic_draw_in(BayRun *run);
double epic_counter_reach(const EpicTable *table, int unit);
/* How near an enemy it may not end a withdrawal. */
double epic_danger_range(const EpicTable *table, int unit);
BayRemark epic_judge_counter_charge(const BayWorld *world, const BayState *state, const BayQuestion *question,
                                    const BayAnswer *answer, BayPath *path);
BayRemark epic_judge_withdrawal(const BayWorld *world, const BayState *state, const BayQuestion *question,
                                const BayAnswer *answer, BayPath *path);
BayRemark epic_judge_consolidation(const BayWorld *world, const BayState *state, const BayQuestion *question,
                                   const BayAnswer *answer, BayPath *path);

/* findings.c and arguments.c */
int epic_findings(const BayWorld *world, const BayState *state, int from, int to, BayFinding *findings);
extern const BayArgumentType epic_arguments[];
extern const BayQuizType epic_quizzes[];
