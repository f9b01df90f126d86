/* A game's rules as a list that can be searched, by their words or their numbers. */
#include "core/engine/words.h"
#include "ui/panels.h"

#include <glib/gi18n.h>
#include <string.h>

static GtkWidget *rule_row(const BayRule *rule)
{
    GtkWidget *box = bay_box(GTK_ORIENTATION_VERTICAL, 3, "rule-row");
    g_autofree char *title = g_strjoin(" · ", _(rule->title), rule->number, NULL);
    g_autofree char *reading = bay_rule_reading(rule);
    g_autofree char *source = bay_rule_source(rule);
    g_autofree char *all = g_strjoin(" ", title, rule->id, _(rule->text), source, reading, NULL);
    bay_append(box, bay_text(title, "heading"));
    bay_append(box, bay_text(_(rule->text), NULL));
    if (reading != NULL)
        bay_append(box, bay_text(reading, NULL));
    bay_append(box, bay_text(source, "aside"));
    GtkWidget *row =
        g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", box, "activatable", FALSE, "name", rule->id, NULL);
    g_object_set_data_full(G_OBJECT(row), "bay-title", g_utf8_casefold(title, -1), g_free);
    g_object_set_data_full(G_OBJECT(row), "bay-words", g_utf8_casefold(all, -1), g_free);
    return row;
}

static bool has_words(GtkListBoxRow *row, const char *key, GtkEditable *entry)
{
    g_autofree char *typed = g_utf8_casefold(gtk_editable_get_text(entry), -1);
    g_auto(GStrv) words = bay_split_words(typed);
    for (int i = 0; words[i] != NULL; i++) {
        if (strstr(g_object_get_data(G_OBJECT(row), key), words[i]) == NULL)
            return false;
    }
    return true;
}

static gboolean matches(GtkListBoxRow *row, gpointer entry)
{
    return has_words(row, "bay-words", entry);
}

/* Those whose titles match come first. */
static int compare_rows(GtkListBoxRow *a, GtkListBoxRow *b, gpointer entry)
{
    const int titled = has_words(b, "bay-title", entry) - has_words(a, "bay-title", entry);
    return titled != 0 ? titled : bay_number_of(a) - bay_number_of(b);
}

GtkWidget *bay_rules_dialog_new(const BayRuleset *rules)
{
    GtkWidget *dialog = bay_dialog_new(_("Find a Rule"), 680, 640);
    GtkWidget *entry = g_object_new(GTK_TYPE_SEARCH_ENTRY, "placeholder-text", _("Words, or a rule's number"),
                                    "name", "rule-search", NULL);
    GtkWidget *list =
        g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, "show-separators", TRUE, NULL);
    bay_set_accessible_name(list, _("Find a rule"));
    for (const BayRule *rule = rules->rules; rule->id != NULL; rule++) {
        GtkWidget *row = rule_row(rule);
        bay_set_number(row, (int)(rule - rules->rules));
        gtk_list_box_append(GTK_LIST_BOX(list), row);
    }
    gtk_list_box_set_sort_func(GTK_LIST_BOX(list), compare_rows, g_object_ref(entry), g_object_unref);
    g_signal_connect_object(entry, "changed", G_CALLBACK(gtk_list_box_invalidate_sort), list,
                            G_CONNECT_SWAPPED);
    gtk_list_box_set_placeholder(GTK_LIST_BOX(list),
                                 bay_text(_("No rule has all of those words."), "rule-row"));
    gtk_list_box_set_filter_func(GTK_LIST_BOX(list), matches, g_object_ref(entry), g_object_unref);
    bay_set_accessible_name(entry, _("Search the rules"));
    g_signal_connect_object(entry, "changed", G_CALLBACK(gtk_list_box_invalidate_filter), list,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(entry, "stop-search", G_CALLBACK(gtk_window_close), dialog, G_CONNECT_SWAPPED);
    GtkWidget *page = bay_box(GTK_ORIENTATION_VERTICAL, 10, "dialog-page");
    bay_append(page, entry);
    bay_append(page, g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", list, "hscrollbar-policy",
                                  GTK_POLICY_NEVER, "vexpand", TRUE, NULL));
    bay_append(page, bay_text(_(rules->edition), "aside"));
    bay_append(adw_window_get_content(ADW_WINDOW(dialog)), page);
    gtk_window_set_focus(GTK_WINDOW(dialog), entry);
    return dialog;
}
