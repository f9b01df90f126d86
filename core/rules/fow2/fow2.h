/* What the files of this rule set share. */
#pragma once

#include "core/engine/run.h"
#include "core/engine/spots.h"
#include "core/geometry/gap.h"
#include "core/rules/fow2/description.h"
#include "core/rules/fow2/facts.h"
#include "core/rules/fow2/messages.h"
#include "core/table/chain.h"
#include "core/table/ground.h"
#include "core/table/route.h"

/* teams.c */

/* Leaves out others that cannot be the nearest to a team after a move of up to `reach`. */
BaySet fow_could_be_nearest(const FowTable *table, int team, double reach, const BaySet *others);
bool fow_may_assault(const FowTable *table, int team, int enemy);
/* Those of some enemies that a team may assault. */
BaySet fow_prey(const FowTable *table, int team, const BaySet *enemies);
/* Takes a team out of play, and its passengers with it. */
void fow_remove(BayRun *run, BayRemark remark, int status);
/* A team whose centre is outside this can neither fire at the assaulting teams nor be in the way. */
BayBounds fow_ground_of_fight(const FowTable *table);
bool fow_any_on_ground(const FowTable *table, const BaySet *teams, BayBounds ground);

/* digest.c */
/* Good only until a team moves or changes, and quicker with the memo until then. */
FowTable fow_still_table(const BayRun *run);
/* Begins a key for the memo, from who is assaulting, and the place and state of each team near them. */
uint64_t fow_digest_table(const FowTable *table, int kind);
uint64_t fow_digest_rulings(const FowTable *table, uint64_t key);

/* platoons.c */
void fow_start(const BayWorld *world, BayState *state);
/* The score for a skill or motivation test. */
int fow_test_score(const FowTable *table, int group, int field);
/* The score for a team's own skill test. */
int fow_skill_score(const FowTable *table, int team);
/* A platoon's teams in play, passengers and joined teams included. */
BaySet fow_members_of(const FowTable *table, int group);
/* Teams on the table: of a platoon, and of the sides other than one. */
BaySet fow_teams_of(const FowTable *table, int group);
BaySet fow_enemies_of(const FowTable *table, int side);
/* The platoons still in the fight on the side that is assaulting now, or on the other. */
BaySet fow_platoons(const FowTable *table, bool assaulting);
/* Their teams that have not broken off. */
BaySet fow_fighters(const FowTable *table, bool assaulting);
/* Takes the platoons that have no such team out of the fight. */
void fow_close_ranks(BayRun *run);
/* The test of the prompt's group, or its team's platoon, with a company commander's second try. */
bool fow_test_motivation(BayRun *run, int purpose, BayRemark prompt, int passed, int failed);

/* command.c */
bool fow_is_leader(const FowTable *table, int team);
bool fow_has_leader(const FowTable *table, int group);
/* The teams that could keep this one in command if it moved. Empty if nothing binds it. */
BaySet fow_chain_for(const FowTable *table, int team);
/* How the team, standing there, would hang on to some teams of a platoon. With none it is BAY_TIE_NONE. */
BayTie fow_tie(const FowTable *table, int team, const BayShape *base, const BaySet *chain);
/* The shortfall of its tie there, found more quickly. */
double fow_strays_by(const FowTable *table, int team, const BayShape *base, const BaySet *chain);
/* Takes the next to move out of a platoon's teams: its leader, then the nearest to where that began. */
int fow_take_next_in_chain(const FowTable *table, BaySet *left, BayVec leader);
BayVec fow_leader_position(const FowTable *table, int group);
void fow_ties(const BayWorld *world, const BayState *state, BayTie *ties);

/* independent.c */
/* Joins the order's independent teams to its platoon if they are near enough, silently. Returns all that
 * tried. */
BaySet fow_join_for_attack(BayRun *run, const FowAttack *attack);
void fow_part_company(BayRun *run, const BaySet *teams);
void fow_note_joining(BayRun *run, const BaySet *teams);
void fow_join_when_assaulted(BayRun *run);

