/* A hex map's grid, and the labels of its hexes. */
#pragma once

#include "core/model/game.h"

#define BAY_HEXES_MAX 250000
#define BAY_FIRST_NUMBER_MAX 999
#define BAY_FIRST_LETTER_MAX 99
#define BAY_PREFIX_MAX 4
#define BAY_BOARDS_MAX 16

typedef enum {
    BAY_LABELS_LETTERS, /* A1: columns A to Z, AA, BB, ... */
    BAY_LABELS_DIGITS,  /* 0101 */
    BAY_LABELS_DOTTED,  /* 01.01; and the rarer ones of bay_label_forms[] follow */
} BayLabels;

/* The two parts of a label: the least number of digits in each, or 0 for letters. */
typedef struct {
    int digits[2];
    char separator; /* or 0 */
} BayLabelForm;

/* One of several boards that are butted together. It names its own hexes, as 2J4. */
typedef struct {
    char name[BAY_PREFIX_MAX + 1]; /* digits and small letters */
    int column, row;               /* of its top left hex on the map, from 0; the column is an even one */
    int columns, rows;
    int first_column; /* A is 1 */
    bool flipped;     /* turned half a circle */
} BayHexBoard;

typedef struct {
    BayHexGrid grid;
    BayLabels labels;
    int first_column, first_row;    /* the lowest numbers; A is 1 */
    bool columns_left, rows_upward; /* the way that the numbers rise */
    bool has_floors;                /* as its game has: L4@1 is the floor above L4 */
    char prefix[BAY_PREFIX_MAX + 1];
    bool row_first; /* a label begins with the row */
    char separator; /* between a label's parts, in place of its form's; or 0 */
    int n_boards;   /* the numbering above then holds only where there is none */
    BayHexBoard boards[BAY_BOARDS_MAX];
} BayHexMap;

/* As files spell them: by BayLabels, and the rest by the flag. */
extern const BayWord bay_label_styles[], bay_hex_tops[], bay_hex_shifts[], bay_column_ways[], bay_row_ways[],
    bay_hex_halvings[], bay_label_orders[];
extern const BayLabelForm bay_label_forms[];
/* What `separator` may be. */
#define BAY_LABEL_SEPARATORS ".-/_"

BayHexMap bay_hex_map(int columns, int rows);
/* The least number of digits in a label's column, or its row; 0 for letters. */
int bay_label_digits(const BayHexMap *map, bool of_row);
/* A board as a map of its own. */
BayHexMap bay_board_map(const BayHexBoard *board);
BayFigure bay_hex_label(const BayHexMap *map, int hex);
/* In any letter case, with or without "hex:" and the map's prefix. BAY_NO_HEX unless it is on the map. */
int bay_hex_parse(const BayHexMap *map, const char *typed);
/* "use a hex from A1 to J13", to end an error message. */
char *bay_hex_suggest(const BayHexMap *map);
/* With spaces between. */
char *bay_hex_labels(const BayHexMap *map, const int *hexes, int count);
/* Where a team in a hex stands: at its centre, and a little further up the map for each floor. */
BayPose bay_hex_pose(const BayHexMap *map, int hex, double facing);
/* The facing of the corner that is nearest to a facing; of two, the clockwise one. */
double bay_hex_spine(const BayHexMap *map, double facing);
/* The reverse of bay_hex_pose(). */
int bay_hex_of_pose(const BayHexMap *map, BayVec at);
