/* The sight shadow. */
#include "ui/render/painter.h"

#include <string.h>

#define SHADE 0x1b2030
/* Out of 256. */
#define DARKNESS 84

static void clear_lit_ground(const BayPainter *painter, const BayLight *light, BayBounds area)
{
    cairo_t *cr = painter->cr;
    cairo_save(cr);
    if (light->range < INFINITY) {
        bay_trace_band(cr, painter->view, &painter->scene->shadow->viewer, light->range);
        cairo_clip(cr);
    }
    /* One path with one winding has no seams between its polygons. */
    int first = 0;
    for (guint i = 0; i < light->counts->len; i++) {
        const BayOutline beam = {&g_array_index(light->points, BayVec, first),
                                 g_array_index(light->counts, int, i), true};
        if (bay_bounds_meet(bay_outline_bounds(beam), area))
            bay_trace(cr, painter->view, beam);
        first += beam.count;
    }
    cairo_set_operator(cr, CAIRO_OPERATOR_CLEAR);
    cairo_fill(cr);
    cairo_restore(cr);
}

static void mask_shadow(const BayPainter *painter)
{
    const BayShadow *shadow = painter->scene->shadow;
    cairo_t *cr = painter->cr;
    cairo_set_antialias(cr, CAIRO_ANTIALIAS_FAST);
    for (guint i = 0; i < shadow->layers->len; i++) {
        const BayShadowLayer *layer = &g_array_index(shadow->layers, BayShadowLayer, i);
        const BayBounds area = layer->n_areas > 0 ? layer->bounds : bay_view_ground(painter->view);
        if (!bay_bounds_meet(area, bay_view_ground(painter->view)))
            continue;
        if (layer->n_areas == 1 && layer->lights->len == 0) {
            bay_trace(cr, painter->view, layer->areas[0]);
            bay_fill(cr, bay_colour(0x000000, 1));
            continue;
        }
        cairo_save(cr);
        for (int k = 0; k < layer->n_areas; k++) {
            bay_trace(cr, painter->view, layer->areas[k]);
            cairo_clip(cr);
        }
        bay_use(cr, bay_colour(0x000000, 1));
        cairo_paint(cr);
        for (guint k = 0; k < layer->lights->len; k++)
            clear_lit_ground(painter, &g_array_index(layer->lights, BayLight, k), area);
        cairo_restore(cr);
    }
}

void bay_paint_shade(cairo_t *cr, cairo_pattern_t *mask)
{
    bay_use(cr, bay_colour(SHADE, DARKNESS / 256.0));
    cairo_mask(cr, mask);
}

static void shade_through_mask(const BayPainter *painter, G_GNUC_UNUSED const void *data)
{
    cairo_push_group_with_content(painter->cr, CAIRO_CONTENT_ALPHA);
    mask_shadow(painter);
    cairo_pattern_t *mask = cairo_pop_group(painter->cr);
    bay_paint_shade(painter->cr, mask);
    cairo_pattern_destroy(mask);
}

void bay_paint_shadow(const BayPainter *painter)
{
    if (painter->scene->shadow != NULL)
        bay_paint_in_pixels(painter, shade_through_mask, NULL);
}

void bay_paint_shadow_mask(cairo_t *cr, const BayShadow *shadow, const BayScenario *scenario,
                           const BayView *view)
{
    const BayPainter painter = {cr, view, &(BayScene){.shadow = shadow}, scenario};
    cairo_save(cr);
    cairo_set_operator(cr, CAIRO_OPERATOR_CLEAR);
    cairo_paint(cr);
    cairo_set_operator(cr, CAIRO_OPERATOR_OVER);
    bay_clip_to_table(&painter);
    mask_shadow(&painter);
    cairo_restore(cr);
}

/* Four pixels, as pairs of bytes. */
typedef uint16_t Pairs __attribute__((vector_size(16)));
typedef uint32_t Pixels __attribute__((vector_size(16)));

static inline void shade_four(uint8_t *to, const uint8_t *from, const uint8_t *mask)
{
    const Pixels cover = {mask[0], mask[1], mask[2], mask[3]};
    const Pairs dark = ((Pairs)(cover | cover << 16) * (DARKNESS + 1)) >> 8;
    const Pairs shade = (Pairs)(Pixels){SHADE, SHADE, SHADE, SHADE};
    Pairs pixels;
    memcpy(&pixels, from, sizeof pixels);
    const Pairs low = ((pixels & 0xff) * (256 - dark) + (shade & 0xff) * dark) >> 8;
    const Pairs high = ((pixels >> 8) * (256 - dark) + (shade >> 8) * dark) & 0xff00;
    pixels = low | high;
    memcpy(to, &pixels, sizeof pixels);
}

/* Sixteen pixels at a time; most stretches are all lit or all dark. */
static void shade_row(uint8_t *to, const uint8_t *from, const uint8_t *mask, size_t width)
{
    static const uint8_t dark[] = {0xff, 0xff, 0xff, 0xff};
    size_t x = 0;
    for (; x + 16 <= width; x += 16) {
        uint64_t cover[2];
        memcpy(cover, mask + x, sizeof cover);
        if ((cover[0] | cover[1]) == 0) {
            memcpy(to + 4 * x, from + 4 * x, 64);
        } else if ((cover[0] & cover[1]) == UINT64_MAX) {
            for (size_t i = x; i < x + 16; i += 4)
                shade_four(to + 4 * i, from + 4 * i, dark);
        } else {
            for (size_t i = x; i < x + 16; i += 4)
                shade_four(to + 4 * i, from + 4 * i, mask + i);
        }
    }
    for (; x < width; x++) {
        uint8_t four[16] = {0};
        memcpy(four, from + 4 * x, 4);
        shade_four(four, four, (const uint8_t[4]){mask[x]});
        memcpy(to + 4 * x, four, 4);
    }
}

void bay_copy_shaded(cairo_surface_t *to, cairo_surface_t *from, cairo_surface_t *mask)
{
    uint8_t *out = cairo_image_surface_get_data(to);
    const uint8_t *in = cairo_image_surface_get_data(from);
    const uint8_t *cover = mask != NULL ? cairo_image_surface_get_data(mask) : NULL;
    const size_t stride = (size_t)cairo_image_surface_get_stride(to);
    const size_t height = (size_t)cairo_image_surface_get_height(to);
    if (out == NULL || in == NULL)
        return;
    cairo_surface_flush(to);
    if (cover == NULL)
        memcpy(out, in, stride * height);
    for (size_t y = 0; cover != NULL && y < height; y++)
        shade_row(out + y * stride, in + y * stride, cover + y * (size_t)cairo_image_surface_get_stride(mask),
                  (size_t)cairo_image_surface_get_width(to));
    cairo_surface_mark_dirty(to);
}
