/* The tests of The Last Hundred Yards. */
#pragma once

#include "tests/support/hexes.h"

/* Blue's edge is the bottom and red's the top. Unless there are other orders, platoon A assaults E10, whose
 * neighbours are E9, F9, F10, E11, D10 and D9, clockwise from the top. Beyond a script, fire and attempts on
 * vehicles fail, checks are passed, leaders survive, and the assault die is 6. */
#define SQUAD(id, hex, more) UNIT(id, hex, "profile='us-squad' " more)
#define SECTION(id, hex, more) UNIT(id, hex, "profile='section' " more)
#define MG(id, hex, more) UNIT(id, hex, "profile='mg' " more)
#define LEADER(id, hex, more) UNIT(id, hex, "profile='leader' " more)
#define LATW(id, hex, more) UNIT(id, hex, "profile='latw' " more)
#define FLAME(id, hex, more) UNIT(id, hex, "profile='flamethrower' " more)
#define GUN(id, hex, more) UNIT(id, hex, "profile='gun' " more)
#define BUNKER(id, hex, more) UNIT(id, hex, "profile='fortification' " more)
#define TANK(id, hex, more) UNIT(id, hex, "profile='m4' " more)
#define CARRIER(id, hex, more) UNIT(id, hex, "profile='carrier' " more)
#define RIDER(id, vehicle) "<team id='" #id "' profile='section' aboard='" #vehicle "'/>"

#define ATTACKER SQUAD(a1, E11, "")
#define DEFENDER SQUAD(d1, E10, "")
#define RUSSIAN(groups) "nationality='russian'>" groups

#define DISRUPTED "status='disrupted' "
#define REGROUPING "status='regrouping' "
#define CONCEALED "status='concealed' "
#define MOVING "status='motion' "
#define SHOCKED "status='shocked' "
#define HEROIC "status='heroic' "
#define ALLOWED "traits='allowed' "
#define NEW_CYCLE "traits='new-cycle' "
#define V31 OPTION("edition", "3.1")

#define ASSAULT(by, on, more) "<assault by='" by "' on='" on "' " more "/>"
#define FIRE(by, on, more) "<fire by='" by "' on='" on "' " more "/>"
#define MOVE(by, path, more) "<move by='" by "' path='" path "' " more "/>"
#define HILL(at) "<hexes type='hill' at='" at "' level='1'/>"
#define CLOSED(at) "<hexes type='river' at='" at "' closed='all'/>"

Table lhy_new(const char *blue, const char *red, const char *rest);
Table lhy_played(const char *blue, const char *red, const char *rest, const char *script);
Table lhy_bundled(const char *name);

/* Each text is valid until the next call. */
/* The first assault's total values, as "8 v 6". */
const char *totals(const Table *table);
/* The values of the fire markers, in the order that they were placed. */
const char *markers(const Table *table);
/* A unit's statuses at the end, after "reduced" for a squad that has lost a step; or just "destroyed". */
const char *condition(const Table *table, const char *id);
/* The units that rolled for a purpose, in order. */
const char *rollers(const Table *table, const char *purpose);
/* The hexes of a list that the open question accepts. */
const char *legal_of(const Table *table, const char *labels);
void go_to(const Table *table, const char *label);

/* One play, and one thing about it. */
typedef struct {
    const char *blue, *red, *rest, *script, *expected;
} Play;

void check_plays(const Play *plays, size_t count, const char *(*read)(const Table *table));
#define CHECK_PLAYS(plays, read) check_plays(plays, G_N_ELEMENTS(plays), read)

#define assert_text(actual, expected) g_assert_cmpstr(actual, ==, expected)
#define assert_moved(table, rule, ids) assert_text(who(table, BAY_EVENT_MOVE, rule), ids)
#define assert_noted(table, rule, ids) assert_text(who(table, BAY_EVENT_NOTE, rule), ids)
#define assert_notes(table, rule, n) g_assert_cmpint(count(table, BAY_EVENT_NOTE, rule, NULL), ==, n)

extern const RuleCase activation_cases[], fire_cases[], value_cases[], result_cases[], retreat_cases[],
    example_cases[];
