#include "ui/naming.h"

#include <stdbool.h>

#define GIVEN "bay-name"
#define WATCHED "bay-watched"

static void put_name(GtkWidget *widget, const char *name)
{
    gtk_accessible_update_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

static bool opens_a_menu(GtkWidget *widget)
{
    return GTK_IS_MENU_BUTTON(widget) || GTK_IS_DROP_DOWN(widget);
}

/* The button inside a menu button or a drop-down list is a part of that. */
static bool is_a_control(GtkWidget *widget)
{
    return opens_a_menu(widget) || GTK_IS_LIST_BOX_ROW(widget) || GTK_IS_FLOW_BOX_CHILD(widget) ||
           (GTK_IS_BUTTON(widget) && !opens_a_menu(gtk_widget_get_parent(widget)));
}

static void add_text(GString *name, const char *text)
{
    if (text != NULL && *text != '\0')
        g_string_append_printf(name, "%s%s", name->len > 0 ? ", " : "", text);
}

static void add_contents(GString *name, GtkWidget *control)
{
    for (GtkWidget *each = gtk_widget_get_first_child(control); each != NULL;) {
        const bool shown =
            gtk_widget_get_visible(each) && gtk_widget_get_child_visible(each) && !GTK_IS_NATIVE(each);
        if (shown && GTK_IS_LABEL(each))
            add_text(name, gtk_label_get_text(GTK_LABEL(each)));
        GtkWidget *next = shown ? gtk_widget_get_first_child(each) : NULL;
        for (; next == NULL && each != control; each = gtk_widget_get_parent(each))
            next = gtk_widget_get_next_sibling(each);
        each = next;
    }
}

static void name_control(GtkWidget *control)
{
    const char *given = g_object_get_data(G_OBJECT(control), GIVEN);
    const bool labelled = GTK_IS_BUTTON(control) && gtk_button_get_label(GTK_BUTTON(control)) != NULL;
    if (labelled || (given != NULL && !opens_a_menu(control)))
        return;
    g_autoptr(GString) name = g_string_new(given);
    add_contents(name, control);
    if (name->len == 0)
        add_text(name, gtk_widget_get_tooltip_text(control));
    if (name->len == 0)
        return;
    put_name(control, name->str);
    if (GTK_IS_DROP_DOWN(control))
        put_name(gtk_widget_get_first_child(control), name->str);
}

static void name_those_around(GtkWidget *widget)
{
    for (; widget != NULL && !GTK_IS_NATIVE(widget); widget = gtk_widget_get_parent(widget)) {
        if (is_a_control(widget))
            name_control(widget);
    }
}

static gboolean mapped(G_GNUC_UNUSED GSignalInvocationHint *hint, G_GNUC_UNUSED guint count,
                       const GValue *values, G_GNUC_UNUSED gpointer data)
{
    GtkWidget *widget = g_value_get_object(values);
    if (GTK_IS_LABEL(widget) && g_object_get_data(G_OBJECT(widget), WATCHED) == NULL) {
        g_object_set_data(G_OBJECT(widget), WATCHED, widget);
        g_signal_connect(widget, "notify::label", G_CALLBACK(name_those_around), NULL);
    }
    if (GTK_IS_LABEL(widget) || is_a_control(widget))
        name_those_around(widget);
    return TRUE;
}

void bay_name_controls(void)
{
    g_signal_add_emission_hook(g_signal_lookup("map", G_TYPE_FROM_CLASS(g_type_class_ref(GTK_TYPE_WIDGET))),
                               0, mapped, NULL, NULL);
}

void bay_set_accessible_name(GtkWidget *widget, const char *name)
{
    g_object_set_data_full(G_OBJECT(widget), GIVEN, g_strdup(name), g_free);
    put_name(widget, name);
    if (opens_a_menu(widget))
        name_control(widget);
}
