/* Edits, and undoing them. Each edit returns a new scenario and leaves the old one as it was, so undo is
 * only a matter of keeping the old one. */
#pragma once

#include "core/model/scenario.h"

/* `poses` has one for every team. */
BayScenario *bay_edit_place(const BayScenario *scenario, const BayPose *poses);
/* An order that named a deleted team names its group instead. */
BayScenario *bay_edit_delete(const BayScenario *scenario, const BaySet *teams);
/* The copy follows the team in its group. NULL at the limit of teams. */
BayScenario *bay_edit_duplicate(const BayScenario *scenario, int team, BayPose pose);
/* Replaces order `index`, or adds one after the last. `on` may be BAY_NONE. */
BayScenario *bay_edit_set_order(const BayScenario *scenario, int index, int by_group, int on_group);
BayScenario *bay_edit_remove_order(const BayScenario *scenario, int index);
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
/* Replaces the scenario's profile of that id, or adds it. It may come from a scenario in other units. */
BayScenario *bay_edit_set_profile(const BayScenario *scenario, const BayProfile *profile);
/* These refuse a value as bay_edit_set_option() does. An empty one goes back to the usual. `weapon` is
 * BAY_NONE for a stat of the team's own. */
BayScenario *bay_edit_set_group_value(const BayScenario *scenario, int group, int field, const char *typed,
                                      char **problem);
BayScenario *bay_edit_set_profile_value(const BayScenario *scenario, const BayProfile *profile, int weapon,
                                        int field, const char *typed, char **problem);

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
