/* What is printed on a real hex map, pixel by pixel: which terrain, and how high the ground is. It covers the
 * whole map, and never changes once it is finished. Every query gives the same answer on a map that is turned
 * half a circle. */
#pragma once

#include "core/geometry/hex.h"

#include <stdint.h>

#define BAY_INK_MAX 255

/* The ink, which is 0 for bare ground, and above it the level. */
typedef uint16_t BayPixel;

static inline BayPixel bay_pixel(int ink, int level)
{
    return (BayPixel)(level << 8 | ink);
}

static inline int bay_pixel_ink(BayPixel pixel)
{
    return pixel & BAY_INK_MAX;
}

static inline int bay_pixel_level(BayPixel pixel)
{
    return pixel >> 8;
}

typedef struct {
    BayHexGrid grid;
    int width, height;
    BayVec scale;    /* pixels to one of the model's lengths */
    BayPixel *frame; /* the pixels, with a border that repeats the outermost */
    uint8_t *levels; /* by bay_hex_index(): at the centre */
    bool *doubtful;  /* by bay_hex_index(): it holds terrain that the game only approximates */
    GBytes *packed;  /* as a file holds it; NULL until it has been read from one, or made ready for one */
} BayArtwork;

/* Bare and level. Set its pixels, and then finish it. */
BayArtwork *bay_artwork_new(const BayHexGrid *grid, int width, int height);
void bay_artwork_finish(BayArtwork *artwork);
BayArtwork *bay_artwork_ref(BayArtwork *artwork);
void bay_artwork_unref(BayArtwork *artwork);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BayArtwork, bay_artwork_unref)

static inline BayPixel *bay_artwork_at(const BayArtwork *artwork, int x, int y)
{
    return &artwork->frame[(ptrdiff_t)(y + 1) * (artwork->width + 2) + x + 1];
}

/* The highest of the pixels that a point is in or between. */
int bay_artwork_level(const BayArtwork *artwork, BayVec point);
/* Whether an ink lies within so many pixels of a point. */
bool bay_artwork_near(const BayArtwork *artwork, BayVec point, double pixels, int ink);
/* At how many of BAY_SIDE_PROBES places along a hexside, clear of its corners, the ink lies. */
#define BAY_SIDE_PROBES 13
int bay_artwork_on_side(const BayArtwork *artwork, int hex, int side, int ink);

/* Goes through the pixels whose centres are in a hex or on its edge. */
typedef struct {
    int x, y;
    const BayArtwork *artwork;
    BayVec centre;
    int first_x, last_x, last_y;
} BayPixelWalk;

BayPixelWalk bay_pixel_walk(const BayArtwork *artwork, int hex);
bool bay_pixel_walk_on(BayPixelWalk *walk);

/* NOLINTBEGIN(bugprone-macro-parentheses): `each` is being declared. */
#define BAY_PIXEL_FOREACH(each, artwork, hex)                                                                \
    for (BayPixelWalk each = bay_pixel_walk((artwork), (hex)); bay_pixel_walk_on(&each);)
/* NOLINTEND(bugprone-macro-parentheses) */

/* A thread one pixel thick between two points of the map. At each pixel along it, it lies between the two
 * whose centres are nearest. */
typedef struct {
    const BayPixel *origin;
    ptrdiff_t strides[2]; /* along the axis that it follows more closely, and across that */
    double start, pace;   /* on that axis: where it begins, and how far it goes for each length */
    double across, slope; /* where it is across the axis at the middle of pixel 0, and how that changes */
    int last;
    int second; /* which of a pair is the further across */
} BayPixelThread;

#define BAY_PAIRS_MAX 12

/* What shows on the two sides of a part of a thread: first on that of bay_perp() of its direction. */
typedef struct {
    BayPixel pair[2];

    const BayPixelThread *thread;
    int next, last;
    int n_seen;
    uint32_t seen[BAY_PAIRS_MAX];
} BayPixelPairs;

BayPixelThread bay_pixel_thread(const BayArtwork *artwork, BayVec start, BayVec end);
/* Between two distances from its start. They come in no set order, and seldom twice. */
BayPixelPairs bay_pixel_pairs(const BayPixelThread *thread, double from, double to);
bool bay_pixel_pairs_on(BayPixelPairs *pairs);
