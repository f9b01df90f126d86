#include "core/rules/asl/sight-trace.h"

/* A stretch that is shorter is only the rounding of a corner that was drawn on the thread. */
#define SHORTEST (2 * BAY_TOLERANCE)
#define USUAL_LENGTH 16

typedef struct {
    const BayScenario *scenario;
    const GArray *counters;
    AslTrace *trace;
    BayVec origin, along;
    BayVec rails[2];       /* they start a hair to each side of the thread */
    GArray *shapes;        /* the drawn pieces that it may meet */
    bool straight;         /* it crosses the middle of each hex */
    bool brief;            /* it ends at the first stretch that is sure to block */
    BayPixelThread thread; /* over the artwork, if there is any */
} Tracer;

static AslThing thing_of(const BayScenario *scenario, int piece, int hex, int base)
{
    const int floors = bay_piece_floors(scenario, piece);
    return (AslThing){
        {piece, hex, BAY_NO_HEX},
        (AslOpacity)asl_terrain_value(scenario, piece, ASL_TERRAIN_SIGHT),
        base,
        MAX(asl_terrain_value(scenario, piece, ASL_TERRAIN_HEIGHT), floors > 0 ? 2 * floors + 1 : 0),
        asl_terrain_value(scenario, piece, ASL_TERRAIN_HINDRANCE),
        asl_terrain_value(scenario, piece, ASL_TERRAIN_INHERENT) != 0};
}

/* Inherent terrain rises from the hill as it is drawn, and other terrain from the top of it (B10.1). */
static void add_thing(const Tracer *tracer, AslFlank *flank, AslThing thing)
{
    thing.base = thing.inherent ? flank->ground : MAX(flank->ground, flank->level);
    if (thing.opacity == ASL_OPACITY_OPEN)
        return;
    g_array_append_val(tracer->trace->things, thing);
    flank->count++;
}

static bool is_open(const BayScenario *scenario, int piece)
{
    return asl_terrain_value(scenario, piece, ASL_TERRAIN_SIGHT) == ASL_OPACITY_OPEN;
}

static bool goes_by_outline(const BayScenario *scenario, int piece)
{
    return (scenario->terrain[piece].form == BAY_DRAWN ||
            (scenario->terrain[piece].ink != 0 && scenario->artwork != NULL)) &&
           asl_terrain_value(scenario, piece, ASL_TERRAIN_INHERENT) == 0;
}

/* The thread keeps to a road that goes straight through the hex. */
static bool follows_road(const Tracer *tracer, int hex)
{
    const BayScenario *scenario = tracer->scenario;
    const BayHexGrid *grid = &scenario->map.grid;
    for (int step = -1; step <= 1; step++) {
        const int next =
            bay_hex_at(grid, bay_along(bay_hex_centre(grid, hex), tracer->along, step * BAY_HEX_WIDTH));
        if (!tracer->straight || next == BAY_NO_HEX || !asl_has_road(scenario, next))
            return false;
    }
    return true;
}

/* Only inherent terrain is in the hexes that the thread merely touches. `pixel` may be NULL. */
static AslFlank flank_at(const Tracer *tracer, int hex, BayVec point, const BayPixel *pixel, bool touched)
{
    const BayScenario *scenario = tracer->scenario;
    AslFlank flank = {hex, .hill = BAY_NONE, .first = (int)tracer->trace->things->len};
    if (hex == BAY_NO_HEX)
        return flank;
    flank.level = bay_hex_level(scenario, hex);
    flank.ground = asl_ground_at(scenario, hex, point, pixel, &flank.hill);
    BAY_FEATURE_FOREACH (feature, scenario, hex) {
        if (feature->side != BAY_NONE || is_open(scenario, feature->piece) ||
            goes_by_outline(scenario, feature->piece))
            continue;
        const int type = scenario->terrain[feature->piece].type;
        const AslThing thing = thing_of(scenario, feature->piece, hex, 0);
        /* B6.2 and B14.6. */
        const bool lines_road =
            (type == ASL_ONE_LANE_BRIDGE || type == ASL_ORCHARD) && follows_road(tracer, hex);
        if (!lines_road && (thing.inherent || !touched))
            add_thing(tracer, &flank, thing);
    }
    const int inked = pixel != NULL ? bay_hex_inked(scenario, hex, bay_pixel_ink(*pixel)) : BAY_NONE;
    if (inked != BAY_NONE && !is_open(scenario, inked) && goes_by_outline(scenario, inked))
        add_thing(tracer, &flank, thing_of(scenario, inked, hex, 0));
    for (guint i = 0; i < tracer->shapes->len && !touched; i++) {
        const int piece = g_array_index(tracer->shapes, int, i);
        if (goes_by_outline(scenario, piece) &&
            bay_bounds_hold(scenario->terrain[piece].bounds, bay_bounds_around(point, 0)) &&
            bay_outline_contains(scenario->terrain[piece].outline, point))
            add_thing(tracer, &flank, thing_of(scenario, piece, hex, 0));
    }
    for (guint i = 0; tracer->counters != NULL && i < tracer->counters->len; i++) {
        if (g_array_index(tracer->counters, AslThing, i).is.hex == hex)
            add_thing(tracer, &flank, g_array_index(tracer->counters, AslThing, i));
    }
    return flank;
}

