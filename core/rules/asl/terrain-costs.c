/* What a step costs. Every sum is in halves of a MF or MP. */
#include "core/rules/asl/terrain.h"

#define WHOLE 2
/* In MP, for each level that a vehicle climbs (B10.4, B3.41). */
#define CLIMB 4
#define CLIMB_BY_ROAD 2

typedef struct {
    int field;
    AslPrice open_ground, road;
    bool on_foot; /* it spends MF */
    bool can_bog;
} Gait;

static const Gait gaits[] = {
    [ASL_AS_INFANTRY] = {ASL_TERRAIN_INFANTRY, ASL_PRICE_1, ASL_PRICE_1, true, false},
    [ASL_AS_CAVALRY] = {ASL_TERRAIN_CAVALRY, ASL_PRICE_1, ASL_PRICE_1, true, false},
    [ASL_AS_BICYCLE] = {ASL_TERRAIN_INFANTRY, ASL_PRICE_CLOSED, ASL_PRICE_1, true, false},
    [ASL_AS_MOTORCYCLE] = {ASL_TERRAIN_MOTORCYCLE, ASL_PRICE_3, ASL_PRICE_0_5, false, false},
    [ASL_AS_TRACKED] = {ASL_TERRAIN_TRACKED, ASL_PRICE_1, ASL_PRICE_0_5, false, true},
    [ASL_AS_HALFTRACK] = {ASL_TERRAIN_HALFTRACK, ASL_PRICE_1, ASL_PRICE_0_5, false, true},
    [ASL_AS_ARMOURED_CAR] = {ASL_TERRAIN_ARMOURED_CAR, ASL_PRICE_3, ASL_PRICE_0_5, false, true},
    [ASL_AS_TRUCK] = {ASL_TERRAIN_TRUCK, ASL_PRICE_4, ASL_PRICE_0_5, false, true},
};

typedef struct {
    const BayScenario *scenario;
    int from, to;
    AslGait gait;
    int allotment;
    bool bypass;
    bool takes_all;
    AslCost cost;
} Step;

/* Notes all else that a price means. */
static int halves_of(Step *step, AslPrice price)
{
    step->cost.closed |= price == ASL_PRICE_CLOSED;
    step->cost.unknown |= price == ASL_PRICE_UNKNOWN;
    step->takes_all |= price == ASL_PRICE_ALL;
    if (price <= ASL_PRICE_2)
        return (int)price;
    if (price <= ASL_PRICE_12)
        return WHOLE * (2 + (int)price - ASL_PRICE_2);
    return price == ASL_PRICE_HALF ? step->allotment : 0;
}

static int charge_for(Step *step, int piece)
{
    const int bog = asl_terrain_value(step->scenario, piece, ASL_TERRAIN_BOG);
    step->cost.bogs |=
        bog == ASL_BOGS_ALL || (bog == ASL_BOGS_UNLESS_TRACKED && step->gait != ASL_AS_TRACKED);
    return halves_of(step, (AslPrice)asl_terrain_value(step->scenario, piece, gaits[step->gait].field));
}

static bool is_obstacle(int type)
{
    return type == ASL_WOODS || type == ASL_JUNGLE || asl_terrain_types[type].has_floors;
}

/* Passing a wreck costs double on a road, and double again where there is no room (D2.14, B13.41, B4.42,
 * B6.43). */
static int wreck_factor(const Step *step)
{
    static const int cramped[] = {ASL_WOODS, ASL_JUNGLE, ASL_SUNKEN_LANE, ASL_ONE_LANE_BRIDGE};
    bool no_room = false;
    for (size_t i = 0; i < G_N_ELEMENTS(cramped); i++)
        no_room |= asl_lies_in(step->scenario, step->to, cramped[i]);
    return (step->cost.by_road ? 2 : 1) * (no_room && !step->bypass ? 2 : 1);
}

/* The cost of terrain (B.2): of the ground itself, and of what lies on it. */
static int cost_of_terrain(Step *step)
{
    const BayScenario *scenario = step->scenario;
    const Gait *gait = &gaits[step->gait];
    int halves = 0;
    bool is_open = true;
    BAY_FEATURE_FOREACH (feature, scenario, step->to) {
        const int type = scenario->terrain[feature->piece].type;
        const bool sunken =
            asl_terrain_value(scenario, feature->piece, ASL_TERRAIN_SIGHT) == ASL_OPACITY_DEPRESSION;
        const bool is_ground = !asl_terrain_types[type].overlay || (sunken && gait->on_foot);
        /* A type that is drawn over a hex twice is paid for once. */
        if (asl_piece(scenario, step->to, type) != feature->piece || (step->bypass && is_obstacle(type)) ||
            (step->cost.by_road && (is_ground || sunken || type == ASL_ONE_LANE_BRIDGE)))
            continue;
        is_open &= !is_ground;
        halves += charge_for(step, feature->piece) * (type == ASL_WRECK ? wreck_factor(step) : 1);
    }
    return halves + (is_open ? halves_of(step, step->cost.by_road ? gait->road : gait->open_ground) : 0);
}

