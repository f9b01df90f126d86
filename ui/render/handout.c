#include "ui/render/handout.h"

#include "core/engine/quiz.h"
#include "core/engine/words.h"
#include "ui/render/painter.h"

#include <glib/gi18n.h>

/* In points. */
#define MARGIN 40
#define FOOT 14
#define GUTTER 12
#define DIE 11.5
#define DIAGRAM_SHARE 0.54
#define PIXELS_A_POINT 1.7

#define BLACK 0x16181a
#define GREY 0x55565a

typedef struct {
    double points;
    bool bold;
    uint32_t ink;
    double space; /* above */
} Style;

static const Style title = {20, true, BLACK, 0}, heading = {12.5, true, BLACK, 0},
                   body = {9.5, false, BLACK, 2.5}, strong = {9.5, true, BLACK, 4},
                   comment = {9.5, false, 0xa3106c, 3}, question = {9.5, true, 0xa3106c, 4},
                   rule_title = {8, true, BLACK, 4}, small = {8, false, GREY, 0.5};

typedef enum {
    LINE_OF_TEXT,
    DICE,
    DIAGRAM,
    DIVIDER,
} Kind;

typedef struct {
    Kind kind;
    int page;
    BayVec at; /* the top left corner, or the start of a text's baseline */
    PangoLayout *layout;
    int line;
    uint32_t ink;
    int from, to; /* cursors. The dice are those of the last event shown. */
    BayView view;
} Item;

struct BayHandout {
    const BayStory *story;
    BayVec paper;
    GArray *items;

    /* While it is laid out. */
    int page;
    double y;
    BayVec diagram;    /* the bottom right corner of the one that text runs beside */
    GPtrArray *quoted; /* the rules that are already given in full */
};

static void clear_item(gpointer data)
{
    g_clear_object(&((Item *)data)->layout);
}

static void add_item(BayHandout *handout, Item item)
{
    item.page = handout->page;
    g_array_append_val(handout->items, item);
}

static void make_room(BayHandout *handout, double height)
{
    if (handout->y + height <= handout->paper.y - MARGIN - FOOT || handout->y == MARGIN)
        return;
    handout->page++;
    handout->y = MARGIN;
    handout->diagram = bay_vec(0, 0);
}

static double left_edge(const BayHandout *handout)
{
    return handout->y < handout->diagram.y + 2 ? handout->diagram.x + GUTTER : MARGIN;
}

static double room_across(const BayHandout *handout)
{
    return handout->paper.x - MARGIN - left_edge(handout);
}

/* `spared` is kept free on the right. */
static void add_text_within(BayHandout *handout, const char *text, const Style *style, double spared)
{
    handout->y += handout->y > MARGIN ? style->space : 0;
    make_room(handout, 2.6 * style->points);
    const double x = left_edge(handout);
    g_autoptr(PangoLayout) layout =
        bay_paragraph_layout(text, room_across(handout) - spared, style->points, style->bold);
    int number = 0;
    for (const GSList *line = pango_layout_get_lines_readonly(layout); line != NULL;
         line = line->next, number++) {
        make_room(handout, 1.25 * style->points);
        add_item(handout, (Item){LINE_OF_TEXT, .at = {x, handout->y + style->points}, g_object_ref(layout),
                                 number, style->ink});
        handout->y += 1.25 * style->points;
    }
}

static void add_text(BayHandout *handout, const char *text, const Style *style)
{
    if (text != NULL && *text != '\0')
        add_text_within(handout, text, style, 0);
}

/* Keeps the heading, which may be NULL, with the diagram. */
static void add_diagram(BayHandout *handout, const char *name, int from, int to)
{
    const double width = (handout->paper.x - 2 * MARGIN) * DIAGRAM_SHARE;
    const int pixels = (int)(width * PIXELS_A_POINT);
    BayView view = bay_story_view(handout->story, bay_story_ground(handout->story, from, to), pixels,
                                  pixels * 2 / 5, pixels * 3 / 4);
    view.on_paper = true;
    const BayVec size = {view.width / PIXELS_A_POINT, view.height / PIXELS_A_POINT};
    handout->y = fmax(handout->y, handout->diagram.y) + (name != NULL ? 9 : 6);
    handout->diagram = bay_vec(0, 0);
    make_room(handout, size.y + 2 * heading.points);
    if (name != NULL && handout->y > MARGIN) {
        add_item(handout, (Item){DIVIDER, .at = {MARGIN, handout->y}});
        handout->y += 4;
    }
    add_text(handout, name, &heading);
    add_item(handout, (Item){DIAGRAM, .at = {MARGIN, handout->y + 3}, .from = from, .to = to, .view = view});
    handout->diagram = bay_vec(MARGIN + size.x, handout->y + 3 + size.y);
}

