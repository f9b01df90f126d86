/* The verdict on the selected team and one other, with margins; or the tape's reading, or the answer to an
 * argument. It is live during a drag. */
#include "ui/panels.h"

#include <glib/gi18n.h>

typedef struct {
    GtkWidget *hint, *advice, *about, *notes, *verdict, *title, *lines, *overrule, *why;
    int from, to;
    bool blocked;
} Panel;

static void show(const Panel *panel, const char *title, const GArray *lines)
{
    gtk_label_set_text(GTK_LABEL(panel->title), title);
    bay_show_lines(panel->lines, lines);
    for (guint i = 0; i < lines->len; i++)
        bay_why_add(panel->why, g_array_index(lines, BayLine, i).rule);
}

static bool show_verdict(Panel *panel, const BaySession *session)
{
    BayVerdict verdict;
    /* While teams are picked out to answer a question, the map shows the gap and the question needs the room.
     */
    const BayQuestion *question = session->page == BAY_PAGE_PLAY ? bay_session_question(session) : NULL;
    const bool answering = question != NULL && (bay_session_can_move(session) || question->roll.scores);
    if (answering || session->planner != NULL || session->tool != BAY_TOOL_SELECT ||
        !bay_session_examine(session, &verdict))
        return false;
    /* The log needs the room that the findings would take. */
    if (session->page == BAY_PAGE_PLAY)
        verdict.n_findings = 0;
    g_autofree char *title = bay_verdict_title(bay_session_scenario(session), &verdict);
    g_autoptr(GArray) lines = bay_verdict_lines(session->world, &verdict);
    show(panel, title, lines);
    bay_why_add(panel->why, session->world->rules->sight_rule);
    bay_why_add(panel->why, session->world->rules->concealment_rule);
    panel->from = verdict.from;
    panel->to = verdict.to;
    panel->blocked = verdict.sight.kind == BAY_SIGHT_BLOCKED;
    gtk_button_set_label(GTK_BUTTON(panel->overrule),
                         panel->blocked ? _("Referee: allow sight") : _("Referee: deny sight"));
    return true;
}

static bool show_other(const Panel *panel, const BaySession *session)
{
    const BayScenario *scenario = bay_session_scenario(session);
    if (session->n_stops > 1) {
        const BayPath tape = bay_tape_path(scenario, session->picture, session->stops, session->n_stops);
        g_autoptr(GArray) lines = bay_tape_lines(scenario, &tape);
        show(panel, _("Tape"), lines);
        bay_why_add(panel->why, session->world->rules->range_rule);
    } else if (session->answer != NULL) {
        g_autoptr(GArray) lines = bay_argument_lines(scenario, session->answer);
        show(panel, _(session->world->rules->arguments[session->argument].label), lines);
    }
    return session->n_stops > 1 || session->answer != NULL;
}

static const char *advice_for(const BaySession *session)
{
    const BayScenario *scenario = bay_session_scenario(session);
    if (bay_on_hexes(scenario) && session->page == BAY_PAGE_MEASURE)
        return _("Click a hex or a counter to shade all that it cannot see. Point at another to stretch a "
                 "thread to it, and click to leave it there.");
    if (bay_on_hexes(scenario))
        return _(session->world->rules->face_legend);
    return BAY_BY_NOUN(scenario->game,
                       _("Click a team to see its ranges and what it can see. Drag it to move it, and "
                         "point at another team to measure to that one."),
                       _("Click a unit to see its ranges and what it can see. Drag it to move it, and "
                         "point at another unit to measure to that one."));
}

