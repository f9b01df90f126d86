/* Scenario files. docs/file-format.md describes them. */
#pragma once

#include "core/engine/history.h"
#include "core/engine/ruleset.h"

#include <gio/gio.h>

#define BAY_FORMAT_VERSION 1
#define BAY_FILE_MEGABYTES_MAX 64
#define BAY_TERRAIN_POINTS_MAX 100000

#define BAY_FILE_ERROR (bay_file_error_quark())
GQuark bay_file_error_quark(void);

typedef struct {
    BayScenario *scenario;
    BayHistory *history; /* or NULL */
} BayFile;

void bay_file_clear(BayFile *file);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(BayFile, bay_file_clear)

/* An error's message has a line "NAME:LINE: what is wrong" for each of the file's problems. */
bool bay_file_parse(GBytes *bytes, const char *name, BayFile *file, GError **error);
bool bay_file_load(GFile *source, const char *name, BayFile *file, GError **error);

/* The game's bundled profiles. */
BayScenario *bay_file_catalogue(const BayGame *game);

/* `history` may be NULL. */
char *bay_file_to_xml(const BayWorld *world, const BayHistory *history);
/* Replaces the file atomically. */
bool bay_file_save(GFile *target, const BayWorld *world, const BayHistory *history, GError **error);
