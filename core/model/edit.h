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
