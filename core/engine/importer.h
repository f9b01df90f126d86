/* How a game reads other programs' files, and what it can use to do so. core/io/import reads the files
 * themselves. */
#pragma once

#include "core/model/scenario.h"

/* What an import guessed or left out, for one reason. */
typedef struct {
    bool skipped;
    char *why;           /* a sentence */
    GPtrArray *subjects; /* the names of what it concerns; there may be none */
} BayImportNote;

typedef struct {
    GPtrArray *list; /* BayImportNote, in the order first given */
    GHashTable *by_reason, *said;
} BayImportNotes;

BayImportNotes *bay_import_notes_new(void);
void bay_import_notes_free(BayImportNotes *notes);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BayImportNotes, bay_import_notes_free)
/* `subject` may be NULL. */
void bay_guessed(BayImportNotes *notes, const char *subject, const char *format, ...) G_GNUC_PRINTF(3, 4);
void bay_skipped(BayImportNotes *notes, const char *subject, const char *format, ...) G_GNUC_PRINTF(3, 4);
void bay_import_notes_add(BayImportNotes *notes, const BayImportNotes *more);
/* With semicolons between, and no more than `most` of them by name. */
char *bay_import_note_subjects(const BayImportNote *note, guint most);

typedef enum {
    BAY_CODE_AREA,       /* it is in the hexes whose centres it holds, or of which it has a large share */
    BAY_CODE_SCATTERED,  /* a small share is enough */
    BAY_CODE_STRIPED,    /* an area that is printed with gaps */
    BAY_CODE_BUILDING,   /* scattered, and each connected one is a piece of its own */
    BAY_CODE_WAY,        /* it is in the hexes that it runs into */
    BAY_CODE_DEPRESSION, /* a way that lies below the hex's level, where the game keeps it */
    BAY_CODE_WATER,      /* an area that lies so */
    BAY_CODE_HEXSIDE,
} BayCodeForm;

/* What a run of a VASL board's terrain codes is in a game. */
typedef struct {
    int first, last;
    int type; /* or BAY_NONE for open ground */
    BayCodeForm form;
    const char *values; /* "floors=2 tem=1", or NULL */
    const char *name;   /* untranslated, if the type only approximates it; else NULL */
} BayBoardCode;

/* A profile in an army list. */
typedef struct {
    const char *name, *type;
    GHashTable *fields; /* by name, in small letters and digits with British spellings: "sidearmour" */
} BayDatasheet;

/* Without outer spaces; NULL if it has no such field. */
const char *bay_datasheet_find(const BayDatasheet *sheet, const char *key);
/* The first of some keys with spaces between that is filled in; else "". A dash or "n/a" counts as empty. */
const char *bay_datasheet_text(const BayDatasheet *sheet, const char *keys);
/* A regular expression, in any letter case. */
bool bay_says(const char *text, const char *pattern);
/* What its first group matches, or NULL. */
char *bay_said(const char *text, const char *pattern);

typedef struct {
    const char *pattern;
    int word;
} BayPhrase;

/* The word of the first that the text says, or else of the last, which has no pattern. */
int bay_phrase_meaning(const char *text, const BayPhrase *phrases);

/* A profile that is being made of a datasheet. */
typedef struct {
    BayScenario *army;
    BayImportNotes *notes;
    BayTraits is; /* its name is set */
    BayWeapon weapons[BAY_WEAPONS_MAX];
} BayRecruit;

/* Of a weapon's field, or with NULL of the profile's own. An empty text leaves it as usual. So does one that
 * cannot be read, with a note, and then it is false. */
bool bay_recruit_stat(BayRecruit *recruit, BayWeapon *weapon, int field, const char *typed);
BayWeapon bay_recruit_weapon(BayRecruit *recruit, const char *name);
void bay_recruit_arm(BayRecruit *recruit, const BayWeapon *weapon);
/* `read` is a pattern for the keys that the game knows. */
void bay_recruit_note_unread(const BayRecruit *recruit, const BayDatasheet *sheet, const char *read);
void bay_traits_set_base(BayTraits *is, const char *base);

typedef enum {
    BAY_SHEET_TEAM,
    BAY_SHEET_CHARACTER, /* its traits and weapons are added to a team of its group */
    BAY_SHEET_EQUIPMENT, /* the same, to the teams that it is listed with */
    BAY_SHEET_SKIPPED,   /* and a note says why */
} BaySheetKind;

/* A group of a roster, whose teams have their profiles. */
typedef struct {
    BayScenario *army;
    BayImportNotes *notes;
    BayGroup *group;
    BayTeam *teams;
    const char *const
        *paths; /* by team: the names of the selections that it lies within, a line each, its own last */
    int n_teams;
    const char *own_rules,
        *force_rules; /* the names of rules, and of selections without teams, a line each */
} BayMuster;

/* What an army list says of its game. */
typedef struct {
    const char *id;
    const char *name;        /* or NULL */
    const GPtrArray *sheets; /* BayDatasheet */
} BayListSystem;

typedef struct {
    const char *titles; /* a pattern for the names of its modules and game systems */

    /* VASL boards; NULL if it takes none. The last code has a `last` of BAY_NONE. */
    const BayBoardCode *codes;
    int hill, stairs; /* types of terrain */

    /* Army lists; NULL if it takes none. */
    BaySheetKind (*read)(BayRecruit *recruit, const BayDatasheet *sheet);
    void (*muster)(BayMuster *muster);
    const char *system_id;
    const char *keys; /* with spaces between: a datasheet of its own has them all */
    /* The untranslated name of an edition that it must not read, if the list is of one. May be NULL. */
    const char *(*other_edition)(const BayListSystem *system);
    const char *list_caveat; /* untranslated: what is guessed of every list */
} BayImporter;
