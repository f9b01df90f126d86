#pragma once

#include "core/model/game.h"

#include <adwaita.h>

/* The ways to begin, the bundled scenarios as pictures, and recent files. */
/* It shows one game at a time, and writes the one that the user picks to `picked`. */
GtkWidget *bay_start_page_new(const BayGame *game, const BayGame **picked);
