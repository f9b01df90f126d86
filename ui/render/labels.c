/* Placing labels so that none covers another, or a measurement. */
#include "ui/render/painter.h"

#define LABEL_PIXELS 12.5
#define ANCHORS_MAX 120
#define DIRECTIONS 12
#define DISTANCES 6

typedef struct {
    char *text;
    BayColour colour;
    BayVec anchors[ANCHORS_MAX];
    int count;
    bool on_anchor;
} Label;

typedef struct {
    BayBounds box;
    BayVec anchor;
    double cost;
} Room;

static void clear_label(gpointer data)
{
    g_free(((Label *)data)->text);
}

void bay_labels_begin(BayPainter *painter)
{
    painter->taken = g_array_new(FALSE, FALSE, sizeof(BayBounds));
    painter->bases = g_array_new(FALSE, FALSE, sizeof(BayBounds));
    painter->labels = g_array_new(FALSE, FALSE, sizeof(Label));
    g_array_set_clear_func(painter->labels, clear_label);
    if (painter->view->covered.max.x > 0)
        g_array_append_vals(painter->taken, &painter->view->covered, 1);
}

void bay_label(BayPainter *painter, const char *text, BayColour colour, const BayVec *anchors, int count,
               bool on_anchor)
{
    Label label = {g_strdup(text), colour, .count = MIN(count, ANCHORS_MAX), .on_anchor = on_anchor};
    for (int i = 0; i < label.count; i++)
        label.anchors[i] = anchors[i];
    g_array_append_val(painter->labels, label);
}

void bay_keep_clear(BayPainter *painter, BayVec from, BayVec to)
{
    const int pieces = (int)fmin(bay_distance(from, to) / 10, 400) + 1;
    for (int i = 0; i <= pieces; i++) {
        const BayBounds box = bay_bounds_around(bay_lerp(from, to, (double)i / pieces), 5);
        g_array_append_val(painter->taken, box);
    }
}

void bay_note_base(BayPainter *painter, const BayShape *base)
{
    const BayBounds bounds = bay_shape_bounds(base);
    const BayBounds pixels = {bay_view_to_pixels(painter->view, bounds.min),
                              bay_view_to_pixels(painter->view, bounds.max)};
    g_array_append_val(painter->bases, pixels);
}

static double area_covered(const GArray *boxes, BayBounds box)
{
    double area = 0;
    for (guint i = 0; i < boxes->len; i++) {
        const BayBounds other = g_array_index(boxes, BayBounds, i);
        if (bay_bounds_meet(box, other))
            area += (MIN(box.max.x, other.max.x) - MAX(box.min.x, other.min.x)) *
                    (MIN(box.max.y, other.max.y) - MAX(box.min.y, other.min.y));
    }
    return area;
}

bool bay_take_if_free(BayPainter *painter, BayBounds box)
{
    const bool is_free = area_covered(painter->taken, box) == 0;
    if (is_free)
        g_array_append_val(painter->taken, box);
    return is_free;
}

BayBounds bay_take_corner(BayPainter *painter, BayVec size, double margin)
{
    Room best = {.cost = INFINITY};
    for (int corner = 0; corner < 4; corner++) {
        const BayVec at = {corner < 2 ? painter->view->width - margin - size.x : margin,
                           corner % 2 == 0 ? painter->view->height - margin - size.y : margin};
        const BayBounds box = {at, bay_add(at, size)};
        const double cost = area_covered(painter->bases, box) + area_covered(painter->taken, box);
        if (cost < best.cost)
            best = (Room){box, at, cost};
    }
    g_array_append_val(painter->taken, best.box);
    return best.box;
}

static void try_room(const BayPainter *painter, BayVec anchor, BayVec centre, BayVec size, double cost,
                     Room *best)
{
    const BayBounds box = {bay_along(centre, size, -0.5), bay_along(centre, size, 0.5)};
    const BayBounds screen = {{4, 4}, {painter->view->width - 4.0, painter->view->height - 4.0}};
    if (cost >= best->cost || !bay_bounds_hold(screen, box) ||
        area_covered(painter->taken, bay_bounds_grow(box, 1)) > 0)
        return;
    cost += area_covered(painter->bases, box) / 3;
    if (cost < best->cost)
        *best = (Room){box, anchor, cost};
}

