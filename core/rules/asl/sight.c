#include "core/rules/asl/sight.h"

#include "core/rules/asl/asl.h"
#include "core/rules/asl/sight-trace.h"

#include <glib/gi18n.h>

/* The smoke of a burning wreck: its hindrance, and its height in half levels (B25.2, A24.4). */
#define BLAZE_HINDRANCE 2
#define BLAZE_HEIGHT 8

static bool sees_wreck(const BayScenario *scenario, int location, int hex, const GArray *counters)
{
    g_auto(AslTrace) trace = asl_trace(scenario, location, hex, counters, false);
    for (guint i = 0; i < trace.things->len; i++) {
        AslThing *thing = &g_array_index(trace.things, AslThing, i);
        thing->opacity = thing->opacity == ASL_OPACITY_WRECK ? ASL_OPACITY_OPEN : thing->opacity;
    }
    return asl_judge_trace(&trace).kind != BAY_SIGHT_BLOCKED;
}

static BaySightReport sight_past(const BayScenario *scenario, int from, int to, const GArray *counters,
                                 bool brief)
{
    g_auto(AslTrace) trace = asl_trace(scenario, from, to, counters, brief);
    int tried = BAY_NO_HEX;
    bool seen = false;
    /* A wreck or an AFV hinders only if both ends see it (D9.4). */
    for (guint i = 0; i < trace.things->len; i++) {
        AslThing *thing = &g_array_index(trace.things, AslThing, i);
        if (thing->opacity != ASL_OPACITY_WRECK)
            continue;
        if (thing->is.hex != tried)
            seen = sees_wreck(scenario, from, thing->is.hex, counters) &&
                   sees_wreck(scenario, to, thing->is.hex, counters);
        tried = thing->is.hex;
        thing->opacity = seen ? ASL_OPACITY_WRECK : ASL_OPACITY_OPEN;
    }
    BaySightReport report = asl_judge_trace(&trace);
    report.line[0] = bay_hex_centre(trace.grid, from);
    report.line[1] = bay_hex_centre(trace.grid, to);
    return report;
}

BaySightReport asl_hex_sight(const BayWorld *world, int from, int to)
{
    return sight_past(world->scenario, from, to, NULL, false);
}

BaySightReport asl_hex_glance(const BayWorld *world, int from, int to)
{
    return sight_past(world->scenario, from, to, NULL, true);
}

/* Of the line through two centres. Whether the hex lies between them is for the trace to find. */
static bool meets_hexside(const BayHexGrid *grid, int from, int to, int hex, int side)
{
    const BayVec origin = bay_hex_centre(grid, from);
    const BayVec along = bay_unit(bay_sub(bay_hex_centre(grid, to), origin));
    BayVec corners[6];
    bay_hex_corners(grid, hex, corners);
    const double a = bay_cross(along, bay_sub(corners[side], origin));
    const double b = bay_cross(along, bay_sub(corners[(side + 1) % 6], origin));
    return bay_min(a, b) < BAY_TOLERANCE && bay_max(a, b) > -BAY_TOLERANCE;
}

/* D9.4, D2.41 and D16.6. */
static bool stands_in_the_way(const BayBoard *board, int unit, int from, int to)
{
    const int hex = bay_board_hex(board, unit);
    const int bypass = asl_counter(board, unit, ASL_BYPASS);
    if (asl_counter(board, unit, ASL_POSITION) == ASL_AT_ENTRENCHED ||
        (bypass != 0 && !meets_hexside(board->grid, from, to, hex, bypass - 1)))
        return false;
    return bay_board_is(board, unit, BAY_DESTROYED) ||
           (bay_board_has(board, unit, ASL_AFV) && !asl_is_rolling(board, unit));
}

static bool is_afloat(const BayScenario *scenario, int hex)
{
    return (asl_lies_in(scenario, hex, ASL_WATER) || asl_lies_in(scenario, hex, ASL_OCEAN)) &&
           !asl_lies_in(scenario, hex, ASL_ONE_LANE_BRIDGE);
}

BaySightReport asl_sight_in_play(const BayBoard *board, int from, int to)
{
    const BayScenario *scenario = board->scenario;
    g_autoptr(GArray) counters = g_array_new(FALSE, FALSE, sizeof(AslThing));
    for (int unit = 0; unit < scenario->n_teams; unit++) {
        if (scenario->teams[unit].is.kind != ASL_KIND_VEHICLE || bay_board_is(board, unit, BAY_FLED))
            continue;
        const int hex = bay_hex_ground(bay_board_hex(board, unit));
        const bool burning = bay_board_is(board, unit, ASL_BURNING);
        const char *what = bay_board_is(board, unit, BAY_DESTROYED) ? N_("wreck") : N_("AFV");
        const AslThing blaze = {{BAY_NONE, hex, BAY_NO_HEX, N_("burning wreck")},
                                ASL_OPACITY_SMOKE,
                                .height = BLAZE_HEIGHT,
                                .hindrance = BLAZE_HINDRANCE,
                                .inherent = true};
        const AslThing hull = {
            {BAY_NONE, hex, BAY_NO_HEX, what}, ASL_OPACITY_WRECK, .hindrance = 1, .inherent = true};
        if (!is_afloat(scenario, hex) && asl_depression(scenario, hex) == BAY_NONE &&
            (burning || stands_in_the_way(board, unit, from, to)))
            g_array_append_vals(counters, burning ? &blaze : &hull, 1);
    }
    return sight_past(scenario, from, to, counters, false);
}

/* From an entrenchment, a unit sees past its own wall only to the next hex or to higher ground (B9.21). */
static void look_from_trench(const BayBoard *board, int unit, int other, BaySightReport *report)
{
    const int own = bay_board_hex(board, unit);
    if (asl_counter(board, unit, ASL_POSITION) != ASL_AT_ENTRENCHED || report->kind == BAY_SIGHT_BLOCKED ||
        bay_hex_range(board->grid, own, other) < 2 ||
        asl_level(board->scenario, other) > asl_level(board->scenario, own))
        return;
    const BayHexObstacle wall = asl_wall_towards(board->scenario, own, other);
    if (wall.piece == BAY_NONE)
        return;
    *report = (BaySightReport){BAY_SIGHT_BLOCKED,
                               {report->line[0], report->line[1]},
                               .n_obstacles = 1,
                               .obstacles = {wall},
                               .reason = N_("An entrenched unit sees past its own wall or hedge only to the "
                                            "next hex, or to a higher level.")};
    bay_owners_add(&report->because, wall.piece);
}

BaySightReport asl_unit_sight(const BayWorld *world, const BayState *state, int from, int to)
{
    const BayBoard board = bay_board_of(world, state);
    const int ends[] = {bay_board_hex(&board, from), bay_board_hex(&board, to)};
    BaySightReport report = asl_sight_in_play(&board, ends[0], ends[1]);
    look_from_trench(&board, from, ends[1], &report);
    look_from_trench(&board, to, ends[0], &report);
    if (bay_hex_range(board.grid, ends[0], ends[1]) > 0 &&
        (asl_counter(&board, from, ASL_BYPASS) != 0 || asl_counter(&board, to, ASL_BYPASS) != 0))
        report.caveat = N_("Sight to a unit in bypass goes to a corner of its hex (A6.12). It is traced to "
                           "the centre here, so check it by eye.");
    return bay_sight_as_ruled(report, bay_state_ruling(state, from, to));
}

int asl_outgoing_hindrance(const BayScenario *scenario, int location)
{
    return asl_smoke_in(scenario, location) > 0 ? 1 : 0;
}