/* `pixels` may be NULL. */
static void add_stretch(const Tracer *tracer, const int hexes[2], double middle, const BayPixel *pixels)
{
    AslTrace *trace = tracer->trace;
    AslStretch stretch;
    for (int i = 0; i < 2; i++)
        stretch.flanks[i] = flank_at(tracer, hexes[i], bay_along(tracer->rails[i], tracer->along, middle),
                                     pixels != NULL ? &pixels[i] : NULL, false);
    g_array_append_val(trace->stretches, stretch);
    trace->cut_short = tracer->brief && asl_stretch_blocks(trace, &stretch);
}

static void add_printed_stretches(const Tracer *tracer, const int hexes[2], double from, double to)
{
    BayPixelPairs pairs = bay_pixel_pairs(&tracer->thread, from, to);
    while (!tracer->trace->cut_short && bay_pixel_pairs_on(&pairs))
        add_stretch(tracer, hexes, (from + to) / 2, pairs.pair);
}

/* Cuts the thread between two distances wherever an outline meets it. `hexes` are those of the two rails. */
static void add_stretches(const Tracer *tracer, const int hexes[2], double from, double last)
{
    while (from < last - SHORTEST && !tracer->trace->cut_short) {
        double to = last;
        for (guint i = 0; i < 2 * tracer->shapes->len; i++)
            to =
                bay_next_meeting(tracer->scenario->terrain[g_array_index(tracer->shapes, int, i / 2)].outline,
                                 tracer->rails[i % 2], tracer->along, from, to);
        if (tracer->scenario->artwork != NULL)
            add_printed_stretches(tracer, hexes, from, to);
        else if (to - from >= SHORTEST)
            add_stretch(tracer, hexes, (from + to) / 2, NULL);
        from = to;
    }
}

static void pass_beside(const Tracer *tracer, const BayHexLine *line, const double span[2])
{
    if (line->passage == BAY_THROUGH_CORNER) {
        const BayVec corner = bay_along(tracer->origin, tracer->along, span[0]);
        const AslStretch touch = {{flank_at(tracer, line->beside[0], corner, NULL, true),
                                   flank_at(tracer, BAY_NO_HEX, corner, NULL, true)}};
        g_array_append_val(tracer->trace->stretches, touch);
    } else if (line->passage == BAY_ALONG_SIDE) {
        /* The second of the two is always on the map. */
        const BayVec offset = bay_sub(bay_hex_centre(line->grid, line->beside[1]), tracer->rails[0]);
        const int rail = bay_dot(offset, bay_perp(tracer->along)) > 0 ? 0 : 1;
        add_stretches(tracer, (const int[]){line->beside[1 - rail], line->beside[rail]}, span[0], span[1]);
    }
}

/* The tallest with an opacity on the side between two hexes. */
static AslThing thing_between(const BayScenario *scenario, int hex, int other, AslOpacity opacity)
{
    AslThing tallest = {{BAY_NONE, BAY_NO_HEX, BAY_NO_HEX}};
    if (hex == BAY_NO_HEX || other == BAY_NO_HEX)
        return tallest;
    BAY_FEATURE_FOREACH (feature, scenario, hex) {
        if (feature->side == BAY_NONE || bay_hex_neighbour(&scenario->map.grid, hex, feature->side) != other)
            continue;
        const AslThing thing =
            thing_of(scenario, feature->piece, hex, asl_hexside_level(scenario, hex, feature->side));
        if (thing.opacity == opacity && thing.height >= tallest.height)
            tallest = thing;
    }
    tallest.is.other = other;
    return tallest;
}

static void add_junction(const Tracer *tracer, const BayHexLine *line)
{
    const BayScenario *scenario = tracer->scenario;
    const bool along = line->passage == BAY_ALONG_SIDE;
    AslJunction junction = {line->passage, line->from, line->to, bay_hex_level(scenario, line->from)};
    junction.sunken = line->passage == BAY_THROUGH_SIDE && asl_depression(scenario, line->from) != BAY_NONE &&
                      asl_depression(scenario, line->to) != BAY_NONE &&
                      junction.from_level == bay_hex_level(scenario, line->to);
    junction.cliff = !along && thing_between(scenario, line->from, line->to, ASL_OPACITY_CLIFF).opacity ==
                                   ASL_OPACITY_CLIFF;
    junction.walls[ASL_EDGE_MIDDLE] = thing_between(scenario, along ? line->beside[0] : line->from,
                                                    along ? line->beside[1] : line->to, ASL_OPACITY_BLOCKS);
    for (int i = 0; i < 2; i++) {
        junction.walls[ASL_EDGE_FROM + i] =
            thing_between(scenario, line->from, line->beside[i], ASL_OPACITY_BLOCKS);
        junction.walls[ASL_EDGE_TO + i] =
            thing_between(scenario, line->to, line->beside[i], ASL_OPACITY_BLOCKS);
    }
    g_array_append_val(tracer->trace->junctions, junction);
}

