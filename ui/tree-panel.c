/* The history tree: a row for each stretch of play between forks. A click goes to it. */
#include "core/engine/branches.h"
#include "core/engine/words.h"
#include "ui/panels.h"

#include <glib/gi18n.h>

#define LANE_PIXELS 13
#define LANES_MAX 7
#define DOT_Y 15.5

/* What is drawn at the left of a row. Lanes are by depth, and the bits are by lane. */
typedef struct {
    int lane;
    uint32_t passing, passing_current; /* lines that run on to a later row */
    bool forks, current, here;
} Twig;

static double lane_x(int lane)
{
    return LANE_PIXELS * (lane + 0.5);
}

static void stroke_twig(GtkWidget *area, cairo_t *cr, bool current)
{
    GdkRGBA colour;
    GtkStyleContext *style = gtk_widget_get_style_context(area);
    if (!current || !gtk_style_context_lookup_color(style, "accent_bg_color", &colour)) {
        gtk_style_context_get_color(style, &colour);
        colour.alpha = 0.35F;
    }
    gdk_cairo_set_source_rgba(cr, &colour);
    cairo_set_line_width(cr, current ? 3 : 1.5);
    cairo_stroke_preserve(cr);
}

static void draw_twig(GtkDrawingArea *area, cairo_t *cr, G_GNUC_UNUSED int width, int height, gpointer data)
{
    const Twig *twig = data;
    const double x = lane_x(twig->lane);
    for (int lane = 0; lane <= twig->lane; lane++) {
        if (!bay_has(twig->passing, lane))
            continue;
        cairo_move_to(cr, lane_x(lane), lane == twig->lane && twig->forks ? DOT_Y + 4 : 0);
        cairo_line_to(cr, lane_x(lane), height);
        stroke_twig(GTK_WIDGET(area), cr, bay_has(twig->passing_current, lane));
        cairo_new_path(cr);
    }
    if (twig->lane > 0) {
        cairo_move_to(cr, lane_x(twig->lane - 1), 0);
        cairo_curve_to(cr, lane_x(twig->lane - 1), DOT_Y, lane_x(twig->lane - 1), DOT_Y, x - 4, DOT_Y);
        stroke_twig(GTK_WIDGET(area), cr, twig->current);
        cairo_new_path(cr);
    }
    cairo_arc(cr, x, DOT_Y, 4, 0, 2 * G_PI);
    stroke_twig(GTK_WIDGET(area), cr, twig->current);
    if (twig->here)
        cairo_fill(cr);
}

static const BayBranch *branch_at(const GArray *branches, int index)
{
    return &g_array_index(branches, BayBranch, index);
}

/* Notes the line from a fork down to `first` and the later branches from it, if there are any. */
static void add_passing(Twig *twig, const GArray *branches, int first)
{
    for (int later = first; later != BAY_NONE; later = branch_at(branches, later)->next) {
        const uint32_t lane = bay_bit(MIN(branch_at(branches, later)->depth - 1, LANES_MAX));
        twig->passing |= lane;
        twig->passing_current |= branch_at(branches, later)->current ? lane : 0;
    }
}

static GtkWidget *twig_new(const GArray *branches, int index, bool here)
{
    const BayBranch *branch = branch_at(branches, index);
    Twig twig = {MIN(branch->depth, LANES_MAX), .forks = branch->forks, branch->current, here};
    add_passing(&twig, branches, branch->forks ? index + 1 : BAY_NONE);
    for (int above = index; above > 0; above = branch_at(branches, above)->parent)
        add_passing(&twig, branches, branch_at(branches, above)->next);
    GtkWidget *area =
        g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", LANE_PIXELS * (twig.lane + 1), NULL);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(area), draw_twig, g_memdup2(&twig, sizeof twig), g_free);
    return area;
}

