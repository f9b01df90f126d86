#include "ui/form.h"

#include "core/engine/words.h"

#include <glib/gi18n.h>
#include <string.h>

typedef struct {
    GtkWidget *form, *control, *problem;
    BayPlace place;
    char *id; /* holds the place's */
    const char *attribute;
    char *usual;
    char *shown;          /* in an entry, as the scenario has it */
    GStrv names;          /* of a choice */
    const BayWord *words; /* of a set */
    GtkWidget *checks;
} Row;

typedef struct {
    GPtrArray *rows;
    BayPlace place;
    int line;
    bool filling;
} Form;

static void row_free(gpointer data)
{
    Row *row = data;
    g_free(row->id);
    g_free(row->usual);
    g_free(row->shown);
    g_strfreev(row->names);
    g_free(row);
}

static void form_free(gpointer data)
{
    g_ptr_array_unref(((Form *)data)->rows);
    g_free(data);
}

static Form *form_of(GtkWidget *widget)
{
    return g_object_get_data(G_OBJECT(widget), "bay-form");
}

static Row *row_of(gpointer control)
{
    return g_object_get_data(control, "bay-row");
}

/* A team's traits and statuses are partly its profile's and its group's, so the model works them out. */
static int team_of(const Row *row)
{
    return strcmp(row->place.name, "team") == 0 && row->place.index == BAY_NONE
               ? bay_scenario_find_team(bay_session_scenario(bay_session_of(row->form)), row->id)
               : BAY_NONE;
}

static uint32_t words_of(const Row *row, const char *given)
{
    const BaySession *session = bay_session_of(row->form);
    const BayScenario *scenario = bay_session_scenario(session);
    const int team = team_of(row);
    if (team != BAY_NONE)
        return row->words == scenario->game->statuses
                   ? scenario->teams[team].status | scenario->groups[scenario->teams[team].group].status
                   : scenario->teams[team].is.traits;
    g_auto(GStrv) names = bay_split_words(given != NULL ? given : "");
    uint32_t set = 0;
    for (int i = 0; names[i] != NULL; i++)
        set |= BAY_FIND(row->words, names[i]) != BAY_NONE ? bay_bit(BAY_FIND(row->words, names[i])) : 0;
    return set;
}

static void fill_words(const Row *row, const char *given)
{
    const uint32_t set = words_of(row, given);
    g_autofree char *text = bay_words_text(row->words, set);
    gtk_label_set_text(GTK_LABEL(gtk_menu_button_get_child(GTK_MENU_BUTTON(row->control))),
                       set != 0 ? text : _("none"));
    for (GtkWidget *check = gtk_widget_get_first_child(row->checks); check != NULL;
         check = gtk_widget_get_next_sibling(check))
        gtk_check_button_set_active(GTK_CHECK_BUTTON(check), bay_has(set, bay_number_of(check)));
}

static void show_problem(const Row *row, const char *problem)
{
    gtk_label_set_text(GTK_LABEL(row->problem), problem != NULL ? problem : "");
    gtk_widget_set_visible(row->problem, problem != NULL);
    (problem != NULL ? gtk_widget_add_css_class : gtk_widget_remove_css_class)(row->control, "error");
}

static void fill_row(Row *row, const BayDraft *draft)
{
    g_autofree char *given = bay_draft_get(draft, row->place, row->attribute);
    g_autofree char *inherited = bay_draft_inherited(draft, row->place, row->attribute);
    if (row->words != NULL) {
        fill_words(row, given);
    } else if (row->names != NULL) {
        const char *now = given != NULL ? given : inherited;
        guint position = 0;
        for (guint i = 0; row->names[i] != NULL; i++)
            position = now != NULL && g_ascii_strcasecmp(row->names[i], now) == 0 &&
                               (position == 0 || strcmp(row->names[i], now) == 0)
                           ? i
                           : position;
        gtk_drop_down_set_selected(GTK_DROP_DOWN(row->control), position);
    } else {
        gtk_entry_set_placeholder_text(GTK_ENTRY(row->control), inherited != NULL ? inherited : row->usual);
        if (g_strcmp0(row->shown, given != NULL ? given : "") == 0)
            return;
        g_free(row->shown);
        row->shown = g_strdup(given != NULL ? given : "");
        gtk_editable_set_text(GTK_EDITABLE(row->control), row->shown);
        /* An entry holds only so much, and must not write back the part that it has. */
        gtk_widget_set_sensitive(row->control,
                                 strcmp(gtk_editable_get_text(GTK_EDITABLE(row->control)), row->shown) == 0);
        show_problem(row, NULL);
    }
}

