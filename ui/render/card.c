/* A verdict as one picture: the map on the left, and its figures on the right. */
#include "ui/render/painter.h"

#include <glib/gi18n.h>

#define MAP_PIXELS 640
#define TEXT_PIXELS 400
#define MARGIN 22
#define HEIGHT_MAX 8000

static char *markup_of(const char *title, const GArray *lines)
{
    static const char *const colours[] = {
        [BAY_PLAIN] = "#1c1c1e", [BAY_YES] = "#1b7a43", [BAY_NO] = "#c01c28", [BAY_TOO_CLOSE] = "#9c5c00"};
    g_autofree char *heading = g_markup_printf_escaped("<big><b>%s</b></big>\n", title);
    GString *markup = g_string_new(heading);
    for (guint i = 0; i < lines->len; i++) {
        const BayLine *line = &g_array_index(lines, BayLine, i);
        g_autofree char *text =
            line->name != NULL
                ? g_markup_printf_escaped("%s: <span color='%s'><b>%s</b></span>\n", line->name,
                                          colours[line->tone], line->value)
                : g_markup_printf_escaped("<span color='%s'>%s</span>\n", colours[line->tone], line->value);
        g_string_append(markup, text);
    }
    g_autofree char *foot = g_markup_printf_escaped("<small><span color='#6b6b70'>%s</span></small>",
                                                    _("Measured with Bayonet, which is unofficial."));
    return g_string_free(g_string_append(markup, foot), FALSE);
}

cairo_surface_t *bay_render_card(const BayScene *scene, BayBounds ground, const char *title,
                                 const GArray *lines)
{
    PangoContext *context = pango_font_map_create_context(pango_cairo_font_map_get_default());
    g_autoptr(PangoLayout) text = pango_layout_new(context);
    g_autoptr(PangoFontDescription) font = pango_font_description_from_string("Sans 16px");
    g_autofree char *markup = markup_of(title, lines);
    int height = 0;
    g_object_unref(context);
    pango_layout_set_font_description(text, font);
    pango_layout_set_width(text, TEXT_PIXELS * PANGO_SCALE);
    pango_layout_set_wrap(text, PANGO_WRAP_WORD_CHAR);
    pango_layout_set_line_spacing(text, 1.3F);
    pango_layout_set_markup(text, markup, -1);
    pango_layout_get_pixel_size(text, NULL, &height);
    height = CLAMP(height + 2 * MARGIN, MAP_PIXELS * 3 / 4, HEIGHT_MAX);

    cairo_surface_t *card =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, MAP_PIXELS + TEXT_PIXELS + 2 * MARGIN, height);
    cairo_t *cr = cairo_create(card);
    const BayView view = bay_view_fit(ground, MAP_PIXELS, MIN(height, 2 * MAP_PIXELS));
    bay_use(cr, bay_colour(0xffffff, 1));
    cairo_paint(cr);
    bay_use(cr, bay_colour(0x1c1c1e, 1));
    cairo_move_to(cr, MAP_PIXELS + MARGIN, MARGIN);
    pango_cairo_show_layout(cr, text);
    cairo_new_path(cr);
    cairo_rectangle(cr, 0, 0, view.width, view.height);
    cairo_clip(cr);
    bay_paint_ground(cr, scene->world->scenario, &view);
    bay_paint_scene(cr, scene, &view);
    cairo_destroy(cr);
    cairo_surface_flush(card);
    return card;
}
