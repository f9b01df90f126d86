/* A scenario: the table, its terrain, the forces and their orders. Once shared it is never changed; an edit
 * works on a copy (see edit.h). Strings and point lists live in a pool that all copies share. */
#pragma once

#include "core/geometry/polygon.h"
#include "core/model/artwork.h"
#include "core/model/hexmap.h"
#include "core/model/set.h"

#define BAY_WEAPONS_MAX 16
#define BAY_LEVEL_MAX 9
#define BAY_TERRAIN_POINTS_MAX 100000
#define BAY_HEX_FEATURES_MAX 4000000
/* Inches. Terrain may run off the table, but not so far that the geometry loses precision. */
#define BAY_TABLE_MAX 1000
#define BAY_REACH_MAX 2000
#define BAY_USUAL_UNCERTAINTY 0.1

typedef struct {
    const char *name;
    uint32_t traits;
    BayValue values[BAY_FIELDS_MAX];
} BayWeapon;

/* What a profile or a team says of itself. NULL or BAY_NONE: not said. */
typedef struct {
    const char *name;
    const char *label;
    int kind;
    const char *base_text;
    BayBase base;
    bool has_traits;
    uint32_t traits;
    BayValue values[BAY_FIELDS_MAX];
    const BayWeapon *weapons;
    int n_weapons;
} BayTraits;

typedef struct {
    const char *id;
    BayTraits is;
} BayProfile;

typedef struct {
    const char *id;
    int group;
    int profile; /* or BAY_NONE */
    BayTraits own;
    BayPose pose; /* aboard a vehicle, the vehicle's */
    uint32_t status;
    const char *aboard;               /* the id of the team that carries it, or NULL */
    const char *links[BAY_LINKS_MAX]; /* ids with spaces between, or NULL */

    /* Derived by bay_scenario_finish(). */
    int side;
    int carrier;           /* or BAY_NONE */
    bool leads_by_default; /* it is first in a group with no team marked as leader */
    BayTraits is;          /* the profile's and its own together, complete */
    const char *name;      /* numbered, if others on its side share it: "Rifle team 3" */
    const char *full_name; /* with its side too, if another side has the same */
    const char *label;     /* for the base: "Rifle 3" */
} BayTeam;

typedef struct {
    const char *id;
    const char *name; /* or NULL */
    int side;
    uint32_t traits, status;
    BayValue values[BAY_FIELDS_MAX];
    const char *links[BAY_LINKS_MAX];

    /* Derived: a group's teams lie together. */
    int first_team, n_teams;
} BayGroup;

typedef struct {
    const char *id;
    const char *name;   /* or NULL */
    const char *colour; /* #rrggbb, or NULL */
    BayValue values[BAY_FIELDS_MAX];
} BaySide;

typedef struct {
    BayVec at; /* as it was given */
    double width;
    int edge;
    BayVec ends[2];
} BayOpening;

typedef enum {
    BAY_DRAWN,
    BAY_IN_HEXES,
    BAY_ON_HEXSIDES,
} BayTerrainForm;

typedef struct {
    const char *id;   /* only a drawn piece must have one */
    const char *name; /* or NULL */
    int type;
    BayOutline outline;
    double width; /* of a line */
    bool has_level;
    int level; /* unless given: that of the ground it stands on */
    BayValue values[BAY_FIELDS_MAX];
    bool own_openings; /* false: one in the middle of each face */
    const BayOpening *openings;
    int n_openings;
    BayTerrainForm form;
    const int *hexes; /* in place of an outline; for hexsides, in pairs */
    int n_hexes;
    bool printed;      /* the picture shows it, so it is not drawn */
    int ink;           /* if not 0, its outline is that of this ink in the artwork */
    const int *fringe; /* other hexes into which that outline strays */
    int n_fringe;

    /* Derived. */
    BayBounds bounds;
} BayTerrain;

/* A piece that fills a hex, or is drawn over its centre, or lies on one of its sides. */
typedef struct {
    int piece;
    int side; /* or BAY_NONE */
} BayHexFeature;

/* By bay_hex_index(). Copies of a scenario share it. */
typedef struct {
    int *first; /* of its features; there is one more than there are hexes */
    BayHexFeature *features;
    uint8_t *levels;
    int *first_inked; /* the same for the pieces whose ink shows in it */
    BayHexFeature *inked;
    int printed_hills[BAY_LEVEL_MAX + 1]; /* by level: a piece, or BAY_NONE */
    bool has_areas;                       /* any that are drawn */
} BayHexGround;