static void fill(GtkWidget *widget, guint what)
{
    Form *form = form_of(widget);
    if ((what & BAY_CHANGED_SCENARIO) == 0 || form->rows->len == 0)
        return;
    g_autoptr(BayDraft) draft = bay_draft_new(bay_session_of(widget)->world);
    form->filling = true;
    for (guint i = 0; i < form->rows->len; i++)
        fill_row(form->rows->pdata[i], draft);
    form->filling = false;
}

static void apply(const Row *row, const char *typed)
{
    BaySession *session = bay_session_of(row->form);
    g_autoptr(BayDraft) draft = bay_draft_new(session->world);
    if (!bay_draft_has(draft, row->place))
        return;
    bay_draft_set(draft, row->place, row->attribute, typed);
    g_autofree char *problem = bay_session_apply(session, draft);
    if (problem != NULL)
        fill(row->form, BAY_CHANGED_SCENARIO);
    else if (row->shown != NULL)
        gtk_editable_set_text(GTK_EDITABLE(row->control), row->shown);
    show_problem(row, problem);
}

static void entry_done(GtkWidget *entry)
{
    const Row *row = row_of(entry);
    g_autofree char *typed = g_strdup(gtk_editable_get_text(GTK_EDITABLE(entry)));
    if (gtk_widget_get_root(entry) == NULL || !gtk_widget_get_sensitive(entry))
        return;
    if (strcmp(typed, row->shown) != 0)
        apply(row, typed);
    else
        show_problem(row, NULL);
}

static void chosen(GtkWidget *choice)
{
    const Row *row = row_of(choice);
    if (!form_of(row->form)->filling && gtk_widget_get_root(choice) != NULL)
        apply(row, row->names[gtk_drop_down_get_selected(GTK_DROP_DOWN(choice))]);
}

static void word_toggled(GtkWidget *menu, GtkCheckButton *check)
{
    const Row *row = row_of(menu);
    BaySession *session = bay_session_of(row->form);
    const BayScenario *scenario = bay_session_scenario(session);
    if (form_of(row->form)->filling)
        return;
    if (team_of(row) != BAY_NONE) {
        const BaySet teams = bay_set_of(team_of(row));
        bay_session_edit(session,
                         (row->words == scenario->game->statuses ? bay_edit_set_status : bay_edit_set_trait)(
                             scenario, &teams, bay_number_of(check), gtk_check_button_get_active(check)));
        return;
    }
    uint32_t set = 0;
    for (GtkWidget *each = gtk_widget_get_first_child(row->checks); each != NULL;
         each = gtk_widget_get_next_sibling(each))
        set |= gtk_check_button_get_active(GTK_CHECK_BUTTON(each)) ? bay_bit(bay_number_of(each)) : 0;
    g_autofree char *text = bay_words_to_text(row->words, set);
    apply(row, text);
}

static void add_line(GtkWidget *widget, GtkWidget *child)
{
    gtk_grid_attach(GTK_GRID(widget), child, 0, form_of(widget)->line++, 2, 1);
}

static Row *row_new(GtkWidget *widget, const char *attribute, GtkWidget *control)
{
    Row *row = g_new(Row, 1);
    *row = (Row){
        widget,   control, bay_text("", "no"), form_of(widget)->place, g_strdup(form_of(widget)->place.id),
        attribute};
    row->place.id = row->id;
    g_object_set_data(G_OBJECT(control), "bay-row", row);
    gtk_widget_set_visible(row->problem, FALSE);
    return row;
}

static Row *add_row(GtkWidget *widget, const char *attribute, const char *label, GtkWidget *control)
{
    Form *form = form_of(widget);
    Row *row = row_new(widget, attribute, control);
    GtkWidget *name = bay_paragraph(label, NULL, 12);
    g_autofree char *own_name = g_strconcat(form->place.name, "-", attribute, NULL);
    gtk_widget_set_hexpand(name, FALSE);
    g_object_set(control, "hexpand", TRUE, "valign", GTK_ALIGN_CENTER, "name", own_name, NULL);
    bay_set_accessible_name(control, label);
    gtk_grid_attach(GTK_GRID(widget), name, 0, form->line, 1, 1);
    gtk_grid_attach(GTK_GRID(widget), control, 1, form->line++, 1, 1);
    add_line(widget, row->problem);
    g_ptr_array_add(form->rows, row);
    return row;
}

