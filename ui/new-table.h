/* What the dialogs that make a new table share. */
#pragma once

#include "ui/window.h"

/* Rows for the game, the units and two lengths, and a label for what is wrong. */
typedef struct {
    GtkWidget *game, *units, *lengths[2], *problem;
} BayTableRows;

/* `names` label the two lengths. Enter in either activates the dialog's default button. */
GtkWidget *bay_table_rows_new(BayTableRows *rows, const BayGame *game, const char *const names[2]);
const BayGame *bay_table_rows_game(const BayTableRows *rows);
BayUnits bay_table_rows_units(const BayTableRows *rows);
/* False, with the reason shown, unless both are lengths that a table can have. */
bool bay_table_rows_size(const BayTableRows *rows, BayVec *size);
/* Takes over the scenario, and shows it at a page. */
BaySession *bay_window_begin(BayWindow *window, BayScenario *scenario, BayPage page);
