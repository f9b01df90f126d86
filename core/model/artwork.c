#include "core/model/artwork.h"

/* In pixels. What is this near to a boundary is on it, however the arithmetic rounded. */
#define HAIR 1e-6
#define FRACTION_BITS 32
#define ONE ((int64_t)1 << FRACTION_BITS)
/* Of a hexside. Nearer to a corner, a wall on the next side would show. */
#define SIDE_MARGIN 0.2

BayArtwork *bay_artwork_new(const BayHexGrid *grid, int width, int height)
{
    const BayVec size = bay_hex_grid_size(grid);
    BayArtwork *artwork = g_atomic_rc_box_new(BayArtwork);
    *artwork = (BayArtwork){*grid,
                            width,
                            height,
                            {width / size.x, height / size.y},
                            g_new0(BayPixel, (gsize)(width + 2) * (gsize)(height + 2)),
                            g_new0(uint8_t, (gsize)bay_hex_places(grid)),
                            g_new0(bool, (gsize)bay_hex_places(grid))};
    return artwork;
}

void bay_artwork_finish(BayArtwork *artwork)
{
    const BayHexGrid *grid = &artwork->grid;
    for (int y = 0; y < artwork->height; y++) {
        *bay_artwork_at(artwork, -1, y) = *bay_artwork_at(artwork, 0, y);
        *bay_artwork_at(artwork, artwork->width, y) = *bay_artwork_at(artwork, artwork->width - 1, y);
    }
    for (int x = -1; x <= artwork->width; x++) {
        *bay_artwork_at(artwork, x, -1) = *bay_artwork_at(artwork, x, 0);
        *bay_artwork_at(artwork, x, artwork->height) = *bay_artwork_at(artwork, x, artwork->height - 1);
    }
    BAY_HEX_FOREACH (each, grid, bay_hex_grid_bounds(grid))
        artwork->levels[bay_hex_index(grid, each.hex)] =
            (uint8_t)bay_artwork_level(artwork, bay_hex_centre(grid, each.hex));
}

BayArtwork *bay_artwork_ref(BayArtwork *artwork)
{
    return g_atomic_rc_box_acquire(artwork);
}

static void clear_artwork(gpointer data)
{
    BayArtwork *artwork = data;
    g_free(artwork->frame);
    g_free(artwork->levels);
    g_free(artwork->doubtful);
    g_bytes_unref(artwork->packed);
}

void bay_artwork_unref(BayArtwork *artwork)
{
    g_atomic_rc_box_release_full(artwork, clear_artwork);
}

typedef struct {
    int first, last;
} Run;

/* The pixels on one axis that reach between two places; off the map, the outermost. */
static Run run_around(double middle, double reach, int count)
{
    return (Run){CLAMP((int)floor(middle - reach - HAIR), 0, count - 1),
                 CLAMP((int)floor(middle + reach + HAIR), 0, count - 1)};
}

int bay_artwork_level(const BayArtwork *artwork, BayVec point)
{
    const Run xs = run_around(point.x * artwork->scale.x, 0, artwork->width);
    const Run ys = run_around(point.y * artwork->scale.y, 0, artwork->height);
    int level = 0;
    for (int y = ys.first; y <= ys.last; y++) {
        for (int x = xs.first; x <= xs.last; x++)
            level = MAX(level, bay_pixel_level(*bay_artwork_at(artwork, x, y)));
    }
    return level;
}

bool bay_artwork_near(const BayArtwork *artwork, BayVec point, double pixels, int ink)
{
    const Run xs = run_around(point.x * artwork->scale.x, pixels, artwork->width);
    const Run ys = run_around(point.y * artwork->scale.y, pixels, artwork->height);
    for (int y = ys.first; y <= ys.last; y++) {
        for (int x = xs.first; x <= xs.last; x++) {
            if (bay_pixel_ink(*bay_artwork_at(artwork, x, y)) == ink)
                return true;
        }
    }
    return false;
}

int bay_artwork_on_side(const BayArtwork *artwork, int hex, int side, int ink)
{
    BayVec corners[6];
    bay_hex_corners(&artwork->grid, hex, corners);
    int count = 0;
    for (int i = 0; i < BAY_SIDE_PROBES; i++) {
        const double share = SIDE_MARGIN + (1 - 2 * SIDE_MARGIN) * i / (BAY_SIDE_PROBES - 1);
        count += bay_artwork_near(artwork, bay_lerp(corners[side], corners[(side + 1) % 6], share), 1, ink);
    }
    return count;
}

