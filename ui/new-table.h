/* What the dialogs that make a new table share. */
#pragma once

#include "ui/window.h"

/* Rows for the game, the units and two lengths, and a label for what is wrong. */
typedef struct {
    GtkWidget *game, *units, *lengths[2], *problem;
    const char *names[2];
    bool tables_only; /* no hex game is offered */
} BayTableRows;

/* `names` label the two lengths. Enter in either activates the dialog's default button. */
GtkWidget *bay_table_rows_new(BayTableRows *rows, const BayGame *game, const char *const names[2],
                              bool tables_only);
const BayGame *bay_table_rows_game(const BayTableRows *rows);
BayUnits bay_table_rows_units(const BayTableRows *rows);
/* False, with the reason shown, unless both are lengths that a table can have, or the columns and rows of a
 * map. */
bool bay_table_rows_size(const BayTableRows *rows, BayVec *size);
/* Takes over the scenario, and shows it at a page. */
BaySession *bay_window_begin(BayWindow *window, BayScenario *scenario, BayPage page);

/* picture-dialog.c: lays a picture under the open hex map, or under a new one. Takes it over. */
void bay_window_fit_picture(BayWindow *window, cairo_surface_t *picture);
