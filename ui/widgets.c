#include "ui/widgets.h"

#include "core/engine/words.h"

#include <glib/gi18n.h>

#define SHORT_VALUE 24
#define DIE_PIXELS 21

GtkWidget *bay_text(const char *text, const char *style)
{
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", TRUE, "wrap-mode",
                                    PANGO_WRAP_WORD_CHAR, "max-width-chars", 1, "hexpand", TRUE, NULL);
    if (style != NULL)
        gtk_widget_add_css_class(label, style);
    return label;
}

GtkWidget *bay_paragraph(const char *text, const char *style, int characters)
{
    GtkWidget *label = bay_text(text, style);
    g_object_set(label, "width-chars", characters, "max-width-chars", characters, NULL);
    return label;
}

GtkWidget *bay_box(GtkOrientation orientation, int spacing, const char *style)
{
    GtkWidget *box = gtk_box_new(orientation, spacing);
    if (style != NULL)
        gtk_widget_add_css_class(box, style);
    return box;
}

void bay_box_clear(GtkWidget *box)
{
    for (GtkWidget *child = gtk_widget_get_first_child(box); child != NULL;
         child = gtk_widget_get_first_child(box))
        gtk_box_remove(GTK_BOX(box), child);
}

void bay_append(GtkWidget *box, GtkWidget *child)
{
    gtk_box_append(GTK_BOX(box), child);
}

GtkStringList *bay_word_labels(const BayWord *words)
{
    GtkStringList *labels = gtk_string_list_new(NULL);
    for (int i = 0; words[i].name != NULL; i++)
        gtk_string_list_append(labels, _(words[i].label));
    return labels;
}

static void set_up_choice(G_GNUC_UNUSED GtkListItemFactory *factory, GtkListItem *item, gpointer in_list)
{
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END,
                                    "max-width-chars", in_list != NULL ? 40 : 1, "hexpand", TRUE, NULL);
    gtk_expression_bind(
        gtk_property_expression_new(GTK_TYPE_STRING_OBJECT,
                                    gtk_property_expression_new(GTK_TYPE_LIST_ITEM, NULL, "item"), "string"),
        label, "label", item);
    gtk_list_item_set_child(item, label);
}

static void keep_whole(G_GNUC_UNUSED GtkListItemFactory *factory, GtkListItem *item)
{
    gtk_label_set_ellipsize(GTK_LABEL(gtk_list_item_get_child(item)), PANGO_ELLIPSIZE_NONE);
}

GtkListItemFactory *bay_whole_labels(void)
{
    GtkListItemFactory *factory = gtk_signal_list_item_factory_new();
    g_signal_connect(factory, "setup", G_CALLBACK(set_up_choice), factory);
    g_signal_connect(factory, "setup", G_CALLBACK(keep_whole), NULL);
    return factory;
}

GtkWidget *bay_drop_down(GtkStringList *labels)
{
    GtkWidget *choice = gtk_drop_down_new(G_LIST_MODEL(labels), NULL);
    g_autoptr(GtkListItemFactory) shown = gtk_signal_list_item_factory_new();
    g_autoptr(GtkListItemFactory) listed = gtk_signal_list_item_factory_new();
    g_signal_connect(shown, "setup", G_CALLBACK(set_up_choice), NULL);
    g_signal_connect(listed, "setup", G_CALLBACK(set_up_choice), choice);
    g_object_set(choice, "factory", shown, "list-factory", listed, "hexpand", TRUE, NULL);
    return choice;
}

/* A row holds a name with a figure beside it, and under them room for a sentence. */
static void show_line(GtkWidget *row, const BayLine *line)
{
    static const char *const styles[] = {[BAY_YES] = "yes", [BAY_NO] = "no", [BAY_TOO_CLOSE] = "too-close"};
    GtkWidget *head = gtk_widget_get_first_child(row);
    GtkWidget *figure = gtk_widget_get_last_child(head);
    GtkWidget *sentence = gtk_widget_get_last_child(row);
    const bool beside = line->name != NULL && g_utf8_strlen(line->value, -1) <= SHORT_VALUE;
    const char *const prose = line->name == NULL && line->tone == BAY_PLAIN ? "aside" : "body";
    gtk_label_set_text(GTK_LABEL(gtk_widget_get_first_child(head)), line->name != NULL ? line->name : "");
    gtk_label_set_text(GTK_LABEL(figure), beside ? line->value : "");
    gtk_label_set_text(GTK_LABEL(sentence), beside ? "" : line->value);
    gtk_widget_set_css_classes(beside ? figure : sentence,
                               (const char *[]){beside ? "value" : prose, styles[line->tone], NULL});
    gtk_widget_set_visible(head, line->name != NULL);
    gtk_widget_set_visible(sentence, !beside);
    gtk_widget_set_visible(row, TRUE);
}

