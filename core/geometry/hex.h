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
    /* The edges run through the middles of hexes, as a geomorphic board's do, and each lower column has one
     * more hex, in row -1. Only with flat tops, and two columns or more. */
    bool halved;
} BayHexGrid;

/* A hex is one int, which does not depend on the grid's size. Columns and rows count from 0. */
static inline int bay_hex(int column, int row)
{
    return column << 10 | (row & 1023);
}

static inline int bay_hex_column(int hex)
{
    return hex >> 10 & 1023;
}

static inline int bay_hex_row(int hex)
{
    return ((hex + 1) & 1023) - 1;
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

/* -1 in a column that begins and ends with half a hex, and otherwise 0. */
static inline int bay_hex_top_row(const BayHexGrid *grid, int column)
{
    return grid->halved && (column & 1) != (int)grid->odd_shifted ? -1 : 0;
}

static inline bool bay_hex_on_grid(const BayHexGrid *grid, int hex)
{
    return hex >= 0 && bay_hex_column(hex) < grid->columns && bay_hex_row(hex) < grid->rows &&
           bay_hex_row(hex) >= bay_hex_top_row(grid, bay_hex_column(hex));
}

/* The length of an array with a place for every hex. */
static inline int bay_hex_places(const BayHexGrid *grid)
{
    return grid->columns * (grid->rows + (int)grid->halved);
}

static inline int bay_hex_index(const BayHexGrid *grid, int hex)
{
    return bay_hex_column(hex) * (grid->rows + (int)grid->halved) + bay_hex_row(hex) + (int)grid->halved;
}

int bay_hex_range(const BayHexGrid *grid, int a, int b);
/* One step apart: in neighbouring hexes, or one floor above the other. */
bool bay_hex_adjoins(const BayHexGrid *grid, int a, int b);
/* Sides are numbered 0 to 5 round a hex. BAY_NO_HEX is off the grid. */
int bay_hex_neighbour(const BayHexGrid *grid, int hex, int side);
/* The side of `a` that it shares with `b`, or -1. */
int bay_hex_side_to(const BayHexGrid *grid, int a, int b);

BayVec bay_hex_grid_size(const BayHexGrid *grid);

static inline BayBounds bay_hex_grid_bounds(const BayHexGrid *grid)
{
    return (BayBounds){{0, 0}, bay_hex_grid_size(grid)};
}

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
    const BayHexGrid *grid;
    int column, row;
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

/* How far from the start's centre the line leaves `from`, and how far it enters `to`. The two differ only
 * along a side. */
void bay_hex_line_span(const BayHexLine *line, double span[2]);
/* How far along a ray, past `after`, an edge of the area next meets it; or `limit`. */
double bay_next_meeting(BayOutline area, BayVec origin, BayVec along, double after, double limit);

/* Whether an area shows on both sides of that line somewhere outside the two end hexes. If so, `where` is
 * just inside the first such stretch from `start`. */
bool bay_hex_line_cuts(const BayHexGrid *grid, int start, int end, BayOutline area, BayVec *where);
/* The same, of one area on the one side and another on the other. */
bool bay_hex_line_flanked(const BayHexGrid *grid, int start, int end, const BayOutline flanks[2],
                          BayVec *where);
/* Whether an edge of the area lies on that line, or on its continuation. */
bool bay_hex_line_skirts(const BayHexGrid *grid, int start, int end, BayOutline area);