/* vehicles.c */
/* A vehicle with armour, or a turret. */
bool fow_is_armoured(const FowTable *table, int team);
int fow_armour(const FowTable *table, int team, int face);
bool fow_is_fully_armoured_tank(const FowTable *table, int team);
/* Bailed out or bogged down. */
bool fow_is_stalled(const FowTable *table, int team);
/* The first armoured tank among some teams that is not stalled, or BAY_NONE. */
int fow_find_working_tank(const FowTable *table, const BaySet *teams);
bool fow_hatches_are_open(const FowTable *table, int team);
bool fow_leaves_wreck(const FowTable *table, int team);
bool fow_is_wreck(const BayWorld *world, const BayState *state, int team);
/* The terrain table's value for wrecks. */
int fow_wreck_value(const FowTable *table, int field);
void fow_lose_riders(BayRun *run, int team);
void fow_bail_out(BayRun *run, int team, int message);
/* Stalled vehicles stop being assaulting teams. */
void fow_drop_stalled(BayRun *run);

/* sight.c */
bool fow_sees(const FowTable *table, int team, int other);
bool fow_sees_from(const FowTable *table, int team, const BayShape *shape, int other);
/* Sight of a part of the target that lies in a field of fire, past some teams (or NULL) too. */
bool fow_has_shot(const FowTable *table, int team, int target, double arc, const BaySet *in_the_way);
/* The terrain in the way, for a message; or BAY_NONE. */
int fow_blocked_by(const FowTable *table, int team, int other);
BaySightReport fow_sight_report(const BayWorld *world, const BayState *state, int from, int to);
BayShadow *fow_shadow(const BayWorld *world, const BayShape *viewer);

/* concealment.c */
/* Completes a report of sight that is not blocked. */
void fow_conceal(const FowTable *table, int firer, int target, BaySightReport *report);

/* terrain.c */
int fow_building_at(const FowTable *table, BayVec point);
/* Whether a base is in a piece: its centre for a building, a touch for woods, any part of it for the rest. */
bool fow_is_in(const FowTable *table, int piece, const BayShape *base);
bool fow_is_against(const FowTable *table, int piece, const BayShape *base);

/* going.c */
typedef struct {
    double road, cross_country, rough;
} FowSpeeds;

FowSpeeds fow_speeds(const FowTable *table, int team);
/* The furthest that the team could go from where it stands, and what the ground along a move allows it. */
double fow_full_move(const FowTable *table, int team);
double fow_allowance(const FowTable *table, int team, const BayMove *move);
bool fow_can_move(const FowTable *table, int team);
/* Whether a team would take a bog check for the piece. */
bool fow_can_bog_in(const FowTable *table, int team, int piece);
bool fow_risks_bogging(const FowTable *table, int team, const BayMove *move);
bool fow_risks_bogging_straight(const FowTable *table, int team, BayPose pose);
/* Makes a move, as far as its bog checks allow. Says whether the team moved or bogged down. */
bool fow_move(BayRun *run, BayRemark remark, const BayMove *move);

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
/* After fow_plan(): as much of a path, up to `most`, as ends where the team can stop without turning. It
 * stops clear of `piece` too, unless that is BAY_NONE. */
BayMove fow_stop_short(const FowTable *table, int team, const BayPath *path, double most, int piece);
FowContact fow_contact(const FowTable *table, const BayShape *base, int enemy);
/* The first of some enemies that a base is in contact with, or BAY_NONE. */
int fow_first_contact(const FowTable *table, const BayShape *base, const BaySet *enemies);
/* Adds every spot from which the planned team would be in contact with an enemy. */
void fow_add_contact_spots(const FowTable *table, const BaySpots *spots, int enemy);

/* The stages and their judges, in the order of play. */
typedef BayRemark FowJudge(const BayWorld *world, const BayState *state, const BayQuestion *question,
                           const BayAnswer *answer, BayPath *path);

/* launch.c */
int fow_stage_launch(BayRun *run);
int fow_stage_breakthrough(BayRun *run);
bool fow_may_break_through(const FowTable *table);
void fow_conclude(BayRun *run, BayRemark remark, BayOutcome outcome);
/* Ends an assault that never came to blows, and names the next stage. */
int fow_call_off(BayRun *run, BayRemark why);
/* The message that says why a team of its kind and state does not charge, or BAY_NONE. */
int fow_why_it_never_charges(const FowTable *table, int team);