/* B10.4 and B10.51. */
static int with_slope(const Step *step, int terrain, int rise)
{
    const int between = MAX(ABS(rise) - 1, 0);
    if (gaits[step->gait].on_foot)
        return rise > 0 ? 2 * terrain + 2 * WHOLE * between : terrain + WHOLE * between;
    return terrain + WHOLE * (rise > 0 ? rise * (step->cost.by_road ? CLIMB_BY_ROAD : CLIMB) : 2 * between);
}

/* A road goes through a gap in a wall, as does a breach; neither helps with a cliff. */
static int cost_of_hexside(Step *step)
{
    const BayScenario *scenario = step->scenario;
    const int side = bay_hex_side_to(&scenario->map.grid, step->from, step->to);
    int halves = 0;
    BAY_FEATURE_FOREACH (feature, scenario, step->from) {
        const bool gap =
            step->cost.by_road || asl_terrain_value(scenario, feature->piece, ASL_TERRAIN_BREACHED) != 0;
        if (feature->side == side && (!gap || scenario->terrain[feature->piece].type == ASL_CLIFF))
            halves += charge_for(step, feature->piece);
    }
    return halves;
}

static bool is_beside(const BayScenario *scenario, int hex, int type)
{
    for (int side = 0; side < 6; side++) {
        const int next = bay_hex_neighbour(&scenario->map.grid, hex, side);
        if (next != BAY_NO_HEX && asl_lies_in(scenario, next, type))
            return true;
    }
    return false;
}

/* What the hexes round a step ask of one who is not on a road. */
static void leave_the_road(Step *step)
{
    const BayScenario *scenario = step->scenario;
    const bool wire = asl_lies_in(scenario, step->to, ASL_WIRE);
    const bool on_foot = gaits[step->gait].on_foot;
    /* D15.81, B6.4, B4.42, B26.44. */
    step->cost.closed |=
        step->gait == ASL_AS_BICYCLE || asl_lies_in(scenario, step->from, ASL_ONE_LANE_BRIDGE) ||
        (on_foot ? step->bypass && wire : asl_lies_in(scenario, step->from, ASL_SUNKEN_LANE));
    /* B16.43, and the chart's note on gullies. */
    step->cost.bogs |= (bay_hex_level(scenario, step->to) == 0 && is_beside(scenario, step->to, ASL_MARSH)) ||
                       (step->gait == ASL_AS_TRUCK && asl_lies_in(scenario, step->from, ASL_GULLY) &&
                        asl_depression(scenario, step->to) == BAY_NONE);
}

static AslCost cost_overland(Step *step)
{
    const BayScenario *scenario = step->scenario;
    const Gait *gait = &gaits[step->gait];
    const int rise = asl_level(scenario, step->to) - asl_level(scenario, step->from);
    step->cost.by_road = !step->bypass && asl_road_between(scenario, step->from, step->to);
    if (!step->cost.by_road)
        leave_the_road(step);
    int halves = with_slope(step, cost_of_terrain(step), rise);
    if (step->bypass && !gait->on_foot)
        halves *= 2;
    if (step->gait == ASL_AS_BICYCLE && rise <= 0 && !asl_lies_in(scenario, step->to, ASL_SHELLHOLES))
        halves = (halves + 1) / 2;
    halves += cost_of_hexside(step);
    step->cost.halves = step->takes_all ? WHOLE * step->allotment : halves;
    step->cost.bogs &= gait->can_bog;
    return step->cost;
}

/* By the stairs, or along one level of one building (B23.4, B23.421, B23.422, B23.72). */
static AslCost cost_upstairs(Step *step)
{
    const BayScenario *scenario = step->scenario;
    const bool climbs = bay_hex_ground(step->from) == bay_hex_ground(step->to);
    const bool joined = climbs ? asl_has_stairs(scenario, step->to)
                               : asl_one_building(scenario, step->from, step->to) &&
                                     asl_level(scenario, step->from) == asl_level(scenario, step->to);
    if (step->gait != ASL_AS_INFANTRY || !joined)
        return (AslCost){.closed = true};
    const int stairs = WHOLE + (asl_smoke_in(scenario, step->to) > 0 ? WHOLE : 0);
    const int halves = climbs ? stairs : cost_of_terrain(step);
    step->cost.halves = step->takes_all ? WHOLE * step->allotment : halves;
    step->cost.bogs = false;
    return step->cost;
}

/* D16.21. */
static AslCost cost_afloat(const BayScenario *scenario, int to)
{
    if (!asl_lies_in(scenario, to, ASL_WATER) && !asl_lies_in(scenario, to, ASL_OCEAN))
        return (AslCost){.closed = true};
    return (AslCost){WHOLE + (asl_smoke_in(scenario, to) > 0 ? WHOLE : 0)};
}

AslCost asl_step_cost(const BayScenario *scenario, int from, int to, AslGait gait, int allotment, bool bypass)
{
    if (from == to)
        return (AslCost){0};
    if (!bay_hex_adjoins(&scenario->map.grid, from, to) || !asl_location_exists(scenario, to))
        return (AslCost){.closed = true};
    if (gait == ASL_AS_BOAT)
        return cost_afloat(scenario, to);
    Step step = {scenario, from, to, gait, allotment};
    if (bay_hex_floor(from) > 0 || bay_hex_floor(to) > 0)
        return cost_upstairs(&step);
    step.bypass = bypass && asl_can_be_bypassed(scenario, to);
    return cost_overland(&step);
}
