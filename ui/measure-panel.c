/* The Measure page's tools: the tape, readings from a real table, and the usual arguments. */
#include "ui/form.h"
#include "ui/panels.h"

#include <glib/gi18n.h>

#define N_READINGS (BAY_READING_TOP + 1)

typedef struct {
    GtkWidget *tape, *corners, *palette, *question, *assaulter, *assaulter_row, *readings, *problem;
    GtkWidget *entries[N_READINGS];
    bool filling;
} Panel;

static Panel *panel_of(GtkWidget *widget)
{
    return g_object_get_data(G_OBJECT(widget), "bay-measure");
}

static void list_groups(const Panel *panel, const BayScenario *scenario)
{
    GtkStringList *names = GTK_STRING_LIST(gtk_drop_down_get_model(GTK_DROP_DOWN(panel->assaulter)));
    gtk_string_list_splice(names, 0, g_list_model_get_n_items(G_LIST_MODEL(names)), NULL);
    for (int group = 0; group < scenario->n_groups; group++)
        gtk_string_list_append(names, bay_group_name(&scenario->groups[group]));
}

static void show_readings(const Panel *panel, const BaySession *session)
{
    for (int reading = 0; reading < N_READINGS; reading++) {
        const double length = bay_session_reading(session, (BayReading)reading);
        gtk_widget_set_visible(gtk_widget_get_parent(panel->entries[reading]), length >= 0);
        gtk_entry_set_placeholder_text(GTK_ENTRY(panel->entries[reading]),
                                       bay_format_length(length, bay_session_scenario(session)->units).text);
    }
}

static void session_changed(GtkWidget *widget, guint what)
{
    Panel *panel = panel_of(widget);
    const BaySession *session = bay_session_of(widget);
    const bool on_table = !bay_on_hexes(bay_session_scenario(session));
    const bool movable = on_table && bay_session_at_start(session) && bay_session_can_move(session);
    panel->filling = true;
    if ((what & BAY_CHANGED_SCENARIO) != 0) {
        list_groups(panel, bay_session_scenario(session));
        gtk_widget_set_visible(panel->problem, FALSE);
        for (int reading = 0; reading < N_READINGS; reading++)
            gtk_editable_set_text(GTK_EDITABLE(panel->entries[reading]), "");
    }
    gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(panel->tape), session->tool == BAY_TOOL_TAPE);
    gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(panel->corners), session->tool == BAY_TOOL_CORNERS);
    gtk_widget_set_visible(panel->tape, on_table);
    gtk_widget_set_visible(panel->corners, on_table && bay_session_scenario(session)->picture.data != NULL);
    gtk_widget_set_sensitive(panel->corners, movable);
    gtk_widget_set_visible(panel->palette,
                           bay_session_at_start(session) && bay_session_scenario(session)->n_teams <= 2);
    gtk_drop_down_set_selected(GTK_DROP_DOWN(panel->question), (guint)(session->argument + 1));
    gtk_drop_down_set_selected(GTK_DROP_DOWN(panel->assaulter),
                               (guint)MAX(bay_session_argued_group(session), 0));
    gtk_widget_set_visible(panel->assaulter_row, session->answer != NULL);
    const bool readable =
        movable || (on_table && bay_session_at_start(session) && session->focus == BAY_NONE &&
                    bay_session_scenario(session)->n_teams == 2);
    gtk_widget_set_visible(panel->readings,
                           readable && session->answer == NULL && session->tool == BAY_TOOL_SELECT);
    if (session->page == BAY_PAGE_MEASURE && readable)
        show_readings(panel, session);
    panel->filling = false;
}

static void tool_toggled(GtkWidget *widget, GtkToggleButton *button)
{
    if (panel_of(widget)->filling)
        return;
    bay_session_set_tool(bay_session_of(widget), gtk_toggle_button_get_active(button)
                                                     ? (BayTool)bay_number_of(button)
                                                     : BAY_TOOL_SELECT);
    gtk_widget_activate_action(widget, "win.focus-map", NULL);
}

static void argued(GtkWidget *widget)
{
    const Panel *panel = panel_of(widget);
    const guint group = gtk_drop_down_get_selected(GTK_DROP_DOWN(panel->assaulter));
    if (!panel->filling)
        bay_session_argue(bay_session_of(widget),
                          (int)gtk_drop_down_get_selected(GTK_DROP_DOWN(panel->question)) - 1,
                          group != GTK_INVALID_LIST_POSITION ? (int)group : BAY_NONE);
}

static void reading_entered(GtkWidget *widget, GtkEditable *entry)
{
    const Panel *panel = panel_of(widget);
    if (*gtk_editable_get_text(entry) == '\0')
        return;
    g_autofree char *problem = bay_session_take_reading(
        bay_session_of(widget), (BayReading)bay_number_of(entry), gtk_editable_get_text(entry));
    gtk_label_set_text(GTK_LABEL(panel->problem), problem != NULL ? problem : "");
    gtk_widget_set_visible(panel->problem, problem != NULL);
}

static GtkWidget *tool_button(GtkWidget *widget, const char *label, const char *name, BayTool tool)
{
    GtkWidget *button = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "label", label, "name", name, NULL);
    bay_set_number(button, (int)tool);
    g_signal_connect_object(button, "toggled", G_CALLBACK(tool_toggled), widget, G_CONNECT_SWAPPED);
    return button;
}