static char *summary_of(const BaySession *session, const BayBranch *branch)
{
    g_autoptr(GPtrArray) parts = g_ptr_array_new_null_terminated(4, g_free, TRUE);
    if (branch->depth > 0 && branch->opening != NULL) {
        BayEvent mark =
            bay_event(BAY_EVENT_STAGE,
                      BAY_REMARK(session->world->rules->stages[branch->opening->stage].message, .n = 0));
        mark.round = branch->opening->round;
        g_ptr_array_add(parts, bay_stage_heading(session->world, &mark));
    }
    if (!branch->forks)
        g_ptr_array_add(parts, g_strdup(branch->verdict != NULL
                                            ? _(bay_outcomes[branch->verdict->result.outcome].label)
                                            : _("Not played out")));
    if (branch->n_annotations > 0)
        g_ptr_array_add(parts, g_strdup_printf(ngettext("%d note", "%d notes", (gulong)branch->n_annotations),
                                               branch->n_annotations));
    return g_strjoinv(" · ", (char **)parts->pdata);
}

static void switch_line(BaySession *session, GtkWidget *button)
{
    bay_session_switch_line(session, bay_number_of(button));
}

static void delete_line(BaySession *session, GtkWidget *button)
{
    bay_session_delete_line(session, bay_number_of(button));
}

static GtkWidget *row_new(BaySession *session, const GArray *branches, int index, bool here)
{
    const BayBranch *branch = branch_at(branches, index);
    g_autofree char *summary = summary_of(session, branch);
    GtkWidget *words = bay_box(GTK_ORIENTATION_VERTICAL, 0, NULL);
    if (index > 0 && branch->opening != NULL)
        bay_append(words, bay_event_line(session->world, branch->opening, NULL));
    else
        bay_append(words, bay_text(index > 0 ? _("Another line") : _("The start"), NULL));
    if (*summary != '\0')
        bay_append(words, bay_text(summary, "aside"));
    GtkWidget *button = bay_button(NULL, "log-line", G_CALLBACK(switch_line), session, branch->first);
    g_object_set(button, "child", words, "has-frame", FALSE, "focus-on-click", FALSE, "name", "branch", NULL);
    bay_set_class(button, "current", here);

    GtkWidget *row = bay_box(GTK_ORIENTATION_HORIZONTAL, 2, NULL);
    bay_append(row, twig_new(branches, index, here));
    bay_append(row, button);
    if (index > 0) {
        GtkWidget *bin = bay_button(NULL, "prune", G_CALLBACK(delete_line), session, branch->first);
        g_object_set(bin, "icon-name", "user-trash-symbolic", "has-frame", FALSE, "valign", GTK_ALIGN_START,
                     "focus-on-click", FALSE, "tooltip-text", _("Delete this line"), "name", "prune", NULL);
        bay_set_accessible_name(bin, _("Delete this line"));
        bay_append(row, bin);
    }
    return row;
}

static void session_changed(GtkWidget *tree, guint what)
{
    BaySession *session = bay_session_of(tree);
    if ((what & (BAY_CHANGED_LINE | BAY_CHANGED_CURSOR | BAY_CHANGED_TOOL)) == 0 ||
        session->page != BAY_PAGE_LESSON)
        return;
    g_autoptr(GArray) branches = bay_history_branches(bay_session_history(session));
    g_autofree int *offsets = bay_history_offsets(bay_session_history(session));
    int here = 0;
    uint64_t look = session->edition;
    for (int i = 0; i < (int)branches->len; i++) {
        const BayBranch *branch = branch_at(branches, i);
        const int facts[] = {branch->first, branch->current, branch->opening != NULL,
                             branch->verdict != NULL};
        here = branch->current && offsets[branch->first] < session->cursor ? i : here;
        look = bay_digest_words(look, facts, sizeof facts);
    }
    /* Most steps of play change nothing here, and a row must not vanish from under a click. */
    const int key = (int)(bay_digest(look, (uint64_t)here) >> 33);
    if (key == bay_number_of(tree) && (what & BAY_CHANGED_LINE) == 0)
        return;
    bay_set_number(tree, key);
    bay_box_clear(tree);
    for (int i = 0; i < (int)branches->len; i++)
        bay_append(tree, row_new(session, branches, i, i == here));
    if (branches->len == 1)
        bay_append(
            tree,
            bay_text(_("Go back to a roll or a choice and press “What If…”. Both lines are kept."), "aside"));
}

GtkWidget *bay_tree_panel_new(BaySession *session)
{
    GtkWidget *tree = bay_named(bay_box(GTK_ORIENTATION_VERTICAL, 0, "tree"), "tree");
    bay_follow(tree, session, session_changed);
    return tree;
}
