/* Setting up a hex map in a few lines, and asking about it. */
#pragma once

#include "tests/support/cases.h"

#define UNIT(id, hex, more) "<team id='" #id "' hex='" #hex "' " more "/>"
#define HEXES(type, at) "<hexes type='" type "' at='" at "'/>"
#define HEXSIDE(type, between) "<hexside type='" type "' between='" between "'/>"

/* A map from A1 to T20, unless `rest` has its own, with the sides "blue" and "red". Each is what follows the
 * side's id: more attributes, then ">" and its groups; or its groups alone. */
Table hex_table(const char *game, const char *blue, const char *red, const char *rest);
Table hex_played(const char *game, const char *blue, const char *red, const char *rest, const char *script);

int hex_named(const Table *table, const char *label);
/* Where a team stands now. Valid until the next call. */
const char *hex_of(const Table *table, const char *id);
/* Of a team, or of a side's first group. */
int hex_counter(const Table *table, const char *id, const char *name);
BayVerdict measure_hexes(const Table *table, const char *from, const char *to);
/* The rolls for a purpose, in order; NULL past the last. */
const BayEvent *roll_for(const Table *table, const char *purpose, int index);
/* The rule that refuses a hex as the answer to the open question, or "legal". */
const char *judge_hex(const Table *table, const char *label);
