#include "core/engine/tape.h"

BayGap bay_gap_to_piece(const BayShape *from, const BayTerrain *piece)
{
    BayGap least = {INFINITY};
    for (int edge = 0; edge < bay_outline_edges(piece->outline); edge++) {
        const BayShape strip = bay_terrain_edge(piece, edge);
        const BayGap gap = bay_gap(from, &strip);
        least = gap.distance < least.distance ? gap : least;
    }
    return least;
}

BayTapeStop bay_tape_stop(const BayScenario *scenario, const BayState *state, BayVec point, double reach)
{
    const BayShape spot = bay_shape_disc(point, 0);
    BayTapeStop stop = {point, BAY_NONE, BAY_NONE};
    for (int piece = 0; piece < scenario->n_terrain; piece++) {
        const BayGap gap = bay_gap_to_piece(&spot, &scenario->terrain[piece]);
        if (gap.distance <= reach) {
            reach = gap.distance;
            stop = (BayTapeStop){gap.distance > 0 ? gap.to : point, BAY_NONE, piece};
        }
    }
    for (int team = 0; team < scenario->n_teams; team++) {
        const BayShape base = bay_team_shape(scenario, state, team);
        const BayGap gap = bay_gap(&spot, &base);
        if (bay_on_table(state, team) && gap.distance <= reach) {
            reach = gap.distance;
            stop = (BayTapeStop){gap.distance > 0 ? gap.to : point, team, BAY_NONE};
        }
    }
    return stop;
}

static int count_parts(const BayScenario *scenario, BayTapeStop stop)
{
    return stop.piece != BAY_NONE ? bay_outline_edges(scenario->terrain[stop.piece].outline) : 1;
}

static BayShape part_of(const BayScenario *scenario, const BayState *state, BayTapeStop stop, int part)
{
    if (stop.piece != BAY_NONE)
        return bay_terrain_edge(&scenario->terrain[stop.piece], part);
    return stop.team != BAY_NONE ? bay_team_shape(scenario, state, stop.team) : bay_shape_disc(stop.at, 0);
}

/* Of an area, only the side that was pointed at counts: the edges that run within 60° of that one. */
static bool is_meant(const BayScenario *scenario, BayTapeStop stop, int part)
{
    if (stop.piece == BAY_NONE || !scenario->terrain[stop.piece].outline.closed)
        return true;
    const BayOutline outline = scenario->terrain[stop.piece].outline;
    BayVec nearest;
    const int edge = bay_outline_nearest(outline, stop.at, &nearest);
    return bay_dot(bay_unit(bay_sub(bay_outline_next(outline, edge), outline.points[edge])),
                   bay_unit(bay_sub(bay_outline_next(outline, part), outline.points[part]))) > 0.5;
}

static BayGap gap_between(const BayScenario *scenario, const BayState *state, BayTapeStop a, BayTapeStop b)
{
    /* Along one wall, or across one base, it is the two points that are meant. */
    if (a.team == b.team && a.piece == b.piece)
        return (BayGap){bay_distance(a.at, b.at), a.at, b.at};
    BayGap least = {INFINITY};
    for (int i = 0; i < count_parts(scenario, a); i++) {
        const BayShape from = part_of(scenario, state, a, i);
        const bool meant = is_meant(scenario, a, i);
        for (int k = 0; meant && k < count_parts(scenario, b); k++) {
            const BayShape to = part_of(scenario, state, b, k);
            const BayGap gap = bay_gap(&from, &to);
            least = gap.distance < least.distance && is_meant(scenario, b, k) ? gap : least;
        }
    }
    least.to = least.distance > 0 ? least.to : least.from;
    return least;
}

BayPath bay_tape_path(const BayScenario *scenario, const BayState *state, const BayTapeStop *stops, int count)
{
    BayPath path = {count};
    for (int i = 0; i + 1 < count; i++) {
        const BayTapeStop from = i == 0 ? stops[i] : (BayTapeStop){stops[i].at, BAY_NONE, BAY_NONE};
        const BayTapeStop to =
            i + 2 == count ? stops[i + 1] : (BayTapeStop){stops[i + 1].at, BAY_NONE, BAY_NONE};
        const BayGap gap = gap_between(scenario, state, from, to);
        path.points[i] = gap.from;
        path.points[i + 1] = gap.to;
    }
    return path;
}
