#include "ui/magnifier.h"

#include <adwaita.h>
#include <math.h>

/* A window may be this much smaller than the child's room. */
#define SHRINK_MAX 2

static const GtkRequisition *room_of(GtkWidget *magnifier)
{
    return g_object_get_data(G_OBJECT(magnifier), "bay-room");
}

static void measure(GtkWidget *magnifier, GtkOrientation orientation, G_GNUC_UNUSED int across, int *minimum,
                    int *natural, int *minimum_baseline, int *natural_baseline)
{
    *natural =
        orientation == GTK_ORIENTATION_HORIZONTAL ? room_of(magnifier)->width : room_of(magnifier)->height;
    *minimum = *natural / SHRINK_MAX;
    *minimum_baseline = *natural_baseline = -1;
}

static void allocate(GtkWidget *magnifier, int width, int height, G_GNUC_UNUSED int baseline)
{
    GtkWidget *child = gtk_widget_get_first_child(magnifier);
    GtkRequisition least;
    gtk_widget_get_preferred_size(child, &least, NULL);
    const float factor = fminf((float)width / (float)MAX(room_of(magnifier)->width, least.width),
                               (float)height / (float)MAX(room_of(magnifier)->height, least.height));
    gtk_widget_allocate(child, (int)ceilf((float)width / factor), (int)ceilf((float)height / factor), -1,
                        gsk_transform_scale(NULL, factor, factor));
}

GtkWidget *bay_magnifier_new(GtkWidget *child, int width, int height)
{
    const GtkRequisition room = {width, height};
    GtkWidget *magnifier = g_object_new(ADW_TYPE_BIN, "child", child, "overflow", GTK_OVERFLOW_HIDDEN, NULL);
    g_object_set_data_full(G_OBJECT(magnifier), "bay-room", g_memdup2(&room, sizeof room), g_free);
    gtk_widget_set_layout_manager(magnifier, gtk_custom_layout_new(NULL, measure, allocate));
    return magnifier;
}
