/* The strokes that terrain is painted with. All scatter is hashed from its place on the table, so it is the
 * same on every redraw and at every zoom. */
#pragma once

#include "ui/render/painter.h"

typedef struct {
    cairo_t *cr;
    const BayView *view;
    const BayTerrain *piece;
} BayBrush;

/* One cell of scatter: its jittered place in pixels, and two numbers from 0 to 1. */
typedef struct {
    BayVec at;
    double size, tone;
} BaySpeck;

typedef void (*BaySpeckPainter)(const BayBrush *brush, BaySpeck speck);

/* From 0 to 1. */
double bay_noise(int x, int y, uint32_t salt);
void bay_scatter(const BayBrush *brush, BayBounds area, double cell, double margin, BaySpeckPainter paint);
/* Calls back at even spacing along a line; a speck's tone is replaced by the line's direction in radians. */
void bay_along_line(const BayBrush *brush, double spacing, BaySpeckPainter paint);
/* A piece's whole footprint in one colour, with an edge, whether it is an area or a line. */
void bay_paint_footprint(const BayBrush *brush, BayColour fill, BayColour edge, double edge_inches);
void bay_paint_drop_shadow(const BayBrush *brush, double inches);
/* Clips to the piece, and turns the axes so that x runs along its longest edge, in inches from its middle.
 * Returns how far the piece reaches along each. The caller restores. */
BayBounds bay_enter_piece(const BayBrush *brush);
void bay_paint_rows(const BayBrush *brush, BayBounds reach, double spacing, BayColour colour, double width);

/* scenery.c: the looks that only hex maps have. */
void bay_paint_scenery(const BayBrush *brush, BayLook look);
