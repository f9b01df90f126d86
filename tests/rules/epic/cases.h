/* Epic's tests. All lengths are centimetres. */
#pragma once

#include "tests/support/cases.h"

/* Unless a unit says otherwise it is infantry on a 4 x 2 base, with speed 15, no armour, close combat 4+ and
 * firefight 5+. Blue at y = 60 and red at y = 50 are 8 apart; at y = 52 blue is in contact. Formation A
 * engages formation D. Beyond a script every attack misses, every save fails, and the attacker rolls 6
 * against 1. */
#define FORMATION PLATOON
#define ABOARD(id, vehicle, more) "<team id='" #id "' profile='t' aboard='" #vehicle "' " more "/>"
#define TANK " kind='armoured-vehicle' "
#define ENGINE(capacity) " kind='war-engine' critical='nothing' damage-capacity='" #capacity "' "
#define WEAPON(more) "<weapon " more "/>"
#define BOX(id, type, left, top, right, bottom)                                                              \
    "<area id='" #id "' type='" #type "' points='" #left "," #top " " #right "," #top " " #right "," #bottom \
    " " #left "," #bottom "'/>"

/* The units stay where they are put. */
#define FIGHT ORDERS("<assault by='A' on='D' stage='attack'/>")
#define COUNTER ORDERS("<assault by='A' on='D' stage='counter-charge'/>")
#define ATTRITION OPTION("result", "attrition")

/* Rows of three, 5 apart. */
#define BLUE3(more) B(a1, 45, 60, more) B(a2, 50, 60, more) B(a3, 55, 60, more)
#define BLUE6(more) BLUE3(more) B(a4, 45, 63, more) B(a5, 50, 63, more) B(a6, 55, 63, more)
#define RED3(more) R(d1, 45, 50, more) R(d2, 50, 50, more) R(d3, 55, 50, more)
#define RED6(more) RED3(more) R(d4, 45, 47, more) R(d5, 50, 47, more) R(d6, 55, 47, more)

#define CM(length) ((length) / 2.54)

Table epic_new(const char *blue, const char *red, const char *rest);
Table epic_played(const char *blue, const char *red, const char *rest, const char *script);
/* A counter of a unit or a formation, at the end. */
int counter_of(const Table *table, const char *id, const char *name);
/* The destroyed units, in the file's order. Valid until the next call. */
const char *lost(const Table *table);
/* Each roll of a purpose as DICExNEEDS, or for the result as +BONUS. Valid until the next call. */
const char *rolls(const Table *table, const char *purpose);
const char *judge_at(const Table *table, double x, double y);
void move_to(const Table *table, double x, double y);

#define assert_lost(table, ids) g_assert_cmpstr(lost(table), ==, ids)
#define assert_rolls(table, purpose, expected) g_assert_cmpstr(rolls(table, purpose), ==, expected)
#define assert_markers(table, id, expected)                                                                  \
    g_assert_cmpint(counter_of(table, id, "blast_markers"), ==, expected)
#define assert_outcome(table, expected) g_assert_cmpstr(outcome(table), ==, expected)
#define assert_judged(table, x, y, expected) g_assert_cmpstr(judge_at(table, x, y), ==, expected)

extern const RuleCase measuring_cases[], charge_cases[], attack_cases[], save_cases[], result_cases[],
    attrition_cases[];
