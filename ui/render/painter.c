/* Small strokes that all the painting is made of. */
#include "ui/render/painter.h"

#include <string.h>

#define BAND_STEPS 24
#define IMAGE_SIDE 2000

BayColour bay_colour(uint32_t rgb, double alpha)
{
    return (BayColour){((rgb >> 16) & 0xff) / 255.0, ((rgb >> 8) & 0xff) / 255.0, (rgb & 0xff) / 255.0,
                       alpha};
}

BayColour bay_shade(BayColour colour, double factor)
{
    return (BayColour){fmin(colour.red * factor, 1), fmin(colour.green * factor, 1),
                       fmin(colour.blue * factor, 1), colour.alpha};
}

BayColour bay_ink_on(BayColour colour)
{
    return bay_colour(0.3 * colour.red + 0.59 * colour.green + 0.11 * colour.blue > 0.6 ? 0x16181a : 0xffffff,
                      1);
}

BayColour bay_side_colour(const BayScenario *scenario, int side)
{
    static const uint32_t plain[] = {0x1f62a8, 0x8c2f2a, 0x2c6e49, 0x6b4a9c};
    const char *given = scenario->sides[side].colour;
    return bay_colour(given != NULL ? (uint32_t)g_ascii_strtoull(given + 1, NULL, 16)
                                    : plain[(size_t)side % G_N_ELEMENTS(plain)],
                      1);
}

void bay_use(cairo_t *cr, BayColour colour)
{
    cairo_set_source_rgba(cr, colour.red, colour.green, colour.blue, colour.alpha);
}

void bay_trace(cairo_t *cr, const BayView *view, BayOutline outline)
{
    cairo_new_sub_path(cr);
    for (int i = 0; i < outline.count; i++) {
        const BayVec pixel = bay_view_to_pixels(view, outline.points[i]);
        cairo_line_to(cr, pixel.x, pixel.y);
    }
    if (outline.closed)
        cairo_close_path(cr);
}

void bay_trace_band(cairo_t *cr, const BayView *view, const BayShape *base, double range)
{
    BayVec points[4 * (BAND_STEPS + 1)];
    const bool sharp = range == 0 && bay_shape_has_corners(base);
    bay_trace(cr, view,
              (BayOutline){points, bay_shape_band(base, range, sharp ? 1 : BAND_STEPS, points), true});
}

void bay_trace_rounded(cairo_t *cr, BayBounds box, double radius)
{
    cairo_new_sub_path(cr);
    cairo_arc(cr, box.max.x - radius, box.max.y - radius, radius, 0, G_PI_2);
    cairo_arc(cr, box.min.x + radius, box.max.y - radius, radius, G_PI_2, G_PI);
    cairo_arc(cr, box.min.x + radius, box.min.y + radius, radius, G_PI, 3 * G_PI_2);
    cairo_arc(cr, box.max.x - radius, box.min.y + radius, radius, 3 * G_PI_2, 2 * G_PI);
    cairo_close_path(cr);
}

void bay_trace_disc(cairo_t *cr, BayVec centre, double radius)
{
    cairo_new_sub_path(cr);
    cairo_arc(cr, centre.x, centre.y, radius, 0, 2 * G_PI);
}

void bay_trace_star(cairo_t *cr, BayVec centre, double radius, double waist, int points)
{
    cairo_new_sub_path(cr);
    for (int i = 0; i < 2 * points; i++) {
        const BayVec tip =
            bay_along(centre, bay_polar(i * G_PI / points - G_PI_2), i % 2 == 0 ? radius : radius * waist);
        cairo_line_to(cr, tip.x, tip.y);
    }
    cairo_close_path(cr);
}

void bay_trace_line(cairo_t *cr, BayVec from, BayVec to)
{
    cairo_move_to(cr, from.x, from.y);
    cairo_line_to(cr, to.x, to.y);
}

void bay_trace_arrow(cairo_t *cr, BayVec tail, BayVec tip, double shaft, BayVec head)
{
    const BayVec along = bay_unit(bay_sub(tip, tail));
    const BayVec neck = bay_along(tip, along, -head.x);
    const BayVec stations[] = {tail, neck, neck, tip, neck, neck, tail};
    const double aside[] = {shaft, shaft, head.y, 0, -head.y, -shaft, -shaft};
    cairo_new_sub_path(cr);
    for (size_t i = 0; i < G_N_ELEMENTS(stations); i++) {
        const BayVec at = bay_along(stations[i], bay_perp(along), aside[i]);
        cairo_line_to(cr, at.x, at.y);
    }
    cairo_close_path(cr);
}

