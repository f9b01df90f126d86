/* Choosing the style and the language. */
#include "ui/preferences.h"
#include "ui/widgets.h"

#include <glib/gi18n.h>

#define TEXT_CHARACTERS 44

void bay_apply_style(void)
{
    static const AdwColorScheme schemes[] = {ADW_COLOR_SCHEME_DEFAULT, ADW_COLOR_SCHEME_FORCE_LIGHT,
                                             ADW_COLOR_SCHEME_FORCE_DARK};
    adw_style_manager_set_color_scheme(adw_style_manager_get_default(),
                                       schemes[bay_preferred("style", bay_styles)]);
}

static void keep(GtkWidget *problem)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *text = bay_preferences_save(&error)
                                ? NULL
                                : g_strdup_printf(_("The preferences cannot be saved: %s"), error->message);
    gtk_label_set_text(GTK_LABEL(problem), text != NULL ? text : "");
    gtk_widget_set_visible(problem, text != NULL);
}

static void style_chosen(GtkWidget *problem, GtkCheckButton *button)
{
    if (!gtk_check_button_get_active(button))
        return;
    bay_prefer("style", bay_styles, bay_number_of(button));
    bay_apply_style();
    keep(problem);
}

static void language_chosen(GtkWidget *problem, GtkCheckButton *button)
{
    if (!gtk_check_button_get_active(button))
        return;
    bay_prefer("language", bay_languages, bay_number_of(button));
    keep(problem);
}

static GtkWidget *choices_new(const char *title, const char *key, const BayWord *words, GCallback chosen,
                              GtkWidget *problem)
{
    GtkWidget *box = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 2,
                                  "accessible-role", GTK_ACCESSIBLE_ROLE_GROUP, NULL);
    GtkWidget *first = NULL;
    bay_set_accessible_name(box, title);
    bay_append(box, bay_text(title, "heading"));
    for (int i = 0; words[i].name != NULL; i++) {
        g_autofree char *name = g_strjoin("-", key, words[i].name, NULL);
        GtkWidget *button = g_object_new(GTK_TYPE_CHECK_BUTTON, "label", _(words[i].label), "name", name,
                                         "group", first, "active", i == bay_preferred(key, words), NULL);
        first = first != NULL ? first : button;
        bay_set_number(button, i);
        g_signal_connect_object(button, "toggled", chosen, problem, G_CONNECT_SWAPPED);
        bay_append(box, button);
    }
    return box;
}

GtkWidget *bay_preferences_dialog_new(void)
{
    GtkWidget *page = bay_box(GTK_ORIENTATION_VERTICAL, 12, "dialog-page");
    GtkWidget *problem = bay_paragraph("", "no", TEXT_CHARACTERS);
    GtkWidget *columns = bay_box(GTK_ORIENTATION_HORIZONTAL, 24, NULL);
    gtk_widget_set_visible(problem, FALSE);
    gtk_box_set_homogeneous(GTK_BOX(columns), TRUE);
    bay_append(columns, choices_new(_("Style"), "style", bay_styles, G_CALLBACK(style_chosen), problem));
    bay_append(columns,
               choices_new(_("Language"), "language", bay_languages, G_CALLBACK(language_chosen), problem));
    bay_append(page, columns);
    bay_append(page,
               bay_paragraph(_("Another language is used from the next start. The German and French are "
                               "model-made translations, which no native speaker has checked."),
                             NULL, TEXT_CHARACTERS));
    bay_append(page, bay_paragraph(_("Bayonet also remembers the size of the window, your game, the speed of "
                                     "play and what is shown over the map."),
                                   "aside", TEXT_CHARACTERS));
    bay_append(page, problem);
    GtkWidget *dialog = bay_dialog_new(_("Preferences"), -1, -1);
    bay_append(adw_window_get_content(ADW_WINDOW(dialog)), page);
    return dialog;
}
