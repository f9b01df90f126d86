/* A scene is all that a picture of the table shows. It is painted with cairo and Pango alone, so the window
 * and an exported picture are drawn by the same code. */
#pragma once

#include "core/engine/annotation.h"
#include "core/engine/odds.h"
#include "core/engine/report.h"

#include <cairo.h>

#define BAY_RINGS_MAX 24

/* pixel = origin + scale * inches */
typedef struct {
    BayVec origin;
    double scale;
    int width, height;
    BayBounds covered; /* pixels hidden by controls, which labels keep out of */
    bool on_paper;     /* the ground is pale and plain, to spare ink */
} BayView;

typedef enum {
    BAY_GRID_NONE,
    BAY_GRID_INCH,
    BAY_GRID_CENTIMETRE,
    BAY_GRID_HEX,
} BayGrid;

/* A range band round the team in focus. */
typedef struct {
    double range;
    const char *label; /* or NULL */
    BayBandRole role;
} BayRing;

/* Small pictures of the teams, which a window keeps from one frame to the next. */
typedef struct BaySprites BaySprites;

/* Every pointer but the world and the state may be NULL. */
typedef struct {
    const BayWorld *world;
    const BayState *state;
    BayGrid grid;
    bool arcs; /* fields of fire */
    bool ties; /* the chains that hold groups together */

    BaySet selected;
    int focus, hover; /* or BAY_NONE */
    bool handle;      /* the focus shows its handle for turning */
    int n_rings;
    BayRing rings[BAY_RINGS_MAX];
    const BayShadow *shadow;
    const BayVerdict *verdict;
    const BayArgument *argument;
    const BayPath *tape;
    BayOutline sketch;   /* terrain in hand, or corners being clicked; no points if there is none */
    bool sketch_handles; /* it can be reshaped and turned */

    const BayState *before_drag;
    const BayJudgement *judgement; /* of the move being dragged */
    const BayBounds *rubber_band;

    /* The state is the one after the first `shown` events. The last of them is `progress` (0 to 1) done. */
    const GArray *events;
    int shown;
    double progress;
    const BayQuestion *question;

    /* BayPlacedAnnotation. Those from the cursor `annotated_from` up to the step shown are painted. */
    const GArray *annotations;
    int annotated_from;
    const BayAnnotation *stroke; /* being drawn */
    BaySet picked;               /* in a quiz */
    int singled_out;             /* the team that a quiz is about, or is explaining; or BAY_NONE */

    const BayOdds *odds; /* for each team's risk */
    bool odds_are_stale;

    /* On a hex map. Any hex may be BAY_NO_HEX. */
    int hex;              /* in focus, in place of a team */
    int fanned;           /* the hex whose stack is spread out */
    int close_up;         /* the hex whose counters alone are shown, all laid out inside it */
    bool orders;          /* as arrows, in the starting position */
    BaySet zones;         /* the teams whose fire zones are shown */
    const GArray *legal;  /* int: the hexes that may be picked */
    int aimed;            /* the one that is about to be */
    const BayIntent *aim; /* the order that it would give */
    const GArray *daubs;  /* int: the hexes being painted, or pairs of them for hexsides */
    BayTerrainForm daubed;

    BaySprites *sprites;
    bool backdrop_is_painted; /* the grid and the shadow */
} BayScene;

BayScene bay_scene(const BayWorld *world, const BayState *state);
/* Adds the game's bands whose bits are set, and with them any that are for the kind of team in focus. */
void bay_scene_add_bands(BayScene *scene, uint32_t bands);
/* The bits of the bands that verdicts report. */
uint32_t bay_default_bands(const BayGame *game);

/* stacks.c: where the counters lie within their hexes. */
/* One for each team. */
BayShape *bay_lay_counters(const BayScene *scene);
/* The uppermost counter at a point, or BAY_NONE. */
int bay_counter_at(const BayScene *scene, BayVec point);
/* The hex to fan out with the pointer at a point: the one that is, until the pointer leaves its counters. */
int bay_stack_at(const BayScene *scene, BayVec point);

/* close-up.c: the scene's `close_up` hex, filling a picture. */
BayView bay_close_up_view(const BayScene *scene, int width, int height);
void bay_paint_close_up(cairo_t *cr, const BayScene *scene, int width, int height);

/* The view that shows some ground as large as fits. */
BayView bay_view_fit(BayBounds ground, int width, int height);
/* Slides it to show as much table, and as little of what lies beyond, as it has room for. */
void bay_view_keep_on_table(BayView *view, const BayScenario *scenario);
/* The teams and a little ground round them, or the table if it is bare. */
BayBounds bay_view_action(const BayScenario *scenario);
/* The same with no more ground than an audience needs. */
BayBounds bay_view_close_up(const BayScenario *scenario);
BayVec bay_view_to_pixels(const BayView *view, BayVec point);
BayVec bay_view_to_table(const BayView *view, BayVec pixel);
BayBounds bay_view_ground(const BayView *view);
/* Where a team's handle is, in pixels. */
BayVec bay_view_handle(const BayView *view, const BayShape *base);

/* The same for a piece of terrain. */
BayVec bay_view_outline_handle(const BayView *view, BayOutline outline);

/* The table and its terrain. They change only with the view, so a caller can cache them. */
void bay_paint_ground(cairo_t *cr, const BayScenario *scenario, const BayView *view);
/* The table without even its grass. */
void bay_paint_bare_table(cairo_t *cr, const BayScenario *scenario, const BayView *view);
/* Whether two scenarios have one ground. */
bool bay_same_ground(const BayScenario *a, const BayScenario *b);
/* The scene's grid and shadow. It needs no world, and like the ground can be painted on any thread. */
void bay_paint_backdrop(cairo_t *cr, const BayScene *scene, const BayScenario *scenario, const BayView *view);
/* A shadow in two steps: its mask, on an A8 surface, and then the shade through that. */
void bay_paint_shadow_mask(cairo_t *cr, const BayShadow *shadow, const BayScenario *scenario,
                           const BayView *view);
void bay_paint_shade(cairo_t *cr, cairo_pattern_t *mask);
/* Copies an RGB24 image to one of the same size, shading it on the way unless the mask is NULL.  One pass is
 * quicker than cairo's two. */
void bay_copy_shaded(cairo_surface_t *to, cairo_surface_t *from, cairo_surface_t *mask);
/* All that stands on the ground. */
void bay_paint_scene(cairo_t *cr, const BayScene *scene, const BayView *view);

BaySprites *bay_sprites_new(void);
void bay_sprites_free(BaySprites *sprites);

/* A picture to pass round: some of the table, with a title and figures (BayLine) beside it. */
cairo_surface_t *bay_render_card(const BayScene *scene, BayBounds ground, const char *title,
                                 const GArray *lines);

/* A row of dice `size` pixels high, or for a told result its marks. Successes are red. */
void bay_paint_dice(cairo_t *cr, const BayEvent *roll, BayVec corner, double size);
double bay_dice_width(const BayEvent *roll, double size);

typedef struct {
    double red, green, blue, alpha;
} BayColour;

BayColour bay_side_colour(const BayScenario *scenario, int side);
