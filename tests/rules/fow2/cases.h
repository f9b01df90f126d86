/* The Flames of War tests. */
#pragma once

#include "tests/support/cases.h"

/* Attributes that turn the standard 2 x 1 in team into something else. */
#define TANK " kind='tank' armour='6/4/1' "
#define OPEN_TOPPED " kind='tank' armour='4/2/0' "
#define UNARMOURED " kind='tank' "
#define TRUCK " kind='transport' "
#define CAVALRY " kind='cavalry' "
#define BUNKER " kind='bunker' "
#define INDEPENDENT " traits='independent' "
#define ABOARD(id, vehicle) "<team id='" #id "' profile='t' aboard='" #vehicle "'/>"
#define WEAPON(more) "<weapon range='16' " more "/>"

/* Unless a case says otherwise, a1 charges 3" into d1 and stops at (10, 17). */
#define A1(more) BLUE(B(a1, 10, 20, more))
#define D1(more) RED(R(d1, 10, 16, more))

/* NOLINTNEXTLINE(bugprone-macro-parentheses): `name` is being declared. */
#define PLAYED(name, blue, red, rest, script) g_auto(Table) name = table_played(blue, red, rest, script)
/* NOLINTNEXTLINE(bugprone-macro-parentheses): the same. */
#define SET_UP(name, blue, red, rest) g_auto(Table) name = table_new(blue, red, rest)
/* The teams or groups that events of a type under a rule are about. */
#define assert_who(table, type, rule, ids) g_assert_cmpstr(who(&(table), BAY_EVENT_##type, rule), ==, ids)
#define assert_outcome(table, expected) g_assert_cmpstr(outcome(&(table)), ==, expected)
#define assert_is(table, id, status) g_assert_true(has_status(&(table), id, status))
#define assert_is_not(table, id, status) g_assert_false(has_status(&(table), id, status))
#define assert_move(table, x, y, facing, verdict)                                                            \
    g_assert_cmpstr(judge_move(&(table), x, y, facing), ==, verdict)
#define assert_team(table, id, verdict) g_assert_cmpstr(judge_team(&(table), id), ==, verdict)
#define assert_refused(table, rule)                                                                          \
    do {                                                                                                     \
        assert_outcome(table, "no-assault");                                                                 \
        g_assert_true(nth(&(table), BAY_EVENT_NOTE, rule, "A", 0)->concludes);                               \
    } while (0)

extern const RuleCase measuring_cases[], launch_cases[], charge_cases[], going_cases[], fire_cases[],
    vehicle_fire_cases[], recce_cases[], melee_cases[], armour_cases[], leaving_cases[], command_cases[],
    dispute_cases[];