/* The same, with what it has done this turn. */
int fow_why_it_stays(const FowTable *table, int team, bool breakthrough);
void fow_begin_assault(BayRun *run, int group, bool breakthrough);

/* take-up.c */
/* Sets up an assault that has just been begun for the stage that its order names, and returns that. */
int fow_take_up(BayRun *run, const FowAttack *attack);
/* Those of the possible teams that the players say were lost. Sets the fight's `told` if they said anything.
 */
BaySet fow_take_told_losses(BayRun *run, const BaySet *possible);

/* terror.c */
/* These take the platoon's one test if it is due, and return false if it has been failed: before the charge,
 * and before a team moves to `end`. `named` are the enemies that the order names. */
bool fow_dares_launch(BayRun *run, const BaySet *named);
bool fow_dares_move(BayRun *run, int team, const BayShape *end);

/* targets.c */
typedef struct {
    int enemy;  /* or BAY_NONE */
    int barred; /* failing that, the nearest enemy in reach, which the team did not shoot at; or BAY_NONE */
    double gap;
    BaySet equals; /* the enemies that it may go for */
    BayMove move;  /* against the first of them */
} FowCharge;

/* fow_plan() for a move into the fight, which in a counterattack keeps clear of bystanders. */
BaySpots fow_plan_charge(const FowTable *table, int team);
/* Those of some enemies that a team may end its charge touching. */
BaySet fow_fair_game(const FowTable *table, int team, const BaySet *enemies);
/* The nearest of some enemies that the team can reach, if it is no further than `cutoff`. */
FowCharge fow_find_charge(const FowTable *table, int team, const BaySet *enemies, double cutoff);
bool fow_shortest_charge(const FowTable *table, int team, int enemy, double reach, BayMove *move);
/* `barred`, which may be NULL, gets a team that only its shooting holds back, and that team's enemy. */
bool fow_can_make_contact(const FowTable *table, const BaySet *chargers, const BaySet *targets,
                          BayPair *barred);
/* Why a team may not end its charge there, as far as whom it touches goes. */
BayRemark fow_check_contacts(const FowTable *table, int team, const BayShape *end);

/* charge.c */
int fow_stage_charge(BayRun *run);
void fow_find_assaulted(BayRun *run);
/* Returns why the charge came to nothing, if it did. */
BayRemark fow_charge_teams(BayRun *run);
FowJudge fow_judge_charge, fow_judge_close_up;

/* recce.c */
void fow_offer_disengaging(BayRun *run);

/* weapons.c */
typedef struct {
    int weapon;
    int dice;
    BaySet targets;
} FowShot;

/* All that one team fires. */
typedef struct {
    int count;
    int dice;
    BayRemark why_not; /* if there are no dice */
    FowShot shots[BAY_WEAPONS_MAX];
} FowSalvo;

typedef struct {
    const BaySet *in_the_way; /* or NULL */
    bool one_will_do;         /* stop at each weapon's first target */
    bool anti_tank;           /* instead of rolling most dice */
    bool hold_aa;
} FowAim;

double fow_arc(const BayWorld *world, int team, int weapon);
const BayWeapon *fow_weapon(const FowTable *table, int team, int weapon);
bool fow_can_hit_infantry(const FowTable *table, int team, int weapon);
bool fow_is_vehicle_mg(const FowTable *table, int team, int weapon);
bool fow_fires_pinned(const FowTable *table, int team, int weapon);
FowSalvo fow_aim(const FowTable *table, int team, FowAim aim);

/* volley.c */
/* Who fires when some teams hold their fire. */
typedef struct {
    BaySet firing;
    BaySet in_the_way; /* the firing teams, and the friends that can never be fired through */
    BaySet holding;
    int dice;
} FowVolley;

/* Those that would have a shot if every friend that may hold its fire did. */
BaySet fow_able_to_fire(const FowTable *table, const BaySet *firers);
FowVolley fow_choose_volley(BayRun *run, const BaySet *firers);

