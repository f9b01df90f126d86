#include "ui/render/caption.h"

#include "core/engine/words.h"
#include "ui/render/painter.h"

#include <glib/gi18n.h>

/* In heights of the text. */
#define MARGIN 0.4
#define GAP 0.15
#define DIE 1.9
/* Past this share of its size, text is cut short and not shrunk. */
#define SHRINK_MIN 0.5

enum {
    HEADING,
    TEXT,
    COMMENT,
    N_PARTS
};

typedef struct {
    PangoLayout *parts[N_PARTS];
    double tops[N_PARTS];
    double die, height;
} Setting;

char *bay_stage_heading(const BayWorld *world, const BayEvent *mark)
{
    if (mark->type != BAY_EVENT_STAGE)
        return g_strdup(_("Before play"));
    g_autofree char *stage = bay_event_text(world, mark);
    return mark->round > 1 ? g_strdup_printf(_("%s · round %d"), stage, mark->round)
                           : g_steal_pointer(&stage);
}

BayCaption bay_caption(const BayWorld *world, const GArray *events, int cursor, const GArray *annotations)
{
    cursor = bay_step_shown(events, cursor);
    BayCaption caption = {.comment = bay_comment_at(annotations, cursor)};
    if (cursor == 0) {
        caption.text =
            g_strdup(world->scenario->title != NULL ? world->scenario->title : _("The starting position"));
        if (caption.comment == NULL)
            caption.comment = g_strdup(world->scenario->notes);
        return caption;
    }
    const BayEvent *event = &g_array_index(events, BayEvent, cursor - 1);
    caption.heading =
        bay_stage_heading(world, &g_array_index(events, BayEvent, bay_stage_mark(events, cursor)));
    caption.text = bay_event_text(world, event);
    caption.roll = event->type == BAY_EVENT_ROLL && event->roll.count > 0 ? event : NULL;
    return caption;
}

void bay_caption_clear(BayCaption *caption)
{
    g_free(caption->heading);
    g_free(caption->text);
    g_free(caption->comment);
    *caption = (BayCaption){0};
}

char *bay_caption_words(const BayCaption *caption)
{
    const char *const parts[] = {caption->heading, caption->text, caption->comment};
    GString *words = g_string_new(NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++) {
        if (parts[i] != NULL)
            g_string_append_printf(words, "%s%s", words->len > 0 ? "\n" : "", parts[i]);
    }
    return g_string_free(words, FALSE);
}

static void setting_clear(Setting *setting)
{
    for (int part = 0; part < N_PARTS; part++)
        g_clear_object(&setting->parts[part]);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Setting, setting_clear)

/* The dice stand to the right of the heading and the text, and the comment runs under them all. */
static Setting set(const BayCaption *caption, double width, double pixels)
{
    static const double sizes[] = {[HEADING] = 0.72, [TEXT] = 1, [COMMENT] = 0.94};
    const char *const texts[] = {
        [HEADING] = caption->heading, [TEXT] = caption->text, [COMMENT] = caption->comment};
    Setting setting = {.height = MARGIN * pixels};
    double beside = 0;
    if (caption->roll != NULL) {
        setting.die = fmin(DIE * pixels, 0.45 * width / bay_dice_width(caption->roll, 1));
        beside = bay_dice_width(caption->roll, setting.die) + pixels / 2;
    }
    for (int part = 0; part < N_PARTS; part++) {
        if (part == COMMENT)
            setting.height = fmax(setting.height, (MARGIN + GAP) * pixels + setting.die);
        if (texts[part] == NULL)
            continue;
        setting.parts[part] = bay_paragraph_layout(
            texts[part], fmax(width - 4 * MARGIN * pixels - (part != COMMENT ? beside : 0), 1),
            sizes[part] * pixels, part != COMMENT);
        setting.tops[part] = setting.height;
        setting.height += bay_layout_height(setting.parts[part]) + (part != HEADING ? GAP * pixels : 0);
    }
    setting.height += (MARGIN - GAP) * pixels;
    return setting;
}

double bay_caption_height(const BayCaption *caption, double width, double pixels)
{
    g_auto(Setting) setting = set(caption, width, pixels);
    return setting.height;
}

void bay_paint_caption(cairo_t *cr, const BayCaption *caption, BayVec size, double pixels)
{
    static const uint32_t tones[] = {
        [BAY_PLAIN] = 0xffffff, [BAY_YES] = 0x8ff0a4, [BAY_NO] = 0xffa8a0, [BAY_TOO_CLOSE] = 0xffc878};
    const uint32_t inks[] = {[HEADING] = 0xb8c4d6, [TEXT] = tones[caption->tone], [COMMENT] = 0xffe98a};
    const double least = SHRINK_MIN * pixels;
    g_auto(Setting) setting = set(caption, size.x, pixels);
    while (setting.height > size.y + 0.5 && pixels > least) {
        pixels *= 0.95;
        setting_clear(&setting);
        setting = set(caption, size.x, pixels);
    }
    cairo_save(cr);
    cairo_rectangle(cr, 0, 0, size.x, size.y);
    cairo_clip(cr);
    bay_use(cr, bay_colour(0x14161a, 1));
    cairo_paint(cr);
    for (int part = 0; part < N_PARTS; part++) {
        if (setting.parts[part] == NULL)
            continue;
        if (setting.height > size.y + 0.5) {
            pango_layout_set_ellipsize(setting.parts[part], PANGO_ELLIPSIZE_END);
            pango_layout_set_height(setting.parts[part],
                                    (int)(fmax(size.y - setting.tops[part], 0) * PANGO_SCALE));
        }
        bay_use(cr, bay_colour(inks[part], 1));
        cairo_move_to(cr, 2 * MARGIN * pixels, setting.tops[part]);
        pango_cairo_show_layout(cr, setting.parts[part]);
    }
    cairo_new_path(cr);
    if (caption->roll != NULL)
        bay_paint_dice(cr, caption->roll,
                       bay_vec(size.x - 2 * MARGIN * pixels - bay_dice_width(caption->roll, setting.die),
                               MARGIN * pixels),
                       setting.die);
    cairo_restore(cr);
}
