/* Drawing a base takes as long as copying ten, so a team that has not changed is copied. */
#include "ui/render/painter.h"

/* Larger ones are few, and would take much memory. */
#define SIDE_MAX 400

typedef struct {
    uint64_t key;
    cairo_surface_t *surface; /* or NULL */
    BayBounds inked;          /* in its pixels */
} Sprite;

struct BaySprites {
    uint64_t setting; /* the scenario and the scale */
    GArray *sprites;
};

static void clear_sprite(gpointer data)
{
    g_clear_pointer(&((Sprite *)data)->surface, cairo_surface_destroy);
}

BaySprites *bay_sprites_new(void)
{
    BaySprites *sprites = g_new0(BaySprites, 1);
    sprites->sprites = g_array_new(FALSE, TRUE, sizeof(Sprite));
    g_array_set_clear_func(sprites->sprites, clear_sprite);
    return sprites;
}

void bay_sprites_free(BaySprites *sprites)
{
    g_array_unref(sprites->sprites);
    g_free(sprites);
}

static Sprite *find_sprite(const BayPainter *painter, BaySpriteKind kind, int team, double factor)
{
    BaySprites *sprites = painter->scene->sprites;
    const double scales[] = {painter->view->scale, factor};
    const uint64_t setting = bay_digest_words(painter->scenario->kin, scales, sizeof scales);
    if (sprites->setting != setting) {
        sprites->setting = setting;
        g_array_set_size(sprites->sprites, 0);
        g_array_set_size(sprites->sprites, (guint)painter->scenario->n_teams * BAY_N_SPRITES);
    }
    return &g_array_index(sprites->sprites, Sprite, team * BAY_N_SPRITES + (int)kind);
}

static BayBounds find_ink(cairo_surface_t *surface, double factor)
{
    cairo_surface_flush(surface);
    const unsigned char *data = cairo_image_surface_get_data(surface);
    const int width = cairo_image_surface_get_width(surface);
    BayBounds inked = {{width, cairo_image_surface_get_height(surface)}, {0, 0}};
    for (int y = 0; data != NULL && y < cairo_image_surface_get_height(surface); y++) {
        const uint32_t *row = (const void *)(data + (ptrdiff_t)y * cairo_image_surface_get_stride(surface));
        int first = 0;
        int end = width;
        while (first < end && row[first] == 0)
            first++;
        while (first < end && row[end - 1] == 0)
            end--;
        if (first < end)
            inked = bay_bounds_join(inked, (BayBounds){{first, y}, {end, y + 1}});
    }
    return (BayBounds){bay_scale(inked.min, 1 / factor), bay_scale(inked.max, 1 / factor)};
}

void bay_paint_sprite(const BayPainter *painter, BaySpriteKind kind, int team, const BayShape *base,
                      uint64_t look, double pixels, BayTeamPainter paint)
{
    const BayView *view = painter->view;
    const BayBounds ground = bay_shape_bounds(base);
    const BayBounds box = bay_bounds_grow(
        (BayBounds){bay_view_to_pixels(view, ground.min), bay_view_to_pixels(view, ground.max)}, pixels);
    BayVec factor;
    cairo_surface_get_device_scale(cairo_get_target(painter->cr), &factor.x, &factor.y);
    /* On a pixel of the device, so that copying blurs nothing. */
    const BayVec corner = {floor(box.min.x * factor.x) / factor.x, floor(box.min.y * factor.y) / factor.y};
    const BayVec size = bay_sub(box.max, corner);
    if (!bay_bounds_meet(box, (BayBounds){{0, 0}, {view->width, view->height}}))
        return;
    if (painter->scene->sprites == NULL || size.x > SIDE_MAX || size.y > SIDE_MAX) {
        paint(painter, team, base);
        return;
    }
    Sprite *sprite = find_sprite(painter, kind, team, factor.x);
    /* Where it falls within a pixel matters, to a sixty-fourth, but not which pixel: panning keeps it. */
    const double place[] = {round(64 * (box.min.x - corner.x)), round(64 * (box.min.y - corner.y)),
                            base->right.x, base->right.y};
    const uint64_t key = bay_digest_words(look, place, sizeof place);
    if (sprite->surface == NULL || sprite->key != key) {
        clear_sprite(sprite);
        sprite->key = key;
        sprite->surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, (int)ceil(size.x * factor.x),
                                                     (int)ceil(size.y * factor.y));
        cairo_surface_set_device_scale(sprite->surface, factor.x, factor.y);
        BayPainter apart = *painter;
        apart.cr = cairo_create(sprite->surface);
        cairo_set_line_join(apart.cr, cairo_get_line_join(painter->cr));
        cairo_translate(apart.cr, -corner.x, -corner.y);
        paint(&apart, team, base);
        cairo_destroy(apart.cr);
        sprite->inked = find_ink(sprite->surface, factor.x);
    }
    cairo_set_source_surface(painter->cr, sprite->surface, corner.x, corner.y);
    const BayBounds *inked = &sprite->inked;
    cairo_rectangle(painter->cr, corner.x + inked->min.x, corner.y + inked->min.y,
                    inked->max.x - inked->min.x, inked->max.y - inked->min.y);
    cairo_fill(painter->cr);
}