static GtkWidget *add_line_row(GtkWidget *box)
{
    GtkWidget *row = bay_box(GTK_ORIENTATION_VERTICAL, 0, NULL);
    GtkWidget *head = bay_box(GTK_ORIENTATION_HORIZONTAL, 10, NULL);
    bay_append(head, bay_text("", "dim-label"));
    bay_append(head, g_object_new(GTK_TYPE_LABEL, "xalign", 1.0, NULL));
    bay_append(row, head);
    bay_append(row, bay_text("", NULL));
    bay_append(box, row);
    return row;
}

/* It starts with a row, or GTK would remember that nothing in it wraps. */
GtkWidget *bay_lines_new(void)
{
    GtkWidget *box = bay_box(GTK_ORIENTATION_VERTICAL, 5, NULL);
    add_line_row(box);
    return box;
}

void bay_show_lines(GtkWidget *box, const GArray *lines)
{
    GtkWidget *row = gtk_widget_get_first_child(box);
    for (guint i = 0; i < lines->len; i++, row = gtk_widget_get_next_sibling(row)) {
        row = row != NULL ? row : add_line_row(box);
        show_line(row, &g_array_index(lines, BayLine, i));
    }
    for (; row != NULL; row = gtk_widget_get_next_sibling(row))
        gtk_widget_set_visible(row, FALSE);
}

void bay_set_number(gpointer object, int number)
{
    g_object_set_data_full(object, "bay-number", g_memdup2(&number, sizeof number), g_free);
}

int bay_number_of(gpointer object)
{
    const int *number = g_object_get_data(object, "bay-number");
    return number != NULL ? *number : BAY_NONE;
}

GtkWidget *bay_button(const char *label, const char *style, GCallback clicked, gpointer data, int number)
{
    GtkWidget *button = label != NULL ? gtk_button_new_with_label(label) : gtk_button_new();
    if (style != NULL)
        gtk_widget_add_css_class(button, style);
    bay_set_number(button, number);
    g_signal_connect_object(button, "clicked", clicked, data, G_CONNECT_SWAPPED);
    return button;
}

GtkWidget *bay_action_button(const char *label, const char *action, const char *style)
{
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "label", label, "action-name", action, "name", action,
                                     "focus-on-click", FALSE, NULL);
    if (style != NULL)
        gtk_widget_add_css_class(button, style);
    return button;
}

GtkWidget *bay_named(GtkWidget *widget, const char *name)
{
    gtk_widget_set_name(widget, name);
    return widget;
}

void bay_set_class(GtkWidget *widget, const char *style, bool on)
{
    if (on)
        gtk_widget_add_css_class(widget, style);
    else
        gtk_widget_remove_css_class(widget, style);
}

static void draw_dice(G_GNUC_UNUSED GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer roll)
{
    bay_paint_dice(cr, roll, bay_vec(0, 0), height * fmin(1, width / bay_dice_width(roll, height)));
}

/* They shrink to fit unless they are `whole`. */
static GtkWidget *new_dice(const BayEvent *roll, bool whole)
{
    GtkWidget *dice = g_object_new(GTK_TYPE_DRAWING_AREA, "content-height", DIE_PIXELS, "content-width",
                                   whole ? (int)ceil(bay_dice_width(roll, DIE_PIXELS)) : 0, "valign",
                                   GTK_ALIGN_CENTER, "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, NULL);
    g_autoptr(GString) faces = g_string_new(_("Dice:"));
    for (int i = 0; i < roll->roll.count && !roll->told; i++)
        g_string_append_printf(faces, " %d", roll->faces[i]);
    bay_set_accessible_name(dice, faces->str);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(dice), draw_dice, g_memdup2(roll, sizeof *roll), g_free);
    return dice;
}

GtkWidget *bay_event_line(const BayWorld *world, const BayEvent *event, const char *style)
{
    g_autofree char *text = bay_event_text(world, event);
    const bool beside = event->type == BAY_EVENT_ROLL && event->roll.count <= 3;
    GtkWidget *box = bay_box(beside ? GTK_ORIENTATION_HORIZONTAL : GTK_ORIENTATION_VERTICAL, 4, NULL);
    bay_append(box, bay_text(text, style));
    if (event->type == BAY_EVENT_ROLL)
        bay_append(box, new_dice(event, beside));
    return box;
}

static GtkWidget *explain(const BayRule *rule)
{
    GtkWidget *box = bay_box(GTK_ORIENTATION_VERTICAL, 3, NULL);
    bay_append(box, bay_paragraph(_(rule->title), "heading", 36));
    bay_append(box, bay_paragraph(_(rule->text), NULL, 48));
    if (rule->reading != NULL) {
        g_autofree char *reading = bay_rule_reading(rule);
        bay_append(box, bay_paragraph(reading, "reading", 48));
    }
    g_autofree char *source = bay_rule_source(rule);
    bay_append(box, bay_paragraph(source, "aside", 52));
    return box;
}