static void add_reading(GtkWidget *widget, GtkWidget *box, BayReading reading, const char *label,
                        const char *name)
{
    GtkWidget *entry =
        g_object_new(GTK_TYPE_ENTRY, "width-chars", 6, "max-width-chars", 6, "name", name, NULL);
    GtkWidget *row = bay_box(GTK_ORIENTATION_HORIZONTAL, 8, NULL);
    panel_of(widget)->entries[reading] = entry;
    bay_set_number(entry, (int)reading);
    bay_set_accessible_name(entry, label);
    gtk_widget_set_tooltip_text(entry, _("Type what your tape reads, and press Enter"));
    g_signal_connect_object(entry, "activate", G_CALLBACK(reading_entered), widget, G_CONNECT_SWAPPED);
    bay_append(row, bay_text(label, NULL));
    bay_append(row, entry);
    bay_append(box, row);
}

static GtkWidget *make_readings(GtkWidget *widget, BaySession *session)
{
    Panel *panel = panel_of(widget);
    GtkWidget *box = bay_box(GTK_ORIENTATION_VERTICAL, 4, "form");
    GtkWidget *more = bay_box(GTK_ORIENTATION_VERTICAL, 4, NULL);
    GtkWidget *form = bay_form_new(session);
    add_reading(widget, box, BAY_READING_TEAM, _("My tape, base to base"), "to-team");
    add_reading(widget, box, BAY_READING_TERRAIN, _("My tape, base to terrain"), "to-terrain");
    add_reading(widget, more, BAY_READING_LEFT, _("Base to the left edge"), "to-left");
    add_reading(widget, more, BAY_READING_TOP, _("Base to the top edge"), "to-top");
    bay_form_begin(form, (BayPlace){"table", NULL, BAY_NONE}, NULL);
    bay_form_entry(form, "uncertainty", _("Uncertainty"), _("exact"));
    bay_append(more, bay_form_end(form));
    GtkWidget *expander =
        g_object_new(GTK_TYPE_EXPANDER, "label", _("Table edges and uncertainty"), "child", more, NULL);
    bay_set_accessible_name(expander, _("Table edges and uncertainty"));
    bay_append(box, expander);
    panel->problem = bay_text("", "no");
    gtk_widget_set_visible(panel->problem, FALSE);
    bay_append(box, panel->problem);
    return box;
}

GtkWidget *bay_measure_panel_new(BaySession *session)
{
    GtkWidget *widget = bay_box(GTK_ORIENTATION_VERTICAL, 6, NULL);
    Panel *panel = g_new0(Panel, 1);
    g_object_set_data_full(G_OBJECT(widget), "bay-measure", panel, g_free);
    const bool hexes = bay_on_hexes(bay_session_scenario(session));
    const char *pair = BAY_BY_NOUN(bay_session_scenario(session)->game, _("Two teams"), _("Two units"));
    GtkStringList *questions =
        gtk_string_list_new((const char *[]){hexes ? _("Range and sight") : pair, NULL});
    for (const BayArgumentType *argument = session->world->rules->arguments; argument->name != NULL;
         argument++)
        gtk_string_list_append(questions, _(argument->label));
    panel->question = bay_drop_down(questions);
    panel->assaulter = bay_drop_down(gtk_string_list_new(NULL));
    panel->tape = tool_button(widget, _("Tape"), "tape", BAY_TOOL_TAPE);
    panel->corners = tool_button(widget, _("Place by Corners"), "corners", BAY_TOOL_CORNERS);
    panel->readings = make_readings(widget, session);
    gtk_widget_set_name(panel->question, "argument");
    gtk_widget_set_tooltip_text(panel->question, _("Choose the question to settle"));
    bay_set_accessible_name(panel->question, _("Question"));
    bay_set_accessible_name(panel->assaulter, hexes ? _("Acting") : _("Assaulting"));
    g_signal_connect_object(panel->question, "notify::selected", G_CALLBACK(argued), widget,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(panel->assaulter, "notify::selected", G_CALLBACK(argued), widget,
                            G_CONNECT_SWAPPED);

    GtkWidget *top = bay_box(GTK_ORIENTATION_HORIZONTAL, 6, NULL);
    bay_append(top, panel->question);
    bay_append(top, panel->tape);
    panel->assaulter_row = bay_box(GTK_ORIENTATION_HORIZONTAL, 8, NULL);
    bay_append(panel->assaulter_row, gtk_label_new(hexes ? _("Acting") : _("Assaulting")));
    bay_append(panel->assaulter_row, panel->assaulter);
    bay_append(widget, top);
    bay_append(widget, panel->assaulter_row);
    GtkWidget *placing = bay_box(GTK_ORIENTATION_HORIZONTAL, 6, NULL);
    panel->palette = bay_palette_button_new(session);
    gtk_box_set_homogeneous(GTK_BOX(placing), TRUE);
    bay_append(placing, panel->corners);
    bay_append(placing, panel->palette);
    bay_append(widget, placing);
    bay_append(widget, panel->readings);
    if (hexes)
        bay_append(widget, bay_hex_ends_new(session));
    bay_follow(widget, session, session_changed);
    return widget;
}