void bay_fill(cairo_t *cr, BayColour colour)
{
    bay_use(cr, colour);
    cairo_fill(cr);
}

void bay_stroke(cairo_t *cr, BayColour colour, double width, double dash)
{
    const double dashes[] = {dash, dash * 0.7};
    bay_use(cr, colour);
    cairo_set_line_width(cr, width);
    cairo_set_dash(cr, dashes, dash > 0 ? 2 : 0, 0);
    cairo_stroke(cr);
}

void bay_fill_and_stroke(cairo_t *cr, BayColour fill, BayColour line, double width)
{
    bay_use(cr, fill);
    cairo_fill_preserve(cr);
    bay_stroke(cr, line, width, 0);
}

void bay_paint_in_pixels(const BayPainter *painter,
                         void (*paint)(const BayPainter *painter, const void *data), const void *data)
{
    if (cairo_surface_get_type(cairo_get_target(painter->cr)) == CAIRO_SURFACE_TYPE_IMAGE) {
        paint(painter, data);
        return;
    }
    const double fineness = fmin((double)IMAGE_SIDE / MAX(painter->view->width, painter->view->height), 2);
    cairo_surface_t *image =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, (int)ceil(painter->view->width * fineness),
                                   (int)ceil(painter->view->height * fineness));
    BayPainter apart = *painter;
    apart.cr = cairo_create(image);
    cairo_scale(apart.cr, fineness, fineness);
    paint(&apart, data);
    cairo_destroy(apart.cr);
    cairo_save(painter->cr);
    cairo_scale(painter->cr, 1 / fineness, 1 / fineness);
    cairo_set_source_surface(painter->cr, image, 0, 0);
    cairo_paint(painter->cr);
    cairo_restore(painter->cr);
    cairo_surface_destroy(image);
}

static void set_font(PangoLayout *layout, double pixels, bool bold)
{
    PangoFontDescription *font = pango_font_description_new();
    pango_font_description_set_family_static(font, "Cantarell,Sans");
    pango_font_description_set_weight(font, bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
    pango_font_description_set_absolute_size(font, pixels * PANGO_SCALE);
    pango_layout_set_font_description(layout, font);
    pango_font_description_free(font);
}

BayVec bay_set_text(const BayPainter *painter, const char *text, double pixels)
{
    set_font(painter->text, pixels, true);
    pango_layout_set_text(painter->text, text, -1);
    int width = 0;
    int height = 0;
    pango_layout_get_pixel_size(painter->text, &width, &height);
    return bay_vec(width, height);
}

void bay_put_text(const BayPainter *painter, const char *text, BayVec at, double pixels, double width,
                  BayColour ink)
{
    BayVec size = bay_set_text(painter, text, pixels);
    if (size.x > width && *text != '\0') {
        pango_layout_set_width(painter->text, (int)((width + 1) * PANGO_SCALE));
        /* A number is what tells a name from its fellows. */
        pango_layout_set_ellipsize(painter->text, g_ascii_isdigit(text[strlen(text) - 1])
                                                      ? PANGO_ELLIPSIZE_MIDDLE
                                                      : PANGO_ELLIPSIZE_END);
        size = bay_set_text(painter, text, pixels * fmax(width / (size.x + 1), 0.66));
    }
    bay_use(painter->cr, ink);
    cairo_move_to(painter->cr, at.x - size.x / 2, at.y - size.y / 2);
    pango_cairo_show_layout(painter->cr, painter->text);
    cairo_new_path(painter->cr);
    pango_layout_set_width(painter->text, -1);
}

PangoLayout *bay_paragraph_layout(const char *text, double width, double pixels, bool bold)
{
    PangoContext *context = pango_font_map_create_context(pango_cairo_font_map_get_default());
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    pango_cairo_context_set_font_options(context, options);
    cairo_font_options_destroy(options);
    pango_context_set_round_glyph_positions(context, FALSE);
    PangoLayout *layout = pango_layout_new(context);
    g_object_unref(context);
    set_font(layout, pixels, bold);
    pango_layout_set_width(layout, (int)(width * PANGO_SCALE));
    pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
    pango_layout_set_text(layout, text, -1);
    return layout;
}

double bay_layout_height(PangoLayout *layout)
{
    int height = 0;
    pango_layout_get_size(layout, NULL, &height);
    return (double)height / PANGO_SCALE;
}
