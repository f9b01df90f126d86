/* Scenario files. docs/file-format.md describes them. */
#pragma once

#include "core/engine/history.h"
#include "core/engine/ruleset.h"

#include <gio/gio.h>

#define BAY_FORMAT_VERSION 1
#define BAY_FILE_MEGABYTES_MAX 64
#define BAY_FILE_BYTES_MAX ((gsize)BAY_FILE_MEGABYTES_MAX << 20)
#define BAY_MEGAPIXELS_MAX 100
#define BAY_ELEMENTS_MAX 1000000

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
/* Reads no further than just past the limit of size. */
GBytes *bay_file_read(GFile *source, GError **error);
bool bay_file_load(GFile *source, const char *name, BayFile *file, GError **error);

/* The game's bundled profiles. */
BayScenario *bay_file_catalogue(const BayGame *game);

/* `history` may be NULL. */
char *bay_file_to_xml(const BayWorld *world, const BayHistory *history);
/* These replace the file atomically: whatever goes wrong, it is the old one or the new one. */
bool bay_file_replace(GFile *target, const void *data, size_t size, GError **error);
bool bay_file_save(GFile *target, const BayWorld *world, const BayHistory *history, GError **error);

/* The media type of a JPEG or PNG, and its size in pixels, from its header alone. NULL if it is neither. */
const char *bay_picture_sniff(const guint8 *data, size_t size, guint32 *width, guint32 *height);
/* Why such data cannot be a picture, or NULL. */
char *bay_picture_problem(const guint8 *data, size_t size);
