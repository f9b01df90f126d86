/* The verdict on the selected team and one other, with margins. It is live during a drag, so its labels are
 * made once and only their text changes. */
#include "ui/panels.h"

#include <glib/gi18n.h>

enum {
    GAP,
    SIGHT = 1 + BAY_BANDS_MAX,
    SIGHT_BACK,
    N_ROWS
};

typedef struct {
    GtkWidget *hint, *verdict, *title, *proof, *overrule;
    GtkWidget *names[N_ROWS], *values[N_ROWS];
    int from, to;
    bool blocked;
} Panel;

static void set_row(const Panel *panel, int row, const char *name, const char *value, const char *style)
{
    gtk_label_set_text(GTK_LABEL(panel->names[row]), name);
    gtk_label_set_text(GTK_LABEL(panel->values[row]), value);
    gtk_widget_set_css_classes(panel->values[row], (const char *[]){"value", style, NULL});
    gtk_widget_set_visible(gtk_widget_get_parent(panel->names[row]), TRUE);
}

static void set_sight(const Panel *panel, int row, const char *name, const BayScenario *scenario,
                      const BaySightReport *sight)
{
    g_autofree char *text = bay_sight_text(scenario, sight);
    set_row(panel, row, name, text, sight->kind == BAY_SIGHT_BLOCKED ? "no" : NULL);
}

static void show_verdict(Panel *panel, const BaySession *session, const BayVerdict *verdict)
{
    const BayScenario *scenario = bay_session_scenario(session);
    g_autofree char *title = g_strdup_printf(_("%s to %s"), scenario->teams[verdict->from].full_name,
                                             scenario->teams[verdict->to].full_name);
    g_autofree char *touching = bay_verdict_summary(scenario, verdict);
    gtk_label_set_text(GTK_LABEL(panel->title), title);
    set_row(panel, GAP, _("Edge to edge"),
            verdict->contact ? touching : bay_verdict_distance(scenario, verdict).text, NULL);
    for (int i = 0; i < verdict->n_bands; i++) {
        g_autofree char *name = bay_verdict_band_label(scenario, verdict, i);
        g_autofree char *value = bay_verdict_band_text(scenario, verdict, i);
        set_row(panel, GAP + 1 + i, name, value, verdict->bands[i].within ? "yes" : "no");
    }
    for (int row = GAP + 1 + verdict->n_bands; row < SIGHT; row++)
        gtk_widget_set_visible(gtk_widget_get_parent(panel->names[row]), FALSE);
    set_sight(panel, SIGHT, _("Line of sight"), scenario, &verdict->sight);
    set_sight(panel, SIGHT_BACK, _("Seen in return"), scenario, &verdict->sight_back);

    panel->from = verdict->from;
    panel->to = verdict->to;
    panel->blocked = verdict->sight.kind == BAY_SIGHT_BLOCKED;
    /* Rounded down, so that 49.9% never reads as the half that conceals. */
    const int percent = (int)(100 * verdict->sight.share + 1e-4);
    g_autofree char *share =
        g_strdup_printf(_("%d%% of the base is behind something, from the best eye point."), percent);
    g_autofree char *proof =
        g_strchug(g_strjoin(" ", percent > 0 ? share : "",
                            verdict->sight.protected ? _("The cover is bulletproof.") : NULL, NULL));
    gtk_label_set_text(GTK_LABEL(panel->proof), proof);
    gtk_widget_set_visible(panel->proof, !panel->blocked && (percent > 0 || verdict->sight.protected));
    gtk_button_set_label(GTK_BUTTON(panel->overrule),
                         panel->blocked ? _("Referee: allow sight") : _("Referee: deny sight"));
    gtk_widget_set_visible(panel->overrule, session->recorded == NULL && !bay_session_at_end(session));
}

static void session_changed(GtkWidget *widget, G_GNUC_UNUSED guint what)
{
    Panel *panel = g_object_get_data(G_OBJECT(widget), "bay-verdict");
    const BaySession *session = bay_session_of(widget);
    BayVerdict verdict;
    /* While a move is being asked for, the map shows the gap and the question needs the room. */
    const bool answering = bay_session_question(session) != NULL && bay_session_can_move(session);
    const bool has_verdict = !answering && bay_session_verdict(session, &verdict);
    if (has_verdict)
        show_verdict(panel, session, &verdict);
    gtk_widget_set_visible(panel->verdict, has_verdict);
    gtk_widget_set_visible(panel->hint, !has_verdict);
    gtk_widget_set_visible(widget, has_verdict || bay_session_at_start(session));
}

