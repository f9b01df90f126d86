/* Lengths as people type and read them. The model itself holds physical inches. */
#pragma once

#include "core/geometry/hex.h"

typedef enum {
    BAY_INCHES,
    BAY_CENTIMETRES,
    BAY_HEXES, /* hex widths, each BAY_HEX_WIDTH of the model's inches */
} BayUnits;

/* Room for any number that this file formats. */
typedef struct {
    char text[64];
} BayFigure;

/* "in", "cm" or "hex", as files spell them. */
const char *bay_units_name(BayUnits units);
double bay_to_units(double inches, BayUnits units);
double bay_from_units(double value, BayUnits units);

/* Rounds to the figures that a file keeps, so that what is dragged or played and what is loaded are equal. */
double bay_length_settle(double inches, BayUnits units);
BayPose bay_pose_settle(BayPose pose, BayUnits units);

/* A finite number, with a point or a comma. */
bool bay_parse_number(const char *text, double *number);
/* A length in physical inches. A bare number is in the table's units. */
bool bay_parse_length(const char *text, BayUnits units, double *inches);
/* A rule distance: one in the other system converts at the game's own `cm_per_inch`, not at 2.54. */
bool bay_parse_range(const char *text, BayUnits units, double cm_per_inch, double *inches);
/* WxD, one length for a round base, or "oval WxD"; or small, medium or large. */
bool bay_parse_base(const char *text, BayUnits units, BayBase *base);
/* Appends "x,y x,y ..." to an array of BayVec. */
bool bay_parse_points(const char *text, BayUnits units, GArray *points);

/* For files: up to six decimals, the same in every locale. */
BayFigure bay_format_number(double number);
/* For people: a round figure such as 4″ or 10 cm. */
BayFigure bay_format_limit(double inches, BayUnits units);
/* For people: two decimals. */
BayFigure bay_format_length(double inches, BayUnits units);
/* The same, with as many more decimals as keep it on its own side of the limit. */
BayFigure bay_format_against(double inches, double limit, BayUnits units);
/* By how much a length is inside or outside a limit. Outside never reads as zero. */
BayFigure bay_format_margin(double inches, double limit, BayUnits units);