static void try_beside(const BayPainter *painter, BayVec anchor, BayVec size, double cost, Room *best)
{
    for (int distance = 0; distance < DISTANCES; distance++) {
        for (int i = 0; i < DIRECTIONS; i++) {
            const BayVec out = bay_polar(2 * G_PI * i / DIRECTIONS);
            const double to_edge =
                fmin(size.x / 2 / fmax(fabs(out.x), 1e-3), size.y / 2 / fmax(fabs(out.y), 1e-3));
            const double gap = 9 + 15 * distance;
            try_room(painter, anchor, bay_along(anchor, out, to_edge + gap), size, cost + gap + i * 0.1,
                     best);
        }
    }
}

/* Takes the room, and ties it to its anchor if it is not plainly next to it. */
static void take(BayPainter *painter, const Room *room)
{
    const BayVec nearest = {CLAMP(room->anchor.x, room->box.min.x, room->box.max.x),
                            CLAMP(room->anchor.y, room->box.min.y, room->box.max.y)};
    g_array_append_vals(painter->taken, &room->box, 1);
    if (bay_distance(nearest, room->anchor) > 16) {
        bay_trace_line(painter->cr, room->anchor, nearest);
        bay_stroke(painter->cr, bay_colour(0x1c1c1c, 0.55), 1, 0);
    }
}

bool bay_find_room_beside(BayPainter *painter, BayVec anchor, BayVec size, BayBounds *room)
{
    Room best = {.cost = INFINITY};
    try_beside(painter, anchor, size, 0, &best);
    if (best.cost < INFINITY)
        take(painter, &best);
    *room = best.box;
    return best.cost < INFINITY;
}

bool bay_find_room(BayPainter *painter, BayVec anchor, BayVec size, BayBounds *room)
{
    Room best = {.cost = INFINITY};
    try_beside(painter, anchor, size, 0, &best);
    /* In a crowd, on top of its own team is clearer than beside another. */
    const BayBounds on_top = {bay_along(anchor, size, -0.5), bay_along(anchor, size, 0.5)};
    if (best.cost > 20 && area_covered(painter->taken, on_top) == 0)
        best = (Room){on_top, anchor, 0};
    if (best.cost == INFINITY)
        return false;
    take(painter, &best);
    *room = best.box;
    return true;
}

static void place(BayPainter *painter, const Label *label)
{
    const BayVec text = bay_set_text(painter, label->text, LABEL_PIXELS);
    const BayVec size = bay_add(text, bay_vec(16, 5));
    Room best = {.cost = INFINITY};
    for (int i = 0; i < label->count; i++) {
        if (label->on_anchor)
            try_room(painter, label->anchors[i], label->anchors[i], size, i, &best);
        else
            try_beside(painter, label->anchors[i], size, i, &best);
    }
    if (best.cost == INFINITY)
        return;
    take(painter, &best);
    bay_trace_rounded(painter->cr, best.box, size.y / 2);
    bay_fill(painter->cr, label->colour);
    bay_use(painter->cr, bay_colour(0xffffff, 1));
    cairo_move_to(painter->cr, round(best.box.min.x + 8), round(best.box.min.y + 2));
    pango_cairo_show_layout(painter->cr, painter->text);
    cairo_new_path(painter->cr);
}

void bay_labels_finish(BayPainter *painter)
{
    for (guint i = 0; i < painter->labels->len; i++)
        place(painter, &g_array_index(painter->labels, Label, i));
    g_clear_pointer(&painter->labels, g_array_unref);
    g_clear_pointer(&painter->bases, g_array_unref);
    g_clear_pointer(&painter->taken, g_array_unref);
}
