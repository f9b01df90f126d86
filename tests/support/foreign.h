/* Making other programs' files, importing them, and asking what came of it. */
#pragma once

#include "core/io/import/import.h"
#include "tests/support/table.h"

typedef struct {
    const char *name;
    GBytes *bytes;
} Member;

GBytes *bytes_of(const char *text);
/* The list ends with a member that has no name. One without bytes is left out. Unrefs their bytes. */
GBytes *zip_of(const Member *members, bool deflated);
#define ZIP(...) zip_of((const Member[]){__VA_ARGS__, {NULL}}, true)

/* A VASL board's LOSData, around the data that its blocks hold. */
GBytes *los_data_of(const guint8 *payload, size_t size);

/* It must import. It is named "f". */
BayImport *imported(GBytes *bytes);
/* Fails the test unless it is refused with a message that matches a pattern. */
void assert_not_imported(GBytes *bytes, const char *pattern);
GPtrArray *import_list(void);

/* A file under ../shared/samples. NULL, having skipped the test, if it is not there. */
GFile *sample(const char *path);
/* Whether a note, written "guessed: WHY [SUBJECT; SUBJECT]" or "skipped: ...", matches a pattern. */
bool has_note(const BayImportNotes *notes, const char *pattern);
/* Saves it and opens it again. Unrefs it. */
Table reopened(BayScenario *scenario);
