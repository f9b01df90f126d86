/* The pictures of imported maps: decoding them, and making a whole scenario with one under it. */
#pragma once

#include "core/io/import/import.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

typedef struct {
    BayBoardLayout layout; /* of VASL boards */
    int offer;             /* of a module */
    const BayGame *game;   /* for it */
} BayMapWishes;

/* Of boards that go together, or of one module. A large picture is scaled down, so that the scenario can be
 * saved. */
BayScenario *bay_import_map(const GPtrArray *imports, const BayMapWishes *wishes, BayImportNotes *notes,
                            BayProgress *progress, GError **error);
/* No more than so many pixels either way. */
GdkPixbuf *bay_import_thumbnail(const BayImport *import, int offer, int pixels, BayProgress *progress,
                                GError **error);
