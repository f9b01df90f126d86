/* Edits, and undoing them. Each edit returns a new scenario and leaves the old one as it was, so undo is
 * only a matter of keeping the old one. */
#pragma once

#include "core/model/scenario.h"

/* A bare table with two sides. A hex map's size is in columns and rows. */
BayScenario *bay_edit_blank(const BayGame *game, BayUnits units, double width, double depth);
/* An id that nothing in the scenario has, kept in its pool. */
const char *bay_scenario_fresh_id(BayScenario *scenario, const char *stem);

/* Reads a value into the pool of a scenario that is being edited. Returns what is wrong with it, or NULL. */
char *bay_scenario_set_value(BayScenario *edited, const BayField *field, const char *typed, BayValue *value);

/* `poses` has one for every team. */
BayScenario *bay_edit_place(const BayScenario *scenario, const BayPose *poses);
/* An order that named a deleted team names its group instead. */
BayScenario *bay_edit_delete(const BayScenario *scenario, const BaySet *teams);
/* The copy follows the team in its group. NULL at the limit of teams. */
BayScenario *bay_edit_duplicate(const BayScenario *scenario, int team, BayPose pose);
/* Replaces order `index`, or adds one after the last. `on` may be BAY_NONE. */
BayScenario *bay_edit_set_order(const BayScenario *scenario, int index, int by_group, int on_group);
/* Names one more group among those that give an order, or its targets; or one that is named no more. */
BayScenario *bay_edit_toggle_in_order(const BayScenario *scenario, int index, bool target, int group);
BayScenario *bay_edit_set_order_start(const BayScenario *scenario, int index, int stage,
                                      bool defender_strikes);
BayScenario *bay_edit_remove_order(const BayScenario *scenario, int index);
/* Their orders go with them. */
BayScenario *bay_edit_drop_empty_groups(const BayScenario *scenario);
/* NULL, with what would be right in `problem`, if the option cannot take that value. */
BayScenario *bay_edit_set_option(const BayScenario *scenario, int option, const char *typed, char **problem);

/* A new team of a profile that the scenario has, last in its group. NULL at the limit of teams. */
BayScenario *bay_edit_add_team(const BayScenario *scenario, int group, const char *profile, BayPose pose);
/* An empty group, last on its side; `group` gets its index. NULL at the limit. */
BayScenario *bay_edit_add_group(const BayScenario *scenario, int side, const char *name, int *group);

/* edit-facts.c: what teams and groups are, and what has happened to them. */

/* A status that a whole group has is given to the teams' groups. */
BayScenario *bay_edit_set_status(const BayScenario *scenario, const BaySet *teams, int status, bool on);
BayScenario *bay_edit_set_trait(const BayScenario *scenario, const BaySet *teams, int trait, bool on);
/* Adds a group to a link of each team, or takes it out. A link to one group is replaced. */
BayScenario *bay_edit_set_link(const BayScenario *scenario, const BaySet *teams, int link, int group,
                               bool on);
/* With BAY_NONE the team gets off, at `pose`. */
BayScenario *bay_edit_set_aboard(const BayScenario *scenario, int team, int carrier, BayPose pose);
BayScenario *bay_edit_set_group_trait(const BayScenario *scenario, int group, int trait, bool on);
/* Refuses a value as bay_edit_set_option() does. An empty one goes back to the usual. */
BayScenario *bay_edit_set_group_value(const BayScenario *scenario, int group, int field, const char *typed,
                                      char **problem);

/* edit-adopt.c: what comes from another scenario. Its distances must be in this one's units, or name theirs.
 */

/* Replaces the scenario's profile of that id, or adds it. */
BayScenario *bay_edit_set_profile(const BayScenario *scenario, const BayProfile *profile);
/* The teams of group `source` join `group`; if that is BAY_NONE it gets a new one like it, on `side`. `poses`
 * has one for every team of `from`. A profile that this scenario has already stays as it is. Links, and who
 * is aboard what, are left out. NULL at the limits. */
