/* The verdict on a pair of teams: the one source of what the panel, the map and `bayonet measure` say. */
#pragma once

#include "core/engine/ruleset.h"
#include "core/geometry/gap.h"

#define BAY_BANDS_MAX 8

typedef struct {
    const BayBand *band;
    double limit;
    bool within;
    bool too_close; /* the margin is inside the uncertainty */
} BayBandVerdict;

typedef struct {
    int from, to; /* on a hex map, BAY_NONE for a hex itself */
    int from_hex, to_hex;
    BayGap gap;
    bool contact, overlap;
    int n_bands;
    BayBandVerdict bands[BAY_BANDS_MAX];
    BaySightReport sight, sight_back;

    /* From bay_examine(). */
    bool sight_too_close, sight_back_too_close;
    int n_findings;
    BayFinding findings[BAY_FINDINGS_MAX];
} BayVerdict;

/* By BaySightKind. */
extern const BayWord bay_sight_kinds[];

BayVerdict bay_measure(const BayWorld *world, const BayState *state, int from, int to);
/* One end of a measurement on a hex map: a team, or with BAY_NONE a hex. */
typedef struct {
    int team, hex;
} BayEnd;

BayVerdict bay_measure_hexes(const BayWorld *world, const BayState *state, BayEnd from, BayEnd to);
/* "woods in C5", or "wall between C5 and D5". */
char *bay_obstacle_text(const BayScenario *scenario, const BayHexObstacle *obstacle);
/* Adds the game's findings. Where positions are uncertain, a finding or a sight is too close to call if
 * moving either team by that much, in one of eight directions, changes it. */
void bay_examine(const BayWorld *world, const BayState *state, BayVerdict *verdict);
bool bay_too_close(const BayScenario *scenario, double length, double limit);
/* "3.96″ · within 4″ by 0.04″", of any length: against the band that a player would ask about. */
char *bay_length_summary(const BayScenario *scenario, double length);
/* The nearest team in play on another side, leaving out those in `except` (which may be NULL). */
int bay_nearest_enemy(const BayScenario *scenario, const BayState *state, int team, const BaySet *except);

/* "3.96″", never rounded across a band. */
BayFigure bay_verdict_distance(const BayScenario *scenario, const BayVerdict *verdict);
/* "3.96″ · within 4″ by 0.04″" */
char *bay_verdict_summary(const BayScenario *scenario, const BayVerdict *verdict);
/* "Within 4″, charge" */
char *bay_verdict_band_label(const BayScenario *scenario, const BayVerdict *verdict, int band);
/* "Yes, by 0.04″" */
char *bay_verdict_band_text(const BayScenario *scenario, const BayVerdict *verdict, int band);
/* "Concealed by wall" */
char *bay_sight_text(const BayScenario *scenario, const BaySightReport *sight);
/* "Out of command · outside 4″ by 0.30″" */
char *bay_tie_text(const BayWorld *world, const BayTie *tie);
