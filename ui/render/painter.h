/* What the painting files share. Private to ui/render. */
#pragma once

#include "ui/render/scene.h"

#include <pango/pangocairo.h>

typedef struct {
    cairo_t *cr; /* in pixels */
    const BayView *view;
    const BayScene *scene;
    const BayScenario *scenario;
    PangoLayout *text;
    GArray *taken;            /* BayBounds: pixels that no label may cover */
    GArray *bases;            /* BayBounds: pixels that a label would rather not cover */
    GArray *labels;           /* waiting to be placed */
    const BayShape *counters; /* on a hex map, by team */
} BayPainter;

/* 0xrrggbb */
BayColour bay_colour(uint32_t rgb, double alpha);
BayColour bay_shade(BayColour colour, double factor);
/* Black or white, to be read on it. */
BayColour bay_ink_on(BayColour colour);
void bay_use(cairo_t *cr, BayColour colour);

void bay_trace(cairo_t *cr, const BayView *view, BayOutline outline);
/* A base's outline grown by a range. */
void bay_trace_band(cairo_t *cr, const BayView *view, const BayShape *base, double range);
void bay_trace_rounded(cairo_t *cr, BayBounds box, double radius);
void bay_trace_disc(cairo_t *cr, BayVec centre, double radius);
/* `waist` is the share of the radius at which its points meet. */
void bay_trace_star(cairo_t *cr, BayVec centre, double radius, double waist, int points);
void bay_trace_line(cairo_t *cr, BayVec from, BayVec to);
/* `shaft` is half its width, and `head` the length and half the width of that. */
void bay_trace_arrow(cairo_t *cr, BayVec tail, BayVec tip, double shaft, BayVec head);
void bay_fill(cairo_t *cr, BayColour colour);
/* `dash` is 0 for a solid line. */
void bay_stroke(cairo_t *cr, BayColour colour, double width, double dash);
void bay_fill_and_stroke(cairo_t *cr, BayColour fill, BayColour line, double width);

/* For painting that erases. PDF and SVG cannot, so there it is done on an image that covers the view. */
void bay_paint_in_pixels(const BayPainter *painter,
                         void (*paint)(const BayPainter *painter, const void *data), const void *data);

/* Sets the painter's layout, and returns its size. */
BayVec bay_set_text(const BayPainter *painter, const char *text, double pixels);

/* Shows that text centred on a point, made smaller if it is wider than `width`. */
void bay_put_text(const BayPainter *painter, const char *text, BayVec at, double pixels, double width,
                  BayColour ink);

/* Plain text that wraps at a width, and measures the same on every kind of surface. */
PangoLayout *bay_paragraph_layout(const char *text, double width, double pixels, bool bold);
double bay_layout_height(PangoLayout *layout);

/* terrain.c */
void bay_paint_grass(cairo_t *cr, const BayScenario *scenario, const BayView *view);
void bay_paint_piece(cairo_t *cr, const BayView *view, const BayTerrain *piece, BayLook look);

/* hex-terrain.c */
/* `share` is of its full size. */
void bay_trace_hex(cairo_t *cr, const BayView *view, const BayHexGrid *grid, int hex, double share);
void bay_trace_hexside(cairo_t *cr, const BayView *view, const BayHexGrid *grid, int hex, int side);
/* The picture shows it already. */
static inline bool bay_is_printed(const BayScenario *scenario, int piece)
{
    return scenario->terrain[piece].printed && scenario->picture.data != NULL;
}

void bay_paint_levels(cairo_t *cr, const BayScenario *scenario, const BayView *view);
void bay_paint_contours(cairo_t *cr, const BayScenario *scenario, const BayView *view);
/* All of one look that is painted on hexes and hexsides. */
void bay_paint_hex_terrain(cairo_t *cr, const BayScenario *scenario, const BayView *view, BayLook look);
void bay_paint_hex_grid(cairo_t *cr, const BayScenario *scenario, const BayView *view);

/* hex-areas.c */
void bay_outline_hex(const BayPainter *painter, int hex, uint32_t rgb);
/* Traces the hexes within a range of one, or with `border` only the sides round them all. */
void bay_trace_hex_range(const BayPainter *painter, int hex, int range, bool border);
/* Fire zones, and the hexes that may be picked. */
void bay_paint_hex_areas(const BayPainter *painter);
/* The hex of the team in focus, or the hex in focus, or BAY_NO_HEX. */
int bay_focus_hex(const BayScene *scene);

/* hex-lines.c */
void bay_paint_orders(BayPainter *painter);
void bay_paint_hex_measures(BayPainter *painter);

/* stacks.c */
/* Counters with a higher one lie on top; it is below 0 for one that is not shown. */
int bay_counter_layer(const BayScene *scene, int team);
#define BAY_COUNTER_LAYERS 3
/* Where a tag goes beside a counter's name, which shows in a stack too: in pixels, `half_width` clear of it.
 * That is on the right or else on the left, but in a contested hex always on the outside. */
