/* How far some long work has got. Any thread may read it, or cancel. */
#pragma once

#include <stdatomic.h>

typedef struct {
    atomic_int done, total;
    atomic_bool cancelled;
} BayProgress;
