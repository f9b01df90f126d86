/* The game's options, which are saved with the scenario. */
#include "core/engine/words.h"
#include "ui/panels.h"

#include <glib/gi18n.h>

static bool set_option(BaySession *session, int option, const char *typed, GtkWidget *row)
{
    g_autofree char *problem = NULL;
    BayScenario *edited = bay_edit_set_option(bay_session_scenario(session), option, typed, &problem);
    (edited != NULL ? gtk_widget_remove_css_class : gtk_widget_add_css_class)(row, "error");
    if (edited != NULL) {
        bay_session_edit(session, edited);
        return true;
    }
    g_autofree char *sentence = bay_capitalise(problem);
    g_autofree char *escaped = g_markup_escape_text(sentence, -1);
    adw_preferences_window_add_toast(ADW_PREFERENCES_WINDOW(gtk_widget_get_root(row)),
                                     adw_toast_new(escaped));
    return false;
}

static void word_chosen(BaySession *session, G_GNUC_UNUSED GParamSpec *property, AdwComboRow *row)
{
    const int option = bay_number_of(row);
    const BayField *field = &bay_session_scenario(session)->game->options[option];
    const int word = (int)adw_combo_row_get_selected(row) - (field->unknown ? 1 : 0);
    set_option(session, option, word >= 0 ? field->words[word].name : "", GTK_WIDGET(row));
}

/* A value counts once Enter is pressed, the row is left, or the dialog is closed. False if it is refused. */
static bool value_typed(GtkWidget *row)
{
    const char *typed = gtk_editable_get_text(GTK_EDITABLE(row));
    if (g_strcmp0(typed, g_object_get_data(G_OBJECT(row), "bay-tried")) == 0)
        return true;
    g_object_set_data_full(G_OBJECT(row), "bay-tried", g_strdup(typed), g_free);
    return set_option(g_object_get_data(G_OBJECT(row), "bay-session"), bay_number_of(row), typed, row);
}

static void row_left(GtkWidget *row)
{
    if (gtk_widget_get_root(row) != NULL)
        value_typed(row);
}

/* A refusal keeps the dialog open once, so that it can be read. */
static gboolean closing(GtkWindow *dialog)
{
    GtkWidget *focus = gtk_window_get_focus(dialog);
    GtkWidget *row = focus != NULL ? gtk_widget_get_ancestor(focus, ADW_TYPE_ENTRY_ROW) : NULL;
    return row != NULL && !value_typed(row);
}

static GtkWidget *option_row(BaySession *session, int option)
{
    const BayScenario *scenario = bay_session_scenario(session);
    const BayField *field = &scenario->game->options[option];
    const double value = scenario->options[option].number;
    const char *given = scenario->options[option].text;
    const char *help = field->help != NULL ? _(field->help) : NULL;
    GtkWidget *row = NULL;
    if (field->type == BAY_FIELD_WORD) {
        g_autoptr(GtkStringList) labels = bay_word_labels(field->words);
        if (field->unknown)
            gtk_string_list_splice(labels, 0, 0, (const char *[]){_("Not entered"), NULL});
        row = g_object_new(ADW_TYPE_COMBO_ROW, "title", _(field->label), "subtitle", help != NULL ? help : "",
                           "model", labels, "selected",
                           (guint)value + (field->unknown && given != NULL ? 1 : 0), NULL);
        /* The row's own would cut the value short to make room for the subtitle. */
        g_autoptr(GtkListItemFactory) whole = bay_whole_labels();
        adw_combo_row_set_factory(ADW_COMBO_ROW(row), whole);
        g_signal_connect_object(row, "notify::selected", G_CALLBACK(word_chosen), session, G_CONNECT_SWAPPED);
    } else {
        g_autofree char *title = g_strjoin(". ", _(field->label), help, NULL);
        const BayFigure figure = field->type == BAY_FIELD_RANGE ? bay_format_limit(value, scenario->units)
                                                                : bay_format_number(value);
        const char *text = field->unknown && given == NULL ? "" : figure.text;
        if (field->type == BAY_FIELD_ROW)
            text = given != NULL ? given : field->usual;
        row = g_object_new(ADW_TYPE_ENTRY_ROW, "title", title, "text", text, NULL);
        GtkEventController *focus = gtk_event_controller_focus_new();
        adw_entry_row_set_show_apply_button(ADW_ENTRY_ROW(row), TRUE);
        g_object_set_data_full(G_OBJECT(row), "bay-tried", g_strdup(text), g_free);
        g_object_set_data_full(G_OBJECT(row), "bay-session", g_object_ref(session), g_object_unref);
        g_signal_connect(row, "apply", G_CALLBACK(row_left), NULL);
        g_signal_connect_swapped(focus, "leave", G_CALLBACK(row_left), row);
        gtk_widget_add_controller(row, focus);
    }
    bay_set_number(row, option);
    gtk_widget_set_name(row, field->name);
    return row;
}

GtkWidget *bay_options_dialog_new(BaySession *session)
{
    const BayGame *game = bay_session_scenario(session)->game;
    AdwPreferencesGroup *group = g_object_new(ADW_TYPE_PREFERENCES_GROUP, "title", _(game->name),
                                              "description", _(session->world->rules->edition), NULL);
    AdwPreferencesPage *page = ADW_PREFERENCES_PAGE(adw_preferences_page_new());
    adw_preferences_page_add(page, group);
    for (int option = 0; game->options[option].name != NULL; option++) {
        if (game->options[option].section != NULL) {
            group = g_object_new(ADW_TYPE_PREFERENCES_GROUP, "title", _(game->options[option].section), NULL);
            adw_preferences_page_add(page, group);
        }
        adw_preferences_group_add(group, option_row(session, option));
    }
    GtkWidget *dialog =
        g_object_new(ADW_TYPE_PREFERENCES_WINDOW, "title", _("Rule Options"), "search-enabled", FALSE,
                     "modal", TRUE, "default-width", 720, "default-height", 680, NULL);
    adw_preferences_window_add(ADW_PREFERENCES_WINDOW(dialog), page);
    g_signal_connect(dialog, "close-request", G_CALLBACK(closing), NULL);
    return dialog;
}
