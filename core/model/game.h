/* How a game describes its pieces. The reader, the writer, the renderer and the window work from this
 * description and know no game. Every list ends with an entry whose name is NULL; every label is
 * untranslated, to be passed through gettext. */
#pragma once

#include "core/model/units.h"

#include <stdint.h>

#define BAY_FIELDS_MAX 16
#define BAY_LINKS_MAX 4
#define BAY_NONE (-1)

typedef enum {
    BAY_SYMBOL_NONE,
    BAY_SYMBOL_INFANTRY,
    BAY_SYMBOL_CAVALRY,
    BAY_SYMBOL_MACHINE_GUN,
    BAY_SYMBOL_GUN,
    BAY_SYMBOL_ARMOUR,
    BAY_SYMBOL_TRANSPORT,
    BAY_SYMBOL_FORT,
    BAY_SYMBOL_TRACKS, /* a vehicle's running gear */
    BAY_SYMBOL_HALF_TRACKS,
    BAY_SYMBOL_WHEELS,
    BAY_SYMBOL_PINNED,
    BAY_SYMBOL_BAILED,
    BAY_SYMBOL_BOGGED,
    BAY_SYMBOL_DUG_IN,
    BAY_SYMBOL_WALKER,
    BAY_SYMBOL_BROKEN,
    BAY_SYMBOL_WATCHING,
    BAY_SYMBOL_STAR,
    BAY_SYMBOL_BLAST,
    BAY_SYMBOL_DAMAGE,
    BAY_SYMBOL_SHIELD,
} BaySymbol;

/* A keyword of the file format. In a set of words, word i is bit i. */
typedef struct {
    const char *name;
    const char *label;
    BaySymbol symbol; /* of a kind, or a status's badge; a trait's replaces the kind's, or adds to it */
    bool of_group;    /* a status that a whole group has, or none of it */
    bool role;        /* a trait that a team adds to its profile's instead of replacing them */
    bool carries;     /* a kind that other teams can be aboard */
    bool rides;       /* a kind that can be aboard one */
    uint32_t kinds;   /* the kinds of team for which the window offers a status or trait; 0 for all */
    uint32_t implies; /* the statuses that a status brings with it */
} BayWord;

/* An attribute by which a team, or a group for each of its teams, names other groups. */
typedef struct {
    const char *name;
    const char *label;
    bool enemies;    /* any number of enemy groups, instead of one friendly one */
    uint32_t traits; /* that a team must have to use it */
} BayLink;

/* Every game's statuses begin with destroyed, captured and fled, and its team traits with leader. */
enum {
    BAY_DESTROYED,
    BAY_CAPTURED,
    BAY_FLED,
    BAY_FIRST_GAME_STATUS,
};
enum {
    BAY_LEADER,
    BAY_FIRST_GAME_TRAIT,
};

static inline uint32_t bay_bit(int word)
{
    return UINT32_C(1) << word;
}

static inline bool bay_has(uint32_t set, int word)
{
    return (set & bay_bit(word)) != 0;
}

static inline bool bay_status_in_play(uint32_t status)
{
    return (status & (bay_bit(BAY_FIRST_GAME_STATUS) - 1)) == 0;
}

typedef enum {
    BAY_FIELD_WHOLE, /* min to max */
    BAY_FIELD_SCORE, /* 4 or 4+, min to max; and "none", which is 0, where that is the fallback */
    BAY_FIELD_RANGE, /* a rule distance; the fallback is in the rulebook's inches */
    BAY_FIELD_WORD,  /* the number is the index in `words` */
    BAY_FIELD_LIST,  /* whole numbers such as 6/4/1, min to max of them; see bay_value_part() */
} BayFieldType;

/* A stat, a terrain property or an option. */
typedef struct {
    const char *name;
    const char *label;
    BayFieldType type;
    int min, max;
    double fallback;
    const BayWord *words;
    bool required;
    const char *help;
    uint32_t kinds; /* the kinds of team for which the window offers a stat; 0 for all */
} BayField;

typedef struct {
    const char *text; /* as it is saved; NULL when the number is the fallback */
    double number;
} BayValue;

#define BAY_COUNTER_SLOTS 2

/* A number that a team or a group carries and play changes, such as its damage. It is never below 0. */
typedef struct {
    const char *name; /* in JSON and in events */
    const char *label;
    bool of_group;
    int slot;  /* below BAY_COUNTER_SLOTS; no two of a team's, or of a group's, share one */
    int field; /* of the team or group: where it starts */
    BaySymbol symbol;
} BayCounter;

