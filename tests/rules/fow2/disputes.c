/* Findings on two teams, the usual arguments, and taking a game up part of the way through. */
#include "core/engine/report.h"
#include "core/engine/tape.h"
#include "tests/rules/fow2/cases.h"

#include <string.h>

#define TOUCHING BLUE(B(a1, 10, 17, ""))
#define STARTING(more) ORDERS("<assault by='A' on='D' " more "/>")
#define UNCERTAIN "<table width='48' depth='48' units='in' uncertainty='0.1'/>"

static BayFinding finding(const Table *table, const char *from, const char *to, const char *name)
{
    BayVerdict verdict = measure(table, from, to);
    bay_examine(table->world, table->world->start, &verdict);
    for (int i = 0; i < verdict.n_findings; i++) {
        if (strcmp(verdict.findings[i].name, name) == 0)
            return verdict.findings[i];
    }
    g_assert_not_reached();
}

/* The teams that an argument says yes to, and after a bar those that it says no to. */
static void assert_argued(const Table *table, const char *name, const char *about, const char *expected)
{
    g_autoptr(BayArgument) argument =
        bay_argue(table->world, table->world->start, BAY_FIND(table->world->rules->arguments, name), 0,
                  about != NULL ? team(table, about) : BAY_NONE);
    g_autoptr(GString) text = g_string_new(NULL);
    for (int yes = 1; yes >= 0; yes--) {
        for (guint i = 0; i < argument->claims->len; i++) {
            const BayClaim *claim = &g_array_index(argument->claims, BayClaim, i);
            g_assert_nonnull(claim->remark.message->rule);
            if (claim->yes == (yes != 0))
                g_string_append_printf(text, "%s ", table->world->scenario->teams[claim->remark.team].id);
        }
        g_string_append(text, yes != 0 ? "| " : "");
    }
    g_assert_cmpstr(g_strstrip(text->str), ==, expected);
}

static void front_is_ahead_of_the_hulls_front_line(void)
{
    /* The tank faces down the table, and its front edge is at y = 16.5. */
    SET_UP(t, BLUE(B(a1, 15, 16.7, "") B(a2, 5, 16.3, "")), D1(TANK), "");
    g_assert_cmpstr(finding(&t, "a1", "d1", "armour").answer, ==, "front");
    g_assert_cmpint(finding(&t, "a1", "d1", "armour").remark.n, ==, 6);
    assert_close(finding(&t, "a1", "d1", "armour").remark.length, 0.2);
    g_assert_cmpstr(finding(&t, "a2", "d1", "armour").answer, ==, "side");
    g_assert_cmpint(finding(&t, "a2", "d1", "armour").remark.n, ==, 4);
}

static void a_charge_must_get_round_what_is_in_the_way(void)
{
    SET_UP(open, A1(""), D1(""), "");
    g_assert_cmpstr(finding(&open, "a1", "d1", "charge").answer, ==, "yes");
    assert_close(finding(&open, "a1", "d1", "charge").remark.length, 3);
    SET_UP(cut_off, A1(""), D1(""), TERRAIN(AREA(r, river, "7,17.5 13,17.5 13,18.5 7,18.5")));
    g_assert_true(measure(&cut_off, "a1", "d1").bands[1].within);
    g_assert_cmpstr(finding(&cut_off, "a1", "d1", "charge").answer, ==, "no");
    g_assert_cmpint(finding(&cut_off, "a1", "d1", "charge").path.count, >, 2);
}

static void a_margin_inside_the_uncertainty_is_too_close(void)
{
    SET_UP(close, BLUE(B(a1, 10, 20.95, "")), D1(""), UNCERTAIN);
    g_assert_true(measure(&close, "a1", "d1").bands[1].too_close);
    g_assert_false(measure(&close, "a1", "d1").bands[0].too_close);
    g_assert_cmpint(finding(&close, "a1", "d1", "charge").tone, ==, BAY_TOO_CLOSE);
    SET_UP(clear, BLUE(B(a1, 10, 20.85, "")), D1(""), UNCERTAIN);
    g_assert_false(measure(&clear, "a1", "d1").bands[1].too_close);
    g_assert_cmpint(finding(&clear, "a1", "d1", "charge").tone, ==, BAY_YES);
    SET_UP(exact, BLUE(B(a1, 10, 20.95, "")), D1(""), "");
    g_assert_false(measure(&exact, "a1", "d1").bands[1].too_close);
}

