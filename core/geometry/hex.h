/* Hex grids. All that decides a verdict is integer arithmetic; points are only for drawing and pointing. */
#pragma once

#include "core/geometry/polygon.h"

/* From flat to flat, in the model's lengths. It makes terrain look the same size on a map as on a table. */
#define BAY_HEX_WIDTH 3.0
#define BAY_HEX_SIDE_MAX 1000
#define BAY_NO_HEX (-1)
#define BAY_FLOOR_MAX 9

typedef struct {
    int columns, rows;
    bool pointed;     /* the hexes lie in rows, and not in columns */
    bool odd_shifted; /* the first, third, ... column is the lower one (or row the one further right) */
} BayHexGrid;

/* A hex is one int, which does not depend on the grid's size. Columns and rows count from 0. */
static inline int bay_hex(int column, int row)
{
    return column << 10 | row;
}

static inline int bay_hex_column(int hex)
{
    return hex >> 10 & 1023;
}

static inline int bay_hex_row(int hex)
{
    return hex & 1023;
}

/* A hex may name one of its upper floors too. That makes it another int, and changes no range or line. */
static inline int bay_hex_floor(int hex)
{
    return hex >> 20;
}

static inline int bay_hex_on_floor(int hex, int floor)
{
    return hex != BAY_NO_HEX ? (hex & 0xfffff) | floor << 20 : BAY_NO_HEX;
}

static inline int bay_hex_ground(int hex)
{
    return bay_hex_on_floor(hex, 0);
}

static inline bool bay_hex_on_grid(const BayHexGrid *grid, int hex)
{
    return hex >= 0 && bay_hex_column(hex) < grid->columns && bay_hex_row(hex) < grid->rows;
}

/* From 0 up to the number of hexes. */
static inline int bay_hex_index(const BayHexGrid *grid, int hex)
{
    return bay_hex_column(hex) * grid->rows + bay_hex_row(hex);
}

int bay_hex_range(const BayHexGrid *grid, int a, int b);
/* Sides are numbered 0 to 5 round a hex. BAY_NO_HEX is off the grid. */
int bay_hex_neighbour(const BayHexGrid *grid, int hex, int side);
/* The side of `a` that it shares with `b`, or -1. */
int bay_hex_side_to(const BayHexGrid *grid, int a, int b);

BayVec bay_hex_grid_size(const BayHexGrid *grid);
BayVec bay_hex_centre(const BayHexGrid *grid, int hex);
/* Side i runs from corner i to the next. */
void bay_hex_corners(const BayHexGrid *grid, int hex, BayVec corners[6]);
/* The unit vector out through a side. */
BayVec bay_hex_normal(const BayHexGrid *grid, int side);
/* The hex under a point, or BAY_NO_HEX. */
int bay_hex_at(const BayHexGrid *grid, BayVec point);
int bay_hex_nearest(const BayHexGrid *grid, BayVec point);

/* Goes through the hexes that may meet some ground. */
typedef struct {
    int hex;
    int first_row, last_row, last_column;
} BayHexWalk;

BayHexWalk bay_hex_walk(const BayHexGrid *grid, BayBounds ground);
bool bay_hex_walk_on(BayHexWalk *walk);
/* Ground that holds every hex within a range of one. */
BayBounds bay_hex_surroundings(const BayHexGrid *grid, int hex, int range);

/* NOLINTBEGIN(bugprone-macro-parentheses): `each` is being declared. */
#define BAY_HEX_FOREACH(each, grid, ground)                                                                  \
    for (BayHexWalk each = bay_hex_walk((grid), (ground)); bay_hex_walk_on(&each);)
/* NOLINTEND(bugprone-macro-parentheses) */

typedef enum {
    BAY_THROUGH_SIDE,
    BAY_THROUGH_CORNER, /* at one end of the side between the two; it touches `beside[0]` there */
    BAY_ALONG_SIDE,     /* the one between the two hexes `beside` */
} BayHexPassage;

/* The line between two centres, as it passes from one hex that it crosses to the next. */
typedef struct {
    BayHexPassage passage;
    int from, to;
    int beside[2]; /* BAY_NO_HEX where that is off the grid */

    const BayHexGrid *grid;
    int start, end;
} BayHexLine;

BayHexLine bay_hex_line(const BayHexGrid *grid, int start, int end);
bool bay_hex_line_on(BayHexLine *line);

/* NOLINTBEGIN(bugprone-macro-parentheses): `line` is being declared. */
#define BAY_HEX_LINE_FOREACH(line, grid, start, end)                                                         \
    for (BayHexLine line = bay_hex_line((grid), (start), (end)); bay_hex_line_on(&line);)
/* NOLINTEND(bugprone-macro-parentheses) */

/* Whether an area shows on both sides of that line somewhere outside the two end hexes. If so, `where` is
 * just inside the first such stretch from `start`. */
bool bay_hex_line_cuts(const BayHexGrid *grid, int start, int end, BayOutline area, BayVec *where);
/* The same, of one area on the one side and another on the other. */
bool bay_hex_line_flanked(const BayHexGrid *grid, int start, int end, const BayOutline flanks[2],
                          BayVec *where);
/* Whether an edge of the area lies on that line, or on its continuation. */
bool bay_hex_line_skirts(const BayHexGrid *grid, int start, int end, BayOutline area);