/* One number of a list, counted from 0. */
int bay_value_part(const BayValue *value, int index);

static inline bool bay_suits_kind(uint32_t kinds, int kind)
{
    return kinds == 0 || bay_has(kinds, kind);
}

typedef enum {
    BAY_LOOK_BUILDING,
    BAY_LOOK_WOODS,
    BAY_LOOK_CROPS,
    BAY_LOOK_HILL,
    BAY_LOOK_WALL,
    BAY_LOOK_HEDGE,
    BAY_LOOK_ROAD,
    BAY_LOOK_ROUGH,
    BAY_LOOK_STREAM,
    BAY_LOOK_RIVER,
    BAY_LOOK_SMOKE,
    BAY_LOOK_WRECK,
    BAY_LOOK_RUINS,
    BAY_LOOK_MARSH,
    BAY_LOOK_SCRUB,
    BAY_LOOK_WORKS,
} BayLook;

typedef struct {
    const char *name;
    const char *label;
    BayLook look;
    const char *title; /* on the palette */
    bool area, line;   /* the forms it may take */
    bool has_openings; /* doors and windows */
    bool raised;       /* ground with a level of its own: 1 unless given */
    bool attracts;     /* dragged bases snap to its outline */
    int values[BAY_FIELDS_MAX];
} BayTerrainType;

typedef enum {
    BAY_BAND_CLOSE,
    BAY_BAND_MOVE,
    BAY_BAND_FIRE,
    BAY_BAND_EXTRA, /* drawn on request, and no part of a verdict */
} BayBandRole;

typedef struct {
    const char *name;
    const char *label;
    double inches; /* as the rulebook prints it */
    BayBandRole role;
    uint32_t kinds; /* of team for which an extra band is shown and ruled on unasked */
} BayBand;

typedef struct {
    const char *id;
    const char *name;
    bool says_unit; /* its players' word for a team. Either word is left off the end of a base's label. */
    const char *group_label; /* "Platoon" */
    double cm_per_inch;      /* how the rulebook pairs its metric distances with its inch ones */
    BayUnits usual_units;
    const char *default_base;
    const BayWord *kinds, *team_traits, *group_traits, *weapon_traits, *statuses, *orders;
    const BayField *team_fields, *group_fields, *weapon_fields, *terrain_fields, *options;
    const BayLink *links;
    const BayCounter *counters;
    bool joint_orders; /* the groups of one order assault together, and not in turn */
    bool has_leaders;  /* a group with no team marked as leader is led by its first */
    int weapon_range;  /* the weapon field that is drawn as a band, or BAY_NONE */
    int speed;         /* the team field that is drawn as a band, or BAY_NONE */
    /* What to call setting the words of one option side by side, or NULL; and that option. */
    const char *comparison;
    int compared;
    const BayTerrainType *terrain_types;
    const BayBand *bands; /* shortest first, extras last */
} BayGame;

/* A sentence in the game's own word. Each is whole, for translators. */
#define BAY_BY_NOUN(game, of_teams, of_units) ((game)->says_unit ? (of_units) : (of_teams))

/* Lower case, without outer spaces, with American spellings made British. */
char *bay_keyword(const char *typed);

/* These work on any list above, since each entry begins with its name. BAY_NONE if it is not there. */
int bay_list_find(const void *list, size_t stride, const char *typed);
GStrv bay_list_names(const void *list, size_t stride);
#define BAY_FIND(list, typed) bay_list_find((list), sizeof *(list), (typed))
#define BAY_NAMES(list) bay_list_names((list), sizeof *(list))

/* 'did you mean "x"? Valid: a, b, c', to end an error message. */
char *bay_suggest(const char *typed, const char *const *valid);

/* The space-separated words of a text. */
GStrv bay_split_words(const char *text);
char *bay_words_to_text(const BayWord *words, uint32_t set);

/* Whether there are some team traits, and each is a role. */
bool bay_only_roles(const BayGame *game, uint32_t traits);

/* Reads a field's value, and the text to save it as. On failure, `text` says what would be right. */
bool bay_field_parse(const BayGame *game, const BayField *field, BayUnits units, const char *typed,
                     double *number, char **text);
/* A distance that the rulebook prints in inches, as physical inches on a table in these units. */
double bay_rule_distance(const BayGame *game, BayUnits units, double inches);
void bay_values_reset(const BayGame *game, const BayField *fields, BayUnits units, BayValue *values);