static void find_shapes(const Tracer *tracer, BayVec start, BayVec end)
{
    const BayBounds span =
        bay_bounds_join(bay_bounds_around(start, SHORTEST), bay_bounds_around(end, SHORTEST));
    for (int i = 0; tracer->scenario->ground->has_areas && i < tracer->scenario->n_terrain; i++) {
        const BayTerrain *piece = &tracer->scenario->terrain[i];
        if (!piece->outline.closed || !bay_bounds_meet(piece->bounds, span))
            continue;
        const BayVec middle = bay_lerp(piece->bounds.min, piece->bounds.max, 0.5);
        if (fabs(bay_cross(tracer->along, bay_sub(middle, start))) <=
            bay_distance(middle, piece->bounds.max) + SHORTEST)
            g_array_append_val(tracer->shapes, i);
    }
}

static AslEnd end_at(const Tracer *tracer, int location)
{
    const BayScenario *scenario = tracer->scenario;
    const int hex = bay_hex_ground(location);
    return (AslEnd){location, asl_level(scenario, location),
                    bay_hex_top_floor(scenario, hex) > 0 ? asl_building(scenario, hex) : BAY_NONE,
                    asl_depression(scenario, location),
                    flank_at(tracer, hex, bay_hex_centre(&scenario->map.grid, hex), NULL, false)};
}

static void note_doubts(const Tracer *tracer, const BayHexLine *line)
{
    const BayArtwork *artwork = tracer->scenario->artwork;
    const int hexes[] = {line->from, line->to, line->beside[0], line->beside[1]};
    for (size_t i = 0; artwork != NULL && i < G_N_ELEMENTS(hexes); i++)
        tracer->trace->doubtful |=
            hexes[i] != BAY_NO_HEX && artwork->doubtful[bay_hex_index(line->grid, hexes[i])];
}

static void lay_thread(Tracer *tracer, int upper, int lower)
{
    const BayHexGrid *grid = tracer->trace->grid;
    const BayVec start = bay_hex_centre(grid, upper);
    const BayVec end = bay_hex_centre(grid, lower);
    tracer->origin = start;
    tracer->along = bay_unit(bay_sub(end, start));
    tracer->straight =
        bay_distance(start, end) > bay_hex_range(grid, upper, lower) * BAY_HEX_WIDTH - BAY_TOLERANCE;
    for (int i = 0; i < 2; i++)
        tracer->rails[i] = bay_along(start, bay_perp(tracer->along), i == 0 ? BAY_TOLERANCE : -BAY_TOLERANCE);
    find_shapes(tracer, start, end);
    if (tracer->scenario->artwork != NULL)
        tracer->thread = bay_pixel_thread(tracer->scenario->artwork, start, end);
}

static void follow_thread(const Tracer *tracer, int upper, int lower)
{
    double entered = 0;
    BAY_HEX_LINE_FOREACH (line, tracer->trace->grid, upper, lower) {
        double span[2];
        bay_hex_line_span(&line, span);
        if (line.from != line.start)
            add_stretches(tracer, (const int[]){line.from, line.from}, entered, span[0]);
        if (!tracer->trace->cut_short)
            pass_beside(tracer, &line, span);
        if (tracer->trace->cut_short)
            return;
        add_junction(tracer, &line);
        note_doubts(tracer, &line);
        entered = span[1];
    }
}

AslTrace asl_trace(const BayScenario *scenario, int from, int to, const GArray *counters, bool brief)
{
    const int rise = asl_level(scenario, to) - asl_level(scenario, from);
    const bool downward = rise != 0 ? rise < 0 : from < to;
    const int upper = downward ? from : to;
    const int lower = downward ? to : from;
    g_autoptr(GArray) shapes = g_array_new(FALSE, FALSE, sizeof(int));
    AslTrace trace = {&scenario->map.grid,
                      .junctions = g_array_sized_new(FALSE, FALSE, sizeof(AslJunction), USUAL_LENGTH),
                      .stretches = g_array_sized_new(FALSE, FALSE, sizeof(AslStretch), USUAL_LENGTH),
                      .things = g_array_sized_new(FALSE, FALSE, sizeof(AslThing), USUAL_LENGTH)};
    Tracer tracer = {scenario, counters, &trace, .shapes = shapes, .brief = brief};
    const bool apart = bay_hex_ground(from) != bay_hex_ground(to);
    if (apart)
        lay_thread(&tracer, upper, lower);
    trace.upper = end_at(&tracer, upper);
    trace.lower = end_at(&tracer, lower);
    if (apart)
        follow_thread(&tracer, upper, lower);
    else
        trace.stairs = from != to && asl_has_stairs(scenario, from);
    return trace;
}

void asl_trace_clear(AslTrace *trace)
{
    g_clear_pointer(&trace->junctions, g_array_unref);
    g_clear_pointer(&trace->stretches, g_array_unref);
    g_clear_pointer(&trace->things, g_array_unref);
}
