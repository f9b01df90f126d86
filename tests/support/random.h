#pragma once

#include "core/model/game.h"

/* A scenario made from a game's description and catalogue alone: a few mixed groups face each other at close
 * quarters in random terrain, with random options, bases and statuses. No two bases overlap. */
char *random_scenario(const char *game, guint32 seed);
/* The same, of each game in turn. */
char *random_scenario_of_any_game(guint32 seed);

/* Frees them. */
int count_names(GStrv names);
char *random_hex_scenario(const BayGame *game, guint32 seed);