static void a_tape_runs_between_nearest_edges(void)
{
    SET_UP(t, A1(""), D1(""), TERRAIN(AREA(w, woods, "15,10 25,10 25,30 15,30")));
    const BayScenario *scenario = t.world->scenario;
    const BayTapeStop base = bay_tape_stop(scenario, t.world->start, bay_vec(9.3, 20), 0.2);
    const BayTapeStop edge = bay_tape_stop(scenario, t.world->start, bay_vec(15.1, 28), 0.2);
    const BayTapeStop point = bay_tape_stop(scenario, t.world->start, bay_vec(14, 24.5), 0.2);
    const BayPath straight = bay_tape_path(scenario, t.world->start, (BayTapeStop[]){base, edge}, 2);
    assert_close(bay_path_length(&straight), 4);
    /* From the corner at (11, 20.5) a 3-4-5 triangle, and then an inch to the wood. */
    const BayPath bent = bay_tape_path(scenario, t.world->start, (BayTapeStop[]){base, point, edge}, 3);
    assert_close(bay_path_length(&bent), 6);
    const BayTapeStop far_edge = bay_tape_stop(scenario, t.world->start, bay_vec(25, 12), 0.2);
    const BayPath through = bay_tape_path(scenario, t.world->start, (BayTapeStop[]){base, far_edge}, 2);
    assert_close(bay_path_length(&through), 14);
}

static void the_arguments_name_everyone(void)
{
    /* d2 is 2.5" from a1, and d3 is 29" away in the same platoon. e1 is 5" away in another. */
    SET_UP(t, BLUE(B(a1, 10, 17, "") B(a2, 10, 21, "")),
           RED(R(d1, 10, 16, "") R(d2, 14.5, 17, "") R(d3, 41, 17, "")) PLATOON(E, "", R(e1, 3, 17, "")), "");
    assert_argued(&t, "assaulted", NULL, "d1 d2 d3 | e1");
    assert_argued(&t, "defensive-fire", NULL, "d1 d2 | d3 e1");
    assert_argued(&t, "strike", NULL, "a1 | a2");
    assert_argued(&t, "capture", NULL, "d1 d2 | d3 e1");
}

static void safe_ground_is_beyond_four_inches(void)
{
    SET_UP(t, TOUCHING, D1(""), "");
    g_autoptr(BayArgument) argument = bay_argue(
        t.world, t.world->start, BAY_FIND(t.world->rules->arguments, "break-off"), 0, team(&t, "d1"));
    int safe = 0;
    for (guint i = 0; i < argument->footholds->len; i++) {
        const BayFoothold *foothold = &g_array_index(argument->footholds, BayFoothold, i);
        g_assert_cmpfloat(bay_distance(foothold->at, bay_vec(10, 16)), <=, 6.001);
        /* However they are turned, the two bases take up at least an inch between their centres. */
        g_assert_true(!foothold->safe || bay_distance(foothold->at, bay_vec(10, 17)) > 5);
        safe += foothold->safe;
    }
    g_assert_cmpint(safe, >, 0);
    g_assert_cmpint(safe, <, (int)argument->footholds->len);
}

static void either_side_can_strike_first(void)
{
    PLAYED(attacker, TOUCHING, D1(""), STARTING("stage='strike'"), "defensive-fire=6 strike=4");
    assert_is(attacker, "d1", "destroyed");
    assert_is_not(attacker, "a1", "destroyed");
    assert_outcome(attacker, "attacker-wins");
    PLAYED(defender, TOUCHING, D1(""), STARTING("stage='strike' striking='defender'"), "strike=4");
    assert_is(defender, "a1", "destroyed");
    assert_outcome(defender, "defender-wins");
}

static void a_later_start_skips_the_blows(void)
{
    PLAYED(t, TOUCHING, D1(""), STARTING("stage='break-off'"), "strike=6");
    assert_is_not(t, "d1", "destroyed");
    g_assert_cmpfloat(pose_of(&t, "d1").at.y, <, 12);
    assert_outcome(t, "attacker-wins");
}

static void the_named_teams_die_without_dice(void)
{
    SET_UP(t, TOUCHING, RED(R(d1, 10, 16, "") R(d2, 12.2, 16, "")) PLATOON(E, "", R(d3, 30, 16, "")),
           STARTING("stage='strike'"));
    BaySet lost = bay_set_of(team(&t, "d2"));
    bay_set_add(&lost, team(&t, "d3"));
    bay_play_tell_losses(t.play, &lost);
    table_play(&t, "");
    assert_is(t, "d2", "destroyed");
    assert_is_not(t, "d1", "destroyed");
    /* Its platoon is not in the fight, so it cannot have been. */
    assert_is_not(t, "d3", "destroyed");
}