/* fire.c, and its results in fire-effect.c */
typedef enum {
    FOW_IN_THE_OPEN,
    FOW_CONCEALED,
    FOW_BULLETPROOF,
} FowCover;

int fow_stage_fire(BayRun *run);
FowCover fow_cover_from(const BayWorld *world, const BayState *state, int firer, int target);
/* `defenders` gets all that may try. */
FowVolley fow_plan_fire(BayRun *run, BaySet *defenders);
BayRemark fow_why_no_fire(const BayRun *run, int team);
int fow_resolve_fire(BayRun *run);
int fow_resolve_told_fire(BayRun *run, const BaySet *lost);
int fow_stage_fall_back(BayRun *run);
/* Takes back the moves of the first charge. */
void fow_send_back(BayRun *run, int message);

/* strike.c */
int fow_stage_strike(BayRun *run);
bool fow_is_within_arms_reach(const FowTable *table, int team, int enemy);
BayRemark fow_why_no_strike(const FowTable *table, int team, const BaySet *opponents);
/* Of the enemy teams in the assault, those that a team may strike in this round. */
BaySet fow_striking_reach(const FowTable *table, int team, const BaySet *opponents);

/* allocate.c */
int fow_stage_allocate(BayRun *run);
/* Asks where the next hit in the workspace's matching goes, and gives it. */
BayHit fow_allocate_next(BayRun *run, bool hand_to_hand);
/* What its owner would least like to lose is worth most. */
int fow_worth(const FowTable *table, int team);
FowJudge fow_judge_allocation;

/* save.c */
int fow_stage_save(BayRun *run);

/* win.c */
int fow_stage_advance(BayRun *run);
/* Whether an assaulting team is within 4" of an enemy that could keep it from winning. */
bool fow_has_come_to_grips(const FowTable *table);
bool fow_anyone_may_advance(const FowTable *table);
/* Concludes the assault if the assaulting side has won it, and names the next stage; else returns
 * `otherwise`. */
int fow_check_win(BayRun *run, int otherwise);

/* response.c */
int fow_stage_motivation(BayRun *run);
int fow_stage_counterattack(BayRun *run);
/* Begins a round with the struck side assaulting. */
void fow_change_sides(BayRun *run);
BaySet fow_free_to_leave(const FowTable *table, int group);

/* retreat.c */
/* Moves some teams away from the assaulting ones. The question is FOW_ASK_BREAK_OFF or FOW_ASK_DISENGAGE. */
void fow_retreat(BayRun *run, const BaySet *teams, int question);
/* Adds the footholds that a team could break off to. */
void fow_map_retreat(const FowTable *table, int team, BayArgument *argument);
FowJudge fow_judge_retreat;

/* break-off.c */
int fow_stage_break_off(BayRun *run);
int fow_stage_capture(BayRun *run);
/* A tank whose platoon passed its motivation test. */
bool fow_leaves_at_will(const FowTable *table, int team);
/* The nearest enemy infantry or gun within 2" of a base, or BAY_NONE. */
int fow_find_tank_hunter(const FowTable *table, int team, const BayShape *base);
/* The nearest assaulting team that would capture a team standing there, or BAY_NONE. */
BayNearest fow_find_captor(const FowTable *table, int team, const BayShape *base);
bool fow_escapes_capture(const FowTable *table, int team, const BayShape *base);
/* How far the assaulting teams capture in the open. */
double fow_capture_reach(const FowTable *table);

/* consolidate.c */
int fow_stage_consolidate(BayRun *run);
FowJudge fow_judge_consolidation;

/* aftermath.c */
void fow_pin_if_hit(BayRun *run, int group);
int fow_stage_pin(BayRun *run);
int fow_stage_morale(BayRun *run);

/* forget.c */
void fow_forget(const BayWorld *world, BayState *state);

/* findings.c, arguments.c */
int fow_findings(const BayWorld *world, const BayState *state, int from, int to, BayFinding *findings);
extern const BayArgumentType fow_arguments[];
extern const BayQuizType fow_quizzes[];
