/* Sight from centre to centre. The two end hexes never count, nor does a hex that is only touched at a
 * corner. Along a hexside the lesser of the two flanks counts, and one off the map is open ground. */
#pragma once

#include "core/hexmap/board.h"

typedef enum {
    BAY_HEX_OPEN,
    BAY_HEX_HINDERS,
    BAY_HEX_SCREENS, /* one such hex is ignored, and a second blocks */
    BAY_HEX_BLOCKS,  /* on a hexside, unless that is a side of just one of the end hexes */
} BayHexOpacity;

/* The words of a terrain field, by BayHexOpacity. */
extern const BayWord bay_hex_opacities[];

typedef struct {
    int field;  /* of terrain: its opacity */
    int height; /* the field of how many levels it stands above its ground; BAY_NONE if levels play no part */
    bool artwork;    /* an area blocks by its outline, and not by the hexes whose centres it holds */
    bool unscreened; /* what screens is open ground */
    /* How many hexes an obstacle hides behind it from a viewer who is above it. If that is not known, the
     * caveat is given wherever it could matter. */
    int blind;
    const char *blind_caveat;
} BayHexOptics;

BaySightReport bay_hex_sight(const BayScenario *scenario, const BayHexOptics *optics, int from, int to);

/* As the referee would have it. The ruling may be NULL. */
BaySightReport bay_sight_as_ruled(BaySightReport report, const BayRuling *ruling);
/* For a rule set's `sight` and `shadow`, by its `hex_sight`. */
BaySightReport bay_hex_team_sight(const BayWorld *world, const BayState *state, int from, int to);
BayShadow *bay_hex_shadow(const BayWorld *world, const BayShape *viewer);
/* How a team sees a hex. A referee's ruling on any team that is there holds for the hex. */
BaySightReport bay_sight_of_hex(const BayBoard *board, int team, int hex);
bool bay_sees_hex(const BayBoard *board, int team, int hex);
