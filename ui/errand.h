/* Work done on a thread of its own, so that the window never waits for it. Until `done` is called the thread
 * has the data to itself, and afterwards the main thread has; nothing needs a lock. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct BayErrand BayErrand;
typedef void (*BayErrandFunc)(void *data);

/* `done` is called from the main loop, and the errand is gone by then. Where the system can arrange it, the
 * work gives way to the window's own, and more so if it is `humble`. */
BayErrand *bay_errand_start(BayErrandFunc work, BayErrandFunc done, void *data, bool humble);
/* Waits for the work to end, and does not call `done`. */
void bay_errand_abandon(BayErrand *errand);