static void add_quiz(BayHandout *handout, const BayPlacedAnnotation *asked)
{
    const BayStory *story = handout->story;
    g_autoptr(BayQuiz) quiz =
        story->play != NULL ? bay_quiz_pose(story->world, story->play, asked->cursor, &asked->is) : NULL;
    if (quiz == NULL)
        return;
    g_autofree char *answer = bay_quiz_answer_text(story->world->scenario, quiz);
    add_text(handout, quiz->prompt, &question);
    add_text(handout, answer, &comment);
    for (guint i = 0; i < quiz->reasons->len; i++) {
        g_autofree char *reason = bay_quiz_reason(quiz, (int)i, NULL).value;
        add_text(handout, reason, &small);
    }
}

static void add_annotations(BayHandout *handout, int cursor)
{
    const GArray *annotations = handout->story->annotations;
    g_autofree char *text = bay_comment_at(annotations, cursor);
    add_text(handout, text, &comment);
    for (guint i = 0; i < annotations->len; i++) {
        const BayPlacedAnnotation *each = &g_array_index(annotations, BayPlacedAnnotation, i);
        if (each->cursor == cursor && each->is.kind == BAY_QUIZ)
            add_quiz(handout, each);
    }
}

/* A few dice stand beside their sentence, and more go under it. */
static void add_step(BayHandout *handout, int cursor)
{
    const BayEvent *event = &g_array_index(handout->story->events, BayEvent, cursor - 1);
    g_autofree char *text = bay_event_text(handout->story->world, event);
    const double dice =
        event->type == BAY_EVENT_ROLL && event->roll.count > 0 ? bay_dice_width(event, DIE) : 0;
    const bool beside = dice > 0 && event->roll.count <= 3;
    const guint first = handout->items->len;
    add_text_within(handout, text, event->concludes ? &strong : &body, beside ? dice + 4 : 0);
    if (beside) {
        const Item line = g_array_index(handout->items, Item, first);
        const Item item = {
            DICE, line.page, {handout->paper.x - MARGIN - dice, line.at.y - body.points + 0.5}, .to = cursor};
        g_array_append_val(handout->items, item);
    } else if (dice > 0) {
        make_room(handout, DIE + 2);
        add_item(handout, (Item){DICE, .at = {left_edge(handout), handout->y + 1}, .to = cursor});
        handout->y += DIE + 2;
    }
    add_annotations(handout, cursor);
}

/* Each rule is given in full where it is first used, and after that by name. */
static void add_reasons(BayHandout *handout, int from, int to)
{
    g_autoptr(GString) earlier = g_string_new(NULL);
    g_autoptr(GPtrArray) named = g_ptr_array_new();
    for (int i = from; i < to; i++) {
        const BayEvent *event = &g_array_index(handout->story->events, BayEvent, i);
        const BayRule *rule = bay_event_is_step(event) ? bay_event_rule(handout->story->world, event) : NULL;
        if (rule == NULL || g_ptr_array_find_with_equal_func(named, rule->id, g_str_equal, NULL))
            continue;
        g_ptr_array_add(named, g_strdup(rule->id));
        if (g_ptr_array_find_with_equal_func(handout->quoted, rule->id, g_str_equal, NULL)) {
            g_string_append_printf(earlier, "%s%s", earlier->len > 0 ? "; " : "", _(rule->title));
            continue;
        }
        g_ptr_array_add(handout->quoted, g_strdup(rule->id));
        g_autofree char *why = g_strdup_printf(_("Why: %s"), _(rule->title));
        g_autofree char *reading = bay_rule_reading(rule);
        g_autofree char *source = bay_rule_source(rule);
        g_autofree char *text = g_strjoin(" ", _(rule->text), reading != NULL ? reading : source,
                                          reading != NULL ? source : NULL, NULL);
        make_room(handout, rule_title.space + 4 * small.points);
        add_text(handout, why, &rule_title);
        add_text(handout, text, &small);
    }
    g_ptr_array_set_free_func(named, g_free);
    g_autofree char *text = earlier->len > 0 ? g_strdup_printf(_("Why, as above: %s"), earlier->str) : NULL;
    add_text(handout, text, &rule_title);
}

static void add_opening(BayHandout *handout)
{
    const BayWorld *world = handout->story->world;
    const BayScenario *scenario = world->scenario;
    add_text(handout, scenario->title != NULL ? scenario->title : _("Untitled"), &title);
    add_text(handout, _(scenario->game->name), &small);
    add_diagram(handout, NULL, 0, 0);
    add_text(handout, scenario->notes, &body);
    for (int group = 0; group < scenario->n_groups; group++) {
        g_autofree char *rating = bay_group_rating(scenario, group);
        g_autofree char *status = bay_status_text(scenario, scenario->groups[group].status);
        g_autofree char *name =
            g_strjoin(" · ", bay_side_name(&scenario->sides[scenario->groups[group].side]),
                      bay_group_name(&scenario->groups[group]), NULL);
        g_autofree char *facts =
            g_strjoin(*rating != '\0' ? ", " : "", rating, *status != '\0' ? status : NULL, NULL);
        add_text(handout, name, &strong);
        add_text(handout, facts, &small);
    }
    const int start = bay_start_cursor(handout->story->events);
    for (int cursor = 1; cursor <= start; cursor++)
        add_step(handout, cursor);
    add_annotations(handout, 0);
}