BayScenario *bay_edit_adopt_group(const BayScenario *scenario, const BayScenario *from, int source,
                                  const BayPose *poses, int side, int *group);

/* All of another scenario's profiles, and its groups on `side`, each drawn up in a block where there is room.
 * A profile whose id stands for other figures here gets another. NULL, with the reason in `problem`, if they
 * do not fit. */
BayScenario *bay_edit_muster(const BayScenario *scenario, const BayScenario *army, int side, char **problem);
bool bay_traits_equal(const BayGame *game, const BayTraits *a, const BayTraits *b);

/* deploy.c. Gives each of the army's teams a pose on the table, for that side. False if there is no room. */
bool bay_deploy(const BayScenario *table, const BayScenario *army, int side, BayPose *poses);

/* edit-terrain.c. Each returns NULL, with the reason in `problem`, for what a file could not hold. */

#define BAY_SAMPLE_POINTS_MAX 10
/* A ready-made piece of a type, about a point. Its outline is written to `points`. */
BayTerrain bay_terrain_sample(const BayGame *game, int type, BayVec centre, BayVec *points);
/* The piece comes last. Its id is only a stem for a fresh one. */
BayScenario *bay_edit_add_terrain(const BayScenario *scenario, const BayTerrain *piece, char **problem);
/* Openings keep their places along the walls. */
BayScenario *bay_edit_shape_terrain(const BayScenario *scenario, int piece, BayOutline outline,
                                    char **problem);
/* Closes the opening at a point of the outline, or makes one there. */
BayScenario *bay_edit_toggle_opening(const BayScenario *scenario, int piece, BayVec at, char **problem);
BayScenario *bay_edit_remove_terrain(const BayScenario *scenario, int piece);
/* The piece at a point, or within `reach` of it: the smallest, where several lie on each other. Else
 * BAY_NONE. */
int bay_terrain_at(const BayScenario *scenario, BayVec point, double reach);

/* edit-hexes.c */

/* Hexes keep their places from the top left, and terrain that falls off is dropped. NULL, with the reason in
 * `problem`, if a team or an order would. */
BayScenario *bay_edit_set_map(const BayScenario *scenario, const BayHexMap *map, char **problem);
/* Takes over the picture, which may be none. The old one's artwork goes with it, and what that outlined then
 * fills its hexes. */
BayScenario *bay_edit_set_picture(const BayScenario *scenario, BayPicture picture);
/* Paints hexes with a type, in place of any that it cannot lie on; a raised one at `level`. Pairs of hexes
 * are hexsides. A type of BAY_NONE clears them. */
BayScenario *bay_edit_paint(const BayScenario *scenario, int type, int level, BayTerrainForm form,
                            const int *hexes, int count);
/* Replaces order `index` with a copy, or adds that after the last. */
BayScenario *bay_edit_put_order(const BayScenario *scenario, int index, const BayOrder *order);
/* Exchanges it with the next. */
BayScenario *bay_edit_delay_order(const BayScenario *scenario, int index);
/* Gives `edited` the orders of a scenario without some teams. An order on one is now on its hex. */
void bay_orders_drop_teams(BayScenario *edited, const BayScenario *scenario, const BaySet *gone);

/* typed-move.c: "forward 3.5; turn left 45", "to 10 12.5", "face 90". Returns what is wrong with it, or NULL.
 */
char *bay_parse_move(const char *typed, BayUnits units, BayPose *pose);

/* Snapshots of whatever the caller edits. */
typedef struct BayUndo BayUndo;

BayUndo *bay_undo_new(GDestroyNotify free_snapshot);
void bay_undo_free(BayUndo *undo);
/* Takes the snapshot from before a change, and forgets what could be redone. */
void bay_undo_push(BayUndo *undo, gpointer before);
bool bay_undo_can_undo(const BayUndo *undo);
bool bay_undo_can_redo(const BayUndo *undo);
/* Each takes the present snapshot, and hands over the one to restore. */
gpointer bay_undo_undo(BayUndo *undo, gpointer present);
gpointer bay_undo_redo(BayUndo *undo, gpointer present);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(BayUndo, bay_undo_free)
