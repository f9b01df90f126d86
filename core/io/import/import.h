/* Other programs' files: VASL boards, VASSAL modules, and army lists from BattleScribe and New Recruit.
 * docs/importing.md describes what is read. Pictures are handed on as they are; ui/render/import-maps.h
 * decodes them. An error's message begins with the file's name, unless it is G_IO_ERROR_CANCELLED. */
#pragma once

#include "core/io/file.h"
#include "core/model/progress.h"

typedef enum {
    BAY_IMPORT_BOARD,
    BAY_IMPORT_MODULE,
    BAY_IMPORT_ROSTER,
    BAY_IMPORT_CATALOGUE,
} BayImportKind;

/* By BayImportKind. */
extern const BayWord bay_import_kinds[];

typedef struct BayArchive BayArchive;
typedef struct BayModuleGrid BayModuleGrid;
typedef struct BayBoardData BayBoardData;

/* A map that a file offers. */
typedef struct {
    char *name;
    char *member;        /* its picture in the archive */
    BayModuleGrid *grid; /* in a module */
} BayOffer;

/* One file, read. */
typedef struct {
    BayImportKind kind;
    char *file, *title;
    const BayGame *game; /* NULL for a module that does not name one */
    BayImportNotes *notes;

    GPtrArray *offers; /* BayOffer: a board has one, and a module one or more */
    BayArchive *archive;
    BayBoardData *board;
    BayScenario *army; /* of a list: its profiles, and a roster's groups, not yet placed */
} BayImport;

void bay_import_free(BayImport *import);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BayImport, bay_import_free)

/* By its name or its first bytes. Such a file is not a scenario, though it may turn out to be of no use. */
bool bay_import_is_foreign(GFile *file);
/* A catalogue's game system and libraries are looked for in `folder`, which may be NULL. */
BayImport *bay_import_parse(GBytes *bytes, const char *name, GFile *folder, BayProgress *progress,
                            GError **error);
BayImport *bay_import_load(GFile *file, const char *name, BayProgress *progress, GError **error);
/* Whether they can make one scenario: boards, or lists for one game. */
bool bay_imports_go_together(const GPtrArray *imports, GError **error);

/* "Epic Armageddon, 12 profiles, 40 teams" */
char *bay_import_summary(const BayScenario *scenario);
GBytes *bay_import_picture(const BayImport *import, int offer, GError **error);

/* boards.c. They lie in rows from the top left. */
typedef struct {
    int across;
    uint32_t flipped; /* a bit for each */
} BayBoardLayout;

/* The picture is left for the caller to fill in. */
BayScenario *bay_import_boards(const GPtrArray *imports, BayBoardLayout layout, BayImportNotes *notes,
                               BayProgress *progress, GError **error);

/* vassal.c. For a picture of that size, it gets the ground that it covers but not its data. */
BayScenario *bay_import_module_map(const BayImport *import, int offer, const BayGame *game, BayVec pixels,
                                   BayImportNotes *notes, GError **error);

/* army.c. Lists on a new table: the first roster on one side, the second on the other, and so on in turn. */
BayScenario *bay_import_lists(const GPtrArray *imports, GError **error);
/* The same on a table that there is, from `side` on. */
BayScenario *bay_import_lists_onto(const BayScenario *table, int side, const GPtrArray *imports,
                                   GError **error);
