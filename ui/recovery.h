/* A copy of unsaved work, kept in the user's data folder and never anywhere else. Each has a lock file, which
 * names the user's own file and is held while its program lives. */
#pragma once

#include "ui/session.h"

typedef struct BayRecovery BayRecovery;

/* Keeps the copy while the session has changes, a moment behind them. */
BayRecovery *bay_recovery_new(BaySession *session);
bool bay_recovery_has_copy(const BayRecovery *recovery);
/* Deletes the copy. */
void bay_recovery_free(BayRecovery *recovery);

/* The latest copy whose program is gone, with when it was written; or NULL. */
GFile *bay_recovery_find(char **when);
/* A session with unsaved changes to the user's own file. */
BaySession *bay_recovery_open(GFile *copy, GError **error);
void bay_recovery_discard(GFile *copy);