BayPixelWalk bay_pixel_walk(const BayArtwork *artwork, int hex)
{
    const double reach = 0.6 * BAY_HEX_WIDTH;
    const BayVec centre = bay_hex_centre(&artwork->grid, hex);
    const Run xs = run_around(centre.x * artwork->scale.x, reach * artwork->scale.x, artwork->width);
    const Run ys = run_around(centre.y * artwork->scale.y, reach * artwork->scale.y, artwork->height);
    return (BayPixelWalk){xs.first - 1, ys.first, artwork, centre, xs.first, xs.last, ys.last};
}

static bool is_in_hex(const BayPixelWalk *walk)
{
    const BayArtwork *artwork = walk->artwork;
    const double x = fabs((walk->x + 0.5) / artwork->scale.x - walk->centre.x);
    const double y = fabs((walk->y + 0.5) / artwork->scale.y - walk->centre.y);
    const double to_flat = artwork->grid.pointed ? x : y;
    const double to_corner = artwork->grid.pointed ? y : x;
    return bay_max(to_flat, (to_flat + sqrt(3) * to_corner) / 2) <= BAY_HEX_WIDTH / 2 + HAIR;
}

bool bay_pixel_walk_on(BayPixelWalk *walk)
{
    do {
        if (++walk->x > walk->last_x) {
            walk->x = walk->first_x;
            walk->y++;
        }
    } while (walk->y <= walk->last_y && !is_in_hex(walk));
    return walk->y <= walk->last_y;
}

BayPixelThread bay_pixel_thread(const BayArtwork *artwork, BayVec start, BayVec end)
{
    const BayVec unit = bay_unit(bay_sub(end, start));
    const double starts[] = {start.x * artwork->scale.x, start.y * artwork->scale.y};
    const double paces[] = {unit.x * artwork->scale.x, unit.y * artwork->scale.y};
    const ptrdiff_t strides[] = {1, artwork->width + 2};
    const int axis = fabs(paces[1]) > fabs(paces[0]) + HAIR ? 1 : 0;
    const double slope = paces[1 - axis] / paces[axis];
    const double first_side = axis == 0 ? bay_perp(unit).y : bay_perp(unit).x;
    return (BayPixelThread){bay_artwork_at(artwork, 0, 0),
                            {strides[axis], strides[1 - axis]},
                            starts[axis],
                            paces[axis],
                            starts[1 - axis] + (0.5 - starts[axis]) * slope,
                            slope,
                            (axis == 0 ? artwork->width : artwork->height) - 1,
                            first_side > 0 ? 0 : 1};
}

BayPixelPairs bay_pixel_pairs(const BayPixelThread *thread, double from, double to)
{
    const double a = thread->start + from * thread->pace - 0.5;
    const double b = thread->start + to * thread->pace - 0.5;
    const int first = (int)(bay_min(a, b) + HAIR + 1);
    const int last = (int)(bay_max(a, b) - HAIR + 1) - 1;
    return (BayPixelPairs){.thread = thread, .next = MAX(first, 0), .last = MIN(last, thread->last)};
}

static bool is_fresh(BayPixelPairs *pairs, uint32_t both)
{
    for (int i = 0; i < MIN(pairs->n_seen, BAY_PAIRS_MAX); i++) {
        if (pairs->seen[i] == both)
            return false;
    }
    pairs->seen[pairs->n_seen++ % BAY_PAIRS_MAX] = both;
    return true;
}

/* In fixed point. Through the very centre of a pixel, that one is on both sides. */
bool bay_pixel_pairs_on(BayPixelPairs *pairs)
{
    const BayPixelThread *thread = pairs->thread;
    const int64_t hair = (int64_t)(HAIR * (double)ONE);
    const int64_t slope = (int64_t)(thread->slope * (double)ONE);
    /* One more than it is, so that it is never negative. */
    int64_t across = (int64_t)((thread->across + pairs->next * thread->slope + 0.5) * (double)ONE);
    const ptrdiff_t stride = thread->strides[1];
    const BayPixel *lane = thread->origin + pairs->next * thread->strides[0] - stride;
    int64_t before = -1;
    for (int at = pairs->next; at <= pairs->last; at++, across += slope, lane += thread->strides[0]) {
        const BayPixel low = lane[((across + hair) >> FRACTION_BITS) * stride];
        const BayPixel high = lane[((across + ONE - hair) >> FRACTION_BITS) * stride];
        const uint32_t both = (uint32_t)low << 16 | high;
        if (both == before)
            continue;
        before = both;
        if (!is_fresh(pairs, both))
            continue;
        pairs->next = at + 1;
        pairs->pair[1 - thread->second] = low;
        pairs->pair[thread->second] = high;
        return true;
    }
    return false;
}