static void hits_in_all_are_spread_over_the_rolls(void)
{
    SET_UP(t, BLUE(B(a1, 10, 17, "") B(a2, 12.2, 17, "") B(a3, 14.4, 17, "")),
           RED(R(d1, 10, 16, "") R(d2, 12.2, 16, "") R(d3, 14.4, 16, "")), STARTING("stage='strike'"));
    g_assert_false(bay_play_tell_hits(t.play, 4));
    g_assert_true(bay_play_tell_hits(t.play, 2));
    table_play(&t, "");
    g_assert_cmpint(has_status(&t, "d1", "destroyed") + has_status(&t, "d2", "destroyed") +
                        has_status(&t, "d3", "destroyed"),
                    ==, 2);
}

static void arguments_agree_with_play_at_the_edges(void)
{
    SET_UP(hidden, TOUCHING, RED(R(d1, 10, 16, "") R(d2, 15, 17, TANK "status='bailed'")),
           TERRAIN(AREA(h, building, "12,10 13,10 13,24 12,24")));
    assert_argued(&hidden, "capture", NULL, "d1 d2 |");
    SET_UP(riders, BLUE(B(a1, 10, 17, CAVALRY)), D1("") PLATOON(E, "", R(e1, 18, 17, "")), "");
    assert_argued(&riders, "capture", NULL, "d1 | e1");
    /* d2 is 15.98" from a1. */
    SET_UP(doubtful, TOUCHING, RED(R(d1, 10, 16, "") R(d2, 27.98, 17, "")), UNCERTAIN);
    g_autoptr(BayArgument) fire =
        bay_argue(doubtful.world, doubtful.world->start,
                  BAY_FIND(doubtful.world->rules->arguments, "defensive-fire"), 0, BAY_NONE);
    g_assert_false(g_array_index(fire->claims, BayClaim, 0).too_close);
    g_assert_true(g_array_index(fire->claims, BayClaim, 1).too_close);
}

static void an_early_start_needs_the_teams_in_reach(void)
{
    PLAYED(far, BLUE(B(a1, 10, 27, "")), D1(""), STARTING("stage='defensive-fire'"), "defensive-fire=6");
    assert_outcome(far, "no-assault");
    PLAYED(lost, BLUE(B(a1, 10, 17, "status='destroyed'")), D1(""),
           STARTING("stage='consolidate' striking='defender'"), "");
    assert_outcome(lost, "defender-wins");
}

static void range_is_that_of_the_longest_weapon(void)
{
    /* The bases are an inch deep, so the gaps are 8" and 8.1". */
    SET_UP(t, BLUE(B(a1, 10, 25, "") B(a2, 20, 25.1, "")),
           RED(TEAM(d1, 10, 16, "facing='180'", "<weapon range='4in' rof='3'/><weapon range='8in' rof='1'/>")
                   ARMED(d2, 20, 16, "", "range='8in' rof='1'")),
           "");
    g_assert_cmpstr(finding(&t, "d1", "a1", "weapon-range").answer, ==, "yes");
    g_assert_cmpint(finding(&t, "d1", "a1", "weapon-range").remark.weapon, ==, 1);
    g_assert_cmpstr(finding(&t, "d2", "a2", "weapon-range").answer, ==, "no");
}

const RuleCase dispute_cases[] = {
    CASE("defensive-fire.who", range_is_that_of_the_longest_weapon),
    CASE("measure.armour-facing", front_is_ahead_of_the_hulls_front_line),
    CASE("charge.reach", a_charge_must_get_round_what_is_in_the_way),
    CASE("charge.reach", a_margin_inside_the_uncertainty_is_too_close),
    CASE("charge.reach", a_tape_runs_between_nearest_edges),
    CASE("launch.taken-up", the_arguments_name_everyone),
    CASE("launch.taken-up", safe_ground_is_beyond_four_inches),
    CASE("launch.taken-up", either_side_can_strike_first),
    CASE("launch.taken-up", a_later_start_skips_the_blows),
    CASE("told-losses", the_named_teams_die_without_dice),
    CASE("told-losses", hits_in_all_are_spread_over_the_rolls),
    CASE("launch.taken-up", arguments_agree_with_play_at_the_edges),
    CASE("launch.taken-up", an_early_start_needs_the_teams_in_reach),
    {NULL},
};
