/* The strip of stages. It shows how far this round has come, and a click goes to a stage. */
#include "ui/panels.h"

#include <glib/gi18n.h>

/* The mark of a stage's latest appearance up to the cursor, or BAY_NONE. */
static int last_visit(const BaySession *session, int stage)
{
    for (int i = session->cursor - 1; i >= 0; i--) {
        if (bay_session_event(session, i)->type == BAY_EVENT_STAGE &&
            bay_session_event(session, i)->stage == stage)
            return i;
    }
    return BAY_NONE;
}

static void stage_clicked(BaySession *session, GtkWidget *button)
{
    const GArray *events = bay_session_events(session);
    int index = last_visit(session, bay_number_of(button));
    if (index == BAY_NONE) {
        bay_session_skip_to(session, bay_number_of(button));
        return;
    }
    while (index + 1 < (int)events->len && !bay_event_is_step(bay_session_event(session, index)))
        index++;
    bay_session_seek(session, index + 1);
}

static void session_changed(GtkWidget *strip, guint what)
{
    const BaySession *session = bay_session_of(strip);
    GtkWidget *stages = gtk_widget_get_first_child(strip);
    if ((what & BAY_CHANGED_CURSOR) == 0)
        return;
    int latest = BAY_NONE;
    for (GtkWidget *button = gtk_widget_get_first_child(stages); button != NULL;
         button = gtk_widget_get_next_sibling(button))
        latest = MAX(latest, last_visit(session, bay_number_of(button)));
    for (GtkWidget *button = gtk_widget_get_first_child(stages); button != NULL;
         button = gtk_widget_get_next_sibling(button)) {
        const int visit = last_visit(session, bay_number_of(button));
        bay_set_class(button, "visited", visit != BAY_NONE);
        bay_set_class(button, "current",
                      visit != BAY_NONE && visit == latest && !bay_session_at_end(session));
    }
    const bool one_round =
        bay_on_hexes(session->world->scenario) && session->world->rules->distinct_rounds == 1;
    g_autofree char *round = g_strdup_printf(_("Round %d"), session->picture->round);
    gtk_label_set_text(GTK_LABEL(gtk_widget_get_last_child(strip)),
                       bay_session_at_start(session) || one_round ? "" : round);
}

static GtkWidget *stage_button(BaySession *session, int stage)
{
    GtkWidget *track =
        g_object_new(GTK_TYPE_OVERLAY, "child", bay_box(GTK_ORIENTATION_HORIZONTAL, 0, "track"), NULL);
    GtkWidget *dot = bay_box(GTK_ORIENTATION_HORIZONTAL, 0, "dot");
    g_object_set(dot, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, NULL);
    gtk_overlay_add_overlay(GTK_OVERLAY(track), dot);
    GtkWidget *box = bay_box(GTK_ORIENTATION_VERTICAL, 2, NULL);
    bay_append(box, track);
    bay_append(box, g_object_new(GTK_TYPE_LABEL, "label", _(session->world->rules->stages[stage].timeline),
                                 "ellipsize", PANGO_ELLIPSIZE_END, NULL));
    GtkWidget *button = bay_button(NULL, "flat", G_CALLBACK(stage_clicked), session, stage);
    gtk_button_set_child(GTK_BUTTON(button), box);
    gtk_widget_set_focus_on_click(button, FALSE);
    gtk_widget_set_hexpand(button, TRUE);
    return button;
}

GtkWidget *bay_timeline_new(BaySession *session)
{
    GtkWidget *stages = bay_box(GTK_ORIENTATION_HORIZONTAL, 0, "timeline");
    for (int stage = 0; session->world->rules->stages[stage].name != NULL; stage++) {
        if (session->world->rules->stages[stage].timeline != NULL)
            bay_append(stages, stage_button(session, stage));
    }
    GtkWidget *strip = bay_box(GTK_ORIENTATION_HORIZONTAL, 6, NULL);
    GtkWidget *round = g_object_new(GTK_TYPE_LABEL, "width-chars", 8, NULL);
    gtk_widget_set_css_classes(round, (const char *[]){"dim-label", "round", NULL});
    bay_append(strip, stages);
    bay_append(strip, round);
    bay_follow(strip, session, session_changed);
    return strip;
}
