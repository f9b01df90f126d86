/* What the importers share. Private to core/io/import. */
#pragma once

#include "core/io/import/import.h"
#include "core/io/xml.h"

/* Sets "FILE: what is wrong", and returns false. */
bool bay_import_fail(GError **error, const char *file, const char *format, ...) G_GNUC_PRINTF(3, 4);
/* Counts a step as done. False, with the error set, if the work is cancelled. */
bool bay_import_goes_on(BayProgress *progress, GError **error);
void bay_import_offer(BayImport *import, const char *name, const char *member, BayModuleGrid *grid);
/* The games in the registry's order; NULL past the last. */
const BayRuleset *bay_import_game(int index);

/* foreign-xml.c. Names are exact, and a namespace is passed over. */
xmlDoc *bay_foreign_parse(GBytes *bytes, const char *name, GError **error);
bool bay_foreign_is(const xmlNode *node, const char *name);
/* The first element from here on among its siblings, or NULL. */
const xmlNode *bay_foreign_element(const xmlNode *node);
/* The element after this one in the document's order, within `root`; or NULL. */
const xmlNode *bay_foreign_next(const xmlNode *node, const xmlNode *root);
const xmlNode *bay_foreign_child(const xmlNode *node, const char *name);
/* An attribute, which lives as long as the document; "" if it is absent. */
const char *bay_foreign_text(const xmlNode *node, const char *name);
double bay_foreign_number(const xmlNode *node, const char *name, double fallback);
bool bay_foreign_flag(const xmlNode *node, const char *name, bool fallback);
/* On one line, with single spaces, and no longer than a name should be. */
char *bay_foreign_name(const char *text);

/* NOLINTBEGIN(bugprone-macro-parentheses): `child` is being declared. */
/* `node` may be NULL. */
#define BAY_FOREIGN_CHILDREN(child, node)                                                                    \
    for (const xmlNode *child = bay_foreign_first(node); child != NULL;                                      \
         child = bay_foreign_element(child->next))
#define BAY_FOREIGN_WITHIN(child, node)                                                                      \
    for (const xmlNode *child = bay_foreign_first(node); child != NULL;                                      \
         child = bay_foreign_next(child, (node)))
/* NOLINTEND(bugprone-macro-parentheses) */

static inline const xmlNode *bay_foreign_first(const xmlNode *node)
{
    return node != NULL ? bay_foreign_element(node->children) : NULL;
}

/* archive.c: a zip in memory. Nothing is ever unpacked to a path. */
bool bay_is_zip(GBytes *bytes);
BayArchive *bay_archive_open(GBytes *bytes, const char *name, GError **error);
void bay_archive_free(BayArchive *archive);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BayArchive, bay_archive_free)
/* A member's name as the archive spells it, looked for in any letter case; or NULL. */
const char *bay_archive_find(const BayArchive *archive, const char *member);
/* The first whose name matches a pattern, or NULL. */
const char *bay_archive_match(const BayArchive *archive, const char *pattern);
GBytes *bay_archive_read(const BayArchive *archive, const char *member, GError **error);
xmlDoc *bay_archive_document(const BayArchive *archive, const char *member, GError **error);

/* vasl.c */
#define BAY_BOARD_METADATA "BoardMetadata.xml"

struct BayBoardData {
    BayHexBoard hexes; /* at the top left, and not flipped */
    BayArtwork
        *artwork; /* an ink is the first code of its run, and a level is BAY_SEA_LEVEL more than it is */
    bool *stairs; /* by bay_hex_index() */
};

#define BAY_SEA_LEVEL 128

bool bay_read_board(BayImport *import, BayProgress *progress, GError **error);
void bay_board_data_free(BayBoardData *board);
/* NULL if the game does not know it. */
const BayBoardCode *bay_board_code(const BayImporter *importer, int code);

/* survey.c: gives a map the pieces of terrain that its artwork shows. `stairs` is by bay_hex_index(). */
bool bay_survey_artwork(BayScenario *scenario, const BayImporter *importer, const bool *stairs,
                        BayProgress *progress, GError **error);

/* vassal.c */
bool bay_read_module(BayImport *import, const char *member, GError **error);

/* battlescribe.c. A selection of a roster, or an entry of a catalogue. */
typedef struct {
    char *name;
    int number;
    bool is_model;
    GPtrArray *sheets;   /* BayDatasheet, which the list owns */
    GString *rules;      /* their names, a line each */
    GPtrArray *children; /* BaySelection */
    char *own_name;      /* that the player gave it, or "" */
} BaySelection;

typedef struct {
    GPtrArray *sheets; /* BayDatasheet: all of them */
    GPtrArray *forces; /* BaySelection; a catalogue's entries all lie directly in one */
} BayList;

/* The suffixes of a list's files. */
#define BAY_LIST_SUFFIXES "\\.(ros|cat|gst)z?$"

/* Of a list that may be zipped. */
xmlDoc *bay_list_document(GBytes *bytes, const char *name, GError **error);
bool bay_read_list(BayImport *import, GBytes *bytes, GFile *folder, BayProgress *progress, GError **error);

/* army.c */
bool bay_raise_army(BayImport *import, const BayList *list, BayProgress *progress, GError **error);