static void fill_why(GtkMenuButton *button, G_GNUC_UNUSED gpointer data)
{
    const GArray *rules = g_object_get_data(G_OBJECT(button), "bay-rules");
    GtkWidget *box = bay_box(GTK_ORIENTATION_VERTICAL, 14, "why");
    for (guint i = 0; i < rules->len; i++)
        bay_append(box, explain(g_array_index(rules, const BayRule *, i)));
    GtkWidget *scroller =
        g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", box, "hscrollbar-policy", GTK_POLICY_NEVER,
                     "propagate-natural-height", TRUE, "max-content-height", 480, NULL);

    gtk_menu_button_set_popover(button, g_object_new(GTK_TYPE_POPOVER, "child", scroller, NULL));
    gtk_menu_button_set_direction(button, GTK_ARROW_LEFT);
}

GtkWidget *bay_why_button(void)
{
    GtkWidget *button = g_object_new(GTK_TYPE_MENU_BUTTON, "child", gtk_label_new(_("Why?")), "has-frame",
                                     FALSE, "valign", GTK_ALIGN_START, NULL);
    gtk_widget_add_css_class(button, "why-button");
    gtk_widget_set_name(button, "why");
    g_object_set_data_full(G_OBJECT(button), "bay-rules", g_array_new(FALSE, FALSE, sizeof(const BayRule *)),
                           (GDestroyNotify)g_array_unref);
    gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(button), fill_why, NULL, NULL);
    return button;
}

void bay_why_add(GtkWidget *button, const BayRule *rule)
{
    GArray *rules = g_object_get_data(G_OBJECT(button), "bay-rules");
    for (guint i = 0; i < rules->len; i++) {
        if (g_array_index(rules, const BayRule *, i) == rule)
            return;
    }
    if (rule != NULL)
        g_array_append_vals(rules, &rule, 1);
}

void bay_why_clear(GtkWidget *button)
{
    g_array_set_size(g_object_get_data(G_OBJECT(button), "bay-rules"), 0);
}

GtkWidget *bay_text_with_why(const char *text, const char *style, const BayRule *rule)
{
    GtkWidget *row = bay_box(GTK_ORIENTATION_HORIZONTAL, 4, NULL);
    GtkWidget *why = bay_why_button();
    bay_why_add(why, rule);
    bay_append(row, bay_text(text, style));
    bay_append(row, why);
    return row;
}

void bay_toast(AdwToastOverlay *overlay, AdwToast **shown, const char *text)
{
    g_autofree char *escaped = g_markup_escape_text(text, -1);
    if (*shown != NULL)
        adw_toast_dismiss(*shown);
    g_set_weak_pointer(shown, adw_toast_new(escaped));
    adw_toast_set_timeout(*shown, 4);
    adw_toast_overlay_add_toast(overlay, *shown);
}

GtkWidget *bay_dialog_new(const char *title, int width, int height)
{
    GtkWidget *content = bay_box(GTK_ORIENTATION_VERTICAL, 0, NULL);
    bay_append(content, adw_header_bar_new());
    GtkWidget *dialog =
        g_object_new(ADW_TYPE_WINDOW, "title", title, "modal", TRUE, "resizable", width > 0, "default-width",
                     width, "default-height", height, "content", content, NULL);
    GtkEventController *keys = gtk_shortcut_controller_new();
    gtk_shortcut_controller_add_shortcut(
        GTK_SHORTCUT_CONTROLLER(keys),
        gtk_shortcut_new(gtk_keyval_trigger_new(GDK_KEY_Escape, 0), gtk_named_action_new("window.close")));
    gtk_widget_add_controller(dialog, keys);
    return dialog;
}

void bay_follow(GtkWidget *widget, BaySession *session, BayChangedFunc changed)
{
    g_object_set_data_full(G_OBJECT(widget), "bay-session", g_object_ref(session), g_object_unref);
    g_signal_connect_object(session, "changed", G_CALLBACK(changed), widget, G_CONNECT_SWAPPED);
    changed(widget, BAY_CHANGED_ALL);
}

BaySession *bay_session_of(gpointer widget)
{
    return g_object_get_data(widget, "bay-session");
}

GtkWidget *bay_icon_button(const char *icon, const char *name, GCallback clicked, gpointer data, int number)
{
    GtkWidget *button = bay_button(NULL, "flat", clicked, data, number);
    gtk_button_set_icon_name(GTK_BUTTON(button), icon);
    gtk_widget_set_tooltip_text(button, name);
    bay_set_accessible_name(button, name);
    return button;
}

static gboolean leave_by_tab(GtkWidget *list, guint key, G_GNUC_UNUSED guint code, GdkModifierType modifiers)
{
    if (key != GDK_KEY_Tab && key != GDK_KEY_ISO_Left_Tab)
        return FALSE;
    gtk_widget_set_can_focus(list, FALSE);
    g_signal_emit_by_name(gtk_widget_get_root(list), "move-focus",
                          (modifiers & GDK_SHIFT_MASK) != 0 ? GTK_DIR_TAB_BACKWARD : GTK_DIR_TAB_FORWARD);
    gtk_widget_set_can_focus(list, TRUE);
    return TRUE;
}

void bay_make_one_tab_stop(GtkWidget *list)
{
    GtkEventController *keys = gtk_event_controller_key_new();
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(leave_by_tab), list);
    gtk_widget_add_controller(list, keys);
}
