/* A small VASL board and VASSAL module of the project's own. */
#pragma once

#include "tests/support/foreign.h"

/* The board runs from A1 to I4, with the pitches of a real one. */
#define MADE_WIDTH 450
#define MADE_HEIGHT 258

/* A rectangle of pixels, from a hex's centre. A list ends with one that has no hex. */
typedef struct {
    const char *hex;
    int left, top, right, bottom; /* the last two are just outside it */
    int code, level;
} Blot;

#define BLOTS(...) ((const Blot[]){__VA_ARGS__, {NULL}})

/* White, with a black square of 16 pixels in its top left corner. */
GBytes *made_picture(int width, int height, const char *format);
/* What the blocks of LOSData hold. `stairs` is a hex, or NULL. */
GByteArray *made_payload(const Blot *blots, const char *stairs);
char *made_metadata(const char *name, const char *rest);
GBytes *made_board(const char *name, const Blot *blots);

/* `grid` is the XML inside its one board, "Field", whose picture is images/field.png. */
char *made_build_file(const char *grid);
GBytes *made_module(const char *grid, int width, int height);
#define GRID_CLASS "VASSAL.build.module.map.boardPicker.board."
#define HEX_GRID(attributes, numbering)                                                                      \
    "<" GRID_CLASS "HexGrid " attributes "><" GRID_CLASS "mapgrid.HexGridNumbering " numbering               \
    "/></" GRID_CLASS "HexGrid>"

void add_board_cases(void);
void add_module_cases(void);
void add_damage_cases(void);
void add_sample_cases(void);

/* "clear", "+2" or "blocked", which must be the same both ways. Valid until the next call. */
const char *sight_between(const Table *table, const char *from, const char *to);
