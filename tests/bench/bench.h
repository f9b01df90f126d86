/* What the benchmarks share. docs/performance.md gives their method. */
#pragma once

#include "tests/support/crowd.h"
#include "tests/support/table.h"

double seconds_now(void);
/* Sorts an array of double. */
double percentile(GArray *figures, double share);

/* These print a figure beside its target. */
void report_at_most(const char *what, double figure, double target, const char *unit);
void report_at_least(const char *what, double figure, double target, const char *unit);
void report(const char *what, double figure, const char *unit);
/* The exit status: 1 if a target was missed. */
int verdict(void);
