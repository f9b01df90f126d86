/* Making a form again. That waits for an idle moment, since the change may come from one of its own rows. */
#include "ui/form.h"

typedef struct {
    BaySubjectFunc subject;
    BayBuildFunc build;
    gpointer data;
    char *shown;
    guint idle;
} Holder;

static void holder_free(gpointer data)
{
    Holder *holder = data;
    g_clear_handle_id(&holder->idle, g_source_remove);
    g_free(holder->shown);
    g_free(holder);
}

static Holder *holder_of(GtkWidget *widget)
{
    return g_object_get_data(G_OBJECT(widget), "bay-holder");
}

gpointer bay_form_holder_data(GtkWidget *holder)
{
    return holder_of(holder)->data;
}

static gboolean rebuild(gpointer widget)
{
    Holder *holder = holder_of(widget);
    holder->idle = 0;
    if (gtk_widget_get_root(widget) == NULL)
        return G_SOURCE_REMOVE;
    g_autofree char *subject = holder->subject(widget);
    if (g_strcmp0(subject, holder->shown) == 0)
        return G_SOURCE_REMOVE;
    /* Leaving an entry applies what was typed in it. */
    GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(widget));
    if (focus != NULL && gtk_widget_is_ancestor(focus, widget))
        gtk_root_set_focus(gtk_widget_get_root(widget), NULL);
    g_free(holder->shown);
    holder->shown = holder->subject(widget);
    adw_bin_set_child(widget, holder->shown != NULL ? holder->build(widget) : NULL);
    return G_SOURCE_REMOVE;
}

void bay_form_holder_check(GtkWidget *holder)
{
    if (holder_of(holder)->idle == 0)
        holder_of(holder)->idle = g_idle_add_full(G_PRIORITY_HIGH_IDLE, rebuild, holder, NULL);
}

static void session_changed(GtkWidget *widget, guint what)
{
    if (what != BAY_CHANGED_PICTURE)
        bay_form_holder_check(widget);
}

GtkWidget *bay_form_holder_new(BaySession *session, BaySubjectFunc subject, BayBuildFunc build, gpointer data)
{
    GtkWidget *widget = adw_bin_new();
    Holder *holder = g_new(Holder, 1);
    *holder = (Holder){subject, build, data};
    g_object_set_data_full(G_OBJECT(widget), "bay-holder", holder, holder_free);
    bay_follow(widget, session, session_changed);
    return widget;
}