static void overrule(GtkWidget *widget)
{
    const Panel *panel = g_object_get_data(G_OBJECT(widget), "bay-verdict");
    bay_session_rule_on_sight(bay_session_of(widget), panel->from, panel->to, panel->blocked);
}

static GtkWidget *make_hint(const BayScenario *scenario)
{
    GtkWidget *hint = bay_box(GTK_ORIENTATION_VERTICAL, 8, NULL);
    bay_append(hint, bay_text(_("Measure"), "section"));
    bay_append(hint, bay_text(_("Click a team to see its ranges and what it can see. Drag it to move it, and "
                                "point at another team to measure to that one."),
                              "hint"));
    if (scenario->notes != NULL && *scenario->notes != '\0') {
        bay_append(hint, bay_text(_("About this table"), "section"));
        bay_append(hint, bay_text(scenario->notes, NULL));
    }
    return hint;
}

static GtkWidget *make_rows(Panel *panel)
{
    GtkWidget *rows = bay_box(GTK_ORIENTATION_VERTICAL, 5, NULL);
    for (int row = 0; row < N_ROWS; row++) {
        GtkWidget *line = bay_box(GTK_ORIENTATION_HORIZONTAL, 10, NULL);
        panel->names[row] = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "yalign", 0.0, NULL);
        panel->values[row] = bay_text("", NULL);
        gtk_widget_add_css_class(panel->names[row], "dim-label");
        g_object_set(panel->values[row], "xalign", 1.0, "justify", GTK_JUSTIFY_RIGHT, NULL);
        if (row < SIGHT) {
            gtk_label_set_wrap(GTK_LABEL(panel->values[row]), FALSE);
            gtk_label_set_max_width_chars(GTK_LABEL(panel->values[row]), -1);
            gtk_label_set_ellipsize(GTK_LABEL(panel->names[row]), PANGO_ELLIPSIZE_END);
        }
        bay_append(line, panel->names[row]);
        bay_append(line, panel->values[row]);
        gtk_widget_set_visible(line, FALSE);
        bay_append(rows, line);
    }
    return rows;
}

GtkWidget *bay_verdict_panel_new(BaySession *session)
{
    const BayRuleset *rules = session->world->rules;
    GtkWidget *widget = bay_box(GTK_ORIENTATION_VERTICAL, 0, NULL);
    Panel *panel = g_new0(Panel, 1);
    g_object_set_data_full(G_OBJECT(widget), "bay-verdict", panel, g_free);
    panel->hint = make_hint(bay_session_scenario(session));
    panel->title = bay_text("", "section");
    panel->proof = bay_text("", "aside");
    panel->overrule = bay_button("", "small-link", G_CALLBACK(overrule), widget, 0);
    gtk_widget_set_halign(panel->overrule, GTK_ALIGN_START);
    gtk_widget_set_hexpand(panel->overrule, TRUE);

    GtkWidget *why = bay_why_button();
    bay_why_add(why, rules->range_rule);
    bay_why_add(why, rules->sight_rule);
    bay_why_add(why, rules->concealment_rule);
    GtkWidget *foot = bay_box(GTK_ORIENTATION_HORIZONTAL, 0, NULL);
    gtk_widget_set_halign(why, GTK_ALIGN_END);
    bay_append(foot, panel->overrule);
    bay_append(foot, why);
    GtkWidget *card = bay_box(GTK_ORIENTATION_VERTICAL, 5, "sheet");
    bay_append(card, make_rows(panel));
    bay_append(card, panel->proof);
    bay_append(card, foot);
    panel->verdict = bay_box(GTK_ORIENTATION_VERTICAL, 8, NULL);
    gtk_widget_set_name(panel->verdict, "verdict");
    bay_append(panel->verdict, panel->title);
    bay_append(panel->verdict, card);
    bay_append(widget, panel->verdict);
    bay_append(widget, panel->hint);
    bay_follow(widget, session, session_changed);
    return widget;
}