GtkWidget *bay_form_new(BaySession *session)
{
    GtkWidget *widget = g_object_new(GTK_TYPE_GRID, "row-spacing", 4, "column-spacing", 8, NULL);
    Form *form = g_new0(Form, 1);
    form->rows = g_ptr_array_new_with_free_func(row_free);
    g_object_set_data_full(G_OBJECT(widget), "bay-form", form, form_free);
    gtk_widget_add_css_class(widget, "form");
    bay_follow(widget, session, fill);
    return widget;
}

void bay_form_begin(GtkWidget *form, BayPlace place, const char *heading)
{
    form_of(form)->place = place;
    if (heading != NULL)
        add_line(form, bay_text(heading, "section"));
}

GtkWidget *bay_form_end(GtkWidget *form)
{
    fill(form, BAY_CHANGED_SCENARIO);
    return form;
}

GtkWidget *bay_form_entry(GtkWidget *form, const char *attribute, const char *label, const char *usual)
{
    GtkWidget *entry = g_object_new(GTK_TYPE_ENTRY, "width-chars", 6, NULL);
    GtkEventController *focus = gtk_event_controller_focus_new();
    add_row(form, attribute, label, entry)->usual = g_strdup(usual);
    g_signal_connect(entry, "activate", G_CALLBACK(entry_done), NULL);
    g_signal_connect_swapped(focus, "leave", G_CALLBACK(entry_done), entry);
    gtk_widget_add_controller(entry, focus);
    return entry;
}

GtkWidget *bay_form_choice(GtkWidget *form, const char *attribute, const char *label, GStrvBuilder *names,
                           GStrvBuilder *labels, const char *usual)
{
    g_auto(GStrv) own_names = g_strv_builder_end(names);
    g_auto(GStrv) own_labels = g_strv_builder_end(labels);
    if (usual != NULL) {
        g_strv_builder_add(names, "");
        g_strv_builder_add(labels, usual);
    }
    for (int i = 0; own_names[i] != NULL; i++) {
        g_strv_builder_add(names, own_names[i]);
        g_strv_builder_add(labels, own_labels[i]);
    }
    g_auto(GStrv) all_labels = g_strv_builder_end(labels);
    GtkWidget *choice = bay_drop_down(gtk_string_list_new((const char *const *)all_labels));
    add_row(form, attribute, label, choice)->names = g_strv_builder_end(names);
    g_signal_connect(choice, "notify::selected", G_CALLBACK(chosen), NULL);
    g_strv_builder_unref(names);
    g_strv_builder_unref(labels);
    return choice;
}

GtkWidget *bay_form_word(GtkWidget *form, const char *attribute, const char *label, const BayWord *words,
                         const char *usual)
{
    GStrvBuilder *names = g_strv_builder_new();
    GStrvBuilder *labels = g_strv_builder_new();
    for (int i = 0; words[i].name != NULL; i++) {
        g_strv_builder_add(names, words[i].name);
        g_strv_builder_add(labels, _(words[i].label));
    }
    return bay_form_choice(form, attribute, label, names, labels, usual);
}

void bay_form_words(GtkWidget *form, const char *attribute, const char *label, const BayWord *words)
{
    if (words[0].name == NULL)
        return;
    GtkWidget *checks = bay_box(GTK_ORIENTATION_VERTICAL, 0, NULL);
    GtkWidget *scroller =
        g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", checks, "hscrollbar-policy", GTK_POLICY_NEVER,
                     "propagate-natural-height", TRUE, "max-content-height", 330, NULL);
    GtkWidget *summary = g_object_new(GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", 1,
                                      "hexpand", TRUE, "xalign", 0.0, NULL);
    GtkWidget *menu = g_object_new(GTK_TYPE_MENU_BUTTON, "child", summary, "always-show-arrow", TRUE,
                                   "popover", g_object_new(GTK_TYPE_POPOVER, "child", scroller, NULL), NULL);
    gtk_widget_set_halign(gtk_widget_get_parent(summary), GTK_ALIGN_FILL);
    Row *row = add_row(form, attribute, label, menu);
    row->words = words;
    row->checks = checks;
    for (int i = 0; words[i].name != NULL; i++) {
        if (words[i].in_play)
            continue;
        g_autofree char *text = bay_capitalise(_(words[i].label));
        GtkWidget *check = gtk_check_button_new_with_label(text);
        bay_set_number(check, i);
        g_signal_connect_object(check, "toggled", G_CALLBACK(word_toggled), menu, G_CONNECT_SWAPPED);
        bay_append(checks, check);
    }
}

