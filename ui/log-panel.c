/* The account of play: a card for each stage, with its dice and its rules. A click on a line goes to it. */
#include "core/engine/words.h"
#include "ui/panels.h"

#include <glib/gi18n.h>

typedef struct {
    GtkWidget *cards, *scroller;
    GtkWidget *card, *why; /* the last card's */
    GPtrArray *lines;      /* numbered with the cursor that shows them */
    GtkWidget *current;
    int n_listed;
    guint scroll_frames;
} Log;

static void log_free(gpointer data)
{
    Log *log = data;
    g_ptr_array_unref(log->lines);
    g_free(log);
}

static void line_clicked(BaySession *session, GtkWidget *line)
{
    bay_session_seek(session, bay_number_of(line));
}

static void add_card(Log *log, const char *title)
{
    GtkWidget *head = bay_box(GTK_ORIENTATION_HORIZONTAL, 4, "log-head");
    log->card = bay_box(GTK_ORIENTATION_VERTICAL, 0, "sheet");
    log->why = bay_why_button();
    gtk_widget_add_css_class(log->card, "log-card");
    bay_append(head, bay_text(title, "heading"));
    bay_append(head, log->why);
    bay_append(log->card, head);
    bay_append(log->cards, log->card);
}

static void add_event(Log *log, BaySession *session, int index)
{
    const BayEvent *event = bay_session_event(session, index);
    g_autofree char *text = bay_event_text(session->world, event);
    if (event->type == BAY_EVENT_STAGE || log->card == NULL)
        add_card(log, event->type == BAY_EVENT_STAGE ? text : _("Before play"));
    if (!bay_event_is_step(event))
        return;
    bay_why_add(log->why, bay_event_rule(session->world, event));

    g_autofree char *comment = bay_comment_at(session->annotations, index + 1);
    GtkWidget *box = bay_box(GTK_ORIENTATION_VERTICAL, 2, NULL);
    bay_append(box, bay_event_line(session->world, event, event->concludes ? "heading" : NULL));
    if (comment != NULL)
        bay_append(box, bay_text(comment, "comment"));
    GtkWidget *line = bay_button(NULL, "log-line", G_CALLBACK(line_clicked), session, index + 1);
    gtk_widget_add_css_class(line, "flat");
    gtk_widget_set_focus_on_click(line, FALSE);
    gtk_button_set_child(GTK_BUTTON(line), box);
    bay_append(log->card, line);
    g_ptr_array_add(log->lines, line);
}

/* A new line has no place until it has been laid out, so this follows it for a few frames. */
static gboolean scroll_to_current(GtkWidget *panel, G_GNUC_UNUSED GdkFrameClock *clock,
                                  G_GNUC_UNUSED gpointer data)
{
    Log *log = g_object_get_data(G_OBJECT(panel), "bay-log");
    GtkAdjustment *adjustment = gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(log->scroller));
    graphene_rect_t line;
    if (log->current == NULL)
        gtk_adjustment_set_value(adjustment, 0);
    else if (bay_session_of(panel)->cursor == log->n_listed)
        gtk_adjustment_set_value(adjustment, gtk_adjustment_get_upper(adjustment));
    else if (gtk_widget_get_height(log->current) > 0 &&
             gtk_widget_compute_bounds(log->current, log->cards, &line))
        gtk_adjustment_clamp_page(adjustment, line.origin.y - 40, line.origin.y + line.size.height + 40);
    return --log->scroll_frames > 0;
}

static void session_changed(GtkWidget *panel, guint what)
{
    Log *log = g_object_get_data(G_OBJECT(panel), "bay-log");
    BaySession *session = bay_session_of(panel);
    if ((what & (BAY_CHANGED_LINE | BAY_CHANGED_CURSOR | BAY_CHANGED_TOOL)) == 0)
        return;
    /* Annotations are changed on another page. */
    if ((what & BAY_CHANGED_LINE) != 0 || session->seen < log->n_listed || session->page != BAY_PAGE_PLAY) {
        bay_box_clear(log->cards);
        g_ptr_array_set_size(log->lines, 0);
        log->card = NULL;
        log->n_listed = 0;
    }
    for (; log->n_listed < session->seen && session->page == BAY_PAGE_PLAY; log->n_listed++)
        add_event(log, session, log->n_listed);
    gtk_widget_set_visible(panel, !bay_session_at_start(session));

    log->current = NULL;
    for (guint i = 0; i < log->lines->len; i++) {
        GtkWidget *line = log->lines->pdata[i];
        const bool ahead = bay_number_of(line) > session->cursor;
        gtk_widget_remove_css_class(line, "current");
        gtk_widget_set_opacity(line, ahead ? 0.4 : 1);
        log->current = ahead ? log->current : line;
    }
    if (log->current != NULL)
        gtk_widget_add_css_class(log->current, "current");
    if (log->scroll_frames == 0)
        gtk_widget_add_tick_callback(panel, scroll_to_current, NULL, NULL);
    log->scroll_frames = 4;
}

GtkWidget *bay_log_panel_new(BaySession *session)
{
    Log *log = g_new0(Log, 1);
    log->lines = g_ptr_array_new();
    log->cards = bay_box(GTK_ORIENTATION_VERTICAL, 8, "log");
    log->scroller = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", log->cards, "hscrollbar-policy",
                                 GTK_POLICY_NEVER, "vexpand", TRUE, "min-content-height", 84, NULL);
    GtkWidget *panel = bay_box(GTK_ORIENTATION_VERTICAL, 0, NULL);
    gtk_widget_set_name(panel, "log");
    bay_append(panel, bay_text(_("Log"), "log-title"));
    bay_append(panel, log->scroller);
    g_object_set_data_full(G_OBJECT(panel), "bay-log", log, log_free);
    bay_follow(panel, session, session_changed);
    return panel;
}
