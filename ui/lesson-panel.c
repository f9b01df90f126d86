/* The Lesson page: the step shown with what the teacher says of it, the lines of play, and the teacher's
 * tools. */
#include "core/engine/words.h"
#include "ui/panels.h"

#include <glib/gi18n.h>

static void add_step(GtkWidget *card, const BaySession *session)
{
    g_auto(BayCaption) caption =
        bay_caption(session->world, bay_session_events(session), session->step, session->annotations);
    const BayEvent *event = session->step > 0 ? bay_session_event(session, session->step - 1) : NULL;
    if (event != NULL) {
        bay_append(card,
                   bay_text_with_why(caption.heading, "heading", bay_event_rule(session->world, event)));
        bay_append(card, bay_event_line(session->world, event, NULL));
    } else {
        bay_append(card, bay_text(caption.text, "heading"));
    }
    if (caption.comment != NULL)
        bay_append(card, bay_named(bay_text(caption.comment, "comment"), "comment"));
    if (bay_session_at_fork(session))
        bay_append(card, bay_action_button(_("See How Else This Went"), "win.other-line", NULL));
}

static void show_step(GtkWidget *card, guint what)
{
    BaySession *session = bay_session_of(card);
    if ((what & (BAY_CHANGED_LESSON | BAY_CHANGED_LINE | BAY_CHANGED_TOOL)) == 0 ||
        session->page != BAY_PAGE_LESSON)
        return;
    bay_box_clear(card);
    if (bay_session_quiz(session) != NULL)
        bay_append(card, bay_quiz_card_new(session));
    else
        add_step(card, session);
}

static void show_way_on(GtkWidget *button, G_GNUC_UNUSED guint what)
{
    const BaySession *session = bay_session_of(button);
    const bool asked = bay_session_quiz(session) != NULL && session->quiz_phase == BAY_QUIZ_ASKED;
    const char *label = bay_session_can_step(session) ? _("Continue") : _("The End");
    gtk_button_set_label(GTK_BUTTON(button), asked ? _("Show the Answer") : label);
    bay_set_class(button, "suggested-action", !asked);
}

static GtkWidget *button_row(GtkWidget *first, GtkWidget *second)
{
    GtkWidget *row = bay_box(GTK_ORIENTATION_HORIZONTAL, 6, NULL);
    gtk_box_set_homogeneous(GTK_BOX(row), TRUE);
    bay_append(row, first);
    bay_append(row, second);
    return row;
}

GtkWidget *bay_lesson_panel_new(BaySession *session)
{
    GtkWidget *panel = bay_named(bay_box(GTK_ORIENTATION_VERTICAL, 8, "lesson"), "lesson");
    GtkWidget *card = bay_box(GTK_ORIENTATION_VERTICAL, 6, "sheet");
    GtkWidget *on = bay_action_button(NULL, "win.continue", NULL);
    GtkWidget *what_if = bay_action_button(_("What If…"), "win.what-if", NULL);
    gtk_widget_set_tooltip_text(on, _("Play on to the next comment or quiz (Enter)"));
    gtk_widget_set_tooltip_text(what_if, _("Take back the last roll or choice, and try another (W)"));
    bay_follow(card, session, show_step);
    bay_follow(on, session, show_way_on);
    /* Above the card, where they stay under the pointer however much it says. */
    bay_append(panel, button_row(what_if, on));
    bay_append(panel, card);
    bay_append(panel, bay_text(_("Add to this step"), "section"));
    bay_append(panel, bay_annotation_tools_new(session));
    bay_append(panel, bay_text(_("Lines"), "section"));
    bay_append(panel, bay_tree_panel_new(session));
    return panel;
}