void bay_form_fields(GtkWidget *form, const BayField *fields, int kind, const BayValue *now)
{
    const BayScenario *scenario = bay_session_scenario(bay_session_of(form));
    for (int i = 0; fields[i].name != NULL; i++) {
        const BayField *field = &fields[i];
        GtkWidget *control = NULL;
        if (kind != BAY_NONE && !bay_suits_kind(field->kinds, kind) && now[i].text == NULL)
            continue;
        if (field->type == BAY_FIELD_WORD) {
            g_autofree char *usual =
                g_strdup_printf(_("%s (usual)"), _(field->words[(int)now[i].number].label));
            control = bay_form_word(form, field->name, _(field->label), field->words,
                                    now[i].text == NULL ? usual : _("As usual"));
        } else {
            const BayFigure usual =
                field->type == BAY_FIELD_RANGE
                    ? bay_format_limit(bay_scenario_distance(scenario, field->fallback), scenario->units)
                    : bay_format_number(field->fallback);
            const char *blank = field->unknown ? _("not entered") : "–";
            const bool by_type = fields == scenario->game->terrain_fields &&
                                 (field->type == BAY_FIELD_WHOLE || field->type == BAY_FIELD_SCORE) &&
                                 now[i].text == NULL && now[i].number != 0;
            g_autofree char *typical = g_strconcat(bay_format_number(now[i].number).text,
                                                   field->type == BAY_FIELD_SCORE ? "+" : "", NULL);
            control = bay_form_entry(form, field->name, _(field->label),
                                     by_type               ? typical
                                     : field->fallback > 0 ? usual.text
                                                           : blank);
        }
        if (field->help != NULL)
            gtk_widget_set_tooltip_text(control, _(field->help));
    }
}

static void change_weapons(GtkWidget *form, GtkWidget *button)
{
    const Row *row = row_of(button);
    BaySession *session = bay_session_of(form);
    g_autoptr(BayDraft) draft = bay_draft_new(session->world);
    if (!bay_draft_has(draft, row->place))
        return;
    (row->place.index != BAY_NONE ? bay_draft_remove_weapon : bay_draft_add_weapon)(draft, row->place);
    g_autofree char *problem = bay_session_apply(session, draft);
    show_problem(row, problem);
}

static void add_weapon_button(GtkWidget *form, const char *label, const char *name)
{
    GtkWidget *button = bay_button(label, "small-link", G_CALLBACK(change_weapons), form, 0);
    Row *row = row_new(form, NULL, button);
    g_object_set_data_full(G_OBJECT(button), "bay-row", row, row_free);
    g_object_set(button, "halign", GTK_ALIGN_START, "name", name, NULL);
    add_line(form, button);
    add_line(form, row->problem);
}

void bay_form_traits(GtkWidget *form, BayPlace place, const BayTraits *is)
{
    const BayGame *game = bay_session_scenario(bay_session_of(form))->game;
    bay_form_begin(form, place, NULL);
    bay_form_word(form, "kind", _("Kind"), game->kinds, NULL);
    if (!bay_is_hex_game(game))
        gtk_widget_set_tooltip_text(
            bay_form_entry(form, "base", _("Base"), game->default_base),
            _("small, medium or large; a size such as 50x32mm; or one length for a round base"));
    bay_form_words(form, "traits", _("Traits"), game->team_traits);
    bay_form_fields(form, game->team_fields, MAX(is->kind, 0), is->values);
    for (int i = 0; i < is->n_weapons; i++) {
        g_autofree char *heading = g_strdup_printf(_("Weapon %d"), i + 1);
        bay_form_begin(form, (BayPlace){place.name, place.id, i}, heading);
        bay_form_entry(form, "name", _("Name"), NULL);
        bay_form_fields(form, game->weapon_fields, BAY_NONE, is->weapons[i].values);
        bay_form_words(form, "traits", _("Traits"), game->weapon_traits);
        /* A team with no weapon of its own has its profile's. */
        if (is->n_weapons > 1 || strcmp(place.name, "team") != 0)
            add_weapon_button(form, _("Remove this weapon"), "remove-weapon");
    }
    bay_form_begin(form, place, NULL);
    if (game->weapon_fields[0].name != NULL)
        add_weapon_button(form, _("Add a weapon"), "add-weapon");
}

char *bay_form_shape(const char *id, const BayTraits *is)
{
    return g_strdup_printf("%s %d %d", id, is->kind, is->n_weapons);
}
