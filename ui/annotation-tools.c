/* Adding a comment, an arrow, a highlight or a quiz to the step shown, and taking them away. */
#include "ui/panels.h"

#include <glib/gi18n.h>

static GtkTextView *text_of(GtkWidget *popover)
{
    return g_object_get_data(G_OBJECT(popover), "bay-text");
}

static void begin_comment(GtkWidget *popover, BaySession *session)
{
    if (session->playing)
        bay_session_seek(session, session->cursor);
    g_autofree char *comment = bay_comment_at(session->annotations, session->step);
    gtk_text_buffer_set_text(gtk_text_view_get_buffer(text_of(popover)), comment != NULL ? comment : "", -1);
    bay_set_number(popover, session->step);
    gtk_widget_grab_focus(GTK_WIDGET(text_of(popover)));
}

/* However it is closed, what was typed is kept. */
static void finish_comment(GtkWidget *popover, BaySession *session)
{
    g_autofree char *typed = NULL;
    g_object_get(gtk_text_view_get_buffer(text_of(popover)), "text", &typed, NULL);
    bay_session_set_comment(session, bay_number_of(popover), typed);
}

static gboolean key_pressed(GtkPopover *popover, guint key, G_GNUC_UNUSED guint code,
                            GdkModifierType modifiers)
{
    const bool done = (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter) && (modifiers & GDK_SHIFT_MASK) == 0;
    if (done)
        gtk_popover_popdown(popover);
    return done;
}

static GtkWidget *comment_button(BaySession *session)
{
    GtkWidget *text = g_object_new(GTK_TYPE_TEXT_VIEW, "wrap-mode", GTK_WRAP_WORD_CHAR, "accepts-tab", FALSE,
                                   "name", "comment-text", NULL);
    GtkWidget *box = bay_box(GTK_ORIENTATION_VERTICAL, 6, NULL);
    GtkWidget *popover = g_object_new(GTK_TYPE_POPOVER, "child", box, NULL);
    bay_set_accessible_name(text, _("Comment"));
    bay_append(box,
               g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", text, "width-request", 300, "height-request",
                            120, "has-frame", TRUE, "hscrollbar-policy", GTK_POLICY_NEVER, NULL));
    bay_append(box, bay_paragraph(_("Enter finishes. Shift+Enter starts a new line."), "aside", 36));
    GtkEventController *keys = gtk_event_controller_key_new();
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(key_pressed), popover);
    gtk_widget_add_controller(box, keys);
    g_object_set_data(G_OBJECT(popover), "bay-text", text);
    g_signal_connect_object(popover, "show", G_CALLBACK(begin_comment), session, G_CONNECT_AFTER);
    g_signal_connect_object(popover, "closed", G_CALLBACK(finish_comment), session, 0);
    return g_object_new(GTK_TYPE_MENU_BUTTON, "child", gtk_label_new(_("Comment")), "popover", popover,
                        "name", "add-comment", "direction", GTK_ARROW_UP, NULL);
}

static void quiz_chosen(BaySession *session, GtkWidget *button)
{
    const BayAnnotation asked = *(const BayAnnotation *)g_object_get_data(G_OBJECT(button), "bay-quiz");
    gtk_popover_popdown(GTK_POPOVER(gtk_widget_get_ancestor(button, GTK_TYPE_POPOVER)));
    bay_session_annotate(session, asked);
}

