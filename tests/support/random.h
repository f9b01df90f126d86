#pragma once

#include <glib.h>

/* A scenario made from a game's description and catalogue alone: a few mixed groups face each other at close
 * quarters in random terrain, with random options, bases and statuses. No two bases overlap. */
char *random_scenario(const char *game, guint32 seed);