BayHandout *bay_handout_new(const BayStory *story, BayVec paper)
{
    BayHandout *handout = g_new(BayHandout, 1);
    *handout = (BayHandout){story, paper, g_array_new(FALSE, FALSE, sizeof(Item)), .y = MARGIN,
                            .quoted = g_ptr_array_new_with_free_func(g_free)};
    g_array_set_clear_func(handout->items, clear_item);
    add_opening(handout);
    const GArray *events = story->events;
    for (int first = bay_next_step(events, bay_start_cursor(events)); first != BAY_NONE;) {
        const int mark = bay_stage_mark(events, first);
        int last = first;
        int next = bay_next_step(events, last);
        for (; next != BAY_NONE && bay_stage_mark(events, next) == mark; next = bay_next_step(events, next))
            last = next;
        g_autofree char *name = bay_stage_heading(story->world, &g_array_index(events, BayEvent, mark));
        add_diagram(handout, name, first, last);
        for (int cursor = first; cursor != next; cursor = bay_next_step(events, cursor))
            add_step(handout, cursor);
        add_reasons(handout, mark, last);
        first = next;
    }
    return handout;
}

void bay_handout_free(BayHandout *handout)
{
    g_array_unref(handout->items);
    g_ptr_array_unref(handout->quoted);
    g_free(handout);
}

int bay_handout_pages(const BayHandout *handout)
{
    return handout->page + 1;
}

static void paint_diagram(const BayStory *story, cairo_t *cr, const Item *item)
{
    g_autoptr(BayState) state = bay_state_copy(story->world->start);
    BayScene scene = bay_story_scene(story, item->to, state);
    scene.annotated_from = item->from;
    cairo_translate(cr, item->at.x, item->at.y);
    cairo_scale(cr, 1 / PIXELS_A_POINT, 1 / PIXELS_A_POINT);
    cairo_rectangle(cr, 0, 0, item->view.width, item->view.height);
    cairo_clip(cr);
    bay_paint_ground(cr, story->world->scenario, &item->view);
    bay_paint_scene(cr, &scene, &item->view);
    cairo_rectangle(cr, 0, 0, item->view.width, item->view.height);
    bay_stroke(cr, bay_colour(GREY, 1), 1.5, 0);
}

static void paint_item(const BayHandout *handout, cairo_t *cr, const Item *item)
{
    if (item->kind == LINE_OF_TEXT) {
        bay_use(cr, bay_colour(item->ink, 1));
        cairo_move_to(cr, item->at.x, item->at.y);
        pango_cairo_show_layout_line(cr, pango_layout_get_line_readonly(item->layout, item->line));
    } else if (item->kind == DICE) {
        const BayEvent *roll = &g_array_index(handout->story->events, BayEvent, item->to - 1);
        const double shrink = fmin((handout->paper.x - MARGIN - item->at.x) / bay_dice_width(roll, DIE), 1);
        cairo_translate(cr, item->at.x, item->at.y);
        cairo_scale(cr, shrink / 2, shrink / 2);
        bay_paint_dice(cr, roll, bay_vec(0, 0), 2 * DIE);
    } else if (item->kind == DIAGRAM) {
        paint_diagram(handout->story, cr, item);
    } else {
        bay_trace_line(cr, item->at, bay_vec(handout->paper.x - MARGIN, item->at.y));
        bay_stroke(cr, bay_colour(0xb8b8bc, 1), 0.5, 0);
    }
}

void bay_handout_paint(const BayHandout *handout, cairo_t *cr, int page)
{
    for (guint i = 0; i < handout->items->len; i++) {
        const Item *item = &g_array_index(handout->items, Item, i);
        if (item->page != page)
            continue;
        cairo_save(cr);
        paint_item(handout, cr, item);
        cairo_new_path(cr);
        cairo_restore(cr);
    }
    g_autofree char *foot = g_strdup_printf(
        _("Page %d of %d. %s Made with Bayonet, which is unofficial and does not replace the rulebooks."),
        page + 1, bay_handout_pages(handout),
        handout->story->world->scenario->game->coloured_die ? _("The red die is the coloured one.")
                                                            : _("Red dice succeeded."));
    g_autoptr(PangoLayout) layout =
        bay_paragraph_layout(foot, handout->paper.x - 2 * MARGIN, small.points, false);
    bay_use(cr, bay_colour(GREY, 1));
    cairo_move_to(cr, MARGIN, handout->paper.y - MARGIN - small.points);
    pango_cairo_show_layout(cr, layout);
    cairo_new_path(cr);
}