static void offer_quizzes(GtkMenuButton *menu, gpointer data)
{
    BaySession *session = data;
    if (session->playing)
        bay_session_seek(session, session->cursor);
    GtkWidget *box = bay_box(GTK_ORIENTATION_VERTICAL, 2, NULL);
    g_autoptr(GArray) offers =
        session->recorded == NULL
            ? bay_quizzes_on_offer(session->world, session->play, session->cursor, session->focus)
            : NULL;
    for (guint i = 0; offers != NULL && i < offers->len; i++) {
        const BayAnnotation *asked = &g_array_index(offers, BayAnnotation, i);
        g_autofree char *label = bay_quiz_label(session->world, asked);
        GtkWidget *button = bay_button(NULL, "flat", G_CALLBACK(quiz_chosen), session, 0);
        gtk_button_set_child(GTK_BUTTON(button), bay_paragraph(label, NULL, 36));
        g_object_set_data_full(G_OBJECT(button), "bay-quiz", g_memdup2(asked, sizeof *asked), g_free);
        bay_append(box, button);
    }
    g_autoptr(GString) others =
        g_string_new(BAY_BY_NOUN(bay_session_scenario(session)->game,
                                 _("Select a team to ask about its ranges and sight. These are "
                                   "offered at the step just before the rules answer them:"),
                                 _("Select a unit to ask about its ranges and sight. These are "
                                   "offered at the step just before the rules answer them:")));
    for (const BayQuizType *type = session->world->rules->quizzes; type->name != NULL; type++)
        g_string_append_printf(others, "\n• %s", _(type->label));
    bay_append(box, bay_paragraph(others->str, "offers-hint", 42));
    gtk_menu_button_set_popover(menu, g_object_new(GTK_TYPE_POPOVER, "child", box, NULL));
}

static GtkWidget *quiz_button(BaySession *session)
{
    GtkWidget *button = g_object_new(GTK_TYPE_MENU_BUTTON, "child", gtk_label_new(_("Quiz")), "name",
                                     "add-quiz", "direction", GTK_ARROW_UP, NULL);
    gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(button), offer_quizzes, session, NULL);
    return button;
}

static void erase(BaySession *session, GtkWidget *button)
{
    bay_session_erase(session, bay_number_of(button));
}

static char *describe(const BaySession *session, const BayAnnotation *annotation)
{
    if (annotation->kind == BAY_QUIZ)
        return annotation->text != NULL ? g_strdup(annotation->text)
                                        : bay_quiz_label(session->world, annotation);
    if (annotation->kind == BAY_HIGHLIGHT && annotation->team != BAY_NONE)
        return g_strdup_printf(_("Highlight on %s"),
                               bay_session_scenario(session)->teams[annotation->team].full_name);
    return g_strdup(annotation->kind == BAY_ARROW     ? _("Arrow")
                    : annotation->kind == BAY_COMMENT ? _("Comment")
                                                      : _("Ring"));
}

static void list_annotations(GtkWidget *list, guint what)
{
    BaySession *session = bay_session_of(list);
    if ((what & (BAY_CHANGED_LESSON | BAY_CHANGED_LINE)) == 0)
        return;
    bay_box_clear(list);
    for (guint i = 0; i < session->annotations->len; i++) {
        const BayPlacedAnnotation *each = &g_array_index(session->annotations, BayPlacedAnnotation, i);
        if (each->cursor != session->step)
            continue;
        g_autofree char *text = describe(session, &each->is);
        GtkWidget *row = bay_box(GTK_ORIENTATION_HORIZONTAL, 4, NULL);
        bay_append(row, bay_text(text, "aside"));
        bay_append(row,
                   bay_named(bay_button(_("Remove"), "small-link", G_CALLBACK(erase), session, each->index),
                             "erase"));
        bay_append(list, row);
    }
}

GtkWidget *bay_annotation_tools_new(BaySession *session)
{
    GtkWidget *row = bay_box(GTK_ORIENTATION_HORIZONTAL, 4, "annotation-tools");
    bay_append(row, comment_button(session));
    bay_append(row, bay_action_button(_("Arrow"), "win.arrow", NULL));
    bay_append(row, bay_action_button(_("Highlight"), "win.highlight", NULL));
    bay_append(row, quiz_button(session));
    for (GtkWidget *button = gtk_widget_get_first_child(row); button != NULL;
         button = gtk_widget_get_next_sibling(button))
        gtk_widget_set_hexpand(button, TRUE);
    GtkWidget *list = bay_box(GTK_ORIENTATION_VERTICAL, 0, NULL);
    bay_follow(list, session, list_annotations);
    GtkWidget *tools = bay_box(GTK_ORIENTATION_VERTICAL, 6, NULL);
    bay_append(tools, row);
    bay_append(tools, list);
    return tools;
}
