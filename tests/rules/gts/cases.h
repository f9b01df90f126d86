/* The tests of the Grand Tactical Series. */
#pragma once

#include "tests/support/hexes.h"

/* Unless a unit says otherwise it has two steps, quality 5, defence 0, range 3, and pink ratings of 4 for
 * fire and 5 for assault. Most stand in column E, where range is the difference of the rows. Formation A
 * assaults E4. Beyond a script bravery, standing and flight are passed, every other check fails, and every
 * shot misses. */
#define U(id, hex, more) UNIT(id, hex, "profile='t' " more)
#define A1(more) BLUE(U(a1, E5, more))
#define D1(more) RED(U(d1, E4, more))
#define POINTS(count) "command-points='" #count "'>"
#define IN_E4(type) TERRAIN(HEXES(type, "E4"))
#define IN_E5(type) TERRAIN(HEXES(type, "E5"))
#define FIRE ORDERS("<fire by='A' on='E4'/>")
#define MOVE(path) ORDERS("<move by='A' path='" path "'/>")
#define SIMULTANEOUS OPTION("fire", "simultaneous")

Table gts_new(const char *blue, const char *red, const char *rest);
Table gts_played(const char *blue, const char *red, const char *rest, const char *script);
/* The rating of each roll of a purpose, before it is kept from 0 to 8. Valid until the next call. */
const char *ratings(const Table *table, const char *purpose);
/* "lost", or its steps and cohesion hits, as "2/0", with an S if it is suppressed. Valid until the next call.
 */
const char *condition(const Table *table, const char *id);
/* How many events have these words in their text. */
int said(const Table *table, const char *words);
/* One of the game's findings on two units. */
bool finds(const Table *table, const char *from, const char *to, const char *name);

/* A table, and the ratings that it gives for some purpose. */
typedef struct {
    const char *blue, *red, *rest, *expected;
} Example;

void check_examples(const Example *examples, size_t count, const char *purpose, const char *script);

#define assert_examples(examples, purpose, script)                                                           \
    check_examples(examples, G_N_ELEMENTS(examples), purpose, script)
#define assert_ratings(table, purpose, expected) g_assert_cmpstr(ratings(table, purpose), ==, expected)
#define assert_condition(table, id, expected) g_assert_cmpstr(condition(table, id), ==, expected)
#define assert_outcome(table, expected) g_assert_cmpstr(outcome(table), ==, expected)
#define assert_hex(table, id, expected) g_assert_cmpstr(hex_of(table, id), ==, expected)
#define assert_said(table, words, times) g_assert_cmpint(said(table, words), ==, times)

extern const RuleCase measuring_cases[], check_cases[], fire_cases[], result_cases[], moving_cases[],
    assault_cases[], odds_cases[];
