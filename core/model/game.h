/* How a game describes its pieces. The reader, the writer, the renderer and the window work from this
 * description and know no game. Every list ends with an entry whose name is NULL; every label is
 * untranslated, to be passed through gettext. */
#pragma once

#include "core/model/units.h"

#include <stdint.h>

#define BAY_FIELDS_MAX 16
#define BAY_OPTIONS_MAX 80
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
    BAY_SYMBOL_OFFICER,
    BAY_SYMBOL_ANTI_TANK,
    BAY_SYMBOL_FLAME,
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
    uint32_t
        kinds; /* the kinds of team, or of order, for which the window offers a status or trait; 0 for all */
    uint32_t implies;  /* the statuses that a status brings with it */
    bool in_play;      /* a status that only play gives */
    bool aimed;        /* an order that needs a target, and takes no path */
    const char *title; /* of an order, on its button; NULL for the usual one */
    bool splits;       /* an aimed order that may have two targets */
    bool travels;      /* an order that needs a path, and takes no target */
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
/* A hex game's orders begin with assault, and their traits with the referee's leave. */
enum {
    BAY_ALLOWED,
    BAY_FIRST_ORDER_TRAIT,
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
    BAY_FIELD_ROW,   /* a row of a table: `max` of the `words`, up to 8 different; see bay_value_cell() */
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
    uint32_t kinds;      /* the kinds of team for which the window offers a stat; 0 for all */
    const char *usual;   /* a row's fallback */
    const char *section; /* the heading that an option begins, or NULL */
    bool unknown;        /* no source gives it, so it is for the user to enter */
    bool counts_floors;  /* of terrain: it is the number of a building's upper floors */
} BayField;

typedef struct {
    const char *text; /* as it is saved; NULL when the number is the fallback */
    double number;
} BayValue;

#define BAY_TEAM_COUNTERS 10
#define BAY_GROUP_COUNTERS 2

/* A number that a team or a group carries and play changes, such as its damage. It is never below 0. */
typedef struct {
    const char *name; /* in JSON and in events */
    const char *label;
    bool of_group;
    int slot;  /* no two of a team's, or of a group's, share one */
    int field; /* of the team, group or side: where it starts; BAY_NONE for 0 */
    BaySymbol symbol;
    bool of_side;         /* as well as `of_group`: the side's first group keeps it */
    const BayWord *words; /* if it is one of these, and not a number; else NULL */
    int offset;           /* if not 0, it is added to what is kept, and a kept 0 means none */
} BayCounter;

/* One number of a list, counted from 0. */
int bay_value_part(const BayValue *value, int index);
/* One word of a row, counted from 0. */
int bay_value_cell(const BayValue *value, int index);

/* Whether the window offers a trait for a kind of order. */
bool bay_order_takes(const BayWord *orders, int kind, const BayWord *trait);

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
    /* Only on hex maps. */
    BAY_LOOK_OPEN,
    BAY_LOOK_SAND,
    BAY_LOOK_ORCHARD,
    BAY_LOOK_HUT,
    BAY_LOOK_STONE,
    BAY_LOOK_VILLAGE,
    BAY_LOOK_TOWN,
    BAY_LOOK_CITY,
    BAY_LOOK_FORT,
    BAY_LOOK_TOWER,
    BAY_LOOK_RIDGE,
    BAY_LOOK_SHELLING,
    BAY_N_LOOKS,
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
    bool hex, hexside; /* its forms on a hex map */
    bool overlay;      /* it is painted onto what a hex has, and not in its place */
    bool has_floors;   /* it may have upper floors that teams stand on */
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

#define BAY_SIDES_MAX 10

typedef struct {
    int sides;
    int lowest; /* face */
} BayDie;

typedef struct {
    const char *id;
    const char *name;
    BayDie die;
    bool says_unit; /* its players' word for a team. Either word is left off the end of a base's label. */
    const char *group_label; /* "Platoon" */
    double cm_per_inch;      /* how the rulebook pairs its metric distances with its inch ones */
    BayUnits usual_units;    /* BAY_HEXES for a game on a hex map */
    const char *default_base;
    const BayWord *kinds, *team_traits, *group_traits, *weapon_traits, *statuses, *orders;
    const BayField *team_fields, *group_fields, *weapon_fields, *terrain_fields, *options;
    const BayField *side_fields; /* or NULL */
    const BayWord *order_traits; /* on a hex map */
    const BayLink *links;
    const BayCounter *counters;
    bool joint_orders; /* the groups of one order, or all orders on one hex, assault together and not in turn
                        */
    bool has_floors;   /* a hex may have upper ones */
    bool coloured_die; /* it rolls two dice that are told apart */
    const char *order_advice; /* untranslated: what a newcomer must know to give orders; or NULL */
    bool shares_hexes;        /* a way may lead on through an enemy's hex */
    bool has_leaders;         /* a group with no team marked as leader is led by its first */
    int weapon_range;         /* the weapon field that is drawn as a band, or BAY_NONE */
    int speed;                /* the team field that is drawn as a band, or BAY_NONE */
    /* What to call setting the words of one option side by side, or NULL; and that option. */
    const char *comparison;
    int compared;
    const BayTerrainType *terrain_types;
    const BayBand *bands; /* shortest first, extras last */
} BayGame;

static inline bool bay_is_hex_game(const BayGame *game)
{
    return game->usual_units == BAY_HEXES;
}

/* Never NULL. */
const BayField *bay_side_fields(const BayGame *game);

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
