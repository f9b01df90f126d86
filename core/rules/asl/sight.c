#include "core/rules/asl/sight.h"

BaySightReport asl_hex_sight(const BayWorld *world, int from, int to)
{
    const BayHexGrid *grid = &world->scenario->map.grid;
    return (BaySightReport){.line = {bay_hex_centre(grid, from), bay_hex_centre(grid, to)}};
}

BaySightReport asl_sight_in_play(const BayBoard *board, int from, int to)
{
    return asl_hex_sight(board->world, from, to);
}

BaySightReport asl_unit_sight(const BayWorld *world, const BayState *state, int from, int to)
{
    return bay_hex_team_sight(world, state, from, to);
}
