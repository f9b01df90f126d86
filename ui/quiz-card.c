/* A lesson's question: the teams to pick from, and then the mark with its reasons. */
#include "ui/panels.h"

#include <glib/gi18n.h>

static void toggled(BaySession *session, GtkToggleButton *button)
{
    if (bay_session_quiz(session) != NULL && session->quiz_phase == BAY_QUIZ_ASKED &&
        (gtk_toggle_button_get_active(button) != FALSE) !=
            bay_set_has(&session->picked, bay_number_of(button)))
        bay_session_pick(session, bay_number_of(button));
}

static void show_pick(GtkWidget *button, G_GNUC_UNUSED guint what)
{
    gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(button),
                                 bay_set_has(&bay_session_of(button)->picked, bay_number_of(button)));
}

static void add_candidates(GtkWidget *card, BaySession *session, const BayQuiz *quiz)
{
    GtkWidget *teams = g_object_new(GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE, "homogeneous",
                                    TRUE, "min-children-per-line", 2, "max-children-per-line", 2,
                                    "row-spacing", 4, "column-spacing", 4, NULL);
    BAY_SET_FOREACH (team, &quiz->candidates) {
        GtkWidget *label =
            g_object_new(GTK_TYPE_LABEL, "label", bay_session_scenario(session)->teams[team].name,
                         "ellipsize", PANGO_ELLIPSIZE_MIDDLE, "max-width-chars", 12, NULL);
        GtkWidget *button = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "child", label, "name",
                                         bay_session_scenario(session)->teams[team].id, NULL);
        gtk_widget_add_css_class(button, "candidate");
        bay_set_number(button, team);
        bay_follow(button, session, show_pick);
        g_signal_connect_object(button, "toggled", G_CALLBACK(toggled), session, G_CONNECT_SWAPPED);
        gtk_flow_box_append(GTK_FLOW_BOX(teams), button);
        gtk_widget_set_focusable(gtk_widget_get_parent(button), FALSE);
    }
    bay_append(card, bay_text(_("Click them, on the map or here."), "aside"));
    bay_append(card, teams);
    bay_append(card, bay_named(bay_button(_("Check My Answer"), "suggested-action",
                                          G_CALLBACK(bay_session_mark_quiz), session, 0),
                               "check"));
}

static void add_reasons(GtkWidget *card, const BaySession *session, const BayQuiz *quiz)
{
    static const char *const styles[] = {[BAY_YES] = "yes", [BAY_NO] = "no", [BAY_TOO_CLOSE] = "too-close"};
    g_autofree char *mark = bay_quiz_mark(quiz, bay_session_attempt(session));
    g_autofree char *answer = bay_quiz_answer_text(bay_session_scenario(session), quiz);
    const BaySet mistakes = bay_quiz_mistakes(quiz, &session->picked);
    if (mark != NULL) {
        bay_append(card, bay_named(bay_text(mark, "title-4"), "mark"));
        gtk_widget_add_css_class(gtk_widget_get_last_child(card), bay_set_is_empty(&mistakes) ? "yes" : "no");
    }
    GtkWidget *head = bay_text_with_why(answer, NULL, NULL);
    bay_append(card, head);
    for (guint i = 0; i < quiz->reasons->len; i++) {
        const BayLine reason = bay_quiz_reason(quiz, (int)i, bay_session_attempt(session));
        bay_why_add(gtk_widget_get_last_child(head), reason.rule);
        bay_append(card, bay_text(reason.value, styles[reason.tone]));
        gtk_widget_add_css_class(gtk_widget_get_last_child(card), "reason");
        bay_set_class(gtk_widget_get_last_child(card), "value", (int)i == session->explained);
        g_free(reason.value);
    }
}

GtkWidget *bay_quiz_card_new(BaySession *session)
{
    const BayQuiz *quiz = bay_session_quiz(session);
    GtkWidget *card = bay_named(bay_box(GTK_ORIENTATION_VERTICAL, 5, "quiz"), "quiz");
    bay_append(card, bay_text(quiz->prompt, "heading"));
    if (session->quiz_phase == BAY_QUIZ_ASKED)
        add_candidates(card, session, quiz);
    else
        add_reasons(card, session, quiz);
    return card;
}
