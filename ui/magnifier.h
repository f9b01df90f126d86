#pragma once

#include <gtk/gtk.h>

/* Gives its child at least so much room, and enlarges it to fill its own. */
GtkWidget *bay_magnifier_new(GtkWidget *child, int width, int height);