/* A scenario's change to the game's terrain table. */
typedef struct {
    int type;
    BayValue values[BAY_FIELDS_MAX];
} BayTerrainDefault;

typedef struct {
    int kind;              /* in the game's orders */
    const char *by;        /* ids of groups or teams, with spaces between */
    const char *on;        /* the same, or NULL */
    int stage;             /* of the rule set, at which play takes it up; 0 is the beginning */
    bool defender_strikes; /* at that stage */

    /* On a hex map. */
    const int *hexes, *path; /* those that it is on, and the way there */
    int n_hexes, n_path;
    uint32_t traits;
    int followers; /* of one that is only proposed: how many of the scenario's would come after it */
} BayOrder;

/* A JPEG or PNG that lies under the map. */
typedef struct {
    GBytes *data; /* or NULL for none */
    BayBounds covers;
} BayPicture;

typedef struct BayPool BayPool;

typedef struct {
    const BayGame *game;
    BayPool *pool;
    guint kin; /* the same in scenarios that differ only in where the teams stand */

    const char *title; /* or NULL */
    const char *notes; /* or NULL */
    BayUnits units;
    double width, depth;
    double uncertainty; /* of any distance, where positions were copied from a real table; else 0 */
    BayPicture picture;
    BayArtwork *artwork; /* of a hex map, or NULL */
    BayValue options[BAY_OPTIONS_MAX];
    BayHexMap map;        /* if the units are hexes */
    BayHexGround *ground; /* derived, on a hex map */

    BayTerrainDefault *terrain_defaults;
    BayTerrain *terrain;
    BayProfile *profiles;
    BaySide *sides;
    BayGroup *groups;
    BayTeam *teams;
    BayOrder *orders;
    int n_terrain_defaults, n_terrain, n_profiles, n_sides, n_groups, n_teams, n_orders;
} BayScenario;

static inline bool bay_on_hexes(const BayScenario *scenario)
{
    return scenario->units == BAY_HEXES;
}

static inline double bay_reach_max(const BayScenario *scenario)
{
    return BAY_REACH_MAX * (bay_on_hexes(scenario) ? BAY_HEX_WIDTH : 1);
}

/* A line is this thick, and an opening this wide, unless the file says otherwise. */
#define BAY_LINE_WIDTH 0.25
#define BAY_OPENING_WIDTH 1.0

BayScenario *bay_scenario_new(const BayGame *game);
BayScenario *bay_scenario_copy(const BayScenario *scenario);
BayScenario *bay_scenario_ref(BayScenario *scenario);
void bay_scenario_unref(BayScenario *scenario);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BayScenario, bay_scenario_unref)

/* Copies into the pool. NULL stays NULL. */
const char *bay_scenario_keep_text(BayScenario *scenario, const char *text);
void *bay_scenario_keep(BayScenario *scenario, const void *data, size_t size);

/* Works out all that is derived. Call it after building or changing a scenario. */
void bay_scenario_finish(BayScenario *scenario);
/* The same, and drops the links that teams no longer have the traits for, and brings teams down from floors
 * that are gone. Returns its argument. */
BayScenario *bay_scenario_finish_edit(BayScenario *scenario);
/* Moves a group's link down to those of its teams that have none of their own. */
void bay_scenario_share_link(BayScenario *scenario, int group, int link);
/* Why it has grown too big to be saved and read again, or NULL. */
char *bay_scenario_over_limit(const BayScenario *scenario);
/* An opening of the given width, as near to `at` as fits in an edge. */
BayOpening bay_opening_in_edge(BayOutline outline, int edge, BayVec at, double width);

int bay_scenario_find_team(const BayScenario *scenario, const char *id);
int bay_scenario_find_profile(const BayScenario *scenario, const char *id);
int bay_scenario_find_group(const BayScenario *scenario, const char *id);
/* The group that an id names, or that the team it names belongs to. */
int bay_scenario_group_of(const BayScenario *scenario, const char *id);
/* The groups that an order's `by` or `on` names, each once, in the order named. An array of int. */
GArray *bay_scenario_groups_in(const BayScenario *scenario, const char *ids);
/* The groups that a team's link names, or failing that its group's. */
BaySet bay_team_linked(const BayScenario *scenario, int team, int link);
/* Whether one team is of a kind and a side to be aboard another. */
bool bay_can_carry(const BayScenario *scenario, int carrier, int team);
GStrv bay_scenario_ids(const BayScenario *scenario, bool groups, bool teams);