static void session_changed(GtkWidget *widget, G_GNUC_UNUSED guint what)
{
    Panel *panel = g_object_get_data(G_OBJECT(widget), "bay-verdict");
    const BaySession *session = bay_session_of(widget);
    const char *notes = bay_session_scenario(session)->notes;
    if (session->page == BAY_PAGE_EDIT) {
        gtk_widget_set_visible(widget, FALSE);
        return;
    }
    bay_why_clear(panel->why);
    const bool other = show_other(panel, session);
    const bool shown = other || show_verdict(panel, session);
    gtk_widget_set_visible(panel->overrule, !other && panel->from != BAY_NONE && panel->to != BAY_NONE &&
                                                session->recorded == NULL && !bay_session_at_end(session));
    gtk_label_set_text(GTK_LABEL(panel->advice), advice_for(session));
    gtk_label_set_text(GTK_LABEL(panel->notes), notes != NULL ? notes : "");
    gtk_widget_set_visible(panel->about, notes != NULL && *notes != '\0' && session->page == BAY_PAGE_PLAY);
    gtk_widget_set_visible(panel->verdict, shown);
    gtk_widget_set_visible(panel->hint, !shown && session->tool == BAY_TOOL_SELECT);
    gtk_widget_set_visible(widget,
                           shown || bay_session_at_start(session) || session->page == BAY_PAGE_MEASURE);
}

static void overrule(GtkWidget *widget)
{
    const Panel *panel = g_object_get_data(G_OBJECT(widget), "bay-verdict");
    bay_session_rule_on_sight(bay_session_of(widget), panel->from, panel->to, panel->blocked);
}

static void make_hint(Panel *panel)
{
    panel->notes = bay_text("", NULL);
    panel->about = bay_box(GTK_ORIENTATION_VERTICAL, 8, NULL);
    bay_append(panel->about, bay_text(_("About this table"), "section"));
    bay_append(panel->about, panel->notes);
    panel->hint = bay_box(GTK_ORIENTATION_VERTICAL, 12, NULL);
    panel->advice = bay_text("", "hint");
    bay_append(panel->hint, panel->advice);
    bay_append(panel->hint, panel->about);
}

GtkWidget *bay_verdict_panel_new(BaySession *session)
{
    GtkWidget *widget = bay_box(GTK_ORIENTATION_VERTICAL, 0, NULL);
    Panel *panel = g_new0(Panel, 1);
    g_object_set_data_full(G_OBJECT(widget), "bay-verdict", panel, g_free);
    make_hint(panel);
    panel->title = bay_text("", "section");
    panel->lines = bay_lines_new();
    panel->overrule = bay_button("", "small-link", G_CALLBACK(overrule), widget, 0);
    panel->why = bay_why_button();
    g_object_set(panel->why, "halign", GTK_ALIGN_END, "hexpand", TRUE, NULL);

    GtkWidget *head = bay_box(GTK_ORIENTATION_HORIZONTAL, 4, NULL);
    GtkWidget *copy = g_object_new(GTK_TYPE_BUTTON, "icon-name", "edit-copy-symbolic", "action-name",
                                   "win.copy-verdict", "has-frame", FALSE, "valign", GTK_ALIGN_CENTER, "name",
                                   "copy-verdict", "tooltip-text", _("Copy as a picture"), NULL);
    bay_set_accessible_name(copy, _("Copy as a picture"));
    bay_append(head, panel->title);
    bay_append(head, copy);
    GtkWidget *foot = bay_box(GTK_ORIENTATION_HORIZONTAL, 0, NULL);
    bay_append(foot, panel->overrule);
    bay_append(foot, panel->why);
    GtkWidget *card = bay_box(GTK_ORIENTATION_VERTICAL, 5, "sheet");
    bay_append(card, panel->lines);
    bay_append(card, foot);
    panel->verdict = bay_box(GTK_ORIENTATION_VERTICAL, 2, NULL);
    gtk_widget_set_name(panel->verdict, "verdict");
    bay_append(panel->verdict, head);
    bay_append(panel->verdict, card);
    bay_append(widget, panel->verdict);
    bay_append(widget, panel->hint);
    bay_follow(widget, session, session_changed);
    return widget;
}