BayVec bay_beside_counter(const BayPainter *painter, int team, double half_width, bool right);
/* The ground that the fanned stack takes up. False if none is. */
bool bay_fan_bounds(const BayScene *scene, const BayShape *counters, BayBounds *bounds);

/* Of a counter that is on a hexside, from its hex's centre. False if it is in the middle. */
bool bay_counter_bypasses(const BayScene *scene, int team, BayVec *offset);

/* close-up.c */
void bay_lay_close_up(const BayScene *scene, BayShape *counters);
/* The covered arcs of counters that have them. */
void bay_paint_counter_arcs(const BayPainter *painter);

/* faces.c: with the orders, which pass under a fanned stack. */
void bay_paint_faces(BayPainter *painter);

/* labels.c */
void bay_labels_begin(BayPainter *painter);
/* A label goes to the best free place near one of its anchors, or if there is none is left out. Earlier ones
 * choose first. With `on_anchor` it prefers to sit on the point and not beside it. */
void bay_label(BayPainter *painter, const char *text, BayColour colour, const BayVec *anchors, int count,
               bool on_anchor);
/* Finds room for something else, such as dice, and takes it. */
bool bay_find_room(BayPainter *painter, BayVec anchor, BayVec size, BayBounds *room);
/* The same, but never on top of the anchor. */
bool bay_find_room_beside(BayPainter *painter, BayVec anchor, BayVec size, BayBounds *room);
/* Takes the corner of the view in which a box hides least. */
BayBounds bay_take_corner(BayPainter *painter, BayVec size, double margin);
bool bay_take_if_free(BayPainter *painter, BayBounds box);
void bay_keep_clear(BayPainter *painter, BayVec from, BayVec to);
void bay_note_base(BayPainter *painter, const BayShape *base);
void bay_labels_finish(BayPainter *painter);

/* Where a team is drawn at this moment of the animation. */
BayShape bay_shown_shape(const BayPainter *painter, int team);
const BayEvent *bay_current_event(const BayScene *scene);

/* sprites.c */
typedef enum {
    BAY_SPRITE_ARC,
    BAY_SPRITE_BASE,
    BAY_SPRITE_BADGES,
    BAY_SPRITE_RISK,
    BAY_N_SPRITES
} BaySpriteKind;
typedef void (*BayTeamPainter)(const BayPainter *painter, int team, const BayShape *base);

/* Paints something of a team, or copies what was painted last time if the team, the view and the `look` are
 * the same. All of it must lie within `pixels` of the base. */
void bay_paint_sprite(const BayPainter *painter, BaySpriteKind kind, int team, const BayShape *base,
                      uint64_t look, double pixels, BayTeamPainter paint);

void bay_paint_teams(BayPainter *painter);
void bay_paint_counters(BayPainter *painter);
void bay_paint_sums(BayPainter *painter);
void bay_paint_attack_sheet(BayPainter *painter);
void bay_paint_risks(BayPainter *painter);
/* About the origin. Sides differ in the frame as well as in colour: a box, or a diamond. */
void bay_trace_symbol(cairo_t *cr, BaySymbol symbol, BayVec size, bool diamond);
/* Draws a vehicle, a gun or a bunker from above, filling its base. False for a team that wears a symbol. */
bool bay_paint_figure(const BayPainter *painter, int team, const BayShape *base, BayColour colour);
void bay_paint_arcs(const BayPainter *painter);
void bay_label_arcs(BayPainter *painter);
void bay_paint_ties(const BayPainter *painter, const BayTie *ties);
void bay_label_ties(BayPainter *painter, const BayTie *ties);
void bay_clip_to_table(const BayPainter *painter);
void bay_paint_grid(const BayPainter *painter);
void bay_paint_shadow(const BayPainter *painter);
void bay_paint_rings(const BayPainter *painter);
void bay_label_rings(BayPainter *painter);
void bay_paint_measures(BayPainter *painter);
void bay_paint_rubber_band(const BayPainter *painter);
/* A tape between two points of the table, marked at both ends. */
void bay_paint_tape(BayPainter *painter, BayVec from, BayVec to, const char *text);
void bay_paint_argument_ground(const BayPainter *painter);
void bay_paint_argument(BayPainter *painter);
void bay_paint_sketch(const BayPainter *painter);
/* Under the teams, so as not to hide their badges. */
void bay_paint_highlighted_teams(const BayPainter *painter);
void bay_paint_annotations(const BayPainter *painter);
void bay_outline_team(const BayPainter *painter, int team, uint32_t rgb);
void bay_paint_action_under(const BayPainter *painter);
void bay_paint_action_over(BayPainter *painter);