/* The teams that an order's `by` or `on` names, themselves or by their groups. */
BaySet bay_scenario_teams_in(const BayScenario *scenario, const char *ids);
/* BAY_NONE for a side that has none. */
int bay_side_first_group(const BayScenario *scenario, int side);

/* hex-ground.c */
void bay_scenario_set_map(BayScenario *scenario, const BayHexMap *map);
/* How many hexes its pieces cover, or if drawn may cover, with one more for every eight corners. */
int64_t bay_hex_ground_work(const BayScenario *scenario);
/* Whether a piece raises the ground to its level, and does not merely stand on it. */
bool bay_terrain_sets_level(const BayScenario *scenario, const BayTerrain *piece);
void bay_scenario_survey(BayScenario *scenario);
void bay_hex_ground_unref(BayHexGround *ground);

static inline int bay_hex_level(const BayScenario *scenario, int hex)
{
    return scenario->ground->levels[bay_hex_index(&scenario->map.grid, hex)];
}

/* `end` is 1 for the place after a hex's last feature. */
static inline const BayHexFeature *bay_hex_features(const BayScenario *scenario, int hex, int end)
{
    return &scenario->ground
                ->features[scenario->ground->first[bay_hex_index(&scenario->map.grid, hex) + end]];
}

/* NOLINTBEGIN(bugprone-macro-parentheses): `feature` is being declared. */
#define BAY_FEATURE_FOREACH(feature, scenario, hex)                                                          \
    for (const BayHexFeature *feature = bay_hex_features((scenario), (hex), 0);                              \
         feature < bay_hex_features((scenario), (hex), 1); feature++)
/* NOLINTEND(bugprone-macro-parentheses) */

/* The piece whose ink that is in a hex, or BAY_NONE. */
int bay_hex_inked(const BayScenario *scenario, int hex, int ink);

/* The artwork gives the lie of the land in a hex, unless another level has been painted there. */
static inline bool bay_hex_follows_artwork(const BayScenario *scenario, int hex)
{
    return scenario->artwork != NULL &&
           scenario->artwork->levels[bay_hex_index(&scenario->map.grid, hex)] == bay_hex_level(scenario, hex);
}

/* A piece of a type in a hex, or with a `side` on that; else BAY_NONE. */
int bay_hex_piece(const BayScenario *scenario, int hex, int side, int type);
/* How many floors it has above the ground; 0 unless it is of a type that can have them. */
int bay_piece_floors(const BayScenario *scenario, int piece);
int bay_hex_top_floor(const BayScenario *scenario, int hex);
/* The same hex and floor; or its top floor, if it has not that many. */
int bay_hex_within_floors(const BayScenario *scenario, int hex);
/* If a hex lacks the floor that it names, that and what would be right; else NULL. */
char *bay_hex_floor_problem(const BayScenario *scenario, int hex);
/* "woods, level 1"; empty for open ground. */
char *bay_hex_terrain_text(const BayScenario *scenario, int hex);

BayBounds bay_scenario_table(const BayScenario *scenario);
/* The highest raised ground under a point, or BAY_NONE. */
int bay_scenario_ground_at(const BayScenario *scenario, BayVec point);
double bay_scenario_distance(const BayScenario *scenario, double rulebook_inches);

const char *bay_group_name(const BayGroup *group);
const char *bay_weapon_name(const BayWeapon *weapon);
const char *bay_side_name(const BaySide *side);
/* One edge of its outline, as thick as the piece is. */
BayShape bay_terrain_edge(const BayTerrain *terrain, int edge);

static inline BayBounds bay_terrain_edge_bounds(const BayTerrain *terrain, int edge)
{
    return bay_bounds_join(bay_bounds_around(terrain->outline.points[edge], terrain->width / 2),
                           bay_bounds_around(bay_outline_next(terrain->outline, edge), terrain->width / 2));
}

/* A value of the terrain table, as the scenario has changed it. */
int bay_terrain_type_value(const BayScenario *scenario, int type, int field);
/* Whether the scenario gives a piece's value, for the piece or for its type. */
bool bay_terrain_value_entered(const BayScenario *scenario, int piece, int field);
/* Its name, or else its type's. */
const char *bay_terrain_name(const BayScenario *scenario, int terrain);
BaySymbol bay_team_symbol(const BayScenario *scenario, const BayTeam *team);
/* Whether one of its traits has this symbol. */
bool bay_team_wears(const BayScenario *scenario, const BayTeam *team, BaySymbol symbol);
